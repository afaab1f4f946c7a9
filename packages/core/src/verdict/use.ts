// The one test of use. Every rule that would kill an orphan passes through it, and any sign turns the kill into a report.

import { STARTED_BY_TEST } from '../catalog/kinds';
import { isTaskRunner } from '../catalog/launchers';
import { endOfMediaJob } from '../catalog/media';
import { parseProgram } from '../catalog/program';
import { startingAgentOf } from '../catalog/variables';
import { isAlive } from '../platform/tree';
import type { Stream } from '../platform/types';
import type { Observed } from '../snapshot/facts';
import { isUnder } from '../text/paths';
import { type Candidate, candidateFor, isOverdue, isWholeRun, portsOf } from './candidate';
import { clientsOutside } from './clients';
import type { Context } from './context';
import { patternOf } from './kind';
import { isAgentDead, isCutOff } from './output';
import { ownershipOf } from './owner';

type StreamName = 'stdin' | 'stdout' | 'stderr';

const OUTPUT: StreamName[] = ['stdout', 'stderr'];
const ALL_STREAMS: StreamName[] = ['stdin', ...OUTPUT];

const streamsOf = (processes: Observed[], names: StreamName[]): Stream[] =>
  processes.flatMap(({ connections }) => (connections ? names.map((name) => connections[name]) : []));

const wholeOf = ({ chain, tree }: Candidate): Observed[] => [...new Set([...chain, ...tree])];

/** Somebody outside the tree has hold of it. A stream that could not be read counts as held. */
function signsOfHolders(candidate: Candidate): string[] {
  const all = wholeOf(candidate);
  const pids = new Set(all.map(({ pid }) => pid));
  const isOutside = (pid: number): boolean => !pids.has(pid);
  let isHeld = false;
  let isUnknown = all.some(({ connections }) => !connections);
  for (const process of all) {
    for (const { type, connected, holders } of streamsOf([process], ALL_STREAMS)) {
      isHeld ||= holders?.some(isOutside) ?? false;
      // Linux does not tell who holds a socket. One that the top does not have was made inside the tree.
      if (holders || (type === 'socket' && process !== candidate.chain[0])) continue;
      isHeld ||= connected === true;
      isUnknown ||= type === 'unknown' || (connected === undefined && (type === 'pipe' || type === 'socket'));
    }
  }
  const hasClient = all.some((one) => clientsOutside(one, pids).length > 0 || one.connections?.mayHaveClient);
  return [
    hasClient ? 'a client is connected' : [],
    isHeld ? 'a running process still reads its output or writes its input' : [],
    isUnknown ? 'where its input and output lead could not be read' : [],
  ].flat();
}

/** Where its output goes shows that somebody meant it to go on, or may have. */
function signsOfIntent(candidate: Candidate): string[] {
  const { context, subject, identity, chain, tree } = candidate;
  const isRun = isWholeRun(candidate);
  // A worker, and what a test started, write wherever their run did.
  if (identity?.pattern.kind === 'test' && !isRun && !identity.isDoubtful) return [];
  const all = isRun ? chain : wholeOf(candidate);
  const agentIsDead =
    !context.isSandboxed() && isAgentDead(context.tree, startingAgentOf(subject.inherited?.variables), subject);
  const wasCutOff = streamsOf(chain, OUTPUT).some((stream) => isCutOff(stream, agentIsDead));
  const output = streamsOf(all, OUTPUT).filter((stream) => !isCutOff(stream, agentIsDead));
  const signs: string[] = [];

  const onTerminal = (isRun ? output : streamsOf(all, ALL_STREAMS)).some(({ type }) => type === 'terminal');
  if (onTerminal || (!isRun && all.some(({ hasTerminal }) => hasTerminal))) signs.push('its terminal is still open');

  if (!(context.settings.killOverdue && isOverdue(candidate))) {
    if (output.some(({ type }) => type === 'file')) signs.push('it logs to a file');
    const media = tree.filter((process) => patternOf(context.settings, process)?.kind === 'media');
    signs.push(...media.flatMap(({ argv }) => endOfMediaJob(parseProgram(argv)) ?? []));
  }
  if (wasCutOff) return signs;

  const host = !isRun && portsOf(tree).length > 0 ? context.runningHost() : undefined;
  if (host) signs.push(`it listens while ${host} runs, which may use it later`);
  // A tool that drives a browser lets it pick a port. One that is named is for somebody to connect to.
  const isNamed = (port: number): boolean =>
    subject.argv.some((word) => word === `${port}` || word.endsWith(`=${port}`));
  const chosen = identity?.pattern.kind === 'browser' ? portsOf(tree).find(isNamed) : undefined;
  if (chosen) signs.push(`somebody chose its port, :${chosen}, and may connect to it later`);
  const isWholeJob =
    isRun || identity?.pattern.kind === 'dev-server' || chain.some(({ argv }) => isTaskRunner(parseProgram(argv)));
  if (isWholeJob && !isOverdue(candidate)) signs.push('it may have been sent to the background on purpose');
  return signs;
}

