/** A failure the user can act on: its message is complete, and a stack trace would add nothing. */
export class GuardError extends Error {
  override name = 'GuardError';
}

/** The system lets this process see no others, as under `hidepid` or in a sandbox without `ps`. */
export class UnreadableTableError extends GuardError {
  readonly code = 'UNREADABLE_TABLE';

  constructor(cause: string) {
    super(`cannot read the process table: ${cause}`);
  }
}

// A run is two programs, each with its own copy of these classes, so `instanceof` cannot tell.
export const isGuardError = (error: unknown): boolean => (error as Error | undefined)?.name === 'GuardError';
export const isUnreadableTable = (error: unknown): boolean => codeOf(error) === 'UNREADABLE_TABLE';

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Node's own refusals of a path or a file, which come with no `errno`. */
const REFUSALS =
  /^(ERR_INVALID_ARG_VALUE|ERR_FS_FILE_TOO_LARGE|ERR_STRING_TOO_LONG|MODULE_NOT_FOUND|ERR_PACKAGE_PATH_NOT_EXPORTED)$/;

const isFromOutside = (error: unknown): boolean =>
  isGuardError(error) ||
  (error as NodeJS.ErrnoException | undefined)?.errno !== undefined ||
  REFUSALS.test(codeOf(error) ?? '');

const saidBugs = new Set<string>();

/**
 * For a failure that the caller can do without. One that the system or a user's file caused passes in silence. Any other is
 * a bug of ours, which is said once, as a warning of Node's: a run is not worth ending for it.
 */
export function noteFailure(error: unknown): undefined {
  if (isFromOutside(error) || saidBugs.has(messageOf(error))) return;
  saidBugs.add(messageOf(error));
  const warning = new Error(
    `this is a bug in test-orphan-guard; please report it: ${(error as Error | undefined)?.stack ?? error}`,
  );
  // `emitWarning` would wait for a tick, which a guard that is exiting does not have.
  process.emit('warning', Object.assign(warning, { name: 'TestOrphanGuardWarning' }));
}

/** For a call to the system that may be refused, such as the reading of a file that may have gone. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    return noteFailure(error);
  }
}

/** For one call of a library that reads somebody else's text. Whatever that throws means that the text is bad. */
export function tryParse<T>(parse: () => T): T | undefined {
  try {
    return parse();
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
