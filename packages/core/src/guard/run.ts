// The steps of one guarded run: arm the watchdog, register, queue, mark, launch, supervise, sweep.

import { tmpdir } from 'node:os';
import { attempt, messageOf } from '../errors';
import { currentPlatform } from '../platform/current';
import type { PidCounter, Platform, ProcessEntry } from '../platform/types';
import { makePrivateTmp, type PrivateTmp, removePrivateTmp, tidyPrivateTmps } from '../runs/private-tmp';
import type { GuardResult } from '../runs/result';
import { createRunId } from '../runs/run-id';
import { formatSize } from '../text/quantities';
import { now } from '../time';
import { conclude } from './conclude';
import { environmentFor, findRunnable, type Launch, LaunchError, startCommand, underTrace } from './launch/command';
import { handOver, stdioFor } from './launch/descriptors';
import { Registration } from './launch/registration';
import { keepOrders, startWatchdog } from './launch/watchdog';
import { CallerWatch } from './limits/caller';
import { Members } from './members/members';
import type { RunPlan } from './plan';
import { writeReport } from './report-file';
import { SignalQueue } from './signals/queue';
import { hasTerminal, isUnderNohup } from './signals/terminal';
import { type StartedRun, Supervisor } from './supervise';

const neverStarted = (ending: Partial<GuardResult>): GuardResult => ({
  code: null,
  signal: null,
  endedBy: 'command',
  seconds: 0,
  peakMemoryBytes: 0,
  peakProcesses: 0,
  leaks: [],
  failedForLeaks: false,
  failedForOpen: false,
  stuck: [],
  leftOpen: [],
  timedOut: [],
  lateWork: [],
  crashed: [],
  spared: [],
  possibleLeaks: [],
  interventions: [],
  ...ending,
});

/**
 * A sandbox may hide the process table. The run goes ahead, and Node's own limit on its heap then stands in for the memory
 * limit.
 */
function readSelf(platform: Platform, { memory, warn }: RunPlan): { self?: ProcessEntry; heapLimit?: number } {
  try {
    return { self: platform.readOwnLine()[0] };
  } catch (error) {
    const instead = `so the memory limit only caps each Node process's heap, at ${formatSize(memory ?? 0)}`;
    if (memory) warn(`the run's memory cannot be measured here, ${instead} (${messageOf(error)})`);
    return { heapLimit: memory };
  }
}

/** What exists of a run before its command does. */
type PreparedRun = Pick<
  StartedRun,
  'plan' | 'watchdog' | 'registration' | 'signals' | 'caller' | 'sharesGroup' | 'measuredLimitBytes'
>;

/** How the run ended, if it did so before its turn came. */
async function queue({ plan, registration, signals, caller }: PreparedRun): Promise<Partial<GuardResult> | undefined> {
  let cancelled: Partial<GuardResult> | undefined;
  const isCancelled = (): boolean => {
    if (signals?.stopRequest) cancelled = { endedBy: 'signal', signal: signals.stopRequest };
    else if (plan.abort?.aborted) cancelled = { endedBy: 'abort' };
    else if (attempt(() => caller?.isLost())) cancelled = { endedBy: 'lost-caller' };
    return cancelled !== undefined;
  };
  if (plan.abort?.aborted) return { endedBy: 'abort' };
  await registration.waitForTurn(isCancelled);
  return cancelled;
}

/** Some containers show a made-up last pid. The command's own pid tells. */
function isTrueCounter(platform: Platform, before: PidCounter | undefined, commandPid: number): boolean {
  return (before?.lastPid ?? Infinity) < commandPid && commandPid <= (platform.pidCounter()?.lastPid ?? 0);
}

async function launch(
  prepared: PreparedRun,
  platform: Platform,
  start: Pick<Launch, 'command' | 'file' | 'env' | 'stdio'>,
): Promise<StartedRun> {
  const { plan, watchdog, registration, sharesGroup } = prepared;
  const marking = registration.mark(await watchdog.trial);
  const { id, guard, cwd, repository, journal, mark } = registration.entry;
  const counter = platform.pidCounter();
  watchdog.tell({ cwd, repository, mark, pidCounter: counter });
  const startedAt = now();
  const child = await startCommand({
    ...start,
    command: plan.isWrapper ? platform.withExactBytes(start.command, start.env ?? {}) : start.command,
    marking,
    cwd: plan.isWrapper ? undefined : plan.cwd || undefined,
    detached: !sharesGroup,
  });
  const exited = new Promise((resolve) => child.on('exit', resolve).on('error', () => {}));
  const group = sharesGroup ? undefined : child.pid;
  const pidCounter = isTrueCounter(platform, counter, child.pid) ? counter : undefined;
  watchdog.tell({ group, pidCounter, commandPid: child.pid });
  void exited.then(() => watchdog.tell({ commandPid: undefined }));
  const { keep, keptByUser, keepsOrphans } = plan;
  const scope = { id, guard, cwd, repository, journal, mark, keep, keptByUser, keepsOrphans, group, pidCounter };
  const hasSureMark = marking !== undefined && mark === undefined;
  const [exitCode, members] = [platform.followExitCode(child), new Members(platform, scope)];
  return { ...prepared, child, exited, exitCode, startedAt, members, hasSureMark };
}

