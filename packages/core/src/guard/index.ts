export { supportOldNode } from '../old-node';
export { signalProcesses, signalSelf } from '../terminate/signal';
export { LaunchError } from './launch/command';
export type { GuardOptions } from './options';
export { planRun, type RunPlan } from './plan';
export { runGuarded } from './run';
