import { findKills, type Kill } from '@test-orphan-guard/agents';
import type { ShellCall } from '@test-orphan-guard/agents/adapters';
import { isUnreadableTable } from '@test-orphan-guard/core/errors';
import { currentPlatform } from '@test-orphan-guard/core/platform';
import { findHits, type Hit, machineOf } from '@test-orphan-guard/core/reaper';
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

/** Each process gets the first signal that the line gave it. */
function killCommand(own: Hit[], kills: Kill[]): string {
  const pidsBySignal = new Map<string, number[]>();
  for (const { pid } of own) {
    const { signal } = kills.find((kill) => kill.pid === pid) as Kill;
    const start = signal ? `kill ${quote(signal)}` : 'kill';
    pidsBySignal.set(start, [...(pidsBySignal.get(start) ?? []), pid]);
  }
  return [...pidsBySignal].map(([start, pids]) => `${start} ${pids.join(' ')}`).join('; ');
}

function adviceFor(hits: Hit[], kills: Kill[]): string {
  const [own, unknown] = [hits.filter(({ isOwn }) => isOwn), hits.filter(({ isOwn, owner }) => !isOwn && !owner)];
  const doubt =
    unknown.length > 0
      ? `These run in your checkout, but nothing shows that you started them:\n${listOf(unknown)}\n`
      : '';
  if (own.length === 0) return `${doubt}None of those that it matches is yours. If one has to end, ask the user.`;
  return `${doubt}You started these:\n${listOf(own)}\nTo end only those, run this instead:\n\n${killCommand(own, kills)}`;
}

/** In a sandbox that hides the processes, nothing can be worked out. */
const noneIfHidden = (error: unknown): Kill[] => {
  if (isUnreadableTable(error)) return [];
  throw error;
};

/** Why this command is refused, if it would signal somebody else's process. */
export async function refusalOfKill({ command, cwd, sessionId }: ShellCall): Promise<string | undefined> {
  const platform = currentPlatform();
  const kills = await findKills(command, machineOf(platform)).catch(noneIfHidden);
  if (kills.length === 0 || (await loadConfig()).hook.broadKills === 'allow') return undefined;
  const hits = findHits(
    platform,
    kills.map(({ pid }) => pid),
    sessionId,
    cwd ?? process.cwd(),
  );
  const others = hits.filter(({ owner }) => owner);
  if (others.length === 0) return undefined;
  return `test-orphan-guard blocked: ${redact(command)}
It would end ${countOf(others.length, 'process')} that ${others.length === 1 ? 'is' : 'are'} not yours:
${listOf(others)}
${adviceFor(hits, kills)}
`;
}
