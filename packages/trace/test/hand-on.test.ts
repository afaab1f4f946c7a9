import { expect, test } from 'vitest';
import { withTrace } from '../src';

const OPTION = '--require=/c/test-orphan-guard-trace.cjs';
const FILES = { '.env': 'A=1', 'confined.env': 'NODE_OPTIONS=--permission' };

test.for([
  ['npm test', { args: ['test'], env: { PATH: '/t/bin:/bin' } }],
  ['node a.js', { args: ['a.js'], env: { PATH: '/t/bin:/bin' } }],
  ['/opt/bin/node-22 --env-file=.env a.js', { args: [OPTION, '--env-file=.env', 'a.js'] }],
  [`/bin/node ${OPTION} a.js`, { args: [OPTION, 'a.js'] }],
  ['/bin/node --permission a.js', { args: ['--permission', 'a.js'], env: { PATH: '/bin' } }],
  ['/bin/node --env-file confined.env', { args: ['--env-file', 'confined.env'] }],
  ['/bin/deno test', { args: ['test'] }],
  ['bun test', { env: { BUN_OPTIONS: '--preload=/c/bun.cjs', TEST_ORPHAN_GUARD_TRACE: '/t' } }],
])('%s', ([line, expected]) => {
  const [file, ...args] = line.split(' ');
  expect(
    withTrace({ folder: '/t', code: '/c' }, { file, args, env: { PATH: '/bin' } }, (path) => FILES[path]),
  ).toMatchObject(expected);
});
