import { now } from '../../time';
import type { Platform } from '../contract';
import type { SystemMemory } from '../types';
import type { RunTool } from './tools';

const PRESSURES: Partial<Record<number, SystemMemory['pressure']>> = { 1: 'normal', 2: 'warning', 4: 'critical' };
const COMPRESSED = 'vm.compressor_bytes_used';
/** Small, since a leak's pages are often much alike and take little room there. */
const NOTICEABLE_BYTES = 2 ** 20;
const READING_LASTS_MS = 4000;

/** Rows of `top -l 1 -stats pid,mem`, such as `501  212M+`. */
export function parseFootprints(output: string): Map<number, number> {
  const rows = [...output.matchAll(/^ *(\d+)\*? +([\d.]+)([BKMGT])[+-]? *$/gm)];
  return new Map(rows.map(([, pid, size, unit = '']) => [Number(pid), Number(size) * 1024 ** 'BKMGT'.indexOf(unit)]));
}

export function createMemory(
  run: RunTool,
): Pick<Platform, 'systemMemory' | 'compressesMemory' | 'realMemory' | 'tryMemoryReadings'> {
  let last: { at: number; compresses: boolean } | undefined;
  let leastCompressed = Infinity;

  function systemMemory(): SystemMemory | undefined {
    const names = ['hw.memsize', 'kern.memorystatus_level', 'kern.memorystatus_vm_pressure_level'];
    const [totalBytes, percentFree, level = 0, compressed] = run('/usr/sbin/sysctl', ['-n', ...names, COMPRESSED])
      .stdout.trim()
      .split('\n')
      .map(Number);
    const pressure = PRESSURES[level];
    // Pressure stays normal until half of the machine is compressed, so any growth of the compressor counts.
    const hasGrown = compressed !== undefined && compressed > leastCompressed + NOTICEABLE_BYTES;
    leastCompressed = Math.min(leastCompressed, compressed ?? Infinity);
    last = { at: now(), compresses: hasGrown || pressure === 'warning' || pressure === 'critical' };
    if (!totalBytes || percentFree === undefined) return undefined;
    return { totalBytes, availableBytes: (totalBytes * percentFree) / 100, pressure };
  }

  function compressesMemory(): boolean {
    if (!last || now() - last.at > READING_LASTS_MS) systemMemory();
    return last?.compresses === true;
  }

  const readFootprints = (): Map<number, number> =>
    parseFootprints(run('/usr/bin/top', ['-l', '1', '-stats', 'pid,mem']).stdout);

  return {
    systemMemory,
    tryMemoryReadings: () => ({
      'the footprint (top)': readFootprints().get(process.pid),
      'the compressor (sysctl)': systemMemory() && leastCompressed < Infinity ? leastCompressed : undefined,
    }),
    compressesMemory,
    // The resident size leaves out compressed pages, so a leak would seem to shrink.
    realMemory(entries) {
      const footprints = compressesMemory() ? readFootprints() : new Map<number, number>();
      return new Map(entries.map(({ pid, rssBytes }) => [pid, footprints.get(pid) ?? rssBytes]));
    },
  };
}
