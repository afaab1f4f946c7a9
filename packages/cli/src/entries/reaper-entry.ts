import { reap } from '../commands/reap';
import { REAPER_FLAGS } from '../commands/reaper-flags';
import { scan } from '../commands/scan';
import { stopHook } from '../hook/stop';
import { failWith } from '../output/say';

/** Reads the plain forms of `reap` and `scan`. Anything else, such as `--help` or a mistake, is commander's. */
export async function main(command: 'reap' | 'scan', words: string[], otherwise: () => void): Promise<void> {
  const options: Record<string, string | boolean | undefined> = {};
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    if (word === '--within' && index + 1 < words.length) options.within = words[++index];
    else if (Object.hasOwn(REAPER_FLAGS[command], word))
      options[word === '--dry-run' ? 'dryRun' : word.slice(2)] = true;
    else return otherwise();
  }
  await { reap, scan }[command](options).catch(failWith);
}

/** Exit 2 would force the agent to go on, so a failure is exit 1 here too. */
export const stop = (): Promise<void> => stopHook().catch(failWith);
