// The program that the watchdog starts when its guard dies without having dismissed it.

import { Tolerance } from '../../diagnosis';
import { isUnreadableTable } from '../../errors';
import { currentPlatform } from '../../platform/current';
import { findLive } from '../../platform/tree';
import { removePrivateTmp } from '../../runs/private-tmp';
import { readRuns, register, unregister } from '../../runs/registry';
import { appendLog } from '../../state/log';
import { ORDERS_VARIABLE, type Orders } from '../launch/watchdog';
import { Members } from '../members/members';
import { RunSnapshot } from '../members/snapshot';
import { sweepBlind } from './blind';
import { findInUse } from './in-use';
import { leakRecords, rememberKept, sweep } from './sweep';

async function finishRun(orders: Orders): Promise<void> {
  const members = new Members(currentPlatform(), orders);
  try {
    members.commandPid = orders.command && findLive(members.platform, orders.command)?.pid;
    const before = new RunSnapshot(members, new Tolerance(() => {}));
    const inUse = findInUse(members);
    const leaks = await sweep(members, before, { ...orders, inUse });
    appendLog(leakRecords(leaks, 'watchdog', 'dead-guard', 'its guard was killed'));
    rememberKept(members);
    if (inUse.length > 0 || leaks.some(({ ended }) => !ended)) {
      // The entry stays as proof for a later reap.
      const entry = readRuns().find(({ id }) => id === orders.id);
      if (entry) register({ ...entry, hasEnded: true });
      return;
    }
  } catch (error) {
    if (!isUnreadableTable(error)) throw error;
    await sweepBlind(() => ({ group: orders.group }), orders.graceMs);
    if (orders.isRegistered) return;
  }
  const left = [...members.all.map(({ entry }) => entry), ...members.doubtful];
  if (orders.privateTmp) removePrivateTmp(members.platform, orders.privateTmp, left);
  unregister(orders);
}

void finishRun(JSON.parse(process.env[ORDERS_VARIABLE] ?? ''));
