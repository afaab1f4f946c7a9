// The real thing, on processes of its own: all that differs from one system to another.

import { existsSync } from 'node:fs';
import { tryParse } from '@test-orphan-guard/core/errors';
import type { Row } from '@test-orphan-guard/core/reaper';
import type { Stuck } from '@test-orphan-guard/core/runs';
import { formatDuration, quote } from '@test-orphan-guard/core/text';
import { scriptPath } from '../self';
import { askToReport, failure, note, ok, type Result } from './check';
import { DeadlineError, finish, STEP_DEADLINE_MS, type Started, TrialFolder } from './trial-folder';

const OUT_OF_MEMORY = 137;

/** Every process here ends by itself within a minute, which is after any step's deadline. */
const WAIT = 'setTimeout(() => {}, 60e3)';
const HIDING = ['a plain child', 'a detached child', 'one with no environment', 'one that set its title'];
/** These shed the run's mark, so that the other ways to know a process are tried by themselves. */
const UNMARKED = ['a child that it knew only by an environment variable', 'one that it knew only by its process group'];

const leaker = (children: string): string => `const { spawn } = require('node:child_process'), fs = require('node:fs');
  const start = (program, args, options) => { const child = spawn(program, args, { stdio: 'ignore', ...options }); child.unref(); return child.pid; };
  const unmark = (pid) => { require('node:os').setPriority(pid, 19); return pid; };
  fs.writeFileSync(process.argv[2] ?? 'shell', JSON.stringify({ pids: [${children}], hasTerminal: require('node:tty').isatty(1) }));`;
const announce = (name: string): string =>
  `require('node:fs').writeFileSync('${name}', JSON.stringify({ pids: [process.pid] }));`;

const FILES = {
  'hiding.cjs': leaker(`start('/bin/sleep', ['60']),
    start('/bin/sleep', ['60'], { detached: true }),
    start(process.execPath, ['-e', '${WAIT}'], { detached: true, env: {} }),
    start(process.execPath, ['-e', 'process.title = "doctor"; ${WAIT}'], { detached: true })`),
  'unmarked.cjs': leaker(`unmark(start(process.execPath, ['-e', '${WAIT}'], { detached: true })),
    unmark(start('/bin/sleep', ['60'], { env: {} }))`),
  'leaks.test.cjs': leaker(`start('/bin/sleep', ['60'])`),
  'grows.cjs': `globalThis.held = Buffer.alloc(200e6, 1); ${WAIT}`,
  'spins.cjs': `${announce('spins')}\nfor (const end = Date.now() + 60e3; Date.now() < end; );`,
  'orphan.test.cjs': `${announce('orphan')} ${WAIT}`,
};

type Trial = (folder: TrialFolder, hasMark: boolean) => Promise<Result>;

const own = (...words: string[]): string[] => [process.execPath, scriptPath(), ...words];
const guarded = (...script: string[]): string[] => own('run', '--quiet', '--', process.execPath, ...script);

interface RunTried {
  where: string;
  leaks: string[];
  started: Started | undefined;
  code: number | null;
}

function judgeRun(folder: TrialFolder, { where, leaks, started, code }: RunTried, isSure: boolean): Result {
  if (!started || code !== 0)
    return failure(`a run ${where} ${code === null ? 'was ended by a signal' : `exited with ${code}`}`, askToReport());
  const left = folder.alive(started.pids).map((pid) => leaks[started.pids.indexOf(pid)]);
  if (left.length === 0) return ok(`a run ${where} ended ${leaks.join(', ')}`);
  const text = `a run ${where} missed ${left.join(', ')}`;
  return isSure ? failure(text, askToReport()) : note(`${text}, for the reason under "tracking"`);
}

const withoutTerminal: Trial = async (folder, hasMark) => {
  const { code } = await finish(folder.start(guarded('hiding.cjs', 'plain')));
  const tried = { where: 'without a terminal', leaks: HIDING, started: folder.readStarted('plain'), code };
  return judgeRun(folder, tried, hasMark);
};

/** BSD's `script` takes the command as words, and util-linux's as one line. */
const atTerminal: Trial = async (folder, hasMark) => {
  const command = guarded('hiding.cjs', 'terminal');
  const forms = [
    ['script', '-q', '/dev/null', ...command],
    ['script', '-qec', command.map((word) => quote(word)).join(' '), '/dev/null'],
  ];
  for (const form of process.platform === 'darwin' ? forms : forms.slice(1)) {
    const { code } = await finish(folder.start(form));
    const started = folder.readStarted('terminal');
    if (started?.hasTerminal)
      return judgeRun(folder, { where: 'at a terminal', leaks: HIDING, started, code }, hasMark);
  }
  return note('a run at a terminal was not tried, because `script` gave no terminal');
};

