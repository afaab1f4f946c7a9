# test-orphan-guard for fish 3.6 and later. Generated from packages/shell/templates/integration.fish.

# Prints the Node that runs the guard. Fails if the product has been removed.
function test_orphan_guard_find
    test -f "$test_orphan_guard_script"; or return 1
    for node in $TEST_ORPHAN_GUARD_NODE $test_orphan_guard_node (command -s node)
        if test -x "$node"
            printf '%s\n' $node
            return 0
        end
    end
    return 1
end

function test_orphan_guard_cli
    set -l node (test_orphan_guard_find)
    if test -z "$node"
        printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\n' $test_orphan_guard_script >&2
        return 127
    end
    if set -qx NODE_OPTIONS; and test -n "$NODE_OPTIONS"
        # They are meant for the command. The guard hands them on.
        TEST_ORPHAN_GUARD_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS='' $node $test_orphan_guard_script $argv
    else
        $node $test_orphan_guard_script $argv
    end
end

function gtest --description 'Run a command so that no process of it outlives the run'
    test_orphan_guard_cli run $argv
end

function reap-tests --description 'Kill leftover test processes'
    test_orphan_guard_cli reap $argv
end

# Whether PROGRAM ARGUMENT... runs tests. For node, --test counts only among Node's own options.
function test_orphan_guard_is_test --argument-names program
    set -l skip
    for word in $argv[2..-1]
        if test -n "$skip"
            set skip
        else if test $program = node
            switch $word
                case --test
                    return 0
                case -e --eval -p --print -pe \
                -r --require --import --loader \
                --experimental-loader -C --conditions --env-file \
                --env-file-if-exists --input-type --title --inspect-port \
                --debug-port --inspect-publish-uid --icu-data-dir --openssl-config \
                --redirect-warnings --disable-warning --disable-proto --dns-result-order \
                --unhandled-rejections --diagnostic-dir --report-dir --report-directory \
                --report-filename --report-signal --cpu-prof-dir --cpu-prof-name \
                --cpu-prof-interval --heap-prof-dir --heap-prof-name --heap-prof-interval \
                --heapsnapshot-signal --heapsnapshot-near-heap-limit --max-http-header-size --max-old-space-size-percentage \
                --secure-heap --secure-heap-min --snapshot-blob --tls-cipher-list \
                --tls-keylog --trace-event-categories --trace-event-file-pattern --trace-require-module \
                --use-largepages --v8-pool-size --network-family-autoselection-attempt-timeout --localstorage-file \
                --allow-fs-read --allow-fs-write --experimental-policy --policy-integrity \
                --experimental-default-type --experimental-config-file --experimental-test-isolation --watch-path \
                --watch-kill-signal --test-concurrency --test-coverage-branches --test-coverage-exclude \
                --test-coverage-functions --test-coverage-include --test-coverage-lines --test-global-setup \
                --test-isolation --test-name-pattern --test-random-seed --test-reporter \
                --test-reporter-destination --test-rerun-failures --test-shard --test-skip-pattern \
                --test-timeout
                    set skip 1
                case -- -
                    return 1
                case '-*'
                case '*'
                    return 1
            end
        else
            switch $word
                case test 'test:*' t tst
                    return 0
                case --prefix --workspace --filter -F -C --dir --cwd workspace
                    set skip 1
                case -w
                    test $program = npm; and set skip 1
                case run run-script '-*'
                case '*'
                    return 1
            end
        end
    end
    return 1
end

function test_orphan_guard_route --argument-names name
    if functions -q test_orphan_guard_earlier_$name; and not status stack-trace | string match -q "*test_orphan_guard_earlier_$name*"
        test_orphan_guard_run_earlier $argv
    else if test_orphan_guard_is_test $argv; and test_orphan_guard_find >/dev/null
        test_orphan_guard_cli run --quiet -- $argv
    else
        command $name $argv[2..-1]
    end
end

# Runs the user's own function or alias of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier --argument-names name
    if test_orphan_guard_is_test $argv; and test -f "$test_orphan_guard_script"; and not test_orphan_guard_find >/dev/null
        # There is no Node for the guard until the loader has run.
        test_orphan_guard_earlier_$name --version >/dev/null </dev/null
    end
    if test_orphan_guard_is_test $argv; and test_orphan_guard_find >/dev/null
        # The guard can run only programs, so the function runs in a copy of this shell.
        test_orphan_guard_cli run --quiet -- (status fish-path) --no-config -c 'source $argv[1] 2>/dev/null; test_orphan_guard_earlier_$argv[2] $argv[3..-1]' \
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
        test_orphan_guard_route $name $argv
    end
end

function test_orphan_guard_is_on
    string match -qir '^(1|true|yes|on)$' -- "$argv"
end

# fish cannot run a function in the background, so for a line such as `node app.js &` ours step aside.
function test_orphan_guard_preexec --on-event fish_preexec
    string match -qr '(?<![&>|])&(?![&>|])' -- $argv; and not string match -qr '(^|\s)(--)?test\b' -- $argv; or return 0
    for name in $test_orphan_guard_names
        if not functions -q test_orphan_guard_earlier_$name; and functions $name | string match -q '*test_orphan_guard_route*'
            functions -e $name
        end
    end
end

function test_orphan_guard_prompt --on-event fish_prompt
    for name in $test_orphan_guard_names
        # One lazy loader often removes the functions of all its programs.
        functions -q $name; or test_orphan_guard_wrap $name
    end
    test_orphan_guard_is_on $TEST_ORPHAN_GUARD_AUTOREAP; or return 0
    set -l folder $HOME/.cache/test-orphan-guard
    test -n "$GUARD_STATE_DIR"; and set folder (string replace -r '^~(?=/)' $HOME -- $GUARD_STATE_DIR)
    set -l age (path mtime --relative -- $folder/autoreap)
    test -n "$age"; and test $age -ge 0 -a $age -lt 60; and return 0
    set -l node (test_orphan_guard_find); or return 0
    # fish cannot run a function in the background. Of all the shells that get here, one can create the claim.
    /bin/sh -c '(
        now=$(date +%s); read -r last <"$1/autoreap"
        case $last in "" | *[!0-9]*) last=0 ;; esac
        [ "$now" -ge "$last" ] && [ $((now - last)) -lt 60 ] && exit
        umask 077; set -C; unset NODE_OPTIONS
        mkdir -p "$1/claims" && true >"$1/claims/autoreap-$last-$((now / 3600))" &&
            echo "$now" >|"$1/autoreap" && exec "$2" "$3" reap --quiet
    ) </dev/null >/dev/null 2>&1 &' sh $folder $node $test_orphan_guard_script
end

function test_orphan_guard_setup --argument-names file
    set -g test_orphan_guard_script ''
    if test -z "$test_orphan_guard_script"
        set test_orphan_guard_script (path resolve -- $file | path dirname | path dirname)/packages/cli/dist/test-orphan-guard.js
    end
    # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
    set -g test_orphan_guard_node '' (string replace -rf '/lib/node_modules/.*' /bin/node -- $test_orphan_guard_script) (command -s node)

    set -l names node
    if test_orphan_guard_is_on $TEST_ORPHAN_GUARD_PACKAGE_MANAGERS
        for name in npm pnpm yarn bun
            test $name = npm; or type -q $name; and set -a names $name
        end
    end
    set -g test_orphan_guard_names $names
    for name in $names
        test_orphan_guard_wrap $name
    end
end

test_orphan_guard_setup (status filename)
functions -e test_orphan_guard_setup
