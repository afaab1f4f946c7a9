// Whether a process is one that an agent's session may end. What could not be read is never taken for its own.

import { agentOf, hostOf } from '../catalog/hosts';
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

/** Whose it is, if it is somebody else's. */
export function otherOwnerOf(tree: ProcessTree<Observed>, process: Observed, session: Session): string | undefined {
  const program = parseProgram(process.argv);
  const agentAbove = (one: Observed): Observed | undefined =>
    tree.ancestors(one).find(({ argv }) => agentOf(parseProgram(argv)));
  if (tree.ancestors(session.hook).includes(process))
    return agentOf(program) ? 'you, the agent' : 'a process that you run in';

  const variables = process.inherited?.variables ?? {};
  if (session.id && Object.values(variables).includes(session.id)) return undefined;
  const [starter, above] = [startingAgentOf(variables), agentAbove(process)];
  const isOtherSession = Boolean(starter?.sessionId && session.id);
  if (above && above === agentAbove(session.hook) && !isOtherSession) return undefined;
  const hasLiveStarter = starter && (isOtherSession || starter.pid) && !hasAgentGone(tree, starter, process);
  if (hasLiveStarter)
    return `another session of ${starter.agent}${starter.sessionId ? ` (${starter.sessionId.slice(-6)})` : ''}`;
  if (above) return `another session of ${agentOf(parseProgram(above.argv))}`;

  const isEditors = sparedByReapAs(program) === "an editor's helper" ? "an editor's helper" : undefined;
  const label = hostOf(program) ?? appOf(program) ?? isEditors;
  return label ?? (isUnder(session.folder, process.details?.cwd) ? undefined : 'outside this checkout');
}
