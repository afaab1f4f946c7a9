import { formatDuration } from '../text/quantities';
import type { Case } from './case';
import { describeOwner } from './owner';
import type { Finding, Signal } from './types';
import { portsOf, signsOfUse } from './use';

export const isOverdue = ({ subject, identity }: Case): boolean =>
  subject.ageSeconds * 1000 > (identity?.pattern.overdueMs ?? Infinity);

function signalsOf(found: Case): Signal[] {
  const { scene, subject, status, tree } = found;
  const { weights } = scene.settings;
  const listening = portsOf(found).length > 0 || (subject.connections ? false : undefined);
  return [
    { name: 'lost owner', weight: weights.lostOwner, present: status === 'unknown' ? undefined : status === 'lost' },
    { name: 'no IDE or agent running', weight: weights.noIde, present: !scene.runningHost() },
    { name: 'overdue', weight: weights.overdue, present: isOverdue(found) },
    { name: 'listening', weight: weights.listening, present: listening },
    { name: 'no terminal', weight: weights.noTerminal, present: !tree.some(({ hasTerminal }) => hasTerminal) },
  ];
}

/** A score alone never kills: the owner must be lost, and nothing may show that the process is in use. */
export function score(found: Case): Finding {
  const rule = 'score';
  const { scene, identity, status } = found;
  if (!identity || identity.pattern.kind === 'test')
    return { rule, reasons: ['only kinds other than tests are scored'] };
  const signals = signalsOf(found);
  const present = signals.filter((signal) => signal.present);
  // Rounded, so that 0.4 + 0.2 reaches 0.6.
  const total = Number(present.reduce((sum, { weight }) => sum + weight, 0).toFixed(6));
  const scored: Omit<Finding, 'reasons'> = { rule, score: total, signals };
  const summary = `score ${total.toFixed(2)}: ${present.map(({ name }) => name).join(', ') || 'no signal'}`;
  const owner = describeOwner(found);

  if (identity.pattern.listens && portsOf(found).length === 0) {
    return { ...scored, reasons: ['it listens on nothing, so it may be a build'] };
  }
  if (status !== 'lost') {
    if (status === 'service' || !isOverdue(found)) return { ...scored, reasons: [owner] };
    const reason = `overdue (older than ${formatDuration(identity.pattern.overdueMs ?? 0)})`;
    return { ...scored, action: 'suspect', reasons: [reason, owner] };
  }
  const signs = signsOfUse(found, isOverdue(found));
  if (signs.length > 0)
    return { ...scored, action: 'suspect', reasons: [`orphaned, but ${signs[0]}`, ...signs.slice(1), summary, owner] };
  if (total < scene.settings.threshold) {
    return {
      ...scored,
      action: 'suspect',
      reasons: [`orphaned, but scores under ${scene.settings.threshold}`, summary, owner],
    };
  }
  return { ...scored, action: 'kill', reasons: [`orphaned and unused (score ${total.toFixed(2)})`, summary, owner] };
}
