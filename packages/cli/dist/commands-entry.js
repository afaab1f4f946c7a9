"use strict";var yd=Object.create;var Nr=Object.defineProperty;var bd=Object.getOwnPropertyDescriptor;var Sd=Object.getOwnPropertyNames;var wd=Object.getPrototypeOf,vd=Object.prototype.hasOwnProperty;var u=(e,t,r)=>()=>{if(r)throw r[0];try{return e&&(t=e(e=0)),t}catch(n){throw r=[n],n}};var J=(e,t)=>{for(var r in t)Nr(e,r,{get:t[r],enumerable:!0})},ko=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of Sd(t))!vd.call(e,s)&&s!==r&&Nr(e,s,{get:()=>t[s],enumerable:!(n=
bd(t,s))||n.enumerable});return e};var To=(e,t,r)=>(r=e!=null?yd(wd(e)):{},ko(t||!e||!e.__esModule?Nr(r,"default",{value:e,enumerable:!0}):r,e)),$d=e=>ko(Nr({},"__esModule",{value:!0}),e);function _(e){try{return e()}catch{return}}var g,H,E,T=u(()=>{"use strict";g=class extends Error{name="GuardError"},H=e=>e?.code,E=e=>e instanceof Error?e.message:String(e)});function Po(e){let t=[],r=0;for(;r<e.length;r++){let s=e[r];if(!s.startsWith("-")||s==="-")break;if(s==="--"){r++;break}t.push(s),Od.has(s.replace(/_/g,"-"))&&r++}return t.some(s=>Ro.includes(s.split(
"=")[0]))?{options:t,args:e.slice(r)}:{options:t,script:e[r],args:e.slice(r+1)}}var xd,Ro,Od,Mo=u(()=>{"use strict";xd=`
  -r --require --import --loader --experimental-loader -C --conditions --env-file --env-file-if-exists --input-type
  --title --inspect-port --debug-port --inspect-publish-uid --icu-data-dir --openssl-config --redirect-warnings
  --disable-warning --disable-proto --dns-result-order --unhandled-rejections --diagnostic-dir --report-dir
  --report-directory --report-filename --report-signal --cpu-prof-dir --cpu-prof-name --cpu-prof-interval
  --heap-prof-dir --heap-prof-name --heap-prof-interval --heapsnapshot-signal --heapsnapshot-near-heap-limit
  --max-http-header-size --max-old-space-size-percentage --secure-heap --secure-heap-min --snapshot-blob
  --tls-cipher-list --tls-keylog --trace-event-categories --trace-event-file-pattern --trace-require-module
  --use-largepages --v8-pool-size --network-family-autoselection-attempt-timeout --localstorage-file
  --allow-fs-read --allow-fs-write --experimental-policy --policy-integrity --experimental-default-type
  --experimental-config-file --experimental-test-isolation --watch-path --watch-kill-signal
  --test-concurrency --test-coverage-branches --test-coverage-exclude --test-coverage-functions
  --test-coverage-include --test-coverage-lines --test-global-setup --test-isolation --test-name-pattern
  --test-random-seed --test-reporter --test-reporter-destination --test-rerun-failures --test-shard
  --test-skip-pattern --test-timeout`.trim().split(/\s+/),Ro=["-e","--eval","-p","--print","-pe"],Od=new Set([...xd,...Ro])});function kt(e){let t=Ao(e?.variables?.[Et]);return e?.lockLimit&&!t.includes(e.lockLimit)?[...t,e.lockLimit]:t}function Io(e){let{TMUX:t,STY:r,VSCODE_PID:n}=e?.variables??{};return[t?.split(",").at(-2),
r?.split(".")[0],n].map(Number).filter(s=>s>1)}var Et,be,Me,Ir,Cr,Ao,No,pe=u(()=>{"use strict";Et="TEST_ORPHAN_GUARD_RUN",be="TEST_ORPHAN_GUARD_KEEP",Me=["NODE_TEST_CONTEXT","VITEST","JEST_WORKER_ID",
"MOCHA_WORKER_ID","TEST_PARALLEL_INDEX","BATS_ROOT_PID"],Ir=new Set([Et,be,...Me,"BATS_TEST_FILENAME","NODE_CHANNEL_FD","NODE_OPTIONS","VSCODE_INSPECTOR_OPTIONS","SYSTEMD_EXEC_PID","SSH_CONNECTION","_\
_NEXT_DEV_SERVER","npm_lifecycle_event","PWD","TMUX","STY","VSCODE_PID"]),Cr=e=>/^\s*(1|true|yes|on)\s*$/i.test(e??""),Ao=e=>e?.split(",").filter(Boolean)??[];No=e=>Me.find(t=>e?.variables?.[t])});function kd(e,t="/usr/bin:/bin",r="."){let n=e.includes("/")?[e]:t.split(":").map(s=>`${s||"."}/${e}`);return e?n.map(s=>s.startsWith("/")?s:`${r}/${s}`):[]}function Ln(e){if(process.platform!=="linux"||
Cr(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT))return[];let t=Lr("prlimit",`/usr/bin:/bin:${process.env.PATH??""}`);return t?[t,`--locks=${e}:`]:[]}var at,Ed,Lr,Co=u(()=>{"use strict";at=require("node:fs");
T();pe();Ed=e=>(0,at.existsSync)(e)&&!(0,at.existsSync)(`${e}/`)&&_(()=>(0,at.accessSync)(e,at.constants.X_OK)===void 0)===!0;Lr=(e,t=process.env.PATH)=>kd(e,t).find(Ed)});function Se(e){let t=-1;try{t=(0,te.openSync)(e,0);let r=(0,te.readSync)(t,Dr,0,Dr.length,null);return r<Dr.length?Dr.toString(void 0,0,r):F(e)}catch{return}finally{t>=0&&(0,te.closeSync)(t)}}function ue(e,t){
let r=t&&new RegExp(`^${e}\\s+(\\d+)`,"m").exec(t)?.[1];return r?Number(r):void 0}var te,F,Dr,le,Kt,We=u(()=>{"use strict";te=require("node:fs");T();F=e=>_(()=>(0,te.readFileSync)(e,"utf8")),Dr=Buffer.
allocUnsafeSlow(16384);le=e=>_(()=>(0,te.readlinkSync)(e)),Kt=e=>_(()=>(0,te.readdirSync)(e).map(Number).filter(Number.isInteger))});function Lo({pid:e,rssBytes:t}){let r=ue("Pss:",F(`/proc/${e}/smaps_rollup`));return r===void 0?t:r*1024}function Do(e=F){let t=e("/proc/meminfo"),r=ue("MemTotal:",t),n=ue("MemAvailable:",t);if(r===void 0||
n===void 0)return;let s={totalBytes:r*1024,availableBytes:n*1024},o=e("/proc/self/cgroup")??"",i=Td.find(({line:c})=>c.test(o));if(!i)return s;let a=(i.line.exec(o)?.[1]??"").split("/").filter(Boolean);
for(let c=a.length;c>=0;c--){let d=[i.root,...a.slice(0,c)].join("/"),p=Number(e(`${d}/${i.limit}`));if(!(p>0&&p<r*1024))continue;let f=ue(i.cache,e(`${d}/memory.stat`))??0,l=Number(e(`${d}/${i.usage}`)??
0)-f;s.totalBytes=Math.min(s.totalBytes,p),s.availableBytes=Math.min(s.availableBytes,Math.max(0,p-l))}return s}var Td,Fo=u(()=>{"use strict";We();Td=[{line:/^\d+:(?:[^:]*,)?memory(?:,[^:]*)?:(.*)$/m,
root:"/sys/fs/cgroup/memory",limit:"memory.limit_in_bytes",usage:"memory.usage_in_bytes",cache:"total_inactive_file"},{line:/^0::(.*)$/m,root:"/sys/fs/cgroup",limit:"memory.max",usage:"memory.current",
cache:"inactive_file"}]});function Tt(e,t,r){return new g(`${e} must be ${t}, not ${JSON.stringify(r)?.slice(0,100)}`)}function Fr(e,t){let r=Ad(t).replace(/^[\d.]+$/,"$&s"),n=0,s=r.replace(/(\d+(?:\.\d+)?|\.\d+) *([a-z]+) */g,
(o,i,a)=>(n+=Number(i)*(Pd.find(([c])=>c.test(a))?.[1]??Number.NaN),""));if(r&&!s&&Number.isSafeInteger(Math.round(n)))return Math.round(n);throw Tt(e,"a time such as 90, 90s, 5m or 1h30m",t)}function R(e){
let t=Math.min(4,Math.floor(Math.log2(Math.max(1,e))/10)),r=e/1024**t;return`${Number(r.toFixed(r<10?1:0))}${Rd[t]?.toUpperCase()}`}function W(e){if(e<1e4)return`${Number((e/1e3).toFixed(e<100?3:1))}s`;
let t=Math.floor(e/1e3),r=[t/86400,t/3600%24,t/60%60,t%60].map(Math.floor),n=r.findIndex(Boolean);return[n,n+1].map(s=>r[s]?`${r[s]}${"dhms"[s]}`:"").join("")}var Rd,Pd,Md,Ad,Rt,re,ct=u(()=>{"use stri\
ct";T();Rd="bkmgt",Pd=[[/^(ms|msecs?|milliseconds?)$/,1],[/^(s|secs?|seconds?)$/,1e3],[/^(m|mins?|minutes?)$/,6e4],[/^(h|hrs?|hours?)$/,36e5],[/^(d|days?)$/,864e5]],Md=64;Ad=e=>String(e).trim().toLowerCase().
slice(0,Md),Rt=(e,t)=>"bytes"in e?e.bytes:Math.round(t*e.percent/100);re=(e,t)=>`${e} ${t}${e===1?"":t.endsWith("s")?"es":"s"}`});function Jt(e,t=Dn){let r=e.split(" "),n=e.startsWith("/")&&r.length>1?Math.min(r.length,Nd):0,s=1;for(;s<=n&&!t(r.slice(0,s).join(" "));)s++;let o=s<=n?s:1;return[r.slice(0,o).join(" "),...r.slice(o)].
filter(Boolean)}var Go,Dn,Nd,Fn=u(()=>{"use strict";Go=require("node:fs");T();Dn=e=>_(()=>(0,Go.statSync)(e,{throwIfNoEntry:!1})?.isFile())??!1,Nd=8});function Cd(){return process.arch==="x64"?4096:(jo??=(ue("KernelPageSize:",F("/proc/self/smaps"))??4)*1024,jo)}function Ld(e){let t=e.length;for(;e[t-1]==="\0";)t--;if(t===0)return[];let r=e.slice(0,t).
split("\0");return r.length===1?Jt(r[0]):r}function Fd(e,t,r){let n=Dd.exec(t);if(!n||n[13]==="-1")return;let s=n[2],o=Number(n[10]),i=(s==="Z"||s==="X")&&Number(n[9])<=1;return{pid:e,start:o,ppid:Number(
n[3]),pgid:Number(n[4]),sid:Number(n[5]),name:n[1],argv:[],state:i?"zombie":s==="T"||s==="t"?"stopped":"running",hasTerminal:n[6]!=="0",ageSeconds:Math.max(0,r-o/Uo),cpuSeconds:(Number(n[7])+Number(n[8]))/
Uo,rssBytes:Number(n[11])*Cd(),ignoredSignals:Number(n[12])}}function Gn(e){let t=new Map,r=new Map;for(let n of e){let s=Se(`/proc/${n}/cmdline`)??"";r.has(s)||r.set(s,Ld(s)),t.set(n,r.get(s))}return t}
function dt(e,t){if(e.length===0)return[];let r=Number.parseFloat(Se("/proc/uptime")??"0"),n=[];for(let o of e){let i=Fd(o,Se(`/proc/${o}/stat`)??"",r);i&&n.push(i)}let s=t??Gn(n.map(({pid:o})=>o));for(let o of n)
o.argv=s.get(o.pid)??[];return n}function qt(){let e=Kt("/proc");if(!e?.includes(process.pid))throw Gr("/proc is missing, hidden or empty");if(le("/proc/self")!==String(process.pid))throw Gr("/proc be\
longs to another PID namespace");return e}function Un(e){if(!e)throw Gr("/proc hides PID 1 (it is mounted with hidepid, or this is a sandbox)");if(e.name==="bwrap")throw Gr("this is a bubblewrap sandb\
ox, which hides the rest of the machine")}function Ho(){let e=dt(qt());return Un(e.find(({pid:t})=>t===1)),e}function Wo(){let e=Number(Se("/proc/loadavg")?.split(" ")[4]),t=ue("processes",F("/proc/st\
at"));return e&&t?{lastPid:e,forks:t}:void 0}function Gd(e){let t=Wo();if(Bo??=Number(F("/proc/sys/kernel/pid_max")??0),!e||!t||t.lastPid<e.lastPid||t.forks-e.forks>=Bo/4)return qt();let r=t.lastPid-e.
lastPid;return r<=Id?Array.from({length:r},(n,s)=>e.lastPid+1+s):qt().filter(n=>n>e.lastPid)}var Uo,Id,jo,Dd,Gr,Bo,Vo,Ur,Yt=u(()=>{"use strict";T();Fn();We();Uo=100,Id=64;Dd=/^\d+ \((.*)\) (\S) (\d+) (\S+) (\S+) (\S+) (?:\S+ ){6}(\d+) (\d+) (?:\S+ ){4}(\d+) \S+ (\d+) \S+ (\d+) (?:\S+ ){8}(\d+) (?:\S+ ){4}(\S+)/s;
Gr=e=>new g(`cannot read the process table: ${e}`);Vo=(e,t)=>dt([...new Set([...t,...Gd(e)])]),Ur={read:dt,bookmark:Wo,lockLimit:e=>/Max file locks +(\d+)/.exec(Se(`/proc/${e}/limits`)??"")?.[1],place:()=>({
boot:Se("/proc/sys/kernel/random/boot_id")?.trim()??"",namespace:le("/proc/self/ns/pid")??""})}});function jr(e){try{fe(e,()=>(0,zo.mkdirSync)(e,Ud))}catch(t){if(H(t)!=="EEXIST")throw t}}function fe(e,t){try{return t()}catch(r){if(H(r)!=="ENOENT")throw r;return jr((0,Ve.dirname)(e)),t()}}var zo,Ve,
me,Ud,I,jn,ze,we,Ke,L,Ae=u(()=>{"use strict";zo=require("node:fs"),Ve=require("node:path");T();me=384,Ud=448,I=()=>process.env.HOME||require("node:os").homedir(),jn=e=>(0,Ve.resolve)(e.replace(/^~(?=\/|$)/,
I)),ze=()=>process.env.XDG_CONFIG_HOME?.startsWith("/")?process.env.XDG_CONFIG_HOME:(0,Ve.join)(I(),".config"),we=()=>(0,Ve.join)(ze(),"test-orphan-guard","config.toml"),Ke=()=>jn(process.env.GUARD_STATE_DIR||
"~/.cache/test-orphan-guard"),L=(...e)=>(0,Ve.join)(Ke(),...e)});function Bn(e){let t=Kt(`/proc/${e}/fd`);if(!t)return;let r=new Map;for(let n of t){let s=le(`/proc/${e}/fd/${n}`);s!==void 0&&r.set(n,s)}return t.length>0&&r.size===0?void 0:r}function Hn(e,t){let r=_(
()=>(0,Ko.lstatSync)(`/proc/${e}/fd/${t}`).mode)??0;return{reads:(r&256)!==0,writes:(r&128)!==0}}function Wn(){let e={holders:new Map,hidden:[]};for(let t of Kt("/proc")??[]){let r=Bn(t);r||e.hidden.push(
t);for(let[n,s]of r??[]){if(!s.startsWith("pipe:")&&!s.startsWith("socket:"))continue;let o=e.holders.get(s);o?o.push({pid:t,fd:n}):e.holders.set(s,[{pid:t,fd:n}])}}return e}var Ko,Jo=u(()=>{"use stri\
ct";Ko=require("node:fs");T();We()});function Br(e){let t=Number(e);return Number.isSafeInteger(t)&&t>=1073741824*4194304?t%4194304:void 0}var Vn,Hr=u(()=>{"use strict";Vn=()=>String(Math.floor((1+Math.random())*1073741824)*4194304+process.
pid)});function Yo(e){_(()=>(0,Je.unlinkSync)(qo(e)))}function Xt(){return(_(()=>(0,Je.readdirSync)(L("runs")))??[]).flatMap(e=>{let t=e.replace(/\.json$/,""),r=Br(t)?_(()=>JSON.parse((0,Je.readFileSync)(qo(
t),"utf8"))):void 0;return Number.isInteger(r?.guard?.pid)&&Number.isFinite(r.guard.start)&&Array.isArray(r.outer)&&r.version===jd&&r.id===t?r:[]})}var Je,jd,qo,zn=u(()=>{"use strict";Je=require("node:fs");
T();Ae();Hr();jd=1,qo=e=>L("runs",`${e}.json`)});function Wd(e){let t=e.lastIndexOf("node_modules/");return t<0?void 0:/^(@[^/]+\/[^/]+|[^./][^/]*)\//.exec(e.slice(t+13))?.[1]}function Vd(e,t){let r=e==="python"?/^-[WX]$/:/^[-+][a-z]*[oO]$/,n=e==="o\
ther"?/^-\w*[eEr]$/:/^-[a-zA-Z]*c[a-z]*$/,s=[];for(let o=0;o<t.length;o++){let i=t[o];if(!/^[-+]./.test(i))return{options:s,script:i,args:t.slice(o+1)};if(n.test(i))return{options:[...s,"-c"],args:t.slice(
o+1)};s.push(i),r.test(i)&&o++}return{options:s,args:[]}}function zd(e){let t=e.findIndex(n=>!n.startsWith("-")&&n!=="run"),r=e[t];return r&&/[./:]/.test(r)?{options:e.slice(0,t),script:r,args:e.slice(
t+1)}:{options:[],args:e}}function ve(e){let t=e[0]??"",r=e.slice(1),n=X(t).toLowerCase(),s=Hd(n);if(!s)return{path:t,name:n,names:[n],options:[],args:r};let o=s==="node"?Po(r):s==="bun"||s==="deno"?zd(
r):Vd(s,r),i=o.options.includes("--test")?void 0:o.script?.toLowerCase(),a=i?[X(i),Wd(i)??[]].flat():[n];return{path:t,name:n,interpreter:s,names:a,...o}}var Bd,X,Hd,Wr,pt=u(()=>{"use strict";Mo();Bd=
new Map([["node","node"],["nodejs","node"],["bun","bun"],["deno","deno"],["python","python"],...["sh","bash","dash","zsh","ksh","ash","fish"].map(e=>[e,"shell"]),...["ruby","perl","php"].map(e=>[e,"ot\
her"])]),X=e=>e.slice(e.lastIndexOf("/")+1),Hd=e=>Bd.get(e.replace(/\d[\d.]{0,8}$/,""));Wr=({names:e,name:t})=>[t,...e,e[0].replace(/\.\w+$/,"")]});function Jd(e){let t=0,r=e.map(n=>{let[s="",...o]=n.split("*").map(Kd),i=o.pop(),a=o.map(c=>`(?=(.*?${c}))\\${++t}`).join("(?:)");return i===void 0?s:`${s}${a}.*${i}`});return new RegExp(`^(?:${r.join(
"|")||"(?!)"})$`,"s")}function qd(e){let t=Xo.get(e);if(!t){let r=new Set(e),n=e.filter(o=>o.includes("*")),s=n.length>0?Jd(n):void 0;t=o=>r.has(o)||s?.test(o)===!0,Xo.set(e,t)}return t}function ne(e,t,r){
let{interpreters:n,subcommands:s,paths:o,unless:i}=e;return $e(e.programs,e.loose?Wr(t):t.names)&&(!n||t.interpreter!==void 0&&n.includes(t.interpreter))&&$e(e.options,t.options)&&(!o||$e(o,[t.script??
t.path]))&&(!s||$e(s,[t.args.find(a=>!a.startsWith("-"))??""]))&&$e(e.firstArguments,t.args.slice(0,1))&&$e(e.arguments,t.args)&&$e(e.alsoArguments,t.args)&&!(i&&$e(i,t.args))&&(e.variables?.some(a=>r?.[a])??
!0)}function qe(e,t){let r=Zo.get(e)??{programs:e.flatMap(({programs:s=[]})=>s),paths:e.flatMap(({programs:s,paths:o=[]})=>s?[]:o)};Zo.set(e,r);let n=t.script??t.path;if(!(!$e(r.programs,t.names)&&!(n.
includes("/")&&$e(r.paths,[n]))))return e.find(s=>ne(s,t))?.label}var S,Kd,Xo,$e,Zo,Ye=u(()=>{"use strict";pt();S=e=>e.trim().split(/\s+/),Kd=e=>e.replace(/[^\w/]/g,"\\$&");Xo=new WeakMap;$e=(e,t)=>!e||
t.some(qd(e));Zo=new WeakMap});var Xe,Kn,Yd,Jn,qn,Zt,Qt,Pt=u(()=>{"use strict";Ye();Xe=e=>`*/${e}.app/Contents/MacOS/*`,Kn=[{label:"VS Code",paths:[Xe("Visual Studio Code"),Xe("Visual Studio Code - Insiders"),Xe("VSCodium"),...S("*\
/code/code */code-insiders/code-insiders */codium/codium */visual-studio-code/code")]},{label:"VS Code (remote)",paths:S("*/.vscode-server*/server-main.js */.vscode-server*/node */code-server*/out/nod\
e/entry*")},{label:"Cursor",paths:[Xe("Cursor"),...S("*/cursor/cursor */.mount_*/cursor */.cursor-server/*")]},{label:"Windsurf",paths:[Xe("Windsurf"),...S("*/windsurf/windsurf */.windsurf-server/*")]},
{label:"Zed",paths:[Xe("Zed"),Xe("Zed Preview"),"*/zed-editor"]},{label:"JetBrains",paths:S("idea webstorm pycharm goland phpstorm rubymine clion rider rustrover").flatMap(e=>[`*.app/Contents/MacOS/${e}`,
`*/bin/${e}`])},{label:"JetBrains",programs:["java"],arguments:["com.intellij.idea.Main"]},{label:"Claude Desktop",paths:[Xe("Claude")]}],Yd=[{label:"Claude Code",programs:["claude","@anthropic-ai/cla\
ude-code"]},{label:"Claude Code",paths:["*/claude/versions/*"]},{label:"Codex",programs:["codex","@openai/codex","codex-*-unknown-linux-*","codex-*-apple-darwin"]},{label:"Gemini CLI",programs:["gemin\
i","@google/gemini-cli"]},{label:"Cursor Agent",programs:["cursor-agent"]},{label:"Cursor Agent",paths:["*/cursor-agent/versions/*"]},{label:"Copilot CLI",programs:["copilot","@github/copilot"]},{label:"\
opencode",programs:["opencode"]},{label:"Aider",programs:["aider"]}],Jn=e=>/^\d+\.\d+\.\d+$/.test(e.name)?"Claude Code":qe(Yd,e),qn=e=>Zt(e)||e.args.some(t=>t.startsWith("--type=")||t==="-contentproc"),
Zt=({name:e})=>e==="chrome_crashpad_handler"||e==="crashhelper",Qt=e=>qn(e)?void 0:qe(Kn,e)??Jn(e)});var Ne,Xd,y,Xn,Zn,Zd,Mt,At,Nt,Vr,Qo,ei,Ze=u(()=>{"use strict";Ye();Ne=36e5,Xd={test:{signal:"SIGTERM",graceMs:2e3},mcp:{overdueMs:4*Ne,signal:"SIGTERM",graceMs:2e3},"dev-server":{overdueMs:24*Ne,signal:"\
SIGTERM",graceMs:5e3},browser:{overdueMs:2*Ne,signal:"SIGTERM",graceMs:5e3},media:{overdueMs:Ne,signal:"SIGTERM",graceMs:5e3},watcher:{overdueMs:24*Ne,signal:"SIGTERM",graceMs:2e3}},y=(e,t,r)=>({name:t,
kind:e,...Xd[e],...r}),Xn=[...S("chrome chromium chromium-browser google-chrome* msedge"),"google chrome","google chrome for testing","microsoft edge"],Zn=S(`
  --user-data-dir=*puppeteer_dev_* --user-data-dir=*playwright_* --user-data-dir=*org.chromium.Chromium.*
  --user-data-dir=/tmp/* --user-data-dir=/private/tmp/* --user-data-dir=/var/folders/*
  --user-data-dir=/private/var/folders/*`),Zd=S(`
  mcp-server* mcp_server* mcp-remote mcp-proxy *-mcp *_mcp *-mcp-server* *_mcp_server* @*/mcp @*/mcp-server*
  @modelcontextprotocol/server-*`),Mt=[y("test","node-test",{interpreters:["node"],options:["--test"]}),y("test","tsx-test",{programs:["tsx"],arguments:["--test"]}),y("test","vitest-worker",{programs:[
"vitest"],paths:["*/dist/workers/*"],worker:!0}),y("test","tinypool-worker",{programs:["tinypool"],variables:["VITEST"],worker:!0}),y("test","vitest",{programs:["vitest"]}),y("test","vitest-titled-wor\
ker",{programs:["(vitest"],worker:!0}),y("test","vitest-titled",{programs:["(vitest)"]}),y("test","jest-worker",{programs:["jest-worker"],worker:!0}),y("test","jest",{programs:["jest","jest-cli"]}),y(
"test","mocha-worker",{programs:["mocha"],paths:["*/lib/nodejs/worker.*"],worker:!0}),y("test","mocha",{programs:["mocha","_mocha"]}),y("test","ava-worker",{programs:["ava"],paths:["*/lib/worker/*"],worker:!0}),
y("test","ava",{programs:["ava"],interpreters:["node"]}),y("test","playwright-worker",{programs:["playwright","@playwright/test"],paths:["*/lib/common/process.js","*/lib/worker/*"],worker:!0}),y("test",
"playwright",{programs:["playwright","@playwright/test"],subcommands:["test"]}),y("test","bun-test",{programs:["bun"],subcommands:["test"]}),y("test","deno-test",{programs:["deno"],subcommands:["test"]}),
y("test","bats",{programs:["bats","bats-exec-*","bats-format-*"]}),y("mcp","mcp-server",{programs:Zd}),y("mcp","mcp-subcommand",{interpreters:["node","bun","deno","python"],firstArguments:["mcp"]}),y(
"mcp","mcp-docker",{programs:["docker","podman"],subcommands:["run"],arguments:S("mcp/* docker.io/mcp/* ghcr.io/*-mcp-server ghcr.io/*-mcp-server:*")}),y("dev-server","next",{programs:["next"],subcommands:[
"dev"]}),y("dev-server","next-server",{programs:["next-server"],variables:["__NEXT_DEV_SERVER"]}),y("dev-server","vite",{programs:["vite"],unless:["build","optimize"]}),y("dev-server","webpack-dev-ser\
ver",{programs:["webpack-dev-server"]}),y("dev-server","webpack-serve",{programs:["webpack","webpack-cli"],arguments:S("serve server watch --watch -w")}),y("dev-server","webpack",{programs:["webpack"],
listens:!0}),y("dev-server","expo",{programs:["expo","@expo/cli"],subcommands:["start"]}),y("dev-server","react-scripts",{programs:["react-scripts"],subcommands:["start"]}),y("dev-server","react-scrip\
ts-server",{programs:["react-scripts"],paths:["*/scripts/start.js"]}),y("dev-server","esbuild",{programs:["esbuild"],arguments:["--watch*","--serve","--serve=*","--servedir=*"]}),y("browser","headless\
-chrome",{programs:Xn,arguments:["--headless","--headless=*"]}),y("browser","headless-shell",{programs:["chrome-headless-shell","headless_shell"]}),y("browser","headless-firefox",{programs:["firefox*"],
arguments:["-headless","--headless"]}),y("browser","piped-chrome",{programs:Xn,arguments:["--remote-debugging-pipe"],overdueMs:4*Ne}),y("browser","automated-chrome",{programs:Xn,arguments:Zn,alsoArguments:[
"--remote-debugging-port=*"],overdueMs:4*Ne}),y("media","ffmpeg",{programs:["ffmpeg"],overdueMs:2*Ne,signal:"SIGINT",graceMs:1e4}),y("media","ffprobe",{programs:["ffprobe"],overdueMs:Ne/2}),y("media",
"sox",{programs:["sox","rec"],signal:"SIGINT"}),y("media","imagemagick",{programs:["magick","convert","mogrify"]}),y("watcher","tail",{programs:["tail","gtail"],arguments:S("-f* -F* -*f -*F --follow -\
-follow=*")})],At=y("test","node-test-file",{worker:!0}),Nt=y("test","started-by-test",{}),Vr=y("test","TEST_MATCH",{}),Qo=y("test","guarded-run",{}),ei=y("mcp","mcp-config",{})});function er(e=process.platform){let t=I(),r=e==="darwin"?(0,V.join)(t,"Library","Application Support"):ze(),{CLAUDE_CONFIG_DIR:n,CODEX_HOME:s}=process.env;return[["Claude Code",(0,V.join)(n||t,".claud\
e.json"),Ie],["Claude Desktop",(0,V.join)(r,"Claude/claude_desktop_config.json"),Ie],["Cursor",(0,V.join)(t,".cursor/mcp.json"),Ie],["VS Code",(0,V.join)(r,"Code/User/mcp.json"),zr],["VS Code",(0,V.join)(
t,".vscode-server/data/User/mcp.json"),zr],["VS Code",(0,V.join)(t,".vscode/mcp.json"),zr],["VS Code",(0,V.join)(t,".copilot/mcp-config.json"),Ie],["Windsurf",(0,V.join)(t,".codeium/windsurf/mcp_confi\
g.json"),Ie],["Codex",(0,V.join)(s||(0,V.join)(t,".codex"),"config.toml"),["mcp_servers"]],["Gemini",(0,V.join)(t,".gemini/settings.json"),Ie],["Zed",(0,V.join)(t,".config/zed/settings.json"),["contex\
t_servers"]]].map(([i,a,c])=>({client:i,path:a,keys:c}))}function tr(e){return[["Claude Code",".mcp.json",Ie],["VS Code",".vscode/mcp.json",zr],["Cursor",".cursor/mcp.json",Ie],["Gemini",".gemini/sett\
ings.json",Ie],["Codex",".codex/config.toml",["mcp_servers"]]].map(([r,n,s])=>({client:r,path:(0,V.join)(e,n),keys:s,folder:e}))}var V,Ie,zr,Qn=u(()=>{"use strict";V=require("node:path");Ae();Ie=["mcp\
Servers"],zr=["servers","mcpServers"]});function ts(e){let t=F(`/proc/${e}/net/tcp`);if(t)return[...es(t),...es(F(`/proc/${e}/net/tcp6`))].map(r=>({inode:r[9]??"",listening:r[3]==="0A",established:r[3]==="01",port:ti(r[1]),remotePort:ti(r[2])}))}
function ri(e){let t=new Map;for(let[,r="",,n,s,o,i="",a]of es(F(`/proc/${e}/net/unix`))){let c=Number.parseInt(r,16),d=s==="0001"&&o==="03"&&c>=2;t.set(i,{listening:n==="00010000",connected:d?c>2:void 0,
path:a})}return t}var es,ti,ni=u(()=>{"use strict";We();es=e=>(e??"").split(`
`).slice(1,-1).map(t=>t.trim().split(/\s+/)),ti=(e="")=>Number.parseInt(e.slice(-4),16)});function si(e,t,r){let n=le(`/proc/${e}/ns/net`),s=t.get(n)??r(e);return t.set(n,s),s}function oi(e){let t=new rs(e),r=new Map;for(let n of e){let s=t.read(n);s&&r.set(n.pid,s)}return r}function ii(e){
let t=(ts("self")??[]).filter(n=>n.listening&&n.port===e);if(t.length===0)return[];let{holders:r}=Wn();return[...new Set(t.flatMap(({inode:n})=>r.get(`socket:[${n}]`)?.map(({pid:s})=>s)??0))]}var Kr,rs,
ai=u(()=>{"use strict";Jo();We();ni();Yt();Kr=e=>/^socket:\[(\d+)\]$/.exec(e)?.[1];rs=class{unixTables=new Map;tcpTables=new Map;descriptors=new Map;socketOwners=new Map;openFiles;hidden;constructor(t){
for(let{pid:r}of t){let n=Bn(r);this.descriptors.set(r,n);for(let s of n?.values()??[])Kr(s)&&this.socketOwners.set(Kr(s),r)}}read(t){let r=this.descriptors.get(t.pid);if(!r)return;let n=new Set([...r.
values()].flatMap(m=>Kr(m)??[])),s=n.size>0?si(t.pid,this.unixTables,ri):new Map,i=[...n].some(m=>!s.has(m))?si(t.pid,this.tcpTables,ts):[];if(!i)return;let a=new Set(i.filter(m=>m.listening&&n.has(m.
inode)).map(({port:m})=>m)),c=m=>{let h=i.find(({port:b,remotePort:k})=>b===m.remotePort&&k===m.port);return(h&&this.socketOwners.get(h.inode))??0},d=m=>this.streamOf(t,m,r.get(m),s),p=[...n].flatMap(
m=>s.get(m)??[]),f=p.filter(({listening:m})=>m).map(({path:m})=>m),l=t.marks?.variables?.NODE_CHANNEL_FD;return{stdin:d(0),stdout:d(1),stderr:d(2),channel:l?d(Number(l)):void 0,ports:[...a],listensOnUnixSocket:f.
length>0,clients:[...i.filter(({established:m,port:h})=>m&&a.has(h)).map(c),...p.filter(({connected:m,path:h})=>m&&f.includes(h)).map(()=>0)]}}streamOf(t,r,n,s){if(n===void 0||n.endsWith(" (deleted)"))
return{type:"gone"};if(n==="/dev/null")return{type:"null"};if(/^\/dev\/(pts\/|tty|console)/.test(n))return{type:"terminal"};if(n.startsWith("/"))return{type:"file"};if(n.startsWith("pipe:"))return this.
pipeOf(t,r,n);let o=Kr(n);return o?{type:"socket",id:n,connected:s.get(o)?.connected}:{type:"unknown"}}pipeOf(t,r,n){this.openFiles??=Wn();let s=Hn(t.pid,r).writes?"reads":"writes",o=this.openFiles.holders.
get(n)??[],i=o.filter(d=>Hn(d.pid,d.fd)[s]).map(({pid:d})=>d);if(i.length>0)return{type:"pipe",id:n,connected:!0,holders:i};this.hidden??=dt(this.openFiles.hidden);let a=t.marks?.variables?.SSH_CONNECTION!==
void 0,c=o.some(({pid:d})=>d===1)||this.hidden.some(d=>d.state!=="zombie"&&(d.sid===t.sid||a&&d.name.startsWith("sshd")&&d.start<=t.start));return{type:"pipe",id:n,connected:c?void 0:!1}}}});function Qd(e){ns??=new RegExp(`(?:^|\\0)(${[...Ir].join("|")})=([^\\0]*)`,"g");let t={};for(let r=ns.exec(e);r;r=ns.exec(e))t[r[1]]=r[2];return t}function tp(e){let t=Se(`/proc/${e}/environ`);return t===
void 0?void 0:Qd(t)}function rp(e){let t=(/^\d+:name=systemd:(.*)$/m.exec(e)??/^0::(.*)$/m.exec(e))?.[1]??"";return t.split("/").findLast(n=>/\.(service|scope)$/.test(n))?.endsWith(".service")?t:void 0}
function np(e){let t=F(`/proc/${e}/cgroup`);if(t===void 0)return;let r=rp(t);if(!r)return[];let n=F(`/sys/fs/cgroup${r}/cgroup.procs`)??F(`/sys/fs/cgroup/systemd${r}/cgroup.procs`);return n?n.trim().split(
`
`).map(Number):void 0}function pi(e){let t=F(`/proc/${e}/status`);return t?{uid:ue("Uid:\\s+\\d+",t),inOurNamespace:!/^NSpid:\s+\d+[ \t]+\d/m.test(t),traced:ue("TracerPid:",t)!==0,cwd:le(`/proc/${e}/c\
wd`)?.replace(/ \(deleted\)$/,""),servicePids:np(e)}:{}}var ns,ep,ci,di,li=u(()=>{"use strict";pe();We();Yt();ep=new RegExp(`(?:${Me.join("|")})=`),ci=e=>ep.test(Se(`/proc/${e}/environ`)??"");di=e=>({
variables:tp(e),lockLimit:Ur.lockLimit(e)})});function Ce(e,{pid:t,start:r}){let[n]=e.read([t]);return n&&n.start===r&&z(n)?n:void 0}var P,se,z,xe,G=u(()=>{"use strict";P=({pid:e,start:t})=>`${e}-${t}`,se=(e,t)=>e.start-t.start||e.pid-t.pid,z=e=>e.
state!=="zombie";xe=class{byPid=new Map;byParent=new Map;constructor(t){for(let r of t)this.add(r)}add(t){this.byPid.set(t.pid,t);let r=this.byParent.get(t.ppid);r?r.push(t.pid):this.byParent.set(t.ppid,
[t.pid])}commands(){return new Map(this.visited().map(({pid:t,argv:r})=>[t,r]))}visited(){return[...this.byPid.values()]}all(){return[...this.commands().keys()].flatMap(t=>this.get(t)??[])}get(t){return this.
byPid.get(t)}find(t){let r=this.get(t.pid);return r&&r.start===t.start&&z(r)?r:void 0}parent(t){return t.ppid===t.pid||t.ppid===0?void 0:this.get(t.ppid)}childPids({pid:t}){return this.byParent.get(t)??
[]}children(t){return this.childPids(t).flatMap(n=>this.get(n)??[]).filter(n=>n!==t&&n.ppid===t.pid).sort(se)}ancestors(t){let r=new Set([t]);for(let n=this.parent(t);n&&!r.has(n);n=this.parent(n))r.add(
n);return[...r].slice(1)}family(t,r=()=>!1){let n=new Set([t]);for(let s of n)for(let o of this.children(s))z(o)&&!r(o)&&n.add(o);return[...n]}}});var Jr,ui=u(()=>{"use strict";G();Yt();Jr=class extends xe{lines=Gn(qt());unread=new Set(this.lines.keys());constructor(){super([]),Un(this.get(1))}load(t){for(let r of dt(t,this.lines))this.add(r);for(let r of t)
this.unread.delete(r)}commands(){return this.lines}get(t){return this.unread.has(t)&&this.load([t]),super.get(t)}childPids(t){return this.load([...this.unread]),super.childPids(t)}}});var mi,fi=u(()=>{"use strict";ai();li();We();ui();Fo();Yt();mi={...Ur,platform:"linux",list:Ho,tree:()=>new Jr,listSince:Vo,marks:e=>new Map(e.map(({pid:t})=>[t,di(t)])),details:e=>new Map(e.map(({pid:t})=>[
t,pi(t)])),withTestMarker:e=>[...e.keys()].filter(t=>e.get(t)?.length&&ci(t)),workingFolders:e=>e.flatMap(t=>le(`/proc/${t}/cwd`)??[]),connections:oi,memoryShare:Lo,systemMemory:()=>Do(),listeners:ii,
launchdJobs:()=>{}}});function _i(e){let t=new Map,r=[];for(let n of e.split(`
`)){let s=n.slice(1),o=r.at(-1);n[0]==="p"?(r=[],t.set(Number(s),r)):n[0]==="f"?r.push({fd:s}):o&&n[0]==="t"?o.type=s:o&&n[0]==="d"?o.address=s:o&&n[0]==="n"?o.name=s:o&&n.startsWith("TST=")&&(o.tcpState=
n.slice(4))}return t}function sp(e){if(!e||e.name==="(revoked)")return{type:"gone"};let{type:t,address:r,name:n=""}=e;return t==="REG"?{type:"file"}:n==="/dev/null"?{type:"null"}:n.startsWith("/dev/tt\
y")?{type:"terminal"}:t==="PIPE"?{type:"pipe",id:r,connected:n.startsWith("->0x")||(n?void 0:!1)}:t!=="unix"?{type:"unknown"}:{type:"socket",id:r,connected:n.startsWith("->0x")||(n==="->(none)"?!1:void 0)}}
function yi(e,t,r){let n=c=>[...t].filter(([,d])=>d.some(c)).map(([d])=>d),s=c=>{let d=e.find(l=>l.fd===c),p=sp(d),f=p.connected?n(({address:l})=>`->${l}`===d?.name):[];return f.length>0?{...p,holders:f}:
p},o=new Set(e.filter(({tcpState:c})=>c==="LISTEN").map(gi)),i=e.filter(({type:c,name:d})=>c==="unix"&&d?.startsWith("/")).map(({name:c})=>c),a=({name:c=""})=>{let d=c.split("->").reverse().join("->");
return n(p=>p.name===d)[0]??0};return{stdin:s("0"),stdout:s("1"),stderr:s("2"),channel:r?s(r):void 0,ports:[...o],listensOnUnixSocket:i.length>0,clients:[...e.filter(c=>c.tcpState==="ESTABLISHED"&&o.has(
gi(c))).map(a),...i.filter((c,d)=>i.indexOf(c)<d).map(()=>0)]}}var hi,gi,bi=u(()=>{"use strict";hi="-FpftdnT";gi=({name:e=""})=>Number(/:(\d+)(->|$)/.exec(e)?.[1])});function ss(e){return new Map([...e.matchAll(/^ *(\d+) +(.*)$/gm)].map(t=>[Number(t[1]),t[2]]))}function Si(e){let t=n=>/\.([cm]?[jt]sx?|py|sh)$|\/node_modules\//.test(n),r=[];for(let n=0;n<e.length;n++){
let s=e[n],o=s.startsWith("/")&&!t(s)?e.slice(n+1,n+5):[],i=o.findIndex(c=>/^[-/.]/.test(c)||t(c)),a=i>=0&&/^[^-/.].*\//.test(o[i])&&!Dn(s);r.push(a?[s,...o.slice(0,i+1)].join(" "):s),a&&(n+=i+1)}return r}
function ap(e,t){if(/^(<defunct>|\(.*\))$/.test(e))return[];if(!t?.includes("/")||!`${e} `.startsWith(`${t} `)){let[n="",...s]=Jt(e);return[n,...Si(s)]}return[...t.startsWith("/")?[t]:Jt(t),...Si(e.slice(
t.length).split(" ").filter(Boolean))]}function vi(e,t,r){let n=[];for(let s of e.split(`
`).filter(Boolean)){let o=ip.exec(s);if(!o)return;let i=f=>o[f],a=f=>Number(o[f]),c=Date.UTC(a(12),op.indexOf(i(7))/3,a(8),a(9),a(10),a(11))/1e3,d=i(6),p=ap(i(15),t.get(a(1)));n.push({pid:a(1),start:c,
ppid:a(2),pgid:a(3),uid:a(4),name:p[0]?.split("/").pop()??i(15),argv:p,command:i(15),state:d.startsWith("Z")?"zombie":d.startsWith("T")?"stopped":"running",traced:d.includes("X"),hasTerminal:!i(5).startsWith(
"?"),ageSeconds:Math.max(0,r/1e3-c),cpuSeconds:i(13).split(":").reduce((f,l)=>f*60+Number(l),0),rssBytes:a(14)*1024,ignoredSignals:0})}return n}function $i(e,t){if(!e.startsWith(`${t} `))return;let r=e.
slice(t.length).trim();if(!r)return;let n={};for(let s of r.split(/ (?=[^\s=-][^\s=]*=)/)){let o=s.slice(0,s.indexOf("="));Ir.has(o)&&(n[o]??=s.slice(o.length+1))}return n}var wi,op,ip,xi,Oi=u(()=>{"u\
se strict";Fn();pe();wi="pid=,ppid=,pgid=,uid=,tty=,stat=,lstart=,time=,rss=,command=",op="JanFebMarAprMayJunJulAugSepOctNovDec",ip=/^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+\w{3} (\w{3})\s+(\d+) (\d+):(\d+):(\d+) (\d{4})\s+([\d:.]+)\s+(\d+) +(.*)$/;
xi=e=>[...e.matchAll(/^\s*(\d+)\s/gm)].map(t=>Number(t[1]))});function Ei(e=pp,t=dp){let r=l=>new g(`cannot read the process table: ${l}`),n=l=>l.map(({pid:m})=>m).join();function s(l){let{stdout:m,failure:h}=e("/bin/ps",["-ww",...l,"-o",wi]);if(h)throw r(`ps fa\
iled, as it does in a sandbox: ${h}`);if(!m)return[];let b=ss(e("/bin/ps",["-ww",...l,"-o","pid=,comm="]).stdout),k=vi(m,b,Date.now());if(!k)throw r("ps printed a line of an unknown shape");return k}function o(l){
let m=l.filter(h=>h>0&&h<=cp);return m.length>0?s(["-p",m.join()]):[]}function i(){let l=k=>k.length>=t&&[1,process.pid].every(O=>k.some(({pid:D})=>D===O)),m=s(["-ax"]);if(l(m))return m;let h=e("/usr/\
bin/pgrep",["-a","."]).stdout.split(`
`).map(Number),b=o([...new Set([1,process.pid,...h])]);if(l(b))return b;throw r(`ps shows only ${m.length} processes and pgrep no more, as in a sandbox`)}let a=(...l)=>_i(e("/usr/sbin/lsof",["-nPw","-\
a",...l,hi]).stdout),c=l=>ss(e("/bin/ps",["-wwE","-p",l,"-o","pid=,command="]).stdout),d=(...l)=>e("/usr/sbin/sysctl",["-n",...l]).stdout.split(`
`);function p(l,m,h){let b=new Map;if(l.length===0)return b;let k=m(n(l));for(let O of l){let D=h(O,k);D&&b.set(O.pid,D)}return b}let f;return{platform:"darwin",list:i,read:o,tree:()=>new xe(i()),bookmark:()=>{},
lockLimit:()=>{},listSince:i,marks:l=>p(l,c,({pid:m,command:h},b)=>({variables:$i(b.get(m)??"",h)})),details:l=>p(l,m=>a("-p",m,"-d","cwd"),({pid:m,uid:h,traced:b},k)=>({uid:h,traced:b,inOurNamespace:!0,
cwd:k.get(m)?.[0]?.name,servicePids:[]})),withTestMarker(l){return[...l.size>0?c([...l.keys()].join()):[]].filter(([,h])=>Me.some(b=>h.includes(` ${b}=`))).map(([h])=>h)},workingFolders:l=>l.length>0?
[...a("-p",l.join(),"-d","cwd").values()].flatMap(m=>m[0]?.name??[]):[],connections:l=>p(l,m=>a("-p",m),({pid:m,marks:h},b)=>{let k=b.get(m);return k&&yi(k,b,h?.variables?.NODE_CHANNEL_FD)}),memoryShare:({
rssBytes:l})=>l,systemMemory(){let[l,m]=d("hw.memsize","kern.memorystatus_level").map(Number);return l&&m?{totalBytes:l,availableBytes:l*m/100}:void 0},listeners:l=>[...a(`-iTCP:${l}`,"-sTCP:LISTEN").
keys()],launchdJobs(){let l=xi(e("/bin/launchctl",["list"]).stdout);return l.length>0?l:void 0},place(){return f??=d("kern.bootsessionuuid")[0]??"",{boot:f,namespace:""}}}}var cp,dp,pp,ki=u(()=>{"use \
strict";T();G();pe();bi();Oi();cp=99999,dp=50,pp=(e,t)=>{let{spawnSync:r}=require("node:child_process"),{stdout:n,stderr:s,error:o,signal:i}=r(e,t,{encoding:"utf8",env:{LC_TIME:"C",LC_NUMERIC:"C",LC_CTYPE:"\
en_US.UTF-8",TZ:"UTC"},stdio:["ignore","pipe","pipe"],maxBuffer:256*1024*1024,timeout:2e4,detached:!0});return o||i?{stdout:"",failure:o?.message??`${e} was ended by ${i}`}:{stdout:n,failure:s.trim()||
void 0}}});function q(e=process.platform){if(e==="linux")return mi;if(e==="darwin")return Ei();throw new g(e==="win32"?"native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)":
`${e} is not supported: use macOS, Linux or WSL`)}var os=u(()=>{"use strict";T();fi();ki()});function Yr(e,t){let r=L(qr,e),n=()=>{try{return(0,Oe.closeSync)(fe(r,()=>(0,Oe.openSync)(r,"wx",me))),!0}catch(s){return H(s)!=="EEXIST"}};return n()?!0:Ti(r)<t?!1:(It(e),n())}function It(e){_(()=>(0,Oe.unlinkSync)(
L(qr,e)))}function Ri(){for(let e of _(()=>(0,Oe.readdirSync)(L(qr)))??[])Ti(L(qr,e))>lp&&It(e)}var Oe,qr,lp,Ti,Xr=u(()=>{"use strict";Oe=require("node:fs");T();Ae();qr="claims",lp=36e5,Ti=e=>Date.now()-
(_(()=>(0,Oe.statSync)(e).mtimeMs)??0)});function fp(){let e=()=>(_(()=>(0,Qe.statSync)(Ee()).size)??0)>=mp;!e()||!Yr("rotate-log",1e4)||(e()&&_(()=>(0,Qe.renameSync)(Ee(),rr())),It("rotate-log"))}function lt(e){if(e.length===0)return;let t=new Date().
toISOString(),r=e.map(n=>`${JSON.stringify({version:up,time:t,...n})}
`).join("");try{fp(),fe(Ee(),()=>(0,Qe.appendFileSync)(Ee(),r,{mode:me}));return}catch(n){return`cannot write the log: ${E(n)}`}}function is(e){return e.split(`
`).flatMap(t=>{let r=_(()=>JSON.parse(t.slice(Math.max(0,t.lastIndexOf('{"version":')))));return typeof r?.time=="string"&&Array.isArray(r.reasons)?r:[]})}function Zr(e){try{return(0,Qe.readFileSync)(
e)}catch(t){if(H(t)==="ENOENT")return Buffer.alloc(0);throw new g(`cannot read the log: ${E(t)}`)}}var Qe,up,mp,Ee,rr,as=u(()=>{"use strict";Qe=require("node:fs");T();Xr();Ae();up=1,mp=1024*1024,Ee=()=>L(
"log.jsonl"),rr=()=>L("log.1.jsonl")});var M,U,nr=u(()=>{"use strict";M=()=>process.uptime()*1e3,U=e=>new Promise(t=>setTimeout(t,e))});function hp({ignoredSignals:e},t){let r=gp[t];return r!==void 0&&(e>>>r-1&1)===1}var gp,Qr,Pi=u(()=>{"use strict";G();Xr();nr();gp={SIGHUP:1,SIGINT:2,SIGQUIT:3,SIGTERM:15};Qr=class{askedAt=new Map;claims=new Set;note(t,r,n){
if(hp(t,r))return!0;let s=P(t);return this.askedAt.set(s,M()),this.claims.has(s)?!0:Yr(s,n)?(this.claims.add(s),!0):!1}asked(t,r){let n=this.askedAt.get(P(t));return n!==void 0&&M()-n<r?n:void 0}close(){
for(let t of this.claims)It(t);this.claims.clear()}}});function _p(e,t){try{return process.kill(e,t),"sent"}catch(r){return H(r)==="ESRCH"?"gone":"refused"}}function Mi(e,t,r){return yp(t.pid)?Ce(e,t)?_p(t.pid,r):"gone":"refused"}var yp,Ai=u(()=>{"use str\
ict";T();G();yp=e=>Number.isInteger(e)&&e>1&&e!==process.pid});async function sr(e,t,r=new Qr){let n=M(),s=new Map;function o(a,c){let d=r.asked(a.entry,a.graceMs+vp),p=Math.min(d??n,n)+a.graceMs;return{target:a,deadline:p,asked:d!==void 0,late:c,signalled:!1,forced:!1,
ended:!1}}function i(a,c){let{entry:d,signal:p,graceMs:f}=a.target,l=m=>{let h=Mi(e,d,m);a.refused||=h==="refused",a.signalled||=h==="sent"&&m!=="SIGCONT"};if(M()>=a.deadline&&(a.asked||a.late)){a.forced=
!0,a.killedAt??=M(),l("SIGKILL");return}!a.asked&&!(a.late&&c.has(d.ppid))&&(a.asked=!0,r.note(d,p,f)&&l(p)),d.state==="stopped"&&l("SIGCONT")}try{for(let a=0;;a++){let c=t(),d=new Set(c.map(({entry:f})=>f.
pid));for(let f of s.values())f.ended=!0;let p=!1;for(let f of c){let l=s.get(P(f.entry)),m=l??o(f,a>0);s.set(P(f.entry),m),m.ended=!1,m.target=l&&f.entry.argv.length===0?l.target:f,!(m.refused||M()-(m.
killedAt??M())>wp)&&(p=!0,(l||a===0||M()>=m.deadline)&&i(m,d))}if(!p)break;await U(Math.min(Sp,bp+(M()-n)/20))}}finally{r.close()}return[...s.values()].filter(({asked:a,forced:c,ended:d})=>a||c||!d).map(
({target:a,signalled:c,forced:d,ended:p})=>({target:a,signalled:c,forced:d,ended:p}))}var bp,Sp,wp,vp,cs=u(()=>{"use strict";G();nr();Pi();Ai();bp=10,Sp=50,wp=5e3,vp=1e3});function ge({pid:e,name:t,argv:r}){return t==="launchd"&&e===1?"launchd":t==="systemd"&&(e===1||r.includes("--user"))?"systemd":/^Relay\(\d+\)$/.test(t)?"relay":Op.includes(t)?"tini":e===1?"init":void 0}
var $p,ut,xp,Ni,Op,Ct=u(()=>{"use strict";Ye();$p=[{programs:S(`
      npm npx pnpm pnpx pnpm.cjs yarn yarn.js yarn-*.cjs corepack bunx uv uvx pipx tsx cross-env dotenv c8 nyc time
      timeout`)},{programs:["bun"],subcommands:["run","x"]},{programs:["deno"],subcommands:["task"]},{interpreters:["shell"],options:["-c"]}],ut=e=>$p.some(t=>ne(t,e)),xp={programs:S(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`)},Ni=e=>ne(xp,e)||/react-scripts\/scripts\/(start|build)/.test(e.script??""),Op=S("tini tini-static docker-init dumb-init catatonit podman-init")});function ps(e,t){let r=ve(t);if(Ep.includes(r.name)){let n=r.args.findIndex((i,a)=>!i.startsWith("-")&&!kp.includes(i)&&!Tp.includes(r.args[a-1]??"")),[s,...o]=n<0?[]:r.args.slice(n);return s?/\.(py|[cm]?[jt]s)$/.
test(s)?{client:e,path:s,args:o}:ve([s]).interpreter||s==="tsx"?ps(e,[s,...o]):{client:e,package:s.replace(/(?<=.)(@|==).*/,"").toLowerCase(),args:o}:void 0}return r.name==="tsx"?ps(e,["node",...r.args]):
r.interpreter?r.script?{client:e,path:r.script,args:r.args}:void 0:{client:e,path:r.path,args:r.args}}function Pp({path:e="",folder:t},{script:r,path:n,interpreter:s},o){let i=s?r:n;return i===void 0||
X(i)!==X(e)?!1:e.startsWith("/")?i===e:!/[./]/.test(e)||o===void 0?!0:t?(0,ds.resolve)(o||"/",i)===(0,ds.resolve)(t,e):`/${i}`.endsWith(`/${e.replace(/^\.\//,"")}`)&&!Rp.test(X(e))}function Mp(e,t,r){
return(e.package?t.names.includes(e.package)||t.names[0]===X(e.package):Pp(e,t,r))&&e.args.join(" ")===t.args.join(" ")&&!ut(t)}function or(e,t,r){if(e.length===0)return[];let n=Ii.get(e)??e.flatMap(({
client:s,argv:o,folder:i})=>{let a=ps(s,o),c=o.includes("--directory")?o[o.indexOf("--directory")+1]:void 0;return a?{...a,folder:c?.startsWith("/")?c:i}:[]});return Ii.set(e,n),[...new Set(n.filter(s=>Mp(
s,t,r)).map(({client:s})=>s))].sort()}var ds,Ep,kp,Tp,Rp,Ii,ls=u(()=>{"use strict";ds=require("node:path");Ct();pt();Ep=["npx","bunx","pnpx","uvx","pipx","npm","pnpm","yarn","uv"],kp=["run","exec","dl\
x","tool","x"],Tp=["-p","--package","--from","--with","--python","--directory","--project","--registry"];Rp=/^(index|main|server|app|cli|start|run)\.\w+$/;Ii=new WeakMap});function Ci(e){let r=[e.script??[],e.args].flat().filter(n=>!n.includes("node_modules/")).filter(n=>!n.startsWith("-")&&/[./]/.test(n));return r.length===1&&us(r[0])?r[0]:void 0}var Ap,Np,us,ms,fs=u(()=>{
"use strict";Ap=/\.[cm]?[jt]sx?$/,Np=/(^|\/)(test|tests|__tests__|test\.\w+|test-[^/]*\.\w+)(\/|$)|[._-](test|spec)\.\w+$/,us=e=>!e.includes("*")&&(e.endsWith(".bats")||Ap.test(e)&&Np.test(e)),ms=({interpreter:e,
options:t})=>e==="node"&&t.includes("--test")});function Di(e,t){return t.interpreter!==void 0||Li.has(t.name)||ne(Ip,t)||e.settings.patterns.some(r=>ne(r,t))||or(e.snapshot.mcpServers,t).length>0}function gs(e,t){let r=n=>ne(n,e.program(t),t.marks?.
variables);return e.settings.patterns.find(r)??Mt.find(r)}function en(e,t){let r=No(t.marks);if(!r)return;let n=o=>e.spared(o)!==void 0&&(!o.marks?.variables||o.marks.variables[r]!==void 0),s=o=>!o.marks?.
variables;return e.hosts(t).some(n)||e.namedHosts(t).some(s)?void 0:r}function Cp(e,t,r){if(r.interpreter!=="node"||!r.script||!t.marks?.variables?.NODE_TEST_CONTEXT)return!1;let n=e.tree.parent(t);return n&&
ms(e.program(n))?!0:t.pgid===t.pid||!r.path.startsWith("/")||n&&!ge(n)&&(n.marks?.variables?.NODE_TEST_CONTEXT??!n.marks?.variables)?!1:us(r.script)||r.options.some(i=>i.startsWith("--test-"))?!0:!e.once(
"runner groups",()=>new Set(e.possibleKinds.filter(i=>ms(e.program(i))).map(({pgid:i})=>i))).has(t.pgid)}function Lp(e,t){let n=e.tree.ancestors(t).map(s=>e.program(s)).find(({names:s})=>!s.includes("\
jest-worker"));return n!==void 0&&Ni(n)}function Fi(e,t){let r=e.program(t),n=or(e.snapshot.mcpServers,r,t.details?.cwd??""),o=gs(e,t)??(n.length>0?ei:void 0),i=o&&{pattern:o,clients:o.kind==="mcp"&&n.
length>0?n:void 0},{testMatch:a}=e.settings;if(a&&r.interpreter==="node"&&o?.kind!=="mcp")return a.test(t.argv.join(" ").slice(0,8192))?{pattern:Vr}:o?.kind==="test"?void 0:i;let c=en(e,t);if((c==="JE\
ST_WORKER_ID"||o?.name==="jest-worker")&&Lp(e,t))return;if(o?.kind==="test"||!c)return i;if(Cp(e,t,r))return{pattern:At};if(!o&&(!r.interpreter||ut(r)))return;let{signal:d,graceMs:p}=o??Nt;return{pattern:{
...Nt,signal:d,graceMs:p},note:`a test started it (it has ${c})`}}var Li,Ip,tn=u(()=>{"use strict";Ze();Ct();Ye();ls();fs();pe();Li=new Set(Mt.flatMap(({programs:e=[]})=>e)),Ip={programs:[...Li].filter(
e=>e.includes("*"))}});function Gi(e){let{interpreter:t,script:r,options:n}=e;return t==="shell"&&!r&&!n.includes("-c")?"a login shell":qe(Dp,e)??(Jn(e)&&"a coding agent")}var Dp,Ui=u(()=>{"use strict";Pt();Ye();Dp=[{label:"\
a database",programs:S(`
      postgres postgres: postmaster mysqld mysqld_safe mariadbd mongod mongos redis-server valkey-server memcached etcd
      clickhouse* cockroach influxd couchdb`)},{label:"an editor's helper",programs:S("tsserver tsserver.js typingsinstaller.js *-language-server *-langserver eslintserver.js")},{label:"sshd",programs:S(
"sshd sshd: sshd-session sshd-session: mosh-server")},{label:"node_repl",programs:["node_repl","node_repl.*"]},{label:"a login shell",programs:["login","-*"]},{label:"test-orphan-guard itself",programs:S(
"test-orphan-guard test-orphan-guard.js @test-orphan-guard/*")}]});function hs(e){if(e.name.startsWith("python")||e.path.includes(".app/Contents/Developer/usr/"))return;let t=qe(Gp,e);return t&&!qn(e)&&!Up.some(r=>ne(r,e))?t:void 0}function ji(e,t,r){if(Cr(t?.variables?.[be]))
return`started with ${be}=1`;if(r.length>0){let n=[...Wr(e),e.path.toLowerCase(),e.script?.toLowerCase()];if(r.some(s=>n.includes(s.toLowerCase())))return"on your keep list"}return qe(Fp,e)??hs(e)}var rn,
mt,Fp,Gp,Up,_s=u(()=>{"use strict";pe();Pt();Ze();Ye();pt();rn={label:"a virtual machine or container runtime",programs:[...S(`
      dockerd docker-proxy containerd containerd-shim* com.docker.* vpnkit* colima limactl lima gvproxy vfkit conmon
      rootlesskit* rootlessport* slirp4netns pasta pasta.* qemu-system-* orbstack* wslrelay* vboxheadless vboxsvc
      aardvark-dns catatonit buildkitd`),"docker desktop"]},mt="a shared daemon",Fp=[{label:mt,programs:S(`
      watchman gpg-agent dirmngr keyboxd scdaemon ssh-agent sccache eslint_d prettierd @fsouza/prettierd core_d ryuk
      bazel(* git-credential-cache--daemon git-fsmonitor--daemon`)},{label:mt,programs:["turbo"],arguments:["daemon"]},{label:mt,programs:["nx"],paths:["*/daemon/server/*"]},{label:mt,programs:["git"],
arguments:S("fsmonitor--daemon credential-cache--daemon gc maintenance")},{label:mt,programs:["ssh:"],arguments:["[mux]"]},{label:mt,programs:["adb"],arguments:["fork-server"]},{label:mt,programs:["ja\
va"],arguments:["*.GradleDaemon","*.KotlinCompileDaemon"]},{label:"a terminal multiplexer",programs:S("tmux tmux: screen zellij dtach abduco")},{label:"a supervisor",programs:["pm2"],arguments:["God"]},
{label:"a supervisor",programs:["pm2"],paths:["*/lib/Daemon.js"]},{label:"a supervisor",programs:["supervisord"]},rn,{label:rn.label,programs:["podman"],subcommands:["machine","system",""]},{label:"LM\
 Studio",paths:["*/.lmstudio/*","*/.cache/lm-studio/*","*/lm-studio","*/LM Studio.app/*"]}],Gp=[...Kn.map(e=>({...e,label:"an editor"})),{label:"an editor",programs:S(`
      code code-insiders codium cursor windsurf zed vi vim gvim mvim nvim nano emacs emacs-* emacsclient hx subl
      sublime_text gedit gnome-text-editor kate`)},{label:"an editor's helper",paths:["*/.vscode-server*/*","*/.cursor-server/*"]},{label:"a browser",programs:S(`
      firefox firefox-* chrome chromium chromium-browser google-chrome* brave brave-browser* msedge microsoft-edge*
      opera vivaldi* epiphany librewolf x-www-browser sensible-browser xdg-open wslview`)},{label:"a desktop app",programs:S(`
      slack discord spotify obsidian thunderbird* signal-desktop soffice soffice.bin oosplash evince okular eog loupe
      nautilus dolphin vlc gimp* inkscape gnome-terminal* konsole kitty alacritty wezterm* ghostty`)},{label:"a desktop app",paths:["*.app/Contents/*","/mnt/*.exe"]}],Up=[{arguments:[...Zn,...S(`
        --headless --headless=* -headless --remote-debugging-pipe --enable-automation -juggler-pipe --marionette
        *rust_mozprofile* *playwright_*dev_profile* --extensionTestsPath=*`)]},{paths:S("*/node_modules/* */.vscode-test/* */ms-playwright/* */puppeteer/* */Cypress/* */Cypress.app/*")}]});function jp(e,t){let{marks:r,details:n,pid:s}=t;if(r?.variables?.SYSTEMD_EXEC_PID===String(s))return!0;if(!r?.variables||!n?.servicePids)return;let o=n.servicePids.flatMap(i=>e.tree.get(i)??[]);return n.
servicePids.length>0&&o.every(i=>se(t,i)<=0)}function ys(e,t,r){switch(ge(t)){case"launchd":return e.snapshot.launchdJobs?.includes(r.pid);case"systemd":return jp(e,r);case"relay":return t.name===`Rel\
ay(${r.pid})`;case"tini":return e.once(`first child of ${t.pid}`,()=>e.tree.children(t)[0])===r;default:return r.sid===void 0?void 0:r.sid===t.sid}}function Bp(e,t){if(ge(t)||e.spared(t))return!1;let r=e.
program(t);if(!t.marks?.variables&&r.interpreter!=="shell")return!1;let n=e.tree.parent(t);return r.interpreter==="shell"&&t.marks?.variables?.npm_lifecycle_event!==void 0&&n!==void 0&&!ge(n)&&ut(e.program(
n))||ut(r)||e.identity(t)?.pattern.kind==="test"}function nn(e,t){let r=[t],n=e.tree.parent(t);for(;n&&!r.includes(n)&&Bp(e,n);)r.unshift(n),n=e.tree.parent(n);if(!n)return{chain:r,status:"unknown"};if(!ge(
n))return{chain:r,owner:n,status:"alive"};if(r.some(o=>e.isOurs(o)))return{chain:r,owner:n,status:"alive"};let s=ys(e,n,r[0]);return{chain:r,owner:n,status:s===void 0?"unknown":s?"service":"lost"}}function Y({
status:e,owner:t}){let r=`${t?.name}, pid ${t?.pid}`;return{alive:`its owner is alive (${r})`,lost:`its owner is gone (adopted by ${r})`,service:`it was started on purpose by ${r}`,unknown:"its owner \
could not be determined"}[e]}var ft=u(()=>{"use strict";Ct();G()});function sn(e,t,r){return e.has(t)||e.set(t,r()),e.get(t)}var bs,et,ir=u(()=>{"use strict";Hr();Pt();Ct();pt();Ui();_s();G();pe();tn();ft();bs=(e,t)=>t!==void 0&&`${t}/`.startsWith(e.endsWith("/")?e:`${e}\
/`);et=class{constructor(t,r){this.snapshot=t;this.settings=r;this.tree=t.tree;let n=new Map;this.tree.commands().forEach((o,i)=>{n.has(o)||n.set(o,Di(this,this.program({argv:o})));let a=n.get(o)?this.
tree.get(i):void 0;a&&z(a)&&this.possibleKinds.push(a)}),this.possible=new Set(this.possibleKinds);let s=this.tree.get(t.selfPid);this.ours=new Set([t.selfPid,...s?this.tree.ancestors(s).map(({pid:o})=>o):
[]])}snapshot;settings;possibleKinds=[];tree;possible;programs=new Map;ours;identities=new Map;sparings=new Map;shared=new Map;reconsider(){for(let t of[this.identities,this.sparings,this.shared])t.clear()}once(t,r){
return sn(this.shared,t,r)}program({argv:t}){return sn(this.programs,t,()=>ve(t))}identity(t){return this.possible.has(t)?sn(this.identities,t,()=>Fi(this,t)):void 0}isOurs({pid:t}){return this.ours.has(
t)}spared(t){return sn(this.sparings,t,()=>{let r=this.program(t),n=()=>[...this.programs.values()].some(hs);return Zt(r)&&this.once("any app",n)?"a running app's crash handler":ji(r,t.marks,this.settings.
keep)})}namedHosts({marks:t,start:r}){return Io(t).flatMap(n=>this.tree.get(n)??[]).filter(n=>n.start<=r)}hosts(t){return[...this.tree.ancestors(t),...this.namedHosts(t)]}runningHost(){return this.once(
"host",()=>[...this.programs.values()].flatMap(r=>Qt(r)??[]).sort()[0])}liveRun(t){return this.liveRuns(t).at(-1)}liveRuns(t){let{runs:r}=this.snapshot,s=(r.length>0?this.tree.ancestors(t).reverse():[]).
flatMap(i=>r.filter(a=>a.alive&&this.tree.find(a.guard)===i)),o=kt(t.marks).flatMap(i=>{let a=r.find(d=>d.id===i);if(a)return a.alive?a:[];let c=this.tree.get(Br(i)??0);return c&&z(c)&&c.start<=t.start?
{id:i,guard:c,alive:!0,hasMemoryLimit:!0}:[]});return[...new Set([...s,...o])]}protection(t){let{details:r,pid:n}=t;if(n===1)return"it is PID 1";if(this.isOurs(t))return"it is this command or one of i\
ts ancestors";if(!z(t))return`it is a zombie: it has exited, and only its parent (pid ${t.ppid}) can remove it`;if(r?.uid!==void 0&&r.uid!==this.snapshot.uid)return"it belongs to another user";if(r?.inOurNamespace===
!1)return"it runs in another PID namespace, such as a container";let s=this.spared(t)??Gi(this.program(t));if(s)return`it is ${s}`;if(this.snapshot.runs.some(c=>c.alive&&this.tree.find(c.guard)===t))return"\
it guards a live run";let o=this.tree.parent(t),i=o&&ge(o);return(i==="launchd"||i==="systemd")&&ys(this,o,t)?`it is a ${i} job`:void 0}blindSpot({details:t,marks:r}){return t?.uid===void 0||t.inOurNamespace===
void 0?"its user could not be read":r?.variables?void 0:"its environment could not be read"}inScope(t){return this.snapshot.within===void 0||bs(this.snapshot.within,t.details?.cwd)}}});function N(e){return e.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,t=>{let r=t.charCodeAt(0).toString(16);return{"\n":"\\n","	":"\\t","\r":"\\r"}[t]??`\\${r.length>2?"u":"x"}${r.padStart(
2,"0")}`})}function Ss(e){Hi??=Wp();let t=e.slice(0,2e3),r=Wi.test(t)?Hi.reduce((s,[o,i])=>s.replace(o,i),t):t,n=r.length>400||e.length>2e3;return N(n?`${r.slice(0,400)}\u2026`:r)}function ws({argv:e,
name:t}){let r=e.join(" ")||`[${t}]`;if(!Wi.test(r))return Ss(r);let n=new RegExp(String.raw`^--?[\w-]{0,40}?${on}$`,"i"),s=new RegExp(String.raw`^([\w-]{0,40}?${on}=).+`,"is"),o=e.slice(0,2e3).map((i,a)=>n.
test(e[a-1]??"")&&!i.startsWith("--")?"***":i.replace(s,"$1***"));return Ss(o.join(" ")||r)}var Hp,on,Bi,Wi,Hi,Wp,an=u(()=>{"use strict";Hp="(?:token|secret|passw(?:or)?d|passphrase|credentials?|cooki\
e|signature|authorization|jwt|(?:api|access|private|client|licen[sc]e|signing|master|app|encryption)_?key|(?<![a-z])(?:key|pass|pwd|auth|pat|sig|dsn))",on=String.raw`${Hp}(?:[_-]\w{1,20}){0,2}`,Bi=String.
raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`,Wi=/token|secret|pass|credential|cookie|sig|auth|key|pwd|pat|dsn|jwt|bearer|basic|:\/\/|-[up]|sk[-_]|gh._|xox|npm_|akia|aiza|eyj/i,Wp=()=>[[/\b((?:authorization|cookie): ?)[^"']+/gi,
"$1***"],[/\b(bearer|basic) +[\w.~+/=-]{6,}/gi,"$1 ***"],[/(:\/\/[^\s/:@]*:)(?!\d+\/)\S+@/g,"$1***@"],[/(\b(?:mysql\w*|mariadb\S*|sshpass) (?:.* )?-p ?)\S+/g,"$1***"],[/(:\/\/)[^\s/:@]{16,}@/g,"$1***@"],
[new RegExp(String.raw`(${on}\\?["']?(?:=|: ?))(?!bearer |basic )${Bi}`,"gi"),"$1***"],[new RegExp(String.raw`((?:^|\s)--?[\w-]{0,40}?${on} +)(?!-)${Bi}`,"gi"),"$1***"],[/((?:^|\s)(?:-u|--user)[ =][^\s:]+:)\S+/g,
"$1***"],[/(\brtmps?:\/\/\S+\/)[^\s/]+/g,"$1***"],[/\b(?:sk[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_(?=[A-Za-z0-9]{30})|AKIA|AIza|eyJ)[\w.-]{12,}/g,"***"]]});function Vp(e,{subject:t,processes:r,identity:n}){if(n?.pattern.kind!=="test")return;let s=i=>e.identity(i)?.pattern===At?e.program(i).script:i.marks?.variables?.BATS_TEST_FILENAME??Ci(e.program(i)),o=new Set(
r.flatMap(i=>s(i)??[]));return s(t)??(o.size===1?[...o][0]:void 0)}function oe(e,t){let{subject:r,processes:n,identity:s}=t,o=Vp(e,t),i=a=>n.reduce((c,d)=>c+a(d),0);return{pid:r.pid,pids:n.map(({pid:a})=>a),
verdict:t.action,rule:t.rule,reasons:t.reasons.map(N),kind:s?.pattern.kind??null,pattern:s?N(s.pattern.name):null,command:ws(r),testFile:o?N(o):null,ageSeconds:Math.round(r.ageSeconds),cpuPercent:Math.
round(i(zp)),memoryBytes:i(({rssBytes:a})=>a),score:t.score??null,mcpClients:s?.clients??[]}}function Lt(e,t,r){let{pid:n,pids:s,kind:o,command:i,testFile:a,memoryBytes:c,rule:d,forced:p,reasons:f}=e;
return{event:t,by:r,pid:n,pids:s,kind:o??void 0,command:i,testFile:a??void 0,memoryBytes:c,rule:d,forced:p,reasons:f}}var zp,ar=u(()=>{"use strict";Ze();fs();an();zp=({cpuPercent:e,cpuSeconds:t,ageSeconds:r})=>e??
100*t/Math.max(1,r)});function Kp(e,t,{source:r,longestGraceMs:n=1/0}){let s=(c,d)=>{let p=c===d.subject?d.identity?.pattern:gs(e,c),f=p?.graceMs??Math.max(2e3,d.identity?.pattern.graceMs??0);return{entry:c,verdict:d,signal:p?.
signal??"SIGTERM",graceMs:Math.min(f,n)}},o=new Map(t.flatMap(c=>c.processes.map(d=>[P(d),s(d,c)]))),i=new Set(e.tree.visited().map(P)),a=e.snapshot.bookmark;return()=>{let c=r.listSince(a,[...o.values()].
map(({entry:l})=>l.pid)),d=new xe(c),p=[],f=new et({...e.snapshot,tree:d},e.settings);for(let l of o.values()){let m=d.find(l.entry);if(!m||!i.has(P(m))&&(m.marks=r.marks([m]).get(m.pid),m.details=r.details(
[m]).get(m.pid),f.protection(m)||f.blindSpot(m)||!f.inScope(m)))continue;p.push(i.has(P(m))?{...l,entry:m}:s(m,l.verdict));let h=d.children(m).filter(b=>!i.has(P(b))&&!o.has(P(b)));for(let b of h)o.set(
P(b),s(b,l.verdict))}return p}}async function gt(e,t,r){if(t.length===0)return[];let n=await sr(r.source,Kp(e,t,r)),s=t.map(a=>{let c=n.filter(({target:p})=>p.verdict===a),d=c.some(({ended:p})=>!p)?"s\
urvived":c.some(({signalled:p})=>p)?"killed":"gone";return{...oe(e,a),outcome:d,forced:c.some(({forced:p})=>p)}}),o=s.filter(({outcome:a})=>a!=="gone"),i=lt(o.map(a=>Lt(a,a.outcome==="killed"?"kill":"\
kill-failed",r.by)));return i&&r.warn(i),s}var cn=u(()=>{"use strict";G();as();cs();tn();ir();ar()});function Jp(e,t){let{wholeTrees:r,memory:n,runs:s}=e.snapshot,o=e.identity(t)?.pattern,i=o?.kind==="test"?e.settings.runaway.ageMs:o?.overdueMs??1/0;return!!(r||n)||t.ageSeconds*1e3>i||s.some(({alive:a})=>!a)}
function he(e,t){let r=nn(e,t),n=r.status==="lost"||Jp(e,t)?cr(e,t):[t],s=r.chain.slice(0,-1),o=a=>r.status==="lost"&&e.program(a).interpreter==="shell"&&!e.identity(a)&&e.tree.children(a).filter(z).length>
1,i=s.slice(s.findLastIndex(o)+1).filter(a=>!e.protection(a)&&!n.includes(a));return{...r,scene:e,subject:t,identity:e.identity(t),family:n,tree:[...i,...n]}}var cr,Dt=u(()=>{"use strict";G();ft();cr=
(e,t)=>e.tree.family(t,r=>e.protection(r)!==void 0)});function vs({scene:e,subject:t,identity:r,chain:n}){let s="memory",{memory:o}=e.snapshot;if(r?.pattern.kind!=="test")return{rule:s,reasons:["it is no test process"]};if(!o)return{rule:s,reasons:["only\
 the daemon kills for memory"]};let i=Rt(e.settings.memory.testProcessMax,o.totalBytes);if(t.rssBytes<=i)return{rule:s,reasons:[`it holds less than ${R(i)}`]};if(!dn(o,e.settings))return{rule:s,reasons:[
"the machine has memory to spare"]};if(e.liveRuns(t).some(({hasMemoryLimit:f})=>f))return{rule:s,reasons:["its guarded run has a memory limit of its own"]};let a=f=>e.identity(f)?.pattern.kind==="test",
c=n.findLastIndex(f=>e.protection(f)??e.blindSpot(f)),d=n.slice(c+1).find(a)??t,p=`it holds ${R(t.rssBytes)} (over ${R(i)}) with ${R(o.availableBytes)} available`;return{rule:s,action:"kill",reasons:[
p],processes:cr(e,d)}}var dn,$s=u(()=>{"use strict";ct();Dt();dn=({availableBytes:e,totalBytes:t},r)=>e<Rt(r.memory.whenAvailableBelow,t)});function dr(e,t){return e.flatMap(({connections:r})=>r?t.map(n=>r[n]):[])}function Ki({chain:e,tree:t},r,n){let s=new Set([...e,...t].map(({pid:i})=>i)),o=r.some(({connections:i})=>!i);for(let i of r)
for(let{type:a,connected:c,holders:d}of dr([i],n)){if(d?.some(p=>!s.has(p)))return!0;if(!(d||a==="socket"&&i!==e[0])){if(c)return!0;(a==="unknown"||c===void 0&&(a==="pipe"||a==="socket"))&&(o=!0)}}return o?
void 0:!1}function xs(e){let t=dr(e.chain,pr).map(({type:n})=>n);if(t.includes("file"))return"its output goes to a file";if(t.includes("terminal"))return"its output goes to a terminal";let r=Ki(e,e.chain,
pr);return r?"a live process reads its output":r===void 0?zi:void 0}function Xp({scene:e,subject:t,identity:r}){if(r?.pattern.kind!=="media")return!1;let{name:n,args:s}=e.program(t);if(n==="ffprobe"||
n==="rec")return!1;if(n==="sox")return!s.some(i=>["-d","--default-device","-n","alsa","coreaudio","pulseaudio"].includes(i));if(n!=="ffmpeg")return!0;let o="";return s.some((i,a)=>{if(i==="-f"&&(o=s[a+
1]??""),i!=="-i")return!1;let c=s[a+1]??"",d=/^(-$|pipe:)/.test(c),p=qp.test(o)||(d?t.connections?.stdin.type!=="file":Yp.test(c));return o="",!p})}function Ji(e,t){let{scene:r,chain:n,tree:s}=e,o=[...new Set(
[...n,...s])],i=new Set(o.map(({pid:l})=>l)),a=[];(dr(o,Vi).some(({type:l})=>l==="terminal")||o.some(({hasTerminal:l})=>l))&&a.push("it has a live terminal");let d=Ki(e,o,Vi);d!==!1&&a.push(d?"a live \
process holds the other end of one of its streams":zi),o.flatMap(({connections:l})=>l?.clients??[]).some(l=>!i.has(l))&&a.push("a client is connected"),r.settings.killOverdue&&t||(dr(o,pr).some(({type:l})=>l===
"file")&&a.push("it logs to a file"),Xp(e)&&a.push("it converts a file"));let f=pn(e).length>0?r.runningHost():void 0;return f&&!dr(n,pr).some(lr)&&a.push(`it listens while ${f} runs, which may use it\
 later`),a}var pr,Vi,lr,zi,qp,Yp,pn,Os=u(()=>{"use strict";pr=["stdout","stderr"],Vi=["stdin",...pr],lr=e=>e?.connected===!1,zi="its streams could not be read";qp=/^(lavfi|x11grab|avfoundation|v4l2|video4linux2|alsa|pulse|jack|kmsgrab|fbdev|gdigrab|dshow)$/,
Yp=/^(\/dev\/(?!shm\/)|(rt[ms]ps?|udp|rtp|srt|tcp):)/;pn=({tree:e})=>[...new Set(e.flatMap(({connections:t})=>t?.ports??[]))].sort((t,r)=>t-r)});function ur(e,t){let r=kt(t.marks),n=e.snapshot.runs.find(({id:o,alive:i})=>!i&&r.includes(o));if(!n)return;let s=o=>o.start>=n.guard.start&&(e.spared(o)!==void 0||!o.marks?.variables);return e.hosts(
t).some(o=>o.pid!==1&&s(o))?void 0:n}function qi({scene:e,subject:t,family:r}){let n=ur(e,t);return n?{rule:"dead-guard",action:"kill",reasons:[`left by a guarded run whose guard (pid ${n.guard.pid}) \
has died`],processes:r}:{rule:"dead-guard",reasons:["it carries no mark of a run whose guard has died"]}}function Yi(e){let t="lost-worker",{subject:r,identity:n,status:s,chain:o}=e;if(!n?.pattern.worker)
return{rule:t,reasons:["it is no test runner's worker"]};if(s!=="lost")return{rule:t,reasons:[Y(e)]};if(o.length>1)return{rule:t,reasons:["its runner is alive"]};let{channel:i,stdout:a}=r.connections??
{};return!lr(i)&&i?.type!=="gone"&&!lr(a)?{rule:t,reasons:["its channel to its runner is not known to be closed"]}:{rule:t,action:"kill",reasons:["its runner is gone","its channel to the runner is clo\
sed",Y(e)]}}function Zp(e){let t=e.possibleKinds.filter(z).flatMap(n=>{let s=e.identity(n)?.pattern,o=e.program(n).interpreter==="node"&&!n.marks?.variables;if(s?.kind!=="test"&&!o||s?.name===Nt.name)
return[];if((n.details?.uid??e.snapshot.uid)!==e.snapshot.uid||e.isOurs(n)&&o)return[];let i=he(e,n);return i.status!=="lost"||Es(i)&&xs(i)!==void 0?{pid:n.pid,start:n.start,cwd:n.details?.cwd,pgid:n.
pgid}:[]}),r=e.snapshot.runs.filter(({guard:n})=>e.tree.find(n));return[...t,...r.map(({guard:n,cwd:s})=>({...n,cwd:s}))].sort((n,s)=>n.pid-s.pid)}function Qp({scene:e,subject:t,chain:r,tree:n}){let s=r[0],
o=t.details?.cwd,i=[o,t.marks?.variables?.PWD,e.program(t).script],a=({cwd:c,pgid:d})=>!c||!o||d===s.pgid||i.some(p=>bs(c,p));return e.once("live runs",()=>Zp(e)).find(c=>c.start<=s.start&&a(c)&&!n.some(
({pid:d})=>d===c.pid))}function ks(e){let t="lost-test";if(e.identity?.pattern.kind!=="test")return{rule:t,reasons:["it is no test process"]};if(e.status!=="lost")return{rule:t,reasons:[Y(e)]};let r=e.
chain.find(a=>e.scene.identity(a)?.pattern.kind==="test"),n=r===e.subject?e:he(e.scene,r),s=Es(n)?xs(n):void 0;if(s)return{rule:t,reasons:[s,Y(e)]};if(r!==e.subject&&(e.scene.protection(r)??e.scene.blindSpot(
r)))return{rule:t,reasons:[`it runs under pid ${r.pid}, which may be wanted`]};let o=Qp(n);if(o){let a=`a live run in the same project (pid ${o.pid}) may have started it`;return{rule:t,reasons:[a,Y(e)]}}
let i=Es(n)?"its caller is gone and nothing reads its output":"the run that started it has ended";return{rule:t,action:"kill",reasons:[i,Y(e)]}}function Xi(e){let t="lost-mcp",{subject:r,identity:n,status:s,
tree:o}=e;return n?.pattern.kind!=="mcp"?{rule:t,reasons:["it is no MCP server"]}:s!=="lost"?{rule:t,reasons:[Y(e)]}:lr(r.connections?.stdin)?o.some(({connections:i})=>!i||i.ports.length>0||i.listensOnUnixSocket)?
{rule:t,reasons:["it may listen for other clients"]}:{rule:t,action:"kill",reasons:["its client is gone","its stdin is closed and it listens on nothing",Y(e)]}:{rule:t,reasons:["its stdin is not known\
 to be closed"]}}var Es,Ts=u(()=>{"use strict";Ze();G();pe();Dt();ft();ir();Os();Es=({identity:e})=>!e?.pattern.worker&&e?.pattern.name!==Nt.name});function rl({scene:e,subject:t}){let{NODE_OPTIONS:r="",VSCODE_INSPECTOR_OPTIONS:n}=t.marks?.variables??{};return tl.test(`${e.program(t).options.join(" ")} ${r}`)||n!==void 0||t.details?.traced!==!1||
(t.connections?.ports.includes(el)??!0)}function mr({scene:e,subject:t,identity:r}){let{ageMs:n,cpuPercent:s,confirmMs:o}=e.settings.runaway;if(r?.pattern!==At&&r?.pattern!==Vr)return"it is no `node -\
-test` file";if(t.ageSeconds*1e3<=n)return`it is younger than ${W(n)}`;if(t.state==="stopped")return"it is stopped";if(t.cpuSeconds*1e3<Math.min(o,n)*s/100)return"it has used almost no CPU";let i=e.liveRun(
t),a=i&&e.tree.find(i.guard);if(i&&(!a||nn(e,a).status!=="lost"))return"it is in a guarded run whose caller is alive"}function Rs(e){let t="runaway",{subject:r,scene:n,family:s}=e,o=mr(e)??(rl(e)?"it \
may be under a debugger":void 0);if(o)return{rule:t,reasons:[o]};if(r.cpuPercent===void 0)return{rule:t,reasons:["its CPU could not be measured"]};let i=`${Math.round(r.cpuPercent)}% CPU`;if(r.cpuPercent<=
n.settings.runaway.cpuPercent)return{rule:t,reasons:[`it uses only ${i} now`]};let a=[`runaway: ${i} after ${W(r.ageSeconds*1e3)}`];return{rule:t,action:"kill",reasons:a,processes:s}}var el,tl,ln=u(()=>{
"use strict";Ze();ct();ft();el=9229,tl=/(^|\s)--inspect(-brk|-wait)?(=|\s|$)/});function nl(e){let{scene:t,subject:r,status:n,tree:s}=e,{weights:o}=t.settings,i=pn(e).length>0||(r.connections?!1:void 0);return[{name:"lost owner",weight:o.lostOwner,present:n==="unknown"?void 0:n===
"lost"},{name:"no IDE or agent running",weight:o.noIde,present:!t.runningHost()},{name:"overdue",weight:o.overdue,present:fr(e)},{name:"listening",weight:o.listening,present:i},{name:"no terminal",weight:o.
noTerminal,present:!s.some(({hasTerminal:a})=>a)}]}function Zi(e){let t="score",{scene:r,identity:n,status:s}=e;if(!n||n.pattern.kind==="test")return{rule:t,reasons:["only kinds other than tests are s\
cored"]};let o=nl(e),i=o.filter(l=>l.present),a=Number(i.reduce((l,{weight:m})=>l+m,0).toFixed(6)),c={rule:t,score:a,signals:o},d=`score ${a.toFixed(2)}: ${i.map(({name:l})=>l).join(", ")||"no signal"}`,
p=Y(e);if(n.pattern.listens&&pn(e).length===0)return{...c,reasons:["it listens on nothing, so it may be a build"]};if(s!=="lost"){if(s==="service"||!fr(e))return{...c,reasons:[p]};let l=`overdue (olde\
r than ${W(n.pattern.overdueMs??0)})`;return{...c,action:"suspect",reasons:[l,p]}}let f=Ji(e,fr(e));return f.length>0?{...c,action:"suspect",reasons:[`orphaned, but ${f[0]}`,...f.slice(1),d,p]}:a<r.settings.
threshold?{...c,action:"suspect",reasons:[`orphaned, but scores under ${r.settings.threshold}`,d,p]}:{...c,action:"kill",reasons:[`orphaned and unused (score ${a.toFixed(2)})`,d,p]}}var fr,Ps=u(()=>{"\
use strict";ct();ft();Os();fr=({subject:e,identity:t})=>e.ageSeconds*1e3>(t?.pattern.overdueMs??1/0)});function Qi({scene:e,subject:t}){let r=e.protection(t);return r?{rule:"protected",action:"keep",reasons:[r],processes:[t]}:{rule:"protected",reasons:["nothing protects it"]}}function ol({scene:e,subject:t}){
let r=e.liveRun(t);return r?{rule:"protected",action:"keep",reasons:[`it is part of a live guarded run (guard ${r.guard.pid})`]}:{rule:"protected",reasons:["it is in no live guarded run"]}}function il(e){
let{scene:t,subject:r,identity:n,status:s}=e;if(s==="lost"&&n?.pattern.kind==="test"){let[i="",...a]=ks(e).reasons;return{rule:"lost-test",action:"suspect",reasons:[`orphaned, but ${i}`,...a]}}let o=s===
"lost"&&!n&&!Zt(t.program(r))?en(t,r):void 0;return o?{rule:"marker",action:"suspect",reasons:[`a test may have left it (it has ${o}), but it is of no known kind`,Y(e)]}:{rule:"none",action:"keep",reasons:[
n?Y(e):"it is of no known kind"]}}function pl({scene:e,subject:t},r){let n=new Set,s=e.liveRun(t),o=e.tree.ancestors(t);return r.filter(i=>{let a=e.liveRun(i)?.id!==s?.id,c=a||e.blindSpot(i)!==void 0,
d=e.program(i).interpreter==="shell"&&i.marks&&!i.marks.variables&&!a,p=c&&!d&&!o.includes(i);return(n.has(i.ppid)||p)&&n.add(i.pid),!c&&!n.has(i.pid)&&e.inScope(i)})}function ll(e,t){let{scene:r,subject:n}=e,
s=t.find(({action:l})=>l),o=e.identity??(s.rule==="dead-guard"?{pattern:Qo}:void 0),i=[o?.note,o?.clients&&`configured in ${o.clients.join(", ")}`],a=[...s.reasons,...i.filter(l=>l!==void 0)],{score:c,
signals:d}=t.find(l=>l.signals)??{},p={processes:e.tree,...s,score:c,signals:d,reasons:a,subject:n,identity:o};if(p.action!=="kill")return p;let f=r.blindSpot(n);return f?{...p,action:"suspect",reasons:[
`not killed, because ${f}`,...a]}:{...p,processes:pl(e,p.processes)}}function gr(e,t){let r=he(e,t),n=dl(r).map(s=>s(r));return{verdict:ll(r,n),findings:n}}function hr(e){let t=r=>e.identity(r)!==void 0||
(ur(e,r)??en(e,r))!==void 0;return e.tree.visited().filter(r=>r.marks&&z(r)&&t(r)).concat(e.possibleKinds.filter(r=>!r.marks&&e.identity(r))).map(r=>({process:r,depth:e.tree.ancestors(r).length})).sort(
(r,n)=>r.depth-n.depth||se(r.process,n.process)).map(({process:r})=>r)}function ul(e,t){let r=new Map;for(let n of t){let s=n.identity?.pattern.kind;if(n.rule!=="none"||s!=="mcp"&&s!=="dev-server"&&s!==
"browser")continue;let{status:o,owner:i}=he(e,n.subject);if(o!=="alive"||!i||e.identity(i))continue;let a=[i.pid,...n.subject.argv.slice(0,s==="browser"?1:void 0)].join("\0"),c=r.get(a)??[];r.set(a,c),
c.push(n)}for(let n of[...r.values()].filter(({length:s})=>s>=sl))for(let s of n){let o=[`one of ${n.length} identical processes under one parent`,...s.reasons];Object.assign(s,{action:"suspect",rule:"\
crowd",reasons:o,processes:cr(e,s.subject)})}return t}function un(e,t=()=>!0){let r=[],n=new Set,s=new Set;for(let o of hr(e)){if(s.has(o)||!e.inScope(o))continue;let{verdict:i}=gr(e,o);if(!(!t(i)||n.
has(o)&&i.action!=="kill")){i.action==="kill"&&(i.processes=i.processes.filter(a=>!s.has(a)));for(let a of i.processes)(i.action==="kill"?s:n).add(a);r.push(i)}}return ul(e,r.filter(({action:o,subject:i})=>o===
"kill"||!s.has(i)))}var sl,al,cl,dl,_r=u(()=>{"use strict";Pt();Ze();G();Dt();tn();$s();ft();Ts();ln();Ps();sl=10;al=[Qi,Rs,vs,ol],cl=[Qi,qi,Yi,ks,Xi,Rs,vs,Zi,il],dl=({scene:e,subject:t})=>e.liveRun(t)?
al:cl});async function ea(e,t){let r=require("pidusage"),n=Math.max(t,ml),s=()=>r(e,{maxage:n+1e4}).catch(()=>({})),o=await s();await U(n);let i=await s(),a=new Map;for(let c of e){let d=o[c]?i[c]?.cpu:void 0;
d!==void 0&&Number.isFinite(d)&&a.set(c,d)}return a}var ml,ta=u(()=>{"use strict";nr();ml=process.platform==="darwin"?1e3:50});function yr(e,t){let{parse:r,printParseErrorCode:n}=require("jsonc-parser"),s=[],o=r(t,s,{allowTrailingComma:!0,allowEmptyContent:!0}),[i]=s;if(!i)return o;let a=t.slice(0,i.offset).split(`
`).length,c=n(i.error).replace(/\B[A-Z]/g," $&").toLowerCase();throw new g(`${e}: line ${a}: ${c}`)}var Ms=u(()=>{"use strict";T()});function Z(e,t){try{let r=(0,mn.statSync)(e);if(r.isCharacterDevice())return;if(!r.isFile())throw new Error("it is not a file");if(r.size>t)throw new Error(`it is larger than the limit of ${R(t)}`);return(0,mn.readFileSync)(
e)}catch(r){if(H(r)==="ENOENT"||H(r)==="ENOTDIR")return;throw new g(`${e}: ${E(r)}`)}}function br(e,t){let r=Z(e,t);try{return r&&new TextDecoder("utf-8",{fatal:!0}).decode(r)}catch{throw new g(`${e}:\
 it is not UTF-8 text; save it as UTF-8`)}}var mn,As=u(()=>{"use strict";mn=require("node:fs");T();ct()});function ra(e,t){let{parse:r,TomlError:n}=require("smol-toml");try{return r(t)}catch(s){if(!(s instanceof n))throw s;let o=s.message.split(`
`)[0]?.replace("Invalid TOML document: ",""),i=t.split(`
`)[s.line-1]??"",a=/=\s*([\d.]+ ?[a-z%]|[a-z\u201c\u2018])/i.test(i)?"; text, sizes and times need straight quotes":"";throw new g(`${e}: line ${s.line}, column ${s.column}: ${o}${a}`)}}var na=u(()=>{
"use strict";T()});function hl(e,t){let r={...process.env,userHome:I(),workspaceFolder:t};return e.replace(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g,(n,s,o)=>r[s]||(o??n)).replace(/^~(?=\/)/,I)}function sa(e,{client:t,keys:r,
path:n,folder:s}){return r.flatMap(o=>{let i=ht(e)[o]??{};if(typeof i!="object"||Array.isArray(i))throw new g(`${n}: ${o} must be an object`);return Object.entries(i).flatMap(([a,c])=>{let{command:d,args:p}=ht(
c),f=typeof d=="string"?d:ht(d).path,l=[p??ht(d).args??[]].flat().map(String);if(typeof f!="string"||!f.trim())return[];let m=l.length===0&&!f.startsWith("/")?f.trim().split(/ +/):[f,...l];return{client:t,
name:a,argv:m.map(h=>hl(h,s)),folder:s}})})}function _l(e,t){return e.endsWith(".toml")?ra(e,t):_(()=>JSON.parse(t))??yr(e,t)}function yl(e){try{let t=_l(e.path,br(e.path,fl)??"");if(t!==void 0&&(ht(t)!==
t||Array.isArray(t)))throw new g(`${e.path}: it must hold an object`);let n=Object.entries(ht(ht(t).projects)).flatMap(([s,o])=>sa(o,{...e,folder:s}));return{...e,servers:[...sa(t,e),...n]}}catch(t){return{
...e,servers:[],error:t instanceof g?t.message:`${e.path}: ${E(t)}`}}}function Sr(e){let t=new Map;fn.size>gl&&fn.clear();for(let r of e){let n=_(()=>(0,oa.statSync)(r.path,{throwIfNoEntry:!1}));if(!n||
t.has(r.path))continue;let s=[n.ino,n.size,n.ctimeMs].join(),o=fn.get(r.path),i=o?.stamp===s?o.config:yl(r);fn.set(r.path,{stamp:s,config:i}),t.set(r.path,i)}return[...t.values()]}var oa,fl,gl,ht,fn,Ns=u(
()=>{"use strict";oa=require("node:fs");T();Ae();Ms();As();na();fl=128*1024*1024,gl=200,ht=e=>typeof e=="object"&&e!==null?e:{};fn=new Map});function bl(e,t,r){let n=Xt();if(n.length===0)return[];let s=r.place();return n.flatMap(({id:o,guard:i,cwd:a,hasMemoryLimit:c,boot:d,namespace:p})=>{if(d!==s.boot)return[];let f=p!==s.namespace,l=f||t.
find(i)!==void 0||!e.some(m=>m.id===o);return{id:o,guard:f?{pid:i.pid,start:-1}:i,cwd:a,hasMemoryLimit:c,alive:l}})}function wl({source:e,warn:t},r){let n=new Map,s=[];r.commands().forEach((a,c)=>{n.has(
a)||n.set(a,Sl(ve(a)));let d=n.get(a)?r.get(c):void 0,p=d&&r.parent(d);p&&ge(p)&&s.push(c)});let o=new Set([_(()=>process.cwd())??"/",...e.workingFolders(s)]),i=Sr([...er(),...[...o].sort().flatMap(tr)]);
for(let{error:a}of i)a&&t(`cannot read an MCP config: ${a}`);return i.flatMap(({servers:a})=>a)}function Ft(e,t,r,n){let s=[...new Set(n)].filter(i=>!(r in i));if(s.length===0)return;let o=t[r](s);for(let i of s)
i[r]=o.get(i.pid);e.reconsider()}function vl(e,t){let r=new xe(e.read([...new Set(t.map(({pid:n})=>n))]));for(let n of t)n.argv.length>0&&!r.find(n)?.argv.length&&(n.state="zombie")}function Is(e){let{
source:t,settings:r,all:n}=e,s=Xt(),o=t.bookmark(),i=t.tree(),a={tree:i,bookmark:o,selfPid:process.pid,uid:process.geteuid?.()??-1,runs:bl(s,i,t),launchdJobs:t.launchdJobs(),mcpServers:n||r.testMatch?
wl(e,i):[],memory:e.watchesMemory?t.systemMemory():void 0,within:e.within,wholeTrees:e.wholeTrees},c=new et(a,r),d=Math.min(...a.runs.filter(({alive:$})=>!$).map(({guard:$})=>$.start)),p=d===1/0?[]:i.
all().filter(({start:$})=>$>=d),f=t.withTestMarker(n?i.commands():new Map).flatMap($=>i.get($)??[]),l=[i.get(e.focus??0)??[]].flat(),m=[...c.possibleKinds,...p,...f,...l];Ft(c,t,"marks",[...m,...m.flatMap(
$=>i.ancestors($))]),Ft(c,t,"marks",c.possibleKinds.concat(p).flatMap($=>c.namedHosts($)));let h=$=>or(a.mcpServers,c.program($)).length>0;Ft(c,t,"details",c.possibleKinds.filter(h));let b=[...hr(c),...l],
k=()=>b.map($=>he(c,$)),O=a.runs.flatMap(({guard:$})=>i.find($)??[]),D=[...ia(k()),...O.flatMap($=>he(c,$).chain),...c.possibleKinds.filter(({marks:$})=>!$?.variables)];Ft(c,t,"marks",D),Ft(c,t,"detai\
ls",D),vl(t,D.filter(({details:$})=>!$?.cwd)),c.reconsider();let zt=$=>l.includes($.subject)||(n||$l($))&&($.status==="lost"||fr($)||!mr($));return Ft(c,t,"connections",ia(k().filter(zt))),c}var Sl,ia,
$l,aa=u(()=>{"use strict";T();zn();Ct();Qn();ls();pt();G();Dt();_r();ln();ir();Ps();Ns();Sl=e=>e.interpreter!==void 0||/^(npm|pnpm|yarn|uvx?|docker)$/.test(e.name)||/^(\.|\/(?!usr|s?bin|System))/.test(
e.path);ia=e=>e.flatMap(({chain:t,tree:r})=>[...t,...r]);$l=({identity:e})=>e?.pattern.kind==="test"});async function gn(e){let t=Is(e);if(e.hurried)return t;let r=a=>t.inScope(a)&&!mr(he(t,a))&&!t.protection(a)&&gr(t,a).verdict.action!=="kill",n=hr(t).filter(r);if(n.length===0)return t;let s=n.map(({pid:a})=>a),
o=await ea(s,e.settings.runaway.confirmMs),i=Is({...e,warn:()=>{}});for(let a of n){let c=i.tree.find(a);c&&(c.cpuPercent=o.get(a.pid))}return i}var Cs=u(()=>{"use strict";ta();Dt();_r();ln();aa()});async function Ls(e,t){let r=await gn({...e,focus:t,wholeTrees:!0}),n=r.tree.get(t);if(!n)throw new g(`no process has pid ${t}`);let{verdict:s,findings:o}=gr(r,n),i=un(r),a=i.find(({action:d,processes:p})=>d===
"kill"&&p.includes(n)),c=i.find(d=>d.subject===n)??s;if(a&&a.subject!==n){let d=[`it is in the tree of pid ${a.subject.pid}`,...a.reasons];c={...a,subject:n,identity:s.identity,reasons:d}}else!a&&c.action===
"kill"&&(c={...c,action:"keep",reasons:[`it is outside ${e.within}`,...c.reasons]});return{...oe(r,c),rules:o.map(({rule:d,action:p,reasons:f})=>({rule:d,verdict:p??null,reasons:f.map(N)})),signals:(s.
signals??[]).map(d=>({...d,present:d.present??null}))}}var ca=u(()=>{"use strict";T();an();_r();Cs();ar()});function da(e,t,r){let n=t.details?.uid??e.snapshot.uid;return t.pid===1||e.isOurs(t)||!z(t)?e.protection(t):r&&ne(rn,e.program(t))?"it is a container's port proxy; stop the container instead":n!==e.snapshot.
uid?"it belongs to another user":e.inScope(t)?void 0:`it is outside ${e.snapshot.within}`}async function Ds(e,t){let{source:r,settings:n,within:s}=e,o="port"in t?t.port:void 0,i=r.bookmark(),a=r.tree(),
c="port"in t?r.listeners(t.port):[...new Set(t.pids)];if(o&&c.length===0)throw new g(`nothing listens on port ${o}`);let d={tree:a,bookmark:i,selfPid:process.pid,uid:process.geteuid?.()??-1,runs:[],mcpServers:[],
within:s},p=new et(d,n),f=c.flatMap(O=>p.tree.get(O)??[]),l=[...new Set(f.flatMap(O=>p.tree.family(O)))],[m,h]=[r.marks(l),r.details(l)];for(let O of l)Object.assign(O,{marks:m.get(O.pid),details:h.get(
O.pid)});let b=c.filter(O=>!p.tree.get(O)).map(O=>o&&O===0?`port ${o} is held by another user or outside this system`:`no process has pid ${O}`),k=[];for(let O of f.sort((D,zt)=>p.tree.ancestors(D).length-
p.tree.ancestors(zt).length)){let D=da(p,O,o!==void 0);if(D&&b.push(`pid ${O.pid} was left alone: ${D}`),D||k.some(it=>it.processes.includes(O)))continue;let zt=it=>p.spared(it)===p.spared(O),$=it=>da(
p,it,!1)!==void 0||p.spared(it)!==void 0&&!zt(it);k.push({action:"kill",rule:"requested",reasons:[o?`it listens on port ${o}`:"asked for by pid"],subject:O,identity:p.identity(O),processes:p.tree.family(
O,$)})}return{rows:await gt(p,k,{...e,by:"kill"}),problems:b}}var pa=u(()=>{"use strict";T();Ye();_s();G();ir();cn()});async function Ut(){if(!(0,la.existsSync)(we()))return Gt;try{return(await require("./config-file.js")).readConfigFile(we())}catch(e){throw new g(E(e))}}function Ol(e,t){let r=/^\s*(\d+\.?\d*|\.\d+) *%?\s*$/.
exec(t)?.[1];if(!Number(r))throw Tt(e,"a percentage above zero, such as 20",t);return Number(r)}function El(e,t){let r=Fr(e,t);if(r>xl)throw Tt(e,"at most 10m",t);return r}function kl(e,t){try{let r={
space:"\\s",digit:"0-9",alpha:"a-zA-Z",alnum:"a-zA-Z0-9"};return new RegExp(t.replace(/\[:(\w+):\]/g,(n,s)=>r[s]??n))}catch{throw Tt(e,"a regular expression",t)}}function hn(e,t){let r=(n,s)=>t[n]?.trim()?
s(n,t[n]):void 0;return{...e,runaway:{cpuPercent:r("CPU_THRESHOLD",Ol)??e.runaway.cpuPercent,ageMs:r("RUNAWAY_AGE_SECONDS",Fr)??e.runaway.ageMs,confirmMs:r("CONFIRM_DELAY",El)??e.runaway.confirmMs},testMatch:r(
"TEST_MATCH",kl)}}function _n(e){let t=process.env[e]?.trim().toLowerCase()??"";if(["1","true","yes","on"].includes(t))return!0;if(["","0","false","no","off"].includes(t))return!1;throw Tt(e,"1 or 0",
process.env[e])}var la,Gt,xl,_t,Fs=u(()=>{"use strict";la=require("node:fs");T();Ae();ct();Gt={keep:[],threshold:.6,killOverdue:!1,weights:{lostOwner:.4,noIde:.3,overdue:.25,listening:.2,noTerminal:.15},
runaway:{cpuPercent:20,ageMs:18e4,confirmMs:2e3},memory:{testProcessMax:{percent:10},whenAvailableBelow:{percent:25}},daemon:{scanIntervalMs:3e4,dryRun:!1,notify:!0},hook:{memory:"2G",allowScripts:[]},
patterns:[]},xl=6e5;_t=async()=>hn(await Ut(),process.env)});function tt(e){let t=e??(process.env.TEST_ORPHAN_GUARD_WITHIN||void 0);if(t===void 0)return;let r=t&&_(()=>yn.realpathSync.native(jn(t)));if(r&&(0,yn.statSync)(r).isDirectory())return r;throw new g(`${e===
void 0?"TEST_ORPHAN_GUARD_WITHIN":"--within"} must be a folder that exists, not ${JSON.stringify(t)}`)}async function Le(e){return{source:q(),settings:await _t(),...e,within:tt(e.within)}}async function yt(e){
let t=await gn(e);return{scene:t,verdicts:un(t,e.all?void 0:ua)}}function bn(e,{source:t}){Ri();let r=Xt();if(r.length===0)return;let{boot:n}=t.place();for(let s of r){let o=e.snapshot.runs.some(({id:a,
alive:c})=>a===s.id&&!c),i=a=>kt(a.marks).includes(s.id)&&ur(e,a)!==void 0&&!e.protection(a)&&Ce(t,a)!==void 0;(n&&s.boot!==n||o&&!e.tree.visited().some(i))&&Yo(s.id)}}async function Gs(e){let{scene:t,
verdicts:r}=await yt(e);return r.map(n=>oe(t,n))}async function Us(e,{dryRun:t,by:r,longestGraceMs:n}){let{scene:s,verdicts:o}=await yt(e),i=o.filter(({action:c})=>c==="kill");if(t)return i.map(c=>({...oe(
s,c),outcome:"would-kill",forced:!1}));let a=await gt(s,i,{...e,by:r,longestGraceMs:n});return bn(s,e),a}var yn,ua,ma=u(()=>{"use strict";yn=require("node:fs");T();zn();os();G();pe();Fs();Xr();Ae();_r();
Ts();cn();Cs();ar();ua=({identity:e,rule:t})=>e?.pattern.kind==="test"||t==="dead-guard"});var w=u(()=>{"use strict";T();Co();Hr();Pt();Ze();Qn();pt();os();G();pe();cn();ca();pa();Ns();ma();ar();Fs();as();Ae();cs();Ms();ct();As();an();nr();$s()});function B(e,t="bash"){return/^[\w@+:,./-][\w@%+=:,./-]*$/.test(e)?e:t==="fish"?`'${e.replace(/[\\']/g,"\\$&")}'`:`'${e.replace(/'/g,"'\\''")}'`}var j,Sn=u(()=>{"use strict";j=["zsh","bash","fish"]});function Pl(e){let t=Object.entries(jt).map(([n,s])=>`    ${n}) command=${s} ;;`),r=e.map(n=>`    ${n.name}) words='${Tl(n)}' ;;`);return`test_orphan_guard_complete() {
  local current=\${COMP_WORDS[COMP_CWORD]} command='' words=''
  case \${COMP_WORDS[0]} in
${t.join(`
`)}
    *) if [ "$COMP_CWORD" -gt 1 ]; then command=\${COMP_WORDS[1]}; fi ;;
  esac
  case $command in
    '') words='${e.map(({name:n})=>n).join(" ")} --help --version' ;;
${r.join(`
`)}
  esac
  case \${COMP_WORDS[COMP_CWORD - 1]} in
    --shell) words='${j.join(" ")}' ;;
    ${Rl(e).join(" | ")}) COMPREPLY=(); return ;;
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
complete -o default -F test_orphan_guard_complete ${wr} ${Object.keys(jt).join(" ")}
`}function Ml(e){let t=s=>s.replace(/[[\]:]/g,""),r=({name:s,options:o,choices:i})=>[...o.map(({flag:a,summary:c,takesValue:d})=>`${a}[${t(c)}]${d?`:value:${a==="--within"?"_files -/":" "}`:""}`),...s===
"run"?["(-)*::command:_normal"]:i.length>0?[`*:choice:(${i.join(" ")})`]:[]].map(a=>B(a)).join(" "),n=[wr,...Object.keys(jt)].join(" ");return`#compdef ${n}

_test_orphan_guard() {
  local name
  local -a subcommands
  case $service in
${Object.entries(jt).map(([s,o])=>`    ${s}) name=${o} ;;`).join(`
`)}
    *)
      if (( CURRENT == 2 )); then
        subcommands=(${e.map(({name:s,summary:o})=>B(`${s}:${o}`)).join(" ")})
        _describe command subcommands
        return
      fi
      name=$words[2]
      shift words
      (( CURRENT-- ))
      ;;
  esac
  case $name in
${e.map(s=>`    ${s.name}) _arguments -S : ${r(s)} ;;`).join(`
`)}
  esac
}

# As a file on fpath this is the completion function itself. Sourced, it registers one.
if [[ \${zsh_eval_context[-1]} == loadautofunc ]]; then
  _test_orphan_guard "$@"
elif (( $+functions[compdef] )); then
  compdef _test_orphan_guard ${n}
fi
`}function Al(e){let t=({name:n,options:s,choices:o},i)=>[...s.map(({flag:a,summary:c,takesValue:d})=>`${i} ${a.startsWith("--")?`-l ${a.slice(2)}`:`-s ${a.slice(1)}`}${a==="--shell"?` -x -a '${j.join(
" ")}'`:d?" -r":""} -d ${B(c,"fish")}`),...o.length>0?[`${i} -f -a '${o.join(" ")}'`]:[],...n==="run"?[`${i} -x -a '(__fish_complete_subcommand --fcs-skip=${i.includes(wr)?2:1} --memory --timeout --gr\
ace)'`]:[]];return`${e.flatMap(n=>[`complete -c ${wr} -f -n __fish_use_subcommand -a ${n.name} -d ${B(n.summary,"fish")}`,...t(n,`complete -c ${wr} -n '__fish_seen_subcommand_from ${n.name}'`),...Object.
keys(jt).flatMap(s=>jt[s]===n.name?t(n,`complete -c ${s}`):[])]).join(`
`)}
`}var wr,jt,Tl,Rl,js,fa=u(()=>{"use strict";Sn();wr="test-orphan-guard",jt={gtest:"run","reap-tests":"reap"},Tl=({options:e,choices:t})=>[...t,...e.map(({flag:r})=>r)].join(" "),Rl=e=>[...new Set(e.flatMap(
({options:t})=>t.filter(({takesValue:r})=>r).map(({flag:r})=>r)))];js=(e,t)=>({bash:Pl,zsh:Ml,fish:Al})[e](t)});var ha,ga=u(()=>{ha=`# shellcheck shell=bash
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
`});var ya,_a=u(()=>{ya=`# test-orphan-guard for fish 3.6 and later. Generated from packages/shell/templates/integration.fish.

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
`});var Sa,ba=u(()=>{Sa=`# test-orphan-guard for zsh. Generated from packages/shell/templates/integration.zsh.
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

# Under its own name, because loaders are written as \`unfunction $0; \u2026; $0 "$@"\`. Inside it, that name is ours again.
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
`});var Bs,wa=u(()=>{"use strict";Bs=`
  -r --require --import --loader --experimental-loader -C --conditions --env-file --env-file-if-exists --input-type
  --title --inspect-port --debug-port --inspect-publish-uid --icu-data-dir --openssl-config --redirect-warnings
  --disable-warning --disable-proto --dns-result-order --unhandled-rejections --diagnostic-dir --report-dir
  --report-directory --report-filename --report-signal --cpu-prof-dir --cpu-prof-name --cpu-prof-interval
  --heap-prof-dir --heap-prof-name --heap-prof-interval --heapsnapshot-signal --heapsnapshot-near-heap-limit
  --max-http-header-size --max-old-space-size-percentage --secure-heap --secure-heap-min --snapshot-blob
  --tls-cipher-list --tls-keylog --trace-event-categories --trace-event-file-pattern --trace-require-module
  --use-largepages --v8-pool-size --network-family-autoselection-attempt-timeout --localstorage-file
  --allow-fs-read --allow-fs-write --experimental-policy --policy-integrity --experimental-default-type
  --experimental-config-file --experimental-test-isolation --watch-path --watch-kill-signal
  --test-concurrency --test-coverage-branches --test-coverage-exclude --test-coverage-functions
  --test-coverage-include --test-coverage-lines --test-global-setup --test-isolation --test-name-pattern
  --test-random-seed --test-reporter --test-reporter-destination --test-rerun-failures --test-shard
  --test-skip-pattern --test-timeout`.trim().split(/\s+/)});function Dl(e){let t=e==="fish"?" ":" | ",r=[];for(let n=0;n<Bs.length;n+=va)r.push(Bs.slice(n,n+va).join(t));return r.join(`${t}\\
${" ".repeat(e==="fish"?16:8)}`)}function Hs(e,{cli:t="",node:r=""}={}){if(!j.includes(e))throw new TypeError(`shell must be one of ${j.join(", ")}, not ${e}`);let n={CLI:B(t,e),NODE:B(r,e),NODE_VALUE_OPTIONS:Dl(
e)};return Ll[e].replace(/@@(\w+)@@/g,(s,o)=>n[o])}var Ll,va,$a=u(()=>{"use strict";ga();_a();ba();wa();Sn();Ll={zsh:Sa,bash:ha,fish:ya},va=4});var bt=u(()=>{"use strict";fa();$a();Sn()});function wn(e,t){for(let r=Buffer.from(t);r.length>0;)try{r=r.subarray((0,Oa.writeSync)(e,r))}catch(n){let{code:s}=n;if(s!=="EAGAIN")return s;Gl()}}function Gl(){Atomics.wait(new Int32Array(new SharedArrayBuffer(
4)),0,0,2)}var Oa,Ws=u(()=>{"use strict";Oa=require("node:fs")});function ke(e,t=[]){let r=[`test-orphan-guard: ${e}`,...t.map(n=>`  ${n}`)];wn(2,`${r.map(N).join(`
`)}
`)}function Bt(e){ke(E(e)),process.exitCode=1}var K,Q=u(()=>{"use strict";w();Ws();K=e=>ke(`warning: ${e}`)});function St(e){let t=Vs?void 0:wn(1,e);t&&t!=="EPIPE"&&Bt(`cannot write the output: ${t}`),Vs||=t!==void 0}function zs(){return _(()=>(0,Ea.fstatSync)(1).isCharacterDevice())&&process.stdout.isTTY?process.
stdout:void 0}function Ht(e,t){return e&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"&&zs()?(0,ka.styleText)(e,t):t}var Ea,ka,Ul,Vs,Ta,v,A,ee,C=u(()=>{"use strict";Ea=require("node:fs"),ka=require("node:util");
w();Q();Ws();Ul=1,Vs=!1,Ta=()=>Vs;v=(...e)=>St(e.map(t=>`${t}
`).join("")),A=(...e)=>v(...e.map(N)),ee=e=>v(JSON.stringify({version:Ul,...e},null,2))});function wt(){let e=process.execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//,"/opt/$1/");return _(()=>(0,Pa.realpathSync)(e))===process.execPath?e:process.execPath}function Aa(){let e=Lr(x);return e&&!e.
includes("node_modules/.bin/")?x:Ks()}var Pa,Ma,x,De,Ks,ie=u(()=>{"use strict";Pa=require("node:fs"),Ma=require("node:path");w();bt();x="test-orphan-guard",De=()=>(0,Ma.join)(__dirname,`${x}.js`);Ks=()=>`${B(
wt())} ${B(De())}`});function Ca(e,t,r,n){if(n(e)<=t)return e;let s=r?[...e].slice(-t):[...e].slice(0,t);for(;s.length>0&&n(s.join(""))>=t;)s.splice(r?0:-1,1);return r?`\u2026${s.join("")}`:`${s.join("")}\u2026`}async function vn(e,t){
let r=[e.map(({title:c})=>c),...t.map(c=>e.map(({text:d})=>d(c)))],s=r.flat().every(c=>/^[ -~\u2026]*$/.test(c))?c=>c.length:(await import("string-width")).default,o=e.map((c,d)=>r.reduce((p,f)=>Math.
max(p,s(f[d]??"")),0)),i=jl();for(let c=o.reduce((d,p)=>d+p+vr,-vr)-i;c>0;c--){let d=Math.max(Ia,...o.filter((p,f)=>e[f]?.shrinks));if(d===Ia)break;o[o.findIndex((p,f)=>p===d&&e[f]?.shrinks)]=d-1}let a=o.
reduce((c,d)=>c+d+vr,-vr)<=i;return r.map((c,d)=>{let p=t[d-1],l=e.map((m,h)=>{let b=o[h]??0,k=Ca(c[h]??"",b,p!==void 0&&m.cutsStart?.(p)===!0,s),O=" ".repeat(Math.max(0,b-s(k))),D=a?Ht(p===void 0?"bo\
ld":m.style?.(p),k):k;return m.alignRight?O+D:D+O}).join(" ".repeat(vr)).trimEnd();return a?l:Ca(l,i,!1,s)})}var vr,Ia,jl,Js=u(()=>{"use strict";C();vr=2,Ia=6;jl=()=>zs()?.columns||Number(process.env.
COLUMNS)||1/0});async function vt(e,t=!1){e.length>0&&v(...await vn(t?[Hl,...La]:La,e))}async function $n(e){let t=Fe(e,"killed");t.length!==0&&(await vt(t),v(`Killed ${$r(t)} and freed ${R(Te(t))}.`))}function xn(e){
let t=Fe(e,"survived");for(let{pid:r,command:n}of t)ke(`could not end all of pid ${r} (${n}): not permitted, or stuck in the kernel`);return t.length>0}var qs,Bl,La,Hl,Te,$r,Fe,$t=u(()=>{"use strict";
w();C();Q();Js();qs={kill:"red",suspect:"yellow",keep:"green"},Bl=({reasons:e,mcpClients:t})=>`${e[0]}${t.length>0?` (${t.join(", ")})`:""}`,La=[{title:"PID",text:({pid:e})=>String(e),alignRight:!0},{
title:"AGE",text:({ageSeconds:e})=>W(e*1e3),alignRight:!0},{title:"CPU",text:({cpuPercent:e})=>`${e}%`,alignRight:!0},{title:"MEM",text:({memoryBytes:e})=>R(e),alignRight:!0},{title:"KIND",text:({kind:e})=>e??
"-"},{title:"REASON",text:Bl,shrinks:!0},{title:"WHAT",text:e=>e.testFile??e.command,shrinks:!0,cutsStart:e=>e.testFile!==null}],Hl={title:"VERDICT",text:({verdict:e})=>e,style:({verdict:e})=>qs[e]};Te=
e=>e.reduce((t,{memoryBytes:r})=>t+r,0),$r=e=>re(e.reduce((t,{pids:r})=>t+r.length,0),"process"),Fe=(e,t)=>e.filter(r=>r.outcome===t)});var Da={};J(Da,{reap:()=>Wl});async function Wl({all:e=!1,json:t,within:r,...n}){let s=n.dryRun??_n("DRY_RUN"),o=n.quiet??_n("QUIET"),i=await Us(await Le({all:e,within:r,warn:K}),{dryRun:s,by:"reap"});
xn(i)&&(process.exitCode=1),t?ee({dryRun:s,rows:i,freedBytes:Te(Fe(i,"killed"))}):i.every(({outcome:a})=>a==="gone")?o||v(e?"Nothing to reap.":"No leftover test processes."):s?(await vt(i),v(`Would ki\
ll ${$r(i)} and free ${R(Te(i))}.`)):await $n(i)}var Fa=u(()=>{"use strict";w();C();$t();Q()});var Ga={};J(Ga,{scan:()=>Vl});async function Vl({verbose:e,json:t,within:r}){let n=await Gs(await Le({all:!0,wholeTrees:e,within:r,warn:K})),[s=[],o=[],i=[]]=["kill","suspect","keep"].map(c=>n.filter(
({verdict:d})=>d===c)),a=[...s,...o,...e?i:[]];if(t)return ee({rows:a});if(await vt(a,!0),s.length>0){let c=`${s.every(({kind:d})=>d==="test")?"":" --all"}${r?` --within ${B(r)}`:""}`;A(`To kill ${$r(
s)} and free ${R(Te(s))}: ${x} reap${c}`)}if(o.length>0){let c=o.length===1?o[0]?.pid:"PID";v(`${re(o.length,"suspect")}. To see why: ${x} explain ${c}`,`To end one: ${x} kill ${c}`)}s.length+o.length===
0&&v("Nothing to kill, and no suspects.")}var Ua=u(()=>{"use strict";w();bt();C();$t();Q();ie()});var ja={};J(ja,{explain:()=>zl});async function zl(e,{json:t}){let r=await Le({all:!0,warn:K}),n=await Ls(r,e);if(t)return ee(n);let s=n.rules.findIndex(({verdict:o})=>o);v(`pid ${e}: ${n.command}`,`k\
ind: ${n.kind?`${n.kind} (${n.pattern})`:"none"}`,`age ${W(n.ageSeconds*1e3)}, CPU ${n.cpuPercent}%, memory ${R(n.memoryBytes)}, tree ${n.pids.join(" ")}`,"",`verdict: ${Ht(qs[n.verdict],n.verdict)}`,
...n.reasons.map(o=>`  ${o}`),"","rules (the first with a verdict decides):",...n.rules.map(({rule:o,verdict:i,reasons:a},c)=>`${c===s?">":" "} ${o.padEnd(12)} ${(i??"-").padEnd(8)} ${a[0]}`)),n.signals.
length!==0&&v("",`signals (score ${n.score?.toFixed(2)}, threshold ${r.settings.threshold}):`,...n.signals.map(({name:o,weight:i,present:a})=>`  ${o.padEnd(24)} ${i.toFixed(2)}  ${a===null?"unknown":a?
"yes":"no"}`))}var Ba=u(()=>{"use strict";w();C();$t();Q()});var Ha={};J(Ha,{kill:()=>Kl});async function Kl(e,t,r){let{port:n,json:s,within:o}=t;e.length>0==(n!==void 0)&&r.error("error: give either pids or --port");let i=await Le({all:!0,within:o,warn:K}),{rows:a,
problems:c}=await Ds(i,n===void 0?{pids:e}:{port:n});for(let d of c)ke(d);if((xn(a)||c.length>0)&&(process.exitCode=1),s)return ee({dryRun:!1,rows:a,freedBytes:Te(Fe(a,"killed"))});await $n(a),v(...Fe(
a,"gone").map(({pid:d})=>`pid ${d} was already ending, and has gone.`))}var Wa=u(()=>{"use strict";w();C();$t();Q()});var za={};J(za,{patterns:()=>Jl});function Va(e){let{programs:t,paths:r,interpreters:n,options:s,subcommands:o,alsoArguments:i,unless:a}=e,d=[t??n,r,s,o,e.firstArguments,e.arguments,i].flatMap(p=>p?.join(
"|")??[]).join(" ");return N(a?.length?`${d}, unless ${a.join("|")}`:d)}async function Jl({json:e}){let t=(await Ut()).patterns,r=[...t,...Mt],n=o=>t.includes(o)?"config":"built-in";if(e)return ee({patterns:r.
map(o=>({name:o.name,kind:o.kind,source:n(o),matches:Va(o),overdueSeconds:o.overdueMs===void 0?null:o.overdueMs/1e3,signal:o.signal,graceSeconds:o.graceMs/1e3}))});let s=await vn([{title:"NAME",text:o=>N(
o.name)+(t.includes(o)?" (config)":"")},{title:"KIND",text:({kind:o})=>o},{title:"OVERDUE",text:({overdueMs:o})=>o===void 0?"-":W(o)},{title:"SIGNAL",text:({signal:o})=>o},{title:"GRACE",text:({graceMs:o})=>W(
o)},{title:"MATCHES",text:Va,shrinks:!0}],r);v(...s)}var Ka=u(()=>{"use strict";w();C();Js()});var Ja={};J(Ja,{logs:()=>Zl});function Yl({time:e,event:t,by:r,rule:n,pid:s,memoryBytes:o,testFile:i,command:a,reasons:c}){let d=new Date(e),p=_(()=>new Date(d.getTime()-d.getTimezoneOffset()*6e4).toISOString())??
e,f=i&&!a?.includes(i)?`${a} (${i})`:a,l=[s&&`pid ${s}`,o&&R(o),f].filter(Boolean).join("  "),m=`${r} ${t==="hook"?n:t===r?"":t}`;return`${p.slice(0,19).replace("T"," ")}  ${m.padEnd(14)}  ${l}${l&&":\
 "}${c.join("; ")}`}function Xl(){let e={inode:-1,offset:0},t=r=>_(()=>(0,Ys.statSync)(r).ino);return()=>{let r=_(()=>(0,Ys.statSync)(Ee()));if(r?.ino===e.inode&&r.size===e.offset)return[];let n=r?.ino===
e.inode&&r.size>e.offset,o=!n&&(e.inode===-1||t(rr())===e.inode)?Zr(rr()).subarray(e.offset):"",i=Zr(Ee()),a=n?e.offset:0;return e={inode:r?.ino??0,offset:i.lastIndexOf(`
`)+1},is(`${o}
${i.subarray(a,e.offset)}`)}}async function Zl({lines:e,follow:t,json:r}){let n=i=>r?v(...i.map(a=>JSON.stringify(a))):A(...i.map(Yl)),s=Xl(),o=s();for(n(o.slice(Math.max(0,o.length-e))),o.length===0&&
!t&&!r&&v("The log is empty.");t&&!Ta();)await U(ql),n(s())}var Ys,ql,qa=u(()=>{"use strict";Ys=require("node:fs");w();C();ql=200});function On(e){let t=`${Wt(e)}.draft`,r=`${JSON.stringify({version:Ql,...e})}
`;fe(t,()=>(0,Re.writeFileSync)(t,r,{mode:me})),(0,Re.renameSync)(t,Wt(e))}function xt(e){for(let t of["",".draft"])_(()=>(0,Re.rmSync)(Wt(e)+t))}function rt(e,t){let r=(_(()=>(0,Re.readdirSync)(L("da\
emon")))??[]).filter(i=>i.endsWith(".json")&&!(t&&Wt(t).endsWith(`/${i}`))),{boot:n,namespace:s}=e.place();return r.flatMap(i=>{let a=_(()=>JSON.parse((0,Re.readFileSync)(L("daemon",i),"utf8")));return!a?.
report||!Number.isInteger(a.pid)||typeof a.namespace!="string"?[]:a.boot===n&&a.namespace!==s?[]:a.boot===n&&Ce(e,a)?a:(xt(a),[])}).sort(se)}var Re,Ql,Wt,Pe,nt=u(()=>{"use strict";Re=require("node:fs");
w();Ql=1,Wt=e=>L("daemon",`${P(e)}-${e.namespace.replace(/\D/g,"")}.json`);Pe=(e=q())=>rt(e).find(({elected:t})=>t)});var Xa,Ya=u(()=>{Xa=`---
name: test-orphan-guard
description: Run tests with a memory limit so that they leave no process behind, and find and clean up leaked processes. Use before running a test suite, when a test command was blocked for having no \
memory limit, when a port is already in use, or when the machine is slow after test runs.
---

# Guard test runs, and clean up after them

## Running tests

Put the guard in front of each test command:

    @@PROGRAM@@ run --memory 2G -- npm test

- The command's output and exit code pass through unchanged. Every process of the run ends with it.
- Add \`--timeout 5m\` to a suite that may hang. Exit 124 means that time ran out.
- Exit 137 means the run passed its memory limit, and stderr names its largest processes. Look for the cause before you raise the limit.
- If stderr lists processes that outlived the run, a test lacks a teardown. They have been ended; tell the user which test started them.
- Do not guard a server that should stay up after the command returns.

## Looking before killing

    @@PROGRAM@@ scan           # what would be killed, and what is only suspect
    @@PROGRAM@@ explain PID    # every rule for one process
    @@PROGRAM@@ logs           # what was killed, and why

## Cleaning up

    @@PROGRAM@@ reap               # leftover test processes
    @@PROGRAM@@ reap --all         # orphaned servers and browsers too
    @@PROGRAM@@ kill --port 3000   # a server that you started

\`reap\` kills only what has lost its owner or runs away. A suspect may be in use: ask the user before you \`kill\` one that you did not start. Never use \`pkill\` or \`killall\` for this, because they also h\
it the user's editor and other sessions.
`});function _e(e,t){let r=(0,Vt.parseTree)(e,[],{allowTrailingComma:!0});return r&&(0,Vt.findNodeAtLocation)(r,t)}function Za(e,t){return/^[ \t]*/.exec(e.slice(e.lastIndexOf(`
`,t)+1))?.[0]??""}function En(e,t,r,n){let s=_e(e,t),o=s.children?.at(-1),i=r===void 0?"":`${JSON.stringify(r)}: `;if(o&&!e.slice(s.offset,o.offset).includes(`
`))return st(e,Ge(o),Ge(o),`, ${i}${JSON.stringify(n)}`);let a=e.includes(`\r
`)?`\r
`:`
`,c=/^[ \t]+(?=")/m.exec(e)?.[0]??"  ",d=Za(e,s.offset),p=a+(o?Za(e,o.offset):d+c),f=p+i+JSON.stringify(n,null,c).replace(/\n/g,p);return o?st(e,Ge(o),Ge(o),`,${f}`):st(e,s.offset+1,s.offset+1,s.length===
2?f+a+d:f)}function Xs(e,t,r){let n=_e(e,t);return st(e,n.offset,Ge(n),r)}function tu(e,t){let r=(0,Vt.createScanner)(e,!0);return r.setPosition(Ge(t)),r.scan(),e[r.getTokenOffset()]===","?r.getTokenOffset():
void 0}function Zs(e,t){let r=_e(e,t),n=r.parent?.type==="property"?r.parent:r,s=n.parent,o=s.children?.[s.children.indexOf(n)-1],i=tu(e,o??n),a=l=>i===void 0?l:st(l,i,i+1),c=e.slice(0,n.offset).trimEnd(),
d=/^\s*\/\/|[\s,]\/\/[^"]*$/.test(c.slice(c.lastIndexOf(`
`)+1))?n.offset:c.length,p=o?a(st(e,d,Ge(n))):st(a(e),d,Ge(n)),f=p.slice(s.offset+1,Ge(s)-1-(e.length-p.length));return f.trim()?p:st(p,s.offset+1,s.offset+1+f.length)}var Vt,Ge,st,Qa=u(()=>{"use stri\
ct";Vt=require("jsonc-parser");Ge=({offset:e,length:t})=>e+t,st=(e,t,r,n="")=>e.slice(0,t)+n+e.slice(r)});function nc(e,t){yr(e,t);let r=[[[],"object"],[["hooks"],"object"],...ot.map(n=>[["hooks",n],"array"])];for(let[n,s]of r){let o=_e(t,n),i=n.join(".")||"the whole file";if(o&&o.type!==s)throw new g(`${e}\
: ${i} must be a JSON ${s}`);let a=o?.type==="object"?(o.children??[]).map(({children:d})=>d?.[0]?.value):[],c=["hooks",...ot].find(d=>a.indexOf(d)!==a.lastIndexOf(d));if(c)throw new g(`${e}: the key \
"${c}" is there twice`)}}function xr(e,t){let r=_e(e,["hooks",t]);return(r?(0,tc.getNodeValue)(r):[]).flatMap((s,o)=>(Array.isArray(s?.hooks)?s.hooks:[]).map((i,a)=>({path:["hooks",t,o,"hooks",a],command:String(
i?.command)}))).filter(({command:s})=>rc.test(s)).reverse()}function sc(e){let t=nu.flatMap(r=>{let n=_e(e,r);return n?n.children?.length?[]:[[r.join("."),e.slice(n.offset,n.offset+n.length)]]:r.length===
0?[["",""]]:[]});return Object.fromEntries(t)}function oc(e,t,r){let n=_e(e,[])?e:`${e}{}
`;_e(n,["hooks"])||(n=En(n,[],"hooks",{}));for(let s of ot){let o=`${t} hook ${s==="PreToolUse"?`pre-tool-use${r?" --wrap":""}`:"stop"}`,i=xr(n,s),a=d=>d.split(rc).at(-1)??"";for(let{path:d,command:p}of i)
n=Xs(n,[...d,"command"],JSON.stringify(o+a(p)));if(i.length>0)continue;let c={matcher:s==="PreToolUse"?"Bash":void 0,hooks:[{type:"command",command:o,timeout:ru[s]}]};n=_e(n,["hooks",s])?En(n,["hooks",
s],void 0,c):En(n,["hooks"],s,[c])}return n}function ic(e,t){let r=e,n=s=>{if(ec(r,s)>0)return;let o=t[s.join(".")];o===""?r=r.replace(/\{\}\n$/,""):o?r=Xs(r,s,o):s.length>0&&(r=Zs(r,s))};for(let s of[
...ot].reverse()){let o=xr(r,s);for(let{path:i}of o)r=Zs(r,ec(r,i.slice(0,-1))===1?i.slice(0,-2):i);o.length>0&&n(["hooks",s])}if(r!==e)for(let s of[["hooks"],[]])n(s);return r}var tc,ot,ru,rc,ec,nu,ac=u(
()=>{"use strict";w();tc=require("jsonc-parser");Qa();ot=["PreToolUse","Stop","SessionEnd"],ru={PreToolUse:10,Stop:30,SessionEnd:10},rc=/test-orphan-guard(\.js)?['"]? hook (pre-tool-use( --wrap)?|stop)(?![\w-])/,
ec=(e,t)=>_e(e,t)?.children?.length??0;nu=[...ot.map(e=>["hooks",e]),["hooks"],[]]});function su({before:e,after:t}){let[r=[],n=[]]=[e,t].map(o=>o?.length?String(o).replace(/\r?\n$/,"").split(/\r?\n/):[]),s=(o,i)=>{let a=[...i],c=d=>d.replace(/,$/,"");return o.filter(d=>{let p=a.findIndex(
f=>c(f)===c(d));return p<0||!a.splice(p,1)})};return[...s(r,n).map(o=>`- ${o}`),...s(n,r).map(o=>`+ ${o}`)]}function ou(e,t){let r=(0,ae.statSync)(e,{throwIfNoEntry:!1});if(r&&(r.mode&146)===0)throw new Error(
"it is read-only");r&&(0,ae.accessSync)(e,ae.constants.W_OK);let n=!r&&dc(e)?(0,Or.resolve)((0,Or.dirname)(e),(0,ae.readlinkSync)(e)):e;jr((0,Or.dirname)(n)),cc.default.sync(n,t)}function Ue(e,t){let{
path:r,before:n,after:s}=e;if(n===s||n&&s?.equals(n))return!1;if(t)return A(`Would ${s?n?"change":"create":"remove"} ${r}:`,...su(e).map(o=>o.replace(/\t/g,"  "))),!0;try{s||dc(r)?ou(r,s??Buffer.alloc(
0)):(0,ae.rmSync)(r)}catch(o){throw new g(`cannot write ${r}: ${E(o)}`)}return!0}var ae,Or,cc,ce,dc,kn=u(()=>{"use strict";ae=require("node:fs"),Or=require("node:path");w();cc=To(require("write-file-atomic"));
C();ce=4*1024*1024,dc=e=>_(()=>(0,ae.lstatSync)(e).isSymbolicLink())??!1});function Tn(e,t=!1){let r=t?/'(?:[^'\\]|\\.)*'/gs:/(?:'[^']*'|\\')+/g,n=e.match(new RegExp(`${r.source}|(?<=^|[\\s=(])/[^\\s;)]+`,"gs"))??[],s=o=>t?o.slice(1,-1).replace(/\\(.)/g,"$1"):o.replace(/'([^']*)'|\\(')/g,
"$1$2");return n.map(o=>o.startsWith("/")?o:s(o)).filter(o=>o.startsWith("/"))}var Qs=u(()=>{"use strict"});function eo(e){let t=e?(0,ye.resolve)(".claude"):process.env.CLAUDE_CONFIG_DIR||(0,ye.join)(I(),".claude"),[r,n]=["settings.json",`skills/${x}/SKILL.md`].map(s=>{let o=Z((0,ye.join)(t,s),ce);return{path:(0,ye.join)(
t,s),before:o,after:o}});try{let s=br(r.path,ce)??"";return nc(r.path,s),{settings:r,skill:n,text:s,receipt:_(()=>JSON.parse(au.exec(String(n.before))?.[1]??""))}}catch(s){throw new g(`${E(s)}; the fi\
le was left as it is`)}}function lc(e,t,r=Buffer.alloc(0)){return Buffer.concat([r.subarray(0,r.length-Buffer.byteLength(t)),Buffer.from(e)])}function du({project:e,wrap:t=!1,dryRun:r}){let{settings:n,
skill:s,text:o,receipt:i}=eo(e);if(n.after=lc(oc(o,e?iu:Ks(),t),o,n.before),cu(o)||K(`${n.path} has comments or trailing commas, which Claude Code may refuse`),s.before&&!i)K(`${s.path} is not the one\
 that this command writes, so it was left as it is`);else{let c=i??{version:1,createdSettings:!n.before,emptyBefore:sc(o)},d=Xa.replace(/@@PROGRAM@@/g,()=>e?x:Aa());s.after=Buffer.from(`${d}
<!-- Written by \`test-orphan-guard install claude\`. ${JSON.stringify(c)} -->
`)}[n,s].filter(c=>Ue(c,r)).length===0?A(`The hooks are already in ${n.path}.`):r||A(`The hooks are in ${n.path}.`,`The skill is in ${s.path}.`)}function pu({project:e,dryRun:t}){let{settings:r,skill:n,
text:s,receipt:o}=eo(e),i=ic(s,o?.emptyBefore??{});i!==s&&(r.after=o?.createdSettings&&i===""?void 0:lc(i,s,r.before)),o&&(n.after=void 0);let a=[r,n].filter(c=>Ue(c,t));if(a.length===0&&A(`There are \
no hooks of ${x} in ${r.path}.`),!(a.length===0||t)){for(let c of[(0,ye.dirname)(n.path),(0,ye.dirname)((0,ye.dirname)(n.path)),(0,ye.dirname)(r.path)])_(()=>(0,pc.rmdirSync)(c));A(`Removed the hooks \
from ${r.path}, and the skill.`)}}function mc(){let e=[!1,!0].flatMap(t=>{let{settings:r,text:n}=eo(t),s=ot.flatMap(a=>xr(n,a)).map(({command:a})=>a);if(s.length===0)return[];let o=ot.slice(0,2).find(
a=>xr(n,a).length===0),i=`${t?" --project":""}${s.some(a=>a.endsWith("--wrap"))?" --wrap":""}`;return{file:r.path,paths:s.flatMap(a=>Tn(a)),flags:i,lacks:o&&`the ${o} hook`}});return e.filter(({file:t},r)=>r===
0||t!==e[0]?.file)}var pc,ye,iu,au,cu,uc,to=u(()=>{"use strict";pc=require("node:fs"),ye=require("node:path");w();Ya();C();Q();ie();ac();kn();Qs();iu=`PATH="$CLAUDE_PROJECT_DIR/node_modules/.bin:$PATH\
" ${x}`,au=/^<!-- Written by `test-orphan-guard install claude`\. (\{.*\}) -->\r?$/m;cu=e=>!e.trim()||_(()=>JSON.parse(e))!==void 0;uc={install:du,uninstall:pu}});var Rn,ro=u(()=>{"use strict";ie();Rn=()=>["--max-semi-space-size=1",De(),"start","--foreground"]});async function Pn(){let e=q(),t=rt(e).filter(({elected:s})=>s),n=(await sr(e,()=>t.flatMap(s=>Ce(e,s)??[]).map(s=>({entry:s,signal:"SIGTERM",graceMs:lu})))).find(({ended:s})=>!s);if(n)throw new g(`cou\
ld not stop the daemon (pid ${n.target.entry.pid})`);for(let s of t)xt(s);return t[0]?.pid}var lu,no=u(()=>{"use strict";w();nt();lu=5e3});function gc({argv:e,environment:t}){let r=[...e,...Object.values(t)].find(n=>new RegExp("\\p{Cc}","u").test(n));if(r)throw new g(`a service cannot hold a control character, as in ${JSON.stringify(r)}`)}
function hc(e){return gc(e),`[Unit]
Description=test-orphan-guard: kills leaked test processes and orphaned servers

[Service]
ExecStart=${(/^[\w/. +@-]+$/.test(e.argv[0]??"")?e.argv:["/bin/sh","-c",'exec "$0" "$@"',...e.argv]).map(r=>fc(r).replace(/\$/g,"$$$$")).join(" ")}
${Object.entries(e.environment).map(([r,n])=>`Environment=${fc(`${r}=${n}`)}
`).join("")}Restart=on-failure
RestartSec=5

[Install]
WantedBy=default.target
`}function _c(e){return gc(e),`<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>
  ${so(Er)}
  <key>ProgramArguments</key>
  <array>
${e.argv.map(t=>`    ${so(t)}
`).join("")}  </array>
  <key>EnvironmentVariables</key>
  <dict>
${Object.entries(e.environment).map(([t,r])=>`    <key>${t}</key>
    ${so(r)}
`).join("")}  </dict>
  <key>RunAtLoad</key>
  <true/>
  <key>KeepAlive</key>
  <dict>
    <key>SuccessfulExit</key>
    <false/>
  </dict>
</dict>
</plist>
`}function yc(e){let t=/^ExecStart=(.*)$/m.exec(e)?.[1]?.match(/"(?:[^"\\]|\\.)*"/g)??[],r=/<array>(.*?)<\/array>/s.exec(e)?.[1]?.match(/(?<=<string>).*(?=<\/string>)/g)??[],n=s=>Object.keys(oo).find(
o=>oo[o]===s)??s;return[...t.map(s=>s.slice(1,-1).replace(/\\(.)|%(%)|\$(\$)/g,"$1$2$3")),...r.map(s=>s.replace(/&\w+;/g,n))].filter(s=>s.startsWith("/"))}var Er,kr,fc,oo,so,io=u(()=>{"use strict";w();
Er="dev.test-orphan-guard.daemon",kr="test-orphan-guard.service";fc=e=>`"${e.replace(/[\\"]/g,"\\$&").replace(/%/g,"%%")}"`;oo={"&":"&amp;","<":"&lt;",">":"&gt;"},so=e=>`<string>${e.replace(/[&<>]/g,t=>oo[t])}\
</string>`});function Tr(e,...t){let{status:r,stderr:n,error:s}=(0,bc.spawnSync)(e,t,{encoding:"utf8",timeout:6e4});return r===0?void 0:`${e} ${t.join(" ")}: ${s?.message??(n.trim()||`exit ${r}`)}`}function uu(){let e=(...t)=>Tr(
"systemctl","--user",...t);return{path:(0,ao.join)(ze(),"systemd","user",kr),render:hc,absence:()=>e("show-environment")&&"no systemd user manager is running (on WSL, set systemd=true under [boot] in \
/etc/wsl.conf)",async load(){let t=e("daemon-reload")??e("enable",kr)??e("restart",kr);if(t)throw new g(t)},unload:()=>{e("disable","--now",kr)},forget:()=>{e("daemon-reload")}}}function fu(){let e=(0,ao.join)(
I(),"Library","LaunchAgents",`${Er}.plist`),t=`gui/${process.getuid?.()}`,r=()=>{Tr("launchctl","bootout",`${t}/${Er}`)};return{path:e,render:_c,absence:()=>Tr("launchctl","print",t)&&"launchd has no \
desktop session for this user, as over SSH",async load(){(0,Sc.chmodSync)(e,420),r(),Tr("launchctl","enable",`${t}/${Er}`);for(let n=1;;n++){let s=Tr("launchctl","bootstrap",t,e);if(!s)return;if(n===mu)
throw new g(s);await U(500)}},unload:r,forget:()=>{}}}var bc,Sc,ao,mu,Mn,wc=u(()=>{"use strict";bc=require("node:child_process"),Sc=require("node:fs"),ao=require("node:path");w();io();mu=16;Mn=(e=process.
platform)=>e==="darwin"?fu():uu()});function _u(){let e={...Object.fromEntries(gu.map(r=>[r,process.env[r]])),GUARD_STATE_DIR:process.env.GUARD_STATE_DIR&&Ke(),TEST_ORPHAN_GUARD_WITHIN:tt(void 0),[be]:"1"},t=Object.fromEntries(Object.entries(
e).filter(([,r])=>r));return{argv:[wt(),...Rn()],environment:t}}async function yu({dryRun:e}){let{path:t,render:r,absence:n,load:s}=Mn(),o=r(_u());if(e)return ke(`would write this to ${t}, and start i\
t now and at login`),v(o.trimEnd());let i=n();if(i)throw new g(`${i}. Without a service manager, run \`${x} start\` after each boot.`);Ue({path:t,before:Z(t,ce),after:Buffer.from(o)},!1),await Pn(),await s();
for(let c=M()+hu;!Pe()&&M()<c;)await U(50);let a=Pe();A(`Installed ${t}. It starts at each login.`),v(a?`The daemon is running (pid ${a.pid}).`:`The daemon has not reported yet; check with \`${x} stat\
us\`.`)}function bu({dryRun:e}){let{path:t,unload:r,forget:n}=Mn(),s=Z(t,ce);if(!s||e){A(s?`Would stop the service and remove ${t}.`:"The service is not installed.");return}r(),Ue({path:t,before:s,after:void 0},
!1),n(),A(`Stopped the service and removed ${t}.`)}function co(){let{path:e}=Mn(),t=Z(e,ce);return t?[{file:e,paths:yc(String(t))}]:[]}var gu,hu,vc,po=u(()=>{"use strict";w();ro();nt();no();C();Q();ie();
kn();io();wc();gu=["XDG_CONFIG_HOME","CLAUDE_CONFIG_DIR","CODEX_HOME","CPU_THRESHOLD","RUNAWAY_AGE_SECONDS","CONFIRM_DELAY","TEST_MATCH"],hu=5e3;vc={install:yu,uninstall:bu}});function Ec(e,t){let r=t?uo(t):"";if(r.includes("\0"))throw new g(`${e} is not plain text (UTF-16?), so no shell can read it`);if(/^# (>>>|<<<) test-orphan-guard /m.test(r.replace(Pr,"")))throw new g(
`${e} has only one of the two marker lines of test-orphan-guard; remove that line first`);return r}function kc(e){let[t]=uo(e).matchAll(Pr);return t&&String(Rr(t[2]))}function Tc(e,t,r){let n=Ec(e,t),
s=a=>uo(Buffer.from([lo+a,...r,$c,""].join(`
`))),o=0,i=n.replace(Pr,(a,c)=>o++===0?s(c):"");return o>0?Rr(i):Rr(t?n===""||n.endsWith(`
`)?n+s(""):`${n}
${s(xc)}`:s(Oc))}function Rc(e,t){let r=Ec(e,t),n=[...r.matchAll(Pr)].at(-1),s=r.replace(Pr,"");if(n?.[1]===Oc&&s==="")return;let o=n&&n.index+n[0].length===r.length;return Rr(o&&n[1]===xc?s.replace(/\n$/,
""):s)}var lo,$c,xc,Oc,Pr,uo,Rr,Pc=u(()=>{"use strict";w();lo="# >>> test-orphan-guard >>>",$c="# <<< test-orphan-guard <<<",xc=" (after a line with no end)",Oc=" (in a new file)",Pr=new RegExp(`(?<=^\
|\\n|^\xEF\xBB\xBF)${lo}([^\\r\\n]*)\\r?\\n((?:(?!${lo})[^])*?)(?<=\\n)${$c}[^\\n]*\\n?`,"g"),uo=e=>e.toString("latin1"),Rr=e=>Buffer.from(e,"latin1")});function Su(){if(process.env.ZDOTDIR)return process.env.ZDOTDIR;if(!Z((0,je.join)(I(),".zshenv"),ce)?.includes("ZDOTDIR"))return I();let{stdout:e}=(0,Mc.spawnSync)("zsh",["-c","print -rn -- $'\\0'$ZDOT\
DIR"],{encoding:"utf8",timeout:1e4});return e?.split("\0")[1]||I()}function Nc(e,t=process.platform){if(e==="zsh")return(0,je.join)(Su(),".zshrc");if(e==="fish")return(0,je.join)(ze(),"fish","config.f\
ish");if(t!=="darwin")return(0,je.join)(I(),".bashrc");let r=Ac.map(n=>(0,je.join)(I(),n));return r.find(n=>(0,mo.existsSync)(n))??r[0]}function Ic(e){let t={zsh:[".zshrc"],bash:[".bashrc",...Ac],fish:[]}[e];
return[...new Set([Nc(e),...t.map(r=>(0,je.join)(I(),r))])]}function wu(){let e=X(process.env.SHELL??"");if(j.includes(e))return e;throw new g(`your shell (${e||"SHELL is not set"}) is not one of ${j.
join(", ")}; name one with --shell`)}function vu(e,t){let r=(0,je.resolve)(__dirname,"../../../shell",`${x}.${e}`),[n,s,o]=[wt(),De(),r].map(c=>B(c,e)),i=(0,mo.existsSync)(r);if(e==="fish")return i?`i\
f test -f ${o}; set -q TEST_ORPHAN_GUARD_NODE; or set -g TEST_ORPHAN_GUARD_NODE ${n}; source ${o}; end`:`if test -f ${s}; ${n} ${s} init fish | source; end`;let a=X(t)===".profile"?'[ -n "${BASH_VERSI\
ON-}" ] && ':"";return i?`if ${a}[ -f ${o} ]; then [ -n "\${TEST_ORPHAN_GUARD_NODE-}" ] || TEST_ORPHAN_GUARD_NODE=${n}; source ${o}; fi`:`if ${a}[ -f ${s} ]; then eval "$(${n} ${s} init ${e})"; fi`}function $u({
shell:e=wu(),dryRun:t}){let r=Nc(e),n=vu(e,r);try{let s=Z(r,ce);Ue({path:r,before:s,after:Tc(r,s,[n])},t)?t||A(`Added the shell integration to ${r}. It applies to each new shell.`):A(`The shell integr\
ation is already in ${r}.`)}catch(s){ke(`${E(s)}. Add this line by hand:`,[n]),process.exitCode=1}}function xu({shell:e,dryRun:t}){let r=(e?[e]:j).flatMap(Ic).filter(n=>{let s=Z(n,ce);return s?.includes(
"test-orphan-guard")&&Ue({path:n,before:s,after:Rc(n,s)},t)});r.length===0?A("No rc file has the block that `install shell` adds."):t||A(...r.map(n=>`Removed the shell integration from ${n}.`))}function Lc(){
return j.flatMap(e=>Ic(e).flatMap(t=>{let r=Z(t,ce)??Buffer.alloc(0),n=` --shell ${e}`,s=kc(r)?.replace(/^\s*#.*/gm,"").trim();if(s)return{file:t,paths:Tn(s,e==="fish"),flags:n};let o=/^[^#\n]*test-orphan-guard(\.(zsh|bash|fish)| init ).*/m.
exec(String(r))?.[0],[,,i,a]=/(?:source|\.) +(?:(["'])((?:\/|\$HOME\/)[^"'$\\]+)\1|((?:\/|~\/|\$HOME\/)[^\s"'$\\;]+)(?:[\s;]|$))/.exec(o??"")??[],c=(i??a)?.replace(/^(~|\$HOME)/,I);return o?{file:t,paths:c?
[c]:[],flags:n}:[]}))}var Mc,mo,je,Ac,Cc,fo=u(()=>{"use strict";Mc=require("node:child_process"),mo=require("node:fs"),je=require("node:path");w();bt();C();Q();ie();kn();Qs();Pc();Ac=[".bash_profile",
".bash_login",".profile"];Cc={install:$u,uninstall:xu}});var de,Mr,Ot,go=u(()=>{"use strict";de=e=>({state:"ok",text:e}),Mr=(e,t)=>({state:"note",text:e,remedy:t}),Ot=(e,t)=>({state:"FAIL",text:e,remedy:t})});function ho(e,t){let r=`${x} install ${e}`;return t.length===0?[Mr("not installed",`To set it up: ${r}`)]:t.map(({file:n,paths:s,flags:o="",lacks:i})=>{let a=[...new Set(s)].filter(c=>!(0,Dc.existsSync)(
c));return a.length>0?Ot(`${n} points to ${a.join(" and ")}, which has moved`,`Run \`${r}${o}\` again`):i?Ot(`${n} lacks ${i}`,`Run \`${r}${o}\` again`):de(`installed in ${n}`)})}function Ou(){let e=Pe();
return e?.report.problem?Ot(`running, but it kills nothing: ${e.report.problem}`,"Mend that; no restart is needed"):e?de(`running (pid ${e.pid})`):co().length>0?Ot("the service is installed, but the d\
aemon is not running",`Run \`${x} install service\` again`):Mr("not running",`To start it once: ${x} start`)}var Dc,_o,Fc,Gc=u(()=>{"use strict";Dc=require("node:fs");nt();to();po();fo();ie();go();_o=
"Mend that file",Fc=[{name:"shell integration",run:()=>ho("shell",Lc()),remedy:_o},{name:"Claude Code hooks",run:()=>ho("claude",mc()),remedy:_o},{name:"service",run:()=>ho("service",co()),remedy:_o},
{name:"daemon",run:Ou,remedy:"Run this outside the sandbox"}]});function Eu(){let e="environment, ancestry and process group",[t,...r]=Ln(Vn());return t&&(0,Uc.spawnSync)(t,r).status===0?de(`rlimit, ${e}`):process.platform!=="linux"?de(`${e} (macOS has no rlimit m\
ark)`):Mr(`${e}, but no rlimit`,"For it, install util-linux (prlimit), leave the hard limit on file locks unlimited, and unset TEST_ORPHAN_GUARD_NO_RLIMIT")}async function ku(){return await _t(),tt(void 0),
de((0,Be.existsSync)(we())?we():`defaults (there is no ${we()})`)}function Tu(){let e=Sr([...er(),...tr(process.cwd())]);return e.length===0?[de("none found")]:e.map(({client:t,path:r,servers:n,error:s})=>{
if(s)return Ot(s,`Mend that file; until then ${t}'s servers are known by pattern only`);let o=[...new Set(n.map(({name:i})=>i))];return de(`${r} (${t}): ${o.join(", ")||"no local servers"}`)})}function Ru(){
let e=new Set(q().list().flatMap(({argv:t})=>Qt(ve(t))??[]));return de([...e].sort().join(", ")||"none running")}function Pu(){let e=L(`probe-${process.pid}`);try{fe(e,()=>(0,Be.writeFileSync)(e,"prob\
e",{mode:me}))}finally{(0,Be.existsSync)(e)&&(0,Be.unlinkSync)(e)}return(0,Be.appendFileSync)(Ee(),"",{mode:me}),de(`${Ke()} is writable`)}var Uc,Be,yo,jc,Bc=u(()=>{"use strict";Uc=require("node:child_process"),
Be=require("node:fs");w();go();yo="Run this outside the sandbox";jc=[{name:"process table",run:()=>de(re(q().list().length,"process")),remedy:yo},{name:"marks",run:Eu,remedy:yo},{name:"config",run:ku,
remedy:"Mend it; nothing is reaped until then"},{name:"MCP config",run:Tu,remedy:"Run this from a folder that exists"},{name:"IDEs and agents",run:Ru,remedy:yo},{name:"state and log",run:Pu,remedy:"Ma\
ke it writable, or set GUARD_STATE_DIR to a folder that is"}]});var Hc={};J(Hc,{doctor:()=>Nu});async function Au({run:e,remedy:t}){try{return[await e()].flat()}catch(r){return[{state:"FAIL",text:E(r),remedy:t}]}}async function Nu(){for(let e of[...jc,...Fc])for(let{
state:t,text:r,remedy:n}of await Au(e))t==="FAIL"&&(process.exitCode=1),v(`${Ht(Mu[t],t.padEnd(4))}  ${N(`${e.name}: ${r}${n?`. ${n}`:""}`)}`)}var Mu,Wc=u(()=>{"use strict";w();Gc();Bc();C();Mu={ok:"g\
reen",note:"yellow",FAIL:"red"}});var Iu,An,Vc=u(()=>{"use strict";w();Iu=5e3,An=class{earlier=new Set;sort(t){let r=({rule:s,subject:o})=>s==="score"&&!this.earlier.has(P(o)),n={confirmed:t.filter(s=>!r(s)),waiting:t.filter(r)};return this.
earlier=new Set(t.filter(({rule:s})=>s==="score").map(({subject:s})=>P(s))),n}notePause(t,r){Math.abs(r-t)>Iu&&this.reset()}reset(){this.earlier.clear()}}});async function zc(e,t){let r=()=>{try{On(t)}catch(n){throw new g(`cannot write to the state folder (GUARD_STATE_DIR): ${E(n)}`)}};r();for(let n=M()+Cu;M()<n;await U(10)){let s=rt(e,t),o=s.find(({elected:a})=>a),
i=o!==void 0||s.some(a=>se(a,t)<0);if(i&&xt(t),o)return o.pid;if(!i&&(r(),rt(e,t).length===0))break}return t.elected=!0,r(),t.pid}var Cu,Kc=u(()=>{"use strict";w();nt();Cu=1e4});async function Jc(e){let{source:t,settings:r}=e,n=t.systemMemory();if(!n)return{pauseMs:Ar};let s=Math.max(Lu,Math.min(Ar,n.availableBytes/Du)),o=Rt(r.memory.testProcessMax,n.totalBytes),i=({rssBytes:p})=>p>
o;if(!dn(n,r)||!t.list().some(i))return{pauseMs:s};let{scene:a,verdicts:c}=await yt(e),d=c.filter(({action:p,processes:f})=>p==="kill"&&f.some(i));return{pauseMs:s,found:{scene:a,hogs:d}}}var Lu,Ar,Du,
qc=u(()=>{"use strict";w();Lu=250,Ar=2e3,Du=5e5});function Yc(e){return`${e.slice(0,bo).map(({testFile:r,command:n,memoryBytes:s})=>`${r?X(r):n.replace(/\S*\//g,"").slice(0,60)} (${R(s)})`).join(", ")}${e.length>bo?` and ${e.length-bo} more`:""}`}function So(e,t){
let r=e.some(({rule:n})=>n==="memory")?"Memory is short. ":"";return[e.length>0?`${r}Killed ${Yc(e)}.`:"",t.length>0?`Found ${re(t.length,"new suspect")}: ${Yc(t)}.`:""].filter(Boolean).join(" ")}function Fu(e,t){
if(t==="darwin")return["osascript",[...["on run argv","display notification (item 1 of argv) with title (item 2 of argv)","end run"].flatMap(s=>["-e",s]),e,x]];let r={"&":"&amp;","<":"&lt;",">":"&gt;",
"\\":"\\\\"};return["notify-send",["--",x,e.replace(/[&<>\\]/g,n=>r[n])]]}function wo(e){e&&(0,Xc.execFile)(...Fu(e,process.platform),{timeout:1e4},()=>{})}var Xc,bo,Zc=u(()=>{"use strict";Xc=require("node:child_process");
w();ie();bo=3});var In,Gu,Uu,ju,Nn,Qc=u(()=>{"use strict";In=require("node:fs");w();$t();Vc();Kc();qc();Zc();nt();Gu=2e3,Uu=500,ju=100,Nn=class{constructor(t){this.options=t;let[r]=this.source.read([process.pid]);if(!r)
throw new g("cannot read the process table");let n=new Date().toISOString(),s={lastScanAt:null,scans:0,killed:0,freedBytes:0,suspects:[],problem:null},o={startedAt:n,dryRun:t.dryRun,within:t.within??null,
...s};this.record={pid:r.pid,start:r.start,...this.source.place(),elected:!1,report:o}}options;source=q();confirmation=new An;record;settings;configStamp;told=new Set;toldOfMemory=new Set;async stand(){
for(let t of["SIGTERM","SIGINT","SIGHUP"])process.on(t,()=>this.quit(`stopped by ${t}`));return zc(this.source,this.record)}async run(){this.log("daemon",`started (pid ${process.pid})`),await this.refresh(),
await Promise.all([this.scanForever(),this.watchMemoryForever()])}quit(t){this.record.elected&&this.log("daemon",t),xt(this.record),process.exit(0)}log(t,r){lt([{event:t,by:"daemon",reasons:[N(r)]}])}setProblem(t){
t&&t!==this.record.report.problem&&this.log("error",t),t&&this.confirmation.reset(),this.record.report.problem=t,this.save()}save(){_(()=>On(this.record))}async refresh(){(0,In.existsSync)(Wt(this.record))||
this.save(),_(()=>rt(this.source,this.record).some(s=>s.elected&&se(s,this.record)<0))&&this.quit("stopped, because an older daemon is running");let r=_(()=>(0,In.statSync)(we(),{throwIfNoEntry:!1})),
n=[r?.ino,r?.size,r?.ctimeMs].join();if(!(n===this.configStamp&&this.settings)){this.configStamp=n;try{this.settings=await _t(),this.record.report.dryRun=this.options.dryRun||this.settings.daemon.dryRun,
this.setProblem(null)}catch(s){this.settings=void 0,this.setProblem(E(s))}}}async scanForever(){let t=()=>(this.settings??Gt).daemon.scanIntervalMs;for(;;){try{this.settings&&await this.scan(this.settings)}catch(r){
this.setProblem(`the scan failed: ${E(r)}`)}for(let r=M();M()-r<t();){let[n,s]=[Math.min(Gu,t()-(M()-r)),Date.now()];await U(n),this.confirmation.notePause(n,Date.now()-s),await this.refresh()}}}plan(t,r){
return{source:this.source,settings:t,all:!0,within:this.options.within,warn:()=>{},...r}}async scan(t){let r=new Set,n=h=>!r.has(h)&&r.add(h)&&!this.told.has(h),s=this.plan(t,{warn:h=>n(h)&&this.log("\
error",h)}),{scene:o,verdicts:i}=await yt(s),{confirmed:a,waiting:c}=this.confirmation.sort(i.filter(({action:h})=>h==="kill")),d=await this.kill(o,a,s,n),p=i.filter(({action:h})=>h==="suspect"),f=p.filter(
({subject:h})=>n(`suspect ${P(h)}`)).map(h=>oe(o,h));lt(f.map(h=>Lt(h,"suspect","daemon"))),t.daemon.notify&&!this.record.report.dryRun&&wo(So(d,f)),this.told=r,bn(o,s);let{report:l}=this.record,m=[...c,
...l.dryRun?a:[],...p].slice(0,ju);Object.assign(l,{lastScanAt:new Date().toISOString(),scans:l.scans+1,suspects:m.map(h=>oe(o,h))}),this.settings&&this.setProblem(null)}async kill(t,r,n,s){if(await this.
refresh(),this.settings!==n.settings)return[];let{report:o}=this.record;if(o.dryRun){let c=r.filter(({subject:d})=>s(`kill ${P(d)}`));return lt(c.map(d=>Lt(oe(t,d),"would-kill","daemon"))),[]}let i=n.
watchesMemory?Uu:void 0,a=Fe(await gt(t,r,{...n,by:"daemon",longestGraceMs:i}),"killed");return o.killed+=a.flatMap(({pids:c})=>c).length,o.freedBytes+=Te(a),a}async watchMemoryForever(){for(;;)await U(
await this.checkMemory().catch(()=>Ar))}async checkMemory(){let{settings:t,toldOfMemory:r}=this;if(!t)return Ar;let n=this.plan(t,{all:!1,hurried:!0,watchesMemory:!0}),{pauseMs:s,found:o}=await Jc(n);
o||r.clear();let i=c=>!r.has(c)&&!!r.add(c),a=o?await this.kill(o.scene,o.hogs,n,i):[];return a.length>0&&this.save(),t.daemon.notify&&wo(So(a,[])),s}}});var td={};J(td,{start:()=>Hu});async function Bu(e,t){let r=[Et,...Me,"NODE_OPTIONS"],n=Object.entries(process.env).filter(([i])=>!r.includes(i)),s=(0,ed.spawn)(process.execPath,[...Rn(),...e?["--dry-\
run"]:[],...t?["--within",t]:[]],{cwd:"/",detached:!0,stdio:["ignore","pipe","pipe"],env:{...Object.fromEntries(n),GUARD_STATE_DIR:Ke(),[be]:"1"}}),o="";return s.stderr.on("data",i=>{o+=i}),await new Promise(
i=>{s.stdout.once("data",i),s.on("close",i).on("error",i)}),s.stdout.destroy(),s.stderr.destroy(),s.unref(),{pid:s.pid,said:o.trim().split(`
`).at(-1)?.replace("test-orphan-guard: ","")??""}}async function Hu({foreground:e,dryRun:t=!1,...r}){hn(Gt,process.env);let n=tt(r.within),s=(d,p)=>v(p?`The daemon is running (pid ${d}).`:`The daemon \
is already running (pid ${d}).`),o=Pe();if(o&&(t&&!o.report.dryRun||n&&n!==o.report.within))throw new g(`the daemon is already running (pid ${o.pid}) without these options; stop it first`);if(o)return s(
o.pid,!1);if(await Ut().catch(d=>K(`nothing is killed until this is mended: ${E(d)}`)),e){let d=new Nn({dryRun:t,within:n}),p=await d.stand();s(p,p===process.pid),p===process.pid&&await d.run();return}
let{pid:i,said:a}=await Bu(t,n),c=Pe();if(!c)throw new g(`the daemon did not start: ${a||"it gave no reason"}`);s(c.pid,c.pid===i)}var ed,rd=u(()=>{"use strict";ed=require("node:child_process");w();Qc();
ro();nt();C();Q()});var nd={};J(nd,{stop:()=>Wu});async function Wu(){let e=await Pn();v(e?`Stopped the daemon (pid ${e}).`:"The daemon is not running.")}var sd=u(()=>{"use strict";no();C()});var id={};J(id,{status:()=>zu});async function zu({json:e}){let t=Pe();if(!t){process.exitCode=Vu,e?ee({running:!1}):v(`The daemon is not running. Start it with \`${x} install service\` or \`${x} star\
t\`.`);return}let{pid:r,report:n}=t;if(e)return ee({running:!0,pid:r,...n});A(`The daemon is running (pid ${r}) since ${n.startedAt} (${od(n.startedAt)}).`,...n.problem?[`It kills nothing for now: ${n.
problem}`]:[],...n.dryRun?["It is a dry run: it only logs what it would kill."]:[],...n.within?[`It is limited to ${n.within}.`]:[],`Last scan: ${n.lastScanAt?`${od(n.lastScanAt)} (${re(n.scans,"scan")}\
 in all)`:"none yet"}.`,`Killed ${re(n.killed,"process")} and freed ${R(n.freedBytes)}.`,n.suspects.length>0?"Suspects:":"No suspects."),await vt(n.suspects)}var Vu,od,ad=u(()=>{"use strict";w();nt();
C();$t();ie();Vu=3,od=e=>`${W(Math.max(0,Date.now()-Date.parse(e)))} ago`});var cd={};J(cd,{init:()=>Ku});function Ku(e){St(Hs(e,{cli:De(),node:wt()}))}var dd=u(()=>{"use strict";bt();C();ie()});var pd={};J(pd,{completions:()=>qu});function qu(e,t){St(js(e,t.commands.map(Ju)))}var Ju,ld=u(()=>{"use strict";bt();C();Ju=e=>({name:e.name(),summary:e.description(),options:e.options.map(({long:t="",
description:r,required:n})=>({flag:t,summary:r,takesValue:n})),choices:e.registeredArguments.flatMap(({argChoices:t})=>t??[])})});var vo={};J(vo,{install:()=>Xu,uninstall:()=>Zu});var Yu,ud,Xu,Zu,$o=u(()=>{"use strict";to();po();fo();Q();ie();Yu={shell:Cc,claude:uc,service:vc},ud=e=>async(t,r)=>{e==="install"&&De().includes("/_n\
px/")&&K("npm may delete this copy, which npx downloaded; use `npm install -g` for a lasting one");for(let n of new Set(t))try{await Yu[n][e](r)}catch(s){Bt(s)}},Xu=ud("install"),Zu=ud("uninstall")});var tm={};J(tm,{main:()=>em});module.exports=$d(tm);w();w();bt();var He=require("commander");var xa="0.0.0";C();var Ra=[{flag:"--memory",value:"SIZE",summary:"end the run when all its processes together pass this, such as 2G"},{flag:"--timeout",value:"TIME",summary:"end the run after this long, such as 5m"},{flag:"\
--grace",value:"TIME",summary:"time between the first signal and SIGKILL (default 2s)"},{flag:"--fail-on-leak",summary:"exit 1 if a passing run left a process"},{flag:"--quiet",summary:"do not list wh\
at leaked"}];ie();var Na={reap:{"--all":"every kind: MCP servers, dev servers, browsers, media tools and watchers too","--dry-run":"list what would be killed","--quiet":"print only when something was killed","--json":"\
print JSON"},scan:{"--verbose":"list what is kept too","--json":"print JSON"}};var xo=["--within <DIR>","only processes whose working directory is under DIR"],Cn=["--json","print JSON"],md=["shell","claude","service"];function Oo(e,t){return r=>{if(/^\d+$/.test(r.trim())&&Number(
r)>=e&&Number(r)<=t)return Number(r);throw new He.InvalidArgumentError(`It must be a whole number from ${e} to ${t}.`)}}var fd=Oo(1,2**31-1);function Eo(e){return t=>{if(e.includes(t.toLowerCase()))return t.
toLowerCase();throw new He.InvalidArgumentError(`It must be one of ${e.join(", ")}.`)}}var gd=()=>new He.Argument("<SHELL>").choices(j).argParser(Eo(j));function hd(e){let t=(r,n=[])=>[...n,Eo(md)(r)];
return e.addArgument(new He.Argument("<WHAT...>","what to set up").choices(md).argParser(t)).option("--dry-run","show the change without making it").option("--shell <SHELL>","shell: zsh, bash or fish \
(default: your login shell)",Eo(j)).option("--project","claude: this project's settings, not the user's")}function _d(){let e=new He.Command(x).description("No process outlives a test run: guard runs,\
 cap their memory, and reap what already leaked.").version(xa).exitOverride().configureOutput({writeOut:St,outputError:(s,o)=>o(s.replace(/[^\n]+/g,N))}).addHelpText("after",`
Example:
  ${x} run -- npm test`),t=(s,o,i)=>e.command(s).description(o).addHelpText("after",`
Example:
  ${i.replace("$ ",`${x} `)}`),r=t("run","run a command so that no process of it outlives the run","$ run --memory 2G -- npm test");for(let{flag:s,value:o,summary:i}of Ra)r.option(o?`${s} <${o}>`:s,i);
r.usage("[options] [--] COMMAND...");let n=(s,o,i)=>Object.entries(Na[s]).reduce((a,c)=>a.option(...c),t(s,o,i)).option(...xo);return n("reap","kill leftover test processes, and say why","$ reap --all\
 --dry-run").action(async s=>(await Promise.resolve().then(()=>(Fa(),Da))).reap(s)),n("scan","list what would be killed and what is suspect, and change nothing","$ scan --verbose").action(async s=>(await Promise.resolve().then(()=>(Ua(),Ga))).
scan(s)),t("explain","show every rule and signal for one process","$ explain 4242").argument("<PID>","any process",fd).option(...Cn).action(async(s,o)=>(await Promise.resolve().then(()=>(Ba(),ja))).explain(
s,o)),t("kill","end process trees gracefully, by pid or by port","$ kill --port 3000").argument("[PID...]","the top of each tree",(s,o=[])=>[...o,fd(s)]).option("--port <N>","whatever listens on this \
TCP port",Oo(1,65535)).option(...Cn).option(...xo).action(async(s,o,i)=>(await Promise.resolve().then(()=>(Wa(),Ha))).kill(s,o,i)),t("patterns","list the kinds of process that are recognised","$ patte\
rns").option(...Cn).action(async s=>(await Promise.resolve().then(()=>(Ka(),za))).patterns(s)),t("logs","show kills and hook decisions","$ logs -n 50 --follow").option("-n, --lines <N>","the last N en\
tries",Oo(0,1e6),20).option("-f, --follow","go on printing new entries").option("--json","print one JSON object a line").action(async s=>(await Promise.resolve().then(()=>(qa(),Ja))).logs(s)),t("docto\
r","check the set-up, and say how to mend it","$ doctor").action(async()=>(await Promise.resolve().then(()=>(Wc(),Hc))).doctor()),t("start","start the daemon","$ start --dry-run").option("--foreground",
"stay in this process").option("--dry-run","log what would be killed").option(...xo).action(async s=>(await Promise.resolve().then(()=>(rd(),td))).start(s)),t("stop","stop the daemon","$ stop").action(
async()=>(await Promise.resolve().then(()=>(sd(),nd))).stop()),t("status","show whether the daemon runs, and what it has done","$ status --json").option(...Cn).action(async s=>(await Promise.resolve().then(()=>(ad(),id))).
status(s)),t("init","print the shell integration",'eval "$($ init zsh)"').addArgument(gd()).action(async s=>(await Promise.resolve().then(()=>(dd(),cd))).init(s)),t("completions","print shell completi\
ons","$ completions fish > ~/.config/fish/conf.d/test-orphan-guard.fish").addArgument(gd()).action(async s=>(await Promise.resolve().then(()=>(ld(),pd))).completions(s,e)),t("hook","answer a coding ag\
ent's hook, whose JSON is on stdin",`echo '{"tool_input":{"command":"npm test"}}' | $ hook pre-tool-use`).addArgument(new He.Argument("<EVENT>","when it runs").choices(["pre-tool-use","stop"])).option(
"--wrap","pre-tool-use: add the limit instead of blocking"),hd(t("install","set up the shell integration, the Claude Code hooks or the service","$ install shell service")).option("--wrap","claude: add\
 a limit to test commands instead of blocking them").action(async(s,o)=>(await Promise.resolve().then(()=>($o(),vo))).install(s,o)),hd(t("uninstall","remove what install set up","$ uninstall claude --\
project")).action(async(s,o)=>(await Promise.resolve().then(()=>($o(),vo))).uninstall(s,o)),e}Q();var Qu=2;async function em(e){try{await _d().hook("preAction",()=>{q()}).parseAsync(e,{from:"user"})}catch(t){H(t)?.startsWith("commander.")?process.exitCode=t.exitCode===0?0:Qu:Bt(t)}}0&&(module.exports={main});
