// The program that the watchdog becomes when its guard dies without a goodbye.

import { currentPlatform } from '../platform/current';
import { unregister } from '../runs/registry';
import { appendLog } from '../state/log';
import { Members } from './members';
import { leakRecords, loadKeepList, sweep } from './sweep';
import { ORDERS_VARIABLE, type Orders } from './watchdog';

async function finishRun(orders: Orders): Promise<void> {
  const members = new Members(currentPlatform(), orders);
  members.keep = await loadKeepList(() => {});
  const leaks = await sweep(members, orders.graceMs);
  appendLog(leakRecords(leaks, 'watchdog', 'dead-guard', 'its guard was killed'));
  // If something could not be ended, the entry stays as proof for a later reap.
  if (leaks.every(({ ended }) => ended)) unregister(orders.id);
}

void finishRun(JSON.parse(process.env[ORDERS_VARIABLE] ?? ''));
