// The hook's first look imports this before every command of an agent, so it holds nothing but names.

import { RUNNERS } from '@test-orphan-guard/core/catalog';

/** These run the scripts of package.json. */
export const SCRIPT_MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'] as const;
/** These run a package's program. */
export const PACKAGE_EXECUTORS = ['npx', 'pnpx', 'bunx'] as const;
/** These run a script in many packages. */
export const WORKSPACE_TOOLS = ['turbo', 'nx', 'lerna'] as const;
/** These run several scripts of one package, and are themselves called from a script. */
export const SCRIPT_COMBINERS = ['concurrently', 'npm-run-all', 'run-s', 'run-p', 'start-server-and-test'] as const;

/** The runners' programs and packages. */
export const RUNNER_NAMES: readonly string[] = RUNNERS.flatMap(({ name, aliases = [] }) => [name, ...aliases]);

/** Each way to start tests holds one of these as a whole word. */
export const TELLING_WORDS: readonly string[] = [
  ...SCRIPT_MANAGERS,
  ...PACKAGE_EXECUTORS,
  ...WORKSPACE_TOOLS,
  ...SCRIPT_COMBINERS,
  ...RUNNER_NAMES,
  '--test',
  '--run',
];

/** The programs for which version managers define lazy loaders. */
export const NODE_AND_MANAGERS: readonly string[] = ['node', ...SCRIPT_MANAGERS, ...PACKAGE_EXECUTORS];

/** The programs that get a shim and a shell function, where they are installed. */
export const GUARDED_PROGRAMS: readonly string[] = [
  ...NODE_AND_MANAGERS,
  'tsx',
  ...WORKSPACE_TOOLS,
  ...RUNNER_NAMES.filter((name) => /^[a-z]/.test(name)),
];
