export { findTestRuns } from './analysis/line';
export { purposeOfRuns, rewrite, wrapWhole } from './analysis/rewrite';
export type { TestRun } from './analysis/types';
export { findKills } from './kills/line';
export type { Kill } from './kills/shell';
