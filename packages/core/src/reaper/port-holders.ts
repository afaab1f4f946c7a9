import { currentPlatform } from '../platform/current';
import { planSurvey } from '../survey/survey';
import { isUnder } from '../text/paths';
import { scanTrees } from './reap';
import type { Row } from './row';

/** The leftovers in this folder that hold a port. It follows each failed run, so it scans only if something there listens. */
export async function findPortHolders(folder: string): Promise<Row[]> {
  const platform = currentPlatform();
  const listeners = platform.details(platform.read(platform.listeners()));
  if (![...listeners.values()].some(({ cwd }) => isUnder(folder, cwd))) return [];
  const { rows } = await scanTrees(await planSurvey({ all: true, within: folder, hurried: true, warn: () => {} }));
  return rows.filter(({ verdict, ports }) => verdict !== 'keep' && ports.length > 0);
}
