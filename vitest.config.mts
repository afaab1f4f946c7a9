import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => `${import.meta.dirname}/${path}`;

export default defineConfig({
  // As the build does.
  plugins: [
    {
      name: 'templates-as-text',
      load: (id) => (id.includes('/templates/') ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : null),
    },
  ],
  resolve: {
    alias: {
      '@test-orphan-guard/core/internal': source('packages/core/src/internal.ts'),
      '@test-orphan-guard/shell/internal': source('packages/shell/src/internal.ts'),
      '#test': source('test/support/index.ts'),
    },
  },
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
