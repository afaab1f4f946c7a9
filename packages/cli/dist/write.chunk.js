let e=require("node:fs"),t=require("node:path");const n=require("./redact.chunk.js"),r=require("./find-program.chunk.js"),i=require("./paths.chunk.js"),a=require("./quote.chunk.js"),o=require("./test-orphan-guard.js"),s=require("./match.chunk.js"),c=require("./runners.chunk.js"),l=require("./manager-words.chunk.js"),u=require("./template.chunk.js");var d=`# Sets tog_kind for PROGRAM ARGUMENT...: \`test\`, \`other\`, or \`unknown\` where only the full analysis can tell.
# It starts no Node, and says \`other\` only where that analysis would.
test_orphan_guard_first_look() {
  tog_kind=other
  case "$# \${2-}" in '2 --version' | '2 --help') return ;; esac
  case $1 in
    node | tsx) test_orphan_guard_look_at_node "$@" ;;
    @@SCRIPT_MANAGERS@@) test_orphan_guard_look_at_manager "$@" ;;
    @@PACKAGE_EXECUTORS@@) shift && test_orphan_guard_look_at_words "$@" ;;
    @@RUNNERS_WITH_SUBCOMMANDS@@)
      case " \${*-} " in
        @@TEST_SUBCOMMANDS@@) tog_kind=unknown ;;
      esac
      ;;
    *) tog_kind=unknown ;;
  esac
}

test_orphan_guard_look_at_words() {
  case " \${*-} " in
    @@TELLING_PATTERNS@@) tog_kind=unknown ;;
  esac
}

# --test counts only among Node's own options.
test_orphan_guard_look_at_node() {
  if [ "$1 \${2-}" = 'tsx watch' ]; then shift; fi
  while [ $# -gt 1 ]; do
    shift
    case $1 in
      --test) tog_kind='test' && return ;;
      --run | --run=*) tog_kind=unknown && return ;;
      --tsconfig | -e | --eval | -p | --print | -pe | \\
      @@NODE_VALUE_OPTIONS@@)
        case \${2---} in --*) ;; *) shift ;; esac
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
  tog_word=\${1##*/}
  tog_word=\${tog_word%.*}
  # The guard's own Node may be a shim, which must not ask the guard about the guard.
  [ "$tog_word" != test-orphan-guard ] || return 0
  test_orphan_guard_look_at_words "\${1##*node_modules/}"
  shift
  if [ "$tog_kind" = unknown ]; then
    test_orphan_guard_first_look "\${tog_word%-cli}" "$@"
  else
    test_orphan_guard_look_at_words "$@"
  fi
}

test_orphan_guard_look_at_manager() {
  tog_word=$1
  shift
  if [ "$tog_word" = npm ]; then
    case " \${*-} " in @@NPM_SUBCOMMANDS@@) ;; *) return ;; esac
  fi
  while [ "\${1-}" = -s ] || [ "\${1-}" = --silent ]; do shift; done
  case \${1-} in
    '' | -v | --version | @@BUILT_IN@@) return ;;
    @@EXECUTE_ALIASES@@) test_orphan_guard_look_at_words "$@" && return ;;
    @@RUN_ALIASES@@) shift ;;
    @@TEST_ALIASES@@ | @@WORKSPACE_COMMANDS@@) tog_kind=unknown && return ;;
  esac
  # npm takes its options anywhere before \`--\`, and some choose another package.
  tog_word="$tog_word \${*-} "
  case \${tog_word%% -- *} in 'npm '*' -'*) tog_kind=unknown && return ;; esac
  case \${1-} in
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
  LC_ALL=C command grep -Eq "\\"(pre|post)?$1\\""'[[:space:]:]*($|"([^"\\\\]*\\\\.)*([^"\\\\]*[^"\\\\a-z])?(@@TELLING_EXPRESSION@@)[^a-z])' \\
    "$tog_folder/package.json" 2>/dev/null || tog_status=$?
  [ "$tog_status" = 1 ] || tog_kind=unknown
}
`;function f(e){let t=[];for(let n of new Set(e)){let e=t.at(-1);e&&e.length+n.length<90?t[t.length-1]=`${e} | ${n}`:t.push(n)}return t.join(` | \\
      `)}const p=e=>f(e.map(e=>`*' ${e} '*`));function m(){let e=c.t.filter(({only:e})=>e),t=e.flatMap(({name:e,only:t=[]})=>[...t,...e===`deno`?[`task`]:[]].map(t=>`' ${e}'*' ${t} '*`));return u.t(d,{SCRIPT_MANAGERS:f(o.c),PACKAGE_EXECUTORS:f(o.s),RUNNERS_WITH_SUBCOMMANDS:f(e.map(({name:e})=>e)),TEST_SUBCOMMANDS:f(t),NODE_VALUE_OPTIONS:f(s.l),BUILT_IN:f(l.t),EXECUTE_ALIASES:f(l.n),RUN_ALIASES:f(l.o),TEST_ALIASES:f(l.s),WORKSPACE_COMMANDS:f(l.l),NPM_SUBCOMMANDS:p([...l.s,...l.o,...l.n,`start`]),TELLING_PATTERNS:f(o.l.map(e=>`*[!a-z]${e}[!a-z]*`)),TELLING_EXPRESSION:o.l.join(`|`)}).trimEnd()}var h=`#!/bin/sh
# A shim of test-orphan-guard: it runs the real program, through the guard if that runs tests.
# \`test-orphan-guard shims\` writes it anew.

tog_name=@@NAME@@ tog_node=@@NODE@@ tog_cli=@@CLI@@

# Sets tog_real to the first program NAME on PATH that is no shim of ours and is not in the list SKIPPED.
test_orphan_guard_find_real() {
  tog_rest=\${PATH-}:
  while [ -n "$tog_rest" ]; do
    tog_folder=\${tog_rest%%:*} tog_rest=\${tog_rest#*:}
    tog_real=\${tog_folder:-.}/$1
    if [ -f "$tog_real" ] && [ -x "$tog_real" ] && [ ! -e "\${tog_folder:-.}/@@MARKER@@" ]; then
      case $2 in *":$tog_real:"*) ;; *) return 0 ;; esac
    fi
  done
  return 1
}

@@FIRST_LOOK@@

# Returns only if the command runs no test, or if there is nothing left to guard it with.
test_orphan_guard_exec_test() {
  test_orphan_guard_first_look "$tog_name" "$@"
  [ "$tog_kind" != other ] && [ -f "$tog_cli" ] || return 0
  if [ -x "\${TEST_ORPHAN_GUARD_NODE-}" ]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  if [ ! -x "$tog_node" ]; then
    test_orphan_guard_find_real node '' || return 0
    tog_node=$tog_real
  fi
  if [ "$tog_kind" = unknown ]; then
    tog_kind=$(NODE_OPTIONS='' "$tog_node" "$tog_cli" classify --for-agent -- "$tog_name" "$@" </dev/null 2>/dev/null)
  fi
  case $tog_kind in
    test) set -- --for-agent -- "$tog_name" "$@" ;;
    test-with-own-limits) set -- -- "$tog_name" "$@" ;;
    *) return 0 ;;
  esac
  # They are meant for the command. The guard hands them on.
  [ -z "\${NODE_OPTIONS-}" ] || export TEST_ORPHAN_GUARD_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS=''
  exec "$tog_node" "$tog_cli" run "$@"
}

# A version manager's own shim may look on PATH for the real program and find this one again, in the same process.
tog_call="$$ $tog_name $# "
case \${TEST_ORPHAN_GUARD_SHIM-} in
  "$tog_call"*) tog_tried=\${TEST_ORPHAN_GUARD_SHIM#"$tog_call"} ;;
  *) tog_tried=: ;;
esac

if ! test_orphan_guard_find_real "$tog_name" "$tog_tried"; then
  echo "$tog_name: command not found" >&2
  exit 127
fi
tog_program=$tog_real
# A Node of ours would take the messages that a parent sends over NODE_CHANNEL_FD.
if [ -z "\${TEST_ORPHAN_GUARD_RUN-}\${NODE_CHANNEL_FD-}" ] && [ "$tog_tried" = : ]; then test_orphan_guard_exec_test "$@"; fi
export TEST_ORPHAN_GUARD_SHIM="$tog_call$tog_tried$tog_program:"
exec "$tog_program" "$@"
`;const g=`.test-orphan-guard-shims`,_=t=>n.a(()=>(0,e.readFileSync)(t,`utf8`));function v(t,n){if(_(t)===n)return;let r=`${t}.${process.pid}.tmp`;try{(0,e.writeFileSync)(r,n),(0,e.chmodSync)(r,448),(0,e.renameSync)(r,t)}finally{(0,e.rmSync)(r,{force:!0})}}function y({node:s,script:c}){let l=i.c(`shims`);if(l.includes(`:`))throw new n.i(`PATH cannot hold ${l}; set GUARD_STATE_DIR to a path with no colon`);let d=(process.env.PATH??``).split(`:`).filter(n=>n!==l&&!(0,e.existsSync)((0,t.join)(n,`.test-orphan-guard-shims`))).join(`:`),f={NODE:a.t(s),CLI:a.t(c),MARKER:g,FIRST_LOOK:m()};try{i.a(l),v((0,t.join)(l,g),``);for(let n of o.a){let i=(0,t.join)(l,n);r.n(n,d)?v(i,u.t(h,{...f,NAME:n})):_(i)?.includes(`# A shim of test-orphan-guard`)&&(0,e.rmSync)(i,{force:!0})}}catch(e){throw new n.i(`cannot write the shims in ${l}: ${n.s(e)}`)}return l}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return y}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return m}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return g}});