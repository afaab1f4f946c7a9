// Whose a process is, seen from an agent's session. What could not be read is never taken for its own.

import { agentOf, hostOf } from '../catalog/hosts';
import { builtInPatternOf } from '../catalog/kinds';
import { parseProgram } from '../catalog/program';
import { appOf } from '../catalog/spared';
import { sparedByReapAs } from '../catalog/spared-by-reap';
import { startingAgentOf } from '../catalog/variables';
import type { ProcessTree } from '../platform/tree';
import type { Observed } from '../snapshot/facts';
import { isUnder } from '../text/paths';
import { hasAgentGone } from './output';

export interface Session {
  /** The process of its hook. */
  hook: Observed;
  id?: string;
  /** Its checkout. */
  folder?: string;
}

/** With neither, it runs in the session's checkout, and nothing shows who started it. */
export interface WhoseProcess {
  /** Present if it is somebody else's. */
  owner?: string;
  /** One of the agent's commands started it. */
  isOwn?: boolean;
}

const agentNameOf = ({ argv }: Observed): string | undefined => agentOf(parseProgram(argv));

/** Whether this child of an agent is one that the agent itself needs, such as an MCP server, and not one of its commands. */
function isAgentsHelper({ argv, inherited, connections, pgid }: Observed, agent: Observed): boolean {
  const program = parseProgram(argv);
  const lacksCommandVariables = inherited?.variables && !inherited.withheld && !startingAgentOf(inherited.variables);
  // Each command has a process group of its own, and some agents write to those too.
  const isSpokenTo =
    (connections?.stdin.connected === true && pgid === agent.pgid) || builtInPatternOf(program, {})?.kind === 'mcp';
  return lacksCommandVariables === true || (program.interpreter !== 'shell' && isSpokenTo);
}

/** For a process that has left its agent's tree, but has the variables of some agent's command. */
function ownershipByVariables(
  tree: ProcessTree<Observed>,
  process: Observed,
  session: Session,
): WhoseProcess | undefined {
  const starter = startingAgentOf(process.inherited?.variables);
  if (!starter) return undefined;
  const agentsAbove = tree.ancestors(session.hook).filter(agentNameOf);
  const [agent] = agentsAbove;
  // One agent process is one owner, whatever its session's id has become, as after `/clear`.
  const isOnlyOfItsKind =
    agent !== undefined &&
    agentNameOf(agent) === starter.agent &&
    tree.all.every((other) => agentsAbove.includes(other) || agentNameOf(other) !== starter.agent);
  const isOurAgents = starter.pid ? starter.pid === agent?.pid : isOnlyOfItsKind;
  if (session.id && starter.sessionId === session.id) return { isOwn: true };
  if (agent && isOurAgents && agent.start <= process.start) return { isOwn: true };
  const isKnownToDiffer =
    starter.pid || (starter.sessionId && session.id) || (agent && agentNameOf(agent) !== starter.agent);
  if (isOurAgents || !isKnownToDiffer || hasAgentGone(tree, starter, process)) return undefined;
  return {
    owner: `another session of ${starter.agent}${starter.sessionId ? ` (${starter.sessionId.slice(-6)})` : ''}`,
  };
}

export function whoseProcessIs(tree: ProcessTree<Observed>, process: Observed, session: Session): WhoseProcess {
  const program = parseProgram(process.argv);
  const aboveHook = tree.ancestors(session.hook);
  if (aboveHook.includes(process)) return { owner: agentOf(program) ? 'you, the agent' : 'a process that you run in' };

  const line = [process, ...tree.ancestors(process)];
  const agent = line.slice(1).find(agentNameOf);
  if (agent && agent === aboveHook.find(agentNameOf))
    return isAgentsHelper(line[line.indexOf(agent) - 1] as Observed, agent)
      ? { owner: 'an MCP server or other helper that you need' }
      : { isOwn: true };
  const byVariables = ownershipByVariables(tree, process, session);
  if (byVariables) return byVariables;
  if (agent) return { owner: `another session of ${agentNameOf(agent)}` };

  const isEditors = sparedByReapAs(program) === "an editor's helper" ? "an editor's helper" : undefined;
  const label = hostOf(program) ?? appOf(program) ?? isEditors;
  if (label) return { owner: label };
  // Agents start their commands without a terminal.
  if (process.hasTerminal) return { owner: 'run by a person in a terminal' };
  return isUnder(session.folder, process.details?.cwd) ? {} : { owner: 'outside this checkout' };
}
