/** A failure the user can act on: its message is complete, and a stack trace would add nothing. */
export class GuardError extends Error {
  override name = 'GuardError';
}

/** The system lets this process see no others, as under `hidepid` or in a sandbox without `ps`. */
export class UnreadableTableError extends GuardError {
  constructor(cause: string) {
    super(`cannot read the process table: ${cause}`);
  }
}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** For facts that may be unreadable, and for tidying that may fail without harm. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** For work whose failure is only a warning. Returns that warning, which begins with `what`. */
export function failureOf(what: string, action: () => unknown): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    return `${what}: ${messageOf(error)}`;
  }
}

/** For work whose failure the user has to mend. The error begins with `what`. */
export function orFail<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new GuardError(`${what}: ${messageOf(error)}`);
  }
}
