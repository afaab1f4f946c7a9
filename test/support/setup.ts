import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect } from 'vitest';

fc.configureGlobal({ seed: 20_261_225, numRuns: 200 });

// Code that a test calls directly must not see the contributor's own config or state either.
const home = mkdtempSync(join(tmpdir(), 'orphan-guard-home-'));
for (const name of Object.keys(process.env)) {
  if (
    /^(XDG_|TEST_ORPHAN_GUARD_|GUARD_STATE_DIR|ZDOTDIR|CLAUDE|CODEX_|GEMINI_|OPENCODE|COPILOT_|CURSOR_|GITHUB_|TEST_MATCH)/.test(
      name,
    )
  )
    delete process.env[name];
}
Object.assign(process.env, {
  REAL_HOME: process.env.REAL_HOME ?? process.env.HOME,
  HOME: home,
  TEST_ORPHAN_GUARD_WITHIN: home,
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

// The product says a bug that it survives as a warning.
const bugs = [];
process.on('warning', (warning) => warning.name === 'TestOrphanGuardWarning' && bugs.push(warning.message));
afterAll(() => expect(bugs).toEqual([]));

// If this suite is itself guarded, its fixtures would count as members of a live run, and no reap would touch them.
if (process.platform === 'linux') spawnSync('prlimit', ['--pid', String(process.pid), '--locks=unlimited:']);
