export { AGENT_NAMES, AGENTS, type AgentName } from './agents';
export { agentOf, hostOf } from './hosts';
export { BUILT_IN_PATTERNS, type Pattern } from './kinds';
export { words } from './match';
export { isNodeTestRunner, limitsHeap, NODE_TEST_OPTION, NODE_VALUE_OPTIONS, splitNodeArguments } from './node-options';
export {
  PACKAGE_EXECUTORS,
  PACKAGE_MANAGERS,
  SCRIPT_COMBINERS,
  SCRIPT_MANAGERS,
  WORKSPACE_TOOLS,
} from './package-managers';
export { baseName, parseProgram } from './program';
export { RUNNER_NAMES, RUNNERS, type Runner } from './runners';
export { purposeOf, purposeOfAll, type ScriptPurpose } from './script-purpose';
export {
  asksForInformation,
  isTestScriptName,
  NON_RUNNERS,
  REPORTING_COMMANDS,
  runnerNamed,
  runsTests,
  TEST_SCRIPT_NAMES,
  TRUSTED_SCRIPT_NAMES,
} from './tests';
export { KEEP_VARIABLE, RUN_VARIABLE, TEST_VARIABLES, type Whose } from './variables';
