import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, createScratch, freePort, isListening, ROOT, until } from '../support.mts';
import { filesOf, type Suite } from './suites.mts';

export interface Trial {
  suite: Suite;
  rounds: number;
  node?: string;
  /** It gives the pauses between looks. Without it the suite runs bare. */
  random?: () => number;
}

export interface Outcome {
  code: unknown;
  results: string;
  looks: number;
  hasOpenPort: boolean;
  output: string;
}

export async function runTrial({ suite, rounds, node = process.execPath, random }: Trial): Promise<Outcome> {
  const { folder, home, remove, ...scratch } = createScratch('harmless');
  const port = await freePort();
  const PATH = `${dirname(node)}:${scratch.env.PATH}`;
  const env = { ...scratch.env, PATH, TMPDIR: home, NO_COLOR: '1', ROUNDS: String(rounds) };
  const run = ([program = '', ...args]: string[], more = {}): Promise<{ code: unknown; output: string }> =>
    new Promise((done) => {
      execFile(program, args, { cwd: folder, env: { ...env, ...more }, timeout: 600_000 }, (error, stdout, stderr) =>
        done({ code: error?.code ?? error?.signal ?? 0, output: stdout + stderr }),
      );
    });
  try {
    mkdirSync(join(folder, 'src'));
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    for (const [path, text] of Object.entries(filesOf(suite))) writeFileSync(join(folder, path), text);
    const command = random ? [CLI, 'run', '--', ...suite.command] : suite.command;
    const running = run(command, { ...suite.env, NODE_OPTIONS: `--inspect-port=${port}` });
    let looks = 0;
    while (random && !(await Promise.race([running, sleep(random() * 400)])))
      looks += (await run([CLI, 'why', '--json'])).output.match(/"inspected": *true/g)?.length ?? 0;
    const { code, output } = await running;
    const hasOpenPort = !(await until(async () => !(await isListening(port)), 5000));
    return { code, results: suite.resultsIn(folder, output), looks, hasOpenPort, output };
  } finally {
    remove();
  }
}
