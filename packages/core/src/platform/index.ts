export { currentPlatform } from './current';
export { findProgram } from './find-program';
export type { ProcessId, TcpEnd } from './types';
