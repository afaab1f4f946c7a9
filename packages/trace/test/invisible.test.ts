// A program cannot tell that it is traced, and one that cannot take the trace runs as it does bare.

import { describe, expect } from 'vitest';
import { test } from '#test';

const PERMISSION = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/** Each is a file that prints what it sees. `words` start it. */
const PROGRAMS = [
  {
    name: 'its options, variables, listeners and promises',
    text: `console.log(process.env.NODE_OPTIONS, process.env.PATH, process.execArgv, process.argv0, process.debugPort, Object.keys(require.cache));
      console.log(Object.keys(setTimeout(() => {})), process.eventNames(), process.getActiveResourcesInfo(), Promise.resolve(1))`,
  },
  {
    name: 'its children and workers',
    text: `const { execFileSync, execSync } = require('child_process'), { Worker } = require('worker_threads');
      console.log(String(execFileSync(process.execPath, ['-p', '[process.env.PATH, process.execArgv]'])));
      console.log(String(execSync('node --no-warnings ${PERMISSION} -p 1')), String(execFileSync('/usr/bin/env', { env: { B: '2' } })));
      new Worker('console.log(process.execArgv)', { eval: true, execArgv: [], env: { ...process.env } });`,
    env: { NODE_OPTIONS: '--no-deprecation' },
  },
  {
    name: 'what a test starts, even where that is no Node',
    text: `require('node:test')('a', () => require('fs').writeFileSync('seen', require('child_process').execSync('echo "$PATH"')))`,
    words: ['sh', '-c', 'node a.cjs >/dev/null; cat seen'],
  },
  {
    name: 'the stacks of its errors',
    text: `const { execSync, spawn } = require('child_process'), net = require('net'), show = ({ stack }) => console.log(stack);
      for (const fail of [() => execSync('exit 3'), () => net.createServer().listen(NaN)]) try { fail() } catch (error) { show(error) }
      spawn('no-such-command').on('error', show);
      net.connect(1, '127.0.0.1').on('error', show);`,
  },
  {
    name: 'that Node refuses a bad launch',
    text: `try { new (require('child_process').ChildProcess)().spawn({ file: 'true', args: 'a' }) } catch ({ code }) { console.log(code) }`,
  },
  {
    name: 'no call of what it has replaced',
    text: `const calls = [], fs = require('fs');
      require('node:test')('a', async () => {
        const spied = [[JSON, 'stringify'], [Date, 'now'], [fs, 'openSync'], [fs, 'writeSync'], [Map.prototype, 'get'], [Error, 'prepareStackTrace']];
        const real = spied.map(([holder, key]) => holder[key]);
        spied.forEach(([holder, key], at) => (holder[key] = function (...args) { calls.push(key); return real[at].apply(this, args) }));
        require('child_process').execSync('true');
        await new Promise((done) => setTimeout(done, 1300));
        spied.forEach(([holder, key], at) => (holder[key] = real[at]));
        fs.writeFileSync('seen', calls.join());
      })`,
    words: ['sh', '-c', 'node a.cjs >/dev/null; cat seen'],
  },
  {
    name: 'that an object which began a timer is collected',
    text: `class Cache { constructor() { setInterval(Object, 60e3).unref() } }
      const cache = new WeakRef(new Cache());
      setImmediate(() => { gc(); console.log(cache.deref()) })`,
    words: ['node', '--expose-gc', 'a.cjs'],
  },
  {
    name: 'no growth from timers that were cleared',
    text: `const heap = () => (gc(), process.memoryUsage().heapUsed), churn = async (count) => { while (count--) await clearTimeout(setTimeout(Object, 5000)) };
      require('node:test')('a', async () => { await churn(2000); const before = heap(); await churn(1e5); require('fs').writeFileSync('seen', String(heap() - before < 1e6)) })`,
    words: ['sh', '-c', 'node --expose-gc a.cjs >/dev/null; grep true seen'],
  },
  {
    name: 'a rejection that it awaits after a burst',
    text: `require('node:test')('a', async () => { for (let n = 0; n < 9000; n++) await n;
      const late = new Promise((_, fail) => setTimeout(fail, 400, 'seen'));
      try { await late } catch (value) { require('fs').writeFileSync('seen', value + require('util').inspect(late).replace(/\\d+/g, '')) } })`,
    words: ['sh', '-c', 'node a.cjs >/dev/null && cat seen'],
  },
  {
    name: 'each module that its options load',
    text: 'console.log(process._preload_modules, process.execArgv)',
    words: [
      'sh',
      '-c',
      'for n in b c d e; do echo "console.log(\'$n\')" >$n.cjs; done; NODE_OPTIONS="-r ./b.cjs" node -r ./c.cjs --require=./d.cjs --import ./e.cjs a.cjs',
    ],
  },
  {
    name: "an env file's options",
    text: 'console.log(process.noDeprecation)',
    words: ['sh', '-c', 'echo NODE_OPTIONS=--no-deprecation >.env; node --env-file=.env a.cjs'],
  },
  {
    name: 'the permissions of an env file',
    text: 'console.log(typeof process.permission)',
    words: [
      'sh',
      '-c',
      `echo 'NODE_OPTIONS=--no-warnings ${PERMISSION} --allow-fs-read='"$PWD" >.env; node --env-file .env a.cjs`,
    ],
  },
];

describe.concurrent('a traced program sees as it does bare', () => {
  test.for(PROGRAMS)('$name', async ({ text, words = ['node', 'a.cjs'], env }, { project }) => {
    project.write('a.cjs', text);
    const bare = await project.run(words, { env });
    expect(bare).toMatchObject({ code: 0, stderr: '' });
    expect(await project.cli(['run', '--trace', '--', ...words], { env })).toEqual(bare);
  });
});

describe.concurrent('a trace that is blind', () => {
  const FORCED = 'node --test --test-force-exit a.test.cjs';
  const run = (project, line) => {
    project.write('a.test.cjs', "require('node:test')('a', () => new Promise((done) => setTimeout(done, 300)))");
    return project.cli(['run', '--fail-on-open', 'sh', '-c', line], { env: { TMPDIR: project.home } });
  };

  test.for([
    ['a runner that it reached', FORCED, 0, /^$/],
    [
      'a runner whose own options look like those of Node',
      `echo "require('./a.test.cjs'); setTimeout(process.exit, 600)" >r.cjs; node r.cjs --run --permission`,
      0,
      /^$/,
    ],
    ['a runner that it did not reach', `"${process.execPath}" ${FORCED.slice(5)}`, 1, /did not reach node/],
    ['a folder that was removed', `rm -r "$TMPDIR"/*.trace; ${FORCED}`, 1, /notes were lost/],
    ['a command with no runner', 'true', 0, /ran no Node test runner/],
    [
      'notes that make no sense',
      `echo '{"version":3,"kind":"timeout","awaits":7}' >>"$(echo "$TMPDIR"/*.trace)/notes.jsonl"; ${FORCED}`,
      0,
      /^$/,
    ],
  ])('--fail-on-open, with %s', async ([, line, code, said], { project }) => {
    expect(await run(project, line)).toMatchObject({ code, stderr: expect.stringMatching(said) });
  });

  test('a process that outlives the trace can still start a worker', async ({ project }) => {
    project.write(
      'a.cjs',
      `require('child_process').execSync('rm -r "$TMPDIR"/*.trace');
      new (require('worker_threads').Worker)('console.log("up")', { eval: true })`,
    );
    const result = await project.cli('run --trace node a.cjs', { env: { TMPDIR: project.home } });
    expect(result).toMatchObject({ code: 0, stdout: 'up\n' });
  });
});
