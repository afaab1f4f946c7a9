# Coding agents replay a shell's functions without its variables, and drop names that begin with an underscore.
# So no helper here has such a name, and paths are written into a function.

# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.
function test_orphan_guard_find {
  test_orphan_guard_paths
  if [[ -x ${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $tog_node ]] || tog_node=$(test_orphan_guard_path_of node) || :
  [[ -f $tog_cli && -n $tog_node ]]
}

# Runs a program. Under `set -e`, bash 3.2 would exit on a failed `command` even where the caller tests it.
function test_orphan_guard_command {
  local tog_flags=$- tog_status
  set +e
  if test_orphan_guard_is_plain_subshell && test_orphan_guard_in_background && ! test_orphan_guard_has_ended_job; then
    test_orphan_guard_posix test_orphan_guard_relay "$@"
  else
    command "$@"
  fi
  tog_status=$?
  [[ $tog_flags != *e* ]] || set -e
  return "$tog_status"
}

# A prompt's background job does not have the terminal. A script's ignores SIGINT, or from bash 4 on only SIGQUIT.
# shellcheck disable=SC2016
function test_orphan_guard_in_background {
  if [[ $- == *i* ]]; then
    /bin/sh -c 'ps -o stat= -p $$ | grep -qv +' 2>/dev/null
  elif [[ -n ${BASHPID-} ]]; then
    /bin/sh -c '! grep -sq "^SigIgn:.*[0-389ab]$" /proc/$PPID/status'
  else
    /bin/sh -c 'trap "exit 1" INT; kill -INT $$'
  fi
}

# bash may list no job that has ended, although $! can still be waited for. The relay would replace it.
function test_orphan_guard_has_ended_job {
  local tog_last
  tog_last=$(set +u && builtin echo "$!")
  [[ -n ${BASH_VERSION-} && -n $tog_last ]] && ! builtin kill -0 "$tog_last" && { wait "$tog_last"; (($? != 127)); }
} 2>/dev/null

# After `node app.js &`, $! is the subshell that runs our function. It ends after the program, and names each signal
# that it gets to a helper, which passes it on.
# shellcheck disable=SC2016,SC2064
function test_orphan_guard_relay {
  local tog_program tog_signal tog_signalled='' tog_status=''
  { trap - INT QUIT; unset -f -- "$1" 2>/dev/null; exec "$@"; } <&0 &
  tog_program=$!
  {
    # First, because a signal that comes this early may end the helper too.
    trap '' PIPE
    for tog_signal in HUP TERM USR1 USR2; do
      trap "tog_signalled=1; builtin echo $tog_signal >&9 || builtin kill -$tog_signal $tog_program" $tog_signal
    done
    trap tog_signalled=1 INT QUIT
    while builtin kill -0 "$tog_program"; do
      wait "$tog_program"
      tog_status=$?
      # Unless a signal cut the wait short, the pid may be another process's by now.
      ((tog_status > 128 && tog_status < 255)) || break
    done
    # A signal can make bash lose the status, and `wait` then lasts until no child is left. So the helper goes first.
    builtin echo ended >&9
    wait "$tog_program"
    # These say that the status was given above, or lost.
    case $? in 127 | 255 | -1) tog_status=${tog_status:-$?} ;; *) tog_status=$? ;; esac
    trap - HUP INT PIPE QUIT TERM USR1 USR2
  } 2>/dev/null 9> >(exec /bin/sh -c @@RELAY_HELPER@@ test-orphan-guard-relay "$tog_program" >/dev/null 2>&1)
  [[ -n $tog_signalled ]] || return "$tog_status"
  # The signal was meant for the subshell too: `(npm run build; npm publish) &` must not go on. It ends as the program did.
  case $tog_status in 129 | 130 | 143) /bin/sh -c 'kill -$0 $PPID' $((tog_status - 128)) ;; esac
  exit "$tog_status"
}

function test_orphan_guard_cli {
  local tog_cli tog_node tog_options=${NODE_OPTIONS-}
  if ! test_orphan_guard_find; then
    builtin printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\n' "$tog_cli" >&2
    return 127
  elif [[ -n $tog_options ]] && /usr/bin/env printenv NODE_OPTIONS >/dev/null; then
    # They are meant for the command. The guard hands them on.
    TEST_ORPHAN_GUARD_NODE_OPTIONS=$tog_options NODE_OPTIONS='' test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  else
    test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  fi
}

function gtest { test_orphan_guard_cli run "$@"; }
function reap-tests { test_orphan_guard_cli reap "$@"; }

