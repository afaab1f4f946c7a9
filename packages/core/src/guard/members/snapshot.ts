import { describeCommand } from '../../catalog/describe';
import { parseProgram } from '../../catalog/program';
import { onlyTestFileOf } from '../../catalog/test-files';
import { absoluteTestFile, type Scene, StartingLines, type Tolerance } from '../../diagnosis';
import { keyOf, ProcessTree } from '../../platform/tree';
import type { RunProcess } from '../../runs/findings';
import type { Observed } from '../../snapshot/facts';
import type { Member } from './member';
import type { Members } from './members';

/** A run's processes as they were just before it was ended. Afterwards their ports and parents are gone. */
export class RunSnapshot {
  readonly members: Member[];
  private readonly commandPid?: number;
  private readonly startingLines: StartingLines;
  private readonly byKey: Map<string, Member>;
  private readonly memory: Map<number, number>;
  private readonly onlyTestFile?: string;
  private readonly cwd?: string;

  constructor(
    private readonly run: Members,
    private readonly tolerance: Tolerance,
    { command = [], cwd = '' }: { command?: string[]; cwd?: string } = {},
  ) {
    const { platform } = run;
    run.refreshWithConnections();
    this.members = run.counted;
    this.commandPid = run.commandPid;
    this.byKey = new Map(this.members.map((member) => [keyOf(member.entry), member]));
    this.memory = platform.realMemory(this.members.map(({ entry }) => entry));
    this.startingLines = new StartingLines(run.notes(), platform, cwd);
    this.cwd = run.scope.cwd;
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

  toScene(stateOf: Scene['stateOf']): Scene {
    const memberOf = (entry: Observed): Member => this.byKey.get(keyOf(entry)) as Member;
    return {
      platform: this.run.platform,
      tree: new ProcessTree(this.members.map(({ entry }) => entry)),
      commandPid: this.commandPid,
      journal: this.run.scope.journal,
      notes: this.run.notes,
      describe: (entry) => this.describe(memberOf(entry)),
      listenersOf: (entry) =>
        (entry.connections?.ports ?? []).map((port) => {
          const { source, testName } = this.startingLines.ofPort(memberOf(entry), port);
          return { port, source, testName };
        }),
      stateOf,
    };
  }

  describe(member: Member): RunProcess {
    const earlier = this.earlier(member);
    const { entry, testFile = this.onlyTestFile } = earlier;
    const started = this.tolerance.run(() => this.startingLines.ofProcess(earlier, this.members));
    return {
      pid: entry.pid,
      parentPid: entry.ppid,
      command: describeCommand(entry.argv.length > 0 ? entry : member.entry),
      memoryBytes: this.bytesOf(earlier),
      ports: entry.connections?.ports ?? [],
      ...started,
      testFile: started?.testFile ?? absoluteTestFile(testFile, entry, this.cwd),
    };
  }
}
