import { cpSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { totalmem } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, BUSY, CLI, eventually, IDLE, isAlive, isLinux, ROOT, signalOwn, survivorsOf, test } from '#test';

const FAST = '[daemon]\nscan_interval = "100ms"';

/** A daemon does not end by itself, so this gives it a life of two minutes. */
function startDaemon(project, ...flags) {
  const expiry = project.write(join(project.home, 'expire.cjs'), 'setTimeout(() => process.exit(), 120e3).unref()');
  project.write(
    join(project.home, `bin/${isLinux ? 'notify-send' : 'osascript'}`),
    `#!/bin/sh\nfor text; do :; done; printf '%s\\n' "$text" >>'${project.dir}/notices'`,
    0o755,
  );
  const daemon = project.start(['node', '-r', expiry, CLI, 'start', '--foreground', ...flags]);
  project.stoppedGently.push(daemon);
  return daemon;
}

function report(project) {
  try {
    const folder = join(project.state, 'daemon');
    return JSON.parse(project.read(join(folder, readdirSync(folder).sort()[0]))).report;
  } catch {
    return undefined;
  }
}

async function afterScans(project, count) {
  const { scans } = await eventually(() => report(project));
  await eventually(() => report(project)?.scans >= scans + count);
}

describe.concurrent('the daemon', () => {
  test('kills orphans, and reports a suspect once', async ({ project }) => {
    project.ignoreIdes(FAST);
    const pids = [
      await project.orphanTest('<a>.test.cjs'),
      await project.abandon(project.standIn('tail', 'tail -f log'), 'tail'),
    ];
    await project.sh(`node '${project.script('node_modules/.bin/vite')}' >log 2>&1 &`);
    const suspect = await project.pid('vite');
    const daemon = startDaemon(project);
    expect(await survivorsOf(pids)).toEqual([]);
    await afterScans(project, 3);
    expect(await project.json('status')).toMatchObject({
      version: 1,
      running: true,
      pid: daemon.pid,
      killed: 2,
      problem: null,
      suspects: [{ pid: suspect }],
    });
    expect((await project.cli('status')).stdout).toMatch(
      /running \(pid \d+\) since[\s\S]*Killed 2 processes and freed \d+M[\s\S]*logs to a file/,
    );
    expect(project.log().filter(({ event }) => event === 'suspect')).toMatchObject([{ pid: suspect }]);
    // An idle suspect is worth no notification. The test had proof against it, and the watcher only a score, which takes a second scan.
    await eventually(() => project.read('notices').includes('tail'));
    expect(project.read('notices').trim().split('\n').sort()).toEqual([
      expect.stringMatching(/^Killed (&lt;|<)a(&gt;|>)\.test\.cjs \(\d+M\)\.$/),
      expect.stringMatching(/^Killed tail -f log \(\d+M\)\.$/),
    ]);
  });

  test('kills nothing by score on a single scan', async ({ project }) => {
    project.ignoreIdes('[daemon]\nscan_interval = "1h"');
    const pid = await project.abandon(project.standIn('tail', 'tail -f log'), 'tail');
    startDaemon(project);
    await eventually(() => report(project)?.scans === 1);
    expect([report(project).suspects, project.read('tail.signals')]).toMatchObject([[{ pid, verdict: 'kill' }], '']);
  });

  test('a dry run logs once and kills nothing', async ({ project }) => {
    project.config(FAST);
    const pid = await project.orphanTest('a.test.cjs');
    startDaemon(project, '--dry-run');
    await afterScans(project, 3);
    expect([isAlive(pid), project.log().filter(({ event }) => event !== 'daemon')]).toMatchObject([
      true,
      [{ event: 'would-kill', pid }],
    ]);
  });

  test('kills nothing while the config is broken, and goes on once it is mended', async ({ project }) => {
    project.config(FAST);
    startDaemon(project);
    await afterScans(project, 1);
    project.config('keep = [');
    await eventually(() => report(project).problem);
    const pid = await project.orphanTest('a.test.cjs');
    expect((await project.cli('status')).stdout).toMatch(/kills nothing for now: .*config\.toml/);
    expect(await project.cli('doctor')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/FAIL {2}daemon: running, but/),
    });
    expect(isAlive(pid)).toBe(true);
    project.config(FAST);
    expect(await survivorsOf([pid])).toEqual([]);
  });

  test('outlives a deleted state folder', async ({ project }) => {
    project.config(FAST);
    const daemon = startDaemon(project);
    await afterScans(project, 1);
    signalOwn(daemon.pid, 'SIGSTOP');
    rmSync(project.state, { recursive: true, maxRetries: 5 });
    signalOwn(daemon.pid, 'SIGCONT');
    await afterScans(project, 1);
    expect(await project.json('status')).toMatchObject({ pid: daemon.pid });
  });

  test('kills a memory hog with its run, and nothing that is no test', async ({ project }) => {
    project.config(
      '[memory]\ntest_process_max = "150M"\nwhen_available_below = "100%"\n[daemon]\nscan_interval = "1h"',
    );
    const hold = `globalThis.held = Buffer.alloc(200e6, 1); ${IDLE}`;
    project.start(['node', project.script('app.cjs', hold)]);
    const app = await project.pid('app.cjs');
    startDaemon(project);
    await eventually(() => report(project)?.scans === 1);
    project.script('hog.test.cjs', `setTimeout(() => { ${hold} })`);
    const runner = project.start(['node', '--test', 'hog.test.cjs']);
    expect(await survivorsOf([await project.pid('hog.test.cjs'), runner.pid])).toEqual([]);
    expect(await eventually(() => project.read('notices'))).toMatch(
      /^Memory is short\. Killed hog\.test\.cjs \(\d{3}M\)/,
    );
    expect([isAlive(app), project.log().at(-1)]).toMatchObject([
      true,
      { rule: 'memory', testFile: expect.stringContaining('hog.test.cjs') },
    ]);
  });

  test.for([
    ['without a limit', [], 'test_process_max = "150M"\nwhen_available_below = "100%"', 'it holds'],
    [
      'within its limit, as the last resort,',
      ['--memory', '90%'],
      'last_resort_below = "100%"',
      'the largest test run',
    ],
  ])(
    'a guarded run %s that is ended for memory says why, and exits 137',
    async ([, flags, config, reason], { project }) => {
      project.config(`[memory]\n${config}\n[daemon]\nscan_interval = "1h"`);
      // The last resort takes no run under 2% of the machine.
      project.script(
        'hog.test.cjs',
        `globalThis.held = Buffer.alloc(${Math.max(200e6, totalmem() * 0.021)} | 0, 1); ${IDLE}`,
      );
      startDaemon(project);
      expect(await project.cli(['run', ...flags, 'sh', '-c', 'node --test hog.test.cjs; sleep 60'])).toMatchObject({
        code: 137,
        stderr: expect.stringMatching(
          `the daemon ended the run, because the machine is short of memory:\n.*hog.test.cjs .*${reason}`,
        ),
      });
    },
  );

  test('reports a hot test whose owner lives, and does not kill it', async ({ project }) => {
    project.config(`${FAST}\n[runaway]\nage = "0.5s"\nconfirm = "1s"\ncpu_percent = 3`);
    project.script('slow.test.cjs', BUSY);
    project.host(['node', '--test', 'slow.test.cjs']);
    const pid = await project.pid('slow.test.cjs');
    startDaemon(project);
    await eventually(() => report(project)?.suspects.length > 0);
    expect([report(project).suspects, isAlive(pid)]).toMatchObject([
      [{ pid, verdict: 'suspect', rule: 'runaway' }],
      true,
    ]);
  });

  test('there is one, through starts at once and kill -9, and stop ends it', async ({ project }) => {
    // A daemon in the background gets no expiry of its own, so this stops it should the suite be killed.
    project.start([
      'node',
      '-e',
      `setTimeout(() => require('child_process').spawnSync(${JSON.stringify(CLI)}, ['stop']), 90e3)`,
    ]);
    const startMany = async () => {
      const results = await Promise.all(Array.from({ length: 4 }, () => project.cli('start')));
      const pids = results.map(({ stdout }) => project.own(Number(/pid (\d+)/.exec(stdout)[1])));
      expect([new Set(pids).size, results.filter(({ stdout }) => !stdout.includes('already')).length]).toEqual([1, 1]);
      return pids[0];
    };
    expect(await project.cli('status')).toMatchObject({ code: 3 });
    const first = await startMany();
    signalOwn(first);
    await survivorsOf([first]);
    expect(await project.cli('status --json')).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('"running": false'),
    });
    const second = await startMany();
    expect(await project.cli('stop')).toMatchObject({ code: 0, stdout: `Stopped the daemon (pid ${second}).\n` });
    expect([aliveOf([second]), (await project.cli('stop')).stdout]).toEqual([[], 'The daemon is not running.\n']);
  });

  test('stop never signals a reused pid', async ({ project }) => {
    const daemon = startDaemon(project);
    await eventually(() => report(project)?.scans === 1);
    await project.crash(daemon);
    project.start(project.standIn('other', 'other'));
    const pid = await project.pid('other');
    const path = join(project.state, 'daemon', readdirSync(join(project.state, 'daemon')).sort()[0]);
    const record = JSON.parse(project.read(path));
    project.write(path, JSON.stringify({ ...record, pid, start: record.start - 1 }));
    expect([(await project.cli('stop')).stdout, isAlive(pid), project.read('other.signals')]).toEqual([
      'The daemon is not running.\n',
      true,
      '',
    ]);
  });
});

test.concurrent('it stops once its package has been removed', async ({ project }) => {
  const copy = join(project.home, 'package');
  cpSync(dirname(CLI), join(copy, 'dist'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  const expiry = project.write('expire.cjs', 'setTimeout(() => process.exit(9), 60e3).unref()');
  const daemon = project.start([
    'node',
    '-r',
    expiry,
    join(copy, 'dist/test-orphan-guard.js'),
    'start',
    '--foreground',
  ]);
  await eventually(() => report(project)?.scans);
  rmSync(copy, { recursive: true });
  expect(await daemon.ended).toEqual({ code: 0, signal: null });
});

test.concurrent('uninstall stops one that was started by hand', async ({ project }) => {
  const daemon = startDaemon(project);
  await eventually(() => report(project)?.scans);
  expect((await project.cli('uninstall service')).stdout).toBe('Stopped the daemon.\n');
  expect(await daemon.ended).toEqual({ code: 0, signal: null });
});