@@POSIX_FUNCTIONS@@

function test_orphan_guard_is_off_for {
  [[ $1 != node ]] && case ${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-} in 0 | [Ff][Aa][Ll][Ss][Ee] | [Nn][Oo] | [Oo][Ff][Ff]) ;; *) false ;; esac
}

# Calls a function under the rules of sh, and keeps the variables of the POSIX ones above out of the user's shell.
function test_orphan_guard_posix {
  local IFS=$' \t\n' @@POSIX_VARIABLES@@
  test_orphan_guard_as_sh "$@"
}

# Whether PROGRAM ARGUMENT... may be a test, by what this shell can see. Sets tog_kind in its caller.
function test_orphan_guard_may_be_test {
  if test_orphan_guard_is_off_for "$1"; then return 1; fi
  test_orphan_guard_posix test_orphan_guard_triage "$@" || :
  [[ $tog_kind != other ]]
}

# Whether PROGRAM ARGUMENT... is a test for this shell to guard. Sets tog_flag, an option for `run`, in its caller.
function test_orphan_guard_is_test {
  local tog_kind tog_program tog_cli tog_node
  test_orphan_guard_may_be_test "$@" && test_orphan_guard_find || return 1
  # A shim guards the run by itself, and with an agent's limits.
  tog_program=$(test_orphan_guard_path_of "$1") || :
  [[ ! -e ${tog_program%/*}/@@SHIM_FOLDER_FILE@@ ]] || return 1
  # The guard itself makes sure of a likely test, which saves a Node. It can do so only for a program, and outside any run.
  if [[ $tog_kind == likely && -n ${tog_is_program-} && -z ${TEST_ORPHAN_GUARD_RUN-} ]]; then tog_kind='test --if-test'; fi
  [[ $tog_kind == test* ]] || tog_kind=$(NODE_OPTIONS='' NODE_V8_COVERAGE='' "$tog_node" "$tog_cli" classify -- "$@" </dev/null 2>/dev/null || :)
  case $tog_kind in test) tog_flag='' ;; 'test '*) tog_flag=${tog_kind#test } ;; *) false ;; esac
}

function test_orphan_guard_is_function { builtin typeset -f -- "$1" >/dev/null; }

function test_orphan_guard_route {
  local tog_flag tog_is_program=''
  if [[ ${test_orphan_guard_inside-} != *" $1 "* ]] && test_orphan_guard_is_function "test_orphan_guard_earlier_$1"; then
    test_orphan_guard_run_earlier "$@"
  elif tog_is_program=1 && test_orphan_guard_is_test "$@"; then
    test_orphan_guard_cli run ${tog_flag:+"$tog_flag"} -- "$@"
  else
    test_orphan_guard_command "$@"
  fi
}

# Runs the user's own function of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier {
  local tog_status=0 tog_kind tog_cli tog_node test_orphan_guard_inside="${test_orphan_guard_inside-} $1 "
  if ! test_orphan_guard_find && [[ -f $tog_cli ]] && test_orphan_guard_may_be_test "$@"; then
    # There is no Node for the guard until the loader has run.
    test_orphan_guard_call_earlier "$1" --version >/dev/null </dev/null || :
  fi
  if test_orphan_guard_is_test "$@"; then
    # The guard can run only programs, so the function runs in a copy of this shell, which guards nothing.
    # shellcheck disable=SC2016
    test_orphan_guard_guard_shell -c 'eval "$(cat <&9)" 2>/dev/null; exec 9<&-; test_orphan_guard_call_earlier "$@"' "$1" "$@" \
      9<<<"$(test_orphan_guard_copy_shell; echo 'function test_orphan_guard_find { tog_cli=; return 1; }')" || tog_status=$?
  else
    test_orphan_guard_call_earlier "$@" || tog_status=$?
  fi
  test_orphan_guard_wrap "$1"
  return "$tog_status"
}

function test_orphan_guard_define {
  eval "function $1 {
    if builtin typeset -f test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \"\$@\"; else command $1 \"\$@\"; fi
  }"
}

# Defines the function NAME. A function or plain alias that had the name still runs, behind ours.
# With `leave-alias`, an alias stays in front.
function test_orphan_guard_wrap {
  local earlier=test_orphan_guard_earlier_$1 text=''
  if test_orphan_guard_is_function "$1"; then
    test_orphan_guard_is_ours "$1" || test_orphan_guard_copy_function "$1" "$earlier"
  elif test_orphan_guard_is_function "$earlier"; then
    # A lazy loader removes itself once it has done its work.
    unset -f "$earlier"
  fi
  if [[ -z ${2-} ]] && builtin alias "$1" >/dev/null 2>&1; then text=$(builtin alias "$1") && eval "text=${text#*=}"; fi
  case "$text " in
    # An alias that calls the name again, or that is a list of commands, reaches the function by itself.
    ' ' | "$1 "* | *[\;\&\|]* | 'nocorrect '* | 'noglob '*) ;;
    *) builtin unalias "$1" && eval "function $earlier { $text \"\$@\"; }" ;;
  esac
  test_orphan_guard_define "$1"
}

# Removes the function NAME if it is ours, and has none of the user's behind it.
function test_orphan_guard_unwrap {
  if test_orphan_guard_is_function "test_orphan_guard_earlier_$1"; then return; fi
  if test_orphan_guard_is_function "$1" && test_orphan_guard_is_ours "$1"; then unset -f "$1"; fi
}

# Gives a function to each program on PATH, and to no other. Looking into the Windows folders of WSL takes too long.
function test_orphan_guard_wrap_programs {
  local rest=${PATH-}: found=' node npm npx ' folder name
  while [[ -n $rest ]]; do
    folder=${rest%%:*} rest=${rest#*:}
    [[ $folder != /mnt/?/* && -d $folder ]] || continue
    for name in @@GUARDED_PROGRAMS@@; do [[ ! -x $folder/$name ]] || found+="$name "; done
  done
  for name in @@GUARDED_PROGRAMS@@; do
    if [[ $found == *" $name "* ]] && ! test_orphan_guard_is_off_for "$name"; then
      test_orphan_guard_is_function "$name" || test_orphan_guard_wrap "$name" leave-alias
    elif builtin typeset -f "$name" >/dev/null; then
      test_orphan_guard_unwrap "$name"
    fi
  done
}

# Until the next prompt, for the line that has these WORD...
function test_orphan_guard_step_aside {
  local name tog_kind line="$*"
  for name in @@GUARDED_PROGRAMS@@; do
    [[ $line == *"$name"* ]] || continue
    if test_orphan_guard_posix test_orphan_guard_may_step_aside "$name" "$(test_orphan_guard_list_functions)" "$@"; then
      test_orphan_guard_unwrap "$name"
    fi
  done
}

function test_orphan_guard_prompt {
  local tog_status=$? tog_cli tog_node
  test_orphan_guard_wrap_programs
  case ${TEST_ORPHAN_GUARD_AUTOREAP-} in 1 | [Tt][Rr][Uu][Ee] | [Yy][Ee][Ss] | [Oo][Nn]) ;; *) return "$tog_status" ;; esac
  if ((SECONDS >= ${test_orphan_guard_next_reap:-0})) && test_orphan_guard_find; then
    test_orphan_guard_next_reap=$((SECONDS + 10))
    # shellcheck disable=SC2016
    (/bin/sh -c @@AUTOREAP@@ sh "$tog_node" "$tog_cli" </dev/null >/dev/null 2>&1 &)
  fi
  return "$tog_status"
}

# FILE is the one being sourced.
function test_orphan_guard_setup {
  local cli=@@CLI@@ node=@@NODE@@ file=$1 rest=${PATH-}: name
  if [[ -z $cli ]]; then
    [[ $file == /* ]] || file=$PWD/$file
    while [[ -L $file ]]; do
      name=$(command readlink "$file")
      if [[ $name == /* ]]; then file=$name; else file=${file%/*}/$name; fi
    done
    cli=${file%/*}/../packages/cli/dist/test-orphan-guard.js
  fi
  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
  if [[ -x ${TEST_ORPHAN_GUARD_NODE-} ]]; then node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $node || $cli != */lib/node_modules/* ]] || node=${cli%%/lib/node_modules/*}/bin/node
  while [[ ! (-f $node && -x $node && $node == /*) && -n $rest ]]; do node=${rest%%:*}/node rest=${rest#*:}; done
  builtin printf -v name 'tog_cli=%q tog_node=%q' "$cli" "$node"
  eval "function test_orphan_guard_paths { $name; }"

  for name in @@NODE_AND_MANAGERS@@; do
    if test_orphan_guard_is_off_for "$name"; then continue; fi
    if test_orphan_guard_is_function "$name" || builtin alias "$name" >/dev/null 2>&1; then test_orphan_guard_wrap "$name"; fi
  done
  test_orphan_guard_wrap_programs
}
