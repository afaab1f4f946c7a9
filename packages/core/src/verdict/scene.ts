import { hostOf, isCrashHandler } from '../catalog/hosts';
import { adopterOf } from '../catalog/launchers';
import { type Program, parseProgram } from '../catalog/program';
import { protectedAs } from '../catalog/protected';
import { appOf, sparedAs } from '../catalog/spared';
import { hostPidsOf, runIdsOf } from '../catalog/variables';
import { isAlive, type ProcessTree } from '../platform/tree';
import { guardPidOf } from '../runs/run-id';
import type { Settings } from '../settings/settings';
import { identify, mayHaveKind } from './kind';
import { startedBy } from './owner';
import type { Identity, KnownRun, Observed, Snapshot } from './types';

export const isUnder = (folder: string, path: string | undefined): boolean =>
  path !== undefined && `${path}/`.startsWith(folder.endsWith('/') ? folder : `${folder}/`);

function remember<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as Value;
}

/** A snapshot with the settings, and the questions that several rules ask of it. */
export class Scene {
  /** The live processes whose command line leaves room for a kind. */
  readonly possibleKinds: Observed[] = [];
  readonly tree: ProcessTree<Observed>;
  private readonly possible: Set<Observed>;
  /** Processes with one command line may share its array. */
  private readonly programs = new Map<string[], Program>();
  private readonly ours: Set<number>;
  private readonly identities = new Map<Observed, Identity | undefined>();
  private readonly sparings = new Map<Observed, string | undefined>();
  private readonly shared = new Map<string, unknown>();

  constructor(
    readonly snapshot: Snapshot,
    readonly settings: Settings,
  ) {
    this.tree = snapshot.tree;
    const fits = new Map<string[], boolean>();
    this.tree.commands().forEach((argv, pid) => {
      if (!fits.has(argv)) fits.set(argv, mayHaveKind(this, this.program({ argv })));
      const process = fits.get(argv) ? this.tree.get(pid) : undefined;
      if (process && isAlive(process)) this.possibleKinds.push(process);
    });
    this.possible = new Set(this.possibleKinds);
    const self = this.tree.get(snapshot.selfPid);
    this.ours = new Set([snapshot.selfPid, ...(self ? this.tree.ancestors(self).map(({ pid }) => pid) : [])]);
  }

  /** Forgets its answers, after more has been read into the snapshot. */
  reconsider(): void {
    for (const cache of [this.identities, this.sparings, this.shared]) cache.clear();
  }

  /** Computes a fact about the whole table once, however many cases ask for it. */
  once<T>(name: string, compute: () => T): T {
    return remember(this.shared, name, compute) as T;
  }

  program({ argv }: { argv: string[] }): Program {
    return remember(this.programs, argv, () => parseProgram(argv));
  }

  identity(process: Observed): Identity | undefined {
    return this.possible.has(process) ? remember(this.identities, process, () => identify(this, process)) : undefined;
  }

  isOurs({ pid }: Observed): boolean {
    return this.ours.has(pid);
  }

  spared(process: Observed): string | undefined {
    return remember(this.sparings, process, () => {
      const program = this.program(process);
      const anyApp = (): boolean => [...this.programs.values()].some(appOf);
      if (isCrashHandler(program) && this.once('any app', anyApp)) return "a running app's crash handler";
      return sparedAs(program, process.marks, this.settings.keep);
    });
  }

  /** The multiplexer or editor that its environment names. */
  namedHosts({ marks, start }: Observed): Observed[] {
    return hostPidsOf(marks)
      .flatMap((pid) => this.tree.get(pid) ?? [])
      .filter((host) => host.start <= start);
  }

  /** What it runs under, or once did. */
  hosts(process: Observed): Observed[] {
    return [...this.tree.ancestors(process), ...this.namedHosts(process)];
  }

  /** The name of an IDE or agent that is running. */
  runningHost(): string | undefined {
    return this.once('host', () => {
      const names = [...this.programs.values()].flatMap((program) => hostOf(program) ?? []);
      return names.sort()[0];
    });
  }

  /** The innermost live guarded run that it belongs to. */
  liveRun(process: Observed): KnownRun | undefined {
    return this.liveRuns(process).at(-1);
  }

  /** Outermost first. One that could not register is known by the guard's pid in its id. */
  liveRuns(process: Observed): KnownRun[] {
    const { runs } = this.snapshot;
    const ancestors = runs.length > 0 ? this.tree.ancestors(process).reverse() : [];
    const above = ancestors.flatMap((ancestor) =>
      runs.filter((run) => run.alive && this.tree.find(run.guard) === ancestor),
    );
    const marked = runIdsOf(process.marks).flatMap((id): KnownRun | [] => {
      const registered = runs.find((run) => run.id === id);
      if (registered) return registered.alive ? registered : [];
      const guard = this.tree.get(guardPidOf(id) ?? 0);
      return guard && isAlive(guard) && guard.start <= process.start
        ? { id, guard, alive: true, hasMemoryLimit: true }
        : [];
    });
    return [...new Set([...above, ...marked])];
  }

  /** Why no rule may ever signal this process. */
  protection(process: Observed): string | undefined {
    const { details, pid } = process;
    if (pid === 1) return 'it is PID 1';
    if (this.isOurs(process)) return 'it is this command or one of its ancestors';
    if (!isAlive(process))
      return `it is a zombie: it has exited, and only its parent (pid ${process.ppid}) can remove it`;
    if (details?.uid !== undefined && details.uid !== this.snapshot.uid) return 'it belongs to another user';
    if (details?.inOurNamespace === false) return 'it runs in another PID namespace, such as a container';
    const label = this.spared(process) ?? protectedAs(this.program(process));
    if (label) return `it is ${label}`;
    if (this.snapshot.runs.some((run) => run.alive && this.tree.find(run.guard) === process))
      return 'it guards a live run';
    const parent = this.tree.parent(process);
    const adopter = parent && adopterOf(parent);
    const isJob = (adopter === 'launchd' || adopter === 'systemd') && startedBy(this, parent as Observed, process);
    return isJob ? `it is a ${adopter} job` : undefined;
  }

  /** What could not be read of the facts that would protect it. */
  blindSpot({ details, marks }: Observed): string | undefined {
    if (details?.uid === undefined || details.inOurNamespace === undefined) return 'its user could not be read';
    return marks?.variables ? undefined : 'its environment could not be read';
  }

  inScope(process: Observed): boolean {
    return this.snapshot.within === undefined || isUnder(this.snapshot.within, process.details?.cwd);
  }
}
