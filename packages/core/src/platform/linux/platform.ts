import type { Platform } from '../types';
import { readConnections, readListeners } from './connections';
import { readDetails, readLockLimit, readMarks, readVariables } from './details';
import { readLink, readShort } from './files';
import { hasOtherUsers, listeningOf, readsStdin, whyNoInspector } from './inspector';
import { inheritedDescriptors, markRun, markTrial, withExactBytes } from './launch';
import { isSwapInUse, readRealMemory, readSystemMemory } from './memory';
import { list, listSince, ownAncestors, pidCounter, read } from './table';
import { waitOf } from './wait';

/** The kernel gives the machine's first PID namespace this number. */
const FIRST_NAMESPACE = 'pid:[4026531836]';

const namespace = (): string => readLink('/proc/self/ns/pid') ?? '';

export const linuxPlatform: Platform = {
  name: 'linux',
  pace: { births: 10, sample: 200, quickestSample: 25, caller: 500, perTool: 0 },
  agePrecisionMs: 50,
  toolsStarted: () => 0,
  list,
  read,
  ownAncestors,
  pidCounter,
  listSince,
  marks: (entries) => new Map(entries.map(({ pid }) => [pid, readMarks(pid)])),
  variables: (entries) => new Map(entries.map(({ pid }) => [pid, { variables: readVariables(pid) }])),
  details: (entries) => new Map(entries.map(({ pid }) => [pid, readDetails(pid)])),
  connections: readConnections,
  listeners: readListeners,
  whyNoInspector,
  hasOtherUsers,
  waitOf,
  listeningOf,
  readsStdin,
  launchdJobs: () => undefined,
  place: () => ({ boot: readShort('/proc/sys/kernel/random/boot_id')?.trim() ?? '', namespace: namespace() }),
  hasOwnTable: () => namespace() !== FIRST_NAMESPACE,
  realMemory: (entries) => new Map(entries.map(({ pid, rssBytes }) => [pid, readRealMemory(pid) ?? rssBytes])),
  tryMemoryReadings: () => ({ 'shared pages (smaps_rollup)': readRealMemory(process.pid) }),
  compressesMemory: isSwapInUse,
  systemMemory: () => readSystemMemory(),
  inheritedDescriptors,
  ownMark: () => readLockLimit(process.pid),
  withExactBytes,
  markTrial,
  markRun,
  matchMarks: () => new Map(),
  isMarkSpoiled: () => false,
};
