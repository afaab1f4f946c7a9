// What a run leaves running that its user should hear of.

import { describeCommand } from '../catalog/describe';
import { parseProgram } from '../catalog/program';
import { isSparedOnlyForItsName } from '../catalog/spared';
import { ProcessTree } from '../platform/tree';
import type { NamedProcess, Spared } from '../runs/result';
import type { Observed } from '../snapshot/facts';
import { keptAs, sparedAs } from '../verdict/spared';
import type { Member } from './members/member';
import type { Members } from './members/members';
import type { RunPlan } from './plan';

export const named = (entry: Observed): NamedProcess => ({ pid: entry.pid, command: describeCommand(entry) });

/** Shared daemons, what was opened for a person and what a keep list names are left in silence. */
function reasonToList(member: Member, plan: RunPlan, hasHitLimit: boolean): Spared['reason'] | undefined {
  const { entry, spared, worksForSpared } = member;
  // The project's keep list cannot lift a limit, so what it keeps has counted toward that.
  if (keptAs(entry, plan.keep)) return hasHitLimit && spared === 'project' ? 'shared' : undefined;
  if (spared === 'project') return plan.keepsOrphans ? 'unreadable-file' : hasHitLimit ? 'shared' : undefined;
  return spared && !worksForSpared && isSparedOnlyForItsName(parseProgram(entry.argv), plan.cwd) ? 'shared' : undefined;
}

export const sparedToList = ({ all }: Members, plan: RunPlan, hasHitLimit: boolean): Spared[] =>
  all.flatMap((member) => {
    const reason = reasonToList(member, plan, hasHitLimit);
    return reason ? { ...named(member.entry), reason } : [];
  });

export function possibleLeaksOf({ doubtful }: Members, keep: string[]): NamedProcess[] {
  const tree = new ProcessTree(doubtful);
  return doubtful.filter((entry) => !sparedAs(tree, entry, keep)).map(named);
}
