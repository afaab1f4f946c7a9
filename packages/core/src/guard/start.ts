// The first half of a run: all that has to happen before its command starts. `finish.ts` is the second half.

import type { ChildProcess } from 'node:child_process';
import { tmpdir } from 'node:os';
import { attempt, messageOf } from '../errors';
import type { Platform } from '../platform/contract';
import { currentPlatform } from '../platform/current';
import type { PidCounter, ProcessEntry } from '../platform/types';
import type { PrivateTmp } from '../runs/private-tmp';
import type { Outcome } from '../runs/result';
import { createRunId } from '../runs/run-id';
import { formatSize } from '../text/quantities';
import { now } from '../time';
import { carryMessages } from './launch/channel';
import { environmentFor, findRunnable, LaunchError, startCommand, underTrace } from './launch/command';
import { handOver, stdioFor } from './launch/descriptors';
import { Registration } from './launch/registration';
import { keepOrders, startWatchdog, type Watchdog } from './launch/watchdog';
import { CallerWatch } from './limits/caller';
import type { RunScope } from './members/members';
import type { RunPlan } from './plan';
import { reported, resultWithoutCommand } from './report-file';
import { SignalQueue } from './signals/queue';
import { hasTerminal, isUnderNohup } from './signals/terminal';

/** What exists of a run before its command does. */
interface PreparedRun {
  plan: RunPlan;
  platform: Platform;
  watchdog: Watchdog;
  registration: Registration;
  /** The command joins the terminal's process group, where Ctrl-C, Ctrl-Z and resizes reach it. Otherwise it gets its own. */
  sharesGroup: boolean;
  /** These two are present if this process exists only for the command. */
  signals?: SignalQueue;
  caller?: CallerWatch;
  /** Its memory limit, unless that had to be left to Node. */
  measuredLimitBytes?: number;
  heapLimitBytes?: number;
  tmp?: PrivateTmp;
  child?: ChildProcess;
}

export interface StartedRun extends PreparedRun {
  child: ChildProcess;
  exited: Promise<unknown>;
  exitCode(): number | null;
  /** For a forked guard: resolves once all that the command sent has been passed on. */
  lastMessages?(): Promise<unknown>;
  scope: RunScope;
  /** By `now`. */
  startedAt: number;
  /** The run's mark identifies every member, so the watchdog needs no list of them. */
  hasSureMark: boolean;
}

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

/** Signals are caught, and the watchdog stands by, before there is anything to clean up. */
function prepare(plan: RunPlan, platform: Platform): PreparedRun {
  const caller = plan.isWrapper ? new CallerWatch(platform) : undefined;
  const underNohup = plan.isWrapper && isUnderNohup();
  const sharesGroup = !underNohup && hasTerminal();
  const signals = plan.isWrapper ? new SignalQueue(sharesGroup, underNohup) : undefined;

  const id = createRunId();
  const unknownGuard = { pid: process.pid, start: Number.MAX_SAFE_INTEGER };
  const watchdog = startWatchdog(
    { id, guard: unknownGuard, graceMs: plan.grace, ...keepOrders(plan) },
    platform.markTrial(id),
  );
  if (!watchdog.started) plan.warn('cannot start /bin/sh, so nothing will clean up if the guard itself is killed');
  const { self, heapLimit } = readSelf(platform, plan);
  const registration = new Registration(id, plan, platform, self);
  const limits = { heapLimitBytes: heapLimit, measuredLimitBytes: heapLimit ? undefined : plan.memory };
  return { plan, platform, watchdog, registration, sharesGroup, signals, caller, ...limits };
}

/** The watchdog learns of each file before it is made, so that it can remove the file whenever the guard dies. */
async function register({ watchdog, registration }: PreparedRun): Promise<void> {
  await watchdog.trial;
  watchdog.tell({ guard: registration.entry.guard, journal: registration.planTrace() });
  registration.openTrace();
  registration.open();
}

