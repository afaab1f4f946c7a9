// Lays out what a traced run needs on disk. This runs in the guard, and not inside tests.

import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CODE, FILES, FOLDER_VARIABLE } from './format';
import { CONFINING_OPTIONS, type TracePaths } from './hand-on';
import launcher from './templates/node.sh';

/** The text of each file of the trace's code, by its name. `scriptStart` is the beginning of a shell script. */
export function traceCode(scriptStart: string): Record<string, string> {
  const values: Record<string, string> = {
    SCRIPT_START: scriptStart,
    CODE: FILES.code,
    PRELOAD: CODE.preload,
    FOLDER_VARIABLE,
    CONFINING_PATTERNS: CONFINING_OPTIONS.map((option) => `*${option}*`).join(' | '),
    CONFINING_EXPRESSION: CONFINING_OPTIONS.join('|'),
  };
  const built = (name: string): string => readFileSync(join(__dirname, `trace-${name}.js`), 'utf8');
  return {
    [CODE.preload]: built('preload'),
    [CODE.inside]: built('inside'),
    [CODE.bun]: built('bun'),
    [CODE.launcher]: launcher.replace(/@@(\w+)@@/g, (_, name: string) => values[name] as string),
  };
}

const PACKAGE_MANAGERS = ['npm', 'npx', 'pnpm', 'yarn'];
/** Those of Volta, asdf, nodenv and their like. They put their own Node first on PATH, ahead of ours. */
const SHIM_FOLDER = /(?<!test-orphan-guard)\/shims\/?$|volta\/bin\/?$/i;

/** Fills the private folder of one run. `path` is its command's PATH. */
export function fillTraceFolder({ folder, code }: TracePaths, path = ''): void {
  if (folder.includes(':')) throw new Error(`PATH cannot hold ${folder}`);
  for (const name of [FILES.bin, FILES.waiting, FILES.running, FILES.maps]) mkdirSync(join(folder, name));
  for (const name of [FILES.notes, FILES.complete]) writeFileSync(join(folder, name), '');
  writeFileSync(join(folder, FILES.code), `${code}\n`);
  const shimFolders = path.split(':').filter((entry) => SHIM_FOLDER.test(entry));
  const shimmed = PACKAGE_MANAGERS.filter((name) => shimFolders.some((entry) => existsSync(join(entry, name))));
  for (const name of ['node', ...shimmed]) symlinkSync(join(code, CODE.launcher), join(folder, FILES.bin, name));
}
