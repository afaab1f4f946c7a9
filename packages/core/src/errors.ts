/** A failure the user can act on: its message is complete, and a stack trace would add nothing. */
export class GuardError extends Error {
  override name = 'GuardError';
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
