export { findTestRuns } from './analysis/line';
export { rewrite, wrapWhole } from './analysis/rewrite';
export type { TestRun } from './analysis/types';
export { findKillsByName } from './kills/line';
