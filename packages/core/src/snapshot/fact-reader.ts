import { isAppHelper } from '../catalog/hosts';
import { isSystemService } from '../catalog/launchers';
import { clientsOf, type McpServer } from '../catalog/mcp-servers';
import { parseProgram } from '../catalog/program';
import { appOf } from '../catalog/spared';
import type { ProcessReader } from '../platform/contract';
import { isAlive, ProcessTree } from '../platform/tree';
import type { ProcessEntry } from '../platform/types';
import { withBorrowedVariables } from '../platform/withheld';
import type { Observed, Wanted } from './facts';

export function isNativeApp({ argv }: ProcessEntry): boolean {
  const program = parseProgram(argv);
  return !program.interpreter && appOf(program) !== undefined;
}

/** A desktop app and its helpers hold thousands of descriptors, and are never judged by them. */
export function isPartOfApp(tree: ProcessTree<Observed>, entry: Observed, servers: readonly McpServer[]): boolean {
  const main = [entry, ...tree.ancestors(entry)].find(({ argv }) => !isAppHelper(parseProgram(argv)));
  return (
    main !== undefined &&
    isNativeApp(main) &&
    clientsOf(servers, parseProgram(main.argv), main.details?.cwd).length === 0
  );
}

export type Filling = { -readonly [Fact in keyof Observed]: Observed[Fact] };

/** Adds costly facts to the entries of a table, each only when it is first wanted. */
export class FactReader {
  readonly uid = process.geteuid?.() ?? -1;
  private readonly done = { inherited: new Set(), variables: new Set(), details: new Set(), connections: new Set() };

  constructor(
    private readonly reader: ProcessReader,
    private readonly tree: ProcessTree<Filling>,
  ) {
    // Where one tool shows every environment, they are all read at once. A hidden one is told by its descendants'.
    if (reader.pace.perTool === 0) return;
    for (const entry of tree.all) Object.assign(entry, { details: { uid: entry.uid } });
    for (const entry of tree.all.filter((one) => this.isService(one))) entry.inherited = { variables: {} };
    this.fill('inherited', tree.all, (due) => reader.inherited(due));
    for (const [index, { inherited }] of withBorrowedVariables([...tree.all]).entries())
      Object.assign(tree.all[index] as Filling, { inherited });
  }

  /** Returns whether there was anything new to read. */
  read({ everything, details, variables, connections }: Wanted, servers: readonly McpServer[]): boolean {
    const { reader, tree, done } = this;
    const whole = this.fill('inherited', [...everything, ...details], (due) => reader.inherited(due));
    const unread = variables.filter((entry) => !done.inherited.has(entry));
    const glanced = this.fill('variables', unread, (due) => reader.inherited(due, true));
    const detailed = this.fill('details', [...everything, ...details], (due) => reader.details(due));
    this.noteEnded(detailed.filter((entry) => !entry.details?.cwd && (entry.details?.uid ?? this.uid) === this.uid));
    if ([whole, glanced, detailed].some(({ length }) => length > 0)) return true;

    // The two ends of a stream are matched only within one reading, so these come last, and together.
    const isOutsideApps = (entry: Observed): boolean => !isPartOfApp(tree, entry, servers);
    const together = everything.filter(isOutsideApps);
    if (together.some((entry) => !done.connections.has(entry)))
      for (const entry of together) done.connections.delete(entry);
    const all = [...together, ...connections.filter((entry) => !done.connections.has(entry) && isOutsideApps(entry))];
    return this.fill('connections', all, (due) => reader.connections(due)).length > 0;
  }

  /** A Mac runs hundreds of these for each user, Terminal among them, and shows the environment of none. */
  private isService({ ppid, argv }: ProcessEntry): boolean {
    return this.reader.name === 'darwin' && ppid === 1 && isSystemService(parseProgram(argv));
  }

  /** A kernel thread has no command line. */
  isReadable(entry: Observed): boolean {
    const uid = entry.details?.uid ?? this.uid;
    return isAlive(entry) && entry.argv.length > 0 && uid === this.uid && !this.isService(entry);
  }

  private fill<Fact>(
    fact: keyof FactReader['done'],
    entries: readonly Observed[],
    read: (due: Observed[]) => Map<number, Fact>,
  ): Observed[] {
    const done = this.done[fact];
    const due = entries.filter((entry) => !done.has(entry) && done.add(entry) && this.isReadable(entry));
    const found = read(due);
    const key = fact === 'variables' ? 'inherited' : fact;
    for (const entry of due) if (found.has(entry.pid)) Object.assign(entry, { [key]: found.get(entry.pid) });
    return due;
  }

  /** One that ended while it was read would count as unreadable, and so as a possible owner of anything. */
  private noteEnded(unreadable: Filling[]): void {
    const later = new ProcessTree(this.reader.read(unreadable.map(({ pid }) => pid)));
    for (const entry of unreadable) if (!later.find(entry)?.argv.length) entry.state = 'zombie';
  }
}
