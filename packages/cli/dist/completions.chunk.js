Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./main.chunk.js"),t=require("./quote.chunk.js"),n=require("./print.chunk.js"),r=`test-orphan-guard`,i=Object.entries({gtest:`run`,"reap-tests":`reap`}),a=[r,...i.map(([e])=>e)].join(` `),o=({values:e})=>typeof e==`object`?e.join(` `):void 0;function s({name:e,options:n,choices:r,takesCommand:i}){return`    ${e}) words=${t.t([...r,...n.map(({flag:e})=>e)].join(` `))}${i?` takes_command=1`:``} ;;`}const c=({name:e,options:n})=>n.filter(({takesValue:e})=>e).map(n=>`    '${e} ${n.flag}') words=${t.t(o(n)??``)} takes_command='' ;;`),l=e=>`test_orphan_guard_complete() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]} command='' words='' takes_command=''
  case \${COMP_WORDS[0]} in
${i.map(([e,t])=>`    ${e}) command=${t} ;;`).join(`
`)}
    *) if [ "$COMP_CWORD" -gt 1 ]; then command=\${COMP_WORDS[1]}; fi ;;
  esac
  case $command in
    '') words='${e.map(({name:e})=>e).join(` `)} --help --version' ;;
${e.map(s).join(`
`)}
  esac
  case "$command $previous" in
${e.flatMap(c).join(`
`)}
  esac
  if [ -n "$takes_command" ] && [ "\${current#-}" = "$current" ]; then
    # Only the first word is a program. After it, bash offers files.
    case $previous in
      "$command" | "\${COMP_WORDS[0]}" | --* | [0-9]*) COMPREPLY=($(compgen -c -- "$current")) ;;
      *) COMPREPLY=() ;;
    esac
  else
    COMPREPLY=($(compgen -W "$words" -- "$current"))
  fi
}
complete -o default -F test_orphan_guard_complete ${a}
`;function u(e){let{flag:n,summary:r,takesValue:i}=e,a=o(e),s=a?` -x -a ${t.t(a,`fish`)}`:i?` -r`:``;return`${n.startsWith(`--`)?`-l ${n.slice(2)}`:`-s ${n.slice(1)}`}${s} -d ${t.t(r,`fish`)}`}function d({options:e,choices:t,takesCommand:n},r,i){let a=e.filter(({takesValue:e})=>e).map(({flag:e})=>e);return[...e.map(u),...t.length>0?[`-f -a '${t.join(` `)}'`]:[],...n?[`-x -a '(__fish_complete_subcommand --fcs-skip=${i} ${a.join(` `)})'`]:[]].map(e=>`${r} ${e}`)}function f(e){return`${e.flatMap(e=>[`complete -c ${r} -f -n __fish_use_subcommand -a ${e.name} -d ${t.t(e.summary,`fish`)}`,...d(e,`complete -c ${r} -n '__fish_seen_subcommand_from ${e.name}'`,2),...i.flatMap(([t,n])=>n===e.name?d(e,`complete -c ${t}`,1):[])]).join(`
`)}
`}function p(e){let t=o(e);return t?`(${t})`:e.values===`folder`?`_files -/`:e.values===`file`?`_files`:` `}const m=e=>`${e.flag}[${e.summary.replace(/[[\]:\\]/g,`\\$&`)}]${e.takesValue?`:value:${p(e)}`:``}`;function h({name:e,options:n,choices:r,takesCommand:i}){let a=i?[`(-)*::command:_normal`]:r.length>0?[`*:choice:(${r.join(` `)})`]:[];return`    ${e}) _arguments -S : ${[...n.map(m),...a].map(e=>t.t(e)).join(` `)} ;;`}const g=e=>`#compdef ${a}

_test_orphan_guard() {
  local name
  local -a subcommands
  case $service in
${i.map(([e,t])=>`    ${e}) name=${t} ;;`).join(`
`)}
    *)
      if (( CURRENT == 2 )); then
        subcommands=(${e.map(({name:e,summary:n})=>t.t(`${e}:${n}`)).join(` `)})
        _describe command subcommands
        return
      fi
      name=$words[2]
      shift words
      (( CURRENT-- ))
      ;;
  esac
  case $name in
${e.map(h).join(`
`)}
  esac
}

# As a file on fpath this is the completion function itself. Sourced, it registers one.
if [[ \${zsh_eval_context[-1]} == loadautofunc ]]; then
  _test_orphan_guard "$@"
elif (( $+functions[compdef] )); then
  compdef _test_orphan_guard ${a}
fi
`,_=(e,t)=>({bash:l,zsh:g,fish:f})[e](t),v={SHELL:e.i,DIR:`folder`,FILE:`file`},y=({long:e,short:t,flags:n,description:r,required:i,argChoices:a})=>({flag:e??t??``,summary:r,takesValue:i,values:a??v[/<(\w+)/.exec(n)?.[1]??``]}),b=e=>({name:e.name(),summary:e.description(),options:e.createHelp().visibleOptions(e).map(y),choices:e.registeredArguments.flatMap(({argChoices:e})=>e??[]),takesCommand:e.registeredArguments.some(e=>e.name()===`COMMAND`)});exports.completions=function(e,t){n.s(_(e,t.createHelp().visibleCommands(t).map(b)))};