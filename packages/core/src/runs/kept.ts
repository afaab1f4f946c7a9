// The processes that a run was told to keep. Each has an empty file, which lasts as long as it does.

import { unlinkSync } from 'node:fs';
import { attempt } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { keyOf, ProcessTree } from '../platform/tree';
import type { ProcessId } from '../platform/types';
import { appendTo, namesIn, statePath } from '../state/paths';

const NAME = /^(\d+)-(\d+)\.v1\.([\w-]*)\.(\d*)$/;

function placeOf(reader: ProcessReader): [boot: string, namespace: string] {
  const { boot, namespace } = reader.place();
  return [boot, namespace.replace(/\D/g, '')];
}

/** Those that are alive here, by `keyOf`. The files of the dead are removed on the way. */
export function readKept(reader: ProcessReader): Set<string> {
  const files = namesIn(statePath('kept')).flatMap((name) => {
    const [, pid, start, boot = '', namespace] = NAME.exec(name) ?? [];
    const [isThisBoot, [, ownNamespace]] = [reader.isThisBoot(boot), placeOf(reader)];
    // A container may share this folder, and its pids mean nothing here.
    if (!pid || (isThisBoot && namespace !== ownNamespace)) return [];
    return { name, pid: Number(pid), start: isThisBoot ? Number(start) : -1 };
  });
  const table = new ProcessTree(reader.read(files.map(({ pid }) => pid)));
  for (const file of files) if (!table.find(file)) attempt(() => unlinkSync(statePath('kept', file.name)));
  return new Set(files.filter((file) => table.find(file)).map(keyOf));
}

export function noteKept(reader: ProcessReader, processes: readonly ProcessId[]): void {
  const known = readKept(reader);
  for (const key of processes.map(keyOf).filter((one) => !known.has(one)))
    attempt(() => appendTo(statePath('kept', [key, 'v1', ...placeOf(reader)].join('.')), ''));
}
