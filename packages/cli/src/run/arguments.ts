import {
  DEFAULT_GRACE_MS,
  GuardError,
  parseDuration,
  parseMemoryLimit,
  parseTimeout,
  type RunPlan,
} from '@test-orphan-guard/core/internal';

export const RUN_OPTIONS: { flag: string; value?: string; summary: string }[] = [
  { flag: '--memory', value: 'SIZE', summary: 'end the run when all its processes together pass this, such as 2G' },
  { flag: '--timeout', value: 'TIME', summary: 'end the run after this long, such as 5m' },
  { flag: '--grace', value: 'TIME', summary: 'time between the first signal and SIGKILL (default 2s)' },
  { flag: '--fail-on-leak', summary: 'exit 1 if a passing run left a process' },
  { flag: '--quiet', summary: 'do not list what leaked' },
];

export interface RunRequest extends Pick<RunPlan, 'command' | 'graceMs' | 'memoryBytes' | 'timeoutMs'> {
  failOnLeak: boolean;
  quiet: boolean;
}

/** Options end at the first other word: all that follows is the command's. */
export function parseRunArguments(words: string[]): RunRequest | 'help' {
  const rest = [...words];
  const given = new Map<string, string>();
  while (rest[0]?.startsWith('-')) {
    const word = rest.shift() as string;
    if (word === '--') break;
    if (word === '--help' || word === '-h') return 'help';
    const [flag = '', attached] = word.split(/=(.*)/s);
    const option = RUN_OPTIONS.find((known) => known.flag === flag);
    if (!option) throw new GuardError(`unknown option ${flag}; see \`test-orphan-guard run --help\``);
    if (!option.value && attached !== undefined) throw new GuardError(`${flag} takes no value`);
    const value = option.value ? (attached ?? rest.shift()) : '';
    if (value === undefined) throw new GuardError(`${flag} needs a ${option.value}`);
    given.set(flag, value);
  }
  const read = (flag: string, parse: (name: string, value: string) => number): number | undefined =>
    given.has(flag) ? parse(flag, given.get(flag) as string) : undefined;
  const request = {
    command: rest,
    memoryBytes: read('--memory', parseMemoryLimit),
    timeoutMs: read('--timeout', parseTimeout),
    graceMs: read('--grace', parseDuration) ?? DEFAULT_GRACE_MS,
    failOnLeak: given.has('--fail-on-leak'),
    quiet: given.has('--quiet'),
  };
  if (rest.length === 0) throw new GuardError('run needs a command, as in `test-orphan-guard run -- npm test`');
  return request;
}
