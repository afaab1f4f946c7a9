import { scriptPath } from './self';

/** Node's arguments for a daemon. V8 would grow its young generation to 48 MB, which a process that mostly waits has no use for. */
export const daemonArguments = (): string[] => ['--max-semi-space-size=1', scriptPath(), 'start', '--foreground'];
