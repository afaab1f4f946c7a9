import { defineDaily } from '../definitions/daily';
import { defineOthers } from '../definitions/others';
import { defineSetup } from '../definitions/setup';
import { type Main, mainFor } from '../program';

export const main: Main = mainFor((program) => {
  defineDaily(program.commandsGroup('Every day:'));
  defineSetup(program.commandsGroup('Setting up:'));
  defineOthers(program.commandsGroup('Now and then:'));
  program.helpCommand('help [COMMAND]', "show a command's options");
});
