// The safety rules that `npm run mutate` breaks.

export interface Mutation {
  rule: string;
  /** Under packages/. */
  file: string;
  /** The file holds it exactly once. */
  text: string;
  replacement: string;
  /** The test files that must notice, as a filter for vitest. */
  tests: string;
}

type Row = [rule: string, file: string, text: string, replacement: string];

const caughtBy = (tests: string, folder: string, ...rows: Row[]): Mutation[] =>
  rows.map(([rule, file, text, replacement]) => ({ rule, file: `${folder}/${file}`, text, replacement, tests }));

// biome-ignore format: a table, with one rule a line.
const SIGNALS = [
  ...caughtBy('core/test/terminate', 'core/src/terminate',
    ['the start-time check', 'signal.ts', 'table.find(target) ?', 'table.get(target.pid) ?'],
    ['never pid 0, 1 or -1', 'signal.ts', 'pid > 1 &&', ''],
  ),
  ...caughtBy('cli/test/run/terminal', 'core/src/terminate',
    ['one signal per process', 'terminate.ts', 'askedAt !== undefined,', 'false,'],
  ),
  ...caughtBy('cli/test/reap/all', 'core/src/terminate',
    ['one signal between processes', 'stop-requests.ts', 'if (!takeLock(key, graceMs)) return false;', ''],
  ),
  ...caughtBy('cli/test/why/inspection-safety', 'core/src/diagnosis',
    ['SIGUSR1 only where Node takes it', 'look.ts', 'platform.whyNoInspector(entry)', 'undefined'],
    ["somebody else's debugger", 'inspector/port.ts', 'if (listeners.length === 0) return this.noteFamily();', 'return this.noteFamily();'],
    ['the port is closed again', 'inspector/port.ts', 'await closeFromInside(this.connection)', 'true'],
  ),
];

// biome-ignore format: a table, with one rule a line.
const VERDICTS = caughtBy('core/test/verdict', 'core/src/verdict',
  ['the spare list, in verdicts', 'context.ts', 'return spared ?? (', 'return ('],
  ['what only a reap spares', 'context.ts', 'const label = sparedByReapAs(program);', 'const label = undefined;'],
  ['other users', 'context.ts', 'details.uid !== this.snapshot.uid', 'false'],
  ['--within', 'context.ts', 'this.requester.within === undefined ||', 'true ||'],
  ['unreadable facts', 'judge.ts', 'if (blindSpot)', 'if (false)'],
  ['members of a live run', 'judge.ts', 'FOR_GUARDED : FOR_OTHERS', 'FOR_OTHERS : FOR_OTHERS'],
  ['the test of use', 'judge.ts', 'if (!sign) return answer;', 'return answer;'],
  ['the lost owner', 'rules/orphans.ts', "if (status !== 'lost')", 'if (false)'],
  ['services are no orphans', 'owner.ts', "started ? 'service' : 'lost'", "'lost'"],
  ['a debugger', 'rules/runaway.ts', 'isBeingDebugged(subject) ?', 'false ?'],
  ["sign of use: a whole run's output", 'use.ts', 'if (isWholeJob &&', 'if (false &&'],
  ['sign of use: a live run in the project', 'use.ts', ', ...signsOfLiveRun(candidate)', ''],
  ['sign of use: a terminal', 'use.ts', "signs.push('its terminal is still open')", '{}'],
  ['sign of use: a held stream', 'use.ts', 'isHeld ?', 'false ?'],
  ['sign of use: a client', 'use.ts', 'hasClient ?', 'false ?'],
  ['sign of use: a log file', 'use.ts', "signs.push('it logs to a file')", '{}'],
  ['sign of use: a conversion', 'use.ts', 'endOfMediaJob(parseProgram(argv)) ?? []', '[]'],
  ['sign of use: listening beside an IDE', 'use.ts', 'if (host)', 'if (false)'],
);

