import { DEFAULT_GRACE_MS } from '../catalog/grace';
import type { Pattern } from '../catalog/kinds';
import type { Amount } from '../text/quantities';

export interface Weights {
  lostOwner: number;
  noIde: number;
  overdue: number;
  listening: number;
  noTerminal: number;
}

export interface Settings {
  keep: string[];
  threshold: number;
  killOverdue: boolean;
  weights: Weights;
  runaway: { cpuPercent: number; ageMs: number; confirmMs: number };
  memory: { testProcessMax: Amount; whenAvailableBelow: Amount; lastResortBelow: Amount };
  daemon: { scanIntervalMs: number; dryRun: boolean; notify: boolean };
  run: {
    /** Sizes here and under `hook` are as typed, ready for `--memory`. */
    memory?: string;
    timeoutMs?: number;
    idleTimeoutMs?: number;
    graceMs: number;
    trace: boolean;
    failOnLeak: boolean;
    knownLeaks: string[];
  };
  budget: { memory: Amount | 'off'; maxWaitMs: number };
  hook: { memory?: string; idleTimeoutMs?: number; allowScripts: string[] };
  /** The user's own. */
  patterns: Pattern[];
  testMatch?: RegExp;
}

export const DEFAULT_SETTINGS: Settings = {
  keep: [],
  threshold: 0.6,
  killOverdue: false,
  weights: { lostOwner: 0.4, noIde: 0.3, overdue: 0.25, listening: 0.2, noTerminal: 0.15 },
  runaway: { cpuPercent: 20, ageMs: 180_000, confirmMs: 2000 },
  memory: { testProcessMax: { percent: 10 }, whenAvailableBelow: { percent: 25 }, lastResortBelow: { percent: 5 } },
  daemon: { scanIntervalMs: 30_000, dryRun: false, notify: true },
  run: { graceMs: DEFAULT_GRACE_MS, trace: false, failOnLeak: false, knownLeaks: [] },
  budget: { memory: { percent: 75 }, maxWaitMs: 600_000 },
  hook: { allowScripts: [] },
  patterns: [],
};

export const LONGEST_CONFIRM_MS = 600_000;
