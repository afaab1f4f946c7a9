import { appendFileSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MemoryMeter, pauseBeforeSample } from '../src/guard/limits/memory';
import { linuxPlatform } from '../src/platform/linux/platform';
import { claimFor, isNextOverBudget, queueFor, reservedBy } from '../src/runs/budget';
import { historyKey, lastPeakOf, notePeak } from '../src/runs/history';
import { liveRuns } from '../src/runs/live';
import { mayHoldProject } from '../src/snapshot/projects';
import { statePath } from '../src/state/paths';

test('a run is sampled again before it can have used up its room, and never less often for growing faster', () => {
  const { pace } = linuxPlatform;
  fc.assert(
    fc.property(fc.nat(), fc.nat(1e7), fc.nat(1e7), (room, growth, more) => {
      const pause = pauseBeforeSample(room, growth, pace);
      expect(pause === pace.quickestSample || pause * growth < room).toBe(true);
      expect(pauseBeforeSample(room, growth + more, pace)).toBeLessThanOrEqual(pause);
    }),
  );
});

test('a peak counts even if it comes and goes just after an exact reading, and shared pages do not add to it', () => {
  const realMemory = (entries) => new Map(entries.map(({ pid, rssBytes }) => [pid, rssBytes - 30]));
  const meter = new MemoryMeter({ realMemory });
  const [runner, worker] = [40, 530].map((rssBytes, pid) => ({ pid, start: 0, rssBytes }));
  for (const entries of [[runner], [runner, worker], [runner]]) meter.sample(entries);
  expect(meter.peakBytes).toBe(510);
});

