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
import type { Stuck } from '../runs/findings';
import { readRuns } from '../runs/registry';
import { followNotes } from '../runs/trace';
import type { Observed } from '../snapshot/facts';
import { observeNamed, type Survey } from '../survey/survey';
import { sleep } from '../time';
import { candidateFor, isWholeRun } from '../verdict/candidate';
import type { Context } from '../verdict/context';
import { ownTestFileOf, testFileOf } from '../verdict/origin';
import { lookAtEach, requestFor, type Subject } from './look';
import type { Scene } from './scene';
import { describeStuck, waitedFor, withInsight, withoutBystanders } from './stalls';
import { absoluteTestFile } from './test-file';
import { type Insight, notInspected } from './types';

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

/** What `why` sees around one process. One that is traced, and stands still, has said what it waits for. */
function sceneOf({ platform }: Survey, context: Context, entry: Observed, state: Stuck['state']): Scene {
  const { tree } = context;
  const ids = context.liveRuns(entry).map(({ id }) => id);
  const journal = readRuns().find((run) => run.journal && ids.includes(run.id))?.journal;
  return {
    platform,
    tree,
    journal,
    notes: followNotes(journal)(),
    describe: (one) => ({
      pid: one.pid,
      parentPid: one.ppid,
      command: describeCommand(one),
      memoryBytes: one.rssBytes,
      ports: one.connections?.ports ?? [],
      testFile: one === entry ? absoluteTestFile(testFileOf(tree, one), one) : undefined,
    }),
    listenersOf: ({ connections }) => connections?.ports.map((port) => ({ port })) ?? [],
    stateOf: () => state,
  };
}

async function spinningAmong(reader: ProcessReader, entries: Observed[]): Promise<Observed[]> {
  const read = (): ProcessTree => new ProcessTree(reader.read(entries.map(({ pid }) => pid)));
  const before = read();
  await sleep(entries.length > 0 ? CPU_WINDOW_MS : 0);
  const after = read();
  return entries.filter((one) => cpuMsBetween(before, after.find(one) ?? one) > CPU_WINDOW_MS * SPINNING_SHARE);
}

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
  const outside = new Map(
    subjects.map((subject) => {
      const scene = sceneOf(plan, context, subject.entry, subject.isBusy ? 'spinning' : 'idle');
      return [subject, describeStuck(scene, subject.entry)];
    }),
  );
  const untold = subjects.filter((subject) => !outside.get(subject)?.inspected && !outside.get(subject)?.stack.length);
  const risks = new Map(untold.map((one) => [one, force ? undefined : riskOfInspecting(plan, context, one)]));
  const asked = untold.filter((subject) => !risks.get(subject));
  const insights = await lookAtEach(plan.platform, asked);
  const insightOf = (subject: Subject): Insight => {
    const answer = insights[asked.indexOf(subject)] ?? requestFor(plan.platform, subject);
    if (typeof answer === 'string') return notInspected(answer);
    return 'inspected' in answer ? answer : { ...notInspected(risks.get(subject)), needsForce: true };
  };
  const all = [...outside].map(([subject, stuck]) =>
    untold.includes(subject) ? withInsight(stuck, insightOf(subject)) : stuck,
  );
  const telling = withoutBystanders(all);
  return all.filter((one) => pids.includes(one.pid) || telling.includes(one));
}
