import { executionAsyncResource } from 'node:async_hooks';
import { type Inside, runningNodeTest } from '../../why/inspector/probes';
import type { Runner } from './runner';

const currentResource = executionAsyncResource;
const options = process.execArgv.join(' ');

export const nodeTest: Runner = {
  name: 'node',
  setsDeadline: /^stopTest node:internal\/test_runner\//,
  forcesExit: /process\.exit .*\n.*node:internal\/test_runner\/test:/,
  current() {
    // Until its first await, a test is the resource that it runs in.
    const resource: Inside = currentResource();
    return resource?.constructor?.name === 'Test' ? { test: resource.name } : undefined;
  },
  timingOut(_, variableBeside) {
    const running = runningNodeTest.call(variableBeside(require('node:test').describe, 'testResources'));
    return { file: running?.file, test: running?.name };
  },
  onlyWaits: () => /(^| )--test( |$)/.test(options) && !/isolation[= ]none/.test(options),
  // Before Node 24 that option limits each file.
  spareMs() {
    const limit = Number.parseInt(process.versions.node, 10) < 24 && /--test-timeout[= ](\d+)/.exec(options)?.[1];
    return (Number(limit) || Infinity) - process.uptime() * 1000;
  },
};
