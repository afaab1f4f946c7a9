import { appendFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, IDLE, isAlive, LISTEN, test } from '#test';

/** Above what either system hands out. */
const NO_SUCH_PID = '4194305';

describe.concurrent('scan and explain', () => {
  test('scan changes nothing, and names the command that would', async ({ scene }) => {
    const orphan = await scene.orphanTest('a.test.cjs');
    scene.host(scene.standIn('live', 'vite'));
    const live = await scene.pid('live');
    expect((await scene.cli('scan')).stdout).toMatch(
      new RegExp(`^VERDICT.*\nkill +${orphan} .*\nTo kill 1 process .*: test-orphan-guard reap\n$`),
    );
    const { version, rows } = await scene.json('scan --verbose');
    expect([version, rows.map(({ pid, verdict }) => [pid, verdict]), isAlive(orphan)]).toEqual([
      1,
      [
        [orphan, 'kill'],
        [live, 'keep'],
      ],
      true,
    ]);
    expect(Object.keys(rows[0]).join(' ')).toBe(
      'pid pids verdict rule reasons kind pattern command testFile ageSeconds cpuPercent memoryBytes score mcpClients',
    );
  });

  test('a table fits the terminal, with wide text too, and obeys NO_COLOR', async ({ scene, needs }) => {
    needs('tmux');
    await scene.orphanTest(`${'試験'.repeat(30)}.test.cjs`);
    const terminal = await scene.terminal();
    terminal.tmux('resize-window', '-x', '72', '-y', '50');
    const coloured = () => terminal.tmux('capture-pane', '-p', '-e').includes('\x1b[');
    await terminal.enter('NO_COLOR=1 test-orphan-guard scan');
    // Without -J, a row that was too wide would show as two.
    expect([terminal.tmux('capture-pane', '-p'), coloured()]).toEqual([
      expect.stringMatching(/^kill .*試験\.test\.cjs *\nTo kill/m),
      false,
    ]);
    await terminal.enter('test-orphan-guard scan');
    expect(coloured()).toBe(true);
  });

  test('explain shows every rule and signal of a kept process', async ({ scene }) => {
    scene.host(scene.standIn('live', 'vite --api-key hunter2'));
    const pid = await scene.pid('live');
    const { stdout } = await scene.cli(`explain ${pid}`);
    expect(stdout).toMatch(
      /vite --api-key \*\*\*\n[\s\S]*verdict: keep\n {2}its owner is alive[\s\S]*lost-mcp[\s\S]*runaway[\s\S]*lost owner +0\.40 {2}no/,
    );
    expect((await scene.json(`explain ${pid}`)).signals).toHaveLength(5);
    expect((await scene.json('explain 1')).reasons).toEqual(['it is PID 1']);
    expect(await scene.cli(`explain ${NO_SUCH_PID}`)).toMatchObject({ code: 1 });
    expect(await scene.cli('explain 12x')).toMatchObject({ code: 2 });
  });

  test('explain agrees with reap about a process in a killed tree', async ({ scene }) => {
    scene.write('a.test.cjs', '');
    await scene.orphanTest(
      'a.test.cjs',
      `${IDLE}; require('fs').writeFileSync('pids/child', require('child_process').spawn(process.execPath, ['-e', '${IDLE}'], { env: {  A: '1' } }).pid + '\\n')`,
    );
    expect(await scene.json(`explain ${await scene.pid('child')}`)).toMatchObject({
      verdict: 'kill',
      reasons: expect.arrayContaining([expect.stringContaining('in the tree of')]),
    });
  });

  test('a zombie is explained, not signalled', async ({ scene, needs }) => {
    needs('perl');
    scene.start([
      'perl',
      '-e',
      '$child = fork or exit; open F, ">pids/zombie"; print F "$child\\n"; close F; sleep 60',
    ]);
    const pid = await scene.number('zombie');
    await eventually(() => !isAlive(pid));
    expect((await scene.cli(`explain ${pid}`)).stdout).toMatch(/zombie.*only its parent/);
    expect(await scene.cli(`kill ${pid}`)).toMatchObject({ code: 1, stderr: expect.stringContaining('zombie') });
  });
});

