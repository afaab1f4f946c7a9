// A temporary folder, with its own HOME, in which the doctor starts real processes.

import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt, tryParse } from '@test-orphan-guard/core/errors';
import { signalProcesses } from '@test-orphan-guard/core/guard';
import { currentPlatform, type ProcessId } from '@test-orphan-guard/core/platform';
import { until } from '@test-orphan-guard/core/time';

const STEP_DEADLINE_MS = 15_000;

/** What a trial's program writes once it has started its processes. */
export interface Started {
  pids: number[];
  hasTerminal?: boolean;
}

export const finish = (child: ChildProcess): Promise<{ stdout: string; code: number | null }> =>
  new Promise((resolve) => {
    let stdout = '';
    child.stdout?.on('data', (text) => {
      stdout += text;
    });
    child.on('close', (code) => resolve({ stdout, code })).on('error', () => resolve({ stdout, code: null }));
  });

export class TrialFolder {
  readonly path = realpathSync(mkdtempSync(join(tmpdir(), 'test-orphan-guard-doctor-')));
  private readonly platform = currentPlatform();
  private readonly started: ProcessId[] = [];

  constructor(files: Record<string, string>) {
    mkdirSync(join(this.path, 'home'));
    mkdirSync(join(this.path, 'project'));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.path, 'project', name), text);
  }

  start([program = '', ...args]: string[], more: NodeJS.ProcessEnv = {}): ChildProcess {
    const { PATH, TEST_ORPHAN_GUARD_NO_RLIMIT } = process.env;
    const own = { HOME: join(this.path, 'home'), SHELL: '/bin/sh', PATH: `${dirname(process.execPath)}:${PATH}` };
    return spawn(program, args, {
      cwd: join(this.path, 'project'),
      env: { TEST_ORPHAN_GUARD_NO_RLIMIT, ...own, ...more },
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: STEP_DEADLINE_MS,
      killSignal: 'SIGKILL',
    });
  }

  readStarted(name: string): Started | undefined {
    const path = join(this.path, 'project', name);
    const started: Started | undefined = tryParse(() => JSON.parse(attempt(() => readFileSync(path, 'utf8')) ?? ''));
    this.started.push(...this.platform.read(started?.pids ?? []));
    return started;
  }

  waitForStarted(name: string): Promise<Started | undefined> {
    return until(() => this.readStarted(name), STEP_DEADLINE_MS);
  }

  alive(pids: number[]): number[] {
    return this.platform.read(pids).flatMap(({ pid, state }) => (state === 'zombie' ? [] : pid));
  }

  close(): void {
    const orders = this.started.map((target) => ({ target, signal: 'SIGKILL' as const }));
    attempt(() => signalProcesses(this.platform, orders));
    rmSync(this.path, { recursive: true, force: true });
  }
}
