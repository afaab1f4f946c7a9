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
  const places = [...fixes.keys()].sort((a, b) => a - b);
  const pieces = places.map((at, index) => `${fixes.get(at)}${line.slice(at, places[index + 1])}`);
  return line.slice(0, places[0]) + pieces.join('');
}

export const wrapWhole = (line: string, program: string, memory: string): string =>
  `${program} run --memory ${quote(memory)} -- bash -c ${quote(line)}`;
