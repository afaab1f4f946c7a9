import type { Pattern } from '../catalog/kinds';
import type { Amount } from '../text/quantities';

/** What reaps, the daemon and the budget go by. A run's own settings are in run-settings.ts. */
export interface Settings {
  keep: string[];
  threshold: number;
  killOverdue: boolean;
  /** Whether a spinning test is inspected before it is killed. */
  why: boolean | 'auto';
  weights: Record<'lostOwner' | 'noIde' | 'overdue' | 'listening' | 'noTerminal', number>;
  runaway: { cpuPercent: number; ageMs: number; confirmMs: number };
  memory: { testProcessMax: Amount; whenAvailableBelow: Amount; lastResortBelow: Amount };
  daemon: { scanIntervalMs: number; dryRun: boolean; notify: boolean };
  budget: { memory: Amount | 'off'; runs: number | 'off'; maxWaitMs: number };
  /** What the hook does with a kill by name that would hit somebody else's process. */
  hook: { broadKills: 'refuse' | 'allow' };
  /** The user's own. */
  patterns: Pattern[];
  testMatch?: RegExp;
}

export const DEFAULT_SETTINGS: Settings = {
  keep: [],
  threshold: 0.6,
  killOverdue: false,
  why: 'auto',
  weights: { lostOwner: 0.4, noIde: 0.3, overdue: 0.25, listening: 0.2, noTerminal: 0.15 },
  runaway: { cpuPercent: 20, ageMs: 180_000, confirmMs: 2000 },
  memory: { testProcessMax: { percent: 10 }, whenAvailableBelow: { percent: 25 }, lastResortBelow: { percent: 5 } },
  daemon: { scanIntervalMs: 30_000, dryRun: false, notify: true },
  // An agent gives up on a command after two minutes.
  budget: { memory: { percent: 75 }, runs: 'off', maxWaitMs: 90_000 },
  hook: { broadKills: 'refuse' },
  patterns: [],
};

export const LONGEST_CONFIRM_MS = 600_000;
