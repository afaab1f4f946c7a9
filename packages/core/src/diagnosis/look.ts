// Asks for an inspection of a process from inside, where that is safe.

import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { describeCommand } from '../catalog/describe';
import { type Pattern, STARTED_BY_TEST } from '../catalog/kinds';
import { isNamedAsTest } from '../catalog/test-files';
import { attempt, messageOf, tryParse } from '../errors';
import type { Inspector, ProcessReader } from '../platform/contract';
import type { ProcessTree } from '../platform/tree';
import type { ProcessId } from '../platform/types';
import type { Settings } from '../settings/settings';
import type { Observed } from '../snapshot/facts';
import { startHelper } from '../terminate/helper';
import { ownTestFileOf } from '../verdict/origin';
import { isShortOfMemory } from '../verdict/rules/memory';
import { blockingNote } from './inspector/moment';
import { inspectorPortOf } from './inspector/options';
import { type Insight, notInspected } from './types';

/** For the looker's own steps to time out first. */
const LONGEST_LOOK_MS = 20_000;
const MOST_LOOKS = 5;
/** It may have to watch for hours over a blocked process, which opens its port only when it wakes. */
const LOOKER_CPU_SECONDS = 110;

export interface Subject {
  entry: Observed;
  /** From outside, it was seen to spin or to grow. */
  isBusy: boolean;
  /** It is not about to be ended, so the inspection must change nothing in it. */
  keepsRunning?: boolean;
  /** The runs that the process belongs to. If this is given, one of their guards must be told before the signal is sent. */
  runIds?: string[];
  /** We have stopped it at a memory limit. It may grow by this much while it shows what it holds. */
  roomBytes?: number;
  /** It was nearly full before its last test file began. Its trace is to note which finished files are really kept. */
  mayKeepFiles?: boolean;
  /** There is time to find the awaits at which it stands. */
  wantsAwaits?: boolean;
}

export interface LookRequest extends Omit<Subject, 'entry'> {
  target: ProcessId;
  /** What it had used when the asker read it. */
  cpuSeconds: number;
  command: string;
  port: number;
}

/** Why the guard, by itself, may not inspect a process that it is about to end. `why` does not ask this. */
export function reasonNotToInspect(
  platform: ProcessReader & Inspector,
  settings: Settings,
  why = settings.why,
): string | undefined {
  if (why === false) return 'inspecting is switched off, by --no-why or why = false';
  const memory = attempt(() => platform.systemMemory());
  if (memory && isShortOfMemory(memory, settings)) return 'the machine is short of memory';
  if (why === true || attempt(() => platform.hasOtherUsers()) === false) return undefined;
  return "another user is at work here, and could reach Node's debugging port meanwhile; `run --why` inspects it anyway";
}

export const NO_GUARDED_TEST = 'it is no test of a guarded run';

/** The signal can end a process, and its runner may take that for a pass. Only a test's guard can then fail the run. */
export function whyNoGuardAnswers(
  tree: ProcessTree<Observed>,
  entry: Observed,
  pattern: Pattern | undefined,
): string | undefined {
  const isRunners = pattern?.kind === 'test' && pattern.name !== STARTED_BY_TEST.name;
  if (!isRunners && !isNamedAsTest(ownTestFileOf(tree, entry) ?? '')) return NO_GUARDED_TEST;
  const hasCluster = tree.children(entry).some(({ inherited }) => inherited?.variables?.NODE_UNIQUE_ID);
  return hasCluster ? "Node would pass the signal on to its cluster's workers" : undefined;
}

/** The shell exits at once, so that a kill of our own tree does not reach the looker. Its last line is its best answer. */
function startLooker(request: LookRequest, stop: AbortSignal | undefined): Promise<Insight> {
  const { HOME, PATH } = process.env;
  const looker = [process.execPath, join(__dirname, 'looker.js'), JSON.stringify(request)];
  const stdout = startHelper({
    name: 'looker',
    script: 'folder=$1; shift; "$@" "$folder" &',
    args: looker,
    moreCpuSeconds: LOOKER_CPU_SECONDS,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { HOME, PATH },
  }).on('error', () => {}).stdout as Readable;
  return new Promise((resolve) => {
    let answers = '';
    const finish = (): void => {
      clearTimeout(timer);
      stop?.removeEventListener('abort', finish);
      stdout.destroy();
      const last = tryParse(() => JSON.parse(answers.split('\n').at(-2) ?? ''));
      resolve(last ?? notInspected(stop?.reason ?? 'it gave no answer in time'));
    };
    const timer = setTimeout(finish, LONGEST_LOOK_MS);
    stop?.addEventListener('abort', finish);
    stdout.setEncoding('utf8').on('close', finish);
    stdout.on('data', (text) => {
      answers += text;
    });
  });
}

/** The request, or why the system shows that an inspection would fail or do harm. */
export function requestFor(platform: ProcessReader & Inspector, { entry, ...known }: Subject): LookRequest | string {
  const { pid, start, state, details, cpuSeconds } = entry;
  if ((details?.uid ?? entry.uid ?? process.geteuid?.()) !== process.geteuid?.()) return 'it belongs to another user';
  if (state === 'stopped') return 'it is stopped, by Ctrl-Z or a debugger';
  try {
    if (!known.isBusy && platform.waitOf(entry) === 'read') return blockingNote('read');
    const refusal = platform.whyNoInspector(entry);
    return (
      refusal ?? {
        target: { pid, start },
        cpuSeconds,
        command: describeCommand(entry),
        port: inspectorPortOf(entry),
        ...known,
      }
    );
  } catch (error) {
    return messageOf(error);
  }
}

/** Inspects one process at a time. If `stop` is aborted, its reason is the note of each process that was not inspected. */
export async function lookAtEach(
  platform: ProcessReader & Inspector,
  subjects: Subject[],
  stop?: AbortSignal,
): Promise<Insight[]> {
  const insights: Insight[] = [];
  let looks = 0;
  for (const subject of subjects) {
    const limit = looks < MOST_LOOKS ? stop?.reason : `only ${MOST_LOOKS} processes are inspected at a time`;
    const request = limit ?? requestFor(platform, subject);
    if (typeof request !== 'string') looks++;
    insights.push(typeof request === 'string' ? notInspected(request) : await startLooker(request, stop));
  }
  return insights;
}
