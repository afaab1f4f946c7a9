import { hostOf } from '../catalog/hosts';
import { AGENT_AS_MCP } from '../catalog/kinds';
import { adopterOf, isSandboxInit } from '../catalog/launchers';
import { parseProgram } from '../catalog/program';
import { appOf } from '../catalog/spared';
import { DATABASE, sparedByReapAs } from '../catalog/spared-by-reap';
import { runIdsOf, startingAgentOf } from '../catalog/variables';
import { isAlive, type ProcessTree } from '../platform/tree';
import { guardPidOf } from '../runs/run-id';
import type { Settings } from '../settings/settings';
import type { KnownRun, Observed, Project, Snapshot } from '../snapshot/facts';
import { isUnder } from '../text/paths';
import { startedByAdopter } from './adoption';
import { deadRunOf } from './dead-run';
import { identify, ownTestVariable } from './kind';
import { isMarkedBy } from './origin';
import { hasAgentGone } from './output';
import { keptAs, sparedAs } from './spared';
import type { Identity, Requester } from './types';

/** Computes each answer once. The facts never change, so neither can an answer. */
function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, compute(key));
    return answers.get(key) as Value;
  };
}

/** A snapshot with the settings and who asks, and the questions that several rules ask of it. */
export class Context {
  readonly tree: ProcessTree<Observed>;
  private readonly ours: Set<number>;

  constructor(
    readonly snapshot: Snapshot,
    readonly settings: Settings,
    readonly requester: Requester = {},
  ) {
    this.tree = snapshot.tree;
    const self = this.tree.get(snapshot.selfPid);
    this.ours = new Set([snapshot.selfPid, ...(self ? this.tree.ancestors(self).map(({ pid }) => pid) : [])]);
  }

  /** Computes a fact about the whole table once, however many candidates ask for it. */
  readonly once = remembered((compute: (context: Context) => unknown) => compute(this)) as <T>(
    compute: (context: Context) => T,
  ) => T;

  readonly identity = remembered((process: Observed): Identity | undefined =>
    isAlive(process) ? identify(this, process) : undefined,
  );

  readonly testVariable = remembered((process: Observed): string | undefined => ownTestVariable(this, process));

  /** Why the user wants it kept, or what shared program or app it is. */
  readonly sparedAs = remembered((process: Observed): string | undefined =>
    sparedAs(this.tree, process, this.keepFor(process)),
  );

  isOurs({ pid }: Observed): boolean {
    return this.ours.has(pid);
  }

  projectOf(folder: string | undefined): Project | undefined {
    return folder === undefined ? undefined : this.snapshot.projects.get(folder);
  }

  private keepFor(process: Observed): readonly string[] {
    const ofRuns = this.snapshot.runs.flatMap(({ id, keep }) => (keep && isMarkedBy(process, id) ? keep : []));
    return [...this.settings.keep, ...(this.projectOf(process.details?.cwd)?.keep ?? []), ...ofRuns];
  }

  /** The name of an IDE or agent that is running. */
  runningHost(): string | undefined {
    return this.once(firstHost);
  }

  /** Whether the table is only a sandbox's: one that is known by name, or that hides the agent which started us. */
  isSandboxed(): boolean {
    const [first, self] = [this.tree.get(1), this.tree.get(this.snapshot.selfPid)];
    if (!this.snapshot.hasOwnTable || !first || !self) return false;
    const agent = startingAgentOf(self.inherited?.variables);
    const isAlone = this.tree.all.every((process) => this.isOurs(process) || !isAlive(process));
    return (
      isSandboxInit(parseProgram(first.argv)) ||
      isAlone ||
      (agent !== undefined && hasAgentGone(this.tree, agent, self))
    );
  }

  /** The innermost live guarded run that it belongs to. */
  liveRun(process: Observed): KnownRun | undefined {
    return this.liveRuns(process).at(-1);
  }

