import { once } from 'node:events';
import { describe, expect } from 'vitest';
import { CLI, eventually, IDLE, isAlive, survivorsOf, test } from '#test';

describe.concurrent('a guarded command behaves as it would bare', () => {
  test.for([0, 1, 42])('exit %i is passed on, and a clean run prints nothing', async (code, { project }) => {
    expect(await project.cli(['run', 'sh', '-c', `exit ${code}`])).toEqual({
      code,
      signal: null,
      stdout: '',
      stderr: '',
    });
  });

  test.for(['TERM', 'INT', 'KILL', 'PIPE', 'USR1'])(
    'death by SIG%s is passed on as that signal',
    async (name, { project }) => {
      expect(await project.cli(['run', 'sh', '-c', `kill -${name} $$`])).toMatchObject({
        signal: `SIG${name}`,
        stderr: name === 'KILL' ? expect.stringContaining('SIGKILL') : '',
      });
    },
  );

  test('a missing command is 127, and one that cannot run 126', async ({ project }) => {
    expect(await project.cli('run no-such-command')).toMatchObject({
      code: 127,
      stderr: expect.stringContaining('no-such-command'),
    });
    expect(await project.cli(['run', project.write('plain', 'echo')])).toMatchObject({ code: 126 });
    expect(await project.cli(['run', project.dir])).toMatchObject({ code: 126 });
  });

  test('streams, arguments and the environment pass unchanged', async ({ project }) => {
    const words = ['', 'two words', '$HOME', '--help', '--quiet', '--', 'a\nb', 'é'];
    project.write(
      'show.cjs',
      `console.log(JSON.stringify([process.argv.slice(2), process.env, require('fs').readFileSync(0, 'utf8')])); console.error('err')`,
    );
    const options = { input: 'in', env: { 'odd-name': 'kept' } };
    const [bare, guarded] = await Promise.all(
      [[], [CLI, 'run']].map((prefix) => project.run([...prefix, 'node', 'show.cjs', ...words], options)),
    );
    const [args, { TEST_ORPHAN_GUARD_RUN, ...environment }, input] = JSON.parse(guarded.stdout);
    expect([args, environment, input]).toEqual(JSON.parse(bare.stdout));
    expect([args, guarded.stderr, TEST_ORPHAN_GUARD_RUN]).toEqual([words, 'err\n', expect.stringMatching(/^\d+$/)]);
  });

  test('descriptors above 2 are inherited', async ({ project }) => {
    const { stdout } = await project.sh(
      `test-orphan-guard run sh -c 'echo three >&3; echo nine >&9' 3>&1 9>file | cat`,
    );
    expect([stdout, project.read('file')]).toEqual(['three\n', 'nine\n']);
  });

  test.for(['4< <(echo x)', '4< <(echo x) 5<&4', '3< <(echo x) 4<&3'])(
    'a pipe given as %s is inherited',
    async (redirection, { project }) => {
      expect(await project.run(['bash', '-c', `test-orphan-guard run sh -c 'cat <&4' ${redirection}`])).toMatchObject({
        stdout: 'x\n',
      });
    },
  );

  test("the command gets none of the guard's own descriptors", async ({ project }) => {
    const [bare, guarded] = await Promise.all(
      ['', 'test-orphan-guard run'].map((prefix) => project.sh(`${prefix} ls /dev/fd/ 5</dev/null`)),
    );
    expect(bare.stdout).toContain('5');
    expect(guarded.stdout).toBe(bare.stdout);
  });

  test('an IPC channel carries messages both ways', async ({ project }) => {
    project.write(
      'echo.cjs',
      `process.on('message', (message) => process.send({ echo: message }, () => process.exit(3)))`,
    );
    const guard = project.start([CLI, 'run', 'node', 'echo.cjs'], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    guard.send('hello');
    expect((await once(guard, 'message'))[0]).toEqual({ echo: 'hello' });
    expect(await guard.ended).toMatchObject({ code: 3 });
  });

  test('a last message arrives whole, though the command exits as soon as it is sent', async ({ project }) => {
    project.write('last.cjs', `process.send('x'.repeat(2e7), () => process.exit(3))`);
    const guard = project.start([CLI, 'run', 'node', 'last.cjs'], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    const lengths = [];
    guard.on('message', ({ length }) => lengths.push(length));
    await once(guard, 'disconnect');
    expect([lengths, (await guard.ended).code]).toEqual([[2e7], 3]);
  });

  test('the parent learns that a command which runs on has closed its IPC channel', async ({ project }) => {
    project.script('leaves.cjs', `${IDLE}; process.send('bye', () => process.disconnect())`);
    const guard = project.start([CLI, 'run', 'node', 'leaves.cjs'], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    const [[message]] = await Promise.all([once(guard, 'message'), once(guard, 'disconnect')]);
    expect([message, isAlive(await project.pid('leaves.cjs'))]).toEqual(['bye', true]);
  });

  test('SIGTERM arrives once, with time to tear down, and SIGUSR2 is only passed on', async ({ project }) => {
    project.script(
      'slow.cjs',
      `${IDLE}; const note = (text) => require('fs').appendFileSync('log', text);
      process.on('SIGUSR2', () => note('usr2 ')).on('SIGTERM', () => { note('term '); setTimeout(() => process.exit(7), 500) })`,
    );
    const guard = project.start([CLI, 'run', '--grace', '30s', 'node', 'slow.cjs']);
    await project.pid('slow.cjs');
    guard.kill('SIGUSR2');
    await eventually(() => project.read('log'));
    guard.kill('SIGTERM');
    expect([(await guard.ended).code, project.read('log')]).toEqual([7, 'usr2 term ']);
  });

  test('a command that ignores SIGTERM is killed after the grace period', async ({ project }) => {
    project.script('deaf.cjs', `${IDLE}; process.on('SIGTERM', () => {})`);
    const guard = project.start([CLI, 'run', '--grace', '0.2', 'node', 'deaf.cjs']);
    const pid = await project.pid('deaf.cjs');
    guard.kill('SIGTERM');
    expect([await guard.ended, isAlive(pid)]).toEqual([{ code: null, signal: 'SIGKILL' }, false]);
  });

  test('a leak that holds the pipe does not hang a pipeline', async ({ project, needs }) => {
    needs('perl');
    const line = `test-orphan-guard run --quiet sh -c '${project.leak('daemon').join(' ')}; echo done' | (cat; echo neighbour)`;
    expect(await project.sh(line)).toMatchObject({ stdout: 'done\nneighbour\n' });
    expect(project.log()).toMatchObject([{ event: 'kill', rule: 'leak' }]);
  });

  test('a script with no #! line runs, as it does from a shell', async ({ project }) => {
    expect(await project.cli(['run', project.write('bare', 'echo "ran $1"', 0o755), 'a b'])).toMatchObject({
      code: 0,
      stdout: 'ran a b\n',
    });
  });

  test('a run that logs or discards its output outlives its caller, and one that is cut off does not', async ({
    project,
  }) => {
    const names = ['logged', 'discarded', 'script', 'cut'];
    for (const name of names) project.script(`${name}.cjs`);
    project.write(
      'caller',
      `run() { exec test-orphan-guard run node $1.cjs; }
      sh -c "test-orphan-guard run node script.cjs >/dev/null; true" >log 2>&1 &
      run logged >log 2>&1 & run discarded >/dev/null 2>&1 &
      until [ -s pids/logged.cjs -a -s pids/discarded.cjs -a -s pids/script.cjs ]; do sleep 0.1; done
      run cut & wait`,
    );
    const caller = project.start(['sh', 'caller'], { stdio: 'pipe' });
    const pids = await Promise.all(names.map((name) => project.pid(`${name}.cjs`)));
    await project.crash(caller);
    for (const stream of caller.stdio) stream.destroy();
    expect(await survivorsOf(pids.slice(3))).toEqual([]);
    expect(pids.slice(0, 3).map(isAlive)).toEqual([true, true, true]);
  });
});
