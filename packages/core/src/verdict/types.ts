import type { Pattern } from '../catalog/kinds';
import type { McpServer } from '../catalog/mcp-servers';
import type { Marks } from '../catalog/variables';
import type { ProcessTree } from '../platform/tree';
import type { Connections, Details, PidCounter, ProcessEntry, ProcessId, SystemMemory } from '../platform/types';

/** A process with whatever more was read of it. What is absent is unknown, and never evidence. */
export interface Observed extends ProcessEntry {
  marks?: Marks;
  details?: Details;
  connections?: Connections;
  /** Percent of one core, measured just now. */
  cpuPercent?: number;
}

export interface KnownRun {
  id: string;
  guard: ProcessId;
  /** A run of another PID namespace counts as alive. */
  alive: boolean;
  cwd?: string;
  hasMemoryLimit: boolean;
}

/** All that verdicts are made from. Judging looks at nothing else, so it can be tested by table. */
export interface Snapshot {
  tree: ProcessTree<Observed>;
  /** From just before the table was read. */
  pidCounter?: PidCounter;
  selfPid: number;
  uid: number;
  /** The registered runs of this boot. */
  runs: KnownRun[];
  launchdJobs?: number[];
  mcpServers: McpServer[];
  /** Whether what is plainly kept gets its descendants too, for showing. */
  wholeTrees?: boolean;
  /** Only the daemon gives this, so only the daemon kills for memory. */
  memory?: SystemMemory;
  /** Only processes whose working directory is under this may be ended. */
  within?: string;
}

export interface Identity {
  pattern: Pattern;
  /** How it was recognised, where the pattern's name does not say. */
  note?: string;
  /** The clients whose MCP config names it. */
  clients?: string[];
}

export type Action = 'kill' | 'suspect' | 'keep';

export type Rule =
  | 'protected'
  | 'dead-guard'
  | 'lost-worker'
  | 'lost-test'
  | 'lost-mcp'
  | 'runaway'
  | 'memory'
  | 'score'
  | 'crowd'
  | 'marker'
  | 'requested'
  | 'none';

export interface Signal {
  name: string;
  weight: number;
  /** Undefined if it could not be read. */
  present: boolean | undefined;
}

/** What one rule made of a process. It decides if it has an action. */
export interface Finding {
  rule: Rule;
  action?: Action;
  reasons: string[];
  /** The processes it is about, if not the case's tree. */
  processes?: Observed[];
  score?: number;
  signals?: Signal[];
}

export interface Verdict extends Finding {
  action: Action;
  subject: Observed;
  identity?: Identity;
  /** The whole tree, parents first. For a kill, exactly those that may be signalled. */
  processes: Observed[];
}
