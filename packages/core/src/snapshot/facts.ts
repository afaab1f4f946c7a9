import type { McpServer } from '../catalog/mcp-servers';
import type { Inherited } from '../catalog/variables';
import type { MarkMatch } from '../platform/run-container';
import type { ProcessTree } from '../platform/tree';
import type { Connections, Details, LaunchdJobs, PidCounter, ProcessEntry, SystemMemory } from '../platform/types';
import type { RunEntry } from '../runs/registry';

/** A process with all that was read of it. What is absent is unknown, and never evidence. */
export type Observed = Readonly<
  ProcessEntry & {
    inherited?: Inherited;
    markMatch?: MarkMatch;
    /** A run that has ended was told to keep it. */
    wasKept?: boolean;
    details?: Details;
    connections?: Connections;
    /** Percent of one core, measured just now. */
    cpuPercent?: number;
    /** Present while macOS compresses memory, which the resident size leaves out. */
    realBytes?: number;
  }
>;

export interface KnownRun
  extends Pick<RunEntry, 'id' | 'guard' | 'cwd' | 'hasMemoryLimit' | 'hasTimeout' | 'keep' | 'hasEnded'> {
  /** A run of another PID namespace counts as alive. */
  readonly alive: boolean;
  /** Seconds since its guard last wrote its entry. */
  readonly silentSeconds?: number;
}

/** What is known of a working directory. */
export interface Project {
  /** The root of its repository. */
  readonly root?: string;
  /** From the project's file. */
  readonly keep: readonly string[];
  /** That file could not be read to its end. */
  readonly isCutShort?: boolean;
}

/** All that verdicts are made from. Judging reads nothing else, so it can be tested by table. */
export interface Snapshot {
  readonly tree: ProcessTree<Observed>;
  /** From just before the table was read. */
  readonly pidCounter?: PidCounter;
  readonly selfPid: number;
  readonly uid: number;
  /** The registered runs of this boot. */
  readonly runs: readonly KnownRun[];
  readonly launchdJobs?: LaunchdJobs;
  readonly mcpServers: readonly McpServer[];
  readonly projects: ReadonlyMap<string, Project>;
  readonly memory?: SystemMemory;
  /** The table is a container's or a sandbox's own. */
  readonly hasOwnTable?: boolean;
}

/** The processes of which more is to be read than the table has. */
export interface Wanted {
  everything: readonly Observed[];
  /** With their inherited. */
  details: readonly Observed[];
  variables: readonly Observed[];
  connections: readonly Observed[];
}
