const PID_RANGE = 2 ** 22;
const SMALLEST_FACTOR = 2 ** 30;

/**
 * A run's id is a number, so that it can be a resource limit. Its low bits are the guard's pid, which shows a run to
 * be alive even where the registry could not be written.
 */
export const createRunId = (): string =>
  String(Math.floor((1 + Math.random()) * SMALLEST_FACTOR) * PID_RANGE + process.pid);

/** Undefined for a number that is no run id, such as a limit that the user set. */
export function guardPidOf(id: string): number | undefined {
  const number = Number(id);
  return Number.isSafeInteger(number) && number >= SMALLEST_FACTOR * PID_RANGE ? number % PID_RANGE : undefined;
}
