import { isLauncher } from './launchers';
import { baseName, type Program, parseProgram } from './program';

/** A stdio server from a client's config. Its environment is never kept. */
export interface McpServer {
  client: string;
  name: string;
  argv: string[];
}

/** What a configured command looks like once it runs. */
interface Shape {
  client: string;
  /** An npm or Python package, for a server behind npx or uvx. */
  package?: string;
  /** A script or program, as the config writes it. */
  path?: string;
  args: string[];
}

const PACKAGE_RUNNERS = ['npx', 'bunx', 'pnpx', 'uvx', 'pipx', 'npm', 'pnpm', 'yarn', 'uv'];
const RUNNER_WORDS = ['run', 'exec', 'dlx', 'tool', 'x'];
const RUNNER_VALUE_OPTIONS = [
  '-p',
  '--package',
  '--from',
  '--with',
  '--python',
  '--directory',
  '--project',
  '--registry',
];

function shapeOf(client: string, argv: string[]): Shape | undefined {
  const program = parseProgram(argv);
  if (PACKAGE_RUNNERS.includes(program.name)) {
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

function isSamePath(configured: string, { script, path, interpreter }: Program): boolean {
  const actual = interpreter ? script : path;
  if (actual === undefined) return false;
  // A bare name is looked up on PATH, and a script started through its #! line shows its full path.
  return (
    actual === configured ||
    (!configured.startsWith('/') && actual.endsWith(`/${configured.replace(/^\.\//, '')}`) && !isCommonName(configured))
  );
}

/** Too many unrelated programs have these names for a config to claim them by name alone. */
const isCommonName = (path: string): boolean => /^(index|main|server|app|cli)\.\w+$/.test(baseName(path));

function fits(shape: Shape, program: Program): boolean {
  const isProgram = shape.package
    ? program.names.includes(shape.package) || program.names[0] === baseName(shape.package)
    : isSamePath(shape.path ?? '', program);
  // All the arguments too: `docker` and `claude` are servers only with them. ps joins arguments with spaces.
  return isProgram && shape.args.join(' ') === program.args.join(' ') && !isLauncher(program);
}

const shapes = new WeakMap<McpServer[], Shape[]>();

/** The clients whose config names this very command. */
export function clientsOf(servers: McpServer[], program: Program): string[] {
  if (servers.length === 0) return [];
  const known = shapes.get(servers) ?? servers.flatMap(({ client, argv }) => shapeOf(client, argv) ?? []);
  shapes.set(servers, known);
  return [...new Set(known.filter((shape) => fits(shape, program)).map(({ client }) => client))].sort();
}
