import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, isLinux, isStandIn, test } from '#test';

describe.concurrent('as it would be bare', () => {
  test.runIf(isLinux && !isStandIn)('bytes that are not UTF-8 arrive', async ({ project }) => {
    const line = `e=$(printf '\\351'); NAME=a$e test-orphan-guard run sh -c 'printf "%s|" "$NAME" "$@"' sh "$e\n" '$b' | od -An -tx1`;
    expect((await project.sh(line)).stdout.trim()).toBe('61 e9 7c e9 0a 7c 24 62 7c');
  });

  test("V8's coverage is the command's alone", async ({ project }) => {
    const env = { NODE_V8_COVERAGE: join(project.dir, 'coverage') };
    expect(await project.cli('run node -e 0', { env })).toMatchObject({ code: 0, stderr: '' });
    expect(readdirSync(env.NODE_V8_COVERAGE)).toHaveLength(1);
  });

  test("the guard dumps no core over the command's", async ({ project }) => {
    const ending = await project.cli(['run', 'sh', '-c', 'ulimit -c 0; kill -SEGV $$']);
    expect(ending).toMatchObject({ code: 139, signal: null });
  });

  test.runIf(isLinux).for([
    ['kill -40 $$', 168],
    ['kill -WINCH $PPID; sleep 0.2; kill -64 $$', 192],
    ['exit 40', 40],
  ])('a death by a real-time signal is no pass: %s', async ([script, code], { project }) => {
    expect(await project.cli(['run', 'bash', '-c', script])).toMatchObject({ code, signal: null });
  });

  test('a run that a SIGTERM to its guard ended says so', async ({ project }) => {
    const guard = project.start([CLI, 'run', '--report', 'report.json', 'node', project.script('a.cjs')]);
    await project.pid('a.cjs');
    guard.kill();
    await guard.ended;
    expect(JSON.parse(project.read('report.json'))).toMatchObject({ endedBy: 'signal', signal: 'SIGTERM' });
  });

  test("somebody else's TEST_MATCH stops only a reap", async ({ project }) => {
    const codeOf = async (words) => (await project.cli(words, { env: { TEST_MATCH: '**/*.test.js' } })).code;
    expect([await codeOf('scan'), await codeOf('why'), await codeOf('reap')]).toEqual([0, 0, 1]);
  });
});
