import type { ShellEvent } from '../hook/event';
import { preToolUse } from '../hook/pre-tool-use';
import { failWith } from '../output/say';

/** Exit 2 blocks a command, or forces an agent to go on. So every failure here, bad usage included, is exit 1. */
export async function main(words: string[], event: ShellEvent | undefined): Promise<void> {
  try {
    if (!event) throw new Error('usage: test-orphan-guard hook pre-tool-use [--wrap] | hook stop');
    process.exitCode = await preToolUse(event, words.includes('--wrap'));
  } catch (error) {
    failWith(error);
  }
}
