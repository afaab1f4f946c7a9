export { readMcpConfigs } from '../snapshot/mcp-configs';
export { projectConfigFiles, userConfigFiles } from '../snapshot/mcp-files';
export { explain } from './explain';
export { killRequested } from './kill';
export { planSurvey, reapRows, resolveWithin, scanRows } from './reap';
export { memoryOf, type ReapedRow, type Row, withOutcome } from './row';
