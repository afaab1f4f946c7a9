// What a kill by name would hit now. pgrep is asked, so the system's own rules hold. Nothing is signalled.

import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { describeCommand } from '../catalog/describe';
import { attempt } from '../errors';
import { findProgram } from '../platform/find-program';
import { isAlive, ProcessTree } from '../platform/tree';
import type { ProcessReader } from '../platform/types';
import { withBorrowedVariables } from '../platform/withheld';
import { repositoryRoot } from '../settings/repository';
import type { Observed } from '../snapshot/facts';
import { homeFolder } from '../state/paths';
import { isUnder } from '../text/paths';
import { escapeControls } from '../text/redact';
import { now } from '../time';
import { otherOwnerOf } from '../verdict/whose';

/** A pattern can be made to take for ever. */
const PATIENCE_MS = 700;

export interface Hit {
  pid: number;
  command: string;
  cwd?: string;
  /** Absent if it is the session's own. */
  owner?: string;
}

function matchesOf(queries: string[][]): Set<number> {
  const [pgrep, deadline] = [findProgram('pgrep', '/usr/bin:/bin:/run/current-system/sw/bin'), now() + PATIENCE_MS];
  const pids = queries.flatMap((query) => {
    const timeout = Math.round(deadline - now());
    if (!pgrep || timeout <= 0) return [];
    const { stdout, status } = spawnSync(pgrep, query, { encoding: 'utf8', timeout, killSignal: 'SIGKILL' });
    return status === 0 ? stdout.split('\n').map((line) => Number.parseInt(line, 10)) : [];
  });
  return new Set(pids.filter((pid) => pid > 0 && pid !== process.pid));
}

/** `queries` are arguments for pgrep that only select. */
export function findHits(reader: ProcessReader, queries: string[][], sessionId: string | undefined, cwd = '/'): Hit[] {
  const pids = matchesOf(queries);
  if (pids.size === 0) return [];
  // The shell that started this hook will have gone by then.
  for (const { pid, argv } of reader.readOwnLine()) if (argv.join(' ').includes(' hook pre-tool-use')) pids.delete(pid);
  const table = reader.list();
  const matched = table.filter((entry) => pids.has(entry.pid) && isAlive(entry));
  const [inherited, details] = [reader.inherited(matched), reader.details(matched)];
  const observed = table.map((entry) => ({
    ...entry,
    inherited: inherited.get(entry.pid),
    details: details.get(entry.pid),
  }));
  const tree = new ProcessTree<Observed>(withBorrowedVariables(observed));
  const real = attempt(() => realpathSync.native(cwd)) ?? cwd;
  const root = repositoryRoot(real) ?? real;
  // A folder that holds everybody's work is no checkout.
  const session = {
    hook: tree.get(process.pid) as Observed,
    id: sessionId,
    folder: isUnder(root, homeFolder()) ? undefined : root,
  };
  const uid = process.geteuid?.();
  return matched
    .map(({ pid }) => tree.get(pid) as Observed)
    .filter((one) => uid === 0 || (one.details?.uid ?? uid) === uid)
    .map((one) => {
      const owner = otherOwnerOf(tree, one, session);
      const folder = one.details?.cwd;
      return {
        pid: one.pid,
        command: describeCommand(one),
        cwd: folder && escapeControls(folder),
        owner: owner && escapeControls(owner),
      };
    });
}
