import { appendFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, IDLE, isAlive, LISTEN, test } from '#test';

/** Above what either system hands out. */
const NO_SUCH_PID = '4194305';

describe.concurrent('scan and explain', () => {
  test('scan changes nothing, and names the command that would', async ({ project }) => {
    const orphan = await project.orphanTest('a.test.cjs');
    project.host(project.standIn('live', 'vite'));
    const live = await project.pid('live');
    expect((await project.cli('scan')).stdout).toMatch(
      new RegExp(
        `^VERDICT.*\nkill +${orphan} .*\n +its runner is gone\nTo kill 1 process .*: test-orphan-guard reap\n$`,
      ),
    );
    const { version, rows } = await project.json('scan --verbose');
    expect([version, rows.map(({ pid, verdict }) => [pid, verdict]), isAlive(orphan)]).toEqual([
      1,
      [
        [orphan, 'kill'],
        [live, 'keep'],
      ],
      true,
    ]);
    expect(Object.keys(rows[0]).join(' ')).toBe(
      'pid pids verdict rule reasons kind pattern command testFile cwd agent session ports ageSeconds cpuPercent memoryBytes score mcpClients',
    );
  });

  test('a table fits the terminal, with wide text too, and obeys NO_COLOR', async ({ project, needs }) => {
    needs('tmux');
    await project.orphanTest(`${'試験'.repeat(30)}.test.cjs`);
    const terminal = await project.terminal();
    terminal.tmux('resize-window', '-x', '72', '-y', '50');
    const coloured = () => terminal.tmux('capture-pane', '-p', '-e').includes('\x1b[');
    await terminal.enter('NO_COLOR=1 test-orphan-guard scan');
    // Without -J, a row that was too wide would show as two.
    expect([terminal.tmux('capture-pane', '-p'), coloured()]).toEqual([
      expect.stringMatching(/^kill .*試験\.test\.cjs *\n +its runner is gone *\nTo kill/m),
      false,
    ]);
    await terminal.enter('test-orphan-guard scan');
    expect(coloured()).toBe(true);
  });

  test('explain shows every rule and signal of a kept process', async ({ project }) => {
    project.host(project.standIn('live', 'vite --api-key hunter2'));
    const pid = await project.pid('live');
    const { stdout } = await project.cli(`explain ${pid}`);
    expect(stdout).toMatch(
      /vite --api-key \*\*\*\n[\s\S]*verdict: keep .*\n {2}what started it still runs[\s\S]*lost-mcp[\s\S]*runaway[\s\S]*lost owner +0\.40 {2}no/,
    );
    expect((await project.json(`explain ${pid}`)).signals).toHaveLength(5);
    expect((await project.json('explain 1')).reasons).toEqual(['it is PID 1']);
    expect(await project.cli(`explain ${NO_SUCH_PID}`)).toMatchObject({ code: 1 });
    expect(await project.cli('explain 12x')).toMatchObject({ code: 2 });
  });

  test('explain agrees with reap about a process in a killed tree', async ({ project }) => {
    project.write('a.test.cjs', '');
    await project.orphanTest(
      'a.test.cjs',
      `${IDLE}; require('fs').writeFileSync('pids/child', require('child_process').spawn(process.execPath, ['-e', '${IDLE}'], { env: {  A: '1' } }).pid + '\\n')`,
    );
    expect(await project.json(`explain ${await project.pid('child')}`)).toMatchObject({
      verdict: 'kill',
      reasons: expect.arrayContaining([expect.stringContaining('in the tree of')]),
    });
  });

  test('a zombie is explained, not signalled', async ({ project, needs }) => {
    needs('perl');
    project.start([
      'perl',
      '-e',
      '$child = fork or exit; open F, ">pids/zombie"; print F "$child\\n"; close F; sleep 60',
    ]);
    const pid = await project.number('zombie');
    await eventually(() => !isAlive(pid));
    expect((await project.cli(`explain ${pid}`)).stdout).toMatch(/zombie.*only its parent/);
    expect(await project.cli(`kill ${pid}`)).toMatchObject({ code: 1, stderr: expect.stringContaining('zombie') });
  });
});

