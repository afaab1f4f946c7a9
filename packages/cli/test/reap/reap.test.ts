import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import {
  aliveOf,
  BUSY,
  CLI,
  descendantsOf,
  eventually,
  IDLE,
  isAlive,
  isLinux,
  listProcesses,
  processOf,
  signalOwn,
  survivorsOf,
  test,
} from '#test';

const IMPATIENT = { RUNAWAY_AGE_SECONDS: '0.5', CONFIRM_DELAY: '1', CPU_THRESHOLD: '3' };

describe.concurrent('reap', () => {
  test('lists orphans with --dry-run, then kills them, and says why', async ({ scene }) => {
    const pids = [
      await scene.orphanTest('idle.test.cjs'),
      await scene.orphanTest('test/deaf.cjs', `${IDLE}; process.on('SIGTERM', () => {})`),
    ];
    const dry = await scene.cli('reap', { env: { DRY_RUN: 'True' } });
    expect(dry.stdout).toMatch(
      /PID +AGE +CPU +MEM +KIND +REASON +WHAT\n.* test +its runner is gone .*idle\.test\.cjs\n.*deaf\.cjs\nWould kill 2 processes/,
    );
    expect([aliveOf(pids), scene.log()]).toEqual([pids, []]);

    expect(await scene.cli('reap --quiet')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Killed 2 processes and freed \d+M/),
    });
    expect(aliveOf(pids)).toEqual([]);
    expect(scene.log()).toMatchObject(
      pids.map((pid, index) => ({ version: 1, event: 'kill', pid, rule: 'lost-worker', forced: index === 1 })),
    );
    expect((await scene.cli('reap')).stdout).toBe('No leftover test processes.\n');
    expect((await scene.cli('reap', { env: { QUIET: '1' } })).stdout).toBe('');
  });

  test('kills the npm > sh > runner > file chain of a crashed caller', async ({ scene, needs }) => {
    needs('npm');
    scene.script('hang.test.cjs');
    scene.write('package.json', JSON.stringify({ scripts: { test: 'node --test hang.test.cjs' } }));
    const host = scene.host(['npm', 'test']);
    await scene.pid('hang.test.cjs');
    const chain = descendantsOf(host.pid);
    expect((await scene.json('reap')).rows).toEqual([]);
    await scene.crash(host);
    expect((await scene.json('reap')).rows).toMatchObject([
      { outcome: 'killed', rule: 'lost-test', testFile: expect.stringMatching(/hang\.test\.cjs$/) },
    ]);
    expect(await survivorsOf(chain)).toEqual([]);
  });

  test('kills what a finished test left, but not the browser that it opened', async ({ scene }) => {
    scene.script('server.cjs');
    scene.write(
      'a.test.cjs',
      `for (const [file, ...args] of ${JSON.stringify([['node', 'server.cjs'], scene.standIn('browser', 'firefox report.html')])})
      require('child_process').spawn(file, args, { stdio: 'ignore', detached: true }).unref()`,
    );
    await scene.run(['node', '--test', 'a.test.cjs']);
    const pids = [await scene.pid('server.cjs'), await scene.pid('browser')];
    await scene.cli('reap');
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test('keeps runs whose output goes to a file or through a pipe, and an orphaned MCP server', async ({ scene }) => {
    for (const name of ['logged', 'piped']) scene.script(`${name}.test.cjs`);
    await scene.sh('node --test logged.test.cjs >log 2>&1 & node --test piped.test.cjs 2>&1 | cat >/dev/null 2>&1 &');
    const pids = [await scene.pid('logged.test.cjs'), await scene.pid('piped.test.cjs')];
    for (const pid of [...pids]) pids.push(scene.own(processOf(pid).ppid));
    pids.push(await scene.abandon(['node', scene.script('mcp-server.cjs')], 'mcp-server.cjs'));
    expect([(await scene.json('reap')).rows, aliveOf(pids)]).toEqual([[], pids]);
  });

  test('kills a child that is born during the grace period, unless it is spared', async ({ scene }) => {
    const late = [
      ['node', scene.script('late.cjs')],
      ['env', 'TEST_ORPHAN_GUARD_KEEP=1', 'node', scene.script('kept.cjs')],
    ];
    scene.config('[[patterns]]\nname = "slow"\nkind = "test"\nprograms = ["parent"]\ngrace = "30s"');
    scene.script(
      'parent.cjs',
      `${IDLE}; process.on('SIGTERM', () => {
      for (const [file, ...args] of ${JSON.stringify(late)}) require('child_process').spawn(file, args, { stdio: 'ignore' });
      setInterval(() => require('fs').existsSync('go') && process.exit(), 500) })`,
    );
    await scene.abandon(['node', 'parent.cjs'], 'parent.cjs');
    const reaping = scene.cli('reap');
    const pids = [await scene.pid('late.cjs'), await scene.pid('kept.cjs')];
    scene.write('go', '');
    await reaping;
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test('kills a run whose pipe has lost its reader', async ({ scene }) => {
    scene.script('a.test.cjs');
    scene.script('reader.cjs');
    await scene.sh('(node --test a.test.cjs 2>&1 | node reader.cjs) >/dev/null 2>&1 &');
    const [file, reader] = [await scene.pid('a.test.cjs'), await scene.pid('reader.cjs')];
    signalOwn(reader);
    await survivorsOf([reader]);
    await scene.cli('reap');
    expect(isAlive(file)).toBe(false);
  });

  test('kills a runaway by its CPU now, and not one that has cooled', async ({ scene }) => {
    scene.script('hot.test.cjs', BUSY);
    scene.script('cooled.test.cjs', `for (const end = Date.now() + 1000; Date.now() < end; ); ${IDLE}`);
    for (const name of ['hot', 'cooled']) scene.host(['node', '--test', `${name}.test.cjs`]);
    const pids = [await scene.pid('hot.test.cjs'), await scene.pid('cooled.test.cjs')];
    expect((await scene.json('reap')).rows).toEqual([]);
    expect((await scene.json('reap', { env: IMPATIENT })).rows).toMatchObject([{ pid: pids[0], rule: 'runaway' }]);
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test('kills what a run left when its guard and watchdog died together, and then forgets the run', async ({
    scene,
    needs,
  }) => {
    needs('perl');
    scene.script('command.cjs');
    // The watchdog's arguments name the Node that started it, which tells this run's from any other.
    const node = join(scene.home, 'bin/own-node');
    const preload = scene.write('own-node.cjs', `process.execPath = ${JSON.stringify(node)}`);
    const guard = scene.start([
      'node',
      '-r',
      preload,
      CLI,
      'run',
      'sh',
      '-c',
      `${scene.leak(isLinux ? 'empty-env' : 'daemon', 'leak').join(' ')}; node command.cjs`,
    ]);
    const pids = [await scene.pid('leak'), await scene.pid('command.cjs')];
    await eventually(() => scene.registry().length === 1);
    expect((await scene.json('reap')).rows).toEqual([]);
    signalOwn(listProcesses().find(({ command }) => command.includes(node)).pid);
    await scene.crash(guard);
    expect(new Set((await scene.json('reap')).rows.map(({ rule }) => rule))).toEqual(new Set(['dead-guard']));
    expect([aliveOf(pids), scene.registry()]).toEqual([[], []]);
  });

  test.runIf(isLinux)('finds an orphan that tini adopted, and leaves its own child', async ({ scene, needs }) => {
    needs('tini');
    scene.script('a.test.cjs');
    scene.script('main.cjs');
    scene.start(['tini', '-s', '--', 'sh', '-c', 'node --test a.test.cjs & node main.cjs']);
    const pids = [await scene.pid('a.test.cjs'), await scene.pid('main.cjs')];
    const runner = processOf(pids[0]).ppid;
    signalOwn(runner);
    await survivorsOf([runner]);
    expect((await scene.json('reap')).rows[0].reasons).toContainEqual(expect.stringContaining('adopted by tini'));
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test('--within leaves other folders alone, and must exist', async ({ scene }) => {
    const pid = await scene.orphanTest('a.test.cjs');
    scene.write('other/file', '');
    expect((await scene.json('reap --within other')).rows).toEqual([]);
    for (const folder of ['missing', ''])
      expect(await scene.cli(['reap', '--within', folder])).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('--within'),
      });
    expect(isAlive(pid)).toBe(true);
  });

  test('a bad config or variable is named, and nothing is killed', async ({ scene }) => {
    const pid = await scene.orphanTest('a.test.cjs');
    for (const [name, value] of Object.entries({
      CPU_THRESHOLD: 'high',
      RUNAWAY_AGE_SECONDS: '-1',
      CONFIRM_DELAY: '1d',
      TEST_MATCH: '(',
      DRY_RUN: 'maybe',
    })) {
      expect(await scene.cli('reap', { env: { [name]: value } })).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(name),
      });
    }
    scene.config('keep = [""]');
    expect(await scene.cli('reap')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/config\.toml: keep\[1\] must be text that is not empty/),
    });
    expect(await scene.cli('reap --nope')).toMatchObject({ code: 2 });
    expect(isAlive(pid)).toBe(true);
  });

  test('registry entries of another boot prove nothing, and those of another namespace count as alive', async ({
    scene,
  }) => {
    scene.script('command.cjs');
    const guard = scene.start([CLI, 'run', 'node', 'command.cjs']);
    await scene.pid('command.cjs');
    const path = join(scene.state, 'runs', await eventually(() => scene.registry()[0]));
    const entry = JSON.parse(await eventually(() => scene.read(path)));
    expect(statSync(path).mode & 0o777).toBe(0o600);
    guard.kill();
    await guard.ended;

    scene.script('marked.cjs');
    scene.start(['node', 'marked.cjs'], { env: { TEST_ORPHAN_GUARD_RUN: entry.id } });
    const pid = await scene.pid('marked.cjs');
    const reapWith = async (fields) => {
      scene.write(path, JSON.stringify({ ...entry, ...fields }));
      await scene.cli('reap');
      return [isAlive(pid), scene.registry().length];
    };
    expect(await reapWith({ namespace: 'pid:[1]' })).toEqual([true, 1]);
    expect(await reapWith({ boot: 'earlier' })).toEqual([true, 0]);
    expect(await reapWith({})).toEqual([false, 0]);
  });
});
