import type { Inside } from '../../why/inspector/probes';
import type { Runner } from './runner';

const { getOwnPropertyDescriptor, getOwnPropertySymbols } = Object;
const MATCHERS = Symbol.for('$$jest-matchers-object');

/** After a file has ended, jest warns of each use of its objects, through getters. */
const field = (object: Inside, key: PropertyKey): Inside => object && getOwnPropertyDescriptor(object, key)?.value;

/** The `vm` context of the file that runs. */
export const sandbox: { context?: WeakRef<object> } = {};

function circusStateIn(context: object): Inside {
  const symbols = getOwnPropertySymbols(context);
  for (let at = 0; at < symbols.length; at++)
    if (symbols[at]?.description === 'JEST_STATE_SYMBOL') return field(context, symbols[at] as symbol);
}

export const jest: Runner = {
  name: 'jest',
  setsDeadline: /^.*\/jest-circus\/build\/.*\nPromise \ncallAsyncCircusFn /,
  forcesExit: /process\.exit .*\n.*\/exit(-x)?\/lib\/exit\.js:/,
  current() {
    const context = sandbox.context?.deref();
    const file = field(field(field(context, MATCHERS), 'state'), 'testPath');
    return file && { file, test: field(field(circusStateIn(context as object), 'currentlyRunningTest'), 'name') };
  },
};
