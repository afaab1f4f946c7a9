// Who has called each package, in a thread whose awaits are not followed. A watcher such as chokidar opens its handles
// some awaits after the call that asked for them, but reads the file system during that call.

import type { Frame } from '../format';
import { captureCall } from './stack';

/** Enough for a runner's start-up. After that a second caller could be missed, so nothing is known. */
const MOST_REQUESTS = 3000;
const DEPTH = 14;

let requests = 0;
/** By a package's folder, the frames that called into it. Empty if several packages have. */
const callers = new Map<string, Frame[]>();

const folderOf = (frame: Frame | undefined): string =>
  /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(frame?.file ?? '')?.[0] ?? '';

/** Call this as a request to the file system is made. */
export function noticeFileRequest(): void {
  if (++requests > MOST_REQUESTS) return;
  const { frames } = captureCall(DEPTH);
  const folder = folderOf(frames[0]);
  const entry = frames.findIndex((frame) => folderOf(frame) !== folder);
  if (!folder || entry < 0) return;
  const caller = folderOf(frames[entry]);
  // A package that it uses itself has only called back.
  if (folderOf(callers.get(caller)?.[0]) === folder) return;
  const known = callers.get(folder);
  if (!known) callers.set(folder, frames.slice(entry));
  else if (folderOf(known[0]) !== caller) callers.set(folder, []);
}

/** The frames of a handle that a package has opened, followed by those of that package's one caller. */
export const withCaller = (frames: Frame[]): Frame[] =>
  requests > MOST_REQUESTS ? frames : [...frames, ...(callers.get(folderOf(frames[0])) ?? [])];
