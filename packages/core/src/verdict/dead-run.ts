import type { KnownRun, Observed, Snapshot } from '../snapshot/facts';
import { isHandedOver, isMarkedBy } from './origin';
import { hostsOf } from './spared';

interface Facts {
  snapshot: Snapshot;
  sparedAs(process: Observed): string | undefined;
}

/** A dead guard no longer holds its mark, so only what was born about as long ago can have that from its run. */
const MARK_SLACK_SECONDS = 10;

/** The registered run with a dead guard whose mark it carries, unless that came through a spared program. */
export function deadRunOf(context: Facts, process: Observed): KnownRun | undefined {
  const { runs, tree } = context.snapshot;
  const isMarked = ({ id, silentSeconds = 0 }: KnownRun): boolean =>
    isMarkedBy(process, id, true) && (!process.markMatch || process.ageSeconds > silentSeconds - MARK_SLACK_SECONDS);
  const run = runs.find((known) => !known.alive && isMarked(known));
  if (!run) return undefined;
  const passesItOn = (host: Observed): boolean =>
    host.start >= run.guard.start && (context.sparedAs(host) !== undefined || !host.inherited?.variables);
  const isOthers = hostsOf(tree, process).some(passesItOn) || isHandedOver(tree, process, run, (pid) => tree.get(pid));
  return isOthers ? undefined : run;
}
