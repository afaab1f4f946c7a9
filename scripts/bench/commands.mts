import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { CLI, listProcesses, type Scratch, signalOwn } from '../support.mts';
import { type Job, printTable, timeJobs } from './measure.mts';

const node = process.execPath;

function foregroundChild({ folder }: Scratch): string[] {
  const library = JSON.stringify(createRequire(import.meta.url).resolve('foreground-child'));
  const script = join(folder, 'foreground.cjs');
  writeFileSync(script, `require(${library}).foregroundChild(process.argv[2], process.argv.slice(3))`);
  return [node, script];
}

const hook = (command: string, status = 0): Job => ({
  command: [node, CLI, 'hook', 'pre-tool-use'],
  input: JSON.stringify({ tool_input: { command } }),
  status,
});

/** Medians in milliseconds, by job. The first is the baseline. */
export function timeCommands(scratch: Scratch, rounds: number): Record<string, number> {
  writeFileSync(
    join(scratch.folder, 'package.json'),
    JSON.stringify({ scripts: { test: 'vitest run', build: 'tsc' } }),
  );
  return timeJobs(
    {
      '`node -e 0`': { command: [node, '-e', '0'] },
      '`run -- node -e 0`': { command: [node, CLI, 'run', '--', node, '-e', '0'] },
      'foreground-child, `node -e 0`': { command: [...foregroundChild(scratch), node, '-e', '0'] },
      '`reap --dry-run`, with a leak': { command: [node, CLI, 'reap', '--dry-run'] },
      '`scan`, with a leak': { command: [node, CLI, 'scan'] },
      'hook, `git status && ls`': hook('git status && ls'),
      'hook, `cd . && npm run build`': hook('cd . && npm run build'),
      'hook, `cd . && npm test 2>&1`': hook('cd . && npm test 2>&1', 2),
    },
    rounds,
    { cwd: scratch.folder, env: scratch.env },
  );
}

export function printLeftovers(scratch: Scratch): void {
  const wrappers = { nothing: [], 'foreground-child': foregroundChild(scratch), '`run`': [node, CLI, 'run', '--'] };
  const rows = Object.entries(wrappers).map(([name, wrapper], index) => {
    const seconds = `20.${process.pid}${index}`;
    const leak = `for (const options of [{}, { detached: true }, { detached: true, env: {} }])
      require('child_process').spawn('/bin/sleep', ['${seconds}'], { ...options, stdio: 'ignore' }).unref()`;
    const [program = '', ...args] = [...wrapper, node, '-e', leak];
    spawnSync(program, args, { cwd: scratch.folder, env: scratch.env, stdio: 'ignore' });
    const left = listProcesses().filter(({ command }) => command === `/bin/sleep ${seconds}`);
    for (const { pid } of left) signalOwn(pid);
    return [name, left.length];
  });
  printTable(['Wrapper', 'Left of three leaks (plain, detached, detached with no environment)'], rows);
}
