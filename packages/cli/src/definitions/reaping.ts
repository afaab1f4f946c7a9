import type { Command } from 'commander';
import { define, JSON_OUTPUT, WITHIN } from './shared';

export function defineReaping(program: Command): void {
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
}
