import type { RunContainer } from '../../platform/run-container';
import { keyOf } from '../../platform/tree';
import { now } from '../../time';
import type { Member } from '../members/member';

/** The kernel counts a kill at once, and may then take this long to give back a large process's memory. */
const DYING_MS = 2000;

/**
 * Tells whether the kernel's out-of-memory killer ended a process of the run. The kernel gives only a count, which other
 * processes of our cgroup share, so the run's largest process must also have gone just as that count rose.
 */
export class OutOfMemoryWatch {
  /** The process that the kernel ended, as it was last seen. */
  victim?: Member;
  private readonly firstKills: number | undefined;
  private kills: number | undefined;
  private suspect?: { member: Member; since: number };

  constructor(private readonly platform: RunContainer) {
    this.firstKills = this.kills = platform.oomKills();
  }

  /** Whether the kernel has ended any process of our cgroup since the run began. Undefined if it does not tell. */
  get hasKilled(): boolean | undefined {
    return this.kills === undefined ? undefined : this.kills !== this.firstKills;
  }

  /** `largest` is that of the sample before `members`. */
  afterSample(largest: Member | undefined, members: Member[]): void {
    const before = this.kills;
    this.kills = before === undefined ? undefined : this.platform.oomKills();
    if (largest && this.kills !== before) this.suspect = { member: largest, since: now() };
    if (!this.suspect || now() - this.suspect.since > DYING_MS) return;
    const { member } = this.suspect;
    if (!members.some(({ entry }) => keyOf(entry) === keyOf(member.entry))) this.victim ??= member;
  }
}
