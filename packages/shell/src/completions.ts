import { quote } from '@test-orphan-guard/core/text';
import { SHELLS, type Shell } from './shells';

export interface CommandSpec {
  name: string;
  summary: string;
  options: { flag: string; summary: string; takesValue: boolean }[];
  /** The fixed words it accepts, such as the names of shells. */
  choices: string[];
}

const PROGRAM = 'test-orphan-guard';
const ALIASES: Record<string, string> = { gtest: 'run', 'reap-tests': 'reap' };

const wordsOf = ({ options, choices }: CommandSpec): string =>
  [...choices, ...options.map(({ flag }) => flag)].join(' ');

const valueFlags = (commands: CommandSpec[]): string[] => [
  ...new Set(commands.flatMap(({ options }) => options.filter(({ takesValue }) => takesValue).map(({ flag }) => flag))),
];

function bashCompletions(commands: CommandSpec[]): string {
  const aliases = Object.entries(ALIASES).map(([alias, name]) => `    ${alias}) command=${name} ;;`);
  const cases = commands.map((command) => `    ${command.name}) words='${wordsOf(command)}' ;;`);
  return `test_orphan_guard_complete() {
  local current=\${COMP_WORDS[COMP_CWORD]} command='' words=''
  case \${COMP_WORDS[0]} in
${aliases.join('\n')}
    *) if [ "$COMP_CWORD" -gt 1 ]; then command=\${COMP_WORDS[1]}; fi ;;
  esac
  case $command in
    '') words='${commands.map(({ name }) => name).join(' ')} --help --version' ;;
${cases.join('\n')}
  esac
  case \${COMP_WORDS[COMP_CWORD - 1]} in
    --shell) words='${SHELLS.join(' ')}' ;;
    ${valueFlags(commands).join(' | ')}) COMPREPLY=(); return ;;
  esac
  if [ "$command" = run ] && [ "\${current#-}" = "$current" ]; then
    # Only the first word is a program. After it, bash offers files.
    case \${COMP_WORDS[COMP_CWORD - 1]} in
      run | gtest | --* | [0-9]*) COMPREPLY=($(compgen -c -- "$current")) ;;
      *) COMPREPLY=() ;;
    esac
  else
    COMPREPLY=($(compgen -W "$words" -- "$current"))
  fi
}
complete -o default -F test_orphan_guard_complete ${PROGRAM} ${Object.keys(ALIASES).join(' ')}
`;
}

function zshCompletions(commands: CommandSpec[]): string {
  const plain = (text: string): string => text.replace(/[[\]:]/g, '');
  const argumentsOf = ({ name, options, choices }: CommandSpec): string =>
    [
      ...options.map(
        ({ flag, summary, takesValue }) =>
          `${flag}[${plain(summary)}]${takesValue ? `:value:${flag === '--within' ? '_files -/' : ' '}` : ''}`,
      ),
      ...(name === 'run' ? ['(-)*::command:_normal'] : choices.length > 0 ? [`*:choice:(${choices.join(' ')})`] : []),
    ]
      .map((word) => quote(word))
      .join(' ');
  const names = [PROGRAM, ...Object.keys(ALIASES)].join(' ');
  return `#compdef ${names}

_test_orphan_guard() {
  local name
  local -a subcommands
  case $service in
${Object.entries(ALIASES)
  .map(([alias, name]) => `    ${alias}) name=${name} ;;`)
  .join('\n')}
    *)
      if (( CURRENT == 2 )); then
        subcommands=(${commands.map(({ name, summary }) => quote(`${name}:${summary}`)).join(' ')})
        _describe command subcommands
        return
      fi
      name=$words[2]
      shift words
      (( CURRENT-- ))
      ;;
  esac
  case $name in
${commands.map((command) => `    ${command.name}) _arguments -S : ${argumentsOf(command)} ;;`).join('\n')}
  esac
}

# As a file on fpath this is the completion function itself. Sourced, it registers one.
if [[ \${zsh_eval_context[-1]} == loadautofunc ]]; then
  _test_orphan_guard "$@"
elif (( $+functions[compdef] )); then
  compdef _test_orphan_guard ${names}
fi
`;
}

function fishCompletions(commands: CommandSpec[]): string {
  const linesFor = ({ name, options, choices }: CommandSpec, start: string): string[] => [
    ...options.map(
      ({ flag, summary, takesValue }) =>
        `${start} ${flag.startsWith('--') ? `-l ${flag.slice(2)}` : `-s ${flag.slice(1)}`}${flag === '--shell' ? ` -x -a '${SHELLS.join(' ')}'` : takesValue ? ' -r' : ''} -d ${quote(summary, 'fish')}`,
    ),
    ...(choices.length > 0 ? [`${start} -f -a '${choices.join(' ')}'`] : []),
    ...(name === 'run'
      ? [
          `${start} -x -a '(__fish_complete_subcommand --fcs-skip=${start.includes(PROGRAM) ? 2 : 1} --memory --timeout --grace)'`,
        ]
      : []),
  ];
  const lines = commands.flatMap((command) => [
    `complete -c ${PROGRAM} -f -n __fish_use_subcommand -a ${command.name} -d ${quote(command.summary, 'fish')}`,
    ...linesFor(command, `complete -c ${PROGRAM} -n '__fish_seen_subcommand_from ${command.name}'`),
    ...Object.keys(ALIASES).flatMap((alias) =>
      ALIASES[alias] === command.name ? linesFor(command, `complete -c ${alias}`) : [],
    ),
  ]);
  return `${lines.join('\n')}\n`;
}

/** Completions are plain lists, so that pressing Tab starts no Node process. */
export const renderCompletions = (shell: Shell, commands: CommandSpec[]): string =>
  ({ bash: bashCompletions, zsh: zshCompletions, fish: fishCompletions })[shell](commands);
