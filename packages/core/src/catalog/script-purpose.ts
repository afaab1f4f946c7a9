// A test that detaches a server and a script that starts a database look alike in the process table. Only what the
// script's author called it tells them apart.

import { words } from './match';
import { isTestScriptName } from './tests';

/** What a package script with an unknown runner is for. The leftovers of a `test` are ended, and the others stay. */
export type ScriptPurpose = 'test' | 'set-up' | 'undecided';

const SET_UP_WORDS = words('up setup start serve init prepare seed boot bootstrap launch provision restart spinup');
const KINDS_OF_TEST = words(`
  unit integration int integ e2e functional acceptance smoke regression system component components contract spec specs
  suite all ci cov coverage`);

const TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|e2e)(\/|$)/;

const hasWord = (name: string, list: string[]): boolean =>
  name.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).some((word) => list.includes(word.toLowerCase()));

/** `scripts` are the names through which `file` is reached, outermost first. The first name that tells decides. */
export function purposeOf(scripts: string[], file: string): ScriptPurpose {
  for (const name of scripts.filter(isTestScriptName)) {
    if (hasWord(name, SET_UP_WORDS)) return 'set-up';
    // `test:e2e:server` may be the server that those tests need, or the tests of a server.
    if (name === 'test' || (hasWord(name, KINDS_OF_TEST) && !/(server|service)s?$/i.test(name))) return 'test';
  }
  // Test folders hold helpers too, such as test/start-redis.sh.
  return TEST_FOLDER.test(file) && !hasWord(file, SET_UP_WORDS) ? 'test' : 'undecided';
}

/** For a command that runs several scripts, or a script that runs several programs. */
export const purposeOfAll = (purposes: ScriptPurpose[]): ScriptPurpose =>
  (['test', 'undecided', 'set-up'] as const).find((purpose) => purposes.includes(purpose)) ?? 'test';
