// Reads one thread through its inspector. It decides nothing, and never pauses.

import type { HeapProfiler, Profiler, Runtime } from 'node:inspector';
import { REALM } from '@test-orphan-guard/trace';
import { sleep } from '../../time';
import { allocationsIn, asyncFunctionsIn, awaitPositionIn, LARGEST_SEARCHED_HEAP_BYTES } from '../heap';
import { onlyWrapsTimers } from '../holders';
import { isOwn } from '../places';
import { testNameAt } from '../source-text';
import type { CodePlace, HandleReading, PendingAwait, ThreadReading } from '../types';
import { LOAD, type Reference, RemoteObjects } from './objects';
import * as probes from './probes';
import { readRunningTest } from './running-test';
import { Scripts } from './scripts';
import type { Session } from './session';

const SAMPLES = { busy: 24, waiting: 3 };
const SAMPLE_GAP_MS = 2;
const PROFILE_MS = 150;

/** Fake timers replace every function of the module, but not the getter of its promises. */
const TIMERS_FUNCTION = `${LOAD}('node:timers').__lookupGetter__('promises')`;

export class ThreadReader {
  /** It fills as answers come, so that a deadline loses only what is still missing. */
  readonly reading: ThreadReading = { samples: [] };
  private traceContextId?: number;
  private readonly objects: RemoteObjects;
  private readonly scripts: Scripts;
  /** Any other of `vm`, such as a runner makes for each file. */
  private hasContexts = false;

  /** `keepsRunning`: the process is not about to be ended, so its results matter. */
  constructor(
    private readonly session: Session,
    private readonly subject: { keepsRunning?: boolean; command: string; mayKeepFiles?: boolean },
  ) {
    this.objects = new RemoteObjects(session, subject.keepsRunning === true);
    this.scripts = new Scripts(session, this.objects);
    session.events.on('Runtime.executionContextCreated', ({ context }) => {
      if (context.name === REALM.name) this.traceContextId = context.id;
      else this.hasContexts ||= !context.auxData?.isDefault;
    });
  }

  async read(isBusy: boolean): Promise<void> {
    const { objects, reading } = this;
    const mayCapture = await this.enableRuntime();
    if (this.subject.mayKeepFiles) await this.haveKeptFilesNoted();
    const [samples, surroundings, test] = await Promise.all([
      this.takeSamples(SAMPLES[isBusy ? 'busy' : 'waiting'], mayCapture),
      objects.valueOf(probes.readSurroundings, LOAD),
      readRunningTest(objects),
    ]);
    Object.assign(reading, { test, addons: surroundings?.addons });
    const mayResetCoverage = !this.subject.keepsRunning || !(await this.mayHaveCoverage(surroundings));
    await this.scripts.list(mayResetCoverage, this.hasContexts);
    reading.samples = await Promise.all(samples.map((frames) => this.placesOf(frames)));
    if (isBusy && reading.samples.flat().some(isOwn)) return;
    // Outside a test, a runner may begin its coverage while a profile is taken, and the profile's end would stop it.
    const mayProfile = mayResetCoverage && (!this.subject.keepsRunning || test !== undefined);
    await Promise.all([this.readHandles(), isBusy && mayProfile && this.profile()]);
  }

  /**
   * This lists the contexts, and has V8 capture each error's stack. V8 14 then aborts at an error whose stack has no limit,
   * as mocha's and Node's own have. There, a loop holds the thread until the request to stop capturing has come too.
   */
  private async enableRuntime(): Promise<boolean> {
    const { session, objects } = this;
    const mayCapture = (await objects.evaluate('process.versions.v8 < "14"'))?.value === true;
    await Promise.all([
      // V8 would repeat each message to us, and crashes on one from a context that it has collected.
      session.send('Runtime.discardConsoleEntries'),
      mayCapture || objects.evaluate('for (let turn = 0; turn < 2e7; turn++);'),
      session.send('Runtime.enable'),
      mayCapture || session.send('Runtime.setMaxCallStackSizeToCapture', { size: 0 }),
    ]);
    return mayCapture;
  }

