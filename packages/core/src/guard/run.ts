// The steps of one guarded run: arm the watchdog, register, queue, mark, launch, supervise, sweep.

import { attempt, messageOf } from '../errors';
import { currentPlatform } from '../platform/current';
import type { Platform, ProcessEntry } from '../platform/types';
import type { GuardResult } from '../runs/result';
import { createRunId } from '../runs/run-id';
import { now } from '../time';
import { conclude } from './conclude';
import { environmentFor, findRunnable, LaunchError, startCommand } from './launch/command';
import { handOver, stdioFor } from './launch/descriptors';
import { Registration } from './launch/registration';
import { type Orders, startWatchdog } from './launch/watchdog';
import { CallerWatch } from './limits/caller';
import { Members } from './members/members';
import type { RunPlan } from './plan';
import { writeReport } from './report-file';
import { SignalQueue } from './signals/queue';
import { hasTerminal, isUnderNohup } from './signals/terminal';
import { Supervisor } from './supervise';

const neverStarted = (ending: Partial<GuardResult>): GuardResult => ({
  code: null,
  signal: null,
  endedBy: 'command',
  seconds: 0,
  peakMemoryBytes: 0,
  peakProcesses: 0,
  leaks: [],
  failedForLeaks: false,
  stuck: [],
  spared: [],
  interventions: [],
  ...ending,
});

/** Undefined in a sandbox that hides the process table. The run goes ahead, and says at once what it cannot hold. */
function readSelf(platform: Platform, { memory, warn }: RunPlan): ProcessEntry | undefined {
  try {
    return platform.read([process.pid])[0];
  } catch (error) {
    if (memory) warn(`the memory limit (--memory) cannot be held: ${messageOf(error)}`);
    return undefined;
  }
}

async function guardCommand(plan: RunPlan, platform: Platform, inherited: number[] | undefined): Promise<GuardResult> {
  const { command, environment, grace: graceMs, keep, isWrapper } = plan;
  const file = findRunnable(command[0] ?? '', environment.PATH, plan.cwd || undefined);
  const caller = isWrapper ? new CallerWatch(platform) : undefined;
  // In the terminal's group, Ctrl-C, Ctrl-Z, resizes and /dev/tty just work. Elsewhere the command gets its own.
  const underNohup = isWrapper && isUnderNohup();
  const sharesGroup = !underNohup && hasTerminal();
  const signals = isWrapper ? new SignalQueue(sharesGroup, underNohup) : undefined;

  const id = createRunId();
  const orders: Orders = { id, guard: { pid: process.pid, start: Number.MAX_SAFE_INTEGER }, graceMs, keep };
  const watchdog = startWatchdog(orders, platform.markTrial(id));
  let registration: Registration | undefined;
  let hasProcesses = false;
  try {
    registration = new Registration(id, plan, platform, readSelf(platform, plan));
    if (!watchdog.started) plan.warn('cannot start /bin/sh, so nothing will clean up if the guard itself is killed');
    const passedTrial = await watchdog.trial;
    Object.assign(orders, { guard: registration.entry.guard, journal: registration.openJournal() });
    watchdog.update(orders);
    registration.open();

    let cancelled: Partial<GuardResult> | undefined;
    const isCancelled = (): boolean => {
      if (signals?.stopRequest) cancelled = { endedBy: 'signal', signal: signals.stopRequest };
      else if (plan.abort?.aborted) cancelled = { endedBy: 'abort' };
      else if (attempt(() => caller?.isLost())) cancelled = { endedBy: 'lost-caller' };
      return cancelled !== undefined;
    };
    if (plan.abort?.aborted) return neverStarted({ endedBy: 'abort' });
    if (!(await registration.waitForTurn(isCancelled))) return neverStarted(cancelled ?? {});

    const mark = registration.mark(passedTrial);
    Object.assign(orders, { nice: mark?.nice, pidCounter: platform.pidCounter() });
    watchdog.update(orders);
    const began = now();
    const child = await startCommand({
      command,
      file,
      mark,
      cwd: isWrapper ? undefined : plan.cwd || undefined,
      env: environmentFor(environment, id, orders.journal),
      stdio: inherited ? stdioFor(inherited) : 'inherit',
      detached: !sharesGroup,
    });
    hasProcesses = true;
    const exited = new Promise((resolve) => child.on('exit', resolve).on('error', () => {}));
    signals?.startProbe();
    if (inherited) handOver(child, inherited);
    if (!sharesGroup) orders.group = child.pid;
    // Some containers show a made-up last pid. The command's own pid tells.
    const isInOrder =
      (orders.pidCounter?.lastPid ?? Infinity) < child.pid && child.pid <= (platform.pidCounter()?.lastPid ?? 0);
    if (!isInOrder) orders.pidCounter = undefined;
    watchdog.update(orders);

    const members = new Members(platform, orders);
    const hasSureMark = mark !== undefined && mark.nice === undefined;
    const run = { plan, child, exited, members, orders, watchdog, registration, signals, caller, hasSureMark };
    const supervisor = new Supervisor(run);
    const cause = await supervisor.untilEnd();
    const result = await conclude(run, supervisor, cause, Math.round(now() - began) / 1000);
    hasProcesses = false;
    return result;
  } finally {
    // After a fault of the guard's own the run stays registered, and the watchdog ends it.
    if (hasProcesses) watchdog.takeOver();
    else {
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
