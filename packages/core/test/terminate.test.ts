import { expect } from 'vitest';
import { isAlive, test } from '#test';
import { currentPlatform } from '../src/platform/current';
import { signalProcesses } from '../src/terminate/signal';
import { terminate } from '../src/terminate/terminate';

const platform = currentPlatform();
const signalProcess = (platform, target, signal) => signalProcesses(platform, [{ target, signal }])[0];

test('a reused pid gets no signal', async ({ project }) => {
  project.start(project.standIn('new', 'new'));
  const [entry] = platform.read([await project.pid('new')]);
  expect(signalProcess(platform, { ...entry, start: entry.start - 1 }, 'SIGKILL')).toBe('gone');
  expect(signalProcess(platform, entry, 'SIGCONT')).toBe('sent');
  expect(isAlive(entry.pid)).toBe(true);
});

test('a pid that is reused during the grace period gets no SIGKILL', async ({ project }) => {
  project.start(['node', project.script('deaf.cjs', `setTimeout(() => {}, 60e3); process.on('SIGTERM', () => {})`)]);
  const [entry] = platform.read([await project.pid('deaf.cjs')]);
  let looks = 0;
  const reusing = {
    ...platform,
    read: (pids) => platform.read(pids).map((found) => ({ ...found, start: found.start + (looks > 1 ? 1 : 0) })),
  };
  const endings = await terminate(reusing, () => (++looks < 5 ? [{ entry, signal: 'SIGTERM', graceMs: 0 }] : []));
  expect([endings.length, isAlive(entry.pid)]).toEqual([1, true]);
});

test('pids 0, 1 and -1, and our own, are refused before anything is read', () => {
  // Signal 0 only asks whether a process exists, so this is harmless even if the refusal is broken.
  const everything = { read: () => [0, 1, -1, process.pid].map((pid) => ({ pid, start: 1, state: 'running' })) };
  expect([0, 1, -1, process.pid].map((pid) => signalProcess(everything, { pid, start: 1 }, 0))).toEqual(
    Array(4).fill('refused'),
  );
});

test('a process that may not be signalled is not reported as ended', async () => {
  const [entry] = platform.read([process.pid]);
  expect(await terminate(platform, () => [{ entry, signal: 'SIGCONT', graceMs: 1000 }])).toMatchObject([
    { ended: false, signalled: false },
  ]);
});

test('one reading checks the start times of a whole round of signals', async ({ project }) => {
  const entries = platform.read([1, 2, 3].map(() => project.start(['sleep', '60']).pid));
  let readings = 0;
  const counting = { ...platform, read: (pids) => ++readings && platform.read(pids) };
  const look = () => platform.read(entries.map(({ pid }) => pid)).filter(({ state }) => state !== 'zombie');
  const endings = await terminate(counting, () =>
    readings > 0 ? [] : look().map((entry) => ({ entry, signal: 'SIGTERM', graceMs: 9000 })),
  );
  expect([endings.map(({ signalled }) => signalled), readings]).toEqual([[true, true, true], 1]);
});
