import { messageOf } from '@test-orphan-guard/core/internal';
import type { ShellEvent } from '../hook/event';
import { preToolUse } from '../hook/pre-tool-use';
import { say } from '../output/say';

/** Exit 2 blocks a command, or forces an agent to go on. So every failure here, bad usage included, is exit 1. */
export async function main(words: string[], event: ShellEvent | undefined): Promise<void> {
  try {
    if (event) process.exitCode = await preToolUse(event, words.includes('--wrap'));
    else if (words.join(' ') === 'stop') await (require('./commands.js') as typeof import('./commands')).stopHook();
    else throw new Error('usage: test-orphan-guard hook pre-tool-use [--wrap] | hook stop');
  } catch (error) {
    say(messageOf(error));
    process.exitCode = 1;
  }
}
