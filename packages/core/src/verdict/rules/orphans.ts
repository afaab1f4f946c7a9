// Rules that prove a process abandoned. The judge holds each kill against the test of use. For `dead-guard`, only a client counts.

import { adopterOf } from '../../catalog/launchers';
import { parseProgram } from '../../catalog/program';
import { isOwnProgram } from '../../catalog/spared-by-reap';
import { ProcessTree } from '../../platform/tree';
import type { Observed } from '../../snapshot/facts';
import { type Candidate, isWholeRun } from '../candidate';
import { servingOutsiders } from '../clients';
import type { Context } from '../context';
import { deadRunOf } from '../dead-run';
import { isBroken } from '../output';
import { describeOwner } from '../owner';
import type { RuleAnswer } from '../types';

const NOBODY_READS = 'whoever started it has gone, and nobody reads its output';

function inUseOfDeadRuns(context: Context): Set<Observed> {
  const left = context.tree.all.filter((one) => deadRunOf(context, one));
  return servingOutsiders(new ProcessTree([...new Set(left.flatMap((one) => context.tree.family(one)))]));
}

export function deadGuard({ context, subject, family }: Candidate): RuleAnswer {
  const run = deadRunOf(context, subject);
  if (!run) return { rule: 'dead-guard', reasons: ['no guarded run whose guard has died left it'] };
  const reason = `left by a guarded run whose guard (pid ${run.guard.pid}) has gone`;
  const inUse = context.once(inUseOfDeadRuns);
  if (inUse.has(subject))
    return {
      rule: 'dead-guard',
      action: 'suspect',
      reasons: [`${reason}, but a client is connected`],
      processes: family,
    };
  return { rule: 'dead-guard', action: 'kill', reasons: [reason], processes: family.filter((one) => !inUse.has(one)) };
}

/** Why it is no orphan to be judged by itself. Within a chain, the first process of a known kind speaks for the rest. */
export function whyNoOrphan(candidate: Candidate): string | undefined {
  const { context, subject, status, chain } = candidate;
  if (status !== 'lost') return describeOwner(candidate);
  const first = chain.find((link) => context.identity(link));
  return first && first !== subject ? `it is judged together with pid ${first.pid}` : undefined;
}

export function lostWorker(candidate: Candidate): RuleAnswer {
  const rule = 'lost-worker';
  const { subject, identity, chain } = candidate;
  if (!identity?.pattern.worker) return { rule, reasons: ["it is no test runner's worker"] };
  const whyNot = whyNoOrphan(candidate) ?? (chain.length > 1 ? 'its runner is alive' : undefined);
  if (whyNot) return { rule, reasons: [whyNot] };
  const { channel, stdout } = subject.connections ?? {};
  // Node closes its end of the channel once it notices that the runner has gone.
  if (!isBroken(channel) && channel?.type !== 'gone' && !isBroken(stdout)) {
    return { rule, reasons: ['its channel to its runner is not known to be closed'] };
  }
  const reasons = ['its runner is gone', 'its channel to the runner is closed', describeOwner(candidate)];
  return { rule, action: 'kill', reasons, hasClosedChannel: true };
}

export function lostTest(candidate: Candidate): RuleAnswer {
  const rule = 'lost-test';
  if (candidate.identity?.pattern.kind !== 'test') return { rule, reasons: ['it is no test process'] };
  const whyNot = whyNoOrphan(candidate);
  if (whyNot) return { rule, reasons: [whyNot] };
  const reason = isWholeRun(candidate) ? NOBODY_READS : 'the run that started it has ended';
  return { rule, action: 'kill', reasons: [reason, describeOwner(candidate)] };
}

/** A guard ends such a run by itself, unless it is stopped. Until then it is listed. */
export function lostRun(candidate: Candidate): RuleAnswer {
  const rule = 'lost-run';
  const { context, subject } = candidate;
  const isGuard = isOwnProgram(parseProgram(subject.argv)) && context.runGuardedBy(subject);
  if (!isGuard) return { rule, reasons: ['it guards no run'] };
  const whyNot = context.outOfBounds(subject) ?? whyNoOrphan(candidate);
  if (whyNot || context.liveRun(subject)) return { rule, reasons: [whyNot ?? 'it is inside another guarded run'] };
  return { rule, action: 'kill', reasons: [NOBODY_READS, describeOwner(candidate)] };
}

export function lostMcp(candidate: Candidate): RuleAnswer {
  const rule = 'lost-mcp';
  const { subject, identity, tree } = candidate;
  if (identity?.pattern.kind !== 'mcp') return { rule, reasons: ['it is no MCP server'] };
  const whyNot = whyNoOrphan(candidate);
  if (whyNot) return { rule, reasons: [whyNot] };
  if (!isBroken(subject.connections?.stdin)) return { rule, reasons: ['its stdin is not known to be closed'] };
  if (tree.some(({ connections }) => !connections || connections.ports.length > 0 || connections.listensOnUnixSocket)) {
    return { rule, reasons: ['it may listen for other clients'] };
  }
  const reasons = ['its client is gone', 'its stdin is closed and it listens on nothing', describeOwner(candidate)];
  return { rule, action: 'kill', reasons, hasClosedChannel: true };
}

/** Doubt is reported, never hidden: over SSH, launchd does not tell what it started. */
export function unknownOwner(candidate: Candidate): RuleAnswer {
  const { identity, status, owner } = candidate;
  if (identity && status === 'unknown' && owner && adopterOf(owner)) {
    return {
      rule: 'orphan',
      action: 'suspect',
      reasons: ['it may be an orphan, but who started it could not be determined'],
    };
  }
  return { rule: 'none', action: 'keep', reasons: [identity ? describeOwner(candidate) : 'it is of no known kind'] };
}
