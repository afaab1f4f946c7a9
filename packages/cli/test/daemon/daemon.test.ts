import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, IDLE, isAlive, isLinux, signalOwn, survivorsOf, test } from '#test';

const FAST = '[daemon]\nscan_interval = "100ms"';

/** A daemon does not end by itself, so this gives it a life of two minutes. */
function startDaemon(scene, ...flags) {
  const expiry = scene.write(join(scene.home, 'expire.cjs'), 'setTimeout(() => process.exit(), 120e3).unref()');
  scene.write(
    join(scene.home, `bin/${isLinux ? 'notify-send' : 'osascript'}`),
    `#!/bin/sh\nfor text; do :; done; printf '%s\\n' "$text" >>'${scene.dir}/notices'`,
    0o755,
  );
  const daemon = scene.start(['node', '-r', expiry, CLI, 'start', '--foreground', ...flags]);
  scene.stoppedGently.push(daemon);
  return daemon;
}

function report(scene) {
  try {
    const folder = join(scene.state, 'daemon');
    return JSON.parse(scene.read(join(folder, readdirSync(folder).sort()[0]))).report;
  } catch {
    return undefined;
  }
}

async function afterScans(scene, count) {
  const { scans } = await eventually(() => report(scene));
  await eventually(() => report(scene)?.scans >= scans + count);
}

