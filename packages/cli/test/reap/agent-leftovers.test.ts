import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, IDLE, isAlive, isLinux, LISTEN, listProcesses, survivorsOf, test } from '#test';

const spawning = (...command) =>
  `require('child_process').spawn(...${JSON.stringify([command[0], command.slice(1)])}, { stdio: 'inherit' }); ${IDLE}`;

describe.concurrent('what a killed agent leaves', () => {
  test('a hung test goes with the orphaned task runner above it', async ({ project }) => {
    project.script('hung.test.cjs');
    const turbo = project.script('node_modules/.bin/turbo', spawning('node', '--test', 'hung.test.cjs'));
    const pids = [await project.abandon(['node', turbo, 'run', 'test'], 'hung.test.cjs'), await project.pid('turbo')];
    await project.cli('reap');
    expect(aliveOf(pids)).toEqual([]);
  });

  test('an unknown server is a suspect with its port and folder, which only --suspects with --within kills', async ({
    project,
  }) => {
    project.write('other/file', '');
    const pid = await project.abandon(['node', project.script('api.cjs', LISTEN)], 'api.cjs');
    const port = await project.number('port');
    expect((await project.json('scan')).rows).toMatchObject([
      { pid, verdict: 'suspect', cwd: project.dir, ports: [port] },
    ]);
    expect(await project.cli('reap --suspects')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--within'),
    });
    for (const words of ['reap --all', 'reap --suspects --within other'])
      expect((await project.json(words)).rows).toEqual([]);
    expect((await project.json('reap --suspects --within .')).rows).toMatchObject([{ pid, outcome: 'killed' }]);
    expect(isAlive(pid)).toBe(false);
  });

  test('a plain reap says when --all would find more', async ({ project }) => {
    await project.abandon(['node', project.script('mcp-server.cjs')], 'mcp-server.cjs');
    expect((await project.cli('reap')).stdout).toMatch(
      /^No leftover test processes\.\nWith --all it would also kill 1 process \(mcp\)/,
    );
  });

  test("a plain reap takes a dead run's browser, even one that shows no marker", async ({ project }) => {
    project.ignoreIdes();
    const browser = await project.abandon(
      project.standIn('browser', 'chromium --headless --user-data-dir=puppeteer_dev_a'),
      'browser',
    );
    expect((await project.json('reap')).rows).toEqual([]);
    const pids = [browser, await project.orphanTest('a.test.cjs')];
    await project.cli('reap');
    expect(aliveOf(pids)).toEqual([]);
  });

  test('a test file that set its own title is killed, or on macOS shown', async ({ project }) => {
    const pid = await project.orphanTest('a.test.cjs', `process.title = 'my-app'; ${IDLE}`);
    expect((await project.json('scan')).rows).toMatchObject([{ pid, verdict: isLinux ? 'kill' : 'suspect' }]);
  });

  test.for(['bare', 'guarded'])(
    "a %s hung run ends once Claude Code has died, although its output's file stays",
    async (mode, { project, skip }) => {
      skip(
        listProcesses().some(({ command }) => /^\S*(claude|\d+\.\d+\.\d+)( |$)/.test(command)),
        'a real Claude Code runs',
      );
      project.script('hung.test.cjs');
      const output = project.write('claude-0/project/session/tasks/b1.output', '');
      const line = `${mode === 'bare' ? '' : 'test-orphan-guard run '}node --test hung.test.cjs >${output} 2>&1; true`;
      const agent = project.start(['sh', '-c', `CLAUDE_PID=$$ sh -c "$0" & wait`, line]);
      const pid = await project.pid('hung.test.cjs');
      expect((await project.json('reap')).rows).toEqual([]);
      await project.crash(agent);
      await project.cli('reap');
      expect(await survivorsOf([pid])).toEqual([]);
    },
  );
});

describe.concurrent('kill --port looks again', () => {
  /** A supervisor that starts its worker anew, on the port that the first one got. */
  async function supervised(project) {
    project.script('worker.cjs', LISTEN.replace('listen(0', 'listen(Number(process.argv[2])'));
    const again = `require('child_process').spawn('node', ['worker.cjs', port()]).on('exit', again)`;
    const port = `require('fs').existsSync('pids/port') ? require('fs').readFileSync('pids/port', 'utf8') : '0'`;
    const host = project.host([
      'node',
      project.script('keeper.cjs', `const port = () => ${port}; (function again() { ${again} })(); ${IDLE}`),
    ]);
    return { host, keeper: await project.pid('keeper.cjs'), port: await project.number('port') };
  }

  test('and ends an orphaned supervisor with it', async ({ project }) => {
    const { host, keeper, port } = await supervised(project);
    await project.crash(host);
    expect([(await project.cli(`kill --port ${port}`)).code, isAlive(keeper)]).toEqual([0, false]);
    expect(await project.cli(`kill --port ${port}`)).toMatchObject({
      stderr: expect.stringContaining('nothing listens'),
    });
  });

  test('also one that waits for an edit before it starts again', async ({ project }) => {
    project.script('app.cjs', LISTEN);
    const nodemon = await project.abandon(
      ['node', project.script('node_modules/.bin/nodemon', spawning('node', 'app.cjs'))],
      'nodemon',
    );
    expect([(await project.cli(`kill --port ${await project.number('port')}`)).code, isAlive(nodemon)]).toEqual([
      0,
      false,
    ]);
  });

  test('or fails and names a live one', async ({ project }) => {
    const { keeper, port } = await supervised(project);
    const result = await project.cli(`kill --port ${port}`);
    expect([result.code, result.stderr, isAlive(keeper)]).toEqual([
      1,
      expect.stringContaining(`node keeper.cjs, pid ${keeper}`),
      true,
    ]);
  });
});

