// A stack takes about 10 µs, so each kind of work may take only so many. None of them can use up another's.

const MOST = { test: 1000, other: 500, timer: 300, longTimer: 300, handle: 500 };

export type StackKind = keyof typeof MOST;

const KINDS = Object.keys(MOST) as StackKind[];
const left = { ...MOST };

export function mayTakeStack(kind: StackKind): boolean {
  if (left[kind] === 0) return false;
  left[kind]--;
  return true;
}

/** For each test that begins, and ten times a second. */
export function addToAllowance(): void {
  for (const kind of KINDS) left[kind] = Math.min(MOST[kind], left[kind] + MOST[kind] / 20);
}
