import { adopterOf } from '../catalog/launchers';
import { matches } from '../catalog/match';
import { parseProgram } from '../catalog/program';
import { CONTAINER_RUNTIMES } from '../catalog/spared';
import { GuardError } from '../errors';
import { findLive, isAlive } from '../platform/tree';
import type { Observed } from '../snapshot/facts';
import { observeNamed, type Survey } from '../survey/survey';
import { until } from '../time';
import type { Context } from '../verdict/context';
import { nameOf, ownershipOf } from '../verdict/owner';
import type { Verdict } from '../verdict/types';
import { execute } from './execute';
import type { ReapedRow } from './row';

/** How long a supervisor is given to take the port again. */
const RESPAWN_MS = 1500;

export interface Killing {
  rows: ReapedRow[];
  /** Each is a failure by itself. */
  problems: string[];
}

/** Why not even a request by pid or port ends this process. */
function refusal(context: Context, process: Observed, byPort: boolean): string | undefined {
  const uid = process.details?.uid ?? context.snapshot.uid;
  if (process.pid === 1 || context.isOurs(process) || !isAlive(process)) return context.whySpared(process);
  if (byPort && matches(CONTAINER_RUNTIMES, parseProgram(process.argv))) {
    return "it is a container's port proxy; stop the container instead";
  }
  if (uid !== context.snapshot.uid) return 'it belongs to another user';
  return context.inScope(process) ? undefined : `it is outside ${context.requester.within}`;
}

async function killTrees(
  plan: Survey,
  context: Context,
  named: Observed[],
  reason: string,
  byPort: boolean,
): Promise<Killing> {
  const problems: string[] = [];
  const verdicts: Verdict[] = [];
  for (const subject of named.toSorted((a, b) => context.tree.ancestors(a).length - context.tree.ancestors(b).length)) {
    const whyNot = refusal(context, subject, byPort);
    if (whyNot) problems.push(`pid ${subject.pid} was left alone: ${whyNot}`);
    if (whyNot || verdicts.some((verdict) => verdict.processes.includes(subject))) continue;
    // A named program's own workers go with it, even if it is a spared one. Other spared programs stay.
    const stays = (child: Observed): boolean =>
      refusal(context, child, false) !== undefined ||
      ![undefined, context.sparedAs(subject)].includes(context.sparedAs(child));
    const processes = context.tree.family(subject, stays);
    verdicts.push({
      action: 'kill',
      rule: 'requested',
      reasons: [reason],
      subject,
      identity: context.identity(subject),
      processes,
    });
  }
  return { rows: await execute(context, verdicts, { ...plan, by: 'kill' }), problems };
}

/** Ends the trees of the processes that the user named. */
export async function killByPid(plan: Survey, pids: number[]): Promise<Killing> {
  const context = await observeNamed(plan, pids);
  const named = [...new Set(pids)].flatMap((pid) => context.tree.get(pid) ?? []);
  const missing = pids.filter((pid) => !context.tree.get(pid)).map((pid) => `no process has pid ${pid}`);
  const { rows, problems } = await killTrees(plan, context, named, 'asked for by pid', false);
  return { rows, problems: [...missing, ...problems] };
}

/** The top of the orphaned launchers and supervisors above a process, if that is all that there is above it. */
function orphanAbove(context: Context, process: Observed): Observed | undefined {
  const { status, chain } = ownershipOf(context, process);
  return status === 'lost' && chain.every((link) => !context.whySpared(link) && context.inScope(link))
    ? chain[0]
    : undefined;
}

/** An orphaned nodemon or wrangler would take the port again at the next edit, however long that is in coming. */
function withSupervisor(context: Context, listener: Observed): Observed {
  const { chain } = ownershipOf(context, listener);
  const supervisor = chain.find((link) => context.identity(link)?.pattern.kind === 'dev-server');
  return supervisor && orphanAbove(context, supervisor) ? supervisor : listener;
}

async function isTakenAgain({ platform }: Survey, port: number, parents: Observed[]): Promise<boolean> {
  const isTaken = (): boolean => platform.listeners(port).length > 0;
  await until(() => isTaken() || !parents.some((parent) => findLive(platform, parent)), RESPAWN_MS, 100);
  return isTaken();
}

/** Ends whatever listens on a port, and checks again: a supervisor takes the port anew at once. */
export async function killByPort(plan: Survey, port: number): Promise<Killing> {
  const pids = plan.platform.listeners(port);
  if (pids.length === 0) throw new GuardError(`nothing listens on port ${port}`);
  const context = await observeNamed(plan, pids);
  const listeners = pids.flatMap((pid) => context.tree.get(pid) ?? []);
  const first = await killTrees(
    plan,
    context,
    listeners.map((listener) => withSupervisor(context, listener)),
    `it listens on port ${port}`,
    true,
  );
  if (pids.includes(0)) first.problems.push(`port ${port} is held by another user or outside this system`);

  // A shell at a prompt starts nothing again, and is not worth the wait.
  const parents = listeners
    .flatMap((listener) => context.tree.parent(listener) ?? [])
    .filter((parent) => !adopterOf(parent) && context.sparedByReapAs(parent) !== 'a login shell');
  if (first.problems.length > 0 || !(await isTakenAgain(plan, port, parents))) return first;

  const takers = plan.platform.listeners(port);
  const later = await observeNamed(plan, takers);
  const taker = later.tree.get(takers[0] ?? 0);
  const above = taker ? later.tree.ancestors(taker) : [];
  const supervisor = above.find((link) => context.tree.find(link) && !adopterOf(link));
  const orphan = supervisor && orphanAbove(later, supervisor);
  if (!orphan) {
    const who = supervisor
      ? `under ${nameOf(supervisor)}, which is not an orphan; stop that instead`
      : 'by another process';
    return { ...first, problems: [`port ${port} was taken again ${who}`] };
  }
  const whole = await observeNamed(plan, [orphan.pid]);
  const second = await killTrees(
    plan,
    whole,
    [whole.tree.find(orphan) ?? []].flat(),
    `orphaned, and takes port ${port} again`,
    true,
  );
  return { rows: [...first.rows, ...second.rows], problems: second.problems };
}
