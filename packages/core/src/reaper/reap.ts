import { parseProgram } from '../catalog/program';
import { isAutomatedByTestTool, isListed } from '../catalog/spared';
import { isTestScriptName } from '../catalog/tests';
import type { ProcessReader } from '../platform/contract';
import { ProcessTree } from '../platform/tree';
import { noteKept } from '../runs/kept';
import { tidyPrivateTmps } from '../runs/private-tmp';
import { type RunEntry, readRuns, unregister } from '../runs/registry';
import { removeStaleLocks } from '../state/lock';
import { observe, type Survey } from '../survey/survey';
import type { Context } from '../verdict/context';
import { deadRunOf } from '../verdict/dead-run';
import { examineAll, judge, signallable } from '../verdict/judge';
import type { Verdict } from '../verdict/types';
import { execute } from './execute';
import { toRow } from './report';
import type { ReapedRow, Row } from './row';

const isTest = ({ identity }: Verdict): boolean => identity?.pattern.kind === 'test';

/** A browser may hide the variable that it inherited. Its package script, or a dead run in its folder, still ties it to tests. */
function isAboutTests(context: Context, verdict: Verdict): boolean {
  const { subject, rule, identity } = verdict;
  if (isTest(verdict) || rule === 'dead-guard') return true;
  if (identity?.pattern.kind !== 'browser') return false;
  const script = subject.inherited?.variables?.npm_lifecycle_event ?? '';
  const isBesideDeadRun = (other: Verdict): boolean =>
    isTest(other) && other.action === 'kill' && other.subject.details?.cwd === subject.details?.cwd;
  return (
    isTestScriptName(script) ||
    /^e2e\b/.test(script) ||
    (isAutomatedByTestTool(parseProgram(subject.argv)) && context.once(examineAll).some(isBesideDeadRun))
  );
}

export async function survey(plan: Survey): Promise<{ context: Context; verdicts: Verdict[] }> {
  const context = await observe(plan);
  return { context, verdicts: judge(context, (verdict) => plan.all || isAboutTests(context, verdict)) };
}

export function tidyState(context: Context, { platform }: Survey): void {
  removeStaleLocks();
  const runs = readRuns();
  if (runs.length > 0) tidyRuns(context, platform, runs);
  tidyPrivateTmps(platform);
}

/** Removes the registry entries that can prove nothing more: those of another boot, and dead runs with nothing left. */
function tidyRuns(context: Context, platform: ProcessReader, runs: RunEntry[]): void {
  const { boot } = platform.place();
  const left = context.tree.all.filter((process) => deadRunOf(context, process));
  const marked = left.filter((process) => !context.whySpared(process));
  noteKept(
    platform,
    left.filter((process) => isListed(parseProgram(process.argv), deadRunOf(context, process)?.keep ?? [])),
  );
  const table = new ProcessTree(platform.read(marked.map(({ pid }) => pid)));
  const withLeftovers = marked.filter((process) => table.find(process)).map((one) => deadRunOf(context, one)?.id);
  for (const run of runs) {
    const isDead = context.snapshot.runs.some(({ id, alive }) => id === run.id && !alive);
    if ((boot && !platform.isThisBoot(run.boot)) || (isDead && !withLeftovers.includes(run.id))) unregister(run);
  }
}

export interface Scan {
  rows: Row[];
  /** The table was only a sandbox's own. */
  isSandboxed: boolean;
}

export async function scanTrees(plan: Survey): Promise<Scan> {
  const { context, verdicts } = await survey(plan);
  return { rows: verdicts.map((verdict) => toRow(context, verdict)), isSandboxed: context.isSandboxed() };
}

export interface ReapRequest {
  dryRun: boolean;
  /** The command that acts, for the log. */
  by: string;
  /** Kill the suspects too. */
  suspects?: boolean;
  longestGraceMs?: number;
}

export interface Reaping extends Scan {
  rows: ReapedRow[];
  /** What a reap of every kind would have killed besides. */
  otherKinds: Row[];
  /** What it left alone, since it may be in use. */
  suspects: Row[];
}

function condemn(context: Context, suspect: Verdict): Verdict[] {
  const processes = signallable(context, suspect.subject, suspect.processes);
  return processes.includes(suspect.subject) ? [{ ...suspect, processes }] : [];
}

export async function reapTrees(plan: Survey, request: ReapRequest): Promise<Reaping> {
  const { context, verdicts } = await survey(plan);
  const suspects = verdicts.filter(({ action }) => action === 'suspect');
  const kills = [
    ...verdicts.filter(({ action }) => action === 'kill'),
    ...(request.suspects ? suspects.flatMap((one) => condemn(context, one)) : []),
  ];
  const doomed = new Set(kills.flatMap(({ processes }) => processes));
  const otherKinds = judge(context)
    .filter(({ action, subject }) => action === 'kill' && !doomed.has(subject))
    .map((verdict) => ({ ...verdict, processes: verdict.processes.filter((process) => !doomed.has(process)) }))
    .map((verdict) => toRow(context, verdict));
  const left = suspects.filter(({ subject }) => !doomed.has(subject)).map((verdict) => toRow(context, verdict));
  const found = { otherKinds, suspects: left, isSandboxed: context.isSandboxed() };
  if (request.dryRun) {
    return {
      ...found,
      rows: kills.map((verdict) => ({ ...toRow(context, verdict), outcome: 'would-kill', forced: false, stack: [] })),
    };
  }
  const rows = await execute(context, kills, { ...plan, ...request });
  tidyState(context, plan);
  return { ...found, rows };
}
