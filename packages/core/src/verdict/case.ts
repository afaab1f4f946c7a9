import { isAlive } from '../platform/tree';
import { type Ownership, ownershipOf } from './owner';
import type { Scene } from './scene';
import type { Identity, Observed } from './types';

/** One process under judgement, with the tree that stands or falls with it. */
export interface Case extends Ownership {
  scene: Scene;
  subject: Observed;
  identity?: Identity;
  /** The subject and its descendants, without protected ones. */
  family: Observed[];
  /** The launchers above it, and its family. Their other children are not part of it. */
  tree: Observed[];
}

export const familyOf = (scene: Scene, root: Observed): Observed[] =>
  scene.tree.family(root, (child) => scene.protection(child) !== undefined);

/** Finding descendants takes a reading of the whole table, which a young process with an owner is not worth. */
function mayBeActedOn(scene: Scene, subject: Observed): boolean {
  const { wholeTrees, memory, runs } = scene.snapshot;
  const pattern = scene.identity(subject)?.pattern;
  const dueMs = pattern?.kind === 'test' ? scene.settings.runaway.ageMs : (pattern?.overdueMs ?? Infinity);
  return Boolean(wholeTrees || memory) || subject.ageSeconds * 1000 > dueMs || runs.some(({ alive }) => !alive);
}

export function openCase(scene: Scene, subject: Observed): Case {
  const ownership = ownershipOf(scene, subject);
  const family = ownership.status === 'lost' || mayBeActedOn(scene, subject) ? familyOf(scene, subject) : [subject];
  const above = ownership.chain.slice(0, -1);
  // A shell with other jobs has work left, and ends by itself once that is done.
  const isBusyShell = (link: Observed): boolean =>
    ownership.status === 'lost' &&
    scene.program(link).interpreter === 'shell' &&
    !scene.identity(link) &&
    scene.tree.children(link).filter(isAlive).length > 1;
  const launchers = above
    .slice(above.findLastIndex(isBusyShell) + 1)
    .filter((link) => !scene.protection(link) && !family.includes(link));
  return { ...ownership, scene, subject, identity: scene.identity(subject), family, tree: [...launchers, ...family] };
}
