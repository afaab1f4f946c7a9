import type { ProcessSource } from '../types';
import { readConnections, readListeners } from './connections';
import { readDetails, readMarks } from './details';
import { readLink, readText } from './files';
import { readMemoryShare, readSystemMemory } from './memory';
import { bookmark, list, listSince, read } from './table';

export const linuxSource: ProcessSource = {
  platform: 'linux',
  list,
  read,
  bookmark,
  listSince,
  marks: (entries) => new Map(entries.map(({ pid }) => [pid, readMarks(pid)])),
  details: (entries) => new Map(entries.map(({ pid }) => [pid, readDetails(pid)])),
  workingFolders: (entries) => entries.flatMap(({ pid }) => readLink(`/proc/${pid}/cwd`) ?? []),
  connections: readConnections,
  memoryShare: readMemoryShare,
  systemMemory: () => readSystemMemory(),
  listeners: readListeners,
  launchdJobs: () => undefined,
  place: () => ({
    boot: readText('/proc/sys/kernel/random/boot_id')?.trim() ?? '',
    namespace: readLink('/proc/self/ns/pid') ?? '',
  }),
};
