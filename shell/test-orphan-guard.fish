# test-orphan-guard for fish 3.6 and later. Generated from packages/shell/templates.

# Prints the Node that runs the guard. Fails if the product has been removed.
function test_orphan_guard_find
    test -f "$test_orphan_guard_script"; or return 1
    set -l nodes (path filter -fx -- $TEST_ORPHAN_GUARD_NODE $test_orphan_guard_node (command -s node) /dev/null)
    and printf '%s\n' $nodes[1]
end

function test_orphan_guard_cli
    set -l node (test_orphan_guard_find)
    if test -z "$node"
        printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\n' $test_orphan_guard_script >&2
        return 127
    else if set -qx NODE_OPTIONS; and test -n "$NODE_OPTIONS"
        # They are meant for the command. The guard hands them on.
        TEST_ORPHAN_GUARD_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS='' $node $test_orphan_guard_script $argv
    else
        $node $test_orphan_guard_script $argv
    end
end

# Ctrl-C ends only the innermost function, and `npm test; npm publish` would go on. So this one passes it to the shell.
function test_orphan_guard_call
    $argv
    set -l result $status
    test $result = 130; and status is-interactive; and /bin/sh -c 'kill -INT $PPID $$'
    return $result
end

function gtest --description 'Run a command so that no process of it outlives the run'
    test_orphan_guard_call test_orphan_guard_cli run $argv
end

function reap-tests --description 'Kill leftover test processes'
    test_orphan_guard_call test_orphan_guard_cli reap $argv
end

# Calls one of these POSIX functions, and prints the tog_kind that it set.
function test_orphan_guard_posix
    /bin/sh -c '# Sets tog_kind for PROGRAM ARGUMENT...: `test`, `other`, or else `likely` or `unknown`, where only the full analysis can
# tell. It starts no Node, and says `other` only where that analysis would.
test_orphan_guard_triage() {
  tog_kind=other
  case "$# ${2-}" in \'2 --version\' | \'2 --help\') return ;; esac
  case $1 in
    node | tsx) test_orphan_guard_triage_node "$@" ;;
    npm | pnpm | yarn | bun) test_orphan_guard_triage_manager "$@" ;;
    npx | pnpx | bunx) shift && test_orphan_guard_triage_words "$@" ;;
    playwright | deno | hardhat | vue-cli-service | karma | cypress | react-scripts | craco | \\
      detox | ng)
      case " ${*-} " in
        \' playwright\'*\' test \'* | \' deno\'*\' test \'* | \' deno\'*\' task \'* | \' hardhat\'*\' test \'* | \\
      \' vue-cli-service\'*\' test:unit \'* | \' vue-cli-service\'*\' test:e2e \'* | \' karma\'*\' start \'* | \\
      \' cypress\'*\' run \'* | \' react-scripts\'*\' test \'* | \' craco\'*\' test \'* | \' detox\'*\' test \'* | \\
      \' ng\'*\' test \'*) tog_kind=unknown ;;
      esac
      ;;
    *) tog_kind=unknown ;;
  esac
  case "$tog_kind $1 ${2-} ${3-} " in
    \'unknown npm test \'* | \'unknown npm t \'* | \'unknown npm run test \'* | \\
      \'unknown npm run test:\'* | \'unknown pnpm test \'* | \'unknown pnpm t \'* | \\
      \'unknown pnpm run test \'* | \'unknown pnpm run test:\'* | \'unknown yarn test \'* | \\
      \'unknown yarn t \'* | \'unknown yarn run test \'* | \'unknown yarn run test:\'* | \\
      \'unknown bun test \'* | \'unknown bun t \'* | \'unknown bun run test \'* | \\
      \'unknown bun run test:\'* | \'unknown vitest \'* | \'unknown npx vitest \'* | \'unknown jest \'* | \\
      \'unknown npx jest \'* | \'unknown mocha \'* | \'unknown npx mocha \'* | \'unknown ava \'* | \\
      \'unknown npx ava \'* | \'unknown tap \'* | \'unknown npx tap \'* | \'unknown uvu \'* | \\
      \'unknown npx uvu \'* | \'unknown borp \'* | \'unknown npx borp \'* | \'unknown tape \'* | \\
      \'unknown npx tape \'* | \'unknown ts-mocha \'* | \'unknown npx ts-mocha \'* | \'unknown jasmine \'* | \\
      \'unknown npx jasmine \'* | \'unknown wtr \'* | \'unknown npx wtr \'* | \'unknown cucumber-js \'* | \\
      \'unknown npx cucumber-js \'* | \'unknown qunit \'* | \'unknown npx qunit \'* | \\
      \'unknown testcafe \'* | \'unknown npx testcafe \'* | \'unknown wdio \'* | \'unknown npx wdio \'*) tog_kind=likely ;;
  esac
}

