/** What a process inherited. */
export interface Inherited {
    /** Only those in `VARIABLES`. Absent if the environment could not be read. */
    variables?: Variables;
    /** The soft RLIMIT_LOCKS, if it is a number. */
    lockLimit?: string;
    /** macOS hides its environment. `variables` are then those that its nearest descendants agree on. */
    withheld?: boolean;
    /** macOS only: it has a whole environment, and not just a few variables that its parent chose. */
    isWhole?: boolean;
}
export type Variables = Partial<Record<string, string>>;
/** The ids of the guarded runs around a process, outermost first, joined by commas. */
export declare const RUN_VARIABLE = "TEST_ORPHAN_GUARD_RUN";
export declare const KEEP_VARIABLE = "TEST_ORPHAN_GUARD_KEEP";
export declare const TEST_VARIABLES: string[];
/** Programs that take jobs from anybody, and the variable by which each job shows that. */
export declare const JOB_HOSTS: {
    variable: string;
    programs: string[];
}[];
/** The only variables ever taken from another process, so that no secret is held or shown. */
export declare const VARIABLES: ReadonlySet<string>;
export declare const isOn: (value: string | undefined) => boolean;
export declare const splitRunIds: (value: string | undefined) => string[];
/** Every run id that a process carries, the innermost last. */
export declare function runIdsOf(inherited: Inherited | undefined): string[];
export declare const testVariableOf: (inherited: Inherited | undefined) => string | undefined;
/** Whether only a runner sets this variable. People pin PYTEST_VERSION, for example. */
export declare const isSureOfRunner: (variable: string | undefined) => boolean;
/** The multiplexers and editors that a process was started under. It still names them after its parent has gone. */
export declare function hostPidsOf(inherited: Inherited | undefined): number[];
export interface StartingAgent {
    agent: string;
    pid?: number;
    sessionId?: string;
}
/** The coding agent whose command this is, or descends from. */
export declare function startingAgentOf(variables?: Variables): StartingAgent | undefined;
/** Whose a process is, as a row, a run and the log show it. A session's id is the one value of a variable that is shown. */
export interface Whose {
    agent: string | null;
    session: string | null;
}
export declare function whoseIs(variables: Variables | undefined): Whose;
