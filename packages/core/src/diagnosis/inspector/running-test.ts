// Which test a thread is running, by each runner's own state. Nothing is evaluated in a test file's `vm` context: V8 goes on
// listing a context that it has collected, and crashes if that is used. A runner's listener for errors leads there safely.

import type { RunningTest } from '../types';
import { LOAD, type Probe, type Reference, type RemoteObjects } from './objects';
import * as probes from './probes';

/** Loading the module would start a harness. */
const NODE_TEST_FUNCTION = `(() => { for (let at = 0; at < process.moduleLoadList.length; at++)
  if (process.moduleLoadList[at] === 'NativeModule test') return ${LOAD}('node:test').describe })()`;

/** The last that has such a name. */
async function errorListenerNamed(objects: RemoteObjects, names: RegExp): Promise<Reference> {
  const listed = await objects.evaluate('process._events.uncaughtException');
  const listeners = listed?.type === 'function' ? [listed] : [...(await objects.properties(listed)).values()];
  const properties = await Promise.all(listeners.map((one) => one?.type === 'function' && objects.properties(one)));
  return listeners[properties.findLastIndex((one) => one && names.test(one.get('name')?.value))];
}

export async function vitestStateIn(objects: RemoteObjects): Promise<Reference> {
  const state = await objects.evaluate('globalThis.__vitest_worker__');
  if (state?.objectId) return state;
  // Its `vm` pools have no such global. Until vitest 4, the state is one of their options.
  const getState = await objects.variableBeside(await errorListenerNamed(objects, /^uncaughtException$/), 'state');
  const options = await objects.properties(await objects.variableBeside(getState, 'options'));
  return options.get('state') ?? objects.variableBeside(getState, 'state');
}

export async function readRunningTest(objects: RemoteObjects): Promise<RunningTest | undefined> {
  const ask = async (probe: Probe, self: Reference, ...args: Reference[]): Promise<RunningTest> =>
    (await objects.call(probe, self, args, true))?.value;
  const inVitest = async (): Promise<RunningTest> => ask(probes.runningVitestTest, await vitestStateIn(objects));
  const inJest = async (): Promise<RunningTest | undefined> => {
    const listener = await errorListenerNamed(objects, /^uncaught(ExceptionListener)?$/);
    const [globals] = await objects.variablesBeside(listener, 'Global');
    const state = globals?.get('Symbol(JEST_STATE_SYMBOL)');
    // After a file has ended, jest warns of each use of its state, through a getter.
    const isInUse = (await objects.properties(state)).get('parentProcess');
    return isInUse && ask(probes.runningJestTest, state, globals?.get('Symbol($$jest-matchers-object)'));
  };
  const inMocha = async (): Promise<RunningTest> => {
    const listener = await objects.properties(await errorListenerNamed(objects, /^bound /));
    return ask(probes.runningMochaTest, listener.get('[[BoundThis]]'));
  };
  const inNodeTest = async (): Promise<RunningTest> =>
    ask(
      probes.runningNodeTest,
      await objects.variableBeside(await objects.evaluate(NODE_TEST_FUNCTION), 'testResources'),
    );
  return (await Promise.all([inVitest(), inJest(), inMocha(), inNodeTest()])).find(Boolean);
}