describe.concurrent('the daemon', () => {
  test('kills orphans, and reports a suspect once', async ({ scene }) => {
    scene.ignoreIdes(FAST);
    const pids = [
      await scene.orphanTest('<a>.test.cjs'),
      await scene.abandon(scene.standIn('tail', 'tail -f log'), 'tail'),
    ];
    await scene.sh(`node '${scene.script('node_modules/.bin/vite')}' >log 2>&1 &`);
    const suspect = await scene.pid('vite');
    const daemon = startDaemon(scene);
    expect(await survivorsOf(pids)).toEqual([]);
    await afterScans(scene, 3);
    expect(await scene.json('status')).toMatchObject({
      version: 1,
      running: true,
      pid: daemon.pid,
      killed: 2,
      problem: null,
      suspects: [{ pid: suspect }],
    });
    expect((await scene.cli('status')).stdout).toMatch(
      /running \(pid \d+\) since[\s\S]*Killed 2 processes and freed \d+M[\s\S]*logs to a file/,
    );
    // The test had proof against it, and the watcher only a score, which takes a second scan.
    await eventually(() => scene.read('notices').includes('tail'));
    expect(scene.read('notices').trim().split('\n').sort()).toEqual([
      expect.stringMatching(/^Killed (&lt;|<)a(&gt;|>)\.test\.cjs \(\d+M\)\. Found 1 new suspect: node vite/),
      expect.stringMatching(/^Killed tail -f log \(\d+M\)\.$/),
    ]);
  });

  test('kills nothing by score on a single scan', async ({ scene }) => {
    scene.ignoreIdes('[daemon]\nscan_interval = "1h"');
    const pid = await scene.abandon(scene.standIn('tail', 'tail -f log'), 'tail');
    startDaemon(scene);
    await eventually(() => report(scene)?.scans === 1);
    expect([report(scene).suspects, scene.read('tail.signals')]).toMatchObject([[{ pid, verdict: 'kill' }], '']);
  });

  test('a dry run logs once and kills nothing', async ({ scene }) => {
    scene.config(FAST);
    const pid = await scene.orphanTest('a.test.cjs');
    startDaemon(scene, '--dry-run');
    await afterScans(scene, 3);
    expect([isAlive(pid), scene.log().filter(({ event }) => event !== 'daemon')]).toMatchObject([
      true,
      [{ event: 'would-kill', pid }],
    ]);
  });

  test('kills nothing while the config is broken, and goes on once it is mended', async ({ scene }) => {
    scene.config(FAST);
    startDaemon(scene);
    await afterScans(scene, 1);
    scene.config('keep = [');
    await eventually(() => report(scene).problem);
    const pid = await scene.orphanTest('a.test.cjs');
    expect((await scene.cli('status')).stdout).toMatch(/kills nothing for now: .*config\.toml/);
    expect(await scene.cli('doctor')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/FAIL {2}daemon: running, but/),
    });
    expect(isAlive(pid)).toBe(true);
    scene.config(FAST);
    expect(await survivorsOf([pid])).toEqual([]);
  });

  test('outlives a deleted state folder', async ({ scene }) => {
    scene.config(FAST);
    const daemon = startDaemon(scene);
    await afterScans(scene, 1);
    signalOwn(daemon.pid, 'SIGSTOP');
    rmSync(scene.state, { recursive: true, maxRetries: 5 });
    signalOwn(daemon.pid, 'SIGCONT');
    await afterScans(scene, 1);
    expect(await scene.json('status')).toMatchObject({ pid: daemon.pid });
  });

  test('kills a memory hog with its run, and nothing that is no test', async ({ scene }) => {
    scene.config('[memory]\ntest_process_max = "150M"\nwhen_available_below = "100%"\n[daemon]\nscan_interval = "1h"');
    const hold = `globalThis.held = Buffer.alloc(200e6, 1); ${IDLE}`;
    scene.start(['node', scene.script('app.cjs', hold)]);
    const app = await scene.pid('app.cjs');
    startDaemon(scene);
    await eventually(() => report(scene)?.scans === 1);
    scene.script('hog.test.cjs', `setTimeout(() => { ${hold} })`);
    const runner = scene.start(['node', '--test', 'hog.test.cjs']);
    expect(await survivorsOf([await scene.pid('hog.test.cjs'), runner.pid])).toEqual([]);
    expect(await eventually(() => scene.read('notices'))).toMatch(
      /^Memory is short\. Killed hog\.test\.cjs \(\d{3}M\)/,
    );
    expect([isAlive(app), scene.log().at(-1)]).toMatchObject([
      true,
      { rule: 'memory', testFile: expect.stringContaining('hog.test.cjs') },
    ]);
  });

  test('there is one, through starts at once and kill -9, and stop ends it', async ({ scene }) => {
    // A daemon in the background gets no expiry of its own, so this stops it should the suite be killed.
    scene.start([
      'node',
      '-e',
      `setTimeout(() => require('child_process').spawnSync(${JSON.stringify(CLI)}, ['stop']), 90e3)`,
    ]);
    const startMany = async () => {
      const results = await Promise.all(Array.from({ length: 4 }, () => scene.cli('start')));
      const pids = results.map(({ stdout }) => scene.own(Number(/pid (\d+)/.exec(stdout)[1])));
      expect([new Set(pids).size, results.filter(({ stdout }) => !stdout.includes('already')).length]).toEqual([1, 1]);
      return pids[0];
    };
    expect(await scene.cli('status')).toMatchObject({ code: 3 });
    const first = await startMany();
    signalOwn(first);
    await survivorsOf([first]);
    expect(await scene.cli('status --json')).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('"running": false'),
    });
    const second = await startMany();
    expect(await scene.cli('stop')).toMatchObject({ code: 0, stdout: `Stopped the daemon (pid ${second}).\n` });
    expect([aliveOf([second]), (await scene.cli('stop')).stdout]).toEqual([[], 'The daemon is not running.\n']);
  });

  test('stop never signals a reused pid', async ({ scene }) => {
    const daemon = startDaemon(scene);
    await eventually(() => report(scene)?.scans === 1);
    await scene.crash(daemon);
    scene.start(scene.standIn('other', 'other'));
    const pid = await scene.pid('other');
    const path = join(scene.state, 'daemon', readdirSync(join(scene.state, 'daemon')).sort()[0]);
    const record = JSON.parse(scene.read(path));
    scene.write(path, JSON.stringify({ ...record, pid, start: record.start - 1 }));
    expect([(await scene.cli('stop')).stdout, isAlive(pid), scene.read('other.signals')]).toEqual([
      'The daemon is not running.\n',
      true,
      '',
    ]);
  });
});
