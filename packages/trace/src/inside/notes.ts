import { FILES, NOTES_VERSION, type Note, type NoteBody } from '../format';
import {
  closeSync,
  constants,
  folder,
  fstatSync,
  onDisk,
  openSync,
  pid,
  startingVariables,
  threadId,
  unlinkSync,
  utimesSync,
  writeSync,
} from './node';
import { thread } from './thread';

const LIMIT_BYTES = 32 * 2 ** 20;
/** There can be any number of these, so they leave the last quarter to the others. */
const ROUTINE: NoteBody['kind'][] = ['child', 'blocked', 'port'];

const { O_APPEND, O_CREAT, O_TRUNC, O_WRONLY } = constants;

/** Returns whether all of it was written. */
function write(name: string, text: string, flags: number, limitBytes = Infinity): boolean {
  const fd = onDisk(() => openSync(`${folder}/${name}`, O_WRONLY | flags, 0o600));
  if (fd === undefined) return false;
  const isWhole = onDisk(() => fstatSync(fd).size < limitBytes && writeSync(fd, text) >= text.length);
  onDisk(() => closeSync(fd));
  return isWhole === true;
}

export const removeFile = (name: string): void => onDisk(() => unlinkSync(`${folder}/${name}`));

export function writeFile(name: string, text: string): void {
  if (!write(name, text, O_CREAT | O_TRUNC)) removeFile(FILES.complete);
}

/** For a small file that is written often. It is opened once, and each text is written over the last. */
export function overwriter(name: string): { write(text: string): void; touch(): void } {
  const fd = onDisk(() => openSync(`${folder}/${name}`, O_WRONLY | O_CREAT, 0o600)) ?? -1;
  return { write: (text) => void onDisk(() => writeSync(fd, text, 0)), touch: () => touchFile(name) };
}

export const touchFile = (name: string): void =>
  onDisk(() => utimesSync(`${folder}/${name}`, Date.now() / 1000, Date.now() / 1000));

export function note(body: NoteBody): void {
  const runner = thread.runner?.name ?? thread.directs;
  const whole: Note = { pid, thread: threadId, at: Date.now(), runs: startingVariables.runs, runner, ...body };
  const line = `${JSON.stringify({ version: NOTES_VERSION, ...whole })}\n`;
  const limitBytes = ROUTINE.includes(body.kind) ? LIMIT_BYTES * 0.75 : LIMIT_BYTES;
  if (!write(FILES.notes, line, O_APPEND, limitBytes)) removeFile(FILES.complete);
}
