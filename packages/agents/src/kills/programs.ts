// Runs one simple command, whose words are known, with a stand-in for its program.

import { baseName, parseProgram } from '@test-orphan-guard/core/catalog';
import { contextIn } from '../analysis/line';
import { readOptions } from '../analysis/options';
import { unwrap } from '../analysis/wrappers';
import { BASICS } from './basics';
import { BY_NAME } from './by-name';
import { BY_PORT } from './by-port';
import { FILTERS } from './filters';
import { ps } from './ps';
import { type Call, fieldsIn, linesOf, readFlags, type Tool } from './tool';
import { joined } from './words';

const TOOLS: ReadonlyMap<string, Tool> = new Map(Object.entries({ ...BASICS, ...BY_NAME, ...BY_PORT, ...FILTERS, ps }));

export interface Surroundings extends Omit<Call, 'args'> {
  kill: Tool;
  runScript(text: string, args: string[]): string | undefined;
}

function xargs(args: string[], around: Surroundings): string | undefined {
  const flags = readFlags(args, 'rtI:n:L:P:', { 'no-run-if-empty': 'r' }, true);
  if (!flags || around.input === undefined) return undefined;
  const [[placeholder], command] = [flags.values('I'), flags.operands.length > 0 ? flags.operands : ['echo']];
  const commands = placeholder
    ? linesOf(around.input).map((line) => command.map((word) => word.replaceAll(placeholder, line.trim())))
    : [[...command, ...fieldsIn(around.input)]];
  return joined(commands.map((words) => runProgram(words, { ...around, input: undefined })));
}

/** The command behind `npx` and its like. */
function packageCommand([name = '', ...args]: string[]): string[] | undefined {
  const isRunner = ['npx', 'bunx', 'pnpx'].includes(name);
  if (!isRunner && !['npm', 'pnpm', 'yarn', 'bun'].includes(name)) return undefined;
  const { rest } = readOptions(!isRunner && ['exec', 'dlx', 'x'].includes(args[0] ?? '') ? args.slice(1) : args, []);
  return rest[0]?.replace(/@.*/, '') === 'kill-port' ? ['kill-port', ...rest.slice(1)] : undefined;
}

/** What the command would print. Undefined if that is not known. */
export function runProgram([path = '', ...args]: string[], around: Surroundings): string | undefined {
  const name = baseName(path);
  if (name === 'xargs') return xargs(args, around);
  const inner = unwrap(name, args, contextIn(undefined))?.command ?? packageCommand([name, ...args]);
  if (inner) return runProgram(inner, around);
  const shell = parseProgram([name, ...args]);
  if (shell.interpreter === 'shell' && shell.options.includes('-c'))
    return around.runScript(shell.args[0] ?? '', shell.args.slice(1));
  const tool = name === 'kill' ? around.kill : TOOLS.get(name);
  return tool?.({ ...around, args });
}
