export type { Queue } from './budget';
export { findEnclosingRuns } from './enclosing';
export {
  asFindings,
  type Crash,
  type Finding,
  type FindingOf,
  type Frame,
  findingsOfKind,
  type HeldMemory,
  type Holder,
  type Inspection,
  type LargeProcess,
  type LateWork,
  type Leak,
  type RunProcess,
  type SlowLeak,
  type Source,
  type Stuck,
  type TestNames,
  type TestWait,
  type Timeout,
} from './findings';
export { type LastRun, readLastRun } from './last-run';
export { listRuns, type RunList, type RunRow } from './list';
export { fatalSignalOf, type Outcome, type PersonWait, type Spared } from './result';
export { createRunId } from './run-id';
