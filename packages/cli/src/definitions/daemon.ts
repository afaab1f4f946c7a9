import type { Command } from 'commander';
import { define, JSON_OUTPUT, WITHIN } from './shared';

export function defineDaemon(program: Command): void {
  define(program, 'start', 'start the daemon', '$ start --dry-run')
    .option('--foreground', 'stay in this process')
    .option('--dry-run', 'log what would be killed')
    .option(...WITHIN)
    .action(async (options) => (await import('../commands/start')).start(options));
  define(program, 'stop', 'stop the daemon', '$ stop').action(async () => (await import('../commands/stop')).stop());
  define(program, 'status', 'show whether the daemon runs, and what it has done', '$ status --json')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('../commands/status')).status(options));
}
