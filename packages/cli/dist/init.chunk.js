Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./node-options.chunk.js"),t=require("./quote.chunk.js"),n=require("./main.chunk.js"),r=require("./print.chunk.js"),i=require("./self.chunk.js"),a={zsh:`# test-orphan-guard for zsh. Generated from packages/shell/templates/integration.zsh.
#
# Coding agents replay a shell's functions without its variables, and drop names that begin with an underscore.
# So no helper here has such a name, and paths are written into a function.

# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.
function test_orphan_guard_find {
  test_orphan_guard_paths
  if [[ -x \${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $tog_node ]] || tog_node=$(builtin whence -p node) || :
  [[ -f $tog_cli && -n $tog_node ]]
}

# After \`node app.js &\`, $! is the subshell that runs this function. So when that is killed, it ends the program too.
function test_orphan_guard_command {
  if (( ZSH_SUBSHELL == 0 )) || ! builtin zmodload -F zsh/system p:sysparams 2>/dev/null; then
    command "$@"
    return
  fi
  local tog_status=0 tog_killed='' tog_self=\${sysparams[pid]}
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
  if [[ -n \${NODE_OPTIONS-} && \${(t)NODE_OPTIONS} == *export* ]]; then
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
  for word in "\${@[2,-1]}"; do
    if [[ -n $skip ]]; then
      skip=''
    elif [[ $program == node ]]; then
      case $word in
        --test) return 0 ;;
        -e | --eval | -p | --print | -pe | \\
        @@NODE_VALUE_OPTIONS@@) skip=1 ;;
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
  if [[ \${test_orphan_guard_inside-} != *" $1 "* ]] && builtin typeset -f "test_orphan_guard_earlier_$1" >/dev/null; then
    test_orphan_guard_run_earlier "$@"
  elif test_orphan_guard_is_test "$@" && test_orphan_guard_find; then
    test_orphan_guard_cli run --quiet -- "$@"
  else
    test_orphan_guard_command "$@"
  fi
}

# Runs the user's own function of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier {
  local tog_name=$1 tog_status=0 tog_cli tog_node test_orphan_guard_inside="\${test_orphan_guard_inside-} $1 "
  if test_orphan_guard_is_test "$@" && ! test_orphan_guard_find && [[ -f $tog_cli ]]; then
    # There is no Node for the guard until the loader has run.
    test_orphan_guard_call_earlier "$tog_name" --version >/dev/null </dev/null || :
  fi
  if test_orphan_guard_is_test "$@" && test_orphan_guard_find; then
    # The guard can run only programs, so the function runs in a copy of this shell.
    test_orphan_guard_cli run --quiet -- zsh -f +o aliases -c 'eval "$(<&9)" 2>/dev/null; exec 9<&-; test_orphan_guard_call_earlier "$@"' \\
      zsh "$@" 9<<<"$(test_orphan_guard_copy_shell)" || tog_status=$?
  else
    test_orphan_guard_call_earlier "$@" || tog_status=$?
  fi
  test_orphan_guard_wrap "$tog_name"
  return "$tog_status"
}

# Under its own name, because loaders are written as \`unfunction $0; …; $0 "$@"\`. Inside it, that name is ours again.
function test_orphan_guard_call_earlier {
  eval "function $1 { test_orphan_guard_define $1
    \${functions[test_orphan_guard_earlier_$1]}
  }"
  "$@"
}

function test_orphan_guard_copy_shell {
  local tog_option
  for tog_option in extendedglob nullglob nomatch shwordsplit ksharrays kshglob globdots rcquotes; do
    builtin print -r "options[$tog_option]=\${options[$tog_option]}"
  done
  emulate -L zsh -o extended_glob
  builtin typeset -p fpath \${(k)parameters[(R)^*(export|special|readonly|local|hide|undefined)*]} 2>/dev/null
  builtin functions
  builtin print -r "test_orphan_guard_inside=\${(q)test_orphan_guard_inside}"
  builtin print -r 'function test_orphan_guard_find { tog_cli=; return 1; }'
}

function test_orphan_guard_define {
  eval "function $1 {
    if builtin typeset -f test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \\"\\$@\\"; else command $1 \\"\\$@\\"; fi
  }"
}

