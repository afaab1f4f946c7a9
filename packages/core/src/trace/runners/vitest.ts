import { runningVitestTest } from '../../why/inspector/probes';
import type { Runner } from './runner';

export const vitest: Runner = {
  name: 'vitest',
  setsDeadline: /^(TaskDeadline .*\n)?.*\/@?vitest\/.*\nPromise \nrunWithTimeout /,
  givesUp: /^exit .*\/vitest\/dist\//,
  current() {
    const running = runningVitestTest();
    return running && { file: running.file, test: running.name };
  },
};
