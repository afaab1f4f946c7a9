/** A failure the user can act on: its message is complete, and a stack trace would add nothing. */
export declare class GuardError extends Error {
    name: string;
}
export declare const codeOf: (error: unknown) => string | undefined;
export declare const messageOf: (error: unknown) => string;
/** For facts that may be unreadable, and for tidying that may fail without harm. */
export declare function attempt<T>(action: () => T): T | undefined;
