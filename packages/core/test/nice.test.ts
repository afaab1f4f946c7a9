import { homedir } from 'node:os';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseValue, runsByValue, weigh } from '../src/platform/macos/nice';

const run = (id, repository, mark) => ({ id, repository, cwd: repository, mark, guard: { pid: 80, start: 80 } });
const choose = (own, others, more) =>
  chooseValue({ run: own, lowest: 0, inUse: new Set(), otherRuns: () => others, takeLock: () => true, ...more });

test('no run takes a value above 10, one that is 5 from a live one, or one that its repository has', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('/a', '/a/b', '/c', '/d'), { maxLength: 12 }),
      fc.nat(9),
      (folders, lowest) => {
        const runs = [];
        for (const [index, folder] of folders.entries()) {
          const mark = choose(run(String(index), folder), runs, { lowest });
          if (mark === undefined) continue;
          expect([mark > lowest, mark < 10, mark === 5]).toEqual([true, true, false]);
          const clashes = (other) =>
            Math.abs(other.mark - mark) === 5 || (other.mark === mark && other.cwd[1] === folder[1]);
          expect(runs.filter(clashes)).toEqual([]);
          runs.push(run(String(index), folder, mark));
        }
      },
    ),
  );
});

test("a value that one of the user's processes has is passed over", () => {
  expect(choose(run('a', '/a'), [], { inUse: new Set([0, 1, 2]) })).toBe(3);
});

test('a value speaks only for an orphan of ours that hides its environment, and is younger than the guard', () => {
  const hidden = { nice: 2, ppid: 1, uid: 501, start: 90, inherited: { variables: {} } };
  const counts = (more) => runsByValue({ ...hidden, ...more }, [run('a', '/a', 2)], 501).length;
  const others = [
    { nice: 7 },
    { start: 79 },
    { ppid: 50 },
    { uid: 0 },
    { inherited: { variables: {}, isWhole: true } },
  ];
  expect([counts({}), ...others.map(counts)]).toEqual([1, 0, 0, 0, 0, 0]);
});

test.for([
  ['by itself', [run('a', '/a')], { cwd: '/' }, false],
  ['with a folder in the repository', [run('a', '/a'), run('c', '/c')], { cwd: '/a/test' }, true],
  ['with a stream of the run', [run('a', '/a')], { cwd: '/', sharesStreamWith: 'a' }, true],
  ['with a terminal that two runs may share', [run('a', '/a'), run('c', '/c')], { sharesStreamWith: 'a' }, false],
  ['with the home folder', [run('a', homedir())], { cwd: homedir() }, false],
])('a value %s', ([, runs, facts, isProven]) => {
  expect(weigh(runs, facts).isProven).toBe(isProven);
});
