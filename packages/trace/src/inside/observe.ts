// Three ways to learn of a call. The first two have returned before the call begins, so no stack has a frame of ours.

/** The trace never throws into a test. What it fails to see, it does not report. */
export function safely<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** A stand-in for a function. A proxy looks its trap up at each call, and with none the call goes straight through. */
export function beforeCall<Fn extends object>(fn: Fn, notice: () => void): Fn {
  return new Proxy(fn, {
    get apply() {
      safely(notice);
      return undefined;
    },
    // A proxy has no source text of its own.
    get: (target, key) => (key === 'toString' ? () => target.toString() : Reflect.get(target, key)),
  });
}

/**
 * Notices each reading of a property, with the object that it is read from. Use it only on private names, since spies
 * refuse a getter.
 */
export function onRead<Self extends object>(
  holder: object,
  key: string,
  notice: (self: Self) => void,
  noticeOwnValue?: (self: Self) => void,
): void {
  let value: unknown = Reflect.get(holder, key);
  Object.defineProperty(holder, key, {
    configurable: true,
    enumerable: Object.getOwnPropertyDescriptor(holder, key)?.enumerable,
    get(this: Self) {
      safely(() => notice(this));
      return value;
    },
    set(this: object, given: unknown) {
      if (this === holder) value = given;
      else {
        Object.defineProperty(this, key, { value: given, configurable: true, enumerable: true, writable: true });
        safely(() => noticeOwnValue?.(this as Self));
      }
    },
  });
}

/**
 * Puts `around` in the way of a method, for as long as `isWanted`. It is on the stack meanwhile, so this is only for native
 * methods, which neither throw nor call back, and for threads that run no tests.
 */
export function intercept<Self, Args extends unknown[], Result>(
  holder: object,
  key: string,
  around: (proceed: (args: Args) => Result, self: Self, args: Args) => Result,
  isWanted: () => boolean = () => true,
): void {
  const trap = (method: (...args: Args) => Result, self: Self, args: Args): Result =>
    around((given) => Reflect.apply(method, self, given), self, args);
  const handler = {
    get apply() {
      return isWanted() ? trap : undefined;
    },
  };
  Reflect.set(holder, key, new Proxy(Reflect.get(holder, key), handler));
}

class Given {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is how a subclass's field gets onto another object.
    return object;
  }
}

/** A private field can be added to any object that a constructor returns. No code but ours can see it. */
export function hiddenField<Value>(): {
  get(object: object): Value | undefined;
  add(object: object, value: Value): void;
} {
  class Field extends Given {
    readonly #value: Value;
    constructor(object: object, value: Value) {
      super(object);
      this.#value = value;
    }
    static get = (object: object): Value | undefined => (#value in object ? object.#value : undefined);
  }
  return { get: Field.get, add: (object, value) => void new Field(object, value) };
}
