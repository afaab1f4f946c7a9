@@SCRIPT_START@@
# A shim of test-orphan-guard: it runs the real program, through the guard if that runs tests.
# `test-orphan-guard shims` writes it anew.

tog_name=@@NAME@@ tog_node=@@NODE@@ tog_cli=@@CLI@@ tog_written_for=@@PROGRAM@@

test_orphan_guard_came_twice() {
  case ${TEST_ORPHAN_GUARD_SHIM-} in *"<$1 $tog_call>"*"<$1 $tog_call>"*) ;; *) false ;; esac
}

# What the last shim started has passed its call on, and is not the program itself, which may start itself again at will.
test_orphan_guard_came_from_launcher() {
  tog_last=${TEST_ORPHAN_GUARD_SHIM_PID-}
  tog_last=$(command -p readlink "/proc/$tog_last/exe" 2>/dev/null || command -p ps -o ucomm= -p "$tog_last" 2>/dev/null)
  case ${tog_last##*/} in '' | node* | "$tog_name"*) false ;; esac
}

# Sets tog_real to the program NAME that follows the shims on PATH, since whoever called us has passed over those
# before them; or else to the first. Sets tog_path to a PATH in which the shims follow that program.
test_orphan_guard_find_real() {
  tog_rest=${PATH-}: tog_real='' tog_passed='' tog_shims=''
  while [ -n "$tog_rest" ]; do
    tog_folder=${tog_rest%%:*} tog_rest=${tog_rest#*:}
    if [ -e "${tog_folder:=.}/@@SHIM_FOLDER_FILE@@" ]; then tog_shims=$tog_folder: && continue; fi
    tog_passed=$tog_passed$tog_folder:
    if [ ! -f "$tog_folder/$1" ] || [ ! -x "$tog_folder/$1" ]; then continue; fi
    # It has twice sent this very call back to us.
    if test_orphan_guard_came_twice "$tog_folder/$1" && test_orphan_guard_came_from_launcher; then continue; fi
    if [ -n "$tog_shims" ] || [ -z "$tog_real" ]; then tog_real=$tog_folder/$1 tog_path=$tog_passed$tog_shims$tog_rest; fi
    [ -z "$tog_shims" ] || break
  done
  [ -n "$tog_real" ]
}

# A shell that was opened inside a run keeps the run's id for good. The low 22 bits of an id are the pid of its guard.
test_orphan_guard_is_in_live_run() {
  tog_rest=${TEST_ORPHAN_GUARD_RUN-},
  while [ -n "$tog_rest" ]; do
    tog_id=${tog_rest%%,*} tog_rest=${tog_rest#*,}
    case $tog_id in '' | 0* | *[!0-9]*) continue ;; esac
    tog_id=$((tog_id % 4194304))
    # A sandbox may refuse even this signal, and the guard that has just started us must not be started again.
    if [ "$tog_id" = "$PPID" ] || { [ "$tog_id" -gt 0 ] && kill -0 "$tog_id" 2>/dev/null; }; then return 0; fi
  done
  return 1
}

@@TRIAGE@@

# Returns only if the command runs no test, or if there is nothing left to guard it with.
test_orphan_guard_exec_test() {
  test_orphan_guard_triage "$tog_name" "$@"
  [ "$tog_kind" != other ] && [ -f "$tog_cli" ] || return 0
  if [ -x "${TEST_ORPHAN_GUARD_NODE-}" ]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  if [ ! -x "$tog_node" ]; then
    test_orphan_guard_find_real node || return 0
    tog_node=$tog_real
  fi
  # What is all but sure to be a test goes straight to the guard, which then needs no second Node to say so.
  case $tog_kind in
    test | likely) ;;
    *) case $(NODE_OPTIONS='' NODE_V8_COVERAGE='' "$tog_node" "$tog_cli" classify -- "$tog_name" "$@" </dev/null 2>/dev/null) in
      test*) ;;
      *) return 0 ;;
    esac ;;
  esac
  tog_mode=--for-agent
  [ -z "${TEST_ORPHAN_GUARD_TYPED-}" ] || tog_mode=--if-test
  # They are meant for the command. The guard hands them on.
  [ -z "${NODE_OPTIONS-}" ] || export TEST_ORPHAN_GUARD_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS=''
  exec "$tog_node" "$tog_cli" run "$tog_mode" -- "$tog_name" "$@"
}

# A launcher may add options in front, so a call is known by its folder and its last three arguments. Only a number that
# follows from their lengths is handed on, since an argument may be a secret.
tog_x=0 tog_y=0 tog_z=0
for tog_argument; do tog_x=$tog_y tog_y=$tog_z tog_z=${#tog_argument}; done
tog_call=$(((${#PWD} * 29791 + tog_x * 961 + tog_y * 31 + tog_z) % 251))

if ! test_orphan_guard_find_real "$tog_name"; then
  # The program has been uninstalled, and `command -v` should say so.
  [ -e "$tog_written_for" ] || rm -f -- "$0"
  echo "$tog_name: command not found" >&2
  exit 127
fi
tog_program=$tog_real tog_next_path=${tog_path%:}
if [ "${TEST_ORPHAN_GUARD_BARE-}" = "$PPID" ]; then
  # Our own Node has found this very command to be no test.
  unset TEST_ORPHAN_GUARD_BARE
elif [ -z "${NODE_CHANNEL_FD-}" ] && ! test_orphan_guard_is_in_live_run; then
  # Not with NODE_CHANNEL_FD, since a Node of ours would take the messages that a parent sends over it.
  test_orphan_guard_exec_test "$@"
fi
# The same call for the same program again: that may be a launcher, which looks on PATH and finds us. With the shims
# behind it, it gets the next program. If it is none, it is still the right one to run.
if test_orphan_guard_came_twice "$tog_program"; then
  PATH=$tog_next_path
else
  case ${TEST_ORPHAN_GUARD_SHIM-} in *"<$tog_program $tog_call>"*) test_orphan_guard_came_from_launcher && PATH=$tog_next_path ;; esac
  export TEST_ORPHAN_GUARD_SHIM="${TEST_ORPHAN_GUARD_SHIM-}<$tog_program $tog_call>"
fi
[ "${TEST_ORPHAN_GUARD_TYPED-}" != "$tog_name" ] || unset TEST_ORPHAN_GUARD_TYPED
export TEST_ORPHAN_GUARD_SHIM_PID=$$
exec "$tog_program" "$@"