async function guardCommand(plan: RunPlan, platform: Platform, inherited: number[] | undefined): Promise<GuardResult> {
  const { command, environment, grace, isWrapper } = plan;
  const file = findRunnable(command[0] ?? '', environment.PATH, plan.cwd || undefined);
  const caller = isWrapper ? new CallerWatch(platform) : undefined;
  // In the terminal's group, Ctrl-C, Ctrl-Z, resizes and /dev/tty just work. Elsewhere the command gets its own.
  const underNohup = isWrapper && isUnderNohup();
  const sharesGroup = !underNohup && hasTerminal();
  const signals = isWrapper ? new SignalQueue(sharesGroup, underNohup) : undefined;

  const id = createRunId();
  const unknownGuard = { pid: process.pid, start: Number.MAX_SAFE_INTEGER };
  const watchdog = startWatchdog(
    { id, guard: unknownGuard, graceMs: grace, ...keepOrders(plan) },
    platform.markTrial(id),
  );
  let registration: Registration | undefined;
  let tmp: PrivateTmp | undefined;
  let hasProcesses = false;
  try {
    const { self, heapLimit } = readSelf(platform, plan);
    registration = new Registration(id, plan, platform, self);
    if (!watchdog.started) plan.warn('cannot start /bin/sh, so nothing will clean up if the guard itself is killed');
    await watchdog.trial;
    watchdog.tell({ guard: registration.entry.guard, journal: registration.planTrace() });
    registration.openTrace();
    registration.open();

    const measuredLimitBytes = heapLimit ? undefined : plan.memory;
    const prepared = { plan, watchdog, registration, signals, caller, sharesGroup, measuredLimitBytes };
    const cancelled = await queue(prepared);
    if (cancelled) return neverStarted(cancelled);

    if (plan.privateTmp) {
      tidyPrivateTmps(platform);
      tmp = makePrivateTmp(platform, environment.TMPDIR || tmpdir(), registration.entry, (privateTmp) =>
        watchdog.tell({ privateTmp }),
      );
    }
    const env = environmentFor(tmp ? { ...environment, TMPDIR: tmp.path } : environment, id, heapLimit);
    const { journal } = registration.entry;
    const start = journal ? underTrace(journal, command, env) : { command, env };
    const run = await launch(prepared, platform, {
      ...start,
      file,
      stdio: inherited ? stdioFor(inherited) : 'inherit',
    });
    hasProcesses = true;
    signals?.startProbe();
    if (inherited) handOver(run.child, inherited);
    const supervisor = new Supervisor(run);
    const result = await conclude(run, supervisor, await supervisor.untilEnd());
    hasProcesses = false;
    const left = [...run.members.all.map(({ entry }) => entry), ...run.members.doubtful];
    result.privateTmp = tmp && removePrivateTmp(platform, tmp, left);
    tmp = undefined;
    return result;
  } finally {
    // After a fault of the guard's own the run stays registered, and the watchdog ends it.
    if (hasProcesses) watchdog.takeOver();
    else {
      if (tmp) removePrivateTmp(platform, tmp);
      registration?.close();
      watchdog.dismiss();
    }
  }
}

/** Runs a command so that no process of it outlives the run. */
export async function runGuarded(plan: RunPlan, platform: Platform = currentPlatform()): Promise<GuardResult> {
  const inherited = plan.isWrapper ? platform.inheritedDescriptors() : undefined;
  const { report: reportPath, warn } = plan;
  const report = (result: GuardResult): GuardResult => {
    const warning = reportPath && writeReport(reportPath, result);
    if (warning) warn(warning);
    return result;
  };
  try {
    return report(await guardCommand(plan, platform, inherited));
  } catch (error) {
    report(neverStarted({ code: error instanceof LaunchError ? error.exitCode : null }));
    throw error;
  }
}
