import { GuardError } from '../errors';
import { escapeControls } from '../text/redact';
import { examine, judge } from '../verdict/judge';
import type { Signal } from '../verdict/types';
import { observe } from './observe';
import { toRow } from './report';
import type { Row } from './row';
import type { Survey } from './snapshot';

export interface Explanation extends Row {
  /** Every rule in order. The first with a verdict decides. */
  rules: { rule: string; verdict: Row['verdict'] | null; reasons: string[] }[];
  signals: (Omit<Signal, 'present'> & { present: boolean | null })[];
}

export async function explain(plan: Survey, pid: number): Promise<Explanation> {
  const scene = await observe({ ...plan, focus: pid, wholeTrees: true });
  const subject = scene.tree.get(pid);
  if (!subject) throw new GuardError(`no process has pid ${pid}`);
  const { verdict, findings } = examine(scene, subject);
  // What a reap would do counts, and that may come from the tree it is in, or from the crowd it is one of.
  const verdicts = judge(scene);
  const kill = verdicts.find(({ action, processes }) => action === 'kill' && processes.includes(subject));
  let decided = verdicts.find((other) => other.subject === subject) ?? verdict;
  if (kill && kill.subject !== subject) {
    const reasons = [`it is in the tree of pid ${kill.subject.pid}`, ...kill.reasons];
    decided = { ...kill, subject, identity: verdict.identity, reasons };
  } else if (!kill && decided.action === 'kill') {
    decided = { ...decided, action: 'keep', reasons: [`it is outside ${plan.within}`, ...decided.reasons] };
  }
  return {
    ...toRow(scene, decided),
    rules: findings.map(({ rule, action, reasons }) => ({
      rule,
      verdict: action ?? null,
      reasons: reasons.map(escapeControls),
    })),
    signals: (verdict.signals ?? []).map((signal) => ({ ...signal, present: signal.present ?? null })),
  };
}
