import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, eventually, ROOT, test } from '#test';
import { bin, JEST, setUpRunners, VITEST } from './real-runners';

/** The types come first, so that a line is right only if its source map was read. */
const LIBRARY = `import { writeFileSync } from 'node:fs';
interface Gone {
  a: 1;
}
const announce = () => writeFileSync('pids/test', process.pid + '\\n');
export function spin(): void {
  announce();
  for (const end = Date.now() + 60e3; Date.now() < end; );
}
export function startCache(): void {
  const timer = setInterval(() => process.uptime() > 60 && clearInterval(timer), 1500);
  announce();
}`;

const BODIES = { spins: 'spin()', waits: 'startCache(); await new Promise(() => {})' };

const RUNNERS = [
  ['node:test', "import { it } from 'node:test';", ['node', '--import', 'tsx', '--test', 'a.test.ts', 'b.test.ts']],
  ['vitest forks', "import { it } from 'vitest';", [...VITEST, '60000', '--pool', 'forks']],
  ['vitest threads', "import { it } from 'vitest';", [...VITEST, '60000', '--pool', 'threads']],
  ['vitest vmThreads', "import { it } from 'vitest';", [...VITEST, '60000', '--pool', 'vmThreads']],
  ['jest in band', '', [...JEST, '60000', '--runInBand']],
  ['jest workers', '', [...JEST, '60000', '--maxWorkers', '2']],
  ['mocha', '', [bin('mocha'), '--timeout', '60000', '--require', 'tsx/cjs', 'b.test.ts', 'a.test.ts']],
];

async function ask(project, head, command, body) {
  await project.allowLooks();
  setUpRunners(project, head);
  project.write('src/cache.ts', LIBRARY);
  project.write(
    'a.test.ts',
    `${head}\nimport { spin, startCache } from './src/cache';\ntype Gone = {\n  a: 1 };\nit('adds an item', async () => {\n  ${body};\n});`,
  );
  project.start(command, { env: { TMPDIR: project.home } });
  const [found] = await project.why(await project.pid('test'));
  return JSON.parse(JSON.stringify(found).replaceAll(`${project.dir}/`, ''));
}

describe.for(RUNNERS)('in TypeScript under %s', ([, head, command]) => {
  const where = { testFile: 'a.test.ts', testName: 'adds an item' };

  test('a spin is traced to its line and its test', async ({ project }) => {
    expect(await ask(project, head, command, BODIES.spins)).toMatchObject({
      ...where,
      state: 'spinning',
      stack: [
        { name: 'spin', file: 'src/cache.ts', line: 8 },
        { file: 'a.test.ts', line: 6 },
      ],
    });
  });

  test("a hang is traced to its timer, and none of the runner's own is blamed", async ({ project }) => {
    expect(await ask(project, head, command, BODIES.waits)).toMatchObject({
      ...where,
      stack: [],
      holders: [{ kind: 'timer', text: 'a timer, every 1.5s', source: { file: 'src/cache.ts', line: 11 } }],
    });
  });
});

test('a jest that does not exit is found with no pid, is traced to its line, and warns of nothing', async ({
  project,
}) => {
  await project.allowLooks();
  symlinkSync(join(ROOT, 'node_modules'), join(project.dir, 'node_modules'));
  project.write('package.json', '{}');
  project.write('a.test.js', `it('listens', () => {\n  require('net').createServer().listen(0, '127.0.0.1');\n});`);
  symlinkSync(CLI, join(project.dir, 'renamed'));
  const line = 'exec ./renamed run --trace --timeout 60s "$@" 2>err';
  project.stoppedGently.push(
    project.start(['sh', '-c', line, 'sh', ...JEST, '60000'], { env: { TMPDIR: project.home } }),
  );
  await eventually(() => project.read('err').includes('Ran all'));
  expect(await project.why()).toMatchObject([
    { holders: [{ kind: 'server', source: { file: join(project.dir, 'a.test.js'), line: 2 } }] },
  ]);
  expect(project.read('err')).not.toContain('Warning');
});
