// The machine as an agent's kill would see it, and whose the processes are that it would hit. Nothing is signalled.

import { realpathSync } from 'node:fs';
import { userInfo } from 'node:os';
import { describeCommand } from '../catalog/describe';
import { agentOf } from '../catalog/hosts';
import { parseProgram } from '../catalog/program';
import { attempt } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { isAlive, ownLineIn, ProcessTree } from '../platform/tree';
import type { ProcessEntry, TcpEnd } from '../platform/types';
import { withBorrowedVariables } from '../platform/withheld';
import { repositoryRoot } from '../settings/repository';
import type { Observed } from '../snapshot/facts';
import { homeFolder } from '../state/paths';
import { isUnder } from '../text/paths';
import { escapeControls } from '../text/redact';
import { type WhoseProcess, whoseProcessIs } from '../verdict/whose';

export interface SeenProcess extends Pick<ProcessEntry, 'pid' | 'ppid' | 'pgid' | 'start' | 'name' | 'argv'> {
  uid: number;
  /** The agent's command will descend from it. */
  isAncestor: boolean;
}

/** Each list is read when it is first asked for. */
export interface Machine {
  system: ProcessReader['name'];
  user: string;
  uid: number;
  /** By pid. */
  processes(): SeenProcess[];
  sockets(): TcpEnd[];
}

export interface Hit extends WhoseProcess {
  pid: number;
  command: string;
  cwd?: string;
}

function readProcesses(reader: ProcessReader): SeenProcess[] {
  const table = reader.list().filter(isAlive);
  const ownLine = ownLineIn(table);
  // This hook, and the shell that started it, will have gone by then.
  const passing = ownLine.filter(
    ({ pid, argv }) => pid === process.pid || argv.join(' ').includes(' hook pre-tool-use'),
  );
  const details = reader.details(table.filter(({ uid }) => uid === undefined));
  return table
    .filter((entry) => !passing.includes(entry))
    .map((entry) => ({
      ...entry,
      uid: entry.uid ?? details.get(entry.pid)?.uid ?? -1,
      isAncestor: ownLine.includes(entry),
    }))
    .sort((a, b) => a.pid - b.pid);
}

export function machineOf(reader: ProcessReader): Machine {
  let processes: SeenProcess[] | undefined;
  let sockets: TcpEnd[] | undefined;
  return {
    system: reader.name,
    // A container's user may have no name.
    user: attempt(() => userInfo().username) ?? '',
    uid: process.geteuid?.() ?? -1,
    processes: () => (processes ??= readProcesses(reader)),
    sockets: () => (sockets ??= reader.tcpEnds()),
  };
}

/** Those of these processes that the user may signal. */
export function findHits(reader: ProcessReader, pids: number[], sessionId: string | undefined, cwd = '/'): Hit[] {
  const table = new ProcessTree(reader.list());
  const matched = [...new Set(pids)].flatMap((pid) => table.get(pid) ?? []).filter(isAlive);
  const related = [...new Set(matched.flatMap((entry) => [entry, ...table.ancestors(entry)]))];
  const [inherited, details] = [reader.inherited(related), reader.details(matched)];
  const connections = reader.connections(
    related.filter((entry) => agentOf(parseProgram(table.parent(entry)?.argv ?? []))),
  );
  const observed = table.all.map((entry) => ({
    ...entry,
    inherited: inherited.get(entry.pid),
    details: details.get(entry.pid),
    connections: connections.get(entry.pid),
  }));
  const tree = new ProcessTree<Observed>(withBorrowedVariables(observed));
  const real = attempt(() => realpathSync.native(cwd)) ?? cwd;
  const root = repositoryRoot(real) ?? real;
  // The home folder, or one above it, does not count as a checkout.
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
      const { owner, isOwn } = whoseProcessIs(tree, one, session);
      const folder = one.details?.cwd;
      return {
        pid: one.pid,
        command: describeCommand(one),
        cwd: folder && escapeControls(folder),
        owner: owner && escapeControls(owner),
        isOwn,
      };
    });
}
