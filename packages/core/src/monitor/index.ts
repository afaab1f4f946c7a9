export { Daemon } from './daemon';
export { LiveView, type Overview } from './live-view';
export { findDaemon } from './record';
export { stopDaemon } from './stop';
