import type { AgentName, Payload } from './event';
import type { Rule } from './rules';

/** A shell command that an agent is about to run. */
export interface ShellCall {
  command: string;
  /** Where it will run. */
  cwd?: string;
  sessionId?: string;
  /** All of the tool's arguments, which a rewrite has to repeat. */
  input: Payload;
}

/** The end of a turn or of a session. */
export interface TurnEnd {
  sessionId?: string;
  endsSession: boolean;
  /** What the agent says is still running for it. */
  backgroundTasks: { id?: string; command?: string }[];
}

export type HookName = 'session-start' | 'pre-tool-use' | 'stop';

export interface HookEntry {
  /** The agent's name for the event. */
  event: string;
  hook: HookName;
  matcher?: string;
  /** The entry's other fields, in the agent's own names and units. */
  fields: Record<string, unknown>;
}

/** Hooks that are listed in a JSON file, by event. */
export interface HooksFormat {
  entries: HookEntry[];
  /** Whether each event holds groups, each with a matcher and its `hooks`, or the entries themselves. */
  grouped: boolean;
  commandKey: string;
  /** What the file's `version` must be, if it has one. */
  version?: number;
  allowsComments?: boolean;
}

/** Where an agent keeps its settings, for the user or for one project. */
export interface Places {
  /** The hooks' JSON file, or the plugin. */
  file: string;
  skills: string;
}

/** A file that an agent or its shell reads as it starts. */
export interface StartupFile {
  path: string;
  /** The user's own text, with the lines that lead to the shims. It throws if they would cost the user something. */
  add(text: string, shims: string): string;
  /** It belongs to a shell that this user's agent does not run. */
  isNeedless?: boolean;
}

export interface Setup {
  /** The agent's own folder. It exists once the agent has been used. */
  folder(): string;
  user(): Places;
  /** Relative to the project's root. */
  project: Places;
  /** The project's root, as a hook's shell line can name it. */
  projectRoot: string;
  /** Absent for an agent that takes a plugin. */
  hooks?: HooksFormat;
  /** Whether its hooks or its plugin put the shims on PATH. */
  deliversShims: boolean;
  /** The user's files that can do so instead. A project's cannot, since they name no path of one machine. */
  startupFiles?(): StartupFile[];
  /** What the user has yet to do or know, given the installed file. */
  caveat?(file: string, hasJustChanged: boolean): string | undefined;
}

/** How one agent calls its hooks, and where it keeps them. */
export interface Protocol {
  /** Whether this agent sent the payload, for hooks that were written for Claude Code and are run by another. */
  sent(payload: Payload): boolean;
  /** Undefined unless the payload is about a shell command that is yet to run. */
  decodeCall(payload: Payload): ShellCall | undefined;
  decodeTurnEnd(payload: Payload): TurnEnd;
  /** The answer that blocks a command and shows the reason to the model. */
  deny(reason: string): object;
  /** The answer that shows a message to the user and changes nothing else. */
  notify(message: string): object;
  /** Whether it runs the command that Claude Code's `updatedInput` gives it. */
  takesRewrite: boolean;
  /** The PATH that the command gets, for each way in which the agent may start it. Undefined where that is not known. */
  commandPaths?(call: ShellCall, payload: Payload): Promise<(string | undefined)[]>;
  /** Its deny and ask rules, for a command in this folder. */
  rules?(cwd: string | undefined): Rule[];
  setup: Setup;
}

/** A protocol, with what the catalog says of its agent. */
export interface Adapter extends Protocol {
  name: AgentName;
  label: string;
  /** The commands that start it. */
  programs: string[];
}
