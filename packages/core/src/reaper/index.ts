export { readMcpConfigs } from '../snapshot/mcp-configs';
export { projectConfigFiles, userConfigFiles } from '../snapshot/mcp-files';
export { type Explanation, explain } from './explain';
export { killByPid, killByPort } from './kill';
export { reapRows, reapTrees, scanTrees } from './reap';
export { memoryOf, type ReapedRow, type Row, withOutcome } from './row';
export { planSurvey, resolveWithin, type Survey } from './survey';
