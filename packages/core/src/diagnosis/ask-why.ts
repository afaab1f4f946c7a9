// `why`: what live processes are doing. It ends nothing.

import { describeCommand } from '../catalog/describe';
import { isLauncher } from '../catalog/launchers';
import { parseProgram } from '../catalog/program';
import { isOwnProgram } from '../catalog/spared-by-reap';
import { GuardError } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { cpuMsBetween, isAlive, MOST_OF_A_CORE, ProcessTree, SPINNING_SHARE } from '../platform/tree';
import type { Stuck } from '../runs/findings';
import { readRuns } from '../runs/registry';
import { followNotes } from '../runs/trace';
import type { Observed } from '../snapshot/facts';
import { observeNamed, type Survey } from '../survey/survey';
import { escapeControls } from '../text/redact';
import { sleep } from '../time';
import { candidateFor, isWholeRun } from '../verdict/candidate';
import type { Context } from '../verdict/context';
import { testFileOf } from '../verdict/origin';
import { lookAtEach, NO_GUARDED_TEST, requestFor, type Subject, whyNoGuardAnswers } from './look';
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

const whyUnanswered = (context: Context, entry: Observed): string | undefined =>
  context.liveRun(entry) ? whyNoGuardAnswers(context.tree, entry, context.identity(entry)?.pattern) : NO_GUARDED_TEST;

/** Why the user has to agree before this process's debugging port is opened. */
function riskOfInspecting({ platform }: Survey, context: Context, { entry, isBusy }: Subject): string | undefined {
  const unanswered = whyUnanswered(context, entry);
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
    notes: followNotes(journal),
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

/** What a test has started, such as a browser, may be the one that spins. That one has to use most of a core. */
async function spinningAmong(
  reader: ProcessReader,
  tests: Observed[],
  tree: ProcessTree<Observed>,
): Promise<Observed[]> {
  const entries = [...new Set(tests.flatMap((one) => tree.family(one)))];
  const read = (): ProcessTree => new ProcessTree(reader.read(entries.map(({ pid }) => pid)));
  const before = read();
  await sleep(entries.length > 0 ? CPU_WINDOW_MS : 0);
  const after = read();
  return entries.filter((one) => {
    const isReady = before.find(one)?.isRunnable && after.find(one)?.isRunnable;
    const share = tests.includes(one) ? SPINNING_SHARE : MOST_OF_A_CORE;
    return isReady || cpuMsBetween(before, after.find(one) ?? one) > CPU_WINDOW_MS * share;
  });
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
  const spinning = await spinningAmong(plan.platform, meant, tree);
  const entries = [...new Set([...spinning, ...meant])];
  const subjects = entries.map((entry): Subject => {
    const runIds = whyUnanswered(context, entry) ? [] : context.liveRuns(entry).map(({ id }) => id);
    return { entry, isBusy: spinning.includes(entry), keepsRunning: true, runIds };
  });
  const outside = new Map(
    subjects.map((subject) => {
      const scene = sceneOf(plan, context, subject.entry, subject.isBusy ? 'spinning' : 'idle');
      const stuck = describeStuck(scene, subject.entry, meant.includes(subject.entry));
      const untracedRun = scene.journal
        ? undefined
        : readRuns().find(({ id }) => id === context.liveRuns(subject.entry)[0]?.id);
      return [
        subject,
        { ...stuck, untracedCommand: untracedRun?.quotedCommand && escapeControls(untracedRun.quotedCommand) },
      ];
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
