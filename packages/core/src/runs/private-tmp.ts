// A run's own TMPDIR. Its record outlasts the run for as long as the folder does.

import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  rmdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { parseProgram } from '../catalog/program';
import { isGuardsHelper } from '../catalog/spared';
import { runIdsOf } from '../catalog/variables';
import { attempt, orFail } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { isAlive, keyOf } from '../platform/tree';
import type { Place, ProcessId } from '../platform/types';
import { type Format, readStored, toLine } from '../state/lines';
import { namesIn, removeFile, replaceFile, statePath } from '../state/paths';
import { removeTree } from '../state/remove-tree';
import { listOf, optional, record, text } from '../state/shapes';
import { isUnder } from '../text/paths';
import { readRuns } from './registry';
import type { GuardResult } from './result';
import { guardPidOf } from './run-id';
import { PLACE, PROCESS_ID } from './stored';

export interface PrivateTmp extends Place {
  id: string;
  path: string;
  /** The folder's device and inode, once it has been made. */
  identity?: string;
  /** When it was made. Only its own guard and watchdog know this: a folder of that name which is younger is the run's too. */
  bornAt?: number;
  /** It stays while one of these lives, or any process that has the run's id. */
  users: ProcessId[];
}

const FORMAT: Format<PrivateTmp> = {
  version: 1,
  shape: record({ ...PLACE, id: text, path: text, identity: optional(text), users: listOf(record(PROCESS_ID)) }),
};

/** Short, since the path of a socket must fit in 104 bytes on a Mac. */
const nameOf = (id: string): string => `tog-${Number(id).toString(36)}`;
const recordOf = (id: string): string => statePath('tmp', `${id}.json`);
const remember = ({ bornAt: _, ...tmp }: PrivateTmp): void =>
  attempt(() => replaceFile(recordOf(tmp.id), toLine(FORMAT, tmp)));

function identityOf(path: string): string | undefined {
  const stats = attempt(() => lstatSync(path, { bigint: true }));
  return stats?.isDirectory() && stats.uid === BigInt(process.geteuid?.() ?? -1)
    ? `${stats.dev}-${stats.ino}`
    : undefined;
}

/** A Mac's own TMPDIR is so long that a folder inside it would leave a suite no room for the name of a socket. */
function parentFor(replaced: string, id: string, system: ProcessReader['name']): string {
  const isShorter = system === 'darwin' && join('/private/tmp', nameOf(id)).length <= replaced.length;
  return realpathSync(isShorter && attempt(() => accessSync('/tmp', constants.W_OK) === undefined) ? '/tmp' : replaced);
}

/** jest keeps its compiled files in TMPDIR, and takes many times as long without them. */
function shareJestCache(replaced: string, path: string, cwd: string): void {
  if (!attempt(() => createRequire(join(cwd, 'package.json')).resolve('jest/package.json'))) return;
  const name = `jest_${process.getuid?.().toString(36)}`;
  mkdirSync(join(replaced, name), { recursive: true });
  symlinkSync(join(realpathSync(replaced), name), join(path, name));
}

/** `announce` is told before there is a folder, and again after. */
export function makePrivateTmp(
  { name: system }: ProcessReader,
  replaced: string,
  run: Place & { id: string; guard: ProcessId; cwd?: string },
  announce: (tmp: PrivateTmp) => void,
): PrivateTmp {
  return orFail(`cannot make a private TMPDIR (private_tmp) in ${replaced}`, () => {
    const { id, boot, namespace, guard, cwd } = run;
    const { mode } = statSync(replaced);
    const path = join(parentFor(replaced, id, system), nameOf(id));
    const planned = { id, boot, namespace, path, users: [guard] };
    announce(planned);
    mkdirSync(path, 0o700);
    const tmp = { ...planned, identity: identityOf(path), bornAt: lstatSync(path).birthtimeMs };
    announce(tmp);
    remember(tmp);
    if (cwd?.startsWith('/')) attempt(() => shareJestCache(replaced, path, cwd));
    // Whoever could use the old folder can use this one, such as a database that runs as a user of its own.
    chmodSync(path, (mode & 0o1777) | 0o700);
    return tmp;
  });
}

