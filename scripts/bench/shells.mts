import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, type Scratch } from '../support.mts';
import { printTable, timeJobs } from './measure.mts';

const PROMPTS = 100;

const SHELLS = {
  zsh: { start: ['zsh', '-fic'], loop: `repeat ${PROMPTS} test_orphan_guard_precmd` },
  bash: {
    start: ['bash', '--norc', '-ic'],
    loop: `for ((i = 0; i < ${PROMPTS}; i++)); do test_orphan_guard_prompt; done`,
  },
  fish: { start: ['fish', '--no-config', '-ic'], loop: `for i in (seq ${PROMPTS}); test_orphan_guard_prompt; end` },
};

export function printShellCosts({ folder: cwd, env }: Scratch, rounds: number): void {
  const rows = Object.entries(SHELLS).map(([name, { start, loop }]) => {
    if (spawnSync(name, ['-c', 'true']).status !== 0) return [name, 'not installed', ''];
    const source = 'source "$INTEGRATION"';
    const variables = {
      INTEGRATION: join(ROOT, 'shell', `test-orphan-guard.${name}`),
      TEST_ORPHAN_GUARD_AUTOREAP: '1',
    };
    const { bare, sourced, prompts } = timeJobs(
      {
        bare: { command: [...start, 'true'] },
        sourced: { command: [...start, source] },
        prompts: { command: [...start, `${source}; ${loop}`] },
      },
      rounds,
      // Its own session, so that an interactive shell does not take the terminal. Autoreap finds nothing in an empty folder.
      { cwd, env: { ...env, ...variables, TEST_ORPHAN_GUARD_WITHIN: env.HOME }, ...{ detached: true } },
    );
    return [name, `${(sourced - bare).toFixed(1)} ms`, `${((prompts - sourced) / PROMPTS).toFixed(2)} ms`];
  });
  printTable(['Shell', 'Added to start-up', 'Added to a prompt, autoreap on'], rows);
}
