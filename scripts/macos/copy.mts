import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MACOS_COPY, ROOT } from '../support.mts';

const MAC_PID_MAX = /\b99999\b/;

/** A copy of the built product that takes its macOS path on Linux. */
export default function copyForMacos(): void {
  const dist = join(MACOS_COPY, 'packages/cli/dist');
  const edit = (name: string, change: (text: string) => string): void =>
    writeFileSync(join(dist, name), change(readFileSync(join(dist, name), 'utf8')));
  rmSync(MACOS_COPY, { recursive: true, force: true });
  for (const path of ['shell', 'packages/cli/dist'])
    cpSync(join(ROOT, path), join(MACOS_COPY, path), { recursive: true });
  const preload = `require(${JSON.stringify(join(import.meta.dirname, 'preload.cjs'))});`;
  for (const entry of ['test-orphan-guard.js', 'sweeper.js', 'looker.js'])
    edit(entry, (text) => text.replace(/^(#!.*\n)?/, (line) => line + preload));
  // Linux hands out larger pids than a Mac does.
  for (const name of readdirSync(dist).filter((file) => file.endsWith('.js')))
    edit(name, (text) => text.replace(MAC_PID_MAX, '4194304'));
}
