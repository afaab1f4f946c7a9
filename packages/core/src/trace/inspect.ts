// This thread's own inspector. It opens no port, and answers at once.

import { TRACE_KEY } from '../runs/journal-format';
import type { Inside } from '../why/inspector/probes';
import { shared } from './calls';

export type Ask = (method: string, params?: object) => Inside;

export function connect(): { ask: Ask; close(): void } {
  const session = new (require('node:inspector').Session)();
  session.connect();
  const ask: Ask = (method, params) => {
    let answer: unknown;
    session.post(method, params, (_: unknown, result: unknown) => {
      answer = result;
    });
    return answer;
  };
  return { ask, close: () => session.disconnect() };
}

/** With the internal ones, such as `[[Scopes]]`. */
export function propertiesOf(ask: Ask, object: Inside): Map<string, Inside> {
  const reply = ask('Runtime.getProperties', { objectId: object?.objectId, ownProperties: true });
  const all: Inside[] = [...(reply?.result ?? []), ...(reply?.internalProperties ?? [])];
  return new Map(all.map(({ name, value }) => [name, value]));
}

/** A private variable that a function can see. */
export function variableBeside(ask: Ask, fn: unknown, name: string): Inside {
  shared.slot = fn;
  const { objectId } = ask('Runtime.evaluate', { expression: `process.reallyExit['${TRACE_KEY}']` }).result;
  const scopes = propertiesOf(ask, propertiesOf(ask, propertiesOf(ask, { objectId }).get('slot')).get('[[Scopes]]'));
  const closures = [...scopes.values()].filter((scope) => scope?.description?.startsWith('Closure'));
  const found = closures.map((scope) => propertiesOf(ask, scope).get(name)).find(Boolean)?.objectId;
  const functionDeclaration = 'function (value) { this.slot = value }';
  ask('Runtime.callFunctionOn', { objectId, functionDeclaration, arguments: [{ objectId: found }] });
  const { slot } = shared;
  shared.slot = undefined;
  return slot;
}
