// The one policy of what is left alone although it carries a run's or a test's mark. The guard and the reaper share it.

import { isCrashHandler } from '../catalog/hosts';
import { parseProgram } from '../catalog/program';
import { appOf, isListed, isOpener, sharedAs, takesJobs } from '../catalog/spared';
import { hostPidsOf, isOn, JOB_HOSTS, KEEP_VARIABLE } from '../catalog/variables';
import { isAlive, type ProcessTree } from '../platform/tree';
import type { Observed } from '../snapshot/facts';

/** Why the user wants it kept. */
export function keptAs({ argv, inherited, wasKept }: Observed, keep: readonly string[]): string | undefined {
  if (wasKept) return 'kept by the run that started it';
  if (isOn(inherited?.variables?.[KEEP_VARIABLE])) return `started with ${KEEP_VARIABLE}=1`;
  return isListed(parseProgram(argv), keep) ? 'on your keep list' : undefined;
}

/** What a spared program is, such as "a shared daemon"; undefined for any other. */
export function sparedAs(tree: ProcessTree<Observed>, process: Observed, keep: readonly string[]): string | undefined {
  const program = parseProgram(process.argv);
  if (isCrashHandler(program) && tree.all.some(({ argv }) => appOf(parseProgram(argv)))) {
    return "a running app's crash handler";
  }
  // gio exits at once, and leaves the app's own pid in its environment.
  const isOpened =
    isOpener(program) || process.inherited?.variables?.GIO_LAUNCHED_DESKTOP_FILE_PID === String(process.pid);
  return keptAs(process, keep) ?? sharedAs(program) ?? appOf(program) ?? (isOpened ? 'opened for you' : undefined);
}

/** The multiplexers, editors and supervisors that its environment names. */
export function namedHostsOf(tree: ProcessTree<Observed>, { inherited, start }: Observed): Observed[] {
  const programs = JOB_HOSTS.flatMap((host) =>
    inherited?.variables?.[host.variable] === undefined ? [] : host.programs,
  );
  const supervisors = programs.length > 0 ? tree.all.filter(({ argv }) => isListed(parseProgram(argv), programs)) : [];
  const byPid = hostPidsOf(inherited).flatMap((pid) => tree.get(pid) ?? []);
  return [...byPid, ...supervisors].filter((host) => host.start <= start);
}

/** An orphan that hides its environment may be a job of any multiplexer or supervisor that is older than its group. */
function possibleHostsOf(tree: ProcessTree<Observed>, { inherited, ppid, pgid }: Observed): Observed[] {
  if (ppid !== 1 || !inherited?.withheld || inherited.isWhole) return [];
  return tree.all.filter(({ pid, argv }) => pid < pgid && takesJobs(parseProgram(argv)));
}

/**
 * What a process works for, as far as that still shows once its parent has gone: its parent, a host that it names, the
 * leader of its group or session, and whoever writes to its stdin.
 */
export function nearestHostsOf(tree: ProcessTree<Observed>, process: Observed): Observed[] {
  const { ppid, pgid, sid = pgid, connections } = process;
  const pids = [ppid, pgid, sid, ...(connections?.stdin.holders ?? [])];
  const named = [...namedHostsOf(tree, process), ...possibleHostsOf(tree, process)];
  return [...pids.flatMap((pid) => tree.get(pid) ?? []), ...named].filter(isAlive);
}

/** All that it works for, directly or through others. */
export function hostsOf(tree: ProcessTree<Observed>, process: Observed): Observed[] {
  const hosts = new Set([process]);
  for (const below of hosts) for (const host of nearestHostsOf(tree, below)) if (host.pid !== 1) hosts.add(host);
  return [...hosts].slice(1);
}
