# test-orphan-guard for zsh. Generated from packages/shell/templates.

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
  } 2>/dev/null 9> >(exec /bin/sh -c 'ulimit -t 10
for name in HUP TERM USR1 USR2; do trap "had=$name woken=1" $name; done
trap "" INT QUIT
while woken=; do
  if ! read -r name; then [ -n "$woken" ] || { kill -KILL "$1"; exit; }
  elif [ "$name" = ended ]; then exit
  elif [ "$name" = "$had" ]; then had=
  else kill -"$name" "$1"
  fi
done' test-orphan-guard-relay "$tog_program" >/dev/null 2>&1)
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

# Sets tog_kind for PROGRAM ARGUMENT...: `test`, `other`, or else `likely` or `unknown`, where only the full analysis can
# tell. It starts no Node, and says `other` only where that analysis would.
test_orphan_guard_triage() {
  tog_kind=other
  case "$# ${2-}" in '2 --version' | '2 --help') return ;; esac
  case $1 in
    node | tsx) test_orphan_guard_triage_node "$@" ;;
    npm | pnpm | yarn | bun) test_orphan_guard_triage_manager "$@" ;;
    npx | pnpx | bunx) shift && test_orphan_guard_triage_words "$@" ;;
    playwright | deno | hardhat | vue-cli-service | karma | cypress | react-scripts | craco | \
      detox | ng)
      case " ${*-} " in
        ' playwright'*' test '* | ' deno'*' test '* | ' deno'*' task '* | ' hardhat'*' test '* | \
      ' vue-cli-service'*' test:unit '* | ' vue-cli-service'*' test:e2e '* | ' karma'*' start '* | \
      ' cypress'*' run '* | ' react-scripts'*' test '* | ' craco'*' test '* | ' detox'*' test '* | \
      ' ng'*' test '*) tog_kind=unknown ;;
      esac
      ;;
    *) tog_kind=unknown ;;
  esac
  case "$tog_kind $1 ${2-} ${3-} " in
    'unknown npm test '* | 'unknown npm t '* | 'unknown npm run test '* | \
      'unknown npm run test:'* | 'unknown pnpm test '* | 'unknown pnpm t '* | \
      'unknown pnpm run test '* | 'unknown pnpm run test:'* | 'unknown yarn test '* | \
      'unknown yarn t '* | 'unknown yarn run test '* | 'unknown yarn run test:'* | \
      'unknown bun test '* | 'unknown bun t '* | 'unknown bun run test '* | \
      'unknown bun run test:'* | 'unknown vitest '* | 'unknown npx vitest '* | 'unknown jest '* | \
      'unknown npx jest '* | 'unknown mocha '* | 'unknown npx mocha '* | 'unknown ava '* | \
      'unknown npx ava '* | 'unknown tap '* | 'unknown npx tap '* | 'unknown uvu '* | \
      'unknown npx uvu '* | 'unknown borp '* | 'unknown npx borp '* | 'unknown tape '* | \
      'unknown npx tape '* | 'unknown ts-mocha '* | 'unknown npx ts-mocha '* | 'unknown jasmine '* | \
      'unknown npx jasmine '* | 'unknown wtr '* | 'unknown npx wtr '* | 'unknown cucumber-js '* | \
      'unknown npx cucumber-js '* | 'unknown qunit '* | 'unknown npx qunit '* | \
      'unknown testcafe '* | 'unknown npx testcafe '* | 'unknown wdio '* | 'unknown npx wdio '*) tog_kind=likely ;;
  esac
}

