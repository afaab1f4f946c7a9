// The program that looks at one process. It is a process of its own, so that it closes the port that it opened even if
// whoever asked is killed, and so that no answer, however large or late, can hold up a guard.

import { closeSync, openSync, writeSync } from 'node:fs';
import { attempt, GuardError, messageOf } from '../errors';
import { supportOldNode } from '../old-node';
import { currentPlatform } from '../platform/current';
import { findLive, ProcessTree } from '../platform/tree';
import { now, sleep } from '../time';
import { toInsight, toShown } from './answer';
import { InspectorPort } from './inspector/port';
import type { Connection } from './inspector/session';
import { ThreadReader } from './inspector/thread';
import { LONGEST_LOOK_MS, type LookRequest } from './look';
import { SourceMaps } from './source-maps';
import { testNameAt } from './source-text';
import { type Insight, notInspected } from './types';

/** By `now`, which began with this process. The rest of a look's time is for the answer, and for closing the port. */
const DEADLINE_MS = LONGEST_LOOK_MS - 500;
const MOST_THREADS = 16;
/** For a process that has no child to wait for. One that has not woken by then most likely took the signal for itself. */
const LONGEST_LATE_ANSWER_MS = 600_000;

async function read({ session, closed }: Connection, isBusy: boolean): Promise<Insight> {
  const sourceMaps = new SourceMaps();
  const main = new ThreadReader(session, sourceMaps);
  const threads = [main];
  const readWorkers = async (): Promise<unknown> => {
    const workers = (await session.workers()).slice(-MOST_THREADS).map((one) => new ThreadReader(one, sourceMaps));
    threads.push(...workers);
    return Promise.all(workers.map((worker) => worker.read(isBusy)));
  };
  const everything = Promise.all([main.read(isBusy), readWorkers()]).then(() => true);
  const isWhole = await Promise.race([everything, closed.then(() => false), sleep(DEADLINE_MS - now())]);
  if (main.reading.samples.length === 0) throw new GuardError('its inspector gave no answer in time');

  const insight = toInsight(
    threads.map(({ reading }) => reading),
    isBusy,
  );
  const { stack, holders, testFile, testName } = insight;
  const testsFrame = stack.findLast(({ file }) => file === testFile);
  const enclosing = testName ?? (testsFrame && testNameAt(testsFrame));
  const unmapped = [...stack, ...holders.flatMap(({ source }) => source ?? [])].find(({ file }) =>
    sourceMaps.unmapped.has(file),
  );
  const note = unmapped
    ? `the source map of ${unmapped.file} is broken or too large, so its lines are those of the compiled code`
    : isWhole
      ? insight.note
      : 'it did not answer everything in time';
  return { ...insight, testName: enclosing && toShown(enclosing), note };
}

async function look({ target, port, isBusy, isFrozen }: LookRequest): Promise<void> {
  const platform = currentPlatform();
  const inspector = new InspectorPort(platform, target, port);
  const insight = await inspector
    .open(DEADLINE_MS, isFrozen)
    .then((connection) => read(connection, isBusy))
    .catch((error) => notInspected(toShown(messageOf(error))));
  attempt(() => writeSync(1, `${JSON.stringify(insight)}\n`));
  if (insight.inspected) return inspector.close(() => false);

  // The asker waits for the end of the output, and need not wait for a process that may never wake.
  closeSync(1);
  // Node aborts if a pipe or a socket of its own gets that number.
  openSync('/dev/null', 'w');
  const tree = new ProcessTree(inspector.isSignalled ? platform.listSince(undefined, []) : []);
  const awaited = tree.all.filter(({ ppid }) => ppid === target.pid);
  let wokeAt = now();
  await inspector.close(() => {
    if (awaited.some((child) => findLive(platform, child))) wokeAt = now();
    return now() - wokeAt < LONGEST_LATE_ANSWER_MS;
  });
}

supportOldNode();
void look(JSON.parse(process.argv[2] ?? '')).finally(() => process.exit());
