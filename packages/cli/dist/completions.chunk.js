Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./quote.chunk.js"),t=require("./main.chunk.js"),n=require("./print.chunk.js"),r=`test-orphan-guard`,i={gtest:`run`,"reap-tests":`reap`},a=({options:e,choices:t})=>[...t,...e.map(({flag:e})=>e)].join(` `),o=e=>[...new Set(e.flatMap(({options:e})=>e.filter(({takesValue:e})=>e).map(({flag:e})=>e)))];function s(e){let n=Object.entries(i).map(([e,t])=>`    ${e}) command=${t} ;;`),s=e.map(e=>`    ${e.name}) words='${a(e)}' ;;`);return`test_orphan_guard_complete() {
  local current=\${COMP_WORDS[COMP_CWORD]} command='' words=''
  case \${COMP_WORDS[0]} in
${n.join(`
`)}
    *) if [ "$COMP_CWORD" -gt 1 ]; then command=\${COMP_WORDS[1]}; fi ;;
  esac
  case $command in
    '') words='${e.map(({name:e})=>e).join(` `)} --help --version' ;;
${s.join(`
`)}
  esac
  case \${COMP_WORDS[COMP_CWORD - 1]} in
    --shell) words='${t.i.join(` `)}' ;;
    ${o(e).join(` | `)}) COMPREPLY=(); return ;;
  esac
  if [ "$command" = run ] && [ "\${current#-}" = "$current" ]; then
    # Only the first word is a program. After it, bash offers files.
    case \${COMP_WORDS[COMP_CWORD - 1]} in
      run | gtest | --* | [0-9]*) COMPREPLY=($(compgen -c -- "$current")) ;;
      *) COMPREPLY=() ;;
    esac
  else
    COMPREPLY=($(compgen -W "$words" -- "$current"))
  fi
}
complete -o default -F test_orphan_guard_complete ${r} ${Object.keys(i).join(` `)}
`}function c(t){let n=e=>e.replace(/[[\]:]/g,``),a=({name:t,options:r,choices:i})=>[...r.map(({flag:e,summary:t,takesValue:r})=>`${e}[${n(t)}]${r?`:value:${e===`--within`?`_files -/`:` `}`:``}`),...t===`run`?[`(-)*::command:_normal`]:i.length>0?[`*:choice:(${i.join(` `)})`]:[]].map(t=>e.t(t)).join(` `),o=[r,...Object.keys(i)].join(` `);return`#compdef ${o}

_test_orphan_guard() {
  local name
  local -a subcommands
  case $service in
${Object.entries(i).map(([e,t])=>`    ${e}) name=${t} ;;`).join(`
`)}
    *)
      if (( CURRENT == 2 )); then
        subcommands=(${t.map(({name:t,summary:n})=>e.t(`${t}:${n}`)).join(` `)})
        _describe command subcommands
        return
      fi
      name=$words[2]
      shift words
      (( CURRENT-- ))
      ;;
  esac
  case $name in
${t.map(e=>`    ${e.name}) _arguments -S : ${a(e)} ;;`).join(`
`)}
  esac
}

# As a file on fpath this is the completion function itself. Sourced, it registers one.
if [[ \${zsh_eval_context[-1]} == loadautofunc ]]; then
  _test_orphan_guard "$@"
elif (( $+functions[compdef] )); then
  compdef _test_orphan_guard ${o}
fi
`}function l(n){let a=({name:n,options:i,choices:a},o)=>[...i.map(({flag:n,summary:r,takesValue:i})=>`${o} ${n.startsWith(`--`)?`-l ${n.slice(2)}`:`-s ${n.slice(1)}`}${n===`--shell`?` -x -a '${t.i.join(` `)}'`:i?` -r`:``} -d ${e.t(r,`fish`)}`),...a.length>0?[`${o} -f -a '${a.join(` `)}'`]:[],...n===`run`?[`${o} -x -a '(__fish_complete_subcommand --fcs-skip=${o.includes(r)?2:1} --memory --timeout --grace)'`]:[]];return`${n.flatMap(t=>[`complete -c ${r} -f -n __fish_use_subcommand -a ${t.name} -d ${e.t(t.summary,`fish`)}`,...a(t,`complete -c ${r} -n '__fish_seen_subcommand_from ${t.name}'`),...Object.keys(i).flatMap(e=>i[e]===t.name?a(t,`complete -c ${e}`):[])]).join(`
`)}
`}const u=(e,t)=>({bash:s,zsh:c,fish:l})[e](t),d=e=>({name:e.name(),summary:e.description(),options:e.options.map(({long:e=``,description:t,required:n})=>({flag:e,summary:t,takesValue:n})),choices:e.registeredArguments.flatMap(({argChoices:e})=>e??[])});exports.completions=function(e,t){n.s(u(e,t.commands.map(d)))};