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
  test('lists orphans with --dry-run, then kills them, and says why', async ({ project }) => {
    const pids = [
      await project.orphanTest('idle.test.cjs'),
      await project.orphanTest('test/deaf.cjs', `${IDLE}; process.on('SIGTERM', () => {})`),
    ];
    const dry = await project.cli('reap', { env: { DRY_RUN: 'True' } });
    expect(dry.stdout).toMatch(
      /PID +AGE +CPU +RSS +KIND +PORT +FOLDER +WHAT\n.* test .*idle\.test\.cjs\n +its runner is gone\n.*deaf\.cjs\n.*\nWould kill 2 processes/,
    );
    expect([aliveOf(pids), project.log()]).toEqual([pids, []]);

    expect(await project.cli('reap --quiet')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Killed 2 processes and freed \d+M/),
    });
    expect(aliveOf(pids)).toEqual([]);
    expect(project.log()).toMatchObject(
      pids.map((pid, index) => ({ version: 1, event: 'kill', pid, rule: 'lost-worker', forced: index === 1 })),
    );
    expect((await project.cli('reap')).stdout).toBe('No leftover test processes.\n');
    expect((await project.cli('reap', { env: { QUIET: '1' } })).stdout).toBe('');
  });

  test('kills the npm > sh > runner > file chain of a crashed caller', async ({ project, needs }) => {
    needs('npm');
    project.script('hang.test.cjs');
    project.write('package.json', JSON.stringify({ scripts: { test: 'node --test hang.test.cjs' } }));
    const host = project.host(['npm', 'test']);
    await project.pid('hang.test.cjs');
    const chain = descendantsOf(host.pid);
    expect((await project.json('reap')).rows).toEqual([]);
    await project.crash(host);
    expect((await project.json('reap')).rows).toMatchObject([
      { outcome: 'killed', rule: 'lost-test', testFile: expect.stringMatching(/hang\.test\.cjs$/) },
    ]);
    expect(await survivorsOf(chain)).toEqual([]);
  });

  test('kills what a finished test left, but not the browser that it opened', async ({ project }) => {
    project.script('server.cjs');
    project.write(
      'a.test.cjs',
      `for (const [file, ...args] of ${JSON.stringify([['node', 'server.cjs'], project.standIn('browser', 'firefox report.html')])})
      require('child_process').spawn(file, args, { stdio: 'ignore', detached: true }).unref()`,
    );
    await project.run(['node', '--test', 'a.test.cjs']);
    const pids = [await project.pid('server.cjs'), await project.pid('browser')];
    await project.cli('reap');
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test('keeps runs whose output goes to a file or through a pipe, and an orphaned MCP server', async ({ project }) => {
    for (const name of ['logged', 'piped']) project.script(`${name}.test.cjs`);
    await project.sh('node --test logged.test.cjs >log 2>&1 & node --test piped.test.cjs 2>&1 | cat >/dev/null 2>&1 &');
    const pids = [await project.pid('logged.test.cjs'), await project.pid('piped.test.cjs')];
    for (const pid of [...pids]) pids.push(project.own(processOf(pid).ppid));
    pids.push(await project.abandon(['node', project.script('mcp-server.cjs')], 'mcp-server.cjs'));
    expect([(await project.json('reap')).rows, aliveOf(pids)]).toEqual([[], pids]);
  });

  test('kills a child that is born during the grace period, unless it is spared', async ({ project }) => {
    project.config('[[patterns]]\nname = "slow"\nkind = "test"\nprograms = ["parent"]\ngrace = "4s"');
    // The parent stays until its SIGKILL, so the reap has met both children by then.
    project.script(
      'parent.cjs',
      `${IDLE}; process.on('SIGTERM', () => {
      for (const [name, more] of [['late', {}], ['kept', { TEST_ORPHAN_GUARD_KEEP: '1' }]]) {
        const { pid } = require('child_process').spawn('node', ['child.cjs'], { stdio: 'ignore', env: { ...process.env, ...more } });
        require('fs').writeFileSync('pids/' + name, pid + '\\n');
      } })`,
    );
    project.write('child.cjs', IDLE);
    await project.abandon(['node', 'parent.cjs'], 'parent.cjs');
    await project.cli('reap');
    const pids = [await project.pid('late'), await project.pid('kept')];
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test('kills a run whose pipe has lost its reader', async ({ project }) => {
    project.script('a.test.cjs');
    project.script('reader.cjs');
    await project.sh('(node --test a.test.cjs 2>&1 | node reader.cjs) >/dev/null 2>&1 &');
    const [file, reader] = [await project.pid('a.test.cjs'), await project.pid('reader.cjs')];
    signalOwn(reader);
    await survivorsOf([reader]);
    await project.cli('reap');
    expect(isAlive(file)).toBe(false);
  });

  test('kills a runaway by its CPU now, and not one that has cooled', async ({ project }) => {
    project.script('hot.test.cjs', BUSY);
    project.script('cooled.test.cjs', `for (const end = Date.now() + 1000; Date.now() < end; ); ${IDLE}`);
    for (const name of ['hot', 'cooled']) project.host(['node', '--test', `${name}.test.cjs`]);
    const pids = [await project.pid('hot.test.cjs'), await project.pid('cooled.test.cjs')];
    expect((await project.json('reap')).rows).toEqual([]);
    expect((await project.json('reap', { env: IMPATIENT })).rows).toMatchObject([{ pid: pids[0], rule: 'runaway' }]);
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test('kills what a run left when its guard and watchdog died together, and then forgets the run', async ({
    project,
    needs,
  }) => {
    needs('perl');
    project.script('command.cjs');
    // The watchdog's arguments name the Node that started it, which tells this run's from any other.
    const node = join(project.home, 'bin/own-node');
    const preload = project.write('own-node.cjs', `process.execPath = ${JSON.stringify(node)}`);
    const guard = project.start([
      'node',
      '-r',
      preload,
      CLI,
      'run',
      'sh',
      '-c',
      `${project.leak('empty-env', 'leak').join(' ')}; node command.cjs`,
    ]);
    const pids = [await project.pid('leak'), await project.pid('command.cjs')];
    await eventually(() => project.registry().length === 1);
    expect((await project.json('reap')).rows).toEqual([]);
    signalOwn((await eventually(() => listProcesses().find(({ command }) => command.includes(node)))).pid);
    await project.crash(guard);
    expect(new Set((await project.json('reap')).rows.map(({ rule }) => rule))).toEqual(new Set(['dead-guard']));
    expect([aliveOf(pids), project.registry()]).toEqual([[], []]);
  });

  test.runIf(isLinux)('finds an orphan that tini adopted, and leaves its own child', async ({ project, needs }) => {
    needs('tini');
    project.script('a.test.cjs');
    project.script('main.cjs');
    project.start(['tini', '-s', '--', 'sh', '-c', 'node --test a.test.cjs & node main.cjs']);
    const pids = [await project.pid('a.test.cjs'), await project.pid('main.cjs')];
    const runner = processOf(pids[0]).ppid;
    signalOwn(runner);
    await survivorsOf([runner]);
    expect((await project.json('reap')).rows[0].reasons).toContainEqual(
      expect.stringContaining('its parent is now tini'),
    );
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test('--within leaves other folders alone, and must exist', async ({ project }) => {
    const pid = await project.orphanTest('a.test.cjs');
    project.write('other/file', '');
    expect((await project.json('reap --within other')).rows).toEqual([]);
    for (const folder of ['missing', ''])
      expect(await project.cli(['reap', '--within', folder])).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('--within'),
      });
    expect(isAlive(pid)).toBe(true);
  });

  test('a bad config or variable is named, and nothing is killed', async ({ project }) => {
    const pid = await project.orphanTest('a.test.cjs');
    for (const [name, value] of Object.entries({
      CPU_THRESHOLD: 'high',
      RUNAWAY_AGE_SECONDS: '-1',
      CONFIRM_DELAY: '1d',
      TEST_MATCH: '(',
      DRY_RUN: 'maybe',
    })) {
      expect(await project.cli('reap', { env: { [name]: value } })).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(name),
      });
    }
    project.config('keep = [""]');
    expect(await project.cli('reap')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/config\.toml: keep\[1\] must be text that is not empty/),
    });
    expect(await project.cli('reap --nope')).toMatchObject({ code: 2 });
    expect(isAlive(pid)).toBe(true);
  });

  test('registry entries of another boot prove nothing, and those of another namespace count as alive', async ({
    project,
  }) => {
    project.script('command.cjs');
    const guard = project.start([CLI, 'run', 'node', 'command.cjs']);
    await project.pid('command.cjs');
    const path = join(project.state, 'runs', await eventually(() => project.registry()[0]));
    const entry = JSON.parse(await eventually(() => project.read(path)));
    expect(statSync(path).mode & 0o777).toBe(0o600);
    guard.kill();
    await guard.ended;

    project.script('marked.cjs');
    const pid = await project.abandon(['node', 'marked.cjs'], 'marked.cjs', { TEST_ORPHAN_GUARD_RUN: entry.id });
    const reapWith = async (fields) => {
      project.write(path, JSON.stringify({ ...entry, ...fields }));
      await project.cli('reap');
      return [isAlive(pid), project.registry().length];
    };
    expect(await reapWith({ namespace: 'pid:[1]' })).toEqual([true, 1]);
    expect(await reapWith({ boot: 'earlier' })).toEqual([true, 0]);
    expect(await reapWith({})).toEqual([false, 0]);
  });
});
