// The one way into the diagnosis, which works out why a run hung, failed or leaked. No result may depend on it.

export { askWhy } from './ask-why';
export { crashesOf } from './crashes';
export { explainMemory, explainSpin, explainTimeLimit, type Inspect } from './limits';
export { lookAtEach, reasonNotToInspect } from './look';
export type { Scene, SeenMember } from './scene';
export { loadSourceMapLibrary } from './source-maps';
export { findSpinning, findStuck } from './stalls';
export { absoluteTestFile } from './test-file';
export { Tolerance } from './tolerance';
export { findInTrace, type TraceFindings } from './traced/run';
export { StartingLines } from './traced/starting-lines';
export { type Insight, notInspected } from './types';