# Defines the function NAME. A function or plain alias that had the name is kept, and still runs.
function test_orphan_guard_wrap {
  emulate -L zsh
  local earlier=test_orphan_guard_earlier_$1 text=\${aliases[$1]-}
  if (( $+functions[$1] )); then
    [[ $functions[$1] != 'builtin autoload -X'* ]] || builtin autoload +X $1 2>/dev/null
    [[ $functions[$1] == *test_orphan_guard_route* ]] || functions[$earlier]=$functions[$1]
  elif (( $+functions[$earlier] )); then
    # A lazy loader removes itself once it has done its work.
    builtin unfunction $earlier
  fi
  # An alias that calls the name again, or that is a list of commands, reaches the function by itself.
  if [[ -n $text && "$text " != "$1 "* && $text != *[\\;\\&\\|]* && $text != no(correct|glob)\\ * ]]; then
    builtin unalias $1
    functions[$earlier]="$text \\"\\$@\\""
  fi
  test_orphan_guard_define $1
}

# Runs in the background. Of all the shells that find the last reap a minute old, one can create the claim.
function test_orphan_guard_autoreap {
  emulate -L zsh -o no_clobber
  local folder=\${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard} now=$(command date +%s) last=''
  [[ $folder != \\~/* ]] || folder=$HOME\${folder#\\~}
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
  if test_orphan_guard_is_on "\${TEST_ORPHAN_GUARD_AUTOREAP-}" && (( SECONDS >= \${test_orphan_guard_next_look:-0} )); then
    typeset -gi test_orphan_guard_next_look=$((SECONDS + 10))
    (test_orphan_guard_autoreap </dev/null >/dev/null 2>&1 &)
  fi
}

function test_orphan_guard_is_on {
  emulate -L zsh
  [[ \${1:l} == (1|true|yes|on) ]]
}

function test_orphan_guard_setup {
  emulate -L zsh
  local cli=@@CLI@@ node=@@NODE@@ name
  [[ -n $cli ]] || cli=\${1:A:h:h}/packages/cli/dist/test-orphan-guard.js
  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
  for node in "\${TEST_ORPHAN_GUARD_NODE-}" "$node" "\${cli%%/lib/node_modules/*}/bin/node" \${^path}/node ''; do
    if [[ $node == /* && -f $node && -x $node ]]; then break; fi
  done
  eval "function test_orphan_guard_paths { tog_cli=\${(qq)cli} tog_node=\${(qq)node}; }"

  test_orphan_guard_wrap node
  if test_orphan_guard_is_on "\${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-}"; then
    for name in npm pnpm yarn bun; do
      if [[ $name == npm ]] || builtin whence $name >/dev/null; then test_orphan_guard_wrap $name; fi
    done
  fi

  typeset -ga precmd_functions
  precmd_functions=(\${precmd_functions:#test_orphan_guard_prompt} test_orphan_guard_prompt)
}

test_orphan_guard_setup "\${(%):-%x}"
unfunction test_orphan_guard_setup
`,bash:`# shellcheck shell=bash
# test-orphan-guard for bash 3.2 and later. Generated from packages/shell/templates/integration.bash.
#
# Coding agents replay a shell's functions without its variables, and drop names that begin with an underscore.
# So no helper here has such a name, and paths are written into a function.

# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.
function test_orphan_guard_find {
  test_orphan_guard_paths
  if [[ -x \${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $tog_node ]] || tog_node=$(builtin type -P node) || :
  [[ -f $tog_cli && -n $tog_node ]]
}

# After \`node app.js &\`, $! is the subshell that runs this function. So when that is killed, it ends the program too.
function test_orphan_guard_command {
  local tog_status=0 tog_jobs
  # Changing any trap makes a subshell list its own traps, not its parent's.
  if ((BASH_SUBSHELL == 0)) || { trap - URG && [[ -n $(trap -p EXIT) ]]; }; then
    command "$@"
    return
  fi
  trap 'tog_jobs=$(jobs -p); builtin kill "\${tog_jobs##*[!0-9]}" 2>/dev/null' EXIT
  command "$@" || tog_status=$?
  trap - EXIT
  return "$tog_status"
}

function test_orphan_guard_cli {
  local tog_cli tog_node
  if ! test_orphan_guard_find; then
    builtin printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\\n' "$tog_cli" >&2
    return 127
  fi
  if [[ -n \${NODE_OPTIONS-} && $(builtin declare -p NODE_OPTIONS) == 'declare -x'* ]]; then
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
        -e | --eval | -p | --print | -pe | \\
        @@NODE_VALUE_OPTIONS@@) skip=1 ;;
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
  if [[ \${test_orphan_guard_inside-} != *" $1 "* ]] && builtin declare -F "test_orphan_guard_earlier_$1" >/dev/null; then
    test_orphan_guard_run_earlier "$@"
  elif test_orphan_guard_is_test "$@" && test_orphan_guard_find; then
    test_orphan_guard_cli run --quiet -- "$@"
  else
    test_orphan_guard_command "$@"
  fi
}

# Runs the user's own function of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier {
  local tog_name=$1 tog_status=0 tog_cli tog_node test_orphan_guard_inside="\${test_orphan_guard_inside-} $1 "
  if test_orphan_guard_is_test "$@" && ! test_orphan_guard_find && [[ -f $tog_cli ]]; then
    # There is no Node for the guard until the loader has run.
    "test_orphan_guard_earlier_$tog_name" --version >/dev/null </dev/null || :
  fi
  if test_orphan_guard_is_test "$@" && test_orphan_guard_find; then
    # The guard can run only programs, so the function runs in a copy of this shell.
    # shellcheck disable=SC2016
    test_orphan_guard_cli run --quiet -- "$BASH" -c 'eval "$(cat <&9)" 2>/dev/null; exec 9<&-; "test_orphan_guard_earlier_$0" "$@"' \\
      "$@" 9<<<"$(test_orphan_guard_copy_shell)" || tog_status=$?
  else
    shift
    "test_orphan_guard_earlier_$tog_name" "$@" || tog_status=$?
  fi
  test_orphan_guard_wrap "$tog_name"
  return "$tog_status"
}

function test_orphan_guard_copy_shell {
  local IFS=$'\\n' tog_variable tog_exported
  tog_exported=$'\\n'$(compgen -e)$'\\n'
  shopt -p extglob || :
  builtin declare -f
  for tog_variable in $(compgen -v); do
    case $tog_variable in
      BASH* | FUNCNAME | GROUPS | IFS | LINENO | PIPESTATUS | RANDOM | SECONDS | tog_*) ;;
      *) [[ $tog_exported == *$'\\n'$tog_variable$'\\n'* ]] || builtin declare -p "$tog_variable" 2>/dev/null || : ;;
    esac
  done
  echo 'function test_orphan_guard_find { tog_cli=; return 1; }'
}

# Defines the function NAME. A function or plain alias that had the name is kept, and still runs.
function test_orphan_guard_wrap {
  local earlier=test_orphan_guard_earlier_$1 text
  if builtin declare -F "$1" >/dev/null; then
    text=$(builtin declare -f "$1")
    [[ $text == *test_orphan_guard_route* ]] || eval "$earlier\${text#"$1"}"
  else
    # A lazy loader removes itself once it has done its work.
    unset -f "$earlier"
  fi
  if builtin alias "$1" >/dev/null 2>&1; then
    text=$(builtin alias -- "$1")
    eval "text=\${text#*=}"
    # An alias that calls the name again, or that is a list of commands, reaches the function by itself.
    if [[ "$text " != "$1 "* && $text != *[\\;\\&\\|]* ]]; then
      builtin unalias "$1"
      eval "function $earlier { $text \\"\\$@\\"; }"
    fi
  fi
  eval "function $1 {
    if builtin declare -F test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \\"\\$@\\"; else command $1 \\"\\$@\\"; fi
  }"
}

# Runs in the background. Of all the shells that find the last reap a minute old, one can create the claim.
function test_orphan_guard_autoreap {
  local folder=\${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard} now last=''
  [[ $folder != \\~/* ]] || folder=$HOME\${folder#\\~}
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
  if test_orphan_guard_is_on "\${TEST_ORPHAN_GUARD_AUTOREAP-}" && ((SECONDS >= \${test_orphan_guard_next_look:-0})); then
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
  local cli=@@CLI@@ node=@@NODE@@ file=$1 rest=\${PATH-}: name
  if [[ -z $cli ]]; then
    [[ $file == /* ]] || file=$PWD/$file
    while [[ -L $file ]]; do
      name=$(command readlink "$file")
      if [[ $name == /* ]]; then file=$name; else file=\${file%/*}/$name; fi
    done
    cli=\${file%/*}/../packages/cli/dist/test-orphan-guard.js
  fi
  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
  if [[ -x \${TEST_ORPHAN_GUARD_NODE-} ]]; then node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $node || $cli != */lib/node_modules/* ]] || node=\${cli%%/lib/node_modules/*}/bin/node
  while [[ ! (-f $node && -x $node && $node == /*) && -n $rest ]]; do
    node=\${rest%%:*}/node
    rest=\${rest#*:}
  done
  builtin printf -v name 'tog_cli=%q tog_node=%q' "$cli" "$node"
  eval "function test_orphan_guard_paths { $name; }"

  test_orphan_guard_wrap node
  if test_orphan_guard_is_on "\${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-}"; then
    for name in npm pnpm yarn bun; do
      if [[ $name == npm ]] || builtin type "$name" >/dev/null 2>&1; then test_orphan_guard_wrap "$name"; fi
    done
  fi

  # Last, so that the user's own hooks see the exit status first. A child shell may inherit the line without the function.
  if [[ $- == *i* && \${PROMPT_COMMAND[*]-} != *test_orphan_guard_prompt* ]]; then
    PROMPT_COMMAND="\${PROMPT_COMMAND:+$PROMPT_COMMAND$'\\n'}test_orphan_guard_prompt 2>/dev/null"
  fi
}

test_orphan_guard_setup "\${BASH_SOURCE[0]-}"
unset -f test_orphan_guard_setup
`,fish:`# test-orphan-guard for fish 3.6 and later. Generated from packages/shell/templates/integration.fish.

# Prints the Node that runs the guard. Fails if the product has been removed.
function test_orphan_guard_find
    test -f "$test_orphan_guard_script"; or return 1
    for node in $TEST_ORPHAN_GUARD_NODE $test_orphan_guard_node (command -s node)
        if test -x "$node"
            printf '%s\\n' $node
            return 0
        end
    end
    return 1
end

function test_orphan_guard_cli
    set -l node (test_orphan_guard_find)
    if test -z "$node"
        printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\\n' $test_orphan_guard_script >&2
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
                case -e --eval -p --print -pe \\
                @@NODE_VALUE_OPTIONS@@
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
        test_orphan_guard_cli run --quiet -- (status fish-path) --no-config -c 'source $argv[1] 2>/dev/null; test_orphan_guard_earlier_$argv[2] $argv[3..-1]' \\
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
                printf '%s\\n' $text
                set -a wanted (string match -ar '[\\w.-]+' -- $text)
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

# fish cannot run a function in the background, so for a line such as \`node app.js &\` ours step aside.
function test_orphan_guard_preexec --on-event fish_preexec
    string match -qr '(?<![&>|])&(?![&>|])' -- $argv; and not string match -qr '(^|\\s)(--)?test\\b' -- $argv; or return 0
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
    set -g test_orphan_guard_script @@CLI@@
    if test -z "$test_orphan_guard_script"
        set test_orphan_guard_script (path resolve -- $file | path dirname | path dirname)/packages/cli/dist/test-orphan-guard.js
    end
    # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
    set -g test_orphan_guard_node @@NODE@@ (string replace -rf '/lib/node_modules/.*' /bin/node -- $test_orphan_guard_script) (command -s node)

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
`};function o(t){let n=t===`fish`?` `:` | `,r=[];for(let t=0;t<e.t.length;t+=4)r.push(e.t.slice(t,t+4).join(n));return r.join(`${n}\\
${` `.repeat(t===`fish`?16:8)}`)}function s(e,{cli:r=``,node:i=``}={}){if(!n.i.includes(e))throw TypeError(`shell must be one of ${n.i.join(`, `)}, not ${e}`);let s={CLI:t.t(r,e),NODE:t.t(i,e),NODE_VALUE_OPTIONS:o(e)};return a[e].replace(/@@(\w+)@@/g,(e,t)=>s[t])}exports.init=function(e){r.s(s(e,{cli:i.a(),node:i.i()}))};