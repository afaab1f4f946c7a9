import type { Pattern } from '../catalog/kinds';
import type { Observed } from '../snapshot/facts';

/** What a stop hook's event says of its agent. */
export interface StoppingAgent {
  sessionId?: string;
  backgroundTasks: { id?: string; command?: string }[];
}

/** Who is asking for the verdicts. */
export interface Requester {
  /** Only processes whose working directory is under this real path may be ended. */
  within?: string;
  /** Nobody is there to ask, as for a hook, autoreap and the daemon. */
  unattended?: boolean;
  stoppingAgent?: StoppingAgent;
}

export interface Identity {
  pattern: Pattern;
  /** How it was recognised, where the pattern's name does not say. */
  note?: string;
  /** It was recognised only by a variable that people also set by hand. */
  isDoubtful?: boolean;
  /** The clients whose MCP config names it. */
  clients?: string[];
}

export type Action = 'kill' | 'suspect' | 'keep';

export type Rule =
  | 'protected'
  | 'dead-guard'
  | 'lost-worker'
  | 'lost-test'
  | 'lost-run'
  | 'lost-mcp'
  | 'runaway'
  | 'memory'
  | 'score'
  | 'crowd'
  | 'marker'
  | 'orphan'
  | 'requested'
  | 'none';

export interface Signal {
  name: string;
  weight: number;
  /** Undefined if it could not be read. */
  present: boolean | undefined;
}

/** What one rule made of a process. It decides if it has an action. */
export interface RuleAnswer {
  rule: Rule;
  action?: Action;
  reasons: string[];
  /** The processes it is about, if not the candidate's tree. */
  processes?: Observed[];
  /** Its channel to its runner or client has closed, so nobody can come back to it. */
  hasClosedChannel?: boolean;
  /** The rule could decide if the process's CPU were measured, which takes time. */
  needsCpu?: boolean;
  score?: number;
  signals?: Signal[];
}

export interface Verdict extends RuleAnswer {
  action: Action;
  subject: Observed;
  identity?: Identity;
  /** The whole tree, parents first. For a kill, exactly those that may be signalled. */
  processes: Observed[];
}
