export { appendLog, type LogEntry, logPath, olderLogPath, parseLog, readLogFile } from './log';
export {
  configHome,
  configPath,
  homeFolder,
  makeFolder,
  PRIVATE_FILE,
  stateFolder,
  statePath,
  writeInFolder,
} from './paths';
