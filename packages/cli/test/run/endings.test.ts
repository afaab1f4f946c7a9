import { describe, expect } from 'vitest';
import {
  aliveOf,
  BUSY,
  CLI,
  descendantsOf,
  eventually,
  isLinux,
  processOf,
  signalOwn,
  survivorsOf,
  test,
  until,
} from '#test';

const TRACEABLE = ['plain', 'deaf', 'stopped', 'session', 'daemon', 'breeder'];
/** With no environment and no parent, only the rlimit mark shows these. */
const ALL = [...TRACEABLE, 'empty-env', 'retitled'];

/** A real `node --test` suite that leaks in every way, and then passes, fails or hangs. */
function suite(scene, kinds, ending) {
  scene.write(
    'leaky.test.cjs',
    `const fs = require('fs');
    require('node:test')('leaks', async () => {
      for (const [file, ...args] of ${JSON.stringify(kinds.map((kind) => scene.leak(kind)))})
        require('child_process').spawn(file, args, { stdio: 'ignore' }).unref();
      for (let tries = 0; !fs.existsSync('go') && tries < 3000; tries++) await new Promise((done) => setTimeout(done, 20));
      fs.writeFileSync('pids/file', process.pid + '\\n');
      ${{ pass: '', fail: 'throw new Error()', hang: `await new Promise(() => ${BUSY})` }[ending]}
    });`,
  );
  return ['node', '--test', 'leaky.test.cjs'];
}

async function leaked(scene, kinds) {
  const pids = await Promise.all(kinds.map((kind) => scene.pid(kind)));
  scene.write('go', '');
  return [await scene.pid('file'), ...pids];
}

const childOfBreeder = (scene) => [Number(scene.read('pids/breeder-child'))];

const INTERRUPTIONS = {
  'SIGTERM to the guard': (guard) => signalOwn(guard, 'SIGTERM'),
  'SIGINT to the guard': (guard) => signalOwn(guard, 'SIGINT'),
  'SIGHUP to the guard': (guard) => signalOwn(guard, 'SIGHUP'),
  'kill -9 of the runner': (_, file) => signalOwn(processOf(file).ppid),
  'kill -9 of the guard': (guard) => signalOwn(guard),
  "kill -9 of the guard's group": (guard) => signalOwn(-guard),
  "kill -9 of the guard's tree": (guard) => [...descendantsOf(guard), guard].map((pid) => signalOwn(pid)),
};

test('control: without the guard, a passing suite leaves every leak', async ({ scene, needs }) => {
  needs('perl');
  const runner = scene.start(suite(scene, ALL, 'pass'));
  const [, ...leaks] = await leaked(scene, ALL);
  expect(await runner.ended).toMatchObject({ code: 0 });
  expect(aliveOf(leaks)).toEqual(leaks);
  for (const pid of leaks.flatMap(descendantsOf)) scene.own(pid);
});

const MODES = [
  ...(isLinux ? [['with the rlimit mark', ALL, {}]] : []),
  ['without the rlimit mark, as on a Mac', TRACEABLE, { TEST_ORPHAN_GUARD_NO_RLIMIT: '1' }],
];

describe.concurrent.for(MODES)('%s', ([, kinds, env]) => {
  const guarded = (scene, ending) => [CLI, 'run', '--grace', '0.5', '--', ...suite(scene, kinds, ending)];

  async function expectNothingLeft(scene, pids) {
    expect(await survivorsOf(pids)).toEqual([]);
    await until(() => scene.registry().length === 0);
    expect(scene.registry()).toEqual([]);
    expect(aliveOf(childOfBreeder(scene))).toEqual([]);
  }

  test.for([
    ['pass', 0],
    ['fail', 1],
  ])('a suite that ends with %s is clean when the guard returns', async ([ending, code], { scene, needs }) => {
    needs('perl');
    const guard = scene.start(guarded(scene, ending), { env });
    const pids = await leaked(scene, kinds);
    expect(await guard.ended).toMatchObject({ code });
    expect(aliveOf([...pids, ...childOfBreeder(scene)])).toEqual([]);
    expect(scene.registry()).toEqual([]);
  });

  test.for(Object.keys(INTERRUPTIONS))('%s leaves nothing', async (name, { scene, needs }) => {
    needs('perl');
    const guard = scene.start(guarded(scene, 'hang'), { env });
    const pids = await leaked(scene, kinds);
    INTERRUPTIONS[name](guard.pid, pids[0]);
    await expectNothingLeft(scene, [guard.pid, ...pids]);
  });

  test('a crashed caller leaves nothing, through npm too', async ({ scene, needs }) => {
    needs('perl', 'npm');
    scene.write(
      'package.json',
      JSON.stringify({ scripts: { test: ['test-orphan-guard', ...guarded(scene, 'hang').slice(1)].join(' ') } }),
    );
    const caller = scene.host(['npm', 'test'], env);
    const pids = await leaked(scene, kinds);
    const chain = descendantsOf(caller.pid);
    await scene.crash(caller);
    await expectNothingLeft(scene, [...chain, ...pids]);
    expect(scene.log().map(({ rule }) => rule)).toContain('lost-caller');
  });

  test.for(['Ctrl-C', 'a closed terminal'])('%s leaves nothing', async (ending, { scene, needs }) => {
    needs('perl', 'tmux');
    Object.assign(scene.env, env);
    const terminal = await scene.terminal();
    terminal.type(['test-orphan-guard', ...guarded(scene, 'hang').slice(1)].join(' '));
    const pids = await leaked(scene, kinds);
    if (ending === 'Ctrl-C') terminal.press('C-c');
    else terminal.close();
    await expectNothingLeft(scene, pids);
  });
});

test('without the rlimit mark, ancestry finds a child that has no environment, for the watchdog too', async ({
  scene,
}) => {
  scene.script('hidden.cjs');
  scene.script(
    'parent.cjs',
    `require('child_process').spawn(process.execPath, ['hidden.cjs'], { env: {}, detached: true, stdio: 'ignore' })`,
  );
  const guard = scene.start([CLI, 'run', 'node', 'parent.cjs'], { env: { TEST_ORPHAN_GUARD_NO_RLIMIT: '1' } });
  const pids = [await scene.pid('parent.cjs'), await scene.pid('hidden.cjs')];
  await eventually(() => scene.registry().length === 1);
  guard.kill('SIGKILL');
  expect(await survivorsOf(pids)).toEqual([]);
  await eventually(() => scene.log().length === 2);
  expect(scene.log()).toMatchObject([{ by: 'watchdog' }, { by: 'watchdog' }]);
});
