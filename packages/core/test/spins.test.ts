import { expect, test } from 'vitest';
import { Activity } from '../src/guard/limits/activity';
import { nextStreak } from '../src/guard/limits/spins';

/** Each second is the CPU time that the thread got, then `r` if it was ready to run, `+` for each read or write, and `t` if V8 set a timer. */
function spunMs(seconds) {
  const thread = { id: 1, cpuSeconds: 0, progress: 0, timersSet: 0 };
  let streak = nextStreak(undefined, { ...thread }, 1000);
  for (const second of seconds.split(' ')) {
    thread.cpuSeconds += Number.parseInt(second, 10) / 1000;
    thread.progress += second.split('+').length - 1;
    thread.timersSet += Number(second.includes('t'));
    streak = nextStreak(streak, { ...thread, isRunnable: second.includes('r') }, 1000);
  }
  return Math.round(streak.ms);
}

test.for([
  ['a loop', '1000r 1000r 1000r', 3000],
  ['a loop on an overloaded machine', '50r 50r 50r 50r', 200],
  ['a loop that waits for the collector now and then', '400r 400 400 400r', 1600],
  ['work that reads or writes', '1000r 1000r 1000r+ 1000r', 1000],
  ["a loop whose only write sets a timer of V8's", '1000r 1000r+t 1000r', 3000],
  ['work that writes beside such a timer', '1000r 1000r++t 1000r', 1000],
  ["one of V8's own threads", '300r 300 300 300', 0],
])('how long %s has spun', ([, seconds, ms]) => {
  expect(spunMs(seconds)).toBe(ms);
});

test('a process that is ready to run, and gets no CPU, is not idle', () => {
  const activity = new Activity();
  const entry = { pid: 5, ppid: 1, start: 1, cpuSeconds: 1, ageSeconds: 100, isRunnable: true };
  activity.sample([entry]);
  expect(activity.sample([entry])).toBe(true);
  expect(activity.isBusy(entry)).toBe(true);
  expect(activity.sample([{ ...entry, isRunnable: false }])).toBe(false);
  expect(activity.sample([entry])).toBe(false);
});
