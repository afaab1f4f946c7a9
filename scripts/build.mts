// Builds one package. Libraries stay dependencies. Only the CLI bundles our other packages, since it is what users install.

import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { build } from 'rolldown';

const SOURCE = '@test-orphan-guard/source';
const root = join(import.meta.dirname, '..');
const name = process.argv[2] ?? '';
const folder = join(root, 'packages', name);
const dist = join(folder, 'dist');
const isCli = name === 'cli';

const CLI_ENTRIES = {
  'test-orphan-guard': './src/test-orphan-guard.ts',
  library: '@test-orphan-guard/core',
  sweeper: '@test-orphan-guard/core/sweeper',
  'trace-preload': '@test-orphan-guard/core/trace-preload',
};

function exportedEntries(): Record<string, string> {
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const targets = Object.values<{ [SOURCE]: string; default: string }>(exports);
  return Object.fromEntries(targets.map((target) => [basename(target.default, '.js'), target[SOURCE]]));
}

/** Copies a declaration file of core's, and those that it imports. */
function copyTypes(path: string): void {
  const from = join(root, 'packages/core/dist/types', `${path}.d.ts`);
  cpSync(from, join(dist, 'types', `${path}.d.ts`));
  for (const [, relative = ''] of readFileSync(from, 'utf8').matchAll(/from '(\..*)'/g)) {
    copyTypes(join(dirname(path), relative));
  }
}

rmSync(dist, { recursive: true, force: true });
await build({
  cwd: folder,
  input: isCli ? CLI_ENTRIES : exportedEntries(),
  external: (id) => /^[@\w]/.test(id) && !(isCli && id.startsWith('@test-orphan-guard/')),
  resolve: { conditionNames: [SOURCE] },
  platform: 'node',
  // A version manager may hand the guard a project's older Node.
  transform: { target: 'node16.20' },
  moduleTypes: { '.zsh': 'text', '.bash': 'text', '.fish': 'text', '.sh': 'text', '.md': 'text' },
  treeshake: { moduleSideEffects: false },
  output: {
    dir: dist,
    // Node starts CommonJS faster than modules, and the libraries have always been open to `require`.
    format: 'cjs',
    chunkFileNames: '[name].chunk.js',
    minify: isCli && !process.env.SOURCE_MAPS,
    sourcemap: process.env.SOURCE_MAPS ? 'hidden' : false,
  },
});

if (isCli) {
  chmodSync(join(dist, 'test-orphan-guard.js'), 0o755);
  copyTypes('index');
} else {
  execFileSync(join(root, 'node_modules/.bin/tsc'), ['-p', folder], { stdio: 'inherit' });
}

if (name === 'shell') {
  const { SHELLS, renderIntegration } = createRequire(import.meta.url)(dist) as typeof import('../packages/shell/src');
  mkdirSync(join(root, 'shell'), { recursive: true });
  for (const shell of SHELLS)
    writeFileSync(join(root, 'shell', `test-orphan-guard.${shell}`), renderIntegration(shell));
}
