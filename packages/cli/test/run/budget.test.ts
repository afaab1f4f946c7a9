import { openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, eventually, IDLE, signalOwn, test } from '#test';

/** Notes its name, and runs until NAME.done is there. */
const JOB = 'echo $0 >>started; i=0; until [ -e $0.done ] || [ $((i += 1)) -gt 600 ]; do sleep 0.1; done';

const started = (project) => project.read('started').split('\n').filter(Boolean);

/** Resolves once it has started, or has said that it waits. */
async function job(project, name, ...flags) {
  const stdio = ['ignore', 'ignore', openSync(join(project.dir, `${name}.err`), 'w')];
  const guard = project.start([CLI, 'run', '--memory', '400M', ...flags, 'sh', '-c', JOB, name], { stdio });
  await eventually(() => started(project).includes(name) || project.read(`${name}.err`));
  return guard;
}

describe.concurrent('the memory budget', () => {
  test('runs that do not fit wait in line, say so once, and are listed', async ({ project }) => {
    project.config('[budget]\nmemory = "1G"');
    for (const name of 'abcd') await job(project, name);
    expect([started(project), project.read('a.err')]).toEqual([['a', 'b'], '']);
    const { runs, budgetBytes, heldBytes } = await project.json('ps');
    const common = { cwd: project.dir, agent: null, claimBytes: 400 * 2 ** 20, memoryLimitBytes: 400 * 2 ** 20 };
    expect([runs, budgetBytes, heldBytes]).toMatchObject([
      ['running', 'running', 'waiting', 'waiting'].map((state) => ({ state, ...common })),
      2 ** 30,
      800 * 2 ** 20,
    ]);
    expect((await project.cli('ps')).stdout).toMatch(
      /STATE.*\n.*running.*\n.*\n.*waiting.*\n.*\nMemory budget: 800M of 1G taken\.\n$/,
    );

    project.write('a.done', '');
    await eventually(() => started(project).length > 2);
    await job(project, 'e', '--no-wait');
    expect(started(project)).toEqual(['a', 'b', 'c', 'e']);
    expect(project.read('c.err')).toMatch(
      /^test-orphan-guard: waiting for memory: this run may need 400M.*--no-wait.*\n$/,
    );
  });

  test('a holder that is killed, and a waiter that is killed, suspended or interrupted, give way', async ({
    project,
  }) => {
    project.config('[budget]\nmemory = "500M"');
    const [holder, killed, suspended] = [await job(project, 'a'), await job(project, 'b'), await job(project, 'c')];
    const interrupted = await job(project, 'd', '--report', 'report.json');
    await job(project, 'e');
    killed.kill('SIGKILL');
    signalOwn(suspended.pid, 'SIGSTOP');
    interrupted.kill('SIGINT');
    expect([await interrupted.ended, JSON.parse(project.read('report.json')).endedBy]).toEqual([
      { code: null, signal: 'SIGINT' },
      'signal',
    ]);
    signalOwn(-holder.pid);
    await eventually(() => started(project).length > 1);
    expect(started(project)).toEqual(['a', 'e']);
    signalOwn(suspended.pid, 'SIGCONT');
    project.write('e.done', '');
    await eventually(() => started(project).includes('c'));
  });

  test('a run alone or nested never waits; after max_wait one starts anyway, with its time limit whole', async ({
    project,
  }) => {
    project.config('[budget]\nmemory = "500M"\nmax_wait = "6s"');
    expect(await project.cli('run --memory 2G test-orphan-guard run --memory 2G true')).toMatchObject({
      code: 0,
      stderr: '',
    });
    await job(project, 'a');
    expect(await project.cli('run --memory 400M --timeout 5s true')).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/warning.*max_wait/),
    });
    project.config('[budget]\nmemory = "OFF"');
    expect(await project.cli('run --memory 400M true')).toMatchObject({ code: 0, stderr: '' });
  });

  test('a command claims its last peak, and the history holds none of its words', async ({ project }) => {
    const first = await job(project, 'hunter2');
    await eventually(() =>
      project.registry().some((name) => /"memoryBytes":[1-9]/.test(project.read(join(project.state, 'runs', name)))),
    );
    project.write('hunter2.done', '');
    await first.ended;
    await project.sh('rm hunter2.done started');
    await job(project, 'hunter2');
    const [{ claimBytes }] = (await project.json('ps')).runs;
    expect([claimBytes > 0, claimBytes < 100e6]).toEqual([true, true]);
    expect(project.read(join(project.state, 'history.jsonl'))).toMatch(
      /^\{"version":1,"key":"[\w-]{22}","peakBytes":\d+\}\n$/,
    );
  });

  test('a red run teaches its peak, and one that a limit ended teaches nothing', async ({ project }) => {
    const peaks = () => project.read(join(project.state, 'history.jsonl')).match(/(?<="peakBytes":)\d+/g);
    project.write('a.cjs', 'setTimeout(() => process.exit(1), 1500)');
    await project.cli('run node a.cjs');
    const taught = peaks();
    project.write('a.cjs', `globalThis.held = Buffer.alloc(300e6, 1); ${IDLE}`);
    expect((await project.cli('run --memory 200M --no-why node a.cjs')).code).toBe(137);
    expect([taught.length, peaks()]).toEqual([1, taught]);
  });

  test('a waiter whose caller has died leaves the line, and never starts', async ({ project }) => {
    project.config('[budget]\nmemory = "500M"');
    await job(project, 'a');
    const host = project.host([CLI, 'run', '--memory', '400M', '--report', 'r.json', 'sh', '-c', JOB, 'b']);
    await eventually(async () => (await project.json('ps')).runs[1]?.state === 'waiting');
    await project.crash(host);
    expect([JSON.parse(await eventually(() => project.read('r.json'))).endedBy, started(project)]).toEqual([
      'lost-caller',
      ['a'],
    ]);
  });

  test('of runs that start together, all finish and never more than fit run at once', async ({ project }) => {
    project.config('[budget]\nmemory = "1G"');
    const script = 'echo + >>events; sleep 0.5; echo - >>events';
    const results = await Promise.all(
      Array.from({ length: 8 }, (_, index) => project.cli(['run', '--memory', '400M', 'sh', '-c', script, `${index}`])),
    );
    let running = 0;
    const counts = project
      .read('events')
      .trim()
      .split('\n')
      .map((sign) => (sign === '+' ? ++running : --running));
    expect([results.map(({ code }) => code), counts.length, Math.max(...counts) <= 2]).toEqual([
      Array(8).fill(0),
      16,
      true,
    ]);
  });
});
