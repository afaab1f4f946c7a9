import type { Command } from 'commander';
import { defineReaping } from './reaping';
import { defineRun } from './run';
import { define, JSON_OUTPUT, parsePid, WITHIN, wholeNumber } from './shared';

const collectPid = (text: string, earlier: number[] = []): number[] => [...earlier, parsePid(text)];

export function defineDaily(program: Command): void {
  defineRun(program);
  define(program, 'why', 'say where a test hangs or spins, and leave it running', '$ why 4242')
    .argument('[PID...]', 'any process (default: the tests of this repository)', collectPid)
    .showHelpAfterError('With no pid, `why` asks the tests that run in this repository.')
    .option('--force', 'inspect any Node process, although the signal for that can end it')
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (pids, options) => (await import('../commands/why')).why(pids, options));
  defineReaping(program);
  define(program, 'top', 'watch memory, runs and leftovers, and end one', '$ top')
    .option(...WITHIN)
    .action(async (options) => (await import('../commands/top')).top(options));
  define(program, 'kill', 'end a process and its children, by pid or by port', '$ kill --port 3000')
    .argument('[PID...]', 'the top of each tree', collectPid)
    .option('--port <N>', 'whatever listens on this TCP port', wholeNumber(1, 65_535))
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (pids, options, self) => (await import('../commands/kill')).kill(pids, options, self));
}
