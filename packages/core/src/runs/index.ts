export type { Queue } from './budget';
export { findEnclosingRuns } from './enclosing';
export * from './findings';
export { type LastRun, readLastRun } from './last-run';
export { listRuns, type RunList, type RunRow } from './list';
export { fatalSignalOf, type Outcome, type PersonWait, type Spared } from './result';
export { createRunId } from './run-id';
