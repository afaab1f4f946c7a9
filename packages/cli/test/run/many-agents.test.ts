import { expect } from 'vitest';
import { aliveOf, CLI, eventually, test } from '#test';

const CLAUDE = { CLAUDE_CODE_SESSION_ID: '1a2b3c4d-0000-4000-8000-000000abcdef' };
const WHOSE = { agent: 'Claude Code', session: CLAUDE.CLAUDE_CODE_SESSION_ID };

test('with one slot a second run waits, says for what, and starts once the first is killed', async ({ project }) => {
  project.config('[budget]\nruns = 1\nmemory = "off"');
  const first = project.start([CLI, 'run', 'sh', '-c', 'echo $$ >pids/first; exec sleep 50'], { env: CLAUDE });
  await project.pid('first');
  const second = project.cli('run touch ran');
  const { runs } = await eventually(async () => {
    const list = await project.json('ps');
    return list.runs[1]?.state === 'waiting' && list;
  });
  expect(runs).toMatchObject([
    { ...WHOSE, waitsFor: null },
    { agent: null, session: null, waitsFor: 'slot' },
  ]);
  expect((await project.cli('ps')).stdout).toContain('Claude abcdef');
  expect((await project.sh('test -e ran')).code).toBe(1);
  first.kill('SIGKILL');
  expect((await second).code).toBe(0);
});

test.for([
  ['an idle watch mode', ['sh', '-c', 'echo $$ >pids/first; sleep 50; :', 'jest', '--watch'], () => {}],
  ['a suspended guard', ['sh', '-c', 'echo $$ >pids/first; exec sleep 50'], (guard) => guard.kill('SIGSTOP')],
  ['a suspended command', ['sh', '-c', 'echo $$ >pids/first; kill -STOP $$'], () => {}],
])('%s takes up no slot', async ([, command, pause], { project }) => {
  project.config('[budget]\nruns = 1\nmemory = "off"');
  const guard = project.start([CLI, 'run', '--', ...command]);
  const first = await project.pid('first');
  pause(guard);
  expect([(await project.cli('run true')).code, aliveOf([first])]).toEqual([0, [first]]);
});

test.for(['0', '1.5', '"many"'])('runs = %s is an error that names the key', async (value, { project }) => {
  project.config(`[budget]\nruns = ${value}`);
  expect((await project.cli('run true')).stderr).toContain('budget.runs must be a whole number above zero');
});

test('scan, explain and the log say whose a leftover is', async ({ project }) => {
  Object.assign(project.env, CLAUDE);
  const pid = await project.orphanTest('a.test.cjs');
  delete project.env.CLAUDE_CODE_SESSION_ID;
  expect((await project.json('scan')).rows).toMatchObject([{ pid, ...WHOSE }]);
  expect((await project.cli(`explain ${pid}`)).stdout).toContain(`agent: Claude Code, session ${WHOSE.session}`);
  expect((await project.cli('reap')).stdout).toContain('Claude abcdef');
  expect(project.log()).toMatchObject([WHOSE]);
});
