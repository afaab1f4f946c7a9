import { realpathSync, statSync } from 'node:fs';
import { attempt, GuardError } from '../errors';
import type { Platform } from '../platform/contract';
import { currentPlatform } from '../platform/current';
import { keyOf } from '../platform/tree';
import { loadSettings } from '../settings/load';
import type { Settings } from '../settings/settings';
import { type Reading, takeSnapshot } from '../snapshot/take';
import { expandHome } from '../state/paths';
import { Context } from '../verdict/context';
import { examineAll } from '../verdict/judge';
import type { Requester } from '../verdict/types';
import { factsWanted } from '../verdict/wanted';

export interface Survey extends Requester {
  platform: Platform;
  settings: Settings;
  /** Every kind, not tests alone. */
  all: boolean;
  /** This survey kills, so a bad setting is an error and not a warning. */
  reaps?: boolean;
  /** It kills tests alone, but tells what a reap of every kind would kill besides. */
  countsOtherKinds?: boolean;
  /** Whether a test that holds too much memory may be killed. */
  watchesMemory?: boolean;
  /** The processes that the user asked about. */
  named?: number[];
  /** Skip the wait for a CPU sample, and so find no runaway. */
  hurried?: boolean;
  warn(message: string): void;
}

/** The folder that reaping is limited to, as the kernel would name it. A wrong one is an error, never "everywhere". */
export function resolveWithin(given: string | undefined): string | undefined {
  const folder = given ?? (process.env.TEST_ORPHAN_GUARD_WITHIN || undefined);
  if (folder === undefined) return undefined;
  const real = folder && attempt(() => realpathSync.native(expandHome(folder)));
  if (real && statSync(real).isDirectory()) return real;
  const name = given === undefined ? 'TEST_ORPHAN_GUARD_WITHIN' : '--within';
  throw new GuardError(`${name} must be a folder that exists, not ${JSON.stringify(folder)}`);
}

export async function planSurvey(options: Pick<Survey, 'all' | 'warn'> & Partial<Survey>): Promise<Survey> {
  const defaults = {
    platform: currentPlatform(),
    settings: await loadSettings(options.reaps ? undefined : options.warn),
  };
  return { ...defaults, ...options, within: resolveWithin(options.within) };
}

/** Facts that are ready to judge. It waits for a CPU sample only if a rule asks for one. */
export async function observe(survey: Survey): Promise<Context> {
  const { platform, settings, within, warn, watchesMemory: withMemory } = survey;
  const withMcpConfigs = survey.all || survey.countsOtherKinds || settings.testMatch !== undefined;
  const pick: Reading['pick'] = (soFar) => factsWanted(new Context(soFar, settings), survey.named);
  const read = async (more: Partial<Reading>): Promise<Context> => {
    const snapshot = await takeSnapshot({ platform, withMcpConfigs, withMemory, within, pick, warn, ...more });
    return new Context(snapshot, settings, survey);
  };
  const first = await read({});
  const undecided = survey.hurried ? [] : first.once(examineAll).filter(({ needsCpu }) => needsCpu);
  if (undecided.length === 0) return first;

  const subjects = undecided.map(({ subject }) => subject);
  const percents = await platform.sampleCpu(
    subjects.map(({ pid }) => pid),
    settings.runaway.confirmMs,
  );
  const measured = subjects.filter(({ pid }) => percents.has(pid));
  // Much can change during the wait, so the verdicts rest on a new snapshot.
  return read({
    cpuPercents: new Map(measured.map((subject) => [keyOf(subject), percents.get(subject.pid) as number])),
    warn: () => {},
  });
}

export const observeNamed = (plan: Survey, named: number[]): Promise<Context> =>
  observe({ ...plan, hurried: true, named });
