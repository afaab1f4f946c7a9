import { spawnSync } from 'node:child_process';
import { test as base } from 'vitest';
import { Project } from './project';

export { CLI, isLinux, isStandIn, ROOT } from '../../scripts/support.mts';
export * from './processes';
export { BUSY, FIXTURES, IDLE, LISTEN } from './project';

/** From the guard's first message on, without what Node says when its inspector opens. */
export const ownLinesOf = (stderr) => stderr.slice(stderr.indexOf('test-orphan-guard: ')).split('\n');

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const project = new Project();
    await use(project);
    await project.close();
  },
  /** Skips the test, with the reason, if the machine lacks one of these programs. In CI that is a failure. */
  needs: async ({ skip }, use) => {
    await use((...programs) => {
      const missing = programs.filter((name) => spawnSync('sh', ['-c', 'command -v "$0"', name]).status !== 0);
      if (missing.length > 0 && process.env.CI) throw new Error(`CI must install ${missing.join(' and ')}`);
      skip(missing.length > 0, `needs ${missing.join(' and ')}`);
    });
  },
});
