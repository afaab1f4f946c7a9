import { RUNNERS as CATALOG, type Runner } from '@test-orphan-guard/core/catalog';
import { readOptions } from './options';

const INFORMATION = ['--version', '--help', '-h'];

export const RUNNERS: ReadonlyMap<string, Runner> = new Map(CATALOG.map((runner) => [runner.name, runner]));

export const asksForInformation = (args: string[]): boolean => args.some((word) => INFORMATION.includes(word));

export function runsTests({ only, except = [] }: Runner, args: string[]): boolean {
  const subcommand = readOptions(args, ['-c', '--config', '-r', '--root', '--dir', '--project']).rest[0] ?? '';
  const isExcepted = (word: string): boolean => (word.startsWith('-') ? args.includes(word) : subcommand === word);
  return (!only || only.includes(subcommand)) && !asksForInformation(args) && !except.some(isExcepted);
}

/** Packages whose program has another name. */
export const PROGRAM_OF_PACKAGE: ReadonlyMap<string, string> = new Map([
  ...CATALOG.flatMap(({ name, aliases = [] }) => aliases.map((alias): [string, string] => [alias, name])),
  ['@test-orphan-guard/cli', 'test-orphan-guard'],
]);
