import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MACOS_COPY, MACOS_SHELLS, ROOT } from '../support.mts';

const MAC_PID_MAX = /\b99999\b/;

function edit(path: string, change: (text: string) => string): void {
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? join(folder, entry.name) : []));

/** A Mac's /bin/sh and /bin/bash are both bash 3.2. */
function useBash3(bash: string, files: string[]): void {
  mkdirSync(MACOS_SHELLS);
  for (const name of ['sh', 'bash']) symlinkSync(bash, join(MACOS_SHELLS, name));
  for (const file of files) edit(file, (text) => text.replace(/(?<![\w/*.])\/bin\/(sh|bash)\b/g, `${MACOS_SHELLS}/$1`));
}

/** A copy of the built product that takes its macOS path on Linux. */
export default function copyForMacos(): void {
  const dist = join(MACOS_COPY, 'packages/cli/dist');
  rmSync(MACOS_COPY, { recursive: true, force: true });
  for (const path of ['shell', 'packages/cli/dist'])
    cpSync(join(ROOT, path), join(MACOS_COPY, path), { recursive: true });
  const preload = `require(${JSON.stringify(join(import.meta.dirname, 'preload.cjs'))});`;
  for (const entry of ['test-orphan-guard.js', 'sweeper.js', 'looker.js'])
    edit(join(dist, entry), (text) => text.replace(/^(#!.*\n)?/, (line) => line + preload));
  // Linux hands out larger pids than a Mac does.
  for (const file of filesIn(dist)) edit(file, (text) => text.replace(MAC_PID_MAX, '4194304'));
  const bash = process.env.TEST_BASH_3;
  if (bash) useBash3(bash, [...filesIn(dist), ...filesIn(join(MACOS_COPY, 'shell'))]);
  else console.warn("TEST_BASH_3 is not set, so the imitation of macOS runs with this machine's shells, not bash 3.2.");
}
