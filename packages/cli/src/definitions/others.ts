import { AGENT_NAMES, type Payload } from '@test-orphan-guard/agents/event';
import { Argument, type Command, Option } from 'commander';
import { anyCase, define, JSON_OUTPUT, parsePid, WITHIN, wholeNumber } from './shared';
import { defineShell } from './shell';

function defineLooking(program: Command): void {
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

export function defineOthers(program: Command, payload?: Payload): void {
  defineLooking(program);
  defineDaemon(program);
  defineShell(program);
  define(
    program,
    'hook',
    "answer a coding agent's hook, whose JSON is on stdin",
    `echo '{"tool_input":{"command":"npm test"}}' | $ hook pre-tool-use`,
  )
    .addArgument(new Argument('<EVENT>', 'when it runs').choices(['session-start', 'pre-tool-use', 'stop']))
    .addOption(
      new Option('--agent <NAME>', "answer in this agent's own form, with exit code 0")
        .choices(AGENT_NAMES)
        .argParser(anyCase(AGENT_NAMES)),
    )
    .option('--wrap', 'pre-tool-use: add the limit instead of blocking')
    .action(async (event, options) => (await import('../commands/hook')).hook(event, options, payload));
}
