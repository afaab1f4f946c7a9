// A small TypeScript suite that can time out, leave a server open or fill its heap.

import { setUpRunners } from './real-runners';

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

export function write(project, head, ...bodies) {
  setUpRunners(project, head);
  project.write('src/queue.ts', LIBRARY);
  const tests = bodies.map((body, at) => `it('test ${at}', async () => {\n  ${body};\n});`);
  project.write(
    'a.test.ts',
    [head, "import { remember, serve, take } from './src/queue';", 'type Gone = {\n  a: 1 };', ...tests].join('\n'),
  );
}

export async function run(project, flags, command, env) {
  const words = ['run', ...flags.split(' '), '--report', 'report.json', '--', ...command];
  const outcome = await project.cli(words, { env: { TMPDIR: project.home, LIMIT: '60000', ...env } });
  return { ...outcome, report: JSON.parse(project.read('report.json').replaceAll(`${project.dir}/`, '')) };
}
