// Remembers where each timer was set, and tells a runner's own deadlines by who set them.

import { attempt } from '../errors';
import { find } from '../runs/journal-format';
import type { Inside } from '../why/inspector/probes';
import { callFrom, remember, wrap } from './calls';
import { noteOpen, timers } from './handles';
import { now } from './notes';
import { RUNNERS } from './runners';
import type { Runner } from './runners/runner';
import { sitesHere, textOf } from './sites';
import { followDeadline } from './timeouts';

const { defineProperty, getPrototypeOf } = Object;

const DEEPEST_STACK = 24;
const MOST_STACKS_A_SECOND = 2000;
const MOST_CALLERS = 4;
/** These only pass a call on. */
const GO_BETWEEN = /^node:(internal\/)?timers|trace-preload\.c?js$|\/node_modules\/(jsdom|happy-dom)\//;

/** A line for each of the first callers: its function and its file. */
function callersIn(sites: NodeJS.CallSite[]): string {
  let [text, count] = ['', 0];
  for (let at = 0; at < sites.length && count < MOST_CALLERS; at++) {
    const file = sites[at]?.getFileName() ?? '';
    if (count === 0 && find(GO_BETWEEN, file)) continue;
    text += `${sites[at]?.getFunctionName() ?? ''} ${file}\n`;
    count++;
  }
  return text;
}

/** A runner's own deadlines are followed until they fire. */
function isRunners(timer: Inside, runner: Runner, callers: string): boolean {
  if (find(runner.setsDeadline, callers)) followDeadline(timer, runner);
  else if (runner.givesUp && find(runner.givesUp, callers)) {
    wrap(timer, '_onTimeout', (proceed, _, args) => {
      noteOpen(runner.name);
      return proceed(args);
    });
  } else return false;
  return true;
}

let [second, stacks] = [0, 0];

function follow(timer: Inside): void {
  if (now() - second > 1000) [second, stacks] = [now(), 0];
  if (stacks++ > MOST_STACKS_A_SECOND) return;
  const sites = sitesHere(DEEPEST_STACK);
  const callers = callersIn(sites);
  for (let at = 0; at < RUNNERS.length; at++) if (isRunners(timer, RUNNERS[at] as Runner, callers)) return;
  let text: string | undefined;
  const origin = {
    get stack() {
      text ??= textOf(sites);
      return text;
    },
  };
  remember(timer, callFrom(origin));
  timers.add(timer);
}

/** Every timer sets this field as it is made. So `setTimeout` stays as it is, and a promise's timer is seen too. */
export function followTimers(): void {
  const sample = setTimeout(() => {});
  clearTimeout(sample);
  defineProperty(getPrototypeOf(sample), '_destroyed', {
    configurable: true,
    set(value) {
      defineProperty(this, '_destroyed', { value, writable: true, enumerable: true, configurable: true });
      attempt(() => follow(this));
    },
  });
}
