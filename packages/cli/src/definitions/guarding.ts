import { type Command, Option } from 'commander';
import { define, JSON_OUTPUT, WITHIN } from './shared';

export function defineGuarding(program: Command): void {
  define(program, 'run', 'run a command so that no process of it outlives the run', '$ run --memory 2G -- npm test')
    .usage('[options] [--] COMMAND...')
    .argument('[COMMAND...]')
    .passThroughOptions()
    .option('--memory <SIZE>', 'end the run when all its processes together pass this, such as 2G')
    .option('--timeout <TIME>', 'end the run after this long, such as 5m')
    .option('--idle-timeout <TIME>', 'end the run when nothing in it has used the CPU for this long')
    .option('--grace <TIME>', 'time between the first signal and SIGKILL (default 2s)')
    .option('--fail-on-leak', 'exit 1 if a passing run left a process')
    .option('--trace', 'find the line that started each leak')
    .option('--stats', 'print the time, the peak memory and the most processes')
    .option('--report <FILE>', 'write the result as JSON')
    .option('--keep <NAME>', 'spare this program; may be repeated', (name, earlier: string[] = []) => [
      ...earlier,
      name,
    ])
    .option('--no-wait', 'start at once, even over the memory budget')
    .option('--quiet', 'do not list what leaked')
    .addOption(new Option('--for-agent', 'use the [hook] limits where no other is set').hideHelp())
    .action(async (command, options) => (await import('../commands/run')).run(command, options));
  define(program, 'ps', 'list the guarded runs, live and waiting, and the memory budget', '$ ps --json')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('../commands/ps')).ps(options));
  define(program, 'top', 'watch memory, runs, leaks and suspects, and end one', '$ top')
    .option(...WITHIN)
    .action(async (options) => (await import('../commands/top')).top(options));
}
