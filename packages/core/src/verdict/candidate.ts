import { STARTED_BY_TEST } from '../catalog/kinds';
import { isTaskRunner } from '../catalog/launchers';
import { parseProgram } from '../catalog/program';
import { isAlive } from '../platform/tree';
import type { Observed } from '../snapshot/facts';
import type { Context } from './context';
import { type Ownership, ownershipOf } from './owner';
import type { Identity } from './types';

/** One process under judgement, with the tree that stands or falls with it. */
export interface Candidate extends Ownership {
  context: Context;
  subject: Observed;
  identity?: Identity;
  /** The subject and its descendants, without spared ones. */
  family: Observed[];
  /** The launchers above it, and its family. Under an orphaned task runner, all of that runner's parts. */
  tree: Observed[];
}

export const familyOf = (context: Context, root: Observed): Observed[] =>
  context.tree.family(root, (child) => context.whySpared(child) !== undefined);

export function candidateFor(context: Context, subject: Observed): Candidate {
  const ownership = ownershipOf(context, subject);
  const isLost = ownership.status === 'lost';
  const above = ownership.chain.slice(0, -1);
  const taskRunner = isLost
    ? above.find((link) => isTaskRunner(parseProgram(link.argv)) && !context.whySpared(link))
    : undefined;
  const family = familyOf(context, subject);
  const parts = taskRunner ? familyOf(context, taskRunner) : family;
  // A shell with other jobs has work left, and ends by itself once that is done.
  const isBusyShell = (link: Observed): boolean =>
    isLost &&
    parseProgram(link.argv).interpreter === 'shell' &&
    !context.identity(link) &&
    context.tree.children(link).filter(isAlive).length > 1;
  const outside = above.filter((link) => !parts.includes(link));
  const launchers = outside.slice(outside.findLastIndex(isBusyShell) + 1).filter((link) => !context.whySpared(link));
  return {
    ...ownership,
    context,
    subject,
    identity: context.identity(subject),
    family,
    tree: [...launchers, ...parts],
  };
}

/** A runner or a guard, as against a runner's worker or what a test started. */
export function isWholeRun({ context, subject, identity }: Candidate): boolean {
  if (context.runGuardedBy(subject)) return true;
  return (
    identity?.pattern.kind === 'test' && !identity.pattern.worker && identity.pattern.name !== STARTED_BY_TEST.name
  );
}

export const isOverdue = ({ subject, identity }: Candidate): boolean =>
  subject.ageSeconds * 1000 > (identity?.pattern.overdueMs ?? Infinity);

export const portsOf = (processes: readonly Observed[]): number[] =>
  [...new Set(processes.flatMap(({ connections }) => connections?.ports ?? []))].sort((a, b) => a - b);
