/** How long a process has between its one signal and SIGKILL, unless its pattern or the user says otherwise. */
export const DEFAULT_GRACE_MS = 2000;
