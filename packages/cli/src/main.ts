import type { Payload } from '@test-orphan-guard/agents/event';
import { codeOf, GuardError } from '@test-orphan-guard/core/errors';
import { sayError } from './output/say';
import { createProgram } from './program';

/** `run` leaves the low codes to its command. From a hook, 2 would block a command or force an agent to go on. */
const FAILURE_CODES: Partial<Record<string, { usage: number; other: number }>> = {
  run: { usage: 125, other: 125 },
  hook: { usage: 1, other: 1 },
};

/** `payload` is a hook's input, if the entry's first look has read that already. */
export async function main(args: string[], payload?: Payload): Promise<void> {
  const { usage, other } = FAILURE_CODES[args[0] ?? ''] ?? { usage: 2, other: 1 };
  try {
    // The guard alone has to work on whatever Node a project has.
    if (args[0] !== 'run' && Number.parseInt(process.versions.node, 10) < 20) {
      throw new GuardError(`this command needs Node 20 or later, not ${process.version}`);
    }
    await createProgram(payload).parseAsync(args, { from: 'user' });
  } catch (error) {
    const isUsage = codeOf(error)?.startsWith('commander.');
    if (!isUsage) sayError(error);
    process.exitCode = !isUsage ? other : (error as { exitCode: number }).exitCode === 0 ? 0 : usage;
  }
}