describe.concurrent('kill', () => {
  test('ends a tree by pid, without the spared programs in it', async ({ project }) => {
    const children = [project.standIn('child', 'worker'), project.standIn('shared', 'watchman')];
    project.start([
      'node',
      project.script(
        'top.cjs',
        `for (const [file, ...args] of ${JSON.stringify(children)}) require('child_process').spawn(file, args, { stdio: 'ignore' })`,
      ),
    ]);
    const pids = await Promise.all(['top.cjs', 'child', 'shared'].map((name) => project.pid(name)));
    expect(await project.cli(`kill ${pids[0]}`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Killed 2 processes'),
    });
    expect([aliveOf(pids), project.read('child.signals')]).toEqual([[pids[2]], 'SIGTERM ']);
  });

  test('ends the listener of a port, and not its client', async ({ project }) => {
    project.start(['node', project.script('server.cjs', LISTEN)]);
    const [server, port] = [await project.pid('server.cjs'), await project.number('port')];
    project.start([
      'node',
      project.script('client.cjs', `${IDLE}; require('net').connect(${port}, '127.0.0.1').on('error', () => {})`),
    ]);
    const client = await project.pid('client.cjs');
    expect((await project.json(`kill --port ${port}`)).rows).toMatchObject([{ pid: server, outcome: 'killed' }]);
    expect(aliveOf([server, client])).toEqual([client]);
    expect(await project.cli(`kill --port ${port}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('nothing listens'),
    });
  });

  test("refuses a container's port proxy", async ({ project }) => {
    project.start(['node', project.script('proxy.cjs', `process.title = 'docker-proxy'; ${LISTEN}`)]);
    const pid = await project.pid('proxy.cjs');
    expect(await project.cli(`kill --port ${await project.number('port')}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('stop the container'),
    });
    expect(isAlive(pid)).toBe(true);
  });

  test('refuses an ancestor, a missing pid and bad usage', async ({ project }) => {
    expect(await project.sh('test-orphan-guard kill $$; echo $?')).toMatchObject({
      stdout: '1\n',
      stderr: expect.stringContaining('ancestors'),
    });
    expect(await project.cli(`kill ${NO_SUCH_PID}`)).toMatchObject({ code: 1 });
    for (const words of [
      'constructor',
      'kill',
      'kill 0',
      'kill --port 80x',
      'kill --port 70000',
      `kill ${NO_SUCH_PID} --port 1`,
    ])
      expect(await project.cli(words)).toMatchObject({ code: 2 });
  });
});

describe.concurrent('patterns, logs and help', () => {
  test('patterns lists each with its age, signal and grace', async ({ project }) => {
    const { patterns } = await project.json('patterns');
    expect(patterns.filter(({ kind }) => kind !== 'test').length).toBeGreaterThanOrEqual(18);
    expect(patterns).toContainEqual(
      expect.objectContaining({ name: 'ffmpeg', overdueSeconds: 7200, signal: 'SIGINT', graceSeconds: 10 }),
    );
    expect((await project.cli('patterns')).stdout).toMatch(/^ffmpeg +media +2h +SIGINT +10s/m);
  });

  test('logs shows the last entries, and follows through a rotation', async ({ project }) => {
    const entry = (text) =>
      `${JSON.stringify({ version: 1, time: '2026-01-02T03:04:05Z', event: 'kill', by: 'reap', pid: 7, command: text, reasons: ['why'] })}\n`;
    expect((await project.cli('logs')).stdout).toBe('The log is empty.\n');
    const log = project.write(
      join(project.state, 'log.jsonl'),
      `${entry('one')}{"version":1,"cut${entry('two')}not JSON\n${entry('three')}`,
    );
    expect((await project.cli('logs -n 2', { env: { TZ: 'UTC' } })).stdout).toMatch(
      /^2026-01-02 03:04:05 +reap kill +pid 7 {2}two: why\n.*three: why\n$/,
    );

    const follower = project.start([CLI, 'logs', '-n', '1', '--follow', '--json'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    let seen = '';
    follower.stdout.on('data', (text) => {
      seen += text;
    });
    await eventually(() => seen);
    appendFileSync(log, entry('four'));
    renameSync(log, join(project.state, 'log.1.jsonl'));
    project.write(log, entry('five'));
    await eventually(() => seen.includes('five'));
    expect(
      seen
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).command),
    ).toEqual(['three', 'four', 'five']);
  });

  test('a closed pipe ends output quietly', async ({ project }) => {
    const child = project.start([CLI, 'patterns'], { stdio: ['ignore', 'pipe', 'pipe'] });
    child.stdout.destroy();
    expect([(await child.stderr.toArray()).join(''), (await child.ended).code]).toEqual(['', 0]);
  });

  test("every command's help has an example", async ({ project }) => {
    const names = [...(await project.cli('--help')).stdout.matchAll(/^ {2}(?!help|test-)([a-z]+)/gm)].map(
      (match) => match[1],
    );
    expect(names).toEqual(expect.arrayContaining(['run', 'ps', 'top', 'reap', 'doctor', 'install', 'completions']));
    for (const name of names)
      expect(await project.cli(`${name} --help`)).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(`Example:\n.*test-orphan-guard ${name}`),
      });
  });
});
