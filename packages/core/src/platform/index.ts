export { currentPlatform, SUPPORTED_SYSTEMS } from './current';
export { findProgram } from './find-program';
export type { ProcessId, TcpEnd } from './types';
