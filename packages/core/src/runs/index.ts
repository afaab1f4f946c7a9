export type { Queue } from './budget';
export { findEnclosingRuns } from './enclosing';
export { type LastRun, readLastRun } from './last-run';
export { listRuns, type RunList, type RunRow } from './list';
export type { Crash, Diagnosis, Frame, GuardResult, Holder, LateWork, Leak, RunProcess, Source, Stuck } from './result';
export { createRunId } from './run-id';