test('in the state folder, a reap removes only names of its own', async ({ project }) => {
  const paths = ['claims/12-34', 'claims/2024.pdf', 'claims/notes', 'runs/mine.json'].map((name) =>
    project.write(join(project.state, name), ''),
  );
  for (const path of paths) utimesSync(path, 0, 0);
  await project.cli('reap');
  expect(paths.map(existsSync)).toEqual([false, true, true, true]);
});

test.runIf(isLinux)('inside a sandbox, scan and reap say that they see only the sandbox', async ({ project, skip }) => {
  const sandbox = ['unshare', '--user', '--map-current-user', '--pid', '--fork', '--mount-proc'];
  skip((await project.sh(`${sandbox.join(' ')} true`)).code !== 0, 'needs user namespaces');
  for (const command of ['scan', 'reap']) {
    expect((await project.run([...sandbox, 'sh', '-c', `"$0" ${command}; true`, CLI])).stderr).toContain(
      'only its own processes were seen',
    );
  }
});

describe.concurrent('top', () => {
  test('prints one frame when its output is no terminal', async ({ project }) => {
    const orphan = await project.orphanTest('a.test.cjs');
    project.start([CLI, 'run', 'node', project.script('job.cjs')]);
    await project.pid('job.cjs');
    const { code, stdout } = await project.cli('top');
    expect([code, stdout.includes('\x1b')]).toEqual([0, false]);
    expect(stdout).toMatch(
      new RegExp(
        `^Machine .* used\nBudget .* taken\n\nRuns \\(1\\)\n.*\n.*running.*job.cjs\n\nLeaks and suspects \\(1\\)\n.*\n +kill +${orphan} `,
      ),
    );
  });

  test('selects, explains and, after asking, ends a row; it survives a resize and gives the terminal back', async ({
    project,
    needs,
  }) => {
    needs('tmux');
    const pids = [await project.orphanTest('a.test.cjs'), await project.orphanTest('b.test.cjs')];
    const terminal = await project.terminal();
    const before = await terminal.enter('stty -g');
    terminal.type('NO_COLOR=1 test-orphan-guard top');
    await terminal.expect('Leaks and suspects (2)');
    terminal.tmux('resize-window', '-x', '80', '-y', '14');
    await eventually(
      () => /^Machine.*Enter explain.*q leave$/s.test(terminal.screen()) && terminal.screen().split('\n').length === 14,
    );
    expect(terminal.tmux('capture-pane', '-p', '-e')).not.toContain('\x1b[');
    for (const key of ['Down', 'Enter']) terminal.press(key);
    await terminal.expect(`pid ${pids[1]}:`);
    for (const key of ['Enter', 'k', 'n', 'k']) terminal.press(key);
    await terminal.expect(`End pid ${pids[1]}`);
    expect(aliveOf(pids)).toEqual(pids);
    terminal.press('y');
    await terminal.expect('Ended 1 process');
    expect(aliveOf(pids)).toEqual([pids[0]]);
    terminal.press('q');
    await terminal.prompt();
    expect(terminal.screen()).not.toContain('Machine');
    terminal.tmux('resize-window', '-x', '400', '-y', '50');
    expect(await terminal.enter('stty -g')).toBe(before);
  });

  test('draws in a terminal that reports no size', async ({ project, needs }) => {
    needs('tmux');
    const terminal = await project.terminal();
    terminal.type('stty rows 0 cols 0; test-orphan-guard top');
    await terminal.expect('Runs (0)');
    expect(terminal.screen()).toMatch(/^Machine.*q leave/s);
    terminal.press('q');
    await terminal.prompt();
  });

  test('gives the terminal back after SIGTERM', async ({ project, needs }) => {
    needs('tmux');
    const terminal = await project.terminal();
    terminal.type(`sh -c 'echo $$ >pids/top; exec test-orphan-guard top'`);
    await terminal.expect('Runs (0)');
    process.kill(await project.pid('top'), 'SIGTERM');
    await terminal.prompt();
    expect(terminal.tmux('display', '-p', '#{alternate_on} #{cursor_flag}').trim()).toBe('0 1');
  });
});

test('doctor tries a guarded run and the reaper, and leaves nothing', async ({ project, needs }) => {
  needs('script');
  const { stdout } = await project.cli('doctor', { env: { TMPDIR: project.dir } });
  expect(stdout.match(/^.* trial: .*/gm)).toEqual([
    expect.stringMatching(/^ok .*without a terminal ended a plain child, a detached child/),
    expect.stringMatching(/^ok .*at a terminal ended/),
    expect.stringMatching(/^ok .*had lost its mark/),
    expect.stringMatching(/^ok .*--memory ended/),
    expect.stringMatching(/^(ok .*found the line|note .*another program has)/),
    expect.stringMatching(/^ok .*under \S*\/bin\/bash/),
    expect.stringMatching(/^ok .*would kill a test file/),
    expect.stringMatching(/^ok .*own helpers/),
  ]);
  expect((await project.sh('ls -d test-orphan-guard-doctor-*')).stdout).toBe('');
  await eventually(
    () => !listProcesses().some(({ command }) => command.includes(`${project.dir}/test-orphan-guard-doctor-`)),
  );
});
