import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, IDLE, isAlive, isLinux, test } from '#test';

const detach = (command, env = {}) =>
  `require('child_process').spawn(${JSON.stringify(command[0])}, ${JSON.stringify(command.slice(1))},
    { detached: true, stdio: 'ignore', env: { ...process.env, ...${JSON.stringify(env)} } }).unref();`;

/** Runs these statements under the guard, and ends the run once the named processes are up. */
async function guardUntilUp(project, statements, names, env, flags = '') {
  project.write(
    'start.cjs',
    `${statements.join('\n')}
    const timer = setInterval(() => require('fs').existsSync('go') && process.exit(), 20); setTimeout(() => process.exit(), 60e3)`,
  );
  const finished = project.cli(`run ${flags}node start.cjs`, { env });
  const pids = await Promise.all(names.map((name) => project.pid(name)));
  project.write('go', '');
  return { pids, ...(await finished) };
}

describe.concurrent('what the guard leaves alone', () => {
  test.for([
    'watchman --foreground',
    'firefox coverage/index.html',
    'git fsmonitor--daemon run',
    'biome __run_server',
    'dotnet exec /opt/Roslyn/VBCSCompiler.dll',
  ])('spares %s', async (title, { project }) => {
    const { pids, stderr } = await guardUntilUp(project, [detach(project.standIn('wanted', title))], ['wanted']);
    expect([aliveOf(pids), stderr]).toEqual([pids, '']);
  });

  test.for(['PM2 v7.0.4: God Daemon (/home/a/.pm2)', '/usr/share/code/code .', 'limactl hostagent'])(
    'spares %s, and says so',
    async (title, { project }) => {
      const { pids, stderr } = await guardUntilUp(project, [detach(project.standIn('wanted', title))], ['wanted']);
      expect([aliveOf(pids), stderr]).toEqual([pids, expect.stringContaining(String(pids[0]))]);
    },
  );

  test.for(['firefox --headless', 'chromium --user-data-dir=/tmp/profile', 'postgres -D data', 'git status'])(
    'ends %s',
    async (title, { project }) => {
      const { pids } = await guardUntilUp(project, [detach(project.standIn('leak', title))], ['leak']);
      expect([aliveOf(pids), project.read('leak.signals')]).toEqual([[], 'SIGTERM ']);
    },
  );

  test('spares the keep list and the keep variable, with their descendants', async ({ project }) => {
    project.config('keep = ["My-Server"]');
    project.script('child.cjs');
    project.script('my-server.js', `require('child_process').spawn('node', ['child.cjs'])`);
    for (const name of ['marked', 'other']) project.script(`${name}.cjs`);
    const statements = [
      detach(['node', 'my-server.js']),
      detach(['node', 'marked.cjs'], { TEST_ORPHAN_GUARD_KEEP: '1' }),
      detach(['node', 'other.cjs']),
    ];
    const { pids } = await guardUntilUp(project, statements, ['my-server.js', 'child.cjs', 'marked.cjs', 'other.cjs']);
    expect(aliveOf(pids)).toEqual(pids.slice(0, 3));
  });

  test('what an inner run keeps, the run around it keeps too', async ({ project }) => {
    for (const name of ['db', 'other']) project.script(`${name}.cjs`);
    project.write('inner.sh', 'node db.cjs & until [ -s pids/db.cjs ]; do sleep 0.1; done');
    const line =
      'node other.cjs & test-orphan-guard run --keep db.cjs sh inner.sh; until [ -s pids/other.cjs ]; do sleep 0.1; done';
    const { stderr } = await project.cli(['run', 'sh', '-c', line]);
    const [db, other] = [await project.pid('db.cjs'), await project.pid('other.cjs')];
    expect([aliveOf([db, other]), stderr]).toEqual([[db], expect.not.stringContaining('test-orphan-guard.js')]);
  });

  test('a run that begins inside a kept program is cleaned up', async ({ project }) => {
    project.script('leak.cjs');
    const { pids } = await guardUntilUp(project, [detach(['node', 'leak.cjs'])], ['leak.cjs'], {
      TEST_ORPHAN_GUARD_KEEP: '1',
    });
    expect(aliveOf(pids)).toEqual([]);
  });

  test('a broken config gives one warning, and its keep list still holds', async ({ project }) => {
    project.config('keep = ["kept"]\ntreshold = 1');
    for (const name of ['kept', 'leak']) project.script(`${name}.cjs`);
    const { pids, stderr, code } = await guardUntilUp(
      project,
      [detach(['node', 'kept.cjs']), detach(['node', 'leak.cjs'])],
      ['kept.cjs', 'leak.cjs'],
    );
    expect([code, aliveOf(pids), stderr.match(/warning.*/g)]).toEqual([
      0,
      [pids[0]],
      [expect.stringContaining('unknown key treshold')],
    ]);
  });

  test('a tmux server that the run started lives on, with what was orphaned in its pane', async ({
    project,
    needs,
  }) => {
    needs('tmux', 'perl');
    project.script('pane.cjs');
    const tmux = [
      'tmux',
      '-S',
      `${project.home}/s`,
      '-f',
      '/dev/null',
      'new',
      '-d',
      `${project.leak('daemon').join(' ')}; node pane.cjs`,
    ];
    const { pids, stderr } = await guardUntilUp(project, [detach(tmux)], ['pane.cjs', 'daemon']);
    expect([aliveOf(pids), stderr]).toEqual([
      pids,
      expect.stringMatching(/left running.*\n +\d+ +tmux -S .*kill \d+\)\n$/),
    ]);
  });

  test('--keep spares a server, and the worker that it sent to the background', async ({ project }) => {
    project.script('worker.cjs');
    project.script('other.cjs');
    project.script(
      'server.cjs',
      `require('child_process').execSync('node worker.cjs &', { stdio: 'ignore' }); ${IDLE}`,
    );
    const statements = [detach(['node', 'server.cjs']), detach(['node', 'other.cjs'])];
    const { pids } = await guardUntilUp(
      project,
      statements,
      ['server.cjs', 'worker.cjs', 'other.cjs'],
      {},
      '--keep x --keep server ',
    );
    expect(aliveOf(pids)).toEqual(pids.slice(0, 2));
  });

  test("a helper that a spared program feeds is spared with it, as ssh's ProxyJump is", async ({ project }) => {
    project.script('helper.cjs');
    project.write('start', `sh -c 'exec "$@"' - "$@" | node helper.cjs &`);
    const start = detach(['sh', 'start', ...project.standIn('master', 'ssh: /run/ssh/socket [mux]')]);
    const { pids } = await guardUntilUp(project, [start], ['master', 'helper.cjs']);
    expect(aliveOf(pids)).toEqual(pids);
  });

  test("the helper of an app under the run's pm2 is spared", async ({ project }) => {
    project.script('helper.cjs');
    const pm2 = detach(project.standIn('pm2', 'PM2 v7.0.4: God Daemon (/home/a/.pm2)'));
    const { pids } = await guardUntilUp(
      project,
      [pm2, detach(['node', 'helper.cjs'], { pm_id: '0' })],
      ['pm2', 'helper.cjs'],
    );
    expect(aliveOf(pids)).toEqual(pids);
  });

  test("another run and the caller's other jobs are not touched", async ({ project, needs }) => {
    needs('perl');
    for (const name of ['other', 'job']) project.script(`${name}.cjs`);
    const running = guardUntilUp(
      project,
      [detach(project.leak('daemon', 'ours'))],
      ['ours', 'theirs', 'other.cjs', 'job.cjs'],
    );
    await project.pid('ours');
    project.start([CLI, 'run', 'sh', '-c', `${project.leak('daemon', 'theirs').join(' ')}; node other.cjs`]);
    project.start(['node', 'job.cjs']);
    const { pids } = await running;
    expect(aliveOf(pids)).toEqual(pids.slice(1));
  });

  test('an inner run cleans up only after itself, and the outer one the rest', async ({ project, needs }) => {
    needs('perl');
    project.script('after.cjs');
    const inner = `test-orphan-guard run ${project.leak('daemon', 'inner').join(' ')}`;
    const guard = project.start([
      CLI,
      'run',
      'sh',
      '-c',
      `${project.leak('daemon', 'outer').join(' ')}; ${inner}; node after.cjs`,
    ]);
    await project.pid('after.cjs');
    const [outer, inside] = [await project.pid('outer'), await project.pid('inner')];
    expect(aliveOf([outer, inside])).toEqual([outer]);
    guard.kill();
    await guard.ended;
    expect(isAlive(outer)).toBe(false);
  });

  test.runIf(isLinux)(
    'an outer run ends a live inner one, and their members get one signal between them',
    async ({ project, needs }) => {
      needs('perl');
      project.write('inner', `${project.leak('empty-env').join(' ')}; "$@"`);
      const inner = [CLI, 'run', '--grace', '30s', 'sh', 'inner', ...project.standIn('recorder', 'recorder')];
      const { pids } = await guardUntilUp(project, [detach(inner)], ['recorder', 'empty-env']);
      expect([aliveOf(pids), project.read('recorder.signals')]).toEqual([[], 'SIGTERM ']);
      await eventually(() => project.registry().length === 0);
    },
  );
});
