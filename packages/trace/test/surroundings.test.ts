// Whatever starts the runner, and whatever else is loaded there, a traced run gives what a bare one gives and finds the same line.

import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { eventually, test } from '#test';
import { modulesOf, NODES } from '../../../test/support/runners.mts';
import { runBare, runGuarded, useRelease } from './suites';

const MODULES = modulesOf('surroundings');
const MOCHA = 'node_modules/.bin/mocha --slow=60s';

/** Its first test sees a context across an await, and its second times out on line 6. */
const suite = (head = '') => `${head}
const storage = new (require('node:async_hooks').AsyncLocalStorage)(), alive = setInterval(() => {}, 50); after(() => clearInterval(alive));
it('keeps its context', () => storage.run('kept', async () => {
  await new Promise((done) => setTimeout(done, 5)); require('node:assert').equal(storage.getStore(), 'kept') }));
it('hangs', ...(typeof describe === 'function' ? [] : [{ timeout: 300 }]), async function () { this.timeout?.(300);
  await new Promise(() => {}) });`;

const NODE_TEST = "const { after, it } = require('node:test');";
const TYPES = 'interface Unused {\n  a: 1;\n}';
const script = (project, line) => project.write('package.json', JSON.stringify({ scripts: { test: line } }));

/** `prepare` may change the project, and `line` runs its tests. */
const SURROUNDINGS = [
  ...[24, 26].map((major) => ({
    name: `no isolation, on Node ${major}`,
    major,
    head: NODE_TEST,
    line: 'node --test --test-isolation=none',
  })),
  ...[20, 22, 24].map((major) => ({
    name: `a preload with an async hook, on Node ${major}`,
    major,
    prepare: (project) => project.write('agent.cjs', "require('async_hooks').createHook({ init() {} }).enable()"),
    line: `NODE_OPTIONS=--require=./agent.cjs ${MOCHA} a.test.js`,
  })),
  {
    name: 'a temporary folder that is a link',
    prepare(project) {
      mkdirSync(join(project.home, 'real'));
      symlinkSync('real', join(project.home, 'link'));
      project.env.TMPDIR = join(project.home, 'link');
    },
    line: `${MOCHA} a.test.js`,
  },
  {
    name: 'Yarn 4',
    head: NODE_TEST,
    async prepare(project) {
      project.write('runner/package.json', '{ "name": "runner", "bin": "index.js" }');
      project.write('runner/index.js', "require(require('path').resolve('a.test.js'))");
      const manifest = { scripts: { test: 'runner' }, dependencies: { runner: 'portal:./runner' } };
      project.write('package.json', JSON.stringify(manifest));
      project.write('yarn.lock', '');
      Object.assign(project.env, {
        YARN_ENABLE_NETWORK: '0',
        YARN_ENABLE_TELEMETRY: '0',
        YARN_ENABLE_IMMUTABLE_INSTALLS: '0',
      });
      expect(await project.run([`${MODULES}/.bin/yarn`, 'install'])).toMatchObject({ code: 0 });
    },
    hasOwnModules: true,
    line: `${MODULES}/.bin/yarn test`,
  },
  {
    name: "a version manager's shim",
    prepare(project, nodeFolder) {
      script(project, `${MOCHA} a.test.js`);
      for (const name of ['node', 'npm']) {
        project.write(`shims/${name}`, `#!/bin/sh\nPATH="${nodeFolder}:$PATH" exec ${name} "$@"`);
        chmodSync(join(project.dir, 'shims', name), 0o755);
      }
      project.env.PATH = `${project.dir}/shims:${project.env.PATH}`;
    },
    line: 'npm test',
  },
  {
    name: 'mock-fs',
    head: "const mock = require('mock-fs'); beforeEach(() => mock({})); afterEach(() => mock.restore());",
    line: `${MOCHA} a.test.js`,
  },
  {
    name: 'a locale that the machine lacks',
    prepare: (project) =>
      project.write(
        'start.cjs',
        "require('child_process').spawn('node', process.argv.slice(2), { stdio: 'inherit', env: { ...process.env, LC_ALL: 'xx_XX.UTF-8' } }).on('exit', process.exit)",
      ),
    line: `node start.cjs ${MOCHA} a.test.js`,
  },
  ...[
    ['ts-node/register/transpile-only', false],
    ['@swc-node/register', true],
    ['@swc-node/register', false],
  ].map(([loader, sourceMap]) => ({
    name: `${loader}, ${sourceMap ? 'with' : 'without'} sourceMap`,
    head: TYPES,
    file: 'a.test.ts',
    // It then makes no map, and the file is named without a line.
    isUnmapped: loader.includes('swc') && !sourceMap,
    prepare: (project) =>
      project.write(
        'tsconfig.json',
        JSON.stringify({ compilerOptions: { module: 'commonjs', target: 'es2022', sourceMap } }),
      ),
    line: `${MOCHA} --require ${loader} a.test.ts`,
  })),
];

describe.concurrent('a timeout gets its line, and the run is as it is bare, with', () => {
  test.for(SURROUNDINGS)('$name', async (input, { project, skip }) => {
    const { major = Number.parseInt(process.versions.node, 10), head = '', file = 'a.test.js' } = input;
    const nodeFolder = NODES.get(major);
    skip(!nodeFolder, `needs Node ${major} in TEST_NODES`);
    useRelease(project, { name: input.hasOwnModules ? 'node' : 'surroundings', nodeFolder });
    project.write(file, suite(head));
    await input.prepare?.(project, nodeFolder);
    const command = ['sh', '-c', input.line];
    const bare = await runBare(project, command);
    const { code, output, report } = await runGuarded(project, ['--trace'], command);
    expect({ code, output }).toEqual(bare);
    expect(output).toMatch(/1 passing|pass 1/);
    const line = 5 + head.split('\n').length;
    expect(report.timedOut).toMatchObject([{ testName: 'hangs', awaits: [{ file }] }]);
    expect(report.timedOut[0].awaits[0].line).toBe(input.isUnmapped ? undefined : line);
  });
});

test('a process that a traced run keeps can register a loader afterwards', async ({ project }) => {
  project.write(
    'daemon.cjs',
    `const fs = require('fs'); fs.writeFileSync('up', ''); setTimeout(process.exit, 60e3);
    setInterval(() => { if (fs.existsSync('go')) { require('module').register('data:text/javascript,'); fs.writeFileSync('out', 'ok'); process.exit() } }, 50)`,
  );
  const start = 'node daemon.cjs >/dev/null 2>&1 </dev/null & until [ -e up ]; do sleep 0.1; done';
  expect(await project.cli(['run', '--trace', '--keep', 'daemon', 'sh', '-c', start])).toMatchObject({ code: 0 });
  project.write('go', '');
  await eventually(() => project.read('out') === 'ok');
});
