// What only the macOS path can get wrong. These steer the stand-in, through files in the scratch folder.

import { rmSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, IDLE, isAlive, processOf, survivorsOf, test } from '#test';

const callsOf = (project) => project.read('../calls').split('\n').filter(Boolean);

describe.concurrent('the guard on macOS', () => {
  test.for([
    ['once, the guard asks again and ends the leak', 1, /outlived the run/],
    ['for longer, the guard says so and a later reap ends the leak', 1000, /left unseen/],
  ])('when ps fails %s', async ([, failures, message], { project }) => {
    project.script('db.cjs', `process.title = 'db'; ${IDLE}`);
    project.write(
      'start.cjs',
      "require('child_process').spawn('node', ['db.cjs'], { detached: true }); process.exit()",
    );
    const line = `node start.cjs; until [ -s pids/db.cjs ]; do sleep 0.1; done; echo ${failures} >../failures`;
    const result = await project.cli(['run', '--fail-on-leak', 'sh', '-c', line]);
    const pid = await project.pid('db.cjs');
    expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    expect(isAlive(pid)).toBe(failures > 1);
    project.write('../failures', '0');
    await project.cli('reap');
    expect(isAlive(pid)).toBe(false);
    expect(project.registry()).toEqual([]);
  });

  test("a caller's pipes reach the command", async ({ project }) => {
    const { stdout } = await project.run(['bash', '-c', 'test-orphan-guard run cat <(echo a) <(echo b)']);
    expect(stdout).toBe('a\nb\n');
  });

  test("a run that leaves nothing starts no tool but ps, and ps never looks up a terminal's name", async ({
    project,
  }) => {
    project.write('../calls', '');
    // Without any pipe that the test runner may have inherited.
    await project.run(['perl', '-MPOSIX', '-e', 'POSIX::close($_) for 3..1023; exec @ARGV', CLI, 'run', 'true']);
    const [listings, others] = [/ps -ww -ax/, /lsof|sysctl|launchctl/].map((tool) =>
      callsOf(project).filter((call) => tool.test(call)),
    );
    expect(others).toEqual([]);
    // A busy machine can add a sample.
    expect(listings.length).toBeLessThanOrEqual(4);
    await project.cli(['run', 'sh', '-c', 'sleep 59 & sleep 59 &']);
    expect(callsOf(project).filter((call) => /tty=|\/ps (?!.*-a?x ).*-p \d+,/.test(call))).toEqual([]);
  });

  test('why asks before it signals a test that may be in a blocking read', async ({ project }) => {
    await project.allowLooks();
    project.write(
      'a.test.cjs',
      "const fs = require('fs'); fs.writeFileSync('pids/a', process.pid + '\\n'); fs.readFileSync(0)",
    );
    project.start(['sh', '-c', 'sleep 59 | test-orphan-guard run node a.test.cjs']);
    const pid = await project.pid('a');
    const { processes } = await eventually(async () => {
      const answer = await project.json(`why ${pid}`);
      return answer.processes[0].state === 'idle' && answer;
    });
    expect(processes).toMatchObject([{ needsForce: true, note: expect.stringContaining('blocking read') }]);
    expect(isAlive(pid)).toBe(true);
  });

  test('at a terminal, a time limit holds and leaks that hide their environment are ended', async ({
    project,
    needs,
  }) => {
    needs('tmux');
    const terminal = await project.terminal();
    expect(await terminal.enter('test-orphan-guard run --timeout 1s sleep 50; echo status $?')).toMatch(/status 124$/);
    project.script('titled.cjs', `process.title = 'titled'; ${IDLE}`);
    const line = `sleep 50 & echo $! >pids/sleep; (env -i "${process.execPath}" titled.cjs &); until [ -s pids/titled.cjs ]; do sleep 0.1; done`;
    await terminal.enter(`test-orphan-guard run sh -c '${line}'`);
    expect(aliveOf([await project.pid('sleep'), await project.pid('titled.cjs')])).toEqual([]);
  });

  const NOTES_NICE = `require('fs').writeFileSync('pids/' + process.argv[2], require('os').getPriority() + 100 + '\\n'); ${IDLE}`;

  test('runs of one folder get different nice values, none 5 from another, and the rest go without', async ({
    project,
  }) => {
    const names = [...'abcdef'];
    project.write('job.cjs', NOTES_NICE);
    for (const name of names) project.start([CLI, 'run', 'node', 'job.cjs', name]);
    const values = (await Promise.all(names.map((name) => project.number(name)))).map((value) => value - 100);
    const marks = values.filter((value) => value !== getPriority());
    expect(marks.map((value) => value % 5).sort()).toEqual([1, 2, 3, 4]);
  });

  test("a stranger with the run's nice value, in another folder, is reported and left", async ({ project }) => {
    project.write('job.cjs', NOTES_NICE);
    const running = project.cli('run --report r.json node job.cjs nice');
    const nice = (await project.number('nice')) - 100;
    const line = `cd ../home; nohup nice -n ${nice - getPriority()} sleep 50 >/dev/null 2>&1 & echo $! >../project/pids/other`;
    await project.sh(line);
    const stranger = await project.pid('other');
    await eventually(() => processOf(stranger).command === 'sleep 50');
    project.children[0].kill();
    await running;
    expect([isAlive(stranger), JSON.parse(project.read('r.json'))]).toMatchObject([
      true,
      { leaks: [], possibleLeaks: [{ pid: stranger }] },
    ]);
  });

  test("a killed guard's nice value is free as soon as its run has been swept", async ({ project }) => {
    project.write('job.cjs', NOTES_NICE);
    const guard = project.start([CLI, 'run', 'node', 'job.cjs', 'first']);
    const first = await project.number('first');
    await project.crash(guard);
    await eventually(() => project.registry().length === 0);
    project.start([CLI, 'run', 'node', 'job.cjs', 'second']);
    expect(await project.number('second')).toBe(first);
  });

  test("an outsider with the run's nice value is not touched, and spoils the mark for hidden ones", async ({
    project,
  }) => {
    const guard = project.start([CLI, 'run', 'node', project.write('job.cjs', NOTES_NICE), 'nice']);
    const nice = (await project.number('nice')) - 100;
    project.script(
      'parent.cjs',
      `require('os').setPriority(${nice}); require('child_process').execSync('sleep 50 & echo $! >pids/hidden', { stdio: 'ignore' }); ${IDLE}`,
    );
    project.start(['node', 'parent.cjs']);
    const pids = [await project.pid('parent.cjs'), await project.pid('hidden')];
    guard.kill();
    await guard.ended;
    expect(aliveOf(pids)).toEqual(pids);
  });

  test('a spoiled mark stays dropped in a run that is left for a reap', async ({ project }) => {
    const untilGo = "setInterval(() => require('fs').existsSync('go') && process.exit(), 50)";
    const guard = project.start([CLI, 'run', 'node', project.write('job.cjs', `${untilGo}; ${NOTES_NICE}`), 'nice']);
    const nice = (await project.number('nice')) - 100;
    const marks = () =>
      project.registry().map((name) => JSON.parse(project.read(join(project.state, 'runs', name))).nice);
    expect(marks()).toEqual([nice]);
    project.start(['node', project.script('outsider.cjs', `require('os').setPriority(${nice}); ${IDLE}`)]);
    await eventually(() => marks()[0] === undefined);
    project.write('../failures', '1000');
    project.write('go', '');
    await guard.ended;
    expect(marks()).toEqual([undefined]);
  });

  test("a launchd job that has the run's nice value is not touched, though a look-alike is", async ({ project }) => {
    const orphan = (file) => `perl -e 'setpgrp; open F, ">${file}"; print F "$$\\n"; close F; sleep 50' &`;
    project.write(
      'start.sh',
      `${orphan('../job')} ${orphan('pids/leak')} until [ -s ../job -a -s pids/leak ]; do :; done`,
    );
    const guard = project.start([CLI, 'run', 'node', project.write('job.cjs', NOTES_NICE), 'nice']);
    const nice = (await project.number('nice')) - 100;
    // Suspended, so that the guard sees them only as orphans.
    guard.kill('SIGSTOP');
    await project.run(['nice', '-n', String(nice - getPriority()), 'sh', 'start.sh']);
    const [job, leak] = [project.own(Number(project.read('../job'))), await project.pid('leak')];
    guard.kill('SIGCONT');
    guard.kill();
    await guard.ended;
    expect(aliveOf([job, leak])).toEqual([job]);
  });

  test('the keep variable holds for a launcher that set its title, since its child shows it', async ({ project }) => {
    project.script('child.cjs');
    project.script('npm.cjs', `process.title = 'npm run dev'; require('child_process').spawn('node', ['child.cjs'])`);
    await project.cli([
      'run',
      'sh',
      '-c',
      'TEST_ORPHAN_GUARD_KEEP=1 node npm.cjs & until [ -s pids/child.cjs ]; do sleep 0.1; done',
    ]);
    const pids = [await project.pid('npm.cjs'), await project.pid('child.cjs')];
    expect(aliveOf(pids)).toEqual(pids);
  });

  test('a waiting guard starts at most two tools a second', async ({ project, needs }) => {
    needs('tmux');
    project.write('../calls', '');
    (await project.terminal()).type('test-orphan-guard run --memory 2G sleep 50');
    await eventually(() => callsOf(project).length >= 24);
    const times = callsOf(project)
      .slice(12, 24)
      .map((line) => Number.parseInt(line, 10));
    expect(times.at(-1) - times[0]).toBeGreaterThan(5000);
  });

  test('under pressure, memory is counted by its footprint', async ({ project }) => {
    project.write('../footprint', '3G');
    expect(await project.cli('run --memory 2G sleep 3')).toMatchObject({ code: 0 });
    project.write('../pressure', '2');
    expect(await project.cli('run --memory 2G sleep 50')).toMatchObject({
      code: 137,
      stderr: expect.stringContaining('at 3G'),
    });
  });

  test('so it is once the compressor grows, long before any pressure', async ({ project }) => {
    project.write('../footprint', '3G');
    project.write('../calls', '');
    const running = project.cli('run --memory 2G sleep 50');
    await eventually(() => callsOf(project).some((line) => line.includes('compressor')));
    project.write('../compressed', '500000000');
    expect((await running).code).toBe(137);
  });

  test("where ps is refused, --memory caps Node's heap and says so, and the command's group is ended", async ({
    project,
  }) => {
    project.write('../sandboxed', '1');
    const { code, stdout } = await project.sh(
      `test-orphan-guard run --memory 1G sh -c 'cat err; echo $NODE_OPTIONS; sleep 50 & echo $! >pids/leak; exit 4' 2>err`,
    );
    expect([code, stdout]).toEqual([
      4,
      expect.stringMatching(/only caps each Node process's heap.*not permitted.*--max-old-space-size=1024/s),
    ]);
    expect(await survivorsOf([await project.pid('leak')])).toEqual([]);
  });
});

describe.concurrent('the reaper on macOS', () => {
  test('where ps is refused, a live daemon is not called stopped, and keeps its record', async ({ project }) => {
    const expiry = project.write('expire.cjs', 'setTimeout(() => process.exit(), 60e3).unref()');
    project.stoppedGently.push(project.start(['node', '-r', expiry, CLI, 'start', '--foreground']));
    const isRunning = async () => (await project.cli('status')).code === 0;
    await eventually(isRunning);
    project.write('../sandboxed', '1');
    for (const command of ['status', 'stop'])
      expect(await project.cli(command)).toMatchObject({ code: 1, stderr: expect.stringContaining('process table') });
    rmSync(join(project.dir, '../sandboxed'));
    expect(await isRunning()).toBe(true);
  });
  test('kills a system program whose environment is withheld', async ({ project }) => {
    project.ignoreIdes();
    const pid = await project.abandon(
      ['sh', '-c', `echo $$ >pids/tail; exec tail --pid=${process.pid} -f ${project.write('log', '')}`],
      'tail',
    );
    await project.cli('reap --all');
    expect(isAlive(pid)).toBe(false);
  });

  test('over SSH, a pid that launchctl does not list proves nothing', async ({ project }) => {
    project.write('../ssh', '1');
    project.script('mcp-server.cjs');
    await project.run([
      'node',
      '-e',
      `require('child_process').spawn('node', ['mcp-server.cjs'], { detached: true }); process.exit()`,
    ]);
    const pid = await project.pid('mcp-server.cjs');
    expect((await project.json('scan')).rows).toMatchObject([{ pid, verdict: 'suspect' }]);
    project.write('../ssh', '');
    expect((await project.json('scan')).rows).toMatchObject([{ pid, verdict: 'kill' }]);
  });
});
