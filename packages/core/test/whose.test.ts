import { expect, test } from 'vitest';
import { ProcessTree } from '../src/platform/tree';
import { whoseProcessIs } from '../src/verdict/whose';

const claude = (pid, session) => ({ CLAUDE_PID: String(pid), CLAUDE_CODE_SESSION_ID: session });
const codex = (session) => ({ CODEX_THREAD_ID: 't', CODEX_SESSION_ID: session });
const [AGENT, OTHER_AGENT] = [10, 20];

/** The hook's agent is `agent`, and its session is "now". */
function judge({
  agent = 'claude',
  other,
  command = 'node server.js',
  ppid = 1,
  variables = {},
  cwd = '/app',
  ...rest
}) {
  const entry = (pid, parent, words) => ({ pid, ppid: parent, start: pid, argv: words.split(' '), state: 'running' });
  const hook = entry(99, AGENT, 'node hook');
  const one = { ...entry(50, ppid, command), inherited: { variables }, details: { cwd }, ...rest };
  const tree = new ProcessTree([entry(AGENT, 1, agent), ...(other ? [entry(OTHER_AGENT, 1, other)] : []), hook, one]);
  const { owner, isOwn } = whoseProcessIs(tree, one, { hook, id: 'now', folder: '/app' });
  return owner ?? (isOwn ? 'own' : 'unknown');
}

const HELPER = /MCP server/;

test.for([
  ["a command's server", { ppid: AGENT, variables: claude(AGENT, 'now') }, /^own/],
  ['one from before /clear', { other: 'claude', variables: claude(AGENT, 'before'), cwd: '/x' }, /^own/],
  ["another Claude's", { other: 'claude', variables: claude(OTHER_AGENT, 'theirs') }, /another session.*theirs/],
  ["a dead Claude's, in the checkout", { variables: claude(OTHER_AGENT, 'theirs') }, /^unknown/],
  ["the only Codex's earlier session", { agent: 'codex', variables: codex('before') }, /^own/],
  ['the session of a second Codex', { agent: 'codex', other: 'codex', variables: codex('theirs') }, /another session/],
  ['one of two Geminis', { agent: 'gemini', other: 'gemini', variables: { GEMINI_CLI: '1' } }, /^unknown/],
  ["a Gemini's, seen from Claude", { other: 'gemini', variables: { GEMINI_CLI: '1' } }, /another session of Gemini/],
  ['a child of the agent with no variable of a command', { ppid: AGENT }, HELPER],
  ['a known MCP server', { ppid: AGENT, command: 'node mcp-server-git', variables: claude(AGENT, 'now') }, HELPER],
  [
    'a child that the agent writes to',
    { ppid: AGENT, variables: claude(AGENT, 'now'), connections: { stdin: { connected: true } } },
    HELPER,
  ],
  [
    'a command that the agent writes to',
    { ppid: AGENT, pgid: 50, variables: claude(AGENT, 'now'), connections: { stdin: { connected: true } } },
    /^own/,
  ],
  ['a shell whose variables are hidden', { ppid: AGENT, command: 'zsh -c x', inherited: { withheld: true } }, /^own/],
  ["a person's, in the checkout", { hasTerminal: true }, /person/],
  ['one elsewhere', { cwd: '/other' }, /outside/],
])('%s', ([, process, expected]) => {
  expect(judge(process)).toMatch(expected);
});
