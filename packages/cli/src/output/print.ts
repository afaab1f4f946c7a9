import { fstatSync } from 'node:fs';
import { styleText } from 'node:util';
import { attempt } from '@test-orphan-guard/core/errors';
import { escapeControls } from '@test-orphan-guard/core/text';
import { failWith } from './say';
import { writeNow } from './write';

const JSON_VERSION = 1;

export type Style = Parameters<typeof styleText>[0];

let isClosed = false;

/** Whether the reader has gone, as `head` does once it has seen enough. That is no error. */
export const outputIsClosed = (): boolean => isClosed;

export function write(text: string): void {
  const failure = isClosed ? undefined : writeNow(1, text);
  if (failure && failure !== 'EPIPE') failWith(`cannot write the output: ${failure}`);
  isClosed ||= failure !== undefined;
}

export const print = (...lines: string[]): void => write(lines.map((line) => `${line}\n`).join(''));

/** For lines that hold a path or another text of the user's. */
export const printText = (...lines: string[]): void => print(...lines.map(escapeControls));

export const printJson = (fields: object): void => print(JSON.stringify({ version: JSON_VERSION, ...fields }, null, 2));

/** Undefined unless stdout is a terminal. */
export function terminal(): NodeJS.WriteStream | undefined {
  return attempt(() => fstatSync(1).isCharacterDevice()) && process.stdout.isTTY ? process.stdout : undefined;
}

export function paint(style: Style | undefined, text: string): string {
  return style && !process.env.NO_COLOR && process.env.TERM !== 'dumb' && terminal() ? styleText(style, text) : text;
}
