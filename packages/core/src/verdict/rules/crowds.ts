import { candidateFor } from '../candidate';
import type { Context } from '../context';
import type { Verdict } from '../types';

/** This many identical servers or browsers under one live parent are worth a report. */
const CROWD = 10;

/** What the members of one crowd have in common. Undefined for a process that can be in none. */
function crowdKeyOf(context: Context, { rule, identity, subject }: Verdict): string | undefined {
  const kind = identity?.pattern.kind;
  if (rule !== 'none' || (kind !== 'mcp' && kind !== 'dev-server' && kind !== 'browser')) return undefined;
  const { status, owner, chain } = candidateFor(context, subject);
  // A browser's renderers are its own business.
  if (status !== 'alive' || chain.find((link) => context.identity(link)) !== subject) return undefined;
  // Each browser has a profile folder of its own.
  return [owner?.pid, ...subject.argv.slice(0, kind === 'browser' ? 1 : undefined)].join('\0');
}

export function withCrowds(context: Context, verdicts: Verdict[]): Verdict[] {
  const keys = verdicts.map((verdict) => crowdKeyOf(context, verdict));
  const sizes = new Map<string | undefined, number>();
  for (const key of keys) if (key) sizes.set(key, (sizes.get(key) ?? 0) + 1);
  return verdicts.map((verdict, index) => {
    const size = sizes.get(keys[index]) ?? 0;
    if (size < CROWD) return verdict;
    const reasons = [`one of ${size} identical processes under one parent`, ...verdict.reasons];
    return {
      ...verdict,
      action: 'suspect',
      rule: 'crowd',
      reasons,
      processes: candidateFor(context, verdict.subject).family,
    };
  });
}