test_orphan_guard_triage_words() {
  case " ${*-} " in
    *[!a-z]npm[!a-z]* | *[!a-z]pnpm[!a-z]* | *[!a-z]yarn[!a-z]* | *[!a-z]bun[!a-z]* | \\
      *[!a-z]npx[!a-z]* | *[!a-z]pnpx[!a-z]* | *[!a-z]bunx[!a-z]* | *[!a-z]turbo[!a-z]* | \\
      *[!a-z]nx[!a-z]* | *[!a-z]lerna[!a-z]* | *[!a-z]concurrently[!a-z]* | \\
      *[!a-z]npm-run-all[!a-z]* | *[!a-z]run-s[!a-z]* | *[!a-z]run-p[!a-z]* | \\
      *[!a-z]start-server-and-test[!a-z]* | *[!a-z]vitest[!a-z]* | *[!a-z]jest[!a-z]* | \\
      *[!a-z]jest-cli[!a-z]* | *[!a-z]mocha[!a-z]* | *[!a-z]_mocha[!a-z]* | *[!a-z]ava[!a-z]* | \\
      *[!a-z]playwright[!a-z]* | *[!a-z]@playwright/test[!a-z]* | *[!a-z]deno[!a-z]* | \\
      *[!a-z]tap[!a-z]* | *[!a-z]uvu[!a-z]* | *[!a-z]borp[!a-z]* | *[!a-z]tape[!a-z]* | \\
      *[!a-z]ts-mocha[!a-z]* | *[!a-z]hardhat[!a-z]* | *[!a-z]vue-cli-service[!a-z]* | \\
      *[!a-z]jasmine[!a-z]* | *[!a-z]wtr[!a-z]* | *[!a-z]web-test-runner[!a-z]* | \\
      *[!a-z]@web/test-runner[!a-z]* | *[!a-z]karma[!a-z]* | *[!a-z]cypress[!a-z]* | \\
      *[!a-z]react-scripts[!a-z]* | *[!a-z]craco[!a-z]* | *[!a-z]detox[!a-z]* | \\
      *[!a-z]cucumber-js[!a-z]* | *[!a-z]@cucumber/cucumber[!a-z]* | *[!a-z]qunit[!a-z]* | \\
      *[!a-z]testcafe[!a-z]* | *[!a-z]wdio[!a-z]* | *[!a-z]@wdio/cli[!a-z]* | *[!a-z]ng[!a-z]* | \\
      *[!a-z]@angular/cli[!a-z]* | *[!a-z]--test[!a-z]* | *[!a-z]--run[!a-z]*) tog_kind=unknown ;;
  esac
}

