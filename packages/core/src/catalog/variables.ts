import { AGENTS } from './agents';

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
export const RUN_VARIABLE = 'TEST_ORPHAN_GUARD_RUN';
export const KEEP_VARIABLE = 'TEST_ORPHAN_GUARD_KEEP';

const NUMBER = /^\d+$/;

/** Set by a test runner, and inherited by all that a test starts. Each counts only with a value that its runner gives it. */
const RUNNER_VARIABLES: { name: string; value: RegExp; isAlsoSetByHand?: boolean }[] = [
  { name: 'NODE_TEST_CONTEXT', value: /^child/ },
  { name: 'VITEST_WORKER_ID', value: NUMBER },
  { name: 'JEST_WORKER_ID', value: NUMBER },
  { name: 'MOCHA_WORKER_ID', value: NUMBER },
  { name: 'TEST_PARALLEL_INDEX', value: NUMBER },
  { name: 'BATS_ROOT_PID', value: NUMBER },
  { name: 'PYTEST_CURRENT_TEST', value: / \((setup|call|teardown)\)$/ },
  { name: 'NEXTEST_RUN_ID', value: /^[\da-f-]{36}$/ },
  // Last, so that a process which has one of the others too is known by that.
  { name: 'VITEST', value: /^true$/, isAlsoSetByHand: true },
  { name: 'PYTEST_VERSION', value: /^\d+\.\d+\.\d/, isAlsoSetByHand: true },
];

export const TEST_VARIABLES: string[] = RUNNER_VARIABLES.map(({ name }) => name);

/** Programs that take jobs from anybody, and the variable by which each job shows that. */
export const JOB_HOSTS: { variable: string; programs: string[] }[] = [
  { variable: 'pm_id', programs: ['pm2'] },
  { variable: 'SUPERVISOR_ENABLED', programs: ['supervisord'] },
  { variable: 'ZELLIJ', programs: ['zellij'] },
];

/** The only variables ever taken from another process, so that no secret is held or shown. */
export const VARIABLES: ReadonlySet<string> = new Set([
  RUN_VARIABLE,
  KEEP_VARIABLE,
  ...TEST_VARIABLES,
  ...AGENTS.flatMap((agent) => Object.values<string>(agent.variables ?? {})),
  ...JOB_HOSTS.map(({ variable }) => variable),
  'BATS_TEST_FILENAME',
  'NODE_CHANNEL_FD',
  'NODE_UNIQUE_ID',
  'NODE_OPTIONS',
  'VSCODE_INSPECTOR_OPTIONS',
  'SYSTEMD_EXEC_PID',
  'SSH_CONNECTION',
  'GIO_LAUNCHED_DESKTOP_FILE_PID',
  '__NEXT_DEV_SERVER',
  'npm_lifecycle_event',
  'PWD',
  'TMUX',
  'STY',
  'VSCODE_PID',
]);

export const isOn = (value: string | undefined): boolean => /^\s*(1|true|yes|on)\s*$/i.test(value ?? '');

export const splitRunIds = (value: string | undefined): string[] => value?.split(',').filter(Boolean) ?? [];

/** Every run id that a process carries, the innermost last. */
export function runIdsOf(inherited: Inherited | undefined): string[] {
  const ids = splitRunIds(inherited?.variables?.[RUN_VARIABLE]);
  return inherited?.lockLimit && !ids.includes(inherited.lockLimit) ? [...ids, inherited.lockLimit] : ids;
}

export const testVariableOf = (inherited: Inherited | undefined): string | undefined =>
  RUNNER_VARIABLES.find(({ name, value }) => value.test(inherited?.variables?.[name] ?? ''))?.name;

/** Whether only a runner sets this variable. People pin PYTEST_VERSION, for example. */
export const isSureOfRunner = (variable: string | undefined): boolean =>
  RUNNER_VARIABLES.some(({ name, isAlsoSetByHand }) => name === variable && !isAlsoSetByHand);

/** The multiplexers and editors that a process was started under. It still names them after its parent has gone. */
export function hostPidsOf(inherited: Inherited | undefined): number[] {
  const { TMUX, STY, VSCODE_PID } = inherited?.variables ?? {};
  return [TMUX?.split(',').at(-2), STY?.split('.')[0], VSCODE_PID].map(Number).filter((pid) => pid > 1);
}

export interface StartingAgent {
  agent: string;
  pid?: number;
  sessionId?: string;
}

/** The coding agent whose command this is, or descends from. */
export function startingAgentOf(variables: Variables = {}): StartingAgent | undefined {
  const found = AGENTS.find(
    ({ variables: names }) => names && (variables[names.always] || variables[names.session ?? '']),
  );
  if (!found?.variables) return undefined;
  const { pid = '', session = '' } = found.variables;
  return { agent: found.label, pid: Number(variables[pid]) || undefined, sessionId: variables[session] };
}

/** Whose a process is, as a row, a run and the log show it. A session's id is the one value of a variable that is shown. */
export interface Whose {
  agent: string | null;
  session: string | null;
}

export function whoseIs(variables: Variables | undefined): Whose {
  const { agent = null, sessionId = '' } = startingAgentOf(variables) ?? {};
  return { agent, session: /^[\w.:-]{1,100}$/.test(sessionId) ? sessionId : null };
}
