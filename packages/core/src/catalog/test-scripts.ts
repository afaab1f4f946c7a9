import { words } from './match';

/** The names of the package scripts that are meant as tests, as the patterns of a shell's `case`. */
export const TEST_SCRIPT_NAMES: readonly string[] = ['test', 'test:*', 'test-*'];

export const isTestScriptName = (name: string): boolean =>
  TEST_SCRIPT_NAMES.some((pattern) =>
    pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern,
  );

/** By convention these set their own limits, so they pass the hook where their text cannot be read. */
export const TRUSTED_SCRIPT_NAMES: readonly string[] = ['test:unit', 'test:integration', 'test:e2e'];

/** These print or set the exit code. After a test, they leave it the last thing that a script does. */
export const REPORTING_COMMANDS: readonly string[] = words(': echo exit false printf true');

/** With these alone a script runs no test, whatever it is called. */
export const NON_RUNNERS: readonly string[] = [
  ...REPORTING_COMMANDS,
  ...words('[ cd cp export mkdir mv rimraf rm set sleep test touch'),
  ...words('biome eslint markdownlint oxlint prettier publint standard stylelint xo'),
  ...words('flow svelte-check tsc tsd tsgo vue-tsc'),
];
