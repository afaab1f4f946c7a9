# shellcheck shell=bash
# test-orphan-guard for bash 3.2 and later. Generated from packages/shell/templates/integration.bash.
#
# Coding agents replay a shell's functions without its variables, and drop names that begin with an underscore.
# So no helper here has such a name, and paths are written into a function.

# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.
function test_orphan_guard_find {
  test_orphan_guard_paths
  if [[ -x ${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $tog_node ]] || tog_node=$(builtin type -P node) || :
  [[ -f $tog_cli && -n $tog_node ]]
}

# After `node app.js &`, $! is the subshell that runs this function. So when that is killed, it ends the program too.
function test_orphan_guard_command {
  local tog_status=0 tog_jobs
  # Changing any trap makes a subshell list its own traps, not its parent's.
  if ((BASH_SUBSHELL == 0)) || { trap - URG && [[ -n $(trap -p EXIT) ]]; }; then
    command "$@"
    return
  fi
  trap 'tog_jobs=$(jobs -p); builtin kill "${tog_jobs##*[!0-9]}" 2>/dev/null' EXIT
  command "$@" || tog_status=$?
  trap - EXIT
  return "$tog_status"
}

function test_orphan_guard_cli {
  local tog_cli tog_node
  if ! test_orphan_guard_find; then
    builtin printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\n' "$tog_cli" >&2
    return 127
  fi
  if [[ -n ${NODE_OPTIONS-} && $(builtin declare -p NODE_OPTIONS) == 'declare -x'* ]]; then
    # They are meant for the command. The guard hands them on.
    local tog_options=$NODE_OPTIONS
    TEST_ORPHAN_GUARD_NODE_OPTIONS=$tog_options NODE_OPTIONS='' test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  else
    test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  fi
}

function gtest { test_orphan_guard_cli run "$@"; }
function reap-tests { test_orphan_guard_cli reap "$@"; }

# Whether PROGRAM ARGUMENT... runs tests. For node, --test counts only among Node's own options.
function test_orphan_guard_is_test {
  local program=$1 word skip=''
  shift
  for word in "$@"; do
    if [[ -n $skip ]]; then
      skip=''
    elif [[ $program == node ]]; then
      case $word in
        --test) return 0 ;;
        -e | --eval | -p | --print | -pe | \
        -r | --require | --import | --loader | \
        --experimental-loader | -C | --conditions | --env-file | \
        --env-file-if-exists | --input-type | --title | --inspect-port | \
        --debug-port | --inspect-publish-uid | --icu-data-dir | --openssl-config | \
        --redirect-warnings | --disable-warning | --disable-proto | --dns-result-order | \
        --unhandled-rejections | --diagnostic-dir | --report-dir | --report-directory | \
        --report-filename | --report-signal | --cpu-prof-dir | --cpu-prof-name | \
        --cpu-prof-interval | --heap-prof-dir | --heap-prof-name | --heap-prof-interval | \
        --heapsnapshot-signal | --heapsnapshot-near-heap-limit | --max-http-header-size | --max-old-space-size-percentage | \
        --secure-heap | --secure-heap-min | --snapshot-blob | --tls-cipher-list | \
        --tls-keylog | --trace-event-categories | --trace-event-file-pattern | --trace-require-module | \
        --use-largepages | --v8-pool-size | --network-family-autoselection-attempt-timeout | --localstorage-file | \
        --allow-fs-read | --allow-fs-write | --experimental-policy | --policy-integrity | \
        --experimental-default-type | --experimental-config-file | --experimental-test-isolation | --watch-path | \
        --watch-kill-signal | --test-concurrency | --test-coverage-branches | --test-coverage-exclude | \
        --test-coverage-functions | --test-coverage-include | --test-coverage-lines | --test-global-setup | \
        --test-isolation | --test-name-pattern | --test-random-seed | --test-reporter | \
        --test-reporter-destination | --test-rerun-failures | --test-shard | --test-skip-pattern | \
        --test-timeout) skip=1 ;;
        -- | - | [!-]* | '') return 1 ;;
      esac
    else
      case $word in
        test | test:* | t | tst) return 0 ;;
        --prefix | --workspace | --filter | -F | -C | --dir | --cwd | workspace) skip=1 ;;
        -w) [[ $program != npm ]] || skip=1 ;;
        run | run-script | -*) ;;
        *) return 1 ;;
      esac
    fi
  done
  return 1
}

function test_orphan_guard_route {
  local tog_cli tog_node
  if [[ ${test_orphan_guard_inside-} != *" $1 "* ]] && builtin declare -F "test_orphan_guard_earlier_$1" >/dev/null; then
    test_orphan_guard_run_earlier "$@"
  elif test_orphan_guard_is_test "$@" && test_orphan_guard_find; then
    test_orphan_guard_cli run --quiet -- "$@"
  else
    test_orphan_guard_command "$@"
  fi
}

