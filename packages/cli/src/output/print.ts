import { styleText } from 'node:util';
import { escapeControls } from '@test-orphan-guard/core/internal';

const JSON_VERSION = 1;

export type Style = Parameters<typeof styleText>[0];

export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** For lines that hold a path or another text of the user's. */
export const printText = (...lines: string[]): void => print(...lines.map(escapeControls));

export const printJson = (fields: object): void => print(JSON.stringify({ version: JSON_VERSION, ...fields }, null, 2));

export function paint(style: Style | undefined, text: string): string {
  const hasColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return style && hasColour ? styleText(style, text) : text;
}
