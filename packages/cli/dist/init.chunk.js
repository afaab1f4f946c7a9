Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./template.chunk.js"),t=require("./test-orphan-guard.js"),n=require("./write.chunk.js"),r=require("./quote.chunk.js"),i=require("./main.chunk.js"),a=require("./print.chunk.js"),o=require("./self.chunk.js"),s={zsh:`# test-orphan-guard for zsh. Generated from packages/shell/templates/integration.zsh.
#
# Coding agents replay a shell's functions without its variables, and drop names that begin with an underscore.
# So no helper here has such a name, and paths are written into a function.

# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.
function test_orphan_guard_find {
  test_orphan_guard_paths
  if [[ -x \${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $tog_node ]] || tog_node=$(builtin whence -p node) || :
  [[ -f $tog_cli && -n $tog_node ]]
}

# After \`node app.js &\`, $! is the subshell that runs this function. So when that is killed, it ends the program too.
function test_orphan_guard_command {
  if (( ZSH_SUBSHELL == 0 )) || ! builtin zmodload -F zsh/system p:sysparams 2>/dev/null; then
    command "$@"
    return
  fi
  local tog_status=0 tog_killed='' tog_self=\${sysparams[pid]}
  () {
    builtin setopt local_options local_traps traps_async
    trap 'tog_killed=1; command pkill -n -P $tog_self' TERM
    command "$@"
  } "$@" || tog_status=$?
  [[ -z $tog_killed ]] || builtin kill $tog_self
  return $tog_status
}

function test_orphan_guard_cli {
  local tog_cli tog_node
  if ! test_orphan_guard_find; then
    builtin print -ru2 "test-orphan-guard: cannot find $tog_cli or a Node to run it; install it again"
    return 127
  fi
  if [[ -n \${NODE_OPTIONS-} && \${(t)NODE_OPTIONS} == *export* ]]; then
    # They are meant for the command. The guard hands them on.
    TEST_ORPHAN_GUARD_NODE_OPTIONS=$NODE_OPTIONS NODE_OPTIONS='' test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  else
    test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  fi
}

function gtest { test_orphan_guard_cli run "$@"; }
function reap-tests { test_orphan_guard_cli reap "$@"; }

@@FIRST_LOOK@@

# Sets tog_kind in its caller, by what this shell can see of PROGRAM ARGUMENT...
function test_orphan_guard_look {
  emulate -L sh
  local IFS=' ' tog_word tog_folder tog_status
  if [[ $1 != node ]] && test_orphan_guard_node_only; then tog_kind=other; else test_orphan_guard_first_look "$@" || :; fi
}

# Whether PROGRAM ARGUMENT... is a test for this shell to guard. If so, tog_cli and tog_node are set in its caller.
function test_orphan_guard_is_test {
  local tog_kind tog_program
  test_orphan_guard_look "$@"
  [[ $tog_kind != other ]] && test_orphan_guard_find || return 1
  # A shim guards the run by itself, and with an agent's limits.
  tog_program=$(builtin whence -p "$1") || :
  [[ ! -e \${tog_program%/*}/@@SHIM_MARKER@@ ]] || return 1
  [[ $tog_kind == test || $(NODE_OPTIONS='' command "$tog_node" "$tog_cli" classify -- "$@" </dev/null 2>/dev/null || :) == test ]]
}

function test_orphan_guard_route {
  local tog_cli tog_node
  if [[ \${test_orphan_guard_inside-} != *" $1 "* ]] && builtin typeset -f "test_orphan_guard_earlier_$1" >/dev/null; then
    test_orphan_guard_run_earlier "$@"
  elif test_orphan_guard_is_test "$@"; then
    test_orphan_guard_cli run -- "$@"
  else
    test_orphan_guard_command "$@"
  fi
}

# Runs the user's own function of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier {
  local tog_name=$1 tog_status=0 tog_kind tog_cli tog_node test_orphan_guard_inside="\${test_orphan_guard_inside-} $1 "
  if ! test_orphan_guard_find && [[ -f $tog_cli ]] && test_orphan_guard_look "$@" && [[ $tog_kind != other ]]; then
    # There is no Node for the guard until the loader has run.
    test_orphan_guard_call_earlier "$tog_name" --version >/dev/null </dev/null || :
  fi
  if test_orphan_guard_is_test "$@"; then
    # The guard can run only programs, so the function runs in a copy of this shell.
    test_orphan_guard_cli run -- zsh -f +o aliases -c 'eval "$(<&9)" 2>/dev/null; exec 9<&-; test_orphan_guard_call_earlier "$@"' \\
      zsh "$@" 9<<<"$(test_orphan_guard_copy_shell)" || tog_status=$?
  else
    test_orphan_guard_call_earlier "$@" || tog_status=$?
  fi
  test_orphan_guard_wrap "$tog_name"
  return "$tog_status"
}

# Under its own name, because loaders are written as \`unfunction $0; …; $0 "$@"\`. Inside it, that name is ours again.
function test_orphan_guard_call_earlier {
  eval "function $1 { test_orphan_guard_define $1
    \${functions[test_orphan_guard_earlier_$1]}
  }"
  "$@"
}

function test_orphan_guard_copy_shell {
  local tog_option
  for tog_option in extendedglob nullglob nomatch shwordsplit ksharrays kshglob globdots rcquotes; do
    builtin print -r "options[$tog_option]=\${options[$tog_option]}"
  done
  emulate -L zsh -o extended_glob
  builtin typeset -p fpath \${(k)parameters[(R)^*(export|special|readonly|local|hide|undefined)*]} 2>/dev/null
  builtin functions
  # A loader may set up completions, which the copy has no tables for and no use for.
  builtin print -r 'function compdef compinit bashcompinit complete { :; }'
  builtin print -r "test_orphan_guard_inside=\${(q)test_orphan_guard_inside}"
  builtin print -r 'function test_orphan_guard_find { tog_cli=; return 1; }'
}

function test_orphan_guard_define {
  eval "function $1 {
    if builtin typeset -f test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \\"\\$@\\"; else command $1 \\"\\$@\\"; fi
  }"
}

# Defines the function NAME. A function or plain alias that had the name still runs, behind ours.
# With \`leave-alias\`, an alias stays in front.
function test_orphan_guard_wrap {
  emulate -L zsh
  local earlier=test_orphan_guard_earlier_$1 text=\${aliases[$1]-}
  if (( $+functions[$1] )); then
    [[ $functions[$1] != 'builtin autoload -X'* ]] || builtin autoload +X $1 2>/dev/null
    [[ $functions[$1] == *test_orphan_guard_route* ]] || functions[$earlier]=$functions[$1]
  elif (( $+functions[$earlier] )); then
    # A lazy loader removes itself once it has done its work.
    builtin unfunction $earlier
  fi
  # An alias that calls the name again, or that is a list of commands, reaches the function by itself.
  if [[ -z \${2-} && -n $text && "$text " != "$1 "* && $text != *[\\;\\&\\|]* && $text != no(correct|glob)\\ * ]]; then
    builtin unalias $1
    functions[$earlier]="$text \\"\\$@\\""
  fi
  test_orphan_guard_define $1
}

# Lists in test_orphan_guard_names the programs to wrap. Looking into the Windows folders of WSL takes too long.
function test_orphan_guard_list_programs {
  emulate -L zsh
  local -a folders=(\${^\${path:#/mnt/?/*}}(N-/)) programs=(@@GUARDED_PROGRAMS@@)
  typeset -g test_orphan_guard_path=$PATH
  typeset -gaU test_orphan_guard_names=(node)
  if test_orphan_guard_node_only; then return; fi
  test_orphan_guard_names+=(npm npx \${^folders}/\${^programs}(N-*:t))
}

# Wraps those that are no function: they are new on PATH, or their function was removed.
function test_orphan_guard_wrap_programs {
  emulate -L zsh
  local name
  [[ \${test_orphan_guard_path-:} == "$PATH" ]] || test_orphan_guard_list_programs
  for name in $test_orphan_guard_names; do
    (( $+functions[$name] )) || test_orphan_guard_wrap $name leave-alias
  done
}

# Whether NAME is our function, with no function of the user's behind it.
function test_orphan_guard_hides {
  emulate -L zsh
  [[ $1 != test_orphan_guard_* && \${functions[$1]-} == *test_orphan_guard_route* ]] &&
    (( ! $+functions[test_orphan_guard_earlier_$1] ))
}

# zsh's own \`which\` would print our function, where \`$(which node)\` needs a path.
function test_orphan_guard_which {
  (
    for tog_name in "$@"; do
      if test_orphan_guard_hides "$tog_name"; then builtin unfunction -- "$tog_name"; fi
    done
    builtin which "$@"
  )
}

# For a line that asks in another way, and runs no test with that program, our function steps aside until the next prompt.
function test_orphan_guard_preexec {
  emulate -L zsh -o extended_glob
  local line=" \${3-$1} " name rest
  [[ $line == *(command|type|whence|where)* ]] || return 0
  for name in $test_orphan_guard_names; do
    rest=\${line//[^[:alnum:]_-](command ##-[vV]|(type|whence|where)( ##-[a-z]##)#) ##\${name}[^[:alnum:]_.\\/-]/ }
    [[ $rest != $line && ($rest != *$name* || ($name == node && $rest != *--(test|run)*)) ]] || continue
    if test_orphan_guard_hides $name; then builtin unfunction $name; fi
  done
}

function test_orphan_guard_autoreap {
  local tog_cli tog_node
  test_orphan_guard_find && /bin/sh -c @@AUTOREAP@@ sh "$tog_node" "$tog_cli"
}

function test_orphan_guard_prompt {
  emulate -L zsh -o no_bg_nice
  test_orphan_guard_wrap_programs
  if test_orphan_guard_is_on "\${TEST_ORPHAN_GUARD_AUTOREAP-}" && (( SECONDS >= \${test_orphan_guard_next_look:-0} )); then
    typeset -gi test_orphan_guard_next_look=$((SECONDS + 10))
    (test_orphan_guard_autoreap </dev/null >/dev/null 2>&1 &)
  fi
}

function test_orphan_guard_node_only {
  emulate -L zsh
  [[ \${(L)TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-} == (0|false|no|off) ]]
}

function test_orphan_guard_is_on {
  emulate -L zsh
  [[ \${1:l} == (1|true|yes|on) ]]
}

function test_orphan_guard_setup {
  emulate -L zsh
  local cli=@@CLI@@ node=@@NODE@@ name
  [[ -n $cli ]] || cli=\${1:A:h:h}/packages/cli/dist/test-orphan-guard.js
  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
  for node in "\${TEST_ORPHAN_GUARD_NODE-}" "$node" "\${cli%%/lib/node_modules/*}/bin/node" \${^path}/node ''; do
    if [[ $node == /* && -f $node && -x $node ]]; then break; fi
  done
  eval "function test_orphan_guard_paths { tog_cli=\${(qq)cli} tog_node=\${(qq)node}; }"

  for name in @@NODE_AND_MANAGERS@@; do
    if [[ $name != node ]] && test_orphan_guard_node_only; then continue; fi
    if (( $+functions[$name] || $+aliases[$name] )); then test_orphan_guard_wrap $name; fi
  done
  unset test_orphan_guard_path
  test_orphan_guard_wrap_programs
  (( $+functions[which] )) || function which {
    if builtin typeset -f test_orphan_guard_which >/dev/null; then test_orphan_guard_which "$@"; else builtin which "$@"; fi
  }
  test_orphan_guard_preexec "\${ZSH_EXECUTION_STRING-}"

  typeset -ga precmd_functions preexec_functions
  preexec_functions=(\${preexec_functions:#test_orphan_guard_preexec} test_orphan_guard_preexec)
  precmd_functions=(\${precmd_functions:#test_orphan_guard_prompt} test_orphan_guard_prompt)
}

test_orphan_guard_setup "\${(%):-%x}"
unfunction test_orphan_guard_setup
`,bash:`# shellcheck shell=bash
# test-orphan-guard for bash 3.2 and later. Generated from packages/shell/templates/integration.bash.
#
# Coding agents replay a shell's functions without its variables, and drop names that begin with an underscore.
# So no helper here has such a name, and paths are written into a function.

# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.
function test_orphan_guard_find {
  test_orphan_guard_paths
  if [[ -x \${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $tog_node ]] || tog_node=$(builtin type -P node) || :
  [[ -f $tog_cli && -n $tog_node ]]
}

# After \`node app.js &\`, $! is the subshell that runs this function. So when that is killed, it ends the program too.
function test_orphan_guard_command {
  local tog_status=0 tog_jobs
  # Changing any trap makes a subshell list its own traps, not its parent's.
  if ((BASH_SUBSHELL == 0)) || { trap - URG && [[ -n $(trap -p EXIT) ]]; }; then
    command "$@"
    return
  fi
  trap 'tog_jobs=$(jobs -p); builtin kill "\${tog_jobs##*[!0-9]}" 2>/dev/null' EXIT
  command "$@" || tog_status=$?
  trap - EXIT
  return "$tog_status"
}

function test_orphan_guard_cli {
  local tog_cli tog_node
  if ! test_orphan_guard_find; then
    builtin printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\\n' "$tog_cli" >&2
    return 127
  fi
  if [[ -n \${NODE_OPTIONS-} && $(builtin declare -p NODE_OPTIONS) == 'declare -x'* ]]; then
    # They are meant for the command. The guard hands them on.
    local tog_options=$NODE_OPTIONS
    TEST_ORPHAN_GUARD_NODE_OPTIONS=$tog_options NODE_OPTIONS='' test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  else
    test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  fi
}

function gtest { test_orphan_guard_cli run "$@"; }
function reap-tests { test_orphan_guard_cli reap "$@"; }

@@FIRST_LOOK@@

# Sets tog_kind in its caller, by what this shell can see of PROGRAM ARGUMENT...
function test_orphan_guard_look {
  local IFS=' ' tog_word tog_folder tog_status
  if [[ $1 != node ]] && test_orphan_guard_node_only; then tog_kind=other; else test_orphan_guard_first_look "$@" || :; fi
}

# Whether PROGRAM ARGUMENT... is a test for this shell to guard. If so, tog_cli and tog_node are set in its caller.
function test_orphan_guard_is_test {
  local tog_kind tog_program
  test_orphan_guard_look "$@"
  [[ $tog_kind != other ]] && test_orphan_guard_find || return 1
  # A shim guards the run by itself, and with an agent's limits.
  tog_program=$(builtin type -P "$1") || :
  [[ ! -e \${tog_program%/*}/@@SHIM_MARKER@@ ]] || return 1
  [[ $tog_kind == test || $(NODE_OPTIONS='' command "$tog_node" "$tog_cli" classify -- "$@" </dev/null 2>/dev/null || :) == test ]]
}

function test_orphan_guard_route {
  local tog_cli tog_node
  if [[ \${test_orphan_guard_inside-} != *" $1 "* ]] && builtin declare -F "test_orphan_guard_earlier_$1" >/dev/null; then
    test_orphan_guard_run_earlier "$@"
  elif test_orphan_guard_is_test "$@"; then
    test_orphan_guard_cli run -- "$@"
  else
    test_orphan_guard_command "$@"
  fi
}

# Runs the user's own function of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier {
  local tog_name=$1 tog_status=0 tog_kind tog_cli tog_node test_orphan_guard_inside="\${test_orphan_guard_inside-} $1 "
  if ! test_orphan_guard_find && [[ -f $tog_cli ]] && test_orphan_guard_look "$@" && [[ $tog_kind != other ]]; then
    # There is no Node for the guard until the loader has run.
    "test_orphan_guard_earlier_$tog_name" --version >/dev/null </dev/null || :
  fi
  if test_orphan_guard_is_test "$@"; then
    # The guard can run only programs, so the function runs in a copy of this shell.
    # shellcheck disable=SC2016
    test_orphan_guard_cli run -- "$BASH" -c 'eval "$(cat <&9)" 2>/dev/null; exec 9<&-; "test_orphan_guard_earlier_$0" "$@"' \\
      "$@" 9<<<"$(test_orphan_guard_copy_shell)" || tog_status=$?
  else
    shift
    "test_orphan_guard_earlier_$tog_name" "$@" || tog_status=$?
  fi
  test_orphan_guard_wrap "$tog_name"
  return "$tog_status"
}

function test_orphan_guard_copy_shell {
  local IFS=$'\\n' tog_variable tog_exported
  tog_exported=$'\\n'$(compgen -e)$'\\n'
  shopt -p extglob || :
  builtin declare -f
  for tog_variable in $(compgen -v); do
    case $tog_variable in
      BASH* | FUNCNAME | GROUPS | IFS | LINENO | PIPESTATUS | RANDOM | SECONDS | tog_*) ;;
      *) [[ $tog_exported == *$'\\n'$tog_variable$'\\n'* ]] || builtin declare -p "$tog_variable" 2>/dev/null || : ;;
    esac
  done
  echo 'function test_orphan_guard_find { tog_cli=; return 1; }'
}

# Defines the function NAME. A function or plain alias that had the name still runs, behind ours.
# With \`leave-alias\`, an alias stays in front.
function test_orphan_guard_wrap {
  local earlier=test_orphan_guard_earlier_$1 text
  if builtin declare -F "$1" >/dev/null; then
    text=$(builtin declare -f "$1")
    [[ $text == *test_orphan_guard_route* ]] || eval "$earlier\${text#"$1"}"
  else
    # A lazy loader removes itself once it has done its work.
    unset -f "$earlier"
  fi
  if [[ -z \${2-} ]] && builtin alias "$1" >/dev/null 2>&1; then
    text=$(builtin alias -- "$1")
    eval "text=\${text#*=}"
    # An alias that calls the name again, or that is a list of commands, reaches the function by itself.
    if [[ "$text " != "$1 "* && $text != *[\\;\\&\\|]* ]]; then
      builtin unalias "$1"
      eval "function $earlier { $text \\"\\$@\\"; }"
    fi
  fi
  eval "function $1 {
    if builtin declare -F test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \\"\\$@\\"; else command $1 \\"\\$@\\"; fi
  }"
}

# Lists in test_orphan_guard_names the programs to wrap. Looking into the Windows folders of WSL takes too long.
function test_orphan_guard_list_programs {
  local rest=\${PATH-}: folders='' name
  test_orphan_guard_path=\${PATH-} test_orphan_guard_names=(node)
  if test_orphan_guard_node_only; then return; fi
  test_orphan_guard_names+=(npm npx)
  while [[ -n $rest ]]; do
    [[ $rest == /mnt/?/* ]] || folders=$folders:\${rest%%:*}
    rest=\${rest#*:}
  done
  for name in @@GUARDED_PROGRAMS@@; do
    if PATH=\${folders#:} builtin type -P "$name"; then test_orphan_guard_names+=("$name"); fi
  done >/dev/null
}

# Wraps those that are no function: they are new on PATH, or a lazy loader has removed their function.
function test_orphan_guard_wrap_programs {
  local IFS=' ' name
  [[ \${test_orphan_guard_path-:} == "\${PATH-}" ]] || test_orphan_guard_list_programs
  for name in "\${test_orphan_guard_names[@]}"; do
    builtin declare -F "$name" >/dev/null || test_orphan_guard_wrap "$name" leave-alias
  done
}

# For a LINE that asks where a program is, and runs no test with it, our function steps aside so that the path shows.
function test_orphan_guard_step_aside {
  local name asks rest
  for name in "\${test_orphan_guard_names[@]}"; do
    asks="(^|[^[:alnum:]_-])(command +-[vV]|type( +-[a-z]+)*) +$name([^[:alnum:]_./-]|\\$)"
    rest=$1
    while [[ $rest =~ $asks ]]; do rest="\${rest%%"\${BASH_REMATCH[0]}"*} \${rest#*"\${BASH_REMATCH[0]}"}"; done
    [[ $rest != "$1" && ($rest != *"$name"* || ($name == node && $rest != *--test* && $rest != *--run*)) ]] || continue
    if ! builtin declare -F "test_orphan_guard_earlier_$name" >/dev/null && [[ $(builtin declare -f "$name" || :) == *test_orphan_guard_route* ]]; then
      unset -f "$name"
    fi
  done
}

function test_orphan_guard_autoreap {
  local tog_cli tog_node
  # shellcheck disable=SC2016
  test_orphan_guard_find && /bin/sh -c @@AUTOREAP@@ sh "$tog_node" "$tog_cli"
}

function test_orphan_guard_prompt {
  local tog_status=$?
  test_orphan_guard_wrap_programs
  if test_orphan_guard_is_on "\${TEST_ORPHAN_GUARD_AUTOREAP-}" && ((SECONDS >= \${test_orphan_guard_next_look:-0})); then
    test_orphan_guard_next_look=$((SECONDS + 10))
    (test_orphan_guard_autoreap </dev/null >/dev/null 2>&1 &)
  fi
  return "$tog_status"
}

function test_orphan_guard_node_only {
  case \${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-} in
    0 | [Ff][Aa][Ll][Ss][Ee] | [Nn][Oo] | [Oo][Ff][Ff]) return 0 ;;
    *) return 1 ;;
  esac
}

function test_orphan_guard_is_on {
  case $1 in
    1 | [Tt][Rr][Uu][Ee] | [Yy][Ee][Ss] | [Oo][Nn]) return 0 ;;
    *) return 1 ;;
  esac
}

function test_orphan_guard_setup {
  local cli=@@CLI@@ node=@@NODE@@ file=$1 rest=\${PATH-}: name
  if [[ -z $cli ]]; then
    [[ $file == /* ]] || file=$PWD/$file
    while [[ -L $file ]]; do
      name=$(command readlink "$file")
      if [[ $name == /* ]]; then file=$name; else file=\${file%/*}/$name; fi
    done
    cli=\${file%/*}/../packages/cli/dist/test-orphan-guard.js
  fi
  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
  if [[ -x \${TEST_ORPHAN_GUARD_NODE-} ]]; then node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $node || $cli != */lib/node_modules/* ]] || node=\${cli%%/lib/node_modules/*}/bin/node
  while [[ ! (-f $node && -x $node && $node == /*) && -n $rest ]]; do
    node=\${rest%%:*}/node
    rest=\${rest#*:}
  done
  builtin printf -v name 'tog_cli=%q tog_node=%q' "$cli" "$node"
  eval "function test_orphan_guard_paths { $name; }"

  for name in @@NODE_AND_MANAGERS@@; do
    if [[ $name != node ]] && test_orphan_guard_node_only; then continue; fi
    if builtin declare -F "$name" >/dev/null || builtin alias "$name" >/dev/null 2>&1; then test_orphan_guard_wrap "$name"; fi
  done
  unset test_orphan_guard_path
  test_orphan_guard_wrap_programs
  case \${BASH_EXECUTION_STRING-} in *command* | *type*) test_orphan_guard_step_aside "$BASH_EXECUTION_STRING" ;; esac

  # Last, so that the user's own hooks see the exit status first. A child shell may inherit the line without the function.
  if [[ $- == *i* && \${PROMPT_COMMAND[*]-} != *test_orphan_guard_prompt* ]]; then
    PROMPT_COMMAND="\${PROMPT_COMMAND:+$PROMPT_COMMAND$'\\n'}test_orphan_guard_prompt 2>/dev/null"
  fi
}

test_orphan_guard_setup "\${BASH_SOURCE[0]-}"
unset -f test_orphan_guard_setup
`,fish:`# test-orphan-guard for fish 3.6 and later. Generated from packages/shell/templates/integration.fish.

# Prints the Node that runs the guard. Fails if the product has been removed.
function test_orphan_guard_find
    test -f "$test_orphan_guard_script"; or return 1
    for node in $TEST_ORPHAN_GUARD_NODE $test_orphan_guard_node (command -s node)
        if test -x "$node"
            printf '%s\\n' $node
            return 0
        end
    end
    return 1
end

function test_orphan_guard_cli
    set -l node (test_orphan_guard_find)
    if test -z "$node"
        printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\\n' $test_orphan_guard_script >&2
        return 127
    end
    if set -qx NODE_OPTIONS; and test -n "$NODE_OPTIONS"
        # They are meant for the command. The guard hands them on.
        TEST_ORPHAN_GUARD_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS='' $node $test_orphan_guard_script $argv
    else
        $node $test_orphan_guard_script $argv
    end
end

function gtest --description 'Run a command so that no process of it outlives the run'
    test_orphan_guard_cli run $argv
end

function reap-tests --description 'Kill leftover test processes'
    test_orphan_guard_cli reap $argv
end

# Prints \`test\`, \`other\` or \`unknown\` for PROGRAM ARGUMENT..., by what a shell can see.
function test_orphan_guard_look
    if test $argv[1] != node; and test_orphan_guard_node_only
        echo other
    else
        /bin/sh -c @@FIRST_LOOK@@'
            test_orphan_guard_first_look "$@"; echo "$tog_kind"' sh $argv
    end
end

# Whether PROGRAM ARGUMENT... is a test for this shell to guard.
function test_orphan_guard_is_test
    set -l kind (test_orphan_guard_look $argv </dev/null)
    test "$kind" != other; and set -l node (test_orphan_guard_find); or return 1
    # A shim guards the run by itself, and with an agent's limits.
    set -l marker (command -s $argv[1] | path dirname)/@@SHIM_MARKER@@
    test -e "$marker"; and return 1
    test "$kind" = test; or set kind (NODE_OPTIONS='' $node $test_orphan_guard_script classify -- $argv </dev/null 2>/dev/null)
    test "$kind" = test
end

function test_orphan_guard_route --argument-names name
    if functions -q test_orphan_guard_earlier_$name; and not status stack-trace | string match -q "*test_orphan_guard_earlier_$name*"
        test_orphan_guard_run_earlier $argv
    else if test_orphan_guard_is_test $argv
        test_orphan_guard_cli run -- $argv
    else
        command $name $argv[2..-1]
    end
end

# Runs the user's own function or alias of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier --argument-names name
    if test -f "$test_orphan_guard_script"; and not test_orphan_guard_find >/dev/null; and not contains other (test_orphan_guard_look $argv)
        # There is no Node for the guard until the loader has run.
        test_orphan_guard_earlier_$name --version >/dev/null </dev/null
    end
    if test_orphan_guard_is_test $argv
        # The guard can run only programs, so the function runs in a copy of this shell.
        test_orphan_guard_cli run -- (status fish-path) --no-config -c 'source $argv[1] 2>/dev/null; test_orphan_guard_earlier_$argv[2] $argv[3..-1]' \\
            -- (test_orphan_guard_copy_shell $name | psub) $argv
    else
        test_orphan_guard_earlier_$name $argv[2..-1]
    end
    set -l result $status
    test_orphan_guard_wrap $name
    return $result
end

# Prints the global variables, and the earlier function with the functions that it calls.
function test_orphan_guard_copy_shell --argument-names name
    for variable in (set -gun) (set -Uun)
        string match -qr '^(_|_*fish_(?!function_path).*|history|status.*|pipestatus|version|hostname|umask)$' -- $variable
        or echo set -g $variable (string escape -- $$variable)
    end
    set -l copied $name
    set -l wanted test_orphan_guard_earlier_$name
    while set -q wanted[1]
        if not contains -- $wanted[1] $copied; and functions -q -- $wanted[1]
            set -a copied $wanted[1]
            set -l text (functions -- $wanted[1])
            if not string match -q '*test_orphan_guard_route*' -- $text
                printf '%s\\n' $text
                set -a wanted (string match -ar '[\\w.-]+' -- $text)
            end
        end
        set -e wanted[1]
    end
end

# Defines the function NAME. A function or alias that had the name is kept, and still runs.
function test_orphan_guard_wrap --argument-names name
    set -l earlier test_orphan_guard_earlier_$name
    if functions -q $name
        functions $name | string match -q '*test_orphan_guard_route*'; and return 0
        functions -e $earlier
        functions -c $name $earlier
    else
        # A lazy loader removes itself once it has done its work.
        functions -e $earlier
    end
    function $name --inherit-variable name
        test_orphan_guard_route $name $argv
    end
end

function test_orphan_guard_is_on
    string match -qir '^(1|true|yes|on)$' -- "$argv"
end

function test_orphan_guard_node_only
    string match -qir '^(0|false|no|off)$' -- "$TEST_ORPHAN_GUARD_PACKAGE_MANAGERS"
end

# Wraps the programs that are no function: they are new on PATH, or their function was removed.
function test_orphan_guard_wrap_programs
    if test "$test_orphan_guard_path" != "$PATH"
        set -g test_orphan_guard_path "$PATH"
        set -g test_orphan_guard_names node
        # Looking into the Windows folders of WSL takes too long.
        set -l folders (string match -rv '^/mnt/./' -- $PATH /dev/null)
        set -l programs @@GUARDED_PROGRAMS@@
        test_orphan_guard_node_only
        or set test_orphan_guard_names (begin; printf '%s\\n' node npm npx; path filter -fx -- $folders/$programs; end | path basename | path sort -u)
    end
    for name in $test_orphan_guard_names
        functions -q $name; or test_orphan_guard_wrap $name
    end
end

# Our function steps aside until the next prompt for a line that runs its program in the background, which fish
# cannot do with a function, or that asks where the program is and runs no test with it.
function test_orphan_guard_preexec --on-event fish_preexec --argument-names line
    string match -qr '&|type|which' -- "$line"; or return 0
    for name in $test_orphan_guard_names
        set -l word "(?<![\\w./-])$name(?![\\w./-])"
        if not string match -qr $word'([^;&\\n]|>&|&[>|])*(?<![&>])&(?![&>|])' -- "$line"
            set -l rest (string replace -ar '\\b(type|which)( +-\\S+)* +'$word '' -- "$line"); or continue
            test $name = node; and set word '--(test|run)\\b'
            string match -qr -- $word "$rest"; and continue
        end
        if not functions -q test_orphan_guard_earlier_$name; and functions $name | string match -q '*test_orphan_guard_route*'
            functions -e $name
        end
    end
end

function test_orphan_guard_prompt --on-event fish_prompt
    test_orphan_guard_wrap_programs
    test_orphan_guard_is_on $TEST_ORPHAN_GUARD_AUTOREAP; or return 0
    set -l folder $HOME/.cache/test-orphan-guard
    test -n "$GUARD_STATE_DIR"; and set folder (string replace -r '^~(?=/)' $HOME -- $GUARD_STATE_DIR)
    set -l age (path mtime --relative -- $folder/autoreap)
    test -n "$age"; and test $age -ge 0 -a $age -lt 60; and return 0
    set -l node (test_orphan_guard_find); or return 0
    /bin/sh -c '/bin/sh -c "$@" </dev/null >/dev/null 2>&1 &' sh @@AUTOREAP@@ sh $node $test_orphan_guard_script
end

function test_orphan_guard_setup --argument-names file
    set -g test_orphan_guard_script @@CLI@@
    if test -z "$test_orphan_guard_script"
        set test_orphan_guard_script (path resolve -- $file | path dirname | path dirname)/packages/cli/dist/test-orphan-guard.js
    end
    # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
    set -g test_orphan_guard_node @@NODE@@ (string replace -rf '/lib/node_modules/.*' /bin/node -- $test_orphan_guard_script) (command -s node)

    test_orphan_guard_wrap node
    # fish reads its configuration for every script, where \`npm run dev &\` has to stay a background job.
    not status is-interactive; and status stack-trace | string match -qr 'config\\.fish|/conf\\.d/'; and return 0
    for name in @@NODE_AND_MANAGERS@@
        not test_orphan_guard_node_only; and functions -q $name; and test_orphan_guard_wrap $name
    end
    set -g test_orphan_guard_path :
    test_orphan_guard_wrap_programs
end

test_orphan_guard_setup (status filename)
functions -e test_orphan_guard_setup
`};function c(a,{cli:o=``,node:c=``}={}){if(!i.i.includes(a))throw TypeError(`shell must be one of ${i.i.join(`, `)}, not ${a}`);return e.t(s[a],{CLI:r.t(o,a),NODE:r.t(c,a),FIRST_LOOK:a===`fish`?r.t(n.r(),a):n.r(),AUTOREAP:r.t(`# Reaps with NODE CLI, unless some shell has done so within a minute. Of those that find the last reap that old, one
# can create the claim.
folder=\${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard}
case $folder in \\~/*) folder=$HOME\${folder#\\~} ;; esac
now=$(date +%s)
read -r last <"$folder/autoreap"
case $last in "" | 0* | *[!0-9]*) last=0 ;; esac
if [ "$now" -ge "$last" ] && [ $((now - last)) -lt 60 ]; then exit; fi
umask 077
set -C
unset NODE_OPTIONS
mkdir -p "$folder/claims" && true >"$folder/claims/autoreap-$last-$((now / 3600))" &&
  echo "$now" >|"$folder/autoreap" && exec "$1" "$2" reap --quiet --unattended
`,a),NODE_AND_MANAGERS:t.o.join(` `),GUARDED_PROGRAMS:t.a.join(` `),SHIM_MARKER:n.t})}exports.init=function(e){a.s(c(e,{cli:o.a(),node:o.i()}))};