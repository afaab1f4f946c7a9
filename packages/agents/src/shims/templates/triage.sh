# Sets tog_kind for PROGRAM ARGUMENT...: `test`, `other`, or else `likely` or `unknown`, where only the full analysis can
# tell. It starts no Node, and says `other` only where that analysis would.
test_orphan_guard_triage() {
  tog_kind=other
  case "$# ${2-}" in '2 --version' | '2 --help') return ;; esac
  case $1 in
    node | tsx) test_orphan_guard_triage_node "$@" ;;
    @@SCRIPT_MANAGERS@@) test_orphan_guard_triage_manager "$@" ;;
    @@PACKAGE_EXECUTORS@@) shift && test_orphan_guard_triage_words "$@" ;;
    @@RUNNERS_WITH_SUBCOMMANDS@@)
      case " ${*-} " in
        @@TEST_SUBCOMMANDS@@) tog_kind=unknown ;;
      esac
      ;;
    *) tog_kind=unknown ;;
  esac
  case "$tog_kind $1 ${2-} ${3-} " in
    @@LIKELY_TESTS@@) tog_kind=likely ;;
  esac
}

test_orphan_guard_triage_words() {
  case " ${*-} " in
    @@STARTER_PATTERNS@@) tog_kind=unknown ;;
  esac
}

# --test counts only among Node's own options.
test_orphan_guard_triage_node() {
  if [ "$1 ${2-}" = 'tsx watch' ]; then shift; fi
  while [ $# -gt 1 ]; do
    shift
    case $1 in
      --test) tog_kind='test' && return ;;
      --run | --run=*) tog_kind=unknown && return ;;
      --tsconfig | -e | --eval | -p | --print | -pe | \
      @@NODE_VALUE_OPTIONS@@)
        case ${2---} in --*) ;; *) shift ;; esac
        ;;
      --*=*) ;;
      --*_*) test_orphan_guard_triage_words "$@" && return ;;
      -?*) ;;
      *node_modules/*) test_orphan_guard_triage_installed "$@" && return ;;
      *) return ;;
    esac
  done
}

# Node runs a program of an installed package, such as node_modules/pnpm/bin/pnpm.cjs.
test_orphan_guard_triage_installed() {
  tog_word=${1##*/}
  tog_word=${tog_word%.*}
  # The guard's own Node may be a shim, which must not ask the guard about the guard.
  [ "$tog_word" != test-orphan-guard ] || return 0
  test_orphan_guard_triage_words "${1##*node_modules/}"
  shift
  if [ "$tog_kind" = unknown ]; then
    test_orphan_guard_triage "${tog_word%-cli}" "$@"
  else
    test_orphan_guard_triage_words "$@"
  fi
}

test_orphan_guard_triage_manager() {
  tog_word=$1
  shift
  if [ "$tog_word" = npm ]; then
    case " ${*-} " in @@NPM_SUBCOMMANDS@@) ;; *) return ;; esac
  fi
  while [ "${1-}" = -s ] || [ "${1-}" = --silent ]; do shift; done
  case ${1-} in
    '' | -v | --version | @@BUILT_IN@@) return ;;
    @@EXECUTE_ALIASES@@) test_orphan_guard_triage_words "$@" && return ;;
    @@RUN_ALIASES@@) shift ;;
    @@TEST_ALIASES@@ | @@WORKSPACE_COMMANDS@@) tog_kind=unknown && return ;;
  esac
  # npm takes its options anywhere before `--`, and some choose another package.
  tog_word="$tog_word ${*-} "
  case ${tog_word%% -- *} in 'npm '*' -'*) tog_kind=unknown && return ;; esac
  case ${1-} in
    '') ;;
    @@TEST_SCRIPT_NAMES@@ | -* | /* | *[!A-Za-z0-9:_./-]*) tog_kind=unknown ;;
    *) test_orphan_guard_triage_words "$@" && test_orphan_guard_triage_script "$1" ;;
  esac
}

# Whether the nearest package.json has a telling word in the script NAME, or in the one that runs after it.
test_orphan_guard_triage_script() {
  tog_folder=.
  until [ -f "$tog_folder/package.json" ]; do
    # shellcheck disable=SC3013 # Every shell has -ef.
    if [ "$tog_folder" -ef "$tog_folder/.." ] || [ ! -d "$tog_folder" ]; then return; fi
    tog_folder=$tog_folder/..
  done
  tog_status=0
  # The name, and then either the end of the line or a string in which such a word stands alone.
  # Under `set -e`, bash 3.2 ends at a failed `command` even before `||`, unless that is in a subshell.
  (LC_ALL=C command grep -Eq "\"(post)?$1\""'[[:space:]:]*($|"([^"\\]*\\.)*([^"\\]*[^"\\a-z])?(@@STARTER_EXPRESSION@@)[^a-z])' \
    "$tog_folder/package.json" 2>/dev/null) || tog_status=$?
  [ "$tog_status" = 1 ] || tog_kind=unknown
}
