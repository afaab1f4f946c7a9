export { DEFAULT_GRACE_MS } from '../catalog/grace';
export { createRunId } from '../runs/run-id';
export { signalSelf } from '../terminate/signal';
export { LaunchError, rlimitPrefix } from './launch';
export { parseMemoryLimit, parseTimeout } from './options';
export type { GuardResult, Leak } from './result';
export { type RunPlan, runGuarded } from './run';
