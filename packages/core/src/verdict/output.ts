// Whether anybody still reads a process's output. The guard and the reaper share this answer.

import { agentOf, isAgentOutputFile } from '../catalog/hosts';
import { parseProgram } from '../catalog/program';
import type { StartingAgent } from '../catalog/variables';
import { isAlive, type ProcessTree } from '../platform/tree';
import type { Stream } from '../platform/types';
import type { Observed } from '../snapshot/facts';

export const isBroken = (stream: Stream | undefined): boolean => stream?.connected === false;

/** The reader has gone for certain. /dev/null proves nothing: somebody may have detached the process on purpose. */
export const isCutOff = (stream: Stream, agentIsDead: boolean): boolean =>
  isBroken(stream) || stream.type === 'hung-up' || (agentIsDead && isAgentOutputFile(stream.path));

export const isDiscarded = ({ type }: Stream): boolean => type === 'null' || type === 'gone';

const isAgentRunning = (tree: ProcessTree<Observed>, agent: string): boolean =>
  tree.all.some((other) => isAlive(other) && agentOf(parseProgram(other.argv)) === agent);

/** Whether the very agent that started this process has gone. */
export function hasAgentGone(tree: ProcessTree<Observed>, { agent, pid }: StartingAgent, { start }: Observed): boolean {
  if (pid === undefined) return !isAgentRunning(tree, agent);
  const found = tree.get(pid);
  return !found || !isAlive(found) || found.start > start;
}

/** An agent's background jobs can outlive its restart, so no other process of that agent may run either. */
export const isAgentDead = (
  tree: ProcessTree<Observed>,
  starter: StartingAgent | undefined,
  process: Observed,
): boolean =>
  starter?.pid !== undefined && hasAgentGone(tree, starter, process) && !isAgentRunning(tree, starter.agent);
