import { AGENT_NAMES, type Payload } from '@test-orphan-guard/agents/event';
import { Argument, type Command, Option } from 'commander';
import { anyCase, define } from './shared';

/** What an agent asks before and after its commands. */
export function defineHooks(program: Command, payload?: Payload): void {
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
