// The real thing, in a folder of its own: a guarded command that leaks, and an orphan for the reaper to judge.

import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { signalProcesses } from '@test-orphan-guard/core/guard';
import { currentPlatform, type ProcessId } from '@test-orphan-guard/core/platform';
import type { Row } from '@test-orphan-guard/core/reaper';
import { quote } from '@test-orphan-guard/core/text';
import { now, sleep } from '@test-orphan-guard/core/time';
import { scriptPath } from '../self';
import { failure, note, ok, type Result } from './check';

const STEP_DEADLINE_MS = 15_000;
const REPORT = 'Please report this, with these lines';

/** Every process here ends by itself within half a minute. */
const WAIT = 'setTimeout(() => {}, 30e3)';
const LEAKS = ['a plain child', 'a detached child', 'one with no environment', 'one that set its title'];
const FILES = {
  'leak.cjs': `const { spawn } = require('node:child_process'), fs = require('node:fs');
    const start = (program, args, options) => { const child = spawn(program, args, { stdio: 'ignore', ...options }); child.unref(); return child.pid; };
    const pids = [
      start('/bin/sleep', ['30']),
      start('/bin/sleep', ['30'], { detached: true }),
      start(process.execPath, ['-e', '${WAIT}'], { detached: true, env: {} }),
      start(process.execPath, ['-e', 'process.title = "doctor"; ${WAIT}'], { detached: true }),
    ];
    fs.writeFileSync(process.argv[2], JSON.stringify({ pids, hasTerminal: require('node:tty').isatty(1) }));`,
  'orphan.test.cjs': `require('node:fs').writeFileSync('orphan', JSON.stringify({ pids: [process.pid] })); ${WAIT}`,
};

interface Started {
  pids: number[];
  hasTerminal?: boolean;
}

class Trial {
  private readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'test-orphan-guard-doctor-')));
  private readonly platform = currentPlatform();
  private readonly started: ProcessId[] = [];

  constructor(private readonly hasMark: boolean) {
    mkdirSync(join(this.folder, 'home'));
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(this.folder, name), text);
  }

  private start([program = '', ...args]: string[]): ChildProcess {
    const { PATH, TEST_ORPHAN_GUARD_NO_RLIMIT } = process.env;
    const env = { PATH, TEST_ORPHAN_GUARD_NO_RLIMIT, HOME: join(this.folder, 'home'), SHELL: '/bin/sh' };
    const limit = { timeout: STEP_DEADLINE_MS, killSignal: 'SIGKILL' } as const;
    return spawn(program, args, {
      cwd: this.folder,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
      ...limit,
    });
  }

  private finish(child: ChildProcess): Promise<{ stdout: string; code: number | null }> {
    let stdout = '';
    child.stdout?.on('data', (text) => {
      stdout += text;
    });
    return new Promise((resolve) => {
      child.on('close', (code) => resolve({ stdout, code })).on('error', () => resolve({ stdout, code: null }));
    });
  }

  private readStarted(name: string): Started | undefined {
    const started: Started | undefined = attempt(() => JSON.parse(readFileSync(join(this.folder, name), 'utf8')));
    this.started.push(...this.platform.read(started?.pids ?? []));
    return started;
  }

  private alive(pids: number[]): number[] {
    return this.platform.read(pids).flatMap(({ pid, state }) => (state === 'zombie' ? [] : pid));
  }

  private guarded(name: string): string[] {
    return [process.execPath, scriptPath(), 'run', '--quiet', '--', process.execPath, 'leak.cjs', name];
  }

  private judgeRun(where: string, started: Started | undefined, code: number | null): Result {
    if (!started || code !== 0)
      return failure(`a run ${where} ${code === null ? 'hung' : `exited with ${code}`}`, REPORT);
    const left = this.alive(started.pids).map((pid) => LEAKS[started.pids.indexOf(pid)]);
    if (left.length === 0) return ok(`a run ${where} ended ${LEAKS.join(', ')}`);
    const text = `a run ${where} missed ${left.join(', ')}`;
    return this.hasMark ? failure(text, REPORT) : note(`${text}, as it can without its mark`);
  }

  async withoutTerminal(): Promise<Result> {
    const { code } = await this.finish(this.start(this.guarded('plain')));
    return this.judgeRun('without a terminal', this.readStarted('plain'), code);
  }

  /** BSD's `script` takes the command as words, and util-linux's as one line. */
  async atTerminal(): Promise<Result> {
    const command = this.guarded('terminal');
    const forms = [
      ['script', '-q', '/dev/null', ...command],
      ['script', '-qec', command.map((word) => quote(word)).join(' '), '/dev/null'],
    ];
    for (const form of this.platform.name === 'darwin' ? forms : forms.slice(1)) {
      const { code } = await this.finish(this.start(form));
      const started = this.readStarted('terminal');
      if (started?.hasTerminal) return this.judgeRun('at a terminal', started, code);
    }
    return note('a run at a terminal was not tried, because `script` gave no terminal');
  }

  async reaper(): Promise<Result> {
    const runner = this.start([process.execPath, '--test', 'orphan.test.cjs']);
    const ended = this.finish(runner);
    let started: Started | undefined;
    for (const deadline = now() + STEP_DEADLINE_MS; !started && now() < deadline; await sleep(20)) {
      if (existsSync(join(this.folder, 'orphan'))) started = this.readStarted('orphan');
    }
    runner.kill('SIGKILL');
    await ended;
    const scan = await this.finish(
      this.start([process.execPath, scriptPath(), 'scan', '--json', '--verbose', '--within', this.folder]),
    );
    const rows: Row[] = attempt(() => JSON.parse(scan.stdout).rows) ?? [];
    const row = rows.find(({ pid }) => pid === started?.pids[0]);
    if (row?.verdict === 'kill') return ok(`the reaper would kill an orphaned test file: ${row.reasons[0]}`);
    // Its doubt, or a guarded run around this very command, is no fault.
    return row
      ? note(`the reaper would leave an orphaned test file: ${row.reasons[0]}`)
      : failure('the reaper did not see an orphaned test file', REPORT);
  }

  close(): void {
    attempt(() =>
      signalProcesses(
        this.platform,
        this.started.map((target) => ({ target, signal: 'SIGKILL' })),
      ),
    );
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export async function runTrial(hasMark: boolean): Promise<Result[]> {
  const trial = new Trial(hasMark);
  try {
    return [await trial.withoutTerminal(), await trial.atTerminal(), await trial.reaper()];
  } finally {
    trial.close();
  }
}
