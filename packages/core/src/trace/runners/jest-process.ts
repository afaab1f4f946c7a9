// jest's steps from file to file, and a worker's end.

import { attempt } from '../../errors';
import { find } from '../../runs/journal-format';
import type { Inside } from '../../why/inspector/probes';
import { errorHere, wrap } from '../calls';
import { noteOpen, openHandles } from '../handles';
import { note } from '../notes';
import { sandbox } from './jest';

const later = setTimeout;
/** jest gives a worker half a second to exit. What closes well within that is not what held it. */
const CLOSING_MS = 300;

function afterListenerRemoved(event: string, { name }: Inside): void {
  // A file has ended. jest is about to drop its source maps, so the stacks of what is still open become text now.
  if (event === 'uncaughtException' && sandbox.context && find(/^uncaught/, name)) openHandles();
  if (event !== 'message' || name !== 'messageListener' || !sandbox.context) return;
  noteOpen('jest');
  later(() => noteOpen('jest'), CLOSING_MS).unref();
  process.once('exit', () => note({ kind: 'open', handles: [] }));
}

export function followJest(): void {
  wrap(require('node:vm'), 'createContext', (proceed, _, args) => {
    const context = proceed(args);
    attempt(() => {
      if (find(/\/(jest-environment-|@jest\/environment-)/, `${errorHere(12).stack}`))
        sandbox.context = new WeakRef(context);
    });
    return context;
  });
  // Node has one or two listeners for this already.
  const { _events: events } = process as Inside;
  const [owner, key] = Array.isArray(events.removeListener) ? [events.removeListener, '0'] : [events, 'removeListener'];
  wrap(owner, key, (proceed, _, args) => {
    attempt(() => afterListenerRemoved(args[0], args[1]));
    return proceed(args);
  });
}
