import { describeCommand } from '../../catalog/describe';
import { parseProgram } from '../../catalog/program';
import { onlyTestFileOf } from '../../catalog/test-files';
import { keyOf } from '../../platform/tree';
import type { RunProcess } from '../../runs/result';
import { absoluteTestFile } from '../../why/test-file';
import type { Member } from './member';
import type { Members } from './members';
import { Origins } from './origins';

/** A run's processes as they were just before it was ended. Afterwards their ports and parents are gone. */
export class RunSnapshot {
  readonly members: Member[];
  readonly origins: Origins;
  private readonly byKey: Map<string, Member>;
  private readonly memory: Map<number, number>;
  private readonly onlyTestFile?: string;
  private readonly cwd?: string;

  constructor(members: Members, { command = [], cwd = '' }: { command?: string[]; cwd?: string } = {}) {
    const { platform } = members;
    members.refreshWithConnections();
    this.members = members.counted;
    this.byKey = new Map(this.members.map((member) => [keyOf(member.entry), member]));
    this.memory = platform.realMemory(this.members.map(({ entry }) => entry));
    this.origins = new Origins(members.notes(), platform, cwd);
    this.cwd = members.scope.cwd;
    this.onlyTestFile = onlyTestFileOf(parseProgram(command));
  }

  get memoryBytes(): number {
    return this.members.reduce((sum, member) => sum + this.bytesOf(member), 0);
  }

  private bytesOf({ entry }: Member): number {
    return this.memory.get(entry.pid) ?? entry.rssBytes;
  }

  memberOf(pid: number): Member | undefined {
    return this.members.find(({ entry }) => entry.pid === pid);
  }

  /** A process that was born after the snapshot is described as it is now. */
  earlier(member: Member): Member {
    return this.byKey.get(keyOf(member.entry)) ?? member;
  }

  describe(member: Member): RunProcess {
    const { entry, testFile = this.onlyTestFile } = this.earlier(member);
    const origin = this.origins.ofProcess(this.earlier(member), this.members);
    return {
      pid: entry.pid,
      parentPid: entry.ppid,
      command: describeCommand(entry.argv.length > 0 ? entry : member.entry),
      memoryBytes: this.bytesOf(this.earlier(member)),
      ports: entry.connections?.ports ?? [],
      ...origin,
      testFile: origin.testFile ?? absoluteTestFile(testFile, entry, this.cwd),
    };
  }
}
