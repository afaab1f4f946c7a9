// Looking must do no harm.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, eventually, IDLE, isAlive, isLinux, isListening, LISTEN, listProcesses, signalOwn, test } from '#test';
import { freePort } from '../../../../scripts/support.mts';

const SPIN = 'for (const end = Date.now() + 60e3; Date.now() < end; );';
const ANNOUNCE = "require('fs').writeFileSync('pids/a.cjs', process.pid + '\\n');";

async function start(project, text, ...options) {
  const child = project.start(['node', ...options, project.write('a.cjs', text)]);
  await project.pid('a.cjs');
  return child;
}

describe('a look', () => {
  test('leaves a server serving, its port closed and its exit code its own', async ({ project }) => {
    const port = await project.allowLooks();
    const server = await start(project, `${LISTEN}; process.on('SIGTERM', () => process.exit(7)); ${ANNOUNCE}`);
    const own = await project.number('port');
    for (const _ of [1, 2, 3]) {
      const [{ holders }] = await project.why(server.pid);
      expect(holders.map(({ text }) => text)).toContain(`a server on :${own}`);
      expect([await isListening(port), await isListening(own)]).toEqual([false, true]);
    }
    server.kill();
    expect(await server.ended).toEqual({ code: 7, signal: null });
  });

  test("closes the port where Node's answer is no JSON, as with a tab in a path", async ({ project }) => {
    const port = await project.allowLooks();
    const child = project.start(['node', project.write('a\tb.cjs', `${IDLE}; ${ANNOUNCE}`)]);
    await project.pid('a.cjs');
    expect(await project.why(child.pid)).toMatchObject([{ inspected: true }]);
    expect(await isListening(port)).toBe(false);
  });

  test('leaves alone a process that makes errors with endless stacks, as mocha and Node do', async ({ project }) => {
    await project.allowLooks();
    const body = `setInterval(() => {
        Error.stackTraceLimit = Infinity; new Error(); Error.stackTraceLimit = 10;
        if (process.uptime() > 60) process.exit();
      }, 1);
      process.on('SIGTERM', () => process.exit(7)); ${ANNOUNCE}`;
    const child = await start(project, body);
    expect(await project.why(child.pid)).toMatchObject([{ inspected: true }]);
    child.kill();
    expect(await child.ended).toEqual({ code: 7, signal: null });
  });

  test('leaves a spinning process spinning', async ({ project }) => {
    await project.allowLooks();
    const spinner = await start(
      project,
      `${ANNOUNCE}\nwhile (!require('fs').existsSync('go') && process.uptime() < 60);`,
    );
    expect(await project.why(spinner.pid)).toMatchObject([{ state: 'spinning', stack: [{ line: 2 }] }]);
    project.write('go', '');
    expect(await spinner.ended).toEqual({ code: 0, signal: null });
  });

  test('leaves alone a process whose vm contexts have just been collected, as finished files are', async ({
    project,
  }) => {
    await project.allowLooks();
    const body = `for (const _ of [1, 2, 3]) require('vm').runInNewContext('console.log(1)');
      const contexts = () => require('v8').getHeapStatistics().number_of_native_contexts;
      setImmediate(() => {
        for (let kept = [], before = contexts(); contexts() === before; ) kept = [new Array(1e5).fill(1.5), ...kept.slice(0, 99)];
        ${ANNOUNCE} for (;;) { for (let turn = 0; turn < 1e8; turn++); if (require('fs').existsSync('go') || process.uptime() > 60) break }
      })`;
    const spinner = await start(project, body);
    expect(await project.why(spinner.pid)).toMatchObject([{ state: 'spinning', stack: [{ line: 5 }] }]);
    project.write('go', '');
    expect(await spinner.ended).toEqual({ code: 0, signal: null });
  });

  test('closes the port of a process that answers only after `why` has gone', async ({ project }) => {
    const port = await project.allowLooks();
    const wait = 'echo $PPID >pids/a.cjs; i=0; until [ -e go ] || [ $((i += 1)) -gt 600 ]; do sleep 0.1; done';
    const body = `require('child_process').execSync(${JSON.stringify(wait)}); const { url } = require('inspector');
      let wasOpen; setInterval(() => { wasOpen ||= url(); if (wasOpen && !url()) process.exit(5) }, 1); ${IDLE}`;
    const blocked = await start(project, body);
    expect((await project.json(`why --force ${blocked.pid}`)).processes).toMatchObject([
      { inspected: false, note: expect.stringContaining('did not answer'), children: expect.any(Array) },
    ]);
    project.write('go', '');
    expect([await blocked.ended, await isListening(port)]).toEqual([{ code: 5, signal: null }, false]);
  });

  test('closes the port although `why` is killed', async ({ project }) => {
    const port = await project.allowLooks();
    const body = `const { url } = require('inspector'), fs = require('fs'); ${ANNOUNCE} ${IDLE};
      const timer = setInterval(() => url() && (clearInterval(timer), fs.writeFileSync('opened', '1')), 1)`;
    const { pid } = await start(project, body);
    const asking = project.start([CLI, 'why', '--force', String(pid)]);
    await eventually(() => project.read('opened'));
    signalOwn(-asking.pid);
    await eventually(async () => !(await isListening(port)));
    expect(isAlive(pid)).toBe(true);
  });

  test("never speaks to somebody else's debugger, nor closes it", async ({ project }) => {
    const port = await project.allowLooks();
    project.script('other.cjs', `require('inspector').open(${port}); ${IDLE}`);
    project.start(['node', 'other.cjs']);
    const pids = [await project.pid('other.cjs'), (await start(project, `${IDLE}; ${ANNOUNCE}`)).pid];
    expect((await project.json(`why --force ${pids.join(' ')}`)).processes).toMatchObject([
      { inspected: false, note: expect.stringContaining('somebody may be debugging it') },
      { inspected: false, note: expect.stringContaining('another program has') },
    ]);
    expect(await isListening(port)).toBe(true);
  });

  test('closes the port of a child to which a wrapper passed the signal on', async ({ project }) => {
    const port = await project.allowLooks();
    project.script('child.cjs');
    const relay = `const child = require('child_process').spawn('node', ['child.cjs']); process.on('SIGUSR1', () => child.kill('SIGUSR1'))`;
    const { pid } = await start(project, `${relay}; ${ANNOUNCE}`);
    const child = await project.pid('child.cjs');
    expect(await project.why(pid)).toMatchObject([{ note: expect.stringContaining(`ask about pid ${child}`) }]);
    await eventually(async () => !(await isListening(port)));
  });

  test('says so if a listener of the process ended it', async ({ project }) => {
    await project.allowLooks();
    const { pid } = await start(project, `process.on('SIGUSR1', () => process.exit(3)); ${IDLE}; ${ANNOUNCE}`);
    expect((await project.cli(`why --force ${pid}`)).stdout).toContain('it ended when it was asked');
  });

  test('is not taken, unforced, at what is no test of a guarded run', async ({ project }) => {
    await project.allowLooks();
    const { pid } = await start(project, `process.on('SIGUSR1', () => process.exit(3)); ${IDLE}; ${ANNOUNCE}`);
    expect((await project.json(`why ${pid}`)).processes).toMatchObject([{ inspected: false, needsForce: true }]);
    expect([(await project.cli(`why ${pid}`)).stdout, isAlive(pid)]).toEqual([
      expect.stringContaining('--force'),
      true,
    ]);
  });

  test('that ends a test fails its run, although the command exits 0', async ({ project }) => {
    await project.allowLooks();
    project.script('a.test.cjs', `process.on('SIGUSR1', () => process.exit(0)); ${IDLE}`);
    const run = project.cli('run -- node --test a.test.cjs');
    await project.cli(`why ${await project.pid('a.test.cjs')}`);
    expect(await run).toMatchObject({ code: 1, stderr: expect.stringContaining('ended as it was asked') });
  });

  test.runIf(isLinux)('is not taken, even forced, at a blocking read', async ({ project }) => {
    await project.allowLooks();
    const body = `${ANNOUNCE} process.exit(require('fs').readSync(0, Buffer.alloc(9)))`;
    const reader = project.start(['node', project.write('a.cjs', body)], { stdio: ['pipe', 'ignore', 'ignore'] });
    await project.pid('a.cjs');
    expect(await project.why(reader.pid)).toMatchObject([{ note: expect.stringContaining('blocking read') }]);
    reader.stdin.end('abc');
    expect(await reader.ended).toEqual({ code: 3, signal: null });
  });

  test('does not crash a process that exits meanwhile, nor cost its coverage', async ({ project }) => {
    await project.allowLooks();
    for (const ms of [20, 60, 100, 140]) {
      const body = `const wait = setInterval(() => require('inspector').url() && (clearInterval(wait), setTimeout(() => {}, ${ms})), 1)`;
      project.write('pids/a.cjs', '');
      project.env.NODE_V8_COVERAGE = `coverage-${ms}`;
      const child = await start(project, `${body}; setTimeout(process.exit, 60e3).unref(); ${ANNOUNCE}`);
      delete project.env.NODE_V8_COVERAGE;
      await project.cli(`why --force ${child.pid}`);
      expect(await child.ended).toEqual({ code: 0, signal: null });
      expect(readdirSync(join(project.dir, `coverage-${ms}`))).toHaveLength(1);
    }
  });

  test.for([120, 200])('keeps the coverage that a busy runner begins %i ms into it', async (ms, { project }) => {
    await project.allowLooks();
    project.write('lib.cjs', 'exports.sign = (n) => { if (n < 0) { return -1; } return 1; };');
    const runner = `const fs = require('fs'), end = Date.now() + 60e3;
      const spin = (isOver) => { while (!isOver() && Date.now() < end); }, work = (ms, from = Date.now()) => spin(() => Date.now() > from + ms);
      ${ANNOUNCE}
      spin(() => fs.readFileSync('stderr', 'utf8').includes('attached'));
      work(+process.argv[2]);
      const session = new (require('inspector').Session)();
      session.connect();
      for (const method of ['Debugger.enable', 'Profiler.enable']) session.post(method);
      session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
      require(process.cwd() + '/lib.cjs').sign(1);
      spin(() => fs.existsSync('looked'));
      session.post('Profiler.takePreciseCoverage', (_, found) => {
        const { functions = [] } = found?.result.find(({ url }) => url.endsWith('/lib.cjs')) ?? {};
        process.exit(functions.some(({ ranges }) => ranges.some(({ count }) => count === 0)) ? 0 : 1);
      });`;
    project.write('node_modules/runner/index.js', runner);
    const child = project.start(['sh', '-c', `exec node node_modules/runner/index.js ${ms} 2>stderr`]);
    await project.cli(`why --force ${await project.pid('a.cjs')}`);
    project.write('looked', '');
    expect(await child.ended).toEqual({ code: 0, signal: null });
  });

  test('closes a port that the command line does not show', async ({ project }) => {
    await project.allowLooks();
    const port = await freePort();
    const { pid } = await start(project, `process.debugPort = ${port}; ${IDLE}; ${ANNOUNCE}`);
    expect(await project.why(pid)).toMatchObject([{ inspected: true }]);
    await eventually(async () => !(await isListening(port)));
  });

  test('leaves one helper, however often a process fails to answer', async ({ project }) => {
    await project.allowLooks();
    const { pid } = await start(project, `require('child_process').execSync('echo $PPID >pids/a.cjs; sleep 50')`);
    for (const _ of [1, 2]) await project.cli(`why --force ${pid}`);
    const helpers = () => listProcesses().filter(({ command }) => command.includes(`"target":{"pid":${pid},`));
    await eventually(() => helpers().length <= 1);
    expect(isAlive(pid)).toBe(true);
  });

  test('sends no signal to a program that it would end', async ({ project }) => {
    const sleeper = project.start(['sh', '-c', 'sleep 50; true']);
    expect((await project.cli(`why ${sleeper.pid}`)).stdout).toMatch(/sleep 50[\s\S]*not a Node process/);
    expect(isAlive(sleeper.pid)).toBe(true);
  });

  test.runIf(isLinux)('nor to a Node whose SIGUSR1 is back to its default', async ({ project }) => {
    const { pid } = await start(
      project,
      `process.on('SIGUSR1', () => {}).removeAllListeners('SIGUSR1'); ${IDLE}; ${ANNOUNCE}`,
    );
    expect([(await project.why(pid))[0].inspected, isAlive(pid)]).toEqual([false, true]);
  });
});

