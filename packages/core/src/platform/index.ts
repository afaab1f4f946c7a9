export { currentPlatform } from './current';
export { findProgram } from './find-program';
