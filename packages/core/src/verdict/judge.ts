import { isCrashHandler } from '../catalog/hosts';
import { LEFT_BY_RUN } from '../catalog/kinds';
import { byAge, isAlive } from '../platform/tree';
import { type Case, familyOf, openCase } from './case';
import { ownTestMarker } from './kind';
import { memoryHog } from './memory';
import { describeOwner } from './owner';
import { deadGuard, deadRunOf, lostMcp, lostTest, lostWorker } from './proof';
import { runaway } from './runaway';
import type { Scene } from './scene';
import { score } from './score';
import type { Finding, Observed, Verdict } from './types';

/** This many identical servers or browsers under one live parent are worth a report. */
const CROWD = 10;

function protectedProcess({ scene, subject }: Case): Finding {
  const reason = scene.protection(subject);
  if (reason) return { rule: 'protected', action: 'keep', reasons: [reason], processes: [subject] };
  return { rule: 'protected', reasons: ['nothing protects it'] };
}

function guardedMember({ scene, subject }: Case): Finding {
  const run = scene.liveRun(subject);
  if (!run) return { rule: 'protected', reasons: ['it is in no live guarded run'] };
  return { rule: 'protected', action: 'keep', reasons: [`it is part of a live guarded run (guard ${run.guard.pid})`] };
}

/** What no rule kills may still deserve a report. */
function leftover(found: Case): Finding {
  const { scene, subject, identity, status } = found;
  if (status === 'lost' && identity?.pattern.kind === 'test') {
    const [why = '', ...more] = lostTest(found).reasons;
    return { rule: 'lost-test', action: 'suspect', reasons: [`orphaned, but ${why}`, ...more] };
  }
  const marker =
    status === 'lost' && !identity && !isCrashHandler(scene.program(subject))
      ? ownTestMarker(scene, subject)
      : undefined;
  if (marker) {
    const reason = `a test may have left it (it has ${marker}), but it is of no known kind`;
    return { rule: 'marker', action: 'suspect', reasons: [reason, describeOwner(found)] };
  }
  return { rule: 'none', action: 'keep', reasons: [identity ? describeOwner(found) : 'it is of no known kind'] };
}

type RuleCheck = (found: Case) => Finding;

const FOR_GUARDED: RuleCheck[] = [protectedProcess, runaway, memoryHog, guardedMember];
const FOR_OTHERS: RuleCheck[] = [
  protectedProcess,
  deadGuard,
  lostWorker,
  lostTest,
  lostMcp,
  runaway,
  memoryHog,
  score,
  leftover,
];

/** The first rule with an action decides. The last of each list always has one. */
const rulesFor = ({ scene, subject }: Case): RuleCheck[] => (scene.liveRun(subject) ? FOR_GUARDED : FOR_OTHERS);

/** Leaves out of a kill whatever may be wanted after all, with all that is below it. */
function signallable({ scene, subject }: Case, processes: Observed[]): Observed[] {
  const excluded = new Set<number>();
  const run = scene.liveRun(subject);
  const above = scene.tree.ancestors(subject);
  return processes.filter((process) => {
    const isInOtherRun = scene.liveRun(process)?.id !== run?.id;
    const isDoubtful = isInOtherRun || scene.blindSpot(process) !== undefined;
    // macOS can hide a shell's environment, but its children show the same one.
    const isVeiledShell =
      scene.program(process).interpreter === 'shell' && process.marks && !process.marks.variables && !isInOtherRun;
    const sheltersChildren = isDoubtful && !isVeiledShell && !above.includes(process);
    if (excluded.has(process.ppid) || sheltersChildren) excluded.add(process.pid);
    return !isDoubtful && !excluded.has(process.pid) && scene.inScope(process);
  });
}

