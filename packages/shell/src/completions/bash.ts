import { quote } from '@test-orphan-guard/core/text';
import { ALIASES, ALL_NAMES, type CommandSpec, fixedValues } from './spec';

function branchFor({ name, options, choices, takesCommand }: CommandSpec): string {
  const words = quote([...choices, ...options.map(({ flag }) => flag)].join(' '));
  return `    ${name}) words=${words}${takesCommand ? ' takes_command=1' : ''} ;;`;
}

const valueBranchesFor = ({ name, options }: CommandSpec): string[] =>
  options
    .filter(({ takesValue }) => takesValue)
    .map((option) => `    '${name} ${option.flag}') words=${quote(fixedValues(option) ?? '')} takes_command='' ;;`);

export const bashCompletions = (commands: CommandSpec[]): string => `test_orphan_guard_complete() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]} command='' words='' takes_command=''
  case \${COMP_WORDS[0]} in
${ALIASES.map(([alias, name]) => `    ${alias}) command=${name} ;;`).join('\n')}
    *) if [ "$COMP_CWORD" -gt 1 ]; then command=\${COMP_WORDS[1]}; fi ;;
  esac
  case $command in
    '') words='${commands.map(({ name }) => name).join(' ')} --help --version' ;;
${commands.map(branchFor).join('\n')}
  esac
  case "$command $previous" in
${commands.flatMap(valueBranchesFor).join('\n')}
  esac
  if [ -n "$takes_command" ] && [ "\${current#-}" = "$current" ]; then
    # Only the first word is a program. After it, bash offers files.
    case $previous in
      "$command" | "\${COMP_WORDS[0]}" | --* | [0-9]*) COMPREPLY=($(compgen -c -- "$current")) ;;
      *) COMPREPLY=() ;;
    esac
  else
    COMPREPLY=($(compgen -W "$words" -- "$current"))
  fi
}
complete -o default -F test_orphan_guard_complete ${ALL_NAMES}
`;
