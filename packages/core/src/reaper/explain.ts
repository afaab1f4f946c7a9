import { GuardError } from '../errors';
import { observe, type Survey } from '../survey/survey';
import { escapeControls } from '../text/redact';
import { examine, judge } from '../verdict/judge';
import type { Signal, Verdict } from '../verdict/types';
import { toRow } from './report';
import type { Row } from './row';

export interface Explanation extends Row {
  /** Every rule in order. */
  rules: { rule: string; verdict: Row['verdict'] | null; reasons: string[] }[];
  signals: (Omit<Signal, 'present'> & { present: boolean | null })[];
}

export async function explain(plan: Survey, pid: number): Promise<Explanation> {
  const context = await observe({ ...plan, named: [pid] });
  const subject = context.tree.get(pid);
  if (!subject) throw new GuardError(`no process has pid ${pid}`);
  const { verdict, answers } = examine(context, subject);
  // What a reap would do counts, and that may come from the tree it is in, or from the crowd it is one of.
  const ofTree = judge(context).find(({ action, processes }) => action !== 'keep' && processes.includes(subject));
  let decided: Verdict = ofTree ?? verdict;
  if (ofTree && ofTree.subject !== subject) {
    const reasons = [`it is in the tree of pid ${ofTree.subject.pid}`, ...ofTree.reasons];
    decided = { ...ofTree, subject, identity: verdict.identity, reasons };
  } else if (!ofTree && verdict.action === 'kill') {
    decided = { ...verdict, action: 'keep', reasons: [`it is outside ${plan.within}`, ...verdict.reasons] };
  }
  return {
    ...toRow(context, decided),
    rules: answers.map(({ rule, action, reasons }) => ({
      rule,
      verdict: action ?? null,
      reasons: reasons.map(escapeControls),
    })),
    signals: (verdict.signals ?? []).map((signal) => ({ ...signal, present: signal.present ?? null })),
  };
}
