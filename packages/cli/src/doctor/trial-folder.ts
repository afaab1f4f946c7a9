// A temporary folder, with its own HOME, in which the doctor starts real processes.

import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt, tryParse } from '@test-orphan-guard/core/errors';
import { signalProcesses } from '@test-orphan-guard/core/guard';
import { currentPlatform, type ProcessId } from '@test-orphan-guard/core/platform';
import { until } from '@test-orphan-guard/core/time';

export const STEP_DEADLINE_MS = 20_000;
const HELPERS_DEADLINE_MS = 5000;

/** The doctor itself cut a step short, so nothing is known of what the step would have shown. */
export class DeadlineError extends Error {}

/** What a trial's program writes once it has started its processes. */
export interface Started {
  pids: number[];
  hasTerminal?: boolean;
}

export const finish = (child: ChildProcess): Promise<{ stdout: string; code: number | null }> =>
  new Promise((resolve, reject) => {
    let stdout = '';
    child.stdout?.on('data', (text) => {
      stdout += text;
    });
    const deadline = setTimeout(() => {
      child.kill('SIGKILL');
      reject(new DeadlineError());
    }, STEP_DEADLINE_MS);
    const settle = (code: number | null): void => {
      clearTimeout(deadline);
      resolve({ stdout, code });
    };
    child.on('close', settle).on('error', () => settle(null));
  });

export class TrialFolder {
  readonly path = realpathSync(mkdtempSync(join(tmpdir(), 'test-orphan-guard-doctor-')));
  private readonly platform = currentPlatform();
  private readonly started: ProcessId[] = [];
  private readonly children: ChildProcess[] = [];

  constructor(files: Record<string, string>) {
    mkdirSync(join(this.path, 'home'));
    mkdirSync(join(this.path, 'project'));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.path, 'project', name), text);
  }

  start([program = '', ...args]: string[], more: NodeJS.ProcessEnv = {}): ChildProcess {
    const { PATH, TEST_ORPHAN_GUARD_NO_RLIMIT } = process.env;
    const own = { HOME: join(this.path, 'home'), SHELL: '/bin/sh', PATH: `${dirname(process.execPath)}:${PATH}` };
    const child = spawn(program, args, {
      cwd: join(this.path, 'project'),
      env: { TEST_ORPHAN_GUARD_NO_RLIMIT, ...own, ...more },
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.children.push(child);
    return child;
  }

  readStarted(name: string): Started | undefined {
    const path = join(this.path, 'project', name);
    const started: Started | undefined = tryParse(() => JSON.parse(attempt(() => readFileSync(path, 'utf8')) ?? ''));
    this.started.push(...this.platform.read(started?.pids ?? []));
    return started;
  }

  async waitForStarted(name: string): Promise<Started> {
    const started = await until(() => this.readStarted(name), STEP_DEADLINE_MS);
    if (!started) throw new DeadlineError();
    return started;
  }

  /** The names of the guard's helpers that have outlived the trials. Each has its state folder among its arguments. */
  async helpersLeft(): Promise<string[]> {
    const home = join(this.path, 'home');
    const find = (): ReturnType<typeof this.platform.list> =>
      this.platform.list().filter(({ argv }) => argv.join(' ').includes(home));
    await until(() => find().length === 0, HELPERS_DEADLINE_MS, 200);
    const left = find();
    this.started.push(...left);
    return left.map(({ argv }) => /watchdog|probe|looker|sweeper/.exec(argv.join(' '))?.[0] ?? 'helper');
  }

  alive(pids: number[]): number[] {
    return this.platform.read(pids).flatMap(({ pid, state }) => (state === 'zombie' ? [] : pid));
  }

  close(): void {
    for (const child of this.children) child.kill('SIGKILL');
    const orders = this.started.map((target) => ({ target, signal: 'SIGKILL' as const }));
    attempt(() => signalProcesses(this.platform, orders));
    rmSync(this.path, { recursive: true, force: true });
  }
}
