import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** On Linux `test:long` also runs these, and the quick tests, on the macOS path against a stand-in. On a Mac they have run on the real one. */
const ON_MACOS_TOO = [
  'packages/cli/test/{run,reap,macos}/*.test.ts',
  'packages/cli/test/why/{limits,inspection-safety,endings,typescript-runners}.test.ts',
];

/** `npm test` runs these: every pure test, and a test with real processes of each command and each promise. */
const QUICK = [
  'packages/core/test/**/*.test.ts',
  'packages/agents/test/!(shims).test.ts',
  'packages/trace/test/{hand-on,invisible}.test.ts',
  'packages/cli/test/{reap/commands,hook/protocol,hook/broad-kill,run/same-as-bare,run/stored}.test.ts',
  'packages/cli/test/findings/*.test.ts',
  'test/promises.test.ts',
];

export default defineConfig({
  // As the build does.
  plugins: [
    {
      name: 'templates-as-text',
      load: (id) => (id.includes('/templates/') ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : null),
    },
  ],
  resolve: { alias: { '#test': `${import.meta.dirname}/test/support/index.ts` } },
  ssr: { resolve: { conditions: ['@test-orphan-guard/source'] } },
  test: {
    setupFiles: ['test/support/setup.ts'],
    // Deadlines only end a test that has failed: nothing here measures speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    // More tests at once than that only slow each other. A real Mac has few nice values for guarded runs side by side.
    maxWorkers: process.platform === 'darwin' ? 1 : Math.max(2, availableParallelism()),
    maxConcurrency: process.platform === 'darwin' ? 1 : 2,
    coverage: { include: ['packages/*/src/**/*.ts'], reporter: ['lcovonly'] },
    projects: [
      { extends: true, test: { name: 'quick', include: QUICK } },
      {
        extends: true,
        test: {
          name: 'long',
          include: ['packages/*/test/**/*.test.ts', 'test/*.test.ts'],
          exclude: ['packages/cli/test/macos/**', ...QUICK],
          globalSetup: ['test/support/runners.mts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'macos',
          include: process.platform === 'linux' ? [...QUICK, ...ON_MACOS_TOO] : [],
          env: { MACOS_STAND_IN: '1' },
          globalSetup: ['scripts/macos/copy.mts'],
        },
      },
    ],
  },
});
