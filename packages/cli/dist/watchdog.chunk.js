let e=require("node:child_process"),t=require("node:path");const n=require("./tree.chunk.js"),r=require("./paths.chunk.js"),i=require("./launch.chunk.js"),a=`TEST_ORPHAN_GUARD_SWEEP`,o=`( (
  trap '' HUP INT TERM
  while IFS= read -r line <&3; do [ "$line" = done ] && exit; ${a}=$line; done
  exec "$1" "$2" 3<&-
) & ) || kill -9 $$
shift 2
[ $# -gt 0 ] && exec "$@" 3<&-`;function s(i,s){let{NODE_OPTIONS:l,...u}=process.env,d=(0,e.spawn)(`/bin/sh`,[`-c`,o,`test-orphan-guard-watchdog`,process.execPath,(0,t.join)(__dirname,`sweeper.js`),...s],{cwd:`/`,detached:!0,stdio:[`ignore`,`ignore`,`ignore`,`pipe`],env:{...u,GUARD_STATE_DIR:r.o(),[n.l]:`1`,[a]:JSON.stringify(i)}});return c(d)?.on(`error`,()=>{}).unref(),d}const c=e=>e.stdio?.[3];function l(e,t){let n=s(e,t),r=!1,a=e=>c(n)?.write(`${e}
`);return{started:n.pid!==void 0,trial:(async()=>(await i.r(n),n.signalCode&&!r&&(a(`done`),n=s(e,t),await i.r(n)),n.exitCode===0))(),update:e=>a(JSON.stringify(e)),dismiss:()=>{r=!0,a(`done`)}}}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return l}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return a}});