describe.concurrent('kill', () => {
  test('ends a tree by pid, without the spared programs in it', async ({ scene }) => {
    const children = [scene.standIn('child', 'worker'), scene.standIn('shared', 'watchman')];
    scene.start([
      'node',
      scene.script(
        'top.cjs',
        `for (const [file, ...args] of ${JSON.stringify(children)}) require('child_process').spawn(file, args, { stdio: 'ignore' })`,
      ),
    ]);
    const pids = await Promise.all(['top.cjs', 'child', 'shared'].map((name) => scene.pid(name)));
    expect(await scene.cli(`kill ${pids[0]}`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Killed 2 processes'),
    });
    expect([aliveOf(pids), scene.read('child.signals')]).toEqual([[pids[2]], 'SIGTERM ']);
  });

  test('ends the listener of a port, and not its client', async ({ scene }) => {
    scene.start(['node', scene.script('server.cjs', LISTEN)]);
    const [server, port] = [await scene.pid('server.cjs'), await scene.number('port')];
    scene.start([
      'node',
      scene.script('client.cjs', `${IDLE}; require('net').connect(${port}, '127.0.0.1').on('error', () => {})`),
    ]);
    const client = await scene.pid('client.cjs');
    expect((await scene.json(`kill --port ${port}`)).rows).toMatchObject([{ pid: server, outcome: 'killed' }]);
    expect(aliveOf([server, client])).toEqual([client]);
    expect(await scene.cli(`kill --port ${port}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('nothing listens'),
    });
  });

  test("refuses a container's port proxy", async ({ scene }) => {
    scene.start(['node', scene.script('proxy.cjs', `process.title = 'docker-proxy'; ${LISTEN}`)]);
    const pid = await scene.pid('proxy.cjs');
    expect(await scene.cli(`kill --port ${await scene.number('port')}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('stop the container'),
    });
    expect(isAlive(pid)).toBe(true);
  });

  test('refuses an ancestor, a missing pid and bad usage', async ({ scene }) => {
    expect(await scene.sh('test-orphan-guard kill $$; echo $?')).toMatchObject({
      stdout: '1\n',
      stderr: expect.stringContaining('ancestors'),
    });
    expect(await scene.cli(`kill ${NO_SUCH_PID}`)).toMatchObject({ code: 1 });
    for (const words of ['kill', 'kill 0', 'kill --port 80x', 'kill --port 70000', `kill ${NO_SUCH_PID} --port 1`])
      expect(await scene.cli(words)).toMatchObject({ code: 2 });
  });
});

describe.concurrent('patterns, logs and help', () => {
  test('patterns lists each with its age, signal and grace', async ({ scene }) => {
    const { patterns } = await scene.json('patterns');
    expect(patterns.filter(({ kind }) => kind !== 'test').length).toBeGreaterThanOrEqual(18);
    expect(patterns).toContainEqual(
      expect.objectContaining({ name: 'ffmpeg', overdueSeconds: 7200, signal: 'SIGINT', graceSeconds: 10 }),
    );
    expect((await scene.cli('patterns')).stdout).toMatch(/^ffmpeg +media +2h +SIGINT +10s/m);
  });

  test('logs shows the last entries, and follows through a rotation', async ({ scene }) => {
    const entry = (text) =>
      `${JSON.stringify({ version: 1, time: '2026-01-02T03:04:05Z', event: 'kill', by: 'reap', pid: 7, command: text, reasons: ['why'] })}\n`;
    expect((await scene.cli('logs')).stdout).toBe('The log is empty.\n');
    const log = scene.write(
      join(scene.state, 'log.jsonl'),
      `${entry('one')}{"version":1,"cut${entry('two')}not JSON\n${entry('three')}`,
    );
    expect((await scene.cli('logs -n 2', { env: { TZ: 'UTC' } })).stdout).toMatch(
      /^2026-01-02 03:04:05 +reap kill +pid 7 {2}two: why\n.*three: why\n$/,
    );

    const follower = scene.start([CLI, 'logs', '-n', '1', '--follow', '--json'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    let seen = '';
    follower.stdout.on('data', (text) => {
      seen += text;
    });
    await eventually(() => seen);
    appendFileSync(log, entry('four'));
    renameSync(log, join(scene.state, 'log.1.jsonl'));
    scene.write(log, entry('five'));
    await eventually(() => seen.includes('five'));
    expect(
      seen
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).command),
    ).toEqual(['three', 'four', 'five']);
  });

  test('a closed pipe ends output quietly', async ({ scene }) => {
    const child = scene.start([CLI, 'patterns'], { stdio: ['ignore', 'pipe', 'pipe'] });
    child.stdout.destroy();
    expect([(await child.stderr.toArray()).join(''), (await child.ended).code]).toEqual(['', 0]);
  });

  test("every command's help has an example", async ({ scene }) => {
    const names = [
      ...(await scene.cli('--help')).stdout.split('Commands:')[1].matchAll(/^ {2}(?!help|test-)([a-z]+)/gm),
    ].map((match) => match[1]);
    expect(names).toHaveLength(16);
    for (const name of names)
      expect(await scene.cli(`${name} --help`)).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(`Example:\n.*test-orphan-guard ${name}`),
      });
  });
});
