import { matches } from '../catalog/match';
import { CONTAINER_RUNTIMES } from '../catalog/spared';
import { GuardError } from '../errors';
import { isAlive } from '../platform/tree';
import { Scene } from '../verdict/scene';
import type { Observed, Verdict } from '../verdict/types';
import { execute } from './execute';
import type { ReapedRow } from './row';
import type { Survey } from './snapshot';

/** Why not even a request by pid or port ends this process. */
function refusal(scene: Scene, process: Observed, byPort: boolean): string | undefined {
  const uid = process.details?.uid ?? scene.snapshot.uid;
  if (process.pid === 1 || scene.isOurs(process) || !isAlive(process)) return scene.protection(process);
  if (byPort && matches(CONTAINER_RUNTIMES, scene.program(process))) {
    return "it is a container's port proxy; stop the container instead";
  }
  if (uid !== scene.snapshot.uid) return 'it belongs to another user';
  return scene.inScope(process) ? undefined : `it is outside ${scene.snapshot.within}`;
}

/** Ends the trees of the processes that the user named. Any of them that cannot be ended is a problem, by itself. */
export async function killRequested(
  plan: Survey,
  request: { pids: number[] } | { port: number },
): Promise<{ rows: ReapedRow[]; problems: string[] }> {
  const { source, settings, within } = plan;
  const port = 'port' in request ? request.port : undefined;
  const pidCounter = source.pidCounter();
  const tree = source.tree();
  const pids = 'port' in request ? source.listeners(request.port) : [...new Set(request.pids)];
  if (port && pids.length === 0) throw new GuardError(`nothing listens on port ${port}`);

  const snapshot = {
    tree,
    pidCounter,
    selfPid: process.pid,
    uid: process.geteuid?.() ?? -1,
    runs: [],
    mcpServers: [],
    within,
  };
  const scene = new Scene(snapshot, settings);
  const named = pids.flatMap((pid) => scene.tree.get(pid) ?? []);
  const involved = [...new Set(named.flatMap((root) => scene.tree.family(root)))];
  const [marks, details] = [source.marks(involved), source.details(involved)];
  for (const entry of involved) Object.assign(entry, { marks: marks.get(entry.pid), details: details.get(entry.pid) });

  const problems = pids
    .filter((pid) => !scene.tree.get(pid))
    .map((pid) =>
      port && pid === 0 ? `port ${port} is held by another user or outside this system` : `no process has pid ${pid}`,
    );
  const verdicts: Verdict[] = [];
  for (const subject of named.sort((a, b) => scene.tree.ancestors(a).length - scene.tree.ancestors(b).length)) {
    const whyNot = refusal(scene, subject, port !== undefined);
    if (whyNot) problems.push(`pid ${subject.pid} was left alone: ${whyNot}`);
    if (whyNot || verdicts.some((verdict) => verdict.processes.includes(subject))) continue;
    // A named program's own workers go with it, even if it is a spared one. Other spared programs stay.
    const isOwnWorker = (child: Observed): boolean => scene.spared(child) === scene.spared(subject);
    const stays = (child: Observed): boolean =>
      refusal(scene, child, false) !== undefined || (scene.spared(child) !== undefined && !isOwnWorker(child));
    verdicts.push({
      action: 'kill',
      rule: 'requested',
      reasons: [port ? `it listens on port ${port}` : 'asked for by pid'],
      subject,
      identity: scene.identity(subject),
      processes: scene.tree.family(subject, stays),
    });
  }
  return { rows: await execute(scene, verdicts, { ...plan, by: 'kill' }), problems };
}
