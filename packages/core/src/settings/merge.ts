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
  const { weights, runaway, memory, daemon, budget } = config;
  return {
    keep: [...base.keep, ...(config.keep ?? [])],
    threshold: config.threshold ?? base.threshold,
    killOverdue: config.kill_overdue ?? base.killOverdue,
    why: config.why ?? base.why,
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
    budget: { memory: budget?.memory ?? base.budget.memory, maxWaitMs: budget?.max_wait ?? base.budget.maxWaitMs },
    patterns: config.patterns?.map(toPattern) ?? base.patterns,
  };
}
