// Builds one package. Libraries stay dependencies. Only the CLI bundles our other packages, since it is what users install.

import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { build, type Plugin } from 'rolldown';

const SOURCE = '@test-orphan-guard/source';
const root = join(import.meta.dirname, '..');
const name = process.argv[2] ?? '';
const folder = join(root, 'packages', name);
const dist = join(folder, 'dist');
const isCli = name === 'cli';

/** Programs of their own, by package. Each is found in the folder of the code that starts it. */
const HELPERS: Record<string, string[]> = {
  core: ['sweeper', 'looker'],
  trace: ['trace-preload', 'trace-inside', 'trace-bun'],
};
const PROGRAMS = ['main', 'run', 'supervise', 'reap', 'hook', 'route'];
const CLI_ENTRIES = {
  'test-orphan-guard': './src/test-orphan-guard.ts',
  ...Object.fromEntries(PROGRAMS.map((program) => [program, `./src/programs/${program}.ts`])),
  library: '@test-orphan-guard/core',
  ...Object.fromEntries(
    Object.entries(HELPERS).flatMap(([owner, helpers]) =>
      helpers.map((helper) => [helper, `@test-orphan-guard/${owner}/${helper}`]),
    ),
  ),
};

function exportedEntries(): Record<string, string> {
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const targets = Object.values<{ [SOURCE]: string; default: string }>(exports);
  return Object.fromEntries(targets.map((target) => [basename(target.default, '.js'), target[SOURCE]]));
}

const isLibrary = (id: string): boolean => /^[@\w]/.test(id) && !(isCli && id.startsWith('@test-orphan-guard/'));

const ALWAYS_NEEDED = /^node:(fs|path|os|child_process)$/;

/** A bundle would load every library at its top. Behind a module of its own, each loads with the code that imports it. */
const lazyLibraries: Plugin = {
  name: 'lazy-libraries',
  resolveId(id, _, { kind }) {
    if (isLibrary(id))
      return kind === 'import-statement' && !ALWAYS_NEEDED.test(id) ? `\0library:${id}` : { id, external: true };
  },
  load: (id) => (id.startsWith('\0library:') ? `module.exports = require('${id.slice('\0library:'.length)}')` : null),
};

function bundle(input: Record<string, string>, isOneFile: boolean): Promise<unknown> {
  return build({
    cwd: folder,
    input,
    ...(isOneFile ? { plugins: [lazyLibraries] } : { external: isLibrary }),
    resolve: { conditionNames: [SOURCE] },
    platform: 'node',
    moduleTypes: { '.zsh': 'text', '.bash': 'text', '.fish': 'text', '.sh': 'text', '.md': 'text' },
    treeshake: { moduleSideEffects: false },
    output: {
      dir: dist,
      // Node starts CommonJS faster than modules, and the libraries have always been open to `require`.
      format: 'cjs',
      codeSplitting: !isOneFile,
      chunkFileNames: '[name].chunk.js',
      // Names and lines stay, so that a crash gives a readable stack.
      comments: false,
      // Coverage counts only files, and a traced project's figure must not change.
      postFooter:
        'trace-preload' in input || 'trace-bun' in input ? '//# sourceURL=test-orphan-guard:trace' : undefined,
      sourcemap: process.env.SOURCE_MAPS ? 'hidden' : false,
    },
  });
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
// A program is one file, which it has read whole before an upgrade in place can change it.
const entries = Object.entries(isCli ? CLI_ENTRIES : exportedEntries());
const programs = entries.filter(([entry]) => isCli || HELPERS[name]?.includes(entry));
for (const [entry, source] of programs) await bundle({ [entry]: source }, true);
if (!isCli) await bundle(Object.fromEntries(entries.filter((entry) => !programs.includes(entry))), false);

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
