import { quote } from '@test-orphan-guard/core/text';
import { ALIASES, ALL_NAMES, type CommandSpec, fixedValues, type OptionSpec } from './spec';

function actionFor(option: OptionSpec): string {
  const words = fixedValues(option);
  if (words) return `(${words})`;
  return option.values === 'folder' ? '_files -/' : option.values === 'file' ? '_files' : ' ';
}

const optionFor = (option: OptionSpec): string =>
  `${option.flag}[${option.summary.replace(/[[\]:\\]/g, '\\$&')}]${option.takesValue ? `:value:${actionFor(option)}` : ''}`;

function branchFor({ name, options, choices, takesCommand }: CommandSpec): string {
  const rest = takesCommand ? ['(-)*::command:_normal'] : choices.length > 0 ? [`*:choice:(${choices.join(' ')})`] : [];
  return `    ${name}) _arguments -S : ${[...options.map(optionFor), ...rest].map((word) => quote(word)).join(' ')} ;;`;
}

export const zshCompletions = (commands: CommandSpec[]): string => `#compdef ${ALL_NAMES}

_test_orphan_guard() {
  local name
  local -a subcommands
  case $service in
${ALIASES.map(([alias, name]) => `    ${alias}) name=${name} ;;`).join('\n')}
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
${commands.map(branchFor).join('\n')}
  esac
}

# As a file on fpath this is the completion function itself. Sourced, it registers one.
if [[ \${zsh_eval_context[-1]} == loadautofunc ]]; then
  _test_orphan_guard "$@"
elif (( $+functions[compdef] )); then
  compdef _test_orphan_guard ${ALL_NAMES}
fi
`;
