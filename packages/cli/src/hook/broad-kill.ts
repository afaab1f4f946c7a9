import { findKillsByName } from '@test-orphan-guard/agents';
import type { ShellCall } from '@test-orphan-guard/agents/adapters';
import { attempt } from '@test-orphan-guard/core/errors';
import { currentPlatform } from '@test-orphan-guard/core/platform';
import { findHits, type Hit } from '@test-orphan-guard/core/reaper';
import { loadConfig } from '@test-orphan-guard/core/settings';
import { countOf, quote, redact } from '@test-orphan-guard/core/text';
import { shorten } from '../output/command';
import { shortFolder } from '../output/rows';

const MOST_LISTED = 10;

function listOf(hits: Hit[]): string {
  const lines = hits.slice(0, MOST_LISTED).map(({ pid, command, cwd, owner }) => {
    const remarks = [owner, cwd && `in ${shortFolder(cwd)}`].filter(Boolean).join(', ');
    return `  ${pid}  ${shorten(command, cwd ?? null)}${remarks && `  (${remarks})`}`;
  });
  return [...lines, ...(hits.length > MOST_LISTED ? [`  and ${hits.length - MOST_LISTED} more`] : [])].join('\n');
}

/** Why this command is refused, if it kills by a name that somebody else's process has too. */
export async function refusalOfKill({ command, cwd, sessionId }: ShellCall): Promise<string | undefined> {
  const kills = await findKillsByName(command);
  if (kills.length === 0 || (await loadConfig()).hook.broadKills === 'allow') return undefined;
  const queries = kills.flatMap((kill) => kill.queries);
  const hits = attempt(() => findHits(currentPlatform(), queries, sessionId, cwd ?? process.cwd())) ?? [];
  const [others, own] = [hits.filter(({ owner }) => owner), hits.filter(({ owner }) => !owner)];
  if (others.length === 0) return undefined;
  const words = ['kill', ...(kills[0]?.signal ? [quote(kills[0].signal)] : []), ...own.map(({ pid }) => pid)];
  const advice =
    own.length > 0
      ? `These are yours, or run in your checkout:\n${listOf(own)}\nTo end only those, run this instead:\n\n${words.join(' ')}`
      : 'None of those that it matches is yours. If one has to end, ask the user.';
  return `test-orphan-guard blocked: ${redact(command)}
It would also end ${countOf(others.length, 'process')} that ${others.length === 1 ? 'is' : 'are'} not yours:
${listOf(others)}
${advice}
`;
}
