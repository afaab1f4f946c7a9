export { readMcpConfigs } from '../snapshot/mcp-configs';
export { projectConfigFiles, userConfigFiles } from '../snapshot/mcp-files';
export { askWhy } from './ask-why';
export { type Explanation, explain } from './explain';
export { killByPid, killByPort } from './kill';
export { findPortHolders } from './port-holders';
export { reapRows, reapTrees, scanTrees } from './reap';
export { memoryOf, type ReapedRow, type Row, withOutcome } from './row';
export { planSurvey, resolveWithin, type Survey } from './survey';
