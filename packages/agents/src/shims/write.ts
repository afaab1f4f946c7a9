import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { attempt, GuardError, orFail } from '@test-orphan-guard/core/errors';
import { findProgram, scriptStart } from '@test-orphan-guard/core/platform';
import { replaceFile, statePath } from '@test-orphan-guard/core/state';
import { quote } from '@test-orphan-guard/core/text';
import { GUARDED_PROGRAMS } from '../analysis/programs';
import { fillTemplate } from './template';
import template from './templates/shim.sh';
import { renderTriage } from './triage';

/** A file of this name tells a folder of our shims from any other, however PATH spells it. */
export const SHIM_FOLDER_FILE = '.test-orphan-guard-shims';
const SIGNATURE = '# A shim of test-orphan-guard';
const EXECUTABLE = 0o700;

const contentsOf = (path: string): string | undefined => attempt(() => readFileSync(path, 'utf8'));

/** Another session may be running the file. */
const update = (path: string, text: string): unknown =>
  contentsOf(path) === text || replaceFile(path, text, EXECUTABLE);

/** Writes a shim for each guarded program that is on PATH, and returns their folder. `node` runs the CLI's `script`. */
export function writeShims({ node, script }: { node: string; script: string }): string {
  const folder = statePath('shims');
  if (folder.includes(':'))
    throw new GuardError(`PATH cannot hold ${folder}; set GUARD_STATE_DIR to a path with no colon`);
  const path = (process.env.PATH ?? '')
    .split(':')
    .filter((entry) => entry !== folder && !existsSync(join(entry, SHIM_FOLDER_FILE)))
    .join(':');
  const values = {
    SCRIPT_START: scriptStart(),
    NODE: quote(node),
    CLI: quote(script),
    SHIM_FOLDER_FILE,
    TRIAGE: renderTriage(),
  };
  orFail(`cannot write the shims in ${folder}`, () => {
    // First, since a shim that could not tell its own folder would run itself.
    update(join(folder, SHIM_FOLDER_FILE), '');
    for (const name of GUARDED_PROGRAMS) {
      const file = join(folder, name);
      const program = findProgram(name, path);
      if (program) update(file, fillTemplate(template, { ...values, NAME: name, PROGRAM: quote(resolve(program)) }));
      else if (contentsOf(file)?.includes(SIGNATURE)) rmSync(file, { force: true });
    }
  });
  return folder;
}
