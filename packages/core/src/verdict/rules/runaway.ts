import { agentOf } from '../../catalog/hosts';
import { opensInspector } from '../../catalog/interactive';
import { TEST_FILE, USER_TEST_MATCH } from '../../catalog/kinds';
import { parseProgram } from '../../catalog/program';
import { startingAgentOf } from '../../catalog/variables';
import type { Observed } from '../../snapshot/facts';
import { formatDuration } from '../../text/quantities';
import { type Candidate, candidateFor } from '../candidate';
import type { Context } from '../context';
import type { RuleAnswer, StoppingAgent } from '../types';
import { signsOfUse } from '../use';

const INSPECTOR_PORT = 9229;

function isBeingDebugged(subject: Observed): boolean {
  return (
    opensInspector(parseProgram(subject.argv), subject.inherited?.variables) ||
    subject.details?.traced !== false ||
    (subject.connections?.ports.includes(INSPECTOR_PORT) ?? true)
  );
}

const isAbandoned = (candidate: Candidate): boolean =>
  candidate.status === 'lost' && signsOfUse(candidate).length === 0;

function whyNoRunaway({ context, subject, identity }: Candidate): string | undefined {
  const { ageMs, cpuPercent, confirmMs } = context.settings.runaway;
  if (identity?.pattern !== TEST_FILE && identity?.pattern !== USER_TEST_MATCH) return 'it is no `node --test` file';
  if (subject.ageSeconds * 1000 <= ageMs) return `it is younger than ${formatDuration(ageMs)}`;
  if (subject.state === 'stopped') return 'it is stopped';
  if (subject.cpuSeconds * 1000 < (Math.min(confirmMs, ageMs) * cpuPercent) / 100) return 'it has used almost no CPU';
  const runs = context.liveRuns(subject);
  if (runs.some(({ hasTimeout }) => hasTimeout)) return 'its guarded run has a time limit of its own';
  const guard = runs[0] && context.tree.find(runs[0].guard);
  if (runs[0] && !(guard && isAbandoned(candidateFor(context, guard)))) return 'its guarded run is still wanted';
  return isBeingDebugged(subject) ? 'it may be under a debugger' : undefined;
}

/** Whether the agent whose turn has ended started it. Another session of the same program is another agent. */
function isStoppingAgents(context: Context, subject: Observed, { sessionId }: StoppingAgent): boolean {
  const self = context.tree.get(context.snapshot.selfPid);
  const [hooks, theirs] = [self, subject].map((process) => startingAgentOf(process?.inherited?.variables));
  if (sessionId && theirs?.sessionId) return sessionId === theirs.sessionId;
  if (hooks?.pid && theirs?.pid) return hooks.pid === theirs.pid;
  const agentAbove = (process: Observed): Observed | undefined =>
    context.tree.ancestors(process).find(({ argv }) => agentOf(parseProgram(argv)));
  return self !== undefined && agentAbove(self) !== undefined && agentAbove(self) === agentAbove(subject);
}

/** An agent wraps a command in quotes of its own, so lines are compared without any. */
function isBackgroundTask(context: Context, subject: Observed, { backgroundTasks }: StoppingAgent): boolean {
  const bare = (text: string): string => text.replace(/\\012|["'\\\s]/g, '');
  const line = [subject, ...context.tree.ancestors(subject)];
  return backgroundTasks.some(
    ({ id, command }) =>
      !command ||
      line.some(
        ({ argv, connections }) =>
          bare(argv.join('')).includes(bare(command)) || connections?.stdout.path?.endsWith(`/${id}.output`),
      ),
  );
}

/** Hot and old is all that a fuzz test has in common with a hung one. With nobody to ask, it takes more to kill. */
function mayBeWanted({ context, subject, chain }: Candidate): boolean {
  const { unattended, stoppingAgent } = context.requester;
  if (!unattended || context.liveRun(subject)) return false;
  if (isAbandoned(candidateFor(context, chain.find((link) => context.identity(link)) ?? subject))) return false;
  if (!stoppingAgent) return true;
  return !isStoppingAgents(context, subject, stoppingAgent) || isBackgroundTask(context, subject, stoppingAgent);
}

export function runaway(candidate: Candidate): RuleAnswer {
  const rule = 'runaway';
  const { subject, context, family } = candidate;
  const whyNot = whyNoRunaway(candidate);
  if (whyNot) return { rule, reasons: [whyNot] };
  if (subject.cpuPercent === undefined) return { rule, reasons: ['its CPU was not measured'], needsCpu: true };
  const usage = `${Math.round(subject.cpuPercent)}% CPU`;
  if (subject.cpuPercent <= context.settings.runaway.cpuPercent)
    return { rule, reasons: [`it uses only ${usage} now`] };
  const reason = `it still spins at ${usage} after ${formatDuration(subject.ageSeconds * 1000)}`;
  if (!mayBeWanted(candidate)) return { rule, action: 'kill', reasons: [reason], processes: family };
  return {
    rule,
    action: 'suspect',
    reasons: [`${reason}, but it may be a slow test that is wanted`],
    processes: family,
  };
}
