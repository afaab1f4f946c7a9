export { currentPlatform } from './current';
export { findProgram } from './find-program';
export type { ProcessId } from './types';
