import { expect } from 'vitest';
import { isAlive, test } from '#test';
import { currentPlatform } from '../src/platform/current';
import { signalProcess } from '../src/terminate/signal';
import { terminate } from '../src/terminate/terminate';

const source = currentPlatform();

test('a reused pid gets no signal', async ({ project }) => {
  project.start(project.standIn('new', 'new'));
  const [entry] = source.read([await project.pid('new')]);
  expect(signalProcess(source, { ...entry, start: entry.start - 1 }, 'SIGKILL')).toBe('gone');
  expect(signalProcess(source, entry, 'SIGCONT')).toBe('sent');
  expect(isAlive(entry.pid)).toBe(true);
});

test('a pid that is reused during the grace period gets no SIGKILL', async ({ project }) => {
  project.start(['node', project.script('deaf.cjs', `setTimeout(() => {}, 60e3); process.on('SIGTERM', () => {})`)]);
  const [entry] = source.read([await project.pid('deaf.cjs')]);
  let looks = 0;
  const reusing = {
    ...source,
    read: (pids) => source.read(pids).map((found) => ({ ...found, start: found.start + (looks > 1 ? 1 : 0) })),
  };
  const endings = await terminate(reusing, () => (++looks < 5 ? [{ entry, signal: 'SIGTERM', graceMs: 0 }] : []));
  expect([endings.length, isAlive(entry.pid)]).toEqual([1, true]);
});

test('pids 0, 1 and -1, and our own, are refused before anything is read', () => {
  // Signal 0 only asks whether a process exists, so this is harmless even if the refusal is broken.
  const everything = { read: ([pid]) => [{ pid, start: 1, state: 'running' }] };
  expect([0, 1, -1, process.pid].map((pid) => signalProcess(everything, { pid, start: 1 }, 0))).toEqual(
    Array(4).fill('refused'),
  );
});

test('a process that may not be signalled is not reported as ended', async () => {
  const [entry] = source.read([process.pid]);
  expect(await terminate(source, () => [{ entry, signal: 'SIGCONT', graceMs: 1000 }])).toMatchObject([
    { ended: false, signalled: false },
  ]);
});
