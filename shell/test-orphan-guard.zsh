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

# Whether PROGRAM ARGUMENT... runs tests. For node, --test counts only among Node's own options.
function test_orphan_guard_is_test {
  emulate -L zsh
  local program=$1 word skip=''
  for word in "${@[2,-1]}"; do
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
        -- | - | [^-]* | '') return 1 ;;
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
  if [[ ${test_orphan_guard_inside-} != *" $1 "* ]] && builtin typeset -f "test_orphan_guard_earlier_$1" >/dev/null; then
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
    test_orphan_guard_call_earlier "$tog_name" --version >/dev/null </dev/null || :
  fi
  if test_orphan_guard_is_test "$@" && test_orphan_guard_find; then
    # The guard can run only programs, so the function runs in a copy of this shell.
    test_orphan_guard_cli run --quiet -- zsh -f +o aliases -c 'eval "$(<&9)" 2>/dev/null; exec 9<&-; test_orphan_guard_call_earlier "$@"' \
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
  builtin print -r "test_orphan_guard_inside=${(q)test_orphan_guard_inside}"
  builtin print -r 'function test_orphan_guard_find { tog_cli=; return 1; }'
}

function test_orphan_guard_define {
  eval "function $1 {
    if builtin typeset -f test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \"\$@\"; else command $1 \"\$@\"; fi
  }"
}

# Defines the function NAME. A function or plain alias that had the name is kept, and still runs.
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
  if [[ -n $text && "$text " != "$1 "* && $text != *[\;\&\|]* && $text != no(correct|glob)\ * ]]; then
    builtin unalias $1
    functions[$earlier]="$text \"\$@\""
  fi
  test_orphan_guard_define $1
}

# Runs in the background. Of all the shells that find the last reap a minute old, one can create the claim.
function test_orphan_guard_autoreap {
  emulate -L zsh -o no_clobber
  local folder=${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard} now=$(command date +%s) last=''
  [[ $folder != \~/* ]] || folder=$HOME${folder#\~}
  read -r last <$folder/autoreap
  [[ $last == <-> ]] || last=0
  if (( now >= last && now - last < 60 )); then return; fi
  umask 077
  command mkdir -p $folder/claims && true >$folder/claims/autoreap-$last-$((now / 3600)) &&
    builtin print $now >|$folder/autoreap && test_orphan_guard_cli reap --quiet
}

function test_orphan_guard_prompt {
  emulate -L zsh -o no_bg_nice
  local name
  for name in node npm pnpm yarn bun; do
    # One lazy loader often removes the functions of all its programs.
    if (( $+functions[test_orphan_guard_earlier_$name] && ! $+functions[$name] )); then test_orphan_guard_wrap $name; fi
  done
  if test_orphan_guard_is_on "${TEST_ORPHAN_GUARD_AUTOREAP-}" && (( SECONDS >= ${test_orphan_guard_next_look:-0} )); then
    typeset -gi test_orphan_guard_next_look=$((SECONDS + 10))
    (test_orphan_guard_autoreap </dev/null >/dev/null 2>&1 &)
  fi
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

  test_orphan_guard_wrap node
  if test_orphan_guard_is_on "${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-}"; then
    for name in npm pnpm yarn bun; do
      if [[ $name == npm ]] || builtin whence $name >/dev/null; then test_orphan_guard_wrap $name; fi
    done
  fi

  typeset -ga precmd_functions
  precmd_functions=(${precmd_functions:#test_orphan_guard_prompt} test_orphan_guard_prompt)
}

test_orphan_guard_setup "${(%):-%x}"
unfunction test_orphan_guard_setup
