export interface GuardOptions {
  /** A limit on the whole run, such as `2G` or `25%`. */
  memory?: string;
  /** Such as `90s` or `5m`. */
  timeout?: string;
  /** Ends a run in which nothing has used the CPU for this long. */
  idleTimeout?: string;
  /** How long a process has between its one signal and SIGKILL. Default `2s`. */
  grace?: string;
  /** Finds the line that started each leak. It adds a preload to the command's `NODE_OPTIONS`. */
  trace?: boolean;
  /** Sets the result's `failedForLeaks` if a run that passed left a process. */
  failOnLeak?: boolean;
  /** Names of programs, scripts or packages to spare. */
  keep?: readonly string[];
  /** Names of leaks that are ended and listed, but fail nothing. */
  knownLeaks?: readonly string[];
  /** A file to write the result to, as JSON. */
  report?: string;
  /** With `false` the run starts at once, even over the memory budget. */
  wait?: boolean;
  /** Ends the run, or its wait. */
  signal?: AbortSignal;
  cwd?: string;
  /** Default `process.env`. */
  env?: Record<string, string | undefined>;
  onWarning?(message: string): void;
}
