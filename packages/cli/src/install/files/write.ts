import {
  closeSync,
  existsSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { makeFolder } from '@test-orphan-guard/core/state';

/** Where a write to this path lands, also through a link whose target is missing. */
function targetOf(path: string): string {
  const link = existsSync(path) ? undefined : attempt(() => readlinkSync(path));
  return link === undefined ? path : targetOf(resolve(realpathSync(dirname(path)), link));
}

/** A write may take fewer bytes than it was given. Only the next one then says why. */
function writeRange(fd: number, bytes: Buffer, start: number, end: number): void {
  for (let at = start; at < end; ) at += writeSync(fd, bytes, at, end - at, at);
  fsyncSync(fd);
}

/**
 * Writes into the file itself: a new file renamed over it would lose its hard links, owner and extended attributes.
 * It grows first, so that a full disk is met before any byte that was there has changed.
 */
function overwrite(fd: number, bytes: Buffer): void {
  const old = readFileSync(fd);
  const shared = Math.min(old.length, bytes.length);
  let same = 0;
  while (same < shared && old[same] === bytes[same]) same++;
  writeRange(fd, bytes, shared, bytes.length);
  writeRange(fd, bytes, same, shared);
  ftruncateSync(fd, bytes.length);
}

/** Undefined removes the file. */
export function putBytes(path: string, bytes: Buffer | undefined, mode?: number): void {
  if (!bytes) {
    rmSync(path, { force: true });
    return;
  }
  const target = targetOf(path);
  makeFolder(dirname(target));
  const fd = openSync(target, existsSync(target) ? 'r+' : 'wx+', mode);
  try {
    overwrite(fd, bytes);
  } finally {
    closeSync(fd);
  }
}