const withoutMark: Trial = async (folder) => {
  const { code } = await finish(
    folder.start(guarded('unmarked.cjs', 'unmarked'), { TEST_ORPHAN_GUARD_NO_RLIMIT: '1' }),
  );
  const tried = {
    where: 'whose children had lost its mark',
    leaks: UNMARKED,
    started: folder.readStarted('unmarked'),
    code,
  };
  return judgeRun(folder, tried, true);
};

const memoryLimit: Trial = async (folder) => {
  const { code } = await finish(
    folder.start(own('run', '--memory', '120M', '--no-why', process.execPath, 'grows.cjs')),
  );
  return code === OUT_OF_MEMORY
    ? ok('--memory ended a run that grew past it')
    : failure('--memory did not end a run that grew past it', askToReport());
};

const look: Trial = async (folder) => {
  // A debugger, or another look, may want Node's usual port meanwhile.
  const spinner = folder.start([process.execPath, `--inspect-port=${12_000 + (process.pid % 15_000)}`, 'spins.cjs']);
  await folder.waitForStarted('spins');
  const { stdout } = await finish(folder.start(own('why', '--force', '--json', String(spinner.pid))));
  const hasLived = folder.alive([spinner.pid ?? 0]).length > 0;
  spinner.kill('SIGKILL');
  const found: Stuck | undefined = tryParse(() => JSON.parse(stdout))?.processes[0];
  if (!hasLived) return failure('`why` ended the process that it inspected', askToReport());
  if (found?.stack[0]?.line === 2) return ok('`why` found the line on which a process spins');
  const text = `\`why\` did not find the line on which a process spins: ${found?.note ?? 'it gave no reason'}`;
  return failure(text, askToReport());
};

/** /bin/bash is version 3.2 on every Mac. */
const shell: Trial = async (folder) => {
  if (!existsSync('/bin/bash')) return note('the shell integration was not tried, because there is no /bin/bash');
  const script = `set -e; eval "$("$@" init bash)"; node -e 'process.exit(3)' || printf '%s ' $?
    node --test leaks.test.cjs >/dev/null; printf %s "$BASH_VERSION"`;
  const { stdout } = await finish(folder.start(['/bin/bash', '--norc', '-c', script, 'bash', ...own()]));
  const [started, version] = [folder.readStarted('shell'), /^3 ([\d.]+)/.exec(stdout)?.[1]];
  return version && started && folder.alive(started.pids).length === 0
    ? ok(`under /bin/bash ${version}, \`node --test\` was guarded and another \`node\` was left alone`)
    : failure(
        'under /bin/bash, the shell integration did not guard `node --test`, or changed another command',
        askToReport(),
      );
};

const reaper: Trial = async (folder) => {
  const runner = folder.start([process.execPath, '--test', 'orphan.test.cjs']);
  const started = await folder.waitForStarted('orphan');
  const ended = finish(runner);
  runner.kill('SIGKILL');
  await ended;
  const scan = await finish(folder.start(own('scan', '--json', '--verbose', '--within', folder.path)));
  const rows: Row[] = tryParse(() => JSON.parse(scan.stdout))?.rows ?? [];
  const row = rows.find(({ pid }) => pid === started.pids[0]);
  if (row?.verdict === 'kill') return ok(`\`reap\` would kill a test file that was left over: ${row.reasons[0]}`);
  // Its doubt, or a guarded run around this very command, is no fault.
  return row
    ? note(`\`reap\` would leave a test file that was left over: ${row.reasons[0]}`)
    : failure('`reap` did not see a test file that was left over', askToReport());
};

/** Side by side, since each run waits for its young leaks to finish. Only three, since a Mac has four marks for a folder. */
const LANES: Record<string, Trial>[] = [
  { 'a run without a terminal': withoutTerminal, 'a run at a terminal': atTerminal },
  { 'a run without its mark': withoutMark, '--memory': memoryLimit },
  { '`why`': look, 'the shell integration': shell, '`reap`': reaper },
];

function tooSlow(name: string, error: unknown): Result {
  if (!(error instanceof DeadlineError)) throw error;
  const text = `${name} could not be tried, because a step took over ${formatDuration(STEP_DEADLINE_MS)} and the doctor ended it`;
  return failure(text, `If the machine is busy, try again later. Otherwise: ${askToReport()}`);
}

async function checkHelpers(folder: TrialFolder): Promise<Result> {
  const left = new Set(await folder.helpersLeft());
  return left.size === 0
    ? ok("none of the guard's own helpers was left running")
    : failure(`the guard left its own ${[...left].join(' and ')} running, which the doctor has ended`, askToReport());
}

export async function runTrials(hasMark: boolean): Promise<Result[]> {
  const folder = new TrialFolder(FILES);
  async function inTurn(trials: Record<string, Trial>): Promise<Result[]> {
    const results: Result[] = [];
    for (const [name, trial] of Object.entries(trials))
      results.push(await trial(folder, hasMark).catch((error) => tooSlow(name, error)));
    return results;
  }
  try {
    const results = await Promise.all(LANES.map(inTurn));
    return [...results.flat(), await checkHelpers(folder)];
  } finally {
    folder.close();
  }
}
