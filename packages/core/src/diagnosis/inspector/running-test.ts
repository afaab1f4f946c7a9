// Which test a thread is running, by each runner's own state.

import type { RunningTest } from '../types';
import { LOAD, type Reference, type RemoteObjects } from './objects';
import * as probes from './probes';

/** Loading the module would start a harness. */
const NODE_TEST_FUNCTION = `(() => { for (let at = 0; at < process.moduleLoadList.length; at++)
  if (process.moduleLoadList[at] === 'NativeModule test') return ${LOAD}('node:test').describe })()`;

const GROUP = 'running-test';

/** `contextIds` are those of `vm`, newest first. */
export async function readRunningTest(objects: RemoteObjects, contextIds: number[]): Promise<RunningTest | undefined> {
  const ask = async (
    probe: (...args: never[]) => unknown,
    self: Reference,
    ...args: Reference[]
  ): Promise<RunningTest> => (await objects.call(probe, self, args, true))?.value;
  const inMocha = async (): Promise<RunningTest> => {
    const listener = await objects.properties(await objects.evaluate(`(${probes.lastErrorListener})()`));
    return ask(probes.runningMochaTest, listener.get('[[BoundThis]]'));
  };
  const inNodeTest = async (): Promise<RunningTest> =>
    ask(
      probes.runningNodeTest,
      await objects.variableBeside(await objects.evaluate(NODE_TEST_FUNCTION), 'testResources'),
    );
  const inJest = async (contextId: number): Promise<RunningTest | undefined> => {
    const globals = await objects.properties(await objects.evaluate('this', { contextId, objectGroup: GROUP }));
    const state = globals.get('Symbol(JEST_STATE_SYMBOL)');
    // After a file has ended, jest warns of each use of its state, through a getter.
    const isInUse = (await objects.properties(state)).get('parentProcess');
    return isInUse && ask(probes.runningJestTest, state, globals.get('Symbol($$jest-matchers-object)'));
  };
  const answers = await Promise.all([
    ...[...contextIds, undefined].map((contextId) => objects.valueOf(probes.runningVitestTest, '', contextId)),
    ...contextIds.map(inJest),
    inMocha(),
    inNodeTest(),
  ]);
  // Our references would keep finished files in memory.
  objects.release(GROUP);
  return answers.find(Boolean);
}
