import { FILES, NOTES_VERSION, type Note, type NoteBody } from '../format';
import {
  closeSync,
  constants,
  folder,
  fstatSync,
  openSync,
  pid,
  startingVariables,
  threadId,
  unlinkSync,
  writeSync,
} from './node';
import { safely } from './observe';
import { thread } from './thread';

const LIMIT_BYTES = 32 * 2 ** 20;
/** There can be any number of these, so they leave the last quarter to the others. */
const ROUTINE: NoteBody['kind'][] = ['child', 'blocked', 'port'];

const { O_APPEND, O_CREAT, O_TRUNC, O_WRONLY } = constants;

/** Returns whether all of it was written. */
function write(name: string, text: string, flags: number, limitBytes = Infinity): boolean {
  const fd = safely(() => openSync(`${folder}/${name}`, O_WRONLY | flags, 0o600));
  if (fd === undefined) return false;
  const isWhole = safely(() => fstatSync(fd).size < limitBytes && writeSync(fd, text) >= text.length);
  safely(() => closeSync(fd));
  return isWhole === true;
}

export const removeFile = (name: string): void => safely(() => unlinkSync(`${folder}/${name}`));

export function writeFile(name: string, text: string): void {
  if (!write(name, text, O_CREAT | O_TRUNC)) removeFile(FILES.complete);
}

export function note(body: NoteBody): void {
  const runner = thread.runner?.name ?? thread.directs;
  const whole: Note = { pid, thread: threadId, at: Date.now(), runs: startingVariables.runs, runner, ...body };
  const line = `${JSON.stringify({ version: NOTES_VERSION, ...whole })}\n`;
  const limitBytes = ROUTINE.includes(body.kind) ? LIMIT_BYTES * 0.75 : LIMIT_BYTES;
  if (!write(FILES.notes, line, O_APPEND, limitBytes)) removeFile(FILES.complete);
}
