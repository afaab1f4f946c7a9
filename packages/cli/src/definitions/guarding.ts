import { type Command, Option } from 'commander';
import { define } from './shared';

export function defineGuarding(program: Command): void {
  define(program, 'run', 'run a command so that no process of it outlives the run', '$ run --memory 2G -- npm test')
    .usage('[options] [--] COMMAND...')
    .argument('[COMMAND...]')
    .passThroughOptions()
    .option('--memory <SIZE>', 'end the run when all its processes together pass this, such as 2G')
    .option('--timeout <TIME>', 'end the run after this long, such as 5m')
    .option('--grace <TIME>', 'time between the first signal and SIGKILL (default 2s)')
    .option('--fail-on-leak', 'exit 1 if a passing run left a process')
    .option('--quiet', 'do not list what leaked')
    .addOption(new Option('--for-agent', 'use the [hook] limits where no other is set').hideHelp())
    .action(async (command, options) => (await import('../commands/run')).run(command, options));
}
