// The hook's triage loads this before every command of an agent, so it imports nothing.

export interface PackageManager {
  /** It runs the scripts of package.json. */
  name: string;
  /** Its program that runs a package's program. */
  executor?: string;
  /** The scripts by which its processes also go. */
  files?: string[];
  /** It runs JavaScript itself too, so its name alone does not make a process a launcher. */
  isRuntime?: boolean;
}

/** The reaper's launchers, the command analysis, the shims and the shell all come from these. */
export const PACKAGE_MANAGERS: readonly PackageManager[] = [
  { name: 'npm', executor: 'npx' },
  { name: 'pnpm', executor: 'pnpx', files: ['pnpm.cjs'] },
  { name: 'yarn', files: ['yarn.js', 'yarn-*.cjs'] },
  { name: 'bun', executor: 'bunx', isRuntime: true },
];

export const SCRIPT_MANAGERS: readonly string[] = PACKAGE_MANAGERS.map(({ name }) => name);
export const PACKAGE_EXECUTORS: readonly string[] = PACKAGE_MANAGERS.flatMap(({ executor }) => executor ?? []);
/** The managers that do nothing but start other programs. */
export const PLAIN_MANAGERS: readonly string[] = PACKAGE_MANAGERS.flatMap(({ name, isRuntime }) =>
  isRuntime ? [] : name,
);
/** Every program that only starts a package's program or script. Python's start many MCP servers. */
export const PACKAGE_LAUNCHERS: readonly string[] = [...PLAIN_MANAGERS, ...PACKAGE_EXECUTORS, 'uv', 'uvx', 'pipx'];

/** These run a script in many packages. */
export const WORKSPACE_TOOLS = ['turbo', 'nx', 'lerna'] as const;
/** These run several scripts of one package, and are themselves called from a script. */
export const SCRIPT_COMBINERS = ['concurrently', 'npm-run-all', 'run-s', 'run-p', 'start-server-and-test'] as const;
