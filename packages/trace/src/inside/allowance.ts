// A stack takes about 20 µs, so each kind of work may take only so many. None of them can use up another's.

export type StackKind = 'await' | 'test' | 'other' | 'timer' | 'longTimer' | 'handle';

const allowance = (most: number, perSecond: number, perTest: number) => ({ most, perSecond, perTest, left: most });

/** What may stay open is paid for by each test. The rest gets a share of the time, however many tests fit into that. */
const ALLOWANCES: Record<StackKind, ReturnType<typeof allowance>> = {
  await: allowance(1000, 600, 0),
  test: allowance(500, 300, 2),
  other: allowance(500, 200, 0),
  timer: allowance(300, 150, 2),
  longTimer: allowance(300, 150, 15),
  handle: allowance(500, 250, 25),
};
const ALL = Object.values(ALLOWANCES);
let addedAt = Date.now();

export function mayTakeStack(kind: StackKind): boolean {
  const one = ALLOWANCES[kind];
  if (one.left < 1) return false;
  one.left--;
  return true;
}

/** Call this at each beat, and for each test that begins. */
export function addToAllowance(tests = 0): void {
  const seconds = Math.max(0, Date.now() - addedAt) / 1000;
  addedAt = Date.now();
  for (const one of ALL) one.left = Math.min(one.most, one.left + seconds * one.perSecond + tests * one.perTest);
}
