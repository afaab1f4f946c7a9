import { isCrashHandler } from '../catalog/hosts';
import { parseProgram } from '../catalog/program';
import { appOf, sparedAs } from '../catalog/spared';
import type { Marks } from '../catalog/variables';
import { hostPidsOf, isOn, KEEP_VARIABLE, runIdsOf } from '../catalog/variables';
import { byAge, isAlive, keyOf, ProcessTree } from '../platform/tree';
import type { PidCounter, Platform, ProcessEntry, ProcessId } from '../platform/types';
import { readRuns } from '../runs/registry';
import { now } from '../time';
import { attributeOrphans, testFileOf } from './attribution';

/** What tells a run's processes from all others. */
export interface RunScope {
  id: string;
  /** No member is older than the guard. */
  guard: ProcessId;
  pidCounter?: PidCounter;
  /** The group that the guard made for the command. Never the guard's own, which holds the user's other work. */
  group?: number;
  /** Members known by ancestry. */
  seen?: ProcessId[];
}

export interface Member {
  entry: ProcessEntry;
  marks?: Marks;
  spared: boolean;
  /** Descended from a spared program, or started with the keep variable. Unlike a name, this outlasts an exec. */
  sheltered: boolean;
  testFile?: string;
}

/** A look is repeated while pids are being handed out, since a process may fork and exit between two reads. */
const MOST_REPEATS = 10;

/** No test file starts and ends within this time, so none can have been missed. */
const LONGEST_UNWATCHED_MS = 40;

/** Finds the processes of one run: by its marks, by ancestry and by its group. */
export class Members {
  keep: string[] = [];
  /** The command's pid while it runs. It is never spared, whatever it is called. */
  commandPid?: number;
  private known = new Map<string, Member>();
  private readonly seen: Set<string>;
  /** How often a process was found unmarked. Once may have been in the middle of an exec. */
  private strangers = new Map<string, number>();
  private polledAt = now();
  private recent: [PidCounter | undefined, PidCounter | undefined];

  constructor(
    readonly source: Platform,
    private readonly scope: RunScope,
  ) {
    this.seen = new Set(scope.seen?.map(keyOf));
    this.recent = [scope.pidCounter, scope.pidCounter];
  }

  get all(): Member[] {
    return [...this.known.values()];
  }

  /** Every member now, from a reading of all that was born since the run began. */
  look(): Member[] {
    const before = this.scope.pidCounter && this.source.pidCounter();
    this.catchUp();
    // A child has its pid before it can be seen, and its parent may exit in between. Only the count of forks tells.
    const seemsClean = this.all.every(({ spared }) => spared);
    if (before && seemsClean && before.forks !== this.source.pidCounter()?.forks) this.catchUp();
    return this.all;
  }

  /** A cheap update between looks. Returns false if it read nothing, because nothing was born. */
  poll(evenIfNoneBorn: boolean): boolean {
    const [older, newer] = this.recent;
    const current = newer && this.source.pidCounter();
    // Each span is read twice, because a pid is handed out a moment before its process can be seen.
    this.recent = [newer, current];
    const anyBorn = !current || current.lastPid !== older?.lastPid;
    if (anyBorn) this.absorb(this.source.listSince(older, this.pids()), false);
    else if (evenIfNoneBorn) this.absorb(this.source.read(this.pids()), false);
    this.polledAt = now();
    return anyBorn;
  }

