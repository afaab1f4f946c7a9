import type { Payload } from '@test-orphan-guard/agents/event';
import { codeOf, GuardError } from '@test-orphan-guard/core/errors';
import { escapeControls } from '@test-orphan-guard/core/text';
import { Command } from 'commander';
import { version } from '../package.json';
import { sayError } from './output/say';
import { writeNow } from './output/write';
import { isNodeTooOld, NEEDS_NODE } from './supported';

/** `payload` is a hook's input, if the entry's triage has read that already. */
export type Main = (args: string[], payload?: Payload) => Promise<void>;

/** `run` leaves the low codes to its command. From a hook, 2 would block a command or force an agent to go on. */
const FAILURE_CODES = new Map([
  ['run', { usage: 125, other: 125 }],
  ['hook', { usage: 1, other: 1 }],
]);

const createProgram = (): Command =>
  new Command('test-orphan-guard')
    .description('No process outlives a test run, and a leak or a hang is traced to its line.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => writeNow(1, text),
      outputError: (text) => writeNow(2, text.replace(/[^\n]+/g, escapeControls)),
    })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText('after', '\nExample:\n  test-orphan-guard run -- npm test');

export const mainFor =
  (defineCommands: (program: Command, payload?: Payload) => void): Main =>
  async (args, payload) => {
    const { usage, other } = FAILURE_CODES.get(args[0] ?? '') ?? { usage: 2, other: 1 };
    try {
      if (args[0] !== 'run' && isNodeTooOld()) throw new GuardError(`this command ${NEEDS_NODE}`);
      const program = createProgram();
      defineCommands(program, payload);
      await program.parseAsync(args, { from: 'user' });
    } catch (error) {
      const isUsage = codeOf(error)?.startsWith('commander.');
      if (!isUsage) sayError(error);
      process.exitCode = !isUsage ? other : (error as { exitCode: number }).exitCode === 0 ? 0 : usage;
    }
  };