# --test counts only among Node\'s own options.
test_orphan_guard_triage_node() {
  if [ "$1 ${2-}" = \'tsx watch\' ]; then shift; fi
  while [ $# -gt 1 ]; do
    shift
    case $1 in
      --test) tog_kind=\'test\' && return ;;
      --run | --run=*) tog_kind=unknown && return ;;
      --tsconfig | -e | --eval | -p | --print | -pe | \\
      -r | --require | --import | --loader | --experimental-loader | -C | --conditions | \\
      --env-file | --env-file-if-exists | --input-type | --title | --inspect-port | --debug-port | \\
      --inspect-publish-uid | --icu-data-dir | --openssl-config | --redirect-warnings | \\
      --disable-warning | --disable-proto | --dns-result-order | --unhandled-rejections | \\
      --diagnostic-dir | --report-dir | --report-directory | --report-filename | --report-signal | \\
      --cpu-prof-dir | --cpu-prof-name | --cpu-prof-interval | --heap-prof-dir | --heap-prof-name | \\
      --heap-prof-interval | --heapsnapshot-signal | --heapsnapshot-near-heap-limit | \\
      --max-http-header-size | --max-old-space-size-percentage | --secure-heap | --secure-heap-min | \\
      --snapshot-blob | --tls-cipher-list | --tls-keylog | --trace-event-categories | \\
      --trace-event-file-pattern | --trace-require-module | --use-largepages | --v8-pool-size | \\
      --network-family-autoselection-attempt-timeout | --localstorage-file | --allow-fs-read | \\
      --allow-fs-write | --experimental-policy | --policy-integrity | --experimental-default-type | \\
      --experimental-config-file | --experimental-test-isolation | --watch-path | \\
      --watch-kill-signal | --test-concurrency | --test-coverage-branches | \\
      --test-coverage-exclude | --test-coverage-functions | --test-coverage-include | \\
      --test-coverage-lines | --test-global-setup | --test-isolation | --test-name-pattern | \\
      --test-random-seed | --test-reporter | --test-reporter-destination | --test-rerun-failures | \\
      --test-shard | --test-skip-pattern | --test-timeout | --experimental-test-tag-filter | \\
      --stack-trace-limit | --process-timeout | --config-file | --experimental-package-map | \\
      --vfs-load | --build-sea | --experimental-sea-config | --build-snapshot-config | \\
      --security-revert | --security-reverts | --bench-isolation | --bench-name-pattern | \\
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
  # The guard\'s own Node may be a shim, which must not ask the guard about the guard.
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
    case " ${*-} " in *\' test \'* | *\' t \'* | *\' tst \'* | *\' it \'* | *\' install-test \'* | *\' cit \'* | \\
      *\' install-ci-test \'* | *\' run \'* | *\' run-script \'* | *\' rum \'* | *\' urn \'* | *\' exec \'* | \\
      *\' x \'* | *\' dlx \'* | *\' start \'*) ;; *) return ;; esac
  fi
  while [ "${1-}" = -s ] || [ "${1-}" = --silent ]; do shift; done
  case ${1-} in
    \'\' | -v | --version | install | i | add | remove | rm | update | up | upgrade | init | create | link | list | ls | \\
      why | info | view | audit | publish | pack | config) return ;;
    exec | x | dlx) test_orphan_guard_triage_words "$@" && return ;;
    run | run-script | rum | urn) shift ;;
    test | t | tst | it | install-test | cit | install-ci-test | workspace | workspaces | foreach | recursive) tog_kind=unknown && return ;;
  esac
  # npm takes its options anywhere before `--`, and some choose another package.
  tog_word="$tog_word ${*-} "
  case ${tog_word%% -- *} in \'npm \'*\' -\'*) tog_kind=unknown && return ;; esac
  case ${1-} in
    \'\') ;;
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
  (LC_ALL=C command grep -Eq "\\"(post)?$1\\""\'[[:space:]:]*($|"([^"\\\\]*\\\\.)*([^"\\\\]*[^"\\\\a-z])?(npm|pnpm|yarn|bun|npx|pnpx|bunx|turbo|nx|lerna|concurrently|npm-run-all|run-s|run-p|start-server-and-test|vitest|jest|jest-cli|mocha|_mocha|ava|playwright|@playwright/test|deno|bun|tap|uvu|borp|tape|ts-mocha|hardhat|vue-cli-service|jasmine|wtr|web-test-runner|@web/test-runner|karma|cypress|react-scripts|craco|detox|cucumber-js|@cucumber/cucumber|qunit|testcafe|wdio|@wdio/cli|ng|@angular/cli|--test|--run)[^a-z])\' \\
    "$tog_folder/package.json" 2>/dev/null) || tog_status=$?
  [ "$tog_status" = 1 ] || tog_kind=unknown
}

