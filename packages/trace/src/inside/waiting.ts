// A thread that has stopped making progress keeps a file that says what it waits for. So nobody has to signal it.

import { NOTES_VERSION, type Waiting, waitingFileOf } from '../format';
import { listOpen } from './handles';
import { pid, threadId } from './node';
import { removeFile, touchFile, writeFile } from './notes';
import { running } from './owners';
import { touchRunning } from './running';
import { currentFile } from './tests';
import { thread } from './thread';
import { waitOf } from './waits';

export const BEAT_MS = 100;
const BEATS_A_SECOND = 1000 / BEAT_MS;
/** jest gives a worker half a second to exit after its last file. */
const EARLY_BEATS = [2, 4];

const FILE = waitingFileOf(pid, threadId);

let progress = 0;
let quietBeats = 0;
let written: string | undefined;

function describe(): string {
  const owners = running.size > 0 ? [...running] : currentFile.runnersWork.role === 'test' ? [currentFile] : [];
  const waiting: Waiting = {
    runner: thread.runner?.name ?? thread.directs,
    file: currentFile.isOver ? undefined : currentFile.name.file,
    waits: owners.map(waitOf),
    ...listOpen(),
  };
  return JSON.stringify({ version: NOTES_VERSION, ...waiting });
}

export function checkProgress(): void {
  if (progress !== thread.progress) {
    if (written) removeFile(FILE);
    progress = thread.progress;
    quietBeats = 0;
    written = undefined;
    touchRunning();
  }
  quietBeats++;
  if (quietBeats % BEATS_A_SECOND === 0) touchRunning();
  if (quietBeats % BEATS_A_SECOND !== 0 && !(running.size === 0 && EARLY_BEATS.includes(quietBeats))) return;
  const text = describe();
  if (text === written) touchFile(FILE);
  else writeFile(FILE, text);
  written = text;
}
