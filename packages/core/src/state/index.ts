export { readFrom } from './lines';
export { appendLog, type LogEntry, logPath, olderLogPath, parseLog, readLogFile } from './log';
export {
  configHome,
  configPath,
  homeFolder,
  makeFolder,
  PRIVATE_FILE,
  replaceFile,
  stateFolder,
  statePath,
  writeInFolder,
} from './paths';
