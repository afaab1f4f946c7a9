import { AGENT_AS_MCP } from '../../catalog/kinds';
import { parseProgram } from '../../catalog/program';
import { sparedByReapAs } from '../../catalog/spared-by-reap';
import { formatDuration } from '../../text/quantities';
import { type Candidate, isOverdue, portsOf } from '../candidate';
import { describeOwner } from '../owner';
import type { RuleAnswer, Signal } from '../types';
import { whyNoOrphan } from './orphans';

function signalsOf(candidate: Candidate): Signal[] {
  const { context, subject, status, tree } = candidate;
  const { weights } = context.settings;
  const listening = portsOf(tree).length > 0 || (subject.connections ? false : undefined);
  return [
    { name: 'lost owner', weight: weights.lostOwner, present: status === 'unknown' ? undefined : status === 'lost' },
    { name: 'no IDE or agent running', weight: weights.noIde, present: !context.runningHost() },
    { name: 'overdue', weight: weights.overdue, present: isOverdue(candidate) },
    { name: 'listening', weight: weights.listening, present: listening },
    { name: 'no terminal', weight: weights.noTerminal, present: !tree.some(({ hasTerminal }) => hasTerminal) },
  ];
}

/** A score alone never kills: the owner must be lost, and the judge holds the kill against the test of use. */
export function score(candidate: Candidate): RuleAnswer {
  const rule = 'score';
  const { context, subject, identity, status, tree } = candidate;
  if (!identity || identity.pattern.kind === 'test')
    return { rule, reasons: ['only kinds other than tests are scored'] };
  const signals = signalsOf(candidate);
  const present = signals.filter((signal) => signal.present);
  // Rounded, so that 0.4 + 0.2 reaches 0.6.
  const total = Number(present.reduce((sum, { weight }) => sum + weight, 0).toFixed(6));
  const scored: Omit<RuleAnswer, 'reasons'> = { rule, score: total, signals };
  const owner = describeOwner(candidate);

  if (identity.pattern.listens && portsOf(tree).length === 0) {
    return { ...scored, reasons: ['it listens on nothing, so it may be a build'] };
  }
  const whyNot = whyNoOrphan(candidate);
  if (whyNot) {
    if (status === 'service' || status === 'lost' || !isOverdue(candidate)) return { ...scored, reasons: [whyNot] };
    const reason = `it has run for over ${formatDuration(identity.pattern.overdueMs ?? 0)}, which is long for its kind`;
    return { ...scored, action: 'suspect', reasons: [reason, owner] };
  }
  // Only a closed channel tells an app that serves MCP from one that the user has open.
  const alsoIs =
    identity.pattern === AGENT_AS_MCP
      ? 'a coding agent'
      : (context.sparedAs(subject) ?? sparedByReapAs(parseProgram(subject.argv)));
  const { threshold } = context.settings;
  const doubt = alsoIs
    ? `it may be ${alsoIs}`
    : total < threshold
      ? 'too little else shows that it was forgotten'
      : undefined;
  if (doubt) return { ...scored, action: 'suspect', reasons: [`orphaned, but ${doubt}`, owner] };
  return { ...scored, action: 'kill', reasons: ['orphaned, and nothing shows that it is in use', owner] };
}
