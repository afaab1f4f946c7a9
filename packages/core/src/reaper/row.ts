import type { Whose } from '../catalog/variables';
import type { Frame } from '../runs/findings';

/** The verdict on one process tree. Text is masked and escaped, ready to show. */
export interface Row extends Whose {
  /** The process that was judged. */
  pid: number;
  /** Its whole tree: the launchers above it and its descendants. */
  pids: number[];
  verdict: 'kill' | 'suspect' | 'keep';
  rule: string;
  /** In plain words, the main one first. */
  reasons: string[];
  kind: string | null;
  pattern: string | null;
  command: string;
  testFile: string | null;
  /** The judged process's working directory. */
  cwd: string | null;
  /** The TCP ports on which the tree listens. */
  ports: number[];
  ageSeconds: number;
  /** Of one core, for the tree: measured now for a possible runaway, otherwise the lifetime average. */
  cpuPercent: number;
  /** Resident memory, summed over the tree. */
  memoryBytes: number;
  score: number | null;
  mcpClients: string[];
}

export interface ReapedRow extends Row {
  /** `killed` only if every process was seen to be gone. `gone`: it ended by itself first. */
  outcome: 'killed' | 'would-kill' | 'survived' | 'gone';
  /** One of them needed SIGKILL. */
  forced: boolean;
  /** Where a spinning test was, innermost first. Empty for anything else. */
  stack: Frame[];
}

export const memoryOf = (rows: Row[]): number => rows.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0);

export const withOutcome = (rows: ReapedRow[], outcome: ReapedRow['outcome']): ReapedRow[] =>
  rows.filter((row) => row.outcome === outcome);
