import { codeOf, messageOf, systemSource } from '@test-orphan-guard/core/internal';
import { say } from '../output/say';

export { stopHook } from '../hook/stop';

const BAD_USAGE = 2;

export async function main(args: string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, is no error. Work that is under way still finishes.
  process.stdout.on('error', (error) => {
    if (codeOf(error) === 'EPIPE') return;
    say(`cannot write the output: ${messageOf(error)}`);
    process.exitCode = 1;
  });
  try {
    const program = (await import('../commands/program')).createProgram();
    await program.hook('preAction', () => void systemSource()).parseAsync(args, { from: 'user' });
  } catch (error) {
    const isCommanders = codeOf(error)?.startsWith('commander.');
    if (!isCommanders) say(messageOf(error));
    process.exitCode = !isCommanders ? 1 : (error as { exitCode: number }).exitCode === 0 ? 0 : BAD_USAGE;
  }
}
