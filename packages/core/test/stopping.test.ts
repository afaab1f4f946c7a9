import { expect, test } from 'vitest';
import { nextStopState, RUNNING } from '../src/guard/signals/stopping';

const request = (signal, more = {}, commandRuns = true) => ({
  type: 'request',
  request: { signal, delivered: false, isFinal: signal === 'SIGTERM', cancelsJob: false, ...more },
  commandRuns,
});
const CTRL_C = request('SIGINT', { delivered: true });
const TERM = request('SIGTERM');
const CANCEL = request('SIGINT', { cancelsJob: true });
const EXPLAINED = { type: 'explained', commandRuns: true };
const EXITS = { type: 'ended', bySignal: false };
const DIES = { type: 'ended', bySignal: true };

// biome-ignore format: a table, with one story a line.
test.for([
  ['a command that exits', [EXITS], 'finished', []],
  ['a command that crashes', [DIES], 'finished', []],
  ['Ctrl-C', [CTRL_C, DIES], 'stopped', ['SIGINT']],
  ['Ctrl-C, which the command handles', [CTRL_C], 'interrupted', ['SIGINT']],
  ['Ctrl-C, after which the command exits by itself', [CTRL_C, EXITS], 'finished-after-request', ['SIGINT']],
  ['SIGTERM, however the command exits', [TERM, EXITS], 'stopped', ['SIGTERM', 'start-grace']],
  ['more signals within the grace period', [TERM, CTRL_C, TERM], 'stopping', ['SIGTERM', 'start-grace', 'SIGINT', 'SIGTERM']],
  ['SIGTERM just after the command has exited', [request('SIGTERM', {}, false), EXITS], 'finished-after-request', []],
  ['a cancelled job, before it is explained', [CANCEL, TERM], 'explaining', ['explain']],
  ['a cancelled job, once it is explained', [CANCEL, TERM, EXPLAINED], 'stopping', ['explain', 'SIGINT', 'SIGTERM', 'start-grace']],
  ['a cancelled job whose command exits meanwhile', [CANCEL, TERM, { ...EXPLAINED, commandRuns: false }, EXITS], 'finished-after-request', ['explain']],
  ['a cancel after Ctrl-C', [CTRL_C, CANCEL], 'interrupted', ['SIGINT', 'SIGINT']],
  ['signals during the clean-up', [EXITS, TERM, CANCEL, CTRL_C], 'finished-after-request', ['SIGINT']],
  ['a signal during the clean-up of a stopped run', [TERM, DIES, TERM], 'stopped', ['SIGTERM', 'start-grace']],
])('%s', ([, events, phase, actions]) => {
  let state = RUNNING;
  const done = events.flatMap((event) => {
    const [next, taken] = nextStopState(state, event);
    state = next;
    return taken.map((action) => action.request?.signal ?? action.type);
  });
  expect({ phase: state.phase, actions: done }).toEqual({ phase, actions });
});