/** How the run ended, if it did so before its turn came. */
async function waitForTurn({
  plan,
  registration,
  signals,
  caller,
}: PreparedRun): Promise<Partial<Outcome> | undefined> {
  let cancelled: Partial<Outcome> | undefined;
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

async function makeTmp({ plan, platform, registration, watchdog }: PreparedRun): Promise<PrivateTmp> {
  const { makePrivateTmp, tidyPrivateTmps } = await import('../runs/private-tmp');
  tidyPrivateTmps(platform);
  const announce = (privateTmp: PrivateTmp): void => watchdog.tell({ privateTmp });
  return makePrivateTmp(platform, plan.environment.TMPDIR || tmpdir(), registration.entry, announce);
}

/** The command's words and variables, with the run's id, its TMPDIR and its trace put in. */
function commandFor({ plan, platform, registration, tmp, heapLimitBytes }: PreparedRun): {
  command: string[];
  env: NodeJS.ProcessEnv;
} {
  const { id, journal } = registration.entry;
  const given = environmentFor(tmp ? { ...plan.environment, TMPDIR: tmp.path } : plan.environment, id, heapLimitBytes);
  const { command, env } = journal ? underTrace(journal, plan.command, given) : { command: plan.command, env: given };
  return { command: plan.isWrapper ? platform.withExactBytes(command, env) : command, env };
}

/** Some containers show a made-up last pid. The command's own pid tells. */
function isTrueCounter(platform: Platform, before: PidCounter | undefined, commandPid: number): boolean {
  return (before?.lastPid ?? Infinity) < commandPid && commandPid <= (platform.pidCounter()?.lastPid ?? 0);
}

async function launch(run: PreparedRun, file: string, inherited: number[] | undefined): Promise<StartedRun> {
  const { plan, platform, watchdog, registration, sharesGroup } = run;
  const start = commandFor(run);
  const marking = registration.mark(await watchdog.trial);
  const { id, guard, cwd, repository, journal, mark } = registration.entry;
  const counter = platform.pidCounter();
  watchdog.tell({ cwd, repository, mark, pidCounter: counter, isRegistered: registration.isRegistered });
  const startedAt = now();
  const child = await startCommand({
    ...start,
    file,
    marking,
    stdio: inherited ? stdioFor(inherited) : 'inherit',
    cwd: plan.isWrapper ? undefined : plan.cwd || undefined,
    detached: !sharesGroup,
  });
  run.child = child;
  const exited = new Promise((resolve) => child.on('exit', resolve).on('error', () => {}));
  const group = sharesGroup ? undefined : child.pid;
  const pidCounter = isTrueCounter(platform, counter, child.pid) ? counter : undefined;
  watchdog.tell({ group, pidCounter });
  const exitCode = platform.followExitCode(child);
  run.signals?.startProbe();
  if (inherited) handOver(inherited);
  const lastMessages = inherited && process.connected ? carryMessages(child) : undefined;
  const [command] = attempt(() => platform.read([child.pid])) ?? [];
  if (command) watchdog.tell({ command: { pid: command.pid, start: command.start } });
  const { keep, keptByUser, keepsOrphans } = plan;
  const scope = { id, guard, cwd, repository, journal, mark, keep, keptByUser, keepsOrphans, group, pidCounter };
  return {
    ...run,
    child,
    exited,
    exitCode,
    lastMessages,
    scope,
    startedAt,
    hasSureMark: marking !== undefined && mark === undefined,
  };
}

/** For a run whose command never started. */
async function withdraw({ platform, registration, watchdog, tmp }: PreparedRun): Promise<void> {
  if (tmp) (await import('../runs/private-tmp')).removePrivateTmp(platform, tmp);
  registration.close();
  watchdog.dismiss();
}

/** Gives a result instead if the run was cancelled while it waited for its turn. */
export async function startRun(plan: RunPlan, platform: Platform = currentPlatform()): Promise<StartedRun | Outcome> {
  const inherited = plan.isWrapper ? platform.inheritedDescriptors() : undefined;
  let run: PreparedRun | undefined;
  try {
    const file = findRunnable(plan.command[0] ?? '', plan.environment.PATH, plan.cwd || undefined);
    run = prepare(plan, platform);
    await register(run);
    const cancelled = await waitForTurn(run);
    if (cancelled) {
      await withdraw(run);
      return reported(plan, resultWithoutCommand(cancelled));
    }
    if (plan.privateTmp) run.tmp = await makeTmp(run);
    return await launch(run, file, inherited);
  } catch (error) {
    if (run?.child) run.watchdog.takeOver();
    else if (run) await withdraw(run);
    reported(plan, resultWithoutCommand({ code: error instanceof LaunchError ? error.exitCode : null }));
    throw error;
  }
}