test_orphan_guard_triage_words() {
  case " ${*-} " in
    *[!a-z]npm[!a-z]* | *[!a-z]pnpm[!a-z]* | *[!a-z]yarn[!a-z]* | *[!a-z]bun[!a-z]* | \
      *[!a-z]npx[!a-z]* | *[!a-z]pnpx[!a-z]* | *[!a-z]bunx[!a-z]* | *[!a-z]turbo[!a-z]* | \
      *[!a-z]nx[!a-z]* | *[!a-z]lerna[!a-z]* | *[!a-z]concurrently[!a-z]* | \
      *[!a-z]npm-run-all[!a-z]* | *[!a-z]run-s[!a-z]* | *[!a-z]run-p[!a-z]* | \
      *[!a-z]start-server-and-test[!a-z]* | *[!a-z]vitest[!a-z]* | *[!a-z]jest[!a-z]* | \
      *[!a-z]jest-cli[!a-z]* | *[!a-z]mocha[!a-z]* | *[!a-z]_mocha[!a-z]* | *[!a-z]ava[!a-z]* | \
      *[!a-z]playwright[!a-z]* | *[!a-z]@playwright/test[!a-z]* | *[!a-z]deno[!a-z]* | \
      *[!a-z]tap[!a-z]* | *[!a-z]uvu[!a-z]* | *[!a-z]borp[!a-z]* | *[!a-z]tape[!a-z]* | \
      *[!a-z]ts-mocha[!a-z]* | *[!a-z]hardhat[!a-z]* | *[!a-z]vue-cli-service[!a-z]* | \
      *[!a-z]jasmine[!a-z]* | *[!a-z]wtr[!a-z]* | *[!a-z]web-test-runner[!a-z]* | \
      *[!a-z]@web/test-runner[!a-z]* | *[!a-z]karma[!a-z]* | *[!a-z]cypress[!a-z]* | \
      *[!a-z]react-scripts[!a-z]* | *[!a-z]craco[!a-z]* | *[!a-z]detox[!a-z]* | \
      *[!a-z]cucumber-js[!a-z]* | *[!a-z]@cucumber/cucumber[!a-z]* | *[!a-z]qunit[!a-z]* | \
      *[!a-z]testcafe[!a-z]* | *[!a-z]wdio[!a-z]* | *[!a-z]@wdio/cli[!a-z]* | *[!a-z]ng[!a-z]* | \
      *[!a-z]@angular/cli[!a-z]* | *[!a-z]--test[!a-z]* | *[!a-z]--run[!a-z]*) tog_kind=unknown ;;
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
      -r | --require | --import | --loader | --experimental-loader | -C | --conditions | \
      --env-file | --env-file-if-exists | --input-type | --title | --inspect-port | --debug-port | \
      --inspect-publish-uid | --icu-data-dir | --openssl-config | --redirect-warnings | \
      --disable-warning | --disable-proto | --dns-result-order | --unhandled-rejections | \
      --diagnostic-dir | --report-dir | --report-directory | --report-filename | --report-signal | \
      --cpu-prof-dir | --cpu-prof-name | --cpu-prof-interval | --heap-prof-dir | --heap-prof-name | \
      --heap-prof-interval | --heapsnapshot-signal | --heapsnapshot-near-heap-limit | \
      --max-http-header-size | --max-old-space-size-percentage | --secure-heap | --secure-heap-min | \
      --snapshot-blob | --tls-cipher-list | --tls-keylog | --trace-event-categories | \
      --trace-event-file-pattern | --trace-require-module | --use-largepages | --v8-pool-size | \
      --network-family-autoselection-attempt-timeout | --localstorage-file | --allow-fs-read | \
      --allow-fs-write | --experimental-policy | --policy-integrity | --experimental-default-type | \
      --experimental-config-file | --experimental-test-isolation | --watch-path | \
      --watch-kill-signal | --test-concurrency | --test-coverage-branches | \
      --test-coverage-exclude | --test-coverage-functions | --test-coverage-include | \
      --test-coverage-lines | --test-global-setup | --test-isolation | --test-name-pattern | \
      --test-random-seed | --test-reporter | --test-reporter-destination | --test-rerun-failures | \
      --test-shard | --test-skip-pattern | --test-timeout | --experimental-test-tag-filter | \
      --stack-trace-limit | --process-timeout | --config-file | --experimental-package-map | \
      --vfs-load | --build-sea | --experimental-sea-config | --build-snapshot-config | \
      --security-revert | --security-reverts | --bench-isolation | --bench-name-pattern | \
      --bench-reporter | --bench-reporter-destination | --bench-samples | --bench-warmup)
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
    case " ${*-} " in *' test '* | *' t '* | *' tst '* | *' it '* | *' install-test '* | *' cit '* | \
      *' install-ci-test '* | *' run '* | *' run-script '* | *' rum '* | *' urn '* | *' exec '* | \
      *' x '* | *' dlx '* | *' start '*) ;; *) return ;; esac
  fi
  while [ "${1-}" = -s ] || [ "${1-}" = --silent ]; do shift; done
  case ${1-} in
    '' | -v | --version | install | i | add | remove | rm | update | up | upgrade | init | create | link | list | ls | \
      why | info | view | audit | publish | pack | config) return ;;
    exec | x | dlx) test_orphan_guard_triage_words "$@" && return ;;
    run | run-script | rum | urn) shift ;;
    test | t | tst | it | install-test | cit | install-ci-test | workspace | workspaces | foreach | recursive) tog_kind=unknown && return ;;
  esac
  # npm takes its options anywhere before `--`, and some choose another package.
  tog_word="$tog_word ${*-} "
  case ${tog_word%% -- *} in 'npm '*' -'*) tog_kind=unknown && return ;; esac
  case ${1-} in
    '') ;;
    test | test:* | test-* | -* | /* | *[!A-Za-z0-9:_./-]*) tog_kind=unknown ;;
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
  (LC_ALL=C command grep -Eq "\"(post)?$1\""'[[:space:]:]*($|"([^"\\]*\\.)*([^"\\]*[^"\\a-z])?(npm|pnpm|yarn|bun|npx|pnpx|bunx|turbo|nx|lerna|concurrently|npm-run-all|run-s|run-p|start-server-and-test|vitest|jest|jest-cli|mocha|_mocha|ava|playwright|@playwright/test|deno|bun|tap|uvu|borp|tape|ts-mocha|hardhat|vue-cli-service|jasmine|wtr|web-test-runner|@web/test-runner|karma|cypress|react-scripts|craco|detox|cucumber-js|@cucumber/cucumber|qunit|testcafe|wdio|@wdio/cli|ng|@angular/cli|--test|--run)[^a-z])' \
    "$tog_folder/package.json" 2>/dev/null) || tog_status=$?
  [ "$tog_status" = 1 ] || tog_kind=unknown
}

# A function cannot be exactly the program: `$!` is a subshell, and `command -v` gives no path. So ours steps aside for a
# line that names PROGRAM and plainly runs no test with it. The arguments: PROGRAM 'FUNCTIONS OF THE USER' WORD...
test_orphan_guard_may_step_aside() {
  tog_name=$1 tog_functions=" $2 " tog_named='' tog_runs='' tog_unseen='' tog_last=''
  shift 2
  # A word may hold commands of its own. They are split roughly, with `$` for what cannot be read that way.
  # shellcheck disable=SC2016
  tog_inner=$(for tog_next; do case $tog_next in (*"$tog_name"* | *\$\(* | *\`*) printf '%s\n' "$tog_next" ;; esac; done |
    LC_ALL=C command sed -E '/[ ;(`]/!d; s/[0-9&]*[<>][<>&]* *[^ ;&|()`]*//g; s/[]["'\''\*?]/ $ /g; s/[;&|()`]/ ; /g; s/$/ ;/') || return 1
  # From here on, "$@" collects the command in hand.
  # shellcheck disable=SC2086
  for tog_next in "$@" ';' $tog_inner; do
    [ -n "$tog_last" ] || set --
    [ "$tog_next" != "$tog_name" ] || tog_named=1
    case $tog_next in
      '' | *[!0-9\<\>\;\&\|\(\)!]* | *[0-9] | !) tog_role=word ;;
      *[\<\>]*) tog_role=redirection ;;
      *) tog_role=end ;;
    esac
    case $tog_last:$tog_role:$# in
      redirection:* | *:redirection:*) ;;
      *:end:*)
        if [ "${1-}" = "$tog_name" ]; then
          tog_runs=1
          test_orphan_guard_triage "$@" || :
          [ "$tog_kind" = other ] || return 1
        fi
        set --
        ;;
      *:0)
        case $tog_next in
          # What follows these calls no function.
          command | type | which | whence | where | node | npm | pnpm | yarn | bun | npx | pnpx | bunx | tsx | turbo | nx | lerna | vitest | jest | jest-cli | mocha | ava | playwright | deno | tap | uvu | borp | tape | ts-mocha | hardhat | vue-cli-service | jasmine | wtr | web-test-runner | karma | cypress | react-scripts | craco | detox | cucumber-js | qunit | testcafe | wdio | ng) set -- "$tog_next" ;;
          cd | pushd | popd) [ "$tog_name" = node ] || tog_unseen=1 ;;
          eval | source) tog_unseen=1 ;;
          if | then | do | time) tog_role=end ;;
          . | \$?*) [ "$tog_last" = word ] || tog_unseen=1 ;;
          ?*) case $tog_functions in *" $tog_next "*) tog_unseen=1 ;; esac ;;
        esac
        ;;
      # What the shell has yet to expand may be anything.
      *) case $tog_next in *[\$\`]*) set -- "$@" --test test ;; *) set -- "$@" "$tog_next" ;; esac ;;
    esac
    tog_last=$tog_role
  done
  [ -n "$tog_named" ] && [ "$tog_runs$tog_unseen" != 11 ]
}

function test_orphan_guard_is_off_for {
  [[ $1 != node ]] && case ${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-} in 0 | [Ff][Aa][Ll][Ss][Ee] | [Nn][Oo] | [Oo][Ff][Ff]) ;; *) false ;; esac
}

# Calls a function under the rules of sh, and keeps the variables of the POSIX ones above out of the user's shell.
function test_orphan_guard_posix {
  local IFS=$' \t\n' tog_word tog_folder tog_status tog_name tog_functions tog_named tog_runs tog_unseen tog_last tog_inner tog_next tog_role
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
  [[ ! -e ${tog_program%/*}/.test-orphan-guard-shims ]] || return 1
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
    for name in node npm pnpm yarn bun npx pnpx bunx tsx turbo nx lerna vitest jest jest-cli mocha ava playwright deno tap uvu borp tape ts-mocha hardhat vue-cli-service jasmine wtr web-test-runner karma cypress react-scripts craco detox cucumber-js qunit testcafe wdio ng; do [[ ! -x $folder/$name ]] || found+="$name "; done
  done
  for name in node npm pnpm yarn bun npx pnpx bunx tsx turbo nx lerna vitest jest jest-cli mocha ava playwright deno tap uvu borp tape ts-mocha hardhat vue-cli-service jasmine wtr web-test-runner karma cypress react-scripts craco detox cucumber-js qunit testcafe wdio ng; do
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
  for name in node npm pnpm yarn bun npx pnpx bunx tsx turbo nx lerna vitest jest jest-cli mocha ava playwright deno tap uvu borp tape ts-mocha hardhat vue-cli-service jasmine wtr web-test-runner karma cypress react-scripts craco detox cucumber-js qunit testcafe wdio ng; do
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
    (/bin/sh -c '# Reaps with NODE CLI, unless some shell has done so within a minute. Of those that find the last reap that old, one
# can create the claim.
folder=${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard}
case $folder in \~/*) folder=$HOME${folder#\~} ;; esac
now=$(date +%s)
read -r last <"$folder/autoreap"
case $last in "" | 0* | *[!0-9]*) last=0 ;; esac
if [ "$now" -ge "$last" ] && [ $((now - last)) -lt 60 ]; then exit; fi
umask 077
set -C
unset NODE_OPTIONS
mkdir -p "$folder/claims" && true >"$folder/claims/autoreap-$last-$((now / 3600))" &&
  echo "$now" >|"$folder/autoreap" && exec "$1" "$2" reap --quiet --unattended
' sh "$tog_node" "$tog_cli" </dev/null >/dev/null 2>&1 &)
  fi
  return "$tog_status"
}

# FILE is the one being sourced.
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
  while [[ ! (-f $node && -x $node && $node == /*) && -n $rest ]]; do node=${rest%%:*}/node rest=${rest#*:}; done
  builtin printf -v name 'tog_cli=%q tog_node=%q' "$cli" "$node"
  eval "function test_orphan_guard_paths { $name; }"

  for name in node npm pnpm yarn bun npx pnpx bunx; do
    if test_orphan_guard_is_off_for "$name"; then continue; fi
    if test_orphan_guard_is_function "$name" || builtin alias "$name" >/dev/null 2>&1; then test_orphan_guard_wrap "$name"; fi
  done
  test_orphan_guard_wrap_programs
}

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
  [[ ! -e ${$(test_orphan_guard_path_of $1):h}/.test-orphan-guard-shims ]] || return 0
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
