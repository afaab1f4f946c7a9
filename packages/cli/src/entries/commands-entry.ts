import { codeOf, systemSource } from '@test-orphan-guard/core/internal';
import { createProgram } from '../commands/program';
import { failWith } from '../output/say';

const BAD_USAGE = 2;

export async function main(args: string[]): Promise<void> {
  try {
    // It refuses an unsupported system before any command begins.
    const program = createProgram().hook('preAction', () => void systemSource());
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!codeOf(error)?.startsWith('commander.')) failWith(error);
    else process.exitCode = (error as { exitCode: number }).exitCode === 0 ? 0 : BAD_USAGE;
  }
}
