import { messageOf } from '@test-orphan-guard/core/errors';
import { escapeControls } from '@test-orphan-guard/core/text';
import { writeNow } from './write';

/** A message of our own on stderr, with any further lines indented under it. */
export function say(message: string, lines: string[] = []): void {
  const all = [`test-orphan-guard: ${message}`, ...lines.map((line) => `  ${line}`)];
  // GitHub Actions reads `##[` as a command, wherever it stands in a line.
  writeNow(2, `${all.map(escapeControls).join('\n').replaceAll('##[', '# #[')}\n`);
}

export const warn = (message: string): void => say(`warning: ${message}`);

export function failWith(error: unknown): void {
  say(messageOf(error));
  process.exitCode = 1;
}
