import type { Stuck } from '../../runs/findings';
import { now } from '../../time';
import type { Members } from '../members/members';
import type { StartedRun } from '../start';
import { waitsForPerson } from './person';

/** After this long, a Ctrl-C is taken for somebody giving up on a hang. */
const QUIET_BEFORE_INTERRUPT_MS = 5000;
/** A longer gap between two samples was spent suspended. */
const LONGEST_GAP_MS = 2000;

/** Told what a run waits for once it has gone quiet, when a quiet run has been interrupted, and when its CI job is cancelled. */
export type QuietListener = (stuck: Stuck[], when: 'notice' | 'interrupt' | 'cancel') => void;

/** Notices a run that has stopped working. The run may be healthy, so this sends no signal. */
export class QuietWatch {
  /** What the run was waiting for when it was interrupted, if it had gone quiet by then. */
  private interrupted?: Stuck[];
  /** What the run waits for. It is read before any Ctrl-C, which would end the processes before the guard could read them. */
  private waiting?: Stuck[];
  private quietMs = 0;
  private sampledAt = now();
  private hasTold = false;

  constructor(
    private readonly run: StartedRun,
    private readonly members: Members,
    private readonly findStuck: () => Stuck[],
    private readonly onQuiet: QuietListener,
  ) {}

  afterSample(hasWorked: boolean): void {
    const { idleNotice = Infinity, idleTimeout = Infinity } = this.run.plan;
    const before = this.quietMs;
    this.quietMs = hasWorked ? 0 : before + Math.min(LONGEST_GAP_MS, now() - this.sampledAt);
    this.sampledAt = now();
    if (hasWorked) this.waiting = undefined;
    const hasJustPassed = (ms: number): boolean => before < ms && ms <= this.quietMs;
    if (this.run.sharesGroup && hasJustPassed(QUIET_BEFORE_INTERRUPT_MS)) this.waiting = this.describe();
    // An idle limit that is no longer than the notice's delay gives the same report as it ends the run.
    const stuck = !this.hasTold && idleNotice < idleTimeout && hasJustPassed(idleNotice) ? this.describe() : undefined;
    if (!stuck) return;
    this.hasTold = true;
    this.onQuiet(stuck, 'notice');
  }

  noteInterrupt(): void {
    this.interrupted ??= this.waiting;
  }

  tellOfInterrupt(): void {
    if (this.interrupted) this.onQuiet(this.interrupted, 'interrupt');
  }

  private describe(): Stuck[] | undefined {
    if (waitsForPerson(this.run.plan.command, this.members.all)) return undefined;
    const stuck = this.findStuck();
    return stuck.length > 0 ? stuck : undefined;
  }
}
