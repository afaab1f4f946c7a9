import { hasWatchOrInspectOption } from '../../catalog/interactive';
import { parseProgram } from '../../catalog/program';
import type { PersonWait } from '../../runs/result';
import { now } from '../../time';
import type { Members } from '../members/members';
import { waitsForPerson } from './person';

/** A watch mode that has used no CPU for this long has finished its round. */
const REST_AFTER_MS = 2000;

/** Tells a run that is suspended, or is an idle watch mode, from one that is testing. A test that only sleeps is testing. */
export class RestWatch {
  private workedAt = now();
  /** Asked once in each quiet spell, since that may start a tool. */
  private hasAsked = false;
  /** What it waits for now. */
  waitsFor?: PersonWait;
  hasWaitedForPerson: boolean;

  constructor(
    private readonly command: string[],
    private readonly members: Members,
  ) {
    this.hasWaitedForPerson = hasWatchOrInspectOption(parseProgram(command));
  }

  afterSample(hasWorked: boolean): void {
    if (hasWorked) {
      this.workedAt = now();
      this.hasAsked = false;
      this.waitsFor = undefined;
    } else if (!this.hasAsked && now() - this.workedAt >= REST_AFTER_MS) {
      this.hasAsked = true;
      this.waitsFor = waitsForPerson(this.command, this.members.all);
      this.hasWaitedForPerson ||= this.waitsFor !== undefined;
    }
  }

  get isResting(): boolean {
    const { all, commandPid } = this.members;
    return (
      this.waitsFor !== undefined || all.some(({ entry }) => entry.pid === commandPid && entry.state === 'stopped')
    );
  }
}