describe('what a process says of itself', () => {
  test('stays one short line of text', async ({ project }) => {
    await project.allowLooks();
    const name = JSON.stringify(`\x1b[2J\n::error::${'x'.repeat(5000)}`);
    const { pid } = await start(project, `${ANNOUNCE}\n({ [${name}]() { ${SPIN} } })[${name}]()`);
    const { stdout } = await eventually(async () => {
      const answer = await project.cli(`why --force ${pid}`);
      return answer.stdout.includes('a.cjs:2') && answer;
    });
    expect([stdout.includes('\x1b'), /^::/m.test(stdout), stdout.length < 1000]).toEqual([false, false, true]);
  });

  test.for([
    ['broken', '{"version":3,"mappings":'],
    ['huge', JSON.stringify({ version: 3, sources: ['a.ts'], names: [], mappings: `;AAAA${';'.repeat(17e6)}` })],
  ])('a %s source map gives the file and no line', async ([, map], { project }) => {
    await project.allowLooks();
    project.write('a.map', map);
    const { pid } = await start(project, `${ANNOUNCE}\n${SPIN}\n//# sourceMappingURL=a.map`);
    const [{ stack }] = await project.why(pid);
    expect(stack).toEqual([{ name: '', file: expect.stringMatching(/a\.cjs$/) }]);
  });
});
