export { currentPlatform, SUPPORTED_SYSTEMS } from './current';
export { findProgram } from './find-program';
export { scriptStart } from './script';
export type { ProcessId, TcpEnd } from './types';
