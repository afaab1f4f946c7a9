import { SHELLS, type Shell } from '@test-orphan-guard/shell';
import { type CommandSpec, type OptionSpec, renderCompletions } from '@test-orphan-guard/shell/completions';
import type { Command, Option } from 'commander';
import { write } from '../output/print';

/** What a value is, by the name that the help gives it. */
const VALUES: Partial<Record<string, OptionSpec['values']>> = { SHELL: SHELLS, DIR: 'folder', FILE: 'file' };

const toOptionSpec = ({ long, short, flags, description, required, argChoices }: Option): OptionSpec => ({
  flag: long ?? short ?? '',
  summary: description,
  takesValue: required,
  values: argChoices ?? VALUES[/<(\w+)/.exec(flags)?.[1] ?? ''],
});

const toSpec = (command: Command): CommandSpec => ({
  name: command.name(),
  summary: command.description(),
  options: [
    ...new Set([...command.createHelp().visibleOptions(command), ...command.options.filter(({ negate }) => negate)]),
  ].map(toOptionSpec),
  choices: command.registeredArguments.flatMap(({ argChoices }) => argChoices ?? []),
  takesCommand: command.registeredArguments.some((argument) => argument.name() === 'COMMAND'),
});

export function completions(shell: Shell, program: Command): void {
  write(renderCompletions(shell, program.createHelp().visibleCommands(program).map(toSpec)));
}
