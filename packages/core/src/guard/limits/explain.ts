// Asks the diagnosis what a run is doing, under that run's settings.

import {
  explainMemory,
  explainSpin,
  explainTimeLimit,
  findSpinning,
  findStuck,
  type Inspect,
  lookAtEach,
  notInspected,
  reasonNotToInspect,
  type Scene,
  type Tolerance,
} from '../../diagnosis';
import { MOST_OF_A_CORE } from '../../platform/tree';
import type { Stuck } from '../../runs/findings';
import type { Usage } from '../../runs/result';
import { signalProcesses } from '../../terminate/signal';
import type { Members } from '../members/members';
import { RunSnapshot } from '../members/snapshot';
import type { RunPlan } from '../plan';
import type { Sampler } from './sampler';
import type { Spin } from './spins';

export interface Explanation {
  stuck: Stuck[];
  usage?: Usage;
}

/** Nothing here throws: what cannot be worked out is left out. */
export class Explainer {
  constructor(
    private readonly plan: RunPlan,
    private readonly members: Members,
    private readonly sampler: Sampler,
    private readonly tolerance: Tolerance,
  ) {}

  /** For a run that goes on. It sends no signal. */
  describe(spins: Spin[]): Stuck[] {
    const find = spins.length > 0 ? findSpinning : findStuck;
    return this.tolerance.run(() => find(this.sceneWith(spins))) ?? [];
  }

  async inspectSpin(spin: Spin, stop: AbortSignal): Promise<Stuck[]> {
    const explain = async (): Promise<Stuck[]> =>
      explainSpin(this.sceneWith([spin]), spin.entry, this.members.scope.id, this.inspector(stop));
    return (await explain().catch(this.tolerance.lose)) ?? [];
  }

  /** For a run that is about to end. */
  async atLimit(limit: 'time' | 'memory', stop: AbortSignal, snapshot?: RunSnapshot): Promise<Explanation> {
    const { activity, memory } = this.sampler;
    try {
      const scene = (snapshot ?? this.snapshot()).toScene((entry) => (activity.isBusy(entry) ? 'spinning' : 'idle'));
      if (limit === 'memory')
        return { stuck: [], usage: await explainMemory(scene, memory.bytes, this.inspector(stop)) };
      return await explainTimeLimit(scene, (entry) => activity.isBusy(entry, MOST_OF_A_CORE), this.inspector(stop));
    } catch (error) {
      return this.tolerance.lose(error) ?? { stuck: [] };
    }
  }

  snapshot(): RunSnapshot {
    return new RunSnapshot(this.members, this.tolerance, this.plan);
  }

  private sceneWith(spins: Spin[]): Scene {
    return this.snapshot().toScene(({ pid }) => {
      const spin = spins.find(({ entry }) => entry.pid === pid);
      return !spin ? 'idle' : spin.isOnlyBusy ? 'busy' : 'spinning';
    });
  }

  private inspector(stop: AbortSignal): Inspect {
    const { plan, members } = this;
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
}
