// Makes a traced run's private folder. This runs in the guard, and not inside tests.

import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FILES } from './format';
import { CONFINING_OPTIONS } from './hand-on';
import script from './templates/node.sh';

/** The programs are copied, because the package may be replaced during a run, as by `npm ci`. */
export function makeTraceFolder(folder: string): void {
  if (folder.includes(':')) throw new Error(`PATH cannot hold ${folder}`);
  mkdirSync(folder, 0o700);
  for (const name of [FILES.bin, FILES.waiting, FILES.running, FILES.maps]) mkdirSync(join(folder, name));
  for (const name of ['preload', 'inside', 'bun'] as const)
    copyFileSync(join(__dirname, `trace-${name}.js`), join(folder, FILES[name]));
  for (const name of [FILES.notes, FILES.complete]) writeFileSync(join(folder, name), '');
  const values: Record<string, string> = {
    // dash, which is sh on Debian and Ubuntu, drops a variable such as `INPUT_DRY-RUN`. With -p, bash reads no BASH_ENV.
    SHELL: existsSync('/bin/bash') ? '/bin/bash -p' : '/bin/sh',
    PRELOAD: FILES.preload,
    CONFINING_PATTERNS: CONFINING_OPTIONS.map((option) => `*${option}*`).join(' | '),
    CONFINING_EXPRESSION: CONFINING_OPTIONS.join('|'),
  };
  const text = script.replace(/@@(\w+)@@/g, (_, name: string) => values[name] as string);
  writeFileSync(join(folder, FILES.bin, 'node'), text, { mode: 0o700 });
}
