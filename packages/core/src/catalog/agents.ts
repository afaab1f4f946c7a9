// The hook's triage loads this before every command of an agent, so it imports nothing.

export interface Agent<Name extends string = string> {
  /** What `install` and `--agent` call it. One without a name has no adapter, and is known only by its processes. */
  name?: Name;
  label: string;
  /** The names that its processes go by. The first is the command that starts it. */
  programs: readonly string[];
  /** For a process that is known only by its whole path. */
  paths?: readonly string[];
  /** The editor that reads the same settings, by whose name its users know both. */
  editor?: string;
  /** What it sets for the commands that it runs: one that is always there, and those that hold its pid and session. */
  variables?: { always: string; pid?: string; session?: string };
}

// biome-ignore format: a table, with one agent a line.
const TABLE = [
  // CLAUDECODE alone is set in people's own terminals too.
  { name: 'claude', label: 'Claude Code', programs: ['claude', 'claude.exe', '@anthropic-ai/claude-code'], paths: ['*/claude/versions/*'], variables: { always: 'CLAUDE_PID', pid: 'CLAUDE_PID', session: 'CLAUDE_CODE_SESSION_ID' } },
  { name: 'codex', label: 'Codex', programs: ['codex', '@openai/codex', 'codex-*-unknown-linux-*', 'codex-*-apple-darwin'], variables: { always: 'CODEX_THREAD_ID', session: 'CODEX_SESSION_ID' } },
  { name: 'gemini', label: 'Gemini CLI', programs: ['gemini', '@google/gemini-cli'], variables: { always: 'GEMINI_CLI' } },
  { name: 'opencode', label: 'opencode', programs: ['opencode', 'opencode.exe', '.opencode'], variables: { always: 'OPENCODE_PID', pid: 'OPENCODE_PID' } },
  { name: 'copilot', label: 'Copilot CLI', programs: ['copilot', '@github/copilot'], variables: { always: 'COPILOT_CLI', session: 'COPILOT_AGENT_SESSION_ID' } },
  { name: 'cursor', label: 'Cursor Agent', editor: 'Cursor', programs: ['cursor-agent'], paths: ['*/cursor-agent/versions/*'], variables: { always: 'CURSOR_AGENT' } },
  { label: 'Aider', programs: ['aider'] },
] as const;

export type AgentName = Extract<(typeof TABLE)[number], { name: string }>['name'];

/** The coding agents. The reaper's patterns, the variables that we read, `install` and the hook all come from these. */
export const AGENTS: readonly Agent<AgentName>[] = TABLE;

export const AGENT_NAMES: readonly AgentName[] = AGENTS.flatMap(({ name }) => name ?? []);
