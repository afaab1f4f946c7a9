import { describeCommand } from '../catalog/describe';
import { currentPlatform } from '../platform/current';
import { planSurvey } from '../survey/survey';
import { isUnder } from '../text/paths';
import { scanTrees } from './reap';
import type { Row } from './row';

export interface PortHolder extends Pick<Row, 'pid' | 'command' | 'cwd' | 'ports'> {
  /** As by Ctrl-Z. Otherwise it is a leftover. */
  isSuspended?: boolean;
}

/** What holds a port in this folder, and is left over or suspended. It follows each failed run, so it scans only at need. */
export async function findPortHolders(folder: string): Promise<PortHolder[]> {
  const platform = currentPlatform();
  const all = platform.read(platform.listeners());
  const details = platform.details(all);
  const listeners = all.filter(({ pid }) => isUnder(folder, details.get(pid)?.cwd));
  if (listeners.length === 0) return [];
  const stopped = listeners.filter(({ state }) => state === 'stopped');
  const connections = platform.connections(stopped);
  const suspended = stopped.map((entry) => {
    const ports = connections.get(entry.pid)?.ports ?? [];
    return { pid: entry.pid, command: describeCommand(entry), cwd: folder, ports, isSuspended: true };
  });
  const { rows } = await scanTrees(await planSurvey({ all: true, within: folder, hurried: true, warn: () => {} }));
  const leftovers = rows.filter(({ verdict, ports }) => verdict !== 'keep' && ports.length > 0);
  return [...leftovers, ...suspended.filter(({ pid }) => !leftovers.some(({ pids }) => pids.includes(pid)))];
}