interface LiveRun {
  pid: number;
  topPid?: number;
  /** Of its top launcher, since `pretest` runs before the runner does. */
  start: number;
  cwd?: string;
  pgid?: number;
}

/** Test runs that are still wanted. A Node process whose environment is unreadable might be one. */
function liveTestRuns(context: Context): LiveRun[] {
  const runs = context.tree.all.filter(isAlive).flatMap((process): LiveRun | [] => {
    const pattern = context.identity(process)?.pattern;
    const mayBeTest = parseProgram(process.argv).interpreter === 'node' && !process.inherited?.variables;
    if ((pattern?.kind !== 'test' && !mayBeTest) || pattern?.name === STARTED_BY_TEST.name) return [];
    const { uid = context.snapshot.uid, cwd } = process.details ?? {};
    if (uid !== context.snapshot.uid || (context.isOurs(process) && mayBeTest)) return [];
    const run = candidateFor(context, process);
    const isInUse = (): boolean => [...signsOfHolders(run), ...signsOfIntent(run)].length > 0;
    const isWanted = run.status !== 'lost' || ((isWholeRun(run) || mayBeTest) && isInUse());
    const top = run.chain[0] as Observed;
    // An owner whose environment is unreadable may be one more launcher.
    const unread = run.status === 'alive' && !run.owner?.inherited?.variables ? run.owner : undefined;
    const { start } = unread ? (ownershipOf(context, unread).chain[0] as Observed) : top;
    return isWanted ? { pid: process.pid, topPid: top.pid, start, cwd, pgid: process.pgid } : [];
  });
  const guarded = context.snapshot.runs.filter(({ guard }) => context.tree.find(guard));
  return [...runs, ...guarded.map(({ guard, cwd }) => ({ ...guard, cwd }))];
}

function signsOfLiveRun({ context, subject, chain, tree }: Candidate): string[] {
  const top = chain[0] as Observed;
  const cwd = subject.details?.cwd;
  // A test often starts its server in a temporary folder, and then the group or the script still shows whose it is.
  const places = [cwd, subject.inherited?.variables?.PWD, parseProgram(subject.argv).script];
  const sharesRepository = ({ cwd: folder, pgid }: LiveRun): boolean => {
    if (!folder || !cwd || pgid === top.pgid) return true;
    return places.some((place) => isUnder(context.projectOf(folder)?.root ?? folder, place));
  };
  const run = context
    .once(liveTestRuns)
    .find(
      (live) =>
        live.start <= top.start &&
        sharesRepository(live) &&
        live.topPid !== top.pid &&
        !tree.some(({ pid }) => pid === live.pid),
    );
  return run ? [`a test that still runs in the same repository (pid ${run.pid}) may have started it`] : [];
}

/** Every sign that an orphan is still wanted. One whose channel has closed can serve only those who hold it. */
export function signsOfUse(candidate: Candidate, hasClosedChannel = false): string[] {
  const doubts = hasClosedChannel ? [] : [...signsOfIntent(candidate), ...signsOfLiveRun(candidate)];
  return [...signsOfHolders(candidate), ...doubts];
}
