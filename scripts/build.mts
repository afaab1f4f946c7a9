// Bundles one package: our own code only, with every library left as a dependency.

import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';

const root = join(import.meta.dirname, '..');
const name = process.argv[2] ?? '';
const dist = join(root, 'packages', name, 'dist');
const sweeper = 'packages/core/src/guard/sweeper.ts';
const cliEntries = ['test-orphan-guard', 'run', 'hook', 'commands'];

const OPTIONS: Record<string, BuildOptions> = {
  core: { entryPoints: { index: 'packages/core/src/index.ts', sweeper } },
  shell: { entryPoints: { index: 'packages/shell/src/index.ts' } },
  // One bundle for each job that starts often, so that none parses the code of the others.
  cli: {
    entryPoints: {
      ...Object.fromEntries(cliEntries.map((entry) => [entry, `packages/cli/src/entries/${entry}.ts`])),
      sweeper,
    },
    external: cliEntries.map((entry) => `./${entry}.js`),
  },
};

if (!OPTIONS[name]) throw new Error(`usage: build.mts ${Object.keys(OPTIONS).join('|')}`);
rmSync(dist, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'cjs',
  // A version manager may hand the guard a project's older Node.
  target: 'node16',
  loader: { '.zsh': 'text', '.bash': 'text', '.fish': 'text', '.md': 'text' },
  logLevel: 'warning',
  ...OPTIONS[name],
});

if (name === 'cli') chmodSync(join(dist, 'test-orphan-guard.js'), 0o755);

if (name === 'shell') {
  const { SHELLS, renderIntegration } = createRequire(import.meta.url)(dist) as typeof import('../packages/shell/src');
  mkdirSync(join(root, 'shell'), { recursive: true });
  for (const shell of SHELLS)
    writeFileSync(join(root, 'shell', `test-orphan-guard.${shell}`), renderIntegration(shell));
}
