import type { Command } from 'commander';
import { defineHooks } from './hooks';
import { define, JSON_OUTPUT, parsePid, WITHIN, wholeNumber } from './shared';
import { defineShell } from './shell';

function defineListings(program: Command): void {
  define(program, 'ps', 'list the guarded runs, and the last one', '$ ps --json')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('../commands/ps')).ps(options));
  define(program, 'logs', 'show what was killed or blocked, and why', '$ logs -n 50 --follow')
    .option('-n, --lines <N>', 'the last N entries', wholeNumber(0, 1_000_000), 20)
    .option('-f, --follow', 'go on printing new entries')
    .option('--json', 'print one JSON object a line')
    .action(async (options) => (await import('../commands/logs')).logs(options));
  define(program, 'explain', 'show why a reap would kill or spare a process', '$ explain 4242')
    .argument('<PID>', 'any process', parsePid)
    .option(...JSON_OUTPUT)
    .action(async (pid, options) => (await import('../commands/explain')).explain(pid, options));
  define(program, 'patterns', 'list the kinds of process that are recognised', '$ patterns')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('../commands/patterns')).patterns(options));
}

function defineDaemon(program: Command): void {
  define(program, 'start', 'start the daemon, which reaps in the background', '$ start --dry-run')
    .option('--foreground', 'stay in this process')
    .option('--dry-run', 'log what would be killed')
    .option(...WITHIN)
    .action(async (options) => (await import('../commands/start')).start(options));
  define(program, 'stop', 'stop the daemon', '$ stop').action(async () => (await import('../commands/stop')).stop());
  define(program, 'status', 'show whether the daemon runs, and what it has done', '$ status --json')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('../commands/status')).status(options));
}

export function defineOthers(program: Command): void {
  defineListings(program);
  defineDaemon(program);
  defineShell(program);
  defineHooks(program);
}
