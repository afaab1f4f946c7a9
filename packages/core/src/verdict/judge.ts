import { LEFT_BY_RUN } from '../catalog/kinds';
import { byAge, isAlive } from '../platform/tree';
import type { Observed } from '../snapshot/facts';
import { type Candidate, candidateFor } from './candidate';
import type { Context } from './context';
import { deadRunOf } from './dead-run';
import { withCrowds } from './rules/crowds';
import { largestRun, memoryHog } from './rules/memory';
import { deadGuard, lostMcp, lostRun, lostTest, lostWorker, unknownOwner } from './rules/orphans';
import { runaway } from './rules/runaway';
import { score } from './rules/score';
import { straysOf } from './rules/strays';
import type { Rule, RuleAnswer, Verdict } from './types';
import { signsOfUse } from './use';

function sparedProcess({ context, subject }: Candidate): RuleAnswer {
  const reason = context.whySpared(subject);
  if (reason) return { rule: 'protected', action: 'keep', reasons: [reason], processes: [subject] };
  return { rule: 'protected', reasons: ['it is nothing that is always left alone'] };
}

function guardedMember({ context, subject }: Candidate): RuleAnswer {
  const reasons = [`it is part of a live guarded run (guard ${context.liveRun(subject)?.guard.pid})`];
  return { rule: 'protected', action: 'keep', reasons };
}

type RuleCheck = (candidate: Candidate) => RuleAnswer;

const FOR_GUARDS: RuleCheck[] = [lostRun, sparedProcess];
const FOR_GUARDED: RuleCheck[] = [sparedProcess, runaway, memoryHog, guardedMember];
const FOR_OTHERS: RuleCheck[] = [
  sparedProcess,
  deadGuard,
  lostWorker,
  lostTest,
  lostMcp,
  runaway,
  memoryHog,
  score,
  unknownOwner,
];

function rulesFor({ context, subject }: Candidate): RuleCheck[] {
  if (context.runGuardedBy(subject)) return FOR_GUARDS;
  return context.liveRun(subject) ? FOR_GUARDED : FOR_OTHERS;
}

/** The rules whose kills do not rest on a lost owner. Those of every other rule must pass the test of use. */
const WHATEVER_ITS_USE: Rule[] = ['dead-guard', 'runaway', 'memory'];

function downgradeIfInUse(candidate: Candidate, answer: RuleAnswer): RuleAnswer {
  if (answer.action !== 'kill' || WHATEVER_ITS_USE.includes(answer.rule)) return answer;
  const [sign, ...more] = signsOfUse(candidate, answer.hasClosedChannel);
  if (!sign) return answer;
  return { ...answer, action: 'suspect', reasons: [`orphaned, but ${sign}`, ...more, ...answer.reasons.slice(1)] };
}

/** Leaves out of a kill whatever may be wanted after all, with all that is below it. */
export function signallable(context: Context, subject: Observed, processes: Observed[]): Observed[] {
  const excluded = new Set<number>();
  const runOf = (process: Observed): string | undefined =>
    (context.liveRuns(process)[0] ?? context.runGuardedBy(process))?.id;
  const above = context.tree.ancestors(subject);
  return processes.filter((process) => {
    const isDoubtful = runOf(process) !== runOf(subject) || context.blindSpot(process) !== undefined;
    if (excluded.has(process.ppid) || (isDoubtful && !above.includes(process))) excluded.add(process.pid);
    return !isDoubtful && !excluded.has(process.pid) && context.inScope(process);
  });
}

/** A kill comes before a doubt: an orphan that is in use can still be a runaway, or hold too much memory. */
function decide(candidate: Candidate, answers: RuleAnswer[]): Verdict {
  const { context, subject } = candidate;
  const first = answers.find(({ action }) => action) as RuleAnswer & Pick<Verdict, 'action'>;
  const kill = first.action === 'suspect' ? answers.find(({ action }) => action === 'kill') : undefined;
  const answer = { ...(kill ?? first), action: kill?.action ?? first.action };
  const isOfRun = answer.rule === 'dead-guard' || answer.rule === 'lost-run';
  const identity = candidate.identity ?? (isOfRun ? { pattern: LEFT_BY_RUN } : undefined);
  const origin = [identity?.note, identity?.clients && `configured in ${identity.clients.join(', ')}`];
  const reasons = [...answer.reasons, ...origin.filter((text) => text !== undefined)];
  const { score: total, signals } = answers.find((other) => other.signals) ?? {};
  const needsCpu = answer.action !== 'kill' && !context.whySpared(subject) && answers.some((one) => one.needsCpu);
  const verdict = {
    processes: candidate.tree,
    ...answer,
    score: total,
    signals,
    needsCpu,
    reasons,
    subject,
    identity,
  };
  if (verdict.action !== 'kill') return verdict;

  const blindSpot = context.blindSpot(subject);
  if (blindSpot) return { ...verdict, action: 'suspect', reasons: [`not killed, because ${blindSpot}`, ...reasons] };
  return { ...verdict, processes: signallable(context, subject, verdict.processes) };
}

/** What every rule makes of one process, and the verdict that follows. */
export function examine(context: Context, subject: Observed): { verdict: Verdict; answers: RuleAnswer[] } {
  const candidate = candidateFor(context, subject);
  const answers = rulesFor(candidate).map((check) => downgradeIfInUse(candidate, check(candidate)));
  return { verdict: decide(candidate, answers), answers };
}

/** A verdict on each process of a known kind or run, parents before their children. */
export const examineAll = (context: Context): Verdict[] =>
  context.tree.all
    .filter((process) => isAlive(process) && context.inScope(process))
    .filter((process) => context.identity(process) ?? deadRunOf(context, process) ?? context.runGuardedBy(process))
    .map((process) => ({ process, depth: context.tree.ancestors(process).length }))
    .sort((a, b) => a.depth - b.depth || byAge(a.process, b.process))
    .map(({ process }) => examine(context, process).verdict);

function lastResort(context: Context, verdicts: Verdict[]): Verdict[] {
  const found = verdicts.some(({ action, rule }) => action === 'kill' && rule === 'memory')
    ? undefined
    : largestRun(context);
  if (!found || context.blindSpot(found.subject)) return [];
  const processes = signallable(context, found.subject, (found.processes ?? []).toSorted(byAge));
  return [
    { ...found, action: 'kill', identity: context.identity(found.subject) ?? { pattern: LEFT_BY_RUN }, processes },
  ];
}

/** One verdict for each tree. A process inside another's tree gets its own only if that is a graver one. */
export function judge(context: Context, wanted: (verdict: Verdict) => boolean = () => true): Verdict[] {
  const examined = context.once(examineAll).filter(wanted);
  const taken = new Set<Observed>();
  const take = (verdicts: Verdict[], action: Verdict['action']): Verdict[] =>
    verdicts.flatMap((verdict) => {
      if (verdict.action !== action || taken.has(verdict.subject)) return [];
      const processes = verdict.processes.filter((process) => !taken.has(process));
      for (const process of processes) taken.add(process);
      return { ...verdict, processes };
    });
  const all = withCrowds(context, examined);
  const kills = take([...lastResort(context, examined), ...all], 'kill');
  const suspects = take(all, 'suspect');
  const strays = take(straysOf(context, taken).filter(wanted), 'suspect');
  const kept = take(
    all.filter(({ identity }) => identity),
    'keep',
  );
  return [...kills, ...suspects, ...strays, ...kept];
}
