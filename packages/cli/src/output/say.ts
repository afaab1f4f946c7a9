import { codeOf, messageOf } from '@test-orphan-guard/core/errors';
import { escapeControls } from '@test-orphan-guard/core/text';
import { writeNow } from './write';

/** A message of our own on stderr, with any further lines indented under it. */
export function say(message: string, lines: string[] = []): void {
  const all = [`test-orphan-guard: ${message}`, ...lines.map((line) => `  ${line}`)];
  // GitHub Actions reads `##[` as a command, wherever it stands in a line.
  writeNow(2, `${all.map(escapeControls).join('\n').replaceAll('##[', '# #[')}\n`);
}

export const warn = (message: string): void => say(`warning: ${message}`);

/** A fault in our own code comes with its stack, for a bug report. Any other error says all in its message. */
export function sayError(error: unknown): void {
  const isBug = [TypeError, RangeError, ReferenceError].some((type) => error instanceof type) && !codeOf(error);
  if (!isBug) say(messageOf(error));
  else
    say(
      'this is a bug in test-orphan-guard; please report it with these lines:',
      `${(error as Error).stack}`.split('\n'),
    );
}

export function failWith(error: unknown): void {
  sayError(error);
  process.exitCode = 1;
}