  private catchUp(): void {
    let since = this.scope.pidCounter;
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      const before = since && this.source.pidCounter();
      this.absorb(this.source.listSince(since, this.pids()), true);
      if (!before || before.lastPid === this.source.pidCounter()?.lastPid) break;
      since = before;
    }
  }

  private pids(): number[] {
    return [...this.all.map(({ entry }) => entry.pid), ...(this.commandPid ? [this.commandPid] : [])];
  }

  private absorb(table: ProcessEntry[], thorough: boolean): void {
    const { guard, group } = this.scope;
    // The group's number is free for reuse once the group is empty.
    if (group && !this.commandPid && !table.some(({ pgid }) => pgid === group)) this.scope.group = undefined;
    const entries = table
      .filter(
        (entry) => isAlive(entry) && entry.start >= guard.start && entry.pid !== guard.pid && entry.pid !== process.pid,
      )
      .sort(byAge);
    const needsMarks = (entry: ProcessEntry): boolean => {
      const before = this.known.get(keyOf(entry));
      if (before) return thorough || before.entry.argv.join() !== entry.argv.join();
      return (this.strangers.get(keyOf(entry)) ?? 0) < 2 || (thorough && this.source.platform === 'linux');
    };
    const marks = this.source.marks(entries.filter(needsMarks));
    const tree = new ProcessTree(entries);
    const nested = entries.length > 0 ? readRuns().filter(({ outer }) => outer.includes(this.scope.id)) : [];
    const ids = [this.scope.id, ...nested.map(({ id }) => id)];

    const found = new Map<number, Member | undefined>();
    const memberOf = (entry: ProcessEntry | undefined): Member | undefined => {
      if (!entry) return undefined;
      if (found.has(entry.pid)) return found.get(entry.pid);
      found.set(entry.pid, undefined);
      const before = this.known.get(keyOf(entry));
      const own = marks.get(entry.pid) ?? before?.marks;
      const parent = memberOf(tree.parent(entry));
      const belongs =
        before ||
        parent ||
        entry.pid === this.commandPid ||
        entry.pgid === this.scope.group ||
        this.seen.has(keyOf(entry)) ||
        runIdsOf(own).some((id) => ids.includes(id));
      if (!belongs) return undefined;
      // An orphan has no parent to shelter it, but still names its multiplexer, or the inner run it belongs to.
      const innerGuards = nested.filter(({ id }) => runIdsOf(own).includes(id)).map((run) => tree.find(run.guard));
      const hosts = [parent, ...[...hostPidsOf(own).map((pid) => tree.get(pid)), ...innerGuards].map(memberOf)];
      found.set(entry.pid, this.describe(entry, own, before, parent, hosts));
      return found.get(entry.pid);
    };

    const members = entries.flatMap((entry) => memberOf(entry) ?? []);
    spareCrashHandlers(members);
    const newborn = members.filter(({ entry }) => !this.known.has(keyOf(entry)));
    if (now() - this.polledAt < LONGEST_UNWATCHED_MS) attributeOrphans(newborn, [...this.all, ...members]);
    this.polledAt = now();
    const strangers = entries.filter(({ pid }) => !found.get(pid)).map(keyOf);
    this.strangers = new Map(strangers.map((key) => [key, (this.strangers.get(key) ?? 0) + 1]));
    this.known = new Map(members.map((member) => [keyOf(member.entry), member]));
  }

  private describe(
    entry: ProcessEntry,
    marks: Marks | undefined,
    before: Member | undefined,
    parent: Member | undefined,
    hosts: (Member | undefined)[],
  ): Member {
    const program = parseProgram(entry.argv);
    const sheltered =
      before?.sheltered || hosts.some((host) => host?.spared) || isOn(marks?.variables?.[KEEP_VARIABLE]);
    // A command line is empty for a moment during exec and exit, which says nothing new.
    const byName = entry.argv.length > 0 ? sparedAs(program, marks, this.keep) !== undefined : before?.spared === true;
    const testFile = testFileOf(program, marks, parent) ?? before?.testFile;
    return { entry, marks, sheltered, spared: entry.pid !== this.commandPid && (sheltered || byName), testFile };
  }
}

function spareCrashHandlers(members: Member[]): void {
  const handlers = members.filter(({ entry }) => isCrashHandler(parseProgram(entry.argv)));
  if (handlers.length === 0 || !members.some(({ entry, spared }) => spared && appOf(parseProgram(entry.argv)))) return;
  for (const handler of handlers) handler.spared = true;
}
