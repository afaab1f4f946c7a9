# test-orphan-guard for zsh. Generated from packages/shell/templates.

@@FUNCTIONS@@

function test_orphan_guard_as_sh { emulate -L sh; "$@"; }
function test_orphan_guard_path_of { builtin whence -p "$1"; }
function test_orphan_guard_list_functions { builtin print -r -- ${(k)functions}; }
function test_orphan_guard_is_ours { [[ ${functions[$1]} == *test_orphan_guard_route* ]]; }
function test_orphan_guard_guard_shell { test_orphan_guard_cli run ${tog_flag:+"$tog_flag"} -- zsh -f +o aliases "$@"; }

function test_orphan_guard_copy_function {
  [[ ${functions[$1]} != 'builtin autoload -X'* ]] || builtin autoload +X "$1" 2>/dev/null
  functions[$2]=${functions[$1]}
}

# Under its own name, because loaders are written as `unfunction $0; …; $0 "$@"`. Inside it, that name is ours again.
function test_orphan_guard_call_earlier {
  eval "function $1 { test_orphan_guard_define $1
    ${functions[test_orphan_guard_earlier_$1]}
  }"
  "$@"
}

# One with no jobs and no handlers of its own. Only the prompt's jobs show in a further subshell too.
function test_orphan_guard_is_plain_subshell {
  (( ZSH_SUBSHELL > 0 )) && [[ ${(k)jobstates[@]} == $(builtin print ${(k)jobstates[@]}) ]] &&
    () { trap >|$1; ! command grep -Eq "^TRAP(HUP|INT|TERM|USR)|[^']'? (HUP|INT|TERM|USR.)\$" $1; } =(:)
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
}

# A suspended function has no name in `jobs`. So a line that is one test, or its pipeline, runs the shim in place of ours.
function test_orphan_guard_borrow_shim {
  local tog_kind tog_cli tog_node shim=${${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard}/#\~/$HOME}/shims/$1
  # macOS would drop the DYLD variables on the way.
  [[ -z ${(M)@:#(\;|\&|\&\&|\|\||\&\||\&!)} && -z ${(k)parameters[(I)DYLD_*]} ]] || return 0
  test_orphan_guard_is_ours "$1" && ! test_orphan_guard_is_function "test_orphan_guard_earlier_$1" || return 0
  [[ ! -e ${$(test_orphan_guard_path_of $1):h}/@@SHIM_FOLDER_FILE@@ ]] || return 0
  test_orphan_guard_may_be_test "$@" && test_orphan_guard_find || return 0
  [[ -x $shim && $(<$shim) == *${tog_cli:A}* ]] || NODE_OPTIONS='' $tog_node $tog_cli shims >/dev/null 2>&1
  [[ -x $shim ]] || return 0
  unset -f $1
  builtin hash $1=$shim
  export TEST_ORPHAN_GUARD_TYPED=$1
}

function test_orphan_guard_precmd {
  emulate -L zsh -o no_bg_nice -o no_warn_create_global
  [[ -z $TEST_ORPHAN_GUARD_TYPED ]] || { builtin unhash $TEST_ORPHAN_GUARD_TYPED 2>/dev/null; unset TEST_ORPHAN_GUARD_TYPED; }
  test_orphan_guard_prompt || :
}

function test_orphan_guard_preexec {
  emulate -L zsh
  test_orphan_guard_step_aside "${(@Q)${(z)3}}"
  [[ -z $1 ]] || test_orphan_guard_borrow_shim "${(@Q)${(z)3}}"
}

() {
  emulate -L zsh
  test_orphan_guard_setup $1
  unfunction test_orphan_guard_setup
  # zsh's own `which` would print our function, where `$(which node)` in an rc file or a function needs a path.
  (( $+functions[which] )) || function which {
    (for tog_name; do test_orphan_guard_unwrap "$tog_name" 2>/dev/null || :; done; builtin which "$@")
  }
  test_orphan_guard_preexec '' '' "${ZSH_EXECUTION_STRING-}"
  typeset -ga precmd_functions preexec_functions
  preexec_functions=(${preexec_functions:#test_orphan_guard_preexec} test_orphan_guard_preexec)
  precmd_functions=(${precmd_functions:#test_orphan_guard_precmd} test_orphan_guard_precmd)
} "${(%):-%x}"
