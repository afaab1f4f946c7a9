export { agentOf, hostOf } from './hosts';
export { BUILT_IN_PATTERNS, type Pattern } from './kinds';
export { words } from './match';
export { limitsHeap, NODE_VALUE_OPTIONS, splitNodeArguments } from './node-options';
export { baseName, parseProgram } from './program';
export { RUNNERS, type Runner } from './runners';
export {
  isTestScriptName,
  NON_RUNNERS,
  REPORTING_COMMANDS,
  TEST_SCRIPT_NAMES,
  TRUSTED_SCRIPT_NAMES,
} from './test-scripts';
export { KEEP_VARIABLE, RUN_VARIABLE, TEST_VARIABLES } from './variables';
