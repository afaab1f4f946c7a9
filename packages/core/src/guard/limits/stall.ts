// Notices a run that is idle or spins, and says where. The run may be healthy, so only a long spin is ever inspected.

import type { Stuck } from '../../runs/findings';
import type { PersonWait } from '../../runs/result';
import { now } from '../../time';
import type { StartedRun } from '../start';
import type { Spin } from './spins';

/** After this long, a Ctrl-C is taken for somebody giving up on a hang. */
const STALL_BEFORE_INTERRUPT_MS = 5000;
/** A longer gap between two samples was spent suspended. */
const LONGEST_GAP_MS = 2000;
/** An idle Node collects its garbage after some seconds, which is just when people give up on it. */
const SAMPLES_OF_A_MOMENT = 4;

export type Stall =
  /** `notice`: it has lasted for `idle_notice`. `line`: a long spin has been inspected. `cancel`: of the CI job. */
  | { when: 'notice' | 'line' | 'interrupt' | 'cancel'; stuck: Stuck[] }
  /** An agent may be waiting for a watch mode to exit. */
  | { when: 'watch'; waitsFor: PersonWait };

export type StallListener = (stall: Stall) => void;

export interface StallReader {
  /** What holds the run up, with these spins first. It sends no signal. */
  describe(spins: Spin[]): Stuck[];
  inspect(spin: Spin): Promise<Stuck[]>;
  waitsForPerson(): PersonWait | undefined;
}

export class StallWatch {
  /** Not counting the time in which it waited for a person. */
  longestIdleMs = 0;
  private idleMs = 0;
  private sampledAt = now();
  private workedSamples = 0;
  /** These are read before any Ctrl-C, which would end the processes before the guard could read them. */
  private idle?: Stuck[];
  private spinning?: Stuck[];
  private interrupted?: Stuck[];
  private readonly told = new Set<string>();

  constructor(
    private readonly run: StartedRun,
    private readonly reader: StallReader,
    private readonly tell: StallListener,
  ) {}

  afterSample(hasWorked: boolean, spins: Spin[]): void {
    this.followIdleness(hasWorked);
    this.followSpins(spins);
  }

  noteInterrupt(): void {
    this.interrupted ??= this.spinning ?? this.idle;
  }

  tellOfInterrupt(): void {
    if (this.interrupted?.length) this.tell({ when: 'interrupt', stuck: this.interrupted });
  }

  private isFirst(what: 'idle' | 'spin' | 'line' | 'watch'): boolean {
    return !this.told.has(what) && Boolean(this.told.add(what));
  }

  private notice(what: 'idle' | 'spin', spins: Spin[]): void {
    const stuck = this.isFirst(what) ? this.reader.describe(spins) : [];
    if (stuck.length > 0) this.tell({ when: 'notice', stuck });
  }

  private followIdleness(hasWorked: boolean): void {
    const { plan, registration, sharesGroup } = this.run;
    const { idleNotice = Infinity, idleTimeout = Infinity } = plan;
    const before = this.idleMs;
    this.idleMs = hasWorked ? 0 : before + Math.min(LONGEST_GAP_MS, now() - this.sampledAt);
    this.sampledAt = now();
    this.longestIdleMs = Math.max(this.longestIdleMs, this.idleMs);
    if (hasWorked && ++this.workedSamples > SAMPLES_OF_A_MOMENT) this.idle = undefined;
    const hasJustPassed = (ms: number): boolean => before < ms && ms <= this.idleMs;
    if (sharesGroup && hasJustPassed(STALL_BEFORE_INTERRUPT_MS)) {
      this.idle = this.reader.waitsForPerson() ? undefined : this.reader.describe([]);
      this.workedSamples = 0;
    }
    if (!hasJustPassed(idleNotice)) return;
    const waitsFor = this.reader.waitsForPerson();
    const isAgents = plan.forAgent || Boolean(registration.entry.agent);
    if (waitsFor && waitsFor !== 'debugger' && isAgents && this.isFirst('watch'))
      this.tell({ when: 'watch', waitsFor });
    // An idle limit that is no longer than the notice's delay gives the same report as it ends the run.
    if (!waitsFor && idleNotice < idleTimeout) this.notice('idle', []);
  }

  private followSpins(spins: Spin[]): void {
    const { idleNotice = Infinity, settings } = this.run.plan;
    const lasting = (ms: number): Spin[] => spins.filter((spin) => spin.ms >= ms);
    const beforeInterrupt = this.run.sharesGroup ? lasting(STALL_BEFORE_INTERRUPT_MS) : [];
    if (beforeInterrupt.length === 0) this.spinning = undefined;
    else if (beforeInterrupt.some(({ entry }) => !this.spinning?.some(({ pid }) => pid === entry.pid)))
      this.spinning = this.reader.describe(beforeInterrupt);
    if (lasting(idleNotice).length > 0) this.notice('spin', lasting(idleNotice));
    const runaway = lasting(Math.max(idleNotice, settings.runaway.ageMs)).find(({ isOnlyBusy }) => !isOnlyBusy);
    if (!runaway || !this.isFirst('line')) return;
    void this.reader.inspect(runaway).then((stuck) => stuck.length > 0 && this.tell({ when: 'line', stuck }));
  }
}
