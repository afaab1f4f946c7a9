export { Daemon } from './daemon';
export { findDaemon } from './record';
export { stopDaemon } from './stop';
