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
    /bin/sh -c @@POSIX_FUNCTIONS@@'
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
    set -l marker (command -s $argv[1] | path dirname)/@@SHIM_FOLDER_FILE@@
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
    /bin/sh -c '/bin/sh -c "$@" </dev/null >/dev/null 2>&1 &' sh @@AUTOREAP@@ sh $node $test_orphan_guard_script
end

function test_orphan_guard_setup --argument-names file
    set -g test_orphan_guard_script @@CLI@@
    if test -z "$test_orphan_guard_script"
        set test_orphan_guard_script (path resolve -- $file | path dirname | path dirname)/packages/cli/dist/test-orphan-guard.js
    end
    # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
    set -g test_orphan_guard_node @@NODE@@ (string replace -rf '/lib/node_modules/.*' /bin/node -- $test_orphan_guard_script) (command -s node)

    test_orphan_guard_wrap node
    # fish reads its configuration for every script, where `npm run dev &` has to stay a background job.
    not status is-interactive; and status stack-trace | string match -qr 'config\.fish|/conf\.d/'; and return 0
    for name in @@NODE_AND_MANAGERS@@
        not test_orphan_guard_is_off_for $name; and functions -q $name; and test_orphan_guard_wrap $name
    end
    set -g test_orphan_guard_programs @@GUARDED_PROGRAMS@@
    test_orphan_guard_wrap_programs
end

test_orphan_guard_setup (status filename)
functions -e test_orphan_guard_setup
