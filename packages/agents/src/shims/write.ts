import { chmodSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { attempt, GuardError, messageOf } from '@test-orphan-guard/core/errors';
import { findProgram } from '@test-orphan-guard/core/platform';
import { makeFolder, statePath } from '@test-orphan-guard/core/state';
import { quote } from '@test-orphan-guard/core/text';
import { GUARDED_PROGRAMS } from '../analysis/programs';
import { likelyTests, renderFirstLook } from './first-look';
import { fillTemplate } from './template';
import template from './templates/shim.sh';

/** A file of this name tells a folder of our shims from any other, however PATH spells it. */
export const SHIM_MARKER = '.test-orphan-guard-shims';
const SIGNATURE = '# A shim of test-orphan-guard';
const EXECUTABLE = 0o700;

const textOf = (path: string): string | undefined => attempt(() => readFileSync(path, 'utf8'));

/** Another session may be running the file, so it is replaced in one step, and only if it differs. */
function replaceFile(path: string, text: string): void {
  if (textOf(path) === text) return;
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, text);
    chmodSync(temporary, EXECUTABLE);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Writes a shim for each guarded program that is on PATH, and returns their folder. `node` runs the CLI's `script`. */
export function writeShims({ node, script }: { node: string; script: string }): string {
  const folder = statePath('shims');
  if (folder.includes(':'))
    throw new GuardError(`PATH cannot hold ${folder}; set GUARD_STATE_DIR to a path with no colon`);
  const path = (process.env.PATH ?? '')
    .split(':')
    .filter((entry) => entry !== folder && !existsSync(join(entry, SHIM_MARKER)))
    .join(':');
  // dash, which is sh on Debian and Ubuntu, drops a variable such as `INPUT_DRY-RUN`. With -p, bash reads no BASH_ENV.
  const bash = process.platform === 'linux' && findProgram('bash', '/bin:/usr/bin');
  const values = {
    SHELL: bash ? `${bash} -p` : '/bin/sh',
    NODE: quote(node),
    CLI: quote(script),
    MARKER: SHIM_MARKER,
    LIKELY_TESTS: likelyTests(),
    FIRST_LOOK: renderFirstLook(),
  };
  try {
    makeFolder(folder);
    // First, since a shim that could not tell its own folder would run itself.
    replaceFile(join(folder, SHIM_MARKER), '');
    for (const name of GUARDED_PROGRAMS) {
      const file = join(folder, name);
      const program = findProgram(name, path);
      if (program)
        replaceFile(file, fillTemplate(template, { ...values, NAME: name, PROGRAM: quote(resolve(program)) }));
      else if (textOf(file)?.includes(SIGNATURE)) rmSync(file, { force: true });
    }
  } catch (error) {
    throw new GuardError(`cannot write the shims in ${folder}: ${messageOf(error)}`);
  }
  return folder;
}
