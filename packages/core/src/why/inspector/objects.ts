// The objects of the other process, by the inspector's references to them.

import type { Debugger, Runtime } from 'node:inspector';
import type { Session } from './session';

type Reference = Runtime.RemoteObject | undefined;

export class RemoteObjects {
  constructor(private readonly session: Session) {}

  /** `require` is defined there. Undefined if it throws. */
  async evaluate(expression: string, more: Partial<Runtime.EvaluateParameterType> = {}): Promise<Reference> {
    const params = { expression, includeCommandLineAPI: true, silent: true, ...more };
    const reply = await this.session.send<Runtime.EvaluateReturnType>('Runtime.evaluate', params);
    return reply?.exceptionDetails ? undefined : reply?.result;
  }

  async call(
    probe: (...args: never[]) => unknown,
    self: Reference,
    more: Partial<Runtime.CallFunctionOnParameterType> = {},
  ): Promise<Reference> {
    if (!self?.objectId) return undefined;
    const params = { functionDeclaration: String(probe), objectId: self.objectId, silent: true, ...more };
    const reply = await this.session.send<Runtime.CallFunctionOnReturnType>('Runtime.callFunctionOn', params);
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

  /** A private variable of the module that defines this function. Unlike a search of the heap, it is quick on any heap. */
  async variableBeside(functionExpression: string, name: string): Promise<Reference> {
    const own = await this.properties(await this.evaluate(functionExpression));
    const scopes = [...(await this.properties(own.get('[[Scopes]]'))).values()];
    const closures = scopes.filter((scope) => scope?.description?.startsWith('Closure'));
    const variables = await Promise.all(closures.map((scope) => this.properties(scope)));
    return variables.find((scope) => scope.has(name))?.get(name);
  }

  async locate(fn: Reference): Promise<Debugger.Location | undefined> {
    const own = await this.properties(fn);
    return own.has('[[TargetFunction]]')
      ? this.locate(own.get('[[TargetFunction]]'))
      : own.get('[[FunctionLocation]]')?.value;
  }
}