describe('the budget', () => {
  const entry = (askedAt, state, claimBytes, more) => ({ id: String(askedAt), askedAt, state, claimBytes, ...more });
  const waits = (own, others) => queueFor(own, others, { budgetBytes: 1000, mostRuns: Infinity }) !== undefined;

  test('a claim leaves room above the last peak, and never passes the limit', () => {
    fc.assert(
      fc.property(fc.integer({ min: 100 }), fc.integer({ min: 1 }), (peak, limit) => {
        expect(claimFor(peak)).toBeGreaterThan(peak);
        expect(Math.max(claimFor(peak, limit), claimFor(undefined, limit))).toBeLessThanOrEqual(limit);
      }),
    );
    expect(claimFor()).toBe(0);
  });

  test.for([
    ['alone, whatever its size', 5000, [], false],
    ['where it fits', 400, [entry(1, 'running', 600)], false],
    ['where it does not', 401, [entry(1, 'running', 600)], true],
    ['beside a run that uses more than it claimed', 400, [entry(1, 'running', 100, { memoryBytes: 700 })], true],
    ['past a larger one that waits', 100, [entry(1, 'running', 600), entry(2, 'waiting', 500)], false],
    ['behind one that waits and now fits', 100, [entry(1, 'running', 600), entry(2, 'waiting', 400)], true],
    ['of any size beside runs that hold under a tenth', 5000, [entry(1, 'running', 99)], false],
    ['beside a young run that may yet grow', 500, [entry(1, 'running', 600, { startedAt: Date.now() })], true],
    ['beside an old one that never did', 500, [entry(1, 'running', 600, { startedAt: 1, memoryBytes: 200 })], false],
    ['before one that waits', 400, [entry(1, 'running', 600), entry(9, 'waiting', 500)], false],
    ['beside a nested run', 400, [entry(1, 'running', 600), entry(2, 'running', 600, { isNested: true })], false],
  ])('a run %s', ([, claim, others, expected]) => {
    expect(waits(entry(5, 'running', claim), others)).toBe(expected);
  });

  test.for([
    ['has a free slot', [entry(1, 'running', 0)], undefined],
    ['has none', [entry(1, 'running', 0), entry(2, 'running', 0)], 'slot'],
    ['leaves the last to one that is ahead', [entry(1, 'running', 0), entry(2, 'waiting', 0)], 'slot'],
    ['takes that of one that waits for memory', [entry(1, 'running', 600), entry(2, 'waiting', 900)], undefined],
    ['does not count a nested run', [entry(1, 'running', 0), entry(2, 'running', 0, { isNested: true })], undefined],
  ])('of two slots, a run %s', ([, others, expected]) => {
    expect(queueFor(entry(5, 'running', 0), others, { budgetBytes: 1000, mostRuns: 2 })?.waitsFor).toBe(expected);
  });

  test('however their steps interleave, guards never start over the budget, and all start in the end', () => {
    const anyClaims = fc.array(fc.integer({ min: 100, max: 1000 }), { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(anyClaims, fc.array(fc.nat(), { maxLength: 60, size: 'max' }), (claims, turns) => {
        const guards = claims.map((claim, index) => ({ ...entry(index, undefined, claim), step: 'write' }));
        const STEPS = {
          write: (guard) => Object.assign(guard, { state: 'running', step: 'confirm' }),
          confirm: (guard) => Object.assign(guard, { step: waits(guard, guards) ? 'yield' : 'started' }),
          yield: (guard) => Object.assign(guard, { state: 'waiting', step: 'look' }),
          look: (guard) => Object.assign(guard, { step: waits(guard, guards) ? 'look' : 'write' }),
          started: (guard) => Object.assign(guard, { state: undefined, step: 'ended' }),
          ended: () => {},
        };
        const fairTurns = Array.from({ length: 60 * guards.length }, (_, turn) => Math.floor(turn / 3));
        for (const turn of [...turns, ...fairTurns]) {
          STEPS[guards[turn % guards.length].step](guards[turn % guards.length]);
          expect(reservedBy(guards.filter(({ step }) => step === 'started'))).toBeLessThanOrEqual(1000);
        }
        expect(guards.map(({ step }) => step)).toEqual(claims.map(() => 'ended'));
      }),
    );
  });

  test.for([
    ['nobody else waits', [{ state: 'running' }], true],
    ['an older run waits', [{ state: 'waiting', askedAt: 1 }], false],
    ['only a younger run waits', [{ state: 'waiting', askedAt: 9 }], true],
    ['the last one over the budget still runs', [{ state: 'running', overBudgetAt: 950 }], false],
    ['that one has itself run for max_wait', [{ state: 'running', overBudgetAt: 900 }], true],
  ])('a run that has waited out max_wait, where %s', ([, others, starts]) => {
    const live = others.map((run) => ({ id: '1', ...run }));
    expect(isNextOverBudget({ id: '2', askedAt: 5 }, live, 100, 1000)).toBe(starts);
  });

  test('a silent entry counts only while its guard runs here, and has started', () => {
    const here = { boot: 'now', namespace: 'ours' };
    const platform = {
      place: () => here,
      isThisBoot: (boot) => boot === here.boot,
      read: () => [{ pid: 7, start: 1, state: 'stopped' }],
    };
    const isLive = (more) =>
      liveRuns(platform, [{ ...entry(1, 'running', 1), ...here, guard: { pid: 7, start: 1 }, ...more }]).length;
    const silent = [{ state: 'waiting' }, { boot: 'earlier' }, { namespace: 'other' }, { guard: { pid: 7, start: 2 } }];
    expect([isLive({}), isLive({ namespace: 'other', seenAt: Date.now() + 500 }), ...silent.map(isLive)]).toEqual([
      1, 1, 0, 0, 0, 0,
    ]);
  });
});

describe('the history of peaks', () => {
  test('worktrees of one repository share it, folder by folder', () => {
    const [main, linked] = ['main', 'linked'].map((name) => join(process.env.HOME, name));
    for (const folder of [`${main}/.git`, linked]) mkdirSync(folder, { recursive: true });
    writeFileSync(`${linked}/.git`, `gitdir: ${main}/.git/worktrees/linked\n`);
    notePeak(historyKey(`${main}/api`, 'npm test'), 100);
    const asked = [
      [`${linked}/api`, 'npm test'],
      [linked, 'npm test'],
      [`${main}/api`, 'npm run e2e'],
    ];
    expect(asked.map((words) => lastPeakOf(historyKey(...words)))).toEqual([100, undefined, undefined]);
  });

  test('it keeps the last peak of recent commands, stays small, and outlasts a damaged line', () => {
    notePeak('rare', 1);
    appendFileSync(statePath('history.jsonl'), '{"version":1,"key":\n');
    for (let peak = 1; peak <= 3000; peak++) notePeak(`common ${peak % 10}`, peak);
    expect([lastPeakOf('rare'), lastPeakOf('common 0')]).toEqual([1, 3000]);
    expect(statSync(statePath('history.jsonl')).size).toBeLessThan(65 * 1024);
  });
});

test('no project is looked for where macOS would ask for leave', () => {
  const folders = [
    '/Applications/A.app/Contents',
    `${process.env.HOME}/Library`,
    `${process.env.HOME}/Library/Containers/a`,
  ];
  expect([...folders, `${process.env.HOME}/Library-app`].map(mayHoldProject)).toEqual([false, false, false, true]);
});
