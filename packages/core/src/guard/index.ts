export { signalProcesses, signalSelf } from '../terminate/signal';
export { finishRun } from './finish';
export { LaunchError } from './launch/command';
export { stdioFor } from './launch/descriptors';
export type { Stall } from './limits/stall';
export type { GuardOptions } from './options';
export { planRun, type RunPlan } from './plan';
export { hasTerminal } from './signals/terminal';
export { type StartedRun, startRun } from './start';
