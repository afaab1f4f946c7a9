// Sets a run's nice value, and reads what nice.ts needs in order to judge one.

import { getPriority, setPriority } from 'node:os';
import { isSystemService } from '../../catalog/launchers';
import { parseProgram } from '../../catalog/program';
import { attempt } from '../../errors';
import type { MarkedRun, Marking, MarkRequest, RunContainer, RunMark } from '../run-container';
import { keyOf } from '../tree';
import type { LaunchdJobs } from '../types';
import type { OpenFile } from './lsof';
import { chooseValue, isSpoiledBy, outsidersOf, runsByValue, type SecondFacts, weigh } from './nice';
import type { PsRow } from './ps';

const MOST_REMEMBERED = 1000;

interface Readers {
  list(): PsRow[];
  lsof(...selectors: string[]): Map<number, OpenFile[]>;
  launchdJobs(): LaunchdJobs;
}

type Facts = SecondFacts & { isJob: boolean };

const streamsIn = (files: OpenFile[] = []): string[] =>
  files.flatMap(({ fd, type, address, name }) => {
    const stream = type === 'PIPE' || type === 'unix' ? address : name;
    return fd !== 'cwd' && stream && stream !== '/dev/null' && stream !== '(revoked)' ? stream : [];
  });

function markRun(request: MarkRequest, table: PsRow[]): Marking | undefined {
  const inUse = new Set(table.filter(({ uid }) => uid === process.geteuid?.()).map(({ nice }) => nice));
  const mark = chooseValue({ ...request, lowest: getPriority(), inUse }) as RunMark | undefined;
  if (mark === undefined) return undefined;
  // Not through /usr/bin/nice, which would strip DYLD_* from the command's environment.
  const apply = (pid: number): boolean => attempt(() => setPriority(pid, mark) === undefined) === true;
  // A program that uses the library keeps its own priority, so there the command's very first fork can be missed.
  if (!request.marksSelf) return { prefix: [], mark, afterSpawn: apply };
  return apply(0) ? { prefix: [], mark } : undefined;
}

export function createMarks(readers: Readers): Pick<RunContainer, 'markRun' | 'matchMarks' | 'isMarkSpoiled'> {
  /** A guard meets the same strangers at every sample, and each reading costs a tool. */
  const remembered = new Map<string, Facts>();

  function factsOf(entries: PsRow[], runs: MarkedRun[]): Facts[] {
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    const unread = entries.filter((entry) => !remembered.has(keyOf(entry)));
    if (unread.length > 0) {
      const files = readers.lsof('-p', [process, ...unread].map(({ pid }) => pid).join(), '-d', 'cwd,0,1,2');
      const ownStreams = streamsIn(files.get(process.pid));
      const ownRun = runs.find(({ guard }) => guard.pid === process.pid);
      // A launchd job with a `Nice` of its own looks just like a marked orphan. launchd makes each the leader of a group.
      const leaders = unread.filter(({ pid, pgid, ppid }) => pid === pgid && ppid === 1);
      const jobs = leaders.length > 0 ? readers.launchdJobs() : undefined;
      for (const entry of unread) {
        const own = files.get(entry.pid);
        const mayBeJob =
          !jobs?.isComplete || jobs.pids.includes(entry.pid) || isSystemService(parseProgram(entry.argv));
        remembered.set(keyOf(entry), {
          cwd: own?.find(({ fd }) => fd === 'cwd')?.name,
          sharesStreamWith: streamsIn(own).some((stream) => ownStreams.includes(stream)) ? ownRun?.id : undefined,
          isJob: leaders.includes(entry) && mayBeJob,
        });
      }
    }
    return entries.map((entry) => remembered.get(keyOf(entry)) as Facts);
  }

  return {
    markRun: (request) => attempt(() => markRun(request, readers.list())),
    matchMarks(entries, runs) {
      const runsOf = (entry: PsRow): MarkedRun[] => runsByValue(entry, runs, process.geteuid?.() ?? -1);
      const marked = (entries as PsRow[]).filter((entry) => runsOf(entry).length > 0);
      const facts = factsOf(marked, runs);
      return new Map(
        marked.flatMap((entry, index) => {
          const own = facts[index] as Facts;
          return own.isJob ? [] : [[entry.pid, weigh(runsOf(entry), own)]];
        }),
      );
    },
    isMarkSpoiled: (run, table, memberPids) =>
      run.mark !== undefined && isSpoiledBy(run, factsOf(outsidersOf(run, table as PsRow[], memberPids), [run])),
  };
}
