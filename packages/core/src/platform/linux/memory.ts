import type { SystemMemory } from '../types';
import { numberAfter, readText } from './files';

const CGROUP_VERSIONS = [
  {
    line: /^\d+:(?:[^:]*,)?memory(?:,[^:]*)?:(.*)$/m,
    root: '/sys/fs/cgroup/memory',
    limit: 'memory.limit_in_bytes',
    usage: 'memory.usage_in_bytes',
    kills: 'memory.oom_control',
    cache: ['total_inactive_file', 'total_active_file'],
  },
  {
    line: /^0::(.*)$/m,
    root: '/sys/fs/cgroup',
    limit: 'memory.max',
    usage: 'memory.current',
    kills: 'memory.events',
    cache: ['inactive_file', 'active_file'],
  },
];

export function readRealMemory(pid: number, read: typeof readText = readText): number | undefined {
  const sums = read(`/proc/${pid}/smaps_rollup`);
  const kibibytes = numberAfter('Pss:', sums);
  return kibibytes && (kibibytes + (numberAfter('SwapPss:', sums) ?? 0)) * 1024;
}

/** The files of our memory cgroup and the folders that hold them: its own first, and then each one above it. */
function findCgroup(read: typeof readText): ((typeof CGROUP_VERSIONS)[number] & { folders: string[] }) | undefined {
  const cgroups = read('/proc/self/cgroup') ?? '';
  const version = CGROUP_VERSIONS.find(({ line }) => line.test(cgroups));
  if (!version) return undefined;
  const parts = (version.line.exec(cgroups)?.[1] ?? '').split('/').filter(Boolean);
  const folders = [version.root, ...parts].map((_, depth, all) => all.slice(0, depth + 1).join('/'));
  return { ...version, folders: folders.reverse() };
}

/**
 * Those of our cgroup. A container shows that one at the root, whatever its path on the host. /proc/vmstat is not read,
 * because it counts the kills in other containers too.
 */
export function readOomKills(read: typeof readText = readText): number | undefined {
  const { folders = [], kills } = findCgroup(read) ?? {};
  return numberAfter('oom_kill', read(`${folders[0]}/${kills}`) ?? read(`${folders.at(-1)}/${kills}`));
}

export function isSwapInUse(): boolean {
  const info = readText('/proc/meminfo');
  return numberAfter('SwapTotal:', info) !== numberAfter('SwapFree:', info);
}

/** The machine's memory, narrowed by the limit of our cgroup and of each one above it. */
export function readSystemMemory(read: (path: string) => string | undefined = readText): SystemMemory | undefined {
  const info = read('/proc/meminfo');
  const total = numberAfter('MemTotal:', info);
  const available = numberAfter('MemAvailable:', info);
  if (total === undefined || available === undefined) return undefined;
  const memory = { totalBytes: total * 1024, availableBytes: available * 1024 };

  const version = findCgroup(read);
  if (!version) return memory;
  for (const folder of version.folders) {
    const limit = Number(read(`${folder}/${version.limit}`));
    if (!(limit > 0 && limit < total * 1024)) continue;
    // The kernel takes back page cache as it needs to, whether or not that was used lately.
    const stat = read(`${folder}/memory.stat`);
    const reclaimable = version.cache.reduce((sum, name) => sum + (numberAfter(name, stat) ?? 0), 0);
    const used = Number(read(`${folder}/${version.usage}`) ?? 0) - reclaimable;
    memory.totalBytes = Math.min(memory.totalBytes, limit);
    memory.availableBytes = Math.min(memory.availableBytes, Math.max(0, limit - used));
  }
  return memory;
}
