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
