import { KIND_DEFAULTS, type Pattern } from '../catalog/kinds';
import type { Config } from './schema';
import type { Settings } from './settings';

function toPattern({ overdue, grace, signal, ...fields }: NonNullable<Config['patterns']>[number]): Pattern {
  const defaults = KIND_DEFAULTS[fields.kind];
  return {
    ...fields,
    loose: true,
    overdueMs: overdue ?? defaults.overdueMs,
    graceMs: grace ?? defaults.graceMs,
    signal: signal ?? defaults.signal,
  };
}

/** A file's settings over those below it. Lists of names add up. */
export function withConfig(base: Settings, config: Config): Settings {
  const { weights, runaway, memory, daemon, hook, run, budget } = config;
  return {
    keep: [...base.keep, ...(config.keep ?? [])],
    threshold: config.threshold ?? base.threshold,
    killOverdue: config.kill_overdue ?? base.killOverdue,
    weights: {
      lostOwner: weights?.lost_owner ?? base.weights.lostOwner,
      noIde: weights?.no_ide ?? base.weights.noIde,
      overdue: weights?.overdue ?? base.weights.overdue,
      listening: weights?.listening ?? base.weights.listening,
      noTerminal: weights?.no_terminal ?? base.weights.noTerminal,
    },
    runaway: {
      cpuPercent: runaway?.cpu_percent ?? base.runaway.cpuPercent,
      ageMs: runaway?.age ?? base.runaway.ageMs,
      confirmMs: runaway?.confirm ?? base.runaway.confirmMs,
    },
    memory: {
      testProcessMax: memory?.test_process_max ?? base.memory.testProcessMax,
      whenAvailableBelow: memory?.when_available_below ?? base.memory.whenAvailableBelow,
      lastResortBelow: memory?.last_resort_below ?? base.memory.lastResortBelow,
    },
    daemon: {
      scanIntervalMs: daemon?.scan_interval ?? base.daemon.scanIntervalMs,
      dryRun: daemon?.dry_run ?? base.daemon.dryRun,
      notify: daemon?.notify ?? base.daemon.notify,
    },
    run: {
      memory: run?.memory ?? base.run.memory,
      timeoutMs: run?.timeout ?? base.run.timeoutMs,
      idleTimeoutMs: run?.idle_timeout ?? base.run.idleTimeoutMs,
      graceMs: run?.grace ?? base.run.graceMs,
      trace: run?.trace ?? base.run.trace,
      failOnLeak: run?.fail_on_leak ?? base.run.failOnLeak,
      knownLeaks: [...base.run.knownLeaks, ...(run?.known_leaks ?? [])],
    },
    budget: { memory: budget?.memory ?? base.budget.memory, maxWaitMs: budget?.max_wait ?? base.budget.maxWaitMs },
    hook: {
      memory: hook?.memory ?? base.hook.memory,
      idleTimeoutMs: hook?.idle_timeout ?? base.hook.idleTimeoutMs,
      allowScripts: [...base.hook.allowScripts, ...(hook?.allow_scripts ?? [])],
    },
    patterns: config.patterns?.map(toPattern) ?? base.patterns,
  };
}
