export { type Format, readFrom, readStored } from './lines';
export { appendLog, type LogEntry, logPath, olderLogPath, parseLog, readLogFile } from './log';
export {
  appendTo,
  configHome,
  configPath,
  homeFolder,
  makeFolder,
  namesIn,
  PRIVATE_FILE,
  replaceFile,
  stateFolder,
  statePath,
} from './paths';
export * as shapes from './shapes';
