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

/** A private variable that a function can see. */
export function variableBeside(ask: Ask, fn: unknown, name: string): Inside {
  const propertiesOf = (objectId: string): Inside[] => {
    const { result = [], internalProperties = [] } =
      ask('Runtime.getProperties', { objectId, ownProperties: true }) ?? {};
    return [...result, ...internalProperties];
  };
  const idOf = (properties: Inside[], wanted: string): string =>
    properties.find((one) => one.name === wanted)?.value?.objectId;
  shared.slot = fn;
  const { objectId } = ask('Runtime.evaluate', { expression: `process.reallyExit['${TRACE_KEY}']` }).result;
  const scopes = propertiesOf(idOf(propertiesOf(idOf(propertiesOf(objectId), 'slot')), '[[Scopes]]'));
  const closures = scopes.filter(({ value }) => value?.description?.startsWith('Closure'));
  const found = idOf(
    closures.flatMap(({ value }) => propertiesOf(value.objectId)),
    name,
  );
  const functionDeclaration = 'function (value) { this.slot = value }';
  ask('Runtime.callFunctionOn', { objectId, functionDeclaration, arguments: [{ objectId: found }] });
  const { slot } = shared;
  shared.slot = undefined;
  return slot;
}
