// Runtimes other than Node that say where they are on a signal. Only a process that is about to be ended gets it.

import { type Matcher, matches } from './match';
import type { Program } from './program';

interface Runtime extends Matcher {
  signal: 'SIGINT' | 'SIGQUIT';
  /** The signal does not end it. */
  survivesSignal?: boolean;
  /** Any process of it in a run is a test's, and not only one that the run waits for. */
  isAlwaysTest?: boolean;
}

const RUNTIMES: Runtime[] = [
  { programs: ['pytest', 'py.test'], signal: 'SIGINT' },
  { interpreters: ['python'], signal: 'SIGINT' },
  { programs: ['*.test'], arguments: ['-test.*'], signal: 'SIGQUIT', isAlwaysTest: true },
  { programs: ['java'], signal: 'SIGQUIT', survivesSignal: true },
];

export const runtimeOf = (program: Program): Runtime | undefined => RUNTIMES.find((one) => matches(one, program));
