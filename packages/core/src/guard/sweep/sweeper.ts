// The program that the watchdog becomes when its guard dies without a goodbye.

import { currentPlatform } from '../../platform/current';
import { unregister } from '../../runs/registry';
import { loadSettingsFor } from '../../settings/load';
import { appendLog } from '../../state/log';
import { ORDERS_VARIABLE, type Orders } from '../launch/watchdog';
import { Members } from '../members/members';
import { RunSnapshot } from '../members/snapshot';
import { leakRecords, sweep } from './sweep';

/** The guard of an earlier release gives no keep list. */
async function finishRun({ keep, ...orders }: Orders): Promise<void> {
  const members = new Members(currentPlatform(), { ...orders, keep: keep ?? (await loadSettingsFor(undefined)).keep });
  const leaks = await sweep(members, new RunSnapshot(members), orders);
  appendLog(leakRecords(leaks, 'watchdog', 'dead-guard', 'its guard was killed'));
  // If something could not be ended, the entry stays as proof for a later reap.
  if (leaks.every(({ ended }) => ended)) unregister(orders);
}

void finishRun(JSON.parse(process.env[ORDERS_VARIABLE] ?? ''));