  /** The debugger and the CPU profiler both reset V8's coverage, which a runner takes through a session of its own. */
  private async mayHaveCoverage(surroundings: probes.Surroundings | undefined): Promise<boolean> {
    if (!surroundings || surroundings.hasNodeCoverage) return true;
    // Outside a test, such a session may be just about to begin. vitest loads the module only then.
    if (!this.reading.test) return surroundings.hasLoadedInspector || this.subject.command.includes('vitest');
    return (
      surroundings.hasLoadedInspector && (await this.instancesOf(`${LOAD}('node:inspector').Session`))?.length !== 0
    );
  }

  /** Undefined if the heap is too large to be searched. */
  private async instancesOf(type: string): Promise<Reference[] | undefined> {
    if ((await this.heapBytes()) > LARGEST_SEARCHED_HEAP_BYTES) return undefined;
    const params = { prototypeObjectId: (await this.objects.evaluate(`${type}.prototype`))?.objectId };
    const found = await this.session.send<Runtime.QueryObjectsReturnType>('Runtime.queryObjects', params);
    return (
      found &&
      [...(await this.objects.properties(found.objects))].flatMap(([key, one]) => (/^\d/.test(key) ? [one] : []))
    );
  }

  /** Node lists no handle for a worker thread that holds its process. */
  async readWorkerHandles(): Promise<void> {
    const { objects } = this;
    for (const worker of (await this.instancesOf(`${LOAD}('node:worker_threads').Worker`)) ?? []) {
      const handle = (await objects.properties(worker)).get('Symbol(kHandle)');
      this.reading.isHeldByWorker ||= (await objects.call(probes.holdsProcess, handle))?.value;
    }
  }

  private async heapBytes(): Promise<number> {
    return (await this.session.send<{ usedSize: number }>('Runtime.getHeapUsage'))?.usedSize ?? Infinity;
  }

  private placesOf(frames: Runtime.CallFrame[]): Promise<CodePlace[]> {
    return Promise.all(frames.map((frame) => this.scripts.placeOf(frame, frame.functionName)));
  }

  /** An expression interrupts whatever runs, even a regular expression, and what it throws has that code's stack. */
  private takeSamples(count: number, mayCapture: boolean): Promise<Runtime.CallFrame[][]> {
    const sample = async (_: unknown, index: number): Promise<Runtime.CallFrame[]> => {
      await sleep(index * SAMPLE_GAP_MS);
      if (!mayCapture) return (await this.objects.valueOf(probes.callers, LOAD))?.slice(2) ?? [];
      const params = { expression: 'throw 0', silent: true };
      const reply = await this.session.send<Runtime.EvaluateReturnType>('Runtime.evaluate', params);
      return reply?.exceptionDetails?.stackTrace?.callFrames.slice(1) ?? [];
    };
    return Promise.all(Array.from({ length: count }, sample));
  }

  /** A loop of promises is interrupted only between its turns. A profile has its line, but not those of its callers. */
  private async profile(): Promise<void> {
    const { session } = this;
    await Promise.all([session.send('Profiler.enable'), session.send('Profiler.start')]);
    await sleep(PROFILE_MS);
    const [reply] = await Promise.all([
      session.send<Profiler.StopReturnType>('Profiler.stop'),
      session.send('Profiler.disable'),
    ]);
    const lines = (reply?.profile.nodes ?? []).flatMap(({ callFrame, positionTicks = [] }) =>
      positionTicks.map(({ line, ticks }) => ({
        ticks,
        frame: { ...callFrame, lineNumber: line - 1, columnNumber: 0 },
      })),
    );
    const hottest = await this.placesOf(lines.sort((a, b) => b.ticks - a.ticks).map(({ frame }) => frame));
    const own = hottest.find(isOwn);
    if (own) this.reading.samples.push([own]);
  }

