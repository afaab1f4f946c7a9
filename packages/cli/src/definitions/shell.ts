import { SHELLS } from '@test-orphan-guard/shell';
import { Argument, type Command } from 'commander';
import { anyCase, define } from './shared';

const shellArgument = (): Argument => new Argument('<SHELL>').choices(SHELLS).argParser(anyCase(SHELLS));

export function defineShell(program: Command): void {
  define(program, 'init', 'print the shell integration', 'eval "$($ init zsh)"')
    .addArgument(shellArgument())
    .action(async (shell) => (await import('../commands/init')).init(shell));
  define(program, 'completions', 'print shell completions', '$ completions fish | source')
    .addArgument(shellArgument())
    .action(async (shell) => (await import('../commands/completions')).completions(shell, program));
  define(
    program,
    'shims',
    'write a folder of programs that guard tests when first on PATH',
    'shims=$($ shims) && export PATH="$shims:$PATH"',
  ).action(async () => (await import('../commands/shims')).shims());
}
