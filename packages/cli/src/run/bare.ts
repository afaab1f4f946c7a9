// Runs a command with no guard, from a Node that has been started already.

import { codeOf, messageOf } from '@test-orphan-guard/core/errors';
import { hasTerminal, stdioFor } from '@test-orphan-guard/core/guard';
import { say } from '../output/say';
import { commandEnvironment, exitAs } from './process';

export function runBare([program = '', ...args]: string[], inherited: number[] = []): void {
  // Or a shim would ask us again.
  const env = { ...commandEnvironment(), TEST_ORPHAN_GUARD_BARE: String(process.pid) };
  // On Windows, npm and its like are .cmd files, which Node alone cannot start.
  const spawn = require('cross-spawn') as typeof import('cross-spawn');
  const isAtTerminal = (): boolean => process.platform === 'win32' || hasTerminal();
  const child = spawn(program, args, { stdio: stdioFor(inherited), env });
  for (const signal of ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP', 'SIGUSR1', 'SIGUSR2'] as const) {
    // A terminal sends its keys' signals to the command itself.
    process.on(signal, () => (isAtTerminal() && /INT|QUIT/.test(signal)) || child.kill(signal));
  }
  child.on('exit', (code, signal) => exitAs(signal ?? code ?? 1));
  child.on('error', (error) => {
    say(`${program}: cannot be run: ${messageOf(error)}`);
    exitAs(codeOf(error) === 'ENOENT' ? 127 : 126);
  });
}
