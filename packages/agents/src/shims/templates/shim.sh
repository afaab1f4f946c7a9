#!/bin/sh
# A shim of test-orphan-guard: it runs the real program, through the guard if that runs tests.
# `test-orphan-guard shims` writes it anew.

tog_name=@@NAME@@ tog_node=@@NODE@@ tog_cli=@@CLI@@

# Sets tog_real to the first program NAME on PATH that is no shim of ours and is not in the list SKIPPED.
test_orphan_guard_find_real() {
  tog_rest=${PATH-}:
  while [ -n "$tog_rest" ]; do
    tog_folder=${tog_rest%%:*} tog_rest=${tog_rest#*:}
    tog_real=${tog_folder:-.}/$1
    if [ -f "$tog_real" ] && [ -x "$tog_real" ] && [ ! -e "${tog_folder:-.}/@@MARKER@@" ]; then
      case $2 in *":$tog_real:"*) ;; *) return 0 ;; esac
    fi
  done
  return 1
}

@@FIRST_LOOK@@

# Returns only if the command runs no test, or if there is nothing left to guard it with.
test_orphan_guard_exec_test() {
  test_orphan_guard_first_look "$tog_name" "$@"
  [ "$tog_kind" != other ] && [ -f "$tog_cli" ] || return 0
  if [ -x "${TEST_ORPHAN_GUARD_NODE-}" ]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  if [ ! -x "$tog_node" ]; then
    test_orphan_guard_find_real node '' || return 0
    tog_node=$tog_real
  fi
  if [ "$tog_kind" = unknown ]; then
    tog_kind=$(NODE_OPTIONS='' "$tog_node" "$tog_cli" classify --for-agent -- "$tog_name" "$@" </dev/null 2>/dev/null)
  fi
  case $tog_kind in
    test) set -- --for-agent -- "$tog_name" "$@" ;;
    test-with-own-limits) set -- -- "$tog_name" "$@" ;;
    *) return 0 ;;
  esac
  # They are meant for the command. The guard hands them on.
  [ -z "${NODE_OPTIONS-}" ] || export TEST_ORPHAN_GUARD_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS=''
  exec "$tog_node" "$tog_cli" run "$@"
}

# A version manager's own shim may look on PATH for the real program and find this one again, in the same process.
tog_call="$$ $tog_name $# "
case ${TEST_ORPHAN_GUARD_SHIM-} in
  "$tog_call"*) tog_tried=${TEST_ORPHAN_GUARD_SHIM#"$tog_call"} ;;
  *) tog_tried=: ;;
esac

if ! test_orphan_guard_find_real "$tog_name" "$tog_tried"; then
  echo "$tog_name: command not found" >&2
  exit 127
fi
tog_program=$tog_real
# A Node of ours would take the messages that a parent sends over NODE_CHANNEL_FD.
if [ -z "${TEST_ORPHAN_GUARD_RUN-}${NODE_CHANNEL_FD-}" ] && [ "$tog_tried" = : ]; then test_orphan_guard_exec_test "$@"; fi
export TEST_ORPHAN_GUARD_SHIM="$tog_call$tog_tried$tog_program:"
exec "$tog_program" "$@"
