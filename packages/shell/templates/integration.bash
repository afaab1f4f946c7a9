# shellcheck shell=bash
# test-orphan-guard for bash 3.2 and later. Generated from packages/shell/templates.

@@FUNCTIONS@@

function test_orphan_guard_as_sh { "$@"; }
function test_orphan_guard_path_of { builtin type -P "$1"; }
function test_orphan_guard_list_functions { compgen -A function -a | command tr '\n' ' '; }
function test_orphan_guard_is_ours { [[ $(builtin declare -f "$1") == *test_orphan_guard_route* ]]; }
function test_orphan_guard_call_earlier { "test_orphan_guard_earlier_$1" "${@:2}"; }
function test_orphan_guard_guard_shell { test_orphan_guard_cli run ${tog_flag:+"$tog_flag"} -- "$BASH" "$@"; }

function test_orphan_guard_copy_function {
  local text
  text=$(builtin declare -f "$1") && eval "$2${text#"$1"}"
}

# One with no jobs and no handlers of its own. Changing any trap makes a subshell list its own, not its parent's.
function test_orphan_guard_is_plain_subshell {
  ((BASH_SUBSHELL > 0)) && ! builtin jobs %% >/dev/null 2>&1 && trap - URG && [[ $(trap -p HUP INT TERM USR1 USR2) != *"-- '"[!\']* ]]
}

function test_orphan_guard_copy_shell {
  local IFS=$'\n' tog_variable tog_exported
  tog_exported=$'\n'$(compgen -e)$'\n'
  shopt -p extglob || :
  builtin declare -f
  for tog_variable in $(compgen -v); do
    case $tog_variable in
      BASH* | FUNCNAME | GROUPS | IFS | LINENO | PIPESTATUS | RANDOM | SECONDS | tog_*) ;;
      *) [[ $tog_exported == *$'\n'$tog_variable$'\n'* ]] || builtin declare -p "$tog_variable" 2>/dev/null || : ;;
    esac
  done
}

test_orphan_guard_setup "${BASH_SOURCE[0]-}"
unset -f test_orphan_guard_setup
# bash has no hook before a typed line, so only the line of `bash -c` can be seen.
test_orphan_guard_step_aside "${BASH_EXECUTION_STRING-} "
# Last, so that the user's own hooks see the exit status first. A child shell may inherit the line without the function.
if [[ $- == *i* && ${PROMPT_COMMAND[*]-} != *test_orphan_guard_prompt* ]]; then
  PROMPT_COMMAND="${PROMPT_COMMAND:+$PROMPT_COMMAND$'\n'}test_orphan_guard_prompt 2>/dev/null"
fi
