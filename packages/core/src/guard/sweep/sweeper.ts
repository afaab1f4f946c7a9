// The program that the watchdog becomes when its guard dies without a goodbye.

import { supportOldNode } from '../../old-node';
import { currentPlatform } from '../../platform/current';
import { readRuns, STORED_MARK, unregister } from '../../runs/registry';
import { loadSettingsFor } from '../../settings/load';
import { appendLog } from '../../state/log';
import { ORDERS_VARIABLE, type Orders } from '../launch/watchdog';
import { Members } from '../members/members';
import { RunSnapshot } from '../members/snapshot';
import { leakRecords, sweep } from './sweep';

/** The guard of an earlier release gives no keep list, and no folder. */
async function finishRun({ keep, ...orders }: Orders): Promise<void> {
  const { cwd } = readRuns().find(({ id }) => id === orders.id) ?? {};
  const scope = { cwd, ...orders, keep: keep ?? (await loadSettingsFor(undefined)).keep };
  const members = new Members(currentPlatform(), scope);
  const leaks = await sweep(members, new RunSnapshot(members), orders);
  appendLog(leakRecords(leaks, 'watchdog', 'dead-guard', 'its guard was killed'));
  // If something could not be ended, the entry stays as proof for a later reap.
  if (leaks.every(({ ended }) => ended)) unregister(orders);
}

supportOldNode();
const orders = JSON.parse(process.env[ORDERS_VARIABLE] ?? '');
void finishRun({ mark: orders[STORED_MARK], ...orders });
