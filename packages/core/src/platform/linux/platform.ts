import type { Platform } from '../types';
import { readConnections, readListeners } from './connections';
import { hasTestMarker, readDetails, readMarks } from './details';
import { readLink } from './files';
import { LazyTree } from './lazy-tree';
import { readMemoryShare, readSystemMemory } from './memory';
import { linuxTable, list, listSince } from './table';

export const linuxPlatform: Platform = {
  ...linuxTable,
  platform: 'linux',
  list,
  tree: () => new LazyTree(),
  listSince,
  marks: (entries) => new Map(entries.map(({ pid }) => [pid, readMarks(pid)])),
  details: (entries) => new Map(entries.map(({ pid }) => [pid, readDetails(pid)])),
  // A kernel thread has no command line, and no environment.
  withTestMarker: (commands) => [...commands.keys()].filter((pid) => commands.get(pid)?.length && hasTestMarker(pid)),
  workingFolders: (pids) => pids.flatMap((pid) => readLink(`/proc/${pid}/cwd`) ?? []),
  connections: readConnections,
  memoryShare: readMemoryShare,
  systemMemory: () => readSystemMemory(),
  listeners: readListeners,
  launchdJobs: () => undefined,
};
