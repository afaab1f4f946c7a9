import { escapeControls } from '@test-orphan-guard/core/internal';
import { SHELLS } from '@test-orphan-guard/shell/internal';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { write } from '../output/print';
import { RUN_OPTIONS } from '../run/arguments';
import { PROGRAM } from '../self';
import { REAPER_FLAGS } from './reaper-flags';

const WITHIN = ['--within <DIR>', 'only processes whose working directory is under DIR'] as const;
const JSON_OUTPUT = ['--json', 'print JSON'] as const;
const TARGETS = ['shell', 'claude', 'service'];

function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${lowest} to ${highest}.`);
  };
}

const parsePid = wholeNumber(1, 2 ** 31 - 1);

function anyCase(choices: readonly string[]): (text: string) => string {
  return (text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`);
  };
}

const shellArgument = (): Argument => new Argument('<SHELL>').choices(SHELLS).argParser(anyCase(SHELLS));

function withTargets(command: Command): Command {
  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, anyCase(TARGETS)(text)];
  return command
    .addArgument(new Argument('<WHAT...>', 'what to set up').choices(TARGETS).argParser(collect))
    .option('--dry-run', 'show the change without making it')
    .option('--shell <SHELL>', 'shell: zsh, bash or fish (default: your login shell)', anyCase(SHELLS))
    .option('--project', "claude: this project's settings, not the user's");
}

/** Each command's code loads only when it runs. */
export function createProgram(): Command {
  const program = new Command(PROGRAM)
    .description('No process outlives a test run: guard runs, cap their memory, and reap what already leaked.')
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: write,
      outputError: (text, writeError) => writeError(text.replace(/[^\n]+/g, escapeControls)),
    })
    .addHelpText('after', `\nExample:\n  ${PROGRAM} run -- npm test`);
  const command = (name: string, summary: string, example: string): Command =>
    program
      .command(name)
      .description(summary)
      .addHelpText('after', `\nExample:\n  ${example.replace('$ ', `${PROGRAM} `)}`);

  // The entry point handles `run` and `hook` itself. They are here for their help and completions.
  const run = command(
    'run',
    'run a command so that no process of it outlives the run',
    '$ run --memory 2G -- npm test',
  );
  for (const { flag, value, summary } of RUN_OPTIONS) run.option(value ? `${flag} <${value}>` : flag, summary);
  run.usage('[options] [--] COMMAND...');

  const reaper = (name: keyof typeof REAPER_FLAGS, summary: string, example: string): Command =>
    Object.entries(REAPER_FLAGS[name])
      .reduce((made, flag) => made.option(...flag), command(name, summary, example))
      .option(...WITHIN);
  reaper('reap', 'kill leftover test processes, and say why', '$ reap --all --dry-run').action(async (options) =>
    (await import('./reap')).reap(options),
  );
  reaper('scan', 'list what would be killed and what is suspect, and change nothing', '$ scan --verbose').action(
    async (options) => (await import('./scan')).scan(options),
  );
  command('explain', 'show every rule and signal for one process', '$ explain 4242')
    .argument('<PID>', 'any process', parsePid)
    .option(...JSON_OUTPUT)
    .action(async (pid, options) => (await import('./explain')).explain(pid, options));
  command('kill', 'end process trees gracefully, by pid or by port', '$ kill --port 3000')
    .argument('[PID...]', 'the top of each tree', (text, earlier: number[] = []) => [...earlier, parsePid(text)])
    .option('--port <N>', 'whatever listens on this TCP port', wholeNumber(1, 65_535))
    .option(...JSON_OUTPUT)
    .option(...WITHIN)
    .action(async (pids, options, self) => (await import('./kill')).kill(pids, options, self));
  command('patterns', 'list the kinds of process that are recognised', '$ patterns')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('./patterns')).patterns(options));
  command('logs', 'show kills and hook decisions', '$ logs -n 50 --follow')
    .option('-n, --lines <N>', 'the last N entries', wholeNumber(0, 1_000_000), 20)
    .option('-f, --follow', 'go on printing new entries')
    .option('--json', 'print one JSON object a line')
    .action(async (options) => (await import('./logs')).logs(options));
  command('doctor', 'check the set-up, and say how to mend it', '$ doctor').action(async () =>
    (await import('./doctor')).doctor(),
  );

  command('start', 'start the daemon', '$ start --dry-run')
    .option('--foreground', 'stay in this process')
    .option('--dry-run', 'log what would be killed')
    .option(...WITHIN)
    .action(async (options) => (await import('./start')).start(options));
  command('stop', 'stop the daemon', '$ stop').action(async () => (await import('./stop')).stop());
  command('status', 'show whether the daemon runs, and what it has done', '$ status --json')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('./status')).status(options));

  command('init', 'print the shell integration', 'eval "$($ init zsh)"')
    .addArgument(shellArgument())
    .action(async (shell) => (await import('./init')).init(shell));
  command('completions', 'print shell completions', '$ completions fish > ~/.config/fish/conf.d/test-orphan-guard.fish')
    .addArgument(shellArgument())
    .action(async (shell) => (await import('./completions')).completions(shell, program));
  command(
    'hook',
    "answer a coding agent's hook, whose JSON is on stdin",
    `echo '{"tool_input":{"command":"npm test"}}' | $ hook pre-tool-use`,
  )
    .addArgument(new Argument('<EVENT>', 'when it runs').choices(['pre-tool-use', 'stop']))
    .option('--wrap', 'pre-tool-use: add the limit instead of blocking');
  withTargets(
    command('install', 'set up the shell integration, the Claude Code hooks or the service', '$ install shell service'),
  )
    .option('--wrap', 'claude: add a limit to test commands instead of blocking them')
    .action(async (targets, options) => (await import('./install')).install(targets, options));
  withTargets(command('uninstall', 'remove what install set up', '$ uninstall claude --project')).action(
    async (targets, options) => (await import('./install')).uninstall(targets, options),
  );
  return program;
}
