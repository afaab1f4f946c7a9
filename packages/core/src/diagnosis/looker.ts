// The program that inspects one process. It is a process of its own, so that it closes the port that it opened even if
// whoever asked is killed, and so that no answer, however large or late, can hold up a guard.

import { closeSync, openSync, writeSync } from 'node:fs';
import { attempt, GuardError, messageOf } from '../errors';
import { currentPlatform } from '../platform/current';
import { findLive, keyOf } from '../platform/tree';
import { type Notice, postNotice } from '../runs/notices';
import { releaseLock, renewLock, seizeLock, takeLock } from '../state/lock';
import { now, sleep, until } from '../time';
import { awaitSafeMoment } from './inspector/moment';
import { InspectorPort } from './inspector/port';
import type { LookRequest } from './look';
import { toShown } from './places';
import { readProcess } from './read-process';
import { type Insight, notInspected } from './types';

/** How long an inspection waits for its turn, for the port to be free, and for the process to open the port. */
const PATIENCE_MS = { turn: 4000, port: 2000, answer: 2000 };
const TURN = 'look';
const TURN_LIFE_MS = 3000;

const tell = (insight: Insight): void => void attempt(() => writeSync(1, `${JSON.stringify(insight)}\n`));

/** There is one inspection of a time. Returns the function that ends this one's turn. */
async function awaitTurn(): Promise<() => void> {
  if (!(await until(() => takeLock(TURN, TURN_LIFE_MS), PATIENCE_MS.turn)))
    throw new GuardError('another process was being inspected, and the time ran out');
  const renewal = setInterval(() => renewLock(TURN), TURN_LIFE_MS / 6);
  return () => {
    clearInterval(renewal);
    releaseLock(TURN);
  };
}

async function look(request: LookRequest): Promise<void> {
  const { target, cpuSeconds, port, command, keepsRunning, runIds, roomBytes } = request;
  const platform = currentPlatform();
  const inspector = new InspectorPort(platform, target, port);
  const tellGuards = (notice: Notice): boolean => (runIds ?? []).filter((id) => postNotice(id, notice)).length > 0;
  const sizeNow = (): number | undefined => findLive(platform, target)?.rssBytes;
  const [sizeBefore = 0, ownLock] = [sizeNow(), `look-${keyOf(target)}`];
  let endTurn: (() => void) | undefined;
  let isStillOurs: (() => boolean) | undefined;
  try {
    endTurn = await awaitTurn();
    await inspector.awaitFreePort(now() + PATIENCE_MS.port);
    if (keepsRunning) await awaitSafeMoment(platform, { ...target, cpuSeconds }, now() + PATIENCE_MS.answer);
    if (!tellGuards({ asked: { ...target, command } }) && runIds?.length)
      throw new GuardError(
        'its guard could not be warned that the signal may end it; `why --force` inspects it anyway',
      );
    try {
      inspector.signal(roomBytes !== undefined);
    } catch (error) {
      tellGuards({ survived: target });
      throw error;
    }
    // An earlier looker may still be waiting for this process, and now leaves it to us.
    isStillOurs = seizeLock(ownLock);
    const connection = await inspector.connect(now() + PATIENCE_MS.answer, () => tellGuards({ survived: target }));
    await readProcess(platform, connection, request, tell);
  } catch (error) {
    tell(notInspected(toShown(messageOf(error), 200)));
    if (sizeNow() !== undefined) tellGuards({ survived: target });
  }
  const closing = inspector.closeSession();
  await Promise.race([closing, sleep(PATIENCE_MS.answer)]);
  tellGuards({ looked: { ...target, addedBytes: Math.max(0, (sizeNow() ?? 0) - sizeBefore) } });
  endTurn?.();

  // The asker waits for the end of the output, and need not wait for a process that may never wake.
  closeSync(1);
  // Node aborts if a pipe or a socket of its own gets that number.
  openSync('/dev/null', 'w');
  if (!isStillOurs) return;
  await closing;
  await inspector.closeTheRest(isStillOurs);
  if (isStillOurs()) releaseLock(ownLock);
}

void look(JSON.parse(process.argv[2] ?? '')).finally(() => process.exit());
