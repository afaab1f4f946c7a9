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

# Sets tog_kind for PROGRAM ARGUMENT...: `test`, `other`, or `unknown` where only the full analysis can tell.
# It starts no Node, and says `other` only where that analysis would.
test_orphan_guard_first_look() {
  tog_kind=other
  case "$# ${2-}" in '2 --version' | '2 --help') return ;; esac
  case $1 in
    node | tsx) test_orphan_guard_look_at_node "$@" ;;
    npm | pnpm | yarn | bun) test_orphan_guard_look_at_manager "$@" ;;
    npx | pnpx | bunx) shift && test_orphan_guard_look_at_words "$@" ;;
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
}

test_orphan_guard_look_at_words() {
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
test_orphan_guard_look_at_node() {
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
      --*_*) test_orphan_guard_look_at_words "$@" && return ;;
      -?*) ;;
      *node_modules/*) test_orphan_guard_look_at_installed "$@" && return ;;
      *) return ;;
    esac
  done
}

# Node runs a program of an installed package, such as node_modules/pnpm/bin/pnpm.cjs.
test_orphan_guard_look_at_installed() {
  tog_word=${1##*/}
  tog_word=${tog_word%.*}
  # The guard's own Node may be a shim, which must not ask the guard about the guard.
  [ "$tog_word" != test-orphan-guard ] || return 0
  test_orphan_guard_look_at_words "${1##*node_modules/}"
  shift
  if [ "$tog_kind" = unknown ]; then
    test_orphan_guard_first_look "${tog_word%-cli}" "$@"
  else
    test_orphan_guard_look_at_words "$@"
  fi
}

test_orphan_guard_look_at_manager() {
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
    exec | x | dlx) test_orphan_guard_look_at_words "$@" && return ;;
    run | run-script | rum | urn) shift ;;
    test | t | tst | it | install-test | cit | install-ci-test | workspace | workspaces | foreach | recursive) tog_kind=unknown && return ;;
  esac
  # npm takes its options anywhere before `--`, and some choose another package.
  tog_word="$tog_word ${*-} "
  case ${tog_word%% -- *} in 'npm '*' -'*) tog_kind=unknown && return ;; esac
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
  # The name, and then either the end of the line or a string in which such a word stands alone.
  LC_ALL=C command grep -Eq "\"(pre|post)?$1\""'[[:space:]:]*($|"([^"\\]*\\.)*([^"\\]*[^"\\a-z])?(npm|pnpm|yarn|bun|npx|pnpx|bunx|turbo|nx|lerna|concurrently|npm-run-all|run-s|run-p|start-server-and-test|vitest|jest|jest-cli|mocha|_mocha|ava|playwright|@playwright/test|deno|tap|uvu|borp|tape|ts-mocha|hardhat|vue-cli-service|jasmine|wtr|web-test-runner|@web/test-runner|karma|cypress|react-scripts|craco|detox|cucumber-js|@cucumber/cucumber|qunit|testcafe|wdio|@wdio/cli|ng|@angular/cli|--test|--run)[^a-z])' \
    "$tog_folder/package.json" 2>/dev/null || tog_status=$?
  [ "$tog_status" = 1 ] || tog_kind=unknown
}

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
  [[ ! -e ${tog_program%/*}/.test-orphan-guard-shims ]] || return 1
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
  local -a folders=(${^${path:#/mnt/?/*}}(N-/)) programs=(node npm pnpm yarn bun npx pnpx bunx tsx turbo nx lerna vitest jest jest-cli mocha ava playwright deno tap uvu borp tape ts-mocha hardhat vue-cli-service jasmine wtr web-test-runner karma cypress react-scripts craco detox cucumber-js qunit testcafe wdio ng)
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
  test_orphan_guard_find && /bin/sh -c '# Reaps with NODE CLI, unless some shell has done so within a minute. Of those that find the last reap that old, one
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
' sh "$tog_node" "$tog_cli"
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
  local cli='' node='' name
  [[ -n $cli ]] || cli=${1:A:h:h}/packages/cli/dist/test-orphan-guard.js
  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
  for node in "${TEST_ORPHAN_GUARD_NODE-}" "$node" "${cli%%/lib/node_modules/*}/bin/node" ${^path}/node ''; do
    if [[ $node == /* && -f $node && -x $node ]]; then break; fi
  done
  eval "function test_orphan_guard_paths { tog_cli=${(qq)cli} tog_node=${(qq)node}; }"

  for name in node npm pnpm yarn bun npx pnpx bunx; do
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
