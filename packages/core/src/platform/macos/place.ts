// A boot is known by the second in which launchd started, which any listing of processes shows at no cost.

import { attempt } from '../../errors';
import type { ProcessReader } from '../contract';
import type { MacTable } from './table';
import type { RunTool } from './tools';

export function createPlace(run: RunTool, table: MacTable): Pick<ProcessReader, 'place' | 'isThisBoot'> {
  let boot: string | undefined;
  let bootSession: string | undefined;
  const ownBoot = (): string => {
    boot ??= attempt(() => String(table.recent().find(({ pid }) => pid === 1)?.start)) ?? '';
    return boot;
  };
  return {
    place: () => ({ boot: ownBoot(), namespace: '' }),
    isThisBoot(stored) {
      if (!stored.includes('-')) return stored === ownBoot();
      // Releases up to 0.3.0 stored the kernel's UUID.
      bootSession ??= run('/usr/sbin/sysctl', ['-n', 'kern.bootsessionuuid']).stdout.trim();
      return stored === bootSession;
    },
  };
}