# A function cannot be exactly the program: `$!` is a subshell, and `command -v` gives no path. So ours steps aside for a
# line that names PROGRAM and plainly runs no test with it. The arguments: PROGRAM \'FUNCTIONS OF THE USER\' WORD...
test_orphan_guard_may_step_aside() {
  tog_name=$1 tog_functions=" $2 " tog_named=\'\' tog_runs=\'\' tog_unseen=\'\' tog_last=\'\'
  shift 2
  # A word may hold commands of its own. They are split roughly, with `$` for what cannot be read that way.
  # shellcheck disable=SC2016
  tog_inner=$(for tog_next; do case $tog_next in (*"$tog_name"* | *\\$\\(* | *\\`*) printf \'%s\\n\' "$tog_next" ;; esac; done |
    LC_ALL=C command sed -E \'/[ ;(`]/!d; s/[0-9&]*[<>][<>&]* *[^ ;&|()`]*//g; s/[]["\'\\\'\'\\*?]/ $ /g; s/[;&|()`]/ ; /g; s/$/ ;/\') || return 1
  # From here on, "$@" collects the command in hand.
  # shellcheck disable=SC2086
  for tog_next in "$@" \';\' $tog_inner; do
    [ -n "$tog_last" ] || set --
    [ "$tog_next" != "$tog_name" ] || tog_named=1
    case $tog_next in
      \'\' | *[!0-9\\<\\>\\;\\&\\|\\(\\)!]* | *[0-9] | !) tog_role=word ;;
      *[\\<\\>]*) tog_role=redirection ;;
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
          . | \\$?*) [ "$tog_last" = word ] || tog_unseen=1 ;;
          ?*) case $tog_functions in *" $tog_next "*) tog_unseen=1 ;; esac ;;
        esac
        ;;
      # What the shell has yet to expand may be anything.
      *) case $tog_next in *[\\$\\`]*) set -- "$@" --test test ;; *) set -- "$@" "$tog_next" ;; esac ;;
    esac
    tog_last=$tog_role
  done
  [ -n "$tog_named" ] && [ "$tog_runs$tog_unseen" != 11 ]
}
''
        "$@"; result=$?; echo "$tog_kind"; exit $result' sh $argv </dev/null
end

function test_orphan_guard_is_off_for --argument-names name
    test $name != node; and string match -qir '^(0|false|no|off)$' -- "$TEST_ORPHAN_GUARD_PACKAGE_MANAGERS"
end

# Prints `test`, `other`, `likely` or `unknown` for PROGRAM ARGUMENT..., by what a shell can see.
function test_orphan_guard_kind_of
    test_orphan_guard_is_off_for $argv[1]; and echo other; or test_orphan_guard_posix test_orphan_guard_triage $argv
end

# Whether PROGRAM ARGUMENT... is a test for this shell to guard. Sets test_orphan_guard_flags, the options for `run`.
function test_orphan_guard_is_test
    set -l kind (test_orphan_guard_kind_of $argv)
    test "$kind" != other; and set -l node (test_orphan_guard_find); or return 1
    # A shim guards the run by itself, and with an agent's limits.
    set -l marker (command -s $argv[1] | path dirname)/.test-orphan-guard-shims
    test -e "$marker"; and return 1
    # The guard itself makes sure of a likely test, which saves a Node. It can do so only for a program, and outside any run.
    if test "$kind" = likely; and not functions -q test_orphan_guard_earlier_$argv[1]; and test -z "$TEST_ORPHAN_GUARD_RUN"
        set kind test --if-test
    end
    test "$kind[1]" = test; or set kind (NODE_OPTIONS='' NODE_V8_COVERAGE='' $node $test_orphan_guard_script classify -- $argv </dev/null 2>/dev/null | string split ' ')
    set -g test_orphan_guard_flags $kind[2..-1]
    test "$kind[1]" = test
end

function test_orphan_guard_route --argument-names name
    if functions -q test_orphan_guard_earlier_$name; and not status stack-trace | string match -q "*test_orphan_guard_earlier_$name*"
        test_orphan_guard_run_earlier $argv
    else if test_orphan_guard_is_test $argv
        test_orphan_guard_cli run $test_orphan_guard_flags -- $argv
    else
        command $name $argv[2..-1]
    end
end

# Runs the user's own function or alias of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier --argument-names name
    if test -f "$test_orphan_guard_script"; and not test_orphan_guard_find >/dev/null; and not contains other (test_orphan_guard_kind_of $argv)
        # There is no Node for the guard until the loader has run.
        test_orphan_guard_earlier_$name --version >/dev/null </dev/null
    end
    if test_orphan_guard_is_test $argv
        # The guard can run only programs, so the function runs in a copy of this shell.
        test_orphan_guard_cli run $test_orphan_guard_flags -- (status fish-path) --no-config -c 'source $argv[1] 2>/dev/null; test_orphan_guard_earlier_$argv[2] $argv[3..-1]' \
            -- (test_orphan_guard_copy_shell $name | psub) $argv
    else
        test_orphan_guard_earlier_$name $argv[2..-1]
    end
    set -l result $status
    test_orphan_guard_wrap $name
    return $result
end

# Prints the global variables, and the earlier function with the functions that it calls.
function test_orphan_guard_copy_shell --argument-names name
    for variable in (set -gun) (set -Uun)
        string match -qr '^(_|_*fish_(?!function_path).*|history|status.*|pipestatus|version|hostname|umask)$' -- $variable
        or echo set -g $variable (string escape -- $$variable)
    end
    set -l copied $name
    set -l wanted test_orphan_guard_earlier_$name
    while set -q wanted[1]
        if not contains -- $wanted[1] $copied; and functions -q -- $wanted[1]
            set -a copied $wanted[1]
            set -l text (functions -- $wanted[1])
            if not string match -q '*test_orphan_guard_route*' -- $text
                printf '%s\n' $text
                set -a wanted (string match -ar '[\w.-]+' -- $text)
            end
        end
        set -e wanted[1]
    end
end

# Defines the function NAME. A function or alias that had the name is kept, and still runs.
function test_orphan_guard_wrap --argument-names name
    set -l earlier test_orphan_guard_earlier_$name
    if functions -q $name
        functions $name | string match -q '*test_orphan_guard_route*'; and return 0
        functions -e $earlier
        functions -c $name $earlier
    else
        # A lazy loader removes itself once it has done its work.
        functions -e $earlier
    end
    function $name --inherit-variable name
        test_orphan_guard_call test_orphan_guard_route $name $argv
    end
end

# Removes the function NAME if it is ours, and has none of the user's behind it.
function test_orphan_guard_unwrap --argument-names name
    not functions -q test_orphan_guard_earlier_$name; and functions $name | string match -q '*test_orphan_guard_route*'; and functions -e $name
end

# Gives a function to each program on PATH, and to no other. Looking into the Windows folders of WSL takes too long.
function test_orphan_guard_wrap_programs
    set -l folders (string match -rv '^/mnt/./' -- $PATH /dev/null)
    set -l found node npm npx (path filter -fx -- $folders/$test_orphan_guard_programs | path basename)
    for name in $test_orphan_guard_programs
        if contains $name $found; and not test_orphan_guard_is_off_for $name
            functions -q $name; or test_orphan_guard_wrap $name
        else if functions -q $name
            test_orphan_guard_unwrap $name
        end
    end
end

# Until the next prompt, the shims guard the line's tests, without an agent's limits.
function test_orphan_guard_borrow_shims
    not set -q TEST_ORPHAN_GUARD_TYPED; and set -l node (test_orphan_guard_find); or return
    set -l shims (NODE_OPTIONS='' $node $test_orphan_guard_script shims 2>/dev/null); and not contains -- $shims $PATH; or return
    set -gx TEST_ORPHAN_GUARD_TYPED $shims
    set -gx PATH $shims $PATH
end

function test_orphan_guard_step_aside --on-event fish_preexec --argument-names line
    printf %s $line | read -lzat words
    set words (string replace -r '^\n$' ';' -- $words | string replace -r '^\(' '\$(')
    set -l own (for word in $words
        functions -q -- $word; and not string match -qr '^embedded:|/share/fish/functions/' (functions --details -- $word); and echo $word
    end)
    for name in $test_orphan_guard_programs
        string match -q "*$name*" -- $line; or continue
        if test_orphan_guard_posix test_orphan_guard_may_step_aside $name "$own" $words >/dev/null
            test_orphan_guard_unwrap $name
        else if string match -qr "(?<![\w./-])$name(?![\w./-])"'([^;&\n]|>&|&[>|])*(?<![&>])&(?![&>|])' -- $line
            # fish cannot run a function in the background at all.
            test_orphan_guard_unwrap $name
            test_orphan_guard_borrow_shims
        end
    end
end

function test_orphan_guard_prompt --on-event fish_prompt
    if set -q TEST_ORPHAN_GUARD_TYPED
        set -l at (contains -i -- $TEST_ORPHAN_GUARD_TYPED $PATH); and set -e PATH[$at]
        set -e TEST_ORPHAN_GUARD_TYPED
    end
    test_orphan_guard_wrap_programs
    string match -qir '^(1|true|yes|on)$' -- "$TEST_ORPHAN_GUARD_AUTOREAP"; or return 0
    set -l folder $HOME/.cache/test-orphan-guard
    test -n "$GUARD_STATE_DIR"; and set folder (string replace -r '^~(?=/)' $HOME -- $GUARD_STATE_DIR)
    set -l age (path mtime --relative -- $folder/autoreap)
    test -n "$age"; and test $age -ge 0 -a $age -lt 60; and return 0
    set -l node (test_orphan_guard_find); or return 0
    /bin/sh -c '/bin/sh -c "$@" </dev/null >/dev/null 2>&1 &' sh '# Reaps with NODE CLI, unless some shell has done so within a minute. Of those that find the last reap that old, one
# can create the claim.
folder=${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard}
case $folder in \\~/*) folder=$HOME${folder#\\~} ;; esac
now=$(date +%s)
read -r last <"$folder/autoreap"
case $last in "" | 0* | *[!0-9]*) last=0 ;; esac
if [ "$now" -ge "$last" ] && [ $((now - last)) -lt 60 ]; then exit; fi
umask 077
set -C
unset NODE_OPTIONS
mkdir -p "$folder/claims" && true >"$folder/claims/autoreap-$last-$((now / 3600))" &&
  echo "$now" >|"$folder/autoreap" && exec "$1" "$2" reap --quiet --unattended
' sh $node $test_orphan_guard_script
end

function test_orphan_guard_setup --argument-names file
    set -g test_orphan_guard_script ''
    if test -z "$test_orphan_guard_script"
        set test_orphan_guard_script (path resolve -- $file | path dirname | path dirname)/packages/cli/dist/test-orphan-guard.js
    end
    # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
    set -g test_orphan_guard_node '' (string replace -rf '/lib/node_modules/.*' /bin/node -- $test_orphan_guard_script) (command -s node)

    test_orphan_guard_wrap node
    # fish reads its configuration for every script, where `npm run dev &` has to stay a background job.
    not status is-interactive; and status stack-trace | string match -qr 'config\.fish|/conf\.d/'; and return 0
    for name in node npm pnpm yarn bun npx pnpx bunx
        not test_orphan_guard_is_off_for $name; and functions -q $name; and test_orphan_guard_wrap $name
    end
    set -g test_orphan_guard_programs node npm pnpm yarn bun npx pnpx bunx tsx turbo nx lerna vitest jest jest-cli mocha ava playwright deno tap uvu borp tape ts-mocha hardhat vue-cli-service jasmine wtr web-test-runner karma cypress react-scripts craco detox cucumber-js qunit testcafe wdio ng
    test_orphan_guard_wrap_programs
end

test_orphan_guard_setup (status filename)
functions -e test_orphan_guard_setup
