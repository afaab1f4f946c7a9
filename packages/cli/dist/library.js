Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esmMin = (fn, res, err) => () => {
	if (err) throw err[0];
	try {
		return fn && (res = fn(fn = 0)), res;
	} catch (e) {
		throw err = [e], e;
	}
};
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
// ../trace/src/format.ts
var FOLDER_VARIABLE, CODE, FILES;
var init_format = __esmMin((() => {
	FOLDER_VARIABLE = "TEST_ORPHAN_GUARD_TRACE";
	CODE = {
		preload: "test-orphan-guard-trace.cjs",
		inside: "inside.js",
		bun: "bun.cjs",
		launcher: "launch"
	};
	FILES = {
		bin: "bin",
		code: "code-path",
		notes: "notes.jsonl",
		complete: "complete",
		waiting: "waiting",
		running: "running",
		maps: "maps"
	};
}));
// ../trace/src/hand-on.ts
function isConfined({ args, env }, readFile) {
	const envFiles = args.flatMap((word, at) => word.startsWith("--env-file") ? word.split("=")[1] ?? args[at + 1] ?? [] : []);
	const words = [
		args,
		env.NODE_OPTIONS ?? "",
		envFiles.map(readFile)
	].flat().join(" ");
	return CONFINING_OPTIONS.some((option) => words.includes(option));
}
function withTrace(paths, launch, readFile) {
	const { file, args } = launch;
	const isNode = /(^|\/)node(js)?(-?[\d.]+)?$/.test(file);
	if (isNode && isConfined(launch, readFile)) return launch;
	const env = { ...launch.env };
	const bin = `${paths.folder}/${FILES.bin}`;
	const option = `--require=${preloadIn(paths)}`;
	if (env.PATH !== void 0) env.PATH = [bin, ...env.PATH.split(":").filter((entry) => entry !== bin)].join(":");
	const isBun = /(^|[\s/])bun (run )?test/.test([file, ...args].join(" ")) && !env.BUN_OPTIONS && !/\s|'/.test(paths.code);
	if (isBun) env.BUN_OPTIONS = `--preload=${paths.code}/${CODE.bun}`;
	const yarnsScript = !isNode && env.BERRY_BIN_FOLDER ? readFile(`${env.BERRY_BIN_FOLDER}/${file}`) : "";
	const isYarns = /^exec "[^"]*\/node" /m.test(yarnsScript) && !isConfined({
		...launch,
		args: []
	}, readFile);
	if (isYarns) env.NODE_OPTIONS = [env.NODE_OPTIONS ?? [], `--require="${preloadIn(paths)}"`].flat().join(" ");
	const isByPath = isNode && file.includes("/");
	if (isByPath || isYarns || isBun) env[FOLDER_VARIABLE] = paths.folder;
	return {
		file,
		args: isByPath && !args.includes(option) ? [option, ...args] : args,
		env
	};
}
var CONFINING_OPTIONS, preloadIn;
var init_hand_on = __esmMin((() => {
	init_format();
	CONFINING_OPTIONS = [
		"--permission",
		"--experimental-permission",
		"--experimental-policy",
		"--config-file",
		"--experimental-config-file",
		"--experimental-default-config-file",
		"--build-snapshot",
		"--snapshot-blob"
	];
	preloadIn = ({ code }) => `${code}/${CODE.preload}`;
}));
// ../trace/src/templates/node.sh
var node_default;
var init_node = __esmMin((() => {
	node_default = "@@SCRIPT_START@@\n# The `node` of a run that test-orphan-guard traces. It becomes the next `node` on PATH, with the trace where that can be loaded.\n# It also stands in front of a version manager's `npm`, which would put another `node` first.\n\ntog_bin=${0%/*} tog_path=$PATH tog_rest=$PATH: PATH='' tog_last='' tog_script='' tog_run=''\nwhile [ -n \"$tog_rest\" ]; do\n  [ \"${tog_rest%%:*}\" -ef \"$tog_bin\" ] || PATH=$PATH${tog_rest%%:*}:\n  tog_rest=${tog_rest#*:}\ndone\nPATH=${PATH%:}\n\n{ IFS= read -r tog_code <\"$tog_bin/../@@CODE@@\"; } 2>/dev/null\n[ -r \"$tog_code/@@PRELOAD@@\" ] || exec \"${0##*/}\" \"$@\"\nif [ \"${0##*/}\" != node ]; then\n  case ${NODE_OPTIONS-} in @@CONFINING_PATTERNS@@) exec \"${0##*/}\" \"$@\" ;; esac\n  # The Node that loads the trace takes it out of this variable again.\n  export NODE_OPTIONS=\"${NODE_OPTIONS+$NODE_OPTIONS }--require=\\\"$tog_code/@@PRELOAD@@\\\"\" @@FOLDER_VARIABLE@@=\"${tog_bin%/*}\"\n  exec \"${0##*/}\" \"$@\"\nfi\nfor tog_word in \"-${NODE_OPTIONS-}=\" \"$@\"; do\n  case \"$tog_last $tog_word\" in\n    '--env-file '* | '--env-file-if-exists '* | *' --env-file='* | *' --env-file-if-exists='*)\n      if command -p grep -qsE -e '@@CONFINING_EXPRESSION@@' -- \"${tog_word#--*=}\"; then exec node \"$@\"; fi\n      ;;\n  esac\n  [ -n \"$tog_script\" ] || case $tog_word in\n    @@CONFINING_PATTERNS@@) exec node \"$@\" ;;\n    --run | --run=*) tog_run=1 ;;\n    -*) ;;\n    # The words after the script are its own, as in `vitest --run`. One after an option may be that option's value.\n    *) case $tog_last in *=*) tog_script=1 ;; esac ;;\n  esac\n  tog_last=$tog_word\ndone\nset -- \"--require=$tog_code/@@PRELOAD@@\" \"$@\"\nexport @@FOLDER_VARIABLE@@=\"${tog_bin%/*}\"\n# Node runs a package script without loading anything, so the next Node has to find us by itself.\n[ -n \"$tog_run\" ] && tog_next=$(command -v node) && PATH=$tog_path exec \"$tog_next\" \"$@\"\nexec node \"$@\"\n";
}));
// ../trace/src/folder.ts
function traceCode(scriptStart) {
	const values = {
		SCRIPT_START: scriptStart,
		CODE: FILES.code,
		PRELOAD: CODE.preload,
		FOLDER_VARIABLE,
		CONFINING_PATTERNS: CONFINING_OPTIONS.map((option) => `*${option}*`).join(" | "),
		CONFINING_EXPRESSION: CONFINING_OPTIONS.join("|")
	};
	const built = (name) => (0, node_fs.readFileSync)((0, node_path.join)(__dirname, `trace-${name}.js`), "utf8");
	return {
		[CODE.preload]: built("preload"),
		[CODE.inside]: built("inside"),
		[CODE.bun]: built("bun"),
		[CODE.launcher]: node_default.replace(/@@(\w+)@@/g, (_, name) => values[name])
	};
}
function fillTraceFolder({ folder, code }, path = "") {
	if (folder.includes(":")) throw new Error(`PATH cannot hold ${folder}`);
	for (const name of [
		FILES.bin,
		FILES.waiting,
		FILES.running,
		FILES.maps
	]) (0, node_fs.mkdirSync)((0, node_path.join)(folder, name));
	for (const name of [FILES.notes, FILES.complete]) (0, node_fs.writeFileSync)((0, node_path.join)(folder, name), "");
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, FILES.code), `${code}\n`);
	const shimFolders = path.split(":").filter((entry) => SHIM_FOLDER.test(entry));
	const shimmed = PACKAGE_MANAGERS$1.filter((name) => shimFolders.some((entry) => (0, node_fs.existsSync)((0, node_path.join)(entry, name))));
	for (const name of ["node", ...shimmed]) (0, node_fs.symlinkSync)((0, node_path.join)(code, CODE.launcher), (0, node_path.join)(folder, FILES.bin, name));
}
var PACKAGE_MANAGERS$1, SHIM_FOLDER;
var init_folder = __esmMin((() => {
	init_format();
	init_hand_on();
	init_node();
	PACKAGE_MANAGERS$1 = [
		"npm",
		"npx",
		"pnpm",
		"yarn"
	];
	SHIM_FOLDER = /(?<!test-orphan-guard)\/shims\/?$|volta\/bin\/?$/i;
}));
// ../trace/src/index.ts
var init_src = __esmMin((() => {
	init_folder();
	init_format();
	init_hand_on();
}));
// ../core/src/text/redact.ts
init_src();
const MASK = "***";
const LONGEST_SHOWN = 400;
const LONGEST_READ = 2e3;
const SECRET_WORD = "token|secret|passw(?:or)?d|passphrase|credential|cookie|signature|authorization|jwt|webhook";
const SECRET_NAME = String.raw`(?:(?:${SECRET_WORD})[\w-]{0,30}|(?:${"keys?|pass|pwd?|auth|dsn|salt|creds?|(?<![a-z])(?:pat|sig|pin|otp)"})(?:id|(?:[_-]\w{1,20}){0,2}))`;
const VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`;
const SHORT_OPTIONS = [
	[String.raw`mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|cypher-shell|cqlsh|7za?|login`, "p"],
	["redis-[a-z]+|valkey-[a-z]+", "a"],
	[String.raw`sqlcmd|bcp|zip|unzip|mosquitto_\w+|ssh-keygen`, "P"],
	[String.raw`ldap\w+`, "w"],
	["openssl", "k"],
	["curl", "b"],
	["ssh-keygen", "N"]
];
const RANDOM_TEXT = String.raw`(?=[\w:+=-]*\d)(?=[\w:+=-]*[a-zA-Z])(?=[\w:+=-]*[a-zA-Z\d]{20})[\w:+=-]+`;
const RULES = [
	[/\b((?:authorization|cookie): ?)[^"']+/gi, `$1${MASK}`],
	[/\b(bearer|basic) +[\w.~+/=-]{6,}/gi, `$1 ${MASK}`],
	[/(:\/\/[^\s/:@]*:)(?!\d+\/(?:\S*[/=?])?@)\S+@/g, `$1${MASK}@`],
	...SHORT_OPTIONS.map(([programs, letter]) => [new RegExp(String.raw`(\b(?:${programs})(?:\.[cm]?js)? (?:.*? )??-${letter} ?)${VALUE}`, "g"), `$1${MASK}`]),
	[/(:\/\/)[^\s/:@]{16,}@/g, `$1${MASK}@`],
	[/(\bhttps?:\/\/\S{0,100}?hook[^\s/]*\/)\S+/gi, `$1${MASK}`],
	[new RegExp(String.raw`(?<=\bhttps?://\S{1,200}[/=])${RANDOM_TEXT}`, "g"), MASK],
	[new RegExp(String.raw`((?:^|\s)--?[\w.-]{0,40}?${SECRET_NAME}=)(?!["'])\S+`, "gi"), `$1${MASK}`],
	[new RegExp(String.raw`(${SECRET_NAME}\\?["']?(?:=|: ?))(?!bearer |basic |//)${VALUE}`, "gi"), `$1${MASK}`],
	[new RegExp(String.raw`((?:^|\s)--?[\w.-]{0,40}?${SECRET_NAME} +)(?!-)${VALUE}`, "gi"), `$1${MASK}`],
	[new RegExp(`((?:${SECRET_WORD}|requirepass) +)(?!-)${VALUE}`, "gi"), `$1${MASK}`],
	[/((?:^|\s)(?:-[uU] ?|--[\w-]{0,20}user[ =])[^\s:%]+[:%])\S+/g, `$1${MASK}`],
	[/((?:^|[\s="'])[\w.-]{1,64}:)(?![/@])[^\s@]+@/g, `$1${MASK}@`],
	[/(\b(?:sqlplus|sqlldr|expdp|impdp|rman) (?:\S+ )*?[\w=]+\/)[^\s@]+/g, `$1${MASK}`],
	[/(\brtmps?:\/\/\S+\/)[^\s/]+/g, `$1${MASK}`],
	[/\b(?:sk[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_(?=[A-Za-z0-9]{30})|AKIA|AIza|eyJ)[\w.-]{12,}/g, MASK],
	[new RegExp(String.raw`(?<=\s)(?!-)${RANDOM_TEXT}(?=\s|$)`, "g"), MASK]
];
function escapeControls(text) {
	return text.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, (character) => {
		const code = character.charCodeAt(0).toString(16);
		return {
			"\n": "\\n",
			"	": "\\t",
			"\r": "\\r"
		}[character] ?? `\\${code.length > 2 ? "u" : "x"}${code.padStart(2, "0")}`;
	});
}
function redact(text) {
	const masked = RULES.reduce((line, [rule, mask]) => line.replace(rule, mask), text.slice(0, LONGEST_READ));
	return escapeControls(masked.length > LONGEST_SHOWN || text.length > LONGEST_READ ? `${masked.slice(0, LONGEST_SHOWN)}…` : masked);
}
const SECRET_OPTION = new RegExp(String.raw`^--?[\w.-]{0,40}?${SECRET_NAME}$`, "i");
const SECRET_PAIR = new RegExp(String.raw`^([\w.-]{0,40}?${SECRET_NAME}=).+`, "is");
function redactWords(words) {
	return redact(words.slice(0, LONGEST_READ).map((word, index) => SECRET_OPTION.test(words[index - 1] ?? "") && !word.startsWith("--") ? MASK : word.replace(SECRET_PAIR, `$1${MASK}`)).join(" "));
}
// ../core/src/catalog/node-options.ts
function splitNodeArguments(words) {
	const options = [];
	let index = 0;
	for (; index < words.length; index++) {
		const word = words[index];
		if (!word.startsWith("-") || word === "-") break;
		if (word === "--") {
			index++;
			break;
		}
		options.push(word);
		if (TAKES_VALUE.has(word.replace(/_/g, "-")) && !words[index + 1]?.startsWith("--")) index++;
	}
	return options.some((option) => EVALUATING_OPTIONS.includes(option.split("=")[0])) ? {
		options,
		args: words.slice(index)
	} : {
		options,
		script: words[index],
		args: words.slice(index + 1)
	};
}
var NODE_VALUE_OPTIONS, EVALUATING_OPTIONS, TAKES_VALUE, NODE_TEST_OPTION, isNodeTestRunner;
var init_node_options = __esmMin((() => {
	NODE_VALUE_OPTIONS = `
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
  --test-skip-pattern --test-timeout --experimental-test-tag-filter --stack-trace-limit --process-timeout
  --config-file --experimental-package-map --vfs-load --build-sea --experimental-sea-config --build-snapshot-config
  --security-revert --security-reverts --bench-isolation --bench-name-pattern --bench-reporter
  --bench-reporter-destination --bench-samples --bench-warmup`.trim().split(/\s+/);
	EVALUATING_OPTIONS = [
		"-e",
		"--eval",
		"-p",
		"--print",
		"-pe"
	];
	TAKES_VALUE = new Set([...NODE_VALUE_OPTIONS, ...EVALUATING_OPTIONS]);
	NODE_TEST_OPTION = "--test";
	isNodeTestRunner = ({ options }) => options.includes(NODE_TEST_OPTION);
}));
// ../core/src/catalog/program.ts
function packageOf(script) {
	const at = script.lastIndexOf("node_modules/");
	return at < 0 ? void 0 : /^(@[^/]+\/[^/]+|[^./][^/]*)\//.exec(script.slice(at + 13))?.[1];
}
function splitScriptArguments(interpreter, words) {
	const takesValue = interpreter === "python" ? /^-[WX]$/ : /^[-+][a-z]*[oO]$/;
	const evaluates = interpreter === "other" ? /^-\w*[eEr]$/ : /^-[a-zA-Z]*c[a-z]*$/;
	const options = [];
	for (let index = 0; index < words.length; index++) {
		const word = words[index];
		if (!/^[-+]./.test(word)) return {
			options,
			script: word,
			args: words.slice(index + 1)
		};
		if (evaluates.test(word)) return {
			options: [...options, "-c"],
			args: words.slice(index + 1)
		};
		options.push(word);
		if (takesValue.test(word)) index++;
	}
	return {
		options,
		args: []
	};
}
function splitRuntimeArguments(words) {
	const start = words.findIndex((word) => !word.startsWith("-") && word !== "run");
	const script = words[start];
	return script && /[./:]/.test(script) ? {
		options: words.slice(0, start),
		script,
		args: words.slice(start + 1)
	} : {
		options: [],
		args: words
	};
}
function parseProgram(argv) {
	const program = parsed.get(argv) ?? takeApart(argv);
	parsed.set(argv, program);
	return program;
}
function takeApart(argv) {
	const path = argv[0] ?? "";
	const words = argv.slice(1);
	const name = baseName(path).toLowerCase();
	const interpreter = interpreterOf(name);
	if (!interpreter) return {
		path,
		name,
		names: [name],
		options: [],
		args: words
	};
	const line = interpreter === "node" ? splitNodeArguments(words) : interpreter === "bun" || interpreter === "deno" ? splitRuntimeArguments(words) : splitScriptArguments(interpreter, words);
	if (line.script?.includes("/../")) line.script = node_path.posix.normalize(line.script);
	const script = isNodeTestRunner(line) ? void 0 : line.script?.toLowerCase();
	return {
		path,
		name,
		interpreter,
		names: script ? [baseName(script), packageOf(script) ?? []].flat() : [name],
		...line
	};
}
var INTERPRETERS, baseName, interpreterOf, parsed, everydayNames;
var init_program = __esmMin((() => {
	init_node_options();
	INTERPRETERS = new Map([
		["node", "node"],
		["nodejs", "node"],
		["bun", "bun"],
		["deno", "deno"],
		["python", "python"],
		...[
			"sh",
			"bash",
			"dash",
			"zsh",
			"ksh",
			"ash",
			"fish"
		].map((name) => [name, "shell"]),
		...[
			"ruby",
			"perl",
			"php"
		].map((name) => [name, "other"])
	]);
	baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
	interpreterOf = (name) => INTERPRETERS.get(name.replace(/-?\d[\d.]{0,8}$/, ""));
	parsed = new WeakMap();
	everydayNames = ({ names, name }) => [
		name,
		...names,
		names[0].replace(/\.\w+$/, "")
	];
}));
// ../core/src/catalog/describe.ts
init_node_options();
init_program();
const MOST_OPTIONS_SHOWN = 5;
const MOST_OPTIONS_OF_A_TOOL = 2;
const LONGEST_OPTIONS = 80;
function describeCommand({ argv: given, name }) {
	const argv = given.filter((word) => !word.endsWith(`/${CODE.preload}`));
	const { interpreter, path, options, script, args } = parseProgram(argv);
	const mostOptions = script?.includes("node_modules/") ? MOST_OPTIONS_OF_A_TOOL : MOST_OPTIONS_SHOWN;
	const areMany = options.length > mostOptions || argv.slice(1, -args.length - 1).join(" ").length > LONGEST_OPTIONS;
	if (interpreter === "node" && script && areMany && !isNodeTestRunner({
		options,
		args
	})) return redactWords([
		path,
		script,
		...args
	]);
	return redactWords(argv.length > 0 ? argv : [`[${name}]`]);
}
function programName({ argv, name }) {
	const { path, script } = parseProgram(argv);
	return redactWords([baseName(path).replace(/^-/, "") || name, ...script ? [baseName(script)] : []]);
}
// ../core/src/catalog/match.ts
function toRegExp(globs) {
	let groups = 0;
	const sources = globs.map((glob) => {
		const [first = "", ...inner] = glob.split("*").map(escapePiece);
		const last = inner.pop();
		const middle = inner.map((piece) => `(?=(.*?${piece}))\\${++groups}`).join("(?:)");
		return last === void 0 ? first : `${first}${middle}.*${last}`;
	});
	return new RegExp(`^(?:${sources.join("|") || "(?!)"})$`, "s");
}
function testFor(globs) {
	let test = tests.get(globs);
	if (!test) {
		const exact = new Set(globs);
		const wild = globs.filter((glob) => glob.includes("*"));
		const expression = wild.length > 0 ? toRegExp(wild) : void 0;
		test = (text) => exact.has(text) || expression?.test(text) === true;
		tests.set(globs, test);
	}
	return test;
}
function mayBeNative({ interpreter, script = "" }) {
	if (!interpreter || !script) return true;
	return (interpreter === "shell" || interpreter === "python") && /^\/(.*\/)?[^/.]+$/.test(script);
}
function fitsLine(matcher, program) {
	const { interpreters, subcommands, paths, unless } = matcher;
	return holds(matcher.programs, matcher.loose ? everydayNames(program) : program.names) && (!matcher.native || mayBeNative(program)) && (!interpreters || program.interpreter !== void 0 && interpreters.includes(program.interpreter)) && holds(matcher.options, program.options) && (!paths || holds(paths, [program.script ?? program.path])) && (!subcommands || holds(subcommands, [program.args.find((word) => !word.startsWith("-")) ?? ""])) && holds(matcher.firstArguments, program.args.slice(0, 1)) && holds(matcher.arguments, program.args) && holds(matcher.alsoArguments, program.args) && !(unless && holds(unless, program.args));
}
function candidatesIn(list, program) {
	const known = fitting.get(list) ?? new WeakMap();
	fitting.set(list, known);
	const found = known.get(program) ?? list.filter((matcher) => fitsLine(matcher, program));
	known.set(program, found);
	return found;
}
var words, escapePiece, tests, holds, matches, fitting, labelOf;
var init_match = __esmMin((() => {
	init_program();
	words = (text) => text.trim().split(/\s+/);
	escapePiece = (piece) => piece.replace(/[^\w/]/g, "\\$&");
	tests = new WeakMap();
	holds = (globs, texts) => !globs || texts.some(testFor(globs));
	matches = (matcher, program, variables) => fitsLine(matcher, program) && (matcher.variables?.some((name) => variables?.[name]) ?? true);
	fitting = new WeakMap();
	labelOf = (list, program) => candidatesIn(list, program)[0]?.label;
}));
// ../core/src/catalog/package-managers.ts
init_match();
const PACKAGE_MANAGERS = [
	{
		name: "npm",
		executor: "npx"
	},
	{
		name: "pnpm",
		executor: "pnpx",
		files: ["pnpm.cjs"]
	},
	{
		name: "yarn",
		files: ["yarn.js", "yarn-*.cjs"]
	},
	{
		name: "bun",
		executor: "bunx",
		isRuntime: true
	}
];
PACKAGE_MANAGERS.map(({ name }) => name);
const PACKAGE_EXECUTORS = PACKAGE_MANAGERS.flatMap(({ executor }) => executor ?? []);
const PLAIN_MANAGERS = PACKAGE_MANAGERS.flatMap(({ name, isRuntime }) => isRuntime ? [] : name);
const PACKAGE_LAUNCHERS = [
	...PLAIN_MANAGERS,
	...PACKAGE_EXECUTORS,
	"uv",
	"uvx",
	"pipx"
];
const WORKSPACE_TOOLS = [
	"turbo",
	"nx",
	"lerna"
];
const SCRIPT_COMBINERS = [
	"concurrently",
	"npm-run-all",
	"run-s",
	"run-p",
	"start-server-and-test"
];
// ../core/src/catalog/launchers.ts
const LAUNCHERS = [
	{ programs: [...PACKAGE_LAUNCHERS, ...PACKAGE_MANAGERS.flatMap(({ files = [] }) => files)] },
	{ programs: words("corepack tsx cross-env dotenv c8 nyc time timeout") },
	{
		programs: ["bun"],
		subcommands: ["run", "x"]
	},
	{
		programs: ["deno"],
		subcommands: ["task"]
	},
	{
		interpreters: ["shell"],
		options: ["-c"]
	}
];
const TASK_RUNNERS = { programs: [
	...WORKSPACE_TOOLS,
	...SCRIPT_COMBINERS,
	...words("@turbo/* npm-run-all2 wireit make gmake just")
] };
const isTaskRunner = (program) => matches(TASK_RUNNERS, program);
const isLauncher = (program) => isTaskRunner(program) || LAUNCHERS.some((matcher) => matches(matcher, program));
const isRelayHelper = ({ args }) => args.includes("test-orphan-guard-relay");
const BUNDLERS = { programs: words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`) };
const isBundler = (program) => matches(BUNDLERS, program) || /react-scripts\/scripts\/(start|build)/.test(program.script ?? "");
const SMALL_INITS = words("tini tini-static docker-init dumb-init catatonit podman-init");
function adopterOf({ pid, name, argv }) {
	if (name === "launchd" && pid === 1) return "launchd";
	if (name === "systemd" && (pid === 1 || argv.includes("--user"))) return "systemd";
	if (/^Relay\(\d+\)$/.test(name)) return "relay";
	if (SMALL_INITS.includes(name)) return "tini";
	return pid === 1 ? "init" : void 0;
}
const SYSTEM_SERVICES = { paths: words("/System/* /usr/libexec/* /usr/sbin/* /sbin/* /Library/Apple/* *.xpc/Contents/* *.appex/Contents/*") };
const isSystemService = (program) => matches(SYSTEM_SERVICES, program);
const isSandboxInit = ({ name }) => words("bwrap firejail nsjail codex-linux-sandbox apply-seccomp").includes(name);
// ../core/src/catalog/agents.ts
var TABLE, AGENTS;
var init_agents = __esmMin((() => {
	TABLE = [
		{
			name: "claude",
			label: "Claude Code",
			programs: [
				"claude",
				"claude.exe",
				"@anthropic-ai/claude-code"
			],
			paths: ["*/claude/versions/*"],
			variables: {
				always: "CLAUDE_PID",
				pid: "CLAUDE_PID",
				session: "CLAUDE_CODE_SESSION_ID"
			}
		},
		{
			name: "codex",
			label: "Codex",
			programs: [
				"codex",
				"@openai/codex",
				"codex-*-unknown-linux-*",
				"codex-*-apple-darwin"
			],
			variables: {
				always: "CODEX_THREAD_ID",
				session: "CODEX_SESSION_ID"
			}
		},
		{
			name: "gemini",
			label: "Gemini CLI",
			programs: ["gemini", "@google/gemini-cli"],
			variables: { always: "GEMINI_CLI" }
		},
		{
			name: "opencode",
			label: "opencode",
			programs: [
				"opencode",
				"opencode.exe",
				".opencode"
			],
			variables: {
				always: "OPENCODE_PID",
				pid: "OPENCODE_PID"
			}
		},
		{
			name: "copilot",
			label: "Copilot CLI",
			programs: ["copilot", "@github/copilot"],
			variables: {
				always: "COPILOT_CLI",
				session: "COPILOT_AGENT_SESSION_ID"
			}
		},
		{
			name: "cursor",
			label: "Cursor Agent",
			editor: "Cursor",
			programs: ["cursor-agent"],
			paths: ["*/cursor-agent/versions/*"],
			variables: { always: "CURSOR_AGENT" }
		},
		{
			label: "Aider",
			programs: ["aider"]
		}
	];
	AGENTS = TABLE;
	AGENTS.flatMap(({ name }) => name ?? []);
})), 
// ../core/src/catalog/runners.ts
RUNNERS;
var init_runners = __esmMin((() => {
	RUNNERS = [
		{
			name: "vitest",
			parts: [
				"vite",
				"tinypool",
				"birpc"
			],
			except: [
				"list",
				"init",
				"complete",
				"-v",
				"--clearCache"
			],
			withValue: "-c --config -r --root --dir --project --exclude --coverage.exclude --coverage.include"
		},
		{
			name: "jest",
			aliases: ["jest-cli"],
			except: [
				"--listTests",
				"--showConfig",
				"--clearCache",
				"--init",
				"-v"
			],
			withValue: "--testPathIgnorePatterns... --modulePathIgnorePatterns... --coveragePathIgnorePatterns... --watchPathIgnorePatterns... --setupFiles... --setupFilesAfterEnv..."
		},
		{
			name: "mocha",
			parts: ["workerpool"],
			aliases: ["_mocha"],
			except: [
				"init",
				"-V",
				"--list-reporters",
				"--list-interfaces"
			],
			withValue: "--require --file --ignore --exclude --watch-ignore"
		},
		{
			name: "ava",
			parts: ["emittery"],
			except: ["reset-cache"],
			hasCommonName: true
		},
		{
			name: "playwright",
			aliases: ["@playwright/test"],
			only: ["test"],
			except: ["--list", "-V"]
		},
		{
			name: "deno",
			only: ["test"],
			except: ["--no-run"],
			native: true,
			withValue: "--ignore"
		},
		{
			name: "bun",
			only: ["test"],
			native: true,
			withValue: "--preload --path-ignore-patterns"
		},
		{
			name: "tap",
			except: [
				"list",
				"help",
				"version",
				"versions",
				"plugin",
				"config",
				"build",
				"report",
				"-v"
			],
			hasCommonName: true
		},
		{
			name: "uvu",
			except: ["-v"]
		},
		{ name: "borp" },
		{
			name: "tape",
			hasCommonName: true
		},
		{ name: "ts-mocha" },
		{
			name: "hardhat",
			only: ["test"]
		},
		{
			name: "vue-cli-service",
			only: ["test:unit", "test:e2e"]
		},
		{
			name: "jasmine",
			except: [
				"init",
				"examples",
				"help",
				"version",
				"enumerate",
				"-v"
			]
		},
		{
			name: "wtr",
			aliases: ["web-test-runner", "@web/test-runner"],
			hasCommonName: true
		},
		{
			name: "karma",
			only: ["start"]
		},
		{
			name: "cypress",
			only: ["run"]
		},
		{
			name: "react-scripts",
			parts: ["jest"],
			only: ["test"],
			except: ["--listTests"]
		},
		{
			name: "craco",
			parts: ["jest"],
			only: ["test"]
		},
		{
			name: "detox",
			only: ["test"],
			hasCommonName: true
		},
		{
			name: "cucumber-js",
			aliases: ["@cucumber/cucumber"],
			except: [
				"-v",
				"--dry-run",
				"--i18n-languages",
				"--i18n-keywords"
			]
		},
		{ name: "qunit" },
		{
			name: "testcafe",
			except: [
				"-v",
				"-b",
				"--list-browsers"
			]
		},
		{
			name: "wdio",
			aliases: ["@wdio/cli"],
			except: [
				"config",
				"install",
				"repl",
				"-v"
			]
		},
		{
			name: "ng",
			aliases: ["@angular/cli"],
			only: ["test"]
		}
	];
	RUNNERS.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}));
// ../core/src/catalog/kinds.ts
function runnerPattern({ name, aliases = [], only, native, hasCommonName }) {
	const servesToo = BUILT_IN_SERVERS.some((server) => server.name === name);
	return pattern("test", native || servesToo ? `${name}-test` : name, {
		programs: [name, ...aliases],
		subcommands: only,
		interpreters: hasCommonName ? SCRIPT_RUNTIMES : void 0
	});
}
var KINDS, STOP_SIGNALS, HOUR, DEFAULT_GRACE_MS, KIND_DEFAULTS, pattern, CHROME, AUTOMATION_PROFILES, MCP_NAMES, SCRIPT_RUNTIMES, server, native, WATCH$1, BUILT_IN_SERVERS, AGENT_AS_MCP, BUILT_IN_PATTERNS, TEST_FILE, STARTED_BY_TEST, USER_TEST_MATCH, LEFT_BY_RUN, CONFIGURED_MCP, builtInPatternOf;
var init_kinds = __esmMin((() => {
	init_match();
	init_node_options();
	init_runners();
	KINDS = [
		"test",
		"mcp",
		"dev-server",
		"browser",
		"media",
		"watcher"
	];
	STOP_SIGNALS = [
		"SIGTERM",
		"SIGINT",
		"SIGHUP",
		"SIGQUIT",
		"SIGKILL"
	];
	HOUR = 36e5;
	DEFAULT_GRACE_MS = 2e3;
	KIND_DEFAULTS = {
		test: {
			signal: "SIGTERM",
			graceMs: DEFAULT_GRACE_MS
		},
		mcp: {
			overdueMs: 4 * HOUR,
			signal: "SIGTERM",
			graceMs: DEFAULT_GRACE_MS
		},
		"dev-server": {
			overdueMs: 24 * HOUR,
			signal: "SIGTERM",
			graceMs: 5e3
		},
		browser: {
			overdueMs: 2 * HOUR,
			signal: "SIGTERM",
			graceMs: 5e3
		},
		media: {
			overdueMs: HOUR,
			signal: "SIGTERM",
			graceMs: 5e3
		},
		watcher: {
			overdueMs: 24 * HOUR,
			signal: "SIGTERM",
			graceMs: DEFAULT_GRACE_MS
		}
	};
	pattern = (kind, name, fields) => ({
		name,
		kind,
		...KIND_DEFAULTS[kind],
		...fields
	});
	CHROME = [
		...words("chrome chromium chromium-browser google-chrome* msedge"),
		"google chrome",
		"google chrome for testing",
		"microsoft edge"
	];
	AUTOMATION_PROFILES = words(`
  --user-data-dir=*puppeteer_dev_* --user-data-dir=*playwright_* --user-data-dir=*org.chromium.Chromium.*
  --user-data-dir=/tmp/* --user-data-dir=/private/tmp/* --user-data-dir=/var/folders/*
  --user-data-dir=/private/var/folders/*`);
	MCP_NAMES = words(`
  mcp-* mcp_server* @*/mcp-* *-mcp *_mcp *-mcp-server* *_mcp_server* @*/mcp
  @modelcontextprotocol/server-*`);
	SCRIPT_RUNTIMES = [
		"node",
		"bun",
		"deno"
	];
	server = (name, fields = {}) => pattern("dev-server", name, {
		programs: [name],
		...fields
	});
	native = (kind, name, fields) => pattern(kind, name, {
		native: true,
		...fields
	});
	WATCH$1 = [
		"--watch",
		"--watch=*",
		"-w"
	];
	BUILT_IN_SERVERS = [
		server("next", { subcommands: ["dev"] }),
		server("next-server", { variables: ["__NEXT_DEV_SERVER"] }),
		server("vite", { unless: ["build", "optimize"] }),
		server("webpack-dev-server"),
		server("webpack-serve", {
			programs: ["webpack", "webpack-cli"],
			arguments: words("serve server watch --watch -w")
		}),
		server("webpack", { listens: true }),
		server("expo", {
			programs: ["expo", "@expo/cli"],
			subcommands: ["start"]
		}),
		server("react-scripts", { subcommands: ["start"] }),
		server("react-scripts-server", {
			programs: ["react-scripts"],
			paths: ["*/scripts/start.js"]
		}),
		server("esbuild", { arguments: [
			"--watch*",
			"--serve",
			"--serve=*",
			"--servedir=*"
		] }),
		server("vite-watch", {
			programs: ["vite"],
			arguments: WATCH$1
		}),
		server("astro", { subcommands: ["dev", "preview"] }),
		server("nuxt", {
			programs: words("nuxt nuxi @nuxt/cli"),
			subcommands: words("dev _dev preview")
		}),
		server("storybook", {
			programs: ["storybook", "sb"],
			subcommands: ["dev"]
		}),
		server("wrangler", { arguments: ["dev"] }),
		server("workerd", { subcommands: ["serve"] }),
		server("http-server", { programs: words("http-server live-server json-server") }),
		server("serve", {
			interpreters: SCRIPT_RUNTIMES,
			paths: ["*node_modules/*"]
		}),
		server("angular", {
			programs: ["ng", "@angular/cli"],
			subcommands: ["serve"]
		}),
		server("nodemon", { programs: words("nodemon ts-node-dev") }),
		server("tsx-watch", {
			programs: ["tsx"],
			firstArguments: ["watch"]
		}),
		pattern("dev-server", "node-watch", {
			interpreters: ["node"],
			options: words("--watch --watch-path --watch-path=*")
		}),
		server("tsc-watch", {
			programs: [
				"tsc",
				"vue-tsc",
				"tsgo"
			],
			arguments: WATCH$1
		})
	];
	AGENT_AS_MCP = pattern("mcp", "agent-mcp-server", {
		programs: words("claude claude.exe *.*.* @anthropic-ai/claude-code codex @openai/codex"),
		firstArguments: ["mcp", "mcp-server"],
		arguments: ["serve", "mcp-server"]
	});
	BUILT_IN_PATTERNS = [
		pattern("test", "node-test", {
			interpreters: ["node"],
			options: [NODE_TEST_OPTION]
		}),
		pattern("test", "tsx-test", {
			programs: ["tsx"],
			arguments: [NODE_TEST_OPTION]
		}),
		pattern("test", "vitest-worker", {
			programs: ["vitest"],
			paths: ["*/dist/workers/*"],
			worker: true
		}),
		pattern("test", "tinypool-worker", {
			programs: ["tinypool"],
			variables: ["VITEST"],
			worker: true
		}),
		pattern("test", "vitest-titled-worker", {
			programs: ["(vitest"],
			worker: true
		}),
		pattern("test", "vitest-titled", { programs: ["(vitest)"] }),
		pattern("test", "jest-worker", {
			programs: ["jest-worker"],
			worker: true
		}),
		pattern("test", "mocha-worker", {
			programs: ["mocha"],
			paths: ["*/lib/nodejs/worker.*"],
			worker: true
		}),
		pattern("test", "ava-worker", {
			programs: ["ava"],
			paths: ["*/lib/worker/*"],
			worker: true
		}),
		pattern("test", "playwright-worker", {
			programs: ["playwright", "@playwright/test"],
			paths: ["*/lib/common/process.js", "*/lib/worker/*"],
			worker: true
		}),
		...RUNNERS.map(runnerPattern),
		pattern("test", "cypress-app", {
			programs: ["cypress"],
			arguments: ["--run-project", "--run-project=*"]
		}),
		pattern("test", "bats", { programs: [
			"bats",
			"bats-exec-*",
			"bats-format-*"
		] }),
		pattern("test", "pytest", { programs: ["pytest", "py.test"] }),
		pattern("test", "go-test", {
			programs: ["go"],
			subcommands: ["test"]
		}),
		pattern("test", "go-test-binary", {
			programs: ["*.test"],
			arguments: ["-test.*"]
		}),
		pattern("test", "cargo-test", {
			programs: ["cargo", "cargo-nextest"],
			subcommands: ["test", "nextest"]
		}),
		pattern("test", "cargo-test-binary", { paths: words("*target/debug/deps/*-* *target/release/deps/*-*") }),
		AGENT_AS_MCP,
		pattern("mcp", "mcp-server", { programs: MCP_NAMES }),
		pattern("mcp", "mcp-subcommand", {
			interpreters: [
				"node",
				"bun",
				"deno",
				"python"
			],
			firstArguments: ["mcp"]
		}),
		pattern("mcp", "mcp-option", {
			interpreters: [...SCRIPT_RUNTIMES, "python"],
			arguments: ["--mcp"]
		}),
		pattern("mcp", "mcp-docker", {
			programs: ["docker", "podman"],
			subcommands: ["run"],
			arguments: words("mcp/* docker.io/mcp/* ghcr.io/*-mcp-server ghcr.io/*-mcp-server:*")
		}),
		...BUILT_IN_SERVERS,
		native("browser", "headless-chrome", {
			programs: CHROME,
			arguments: ["--headless", "--headless=*"]
		}),
		native("browser", "headless-shell", { programs: ["chrome-headless-shell", "headless_shell"] }),
		native("browser", "headless-firefox", {
			programs: ["firefox*"],
			arguments: ["-headless", "--headless"]
		}),
		native("browser", "marionette-firefox", {
			programs: ["firefox*"],
			arguments: ["--marionette", "-marionette"]
		}),
		pattern("browser", "browser-driver", { programs: words("chromedriver geckodriver msedgedriver safaridriver") }),
		native("browser", "piped-chrome", {
			programs: CHROME,
			arguments: ["--remote-debugging-pipe"],
			overdueMs: 4 * HOUR
		}),
		native("browser", "automated-chrome", {
			programs: CHROME,
			arguments: AUTOMATION_PROFILES,
			alsoArguments: ["--remote-debugging-port=*"],
			overdueMs: 4 * HOUR
		}),
		native("media", "ffmpeg", {
			programs: ["ffmpeg"],
			overdueMs: 2 * HOUR,
			signal: "SIGINT",
			graceMs: 1e4
		}),
		native("media", "ffprobe", {
			programs: ["ffprobe"],
			overdueMs: HOUR / 2
		}),
		native("media", "sox", {
			programs: ["sox", "rec"],
			signal: "SIGINT"
		}),
		native("media", "imagemagick", { programs: [
			"magick",
			"convert",
			"mogrify"
		] }),
		native("watcher", "tail", {
			programs: ["tail", "gtail"],
			arguments: words("-f* -F* -*f -*F --follow --follow=*")
		})
	];
	TEST_FILE = pattern("test", "node-test-file", { worker: true });
	STARTED_BY_TEST = pattern("test", "started-by-test", {});
	USER_TEST_MATCH = pattern("test", "TEST_MATCH", {});
	LEFT_BY_RUN = pattern("test", "guarded-run", {});
	CONFIGURED_MCP = pattern("mcp", "mcp-config", {});
	builtInPatternOf = (program, variables) => candidatesIn(BUILT_IN_PATTERNS, program).find((candidate) => matches(candidate, program, variables));
}));
// ../core/src/catalog/hosts.ts
function agentOf(program) {
	const agent = /^\d+\.\d+\.\d+$/.test(program.name) ? "Claude Code" : labelOf(AGENT_PROGRAMS, program);
	return agent && !matches(AGENT_AS_MCP, program) ? agent : void 0;
}
var bundle, IDES, AGENT_PROGRAMS, isAppHelper, isCrashHandler, hostOf, isAgentOutputFile;
var init_hosts = __esmMin((() => {
	init_agents();
	init_kinds();
	init_match();
	bundle = (name) => `*/${name}.app/Contents/MacOS/*`;
	IDES = [
		{
			label: "VS Code",
			native: true,
			paths: [
				bundle("Visual Studio Code"),
				bundle("Visual Studio Code - Insiders"),
				bundle("VSCodium"),
				...words("*/code/code */code-insiders/code-insiders */codium/codium */visual-studio-code/code")
			]
		},
		{
			label: "VS Code (remote)",
			paths: words("*/.vscode-server*/server-main.js */.vscode-server*/node */code-server*/out/node/entry*")
		},
		{
			label: "Cursor",
			native: true,
			paths: [
				bundle("Cursor"),
				"*/cursor/cursor",
				"*/.mount_*/cursor"
			]
		},
		{
			label: "Cursor",
			paths: ["*/.cursor-server/*"]
		},
		{
			label: "Windsurf",
			native: true,
			paths: [bundle("Windsurf"), "*/windsurf/windsurf"]
		},
		{
			label: "Windsurf",
			paths: ["*/.windsurf-server/*"]
		},
		{
			label: "Zed",
			paths: [
				bundle("Zed"),
				bundle("Zed Preview"),
				"*/zed-editor"
			]
		},
		{
			label: "JetBrains",
			native: true,
			paths: words("idea webstorm pycharm goland phpstorm rubymine clion rider rustrover").flatMap((name) => [`*.app/Contents/MacOS/${name}`, `*/bin/${name}`])
		},
		{
			label: "JetBrains",
			programs: ["java"],
			arguments: ["com.intellij.idea.Main"]
		},
		{
			label: "Claude Desktop",
			paths: [bundle("Claude")]
		}
	];
	AGENT_PROGRAMS = AGENTS.flatMap(({ label, programs, paths = [] }) => [{
		label,
		programs: [...programs]
	}, {
		label,
		paths: [...paths]
	}]);
	isAppHelper = (program) => isCrashHandler(program) || program.args.some((word) => word.startsWith("--type=") || word === "-contentproc");
	isCrashHandler = ({ name }) => name === "chrome_crashpad_handler" || name === "crashhelper";
	hostOf = (program) => isAppHelper(program) ? void 0 : labelOf(IDES, program) ?? agentOf(program);
	isAgentOutputFile = (path) => /\/claude(-\d+)?\/.*\/tasks\/[^/]+\.output$/.test(path ?? "");
}));
// ../core/src/catalog/spared-by-reap.ts
init_hosts();
init_match();
const DATABASE = "a database";
const OWN_PROGRAM = "test-orphan-guard itself";
const SPARED_BY_REAP = [
	{
		label: DATABASE,
		native: true,
		programs: words(`
      postgres postgres: postmaster mysqld mysqld_safe mariadbd mongod mongos redis-server valkey-server memcached etcd
      clickhouse* cockroach influxd couchdb`)
	},
	{
		label: "an editor's helper",
		programs: words("tsserver tsserver.js typingsinstaller.js *-language-server *-langserver eslintserver.js")
	},
	{
		label: "sshd",
		native: true,
		programs: words("sshd sshd: sshd-session sshd-session: mosh-server")
	},
	{
		label: "node_repl",
		programs: ["node_repl", "node_repl.*"]
	},
	{
		label: "a login shell",
		native: true,
		programs: ["login", "-*"]
	},
	{
		label: OWN_PROGRAM,
		programs: words("test-orphan-guard test-orphan-guard.js @test-orphan-guard/*")
	}
];
function sparedByReapAs(program) {
	const { interpreter, script, options } = program;
	if (interpreter === "shell" && !script && !options.includes("-c")) return "a login shell";
	return labelOf(SPARED_BY_REAP, program) ?? (agentOf(program) && "a coding agent");
}
const isOwnProgram = (program) => labelOf(SPARED_BY_REAP, program) === OWN_PROGRAM;
// ../core/src/errors.ts
function noteFailure(error) {
	if (isFromOutside(error) || saidBugs.has(messageOf(error))) return;
	saidBugs.add(messageOf(error));
	const warning = new Error(`this is a bug in test-orphan-guard; please report it: ${error?.stack ?? error}`);
	process.emit("warning", Object.assign(warning, { name: "TestOrphanGuardWarning" }));
}
function attempt(action) {
	try {
		return action();
	} catch (error) {
		return noteFailure(error);
	}
}
function tryParse(parse) {
	try {
		return parse();
	} catch {
		return;
	}
}
function failureOf(what, action) {
	try {
		action();
		return;
	} catch (error) {
		return `${what}: ${messageOf(error)}`;
	}
}
function orFail(what, action) {
	try {
		return action();
	} catch (error) {
		throw new GuardError(`${what}: ${messageOf(error)}`);
	}
}
var GuardError, UnreadableTableError, isGuardError, isUnreadableTable, codeOf, messageOf, REFUSALS, isFromOutside, saidBugs;
var init_errors = __esmMin((() => {
	GuardError = class extends Error {
		name = "GuardError";
	};
	UnreadableTableError = class extends GuardError {
		code = "UNREADABLE_TABLE";
		constructor(cause) {
			super(`cannot read the process table: ${cause}`);
		}
	};
	isGuardError = (error) => error?.name === "GuardError";
	isUnreadableTable = (error) => codeOf(error) === "UNREADABLE_TABLE";
	codeOf = (error) => error?.code;
	messageOf = (error) => error instanceof Error ? error.message : String(error);
	REFUSALS = /^(ERR_INVALID_ARG_VALUE|ERR_FS_FILE_TOO_LARGE|ERR_STRING_TOO_LONG|MODULE_NOT_FOUND|ERR_PACKAGE_PATH_NOT_EXPORTED)$/;
	isFromOutside = (error) => isGuardError(error) || error?.errno !== void 0 || REFUSALS.test(codeOf(error) ?? "");
	saidBugs = new Set();
}));
// ../core/src/platform/tree.ts
function findLive(platform, { pid, start }) {
	const [entry] = platform.read([pid]);
	return entry && entry.start === start && isAlive(entry) ? entry : void 0;
}
function ownLineIn(table) {
	const tree = new ProcessTree(table);
	const self = tree.get(process.pid);
	return self ? [self, ...tree.ancestors(self)] : [];
}
var keyOf, byAge, isAlive, cpuMsBetween, SPINNING_SHARE, MOST_OF_A_CORE, ProcessTree;
var init_tree = __esmMin((() => {
	keyOf = ({ pid, start }) => `${pid}-${start}`;
	byAge = (a, b) => a.start - b.start || a.pid - b.pid;
	isAlive = (entry) => entry.state !== "zombie";
	cpuMsBetween = (before, after) => 1e3 * (after.cpuSeconds - (before.find(after)?.cpuSeconds ?? 0));
	SPINNING_SHARE = .1;
	MOST_OF_A_CORE = .5;
	ProcessTree = class {
		byPid = new Map();
		byParent = new Map();
		all;
		constructor(entries) {
			this.all = [...entries].sort(byAge);
			for (const entry of this.all) {
				this.byPid.set(entry.pid, entry);
				const siblings = this.byParent.get(entry.ppid);
				if (siblings) siblings.push(entry);
				else if (entry.ppid !== entry.pid) this.byParent.set(entry.ppid, [entry]);
			}
		}
		get(pid) {
			return this.byPid.get(pid);
		}
		find(id) {
			const entry = this.get(id.pid);
			return entry && entry.start === id.start && isAlive(entry) ? entry : void 0;
		}
		parent(entry) {
			return entry.ppid === entry.pid || entry.ppid === 0 ? void 0 : this.get(entry.ppid);
		}
		children({ pid }) {
			return this.byParent.get(pid) ?? [];
		}
		ancestors(entry) {
			const found = new Set([entry]);
			for (let next = this.parent(entry); next && !found.has(next); next = this.parent(next)) found.add(next);
			return [...found].slice(1);
		}
		family(root, prune = () => false) {
			const found = new Set([root]);
			for (const parent of found) for (const child of this.children(parent)) if (isAlive(child) && !prune(child)) found.add(child);
			return [...found];
		}
	};
}));
// ../core/src/state/shapes.ts
function undamaged(shape, items) {
	return items.map((item) => shape(item)).filter((item) => item !== DAMAGED);
}
var DAMAGED, when, text$1, number, integer, flag$1, time, oneOf, orElse, optional$1, optionalOrNull, nullable, listOf, listOrEmpty, isObject, record;
var init_shapes = __esmMin((() => {
	DAMAGED = Symbol("damaged");
	when = (fits) => (stored) => fits(stored) ? stored : DAMAGED;
	text$1 = when((stored) => typeof stored === "string");
	number = when(Number.isFinite);
	integer = when(Number.isSafeInteger);
	flag$1 = when((stored) => typeof stored === "boolean");
	time = when((stored) => typeof stored === "string" && !Number.isNaN(Date.parse(stored)));
	oneOf = (...values) => when((stored) => values.includes(stored));
	orElse = (shape, fallback) => (stored) => stored === void 0 || stored === null ? fallback : shape(stored);
	optional$1 = (shape) => orElse(shape, void 0);
	optionalOrNull = (shape) => (stored) => stored === null ? null : optional$1(shape)(stored);
	nullable = (shape) => orElse(shape, null);
	listOf = (shape) => (stored) => Array.isArray(stored) ? undamaged(shape, stored) : DAMAGED;
	listOrEmpty = (shape) => (stored) => listOf(shape)(stored ?? []);
	isObject = (stored) => typeof stored === "object" && stored !== null && !Array.isArray(stored);
	record = (fields) => (stored) => {
		if (!isObject(stored)) return DAMAGED;
		const value = { ...stored };
		for (const [key, shape] of Object.entries(fields)) {
			const field = shape(stored[key]);
			if (field === DAMAGED) return DAMAGED;
			if (field !== void 0) value[key] = field;
			else delete value[key];
		}
		return value;
	};
}));
// ../core/src/state/lines.ts
function readFrom(path, offset) {
	const fd = attempt(() => (0, node_fs.openSync)(path, "r"));
	if (fd === void 0) return Buffer.alloc(0);
	const { size } = (0, node_fs.fstatSync)(fd);
	const start = offset < 0 ? Math.max(0, size + offset) : offset;
	const bytes = Buffer.allocUnsafe(Math.max(0, size - start));
	const count = attempt(() => (0, node_fs.readSync)(fd, bytes, 0, bytes.length, start));
	(0, node_fs.closeSync)(fd);
	return bytes.subarray(0, count ?? 0);
}
function parseStored(json, { version, shape }) {
	const { version: storedVersion, ...stored } = tryParse(() => JSON.parse(json)) ?? {};
	return storedVersion === version ? undamaged(shape, [stored]) : [];
}
function followLines(path, format) {
	const values = [];
	let offset = 0;
	return () => {
		const bytes = readFrom(path, offset);
		const length = bytes.lastIndexOf("\n") + 1;
		offset += length;
		for (const line of bytes.toString("utf8", 0, length).split("\n")) if (line) values.push(...parseStored(line, format));
		return values;
	};
}
var readStored, readLines, toLine;
var init_lines = __esmMin((() => {
	init_errors();
	init_shapes();
	readStored = (path, format) => parseStored(String(readFrom(path, 0)), format)[0];
	readLines = (path, format) => followLines(path, format)();
	toLine = ({ version }, value) => `${JSON.stringify({
		version,
		...value
	})}\n`;
}));
// ../core/src/state/paths.ts
function makeFolder(path) {
	try {
		writeInFolder(path, () => (0, node_fs.mkdirSync)(path, PRIVATE_FOLDER));
	} catch (error) {
		if (codeOf(error) !== "EEXIST") throw error;
	}
}
function writeInFolder(path, write) {
	try {
		return write();
	} catch (error) {
		if (codeOf(error) !== "ENOENT") throw error;
		makeFolder((0, node_path.dirname)(path));
		return write();
	}
}
function replaceFile(path, text, mode = 384) {
	const draft = `${path}.${process.pid}.draft`;
	try {
		writeInFolder(draft, () => (0, node_fs.writeFileSync)(draft, text, { mode }));
		(0, node_fs.renameSync)(draft, path);
	} catch (error) {
		(0, node_fs.rmSync)(draft, { force: true });
		throw error;
	}
}
function removeFile(path, writerPid) {
	for (const one of [`${path}.${writerPid}.draft`, path]) attempt(() => (0, node_fs.unlinkSync)(one));
}
var PRIVATE_FOLDER, homeFolder, expandHome, configHome, configPath, stateFolder, statePath, CANNOT_WRITE_STATE, namesIn, appendTo;
var init_paths$1 = __esmMin((() => {
	init_errors();
	PRIVATE_FOLDER = 448;
	homeFolder = () => process.env.HOME || (0, node_os.homedir)();
	expandHome = (path) => (0, node_path.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
	configHome = () => process.env.XDG_CONFIG_HOME?.startsWith("/") ? process.env.XDG_CONFIG_HOME : (0, node_path.join)(homeFolder(), ".config");
	configPath = () => (0, node_path.join)(configHome(), "test-orphan-guard", "config.toml");
	stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
	statePath = (...parts) => (0, node_path.join)(stateFolder(), ...parts);
	CANNOT_WRITE_STATE = "cannot write to the state folder (GUARD_STATE_DIR)";
	namesIn = (folder) => attempt(() => (0, node_fs.readdirSync)(folder)) ?? [];
	appendTo = (path, text) => writeInFolder(path, () => (0, node_fs.writeFileSync)(path, text, {
		flag: "a",
		mode: 384
	}));
}));
// ../core/src/runs/stored.ts
var PROCESS_ID, PLACE;
var init_stored = __esmMin((() => {
	init_shapes();
	PROCESS_ID = {
		pid: integer,
		start: number
	};
	PLACE = {
		boot: text$1,
		namespace: text$1
	};
}));
// ../core/src/runs/notices.ts
function postNotice(id, notice) {
	const append = node_fs.constants.O_WRONLY | node_fs.constants.O_APPEND;
	return attempt(() => (0, node_fs.appendFileSync)(pathOf$1(id), toLine(FORMAT$5, notice), { flag: append }) === void 0) === true;
}
var LEAK, FORMAT$5, pathOf$1, openNotices, readNotices, removeNotices;
var init_notices = __esmMin((() => {
	init_errors();
	init_lines();
	init_paths$1();
	init_shapes();
	init_stored();
	LEAK = record({
		pid: integer,
		parentPid: integer,
		command: text$1,
		memoryBytes: number,
		ports: listOrEmpty(integer),
		testFile: optional$1(text$1),
		testName: optional$1(text$1),
		source: optional$1(record({
			file: text$1,
			line: optional$1(integer)
		})),
		known: orElse(flag$1, false),
		forced: flag$1,
		ended: flag$1,
		inner: optional$1(record({ listed: flag$1 }))
	});
	FORMAT$5 = {
		version: 1,
		shape: record({
			intervention: optional$1(record({
				by: text$1,
				rule: text$1,
				reason: text$1,
				pid: integer,
				command: text$1
			})),
			leaks: optional$1(listOf(LEAK)),
			keep: optional$1(listOf(text$1)),
			asked: optional$1(record({
				...PROCESS_ID,
				command: text$1
			})),
			survived: optional$1(record(PROCESS_ID)),
			looked: optional$1(record({
				...PROCESS_ID,
				addedBytes: number
			}))
		})
	};
	pathOf$1 = (id) => statePath("notices", `${id}.jsonl`);
	openNotices = (id) => attempt(() => appendTo(pathOf$1(id), ""));
	readNotices = (id) => readLines(pathOf$1(id), FORMAT$5);
	removeNotices = (id) => attempt(() => (0, node_fs.unlinkSync)(pathOf$1(id)));
}));
// ../core/src/runs/run-id.ts
function guardPidOf(id) {
	const number = Number(id);
	return Number.isSafeInteger(number) && number >= SMALLEST_FACTOR * PID_RANGE ? number % PID_RANGE : void 0;
}
var PID_RANGE, SMALLEST_FACTOR, createRunId;
var init_run_id = __esmMin((() => {
	PID_RANGE = 2 ** 22;
	SMALLEST_FACTOR = 2 ** 30;
	createRunId = () => String(Math.floor((1 + Math.random()) * SMALLEST_FACTOR) * PID_RANGE + process.pid);
}));
// ../core/package.json
var version = "0.5.0";
// ../core/src/platform/find-program.ts
function candidatesFor(name, path = "/usr/bin:/bin", cwd = ".") {
	const candidates = name.includes("/") ? [name] : path.split(":").map((folder) => `${folder || "."}/${name}`);
	return name ? candidates.map((candidate) => candidate.startsWith("/") ? candidate : `${cwd}/${candidate}`) : [];
}
var isExecutable, findProgram;
var init_find_program = __esmMin((() => {
	init_errors();
	isExecutable = (path) => (0, node_fs.existsSync)(path) && !(0, node_fs.existsSync)(`${path}/`) && attempt(() => (0, node_fs.accessSync)(path, node_fs.constants.X_OK) === void 0) === true;
	findProgram = (name, path = process.env.PATH) => candidatesFor(name, path).find(isExecutable);
}));
// ../core/src/platform/script.ts
function scriptStart() {
	const bash = process.platform === "linux" && findProgram("bash", "/bin:/usr/bin");
	if (!bash) return "#!/bin/sh";
	if (!(attempt(() => (0, node_fs.realpathSync)("/usr/bin/env"))?.endsWith("box") === false)) return `#!${bash} -p`;
	return `#!/usr/bin/env -S -u LC_ALL ${SAVED}=\${LC_ALL} ${bash} -p
[ -z "\${${SAVED}-}" ] || { export LC_ALL="$${SAVED}"; } 2>/dev/null
unset ${SAVED}`;
}
var SAVED;
var init_script = __esmMin((() => {
	init_errors();
	init_find_program();
	SAVED = "TEST_ORPHAN_GUARD_LC_ALL";
}));
// ../core/src/runs/trace-shapes.ts
var FRAME, OWNER, ORIGIN, HANDLE, OPEN, WAIT, BODIES, noteShape, NOTE, RUNNING$1, WAITING;
var init_trace_shapes = __esmMin((() => {
	init_src();
	init_shapes();
	FRAME = record({
		file: text$1,
		name: text$1,
		line: optional$1(integer),
		column: optional$1(integer),
		functionLine: optional$1(integer),
		functionColumn: optional$1(integer),
		isAsync: optional$1(flag$1),
		map: optional$1(text$1),
		isUnmapped: optional$1(flag$1)
	});
	OWNER = record({
		file: optional$1(text$1),
		test: optional$1(text$1),
		hook: optional$1(text$1)
	});
	ORIGIN = {
		owner: OWNER,
		frames: listOf(FRAME)
	};
	HANDLE = record({
		...ORIGIN,
		kind: oneOf("timer", "connection", "server", "child", "watcher", "worker", "other"),
		ms: optional$1(number),
		repeats: optional$1(flag$1),
		host: optional$1(text$1),
		port: optional$1(integer),
		pid: optional$1(integer),
		program: optional$1(text$1),
		hasOpenStdin: optional$1(flag$1),
		label: optional$1(text$1),
		holdsServerWith: optional$1(text$1),
		count: integer
	});
	OPEN = {
		handles: listOf(HANDLE),
		unknown: integer
	};
	WAIT = {
		owner: OWNER,
		awaits: listOf(listOf(FRAME)),
		main: optional$1(integer),
		hasLostTrack: optional$1(flag$1),
		fakeTimers: optional$1(integer),
		refusedPort: optional$1(integer),
		handles: listOf(HANDLE)
	};
	BODIES = {
		loaded: {},
		runner: {},
		failed: {},
		file: {
			file: text$1,
			startedAt: number,
			finishedFiles: integer,
			residentBytes: number,
			heapBytes: optional$1(number),
			keptFiles: optional$1(integer),
			replaced: optional$1(record({
				name: text$1,
				by: optional$1(text$1)
			}))
		},
		child: {
			...ORIGIN,
			child: integer,
			from: number
		},
		blocked: ORIGIN,
		port: {
			...ORIGIN,
			port: integer
		},
		died: {
			child: integer,
			code: optional$1(integer),
			signal: optional$1(text$1)
		},
		retry: { ids: listOf(integer) },
		timeout: {
			...WAIT,
			id: optional$1(integer),
			ranMs: number,
			idleMs: number,
			blocked: optional$1(record({
				ms: number,
				frames: listOf(FRAME)
			}))
		},
		"forced-exit": OPEN,
		"gave-up": {
			children: listOf(integer),
			threads: listOf(integer)
		},
		late: {
			isFromSocket: optional$1(flag$1),
			...ORIGIN,
			effect: oneOf("threw", "failed-run", "after-teardown", "meanwhile"),
			during: optional$1(text$1),
			timer: optional$1(record({
				ms: number,
				repeats: flag$1
			}))
		},
		heap: {
			owner: OWNER,
			allocations: listOf(record({
				bytes: number,
				frames: listOf(FRAME)
			}))
		}
	};
	noteShape = (stored) => {
		const { kind } = stored;
		const fields = {
			pid: integer,
			thread: integer,
			at: number,
			runs: optional$1(text$1),
			runner: optional$1(text$1),
			...BODIES[kind],
			kind: oneOf(...Object.keys(BODIES))
		};
		return record(fields)(stored);
	};
	NOTE = {
		version: 3,
		shape: noteShape
	};
	RUNNING$1 = {
		version: 3,
		shape: record({ owner: OWNER })
	};
	WAITING = {
		version: 3,
		shape: record({
			...OPEN,
			runner: optional$1(text$1),
			file: optional$1(text$1),
			waits: listOf(record(WAIT))
		})
	};
}));
// ../core/src/runs/trace.ts
function installCode(folder, files) {
	for (const [name, text] of Object.entries(files)) {
		const path = (0, node_path.join)(folder, name);
		if (attempt(() => (0, node_fs.readFileSync)(path, "utf8")) !== text) replaceFile(path, text, 448);
	}
	const real = (0, node_fs.realpathSync)(folder);
	if (/["\\\n]/.test(real)) throw new GuardError(`NODE_OPTIONS cannot hold ${real}`);
	return real;
}
function createTrace(id, path) {
	const folder = traceFolderFor(id);
	const files = traceCode(scriptStart());
	const lasting = statePath("preload", `${version}-${Object.values(files).join("").length}`);
	try {
		(0, node_fs.mkdirSync)(folder, 448);
		fillTraceFolder({
			folder,
			code: attempt(() => installCode(lasting, files)) ?? installCode(folder, files)
		}, path);
	} catch (error) {
		removeTrace(id, folder);
		throw error;
	}
}
function isNoteOf(note, pid, born, { agePrecisionMs }) {
	const slack = agePrecisionMs + LISTING_SLACK_MS;
	return note.kind === "child" && note.child === pid && born > note.from - slack && born < note.at + slack;
}
function threadFiles(folder, part, pid) {
	return (folder ? namesIn((0, node_path.join)(folder, part)).filter((name) => name.startsWith(`${pid}-`)) : []).map((name) => {
		const path = (0, node_path.join)(folder, part, name);
		return {
			path,
			thread: Number.parseInt(name.split("-")[1], 10),
			touchedAt: attempt(() => (0, node_fs.statSync)(path).mtimeMs) ?? 0
		};
	});
}
function removeTrace(id, folder) {
	if (folder && (0, node_path.basename)(folder) === nameOf$2(id)) attempt(() => (0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true,
		maxRetries: 2
	}));
}
var FRESH_MS$1, nameOf$2, traceFolderFor, tracePathsOf, isTraceFolder, isTraceComplete, followNotes, LISTING_SLACK_MS, readWaiting, readRunning;
var init_trace = __esmMin((() => {
	init_src();
	init_errors();
	init_script();
	init_lines();
	init_paths$1();
	init_trace_shapes();
	FRESH_MS$1 = 2500;
	nameOf$2 = (id) => `test-orphan-guard-${id}.trace`;
	traceFolderFor = (id) => (0, node_path.resolve)(attempt(() => (0, node_fs.realpathSync)((0, node_os.tmpdir)())) ?? (0, node_os.tmpdir)(), nameOf$2(id));
	tracePathsOf = (folder) => ({
		folder,
		code: String(readFrom((0, node_path.join)(folder, FILES.code), 0)).slice(0, -1)
	});
	isTraceFolder = (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, FILES.notes));
	isTraceComplete = (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, FILES.complete));
	followNotes = (folder) => folder ? followLines((0, node_path.join)(folder, FILES.notes), NOTE) : () => [];
	LISTING_SLACK_MS = 1e3;
	readWaiting = (folder, pid, atMs = Date.now()) => threadFiles(folder, FILES.waiting, pid).flatMap(({ path, thread, touchedAt }) => {
		const waiting = atMs - touchedAt < FRESH_MS$1 ? readStored(path, WAITING) : void 0;
		return waiting ? {
			...waiting,
			pid,
			thread
		} : [];
	});
	readRunning = (folder, pid) => threadFiles(folder, FILES.running, pid).flatMap(({ path, thread, touchedAt }) => {
		const [line = ""] = String(readFrom(path, 0)).split("\n");
		return parseStored(line, RUNNING$1).map((running) => ({
			...running,
			thread,
			touchedAt
		}));
	});
}));
// ../core/src/runs/registry.ts
function register$1({ mark, ...run }) {
	const line = toLine(FORMAT$4, {
		...run,
		nice: mark,
		seenAt: Date.now()
	});
	return failureOf(CANNOT_WRITE_STATE, () => replaceFile(pathOf(run.id), line));
}
function removeRunFiles({ id, journal }) {
	removeTrace(id, journal);
	removeNotices(id);
}
function unregister(run) {
	removeRunFiles(run);
	removeFile(pathOf(run.id), guardPidOf(run.id) ?? 0);
}
function readRuns() {
	return namesIn(statePath("runs")).flatMap((name) => {
		const id = name.replace(/\.json$/, "");
		const stored = guardPidOf(id) ? readStored(pathOf(id), FORMAT$4) : void 0;
		return stored?.id === id ? {
			...stored,
			mark: stored.nice
		} : [];
	});
}
var FORMAT$4, pathOf;
var init_registry = __esmMin((() => {
	init_errors();
	init_lines();
	init_paths$1();
	init_shapes();
	init_notices();
	init_run_id();
	init_stored();
	init_trace();
	FORMAT$4 = {
		version: 1,
		shape: record({
			...PLACE,
			id: text$1,
			guard: record(PROCESS_ID),
			outer: listOf(text$1),
			hasMemoryLimit: flag$1,
			nice: optional$1(integer),
			cwd: optional$1(text$1),
			repository: optional$1(text$1),
			agent: optional$1(text$1),
			session: optional$1(text$1),
			hasTimeout: optional$1(flag$1),
			keep: optional$1(listOf(text$1)),
			journal: optional$1(text$1),
			command: optional$1(text$1),
			quotedCommand: optional$1(text$1),
			state: optional$1(oneOf("waiting", "running")),
			waitsFor: optional$1(oneOf("memory", "slot")),
			isNested: optional$1(flag$1),
			askedAt: optional$1(number),
			startedAt: optional$1(number),
			seenAt: optional$1(number),
			overBudgetAt: optional$1(number),
			isResting: optional$1(flag$1),
			hasEnded: optional$1(flag$1),
			claimBytes: optional$1(number),
			memoryLimitBytes: optional$1(number),
			memoryBytes: optional$1(number),
			processes: optional$1(number)
		})
	};
	pathOf = (id) => statePath("runs", `${id}.json`);
}));
// \0library:node:timers/promises
var require_promises = __commonJSMin(((exports, module) => {
	module.exports = require("node:timers/promises");
}));
// ../core/src/time.ts
init_tree();
init_registry();
var import_promises = require_promises();
const now = () => process.uptime() * 1e3;
function block(ms) {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
async function until(condition, limitMs, pollMs = 20) {
	for (const deadline = now() + limitMs;; await (0, import_promises.setTimeout)(pollMs)) {
		const value = condition();
		if (value || now() >= deadline) return value;
	}
}
const REST_FACTOR = 100;
function repeat(firstMs, task) {
	let stopped = false;
	let costs = [0, 0];
	const tick = () => {
		const started = now();
		const pause = task(Math.min(...costs) * REST_FACTOR);
		costs = [now() - started, costs[0] ?? 0];
		if (!stopped) timer = setTimeout(tick, pause);
	};
	let timer = setTimeout(tick, firstMs);
	return () => {
		stopped = true;
		clearTimeout(timer);
	};
}
const clamp = (value, lowest, highest) => Math.min(highest, Math.max(lowest, value));
// ../core/src/platform/cpu.ts
const SHORTEST_WINDOW_MS = process.platform === "darwin" ? 1e3 : 50;
async function sampleCpu(pids, windowMs) {
	const pidusage = require("pidusage");
	const window = Math.max(windowMs, SHORTEST_WINDOW_MS);
	const sample = () => pidusage(pids, { maxage: window + 1e4 }).catch(() => ({}));
	const first = await sample();
	await (0, import_promises.setTimeout)(window);
	const second = await sample();
	const percents = new Map();
	for (const pid of pids) {
		const cpu = first[pid] ? second[pid]?.cpu : void 0;
		if (cpu !== void 0 && Number.isFinite(cpu)) percents.set(pid, cpu);
	}
	return percents;
}
// ../core/src/platform/linux/files.ts
function readShort(path) {
	let fd = -1;
	try {
		fd = (0, node_fs.openSync)(path, 0);
		const size = (0, node_fs.readSync)(fd, buffer, 0, buffer.length, null);
		return size < buffer.length ? buffer.toString(void 0, 0, size) : readText(path);
	} catch (error) {
		if ([
			"EMFILE",
			"ENFILE",
			"ENOMEM"
		].includes(codeOf(error) ?? "")) throw error;
		return;
	} finally {
		if (fd >= 0) (0, node_fs.closeSync)(fd);
	}
}
function numberAfter(name, text) {
	const digits = text && new RegExp(`^${name}\\s+(\\d+)`, "m").exec(text)?.[1];
	return digits ? Number(digits) : void 0;
}
var readText, buffer, readLink, listNumbers;
var init_files = __esmMin((() => {
	init_errors();
	readText = (path) => attempt(() => (0, node_fs.readFileSync)(path, "utf8"));
	buffer = Buffer.allocUnsafeSlow(16384);
	readLink = (path) => attempt(() => (0, node_fs.readlinkSync)(path));
	listNumbers = (folder) => attempt(() => (0, node_fs.readdirSync)(folder).map(Number).filter(Number.isInteger));
}));
// ../core/src/platform/linux/descriptors.ts
init_errors();
init_files();
function readDescriptors(pid) {
	const numbers = listNumbers(`/proc/${pid}/fd`);
	if (!numbers) return void 0;
	const links = new Map();
	for (const fd of numbers) {
		const link = readLink(`/proc/${pid}/fd/${fd}`);
		if (link !== void 0) links.set(fd, link);
	}
	return numbers.length > 0 && links.size === 0 ? void 0 : links;
}
function accessOf(pid, fd) {
	const mode = attempt(() => (0, node_fs.lstatSync)(`/proc/${pid}/fd/${fd}`).mode) ?? 0;
	return {
		reads: (mode & 256) !== 0,
		writes: (mode & 128) !== 0
	};
}
function readOpenFiles(known) {
	const files = {
		holders: new Map(),
		hidden: []
	};
	for (const pid of listNumbers("/proc") ?? []) {
		const links = known?.get(pid) ?? readDescriptors(pid);
		if (!links) files.hidden.push(pid);
		for (const [fd, link] of links ?? []) {
			if (!link.startsWith("pipe:") && !link.startsWith("socket:")) continue;
			const holders = files.holders.get(link);
			if (holders) holders.push({
				pid,
				fd
			});
			else files.holders.set(link, [{
				pid,
				fd
			}]);
		}
	}
	return files;
}
// ../core/src/platform/linux/sockets.ts
init_files();
const rows = (text) => (text ?? "").split("\n").slice(1, -1).map((line) => line.trim().split(/\s+/));
const portOf = (address = "") => Number.parseInt(address.slice(-4), 16);
function readTcpSockets(pid) {
	const version4 = readText(`/proc/${pid}/net/tcp`);
	if (!version4) return void 0;
	return [...rows(version4), ...rows(readText(`/proc/${pid}/net/tcp6`))].map((row) => ({
		inode: row[9] ?? "",
		listening: row[3] === "0A",
		established: row[3] === "01",
		port: portOf(row[1]),
		remotePort: portOf(row[2])
	}));
}
function readUnixSockets(pid) {
	const sockets = new Map();
	for (const [, references = "", , flags, type, state, inode = "", path] of rows(readText(`/proc/${pid}/net/unix`))) {
		const count = Number.parseInt(references, 16);
		const isStream = type === "0001" && state === "03" && count >= 2;
		sockets.set(inode, {
			listening: flags === "00010000",
			connected: isStream ? count > 2 : void 0,
			path
		});
	}
	return sockets;
}
function readUnixPeers() {
	const { stdout } = (0, node_child_process.spawnSync)("ss", ["-xn"], {
		encoding: "utf8",
		env: { PATH: "/usr/bin:/bin:/usr/sbin:/sbin" },
		timeout: 5e3,
		maxBuffer: 2 ** 26
	});
	const ends = [...(stdout ?? "").matchAll(/ (\d+) +\* +([1-9]\d*)\s*$/gm)];
	return new Map(ends.map(([, inode = "", peer = ""]) => [inode, peer]));
}
// ../core/src/platform/title.ts
init_errors();
const isFile = (path) => attempt(() => (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isFile()) ?? false;
const MOST_WORDS = 8;
function splitTitle(title, exists = isFile) {
	const words = title.split(" ");
	const tries = title.startsWith("/") && words.length > 1 ? Math.min(words.length, MOST_WORDS) : 0;
	let length = 1;
	while (length <= tries && !exists(words.slice(0, length).join(" "))) length++;
	const pathWords = length <= tries ? length : 1;
	return [words.slice(0, pathWords).join(" "), ...words.slice(pathWords)].filter(Boolean);
}
// ../core/src/platform/linux/table.ts
init_errors();
init_files();
const FEW_PIDS = 64;
let pageBytes;
function pageSize() {
	if (process.arch === "x64") return 4096;
	pageBytes ??= (numberAfter("KernelPageSize:", readText("/proc/self/smaps")) ?? 4) * 1024;
	return pageBytes;
}
function parseArguments(cmdline) {
	let end = cmdline.length;
	while (cmdline[end - 1] === "\0") end--;
	if (end === 0) return [];
	const argv = cmdline.slice(0, end).split("\0");
	return argv.length === 1 ? splitTitle(argv[0]) : argv;
}
const STAT = /^\d+ \((.*)\) (\S) (\d+) (\S+) (\S+) (\S+) (?:\S+ ){6}(\d+) (\d+) (\d+) (\d+) (?:\S+ ){2}(\d+) \S+ (\d+) \S+ (\d+) (?:\S+ ){8}(\d+) (?:\S+ ){4}(\S+)/s;
function parseStat(pid, stat, uptimeSeconds) {
	const fields = STAT.exec(stat);
	if (!fields || fields[15] === "-1") return void 0;
	const letter = fields[2];
	const start = Number(fields[12]);
	const ended = (letter === "Z" || letter === "X") && Number(fields[11]) <= 1;
	return {
		pid,
		start,
		ppid: Number(fields[3]),
		pgid: Number(fields[4]),
		sid: Number(fields[5]),
		name: fields[1],
		argv: [],
		hasTitle: false,
		state: ended ? "zombie" : letter === "T" || letter === "t" ? "stopped" : "running",
		isRunnable: letter === "R",
		hasTerminal: fields[6] !== "0",
		ageSeconds: Math.max(0, uptimeSeconds - start / 100),
		cpuSeconds: (Number(fields[7]) + Number(fields[8])) / 100,
		childCpuSeconds: (Number(fields[9]) + Number(fields[10])) / 100,
		rssBytes: Number(fields[13]) * pageSize(),
		ignoredSignals: Number(fields[14])
	};
}
function read(pids) {
	if (pids.length === 0) return [];
	const uptimeSeconds = Number.parseFloat(readShort("/proc/uptime") ?? "0");
	const entries = [];
	const parsed = new Map();
	for (const pid of pids) {
		const entry = parseStat(pid, readShort(`/proc/${pid}/stat`) ?? "", uptimeSeconds);
		if (!entry) continue;
		const line = readShort(`/proc/${pid}/cmdline`) ?? "";
		entry.argv = parsed.get(line) ?? parseArguments(line);
		entry.hasTitle = !/\0[^\0]/.test(line);
		parsed.set(line, entry.argv);
		entries.push(entry);
	}
	return entries;
}
function readOwnLine() {
	const line = read([process.pid]);
	for (const { ppid } of line) if (ppid > 0 && !line.some(({ pid }) => pid === ppid)) line.push(...read([ppid]));
	return line;
}
function listPids() {
	const pids = listNumbers("/proc");
	if (!pids?.includes(process.pid)) throw new UnreadableTableError("/proc is missing, hidden or empty");
	if (readLink("/proc/self") !== String(process.pid)) throw new UnreadableTableError("/proc belongs to another PID namespace");
	return pids;
}
function checkFirst(first) {
	if (!first) throw new UnreadableTableError("/proc hides PID 1 (it is mounted with hidepid, or this is a sandbox)");
	if (first.name === "bwrap") throw new UnreadableTableError("this is a bubblewrap sandbox, so only the sandbox can be seen; run this outside it");
}
function list$1() {
	const entries = read(listPids());
	checkFirst(entries.find(({ pid }) => pid === 1));
	return entries;
}
function pidCounter() {
	const lastPid = Number(readShort("/proc/loadavg")?.split(" ")[4]);
	const forks = numberAfter("processes", readText("/proc/stat"));
	return lastPid && forks ? {
		lastPid,
		forks
	} : void 0;
}
let pidMax;
function pidsSince(before) {
	const after = pidCounter();
	pidMax ??= Number(readText("/proc/sys/kernel/pid_max") ?? 0);
	if (!before || !after || after.lastPid < before.lastPid || after.forks - before.forks >= pidMax / 4) return listPids();
	const count = after.lastPid - before.lastPid;
	return count <= FEW_PIDS ? Array.from({ length: count }, (_, index) => before.lastPid + 1 + index) : listPids().filter((pid) => pid > before.lastPid);
}
const listSince = (before, also) => read([...new Set([...also, ...pidsSince(before)])]);
// ../core/src/platform/linux/connections.ts
init_files();
const socketInode = (link) => /^socket:\[(\d+)\]$/.exec(link)?.[1];
function tableFor(pid, tables, readTable) {
	const namespace = readLink(`/proc/${pid}/ns/net`);
	const table = tables.get(namespace) ?? readTable(pid);
	tables.set(namespace, table);
	return table;
}
var ConnectionReader = class {
	unixTables = new Map();
	tcpTables = new Map();
	descriptors = new Map();
	socketOwners = new Map();
	pipes = new Map();
	peers;
	openFiles;
	hidden;
	constructor(entries) {
		for (const { pid } of entries) {
			const links = readDescriptors(pid);
			this.descriptors.set(pid, links);
			for (const link of links?.values() ?? []) if (socketInode(link)) this.socketOwners.set(socketInode(link), pid);
		}
	}
	read(entry) {
		const links = this.descriptors.get(entry.pid);
		if (!links) return void 0;
		const inodes = new Set([...links.values()].flatMap((link) => socketInode(link) ?? []));
		const unix = inodes.size > 0 ? tableFor(entry.pid, this.unixTables, readUnixSockets) : new Map();
		const tcp = [...inodes].some((inode) => !unix.has(inode)) ? tableFor(entry.pid, this.tcpTables, readTcpSockets) : [];
		if (!tcp) return void 0;
		const ports = new Set(tcp.filter((socket) => socket.listening && inodes.has(socket.inode)).map(({ port }) => port));
		const outgoing = tcp.filter(({ established, inode, port }) => established && inodes.has(inode) && !ports.has(port));
		const clientOf = (accepted) => {
			const client = tcp.find(({ port, remotePort }) => port === accepted.remotePort && remotePort === accepted.port);
			return (client && this.socketOwners.get(client.inode)) ?? 0;
		};
		const stream = (fd) => this.streamOf(entry, fd, links.get(fd), unix);
		const paths = [...inodes].flatMap((inode) => unix.get(inode) ?? []).filter(({ listening }) => listening).map(({ path }) => path);
		const isOurs = (inode, path = "") => inodes.has(inode) || path.startsWith("/") && this.socketOwners.has(inode);
		const peers = [...paths.length > 0 ? unix : []].filter(([inode, { connected, path }]) => connected && paths.includes(path) && isOurs(inode, path)).map(([inode]) => this.peerOf(inode));
		const channelFd = entry.inherited?.variables?.NODE_CHANNEL_FD;
		return {
			stdin: stream(0),
			stdout: stream(1),
			stderr: stream(2),
			channel: channelFd ? stream(Number(channelFd)) : void 0,
			ports: [...ports],
			connectedTo: [...new Set(outgoing.map(({ remotePort }) => remotePort))],
			listensOnUnixSocket: paths.length > 0,
			clients: [...tcp.filter(({ established, port }) => established && ports.has(port)).map(clientOf), ...peers.flatMap((peer) => peer ? this.socketOwners.get(peer) ?? 0 : [])],
			...peers.includes(void 0) && { mayHaveClient: true }
		};
	}
	peerOf(inode) {
		this.peers ??= readUnixPeers();
		return this.peers.get(inode);
	}
	streamOf(entry, fd, link, unix) {
		if (link === void 0) return { type: "gone" };
		const path = link.replace(/ \(deleted\)$/, "");
		if (link === "/dev/null") return { type: "null" };
		if (/^\/dev\/(pts\/|tty|console)/.test(link)) return { type: path === link ? "terminal" : "hung-up" };
		if (link.startsWith("/")) return {
			type: path === link ? "file" : "gone",
			path
		};
		if (link.startsWith("pipe:")) return this.pipeOf(entry, fd, link);
		const inode = socketInode(link);
		return inode ? {
			type: "socket",
			connected: unix.get(inode)?.connected
		} : { type: "unknown" };
	}
	endsOf(id, { holders }) {
		const known = this.pipes.get(id);
		if (known) return known;
		const ends = {
			reads: [],
			writes: [],
			either: []
		};
		for (const { pid, fd } of holders.get(id) ?? []) {
			const { reads, writes } = accessOf(pid, fd);
			if (reads) ends.reads.push(pid);
			if (writes) ends.writes.push(pid);
			ends.either.push(pid);
		}
		this.pipes.set(id, ends);
		return ends;
	}
	pipeOf(entry, fd, id) {
		this.openFiles ??= readOpenFiles(this.descriptors);
		const ends = this.endsOf(id, this.openFiles);
		const holders = accessOf(entry.pid, fd).writes ? ends.reads : ends.writes;
		if (holders.length > 0) return {
			type: "pipe",
			connected: true,
			holders
		};
		this.hidden ??= read(this.openFiles.hidden);
		const overSsh = entry.inherited?.variables?.SSH_CONNECTION !== void 0;
		return {
			type: "pipe",
			connected: ends.either.includes(1) || this.hidden.some((other) => other.state !== "zombie" && (other.sid === entry.sid || overSsh && other.name.startsWith("sshd") && other.start <= entry.start)) ? void 0 : false
		};
	}
};
function readConnections(entries) {
	const reader = new ConnectionReader(entries);
	const found = new Map();
	for (const entry of entries) {
		const connections = reader.read(entry);
		if (connections) found.set(entry.pid, connections);
	}
	return found;
}
function readListeners(port) {
	const sockets = (readTcpSockets("self") ?? []).filter((socket) => socket.listening && socket.port === (port ?? socket.port));
	if (sockets.length === 0) return [];
	const { holders } = readOpenFiles();
	return [...new Set(sockets.flatMap(({ inode }) => holders.get(`socket:[${inode}]`)?.map(({ pid }) => pid) ?? 0))];
}
function readTcpEnds() {
	const { holders } = readOpenFiles();
	return (readTcpSockets("self") ?? []).flatMap(({ inode, port, remotePort, listening }) => (holders.get(`socket:[${inode}]`) ?? []).map(({ pid }) => ({
		pid,
		port,
		remotePort,
		isListening: listening
	})));
}
// ../core/src/catalog/variables.ts
function runIdsOf(inherited) {
	const ids = splitRunIds(inherited?.variables?.[RUN_VARIABLE]);
	return inherited?.lockLimit && !ids.includes(inherited.lockLimit) ? [...ids, inherited.lockLimit] : ids;
}
function hostPidsOf(inherited) {
	const { TMUX, STY, VSCODE_PID } = inherited?.variables ?? {};
	return [
		TMUX?.split(",").at(-2),
		STY?.split(".")[0],
		VSCODE_PID
	].map(Number).filter((pid) => pid > 1);
}
function startingAgentOf(variables = {}) {
	const found = AGENTS.find(({ variables: names }) => names && (variables[names.always] || variables[names.session ?? ""]));
	if (!found?.variables) return void 0;
	const { pid = "", session = "" } = found.variables;
	return {
		agent: found.label,
		pid: Number(variables[pid]) || void 0,
		sessionId: variables[session]
	};
}
function whoseIs(variables) {
	const { agent = null, sessionId = "" } = startingAgentOf(variables) ?? {};
	return {
		agent,
		session: /^[\w.:-]{1,100}$/.test(sessionId) ? sessionId : null
	};
}
var RUN_VARIABLE, KEEP_VARIABLE, NUMBER, RUNNER_VARIABLES, TEST_VARIABLES, JOB_HOSTS, VARIABLES, isOn, splitRunIds, testVariableOf, isSureOfRunner;
var init_variables = __esmMin((() => {
	init_agents();
	RUN_VARIABLE = "TEST_ORPHAN_GUARD_RUN";
	KEEP_VARIABLE = "TEST_ORPHAN_GUARD_KEEP";
	NUMBER = /^\d+$/;
	RUNNER_VARIABLES = [
		{
			name: "NODE_TEST_CONTEXT",
			value: /^child/
		},
		{
			name: "VITEST_WORKER_ID",
			value: NUMBER
		},
		{
			name: "JEST_WORKER_ID",
			value: NUMBER
		},
		{
			name: "MOCHA_WORKER_ID",
			value: NUMBER
		},
		{
			name: "TEST_PARALLEL_INDEX",
			value: NUMBER
		},
		{
			name: "BATS_ROOT_PID",
			value: NUMBER
		},
		{
			name: "PYTEST_CURRENT_TEST",
			value: / \((setup|call|teardown)\)$/
		},
		{
			name: "NEXTEST_RUN_ID",
			value: /^[\da-f-]{36}$/
		},
		{
			name: "VITEST",
			value: /^true$/,
			isAlsoSetByHand: true
		},
		{
			name: "PYTEST_VERSION",
			value: /^\d+\.\d+\.\d/,
			isAlsoSetByHand: true
		}
	];
	TEST_VARIABLES = RUNNER_VARIABLES.map(({ name }) => name);
	JOB_HOSTS = [
		{
			variable: "pm_id",
			programs: ["pm2"]
		},
		{
			variable: "SUPERVISOR_ENABLED",
			programs: ["supervisord"]
		},
		{
			variable: "ZELLIJ",
			programs: ["zellij"]
		}
	];
	VARIABLES = new Set([
		RUN_VARIABLE,
		KEEP_VARIABLE,
		...TEST_VARIABLES,
		...AGENTS.flatMap((agent) => Object.values(agent.variables ?? {})),
		...JOB_HOSTS.map(({ variable }) => variable),
		"BATS_TEST_FILENAME",
		"NODE_CHANNEL_FD",
		"NODE_UNIQUE_ID",
		"NODE_OPTIONS",
		"VSCODE_INSPECTOR_OPTIONS",
		"SYSTEMD_EXEC_PID",
		"SSH_CONNECTION",
		"GIO_LAUNCHED_DESKTOP_FILE_PID",
		"__NEXT_DEV_SERVER",
		"npm_lifecycle_event",
		"PWD",
		"TMUX",
		"STY",
		"VSCODE_PID"
	]);
	isOn = (value) => /^\s*(1|true|yes|on)\s*$/i.test(value ?? "");
	splitRunIds = (value) => value?.split(",").filter(Boolean) ?? [];
	testVariableOf = (inherited) => RUNNER_VARIABLES.find(({ name, value }) => value.test(inherited?.variables?.[name] ?? ""))?.name;
	isSureOfRunner = (variable) => RUNNER_VARIABLES.some(({ name, isAlsoSetByHand }) => name === variable && !isAlsoSetByHand);
}));
// ../core/src/platform/linux/details.ts
init_variables();
init_files();
let wanted;
function parseEnvironment(text) {
	wanted ??= new RegExp(`(?:^|\\0)(${[...VARIABLES].join("|")})=([^\\0]*)`, "g");
	const variables = {};
	for (let match = wanted.exec(text); match; match = wanted.exec(text)) variables[match[1]] = match[2];
	return variables;
}
const readLockLimit = (pid) => /Max file locks +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? "")?.[1];
function readInherited(pid, onlyVariables = false) {
	const environment = readShort(`/proc/${pid}/environ`);
	return {
		variables: environment === void 0 ? void 0 : parseEnvironment(environment),
		lockLimit: onlyVariables ? void 0 : readLockLimit(pid)
	};
}
function parseServicePath(cgroups, pid) {
	const path = (/^\d+:name=systemd:(.*)$/m.exec(cgroups) ?? /^0::(.*)$/m.exec(cgroups))?.[1] ?? "";
	const unit = path.split("/").findLast((part) => /\.(service|scope)$/.test(part));
	return unit?.startsWith("app-") && unit.endsWith(`-${pid}.scope`) || unit?.endsWith(".service") ? path : void 0;
}
function readServicePids(pid) {
	const cgroups = readShort(`/proc/${pid}/cgroup`);
	if (cgroups === void 0) return void 0;
	const path = parseServicePath(cgroups, pid);
	if (!path) return [];
	const pids = readText(`/sys/fs/cgroup${path}/cgroup.procs`) ?? readText(`/sys/fs/cgroup/systemd${path}/cgroup.procs`);
	return pids ? pids.trim().split("\n").map(Number) : void 0;
}
function readDetails(pid) {
	const status = readShort(`/proc/${pid}/status`);
	if (!status) return {};
	return {
		uid: numberAfter("Uid:\\s+\\d+", status),
		inOurNamespace: !/^NSpid:\s+\d+[ \t]+\d/m.test(status),
		traced: numberAfter("TracerPid:", status) !== 0,
		cwd: readLink(`/proc/${pid}/cwd`)?.replace(/ \(deleted\)$/, ""),
		executable: readLink(`/proc/${pid}/exe`)?.replace(/ \(deleted\)$/, ""),
		servicePids: readServicePids(pid)
	};
}
// ../core/src/platform/linux/exact-bytes.ts
var import__library_node_buffer = __commonJSMin(((exports, module) => {
	module.exports = require("node:buffer");
}))();
init_errors();
init_find_program();
const ownWords = (name) => (attempt(() => (0, node_fs.readFileSync)(`/proc/self/${name}`, "latin1")) ?? "").split("\0").map((word) => Buffer.from(word, "latin1")).filter((bytes) => !(0, import__library_node_buffer.isUtf8)(bytes));
function withExactBytes(command, environment) {
	const isSpoiled = (text) => text?.includes("�") === true;
	const bash = [...command, ...Object.values(environment)].some(isSpoiled) && findProgram("bash", "/bin:/usr/bin");
	if (!bash) return command;
	const literal = (bytes) => `$'${bytes.toString("hex").replace(/../g, "\\x$&")}'`;
	const pairs = Object.entries(environment).map(([name, value]) => `${name}=${value}`);
	const exports = ownWords("environ").filter((pair) => /^\w+=/.test(String(pair)) && pairs.includes(String(pair)));
	const given = ownWords("cmdline");
	const words = command.map((word, index) => {
		const at = given.findIndex((bytes) => String(bytes) === word);
		return at < 0 ? `"\${${index + 1}}"` : literal(given.splice(at, 1)[0]);
	});
	return [
		bash,
		"-pc",
		`${exports.map((pair) => `export ${literal(pair)}; `).join("")}exec -- ${words.join(" ")}`,
		"test-orphan-guard",
		...command
	];
}
// ../core/src/platform/linux/exit-code.ts
var import__library_node_net = __commonJSMin(((exports, module) => {
	module.exports = require("node:net");
}))();
init_errors();
init_files();
const WAIT_STATUS = 49;
const FIRST_REAL_TIME_SIGNAL = 32;
function signalPipes() {
	const links = readDescriptors(process.pid) ?? new Map();
	const polled = [...links].filter(([, link]) => link.includes("eventpoll")).flatMap(([fd]) => [...(readText(`/proc/self/fdinfo/${fd}`) ?? "").matchAll(/^tfd: +(\d+)/gm)]).map(([, fd]) => Number(fd));
	const endsOf = (fd) => [...links.keys()].filter((end) => links.get(end) === links.get(fd));
	return polled.filter((fd) => links.get(fd)?.startsWith("pipe:") && endsOf(fd).length > 1 && endsOf(fd)[0] === fd);
}
function followExitCode(child) {
	const watchers = new Set();
	let signal = 0;
	let hasExited = false;
	function watch(pipe) {
		if (hasExited) return;
		const options = {
			fd: (0, node_fs.openSync)(`/proc/self/fd/${pipe}`, node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK),
			writable: false,
			onread: {
				buffer: Buffer.alloc(0),
				callback: () => true
			}
		};
		const watcher = new import__library_node_net.Socket(options).unref().on("error", () => {
			watchers.delete(watcher);
			signal = Number(readText(`/proc/${child.pid}/stat`)?.split(") ").at(-1)?.split(" ")[WAIT_STATUS]) & 127;
			setTimeout(() => attempt(() => watch(pipe))).unref();
		});
		watchers.add(watcher);
	}
	for (const pipe of signalPipes()) attempt(() => watch(pipe));
	child.on("exit", () => {
		hasExited = true;
		for (const watcher of watchers) watcher.destroy();
	});
	return () => child.exitCode === 0 && signal >= FIRST_REAL_TIME_SIGNAL ? 128 + signal : child.exitCode;
}
// ../core/src/platform/linux/inherited-descriptors.ts
function inheritedDescriptors$1() {
	const links = readDescriptors(process.pid) ?? new Map();
	const numbers = [...links.keys()].filter((fd) => fd > 2).sort((a, b) => a - b);
	const linkOf = (fd) => links.get(fd) ?? "";
	const pollers = numbers.filter((fd) => linkOf(fd).startsWith("anon_inode:"));
	let pairs = numbers.filter((fd) => linkOf(fd).startsWith("pipe:")).map((fd) => ({
		fd,
		ends: [...links.keys()].filter((other) => linkOf(other) === linkOf(fd))
	})).filter(({ fd, ends }) => ends.length === 2 && fd === Math.min(...ends)).filter(({ fd, ends }) => fd > Math.min(...pollers) && Math.max(...ends) < Math.max(...pollers));
	if (pairs.length > pollers.filter((fd) => linkOf(fd).includes("eventpoll")).length + 1) {
		const parents = new Set(readDescriptors(process.ppid)?.values());
		pairs = pairs.filter(({ fd, ends }) => ends.filter((end) => accessOf(process.pid, end).writes).length === 1 && !parents.has(linkOf(fd)));
	}
	const own = [...pollers, ...pairs.flatMap(({ ends }) => ends)];
	return numbers.filter((fd) => !own.includes(fd));
}
// ../core/src/platform/linux/wait.ts
init_files();
const WAITS = [
	[/ep_poll|epoll/, "events"],
	[/futex/, "lock"],
	[/pipe_write|sock_alloc_send|sk_stream_wait/, "write"],
	[/pipe_read|pipe_wait|unix_stream|wait_woken|wait_for_partner|fifo_open|tty_read/, "read"]
];
function waitOf({ pid }) {
	const state = /.*\) (\S)/s.exec(readShort(`/proc/${pid}/stat`) ?? "")?.[1];
	if (!state || state === "Z") return void 0;
	const place = state === "R" ? "" : readShort(`/proc/${pid}/wchan`) ?? "";
	return WAITS.find(([names]) => names.test(place))?.[1] ?? (state === "S" && place !== "0" ? "asleep" : "running");
}
// ../core/src/platform/linux/inspector.ts
init_program();
init_errors();
init_files();
const SIGUSR1_BIT = 512;
const EVENT_LOOP = "anon_inode:[eventpoll]";
function whyNoInspector({ pid }) {
	const executable = readLink(`/proc/${pid}/exe`)?.replace(/ \(deleted\)$/, "");
	if (!executable) return "its program could not be read";
	if (interpreterOf(baseName(executable)) !== "node") return "it is not a Node process";
	const caught = /^SigCgt:\s+\w*(\w{4})$/m.exec(readShort(`/proc/${pid}/status`) ?? "")?.[1];
	if (caught && !(Number.parseInt(caught, 16) & SIGUSR1_BIT)) return "the signal that opens its inspector would end it";
	return readLink(`/proc/${pid}/ns/net`) === readLink("/proc/self/ns/net") ? void 0 : "it is in a container or sandbox with a network of its own";
}
function listeningOf({ pid }) {
	const links = [...readDescriptors(pid)?.values() ?? []];
	const sockets = readTcpSockets(pid)?.filter(({ listening, inode }) => listening && links.includes(`socket:[${inode}]`));
	return sockets && {
		ports: sockets.map(({ port }) => port),
		loops: links.filter((link) => link === EVENT_LOOP).length
	};
}
function readsStdin(entry) {
	const { pid } = entry;
	const links = [...readDescriptors(pid) ?? []];
	const isWatched = ([fd, link]) => link === EVENT_LOOP && /^tfd:\s+0 /m.test(readShort(`/proc/${pid}/fdinfo/${fd}`) ?? "");
	if (waitOf(entry) !== "read") return links.some(isWatched);
	const call = readShort(`/proc/${pid}/syscall`);
	return call ? /^\d+ 0x0 /.test(call) : links.every(([fd, link]) => fd <= 2 || !/^(pipe|socket):/.test(link));
}
const isPerson = (uid) => uid >= 1e3 && (uid < 6e4 || uid > 65535);
function hasOtherUsers() {
	const pids = listNumbers("/proc") ?? [];
	const ownerOf = (pid) => attempt(() => (0, node_fs.statSync)(`/proc/${pid}`).uid) ?? 0;
	const networkOf = (pid) => attempt(() => (0, node_fs.statSync)(`/proc/${pid}/net/dev`).ino);
	const isOther = (pid) => isPerson(ownerOf(pid)) && ownerOf(pid) !== process.geteuid?.() && [void 0, networkOf(process.pid)].includes(networkOf(pid));
	return !pids.includes(1) || pids.some(isOther);
}
const linuxInspector = {
	whyNoInspector,
	hasOtherUsers,
	waitOf,
	listeningOf,
	readsStdin,
	mayBeInBlockingRead: () => false
};
// ../core/src/platform/linux/marks.ts
init_variables();
init_find_program();
init_files();
function markTrial(id) {
	if (isOn(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT)) return [];
	const prlimit = findProgram("prlimit", `/usr/bin:/bin:${process.env.PATH ?? ""}`);
	return prlimit ? [prlimit, `--locks=${id}:`] : [];
}
const openFileLimitsOf = (pid) => /Max open files +(\d+) +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? "")?.slice(1) ?? [];
function callersOpenFileLimit() {
	const [soft, hard] = openFileLimitsOf(process.ppid);
	return soft && hard === openFileLimitsOf(process.pid)[1] ? [`--nofile=${soft}:`] : [];
}
const linuxMarks = {
	ownMark: () => readLockLimit(process.pid),
	markTrial,
	markRun: ({ run, passedTrial, marksSelf }) => passedTrial ? { prefix: [
		...markTrial(run.id),
		...marksSelf ? callersOpenFileLimit() : [],
		"--"
	] } : void 0,
	matchMarks: () => new Map(),
	isMarkSpoiled: () => false
};
// ../core/src/platform/linux/memory.ts
function readRealMemory(pid, read = readText) {
	const sums = read(`/proc/${pid}/smaps_rollup`);
	const kibibytes = numberAfter("Pss:", sums);
	return kibibytes && (kibibytes + (numberAfter("SwapPss:", sums) ?? 0)) * 1024;
}
function findCgroup(read) {
	const cgroups = read("/proc/self/cgroup") ?? "";
	const version = CGROUP_VERSIONS.find(({ line }) => line.test(cgroups));
	if (!version) return void 0;
	const parts = (version.line.exec(cgroups)?.[1] ?? "").split("/").filter(Boolean);
	const folders = [version.root, ...parts].map((_, depth, all) => all.slice(0, depth + 1).join("/"));
	return {
		...version,
		folders: folders.reverse()
	};
}
function readOomKills(read = readText) {
	const { folders = [], kills } = findCgroup(read) ?? {};
	return numberAfter("oom_kill", read(`${folders[0]}/${kills}`) ?? read(`${folders.at(-1)}/${kills}`));
}
function isSwapInUse() {
	const info = readText("/proc/meminfo");
	return numberAfter("SwapTotal:", info) !== numberAfter("SwapFree:", info);
}
function readSystemMemory(read = readText) {
	const info = read("/proc/meminfo");
	const total = numberAfter("MemTotal:", info);
	const available = numberAfter("MemAvailable:", info);
	if (total === void 0 || available === void 0) return void 0;
	const memory = {
		totalBytes: total * 1024,
		availableBytes: available * 1024
	};
	const version = findCgroup(read);
	if (!version) return memory;
	for (const folder of version.folders) {
		const limit = Number(read(`${folder}/${version.limit}`));
		if (!(limit > 0 && limit < total * 1024)) continue;
		const stat = read(`${folder}/memory.stat`);
		const reclaimable = version.cache.reduce((sum, name) => sum + (numberAfter(name, stat) ?? 0), 0);
		const used = Number(read(`${folder}/${version.usage}`) ?? 0) - reclaimable;
		memory.totalBytes = Math.min(memory.totalBytes, limit);
		memory.availableBytes = Math.min(memory.availableBytes, Math.max(0, limit - used));
	}
	return memory;
}
var CGROUP_VERSIONS;
var init_memory = __esmMin((() => {
	init_files();
	CGROUP_VERSIONS = [{
		line: /^\d+:(?:[^:]*,)?memory(?:,[^:]*)?:(.*)$/m,
		root: "/sys/fs/cgroup/memory",
		limit: "memory.limit_in_bytes",
		usage: "memory.usage_in_bytes",
		kills: "memory.oom_control",
		cache: ["total_inactive_file", "total_active_file"]
	}, {
		line: /^0::(.*)$/m,
		root: "/sys/fs/cgroup",
		limit: "memory.max",
		usage: "memory.current",
		kills: "memory.events",
		cache: ["inactive_file", "active_file"]
	}];
}));
// ../core/src/platform/linux/threads.ts
init_memory();
init_files();
const TIMER_THREAD = "DelayedTask";
function threadsOf({ pid }) {
	let timersSet = 0;
	const threads = (listNumbers(`/proc/${pid}/task`) ?? []).flatMap((id) => {
		const io = readShort(`/proc/${pid}/task/${id}/io`);
		const reads = numberAfter("syscr:", io);
		const stat = readShort(`/proc/${pid}/task/${id}/stat`);
		if (reads === void 0 || !stat) return [];
		if (stat.includes(TIMER_THREAD)) timersSet = reads;
		const fields = stat.replace(/.*\) /s, "").split(" ");
		return {
			id,
			cpuSeconds: (Number(fields[11]) + Number(fields[12])) / 100,
			isRunnable: fields[0] === "R",
			progress: reads + (numberAfter("syscw:", io) ?? 0)
		};
	});
	return threads.some(({ progress }) => progress > 0) || countsOwnCalls() ? threads.map((thread) => ({
		...thread,
		timersSet
	})) : void 0;
}
const countsOwnCalls = () => Boolean(numberAfter("syscr:", readShort("/proc/thread-self/io")));
// ../core/src/platform/linux/platform.ts
init_files();
const readBoot = () => readShort("/proc/sys/kernel/random/boot_id")?.trim() ?? "";
const linuxPlatform = {
	name: "linux",
	pace: {
		births: 10,
		sample: 200,
		quickestSample: 25,
		caller: 500,
		perTool: 0
	},
	agePrecisionMs: 50,
	toolsStarted: () => 0,
	place: () => ({
		boot: readBoot(),
		namespace: readLink("/proc/self/ns/pid") ?? ""
	}),
	isThisBoot: (stored) => stored === readBoot(),
	list: list$1,
	read,
	readOwnLine,
	pidCounter,
	listSince,
	inherited: (entries, onlyVariables) => new Map(entries.map(({ pid }) => [pid, readInherited(pid, onlyVariables)])),
	details: (entries) => new Map(entries.map(({ pid }) => [pid, readDetails(pid)])),
	connections: readConnections,
	openPaths: (entries) => new Map(entries.map(({ pid }) => [pid, [readLink(`/proc/${pid}/cwd`) ?? "", ...readDescriptors(pid)?.values() ?? []]])),
	listeners: readListeners,
	tcpEnds: readTcpEnds,
	launchdJobs: () => void 0,
	sampleCpu,
	threadsOf,
	bytesWritten: ({ pid }) => numberAfter("wchar:", readShort(`/proc/${pid}/io`)),
	realMemory: (entries) => new Map(entries.map(({ pid, rssBytes }) => [pid, readRealMemory(pid) ?? rssBytes])),
	compressesMemory: isSwapInUse,
	systemMemory: () => readSystemMemory(),
	...linuxMarks,
	...linuxInspector,
	inheritedDescriptors: inheritedDescriptors$1,
	withExactBytes,
	followExitCode,
	oomKills: () => readOomKills(),
	tryMemoryReadings: () => ({ "shared pages (smaps_rollup)": readRealMemory(process.pid) })
};
// ../core/src/platform/macos/descriptors.ts
init_errors();
const isWriteEnd = ({ fd }) => attempt(() => (0, node_fs.writeSync)(fd, Buffer.alloc(0))) !== void 0;
function areAllNodes(pipes) {
	const startedAt = Date.now() - now();
	return pipes.every((pipe, index) => {
		if (index % 2 === 0) return !isWriteEnd(pipe) && pipes[index + 1]?.fd === pipe.fd + 1;
		return (pipe.ctimeMs > startedAt || pipe.ino === pipes[index - 1]?.ino) && isWriteEnd(pipe);
	});
}
function inheritedDescriptors(readOwn) {
	const open = (attempt(() => (0, node_fs.readdirSync)("/dev/fd")) ?? []).map(Number).flatMap((fd) => {
		const stats = fd > 2 ? attempt(() => (0, node_fs.fstatSync)(fd)) : void 0;
		return stats && (stats.mode & 511) !== 0 ? {
			fd,
			ino: stats.ino,
			ctimeMs: stats.ctimeMs,
			isPipe: stats.isFIFO()
		} : [];
	});
	const pipes = open.filter(({ isPipe }) => isPipe).sort((a, b) => a.fd - b.fd);
	const files = areAllNodes(pipes) ? [] : readOwn(pipes.map(({ fd }) => fd));
	const ofMake = /--jobserver-\w+=(\d+),(\d+)/.exec(process.env.MAKEFLAGS ?? "")?.slice(1).map(Number) ?? [];
	const isInherited = (fd) => {
		const file = files.find((candidate) => candidate.fd === String(fd));
		return ofMake.includes(fd) || file !== void 0 && !files.some(({ address }) => `->${address}` === file.name);
	};
	return open.filter(({ fd, isPipe }) => !isPipe || isInherited(fd)).map(({ fd }) => fd);
}
// ../core/src/platform/macos/lsof.ts
const LSOF_FIELDS = "-FpftdnT";
function parseOpenFiles(output) {
	const byPid = new Map();
	let files = [];
	for (const line of output.split("\n")) {
		const value = line.slice(1);
		const file = files.at(-1);
		if (line[0] === "p") {
			files = [];
			byPid.set(Number(value), files);
		} else if (line[0] === "f") files.push({ fd: value });
		else if (file && line[0] === "t") file.type = value;
		else if (file && line[0] === "d") file.address = value;
		else if (file && line[0] === "n") file.name = value;
		else if (file && line.startsWith("TST=")) file.tcpState = line.slice(4);
	}
	return byPid;
}
function toStream(file) {
	if (!file) return { type: "gone" };
	if (file.name === "(revoked)") return { type: "hung-up" };
	const { type, name = "" } = file;
	if (type === "REG") return {
		type: "file",
		path: name
	};
	if (name === "/dev/null") return { type: "null" };
	if (name.startsWith("/dev/tty")) return { type: "terminal" };
	if (type === "PIPE") return {
		type: "pipe",
		connected: name.startsWith("->0x") || (name ? void 0 : false)
	};
	if (type !== "unix") return { type: "unknown" };
	return {
		type: "socket",
		connected: name.startsWith("->0x") || (name === "->(none)" ? false : void 0)
	};
}
const localPort = ({ name = "" }) => Number(/:(\d+)(->|$)/.exec(name)?.[1]);
const remotePort = ({ name = "" }) => Number(/->.*:(\d+)$/.exec(name)?.[1] ?? 0);
const toTcpEnds = (all) => [...all].flatMap(([pid, files]) => files.map((file) => ({
	pid,
	port: localPort(file),
	remotePort: remotePort(file),
	isListening: file.tcpState === "LISTEN"
})));
function findHolders(all) {
	const holders = new Map();
	for (const [pid, files] of all) {
		const keys = files.flatMap(({ address, name = "", tcpState }) => tcpState ? name : [`->${address}`, `to ${name}`]);
		for (const key of new Set(keys)) {
			const pids = holders.get(key) ?? [];
			pids.push(pid);
			holders.set(key, pids);
		}
	}
	return holders;
}
function toConnections(files, openers, channelFd) {
	const stream = (fd) => {
		const file = files.find((candidate) => candidate.fd === fd);
		const found = toStream(file);
		const holders = found.connected && (openers.get(file?.name ?? "") ?? [0]);
		return holders ? {
			...found,
			holders
		} : found;
	};
	const ports = new Set(files.filter(({ tcpState }) => tcpState === "LISTEN").map(localPort));
	const outgoing = files.filter((file) => file.tcpState === "ESTABLISHED" && !ports.has(localPort(file)));
	const named = files.filter(({ type, name }) => type === "unix" && name && !name.startsWith("->"));
	const accepted = named.filter((file) => named.find(({ name }) => name === file.name) !== file);
	const clientOf = ({ name = "" }) => {
		const reversed = name.split("->").reverse().join("->");
		return openers.get(reversed)?.[0] ?? 0;
	};
	return {
		stdin: stream("0"),
		stdout: stream("1"),
		stderr: stream("2"),
		channel: channelFd ? stream(channelFd) : void 0,
		ports: [...ports],
		connectedTo: [...new Set(outgoing.map(remotePort))],
		listensOnUnixSocket: named.length > 0,
		clients: [...files.filter((file) => file.tcpState === "ESTABLISHED" && ports.has(localPort(file))).map(clientOf), ...accepted.map(({ address }) => openers.get(`to ->${address}`)?.[0] ?? 0)]
	};
}
function hasInputThatCanBlock(files, runnersFiles = []) {
	const stdin = files.find(({ fd }) => fd === "0");
	const { type, connected } = toStream(stdin);
	const isRunners = runnersFiles.some(({ address }) => `->${address}` === stdin?.name);
	return files.some((file) => file.type === "FIFO" || file.name === "/dev/tty") || type === "terminal" || connected === true && !isRunners;
}
// ../core/src/text/paths.ts
var isUnder;
var init_paths = __esmMin((() => {
	isUnder = (folder, path) => folder !== void 0 && path !== void 0 && `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}));
// ../core/src/platform/macos/nice.ts
init_paths();
const ZSH_STEP = 5;
const VALUES = [
	1,
	2,
	3,
	4,
	6,
	7,
	8,
	9
];
function folderOf({ repository, cwd }) {
	return [repository, cwd].find((folder) => folder && !isUnder(folder, (0, node_os.homedir)()));
}
const worksIn = (run, cwd) => isUnder(folderOf(run), cwd);
function areApart(one, other) {
	const [a, b] = [folderOf(one), folderOf(other)];
	return a !== void 0 && b !== void 0 && !isUnder(a, b) && !isUnder(b, a);
}
function chooseValue({ run, lowest, inUse, otherRuns, takeLock }) {
	const values = VALUES.filter((value) => value > lowest);
	const runsWith = (...wanted) => otherRuns().filter(({ mark = 0 }) => wanted.includes(mark));
	const clashesUnderZsh = (value) => runsWith(value - ZSH_STEP, value + ZSH_STEP).length > 0;
	const isFree = (value) => !inUse.has(value) && takeLock(`mark-${value % ZSH_STEP}`) && !clashesUnderZsh(value) && !runsWith(value).length;
	const canShare = (value) => !clashesUnderZsh(value) && runsWith(value).length > 0 && runsWith(value).every((other) => areApart(run, other));
	return values.find(isFree) ?? values.find(canShare);
}
function runsByValue(process, runs, uid) {
	const { nice, ppid, start, inherited } = process;
	if (ppid !== 1 || process.uid !== uid || inherited?.variables === void 0 || inherited.isWhole) return [];
	return runs.filter(({ mark, guard }) => mark === nice && start >= guard.start);
}
function weigh(runs, { cwd, sharesStreamWith }) {
	const byFolder = runs.filter((run) => worksIn(run, cwd));
	if (byFolder.length === 1) return {
		runIds: byFolder.map(({ id }) => id),
		isProven: true
	};
	return {
		runIds: runs.map(({ id }) => id),
		isProven: runs.length === 1 && runs[0]?.id === sharesStreamWith
	};
}
function outsidersOf({ mark, guard }, table, memberPids) {
	const tree = new ProcessTree(table.filter(isAlive));
	const isInside = ({ pid }) => pid === guard.pid || memberPids.has(pid);
	const tookItself = (entry) => {
		const parent = tree.parent(entry);
		return parent !== void 0 && parent.pid !== 1 && parent.nice !== mark && !isInside(parent);
	};
	return tree.all.filter((entry) => entry.nice === mark && !isInside(entry) && (entry.start < guard.start || tookItself(entry)));
}
const isSpoiledBy = (run, outsiders) => outsiders.some(({ cwd, sharesStreamWith }) => worksIn(run, cwd) || sharesStreamWith === run.id);
// ../core/src/platform/macos/marks.ts
init_program();
init_errors();
init_tree();
const MOST_REMEMBERED = 1e3;
const streamsIn = (files = []) => files.flatMap(({ fd, type, address, name }) => {
	const stream = type === "PIPE" || type === "unix" ? address : name;
	return fd !== "cwd" && stream && stream !== "/dev/null" && stream !== "(revoked)" ? stream : [];
});
function markRun(request, table) {
	const inUse = new Set(table.filter(({ uid }) => uid === process.geteuid?.()).map(({ nice }) => nice));
	const mark = chooseValue({
		...request,
		lowest: (0, node_os.getPriority)(),
		inUse
	});
	if (mark === void 0) return void 0;
	const apply = (pid) => attempt(() => (0, node_os.setPriority)(pid, mark) === void 0) === true;
	if (!request.marksSelf) return {
		prefix: [],
		mark,
		afterSpawn: apply
	};
	return apply(0) ? {
		prefix: [],
		mark
	} : void 0;
}
function createMarks(readers) {
	const remembered = new Map();
	function factsOf(entries, runs) {
		if (remembered.size > MOST_REMEMBERED) remembered.clear();
		const unread = entries.filter((entry) => !remembered.has(keyOf(entry)));
		if (unread.length > 0) {
			const files = readers.lsof("-p", [process, ...unread].map(({ pid }) => pid).join(), "-d", "cwd,0,1,2");
			const ownStreams = streamsIn(files.get(process.pid));
			const ownRun = runs.find(({ guard }) => guard.pid === process.pid);
			const leaders = unread.filter(({ pid, pgid, ppid }) => pid === pgid && ppid === 1);
			const jobs = leaders.length > 0 ? readers.launchdJobs() : void 0;
			for (const entry of unread) {
				const own = files.get(entry.pid);
				const mayBeJob = !jobs?.isComplete || jobs.pids.includes(entry.pid) || isSystemService(parseProgram(entry.argv));
				remembered.set(keyOf(entry), {
					cwd: own?.find(({ fd }) => fd === "cwd")?.name,
					sharesStreamWith: streamsIn(own).some((stream) => ownStreams.includes(stream)) ? ownRun?.id : void 0,
					isJob: leaders.includes(entry) && mayBeJob
				});
			}
		}
		return entries.map((entry) => remembered.get(keyOf(entry)));
	}
	return {
		markRun: (request) => attempt(() => markRun(request, readers.list())),
		matchMarks(entries, runs) {
			const runsOf = (entry) => runsByValue(entry, runs, process.geteuid?.() ?? -1);
			const marked = entries.filter((entry) => runsOf(entry).length > 0);
			const facts = factsOf(marked, runs);
			return new Map(marked.flatMap((entry, index) => {
				const own = facts[index];
				return own.isJob ? [] : [[entry.pid, weigh(runsOf(entry), own)]];
			}));
		},
		isMarkSpoiled: (run, table, memberPids) => run.mark !== void 0 && isSpoiledBy(run, factsOf(outsidersOf(run, table, memberPids), [run]))
	};
}
// ../core/src/platform/macos/memory.ts
const PRESSURES = {
	1: "normal",
	2: "warning",
	4: "critical"
};
const COMPRESSED = "vm.compressor_bytes_used";
const NOTICEABLE_BYTES = 2 ** 20;
const READING_LASTS_MS = 4e3;
function parseFootprints(output) {
	const rows = [...output.matchAll(/^ *(\d+)\*? +([\d.]+)([BKMGT])[+-]? *$/gm)];
	return new Map(rows.map(([, pid, size, unit = ""]) => [Number(pid), Number(size) * 1024 ** "BKMGT".indexOf(unit)]));
}
function createMemory(run) {
	let last;
	let leastCompressed = 1e400;
	function systemMemory() {
		const [totalBytes, percentFree, level = 0, compressed] = run("/usr/sbin/sysctl", [
			"-n",
			...[
				"hw.memsize",
				"kern.memorystatus_level",
				"kern.memorystatus_vm_pressure_level"
			],
			COMPRESSED
		]).stdout.trim().split("\n").map(Number);
		const pressure = PRESSURES[level];
		const hasGrown = compressed !== void 0 && compressed > leastCompressed + NOTICEABLE_BYTES;
		leastCompressed = Math.min(leastCompressed, compressed ?? 1e400);
		last = {
			at: now(),
			compresses: hasGrown || pressure === "warning" || pressure === "critical"
		};
		if (!totalBytes || percentFree === void 0) return void 0;
		return {
			totalBytes,
			availableBytes: totalBytes * percentFree / 100,
			pressure
		};
	}
	function compressesMemory() {
		if (!last || now() - last.at > READING_LASTS_MS) systemMemory();
		return last?.compresses === true;
	}
	const readFootprints = () => parseFootprints(run("/usr/bin/top", [
		"-l",
		"1",
		"-stats",
		"pid,mem"
	]).stdout);
	return {
		systemMemory,
		tryMemoryReadings: () => ({
			"the footprint (top)": readFootprints().get(process.pid),
			"the compressor (sysctl)": systemMemory() && leastCompressed < 1e400 ? leastCompressed : void 0
		}),
		compressesMemory,
		realMemory(entries) {
			const footprints = compressesMemory() ? readFootprints() : new Map();
			return new Map(entries.map(({ pid, rssBytes }) => [pid, footprints.get(pid) ?? rssBytes]));
		}
	};
}
// ../core/src/platform/macos/people.ts
init_program();
const DESKTOP = ["finder", "dock"];
function showsPerson({ uid, argv, hasTerminal }) {
	if (uid <= 500 || uid >= 2 ** 31) return false;
	const program = parseProgram(argv);
	return hasTerminal || DESKTOP.includes(program.name) || argv.length > 0 && !isSystemService(program);
}
// ../core/src/platform/macos/place.ts
init_errors();
function createPlace(run, table) {
	let boot;
	let bootSession;
	const ownBoot = () => {
		boot ??= attempt(() => String(table.recent().find(({ pid }) => pid === 1)?.start)) ?? "";
		return boot;
	};
	return {
		place: () => ({
			boot: ownBoot(),
			namespace: ""
		}),
		isThisBoot(stored) {
			if (!stored.includes("-")) return stored === ownBoot();
			bootSession ??= run("/usr/sbin/sysctl", ["-n", "kern.bootsessionuuid"]).stdout.trim();
			return stored === bootSession;
		}
	};
}
// ../core/src/platform/macos/ps.ts
init_variables();
const TABLE_COLUMNS = "pid=,ppid=,pgid=,uid=,nice=,tdev=,stat=,lstart=,time=,rss=,command=";
const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
const ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+\w{3} (\w{3})\s+(\d+) (\d+):(\d+):(\d+) (\d{4})\s+([\d:.]+)\s+(\d+) +(.*)$/;
function parseColumn(output) {
	return new Map([...output.matchAll(/^ *(\d+) +(.*)$/gm)].map((match) => [Number(match[1]), match[2]]));
}
function joinPaths(words) {
	const isScript = (word) => /\.([cm]?[jt]sx?|py|sh)$|\/node_modules\//.test(word);
	const joined = [];
	for (let index = 0; index < words.length; index++) {
		const word = words[index];
		const rest = word.startsWith("/") && !isScript(word) ? words.slice(index + 1, index + 5) : [];
		const last = rest.findIndex((next) => /^[-/.]/.test(next) || isScript(next));
		const continues = last >= 0 && /^[^-/.].*\//.test(rest[last]) && !isFile(word);
		joined.push(continues ? [word, ...rest.slice(0, last + 1)].join(" ") : word);
		if (continues) index += last + 1;
	}
	return joined;
}
function splitCommand(command, program) {
	if (/^(<defunct>|\(.*\))$/.test(command)) return [];
	if (!program?.includes("/") || !`${command} `.startsWith(`${program} `)) {
		const [first = "", ...rest] = splitTitle(command);
		return [first, ...joinPaths(rest)];
	}
	return [...program.startsWith("/") ? [program] : splitTitle(program), ...joinPaths(command.slice(program.length).split(" ").filter(Boolean))];
}
function parseTable(output, programs, nowMs) {
	const rows = [];
	for (const line of output.split("\n").filter(Boolean)) {
		const match = ROW.exec(line);
		if (!match) return void 0;
		const text = (index) => match[index];
		const number = (index) => Number(match[index]);
		const start = Date.UTC(number(13), MONTHS.indexOf(text(8)) / 3, number(9), number(10), number(11), number(12)) / 1e3;
		const stat = text(7);
		const argv = splitCommand(text(16), programs.get(number(1)));
		rows.push({
			pid: number(1),
			start,
			ppid: number(2),
			pgid: number(3),
			uid: number(4),
			nice: number(5),
			name: argv[0]?.split("/").pop() ?? text(16),
			argv,
			command: text(16),
			state: stat.startsWith("Z") ? "zombie" : stat.startsWith("T") ? "stopped" : "running",
			isRunnable: stat.startsWith("R"),
			traced: stat.includes("X"),
			hasTerminal: !text(6).startsWith("?"),
			ageSeconds: Math.max(0, nowMs / 1e3 - start),
			cpuSeconds: text(14).split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0),
			rssBytes: number(15) * 1024,
			ignoredSignals: 0
		});
	}
	return rows;
}
function parseInherited(withEnvironment, command) {
	if (!`${withEnvironment} `.startsWith(`${command} `)) return {};
	const pairs = withEnvironment.slice(command.length).trim();
	if (!pairs) return {
		variables: {},
		withheld: true
	};
	const names = new Set();
	const variables = {};
	for (const pair of pairs.split(/ (?=[^\s=-][^\s=]*=)/)) {
		const name = pair.slice(0, pair.indexOf("="));
		names.add(name);
		if (VARIABLES.has(name)) variables[name] ??= pair.slice(name.length + 1);
	}
	return {
		variables,
		isWhole: names.has("HOME") && names.has("PATH")
	};
}
const parseJobs = (output) => ({
	pids: [...output.matchAll(/^\s*(\d+)\s/gm)].map((match) => Number(match[1])),
	isComplete: /\s(application\.|com\.apple\.(Finder|Dock))/.test(output)
});
// ../core/src/platform/macos/table.ts
init_errors();
const PID_MAX = 99999;
const RECENT_MS$1 = 500;
const selectorFor = (pids) => [
	"-x",
	"-p",
	pids
];
function runPs(run, args) {
	const answer = run("/bin/ps", args);
	if (answer.failure) throw new UnreadableTableError(`ps failed, as it does in a sandbox: ${answer.failure}`);
	return answer;
}
function createTable(run, fewestRows) {
	let last;
	function ps(selector, exactPaths) {
		const { stdout, pid } = runPs(run, [
			"-ww",
			...selector,
			"-o",
			TABLE_COLUMNS
		]);
		const rows = parseTable(stdout, parseColumn(stdout && exactPaths ? run("/bin/ps", [
			"-ww",
			...selector,
			"-o",
			"pid=,comm="
		]).stdout : ""), Date.now());
		if (!rows) throw new UnreadableTableError("ps printed a line of an unknown shape");
		return rows.filter((row) => row.pid !== pid);
	}
	function read(pids) {
		const possible = pids.filter((pid) => pid > 0 && pid <= PID_MAX);
		return possible.length > 0 ? ps(selectorFor(possible.join()), false) : [];
	}
	function listWhole(exactPaths) {
		const isWhole = (rows) => rows.length >= fewestRows && [1, process.pid].every((wanted) => rows.some(({ pid }) => pid === wanted));
		const listed = ps(["-ax"], exactPaths);
		if (isWhole(listed)) return listed;
		const pids = run("/usr/bin/pgrep", ["-a", "."]).stdout.split("\n").map(Number);
		const asked = read([...new Set([
			1,
			process.pid,
			...pids
		])]);
		if (isWhole(asked)) return asked;
		throw new UnreadableTableError(`ps shows only ${listed.length} processes and pgrep no more, as in a sandbox`);
	}
	function list(exactPaths) {
		last = {
			rows: listWhole(exactPaths),
			at: now()
		};
		return last.rows;
	}
	return {
		read,
		list,
		recent: () => last && now() - last.at < RECENT_MS$1 ? last.rows : list(false)
	};
}
// ../core/src/platform/macos/tools.ts
const runTool = (program, args) => {
	const { stdout, stderr, error, signal, pid } = (0, node_child_process.spawnSync)(program, args, {
		encoding: "utf8",
		env: {
			LC_TIME: "C",
			LC_NUMERIC: "C",
			LC_CTYPE: "en_US.UTF-8",
			TZ: "UTC"
		},
		stdio: [
			"ignore",
			"pipe",
			"pipe"
		],
		maxBuffer: 268435456,
		timeout: 2e4,
		detached: true
	});
	if (error || signal) return {
		stdout: "",
		failure: error?.message ?? `${program} was ended by ${signal}`
	};
	return {
		stdout,
		failure: stderr.trim() || void 0,
		pid
	};
};
const RETRY_PAUSES_MS = [
	50,
	200,
	500
];
const LASTING_FAILURE = /not permitted|sysmond|EPERM|EACCES|ENOENT|ETIMEDOUT/;
const withRetries = (run) => (program, args) => {
	let answer = run(program, args);
	for (const pauseMs of RETRY_PAUSES_MS) {
		if (answer.stdout || !answer.failure || LASTING_FAILURE.test(answer.failure)) break;
		block(pauseMs);
		answer = run(program, args);
	}
	return answer;
};
// ../core/src/platform/macos/platform.ts
init_program();
init_tree();
const FEWEST_ROWS = 50;
function forEach(entries, ask, pick) {
	const facts = new Map();
	if (entries.length === 0) return facts;
	const output = ask(entries.map(({ pid }) => pid).join());
	for (const entry of entries) {
		const fact = pick(entry, output);
		if (fact) facts.set(entry.pid, fact);
	}
	return facts;
}
function createMacPlatform(start = runTool, fewestRows = FEWEST_ROWS) {
	let toolsStarted = 0;
	const run = withRetries((program, args) => {
		toolsStarted++;
		return start(program, args);
	});
	const table = createTable(run, fewestRows);
	const lsof = (...selectors) => parseOpenFiles(run("/usr/sbin/lsof", [
		"-nPw",
		"-a",
		...selectors,
		LSOF_FIELDS
	]).stdout);
	const launchdJobs = () => parseJobs(run("/bin/launchctl", ["list"]).stdout);
	const { tryMemoryReadings, ...memory } = createMemory(run);
	const reader = {
		name: "darwin",
		pace: {
			sample: 1e3,
			quickestSample: 150,
			caller: 2e3,
			perTool: 600
		},
		agePrecisionMs: 1200,
		toolsStarted: () => toolsStarted,
		list: () => table.list(true),
		read: table.read,
		readOwnLine: () => ownLineIn(table.recent()),
		...createPlace(run, table),
		pidCounter: () => void 0,
		listSince: () => table.list(false),
		inherited: (entries) => forEach(entries, (pids) => parseColumn(runPs(run, [
			"-wwE",
			...selectorFor(pids),
			"-o",
			"pid=,command="
		]).stdout), ({ pid, command }, lines) => parseInherited(lines.get(pid) ?? "", command)),
		details: (entries) => forEach(entries, (pids) => lsof("-p", pids, "-d", "cwd"), ({ pid, uid, traced }, files) => ({
			uid,
			traced,
			inOurNamespace: true,
			cwd: files.get(pid)?.[0]?.name,
			servicePids: []
		})),
		connections: (entries) => forEach(entries, (pids) => {
			const all = lsof("-p", pids);
			return {
				all,
				holders: findHolders(all)
			};
		}, ({ pid, inherited }, { all, holders }) => {
			const files = all.get(pid);
			return files && toConnections(files, holders, inherited?.variables?.NODE_CHANNEL_FD);
		}),
		openPaths: (entries) => forEach(entries, (pids) => lsof("-p", pids), ({ pid }, files) => files.get(pid)?.flatMap(({ name }) => name ?? [])),
		listeners: (port) => [...lsof(port ? `-iTCP:${port}` : "-iTCP", "-sTCP:LISTEN").keys()],
		tcpEnds: () => toTcpEnds(lsof("-iTCP")),
		launchdJobs,
		sampleCpu,
		threadsOf: () => void 0,
		bytesWritten: () => void 0,
		...memory
	};
	const inspector = {
		whyNoInspector({ pid }) {
			const name = parseColumn(run("/bin/ps", [
				"-p",
				String(pid),
				"-o",
				"pid=,ucomm="
			]).stdout).get(pid) ?? "";
			return interpreterOf(name.trim()) === "node" ? void 0 : "it is not a Node process";
		},
		hasOtherUsers: () => table.list(false).some((row) => showsPerson(row) && row.uid !== process.geteuid?.()),
		waitOf({ pid }) {
			const [row] = table.read([pid]).filter(isAlive);
			return row && (row.isRunnable ? "running" : "asleep");
		},
		listeningOf({ pid }) {
			const files = lsof("-p", String(pid)).get(pid);
			const loops = files?.filter(({ type }) => type === "KQUEUE").length ?? 0;
			return files && {
				ports: toConnections(files, new Map()).ports,
				loops
			};
		},
		readsStdin: () => false,
		mayBeInBlockingRead({ pid, ppid }, isRunnersWorker) {
			const files = lsof("-p", [pid, ppid].join());
			return hasInputThatCanBlock(files.get(pid) ?? [], isRunnersWorker ? files.get(ppid) : void 0);
		}
	};
	const container = {
		inheritedDescriptors: () => inheritedDescriptors((fds) => lsof("-p", String(process.pid), "-d", fds.join()).get(process.pid) ?? []),
		ownMark: () => void 0,
		withExactBytes: (command) => command,
		followExitCode: (child) => () => child.exitCode,
		markTrial: () => [],
		...createMarks({
			list: table.recent,
			lsof,
			launchdJobs
		}),
		oomKills: () => void 0,
		tryMemoryReadings
	};
	return {
		...reader,
		...container,
		...inspector
	};
}
// ../core/src/platform/current.ts
init_errors();
function currentPlatform(platform = process.platform) {
	if (platform === "linux") return linuxPlatform;
	if (platform === "darwin") return createMacPlatform();
	throw new GuardError(platform === "win32" ? "native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)" : `${platform} is not supported: use macOS, Linux or WSL`);
}
// ../core/src/platform/total-memory.ts
var totalBytes, totalMemoryBytes;
var init_total_memory = __esmMin((() => {
	init_memory();
	totalMemoryBytes = () => totalBytes ??= readSystemMemory()?.totalBytes ?? (0, node_os.totalmem)();
}));
// ../core/src/text/quantities.ts
function badValue(name, expected, value) {
	return new GuardError(`${name} must be ${expected}, not ${JSON.stringify(value)?.slice(0, 100)}`);
}
function parseAmount(name, value) {
	const [, digits, unit = ""] = /^(\d+\.?\d*|\.\d+) *(%|b|[kmgt]i?b?)$/.exec(tidy(value)) ?? [];
	const number = Number(digits);
	if (unit === "%" && number > 0 && number <= 100) return { percent: number };
	const bytes = Math.round(number * 1024 ** SIZE_UNITS.indexOf(unit[0] ?? ""));
	if (unit !== "%" && bytes > 0 && Number.isSafeInteger(bytes)) return { bytes };
	throw badValue(name, "a size above zero with its unit, such as 2G, 800M or 10%", value);
}
function parseDuration(name, value) {
	const text = tidy(value).replace(/^[\d.]+$/, "$&s");
	let total = 0;
	const rest = text.replace(/(\d+(?:\.\d+)?|\.\d+) *([a-z]+) */g, (_, digits, unit) => {
		total += Number(digits) * (TIME_UNITS.find(([names]) => names.test(unit))?.[1] ?? NaN);
		return "";
	});
	if (text && !rest && Number.isSafeInteger(Math.round(total))) return Math.round(total);
	throw badValue(name, "a time such as 90, 90s, 5m or 1h30m", value);
}
function formatSize(bytes) {
	const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
	const number = bytes / 1024 ** power;
	return `${Number(number.toFixed(number < 10 ? 1 : 0))}${SIZE_UNITS[power]?.toUpperCase()}`;
}
function formatDuration(ms) {
	if (ms < 1e4) return `${Number((ms / 1e3).toFixed(ms < 100 ? 3 : 1))}s`;
	const seconds = Math.floor(ms / 1e3);
	const counts = [
		seconds / 86400,
		seconds / 3600 % 24,
		seconds / 60 % 60,
		seconds % 60
	].map(Math.floor);
	const first = counts.findIndex(Boolean);
	return [first, first + 1].map((index) => counts[index] ? `${counts[index]}${"dhms"[index]}` : "").join("");
}
var SIZE_UNITS, TIME_UNITS, LONGEST_TEXT, tidy, isOff, bytesOf;
var init_quantities = __esmMin((() => {
	init_errors();
	SIZE_UNITS = "bkmgt";
	TIME_UNITS = [
		[/^(ms|msecs?|milliseconds?)$/, 1],
		[/^(s|secs?|seconds?)$/, 1e3],
		[/^(m|mins?|minutes?)$/, 6e4],
		[/^(h|hrs?|hours?)$/, 36e5],
		[/^(d|days?)$/, 864e5]
	];
	LONGEST_TEXT = 64;
	tidy = (value) => String(value).trim().toLowerCase().slice(0, LONGEST_TEXT);
	isOff = (value) => /^\s*(off|false)\s*$/i.test(String(value));
	bytesOf = (amount, totalBytes) => "bytes" in amount ? amount.bytes : Math.round(totalBytes * amount.percent / 100);
})), 
// ../core/src/settings/run-settings.ts
RUN_SETTINGS, EACH_RUN_SETTING, spell, flagOf, keyInFileOf, PLACEHOLDERS;
var init_run_settings = __esmMin((() => {
	RUN_SETTINGS = {
		memory: {
			type: "size",
			heading: "Limits",
			help: "end the run when its processes together pass this, such as 2G"
		},
		timeout: {
			type: "timeLimit",
			heading: "Limits",
			help: "end the run after this long, such as 5m"
		},
		idleTimeout: {
			type: "timeLimit",
			heading: "Limits",
			help: "end the run when nothing has used the CPU for this long"
		},
		wait: {
			type: "switch",
			heading: "Limits",
			help: "start at once, even if other runs fill the memory budget",
			default: true,
			inFile: "nowhere"
		},
		trace: {
			type: "switch",
			heading: "Finding the cause",
			help: "find the line behind a leak, a timed-out test or a forced exit",
			default: false
		},
		why: {
			type: "switchOrAuto",
			heading: "Finding the cause",
			help: "at a limit, inspect Node even on a shared machine (--no-why: never)",
			default: "auto",
			inFile: "top"
		},
		idleNotice: {
			type: "timeLimit",
			heading: "Finding the cause",
			help: "say what the run waits for, once it has been idle this long",
			default: "30s"
		},
		failOnLeak: {
			type: "switch",
			heading: "Leaks",
			help: "exit 1 if a passing run left a process",
			default: false
		},
		failOnOpen: {
			type: "switch",
			heading: "Leaks",
			help: "exit 1 if a passing run was forced to exit with something open",
			default: false
		},
		keep: {
			type: "names",
			heading: "Leaks",
			help: "leave this program running; may be repeated",
			inFile: "top"
		},
		knownLeaks: {
			type: "names",
			heading: "Leaks",
			help: "end this leak, but do not fail for it; may be repeated"
		},
		privateTmp: {
			type: "switch",
			heading: "Leaks",
			help: "give the run its own TMPDIR, and remove that afterwards",
			default: false
		},
		grace: {
			type: "time",
			heading: "Leaks",
			help: "time between the first signal and SIGKILL",
			default: "2s"
		},
		report: {
			type: "file",
			heading: "Output",
			help: "write the result as JSON",
			inFile: "nowhere"
		}
	};
	EACH_RUN_SETTING = Object.entries(RUN_SETTINGS);
	spell = (name, separator) => name.replace(/[A-Z]/g, `${separator}$&`).toLowerCase();
	flagOf = (name) => `--${spell(name, "-")}`;
	keyInFileOf = (name) => spell(name, "_");
	PLACEHOLDERS = {
		size: "SIZE",
		timeLimit: "TIME",
		time: "TIME",
		names: "NAME",
		file: "FILE"
	};
	EACH_RUN_SETTING.flatMap(([name, { type }]) => PLACEHOLDERS[type] ? flagOf(name) : []);
}));
// ../core/src/settings/merge.ts
init_total_memory();
init_quantities();
init_kinds();
init_run_settings();
function toPattern({ overdue, grace, ...fields }) {
	const { overdueMs, graceMs, signal } = KIND_DEFAULTS[fields.kind];
	return {
		signal,
		...fields,
		loose: true,
		overdueMs: overdue ?? overdueMs,
		graceMs: grace ?? graceMs
	};
}
function overridden(base, inFile = {}, hasTables = false) {
	const entries = Object.entries(base).map(([name, value]) => {
		const given = inFile[keyInFileOf(name.replace(/Ms$/, ""))];
		return [name, hasTables && typeof value === "object" ? overridden(value, given) : given ?? value];
	});
	return Object.fromEntries(entries);
}
const withConfig = (base, config) => ({
	...overridden(base, config, true),
	keep: [...base.keep, ...config.keep ?? []],
	patterns: config.patterns?.map(toPattern) ?? base.patterns
});
// ../core/src/settings/repository.ts
init_errors();
const foldersUpFrom = (folder) => (0, node_path.dirname)(folder) === folder ? [folder] : [folder, ...foldersUpFrom((0, node_path.dirname)(folder))];
const repositoryRoot = (folder) => foldersUpFrom(folder).find((candidate) => (0, node_fs.existsSync)((0, node_path.join)(candidate, ".git")));
function nameAcrossWorktrees(folder) {
	const root = repositoryRoot(folder);
	if (!root) return folder;
	const link = attempt(() => /^gitdir: (.*)\/worktrees\/[^/]+$/m.exec((0, node_fs.readFileSync)((0, node_path.join)(root, ".git"), "utf8"))?.[1]);
	return `${(0, node_path.resolve)(root, link ?? ".git")}:${folder.slice(root.length)}`;
}
// ../core/src/settings/project.ts
const PROJECT_FILE = ".test-orphan-guard.toml";
const STICKY = 512;
function findProjectFile(folder) {
	const root = repositoryRoot(folder);
	for (const candidate of foldersUpFrom(folder)) {
		const path = (0, node_path.join)(candidate, PROJECT_FILE);
		if ((0, node_fs.existsSync)(path)) return (0, node_fs.statSync)(candidate).mode & STICKY ? void 0 : path;
		if (candidate === root) break;
	}
}
// ../core/src/settings/settings.ts
var DEFAULT_SETTINGS, LONGEST_CONFIRM_MS;
var init_settings = __esmMin((() => {
	DEFAULT_SETTINGS = {
		keep: [],
		threshold: .6,
		killOverdue: false,
		why: "auto",
		weights: {
			lostOwner: .4,
			noIde: .3,
			overdue: .25,
			listening: .2,
			noTerminal: .15
		},
		runaway: {
			cpuPercent: 20,
			ageMs: 18e4,
			confirmMs: 2e3
		},
		memory: {
			testProcessMax: { percent: 10 },
			whenAvailableBelow: { percent: 25 },
			lastResortBelow: { percent: 5 }
		},
		daemon: {
			scanIntervalMs: 3e4,
			dryRun: false,
			notify: true
		},
		budget: {
			memory: { percent: 75 },
			runs: "off",
			maxWaitMs: 9e4
		},
		hook: { broadKills: "refuse" },
		patterns: []
	};
	LONGEST_CONFIRM_MS = 6e5;
}));
// ../core/src/settings/variables.ts
init_errors();
init_settings();
function parsePercent(name, text) {
	const digits = /^\s*(\d+\.?\d*|\.\d+) *%?\s*$/.exec(text)?.[1];
	if (!Number(digits)) throw badValue(name, "a percentage above zero, such as 20", text);
	return Number(digits);
}
function parseConfirm(name, text) {
	const ms = parseDuration(name, text);
	if (ms > 6e5) throw badValue(name, "at most 10m", text);
	return ms;
}
function parseRegex(name, text) {
	try {
		const classes = {
			space: "\\s",
			digit: "0-9",
			alpha: "a-zA-Z",
			alnum: "a-zA-Z0-9"
		};
		return new RegExp(text.replace(/\[:(\w+):\]/g, (whole, kind) => classes[kind] ?? whole));
	} catch {
		throw badValue(name, "a regular expression", text);
	}
}
function applyVariables(settings, environment, warn) {
	function read(name, parse) {
		try {
			return environment[name]?.trim() ? parse(name, environment[name]) : void 0;
		} catch (error) {
			if (!warn) throw error;
			warn(`${messageOf(error)}; it is ignored here, but stops \`reap\``);
			return;
		}
	}
	return {
		...settings,
		runaway: {
			cpuPercent: read("CPU_THRESHOLD", parsePercent) ?? settings.runaway.cpuPercent,
			ageMs: read("RUNAWAY_AGE_SECONDS", parseDuration) ?? settings.runaway.ageMs,
			confirmMs: read("CONFIRM_DELAY", parseConfirm) ?? settings.runaway.confirmMs
		},
		testMatch: read("TEST_MATCH", parseRegex)
	};
}
// \0library:valibot
var require__library_valibot = __commonJSMin(((exports, module) => {
	module.exports = require("valibot");
}));
// ../core/src/text/read-text.ts
function readUserBytes(path, limitBytes) {
	try {
		const stats = (0, node_fs.statSync)(path);
		if (stats.isCharacterDevice()) return void 0;
		if (!stats.isFile()) throw new Error("it is not a file");
		if (stats.size > limitBytes) throw new Error(`it is larger than the limit of ${formatSize(limitBytes)}`);
		return (0, node_fs.readFileSync)(path);
	} catch (error) {
		if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return void 0;
		throw new GuardError(`${path}: ${messageOf(error)}`);
	}
}
function readUserText(path, limitBytes) {
	const bytes = readUserBytes(path, limitBytes);
	try {
		return bytes && new TextDecoder("utf-8", { fatal: true }).decode(bytes);
	} catch {
		throw new GuardError(`${path}: it is not UTF-8 text; save it as UTF-8`);
	}
}
var init_read_text = __esmMin((() => {
	init_errors();
	init_quantities();
}));
// ../core/src/text/toml.ts
function hintFor(line, column) {
	const character = line[column - 1] ?? "";
	if (/[^\S \t]/.test(character)) return `; U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")} is no plain space or line end`;
	return /=\s*([\d.]+ ?[a-z%]|[a-z\u201c\u2018])/i.test(line) ? "; text, sizes and times need straight quotes" : "";
}
function parseToml(path, text) {
	const { parse, TomlError } = require("smol-toml");
	try {
		return parse(text);
	} catch (error) {
		if (!(error instanceof TomlError)) throw error;
		const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
		const hint = hintFor(text.split(/\r?\n/)[error.line - 1] ?? "", error.column);
		throw new GuardError(`${path}: line ${error.line}, column ${error.column}: ${cause}${hint}`);
	}
}
var init_toml = __esmMin((() => {
	init_errors();
}));
// ../core/src/settings/run-values.ts
function parseTimeLimit(name, value) {
	const ms = isOff(value) ? void 0 : parseDuration(name, String(value));
	if (ms === 0) throw badValue(name, "above zero, or \"off\"", value);
	return ms;
}
function parseNames(name, value) {
	if (Array.isArray(value) && value.every((word) => typeof word === "string")) return value;
	throw new GuardError(`${name} must be a list of names, such as ["my-server"]`);
}
function valuesOf(name, { inFile, default: fallback }, { options, nameOf, forAgent }, { files, hook }) {
	const key = keyInFileOf(name);
	const sections = inFile ? [] : forAgent ? ["hook", "run"] : ["run"];
	const inFiles = files.flatMap(({ owner: by, path, config }) => [...inFile === "top" ? [{
		by,
		place: `${key} in ${path}`,
		value: config[key]
	}] : [], ...sections.map((section) => ({
		by,
		place: `${key} under [${section}] in ${path}`,
		isForAgents: section === "hook",
		value: config[section]?.[key]
	}))]);
	const agentDefaults = forAgent ? {
		memory: hook.memory,
		idleTimeout: AGENT_IDLE_TIMEOUT
	} : {};
	return [
		{
			by: "caller",
			place: nameOf(name),
			value: options[name]
		},
		...inFiles,
		{
			by: "default",
			place: key,
			value: agentDefaults[name] ?? fallback,
			isForAgents: name in agentDefaults
		}
	].filter(({ value }) => value !== void 0 && value !== null);
}
function resolveRunSettings(request, folder) {
	const origins = {};
	const entries = EACH_RUN_SETTING.map(([name, setting]) => {
		const found = valuesOf(name, setting, request, folder);
		const values = found.map(({ place, value }) => PARSERS[setting.type](place, value));
		origins[name] = found[0];
		return [name, setting.type === "names" ? values.flat() : values[0]];
	});
	return {
		...Object.fromEntries(entries),
		origins
	};
}
var AGENT_IDLE_TIMEOUT, PARSERS;
var init_run_values = __esmMin((() => {
	init_errors();
	init_quantities();
	init_run_settings();
	AGENT_IDLE_TIMEOUT = "10m";
	PARSERS = {
		size: (name, value) => isOff(value) ? void 0 : bytesOf(parseAmount(name, String(value)), totalMemoryBytes()),
		timeLimit: parseTimeLimit,
		time: (name, value) => parseDuration(name, String(value)),
		switch: (_, value) => Boolean(value),
		switchOrAuto: (_, value) => value === "auto" ? value : Boolean(value),
		names: parseNames,
		file: (_, value) => String(value)
	};
}));
// ../core/src/settings/schema.ts
function quantity(parse) {
	return import__library_valibot$1.pipe(import__library_valibot$1.unknown(), import__library_valibot$1.rawTransform(({ dataset, addIssue, NEVER }) => {
		try {
			return parse("", typeof dataset.value === "object" ? "" : String(dataset.value));
		} catch (error) {
			addIssue({ message: /must be (.*), not /s.exec(messageOf(error))?.[1] });
			return NEVER;
		}
	}));
}
var import__library_valibot$1, optional, text, list, filledList, flag, share, duration, amountOrOff, countOrOff, amount, asTyped, FOR_TYPE, runEntries, table, REFUSE_OR_ALLOW, patternSchema, configSchema;
var init_schema = __esmMin((() => {
	import__library_valibot$1 = __toESM(require__library_valibot());
	init_kinds();
	init_errors();
	init_quantities();
	init_run_settings();
	init_run_values();
	init_settings();
	optional = import__library_valibot$1.optional;
	text = import__library_valibot$1.pipe(import__library_valibot$1.string("text in quotes"), import__library_valibot$1.trim(), import__library_valibot$1.nonEmpty("text that is not empty"));
	list = import__library_valibot$1.array(text, "a list, such as [\"a\", \"b\"]");
	filledList = import__library_valibot$1.pipe(list, import__library_valibot$1.nonEmpty("a list with at least one entry"));
	flag = import__library_valibot$1.boolean("true or false");
	share = import__library_valibot$1.pipe(import__library_valibot$1.number("a number from 0 to 1"), import__library_valibot$1.minValue(0, "at least 0"), import__library_valibot$1.maxValue(1, "at most 1"));
	duration = quantity(parseDuration);
	amountOrOff = quantity((name, value) => isOff(value) ? "off" : parseAmount(name, value));
	countOrOff = quantity((name, value) => {
		if (isOff(value)) return "off";
		if (/^\s*[1-9]\d{0,5}\s*$/.test(String(value))) return Number(value);
		throw badValue(name, "a whole number above zero, or \"off\"", value);
	});
	amount = quantity(parseAmount);
	asTyped = (type) => quantity((name, value) => {
		PARSERS[type](name, value);
		return String(value).replace(/\s/g, "");
	});
	FOR_TYPE = {
		switch: flag,
		names: list
	};
	runEntries = Object.fromEntries(EACH_RUN_SETTING.filter(([, { inFile }]) => !inFile).map(([name, { type }]) => [keyInFileOf(name), optional(FOR_TYPE[type] ?? asTyped(type))]));
	table = (entries) => import__library_valibot$1.strictObject(entries, "a table");
	REFUSE_OR_ALLOW = "\"refuse\" or \"allow\"";
	patternSchema = table({
		name: text,
		kind: import__library_valibot$1.pipe(text, import__library_valibot$1.toLowerCase(), import__library_valibot$1.picklist(KINDS, `one of ${KINDS.join(", ")}`)),
		programs: optional(import__library_valibot$1.pipe(filledList, import__library_valibot$1.mapItems((name) => name.toLowerCase()))),
		paths: optional(filledList),
		subcommands: optional(filledList),
		arguments: optional(filledList),
		unless: optional(list),
		overdue: optional(duration),
		grace: optional(duration),
		signal: optional(import__library_valibot$1.pipe(text, import__library_valibot$1.transform((name) => name.toUpperCase().replace(/^(SIG)?/, "SIG")), import__library_valibot$1.picklist(STOP_SIGNALS, `one of ${STOP_SIGNALS.join(", ")}`)))
	});
	configSchema = table({
		version: optional(import__library_valibot$1.literal(1, "1, the only version so far")),
		keep: optional(list),
		threshold: optional(import__library_valibot$1.pipe(import__library_valibot$1.number("a number such as 0.6"), import__library_valibot$1.gtValue(0, "above 0"), import__library_valibot$1.maxValue(5, "at most 5"))),
		why: optional(import__library_valibot$1.union([flag, import__library_valibot$1.pipe(text, import__library_valibot$1.toLowerCase(), import__library_valibot$1.literal("auto"))], "\"auto\", true or false")),
		kill_overdue: optional(flag),
		weights: optional(table({
			lost_owner: optional(share),
			no_ide: optional(share),
			overdue: optional(share),
			listening: optional(share),
			no_terminal: optional(share)
		})),
		runaway: optional(table({
			cpu_percent: optional(import__library_valibot$1.pipe(import__library_valibot$1.number("a number such as 20"), import__library_valibot$1.gtValue(0, "above 0"))),
			age: optional(duration),
			confirm: optional(import__library_valibot$1.pipe(duration, import__library_valibot$1.maxValue(LONGEST_CONFIRM_MS, "at most 10m")))
		})),
		memory: optional(table({
			test_process_max: optional(amount),
			when_available_below: optional(amount),
			last_resort_below: optional(amount)
		})),
		daemon: optional(table({
			scan_interval: optional(import__library_valibot$1.pipe(duration, import__library_valibot$1.minValue(10, "at least 10ms"))),
			dry_run: optional(flag),
			notify: optional(flag)
		})),
		run: optional(table(runEntries)),
		budget: optional(table({
			memory: optional(amountOrOff),
			runs: optional(countOrOff),
			max_wait: optional(duration)
		})),
		hook: optional(table({
			memory: optional(asTyped("size")),
			idle_timeout: optional(asTyped("timeLimit")),
			allow_scripts: optional(list),
			broad_kills: optional(import__library_valibot$1.pipe(import__library_valibot$1.string(REFUSE_OR_ALLOW), import__library_valibot$1.toLowerCase(), import__library_valibot$1.picklist(["refuse", "allow"], REFUSE_OR_ALLOW)))
		})),
		patterns: optional(import__library_valibot$1.array(import__library_valibot$1.pipe(patternSchema, import__library_valibot$1.check(({ programs = [], paths = [] }) => [...programs, ...paths].some((glob) => /[^*/]/.test(glob)), "a pattern whose programs or paths name something")), "a list of [[patterns]] tables"))
	});
}));
// ../core/src/settings/config-file.ts
var config_file_exports = __exportAll({ readConfigFile: () => readConfigFile });
function keysOf(schema, prefix = "") {
	const { wrapped, item, entries } = schema;
	if (wrapped ?? item) return keysOf(wrapped ?? item, prefix);
	return Object.entries(entries ?? {}).flatMap(([key, inner]) => [prefix + key, ...keysOf(inner, `${prefix}${key}.`)]);
}
function suggestionFor(key) {
	const { closest, distance } = require("fastest-levenshtein");
	const typed = key.toLowerCase().replace(/\[\d+\]/g, "");
	const nameOf = (path) => path.slice(path.lastIndexOf(".") + 1);
	const keys = keysOf(configSchema);
	const name = closest(nameOf(typed), keys.map(nameOf));
	if (distance(nameOf(typed), name) > Math.max(2, name.length / 3)) return "";
	const nearest = closest(typed, keys.filter((known) => nameOf(known) === name));
	if (!nearest.includes(".") && typed.includes(".")) return ` (did you mean ${nearest}, above the first [section]?)`;
	return ` (did you mean ${nearest.replace(/(.*)\.(.*)/, "$2 under [$1]").replace("[patterns]", "[[patterns]]")}?)`;
}
function describeIssue(issue) {
	const key = stepsOf(issue).map((step) => typeof step === "number" ? `[${step + 1}]` : `.${step}`).join("").slice(1);
	if (issue.expected === "never") return `unknown key ${key}${suggestionFor(key)}`;
	const value = issue.path?.at(-1)?.value;
	return value === void 0 ? `${key} is missing` : badValue(key, issue.message, value).message;
}
function keepListOf(table) {
	return Object.entries(table).flatMap(([key, value]) => key.toLowerCase() === "keep" ? value : []).flatMap((value) => typeof value === "string" && value.trim() || []);
}
function validPart(table) {
	const config = {};
	for (const [section, value] of Object.entries(table)) {
		const isSection = typeof value === "object" && !Array.isArray(value);
		for (const part of isSection ? Object.entries(value).map(([key, one]) => ({ [key]: one })) : [value]) {
			const { success, output } = import__library_valibot.safeParse(configSchema, { [section]: part });
			const valid = success ? output[section] : void 0;
			if (success) config[section] = isSection ? {
				...config[section],
				...valid
			} : valid;
		}
	}
	return {
		...config,
		keep: keepListOf(table)
	};
}
function readConfigFile(path, owner = "user") {
	let text;
	let table;
	try {
		text = (readUserText(path, LIMIT_BYTES$2) ?? "").replace(/^([\w \t.]+=[ \t]*)(true|false)\b/gim, (_, key, word) => key + word.toLowerCase());
		table = parseToml(path, text);
	} catch (error) {
		const mayKeepMore = text === void 0 || /^[^#\n]*keep|\0/im.test(text);
		return {
			config: {},
			problem: messageOf(error),
			isCutShort: true,
			mayKeepMore
		};
	}
	const refused = Object.keys(table).filter((key) => owner === "project" && !PROJECT_KEYS.includes(key.toLowerCase()));
	for (const key of refused) delete table[key];
	const isWidened = owner === "project" && table.hook?.broad_kills !== void 0;
	if (isWidened) delete table.hook.broad_kills;
	const result = import__library_valibot.safeParse(configSchema, table);
	const problems = [
		...refused.map((key) => `${key} is ignored${key in configSchema.entries ? "" : suggestionFor(key)}: a project's file may hold only keep, [run] and [hook]`),
		...isWidened ? ["hook.broad_kills is ignored: only your own config file may hold it"] : [],
		...(result.issues ?? []).map(describeIssue)
	];
	return {
		config: result.success ? result.output : validPart(table),
		problem: problems.length > 0 ? `${path}: ${problems.slice(0, MOST_SHOWN).join("; ")}` : void 0
	};
}
var import__library_valibot, LIMIT_BYTES$2, MOST_SHOWN, PROJECT_KEYS, stepsOf;
var init_config_file = __esmMin((() => {
	import__library_valibot = __toESM(require__library_valibot());
	init_errors();
	init_quantities();
	init_read_text();
	init_toml();
	init_schema();
	LIMIT_BYTES$2 = 1048576;
	MOST_SHOWN = 5;
	PROJECT_KEYS = [
		"version",
		"keep",
		"run",
		"hook"
	];
	stepsOf = (issue) => (issue.path ?? []).map(({ key }) => key);
}));
// ../core/src/settings/load.ts
init_errors();
init_total_memory();
init_paths$1();
init_quantities();
init_settings();
async function loadFile(path, owner) {
	return path && (0, node_fs.existsSync)(path) ? (await Promise.resolve().then(() => (init_config_file(), config_file_exports))).readConfigFile(path, owner) : { config: {} };
}
async function loadConfig() {
	const { config, problem } = await loadFile(configPath(), "user");
	if (problem) throw new GuardError(problem);
	return withConfig(DEFAULT_SETTINGS, config);
}
const loadSettings = async (warn) => applyVariables(await loadConfig(), process.env, warn);
const MEBIBYTE = 2 ** 20;
const GIBIBYTE = 2 ** 30;
function defaultAgentMemory(totalBytes) {
	const gibibytes = Math.max(2, Math.round(totalBytes / 4 / GIBIBYTE));
	const mostBytes = totalBytes * .75;
	return gibibytes * GIBIBYTE <= mostBytes ? `${gibibytes}G` : `${Math.floor(mostBytes / MEBIBYTE)}M`;
}
async function loadSettingsFor(folder) {
	const projectPath = folder && findProjectFile(folder);
	const user = {
		owner: "user",
		path: configPath(),
		...await loadFile(configPath(), "user")
	};
	const project = {
		owner: "project",
		path: projectPath,
		...await loadFile(projectPath, "project")
	};
	const files = [project, user];
	const hook = {
		memory: files.flatMap(({ config }) => [config.hook?.memory, config.run?.memory]).find((size) => size && !isOff(size)) ?? defaultAgentMemory(totalMemoryBytes()),
		allowScripts: files.flatMap(({ config }) => config.hook?.allow_scripts ?? [])
	};
	const settings = withConfig(withConfig(DEFAULT_SETTINGS, user.config), project.config);
	const problems = [user.problem ?? [], project.problem ?? []].flat();
	return {
		...settings,
		files,
		hook: {
			...settings.hook,
			...hook
		},
		problems,
		mayKeepMore: files.some(({ mayKeepMore }) => mayKeepMore)
	};
}
// ../core/src/runs/kept.ts
init_errors();
init_tree();
init_paths$1();
const NAME = /^(\d+)-(\d+)\.v1\.([\w-]*)\.(\d*)$/;
function placeOf$1(reader) {
	const { boot, namespace } = reader.place();
	return [boot, namespace.replace(/\D/g, "")];
}
function readKept(reader) {
	const files = namesIn(statePath("kept")).flatMap((name) => {
		const [, pid, start, boot = "", namespace] = NAME.exec(name) ?? [];
		const [isThisBoot, [, ownNamespace]] = [reader.isThisBoot(boot), placeOf$1(reader)];
		if (!pid || isThisBoot && namespace !== ownNamespace) return [];
		return {
			name,
			pid: Number(pid),
			start: isThisBoot ? Number(start) : -1
		};
	});
	const table = new ProcessTree(reader.read(files.map(({ pid }) => pid)));
	for (const file of files) if (!table.find(file)) attempt(() => (0, node_fs.unlinkSync)(statePath("kept", file.name)));
	return new Set(files.filter((file) => table.find(file)).map(keyOf));
}
function noteKept(reader, processes) {
	const known = readKept(reader);
	for (const key of processes.map(keyOf).filter((one) => !known.has(one))) attempt(() => appendTo(statePath("kept", [
		key,
		"v1",
		...placeOf$1(reader)
	].join(".")), ""));
}
// ../core/src/catalog/mcp-servers.ts
init_match();
init_program();
const RUNNER_WORDS = [
	"run",
	"exec",
	"dlx",
	"tool",
	"x"
];
const RUNNER_VALUE_OPTIONS = words("-p --package --from --with --python --directory --project --registry");
function packageScriptOf({ names, args }) {
	const [first, second] = args.filter((word) => !word.startsWith("-"));
	if (!names.some((name) => PLAIN_MANAGERS.includes(name))) return void 0;
	return first === "run" ? second : first === "start" ? first : void 0;
}
function shapeOf(client, argv) {
	const program = parseProgram(argv);
	const packageScript = packageScriptOf(program);
	if (packageScript) return {
		client,
		packageScript,
		args: []
	};
	if (PACKAGE_LAUNCHERS.includes(program.name)) {
		const at = program.args.findIndex((word, index) => !word.startsWith("-") && !RUNNER_WORDS.includes(word) && !RUNNER_VALUE_OPTIONS.includes(program.args[index - 1] ?? ""));
		const [target, ...args] = at < 0 ? [] : program.args.slice(at);
		if (!target) return void 0;
		if (/\.(py|[cm]?[jt]s)$/.test(target)) return {
			client,
			path: target,
			args
		};
		if (parseProgram([target]).interpreter || target === "tsx") return shapeOf(client, [target, ...args]);
		return {
			client,
			package: target.replace(/(?<=.)(@|==).*/, "").toLowerCase(),
			args
		};
	}
	if (program.name === "tsx") return shapeOf(client, ["node", ...program.args]);
	if (program.interpreter) return program.script ? {
		client,
		path: program.script,
		args: program.args
	} : void 0;
	return {
		client,
		path: program.path,
		args: program.args
	};
}
const COMMON_NAME = /^(src\.)?(index|main|__main__|server|app|cli|start|run|serve)(\.\w+)?$/;
const isGeneric = ({ packageScript, path = "", package: name }) => packageScript !== void 0 || !path.startsWith("/") && COMMON_NAME.test(name ?? baseName(path));
function isSamePath({ path: configured = "", folder }, { script, path, interpreter }, cwd = "/") {
	const actual = interpreter ? script : path;
	if (actual === void 0 || baseName(actual) !== baseName(configured)) return false;
	if (configured.startsWith("/")) return actual === configured;
	if (!/[./]/.test(configured)) return true;
	if (folder) return (0, node_path.resolve)(cwd, actual) === (0, node_path.resolve)(folder, configured);
	return `/${actual}`.endsWith(`/${configured.replace(/^\.\//, "")}`);
}
function fits(shape, program, cwd) {
	if (isGeneric(shape) && (!cwd || cwd !== shape.folder)) return false;
	if (shape.packageScript) return shape.packageScript === packageScriptOf(program);
	return (shape.package ? program.names.includes(shape.package) || program.names[0] === baseName(shape.package) : isSamePath(shape, program, cwd)) && shape.args.join(" ") === program.args.join(" ") && !isLauncher(program);
}
const shapes = new WeakMap();
function shapesOf(servers) {
	const known = shapes.get(servers) ?? servers.flatMap(({ client, argv, folder }) => {
		const shape = shapeOf(client, argv);
		const given = argv.includes("--directory") ? argv[argv.indexOf("--directory") + 1] : void 0;
		return shape ? {
			...shape,
			folder: given?.startsWith("/") ? given : folder
		} : [];
	});
	shapes.set(servers, known);
	return known;
}
function clientsOf(servers, program, cwd) {
	if (servers.length === 0) return [];
	const fitting = shapesOf(servers).filter((shape) => fits(shape, program, cwd));
	return [...new Set(fitting.map(({ client }) => client))].sort();
}
const mayBeConfigured = (servers, program) => shapesOf(servers).some(({ packageScript, args }) => packageScript ? packageScript === packageScriptOf(program) : args.join(" ") === program.args.join(" "));
// ../core/src/catalog/spared.ts
function appOf(program) {
	if (program.name.startsWith("python") || program.path.includes(".app/Contents/Developer/usr/")) return void 0;
	const label = labelOf(APPS, program);
	return label && !isAppHelper(program) && !AUTOMATION.some((matcher) => matches(matcher, program)) ? label : void 0;
}
function isListed(program, list) {
	if (list.length === 0) return false;
	const names = [
		...everydayNames(program),
		program.path.toLowerCase(),
		program.script?.toLowerCase()
	];
	return list.some((name) => names.includes(name.toLowerCase()));
}
function isPrivateCopy(program, project) {
	if (!sharedAs(program) || matches(AT_HOME_IN_TEMP, program)) return false;
	const isTemporary = (word) => TEMPORARY.test(word) && !(project && word.includes(project));
	return ON_OWN_SOCKET.some((matcher) => matches(matcher, program)) || program.args.some(isTemporary);
}
function isSparedOnlyForItsName(program, project) {
	const label = sharedAs(program) ?? appOf(program);
	if (label === "a browser") return program.args.some((word) => /^--(remote-debugging|user-data-dir|profile)/.test(word));
	return label === SHARED_DAEMON ? isPrivateCopy(program, project) : label !== void 0 && !isGuardsHelper(program);
}
var CONTAINER_RUNTIMES, GUARDS_HELPER, isGuardsHelper, SHARED_DAEMON, MULTIPLEXER, SUPERVISOR, SHARED, APPS, AUTOMATION, OPENERS, isOpener, FILTERS, isFilter, sharedAs, takesJobs, ON_OWN_SOCKET, AT_HOME_IN_TEMP, TEMPORARY, TEST_TOOL_PROFILES, isAutomatedByTestTool;
var init_spared = __esmMin((() => {
	init_hosts();
	init_kinds();
	init_match();
	init_program();
	CONTAINER_RUNTIMES = {
		label: "a virtual machine or container runtime",
		native: true,
		programs: [...words(`
      dockerd docker-proxy containerd containerd-shim* com.docker.* vpnkit* colima limactl lima gvproxy vfkit conmon
      rootlesskit* rootlessport* slirp4netns pasta pasta.* qemu-system-* orbstack* wslrelay* vboxheadless vboxsvc
      aardvark-dns catatonit buildkitd`), "docker desktop"]
	};
	GUARDS_HELPER = {
		label: "a guard's helper",
		programs: ["sh"],
		arguments: words("test-orphan-guard-watchdog test-orphan-guard-probe")
	};
	isGuardsHelper = (program) => matches(GUARDS_HELPER, program);
	SHARED_DAEMON = "a shared daemon";
	MULTIPLEXER = "a terminal multiplexer";
	SUPERVISOR = "a supervisor";
	SHARED = [
		{
			label: SHARED_DAEMON,
			native: true,
			programs: words(`
      watchman gpg-agent dirmngr keyboxd scdaemon ssh-agent sccache ryuk bazel(* git-credential-cache--daemon
      git-fsmonitor--daemon mvnd vbcscompiler buck2d* pantsd* bloop dbus-daemon dbus-launch gnome-keyring-daemon`)
		},
		{
			label: SHARED_DAEMON,
			programs: words("eslint_d prettierd @fsouza/prettierd core_d stylelint_d dmypy mypy.dmypy blackd rubocop-daemon")
		},
		{
			label: SHARED_DAEMON,
			programs: ["turbo"],
			arguments: ["daemon"]
		},
		{
			label: SHARED_DAEMON,
			programs: ["nx"],
			paths: ["*/daemon/server/*"]
		},
		{
			label: SHARED_DAEMON,
			programs: ["git"],
			arguments: words("fsmonitor--daemon credential-cache--daemon gc maintenance")
		},
		{
			label: SHARED_DAEMON,
			programs: ["ssh:"],
			arguments: ["[mux]"]
		},
		{
			label: SHARED_DAEMON,
			programs: ["adb"],
			arguments: ["fork-server"]
		},
		{
			label: SHARED_DAEMON,
			programs: ["java"],
			arguments: words("*.GradleDaemon *.KotlinCompileDaemon *.MavenDaemon -Dmvnd.* *.mvnd.* *.NGServer bloop.* *A-server.jar")
		},
		{
			label: SHARED_DAEMON,
			programs: ["dotnet"],
			arguments: words("*/VBCSCompiler.dll */rzc.dll /nodeReuse:true /nodemode:*")
		},
		{
			label: SHARED_DAEMON,
			programs: ["biome", "@biomejs/*"],
			arguments: ["__run_server"]
		},
		{
			label: SHARED_DAEMON,
			programs: ["pnpm", "pnpm.cjs"],
			firstArguments: ["server"]
		},
		{
			label: SHARED_DAEMON,
			programs: ["flow"],
			arguments: ["start", "server"]
		},
		{
			label: SHARED_DAEMON,
			programs: ["spring"],
			firstArguments: ["server", "app"]
		},
		{
			label: SHARED_DAEMON,
			programs: ["rubocop"],
			arguments: ["--server", "--start-server"]
		},
		{
			label: SHARED_DAEMON,
			native: true,
			programs: ["gopls", "op"],
			subcommands: ["serve", "daemon"]
		},
		GUARDS_HELPER,
		{
			label: MULTIPLEXER,
			native: true,
			programs: words("tmux tmux: screen zellij dtach abduco")
		},
		{
			label: SUPERVISOR,
			programs: ["pm2"],
			arguments: ["God"]
		},
		{
			label: SUPERVISOR,
			programs: ["pm2"],
			paths: ["*/lib/Daemon.js"]
		},
		{
			label: SUPERVISOR,
			programs: ["supervisord"]
		},
		CONTAINER_RUNTIMES,
		{
			label: CONTAINER_RUNTIMES.label,
			native: true,
			programs: ["podman"],
			subcommands: [
				"machine",
				"system",
				""
			]
		},
		{
			label: "a model server",
			native: true,
			programs: ["ollama"]
		},
		{
			label: "LM Studio",
			paths: [
				"*/.lmstudio/*",
				"*/.cache/lm-studio/*",
				"*/lm-studio",
				"*/LM Studio.app/*"
			]
		}
	];
	APPS = [
		...IDES.map((ide) => ({
			...ide,
			label: "an editor"
		})),
		{
			label: "an editor",
			native: true,
			programs: words(`
      code code-insiders codium cursor windsurf zed vi vim gvim mvim nvim nano emacs emacs-* emacsclient hx subl
      sublime_text gedit gnome-text-editor kate`)
		},
		{
			label: "an editor's helper",
			paths: ["*/.vscode-server*/*", "*/.cursor-server/*"]
		},
		{
			label: "a browser",
			native: true,
			programs: words(`
      firefox firefox-* chrome chromium chromium-browser google-chrome* brave brave-browser* msedge microsoft-edge*
      opera vivaldi* epiphany librewolf`)
		},
		{
			label: "a desktop app",
			native: true,
			programs: words(`
      slack discord spotify obsidian thunderbird* signal-desktop soffice soffice.bin oosplash evince okular eog loupe
      nautilus dolphin vlc gimp* inkscape gnome-terminal* konsole kitty alacritty wezterm* ghostty`)
		},
		{
			label: "a desktop app",
			paths: ["*.app/Contents/*", "/mnt/*.exe"]
		}
	];
	AUTOMATION = [{ arguments: [...AUTOMATION_PROFILES, ...words(`
        --headless --headless=* -headless --remote-debugging-pipe --enable-automation -juggler-pipe --marionette
        *rust_mozprofile* *playwright_*dev_profile* --extensionTestsPath=*`)] }, { paths: words("*/node_modules/* */.vscode-test/* */ms-playwright/* */puppeteer/* */Cypress/* */Cypress.app/*") }];
	OPENERS = [{
		native: true,
		programs: words("xdg-open open x-www-browser sensible-browser wslview")
	}, {
		native: true,
		programs: ["gio"],
		subcommands: ["open", "launch"]
	}];
	isOpener = (program) => OPENERS.some((matcher) => matches(matcher, program));
	FILTERS = {
		native: true,
		programs: words("tee cat sed awk gawk mawk grep tr cut ts")
	};
	isFilter = (program) => matches(FILTERS, program);
	sharedAs = (program) => labelOf(SHARED, program);
	takesJobs = (program) => [MULTIPLEXER, SUPERVISOR].includes(sharedAs(program) ?? "");
	ON_OWN_SOCKET = [
		{
			programs: ["tmux"],
			arguments: ["-L*", "-S*"]
		},
		{ programs: ["ssh-agent"] },
		{
			programs: ["adb"],
			arguments: ["tcp:*"],
			unless: ["tcp:5037", "tcp:localhost:5037"]
		}
	];
	AT_HOME_IN_TEMP = { programs: words("watchman ssh: dotnet java dbus-daemon sh") };
	TEMPORARY = /(^|[=(])(\/private)?(\/tmp|\/var\/tmp|\/var\/folders)\//;
	TEST_TOOL_PROFILES = { arguments: words("*puppeteer_dev_* *playwright_*dev_profile* *rust_mozprofile*") };
	isAutomatedByTestTool = (program) => matches(TEST_TOOL_PROFILES, program);
}));
// ../core/src/platform/withheld.ts
init_spared();
init_tree();
const NOT_INHERITED = ["NODE_CHANNEL_FD"];
function withBorrowedVariables(entries) {
	if (!entries.some(({ inherited }) => inherited?.withheld)) return entries;
	const tree = new ProcessTree(entries);
	const shows = ({ inherited }) => inherited?.variables !== void 0 && !inherited.withheld;
	return entries.map((entry) => {
		if (!entry.inherited?.withheld || entry.pid === 1) return entry;
		const all = tree.family(entry, shows).flatMap((hidden) => tree.children(hidden).filter(shows)).map(({ inherited }) => inherited);
		const agreed = Object.entries(all[0]?.variables ?? {}).filter(([name, value]) => !NOT_INHERITED.includes(name) && all.every(({ variables }) => variables?.[name] === value));
		const isWhole = all.length > 0 && all.every((inherited) => inherited.isWhole);
		return {
			...entry,
			inherited: {
				withheld: true,
				variables: Object.fromEntries(agreed),
				isWhole
			}
		};
	});
}
// ../core/src/snapshot/fact-reader.ts
init_hosts();
init_program();
init_tree();
function isNativeApp({ argv }) {
	const program = parseProgram(argv);
	return !program.interpreter && appOf(program) !== void 0;
}
function isPartOfApp(tree, entry, servers) {
	const main = [entry, ...tree.ancestors(entry)].find(({ argv }) => !isAppHelper(parseProgram(argv)));
	return main !== void 0 && isNativeApp(main) && clientsOf(servers, parseProgram(main.argv), main.details?.cwd).length === 0;
}
var FactReader = class {
	reader;
	tree;
	uid = process.geteuid?.() ?? -1;
	done = {
		inherited: new Set(),
		variables: new Set(),
		details: new Set(),
		connections: new Set()
	};
	constructor(reader, tree) {
		this.reader = reader;
		this.tree = tree;
		if (reader.pace.perTool === 0) return;
		for (const entry of tree.all) Object.assign(entry, { details: { uid: entry.uid } });
		for (const entry of tree.all.filter((one) => this.isService(one))) entry.inherited = { variables: {} };
		this.fill("inherited", tree.all, (due) => reader.inherited(due));
		for (const [index, { inherited }] of withBorrowedVariables([...tree.all]).entries()) Object.assign(tree.all[index], { inherited });
	}
	read({ everything, details, variables, connections }, servers) {
		const { reader, tree, done } = this;
		const whole = this.fill("inherited", [...everything, ...details], (due) => reader.inherited(due));
		const unread = variables.filter((entry) => !done.inherited.has(entry));
		const glanced = this.fill("variables", unread, (due) => reader.inherited(due, true));
		const detailed = this.fill("details", [...everything, ...details], (due) => reader.details(due));
		this.noteEnded(detailed.filter((entry) => !entry.details?.cwd && (entry.details?.uid ?? this.uid) === this.uid));
		if ([
			whole,
			glanced,
			detailed
		].some(({ length }) => length > 0)) return true;
		const isOutsideApps = (entry) => !isPartOfApp(tree, entry, servers);
		const together = everything.filter(isOutsideApps);
		if (together.some((entry) => !done.connections.has(entry))) for (const entry of together) done.connections.delete(entry);
		const all = [...together, ...connections.filter((entry) => !done.connections.has(entry) && isOutsideApps(entry))];
		return this.fill("connections", all, (due) => reader.connections(due)).length > 0;
	}
	isService({ ppid, argv }) {
		return this.reader.name === "darwin" && ppid === 1 && isSystemService(parseProgram(argv));
	}
	isReadable(entry) {
		const uid = entry.details?.uid ?? this.uid;
		return isAlive(entry) && entry.argv.length > 0 && uid === this.uid && !this.isService(entry);
	}
	fill(fact, entries, read) {
		const done = this.done[fact];
		const due = entries.filter((entry) => !done.has(entry) && done.add(entry) && this.isReadable(entry));
		const found = read(due);
		const key = fact === "variables" ? "inherited" : fact;
		for (const entry of due) if (found.has(entry.pid)) Object.assign(entry, { [key]: found.get(entry.pid) });
		return due;
	}
	noteEnded(unreadable) {
		const later = new ProcessTree(this.reader.read(unreadable.map(({ pid }) => pid)));
		for (const entry of unreadable) if (!later.find(entry)?.argv.length) entry.state = "zombie";
	}
};
// ../core/src/text/jsonc.ts
init_errors();
function parseJsonc(path, text) {
	const { parse, printParseErrorCode } = require("jsonc-parser");
	const errors = [];
	const value = parse(text, errors, {
		allowTrailingComma: true,
		allowEmptyContent: true
	});
	const [first] = errors;
	if (!first) return value;
	const line = text.slice(0, first.offset).split("\n").length;
	const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&").toLowerCase();
	throw new GuardError(`${path}: line ${line}: ${cause}`);
}
// ../core/src/snapshot/mcp-configs.ts
init_errors();
init_paths$1();
init_read_text();
init_toml();
const LIMIT_BYTES$1 = 0x8000000;
const MOST_CACHED = 200;
const tableOf = (value) => typeof value === "object" && value !== null ? value : {};
function expand(word, { folder, pluginRoot }) {
	const known = {
		...process.env,
		userHome: homeFolder(),
		workspaceFolder: folder,
		CLAUDE_PLUGIN_ROOT: pluginRoot
	};
	return word.replace(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, (whole, name, fallback) => known[name] || (fallback ?? whole)).replace(/^~(?=\/)/, homeFolder);
}
function commandOf(entry) {
	const { command, args } = tableOf(entry);
	if (Array.isArray(command)) return command.map(String);
	const program = typeof command === "string" ? command : tableOf(command).path;
	const words = [args ?? tableOf(command).args ?? []].flat().map(String);
	if (typeof program !== "string" || !program.trim()) return [];
	return words.length === 0 && !/^[/$]/.test(program) ? program.trim().split(/ +/) : [program, ...words];
}
function serversIn(table, file) {
	const { client, keys, path, folder, pluginRoot } = file;
	return keys.flatMap((key) => {
		const entries = tableOf(table)[key] ?? (path.endsWith("/.mcp.json") ? tableOf(table) : {});
		if (typeof entries !== "object" || Array.isArray(entries)) {
			if (pluginRoot) return [];
			throw new GuardError(`${path}: ${key} must be an object`);
		}
		return Object.entries(entries).flatMap(([name, entry]) => {
			const argv = commandOf(entry).map((word) => expand(word, file));
			const { cwd } = tableOf(entry);
			const runsIn = typeof cwd === "string" ? (0, node_path.resolve)(folder ?? homeFolder(), expand(cwd, file)) : folder;
			return argv.length > 0 ? {
				client,
				name,
				argv,
				folder: runsIn
			} : [];
		});
	});
}
function parse(path, text) {
	if (path.endsWith(".toml")) return parseToml(path, text);
	return tryParse(() => JSON.parse(text)) ?? parseJsonc(path, text);
}
function readConfig(file) {
	try {
		const root = parse(file.path, readUserText(file.path, LIMIT_BYTES$1) ?? "");
		if (root !== void 0 && (tableOf(root) !== root || Array.isArray(root))) throw new GuardError(`${file.path}: it must hold an object`);
		const ofProjects = Object.entries(tableOf(tableOf(root).projects)).flatMap(([folder, table]) => serversIn(table, {
			...file,
			folder
		}));
		return {
			...file,
			servers: [...serversIn(root, file), ...ofProjects]
		};
	} catch (error) {
		return {
			...file,
			servers: [],
			error: isGuardError(error) ? messageOf(error) : `${file.path}: ${messageOf(error)}`
		};
	}
}
const cache = new Map();
function readMcpConfigs(files) {
	const configs = new Map();
	if (cache.size > MOST_CACHED) cache.clear();
	for (const file of files) {
		const stats = attempt(() => (0, node_fs.statSync)(file.path, { throwIfNoEntry: false }));
		if (!stats || configs.has(file.path)) continue;
		const stamp = [
			stats.ino,
			stats.size,
			stats.ctimeMs
		].join();
		const cached = cache.get(file.path);
		const config = cached?.stamp === stamp ? cached.config : readConfig(file);
		cache.set(file.path, {
			stamp,
			config
		});
		configs.set(file.path, config);
	}
	return [...configs.values()];
}
// ../core/src/snapshot/mcp-files.ts
init_errors();
init_paths$1();
const STANDARD = ["mcpServers"];
const OPENCODE = ["mcp"];
const VS_CODE = ["servers", "mcpServers"];
const DEEPEST_PLUGIN = 4;
function pluginRoots(folder, depth) {
	const entries = attempt(() => (0, node_fs.readdirSync)(folder, { withFileTypes: true })) ?? [];
	const isRoot = entries.some(({ name }) => name === ".mcp.json" || name === ".claude-plugin");
	const below = entries.filter((entry) => depth > 0 && entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name));
	return [...isRoot ? [folder] : [], ...below.flatMap(({ name }) => pluginRoots((0, node_path.join)(folder, name), depth - 1))];
}
const pluginConfigFiles = (pluginRoot) => [".mcp.json", ".claude-plugin/plugin.json"].map((name) => ({
	client: "Claude Code",
	path: (0, node_path.join)(pluginRoot, name),
	keys: STANDARD,
	pluginRoot
}));
function userConfigFiles(platform = process.platform) {
	const home = homeFolder();
	const apps = platform === "darwin" ? (0, node_path.join)(home, "Library", "Application Support") : configHome();
	const { CLAUDE_CONFIG_DIR, CODEX_HOME, COPILOT_HOME } = process.env;
	const files = [
		[
			"Claude Code",
			(0, node_path.join)(CLAUDE_CONFIG_DIR || home, ".claude.json"),
			STANDARD
		],
		[
			"Claude Desktop",
			(0, node_path.join)(apps, "Claude/claude_desktop_config.json"),
			STANDARD
		],
		[
			"Cursor",
			(0, node_path.join)(home, ".cursor/mcp.json"),
			STANDARD
		],
		[
			"VS Code",
			(0, node_path.join)(apps, "Code/User/mcp.json"),
			VS_CODE
		],
		[
			"VS Code",
			(0, node_path.join)(home, ".vscode-server/data/User/mcp.json"),
			VS_CODE
		],
		[
			"VS Code",
			(0, node_path.join)(home, ".vscode/mcp.json"),
			VS_CODE
		],
		[
			"Copilot CLI",
			(0, node_path.join)(COPILOT_HOME || (0, node_path.join)(home, ".copilot"), "mcp-config.json"),
			STANDARD
		],
		[
			"opencode",
			(0, node_path.join)(configHome(), "opencode/opencode.json"),
			OPENCODE
		],
		[
			"opencode",
			(0, node_path.join)(configHome(), "opencode/opencode.jsonc"),
			OPENCODE
		],
		[
			"Windsurf",
			(0, node_path.join)(home, ".codeium/windsurf/mcp_config.json"),
			STANDARD
		],
		[
			"Codex",
			(0, node_path.join)(CODEX_HOME || (0, node_path.join)(home, ".codex"), "config.toml"),
			["mcp_servers"]
		],
		[
			"Gemini",
			(0, node_path.join)(home, ".gemini/settings.json"),
			STANDARD
		],
		[
			"Zed",
			(0, node_path.join)(home, ".config/zed/settings.json"),
			["context_servers"]
		]
	];
	const plugins = pluginRoots((0, node_path.join)(CLAUDE_CONFIG_DIR || (0, node_path.join)(home, ".claude"), "plugins"), DEEPEST_PLUGIN);
	return [...files.map(([client, path, keys]) => ({
		client,
		path,
		keys
	})), ...plugins.flatMap(pluginConfigFiles)];
}
function projectConfigFiles(folder) {
	return [
		[
			"Claude Code",
			".mcp.json",
			STANDARD
		],
		[
			"VS Code",
			".vscode/mcp.json",
			VS_CODE
		],
		[
			"Cursor",
			".cursor/mcp.json",
			STANDARD
		],
		[
			"Gemini",
			".gemini/settings.json",
			STANDARD
		],
		[
			"Codex",
			".codex/config.toml",
			["mcp_servers"]
		],
		[
			"opencode",
			"opencode.json",
			OPENCODE
		],
		[
			"opencode",
			"opencode.jsonc",
			OPENCODE
		]
	].map(([client, path, keys]) => ({
		client,
		path: (0, node_path.join)(folder, path),
		keys,
		folder
	}));
}
// ../core/src/snapshot/projects.ts
init_errors();
init_paths$1();
init_paths();
const mayHoldProject = (folder) => !/\.app(\/|$)/.test(folder) && !`${folder}/`.startsWith(`${homeFolder()}/Library/`);
async function readProjects(folders, warn, within) {
	const projects = new Map();
	const problems = new Set();
	for (const folder of new Set(folders.filter(mayHoldProject))) {
		const { config, problem, isCutShort } = await loadFile(attempt(() => findProjectFile(folder)), "project");
		if (problem && isCutShort && isUnder(within ?? "/", folder)) problems.add(`nothing in this project is reaped until its file is mended: ${problem}`);
		projects.set(folder, {
			root: repositoryRoot(folder),
			keep: config.keep ?? [],
			isCutShort
		});
	}
	for (const problem of problems) warn(problem);
	return projects;
}
// ../core/src/snapshot/take.ts
init_errors();
init_tree();
const FIRST_NAMESPACE = "pid:[4026531836]";
function knownRuns(before, tree, platform) {
	const after = readRuns();
	if (after.length === 0) return [];
	const here = platform.place();
	return after.flatMap(({ id, guard, cwd, hasMemoryLimit, hasTimeout, keep, seenAt, hasEnded, boot, namespace }) => {
		if (!platform.isThisBoot(boot)) return [];
		const isElsewhere = namespace !== here.namespace;
		const hasLiveGuard = !hasEnded && tree.find(guard) !== void 0;
		const alive = isElsewhere || hasLiveGuard || !before.some((run) => run.id === id);
		return {
			id,
			cwd,
			hasMemoryLimit,
			hasTimeout,
			keep,
			hasEnded,
			silentSeconds: seenAt && (Date.now() - seenAt) / 1e3,
			alive,
			guard: isElsewhere ? {
				pid: guard.pid,
				start: -1
			} : guard
		};
	});
}
function mcpFoldersIn(tree) {
	const isOrphan = (entry) => adopterOf(tree.parent(entry) ?? entry) !== void 0;
	const orphans = tree.all.filter((entry) => entry.details?.cwd && isOrphan(entry) && !isNativeApp(entry));
	return [...new Set([attempt(() => process.cwd()) ?? "/", ...orphans.flatMap(({ details }) => details?.cwd ?? [])])].filter(mayHoldProject).sort();
}
async function takeSnapshot(reading) {
	const { platform, warn, pick, cpuPercents } = reading;
	const registered = readRuns();
	const pidCounter = platform.pidCounter();
	const tree = new ProcessTree(platform.list());
	const reader = new FactReader(platform, tree);
	const markMatches = platform.matchMarks([...tree.all], registered);
	const readable = reading.withMemory ? tree.all.filter((entry) => reader.isReadable(entry)) : [];
	const real = readable.length > 0 && platform.compressesMemory() ? platform.realMemory(readable) : void 0;
	const kept = readKept(platform);
	for (const entry of tree.all) {
		entry.wasKept = kept.size > 0 && kept.has(keyOf(entry));
		entry.markMatch = markMatches.get(entry.pid);
		entry.realBytes = real?.get(entry.pid);
		entry.cpuPercent = cpuPercents?.get(keyOf(entry));
	}
	const runs = knownRuns(registered, tree, platform);
	const base = {
		tree,
		pidCounter,
		selfPid: process.pid,
		uid: reader.uid,
		runs,
		launchdJobs: platform.launchdJobs()
	};
	const usersFiles = reading.withMcpConfigs ? userConfigFiles() : void 0;
	let configs = [];
	let mcpServers = [];
	const wanted = () => reading.withMemory || !pick ? {
		everything: tree.all,
		details: [],
		variables: [],
		connections: []
	} : pick({
		...base,
		mcpServers,
		projects: new Map()
	});
	while (reader.read(wanted(), mcpServers)) {
		configs = usersFiles ? readMcpConfigs([...usersFiles, ...mcpFoldersIn(tree).flatMap(projectConfigFiles)]) : [];
		mcpServers = configs.flatMap(({ servers }) => servers);
	}
	for (const { error } of configs) if (error) warn(`cannot read an MCP config: ${error}`);
	const folders = [...tree.all.filter((entry) => entry.details?.cwd && !isPartOfApp(tree, entry, mcpServers)).map(({ details }) => details?.cwd), ...runs.map(({ cwd }) => cwd)];
	return {
		...base,
		mcpServers,
		projects: await readProjects(folders.filter((folder) => folder !== void 0), warn, reading.within),
		memory: reading.withMemory ? platform.systemMemory() : void 0,
		hasOwnTable: platform.name === "linux" && platform.place().namespace !== FIRST_NAMESPACE
	};
}
// ../core/src/verdict/adoption.ts
init_program();
init_tree();
function isMainOfService({ tree }, child) {
	const { inherited, details, pid } = child;
	if (inherited?.variables?.SYSTEMD_EXEC_PID === String(pid)) return true;
	if (!inherited?.variables || !details?.servicePids) return void 0;
	const others = details.servicePids.flatMap((other) => tree.get(other) ?? []);
	return details.servicePids.length > 0 && others.every((other) => byAge(child, other) <= 0);
}
function isLaunchdJob({ launchdJobs }, child) {
	if (launchdJobs?.pids.includes(child.pid) || isSystemService(parseProgram(child.argv))) return true;
	return launchdJobs?.isComplete || launchdJobs && child.pgid !== child.pid ? false : void 0;
}
function startedByAdopter(snapshot, child) {
	const adopter = snapshot.tree.parent(child);
	switch (adopterOf(adopter)) {
		case "launchd": return isLaunchdJob(snapshot, child);
		case "systemd": return isMainOfService(snapshot, child);
		case "relay": return adopter.name === `Relay(${child.pid})`;
		case "tini": return snapshot.tree.children(adopter)[0] === child;
		default: return child.sid === void 0 ? void 0 : child.sid === adopter.sid;
	}
}
// ../core/src/catalog/tests.ts
init_match();
init_runners();
words("--version --help -h");
const WITH_VALUE = RUNNERS.flatMap(({ withValue = "" }) => words(withValue));
function operandsOf(args) {
	let values = 0;
	return args.filter((word) => {
		if (!/^-./.test(word)) return values-- <= 0;
		values = WITH_VALUE.includes(`${word}...`) ? 1e400 : Number(WITH_VALUE.includes(word));
		return false;
	});
}
const TEST_SCRIPT_NAMES = [
	"test",
	"test:*",
	"test-*"
];
const isTestScriptName = (name) => TEST_SCRIPT_NAMES.some((pattern) => pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern);
[
	...words(": echo exit false printf true"),
	...words("[ cd cp export mkdir mv rimraf rm set sleep test touch"),
	...words("biome eslint markdownlint oxlint prettier publint standard stylelint xo"),
	...words("flow svelte-check tsc tsd tsgo vue-tsc")
];
// ../core/src/catalog/test-files.ts
const SOURCE = /\.[cm]?[jt]sx?$/;
const TEST_NAME = /(^|\/)(test|tests|__tests__|test\.\w+|test-(?!orphan-guard)[^/]*\.\w+)(\/|$)|[._-](test|spec)\.\w+$/;
const looksLikeTestFile = (path) => !path.includes("*") && (path.endsWith(".bats") || SOURCE.test(path) && TEST_NAME.test(path));
const isNamedAsTest = (path) => /[._-](test|spec)\.[cm]?[jt]sx?$/.test(path);
function onlyTestFileOf(program) {
	if (program.interpreter === "shell" && !program.script) return void 0;
	const paths = [program.script ?? [], operandsOf(program.args)].flat().filter((word) => /[./]/.test(word) && !word.includes("node_modules/"));
	return paths.length === 1 && looksLikeTestFile(paths[0]) ? paths[0] : void 0;
}
// ../core/src/verdict/origin.ts
init_kinds();
init_node_options();
init_program();
init_spared();
init_variables();
function isMarkedBy({ inherited, markMatch }, runId, mustBeProven = false) {
	return markMatch?.runIds.includes(runId) === true && (markMatch.isProven || !mustBeProven) || runIdsOf(inherited).includes(runId);
}
function isHandedOver(tree, process, { id, guard }, readProcess) {
	const line = [process, ...tree.ancestors(process)].filter(({ start }) => start >= guard.start);
	const { ppid = 1 } = line.at(-1) ?? {};
	if (ppid <= 1 || ppid === guard.pid || line.some(({ inherited }) => inherited?.lockLimit === id)) return false;
	const parent = readProcess(ppid);
	return parent !== void 0 && parent.start <= guard.start && !adopterOf(parent);
}
const RUN_NO_FILES = [
	"mocha",
	"_mocha",
	"jest",
	"vitest",
	"jasmine",
	"ava",
	"playwright",
	"cucumber-js",
	"qunit"
];
function ownTestFileOf(tree, process, isKnownFile = false) {
	const program = parseProgram(process.argv);
	const { script } = program;
	if (!script || isNodeTestRunner(program) || script.includes("node_modules/")) return void 0;
	const parent = tree.parent(process);
	const isRunnersChild = parent !== void 0 && isNodeTestRunner(parseProgram(parent.argv));
	const isHelper = !isNamedAsTest(script) && tree.ancestors(process).some(({ argv }) => isListed(parseProgram(argv), RUN_NO_FILES));
	return isKnownFile || isRunnersChild || looksLikeTestFile(script) && !isHelper ? script : void 0;
}
const showsRunner = ({ argv, inherited }) => builtInPatternOf(parseProgram(argv), inherited?.variables)?.kind === "test" || isSureOfRunner(testVariableOf(inherited));
function isNodeRunner({ argv, inherited }) {
	const program = parseProgram(argv);
	return program.interpreter === "node" && builtInPatternOf(program, inherited?.variables)?.kind === "test";
}
function testFileOf(tree, process, isKnownFile = () => false) {
	const line = [process, ...tree.ancestors(process)];
	const runs = (link) => link.inherited?.variables?.BATS_TEST_FILENAME ?? ownTestFileOf(tree, link, isKnownFile(link));
	return line.map(runs).findLast(Boolean) ?? line.map(({ argv }) => onlyTestFileOf(parseProgram(argv))).find(Boolean);
}
// ../core/src/verdict/spared.ts
init_hosts();
init_program();
init_spared();
init_variables();
init_tree();
function keptAs({ argv, inherited, wasKept }, keep) {
	if (wasKept) return "kept by the run that started it";
	if (isOn(inherited?.variables?.["TEST_ORPHAN_GUARD_KEEP"])) return `started with ${KEEP_VARIABLE}=1`;
	return isListed(parseProgram(argv), keep) ? "on your keep list" : void 0;
}
function sparedAs(tree, process, keep) {
	const program = parseProgram(process.argv);
	if (isCrashHandler(program) && tree.all.some(({ argv }) => appOf(parseProgram(argv)))) return "a running app's crash handler";
	const isOpened = isOpener(program) || process.inherited?.variables?.GIO_LAUNCHED_DESKTOP_FILE_PID === String(process.pid);
	return keptAs(process, keep) ?? sharedAs(program) ?? appOf(program) ?? (isOpened ? "opened for you" : void 0);
}
function namedHostsOf(tree, { inherited, start }) {
	const programs = JOB_HOSTS.flatMap((host) => inherited?.variables?.[host.variable] === void 0 ? [] : host.programs);
	const supervisors = programs.length > 0 ? tree.all.filter(({ argv }) => isListed(parseProgram(argv), programs)) : [];
	return [...hostPidsOf(inherited).flatMap((pid) => tree.get(pid) ?? []), ...supervisors].filter((host) => host.start <= start);
}
function possibleHostsOf(tree, { inherited, ppid, pgid }) {
	if (ppid !== 1 || !inherited?.withheld || inherited.isWhole) return [];
	return tree.all.filter(({ pid, argv }) => pid < pgid && takesJobs(parseProgram(argv)));
}
function nearestHostsOf(tree, process) {
	const { ppid, pgid, sid = pgid, connections } = process;
	const pids = [
		ppid,
		pgid,
		sid,
		...connections?.stdin.holders ?? []
	];
	const named = [...namedHostsOf(tree, process), ...possibleHostsOf(tree, process)];
	return [...pids.flatMap((pid) => tree.get(pid) ?? []), ...named].filter(isAlive);
}
function hostsOf(tree, process) {
	const hosts = new Set([process]);
	for (const below of hosts) for (const host of nearestHostsOf(tree, below)) if (host.pid !== 1) hosts.add(host);
	return [...hosts].slice(1);
}
// ../core/src/verdict/dead-run.ts
const MARK_SLACK_SECONDS = 10;
function deadRunOf(context, process) {
	const { runs, tree } = context.snapshot;
	const isMarked = ({ id, silentSeconds = 0 }) => isMarkedBy(process, id, true) && (!process.markMatch || process.ageSeconds > silentSeconds - MARK_SLACK_SECONDS);
	const run = runs.find((known) => !known.alive && isMarked(known));
	if (!run) return void 0;
	const passesItOn = (host) => host.start >= run.guard.start && (context.sparedAs(host) !== void 0 || !host.inherited?.variables);
	return hostsOf(tree, process).some(passesItOn) || isHandedOver(tree, process, run, (pid) => tree.get(pid)) ? void 0 : run;
}
// ../core/src/verdict/kind.ts
init_kinds();
init_match();
init_node_options();
init_program();
init_variables();
function patternOf({ patterns }, { argv, inherited }) {
	const program = parseProgram(argv);
	return patterns.find((own) => matches(own, program, inherited?.variables)) ?? builtInPatternOf(program, inherited?.variables);
}
function ownTestVariable({ snapshot: { tree, uid }, sparedAs }, process) {
	const variable = testVariableOf(process.inherited);
	if (!variable) return void 0;
	const isUnreadable = (host) => !host.inherited?.variables && (host.details?.uid ?? uid) === uid && !adopterOf(host) && !sparedByReapAs(parseProgram(host.argv));
	const passesItOn = (host) => isUnreadable(host) || sparedAs(host) !== void 0 && (!host.inherited?.variables || variable in host.inherited.variables);
	const { TMUX, STY } = process.inherited?.variables ?? {};
	return hostPidsOf({ variables: {
		TMUX,
		STY
	} }).some((pid) => !tree.get(pid)) || namedHostsOf(tree, process).some((host) => !host.inherited?.variables) || hostsOf(tree, process).some(passesItOn) ? void 0 : variable;
}
function isTestFile({ tree }, process) {
	const program = parseProgram(process.argv);
	if (program.interpreter !== "node" || !program.script || !process.inherited?.variables?.NODE_TEST_CONTEXT) return false;
	const parent = tree.parent(process);
	if (parent && isNodeTestRunner(parseProgram(parent.argv))) return true;
	if (process.pgid === process.pid || !program.path.startsWith("/")) return false;
	if (parent && !adopterOf(parent) && (parent.inherited?.variables?.NODE_TEST_CONTEXT ?? !parent.inherited?.variables)) return false;
	if (looksLikeTestFile(program.script) || program.options.some((option) => option.startsWith("--test-"))) return true;
	return !tree.all.some(({ pgid, argv }) => pgid === process.pgid && isNodeTestRunner(parseProgram(argv)));
}
function worksForBundler({ tree }, process) {
	const employer = tree.ancestors(process).map(({ argv }) => parseProgram(argv)).find(({ names }) => !names.includes("jest-worker"));
	return employer !== void 0 && isBundler(employer);
}
function identify(surroundings, process) {
	const { snapshot, settings } = surroundings;
	const program = parseProgram(process.argv);
	const clients = clientsOf(snapshot.mcpServers, program, process.details?.cwd);
	const pattern = patternOf(settings, process) ?? (clients.length > 0 ? CONFIGURED_MCP : void 0);
	const own = pattern && {
		pattern,
		clients: pattern.kind === "mcp" && clients.length > 0 ? clients : void 0
	};
	if (settings.testMatch && program.interpreter === "node" && pattern?.kind !== "mcp") {
		if (settings.testMatch.test(process.argv.join(" ").slice(0, 8192))) return { pattern: USER_TEST_MATCH };
		return pattern?.kind === "test" ? void 0 : own;
	}
	const variable = surroundings.testVariable(process);
	if ((variable === "JEST_WORKER_ID" || pattern?.name === "jest-worker") && worksForBundler(snapshot, process)) return;
	if (pattern?.kind === "test" || !variable) return own;
	if (isTestFile(snapshot, process)) return { pattern: TEST_FILE };
	const isScript = program.interpreter ?? (process.hasTitle && interpreterOf(baseName(process.details?.executable ?? "")));
	const isDoubtful = !isSureOfRunner(variable);
	if (pattern && isDoubtful) return own;
	if (!pattern && (!isScript || isLauncher(program))) return void 0;
	const { signal, graceMs } = pattern ?? STARTED_BY_TEST;
	return {
		pattern: {
			...STARTED_BY_TEST,
			signal,
			graceMs
		},
		isDoubtful,
		note: `a test ${isDoubtful ? "may have " : ""}started it (it has ${variable})`
	};
}
// ../core/src/verdict/output.ts
init_hosts();
init_program();
init_tree();
const isBroken = (stream) => stream?.connected === false;
const isCutOff = (stream, agentIsDead) => isBroken(stream) || stream.type === "hung-up" || agentIsDead && isAgentOutputFile(stream.path);
const isDiscarded = ({ type }) => type === "null" || type === "gone";
const isAgentRunning = (tree, agent) => tree.all.some((other) => isAlive(other) && agentOf(parseProgram(other.argv)) === agent);
function hasAgentGone(tree, { agent, pid }, { start }) {
	if (pid === void 0) return !isAgentRunning(tree, agent);
	const found = tree.get(pid);
	return !found || !isAlive(found) || found.start > start;
}
const isAgentDead = (tree, starter, process) => starter?.pid !== void 0 && hasAgentGone(tree, starter, process) && !isAgentRunning(tree, starter.agent);
// ../core/src/verdict/context.ts
init_hosts();
init_kinds();
init_program();
init_spared();
init_variables();
init_tree();
init_run_id();
init_paths();
function remembered(compute) {
	const answers = new Map();
	return (key) => {
		if (!answers.has(key)) answers.set(key, compute(key));
		return answers.get(key);
	};
}
var Context = class {
	snapshot;
	settings;
	requester;
	tree;
	ours;
	constructor(snapshot, settings, requester = {}) {
		this.snapshot = snapshot;
		this.settings = settings;
		this.requester = requester;
		this.tree = snapshot.tree;
		const self = this.tree.get(snapshot.selfPid);
		this.ours = new Set([snapshot.selfPid, ...self ? this.tree.ancestors(self).map(({ pid }) => pid) : []]);
	}
	once = remembered((compute) => compute(this));
	identity = remembered((process) => isAlive(process) ? identify(this, process) : void 0);
	testVariable = remembered((process) => ownTestVariable(this, process));
	sparedAs = remembered((process) => sparedAs(this.tree, process, this.keepFor(process)));
	isOurs({ pid }) {
		return this.ours.has(pid);
	}
	projectOf(folder) {
		return folder === void 0 ? void 0 : this.snapshot.projects.get(folder);
	}
	keepFor(process) {
		const ofRuns = this.snapshot.runs.flatMap(({ id, keep }) => keep && isMarkedBy(process, id) ? keep : []);
		return [
			...this.settings.keep,
			...this.projectOf(process.details?.cwd)?.keep ?? [],
			...ofRuns
		];
	}
	runningHost() {
		return this.once(firstHost);
	}
	isSandboxed() {
		const [first, self] = [this.tree.get(1), this.tree.get(this.snapshot.selfPid)];
		if (!this.snapshot.hasOwnTable || !first || !self) return false;
		const agent = startingAgentOf(self.inherited?.variables);
		const isAlone = this.tree.all.every((process) => this.isOurs(process) || !isAlive(process));
		return isSandboxInit(parseProgram(first.argv)) || isAlone || agent !== void 0 && hasAgentGone(this.tree, agent, self);
	}
	liveRun(process) {
		return this.liveRuns(process).at(-1);
	}
	liveRuns = remembered((process) => {
		const { runs } = this.snapshot;
		const live = runs.filter(({ alive }) => alive);
		const above = (live.length > 0 ? [...this.tree.ancestors(process).reverse(), process] : []).flatMap((link) => live.filter((run) => link !== process && this.tree.find(run.guard) === link || link.markMatch?.runIds.includes(run.id)));
		const marked = runIdsOf(process.inherited).flatMap((id) => {
			const registered = runs.find((run) => run.id === id);
			if (registered) return registered.alive ? registered : [];
			const guard = this.tree.get(guardPidOf(id) ?? 0);
			return guard && isAlive(guard) && guard.start <= process.start ? {
				id,
				guard,
				alive: true,
				hasMemoryLimit: true,
				hasTimeout: true
			} : [];
		});
		return [...new Set([...above, ...marked])].filter((run) => run.guard.pid !== process.pid);
	});
	runGuardedBy(process) {
		return this.snapshot.runs.find((run) => run.alive && this.tree.find(run.guard) === process);
	}
	outOfBounds(process) {
		const { details, pid } = process;
		if (pid === 1) return "it is PID 1";
		if (this.isOurs(process)) return "it is this command or one of its ancestors";
		if (!isAlive(process)) return `it is a zombie: it has exited, and only its parent (pid ${process.ppid}) can remove it`;
		if (details?.uid !== void 0 && details.uid !== this.snapshot.uid) return "it belongs to another user";
		if (details?.inOurNamespace === false) return "it runs in another PID namespace, such as a container";
		const kept = keptAs(process, this.keepFor(process));
		if (kept) return `it is ${kept}`;
		const parent = this.tree.parent(process);
		const adopter = parent && adopterOf(parent);
		return (adopter === "launchd" || adopter === "systemd") && startedByAdopter(this.snapshot, process) ? `it is a ${adopter} job` : void 0;
	}
	sparedByReapAs(process) {
		const program = parseProgram(process.argv);
		const spared = this.sparedAs(process);
		const { clients, pattern } = this.identity(process) ?? {};
		if ((clients || pattern === AGENT_AS_MCP) && spared === appOf(program)) return void 0;
		const label = sparedByReapAs(program);
		return spared ?? (label === "a database" && deadRunOf(this, process)?.hasEnded ? void 0 : label);
	}
	whySpared = remembered((process) => {
		const label = this.sparedByReapAs(process);
		return this.outOfBounds(process) ?? (label && `it is ${label}`) ?? (this.runGuardedBy(process) && "it guards a live run");
	});
	blindSpot({ details, inherited }) {
		if (details?.uid === void 0 || details.inOurNamespace === void 0) return "its user could not be read";
		if (this.projectOf(details.cwd)?.isCutShort) return "its project's file could not be read";
		return inherited?.variables ? void 0 : "its environment could not be read";
	}
	inScope(process) {
		return this.requester.within === void 0 || isUnder(this.requester.within, process.details?.cwd);
	}
};
const firstHost = ({ tree }) => tree.all.flatMap((process) => isAlive(process) && hostOf(parseProgram(process.argv)) || []).sort()[0];
// ../core/src/verdict/owner.ts
init_program();
const isRelay = ({ tree }, process) => tree.children(process).some(({ argv }) => isRelayHelper(parseProgram(argv)));
function passesOwnershipUp(context, process) {
	if (adopterOf(process)) return false;
	if (isRelay(context, process)) return true;
	if (context.sparedByReapAs(process)) return false;
	const program = parseProgram(process.argv);
	if (!process.inherited?.variables) return false;
	const parent = context.tree.parent(process);
	return program.interpreter === "shell" && process.inherited.variables.npm_lifecycle_event !== void 0 && parent !== void 0 && !adopterOf(parent) && isLauncher(parseProgram(parent.argv)) || isLauncher(program) || context.identity(process) !== void 0;
}
function ownershipOf(context, process) {
	const chain = [process];
	let owner = context.tree.parent(process);
	while (owner && !chain.includes(owner) && passesOwnershipUp(context, owner)) {
		chain.unshift(owner);
		owner = context.tree.parent(owner);
	}
	if (!owner) return {
		chain,
		status: "unknown"
	};
	if (!adopterOf(owner) || chain.some((link) => context.isOurs(link))) return {
		chain,
		owner,
		status: "alive"
	};
	const started = startedByAdopter(context.snapshot, chain[0]);
	return {
		chain,
		owner,
		status: started === void 0 ? "unknown" : started ? "service" : "lost"
	};
}
const nameOf$1 = (process) => `${programName(process)}, pid ${process.pid}`;
function describeOwner({ status, owner }) {
	if (!owner || status === "unknown") return "who started it could not be determined";
	return {
		alive: `what started it still runs (${nameOf$1(owner)})`,
		lost: `what started it has gone (its parent is now ${nameOf$1(owner)})`,
		service: `it was started on purpose by ${nameOf$1(owner)}`
	}[status];
}
// ../core/src/verdict/candidate.ts
init_kinds();
init_program();
init_tree();
const familyOf = (context, root) => context.tree.family(root, (child) => context.whySpared(child) !== void 0);
function candidateFor(context, subject) {
	const ownership = ownershipOf(context, subject);
	const isLost = ownership.status === "lost";
	const above = ownership.chain.slice(0, -1);
	const taskRunner = isLost ? above.find((link) => isTaskRunner(parseProgram(link.argv)) && !context.whySpared(link)) : void 0;
	const family = familyOf(context, subject);
	const parts = taskRunner ? familyOf(context, taskRunner) : family;
	const isBusyShell = (link) => isLost && parseProgram(link.argv).interpreter === "shell" && !context.identity(link) && context.tree.children(link).filter(isAlive).length > 1;
	const outside = above.filter((link) => !parts.includes(link));
	const launchers = outside.slice(outside.findLastIndex(isBusyShell) + 1).filter((link) => !context.whySpared(link));
	return {
		...ownership,
		context,
		subject,
		identity: context.identity(subject),
		family,
		tree: [...launchers, ...parts]
	};
}
function isWholeRun({ context, subject, identity }) {
	if (context.runGuardedBy(subject)) return true;
	return identity?.pattern.kind === "test" && !identity.pattern.worker && identity.pattern.name !== STARTED_BY_TEST.name;
}
const isOverdue = ({ subject, identity }) => subject.ageSeconds * 1e3 > (identity?.pattern.overdueMs ?? 1e400);
const portsOf = (processes) => [...new Set(processes.flatMap(({ connections }) => connections?.ports ?? []))].sort((a, b) => a - b);
// ../core/src/verdict/rules/crowds.ts
const CROWD = 10;
function crowdKeyOf(context, { rule, identity, subject }) {
	const kind = identity?.pattern.kind;
	if (rule !== "none" || kind !== "mcp" && kind !== "dev-server" && kind !== "browser") return void 0;
	const { status, owner, chain } = candidateFor(context, subject);
	if (status !== "alive" || chain.find((link) => context.identity(link)) !== subject) return void 0;
	return [owner?.pid, ...subject.argv.slice(0, kind === "browser" ? 1 : void 0)].join("\0");
}
function withCrowds(context, verdicts) {
	const keys = verdicts.map((verdict) => crowdKeyOf(context, verdict));
	const sizes = new Map();
	for (const key of keys) if (key) sizes.set(key, (sizes.get(key) ?? 0) + 1);
	return verdicts.map((verdict, index) => {
		const size = sizes.get(keys[index]) ?? 0;
		if (size < CROWD) return verdict;
		const reasons = [`one of ${size} identical processes under one parent`, ...verdict.reasons];
		return {
			...verdict,
			action: "suspect",
			rule: "crowd",
			reasons,
			processes: candidateFor(context, verdict.subject).family
		};
	});
}
// ../core/src/verdict/rules/memory.ts
init_tree();
init_quantities();
const SMALLEST_SHARE = .02;
const isOutOfMemory = ({ availableBytes, totalBytes, pressure }, settings) => pressure === "critical" || availableBytes < bytesOf(settings.memory.lastResortBelow, totalBytes);
const isShortOfMemory = (memory, settings) => memory.pressure === "warning" || memory.availableBytes < bytesOf(settings.memory.whenAvailableBelow, memory.totalBytes) || isOutOfMemory(memory, settings);
const describeShortage = ({ pressure, availableBytes }) => pressure && pressure !== "normal" ? `memory pressure at ${pressure}` : `${formatSize(availableBytes)} available`;
const memoryOf = ({ realBytes, rssBytes }) => realBytes ?? rssBytes;
function runnerOf(context, subject) {
	const { chain } = ownershipOf(context, subject);
	const lastSpared = chain.findLastIndex((link) => context.whySpared(link) ?? context.blindSpot(link));
	return chain.slice(lastSpared + 1).find((link) => context.identity(link)?.pattern.kind === "test") ?? subject;
}
function memoryHog({ context, subject, identity }) {
	const rule = "memory";
	const { memory } = context.snapshot;
	if (identity?.pattern.kind !== "test") return {
		rule,
		reasons: ["it is no test process"]
	};
	if (!memory) return {
		rule,
		reasons: ["only the daemon kills for memory"]
	};
	const mostBytes = bytesOf(context.settings.memory.testProcessMax, memory.totalBytes);
	if (memoryOf(subject) <= mostBytes) return {
		rule,
		reasons: [`it holds less than ${formatSize(mostBytes)}`]
	};
	if (!isShortOfMemory(memory, context.settings)) return {
		rule,
		reasons: ["the machine has memory to spare"]
	};
	if (context.liveRuns(subject).some(({ hasMemoryLimit }) => hasMemoryLimit)) return {
		rule,
		reasons: ["its guarded run has a memory limit of its own"]
	};
	return {
		rule,
		action: "kill",
		reasons: [`it holds ${formatSize(memoryOf(subject))} (over ${formatSize(mostBytes)}) with ${describeShortage(memory)}`],
		processes: familyOf(context, runnerOf(context, subject))
	};
}
function testRunsOf(context) {
	const runs = new Map();
	for (const process of context.tree.all) {
		if (!isAlive(process) || context.whySpared(process) || !context.inScope(process)) continue;
		const guarded = context.liveRuns(process)[0];
		if (!guarded && context.identity(process)?.pattern.kind !== "test") continue;
		const key = guarded ?? runnerOf(context, process);
		const members = runs.get(key) ?? new Set();
		runs.set(key, members);
		const isUnderSpared = context.tree.ancestors(process).some((above) => context.sparedAs(above) && context.liveRuns(above)[0] === guarded);
		if (!guarded || !isUnderSpared) for (const member of familyOf(context, process)) members.add(member);
	}
	return [...runs.values()].map((members) => [...members].sort((a, b) => memoryOf(b) - memoryOf(a)));
}
function largestRun(context) {
	const { memory } = context.snapshot;
	if (!memory || !isOutOfMemory(memory, context.settings)) return void 0;
	const [largest] = testRunsOf(context).map((processes) => ({
		processes,
		bytes: processes.reduce((sum, process) => sum + memoryOf(process), 0)
	})).sort((a, b) => b.bytes - a.bytes);
	if (!largest || largest.bytes < memory.totalBytes * SMALLEST_SHARE) return void 0;
	const reason = `it is the largest test run, at ${formatSize(largest.bytes)}, with ${describeShortage(memory)}`;
	const { processes } = largest;
	return {
		rule: "memory",
		action: "kill",
		reasons: [reason],
		processes,
		subject: processes[0]
	};
}
// ../core/src/verdict/clients.ts
init_program();
const clientsOutside = ({ connections }, insiders) => connections?.clients.filter((pid) => !insiders.has(pid)) ?? [];
function servingOutsiders(run, leftovers = run.all) {
	const insiders = new Set(run.all.map(({ pid }) => pid));
	const servers = leftovers.filter((entry) => clientsOutside(entry, insiders).length > 0);
	const launchersOf = (entry) => {
		const parent = run.parent(entry);
		return parent && leftovers.includes(parent) && isLauncher(parseProgram(parent.argv)) ? [parent, ...launchersOf(parent)] : [];
	};
	return new Set(servers.flatMap((server) => [...launchersOf(server), ...run.family(server)]));
}
// ../core/src/verdict/rules/orphans.ts
init_program();
init_tree();
const NOBODY_READS = "whoever started it has gone, and nobody reads its output";
function inUseOfDeadRuns(context) {
	const left = context.tree.all.filter((one) => deadRunOf(context, one));
	return servingOutsiders(new ProcessTree([...new Set(left.flatMap((one) => context.tree.family(one)))]));
}
function deadGuard({ context, subject, family }) {
	const run = deadRunOf(context, subject);
	if (!run) return {
		rule: "dead-guard",
		reasons: ["no guarded run whose guard has died left it"]
	};
	const reason = `left by a guarded run whose guard (pid ${run.guard.pid}) has gone`;
	const inUse = context.once(inUseOfDeadRuns);
	if (inUse.has(subject)) return {
		rule: "dead-guard",
		action: "suspect",
		reasons: [`${reason}, but a client is connected`],
		processes: family
	};
	return {
		rule: "dead-guard",
		action: "kill",
		reasons: [reason],
		processes: family.filter((one) => !inUse.has(one))
	};
}
function whyNoOrphan(candidate) {
	const { context, subject, status, chain } = candidate;
	if (status !== "lost") return describeOwner(candidate);
	const first = chain.find((link) => context.identity(link));
	return first && first !== subject ? `it is judged together with pid ${first.pid}` : void 0;
}
function lostWorker(candidate) {
	const rule = "lost-worker";
	const { subject, identity, chain } = candidate;
	if (!identity?.pattern.worker) return {
		rule,
		reasons: ["it is no test runner's worker"]
	};
	const whyNot = whyNoOrphan(candidate) ?? (chain.length > 1 ? "its runner is alive" : void 0);
	if (whyNot) return {
		rule,
		reasons: [whyNot]
	};
	const { channel, stdout } = subject.connections ?? {};
	if (!isBroken(channel) && channel?.type !== "gone" && !isBroken(stdout)) return {
		rule,
		reasons: ["its channel to its runner is not known to be closed"]
	};
	return {
		rule,
		action: "kill",
		reasons: [
			"its runner is gone",
			"its channel to the runner is closed",
			describeOwner(candidate)
		],
		hasClosedChannel: true
	};
}
function lostTest(candidate) {
	const rule = "lost-test";
	if (candidate.identity?.pattern.kind !== "test") return {
		rule,
		reasons: ["it is no test process"]
	};
	const whyNot = whyNoOrphan(candidate);
	if (whyNot) return {
		rule,
		reasons: [whyNot]
	};
	return {
		rule,
		action: "kill",
		reasons: [isWholeRun(candidate) ? NOBODY_READS : "the run that started it has ended", describeOwner(candidate)]
	};
}
function lostRun(candidate) {
	const rule = "lost-run";
	const { context, subject } = candidate;
	if (!(isOwnProgram(parseProgram(subject.argv)) && context.runGuardedBy(subject))) return {
		rule,
		reasons: ["it guards no run"]
	};
	const whyNot = context.outOfBounds(subject) ?? whyNoOrphan(candidate);
	if (whyNot || context.liveRun(subject)) return {
		rule,
		reasons: [whyNot ?? "it is inside another guarded run"]
	};
	return {
		rule,
		action: "kill",
		reasons: [NOBODY_READS, describeOwner(candidate)]
	};
}
function lostMcp(candidate) {
	const rule = "lost-mcp";
	const { subject, identity, tree } = candidate;
	if (identity?.pattern.kind !== "mcp") return {
		rule,
		reasons: ["it is no MCP server"]
	};
	const whyNot = whyNoOrphan(candidate);
	if (whyNot) return {
		rule,
		reasons: [whyNot]
	};
	if (!isBroken(subject.connections?.stdin)) return {
		rule,
		reasons: ["its stdin is not known to be closed"]
	};
	if (tree.some(({ connections }) => !connections || connections.ports.length > 0 || connections.listensOnUnixSocket)) return {
		rule,
		reasons: ["it may listen for other clients"]
	};
	return {
		rule,
		action: "kill",
		reasons: [
			"its client is gone",
			"its stdin is closed and it listens on nothing",
			describeOwner(candidate)
		],
		hasClosedChannel: true
	};
}
function unknownOwner(candidate) {
	const { identity, status, owner } = candidate;
	if (identity && status === "unknown" && owner && adopterOf(owner)) return {
		rule: "orphan",
		action: "suspect",
		reasons: ["it may be an orphan, but who started it could not be determined"]
	};
	return {
		rule: "none",
		action: "keep",
		reasons: [identity ? describeOwner(candidate) : "it is of no known kind"]
	};
}
// ../core/src/catalog/interactive.ts
const INSPECT = /(^|\s)--inspect(-brk|-wait)?(?!=false)(=|\s|$)/;
const WATCH = /(^|\s)--(watch(All|-path|-files)?|ui|debug)(?![= ]false)(=|\s|$)/;
const SHORT_WATCH = /(^|\s)-w(\s+(?!\d)|$)/;
function opensInspector({ options }, variables = {}) {
	const { NODE_OPTIONS = "", VSCODE_INSPECTOR_OPTIONS } = variables;
	return INSPECT.test(`${options.join(" ")} ${NODE_OPTIONS}`) || VSCODE_INSPECTOR_OPTIONS !== void 0;
}
const wantsDebugger = (program, variables) => opensInspector(program, variables) || INSPECT.test([...program.options, ...program.args].join(" "));
function hasWatchOrInspectOption(program, variables) {
	const line = [...program.options, ...program.args].join(" ");
	const isOwnLine = !isLauncher(program);
	return wantsDebugger(program, variables) || WATCH.test(line) || program.args[0] === "watch" || isOwnLine && SHORT_WATCH.test(line);
}
// ../core/src/catalog/media.ts
const LIVE_FORMATS = /^(lavfi|x11grab|avfoundation|v4l2|video4linux2|alsa|pulse|jack|kmsgrab|fbdev|gdigrab|dshow)$/;
const LIVE_INPUT = /^(\/dev\/(?!shm\/|stdin|fd\/)|(rt[ms]ps?|udp|rtp|srt|tcp):)/;
const SET_LENGTH = /^-(t|to|fs|[vad]?frames(:.*)?)$/;
const SOX_DEVICES = [
	"-d",
	"--default-device",
	"-n",
	"alsa",
	"coreaudio",
	"pulseaudio"
];
function endOfMediaJob({ name, args }) {
	if (name === "ffprobe") return void 0;
	if (name === "rec" || name === "sox" && args.some((word) => SOX_DEVICES.includes(word))) return args.includes("trim") ? "it has a set length" : void 0;
	if (name !== "ffmpeg") return "it converts a file";
	if (args.some((word) => SET_LENGTH.test(word))) return "it has a set length";
	let format = "";
	for (const [index, word] of args.entries()) {
		const value = args[index + 1] ?? "";
		if (word === "-f") format = value;
		if (word !== "-i") continue;
		if (/^(-$|pipe:|\/dev\/(stdin|fd\/))/.test(value)) return "it is fed through a pipe";
		if (!LIVE_FORMATS.test(format) && !LIVE_INPUT.test(value)) return "it converts a file";
		format = "";
	}
}
// ../core/src/verdict/use.ts
init_kinds();
init_program();
init_variables();
init_tree();
init_paths();
const OUTPUT = ["stdout", "stderr"];
const ALL_STREAMS = ["stdin", ...OUTPUT];
const streamsOf = (processes, names) => processes.flatMap(({ connections }) => connections ? names.map((name) => connections[name]) : []);
const wholeOf = ({ chain, tree }) => [...new Set([...chain, ...tree])];
function signsOfHolders(candidate) {
	const all = wholeOf(candidate);
	const pids = new Set(all.map(({ pid }) => pid));
	const isOutside = (pid) => !pids.has(pid);
	let isHeld = false;
	let isUnknown = all.some(({ connections }) => !connections);
	for (const process of all) for (const { type, connected, holders } of streamsOf([process], ALL_STREAMS)) {
		isHeld ||= holders?.some(isOutside) ?? false;
		if (holders || type === "socket" && process !== candidate.chain[0]) continue;
		isHeld ||= connected === true;
		isUnknown ||= type === "unknown" || connected === void 0 && (type === "pipe" || type === "socket");
	}
	return [
		all.some((one) => clientsOutside(one, pids).length > 0 || one.connections?.mayHaveClient) ? "a client is connected" : [],
		isHeld ? "a running process still reads its output or writes its input" : [],
		isUnknown ? "where its input and output lead could not be read" : []
	].flat();
}
function signsOfIntent(candidate) {
	const { context, subject, identity, chain, tree } = candidate;
	const isRun = isWholeRun(candidate);
	if (identity?.pattern.kind === "test" && !isRun && !identity.isDoubtful) return [];
	const all = isRun ? chain : wholeOf(candidate);
	const agentIsDead = !context.isSandboxed() && isAgentDead(context.tree, startingAgentOf(subject.inherited?.variables), subject);
	const wasCutOff = streamsOf(chain, OUTPUT).some((stream) => isCutOff(stream, agentIsDead));
	const output = streamsOf(all, OUTPUT).filter((stream) => !isCutOff(stream, agentIsDead));
	const signs = [];
	if ((isRun ? output : streamsOf(all, ALL_STREAMS)).some(({ type }) => type === "terminal") || !isRun && all.some(({ hasTerminal }) => hasTerminal)) signs.push("its terminal is still open");
	if (!(context.settings.killOverdue && isOverdue(candidate))) {
		if (output.some(({ type }) => type === "file")) signs.push("it logs to a file");
		const media = tree.filter((process) => patternOf(context.settings, process)?.kind === "media");
		signs.push(...media.flatMap(({ argv }) => endOfMediaJob(parseProgram(argv)) ?? []));
	}
	if (wasCutOff) return signs;
	const host = !isRun && portsOf(tree).length > 0 ? context.runningHost() : void 0;
	if (host) signs.push(`it listens while ${host} runs, which may use it later`);
	const isNamed = (port) => subject.argv.some((word) => word === `${port}` || word.endsWith(`=${port}`));
	const chosen = identity?.pattern.kind === "browser" ? portsOf(tree).find(isNamed) : void 0;
	if (chosen) signs.push(`somebody chose its port, :${chosen}, and may connect to it later`);
	if ((isRun || identity?.pattern.kind === "dev-server" || chain.some(({ argv }) => isTaskRunner(parseProgram(argv)))) && !isOverdue(candidate)) signs.push("it may have been sent to the background on purpose");
	return signs;
}
function liveTestRuns(context) {
	const runs = context.tree.all.filter(isAlive).flatMap((process) => {
		const pattern = context.identity(process)?.pattern;
		const mayBeTest = parseProgram(process.argv).interpreter === "node" && !process.inherited?.variables;
		if (pattern?.kind !== "test" && !mayBeTest || pattern?.name === STARTED_BY_TEST.name) return [];
		const { uid = context.snapshot.uid, cwd } = process.details ?? {};
		if (uid !== context.snapshot.uid || context.isOurs(process) && mayBeTest) return [];
		const run = candidateFor(context, process);
		const isInUse = () => [...signsOfHolders(run), ...signsOfIntent(run)].length > 0;
		const isWanted = run.status !== "lost" || (isWholeRun(run) || mayBeTest) && isInUse();
		const top = run.chain[0];
		const unread = run.status === "alive" && !run.owner?.inherited?.variables ? run.owner : void 0;
		const { start } = unread ? ownershipOf(context, unread).chain[0] : top;
		return isWanted ? {
			pid: process.pid,
			topPid: top.pid,
			start,
			cwd,
			pgid: process.pgid
		} : [];
	});
	const guarded = context.snapshot.runs.filter(({ guard }) => context.tree.find(guard));
	return [...runs, ...guarded.map(({ guard, cwd }) => ({
		...guard,
		cwd
	}))];
}
function signsOfLiveRun({ context, subject, chain, tree }) {
	const top = chain[0];
	const cwd = subject.details?.cwd;
	const places = [
		cwd,
		subject.inherited?.variables?.PWD,
		parseProgram(subject.argv).script
	];
	const sharesRepository = ({ cwd: folder, pgid }) => {
		if (!folder || !cwd || pgid === top.pgid) return true;
		return places.some((place) => isUnder(context.projectOf(folder)?.root ?? folder, place));
	};
	const run = context.once(liveTestRuns).find((live) => live.start <= top.start && sharesRepository(live) && live.topPid !== top.pid && !tree.some(({ pid }) => pid === live.pid));
	return run ? [`a test that still runs in the same repository (pid ${run.pid}) may have started it`] : [];
}
function signsOfUse(candidate, hasClosedChannel = false) {
	const doubts = hasClosedChannel ? [] : [...signsOfIntent(candidate), ...signsOfLiveRun(candidate)];
	return [...signsOfHolders(candidate), ...doubts];
}
// ../core/src/verdict/rules/runaway.ts
init_hosts();
init_kinds();
init_program();
init_variables();
init_quantities();
const INSPECTOR_PORT = 9229;
function isBeingDebugged(subject) {
	return opensInspector(parseProgram(subject.argv), subject.inherited?.variables) || subject.details?.traced !== false || (subject.connections?.ports.includes(INSPECTOR_PORT) ?? true);
}
const isAbandoned = (candidate) => candidate.status === "lost" && signsOfUse(candidate).length === 0;
function whyNoRunaway({ context, subject, identity }) {
	const { ageMs, cpuPercent, confirmMs } = context.settings.runaway;
	if (identity?.pattern !== TEST_FILE && identity?.pattern !== USER_TEST_MATCH) return "it is no `node --test` file";
	if (subject.ageSeconds * 1e3 <= ageMs) return `it is younger than ${formatDuration(ageMs)}`;
	if (subject.state === "stopped") return "it is stopped";
	if (subject.cpuSeconds * 1e3 < Math.min(confirmMs, ageMs) * cpuPercent / 100) return "it has used almost no CPU";
	const runs = context.liveRuns(subject);
	if (runs.some(({ hasTimeout }) => hasTimeout)) return "its guarded run has a time limit of its own";
	const guard = runs[0] && context.tree.find(runs[0].guard);
	if (runs[0] && !(guard && isAbandoned(candidateFor(context, guard)))) return "its guarded run is still wanted";
	return isBeingDebugged(subject) ? "it may be under a debugger" : void 0;
}
function isStoppingAgents(context, subject, { sessionId }) {
	const self = context.tree.get(context.snapshot.selfPid);
	const [hooks, theirs] = [self, subject].map((process) => startingAgentOf(process?.inherited?.variables));
	if (sessionId && theirs?.sessionId) return sessionId === theirs.sessionId;
	if (hooks?.pid && theirs?.pid) return hooks.pid === theirs.pid;
	const agentAbove = (process) => context.tree.ancestors(process).find(({ argv }) => agentOf(parseProgram(argv)));
	return self !== void 0 && agentAbove(self) !== void 0 && agentAbove(self) === agentAbove(subject);
}
function isBackgroundTask(context, subject, { backgroundTasks }) {
	const bare = (text) => text.replace(/\\012|["'\\\s]/g, "");
	const line = [subject, ...context.tree.ancestors(subject)];
	return backgroundTasks.some(({ id, command }) => !command || line.some(({ argv, connections }) => bare(argv.join("")).includes(bare(command)) || connections?.stdout.path?.endsWith(`/${id}.output`)));
}
function mayBeWanted({ context, subject, chain }) {
	const { unattended, stoppingAgent } = context.requester;
	if (!unattended || context.liveRun(subject)) return false;
	if (isAbandoned(candidateFor(context, chain.find((link) => context.identity(link)) ?? subject))) return false;
	if (!stoppingAgent) return true;
	return !isStoppingAgents(context, subject, stoppingAgent) || isBackgroundTask(context, subject, stoppingAgent);
}
function runaway(candidate) {
	const rule = "runaway";
	const { subject, context, family } = candidate;
	const whyNot = whyNoRunaway(candidate);
	if (whyNot) return {
		rule,
		reasons: [whyNot]
	};
	if (subject.cpuPercent === void 0) return {
		rule,
		reasons: ["its CPU was not measured"],
		needsCpu: true
	};
	const usage = `${Math.round(subject.cpuPercent)}% CPU`;
	if (subject.cpuPercent <= context.settings.runaway.cpuPercent) return {
		rule,
		reasons: [`it uses only ${usage} now`]
	};
	const reason = `it still spins at ${usage} after ${formatDuration(subject.ageSeconds * 1e3)}`;
	if (!mayBeWanted(candidate)) return {
		rule,
		action: "kill",
		reasons: [reason],
		processes: family
	};
	return {
		rule,
		action: "suspect",
		reasons: [`${reason}, but it may be a slow test that is wanted`],
		processes: family
	};
}
// ../core/src/verdict/rules/score.ts
init_kinds();
init_program();
init_quantities();
function signalsOf(candidate) {
	const { context, subject, status, tree } = candidate;
	const { weights } = context.settings;
	const listening = portsOf(tree).length > 0 || (subject.connections ? false : void 0);
	return [
		{
			name: "lost owner",
			weight: weights.lostOwner,
			present: status === "unknown" ? void 0 : status === "lost"
		},
		{
			name: "no IDE or agent running",
			weight: weights.noIde,
			present: !context.runningHost()
		},
		{
			name: "overdue",
			weight: weights.overdue,
			present: isOverdue(candidate)
		},
		{
			name: "listening",
			weight: weights.listening,
			present: listening
		},
		{
			name: "no terminal",
			weight: weights.noTerminal,
			present: !tree.some(({ hasTerminal }) => hasTerminal)
		}
	];
}
function score(candidate) {
	const rule = "score";
	const { context, subject, identity, status, tree } = candidate;
	if (!identity || identity.pattern.kind === "test") return {
		rule,
		reasons: ["only kinds other than tests are scored"]
	};
	const signals = signalsOf(candidate);
	const present = signals.filter((signal) => signal.present);
	const total = Number(present.reduce((sum, { weight }) => sum + weight, 0).toFixed(6));
	const scored = {
		rule,
		score: total,
		signals
	};
	const owner = describeOwner(candidate);
	if (identity.pattern.listens && portsOf(tree).length === 0) return {
		...scored,
		reasons: ["it listens on nothing, so it may be a build"]
	};
	const whyNot = whyNoOrphan(candidate);
	if (whyNot) {
		if (status === "service" || status === "lost" || !isOverdue(candidate)) return {
			...scored,
			reasons: [whyNot]
		};
		const reason = `it has run for over ${formatDuration(identity.pattern.overdueMs ?? 0)}, which is long for its kind`;
		return {
			...scored,
			action: "suspect",
			reasons: [reason, owner]
		};
	}
	const alsoIs = identity.pattern === AGENT_AS_MCP ? "a coding agent" : context.sparedAs(subject) ?? sparedByReapAs(parseProgram(subject.argv));
	const { threshold } = context.settings;
	const doubt = alsoIs ? `it may be ${alsoIs}` : total < threshold ? "too little else shows that it was forgotten" : void 0;
	if (doubt) return {
		...scored,
		action: "suspect",
		reasons: [`orphaned, but ${doubt}`, owner]
	};
	return {
		...scored,
		action: "kill",
		reasons: ["orphaned, and nothing shows that it is in use", owner]
	};
}
// ../core/src/verdict/rules/strays.ts
init_hosts();
init_program();
init_spared();
init_variables();
const BUSY_CPU_SECONDS = 30;
const START_UP_CPU_SECONDS = .4;
function mayBeReported(context, process) {
	const program = parseProgram(process.argv);
	if (context.outOfBounds(process) || context.liveRun(process) || isCrashHandler(program)) return false;
	if (context.runGuardedBy(process)) return false;
	const label = context.sparedByReapAs(process);
	if (!label || label === "a database") return true;
	const isAgent = agentOf(program) !== void 0;
	const { stdin, stdout } = process.connections ?? {};
	if (isAgent && !process.hasTerminal && isBroken(stdin) && isBroken(stdout)) return true;
	return context.testVariable(process) !== void 0 && (isAgent || isPrivateCopy(program, void 0));
}
function burnsCpu({ settings }, { cpuSeconds, ageSeconds, isRunnable }) {
	return 100 * cpuSeconds / Math.max(1, ageSeconds) > settings.runaway.cpuPercent ? cpuSeconds > START_UP_CPU_SECONDS : isRunnable === true && cpuSeconds > BUSY_CPU_SECONDS;
}
function hasClue(context, process) {
	const { inherited, markMatch, connections } = process;
	const { stdin, stdout, stderr, ports = [] } = connections ?? {};
	return ports.length > 0 || [
		stdin,
		stdout,
		stderr
	].some(isBroken) || burnsCpu(context, process) || (markMatch ?? testVariableOf(inherited) ?? startingAgentOf(inherited?.variables)) !== void 0;
}
const EVIDENCE = [
	["orphan", (context, process, root) => {
		const { status, owner } = process !== root && context.identity(process) ? ownershipOf(context, process) : {};
		return status === "alive" && `it runs under pid ${owner?.pid}, an orphan of no known kind`;
	}],
	["marker", (context, process) => {
		const variable = context.testVariable(process);
		return variable && `a test may have left it (it has ${variable})`;
	}],
	["orphan", (_, { connections }) => connections?.ports[0] !== void 0 && `orphaned, and listens on :${connections.ports[0]}`],
	["orphan", (_, { markMatch }) => markMatch !== void 0 && "orphaned, and a guarded run that was killed may have left it"],
	["orphan", (context, process) => burnsCpu(context, process) && "orphaned, and burns CPU"],
	["orphan", (context, process) => {
		const starter = startingAgentOf(process.inherited?.variables);
		return starter && !context.isSandboxed() && hasAgentGone(context.tree, starter, process) && `left by ${starter.agent}, which has gone`;
	}],
	["orphan", (_, process, root) => {
		const { stdin, stdout, stderr } = process.connections ?? {};
		return process === root && [
			stdin,
			stdout,
			stderr
		].some(isBroken) && "orphaned, and the program that it read from or wrote to has gone";
	}]
];
function straysOf(context, reported) {
	const { tree } = context;
	return tree.all.filter(adopterOf).flatMap((adopter) => tree.children(adopter)).flatMap((root) => isRelay(context, root) ? tree.children(root) : root).flatMap((root) => {
		if (tree.children(root).length === 0 && !hasClue(context, root)) return [];
		const ownership = ownershipOf(context, root);
		if (ownership.status !== "lost" || adopterOf(root) || !mayBeReported(context, root)) return [];
		const isApart = (child) => !mayBeReported(context, child) || child.hasTerminal && !root.hasTerminal;
		const processes = tree.family(root, isApart).filter((process) => !reported.has(process));
		const found = EVIDENCE.flatMap(([rule, evidence]) => {
			const subject = processes.find((process) => context.inScope(process) && evidence(context, process, root));
			return subject ? {
				rule,
				subject,
				reason: evidence(context, subject, root)
			} : [];
		});
		if (!found[0]) return [];
		const { rule, subject } = found[0];
		const label = context.sparedByReapAs(subject);
		return {
			action: "suspect",
			rule,
			reasons: [
				...found.map(({ reason }) => reason),
				...label ? [`it is ${label}`] : [],
				describeOwner(ownership)
			],
			subject,
			identity: context.identity(subject),
			processes
		};
	});
}
// ../core/src/verdict/judge.ts
init_kinds();
init_tree();
function sparedProcess({ context, subject }) {
	const reason = context.whySpared(subject);
	if (reason) return {
		rule: "protected",
		action: "keep",
		reasons: [reason],
		processes: [subject]
	};
	return {
		rule: "protected",
		reasons: ["it is nothing that is always left alone"]
	};
}
function guardedMember({ context, subject }) {
	return {
		rule: "protected",
		action: "keep",
		reasons: [`it is part of a live guarded run (guard ${context.liveRun(subject)?.guard.pid})`]
	};
}
const FOR_GUARDS = [lostRun, sparedProcess];
const FOR_GUARDED = [
	sparedProcess,
	runaway,
	memoryHog,
	guardedMember
];
const FOR_OTHERS = [
	sparedProcess,
	deadGuard,
	lostWorker,
	lostTest,
	lostMcp,
	runaway,
	memoryHog,
	score,
	unknownOwner
];
function rulesFor({ context, subject }) {
	if (context.runGuardedBy(subject)) return FOR_GUARDS;
	return context.liveRun(subject) ? FOR_GUARDED : FOR_OTHERS;
}
const WHATEVER_ITS_USE = [
	"dead-guard",
	"runaway",
	"memory"
];
function downgradeIfInUse(candidate, answer) {
	if (answer.action !== "kill" || WHATEVER_ITS_USE.includes(answer.rule)) return answer;
	const [sign, ...more] = signsOfUse(candidate, answer.hasClosedChannel);
	if (!sign) return answer;
	return {
		...answer,
		action: "suspect",
		reasons: [
			`orphaned, but ${sign}`,
			...more,
			...answer.reasons.slice(1)
		]
	};
}
function signallable(context, subject, processes) {
	const excluded = new Set();
	const runOf = (process) => (context.liveRuns(process)[0] ?? context.runGuardedBy(process))?.id;
	const above = context.tree.ancestors(subject);
	return processes.filter((process) => {
		const isDoubtful = runOf(process) !== runOf(subject) || context.blindSpot(process) !== void 0;
		if (excluded.has(process.ppid) || isDoubtful && !above.includes(process)) excluded.add(process.pid);
		return !isDoubtful && !excluded.has(process.pid) && context.inScope(process);
	});
}
function decide(candidate, answers) {
	const { context, subject } = candidate;
	const first = answers.find(({ action }) => action);
	const kill = first.action === "suspect" ? answers.find(({ action }) => action === "kill") : void 0;
	const answer = {
		...kill ?? first,
		action: kill?.action ?? first.action
	};
	const isOfRun = answer.rule === "dead-guard" || answer.rule === "lost-run";
	const identity = candidate.identity ?? (isOfRun ? { pattern: LEFT_BY_RUN } : void 0);
	const origin = [identity?.note, identity?.clients && `configured in ${identity.clients.join(", ")}`];
	const reasons = [...answer.reasons, ...origin.filter((text) => text !== void 0)];
	const { score: total, signals } = answers.find((other) => other.signals) ?? {};
	const needsCpu = answer.action !== "kill" && !context.whySpared(subject) && answers.some((one) => one.needsCpu);
	const verdict = {
		processes: candidate.tree,
		...answer,
		score: total,
		signals,
		needsCpu,
		reasons,
		subject,
		identity
	};
	if (verdict.action !== "kill") return verdict;
	const blindSpot = context.blindSpot(subject);
	if (blindSpot) return {
		...verdict,
		action: "suspect",
		reasons: [`not killed, because ${blindSpot}`, ...reasons]
	};
	return {
		...verdict,
		processes: signallable(context, subject, verdict.processes)
	};
}
function examine(context, subject) {
	const candidate = candidateFor(context, subject);
	const answers = rulesFor(candidate).map((check) => downgradeIfInUse(candidate, check(candidate)));
	return {
		verdict: decide(candidate, answers),
		answers
	};
}
const examineAll = (context) => context.tree.all.filter((process) => isAlive(process) && context.inScope(process)).filter((process) => context.identity(process) ?? deadRunOf(context, process) ?? context.runGuardedBy(process)).map((process) => ({
	process,
	depth: context.tree.ancestors(process).length
})).sort((a, b) => a.depth - b.depth || byAge(a.process, b.process)).map(({ process }) => examine(context, process).verdict);
function lastResort(context, verdicts) {
	const found = verdicts.some(({ action, rule }) => action === "kill" && rule === "memory") ? void 0 : largestRun(context);
	if (!found || context.blindSpot(found.subject)) return [];
	const processes = signallable(context, found.subject, (found.processes ?? []).toSorted(byAge));
	return [{
		...found,
		action: "kill",
		identity: context.identity(found.subject) ?? { pattern: LEFT_BY_RUN },
		processes
	}];
}
function judge(context, wanted = () => true) {
	const examined = context.once(examineAll).filter(wanted);
	const taken = new Set();
	const take = (verdicts, action) => verdicts.flatMap((verdict) => {
		if (verdict.action !== action || taken.has(verdict.subject)) return [];
		const processes = verdict.processes.filter((process) => !taken.has(process));
		for (const process of processes) taken.add(process);
		return {
			...verdict,
			processes
		};
	});
	const all = withCrowds(context, examined);
	const kills = take([...lastResort(context, examined), ...all], "kill");
	const suspects = take(all, "suspect");
	const strays = take(straysOf(context, taken).filter(wanted), "suspect");
	const kept = take(all.filter(({ identity }) => identity), "keep");
	return [
		...kills,
		...suspects,
		...strays,
		...kept
	];
}
// ../core/src/verdict/wanted.ts
init_kinds();
init_match();
init_program();
init_variables();
init_tree();
function mayGetVerdict(context, process, deadSince) {
	const program = parseProgram(process.argv);
	return program.interpreter !== void 0 && program.interpreter !== "shell" || process.start >= deadSince || testVariableOf(process.inherited) !== void 0 || candidatesIn(BUILT_IN_PATTERNS, program).length > 0 || candidatesIn(context.settings.patterns, program).length > 0 || mayBeConfigured(context.snapshot.mcpServers, program) || context.runGuardedBy(process) !== void 0;
}
function isJudged(context, process) {
	const { inherited, markMatch, details } = process;
	if (!details) return false;
	return (context.identity(process) ?? context.runGuardedBy(process) ?? testVariableOf(inherited) ?? markMatch) !== void 0 || runIdsOf(inherited).length > 0 || !inherited?.variables;
}
function orphanedTrees({ tree, snapshot }) {
	return tree.all.filter(adopterOf).flatMap((adopter) => tree.children(adopter)).filter((root) => !adopterOf(root) && startedByAdopter(snapshot, root) !== true).map((root) => tree.family(root, (child) => child.hasTerminal && !root.hasTerminal));
}
function factsWanted(context, named = []) {
	const { tree, snapshot } = context;
	const deadSince = Math.min(...snapshot.runs.flatMap(({ alive, guard }) => alive ? [] : guard.start));
	const orphaned = orphanedTrees(context);
	const possible = tree.all.filter((process) => isAlive(process) && mayGetVerdict(context, process, deadSince));
	const subjects = [...possible.filter((process) => isJudged(context, process)), ...named.flatMap((pid) => tree.get(pid) ?? [])];
	const isTop = ({ argv }) => isTaskRunner(parseProgram(argv));
	const everything = new Set();
	for (const subject of subjects) {
		const top = tree.ancestors(subject).findLast(isTop) ?? subject;
		if (!everything.has(top)) for (const process of tree.family(top)) everything.add(process);
	}
	for (const processes of orphaned) if (processes.some((process) => hasClue(context, process))) for (const process of processes) everything.add(process);
	for (const process of everything) for (const host of nearestHostsOf(tree, process)) everything.add(host);
	const scripts = tree.all.filter(({ argv, hasTitle }) => hasTitle || parseProgram(argv).interpreter);
	return {
		everything: [...everything],
		details: possible.flatMap((process) => [process, ...tree.ancestors(process)]),
		variables: [...scripts, ...orphaned.flat()],
		connections: orphaned.flat()
	};
}
// ../core/src/survey/survey.ts
init_errors();
init_tree();
init_paths$1();
function resolveWithin(given) {
	const folder = given ?? (process.env.TEST_ORPHAN_GUARD_WITHIN || void 0);
	if (folder === void 0) return void 0;
	const real = folder && attempt(() => node_fs.realpathSync.native(expandHome(folder)));
	if (real && (0, node_fs.statSync)(real).isDirectory()) return real;
	throw new GuardError(`${given === void 0 ? "TEST_ORPHAN_GUARD_WITHIN" : "--within"} must be a folder that exists, not ${JSON.stringify(folder)}`);
}
async function planSurvey(options) {
	return {
		platform: currentPlatform(),
		settings: await loadSettings(options.reaps ? void 0 : options.warn),
		...options,
		within: resolveWithin(options.within)
	};
}
async function observe(survey) {
	const { platform, settings, within, warn, watchesMemory: withMemory } = survey;
	const withMcpConfigs = survey.all || survey.countsOtherKinds || settings.testMatch !== void 0;
	const pick = (soFar) => factsWanted(new Context(soFar, settings), survey.named);
	const read = async (more) => {
		return new Context(await takeSnapshot({
			platform,
			withMcpConfigs,
			withMemory,
			within,
			pick,
			warn,
			...more
		}), settings, survey);
	};
	const first = await read({});
	const undecided = survey.hurried ? [] : first.once(examineAll).filter(({ needsCpu }) => needsCpu);
	if (undecided.length === 0) return first;
	const subjects = undecided.map(({ subject }) => subject);
	const percents = await platform.sampleCpu(subjects.map(({ pid }) => pid), settings.runaway.confirmMs);
	const measured = subjects.filter(({ pid }) => percents.has(pid));
	return read({
		cpuPercents: new Map(measured.map((subject) => [keyOf(subject), percents.get(subject.pid)])),
		warn: () => {}
	});
}
const observeNamed = (plan, named) => observe({
	...plan,
	hurried: true,
	named
});
// ../core/src/terminate/helper.ts
init_variables();
init_paths$1();
const CPU_SECONDS = 10;
function startHelper({ name, script, args = [], moreCpuSeconds = 0, env, ...options }) {
	const bounded = `ulimit -t ${Math.ceil(CPU_SECONDS + moreCpuSeconds)}\n${script}`;
	return (0, node_child_process.spawn)("/bin/sh", [
		"-c",
		bounded,
		`test-orphan-guard-${name}`,
		stateFolder(),
		...args
	], {
		...options,
		cwd: "/",
		env: {
			...env,
			NODE_V8_COVERAGE: "",
			GUARD_STATE_DIR: stateFolder(),
			[KEEP_VARIABLE]: "1"
		}
	});
}
const endOf = (helper) => new Promise((resolve) => helper.on("exit", resolve).on("error", resolve));
// ../core/src/diagnosis/inspector/moment.ts
const blockingNote = (wait) => `it waits in a blocking ${wait}, which the signal that opens its inspector could fail`;
// ../core/src/diagnosis/inspector/options.ts
init_node_options();
init_program();
init_errors();
const DEFAULT_PORT = 9229;
function inspectorPortOf({ argv, inherited }) {
	const program = parseProgram(argv);
	const ownWords = argv.slice(1, argv.length - program.args.length - (program.script ? 1 : 0));
	const options = ` ${inherited?.variables?.NODE_OPTIONS ?? ""} ${program.interpreter ? ownWords.join(" ") : ""} `.replaceAll("_", "-");
	if (opensInspector(program, inherited?.variables)) throw new GuardError("it was started for a debugger, so use that debugger");
	if (isNodeTestRunner(program) && !/isolation[= ]none /.test(options)) throw new GuardError("the parent process of `node --test` has no inspector");
	const refusal = / (--disable-sigusr1|--(?:experimental-)?permission|--inspect-publish-uid[= ]stderr) /.exec(options);
	if (refusal) throw new GuardError(`it was started with ${refusal[1]}`);
	const given = [...options.matchAll(/ --(?:inspect|debug)-port[= ]"?([^\s"]+)/g)].at(-1)?.[1];
	const port = given ? Number(/^(?:127\.0\.0\.1:)?(\d+)$/.exec(given)?.[1]) : DEFAULT_PORT;
	if (!port) throw new GuardError("its --inspect-port is no fixed port of 127.0.0.1");
	return port;
}
// ../core/src/diagnosis/types.ts
const notInspected = (note) => ({
	stack: [],
	holders: [],
	awaits: [],
	inspected: false,
	note
});
// ../core/src/diagnosis/look.ts
init_kinds();
init_errors();
const LONGEST_LOOK_MS = 2e4;
const MOST_LOOKS = 5;
const LOOKER_CPU_SECONDS = 110;
function reasonNotToInspect(platform, settings, why = settings.why) {
	if (why === false) return "inspecting is switched off, by --no-why or why = false";
	const memory = attempt(() => platform.systemMemory());
	if (memory && isShortOfMemory(memory, settings)) return "the machine is short of memory";
	if (why === true || attempt(() => platform.hasOtherUsers()) === false) return void 0;
	return "another user is at work here, and could reach Node's debugging port meanwhile; `run --why` inspects it anyway";
}
const NO_GUARDED_TEST = "it is no test of a guarded run";
function whyNoGuardAnswers(tree, entry, pattern) {
	if (!(pattern?.kind === "test" && pattern.name !== STARTED_BY_TEST.name) && !isNamedAsTest(ownTestFileOf(tree, entry) ?? "")) return NO_GUARDED_TEST;
	return tree.children(entry).some(({ inherited }) => inherited?.variables?.NODE_UNIQUE_ID) ? "Node would pass the signal on to its cluster's workers" : void 0;
}
function startLooker(request, stop) {
	const { HOME, PATH } = process.env;
	const stdout = startHelper({
		name: "looker",
		script: "folder=$1; shift; \"$@\" \"$folder\" &",
		args: [
			process.execPath,
			(0, node_path.join)(__dirname, "looker.js"),
			JSON.stringify(request)
		],
		moreCpuSeconds: LOOKER_CPU_SECONDS,
		detached: true,
		stdio: [
			"ignore",
			"pipe",
			"ignore"
		],
		env: {
			HOME,
			PATH
		}
	}).on("error", () => {}).stdout;
	return new Promise((resolve) => {
		let answers = "";
		const finish = () => {
			clearTimeout(timer);
			stop?.removeEventListener("abort", finish);
			stdout.destroy();
			resolve(tryParse(() => JSON.parse(answers.split("\n").at(-2) ?? "")) ?? notInspected(stop?.reason ?? "it gave no answer in time"));
		};
		const timer = setTimeout(finish, LONGEST_LOOK_MS);
		stop?.addEventListener("abort", finish);
		stdout.setEncoding("utf8").on("close", finish);
		stdout.on("data", (text) => {
			answers += text;
		});
	});
}
function requestFor(platform, { entry, ...known }) {
	const { pid, start, state, details, cpuSeconds } = entry;
	if ((details?.uid ?? entry.uid ?? process.geteuid?.()) !== process.geteuid?.()) return "it belongs to another user";
	if (state === "stopped") return "it is stopped, by Ctrl-Z or a debugger";
	try {
		if (!known.isBusy && platform.waitOf(entry) === "read") return blockingNote("read");
		return platform.whyNoInspector(entry) ?? {
			target: {
				pid,
				start
			},
			cpuSeconds,
			command: describeCommand(entry),
			port: inspectorPortOf(entry),
			...known
		};
	} catch (error) {
		return messageOf(error);
	}
}
async function lookAtEach(platform, subjects, stop) {
	const insights = [];
	let looks = 0;
	for (const subject of subjects) {
		const request = (looks < MOST_LOOKS ? stop?.reason : `only ${MOST_LOOKS} processes are inspected at a time`) ?? requestFor(platform, subject);
		if (typeof request !== "string") looks++;
		insights.push(typeof request === "string" ? notInspected(request) : await startLooker(request, stop));
	}
	return insights;
}
// ../core/src/diagnosis/places.ts
init_program();
init_runners();
const MOST_FRAMES = 8;
const LONGEST_NAME$1 = 120;
const LONGEST_PATH = 1024;
function toShown(text, longest = LONGEST_NAME$1) {
	const whole = String(text);
	return escapeControls(whole.length > longest ? `${whole.slice(0, longest)}…` : whole);
}
const isNodes = ({ file }) => !file.includes("/") || file.startsWith("node:");
const PACKAGES_FILE = /node_modules\/|\/\.yarn\/|\/\.pnp\./;
const isOwn = (place) => !isNodes(place) && !PACKAGES_FILE.test(place.file);
function runnersCode(clues) {
	const names = ["tsx", ...RUNNERS.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(clues)).flatMap(({ name, parts = [] }) => [name, ...parts])];
	return ({ file }) => {
		const own = packageOf(file) ?? "";
		const bearsName = (name) => own === name || own.startsWith(`@${name}/`) || own.startsWith(`${name}-`) && !own.includes("plugin");
		return file.startsWith("node:internal/test_runner/") || names.some(bearsName);
	};
}
function toFrame({ name, file, line }) {
	const from = packageOf(file);
	return {
		name: toShown(name),
		file: toShown(file, LONGEST_PATH),
		line,
		package: from && toShown(from)
	};
}
function placesToShow(stack, isRunners) {
	const places = stack.filter((place) => !isNodes(place));
	const spotOf = (place) => `${place?.file}:${place?.line ?? place?.name}`;
	const own = places.filter((place, index) => isOwn(place) && spotOf(place) !== spotOf(places[index - 1]));
	const [innermost] = places;
	const all = [...innermost && !isOwn(innermost) && (own.length === 0 || !isRunners(innermost)) ? [innermost] : [], ...own];
	return all.length > MOST_FRAMES ? [...all.slice(0, 7), ...all.slice(-1)] : all;
}
// ../core/src/diagnosis/source-maps.ts
var import__library_node_url = __commonJSMin(((exports, module) => {
	module.exports = require("node:url");
}))();
init_errors();
init_read_text();
const SOURCE_LIMIT_BYTES = 16777216;
const loadSourceMapLibrary = () => require("@jridgewell/trace-mapping");
const toPath = (url) => url.startsWith("file:") && tryParse(() => (0, import__library_node_url.fileURLToPath)(url)) || url;
const readSourceFile = (file) => attempt(() => readUserText(file, SOURCE_LIMIT_BYTES)) ?? "";
const linkIn = (script) => [...script.matchAll(/^\/\/# sourceMappingURL=(.+)/gm)].at(-1)?.[1]?.trim() ?? "";
function readMap(file, link, base) {
	if (link.length > SOURCE_LIMIT_BYTES) throw new RangeError("too large");
	const [, isBase64, inline] = /^data:[^,]*?(;base64)?,(.*)/s.exec(link) ?? [];
	const mapFile = inline ? file : (0, node_path.resolve)((0, node_path.dirname)(file), toPath(link));
	const text = !inline ? readUserText(mapFile, SOURCE_LIMIT_BYTES) : isBase64 ? String(Buffer.from(inline, "base64")) : decodeURIComponent(inline);
	if (text?.startsWith("data:")) return readMap(file, text);
	return new (loadSourceMapLibrary()).AnyMap(text ?? "", String((0, import__library_node_url.pathToFileURL)(base ?? mapFile)));
}
var SourceMaps = class {
	maps = new Map();
	originalOf(url, link, line, column, base) {
		const file = toPath(url);
		if (!link || file.includes("node_modules/")) return {
			file,
			line,
			column
		};
		const key = `${file} ${link}`;
		if (!this.maps.has(key)) this.maps.set(key, tryParse(() => readMap(file, link, base)));
		const { originalPositionFor, GREATEST_LOWER_BOUND, LEAST_UPPER_BOUND } = loadSourceMapLibrary();
		const map = this.maps.get(key);
		const found = [GREATEST_LOWER_BOUND, LEAST_UPPER_BOUND].map((bias) => map && tryParse(() => originalPositionFor(map, {
			line,
			column,
			bias
		}))).find((position) => position?.source);
		return found?.source ? {
			file: toPath(found.source),
			line: found.line,
			column: found.column
		} : { file };
	}
};
// ../core/src/diagnosis/traced/notes.ts
const notesOfKind = (notes, wanted) => notes.filter((note) => note.kind === wanted);
let sources;
function readSources() {
	if (!sources) setImmediate(() => sources = void 0).unref();
	sources ??= {
		maps: new SourceMaps(),
		links: new Map()
	};
	return sources;
}
function placeOf(frame) {
	const { name, line, column = 1, map, isUnmapped } = frame;
	const file = toPath(frame.file.replace(/\?.*/s, ""));
	const config = /^(.*)\/node_modules\/\.vite-temp(\/.*)\.timestamp-/.exec(file);
	if (config) return {
		name,
		file: `${config[1]}${config[2]}`
	};
	if (line === void 0 || isUnmapped) return {
		name,
		file
	};
	const { maps, links } = readSources();
	const compiled = maps.originalOf(file, map, line, column - 1, file);
	if (compiled.line === void 0 || !/\.[cm]?js$/.test(compiled.file)) return {
		name,
		file: compiled.file,
		line: compiled.line
	};
	if (!links.has(compiled.file)) links.set(compiled.file, linkIn(readSourceFile(compiled.file)));
	const original = maps.originalOf(compiled.file, links.get(compiled.file), compiled.line, compiled.column ?? 0);
	return {
		name,
		file: original.file,
		line: original.line
	};
}
const placesOf = (frames) => frames.map(placeOf);
const testFilesIn = (notes) => new Set(notesOfKind(notes, "file").map(({ file }) => toPath(file)));
function lineInTestFile(places, owner, testFiles) {
	const isTestFile = ({ file }) => owner.file ? file === toPath(owner.file) : testFiles.has(file) || isNamedAsTest(file);
	return places.filter(isOwn).findLast(isTestFile);
}
const namesOf = ({ file, test, hook }) => ({
	testFile: file && toShown(toPath(file), 1024),
	testName: test && toShown(test),
	hook: hook && toShown(hook)
});
const processOf = ({ pid, runner }) => ({
	pid,
	runner: runner && toShown(runner)
});
// ../core/src/diagnosis/source-text.ts
const TEST_CALL = /\b(?:it|test|specify)(?:['"]\))?(?:\.(?:only|concurrent|serial|sequential|skip|fails|failing))*\(\s*(['"`])((?:\\.|(?!\1).)*)\1/;
function testNameAt({ file, line = 0 }) {
	let depth = 1e400;
	for (const text of readSourceFile(file).split("\n").slice(0, line).reverse()) {
		const indent = text.search(/\S/);
		if (indent < 0 || indent >= depth) continue;
		depth = indent;
		const name = TEST_CALL.exec(text.slice(0, 1e3))?.[2];
		if (name) return name.replace(/\\(.)/g, "$1");
	}
}
// ../core/src/diagnosis/traced/await-chain.ts
function isWaitedForBy(inner, [outer]) {
	if (!outer || inner[0] === outer) return false;
	const { line = 0, column = 0 } = outer;
	return inner.some((frame, depth) => {
		if (frame.file !== outer.file || frame.line === void 0) return false;
		const { functionLine = 0, functionColumn = 0 } = frame;
		if (functionLine === outer.functionLine && functionColumn === outer.functionColumn) return depth > 0 && (frame.isAsync === true || frame.line >= line);
		return functionLine === line ? functionColumn > column : functionLine === line + 1 && frame.name === "";
	});
}
const outermostOf = (awaits) => awaits.filter((one) => !awaits.some((other) => isWaitedForBy(one, other)));
function chainFrom(outermost, awaits) {
	const chain = new Set([outermost]);
	for (const outer of chain) for (const inner of awaits) if (isWaitedForBy(inner, outer)) chain.add(inner);
	const depthOf = (one) => [...chain].filter((other) => isWaitedForBy(one, other)).length;
	return [...[...chain].slice(1).sort((a, b) => depthOf(b) - depthOf(a) || awaits.indexOf(b) - awaits.indexOf(a)), outermost].flatMap(([frame]) => frame ?? []);
}
// ../core/src/diagnosis/holders.ts
init_program();
init_quantities();
const onlyWrapsTimers = ({ file }) => ["jsdom", "happy-dom"].includes(packageOf(file) ?? "");
function chainOf(places) {
	const packages = [...new Set(places.flatMap((place) => toFrame(place).package ?? []))];
	return {
		packages: packages.length > 0 ? packages : void 0,
		package: packages.at(-1)
	};
}
function describeHandle(handle) {
	const { kind, ms, repeats, host = "", port, isIncoming, pid, argv, label } = handle;
	const address = `${/^(127\.|::1$|::ffff:127\.|localhost$)/.test(host) ? "" : toShown(host)}:${Number(port)}`;
	switch (kind) {
		case "timer": return ms === void 0 ? "a timer" : `a timer, ${repeats ? "every" : "set for"} ${formatDuration(Number(ms))}`;
		case "connection":
			if (!port) return "a pipe or local socket";
			return isIncoming ? `a client's connection to its port :${Number(port)}` : `a connection to ${address}`;
		case "server": return port ? `a server on :${Number(port)}` : "a server on a local socket";
		case "child": {
			const [program = "", ...args] = (argv ?? []).map(String);
			const waits = handle.hasOpenStdin && handle.readsStdin ? ", which waits for its input to be closed" : "";
			return `a child process (pid ${Number(pid)}): ${toShown(redactWords([baseName(program), ...args]))}${waits}`;
		}
		case "watcher": return "a file watcher";
		case "worker": return "a worker thread";
		default: return toShown(label);
	}
}
// ../core/src/diagnosis/traced/open-handles.ts
const sourceOf = (place) => place && {
	file: toFrame(place).file,
	line: place.line
};
function traceToItsLine({ frames, owner }, { runner = "", testFiles }, count) {
	const isRunners = runnersCode(runner);
	const places = placesOf(frames).filter((place) => !onlyWrapsTimers(place));
	const own = places.find(isOwn);
	const end = places.findIndex((place) => isOwn(place) || isRunners(place));
	const inTest = lineInTestFile(places, owner, testFiles);
	const isNamed = owner.test !== void 0 || owner.hook !== void 0;
	const names = namesOf({
		...owner,
		file: owner.file ?? inTest?.file,
		test: isNamed ? owner.test : inTest && testNameAt(inTest)
	});
	return {
		source: sourceOf(own),
		...chainOf(places.slice(0, end < 0 ? void 0 : end)),
		openedBy: [{
			...names,
			line: inTest?.line,
			count
		}],
		isRunners: places[0] !== void 0 && isRunners(places[0])
	};
}
function toHolder$1(handle, suite) {
	const { kind, count, pid, program, holdsServerWith } = handle;
	const { isRunners, ...traced } = traceToItsLine(handle, suite, count);
	if (holdsServerWith !== void 0) return {
		kind,
		text: `${holdsServerWith ? `the request ${toShown(redact(holdsServerWith))}` : "a connection"} to its server on :${handle.port}`,
		count,
		...traced,
		holdsClosingServer: true
	};
	if (isRunners || !(traced.source ?? traced.package)) return void 0;
	return {
		kind,
		text: describeHandle({
			...handle,
			argv: program ? [program] : []
		}),
		count,
		pid,
		...traced
	};
}
function tally(all, keyOf, merge = (first, _) => first) {
	const alike = new Map();
	for (const one of all) {
		const key = JSON.stringify(keyOf(one));
		const first = alike.get(key);
		alike.set(key, first ? {
			...merge(first, one),
			count: first.count + one.count
		} : one);
	}
	return [...alike.values()].sort((a, b) => b.count - a.count);
}
function mergeHolders(holders) {
	const openers = (all) => tally(all, ({ testFile, testName, hook, line }) => [
		testFile,
		testName,
		hook,
		line
	]);
	return tally(holders, ({ text, source, packages }) => [
		text,
		source,
		packages
	], (first, { openedBy = [] }) => ({
		...first,
		openedBy: openers([...first.openedBy ?? [], ...openedBy])
	})).sort((a, b) => Number(!a.source) - Number(!b.source));
}
const eachHolderIn = (handles, suite) => handles.flatMap((handle) => toHolder$1(handle, suite) ?? []);
const holdersIn = (handles, suite) => mergeHolders(eachHolderIn(handles, suite));
// ../core/src/diagnosis/traced/waits.ts
const MOST_TIMEOUTS = 200;
const HELD_UP_MS = 2e3;
const SHORTEST_TELLING_WAIT_MS = 100;
const TOO_MANY_AWAITS = "it made awaits too quickly for the trace to keep up, so its line is not known";
const linesOf = (frames) => placesToShow(placesOf(frames).filter(({ line }, at) => line ?? frames[at]?.isUnmapped), () => false).map(toFrame);
function describeWait({ owner, awaits, main = -1, hasLostTrack, fakeTimers, refusedPort }) {
	const mayBeMain = ([frame]) => !hasLostTrack || frame !== void 0 && placeOf(frame).file === namesOf(owner).testFile;
	const candidates = awaits[main] ? [awaits[main]] : outermostOf(awaits).filter(mayBeMain);
	const chain = candidates.length === 1 ? linesOf(chainFrom(candidates[0], awaits)) : [];
	const outermost = chain.at(-1);
	if (outermost && outermost.file === namesOf(owner).testFile) outermost.name = "";
	const last = owner.test === void 0 && !owner.hook ? outermost : void 0;
	return {
		...namesOf({
			file: last?.file,
			test: last && testNameAt(last),
			...owner
		}),
		awaits: chain,
		fakeTimers: fakeTimers || void 0,
		refusedPort,
		note: chain.length === 0 && hasLostTrack ? TOO_MANY_AWAITS : void 0
	};
}
function waitingTestsIn({ waits }) {
	return waits.flatMap((wait) => {
		if (wait.owner.test !== void 0 || wait.owner.hook) return describeWait(wait);
		return outermostOf(wait.awaits).filter(([frame]) => frame && testNameAt(placeOf(frame))).map((one) => describeWait({
			...wait,
			main: wait.awaits.indexOf(one),
			refusedPort: void 0
		}));
	});
}
function toTimeout(note, testFiles) {
	const { ranMs, idleMs, blocked, runner } = note;
	const timeout = {
		...processOf(note),
		...describeWait(note),
		holders: holdersIn(note.handles, {
			runner,
			testFiles
		})
	};
	const busyMs = ranMs - idleMs;
	if (busyMs <= idleMs) return timeout;
	const blockedAt = blocked && blocked.ms > busyMs / 2 ? linesOf(blocked.frames) : [];
	const awaits = idleMs >= Math.max(SHORTEST_TELLING_WAIT_MS, ranMs / 10) ? timeout.awaits : [];
	return {
		...timeout,
		awaits,
		note: void 0,
		busy: {
			ms: busyMs,
			ofMs: ranMs,
			blockedAt
		}
	};
}
function timedOutIn(notes) {
	const testFiles = testFilesIn(notes);
	const retries = notesOfKind(notes, "retry");
	const isTakenBack = (timeout) => retries.some(({ pid, thread, ids }) => pid === timeout.pid && thread === timeout.thread && ids.includes(timeout.id ?? -1));
	return notesOfKind(notes, "timeout").filter((note) => !isTakenBack(note)).slice(0, MOST_TIMEOUTS).map((note) => toTimeout(note, testFiles));
}
function insightFromTrace(threads, notes) {
	const tests = threads.flatMap(waitingTestsIn);
	const test = tests.find(({ awaits }) => awaits.length > 0) ?? (tests.length === 1 ? tests[0] : void 0);
	const closing = threads.flatMap(({ waits }) => waits.slice(0, 1).flatMap(({ handles }) => handles.filter((one) => one.holdsServerWith !== void 0)));
	const runner = threads.map((thread) => thread.runner ?? "").join(" ");
	const holders = holdersIn([...closing, ...threads.flatMap(({ handles }) => handles)], {
		runner,
		testFiles: testFilesIn(notes)
	});
	if (!test?.awaits.length && holders.length === 0) return void 0;
	const files = new Set(holders.flatMap(({ openedBy = [] }) => openedBy.map(({ testFile }) => testFile)));
	return {
		...notInspected(void 0),
		testFile: files.size === 1 ? [...files][0] : void 0,
		...test,
		holders,
		inspected: true
	};
}
function blockingCallOf(notes, pid) {
	const last = notes.findLast((note) => note.pid === pid && (note.kind === "child" || note.kind === "blocked"));
	return last?.kind === "blocked" ? placesToShow(placesOf(last.frames), () => false).map(toFrame) : void 0;
}
function runningTestOf(threads, state) {
	const inFile = threads.filter(({ owner }) => owner.file);
	const heldUp = inFile.filter(({ touchedAt }) => Date.now() - touchedAt > HELD_UP_MS);
	const atWork = inFile.filter(({ owner }) => state !== "idle" || (owner.test ?? owner.hook));
	const [only, another] = heldUp.length > 0 ? heldUp : atWork;
	return another ? void 0 : only?.owner;
}
// ../core/src/diagnosis/stalls.ts
init_kinds();
init_program();
init_trace();
function waitedFor(tree, family) {
	const patternOf = ({ argv, inherited }) => builtInPatternOf(parseProgram(argv), inherited?.variables);
	const outermost = (isOne) => family.filter((entry) => isOne(entry) && !tree.ancestors(entry).some((one) => family.includes(one) && isOne(one)));
	return [
		outermost((entry) => patternOf(entry)?.worker || ownTestFileOf(tree, entry)),
		outermost((entry) => patternOf(entry)?.kind === "test"),
		outermost(({ argv }) => !isLauncher(parseProgram(argv)) && !isOwnProgram(parseProgram(argv)))
	].find(({ length }) => length > 0) ?? family.slice(0, 1);
}
const fromOutside = (scene, entry) => ({
	state: scene.stateOf(entry),
	connectedTo: entry.connections?.connectedTo ?? [],
	...notInspected(void 0)
});
function describeStuck(scene, entry, runsTests = true) {
	const own = scene.describe(entry);
	const state = scene.stateOf(entry);
	const blockedAt = blockingCallOf(scene.notes(), entry.pid);
	const names = runningTestOf(readRunning(scene.journal, entry.pid), state);
	return withInsight({
		...own,
		...fromOutside(scene, entry),
		...!runsTests && {
			testFile: void 0,
			testName: void 0
		},
		...names && namesOf(names),
		stack: blockedAt ?? [],
		listeners: scene.listenersOf(entry),
		readsStdin: scene.platform.readsStdin(entry) || void 0,
		children: scene.tree.family(entry).slice(1).map((child) => scene.describe(child))
	}, state === "idle" && !blockedAt ? insightFromTrace(readWaiting(scene.journal, entry.pid), scene.notes()) : void 0);
}
function testsOf({ tree, commandPid = 0 }) {
	const command = tree.get(commandPid);
	return waitedFor(tree, command ? tree.family(command) : tree.all);
}
function findStuck(scene, isAlsoMeant = () => false) {
	const tests = testsOf(scene);
	const isAboveTest = (entry) => tests.some((test) => scene.tree.ancestors(test).includes(entry));
	return [...scene.tree.all.filter((entry) => isAlsoMeant(entry) && !tests.includes(entry) && !isAboveTest(entry)), ...tests].map((entry) => describeStuck(scene, entry, tests.includes(entry))).sort((a, b) => Number(a.state === "idle") - Number(b.state === "idle"));
}
function findSpinning(scene) {
	const tests = testsOf(scene);
	const spinning = scene.tree.all.filter((entry) => scene.stateOf(entry) !== "idle");
	const above = tests.filter((test) => spinning.some((entry) => scene.tree.ancestors(entry).includes(test)));
	return [...new Set([...spinning, ...above])].map((entry) => describeStuck(scene, entry, tests.includes(entry)));
}
function surerTestFile(outside, inside) {
	return outside && inside && isNamedAsTest(inside) && (0, node_path.basename)(inside) !== (0, node_path.basename)(outside) ? inside : outside ?? inside;
}
function withInsight(known, answer) {
	if (!answer) return known;
	const { held: _, ...insight } = answer;
	const holders = insight.holders.map((holder) => {
		const child = known.children?.find(({ pid }) => pid === holder.pid);
		const { source = holder.source } = child ?? {};
		const text = child && holder.openedBy ? `a child process (pid ${child.pid}): ${toShown(child.command.replace(/^\S*\//, ""))}` : holder.text;
		const family = new Set([holder.pid]);
		for (const { pid, parentPid } of known.children ?? []) if (family.has(parentPid)) family.add(pid);
		const ports = known.children?.flatMap(({ pid, ports }) => family.has(pid) ? ports : []) ?? [];
		return {
			...holder,
			source,
			text: [text, ...ports.map((port) => `on :${port}`)].join(", ")
		};
	});
	const testFile = surerTestFile(known.testFile, insight.testFile);
	const state = insight.stack.length === 0 && holders.length > 0 ? "idle" : known.state;
	return {
		...known,
		...insight,
		state,
		holders,
		testFile,
		testName: insight.testName ?? known.testName
	};
}
function withoutBystanders(all) {
	const hasFinding = ({ inspected, testFile, stack, holders, awaits }) => !inspected || testFile !== void 0 || stack.length + holders.length + awaits.length > 0;
	return all.some(hasFinding) ? all.filter(hasFinding) : all;
}
// ../core/src/diagnosis/test-file.ts
function absoluteTestFile(file, { details, inherited }, runFolder) {
	const folders = [
		details?.cwd,
		inherited?.variables?.PWD,
		runFolder
	].flatMap((folder) => folder ?? []);
	const paths = file ? folders.map((folder) => (0, node_path.resolve)(folder, file)) : [];
	return file && escapeControls(paths.find(node_fs.existsSync) ?? paths.at(-1) ?? file);
}
// ../core/src/diagnosis/ask-why.ts
init_program();
init_errors();
init_tree();
init_registry();
init_trace();
const CPU_WINDOW_MS = 120;
function processesBehind(context, named) {
	const program = parseProgram(named.argv);
	const onlyWaits = isOwnProgram(program) || isLauncher(program) || isWholeRun(candidateFor(context, named));
	const others = context.tree.family(named, (child) => context.sparedAs(child) !== void 0 || context.isOurs(child)).filter((one) => !context.runGuardedBy(one));
	return onlyWaits ? waitedFor(context.tree, others) : [named];
}
function testsInScope(context) {
	const isTest = (one) => context.runGuardedBy(one) !== void 0 || context.identity(one)?.pattern.kind === "test";
	const all = context.tree.all.filter((one) => isAlive(one) && context.inScope(one) && isTest(one) && !context.isOurs(one));
	return all.filter((one) => !context.tree.ancestors(one).some((above) => all.includes(above)));
}
const whyUnanswered = (context, entry) => context.liveRun(entry) ? whyNoGuardAnswers(context.tree, entry, context.identity(entry)?.pattern) : NO_GUARDED_TEST;
function riskOfInspecting({ platform }, context, { entry, isBusy }) {
	const unanswered = whyUnanswered(context, entry);
	if (unanswered) return unanswered;
	if (context.settings.why !== true && platform.hasOtherUsers()) return "another user is at work on this machine, and could reach its debugging port";
	return !isBusy && platform.mayBeInBlockingRead(entry, context.identity(entry)?.pattern.worker === true) ? "it may be in a blocking read of its input, which the signal would make fail" : void 0;
}
function sceneOf({ platform }, context, entry, state) {
	const { tree } = context;
	const ids = context.liveRuns(entry).map(({ id }) => id);
	const journal = readRuns().find((run) => run.journal && ids.includes(run.id))?.journal;
	return {
		platform,
		tree,
		journal,
		notes: followNotes(journal),
		describe: (one) => ({
			pid: one.pid,
			parentPid: one.ppid,
			command: describeCommand(one),
			memoryBytes: one.rssBytes,
			ports: one.connections?.ports ?? [],
			testFile: one === entry ? absoluteTestFile(testFileOf(tree, one), one) : void 0
		}),
		listenersOf: ({ connections }) => connections?.ports.map((port) => ({ port })) ?? [],
		stateOf: () => state
	};
}
async function spinningAmong(reader, tests, tree) {
	const entries = [...new Set(tests.flatMap((one) => tree.family(one)))];
	const read = () => new ProcessTree(reader.read(entries.map(({ pid }) => pid)));
	const before = read();
	await (0, import_promises.setTimeout)(entries.length > 0 ? CPU_WINDOW_MS : 0);
	const after = read();
	return entries.filter((one) => {
		const isReady = before.find(one)?.isRunnable && after.find(one)?.isRunnable;
		const share = tests.includes(one) ? SPINNING_SHARE : MOST_OF_A_CORE;
		return isReady || cpuMsBetween(before, after.find(one) ?? one) > CPU_WINDOW_MS * share;
	});
}
async function askWhy(plan, pids, force = false) {
	const context = await observeNamed(plan, pids);
	const { tree } = context;
	const named = pids.map((pid) => {
		const entry = tree.get(pid);
		if (!entry || !isAlive(entry)) throw new GuardError(`no process has pid ${pid}`);
		if (!context.inScope(entry)) throw new GuardError(`pid ${pid} is outside ${plan.within}`);
		return entry;
	});
	const meant = [...new Set((pids.length > 0 ? named : testsInScope(context)).flatMap((one) => processesBehind(context, one)))];
	const spinning = await spinningAmong(plan.platform, meant, tree);
	const subjects = [...new Set([...spinning, ...meant])].map((entry) => {
		const runIds = whyUnanswered(context, entry) ? [] : context.liveRuns(entry).map(({ id }) => id);
		return {
			entry,
			isBusy: spinning.includes(entry),
			keepsRunning: true,
			runIds
		};
	});
	const outside = new Map(subjects.map((subject) => {
		const scene = sceneOf(plan, context, subject.entry, subject.isBusy ? "spinning" : "idle");
		const stuck = describeStuck(scene, subject.entry, meant.includes(subject.entry));
		const untracedRun = scene.journal ? void 0 : readRuns().find(({ id }) => id === context.liveRuns(subject.entry)[0]?.id);
		return [subject, {
			...stuck,
			untracedCommand: untracedRun?.quotedCommand && escapeControls(untracedRun.quotedCommand)
		}];
	}));
	const untold = subjects.filter((subject) => !outside.get(subject)?.inspected && !outside.get(subject)?.stack.length);
	const risks = new Map(untold.map((one) => [one, force ? void 0 : riskOfInspecting(plan, context, one)]));
	const asked = untold.filter((subject) => !risks.get(subject));
	const insights = await lookAtEach(plan.platform, asked);
	const insightOf = (subject) => {
		const answer = insights[asked.indexOf(subject)] ?? requestFor(plan.platform, subject);
		if (typeof answer === "string") return notInspected(answer);
		return "inspected" in answer ? answer : {
			...notInspected(risks.get(subject)),
			needsForce: true
		};
	};
	const all = [...outside].map(([subject, stuck]) => untold.includes(subject) ? withInsight(stuck, insightOf(subject)) : stuck);
	const telling = withoutBystanders(all);
	return all.filter((one) => pids.includes(one.pid) || telling.includes(one));
}
// ../core/src/runs/findings.ts
const findingsOfKind = (all, wanted) => all.filter((finding) => finding.kind === wanted);
const asFindings = (kind, all) => all.map((entry) => ({
	...entry,
	kind
}));
// ../core/src/runs/result.ts
function toResult({ findings, clues: _clues, ...summary }) {
	const entriesOf = (wanted) => findingsOfKind(findings, wanted).map(({ kind: _, ...entry }) => entry);
	const traced = (entry) => ({
		...entry,
		inspected: true
	});
	return {
		...summary,
		leaks: entriesOf("leak"),
		stuck: entriesOf("stuck"),
		leftOpen: entriesOf("forced-exit").map(traced),
		timedOut: entriesOf("timeout").map(traced),
		lateWork: entriesOf("late-work").map(traced),
		crashed: entriesOf("crash")
	};
}
const FATAL_SIGNALS = [
	"SIGILL",
	"SIGTRAP",
	"SIGABRT",
	"SIGBUS",
	"SIGFPE",
	"SIGKILL",
	"SIGSEGV"
];
const fatalSignalOf = ({ code, signal }) => FATAL_SIGNALS.find((fatal) => signal === fatal || code === 128 + node_os.constants.signals[fatal]);
// ../core/src/diagnosis/answer.ts
init_program();
const LEAST_HELD_BYTES = 2 ** 20;
const NOTABLE_SHARE$1 = .2;
function largestAllocations(allocations) {
	const sums = new Map();
	for (const { stack, bytes } of allocations) {
		const place = stack.find(isOwn) ?? stack.find(({ file }) => packageOf(file));
		const key = JSON.stringify(place);
		if (place) sums.set(key, {
			...toFrame(place),
			bytes: (sums.get(key)?.bytes ?? 0) + bytes
		});
	}
	const total = allocations.reduce((sum, { bytes }) => sum + bytes, 0);
	return [...sums.values()].filter(({ bytes }) => bytes >= Math.max(LEAST_HELD_BYTES, total * NOTABLE_SHARE$1)).sort((a, b) => b.bytes - a.bytes);
}
// ../core/src/diagnosis/traced/memory.ts
init_program();
const SHARE_BEFORE_LAST_FILE = .6;
const FEWEST_READINGS = 3;
const LEAST_GROWTH_SHARE = .2;
const allocationsIn = ({ allocations }) => largestAllocations(allocations.map(({ bytes, frames }) => ({
	bytes,
	stack: placesOf(frames)
})));
function fileStartsOf(notes, pid) {
	const starts = notesOfKind(notes, "file").filter((note) => note.pid === pid);
	return starts.filter(({ thread }) => thread === starts.at(-1)?.thread);
}
const wasFilledBeforeLastFile = (starts, residentBytes) => starts.slice(-1).some((last) => last.finishedFiles > 0 && last.residentBytes >= residentBytes * SHARE_BEFORE_LAST_FILE);
function slowLeakIn(starts, residentBytes) {
	const last = starts.at(-1);
	if (!last || !wasFilledBeforeLastFile(starts, residentBytes)) return void 0;
	const { keptFiles, replaced, finishedFiles } = last;
	const readings = [...new Set(starts.flatMap(({ heapBytes }) => heapBytes ?? []))];
	const [fromBytes = 0, toBytes = 0] = [readings[0], readings.at(-1)];
	const steps = readings.slice(1).map((bytes, at) => bytes - readings[at]);
	const heapGrowth = readings.length >= FEWEST_READINGS && toBytes - fromBytes > residentBytes * LEAST_GROWTH_SHARE && steps.filter((step) => step > (toBytes - fromBytes) / 20).length >= 2 ? {
		files: finishedFiles,
		fromBytes,
		toBytes
	} : void 0;
	if (!keptFiles) return heapGrowth && { heapGrowth };
	const by = replaced?.by && toShown(packageOf(replaced.by) ?? baseName(replaced.by));
	return {
		keptFiles,
		heapGrowth,
		keptBy: replaced && {
			replaced: toShown(replaced.name),
			by
		}
	};
}
// ../core/src/diagnosis/crashes.ts
init_program();
init_trace();
const ABORTED = 134;
const BESIDES_HEAP_BYTES = 50 * 2 ** 20;
const NEARLY_FULL = .7;
function heapLimitOf({ argv, inherited }) {
	const megabytes = [...`${inherited?.variables?.NODE_OPTIONS} ${parseProgram(argv).options.join(" ")}`.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
	return Number(megabytes) * 2 ** 20 || require("node:v8").getHeapStatistics().heap_size_limit;
}
function lastRunBy(journal, pid) {
	const [only, another] = readRunning(journal, pid).filter(({ owner }) => owner.file);
	return another ? void 0 : only?.owner;
}
const deathsIn = ({ notes = [], commandPid, code, signal }) => [...notesOfKind(notes, "died"), {
	child: commandPid,
	code: code ?? void 0,
	signal: signal ?? void 0
}];
function deathsUnderShells(end) {
	const { notes = [], journal } = end;
	const signal = deathsIn(end).map(({ code }) => fatalSignalOf({ code })).find(Boolean);
	if (!signal) return [];
	const known = new Set([end.commandPid, ...notesOfKind(notes, "child").map(({ child }) => child)]);
	const [child, another] = [...new Set(notesOfKind(notes, "runner").map(({ pid }) => pid))].filter((pid) => {
		const owner = known.has(pid) ? void 0 : lastRunBy(journal, pid);
		return owner?.test ?? owner?.hook;
	});
	return child && !another ? [{
		child,
		signal
	}] : [];
}
function lostWorkers(end) {
	return [...deathsIn(end), ...deathsUnderShells(end)].flatMap(({ child: pid, code, signal }) => {
		const owner = lastRunBy(end.journal, pid);
		const isMainThreads = readRunning(end.journal, pid).some(({ thread }) => thread === 0);
		if (!owner || !signal && !(isMainThreads && (owner.test ?? owner.hook))) return [];
		return {
			cause: "lost",
			pid,
			...namesOf(owner),
			...signal ? { signal: toShown(signal) } : { code }
		};
	});
}
function crashOf(cause, { entry, testFile }, { notes = [], journal, cwd }) {
	const starts = fileStartsOf(notes, entry.pid);
	const { pid, ppid: parentPid, rssBytes: memoryBytes } = entry;
	const crash = {
		cause,
		pid,
		parentPid,
		command: describeCommand(entry),
		memoryBytes,
		runner: starts.at(-1)?.runner
	};
	const slowLeak = slowLeakIn(starts, memoryBytes);
	if (slowLeak) return {
		...crash,
		...slowLeak
	};
	const file = starts.at(-1)?.file ?? absoluteTestFile(testFile, entry, cwd);
	const named = namesOf({
		file,
		...lastRunBy(journal, pid)
	});
	const said = notesOfKind(notes, "heap").findLast((note) => note.pid === pid);
	return {
		...crash,
		...named,
		held: cause === "heap" && said ? allocationsIn(said) : void 0
	};
}
function heapCrashes(end) {
	const { peaks, notes, commandPid } = end;
	const aborted = deathsIn(end).flatMap(({ child, code, signal }) => signal === "SIGABRT" || code === ABORTED ? child : []);
	return peaks.flatMap((member) => {
		const { entry, ancestorPids } = member;
		const hasAborted = [entry.pid, ...ancestorPids].some((pid) => aborted.includes(pid));
		const wasNearlyFull = notes?.some(({ kind, pid }) => kind === "heap" && pid === entry.pid);
		if (hasAborted && wasNearlyFull) return crashOf("heap", member, end);
		const { interpreter, names } = parseProgram(entry.argv);
		if (interpreter !== "node" && !names[0]?.includes("node")) return [];
		if (hasAborted && entry.rssBytes > heapLimitOf(entry) * NEARLY_FULL) return crashOf("aborted", member, end);
		return !notes && entry.pid !== commandPid && entry.rssBytes > heapLimitOf(entry) + BESIDES_HEAP_BYTES ? crashOf("unseen", member, end) : [];
	});
}
function sigkillCrash(end) {
	const { hasKilled } = end.outOfMemory;
	const doubt = hasKilled ? "the kernel's out-of-memory killer ended some process meanwhile" : "this system does not tell whether it was for want of memory";
	return {
		...end.largest ? crashOf("sigkill", end.largest, end) : {
			cause: "sigkill",
			pid: end.commandPid
		},
		note: hasKilled === false ? void 0 : doubt
	};
}
function crashesOf(end) {
	if (end.code === 0) return [];
	const { victim } = end.outOfMemory;
	const ofMemory = victim ? [crashOf("out-of-memory-killer", victim, end)] : end.signal === "SIGKILL" ? [sigkillCrash(end)] : heapCrashes(end);
	return [...ofMemory, ...lostWorkers(end).filter((lost) => !ofMemory.some(({ pid }) => pid === lost.pid))];
}
// ../core/src/diagnosis/limits.ts
init_kinds();
init_program();
const MOST_LARGEST = 5;
const NOTABLE_SHARE = .4;
const ROOM_SHARE = .25;
function usageOf(scene) {
	const all = scene.tree.all.map((entry) => {
		const { pid, command, memoryBytes, testFile } = scene.describe(entry);
		return {
			pid,
			command,
			memoryBytes,
			testFile,
			...fromOutside(scene, entry),
			held: []
		};
	});
	return {
		memoryBytes: all.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0),
		largest: all.sort((a, b) => b.memoryBytes - a.memoryBytes).slice(0, MOST_LARGEST)
	};
}
async function explainTimeLimit(scene, isMostlyBusy, inspect) {
	const outside = findStuck(scene, isMostlyBusy);
	const usage = usageOf(scene);
	const asked = outside.filter(({ stack, inspected }) => stack.length === 0 && !inspected);
	const insights = await inspect(asked.map(({ pid, state }) => ({
		entry: scene.tree.get(pid),
		isBusy: state !== "idle",
		wantsAwaits: true
	})));
	const insightOf = (pid) => insights[asked.findIndex((one) => one.pid === pid)];
	return {
		stuck: withoutBystanders(outside.map((one) => withInsight(one, insightOf(one.pid)))),
		usage: {
			...usage,
			largest: usage.largest.map((one) => withInsight(one, insightOf(one.pid)))
		}
	};
}
async function explainSpin(scene, spinner, runId, inspect) {
	const entry = scene.tree.find(spinner);
	if (!entry) return [];
	const pattern = builtInPatternOf(parseProgram(entry.argv), entry.inherited?.variables);
	if (whyNoGuardAnswers(scene.tree, entry, pattern)) return [];
	const [insight] = await inspect([{
		entry,
		isBusy: true,
		keepsRunning: true,
		runIds: [runId]
	}]);
	return insight?.inspected ? [withInsight(describeStuck(scene, entry), insight)] : [];
}
async function explainMemory(scene, measuredBytes, inspect) {
	const usage = usageOf(scene);
	const memoryBytes = Math.max(usage.memoryBytes, measuredBytes);
	const largest = [];
	for (const one of usage.largest) {
		const entry = scene.tree.get(one.pid);
		const starts = fileStartsOf(scene.notes(), one.pid);
		const isNotable = largest.length === 0 || one.memoryBytes >= memoryBytes * NOTABLE_SHARE;
		const isTold = slowLeakIn(starts, one.memoryBytes)?.keptFiles;
		const mayKeepFiles = wasFilledBeforeLastFile(starts, one.memoryBytes);
		const subject = {
			entry,
			isBusy: true,
			roomBytes: memoryBytes * ROOM_SHARE,
			mayKeepFiles
		};
		const [insight] = isNotable && !isTold ? await inspect([subject]) : [];
		const slowLeak = slowLeakIn(fileStartsOf(scene.notes(), one.pid), one.memoryBytes);
		if (slowLeak) largest.push({
			...one,
			...slowLeak,
			testFile: void 0,
			inspected: true
		});
		else largest.push({
			...withInsight(one, insight),
			held: insight?.held ?? []
		});
	}
	return {
		memoryBytes,
		largest
	};
}
// ../core/src/diagnosis/tolerance.ts
init_errors();
var Tolerance = class {
	warn;
	hasWarned = false;
	constructor(warn) {
		this.warn = warn;
	}
	run(diagnose) {
		try {
			return diagnose();
		} catch (error) {
			return this.lose(error);
		}
	}
	lose = (error) => {
		if (!this.hasWarned) this.warn(`some causes could not be worked out: ${messageOf(error).split("\n")[0]}`);
		this.hasWarned = true;
		return noteFailure(error);
	};
};
// ../core/src/diagnosis/traced/forced-exits.ts
init_program();
init_trace();
function isKnown({ source, packages = [] }, testFile, names) {
	const files = [source?.file ?? [], testFile ?? []].flat().map((file) => file.toLowerCase());
	return names.map((name) => name.toLowerCase().replace(/^\.\//, "")).some((name) => packages.some((one) => one.toLowerCase() === name) || files.some((file) => file.endsWith(`/${name}`) || baseName(file).replace(/\.\w+$/, "") === name));
}
const countOf = ({ holders }) => holders.reduce((sum, { count }) => sum + count, 0);
function byTestFile(forced, testFiles, knownLeaks) {
	const all = eachHolderIn(forced.handles, {
		runner: forced.runner,
		testFiles
	});
	const fileOf = ({ openedBy }) => openedBy?.[0]?.testFile;
	return [...new Set(all.map(fileOf))].map((testFile) => {
		const judged = mergeHolders(all.filter((holder) => fileOf(holder) === testFile)).map((one) => ({
			...one,
			known: isKnown(one, testFile, knownLeaks)
		}));
		return {
			...processOf(forced),
			testFile,
			holders: judged
		};
	});
}
function abandonedThreads(notes, folder) {
	const all = notesOfKind(notes, "gave-up").flatMap(({ pid, children, threads, at, runner }) => [...children.flatMap((child) => readWaiting(folder, child, at)).filter(({ thread }) => thread === 0), ...readWaiting(folder, pid, at).filter(({ thread }) => threads.includes(thread))].map((thread) => ({
		...thread,
		runner
	})));
	return [...new Map(all.map((one) => [`${one.pid} ${one.thread}`, one])).values()];
}
function forcedExitsIn(notes, folder, knownLeaks) {
	const abandoned = abandonedThreads(notes, folder).map((thread) => ({
		...thread,
		tests: waitingTestsIn(thread)
	}));
	const testFiles = testFilesIn(notes);
	const forced = [...new Map(notesOfKind(notes, "forced-exit").map((note) => [note.pid, note])).values(), ...abandoned.filter(({ tests }) => tests.length === 0)];
	return {
		leftOpen: forced.flatMap((one) => byTestFile(one, testFiles, knownLeaks)).sort((a, b) => countOf(b) - countOf(a)),
		timedOut: abandoned.filter(({ runner }) => runner === "ava").flatMap((thread) => thread.tests.map((test) => {
			const isItsOwn = ({ openedBy = [] }) => openedBy.some(({ testName }) => testName === test.testName);
			const holders = holdersIn(thread.handles, {
				runner: "ava",
				testFiles
			}).filter(isItsOwn);
			return {
				...processOf(thread),
				...test,
				holders
			};
		})),
		unknown: forced.reduce((sum, { unknown }) => sum + unknown, 0)
	};
}
// ../core/src/diagnosis/traced/late-work.ts
const EFFECTS = [
	"threw",
	"failed-run",
	"after-teardown",
	"meanwhile"
];
function toHolder(note) {
	const { isRunners: _, ...traced } = traceToItsLine(note, {
		runner: note.runner,
		testFiles: new Set()
	}, 1);
	if (note.timer) return {
		kind: "timer",
		text: describeHandle({
			kind: "timer",
			...note.timer
		}),
		count: 1,
		...traced
	};
	return {
		kind: "other",
		text: note.isFromSocket ? "a connection or process that was still open" : "a call that had not finished",
		count: 1,
		...traced
	};
}
function lateWorkIn(notes) {
	const hasFailedTest = notes.some(({ kind }) => kind === "failed");
	const late = notesOfKind(notes, "late").filter(({ effect }) => effect !== "after-teardown" || !hasFailedTest).sort((a, b) => EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect));
	const hasHarm = late.some(({ effect }) => effect === "threw" || effect === "failed-run");
	const ownerOf = ({ owner }) => JSON.stringify(owner);
	return late.filter((note, at) => late.findIndex((other) => ownerOf(other) === ownerOf(note)) === at).filter(({ effect }) => effect !== "after-teardown" || !hasHarm).map((first) => {
		const own = late.filter((note) => ownerOf(note) === ownerOf(first)).map((note) => ({
			...note,
			holder: toHolder(note)
		}));
		const lineOf = ({ holder }) => JSON.stringify(holder.openedBy?.[0]?.line ?? holder.source);
		const holders = [...new Set(own.filter(({ effect }) => effect === first.effect).map(lineOf))].flatMap((line) => {
			const alike = own.filter((one) => lineOf(one) === line);
			return (alike.find(({ timer }) => timer) ?? alike[0])?.holder ?? [];
		});
		const effect = first.effect === "failed-run" ? "after-teardown" : first.effect;
		return {
			...processOf(first),
			...namesOf(first.owner),
			holders,
			effect,
			during: first.during && toShown(first.during)
		};
	});
}
// ../core/src/diagnosis/traced/run.ts
init_src();
init_trace();
function untracedRunner({ runners, notes }) {
	const loaded = new Set(notes.map(({ pid }) => pid));
	const testing = new Set(notes.filter(({ runner }) => runner).map(({ pid }) => pid));
	return runners.find(({ entry, ancestorPids }) => !loaded.has(entry.pid) && !entry.argv.some((word) => word.endsWith(CODE.preload)) && !ancestorPids.some((pid) => testing.has(pid)));
}
function findGap(run, unknownHandles) {
	const { journal, notes, runners, failOnOpen } = run;
	const missed = (traceGap) => ({
		traceGap,
		mayHaveMissed: true
	});
	if (!journal) return {
		traceGap: "it could not be started",
		mayHaveMissed: runners.length > 0
	};
	if (!isTraceComplete(journal)) return missed("some of its notes were lost, as when the temporary folder is full or is emptied");
	const untraced = untracedRunner(run);
	if (untraced) return missed(`it did not reach ${programName(untraced.entry)}. It gets there through the \`node\` on PATH, in Node 20 or later, without --permission`);
	if (!failOnOpen) return {};
	if (unknownHandles > 0) return missed("some timers or sockets were opened too quickly for it to note their lines");
	if (notes.some(({ kind }) => kind === "runner")) return {};
	const [first] = runners;
	if (first) return missed(`it cannot tell when ${programName(first.entry)} is forced to exit`);
	return { traceGap: "the command ran no Node test runner, so --fail-on-open had nothing to check" };
}
function ofLastRounds(notes) {
	const lastStarts = new Map(notesOfKind(notes, "file").map(({ file, startedAt }) => [file, startedAt]));
	return notes.filter((note) => !("owner" in note) || note.at >= (lastStarts.get(note.owner.file ?? "") ?? 0));
}
function findInTrace(run) {
	const { journal, knownLeaks, hasEndedByItself, code } = run;
	const notes = run.wasWatching ? ofLastRounds(run.notes) : run.notes;
	const forced = forcedExitsIn(hasEndedByItself ? notes : [], journal, knownLeaks);
	return {
		findings: [
			...asFindings("timeout", [...timedOutIn(notes), ...forced.timedOut]),
			...asFindings("late-work", hasEndedByItself && code !== 0 ? lateWorkIn(notes) : []),
			...asFindings("forced-exit", forced.leftOpen)
		],
		...hasEndedByItself && findGap(run, forced.unknown)
	};
}
// ../core/src/diagnosis/traced/starting-lines.ts
init_trace();
const SHELL_LIFE_MS = 1e3;
const SHELL_PIDS = 4;
const LONGEST_NAME = 200;
const ownFrames = (note) => note?.frames.filter(({ line }) => line) ?? [];
var StartingLines = class {
	reader;
	cwd;
	notes;
	ports;
	constructor(all, reader, cwd) {
		this.reader = reader;
		this.cwd = cwd;
		[this.notes, this.ports] = [notesOfKind(all, "child"), notesOfKind(all, "port")];
	}
	ofProcess(member, members) {
		if (this.notes.length === 0) return {};
		const { entry, bornAt, ancestorPids } = member;
		const isLeft = (pid) => members.some((other) => other.entry.pid === pid);
		const own = this.notes.findLast((note) => isNoteOf(note, entry.pid, bornAt, this.reader));
		const above = ancestorPids.flatMap((pid) => this.startOf(pid, bornAt) ?? []);
		const eldest = members.findLast((other) => other.entry.pid === ancestorPids.findLast(isLeft)) ?? member;
		const vanished = this.notes.findLast((note) => isNoteOf(note, eldest.entry.pid, eldest.bornAt, this.reader)) || eldest.ancestorPids.some((pid) => ownFrames(this.startOf(pid, bornAt)).length) ? void 0 : this.ofVanishedParent(eldest, members);
		return this.bestOf(this.withCallers([
			own ?? [],
			above,
			vanished ?? []
		].flat()), member.testFile);
	}
	ofPort({ entry, testFile }, port) {
		return this.bestOf(this.ports.filter((note) => note.pid === entry.pid && note.port === port).slice(-1), testFile);
	}
	startOf(pid, before) {
		return this.notes.findLast(({ child, from }) => child === pid && from <= before + this.reader.agePrecisionMs);
	}
	withCallers(notes) {
		const all = new Set(notes);
		for (const { pid, from } of all) {
			const start = this.startOf(pid, from);
			if (start) all.add(start);
		}
		return [...all];
	}
	ofVanishedParent({ entry, bornAt }, members) {
		const slack = this.reader.agePrecisionMs;
		const calls = this.notes.filter((note) => ownFrames(note).length > 0).filter(({ child, from, at }) => !members.some((other) => other.entry.pid === child) && bornAt > from - slack && bornAt < at + slack + SHELL_LIFE_MS);
		return calls.find(({ child }) => child === entry.pgid) ?? calls.findLast(({ child }) => child < entry.pid && entry.pid - child <= SHELL_PIDS) ?? (new Set(calls.map((note) => JSON.stringify(ownFrames(note)))).size === 1 ? calls[0] : void 0);
	}
	bestOf(notes, knownFile) {
		const frames = notes.flatMap(({ frames, owner }) => placesOf(frames).filter(isOwn).map((place) => ({
			owner,
			...place
		})));
		const isTestFile = ({ file, owner }) => file === owner.file || isNamedAsTest(file) || knownFile !== void 0 && file.endsWith(`/${knownFile.replace(/^\.?\//, "")}`);
		const outermost = frames.findLast(({ file }) => looksLikeTestFile(file.replace(`${this.cwd}/`, "")));
		const inTest = frames.find(isTestFile) ?? frames.find(testNameAt) ?? frames.find(({ file }) => file === outermost?.file);
		const frame = inTest ?? frames[0];
		const offered = notes.map(({ owner }) => owner).find(({ file, test }) => file ?? test);
		const testFile = inTest?.file ?? offered?.file;
		const testName = (frame?.owner ?? offered)?.test ?? (inTest && testNameAt(inTest));
		return {
			source: frame && {
				file: escapeControls(frame.file),
				line: frame.line
			},
			testName: typeof testName === "string" ? escapeControls(testName.slice(0, LONGEST_NAME)) : void 0,
			testFile: testFile && escapeControls(testFile)
		};
	}
};
// \0library:node:module
var require__library_node_module = __commonJSMin(((exports, module) => {
	module.exports = require("node:module");
}));
// ../core/src/state/remove-tree.ts
function mountPoints() {
	const lines = attempt(() => (0, node_fs.readFileSync)("/proc/self/mountinfo", "latin1"))?.split("\n") ?? [];
	const unescaped = (path = "") => path.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
	return new Set(lines.map((line) => unescaped(line.split(" ")[4])));
}
function removeTree(folder) {
	const [mounts, { dev }] = [mountPoints(), (0, node_fs.lstatSync)(folder)];
	let bytes = 0;
	function remove(path) {
		const stats = (0, node_fs.lstatSync)(path);
		if (mounts.has(path.toString("latin1"))) return;
		if (!stats.isDirectory()) {
			(0, node_fs.unlinkSync)(path);
			bytes += stats.size;
		} else if (stats.dev === dev) {
			if (stats.uid !== process.geteuid?.()) (0, node_fs.lchownSync)(path, process.geteuid?.() ?? -1, -1);
			(0, node_fs.chmodSync)(path, 448);
			for (const name of (0, node_fs.readdirSync)(path, "buffer")) attempt(() => remove(Buffer.concat([
				path,
				Buffer.from("/"),
				name
			])));
			(0, node_fs.rmdirSync)(path);
		}
	}
	attempt(() => remove(Buffer.from(folder)));
	return bytes;
}
var init_remove_tree = __esmMin((() => {
	init_errors();
}));
// ../core/src/runs/private-tmp.ts
var private_tmp_exports = __exportAll({
	makePrivateTmp: () => makePrivateTmp,
	removePrivateTmp: () => removePrivateTmp,
	tidyPrivateTmps: () => tidyPrivateTmps
});
function identityOf(path) {
	const stats = attempt(() => (0, node_fs.lstatSync)(path, { bigint: true }));
	return stats?.isDirectory() && stats.uid === BigInt(process.geteuid?.() ?? -1) ? `${stats.dev}-${stats.ino}` : void 0;
}
function parentFor(replaced, id, system) {
	const isShorter = system === "darwin" && (0, node_path.join)("/private/tmp", nameOf(id)).length <= replaced.length;
	return (0, node_fs.realpathSync)(isShorter && attempt(() => (0, node_fs.accessSync)("/tmp", node_fs.constants.W_OK) === void 0) ? "/tmp" : replaced);
}
function shareJestCache(replaced, path, cwd) {
	if (!attempt(() => (0, import__library_node_module.createRequire)((0, node_path.join)(cwd, "package.json")).resolve("jest/package.json"))) return;
	const name = `jest_${process.getuid?.().toString(36)}`;
	(0, node_fs.mkdirSync)((0, node_path.join)(replaced, name), { recursive: true });
	(0, node_fs.symlinkSync)((0, node_path.join)((0, node_fs.realpathSync)(replaced), name), (0, node_path.join)(path, name));
}
function makePrivateTmp({ name: system }, replaced, run, announce) {
	return orFail(`cannot make a private TMPDIR (private_tmp) in ${replaced}`, () => {
		const { id, boot, namespace, guard, cwd } = run;
		const { mode } = (0, node_fs.statSync)(replaced);
		const path = (0, node_path.join)(parentFor(replaced, id, system), nameOf(id));
		const planned = {
			id,
			boot,
			namespace,
			path,
			users: [guard]
		};
		announce(planned);
		(0, node_fs.mkdirSync)(path, 448);
		const tmp = {
			...planned,
			identity: identityOf(path),
			bornAt: (0, node_fs.lstatSync)(path).birthtimeMs
		};
		announce(tmp);
		remember(tmp);
		if (cwd?.startsWith("/")) attempt(() => shareJestCache(replaced, path, cwd));
		(0, node_fs.chmodSync)(path, mode & 1023 | 448);
		return tmp;
	});
}
function liveUsers(reader, { id, path, users }) {
	const others = reader.listSince(void 0, []).filter((one) => isAlive(one) && one.pid !== process.pid && !isGuardsHelper(parseProgram(one.argv)));
	const since = Math.min(...users.map(({ start }) => start));
	const [inherited, known] = [reader.inherited(others), new Set(users.map(keyOf))];
	const openPaths = reader.openPaths(others.filter(({ start }) => start >= since));
	const isInFolder = (word) => isUnder(path, word);
	return others.filter(({ pid, start, argv }) => known.has(keyOf({
		pid,
		start
	})) || runIdsOf(inherited.get(pid)).includes(id) || start >= since && [...argv, ...openPaths.get(pid) ?? []].some(isInFolder)).map(({ pid, start }) => ({
		pid,
		start
	}));
}
function asMadeAgain(tmp) {
	return tmp.bornAt && (attempt(() => (0, node_fs.lstatSync)(tmp.path).birthtimeMs) ?? 0) >= tmp.bornAt ? {
		...tmp,
		identity: identityOf(tmp.path) ?? tmp.identity
	} : tmp;
}
function removePrivateTmp(reader, made, left = []) {
	const tmp = asMadeAgain(made);
	const { id, path, identity } = tmp;
	const known = [...tmp.users, ...left];
	const users = attempt(() => liveUsers(reader, {
		...tmp,
		users: known
	})) ?? known.filter(({ pid }) => pid !== guardPidOf(id));
	if (users.length > 0) {
		remember({
			...tmp,
			users
		});
		return {
			path,
			keptBecause: "a process that is still running may use it; a later reap removes it"
		};
	}
	const isInPlace = (0, node_path.basename)(path) === nameOf(id) && attempt(() => (0, node_fs.realpathSync)((0, node_path.dirname)(path))) === (0, node_path.dirname)(path);
	const isOurs = isInPlace && identity !== void 0 && identity === identityOf(path);
	if (isInPlace && !identity) attempt(() => (0, node_fs.rmdirSync)(path));
	const bytes = isOurs ? removeTree(path) : 0;
	if (isOurs && (0, node_fs.existsSync)(path)) {
		remember({
			...tmp,
			users: []
		});
		return {
			path,
			bytes,
			keptBecause: "it holds a mount, or another user's files; each reap tries again"
		};
	}
	removeFile(recordOf(id), guardPidOf(id) ?? 0);
	return (0, node_fs.existsSync)(path) ? {
		path,
		bytes,
		keptBecause: "it is no longer the folder that was made"
	} : {
		path,
		bytes
	};
}
function tidyPrivateTmps(reader) {
	for (const name of namesIn(statePath("tmp"))) {
		const tmp = readStored(statePath("tmp", name), FORMAT$3);
		if (!tmp || !guardPidOf(tmp.id) || name !== `${tmp.id}.json` || readRuns().some(({ id }) => id === tmp.id)) continue;
		if (tmp.namespace === reader.place().namespace) attempt(() => removePrivateTmp(reader, reader.isThisBoot(tmp.boot) ? tmp : {
			...tmp,
			users: []
		}));
	}
}
var import__library_node_module, FORMAT$3, nameOf, recordOf, remember;
var init_private_tmp = __esmMin((() => {
	import__library_node_module = require__library_node_module();
	init_program();
	init_spared();
	init_variables();
	init_errors();
	init_tree();
	init_lines();
	init_paths$1();
	init_remove_tree();
	init_shapes();
	init_paths();
	init_registry();
	init_run_id();
	init_stored();
	FORMAT$3 = {
		version: 1,
		shape: record({
			...PLACE,
			id: text$1,
			path: text$1,
			identity: optional$1(text$1),
			users: listOf(record(PROCESS_ID))
		})
	};
	nameOf = (id) => `tog-${Number(id).toString(36)}`;
	recordOf = (id) => statePath("tmp", `${id}.json`);
	remember = ({ bornAt: _, ...tmp }) => attempt(() => replaceFile(recordOf(tmp.id), toLine(FORMAT$3, tmp)));
}));
// ../core/src/runs/last-run.ts
init_private_tmp();
init_errors();
init_lines();
init_paths$1();
init_shapes();
const FORMAT$2 = {
	version: 1,
	shape: record({
		command: text$1,
		cwd: text$1,
		endedAt: time,
		code: nullable(integer),
		endedBy: oneOf("command", "signal", "timeout", "idle-timeout", "memory", "lost-caller", "abort"),
		leaks: integer
	})
};
const lastRunPath = () => statePath("last-run.json");
function noteLastRun({ command = "", cwd = "" }, { code, endedBy }, leaks) {
	const endedAt = new Date().toISOString();
	const run = {
		command,
		cwd: escapeControls(cwd),
		endedAt,
		code,
		endedBy,
		leaks
	};
	attempt(() => (0, node_fs.writeFileSync)(lastRunPath(), toLine(FORMAT$2, run), { mode: 384 }));
}
// ../core/src/state/lock.ts
init_errors();
init_paths$1();
const FOLDER = "claims";
const OUR_NAMES = /^(\d+-\d+|look(-\d+){0,2}|rotate-log|(nice|mark)-\d+|autoreap(-\d+){0,2})(\.takeover)*$/;
const STALE_MS = 36e5;
const TAKEOVER_MS = 2e3;
const ageMs = (path) => Date.now() - (attempt(() => (0, node_fs.statSync)(path).mtimeMs) ?? 0);
function takeLock(name, lifeMs) {
	const path = statePath(FOLDER, name);
	const create = () => {
		try {
			(0, node_fs.closeSync)(writeInFolder(path, () => (0, node_fs.openSync)(path, "wx", 384)));
			return true;
		} catch (error) {
			return codeOf(error) !== "EEXIST";
		}
	};
	if (create()) return true;
	if (ageMs(path) < lifeMs) return false;
	const takeover = `${name}.takeover`;
	if (!takeLock(takeover, TAKEOVER_MS)) return false;
	const isStale = (0, node_fs.existsSync)(path) && ageMs(path) >= lifeMs;
	if (isStale) renewLock(name);
	releaseLock(takeover);
	return isStale || create();
}
function renewLock(name) {
	attempt(() => (0, node_fs.utimesSync)(statePath(FOLDER, name), new Date(), new Date()));
}
function releaseLock(name) {
	attempt(() => (0, node_fs.unlinkSync)(statePath(FOLDER, name)));
}
function removeStaleLocks() {
	for (const name of namesIn(statePath(FOLDER))) {
		const path = statePath(FOLDER, name);
		if (OUR_NAMES.test(name) && attempt(() => (0, node_fs.statSync)(path).size) === 0 && ageMs(path) > STALE_MS) releaseLock(name);
	}
}
// ../core/src/state/log.ts
init_errors();
init_lines();
init_paths$1();
init_shapes();
const ROTATE_AT_BYTES = 1048576;
const MOST_LINES_A_WRITE = 50;
const FORMAT$1 = {
	version: 1,
	shape: record({
		time,
		event: text$1,
		by: text$1,
		reasons: listOf(text$1),
		agent: optionalOrNull(text$1),
		session: optionalOrNull(text$1),
		pid: optional$1(integer),
		pids: optional$1(listOf(integer)),
		kind: optional$1(text$1),
		command: optional$1(text$1),
		testFile: optional$1(text$1),
		memoryBytes: optional$1(number),
		rule: optional$1(text$1),
		forced: optional$1(flag$1),
		stack: optional$1(listOf(record({
			name: text$1,
			file: text$1,
			line: optional$1(integer),
			package: optional$1(text$1)
		})))
	})
};
const logPath = () => statePath("log.jsonl");
const olderLogPath = () => statePath("log.1.jsonl");
function rotateIfFull(addedBytes) {
	const isFull = () => (attempt(() => (0, node_fs.statSync)(logPath()).size) ?? 0) + addedBytes > ROTATE_AT_BYTES;
	if (!isFull() || !takeLock("rotate-log", 1e4)) return;
	if (isFull()) attempt(() => (0, node_fs.renameSync)(logPath(), olderLogPath()));
	releaseLock("rotate-log");
}
function appendLog(records) {
	const time = new Date().toISOString();
	const lines = records.map((record) => toLine(FORMAT$1, {
		time,
		...record
	}));
	return failureOf("cannot write the log", () => {
		while (lines.length > 0) {
			const text = lines.splice(0, MOST_LINES_A_WRITE).join("");
			rotateIfFull(Buffer.byteLength(text));
			appendTo(logPath(), text);
		}
	});
}
// ../core/src/terminate/signal.ts
init_errors();
init_tree();
function deliver(target, signal) {
	try {
		process.kill(target, signal);
		return "sent";
	} catch (error) {
		return codeOf(error) === "ESRCH" ? "gone" : "refused";
	}
}
const isOrdinaryPid = (pid) => Number.isInteger(pid) && pid > 1 && pid !== process.pid;
function signalProcesses(reader, orders) {
	const pids = new Set(orders.map(({ target }) => target.pid).filter(isOrdinaryPid));
	const table = new ProcessTree(reader.read([...pids]));
	return orders.map(({ target, signal }) => {
		if (!pids.has(target.pid)) return "refused";
		return table.find(target) ? deliver(target.pid, signal) : "gone";
	});
}
function signalUnchecked({ group, commandPid }, signal) {
	const pid = group ?? commandPid ?? 0;
	return isOrdinaryPid(pid) ? deliver(group ? -pid : pid, signal) : "refused";
}
function signalSelf(signal) {
	deliver(process.pid, signal);
}
// ../core/src/terminate/stop-requests.ts
init_tree();
const SIGNAL_NUMBERS = {
	SIGHUP: 1,
	SIGINT: 2,
	SIGQUIT: 3,
	SIGTERM: 15
};
function ignores({ ignoredSignals }, signal) {
	const number = SIGNAL_NUMBERS[signal];
	return number !== void 0 && (ignoredSignals >>> number - 1 & 1) === 1;
}
var StopRequests = class {
	askedAt = new Map();
	locks = new Set();
	note(entry, signal, graceMs) {
		if (ignores(entry, signal)) return true;
		const key = keyOf(entry);
		this.askedAt.set(key, now());
		if (this.locks.has(key)) return true;
		if (!takeLock(key, graceMs)) return false;
		this.locks.add(key);
		return true;
	}
	asked(id, withinMs) {
		const at = this.askedAt.get(keyOf(id));
		return at !== void 0 && now() - at < withinMs ? at : void 0;
	}
	close() {
		for (const key of this.locks) releaseLock(key);
		this.locks.clear();
	}
};
// ../core/src/terminate/terminate.ts
init_tree();
const POLL_MS$1 = 10;
const LONGEST_POLL_MS = 50;
const GIVE_UP_MS = 5e3;
const REQUEST_SLACK_MS = 1e3;
async function terminate(reader, find, requests = new StopRequests()) {
	const began = now();
	const known = new Map();
	function meet(target, late) {
		const askedAt = requests.asked(target.entry, target.graceMs + REQUEST_SLACK_MS);
		return {
			target,
			deadline: Math.min(askedAt ?? began, began) + target.graceMs,
			asked: askedAt !== void 0,
			late,
			signalled: false,
			forced: false,
			ended: false
		};
	}
	function advance(progress, livePids) {
		const { entry, signal, graceMs } = progress.target;
		if (now() >= progress.deadline && (progress.asked || progress.late)) {
			progress.forced = true;
			progress.killedAt ??= now();
			return ["SIGKILL"];
		}
		const due = [];
		if (!progress.asked && !(progress.late && livePids.has(entry.ppid))) {
			progress.asked = true;
			if (requests.note(entry, signal, graceMs)) due.push(signal);
		}
		return entry.state === "stopped" ? [...due, "SIGCONT"] : due;
	}
	function send(due) {
		const deliveries = signalProcesses(reader, due.map(({ progress, signal }) => ({
			target: progress.target.entry,
			signal
		})));
		for (const [index, { progress, signal }] of due.entries()) {
			progress.refused ||= deliveries[index] === "refused";
			progress.signalled ||= deliveries[index] === "sent" && signal !== "SIGCONT";
		}
	}
	try {
		for (let round = 0;; round++) {
			const targets = find();
			const livePids = new Set(targets.map(({ entry }) => entry.pid));
			for (const progress of known.values()) progress.ended = true;
			let waiting = false;
			const due = [];
			for (const target of targets) {
				const seen = known.get(keyOf(target.entry));
				const progress = seen ?? meet(target, round > 0);
				known.set(keyOf(target.entry), progress);
				progress.ended = false;
				progress.target = seen && target.entry.argv.length === 0 ? seen.target : target;
				if (progress.refused || now() - (progress.killedAt ?? now()) > GIVE_UP_MS) continue;
				waiting = true;
				if (!seen && round > 0 && now() < progress.deadline) continue;
				due.push(...advance(progress, livePids).map((signal) => ({
					progress,
					signal
				})));
			}
			if (!waiting) break;
			send(due);
			await (0, import_promises.setTimeout)(Math.min(LONGEST_POLL_MS, POLL_MS$1 + (now() - began) / 20));
		}
	} finally {
		requests.close();
	}
	return [...known.values()].filter(({ asked, forced, ended }) => asked || forced || !ended).map(({ target, signalled, forced, ended }) => ({
		target,
		signalled,
		forced,
		ended
	}));
}
// ../core/src/guard/sweep/sweep.ts
init_program();
init_spared();
init_variables();
init_tree();
function knownAmong(entries, names) {
	const tree = new ProcessTree(entries);
	const isNamed = ({ argv }) => isListed(parseProgram(argv), names);
	const waitsForKnown = (entry) => isNamed(entry) || isLauncher(parseProgram(entry.argv)) && tree.children(entry).length > 0 && tree.children(entry).every(waitsForKnown);
	return (entry) => waitsForKnown(entry) || tree.ancestors(entry).some(isNamed);
}
async function sweep(members, before, { graceMs, knownLeaks = [], requests, except, inUse }) {
	const signal = "SIGTERM";
	const inUseKeys = new Set(inUse.map(keyOf));
	const inUsePids = new Set(inUse.map(({ pid }) => pid));
	const isLeftAlone = ({ entry, spared, ancestorPids }) => {
		if (spared || except?.has(keyOf(entry)) || inUseKeys.has(keyOf(entry))) return true;
		return !before.memberOf(entry.pid) && ancestorPids.some((pid) => inUsePids.has(pid));
	};
	const targets = () => members.refresh().flatMap((member) => isLeftAlone(member) ? [] : {
		...member,
		signal,
		graceMs
	});
	const terminations = await terminate(members.platform, targets, requests);
	const isKnown = knownAmong(terminations.map(({ target }) => before.earlier(target).entry), knownLeaks);
	return terminations.map(({ target, forced, ended }) => ({
		...before.describe(target),
		known: isKnown(before.earlier(target).entry),
		forced,
		ended
	}));
}
function rememberKept({ all, platform, scope }) {
	const kept = all.filter(({ entry }) => isListed(parseProgram(entry.argv), scope.keep));
	const tree = new ProcessTree(all.map(({ entry }) => entry));
	const named = new Set(kept.map(({ entry }) => entry));
	const isKept = (entry) => [entry, ...hostsOf(tree, entry)].some((host) => named.has(host));
	if (named.size > 0) noteKept(platform, tree.all.filter(isKept));
}
const leakRecords = (leaks, by, rule, reason, seen = []) => leaks.map(({ pid, command, testFile, memoryBytes, forced, ended }) => ({
	event: ended ? "kill" : "kill-failed",
	by,
	pid,
	pids: [pid],
	kind: "test",
	...whoseIs(process.env),
	command,
	testFile,
	memoryBytes,
	rule,
	forced,
	reasons: [reason],
	stack: seen.find((one) => one.pid === pid && one.stack.length > 0)?.stack
}));
// ../core/src/guard/record.ts
const REASONS = {
	command: "it outlived its run",
	signal: "its run was told to stop",
	abort: "its run was aborted",
	timeout: "its run passed its time limit",
	"idle-timeout": "its run passed its idle limit",
	memory: "its run passed its memory limit",
	"lost-caller": "whoever started its run had gone"
};
function recordRun({ plan, registration }, wasSignalled, result, cleaned) {
	const { endedBy } = result;
	const leaks = findingsOfKind(result.findings, "leak");
	const explained = [...cleaned.stuck, ...cleaned.usage?.largest ?? []];
	const warning = appendLog(leakRecords(cleaned.leaks, "run", endedBy === "command" ? "leak" : endedBy, REASONS[endedBy], explained));
	if (warning && registration.isRegistered) plan.warn(warning);
	if (endedBy === "command" && !result.signal && !wasSignalled) registration.learn(result.peakMemoryBytes);
	const outlived = leaks.filter(({ inner }) => endedBy === "command" || inner);
	registration.passUp(outlived.map((leak) => ({
		...leak,
		inner: { listed: plan.listsLeaks || leak.inner?.listed === true }
	})));
	if (registration.isRegistered) noteLastRun(registration.entry, result, leaks.length);
}
// ../core/src/guard/report-file.ts
init_errors();
init_paths$1();
const REPORT_VERSION = 1;
function targetOf(path) {
	const file = attempt(() => (0, node_fs.statSync)(path));
	const isSame = (fd) => (0, node_fs.fstatSync)(fd).dev === file?.dev && (0, node_fs.fstatSync)(fd).ino === file.ino;
	return [1, 2].find((fd) => attempt(() => isSame(fd))) ?? path;
}
const openReport = (path) => orFail(`cannot write the report ${path}`, () => (0, node_fs.writeFileSync)(targetOf(path), ""));
function reported({ report: path, warn }, result) {
	if (!path) return result;
	const text = `${JSON.stringify({
		version: REPORT_VERSION,
		...toResult(result)
	}, null, 2)}\n`;
	const warning = failureOf(`cannot write the report ${path}`, () => writeInFolder(path, () => (0, node_fs.writeFileSync)(targetOf(path), text)));
	if (warning) warn(warning);
	return result;
}
const resultWithoutCommand = (ending) => ({
	code: null,
	signal: null,
	endedBy: "command",
	seconds: 0,
	peakMemoryBytes: 0,
	peakProcesses: 0,
	findings: [],
	failedForLeaks: false,
	failedForOpen: false,
	spared: [],
	possibleLeaks: [],
	interventions: [],
	...ending
});
// ../core/src/guard/inspections.ts
init_tree();
const LARGEST_LOOK_BYTES = 128 * 2 ** 20;
function bytesOfInspections(notices) {
	const [added, pending] = [new Map(), new Map()];
	for (const { asked, looked } of notices) {
		if (asked) pending.set(keyOf(asked), LARGEST_LOOK_BYTES);
		if (!looked) continue;
		pending.delete(keyOf(looked));
		added.set(keyOf(looked), Math.min(LARGEST_LOOK_BYTES, (added.get(keyOf(looked)) ?? 0) + looked.addedBytes));
	}
	return new Map([...added, ...pending]);
}
function endedByInspections(notices) {
	const open = new Map();
	for (const { asked, survived } of notices) {
		if (asked) open.set(keyOf(asked), asked);
		if (survived) open.delete(keyOf(survived));
	}
	const reason = "it ended as it was asked, as when it has a SIGUSR1 listener that exits";
	return [...open.values()].map(({ pid, command }) => ({
		by: "why",
		rule: "look",
		reason,
		pid,
		command
	}));
}
// ../core/src/guard/left-running.ts
init_program();
init_spared();
init_tree();
const named = (entry) => ({
	pid: entry.pid,
	command: describeCommand(entry)
});
function reasonToList(member, plan, hasHitLimit) {
	const { entry, spared, worksForSpared } = member;
	if (keptAs(entry, plan.keep)) return hasHitLimit && spared === "project" ? "shared" : void 0;
	if (spared === "project") return plan.keepsOrphans ? "unreadable-file" : hasHitLimit ? "shared" : void 0;
	return spared && !worksForSpared && isSparedOnlyForItsName(parseProgram(entry.argv), plan.cwd) ? "shared" : void 0;
}
const sparedToList = ({ all }, plan, hasHitLimit) => all.flatMap((member) => {
	const reason = reasonToList(member, plan, hasHitLimit);
	return reason ? {
		...named(member.entry),
		reason
	} : [];
});
function possibleLeaksOf({ doubtful }, keep) {
	const tree = new ProcessTree(doubtful);
	return doubtful.filter((entry) => !sparedAs(tree, entry, keep)).map(named);
}
// ../core/src/catalog/runtimes.ts
init_match();
const RUNTIMES = [
	{
		programs: ["pytest", "py.test"],
		signal: "SIGINT"
	},
	{
		interpreters: ["python"],
		signal: "SIGINT"
	},
	{
		programs: ["*.test"],
		arguments: ["-test.*"],
		signal: "SIGQUIT",
		isAlwaysTest: true
	},
	{
		programs: ["java"],
		signal: "SIGQUIT",
		survivesSignal: true
	}
];
const runtimeOf = (program) => RUNTIMES.find((one) => matches(one, program));
// ../core/src/guard/limits/last-words.ts
init_program();
init_tree();
const OUTPUT_MS = 500;
async function askForLastWords(members, stuck, requests, graceMs) {
	const asked = members.unspared.flatMap(({ entry }) => {
		const runtime = runtimeOf(parseProgram(entry.argv));
		const isMeant = runtime?.isAlwaysTest || stuck.some(({ pid }) => pid === entry.pid);
		return runtime && isMeant ? {
			...runtime,
			target: entry
		} : [];
	});
	if (asked.length === 0) return;
	const ending = asked.filter(({ survivesSignal }) => !survivesSignal);
	for (const { target, signal } of ending) requests.note(target, signal, graceMs);
	signalProcesses(members.platform, asked);
	await until(() => !ending.some(({ target }) => findLive(members.platform, target)), graceMs, 50);
	await (0, import_promises.setTimeout)(OUTPUT_MS);
}
// ../core/src/guard/sweep/blind.ts
async function sweepBlind(target, graceMs) {
	const send = (signal) => signalUnchecked(target(), signal) === "sent";
	send("SIGTERM");
	if (!await until(() => !send("SIGCONT"), graceMs)) send("SIGKILL");
}
// ../core/src/guard/sweep/finishing.ts
init_program();
init_spared();
init_tree();
const FINISHING_MS = 2e3;
const MOMENT_MS = 250;
async function goByThemselves(left, earnedMs) {
	const began = now();
	for (let members = left(); members.length > 0; members = left()) {
		const waitedMs = now() - began;
		if (members.every((member) => waitedMs >= earnedMs(member))) return false;
		await (0, import_promises.setTimeout)(15 + Math.min(waitedMs, FINISHING_MS) / 20);
	}
	return true;
}
function watchForWork(platform) {
	const last = new Map();
	return ({ entry }) => {
		const [before, written] = [last.get(keyOf(entry)), platform.bytesWritten(entry)];
		const work = `${entry.cpuSeconds} ${entry.childCpuSeconds} ${written}`;
		const isSending = before?.isSending ?? (written === void 0 && Boolean(platform.connections([entry]).get(entry.pid)?.connectedTo.length));
		const workedAt = !before ? -1e400 : before.work === work ? before.workedAt : now();
		last.set(keyOf(entry), {
			work,
			workedAt,
			isSending
		});
		return isSending || now() - workedAt < FINISHING_MS;
	};
}
function letFinish(members, graceMs, isHurried) {
	const isWorking = graceMs > FINISHING_MS ? watchForWork(members.platform) : () => false;
	let longestMs = FINISHING_MS;
	const left = () => {
		const unspared = members.refresh().filter(({ spared }) => !spared);
		if (unspared.length === 0) return unspared;
		longestMs = isHurried() ? MOMENT_MS : unspared.filter(isWorking).length > 0 ? graceMs : FINISHING_MS;
		return unspared;
	};
	return goByThemselves(left, ({ entry }) => entry.state === "stopped" ? MOMENT_MS : longestMs);
}
const hasReader = ({ type, connected }) => type === "terminal" || connected === true;
function relaysAmong(members) {
	const pids = members.map(({ entry }) => entry.pid);
	return members.filter(({ entry: { connections } }) => {
		const { type, connected, holders } = connections?.stdin ?? {};
		const isFedByRun = type === "pipe" && (holders?.every((pid) => pids.includes(pid)) ?? !connected);
		return connections && isFedByRun && hasReader(connections.stdout);
	});
}
async function drain(members, relays) {
	const keys = new Set(relays.map(({ entry }) => keyOf(entry)));
	const heldUp = new Set();
	const waitsForRelay = ({ pid, argv }) => {
		const children = members.all.filter(({ entry }) => entry.ppid === pid);
		return children.length > 0 && children.every(({ entry }) => heldUp.has(keyOf(entry))) && parseProgram(argv).interpreter === "shell";
	};
	const isAtWork = ({ entry }) => {
		if (keys.has(keyOf(entry)) && (waitsForReader(members.platform, entry) || waitsForRelay(entry))) heldUp.add(keyOf(entry));
		return keys.has(keyOf(entry)) && !heldUp.has(keyOf(entry));
	};
	await goByThemselves(() => members.refresh().filter(isAtWork), () => MOMENT_MS);
	return heldUp;
}
function waitsForReader(inspector, entry) {
	const wait = inspector.waitOf(entry);
	return wait === "write" || wait !== "running" && wait !== "read" && isFilter(parseProgram(entry.argv));
}
// ../core/src/guard/sweep/in-use.ts
init_program();
init_errors();
init_tree();
function findInUse({ all, unspared, commandPid }) {
	const run = new ProcessTree(all.map(({ entry }) => entry));
	const isLeftover = (entry) => {
		if (entry.pid === commandPid || isNodeRunner(entry) || ownTestFileOf(run, entry)) return false;
		const above = run.ancestors(entry);
		return above.some((one) => showsRunner(one) && !isLauncher(parseProgram(one.argv))) || !above.some(({ pid }) => pid === commandPid);
	};
	return [...servingOutsiders(run, unspared.map(({ entry }) => entry).filter(isLeftover))];
}
function describeInUse({ all, platform }, inUse) {
	const insiders = new Set(all.map(({ entry }) => entry.pid));
	const servers = inUse.filter((entry) => clientsOutside(entry, insiders).length > 0);
	const ends = servers.length > 0 && attempt(() => platform.tcpEnds()) || [];
	return servers.map((server) => {
		const ports = server.connections?.ports ?? [];
		const pids = ends.flatMap(({ pid, remotePort }) => ports.includes(remotePort) && !insiders.has(pid) ? pid : []);
		const clients = attempt(() => platform.read([...new Set(pids)])) ?? [];
		return {
			pid: server.pid,
			command: describeCommand(server),
			reason: "in-use",
			clients: clients.map((client) => ({
				pid: client.pid,
				command: describeCommand(client)
			}))
		};
	});
}
// ../core/src/guard/sweep/clean-up.ts
init_errors();
init_tree();
const LONGEST_MEMORY_GRACE_MS = 500;
const LONGEST_PROJECT_GRACE_MS = 5e3;
const isTimeLimit = (cause) => cause === "timeout" || cause === "idle-timeout";
const isLimit = (cause) => cause === "memory" || isTimeLimit(cause);
function graceAfter(cause, { grace, origins }) {
	if (cause === "memory") return Math.min(grace, LONGEST_MEMORY_GRACE_MS);
	return isLimit(cause) && origins.grace?.by === "project" ? Math.min(grace, LONGEST_PROJECT_GRACE_MS) : grace;
}
const mayHaveStartedServices = ({ run, members }) => run.plan.purpose !== "test" && run.exitCode() === 0 && !members.sawRunner;
function isHurried(supervisor) {
	const { plan, startedAt } = supervisor.run;
	const isSetUp = plan.purpose === "set-up" && mayHaveStartedServices(supervisor);
	const isOverTime = now() - startedAt > (plan.timeout ?? 1e400);
	const isOverMemory = plan.memory !== void 0 && supervisor.sampler.sample().isOverMemory;
	return supervisor.wasSignalled || plan.abort?.aborted === true || isSetUp || isOverTime || isOverMemory;
}
async function lookBeforeKilling(supervisor, cause, snapshot) {
	const { run, members, requests } = supervisor;
	const found = await supervisor.explain(isTimeLimit(cause) ? "time" : "memory", snapshot);
	if (isTimeLimit(cause)) await askForLastWords(members, found.stuck, requests, graceAfter(cause, run.plan));
	return found;
}
async function endLeftovers({ run, members, requests }, cause, before, inUse) {
	const sweepAllBut = (except) => sweep(members, before, {
		graceMs: graceAfter(cause, run.plan),
		knownLeaks: run.plan.knownLeaks,
		requests,
		except,
		inUse
	});
	const relays = cause === "command" ? relaysAmong(members.unspared) : [];
	const leaks = await sweepAllBut(new Set(relays.map(({ entry }) => keyOf(entry))));
	return relays.length > 0 ? [...leaks, ...await sweepAllBut(await drain(members, relays))] : leaks;
}
async function cleanUp(supervisor, cause) {
	const { run, members } = supervisor;
	const graceMs = graceAfter(cause, run.plan);
	try {
		if (cause === "command" && await letFinish(members, graceMs, () => isHurried(supervisor))) return {
			leaks: [],
			stuck: []
		};
		const before = supervisor.explainer.snapshot();
		supervisor.sampler.noteSnapshot(before);
		if (cause === "command" && mayHaveStartedServices(supervisor)) return {
			leaks: [],
			stuck: [],
			services: members.unspared
		};
		const inUse = cause === "memory" ? [] : findInUse(members);
		return {
			...isLimit(cause) ? await lookBeforeKilling(supervisor, cause, before) : { stuck: [] },
			inUse,
			leaks: await endLeftovers(supervisor, cause, before, inUse)
		};
	} catch (error) {
		if (!isGuardError(error)) throw error;
		if (cause === "command" && mayHaveStartedServices(supervisor)) return {
			leaks: [],
			stuck: []
		};
		const group = run.sharesGroup ? void 0 : run.child.pid;
		const rest = run.registration.isRegistered ? ". A later reap ends the rest" : "";
		run.plan.warn(`${messageOf(error)}; only the command${group ? "'s process group" : ""} was cleaned up${rest}`);
		await sweepBlind(() => ({
			group,
			commandPid: members.commandPid
		}), graceMs);
		return {
			leaks: [],
			stuck: [],
			unseenBecause: messageOf(error)
		};
	}
}
// ../core/src/guard/result.ts
init_tree();
init_notices();
function diagnose({ run, members, sampler, wasWatching }, hasEndedByItself) {
	const { cwd, trace, knownLeaks, failOnOpen } = run.plan;
	const { signalCode: signal, pid: commandPid = 0 } = run.child;
	const { peaks, largest, outOfMemory } = sampler;
	const { journal } = members.scope;
	const code = run.exitCode();
	const notes = trace ? members.notes().filter((note) => members.isOwnNote(note)) : void 0;
	const end = {
		code,
		signal,
		commandPid,
		cwd,
		peaks: [...peaks.values()],
		largest,
		notes,
		journal,
		outOfMemory
	};
	const crashes = asFindings("crash", hasEndedByItself ? crashesOf(end) : []);
	if (!notes) return { findings: crashes };
	const runners = [...members.nodeRunners.values()].filter(({ spared }) => !spared);
	const traced = findInTrace({
		...end,
		notes,
		runners,
		knownLeaks,
		failOnOpen,
		hasEndedByItself,
		wasWatching
	});
	return {
		...traced,
		findings: [...traced.findings, ...crashes]
	};
}
function listSpared(members, plan, cleaned, endedBy) {
	const { inUse = [], services = [] } = cleaned;
	return [
		...describeInUse(members, inUse),
		...sparedToList(members, plan, isLimit(endedBy)),
		...services.map(({ entry }) => ({
			...named(entry),
			reason: plan.purpose
		}))
	];
}
function hasSparedLeak(members, spared, knownLeaks) {
	const left = new ProcessTree(members.all.map(({ entry }) => entry));
	const isKnown = knownAmong([...left.all], knownLeaks);
	return spared.some(({ pid, reason }) => {
		const entry = left.get(pid);
		return reason !== "set-up" && entry !== void 0 && !isKnown(entry);
	});
}
function outcomeOf(supervisor, cause, seconds, cleaned) {
	const { run, members, sampler, wasSignalled, tolerance } = supervisor;
	const { plan } = run;
	const code = run.exitCode();
	const notices = readNotices(run.scope.id);
	const endedByWhy = cause === "command" ? endedByInspections(notices) : [];
	const interventions = [...notices.flatMap(({ intervention }) => intervention ?? []), ...endedByWhy];
	const wasEndedForMemory = interventions.some(({ rule }) => rule === "memory");
	const endedBy = wasEndedForMemory ? "memory" : cause === "command" && supervisor.wasStopped ? "signal" : cause;
	const leaks = [...notices.flatMap((ofInnerRun) => ofInnerRun.leaks ?? []), ...cleaned.leaks];
	const spared = listSpared(members, plan, cleaned, endedBy);
	const hasLeaked = leaks.some(({ known }) => !known) || hasSparedLeak(members, spared, plan.knownLeaks);
	const hasEndedByItself = endedBy === "command" && !wasSignalled && interventions.length === 0;
	const inside = tolerance.run(() => diagnose(supervisor, hasEndedByItself)) ?? {
		findings: [],
		mayHaveMissed: true
	};
	const open = findingsOfKind(inside.findings, "forced-exit").flatMap(({ holders }) => holders);
	const usage = wasEndedForMemory ? void 0 : cleaned.usage;
	return {
		code: code === 0 && endedByWhy.length > 0 ? 1 : code,
		signal: run.child.signalCode,
		endedBy,
		seconds,
		peakMemoryBytes: sampler.memory.peakBytes,
		peakProcesses: sampler.peakProcesses,
		findings: [
			...inside.findings,
			...asFindings("stuck", supervisor.stuckAtCancel ?? cleaned.stuck),
			...asFindings("full-memory", endedBy === "memory" ? usage?.largest ?? [] : []),
			...asFindings("leak", leaks)
		],
		failedForLeaks: plan.failOnLeak && code === 0 && (hasLeaked || cleaned.unseenBecause !== void 0),
		failedForOpen: plan.failOnOpen && code === 0 && (open.some(({ known }) => !known) || inside.mayHaveMissed === true),
		leaksUnseen: cleaned.unseenBecause,
		traceGap: inside.traceGap,
		spared,
		possibleLeaks: possibleLeaksOf(members, plan.keep),
		interventions,
		usage,
		clues: supervisor.clues
	};
}
// ../core/src/guard/limits/cancel.ts
init_quantities();
const CANCEL_PATIENCE_MS = 4e3;
function cancelsJob({ plan, registration }, signal, delivered) {
	return !isOff(process.env.CI || "off") && process.env.CI !== "0" && !delivered && /INT|TERM/.test(signal) && plan.why !== false && !registration.entry.isNested;
}
// ../core/src/guard/limits/clock.ts
const TICK_MS = 200;
const LONGEST_TICK_MS = 1500;
function countDown(limitMs, expire) {
	let left = limitMs;
	let last = now();
	const stop = repeat(Math.min(left, TICK_MS), () => {
		const gap = now() - last;
		last = now();
		left -= gap > LONGEST_TICK_MS ? TICK_MS : gap;
		if (left <= 0) expire();
		if (left <= 0) stop();
		return Math.min(left, TICK_MS);
	});
	const restart = () => {
		[left, last] = [limitMs, now()];
	};
	return {
		restart,
		stop
	};
}
// ../core/src/guard/members/snapshot.ts
init_program();
init_tree();
var RunSnapshot = class {
	run;
	tolerance;
	members;
	commandPid;
	startingLines;
	byKey;
	memory;
	onlyTestFile;
	cwd;
	constructor(run, tolerance, { command = [], cwd = "" } = {}) {
		this.run = run;
		this.tolerance = tolerance;
		const { platform } = run;
		run.refreshWithConnections();
		this.members = run.counted;
		this.commandPid = run.commandPid;
		this.byKey = new Map(this.members.map((member) => [keyOf(member.entry), member]));
		this.memory = platform.realMemory(this.members.map(({ entry }) => entry));
		this.startingLines = new StartingLines(run.notes(), platform, cwd);
		this.cwd = run.scope.cwd;
		this.onlyTestFile = onlyTestFileOf(parseProgram(command));
	}
	get memoryBytes() {
		return this.members.reduce((sum, member) => sum + this.bytesOf(member), 0);
	}
	bytesOf({ entry }) {
		return this.memory.get(entry.pid) ?? entry.rssBytes;
	}
	memberOf(pid) {
		return this.members.find(({ entry }) => entry.pid === pid);
	}
	earlier(member) {
		return this.byKey.get(keyOf(member.entry)) ?? member;
	}
	toScene(stateOf) {
		const memberOf = (entry) => this.byKey.get(keyOf(entry));
		return {
			platform: this.run.platform,
			tree: new ProcessTree(this.members.map(({ entry }) => entry)),
			commandPid: this.commandPid,
			journal: this.run.scope.journal,
			notes: this.run.notes,
			describe: (entry) => this.describe(memberOf(entry)),
			listenersOf: (entry) => (entry.connections?.ports ?? []).map((port) => {
				const { source, testName } = this.startingLines.ofPort(memberOf(entry), port);
				return {
					port,
					source,
					testName
				};
			}),
			stateOf
		};
	}
	describe(member) {
		const earlier = this.earlier(member);
		const { entry, testFile = this.onlyTestFile } = earlier;
		const started = this.tolerance.run(() => this.startingLines.ofProcess(earlier, this.members));
		return {
			pid: entry.pid,
			parentPid: entry.ppid,
			command: describeCommand(entry.argv.length > 0 ? entry : member.entry),
			memoryBytes: this.bytesOf(earlier),
			ports: entry.connections?.ports ?? [],
			...started,
			testFile: started?.testFile ?? absoluteTestFile(testFile, entry, this.cwd)
		};
	}
};
// ../core/src/guard/limits/explain.ts
init_tree();
var Explainer = class {
	plan;
	members;
	sampler;
	tolerance;
	constructor(plan, members, sampler, tolerance) {
		this.plan = plan;
		this.members = members;
		this.sampler = sampler;
		this.tolerance = tolerance;
	}
	describe(spins) {
		const find = spins.length > 0 ? findSpinning : findStuck;
		return this.tolerance.run(() => find(this.sceneWith(spins))) ?? [];
	}
	async inspectSpin(spin, stop) {
		const explain = async () => explainSpin(this.sceneWith([spin]), spin.entry, this.members.scope.id, this.inspector(stop));
		return await explain().catch(this.tolerance.lose) ?? [];
	}
	async atLimit(limit, stop, snapshot) {
		const { activity, memory } = this.sampler;
		try {
			const scene = (snapshot ?? this.snapshot()).toScene((entry) => activity.isBusy(entry) ? "spinning" : "idle");
			if (limit === "memory") return {
				stuck: [],
				usage: await explainMemory(scene, memory.bytes, this.inspector(stop))
			};
			return await explainTimeLimit(scene, (entry) => activity.isBusy(entry, MOST_OF_A_CORE), this.inspector(stop));
		} catch (error) {
			return this.tolerance.lose(error) ?? { stuck: [] };
		}
	}
	snapshot() {
		return new RunSnapshot(this.members, this.tolerance, this.plan);
	}
	sceneWith(spins) {
		return this.snapshot().toScene(({ pid }) => {
			const spin = spins.find(({ entry }) => entry.pid === pid);
			return !spin ? "idle" : spin.isOnlyBusy ? "busy" : "spinning";
		});
	}
	inspector(stop) {
		const { plan, members } = this;
		return async (subjects) => {
			const refusal = reasonNotToInspect(members.platform, plan.settings, plan.why);
			if (refusal) return subjects.map(() => notInspected(refusal));
			if (subjects.some(({ roomBytes }) => roomBytes !== void 0)) {
				const orders = members.unspared.map(({ entry }) => ({
					target: entry,
					signal: "SIGSTOP"
				}));
				signalProcesses(members.platform, orders);
			}
			return lookAtEach(members.platform, subjects, stop);
		};
	}
};
// ../core/src/guard/signals/terminal.ts
init_errors();
function hasTerminal() {
	const fd = attempt(() => (0, node_fs.openSync)("/dev/tty", "r"));
	if (fd !== void 0) (0, node_fs.closeSync)(fd);
	return fd !== void 0;
}
function isTerminalRaw() {
	if (!hasTerminal()) return false;
	const { stdout } = (0, node_child_process.spawnSync)("/bin/sh", ["-c", "stty -a </dev/tty"], {
		encoding: "utf8",
		timeout: 2e3
	});
	return /(^|\s)-icanon\b/.test(stdout ?? "");
}
function isUnderNohup() {
	if (/(^|\/)g?nohup$/.test(process.env._ ?? "")) return true;
	try {
		const stdin = (0, node_fs.fstatSync)(0);
		if (stdin.isCharacterDevice() && stdin.rdev === (0, node_fs.statSync)("/dev/null").rdev) (0, node_fs.readSync)(0, Buffer.alloc(1));
		return false;
	} catch (error) {
		return codeOf(error) === "EBADF";
	}
}
// ../core/src/guard/limits/person.ts
init_program();
function waitsForPerson(command, members) {
	const lines = [{
		argv: command,
		inherited: void 0
	}, ...members.map(({ entry }) => entry)];
	if (lines.some(({ argv, inherited }) => wantsDebugger(parseProgram(argv), inherited?.variables))) return "debugger";
	if (lines.some(({ argv }) => hasWatchOrInspectOption(parseProgram(argv)))) return "watch";
	return isTerminalRaw() ? "keys" : void 0;
}
// ../core/src/guard/limits/idle.ts
init_errors();
function watchIdleness(limitMs, plan, members, sampler, expire) {
	const sparesPerson = plan.origins.idleTimeout?.by !== "caller";
	let isWaitingForPerson = false;
	const countdown = countDown(limitMs, () => {
		const isIdle = attempt(() => sampler.sample().hasWorked) === false;
		const wasWaitingForPerson = isWaitingForPerson;
		isWaitingForPerson = sparesPerson && waitsForPerson(plan.command, members.all) !== void 0;
		if (isIdle && !isWaitingForPerson && !wasWaitingForPerson) expire();
		else countdown.restart();
	});
	return countdown;
}
// ../core/src/guard/limits/rest.ts
init_program();
const REST_AFTER_MS = 2e3;
var RestWatch = class {
	command;
	members;
	workedAt = now();
	hasAsked = false;
	waitsFor;
	hasWaitedForPerson;
	constructor(command, members) {
		this.command = command;
		this.members = members;
		this.hasWaitedForPerson = hasWatchOrInspectOption(parseProgram(command));
	}
	afterSample(hasWorked) {
		if (hasWorked) {
			this.workedAt = now();
			this.hasAsked = false;
			this.waitsFor = void 0;
		} else if (!this.hasAsked && now() - this.workedAt >= REST_AFTER_MS) {
			this.hasAsked = true;
			this.waitsFor = waitsForPerson(this.command, this.members.all);
			this.hasWaitedForPerson ||= this.waitsFor !== void 0;
		}
	}
	get isResting() {
		const { all, commandPid } = this.members;
		return this.waitsFor !== void 0 || all.some(({ entry }) => entry.pid === commandPid && entry.state === "stopped");
	}
};
// ../core/src/guard/limits/activity.ts
init_tree();
const BACKGROUND_SHARE = .02;
const WORK_MS = 40;
const RECENT_MS = 1e3;
var Activity = class {
	last = {
		at: now(),
		table: new ProcessTree([])
	};
	earlier = [this.last, this.last];
	surplusMs = 0;
	ready = new Set();
	sample(entries) {
		const { at, table } = this.last;
		const reading = {
			at: now(),
			table: new ProcessTree(entries)
		};
		this.ready = new Set(entries.filter((entry) => entry.isRunnable && table.find(entry)?.isRunnable).map(keyOf));
		let usedMs = 0;
		for (const entry of entries) {
			const before = table.find(entry);
			const childMs = 1e3 * ((entry.childCpuSeconds ?? 0) - (before?.childCpuSeconds ?? 0));
			usedMs += cpuMsBetween(table, entry) + childMs + (before ? 0 : 80);
		}
		this.surplusMs = Math.max(0, this.surplusMs + usedMs - (reading.at - at) * BACKGROUND_SHARE);
		this.last = reading;
		if (reading.at - this.earlier[1].at >= RECENT_MS) this.earlier = [this.earlier[1], reading];
		const hasWorked = this.surplusMs >= WORK_MS || this.ready.size > 0;
		if (hasWorked) this.surplusMs = 0;
		return hasWorked;
	}
	isBusy(entry, share = SPINNING_SHARE) {
		if (this.ready.has(keyOf(entry))) return true;
		const since = this.earlier.find(({ table }) => table.find(entry));
		const spanMs = since ? now() - since.at : entry.ageSeconds * 1e3;
		return cpuMsBetween((since ?? this.earlier[0]).table, entry) > Math.max(WORK_MS, spanMs * share);
	}
};
// ../core/src/guard/limits/memory.ts
init_tree();
const PEAK_READ_GAP_MS = 500;
const DOUBT_READ_GAP_MS = 2e3;
const DOUBT_REST_FACTOR = 10;
const PEAK_STEP = 1.05;
const PEAK_LEAP = 1.5;
const ASSUMED_GROWTH = 5e4;
function pauseBeforeSample(roomBytes, bytesPerMs, { sample, quickestSample }) {
	return clamp(roomBytes / Math.max(ASSUMED_GROWTH, bytesPerMs) / 2, quickestSample, sample);
}
const longestPauseAt = (ageMs, { sample }) => Math.max(sample / 4, ageMs / 2);
var MemoryMeter = class {
	reader;
	limitBytes;
	bytes = 0;
	peakBytes = 0;
	bytesPerMs = 0;
	forgiven = new Map();
	excess = new Map();
	readAt = -1e400;
	readCostMs = 0;
	sampledAt = now();
	constructor(reader, limitBytes = 1e400) {
		this.reader = reader;
		this.limitBytes = limitBytes;
	}
	sample(entries) {
		const sum = (bytesOf) => entries.reduce((total, entry) => total + Math.max(0, bytesOf(entry)), 0);
		let bytes = sum((entry) => entry.rssBytes - (this.excess.get(keyOf(entry)) ?? 0));
		const gap = now() - this.readAt;
		const isInDoubt = () => this.limitBytes < 1e400 && (sum(({ rssBytes }) => rssBytes) > this.limitBytes || this.reader.compressesMemory());
		if (bytes > this.limitBytes || bytes > this.peakBytes * PEAK_LEAP || bytes > this.peakBytes * PEAK_STEP && gap >= PEAK_READ_GAP_MS || gap >= Math.max(DOUBT_READ_GAP_MS, this.readCostMs * DOUBT_REST_FACTOR) && isInDoubt()) {
			const began = now();
			const real = this.reader.realMemory(entries);
			const realOf = ({ pid, rssBytes }) => real.get(pid) ?? rssBytes;
			this.excess = new Map(entries.map((entry) => [keyOf(entry), entry.rssBytes - realOf(entry)]));
			[this.readAt, this.readCostMs] = [now(), now() - began];
			bytes = sum(realOf);
		}
		const known = sum((entry) => entry.rssBytes - (this.excess.get(keyOf(entry)) ?? entry.rssBytes));
		this.peakBytes = Math.max(this.peakBytes, known);
		this.bytesPerMs = (bytes - this.bytes) / Math.max(1, now() - this.sampledAt);
		[this.bytes, this.sampledAt] = [bytes, now()];
		return bytes - sum((entry) => this.forgiven.get(keyOf(entry)) ?? 0) > this.limitBytes;
	}
};
// ../core/src/guard/limits/out-of-memory.ts
init_tree();
const DYING_MS = 2e3;
var OutOfMemoryWatch = class {
	platform;
	victim;
	firstKills;
	kills;
	suspect;
	constructor(platform) {
		this.platform = platform;
		this.firstKills = this.kills = platform.oomKills();
	}
	get hasKilled() {
		return this.kills === void 0 ? void 0 : this.kills !== this.firstKills;
	}
	afterSample(largest, members) {
		const before = this.kills;
		this.kills = before === void 0 ? void 0 : this.platform.oomKills();
		if (largest && this.kills !== before) this.suspect = {
			member: largest,
			since: now()
		};
		if (!this.suspect || now() - this.suspect.since > DYING_MS) return;
		const { member } = this.suspect;
		if (!members.some(({ entry }) => keyOf(entry) === keyOf(member.entry))) this.victim ??= member;
	}
};
// ../core/src/guard/limits/sampler.ts
init_errors();
init_tree();
init_notices();
const QUICK_POLLS = 100;
const SLOW_BIRTH_POLL_MS = 100;
const LONGEST_PAUSE_MS = 1e3;
const LONGEST_TOOL_PAUSE_MS = 1600;
const FAILURES_BEFORE_WARNING = 3;
const LEAST_PEAK_BYTES = 64 * 2 ** 20;
var Sampler = class {
	members;
	limitBytes;
	memory;
	activity = new Activity();
	outOfMemory;
	peakProcesses = 1;
	peaks = new Map();
	largest;
	hasWarned = false;
	constructor(members, limitBytes) {
		this.members = members;
		this.limitBytes = limitBytes;
		this.memory = new MemoryMeter(members.platform, limitBytes);
		this.outOfMemory = new OutOfMemoryWatch(members.platform);
	}
	start(afterSample, warn) {
		const { platform } = this.members;
		const { pace } = platform;
		const began = now();
		let quietPolls = 0;
		let failures = 0;
		const trySample = () => {
			try {
				afterSample(this.sample());
				failures = 0;
			} catch (error) {
				noteFailure(error);
				if (isUnreadableTable(error) && this.limitBytes === void 0) return;
				if (++failures < FAILURES_BEFORE_WARNING || this.hasWarned) return;
				this.hasWarned = true;
				warn(`the run and its memory cannot be measured for now, so its limits may not hold: ${messageOf(error)}`);
			}
		};
		const pollBirths = (restMs) => {
			quietPolls = attempt(() => this.members.poll(false)) ? 0 : quietPolls + 1;
			this.peakProcesses = Math.max(this.peakProcesses, this.members.counted.length);
			return clamp(restMs, quietPolls < QUICK_POLLS ? pace.births ?? 0 : SLOW_BIRTH_POLL_MS, LONGEST_PAUSE_MS);
		};
		const takeSample = (restMs) => {
			const toolsBefore = platform.toolsStarted();
			trySample();
			const toolPauseMs = Math.min(LONGEST_TOOL_PAUSE_MS, (platform.toolsStarted() - toolsBefore) * pace.perTool);
			const calmPause = (ms) => Math.max(toolPauseMs, Math.min(ms, longestPauseAt(now() - began, pace)));
			if (this.limitBytes === void 0) return calmPause(clamp(restMs, pace.sample, LONGEST_PAUSE_MS));
			const pauseMs = pauseBeforeSample(this.limitBytes - this.memory.bytes, this.memory.bytesPerMs, pace);
			return pauseMs < pace.sample ? pauseMs : calmPause(pauseMs);
		};
		const stops = [repeat(longestPauseAt(0, pace), takeSample), ...pace.births ? [repeat(pace.births, pollBirths)] : []];
		return () => {
			for (const stop of stops) stop();
		};
	}
	sample() {
		this.members.poll(true);
		const entries = this.members.counted.map(({ entry }) => entry);
		this.peakProcesses = Math.max(this.peakProcesses, entries.length);
		const hasWorked = this.activity.sample(this.members.all.map(({ entry }) => entry));
		const notices = readNotices(this.members.scope.id);
		this.memory.forgiven = bytesOfInspections(notices);
		this.outOfMemory.afterSample(this.largest, this.members.all);
		this.notePeaks(this.members.counted);
		const wasEndedForMemory = notices.some(({ intervention }) => intervention?.rule === "memory");
		return {
			isOverMemory: this.memory.sample(entries) || wasEndedForMemory,
			hasWorked
		};
	}
	noteEnd() {
		if (this.outOfMemory.hasKilled === void 0 || !this.largest) return;
		this.members.poll(true);
		this.outOfMemory.afterSample(this.largest, this.members.all);
	}
	noteSnapshot({ members, memoryBytes }) {
		this.peakProcesses = Math.max(this.peakProcesses, members.length);
		this.memory.peakBytes = Math.max(this.memory.peakBytes, memoryBytes);
	}
	notePeaks(members) {
		const sizeOf = (member) => member?.entry.rssBytes ?? 0;
		this.largest = members.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0] ?? this.largest;
		for (const member of members) {
			const key = keyOf(member.entry);
			if (sizeOf(member) > Math.max(LEAST_PEAK_BYTES, sizeOf(this.peaks.get(key)))) this.peaks.set(key, member);
		}
	}
};
// ../core/src/guard/limits/spins.ts
init_program();
init_tree();
init_trace();
const EVERY_MS = 900;
const MOST_RESTS_IN_A_ROW = 2;
function hasProgressed(before, thread) {
	const newTimers = (thread.timersSet ?? 0) - (before.timersSet ?? 0);
	return Math.abs(thread.progress - before.progress) > newTimers;
}
function nextStreak(before, thread, gapMs) {
	if (!before || hasProgressed(before.thread, thread)) return {
		thread,
		ms: 0,
		rests: 0
	};
	const usedMs = 1e3 * (thread.cpuSeconds - before.thread.cpuSeconds);
	const rests = thread.isRunnable || usedMs > gapMs * .5 ? 0 : before.rests + 1;
	return {
		thread,
		rests,
		ms: rests > MOST_RESTS_IN_A_ROW ? 0 : before.ms + usedMs
	};
}
var SpinWatch = class {
	reader;
	journal;
	command;
	spins = [];
	streaks = new Map();
	readAt = now();
	constructor(reader, journal, command) {
		this.reader = reader;
		this.journal = journal;
		this.command = command;
	}
	afterSample(all, isBusy) {
		const gapMs = now() - this.readAt;
		if (gapMs < EVERY_MS) return;
		this.readAt = now();
		const before = this.streaks;
		this.streaks = new Map();
		const spins = all.filter(isBusy).map((entry) => {
			const seen = this.threadsOf(entry) ?? this.tracedThreadsOf(entry);
			const isOneFile = !seen && this.isOneTestFile(new ProcessTree(all), entry);
			let ms = 0;
			for (const thread of seen ?? (isOneFile ? [asOneThread(entry, 0, 0)] : [])) {
				const key = `${keyOf(entry)} ${thread.id}`;
				const streak = nextStreak(before.get(key), thread, gapMs);
				this.streaks.set(key, streak);
				ms = Math.max(ms, streak.ms);
			}
			return {
				entry,
				ms,
				isOnlyBusy: !seen
			};
		});
		this.spins = spins.filter(({ ms }) => ms > 0).sort((a, b) => b.ms - a.ms);
	}
	isOneTestFile(tree, entry) {
		if (ownTestFileOf(tree, entry)) return true;
		const lines = [this.command, ...[entry, ...tree.ancestors(entry)].map(({ argv }) => argv)];
		return isNodeRunner(entry) && lines.some((line) => isNamedAsTest(onlyTestFileOf(parseProgram(line)) ?? ""));
	}
	threadsOf(entry) {
		const threads = this.reader.threadsOf(entry);
		const { interpreter, name } = parseProgram(entry.argv);
		if (!threads || interpreter === "node" || interpreter === "bun" || /vitest/.test(name)) return threads;
		const progress = threads.reduce((sum, thread) => sum + thread.progress, 0);
		return threads.map((thread) => thread.id === entry.pid ? thread : {
			...thread,
			progress
		});
	}
	tracedThreadsOf(entry) {
		const records = readRunning(this.journal, entry.pid);
		if (records.length === 0) return void 0;
		return records.flatMap(({ owner, thread, touchedAt }) => owner.file ? asOneThread(entry, thread, touchedAt) : []);
	}
};
function asOneThread({ cpuSeconds, isRunnable = false }, id, progress) {
	return {
		id,
		cpuSeconds,
		isRunnable,
		progress
	};
}
// ../core/src/guard/limits/stall.ts
const STALL_BEFORE_INTERRUPT_MS = 5e3;
const LONGEST_GAP_MS = 2e3;
const SAMPLES_OF_A_MOMENT = 4;
var StallWatch = class {
	run;
	reader;
	tell;
	longestIdleMs = 0;
	idleMs = 0;
	sampledAt = now();
	workedSamples = 0;
	idle;
	spinning;
	interrupted;
	told = new Set();
	constructor(run, reader, tell) {
		this.run = run;
		this.reader = reader;
		this.tell = tell;
	}
	afterSample(hasWorked, spins) {
		this.followIdleness(hasWorked);
		this.followSpins(spins);
	}
	noteInterrupt() {
		this.interrupted ??= this.spinning ?? this.idle;
	}
	tellOfInterrupt() {
		if (this.interrupted?.length) this.tell({
			when: "interrupt",
			stuck: this.interrupted
		});
	}
	isFirst(what) {
		return !this.told.has(what) && Boolean(this.told.add(what));
	}
	notice(what, spins) {
		const stuck = this.isFirst(what) ? this.reader.describe(spins) : [];
		if (stuck.length > 0) this.tell({
			when: "notice",
			stuck
		});
	}
	followIdleness(hasWorked) {
		const { plan, registration, sharesGroup } = this.run;
		const { idleNotice = 1e400, idleTimeout = 1e400 } = plan;
		const before = this.idleMs;
		this.idleMs = hasWorked ? 0 : before + Math.min(LONGEST_GAP_MS, now() - this.sampledAt);
		this.sampledAt = now();
		this.longestIdleMs = Math.max(this.longestIdleMs, this.idleMs);
		if (hasWorked && ++this.workedSamples > SAMPLES_OF_A_MOMENT) this.idle = void 0;
		const hasJustPassed = (ms) => before < ms && ms <= this.idleMs;
		if (sharesGroup && hasJustPassed(STALL_BEFORE_INTERRUPT_MS)) {
			this.idle = this.reader.waitsForPerson() ? void 0 : this.reader.describe([]);
			this.workedSamples = 0;
		}
		if (!hasJustPassed(idleNotice)) return;
		const waitsFor = this.reader.waitsForPerson();
		const isAgents = plan.forAgent || Boolean(registration.entry.agent);
		if (waitsFor && waitsFor !== "debugger" && isAgents && this.isFirst("watch")) this.tell({
			when: "watch",
			waitsFor
		});
		if (!waitsFor && idleNotice < idleTimeout) this.notice("idle", []);
	}
	followSpins(spins) {
		const { idleNotice = 1e400, settings } = this.run.plan;
		const lasting = (ms) => spins.filter((spin) => spin.ms >= ms);
		const beforeInterrupt = this.run.sharesGroup ? lasting(STALL_BEFORE_INTERRUPT_MS) : [];
		if (beforeInterrupt.length === 0) this.spinning = void 0;
		else if (beforeInterrupt.some(({ entry }) => !this.spinning?.some(({ pid }) => pid === entry.pid))) this.spinning = this.reader.describe(beforeInterrupt);
		if (lasting(idleNotice).length > 0) this.notice("spin", lasting(idleNotice));
		const runaway = lasting(Math.max(idleNotice, settings.runaway.ageMs)).find(({ isOnlyBusy }) => !isOnlyBusy);
		if (!runaway || !this.isFirst("line")) return;
		this.reader.inspect(runaway).then((stuck) => stuck.length > 0 && this.tell({
			when: "line",
			stuck
		}));
	}
};
// ../core/src/guard/members/member.ts
const bornAt = ({ ageSeconds }) => Date.now() - ageSeconds * 1e3;
function attributeOrphans(newborn, around) {
	const pids = new Set(around.map(({ entry }) => entry.pid));
	const unknown = newborn.filter(({ testFile, entry }) => !testFile && !pids.has(entry.ppid));
	if (unknown.length === 0) return;
	const files = around.filter(({ entry, testFile }) => testFile && entry.argv.includes(testFile));
	if (new Set(files.map(({ testFile }) => testFile)).size !== 1) return;
	const [file] = files;
	for (const member of unknown) if (member.entry.start >= file.entry.start) member.testFile = file.testFile;
}
// ../core/src/guard/members/sparing.ts
init_variables();
init_tree();
const mayBeOfInnerRun = ({ inherited }, runId) => runIdsOf(inherited).at(-1) !== runId;
const hasKeepVariable = (entry) => isOn(entry.inherited?.variables?.[KEEP_VARIABLE]);
const isKeptOnlyByChildren = (entry) => entry.inherited?.withheld === true && hasKeepVariable(entry);
const strongest = (all) => all.includes("user") ? "user" : all.find(Boolean);
function sparedItself(tree, run, entry) {
	if (entry.pid === run.commandPid) return void 0;
	if (entry.argv.length === 0) return run.known.get(keyOf(entry))?.spared;
	if (sparedAs(tree, entry, run.keptByUser)) return "user";
	return keptAs(entry, mayBeOfInnerRun(entry, run.id) ? [...run.keep, ...run.innerKeep] : run.keep) || run.keepsOrphans && !tree.parent(entry) ? "project" : void 0;
}
function employersOf(tree, run, entry) {
	const innerGuards = run.innerRuns.flatMap(({ id, guard }) => runIdsOf(entry.inherited).includes(id) && tree.find(guard) || []);
	return [...hostsOf(tree, entry), ...innerGuards.flatMap((guard) => [guard, ...hostsOf(tree, guard)])];
}
const sparingOfExited = (tree, run) => new Map([...run.known.values()].filter(({ entry }) => !tree.get(entry.pid) && !isKeptOnlyByChildren(entry)).map(({ entry, spared }) => [entry.pid, spared]));
function sparingIn(tree, run) {
	const itself = new Map(tree.all.map((entry) => [entry, sparedItself(tree, run, entry)]));
	const exited = sparingOfExited(tree, run);
	const workedForSpared = (entry) => run.known.get(keyOf(entry))?.worksForSpared;
	const sparesItsWorkers = (employer) => strongest([isKeptOnlyByChildren(employer) ? void 0 : itself.get(employer), workedForSpared(employer)]);
	const isAnySpared = tree.all.some(sparesItsWorkers);
	return (entry) => {
		const worksForSpared = strongest([
			workedForSpared(entry),
			hasKeepVariable(entry) && !isKeptOnlyByChildren(entry) ? "user" : void 0,
			exited.get(entry.pgid),
			...isAnySpared ? employersOf(tree, run, entry).map(sparesItsWorkers) : []
		]);
		const byParent = entry.inherited?.withheld ? itself.get(tree.parent(entry)) : void 0;
		return {
			worksForSpared,
			spared: entry.pid === run.commandPid ? void 0 : strongest([
				worksForSpared,
				itself.get(entry),
				byParent
			])
		};
	};
}
// ../core/src/guard/members/describe.ts
init_tree();
function describeMembers(tree, run) {
	const before = (entry) => run.known.get(keyOf(entry));
	const sparingOf = sparingIn(tree, run);
	return tree.all.map((entry) => {
		const earlier = before(entry);
		const ancestors = tree.ancestors(entry);
		const eldest = before(ancestors.at(-1) ?? entry);
		return {
			entry,
			...sparingOf(entry),
			testFile: testFileOf(tree, entry) ?? earlier?.testFile ?? eldest?.testFile,
			bornAt: earlier?.bornAt ?? bornAt(entry),
			ancestorPids: earlier?.ancestorPids ?? [...ancestors.map(({ pid }) => pid), ...eldest?.ancestorPids ?? []]
		};
	});
}
// ../core/src/guard/members/reader.ts
init_tree();
var MemberReader = class {
	reader;
	inheritedRead = new Map();
	connections = new Map();
	constructor(reader) {
		this.reader = reader;
	}
	readConnections(entries) {
		const read = this.reader.connections(entries);
		this.connections = new Map(entries.map((entry) => [keyOf(entry), read.get(entry.pid)]));
	}
	observe(entries, thorough) {
		const reads = entries.map((entry) => {
			const [before, line] = [this.inheritedRead.get(keyOf(entry)), entry.argv.join("\0")];
			return before?.line === line ? before : {
				line,
				argv: entry.argv,
				inherited: before?.inherited,
				times: 0
			};
		});
		const isFree = thorough && this.reader.pace.perTool === 0;
		const isDue = (_, index) => isFree || reads[index].times < 2;
		const inherited = this.reader.inherited(entries.filter(isDue));
		this.inheritedRead = new Map();
		return withBorrowedVariables(entries.map((entry, index) => {
			const read = reads[index];
			if (isDue(entry, index)) Object.assign(read, {
				inherited: inherited.get(entry.pid) ?? read.inherited,
				times: read.times + 1
			});
			this.inheritedRead.set(keyOf(entry), read);
			return {
				...entry,
				argv: read.argv,
				inherited: read.inherited,
				connections: this.connections.get(keyOf(entry))
			};
		}));
	}
};
// ../core/src/guard/members/select.ts
init_variables();
init_tree();
function selectMembers(tree, evidence) {
	const { runIds, knownKeys, pids, group, isHandedOver } = evidence;
	const belongs = (entry) => knownKeys.has(keyOf(entry)) || pids.has(entry.pid) || entry.pgid === group || runIdsOf(entry.inherited).some((id) => runIds.includes(id)) && !isHandedOver?.(entry);
	const members = new Set();
	for (const entry of tree.all) if (!members.has(entry) && belongs(entry)) for (const member of tree.family(entry)) members.add(member);
	return [...members];
}
// ../core/src/guard/members/members.ts
init_program();
init_spared();
init_tree();
init_notices();
init_registry();
init_trace();
const MOST_REPEATS = 10;
const LONGEST_UNWATCHED_MS = 40;
var Members = class {
	platform;
	scope;
	commandPid;
	all = [];
	doubtful = [];
	mark;
	group;
	sawRunner = false;
	nodeRunners = new Map();
	notes;
	known = new Map();
	jobs = new Set();
	reader;
	polledAt = -1e400;
	recent;
	constructor(platform, scope) {
		this.platform = platform;
		this.scope = scope;
		[this.mark, this.group] = [scope.mark, scope.group];
		this.notes = followNotes(scope.journal);
		this.reader = new MemberReader(platform);
		this.recent = [scope.pidCounter, scope.pidCounter];
	}
	get unspared() {
		return this.all.filter(({ spared }) => !spared);
	}
	get counted() {
		return this.all.filter(({ spared }) => spared !== "user");
	}
	refresh() {
		const before = this.scope.pidCounter && this.platform.pidCounter();
		this.catchUp();
		const mayHaveMissed = () => !before || before.forks !== this.platform.pidCounter()?.forks;
		if (this.unspared.length === 0 && mayHaveMissed()) this.catchUp();
		return this.all;
	}
	refreshWithConnections() {
		const entries = this.refresh().map(({ entry }) => entry);
		if (this.counted.length === 0) return this.all;
		this.reader.readConnections(entries);
		this.absorb([...entries, ...this.doubtful], false);
		return this.all;
	}
	poll(evenIfNoneBorn) {
		const [older, newer] = this.recent;
		const current = newer && this.platform.pidCounter();
		this.recent = [newer, current];
		const anyBorn = !current || current.lastPid !== older?.lastPid;
		if (anyBorn) this.absorb(this.platform.listSince(older, this.pids()), false);
		else if (evenIfNoneBorn) this.absorb(this.platform.read(this.pids()), false);
		this.polledAt = now();
		return anyBorn;
	}
	isOwnNote({ runs = this.scope.journal }) {
		return runs?.includes(this.scope.id) === true;
	}
	catchUp() {
		let since = this.scope.pidCounter;
		for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
			const before = since && this.platform.pidCounter();
			this.absorb(this.platform.listSince(since, this.pids()), true);
			if (!before || before.lastPid === this.platform.pidCounter()?.lastPid) break;
			since = before;
		}
	}
	pids() {
		return [...new Set([...this.all.map(({ entry }) => entry.pid), ...this.commandPid ? [this.commandPid] : []])];
	}
	absorb(table, thorough) {
		const { id, guard, keep, keptByUser = keep, keepsOrphans } = this.scope;
		if (!this.commandPid && !table.some(({ pgid }) => pgid === this.group)) this.group = void 0;
		const isOther = ({ pid }) => pid !== guard.pid && pid !== process.pid;
		const young = table.filter((entry) => isAlive(entry) && entry.start >= guard.start && isOther(entry));
		const tree = new ProcessTree(this.reader.observe(this.withoutStrangers(young, table), thorough));
		const hasStrangers = tree.all.some((entry) => mayBeOfInnerRun(entry, id));
		const otherRuns = hasStrangers ? readRuns().filter((run) => run.id !== id) : [];
		const innerRuns = otherRuns.filter(({ outer }) => outer.includes(id));
		const innerKeep = hasStrangers ? readNotices(id).flatMap((notice) => notice.keep ?? []) : [];
		const selected = this.select(table, tree, otherRuns, innerRuns, thorough);
		const { commandPid, known } = this;
		const run = {
			id,
			keep,
			keptByUser,
			innerKeep,
			innerRuns,
			commandPid,
			known,
			keepsOrphans
		};
		const members = describeMembers(new ProcessTree(selected), run);
		const newborn = members.filter(({ entry }) => !known.has(keyOf(entry)));
		if (now() - this.polledAt < LONGEST_UNWATCHED_MS) attributeOrphans(newborn, [...this.all, ...members]);
		this.polledAt = now();
		this.sawRunner ||= members.some(({ entry }) => showsRunner(entry));
		for (const member of members) if (isNodeRunner(member.entry)) this.nodeRunners.set(member.entry.pid, member);
		this.all = members;
		this.known = new Map(members.map((member) => [keyOf(member.entry), member]));
	}
	withoutStrangers(young, table) {
		if (this.platform.pace.perTool === 0) return young;
		const above = ownLineIn(table);
		const tree = new ProcessTree(young.filter((entry) => !above.includes(entry)));
		const older = new Set(table.filter(({ pid }) => !tree.get(pid)).map(({ pid }) => pid));
		const mayBelong = ({ ppid, argv }) => (ppid === 1 || ppid === this.scope.guard.pid || !older.has(ppid)) && !isGuardsHelper(parseProgram(argv));
		return tree.all.filter((entry) => mayBelong(tree.ancestors(entry).at(-1) ?? entry));
	}
	select(table, tree, otherRuns, innerRuns, thorough) {
		const { platform, scope, group } = this;
		const runIds = [scope, ...innerRuns].map(({ id }) => id);
		const sure = selectMembers(tree, {
			runIds,
			knownKeys: new Set([...this.known.keys(), ...(scope.seen ?? []).map(keyOf)]),
			pids: new Set([this.commandPid ?? [], thorough ? this.tracedAmong(tree) : []].flat()),
			group,
			isHandedOver: (one) => this.isJob(tree, one)
		});
		const surePids = new Set(sure.map(({ pid }) => pid));
		if (platform.isMarkSpoiled({
			...scope,
			mark: this.mark
		}, table, surePids)) this.mark = void 0;
		const rest = tree.all.filter(({ pid }) => !surePids.has(pid));
		const matches = platform.matchMarks(rest, [{
			...scope,
			mark: this.mark
		}, ...otherRuns]);
		const marked = rest.filter(({ pid }) => matches.get(pid)?.runIds.some((id) => runIds.includes(id)));
		this.doubtful = marked.filter(({ pid }) => !matches.get(pid)?.isProven);
		return [...sure, ...marked.flatMap((entry) => this.doubtful.includes(entry) ? [] : tree.family(entry))];
	}
	isJob(tree, entry) {
		const isJob = [entry, ...tree.ancestors(entry)].some((link) => this.jobs.has(keyOf(link))) || isHandedOver(tree, entry, this.scope, (pid) => this.platform.read([pid])[0]);
		if (isJob) this.jobs.add(keyOf(entry));
		return isJob;
	}
	tracedAmong(tree) {
		return this.notes().flatMap((note) => {
			const entry = note.kind === "child" && this.isOwnNote(note) ? tree.get(note.child) : void 0;
			return entry && isNoteOf(note, entry.pid, bornAt(entry), this.platform) ? entry.pid : [];
		});
	}
};
// ../core/src/guard/signals/group-probe.ts
var GroupProbe = class {
	shell = this.start();
	hits = new Set();
	start() {
		const child = startHelper({
			name: "probe",
			script: "trap exit QUIT; while read -r _; do echo; done",
			stdio: [
				"pipe",
				"pipe",
				"ignore"
			]
		});
		child.stdin?.on("error", () => {});
		return {
			child,
			died: endOf(child)
		};
	}
	close() {
		this.shell.child.kill("SIGKILL");
	}
	async wasHitBy(signal) {
		const { child, died } = this.shell;
		const answered = new Promise((resolve) => child.stdout?.once("data", () => resolve(false)));
		child.stdin?.write("\n");
		if (await Promise.race([answered, died.then(() => true)])) {
			this.hits.add(child.signalCode ?? signal);
			this.shell = this.start();
		}
		return this.hits.delete(signal);
	}
};
// ../core/src/guard/signals/queue.ts
const STOP_REQUESTS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGQUIT"
];
const MESSAGES = [
	"SIGUSR1",
	"SIGUSR2",
	"SIGALRM"
];
var SignalQueue = class {
	sharesGroup;
	stopRequest;
	probe;
	receive = () => {};
	open = () => {};
	pending = new Promise((resolve) => {
		this.open = resolve;
	});
	constructor(sharesGroup, ignoresHangUp) {
		this.sharesGroup = sharesGroup;
		for (const signal of [
			...STOP_REQUESTS,
			...MESSAGES,
			...sharesGroup ? [] : ["SIGWINCH"]
		]) process.on(signal, () => {
			if (signal === "SIGHUP" && ignoresHangUp) return;
			if (STOP_REQUESTS.includes(signal)) this.stopRequest ??= signal;
			this.pending = this.pending.then(async () => {
				const delivered = await this.probe?.wasHitBy(signal) ?? false;
				this.receive(signal, delivered);
			});
		});
	}
	startProbe() {
		if (this.sharesGroup) this.probe = new GroupProbe();
	}
	stopProbe() {
		this.probe?.close();
		this.probe = void 0;
	}
	deliverTo(receive) {
		this.receive = receive;
		this.open();
	}
	settled() {
		return this.pending;
	}
};
// ../core/src/guard/signals/relay.ts
init_errors();
function relayStopRequest(run, members, requests, request) {
	const { child, plan, sharesGroup } = run;
	const { signal, delivered } = request;
	const groupId = sharesGroup ? attempt(() => members.platform.read([process.pid])[0]?.pgid) : child.pid;
	const group = attempt(() => members.refresh())?.filter(({ entry }) => entry.pgid === groupId || entry.pid === child.pid);
	const unasked = (group?.filter(({ entry, spared }) => !spared && (!delivered || entry.pgid === groupId)))?.filter(({ entry }) => requests.note(entry, signal, plan.grace));
	if (delivered) return;
	if (!sharesGroup && unasked?.length === group?.length) signalUnchecked({ group: child.pid }, signal);
	else if (!unasked) child.kill(signal);
	else attempt(() => signalProcesses(members.platform, unasked.map(({ entry }) => ({
		target: entry,
		signal
	}))));
}
function stopWithCommand({ all, commandPid, platform }) {
	if (!all.some(({ entry }) => entry.pid === commandPid && entry.state === "stopped")) return;
	if (platform.read([commandPid])[0]?.state === "stopped") signalSelf("SIGTSTP");
}
// ../core/src/guard/signals/stopping.ts
const RUNNING = {
	phase: "running",
	waiting: []
};
const stateOf = (phase) => ({
	phase,
	waiting: []
});
function passOn(phase, requests, commandRuns) {
	const relayed = requests.filter(({ delivered }) => delivered || commandRuns);
	const actions = relayed.map((request) => ({
		type: "relay",
		request
	}));
	if (phase === "stopping") return [stateOf(phase), actions];
	return relayed.some(({ isFinal }) => isFinal) ? [stateOf("stopping"), [...actions, { type: "start-grace" }]] : [stateOf("interrupted"), actions];
}
function afterRequest({ phase, waiting }, request, commandRuns) {
	switch (phase) {
		case "running": return request.cancelsJob ? [{
			phase: "explaining",
			waiting: [request]
		}, [{ type: "explain" }]] : passOn(phase, [request], commandRuns);
		case "explaining": return [{
			phase,
			waiting: [...waiting, request]
		}, []];
		case "interrupted":
		case "stopping": return passOn(phase, [request], commandRuns);
		default: return [stateOf(phase === "stopped" ? phase : "finished-after-request"), request.delivered ? [{
			type: "relay",
			request
		}] : []];
	}
}
function nextStopState(state, event) {
	if (event.type === "request") return afterRequest(state, event.request, event.commandRuns);
	if (event.type === "explained") return passOn(state.phase, state.waiting, event.commandRuns);
	if (state.phase === "running") return [stateOf("finished"), []];
	return [stateOf(state.phase === "stopping" || event.bySignal ? "stopped" : "finished-after-request"), []];
}
// ../core/src/guard/supervise.ts
const MOST_SEEN = 1e3;
const FAR_OVER_MEMORY = 4 / 3;
const TOO_FAST = "it grew too fast to be asked; a higher --memory leaves more time";
var Supervisor = class {
	run;
	onStall;
	members;
	sampler;
	requests = new StopRequests();
	tolerance;
	stuckAtCancel;
	state = RUNNING;
	explained;
	inspection;
	explainer;
	stalls;
	spins;
	hasSpunTooLong = false;
	rest;
	idle;
	stops = [];
	toldWatchdog = "";
	end = () => {};
	constructor(run, onStall) {
		this.run = run;
		this.onStall = onStall;
		this.members = new Members(run.platform, run.scope);
		this.sampler = new Sampler(this.members, run.measuredLimitBytes);
		this.tolerance = new Tolerance(run.plan.warn);
		if (run.scope.journal) this.tolerance.run(loadSourceMapLibrary);
		this.rest = new RestWatch(run.plan.command, this.members);
		this.explainer = new Explainer(run.plan, this.members, this.sampler, this.tolerance);
		this.spins = new SpinWatch(run.platform, run.scope.journal, run.plan.command);
		if (!onStall || run.registration.entry.isNested) return;
		const reader = {
			describe: (spins) => this.explainer.describe(spins),
			inspect: (spin) => this.explainer.inspectSpin(spin, this.beginInspection().signal),
			waitsForPerson: () => waitsForPerson(run.plan.command, this.members.all)
		};
		this.stalls = new StallWatch(run, reader, onStall);
	}
	get wasWatching() {
		return this.rest.hasWaitedForPerson;
	}
	get clues() {
		return {
			longestIdleMs: this.members.nodeRunners.size > 0 && !this.wasWatching && !this.wasSignalled ? this.stalls?.longestIdleMs : void 0,
			hasSpun: this.hasSpunTooLong,
			waitedFor: this.rest.waitsFor
		};
	}
	get wasSignalled() {
		return this.state.phase !== "running" && this.state.phase !== "finished";
	}
	get wasStopped() {
		return this.state.phase === "stopped";
	}
	async untilEnd() {
		try {
			const cause = await this.watch();
			await this.run.signals?.settled();
			await this.explained;
			this.advance({
				type: "ended",
				bySignal: this.run.child.signalCode !== null
			});
			this.sampler.noteEnd();
			return cause;
		} finally {
			for (const stop of this.stops) stop();
		}
	}
	close() {
		this.requests.close();
		this.inspection?.abort("the run is over");
		this.stalls?.tellOfInterrupt();
	}
	async explain(limit, snapshot) {
		const { measuredLimitBytes = 1e400, plan } = this.run;
		const inspection = this.beginInspection();
		const checkMemory = () => {
			this.report();
			if (this.sampler.memory.bytes > measuredLimitBytes * FAR_OVER_MEMORY) inspection.abort(TOO_FAST);
		};
		checkMemory();
		const stopSampling = this.sampler.start(checkMemory, plan.warn);
		return this.explainer.atLimit(limit, inspection.signal, snapshot).finally(stopSampling);
	}
	beginInspection() {
		this.inspection?.abort("the run is being ended");
		this.inspection = new AbortController();
		return this.inspection;
	}
	watch() {
		const { plan, child, exited, signals } = this.run;
		const { members, sampler } = this;
		const cause = new Promise((resolve) => {
			this.end = resolve;
		});
		members.commandPid = child.pid;
		exited.then(() => {
			members.commandPid = void 0;
			this.end("command");
		});
		signals?.deliverTo((signal, delivered) => this.receive(signal, delivered));
		this.stops.push(sampler.start((sample) => this.afterSample(sample), plan.warn));
		if (plan.timeout) this.stops.push(countDown(plan.timeout, () => this.end("timeout")).stop);
		if (plan.idleTimeout) this.idle = watchIdleness(plan.idleTimeout, plan, members, sampler, () => this.end("idle-timeout"));
		const abort = () => this.end("abort");
		plan.abort?.addEventListener("abort", abort);
		this.stops.push(() => this.idle?.stop(), () => plan.abort?.removeEventListener("abort", abort));
		if (plan.abort?.aborted) abort();
		return cause;
	}
	receive(signal, delivered) {
		if (!STOP_REQUESTS.includes(signal)) {
			if (!delivered) this.run.child.kill(signal);
			return;
		}
		this.inspection?.abort("the run was told to stop");
		if (signal === "SIGINT") this.stalls?.noteInterrupt();
		const request = {
			signal,
			delivered,
			isFinal: signal === "SIGTERM" || signal === "SIGHUP" && this.run.sharesGroup,
			cancelsJob: cancelsJob(this.run, signal, delivered)
		};
		this.advance({
			type: "request",
			request,
			commandRuns: this.members.commandPid !== void 0
		});
	}
	advance(event) {
		const { plan } = this.run;
		const [state, actions] = nextStopState(this.state, event);
		this.state = state;
		for (const action of actions) if (action.type === "explain") this.explained = this.explainCancel();
		else if (action.type === "start-grace") this.stops.push(countDown(plan.grace, () => this.end("signal")).stop);
		else relayStopRequest(this.run, this.members, this.requests, action.request);
	}
	async explainCancel() {
		const timer = setTimeout(() => this.inspection?.abort("there was no time left"), CANCEL_PATIENCE_MS);
		this.stuckAtCancel = (await this.explain("time")).stuck;
		clearTimeout(timer);
		if (this.stuckAtCancel?.length) this.onStall?.({
			when: "cancel",
			stuck: this.stuckAtCancel
		});
		this.advance({
			type: "explained",
			commandRuns: this.members.commandPid !== void 0
		});
	}
	afterSample({ isOverMemory, hasWorked }) {
		if (hasWorked) this.idle?.restart();
		if (isOverMemory) {
			this.end("memory");
			return;
		}
		this.rest.afterSample(hasWorked);
		this.report();
		this.tellWatchdog();
		this.followSpins();
		this.stalls?.afterSample(hasWorked, this.spins.spins);
		if (this.run.signals?.sharesGroup) stopWithCommand(this.members);
		if (this.run.caller?.isLost()) this.end("lost-caller");
	}
	followSpins() {
		const { idleTimeout = 1e400, origins } = this.run.plan;
		const all = this.members.unspared.map(({ entry }) => entry);
		this.spins.afterSample(all, (entry) => this.sampler.activity.isBusy(entry));
		if (!this.spins.spins.some(({ ms, isOnlyBusy }) => ms >= idleTimeout && !isOnlyBusy) || !origins.idleTimeout?.isForAgents || this.wasWatching) return;
		this.hasSpunTooLong = true;
		this.end("idle-timeout");
	}
	report() {
		const { counted, mark } = this.members;
		this.run.registration.report({
			memoryBytes: this.sampler.memory.bytes,
			processes: counted.length,
			mark,
			isResting: this.rest.isResting
		});
	}
	tellWatchdog() {
		if (this.run.hasSureMark) return;
		const { unspared, mark, group } = this.members;
		const seen = unspared.slice(0, MOST_SEEN).map(({ entry: { pid, start } }) => ({
			pid,
			start
		}));
		const news = JSON.stringify([
			seen,
			mark,
			group
		]);
		if (news !== this.toldWatchdog) this.run.watchdog.tell({
			seen,
			mark,
			group
		});
		this.toldWatchdog = news;
	}
};
// ../core/src/guard/finish.ts
init_errors();
async function superviseToEnd(run, onStall) {
	run.registration.describe();
	const supervisor = new Supervisor(run, onStall);
	const { members } = supervisor;
	const cause = await supervisor.untilEnd();
	const seconds = Math.round(now() - run.startedAt) / 1e3;
	const cleaned = await cleanUp(supervisor, cause);
	attempt(() => rememberKept(members));
	if (!cleaned.leaks.some(({ pid, ended }) => pid === run.child.pid && !ended)) await run.exited;
	supervisor.close();
	const result = outcomeOf(supervisor, cause, seconds, cleaned);
	recordRun(run, supervisor.wasSignalled, result, cleaned);
	const stillRunning = [...members.all.map(({ entry }) => entry), ...members.doubtful];
	const privateTmp = run.tmp && removePrivateTmp(run.platform, run.tmp, stillRunning);
	if (result.leaksUnseen || result.spared.some(({ reason }) => reason === "in-use")) run.registration.leaveForReap(members.mark);
	else run.registration.close();
	return {
		...result,
		privateTmp
	};
}
async function finishRun(run, onStall) {
	if (!("child" in run)) return run;
	try {
		const result = await superviseToEnd(run, onStall);
		run.watchdog.dismiss();
		await run.lastMessages?.();
		return reported(run.plan, result);
	} catch (error) {
		run.watchdog.takeOver();
		reported(run.plan, resultWithoutCommand({}));
		throw error;
	} finally {
		run.signals?.stopProbe();
	}
}
// ../core/src/runs/live.ts
init_errors();
init_tree();
init_registry();
const FRESH_MS = 2e3;
function liveRuns(reader, registered = readRuns()) {
	const runs = registered.filter(({ hasEnded }) => !hasEnded);
	const isFresh = ({ seenAt = 0 }) => Math.abs(Date.now() - seenAt) < FRESH_MS;
	const isHere = ({ boot, namespace }) => reader.isThisBoot(boot) && namespace === reader.place().namespace;
	const fresh = runs.filter(isFresh);
	const silent = runs.filter((run) => !fresh.includes(run) && run.state !== "waiting" && isHere(run));
	const table = new ProcessTree(attempt(() => reader.read(silent.map(({ guard }) => guard.pid))) ?? []);
	const confirmed = silent.flatMap((run) => {
		const guard = table.find(run.guard);
		return guard ? {
			...run,
			isResting: run.isResting || guard.state === "stopped"
		} : [];
	});
	return [...fresh, ...confirmed].sort(byArrival);
}
const byArrival = (a, b) => (a.askedAt ?? 0) - (b.askedAt ?? 0) || Number(a.id) - Number(b.id);
// ../core/src/runs/budget.ts
init_total_memory();
init_quantities();
init_registry();
const POLL_MS = 250;
const SILENT_WAIT_MS = 600;
const LARGEST_FIRST_CLAIM_BYTES = 2 ** 30;
const WEIGHED_WITHIN_MS = 2e3;
const CLAIM_LASTS_MS = 6e4;
const NEGLIGIBLE_SHARE = .1;
const budgetBytesOf = ({ budget }) => budget.memory === "off" ? void 0 : bytesOf(budget.memory, totalMemoryBytes());
function budgetOf(settings) {
	const [budgetBytes = 1e400, { runs }] = [budgetBytesOf(settings), settings.budget];
	return budgetBytes < 1e400 || runs !== "off" ? {
		budgetBytes,
		mostRuns: runs === "off" ? 1e400 : runs
	} : void 0;
}
function claimFor(lastPeakBytes, limitBytes) {
	if (lastPeakBytes) return Math.min(Math.round(lastPeakBytes * 1.25), limitBytes ?? 1e400);
	return Math.min(limitBytes ?? 0, LARGEST_FIRST_CLAIM_BYTES);
}
function reservedByOne({ claimBytes = 0, memoryBytes = 0, startedAt }) {
	return startedAt === void 0 || Date.now() - startedAt < CLAIM_LASTS_MS ? Math.max(claimBytes, memoryBytes) : memoryBytes;
}
const reservedBy = (runs) => runs.reduce((sum, run) => sum + reservedByOne(run), 0);
function queueFor(own, live, budget) {
	const { budgetBytes, mostRuns } = budget;
	const others = live.filter((run) => run.id !== own.id && !run.isNested);
	const running = others.filter(({ state }) => state === "running");
	const ahead = others.filter((run) => run.state === "waiting" && byArrival(run, own) < 0).sort(byArrival);
	const fits = ({ claimBytes = 0 }, takenBytes) => takenBytes + claimBytes <= budgetBytes || takenBytes < budgetBytes * NEGLIGIBLE_SHARE;
	const heldBytes = reservedBy(running);
	let [takenBytes, slots] = [heldBytes, running.filter(({ isResting }) => !isResting).length];
	for (const run of ahead) if (fits(run, takenBytes)) [takenBytes, slots] = [takenBytes + (run.claimBytes ?? 0), slots + 1];
	const isAnyUnweighed = running.some((run) => run.claimBytes === void 0 && Date.now() - (run.askedAt ?? 0) < WEIGHED_WITHIN_MS);
	const waitsFor = slots >= mostRuns ? "slot" : fits(own, takenBytes) && !isAnyUnweighed ? void 0 : "memory";
	return waitsFor && {
		...budget,
		waitsFor,
		claimBytes: own.claimBytes ?? 0,
		heldBytes,
		running: running.length,
		ahead: ahead.length
	};
}
function isNextOverBudget(own, live, maxWaitMs, nowMs) {
	const goesFirst = (run) => run.state === "waiting" ? byArrival(run, own) < 0 : nowMs - (run.overBudgetAt ?? -1e400) < maxWaitMs;
	return !live.some((run) => run.id !== own.id && goesFirst(run));
}
async function waitForTurn$1(own, admission) {
	const { reader, budget, maxWaitMs, isCancelled, onWait } = admission;
	const readQueue = () => queueFor(own, liveRuns(reader), budget);
	const began = now();
	let hasTold = false;
	for (let queue = readQueue(); queue;) {
		if (now() - began >= maxWaitMs && isNextOverBudget(own, liveRuns(reader), maxWaitMs, Date.now())) return "overdue";
		const tools = reader.toolsStarted();
		if (register$1({
			...own,
			state: "waiting",
			waitsFor: queue.waitsFor
		})) break;
		if (!hasTold && now() - began >= SILENT_WAIT_MS) {
			hasTold = true;
			onWait(queue);
		}
		await (0, import_promises.setTimeout)(POLL_MS * (.5 + Math.random()));
		if (isCancelled()) return "cancelled";
		queue = readQueue() ?? (register$1(own) ? void 0 : readQueue());
		if (queue && reader.toolsStarted() > tools) await (0, import_promises.setTimeout)(reader.pace.perTool);
	}
	return "admitted";
}
// ../core/src/guard/plan.ts
init_errors();
init_run_values();
const ignore$1 = () => {};
async function planRun(command, options, caller) {
	const { nameOf, isWrapper = false, forAgent = false, listsLeaks = false, onWait = ignore$1 } = caller;
	const { onWarning: warn = ignore$1 } = options;
	const report = options.report === void 0 ? void 0 : (0, node_path.resolve)(options.report);
	if (report) openReport(report);
	const cwd = attempt(() => node_fs.realpathSync.native(options.cwd ?? ".")) ?? options.cwd ?? "";
	const settings = await loadSettingsFor(cwd.startsWith("/") ? cwd : void 0);
	const request = {
		options,
		nameOf,
		forAgent
	};
	const values = resolveRunSettings(request, settings);
	const usersFiles = settings.files.filter(({ owner }) => owner === "user");
	for (const problem of settings.problems) warn(problem);
	return {
		...values,
		trace: values.trace || values.failOnOpen,
		report,
		command: [...command],
		cwd,
		environment: options.env ?? process.env,
		settings,
		keptByUser: resolveRunSettings(request, {
			...settings,
			files: usersFiles
		}).keep,
		keepsOrphans: settings.mayKeepMore,
		purpose: caller.purpose ?? "test",
		budget: values.wait ? budgetOf(settings) : void 0,
		abort: options.signal,
		isWrapper,
		forAgent,
		listsLeaks,
		warn,
		onWait
	};
}
// ../core/src/guard/launch/channel.ts
const EXIT_NOTICED_MS = 100;
function carryMessages(child) {
	let sent;
	const passOnDisconnect = async () => {
		await sent;
		if (process.connected && child.exitCode === null && child.signalCode === null) process.disconnect();
	};
	process.on("message", (message, handle) => child.send(message, handle, () => {}));
	child.on("message", (message, handle) => {
		sent = new Promise((resolve) => process.send?.(message, handle, void 0, resolve));
	});
	process.on("disconnect", () => child.connected && child.disconnect());
	child.on("disconnect", () => setTimeout(passOnDisconnect, EXIT_NOTICED_MS).unref());
	return () => new Promise((resolve) => setImmediate(() => setImmediate(() => resolve(sent))));
}
// ../core/src/guard/launch/command.ts
init_src();
init_variables();
init_errors();
init_find_program();
init_trace();
var LaunchError = class extends GuardError {
	exitCode;
	constructor(message, exitCode) {
		super(message);
		this.exitCode = exitCode;
	}
};
function findRunnable(name, path, cwd) {
	const candidates = candidatesFor(name, path, cwd);
	const found = candidates.find(isExecutable);
	if (found) return found;
	if (candidates.some(node_fs.existsSync)) throw new LaunchError(`${name}: cannot be run: not an executable file`, 126);
	throw new LaunchError(`${name}: command not found`, 127);
}
function environmentFor(base, id, heapLimitBytes) {
	const { [KEEP_VARIABLE]: _, TEST_ORPHAN_GUARD_TYPED: __, ...environment } = base;
	environment[RUN_VARIABLE] = [...splitRunIds(base[RUN_VARIABLE]), id].join();
	if (heapLimitBytes) environment.NODE_OPTIONS = `--max-old-space-size=${Math.ceil(heapLimitBytes / 2 ** 20)} ${base.NODE_OPTIONS ?? ""}`.trim();
	return environment;
}
function underTrace(folder, [file = "", ...args], env) {
	const traced = withTrace(tracePathsOf(folder), {
		file,
		args,
		env
	}, (path) => attempt(() => (0, node_fs.readFileSync)(path, "utf8")) ?? "");
	return {
		command: [file, ...traced.args],
		env: traced.env
	};
}
function spawnOrInterpret({ command, file, marking, ...options }) {
	const [program = "", ...args] = [...marking?.prefix ?? [], ...command];
	try {
		return (0, node_child_process.spawn)(program, args, options);
	} catch (error) {
		if (codeOf(error) === "ENOEXEC") return (0, node_child_process.spawn)("/bin/sh", [file, ...args], options);
		throw new LaunchError(`${command[0]}: cannot be run: ${messageOf(error)}`, 126);
	}
}
async function startCommand(launch) {
	const child = spawnOrInterpret(launch);
	if (child.pid === void 0) {
		const error = await new Promise((resolve) => child.on("error", resolve));
		const exitCode = codeOf(error) === "ENOENT" ? 127 : 126;
		throw new LaunchError(`${launch.command[0]}: cannot be run: ${messageOf(error)}`, exitCode);
	}
	launch.marking?.afterSpawn?.(child.pid);
	return child;
}
// ../core/src/guard/launch/descriptors.ts
init_errors();
const channelFd = () => process.channel?.fd;
function stdioFor(inherited) {
	const channel = channelFd();
	return Array.from({ length: Math.max(2, channel ?? 0, ...inherited) + 1 }, (_, fd) => {
		if (fd === channel) return "ipc";
		return fd <= 2 || inherited.includes(fd) ? fd : "ignore";
	});
}
function handOver(inherited) {
	for (const fd of inherited) if (fd !== channelFd()) attempt(() => (0, node_fs.closeSync)(fd));
}
// ../core/src/runs/enclosing.ts
init_variables();
init_errors();
init_tree();
init_registry();
init_run_id();
function findEnclosingRuns(platform, environment) {
	const carried = runIdsOf({
		variables: environment,
		lockLimit: platform.ownMark()
	}).filter(guardPidOf);
	const others = readRuns().filter(({ id, guard }) => !carried.includes(id) && guard.pid !== process.pid);
	const above = (others.length > 0 && attempt(() => platform.readOwnLine().slice(1).map(keyOf).reverse()) || []).flatMap((key) => others.find(({ guard }) => keyOf(guard) === key)?.id ?? []);
	const pids = carried.map((id) => guardPidOf(id));
	const table = pids.length > 0 && attempt(() => platform.read([process.pid, ...pids])) || [];
	const self = table.find(({ pid }) => pid === process.pid);
	const hasLiveGuard = table.some((guard) => pids.includes(guard.pid) && isAlive(guard) && guard.start <= (self?.start ?? 0));
	return {
		runIds: [...above, ...carried],
		isInsideLiveRun: above.length > 0 || hasLiveGuard
	};
}
// ../core/src/text/digest.ts
const digestOf = (text, length, form = "hex") => require("node:crypto").createHash("sha256").update(text).digest(form).slice(0, length);
// ../core/src/runs/history.ts
init_errors();
init_lines();
init_paths$1();
init_shapes();
const LIMIT_BYTES = 65536;
const KEPT_COMMANDS = 300;
const FORMAT = {
	version: 1,
	shape: record({
		key: text$1,
		peakBytes: number
	})
};
const historyPath = () => statePath("history.jsonl");
const readPeaks = () => readLines(historyPath(), FORMAT).filter(({ peakBytes }) => peakBytes > 0);
const historyKey = (cwd, command) => digestOf(`${nameAcrossWorktrees(cwd)}\0${command}`, 22, "base64url");
const lastPeakOf = (key) => readPeaks().findLast((peak) => peak.key === key)?.peakBytes;
function notePeak(key, peakBytes) {
	const lineOf = (peak) => toLine(FORMAT, peak);
	const path = historyPath();
	attempt(() => {
		appendTo(path, lineOf({
			key,
			peakBytes
		}));
		if ((0, node_fs.statSync)(path).size <= LIMIT_BYTES) return;
		const latest = new Map();
		for (const peak of readPeaks().reverse()) if (!latest.has(peak.key)) latest.set(peak.key, peak);
		replaceFile(path, [...latest.values()].slice(0, KEPT_COMMANDS).reverse().map(lineOf).join(""));
	});
}
// ../core/src/text/quote.ts
function quote(text, shell = "bash") {
	if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
	return shell === "fish" ? `'${text.replace(/[\\']/g, "\\$&")}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}
// ../core/src/guard/launch/registration.ts
init_variables();
init_errors();
init_notices();
init_registry();
init_trace();
init_quantities();
const REPORT_EVERY_MS = 900;
const MARK_LOCK_MS = 1e4;
var Registration = class {
	plan;
	platform;
	self;
	entry;
	isRegistered = false;
	historyKey;
	reportedAt = -1e400;
	constructor(id, plan, platform, self) {
		this.plan = plan;
		this.platform = platform;
		this.self = self;
		const { environment, memory: memoryBytes, timeout, cwd } = plan;
		const { runIds: outer, isInsideLiveRun } = findEnclosingRuns(platform, environment);
		this.entry = {
			id,
			guard: {
				pid: process.pid,
				start: self?.start ?? 0
			},
			...platform.place(),
			outer,
			cwd,
			repository: cwd.startsWith("/") ? repositoryRoot(cwd) : void 0,
			hasMemoryLimit: memoryBytes !== void 0,
			hasTimeout: timeout !== void 0,
			keep: plan.keep.length > 0 ? plan.keep : void 0,
			...whoseIs(environment),
			state: "running",
			isNested: isInsideLiveRun,
			askedAt: Date.now(),
			memoryLimitBytes: memoryBytes
		};
	}
	describe() {
		if (this.historyKey) return;
		const command = redactWords(this.plan.command);
		this.entry.quotedCommand = redactWords(this.plan.command.map((word) => quote(word)));
		this.historyKey = historyKey(this.plan.cwd, command);
		Object.assign(this.entry, {
			command,
			claimBytes: claimFor(lastPeakOf(this.historyKey), this.plan.memory)
		});
		if (this.isRegistered) register$1(this.entry);
	}
	planTrace() {
		const { id, outer } = this.entry;
		const inherited = (outer.length > 0 ? readRuns().filter((run) => outer.includes(run.id)) : []).map(({ journal }) => journal).find((folder) => folder && isTraceFolder(folder));
		this.entry.journal = inherited ?? (this.plan.trace ? traceFolderFor(id) : void 0);
		return this.entry.journal;
	}
	openTrace() {
		const { id, journal } = this.entry;
		const failure = journal === traceFolderFor(id) && failureOf("cannot trace the run", () => createTrace(id, this.plan.environment.PATH));
		if (!failure) return;
		this.plan.warn(failure);
		this.entry.journal = void 0;
	}
	open() {
		const failure = this.self && register$1(this.entry);
		this.isRegistered = this.self !== void 0 && !failure;
		if (this.isRegistered) openNotices(this.entry.id);
		const { outer, keep } = this.entry;
		if (keep) for (const id of outer) postNotice(id, { keep });
		const isExpected = this.plan.forAgent || this.entry.agent;
		if (failure && !isExpected) this.plan.warn(failure);
	}
	async waitForTurn(isCancelled) {
		const { budget, settings, onWait, warn } = this.plan;
		const { maxWaitMs } = settings.budget;
		if (!this.isRegistered || !budget || this.entry.isNested) return;
		if (readRuns().every(({ id }) => id === this.entry.id)) return;
		this.describe();
		if (await waitForTurn$1(this.entry, {
			reader: this.platform,
			budget,
			maxWaitMs,
			isCancelled,
			onWait
		}) !== "overdue") return;
		this.entry.overBudgetAt = Date.now();
		register$1(this.entry);
		warn(`starting although the budget is still full, as max_wait (${formatDuration(maxWaitMs)}) is over`);
	}
	mark(passedTrial) {
		const locks = [];
		const marking = this.platform.markRun({
			run: this.entry,
			passedTrial,
			marksSelf: this.plan.isWrapper,
			takeLock: (name) => takeLock(name, MARK_LOCK_MS) && locks.push(name) > 0,
			otherRuns: () => readRuns().filter(({ id }) => id !== this.entry.id)
		});
		Object.assign(this.entry, {
			mark: marking?.mark,
			startedAt: Date.now()
		});
		if (marking?.mark !== void 0 && this.isRegistered) register$1(this.entry);
		for (const name of locks) releaseLock(name);
		return marking;
	}
	report(facts) {
		if (!this.isRegistered || now() - this.reportedAt < REPORT_EVERY_MS) return;
		this.reportedAt = now();
		register$1({
			...this.entry,
			...facts
		});
	}
	learn(peakBytes) {
		if (peakBytes > 0 && this.historyKey) notePeak(this.historyKey, peakBytes);
	}
	passUp(leaks) {
		const outer = this.entry.outer.at(-1);
		if (outer && leaks.length > 0) postNotice(outer, { leaks });
	}
	leaveForReap(mark) {
		removeRunFiles(this.entry);
		if (this.isRegistered) register$1({
			...this.entry,
			mark,
			hasEnded: true
		});
	}
	close() {
		unregister(this.entry);
	}
};
// ../core/src/guard/launch/watchdog.ts
const ORDERS_VARIABLE = "TEST_ORPHAN_GUARD_SWEEP";
const KEEP_LIMIT_BYTES = 65536;
function keepOrders({ keep, keepsOrphans, warn }) {
	if (Buffer.byteLength(JSON.stringify(keep)) <= KEEP_LIMIT_BYTES) return {
		keep,
		keepsOrphans
	};
	warn(`the keep list is over its limit of ${KEEP_LIMIT_BYTES / 1024} KB, so if the guard itself is killed, leftovers of this run will stay`);
	return {
		keep: [],
		keepsOrphans: true
	};
}
const SCRIPT = `( (
  exec <"$3"
  trap '' HUP INT TERM
  while IFS= read -r line <&3; do [ "$line" = done ] && exit; ${ORDERS_VARIABLE}=$line; done
  exec "$2" -e 'eval(require("fs").readFileSync(0, "utf8"))' "$3" "$1" 3<&-
) & ) || kill -9 $$
shift 3
[ $# -gt 0 ] && exec "$@" 3<&-`;
const MOST_BYTES_READ = 2 ** 20;
function spawnShell(orders, sweeper, trial) {
	const { NODE_OPTIONS: _, ...environment } = process.env;
	const shell = startHelper({
		name: "watchdog",
		script: SCRIPT,
		args: [
			process.execPath,
			sweeper,
			...trial
		],
		moreCpuSeconds: orders.graceMs / 1e3,
		detached: true,
		stdio: [
			"ignore",
			"ignore",
			"ignore",
			"pipe"
		],
		env: {
			...environment,
			[ORDERS_VARIABLE]: JSON.stringify(orders)
		}
	});
	pipeOf(shell)?.on("error", () => {}).unref();
	return shell;
}
const pipeOf = (shell) => shell.stdio?.[3];
function dismissShell(shell) {
	const pipe = pipeOf(shell);
	if (!pipe?.writable) return;
	pipe.write("done\n");
	signalUnchecked({ group: shell.pid }, "SIGKILL");
}
function startWatchdog(first, trial, sweeper = (0, node_path.join)(__dirname, "sweeper.js")) {
	let orders = first;
	let shell = spawnShell(orders, sweeper, trial);
	let isDismissed = false;
	const replaceShell = (command) => {
		const old = shell;
		shell = spawnShell(orders, sweeper, command);
		dismissShell(old);
	};
	const finishTrial = async () => {
		await endOf(shell);
		if (shell.signalCode && !isDismissed) {
			replaceShell(trial);
			await endOf(shell);
		}
		return shell.exitCode === 0;
	};
	return {
		started: shell.pid !== void 0,
		trial: finishTrial(),
		tell: (news) => {
			orders = {
				...orders,
				...news
			};
			if ((pipeOf(shell)?.bytesWritten ?? 0) > MOST_BYTES_READ && (0, node_fs.existsSync)(sweeper)) replaceShell([]);
			else pipeOf(shell)?.write(`${JSON.stringify(orders)}\n`);
		},
		takeOver: () => pipeOf(shell)?.end(),
		dismiss: () => {
			isDismissed = true;
			dismissShell(shell);
		}
	};
}
// ../core/src/guard/limits/caller.ts
init_hosts();
init_program();
init_variables();
init_tree();
const LONGEST_CHAIN = 20;
const DETACHED_SLOWDOWN = 4;
var CallerWatch = class {
	platform;
	firstParent = process.ppid;
	agent = startingAgentOf(process.env);
	chain;
	wasAdopted = false;
	sawAgent = false;
	dueAt;
	constructor(platform) {
		this.platform = platform;
		this.dueAt = now() + Math.min(platform.pace.caller, 500);
	}
	isLost() {
		if (now() < this.dueAt) return false;
		this.dueAt = now() + this.platform.pace.caller;
		this.chain ??= this.readChain();
		const { chain, platform } = this;
		const isSameParent = process.ppid === this.firstParent && !this.wasAdopted;
		if (isSameParent && chain.length === 1) return false;
		const table = new ProcessTree(platform.read(chain.map(({ pid }) => pid)));
		if (isSameParent && chain.every((link) => table.find(link)?.ppid === link.ppid)) return false;
		const links = chain.flatMap((link) => table.find(link) ?? []);
		const output = [...platform.connections(links).values()].flatMap(({ stdout, stderr }) => [stdout, stderr]);
		const agentIsDead = output.some(({ path }) => isAgentOutputFile(path)) && this.isAgentDead(chain[0]);
		const isCut = (stream) => isCutOff(stream, agentIsDead);
		if (output.some(isCut) && output.every((stream) => isCut(stream) || isDiscarded(stream))) return true;
		this.dueAt = now() + platform.pace.caller * DETACHED_SLOWDOWN;
		return false;
	}
	readChain() {
		const first = this.platform.read([process.pid, this.agent?.pid ?? process.pid]);
		this.sawAgent = first.some(({ pid }) => pid === this.agent?.pid);
		const chain = first.filter(({ pid }) => pid === process.pid).slice(0, 1);
		for (let top = chain[0]; top && chain.length < LONGEST_CHAIN; top = chain.at(-1)) {
			const [parent] = this.platform.read([top.ppid]);
			this.wasAdopted = parent !== void 0 && adopterOf(parent) !== void 0;
			if (!parent || this.wasAdopted || !isLauncher(parseProgram(parent.argv))) break;
			chain.push(parent);
		}
		return chain;
	}
	isAgentDead(self) {
		return this.sawAgent && isAgentDead(new ProcessTree(this.platform.list()), this.agent, self);
	}
};
// ../core/src/guard/start.ts
init_errors();
init_run_id();
init_quantities();
function readSelf(platform, { memory, warn }) {
	try {
		return { self: platform.readOwnLine()[0] };
	} catch (error) {
		const instead = `so the memory limit only caps each Node process's heap, at ${formatSize(memory ?? 0)}`;
		if (memory) warn(`the run's memory cannot be measured here, ${instead} (${messageOf(error)})`);
		return { heapLimit: memory };
	}
}
function prepare(plan, platform) {
	const caller = plan.isWrapper ? new CallerWatch(platform) : void 0;
	const underNohup = plan.isWrapper && isUnderNohup();
	const sharesGroup = !underNohup && hasTerminal();
	const signals = plan.isWrapper ? new SignalQueue(sharesGroup, underNohup) : void 0;
	const id = createRunId();
	const watchdog = startWatchdog({
		id,
		guard: {
			pid: process.pid,
			start: Number.MAX_SAFE_INTEGER
		},
		graceMs: plan.grace,
		...keepOrders(plan)
	}, platform.markTrial(id));
	if (!watchdog.started) plan.warn("cannot start /bin/sh, so nothing will clean up if the guard itself is killed");
	const { self, heapLimit } = readSelf(platform, plan);
	return {
		plan,
		platform,
		watchdog,
		registration: new Registration(id, plan, platform, self),
		sharesGroup,
		signals,
		caller,
		heapLimitBytes: heapLimit,
		measuredLimitBytes: heapLimit ? void 0 : plan.memory
	};
}
async function register({ watchdog, registration }) {
	await watchdog.trial;
	watchdog.tell({
		guard: registration.entry.guard,
		journal: registration.planTrace()
	});
	registration.openTrace();
	registration.open();
}
async function waitForTurn({ plan, registration, signals, caller }) {
	let cancelled;
	const isCancelled = () => {
		if (signals?.stopRequest) cancelled = {
			endedBy: "signal",
			signal: signals.stopRequest
		};
		else if (plan.abort?.aborted) cancelled = { endedBy: "abort" };
		else if (attempt(() => caller?.isLost())) cancelled = { endedBy: "lost-caller" };
		return cancelled !== void 0;
	};
	if (plan.abort?.aborted) return { endedBy: "abort" };
	await registration.waitForTurn(isCancelled);
	return cancelled;
}
async function makeTmp({ plan, platform, registration, watchdog }) {
	const { makePrivateTmp, tidyPrivateTmps } = await Promise.resolve().then(() => (init_private_tmp(), private_tmp_exports));
	tidyPrivateTmps(platform);
	const announce = (privateTmp) => watchdog.tell({ privateTmp });
	return makePrivateTmp(platform, plan.environment.TMPDIR || (0, node_os.tmpdir)(), registration.entry, announce);
}
function commandFor({ plan, platform, registration, tmp, heapLimitBytes }) {
	const { id, journal } = registration.entry;
	const given = environmentFor(tmp ? {
		...plan.environment,
		TMPDIR: tmp.path
	} : plan.environment, id, heapLimitBytes);
	const { command, env } = journal ? underTrace(journal, plan.command, given) : {
		command: plan.command,
		env: given
	};
	return {
		command: plan.isWrapper ? platform.withExactBytes(command, env) : command,
		env
	};
}
function isTrueCounter(platform, before, commandPid) {
	return (before?.lastPid ?? 1e400) < commandPid && commandPid <= (platform.pidCounter()?.lastPid ?? 0);
}
async function launch(run, file, inherited) {
	const { plan, platform, watchdog, registration, sharesGroup } = run;
	const start = commandFor(run);
	const marking = registration.mark(await watchdog.trial);
	const { id, guard, cwd, repository, journal, mark } = registration.entry;
	const counter = platform.pidCounter();
	watchdog.tell({
		cwd,
		repository,
		mark,
		pidCounter: counter,
		isRegistered: registration.isRegistered
	});
	const startedAt = now();
	const child = await startCommand({
		...start,
		file,
		marking,
		stdio: inherited ? stdioFor(inherited) : "inherit",
		cwd: plan.isWrapper ? void 0 : plan.cwd || void 0,
		detached: !sharesGroup
	});
	run.child = child;
	const exited = new Promise((resolve) => child.on("exit", resolve).on("error", () => {}));
	const group = sharesGroup ? void 0 : child.pid;
	const pidCounter = isTrueCounter(platform, counter, child.pid) ? counter : void 0;
	watchdog.tell({
		group,
		pidCounter
	});
	const exitCode = platform.followExitCode(child);
	run.signals?.startProbe();
	if (inherited) handOver(inherited);
	const lastMessages = inherited && process.connected ? carryMessages(child) : void 0;
	const [command] = attempt(() => platform.read([child.pid])) ?? [];
	if (command) watchdog.tell({ command: {
		pid: command.pid,
		start: command.start
	} });
	const { keep, keptByUser, keepsOrphans } = plan;
	const scope = {
		id,
		guard,
		cwd,
		repository,
		journal,
		mark,
		keep,
		keptByUser,
		keepsOrphans,
		group,
		pidCounter
	};
	return {
		...run,
		child,
		exited,
		exitCode,
		lastMessages,
		scope,
		startedAt,
		hasSureMark: marking !== void 0 && mark === void 0
	};
}
async function withdraw({ platform, registration, watchdog, tmp }) {
	if (tmp) (await Promise.resolve().then(() => (init_private_tmp(), private_tmp_exports))).removePrivateTmp(platform, tmp);
	registration.close();
	watchdog.dismiss();
}
async function startRun(plan, platform = currentPlatform()) {
	const inherited = plan.isWrapper ? platform.inheritedDescriptors() : void 0;
	let run;
	try {
		const file = findRunnable(plan.command[0] ?? "", plan.environment.PATH, plan.cwd || void 0);
		run = prepare(plan, platform);
		await register(run);
		const cancelled = await waitForTurn(run);
		if (cancelled) {
			await withdraw(run);
			return reported(plan, resultWithoutCommand(cancelled));
		}
		if (plan.privateTmp) run.tmp = await makeTmp(run);
		return await launch(run, file, inherited);
	} catch (error) {
		if (run?.child) run.watchdog.takeOver();
		else if (run) await withdraw(run);
		reported(plan, resultWithoutCommand({ code: error instanceof LaunchError ? error.exitCode : null }));
		throw error;
	}
}
// ../core/src/reaper/report.ts
init_kinds();
init_variables();
init_tree();
function testFileIn(context, { subject, processes, identity }) {
	if (identity?.pattern.kind !== "test") return void 0;
	const tree = new ProcessTree(processes);
	const fileOf = (process) => testFileOf(tree, process, (link) => context.identity(link)?.pattern === TEST_FILE);
	const below = new Set(processes.flatMap((process) => fileOf(process) ?? []));
	return fileOf(subject) ?? (below.size === 1 ? [...below][0] : void 0);
}
const cpuOf = ({ cpuPercent, cpuSeconds, ageSeconds }) => cpuPercent ?? 100 * cpuSeconds / Math.max(1, ageSeconds);
function toRow(context, verdict) {
	const { subject, processes, identity } = verdict;
	const testFile = testFileIn(context, verdict);
	const sum = (amountOf) => processes.reduce((total, one) => total + amountOf(one), 0);
	return {
		pid: subject.pid,
		pids: processes.map(({ pid }) => pid),
		verdict: verdict.action,
		rule: verdict.rule,
		reasons: verdict.reasons.map(escapeControls),
		kind: identity?.pattern.kind ?? null,
		pattern: identity ? escapeControls(identity.pattern.name) : null,
		command: describeCommand(subject),
		testFile: testFile ? escapeControls(testFile) : null,
		cwd: subject.details?.cwd ? escapeControls(subject.details.cwd) : null,
		...whoseIs(subject.inherited?.variables),
		ports: portsOf(processes),
		ageSeconds: Math.round(subject.ageSeconds),
		cpuPercent: Math.round(sum(cpuOf)),
		memoryBytes: sum(({ rssBytes }) => rssBytes),
		score: verdict.score ?? null,
		mcpClients: identity?.clients ?? []
	};
}
function toLogRecord(row, event, by) {
	const { pid, pids, agent, session, command, memoryBytes, rule, forced, reasons, stack } = row;
	return {
		event,
		by,
		pid,
		pids,
		agent,
		session,
		command,
		memoryBytes,
		rule,
		forced,
		reasons,
		kind: row.kind ?? void 0,
		testFile: row.testFile ?? void 0,
		stack: stack?.[0] && stack
	};
}
// ../core/src/reaper/execute.ts
init_kinds();
init_tree();
init_notices();
function follow(context, verdicts, execution) {
	const { platform, longestGraceMs = 1e400 } = execution;
	const targetFor = (entry, verdict) => {
		const own = entry === verdict.subject ? verdict.identity?.pattern : patternOf(context.settings, entry);
		const graceMs = own?.graceMs ?? Math.max(2e3, verdict.identity?.pattern.graceMs ?? 0);
		return {
			entry,
			verdict,
			signal: own?.signal ?? "SIGTERM",
			graceMs: Math.min(graceMs, longestGraceMs)
		};
	};
	const targets = new Map(verdicts.flatMap((verdict) => verdict.processes.map((entry) => [keyOf(entry), targetFor(entry, verdict)])));
	const judged = new Set(context.tree.all.map(keyOf));
	function readNewborn(entry, tree) {
		const [inherited, details] = [platform.inherited([entry]).get(entry.pid), platform.details([entry]).get(entry.pid)];
		const newborn = {
			...entry,
			inherited,
			details
		};
		const later = new Context({
			...context.snapshot,
			tree
		}, context.settings, context.requester);
		return later.whySpared(newborn) || later.blindSpot(newborn) || !later.inScope(newborn) ? void 0 : newborn;
	}
	return () => {
		const pids = [...targets.values()].map(({ entry }) => entry.pid);
		const tree = new ProcessTree(platform.listSince(context.snapshot.pidCounter, pids));
		const alive = [];
		for (const target of targets.values()) {
			const entry = tree.find(target.entry);
			const current = entry && (judged.has(keyOf(entry)) ? entry : readNewborn(entry, tree));
			if (!current) continue;
			alive.push(current === entry ? {
				...target,
				entry
			} : targetFor(current, target.verdict));
			const born = tree.children(current).filter((child) => !judged.has(keyOf(child)) && !targets.has(keyOf(child)));
			for (const child of born) targets.set(keyOf(child), targetFor(child, target.verdict));
		}
		return alive;
	};
}
function tellGuards(context, { subject, rule, reasons }, by) {
	const runs = [...context.liveRuns(subject), context.runGuardedBy(subject) ?? []].flat();
	const intervention = {
		by,
		rule,
		reason: escapeControls(reasons[0] ?? ""),
		pid: subject.pid,
		command: describeCommand(subject)
	};
	if (runs[0]) postNotice(runs[0].id, { intervention });
}
async function lookAtSpinning(context, verdicts, execution) {
	const { platform, longestGraceMs } = execution;
	const spinning = verdicts.flatMap((verdict) => {
		const entry = (verdict.identity?.pattern.kind === "test" && verdict.rule !== "requested" ? verdict.processes : []).find(({ isRunnable, cpuPercent }) => isRunnable || cpuPercent);
		return entry ? {
			verdict,
			entry,
			isBusy: true
		} : [];
	});
	if (spinning.length === 0 || longestGraceMs !== void 0 || reasonNotToInspect(platform, context.settings)) return new Map();
	const insights = await lookAtEach(platform, spinning);
	return new Map(spinning.map(({ verdict }, index) => [verdict, insights[index]]));
}
async function execute(context, verdicts, execution) {
	if (verdicts.length === 0) return [];
	const insights = await lookAtSpinning(context, verdicts, execution);
	for (const verdict of verdicts) tellGuards(context, verdict, execution.by);
	const terminations = await terminate(execution.platform, follow(context, verdicts, execution));
	const rows = verdicts.map((verdict) => {
		const own = terminations.filter(({ target }) => target.verdict === verdict);
		const wasSignalled = own.some(({ signalled }) => signalled);
		const outcome = own.some(({ ended }) => !ended) ? "survived" : wasSignalled ? "killed" : "gone";
		const [row, { stack = [], testFile = null } = {}] = [toRow(context, verdict), insights.get(verdict)];
		return {
			...row,
			testFile: row.testFile ?? testFile,
			outcome,
			forced: own.some(({ forced }) => forced),
			stack
		};
	});
	const warning = appendLog(rows.filter(({ outcome }) => outcome !== "gone").map((row) => toLogRecord(row, row.outcome === "killed" ? "kill" : "kill-failed", execution.by)));
	if (warning) execution.warn(warning);
	return rows;
}
// ../core/src/reaper/reap.ts
init_program();
init_spared();
init_tree();
init_private_tmp();
init_registry();
const isTest = ({ identity }) => identity?.pattern.kind === "test";
function isAboutTests(context, verdict) {
	const { subject, rule, identity } = verdict;
	if (isTest(verdict) || rule === "dead-guard") return true;
	if (identity?.pattern.kind !== "browser") return false;
	const script = subject.inherited?.variables?.npm_lifecycle_event ?? "";
	const isBesideDeadRun = (other) => isTest(other) && other.action === "kill" && other.subject.details?.cwd === subject.details?.cwd;
	return isTestScriptName(script) || /^e2e\b/.test(script) || isAutomatedByTestTool(parseProgram(subject.argv)) && context.once(examineAll).some(isBesideDeadRun);
}
async function survey(plan) {
	const context = await observe(plan);
	return {
		context,
		verdicts: judge(context, (verdict) => plan.all || isAboutTests(context, verdict))
	};
}
function tidyState(context, { platform }) {
	removeStaleLocks();
	const runs = readRuns();
	if (runs.length > 0) tidyRuns(context, platform, runs);
	tidyPrivateTmps(platform);
}
function tidyRuns(context, platform, runs) {
	const { boot } = platform.place();
	const left = context.tree.all.filter((process) => deadRunOf(context, process));
	const marked = left.filter((process) => !context.whySpared(process));
	noteKept(platform, left.filter((process) => isListed(parseProgram(process.argv), deadRunOf(context, process)?.keep ?? [])));
	const table = new ProcessTree(platform.read(marked.map(({ pid }) => pid)));
	const withLeftovers = marked.filter((process) => table.find(process)).map((one) => deadRunOf(context, one)?.id);
	for (const run of runs) {
		const isDead = context.snapshot.runs.some(({ id, alive }) => id === run.id && !alive);
		if (boot && !platform.isThisBoot(run.boot) || isDead && !withLeftovers.includes(run.id)) unregister(run);
	}
}
async function scanTrees(plan) {
	const { context, verdicts } = await survey(plan);
	return {
		rows: verdicts.map((verdict) => toRow(context, verdict)),
		isSandboxed: context.isSandboxed()
	};
}
function condemn(context, suspect) {
	const processes = signallable(context, suspect.subject, suspect.processes);
	return processes.includes(suspect.subject) ? [{
		...suspect,
		processes
	}] : [];
}
async function reapTrees(plan, request) {
	const { context, verdicts } = await survey(plan);
	const suspects = verdicts.filter(({ action }) => action === "suspect");
	const kills = [...verdicts.filter(({ action }) => action === "kill"), ...request.suspects ? suspects.flatMap((one) => condemn(context, one)) : []];
	const doomed = new Set(kills.flatMap(({ processes }) => processes));
	const found = {
		otherKinds: judge(context).filter(({ action, subject }) => action === "kill" && !doomed.has(subject)).map((verdict) => ({
			...verdict,
			processes: verdict.processes.filter((process) => !doomed.has(process))
		})).map((verdict) => toRow(context, verdict)),
		suspects: suspects.filter(({ subject }) => !doomed.has(subject)).map((verdict) => toRow(context, verdict)),
		isSandboxed: context.isSandboxed()
	};
	if (request.dryRun) return {
		...found,
		rows: kills.map((verdict) => ({
			...toRow(context, verdict),
			outcome: "would-kill",
			forced: false,
			stack: []
		}))
	};
	const rows = await execute(context, kills, {
		...plan,
		...request
	});
	tidyState(context, plan);
	return {
		...found,
		rows
	};
}
// ../core/src/index.ts
init_errors();
init_run_settings();
const ignore = () => {};
function checkOptions(options, known) {
	const unknown = Object.keys(options).find((name) => !known.includes(name));
	if (unknown) throw new GuardError(`unknown option ${JSON.stringify(unknown)}; the options are ${known.join(", ")}`);
}
async function guard(command, options = {}) {
	if (!Array.isArray(command) || command.length === 0) throw new GuardError("the command must be a list of words, such as [\"npm\", \"test\"]");
	checkOptions(options, [
		...EACH_RUN_SETTING.map(([name]) => name),
		"signal",
		"cwd",
		"env",
		"onWarning"
	]);
	if (options.signal !== void 0 && typeof options.signal?.addEventListener !== "function") throw new GuardError("signal must be an AbortSignal, such as controller.signal");
	if (options.cwd && !attempt(() => (0, node_fs.statSync)(options.cwd).isDirectory())) throw new GuardError(`cwd is no folder: ${options.cwd}`);
	return toResult(await finishRun(await startRun(await planRun(command, options, { nameOf: (option) => option }))));
}
async function scan(options = {}) {
	checkOptions(options, ["within", "onWarning"]);
	const { within, onWarning = ignore } = options;
	return (await scanTrees(await planSurvey({
		all: true,
		within,
		warn: onWarning
	}))).rows;
}
async function reap(options = {}) {
	checkOptions(options, [
		"all",
		"dryRun",
		"within",
		"onWarning"
	]);
	const { all = false, dryRun = false, within, onWarning = ignore } = options;
	return (await reapTrees(await planSurvey({
		reaps: true,
		all,
		within,
		warn: onWarning
	}), {
		dryRun,
		by: "library"
	})).rows;
}
async function why(pid, options = {}) {
	if (!Number.isInteger(pid) || pid < 1) throw new GuardError(`pid must be a whole number above zero, not ${JSON.stringify(pid)}`);
	checkOptions(options, [
		"force",
		"within",
		"onWarning"
	]);
	const { force, within, onWarning = ignore } = options;
	return askWhy(await planSurvey({
		all: false,
		within,
		warn: onWarning
	}), [pid], force === true);
}
exports.GuardError = GuardError;
exports.guard = guard;
exports.reap = reap;
exports.scan = scan;
exports.why = why;
