import { describe, expect } from 'vitest';
import {
  aliveOf,
  BUSY,
  CLI,
  descendantsOf,
  eventually,
  isLinux,
  listProcesses,
  processOf,
  signalOwn,
  survivorsOf,
  test,
  until,
} from '#test';

const TRACEABLE = ['plain', 'deaf', 'stopped', 'session', 'daemon', 'breeder'];
/** With no environment and no parent, only the rlimit or the nice mark shows these. */
const ALL = [...TRACEABLE, 'empty-env', 'retitled'];

/** A real `node --test` suite that leaks in every way, and then passes, fails or hangs. */
function suite(project, kinds, ending) {
  project.write(
    'leaky.test.cjs',
    `const fs = require('fs');
    require('node:test')('leaks', async () => {
      for (const [file, ...args] of ${JSON.stringify(kinds.map((kind) => project.leak(kind)))})
        require('child_process').spawn(file, args, { stdio: 'ignore' }).unref();
      for (let tries = 0; !fs.existsSync('go') && tries < 3000; tries++) await new Promise((done) => setTimeout(done, 20));
      fs.writeFileSync('pids/file', process.pid + '\\n');
      ${{ pass: '', fail: 'throw new Error()', hang: `await new Promise(() => ${BUSY})` }[ending]}
    });`,
  );
  return ['node', '--test', 'leaky.test.cjs'];
}

async function leaked(project, kinds) {
  const pids = await Promise.all(kinds.map((kind) => project.pid(kind)));
  project.write('go', '');
  return [await project.pid('file'), ...pids];
}

/** The breeder's child may be ended before it has written its pid, so what is left is found by its command line. */
const leftIn = (project) => listProcesses().filter(({ command }) => command.includes(`${project.dir}/pids/`));

const INTERRUPTIONS = {
  'SIGTERM to the guard': (guard) => signalOwn(guard, 'SIGTERM'),
  'SIGINT to the guard': (guard) => signalOwn(guard, 'SIGINT'),
  'SIGHUP to the guard': (guard) => signalOwn(guard, 'SIGHUP'),
  'kill -9 of the runner': (_, file) => signalOwn(processOf(file).ppid),
  'kill -9 of the guard': (guard) => signalOwn(guard),
  "kill -9 of the guard's group": (guard) => signalOwn(-guard),
  "kill -9 of the guard's tree": (guard) => [...descendantsOf(guard), guard].map((pid) => signalOwn(pid)),
};

test('control: without the guard, a passing suite leaves every leak', async ({ project, needs }) => {
  needs('perl');
  const runner = project.start(suite(project, ALL, 'pass'));
  const [, ...leaks] = await leaked(project, ALL);
  expect(await runner.ended).toMatchObject({ code: 0 });
  expect(aliveOf(leaks)).toEqual(leaks);
  expect(leftIn(project).map(({ pid }) => pid)).toEqual(expect.arrayContaining(leaks));
  for (const pid of leaks.flatMap(descendantsOf)) project.own(pid);
});

const MODES = [
  ["with the system's mark", ALL, {}],
  ...(isLinux ? [['without the rlimit mark', TRACEABLE, { TEST_ORPHAN_GUARD_NO_RLIMIT: '1' }]] : []),
];

describe.concurrent.for(MODES)('%s', ([, kinds, env]) => {
  const guarded = (project, ending) => [CLI, 'run', '--grace', '0.5', '--', ...suite(project, kinds, ending)];

  async function expectNothingLeft(project, pids) {
    expect(await survivorsOf(pids)).toEqual([]);
    await until(() => project.runFiles().length === 0);
    expect([project.runFiles(), leftIn(project)]).toEqual([[], []]);
  }

  test.for([
    ['pass', 0],
    ['fail', 1],
  ])('a suite that ends with %s is clean when the guard returns', async ([ending, code], { project, needs }) => {
    needs('perl');
    const guard = project.start(guarded(project, ending), { env });
    const pids = await leaked(project, kinds);
    expect(await guard.ended).toMatchObject({ code });
    expect([aliveOf(pids), leftIn(project), project.runFiles()]).toEqual([[], [], []]);
    expect(project.log().map(({ pid }) => pid)).toEqual(expect.arrayContaining(pids.slice(1)));
  });

  test.for(Object.keys(INTERRUPTIONS))('%s leaves nothing', async (name, { project, needs }) => {
    needs('perl');
    const guard = project.start(guarded(project, 'hang'), { env });
    const pids = await leaked(project, kinds);
    INTERRUPTIONS[name](guard.pid, pids[0]);
    await expectNothingLeft(project, [guard.pid, ...pids]);
  });

  test('a crashed caller leaves nothing, through npm too', async ({ project, needs }) => {
    needs('perl', 'npm');
    project.write(
      'package.json',
      JSON.stringify({ scripts: { test: ['test-orphan-guard', ...guarded(project, 'hang').slice(1)].join(' ') } }),
    );
    const caller = project.host(['npm', 'test'], env);
    const pids = await leaked(project, kinds);
    const chain = descendantsOf(caller.pid);
    await project.crash(caller);
    await expectNothingLeft(project, [...chain, ...pids]);
    expect(project.log().map(({ rule }) => rule)).toContain('lost-caller');
  });

  test.for(['Ctrl-C', 'a closed terminal'])('%s leaves nothing', async (ending, { project, needs }) => {
    needs('perl', 'tmux');
    Object.assign(project.env, env);
    const terminal = await project.terminal();
    terminal.type(['test-orphan-guard', ...guarded(project, 'hang').slice(1)].join(' '));
    const pids = await leaked(project, kinds);
    if (ending === 'Ctrl-C') terminal.press('C-c');
    else terminal.close();
    await expectNothingLeft(project, pids);
  });
});

test('without the rlimit mark, ancestry finds a child that has no environment, for the watchdog too', async ({
  project,
}) => {
  project.script('hidden.cjs');
  project.script(
    'parent.cjs',
    `require('child_process').spawn(process.execPath, ['hidden.cjs'], { env: {}, detached: true, stdio: 'ignore' })`,
  );
  const guard = project.start([CLI, 'run', 'node', 'parent.cjs'], { env: { TEST_ORPHAN_GUARD_NO_RLIMIT: '1' } });
  const pids = [await project.pid('parent.cjs'), await project.pid('hidden.cjs')];
  await eventually(() => project.registry().length === 1);
  guard.kill('SIGKILL');
  expect(await survivorsOf(pids)).toEqual([]);
  await eventually(() => project.log().length === 2);
  expect(project.log()).toMatchObject([{ by: 'watchdog' }, { by: 'watchdog' }]);
});
