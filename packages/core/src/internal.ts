// What the CLI uses beyond the library. It is bundled into the CLI and is no part of this package's interface.

export { attempt, codeOf, GuardError, messageOf } from './errors';
export { findProgram, LaunchError, rlimitPrefix } from './guard/launch';
export { parseMemoryLimit, parseTimeout } from './guard/options';
export type { GuardResult, Leak } from './guard/result';
export { type RunPlan, runGuarded } from './guard/run';
export { createRunId } from './guard/run-id';
export { hostOf } from './patterns/hosts';
export { BUILT_IN_PATTERNS, type Pattern } from './patterns/kinds';
export { words } from './patterns/match';
export { projectConfigFiles, userConfigFiles } from './patterns/mcp-clients';
export { limitsHeap, splitNodeArguments } from './patterns/node-options';
export { baseName, parseProgram } from './patterns/program';
export { systemSource } from './processes/source';
export { byAge, findLive, keyOf } from './processes/tree';
export type { Place, ProcessId, ProcessSource, SystemMemory } from './processes/types';
export { KEEP_VARIABLE, RUN_VARIABLE, TEST_MARKERS } from './processes/variables';
export { execute } from './reaper/execute';
export { type Explanation, explain } from './reaper/explain';
export { killRequested } from './reaper/kill';
export { readMcpConfigs } from './reaper/mcp-configs';
export { isAboutTests, planSurvey, reapRows, resolveWithin, scanRows, survey, tidyState } from './reaper/reap';
export { toLogRecord, toRow } from './reaper/report';
export type { ReapedRow, Row } from './reaper/row';
export type { Survey } from './reaper/snapshot';
export {
  applyVariables,
  DEFAULT_SETTINGS,
  loadConfig,
  loadSettings,
  readSwitch,
  type Settings,
} from './settings/settings';
export { claim, release } from './state/claim';
export { appendLog, type LogEntry, type LogRecord, logPath, olderLogPath, parseLog, readLogFile } from './state/log';
export {
  configHome,
  configPath,
  homeFolder,
  makeFolder,
  PRIVATE_FILE,
  stateFolder,
  statePath,
  writeInFolder,
} from './state/paths';
export { DEFAULT_GRACE_MS } from './terminate/grace';
export { signalSelf } from './terminate/signal';
export { terminate } from './terminate/terminate';
export { parseJsonc } from './text/jsonc';
export { bytesOf, countOf, formatDuration, formatSize, parseDuration } from './text/quantities';
export { readUserBytes, readUserText } from './text/read-text';
export { describeCommand, escapeControls, redact } from './text/redact';
export { now, sleep } from './time';
export { isShortOfMemory } from './verdict/memory';
export type { Scene } from './verdict/scene';
export type { Verdict } from './verdict/types';
