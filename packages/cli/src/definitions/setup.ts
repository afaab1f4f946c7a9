import { AGENT_NAMES } from '@test-orphan-guard/agents/event';
import { SHELLS } from '@test-orphan-guard/shell';
import { Argument, type Command } from 'commander';
import { anyCase, define, JSON_OUTPUT } from './shared';

const TARGETS = ['shell', ...AGENT_NAMES, 'agents', 'service'];

const sayWhat = (action: string, example: string): string =>
  `error: say what to ${action}, as in \`test-orphan-guard ${action} ${example}\`:
  shell     the line in your shell's rc file
  agents    the hooks of every coding agent, or name one: ${AGENT_NAMES.join(', ')}
  service   the daemon's start at each login`;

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
    define(
      program,
      'install',
      'guard the tests of your shell and your agents; start the daemon at login',
      '$ install shell agents',
    ),
    new Argument('[WHAT...]', 'what to set up; at a terminal, leave it out to be asked'),
  )
    .option('--block', 'agents: no shims, only the hook that blocks a test with no memory limit')
    .option('--wrap', 'claude: add a limit to test commands instead of blocking them')
    .action(async (targets, options, command: Command) => {
      if (targets.length === 0 && !(process.stdin.isTTY && process.stdout.isTTY))
        command.error(sayWhat('install', 'shell agents'));
      await (await import('../commands/install')).install(targets, options);
    });
  withTargets(
    define(program, 'uninstall', 'remove what install set up', '$ uninstall claude --project'),
    new Argument('[WHAT...]', 'what to remove'),
  )
    .usage('[options] WHAT...')
    .action(async (targets, options, command: Command) => {
      if (targets.length === 0) command.error(sayWhat('uninstall', 'shell agents service'));
      await (await import('../commands/install')).uninstall(targets, options);
    });
}

export function defineSetup(program: Command): void {
  defineInstall(program);
  define(program, 'doctor', 'try it all on this machine, and say what to fix', '$ doctor')
    .option(JSON_OUTPUT[0], 'print JSON, with no secret in it, for a bug report')
    .action(async (options) => (await import('../commands/doctor')).doctor(options));
}
