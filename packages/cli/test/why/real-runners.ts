import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '#test';

export const bin = (name) => `node_modules/.bin/${name}`;
export const VITEST = [bin('vitest'), 'run', '--configLoader', 'native', '--testTimeout'];
export const JEST = [bin('jest'), '--no-cache', '--no-watchman', '--testTimeout'];

/** All but the suite's own files. A second test file makes jest use its workers. */
export function setUpRunners(project, head) {
  // That variable names a node_modules with other releases of the runners.
  symlinkSync(process.env.TEST_RUNNERS_IN ?? join(ROOT, 'node_modules'), join(project.dir, 'node_modules'));
  project.write('package.json', JSON.stringify({ jest: { transform: { '\\.ts$': '@swc/jest' } } }));
  project.write('vitest.config.mjs', 'export default { cacheDir: ".cache" }');
  project.write('b.test.ts', `${head}\nit('passes', () => {});`);
}
