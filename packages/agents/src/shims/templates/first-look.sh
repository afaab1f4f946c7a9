# Sets tog_kind for PROGRAM ARGUMENT...: `test`, `other`, or `unknown` where only the full analysis can tell.
# It starts no Node, and says `other` only where that analysis would.
test_orphan_guard_first_look() {
  tog_kind=other
  case $1 in
    node | tsx) test_orphan_guard_look_at_node "$@" ;;
    @@SCRIPT_MANAGERS@@) test_orphan_guard_look_at_manager "$@" ;;
    @@PACKAGE_EXECUTORS@@) shift && test_orphan_guard_look_at_words "$@" ;;
    @@RUNNERS_WITH_SUBCOMMANDS@@)
      case " $* " in @@TEST_SUBCOMMANDS@@) tog_kind=unknown ;; esac
      ;;
    *) tog_kind=unknown ;;
  esac
}

test_orphan_guard_look_at_words() {
  case " $* " in
    @@TELLING_PATTERNS@@) tog_kind=unknown ;;
  esac
}

# --test counts only among Node's own options.
test_orphan_guard_look_at_node() {
  if [ "$1 ${2-}" = 'tsx watch' ]; then shift; fi
  while [ $# -gt 1 ]; do
    shift
    case $1 in
      --test) tog_kind='test' && return ;;
      --run | --run=*) tog_kind=unknown && return ;;
      --tsconfig | -e | --eval | -p | --print | -pe | \
      @@NODE_VALUE_OPTIONS@@) [ $# -eq 1 ] || shift ;;
      --*_*) tog_kind=unknown && return ;;
      -?*) ;;
      *node_modules/*) test_orphan_guard_look_at_words "${1##*node_modules/}" && return ;;
      *) return ;;
    esac
  done
}

test_orphan_guard_look_at_manager() {
  tog_manager=$1
  shift
  while [ "${1-}" = -s ] || [ "${1-}" = --silent ]; do shift; done
  case ${1-} in
    '' | -v | --version | @@BUILT_IN@@) return ;;
    exec | dlx | x) test_orphan_guard_look_at_words "$@" && return ;;
    run | run-script) shift ;;
    @@OTHER_WAYS_TO_RUN@@ | -*) tog_kind=unknown && return ;;
    start) ;;
    *) [ "$tog_manager" != npm ] || return 0 ;;
  esac
  # npm takes its options anywhere, and some choose another package.
  case "$tog_manager $*" in npm*' -'[!-]* | npm*' --'[wpfrdc]*) tog_kind=unknown && return ;; esac
  case ${1-} in
    '') ;;
    test | test:* | -* | /* | *[!A-Za-z0-9:_./-]*) tog_kind=unknown ;;
    *) test_orphan_guard_look_at_words "$@" && test_orphan_guard_look_at_script "$1" ;;
  esac
}

# Whether the nearest package.json has a telling word in the script NAME, or in those that run before and after it.
test_orphan_guard_look_at_script() {
  tog_folder=.
  until [ -f "$tog_folder/package.json" ]; do
    # shellcheck disable=SC3013 # Every shell has -ef.
    if [ "$tog_folder" -ef "$tog_folder/.." ] || [ ! -d "$tog_folder" ]; then return; fi
    tog_folder=$tog_folder/..
  done
  tog_status=0
  LC_ALL=C command grep -Eq "\"(pre|post)?$1\""'[[:space:]:]*($|"([^"\\]|\\.)*(@@TELLING_EXPRESSION@@))' \
    "$tog_folder/package.json" 2>/dev/null || tog_status=$?
  [ "$tog_status" = 1 ] || tog_kind=unknown
}
