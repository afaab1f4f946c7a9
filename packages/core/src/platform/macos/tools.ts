import { spawnSync } from 'node:child_process';
import { block } from '../../time';

export interface ToolAnswer {
  stdout: string;
  failure?: string;
  /** The tool's own, which a listing of processes shows too. */
  pid?: number;
}

export type RunTool = (program: string, args: string[]) => ToolAnswer;

export const runTool: RunTool = (program, args) => {
  const { stdout, stderr, error, signal, pid } = spawnSync(program, args, {
    encoding: 'utf8',
    // Dates in English and UTC. Paths keep their letters, so that `--within` can compare them.
    env: { LC_TIME: 'C', LC_NUMERIC: 'C', LC_CTYPE: 'en_US.UTF-8', TZ: 'UTC' },
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 256 * 1024 * 1024,
    timeout: 20_000,
    // Its own session, so that a Ctrl-C meant for the run does not cut its output short.
    ...{ detached: true },
  });
  if (error || signal) return { stdout: '', failure: error?.message ?? `${program} was ended by ${signal}` };
  // Exit 1 also means "one of these has gone", so the status says nothing.
  return { stdout, failure: stderr.trim() || undefined, pid };
};

const RETRY_PAUSES_MS = [50, 200, 500];
/** A sandbox will refuse again, and a tool that hung has had its time. */
const LASTING_FAILURE = /not permitted|sysmond|EPERM|EACCES|ENOENT|ETIMEDOUT/;

/** A tool can fail for a moment, as when the machine is out of processes. */
export const withRetries =
  (run: RunTool): RunTool =>
  (program, args) => {
    let answer = run(program, args);
    for (const pauseMs of RETRY_PAUSES_MS) {
      if (answer.stdout || !answer.failure || LASTING_FAILURE.test(answer.failure)) break;
      block(pauseMs);
      answer = run(program, args);
    }
    return answer;
  };
