import type { Command } from 'commander';
import { defineRun } from './run';
import { define, JSON_OUTPUT, WITHIN } from './shared';

export function defineGuarding(program: Command): void {
  defineRun(program);
  define(program, 'ps', 'list the guarded runs, live and waiting, and the memory budget', '$ ps --json')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('../commands/ps')).ps(options));
  define(program, 'top', 'watch memory, runs, leaks and suspects, and end one', '$ top')
    .option(...WITHIN)
    .action(async (options) => (await import('../commands/top')).top(options));
}
