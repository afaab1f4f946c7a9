import { AGENT_NAMES, type Payload } from '@test-orphan-guard/agents/event';
import { SHELLS } from '@test-orphan-guard/shell';
import { Argument, type Command, Option } from 'commander';
import { anyCase, define } from './shared';

const TARGETS = ['shell', ...AGENT_NAMES, 'agents', 'service'];

function withTargets(command: Command, argument: Argument): Command {
  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, anyCase(TARGETS)(text)];
  return command
    .addArgument(argument.choices(TARGETS).argParser(collect))
    .option('--dry-run', 'show the change without making it')
    .option('--shell <SHELL>', 'shell: zsh, bash or fish (default: your login shell)', anyCase(SHELLS))
    .option('--project', "agents: this project's settings, not the user's");
}

function defineInstall(program: Command): void {
  withTargets(
    define(program, 'install', 'set up the shell integration, coding agents or the service', '$ install shell agents'),
    new Argument('[WHAT...]', 'what to set up; at a terminal, leave it out to be asked'),
  )
    .option('--block', 'agents: no shims, only the hook that blocks a test with no memory limit')
    .option('--wrap', 'claude: add a limit to test commands instead of blocking them')
    .action(async (targets, options, command: Command) => {
      if (targets.length === 0 && !(process.stdin.isTTY && process.stdout.isTTY))
        command.error(`error: missing required argument 'WHAT', one or more of ${TARGETS.join(', ')}`);
      await (await import('../commands/install')).install(targets, options);
    });
  withTargets(
    define(program, 'uninstall', 'remove what install set up', '$ uninstall claude --project'),
    new Argument('<WHAT...>', 'what to remove'),
  ).action(async (targets, options) => (await import('../commands/install')).uninstall(targets, options));
}

export function defineSetup(program: Command, payload?: Payload): void {
  defineInstall(program);
  define(program, 'doctor', 'check the set-up, and say how to mend it', '$ doctor').action(async () =>
    (await import('../commands/doctor')).doctor(),
  );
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
