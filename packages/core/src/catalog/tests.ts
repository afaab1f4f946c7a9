// Whether a command or a script's name means tests. The runners are in runners.ts.

import { words } from './match';
import { RUNNERS, type Runner } from './runners';

const INFORMATION = words('--version --help -h');
/** Every runner's, since a package manager passes them on to one that it does not name. */
const WITH_VALUE = RUNNERS.flatMap(({ withValue = '' }) => words(withValue));

/** The arguments that are neither options nor their values. */
export function operandsOf(args: readonly string[]): string[] {
  let values = 0;
  return args.filter((word) => {
    if (!/^-./.test(word)) return values-- <= 0;
    values = WITH_VALUE.includes(`${word}...`) ? Infinity : Number(WITH_VALUE.includes(word));
    return false;
  });
}

export const asksForInformation = (args: string[]): boolean => args.some((word) => INFORMATION.includes(word));

/** By the name of any of its programs or packages. */
export const runnerNamed = (program: string): Runner | undefined =>
  RUNNERS.find(({ name, aliases }) => name === program || aliases?.includes(program));

export function runsTests({ only, except = [] }: Runner, args: string[]): boolean {
  const [subcommand = ''] = operandsOf(args);
  const isExcepted = (word: string): boolean => (word.startsWith('-') ? args.includes(word) : subcommand === word);
  return (!only || only.includes(subcommand)) && !asksForInformation(args) && !except.some(isExcepted);
}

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
