import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** On Linux `test:mac` runs these on the macOS path against a stand-in. On a Mac they have run on the real one. */
const ON_MACOS_TOO = [
  'packages/cli/test/{run,reap,macos}/*.test.ts',
  'packages/cli/test/why/{limits,harm,endings,typescript-runners}.test.ts',
];

/** `test:long` runs these, which pack the product or play whole suites. */
const LONG = ['test/{install,harmless,demo,picture}.test.ts', 'packages/{cli/test/why,trace/test}/*runners.test.ts'];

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
    // A real Mac has few nice values for all the guarded runs side by side.
    maxWorkers: process.platform === 'darwin' ? 1 : 3,
    maxConcurrency: process.platform === 'darwin' ? 1 : 3,
    coverage: { include: ['packages/*/src/**/*.ts'], reporter: ['lcovonly'] },
    projects: [
      {
        extends: true,
        test: {
          name: 'native',
          include: ['packages/*/test/**/*.test.ts', 'test/*.test.ts'],
          exclude: ['packages/cli/test/macos/**', ...LONG],
        },
      },
      { extends: true, test: { name: 'long', include: LONG, globalSetup: ['test/support/runners.mts'] } },
      {
        extends: true,
        test: {
          name: 'macos',
          include: process.platform === 'linux' ? ON_MACOS_TOO : [],
          env: { MACOS_STAND_IN: '1' },
          globalSetup: ['scripts/macos/copy.mts'],
        },
      },
    ],
  },
});
