# test-orphan-guard for zsh. Generated from packages/shell/templates/integration.zsh.
#
# Coding agents replay a shell's functions without its variables, and drop names that begin with an underscore.
# So no helper here has such a name, and paths are written into a function.

# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.
function test_orphan_guard_find {
  test_orphan_guard_paths
  if [[ -x ${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $tog_node ]] || tog_node=$(builtin whence -p node) || :
  [[ -f $tog_cli && -n $tog_node ]]
}

# After `node app.js &`, $! is the subshell that runs this function. So when that is killed, it ends the program too.
function test_orphan_guard_command {
  if (( ZSH_SUBSHELL == 0 )) || ! builtin zmodload -F zsh/system p:sysparams 2>/dev/null; then
    command "$@"
    return
  fi
  local tog_status=0 tog_killed='' tog_self=${sysparams[pid]}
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
  if [[ -n ${NODE_OPTIONS-} && ${(t)NODE_OPTIONS} == *export* ]]; then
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
  [[ ! -e ${tog_program%/*}/@@SHIM_MARKER@@ ]] || return 1
  [[ $tog_kind == test || $(NODE_OPTIONS='' command "$tog_node" "$tog_cli" classify -- "$@" </dev/null 2>/dev/null || :) == test ]]
}

function test_orphan_guard_route {
  local tog_cli tog_node
  if [[ ${test_orphan_guard_inside-} != *" $1 "* ]] && builtin typeset -f "test_orphan_guard_earlier_$1" >/dev/null; then
    test_orphan_guard_run_earlier "$@"
  elif test_orphan_guard_is_test "$@"; then
    test_orphan_guard_cli run -- "$@"
  else
    test_orphan_guard_command "$@"
  fi
}

# Runs the user's own function of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier {
  local tog_name=$1 tog_status=0 tog_kind tog_cli tog_node test_orphan_guard_inside="${test_orphan_guard_inside-} $1 "
  if ! test_orphan_guard_find && [[ -f $tog_cli ]] && test_orphan_guard_look "$@" && [[ $tog_kind != other ]]; then
    # There is no Node for the guard until the loader has run.
    test_orphan_guard_call_earlier "$tog_name" --version >/dev/null </dev/null || :
  fi
  if test_orphan_guard_is_test "$@"; then
    # The guard can run only programs, so the function runs in a copy of this shell.
    test_orphan_guard_cli run -- zsh -f +o aliases -c 'eval "$(<&9)" 2>/dev/null; exec 9<&-; test_orphan_guard_call_earlier "$@"' \
      zsh "$@" 9<<<"$(test_orphan_guard_copy_shell)" || tog_status=$?
  else
    test_orphan_guard_call_earlier "$@" || tog_status=$?
  fi
  test_orphan_guard_wrap "$tog_name"
  return "$tog_status"
}

# Under its own name, because loaders are written as `unfunction $0; …; $0 "$@"`. Inside it, that name is ours again.
function test_orphan_guard_call_earlier {
  eval "function $1 { test_orphan_guard_define $1
    ${functions[test_orphan_guard_earlier_$1]}
  }"
  "$@"
}

function test_orphan_guard_copy_shell {
  local tog_option
  for tog_option in extendedglob nullglob nomatch shwordsplit ksharrays kshglob globdots rcquotes; do
    builtin print -r "options[$tog_option]=${options[$tog_option]}"
  done
  emulate -L zsh -o extended_glob
  builtin typeset -p fpath ${(k)parameters[(R)^*(export|special|readonly|local|hide|undefined)*]} 2>/dev/null
  builtin functions
  # A loader may set up completions, which the copy has no tables for and no use for.
  builtin print -r 'function compdef compinit bashcompinit complete { :; }'
  builtin print -r "test_orphan_guard_inside=${(q)test_orphan_guard_inside}"
  builtin print -r 'function test_orphan_guard_find { tog_cli=; return 1; }'
}

function test_orphan_guard_define {
  eval "function $1 {
    if builtin typeset -f test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \"\$@\"; else command $1 \"\$@\"; fi
  }"
}

# Defines the function NAME. A function or plain alias that had the name still runs, behind ours.
# With `leave-alias`, an alias stays in front.
function test_orphan_guard_wrap {
  emulate -L zsh
  local earlier=test_orphan_guard_earlier_$1 text=${aliases[$1]-}
  if (( $+functions[$1] )); then
    [[ $functions[$1] != 'builtin autoload -X'* ]] || builtin autoload +X $1 2>/dev/null
    [[ $functions[$1] == *test_orphan_guard_route* ]] || functions[$earlier]=$functions[$1]
  elif (( $+functions[$earlier] )); then
    # A lazy loader removes itself once it has done its work.
    builtin unfunction $earlier
  fi
  # An alias that calls the name again, or that is a list of commands, reaches the function by itself.
  if [[ -z ${2-} && -n $text && "$text " != "$1 "* && $text != *[\;\&\|]* && $text != no(correct|glob)\ * ]]; then
    builtin unalias $1
    functions[$earlier]="$text \"\$@\""
  fi
  test_orphan_guard_define $1
}

# Lists in test_orphan_guard_names the programs to wrap. Looking into the Windows folders of WSL takes too long.
function test_orphan_guard_list_programs {
  emulate -L zsh
  local -a folders=(${^${path:#/mnt/?/*}}(N-/)) programs=(@@GUARDED_PROGRAMS@@)
  typeset -g test_orphan_guard_path=$PATH
  typeset -gaU test_orphan_guard_names=(node)
  if test_orphan_guard_node_only; then return; fi
  test_orphan_guard_names+=(npm npx ${^folders}/${^programs}(N-*:t))
}

# Wraps those that are no function: they are new on PATH, or their function was removed.
function test_orphan_guard_wrap_programs {
  emulate -L zsh
  local name
  [[ ${test_orphan_guard_path-:} == "$PATH" ]] || test_orphan_guard_list_programs
  for name in $test_orphan_guard_names; do
    (( $+functions[$name] )) || test_orphan_guard_wrap $name leave-alias
  done
}

# Whether NAME is our function, with no function of the user's behind it.
function test_orphan_guard_hides {
  emulate -L zsh
  [[ $1 != test_orphan_guard_* && ${functions[$1]-} == *test_orphan_guard_route* ]] &&
    (( ! $+functions[test_orphan_guard_earlier_$1] ))
}

# zsh's own `which` would print our function, where `$(which node)` needs a path.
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
  local line=" ${3-$1} " name rest
  [[ $line == *(command|type|whence|where)* ]] || return 0
  for name in $test_orphan_guard_names; do
    rest=${line//[^[:alnum:]_-](command ##-[vV]|(type|whence|where)( ##-[a-z]##)#) ##${name}[^[:alnum:]_.\/-]/ }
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
  if test_orphan_guard_is_on "${TEST_ORPHAN_GUARD_AUTOREAP-}" && (( SECONDS >= ${test_orphan_guard_next_look:-0} )); then
    typeset -gi test_orphan_guard_next_look=$((SECONDS + 10))
    (test_orphan_guard_autoreap </dev/null >/dev/null 2>&1 &)
  fi
}

function test_orphan_guard_node_only {
  emulate -L zsh
  [[ ${(L)TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-} == (0|false|no|off) ]]
}

function test_orphan_guard_is_on {
  emulate -L zsh
  [[ ${1:l} == (1|true|yes|on) ]]
}

function test_orphan_guard_setup {
  emulate -L zsh
  local cli=@@CLI@@ node=@@NODE@@ name
  [[ -n $cli ]] || cli=${1:A:h:h}/packages/cli/dist/test-orphan-guard.js
  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
  for node in "${TEST_ORPHAN_GUARD_NODE-}" "$node" "${cli%%/lib/node_modules/*}/bin/node" ${^path}/node ''; do
    if [[ $node == /* && -f $node && -x $node ]]; then break; fi
  done
  eval "function test_orphan_guard_paths { tog_cli=${(qq)cli} tog_node=${(qq)node}; }"

  for name in @@NODE_AND_MANAGERS@@; do
    if [[ $name != node ]] && test_orphan_guard_node_only; then continue; fi
    if (( $+functions[$name] || $+aliases[$name] )); then test_orphan_guard_wrap $name; fi
  done
  unset test_orphan_guard_path
  test_orphan_guard_wrap_programs
  (( $+functions[which] )) || function which {
    if builtin typeset -f test_orphan_guard_which >/dev/null; then test_orphan_guard_which "$@"; else builtin which "$@"; fi
  }
  test_orphan_guard_preexec "${ZSH_EXECUTION_STRING-}"

  typeset -ga precmd_functions preexec_functions
  preexec_functions=(${preexec_functions:#test_orphan_guard_preexec} test_orphan_guard_preexec)
  precmd_functions=(${precmd_functions:#test_orphan_guard_prompt} test_orphan_guard_prompt)
}

test_orphan_guard_setup "${(%):-%x}"
unfunction test_orphan_guard_setup
