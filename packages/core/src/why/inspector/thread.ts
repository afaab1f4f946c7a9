// Reads one thread through its inspector. It decides nothing.

import { once } from 'node:events';
import type { Debugger, Runtime } from 'node:inspector';
import { OPENED_AT, ownFramesIn } from '../../runs/journal-format';
import { sleep } from '../../time';
import type { SourceMaps } from '../source-maps';
import { parseFrame } from '../source-text';
import type { CodePlace, HandleReading, RunningTest, ThreadReading } from '../types';
import { RemoteObjects } from './objects';
import * as probes from './probes';
import type { Session } from './session';

const SAMPLES = { busy: 24, waiting: 3 };
const MOST_CONTEXTS = 10;
const SAMPLE_GAP_MS = 2;
const LONGEST_WAIT_FOR_PAUSE_MS = 300;

/** The inspector defines `require` only in the main thread. */
const LOAD = '(process.getBuiltinModule ?? require)';
/** Fake timers replace every function of the module, but not this getter. */
const TIMERS_FUNCTION = `Object.getOwnPropertyDescriptor(${LOAD}('node:timers'), 'promises').get`;
const NODE_TEST_FUNCTION = `process.moduleLoadList.includes('NativeModule test') && ${LOAD}('node:test').describe`;
const MOCHA_LISTENER = "process.listeners('uncaughtException').find(({ name }) => name.startsWith('bound'))";

export class ThreadReader {
  /** It fills as answers come, so that a deadline loses only what is still missing. */
  readonly reading: ThreadReading = { samples: [] };
  private readonly objects: RemoteObjects;
  private readonly scripts = new Map<string, Debugger.ScriptParsedEventDataType>();
  /** Those of `vm`. */
  private readonly contextIds: number[] = [];

  constructor(
    private readonly session: Session,
    private readonly sourceMaps: SourceMaps,
  ) {
    this.objects = new RemoteObjects(session);
    session.events.on('Debugger.scriptParsed', (script) => this.scripts.set(script.scriptId, script));
    session.events.on('Runtime.executionContextCreated', ({ context }) => {
      if (!context.auxData?.isDefault) this.contextIds.push(context.id);
    });
  }

  async read(isBusy: boolean): Promise<void> {
    const { session, reading } = this;
    // The debugger tells of scripts and their maps. A `debugger` statement must not stop at it.
    await Promise.all([
      session.send('Runtime.enable'),
      session.send('Debugger.setSkipAllPauses', { skip: true }),
      session.send('Debugger.enable'),
    ]);
    await Promise.all([this.takeSamples(SAMPLES[isBusy ? 'busy' : 'waiting']), this.readTest(), this.readHandles()]);
    if (isBusy && reading.samples.every(({ length }) => length === 0)) await this.sampleNextStatement();
  }

  private placeOf({ scriptId, lineNumber, columnNumber = 0 }: Debugger.Location, name = ''): CodePlace {
    const { url = '', sourceMapURL } = this.scripts.get(scriptId) ?? {};
    return { name, ...this.sourceMaps.originalOf(url, sourceMapURL, lineNumber + 1, columnNumber) };
  }

  /** An expression interrupts whatever runs, even a regular expression, and what it throws has that code's stack. */
  private async takeSamples(count: number): Promise<void> {
    const sample = async (_: unknown, index: number): Promise<void> => {
      await sleep(index * SAMPLE_GAP_MS);
      const params = { expression: 'throw 0', silent: true };
      const reply = await this.session.send<Runtime.EvaluateReturnType>('Runtime.evaluate', params);
      const frames = reply?.exceptionDetails?.stackTrace?.callFrames.slice(1) ?? [];
      this.reading.samples.push(frames.map((frame) => this.placeOf(frame, frame.functionName)));
    };
    await Promise.all(Array.from({ length: count }, sample));
  }

  /** A loop of promises is interrupted only between its turns. It goes on at once, or when this session ends. */
  private async sampleNextStatement(): Promise<void> {
    const { session } = this;
    const paused = once(session.events, 'Debugger.paused').then(([{ callFrames }]) => {
      const frames: Debugger.CallFrame[] = callFrames;
      this.reading.samples.push(frames.map(({ location, functionName }) => this.placeOf(location, functionName)));
    });
    void session.send('Debugger.setSkipAllPauses', { skip: false });
    void session.send('Debugger.pause');
    await Promise.race([paused, sleep(LONGEST_WAIT_FOR_PAUSE_MS)]);
    await session.send('Debugger.disable');
  }

  private async readTest(): Promise<void> {
    const { objects } = this;
    const byValue = { returnByValue: true };
    const inMocha = async (): Promise<Runtime.RemoteObject | undefined> => {
      const listener = await objects.properties(await objects.evaluate(MOCHA_LISTENER));
      return objects.call(probes.runningMochaTest, listener.get('[[BoundThis]]'), byValue);
    };
    const inNodeTest = async (): Promise<Runtime.RemoteObject | undefined> =>
      objects.call(probes.runningNodeTest, await objects.variableBeside(NODE_TEST_FUNCTION, 'testResources'), byValue);
    // The file that jest runs has the newest context, unless the test has made some of its own.
    const inJest = this.contextIds
      .toSorted((a, b) => b - a)
      .slice(0, MOST_CONTEXTS)
      .map((contextId) =>
        objects.evaluate(`(${probes.runningJestTest})()`, { ...byValue, contextId, includeCommandLineAPI: false }),
      );
    const inVitest = objects.evaluate(`(${probes.runningVitestTest})()`, byValue);
    const answers = await Promise.all([inVitest, ...inJest, inMocha(), inNodeTest()]);
    this.reading.test = answers.find((answer) => answer?.value)?.value as RunningTest | undefined;
  }

  private async readHandles(): Promise<void> {
    const { objects } = this;
    const [load, timerLists] = await Promise.all([
      objects.evaluate(LOAD),
      objects.variableBeside(TIMERS_FUNCTION, 'timerListMap'),
    ]);
    const args = [{ objectId: load?.objectId }, { objectId: timerLists?.objectId }, { value: OPENED_AT }];
    const items = await objects.properties(await objects.call(probes.listHandles, load, { arguments: args }));
    if (!items.has('0')) return;
    const handles: probes.ProbedHandle[] = JSON.parse(items.get('0')?.value);
    const indexes = [...new Set(handles.flatMap(({ listeners }) => listeners))];
    const locations = await Promise.all(indexes.map((index) => objects.locate(items.get(String(index)))));
    const placesOf = (index: number): CodePlace[] =>
      [locations[indexes.indexOf(index)] ?? []].flat().map((location) => this.placeOf(location));
    this.reading.handles = handles.map(({ stack = '', ...facts }): HandleReading => {
      const listeners = facts.listeners.flatMap(placesOf);
      const isOfWorker = listeners.some(({ file }) => file === 'node:internal/worker');
      const openedAt = ownFramesIn(String(stack)).map((text) => ({ name: '', ...parseFrame(text) }));
      return { ...facts, kind: isOfWorker ? 'worker' : facts.kind, listeners, openedAt };
    });
  }
}
