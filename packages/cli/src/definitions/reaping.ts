import type { Command } from 'commander';
import { define, JSON_OUTPUT, WITHIN, wholeNumber } from './shared';

const parsePid = wholeNumber(1, 2 ** 31 - 1);

const collectPid = (text: string, earlier: number[] = []): number[] => [...earlier, parsePid(text)];

export function defineReaping(program: Command): void {
  define(program, 'why', 'say where a test hangs or spins, and leave it running', '$ why 4242')
    .argument('[PID...]', 'any process (default: the tests of this repository)', collectPid)
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (pids, options) => (await import('../commands/why')).why(pids, options));
  define(program, 'reap', 'kill leftover test processes, and say why', '$ reap --all --dry-run')
    .option('--all', 'every kind: MCP servers, dev servers, browsers, media tools and watchers too')
    .option('--suspects', 'every kind, and the suspects too; needs --within')
    .option('--dry-run', 'list what would be killed')
    .option('--quiet', 'print only when something was killed')
    .option('--unattended', 'nobody is there to ask: spare a runaway that may be wanted')
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (options, self) => (await import('../commands/reap')).reap(options, self));
  define(program, 'scan', 'list what would be killed and what is suspect, and change nothing', '$ scan --verbose')
    .option('--verbose', 'list what is kept too')
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (options) => (await import('../commands/scan')).scan(options));
  define(program, 'explain', 'show every rule and signal for one process', '$ explain 4242')
    .argument('<PID>', 'any process', parsePid)
    .option(...JSON_OUTPUT)
    .action(async (pid, options) => (await import('../commands/explain')).explain(pid, options));
  define(program, 'kill', 'end process trees gracefully, by pid or by port', '$ kill --port 3000')
    .argument('[PID...]', 'the top of each tree', collectPid)
    .option('--port <N>', 'whatever listens on this TCP port', wholeNumber(1, 65_535))
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (pids, options, self) => (await import('../commands/kill')).kill(pids, options, self));
  define(program, 'patterns', 'list the kinds of process that are recognised', '$ patterns')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('../commands/patterns')).patterns(options));
  define(program, 'logs', 'show kills and hook decisions', '$ logs -n 50 --follow')
    .option('-n, --lines <N>', 'the last N entries', wholeNumber(0, 1_000_000), 20)
    .option('-f, --follow', 'go on printing new entries')
    .option('--json', 'print one JSON object a line')
    .action(async (options) => (await import('../commands/logs')).logs(options));
}
