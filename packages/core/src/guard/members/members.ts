import type { Note } from '@test-orphan-guard/trace';
import { parseProgram } from '../../catalog/program';
import { isGuardsHelper } from '../../catalog/spared';
import type { Platform } from '../../platform/contract';
import type { MarkedRun, RunMark } from '../../platform/run-container';
import { isAlive, keyOf, ownLineIn, ProcessTree } from '../../platform/tree';
import type { PidCounter, ProcessEntry, ProcessId } from '../../platform/types';
import { readNotices } from '../../runs/notices';
import { type RunEntry, readRuns } from '../../runs/registry';
import { followNotes, isNoteOf } from '../../runs/trace';
import type { Observed } from '../../snapshot/facts';
import { now } from '../../time';
import { isHandedOver, isNodeRunner, showsRunner } from '../../verdict/origin';
import { describeMembers } from './describe';
import { attributeOrphans, bornAt, type Member } from './member';
import { MemberReader } from './reader';
import { selectMembers } from './select';
import { mayBeOfInnerRun } from './sparing';

/** What tells a run's processes from all others. No member is older than its guard. */
export interface RunScope extends MarkedRun {
  keep: string[];
  /** The part of `keep` whose memory is not counted either. By default all of it. */
  keptByUser?: string[];
  /** A config file could not be read, so any process that has lost its parent may be one that it keeps. */
  keepsOrphans?: boolean;
  pidCounter?: PidCounter;
  /** The group that the guard made for the command. Never the guard's own, which holds the user's other work. */
  group?: number;
  journal?: string;
  /** Members known by ancestry. */
  seen?: ProcessId[];
}

/** A reading is repeated while pids are being handed out, since a process may fork and exit between two reads. */
const MOST_REPEATS = 10;

/** No test file starts and ends within this time, so none can have been missed. */
const LONGEST_UNWATCHED_MS = 40;

/** Follows the processes of one run from reading to reading. */
export class Members {
  /** The command's pid while it runs. It is never spared, whatever it is called. */
  commandPid?: number;
  all: Member[] = [];
  /** Orphans that have the run's mark, and nothing else that ties them to it. */
  doubtful: Observed[] = [];
  /** The run's mark and process group. Each is dropped once a stranger may have it too. */
  mark?: RunMark;
  group?: number;
  /** A test runner has been among them. */
  sawRunner = false;
  /** The JavaScript runners among them, by pid, as each was last seen. */
  readonly nodeRunners = new Map<number, Member>();
  /** The notes of the run's trace so far. */
  readonly notes: () => Note[];
  private known = new Map<string, Member>();
  /** The jobs that the run has handed to a supervisor outside it, such as pm2, by `keyOf`. */
  private readonly jobs = new Set<string>();
  private readonly reader: MemberReader;
  private polledAt = -Infinity;
  private recent: [PidCounter | undefined, PidCounter | undefined];

  constructor(
    readonly platform: Platform,
    readonly scope: Readonly<RunScope>,
  ) {
    [this.mark, this.group] = [scope.mark, scope.group];
    this.notes = followNotes(scope.journal);
    this.reader = new MemberReader(platform);
    this.recent = [scope.pidCounter, scope.pidCounter];
  }

  /** The members that end with the run. */
  get unspared(): Member[] {
    return this.all.filter(({ spared }) => !spared);
  }

  /** The members that the run's limits apply to: a project's keep list cannot lift a limit. */
  get counted(): Member[] {
    return this.all.filter(({ spared }) => spared !== 'user');
  }

  /** Every member now, from a reading of all that was born since the run began. */
  refresh(): Member[] {
    const before = this.scope.pidCounter && this.platform.pidCounter();
    this.catchUp();
    // A listing can miss a child whose parent exits meanwhile. Only an unchanged count of forks rules that out.
    const mayHaveMissed = (): boolean => !before || before.forks !== this.platform.pidCounter()?.forks;
    if (this.unspared.length === 0 && mayHaveMissed()) this.catchUp();
    return this.all;
  }

  /** A refresh that also reads ports and streams, which tell what a leak holds and whom an orphan works for. */
  refreshWithConnections(): Member[] {
    const entries = this.refresh().map(({ entry }) => entry);
    if (this.counted.length === 0) return this.all;
    this.reader.readConnections(entries);
    this.absorb([...entries, ...this.doubtful], false);
    return this.all;
  }

  /** A cheap update between refreshes. Returns false if nothing was born. */
  poll(evenIfNoneBorn: boolean): boolean {
    const [older, newer] = this.recent;
    const current = newer && this.platform.pidCounter();
    // Each range of new pids is read twice, because a pid is handed out a moment before its process can be seen.
    this.recent = [newer, current];
    const anyBorn = !current || current.lastPid !== older?.lastPid;
    if (anyBorn) this.absorb(this.platform.listSince(older, this.pids()), false);
    else if (evenIfNoneBorn) this.absorb(this.platform.read(this.pids()), false);
    this.polledAt = now();
    return anyBorn;
  }

