// Asks the diagnosis what a run is doing, under that run's settings.

import {
  explainMemory,
  explainTimeLimit,
  type Inspect,
  lookAtEach,
  notInspected,
  reasonNotToInspect,
} from '../../diagnosis';
import type { Stuck } from '../../runs/findings';
import type { Usage } from '../../runs/result';
import { signalProcesses } from '../../terminate/signal';
import type { Members } from '../members/members';
import type { RunSnapshot } from '../members/snapshot';
import type { RunPlan } from '../plan';
import type { Sampler } from './sampler';

export interface Explanation {
  stuck: Stuck[];
  usage?: Usage;
}

export function inspectorFor(plan: RunPlan, members: Members, stop: AbortSignal): Inspect {
  return async (subjects) => {
    const refusal = reasonNotToInspect(members.platform, plan.settings, plan.why);
    if (refusal) return subjects.map(() => notInspected(refusal));
    if (subjects.some(({ roomBytes }) => roomBytes !== undefined)) {
      // The sweep that follows sends SIGCONT to each stopped process.
      const orders = members.unspared.map(({ entry }) => ({ target: entry, signal: 'SIGSTOP' as const }));
      signalProcesses(members.platform, orders);
    }
    return lookAtEach(members.platform, subjects, stop);
  };
}

export async function explainLimit(
  limit: 'time' | 'memory',
  snapshot: RunSnapshot,
  { activity, memory }: Sampler,
  inspect: Inspect,
): Promise<Explanation> {
  const scene = snapshot.toScene((entry) => (activity.isSpinning(entry) ? 'spinning' : 'idle'));
  if (limit === 'time') return explainTimeLimit(scene, snapshot.commandPid, inspect);
  return { stuck: [], usage: await explainMemory(scene, memory.bytes, inspect) };
}
