// A version manager may hand the guard a project's Node 16 or 18, which lack these methods of ES2023.

type Test = (value: unknown, index: number, all: unknown[]) => unknown;

const METHODS = {
  findLastIndex(this: unknown[], test: Test): number {
    let index = this.length - 1;
    while (index >= 0 && !test(this[index], index, this)) index--;
    return index;
  },
  findLast(this: unknown[], test: Test): unknown {
    return this[this.findLastIndex(test)];
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number): unknown[] {
    return [...this].sort(compare);
  },
};

/** Only for our own programs: the library leaves its host's built-ins alone. */
export function supportOldNode(): void {
  for (const [name, value] of Object.entries(METHODS)) {
    if (!(name in Array.prototype)) Object.defineProperty(Array.prototype, name, { value, configurable: true });
  }
}
