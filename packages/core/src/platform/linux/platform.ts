import type { Platform, ProcessReader } from '../contract';
import { sampleCpu } from '../cpu';
import { readConnections, readListeners, readTcpEnds } from './connections';
import { readDescriptors } from './descriptors';
import { readDetails, readInherited } from './details';
import { withExactBytes } from './exact-bytes';
import { followExitCode } from './exit-code';
import { numberAfter, readLink, readShort } from './files';
import { inheritedDescriptors } from './inherited-descriptors';
import { linuxInspector } from './inspector';
import { linuxMarks } from './marks';
import { isSwapInUse, readOomKills, readRealMemory, readSystemMemory } from './memory';
import { list, listSince, pidCounter, read, readOwnLine } from './table';
import { threadsOf } from './threads';

const readBoot = (): string => readShort('/proc/sys/kernel/random/boot_id')?.trim() ?? '';

const linuxReader: ProcessReader = {
  name: 'linux',
  pace: { births: 10, sample: 200, quickestSample: 25, caller: 500, perTool: 0 },
  agePrecisionMs: 50,
  toolsStarted: () => 0,
  place: () => ({ boot: readBoot(), namespace: readLink('/proc/self/ns/pid') ?? '' }),
  isThisBoot: (stored) => stored === readBoot(),
  list,
  read,
  readOwnLine,
  pidCounter,
  listSince,
  inherited: (entries, onlyVariables) => new Map(entries.map(({ pid }) => [pid, readInherited(pid, onlyVariables)])),
  details: (entries) => new Map(entries.map(({ pid }) => [pid, readDetails(pid)])),
  connections: readConnections,
  openPaths: (entries) =>
    new Map(
      entries.map(({ pid }) => [pid, [readLink(`/proc/${pid}/cwd`) ?? '', ...(readDescriptors(pid)?.values() ?? [])]]),
    ),
  listeners: readListeners,
  tcpEnds: readTcpEnds,
  launchdJobs: () => undefined,
  sampleCpu,
  threadsOf,
  bytesWritten: ({ pid }) => numberAfter('wchar:', readShort(`/proc/${pid}/io`)),
  realMemory: (entries) => new Map(entries.map(({ pid, rssBytes }) => [pid, readRealMemory(pid) ?? rssBytes])),
  compressesMemory: isSwapInUse,
  systemMemory: () => readSystemMemory(),
};

export const linuxPlatform: Platform = {
  ...linuxReader,
  ...linuxMarks,
  ...linuxInspector,
  inheritedDescriptors,
  withExactBytes,
  followExitCode,
  oomKills: () => readOomKills(),
  tryMemoryReadings: () => ({ 'shared pages (smaps_rollup)': readRealMemory(process.pid) }),
};
