// `why`: what live processes are doing. It ends nothing.

import { describeCommand } from '../catalog/describe';
import { STARTED_BY_TEST } from '../catalog/kinds';
import { isLauncher } from '../catalog/launchers';
import { parseProgram } from '../catalog/program';
import { isOwnProgram } from '../catalog/spared-by-reap';
import { isNamedAsTest } from '../catalog/test-files';
import { GuardError } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { cpuMsBetween, isAlive, ProcessTree, SPINNING_SHARE } from '../platform/tree';
import { readRuns } from '../runs/registry';
import type { RunProcess, Stuck } from '../runs/result';
import { readWaiting } from '../runs/trace';
import type { Observed } from '../snapshot/facts';
import { sleep } from '../time';
import { candidateFor, isWholeRun } from '../verdict/candidate';
import type { Context } from '../verdict/context';
import { ownTestFileOf, testFileOf } from '../verdict/origin';
import { lookAtEach, requestFor, type Subject } from '../why/look';
import { fromOutside, waitedFor, withInsight, withoutBystanders } from '../why/stuck';
import { absoluteTestFile } from '../why/test-file';
import { insightFromTrace } from '../why/traced/waits';
import { type Insight, notInspected } from '../why/types';
import { observeNamed, type Survey } from './survey';

const CPU_WINDOW_MS = 120;

/** A guard, a launcher or a runner only waits for others, so the question is put to those. */
function processesBehind(context: Context, named: Observed): Observed[] {
  const program = parseProgram(named.argv);
  const onlyWaits = isOwnProgram(program) || isLauncher(program) || isWholeRun(candidateFor(context, named));
  const family = context.tree.family(named, (child) => context.sparedAs(child) !== undefined || context.isOurs(child));
  // A guard is known by its run, whatever it is called.
  const others = family.filter((one) => !context.runGuardedBy(one));
  return onlyWaits ? waitedFor(context.tree, others) : [named];
}

/** The guards, and the test processes that run under no other. */
function testsInScope(context: Context): Observed[] {
  const isTest = (one: Observed): boolean =>
    context.runGuardedBy(one) !== undefined || context.identity(one)?.pattern.kind === 'test';
  const all = context.tree.all.filter(
    (one) => isAlive(one) && context.inScope(one) && isTest(one) && !context.isOurs(one),
  );
  return all.filter((one) => !context.tree.ancestors(one).some((above) => all.includes(above)));
}

/** The signal can end a test, and its runner may take that for a pass. Only a guard can then fail the run. */
function whyNoGuardAnswers(context: Context, entry: Observed): string | undefined {
  const { pattern } = context.identity(entry) ?? {};
  const isRunners = pattern?.kind === 'test' && pattern.name !== STARTED_BY_TEST.name;
  const isTest = isRunners || isNamedAsTest(ownTestFileOf(context.tree, entry) ?? '');
  if (!isTest || !context.liveRun(entry)) return 'it is no test of a guarded run';
  const hasCluster = context.tree.children(entry).some(({ inherited }) => inherited?.variables?.NODE_UNIQUE_ID);
  return hasCluster ? "Node would pass the signal on to its cluster's workers" : undefined;
}

/** Why the user has to agree before this process's debugging port is opened. */
function riskOfInspecting({ platform }: Survey, context: Context, { entry, isBusy }: Subject): string | undefined {
  const unanswered = whyNoGuardAnswers(context, entry);
  if (unanswered) return unanswered;
  if (context.settings.why !== true && platform.hasOtherUsers())
    return 'another user is at work on this machine, and could reach its debugging port';
  return !isBusy && platform.mayBeInBlockingRead(entry, context.identity(entry)?.pattern.worker === true)
    ? 'it may be in a blocking read of its input, which the signal would make fail'
    : undefined;
}

/** A traced process that stands still has said what it waits for, and needs no signal. */
function fromTrace(context: Context, entry: Observed): Insight | undefined {
  const ids = context.liveRuns(entry).map(({ id }) => id);
  const folder = readRuns().find(({ id, journal }) => journal && ids.includes(id))?.journal;
  return insightFromTrace(readWaiting(folder, entry.pid));
}

async function spinningAmong(reader: ProcessReader, entries: Observed[]): Promise<Observed[]> {
  const read = (): ProcessTree => new ProcessTree(reader.read(entries.map(({ pid }) => pid)));
  const before = read();
  await sleep(entries.length > 0 ? CPU_WINDOW_MS : 0);
  const after = read();
  return entries.filter((one) => cpuMsBetween(before, after.find(one) ?? one) > CPU_WINDOW_MS * SPINNING_SHARE);
}

const describe = (entry: Observed): RunProcess => ({
  pid: entry.pid,
  parentPid: entry.ppid,
  command: describeCommand(entry),
  memoryBytes: entry.rssBytes,
  ports: entry.connections?.ports ?? [],
});

/** With no pid, the test processes and guarded runs under `plan.within`. */
export async function askWhy(plan: Survey, pids: number[], force = false): Promise<Stuck[]> {
  const context = await observeNamed(plan, pids);
  const { tree } = context;
  const named = pids.map((pid) => {
    const entry = tree.get(pid);
    if (!entry || !isAlive(entry)) throw new GuardError(`no process has pid ${pid}`);
    if (!context.inScope(entry)) throw new GuardError(`pid ${pid} is outside ${plan.within}`);
    return entry;
  });
  const meant = [
    ...new Set((pids.length > 0 ? named : testsInScope(context)).flatMap((one) => processesBehind(context, one))),
  ];
  const spinning = await spinningAmong(plan.platform, meant);
  const entries = [...new Set([...spinning, ...meant])];
  const subjects = entries.map((entry): Subject => {
    const runIds = whyNoGuardAnswers(context, entry) ? [] : context.liveRuns(entry).map(({ id }) => id);
    return { entry, isBusy: spinning.includes(entry), keepsRunning: true, runIds };
  });
  const traced = new Map(
    subjects.map((subject) => [subject, subject.isBusy ? undefined : fromTrace(context, subject.entry)]),
  );
  const untold = subjects.filter((subject) => !traced.get(subject));
  const risks = new Map(untold.map((one) => [one, force ? undefined : riskOfInspecting(plan, context, one)]));
  const asked = untold.filter((subject) => !risks.get(subject));
  const insights = await lookAtEach(plan.platform, asked);
  const insightOf = (subject: Subject): Insight => {
    const answer = traced.get(subject) ?? insights[asked.indexOf(subject)] ?? requestFor(plan.platform, subject);
    if (typeof answer === 'string') return notInspected(answer);
    return 'inspected' in answer ? answer : { ...notInspected(risks.get(subject)), needsForce: true };
  };
  const all = subjects.map((subject) => {
    const { entry } = subject;
    const [own, testFile] = [describe(entry), testFileOf(tree, entry)];
    const outside: Stuck = {
      ...own,
      ...fromOutside(entry, spinning.includes(entry)),
      testFile: absoluteTestFile(testFile, entry),
      listeners: own.ports.map((port) => ({ port })),
      readsStdin: plan.platform.readsStdin(entry) || undefined,
      children: tree.family(entry).slice(1).map(describe),
    };
    return withInsight(outside, insightOf(subject));
  });
  const telling = withoutBystanders(all);
  return all.filter((one) => pids.includes(one.pid) || telling.includes(one));
}
