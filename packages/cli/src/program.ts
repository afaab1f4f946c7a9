import type { Payload } from '@test-orphan-guard/agents/event';
import { escapeControls } from '@test-orphan-guard/core/text';
import { Command } from 'commander';
import { version } from '../package.json';
import { defineDaily } from './definitions/daily';
import { defineOthers } from './definitions/others';
import { defineSetup } from './definitions/setup';
import { writeNow } from './output/write';

/** Each command's code, and the libraries that it needs, load only when it runs. */
export function createProgram(payload?: Payload): Command {
  const program = new Command('test-orphan-guard')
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
  defineDaily(program.commandsGroup('Every day:'));
  defineSetup(program.commandsGroup('Setting up:'));
  defineOthers(program.commandsGroup('Now and then:'), payload);
  return program.helpCommand('help [COMMAND]', "show a command's options");
}
