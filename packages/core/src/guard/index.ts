export { signalProcesses, signalSelf } from '../terminate/signal';
export { LaunchError } from './launch/command';
export { stdioFor } from './launch/descriptors';
export type { GuardOptions } from './options';
export { planRun, type RunPlan } from './plan';
export { runGuarded } from './run';
export { hasTerminal } from './signals/terminal';
