import { type Command, InvalidArgumentError } from 'commander';

export const WITHIN = ['--within <DIR>', 'only processes whose working directory is under DIR'] as const;
export const JSON_OUTPUT = ['--json', 'print JSON'] as const;

/** In `example`, `$ ` stands for the program. */
export const define = (program: Command, name: string, summary: string, example: string): Command =>
  program
    .command(name)
    .description(summary)
    .addHelpText('after', `\nExample:\n  ${example.replace('$ ', `${program.name()} `)}`);

export function wholeNumber(lowest: number, highest: number, what?: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new InvalidArgumentError(`It must be ${what ?? `a whole number from ${lowest} to ${highest}`}.`);
  };
}

export const parsePid = wholeNumber(1, 2 ** 31 - 1, 'a process id');

export function anyCase(choices: readonly string[]): (text: string) => string {
  return (text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`);
  };
}
