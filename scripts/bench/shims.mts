import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, ROOT, type Scratch } from '../support.mts';
import { printTable, timeJobs } from './measure.mts';

/** The last is no test either, but only the full analysis can tell. */
const COMMANDS = ['node app.js', 'npm install', 'npx prettier .', 'npm run build', 'npm run all'];

/** The real programs do nothing here, so that the spread of their own start-up does not hide the shim's time. */
export function printShimCosts({ folder, env }: Scratch, rounds: number): void {
  const cwd = join(folder, 'shimmed');
  const real = join(cwd, 'bin');
  mkdirSync(real, { recursive: true });
  for (const name of ['node', 'npm', 'npx']) writeFileSync(join(real, name), '#!/bin/sh\n', { mode: 0o755 });
  const scripts = { build: 'tsc -p .', all: 'npm run build', test: 'vitest run' };
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ ...manifest, scripts }, null, 2));
  const shims = execFileSync(process.execPath, [CLI, 'shims'], { env, encoding: 'utf8' }).trim();

  const rows = COMMANDS.map((line) => {
    const [name = '', ...args] = line.split(' ');
    const { bare, shimmed } = timeJobs(
      { bare: { command: [join(real, name), ...args] }, shimmed: { command: [join(shims, name), ...args] } },
      rounds,
      { cwd, env: { ...env, PATH: `${shims}:${real}:${env.PATH}` } },
    );
    return [`\`${line}\``, `${(shimmed - bare).toFixed(1)} ms`];
  });
  printTable(['Command', 'Added by its shim'], rows);
}
