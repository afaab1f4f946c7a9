import { expect } from 'vitest';
import { test } from '#test';
import { Members } from '../src/guard/members/members';

const scope = () => ({ id: 'run', keep: [], guard: { pid: 5000, start: 1 }, pidCounter: { lastPid: 5000, forks: 1 } });
const unmarked = { inherited: () => new Map(), matchMarks: () => new Map(), isMarkSpoiled: () => false };
const child = { pid: 5002, ppid: 1, pgid: 5002, start: 2, argv: ['sleep', '60'], state: 'running' };

test('a child that has its pid but appears only after the listing is still found', () => {
  let isVisible = false;
  const platform = {
    pace: { perTool: 0 },
    pidCounter: () => ({ lastPid: child.pid, forks: isVisible ? 3 : 2 }),
    ...unmarked,
    listSince: ({ lastPid }) => {
      const table = isVisible && child.pid > lastPid ? [child] : [];
      isVisible = true;
      return table;
    },
  };
  const members = new Members(platform, { ...scope(), seen: [child] });
  expect(members.refresh().map(({ entry }) => entry.pid)).toEqual([child.pid]);
});

test('with no count of forks, as on macOS, one empty listing is not believed', () => {
  const listings = [[], [child]];
  const platform = { pace: { perTool: 600 }, ...unmarked, listSince: () => listings.shift() };
  const members = new Members(platform, { ...scope(), pidCounter: undefined, seen: [child] });
  expect(members.refresh().map(({ entry }) => entry.pid)).toEqual([child.pid]);
});

test('a quiet machine is listed once', () => {
  let listings = 0;
  const platform = {
    pace: { perTool: 0 },
    pidCounter: () => ({ lastPid: child.pid, forks: 3 }),
    ...unmarked,
    listSince: () => {
      listings++;
      return [];
    },
  };
  expect([new Members(platform, scope()).refresh(), listings]).toEqual([[], 1]);
});
