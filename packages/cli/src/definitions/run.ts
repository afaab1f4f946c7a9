import { EACH_RUN_SETTING, flagOf, PLACEHOLDERS, type RunSetting } from '@test-orphan-guard/core/settings';
import { type Command, Option } from 'commander';
import { define } from './shared';

const collect = (name: string, earlier: string[] = []): string[] => [...earlier, name];

/** The help shows of each switch only the form that changes its default. */
function optionsFor(name: string, { type, help, default: fallback }: RunSetting): Option[] {
  const flag = flagOf(name);
  const placeholder = PLACEHOLDERS[type];
  if (!placeholder) {
    const isOn = fallback === true;
    return [
      new Option(flag, isOn ? '' : help).hideHelp(isOn),
      new Option(flag.replace('--', '--no-'), isOn ? help : `undo ${flag}`).hideHelp(!isOn),
    ];
  }
  const option = new Option(`${flag} <${placeholder}>`, fallback ? `${help} (default ${fallback})` : help);
  return [type === 'names' ? option.argParser(collect) : option];
}

export function defineRun(program: Command): void {
  const run = define(program, 'run', 'run a command, and end whatever it leaves', '$ run --memory 2G -- npm test')
    .usage('[options] [--] COMMAND...')
    .argument('[COMMAND...]')
    .passThroughOptions()
    .addHelpText('after', '\nTo undo what a config file sets, give a limit as "off", or a switch as in --no-trace.');
  for (const [name, setting] of EACH_RUN_SETTING) {
    for (const option of optionsFor(name, setting)) run.addOption(option.helpGroup(`${setting.heading}:`));
  }
  run
    .optionsGroup('Output:')
    .option('--stats', 'print the time, the peak memory and the most processes')
    .option('--quiet', 'list no leaks, and give no hints')
    .helpOption('-h, --help', 'show this help')
    .addOption(new Option('--purpose <PURPOSE>').choices(['set-up', 'undecided']).hideHelp())
    .action(async (command, options) => (await import('../commands/run')).run(command, options));
}
