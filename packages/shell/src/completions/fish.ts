import { quote } from '@test-orphan-guard/core/text';
import { ALIASES, type CommandSpec, fixedValues, type OptionSpec, PROGRAM } from './spec';

function optionFor(option: OptionSpec): string {
  const { flag, summary, takesValue } = option;
  const words = fixedValues(option);
  const value = words ? ` -x -a ${quote(words, 'fish')}` : takesValue ? ' -r' : '';
  return `${flag.startsWith('--') ? `-l ${flag.slice(2)}` : `-s ${flag.slice(1)}`}${value} -d ${quote(summary, 'fish')}`;
}

/** `skipped` is the number of words before the command's own arguments. */
function linesFor({ options, choices, takesCommand }: CommandSpec, start: string, skipped: number): string[] {
  const withValue = options.filter(({ takesValue }) => takesValue).map(({ flag }) => flag);
  return [
    ...options.map(optionFor),
    ...(choices.length > 0 ? [`-f -a '${choices.join(' ')}'`] : []),
    ...(takesCommand ? [`-x -a '(__fish_complete_subcommand --fcs-skip=${skipped} ${withValue.join(' ')})'`] : []),
  ].map((rest) => `${start} ${rest}`);
}

export function fishCompletions(commands: CommandSpec[]): string {
  const lines = commands.flatMap((command) => [
    `complete -c ${PROGRAM} -f -n __fish_use_subcommand -a ${command.name} -d ${quote(command.summary, 'fish')}`,
    ...linesFor(command, `complete -c ${PROGRAM} -n '__fish_seen_subcommand_from ${command.name}'`, 2),
    ...ALIASES.flatMap(([alias, name]) => (name === command.name ? linesFor(command, `complete -c ${alias}`, 1) : [])),
  ]);
  return `${lines.join('\n')}\n`;
}
