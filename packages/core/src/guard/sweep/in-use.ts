// The leftovers that a client outside the run is using, such as a database that another run's tests have found.

import { describeCommand } from '../../catalog/describe';
import { isLauncher } from '../../catalog/launchers';
import { parseProgram } from '../../catalog/program';
import { attempt } from '../../errors';
import { ProcessTree } from '../../platform/tree';
import type { Spared } from '../../runs/result';
import type { Observed } from '../../snapshot/facts';
import { clientsOutside, servingOutsiders } from '../../verdict/clients';
import { isNodeRunner, ownTestFileOf, showsRunner } from '../../verdict/origin';
import type { Members } from '../members/members';

/** Call this after a reading of connections. Of a command that still runs, only what its tests started can be left. */
export function findInUse({ all, unspared, commandPid }: Members): Observed[] {
  const run = new ProcessTree(all.map(({ entry }) => entry));
  const isLeftover = (entry: Observed): boolean => {
    if (entry.pid === commandPid || isNodeRunner(entry) || ownTestFileOf(run, entry)) return false;
    const above = run.ancestors(entry);
    const isUnderTest = above.some((one) => showsRunner(one) && !isLauncher(parseProgram(one.argv)));
    return isUnderTest || !above.some(({ pid }) => pid === commandPid);
  };
  return [...servingOutsiders(run, unspared.map(({ entry }) => entry).filter(isLeftover))];
}

/** One entry for each server among them, with those of its TCP clients that can be seen. */
export function describeInUse({ all, platform }: Members, inUse: Observed[]): Spared[] {
  const insiders = new Set(all.map(({ entry }) => entry.pid));
  const servers = inUse.filter((entry) => clientsOutside(entry, insiders).length > 0);
  const ends = (servers.length > 0 && attempt(() => platform.tcpEnds())) || [];
  return servers.map((server) => {
    const ports = server.connections?.ports ?? [];
    const pids = ends.flatMap(({ pid, remotePort }) => (ports.includes(remotePort) && !insiders.has(pid) ? pid : []));
    const clients = attempt(() => platform.read([...new Set(pids)])) ?? [];
    return {
      pid: server.pid,
      command: describeCommand(server),
      reason: 'in-use',
      clients: clients.map((client) => ({ pid: client.pid, command: describeCommand(client) })),
    };
  });
}
