// Bundles one package: our own code only, with every library left as a dependency.

import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';

const root = join(import.meta.dirname, '..');
const name = process.argv[2] ?? '';
const dist = join(root, 'packages', name, 'dist');

// Start-up time goes by the amount of code parsed, so each job that starts often, and each part that it seldom needs
// at once, is a bundle of its own.
const CORE_PARTS = ['core/src/guard/sweeper', 'core/src/guard/supervision', 'core/src/settings/config-file'];
const CLI_ENTRIES = ['test-orphan-guard', 'hook-entry', 'reaper-entry', 'commands-entry'];
const ENTRIES: Record<string, string[] | undefined> = {
  core: ['core/src/index', ...CORE_PARTS],
  shell: ['shell/src/index'],
  cli: [...CLI_ENTRIES.map((entry) => `cli/src/entries/${entry}`), ...CORE_PARTS],
};

const entries = ENTRIES[name];
if (!entries) throw new Error(`usage: build.mts ${Object.keys(ENTRIES).join('|')}`);
const bundles = entries.map((entry) => basename(entry));

/** Turns `import('./x')` of another bundle into a `require`, which needs no start of Node's slower module loader. */
const requireSiblings: Plugin = {
  name: 'require-siblings',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replace(/(?<=await )import\('\.\/([\w-]+)'\)/g, (whole, sibling: string) =>
        bundles.includes(sibling) ? `require('./${sibling}.js')` : whole,
      ),
    })),
};

rmSync(dist, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: entries.map((entry) => ({ in: `packages/${entry}.ts`, out: basename(entry) })),
  outdir: dist,
  bundle: true,
  packages: 'external',
  external: bundles.map((bundle) => `./${bundle}.js`),
  plugins: [requireSiblings],
  platform: 'node',
  format: 'cjs',
  // A version manager may hand the guard a project's older Node.
  target: 'node16.20',
  loader: { '.zsh': 'text', '.bash': 'text', '.fish': 'text', '.md': 'text' },
  // Less to parse at each start. Coverage maps the plain form back to the source.
  minify: name === 'cli' && !process.env.SOURCE_MAPS,
  lineLimit: process.env.SOURCE_MAPS ? undefined : 200,
  sourcemap: process.env.SOURCE_MAPS ? 'external' : false,
  logLevel: 'warning',
});

if (name === 'cli') chmodSync(join(dist, 'test-orphan-guard.js'), 0o755);

if (name === 'shell') {
  const { SHELLS, renderIntegration } = createRequire(import.meta.url)(dist) as typeof import('../packages/shell/src');
  const folder = join(root, 'shell');
  mkdirSync(folder, { recursive: true });
  for (const shell of SHELLS) writeFileSync(join(folder, `test-orphan-guard.${shell}`), renderIntegration(shell));
}
