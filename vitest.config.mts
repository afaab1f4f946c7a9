import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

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
    include: ['packages/*/test/**/*.test.ts', 'test/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Deadlines only end a test that has failed: nothing here measures speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 3,
    maxConcurrency: 3,
    coverage: { include: ['packages/*/src/**/*.ts'], reporter: ['lcovonly'] },
  },
});
