import { describe, expect, test } from 'vitest';
import { mayKill } from '../src/analysis/prefilter';
import { findKills } from '../src/kills/line';
import { HARMFUL, HARMFUL_BUT_MISSED, HARMFUL_ON_A_MAC, HARMFUL_ON_LINUX, HARMLESS, PROCESSES } from './kill-lines';

const FIRST_PID = 1001;

function machineOf(system) {
  const processes = PROCESSES.map(({ command, linuxName, isAncestor = false }, index) => {
    const argv = command.split(' ');
    const name = (system === 'linux' && linuxName) || argv[0].split('/').pop();
    return { pid: FIRST_PID + index, ppid: 1, pgid: 1, start: index, uid: 501, name, argv, isAncestor };
  });
  const sockets = PROCESSES.flatMap(({ port, clientOf = [] }, index) => [
    ...(port ? [{ pid: FIRST_PID + index, port, remotePort: 0, isListening: true }] : []),
    ...clientOf.map((remotePort) => ({ pid: FIRST_PID + index, port: 50000, remotePort, isListening: false })),
  ]);
  return { system, user: 'dev', uid: 501, processes: () => processes, sockets: () => sockets };
}

async function victimsOf(line, system = 'linux') {
  const kills = mayKill(line) ? await findKills(line, machineOf(system)) : [];
  return kills.map(({ pid, signal }) => [PROCESSES[pid - FIRST_PID].label, signal ?? []].flat().join(' '));
}

const isRefused = async (line, system) => (await victimsOf(line, system)).some((label) => !label.startsWith('own'));

describe.for([
  ['linux', HARMFUL_ON_LINUX, HARMFUL_ON_A_MAC.filter((line) => line.startsWith('pkill'))],
  ['darwin', HARMFUL_ON_A_MAC, HARMFUL_ON_LINUX.filter((line) => !line.includes('pidof'))],
])('on %s', ([system, harmfulHere, harmfulElsewhere]) => {
  test.for([...HARMLESS, ...harmfulElsewhere, ...HARMFUL_BUT_MISSED])('`%s` passes', async (line) => {
    expect(await isRefused(line, system)).toBe(false);
  });

  test.for([...HARMFUL, ...harmfulHere])('`%s` is refused', async (line) => {
    expect(await isRefused(line, system)).toBe(true);
  });
});

test.for([
  ['lsof -ti:5173 | xargs kill -9', ['own vite -9', 'browser -9']],
  ['npx kill-port 5173', ['own vite -9']],
  ['pkill -9 -f api.js; pkill --signal=HUP -f "vite.*5173"', ['own api -9', 'own vite -HUP']],
  ['pkill -x node', ['mcp', 'own vite', 'own api', 'their vite']],
  ['kill $(pidof -s node)', ['their node 24']],
])('`%s` signals %j', async ([line, expected]) => {
  expect(await victimsOf(line)).toEqual(expected);
});

test('a pattern that takes for ever, and nesting without end, are not judged', async () => {
  expect(await victimsOf('pkill -f "^(.*.*.*)*x$"')).toEqual([]);
  expect(await victimsOf(`A='sh -c "$A"'; sh -c "$A"; pkill node`)).toEqual([]);
});