# Runs the user's own function of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier {
  local tog_name=$1 tog_status=0 tog_cli tog_node test_orphan_guard_inside="${test_orphan_guard_inside-} $1 "
  if test_orphan_guard_is_test "$@" && ! test_orphan_guard_find && [[ -f $tog_cli ]]; then
    # There is no Node for the guard until the loader has run.
    "test_orphan_guard_earlier_$tog_name" --version >/dev/null </dev/null || :
  fi
  if test_orphan_guard_is_test "$@" && test_orphan_guard_find; then
    # The guard can run only programs, so the function runs in a copy of this shell.
    # shellcheck disable=SC2016
    test_orphan_guard_cli run --quiet -- "$BASH" -c 'eval "$(cat <&9)" 2>/dev/null; exec 9<&-; "test_orphan_guard_earlier_$0" "$@"' \
      "$@" 9<<<"$(test_orphan_guard_copy_shell)" || tog_status=$?
  else
    shift
    "test_orphan_guard_earlier_$tog_name" "$@" || tog_status=$?
  fi
  test_orphan_guard_wrap "$tog_name"
  return "$tog_status"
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
  echo 'function test_orphan_guard_find { tog_cli=; return 1; }'
}

# Defines the function NAME. A function or plain alias that had the name is kept, and still runs.
function test_orphan_guard_wrap {
  local earlier=test_orphan_guard_earlier_$1 text
  if builtin declare -F "$1" >/dev/null; then
    text=$(builtin declare -f "$1")
    [[ $text == *test_orphan_guard_route* ]] || eval "$earlier${text#"$1"}"
  else
    # A lazy loader removes itself once it has done its work.
    unset -f "$earlier"
  fi
  if builtin alias "$1" >/dev/null 2>&1; then
    text=$(builtin alias -- "$1")
    eval "text=${text#*=}"
    # An alias that calls the name again, or that is a list of commands, reaches the function by itself.
    if [[ "$text " != "$1 "* && $text != *[\;\&\|]* ]]; then
      builtin unalias "$1"
      eval "function $earlier { $text \"\$@\"; }"
    fi
  fi
  eval "function $1 {
    if builtin declare -F test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \"\$@\"; else command $1 \"\$@\"; fi
  }"
}

# Runs in the background. Of all the shells that find the last reap a minute old, one can create the claim.
function test_orphan_guard_autoreap {
  local folder=${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard} now last=''
  [[ $folder != \~/* ]] || folder=$HOME${folder#\~}
  now=$(command date +%s)
  read -r last <"$folder/autoreap" || :
  [[ -n $last && $last != *[!0-9]* ]] || last=0
  if ((now >= last && now - last < 60)); then return; fi
  umask 077
  set -C
  command mkdir -p "$folder/claims" && true >"$folder/claims/autoreap-$last-$((now / 3600))" &&
    echo "$now" >|"$folder/autoreap" && test_orphan_guard_cli reap --quiet
}

function test_orphan_guard_prompt {
  local tog_status=$? name
  for name in node npm pnpm yarn bun; do
    # One lazy loader often removes the functions of all its programs.
    if builtin declare -F "test_orphan_guard_earlier_$name" >/dev/null && ! builtin declare -F "$name" >/dev/null; then
      test_orphan_guard_wrap "$name"
    fi
  done
  if test_orphan_guard_is_on "${TEST_ORPHAN_GUARD_AUTOREAP-}" && ((SECONDS >= ${test_orphan_guard_next_look:-0})); then
    test_orphan_guard_next_look=$((SECONDS + 10))
    (test_orphan_guard_autoreap </dev/null >/dev/null 2>&1 &)
  fi
  return "$tog_status"
}

function test_orphan_guard_is_on {
  case $1 in
    1 | [Tt][Rr][Uu][Ee] | [Yy][Ee][Ss] | [Oo][Nn]) return 0 ;;
    *) return 1 ;;
  esac
}

function test_orphan_guard_setup {
  local cli='' node='' file=$1 rest=${PATH-}: name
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
  while [[ ! (-f $node && -x $node && $node == /*) && -n $rest ]]; do
    node=${rest%%:*}/node
    rest=${rest#*:}
  done
  builtin printf -v name 'tog_cli=%q tog_node=%q' "$cli" "$node"
  eval "function test_orphan_guard_paths { $name; }"

  test_orphan_guard_wrap node
  if test_orphan_guard_is_on "${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-}"; then
    for name in npm pnpm yarn bun; do
      if [[ $name == npm ]] || builtin type "$name" >/dev/null 2>&1; then test_orphan_guard_wrap "$name"; fi
    done
  fi

  # Last, so that the user's own hooks see the exit status first. A child shell may inherit the line without the function.
  if [[ $- == *i* && ${PROMPT_COMMAND[*]-} != *test_orphan_guard_prompt* ]]; then
    PROMPT_COMMAND="${PROMPT_COMMAND:+$PROMPT_COMMAND$'\n'}test_orphan_guard_prompt 2>/dev/null"
  fi
}

test_orphan_guard_setup "${BASH_SOURCE[0]-}"
unset -f test_orphan_guard_setup
