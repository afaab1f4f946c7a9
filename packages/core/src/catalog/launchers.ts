import { type Matcher, matches, words } from './match';
import { PACKAGE_LAUNCHERS, PACKAGE_MANAGERS, SCRIPT_COMBINERS, WORKSPACE_TOOLS } from './package-managers';
import type { Program } from './program';

/** Programs that only start another and wait for it, so that their being alive shows no owner. */
const LAUNCHERS: Matcher[] = [
  { programs: [...PACKAGE_LAUNCHERS, ...PACKAGE_MANAGERS.flatMap(({ files = [] }) => files)] },
  { programs: words('corepack tsx cross-env dotenv c8 nyc time timeout') },
  { programs: ['bun'], subcommands: ['run', 'x'] },
  { programs: ['deno'], subcommands: ['task'] },
  { interpreters: ['shell'], options: ['-c'] },
];

/** Launchers of a whole job, which may have several parts. */
const TASK_RUNNERS: Matcher = {
  programs: [...WORKSPACE_TOOLS, ...SCRIPT_COMBINERS, ...words('@turbo/* npm-run-all2 wireit make gmake just')],
};

export const isTaskRunner = (program: Program): boolean => matches(TASK_RUNNERS, program);

export const isLauncher = (program: Program): boolean =>
  isTaskRunner(program) || LAUNCHERS.some((matcher) => matches(matcher, program));

/** The subshell in which our shell function waits for a background command has this helper beside the command. */
export const isRelayHelper = ({ args }: Program): boolean => args.includes('test-orphan-guard-relay');

const BUNDLERS: Matcher = {
  programs: words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`),
};

/** These use jest's worker pool, and its variable, for work that is no test. */
export const isBundler = (program: Program): boolean =>
  matches(BUNDLERS, program) || /react-scripts\/scripts\/(start|build)/.test(program.script ?? '');

export type Adopter = 'launchd' | 'systemd' | 'relay' | 'tini' | 'init';

const SMALL_INITS = words('tini tini-static docker-init dumb-init catatonit podman-init');

/** What sort of process this is, if orphans are handed to it. */
export function adopterOf({ pid, name, argv }: { pid: number; name: string; argv: string[] }): Adopter | undefined {
  if (name === 'launchd' && pid === 1) return 'launchd';
  if (name === 'systemd' && (pid === 1 || argv.includes('--user'))) return 'systemd';
  if (/^Relay\(\d+\)$/.test(name)) return 'relay';
  if (SMALL_INITS.includes(name)) return 'tini';
  return pid === 1 ? 'init' : undefined;
}

const SYSTEM_SERVICES: Matcher = {
  paths: words('/System/* /usr/libexec/* /usr/sbin/* /sbin/* /Library/Apple/* *.xpc/Contents/* *.appex/Contents/*'),
};

/** launchd starts these in domains that `launchctl list` does not show. */
export const isSystemService = (program: Program): boolean => matches(SYSTEM_SERVICES, program);

/** As PID 1, these show that the process table is a sandbox's own. */
export const isSandboxInit = ({ name }: Program): boolean =>
  words('bwrap firejail nsjail codex-linux-sandbox apply-seccomp').includes(name);
