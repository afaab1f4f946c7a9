import { realpathSync, statSync } from 'node:fs';
import { runIdsOf } from '../catalog/variables';
import { attempt, GuardError } from '../errors';
import { currentPlatform } from '../platform/current';
import { findLive } from '../platform/tree';
import { readRuns, unregister } from '../runs/registry';
import { loadSettings } from '../settings/load';
import { removeStaleClaims } from '../state/claim';
import { expandHome } from '../state/paths';
import { judge } from '../verdict/judge';
import { deadRunOf } from '../verdict/proof';
import type { Scene } from '../verdict/scene';
import type { Verdict } from '../verdict/types';
import { execute } from './execute';
import { observe } from './observe';
import { toRow } from './report';
import type { ReapedRow, Row } from './row';
import type { Survey } from './snapshot';

/** The folder that reaping is limited to, as the kernel would name it. A wrong one is an error, never "everywhere". */
export function resolveWithin(given: string | undefined): string | undefined {
  const folder = given ?? (process.env.TEST_ORPHAN_GUARD_WITHIN || undefined);
  if (folder === undefined) return undefined;
  const real = folder && attempt(() => realpathSync.native(expandHome(folder)));
  if (real && statSync(real).isDirectory()) return real;
  throw new GuardError(
    `${given === undefined ? 'TEST_ORPHAN_GUARD_WITHIN' : '--within'} must be a folder that exists, not ${JSON.stringify(folder)}`,
  );
}

export async function planSurvey(options: Pick<Survey, 'all' | 'warn'> & Partial<Survey>): Promise<Survey> {
  return {
    source: currentPlatform(),
    settings: await loadSettings(),
    ...options,
    within: resolveWithin(options.within),
  };
}

export const isAboutTests = ({ identity, rule }: Verdict): boolean =>
  identity?.pattern.kind === 'test' || rule === 'dead-guard';

export async function survey(plan: Survey): Promise<{ scene: Scene; verdicts: Verdict[] }> {
  const scene = await observe(plan);
  return { scene, verdicts: judge(scene, plan.all ? undefined : isAboutTests) };
}

/** Removes the registry entries that can prove nothing more: those of another boot, and dead runs with nothing left. */
export function tidyState(scene: Scene, { source }: Survey): void {
  removeStaleClaims();
  const runs = readRuns();
  if (runs.length === 0) return;
  const { boot } = source.place();
  for (const run of runs) {
    const isDead = scene.snapshot.runs.some(({ id, alive }) => id === run.id && !alive);
    const isLeft = (process: Verdict['subject']): boolean =>
      runIdsOf(process.marks).includes(run.id) &&
      deadRunOf(scene, process) !== undefined &&
      !scene.protection(process) &&
      findLive(source, process) !== undefined;
    if ((boot && run.boot !== boot) || (isDead && !scene.tree.visited().some(isLeft))) unregister(run.id);
  }
}

export async function scanRows(plan: Survey): Promise<Row[]> {
  const { scene, verdicts } = await survey(plan);
  return verdicts.map((verdict) => toRow(scene, verdict));
}

export async function reapRows(
  plan: Survey,
  { dryRun, by, longestGraceMs }: { dryRun: boolean; by: string; longestGraceMs?: number },
): Promise<ReapedRow[]> {
  const { scene, verdicts } = await survey(plan);
  const kills = verdicts.filter(({ action }) => action === 'kill');
  if (dryRun) return kills.map((verdict) => ({ ...toRow(scene, verdict), outcome: 'would-kill', forced: false }));
  const rows = await execute(scene, kills, { ...plan, by, longestGraceMs });
  tidyState(scene, plan);
  return rows;
}
