// A run's own TMPDIR. Its record outlasts the run for as long as the folder does.

import { existsSync, lstatSync, mkdirSync, realpathSync, rmdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseProgram } from '../catalog/program';
import { isGuardsHelper } from '../catalog/spared';
import { runIdsOf } from '../catalog/variables';
import { attempt, orFail } from '../errors';
import { isAlive, keyOf, ProcessTree } from '../platform/tree';
import type { Place, ProcessId, ProcessReader } from '../platform/types';
import { type Format, readStored, toLine } from '../state/lines';
import { namesIn, removeFile, replaceFile, statePath } from '../state/paths';
import { removeTree } from '../state/remove-tree';
import { listOf, optional, record, text } from '../state/shapes';
import { readRuns } from './registry';
import type { GuardResult } from './result';
import { guardPidOf } from './run-id';
import { PLACE, PROCESS_ID } from './stored';

export interface PrivateTmp extends Place {
  id: string;
  path: string;
  /** The folder's device and inode, once it has been made. */
  identity?: string;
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
const remember = (tmp: PrivateTmp): void => attempt(() => replaceFile(recordOf(tmp.id), toLine(FORMAT, tmp)));

function identityOf(path: string): string | undefined {
  const stats = attempt(() => lstatSync(path, { bigint: true }));
  return stats?.isDirectory() && stats.uid === BigInt(process.geteuid?.() ?? -1)
    ? `${stats.dev}-${stats.ino}`
    : undefined;
}

/** `announce` is told before there is a folder, and again after. */
export function makePrivateTmp(
  parent: string,
  run: Place & { id: string; guard: ProcessId },
  announce: (tmp: PrivateTmp) => void,
): PrivateTmp {
  return orFail(`cannot make a private TMPDIR (private_tmp) in ${parent}`, () => {
    const { id, boot, namespace, guard } = run;
    const planned = { id, boot, namespace, path: join(realpathSync(parent), nameOf(id)), users: [guard] };
    announce(planned);
    mkdirSync(planned.path, 0o700);
    const tmp = { ...planned, identity: identityOf(planned.path) };
    announce(tmp);
    remember(tmp);
    return tmp;
  });
}

/** A guard inside the run has a watchdog, which uses no files and is about to exit. */
function liveUsers(reader: ProcessReader, { id, users }: PrivateTmp): ProcessId[] {
  const table = new ProcessTree(reader.listSince(undefined, []));
  const others = table.all.filter(
    (one) => isAlive(one) && one.pid !== process.pid && !isGuardsHelper(parseProgram(one.argv)),
  );
  const [inherited, known] = [reader.inherited(others), new Set(users.map(keyOf))];
  return others
    .filter((one) => known.has(keyOf(one)) || runIdsOf(inherited.get(one.pid)).includes(id))
    .map(({ pid, start }) => ({ pid, start }));
}

/** Removes the folder, unless it is in use or is not the one that was made. `left` are the run's processes that go on. */
export function removePrivateTmp(
  reader: ProcessReader,
  tmp: PrivateTmp,
  left: ProcessId[] = [],
): NonNullable<GuardResult['privateTmp']> {
  const { id, path, identity } = tmp;
  const users = attempt(() => liveUsers(reader, { ...tmp, users: [...tmp.users, ...left] }));
  if (!users) return { path, keptBecause: 'the processes that may use it cannot be seen' };
  if (users.length > 0) {
    remember({ ...tmp, users });
    return { path, keptBecause: 'a process that was left running may use it; a later reap removes it' };
  }
  const isInPlace = basename(path) === nameOf(id) && attempt(() => realpathSync(dirname(path))) === dirname(path);
  const isOurs = isInPlace && identity !== undefined && identity === identityOf(path);
  // One whose maker was killed just then is still empty.
  if (isInPlace && !identity) attempt(() => rmdirSync(path));
  const bytes = isOurs ? removeTree(path) : 0;
  removeFile(recordOf(id), guardPidOf(id) ?? 0);
  if (!existsSync(path)) return { path, bytes };
  return {
    path,
    bytes,
    keptBecause: isOurs ? "it holds a mount, or another user's files" : 'it is no longer the folder that was made',
  };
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
