import { typedName } from '../self';

export interface Result {
  /** A note is something optional that is not in use. It fails nothing. */
  state: 'ok' | 'note' | 'FAIL';
  text: string;
  remedy?: string;
}

export interface Check {
  name: string;
  run(): Result | Result[] | Promise<Result | Result[]>;
  /** What to do if `run` throws. */
  remedy: string;
}

export const ok = (text: string): Result => ({ state: 'ok', text });
export const note = (text: string, remedy?: string): Result => ({ state: 'note', text, remedy });
export const failure = (text: string, remedy: string): Result => ({ state: 'FAIL', text, remedy });

export const askToReport = (): string => `Please report this, with the output of \`${typedName()} doctor --json\``;
