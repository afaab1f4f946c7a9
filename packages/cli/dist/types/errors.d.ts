/** A failure the user can act on: its message is complete, and a stack trace would add nothing. */
export declare class GuardError extends Error {
    name: string;
}
/** The system lets this process see no others, as under `hidepid` or in a sandbox without `ps`. */
export declare class UnreadableTableError extends GuardError {
    readonly code = "UNREADABLE_TABLE";
    constructor(cause: string);
}
export declare const isGuardError: (error: unknown) => boolean;
export declare const isUnreadableTable: (error: unknown) => boolean;
export declare const codeOf: (error: unknown) => string | undefined;
export declare const messageOf: (error: unknown) => string;
/**
 * For a failure that the caller can do without. One that the system or a user's file caused passes in silence. Any other is
 * a bug of ours, which is said once, as a warning of Node's: a run is not worth ending for it.
 */
export declare function noteFailure(error: unknown): undefined;
/** For a call to the system that may be refused, such as the reading of a file that may have gone. */
export declare function attempt<T>(action: () => T): T | undefined;
/** For one call of a library that reads somebody else's text. Whatever that throws means that the text is bad. */
export declare function tryParse<T>(parse: () => T): T | undefined;
/** For work whose failure is only a warning. Returns that warning, which begins with `what`. */
export declare function failureOf(what: string, action: () => unknown): string | undefined;
/** For work whose failure the user has to mend. The error begins with `what`. */
export declare function orFail<T>(what: string, action: () => T): T;
