import type { Command } from 'commander';
import { defineRun } from './run';
import { define, JSON_OUTPUT, parsePid, WITHIN, wholeNumber } from './shared';

const collectPid = (text: string, earlier: number[] = []): number[] => [...earlier, parsePid(text)];

export function defineDaily(program: Command): void {
  defineRun(program);
  define(program, 'why', 'say where a test hangs or spins, and leave it running', '$ why 4242')
    .argument('[PID...]', 'any process (default: the tests of this repository)', collectPid)
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (pids, options) => (await import('../commands/why')).why(pids, options));
  define(program, 'reap', 'kill leftover test processes, and say why', '$ reap --all --dry-run')
    .option('--all', 'every kind: MCP servers, dev servers, browsers, media tools and watchers too')
    .option('--suspects', 'even what may still be in use; needs --within')
    .option('--dry-run', 'list what would be killed')
    .option('--quiet', 'print only when something was killed')
    .option('--unattended', 'for scripts: leave a spinning test whose runner is alive')
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (options, self) => (await import('../commands/reap')).reap(options, self));
  define(program, 'scan', 'list all that looks left over, and kill nothing', '$ scan --verbose')
    .option('--verbose', 'list what is left alone too')
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (options) => (await import('../commands/scan')).scan(options));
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