/**
 * The run's own processes, and younger ones that have a file of the folder open, such as a job that was handed to tmux. A guard
 * inside the run has a watchdog, which uses no files and is about to exit.
 */
function liveUsers(reader: ProcessReader, { id, path, users }: PrivateTmp): ProcessId[] {
  const others = reader
    .listSince(undefined, [])
    .filter((one) => isAlive(one) && one.pid !== process.pid && !isGuardsHelper(parseProgram(one.argv)));
  const since = Math.min(...users.map(({ start }) => start));
  const [inherited, known] = [reader.inherited(others), new Set(users.map(keyOf))];
  const openPaths = reader.openPaths(others.filter(({ start }) => start >= since));
  const isInFolder = (word: string): boolean => isUnder(path, word);
  return others
    .filter(
      ({ pid, start, argv }) =>
        known.has(keyOf({ pid, start })) ||
        runIdsOf(inherited.get(pid)).includes(id) ||
        (start >= since && [...argv, ...(openPaths.get(pid) ?? [])].some(isInFolder)),
    )
    .map(({ pid, start }) => ({ pid, start }));
}

/** A suite may empty its TMPDIR by removing it and making it again. */
function asMadeAgain(tmp: PrivateTmp): PrivateTmp {
  const isYounger = tmp.bornAt && (attempt(() => lstatSync(tmp.path).birthtimeMs) ?? 0) >= tmp.bornAt;
  return isYounger ? { ...tmp, identity: identityOf(tmp.path) ?? tmp.identity } : tmp;
}

/** Removes the folder, unless it is in use or is not the run's. `left` are the run's processes that go on. */
export function removePrivateTmp(
  reader: ProcessReader,
  made: PrivateTmp,
  left: ProcessId[] = [],
): NonNullable<GuardResult['privateTmp']> {
  const tmp = asMadeAgain(made);
  const { id, path, identity } = tmp;
  const known = [...tmp.users, ...left];
  // Where processes cannot be seen, only those that were once seen count. The guard is never one.
  const users =
    attempt(() => liveUsers(reader, { ...tmp, users: known })) ?? known.filter(({ pid }) => pid !== guardPidOf(id));
  if (users.length > 0) {
    remember({ ...tmp, users });
    return { path, keptBecause: 'a process that is still running may use it; a later reap removes it' };
  }
  const isInPlace = basename(path) === nameOf(id) && attempt(() => realpathSync(dirname(path))) === dirname(path);
  const isOurs = isInPlace && identity !== undefined && identity === identityOf(path);
  // If the guard was killed as it made the folder, the folder is still empty.
  if (isInPlace && !identity) attempt(() => rmdirSync(path));
  const bytes = isOurs ? removeTree(path) : 0;
  if (isOurs && existsSync(path)) {
    remember({ ...tmp, users: [] });
    return { path, bytes, keptBecause: "it holds a mount, or another user's files; each reap tries again" };
  }
  removeFile(recordOf(id), guardPidOf(id) ?? 0);
  return existsSync(path) ? { path, bytes, keptBecause: 'it is no longer the folder that was made' } : { path, bytes };
}

/** Those of runs that are over. A container may share the state folder, and its paths mean nothing here. */
export function tidyPrivateTmps(reader: ProcessReader): void {
  for (const name of namesIn(statePath('tmp'))) {
    const tmp = readStored(statePath('tmp', name), FORMAT);
    if (!tmp || !guardPidOf(tmp.id) || name !== `${tmp.id}.json` || readRuns().some(({ id }) => id === tmp.id))
      continue;
    if (tmp.namespace === reader.place().namespace)
      attempt(() => removePrivateTmp(reader, reader.isThisBoot(tmp.boot) ? tmp : { ...tmp, users: [] }));
  }
}