  /** Nested runs share a trace. Where turbo has dropped the run's variable, a note is that of the run that made the folder. */
  isOwnNote({ runs = this.scope.journal }: Note): boolean {
    return runs?.includes(this.scope.id) === true;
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

  private absorb(table: ProcessEntry[], thorough: boolean): void {
    const { id, guard, keep, keptByUser = keep, keepsOrphans } = this.scope;
    // The group's number is free for reuse once the group is empty.
    if (!this.commandPid && !table.some(({ pgid }) => pgid === this.group)) this.group = undefined;
    const isOther = ({ pid }: ProcessEntry): boolean => pid !== guard.pid && pid !== process.pid;
    const young = table.filter((entry) => isAlive(entry) && entry.start >= guard.start && isOther(entry));
    const tree = new ProcessTree(this.reader.observe(this.withoutStrangers(young, table), thorough));
    const hasStrangers = tree.all.some((entry) => mayBeOfInnerRun(entry, id));
    const otherRuns = hasStrangers ? readRuns().filter((run) => run.id !== id) : [];
    const innerRuns = otherRuns.filter(({ outer }) => outer.includes(id));
    const innerKeep = hasStrangers ? readNotices(id).flatMap((notice) => notice.keep ?? []) : [];

    const selected = this.select(table, tree, otherRuns, innerRuns, thorough);
    const { commandPid, known } = this;
    const run = { id, keep, keptByUser, innerKeep, innerRuns, commandPid, known, keepsOrphans };
    const members = describeMembers(new ProcessTree(selected), run);

    const newborn = members.filter(({ entry }) => !known.has(keyOf(entry)));
    if (now() - this.polledAt < LONGEST_UNWATCHED_MS) attributeOrphans(newborn, [...this.all, ...members]);
    this.polledAt = now();
    this.sawRunner ||= members.some(({ entry }) => showsRunner(entry));
    for (const member of members) if (isNodeRunner(member.entry)) this.nodeRunners.set(member.entry.pid, member);
    this.all = members;
    this.known = new Map(members.map((member) => [keyOf(member.entry), member]));
  }

  /**
   * Where reading variables costs a tool, this leaves out what cannot be a member: the guard's own helpers, and the family of
   * a process that is older than the run and adopts no orphans.
   */
  private withoutStrangers(young: ProcessEntry[], table: ProcessEntry[]): ProcessEntry[] {
    if (this.platform.pace.perTool === 0) return young;
    // Start times are whole seconds there, so the guard's own ancestors may seem to be as young as the run.
    const above = ownLineIn(table);
    const tree = new ProcessTree(young.filter((entry) => !above.includes(entry)));
    const older = new Set(table.filter(({ pid }) => !tree.get(pid)).map(({ pid }) => pid));
    const mayBelong = ({ ppid, argv }: ProcessEntry): boolean =>
      (ppid === 1 || ppid === this.scope.guard.pid || !older.has(ppid)) && !isGuardsHelper(parseProgram(argv));
    return tree.all.filter((entry) => mayBelong(tree.ancestors(entry).at(-1) ?? entry));
  }

  /** The mark is asked about last, since that can cost a tool. */
  private select(
    table: ProcessEntry[],
    tree: ProcessTree<Observed>,
    otherRuns: RunEntry[],
    innerRuns: RunEntry[],
    thorough: boolean,
  ): Observed[] {
    const { platform, scope, group } = this;
    const runIds = [scope, ...innerRuns].map(({ id }) => id);
    const knownKeys = new Set([...this.known.keys(), ...(scope.seen ?? []).map(keyOf)]);
    const pids = new Set([this.commandPid ?? [], thorough ? this.tracedAmong(tree) : []].flat());
    const sure = selectMembers(tree, { runIds, knownKeys, pids, group, isHandedOver: (one) => this.isJob(tree, one) });
    const surePids = new Set(sure.map(({ pid }) => pid));
    if (platform.isMarkSpoiled({ ...scope, mark: this.mark }, table, surePids)) this.mark = undefined;

    const rest = tree.all.filter(({ pid }) => !surePids.has(pid));
    const matches = platform.matchMarks(rest, [{ ...scope, mark: this.mark }, ...otherRuns]);
    const marked = rest.filter(({ pid }) => matches.get(pid)?.runIds.some((id) => runIds.includes(id)));
    this.doubtful = marked.filter(({ pid }) => !matches.get(pid)?.isProven);
    return [...sure, ...marked.flatMap((entry) => (this.doubtful.includes(entry) ? [] : tree.family(entry)))];
  }

  private isJob(tree: ProcessTree<Observed>, entry: Observed): boolean {
    const isKnown = [entry, ...tree.ancestors(entry)].some((link) => this.jobs.has(keyOf(link)));
    const isJob = isKnown || isHandedOver(tree, entry, this.scope, (pid) => this.platform.read([pid])[0]);
    if (isJob) this.jobs.add(keyOf(entry));
    return isJob;
  }

  private tracedAmong(tree: ProcessTree<Observed>): number[] {
    return this.notes().flatMap((note) => {
      const entry = note.kind === 'child' && this.isOwnNote(note) ? tree.get(note.child) : undefined;
      return entry && isNoteOf(note, entry.pid, bornAt(entry), this.platform) ? entry.pid : [];
    });
  }
}
