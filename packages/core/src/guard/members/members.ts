import { isOn, KEEP_VARIABLE, type Marks, runIdsOf } from '../../catalog/variables';
import { isAlive, keyOf, ProcessTree } from '../../platform/tree';
import type { Connections, PidCounter, Platform, ProcessEntry, ProcessId } from '../../platform/types';
import { withBorrowedMarks } from '../../platform/withheld';
import { readJournal } from '../../runs/journal';
import { type RunEntry, readRuns } from '../../runs/registry';
import type { Observed } from '../../snapshot/facts';
import { now } from '../../time';
import { hasNiceMark, testFileOf } from '../../verdict/origin';
import { isSheltered, sparedAs } from '../../verdict/shelter';
import { attributeOrphans, isNoteOf, type Member } from './member';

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
  private polledAt = now();
  private recent: [PidCounter | undefined, PidCounter | undefined];

  constructor(
    readonly platform: Platform,
    readonly scope: RunScope,
  ) {
    this.seen = new Set(scope.seen?.map(keyOf));
    this.recent = [scope.pidCounter, scope.pidCounter];
  }

  get unspared(): Member[] {
    return this.all.filter(({ spared }) => !spared);
  }

  /** Every member now, from a reading of all that was born since the run began. */
  look(): Member[] {
    const before = this.scope.pidCounter && this.platform.pidCounter();
    this.catchUp();
    // A child has its pid before it can be seen, and its parent may exit in between. Only the count of forks tells.
    if (before && this.unspared.length === 0 && before.forks !== this.platform.pidCounter()?.forks) this.catchUp();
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
    return [...this.all.map(({ entry }) => entry.pid), ...(this.commandPid ? [this.commandPid] : [])];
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
    this.checkNiceMark(table, proven);
    const uid = process.geteuid?.() ?? -1;
    const isMarked = (entry: Observed): boolean =>
      entry.nice !== undefined && [this.scope, ...nestedRuns()].some((run) => hasNiceMark(entry, run, uid));
    const marked = tree.all
      .filter((entry) => !proven.has(entry) && isMarked(entry))
      .flatMap((root) => tree.family(root));
    const members = this.describe(new ProcessTree([...new Set([...proven, ...marked])]), nestedRuns);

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

  /** Somebody outside the run took the same value for themselves, so from now on it proves nothing. */
  private checkNiceMark(table: ProcessEntry[], members: Set<Observed>): void {
    const { nice, guard } = this.scope;
    if (nice === undefined) return;
    const holders = table.filter((entry) => entry.nice === nice && entry.uid === process.geteuid?.() && isAlive(entry));
    const inside = new Set([guard.pid, ...[...members].map(({ pid }) => pid)]);
    const isOutsider = ({ pid, ppid, start }: ProcessEntry): boolean =>
      !inside.has(pid) &&
      (start < guard.start || (ppid !== 1 && !inside.has(ppid) && !holders.some((other) => other.pid === ppid)));
    if (holders.some(isOutsider)) this.scope.nice = undefined;
  }

  private describe(tree: ProcessTree<Observed>, nestedRuns: () => RunEntry[]): Member[] {
    const before = (entry: Observed): Member | undefined => this.known.get(keyOf(entry));
    const isSpared = (entry: Observed): boolean => {
      if (entry.pid === this.commandPid) return false;
      // A command line is empty for a moment during exec and exit, which says nothing new.
      return entry.argv.length > 0
        ? sparedAs(tree, entry, this.scope.keep) !== undefined
        : before(entry)?.spared === true;
    };
    const spared = new Set(tree.all.filter(isSpared));
    const hasKeepVariable = (entry: Observed): boolean => isOn(entry.marks?.variables?.[KEEP_VARIABLE]);
    // A keep variable that is only borrowed from a child holds for as long as that child shows it.
    const isBorrowed = (entry: Observed): boolean => entry.marks?.withheld === true && hasKeepVariable(entry);
    const shelters = (host: Observed): boolean =>
      (spared.has(host) && !isBorrowed(host)) || before(host)?.sheltered === true;
    // An orphan of an inner run works for that run's guard.
    const innerGuardsOf = ({ marks }: Observed): Observed[] =>
      runIdsOf(marks).length < 2 && runIdsOf(marks)[0] === this.scope.id
        ? []
        : nestedRuns().flatMap(({ id, guard }) => (runIdsOf(marks).includes(id) && tree.find(guard)) || []);
    const anyShelters = tree.all.some(shelters);

    return tree.all.map((entry): Member => {
      const [earlier, parent] = [before(entry), tree.parent(entry)];
      const sheltered =
        earlier?.sheltered ||
        (hasKeepVariable(entry) && !isBorrowed(entry)) ||
        (anyShelters &&
          (isSheltered(tree, entry, shelters) ||
            innerGuardsOf(entry).some((guard) => shelters(guard) || isSheltered(tree, guard, shelters))));
      const isUnderBorrower = entry.marks?.withheld === true && parent !== undefined && spared.has(parent);
      const ancestors = tree.ancestors(entry);
      const eldest = before(ancestors.at(-1) ?? entry);
      return {
        entry,
        sheltered,
        spared: entry.pid !== this.commandPid && (sheltered || spared.has(entry) || isUnderBorrower),
        testFile: testFileOf(tree, entry) ?? earlier?.testFile ?? eldest?.testFile,
        bornAt: earlier?.bornAt ?? bornAt(entry),
        ancestorPids: earlier?.ancestorPids ?? [...ancestors.map(({ pid }) => pid), ...(eldest?.ancestorPids ?? [])],
      };
    });
  }
}

const bornAt = ({ ageSeconds }: ProcessEntry): number => Date.now() - ageSeconds * 1000;
