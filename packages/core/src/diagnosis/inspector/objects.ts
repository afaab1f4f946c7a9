// The objects of the other process, by the inspector's references to them.

import type { Debugger, Runtime } from 'node:inspector';
import type { Session } from './session';

/** Node has the first from 20.16. The inspector defines `require` only with its command line API. */
export const LOAD = '(process.getBuiltinModule ?? process.mainModule?.require.bind(process.mainModule) ?? require)';

export type Reference = Runtime.RemoteObject | undefined;

export type Probe = (...args: never[]) => unknown;

export class RemoteObjects {
  /** The command line API crashes a process that is exiting, so one that `keepsRunning` does without. */
  constructor(
    private readonly session: Session,
    private readonly keepsRunning: boolean,
  ) {}

  /** Undefined if it throws. */
  async evaluate(expression: string, more: Partial<Runtime.EvaluateParameterType> = {}): Promise<Reference> {
    const params = { expression, includeCommandLineAPI: !this.keepsRunning && !more.contextId, silent: true, ...more };
    const reply = await this.session.send<Runtime.EvaluateReturnType>('Runtime.evaluate', params);
    return reply?.exceptionDetails ? undefined : reply?.result;
  }

  /** The value that a probe returns. Its arguments are expressions. */
  async valueOf<Value>(probe: (...args: never[]) => Value, args = ''): Promise<Value | undefined> {
    return (await this.evaluate(`(${probe})(${args})`, { returnByValue: true }))?.value;
  }

  async call(probe: Probe, self: Reference, args: Reference[] = [], returnByValue = false): Promise<Reference> {
    if (!self?.objectId) return undefined;
    const params = { functionDeclaration: String(probe), objectId: self.objectId, silent: true, returnByValue };
    const reply = await this.session.send<Runtime.CallFunctionOnReturnType>('Runtime.callFunctionOn', {
      ...params,
      arguments: args.map((one) => ({ objectId: one?.objectId })),
    });
    return reply?.exceptionDetails ? undefined : reply?.result;
  }

  /** With the internal ones, such as `[[Scopes]]`. It runs no getter. */
  async properties(object: Reference): Promise<Map<string, Reference>> {
    const params = { objectId: object?.objectId, ownProperties: true };
    const reply = object?.objectId
      ? await this.session.send<Runtime.GetPropertiesReturnType>('Runtime.getProperties', params)
      : undefined;
    return new Map(
      [...(reply?.result ?? []), ...(reply?.internalProperties ?? [])].map((one) => [one.name, one.value]),
    );
  }

  /** The variables that a function can see, nearest first. Unlike a search of the heap, it is quick on any heap. */
  async variablesBeside(fn: Reference, kind: 'Closure' | 'Global' = 'Closure'): Promise<Map<string, Reference>[]> {
    const scopes = [...(await this.properties((await this.properties(fn)).get('[[Scopes]]'))).values()];
    const wanted = scopes.filter((scope) => scope?.description?.startsWith(kind));
    return Promise.all(wanted.map((scope) => this.properties(scope)));
  }

  async variableBeside(fn: Reference, name: string): Promise<Reference> {
    return (await this.variablesBeside(fn)).find((scope) => scope.has(name))?.get(name);
  }

  async locate(fn: Reference): Promise<Debugger.Location | undefined> {
    const own = await this.properties(fn);
    return own.has('[[TargetFunction]]')
      ? this.locate(own.get('[[TargetFunction]]'))
      : own.get('[[FunctionLocation]]')?.value;
  }
}
