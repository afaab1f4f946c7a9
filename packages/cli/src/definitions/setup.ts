import { SHELLS } from '@test-orphan-guard/shell';
import { Argument, type Command } from 'commander';
import { anyCase, define } from './shared';

const TARGETS = ['shell', 'claude', 'service'];

function withTargets(command: Command): Command {
  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, anyCase(TARGETS)(text)];
  return command
    .addArgument(new Argument('<WHAT...>', 'what to set up').choices(TARGETS).argParser(collect))
    .option('--dry-run', 'show the change without making it')
    .option('--shell <SHELL>', 'shell: zsh, bash or fish (default: your login shell)', anyCase(SHELLS))
    .option('--project', "claude: this project's settings, not the user's");
}

export function defineSetup(program: Command): void {
  withTargets(
    define(program, 'install', 'set up the shell integration, the Claude Code hooks or the service', '$ install shell'),
  )
    .option('--wrap', 'claude: add a limit to test commands instead of blocking them')
    .action(async (targets, options) => (await import('../commands/install')).install(targets, options));
  withTargets(define(program, 'uninstall', 'remove what install set up', '$ uninstall claude --project')).action(
    async (targets, options) => (await import('../commands/install')).uninstall(targets, options),
  );
  define(program, 'doctor', 'check the set-up, and say how to mend it', '$ doctor').action(async () =>
    (await import('../commands/doctor')).doctor(),
  );
  define(
    program,
    'hook',
    "answer a coding agent's hook, whose JSON is on stdin",
    `echo '{"tool_input":{"command":"npm test"}}' | $ hook pre-tool-use`,
  )
    .addArgument(new Argument('<EVENT>', 'when it runs').choices(['pre-tool-use', 'stop']))
    .option('--wrap', 'pre-tool-use: add the limit instead of blocking')
    .action(async (event, options) => (await import('../commands/hook')).hook(event, options));
}
