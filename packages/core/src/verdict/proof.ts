import { STARTED_BY_TEST } from '../catalog/kinds';
import { runIdsOf } from '../catalog/variables';
import { isAlive } from '../platform/tree';
import { type Case, openCase } from './case';
import { describeOwner } from './owner';
import { isUnder, type Scene } from './scene';
import type { Finding, KnownRun, Observed } from './types';
import { isBroken, outputInUse } from './use';

/** The registered run with a dead guard whose mark it carries, unless that came through a spared program. */
export function deadRunOf(scene: Scene, process: Observed): KnownRun | undefined {
  const ids = runIdsOf(process.marks);
  const run = scene.snapshot.runs.find(({ id, alive }) => !alive && ids.includes(id));
  if (!run) return undefined;
  const passedItOn = (host: Observed): boolean =>
    host.start >= run.guard.start && (scene.spared(host) !== undefined || !host.marks?.variables);
  return scene.hosts(process).some((host) => host.pid !== 1 && passedItOn(host)) ? undefined : run;
}

export function deadGuard({ scene, subject, family }: Case): Finding {
  const run = deadRunOf(scene, subject);
  if (!run) return { rule: 'dead-guard', reasons: ['it carries no mark of a run whose guard has died'] };
  const reasons = [`left by a guarded run whose guard (pid ${run.guard.pid}) has died`];
  return { rule: 'dead-guard', action: 'kill', reasons, processes: family };
}

export function lostWorker(found: Case): Finding {
  const rule = 'lost-worker';
  const { subject, identity, status, chain } = found;
  if (!identity?.pattern.worker) return { rule, reasons: ["it is no test runner's worker"] };
  if (status !== 'lost') return { rule, reasons: [describeOwner(found)] };
  if (chain.length > 1) return { rule, reasons: ['its runner is alive'] };
  const { channel, stdout } = subject.connections ?? {};
  // Node closes its end of the channel once it notices that the runner has gone.
  if (!isBroken(channel) && channel?.type !== 'gone' && !isBroken(stdout))
    return { rule, reasons: ['its channel to its runner is not known to be closed'] };
  return {
    rule,
    action: 'kill',
    reasons: ['its runner is gone', 'its channel to the runner is closed', describeOwner(found)],
  };
}

interface LiveRun {
  pid: number;
  start: number;
  cwd?: string;
  pgid?: number;
}

const isWholeRun = ({ identity }: Case): boolean =>
  !identity?.pattern.worker && identity?.pattern.name !== STARTED_BY_TEST.name;

/** Test runs that are still wanted. A Node process whose environment is unreadable might be one. */
function liveRuns(scene: Scene): LiveRun[] {
  const runs = scene.possibleKinds.filter(isAlive).flatMap((process): LiveRun | [] => {
    const pattern = scene.identity(process)?.pattern;
    const mayBeTest = scene.program(process).interpreter === 'node' && !process.marks?.variables;
    if ((pattern?.kind !== 'test' && !mayBeTest) || pattern?.name === STARTED_BY_TEST.name) return [];
    if ((process.details?.uid ?? scene.snapshot.uid) !== scene.snapshot.uid || (scene.isOurs(process) && mayBeTest))
      return [];
    const found = openCase(scene, process);
    const isWanted = found.status !== 'lost' || (isWholeRun(found) && outputInUse(found) !== undefined);
    return isWanted ? { pid: process.pid, start: process.start, cwd: process.details?.cwd, pgid: process.pgid } : [];
  });
  const guarded = scene.snapshot.runs.filter(({ guard }) => scene.tree.find(guard));
  return [...runs, ...guarded.map(({ guard, cwd }) => ({ ...guard, cwd }))].sort((a, b) => a.pid - b.pid);
}

function possibleStarter({ scene, subject, chain, tree }: Case): LiveRun | undefined {
  const top = chain[0] as Observed;
  const cwd = subject.details?.cwd;
  // A test often starts its server in a temporary folder, and then the group or the script still shows whose it is.
  const places = [cwd, subject.marks?.variables?.PWD, scene.program(subject).script];
  const inSameProject = ({ cwd: project, pgid }: LiveRun): boolean =>
    !project || !cwd || pgid === top.pgid || places.some((place) => isUnder(project, place));
  return scene
    .once('live runs', () => liveRuns(scene))
    .find((run) => run.start <= top.start && inSameProject(run) && !tree.some(({ pid }) => pid === run.pid));
}

export function lostTest(found: Case): Finding {
  const rule = 'lost-test';
  if (found.identity?.pattern.kind !== 'test') return { rule, reasons: ['it is no test process'] };
  if (found.status !== 'lost') return { rule, reasons: [describeOwner(found)] };
  // Within a chain, the first test process speaks for those below it.
  const first = found.chain.find((link) => found.scene.identity(link)?.pattern.kind === 'test') as Observed;
  const head = first === found.subject ? found : openCase(found.scene, first);
  const use = isWholeRun(head) ? outputInUse(head) : undefined;
  if (use) return { rule, reasons: [use, describeOwner(found)] };
  if (first !== found.subject && (found.scene.protection(first) ?? found.scene.blindSpot(first))) {
    return { rule, reasons: [`it runs under pid ${first.pid}, which may be wanted`] };
  }
  const starter = possibleStarter(head);
  if (starter) {
    const reason = `a live run in the same project (pid ${starter.pid}) may have started it`;
    return { rule, reasons: [reason, describeOwner(found)] };
  }
  const reason = isWholeRun(head)
    ? 'its caller is gone and nothing reads its output'
    : 'the run that started it has ended';
  return { rule, action: 'kill', reasons: [reason, describeOwner(found)] };
}

export function lostMcp(found: Case): Finding {
  const rule = 'lost-mcp';
  const { subject, identity, status, tree } = found;
  if (identity?.pattern.kind !== 'mcp') return { rule, reasons: ['it is no MCP server'] };
  if (status !== 'lost') return { rule, reasons: [describeOwner(found)] };
  if (!isBroken(subject.connections?.stdin)) return { rule, reasons: ['its stdin is not known to be closed'] };
  if (tree.some(({ connections }) => !connections || connections.ports.length > 0 || connections.listensOnUnixSocket)) {
    return { rule, reasons: ['it may listen for other clients'] };
  }
  return {
    rule,
    action: 'kill',
    reasons: ['its client is gone', 'its stdin is closed and it listens on nothing', describeOwner(found)],
  };
}
