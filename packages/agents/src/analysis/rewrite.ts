import { quote } from '@test-orphan-guard/core/text';
import type { Fix, TestRun } from './types';

/** The line with a limit before each of these runs, and nothing else changed. Undefined if one has no place for it. */
export function rewrite(line: string, runs: TestRun[], program: string, memory: string): string | undefined {
  const option = `--memory ${quote(memory)}`;
  const texts: Record<Fix['insert'], string> = {
    guard: `${program} run ${option} -- `,
    'guard-env': `${program} run ${option} -- env `,
    option: ` ${option}`,
  };
  const fixes = new Map<number, string>();
  for (const { fix } of runs) {
    if (!fix) return undefined;
    fixes.set(fix.at, texts[fix.insert]);
  }
  return [...fixes]
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, inserted]) => text.slice(0, at) + inserted + text.slice(at), line);
}

export const wrapWhole = (line: string, program: string, memory: string): string =>
  `${program} run --memory ${quote(memory)} -- bash -c ${quote(line)}`;
