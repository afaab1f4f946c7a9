import { type Marks, runIdsOf } from '../../catalog/variables';
import { isAlive, keyOf, ProcessTree } from '../../platform/tree';
import type { Connections, PidCounter, Platform, ProcessEntry, ProcessId } from '../../platform/types';
import { withBorrowedMarks } from '../../platform/withheld';
import { readJournal } from '../../runs/journal';
import { type RunEntry, readRuns } from '../../runs/registry';
import type { Observed } from '../../snapshot/facts';
import { now } from '../../time';
import { describeMembers } from './describe';
import { attributeOrphans, bornAt, isNoteOf, type Member } from './member';
import { isNiceTaken, NiceMarks } from './nice-mark';

/** What tells a run's processes from all others. */
export interface RunScope {
  id: string;
  /** No member is older than the guard. */
  guard: ProcessId;
  keep: string[];
  pidCounter?: PidCounter;
  /** The group that the guard made for the command. Never the guard's own, which holds the user's other work. */
  group?: number;
  /** Its mark on macOS, for as long as nobody else is seen to have that value. */
  nice?: number;
  journal?: string;
  /** Members known by ancestry. */
  seen?: ProcessId[];
}

/** A look is repeated while pids are being handed out, since a process may fork and exit between two reads. */
const MOST_REPEATS = 10;

/** No test file starts and ends within this time, so none can have been missed. */
const LONGEST_UNWATCHED_MS = 40;

interface MarksRead {
  line: string;
  argv: string[];
  marks?: Marks;
  /** Once may have been in the middle of an exec. */
  times: number;
}

/** Finds the processes of one run: by its marks, by ancestry, by its group and by its trace. */
export class Members {
  /** The command's pid while it runs. It is never spared, whatever it is called. */
  commandPid?: number;
  all: Member[] = [];
  private known = new Map<string, Member>();
  private marksRead = new Map<string, MarksRead>();
  private connections = new Map<string, Connections | undefined>();
  private readonly seen: Set<string>;
  private readonly niceMarks: NiceMarks;
  private polledAt = now();
  private recent: [PidCounter | undefined, PidCounter | undefined];

  constructor(
    readonly platform: Platform,
    readonly scope: RunScope,
  ) {
    this.seen = new Set(scope.seen?.map(keyOf));
    this.niceMarks = new NiceMarks(platform);
    this.recent = [scope.pidCounter, scope.pidCounter];
  }

  get unspared(): Member[] {
    return this.all.filter(({ spared }) => !spared);
  }

  /** Every member now, from a reading of all that was born since the run began. */
  look(): Member[] {
    const before = this.scope.pidCounter && this.platform.pidCounter();
    this.catchUp();
    // A listing can miss a child whose parent exits meanwhile. Only an unchanged count of forks rules that out.
    const mayHaveMissed = (): boolean => !before || before.forks !== this.platform.pidCounter()?.forks;
    if (this.unspared.length === 0 && mayHaveMissed()) this.catchUp();
    return this.all;
  }

  /** A look that also reads ports and streams, which tell what a leak holds and whom an orphan works for. */
  lookClosely(): Member[] {
    const entries = this.look().map(({ entry }) => entry);
    if (this.unspared.length === 0) return this.all;
    const read = this.platform.connections(entries);
    this.connections = new Map(entries.map((entry) => [keyOf(entry), read.get(entry.pid)]));
    this.absorb(entries, false);
    return this.all;
  }

  /** A cheap update between looks. Returns false if nothing was born. */
  poll(evenIfNoneBorn: boolean): boolean {
    const [older, newer] = this.recent;
    const current = newer && this.platform.pidCounter();
    // Each span is read twice, because a pid is handed out a moment before its process can be seen.
    this.recent = [newer, current];
    const anyBorn = !current || current.lastPid !== older?.lastPid;
    if (anyBorn) this.absorb(this.platform.listSince(older, this.pids()), false);
    else if (evenIfNoneBorn) this.absorb(this.platform.read(this.pids()), false);
    this.polledAt = now();
    return anyBorn;
  }

