// The releases of the test runners that the trace is tested against. Each is installed in a folder of its own, since they
// cannot share one node_modules, and vitest 5 needs a newer Node than this workspace does.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/support.mts';

const vitest = (version) => ({ vitest: version, '@vitest/coverage-v8': version });

const RELEASES = {
  'jest 29': { jest: '29.7.0' },
  'jest 30': { jest: '30.5.2', nock: '13.5.6' },
  'vitest 2': vitest('2.1.9'),
  'vitest 3': { ...vitest('3.2.7'), vite: '6' },
  'vitest 4': vitest('4.1.12'),
  'vitest 5': vitest('5.1.2'),
  'mocha 10': { mocha: '10.8.2', nyc: '17.1.0' },
  'mocha 11': { mocha: '11.8.0', nyc: '17.1.0' },
  'mocha 12': { mocha: '12.0.3', nyc: '17.1.0' },
  'ava 6': { ava: '6.4.1' },
  'Playwright 1': { '@playwright/test': '1.66.1' },
  surroundings: {
    '@swc-node/register': '1.11.1',
    '@swc/core': '1.16.32',
    '@yarnpkg/cli-dist': '4.19.0',
    'mock-fs': '5.5.0',
    'ts-node': '10.9.2',
    mocha: '11.8.0',
    typescript: '5.9.3',
  },
};

const majorOf = (node) =>
  Number.parseInt(execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }), 10);

/** The folder of each Node at hand, by its major version: the one that runs the tests, and those that TEST_NODES lists. */
export const NODES = new Map(
  [...(process.env.TEST_NODES?.split(':') ?? []).filter(Boolean), process.execPath].map((node) => [
    majorOf(node),
    dirname(node),
  ]),
);

export const modulesOf = (release) => join(ROOT, '.runners', release.replace(' ', '-'), 'node_modules');

/** vitest calls this once, before the long tests. */
export function setup() {
  for (const [release, dependencies] of Object.entries(RELEASES)) {
    const [cwd, manifest] = [dirname(modulesOf(release)), JSON.stringify({ private: true, dependencies })];
    const done = join(cwd, 'installed');
    if (existsSync(done) && readFileSync(done, 'utf8') === manifest) continue;
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, 'package.json'), manifest);
    execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], {
      cwd,
      stdio: 'inherit',
    });
    writeFileSync(done, manifest);
  }
}
