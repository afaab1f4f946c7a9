import type { Shell } from '@test-orphan-guard/shell';
import { type CommandSpec, renderCompletions } from '@test-orphan-guard/shell/completions';
import type { Command } from 'commander';
import { write } from '../output/print';

const toSpec = (command: Command): CommandSpec => ({
  name: command.name(),
  summary: command.description(),
  options: command.options.map(({ long = '', description, required }) => ({
    flag: long,
    summary: description,
    takesValue: required,
  })),
  choices: command.registeredArguments.flatMap(({ argChoices }) => argChoices ?? []),
});

export function completions(shell: Shell, program: Command): void {
  write(renderCompletions(shell, program.commands.map(toSpec)));
}
