// A small TypeScript suite that can time out, leave a server open or fill its heap.

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '#test';

/** The types come first, so that a line is right only if its source map was read. */
const LIBRARY = `import { createServer } from 'node:net';
interface Gone {
  a: 1;
}
const waiting: unknown[] = [];
export async function take(): Promise<void> {
  await new Promise((resolve) => waiting.push(resolve));
}
export function serve(): void {
  const server = createServer().listen(0, '127.0.0.1');
  setTimeout(() => server.close(), 60e3);
}
export function remember(): void {
  const rows = [];
  for (let id = 0; id < 50000; id++) rows.push({ id });
  waiting.push(rows);
}`;

export const bin = (name) => `node_modules/.bin/${name}`;
export const VITEST = [bin('vitest'), 'run', '--configLoader', 'native', '--testTimeout'];

export function write(project, head, ...bodies) {
  // That variable names a node_modules with other releases of the runners.
  symlinkSync(process.env.TEST_RUNNERS_IN ?? join(ROOT, 'node_modules'), join(project.dir, 'node_modules'));
  project.write('package.json', JSON.stringify({ jest: { transform: { '\\.ts$': '@swc/jest' } } }));
  project.write('vitest.config.mjs', 'export default { cacheDir: ".cache" }');
  project.write('src/queue.ts', LIBRARY);
  const tests = bodies.map((body, at) => `it('test ${at}', async () => {\n  ${body};\n});`);
  project.write(
    'a.test.ts',
    [head, "import { remember, serve, take } from './src/queue';", 'type Gone = {\n  a: 1 };', ...tests].join('\n'),
  );
  project.write('b.test.ts', `${head}\nit('passes', () => {});`);
}

export async function run(project, flags, command, env) {
  const words = ['run', ...flags.split(' '), '--report', 'report.json', '--', ...command];
  const outcome = await project.cli(words, { env: { TMPDIR: project.home, LIMIT: '60000', ...env } });
  return { ...outcome, report: JSON.parse(project.read('report.json').replaceAll(`${project.dir}/`, '')) };
}