  /** Outermost first. One that could not register is known by the guard's pid in its id. */
  readonly liveRuns = remembered((process: Observed): KnownRun[] => {
    const { runs } = this.snapshot;
    const live = runs.filter(({ alive }) => alive);
    const line = live.length > 0 ? [...this.tree.ancestors(process).reverse(), process] : [];
    const above = line.flatMap((link) =>
      live.filter(
        (run) => (link !== process && this.tree.find(run.guard) === link) || link.markMatch?.runIds.includes(run.id),
      ),
    );
    const marked = runIdsOf(process.inherited).flatMap((id): KnownRun | [] => {
      const registered = runs.find((run) => run.id === id);
      if (registered) return registered.alive ? registered : [];
      const guard = this.tree.get(guardPidOf(id) ?? 0);
      const isLive = guard && isAlive(guard) && guard.start <= process.start;
      return isLive ? { id, guard, alive: true, hasMemoryLimit: true, hasTimeout: true } : [];
    });
    return [...new Set([...above, ...marked])].filter((run) => run.guard.pid !== process.pid);
  });

  /** The live run whose guard this is. */
  runGuardedBy(process: Observed): KnownRun | undefined {
    return this.snapshot.runs.find((run) => run.alive && this.tree.find(run.guard) === process);
  }

  /** Why it is not ours to judge, whatever program it is. */
  outOfBounds(process: Observed): string | undefined {
    const { details, pid } = process;
    if (pid === 1) return 'it is PID 1';
    if (this.isOurs(process)) return 'it is this command or one of its ancestors';
    if (!isAlive(process)) {
      return `it is a zombie: it has exited, and only its parent (pid ${process.ppid}) can remove it`;
    }
    if (details?.uid !== undefined && details.uid !== this.snapshot.uid) return 'it belongs to another user';
    if (details?.inOurNamespace === false) return 'it runs in another PID namespace, such as a container';
    const kept = keptAs(process, this.keepFor(process));
    if (kept) return `it is ${kept}`;
    const parent = this.tree.parent(process);
    const adopter = parent && adopterOf(parent);
    const isJob = (adopter === 'launchd' || adopter === 'systemd') && startedByAdopter(this.snapshot, process);
    return isJob ? `it is a ${adopter} job` : undefined;
  }

  /** What it is, if that keeps every rule from signalling it. An MCP server is one even inside an app's bundle. */
  sparedByReapAs(process: Observed): string | undefined {
    const program = parseProgram(process.argv);
    const spared = this.sparedAs(process);
    const { clients, pattern } = this.identity(process) ?? {};
    if ((clients || pattern === AGENT_AS_MCP) && spared === appOf(program)) return undefined;
    const label = sparedByReapAs(program);
    // Its run has found it to be a leak, and left it only for its clients.
    return spared ?? (label === DATABASE && deadRunOf(this, process)?.hasEnded ? undefined : label);
  }

  /** Why no rule may signal this process. */
  readonly whySpared = remembered((process: Observed): string | undefined => {
    const label = this.sparedByReapAs(process);
    const reason = this.outOfBounds(process) ?? (label && `it is ${label}`);
    return reason ?? (this.runGuardedBy(process) && 'it guards a live run');
  });

  /** What could not be read of the facts that would spare it. */
  blindSpot({ details, inherited }: Observed): string | undefined {
    if (details?.uid === undefined || details.inOurNamespace === undefined) return 'its user could not be read';
    if (this.projectOf(details.cwd)?.isCutShort) return "its project's file could not be read";
    return inherited?.variables ? undefined : 'its environment could not be read';
  }

  inScope(process: Observed): boolean {
    return this.requester.within === undefined || isUnder(this.requester.within, process.details?.cwd);
  }
}

const firstHost = ({ tree }: Context): string | undefined =>
  tree.all.flatMap((process) => (isAlive(process) && hostOf(parseProgram(process.argv))) || []).sort()[0];
