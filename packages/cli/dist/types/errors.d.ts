/** A failure the user can act on: its message is complete, and a stack trace would add nothing. */
export declare class GuardError extends Error {
    name: string;
}
/** The system lets this process see no others, as under `hidepid` or in a sandbox without `ps`. */
export declare class UnreadableTableError extends GuardError {
    constructor(cause: string);
}
export declare const codeOf: (error: unknown) => string | undefined;
export declare const messageOf: (error: unknown) => string;
/** For facts that may be unreadable, and for tidying that may fail without harm. */
export declare function attempt<T>(action: () => T): T | undefined;
/** For work whose failure is only a warning. Returns that warning, which begins with `what`. */
export declare function failureOf(what: string, action: () => unknown): string | undefined;
/** For work whose failure the user has to mend. The error begins with `what`. */
export declare function orFail<T>(what: string, action: () => T): T;
