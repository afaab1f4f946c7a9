import { purposeOfAll, type ScriptPurpose } from '@test-orphan-guard/core/catalog';
import { quote } from '@test-orphan-guard/core/text';
import type { TestRun } from './types';

export const purposeOfRuns = (runs: TestRun[]): ScriptPurpose => purposeOfAll(runs.map(({ purpose }) => purpose));

function guardFor(runs: TestRun[], program: string, memory: string): string {
  const purpose = purposeOfRuns(runs);
  return `${program} run --memory ${quote(memory)}${purpose === 'test' ? '' : ` --purpose=${purpose}`} -- `;
}

/** The line with a limit before each of these runs, and nothing else changed. Undefined if one has no place for it. */
export function rewrite(line: string, runs: TestRun[], program: string, memory: string): string | undefined {
  const fixes = new Map<number, string>();
  for (const { fix } of runs) {
    if (!fix) return undefined;
    const here = runs.filter((run) => run.fix?.at === fix.at);
    const guard = guardFor(here, program, memory);
    fixes.set(fix.at, { guard, 'guard-env': `${guard}env `, option: ` --memory ${quote(memory)}` }[fix.insert]);
  }
  const places = [...fixes.keys()].sort((a, b) => a - b);
  const pieces = places.map((at, index) => `${fixes.get(at)}${line.slice(at, places[index + 1])}`);
  return line.slice(0, places[0]) + pieces.join('');
}

export const wrapWhole = (line: string, runs: TestRun[], program: string, memory: string): string =>
  `${guardFor(runs, program, memory)}bash -c ${quote(line)}`;
