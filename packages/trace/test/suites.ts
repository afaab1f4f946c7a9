// One table of inputs, written out for each runner.

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { modulesOf, NODES } from '../../../test/support/runners.mts';

const bin = (name) => `node_modules/.bin/${name}`;
const SLEEP = 'const sleep = (ms) => new Promise((done) => setTimeout(done, ms));';

/** `test(name, body, options)` gives the source of a test, on one line. `coverage` writes coverage/lcov.info. */
const KINDS = {
  jest: {
    head: (retries) => (retries ? 'jest.retryTimes(1);' : ''),
    test: (name, body, { ms = 20_000, isConcurrent }) =>
      `it${isConcurrent ? '.concurrent' : ''}('${name}', async () => { ${body} }, ${ms});`,
    hook: (body, ms) => `afterEach(async () => { ${body} }, ${ms});`,
    command: [bin('jest'), '--verbose', '--no-watchman', '--runInBand'],
    coverage: [bin('jest'), '--no-watchman', '--coverage', '--coverageProvider=v8', '--coverageReporters=lcovonly'],
    forced: ['--forceExit'],
  },
  vitest: {
    head: () => '',
    test: (name, body, { ms = 20_000, isConcurrent, retries = 0 }) =>
      `it('${name}', { timeout: ${ms}, retry: ${retries}, concurrent: ${Boolean(isConcurrent)} }, async () => { ${body} });`,
    hook: (body, ms) => `afterEach(async () => { ${body} }, ${ms});`,
    command: [bin('vitest'), 'run', '--globals', '--reporter=verbose', '--no-cache'],
    coverage: [bin('vitest'), 'run', '--globals', '--no-cache', '--coverage', '--coverage.reporter=lcovonly'],
    importsLibrary: true,
  },
  mocha: {
    head: () => '',
    test: (name, body, { ms = 20_000, retries = 0 }) =>
      `it('${name}', async () => { ${body} }).timeout(${ms}).retries(${retries});`,
    hook: (body, ms) => `afterEach(async function () { this.timeout(${ms}); ${body} });`,
    command: [bin('mocha'), '--slow=60s', 'a.test.js'],
    coverage: [bin('nyc'), '--cache=false', '--reporter=lcovonly', bin('mocha'), '--exit', 'a.test.js'],
    forced: ['--exit'],
    hasNoConcurrency: true,
  },
  node: {
    // node:test gives up at once on a test whose event loop is empty.
    head: () =>
      "const { afterEach, describe, it, after } = require('node:test'), alive = setInterval(() => {}, 50); after(() => clearInterval(alive));",
    test: (name, body, { ms = 20_000 }) => `it('${name}', { timeout: ${ms} }, async () => { ${body} });`,
    hook: (body, ms) => `afterEach(async () => { ${body} }, { timeout: ${ms} });`,
    suiteOptions: '{ concurrency: true }, ',
    command: ['node', '--test', '--test-reporter=spec'],
    coverage: [
      'node',
      '--test',
      '--experimental-test-coverage',
      '--test-reporter=lcov',
      '--test-reporter-destination=coverage/lcov.info',
    ],
    forced: ['--test-force-exit'],
    hasNoRetries: true,
  },
};

const OWN_NODE = Number.parseInt(process.versions.node, 10);
const NEWEST_NODE = Math.max(...NODES.keys());

/** `nodeFolder` is undefined where the Node that it needs is not at hand. */
export const RELEASES = [
  ...['jest 29', 'jest 30', 'vitest 2', 'vitest 3', 'vitest 4', 'mocha 10', 'mocha 11'].map((name) => [name, OWN_NODE]),
  ...['vitest 5', 'mocha 12'].map((name) => [name, Math.max(22, NEWEST_NODE)]),
  ...[20, 22, 24, 26].map((major) => [`node ${major}`, major]),
].map(([name, major]) => ({ name, major, nodeFolder: NODES.get(major), ...KINDS[name.split(' ')[0]] }));

const LIBRARY = [
  'const waiting = [];',
  'async function take() { await new Promise((resolve) => waiting.push(resolve)); }',
  'function record() { setTimeout(() => { throw new Error("too late"); }, 200); }',
  "function serve(net) { const server = net.createServer().listen(0, '127.0.0.1'); setTimeout(process.exit, 60e3).unref(); return server; }",
  'function unused() { return 1; }',
];

export function useRelease(project, { name, nodeFolder }) {
  if (!name.startsWith('node')) symlinkSync(modulesOf(name), join(project.dir, 'node_modules'));
  project.write('package.json', '{}');
  project.write('coverage/.keep', '');
  Object.assign(project.env, {
    NO_COLOR: '1',
    npm_config_update_notifier: 'false',
    TMPDIR: project.home,
    PATH: `${nodeFolder}:${project.env.PATH}`,
  });
}

/** The first of `lines` is line 2 of a.test.js. */
export function writeSuite(project, release, lines, { retries, isConcurrent } = {}) {
  const names = '{ take, record, serve, unused }';
  const [load, give] = release.importsLibrary
    ? [`import ${names} from './lib.js'; import net from 'node:net';`, `export ${names};`]
    : [`const ${names} = require('./lib.js'), net = require('node:net');`, `module.exports = ${names};`];
  const options = isConcurrent ? (release.suiteOptions ?? '') : '';
  project.write('lib.js', [...LIBRARY, give].join('\n'));
  project.write(
    'a.test.js',
    [`${load} ${release.head(retries)} ${SLEEP} describe('suite', ${options}() => {`, ...lines, '});'].join('\n'),
  );
}

/** Drops what is left to chance: times, pids, and the frames that Node adds when two timers are due at once. */
const steady = (text) =>
  text
    .replace(/\n +at (runNextTicks|listOnTimeout|process\.processTimers) \(node:internal[^)]*\)/g, '')
    .replace(/\d\d:\d\d:\d\d|\(?[\d.]+ ?m?s\b\)?|(duration_ms:?|pid:) [\d.]+/g, '')
    .replace(/^.*(Time:|Duration).*$/gm, '')
    .replace(/ +$/gm, '');

export async function runGuarded(project, flags, command) {
  const { code, stdout, stderr } = await project.cli(['run', ...flags, '--report', 'report.json', '--', ...command]);
  const start = `${stderr}test-orphan-guard: `.indexOf('test-orphan-guard: ');
  const report = JSON.parse(project.read('report.json').replaceAll(`${project.dir}/`, ''));
  return { code, output: steady(`${stdout}\n${stderr.slice(0, start)}`), said: stderr.slice(start), report };
}

export async function runBare(project, command) {
  const { code, stdout, stderr } = await project.run(command);
  return { code, output: steady(`${stdout}\n${stderr}`) };
}