  private async readHandles(): Promise<void> {
    const { objects } = this;
    const [load, timersFunction] = await Promise.all([LOAD, TIMERS_FUNCTION].map((text) => objects.evaluate(text)));
    const [table, refed] = await Promise.all(
      ['timerListMap', 'kRefed'].map((name) => objects.variableBeside(timersFunction, name)),
    );
    const timers = await objects.call(probes.listTimers, table, [refed]);
    const listing = await objects.call(probes.listHandles, load, [load, timers]);
    const pick = function (this: probes.Listing): unknown {
      return this.handles;
    };
    const handles: probes.ProbedHandle[] | undefined = (await objects.call(pick, listing, [], true))?.value;
    if (!handles || !timers) return;
    const functions = await objects.properties((await objects.properties(listing)).get('functions'));
    const readHandle = async (facts: probes.ProbedHandle): Promise<HandleReading> => {
      const found = await Promise.all(
        facts.listeners.map((index) => this.placesOfCallback(functions.get(String(index)), 3)),
      );
      const listeners = found.flat();
      const isOfWorker = listeners.some(({ file }) => file === 'node:internal/worker');
      return { ...facts, kind: isOfWorker ? 'worker' : facts.kind, listeners };
    };
    this.reading.handles = await Promise.all(handles.map(readHandle));
  }

  /** Where a function is. If it only wraps a timer's, then where that one is. */
  private async placesOfCallback(fn: Reference, depth: number): Promise<CodePlace[]> {
    const location = await this.objects.locate(fn);
    const place = location && (await this.scripts.placeOf(location));
    if (!place || depth === 0 || !onlyWrapsTimers(place)) return place ? [place] : [];
    const [nearest] = await this.objects.variablesBeside(fn);
    const wrapped = [...(nearest?.values() ?? [])].filter((value) => value?.type === 'function');
    return [place, ...(await Promise.all(wrapped.map((one) => this.placesOfCallback(one, depth - 1)))).flat()];
  }

  /**
   * V8 may put off its collections for long. Each reading of a sample forces one, with no turn of the event loop, and the
   * first may only finish one that was under way.
   */
  private async haveKeptFilesNoted(): Promise<void> {
    const { session, objects, traceContextId: contextId } = this;
    if (!contextId) return;
    const steps = ['startSampling', 'getSamplingProfile', 'stopSampling'];
    for (const step of steps) void session.send(`HeapProfiler.${step}`);
    await objects.evaluate(`${REALM.afterCollection}()`, { contextId });
  }

  /** Samples what it allocates until `isEnough`, and then reads what it still holds of that. */
  async readAllocations(isEnough: () => Promise<unknown>): Promise<void> {
    const { session } = this;
    await session.send('HeapProfiler.startSampling');
    await isEnough();
    const reply = await session.send<HeapProfiler.StopSamplingReturnType>('HeapProfiler.stopSampling');
    const found = reply ? allocationsIn(reply.profile.head) : [];
    this.reading.allocations = await Promise.all(
      found.map(async ({ frames, bytes }) => ({ stack: await this.placesOf(frames), bytes })),
    );
  }

  /** It takes a snapshot of the heap, which stops the thread for a second or more. */
  async readAwaits(): Promise<void> {
    const { session } = this;
    if ((await this.heapBytes()) > LARGEST_SEARCHED_HEAP_BYTES) return;
    const chunks: string[] = [];
    session.events.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
    if (!(await session.send('HeapProfiler.takeHeapSnapshot'))) return;
    const found = asyncFunctionsIn(chunks.join('')).map(async ({ url, name, ...links }): Promise<PendingAwait[]> => {
      const params = { objectId: String(links.id) };
      const object = await session.send<{ result: Runtime.RemoteObject }>(
        'HeapProfiler.getObjectByHeapObjectId',
        params,
      );
      const position = awaitPositionIn(await this.objects.properties(object?.result));
      const place = position && (await this.scripts.placeOf({ ...position, url }, name));
      return place ? [{ ...place, ...links, inTest: isOwn(place) ? testNameAt(place) : undefined }] : [];
    });
    this.reading.awaits = (await Promise.all(found)).flat();
  }
}