// biome-ignore format: a table, with one rule a line.
const MEMBERSHIP = [
  ...caughtBy('core/test/members', 'core/src/guard/members',
    ['a child that appears late', 'members.ts', 'before.forks !== this.platform.pidCounter()?.forks', 'false'],
  ),
  ...caughtBy('cli/test/run/bystanders', 'core/src',
    ['the spare list, in the guard', 'guard/sweep/sweep.ts', 'if (spared || except', 'if (except'],
    ["another run's mark", 'guard/members/select.ts', 'runIds.includes(id)', 'true'],
    ['what works for a spared program', 'guard/members/sparing.ts', '[...hostsOf(tree, entry), ', '['],
  ),
  ...caughtBy('cli/test/run/left-running', 'core/src',
    ['a server that another run uses', 'guard/sweep/sweep.ts', ' || inUseKeys.has(keyOf(entry))', ''],
  ),
];

// biome-ignore format: a table, with one rule a line.
const READERS = [
  ...caughtBy('core/test/linux', 'core/src/platform/linux',
    ['a thread is no process', 'table.ts', "=== '-1'", "=== 'never'"],
    ['a zombie with live threads', 'table.ts', ') <= 1', ') <= Infinity'],
  ),
  ...caughtBy('core/test/macos', 'core/src',
    ['a throttled ps is no empty machine', 'platform/macos/table.ts', 'if (isWhole(listed))', 'if (true)'],
    ["launchd's jobs are read", 'snapshot/take.ts', 'platform.launchdJobs()', 'undefined'],
  ),
  ...caughtBy('core/test/nice', 'core/src/platform/macos',
    ['the nice mark: only for orphans', 'nice.ts', 'ppid !== 1 || ', ''],
    ['the nice mark: not older than the guard', 'nice.ts', ' && start >= guard.start', ''],
    ['the nice mark: not against a whole environment', 'nice.ts', ' || inherited.isWhole', ''],
    ['the nice mark: not without a second fact', 'nice.ts', ' && runs[0]?.id === sharesStreamWith', ''],
  ),
  ...caughtBy('core/test/settings', 'core/src',
    ['a bad config is an error', 'settings/config-file.ts', 'problems.length > 0 ?', 'false ?'],
    ["a broken config's keep list", 'settings/config-file.ts', 'keep: keepListOf(table)', 'keep: []'],
    ["an MCP config's size", 'snapshot/mcp-configs.ts', 'file.path, LIMIT_BYTES', 'file.path, Infinity'],
  ),
];

// biome-ignore format: a table, with one rule a line.
const INSTALLERS = [
  ...caughtBy('cli/test/install/files', 'cli/src/install',
    ['a failed install is undone', 'files/change.ts', 'const damage = undo(begun, backups);', 'const damage = undo([], backups);'],
  ),
  ...caughtBy('cli/test/install/claude', 'cli/src/install',
    ["the user's own hooks", 'agents/hooks-edit.ts', ' && !isUsersOwn)', ')'],
  ),
];

// biome-ignore format: a table, with one rule a line.
const AGENTS = [
  ...caughtBy('cli/test/hook/rules', 'cli/src/hook',
    ["an agent's permission rules", 'pre-tool-use.ts', 'if (rule) return log(', 'if (rule) log('],
  ),
  ...caughtBy('cli/test/hook/shims', 'cli/src/hook',
    ['a shim must be on PATH', 'shimmed.ts', 'if (!reachesShim || !path) return false;', 'return reachesShim;'],
  ),
  ...caughtBy('cli/test/hook/agents', 'cli/src/hook',
    ["a turn's end is unattended", 'stop.ts', 'unattended: true,', 'unattended: false,'],
  ),
  ...caughtBy('agents/test/shims', '.',
    ['only our own shims are touched', 'agents/src/shims/write.ts', 'contentsOf(file)?.includes(SIGNATURE)', 'SIGNATURE'],
    ['a run with a limit of its own', 'cli/src/programs/route.ts', 'runLimited || scripts.some', 'scripts.some'],
  ),
];

export const MUTATIONS: Mutation[] = [...VERDICTS, ...READERS, ...MEMBERSHIP, ...SIGNALS, ...INSTALLERS, ...AGENTS];