function decide(found: Case, findings: Finding[]): Verdict {
  const { scene, subject } = found;
  const finding = findings.find(({ action }) => action) as Finding & Pick<Verdict, 'action'>;
  const identity = found.identity ?? (finding.rule === 'dead-guard' ? { pattern: LEFT_BY_RUN } : undefined);
  const origin = [identity?.note, identity?.clients && `configured in ${identity.clients.join(', ')}`];
  const reasons = [...finding.reasons, ...origin.filter((text) => text !== undefined)];
  const { score: total, signals } = findings.find((other) => other.signals) ?? {};
  const verdict = { processes: found.tree, ...finding, score: total, signals, reasons, subject, identity };
  if (verdict.action !== 'kill') return verdict;

  const blindSpot = scene.blindSpot(subject);
  if (blindSpot) return { ...verdict, action: 'suspect', reasons: [`not killed, because ${blindSpot}`, ...reasons] };
  return { ...verdict, processes: signallable(found, verdict.processes) };
}

/** What every rule makes of one process, and the verdict that follows. */
export function examine(scene: Scene, subject: Observed): { verdict: Verdict; findings: Finding[] } {
  const found = openCase(scene, subject);
  const findings = rulesFor(found).map((check) => check(found));
  return { verdict: decide(found, findings), findings };
}

/** The processes that get a verdict, parents before their children. */
export function candidatesOf(scene: Scene): Observed[] {
  const isCandidate = (process: Observed): boolean =>
    scene.identity(process) !== undefined || (deadRunOf(scene, process) ?? ownTestMarker(scene, process)) !== undefined;
  return scene.tree
    .visited()
    .filter((process) => process.marks && isAlive(process) && isCandidate(process))
    .concat(scene.possibleKinds.filter((process) => !process.marks && scene.identity(process)))
    .map((process) => ({ process, depth: scene.tree.ancestors(process).length }))
    .sort((a, b) => a.depth - b.depth || byAge(a.process, b.process))
    .map(({ process }) => process);
}

function reportCrowds(scene: Scene, verdicts: Verdict[]): Verdict[] {
  const crowds = new Map<string, Verdict[]>();
  for (const verdict of verdicts) {
    const kind = verdict.identity?.pattern.kind;
    if (verdict.rule !== 'none' || (kind !== 'mcp' && kind !== 'dev-server' && kind !== 'browser')) continue;
    const { status, owner } = openCase(scene, verdict.subject);
    // A browser's renderers are its own business.
    if (status !== 'alive' || !owner || scene.identity(owner)) continue;
    // Each browser has a profile folder of its own.
    const key = [owner.pid, ...verdict.subject.argv.slice(0, kind === 'browser' ? 1 : undefined)].join('\0');
    const crowd = crowds.get(key) ?? [];
    crowds.set(key, crowd);
    crowd.push(verdict);
  }
  for (const crowd of [...crowds.values()].filter(({ length }) => length >= CROWD)) {
    for (const verdict of crowd) {
      const reasons = [`one of ${crowd.length} identical processes under one parent`, ...verdict.reasons];
      Object.assign(verdict, {
        action: 'suspect',
        rule: 'crowd',
        reasons,
        processes: familyOf(scene, verdict.subject),
      });
    }
  }
  return verdicts;
}

/** A verdict for each tree. A process inside another's tree gets its own only if it is to be killed by itself. */
export function judge(scene: Scene, wanted: (verdict: Verdict) => boolean = () => true): Verdict[] {
  const verdicts: Verdict[] = [];
  const covered = new Set<Observed>();
  const doomed = new Set<Observed>();
  for (const subject of candidatesOf(scene)) {
    if (doomed.has(subject) || !scene.inScope(subject)) continue;
    const { verdict } = examine(scene, subject);
    if (!wanted(verdict) || (covered.has(subject) && verdict.action !== 'kill')) continue;
    if (verdict.action === 'kill') verdict.processes = verdict.processes.filter((process) => !doomed.has(process));
    for (const process of verdict.processes) (verdict.action === 'kill' ? doomed : covered).add(process);
    verdicts.push(verdict);
  }
  return reportCrowds(
    scene,
    verdicts.filter(({ action, subject }) => action === 'kill' || !doomed.has(subject)),
  );
}
