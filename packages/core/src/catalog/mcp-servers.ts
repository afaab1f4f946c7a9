import { resolve } from 'node:path';
import { isLauncher } from './launchers';
import { words } from './match';
import { PACKAGE_LAUNCHERS, PLAIN_MANAGERS } from './package-managers';
import { baseName, type Program, parseProgram } from './program';

/** A stdio server from a client's config. Its environment is never kept. */
export interface McpServer {
  client: string;
  name: string;
  argv: string[];
  /** Where it runs: the entry's `cwd`, or the project whose config it is in. */
  folder?: string;
}

/** What a configured command looks like once it runs. */
interface Shape {
  client: string;
  /** An npm or Python package, for a server behind npx or uvx. */
  package?: string;
  /** A script or program, as the config writes it. */
  path?: string;
  /** A package script, which only its launcher shows. */
  packageScript?: string;
  args: string[];
  folder?: string;
}

const RUNNER_WORDS = ['run', 'exec', 'dlx', 'tool', 'x'];
const RUNNER_VALUE_OPTIONS = words('-p --package --from --with --python --directory --project --registry');

function packageScriptOf({ names, args }: Program): string | undefined {
  const [first, second] = args.filter((word) => !word.startsWith('-'));
  if (!names.some((name) => PLAIN_MANAGERS.includes(name))) return undefined;
  return first === 'run' ? second : first === 'start' ? first : undefined;
}

function shapeOf(client: string, argv: string[]): Shape | undefined {
  const program = parseProgram(argv);
  const packageScript = packageScriptOf(program);
  if (packageScript) return { client, packageScript, args: [] };
  if (PACKAGE_LAUNCHERS.includes(program.name)) {
    const at = program.args.findIndex(
      (word, index) =>
        !word.startsWith('-') &&
        !RUNNER_WORDS.includes(word) &&
        !RUNNER_VALUE_OPTIONS.includes(program.args[index - 1] ?? ''),
    );
    const [target, ...args] = at < 0 ? [] : program.args.slice(at);
    if (!target) return undefined;
    if (/\.(py|[cm]?[jt]s)$/.test(target)) return { client, path: target, args };
    if (parseProgram([target]).interpreter || target === 'tsx') return shapeOf(client, [target, ...args]);
    return { client, package: target.replace(/(?<=.)(@|==).*/, '').toLowerCase(), args };
  }
  if (program.name === 'tsx') return shapeOf(client, ['node', ...program.args]);
  if (program.interpreter) return program.script ? { client, path: program.script, args: program.args } : undefined;
  return { client, path: program.path, args: program.args };
}

/** Too many unrelated programs have these names for a config to claim them by name alone. */
const COMMON_NAME = /^(src\.)?(index|main|__main__|server|app|cli|start|run|serve)(\.\w+)?$/;

const isGeneric = ({ packageScript, path = '', package: name }: Shape): boolean =>
  packageScript !== undefined || (!path.startsWith('/') && COMMON_NAME.test(name ?? baseName(path)));

function isSamePath(
  { path: configured = '', folder }: Shape,
  { script, path, interpreter }: Program,
  cwd = '/',
): boolean {
  const actual = interpreter ? script : path;
  if (actual === undefined || baseName(actual) !== baseName(configured)) return false;
  if (configured.startsWith('/')) return actual === configured;
  // A bare name is looked up on PATH, and a script started through its #! line shows its full path.
  if (!/[./]/.test(configured)) return true;
  if (folder) return resolve(cwd, actual) === resolve(folder, configured);
  return `/${actual}`.endsWith(`/${configured.replace(/^\.\//, '')}`);
}

function fits(shape: Shape, program: Program, cwd: string | undefined): boolean {
  if (isGeneric(shape) && (!cwd || cwd !== shape.folder)) return false;
  if (shape.packageScript) return shape.packageScript === packageScriptOf(program);
  const isProgram = shape.package
    ? program.names.includes(shape.package) || program.names[0] === baseName(shape.package)
    : isSamePath(shape, program, cwd);
  // All the arguments too: `docker` and `claude` are servers only with them. ps joins arguments with spaces.
  return isProgram && shape.args.join(' ') === program.args.join(' ') && !isLauncher(program);
}

const shapes = new WeakMap<readonly McpServer[], Shape[]>();

function shapesOf(servers: readonly McpServer[]): Shape[] {
  const known =
    shapes.get(servers) ??
    servers.flatMap(({ client, argv, folder }) => {
      const shape = shapeOf(client, argv);
      const given = argv.includes('--directory') ? argv[argv.indexOf('--directory') + 1] : undefined;
      return shape ? { ...shape, folder: given?.startsWith('/') ? given : folder } : [];
    });
  shapes.set(servers, known);
  return known;
}

/** The clients whose config names this very command. */
export function clientsOf(servers: readonly McpServer[], program: Program, cwd: string | undefined): string[] {
  if (servers.length === 0) return [];
  const fitting = shapesOf(servers).filter((shape) => fits(shape, program, cwd));
  return [...new Set(fitting.map(({ client }) => client))].sort();
}

/** Whether some config could name this command, in some working directory. */
export const mayBeConfigured = (servers: readonly McpServer[], program: Program): boolean =>
  shapesOf(servers).some(({ packageScript, args }) =>
    packageScript ? packageScript === packageScriptOf(program) : args.join(' ') === program.args.join(' '),
  );
