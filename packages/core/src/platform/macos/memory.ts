import { now } from '../../time';
import type { Platform, SystemMemory } from '../types';
import type { RunTool } from './tools';

const PRESSURES: Partial<Record<number, SystemMemory['pressure']>> = { 1: 'normal', 2: 'warning', 4: 'critical' };
const PRESSURE_LASTS_MS = 5000;

/** Rows of `top -l 1 -stats pid,mem`, such as `501  212M+`. */
export function parseFootprints(output: string): Map<number, number> {
  const rows = [...output.matchAll(/^ *(\d+)\*? +([\d.]+)([BKMGT])[+-]? *$/gm)];
  return new Map(rows.map(([, pid, size, unit = '']) => [Number(pid), Number(size) * 1024 ** 'BKMGT'.indexOf(unit)]));
}

export function createMemory(run: RunTool): Pick<Platform, 'systemMemory' | 'compressesMemory' | 'realMemory'> {
  let last: { at: number; pressure: SystemMemory['pressure'] } | undefined;

  function systemMemory(): SystemMemory | undefined {
    const names = ['hw.memsize', 'kern.memorystatus_level', 'kern.memorystatus_vm_pressure_level'];
    const [totalBytes, percentFree, level = 0] = run('/usr/sbin/sysctl', ['-n', ...names])
      .stdout.split('\n')
      .map(Number);
    last = { at: now(), pressure: PRESSURES[level] };
    if (!totalBytes || percentFree === undefined) return undefined;
    return { totalBytes, availableBytes: (totalBytes * percentFree) / 100, pressure: last.pressure };
  }

  function compressesMemory(): boolean {
    if (!last || now() - last.at > PRESSURE_LASTS_MS) systemMemory();
    return last?.pressure === 'warning' || last?.pressure === 'critical';
  }

  return {
    systemMemory,
    compressesMemory,
    // The resident size leaves out compressed pages, so under pressure a leak would seem to shrink.
    realMemory(entries) {
      const top = compressesMemory() ? run('/usr/bin/top', ['-l', '1', '-stats', 'pid,mem']).stdout : '';
      const footprints = parseFootprints(top);
      return new Map(entries.map(({ pid, rssBytes }) => [pid, footprints.get(pid) ?? rssBytes]));
    },
  };
}