  private catchUp(): void {
    let since = this.scope.pidCounter;
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      const before = since && this.platform.pidCounter();
      this.absorb(this.platform.listSince(since, this.pids()), true);
      if (!before || before.lastPid === this.platform.pidCounter()?.lastPid) break;
      since = before;
    }
  }

  private pids(): number[] {
    return [...new Set([...this.all.map(({ entry }) => entry.pid), ...(this.commandPid ? [this.commandPid] : [])])];
  }

  /** Marks are read again only when a command line has changed, or where that costs no tool. */
  private withMarks(entries: ProcessEntry[], thorough: boolean): Observed[] {
    const reads = entries.map((entry): MarksRead => {
      const [before, line] = [this.marksRead.get(keyOf(entry)), entry.argv.join('\0')];
      return before?.line === line ? before : { line, argv: entry.argv, marks: before?.marks, times: 0 };
    });
    const isFree = thorough && this.platform.pace.perTool === 0;
    const isDue = (_: unknown, index: number): boolean => isFree || (reads[index] as MarksRead).times < 2;
    const marks = this.platform.marks(entries.filter(isDue));
    this.marksRead = new Map();
    const observed = entries.map((entry, index) => {
      const read = reads[index] as MarksRead;
      if (isDue(entry, index))
        Object.assign(read, { marks: marks.get(entry.pid) ?? read.marks, times: read.times + 1 });
      this.marksRead.set(keyOf(entry), read);
      return { ...entry, argv: read.argv, marks: read.marks, connections: this.connections.get(keyOf(entry)) };
    });
    return withBorrowedMarks(observed);
  }

  private absorb(table: ProcessEntry[], thorough: boolean): void {
    const { guard, group } = this.scope;
    // The group's number is free for reuse once the group is empty.
    if (group && !this.commandPid && !table.some(({ pgid }) => pgid === group)) this.scope.group = undefined;
    const isOther = ({ pid }: ProcessEntry): boolean => pid !== guard.pid && pid !== process.pid;
    const young = table.filter((entry) => isAlive(entry) && entry.start >= guard.start && isOther(entry));
    const tree = new ProcessTree(this.withMarks(young, thorough));
    let nested: RunEntry[] | undefined;
    const nestedRuns = (): RunEntry[] => {
      nested ??= readRuns().filter(({ outer }) => outer.includes(this.scope.id));
      return nested;
    };

    const proven = this.select(tree, nestedRuns, thorough);
    if (isNiceTaken(this.scope, table, proven)) this.scope.nice = undefined;
    const unproven = tree.all.filter((entry) => !proven.has(entry) && entry.nice !== undefined);
    const roots = unproven.length > 0 ? this.niceMarks.orphansOf([this.scope, ...nestedRuns()], unproven) : [];
    const all = new Set([...proven, ...roots.flatMap((root) => tree.family(root))]);
    const members = describeMembers(new ProcessTree([...all]), {
      ...this.scope,
      commandPid: this.commandPid,
      known: this.known,
      nestedRuns,
    });

    const newborn = members.filter(({ entry }) => !this.known.has(keyOf(entry)));
    if (now() - this.polledAt < LONGEST_UNWATCHED_MS) attributeOrphans(newborn, [...this.all, ...members]);
    this.polledAt = now();
    this.all = members;
    this.known = new Map(members.map((member) => [keyOf(member.entry), member]));
  }

  /** Those that belong by any evidence but the nice mark, with their descendants. */
  private select(tree: ProcessTree<Observed>, nestedRuns: () => RunEntry[], thorough: boolean): Set<Observed> {
    const { id, group, journal } = this.scope;
    const notes = thorough ? readJournal(journal).filter(({ runs }) => runs?.includes(id)) : [];
    const belongs = (entry: Observed): boolean =>
      this.known.has(keyOf(entry)) ||
      this.seen.has(keyOf(entry)) ||
      entry.pid === this.commandPid ||
      entry.pgid === group ||
      runIdsOf(entry.marks).some((mark) => mark === id || nestedRuns().some((run) => run.id === mark)) ||
      notes.some((note) => isNoteOf(note, entry.pid, bornAt(entry), this.platform));
    const members = new Set<Observed>();
    for (const entry of tree.all) {
      if (!members.has(entry) && belongs(entry)) for (const member of tree.family(entry)) members.add(member);
    }
    return members;
  }
}
