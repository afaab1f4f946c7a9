// How the trace gets into a command. The guard uses this for its own command, and a traced process for its children.

import { CODE, FILES, FOLDER_VARIABLE } from './format';

/** Under these, Node may be unable to read the preload. A config file can hold any of the others. */
export const CONFINING_OPTIONS: readonly string[] = [
  '--permission',
  '--experimental-permission',
  '--experimental-policy',
  '--config-file',
  '--experimental-config-file',
  '--experimental-default-config-file',
  '--build-snapshot',
  '--snapshot-blob',
];

export interface TracePaths {
  /** The run's own. */
  folder: string;
  code: string;
}

export const preloadIn = ({ code }: TracePaths): string => `${code}/${CODE.preload}`;

export interface Launch {
  /** The program as it is given to the system, and the arguments that follow its name. */
  file: string;
  args: string[];
  env: Partial<Record<string, string>>;
}

function isConfined({ args, env }: Launch, readFile: (path: string) => string): boolean {
  const envFiles = args.flatMap((word, at) =>
    word.startsWith('--env-file') ? (word.split('=')[1] ?? args[at + 1] ?? []) : [],
  );
  const words = [args, env.NODE_OPTIONS ?? '', envFiles.map(readFile)].flat().join(' ');
  return CONFINING_OPTIONS.some((option) => words.includes(option));
}

/** The same launch, under the trace. `readFile` gives an empty text for a file that cannot be read. */
export function withTrace(paths: TracePaths, launch: Launch, readFile: (path: string) => string): Launch {
  const { file, args } = launch;
  const isNode = /(^|\/)node(js)?(-?[\d.]+)?$/.test(file);
  if (isNode && isConfined(launch, readFile)) return launch;
  const env = { ...launch.env };
  const bin = `${paths.folder}/${FILES.bin}`;
  const option = `--require=${preloadIn(paths)}`;
  if (env.PATH !== undefined) env.PATH = [bin, ...env.PATH.split(':').filter((entry) => entry !== bin)].join(':');
  // Bun takes no such argument from a package script, and cannot quote in this variable.
  const isBun =
    /(^|[\s/])bun (run )?test/.test([file, ...args].join(' ')) && !env.BUN_OPTIONS && !/\s|'/.test(paths.code);
  if (isBun) env.BUN_OPTIONS = `--preload=${paths.code}/${CODE.bun}`;
  // Yarn 4 starts each of a project's programs through a script that names Node by its path.
  const yarnsScript = !isNode && env.BERRY_BIN_FOLDER ? readFile(`${env.BERRY_BIN_FOLDER}/${file}`) : '';
  const isYarns = /^exec "[^"]*\/node" /m.test(yarnsScript) && !isConfined({ ...launch, args: [] }, readFile);
  if (isYarns) env.NODE_OPTIONS = [env.NODE_OPTIONS ?? [], `--require="${preloadIn(paths)}"`].flat().join(' ');
  // A Node that is named without its path is found in the trace's own folder.
  const isByPath = isNode && file.includes('/');
  if (isByPath || isYarns || isBun) env[FOLDER_VARIABLE] = paths.folder;
  return { file, args: isByPath && !args.includes(option) ? [option, ...args] : args, env };
}
