import { scan } from '../commands/scan';
import { failWith } from '../output/say';
import type { Main } from '../program';
import { isNodeTooOld } from '../supported';

export { findPortHolders } from '@test-orphan-guard/core/reaper';

/** A plain `scan` has nothing to parse, and the parser takes as long to load as a tenth of the scan. */
export const main: Main = async (args) => {
  if (args.join() === 'scan' && !isNodeTooOld()) return scan({}).catch(failWith);
  const [{ mainFor }, { defineReaping }] = [await import('../program'), await import('../definitions/reaping')];
  return mainFor(defineReaping)(args);
};
