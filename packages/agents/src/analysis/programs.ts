// The hook's triage imports this before every command of an agent, so it holds nothing but names.

import {
  NODE_TEST_OPTION,
  PACKAGE_EXECUTORS,
  RUNNER_NAMES,
  SCRIPT_COMBINERS,
  SCRIPT_MANAGERS,
  WORKSPACE_TOOLS,
} from '@test-orphan-guard/core/catalog';

/** Each way to start tests holds one of these as a whole word. */
export const TEST_STARTERS: readonly string[] = [
  ...SCRIPT_MANAGERS,
  ...PACKAGE_EXECUTORS,
  ...WORKSPACE_TOOLS,
  ...SCRIPT_COMBINERS,
  ...RUNNER_NAMES,
  NODE_TEST_OPTION,
  '--run',
];

/** The programs for which version managers define lazy loaders. */
export const NODE_AND_MANAGERS: readonly string[] = ['node', ...SCRIPT_MANAGERS, ...PACKAGE_EXECUTORS];

/** The programs that get a shim and a shell function, where they are installed. */
export const GUARDED_PROGRAMS: readonly string[] = [
  ...NODE_AND_MANAGERS,
  'tsx',
  ...WORKSPACE_TOOLS,
  ...RUNNER_NAMES.filter((name) => /^[a-z]/.test(name) && !SCRIPT_MANAGERS.includes(name)),
];
