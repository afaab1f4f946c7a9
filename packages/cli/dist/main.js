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
let node_os = require("node:os");
let node_path = require("node:path");
let node_child_process = require("node:child_process");
// src/definitions/shared.ts
var import__library_commander = __commonJSMin(((exports, module) => {
	module.exports = require("commander");
}))();
const WITHIN = ["--within <DIR>", "only processes whose working directory is under DIR"];
const JSON_OUTPUT = ["--json", "print JSON"];
const define = (program, name, summary, example) => program.command(name).description(summary).addHelpText("after", `\nExample:\n  ${example.replace("$ ", `${program.name()} `)}`);
function wholeNumber(lowest, highest, what) {
	return (text) => {
		if (/^\d+$/.test(text.trim()) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
		throw new import__library_commander.InvalidArgumentError(`It must be ${what ?? `a whole number from ${lowest} to ${highest}`}.`);
	};
}
const parsePid = wholeNumber(1, 2 ** 31 - 1, "a process id");
function anyCase(choices) {
	return (text) => {
		if (choices.includes(text.toLowerCase())) return text.toLowerCase();
		throw new import__library_commander.InvalidArgumentError(`It must be one of ${choices.join(", ")}.`);
	};
}
// ../trace/src/format.ts
var FOLDER_VARIABLE, CODE, FILES$1;
var init_format = __esmMin((() => {
	FOLDER_VARIABLE = "TEST_ORPHAN_GUARD_TRACE";
	CODE = {
		preload: "test-orphan-guard-trace.cjs",
		inside: "inside.js",
		bun: "bun.cjs",
		launcher: "launch"
	};
	FILES$1 = {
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
	const bin = `${paths.folder}/${FILES$1.bin}`;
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
		CODE: FILES$1.code,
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
		FILES$1.bin,
		FILES$1.waiting,
		FILES$1.running,
		FILES$1.maps
	]) (0, node_fs.mkdirSync)((0, node_path.join)(folder, name));
	for (const name of [FILES$1.notes, FILES$1.complete]) (0, node_fs.writeFileSync)((0, node_path.join)(folder, name), "");
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, FILES$1.code), `${code}\n`);
	const shimFolders = path.split(":").filter((entry) => SHIM_FOLDER.test(entry));
	const shimmed = PACKAGE_MANAGERS$1.filter((name) => shimFolders.some((entry) => (0, node_fs.existsSync)((0, node_path.join)(entry, name))));
	for (const name of ["node", ...shimmed]) (0, node_fs.symlinkSync)((0, node_path.join)(code, CODE.launcher), (0, node_path.join)(folder, FILES$1.bin, name));
}
var PACKAGE_MANAGERS$1, SHIM_FOLDER;
var init_folder$2 = __esmMin((() => {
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
var init_src$2 = __esmMin((() => {
	init_folder$2();
	init_format();
	init_hand_on();
}));
// ../core/src/text/redact.ts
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
function redactWords(words) {
	return redact(words.slice(0, LONGEST_READ).map((word, index) => SECRET_OPTION.test(words[index - 1] ?? "") && !word.startsWith("--") ? MASK : word.replace(SECRET_PAIR, `$1${MASK}`)).join(" "));
}
var MASK, LONGEST_SHOWN, LONGEST_READ, SECRET_WORD, SECRET_NAME, VALUE, SHORT_OPTIONS, RANDOM_TEXT, RULES, SECRET_OPTION, SECRET_PAIR;
var init_redact = __esmMin((() => {
	MASK = "***";
	LONGEST_SHOWN = 400;
	LONGEST_READ = 2e3;
	SECRET_WORD = "token|secret|passw(?:or)?d|passphrase|credential|cookie|signature|authorization|jwt|webhook";
	SECRET_NAME = String.raw`(?:(?:${SECRET_WORD})[\w-]{0,30}|(?:${"keys?|pass|pwd?|auth|dsn|salt|creds?|(?<![a-z])(?:pat|sig|pin|otp)"})(?:id|(?:[_-]\w{1,20}){0,2}))`;
	VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`;
	SHORT_OPTIONS = [
		[String.raw`mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|cypher-shell|cqlsh|7za?|login`, "p"],
		["redis-[a-z]+|valkey-[a-z]+", "a"],
		[String.raw`sqlcmd|bcp|zip|unzip|mosquitto_\w+|ssh-keygen`, "P"],
		[String.raw`ldap\w+`, "w"],
		["openssl", "k"],
		["curl", "b"],
		["ssh-keygen", "N"]
	];
	RANDOM_TEXT = String.raw`(?=[\w:+=-]*\d)(?=[\w:+=-]*[a-zA-Z])(?=[\w:+=-]*[a-zA-Z\d]{20})[\w:+=-]+`;
	RULES = [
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
	SECRET_OPTION = new RegExp(String.raw`^--?[\w.-]{0,40}?${SECRET_NAME}$`, "i");
	SECRET_PAIR = new RegExp(String.raw`^([\w.-]{0,40}?${SECRET_NAME}=).+`, "is");
}));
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
var NODE_VALUE_OPTIONS, EVALUATING_OPTIONS, TAKES_VALUE, NODE_TEST_OPTION, isNodeTestRunner, limitsHeap;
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
	limitsHeap = (options) => /(^|[\s"'])--max[-_]old[-_]space[-_]size(-percentage)?=["']?0*[1-9]/.test(options);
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
	const program = parsed$1.get(argv) ?? takeApart(argv);
	parsed$1.set(argv, program);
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
var INTERPRETERS, baseName, interpreterOf, parsed$1, everydayNames;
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
	parsed$1 = new WeakMap();
	everydayNames = ({ names, name }) => [
		name,
		...names,
		names[0].replace(/\.\w+$/, "")
	];
}));
// ../core/src/catalog/describe.ts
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
var MOST_OPTIONS_SHOWN, MOST_OPTIONS_OF_A_TOOL, LONGEST_OPTIONS;
var init_describe = __esmMin((() => {
	init_src$2();
	init_redact();
	init_node_options();
	init_program();
	MOST_OPTIONS_SHOWN = 5;
	MOST_OPTIONS_OF_A_TOOL = 2;
	LONGEST_OPTIONS = 80;
}));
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
	return holds$1(matcher.programs, matcher.loose ? everydayNames(program) : program.names) && (!matcher.native || mayBeNative(program)) && (!interpreters || program.interpreter !== void 0 && interpreters.includes(program.interpreter)) && holds$1(matcher.options, program.options) && (!paths || holds$1(paths, [program.script ?? program.path])) && (!subcommands || holds$1(subcommands, [program.args.find((word) => !word.startsWith("-")) ?? ""])) && holds$1(matcher.firstArguments, program.args.slice(0, 1)) && holds$1(matcher.arguments, program.args) && holds$1(matcher.alsoArguments, program.args) && !(unless && holds$1(unless, program.args));
}
function candidatesIn(list, program) {
	const known = fitting.get(list) ?? new WeakMap();
	fitting.set(list, known);
	const found = known.get(program) ?? list.filter((matcher) => fitsLine(matcher, program));
	known.set(program, found);
	return found;
}
var words, escapePiece, tests, holds$1, matches, fitting, labelOf;
var init_match = __esmMin((() => {
	init_program();
	words = (text) => text.trim().split(/\s+/);
	escapePiece = (piece) => piece.replace(/[^\w/]/g, "\\$&");
	tests = new WeakMap();
	holds$1 = (globs, texts) => !globs || texts.some(testFor(globs));
	matches = (matcher, program, variables) => fitsLine(matcher, program) && (matcher.variables?.some((name) => variables?.[name]) ?? true);
	fitting = new WeakMap();
	labelOf = (list, program) => candidatesIn(list, program)[0]?.label;
}));
// ../core/src/catalog/package-managers.ts
var PACKAGE_MANAGERS, SCRIPT_MANAGERS, PACKAGE_EXECUTORS, PLAIN_MANAGERS, PACKAGE_LAUNCHERS, WORKSPACE_TOOLS, SCRIPT_COMBINERS;
var init_package_managers$1 = __esmMin((() => {
	PACKAGE_MANAGERS = [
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
	SCRIPT_MANAGERS = PACKAGE_MANAGERS.map(({ name }) => name);
	PACKAGE_EXECUTORS = PACKAGE_MANAGERS.flatMap(({ executor }) => executor ?? []);
	PLAIN_MANAGERS = PACKAGE_MANAGERS.flatMap(({ name, isRuntime }) => isRuntime ? [] : name);
	PACKAGE_LAUNCHERS = [
		...PLAIN_MANAGERS,
		...PACKAGE_EXECUTORS,
		"uv",
		"uvx",
		"pipx"
	];
	WORKSPACE_TOOLS = [
		"turbo",
		"nx",
		"lerna"
	];
	SCRIPT_COMBINERS = [
		"concurrently",
		"npm-run-all",
		"run-s",
		"run-p",
		"start-server-and-test"
	];
}));
// ../core/src/catalog/launchers.ts
function adopterOf({ pid, name, argv }) {
	if (name === "launchd" && pid === 1) return "launchd";
	if (name === "systemd" && (pid === 1 || argv.includes("--user"))) return "systemd";
	if (/^Relay\(\d+\)$/.test(name)) return "relay";
	if (SMALL_INITS.includes(name)) return "tini";
	return pid === 1 ? "init" : void 0;
}
var LAUNCHERS, TASK_RUNNERS$1, isTaskRunner, isLauncher, isRelayHelper, BUNDLERS, isBundler, SMALL_INITS, SYSTEM_SERVICES, isSystemService, isSandboxInit;
var init_launchers = __esmMin((() => {
	init_match();
	init_package_managers$1();
	LAUNCHERS = [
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
	TASK_RUNNERS$1 = { programs: [
		...WORKSPACE_TOOLS,
		...SCRIPT_COMBINERS,
		...words("@turbo/* npm-run-all2 wireit make gmake just")
	] };
	isTaskRunner = (program) => matches(TASK_RUNNERS$1, program);
	isLauncher = (program) => isTaskRunner(program) || LAUNCHERS.some((matcher) => matches(matcher, program));
	isRelayHelper = ({ args }) => args.includes("test-orphan-guard-relay");
	BUNDLERS = { programs: words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`) };
	isBundler = (program) => matches(BUNDLERS, program) || /react-scripts\/scripts\/(start|build)/.test(program.script ?? "");
	SMALL_INITS = words("tini tini-static docker-init dumb-init catatonit podman-init");
	SYSTEM_SERVICES = { paths: words("/System/* /usr/libexec/* /usr/sbin/* /sbin/* /Library/Apple/* *.xpc/Contents/* *.appex/Contents/*") };
	isSystemService = (program) => matches(SYSTEM_SERVICES, program);
	isSandboxInit = ({ name }) => words("bwrap firejail nsjail codex-linux-sandbox apply-seccomp").includes(name);
}));
// ../core/src/catalog/agents.ts
var TABLE$1, AGENTS, AGENT_NAMES;
var init_agents = __esmMin((() => {
	TABLE$1 = [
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
	AGENTS = TABLE$1;
	AGENT_NAMES = AGENTS.flatMap(({ name }) => name ?? []);
}));
// ../core/src/catalog/runners.ts
var RUNNERS, RUNNER_NAMES;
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
	RUNNER_NAMES = RUNNERS.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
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
var KINDS, STOP_SIGNALS, HOUR, DEFAULT_GRACE_MS, KIND_DEFAULTS, pattern, CHROME, AUTOMATION_PROFILES, MCP_NAMES, SCRIPT_RUNTIMES, server, native, WATCH, BUILT_IN_SERVERS, AGENT_AS_MCP, BUILT_IN_PATTERNS, TEST_FILE, STARTED_BY_TEST, USER_TEST_MATCH, LEFT_BY_RUN, CONFIGURED_MCP, builtInPatternOf;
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
	WATCH = [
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
			arguments: WATCH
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
			arguments: WATCH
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
function sparedByReapAs(program) {
	const { interpreter, script, options } = program;
	if (interpreter === "shell" && !script && !options.includes("-c")) return "a login shell";
	return labelOf(SPARED_BY_REAP, program) ?? (agentOf(program) && "a coding agent");
}
var DATABASE, OWN_PROGRAM, SPARED_BY_REAP, isOwnProgram;
var init_spared_by_reap = __esmMin((() => {
	init_hosts();
	init_match();
	DATABASE = "a database";
	OWN_PROGRAM = "test-orphan-guard itself";
	SPARED_BY_REAP = [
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
	isOwnProgram = (program) => labelOf(SPARED_BY_REAP, program) === OWN_PROGRAM;
}));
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
var shapes_exports = __exportAll({
	flag: () => flag$2,
	integer: () => integer,
	listOf: () => listOf$1,
	listOrEmpty: () => listOrEmpty,
	nullable: () => nullable,
	number: () => number,
	oneOf: () => oneOf,
	optional: () => optional$2,
	optionalOrNull: () => optionalOrNull,
	orElse: () => orElse,
	record: () => record$1,
	tableOf: () => tableOf$2,
	text: () => text$2,
	time: () => time,
	undamaged: () => undamaged
});
function undamaged(shape, items) {
	return items.map((item) => shape(item)).filter((item) => item !== DAMAGED);
}
var DAMAGED, when, text$2, number, integer, flag$2, time, oneOf, orElse, optional$2, optionalOrNull, nullable, listOf$1, listOrEmpty, isObject, tableOf$2, record$1;
var init_shapes = __esmMin((() => {
	DAMAGED = Symbol("damaged");
	when = (fits) => (stored) => fits(stored) ? stored : DAMAGED;
	text$2 = when((stored) => typeof stored === "string");
	number = when(Number.isFinite);
	integer = when(Number.isSafeInteger);
	flag$2 = when((stored) => typeof stored === "boolean");
	time = when((stored) => typeof stored === "string" && !Number.isNaN(Date.parse(stored)));
	oneOf = (...values) => when((stored) => values.includes(stored));
	orElse = (shape, fallback) => (stored) => stored === void 0 || stored === null ? fallback : shape(stored);
	optional$2 = (shape) => orElse(shape, void 0);
	optionalOrNull = (shape) => (stored) => stored === null ? null : optional$2(shape)(stored);
	nullable = (shape) => orElse(shape, null);
	listOf$1 = (shape) => (stored) => Array.isArray(stored) ? undamaged(shape, stored) : DAMAGED;
	listOrEmpty = (shape) => (stored) => listOf$1(shape)(stored ?? []);
	isObject = (stored) => typeof stored === "object" && stored !== null && !Array.isArray(stored);
	tableOf$2 = (shape) => (stored) => isObject(stored) ? Object.fromEntries(Object.keys(stored).flatMap((key) => undamaged(shape, [stored[key]]).map((one) => [key, one]))) : DAMAGED;
	record$1 = (fields) => (stored) => {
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
var init_lines$1 = __esmMin((() => {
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
		boot: text$2,
		namespace: text$2
	};
}));
// ../core/src/runs/notices.ts
function postNotice(id, notice) {
	const append = node_fs.constants.O_WRONLY | node_fs.constants.O_APPEND;
	return attempt(() => (0, node_fs.appendFileSync)(pathOf$1(id), toLine(FORMAT$7, notice), { flag: append }) === void 0) === true;
}
var LEAK, FORMAT$7, pathOf$1, openNotices, removeNotices;
var init_notices = __esmMin((() => {
	init_errors();
	init_lines$1();
	init_paths$1();
	init_shapes();
	init_stored();
	LEAK = record$1({
		pid: integer,
		parentPid: integer,
		command: text$2,
		memoryBytes: number,
		ports: listOrEmpty(integer),
		testFile: optional$2(text$2),
		testName: optional$2(text$2),
		source: optional$2(record$1({
			file: text$2,
			line: optional$2(integer)
		})),
		known: orElse(flag$2, false),
		forced: flag$2,
		ended: flag$2,
		inner: optional$2(record$1({ listed: flag$2 }))
	});
	FORMAT$7 = {
		version: 1,
		shape: record$1({
			intervention: optional$2(record$1({
				by: text$2,
				rule: text$2,
				reason: text$2,
				pid: integer,
				command: text$2
			})),
			leaks: optional$2(listOf$1(LEAK)),
			keep: optional$2(listOf$1(text$2)),
			asked: optional$2(record$1({
				...PROCESS_ID,
				command: text$2
			})),
			survived: optional$2(record$1(PROCESS_ID)),
			looked: optional$2(record$1({
				...PROCESS_ID,
				addedBytes: number
			}))
		})
	};
	pathOf$1 = (id) => statePath("notices", `${id}.jsonl`);
	openNotices = (id) => attempt(() => appendTo(pathOf$1(id), ""));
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
var version$1 = "0.5.0";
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
var FRAME, OWNER, ORIGIN, HANDLE, OPEN, WAIT$1, BODIES, noteShape, NOTE, RUNNING, WAITING;
var init_trace_shapes = __esmMin((() => {
	init_src$2();
	init_shapes();
	FRAME = record$1({
		file: text$2,
		name: text$2,
		line: optional$2(integer),
		column: optional$2(integer),
		functionLine: optional$2(integer),
		functionColumn: optional$2(integer),
		isAsync: optional$2(flag$2),
		map: optional$2(text$2),
		isUnmapped: optional$2(flag$2)
	});
	OWNER = record$1({
		file: optional$2(text$2),
		test: optional$2(text$2),
		hook: optional$2(text$2)
	});
	ORIGIN = {
		owner: OWNER,
		frames: listOf$1(FRAME)
	};
	HANDLE = record$1({
		...ORIGIN,
		kind: oneOf("timer", "connection", "server", "child", "watcher", "worker", "other"),
		ms: optional$2(number),
		repeats: optional$2(flag$2),
		host: optional$2(text$2),
		port: optional$2(integer),
		pid: optional$2(integer),
		program: optional$2(text$2),
		hasOpenStdin: optional$2(flag$2),
		label: optional$2(text$2),
		holdsServerWith: optional$2(text$2),
		count: integer
	});
	OPEN = {
		handles: listOf$1(HANDLE),
		unknown: integer
	};
	WAIT$1 = {
		owner: OWNER,
		awaits: listOf$1(listOf$1(FRAME)),
		main: optional$2(integer),
		hasLostTrack: optional$2(flag$2),
		fakeTimers: optional$2(integer),
		refusedPort: optional$2(integer),
		handles: listOf$1(HANDLE)
	};
	BODIES = {
		loaded: {},
		runner: {},
		failed: {},
		file: {
			file: text$2,
			startedAt: number,
			finishedFiles: integer,
			residentBytes: number,
			heapBytes: optional$2(number),
			keptFiles: optional$2(integer),
			replaced: optional$2(record$1({
				name: text$2,
				by: optional$2(text$2)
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
			code: optional$2(integer),
			signal: optional$2(text$2)
		},
		retry: { ids: listOf$1(integer) },
		timeout: {
			...WAIT$1,
			id: optional$2(integer),
			ranMs: number,
			idleMs: number,
			blocked: optional$2(record$1({
				ms: number,
				frames: listOf$1(FRAME)
			}))
		},
		"forced-exit": OPEN,
		"gave-up": {
			children: listOf$1(integer),
			threads: listOf$1(integer)
		},
		late: {
			isFromSocket: optional$2(flag$2),
			...ORIGIN,
			effect: oneOf("threw", "failed-run", "after-teardown", "meanwhile"),
			during: optional$2(text$2),
			timer: optional$2(record$1({
				ms: number,
				repeats: flag$2
			}))
		},
		heap: {
			owner: OWNER,
			allocations: listOf$1(record$1({
				bytes: number,
				frames: listOf$1(FRAME)
			}))
		}
	};
	noteShape = (stored) => {
		const { kind } = stored;
		const fields = {
			pid: integer,
			thread: integer,
			at: number,
			runs: optional$2(text$2),
			runner: optional$2(text$2),
			...BODIES[kind],
			kind: oneOf(...Object.keys(BODIES))
		};
		return record$1(fields)(stored);
	};
	NOTE = {
		version: 3,
		shape: noteShape
	};
	RUNNING = {
		version: 3,
		shape: record$1({ owner: OWNER })
	};
	WAITING = {
		version: 3,
		shape: record$1({
			...OPEN,
			runner: optional$2(text$2),
			file: optional$2(text$2),
			waits: listOf$1(record$1(WAIT$1))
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
	const lasting = statePath("preload", `${version$1}-${Object.values(files).join("").length}`);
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
	if (folder && (0, node_path.basename)(folder) === nameOf$5(id)) attempt(() => (0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true,
		maxRetries: 2
	}));
}
var FRESH_MS$1, nameOf$5, traceFolderFor, tracePathsOf, isTraceFolder, followNotes, readWaiting, readRunning;
var init_trace = __esmMin((() => {
	init_src$2();
	init_errors();
	init_script();
	init_lines$1();
	init_paths$1();
	init_trace_shapes();
	FRESH_MS$1 = 2500;
	nameOf$5 = (id) => `test-orphan-guard-${id}.trace`;
	traceFolderFor = (id) => (0, node_path.resolve)(attempt(() => (0, node_fs.realpathSync)((0, node_os.tmpdir)())) ?? (0, node_os.tmpdir)(), nameOf$5(id));
	tracePathsOf = (folder) => ({
		folder,
		code: String(readFrom((0, node_path.join)(folder, FILES$1.code), 0)).slice(0, -1)
	});
	isTraceFolder = (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, FILES$1.notes));
	followNotes = (folder) => folder ? followLines((0, node_path.join)(folder, FILES$1.notes), NOTE) : () => [];
	readWaiting = (folder, pid, atMs = Date.now()) => threadFiles(folder, FILES$1.waiting, pid).flatMap(({ path, thread, touchedAt }) => {
		const waiting = atMs - touchedAt < FRESH_MS$1 ? readStored(path, WAITING) : void 0;
		return waiting ? {
			...waiting,
			pid,
			thread
		} : [];
	});
	readRunning = (folder, pid) => threadFiles(folder, FILES$1.running, pid).flatMap(({ path, thread, touchedAt }) => {
		const [line = ""] = String(readFrom(path, 0)).split("\n");
		return parseStored(line, RUNNING).map((running) => ({
			...running,
			thread,
			touchedAt
		}));
	});
}));
// ../core/src/runs/registry.ts
function register$1({ mark, ...run }) {
	const line = toLine(FORMAT$6, {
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
		const stored = guardPidOf(id) ? readStored(pathOf(id), FORMAT$6) : void 0;
		return stored?.id === id ? {
			...stored,
			mark: stored.nice
		} : [];
	});
}
var FORMAT$6, pathOf;
var init_registry = __esmMin((() => {
	init_errors();
	init_lines$1();
	init_paths$1();
	init_shapes();
	init_notices();
	init_run_id();
	init_stored();
	init_trace();
	FORMAT$6 = {
		version: 1,
		shape: record$1({
			...PLACE,
			id: text$2,
			guard: record$1(PROCESS_ID),
			outer: listOf$1(text$2),
			hasMemoryLimit: flag$2,
			nice: optional$2(integer),
			cwd: optional$2(text$2),
			repository: optional$2(text$2),
			agent: optional$2(text$2),
			session: optional$2(text$2),
			hasTimeout: optional$2(flag$2),
			keep: optional$2(listOf$1(text$2)),
			journal: optional$2(text$2),
			command: optional$2(text$2),
			quotedCommand: optional$2(text$2),
			state: optional$2(oneOf("waiting", "running")),
			waitsFor: optional$2(oneOf("memory", "slot")),
			isNested: optional$2(flag$2),
			askedAt: optional$2(number),
			startedAt: optional$2(number),
			seenAt: optional$2(number),
			overBudgetAt: optional$2(number),
			isResting: optional$2(flag$2),
			hasEnded: optional$2(flag$2),
			claimBytes: optional$2(number),
			memoryLimitBytes: optional$2(number),
			memoryBytes: optional$2(number),
			processes: optional$2(number)
		})
	};
	pathOf = (id) => statePath("runs", `${id}.json`);
}));
// \0library:node:timers/promises
var require_promises = __commonJSMin(((exports, module) => {
	module.exports = require("node:timers/promises");
}));
// ../core/src/time.ts
function block(ms) {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
async function until(condition, limitMs, pollMs = 20) {
	for (const deadline = now() + limitMs;; await (0, import_promises.setTimeout)(pollMs)) {
		const value = condition();
		if (value || now() >= deadline) return value;
	}
}
var import_promises, now;
var init_time = __esmMin((() => {
	import_promises = require_promises();
	now = () => process.uptime() * 1e3;
}));
// ../core/src/platform/cpu.ts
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
var SHORTEST_WINDOW_MS;
var init_cpu = __esmMin((() => {
	init_time();
	SHORTEST_WINDOW_MS = process.platform === "darwin" ? 1e3 : 50;
}));
// ../core/src/platform/linux/files.ts
function readShort(path) {
	let fd = -1;
	try {
		fd = (0, node_fs.openSync)(path, 0);
		const size = (0, node_fs.readSync)(fd, buffer, 0, buffer.length, null);
		return size < buffer.length ? buffer.toString(void 0, 0, size) : readText$1(path);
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
var readText$1, buffer, readLink, listNumbers;
var init_files$1 = __esmMin((() => {
	init_errors();
	readText$1 = (path) => attempt(() => (0, node_fs.readFileSync)(path, "utf8"));
	buffer = Buffer.allocUnsafeSlow(16384);
	readLink = (path) => attempt(() => (0, node_fs.readlinkSync)(path));
	listNumbers = (folder) => attempt(() => (0, node_fs.readdirSync)(folder).map(Number).filter(Number.isInteger));
}));
// ../core/src/platform/linux/descriptors.ts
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
var init_descriptors$2 = __esmMin((() => {
	init_errors();
	init_files$1();
}));
// ../core/src/platform/linux/sockets.ts
function readTcpSockets(pid) {
	const version4 = readText$1(`/proc/${pid}/net/tcp`);
	if (!version4) return void 0;
	return [...rows(version4), ...rows(readText$1(`/proc/${pid}/net/tcp6`))].map((row) => ({
		inode: row[9] ?? "",
		listening: row[3] === "0A",
		established: row[3] === "01",
		port: portOf(row[1]),
		remotePort: portOf(row[2])
	}));
}
function readUnixSockets(pid) {
	const sockets = new Map();
	for (const [, references = "", , flags, type, state, inode = "", path] of rows(readText$1(`/proc/${pid}/net/unix`))) {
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
var rows, portOf;
var init_sockets = __esmMin((() => {
	init_files$1();
	rows = (text) => (text ?? "").split("\n").slice(1, -1).map((line) => line.trim().split(/\s+/));
	portOf = (address = "") => Number.parseInt(address.slice(-4), 16);
}));
// ../core/src/platform/title.ts
function splitTitle(title, exists = isFile) {
	const words = title.split(" ");
	const tries = title.startsWith("/") && words.length > 1 ? Math.min(words.length, MOST_WORDS) : 0;
	let length = 1;
	while (length <= tries && !exists(words.slice(0, length).join(" "))) length++;
	const pathWords = length <= tries ? length : 1;
	return [words.slice(0, pathWords).join(" "), ...words.slice(pathWords)].filter(Boolean);
}
var isFile, MOST_WORDS;
var init_title = __esmMin((() => {
	init_errors();
	isFile = (path) => attempt(() => (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isFile()) ?? false;
	MOST_WORDS = 8;
}));
// ../core/src/platform/linux/table.ts
function pageSize() {
	if (process.arch === "x64") return 4096;
	pageBytes ??= (numberAfter("KernelPageSize:", readText$1("/proc/self/smaps")) ?? 4) * 1024;
	return pageBytes;
}
function parseArguments(cmdline) {
	let end = cmdline.length;
	while (cmdline[end - 1] === "\0") end--;
	if (end === 0) return [];
	const argv = cmdline.slice(0, end).split("\0");
	return argv.length === 1 ? splitTitle(argv[0]) : argv;
}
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
function read$1(pids) {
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
	const line = read$1([process.pid]);
	for (const { ppid } of line) if (ppid > 0 && !line.some(({ pid }) => pid === ppid)) line.push(...read$1([ppid]));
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
function list$2() {
	const entries = read$1(listPids());
	checkFirst(entries.find(({ pid }) => pid === 1));
	return entries;
}
function pidCounter() {
	const lastPid = Number(readShort("/proc/loadavg")?.split(" ")[4]);
	const forks = numberAfter("processes", readText$1("/proc/stat"));
	return lastPid && forks ? {
		lastPid,
		forks
	} : void 0;
}
function pidsSince(before) {
	const after = pidCounter();
	pidMax ??= Number(readText$1("/proc/sys/kernel/pid_max") ?? 0);
	if (!before || !after || after.lastPid < before.lastPid || after.forks - before.forks >= pidMax / 4) return listPids();
	const count = after.lastPid - before.lastPid;
	return count <= FEW_PIDS ? Array.from({ length: count }, (_, index) => before.lastPid + 1 + index) : listPids().filter((pid) => pid > before.lastPid);
}
var FEW_PIDS, pageBytes, STAT, pidMax, listSince;
var init_table$2 = __esmMin((() => {
	init_errors();
	init_title();
	init_files$1();
	FEW_PIDS = 64;
	STAT = /^\d+ \((.*)\) (\S) (\d+) (\S+) (\S+) (\S+) (?:\S+ ){6}(\d+) (\d+) (\d+) (\d+) (?:\S+ ){2}(\d+) \S+ (\d+) \S+ (\d+) (?:\S+ ){8}(\d+) (?:\S+ ){4}(\S+)/s;
	listSince = (before, also) => read$1([...new Set([...also, ...pidsSince(before)])]);
}));
// ../core/src/platform/linux/connections.ts
function tableFor(pid, tables, readTable) {
	const namespace = readLink(`/proc/${pid}/ns/net`);
	const table = tables.get(namespace) ?? readTable(pid);
	tables.set(namespace, table);
	return table;
}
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
var socketInode, ConnectionReader;
var init_connections = __esmMin((() => {
	init_descriptors$2();
	init_files$1();
	init_sockets();
	init_table$2();
	socketInode = (link) => /^socket:\[(\d+)\]$/.exec(link)?.[1];
	ConnectionReader = class {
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
			this.hidden ??= read$1(this.openFiles.hidden);
			const overSsh = entry.inherited?.variables?.SSH_CONNECTION !== void 0;
			return {
				type: "pipe",
				connected: ends.either.includes(1) || this.hidden.some((other) => other.state !== "zombie" && (other.sid === entry.sid || overSsh && other.name.startsWith("sshd") && other.start <= entry.start)) ? void 0 : false
			};
		}
	};
}));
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
var init_variables$1 = __esmMin((() => {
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
function parseEnvironment(text) {
	wanted ??= new RegExp(`(?:^|\\0)(${[...VARIABLES].join("|")})=([^\\0]*)`, "g");
	const variables = {};
	for (let match = wanted.exec(text); match; match = wanted.exec(text)) variables[match[1]] = match[2];
	return variables;
}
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
	const pids = readText$1(`/sys/fs/cgroup${path}/cgroup.procs`) ?? readText$1(`/sys/fs/cgroup/systemd${path}/cgroup.procs`);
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
var wanted, readLockLimit;
var init_details = __esmMin((() => {
	init_variables$1();
	init_files$1();
	readLockLimit = (pid) => /Max file locks +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? "")?.[1];
}));
// \0library:node:buffer
var require__library_node_buffer = __commonJSMin(((exports, module) => {
	module.exports = require("node:buffer");
}));
// ../core/src/platform/linux/exact-bytes.ts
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
var import__library_node_buffer, ownWords;
var init_exact_bytes = __esmMin((() => {
	import__library_node_buffer = require__library_node_buffer();
	init_errors();
	init_find_program();
	ownWords = (name) => (attempt(() => (0, node_fs.readFileSync)(`/proc/self/${name}`, "latin1")) ?? "").split("\0").map((word) => Buffer.from(word, "latin1")).filter((bytes) => !(0, import__library_node_buffer.isUtf8)(bytes));
}));
// \0library:node:net
var require__library_node_net = __commonJSMin(((exports, module) => {
	module.exports = require("node:net");
}));
// ../core/src/platform/linux/exit-code.ts
function signalPipes() {
	const links = readDescriptors(process.pid) ?? new Map();
	const polled = [...links].filter(([, link]) => link.includes("eventpoll")).flatMap(([fd]) => [...(readText$1(`/proc/self/fdinfo/${fd}`) ?? "").matchAll(/^tfd: +(\d+)/gm)]).map(([, fd]) => Number(fd));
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
			signal = Number(readText$1(`/proc/${child.pid}/stat`)?.split(") ").at(-1)?.split(" ")[WAIT_STATUS]) & 127;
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
var import__library_node_net, WAIT_STATUS, FIRST_REAL_TIME_SIGNAL;
var init_exit_code = __esmMin((() => {
	import__library_node_net = require__library_node_net();
	init_errors();
	init_descriptors$2();
	init_files$1();
	WAIT_STATUS = 49;
	FIRST_REAL_TIME_SIGNAL = 32;
}));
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
var init_inherited_descriptors = __esmMin((() => {
	init_descriptors$2();
}));
// ../core/src/platform/linux/wait.ts
function waitOf({ pid }) {
	const state = /.*\) (\S)/s.exec(readShort(`/proc/${pid}/stat`) ?? "")?.[1];
	if (!state || state === "Z") return void 0;
	const place = state === "R" ? "" : readShort(`/proc/${pid}/wchan`) ?? "";
	return WAITS.find(([names]) => names.test(place))?.[1] ?? (state === "S" && place !== "0" ? "asleep" : "running");
}
var WAITS;
var init_wait$1 = __esmMin((() => {
	init_files$1();
	WAITS = [
		[/ep_poll|epoll/, "events"],
		[/futex/, "lock"],
		[/pipe_write|sock_alloc_send|sk_stream_wait/, "write"],
		[/pipe_read|pipe_wait|unix_stream|wait_woken|wait_for_partner|fifo_open|tty_read/, "read"]
	];
}));
// ../core/src/platform/linux/inspector.ts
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
function hasOtherUsers() {
	const pids = listNumbers("/proc") ?? [];
	const ownerOf = (pid) => attempt(() => (0, node_fs.statSync)(`/proc/${pid}`).uid) ?? 0;
	const networkOf = (pid) => attempt(() => (0, node_fs.statSync)(`/proc/${pid}/net/dev`).ino);
	const isOther = (pid) => isPerson(ownerOf(pid)) && ownerOf(pid) !== process.geteuid?.() && [void 0, networkOf(process.pid)].includes(networkOf(pid));
	return !pids.includes(1) || pids.some(isOther);
}
var SIGUSR1_BIT, EVENT_LOOP, isPerson, linuxInspector;
var init_inspector = __esmMin((() => {
	init_program();
	init_errors();
	init_descriptors$2();
	init_files$1();
	init_sockets();
	init_wait$1();
	SIGUSR1_BIT = 512;
	EVENT_LOOP = "anon_inode:[eventpoll]";
	isPerson = (uid) => uid >= 1e3 && (uid < 6e4 || uid > 65535);
	linuxInspector = {
		whyNoInspector,
		hasOtherUsers,
		waitOf,
		listeningOf,
		readsStdin,
		mayBeInBlockingRead: () => false
	};
}));
// ../core/src/platform/linux/marks.ts
function markTrial(id) {
	if (isOn(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT)) return [];
	const prlimit = findProgram("prlimit", `/usr/bin:/bin:${process.env.PATH ?? ""}`);
	return prlimit ? [prlimit, `--locks=${id}:`] : [];
}
function callersOpenFileLimit() {
	const [soft, hard] = openFileLimitsOf(process.ppid);
	return soft && hard === openFileLimitsOf(process.pid)[1] ? [`--nofile=${soft}:`] : [];
}
var openFileLimitsOf, linuxMarks;
var init_marks$1 = __esmMin((() => {
	init_variables$1();
	init_find_program();
	init_details();
	init_files$1();
	openFileLimitsOf = (pid) => /Max open files +(\d+) +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? "")?.slice(1) ?? [];
	linuxMarks = {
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
}));
// ../core/src/platform/linux/memory.ts
function readRealMemory(pid, read = readText$1) {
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
function readOomKills(read = readText$1) {
	const { folders = [], kills } = findCgroup(read) ?? {};
	return numberAfter("oom_kill", read(`${folders[0]}/${kills}`) ?? read(`${folders.at(-1)}/${kills}`));
}
function isSwapInUse() {
	const info = readText$1("/proc/meminfo");
	return numberAfter("SwapTotal:", info) !== numberAfter("SwapFree:", info);
}
function readSystemMemory(read = readText$1) {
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
var init_memory$2 = __esmMin((() => {
	init_files$1();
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
var TIMER_THREAD, countsOwnCalls;
var init_threads = __esmMin((() => {
	init_files$1();
	init_table$2();
	TIMER_THREAD = "DelayedTask";
	countsOwnCalls = () => Boolean(numberAfter("syscr:", readShort("/proc/thread-self/io")));
}));
// ../core/src/platform/linux/platform.ts
var readBoot, linuxReader, linuxPlatform;
var init_platform$2 = __esmMin((() => {
	init_cpu();
	init_connections();
	init_descriptors$2();
	init_details();
	init_exact_bytes();
	init_exit_code();
	init_files$1();
	init_inherited_descriptors();
	init_inspector();
	init_marks$1();
	init_memory$2();
	init_table$2();
	init_threads();
	readBoot = () => readShort("/proc/sys/kernel/random/boot_id")?.trim() ?? "";
	linuxReader = {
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
		list: list$2,
		read: read$1,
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
		systemMemory: () => readSystemMemory()
	};
	linuxPlatform = {
		...linuxReader,
		...linuxMarks,
		...linuxInspector,
		inheritedDescriptors: inheritedDescriptors$1,
		withExactBytes,
		followExitCode,
		oomKills: () => readOomKills(),
		tryMemoryReadings: () => ({ "shared pages (smaps_rollup)": readRealMemory(process.pid) })
	};
}));
// ../core/src/platform/macos/descriptors.ts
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
var isWriteEnd;
var init_descriptors$1 = __esmMin((() => {
	init_errors();
	init_time();
	isWriteEnd = ({ fd }) => attempt(() => (0, node_fs.writeSync)(fd, Buffer.alloc(0))) !== void 0;
}));
// ../core/src/platform/macos/lsof.ts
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
var LSOF_FIELDS, localPort, remotePort, toTcpEnds;
var init_lsof = __esmMin((() => {
	LSOF_FIELDS = "-FpftdnT";
	localPort = ({ name = "" }) => Number(/:(\d+)(->|$)/.exec(name)?.[1]);
	remotePort = ({ name = "" }) => Number(/->.*:(\d+)$/.exec(name)?.[1] ?? 0);
	toTcpEnds = (all) => [...all].flatMap(([pid, files]) => files.map((file) => ({
		pid,
		port: localPort(file),
		remotePort: remotePort(file),
		isListening: file.tcpState === "LISTEN"
	})));
}));
// ../core/src/text/paths.ts
var isUnder;
var init_paths = __esmMin((() => {
	isUnder = (folder, path) => folder !== void 0 && path !== void 0 && `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}));
// ../core/src/platform/macos/nice.ts
function folderOf({ repository, cwd }) {
	return [repository, cwd].find((folder) => folder && !isUnder(folder, (0, node_os.homedir)()));
}
function areApart(one, other) {
	const [a, b] = [folderOf(one), folderOf(other)];
	return a !== void 0 && b !== void 0 && !isUnder(a, b) && !isUnder(b, a);
}
function chooseValue({ run, lowest, inUse, otherRuns, takeLock }) {
	const values = VALUES$1.filter((value) => value > lowest);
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
var ZSH_STEP, VALUES$1, worksIn, isSpoiledBy;
var init_nice = __esmMin((() => {
	init_paths();
	init_tree();
	ZSH_STEP = 5;
	VALUES$1 = [
		1,
		2,
		3,
		4,
		6,
		7,
		8,
		9
	];
	worksIn = (run, cwd) => isUnder(folderOf(run), cwd);
	isSpoiledBy = (run, outsiders) => outsiders.some(({ cwd, sharesStreamWith }) => worksIn(run, cwd) || sharesStreamWith === run.id);
}));
// ../core/src/platform/macos/marks.ts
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
var MOST_REMEMBERED, streamsIn;
var init_marks = __esmMin((() => {
	init_launchers();
	init_program();
	init_errors();
	init_tree();
	init_nice();
	MOST_REMEMBERED = 1e3;
	streamsIn = (files = []) => files.flatMap(({ fd, type, address, name }) => {
		const stream = type === "PIPE" || type === "unix" ? address : name;
		return fd !== "cwd" && stream && stream !== "/dev/null" && stream !== "(revoked)" ? stream : [];
	});
}));
// ../core/src/platform/macos/memory.ts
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
var PRESSURES, COMPRESSED, NOTICEABLE_BYTES, READING_LASTS_MS;
var init_memory$1 = __esmMin((() => {
	init_time();
	PRESSURES = {
		1: "normal",
		2: "warning",
		4: "critical"
	};
	COMPRESSED = "vm.compressor_bytes_used";
	NOTICEABLE_BYTES = 2 ** 20;
	READING_LASTS_MS = 4e3;
}));
// ../core/src/platform/macos/people.ts
function showsPerson({ uid, argv, hasTerminal }) {
	if (uid <= 500 || uid >= 2 ** 31) return false;
	const program = parseProgram(argv);
	return hasTerminal || DESKTOP.includes(program.name) || argv.length > 0 && !isSystemService(program);
}
var DESKTOP;
var init_people = __esmMin((() => {
	init_launchers();
	init_program();
	DESKTOP = ["finder", "dock"];
}));
// ../core/src/platform/macos/place.ts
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
var init_place = __esmMin((() => {
	init_errors();
}));
// ../core/src/platform/macos/ps.ts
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
var TABLE_COLUMNS, MONTHS, ROW, parseJobs;
var init_ps$2 = __esmMin((() => {
	init_variables$1();
	init_title();
	TABLE_COLUMNS = "pid=,ppid=,pgid=,uid=,nice=,tdev=,stat=,lstart=,time=,rss=,command=";
	MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
	ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+\w{3} (\w{3})\s+(\d+) (\d+):(\d+):(\d+) (\d{4})\s+([\d:.]+)\s+(\d+) +(.*)$/;
	parseJobs = (output) => ({
		pids: [...output.matchAll(/^\s*(\d+)\s/gm)].map((match) => Number(match[1])),
		isComplete: /\s(application\.|com\.apple\.(Finder|Dock))/.test(output)
	});
}));
// ../core/src/platform/macos/table.ts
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
		recent: () => last && now() - last.at < RECENT_MS ? last.rows : list(false)
	};
}
var PID_MAX, RECENT_MS, selectorFor;
var init_table$1 = __esmMin((() => {
	init_errors();
	init_time();
	init_ps$2();
	PID_MAX = 99999;
	RECENT_MS = 500;
	selectorFor = (pids) => [
		"-x",
		"-p",
		pids
	];
}));
// ../core/src/platform/macos/tools.ts
var runTool, RETRY_PAUSES_MS, LASTING_FAILURE, withRetries;
var init_tools = __esmMin((() => {
	init_time();
	runTool = (program, args) => {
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
	RETRY_PAUSES_MS = [
		50,
		200,
		500
	];
	LASTING_FAILURE = /not permitted|sysmond|EPERM|EACCES|ENOENT|ETIMEDOUT/;
	withRetries = (run) => (program, args) => {
		let answer = run(program, args);
		for (const pauseMs of RETRY_PAUSES_MS) {
			if (answer.stdout || !answer.failure || LASTING_FAILURE.test(answer.failure)) break;
			block(pauseMs);
			answer = run(program, args);
		}
		return answer;
	};
}));
// ../core/src/platform/macos/platform.ts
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
var FEWEST_ROWS;
var init_platform$1 = __esmMin((() => {
	init_program();
	init_cpu();
	init_tree();
	init_descriptors$1();
	init_lsof();
	init_marks();
	init_memory$1();
	init_people();
	init_place();
	init_ps$2();
	init_table$1();
	init_tools();
	FEWEST_ROWS = 50;
}));
// ../core/src/platform/current.ts
function currentPlatform(platform = process.platform) {
	if (platform === "linux") return linuxPlatform;
	if (platform === "darwin") return createMacPlatform();
	throw new GuardError(platform === "win32" ? "native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)" : `${platform} is not supported: use macOS, Linux or WSL`);
}
var SUPPORTED_SYSTEMS;
var init_current = __esmMin((() => {
	init_errors();
	init_platform$2();
	init_platform$1();
	SUPPORTED_SYSTEMS = ["linux", "darwin"];
}));
// ../core/src/platform/total-memory.ts
var totalBytes, totalMemoryBytes;
var init_total_memory = __esmMin((() => {
	init_memory$2();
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
var SIZE_UNITS, TIME_UNITS, LONGEST_TEXT, tidy, isOff, bytesOf, countOf;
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
	countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}));
// ../core/src/settings/run-settings.ts
var RUN_SETTINGS, EACH_RUN_SETTING, spell, flagOf, keyInFileOf, PLACEHOLDERS, FLAGS_WITH_VALUE;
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
	FLAGS_WITH_VALUE = EACH_RUN_SETTING.flatMap(([name, { type }]) => PLACEHOLDERS[type] ? flagOf(name) : []);
}));
// ../core/src/settings/merge.ts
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
var withConfig;
var init_merge = __esmMin((() => {
	init_kinds();
	init_run_settings();
	withConfig = (base, config) => ({
		...overridden(base, config, true),
		keep: [...base.keep, ...config.keep ?? []],
		patterns: config.patterns?.map(toPattern) ?? base.patterns
	});
}));
// ../core/src/settings/repository.ts
function nameAcrossWorktrees(folder) {
	const root = repositoryRoot(folder);
	if (!root) return folder;
	const link = attempt(() => /^gitdir: (.*)\/worktrees\/[^/]+$/m.exec((0, node_fs.readFileSync)((0, node_path.join)(root, ".git"), "utf8"))?.[1]);
	return `${(0, node_path.resolve)(root, link ?? ".git")}:${folder.slice(root.length)}`;
}
var foldersUpFrom, repositoryRoot;
var init_repository = __esmMin((() => {
	init_errors();
	foldersUpFrom = (folder) => (0, node_path.dirname)(folder) === folder ? [folder] : [folder, ...foldersUpFrom((0, node_path.dirname)(folder))];
	repositoryRoot = (folder) => foldersUpFrom(folder).find((candidate) => (0, node_fs.existsSync)((0, node_path.join)(candidate, ".git")));
}));
// ../core/src/settings/project.ts
function findProjectFile(folder) {
	const root = repositoryRoot(folder);
	for (const candidate of foldersUpFrom(folder)) {
		const path = (0, node_path.join)(candidate, PROJECT_FILE);
		if ((0, node_fs.existsSync)(path)) return (0, node_fs.statSync)(candidate).mode & STICKY ? void 0 : path;
		if (candidate === root) break;
	}
}
var PROJECT_FILE, STICKY;
var init_project = __esmMin((() => {
	init_repository();
	PROJECT_FILE = ".test-orphan-guard.toml";
	STICKY = 512;
}));
// ../core/src/settings/settings.ts
var DEFAULT_SETTINGS, LONGEST_CONFIRM_MS;
var init_settings$1 = __esmMin((() => {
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
function readSwitch(name) {
	const text = process.env[name]?.trim().toLowerCase() ?? "";
	if ([
		"1",
		"true",
		"yes",
		"on"
	].includes(text)) return true;
	if ([
		"",
		"0",
		"false",
		"no",
		"off"
	].includes(text)) return false;
	throw badValue(name, "1 or 0", process.env[name]);
}
var init_variables = __esmMin((() => {
	init_errors();
	init_quantities();
	init_settings$1();
}));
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
function valuesOf$1(name, { inFile, default: fallback }, { options, nameOf, forAgent }, { files, hook }) {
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
		const found = valuesOf$1(name, setting, request, folder);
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
	init_total_memory();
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
var import__library_valibot$1, optional$1, text$1, list$1, filledList, flag$1, share, duration, amountOrOff, countOrOff, amount, asTyped, FOR_TYPE, runEntries, table, REFUSE_OR_ALLOW, patternSchema, configSchema;
var init_schema = __esmMin((() => {
	import__library_valibot$1 = __toESM(require__library_valibot());
	init_kinds();
	init_errors();
	init_quantities();
	init_run_settings();
	init_run_values();
	init_settings$1();
	optional$1 = import__library_valibot$1.optional;
	text$1 = import__library_valibot$1.pipe(import__library_valibot$1.string("text in quotes"), import__library_valibot$1.trim(), import__library_valibot$1.nonEmpty("text that is not empty"));
	list$1 = import__library_valibot$1.array(text$1, "a list, such as [\"a\", \"b\"]");
	filledList = import__library_valibot$1.pipe(list$1, import__library_valibot$1.nonEmpty("a list with at least one entry"));
	flag$1 = import__library_valibot$1.boolean("true or false");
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
		switch: flag$1,
		names: list$1
	};
	runEntries = Object.fromEntries(EACH_RUN_SETTING.filter(([, { inFile }]) => !inFile).map(([name, { type }]) => [keyInFileOf(name), optional$1(FOR_TYPE[type] ?? asTyped(type))]));
	table = (entries) => import__library_valibot$1.strictObject(entries, "a table");
	REFUSE_OR_ALLOW = "\"refuse\" or \"allow\"";
	patternSchema = table({
		name: text$1,
		kind: import__library_valibot$1.pipe(text$1, import__library_valibot$1.toLowerCase(), import__library_valibot$1.picklist(KINDS, `one of ${KINDS.join(", ")}`)),
		programs: optional$1(import__library_valibot$1.pipe(filledList, import__library_valibot$1.mapItems((name) => name.toLowerCase()))),
		paths: optional$1(filledList),
		subcommands: optional$1(filledList),
		arguments: optional$1(filledList),
		unless: optional$1(list$1),
		overdue: optional$1(duration),
		grace: optional$1(duration),
		signal: optional$1(import__library_valibot$1.pipe(text$1, import__library_valibot$1.transform((name) => name.toUpperCase().replace(/^(SIG)?/, "SIG")), import__library_valibot$1.picklist(STOP_SIGNALS, `one of ${STOP_SIGNALS.join(", ")}`)))
	});
	configSchema = table({
		version: optional$1(import__library_valibot$1.literal(1, "1, the only version so far")),
		keep: optional$1(list$1),
		threshold: optional$1(import__library_valibot$1.pipe(import__library_valibot$1.number("a number such as 0.6"), import__library_valibot$1.gtValue(0, "above 0"), import__library_valibot$1.maxValue(5, "at most 5"))),
		why: optional$1(import__library_valibot$1.union([flag$1, import__library_valibot$1.pipe(text$1, import__library_valibot$1.toLowerCase(), import__library_valibot$1.literal("auto"))], "\"auto\", true or false")),
		kill_overdue: optional$1(flag$1),
		weights: optional$1(table({
			lost_owner: optional$1(share),
			no_ide: optional$1(share),
			overdue: optional$1(share),
			listening: optional$1(share),
			no_terminal: optional$1(share)
		})),
		runaway: optional$1(table({
			cpu_percent: optional$1(import__library_valibot$1.pipe(import__library_valibot$1.number("a number such as 20"), import__library_valibot$1.gtValue(0, "above 0"))),
			age: optional$1(duration),
			confirm: optional$1(import__library_valibot$1.pipe(duration, import__library_valibot$1.maxValue(LONGEST_CONFIRM_MS, "at most 10m")))
		})),
		memory: optional$1(table({
			test_process_max: optional$1(amount),
			when_available_below: optional$1(amount),
			last_resort_below: optional$1(amount)
		})),
		daemon: optional$1(table({
			scan_interval: optional$1(import__library_valibot$1.pipe(duration, import__library_valibot$1.minValue(10, "at least 10ms"))),
			dry_run: optional$1(flag$1),
			notify: optional$1(flag$1)
		})),
		run: optional$1(table(runEntries)),
		budget: optional$1(table({
			memory: optional$1(amountOrOff),
			runs: optional$1(countOrOff),
			max_wait: optional$1(duration)
		})),
		hook: optional$1(table({
			memory: optional$1(asTyped("size")),
			idle_timeout: optional$1(asTyped("timeLimit")),
			allow_scripts: optional$1(list$1),
			broad_kills: optional$1(import__library_valibot$1.pipe(import__library_valibot$1.string(REFUSE_OR_ALLOW), import__library_valibot$1.toLowerCase(), import__library_valibot$1.picklist(["refuse", "allow"], REFUSE_OR_ALLOW)))
		})),
		patterns: optional$1(import__library_valibot$1.array(import__library_valibot$1.pipe(patternSchema, import__library_valibot$1.check(({ programs = [], paths = [] }) => [...programs, ...paths].some((glob) => /[^*/]/.test(glob)), "a pattern whose programs or paths name something")), "a list of [[patterns]] tables"))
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
		text = (readUserText(path, LIMIT_BYTES$6) ?? "").replace(/^([\w \t.]+=[ \t]*)(true|false)\b/gim, (_, key, word) => key + word.toLowerCase());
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
var import__library_valibot, LIMIT_BYTES$6, MOST_SHOWN, PROJECT_KEYS, stepsOf;
var init_config_file = __esmMin((() => {
	import__library_valibot = __toESM(require__library_valibot());
	init_errors();
	init_quantities();
	init_read_text();
	init_toml();
	init_schema();
	LIMIT_BYTES$6 = 1048576;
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
async function loadFile(path, owner) {
	return path && (0, node_fs.existsSync)(path) ? (await Promise.resolve().then(() => (init_config_file(), config_file_exports))).readConfigFile(path, owner) : { config: {} };
}
async function loadConfig() {
	const { config, problem } = await loadFile(configPath(), "user");
	if (problem) throw new GuardError(problem);
	return withConfig(DEFAULT_SETTINGS, config);
}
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
var loadSettings, MEBIBYTE, GIBIBYTE;
var init_load = __esmMin((() => {
	init_errors();
	init_total_memory();
	init_paths$1();
	init_quantities();
	init_merge();
	init_project();
	init_settings$1();
	init_variables();
	loadSettings = async (warn) => applyVariables(await loadConfig(), process.env, warn);
	MEBIBYTE = 2 ** 20;
	GIBIBYTE = 2 ** 30;
}));
// ../core/src/runs/kept.ts
function placeOf$2(reader) {
	const { boot, namespace } = reader.place();
	return [boot, namespace.replace(/\D/g, "")];
}
function readKept(reader) {
	const files = namesIn(statePath("kept")).flatMap((name) => {
		const [, pid, start, boot = "", namespace] = NAME.exec(name) ?? [];
		const [isThisBoot, [, ownNamespace]] = [reader.isThisBoot(boot), placeOf$2(reader)];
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
		...placeOf$2(reader)
	].join(".")), ""));
}
var NAME;
var init_kept = __esmMin((() => {
	init_errors();
	init_tree();
	init_paths$1();
	NAME = /^(\d+)-(\d+)\.v1\.([\w-]*)\.(\d*)$/;
}));
// ../core/src/catalog/mcp-servers.ts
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
var RUNNER_WORDS, RUNNER_VALUE_OPTIONS, COMMON_NAME, isGeneric, shapes, mayBeConfigured;
var init_mcp_servers = __esmMin((() => {
	init_launchers();
	init_match();
	init_package_managers$1();
	init_program();
	RUNNER_WORDS = [
		"run",
		"exec",
		"dlx",
		"tool",
		"x"
	];
	RUNNER_VALUE_OPTIONS = words("-p --package --from --with --python --directory --project --registry");
	COMMON_NAME = /^(src\.)?(index|main|__main__|server|app|cli|start|run|serve)(\.\w+)?$/;
	isGeneric = ({ packageScript, path = "", package: name }) => packageScript !== void 0 || !path.startsWith("/") && COMMON_NAME.test(name ?? baseName(path));
	shapes = new WeakMap();
	mayBeConfigured = (servers, program) => shapesOf(servers).some(({ packageScript, args }) => packageScript ? packageScript === packageScriptOf(program) : args.join(" ") === program.args.join(" "));
}));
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
var CONTAINER_RUNTIMES, GUARDS_HELPER, isGuardsHelper, SHARED_DAEMON, MULTIPLEXER, SUPERVISOR, SHARED, APPS, AUTOMATION, OPENERS, isOpener, sharedAs, takesJobs, ON_OWN_SOCKET, AT_HOME_IN_TEMP, TEMPORARY, TEST_TOOL_PROFILES, isAutomatedByTestTool;
var init_spared$1 = __esmMin((() => {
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
	words("tee cat sed awk gawk mawk grep tr cut ts");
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
var NOT_INHERITED;
var init_withheld = __esmMin((() => {
	init_tree();
	NOT_INHERITED = ["NODE_CHANNEL_FD"];
}));
// ../core/src/snapshot/fact-reader.ts
function isNativeApp({ argv }) {
	const program = parseProgram(argv);
	return !program.interpreter && appOf(program) !== void 0;
}
function isPartOfApp(tree, entry, servers) {
	const main = [entry, ...tree.ancestors(entry)].find(({ argv }) => !isAppHelper(parseProgram(argv)));
	return main !== void 0 && isNativeApp(main) && clientsOf(servers, parseProgram(main.argv), main.details?.cwd).length === 0;
}
var FactReader;
var init_fact_reader = __esmMin((() => {
	init_hosts();
	init_launchers();
	init_mcp_servers();
	init_program();
	init_spared$1();
	init_tree();
	init_withheld();
	FactReader = class {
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
}));
// ../core/src/text/jsonc.ts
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
var init_jsonc = __esmMin((() => {
	init_errors();
}));
// ../core/src/snapshot/mcp-configs.ts
function expand$1(word, { folder, pluginRoot }) {
	const known = {
		...process.env,
		userHome: homeFolder(),
		workspaceFolder: folder,
		CLAUDE_PLUGIN_ROOT: pluginRoot
	};
	return word.replace(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, (whole, name, fallback) => known[name] || (fallback ?? whole)).replace(/^~(?=\/)/, homeFolder);
}
function commandOf$1(entry) {
	const { command, args } = tableOf$1(entry);
	if (Array.isArray(command)) return command.map(String);
	const program = typeof command === "string" ? command : tableOf$1(command).path;
	const words = [args ?? tableOf$1(command).args ?? []].flat().map(String);
	if (typeof program !== "string" || !program.trim()) return [];
	return words.length === 0 && !/^[/$]/.test(program) ? program.trim().split(/ +/) : [program, ...words];
}
function serversIn(table, file) {
	const { client, keys, path, folder, pluginRoot } = file;
	return keys.flatMap((key) => {
		const entries = tableOf$1(table)[key] ?? (path.endsWith("/.mcp.json") ? tableOf$1(table) : {});
		if (typeof entries !== "object" || Array.isArray(entries)) {
			if (pluginRoot) return [];
			throw new GuardError(`${path}: ${key} must be an object`);
		}
		return Object.entries(entries).flatMap(([name, entry]) => {
			const argv = commandOf$1(entry).map((word) => expand$1(word, file));
			const { cwd } = tableOf$1(entry);
			const runsIn = typeof cwd === "string" ? (0, node_path.resolve)(folder ?? homeFolder(), expand$1(cwd, file)) : folder;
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
		const root = parse(file.path, readUserText(file.path, LIMIT_BYTES$5) ?? "");
		if (root !== void 0 && (tableOf$1(root) !== root || Array.isArray(root))) throw new GuardError(`${file.path}: it must hold an object`);
		const ofProjects = Object.entries(tableOf$1(tableOf$1(root).projects)).flatMap(([folder, table]) => serversIn(table, {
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
var LIMIT_BYTES$5, MOST_CACHED, tableOf$1, cache;
var init_mcp_configs = __esmMin((() => {
	init_errors();
	init_paths$1();
	init_jsonc();
	init_read_text();
	init_toml();
	LIMIT_BYTES$5 = 0x8000000;
	MOST_CACHED = 200;
	tableOf$1 = (value) => typeof value === "object" && value !== null ? value : {};
	cache = new Map();
}));
// ../core/src/snapshot/mcp-files.ts
function pluginRoots(folder, depth) {
	const entries = attempt(() => (0, node_fs.readdirSync)(folder, { withFileTypes: true })) ?? [];
	const isRoot = entries.some(({ name }) => name === ".mcp.json" || name === ".claude-plugin");
	const below = entries.filter((entry) => depth > 0 && entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name));
	return [...isRoot ? [folder] : [], ...below.flatMap(({ name }) => pluginRoots((0, node_path.join)(folder, name), depth - 1))];
}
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
var STANDARD, OPENCODE, VS_CODE, DEEPEST_PLUGIN, pluginConfigFiles;
var init_mcp_files = __esmMin((() => {
	init_errors();
	init_paths$1();
	STANDARD = ["mcpServers"];
	OPENCODE = ["mcp"];
	VS_CODE = ["servers", "mcpServers"];
	DEEPEST_PLUGIN = 4;
	pluginConfigFiles = (pluginRoot) => [".mcp.json", ".claude-plugin/plugin.json"].map((name) => ({
		client: "Claude Code",
		path: (0, node_path.join)(pluginRoot, name),
		keys: STANDARD,
		pluginRoot
	}));
}));
// ../core/src/snapshot/projects.ts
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
var mayHoldProject;
var init_projects = __esmMin((() => {
	init_errors();
	init_load();
	init_project();
	init_repository();
	init_paths$1();
	init_paths();
	mayHoldProject = (folder) => !/\.app(\/|$)/.test(folder) && !`${folder}/`.startsWith(`${homeFolder()}/Library/`);
}));
// ../core/src/snapshot/take.ts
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
var FIRST_NAMESPACE;
var init_take = __esmMin((() => {
	init_launchers();
	init_errors();
	init_tree();
	init_kept();
	init_registry();
	init_fact_reader();
	init_mcp_configs();
	init_mcp_files();
	init_projects();
	FIRST_NAMESPACE = "pid:[4026531836]";
}));
// ../core/src/verdict/adoption.ts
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
var init_adoption = __esmMin((() => {
	init_launchers();
	init_program();
	init_tree();
}));
// ../core/src/catalog/tests.ts
function operandsOf(args) {
	let values = 0;
	return args.filter((word) => {
		if (!/^-./.test(word)) return values-- <= 0;
		values = WITH_VALUE$1.includes(`${word}...`) ? 1e400 : Number(WITH_VALUE$1.includes(word));
		return false;
	});
}
function runsTests({ only, except = [] }, args) {
	const [subcommand = ""] = operandsOf(args);
	const isExcepted = (word) => word.startsWith("-") ? args.includes(word) : subcommand === word;
	return (!only || only.includes(subcommand)) && !asksForInformation(args) && !except.some(isExcepted);
}
var INFORMATION, WITH_VALUE$1, asksForInformation, runnerNamed, TEST_SCRIPT_NAMES, isTestScriptName, TRUSTED_SCRIPT_NAMES, REPORTING_COMMANDS, NON_RUNNERS;
var init_tests = __esmMin((() => {
	init_match();
	init_runners();
	INFORMATION = words("--version --help -h");
	WITH_VALUE$1 = RUNNERS.flatMap(({ withValue = "" }) => words(withValue));
	asksForInformation = (args) => args.some((word) => INFORMATION.includes(word));
	runnerNamed = (program) => RUNNERS.find(({ name, aliases }) => name === program || aliases?.includes(program));
	TEST_SCRIPT_NAMES = [
		"test",
		"test:*",
		"test-*"
	];
	isTestScriptName = (name) => TEST_SCRIPT_NAMES.some((pattern) => pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern);
	TRUSTED_SCRIPT_NAMES = [
		"test:unit",
		"test:integration",
		"test:e2e"
	];
	REPORTING_COMMANDS = words(": echo exit false printf true");
	NON_RUNNERS = [
		...REPORTING_COMMANDS,
		...words("[ cd cp export mkdir mv rimraf rm set sleep test touch"),
		...words("biome eslint markdownlint oxlint prettier publint standard stylelint xo"),
		...words("flow svelte-check tsc tsd tsgo vue-tsc")
	];
}));
// ../core/src/catalog/test-files.ts
function onlyTestFileOf(program) {
	if (program.interpreter === "shell" && !program.script) return void 0;
	const paths = [program.script ?? [], operandsOf(program.args)].flat().filter((word) => /[./]/.test(word) && !word.includes("node_modules/"));
	return paths.length === 1 && looksLikeTestFile(paths[0]) ? paths[0] : void 0;
}
var SOURCE, TEST_NAME, looksLikeTestFile, isNamedAsTest;
var init_test_files = __esmMin((() => {
	init_tests();
	SOURCE = /\.[cm]?[jt]sx?$/;
	TEST_NAME = /(^|\/)(test|tests|__tests__|test\.\w+|test-(?!orphan-guard)[^/]*\.\w+)(\/|$)|[._-](test|spec)\.\w+$/;
	looksLikeTestFile = (path) => !path.includes("*") && (path.endsWith(".bats") || SOURCE.test(path) && TEST_NAME.test(path));
	isNamedAsTest = (path) => /[._-](test|spec)\.[cm]?[jt]sx?$/.test(path);
}));
// ../core/src/verdict/origin.ts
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
function ownTestFileOf(tree, process, isKnownFile = false) {
	const program = parseProgram(process.argv);
	const { script } = program;
	if (!script || isNodeTestRunner(program) || script.includes("node_modules/")) return void 0;
	const parent = tree.parent(process);
	const isRunnersChild = parent !== void 0 && isNodeTestRunner(parseProgram(parent.argv));
	const isHelper = !isNamedAsTest(script) && tree.ancestors(process).some(({ argv }) => isListed(parseProgram(argv), RUN_NO_FILES));
	return isKnownFile || isRunnersChild || looksLikeTestFile(script) && !isHelper ? script : void 0;
}
function testFileOf(tree, process, isKnownFile = () => false) {
	const line = [process, ...tree.ancestors(process)];
	const runs = (link) => link.inherited?.variables?.BATS_TEST_FILENAME ?? ownTestFileOf(tree, link, isKnownFile(link));
	return line.map(runs).findLast(Boolean) ?? line.map(({ argv }) => onlyTestFileOf(parseProgram(argv))).find(Boolean);
}
var RUN_NO_FILES;
var init_origin = __esmMin((() => {
	init_launchers();
	init_node_options();
	init_program();
	init_spared$1();
	init_test_files();
	init_variables$1();
	RUN_NO_FILES = [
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
}));
// ../core/src/verdict/spared.ts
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
var init_spared = __esmMin((() => {
	init_hosts();
	init_program();
	init_spared$1();
	init_variables$1();
	init_tree();
}));
// ../core/src/verdict/dead-run.ts
function deadRunOf(context, process) {
	const { runs, tree } = context.snapshot;
	const isMarked = ({ id, silentSeconds = 0 }) => isMarkedBy(process, id, true) && (!process.markMatch || process.ageSeconds > silentSeconds - MARK_SLACK_SECONDS);
	const run = runs.find((known) => !known.alive && isMarked(known));
	if (!run) return void 0;
	const passesItOn = (host) => host.start >= run.guard.start && (context.sparedAs(host) !== void 0 || !host.inherited?.variables);
	return hostsOf(tree, process).some(passesItOn) || isHandedOver(tree, process, run, (pid) => tree.get(pid)) ? void 0 : run;
}
var MARK_SLACK_SECONDS;
var init_dead_run = __esmMin((() => {
	init_origin();
	init_spared();
	MARK_SLACK_SECONDS = 10;
}));
// ../core/src/verdict/kind.ts
function patternOf$1({ patterns }, { argv, inherited }) {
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
	const pattern = patternOf$1(settings, process) ?? (clients.length > 0 ? CONFIGURED_MCP : void 0);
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
var init_kind = __esmMin((() => {
	init_kinds();
	init_launchers();
	init_match();
	init_mcp_servers();
	init_node_options();
	init_program();
	init_spared_by_reap();
	init_test_files();
	init_variables$1();
	init_spared();
}));
// ../core/src/verdict/output.ts
function hasAgentGone(tree, { agent, pid }, { start }) {
	if (pid === void 0) return !isAgentRunning(tree, agent);
	const found = tree.get(pid);
	return !found || !isAlive(found) || found.start > start;
}
var isBroken, isCutOff, isDiscarded, isAgentRunning, isAgentDead;
var init_output = __esmMin((() => {
	init_hosts();
	init_program();
	init_tree();
	isBroken = (stream) => stream?.connected === false;
	isCutOff = (stream, agentIsDead) => isBroken(stream) || stream.type === "hung-up" || agentIsDead && isAgentOutputFile(stream.path);
	isDiscarded = ({ type }) => type === "null" || type === "gone";
	isAgentRunning = (tree, agent) => tree.all.some((other) => isAlive(other) && agentOf(parseProgram(other.argv)) === agent);
	isAgentDead = (tree, starter, process) => starter?.pid !== void 0 && hasAgentGone(tree, starter, process) && !isAgentRunning(tree, starter.agent);
}));
// ../core/src/verdict/context.ts
function remembered(compute) {
	const answers = new Map();
	return (key) => {
		if (!answers.has(key)) answers.set(key, compute(key));
		return answers.get(key);
	};
}
var Context, firstHost;
var init_context = __esmMin((() => {
	init_hosts();
	init_kinds();
	init_launchers();
	init_program();
	init_spared$1();
	init_spared_by_reap();
	init_variables$1();
	init_tree();
	init_run_id();
	init_paths();
	init_adoption();
	init_dead_run();
	init_kind();
	init_origin();
	init_output();
	init_spared();
	Context = class {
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
	firstHost = ({ tree }) => tree.all.flatMap((process) => isAlive(process) && hostOf(parseProgram(process.argv)) || []).sort()[0];
}));
// ../core/src/verdict/owner.ts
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
function describeOwner({ status, owner }) {
	if (!owner || status === "unknown") return "who started it could not be determined";
	return {
		alive: `what started it still runs (${nameOf$4(owner)})`,
		lost: `what started it has gone (its parent is now ${nameOf$4(owner)})`,
		service: `it was started on purpose by ${nameOf$4(owner)}`
	}[status];
}
var isRelay, nameOf$4;
var init_owner = __esmMin((() => {
	init_describe();
	init_launchers();
	init_program();
	init_adoption();
	isRelay = ({ tree }, process) => tree.children(process).some(({ argv }) => isRelayHelper(parseProgram(argv)));
	nameOf$4 = (process) => `${programName(process)}, pid ${process.pid}`;
}));
// ../core/src/verdict/candidate.ts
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
var familyOf, isOverdue, portsOf;
var init_candidate = __esmMin((() => {
	init_kinds();
	init_launchers();
	init_program();
	init_tree();
	init_owner();
	familyOf = (context, root) => context.tree.family(root, (child) => context.whySpared(child) !== void 0);
	isOverdue = ({ subject, identity }) => subject.ageSeconds * 1e3 > (identity?.pattern.overdueMs ?? 1e400);
	portsOf = (processes) => [...new Set(processes.flatMap(({ connections }) => connections?.ports ?? []))].sort((a, b) => a - b);
}));
// ../core/src/verdict/rules/crowds.ts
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
var CROWD;
var init_crowds = __esmMin((() => {
	init_candidate();
	CROWD = 10;
}));
// ../core/src/verdict/rules/memory.ts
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
	if (memoryOf$1(subject) <= mostBytes) return {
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
		reasons: [`it holds ${formatSize(memoryOf$1(subject))} (over ${formatSize(mostBytes)}) with ${describeShortage(memory)}`],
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
	return [...runs.values()].map((members) => [...members].sort((a, b) => memoryOf$1(b) - memoryOf$1(a)));
}
function largestRun(context) {
	const { memory } = context.snapshot;
	if (!memory || !isOutOfMemory(memory, context.settings)) return void 0;
	const [largest] = testRunsOf(context).map((processes) => ({
		processes,
		bytes: processes.reduce((sum, process) => sum + memoryOf$1(process), 0)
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
var SMALLEST_SHARE, isOutOfMemory, isShortOfMemory, describeShortage, memoryOf$1;
var init_memory = __esmMin((() => {
	init_tree();
	init_quantities();
	init_candidate();
	init_owner();
	SMALLEST_SHARE = .02;
	isOutOfMemory = ({ availableBytes, totalBytes, pressure }, settings) => pressure === "critical" || availableBytes < bytesOf(settings.memory.lastResortBelow, totalBytes);
	isShortOfMemory = (memory, settings) => memory.pressure === "warning" || memory.availableBytes < bytesOf(settings.memory.whenAvailableBelow, memory.totalBytes) || isOutOfMemory(memory, settings);
	describeShortage = ({ pressure, availableBytes }) => pressure && pressure !== "normal" ? `memory pressure at ${pressure}` : `${formatSize(availableBytes)} available`;
	memoryOf$1 = ({ realBytes, rssBytes }) => realBytes ?? rssBytes;
}));
// ../core/src/verdict/clients.ts
function servingOutsiders(run, leftovers = run.all) {
	const insiders = new Set(run.all.map(({ pid }) => pid));
	const servers = leftovers.filter((entry) => clientsOutside(entry, insiders).length > 0);
	const launchersOf = (entry) => {
		const parent = run.parent(entry);
		return parent && leftovers.includes(parent) && isLauncher(parseProgram(parent.argv)) ? [parent, ...launchersOf(parent)] : [];
	};
	return new Set(servers.flatMap((server) => [...launchersOf(server), ...run.family(server)]));
}
var clientsOutside;
var init_clients = __esmMin((() => {
	init_launchers();
	init_program();
	clientsOutside = ({ connections }, insiders) => connections?.clients.filter((pid) => !insiders.has(pid)) ?? [];
}));
// ../core/src/verdict/rules/orphans.ts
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
var NOBODY_READS;
var init_orphans = __esmMin((() => {
	init_launchers();
	init_program();
	init_spared_by_reap();
	init_tree();
	init_candidate();
	init_clients();
	init_dead_run();
	init_output();
	init_owner();
	NOBODY_READS = "whoever started it has gone, and nobody reads its output";
}));
// ../core/src/catalog/interactive.ts
function opensInspector({ options }, variables = {}) {
	const { NODE_OPTIONS = "", VSCODE_INSPECTOR_OPTIONS } = variables;
	return INSPECT.test(`${options.join(" ")} ${NODE_OPTIONS}`) || VSCODE_INSPECTOR_OPTIONS !== void 0;
}
var INSPECT;
var init_interactive = __esmMin((() => {
	INSPECT = /(^|\s)--inspect(-brk|-wait)?(?!=false)(=|\s|$)/;
}));
// ../core/src/catalog/media.ts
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
var LIVE_FORMATS, LIVE_INPUT, SET_LENGTH, SOX_DEVICES;
var init_media = __esmMin((() => {
	LIVE_FORMATS = /^(lavfi|x11grab|avfoundation|v4l2|video4linux2|alsa|pulse|jack|kmsgrab|fbdev|gdigrab|dshow)$/;
	LIVE_INPUT = /^(\/dev\/(?!shm\/|stdin|fd\/)|(rt[ms]ps?|udp|rtp|srt|tcp):)/;
	SET_LENGTH = /^-(t|to|fs|[vad]?frames(:.*)?)$/;
	SOX_DEVICES = [
		"-d",
		"--default-device",
		"-n",
		"alsa",
		"coreaudio",
		"pulseaudio"
	];
}));
// ../core/src/verdict/use.ts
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
		const media = tree.filter((process) => patternOf$1(context.settings, process)?.kind === "media");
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
var OUTPUT, ALL_STREAMS, streamsOf, wholeOf;
var init_use = __esmMin((() => {
	init_kinds();
	init_launchers();
	init_media();
	init_program();
	init_variables$1();
	init_tree();
	init_paths();
	init_candidate();
	init_clients();
	init_kind();
	init_output();
	init_owner();
	OUTPUT = ["stdout", "stderr"];
	ALL_STREAMS = ["stdin", ...OUTPUT];
	streamsOf = (processes, names) => processes.flatMap(({ connections }) => connections ? names.map((name) => connections[name]) : []);
	wholeOf = ({ chain, tree }) => [...new Set([...chain, ...tree])];
}));
// ../core/src/verdict/rules/runaway.ts
function isBeingDebugged(subject) {
	return opensInspector(parseProgram(subject.argv), subject.inherited?.variables) || subject.details?.traced !== false || (subject.connections?.ports.includes(INSPECTOR_PORT) ?? true);
}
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
var INSPECTOR_PORT, isAbandoned;
var init_runaway = __esmMin((() => {
	init_hosts();
	init_interactive();
	init_kinds();
	init_program();
	init_variables$1();
	init_quantities();
	init_candidate();
	init_use();
	INSPECTOR_PORT = 9229;
	isAbandoned = (candidate) => candidate.status === "lost" && signsOfUse(candidate).length === 0;
}));
// ../core/src/verdict/rules/score.ts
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
var init_score = __esmMin((() => {
	init_kinds();
	init_program();
	init_spared_by_reap();
	init_quantities();
	init_candidate();
	init_owner();
	init_orphans();
}));
// ../core/src/verdict/rules/strays.ts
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
var BUSY_CPU_SECONDS, START_UP_CPU_SECONDS, EVIDENCE;
var init_strays = __esmMin((() => {
	init_hosts();
	init_launchers();
	init_program();
	init_spared$1();
	init_spared_by_reap();
	init_variables$1();
	init_output();
	init_owner();
	BUSY_CPU_SECONDS = 30;
	START_UP_CPU_SECONDS = .4;
	EVIDENCE = [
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
}));
// ../core/src/verdict/judge.ts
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
function rulesFor({ context, subject }) {
	if (context.runGuardedBy(subject)) return FOR_GUARDS;
	return context.liveRun(subject) ? FOR_GUARDED : FOR_OTHERS;
}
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
var FOR_GUARDS, FOR_GUARDED, FOR_OTHERS, WHATEVER_ITS_USE, examineAll;
var init_judge = __esmMin((() => {
	init_kinds();
	init_tree();
	init_candidate();
	init_dead_run();
	init_crowds();
	init_memory();
	init_orphans();
	init_runaway();
	init_score();
	init_strays();
	init_use();
	FOR_GUARDS = [lostRun, sparedProcess];
	FOR_GUARDED = [
		sparedProcess,
		runaway,
		memoryHog,
		guardedMember
	];
	FOR_OTHERS = [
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
	WHATEVER_ITS_USE = [
		"dead-guard",
		"runaway",
		"memory"
	];
	examineAll = (context) => context.tree.all.filter((process) => isAlive(process) && context.inScope(process)).filter((process) => context.identity(process) ?? deadRunOf(context, process) ?? context.runGuardedBy(process)).map((process) => ({
		process,
		depth: context.tree.ancestors(process).length
	})).sort((a, b) => a.depth - b.depth || byAge(a.process, b.process)).map(({ process }) => examine(context, process).verdict);
}));
// ../core/src/verdict/wanted.ts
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
var init_wanted = __esmMin((() => {
	init_kinds();
	init_launchers();
	init_match();
	init_mcp_servers();
	init_program();
	init_variables$1();
	init_tree();
	init_adoption();
	init_strays();
	init_spared();
}));
// ../core/src/survey/survey.ts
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
		const snapshot = await takeSnapshot({
			platform,
			withMcpConfigs,
			withMemory,
			within,
			pick,
			warn,
			...more
		});
		return new Context(snapshot, settings, survey);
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
var observeNamed;
var init_survey = __esmMin((() => {
	init_errors();
	init_current();
	init_tree();
	init_load();
	init_take();
	init_paths$1();
	init_context();
	init_judge();
	init_wanted();
	observeNamed = (plan, named) => observe({
		...plan,
		hurried: true,
		named
	});
}));
// ../core/src/terminate/helper.ts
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
var CPU_SECONDS, endOf$2;
var init_helper = __esmMin((() => {
	init_variables$1();
	init_paths$1();
	CPU_SECONDS = 10;
	endOf$2 = (helper) => new Promise((resolve) => helper.on("exit", resolve).on("error", resolve));
}));
// ../core/src/diagnosis/inspector/moment.ts
var blockingNote;
var init_moment = __esmMin((() => {
	blockingNote = (wait) => `it waits in a blocking ${wait}, which the signal that opens its inspector could fail`;
}));
// ../core/src/diagnosis/inspector/options.ts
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
var DEFAULT_PORT;
var init_options$1 = __esmMin((() => {
	init_interactive();
	init_node_options();
	init_program();
	init_errors();
	DEFAULT_PORT = 9229;
}));
// ../core/src/diagnosis/types.ts
var notInspected;
var init_types$1 = __esmMin((() => {
	notInspected = (note) => ({
		stack: [],
		holders: [],
		awaits: [],
		inspected: false,
		note
	});
}));
// ../core/src/diagnosis/look.ts
function reasonNotToInspect(platform, settings, why = settings.why) {
	if (why === false) return "inspecting is switched off, by --no-why or why = false";
	const memory = attempt(() => platform.systemMemory());
	if (memory && isShortOfMemory(memory, settings)) return "the machine is short of memory";
	if (why === true || attempt(() => platform.hasOtherUsers()) === false) return void 0;
	return "another user is at work here, and could reach Node's debugging port meanwhile; `run --why` inspects it anyway";
}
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
var LONGEST_LOOK_MS, MOST_LOOKS, LOOKER_CPU_SECONDS, NO_GUARDED_TEST;
var init_look = __esmMin((() => {
	init_describe();
	init_kinds();
	init_test_files();
	init_errors();
	init_helper();
	init_origin();
	init_memory();
	init_moment();
	init_options$1();
	init_types$1();
	LONGEST_LOOK_MS = 2e4;
	MOST_LOOKS = 5;
	LOOKER_CPU_SECONDS = 110;
	NO_GUARDED_TEST = "it is no test of a guarded run";
}));
// ../core/src/diagnosis/places.ts
function toShown(text, longest = LONGEST_NAME$1) {
	const whole = String(text);
	return escapeControls(whole.length > longest ? `${whole.slice(0, longest)}…` : whole);
}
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
		file: toShown(file, LONGEST_PATH$1),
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
var MOST_FRAMES, LONGEST_NAME$1, LONGEST_PATH$1, isNodes, PACKAGES_FILE, isOwn;
var init_places = __esmMin((() => {
	init_program();
	init_runners();
	init_redact();
	MOST_FRAMES = 8;
	LONGEST_NAME$1 = 120;
	LONGEST_PATH$1 = 1024;
	isNodes = ({ file }) => !file.includes("/") || file.startsWith("node:");
	PACKAGES_FILE = /node_modules\/|\/\.yarn\/|\/\.pnp\./;
	isOwn = (place) => !isNodes(place) && !PACKAGES_FILE.test(place.file);
}));
// \0library:node:url
var require__library_node_url = __commonJSMin(((exports, module) => {
	module.exports = require("node:url");
}));
// ../core/src/diagnosis/source-maps.ts
function readMap(file, link, base) {
	if (link.length > SOURCE_LIMIT_BYTES) throw new RangeError("too large");
	const [, isBase64, inline] = /^data:[^,]*?(;base64)?,(.*)/s.exec(link) ?? [];
	const mapFile = inline ? file : (0, node_path.resolve)((0, node_path.dirname)(file), toPath(link));
	const text = !inline ? readUserText(mapFile, SOURCE_LIMIT_BYTES) : isBase64 ? String(Buffer.from(inline, "base64")) : decodeURIComponent(inline);
	if (text?.startsWith("data:")) return readMap(file, text);
	return new (loadSourceMapLibrary()).AnyMap(text ?? "", String((0, import__library_node_url.pathToFileURL)(base ?? mapFile)));
}
var import__library_node_url, SOURCE_LIMIT_BYTES, loadSourceMapLibrary, toPath, readSourceFile, linkIn, SourceMaps;
var init_source_maps = __esmMin((() => {
	import__library_node_url = require__library_node_url();
	init_errors();
	init_read_text();
	SOURCE_LIMIT_BYTES = 16777216;
	loadSourceMapLibrary = () => require("@jridgewell/trace-mapping");
	toPath = (url) => url.startsWith("file:") && tryParse(() => (0, import__library_node_url.fileURLToPath)(url)) || url;
	readSourceFile = (file) => attempt(() => readUserText(file, SOURCE_LIMIT_BYTES)) ?? "";
	linkIn = (script) => [...script.matchAll(/^\/\/# sourceMappingURL=(.+)/gm)].at(-1)?.[1]?.trim() ?? "";
	SourceMaps = class {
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
}));
// ../core/src/diagnosis/traced/notes.ts
function readSources() {
	if (!sources) setImmediate(() => sources = void 0).unref();
	sources ??= {
		maps: new SourceMaps(),
		links: new Map()
	};
	return sources;
}
function placeOf$1(frame) {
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
function lineInTestFile(places, owner, testFiles) {
	const isTestFile = ({ file }) => owner.file ? file === toPath(owner.file) : testFiles.has(file) || isNamedAsTest(file);
	return places.filter(isOwn).findLast(isTestFile);
}
var notesOfKind, sources, placesOf$1, testFilesIn, namesOf;
var init_notes = __esmMin((() => {
	init_test_files();
	init_places();
	init_source_maps();
	notesOfKind = (notes, wanted) => notes.filter((note) => note.kind === wanted);
	placesOf$1 = (frames) => frames.map(placeOf$1);
	testFilesIn = (notes) => new Set(notesOfKind(notes, "file").map(({ file }) => toPath(file)));
	namesOf = ({ file, test, hook }) => ({
		testFile: file && toShown(toPath(file), 1024),
		testName: test && toShown(test),
		hook: hook && toShown(hook)
	});
}));
// ../core/src/diagnosis/source-text.ts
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
var TEST_CALL;
var init_source_text = __esmMin((() => {
	init_source_maps();
	TEST_CALL = /\b(?:it|test|specify)(?:['"]\))?(?:\.(?:only|concurrent|serial|sequential|skip|fails|failing))*\(\s*(['"`])((?:\\.|(?!\1).)*)\1/;
}));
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
function chainFrom(outermost, awaits) {
	const chain = new Set([outermost]);
	for (const outer of chain) for (const inner of awaits) if (isWaitedForBy(inner, outer)) chain.add(inner);
	const depthOf = (one) => [...chain].filter((other) => isWaitedForBy(one, other)).length;
	return [...[...chain].slice(1).sort((a, b) => depthOf(b) - depthOf(a) || awaits.indexOf(b) - awaits.indexOf(a)), outermost].flatMap(([frame]) => frame ?? []);
}
var outermostOf;
var init_await_chain = __esmMin((() => {
	outermostOf = (awaits) => awaits.filter((one) => !awaits.some((other) => isWaitedForBy(one, other)));
}));
// ../core/src/diagnosis/holders.ts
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
var onlyWrapsTimers;
var init_holders = __esmMin((() => {
	init_program();
	init_quantities();
	init_redact();
	init_places();
	onlyWrapsTimers = ({ file }) => ["jsdom", "happy-dom"].includes(packageOf(file) ?? "");
}));
// ../core/src/diagnosis/traced/open-handles.ts
function traceToItsLine({ frames, owner }, { runner = "", testFiles }, count) {
	const isRunners = runnersCode(runner);
	const places = placesOf$1(frames).filter((place) => !onlyWrapsTimers(place));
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
function toHolder(handle, suite) {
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
var sourceOf, eachHolderIn, holdersIn;
var init_open_handles = __esmMin((() => {
	init_redact();
	init_holders();
	init_places();
	init_source_text();
	init_notes();
	sourceOf = (place) => place && {
		file: toFrame(place).file,
		line: place.line
	};
	eachHolderIn = (handles, suite) => handles.flatMap((handle) => toHolder(handle, suite) ?? []);
	holdersIn = (handles, suite) => mergeHolders(eachHolderIn(handles, suite));
}));
// ../core/src/diagnosis/traced/waits.ts
function describeWait$1({ owner, awaits, main = -1, hasLostTrack, fakeTimers, refusedPort }) {
	const mayBeMain = ([frame]) => !hasLostTrack || frame !== void 0 && placeOf$1(frame).file === namesOf(owner).testFile;
	const candidates = awaits[main] ? [awaits[main]] : outermostOf(awaits).filter(mayBeMain);
	const chain = candidates.length === 1 ? linesOf$3(chainFrom(candidates[0], awaits)) : [];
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
		if (wait.owner.test !== void 0 || wait.owner.hook) return describeWait$1(wait);
		return outermostOf(wait.awaits).filter(([frame]) => frame && testNameAt(placeOf$1(frame))).map((one) => describeWait$1({
			...wait,
			main: wait.awaits.indexOf(one),
			refusedPort: void 0
		}));
	});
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
	return last?.kind === "blocked" ? placesToShow(placesOf$1(last.frames), () => false).map(toFrame) : void 0;
}
function runningTestOf(threads, state) {
	const inFile = threads.filter(({ owner }) => owner.file);
	const heldUp = inFile.filter(({ touchedAt }) => Date.now() - touchedAt > HELD_UP_MS);
	const atWork = inFile.filter(({ owner }) => state !== "idle" || (owner.test ?? owner.hook));
	const [only, another] = heldUp.length > 0 ? heldUp : atWork;
	return another ? void 0 : only?.owner;
}
var HELD_UP_MS, TOO_MANY_AWAITS, linesOf$3;
var init_waits = __esmMin((() => {
	init_places();
	init_source_text();
	init_types$1();
	init_await_chain();
	init_notes();
	init_open_handles();
	HELD_UP_MS = 2e3;
	TOO_MANY_AWAITS = "it made awaits too quickly for the trace to keep up, so its line is not known";
	linesOf$3 = (frames) => placesToShow(placesOf$1(frames).filter(({ line }, at) => line ?? frames[at]?.isUnmapped), () => false).map(toFrame);
}));
// ../core/src/diagnosis/stalls.ts
function waitedFor(tree, family) {
	const patternOf = ({ argv, inherited }) => builtInPatternOf(parseProgram(argv), inherited?.variables);
	const outermost = (isOne) => family.filter((entry) => isOne(entry) && !tree.ancestors(entry).some((one) => family.includes(one) && isOne(one)));
	return [
		outermost((entry) => patternOf(entry)?.worker || ownTestFileOf(tree, entry)),
		outermost((entry) => patternOf(entry)?.kind === "test"),
		outermost(({ argv }) => !isLauncher(parseProgram(argv)) && !isOwnProgram(parseProgram(argv)))
	].find(({ length }) => length > 0) ?? family.slice(0, 1);
}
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
var fromOutside;
var init_stalls = __esmMin((() => {
	init_kinds();
	init_launchers();
	init_program();
	init_spared_by_reap();
	init_test_files();
	init_trace();
	init_origin();
	init_places();
	init_notes();
	init_waits();
	init_types$1();
	fromOutside = (scene, entry) => ({
		state: scene.stateOf(entry),
		connectedTo: entry.connections?.connectedTo ?? [],
		...notInspected(void 0)
	});
}));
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
var init_test_file = __esmMin((() => {
	init_redact();
}));
// ../core/src/diagnosis/ask-why.ts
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
var CPU_WINDOW_MS, whyUnanswered;
var init_ask_why = __esmMin((() => {
	init_describe();
	init_launchers();
	init_program();
	init_spared_by_reap();
	init_errors();
	init_tree();
	init_registry();
	init_trace();
	init_survey();
	init_redact();
	init_time();
	init_candidate();
	init_origin();
	init_look();
	init_stalls();
	init_test_file();
	init_types$1();
	CPU_WINDOW_MS = 120;
	whyUnanswered = (context, entry) => context.liveRun(entry) ? whyNoGuardAnswers(context.tree, entry, context.identity(entry)?.pattern) : NO_GUARDED_TEST;
}));
// ../core/src/runs/findings.ts
var findingsOfKind;
var init_findings = __esmMin((() => {
	findingsOfKind = (all, wanted) => all.filter((finding) => finding.kind === wanted);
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
var init_result = __esmMin((() => {
	init_findings();
}));
// ../core/src/diagnosis/index.ts
var init_diagnosis = __esmMin((() => {
	init_ask_why();
	init_describe();
	init_program();
	init_result();
	init_trace();
	init_places();
	init_test_file();
	init_test_files();
	init_holders();
	init_notes();
	init_kinds();
	init_look();
	init_stalls();
	init_source_maps();
	init_errors();
	init_src$2();
	init_findings();
	init_open_handles();
	init_waits();
	init_redact();
	init_source_text();
	init_types$1();
}));
// ../core/src/verdict/whose.ts
function isAgentsHelper({ argv, inherited, connections, pgid }, agent) {
	const program = parseProgram(argv);
	const lacksCommandVariables = inherited?.variables && !inherited.withheld && !startingAgentOf(inherited.variables);
	const isSpokenTo = connections?.stdin.connected === true && pgid === agent.pgid || builtInPatternOf(program, {})?.kind === "mcp";
	return lacksCommandVariables === true || program.interpreter !== "shell" && isSpokenTo;
}
function ownershipByVariables(tree, process, session) {
	const starter = startingAgentOf(process.inherited?.variables);
	if (!starter) return void 0;
	const agentsAbove = tree.ancestors(session.hook).filter(agentNameOf);
	const [agent] = agentsAbove;
	const isOnlyOfItsKind = agent !== void 0 && agentNameOf(agent) === starter.agent && tree.all.every((other) => agentsAbove.includes(other) || agentNameOf(other) !== starter.agent);
	const isOurAgents = starter.pid ? starter.pid === agent?.pid : isOnlyOfItsKind;
	if (session.id && starter.sessionId === session.id) return { isOwn: true };
	if (agent && isOurAgents && agent.start <= process.start) return { isOwn: true };
	const isKnownToDiffer = starter.pid || starter.sessionId && session.id || agent && agentNameOf(agent) !== starter.agent;
	if (isOurAgents || !isKnownToDiffer || hasAgentGone(tree, starter, process)) return void 0;
	return { owner: `another session of ${starter.agent}${starter.sessionId ? ` (${starter.sessionId.slice(-6)})` : ""}` };
}
function whoseProcessIs(tree, process, session) {
	const program = parseProgram(process.argv);
	const aboveHook = tree.ancestors(session.hook);
	if (aboveHook.includes(process)) return { owner: agentOf(program) ? "you, the agent" : "a process that you run in" };
	const line = [process, ...tree.ancestors(process)];
	const agent = line.slice(1).find(agentNameOf);
	if (agent && agent === aboveHook.find(agentNameOf)) return isAgentsHelper(line[line.indexOf(agent) - 1], agent) ? { owner: "an MCP server or other helper that you need" } : { isOwn: true };
	const byVariables = ownershipByVariables(tree, process, session);
	if (byVariables) return byVariables;
	if (agent) return { owner: `another session of ${agentNameOf(agent)}` };
	const isEditors = sparedByReapAs(program) === "an editor's helper" ? "an editor's helper" : void 0;
	const label = hostOf(program) ?? appOf(program) ?? isEditors;
	if (label) return { owner: label };
	if (process.hasTerminal) return { owner: "run by a person in a terminal" };
	return isUnder(session.folder, process.details?.cwd) ? {} : { owner: "outside this checkout" };
}
var agentNameOf;
var init_whose$1 = __esmMin((() => {
	init_hosts();
	init_kinds();
	init_program();
	init_spared$1();
	init_spared_by_reap();
	init_variables$1();
	init_paths();
	init_output();
	agentNameOf = ({ argv }) => agentOf(parseProgram(argv));
}));
// ../core/src/survey/hits.ts
function readProcesses(reader) {
	const table = reader.list().filter(isAlive);
	const ownLine = ownLineIn(table);
	const passing = ownLine.filter(({ pid, argv }) => pid === process.pid || argv.join(" ").includes(" hook pre-tool-use"));
	const details = reader.details(table.filter(({ uid }) => uid === void 0));
	return table.filter((entry) => !passing.includes(entry)).map((entry) => ({
		...entry,
		uid: entry.uid ?? details.get(entry.pid)?.uid ?? -1,
		isAncestor: ownLine.includes(entry)
	})).sort((a, b) => a.pid - b.pid);
}
function machineOf(reader) {
	let processes;
	let sockets;
	return {
		system: reader.name,
		user: attempt(() => (0, node_os.userInfo)().username) ?? "",
		uid: process.geteuid?.() ?? -1,
		processes: () => processes ??= readProcesses(reader),
		sockets: () => sockets ??= reader.tcpEnds()
	};
}
function findHits(reader, pids, sessionId, cwd = "/") {
	const table = new ProcessTree(reader.list());
	const matched = [...new Set(pids)].flatMap((pid) => table.get(pid) ?? []).filter(isAlive);
	const related = [...new Set(matched.flatMap((entry) => [entry, ...table.ancestors(entry)]))];
	const [inherited, details] = [reader.inherited(related), reader.details(matched)];
	const connections = reader.connections(related.filter((entry) => agentOf(parseProgram(table.parent(entry)?.argv ?? []))));
	const observed = table.all.map((entry) => ({
		...entry,
		inherited: inherited.get(entry.pid),
		details: details.get(entry.pid),
		connections: connections.get(entry.pid)
	}));
	const tree = new ProcessTree(withBorrowedVariables(observed));
	const real = attempt(() => node_fs.realpathSync.native(cwd)) ?? cwd;
	const root = repositoryRoot(real) ?? real;
	const session = {
		hook: tree.get(process.pid),
		id: sessionId,
		folder: isUnder(root, homeFolder()) ? void 0 : root
	};
	const uid = process.geteuid?.();
	return matched.map(({ pid }) => tree.get(pid)).filter((one) => uid === 0 || (one.details?.uid ?? uid) === uid).map((one) => {
		const { owner, isOwn } = whoseProcessIs(tree, one, session);
		const folder = one.details?.cwd;
		return {
			pid: one.pid,
			command: describeCommand(one),
			cwd: folder && escapeControls(folder),
			owner: owner && escapeControls(owner),
			isOwn
		};
	});
}
var init_hits = __esmMin((() => {
	init_describe();
	init_hosts();
	init_program();
	init_errors();
	init_tree();
	init_withheld();
	init_repository();
	init_paths$1();
	init_paths();
	init_redact();
	init_whose$1();
}));
// ../core/src/reaper/report.ts
function testFileIn(context, { subject, processes, identity }) {
	if (identity?.pattern.kind !== "test") return void 0;
	const tree = new ProcessTree(processes);
	const fileOf = (process) => testFileOf(tree, process, (link) => context.identity(link)?.pattern === TEST_FILE);
	const below = new Set(processes.flatMap((process) => fileOf(process) ?? []));
	return fileOf(subject) ?? (below.size === 1 ? [...below][0] : void 0);
}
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
var cpuOf;
var init_report = __esmMin((() => {
	init_describe();
	init_kinds();
	init_variables$1();
	init_tree();
	init_redact();
	init_candidate();
	init_origin();
	cpuOf = ({ cpuPercent, cpuSeconds, ageSeconds }) => cpuPercent ?? 100 * cpuSeconds / Math.max(1, ageSeconds);
}));
// ../core/src/reaper/explain.ts
async function explain$1(plan, pid) {
	const context = await observe({
		...plan,
		named: [pid]
	});
	const subject = context.tree.get(pid);
	if (!subject) throw new GuardError(`no process has pid ${pid}`);
	const { verdict, answers } = examine(context, subject);
	const ofTree = judge(context).find(({ action, processes }) => action !== "keep" && processes.includes(subject));
	let decided = ofTree ?? verdict;
	if (ofTree && ofTree.subject !== subject) {
		const reasons = [`it is in the tree of pid ${ofTree.subject.pid}`, ...ofTree.reasons];
		decided = {
			...ofTree,
			subject,
			identity: verdict.identity,
			reasons
		};
	} else if (!ofTree && verdict.action === "kill") decided = {
		...verdict,
		action: "keep",
		reasons: [`it is outside ${plan.within}`, ...verdict.reasons]
	};
	return {
		...toRow(context, decided),
		rules: answers.map(({ rule, action, reasons }) => ({
			rule,
			verdict: action ?? null,
			reasons: reasons.map(escapeControls)
		})),
		signals: (verdict.signals ?? []).map((signal) => ({
			...signal,
			present: signal.present ?? null
		}))
	};
}
var init_explain$1 = __esmMin((() => {
	init_errors();
	init_survey();
	init_redact();
	init_judge();
	init_report();
}));
// ../core/src/state/lock.ts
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
var FOLDER, OUR_NAMES, STALE_MS, TAKEOVER_MS, ageMs;
var init_lock = __esmMin((() => {
	init_errors();
	init_paths$1();
	FOLDER = "claims";
	OUR_NAMES = /^(\d+-\d+|look(-\d+){0,2}|rotate-log|(nice|mark)-\d+|autoreap(-\d+){0,2})(\.takeover)*$/;
	STALE_MS = 36e5;
	TAKEOVER_MS = 2e3;
	ageMs = (path) => Date.now() - (attempt(() => (0, node_fs.statSync)(path).mtimeMs) ?? 0);
}));
// ../core/src/state/log.ts
function rotateIfFull(addedBytes) {
	const isFull = () => (attempt(() => (0, node_fs.statSync)(logPath()).size) ?? 0) + addedBytes > ROTATE_AT_BYTES;
	if (!isFull() || !takeLock("rotate-log", 1e4)) return;
	if (isFull()) attempt(() => (0, node_fs.renameSync)(logPath(), olderLogPath()));
	releaseLock("rotate-log");
}
function appendLog(records) {
	const time = new Date().toISOString();
	const lines = records.map((record) => toLine(FORMAT$5, {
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
function readLogFile(path) {
	try {
		return (0, node_fs.readFileSync)(path);
	} catch (error) {
		if (codeOf(error) === "ENOENT") return Buffer.alloc(0);
		throw new GuardError(`cannot read the log: ${messageOf(error)}`);
	}
}
var ROTATE_AT_BYTES, MOST_LINES_A_WRITE, FORMAT$5, logPath, olderLogPath, parseLog;
var init_log = __esmMin((() => {
	init_errors();
	init_lines$1();
	init_lock();
	init_paths$1();
	init_shapes();
	ROTATE_AT_BYTES = 1048576;
	MOST_LINES_A_WRITE = 50;
	FORMAT$5 = {
		version: 1,
		shape: record$1({
			time,
			event: text$2,
			by: text$2,
			reasons: listOf$1(text$2),
			agent: optionalOrNull(text$2),
			session: optionalOrNull(text$2),
			pid: optional$2(integer),
			pids: optional$2(listOf$1(integer)),
			kind: optional$2(text$2),
			command: optional$2(text$2),
			testFile: optional$2(text$2),
			memoryBytes: optional$2(number),
			rule: optional$2(text$2),
			forced: optional$2(flag$2),
			stack: optional$2(listOf$1(record$1({
				name: text$2,
				file: text$2,
				line: optional$2(integer),
				package: optional$2(text$2)
			})))
		})
	};
	logPath = () => statePath("log.jsonl");
	olderLogPath = () => statePath("log.1.jsonl");
	parseLog = (lines) => lines.split("\n").flatMap((line) => parseStored(line.slice(Math.max(0, line.lastIndexOf("{\"version\":"))), FORMAT$5)).map((entry) => ({
		version: FORMAT$5.version,
		...entry
	}));
}));
// ../core/src/terminate/signal.ts
function deliver(target, signal) {
	try {
		process.kill(target, signal);
		return "sent";
	} catch (error) {
		return codeOf(error) === "ESRCH" ? "gone" : "refused";
	}
}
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
var isOrdinaryPid;
var init_signal = __esmMin((() => {
	init_errors();
	init_tree();
	isOrdinaryPid = (pid) => Number.isInteger(pid) && pid > 1 && pid !== process.pid;
}));
// ../core/src/terminate/stop-requests.ts
function ignores({ ignoredSignals }, signal) {
	const number = SIGNAL_NUMBERS[signal];
	return number !== void 0 && (ignoredSignals >>> number - 1 & 1) === 1;
}
var SIGNAL_NUMBERS, StopRequests;
var init_stop_requests = __esmMin((() => {
	init_tree();
	init_lock();
	init_time();
	SIGNAL_NUMBERS = {
		SIGHUP: 1,
		SIGINT: 2,
		SIGQUIT: 3,
		SIGTERM: 15
	};
	StopRequests = class {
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
}));
// ../core/src/terminate/terminate.ts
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
var POLL_MS$1, LONGEST_POLL_MS, GIVE_UP_MS, REQUEST_SLACK_MS;
var init_terminate = __esmMin((() => {
	init_tree();
	init_time();
	init_signal();
	init_stop_requests();
	POLL_MS$1 = 10;
	LONGEST_POLL_MS = 50;
	GIVE_UP_MS = 5e3;
	REQUEST_SLACK_MS = 1e3;
}));
// ../core/src/reaper/execute.ts
function follow(context, verdicts, execution) {
	const { platform, longestGraceMs = 1e400 } = execution;
	const targetFor = (entry, verdict) => {
		const own = entry === verdict.subject ? verdict.identity?.pattern : patternOf$1(context.settings, entry);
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
async function execute$1(context, verdicts, execution) {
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
var init_execute = __esmMin((() => {
	init_describe();
	init_kinds();
	init_diagnosis();
	init_tree();
	init_notices();
	init_log();
	init_terminate();
	init_redact();
	init_context();
	init_kind();
	init_report();
}));
// ../core/src/reaper/kill.ts
function refusal(context, process, byPort) {
	const uid = process.details?.uid ?? context.snapshot.uid;
	if (process.pid === 1 || context.isOurs(process) || !isAlive(process)) return context.whySpared(process);
	if (byPort && matches(CONTAINER_RUNTIMES, parseProgram(process.argv))) return "it is a container's port proxy; stop the container instead";
	if (uid !== context.snapshot.uid) return "it belongs to another user";
	return context.inScope(process) ? void 0 : `it is outside ${context.requester.within}`;
}
async function killTrees(plan, context, named, reason, byPort) {
	const problems = [];
	const verdicts = [];
	for (const subject of named.toSorted((a, b) => context.tree.ancestors(a).length - context.tree.ancestors(b).length)) {
		const whyNot = refusal(context, subject, byPort);
		if (whyNot) problems.push(`pid ${subject.pid} was left alone: ${whyNot}`);
		if (whyNot || verdicts.some((verdict) => verdict.processes.includes(subject))) continue;
		const stays = (child) => refusal(context, child, false) !== void 0 || ![void 0, context.sparedAs(subject)].includes(context.sparedAs(child));
		const processes = context.tree.family(subject, stays);
		verdicts.push({
			action: "kill",
			rule: "requested",
			reasons: [reason],
			subject,
			identity: context.identity(subject),
			processes
		});
	}
	return {
		rows: await execute$1(context, verdicts, {
			...plan,
			by: "kill"
		}),
		problems
	};
}
async function killByPid(plan, pids) {
	const context = await observeNamed(plan, pids);
	const named = [...new Set(pids)].flatMap((pid) => context.tree.get(pid) ?? []);
	const missing = pids.filter((pid) => !context.tree.get(pid)).map((pid) => `no process has pid ${pid}`);
	const { rows, problems } = await killTrees(plan, context, named, "asked for by pid", false);
	return {
		rows,
		problems: [...missing, ...problems]
	};
}
function orphanAbove(context, process) {
	const { status, chain } = ownershipOf(context, process);
	return status === "lost" && chain.every((link) => !context.whySpared(link) && context.inScope(link)) ? chain[0] : void 0;
}
function withSupervisor(context, listener) {
	const { chain } = ownershipOf(context, listener);
	const supervisor = chain.find((link) => context.identity(link)?.pattern.kind === "dev-server");
	return supervisor && orphanAbove(context, supervisor) ? supervisor : listener;
}
async function isTakenAgain({ platform }, port, parents) {
	const isTaken = () => platform.listeners(port).length > 0;
	await until(() => isTaken() || !parents.some((parent) => findLive(platform, parent)), RESPAWN_MS, 100);
	return isTaken();
}
async function killByPort(plan, port) {
	const pids = plan.platform.listeners(port);
	if (pids.length === 0) throw new GuardError(`nothing listens on port ${port}`);
	const context = await observeNamed(plan, pids);
	const listeners = pids.flatMap((pid) => context.tree.get(pid) ?? []);
	const first = await killTrees(plan, context, listeners.map((listener) => withSupervisor(context, listener)), `it listens on port ${port}`, true);
	if (pids.includes(0)) first.problems.push(`port ${port} is held by another user or outside this system`);
	const parents = listeners.flatMap((listener) => context.tree.parent(listener) ?? []).filter((parent) => !adopterOf(parent) && context.sparedByReapAs(parent) !== "a login shell");
	if (first.problems.length > 0 || !await isTakenAgain(plan, port, parents)) return first;
	const takers = plan.platform.listeners(port);
	const later = await observeNamed(plan, takers);
	const taker = later.tree.get(takers[0] ?? 0);
	const supervisor = (taker ? later.tree.ancestors(taker) : []).find((link) => context.tree.find(link) && !adopterOf(link));
	const orphan = supervisor && orphanAbove(later, supervisor);
	if (!orphan) {
		const who = supervisor ? `under ${nameOf$4(supervisor)}, which is not an orphan; stop that instead` : "by another process";
		return {
			...first,
			problems: [`port ${port} was taken again ${who}`]
		};
	}
	const whole = await observeNamed(plan, [orphan.pid]);
	const second = await killTrees(plan, whole, [whole.tree.find(orphan) ?? []].flat(), `orphaned, and takes port ${port} again`, true);
	return {
		rows: [...first.rows, ...second.rows],
		problems: second.problems
	};
}
var RESPAWN_MS;
var init_kill$1 = __esmMin((() => {
	init_launchers();
	init_match();
	init_program();
	init_spared$1();
	init_errors();
	init_tree();
	init_survey();
	init_time();
	init_owner();
	init_execute();
	RESPAWN_MS = 1500;
}));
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
	const isShorter = system === "darwin" && (0, node_path.join)("/private/tmp", nameOf$3(id)).length <= replaced.length;
	return (0, node_fs.realpathSync)(isShorter && attempt(() => (0, node_fs.accessSync)("/tmp", node_fs.constants.W_OK) === void 0) ? "/tmp" : replaced);
}
function shareJestCache(replaced, path, cwd) {
	if (!attempt(() => (0, import__library_node_module$1.createRequire)((0, node_path.join)(cwd, "package.json")).resolve("jest/package.json"))) return;
	const name = `jest_${process.getuid?.().toString(36)}`;
	(0, node_fs.mkdirSync)((0, node_path.join)(replaced, name), { recursive: true });
	(0, node_fs.symlinkSync)((0, node_path.join)((0, node_fs.realpathSync)(replaced), name), (0, node_path.join)(path, name));
}
function makePrivateTmp({ name: system }, replaced, run, announce) {
	return orFail(`cannot make a private TMPDIR (private_tmp) in ${replaced}`, () => {
		const { id, boot, namespace, guard, cwd } = run;
		const { mode } = (0, node_fs.statSync)(replaced);
		const path = (0, node_path.join)(parentFor(replaced, id, system), nameOf$3(id));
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
	const isInPlace = (0, node_path.basename)(path) === nameOf$3(id) && attempt(() => (0, node_fs.realpathSync)((0, node_path.dirname)(path))) === (0, node_path.dirname)(path);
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
		const tmp = readStored(statePath("tmp", name), FORMAT$4);
		if (!tmp || !guardPidOf(tmp.id) || name !== `${tmp.id}.json` || readRuns().some(({ id }) => id === tmp.id)) continue;
		if (tmp.namespace === reader.place().namespace) attempt(() => removePrivateTmp(reader, reader.isThisBoot(tmp.boot) ? tmp : {
			...tmp,
			users: []
		}));
	}
}
var import__library_node_module$1, FORMAT$4, nameOf$3, recordOf, remember;
var init_private_tmp = __esmMin((() => {
	import__library_node_module$1 = require__library_node_module();
	init_program();
	init_spared$1();
	init_variables$1();
	init_errors();
	init_tree();
	init_lines$1();
	init_paths$1();
	init_remove_tree();
	init_shapes();
	init_paths();
	init_registry();
	init_run_id();
	init_stored();
	FORMAT$4 = {
		version: 1,
		shape: record$1({
			...PLACE,
			id: text$2,
			path: text$2,
			identity: optional$2(text$2),
			users: listOf$1(record$1(PROCESS_ID))
		})
	};
	nameOf$3 = (id) => `tog-${Number(id).toString(36)}`;
	recordOf = (id) => statePath("tmp", `${id}.json`);
	remember = ({ bornAt: _, ...tmp }) => attempt(() => replaceFile(recordOf(tmp.id), toLine(FORMAT$4, tmp)));
}));
// ../core/src/reaper/reap.ts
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
	const rows = await execute$1(context, kills, {
		...plan,
		...request
	});
	tidyState(context, plan);
	return {
		...found,
		rows
	};
}
var isTest;
var init_reap$1 = __esmMin((() => {
	init_program();
	init_spared$1();
	init_tests();
	init_tree();
	init_kept();
	init_private_tmp();
	init_registry();
	init_lock();
	init_survey();
	init_dead_run();
	init_judge();
	init_execute();
	init_report();
	isTest = ({ identity }) => identity?.pattern.kind === "test";
}));
// ../core/src/reaper/row.ts
var memoryOf, withOutcome;
var init_row = __esmMin((() => {
	memoryOf = (rows) => rows.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0);
	withOutcome = (rows, outcome) => rows.filter((row) => row.outcome === outcome);
}));
// ../core/src/reaper/index.ts
var init_reaper = __esmMin((() => {
	init_diagnosis();
	init_mcp_configs();
	init_mcp_files();
	init_hits();
	init_survey();
	init_explain$1();
	init_kill$1();
	init_describe();
	init_current();
	init_paths();
	init_reap$1();
	init_row();
}));
// ../core/src/settings/index.ts
var init_settings = __esmMin((() => {
	init_load();
	init_repository();
	init_run_settings();
	init_settings$1();
	init_variables();
}));
// ../core/src/text/digest.ts
var digestOf;
var init_digest = __esmMin((() => {
	digestOf = (text, length, form = "hex") => require("node:crypto").createHash("sha256").update(text).digest(form).slice(0, length);
}));
// ../core/src/text/quote.ts
function quote(text, shell = "bash") {
	if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
	return shell === "fish" ? `'${text.replace(/[\\']/g, "\\$&")}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}
// ../core/src/text/index.ts
var init_text$1 = __esmMin((() => {
	init_digest();
	init_jsonc();
	init_quantities();
	init_read_text();
	init_redact();
	init_toml();
}));
// ../core/src/platform/index.ts
var init_platform = __esmMin((() => {
	init_current();
	init_find_program();
	init_script();
}));
// src/self.ts
function readProgram$1(name) {
	const path = (0, node_path.join)(__dirname, `${name}.js`);
	const text = (0, node_fs.readFileSync)(path, "utf8");
	return () => {
		const program = new import__library_node_module.Module(path);
		Object.assign(program, {
			filename: path,
			paths: module.paths
		});
		program._compile(text, path);
		return program.exports;
	};
}
function nodePath() {
	const lasting = process.execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//, "/opt/$1/");
	return attempt(() => (0, node_fs.realpathSync)(lasting)) === process.execPath ? lasting : process.execPath;
}
function invocation() {
	const lasting = process.env.PATH?.split(":").filter((folder) => !folder.endsWith(PROJECT_BIN));
	return findProgram("test-orphan-guard", lasting?.join(":")) ? PROGRAM$2 : absoluteInvocation();
}
function typedName() {
	const anywhere = invocation();
	return anywhere !== "test-orphan-guard" && (0, node_fs.existsSync)(`.${PROJECT_BIN}/test-orphan-guard`) ? `npx ${PROGRAM$2}` : anywhere;
}
var import__library_node_module, PROGRAM$2, scriptPath, absoluteInvocation, PROJECT_BIN;
var init_self = __esmMin((() => {
	import__library_node_module = require__library_node_module();
	init_errors();
	init_platform();
	init_text$1();
	PROGRAM$2 = "test-orphan-guard";
	scriptPath = () => (0, node_path.join)(__dirname, `${PROGRAM$2}.js`);
	absoluteInvocation = () => `${quote(nodePath())} ${quote(scriptPath())}`;
	PROJECT_BIN = "/node_modules/.bin";
}));
// src/output/next-steps.ts
function suspectLines(suspects, within) {
	const [only] = suspects.length === 1 ? suspects : [];
	const ports = suspects.flatMap((row) => row.ports).map((port) => `:${port}`);
	const holding = ports.length > 0 ? ` (listening on ${ports.slice(0, 5).join(" ")})` : "";
	const pid = only?.pid ?? "PID";
	return [
		`${countOf(suspects.length, "suspect")}${holding} ${only ? "looks" : "look"} left over but may be in use, so only you can decide:`,
		`  ${typedName()} explain ${pid}   shows the evidence`,
		`  ${typedName()} kill ${pid}      ends ${only ? "it" : "one"}`,
		...only ? [] : [`  ${commandLine("reap --suspects", within ?? "DIR")}   ends all in that folder`]
	];
}
var commandLine;
var init_next_steps = __esmMin((() => {
	init_text$1();
	init_self();
	commandLine = (words, within) => `${typedName()} ${words}${within === void 0 ? "" : ` --within ${quote(within)}`}`;
}));
// \0library:node:util
var require__library_node_util = __commonJSMin(((exports, module) => {
	module.exports = require("node:util");
}));
// src/output/write.ts
function writeNow(fd, text) {
	for (let bytes = Buffer.from(text); bytes.length > 0;) try {
		bytes = bytes.subarray((0, node_fs.writeSync)(fd, bytes));
	} catch (error) {
		const { code } = error;
		if (code !== "EAGAIN") return code;
		pause();
	}
}
var pause;
var init_write$2 = __esmMin((() => {
	init_time();
	pause = () => block(2);
}));
// src/output/say.ts
function say(message, lines = []) {
	writeNow(2, `${[`test-orphan-guard: ${message}`, ...lines.map((line) => `  ${line}`)].map(escapeControls).join("\n").replaceAll("##[", "# #[")}\n`);
}
function sayError(error) {
	if (!([
		TypeError,
		RangeError,
		ReferenceError
	].some((type) => error instanceof type) && !codeOf(error))) say(messageOf(error));
	else say("this is a bug in test-orphan-guard; please report it with these lines:", `${error.stack}`.split("\n"));
}
function failWith(error) {
	sayError(error);
	process.exitCode = 1;
}
var warn;
var init_say = __esmMin((() => {
	init_errors();
	init_text$1();
	init_write$2();
	warn = (message) => say(`warning: ${message}`);
}));
// src/output/print.ts
function write(text) {
	const failure = isClosed ? void 0 : writeNow(1, text);
	if (failure && failure !== "EPIPE") failWith(`cannot write the output: ${failure}`);
	isClosed ||= failure !== void 0;
}
function terminal() {
	return attempt(() => (0, node_fs.fstatSync)(1).isCharacterDevice()) && process.stdout.isTTY ? process.stdout : void 0;
}
function paint(style, text) {
	return style && !process.env.NO_COLOR && process.env.TERM !== "dumb" && terminal() ? (0, import__library_node_util$1.styleText)(style, text) : text;
}
var import__library_node_util$1, JSON_VERSION, isClosed, outputIsClosed, print, printText, printJson;
var init_print = __esmMin((() => {
	import__library_node_util$1 = require__library_node_util();
	init_errors();
	init_text$1();
	init_say();
	init_write$2();
	JSON_VERSION = 1;
	isClosed = false;
	outputIsClosed = () => isClosed;
	print = (...lines) => write(lines.map((line) => `${line}\n`).join(""));
	printText = (...lines) => print(...lines.map(escapeControls));
	printJson = (fields) => print(JSON.stringify({
		version: JSON_VERSION,
		...fields
	}, null, 2));
}));
// ../core/src/state/index.ts
var init_state = __esmMin((() => {
	init_lines$1();
	init_log();
	init_paths$1();
	init_shapes();
}));
// src/output/command.ts
function shorten(command, cwd) {
	const text = (cwd && cwd !== "/" ? command.replaceAll(`${cwd}/`, "") : command).replace(/^\/\S*\//, "").replace("/.bin/../", "/").replace(/node_modules\/\.pnpm\/[^/\s]+\//g, "").replace(/^node \S*node_modules\/\.bin\//, "");
	if (text.length <= LONGEST_COMMAND) return text;
	const withoutFlags = text.replace(/ --(?!headless|type=)\S+/g, "");
	const short = withoutFlags.length > LONGEST_COMMAND ? withoutFlags.replace(/\S{20,}(\/[^/\s]+\/[^/\s]+)/g, "…$1") : withoutFlags;
	return withoutFlags === text && short.length <= LONGEST_COMMAND ? short : `${short.slice(0, LONGEST_COMMAND)} …`;
}
var LONGEST_COMMAND;
var init_command$2 = __esmMin((() => {
	LONGEST_COMMAND = 100;
}));
// src/findings/trees.ts
function treesOf(processes) {
	const byPid = new Map(processes.map((one) => [one.pid, one]));
	const browser = processes.find(({ command }) => command.includes(" --type="));
	const parentOf = ({ command, parentPid }) => byPid.get(parentPid) ?? (CRASH_HANDLER.test(command) ? browser : void 0);
	const trees = new Map();
	for (const one of processes) {
		const line = new Set([one]);
		for (const link of line) line.add(parentOf(link) ?? link);
		const top = [...line].at(-1);
		const tree = trees.get(top) ?? [top];
		trees.set(top, tree);
		if (one !== top) tree.push(one);
	}
	return [...trees.values()];
}
function summarize$1(tree, cwd) {
	const ports = [...new Set(tree.flatMap((one) => one.ports))].sort((a, b) => a - b);
	return [
		shorten(tree[0].command, cwd),
		ports.map((port) => `:${port}`).join(" "),
		tree.length > 1 && `+${tree.length - 1} more`,
		formatSize(tree.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0))
	].filter(Boolean).join("  ");
}
function describeSource({ source, testName }, cwd) {
	return source && `${placeOf(source, cwd)}${testName ? `, in "${testName}"` : ""}`;
}
function treeLines(tree, cwd, notes = []) {
	const [{ pid, command }] = tree;
	const origin = originOf(tree);
	const source = describeSource(origin, cwd);
	const file = !source && origin.testFile ? relativeTo(cwd, origin.testFile) : void 0;
	const remarks = [...file && !command.endsWith(file) ? [`from ${file}`] : [], ...notes];
	return [`${pid}  ${summarize$1(tree, cwd)}${remarks.length > 0 ? `  (${remarks.join("; ")})` : ""}`, ...source ? [`${" ".repeat(String(pid).length)}  started at ${source}`] : []];
}
var CRASH_HANDLER, relativeTo, placeOf, originOf;
var init_trees = __esmMin((() => {
	init_text$1();
	init_command$2();
	CRASH_HANDLER = /^\S*(chrome_crashpad_handler|crashhelper)( |$)/;
	relativeTo = (folder, path) => folder && path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;
	placeOf = ({ file, line }, cwd) => `${relativeTo(cwd, file)}${line ? `:${line}` : ""}`;
	originOf = (tree) => tree.find(({ source }) => source) ?? tree[0];
}));
// src/findings/lines.ts
function nameOf$2(one, cwd) {
	if (one.testFile) return relativeTo(cwd, one.testFile);
	return one.runner ?? (one.command ? shorten(one.command, cwd) : `pid ${one.pid}`);
}
function describeFrame({ name, package: from, ...source }, cwd) {
	const place = from ? `in the package ${from}` : placeOf(source, cwd);
	return `at ${name ? `${name}  ` : ""}${place}`.replace(/^at in /, "in ");
}
function nameOfTest({ testName, hook }) {
	const test = testName && `"${testName}"`;
	return hook ? `the ${hook} hook${test ? ` of ${test}` : ""}` : test;
}
function originLines(holder, cwd, namesTests) {
	const { openedBy = [], known } = holder;
	const source = describeSource(holder, cwd);
	const only = openedBy.length === 1 ? openedBy[0] : void 0;
	const from = only && placeInTestFile(only, cwd);
	const test = only && namesTests && nameOfTest(only);
	const parts = [
		source,
		holder.packages && `${source ? "through " : ""}${holder.packages.join(" ← ")}`,
		from && from !== source && `from ${from}`,
		test && `in ${test}`
	];
	const each = (only ? [] : openedBy).slice(0, MOST_TESTS).map((opener) => {
		const place = placeInTestFile(opener, cwd) ?? (opener.testFile && relativeTo(cwd, opener.testFile));
		return `${opener.count} by ${nameOfTest(opener) ?? "code outside any test"}${place ? ` (${place})` : ""}`;
	});
	const more = openedBy.length > MOST_TESTS ? [`and ${openedBy.length - MOST_TESTS} more tests; ${WHERE_ALL}`] : [];
	return [parts.filter(Boolean).join(", ") + (known ? "  (a known leak)" : ""), ...indent([...each, ...more])];
}
function holderLines(holders, cwd, namesTests = true) {
	const listed = holders.slice(0, MOST_HOLDERS);
	const texts = listed.map(({ text, count, orMore }) => count > 1 ? `${text} (${count} ${orMore ? "or more" : "of them"})` : text);
	const width = Math.min(WIDEST_HOLDER, Math.max(...texts.map(({ length }) => length)));
	const lines = listed.flatMap((holder, index) => {
		const [origin, ...tests] = originLines(holder, cwd, namesTests);
		return [`${texts[index]?.padEnd(width)}  ${origin}`.trimEnd(), ...tests];
	});
	return holders.length > MOST_HOLDERS ? [...lines, `and ${holders.length - MOST_HOLDERS} more; ${WHERE_ALL}`] : lines;
}
function waitCauseLines({ fakeTimers, refusedPort, holders }, cwd) {
	const clients = holders.filter(({ holdsClosingServer }) => holdsClosingServer);
	const lines = [];
	if (fakeTimers) lines.push(`The clock is faked, and ${countOf(fakeTimers, "fake timer")} ${fakeTimers === 1 ? "is" : "are"} pending. Advance the clock while the test waits, or use real timers here.`);
	if (clients.length > 0) lines.push(...section("A server is closing, and waits for its clients:", holderLines(clients, cwd, false)), "End each of them first, or call closeAllConnections() on an HTTP server.");
	if (refusedPort) lines.push(`A connection to port ${refusedPort} was refused meanwhile. Check that its service is running.`);
	return lines;
}
var MOST_HOLDERS, WHERE_ALL, MOST_TESTS, WIDEST_HOLDER, indent, section, stackLines, placeInTestFile;
var init_lines = __esmMin((() => {
	init_text$1();
	init_command$2();
	init_trees();
	MOST_HOLDERS = 10;
	WHERE_ALL = "`run --report` and `why --json` list them all";
	MOST_TESTS = 10;
	WIDEST_HOLDER = 40;
	indent = (lines) => lines.map((line) => `  ${line}`);
	section = (title, lines) => lines.length > 0 ? [title, ...indent(lines)] : [];
	stackLines = (stack, cwd) => stack.map((frame) => describeFrame(frame, cwd));
	placeInTestFile = ({ testFile, line }, cwd) => testFile && line ? placeOf({
		file: testFile,
		line
	}, cwd) : void 0;
}));
// src/output/table.ts
function cut$1(text, width, atStart, measure) {
	if (measure(text) <= width) return text;
	const characters = atStart ? [...text].slice(-width) : [...text].slice(0, width);
	while (characters.length > 0 && measure(characters.join("")) >= width) characters.splice(atStart ? 0 : -1, 1);
	return atStart ? `…${characters.join("")}` : `${characters.join("")}…`;
}
async function renderTable(allColumns, items, available = availableWidth()) {
	const columns = allColumns.filter(({ isOptional }) => !isOptional || available >= ROOMY).filter(({ hidesIfEmpty, text }) => !hidesIfEmpty || items.some((item) => text(item) !== "-"));
	const cells = [columns.map(({ title }) => title), ...items.map((item) => columns.map(({ text }) => text(item)))];
	const measure = cells.flat().every((text) => /^[ -~\u2026]*$/.test(text)) ? (text) => text.length : (await import("string-width")).default;
	const widths = columns.map((_, index) => cells.reduce((most, row) => Math.max(most, measure(row[index] ?? "")), 0));
	for (let excess = widths.reduce((sum, width) => sum + width + GAP, -2) - available; excess > 0; excess--) {
		const widest = Math.max(NARROWEST, ...widths.filter((_, index) => columns[index]?.shrinks));
		if (widest === NARROWEST) break;
		widths[widths.findIndex((width, index) => width === widest && columns[index]?.shrinks)] = widest - 1;
	}
	const fits = widths.reduce((sum, width) => sum + width + GAP, -2) <= available;
	return cells.map((row, rowIndex) => {
		const item = items[rowIndex - 1];
		const text = columns.map((column, index) => {
			const width = widths[index] ?? 0;
			const text = cut$1(row[index] ?? "", width, item !== void 0 && column.cutsStart?.(item) === true, measure);
			const padding = " ".repeat(Math.max(0, width - measure(text)));
			const styled = fits ? paint(item === void 0 ? "bold" : column.style?.(item), text) : text;
			return column.alignRight ? padding + styled : styled + padding;
		}).join(" ".repeat(GAP)).trimEnd();
		return fits ? text : cut$1(text, available, false, measure);
	});
}
var GAP, NARROWEST, ROOMY, availableWidth;
var init_table = __esmMin((() => {
	init_print();
	GAP = 2;
	NARROWEST = 6;
	ROOMY = 100;
	availableWidth = () => terminal()?.columns || Number(process.env.COLUMNS) || 1e400;
}));
// src/output/whose.ts
var shortWhose, describeWhose, AGENT_COLUMN;
var init_whose = __esmMin((() => {
	shortWhose = ({ agent, session }) => agent ? [agent.split(" ")[0], session?.slice(-6)].filter(Boolean).join(" ") : void 0;
	describeWhose = ({ agent, session }) => `agent: ${agent ?? "none"}${session ? `, session ${session}` : ""}`;
	AGENT_COLUMN = {
		title: "AGENT",
		text: (whose) => shortWhose(whose) ?? "-",
		hidesIfEmpty: true
	};
}));
// src/output/rows.ts
async function printRows(rows, withVerdict = false) {
	if (rows.length === 0) return;
	const [heading = "", ...lines] = await renderTable(withVerdict ? [VERDICT_COLUMN, ...ROW_COLUMNS] : ROW_COLUMNS, rows);
	const detailsOf = (row) => [reasonOf(row), ...stackLines(row.stack ?? [], row.cwd ?? "")].map((line) => `    ${line}`);
	print(heading, ...rows.flatMap((row, index) => [lines[index] ?? "", ...detailsOf(row)]));
}
async function printKilled(rows) {
	const killed = withOutcome(rows, "killed");
	if (killed.length === 0) return;
	await printRows(killed);
	print(`Killed ${processesIn(killed)} and freed ${formatSize(memoryOf(killed))} (RSS).`);
}
function reportSurvivors(rows) {
	const survivors = withOutcome(rows, "survived");
	for (const { pid, command } of survivors) say(`could not end all of pid ${pid} (${command}): not permitted, or stuck in the kernel`);
	return survivors.length > 0;
}
var VERDICT_STYLES, reasonOf, shortFolder, ROW_COLUMNS, VERDICT_COLUMN, processesIn, saySandboxed;
var init_rows = __esmMin((() => {
	init_reaper();
	init_state();
	init_text$1();
	init_lines();
	init_command$2();
	init_print();
	init_say();
	init_table();
	init_whose();
	VERDICT_STYLES = {
		kill: "red",
		suspect: "yellow",
		keep: "green"
	};
	reasonOf = ({ reasons, mcpClients }) => `${reasons[0]}${mcpClients.length > 0 ? ` (${mcpClients.join(", ")})` : ""}`;
	shortFolder = (cwd) => cwd && `${cwd}/`.startsWith(`${homeFolder()}/`) ? `~${cwd.slice(homeFolder().length)}` : cwd ?? "-";
	ROW_COLUMNS = [
		{
			title: "PID",
			text: ({ pid }) => String(pid),
			alignRight: true
		},
		{
			title: "AGE",
			isOptional: true,
			text: ({ ageSeconds }) => formatDuration(ageSeconds * 1e3),
			alignRight: true
		},
		{
			title: "CPU",
			text: ({ cpuPercent }) => `${cpuPercent}%`,
			alignRight: true
		},
		{
			title: "RSS",
			text: ({ memoryBytes }) => formatSize(memoryBytes),
			alignRight: true
		},
		{
			title: "KIND",
			isOptional: true,
			text: ({ kind }) => kind ?? "-"
		},
		{
			title: "PORT",
			text: ({ ports }) => ports.slice(0, 2).join() + (ports.length > 2 ? "…" : "") || "-"
		},
		AGENT_COLUMN,
		{
			title: "FOLDER",
			text: ({ cwd }) => shortFolder(cwd),
			shrinks: true,
			cutsStart: () => true
		},
		{
			title: "WHAT",
			text: ({ testFile, command, cwd }) => testFile?.replace(`${cwd}/`, "") ?? shorten(command, cwd),
			shrinks: true,
			cutsStart: (row) => row.testFile !== null
		}
	];
	VERDICT_COLUMN = {
		title: "VERDICT",
		text: ({ verdict }) => verdict,
		style: ({ verdict }) => VERDICT_STYLES[verdict]
	};
	processesIn = (rows) => countOf(rows.reduce((sum, { pids }) => sum + pids.length, 0), "process");
	saySandboxed = () => say("this is a sandbox, so only its own processes were seen. To see the machine's, run this outside it");
}));
// src/commands/reap.ts
var reap_exports = __exportAll({ reap: () => reap });
async function reap({ json, within, suspects, unattended, ...flags }, command) {
	if (suspects && within === void 0) command.error("error: --suspects needs --within DIR, since a suspect may be in use");
	const all = Boolean(flags.all || suspects);
	const dryRun = flags.dryRun ?? readSwitch("DRY_RUN");
	const quiet = flags.quiet ?? readSwitch("QUIET");
	const { rows, otherKinds, suspects: left, isSandboxed } = await reapTrees(await planSurvey({
		reaps: true,
		all,
		within,
		unattended,
		countsOtherKinds: !quiet && !json,
		warn
	}), {
		dryRun,
		suspects,
		by: "reap"
	});
	if (reportSurvivors(rows)) process.exitCode = 1;
	if (isSandboxed && !quiet) saySandboxed();
	if (json) return printJson({
		dryRun,
		rows,
		freedBytes: memoryOf(withOutcome(rows, "killed")),
		sandboxed: isSandboxed
	});
	if (rows.every(({ outcome }) => outcome === "gone")) {
		const nothing = all ? "Nothing to reap." : "No leftover test processes.";
		if (!quiet) print(left.length > 0 ? "Nothing is certain to be left over, so nothing was killed." : nothing);
	} else if (!dryRun) await printKilled(rows);
	else {
		await printRows(rows);
		print(`Would kill ${processesIn(rows)} and free ${formatSize(memoryOf(rows))} (RSS).`);
	}
	if (quiet) return;
	if (otherKinds.length > 0) {
		const kinds = [...new Set(otherKinds.map(({ kind }) => kind))].join(", ");
		printText(`With --all it would also kill ${processesIn(otherKinds)} (${kinds}). To see them: ${commandLine("scan", within)}`);
	}
	if (left.length === 0) return;
	print("", "Left running:");
	await printRows(left.slice(0, MOST_SUSPECTS_SHOWN));
	if (left.length > MOST_SUSPECTS_SHOWN) printText(`To see them all: ${commandLine("scan", within)}`);
	printText(...suspectLines(left, within));
}
var MOST_SUSPECTS_SHOWN;
var init_reap = __esmMin((() => {
	init_reaper();
	init_settings();
	init_text$1();
	init_next_steps();
	init_print();
	init_rows();
	init_say();
	MOST_SUSPECTS_SHOWN = 5;
}));
// src/commands/scan.ts
var scan_exports = __exportAll({ scan: () => scan });
async function scan({ verbose, json, within }) {
	const { rows: all, isSandboxed } = await scanTrees(await planSurvey({
		all: true,
		within,
		warn
	}));
	if (isSandboxed) saySandboxed();
	const [kills = [], suspects = [], kept = []] = [
		"kill",
		"suspect",
		"keep"
	].map((name) => all.filter(({ verdict }) => verdict === name));
	const rows = [
		...kills,
		...suspects,
		...verbose ? kept : []
	];
	if (json) return printJson({
		rows,
		sandboxed: isSandboxed
	});
	await printRows(rows, true);
	if (kills.length > 0) {
		const reap = commandLine(kills.every(({ kind }) => kind === "test") ? "reap" : "reap --all", within);
		printText(`To kill ${processesIn(kills)} and free ${formatSize(memoryOf(kills))} (RSS): ${reap}`);
	}
	if (suspects.length > 0) printText(...suspectLines(suspects, within));
	if (kills.length + suspects.length === 0) print("Nothing is left over.");
}
var init_scan = __esmMin((() => {
	init_reaper();
	init_text$1();
	init_next_steps();
	init_print();
	init_rows();
	init_say();
}));
// src/definitions/reaping.ts
function defineReaping(program) {
	define(program, "reap", "kill leftover test processes, and say why", "$ reap --all --dry-run").option("--all", "every kind: MCP servers, dev servers, browsers, media tools and watchers too").option("--suspects", "even what may still be in use; needs --within").option("--dry-run", "list what would be killed").option("--quiet", "print only when something was killed").option("--unattended", "for scripts: leave a spinning test whose runner is alive").option(...JSON_OUTPUT).option(...WITHIN).action(async (options, self) => (await Promise.resolve().then(() => (init_reap(), reap_exports))).reap(options, self));
	define(program, "scan", "list all that looks left over, and kill nothing", "$ scan --verbose").option("--verbose", "list what is left alone too").option(...JSON_OUTPUT).option(...WITHIN).action(async (options) => (await Promise.resolve().then(() => (init_scan(), scan_exports))).scan(options));
}
// ../core/src/runs/last-run.ts
var FORMAT$3, lastRunPath, readLastRun;
var init_last_run = __esmMin((() => {
	init_lines$1();
	init_paths$1();
	init_shapes();
	FORMAT$3 = {
		version: 1,
		shape: record$1({
			command: text$2,
			cwd: text$2,
			endedAt: time,
			code: nullable(integer),
			endedBy: oneOf("command", "signal", "timeout", "idle-timeout", "memory", "lost-caller", "abort"),
			leaks: integer
		})
	};
	lastRunPath = () => statePath("last-run.json");
	readLastRun = () => readLines(lastRunPath(), FORMAT$3)[0];
}));
// ../core/src/guard/report-file.ts
function targetOf$1(path) {
	const file = attempt(() => (0, node_fs.statSync)(path));
	const isSame = (fd) => (0, node_fs.fstatSync)(fd).dev === file?.dev && (0, node_fs.fstatSync)(fd).ino === file.ino;
	return [1, 2].find((fd) => attempt(() => isSame(fd))) ?? path;
}
function reported({ report: path, warn }, result) {
	if (!path) return result;
	const text = `${JSON.stringify({
		version: REPORT_VERSION,
		...toResult(result)
	}, null, 2)}\n`;
	const warning = failureOf(`cannot write the report ${path}`, () => writeInFolder(path, () => (0, node_fs.writeFileSync)(targetOf$1(path), text)));
	if (warning) warn(warning);
	return result;
}
var REPORT_VERSION, openReport, resultWithoutCommand;
var init_report_file = __esmMin((() => {
	init_errors();
	init_result();
	init_paths$1();
	REPORT_VERSION = 1;
	openReport = (path) => orFail(`cannot write the report ${path}`, () => (0, node_fs.writeFileSync)(targetOf$1(path), ""));
	resultWithoutCommand = (ending) => ({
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
}));
// ../core/src/guard/signals/terminal.ts
function hasTerminal() {
	const fd = attempt(() => (0, node_fs.openSync)("/dev/tty", "r"));
	if (fd !== void 0) (0, node_fs.closeSync)(fd);
	return fd !== void 0;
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
var init_terminal$1 = __esmMin((() => {
	init_errors();
}));
// ../core/src/guard/signals/group-probe.ts
var GroupProbe;
var init_group_probe = __esmMin((() => {
	init_helper();
	GroupProbe = class {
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
				died: endOf$2(child)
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
}));
// ../core/src/guard/signals/queue.ts
var STOP_REQUESTS, MESSAGES, SignalQueue;
var init_queue = __esmMin((() => {
	init_group_probe();
	STOP_REQUESTS = [
		"SIGINT",
		"SIGTERM",
		"SIGHUP",
		"SIGQUIT"
	];
	MESSAGES = [
		"SIGUSR1",
		"SIGUSR2",
		"SIGALRM"
	];
	SignalQueue = class {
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
}));
// ../core/src/guard/launch/command.ts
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
var LaunchError;
var init_command$1 = __esmMin((() => {
	init_src$2();
	init_variables$1();
	init_errors();
	init_find_program();
	init_trace();
	LaunchError = class extends GuardError {
		exitCode;
		constructor(message, exitCode) {
			super(message);
			this.exitCode = exitCode;
		}
	};
}));
// ../core/src/guard/launch/descriptors.ts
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
var channelFd;
var init_descriptors = __esmMin((() => {
	init_errors();
	channelFd = () => process.channel?.fd;
}));
// ../core/src/runs/live.ts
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
var FRESH_MS, byArrival;
var init_live = __esmMin((() => {
	init_errors();
	init_tree();
	init_registry();
	FRESH_MS = 2e3;
	byArrival = (a, b) => (a.askedAt ?? 0) - (b.askedAt ?? 0) || Number(a.id) - Number(b.id);
}));
// ../core/src/runs/budget.ts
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
var POLL_MS, SILENT_WAIT_MS, LARGEST_FIRST_CLAIM_BYTES, WEIGHED_WITHIN_MS, CLAIM_LASTS_MS, NEGLIGIBLE_SHARE, budgetBytesOf, reservedBy;
var init_budget = __esmMin((() => {
	init_total_memory();
	init_quantities();
	init_time();
	init_live();
	init_registry();
	POLL_MS = 250;
	SILENT_WAIT_MS = 600;
	LARGEST_FIRST_CLAIM_BYTES = 2 ** 30;
	WEIGHED_WITHIN_MS = 2e3;
	CLAIM_LASTS_MS = 6e4;
	NEGLIGIBLE_SHARE = .1;
	budgetBytesOf = ({ budget }) => budget.memory === "off" ? void 0 : bytesOf(budget.memory, totalMemoryBytes());
	reservedBy = (runs) => runs.reduce((sum, run) => sum + reservedByOne(run), 0);
}));
// ../core/src/guard/plan.ts
async function planRun(command, options, caller) {
	const { nameOf, isWrapper = false, forAgent = false, listsLeaks = false, onWait = ignore } = caller;
	const { onWarning: warn = ignore } = options;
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
var ignore;
var init_plan = __esmMin((() => {
	init_errors();
	init_budget();
	init_load();
	init_run_values();
	init_report_file();
	ignore = () => {};
}));
// ../core/src/guard/launch/channel.ts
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
var EXIT_NOTICED_MS;
var init_channel = __esmMin((() => {
	EXIT_NOTICED_MS = 100;
}));
// ../core/src/runs/enclosing.ts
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
var init_enclosing = __esmMin((() => {
	init_variables$1();
	init_errors();
	init_tree();
	init_registry();
	init_run_id();
}));
// ../core/src/runs/history.ts
function notePeak(key, peakBytes) {
	const lineOf = (peak) => toLine(FORMAT$2, peak);
	const path = historyPath();
	attempt(() => {
		appendTo(path, lineOf({
			key,
			peakBytes
		}));
		if ((0, node_fs.statSync)(path).size <= LIMIT_BYTES$4) return;
		const latest = new Map();
		for (const peak of readPeaks().reverse()) if (!latest.has(peak.key)) latest.set(peak.key, peak);
		replaceFile(path, [...latest.values()].slice(0, KEPT_COMMANDS).reverse().map(lineOf).join(""));
	});
}
var LIMIT_BYTES$4, KEPT_COMMANDS, FORMAT$2, historyPath, readPeaks, historyKey, lastPeakOf;
var init_history = __esmMin((() => {
	init_errors();
	init_repository();
	init_lines$1();
	init_paths$1();
	init_shapes();
	init_digest();
	LIMIT_BYTES$4 = 65536;
	KEPT_COMMANDS = 300;
	FORMAT$2 = {
		version: 1,
		shape: record$1({
			key: text$2,
			peakBytes: number
		})
	};
	historyPath = () => statePath("history.jsonl");
	readPeaks = () => readLines(historyPath(), FORMAT$2).filter(({ peakBytes }) => peakBytes > 0);
	historyKey = (cwd, command) => digestOf(`${nameAcrossWorktrees(cwd)}\0${command}`, 22, "base64url");
	lastPeakOf = (key) => readPeaks().findLast((peak) => peak.key === key)?.peakBytes;
}));
// ../core/src/guard/launch/registration.ts
var REPORT_EVERY_MS, MARK_LOCK_MS, Registration;
var init_registration = __esmMin((() => {
	init_variables$1();
	init_errors();
	init_budget();
	init_enclosing();
	init_history();
	init_notices();
	init_registry();
	init_trace();
	init_repository();
	init_lock();
	init_quantities();
	init_redact();
	init_time();
	REPORT_EVERY_MS = 900;
	MARK_LOCK_MS = 1e4;
	Registration = class {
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
}));
// ../core/src/guard/launch/watchdog.ts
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
		await endOf$2(shell);
		if (shell.signalCode && !isDismissed) {
			replaceShell(trial);
			await endOf$2(shell);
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
var ORDERS_VARIABLE, KEEP_LIMIT_BYTES, SCRIPT, MOST_BYTES_READ, pipeOf;
var init_watchdog = __esmMin((() => {
	init_helper();
	init_signal();
	ORDERS_VARIABLE = "TEST_ORPHAN_GUARD_SWEEP";
	KEEP_LIMIT_BYTES = 65536;
	SCRIPT = `( (
  exec <"$3"
  trap '' HUP INT TERM
  while IFS= read -r line <&3; do [ "$line" = done ] && exit; ${ORDERS_VARIABLE}=$line; done
  exec "$2" -e 'eval(require("fs").readFileSync(0, "utf8"))' "$3" "$1" 3<&-
) & ) || kill -9 $$
shift 3
[ $# -gt 0 ] && exec "$@" 3<&-`;
	MOST_BYTES_READ = 2 ** 20;
	pipeOf = (shell) => shell.stdio?.[3];
}));
// ../core/src/guard/limits/caller.ts
var LONGEST_CHAIN, DETACHED_SLOWDOWN, CallerWatch;
var init_caller = __esmMin((() => {
	init_hosts();
	init_launchers();
	init_program();
	init_variables$1();
	init_tree();
	init_time();
	init_output();
	LONGEST_CHAIN = 20;
	DETACHED_SLOWDOWN = 4;
	CallerWatch = class {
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
}));
// ../core/src/guard/start.ts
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
var init_start$1 = __esmMin((() => {
	init_errors();
	init_current();
	init_run_id();
	init_quantities();
	init_time();
	init_channel();
	init_command$1();
	init_descriptors();
	init_registration();
	init_watchdog();
	init_caller();
	init_report_file();
	init_queue();
	init_terminal$1();
}));
// ../core/src/guard/index.ts
var init_guard = __esmMin((() => {
	init_signal();
	init_errors();
	init_private_tmp();
	init_time();
	init_findings();
	init_last_run();
	init_log();
	init_launchers();
	init_program();
	init_spared$1();
	init_variables$1();
	init_tree();
	init_kept();
	init_terminate();
	init_spared();
	init_report_file();
	init_diagnosis();
	init_notices();
	init_describe();
	init_match();
	init_clients();
	init_origin();
	init_stop_requests();
	init_quantities();
	init_test_files();
	init_interactive();
	init_terminal$1();
	init_trace();
	init_registry();
	init_withheld();
	init_queue();
	init_command$1();
	init_descriptors();
	init_plan();
	init_start$1();
}));
// src/run/volta.ts
function beforeVolta(environment, script) {
	const tools = GLOBAL_TOOL.exec(script)?.[1];
	const { _VOLTA_TOOL_RECURSION: isStartedByVolta, NODE_PATH = "", PATH = "", ...rest } = environment;
	if (!tools || !isStartedByVolta) return environment;
	const folders = PATH.split(":");
	const added = folders.findIndex((folder) => folder.startsWith(`${tools}/image/node/`)) + 1;
	const modules = NODE_PATH.split(":").filter((folder) => folder && folder !== `${tools}/shared`);
	return {
		...rest,
		PATH: folders.slice(added).join(":"),
		...modules.length > 0 && { NODE_PATH: modules.join(":") }
	};
}
var GLOBAL_TOOL;
var init_volta = __esmMin((() => {
	GLOBAL_TOOL = /^(.*\/tools)\/image\/packages\/.+\/bin\/test-orphan-guard$/;
}));
// src/run/process.ts
function commandEnvironment() {
	const { TEST_ORPHAN_GUARD_NODE_OPTIONS: moved, ...environment } = beforeVolta(process.env, process.argv[1] ?? "");
	return moved ? {
		...environment,
		NODE_OPTIONS: moved
	} : environment;
}
function exitAs(exit) {
	for (const fd of [
		0,
		1,
		2
	]) attempt(() => (0, node_fs.closeSync)(fd));
	if (process.env.NODE_V8_COVERAGE) require("node:v8").stopCoverage();
	if (typeof exit === "number") process.exit(exit);
	if (DUMPS_CORE.test(exit)) process.exit(128 + node_os.constants.signals[exit]);
	attempt(() => process.on(exit, () => {}).removeAllListeners(exit));
	signalSelf(exit);
	process.exit(128 + node_os.constants.signals[exit]);
}
var DUMPS_CORE;
var init_process = __esmMin((() => {
	init_errors();
	init_guard();
	init_volta();
	DUMPS_CORE = /^SIG(QUIT|ILL|TRAP|ABRT|IOT|EMT|BUS|FPE|SEGV|XCPU|XFSZ|SYS)$/;
}));
// src/run/bare.ts
function runBare([program = "", ...args], inherited = []) {
	const env = {
		...commandEnvironment(),
		TEST_ORPHAN_GUARD_BARE: String(process.pid)
	};
	const spawn = require("cross-spawn");
	const isAtTerminal = () => process.platform === "win32" || hasTerminal();
	const child = spawn(program, args, {
		stdio: stdioFor(inherited),
		env
	});
	for (const signal of [
		"SIGINT",
		"SIGQUIT",
		"SIGTERM",
		"SIGHUP",
		"SIGUSR1",
		"SIGUSR2"
	]) process.on(signal, () => isAtTerminal() && /INT|QUIT/.test(signal) || child.kill(signal));
	child.on("exit", (code, signal) => exitAs(signal ?? code ?? 1));
	child.on("error", (error) => {
		say(`${program}: cannot be run: ${messageOf(error)}`);
		exitAs(codeOf(error) === "ENOENT" ? 127 : 126);
	});
}
var init_bare = __esmMin((() => {
	init_errors();
	init_guard();
	init_say();
	init_process();
}));
// src/run/wait.ts
function describeWait({ waitsFor, mostRuns, budgetBytes, claimBytes, heldBytes, running, ahead }) {
	const taken = `${countOf(running, "other run")} ${running === 1 ? "holds" : "hold"} ${formatSize(heldBytes)}`;
	const needs = claimBytes > 0 ? `this run may need ${formatSize(claimBytes)}, and ` : "";
	const line = ahead > 0 ? `, with ${ahead} more in line` : "";
	return `waiting for ${waitsFor === "slot" ? `a slot: only ${countOf(mostRuns, "guarded run")} may go at once (runs under [budget])` : `memory: ${needs}${taken} of the ${formatSize(budgetBytes)} that guarded runs may share`}${line}. \`${typedName()} ps\` lists them; \`run --no-wait\` starts at once.`;
}
var init_wait = __esmMin((() => {
	init_text$1();
	init_self();
}));
// src/supported.ts
function isNodeTooOld() {
	const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
	return major < 20 || major === 20 && minor < 12;
}
function whyUnsupported() {
	if (isNodeTooOld()) return NEEDS_NODE;
	if (SUPPORTED_SYSTEMS.includes(process.platform)) return void 0;
	return `works only on macOS, Linux and WSL, not on ${process.platform === "win32" ? "Windows" : process.platform}`;
}
var NEEDS_NODE;
var init_supported = __esmMin((() => {
	init_platform();
	NEEDS_NODE = `needs Node 20.12 or later, not ${process.version}`;
}));
// src/commands/run.ts
var run_exports = __exportAll({ run: () => run$1 });
async function run$1(command, flags) {
	try {
		if (command.length === 0) throw new GuardError("run needs a command, as in `test-orphan-guard run -- npm test`");
		const unsupported = whyUnsupported();
		if (unsupported) {
			say(`running this unguarded, because the guard ${unsupported}`);
			return runBare(command);
		}
		const loadSupervision = readProgram$1("supervise");
		const plan = await planRun(command, {
			...flags,
			env: commandEnvironment(),
			onWarning: warn
		}, {
			nameOf: flagOf,
			isWrapper: true,
			forAgent: flags.agentLimits,
			purpose: flags.purpose,
			listsLeaks: !flags.quiet,
			onWait: (queue) => say(describeWait(queue))
		});
		const started = await startRun(plan);
		exitAs(await loadSupervision().supervise(plan, started, flags));
	} catch (error) {
		sayError(error);
		exitAs(error instanceof LaunchError ? error.exitCode : OWN_ERROR);
	}
}
var OWN_ERROR;
var init_run = __esmMin((() => {
	init_errors();
	init_guard();
	init_settings();
	init_say();
	init_bare();
	init_process();
	init_wait();
	init_self();
	init_supported();
	OWN_ERROR = 125;
}));
// src/definitions/run.ts
init_settings();
const collect = (name, earlier = []) => [...earlier, name];
function optionsFor(name, { type, help, default: fallback }) {
	const flag = flagOf(name);
	const placeholder = PLACEHOLDERS[type];
	if (!placeholder) {
		const isOn = fallback === true;
		return [new import__library_commander.Option(flag, isOn ? "" : help).hideHelp(isOn), new import__library_commander.Option(flag.replace("--", "--no-"), isOn ? help : `undo ${flag}`).hideHelp(!isOn)];
	}
	const option = new import__library_commander.Option(`${flag} <${placeholder}>`, fallback ? `${help} (default ${fallback})` : help);
	return [type === "names" ? option.argParser(collect) : option];
}
function defineRun(program) {
	const run = define(program, "run", "run a command, and end whatever it leaves", "$ run --memory 2G -- npm test").usage("[options] [--] COMMAND...").argument("[COMMAND...]").passThroughOptions().addHelpText("after", "\nTo undo what a config file sets, give a limit as \"off\", or a switch as in --no-trace.");
	for (const [name, setting] of EACH_RUN_SETTING) for (const option of optionsFor(name, setting)) run.addOption(option.helpGroup(`${setting.heading}:`));
	run.optionsGroup("Output:").option("--stats", "print the time, the peak memory and the most processes").option("--quiet", "list no leaks, and give no hints").helpOption("-h, --help", "show this help").addOption(new import__library_commander.Option("--purpose <PURPOSE>").choices(["set-up", "undecided"]).hideHelp()).action(async (command, options) => (await Promise.resolve().then(() => (init_run(), run_exports))).run(command, options));
}
// src/findings/live-process.ts
function openLines({ listeners, connectedTo, children, readsStdin }, cwd) {
	const servers = listeners.map((listener) => {
		const source = describeSource(listener, cwd);
		return `a server on :${listener.port}${source ? `, opened at ${source}` : ""}`;
	});
	const childLines = treesOf(children.map((child) => ({
		...child,
		testFile: void 0
	}))).slice(0, MOST_CHILDREN).flatMap((tree) => {
		const [first, ...rest] = treeLines(tree, cwd);
		return [`a child process: ${first}`, ...rest.map((line) => `  ${line.trim()}`)];
	});
	return [
		...servers,
		...connectedTo.map((port) => `a connection to :${port}`),
		...childLines,
		...readsStdin ? ["a read of its standard input"] : []
	];
}
function keptAliveLines({ holders }, cwd) {
	return holderLines(holders.filter(({ holdsClosingServer }) => !holdsClosingServer), cwd);
}
function stuckLines(stuck, cwd) {
	const { stack, awaits, holders, inspected, note, state, pid } = stuck;
	const head = withTest(`${nameOf$2(stuck, cwd)}  ${state} (pid ${pid})`, stuck);
	const keptAlive = keptAliveLines(stuck, cwd);
	const open = stack.length > 0 || holders.some((holder) => holder.source ?? holder.package ?? holder.pid) ? [] : openLines(stuck, cwd).filter((line) => !keptAlive.includes(line));
	const where = [
		...stackLines(stack, cwd),
		...section("waiting:", stackLines(awaits, cwd)),
		...waitCauseLines(stuck, cwd)
	];
	const rest = [...section("it also has open:", open), ...noteLines(stuck)];
	if (where.length > 0) return [head, ...indent([
		...where,
		...section("kept alive by:", keptAlive),
		...rest
	])];
	if (keptAlive.length > 0) return [`${head}, kept alive by:`, ...indent([...keptAlive, ...rest])];
	const isIdle = state === "idle";
	const nothing = isIdle ? "(the guard could not tell what it waits for: it saw no timer, connection or child process)" : "(it was running no JavaScript at that moment)";
	const unseen = inspected && !note?.includes("in time") ? [nothing] : [];
	return [head + (open.length === 0 ? "" : isIdle ? ", possibly kept alive by:" : ", with these open:"), ...indent([
		...open,
		...unseen,
		...noteLines(stuck)
	])];
}
var MOST_CHILDREN, RISK, withTest, noteLines;
var init_live_process = __esmMin((() => {
	init_lines();
	init_trees();
	MOST_CHILDREN = 20;
	RISK = "Inspecting a process sends it SIGUSR1, which can end it, and opens a debugging port that any local user can reach for a moment.";
	withTest = (head, one) => nameOfTest(one) ? `${head}, in ${nameOfTest(one)}` : head;
	noteLines = ({ note, inspected }) => note ? [`(${inspected ? "" : "seen only from outside: "}${note})`] : [];
}));
// ../core/src/runs/list.ts
function listRuns(reader, settings) {
	const live = liveRuns(reader);
	const guards = new ProcessTree(attempt(() => reader.read(live.map(({ guard }) => guard.pid))) ?? []);
	const runs = live.map((run) => ({
		id: run.id,
		pid: run.guard.pid,
		state: guards.find(run.guard)?.state === "stopped" ? "suspended" : run.state ?? "running",
		command: escapeControls(run.command ?? ""),
		cwd: run.cwd ? escapeControls(run.cwd) : null,
		agent: run.agent ?? null,
		session: run.session ?? null,
		waitsFor: run.state === "waiting" ? run.waitsFor ?? "memory" : null,
		ageSeconds: Math.round(Math.max(0, Date.now() - (run.askedAt ?? Date.now())) / 1e3),
		processes: run.processes ?? 0,
		memoryBytes: run.memoryBytes ?? 0,
		claimBytes: run.claimBytes ?? 0,
		memoryLimitBytes: run.memoryLimitBytes ?? null,
		nested: run.isNested ?? false
	}));
	const heldBytes = reservedBy(live.filter((run) => !run.isNested && run.state === "running"));
	return {
		runs,
		budgetBytes: budgetBytesOf(settings) ?? null,
		heldBytes
	};
}
var init_list = __esmMin((() => {
	init_errors();
	init_tree();
	init_redact();
	init_budget();
	init_live();
}));
// ../core/src/runs/index.ts
var init_runs$1 = __esmMin((() => {
	init_enclosing();
	init_findings();
	init_last_run();
	init_list();
	init_result();
	init_run_id();
}));
// src/findings/text.ts
function lacksLine({ stack, awaits, holders, state }) {
	if ([...stack, ...awaits].some((frame) => !frame.package)) return false;
	return state !== "idle" || holders.length === 0 || holders.some(({ kind, source }) => !source && kind !== "other");
}
var debuggerNote;
var init_text = __esmMin((() => {
	debuggerNote = (all) => all.some(({ usedDebugger }) => usedDebugger) ? ["If Node printed \"Debugger listening\", that was the guard reading the process."] : [];
}));
// \0library:node:readline
var require__library_node_readline = __commonJSMin(((exports, module) => {
	module.exports = require("node:readline");
}));
// src/output/questions.ts
var import__library_node_readline$1, Questions;
var init_questions = __esmMin((() => {
	import__library_node_readline$1 = require__library_node_readline();
	init_print();
	Questions = class {
		reader = (0, import__library_node_readline$1.createInterface)({
			input: process.stdin,
			terminal: false
		});
		lines = this.reader[Symbol.asyncIterator]();
		async ask(question, byDefault) {
			printText("", question);
			for (;;) {
				write(byDefault ? "[Y/n] " : "[y/N] ");
				const { value, done } = await this.lines.next();
				if (done) return void 0;
				const reply = value.trim().toLowerCase();
				if ([
					"",
					"y",
					"yes",
					"n",
					"no"
				].includes(reply)) return reply ? reply.startsWith("y") : byDefault;
			}
		}
		close() {
			this.reader.close();
		}
	};
}));
// src/commands/why.ts
var why_exports = __exportAll({ why: () => why });
async function why(pids, options) {
	const { force, json, within } = options;
	const cwd = process.cwd();
	const plan = await planSurvey({
		all: false,
		within,
		warn
	});
	const folder = plan.within ?? (pids.length === 0 ? repositoryRoot(cwd) ?? cwd : void 0);
	const processes = await askWhy({
		...plan,
		within: folder
	}, pids, force);
	if (json) return printJson({ processes });
	if (processes.length === 0) return printText(`No test is running in ${folder}. To ask about any other process: ${typedName()} why PID`);
	printText(...processes.flatMap((one) => stuckLines(one, cwd)));
	for (const command of new Set(processes.filter(lacksLine).flatMap(({ untracedCommand }) => untracedCommand ?? []))) printText(`To see more, such as the test and its line: ${typedName()} run --trace -- ${command}`);
	printText(...debuggerNote(processes));
	const doubtful = processes.flatMap(({ pid, needsForce }) => needsForce ? pid : []);
	if (doubtful.length === 0) return;
	if (!terminal() || !process.stdin.isTTY) return printText(`${RISK} To take that risk: ${typedName()} why --force ${doubtful.join(" ")}`);
	const questions = new Questions();
	const isWanted = await questions.ask(`${RISK} Inspect it anyway?`, false);
	questions.close();
	if (isWanted) await why(doubtful, {
		...options,
		force: true
	});
}
var init_why = __esmMin((() => {
	init_reaper();
	init_settings();
	init_live_process();
	init_text();
	init_print();
	init_questions();
	init_say();
	init_self();
}));
// ../core/src/monitor/confirmation.ts
var SLEEP_MS, Confirmation;
var init_confirmation = __esmMin((() => {
	init_tree();
	SLEEP_MS = 5e3;
	Confirmation = class {
		earlier = new Set();
		sort(kills) {
			const waits = ({ rule, subject }) => rule === "score" && !this.earlier.has(keyOf(subject));
			const sorted = {
				confirmed: kills.filter((kill) => !waits(kill)),
				waiting: kills.filter(waits)
			};
			this.earlier = new Set(kills.filter(({ rule }) => rule === "score").map(({ subject }) => keyOf(subject)));
			return sorted;
		}
		notePause(plannedMs, wallMs) {
			if (Math.abs(wallMs - plannedMs) > SLEEP_MS) this.reset();
		}
		reset() {
			this.earlier.clear();
		}
	};
}));
// ../core/src/monitor/record.ts
function liveRecords(reader, except) {
	const names = namesIn(statePath("daemon")).filter((name) => name.endsWith(".json") && !(except && recordPath(except).endsWith(`/${name}`)));
	const { boot, namespace } = reader.place();
	return names.flatMap((name) => {
		const record = readStored(statePath("daemon", name), FORMAT$1);
		if (!record) return [];
		const mayBeThisBoot = !boot || reader.isThisBoot(record.boot);
		if (mayBeThisBoot && record.namespace !== namespace) return [];
		if (mayBeThisBoot && findLive(reader, record)) return record;
		removeRecord(record);
		return [];
	}).sort(byAge);
}
var SUSPECT, FORMAT$1, recordPath, writeRecord, removeRecord, findDaemon;
var init_record = __esmMin((() => {
	init_current();
	init_tree();
	init_stored();
	init_lines$1();
	init_paths$1();
	init_shapes();
	SUSPECT = record$1({
		pid: integer,
		pids: listOrEmpty(integer),
		verdict: oneOf("kill", "suspect", "keep"),
		rule: text$2,
		reasons: listOrEmpty(text$2),
		kind: nullable(text$2),
		pattern: nullable(text$2),
		command: text$2,
		testFile: nullable(text$2),
		cwd: nullable(text$2),
		agent: nullable(text$2),
		session: nullable(text$2),
		ports: listOrEmpty(integer),
		ageSeconds: number,
		cpuPercent: number,
		memoryBytes: number,
		score: nullable(number),
		mcpClients: listOrEmpty(text$2)
	});
	FORMAT$1 = {
		version: 1,
		shape: record$1({
			...PROCESS_ID,
			...PLACE,
			elected: flag$2,
			report: record$1({
				startedAt: time,
				dryRun: flag$2,
				within: nullable(text$2),
				lastScanAt: nullable(time),
				scans: number,
				killed: number,
				freedBytes: number,
				suspects: listOrEmpty(SUSPECT),
				problem: nullable(text$2)
			})
		})
	};
	recordPath = (record) => statePath("daemon", `${keyOf(record)}-${record.namespace.replace(/\D/g, "")}.json`);
	writeRecord = (record) => replaceFile(recordPath(record), toLine(FORMAT$1, record));
	removeRecord = (record) => removeFile(recordPath(record), record.pid);
	findDaemon = (reader = currentPlatform()) => liveRecords(reader).find(({ elected }) => elected);
}));
// ../core/src/monitor/election.ts
async function elect(reader, own) {
	const write = () => orFail(CANNOT_WRITE_STATE, () => writeRecord(own));
	write();
	for (const deadline = now() + PATIENCE_MS$2; now() < deadline; await (0, import_promises.setTimeout)(10)) {
		const others = liveRecords(reader, own);
		const winner = others.find(({ elected }) => elected);
		const givesWay = winner !== void 0 || others.some((other) => byAge(other, own) < 0);
		if (givesWay) removeRecord(own);
		if (winner) return winner.pid;
		if (givesWay) continue;
		write();
		if (liveRecords(reader, own).length === 0) break;
	}
	own.elected = true;
	write();
	return own.pid;
}
var PATIENCE_MS$2;
var init_election = __esmMin((() => {
	init_errors();
	init_tree();
	init_paths$1();
	init_time();
	init_record();
	PATIENCE_MS$2 = 1e4;
}));
// ../core/src/monitor/memory-monitor.ts
async function checkMachineMemory(plan) {
	const { platform, settings } = plan;
	const memory = platform.systemMemory();
	if (!memory) return { pauseMs: LONGEST_PAUSE_MS };
	const pauseMs = Math.max(SHORTEST_PAUSE_MS, Math.min(LONGEST_PAUSE_MS, memory.availableBytes / FASTEST_GROWTH_PER_MS));
	const mostBytes = bytesOf(settings.memory.testProcessMax, memory.totalBytes);
	const isLarge = ({ rssBytes }) => rssBytes > mostBytes;
	if (!isShortOfMemory(memory, settings)) return { pauseMs };
	if (!(platform.compressesMemory() || isOutOfMemory(memory, settings) || platform.list().some(isLarge))) return { pauseMs };
	const began = now();
	const { context, verdicts } = await survey(plan);
	const hogs = verdicts.filter(({ action, rule, processes }) => action === "kill" && (rule === "memory" || processes.some(isLarge)));
	return {
		pauseMs: hogs.length > 0 ? pauseMs : Math.max(pauseMs, (now() - began) * REST_FACTOR$1),
		found: {
			context,
			hogs
		}
	};
}
var REST_FACTOR$1, SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS, FASTEST_GROWTH_PER_MS;
var init_memory_monitor = __esmMin((() => {
	init_reap$1();
	init_quantities();
	init_time();
	init_memory();
	REST_FACTOR$1 = 10;
	SHORTEST_PAUSE_MS = 250;
	LONGEST_PAUSE_MS = 2e3;
	FASTEST_GROWTH_PER_MS = 5e5;
}));
// ../core/src/monitor/notify.ts
function list(rows) {
	return `${rows.slice(0, MOST_NAMED).map(({ testFile, command, memoryBytes }) => `${testFile ? baseName(testFile) : command.replace(/\S*\//g, "").slice(0, 60)} (${formatSize(memoryBytes)})`).join(", ")}${rows.length > MOST_NAMED ? ` and ${rows.length - MOST_NAMED} more` : ""}`;
}
function summarize(killed, suspects) {
	const why = killed.some(({ rule }) => rule === "memory") ? "Memory is short. " : "";
	return [killed.length > 0 ? `${why}Killed ${list(killed)}.` : "", suspects.length > 0 ? `May be left over, and still running: ${list(suspects)}.` : ""].filter(Boolean).join(" ");
}
function notifierCommand(body, platform) {
	if (platform === "darwin") return ["osascript", [
		...[
			"on run argv",
			"display notification (item 1 of argv) with title (item 2 of argv)",
			"end run"
		].flatMap((line) => ["-e", line]),
		body,
		PROGRAM$1
	]];
	const escapes = {
		"&": "&amp;",
		"<": "&lt;",
		">": "&gt;",
		"\\": "\\\\"
	};
	return ["notify-send", [
		"--",
		PROGRAM$1,
		body.replace(/[&<>\\]/g, (character) => escapes[character])
	]];
}
function notify$1(body) {
	if (body) (0, node_child_process.execFile)(...notifierCommand(body, process.platform), { timeout: 1e4 }, () => {});
}
var PROGRAM$1, MOST_NAMED, COSTLY_CPU_PERCENT, COSTLY_BYTES, isCostly;
var init_notify = __esmMin((() => {
	init_program();
	init_quantities();
	PROGRAM$1 = "test-orphan-guard";
	MOST_NAMED = 3;
	COSTLY_CPU_PERCENT = 20;
	COSTLY_BYTES = 500 * 2 ** 20;
	isCostly = ({ cpuPercent, memoryBytes }) => cpuPercent >= COSTLY_CPU_PERCENT || memoryBytes >= COSTLY_BYTES;
}));
// ../core/src/monitor/daemon.ts
var TICK_MS, LONGEST_UPGRADE_MS, MEMORY_GRACE_MS, MOST_SUSPECTS, Daemon;
var init_daemon = __esmMin((() => {
	init_errors();
	init_current();
	init_tree();
	init_execute();
	init_reap$1();
	init_report();
	init_row();
	init_load();
	init_settings$1();
	init_log();
	init_paths$1();
	init_redact();
	init_time();
	init_confirmation();
	init_election();
	init_memory_monitor();
	init_notify();
	init_record();
	TICK_MS = 2e3;
	LONGEST_UPGRADE_MS = 1e4;
	MEMORY_GRACE_MS = 500;
	MOST_SUSPECTS = 100;
	Daemon = class {
		options;
		platform = currentPlatform();
		confirmation = new Confirmation();
		record;
		settings;
		configStamp;
		installedAt = now();
		told = new Set();
		toldOfMemory = new Set();
		constructor(options) {
			this.options = options;
			const [self] = this.platform.read([process.pid]);
			if (!self) throw new GuardError("cannot read the process table");
			const report = {
				startedAt: new Date().toISOString(),
				dryRun: options.dryRun,
				within: options.within ?? null,
				lastScanAt: null,
				scans: 0,
				killed: 0,
				freedBytes: 0,
				suspects: [],
				problem: null
			};
			this.record = {
				pid: self.pid,
				start: self.start,
				...this.platform.place(),
				elected: false,
				report
			};
		}
		async stand() {
			for (const signal of [
				"SIGTERM",
				"SIGINT",
				"SIGHUP"
			]) process.on(signal, () => this.quit(`stopped by ${signal}`));
			return elect(this.platform, this.record);
		}
		async run() {
			this.log("daemon", `started (pid ${process.pid})`);
			await this.refresh();
			await Promise.all([this.scanForever(), this.watchMemoryForever()]);
		}
		quit(reason) {
			if (this.record.elected) this.log("daemon", reason);
			removeRecord(this.record);
			process.exit(0);
		}
		log(event, reason) {
			appendLog([{
				event,
				by: "daemon",
				reasons: [escapeControls(reason)]
			}]);
		}
		setProblem(problem) {
			if (problem && problem !== this.record.report.problem) this.log("error", problem);
			if (problem) this.confirmation.reset();
			this.record.report.problem = problem;
			this.save();
		}
		save() {
			attempt(() => writeRecord(this.record));
		}
		async refresh() {
			if ((0, node_fs.existsSync)(__filename)) this.installedAt = now();
			else if (now() - this.installedAt > LONGEST_UPGRADE_MS) this.quit("stopped, because its package has been removed");
			if (!(0, node_fs.existsSync)(recordPath(this.record))) this.save();
			if (attempt(() => liveRecords(this.platform, this.record).some((other) => other.elected && byAge(other, this.record) < 0))) this.quit("stopped, because an older daemon is running");
			const stats = attempt(() => (0, node_fs.statSync)(configPath(), { throwIfNoEntry: false }));
			const stamp = [
				stats?.ino,
				stats?.size,
				stats?.ctimeMs
			].join();
			if (stamp === this.configStamp && this.settings) return;
			this.configStamp = stamp;
			try {
				this.settings = await loadSettings();
				this.record.report.dryRun = this.options.dryRun || this.settings.daemon.dryRun;
				this.setProblem(null);
			} catch (error) {
				this.settings = void 0;
				this.setProblem(messageOf(error));
			}
		}
		async scanForever() {
			const intervalMs = () => (this.settings ?? DEFAULT_SETTINGS).daemon.scanIntervalMs;
			for (;;) {
				try {
					if (this.settings) await this.scan(this.settings);
				} catch (error) {
					this.setProblem(`the scan failed: ${messageOf(error)}`);
				}
				for (const began = now(); now() - began < intervalMs();) {
					const [pause, wallBefore] = [Math.min(TICK_MS, intervalMs() - (now() - began)), Date.now()];
					await (0, import_promises.setTimeout)(pause);
					this.confirmation.notePause(pause, Date.now() - wallBefore);
					await this.refresh();
				}
			}
		}
		plan(settings, more) {
			return {
				platform: this.platform,
				settings,
				all: true,
				unattended: true,
				within: this.options.within,
				warn: () => {},
				...more
			};
		}
		async scan(settings) {
			const told = new Set();
			const isNew = (key) => !told.has(key) && told.add(key) && !this.told.has(key);
			const plan = this.plan(settings, { warn: (message) => isNew(message) && this.log("error", message) });
			const { context, verdicts } = await survey(plan);
			const { confirmed, waiting } = this.confirmation.sort(verdicts.filter(({ action }) => action === "kill"));
			const killed = await this.kill(context, confirmed, plan, isNew);
			const suspects = verdicts.filter(({ action }) => action === "suspect");
			const costly = suspects.map((verdict) => ({
				key: `costly ${keyOf(verdict.subject)}`,
				row: toRow(context, verdict)
			})).flatMap(({ key, row }) => isCostly(row) && isNew(key) ? row : []);
			appendLog(suspects.filter(({ subject }) => isNew(`suspect ${keyOf(subject)}`)).map((verdict) => toRow(context, verdict)).map((row) => toLogRecord(row, "suspect", "daemon")));
			if (settings.daemon.notify && !this.record.report.dryRun) notify$1(summarize(killed, costly));
			this.told = told;
			tidyState(context, plan);
			const { report } = this.record;
			const shown = [
				...waiting,
				...report.dryRun ? confirmed : [],
				...suspects
			].slice(0, MOST_SUSPECTS);
			Object.assign(report, {
				lastScanAt: new Date().toISOString(),
				scans: report.scans + 1,
				suspects: shown.map((verdict) => toRow(context, verdict))
			});
			if (this.settings) this.setProblem(null);
		}
		async kill(context, kills, plan, isNew) {
			await this.refresh();
			if (this.settings !== plan.settings) return [];
			const { report } = this.record;
			if (report.dryRun) {
				appendLog(kills.filter(({ subject }) => isNew(`kill ${keyOf(subject)}`)).map((verdict) => toLogRecord(toRow(context, verdict), "would-kill", "daemon")));
				return [];
			}
			const longestGraceMs = plan.watchesMemory ? MEMORY_GRACE_MS : void 0;
			const killed = withOutcome(await execute$1(context, kills, {
				...plan,
				by: "daemon",
				longestGraceMs
			}), "killed");
			report.killed += killed.flatMap(({ pids }) => pids).length;
			report.freedBytes += memoryOf(killed);
			return killed;
		}
		async watchMemoryForever() {
			for (let hasFailed = false;;) try {
				await (0, import_promises.setTimeout)(await this.checkMemory());
				hasFailed = false;
			} catch (error) {
				if (!hasFailed) this.log("error", `the machine's memory cannot be watched for now: ${messageOf(error)}`);
				hasFailed = true;
				await (0, import_promises.setTimeout)(LONGEST_PAUSE_MS);
			}
		}
		async checkMemory() {
			const { settings, toldOfMemory } = this;
			if (!settings) return LONGEST_PAUSE_MS;
			const plan = this.plan(settings, {
				all: false,
				hurried: true,
				watchesMemory: true
			});
			const { pauseMs, found } = await checkMachineMemory(plan);
			if (!found) toldOfMemory.clear();
			const isNew = (key) => !toldOfMemory.has(key) && Boolean(toldOfMemory.add(key));
			const killed = found ? await this.kill(found.context, found.hogs, plan, isNew) : [];
			if (killed.length > 0) this.save();
			if (settings.daemon.notify) notify$1(summarize(killed, []));
			return pauseMs;
		}
	};
}));
// ../core/src/monitor/live-view.ts
var SHORTEST_SCAN_PAUSE_MS, REST_FACTOR, LiveView;
var init_live_view = __esmMin((() => {
	init_diagnosis();
	init_errors();
	init_tree();
	init_kill$1();
	init_reap$1();
	init_report();
	init_list();
	init_registry();
	init_time();
	SHORTEST_SCAN_PAUSE_MS = 3e3;
	REST_FACTOR = 120;
	LiveView = class {
		plan;
		followed = [];
		readAt = now();
		scanDueAt = 0;
		isSandboxed = false;
		constructor(plan) {
			this.plan = plan;
		}
		get isScanDue() {
			return now() >= this.scanDueAt;
		}
		async scan() {
			this.scanDueAt = 1e400;
			const began = now();
			try {
				const { context, verdicts } = await survey(this.plan);
				this.followed = verdicts.filter(({ action }) => action !== "keep").map((verdict) => ({
					row: toRow(context, verdict),
					processes: verdict.processes
				}));
				this.isSandboxed = context.isSandboxed();
				this.readAt = now();
			} finally {
				const { confirmMs } = this.plan.settings.runaway;
				const costMs = now() - began - (now() - began > confirmMs ? confirmMs : 0);
				this.scanDueAt = now() + Math.max(SHORTEST_SCAN_PAUSE_MS, costMs * REST_FACTOR);
			}
		}
		overview() {
			const { platform, settings } = this.plan;
			if (now() - this.readAt >= 500) this.follow();
			const rows = this.followed.map(({ row }) => row);
			return {
				...listRuns(platform, settings),
				memory: platform.systemMemory(),
				rows,
				isSandboxed: this.isSandboxed
			};
		}
		follow() {
			const pids = this.followed.flatMap(({ row }) => row.pids);
			const table = new ProcessTree(this.plan.platform.read(pids));
			const spanMs = now() - this.readAt;
			this.readAt = now();
			this.followed = this.followed.flatMap(({ row, processes: before }) => {
				const processes = before.flatMap((entry) => table.find(entry) ?? []);
				const subject = processes.find(({ pid }) => pid === row.pid);
				if (!subject) return [];
				const earlier = new ProcessTree(before);
				const usedMs = processes.reduce((sum, entry) => sum + cpuMsBetween(earlier, entry), 0);
				const current = {
					pids: processes.map(({ pid }) => pid),
					ageSeconds: Math.round(subject.ageSeconds),
					cpuPercent: Math.round(100 * usedMs / spanMs),
					memoryBytes: processes.reduce((sum, { rssBytes }) => sum + rssBytes, 0)
				};
				return {
					row: {
						...row,
						...current
					},
					processes
				};
			});
		}
		pidsOf(item) {
			const { platform } = this.plan;
			const { namespace } = platform.place();
			const pids = ("id" in item ? readRuns().flatMap((run) => run.id === item.id && run.namespace === namespace ? run.guard : []) : this.followed.find(({ row }) => row.pid === item.pid)?.processes ?? []).flatMap((id) => findLive(platform, id)?.pid ?? []);
			if (pids.length === 0) throw new GuardError("it has ended, or runs in another container");
			return pids;
		}
		async end(item) {
			const killing = await killByPid(this.plan, this.pidsOf(item));
			this.follow();
			return killing;
		}
		why(item, force) {
			const pids = this.pidsOf(item);
			return askWhy(this.plan, pids.includes(item.pid) ? [item.pid] : pids, force);
		}
	};
}));
// ../core/src/monitor/stop.ts
async function stopDaemon() {
	const platform = currentPlatform();
	const daemons = liveRecords(platform).filter(({ elected }) => elected);
	const survivor = (await terminate(platform, () => daemons.flatMap((daemon) => findLive(platform, daemon) ?? []).map((entry) => ({
		entry,
		signal: "SIGTERM",
		graceMs: GRACE_MS
	})))).find(({ ended }) => !ended);
	if (survivor) throw new GuardError(`could not stop the daemon (pid ${survivor.target.entry.pid})`);
	for (const daemon of daemons) removeRecord(daemon);
	return daemons[0]?.pid;
}
var GRACE_MS;
var init_stop$2 = __esmMin((() => {
	init_errors();
	init_current();
	init_tree();
	init_terminate();
	init_record();
	GRACE_MS = 5e3;
}));
// ../core/src/monitor/index.ts
var init_monitor = __esmMin((() => {
	init_daemon();
	init_live_view();
	init_record();
	init_stop$2();
}));
// src/output/runs.ts
function describeLastRun({ command, cwd, endedAt, endedBy, leaks }) {
	const ago = formatDuration(Math.max(1e3, Date.now() - Date.parse(endedAt)));
	const left = leaks > 0 ? `left ${countOf(leaks, "process")} for the guard to end` : "left nothing behind";
	const outcome = endedBy === "command" ? left : `the guard ended; \`${typedName()} logs\` says why`;
	return `\`${command}\` in ${shortFolder(cwd)}, ${ago} ago, which ${outcome}`;
}
var sizeOrDash, RUN_COLUMNS, describeBudget;
var init_runs = __esmMin((() => {
	init_text$1();
	init_self();
	init_rows();
	init_whose();
	sizeOrDash = (bytes) => bytes ? formatSize(bytes) : "-";
	RUN_COLUMNS = [
		{
			title: "PID",
			text: ({ pid }) => String(pid),
			alignRight: true
		},
		{
			title: "STATE",
			text: ({ state, nested, waitsFor }) => nested ? "nested" : waitsFor ? `${state} (${waitsFor})` : state,
			style: ({ state }) => state === "running" ? void 0 : "yellow"
		},
		{
			title: "AGE",
			text: ({ ageSeconds }) => formatDuration(ageSeconds * 1e3),
			alignRight: true
		},
		{
			title: "PROCS",
			isOptional: true,
			text: ({ processes }) => String(processes),
			alignRight: true
		},
		{
			title: "MEM",
			text: ({ memoryBytes }) => sizeOrDash(memoryBytes),
			alignRight: true
		},
		{
			title: "RESERVED",
			text: ({ claimBytes }) => sizeOrDash(claimBytes),
			alignRight: true
		},
		{
			title: "LIMIT",
			isOptional: true,
			text: ({ memoryLimitBytes }) => sizeOrDash(memoryLimitBytes),
			alignRight: true
		},
		AGENT_COLUMN,
		{
			title: "FOLDER",
			text: ({ cwd }) => shortFolder(cwd),
			shrinks: true,
			cutsStart: () => true
		},
		{
			title: "COMMAND",
			text: ({ command }) => command,
			shrinks: true
		}
	];
	describeBudget = ({ budgetBytes, heldBytes }) => budgetBytes === null ? "off" : `${formatSize(heldBytes)} of ${formatSize(budgetBytes)} taken`;
}));
// src/top/frame.ts
function bar(title, share, text, width) {
	const length = Math.max(5, Math.min(LONGEST_BAR, width - 40));
	const filled = Math.round(Math.min(1, share) * length);
	const colour = share > .9 ? "red" : share > .75 ? "yellow" : "green";
	return `${title.padEnd(8)}${paint(colour, "█".repeat(filled))}${"░".repeat(length - filled)}  ${text}`;
}
function memoryBars(overview, width) {
	const { memory, budgetBytes, heldBytes } = overview;
	const used = memory ? memory.totalBytes - memory.availableBytes : 0;
	const pressure = memory?.pressure && memory.pressure !== "normal" ? `, ${memory.pressure}` : "";
	const machine = memory ? `${formatSize(used)} of ${formatSize(memory.totalBytes)} used${pressure}` : "unknown";
	return [bar("Machine", used / (memory?.totalBytes ?? 1), machine, width), bar("Budget", heldBytes / (budgetBytes ?? 1e400), describeBudget(overview), width)];
}
async function listLines(overview, width) {
	async function section(title, columns, items) {
		const table = items.length > 0 ? await renderTable(columns, items, width - 2) : [];
		return [
			{ text: "" },
			{ text: paint("bold", `${title} (${items.length})`) },
			...table.map((text, index) => ({
				text: `  ${text}`,
				item: items[index - 1]
			}))
		];
	}
	const leaks = overview.isSandboxed ? "Leaks and suspects, of this sandbox only" : "Leaks and suspects";
	return [...await section("Runs", RUN_COLUMNS, overview.runs), ...await section(leaks, [VERDICT_COLUMN, ...ROW_COLUMNS], overview.rows)];
}
function summaryOf(item) {
	if (!isRun(item)) return reasonOf(item);
	if (item.state === "suspended") return "it goes on after `fg` in its terminal, and keeps its ports until then";
	return item.state === "waiting" ? `it waits until other runs leave ${item.waitsFor === "slot" ? "a slot" : "enough memory"} for it` : "when its command exits, the guard ends any process that is left";
}
function explanationOf(item) {
	const common = [
		`pid ${item.pid}: ${item.command}`,
		`folder: ${item.cwd ?? "unknown"}`,
		describeWhose(item),
		`age: ${formatDuration(item.ageSeconds * 1e3)}`
	];
	if (!isRun(item)) {
		const { pids, cpuPercent, memoryBytes, ports, verdict, rule, reasons } = item;
		const tree = `tree: ${pids.join(" ")} (CPU ${cpuPercent}%, RSS ${formatSize(memoryBytes)})`;
		const verdictLines = [`verdict: ${verdict}, by the rule ${rule}`, ...reasons.map((reason) => `  ${reason}`)];
		return [
			...common,
			tree,
			`ports: ${ports.join(" ") || "none"}`,
			"",
			...verdictLines
		];
	}
	const { processes, memoryBytes, claimBytes, memoryLimitBytes, state } = item;
	return [
		...common,
		`memory: ${formatSize(memoryBytes)} in ${countOf(processes, "process")}`,
		`reserves ${formatSize(claimBytes)} of the memory budget, during its first minute`,
		`limit: ${memoryLimitBytes ? formatSize(memoryLimitBytes) : "none"}`,
		"",
		`${state}: ${summaryOf(item)}`
	];
}
var LONGEST_BAR, isRun, itemsOf;
var init_frame = __esmMin((() => {
	init_text$1();
	init_print();
	init_rows();
	init_runs();
	init_table();
	init_whose();
	LONGEST_BAR = 50;
	isRun = (item) => "id" in item;
	itemsOf = ({ runs, rows }) => [...runs, ...rows];
}));
// src/top/terminal.ts
async function openFullScreen(onKey, redraw) {
	const { default: ansi } = await import("ansi-escapes");
	const { stdin, stdout } = process;
	let shown = [];
	const take = () => {
		attempt(() => stdin.setRawMode(true));
		writeNow(1, ansi.enterAlternativeScreen + ansi.cursorHide + NO_WRAP + ansi.eraseScreen);
		shown = [];
	};
	const giveBack = () => {
		writeNow(1, WRAP + ansi.cursorShow + ansi.exitAlternativeScreen);
		attempt(() => stdin.setRawMode(false));
	};
	const endBy = (signal) => {
		giveBack();
		process.removeAllListeners(signal);
		signalSelf(signal);
	};
	const suspend = () => {
		giveBack();
		process.removeAllListeners("SIGTSTP");
		signalSelf("SIGTSTP");
		process.on("SIGTSTP", suspend);
		take();
		redraw();
	};
	process.on("exit", giveBack).on("SIGTSTP", suspend);
	for (const signal of ENDING_SIGNALS) process.on(signal, endBy);
	stdout.on("resize", () => {
		writeNow(1, ansi.eraseScreen);
		shown = [];
		redraw();
	});
	(0, import__library_node_readline.emitKeypressEvents)(stdin);
	stdin.on("error", () => endBy("SIGHUP"));
	stdin.on("keypress", (_, key) => {
		if (key.ctrl && key.name === "c") endBy("SIGINT");
		else if (key.ctrl && key.name === "z") suspend();
		else onKey(key);
	});
	take();
	return { draw(lines) {
		writeNow(1, lines.map((line, row) => line === shown[row] ? "" : ansi.cursorTo(0, row) + ansi.eraseLine + line).join(""));
		shown = lines;
	} };
}
var import__library_node_readline, ENDING_SIGNALS, NO_WRAP, WRAP;
var init_terminal = __esmMin((() => {
	import__library_node_readline = require__library_node_readline();
	init_errors();
	init_guard();
	init_write$2();
	ENDING_SIGNALS = [
		"SIGINT",
		"SIGTERM",
		"SIGHUP",
		"SIGQUIT"
	];
	[NO_WRAP, WRAP] = ["\x1B[?7l", "\x1B[?7h"];
}));
// src/top/screen.ts
var REFRESH_MS, HELP, idOf, wrap, Screen;
var init_screen = __esmMin((() => {
	init_errors();
	init_reaper();
	init_text$1();
	init_time();
	init_live_process();
	init_print();
	init_rows();
	init_frame();
	init_terminal();
	REFRESH_MS = 1e3;
	HELP = "↑↓ select   Enter explain   w why   k end   q leave";
	idOf = (item) => isRun(item) ? item.id : String(item.pid);
	wrap = (text, width) => text.match(new RegExp(`.{1,${width}}`, "gu")) ?? [""];
	Screen = class {
		view;
		overview;
		selectedId;
		isExplaining = false;
		answer;
		asked;
		mayForce;
		message = "";
		terminal;
		constructor(view) {
			this.view = view;
			this.overview = view.overview();
		}
		async run() {
			this.terminal = await openFullScreen((key) => this.press(key), () => void this.draw());
			for (;; await (0, import_promises.setTimeout)(REFRESH_MS)) {
				if (this.view.isScanDue) this.inBackground(this.view.scan());
				this.refresh();
			}
		}
		inBackground(work) {
			work.catch((error) => this.say(messageOf(error))).then(() => this.refresh());
		}
		say(message) {
			this.message = escapeControls(message);
		}
		refresh() {
			try {
				this.overview = this.view.overview();
			} catch (error) {
				this.say(messageOf(error));
			}
			this.draw();
		}
		get selected() {
			const items = itemsOf(this.overview);
			return items.find((item) => idOf(item) === this.selectedId) ?? items[0];
		}
		press({ name }) {
			const { asked, selected, isExplaining, mayForce } = this;
			this.mayForce = void 0;
			const items = itemsOf(this.overview);
			this.asked = void 0;
			this.answer = void 0;
			this.message = "";
			this.selectedId = selected && idOf(selected);
			if (asked) {
				if (name === "y") this.inBackground(this.end(asked));
			} else if (mayForce && name === "y") this.inBackground(this.askWhy(mayForce, true));
			else if (name === "q") process.exit();
			else if (name === "k") this.asked = selected;
			else if (name === "w" && selected) this.inBackground(this.askWhy(selected));
			else if (name === "return" || name === "enter" || name === "escape") this.isExplaining = name !== "escape" && !isExplaining;
			else if (selected && (name === "up" || name === "down")) this.selectedId = idOf(items[items.indexOf(selected) + (name === "up" ? -1 : 1)] ?? selected);
			this.draw();
		}
		async askWhy(item, force = false) {
			this.say(`Inspecting pid ${item.pid}…`);
			const found = await this.view.why(item, force);
			this.mayForce = found.some(({ needsForce }) => needsForce) ? item : void 0;
			this.answer = [...found.flatMap((one) => stuckLines(one, item.cwd ?? "")), ...this.mayForce ? ["", RISK] : []];
			this.say(this.mayForce ? "Inspect it anyway? y/N" : "Any key goes back.");
		}
		async end(item) {
			this.say(`Ending pid ${item.pid}…`);
			this.isExplaining = false;
			const { rows, problems } = await this.view.end(item);
			const survivor = withOutcome(rows, "survived")[0];
			this.say(problems[0] ?? (survivor ? `Could not end all of pid ${survivor.pid}.` : `Ended ${processesIn(rows)}.`));
		}
		async draw() {
			const [width, height] = [process.stdout.columns || 80, process.stdout.rows || 24];
			const { overview, selected, asked } = this;
			const page = this.answer ?? (this.isExplaining && selected ? explanationOf(selected) : void 0);
			const body = page ? ["", ...page].flatMap((text) => wrap(text, width)).map((text) => ({ text })) : await listLines(overview, width);
			const header = memoryBars(overview, width);
			const footer = [(asked && paint("bold", `End pid ${asked.pid} and its tree? y/n  ${asked.command}`)) ?? (this.message || (selected ? summaryOf(selected) : "")), paint("dim", HELP)];
			const room = Math.max(1, height - header.length - footer.length);
			const first = Math.max(0, body.findIndex(({ item }) => item && item === selected) - room + 1);
			const lines = Array.from({ length: room }, (_, index) => {
				const { text = "", item } = body[first + index] ?? {};
				return item && item === selected ? `${paint("bold", ">")}${text.slice(1)}` : text;
			});
			this.terminal?.draw([
				...header,
				...lines,
				...footer
			].slice(0, height));
		}
	};
}));
// src/commands/top.ts
var top_exports = __exportAll({ top: () => top });
async function top({ within }) {
	const view = new LiveView(await planSurvey({
		all: true,
		within,
		warn: () => {}
	}));
	if (terminal() && process.stdin.isTTY && process.env.TERM !== "dumb") return new Screen(view).run();
	await view.scan();
	const overview = view.overview();
	const lines = await listLines(overview, availableWidth());
	print(...memoryBars(overview, availableWidth()), ...lines.map(({ text }) => text));
}
var init_top = __esmMin((() => {
	init_monitor();
	init_reaper();
	init_print();
	init_table();
	init_frame();
	init_screen();
}));
// src/commands/kill.ts
var kill_exports = __exportAll({ kill: () => kill });
async function kill(pids, options, command) {
	const { port, json, within } = options;
	if (pids.length > 0 === (port !== void 0)) command.error("error: give either pids or --port");
	const plan = await planSurvey({
		all: true,
		within,
		warn
	});
	const { rows, problems } = await (port === void 0 ? killByPid(plan, pids) : killByPort(plan, port));
	for (const problem of problems) say(problem);
	if (reportSurvivors(rows) || problems.length > 0) process.exitCode = 1;
	if (json) return printJson({
		dryRun: false,
		rows,
		freedBytes: memoryOf(withOutcome(rows, "killed"))
	});
	await printKilled(rows);
	print(...withOutcome(rows, "gone").map(({ pid }) => `pid ${pid} was already ending, and has gone.`));
}
var init_kill = __esmMin((() => {
	init_reaper();
	init_print();
	init_rows();
	init_say();
}));
// src/definitions/daily.ts
const collectPid = (text, earlier = []) => [...earlier, parsePid(text)];
function defineDaily(program) {
	defineRun(program);
	define(program, "why", "say where a test hangs or spins, and leave it running", "$ why 4242").argument("[PID...]", "any process (default: the tests of this repository)", collectPid).showHelpAfterError("With no pid, `why` asks the tests that run in this repository.").option("--force", "inspect any Node process, although the signal for that can end it").option(...JSON_OUTPUT).option(...WITHIN).action(async (pids, options) => (await Promise.resolve().then(() => (init_why(), why_exports))).why(pids, options));
	defineReaping(program);
	define(program, "top", "watch memory, runs and leftovers, and end one", "$ top").option(...WITHIN).action(async (options) => (await Promise.resolve().then(() => (init_top(), top_exports))).top(options));
	define(program, "kill", "end a process and its children, by pid or by port", "$ kill --port 3000").argument("[PID...]", "the top of each tree", collectPid).option("--port <N>", "whatever listens on this TCP port", wholeNumber(1, 65535)).option(...JSON_OUTPUT).option(...WITHIN).action(async (pids, options, self) => (await Promise.resolve().then(() => (init_kill(), kill_exports))).kill(pids, options, self));
}
// ../core/src/catalog/script-purpose.ts
function purposeOf(scripts, file) {
	for (const name of scripts.filter(isTestScriptName)) {
		if (hasWord(name, SET_UP_WORDS)) return "set-up";
		if (name === "test" || hasWord(name, KINDS_OF_TEST) && !/(server|service)s?$/i.test(name)) return "test";
	}
	return TEST_FOLDER.test(file) && !hasWord(file, SET_UP_WORDS) ? "test" : "undecided";
}
var SET_UP_WORDS, KINDS_OF_TEST, TEST_FOLDER, hasWord, purposeOfAll;
var init_script_purpose = __esmMin((() => {
	init_match();
	init_tests();
	SET_UP_WORDS = words("up setup start serve init prepare seed boot bootstrap launch provision restart spinup");
	KINDS_OF_TEST = words(`
  unit integration int integ e2e functional acceptance smoke regression system component components contract spec specs
  suite all ci cov coverage`);
	TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|e2e)(\/|$)/;
	hasWord = (name, list) => name.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).some((word) => list.includes(word.toLowerCase()));
	purposeOfAll = (purposes) => [
		"test",
		"undecided",
		"set-up"
	].find((purpose) => purposes.includes(purpose)) ?? "test";
}));
// ../core/src/catalog/index.ts
var init_catalog = __esmMin((() => {
	init_agents();
	init_hosts();
	init_kinds();
	init_match();
	init_node_options();
	init_package_managers$1();
	init_program();
	init_runners();
	init_script_purpose();
	init_tests();
	init_variables$1();
}));
// ../agents/src/adapters/event.ts
function parsePayload(text) {
	try {
		return fieldsOf(JSON.parse(text));
	} catch {
		return {};
	}
}
function toolInputOf(payload) {
	const input = payload.tool_input ?? payload.toolArgs ?? payload;
	return typeof input === "string" ? parsePayload(input) : fieldsOf(input);
}
var fieldsOf, nonEmptyString, isFromCursor;
var init_event = __esmMin((() => {
	init_catalog();
	fieldsOf = (value) => typeof value === "object" && value ? value : {};
	nonEmptyString = (value) => typeof value === "string" && value ? value : void 0;
	isFromCursor = (payload) => Boolean(payload.cursor_version);
}));
// ../agents/src/adapters/common.ts
function callOf(payload, ...folderKeys) {
	const input = toolInputOf(payload);
	const command = nonEmptyString(input.command);
	const cwd = nonEmptyString(payload.cwd) ?? nonEmptyString(fieldsOf(payload.workspace_roots)[0]);
	const folder = folderKeys.map((key) => nonEmptyString(input[key])).find(Boolean);
	const sessionId = nonEmptyString(payload.session_id ?? payload.sessionId);
	return command ? {
		command,
		cwd: folder ? (0, node_path.resolve)(cwd ?? ".", folder) : cwd,
		sessionId,
		input
	} : void 0;
}
function decodeToolCall(payload, ...folderKeys) {
	const { tool_name: tool = "Bash", hook_event_name: event = "PreToolUse", tool_input: input } = payload;
	return input && SHELL_TOOLS.includes(tool) && BEFORE_TOOL.includes(event) ? callOf(payload, ...folderKeys) : void 0;
}
function decodeTurnEnd(payload) {
	const tasks = Array.isArray(payload.background_tasks) ? payload.background_tasks.map(fieldsOf) : [];
	return {
		sessionId: nonEmptyString(payload.session_id),
		endsSession: /^sessionEnd$/i.test(nonEmptyString(payload.hook_event_name) ?? ""),
		backgroundTasks: tasks.filter(({ status = "running" }) => status === "running").map(({ id, command }) => ({
			id: nonEmptyString(id),
			command: nonEmptyString(command)
		}))
	};
}
var SHELL_TOOLS, BEFORE_TOOL, TIMEOUTS, commandFields, SHARED_SKILLS, deny, rewriteAnswer, notify;
var init_common = __esmMin((() => {
	init_event();
	SHELL_TOOLS = [
		"Bash",
		"Monitor",
		"Shell",
		"run_shell_command"
	];
	BEFORE_TOOL = [
		"PreToolUse",
		"preToolUse",
		"BeforeTool"
	];
	TIMEOUTS = {
		quick: 10,
		reap: 30,
		lastReap: 10
	};
	commandFields = (timeout) => ({
		type: "command",
		timeout
	});
	SHARED_SKILLS = ".agents/skills";
	deny = (reason) => ({ hookSpecificOutput: {
		hookEventName: "PreToolUse",
		permissionDecision: "deny",
		permissionDecisionReason: reason
	} });
	rewriteAnswer = ({ input }, command) => ({ hookSpecificOutput: {
		hookEventName: "PreToolUse",
		updatedInput: {
			...input,
			command
		}
	} });
	notify = (message) => ({ systemMessage: message });
}));
// ../agents/src/adapters/files.ts
function jsonIn(path) {
	const text = textIn(path);
	return fieldsOf(text && attempt(() => parseJsonc(path, text)));
}
function filesIn(folder, ending) {
	const names = namesIn(folder).filter((name) => name.endsWith(ending));
	const padded = (name) => name.replace(/\d+/g, (digits) => digits.padStart(9, "0"));
	return names.sort((a, b) => padded(a) < padded(b) ? -1 : 1).map((name) => (0, node_path.join)(folder, name));
}
function projectFolders(start) {
	const root = start && (repositoryRoot(start) ?? start);
	return start && root ? foldersUpFrom(start).filter((folder) => folder.length >= root.length) : [];
}
var LIMIT_BYTES$3, textIn, endOf$1;
var init_files = __esmMin((() => {
	init_errors();
	init_settings();
	init_state();
	init_text$1();
	init_event();
	LIMIT_BYTES$3 = 4194304;
	textIn = (path) => attempt(() => readUserText(path, LIMIT_BYTES$3)) ?? "";
	endOf$1 = (path) => String(readFrom(path, -4194304));
}));
// ../agents/src/adapters/claude/folder.ts
var claudeFolder;
var init_folder$1 = __esmMin((() => {
	init_state();
	claudeFolder = () => process.env.CLAUDE_CONFIG_DIR || (0, node_path.join)(homeFolder(), ".claude");
}));
// ../agents/src/adapters/command-line.ts
function commandLinesUpFrom(pid, generations) {
	const [entry] = generations > 0 ? attempt(() => currentPlatform().read([pid])) ?? [] : [];
	return entry ? [entry.argv.join(" "), ...commandLinesUpFrom(entry.ppid, generations - 1)] : [];
}
function rulesOnCommandLine(options, tool) {
	const values = new RegExp(` (?:${options.join("|")})[= ](?:\\([^)]*\\)|(?! -)[^(])*`, "g");
	return commandLinesUpFrom(process.ppid, GENERATIONS).flatMap((line) => line.match(values) ?? []).flatMap((text) => text.match(new RegExp(`\\b${tool}\\([^)]+\\)`, "g")) ?? []);
}
var GENERATIONS;
var init_command_line = __esmMin((() => {
	init_errors();
	init_platform();
	GENERATIONS = 2;
}));
// ../agents/src/adapters/rules.ts
function globRule(text, pattern) {
	const stem = pattern.replace(/ \*$/, "");
	if (/^[\s*]*$/.test(stem)) return [];
	const source = stem.split(/\*+/).map(literally$1).join(".*");
	return [{
		text,
		matcher: new RegExp(`^${source}${stem === pattern ? "" : "( .*)?"}$`, "s")
	}];
}
async function commandsIn(line, behindWrappers) {
	const { parse, forEachChild } = await import("unbash");
	const commands = new Set();
	function visit(node) {
		forEachChild(node, (child) => void visit(child));
		if (node.type !== "Command" || !node.name) return;
		commands.add(line.slice(node.pos, node.end));
		const words = [node.name, ...node.args];
		const starts = words.slice(0, behindWrappers && WRAPPERS$1.test(node.name.value) ? MOST_WRAPPER_WORDS : 1);
		for (const [start, { text }] of starts.entries()) {
			const rest = words.slice(start);
			commands.add(rest.map((word) => word.text).join(" "));
			commands.add(rest.map((word) => word.type === "Word" ? word.value : word.text).join(" "));
			if (/test-orphan-guard(\.js)?'?$/.test(text)) break;
		}
	}
	visit(parse(line));
	return commands;
}
async function ruleEscaped(rules, command, replacement) {
	if (rules.length === 0) return void 0;
	const behindWrappers = rules.some((rule) => rule.seesThroughWrappers);
	const kept = await commandsIn(replacement, behindWrappers);
	const changed = [...await commandsIn(command, behindWrappers)].filter((part) => !kept.has(part));
	return rules.find(({ matcher }) => {
		return matcher.test(command) && ![replacement, ...kept].some((part) => matcher.test(part)) || changed.some((part) => matcher.test(part));
	});
}
var WRAPPERS$1, MOST_WRAPPER_WORDS, literally$1;
var init_rules$1 = __esmMin((() => {
	WRAPPERS$1 = /^(timeout|time|nice|nohup|stdbuf|env|command|builtin|exec|noglob|xargs|sudo)$/;
	MOST_WRAPPER_WORDS = 12;
	literally$1 = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}));
// ../agents/src/adapters/claude/rules.ts
function settingsFiles(cwd) {
	const folders = projectFolders(process.env.CLAUDE_PROJECT_DIR || cwd);
	const projects = [...folders, ...folders.flatMap(mainCheckoutOf)].map((folder) => (0, node_path.join)(folder, ".claude"));
	return [
		...[claudeFolder(), ...projects].flatMap((folder) => [(0, node_path.join)(folder, "settings.json"), (0, node_path.join)(folder, "settings.local.json")]),
		(0, node_path.join)(claudeFolder(), "remote-settings.json"),
		...MANAGED_FOLDERS.flatMap((folder) => [(0, node_path.join)(folder, "managed-settings.json"), ...filesIn((0, node_path.join)(folder, "managed-settings.d"), ".json")])
	];
}
function parseRule(value) {
	const [text, pattern] = /^Bash\((.+)\)$/s.exec(nonEmptyString(value)?.trim() ?? "") ?? [];
	return text && pattern ? globRule(text, pattern.replace(/\\([()])/g, "$1").replace(/:\*$/, " *")) : [];
}
function claudeRules(cwd) {
	return [...settingsFiles(cwd).flatMap((file) => {
		const { deny, ask } = fieldsOf(jsonIn(file).permissions);
		return [deny, ask].flat();
	}), ...rulesOnCommandLine(["--disallowedTools", "--disallowed-tools"], "Bash")].flatMap(parseRule).map((rule) => ({
		...rule,
		seesThroughWrappers: true
	}));
}
var MANAGED_FOLDERS, mainCheckoutOf;
var init_rules = __esmMin((() => {
	init_command_line();
	init_event();
	init_files();
	init_rules$1();
	init_folder$1();
	MANAGED_FOLDERS = ["/etc/claude-code", "/Library/Application Support/ClaudeCode"];
	mainCheckoutOf = (folder) => /^gitdir: (\/.*)\/\.git\/worktrees\//.exec(textIn((0, node_path.join)(folder, ".git")))?.[1] ?? [];
}));
// ../agents/src/adapters/claude/session-path.ts
function firstFolderAfter(text) {
	const last = text.split("\n").findLast((line) => !line.startsWith("#") && MAY_REORDER.test(line));
	return OUR_LINE.exec(last ?? "")?.[1]?.replaceAll(`'\\''`, "'");
}
function putFirstOnPath(envFile, folder) {
	if (firstFolderAfter(textIn(envFile)) !== folder) (0, node_fs.appendFileSync)(envFile, `\n${lineFor(folder)}\n`);
}
function firstOnPath(sessionId) {
	if (!sessionId || !/^[\w-]+$/.test(sessionId)) return void 0;
	return firstFolderAfter(filesIn((0, node_path.join)(claudeFolder(), "session-env", sessionId), ".sh").map(textIn).join("\n"));
}
var lineFor, OUR_LINE, MAY_REORDER;
var init_session_path = __esmMin((() => {
	init_files();
	init_folder$1();
	lineFor = (folder) => `export PATH='${folder.replaceAll("'", `'\\''`)}':"$PATH" # test-orphan-guard`;
	OUR_LINE = /^export PATH='(.*)':"\$PATH" # test-orphan-guard$/;
	MAY_REORDER = /\bPATH=(?!"?\$\{?PATH\b)|^\s*(source|\.|eval|nvm|fnm)\s/;
}));
// ../agents/src/adapters/claude/adapter.ts
var claude;
var init_adapter$1 = __esmMin((() => {
	init_common();
	init_files();
	init_folder$1();
	init_rules();
	init_session_path();
	claude = {
		sent: (payload) => "prompt_id" in payload,
		decodeCall: decodeToolCall,
		decodeTurnEnd,
		deny,
		notify,
		takesRewrite: true,
		commandPaths: async ({ sessionId }) => [firstOnPath(sessionId)],
		rules: claudeRules,
		setup: {
			folder: claudeFolder,
			user: () => ({
				file: (0, node_path.join)(claudeFolder(), "settings.json"),
				skills: (0, node_path.join)(claudeFolder(), "skills")
			}),
			project: {
				file: ".claude/settings.json",
				skills: ".claude/skills"
			},
			projectRoot: "$CLAUDE_PROJECT_DIR",
			hooks: {
				grouped: true,
				commandKey: "command",
				entries: [
					{
						event: "PreToolUse",
						hook: "pre-tool-use",
						matcher: "Bash|Monitor",
						fields: commandFields(TIMEOUTS.quick)
					},
					{
						event: "Stop",
						hook: "stop",
						fields: commandFields(TIMEOUTS.reap)
					},
					{
						event: "SessionEnd",
						hook: "stop",
						fields: commandFields(TIMEOUTS.lastReap)
					},
					{
						event: "SessionStart",
						hook: "session-start",
						fields: commandFields(TIMEOUTS.quick)
					}
				]
			},
			deliversShims: true,
			caveat: (file) => /"disableAllHooks"\s*:\s*true/.test(textIn(file)) ? "No hook runs while that file sets disableAllHooks; remove that key to have tests guarded" : void 0
		}
	};
}));
// ../agents/src/adapters/codex/folder.ts
var codexFolder;
var init_folder = __esmMin((() => {
	init_state();
	codexFolder = () => process.env.CODEX_HOME || (0, node_path.join)(homeFolder(), ".codex");
}));
// ../agents/src/adapters/shell-path.ts
async function pathAfterStartup([name, option], { cwd }, variables = {}) {
	const folders = (process.env.PATH ?? "").split(":").filter((folder) => folder.startsWith("/"));
	const shell = name.startsWith("/") ? name : findProgram(name, folders.join(":"));
	if (!shell) return void 0;
	const line = [
		"-c",
		"exec \"$@\" </dev/null",
		"sh",
		shell,
		option,
		"echo; echo \"PATH=$PATH\""
	];
	const settings = {
		cwd: cwd && (0, node_fs.existsSync)(cwd) ? cwd : void 0,
		env: {
			...process.env,
			...variables
		},
		timeout: PATIENCE_MS$1,
		killSignal: "SIGKILL"
	};
	return new Promise((resolve) => {
		(0, node_child_process.execFile)("/bin/sh", line, settings, (error, stdout) => resolve(error ? void 0 : /\nPATH=(.*)\n$/.exec(stdout)?.[1]));
	});
}
var PATIENCE_MS$1;
var init_shell_path = __esmMin((() => {
	init_platform();
	PATIENCE_MS$1 = 3e3;
}));
// ../agents/src/adapters/startup-lines.ts
function withLines(text, lines, after) {
	if (lines.some((line) => /[\r\n]/.test(line))) throw new GuardError("a path with a line break cannot go into it");
	const end = endOfLine(text);
	const ours = lines.map((line) => line + OUR_COMMENT).join(end);
	if (after?.test(text)) return text.replace(after, (line) => line + end + ours);
	return text === "" || text.endsWith("\n") ? text + ours + end : text + end + ours;
}
function withoutLines(text) {
	const lines = text.split(/(?<=\n)/);
	const holdsUsersKey = (at) => /^\s*[^\s[]/.test(lines.slice(at + 1).find((line) => !isOurs$1(line) && /^\s*[^\s#]/.test(line)) ?? "");
	const kept = lines.flatMap((line, at) => {
		if (!isOurs$1(line)) return line;
		return line.startsWith("[") && holdsUsersKey(at) ? line.replace(OUR_COMMENT, "") : [];
	});
	return text.endsWith(OUR_COMMENT) && isOurs$1(lines.at(-1) ?? "") ? kept.join("").replace(/\r?\n$/, "") : kept.join("");
}
function bashEnvValue(path) {
	if (/["$`\\]/.test(path)) throw new GuardError(`BASH_ENV cannot name ${path}, which has a quote, a $ or a backslash`);
	return `"${path}"`;
}
var OUR_COMMENT, OUR_LINES, isOurs$1, endOfLine, shellFile, bashEnvIn;
var init_startup_lines = __esmMin((() => {
	init_errors();
	init_text$1();
	OUR_COMMENT = " # test-orphan-guard";
	OUR_LINES = [
		/^case \$\{\w+:\+\$PATH\} in '' \| (.+):\*\) ;; \*\) PATH=\1:\$PATH ;; esac$/,
		/^BASH_ENV ?= ?"[^"]*\/test-orphan-guard\.bash"$/,
		/^\[shell_environment_policy\.set\]$/
	];
	isOurs$1 = (line) => line.trimEnd().endsWith(OUR_COMMENT) && OUR_LINES.some((form) => form.test(line.trim().slice(0, -20)));
	endOfLine = (text) => text.includes("\r\n") ? "\r\n" : "\n";
	shellFile = (path, variable) => ({
		path,
		add: (text, shims) => withLines(text, [`case \${${variable}:+$PATH} in '' | ${quote(shims)}:*) ;; *) PATH=${quote(shims)}:$PATH ;; esac`])
	});
	bashEnvIn = (folder) => (0, node_path.join)(folder, "test-orphan-guard.bash");
}));
// ../agents/src/adapters/codex/shims.ts
function shells() {
	const own = (0, node_path.basename)(attempt(() => (0, node_os.userInfo)().shell) ?? "");
	const fallback = process.platform === "darwin" ? "zsh" : "bash";
	const usual = (0, node_path.basename)(process.env.SHELL ?? "") === "zsh" ? "zsh" : "bash";
	return [...new Set([
		"bash",
		usual,
		[
			"bash",
			"zsh",
			"sh"
		].includes(own) ? own : fallback
	])];
}
function withBashEnv$1(text) {
	const [file, ours] = [configIn(codexFolder()), bashEnvIn(codexFolder())];
	const given = bashEnvOf(policyOf(file, text));
	if (shells().includes("sh")) throw new GuardError("it can give them only to bash and zsh, and your login shell is sh");
	if (given === ours) return text;
	if (given) throw new GuardError("it sets a BASH_ENV of your own, which would be lost");
	if ((0, node_path.basename)(process.env.BASH_ENV || ours) !== (0, node_path.basename)(ours)) throw new GuardError("a line in it would replace the BASH_ENV that your shell sets");
	const key = `BASH_ENV = ${bashEnvValue(ours)}`;
	const edited = withLines(text, TABLE_LINE.test(text) ? [key] : [TABLE, key], TABLE_LINE);
	if (attempt(() => bashEnvOf(policyOf(file, edited))) === ours) return edited;
	throw new GuardError(`its \`set\` is written in a form that only you can add to. Put ${key} in it`);
}
function startupFiles$1() {
	const zshFolder = process.env.ZDOTDIR || homeFolder();
	return [
		{
			path: configIn(codexFolder()),
			add: withBashEnv$1
		},
		...[".zshenv", ".zlogin"].map((name) => ({
			...shellFile((0, node_path.join)(zshFolder, name), VARIABLE$1),
			isNeedless: !shells().includes("zsh")
		})),
		shellFile(bashEnvIn(codexFolder()), VARIABLE$1)
	];
}
function beganBefore(sessionId, file) {
	const time = /^([0-9a-f]{8})-([0-9a-f]{4})-7/.exec(sessionId ?? "")?.slice(1);
	return Number.parseInt(time?.join("") ?? "", 16) < (attempt(() => (0, node_fs.statSync)(file).mtimeMs) ?? 0);
}
function namedShell({ transcript_path: transcript, tool_use_id: id }) {
	const items = endOf$1(nonEmptyString(transcript) ?? "").split("\n").filter((line) => line.includes(`"call_id":"${id}"`));
	const { arguments: given } = fieldsOf(parsePayload(items[0] ?? "").payload);
	return nonEmptyString(parsePayload(nonEmptyString(given) ?? "").shell);
}
async function commandPaths(call, payload) {
	const policies = [codexFolder(), ...projectFolders(call.cwd).reverse().map((project) => (0, node_path.join)(project, ".codex"))].map(configIn).map((file) => attempt(() => policyOf(file, textIn(file))));
	const BASH_ENV = bashEnvIn(codexFolder());
	const isSet = policies.map(bashEnvOf).findLast(Boolean) === BASH_ENV;
	const mayBeDropped = policies.some((policy) => [policy?.include_only ?? []].flat().length > 0);
	const isKnownShell = shells().includes((0, node_path.basename)(namedShell(payload) ?? "bash"));
	if (!isSet || mayBeDropped || !isKnownShell || beganBefore(call.sessionId, BASH_ENV)) return [void 0];
	const variables = {
		BASH_ENV,
		[VARIABLE$1]: call.sessionId ?? "1"
	};
	return Promise.all(shells().flatMap((shell) => ["-c", "-lc"].map((option) => pathAfterStartup([shell, option], call, variables))));
}
var VARIABLE$1, TABLE, TABLE_LINE, configIn, policyOf, bashEnvOf;
var init_shims$2 = __esmMin((() => {
	init_errors();
	init_state();
	init_text$1();
	init_event();
	init_files();
	init_shell_path();
	init_startup_lines();
	init_folder();
	VARIABLE$1 = "CODEX_THREAD_ID";
	TABLE = "[shell_environment_policy.set]";
	TABLE_LINE = /^[ \t]*\[[ \t]*shell_environment_policy[ \t]*\.[ \t]*set[ \t]*\][^\r\n]*/m;
	configIn = (folder) => (0, node_path.join)(folder, "config.toml");
	policyOf = (file, text) => fieldsOf(parseToml(file, text.replace(/^\ufeff/, "")).shell_environment_policy);
	bashEnvOf = (policy) => nonEmptyString(fieldsOf(policy?.set).BASH_ENV);
}));
// ../agents/src/adapters/codex/adapter.ts
function caveat(file, hasJustChanged) {
	const config = textIn((0, node_path.join)(codexFolder(), "config.toml"));
	if (!hasJustChanged && config.includes(`${file}:pre_tool_use:`)) return void 0;
	return "Codex skips these hooks, in silence, until you trust them: start `codex` and accept them under \"Hooks need review\"";
}
function rulesIn(file) {
	return textIn(file).replace(/^\s*#.*/gm, "").split(/\bprefix_rule\s*\(/).flatMap((call) => {
		const words = PATTERN.exec(call)?.[1]?.match(/"[^"]*"|'[^']*'|\[[^\]]*\]/g);
		if (!words || !/\bdecision\s*=\s*["'](forbidden|prompt)["']/.test(call)) return [];
		const choices = words.map((word) => (word.match(STRING) ?? []).map((quoted) => literally$1(quoted.slice(1, -1))).join("|"));
		return {
			text: `prefix_rule([${words.join(", ")}])`,
			matcher: new RegExp(`^(${choices.join(") (")})( |$)`)
		};
	});
}
var SESSION_END_SECONDS, STRING, PATTERN, rules$3, codex;
var init_adapter = __esmMin((() => {
	init_state();
	init_common();
	init_files();
	init_rules$1();
	init_folder();
	init_shims$2();
	SESSION_END_SECONDS = 3;
	STRING = /"[^"]*"|'[^']*'/g;
	PATTERN = /\bpattern\s*=\s*\[((?:"[^"]*"|'[^']*'|\[[^[\]]*\]|[\s,])+)\]/;
	rules$3 = (cwd) => [codexFolder(), ...projectFolders(cwd).map((project) => (0, node_path.join)(project, ".codex"))].flatMap((settings) => filesIn((0, node_path.join)(settings, "rules"), ".rules")).flatMap(rulesIn);
	codex = {
		sent: (payload) => "turn_id" in payload,
		decodeCall: decodeToolCall,
		decodeTurnEnd,
		deny,
		notify,
		takesRewrite: false,
		commandPaths,
		rules: rules$3,
		setup: {
			folder: codexFolder,
			user: () => ({
				file: (0, node_path.join)(codexFolder(), "hooks.json"),
				skills: (0, node_path.join)(homeFolder(), SHARED_SKILLS)
			}),
			project: {
				file: ".codex/hooks.json",
				skills: SHARED_SKILLS
			},
			projectRoot: "./node_modules/.bin:$(git rev-parse --show-toplevel 2>/dev/null || pwd)",
			hooks: {
				grouped: true,
				commandKey: "command",
				entries: [
					{
						event: "PreToolUse",
						hook: "pre-tool-use",
						matcher: "Bash",
						fields: commandFields(TIMEOUTS.quick)
					},
					{
						event: "Stop",
						hook: "stop",
						fields: commandFields(TIMEOUTS.reap)
					},
					{
						event: "SessionEnd",
						hook: "stop",
						fields: commandFields(SESSION_END_SECONDS)
					}
				]
			},
			deliversShims: false,
			startupFiles: startupFiles$1,
			caveat
		}
	};
}));
// ../agents/src/adapters/copilot.ts
var HOOKS_FILE, folder$3, fields$1, NEEDS_SUBCOMMAND, rules$2, copilot;
var init_copilot = __esmMin((() => {
	init_state();
	init_command_line();
	init_common();
	init_event();
	init_rules$1();
	init_shell_path();
	HOOKS_FILE = "hooks/test-orphan-guard.json";
	folder$3 = () => process.env.COPILOT_HOME || (0, node_path.join)(homeFolder(), ".copilot");
	fields$1 = (timeoutSec) => ({
		type: "command",
		timeoutSec
	});
	NEEDS_SUBCOMMAND = /^shell\((npm|npx|pnpm|yarn)\)$/;
	rules$2 = () => rulesOnCommandLine(["--deny-tool"], "shell").filter((text) => !NEEDS_SUBCOMMAND.test(text)).flatMap((text) => globRule(text, text.replace(/^shell\((.*?)(:\*)?\)$/, "$1 *")));
	copilot = {
		sent: (payload) => "timestamp" in payload && "hook_event_name" in payload,
		decodeCall: (payload) => payload.toolName === "bash" && !payload.toolResult ? callOf(payload) : decodeToolCall(payload),
		decodeTurnEnd: (payload) => "sessionId" in payload ? {
			sessionId: nonEmptyString(payload.sessionId),
			endsSession: "reason" in payload,
			backgroundTasks: []
		} : decodeTurnEnd(payload),
		deny: (reason) => ({
			permissionDecision: "deny",
			permissionDecisionReason: reason
		}),
		notify: () => ({}),
		takesRewrite: true,
		commandPaths: async (call) => [process.env.PATH, await pathAfterStartup(["bash", "-c"], call)],
		rules: rules$2,
		setup: {
			folder: folder$3,
			user: () => ({
				file: (0, node_path.join)(folder$3(), HOOKS_FILE),
				skills: (0, node_path.join)(homeFolder(), SHARED_SKILLS)
			}),
			project: {
				file: `.github/${HOOKS_FILE}`,
				skills: SHARED_SKILLS
			},
			projectRoot: ".",
			hooks: {
				grouped: false,
				commandKey: "bash",
				version: 1,
				entries: [
					{
						event: "preToolUse",
						hook: "pre-tool-use",
						matcher: "bash",
						fields: fields$1(TIMEOUTS.quick)
					},
					{
						event: "agentStop",
						hook: "stop",
						fields: fields$1(TIMEOUTS.reap)
					},
					{
						event: "sessionEnd",
						hook: "stop",
						fields: fields$1(TIMEOUTS.lastReap)
					}
				]
			},
			deliversShims: false
		}
	};
}));
// ../agents/src/adapters/cursor.ts
var folder$2, cursor;
var init_cursor = __esmMin((() => {
	init_state();
	init_common();
	init_event();
	folder$2 = () => (0, node_path.join)(homeFolder(), ".cursor");
	cursor = {
		sent: isFromCursor,
		decodeCall: (payload) => payload.hook_event_name === "beforeShellExecution" ? callOf(payload) : decodeToolCall(payload, "cwd", "working_directory"),
		decodeTurnEnd: (payload) => ({
			...decodeTurnEnd(payload),
			sessionId: nonEmptyString(payload.conversation_id)
		}),
		deny: (reason) => ({
			permission: "deny",
			agent_message: reason,
			user_message: reason
		}),
		notify: () => ({}),
		takesRewrite: true,
		setup: {
			folder: folder$2,
			user: () => ({
				file: (0, node_path.join)(folder$2(), "hooks.json"),
				skills: (0, node_path.join)(folder$2(), "skills")
			}),
			project: {
				file: ".cursor/hooks.json",
				skills: ".cursor/skills"
			},
			projectRoot: ".",
			hooks: {
				grouped: false,
				commandKey: "command",
				version: 1,
				entries: [
					{
						event: "preToolUse",
						hook: "pre-tool-use",
						matcher: "Shell",
						fields: { timeout: TIMEOUTS.quick }
					},
					{
						event: "stop",
						hook: "stop",
						fields: { timeout: TIMEOUTS.reap }
					},
					{
						event: "sessionEnd",
						hook: "stop",
						fields: { timeout: TIMEOUTS.lastReap }
					}
				]
			},
			deliversShims: false,
			caveat: () => "These hooks follow Cursor's documentation, and have not been tried in Cursor itself"
		}
	};
}));
// ../agents/src/adapters/gemini.ts
function policiesIn(file) {
	return [attempt(() => parseToml(file, textIn(file)).rule)].flat().map(fieldsOf).filter(({ decision }) => decision === "deny" || decision === "ask_user").flatMap(({ commandPrefix, commandRegex }) => {
		const text = nonEmptyString(commandRegex);
		return text && tryParse(() => [{
			text,
			matcher: new RegExp(`^(?:${text})`)
		}]) || [commandPrefix].flat().map(nonEmptyString).flatMap(prefixRule);
	});
}
function withBashEnv(text) {
	const hidden = (0, node_path.join)(home(), ".env");
	if (!text && (0, node_fs.existsSync)(hidden)) throw new GuardError(`with this file there, Gemini would no longer read ${hidden}`);
	if (/^\s*(export\s+)?BASH_ENV\s*[=:]/m.test(text)) throw new GuardError("it sets a BASH_ENV of your own, which would be lost");
	return withLines(text, [`BASH_ENV=${bashEnvValue(bashEnvIn(folder$1()))}`]);
}
var VARIABLE, SYSTEM_FOLDERS, home, folder$1, fields, prefixRule, rules$1, startupFiles, gemini;
var init_gemini = __esmMin((() => {
	init_errors();
	init_state();
	init_text$1();
	init_common();
	init_event();
	init_files();
	init_rules$1();
	init_shell_path();
	init_startup_lines();
	VARIABLE = "GEMINI_CLI";
	SYSTEM_FOLDERS = ["/etc/gemini-cli", "/Library/Application Support/GeminiCli"];
	home = () => process.env.GEMINI_CLI_HOME || homeFolder();
	folder$1 = () => (0, node_path.join)(home(), ".gemini");
	fields = (seconds) => ({
		type: "command",
		timeout: seconds * 1e3
	});
	prefixRule = (prefix) => prefix ? globRule(prefix, `${prefix.trim()} *`) : [];
	rules$1 = () => [folder$1(), ...SYSTEM_FOLDERS].flatMap((settings) => filesIn((0, node_path.join)(settings, "policies"), ".toml")).flatMap(policiesIn);
	startupFiles = () => [{
		path: (0, node_path.join)(folder$1(), ".env"),
		add: withBashEnv
	}, shellFile(bashEnvIn(folder$1()), VARIABLE)];
	gemini = {
		sent: ({ hook_event_name: event }) => event === "BeforeTool" || event === "AfterAgent",
		decodeCall: (payload) => decodeToolCall(payload, "dir_path"),
		decodeTurnEnd,
		deny: (reason) => ({
			decision: "deny",
			reason
		}),
		notify,
		takesRewrite: false,
		commandPaths: async (call) => [await pathAfterStartup(["bash", "-c"], call, { [VARIABLE]: "1" })],
		rules: rules$1,
		setup: {
			folder: folder$1,
			user: () => ({
				file: (0, node_path.join)(folder$1(), "settings.json"),
				skills: (0, node_path.join)(home(), SHARED_SKILLS)
			}),
			project: {
				file: ".gemini/settings.json",
				skills: SHARED_SKILLS
			},
			projectRoot: ".",
			hooks: {
				grouped: true,
				commandKey: "command",
				allowsComments: true,
				entries: [
					{
						event: "BeforeTool",
						hook: "pre-tool-use",
						matcher: "run_shell_command",
						fields: fields(TIMEOUTS.quick)
					},
					{
						event: "AfterAgent",
						hook: "stop",
						fields: fields(TIMEOUTS.reap)
					},
					{
						event: "SessionEnd",
						hook: "stop",
						fields: fields(TIMEOUTS.lastReap)
					}
				]
			},
			deliversShims: false,
			startupFiles
		}
	};
}));
// ../agents/src/adapters/opencode.ts
function shellFor(cwd) {
	const chosen = configs(cwd).map(({ shell }) => nonEmptyString(shell)).findLast(Boolean) ?? process.env.SHELL;
	if (chosen && !/(^|\/)(fish|nu)$/.test(chosen)) return chosen;
	return process.platform === "darwin" ? "/bin/zsh" : "bash";
}
var PLUGIN, folder, configs, rules, opencode;
var init_opencode = __esmMin((() => {
	init_state();
	init_common();
	init_event();
	init_files();
	init_rules$1();
	init_shell_path();
	PLUGIN = "plugins/test-orphan-guard.js";
	folder = () => (0, node_path.join)(configHome(), "opencode");
	configs = (cwd) => [folder(), ...projectFolders(cwd).reverse().flatMap((project) => [project, (0, node_path.join)(project, ".opencode")])].flatMap((settings) => [(0, node_path.join)(settings, "opencode.json"), (0, node_path.join)(settings, "opencode.jsonc")]).map(jsonIn);
	rules = (cwd) => configs(cwd).flatMap(({ permission }) => Object.entries(fieldsOf(fieldsOf(permission).bash))).flatMap(([pattern, action]) => action === "deny" || action === "ask" ? globRule(pattern, pattern) : []);
	opencode = {
		sent: () => false,
		decodeCall: (payload) => decodeToolCall(payload, "workdir"),
		decodeTurnEnd,
		deny: (reason) => ({
			decision: "deny",
			reason
		}),
		notify: () => ({}),
		takesRewrite: false,
		commandPaths: async (call) => [await pathAfterStartup([shellFor(call.cwd), "-c"], call)],
		rules,
		setup: {
			folder,
			user: () => ({
				file: (0, node_path.join)(folder(), PLUGIN),
				skills: (0, node_path.join)(homeFolder(), SHARED_SKILLS)
			}),
			project: {
				file: `.opencode/${PLUGIN}`,
				skills: SHARED_SKILLS
			},
			projectRoot: ".",
			deliversShims: true
		}
	};
}));
// ../agents/src/adapters/protocols.ts
var protocols_exports = __exportAll({
	claude: () => claude,
	codex: () => codex,
	copilot: () => copilot,
	cursor: () => cursor,
	gemini: () => gemini,
	opencode: () => opencode
});
var init_protocols = __esmMin((() => {
	init_adapter$1();
	init_adapter();
	init_copilot();
	init_cursor();
	init_gemini();
	init_opencode();
}));
// ../agents/src/adapters/index.ts
function adapterFor(payload, named = "claude") {
	if (named !== "claude") return ADAPTERS[named];
	return [ADAPTERS.cursor, ...adapters].find((adapter) => adapter.sent(payload)) ?? ADAPTERS.claude;
}
var PROTOCOLS, adapters, ADAPTERS;
var init_adapters = __esmMin((() => {
	init_catalog();
	init_protocols();
	init_session_path();
	init_common();
	init_rules$1();
	init_startup_lines();
	PROTOCOLS = protocols_exports;
	adapters = AGENTS.flatMap(({ name, label, programs, editor }) => {
		const commands = [programs.slice(0, 1), editor?.toLowerCase() ?? []].flat();
		return name ? {
			...PROTOCOLS[name],
			name,
			label: editor ?? label,
			programs: commands
		} : [];
	});
	ADAPTERS = Object.fromEntries(adapters.map((adapter) => [adapter.name, adapter]));
}));
// src/hook/stdio.ts
function readInput() {
	const buffer = Buffer.allocUnsafe(1048577);
	let size = 0;
	while (size <= LIMIT_BYTES$2) try {
		const count = (0, node_fs.readSync)(0, buffer, size, buffer.length - size, null);
		if (count === 0) return buffer.subarray(0, size);
		size += count;
	} catch (error) {
		if (error.code !== "EAGAIN") return void 0;
		pause();
	}
}
function answer(fields) {
	answered = true;
	writeNow(1, `${JSON.stringify(fields)}\n`);
}
function answerAtExitIfNeeded(agent, payload) {
	if (agent !== "cursor" && !isFromCursor(payload)) return;
	process.on("exit", (code) => answered || (agent ? code !== 0 : code === 2) || answer({}));
}
var LIMIT_BYTES$2, answered, readPayload;
var init_stdio = __esmMin((() => {
	init_event();
	init_write$2();
	LIMIT_BYTES$2 = 1048576;
	answered = false;
	readPayload = () => parsePayload(new TextDecoder().decode(readInput()));
}));
// ../agents/src/analysis/programs.ts
var TEST_STARTERS, NODE_AND_MANAGERS, GUARDED_PROGRAMS;
var init_programs$1 = __esmMin((() => {
	init_catalog();
	TEST_STARTERS = [
		...SCRIPT_MANAGERS,
		...PACKAGE_EXECUTORS,
		...WORKSPACE_TOOLS,
		...SCRIPT_COMBINERS,
		...RUNNER_NAMES,
		NODE_TEST_OPTION,
		"--run"
	];
	NODE_AND_MANAGERS = [
		"node",
		...SCRIPT_MANAGERS,
		...PACKAGE_EXECUTORS
	];
	GUARDED_PROGRAMS = [
		...NODE_AND_MANAGERS,
		"tsx",
		...WORKSPACE_TOOLS,
		...RUNNER_NAMES.filter((name) => /^[a-z]/.test(name) && !SCRIPT_MANAGERS.includes(name))
	];
}));
// ../agents/src/shims/template.ts
var fillTemplate;
var init_template = __esmMin((() => {
	fillTemplate = (template, values) => template.replace(/@@(\w+)@@/g, (_, name) => values[name]);
}));
// ../agents/src/analysis/manager-words.ts
var FOLDER_OPTIONS, FILTER_OPTIONS, WITH_VALUE, NPM_WITH_VALUE, TEST_ALIASES, RUN_ALIASES, EXECUTE_ALIASES, WORKSPACE_COMMANDS, BUILT_IN;
var init_manager_words = __esmMin((() => {
	init_catalog();
	FOLDER_OPTIONS = words("--prefix -C --dir --cwd");
	FILTER_OPTIONS = words("--workspace -w --filter -F --filter-prod");
	WITH_VALUE = [...FOLDER_OPTIONS, ...words(`
    --workspace --filter -F --filter-prod --package --loglevel --reporter --registry --cache --userconfig
    --node-options --script-shell --workspace-concurrency --resume-from --test-pattern --use-node-version --store-dir
    --changed-files-ignore-pattern --allow-build --include --exclude --from --jobs -j --cache-folder --modules-folder
    --mutex --network-timeout --env-file --preload --elide-lines --conditions --shell --tsconfig-override`)];
	NPM_WITH_VALUE = [...WITH_VALUE, ...words(`
    -w -c --call --omit --only --also --access --audit-level --auth-type --before --ca --cafile --cpu --depth
    --fetch-retries --fetch-timeout --globalconfig --heading --https-proxy --install-strategy --libc --location -L
    --logs-dir --logs-max --maxsockets --min-release-age --noproxy --os --otp --proxy --scope --tag --umask --user-agent`)];
	TEST_ALIASES = words("test t tst it install-test cit install-ci-test");
	RUN_ALIASES = words("run run-script rum urn");
	EXECUTE_ALIASES = words("exec x dlx");
	WORKSPACE_COMMANDS = words("workspace workspaces foreach recursive");
	BUILT_IN = words("install i add remove rm update up upgrade init create link list ls why info view audit publish pack config");
}));
// ../agents/src/shims/templates/triage.sh
var triage_default;
var init_triage$1 = __esmMin((() => {
	triage_default = "# Sets tog_kind for PROGRAM ARGUMENT...: `test`, `other`, or else `likely` or `unknown`, where only the full analysis can\n# tell. It starts no Node, and says `other` only where that analysis would.\ntest_orphan_guard_triage() {\n  tog_kind=other\n  case \"$# ${2-}\" in '2 --version' | '2 --help') return ;; esac\n  case $1 in\n    node | tsx) test_orphan_guard_triage_node \"$@\" ;;\n    @@SCRIPT_MANAGERS@@) test_orphan_guard_triage_manager \"$@\" ;;\n    @@PACKAGE_EXECUTORS@@) shift && test_orphan_guard_triage_words \"$@\" ;;\n    @@RUNNERS_WITH_SUBCOMMANDS@@)\n      case \" ${*-} \" in\n        @@TEST_SUBCOMMANDS@@) tog_kind=unknown ;;\n      esac\n      ;;\n    *) tog_kind=unknown ;;\n  esac\n  case \"$tog_kind $1 ${2-} ${3-} \" in\n    @@LIKELY_TESTS@@) tog_kind=likely ;;\n  esac\n}\n\ntest_orphan_guard_triage_words() {\n  case \" ${*-} \" in\n    @@STARTER_PATTERNS@@) tog_kind=unknown ;;\n  esac\n}\n\n# --test counts only among Node's own options.\ntest_orphan_guard_triage_node() {\n  if [ \"$1 ${2-}\" = 'tsx watch' ]; then shift; fi\n  while [ $# -gt 1 ]; do\n    shift\n    case $1 in\n      --test) tog_kind='test' && return ;;\n      --run | --run=*) tog_kind=unknown && return ;;\n      --tsconfig | -e | --eval | -p | --print | -pe | \\\n      @@NODE_VALUE_OPTIONS@@)\n        case ${2---} in --*) ;; *) shift ;; esac\n        ;;\n      --*=*) ;;\n      --*_*) test_orphan_guard_triage_words \"$@\" && return ;;\n      -?*) ;;\n      *node_modules/*) test_orphan_guard_triage_installed \"$@\" && return ;;\n      *) return ;;\n    esac\n  done\n}\n\n# Node runs a program of an installed package, such as node_modules/pnpm/bin/pnpm.cjs.\ntest_orphan_guard_triage_installed() {\n  tog_word=${1##*/}\n  tog_word=${tog_word%.*}\n  # The guard's own Node may be a shim, which must not ask the guard about the guard.\n  [ \"$tog_word\" != test-orphan-guard ] || return 0\n  test_orphan_guard_triage_words \"${1##*node_modules/}\"\n  shift\n  if [ \"$tog_kind\" = unknown ]; then\n    test_orphan_guard_triage \"${tog_word%-cli}\" \"$@\"\n  else\n    test_orphan_guard_triage_words \"$@\"\n  fi\n}\n\ntest_orphan_guard_triage_manager() {\n  tog_word=$1\n  shift\n  if [ \"$tog_word\" = npm ]; then\n    case \" ${*-} \" in @@NPM_SUBCOMMANDS@@) ;; *) return ;; esac\n  fi\n  while [ \"${1-}\" = -s ] || [ \"${1-}\" = --silent ]; do shift; done\n  case ${1-} in\n    '' | -v | --version | @@BUILT_IN@@) return ;;\n    @@EXECUTE_ALIASES@@) test_orphan_guard_triage_words \"$@\" && return ;;\n    @@RUN_ALIASES@@) shift ;;\n    @@TEST_ALIASES@@ | @@WORKSPACE_COMMANDS@@) tog_kind=unknown && return ;;\n  esac\n  # npm takes its options anywhere before `--`, and some choose another package.\n  tog_word=\"$tog_word ${*-} \"\n  case ${tog_word%% -- *} in 'npm '*' -'*) tog_kind=unknown && return ;; esac\n  case ${1-} in\n    '') ;;\n    @@TEST_SCRIPT_NAMES@@ | -* | /* | *[!A-Za-z0-9:_./-]*) tog_kind=unknown ;;\n    *) test_orphan_guard_triage_words \"$@\" && test_orphan_guard_triage_script \"$1\" ;;\n  esac\n}\n\n# Whether the nearest package.json has a telling word in the script NAME, or in the one that runs after it.\ntest_orphan_guard_triage_script() {\n  tog_folder=.\n  until [ -f \"$tog_folder/package.json\" ]; do\n    # shellcheck disable=SC3013 # Every shell has -ef.\n    if [ \"$tog_folder\" -ef \"$tog_folder/..\" ] || [ ! -d \"$tog_folder\" ]; then return; fi\n    tog_folder=$tog_folder/..\n  done\n  tog_status=0\n  # The name, and then either the end of the line or a string in which such a word stands alone.\n  # Under `set -e`, bash 3.2 ends at a failed `command` even before `||`, unless that is in a subshell.\n  (LC_ALL=C command grep -Eq \"\\\"(post)?$1\\\"\"'[[:space:]:]*($|\"([^\"\\\\]*\\\\.)*([^\"\\\\]*[^\"\\\\a-z])?(@@STARTER_EXPRESSION@@)[^a-z])' \\\n    \"$tog_folder/package.json\" 2>/dev/null) || tog_status=$?\n  [ \"$tog_status\" = 1 ] || tog_kind=unknown\n}\n";
}));
// ../agents/src/shims/triage.ts
function anyOf(patterns) {
	const lines = [];
	for (const pattern of new Set(patterns)) {
		const last = lines.at(-1);
		if (last && last.length + pattern.length < LONGEST_LINE$1) lines[lines.length - 1] = `${last} | ${pattern}`;
		else lines.push(pattern);
	}
	return lines.join(" | \\\n      ");
}
function likelyTests() {
	const runners = RUNNERS.flatMap(({ name, only }) => only ? [] : name);
	return anyOf([...SCRIPT_MANAGERS.flatMap((name) => [
		`${name} test `,
		`${name} t `,
		`${name} run test `,
		`${name} run test:`
	]), ...runners.flatMap((name) => [`${name} `, `npx ${name} `])].map((start) => `'unknown ${start}'*`));
}
function renderTriage() {
	const withSubcommands = RUNNERS.filter(({ name, only }) => only && !SCRIPT_MANAGERS.includes(name));
	const testCommands = withSubcommands.flatMap(({ name, only = [] }) => [...only, ...name === "deno" ? ["task"] : []].map((word) => `' ${name}'*' ${word} '*`));
	return fillTemplate(triage_default, {
		LIKELY_TESTS: likelyTests(),
		SCRIPT_MANAGERS: anyOf(SCRIPT_MANAGERS),
		PACKAGE_EXECUTORS: anyOf(PACKAGE_EXECUTORS),
		RUNNERS_WITH_SUBCOMMANDS: anyOf(withSubcommands.map(({ name }) => name)),
		TEST_SUBCOMMANDS: anyOf(testCommands),
		NODE_VALUE_OPTIONS: anyOf(NODE_VALUE_OPTIONS),
		BUILT_IN: anyOf(BUILT_IN),
		EXECUTE_ALIASES: anyOf(EXECUTE_ALIASES),
		RUN_ALIASES: anyOf(RUN_ALIASES),
		TEST_ALIASES: anyOf(TEST_ALIASES),
		WORKSPACE_COMMANDS: anyOf(WORKSPACE_COMMANDS),
		TEST_SCRIPT_NAMES: anyOf(TEST_SCRIPT_NAMES),
		NPM_SUBCOMMANDS: holdsAnyOf([
			...TEST_ALIASES,
			...RUN_ALIASES,
			...EXECUTE_ALIASES,
			"start"
		]),
		STARTER_PATTERNS: anyOf(TEST_STARTERS.map((word) => `*[!a-z]${word}[!a-z]*`)),
		STARTER_EXPRESSION: TEST_STARTERS.join("|")
	}).trimEnd();
}
var LONGEST_LINE$1, holdsAnyOf;
var init_triage = __esmMin((() => {
	init_catalog();
	init_manager_words();
	init_programs$1();
	init_template();
	init_triage$1();
	LONGEST_LINE$1 = 90;
	holdsAnyOf = (words) => anyOf(words.map((word) => `*' ${word} '*`));
}));
// ../agents/src/shims/templates/shim.sh
var shim_default;
var init_shim = __esmMin((() => {
	shim_default = "@@SCRIPT_START@@\n# A shim of test-orphan-guard: it runs the real program, through the guard if that runs tests.\n# `test-orphan-guard shims` writes it anew.\n\ntog_name=@@NAME@@ tog_node=@@NODE@@ tog_cli=@@CLI@@ tog_written_for=@@PROGRAM@@\n\ntest_orphan_guard_came_twice() {\n  case ${TEST_ORPHAN_GUARD_SHIM-} in *\"<$1 $tog_call>\"*\"<$1 $tog_call>\"*) ;; *) false ;; esac\n}\n\n# What the last shim started has passed its call on, and is not the program itself, which may start itself again at will.\ntest_orphan_guard_came_from_launcher() {\n  tog_last=${TEST_ORPHAN_GUARD_SHIM_PID-}\n  tog_last=$(command -p readlink \"/proc/$tog_last/exe\" 2>/dev/null || command -p ps -o ucomm= -p \"$tog_last\" 2>/dev/null)\n  case ${tog_last##*/} in '' | node* | \"$tog_name\"*) false ;; esac\n}\n\n# Sets tog_real to the program NAME that follows the shims on PATH, since whoever called us has passed over those\n# before them; or else to the first. Sets tog_path to a PATH in which the shims follow that program.\ntest_orphan_guard_find_real() {\n  tog_rest=${PATH-}: tog_real='' tog_passed='' tog_shims=''\n  while [ -n \"$tog_rest\" ]; do\n    tog_folder=${tog_rest%%:*} tog_rest=${tog_rest#*:}\n    if [ -e \"${tog_folder:=.}/@@SHIM_FOLDER_FILE@@\" ]; then tog_shims=$tog_folder: && continue; fi\n    tog_passed=$tog_passed$tog_folder:\n    if [ ! -f \"$tog_folder/$1\" ] || [ ! -x \"$tog_folder/$1\" ]; then continue; fi\n    # It has twice sent this very call back to us.\n    if test_orphan_guard_came_twice \"$tog_folder/$1\" && test_orphan_guard_came_from_launcher; then continue; fi\n    if [ -n \"$tog_shims\" ] || [ -z \"$tog_real\" ]; then tog_real=$tog_folder/$1 tog_path=$tog_passed$tog_shims$tog_rest; fi\n    [ -z \"$tog_shims\" ] || break\n  done\n  [ -n \"$tog_real\" ]\n}\n\n# A shell that was opened inside a run keeps the run's id for good. The low 22 bits of an id are the pid of its guard.\ntest_orphan_guard_is_in_live_run() {\n  tog_rest=${TEST_ORPHAN_GUARD_RUN-},\n  while [ -n \"$tog_rest\" ]; do\n    tog_id=${tog_rest%%,*} tog_rest=${tog_rest#*,}\n    case $tog_id in '' | 0* | *[!0-9]*) continue ;; esac\n    tog_id=$((tog_id % 4194304))\n    # A sandbox may refuse even this signal, and the guard that has just started us must not be started again.\n    if [ \"$tog_id\" = \"$PPID\" ] || { [ \"$tog_id\" -gt 0 ] && kill -0 \"$tog_id\" 2>/dev/null; }; then return 0; fi\n  done\n  return 1\n}\n\n@@TRIAGE@@\n\n# Returns only if the command runs no test, or if there is nothing left to guard it with.\ntest_orphan_guard_exec_test() {\n  test_orphan_guard_triage \"$tog_name\" \"$@\"\n  [ \"$tog_kind\" != other ] && [ -f \"$tog_cli\" ] || return 0\n  if [ -x \"${TEST_ORPHAN_GUARD_NODE-}\" ]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi\n  if [ ! -x \"$tog_node\" ]; then\n    test_orphan_guard_find_real node || return 0\n    tog_node=$tog_real\n  fi\n  # What is all but sure to be a test goes straight to the guard, which then needs no second Node to say so.\n  case $tog_kind in\n    test | likely) ;;\n    *) case $(NODE_OPTIONS='' NODE_V8_COVERAGE='' \"$tog_node\" \"$tog_cli\" classify -- \"$tog_name\" \"$@\" </dev/null 2>/dev/null) in\n      test*) ;;\n      *) return 0 ;;\n    esac ;;\n  esac\n  tog_mode=--for-agent\n  [ -z \"${TEST_ORPHAN_GUARD_TYPED-}\" ] || tog_mode=--if-test\n  # They are meant for the command. The guard hands them on.\n  [ -z \"${NODE_OPTIONS-}\" ] || export TEST_ORPHAN_GUARD_NODE_OPTIONS=\"$NODE_OPTIONS\" NODE_OPTIONS=''\n  exec \"$tog_node\" \"$tog_cli\" run \"$tog_mode\" -- \"$tog_name\" \"$@\"\n}\n\n# A launcher may add options in front, so a call is known by its folder and its last three arguments. Only a number that\n# follows from their lengths is handed on, since an argument may be a secret.\ntog_x=0 tog_y=0 tog_z=0\nfor tog_argument; do tog_x=$tog_y tog_y=$tog_z tog_z=${#tog_argument}; done\ntog_call=$(((${#PWD} * 29791 + tog_x * 961 + tog_y * 31 + tog_z) % 251))\n\nif ! test_orphan_guard_find_real \"$tog_name\"; then\n  # The program has been uninstalled, and `command -v` should say so.\n  [ -e \"$tog_written_for\" ] || rm -f -- \"$0\"\n  echo \"$tog_name: command not found\" >&2\n  exit 127\nfi\ntog_program=$tog_real tog_next_path=${tog_path%:}\nif [ \"${TEST_ORPHAN_GUARD_BARE-}\" = \"$PPID\" ]; then\n  # Our own Node has found this very command to be no test.\n  unset TEST_ORPHAN_GUARD_BARE\nelif [ -z \"${NODE_CHANNEL_FD-}\" ] && ! test_orphan_guard_is_in_live_run; then\n  # Not with NODE_CHANNEL_FD, since a Node of ours would take the messages that a parent sends over it.\n  test_orphan_guard_exec_test \"$@\"\nfi\n# The same call for the same program again: that may be a launcher, which looks on PATH and finds us. With the shims\n# behind it, it gets the next program. If it is none, it is still the right one to run.\nif test_orphan_guard_came_twice \"$tog_program\"; then\n  PATH=$tog_next_path\nelse\n  case ${TEST_ORPHAN_GUARD_SHIM-} in *\"<$tog_program $tog_call>\"*) test_orphan_guard_came_from_launcher && PATH=$tog_next_path ;; esac\n  export TEST_ORPHAN_GUARD_SHIM=\"${TEST_ORPHAN_GUARD_SHIM-}<$tog_program $tog_call>\"\nfi\n[ \"${TEST_ORPHAN_GUARD_TYPED-}\" != \"$tog_name\" ] || unset TEST_ORPHAN_GUARD_TYPED\nexport TEST_ORPHAN_GUARD_SHIM_PID=$$\nexec \"$tog_program\" \"$@\"\n";
}));
// ../agents/src/shims/write.ts
function writeShims({ node, script }) {
	const folder = statePath("shims");
	if (folder.includes(":")) throw new GuardError(`PATH cannot hold ${folder}; set GUARD_STATE_DIR to a path with no colon`);
	const path = (process.env.PATH ?? "").split(":").filter((entry) => entry !== folder && !(0, node_fs.existsSync)((0, node_path.join)(entry, ".test-orphan-guard-shims"))).join(":");
	const values = {
		SCRIPT_START: scriptStart(),
		NODE: quote(node),
		CLI: quote(script),
		SHIM_FOLDER_FILE,
		TRIAGE: renderTriage()
	};
	orFail(`cannot write the shims in ${folder}`, () => {
		update((0, node_path.join)(folder, SHIM_FOLDER_FILE), "");
		for (const name of GUARDED_PROGRAMS) {
			const file = (0, node_path.join)(folder, name);
			const program = findProgram(name, path);
			if (program) update(file, fillTemplate(shim_default, {
				...values,
				NAME: name,
				PROGRAM: quote((0, node_path.resolve)(program))
			}));
			else if (contentsOf(file)?.includes(SIGNATURE)) (0, node_fs.rmSync)(file, { force: true });
		}
	});
	return folder;
}
var SHIM_FOLDER_FILE, SIGNATURE, EXECUTABLE, contentsOf, update;
var init_write$1 = __esmMin((() => {
	init_errors();
	init_platform();
	init_state();
	init_text$1();
	init_programs$1();
	init_template();
	init_shim();
	init_triage();
	SHIM_FOLDER_FILE = ".test-orphan-guard-shims";
	SIGNATURE = "# A shim of test-orphan-guard";
	EXECUTABLE = 448;
	contentsOf = (path) => attempt(() => (0, node_fs.readFileSync)(path, "utf8"));
	update = (path, text) => contentsOf(path) === text || replaceFile(path, text, EXECUTABLE);
}));
// ../agents/src/shims/index.ts
var init_shims$1 = __esmMin((() => {
	init_programs$1();
	init_template();
	init_triage();
	init_write$1();
}));
// src/hook/session-start.ts
var session_start_exports = __exportAll({ sessionStart: () => sessionStart });
function sessionStart() {
	const envFile = process.env.CLAUDE_ENV_FILE;
	if (envFile) putFirstOnPath(envFile, writeShims({
		node: nodePath(),
		script: scriptPath()
	}));
}
var init_session_start = __esmMin((() => {
	init_adapters();
	init_shims$1();
	init_self();
}));
// ../agents/src/analysis/bounds.ts
function spend({ budget }, part, amount) {
	budget[part] -= amount;
	return budget[part] >= 0;
}
var DEEPEST_NESTING, fullBudget, nested;
var init_bounds = __esmMin((() => {
	DEEPEST_NESTING = 40;
	fullBudget = () => ({
		characters: 2e6,
		files: 5e3
	});
	nested = (context) => context.depth < DEEPEST_NESTING ? {
		...context,
		depth: context.depth + 1
	} : void 0;
}));
// ../agents/src/analysis/options.ts
function readOptions(words, withValue) {
	const given = [];
	let index = 0;
	for (; /^-./.test(words[index] ?? ""); index++) {
		const word = words[index];
		if (word === "--") return {
			given,
			rest: words.slice(index + 1)
		};
		const [name = "", attached] = word.split(/=(.*)/s);
		given.push([name, attached ?? (withValue.includes(name) ? words[++index] : void 0)]);
	}
	return {
		given,
		rest: words.slice(index)
	};
}
function readMixedOptions(words, withValue) {
	const end = words.includes("--") ? words.indexOf("--") : words.length;
	const all = {
		given: [],
		rest: []
	};
	for (let index = 0; index < end; index++) {
		const word = words[index];
		const [name = "", attached] = word.split(/=(.*)/s);
		if (/^-./.test(word)) all.given.push([name, attached ?? (withValue.includes(name) ? words[++index] : void 0)]);
		else all.rest.push(word);
	}
	return {
		...all,
		passed: words.slice(end + 1)
	};
}
var has, valuesOf;
var init_options = __esmMin((() => {
	has = ({ given }, ...names) => given.some(([name]) => names.includes(name));
	valuesOf = ({ given }, ...names) => given.flatMap(([name, value]) => names.includes(name) && value !== void 0 ? value : []);
}));
// ../agents/src/analysis/packages.ts
function changeFolder(cwd, target) {
	const path = target.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, homeFolder).replace(/^(\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/, ".").replace(/^\$\(git rev-parse --show-toplevel\)/, () => (cwd && repositoryRoot(cwd)) ?? "$");
	if (/[$`*]/.test(path) || path === "-") return void 0;
	const folder = path.startsWith("/") ? (0, node_path.resolve)(path) : cwd && (0, node_path.resolve)(cwd, path);
	return folder && folder.length <= LONGEST_PATH ? folder : void 0;
}
function readPackage(folder) {
	const manifest = tryParse(() => JSON.parse(readProjectFile((0, node_path.join)(folder, "package.json")) ?? ""));
	if (typeof manifest !== "object" || manifest === null) return { folder };
	return {
		folder,
		name: manifest.name,
		scripts: manifest.scripts ?? {},
		workspaces: manifest.workspaces
	};
}
function nearestPackage(cwd) {
	const folder = (cwd && (0, node_fs.existsSync)(cwd) ? foldersUpFrom(cwd) : []).find((candidate) => (0, node_fs.existsSync)((0, node_path.join)(candidate, "package.json")));
	return folder ? [readPackage(folder)] : [];
}
function scriptText({ scripts }, name) {
	const text = scripts?.[name];
	return typeof text === "string" ? text : void 0;
}
var LIMIT_BYTES$1, LONGEST_PATH, readProjectFile, scriptNames;
var init_packages = __esmMin((() => {
	init_errors();
	init_settings();
	init_state();
	init_text$1();
	LIMIT_BYTES$1 = 1048576;
	LONGEST_PATH = 1024;
	readProjectFile = (path) => attempt(() => readUserText(path, LIMIT_BYTES$1));
	scriptNames = (packages) => [...new Set(packages.flatMap(({ scripts }) => Object.keys(scripts ?? {})))];
}));
// ../agents/src/analysis/types.ts
var testRun, missShim;
var init_types = __esmMin((() => {
	testRun = (name, context, usesNode = true) => ({
		name,
		limited: context.runLimited || usesNode && context.heapLimited,
		runLimited: context.runLimited,
		reachesShim: context.shim === "reached",
		purpose: "test",
		words: context.words,
		scripts: context.scripts.map((script) => script.name)
	});
	missShim = (context) => context.shim === "ahead" ? {
		...context,
		shim: "missed"
	} : context;
}));
// ../agents/src/analysis/scripts.ts
function guessedRun(name, context, file = "") {
	const run = testRun(name, context);
	return {
		...run,
		purpose: purposeOf(run.scripts, file),
		isGuess: true
	};
}
function byNameAlone(name, context) {
	const run = guessedRun(`the script "${name}"`, enter(context, name, void 0));
	return isTestScriptName(name) ? [{
		...run,
		limited: run.limited || TRUSTED_SCRIPT_NAMES.includes(name)
	}] : [];
}
function readUnknownCommand(command, context) {
	const installedAs = /^(?:(?:\/usr)?\/bin\/|.*node_modules\/\.bin\/)?([^/]+)$/.exec(command)?.[1];
	return NON_RUNNERS.includes(installedAs ?? "") ? [] : readUnknownFile(command, context);
}
async function readText(text, { name, args }, inside, reader) {
	const line = [text, ...args.map((word) => quote(word))].join(" ");
	const runs = await reader.line(line, inside);
	if (runs.some(({ isGuess }) => !isGuess) || !isTestScriptName(name) || inside.unknownIsTest || asksForInformation(args)) return runs;
	const guesses = await reader.line(line, {
		...inside,
		unknownIsTest: true
	});
	const limited = guesses.filter((run) => run.limited);
	return limited.length > 0 ? limited : guesses;
}
async function readScript(found, call, context, reader) {
	const { name, withHooks } = call;
	if (context.scripts.some((script) => script.name === name && script.folder === found.folder) || scriptText(found, name) === void 0) return [];
	const inside = enter(context, name, found.folder);
	const steps = [];
	for (const step of withHooks ? [
		`pre${name}`,
		name,
		`post${name}`
	] : [name]) {
		const text = scriptText(found, step);
		if (text === void 0) continue;
		if (step === name) steps.push(await readText(text, call, inside, reader));
		else steps.push(await reader.line(text, enter(inside, step, found.folder)));
	}
	return inSequence(steps, inside);
}
async function readScripts(packages, call, context, reader) {
	if (!spend(context, "files", packages.length)) return [];
	const runs = packages.some((found) => scriptText(found, call.name) !== void 0) && packages.every(({ scripts }) => scripts) ? [] : byNameAlone(call.name, context);
	for (const found of packages) runs.push(...await readScript(found, call, context, reader));
	return runs;
}
async function readEachScript(names, packages, args, context, reader) {
	const steps = [];
	for (const name of new Set(names)) steps.push(await readScripts(packages, {
		name,
		args,
		withHooks: true
	}, context, reader));
	return steps;
}
var enter, needsTestLast, inSequence, readUnknownFile;
var init_scripts = __esmMin((() => {
	init_catalog();
	init_text$1();
	init_bounds();
	init_packages();
	init_types();
	enter = (context, name, folder) => ({
		...context,
		cwd: folder,
		scripts: [...context.scripts, {
			name,
			folder
		}]
	});
	needsTestLast = ({ scripts }) => scripts.length > 0 && !scripts.some(({ name }) => isTestScriptName(name));
	inSequence = (steps, context) => needsTestLast(context) && !steps.at(-1)?.length ? [] : steps.flat();
	readUnknownFile = (file, context) => context.unknownIsTest ? [guessedRun(baseName(file), context, file)] : [];
}));
// ../agents/src/analysis/workspaces.ts
async function matcherFor(glob) {
	if (!/[*?{]/.test(glob)) return (text) => text === glob;
	if (isTooWild(glob)) return () => true;
	const { default: picomatch } = await import("picomatch");
	return picomatch(glob, {
		bash: true,
		dot: true,
		noext: true,
		nonegate: true
	});
}
async function workspaceGlobs(folder) {
	const text = readProjectFile((0, node_path.join)(folder, "pnpm-workspace.yaml"));
	const yaml = text === void 0 ? void 0 : await import("yaml");
	const workspaces = yaml ? tryParse(() => yaml.parse(text ?? "", { logLevel: "error" }))?.packages ?? [] : readPackage(folder).workspaces;
	const globs = workspaces?.packages ?? workspaces;
	return Array.isArray(globs) ? globs.map(String) : void 0;
}
async function findWorkspace(cwd) {
	for (const root of cwd ? foldersUpFrom(cwd) : []) {
		const globs = await workspaceGlobs(root);
		if (globs) return {
			root,
			globs
		};
	}
}
async function listPackages(root, globs) {
	const { globSync } = await import("tinyglobby");
	const patterns = globs.filter((glob) => !isTooWild(glob)).map((glob) => `${glob.replace(/\/$/, "")}/package.json`);
	const options = {
		cwd: root,
		absolute: true,
		deep: DEEPEST_PACKAGE,
		ignore: "**/node_modules/**"
	};
	return (tryParse(() => globSync(patterns, options)) ?? []).sort().slice(0, MOST_PACKAGES).map((manifest) => readPackage((0, node_path.dirname)(manifest)));
}
async function filterFor(filter, bases) {
	const isName = await matcherFor(filter);
	const folders = bases.map((base) => (0, node_path.resolve)(base, filter.replace(/^\{|\}$/g, "")));
	const isFolder = await Promise.all(folders.map((folder) => (0, node_fs.existsSync)(folder) ? (path) => path === folder : matcherFor(folder)));
	return ({ name, folder }) => [String(name), String(name).replace(/^@.*\//, "")].some((text) => isName(text)) || foldersUpFrom(folder).some((path) => isFolder.some((matches) => matches(path)));
}
async function selectPackages(context, filters) {
	const { cwd } = context;
	if (!spend(context, "files", FILES_IN_A_SEARCH + filters.length)) return [];
	const workspace = await findWorkspace(cwd);
	if (!workspace || !cwd) return void 0;
	const packages = await listPackages(workspace.root, workspace.globs);
	if (filters.length === 0 || filters.some((filter) => /\.\.\.|^!|\[|\$/.test(filter))) return packages;
	const tests = await Promise.all([...new Set(filters)].map((filter) => filterFor(filter, [cwd, workspace.root])));
	return packages.filter((found) => tests.some((isChosen) => isChosen(found)));
}
var MOST_PACKAGES, DEEPEST_PACKAGE, FILES_IN_A_SEARCH, isTooWild;
var init_workspaces = __esmMin((() => {
	init_errors();
	init_settings();
	init_bounds();
	init_packages();
	MOST_PACKAGES = 2e3;
	DEEPEST_PACKAGE = 8;
	FILES_IN_A_SEARCH = 50;
	isTooWild = (glob) => glob.length > 1e3 || glob.split(/\*+|\{/).length > 7;
}));
// ../agents/src/analysis/package-managers.ts
async function select(manager, options, { context, filters }) {
	let { cwd } = context;
	for (const folder of valuesOf(options, ...FOLDER_OPTIONS)) cwd = changeFolder(cwd, folder);
	if (manager === "pnpm" && has(options, "-w", "--workspace-root")) cwd = (await findWorkspace(cwd))?.root;
	const named = valuesOf(options, ...FILTER_OPTIONS);
	const isRecursive = has(options, "--workspaces", "-ws", "--ws", "--recursive") || manager === "pnpm" && has(options, "-r");
	const heapLimited = context.heapLimited || valuesOf(options, "--node-options").some(limitsHeap);
	return {
		context: {
			...context,
			cwd,
			heapLimited
		},
		filters: named.length > 0 || isRecursive ? [...filters ?? [], ...named] : filters
	};
}
function execute(manager) {
	return async (args, outer, reader) => {
		const options = readOptions(args, manager === "npm" ? [...NPM_WITH_VALUE, "-p"] : [...WITH_VALUE, "-p"]);
		const { context } = await select(manager, options, { context: outer });
		if (has(options, "--help", "-h", "--version", "-v")) return [];
		if (has(options, "-c", "--call", "--shell-mode")) return reader.line(valuesOf(options, "-c", "--call")[0] ?? options.rest.join(" "), context);
		const [program, ...rest] = options.rest;
		return program ? reader.words([program.replace(/(?<=.)@[^/@]*$/, ""), ...rest.slice(rest[0] === "--" ? 1 : 0)], context) : [];
	};
}
function runsByName(manager) {
	return async (args, context, reader) => {
		let selection = { context };
		let rest = args;
		let isExplicit = false;
		for (let count = 0; count < MOST_SUBCOMMANDS; count++) {
			const options = readOptions(rest, WITH_VALUE);
			if (has(options, "--help", "-h", "--version")) return [];
			selection = await select(manager, options, selection);
			const [word = "", ...after] = options.rest;
			rest = after;
			if (!isExplicit && word === "workspace") selection.filters = rest.splice(0, 1);
			else if (!isExplicit && WORKSPACE_COMMANDS.includes(word)) selection.filters ??= [];
			else if (!isExplicit && RUN_ALIASES.includes(word)) isExplicit = true;
			else if (!isExplicit && EXECUTE_ALIASES.includes(word)) {
				const shellMode = has(options, "-c", "--shell-mode") ? ["--shell-mode"] : [];
				return execute(manager)([...shellMode, ...rest], selection.context, reader);
			} else return run(manager, word, rest.slice(rest[0] === "--" ? 1 : 0), isExplicit, selection, reader);
		}
		return [];
	};
}
async function run(manager, word, args, isExplicit, selection, reader) {
	const { context } = selection;
	const runner = isExplicit || selection.filters ? void 0 : runnerNamed(manager);
	if (runner?.only?.includes(word)) return runsTests(runner, [word, ...args]) ? [testRun(`${manager} ${word}`, context, !runner.native)] : [];
	if (!word || !isExplicit && (BUILT_IN.includes(word) || `${manager} ${word}` === "bun build")) return [];
	const name = !isExplicit && manager === "pnpm" && TEST_ALIASES.includes(word) ? "test" : word;
	const packages = await packagesOf(selection);
	const pattern = manager === "pnpm" && /^\/.+\/$/.test(name) && tryParse(() => new RegExp(name.slice(1, -1)));
	if (pattern) return (await readEachScript(scriptNames(packages).filter((script) => pattern.test(script)), packages, args, context, reader)).flat();
	return isTestScriptName(name) && !name.startsWith("test-") || packages.some((found) => scriptText(found, name) !== void 0) ? readScripts(packages, {
		name,
		args,
		withHooks: true
	}, context, reader) : reader.words([name, ...args], context);
}
var MOST_SUBCOMMANDS, packagesOf, npm, MANAGER_HANDLERS;
var init_package_managers = __esmMin((() => {
	init_catalog();
	init_errors();
	init_manager_words();
	init_options();
	init_packages();
	init_scripts();
	init_types();
	init_workspaces();
	MOST_SUBCOMMANDS = 5;
	packagesOf = async ({ context, filters }) => (filters && await selectPackages(context, filters)) ?? (filters?.length ? [] : nearestPackage(context.cwd));
	npm = async (args, outer, reader) => {
		const leading = readOptions(args, NPM_WITH_VALUE);
		if (EXECUTE_ALIASES.includes(leading.rest[0] ?? "")) {
			const { context } = await select("npm", leading, { context: outer });
			const call = valuesOf(leading, "-c", "--call").flatMap((line) => ["-c", line]);
			return execute("npm")([...call, ...leading.rest.slice(1)], context, reader);
		}
		const options = readMixedOptions(args, NPM_WITH_VALUE);
		if (has(options, "--help", "-h", "--version", "-v")) return [];
		const [subcommand = "", ...rest] = options.rest;
		const shorthand = TEST_ALIASES.includes(subcommand) ? "test" : subcommand === "start" ? "start" : void 0;
		const name = RUN_ALIASES.includes(subcommand) ? rest.shift() : shorthand;
		if (!name) return [];
		const selection = await select("npm", options, { context: outer });
		const call = {
			name,
			args: [...rest, ...options.passed],
			withHooks: !has(options, "--ignore-scripts")
		};
		return readScripts(await packagesOf(selection), call, selection.context, reader);
	};
	MANAGER_HANDLERS = Object.fromEntries(PACKAGE_MANAGERS.flatMap(({ name, executor }) => [[name, name === "npm" ? npm : runsByName(name)], ...executor ? [[executor, execute(name)]] : []]));
}));
// ../agents/src/analysis/search-path.ts
var CHANGE_PATH, keepsShims, mayChangePath, shellKeepsPath;
var init_search_path = __esmMin((() => {
	init_catalog();
	CHANGE_PATH = words("source . eval nvm fnm mise asdf nodenv nvs conda module hash alias");
	keepsShims = (assignment) => !assignment.startsWith(`TEST_ORPHAN_GUARD_RUN=`) && (!/^(PATH|path)(\+?=|$)/.test(assignment) || /^PATH(\+=|=\$PATH|=\$\{PATH\}):/.test(assignment));
	mayChangePath = (command) => CHANGE_PATH.includes(command);
	shellKeepsPath = (name, args) => !["zsh", "fish"].includes(name) && !args.some((word) => /^(--login|-(?=[a-z]*[li])[a-z]+)$/.test(word));
}));
// ../agents/src/analysis/task-runners.ts
async function readTasks(names, filters, args, context, reader) {
	return (await readEachScript(names, await selectPackages(context, filters) ?? (filters.length > 0 ? [] : nearestPackage(context.cwd)), args, context, reader)).flat();
}
function runAll(isParallel) {
	return async (args, context, reader) => {
		if (!spend(context, "files", args.length)) return [];
		const packages = nearestPackage(context.cwd);
		const steps = [];
		const starts = args.flatMap((word, at) => /^(-[ps]|--parallel|--serial|--sequential)$/.test(word) ? at : []);
		for (const [index, start] of [0, ...starts].entries()) {
			const group = args.slice(start, starts[index]);
			const names = [];
			for (const word of readMixedOptions(group, ["--max-parallel"]).rest) {
				const glob = word.split(" ")[0];
				const matches = await matcherFor(glob);
				names.push(...glob.includes("*") ? scriptNames(packages).filter((name) => matches(name)) : [glob]);
			}
			const each = await readEachScript(names, packages, [], context, reader);
			steps.push(...isParallel || /^-(p|-parallel)$/.test(group[0] ?? "") ? [each.flat()] : each);
		}
		return inSequence(steps, context);
	};
}
var turbo, nx, lerna, SCRIPT_SHORTHAND, concurrently, startServerAndTest, firebase, BY_NAME$1, TASK_RUNNERS;
var init_task_runners = __esmMin((() => {
	init_catalog();
	init_bounds();
	init_options();
	init_packages();
	init_scripts();
	init_workspaces();
	turbo = async (args, outer, reader) => {
		const options = readMixedOptions(args, words("--filter -F --concurrency --cache-dir --output-logs --log-order --env-mode --ui --cwd"));
		if (has(options, "--help", "-h", "--version", "--dry", "--dry-run", "--graph")) return [];
		if (words("prune ls query gen generate daemon login logout link info").includes(options.rest[0] ?? "")) return [];
		const context = {
			...outer,
			cwd: valuesOf(options, "--cwd").reduce(changeFolder, outer.cwd)
		};
		const filters = valuesOf(options, "--filter", "-F");
		const runs = [];
		for (const task of options.rest.slice(["run", "watch"].includes(options.rest[0] ?? "") ? 1 : 0)) {
			const [name = "", owner] = task.split("#").reverse();
			runs.push(...await readTasks([name], owner ? [owner] : filters, options.passed, context, reader));
		}
		return runs;
	};
	nx = async (args, context, reader) => {
		const options = readMixedOptions(args, words("-p --projects --project -c --configuration --base --head --exclude"));
		if (asksForInformation(args) || has(options, "--graph")) return [];
		const [subcommand = "", first = "", ...more] = options.rest;
		const split = (values) => values.flatMap((value) => value.split(",")).filter(Boolean);
		let [targets, projects] = [[subcommand.replace(/^affected:/, "")], split([first])];
		if (subcommand === "run") [projects, targets] = [first.split(":").slice(0, 1), first.split(":").slice(1, 2)];
		if (subcommand === "run-many" || subcommand === "affected") {
			targets = split([
				...valuesOf(options, "-t", "--target", "--targets"),
				first,
				...more
			]);
			projects = split(valuesOf(options, "-p", "--projects"));
		}
		return readTasks(targets, projects, [], context, reader);
	};
	lerna = async (args, context, reader) => {
		const options = readMixedOptions(args, [
			"--scope",
			"--ignore",
			"--concurrency"
		]);
		const [subcommand, name] = options.rest;
		if (subcommand !== "run" || !name || has(options, "--help", "-h")) return [];
		return readTasks([name], valuesOf(options, "--scope"), options.passed, context, reader);
	};
	SCRIPT_SHORTHAND = new RegExp(`^(?:${SCRIPT_MANAGERS.join("|")}):(.+)`);
	concurrently = async (args, context, reader) => {
		const runs = [];
		for (const line of readMixedOptions(args, words("-n --names -c --prefix-colors -p --prefix -s --success -m")).rest) {
			const script = SCRIPT_SHORTHAND.exec(line)?.[1];
			runs.push(...await (script ? runAll(true)([script], context, reader) : reader.line(line, context)));
		}
		return runs;
	};
	startServerAndTest = async (args, context, reader) => {
		const { rest } = readMixedOptions(args, ["--expect"]);
		const isAddress = (word) => /^(https?[-:]|:?\d|localhost\b)/.test(word);
		const last = rest.at(-1) ?? "";
		const test = rest.length < 2 || isAddress(last) ? "test" : last;
		return concurrently([scriptNames(nearestPackage(context.cwd)).includes(test) ? `npm:${test}` : test], context, reader);
	};
	firebase = async (args, context, reader) => {
		const { rest } = readMixedOptions(args, words("--only -P --project -c --config --import --token --log-verbosity"));
		return rest[0] === "emulators:exec" && rest.length > 1 ? reader.line(rest.at(-1), context) : [];
	};
	BY_NAME$1 = {
		turbo,
		nx,
		lerna,
		concurrently,
		"npm-run-all": runAll(false),
		"run-s": runAll(false),
		"run-p": runAll(true),
		"start-server-and-test": startServerAndTest
	};
	TASK_RUNNERS = {
		...BY_NAME$1,
		firebase,
		"firebase-tools": firebase
	};
}));
// ../agents/src/analysis/wrappers.ts
function heapLimitedAfter(assignment, before) {
	const [, name, appends, value = ""] = ASSIGNMENT.exec(assignment) ?? [];
	if (name !== "NODE_OPTIONS") return before;
	const keepsEarlier = appends === "+" || /\$\{?NODE_OPTIONS\b/.test(value);
	return limitsHeap(value.replace(/=\$\S*/g, "=1")) || before && keepsEarlier;
}
function unwrap(name, args, outer) {
	const wrapper = WRAPPERS.get(name);
	if (!wrapper || wrapper.subcommands && !wrapper.subcommands.includes(args[0] ?? "")) return void 0;
	const start = wrapper.endsAtDashes ? Math.max(1, args.indexOf("--")) : wrapper.subcommands ? 1 : 0;
	const options = readOptions(args.slice(start), wrapper.withValue ?? []);
	const context = { ...outer };
	let findsShims = wrapper.keepsPath && !(name === "command" && has(options, "-p"));
	const command = name === "command" && has(options, "-v", "-V") || has(options, "--help", "--version") ? [] : options.rest.slice(wrapper.operands ?? 0);
	if (name === "env") {
		const isEmptied = has(options, "-i", "--ignore-environment");
		const unset = valuesOf(options, "-u", "--unset");
		if (isEmptied || unset.includes("NODE_OPTIONS")) context.heapLimited = false;
		if (isEmptied || has(options, "-P") || !unset.every(keepsShims)) findsShims = false;
		for (const folder of valuesOf(options, "-C", "--chdir")) context.cwd = changeFolder(context.cwd, folder);
	}
	const assignments = wrapper.takesAssignments ? command.findIndex((word) => !ASSIGNMENT.test(word)) : 0;
	for (const assignment of command.splice(0, assignments)) {
		findsShims &&= keepsShims(assignment);
		context.heapLimited = heapLimitedAfter(assignment, context.heapLimited);
	}
	return {
		command,
		context: findsShims ? context : missShim(context),
		partOfRun: wrapper.partOfRun === true
	};
}
var COVERAGE_OPTIONS, WRAPPERS, ASSIGNMENT;
var init_wrappers = __esmMin((() => {
	init_catalog();
	init_options();
	init_packages();
	init_search_path();
	init_types();
	COVERAGE_OPTIONS = words(`
  -r --reporter -o --reports-dir --report-dir -x --exclude -n --include -e --extension -c --config --src --lines
  --branches --functions --statements --temp-directory --temp-dir -t -i --require --nycrc-path --cwd`);
	WRAPPERS = new Map(Object.entries({
		env: {
			keepsPath: true,
			withValue: words("-u --unset -C --chdir -S --split-string"),
			takesAssignments: true
		},
		time: {
			keepsPath: true,
			withValue: words("-f --format -o --output")
		},
		timeout: {
			keepsPath: true,
			withValue: words("-s --signal -k --kill-after"),
			operands: 1
		},
		gtimeout: {
			keepsPath: true,
			withValue: words("-s --signal -k --kill-after"),
			operands: 1
		},
		nice: {
			keepsPath: true,
			withValue: ["-n", "--adjustment"]
		},
		ionice: {
			keepsPath: true,
			withValue: ["-c", "-n"]
		},
		taskset: {
			keepsPath: true,
			operands: 1
		},
		stdbuf: {
			keepsPath: true,
			withValue: [
				"-i",
				"-o",
				"-e"
			]
		},
		caffeinate: {
			keepsPath: true,
			withValue: ["-t", "-w"]
		},
		nohup: { keepsPath: true },
		setsid: { keepsPath: true },
		exec: {
			keepsPath: true,
			withValue: ["-a"]
		},
		command: { keepsPath: true },
		noglob: { keepsPath: true },
		nocorrect: { keepsPath: true },
		arch: {
			keepsPath: true,
			withValue: words("-arch -e -d"),
			partOfRun: true
		},
		"dbus-run-session": {
			keepsPath: true,
			partOfRun: true
		},
		doas: { withValue: ["-u", "-C"] },
		sudo: {
			withValue: words("-u --user -g --group -D"),
			takesAssignments: true
		},
		xargs: {
			keepsPath: true,
			withValue: words("-I -n -P -L -d -s -a -E")
		},
		mise: {
			subcommands: ["exec", "x"],
			endsAtDashes: true
		},
		asdf: { subcommands: ["exec"] },
		nodenv: { subcommands: ["exec"] },
		volta: {
			subcommands: ["run"],
			withValue: [
				"--node",
				"--npm",
				"--yarn",
				"--env"
			]
		},
		fnm: {
			subcommands: ["exec"],
			withValue: ["--using"]
		},
		nvm: {
			subcommands: ["exec"],
			operands: 1
		},
		direnv: {
			subcommands: ["exec"],
			operands: 1
		},
		dotenvx: {
			subcommands: ["run"],
			withValue: ["-f", "-e"],
			partOfRun: true
		},
		doppler: {
			subcommands: ["run"],
			endsAtDashes: true,
			partOfRun: true
		},
		infisical: {
			subcommands: ["run"],
			endsAtDashes: true,
			partOfRun: true
		},
		op: {
			subcommands: ["run"],
			endsAtDashes: true,
			partOfRun: true
		},
		"aws-vault": {
			subcommands: ["exec"],
			endsAtDashes: true,
			partOfRun: true
		},
		percy: {
			subcommands: ["exec"],
			endsAtDashes: true,
			partOfRun: true
		},
		"env-cmd": {
			withValue: [
				"-f",
				"-e",
				"-r"
			],
			partOfRun: true
		},
		corepack: { partOfRun: true },
		"cross-env": {
			takesAssignments: true,
			partOfRun: true
		},
		dotenv: {
			withValue: ["-e", "-v"],
			partOfRun: true
		},
		"xvfb-run": {
			keepsPath: true,
			withValue: words("-s --server-args -n --server-num -e -f"),
			partOfRun: true
		},
		c8: {
			withValue: COVERAGE_OPTIONS,
			partOfRun: true
		},
		nyc: {
			withValue: COVERAGE_OPTIONS,
			partOfRun: true
		}
	}));
	ASSIGNMENT = /^([A-Za-z_]\w*)(\+?)=(.*)$/s;
}));
// ../agents/src/analysis/command.ts
async function readNode(name, args, outer, reader) {
	const line = splitNodeArguments(name === "tsx" ? withoutTsxWords(args) : args);
	const context = {
		...outer,
		heapLimited: outer.heapLimited || limitsHeap(line.options.join(" ").replace(/=\$\S*/g, "=1"))
	};
	if (asksForInformation(line.options) || line.options.includes("-v")) return [];
	if (isNodeTestRunner(line)) return [testRun(`${name} --test`, context)];
	const scriptName = line.options.includes("--run") ? line.script : /^--run=(.+)/.exec(line.options.at(-1) ?? "")?.[1];
	if (scriptName) {
		const call = {
			name: scriptName,
			args: line.args.filter((word) => word !== "--"),
			withHooks: false
		};
		return readScripts(nearestPackage(context.cwd), call, context, reader);
	}
	if (!line.script) return readUnknownCommand(name, context);
	const { names } = parseProgram(["node", line.script]);
	if (!(line.script.includes("node_modules/") || nameOf$1(line.script) === "test-orphan-guard")) return readUnknownFile(line.script, context);
	return reader.words([names.at(-1), ...line.args], context);
}
function withoutTsxWords(args) {
	const at = args.indexOf("--tsconfig");
	return args.filter((word, index) => !(index === 0 && word === "watch") && !(at >= 0 && (index === at || index === at + 1)));
}
function guardOptionsAt(values) {
	if (nameOf$1(values[0] ?? "") === "gtest") return 1;
	const at = values.findIndex((word) => nameOf$1(word) === "test-orphan-guard" || word.startsWith("test-orphan-guard@"));
	const isStarter = (word, index) => index > 0 ? word.startsWith("-") || EXECUTE_ALIASES.includes(word) : nameOf$1(word) === "node" || nameOf$1(word) in MANAGER_HANDLERS;
	return at >= 0 && values[at + 1] === "run" && values.slice(0, at).every(isStarter) ? at + 2 : void 0;
}
async function readProgram([first = "", ...args], outer, reader, stdin) {
	const name = nameOf$1(first);
	const program = parseProgram([first, ...args]);
	const isShimmed = outer.shim === "ahead" && GUARDED_PROGRAMS.includes(first);
	const keepsPath = program.interpreter === "shell" && shellKeepsPath(name, args);
	const context = isShimmed ? {
		...outer,
		shim: "reached"
	} : keepsPath ? outer : missShim(outer);
	if (name === LIMIT_SCRIPT) {
		const isSize = /^(\d|\$)/.test(args[0] ?? "");
		return reader.words(args.slice(isSize ? 1 : 0), {
			...context,
			runLimited: context.runLimited || isSize
		});
	}
	const handler = HANDLERS$1.get(name);
	if (handler) return spend(context, "files", 1) ? handler(args, context, reader) : [];
	if (name === "deno" && args[0] === "task") return byNameAlone(readOptions(args.slice(1), DENO_TASK_VALUES).rest[0] ?? "", context);
	const runner = runnerNamed(name);
	if (runner && runsTests(runner, args)) return [testRun(name, context, !runner.native)];
	if (runner) return program.interpreter === name && program.script ? readUnknownFile(program.script, context) : [];
	if (name === "cross-env-shell") return reader.line(args.join(" "), context);
	if (program.interpreter === "node" || name === "tsx") return readNode(name, args, context, reader);
	if (program.interpreter !== "shell") return readUnknownCommand(first, context);
	if (program.options.includes("-n")) return [];
	if (program.options.includes("-c")) return reader.line(program.args.find((word) => word !== "--") ?? "", context);
	if (!program.script || program.script === "-" || program.options.includes("-s")) return reader.line(stdin ?? "", context);
	return baseName(program.script) === LIMIT_SCRIPT ? reader.words([program.script, ...program.args], context) : readUnknownFile(program.script, context);
}
async function readCommand(words, outer, reader, stdin) {
	const [first] = words;
	const context = nested(outer);
	if (!first || !context) return [];
	const values = words.map(({ value }) => value);
	const readTail = (count, inner) => readCommand(words.slice(words.length - count), inner, reader, stdin);
	const withFix = (runs, at, insert) => runs.map((run) => ({
		...run,
		fix: at === void 0 ? void 0 : {
			at,
			insert,
			mayHaveLostPath: outer.shim === "missed"
		}
	}));
	const optionsAt = guardOptionsAt(values);
	if (optionsAt !== void 0) {
		const options = readOptions(values.slice(optionsAt), FLAGS_WITH_VALUE);
		const runLimited = context.runLimited || valuesOf(options, "--memory").some((size) => !isOff(size));
		return withFix(await readTail(options.rest.length, missShim({
			...context,
			runLimited
		})), words[optionsAt - 1]?.end, "option");
	}
	if (first.value === "eval") return withFix(await reader.line(values.slice(1).join(" "), context), void 0, "guard");
	const wrapped = unwrap(nameOf$1(first.value), values.slice(1), context);
	if (!wrapped) return withFix(await readProgram(values, context, reader, stdin), first.start, "guard");
	const runs = await readTail(wrapped.command.length, wrapped.context);
	return wrapped.partOfRun && runs.every(({ fix }) => fix?.insert !== "option") ? withFix(runs, first.start, "guard") : runs;
}
var HANDLERS$1, LIMIT_SCRIPT, DENO_TASK_VALUES, nameOf$1;
var init_command = __esmMin((() => {
	init_catalog();
	init_settings();
	init_text$1();
	init_bounds();
	init_manager_words();
	init_options();
	init_package_managers();
	init_packages();
	init_programs$1();
	init_scripts();
	init_search_path();
	init_task_runners();
	init_types();
	init_wrappers();
	HANDLERS$1 = new Map(Object.entries({
		...MANAGER_HANDLERS,
		...TASK_RUNNERS
	}));
	LIMIT_SCRIPT = "run-with-memory-limit.sh";
	DENO_TASK_VALUES = [
		"--cwd",
		"--config",
		"-c",
		"--filter",
		"-f",
		"--jobs",
		"-j"
	];
	nameOf$1 = (word) => word === "@test-orphan-guard/cli" ? "test-orphan-guard" : runnerNamed(word)?.name ?? baseName(word).replace(/(-cli)?\.[cm]?js$/, "");
}));
// ../agents/src/analysis/prefilter.ts
var LONGEST_LINE, STARTER, FINDS_PIDS, mayKill, mayRunTests;
var init_prefilter = __esmMin((() => {
	init_programs$1();
	LONGEST_LINE = 2e5;
	STARTER = new RegExp(`(?<!\\w)(?!p?npm (install|i|ci|add|view|ls)(\\s|$))(${TEST_STARTERS.join("|")})\\b`);
	FINDS_PIDS = /\b(pkill|killall|kill-port|pgrep|pidof|lsof|fuser|ps|ss|netstat)\b| -1\b/;
	mayKill = (line) => line.length <= LONGEST_LINE && (line.includes("kill") || line.includes("fuser")) && FINDS_PIDS.test(line);
	mayRunTests = (line) => line.length <= LONGEST_LINE && (STARTER.test(line) || STARTER.test(line.replace(/\\\n|["'\\]/g, "")));
}));
// ../agents/src/analysis/syntax.ts
function inputOf({ redirects }) {
	const last = redirects.findLast(({ type }) => type !== "Redirect");
	return last?.type === "HereDoc" ? last.body.text : last?.type === "HereString" ? last.target?.value : void 0;
}
function outputOf(node) {
	if (node?.type !== "Command") return void 0;
	if (node.name?.value === "cat" && node.args.length === 0) return inputOf(node);
	return node.name?.value === "echo" ? node.args.map(unquoted).join(" ") : void 0;
}
function unquoted(word) {
	if (word.type === "Word") return word.value;
	return `${word.name}${word.append ? "+" : ""}=${word.value.type === "Word" ? word.value.value : ""}`;
}
function applyBuiltin(shell, [name, ...args], assignments) {
	const operands = args.filter((word) => !/^-./.test(word));
	if (name === "pushd") shell.pushed = {
		cwd: shell.cwd,
		below: shell.pushed
	};
	if (name === "cd" || name === "pushd") shell.cwd = changeFolder(shell.cwd, operands[0] ?? "~");
	if (name === "popd") [shell.cwd, shell.pushed] = [shell.pushed?.cwd, shell.pushed?.below];
	const named = name === void 0 ? assignments : name === "export" || name === "declare" || name === "typeset" ? operands : [];
	for (const word of named) {
		shell.assigned = heapLimitedAfter(word, shell.assigned);
		if (/^NODE_OPTIONS\b/.test(word) && (name === "export" || args.includes("-x"))) shell.exported = !args.includes("-n");
	}
	if (name === "unset" && operands.includes("NODE_OPTIONS")) Object.assign(shell, {
		assigned: false,
		exported: false
	});
	shell.heapLimited = shell.assigned && shell.exported;
	const changed = name === "unset" ? operands : named.filter((word) => word.includes("="));
	if (mayChangePath(name ?? "") || !changed.every(keepsShims)) shell.shim = missShim(shell).shim;
}
async function readSimple(node, shell, reader, piped) {
	const words = [node.name ?? [], node.args].flat().map((word) => shell.isOutermost ? {
		value: unquoted(word),
		start: word.pos,
		end: word.end
	} : { value: unquoted(word) });
	const assignments = node.prefix.filter((item) => item.type === "Assignment");
	const heapLimited = assignments.map(unquoted).reduce((before, text) => heapLimitedAfter(text, before), shell.heapLimited);
	const values = words.map(({ value }) => value);
	const context = {
		...shell,
		heapLimited,
		words: shell.words.length > 0 ? shell.words : values
	};
	const runs = await readCommand(words, assignments.map(unquoted).every(keepsShims) ? context : missShim(context), reader, inputOf(node) ?? piped);
	applyBuiltin(shell, values, assignments.map(unquoted));
	const goesFirst = assignments.some(({ name }) => name === "NODE_OPTIONS") && assignments.every(({ text, append }) => !append && !/[$`*?[{~]/.test(text.replace(/"[^"]*"|'[^']*'/g, "")));
	return runs.map((run) => goesFirst && run.fix?.insert === "guard" && run.fix.at === node.name?.pos ? {
		...run,
		fix: {
			...run.fix,
			at: assignments[0]?.pos ?? 0,
			insert: "guard-env"
		}
	} : run);
}
function endingOf(node, parts) {
	if (node.type === "Statement" && node.background) return false;
	const isChoice = node.type === "If" || node.type === "Case";
	const acting = parts.slice(isChoice ? 1 : 0).filter((part) => part !== void 0);
	if (acting.length === 0) return void 0;
	if (node.type === "Pipeline") return acting.includes(true);
	return isChoice ? !acting.includes(false) : acting.at(-1);
}
async function readSyntax(text, context, reader, isOutermost) {
	const { parse, forEachChild } = await import("unbash");
	const runs = [];
	async function visit(node, outer, level, piped) {
		const shell = [
			"Subshell",
			"Script",
			"Function",
			"Coproc"
		].includes(node.type) || node.type === "Statement" && node.background ? nested(outer) : outer;
		if (!shell || level > 1e3) return false;
		if (node.type === "Script" && node.source !== void 0 && node !== script) shell.isOutermost = false;
		const parts = [];
		if (node.type === "Pipeline" && node.commands.length > 1) {
			for (const [index, part] of node.commands.entries()) parts.push(await visit(part, { ...shell }, level + 1, outputOf(node.commands[index - 1])));
			return endingOf(node, parts);
		}
		const children = [];
		forEachChild(node, (child) => void children.push(child));
		for (const child of children) parts.push(await visit(child, shell, level + 1));
		if (node.type !== "Command") return endingOf(node, parts);
		const found = await readSimple(node, shell, reader, piped);
		runs.push(...found);
		return !node.name || REPORTING_COMMANDS.includes(node.name.value) ? void 0 : found.length > 0;
	}
	const script = tryParse(() => parse(text));
	if (!script || script.errors?.length) return [];
	return await visit(script, {
		...context,
		assigned: context.heapLimited,
		exported: context.heapLimited,
		pushed: void 0,
		isOutermost
	}, 0) || !needsTestLast(context) ? runs : [];
}
var init_syntax = __esmMin((() => {
	init_catalog();
	init_errors();
	init_bounds();
	init_command();
	init_packages();
	init_scripts();
	init_search_path();
	init_types();
	init_wrappers();
}));
// ../agents/src/analysis/line.ts
async function read(text, context, isOutermost) {
	if (!text.trim() || !spend(context, "characters", text.length)) return [];
	return context.unknownIsTest || mayRunTests(text) ? readSyntax(text, context, reader, isOutermost) : [];
}
var reader, contextIn, findTestRuns;
var init_line$1 = __esmMin((() => {
	init_bounds();
	init_command();
	init_prefilter();
	init_syntax();
	reader = {
		line: (text, context) => read(text, context, false),
		words: (values, context) => readCommand(values.map((value) => ({ value })), context, reader)
	};
	contextIn = (cwd, heapLimited = false) => ({
		cwd,
		heapLimited,
		runLimited: false,
		shim: "ahead",
		words: [],
		scripts: [],
		unknownIsTest: false,
		depth: 0,
		budget: fullBudget()
	});
	findTestRuns = (line, cwd, heapLimited = false) => read(line, contextIn(cwd, heapLimited), true);
}));
// ../agents/src/analysis/rewrite.ts
function guardFor(runs, program, memory) {
	const purpose = purposeOfRuns(runs);
	return `${program} run --memory ${quote(memory)}${purpose === "test" ? "" : ` --purpose=${purpose}`} -- `;
}
function rewrite(line, runs, program, memory) {
	const fixes = new Map();
	for (const { fix } of runs) {
		if (!fix) return void 0;
		const guard = guardFor(runs.filter((run) => run.fix?.at === fix.at), program, memory);
		fixes.set(fix.at, {
			guard,
			"guard-env": `${guard}env `,
			option: ` --memory ${quote(memory)}`
		}[fix.insert]);
	}
	const places = [...fixes.keys()].sort((a, b) => a - b);
	const pieces = places.map((at, index) => `${fixes.get(at)}${line.slice(at, places[index + 1])}`);
	return line.slice(0, places[0]) + pieces.join("");
}
var purposeOfRuns, wrapWhole;
var init_rewrite = __esmMin((() => {
	init_catalog();
	init_text$1();
	purposeOfRuns = (runs) => purposeOfAll(runs.map(({ purpose }) => purpose));
	wrapWhole = (line, runs, program, memory) => `${guardFor(runs, program, memory)}bash -c ${quote(line)}`;
}));
// \0library:node:vm
var require__library_node_vm = __commonJSMin(((exports, module) => {
	module.exports = require("node:vm");
}));
// ../agents/src/kills/tool.ts
function readFlags(args, letters, long = {}, endAtOperand = false) {
	const typeOf = (letter) => letters.includes(`${letter}:`) ? "string" : "boolean";
	const options = Object.fromEntries([...[...letters.replaceAll(":", "")].map((letter) => [letter, {
		type: typeOf(letter),
		short: letter
	}]), ...Object.entries(long).map(([name, letter]) => [name, { type: typeOf(letter) }])]);
	const given = [];
	const operands = [];
	for (const token of (0, import__library_node_util.parseArgs)({
		args,
		options,
		strict: false,
		tokens: true
	}).tokens) {
		if (token.kind === "positional") operands.push(...endAtOperand ? args.slice(token.index) : [token.value]);
		if (endAtOperand && operands.length > 0) break;
		if (token.kind !== "option") continue;
		if (!Object.hasOwn(options, token.name)) return void 0;
		given.push([long[token.name] ?? token.name, token.value ?? ""]);
	}
	const values = (letter) => given.flatMap(([one, value]) => one === letter ? value : []);
	return {
		has: (letter) => values(letter).length > 0,
		values,
		operands
	};
}
function splitSignal(words, ...options) {
	const split = words.flatMap((word) => word.startsWith("--signal=") ? word.split("=") : word);
	const at = split.findIndex((word) => isSignal(word) || options.includes(word));
	if (at < 0) return { rest: split };
	const hasValue = options.includes(split[at]);
	return {
		signal: hasValue ? `-${split[at + 1]}` : split[at],
		rest: split.toSpliced(at, hasValue ? 2 : 1)
	};
}
var import__library_node_util, linesOf$2, fieldsIn, printed, pidsOf, commandOf, CLASSES, patternOf, literally, SIGNAL, isSignal, isOfUser;
var init_tool = __esmMin((() => {
	import__library_node_util = require__library_node_util();
	linesOf$2 = (text) => text ? text.replace(/\n$/, "").split("\n") : [];
	fieldsIn = (text) => text.split(/\s+/).filter(Boolean);
	printed = (lines) => lines.map((line) => `${line}\n`).join("");
	pidsOf = (all) => [...new Set(all.map(({ pid }) => pid))].sort((a, b) => a - b);
	commandOf = ({ argv, name }) => argv.join(" ").replace(/\n/g, " ") || name;
	CLASSES = {
		space: "\\s",
		blank: " \\t",
		digit: "\\d",
		alpha: "A-Za-z",
		alnum: "A-Za-z\\d"
	};
	patternOf = (source, flags = "") => new RegExp(source.replace(/\[:(\w+):\]/g, (whole, name) => CLASSES[name] ?? whole).replace(/\\[<>]/g, "\\b"), flags);
	literally = (text) => text.replace(/[^\w -]/g, "\\$&");
	SIGNAL = /^-(\d+|(SIG)?(HUP|INT|QUIT|ABRT|KILL|USR1|USR2|ALRM|TERM|STOP|CONT|TSTP|WINCH|SEGV|PIPE))$/i;
	isSignal = (word) => SIGNAL.test(word ?? "");
	isOfUser = ({ uid }, users, machine) => users.split(",").some((user) => uid === (user === machine.user ? machine.uid : Number(user)));
}));
// ../agents/src/kills/basics.ts
var BASICS, killWith;
var init_basics = __esmMin((() => {
	init_tool();
	BASICS = {
		true: () => "",
		false: () => "",
		echo: ({ args }) => printed([args.join(" ")]),
		whoami: ({ machine }) => printed([machine.user]),
		id: ({ args: [option], machine }) => option === "-u" ? printed([machine.uid]) : option === "-un" ? printed([machine.user]) : void 0,
		test: () => "",
		"[": () => ""
	};
	killWith = (isJudged) => ({ args, machine, signal }) => {
		if (args[0] === "-l") return void 0;
		const split = args[0] === "--" ? {
			rest: args,
			signal: void 0
		} : splitSignal(args, "-s", "-n", "--signal");
		const pids = split.rest.map(Number);
		signal(pids.includes(-1) ? machine.processes().map(({ pid }) => pid) : pids.filter(isJudged), split.signal);
		return "";
	};
}));
// ../agents/src/kills/checked.ts
var ASKS_NOTHING, CheckedPids;
var init_checked = __esmMin((() => {
	ASKS_NOTHING = /^(! *)?((kill|echo|printf|ps|sleep)\b[^|]*|(\[\[?|test) +(! +)?(-[nz] +)?"?\$\{?\w+\}?"?[ \];]*)$/;
	CheckedPids = class {
		checked = new Set();
		numbers = new Map();
		noteVariable(name, madeFrom) {
			const own = madeFrom.match(/\b\d+\b/g)?.map(Number) ?? [];
			this.numbers.set(name, [...own, ...this.numbersBehind(madeFrom)]);
		}
		noteCondition(text) {
			if (ASKS_NOTHING.test(text.trim())) return;
			for (const pid of this.numbersBehind(text)) this.checked.add(pid);
		}
		has(pid) {
			return this.checked.has(pid);
		}
		numbersBehind(text) {
			return [...text.matchAll(/\$\{?(\w+)/g)].flatMap(([, name = ""]) => this.numbers.get(name) ?? []);
		}
	};
}));
// ../agents/src/kills/by-name.ts
function selectedBy(flags, machine) {
	const isMac = machine.system === "darwin";
	const lists = (letter, value) => flags.values(letter).every((list) => list.split(",").map(Number).includes(value));
	const users = [...flags.values("u"), ...flags.values("U")];
	const patterns = flags.operands.map((one) => patternOf(flags.has("x") ? `^(${one})$` : one, flags.has("i") ? "i" : ""));
	if (!(patterns.length + users.length > 0 || flags.has("P") || flags.has("g")) || !isMac && patterns.length > 1) return [];
	const matches = (one) => (patterns.length === 0 || patterns.some((pattern) => pattern.test(flags.has("f") ? commandOf(one) : one.name))) && users.every((user) => isOfUser(one, user, machine)) && lists("P", one.ppid) && lists("g", one.pgid);
	const all = machine.processes().filter((one) => matches(one) !== flags.has("v") && !(isMac && one.isAncestor && !flags.has("a")));
	const oldestFirst = all.toSorted((a, b) => a.start - b.start);
	return flags.has("n") ? oldestFirst.slice(-1) : flags.has("o") ? oldestFirst.slice(0, 1) : all;
}
var LONGEST_NAME, PGREP_LONG, pgrepFlags, pgrep, pkill, KILLALL_LONG, killall, pidof, BY_NAME;
var init_by_name = __esmMin((() => {
	init_catalog();
	init_tool();
	LONGEST_NAME = 15;
	PGREP_LONG = {
		full: "f",
		exact: "x",
		"ignore-case": "i",
		inverse: "v",
		newest: "n",
		oldest: "o",
		euid: "u",
		uid: "U",
		parent: "P",
		pgroup: "g",
		echo: "e",
		"list-name": "l",
		"list-full": "a"
	};
	pgrepFlags = (args, { system }) => system === "darwin" ? readFlags(args, "fxivnoalu:U:P:g:d:", {}, true) : readFlags(args, "fxivnoaleu:U:P:g:d:", PGREP_LONG);
	pgrep = ({ args, machine, found }) => {
		const flags = pgrepFlags(args, machine);
		if (!flags) return void 0;
		const selected = selectedBy(flags, machine);
		found(pidsOf(selected));
		const showsCommand = machine.system === "darwin" ? flags.has("l") && flags.has("f") : flags.has("a");
		const rows = selected.map((one) => [one.pid, ...showsCommand ? [commandOf(one)] : flags.has("l") ? [one.name] : []].join(" "));
		return printed(flags.has("d") && rows.length > 0 ? [rows.join(flags.values("d")[0])] : rows);
	};
	pkill = ({ args, machine, signal }) => {
		const split = machine.system === "darwin" && !isSignal(args[0]) ? {
			rest: args,
			signal: void 0
		} : splitSignal(args, "--signal");
		const flags = pgrepFlags(split.rest, machine);
		if (!flags) return void 0;
		signal(pidsOf(selectedBy(flags, machine)), split.signal);
		return "";
	};
	KILLALL_LONG = {
		quiet: "q",
		verbose: "v",
		wait: "w",
		exact: "e",
		regexp: "r",
		"ignore-case": "I",
		user: "u"
	};
	killall = ({ args, machine, signal }) => {
		const isMac = machine.system === "darwin";
		const split = splitSignal(args, ...isMac ? [] : ["-s", "--signal"]);
		const flags = isMac ? readFlags(split.rest, "qvemzu:c:", {}, true) : readFlags(split.rest, "qvwerIu:", KILLALL_LONG);
		if (!flags) return void 0;
		const patterns = [...flags.operands, ...flags.values("c")].map((name) => {
			const whole = `^${literally(baseName(name).slice(0, isMac ? void 0 : LONGEST_NAME))}$`;
			return patternOf(flags.has("m") || flags.has("r") ? name : whole, flags.has("I") ? "i" : "");
		});
		const isNamed = ({ name }) => patterns.length > 0 ? patterns.some((pattern) => pattern.test(name)) : flags.has("u");
		signal(pidsOf(machine.processes().filter((one) => isNamed(one) && flags.values("u").every((user) => isOfUser(one, user, machine)))), split.signal);
		return "";
	};
	pidof = ({ args, machine, found }) => {
		const flags = readFlags(args, "sx");
		if (!flags) return void 0;
		const names = flags.operands.map(baseName);
		const named = machine.processes().filter(({ name, argv }) => names.includes(name) || names.includes(baseName(argv[0] ?? "")));
		const pids = pidsOf(named).reverse().slice(0, flags.has("s") ? 1 : void 0);
		found(pids);
		return printed(pids.length > 0 ? [pids.join(" ")] : []);
	};
	BY_NAME = {
		pgrep,
		pkill,
		killall,
		pidof
	};
}));
// ../agents/src/kills/by-port.ts
function addressTest(address) {
	const match = /^[46]?(?:tcp)?(?:@[\w.]+)?(?::([\d,-]+))?$/i.exec(address);
	if (!match) return void 0;
	const ranges = (match[1] ?? "1-65535").split(",").map((range) => range.split("-").map(Number));
	const has = (port) => ranges.some(([from = 0, to = from]) => port >= from && port <= to);
	return ({ port, remotePort }) => has(port) || has(remotePort);
}
var nameOf, lsof, fuser, killPort, listenersAs, BY_PORT;
var init_by_port = __esmMin((() => {
	init_tool();
	nameOf = ({ pid }, machine) => machine.processes().find((one) => one.pid === pid)?.name ?? "?";
	lsof = ({ args, machine, found }) => {
		const flags = readFlags(args.map((word, at) => /^-[tnPwa]*i$/.test(word) && (args[at + 1] ?? "-")[0] === "-" ? `${word}tcp` : word), "tnPwai:s:c:");
		const tests = flags?.values("i").map(addressTest) ?? [];
		const [state = ""] = flags?.values("s") ?? [];
		if (!flags || flags.operands.length > 0 || tests.length === 0 || tests.includes(void 0)) return void 0;
		if (!/^(tcp:listen)?$/i.test(state)) return void 0;
		const isNamed = (name) => flags.values("c").some((start) => name.startsWith(start));
		const sockets = machine.sockets().filter((socket) => tests.some((test) => test?.(socket)) && (socket.isListening || !state)).filter((socket) => !flags.has("a") || !flags.has("c") || isNamed(nameOf(socket, machine))).sort((a, b) => a.pid - b.pid);
		const named = flags.has("a") ? [] : machine.processes().filter(({ name }) => isNamed(name));
		const pids = pidsOf([...sockets, ...named]);
		found(pids);
		if (flags.has("t")) return printed(pids);
		const rows = sockets.map((socket) => {
			const { pid, port, remotePort, isListening } = socket;
			const address = isListening ? `*:${port} (LISTEN)` : `localhost:${port}->localhost:${remotePort} (ESTABLISHED)`;
			return `${nameOf(socket, machine).replaceAll(" ", "_").slice(0, 9)}  ${pid} ${machine.user} ${`? `.repeat(4)}TCP ${address}`;
		});
		return printed(rows.length > 0 ? ["COMMAND PID USER FD TYPE DEVICE SIZE/OFF NODE NAME", ...rows] : []);
	};
	fuser = ({ args, machine, found, signal }) => {
		const split = splitSignal(args);
		const flags = readFlags(split.rest, "kvsn:", {
			kill: "k",
			silent: "s"
		});
		if (!flags || machine.system === "darwin") return void 0;
		const shape = flags.values("n")[0] === "tcp" ? /^\d+(\/tcp)?$/ : /^\d+\/tcp$/;
		if (!flags.operands.every((word) => shape.test(word))) return void 0;
		const ports = flags.operands.map((word) => Number.parseInt(word, 10));
		const pids = pidsOf(machine.sockets().filter(({ port }) => ports.includes(port)));
		found(pids);
		if (flags.has("k")) signal(pids, split.signal ?? "-9");
		return printed(pids);
	};
	killPort = ({ args, machine, signal }) => {
		const ports = readFlags(args, "pv", {
			port: "p",
			verbose: "v"
		})?.operands.flatMap((word) => word.split(",").map(Number));
		if (!ports) return void 0;
		signal(pidsOf(machine.sockets().filter(({ port, isListening }) => isListening && ports.includes(port))), "-9");
		return "";
	};
	listenersAs = (heading, rowOf) => ({ args, machine, found }) => {
		const flags = readFlags(args, "ltunpH46");
		const filter = /^(?:\(? ?sport = :(\d+) ?\)?)?$/.exec(flags?.operands.join(" ") ?? "");
		if (!flags?.has("l") || !flags.has("p") || !filter || machine.system === "darwin") return void 0;
		const sockets = machine.sockets().filter(({ port, isListening }) => isListening && port === Number(filter[1] ?? port));
		found(pidsOf(sockets));
		const rows = sockets.map((socket) => rowOf(socket, nameOf(socket, machine)));
		return printed(flags.has("H") ? rows : [heading, ...rows]);
	};
	BY_PORT = {
		lsof,
		fuser,
		"kill-port": killPort,
		ss: listenersAs("State Recv-Q Send-Q Local Address:Port Peer Address:Port Process", ({ pid, port }, name) => `LISTEN  0 511 *:${port} *:* users:(("${name}",pid=${pid},fd=?))`),
		netstat: listenersAs("Active Internet connections (only servers)\nProto Recv-Q Send-Q Local Address Foreign Address State PID/Program name", ({ pid, port }, name) => `tcp  0 0 0.0.0.0:${port} 0.0.0.0:* LISTEN ${pid}/${name}`)
	};
}));
// ../agents/src/kills/filters.ts
function holds(condition, fieldOf) {
	const [, name = "$0", not, source] = /^(?:(\$\w+)\s*)?(!?)~?\s*\/(.*)\/$/.exec(condition) ?? [];
	if (source !== void 0) return fieldOf(name) === "?" ? void 0 : patternOf(source).test(fieldOf(name)) !== Boolean(not);
	const [, left = "", operator, right = ""] = /^(NR|\$\w+)\s*(==|!=|>=?|<=?)\s*(\d+|"[^"]*")$/.exec(condition) ?? [];
	if (!operator || fieldOf(left) === "?") return void 0;
	const order = fieldOf(left).localeCompare(right.replaceAll("\"", ""), "en", { numeric: true });
	return operator === "!=" ? order !== 0 : operator.includes(order === 0 ? "=" : order > 0 ? ">" : "<");
}
var filter, extended, grep, awk, isPadded, cut, tr, FILTERS;
var init_filters = __esmMin((() => {
	init_tool();
	filter = (letters, operands, run) => ({ args, input }) => {
		const flags = readFlags(args.map((word) => word.replace(/^-(?=\d+$)/, "-n")), letters);
		return flags && flags.operands.length <= operands && input !== void 0 ? run(linesOf$2(input), flags) : void 0;
	};
	extended = (basic) => basic.replace(/\[[^\]]+\]|\\?[|(){}+?]|\\./g, (part) => /^\\[|(){}+?]/.test(part) ? part.slice(1) : part.length === 1 ? `\\${part}` : part);
	grep = filter("viEFPwoqe:", 1, (lines, flags) => {
		const given = flags.has("e") ? flags.values("e") : flags.operands;
		const sourceOf = flags.has("F") ? literally : flags.has("E") || flags.has("P") ? String : extended;
		const source = given.map((one) => sourceOf(one).replace(/^(.*)\\K/, "(?<=$1)")).join("|");
		const pattern = patternOf(flags.has("w") ? `(?<!\\w)(?:${source})(?!\\w)` : source, flags.has("i") ? "gi" : "g");
		const kept = lines.filter((line) => line.search(pattern) >= 0 !== flags.has("v"));
		return printed(flags.has("q") ? [] : flags.has("o") ? kept.flatMap((line) => line.match(pattern) ?? []) : kept);
	});
	awk = filter("F:", 1, (lines, { operands: [program = ""], values }) => {
		const [, conditions, printedField = "$0"] = /^\s*([^{}]*?)\s*(?:\{\s*print\s*(\$\d+|\$NF)?\s*;?\s*\})?\s*$/.exec(program) ?? [];
		if (conditions === void 0) return void 0;
		const [separator] = values("F");
		const rows = lines.map((line, index) => {
			const fields = [line, ...separator ? line.split(patternOf(separator.length > 1 ? separator : literally(separator))) : fieldsIn(line)];
			const fieldOf = (name) => name === "NR" ? String(index + 1) : fields.at(name === "$NF" ? -1 : Number(name.slice(1))) ?? "";
			const answers = conditions ? conditions.split(/\s*&&\s*/).map((one) => holds(one, fieldOf)) : [];
			return answers.includes(void 0) ? void 0 : answers.includes(false) ? [] : [fieldOf(printedField)];
		});
		return rows.includes(void 0) ? void 0 : printed(rows.flatMap((row) => row ?? []));
	});
	isPadded = (line) => /^\d| {2}/.test(line);
	cut = filter("d:f:", 0, (lines, { values }) => {
		const [[delimiter], field] = [values("d"), Number(values("f")[0])];
		if (!delimiter || !field || delimiter === " " && field > 1 && lines.some(isPadded)) return void 0;
		return printed(lines.map((line) => line.includes(delimiter) ? line.split(delimiter)[field - 1] ?? "" : line));
	});
	tr = filter("ds", 2, (lines, { operands, has }) => {
		const [from = "", to = ""] = operands.map((one) => one.replace("\\n", "\n"));
		const output = lines.map((line) => `${line}\n`).join("");
		if (has("s")) return operands.join() === " " && !has("d") ? output.replace(/ +/g, " ") : void 0;
		return from.length === 1 && to.length === (has("d") ? 0 : 1) ? output.replaceAll(from, to) : void 0;
	});
	FILTERS = {
		grep,
		egrep: (call) => grep({
			...call,
			args: ["-E", ...call.args]
		}),
		awk,
		cut,
		tr,
		head: filter("n:", 0, (lines, { values }) => printed(lines.slice(0, Number(values("n")[0] ?? 10)))),
		tail: filter("n:", 0, (lines, { values }) => {
			const [count = "10"] = values("n");
			return printed(lines.slice(count.startsWith("+") ? Number(count) - 1 : -count));
		}),
		sort: filter("unr", 0, (lines, { has }) => {
			const sorted = (has("u") ? [...new Set(lines)] : lines).sort((a, b) => a.localeCompare(b, "en", { numeric: has("n") }));
			return printed(has("r") ? sorted.reverse() : sorted);
		}),
		uniq: filter("", 0, (lines) => printed(lines.filter((line, at) => line !== lines[at - 1])))
	};
}));
// ../agents/src/kills/ps.ts
function cellOf(column, one, machine) {
	if (column === "pid" || column === "ppid" || column === "pgid" || column === "uid") return one[column];
	if (column === "user") return one.uid === machine.uid ? machine.user : one.uid;
	if (column === "comm") return machine.system === "darwin" ? one.argv[0] ?? one.name : one.name;
	return [
		"args",
		"command",
		"cmd"
	].includes(column) ? commandOf(one) : "?";
}
var rowOf, ps$1;
var init_ps$1 = __esmMin((() => {
	init_tool();
	rowOf = ([first, ...rest]) => [typeof first === "string" && rest.length > 0 ? `${first} ` : first, ...rest].join(" ");
	ps$1 = ({ args, machine, found }) => {
		const [first = "", ...others] = args;
		const isBsd = /^([auxw]+o?|-(?=.*a)(?=.*x)[auxw]+o?)$/.test(first);
		const flags = readFlags(isBsd ? [`-${first.replace(/[-u]/g, "")}`, ...others] : args, "axeAfwho:p:u:U:C:", {
			"no-headers": "h",
			pid: "p"
		});
		if (!flags || flags.operands.length > 0) return void 0;
		const listOf = (letter) => flags.values(letter).flatMap((list) => list.split(/[\s,]+/));
		const users = [...listOf("u"), ...listOf("U")];
		const listsAll = flags.has("e") || flags.has("A") || flags.has("a") && flags.has("x");
		if (!listsAll && users.length === 0 && ![
			"x",
			"p",
			"C"
		].some(flags.has)) return void 0;
		const searched = machine.processes().filter((one) => listsAll || flags.has("x") && one.uid === machine.uid || users.some((user) => isOfUser(one, user, machine)) || listOf("C").includes(one.name));
		found(pidsOf(searched));
		const listed = machine.processes().filter((one) => searched.includes(one) || listOf("p").includes(String(one.pid)));
		const usual = () => {
			if (isBsd && first.includes("u")) return "user pid %cpu %mem vsz rss tty stat start time command";
			if (flags.has("f")) return `${machine.system === "darwin" ? "uid" : "user"} pid ppid c stime tty time cmd`;
			if (machine.system === "darwin" && !first.match(/^\w/)) return `${users.length > 0 ? "uid " : ""}pid tty time cmd`;
			return isBsd ? "pid tty stat time command" : "pid tty time comm";
		};
		const columns = flags.has("o") ? listOf("o") : usual().split(" ");
		const rows = listed.map((one) => rowOf(columns.map((column) => cellOf(column.replace(/[=:].*/, ""), one, machine))));
		const hasHeading = !flags.has("h") && !columns.every((column) => column.endsWith("="));
		return printed(hasHeading ? [columns.join(" ").toUpperCase(), ...rows] : rows);
	};
}));
// ../agents/src/kills/words.ts
function valueOfPart(part, scope) {
	switch (part.type) {
		case "Literal":
		case "Glob":
		case "SingleQuoted":
		case "AnsiCQuoted": return part.value;
		case "DoubleQuoted": return joined(part.parts.map((inner) => valueOfPart(inner, scope)));
		case "SimpleExpansion": return scope.variables.get(part.text.slice(1));
		case "ParameterExpansion": return part.text === `\${${part.parameter}}` ? scope.variables.get(part.parameter) : void 0;
		case "CommandExpansion":
		case "ProcessSubstitution": return part.script && scope.run(part.script)?.replace(/\n+$/, "");
		default: return;
	}
}
function expand(words, scope) {
	const all = words.map((word) => {
		const value = valueOfWord(word, scope);
		const types = word.parts?.map(({ type }) => type).join() ?? "";
		return value !== void 0 && types.includes("Expansion") && !types.includes("Quoted") ? fieldsIn(value) : value;
	});
	return all.includes(void 0) ? void 0 : all.flat();
}
var joined, valueOfWord;
var init_words = __esmMin((() => {
	init_tool();
	joined = (parts) => parts.includes(void 0) ? void 0 : parts.join("");
	valueOfWord = ({ parts, value }, scope) => parts ? joined(parts.map((part) => valueOfPart(part, scope))) : value;
}));
// ../agents/src/kills/programs.ts
function xargs(args, around) {
	const flags = readFlags(args, "rtI:n:L:P:", { "no-run-if-empty": "r" }, true);
	if (!flags || around.input === void 0) return void 0;
	const [[placeholder], command] = [flags.values("I"), flags.operands.length > 0 ? flags.operands : ["echo"]];
	const commands = placeholder ? linesOf$2(around.input).map((line) => command.map((word) => word.replaceAll(placeholder, line.trim()))) : [[...command, ...fieldsIn(around.input)]];
	return joined(commands.map((words) => runProgram(words, {
		...around,
		input: void 0
	})));
}
function packageCommand([name = "", ...args]) {
	const isRunner = [
		"npx",
		"bunx",
		"pnpx"
	].includes(name);
	if (!isRunner && ![
		"npm",
		"pnpm",
		"yarn",
		"bun"
	].includes(name)) return void 0;
	const { rest } = readOptions(!isRunner && [
		"exec",
		"dlx",
		"x"
	].includes(args[0] ?? "") ? args.slice(1) : args, []);
	return rest[0]?.replace(/@.*/, "") === "kill-port" ? ["kill-port", ...rest.slice(1)] : void 0;
}
function runProgram([path = "", ...args], around) {
	const name = baseName(path);
	if (name === "xargs") return xargs(args, around);
	const inner = unwrap(name, args, contextIn(void 0))?.command ?? packageCommand([name, ...args]);
	if (inner) return runProgram(inner, around);
	const shell = parseProgram([name, ...args]);
	if (shell.interpreter === "shell" && shell.options.includes("-c")) return around.runScript(shell.args[0] ?? "", shell.args.slice(1));
	return (name === "kill" ? around.kill : TOOLS.get(name))?.({
		...around,
		args
	});
}
var TOOLS;
var init_programs = __esmMin((() => {
	init_catalog();
	init_line$1();
	init_options();
	init_wrappers();
	init_basics();
	init_by_name();
	init_by_port();
	init_filters();
	init_ps$1();
	init_tool();
	init_words();
	TOOLS = new Map(Object.entries({
		...BASICS,
		...BY_NAME,
		...BY_PORT,
		...FILTERS,
		ps: ps$1
	}));
}));
// ../agents/src/kills/shell.ts
var Shell;
var init_shell$1 = __esmMin((() => {
	init_basics();
	init_checked();
	init_programs();
	init_tool();
	init_words();
	Shell = class {
		machine;
		parse;
		kills = [];
		variables;
		found = new Set();
		checked = new CheckedPids();
		functions = new Map();
		traps = [];
		source = "";
		constructor(machine, parse) {
			this.machine = machine;
			this.parse = parse;
			this.variables = new Map(Object.entries({
				USER: machine.user,
				LOGNAME: machine.user,
				UID: String(machine.uid)
			}));
		}
		runScript(text, args = []) {
			const script = this.parse(text);
			if (script.errors?.length) return void 0;
			const outerSource = this.source;
			this.source = text;
			this.setArguments(args);
			const output = this.run(script);
			for (const trap of this.traps.splice(0)) this.runScript(trap);
			this.source = outerSource;
			return output;
		}
		run(node, input) {
			switch (node.type) {
				case "Script":
				case "CompoundList": return joined(node.commands.map((statement) => this.run(statement.command, input)));
				case "BraceGroup":
				case "Subshell": return this.run(node.body, input);
				case "Pipeline": return node.commands.reduce((before, one) => this.run(one, before), input);
				case "AndOr": return joined(node.commands.map((one, at) => node.operators[at] ? this.test(one, input) : this.run(one, input)));
				case "If": {
					const outputs = [node, ...node.elif].flatMap(({ clause, then }) => [this.test(clause), this.run(then)]);
					return joined([...outputs, node.else ? this.run(node.else) : ""]);
				}
				case "Case":
					this.checked.noteCondition(node.word.text);
					return joined(node.items.map(({ body }) => this.run(body)));
				case "For": {
					const values = node.wordlist && expand(node.wordlist, this);
					return this.loop(node.body, [node.name.value], values?.map((value) => [value]));
				}
				case "While": return this.whileLoop(node, input);
				case "Function":
					this.functions.set(node.name.value, node.body);
					this.call(node.name.value, [], void 0);
					return "";
				case "Redirected": return this.redirected(node.redirects, input, (given) => this.run(node.command, given));
				case "Command": return this.redirected(node.redirects, input, (given) => this.command(node, given));
				default: return "body" in node && node.body ? this.run(node.body) : "";
			}
		}
		test(node, input) {
			const output = this.run(node, input);
			this.checked.noteCondition(this.source.slice(node.pos, node.end));
			return output;
		}
		setArguments(args) {
			for (const [index, value] of args.entries()) this.assign(String(index), value);
		}
		assign(name, value, madeFrom = value ?? "") {
			this.variables.set(name, value);
			this.checked.noteVariable(name, madeFrom);
		}
		loop(body, names, rounds) {
			const outputs = (rounds?.length ? rounds : [void 0]).map((values) => {
				for (const [at, name] of names.entries()) this.assign(name, values && (values[at] ?? ""), values?.join(" "));
				return this.run(body);
			});
			return joined(outputs);
		}
		whileLoop({ clause, body }, input) {
			const [{ command } = {}] = clause.commands;
			if (command?.type !== "Command" || command.name?.value !== "read") return joined([this.test(clause), this.run(body)]);
			const names = command.args.map(({ text }) => text).filter((text) => !text.startsWith("-"));
			const split = (fields) => [...fields.splice(0, names.length - 1), fields.join(" ")];
			return this.loop(body, names, input === void 0 ? void 0 : linesOf$2(input).map(fieldsIn).map(split));
		}
		redirected(redirects, piped, run) {
			const source = redirects.findLast(({ operator }) => operator.startsWith("<"));
			const word = source?.type === "HereDoc" ? void 0 : source?.target;
			const isKnown = word && (source?.type === "HereString" || word.text.startsWith("<("));
			const output = run(source ? isKnown ? valueOfWord(word, this) : void 0 : piped);
			return redirects.some(({ operator, descriptor }) => operator.includes(">") && (descriptor?.type === "FileDescriptor" ? descriptor.value : 1) === 1) ? "" : output;
		}
		call(name, args, input) {
			const body = this.functions.get(name);
			this.functions.delete(name);
			this.setArguments([name, ...args]);
			const output = this.run(body, input);
			this.functions.set(name, body);
			return output;
		}
		command({ name, prefix, args }, input) {
			if (!name || [
				"export",
				"local",
				"declare",
				"readonly"
			].includes(name.value)) {
				for (const part of [...prefix, ...args]) {
					if (part.type !== "Assignment") continue;
					const value = part.value.type === "Word" && !part.append ? valueOfWord(part.value, this) : void 0;
					this.assign(part.name, value, `${value} ${part.text}`);
				}
				return "";
			}
			const words = expand([name, ...args.filter((word) => word.type === "Word")], this);
			if (!words) return void 0;
			if (this.functions.has(name.value)) return this.call(name.value, words.slice(1), input);
			if (name.value === "trap") this.traps.push(words.slice(1).find((word) => word !== "--") ?? "");
			return runProgram(words, {
				input,
				machine: this.machine,
				found: (pids) => {
					for (const pid of pids) this.found.add(pid);
				},
				signal: (pids, signal) => {
					if (signal !== "-0") this.kills.push(...pids.map((pid) => ({
						pid,
						signal
					})));
				},
				kill: killWith((pid) => this.found.has(pid) && !this.checked.has(pid) && !args.some(({ text }) => text === `${pid}`)),
				runScript: (text, given) => this.runScript(text, given)
			});
		}
	};
}));
// ../agents/src/kills/line.ts
async function findKills(line, machine) {
	const shell = new Shell(machine, (await import("unbash")).parse);
	try {
		(0, import__library_node_vm.runInNewContext)("run()", { run: () => shell.runScript(line) }, { timeout: PATIENCE_MS });
	} catch (error) {
		if (!(error instanceof SyntaxError || error instanceof RangeError) && codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
	}
	return shell.kills;
}
var import__library_node_vm, PATIENCE_MS;
var init_line = __esmMin((() => {
	import__library_node_vm = require__library_node_vm();
	init_errors();
	init_shell$1();
	PATIENCE_MS = 2e3;
}));
// ../agents/src/index.ts
var init_src$1 = __esmMin((() => {
	init_line$1();
	init_rewrite();
	init_line();
}));
// src/hook/shimmed.ts
function isShimmed({ reachesShim, words }, path) {
	if (!reachesShim || !path) return false;
	const names = words.flatMap((word) => word.split(/[\s;&|()]+/));
	const program = findProgram(names.find((name) => GUARDED_PROGRAMS.includes(name)) ?? "node", path);
	return program !== void 0 && (0, node_fs.existsSync)((0, node_path.join)((0, node_path.dirname)(program), ".test-orphan-guard-shims"));
}
async function unshimmed(runs, call, { adapter, payload }) {
	const paths = runs.some(({ reachesShim }) => reachesShim) ? await adapter.commandPaths?.(call, payload) : void 0;
	if (!paths) return runs;
	const isMissed = (run) => !paths.every((path) => isShimmed(run, path));
	if (adapter.setup.startupFiles && paths.every((path) => path?.startsWith(`${statePath("shims")}:`)) && runs.some((run) => run.reachesShim && isMissed(run))) attempt(() => writeShims({
		node: nodePath(),
		script: scriptPath()
	}));
	return runs.filter(isMissed);
}
var init_shimmed = __esmMin((() => {
	init_shims$1();
	init_errors();
	init_platform();
	init_state();
	init_self();
}));
// src/hook/broad-kill.ts
var broad_kill_exports = __exportAll({ refusalOfKill: () => refusalOfKill });
function listOf(hits) {
	return [...hits.slice(0, MOST_LISTED).map(({ pid, command, cwd, owner }) => {
		const remarks = [owner, cwd && `in ${shortFolder(cwd)}`].filter(Boolean).join(", ");
		return `  ${pid}  ${shorten(command, cwd ?? null)}${remarks && `  (${remarks})`}`;
	}), ...hits.length > MOST_LISTED ? [`  and ${hits.length - MOST_LISTED} more`] : []].join("\n");
}
function killCommand(own, kills) {
	const pidsBySignal = new Map();
	for (const { pid } of own) {
		const { signal } = kills.find((kill) => kill.pid === pid);
		const start = signal ? `kill ${quote(signal)}` : "kill";
		pidsBySignal.set(start, [...pidsBySignal.get(start) ?? [], pid]);
	}
	return [...pidsBySignal].map(([start, pids]) => `${start} ${pids.join(" ")}`).join("; ");
}
function adviceFor(hits, kills) {
	const [own, unknown] = [hits.filter(({ isOwn }) => isOwn), hits.filter(({ isOwn, owner }) => !isOwn && !owner)];
	const doubt = unknown.length > 0 ? `These run in your checkout, but nothing shows that you started them:\n${listOf(unknown)}\n` : "";
	if (own.length === 0) return `${doubt}None of those that it matches is yours. If one has to end, ask the user.`;
	return `${doubt}You started these:\n${listOf(own)}\nTo end only those, run this instead:\n\n${killCommand(own, kills)}`;
}
async function refusalOfKill({ command, cwd, sessionId }) {
	const platform = currentPlatform();
	const kills = await findKills(command, machineOf(platform)).catch(noneIfHidden);
	if (kills.length === 0 || (await loadConfig()).hook.broadKills === "allow") return void 0;
	const hits = findHits(platform, kills.map(({ pid }) => pid), sessionId, cwd ?? process.cwd());
	const others = hits.filter(({ owner }) => owner);
	if (others.length === 0) return void 0;
	return `test-orphan-guard blocked: ${redact(command)}
It would end ${countOf(others.length, "process")} that ${others.length === 1 ? "is" : "are"} not yours:
${listOf(others)}
${adviceFor(hits, kills)}
`;
}
var MOST_LISTED, noneIfHidden;
var init_broad_kill = __esmMin((() => {
	init_src$1();
	init_errors();
	init_platform();
	init_reaper();
	init_settings();
	init_text$1();
	init_command$2();
	init_rows();
	MOST_LISTED = 10;
	noneIfHidden = (error) => {
		if (isUnreadableTable(error)) return [];
		throw error;
	};
}));
// src/hook/pre-tool-use.ts
var pre_tool_use_exports = __exportAll({ preToolUse: () => preToolUse });
function describe$1({ name, scripts }) {
	return `${name}${scripts[0] && !name.startsWith("the script") ? ` (through the script "${scripts[0]}")` : ""}`;
}
function blockMessage(command, limited, run) {
	const showLines = (text) => text.replace(/[^\n\t]+/g, escapeControls);
	return `test-orphan-guard blocked: ${redact(command)}
It runs ${escapeControls(describe$1(run))} with no memory limit, and a leaking suite can take the whole machine down.
Run this instead:

${showLines(limited)}

To avoid this in future, put \`test-orphan-guard run --memory SIZE --\` before the test in its package script. If a script needs no limit, the user can list it under [hook] allow_scripts in ${escapeControls(configPath())}
`;
}
async function preToolUse(request) {
	const { payload, adapter, named, wrap } = request;
	const call = adapter.decodeCall(payload);
	if (!call) return;
	const { command, cwd = attempt(() => process.cwd()) } = call;
	const log = (rule, reason) => {
		appendLog([{
			event: "hook",
			by: "hook",
			rule,
			agent: named ? adapter.label : null,
			session: call.sessionId?.slice(0, 100) ?? null,
			command: redact(command),
			reasons: [redact(reason)]
		}]);
	};
	const block = (message, reason) => {
		if (named) answer(adapter.deny(message));
		else {
			writeNow(2, message);
			process.exitCode = BLOCK$1;
		}
		log("block", reason);
	};
	const refusal = mayKill(command) && await (await Promise.resolve().then(() => (init_broad_kill(), broad_kill_exports))).refusalOfKill(call);
	if (refusal) return block(refusal, "it would end somebody else's process");
	const runs = await findTestRuns(command, cwd, limitsHeap(process.env.NODE_OPTIONS ?? ""));
	if (runs.length === 0) return;
	await loadConfig();
	const { memory, allowScripts } = (await loadSettingsFor(cwd)).hook;
	if (runs.every(({ limited }) => limited)) return log("allow", "it has a memory limit");
	const unlimited = runs.filter(({ limited, scripts }) => !limited && !scripts.some((name) => allowScripts.includes(name)));
	if (unlimited.length === 0) return log("allow", "its script is in allow_scripts");
	const unguarded = named ? await unshimmed(unlimited, call, request) : unlimited;
	const [first] = unguarded;
	if (!first) return log("allow", "a shim guards it");
	const rewritten = rewrite(command, unguarded, unguarded.some(({ fix }) => fix?.mayHaveLostPath) ? absoluteInvocation() : invocation(), memory);
	const limited = rewritten ?? wrapWhole(command, unguarded, invocation(), memory);
	const rule = await ruleEscaped(adapter.rules?.(cwd) ?? [], command, limited);
	if (rule) return log("allow", `it is left to the permission rule ${rule.text}`);
	const reason = `${describe$1(first)} has no memory limit`;
	if (wrap && rewritten && adapter.takesRewrite && (named ?? "claude") === "claude") {
		answer(rewriteAnswer(call, rewritten));
		return log("wrap", reason);
	}
	block(blockMessage(command, limited, first), reason);
}
var BLOCK$1;
var init_pre_tool_use = __esmMin((() => {
	init_src$1();
	init_adapters();
	init_prefilter();
	init_catalog();
	init_errors();
	init_settings();
	init_state();
	init_text$1();
	init_write$2();
	init_self();
	init_shimmed();
	init_stdio();
	BLOCK$1 = 2;
}));
// src/hook/stop.ts
var stop_exports$1 = __exportAll({ stopHook: () => stopHook });
async function reapAfter({ payload, adapter }) {
	const { endsSession, sessionId, backgroundTasks } = adapter.decodeTurnEnd(payload);
	return (await reapTrees(await planSurvey({
		reaps: true,
		all: false,
		hurried: endsSession,
		unattended: true,
		stoppingAgent: {
			sessionId,
			backgroundTasks
		},
		warn: () => {}
	}), {
		dryRun: false,
		by: "hook",
		longestGraceMs: endsSession ? SESSION_END_GRACE_MS : void 0
	})).rows;
}
async function stopHook(request) {
	const rows = await reapAfter(request).catch((error) => {
		if (isUnreadableTable(error)) return [];
		throw error;
	});
	const killed = withOutcome(rows, "killed");
	if (killed.length === 0) return;
	const freed = formatSize(memoryOf(killed));
	answer(request.adapter.notify(`test-orphan-guard ended ${processesIn(killed)} that tests had left running, and freed ${freed}. To see which: ${typedName()} logs`));
}
var SESSION_END_GRACE_MS;
var init_stop$1 = __esmMin((() => {
	init_errors();
	init_reaper();
	init_text$1();
	init_rows();
	init_self();
	init_stdio();
	SESSION_END_GRACE_MS = 400;
}));
// src/commands/hook.ts
var hook_exports = __exportAll({ hook: () => hook });
async function hook(name, { agent, wrap = false }, received) {
	const payload = name !== "pre-tool-use" && (0, node_fs.fstatSync)(0).isCharacterDevice() ? {} : received ?? readPayload();
	answerAtExitIfNeeded(agent, payload);
	const adapter = adapterFor(payload, agent);
	try {
		await HANDLERS[name]({
			payload,
			adapter,
			named: agent,
			wrap
		});
	} catch (error) {
		if (!agent) throw error;
		say(messageOf(error));
		answer(adapter.notify(`test-orphan-guard: ${escapeControls(messageOf(error))}`));
	}
}
var HANDLERS;
var init_hook = __esmMin((() => {
	init_adapters();
	init_errors();
	init_text$1();
	init_stdio();
	init_say();
	HANDLERS = {
		"session-start": async () => (await Promise.resolve().then(() => (init_session_start(), session_start_exports))).sessionStart(),
		"pre-tool-use": async (request) => (await Promise.resolve().then(() => (init_pre_tool_use(), pre_tool_use_exports))).preToolUse(request),
		stop: async (request) => (await Promise.resolve().then(() => (init_stop$1(), stop_exports$1))).stopHook(request)
	};
}));
// src/definitions/hooks.ts
init_event();
function defineHooks(program, payload) {
	define(program, "hook", "answer a coding agent's hook, whose JSON is on stdin", `echo '{"tool_input":{"command":"npm test"}}' | $ hook pre-tool-use`).addArgument(new import__library_commander.Argument("<EVENT>", "when it runs").choices([
		"session-start",
		"pre-tool-use",
		"stop"
	])).addOption(new import__library_commander.Option("--agent <NAME>", "answer in this agent's own form, with exit code 0").choices(AGENT_NAMES).argParser(anyCase(AGENT_NAMES))).option("--wrap", "pre-tool-use: add the limit instead of blocking").action(async (event, options) => (await Promise.resolve().then(() => (init_hook(), hook_exports))).hook(event, options, payload));
}
// ../shell/templates/autoreap.sh
var autoreap_default;
var init_autoreap = __esmMin((() => {
	autoreap_default = "# Reaps with NODE CLI, unless some shell has done so within a minute. Of those that find the last reap that old, one\n# can create the claim.\nfolder=${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard}\ncase $folder in \\~/*) folder=$HOME${folder#\\~} ;; esac\nnow=$(date +%s)\nread -r last <\"$folder/autoreap\"\ncase $last in \"\" | 0* | *[!0-9]*) last=0 ;; esac\nif [ \"$now\" -ge \"$last\" ] && [ $((now - last)) -lt 60 ]; then exit; fi\numask 077\nset -C\nunset NODE_OPTIONS\nmkdir -p \"$folder/claims\" && true >\"$folder/claims/autoreap-$last-$((now / 3600))\" &&\n  echo \"$now\" >|\"$folder/autoreap\" && exec \"$1\" \"$2\" reap --quiet --unattended\n";
}));
// ../shell/templates/functions.sh
var functions_default;
var init_functions = __esmMin((() => {
	functions_default = "# Coding agents replay a shell's functions without its variables, and drop names that begin with an underscore.\n# So no helper here has such a name, and paths are written into a function.\n\n# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.\nfunction test_orphan_guard_find {\n  test_orphan_guard_paths\n  if [[ -x ${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi\n  [[ -x $tog_node ]] || tog_node=$(test_orphan_guard_path_of node) || :\n  [[ -f $tog_cli && -n $tog_node ]]\n}\n\n# Runs a program. Under `set -e`, bash 3.2 would exit on a failed `command` even where the caller tests it.\nfunction test_orphan_guard_command {\n  local tog_flags=$- tog_status\n  set +e\n  if test_orphan_guard_is_plain_subshell && test_orphan_guard_in_background && ! test_orphan_guard_has_ended_job; then\n    test_orphan_guard_posix test_orphan_guard_relay \"$@\"\n  else\n    command \"$@\"\n  fi\n  tog_status=$?\n  [[ $tog_flags != *e* ]] || set -e\n  return \"$tog_status\"\n}\n\n# A prompt's background job does not have the terminal. A script's ignores SIGINT, or from bash 4 on only SIGQUIT.\n# shellcheck disable=SC2016\nfunction test_orphan_guard_in_background {\n  if [[ $- == *i* ]]; then\n    /bin/sh -c 'ps -o stat= -p $$ | grep -qv +' 2>/dev/null\n  elif [[ -n ${BASHPID-} ]]; then\n    /bin/sh -c '! grep -sq \"^SigIgn:.*[0-389ab]$\" /proc/$PPID/status'\n  else\n    /bin/sh -c 'trap \"exit 1\" INT; kill -INT $$'\n  fi\n}\n\n# bash may list no job that has ended, although $! can still be waited for. The relay would replace it.\nfunction test_orphan_guard_has_ended_job {\n  local tog_last\n  tog_last=$(set +u && builtin echo \"$!\")\n  [[ -n ${BASH_VERSION-} && -n $tog_last ]] && ! builtin kill -0 \"$tog_last\" && { wait \"$tog_last\"; (($? != 127)); }\n} 2>/dev/null\n\n# After `node app.js &`, $! is the subshell that runs our function. It ends after the program, and names each signal\n# that it gets to a helper, which passes it on.\n# shellcheck disable=SC2016,SC2064\nfunction test_orphan_guard_relay {\n  local tog_program tog_signal tog_signalled='' tog_status=''\n  { trap - INT QUIT; unset -f -- \"$1\" 2>/dev/null; exec \"$@\"; } <&0 &\n  tog_program=$!\n  {\n    # First, because a signal that comes this early may end the helper too.\n    trap '' PIPE\n    for tog_signal in HUP TERM USR1 USR2; do\n      trap \"tog_signalled=1; builtin echo $tog_signal >&9 || builtin kill -$tog_signal $tog_program\" $tog_signal\n    done\n    trap tog_signalled=1 INT QUIT\n    while builtin kill -0 \"$tog_program\"; do\n      wait \"$tog_program\"\n      tog_status=$?\n      # Unless a signal cut the wait short, the pid may be another process's by now.\n      ((tog_status > 128 && tog_status < 255)) || break\n    done\n    # A signal can make bash lose the status, and `wait` then lasts until no child is left. So the helper goes first.\n    builtin echo ended >&9\n    wait \"$tog_program\"\n    # These say that the status was given above, or lost.\n    case $? in 127 | 255 | -1) tog_status=${tog_status:-$?} ;; *) tog_status=$? ;; esac\n    trap - HUP INT PIPE QUIT TERM USR1 USR2\n  } 2>/dev/null 9> >(exec /bin/sh -c @@RELAY_HELPER@@ test-orphan-guard-relay \"$tog_program\" >/dev/null 2>&1)\n  [[ -n $tog_signalled ]] || return \"$tog_status\"\n  # The signal was meant for the subshell too: `(npm run build; npm publish) &` must not go on. It ends as the program did.\n  case $tog_status in 129 | 130 | 143) /bin/sh -c 'kill -$0 $PPID' $((tog_status - 128)) ;; esac\n  exit \"$tog_status\"\n}\n\nfunction test_orphan_guard_cli {\n  local tog_cli tog_node tog_options=${NODE_OPTIONS-}\n  if ! test_orphan_guard_find; then\n    builtin printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\\n' \"$tog_cli\" >&2\n    return 127\n  elif [[ -n $tog_options ]] && /usr/bin/env printenv NODE_OPTIONS >/dev/null; then\n    # They are meant for the command. The guard hands them on.\n    TEST_ORPHAN_GUARD_NODE_OPTIONS=$tog_options NODE_OPTIONS='' test_orphan_guard_command \"$tog_node\" \"$tog_cli\" \"$@\"\n  else\n    test_orphan_guard_command \"$tog_node\" \"$tog_cli\" \"$@\"\n  fi\n}\n\nfunction gtest { test_orphan_guard_cli run \"$@\"; }\nfunction reap-tests { test_orphan_guard_cli reap \"$@\"; }\n\n@@POSIX_FUNCTIONS@@\n\nfunction test_orphan_guard_is_off_for {\n  [[ $1 != node ]] && case ${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-} in 0 | [Ff][Aa][Ll][Ss][Ee] | [Nn][Oo] | [Oo][Ff][Ff]) ;; *) false ;; esac\n}\n\n# Calls a function under the rules of sh, and keeps the variables of the POSIX ones above out of the user's shell.\nfunction test_orphan_guard_posix {\n  local IFS=$' \\t\\n' @@POSIX_VARIABLES@@\n  test_orphan_guard_as_sh \"$@\"\n}\n\n# Whether PROGRAM ARGUMENT... may be a test, by what this shell can see. Sets tog_kind in its caller.\nfunction test_orphan_guard_may_be_test {\n  if test_orphan_guard_is_off_for \"$1\"; then return 1; fi\n  test_orphan_guard_posix test_orphan_guard_triage \"$@\" || :\n  [[ $tog_kind != other ]]\n}\n\n# Whether PROGRAM ARGUMENT... is a test for this shell to guard. Sets tog_flag, an option for `run`, in its caller.\nfunction test_orphan_guard_is_test {\n  local tog_kind tog_program tog_cli tog_node\n  test_orphan_guard_may_be_test \"$@\" && test_orphan_guard_find || return 1\n  # A shim guards the run by itself, and with an agent's limits.\n  tog_program=$(test_orphan_guard_path_of \"$1\") || :\n  [[ ! -e ${tog_program%/*}/@@SHIM_FOLDER_FILE@@ ]] || return 1\n  # The guard itself makes sure of a likely test, which saves a Node. It can do so only for a program, and outside any run.\n  if [[ $tog_kind == likely && -n ${tog_is_program-} && -z ${TEST_ORPHAN_GUARD_RUN-} ]]; then tog_kind='test --if-test'; fi\n  [[ $tog_kind == test* ]] || tog_kind=$(NODE_OPTIONS='' NODE_V8_COVERAGE='' \"$tog_node\" \"$tog_cli\" classify -- \"$@\" </dev/null 2>/dev/null || :)\n  case $tog_kind in test) tog_flag='' ;; 'test '*) tog_flag=${tog_kind#test } ;; *) false ;; esac\n}\n\nfunction test_orphan_guard_is_function { builtin typeset -f -- \"$1\" >/dev/null; }\n\nfunction test_orphan_guard_route {\n  local tog_flag tog_is_program=''\n  if [[ ${test_orphan_guard_inside-} != *\" $1 \"* ]] && test_orphan_guard_is_function \"test_orphan_guard_earlier_$1\"; then\n    test_orphan_guard_run_earlier \"$@\"\n  elif tog_is_program=1 && test_orphan_guard_is_test \"$@\"; then\n    test_orphan_guard_cli run ${tog_flag:+\"$tog_flag\"} -- \"$@\"\n  else\n    test_orphan_guard_command \"$@\"\n  fi\n}\n\n# Runs the user's own function of that name, such as a version manager's lazy loader.\nfunction test_orphan_guard_run_earlier {\n  local tog_status=0 tog_kind tog_cli tog_node test_orphan_guard_inside=\"${test_orphan_guard_inside-} $1 \"\n  if ! test_orphan_guard_find && [[ -f $tog_cli ]] && test_orphan_guard_may_be_test \"$@\"; then\n    # There is no Node for the guard until the loader has run.\n    test_orphan_guard_call_earlier \"$1\" --version >/dev/null </dev/null || :\n  fi\n  if test_orphan_guard_is_test \"$@\"; then\n    # The guard can run only programs, so the function runs in a copy of this shell, which guards nothing.\n    # shellcheck disable=SC2016\n    test_orphan_guard_guard_shell -c 'eval \"$(cat <&9)\" 2>/dev/null; exec 9<&-; test_orphan_guard_call_earlier \"$@\"' \"$1\" \"$@\" \\\n      9<<<\"$(test_orphan_guard_copy_shell; echo 'function test_orphan_guard_find { tog_cli=; return 1; }')\" || tog_status=$?\n  else\n    test_orphan_guard_call_earlier \"$@\" || tog_status=$?\n  fi\n  test_orphan_guard_wrap \"$1\"\n  return \"$tog_status\"\n}\n\nfunction test_orphan_guard_define {\n  eval \"function $1 {\n    if builtin typeset -f test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \\\"\\$@\\\"; else command $1 \\\"\\$@\\\"; fi\n  }\"\n}\n\n# Defines the function NAME. A function or plain alias that had the name still runs, behind ours.\n# With `leave-alias`, an alias stays in front.\nfunction test_orphan_guard_wrap {\n  local earlier=test_orphan_guard_earlier_$1 text=''\n  if test_orphan_guard_is_function \"$1\"; then\n    test_orphan_guard_is_ours \"$1\" || test_orphan_guard_copy_function \"$1\" \"$earlier\"\n  elif test_orphan_guard_is_function \"$earlier\"; then\n    # A lazy loader removes itself once it has done its work.\n    unset -f \"$earlier\"\n  fi\n  if [[ -z ${2-} ]] && builtin alias \"$1\" >/dev/null 2>&1; then text=$(builtin alias \"$1\") && eval \"text=${text#*=}\"; fi\n  case \"$text \" in\n    # An alias that calls the name again, or that is a list of commands, reaches the function by itself.\n    ' ' | \"$1 \"* | *[\\;\\&\\|]* | 'nocorrect '* | 'noglob '*) ;;\n    *) builtin unalias \"$1\" && eval \"function $earlier { $text \\\"\\$@\\\"; }\" ;;\n  esac\n  test_orphan_guard_define \"$1\"\n}\n\n# Removes the function NAME if it is ours, and has none of the user's behind it.\nfunction test_orphan_guard_unwrap {\n  if test_orphan_guard_is_function \"test_orphan_guard_earlier_$1\"; then return; fi\n  if test_orphan_guard_is_function \"$1\" && test_orphan_guard_is_ours \"$1\"; then unset -f \"$1\"; fi\n}\n\n# Gives a function to each program on PATH, and to no other. Looking into the Windows folders of WSL takes too long.\nfunction test_orphan_guard_wrap_programs {\n  local rest=${PATH-}: found=' node npm npx ' folder name\n  while [[ -n $rest ]]; do\n    folder=${rest%%:*} rest=${rest#*:}\n    [[ $folder != /mnt/?/* && -d $folder ]] || continue\n    for name in @@GUARDED_PROGRAMS@@; do [[ ! -x $folder/$name ]] || found+=\"$name \"; done\n  done\n  for name in @@GUARDED_PROGRAMS@@; do\n    if [[ $found == *\" $name \"* ]] && ! test_orphan_guard_is_off_for \"$name\"; then\n      test_orphan_guard_is_function \"$name\" || test_orphan_guard_wrap \"$name\" leave-alias\n    elif builtin typeset -f \"$name\" >/dev/null; then\n      test_orphan_guard_unwrap \"$name\"\n    fi\n  done\n}\n\n# Until the next prompt, for the line that has these WORD...\nfunction test_orphan_guard_step_aside {\n  local name tog_kind line=\"$*\"\n  for name in @@GUARDED_PROGRAMS@@; do\n    [[ $line == *\"$name\"* ]] || continue\n    if test_orphan_guard_posix test_orphan_guard_may_step_aside \"$name\" \"$(test_orphan_guard_list_functions)\" \"$@\"; then\n      test_orphan_guard_unwrap \"$name\"\n    fi\n  done\n}\n\nfunction test_orphan_guard_prompt {\n  local tog_status=$? tog_cli tog_node\n  test_orphan_guard_wrap_programs\n  case ${TEST_ORPHAN_GUARD_AUTOREAP-} in 1 | [Tt][Rr][Uu][Ee] | [Yy][Ee][Ss] | [Oo][Nn]) ;; *) return \"$tog_status\" ;; esac\n  if ((SECONDS >= ${test_orphan_guard_next_reap:-0})) && test_orphan_guard_find; then\n    test_orphan_guard_next_reap=$((SECONDS + 10))\n    # shellcheck disable=SC2016\n    (/bin/sh -c @@AUTOREAP@@ sh \"$tog_node\" \"$tog_cli\" </dev/null >/dev/null 2>&1 &)\n  fi\n  return \"$tog_status\"\n}\n\n# FILE is the one being sourced.\nfunction test_orphan_guard_setup {\n  local cli=@@CLI@@ node=@@NODE@@ file=$1 rest=${PATH-}: name\n  if [[ -z $cli ]]; then\n    [[ $file == /* ]] || file=$PWD/$file\n    while [[ -L $file ]]; do\n      name=$(command readlink \"$file\")\n      if [[ $name == /* ]]; then file=$name; else file=${file%/*}/$name; fi\n    done\n    cli=${file%/*}/../packages/cli/dist/test-orphan-guard.js\n  fi\n  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.\n  if [[ -x ${TEST_ORPHAN_GUARD_NODE-} ]]; then node=$TEST_ORPHAN_GUARD_NODE; fi\n  [[ -x $node || $cli != */lib/node_modules/* ]] || node=${cli%%/lib/node_modules/*}/bin/node\n  while [[ ! (-f $node && -x $node && $node == /*) && -n $rest ]]; do node=${rest%%:*}/node rest=${rest#*:}; done\n  builtin printf -v name 'tog_cli=%q tog_node=%q' \"$cli\" \"$node\"\n  eval \"function test_orphan_guard_paths { $name; }\"\n\n  for name in @@NODE_AND_MANAGERS@@; do\n    if test_orphan_guard_is_off_for \"$name\"; then continue; fi\n    if test_orphan_guard_is_function \"$name\" || builtin alias \"$name\" >/dev/null 2>&1; then test_orphan_guard_wrap \"$name\"; fi\n  done\n  test_orphan_guard_wrap_programs\n}\n";
}));
// ../shell/templates/integration.bash
var integration_default$2;
var init_integration$3 = __esmMin((() => {
	integration_default$2 = "# shellcheck shell=bash\n# test-orphan-guard for bash 3.2 and later. Generated from packages/shell/templates.\n\n@@FUNCTIONS@@\n\nfunction test_orphan_guard_as_sh { \"$@\"; }\nfunction test_orphan_guard_path_of { builtin type -P \"$1\"; }\nfunction test_orphan_guard_list_functions { compgen -A function -a | command tr '\\n' ' '; }\nfunction test_orphan_guard_is_ours { [[ $(builtin declare -f \"$1\") == *test_orphan_guard_route* ]]; }\nfunction test_orphan_guard_call_earlier { \"test_orphan_guard_earlier_$1\" \"${@:2}\"; }\nfunction test_orphan_guard_guard_shell { test_orphan_guard_cli run ${tog_flag:+\"$tog_flag\"} -- \"$BASH\" \"$@\"; }\n\nfunction test_orphan_guard_copy_function {\n  local text\n  text=$(builtin declare -f \"$1\") && eval \"$2${text#\"$1\"}\"\n}\n\n# One with no jobs and no handlers of its own. Changing any trap makes a subshell list its own, not its parent's.\nfunction test_orphan_guard_is_plain_subshell {\n  ((BASH_SUBSHELL > 0)) && ! builtin jobs %% >/dev/null 2>&1 && trap - URG && [[ $(trap -p HUP INT TERM USR1 USR2) != *\"-- '\"[!\\']* ]]\n}\n\nfunction test_orphan_guard_copy_shell {\n  local IFS=$'\\n' tog_variable tog_exported\n  tog_exported=$'\\n'$(compgen -e)$'\\n'\n  shopt -p extglob || :\n  builtin declare -f\n  for tog_variable in $(compgen -v); do\n    case $tog_variable in\n      BASH* | FUNCNAME | GROUPS | IFS | LINENO | PIPESTATUS | RANDOM | SECONDS | tog_*) ;;\n      *) [[ $tog_exported == *$'\\n'$tog_variable$'\\n'* ]] || builtin declare -p \"$tog_variable\" 2>/dev/null || : ;;\n    esac\n  done\n}\n\ntest_orphan_guard_setup \"${BASH_SOURCE[0]-}\"\nunset -f test_orphan_guard_setup\n# bash has no hook before a typed line, so only the line of `bash -c` can be seen.\ntest_orphan_guard_step_aside \"${BASH_EXECUTION_STRING-} \"\n# Last, so that the user's own hooks see the exit status first. A child shell may inherit the line without the function.\nif [[ $- == *i* && ${PROMPT_COMMAND[*]-} != *test_orphan_guard_prompt* ]]; then\n  PROMPT_COMMAND=\"${PROMPT_COMMAND:+$PROMPT_COMMAND$'\\n'}test_orphan_guard_prompt 2>/dev/null\"\nfi\n";
}));
// ../shell/templates/integration.fish
var integration_default$1;
var init_integration$2 = __esmMin((() => {
	integration_default$1 = "# test-orphan-guard for fish 3.6 and later. Generated from packages/shell/templates.\n\n# Prints the Node that runs the guard. Fails if the product has been removed.\nfunction test_orphan_guard_find\n    test -f \"$test_orphan_guard_script\"; or return 1\n    set -l nodes (path filter -fx -- $TEST_ORPHAN_GUARD_NODE $test_orphan_guard_node (command -s node) /dev/null)\n    and printf '%s\\n' $nodes[1]\nend\n\nfunction test_orphan_guard_cli\n    set -l node (test_orphan_guard_find)\n    if test -z \"$node\"\n        printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\\n' $test_orphan_guard_script >&2\n        return 127\n    else if set -qx NODE_OPTIONS; and test -n \"$NODE_OPTIONS\"\n        # They are meant for the command. The guard hands them on.\n        TEST_ORPHAN_GUARD_NODE_OPTIONS=\"$NODE_OPTIONS\" NODE_OPTIONS='' $node $test_orphan_guard_script $argv\n    else\n        $node $test_orphan_guard_script $argv\n    end\nend\n\n# Ctrl-C ends only the innermost function, and `npm test; npm publish` would go on. So this one passes it to the shell.\nfunction test_orphan_guard_call\n    $argv\n    set -l result $status\n    test $result = 130; and status is-interactive; and /bin/sh -c 'kill -INT $PPID $$'\n    return $result\nend\n\nfunction gtest --description 'Run a command so that no process of it outlives the run'\n    test_orphan_guard_call test_orphan_guard_cli run $argv\nend\n\nfunction reap-tests --description 'Kill leftover test processes'\n    test_orphan_guard_call test_orphan_guard_cli reap $argv\nend\n\n# Calls one of these POSIX functions, and prints the tog_kind that it set.\nfunction test_orphan_guard_posix\n    /bin/sh -c @@POSIX_FUNCTIONS@@'\n        \"$@\"; result=$?; echo \"$tog_kind\"; exit $result' sh $argv </dev/null\nend\n\nfunction test_orphan_guard_is_off_for --argument-names name\n    test $name != node; and string match -qir '^(0|false|no|off)$' -- \"$TEST_ORPHAN_GUARD_PACKAGE_MANAGERS\"\nend\n\n# Prints `test`, `other`, `likely` or `unknown` for PROGRAM ARGUMENT..., by what a shell can see.\nfunction test_orphan_guard_kind_of\n    test_orphan_guard_is_off_for $argv[1]; and echo other; or test_orphan_guard_posix test_orphan_guard_triage $argv\nend\n\n# Whether PROGRAM ARGUMENT... is a test for this shell to guard. Sets test_orphan_guard_flags, the options for `run`.\nfunction test_orphan_guard_is_test\n    set -l kind (test_orphan_guard_kind_of $argv)\n    test \"$kind\" != other; and set -l node (test_orphan_guard_find); or return 1\n    # A shim guards the run by itself, and with an agent's limits.\n    set -l marker (command -s $argv[1] | path dirname)/@@SHIM_FOLDER_FILE@@\n    test -e \"$marker\"; and return 1\n    # The guard itself makes sure of a likely test, which saves a Node. It can do so only for a program, and outside any run.\n    if test \"$kind\" = likely; and not functions -q test_orphan_guard_earlier_$argv[1]; and test -z \"$TEST_ORPHAN_GUARD_RUN\"\n        set kind test --if-test\n    end\n    test \"$kind[1]\" = test; or set kind (NODE_OPTIONS='' NODE_V8_COVERAGE='' $node $test_orphan_guard_script classify -- $argv </dev/null 2>/dev/null | string split ' ')\n    set -g test_orphan_guard_flags $kind[2..-1]\n    test \"$kind[1]\" = test\nend\n\nfunction test_orphan_guard_route --argument-names name\n    if functions -q test_orphan_guard_earlier_$name; and not status stack-trace | string match -q \"*test_orphan_guard_earlier_$name*\"\n        test_orphan_guard_run_earlier $argv\n    else if test_orphan_guard_is_test $argv\n        test_orphan_guard_cli run $test_orphan_guard_flags -- $argv\n    else\n        command $name $argv[2..-1]\n    end\nend\n\n# Runs the user's own function or alias of that name, such as a version manager's lazy loader.\nfunction test_orphan_guard_run_earlier --argument-names name\n    if test -f \"$test_orphan_guard_script\"; and not test_orphan_guard_find >/dev/null; and not contains other (test_orphan_guard_kind_of $argv)\n        # There is no Node for the guard until the loader has run.\n        test_orphan_guard_earlier_$name --version >/dev/null </dev/null\n    end\n    if test_orphan_guard_is_test $argv\n        # The guard can run only programs, so the function runs in a copy of this shell.\n        test_orphan_guard_cli run $test_orphan_guard_flags -- (status fish-path) --no-config -c 'source $argv[1] 2>/dev/null; test_orphan_guard_earlier_$argv[2] $argv[3..-1]' \\\n            -- (test_orphan_guard_copy_shell $name | psub) $argv\n    else\n        test_orphan_guard_earlier_$name $argv[2..-1]\n    end\n    set -l result $status\n    test_orphan_guard_wrap $name\n    return $result\nend\n\n# Prints the global variables, and the earlier function with the functions that it calls.\nfunction test_orphan_guard_copy_shell --argument-names name\n    for variable in (set -gun) (set -Uun)\n        string match -qr '^(_|_*fish_(?!function_path).*|history|status.*|pipestatus|version|hostname|umask)$' -- $variable\n        or echo set -g $variable (string escape -- $$variable)\n    end\n    set -l copied $name\n    set -l wanted test_orphan_guard_earlier_$name\n    while set -q wanted[1]\n        if not contains -- $wanted[1] $copied; and functions -q -- $wanted[1]\n            set -a copied $wanted[1]\n            set -l text (functions -- $wanted[1])\n            if not string match -q '*test_orphan_guard_route*' -- $text\n                printf '%s\\n' $text\n                set -a wanted (string match -ar '[\\w.-]+' -- $text)\n            end\n        end\n        set -e wanted[1]\n    end\nend\n\n# Defines the function NAME. A function or alias that had the name is kept, and still runs.\nfunction test_orphan_guard_wrap --argument-names name\n    set -l earlier test_orphan_guard_earlier_$name\n    if functions -q $name\n        functions $name | string match -q '*test_orphan_guard_route*'; and return 0\n        functions -e $earlier\n        functions -c $name $earlier\n    else\n        # A lazy loader removes itself once it has done its work.\n        functions -e $earlier\n    end\n    function $name --inherit-variable name\n        test_orphan_guard_call test_orphan_guard_route $name $argv\n    end\nend\n\n# Removes the function NAME if it is ours, and has none of the user's behind it.\nfunction test_orphan_guard_unwrap --argument-names name\n    not functions -q test_orphan_guard_earlier_$name; and functions $name | string match -q '*test_orphan_guard_route*'; and functions -e $name\nend\n\n# Gives a function to each program on PATH, and to no other. Looking into the Windows folders of WSL takes too long.\nfunction test_orphan_guard_wrap_programs\n    set -l folders (string match -rv '^/mnt/./' -- $PATH /dev/null)\n    set -l found node npm npx (path filter -fx -- $folders/$test_orphan_guard_programs | path basename)\n    for name in $test_orphan_guard_programs\n        if contains $name $found; and not test_orphan_guard_is_off_for $name\n            functions -q $name; or test_orphan_guard_wrap $name\n        else if functions -q $name\n            test_orphan_guard_unwrap $name\n        end\n    end\nend\n\n# Until the next prompt, the shims guard the line's tests, without an agent's limits.\nfunction test_orphan_guard_borrow_shims\n    not set -q TEST_ORPHAN_GUARD_TYPED; and set -l node (test_orphan_guard_find); or return\n    set -l shims (NODE_OPTIONS='' $node $test_orphan_guard_script shims 2>/dev/null); and not contains -- $shims $PATH; or return\n    set -gx TEST_ORPHAN_GUARD_TYPED $shims\n    set -gx PATH $shims $PATH\nend\n\nfunction test_orphan_guard_step_aside --on-event fish_preexec --argument-names line\n    printf %s $line | read -lzat words\n    set words (string replace -r '^\\n$' ';' -- $words | string replace -r '^\\(' '\\$(')\n    set -l own (for word in $words\n        functions -q -- $word; and not string match -qr '^embedded:|/share/fish/functions/' (functions --details -- $word); and echo $word\n    end)\n    for name in $test_orphan_guard_programs\n        string match -q \"*$name*\" -- $line; or continue\n        if test_orphan_guard_posix test_orphan_guard_may_step_aside $name \"$own\" $words >/dev/null\n            test_orphan_guard_unwrap $name\n        else if string match -qr \"(?<![\\w./-])$name(?![\\w./-])\"'([^;&\\n]|>&|&[>|])*(?<![&>])&(?![&>|])' -- $line\n            # fish cannot run a function in the background at all.\n            test_orphan_guard_unwrap $name\n            test_orphan_guard_borrow_shims\n        end\n    end\nend\n\nfunction test_orphan_guard_prompt --on-event fish_prompt\n    if set -q TEST_ORPHAN_GUARD_TYPED\n        set -l at (contains -i -- $TEST_ORPHAN_GUARD_TYPED $PATH); and set -e PATH[$at]\n        set -e TEST_ORPHAN_GUARD_TYPED\n    end\n    test_orphan_guard_wrap_programs\n    string match -qir '^(1|true|yes|on)$' -- \"$TEST_ORPHAN_GUARD_AUTOREAP\"; or return 0\n    set -l folder $HOME/.cache/test-orphan-guard\n    test -n \"$GUARD_STATE_DIR\"; and set folder (string replace -r '^~(?=/)' $HOME -- $GUARD_STATE_DIR)\n    set -l age (path mtime --relative -- $folder/autoreap)\n    test -n \"$age\"; and test $age -ge 0 -a $age -lt 60; and return 0\n    set -l node (test_orphan_guard_find); or return 0\n    /bin/sh -c '/bin/sh -c \"$@\" </dev/null >/dev/null 2>&1 &' sh @@AUTOREAP@@ sh $node $test_orphan_guard_script\nend\n\nfunction test_orphan_guard_setup --argument-names file\n    set -g test_orphan_guard_script @@CLI@@\n    if test -z \"$test_orphan_guard_script\"\n        set test_orphan_guard_script (path resolve -- $file | path dirname | path dirname)/packages/cli/dist/test-orphan-guard.js\n    end\n    # The guard keeps one Node, so that switching to an older one for the tests cannot break it.\n    set -g test_orphan_guard_node @@NODE@@ (string replace -rf '/lib/node_modules/.*' /bin/node -- $test_orphan_guard_script) (command -s node)\n\n    test_orphan_guard_wrap node\n    # fish reads its configuration for every script, where `npm run dev &` has to stay a background job.\n    not status is-interactive; and status stack-trace | string match -qr 'config\\.fish|/conf\\.d/'; and return 0\n    for name in @@NODE_AND_MANAGERS@@\n        not test_orphan_guard_is_off_for $name; and functions -q $name; and test_orphan_guard_wrap $name\n    end\n    set -g test_orphan_guard_programs @@GUARDED_PROGRAMS@@\n    test_orphan_guard_wrap_programs\nend\n\ntest_orphan_guard_setup (status filename)\nfunctions -e test_orphan_guard_setup\n";
}));
// ../shell/templates/integration.zsh
var integration_default;
var init_integration$1 = __esmMin((() => {
	integration_default = "# test-orphan-guard for zsh. Generated from packages/shell/templates.\n\n@@FUNCTIONS@@\n\nfunction test_orphan_guard_as_sh { emulate -L sh; \"$@\"; }\nfunction test_orphan_guard_path_of { builtin whence -p \"$1\"; }\nfunction test_orphan_guard_list_functions { builtin print -r -- ${(k)functions}; }\nfunction test_orphan_guard_is_ours { [[ ${functions[$1]} == *test_orphan_guard_route* ]]; }\nfunction test_orphan_guard_guard_shell { test_orphan_guard_cli run ${tog_flag:+\"$tog_flag\"} -- zsh -f +o aliases \"$@\"; }\n\nfunction test_orphan_guard_copy_function {\n  [[ ${functions[$1]} != 'builtin autoload -X'* ]] || builtin autoload +X \"$1\" 2>/dev/null\n  functions[$2]=${functions[$1]}\n}\n\n# Under its own name, because loaders are written as `unfunction $0; …; $0 \"$@\"`. Inside it, that name is ours again.\nfunction test_orphan_guard_call_earlier {\n  eval \"function $1 { test_orphan_guard_define $1\n    ${functions[test_orphan_guard_earlier_$1]}\n  }\"\n  \"$@\"\n}\n\n# One with no jobs and no handlers of its own. Only the prompt's jobs show in a further subshell too.\nfunction test_orphan_guard_is_plain_subshell {\n  (( ZSH_SUBSHELL > 0 )) && [[ ${(k)jobstates[@]} == $(builtin print ${(k)jobstates[@]}) ]] &&\n    () { trap >|$1; ! command grep -Eq \"^TRAP(HUP|INT|TERM|USR)|[^']'? (HUP|INT|TERM|USR.)\\$\" $1; } =(:)\n}\n\nfunction test_orphan_guard_copy_shell {\n  local tog_option\n  for tog_option in extendedglob nullglob nomatch shwordsplit ksharrays kshglob globdots rcquotes; do\n    builtin print -r \"options[$tog_option]=${options[$tog_option]}\"\n  done\n  emulate -L zsh -o extended_glob\n  builtin typeset -p fpath ${(k)parameters[(R)^*(export|special|readonly|local|hide|undefined)*]} 2>/dev/null\n  builtin functions\n  # A loader may set up completions, which the copy has no tables for and no use for.\n  builtin print -r 'function compdef compinit bashcompinit complete { :; }'\n  builtin print -r \"test_orphan_guard_inside=${(q)test_orphan_guard_inside}\"\n}\n\n# A suspended function has no name in `jobs`. So a line that is one test, or its pipeline, runs the shim in place of ours.\nfunction test_orphan_guard_borrow_shim {\n  local tog_kind tog_cli tog_node shim=${${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard}/#\\~/$HOME}/shims/$1\n  # macOS would drop the DYLD variables on the way.\n  [[ -z ${(M)@:#(\\;|\\&|\\&\\&|\\|\\||\\&\\||\\&!)} && -z ${(k)parameters[(I)DYLD_*]} ]] || return 0\n  test_orphan_guard_is_ours \"$1\" && ! test_orphan_guard_is_function \"test_orphan_guard_earlier_$1\" || return 0\n  [[ ! -e ${$(test_orphan_guard_path_of $1):h}/@@SHIM_FOLDER_FILE@@ ]] || return 0\n  test_orphan_guard_may_be_test \"$@\" && test_orphan_guard_find || return 0\n  [[ -x $shim && $(<$shim) == *${tog_cli:A}* ]] || NODE_OPTIONS='' $tog_node $tog_cli shims >/dev/null 2>&1\n  [[ -x $shim ]] || return 0\n  unset -f $1\n  builtin hash $1=$shim\n  export TEST_ORPHAN_GUARD_TYPED=$1\n}\n\nfunction test_orphan_guard_precmd {\n  emulate -L zsh -o no_bg_nice -o no_warn_create_global\n  [[ -z $TEST_ORPHAN_GUARD_TYPED ]] || { builtin unhash $TEST_ORPHAN_GUARD_TYPED 2>/dev/null; unset TEST_ORPHAN_GUARD_TYPED; }\n  test_orphan_guard_prompt || :\n}\n\nfunction test_orphan_guard_preexec {\n  emulate -L zsh\n  test_orphan_guard_step_aside \"${(@Q)${(z)3}}\"\n  [[ -z $1 ]] || test_orphan_guard_borrow_shim \"${(@Q)${(z)3}}\"\n}\n\n() {\n  emulate -L zsh\n  test_orphan_guard_setup $1\n  unfunction test_orphan_guard_setup\n  # zsh's own `which` would print our function, where `$(which node)` in an rc file or a function needs a path.\n  (( $+functions[which] )) || function which {\n    (for tog_name; do test_orphan_guard_unwrap \"$tog_name\" 2>/dev/null || :; done; builtin which \"$@\")\n  }\n  test_orphan_guard_preexec '' '' \"${ZSH_EXECUTION_STRING-}\"\n  typeset -ga precmd_functions preexec_functions\n  preexec_functions=(${preexec_functions:#test_orphan_guard_preexec} test_orphan_guard_preexec)\n  precmd_functions=(${precmd_functions:#test_orphan_guard_precmd} test_orphan_guard_precmd)\n} \"${(%):-%x}\"\n";
}));
// ../shell/templates/relay-helper.sh
var relay_helper_default;
var init_relay_helper = __esmMin((() => {
	relay_helper_default = "# Reads the names of the signals that the relay gets, and sends each to the program, whose pid is $1. A signal to the\n# whole job, as from `kill %1`, has reached this helper and the program already. The input ends early if the relay is killed.\n# The limit on CPU time ends this helper if it goes wrong.\nulimit -t 10\nfor name in HUP TERM USR1 USR2; do trap \"had=$name woken=1\" $name; done\ntrap \"\" INT QUIT\nwhile woken=; do\n  if ! read -r name; then [ -n \"$woken\" ] || { kill -KILL \"$1\"; exit; }\n  elif [ \"$name\" = ended ]; then exit\n  elif [ \"$name\" = \"$had\" ]; then had=\n  else kill -\"$name\" \"$1\"\n  fi\ndone\n";
}));
// ../shell/templates/step-aside.sh
var step_aside_default;
var init_step_aside = __esmMin((() => {
	step_aside_default = "# A function cannot be exactly the program: `$!` is a subshell, and `command -v` gives no path. So ours steps aside for a\n# line that names PROGRAM and plainly runs no test with it. The arguments: PROGRAM 'FUNCTIONS OF THE USER' WORD...\ntest_orphan_guard_may_step_aside() {\n  tog_name=$1 tog_functions=\" $2 \" tog_named='' tog_runs='' tog_unseen='' tog_last=''\n  shift 2\n  # A word may hold commands of its own. They are split roughly, with `$` for what cannot be read that way.\n  # shellcheck disable=SC2016\n  tog_inner=$(for tog_next; do case $tog_next in (*\"$tog_name\"* | *\\$\\(* | *\\`*) printf '%s\\n' \"$tog_next\" ;; esac; done |\n    LC_ALL=C command sed -E '/[ ;(`]/!d; s/[0-9&]*[<>][<>&]* *[^ ;&|()`]*//g; s/[][\"'\\''\\*?]/ $ /g; s/[;&|()`]/ ; /g; s/$/ ;/') || return 1\n  # From here on, \"$@\" collects the command in hand.\n  # shellcheck disable=SC2086\n  for tog_next in \"$@\" ';' $tog_inner; do\n    [ -n \"$tog_last\" ] || set --\n    [ \"$tog_next\" != \"$tog_name\" ] || tog_named=1\n    case $tog_next in\n      '' | *[!0-9\\<\\>\\;\\&\\|\\(\\)!]* | *[0-9] | !) tog_role=word ;;\n      *[\\<\\>]*) tog_role=redirection ;;\n      *) tog_role=end ;;\n    esac\n    case $tog_last:$tog_role:$# in\n      redirection:* | *:redirection:*) ;;\n      *:end:*)\n        if [ \"${1-}\" = \"$tog_name\" ]; then\n          tog_runs=1\n          test_orphan_guard_triage \"$@\" || :\n          [ \"$tog_kind\" = other ] || return 1\n        fi\n        set --\n        ;;\n      *:0)\n        case $tog_next in\n          # What follows these calls no function.\n          command | type | which | whence | where | @@ANY_PROGRAM@@) set -- \"$tog_next\" ;;\n          cd | pushd | popd) [ \"$tog_name\" = node ] || tog_unseen=1 ;;\n          eval | source) tog_unseen=1 ;;\n          if | then | do | time) tog_role=end ;;\n          . | \\$?*) [ \"$tog_last\" = word ] || tog_unseen=1 ;;\n          ?*) case $tog_functions in *\" $tog_next \"*) tog_unseen=1 ;; esac ;;\n        esac\n        ;;\n      # What the shell has yet to expand may be anything.\n      *) case $tog_next in *[\\$\\`]*) set -- \"$@\" --test test ;; *) set -- \"$@\" \"$tog_next\" ;; esac ;;\n    esac\n    tog_last=$tog_role\n  done\n  [ -n \"$tog_named\" ] && [ \"$tog_runs$tog_unseen\" != 11 ]\n}\n";
}));
// ../shell/src/shells.ts
var SHELLS;
var init_shells = __esmMin((() => {
	SHELLS = [
		"zsh",
		"bash",
		"fish"
	];
}));
// ../shell/src/integration.ts
function renderIntegration(shell, { cli = "", node = "" } = {}) {
	if (!SHELLS.includes(shell)) throw new TypeError(`shell must be one of ${SHELLS.join(", ")}, not ${shell}`);
	const posix = `${renderTriage()}\n\n${fillTemplate(step_aside_default, { ANY_PROGRAM: GUARDED_PROGRAMS.join(" | ") })}`;
	const values = {
		CLI: quote(cli, shell),
		NODE: quote(node, shell),
		POSIX_FUNCTIONS: shell === "fish" ? quote(posix, shell) : posix.trimEnd(),
		POSIX_VARIABLES: [...new Set(posix.match(/\btog_(?!kind\b)\w+/g))].join(" "),
		RELAY_HELPER: quote(relay_helper_default.replace(/^#.*\n/gm, "").trim(), shell),
		AUTOREAP: quote(autoreap_default, shell),
		NODE_AND_MANAGERS: NODE_AND_MANAGERS.join(" "),
		GUARDED_PROGRAMS: GUARDED_PROGRAMS.join(" "),
		SHIM_FOLDER_FILE
	};
	return fillTemplate(TEMPLATES[shell], {
		...values,
		FUNCTIONS: fillTemplate(functions_default, values).trimEnd()
	});
}
var TEMPLATES;
var init_integration = __esmMin((() => {
	init_shims$1();
	init_text$1();
	init_autoreap();
	init_functions();
	init_integration$3();
	init_integration$2();
	init_integration$1();
	init_relay_helper();
	init_step_aside();
	init_shells();
	TEMPLATES = {
		zsh: integration_default,
		bash: integration_default$2,
		fish: integration_default$1
	};
}));
// ../shell/src/summary.ts
function describeGuarded(environment = process.env) {
	return /^(0|false|no|off)$/i.test(environment[SWITCH] ?? "") ? `It guards only \`node --test\`, because ${SWITCH} is off.` : "It guards `node --test`, the scripts of npm, pnpm, yarn and bun that run tests, and runners such as vitest and jest, called directly or through npx.";
}
var SWITCH;
var init_summary = __esmMin((() => {
	SWITCH = "TEST_ORPHAN_GUARD_PACKAGE_MANAGERS";
}));
// ../shell/src/index.ts
var init_src = __esmMin((() => {
	init_integration();
	init_shells();
	init_summary();
}));
// src/commands/init.ts
var init_exports = __exportAll({ init: () => init });
function init(shell) {
	write(renderIntegration(shell, {
		cli: scriptPath(),
		node: nodePath()
	}));
}
var init_init = __esmMin((() => {
	init_src();
	init_print();
	init_self();
}));
// ../shell/src/completions/spec.ts
var PROGRAM, ALIASES, ALL_NAMES, fixedValues;
var init_spec = __esmMin((() => {
	PROGRAM = "test-orphan-guard";
	ALIASES = Object.entries({
		gtest: "run",
		"reap-tests": "reap"
	});
	ALL_NAMES = [PROGRAM, ...ALIASES.map(([alias]) => alias)].join(" ");
	fixedValues = ({ values }) => typeof values === "object" ? values.join(" ") : void 0;
}));
// ../shell/src/completions/bash.ts
function branchFor$1({ name, options, choices, takesCommand }) {
	return `    ${name}) words=${quote([...choices, ...options.map(({ flag }) => flag)].join(" "))}${takesCommand ? " takes_command=1" : ""} ;;`;
}
var valueBranchesFor, bashCompletions;
var init_bash = __esmMin((() => {
	init_text$1();
	init_spec();
	valueBranchesFor = ({ name, options }) => options.filter(({ takesValue }) => takesValue).map((option) => `    '${name} ${option.flag}') words=${quote(fixedValues(option) ?? "")} takes_command='' ;;`);
	bashCompletions = (commands) => `test_orphan_guard_complete() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]} command='' words='' takes_command=''
  case \${COMP_WORDS[0]} in
${ALIASES.map(([alias, name]) => `    ${alias}) command=${name} ;;`).join("\n")}
    *) if [ "$COMP_CWORD" -gt 1 ]; then command=\${COMP_WORDS[1]}; fi ;;
  esac
  case $command in
    '') words='${commands.map(({ name }) => name).join(" ")} --help --version' ;;
${commands.map(branchFor$1).join("\n")}
  esac
  case "$command $previous" in
${commands.flatMap(valueBranchesFor).join("\n")}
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
complete -o default -F test_orphan_guard_complete ${ALL_NAMES}
`;
}));
// ../shell/src/completions/fish.ts
function optionFor$1(option) {
	const { flag, summary, takesValue } = option;
	const words = fixedValues(option);
	const value = words ? ` -x -a ${quote(words, "fish")}` : takesValue ? " -r" : "";
	return `${flag.startsWith("--") ? `-l ${flag.slice(2)}` : `-s ${flag.slice(1)}`}${value} -d ${quote(summary, "fish")}`;
}
function linesFor({ options, choices, takesCommand }, start, skipped) {
	const withValue = options.filter(({ takesValue }) => takesValue).map(({ flag }) => flag);
	return [
		...options.map(optionFor$1),
		...choices.length > 0 ? [`-f -a '${choices.join(" ")}'`] : [],
		...takesCommand ? [`-x -a '(__fish_complete_subcommand --fcs-skip=${skipped} ${withValue.join(" ")})'`] : []
	].map((rest) => `${start} ${rest}`);
}
function fishCompletions(commands) {
	return `${commands.flatMap((command) => [
		`complete -c ${PROGRAM} -f -n __fish_use_subcommand -a ${command.name} -d ${quote(command.summary, "fish")}`,
		...linesFor(command, `complete -c ${PROGRAM} -n '__fish_seen_subcommand_from ${command.name}'`, 2),
		...ALIASES.flatMap(([alias, name]) => name === command.name ? linesFor(command, `complete -c ${alias}`, 1) : [])
	]).join("\n")}\n`;
}
var init_fish = __esmMin((() => {
	init_text$1();
	init_spec();
}));
// ../shell/src/completions/zsh.ts
function actionFor(option) {
	const words = fixedValues(option);
	if (words) return `(${words})`;
	return option.values === "folder" ? "_files -/" : option.values === "file" ? "_files" : " ";
}
function branchFor({ name, options, choices, takesCommand }) {
	const rest = takesCommand ? ["(-)*::command:_normal"] : choices.length > 0 ? [`*:choice:(${choices.join(" ")})`] : [];
	return `    ${name}) _arguments -S : ${[...options.map(optionFor), ...rest].map((word) => quote(word)).join(" ")} ;;`;
}
var optionFor, zshCompletions;
var init_zsh = __esmMin((() => {
	init_text$1();
	init_spec();
	optionFor = (option) => `${option.flag}[${option.summary.replace(/[[\]:\\]/g, "\\$&")}]${option.takesValue ? `:value:${actionFor(option)}` : ""}`;
	zshCompletions = (commands) => `#compdef ${ALL_NAMES}

_test_orphan_guard() {
  local name
  local -a subcommands
  case $service in
${ALIASES.map(([alias, name]) => `    ${alias}) name=${name} ;;`).join("\n")}
    *)
      if (( CURRENT == 2 )); then
        subcommands=(${commands.map(({ name, summary }) => quote(`${name}:${summary}`)).join(" ")})
        _describe command subcommands
        return
      fi
      name=$words[2]
      shift words
      (( CURRENT-- ))
      ;;
  esac
  case $name in
${commands.map(branchFor).join("\n")}
  esac
}

# As a file on fpath this is the completion function itself. Sourced, it registers one.
if [[ \${zsh_eval_context[-1]} == loadautofunc ]]; then
  _test_orphan_guard "$@"
elif (( $+functions[compdef] )); then
  compdef _test_orphan_guard ${ALL_NAMES}
fi
`;
}));
// ../shell/src/completions.ts
var renderCompletions;
var init_completions$1 = __esmMin((() => {
	init_bash();
	init_fish();
	init_zsh();
	renderCompletions = (shell, commands) => ({
		bash: bashCompletions,
		zsh: zshCompletions,
		fish: fishCompletions
	})[shell](commands);
}));
// src/commands/completions.ts
var completions_exports = __exportAll({ completions: () => completions });
function completions(shell, program) {
	write(renderCompletions(shell, program.createHelp().visibleCommands(program).map(toSpec)));
}
var VALUES, toOptionSpec, toSpec;
var init_completions = __esmMin((() => {
	init_src();
	init_completions$1();
	init_print();
	VALUES = {
		SHELL: SHELLS,
		DIR: "folder",
		FILE: "file"
	};
	toOptionSpec = ({ long, short, flags, description, required, argChoices }) => ({
		flag: long ?? short ?? "",
		summary: description,
		takesValue: required,
		values: argChoices ?? VALUES[/<(\w+)/.exec(flags)?.[1] ?? ""]
	});
	toSpec = (command) => ({
		name: command.name(),
		summary: command.description(),
		options: [...new Set([...command.createHelp().visibleOptions(command), ...command.options.filter(({ negate }) => negate)])].map(toOptionSpec),
		choices: command.registeredArguments.flatMap(({ argChoices }) => argChoices ?? []),
		takesCommand: command.registeredArguments.some((argument) => argument.name() === "COMMAND")
	});
}));
// src/commands/shims.ts
var shims_exports = __exportAll({ shims: () => shims });
function shims() {
	write(`${writeShims({
		node: nodePath(),
		script: scriptPath()
	})}\n`);
}
var init_shims = __esmMin((() => {
	init_shims$1();
	init_print();
	init_self();
}));
// src/definitions/shell.ts
init_src();
const shellArgument = () => new import__library_commander.Argument("<SHELL>").choices(SHELLS).argParser(anyCase(SHELLS));
function defineShell(program) {
	define(program, "init", "print the shell integration", "eval \"$($ init zsh)\"").addArgument(shellArgument()).action(async (shell) => (await Promise.resolve().then(() => (init_init(), init_exports))).init(shell));
	define(program, "completions", "print shell completions", "$ completions fish | source").addArgument(shellArgument()).action(async (shell) => (await Promise.resolve().then(() => (init_completions(), completions_exports))).completions(shell, program));
	define(program, "shims", "write a folder of programs that guard tests when first on PATH", "shims=$($ shims) && export PATH=\"$shims:$PATH\"").action(async () => (await Promise.resolve().then(() => (init_shims(), shims_exports))).shims());
}
// src/commands/ps.ts
var ps_exports = __exportAll({ ps: () => ps });
async function ps({ json }) {
	const settings = await loadSettingsFor(void 0);
	for (const problem of settings.problems) warn(problem);
	const list = listRuns(currentPlatform(), settings);
	const lastRun = readLastRun();
	if (json) return printJson({
		...list,
		lastRun: lastRun ?? null
	});
	print(...list.runs.length > 0 ? await renderTable(RUN_COLUMNS, list.runs) : ["No guarded run is going on."]);
	print(`Memory budget: ${describeBudget(list)}.`);
	if (lastRun) printText(`The last guarded run was ${describeLastRun(lastRun)}.`);
}
var init_ps = __esmMin((() => {
	init_platform();
	init_runs$1();
	init_settings();
	init_print();
	init_runs();
	init_say();
	init_table();
}));
// src/commands/logs.ts
var logs_exports = __exportAll({ logs: () => logs });
function describe(entry) {
	const { time, event, by, rule, pid, memoryBytes, testFile, command, reasons, stack } = entry;
	const date = new Date(time);
	const localTime = tryParse(() => new Date(date.getTime() - date.getTimezoneOffset() * 6e4).toISOString()) ?? time;
	const what = testFile && !command?.includes(testFile) ? `${command} (${testFile})` : command;
	const facts = [
		pid && `pid ${pid}`,
		memoryBytes && formatSize(memoryBytes),
		shortWhose(entry),
		what
	].filter(Boolean).join("  ");
	const spun = stack?.length ? [`it was ${stackLines(stack.slice(0, 2), "").join(", ")}`] : [];
	const action = `${by} ${event === "hook" ? rule : event === by ? "" : event}`;
	return `${localTime.slice(0, 19).replace("T", " ")}  ${action.padEnd(14)}  ${facts}${facts && ": "}${[...reasons, ...spun].join("; ")}`;
}
function createTail() {
	let position = {
		inode: -1,
		offset: 0
	};
	const inodeOf = (path) => attempt(() => (0, node_fs.statSync)(path).ino);
	return () => {
		const stats = attempt(() => (0, node_fs.statSync)(logPath()));
		if (stats?.ino === position.inode && stats.size === position.offset) return [];
		const isSameFile = stats?.ino === position.inode && stats.size > position.offset;
		const older = !isSameFile && (position.inode === -1 || inodeOf(olderLogPath()) === position.inode) ? readLogFile(olderLogPath()).subarray(position.offset) : "";
		const bytes = readLogFile(logPath());
		const start = isSameFile ? position.offset : 0;
		position = {
			inode: stats?.ino ?? 0,
			offset: bytes.lastIndexOf("\n") + 1
		};
		return parseLog(`${older}\n${bytes.subarray(start, position.offset)}`);
	};
}
async function logs({ lines, follow, json }) {
	const show = (entries) => json ? print(...entries.map((entry) => JSON.stringify(entry))) : printText(...entries.map(describe));
	const next = createTail();
	const entries = next();
	show(entries.slice(Math.max(0, entries.length - lines)));
	if (entries.length === 0 && !follow && !json) print("The log is empty.");
	while (follow && !outputIsClosed()) {
		await (0, import_promises.setTimeout)(FOLLOW_POLL_MS);
		show(next());
	}
}
var FOLLOW_POLL_MS;
var init_logs = __esmMin((() => {
	init_errors();
	init_state();
	init_text$1();
	init_time();
	init_lines();
	init_print();
	init_whose();
	FOLLOW_POLL_MS = 200;
}));
// src/commands/explain.ts
var explain_exports = __exportAll({ explain: () => explain });
async function explain(pid, { json }) {
	const plan = await planSurvey({
		all: true,
		warn
	});
	const found = await explain$1(plan, pid);
	if (json) return printJson(found);
	const decisive = found.rules.findIndex(({ rule, verdict }) => verdict && rule === found.rule);
	print(`pid ${pid}: ${found.command}`, `kind: ${found.kind ? `${found.kind} (${found.pattern})` : "none"}`, `folder: ${found.cwd ?? "unknown"}${found.ports.length > 0 ? `, ports ${found.ports.join(" ")}` : ""}`, describeWhose(found), `age ${formatDuration(found.ageSeconds * 1e3)}, CPU ${found.cpuPercent}%, RSS ${formatSize(found.memoryBytes)}, tree ${found.pids.join(" ")}`, "", `verdict: ${paint(VERDICT_STYLES[found.verdict], found.verdict)} (${MEANINGS[found.verdict]})`, ...found.reasons.map((reason) => `  ${reason}`), "", "rules, of which the one with > decided:", ...found.rules.map(({ rule, verdict, reasons }, index) => `${index === decisive ? ">" : " "} ${rule.padEnd(12)} ${(verdict ?? "-").padEnd(8)} ${reasons[0]}`));
	if (found.signals.length === 0) return;
	print("", `signs that it was forgotten, which add up to ${found.score?.toFixed(2)}. From ${plan.settings.threshold}, an orphan is killed unless anything shows it in use:`, ...found.signals.map(({ name, weight, present }) => `  ${name.padEnd(24)} ${weight.toFixed(2)}  ${present === null ? "unknown" : present ? "yes" : "no"}`));
}
var MEANINGS;
var init_explain = __esmMin((() => {
	init_reaper();
	init_text$1();
	init_print();
	init_rows();
	init_say();
	init_whose();
	MEANINGS = {
		kill: "a reap of its kind ends it",
		suspect: "it looks left over but may be in use, so it is ended only if you ask",
		keep: "it is left alone"
	};
}));
// src/commands/patterns.ts
var patterns_exports = __exportAll({ patterns: () => patterns });
function describeMatch(pattern) {
	const { programs, paths, interpreters, options, subcommands, alsoArguments, unless } = pattern;
	const text = [
		programs ?? interpreters,
		paths,
		options,
		subcommands,
		pattern.firstArguments,
		pattern.arguments,
		alsoArguments
	].flatMap((list) => list?.join("|") ?? []).join(" ");
	return escapeControls(unless?.length ? `${text}, unless ${unless.join("|")}` : text);
}
async function patterns({ json }) {
	const own = (await loadConfig()).patterns;
	const all = [...own, ...BUILT_IN_PATTERNS];
	const sourceOf = (pattern) => own.includes(pattern) ? "config" : "built-in";
	if (json) return printJson({ patterns: all.map((pattern) => ({
		name: pattern.name,
		kind: pattern.kind,
		source: sourceOf(pattern),
		matches: describeMatch(pattern),
		overdueSeconds: pattern.overdueMs === void 0 ? null : pattern.overdueMs / 1e3,
		signal: pattern.signal,
		graceSeconds: pattern.graceMs / 1e3
	})) });
	const table = await renderTable([
		{
			title: "NAME",
			text: (pattern) => escapeControls(pattern.name) + (own.includes(pattern) ? " (config)" : "")
		},
		{
			title: "KIND",
			text: ({ kind }) => kind
		},
		{
			title: "OVERDUE",
			text: ({ overdueMs }) => overdueMs === void 0 ? "-" : formatDuration(overdueMs)
		},
		{
			title: "SIGNAL",
			text: ({ signal }) => signal
		},
		{
			title: "GRACE",
			text: ({ graceMs }) => formatDuration(graceMs)
		},
		{
			title: "MATCHES",
			text: describeMatch,
			shrinks: true
		}
	], all);
	print(...table);
}
var init_patterns = __esmMin((() => {
	init_catalog();
	init_settings();
	init_text$1();
	init_print();
	init_table();
}));
// src/daemon-arguments.ts
var daemonArguments;
var init_daemon_arguments = __esmMin((() => {
	init_self();
	daemonArguments = () => [
		"--max-semi-space-size=1",
		scriptPath(),
		"start",
		"--foreground"
	];
}));
// src/commands/start.ts
var start_exports = __exportAll({ start: () => start });
async function startInBackground(dryRun, within) {
	const dropped = [
		RUN_VARIABLE,
		...TEST_VARIABLES,
		"NODE_OPTIONS"
	];
	const inherited = Object.entries(process.env).filter(([name]) => !dropped.includes(name));
	const child = (0, node_child_process.spawn)(process.execPath, [
		...daemonArguments(),
		...dryRun ? ["--dry-run"] : [],
		...within ? ["--within", within] : []
	], {
		cwd: "/",
		detached: true,
		stdio: [
			"ignore",
			"pipe",
			"pipe"
		],
		env: {
			...Object.fromEntries(inherited),
			GUARD_STATE_DIR: stateFolder(),
			[KEEP_VARIABLE]: "1"
		}
	});
	let said = "";
	child.stderr.on("data", (text) => {
		said += text;
	});
	await new Promise((resolve) => {
		child.stdout.once("data", resolve);
		child.on("close", resolve).on("error", resolve);
	});
	child.stdout.destroy();
	child.stderr.destroy();
	child.unref();
	return {
		pid: child.pid,
		said: said.trim().split("\n").at(-1)?.replace("test-orphan-guard: ", "") ?? ""
	};
}
async function start({ foreground, dryRun = false, ...options }) {
	applyVariables(DEFAULT_SETTINGS, process.env);
	const within = resolveWithin(options.within);
	const report = (pid, isNew) => print(isNew ? `The daemon is running (pid ${pid}).` : `The daemon is already running (pid ${pid}).`);
	const running = findDaemon();
	if (running && (dryRun && !running.report.dryRun || within && within !== running.report.within)) throw new GuardError(`the daemon is already running (pid ${running.pid}) without these options; stop it first`);
	if (running) return report(running.pid, false);
	await loadConfig().catch((error) => warn(`nothing is killed until this is mended: ${messageOf(error)}`));
	if (foreground) {
		const daemon = new Daemon({
			dryRun,
			within
		});
		const winner = await daemon.stand();
		report(winner, winner === process.pid);
		if (winner === process.pid) await daemon.run();
		return;
	}
	const { pid, said } = await startInBackground(dryRun, within);
	const started = findDaemon();
	if (!started) throw new GuardError(`the daemon did not start: ${said || "it gave no reason"}`);
	report(started.pid, started.pid === pid);
}
var init_start = __esmMin((() => {
	init_catalog();
	init_errors();
	init_monitor();
	init_reaper();
	init_settings();
	init_state();
	init_daemon_arguments();
	init_print();
	init_say();
}));
// src/commands/stop.ts
var stop_exports = __exportAll({ stop: () => stop });
async function stop() {
	const pid = await stopDaemon();
	print(pid ? `Stopped the daemon (pid ${pid}).` : "The daemon is not running.");
}
var init_stop = __esmMin((() => {
	init_monitor();
	init_print();
}));
// src/commands/status.ts
var status_exports = __exportAll({ status: () => status });
async function status({ json }) {
	const daemon = findDaemon();
	if (!daemon) {
		process.exitCode = NOT_RUNNING;
		if (json) printJson({ running: false });
		else print(`The daemon is not running. To start it now: \`${typedName()} start\`. To have it start at each login: \`${typedName()} install service\`.`);
		return;
	}
	const { pid, report } = daemon;
	if (json) return printJson({
		running: true,
		pid,
		...report
	});
	printText(`The daemon is running (pid ${pid}) since ${report.startedAt} (${ago(report.startedAt)}).`, ...report.problem ? [`It kills nothing for now: ${report.problem}`] : [], ...report.dryRun ? ["It is a dry run: it only logs what it would kill."] : [], ...report.within ? [`It is limited to ${report.within}.`] : [], `Last scan: ${report.lastScanAt ? `${ago(report.lastScanAt)} (${countOf(report.scans, "scan")} in all)` : "none yet"}.`, `Killed ${countOf(report.killed, "process")} and freed ${formatSize(report.freedBytes)} (RSS).`, report.suspects.length > 0 ? "These look left over but may be in use, so it leaves them alone:" : "Nothing else looks left over.");
	await printRows(report.suspects);
}
var NOT_RUNNING, ago;
var init_status = __esmMin((() => {
	init_monitor();
	init_text$1();
	init_print();
	init_rows();
	init_self();
	NOT_RUNNING = 3;
	ago = (time) => `${formatDuration(Math.max(0, Date.now() - Date.parse(time)))} ago`;
}));
// src/definitions/others.ts
function defineListings(program) {
	define(program, "ps", "list the guarded runs, and the last one", "$ ps --json").option(...JSON_OUTPUT).action(async (options) => (await Promise.resolve().then(() => (init_ps(), ps_exports))).ps(options));
	define(program, "logs", "show what was killed or blocked, and why", "$ logs -n 50 --follow").option("-n, --lines <N>", "the last N entries", wholeNumber(0, 1e6), 20).option("-f, --follow", "go on printing new entries").option("--json", "print one JSON object a line").action(async (options) => (await Promise.resolve().then(() => (init_logs(), logs_exports))).logs(options));
	define(program, "explain", "show why a reap would kill or spare a process", "$ explain 4242").argument("<PID>", "any process", parsePid).option(...JSON_OUTPUT).action(async (pid, options) => (await Promise.resolve().then(() => (init_explain(), explain_exports))).explain(pid, options));
	define(program, "patterns", "list the kinds of process that are recognised", "$ patterns").option(...JSON_OUTPUT).action(async (options) => (await Promise.resolve().then(() => (init_patterns(), patterns_exports))).patterns(options));
}
function defineDaemon(program) {
	define(program, "start", "start the daemon, which reaps in the background", "$ start --dry-run").option("--foreground", "stay in this process").option("--dry-run", "log what would be killed").option(...WITHIN).action(async (options) => (await Promise.resolve().then(() => (init_start(), start_exports))).start(options));
	define(program, "stop", "stop the daemon", "$ stop").action(async () => (await Promise.resolve().then(() => (init_stop(), stop_exports))).stop());
	define(program, "status", "show whether the daemon runs, and what it has done", "$ status --json").option(...JSON_OUTPUT).action(async (options) => (await Promise.resolve().then(() => (init_status(), status_exports))).status(options));
}
function defineOthers(program) {
	defineListings(program);
	defineDaemon(program);
	defineShell(program);
	defineHooks(program);
}
// src/install/files/write.ts
function targetOf(path) {
	const link = (0, node_fs.existsSync)(path) ? void 0 : attempt(() => (0, node_fs.readlinkSync)(path));
	return link === void 0 ? path : targetOf((0, node_path.resolve)((0, node_fs.realpathSync)((0, node_path.dirname)(path)), link));
}
function writeRange(fd, bytes, start, end) {
	for (let at = start; at < end;) at += (0, node_fs.writeSync)(fd, bytes, at, end - at, at);
	(0, node_fs.fsyncSync)(fd);
}
function overwrite(fd, bytes) {
	const old = (0, node_fs.readFileSync)(fd);
	const shared = Math.min(old.length, bytes.length);
	let same = 0;
	while (same < shared && old[same] === bytes[same]) same++;
	writeRange(fd, bytes, shared, bytes.length);
	writeRange(fd, bytes, same, shared);
	(0, node_fs.ftruncateSync)(fd, bytes.length);
}
function putBytes(path, bytes, mode) {
	if (!bytes) {
		(0, node_fs.rmSync)(path, { force: true });
		return;
	}
	const target = targetOf(path);
	makeFolder((0, node_path.dirname)(target));
	const fd = (0, node_fs.openSync)(target, (0, node_fs.existsSync)(target) ? "r+" : "wx+", mode);
	try {
		overwrite(fd, bytes);
	} finally {
		(0, node_fs.closeSync)(fd);
	}
}
var init_write = __esmMin((() => {
	init_errors();
	init_state();
}));
// src/install/files/backup.ts
function backUp(path, bytes) {
	const folder = statePath("backups");
	const ending = `-${digestOf(path, 6)}-${(0, node_path.basename)(path)}`;
	const backup = (0, node_path.join)(folder, new Date().toISOString().replace(/[-:.]/g, "") + ending);
	try {
		putBytes(backup, bytes, 384);
		if (!(0, node_fs.readFileSync)(backup).equals(bytes)) throw new Error("it does not read back as it was written");
	} catch (error) {
		attempt(() => (0, node_fs.rmSync)(backup));
		throw new Error(`its backup in ${folder} failed: ${messageOf(error)}. Nothing was changed`);
	}
	const copies = (0, node_fs.readdirSync)(folder).filter((name) => name.endsWith(ending) && TIME.test(name.slice(0, -ending.length)));
	for (const name of copies.sort().slice(0, -10)) attempt(() => (0, node_fs.rmSync)((0, node_path.join)(folder, name)));
	return backup;
}
var TIME;
var init_backup = __esmMin((() => {
	init_errors();
	init_state();
	init_text$1();
	init_write();
	TIME = /^\d{8}T\d{9}Z$/;
}));
// src/install/files/receipts.ts
function noteReceipt(path, receipt) {
	const paths = readAll();
	if (JSON.stringify(paths[path]) === JSON.stringify(receipt)) return;
	const json = `${JSON.stringify({
		version: FORMAT.version,
		paths: {
			...paths,
			[path]: receipt
		}
	}, null, 2)}\n`;
	attempt(() => replaceFile(receiptsPath(), json));
}
var receiptsPath, flag, optional, record, tableOf, text, FORMAT, readAll, receiptFor;
var init_receipts = __esmMin((() => {
	init_errors();
	init_state();
	receiptsPath = () => statePath("installed.json");
	({flag, optional, record, tableOf, text} = shapes_exports);
	FORMAT = {
		version: 1,
		shape: record({ paths: tableOf(record({
			created: optional(flag),
			empty: optional(tableOf(text)),
			addedVersion: optional(flag),
			block: optional(flag)
		})) })
	};
	readAll = () => readStored(receiptsPath(), FORMAT)?.paths ?? {};
	receiptFor = (path) => readAll()[path];
}));
// src/install/files/folders.ts
function noteFolders(folders) {
	for (const folder of folders) noteReceipt(folder, { created: true });
}
function removeEmptyFolders(path, justMade = []) {
	for (const folder of foldersUpFrom((0, node_path.dirname)(path))) {
		if (!(justMade.includes(folder) || receiptFor(folder)?.created || folder.endsWith(`/skills/test-orphan-guard`))) return;
		attempt(() => (0, node_fs.rmdirSync)(folder));
		if ((0, node_fs.existsSync)(folder)) return;
		noteReceipt(folder, void 0);
	}
}
var missingFolders;
var init_folders = __esmMin((() => {
	init_errors();
	init_settings();
	init_self();
	init_receipts();
	missingFolders = (path) => foldersUpFrom((0, node_path.dirname)(path)).filter((folder) => !(0, node_fs.existsSync)(folder));
}));
// src/install/files/preview.ts
function onlyIn(lines, others) {
	const bare = (line) => line.replace(/,$/, "");
	const left = new Map();
	for (const line of others.map(bare)) left.set(line, (left.get(line) ?? 0) + 1);
	return lines.filter((line) => {
		const count = left.get(bare(line)) ?? 0;
		left.set(bare(line), count - 1);
		return count <= 0;
	});
}
function preview(path, before, after) {
	const [old, planned] = [linesOf$1(before), linesOf$1(after)];
	return [
		`Would ${!after ? "remove" : before ? "change" : "create"} ${path}:`,
		...onlyIn(old, planned).map((line) => `- ${line}`),
		...onlyIn(planned, old).map((line) => `+ ${line}`)
	].map((line) => line.replace(/\t/g, "  "));
}
var linesOf$1;
var init_preview = __esmMin((() => {
	linesOf$1 = (bytes) => bytes?.length ? String(bytes).replace(/\r?\n$/, "").split(/\r?\n/) : [];
}));
// src/install/files/change.ts
function emptied(path) {
	const stats = (0, node_fs.lstatSync)(path);
	return stats.isSymbolicLink() || stats.nlink > 1 ? Buffer.alloc(0) : void 0;
}
function check({ path, before }) {
	const stats = (0, node_fs.statSync)(path, { throwIfNoEntry: false });
	if (stats && !stats.isFile()) throw new Error("it is not a regular file");
	if (stats && (stats.mode & 146) === 0) throw new Error("it is read-only");
	if (stats) (0, node_fs.accessSync)(path, node_fs.constants.W_OK);
	if (!isSame(readBytes(path), before)) throw new Error("another program has just changed it; try again");
}
function undo(changes, backups) {
	return changes.flatMap(({ path, before }) => {
		attempt(() => putBytes(before ? path : (0, node_fs.realpathSync)(path), before));
		if (attempt(() => isSame(readBytes(path), before))) return [];
		return before ? `${path} could not be put back; copy it from ${backups.get(path)}` : `Delete ${path}`;
	});
}
function writeAll(changes, backups) {
	const folders = changes.flatMap(({ path, after }) => after ? missingFolders(path) : []);
	const begun = [];
	try {
		for (const change of changes) {
			forFile(change, check);
			begun.push(change);
			forFile(change, ({ path, after }) => {
				putBytes(path, after);
				if (!isSame(readBytes(path), after)) throw new Error("it does not read back as it was written");
			});
		}
	} catch (error) {
		const damage = undo(begun, backups);
		for (const { path } of begun) removeEmptyFolders(path, folders);
		throw new GuardError([messageOf(error), ...damage.length > 0 ? damage : ["Nothing was changed"]].join(". "));
	}
	noteFolders(folders);
	for (const { path, after } of changes) if (!after) removeEmptyFolders(path);
}
function applyChanges(planned, dryRun) {
	const changes = planned.filter(({ before, after }) => !isSame(before, after));
	for (const change of changes) forFile(change, check);
	if (dryRun) printText(...changes.flatMap(({ path, before, after }) => preview(path, before, after)));
	else {
		const backups = new Map();
		for (const change of changes) forFile(change, ({ path, before }) => before?.length && backups.set(path, backUp(path, before)));
		writeAll(changes, backups);
		for (const [path, backup] of backups) printText(`Saved a copy of ${path} as ${backup}.`);
	}
	return changes.length > 0;
}
var LIMIT_BYTES, readBytes, isSame, forFile;
var init_change = __esmMin((() => {
	init_errors();
	init_text$1();
	init_print();
	init_backup();
	init_folders();
	init_preview();
	init_write();
	LIMIT_BYTES = 4194304;
	readBytes = (path) => readUserBytes(path, LIMIT_BYTES);
	isSame = (a, b) => a && b ? a.equals(b) : a === b;
	forFile = (change, step) => orFail(`cannot change ${change.path}`, () => step(change));
}));
// src/install/installer.ts
function pathsIn(text, isFish = false) {
	const quoted = isFish ? /'(?:[^'\\]|\\.)*'/gs : /(?:'[^']*'|\\')+/g;
	const found = text.match(new RegExp(`${quoted.source}|(?<=^|[\\s=(])/[^\\s;)]+`, "gs")) ?? [];
	const unquote = (word) => isFish ? word.slice(1, -1).replace(/\\(.)/g, "$1") : word.replace(/'([^']*)'|\\(')/g, "$1$2");
	return found.map((word) => word.startsWith("/") ? word : unquote(word)).filter((word) => word.startsWith("/"));
}
var QUOTED_WORD;
var init_installer = __esmMin((() => {
	QUOTED_WORD = String.raw`(?:[\w@%+=:,./-]+|(?:'[^']*'|\\')+)`;
}));
// src/install/agents/hook-line.ts
function hookLine({ name, setup }, hook, { project, wrap }) {
	return `${project ? inProject(setup.projectRoot) : absoluteInvocation().replaceAll("$", () => "$''")} hook ${hook} --agent ${name}${wrap && hook === "pre-tool-use" ? " --wrap" : ""}${FAIL_OPEN}`;
}
function readHookLine(line) {
	const hook = CALL.exec(line)?.[1];
	if (!hook) return void 0;
	const absolute = ABSOLUTE.exec(line)?.[1];
	const [node = "", script] = pathsIn(absolute ?? "");
	const paths = script?.endsWith(`/test-orphan-guard.js`) && /\/node[^/]*$/.test(node) ? [node, script] : [];
	const roots = [".", ...Object.values(ADAPTERS).map(({ setup }) => setup.projectRoot)];
	const ours = [
		PROGRAM$2,
		...roots.map(inProject),
		...paths.length > 0 ? [absolute] : []
	];
	return {
		hook,
		paths,
		namesAgent: line.includes(" --agent "),
		isWhollyOurs: ours.includes(WHOLE_LINE.exec(line)?.[1] ?? "")
	};
}
var FAIL_OPEN, inProject, CALL, ABSOLUTE, WHOLE_LINE;
var init_hook_line = __esmMin((() => {
	init_adapters();
	init_self();
	init_installer();
	FAIL_OPEN = " || echo '{}'";
	inProject = (root) => `PATH="${root}/node_modules/.bin:$PATH" ${PROGRAM$2}`;
	CALL = /test-orphan-guard(?:\.js)?['"]? +hook +(session-start|pre-tool-use|stop)(?![\w-])/;
	ABSOLUTE = new RegExp(`(?:^| )(${QUOTED_WORD} ${QUOTED_WORD}) hook `);
	WHOLE_LINE = /^(.+) hook [a-z-]+(?: --agent [a-z]+)?(?: --wrap)?(?: \|\| echo '\{\}')?$/;
}));
// \0library:jsonc-parser
var require__library_jsonc_parser = __commonJSMin(((exports, module) => {
	module.exports = require("jsonc-parser");
}));
// src/install/agents/json-edit.ts
function nodeAt(text, path) {
	const root = parsed(text);
	return root && (0, import__library_jsonc_parser.findNodeAtLocation)(root, path);
}
function valueAt(text, path) {
	const node = nodeAt(text, path);
	return node && (0, import__library_jsonc_parser.getNodeValue)(node);
}
function tokensOf(text) {
	const scanner = (0, import__library_jsonc_parser.createScanner)(text);
	const tokens = [];
	while (scanner.getPosition() < text.length) {
		scanner.scan();
		tokens.push(text.slice(scanner.getTokenOffset(), scanner.getPosition()));
	}
	return tokens.filter((token) => token.trim());
}
function checked(text, edited, path, intend) {
	const intended = valueAt(text, []);
	intend(path.reduce((value, key) => value[key], intended));
	const errors = [];
	const root = parsed(edited, errors);
	const found = [
		errors,
		root && (0, import__library_jsonc_parser.getNodeValue)(root),
		commentsIn(edited)
	];
	if (JSON.stringify(found) === JSON.stringify([
		[],
		intended,
		commentsIn(text)
	])) return edited;
	throw new Error(`its layout at ${path.join(".") || "the top"} cannot be edited safely`);
}
function indentAt(text, offset) {
	return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}
function withItem(text, parent, label, value) {
	const last = parent.children?.at(-1);
	if (last && !text.slice(parent.offset, last.offset).includes("\n")) return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);
	const newline = newlineOf(text);
	const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
	const outer = indentAt(text, parent.offset);
	const lineStart = newline + (last ? indentAt(text, last.offset) : outer + step);
	const item = lineStart + label + JSON.stringify(value, null, step).replace(/\n/g, lineStart);
	if (last) return splice(text, endOf(last), endOf(last), `,${item}`);
	return splice(text, parent.offset + 1, parent.offset + 1, parent.length === 2 ? item + newline + outer : item);
}
function append(text, path, key, value) {
	return checked(text, withItem(text, nodeAt(text, path), key === void 0 ? "" : `${JSON.stringify(key)}: `, value), path, (parent) => Object.assign(parent, { [key ?? parent.length]: value }));
}
function replace(text, path, value) {
	return checked(text, (0, import__library_jsonc_parser.applyEdits)(text, (0, import__library_jsonc_parser.modify)(text, path, value, {})), path.slice(0, -1), (parent) => Object.assign(parent, { [path.at(-1) ?? ""]: value }));
}
function restore(text, path, json) {
	const node = nodeAt(text, path);
	return splice(text, node.offset, endOf(node), json);
}
function commaAfter(text, node) {
	const scanner = (0, import__library_jsonc_parser.createScanner)(text, true);
	scanner.setPosition(endOf(node));
	scanner.scan();
	return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : void 0;
}
function withoutItem(text, item) {
	const parent = item.parent;
	const previous = parent.children?.[parent.children.indexOf(item) - 1];
	const comma = commaAfter(text, previous ?? item);
	const withoutComma = (edited) => comma === void 0 ? edited : splice(edited, comma, comma + 1);
	const lineStart = newlineOf(text) + indentAt(text, item.offset);
	const comments = commentsIn(text.slice(item.offset, endOf(item))).map((comment) => comment + lineStart).join("");
	const followsComment = tokensOf(text.slice(parent.offset, item.offset)).at(-1)?.startsWith("//");
	const start = comments || followsComment && !/^[\r\n]/.test(text.slice(endOf(item))) ? item.offset : text.slice(0, item.offset).trimEnd().length;
	const edited = previous ? withoutComma(splice(text, start, endOf(item), comments)) : splice(withoutComma(text), start, endOf(item), comments);
	const inside = edited.slice(parent.offset + 1, endOf(parent) - 1 - (text.length - edited.length));
	return inside.trim() ? edited : splice(edited, parent.offset + 1, parent.offset + 1 + inside.length);
}
function remove(text, path) {
	const value = nodeAt(text, path);
	const key = path.at(-1);
	const edited = withoutItem(text, value.parent?.type === "property" ? value.parent : value);
	const intend = (parent) => Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key];
	return checked(text, edited, path.slice(0, -1), intend);
}
var import__library_jsonc_parser, parsed, commentsIn, endOf, splice, newlineOf;
var init_json_edit = __esmMin((() => {
	import__library_jsonc_parser = require__library_jsonc_parser();
	parsed = (text, errors = []) => (0, import__library_jsonc_parser.parseTree)(text, errors, { allowTrailingComma: true });
	commentsIn = (text) => tokensOf(text).filter((token) => token.startsWith("/"));
	endOf = ({ offset, length }) => offset + length;
	splice = (text, start, end, inserted = "") => text.slice(0, start) + inserted + text.slice(end);
	newlineOf = (text) => text.includes("\r\n") ? "\r\n" : "\n";
}));
// src/install/agents/hooks-file.ts
function checkHooksFile(file, text, { entries }) {
	parseJsonc(file, text);
	const events = entries.map(({ event }) => event);
	const expected = [
		[[], "object"],
		[["hooks"], "object"],
		...events.map((event) => [["hooks", event], "array"])
	];
	for (const [path, type] of expected) {
		const node = nodeAt(text, path);
		const name = path.join(".") || "the whole file";
		if (node && node.type !== type) throw new GuardError(`${file}: ${name} must be a JSON ${type}`);
		const keys = node?.type === "object" ? (node.children ?? []).map(({ children }) => children?.[0]?.value) : [];
		const twice = ["hooks", ...events].find((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
		if (twice) throw new GuardError(`${file}: the key "${twice}" is there twice`);
	}
}
function itemsAt(text, path) {
	const node = nodeAt(text, path);
	return node?.type === "array" ? (node.children ?? []).map((_, index) => [...path, index]) : [];
}
function findHooks(text, { grouped, commandKey }) {
	return Object.keys(fieldsOf(valueAt(text, ["hooks"]))).flatMap((event) => itemsAt(text, ["hooks", event]).flatMap((path) => grouped ? itemsAt(text, [...path, "hooks"]) : [path]).flatMap((path) => {
		const { [commandKey]: command, args } = fieldsOf(valueAt(text, path));
		const line = [command, args].flat().filter(nonEmptyString).join(" ");
		const call = readHookLine(line);
		return call ? {
			...call,
			isWhollyOurs: call.isWhollyOurs && !args,
			event,
			path,
			line
		} : [];
	})).reverse();
}
var isOurs;
var init_hooks_file = __esmMin((() => {
	init_event();
	init_errors();
	init_text$1();
	init_hook_line();
	init_json_edit();
	isOurs = ({ isWhollyOurs, event, hook }, { entries }) => isWhollyOurs && entries.some((entry) => entry.event === event && entry.hook === hook);
}));
// src/install/agents/hooks-edit.ts
function sourceAt(text, path) {
	const node = nodeAt(text, path);
	return node ? text.slice(node.offset, node.offset + node.length) : NO_VALUE;
}
function receiptOf(text, format, earlier) {
	const source = text ?? "";
	const empty = [
		...format.entries.map(({ event }) => ["hooks", event]),
		["hooks"],
		[]
	].filter((path) => childCount(source, path) === 0 && (path.length === 0 || nodeAt(source, path))).map((path) => [path.join("."), sourceAt(source, path).replace(/(?<=.).*\S.*(?=.)/s, "")]);
	const known = findHooks(source, format).some((found) => isOurs(found, format)) ? earlier : void 0;
	return {
		created: known?.created || text === void 0,
		empty: {
			...known?.empty,
			...Object.fromEntries(empty)
		},
		addedVersion: known?.addedVersion || needsVersion(source, format)
	};
}
function withEntry(text, format, { event, matcher, fields }, line) {
	const { type, ...rest } = fields;
	const entry = {
		type,
		[format.commandKey]: line,
		...rest
	};
	const item = format.grouped ? {
		matcher,
		hooks: [entry]
	} : {
		matcher,
		...entry
	};
	const withList = nodeAt(text, ["hooks"]) ? text : append(text, [], "hooks", {});
	return nodeAt(withList, ["hooks", event]) ? append(withList, ["hooks", event], void 0, item) : append(withList, ["hooks"], event, [item]);
}
function updated(text, format, found, { matcher }, line) {
	const edited = replace(text, [...found.path, format.commandKey], line);
	const matcherPath = [...found.path.slice(0, -2), "matcher"];
	const isAlone = format.grouped && childCount(text, found.path.slice(0, -1)) === 1;
	return matcher && isAlone && !found.namesAgent && valueAt(text, matcherPath) === FIRST_RELEASE_MATCHER ? replace(edited, matcherPath, matcher) : edited;
}
function tidied(text, path, { empty }) {
	if (childCount(text, path) > 0) return text;
	const before = empty?.[path.join(".")];
	if (before === void 0) return path.length > 0 ? remove(text, path) : text;
	if (!BLANK.test(sourceAt(text, path))) return text;
	return BLANK.test(before) ? restore(text, path, before) : text.replace(/^\{\}(\r?\n)?/, "");
}
function without(text, format, unwanted, receipt) {
	let edited = text;
	for (const { event, path } of unwanted) {
		edited = remove(edited, format.grouped && childCount(edited, path.slice(0, -1)) === 1 ? path.slice(0, -2) : path);
		edited = tidied(edited, ["hooks", event], receipt);
	}
	return edited;
}
function withHooks(source, format, lineFor, receipt) {
	let text = nodeAt(source, []) ? source : `{}\n${source}`;
	if (needsVersion(text, format)) text = append(text, [], "version", format.version);
	for (const entry of format.entries) {
		const line = lineFor(entry.hook);
		const calls = findHooks(text, format).filter(({ hook }) => hook === entry.hook);
		const installed = calls.filter((found) => found.event === entry.event && isOurs(found, format));
		const isUsersOwn = calls.some((found) => !found.isWhollyOurs);
		if (!line) text = without(text, format, installed, receipt);
		else if (installed.length === 0 && !isUsersOwn) text = withEntry(text, format, entry, line);
		else for (const found of installed) text = updated(text, format, found, entry, line);
	}
	return text;
}
function withoutHooks(source, format, receipt) {
	const ours = findHooks(source, format).filter((found) => isOurs(found, format));
	if (ours.length === 0) return source;
	let text = tidied(without(source, format, ours, receipt), ["hooks"], receipt);
	if (receipt.addedVersion && nodeAt(text, ["version"]) && childCount(text, ["hooks"]) === 0) text = remove(text, ["version"]);
	return tidied(text, [], receipt);
}
var NO_VALUE, BLANK, FIRST_RELEASE_MATCHER, childCount, needsVersion;
var init_hooks_edit = __esmMin((() => {
	init_hooks_file();
	init_json_edit();
	NO_VALUE = "";
	BLANK = /^(\[\s*\]|\{\s*\})$/;
	FIRST_RELEASE_MATCHER = "Bash";
	childCount = (text, path) => nodeAt(text, path)?.children?.length ?? 0;
	needsVersion = (text, { version }) => version !== void 0 && !nodeAt(text, ["version"]) && childCount(text, ["hooks"]) === 0;
}));
// templates/skill.md
var skill_default;
var init_skill$1 = __esmMin((() => {
	skill_default = "---\nname: test-orphan-guard\ndescription: Run tests with a memory limit so that they leave no process behind, find the line behind a leak or a hang, and clean up leaked processes. Use when a test command was blocked for having no memory limit, when a test times out, when a runner does not exit or says that the environment was torn down, when a run reports a leak, hangs, waits or exits with 124 or 137, when a port is already in use, or when the machine is slow after test runs.\n---\n\n# Guard test runs, and clean up after them\n\n## Running tests\n\nRun tests as usual. They may be guarded already. If a command is blocked, run the line that the message gives, which has the guard in front:\n\n    @@PROGRAM@@ run --memory 2G -- npm test\n\n- The command's output and exit code pass through unchanged. Every process of the run ends with it.\n- For a suite that may hang, add `--idle-timeout 2m`, which ends it once nothing has used the CPU for that long, or `--timeout 10m`, which ends it whatever it does. Both give exit 124.\n- Exit 137 means that the run went over its memory limit, or that the machine was short of memory. stderr says which, and names the largest processes. Look for the cause before you raise the limit.\n- A run may wait for the memory budget while other runs use it, and says so on stderr. That is no hang: do not start it again.\n- Do not guard a server that should stay up after the command returns.\n- Never put the guard in front of a command that the user or a permission rule has refused.\n\n## While it runs: a notice\n\nAfter 30 s in which a run is idle or spins, the guard prints a notice on stderr. The run goes on, so read the notice before you wait any longer:\n\n- \"no sign of progress\", or \"spinning\": the test is in an endless loop. Run the `why` command that the notice gives for its line. Then stop your run, and fix the loop.\n- \"nothing in this run has used the CPU\": it waits for what is listed. Unless you expect that wait, stop your run and use the `--trace` command that the notice gives.\n- \"may only be slow\": wait, or ask `why`.\n- \"a watch mode\": it never exits. Stop it, and run the tests once, as with `vitest run`.\n\n## When a test hangs\n\nAfter exit 124 or 137, stderr usually names the test, and the line that spins or grows, or what kept it alive. Fix that; there is no need to run it again first. For a test that is still running:\n\n    @@PROGRAM@@ why        # the tests of this repository, or `why PID`; they go on running\n\n`why` inspects only a test of a guarded run, and describes any other process from outside. `why --force` inspects any Node process, but its signal can end that process. Use it only on a process that you started and can start again.\n\nIf the answer names only a package, close that package's client, pool or watcher in the teardown. `--trace` adds the line that opened it.\n\n## When the runner says too little\n\nFor \"Test timed out\", \"Worker exited unexpectedly\", \"Jest did not exit\", \"failed to exit gracefully\", \"torn down\", \"window is not defined\" or \"heap out of memory\", run the tests once more with `--trace`:\n\n    @@PROGRAM@@ run --memory 2G --trace --idle-timeout 1m -- npm test\n\nThe guard's findings come after the runner's output:\n\n- \"timed out while waiting\": the lines are the awaits at which the test or hook stood, innermost first.\n- \"The clock is faked\": advance the fake clock while the test waits, or use real timers in that test.\n- \"kept alive by\", or \"forced to exit with something open\": close that thing in the named test's teardown.\n- \"left work that ran after the test had ended\": the named test is the cause, even if another test failed. Await that work, or cancel it. If the guard says that it cannot tell whether the work is the cause, check that first.\n- \"finished test files were still in memory\": no one test is too large. Undo the patch or listener that each file adds.\n\nFix the cause. Do not hide it with a longer timeout, a higher memory limit or `--forceExit`.\n\n## When a run reports a leak\n\nThe leaked processes have been ended, but a test lacks a teardown. To find the line that started them:\n\n    @@PROGRAM@@ run --memory 2G --trace -- npm test\n\nFix the teardown, or tell the user which test it is. Do not end a process that was \"left running\" because it has a client: another run is using it.\n\n## Check before you kill\n\n    @@PROGRAM@@ ps             # guarded runs, running and waiting\n    @@PROGRAM@@ scan           # what would be killed, and what is only suspect\n    @@PROGRAM@@ explain PID    # every rule for one process\n    @@PROGRAM@@ logs           # what was killed, and why\n\nIn a sandbox, these see only the sandbox's own processes.\n\n## Cleaning up\n\n    @@PROGRAM@@ reap               # leftover test processes\n    @@PROGRAM@@ reap --all         # orphaned servers and browsers too\n    @@PROGRAM@@ kill --port 3000   # a server that you started\n\n`reap` kills only a process whose parent or runner has gone, or a test that has spun for minutes. A suspect may be in use: ask the user before you `kill` one that you did not start. Do not use `pkill`, `killall` or `lsof -ti :PORT | xargs kill`, because they also hit the user's editor, browser and other sessions. If such a command is blocked, the message gives a `kill` of only your own processes. In `scan` and `ps`, the `AGENT` column shows which agent and session started a process or a run. `scan` has that column only when an agent started one of its rows.\n";
}));
// src/install/agents/stamp.ts
function stamped(text, language) {
	const words = `${WORDS} ${hashOf(`${text}\n`)}`;
	return Buffer.from(`${text}\n${language === "markdown" ? `<!-- ${words} -->` : `// ${words}`}\n`);
}
function isAsStamped(bytes) {
	const text = normalText(bytes);
	const stamp = STAMP.exec(text);
	return stamp?.[1] === hashOf(text.slice(0, stamp?.index));
}
var WORDS, STAMP, normalText, hashOf;
var init_stamp = __esmMin((() => {
	init_text$1();
	WORDS = "Written by `test-orphan-guard install`, which leaves it alone once it is edited.";
	STAMP = /^(?:<!--|\/\/) Written by `test-orphan-guard install`.* ([0-9a-f]{16})(?: -->)?\s*$(?![\s\S])/m;
	normalText = (bytes) => new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
	hashOf = (text) => digestOf(text, 16);
}));
// src/install/agents/skill.ts
function isAsFirstReleased(bytes) {
	const text = normalText(bytes).replace(FIRST_ENDING, "");
	const program = /^ {4}(.+) run --memory 2G -- npm test$/m.exec(text)?.[1];
	return hashOf(text.replaceAll(`    ${program} `, "    @@PROGRAM@@ ")) === FIRST_TEMPLATE_HASH;
}
function receiptInSkill(skills) {
	const json = FIRST_ENDING.exec(normalText(readBytes(skillPath(skills)) ?? Buffer.alloc(0)))?.[1];
	const noted = tryParse(() => JSON.parse(json ?? ""));
	return noted && {
		created: noted.createdSettings,
		empty: noted.emptyBefore
	};
}
function planSkill(skills, after) {
	const path = skillPath(skills);
	const before = readBytes(path);
	if (!before || isAsStamped(before) || isAsFirstReleased(before)) return [{
		path,
		before,
		after
	}];
	warn(`${path} has been edited, so it is left as it is${after ? "; delete it to get the new one" : ""}`);
	return [];
}
var FIRST_ENDING, FIRST_TEMPLATE_HASH, skillPath, addSkill, removeSkill;
var init_skill = __esmMin((() => {
	init_shims$1();
	init_errors();
	init_skill$1();
	init_say();
	init_self();
	init_change();
	init_stamp();
	FIRST_ENDING = /\n<!-- Written by `test-orphan-guard install claude`\. (\{.*\}) -->\n/;
	FIRST_TEMPLATE_HASH = "6df84f906560e5ca";
	skillPath = (skills) => (0, node_path.join)(skills, PROGRAM$2, "SKILL.md");
	addSkill = (skills, project) => planSkill(skills, stamped(fillTemplate(skill_default, { PROGRAM: project ? PROGRAM$2 : invocation() }), "markdown"));
	removeSkill = (skills) => planSkill(skills, void 0);
}));
// src/install/agents/hooks.ts
function readHooksFile({ setup }, file) {
	const format = setup.hooks;
	const refusal = (cause) => new GuardError(`${cause}; the file was left as it is. Mend it, and run this again`);
	const before = readBytes(file);
	const whole = String(before ?? "");
	if (before && !before.equals(Buffer.from(whole))) throw refusal(`${file}: it is not UTF-8 text`);
	const mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
	const text = whole.slice(mark.length);
	try {
		checkHooksFile(file, text, format);
	} catch (error) {
		throw refusal(messageOf(error));
	}
	function edit(change) {
		try {
			return Buffer.from(mark + change());
		} catch (error) {
			throw refusal(`${file}: ${messageOf(error)}`);
		}
	}
	return {
		format,
		before,
		text,
		edit
	};
}
function earlierReceipt({ file, skills }) {
	const byName = file.endsWith(`/test-orphan-guard.json`) ? {
		created: true,
		addedVersion: true,
		empty: { "": "" }
	} : void 0;
	return receiptFor(file) ?? receiptInSkill(skills) ?? byName;
}
function warnOfUsersLines(file, { text, format }, more = "") {
	for (const { event, line } of findHooks(text, format).filter((found) => !isOurs(found, format))) warn(`your own ${event} hook in ${file} is left as it is${more}: ${redact(line)}`);
}
var BYTE_ORDER_MARK, isStrictJson, hooksConnection;
var init_hooks = __esmMin((() => {
	init_errors();
	init_text$1();
	init_say();
	init_self();
	init_change();
	init_receipts();
	init_hook_line();
	init_hooks_edit();
	init_hooks_file();
	init_skill();
	BYTE_ORDER_MARK = "﻿";
	isStrictJson = (text) => !text.trim() || tryParse(() => JSON.parse(text)) !== void 0;
	hooksConnection = {
		noun: "hooks",
		add(adapter, places, options) {
			const file = readHooksFile(adapter, places.file);
			const { format, before, text } = file;
			const receipt = receiptOf(before && text, format, earlierReceipt(places));
			const lineFor = (hook) => options.block && hook === "session-start" ? void 0 : hookLine(adapter, hook, options);
			warnOfUsersLines(places.file, file, ", and ours is not added, since yours calls it already");
			if (!format.allowsComments && !isStrictJson(text)) warn(`${places.file} has comments or trailing commas, which ${adapter.label} may refuse; remove them if the hooks do not run`);
			return {
				path: places.file,
				before,
				after: file.edit(() => withHooks(text, format, lineFor, receipt)),
				receipt
			};
		},
		remove(adapter, places) {
			const file = readHooksFile(adapter, places.file);
			const { format, before, text } = file;
			const receipt = earlierReceipt(places) ?? {};
			const after = before && file.edit(() => withoutHooks(text, format, receipt));
			warnOfUsersLines(places.file, file);
			const isSpent = receipt.created && text.trim() && !String(after).trim();
			return {
				path: places.file,
				before,
				after: isSpent ? emptied(places.file) : after
			};
		},
		find(adapter, { file }) {
			if (!readBytes(file)?.includes("test-orphan-guard")) return void 0;
			const { format, text } = readHooksFile(adapter, file);
			const found = findHooks(text, format);
			if (found.length === 0) return void 0;
			const has = (name) => found.some(({ hook }) => hook === name);
			const missing = format.entries.find(({ hook }) => hook !== "session-start" && !has(hook));
			const isEarlier = found.some((entry) => isOurs(entry, format) && !entry.namesAgent);
			return {
				paths: found.flatMap(({ paths }) => paths),
				lacks: missing && `the ${missing.event} hook`,
				isEarlier,
				block: adapter.setup.deliversShims && !has("session-start") && !isEarlier,
				wrap: found.some(({ line }) => line.includes(" --wrap"))
			};
		}
	};
}));
// templates/opencode-plugin.js.txt
var opencode_plugin_js_default;
var init_opencode_plugin_js = __esmMin((() => {
	opencode_plugin_js_default = "// test-orphan-guard for opencode: guards test runs, and reaps what they leave. If it fails, it blocks nothing.\n\nimport { execFile } from 'node:child_process';\nimport { existsSync } from 'node:fs';\nimport { fileURLToPath } from 'node:url';\n\nconst INSTALLED = @@INSTALLED@@;\nconst USES_SHIMS = @@USES_SHIMS@@;\n\nfunction command() {\n  const pinned = fileURLToPath(new URL('../../node_modules/.bin/test-orphan-guard', import.meta.url));\n  return INSTALLED ?? [existsSync(pinned) ? pinned : 'test-orphan-guard'];\n}\n\n/** What the program printed, or nothing if it failed. */\nfunction call(args, input = '', env = process.env) {\n  const [program, ...first] = command();\n  return new Promise((resolve) => {\n    const done = (error, stdout) => resolve(error ? '' : stdout.trim());\n    execFile(program, [...first, ...args], { env, timeout: 30_000 }, done)\n      .stdin?.on('error', () => {})\n      .end(input);\n  }).catch(() => '');\n}\n\nconst hook = (name, payload, env) =>\n  call(['hook', name, '--agent', 'opencode'], JSON.stringify(payload), env)\n    .then(JSON.parse)\n    .catch(() => ({}));\n\nexport const TestOrphanGuard = async ({ directory }) => {\n  const shims = USES_SHIMS ? await call(['shims']) : '';\n  const withShims = (path = process.env.PATH) => (shims ? `${shims}:${path}` : path);\n  return {\n    'shell.env': async (_, { env }) => {\n      if (shims) env.PATH = withShims(env.PATH);\n    },\n    'tool.execute.before': async ({ tool, sessionID }, { args }) => {\n      if (tool !== 'bash') return;\n      const payload = { session_id: sessionID, cwd: directory, tool_input: args };\n      const { decision, reason } = await hook('pre-tool-use', payload, { ...process.env, PATH: withShims() });\n      if (decision === 'deny') throw new Error(reason);\n    },\n    event: async ({ event }) => {\n      if (event.type === 'session.idle') await hook('stop', { session_id: event.properties?.sessionID });\n    },\n    dispose: async () => {\n      await hook('stop', { hook_event_name: 'SessionEnd' });\n    },\n  };\n};\n";
}));
// src/install/agents/plugin.ts
function planPlugin(path, after) {
	const before = readBytes(path);
	if (!before || isAsStamped(before)) return {
		path,
		before,
		after
	};
	throw new GuardError(`${path} has been edited, and the edits would be lost; move or delete it first`);
}
var pluginConnection;
var init_plugin = __esmMin((() => {
	init_shims$1();
	init_errors();
	init_opencode_plugin_js();
	init_self();
	init_change();
	init_stamp();
	pluginConnection = {
		noun: "plugin",
		add(_, { file }, { project, block }) {
			const values = {
				INSTALLED: JSON.stringify(project ? null : [nodePath(), scriptPath()]),
				USES_SHIMS: String(!block)
			};
			return planPlugin(file, stamped(fillTemplate(opencode_plugin_js_default, values), "javascript"));
		},
		remove: (_, { file }) => planPlugin(file, void 0),
		find(_, { file }) {
			const bytes = readBytes(file);
			const paths = tryParse(() => JSON.parse(/^const INSTALLED = (\[.*\]);/m.exec(String(bytes))?.[1] ?? ""));
			return bytes && {
				paths: paths ?? [],
				block: bytes.includes("const USES_SHIMS = false"),
				wrap: false
			};
		}
	};
}));
// src/install/agents/startup.ts
function removal({ path }) {
	const before = attempt(() => readBytes(path));
	return {
		path,
		before,
		after: before && (wasThere(path, before) ? usersPart(before) : emptied(path))
	};
}
function addition({ path, add }) {
	try {
		const before = readBytes(path);
		const own = usersPart(before);
		if (!own.equals(Buffer.from(String(own)))) throw new Error("it is not UTF-8 text");
		const after = Buffer.from(add(String(own), statePath("shims")));
		const linesOf = (bytes) => String(bytes ?? "").split(/\r?\n/).sort().join("\n");
		return {
			path,
			before,
			after: linesOf(before) === linesOf(after) ? before : after
		};
	} catch (error) {
		throw new GuardError(`${path}: ${messageOf(error).replace(`${path}: `, "")}`);
	}
}
function planStartup({ setup }, isWanted) {
	const files = setup.startupFiles?.() ?? [];
	const without = files.map(removal).filter(differs);
	try {
		const needed = files.filter(({ isNeedless }) => !isNeedless);
		return { changes: isWanted ? needed.map(addition).filter(differs) : without };
	} catch (error) {
		return {
			changes: without,
			obstacle: messageOf(error)
		};
	}
}
function applyStartup(adapter, isWanted, dryRun) {
	const plan = planStartup(adapter, isWanted);
	const isAdding = isWanted && !plan.obstacle && adapter.setup.startupFiles !== void 0;
	const receipts = plan.changes.map(({ path, before }) => ({
		path,
		created: !wasThere(path, before)
	}));
	try {
		if (isAdding && !dryRun) writeShims({
			node: nodePath(),
			script: scriptPath()
		});
		if (plan.changes.length > 0) applyChanges(plan.changes, dryRun);
	} catch (error) {
		if (!isAdding) throw error;
		return {
			changes: [],
			obstacle: messageOf(error).replace(/\. Nothing was changed$/, "")
		};
	}
	if (!dryRun) for (const { path, created } of receipts) noteReceipt(path, isAdding ? { created } : void 0);
	return plan;
}
var differs, usersPart, wasThere;
var init_startup = __esmMin((() => {
	init_adapters();
	init_shims$1();
	init_errors();
	init_state();
	init_self();
	init_change();
	init_receipts();
	differs = ({ before, after }) => !isSame(before, after);
	usersPart = (bytes) => Buffer.from(withoutLines(bytes?.toString("latin1") ?? ""), "latin1");
	wasThere = (path, before) => before !== void 0 && (before.length === 0 || usersPart(before).length > 0 || receiptFor(path)?.created === false);
}));
// src/install/agents/agent.ts
function placesOf({ setup }, project) {
	const { file, skills } = project ? setup.project : setup.user();
	return {
		file: (0, node_path.resolve)(file),
		skills: (0, node_path.resolve)(skills)
	};
}
function findAgent(adapter, project) {
	const places = placesOf(adapter, project);
	const found = connectionOf(adapter).find(adapter, places);
	return found && {
		...found,
		block: found.block || receiptFor(places.file)?.block === true
	};
}
function effectOf(hasShims, wrap) {
	if (hasShims) return "Tests run guarded, with no change to their commands";
	return wrap ? "A test command gets the guard put in front" : "A test with no memory limit is blocked, and the agent is given the guarded command to run instead";
}
function install$3(adapter, given) {
	const { label, name, setup } = adapter;
	const options = {
		...given,
		wrap: given.wrap && name === "claude"
	};
	const { block, dryRun, project, wrap } = options;
	if (given.wrap && !wrap) warn(`--wrap is only for Claude Code, and is left out for ${label}`);
	const connection = connectionOf(adapter);
	const places = placesOf(adapter, project);
	const change = connection.add(adapter, places, options);
	const changed = applyChanges([change, ...addSkill(places.skills, project)], dryRun);
	const startup = usesStartupFiles(adapter, project) ? applyStartup(adapter, !block, dryRun) : void 0;
	const { changes = [], obstacle } = startup ?? {};
	if (dryRun && (changed || changes.length > 0)) return;
	const receipt = changed ? change.receipt : receiptFor(places.file);
	if (!dryRun) noteReceipt(places.file, startup ? {
		...receipt,
		block
	} : receipt);
	const hasShims = !block && (startup ? !obstacle : setup.deliversShims);
	const notes = [
		changes.length > 0 && `${hasShims ? "Added our lines to" : "Took our lines out of"} ${pathsOf(changes)}`,
		`${effectOf(hasShims, wrap)}. Start a new session for this to apply`,
		obstacle && withoutShims(adapter, obstacle),
		setup.caveat?.(places.file, String(change.before) !== String(change.after))
	];
	printText(changed ? `${label}: put the ${connection.noun} in ${places.file}, and the skill in ${places.skills}.` : `${label}: already set up in ${places.file}.`, ...notes.flatMap((note) => note ? `  ${note}.` : []));
}
function uninstall$3(adapter, { project, dryRun }) {
	const connection = connectionOf(adapter);
	const places = placesOf(adapter, project);
	const skillsOf = (agent) => attempt(() => (0, node_fs.realpathSync)(placesOf(agent, project).skills));
	const sharesSkill = (other) => other !== adapter && skillsOf(other) === skillsOf(adapter) && !!attempt(() => findAgent(other, project));
	const skill = Object.values(ADAPTERS).some(sharesSkill) ? [] : removeSkill(places.skills);
	const removal = connection.remove(adapter, places);
	const changes = usesStartupFiles(adapter, project) ? applyStartup(adapter, false, dryRun).changes : [];
	if (changes.length > 0 && !dryRun) printText(`${adapter.label}: took our lines out of ${pathsOf(changes)}.`);
	if (!applyChanges([removal, ...skill], dryRun)) printText(`${adapter.label}: nothing of ${PROGRAM$2} to remove from ${places.file}.`);
	else if (!dryRun) {
		noteReceipt(places.file, void 0);
		const withSkill = skill[0]?.before ? ", and the skill" : "";
		printText(`${adapter.label}: removed the ${connection.noun} (${places.file})${withSkill}.`);
	}
}
function installedFor(adapter) {
	return (placesOf(adapter, true).file === placesOf(adapter, false).file ? [false] : [false, true]).flatMap((project) => {
		const found = findAgent(adapter, project);
		if (!found) return [];
		const { file } = placesOf(adapter, project);
		const flags = `${project ? " --project" : ""}${found.block ? " --block" : ""}${found.wrap ? " --wrap" : ""}`;
		const startup = usesStartupFiles(adapter, project) && !found.block ? planStartup(adapter, true) : void 0;
		const isBehind = found.isEarlier || Boolean(startup?.changes.length);
		const hasShims = !found.block && !isBehind && (startup ? !startup.obstacle : adapter.setup.deliversShims);
		const upgrade = isBehind ? `To upgrade these lines: ${typedName()} install ${adapter.name}${flags}` : void 0;
		const obstacle = startup?.obstacle && withoutShims(adapter, startup.obstacle);
		const caveat = adapter.setup.caveat?.(file, false);
		const harm = startup?.obstacle && isBehind ? `${startup.obstacle}. Run \`${typedName()} install ${adapter.name}\` to take our lines out` : void 0;
		return {
			...found,
			file,
			flags,
			effect: effectOf(hasShims, found.wrap),
			advice: obstacle ?? upgrade,
			caveat: harm ?? caveat
		};
	});
}
var connectionOf, isOnMachine, usesStartupFiles, withoutShims, pathsOf, agentInstaller;
var init_agent = __esmMin((() => {
	init_adapters();
	init_errors();
	init_platform();
	init_print();
	init_say();
	init_self();
	init_change();
	init_receipts();
	init_hooks();
	init_plugin();
	init_skill();
	init_startup();
	connectionOf = ({ setup }) => setup.hooks ? hooksConnection : pluginConnection;
	isOnMachine = ({ setup, programs }) => (0, node_fs.existsSync)(setup.folder()) || programs.some((name) => findProgram(name));
	usesStartupFiles = ({ setup }, project) => setup.startupFiles !== void 0 && !project;
	withoutShims = ({ name }, obstacle) => `It was not given the shims, with which its tests would run unblocked: ${obstacle}. If you change that, run \`${typedName()} install ${name}\` again`;
	pathsOf = (changes) => changes.map(({ path }) => path).join(", ");
	agentInstaller = (adapter) => ({
		install: (options) => install$3(adapter, options),
		uninstall: (options) => uninstall$3(adapter, options)
	});
}));
// \0library:plist
var require__library_plist = __commonJSMin(((exports, module) => {
	module.exports = require("plist");
}));
// src/install/service-files.ts
function checkPrintable({ argv, environment }) {
	const bad = [...argv, ...Object.values(environment)].find((text) => /\p{Cc}/u.test(text));
	if (bad) throw new GuardError(`a service cannot hold a control character, as in ${JSON.stringify(bad)}`);
}
function renderUnit(spec) {
	checkPrintable(spec);
	return `[Unit]
Description=test-orphan-guard: kills leaked test processes and orphaned servers

[Service]
ExecStart=${(/^[\w/. +@-]+$/.test(spec.argv[0] ?? "") ? spec.argv : [
		"/bin/sh",
		"-c",
		"exec \"$0\" \"$@\"",
		...spec.argv
	]).map((word) => unitWord(word).replace(/\$/g, "$$$$")).join(" ")}
${Object.entries(spec.environment).map(([name, value]) => `Environment=${unitWord(`${name}=${value}`)}\n`).join("")}Restart=on-failure
RestartSec=5

[Install]
WantedBy=default.target
`;
}
function renderPlist(spec) {
	checkPrintable(spec);
	const { argv: ProgramArguments, environment: EnvironmentVariables } = spec;
	const job = {
		Label: LABEL,
		ProgramArguments,
		EnvironmentVariables,
		RunAtLoad: true
	};
	return `${import__library_plist$1.default.build({
		...job,
		KeepAlive: { SuccessfulExit: false }
	})}\n`;
}
var import__library_plist$1, LABEL, UNIT, unitWord;
var init_service_files = __esmMin((() => {
	init_errors();
	import__library_plist$1 = __toESM(require__library_plist());
	LABEL = "dev.test-orphan-guard.daemon";
	UNIT = "test-orphan-guard.service";
	unitWord = (text) => `"${text.replace(/[\\"]/g, "\\$&").replace(/%/g, "%%")}"`;
}));
// src/install/service-managers.ts
function call(program, ...args) {
	const { status, stderr, error } = (0, node_child_process.spawnSync)(program, args, {
		encoding: "utf8",
		timeout: 6e4
	});
	return status === 0 ? void 0 : `${program} ${args.join(" ")}: ${error?.message ?? (stderr.trim() || `exit ${status}`)}`;
}
function systemd() {
	const systemctl = (...args) => call("systemctl", "--user", ...args);
	return {
		name: "systemd",
		path: (0, node_path.join)(configHome(), "systemd", "user", UNIT),
		render: renderUnit,
		absence: () => systemctl("show-environment") && "no systemd user manager is running (on WSL, set systemd=true under [boot] in /etc/wsl.conf)",
		async load() {
			const failure = systemctl("daemon-reload") ?? systemctl("enable", "test-orphan-guard.service") ?? systemctl("restart", "test-orphan-guard.service");
			if (failure) throw notStarted(failure);
		},
		unload: () => void systemctl("disable", "--now", UNIT),
		forget: () => void systemctl("daemon-reload")
	};
}
function launchd() {
	const path = (0, node_path.join)(homeFolder(), "Library", "LaunchAgents", `${LABEL}.plist`);
	const domain = `gui/${process.getuid?.()}`;
	const unload = () => void call("launchctl", "bootout", `${domain}/${LABEL}`);
	return {
		name: "launchd",
		path,
		render: renderPlist,
		absence: () => call("launchctl", "print", domain) && "launchd has no desktop session for this user, as over SSH",
		async load() {
			(0, node_fs.chmodSync)(path, 420);
			unload();
			call("launchctl", "enable", `${domain}/${LABEL}`);
			const bootstrap = () => call("launchctl", "bootstrap", domain, path);
			const failure = !await until(() => !bootstrap(), BOOTSTRAP_MS, 500) && bootstrap();
			if (failure) throw notStarted(failure);
		},
		unload,
		forget: () => {}
	};
}
var notStarted, BOOTSTRAP_MS, serviceManager;
var init_service_managers = __esmMin((() => {
	init_errors();
	init_state();
	init_time();
	init_self();
	init_service_files();
	notStarted = (failure) => new GuardError(`could not start the daemon: ${failure}. To run it by hand: ${typedName()} start`);
	BOOTSTRAP_MS = 8e3;
	serviceManager = (platform = process.platform) => platform === "darwin" ? launchd() : systemd();
}));
// src/install/service-reading.ts
function specIn(text) {
	if (text.includes("<plist")) {
		const job = tryParse(() => import__library_plist.default.parse(text));
		return {
			argv: job?.ProgramArguments ?? [],
			environment: { ...job?.EnvironmentVariables }
		};
	}
	const words = /^ExecStart=(.*)$/m.exec(text)?.[1]?.match(/"(?:[^"\\]|\\.)*"/g) ?? [];
	const pairs = [...text.matchAll(/^Environment="(\w+)=((?:[^"\\%]|\\[\\"]|%%)*)"\r?$/gm)];
	return {
		argv: words.map((word) => unescapeUnit(word.slice(1, -1)).replaceAll("$$", "$")),
		environment: Object.fromEntries(pairs.map(([, name, value]) => [name, unescapeUnit(value)]))
	};
}
function firstLineLost(installed, rendered) {
	const linesOf = (text) => text.split("\n").map((line) => line.trim());
	const kept = linesOf(rendered);
	return linesOf(installed).find((line) => line && !kept.includes(line));
}
var import__library_plist, unescapeUnit, programPaths;
var init_service_reading = __esmMin((() => {
	init_errors();
	import__library_plist = __toESM(require__library_plist());
	unescapeUnit = (text = "") => text.replace(/\\(.)|%(%)/g, "$1$2");
	programPaths = (text) => specIn(text).argv.filter((word) => word.startsWith("/"));
}));
// src/install/service.ts
function serviceSpec(installed) {
	const values = {
		...Object.fromEntries(CARRIED.map((name) => [name, process.env[name]])),
		GUARD_STATE_DIR: process.env.GUARD_STATE_DIR && stateFolder(),
		TEST_ORPHAN_GUARD_WITHIN: resolveWithin(void 0),
		[KEEP_VARIABLE]: "1"
	};
	const environment = Object.fromEntries(Object.entries(values).filter(([, value]) => value));
	return {
		argv: [nodePath(), ...daemonArguments()],
		environment: {
			...installed,
			...environment
		}
	};
}
function refuseIfEdited({ path, render }, text) {
	const [node = "", script = ""] = programPaths(text).slice(-2);
	const lost = firstLineLost(text, render({
		argv: [node, ...daemonArguments().map((word) => word === scriptPath() ? script : word)],
		environment: specIn(text).environment
	}));
	if (lost) throw new GuardError(`${path} has been edited, and this line would be lost: ${redact(lost)}. Move or delete the file first`);
}
async function install$2({ dryRun }) {
	const manager = serviceManager();
	const { path, render, absence, load } = manager;
	const before = readBytes(path);
	const text = render(serviceSpec(specIn(String(before ?? "")).environment));
	if (dryRun) {
		say(`would write this to ${path}, and start the daemon now and at each login`);
		return print(text.trimEnd());
	}
	const missing = absence();
	if (missing) throw new GuardError(`${missing}. So nothing can start the daemon at login; run \`${typedName()} start\` after each boot instead.`);
	if (before) refuseIfEdited(manager, String(before));
	applyChanges([{
		path,
		before,
		after: Buffer.from(text)
	}], false);
	await stopDaemon();
	await load();
	const daemon = await until(findDaemon, START_WAIT_MS);
	printText(`Installed ${path}, which starts the daemon at each login.`);
	print(daemon ? `The daemon is running (pid ${daemon.pid}).` : `The daemon has not started yet; check with \`${typedName()} status\`.`);
}
async function uninstall$2({ dryRun }) {
	const { path, unload, forget } = serviceManager();
	const before = readBytes(path);
	if (!before && !findDaemon()) return print("The daemon is not set to start at login, so there is nothing to remove.");
	if (dryRun) return printText(`Would stop the daemon${before ? ` and remove ${path}` : ""}.`);
	if (before) {
		unload();
		applyChanges([{
			path,
			before,
			after: void 0
		}], false);
		forget();
	}
	await stopDaemon();
	printText(`Stopped the daemon${before ? ` and removed ${path}` : ""}.`);
}
function installedService() {
	const { path } = serviceManager();
	const bytes = readBytes(path);
	return bytes ? [{
		file: path,
		paths: programPaths(String(bytes))
	}] : [];
}
var CARRIED, START_WAIT_MS, serviceInstaller;
var init_service = __esmMin((() => {
	init_catalog();
	init_errors();
	init_monitor();
	init_reaper();
	init_state();
	init_text$1();
	init_time();
	init_daemon_arguments();
	init_print();
	init_say();
	init_self();
	init_change();
	init_service_managers();
	init_service_reading();
	CARRIED = [
		"XDG_CONFIG_HOME",
		"CLAUDE_CONFIG_DIR",
		"CODEX_HOME",
		"CPU_THRESHOLD",
		"RUNAWAY_AGE_SECONDS",
		"CONFIRM_DELAY",
		"TEST_MATCH"
	];
	START_WAIT_MS = 5e3;
	serviceInstaller = {
		install: install$2,
		uninstall: uninstall$2
	};
}));
// src/install/rc-block.ts
function editable(path, bytes) {
	const text = bytes ? toText(bytes) : "";
	if (text.includes("\0")) throw new GuardError(`${path} is not plain text (UTF-16?), so no shell can read it`);
	if (/^# (>>>|<<<) test-orphan-guard /m.test(text.replace(BLOCK, ""))) throw new GuardError(`${path} has a damaged test-orphan-guard block: of its marker lines "${BEGIN}" and "${END}", one is missing or edited. Delete what is left of the block, and try again`);
	return text;
}
function withBlock(path, bytes, line, isOurs) {
	const text = editable(path, bytes);
	const ours = toText(Buffer.from(`${line}\n`));
	function block(remark, body = "") {
		const lines = linesOf(body);
		const at = lines.findIndex((old) => isOurs(withoutEnd(old)));
		const [above, below] = at < 0 ? [body, ""] : [lines.slice(0, at).join(""), lines.slice(at).join("")];
		return `${BEGIN}${remark}\n${above}${ours}${usersLines(below, isOurs)}${END}\n`;
	}
	let count = 0;
	const replaced = text.replace(BLOCK, (_, remark, body) => count++ === 0 ? block(remark, body) : usersLines(body, isOurs));
	if (count > 0) return toBytes(replaced);
	if (!bytes) return toBytes(block(CREATED[0]));
	return toBytes(text === "" || text.endsWith("\n") ? text + block("") : `${text}\n${block(ADDED_NEWLINE[0])}`);
}
function withoutBlock(path, bytes, isOurs) {
	const text = editable(path, bytes);
	const last = [...text.matchAll(BLOCK)].at(-1);
	const rest = text.replace(BLOCK, (_, __, body) => usersLines(body, isOurs));
	if (isOneOf(CREATED, last?.[1]) && rest === "") return void 0;
	const endsFile = last && last.index + last[0].length === text.length && !usersLines(last[2] ?? "", isOurs);
	return toBytes(endsFile && isOneOf(ADDED_NEWLINE, last[1]) ? rest.replace(/\n$/, "") : rest);
}
var BEGIN, END, ADDED_NEWLINE, CREATED, isOneOf, REMARK, BLOCK, toText, toBytes, linesOf, withoutEnd, blockLines, usersLines;
var init_rc_block = __esmMin((() => {
	init_errors();
	BEGIN = "# >>> test-orphan-guard >>>";
	END = "# <<< test-orphan-guard <<<";
	ADDED_NEWLINE = [" (install also added the line break before this line)", " (after a line with no end)"];
	CREATED = [" (install created this file; uninstall deletes it if nothing else is in it)", " (in a new file)"];
	isOneOf = (remarks, remark = "") => remarks.includes(remark);
	REMARK = [
		...ADDED_NEWLINE,
		...CREATED,
		""
	].join("|").replace(/[()]/g, "\\$&");
	BLOCK = new RegExp(`(?<=^|\\n|^\xef\xbb\xbf)${BEGIN}(${REMARK})[ \\t\\r]*\\n((?:(?!${BEGIN})[^])*?)(?<=\\n)${END}[ \\t\\r]*(?:\\n|$)`, "g");
	toText = (bytes) => bytes.toString("latin1");
	toBytes = (text) => Buffer.from(text, "latin1");
	linesOf = (body) => body.match(/[^\n]*\n/g) ?? [];
	withoutEnd = (line) => line.replace(/[ \t\r]*\n$/, "");
	blockLines = (bytes) => [...toText(bytes).matchAll(BLOCK)].flatMap(([, , body = ""]) => linesOf(body).map((line) => String(toBytes(withoutEnd(line)))));
	usersLines = (body, isOurs) => linesOf(body).filter((line) => !isOurs(withoutEnd(line))).join("");
}));
// src/install/rc-files.ts
function zshFolder() {
	if (process.env.ZDOTDIR) return process.env.ZDOTDIR;
	if (!readBytes((0, node_path.join)(homeFolder(), ".zshenv"))?.includes("ZDOTDIR")) return homeFolder();
	const { stdout } = (0, node_child_process.spawnSync)("zsh", ["-c", "print -rn -- $'\\0'$ZDOTDIR"], {
		encoding: "utf8",
		timeout: 1e4
	});
	return stdout?.split("\0")[1] || homeFolder();
}
function rcFile(shell, platform = process.platform) {
	if (shell === "zsh") return (0, node_path.join)(zshFolder(), ".zshrc");
	if (shell === "fish") return (0, node_path.join)(configHome(), "fish", "config.fish");
	if (platform !== "darwin") return (0, node_path.join)(homeFolder(), ".bashrc");
	const profiles = BASH_PROFILES.map((name) => (0, node_path.join)(homeFolder(), name));
	return profiles.find((path) => (0, node_fs.existsSync)(path)) ?? profiles[0];
}
function candidateFiles(shell) {
	const others = {
		zsh: [".zshrc"],
		bash: [".bashrc", ...BASH_PROFILES],
		fish: []
	}[shell];
	return [...new Set([rcFile(shell), ...others.map((name) => (0, node_path.join)(homeFolder(), name))])];
}
function loginShell() {
	const name = baseName(process.env.SHELL ?? "");
	if (SHELLS.includes(name)) return name;
	throw new GuardError(`${name ? `your shell, ${name}, is not supported` : "cannot tell your shell, as SHELL is not set"}; choose one with --shell ${SHELLS.join("|")}`);
}
var BASH_PROFILES;
var init_rc_files = __esmMin((() => {
	init_catalog();
	init_errors();
	init_state();
	init_src();
	init_change();
	BASH_PROFILES = [
		".bash_profile",
		".bash_login",
		".profile"
	];
}));
// src/install/rc-line.ts
function forms(shell, condition, [node, script, file]) {
	return shell === "fish" ? {
		sourcing: `if test -f ${file}; set -q TEST_ORPHAN_GUARD_NODE; or set -g TEST_ORPHAN_GUARD_NODE ${node}; source ${file}; end`,
		evaluating: `if test -f ${script}; ${node} ${script} init fish | source; end`
	} : {
		sourcing: `if ${condition}[ -f ${file} ]; then [ -n "\${TEST_ORPHAN_GUARD_NODE-}" ] || TEST_ORPHAN_GUARD_NODE=${node}; source ${file}; fi`,
		evaluating: `if ${condition}[ -f ${script} ]; then eval "$(${node} ${script} init ${shell})"; fi`
	};
}
function sourceLine(shell, rc) {
	const file = (0, node_path.resolve)(__dirname, "../../../shell", `${PROGRAM$2}.${shell}`);
	const words = [
		nodePath(),
		scriptPath(),
		file
	].map((path) => quote(path, shell));
	const { sourcing, evaluating } = forms(shell, baseName(rc) === ".profile" ? IN_BASH : "", words);
	return (0, node_fs.existsSync)(file) ? sourcing : evaluating;
}
function isSourceLine(line) {
	const matches = (shell, form) => {
		const pattern = form.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("\0", shell === "fish" ? FISH_WORD : QUOTED_WORD);
		return new RegExp(`^${pattern}$`).test(line);
	};
	const formsOf = (shell) => ["", IN_BASH].flatMap((condition) => Object.values(forms(shell, condition, [
		"\0",
		"\0",
		"\0"
	])));
	return line.includes("test-orphan-guard") && SHELLS.some((shell) => formsOf(shell).some((form) => matches(shell, form)));
}
var IN_BASH, FISH_WORD, loadsIntegration;
var init_rc_line = __esmMin((() => {
	init_catalog();
	init_text$1();
	init_src();
	init_self();
	init_installer();
	IN_BASH = "[ -n \"${BASH_VERSION-}\" ] && ";
	FISH_WORD = String.raw`(?:[\w@%+=:,./-]+|'(?:[^'\\]|\\.)*')`;
	loadsIntegration = (line) => /^[^#]*test-orphan-guard(\.(zsh|bash|fish)|(\.js)?['"]? init )/.test(line);
}));
// src/install/shell.ts
function checkSyntax(shell, { path, before, after }) {
	const parses = (input) => (0, node_child_process.spawnSync)(shell, PARSE_ONLY[shell], {
		input,
		timeout: 1e4
	}).status === 0;
	if (before && after && !before.equals(after) && !parses(after) && parses(before)) throw new GuardError(`${shell} could no longer read ${path} after the change, so it was left as it is`);
}
function install$1({ shell = loginShell(), dryRun }) {
	const path = rcFile(shell);
	const line = sourceLine(shell, path);
	try {
		const before = readBytes(path);
		if (hasEditedLine(before)) throw new GuardError(`the line that loads test-orphan-guard in ${path} has been edited, and installing would undo that`);
		const change = {
			path,
			before,
			after: withBlock(path, before, line, isSourceLine)
		};
		checkSyntax(shell, change);
		const changed = applyChanges([change], dryRun);
		if (changed && dryRun) return;
		printText(changed ? `Added the shell integration to ${path}. It applies once you open a new terminal.` : `The shell integration is already in ${path}.`, `  ${describeGuarded()}`);
	} catch (error) {
		say(`${messageOf(error)}. To install it anyway, add this line by hand:`, [line]);
		process.exitCode = 1;
	}
}
function removeFrom(shell, path, dryRun) {
	const before = readBytes(path);
	if (!before?.includes("test-orphan-guard")) return false;
	const change = {
		path,
		before,
		after: withoutBlock(path, before, isSourceLine) ?? emptied(path)
	};
	checkSyntax(shell, change);
	if (!applyChanges([change], dryRun)) return false;
	if (!dryRun) printText(`Removed the shell integration from ${path}.`);
	if (hasEditedLine(before)) warn(`the line that you edited in ${path} was kept, and still loads test-orphan-guard; delete it by hand`);
	return true;
}
function uninstall$1({ shell: named, dryRun }) {
	let isFound = false;
	for (const shell of named ? [named] : SHELLS) for (const path of candidateFiles(shell)) try {
		isFound = removeFrom(shell, path, dryRun) || isFound;
	} catch (error) {
		isFound = true;
		failWith(error);
	}
	if (!isFound) printText("Nothing to remove: no shell's start-up file has the lines that `install shell` adds.");
}
function sourcedPaths(line) {
	const [, , quoted, bare] = /(?:source|\.) +(?:(["'])((?:\/|\$HOME\/)[^"'$\\]+)\1|((?:\/|~\/|\$HOME\/)[^\s"'$\\;]+)(?:[\s;]|$))/.exec(line) ?? [];
	const path = (quoted ?? bare)?.replace(/^(~|\$HOME)/, homeFolder);
	return path ? [path] : [];
}
function installedShells() {
	return SHELLS.flatMap((shell) => candidateFiles(shell).flatMap((file) => {
		const line = String(readBytes(file) ?? "").split(/\r?\n/).find(loadsIntegration);
		if (!line) return [];
		return {
			file,
			paths: isSourceLine(line) ? pathsIn(line, shell === "fish") : sourcedPaths(line),
			flags: ` --shell ${shell}`,
			effect: describeGuarded().replace(/\.$/, "")
		};
	}));
}
var PARSE_ONLY, hasEditedLine, shellInstaller;
var init_shell = __esmMin((() => {
	init_errors();
	init_state();
	init_src();
	init_print();
	init_say();
	init_self();
	init_change();
	init_installer();
	init_rc_block();
	init_rc_files();
	init_rc_line();
	PARSE_ONLY = {
		zsh: ["-f", "-n"],
		bash: ["-n"],
		fish: ["--no-config", "-n"]
	};
	hasEditedLine = (bytes) => blockLines(bytes ?? Buffer.alloc(0)).some((line) => loadsIntegration(line) && !isSourceLine(line));
	shellInstaller = {
		install: install$1,
		uninstall: uninstall$1
	};
}));
// src/install/targets.ts
function installerOf(target) {
	if (target === "shell") return shellInstaller;
	if (target === "service") return serviceInstaller;
	return target === "agents" ? everyAgent : agentInstaller(ADAPTERS[target]);
}
async function forEachTarget(action, targets, options) {
	for (const target of new Set(targets)) try {
		await installerOf(target)[action](options);
	} catch (error) {
		failWith(error);
	}
}
var agentsOnMachine, mayBeInstalled, everyAgent;
var init_targets = __esmMin((() => {
	init_adapters();
	init_event();
	init_errors();
	init_print();
	init_say();
	init_self();
	init_agent();
	init_service();
	init_shell();
	agentsOnMachine = () => AGENT_NAMES.filter((name) => isOnMachine(ADAPTERS[name]));
	mayBeInstalled = (name, { project }) => attempt(() => findAgent(ADAPTERS[name], project) !== void 0) ?? true;
	everyAgent = {
		async install(options) {
			const names = agentsOnMachine();
			if (names.length === 0) throw new GuardError(`found no coding agent on PATH or in your home folder; to set one up anyway, run \`${typedName()} install NAME\` with one of ${AGENT_NAMES.join(", ")}`);
			await forEachTarget("install", names, options);
		},
		async uninstall(options) {
			const names = AGENT_NAMES.filter((name) => mayBeInstalled(name, options));
			if (names.length === 0) printText("No coding agent is set up.");
			await forEachTarget("uninstall", names, options);
		}
	};
}));
// src/install/guided.ts
var guided_exports = __exportAll({ guidedInstall: () => guidedInstall });
function findShell({ shell: named }) {
	try {
		const shell = named ?? loginShell();
		return {
			text: shell,
			offers: [{
				target: "shell",
				question: `Guard the tests that you type in ${shell}? This adds a line to ${rcFile(shell)}.`,
				byDefault: true
			}]
		};
	} catch (error) {
		return {
			text: `none: ${messageOf(error)}`,
			offers: []
		};
	}
}
function findAgents({ project, block, wrap }) {
	const adapters = agentsOnMachine().map((name) => ADAPTERS[name]);
	const offers = adapters.map((adapter) => {
		const { file } = project ? adapter.setup.project : adapter.setup.user();
		const found = attempt(() => findAgent(adapter, project));
		const options = {
			block: block ?? found?.block,
			wrap: wrap ?? found?.wrap
		};
		const startup = project || options.block ? [] : planStartup(adapter, true).changes.map(({ path }) => path);
		const question = `Guard the tests that ${adapter.label} runs? This ${found ? "updates" : "writes to"} ${[file, ...startup].join(", ")}.`;
		return {
			target: adapter.name,
			question,
			byDefault: true,
			options
		};
	});
	return {
		text: adapters.map(({ label }) => label).join(", ") || "none",
		offers
	};
}
function findService() {
	const { name, path, absence } = serviceManager();
	const missing = absence();
	if (missing) return {
		text: `none: ${missing}`,
		offers: []
	};
	return {
		text: name,
		offers: [{
			target: "service",
			question: `Run the daemon, which kills leaked processes in the background, now and at each login? This writes ${path}.`,
			byDefault: false
		}]
	};
}
async function guidedInstall(options) {
	const findings = {
		Shell: findShell(options),
		Agents: findAgents(options),
		"Service manager": findService()
	};
	printText(...Object.entries(findings).map(([name, { text }]) => `${`${name}:`.padEnd(17)}${text}`));
	const questions = new Questions();
	for (const offer of Object.values(findings).flatMap(({ offers }) => offers)) {
		const isWanted = await questions.ask(offer.question, offer.byDefault);
		if (isWanted === void 0) break;
		if (isWanted) await forEachTarget("install", [offer.target], {
			...options,
			...offer.options
		});
	}
	questions.close();
	printText("", `\`${typedName()} doctor\` checks the set-up, and \`${typedName()} uninstall\` with a part's name takes it away.`);
}
var init_guided = __esmMin((() => {
	init_adapters();
	init_errors();
	init_print();
	init_questions();
	init_self();
	init_agent();
	init_startup();
	init_rc_files();
	init_service_managers();
	init_targets();
}));
// src/commands/install.ts
var install_exports = __exportAll({
	install: () => install,
	uninstall: () => uninstall
});
async function install(targets, options) {
	if (scriptPath().includes("/_npx/")) warn("npm may delete this copy, which npx downloaded; use `npm install -g` for a lasting one");
	if (targets.length > 0) await forEachTarget("install", targets, options);
	else await (await Promise.resolve().then(() => (init_guided(), guided_exports))).guidedInstall(options);
}
var uninstall;
var init_install = __esmMin((() => {
	init_targets();
	init_say();
	init_self();
	uninstall = (targets, options) => forEachTarget("uninstall", targets, options);
}));
// package.json
var version = "0.5.0";
// src/doctor/check.ts
var ok, note, failure, askToReport;
var init_check = __esmMin((() => {
	init_self();
	ok = (text) => ({
		state: "ok",
		text
	});
	note = (text, remedy) => ({
		state: "note",
		text,
		remedy
	});
	failure = (text, remedy) => ({
		state: "FAIL",
		text,
		remedy
	});
	askToReport = () => `Please report this, with the output of \`${typedName()} doctor --json\``;
}));
// src/doctor/installed.ts
function checkInstalled(target, found) {
	const command = `${typedName()} install ${target}`;
	if (found.length === 0) return [note("not installed", `To set it up: ${command}`)];
	return found.map(({ file, paths, flags = "", lacks, effect, caveat, advice }) => {
		const moved = [...new Set(paths)].filter((path) => !(0, node_fs.existsSync)(path));
		if (moved.length > 0) return failure(`${file} points to ${moved.join(" and ")}, which has moved`, `Run \`${command}${flags}\` again`);
		if (lacks) return failure(`${file} lacks ${lacks}`, `Run \`${command}${flags}\` again`);
		const text = `installed in ${file}${effect ? `. ${effect}` : ""}`;
		return caveat ? note(text, caveat) : {
			...ok(text),
			remedy: advice
		};
	});
}
function checkDaemon() {
	const [daemon, services] = [findDaemon(), installedService()];
	const broken = checkInstalled("service", services).filter(({ state }) => state === "FAIL");
	if (broken.length > 0) return broken;
	if (daemon?.report.problem) return [failure(`running, but it kills nothing: ${daemon.report.problem}`, "Mend that; no restart is needed")];
	if (daemon) return [ok(`running (pid ${daemon.pid})${services[0] ? `, and starts at login (${services[0].file})` : ""}`)];
	if (services.length > 0) return [failure("it is set to start at login, but is not running", `Run \`${typedName()} install service\` again`)];
	const command = serviceManager().absence() ? "start" : "install service";
	return [note("not running; it is optional", `To have leftovers ended in the background: ${typedName()} ${command}`)];
}
function agentCheck(adapter) {
	function run() {
		const found = installedFor(adapter);
		return found.length > 0 || isOnMachine(adapter) ? checkInstalled(adapter.name, found) : [];
	}
	return {
		name: `${adapter.label} ${connectionOf(adapter).noun}`,
		run,
		remedy: MEND_FILE
	};
}
var MEND_FILE, INSTALLED_CHECKS;
var init_installed = __esmMin((() => {
	init_adapters();
	init_monitor();
	init_agent();
	init_service();
	init_service_managers();
	init_shell();
	init_self();
	init_check();
	MEND_FILE = "Mend that file";
	INSTALLED_CHECKS = [
		{
			name: "shell integration",
			run: () => checkInstalled("shell", installedShells()),
			remedy: MEND_FILE
		},
		...Object.values(ADAPTERS).map(agentCheck),
		{
			name: "daemon",
			run: checkDaemon,
			remedy: "Run this outside the sandbox"
		}
	];
}));
// src/doctor/trial-folder.ts
var STEP_DEADLINE_MS, HELPERS_DEADLINE_MS, DeadlineError, finish, TrialFolder;
var init_trial_folder = __esmMin((() => {
	init_errors();
	init_guard();
	init_platform();
	init_time();
	STEP_DEADLINE_MS = 2e4;
	HELPERS_DEADLINE_MS = 5e3;
	DeadlineError = class extends Error {};
	finish = (child) => new Promise((resolve, reject) => {
		let stdout = "";
		child.stdout?.on("data", (text) => {
			stdout += text;
		});
		const deadline = setTimeout(() => {
			child.kill("SIGKILL");
			reject(new DeadlineError());
		}, STEP_DEADLINE_MS);
		const settle = (code) => {
			clearTimeout(deadline);
			resolve({
				stdout,
				code
			});
		};
		child.on("close", settle).on("error", () => settle(null));
	});
	TrialFolder = class {
		path = (0, node_fs.realpathSync)((0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "test-orphan-guard-doctor-")));
		platform = currentPlatform();
		started = [];
		children = [];
		constructor(files) {
			(0, node_fs.mkdirSync)((0, node_path.join)(this.path, "home"));
			(0, node_fs.mkdirSync)((0, node_path.join)(this.path, "project"));
			for (const [name, text] of Object.entries(files)) (0, node_fs.writeFileSync)((0, node_path.join)(this.path, "project", name), text);
		}
		start([program = "", ...args], more = {}) {
			const { PATH, TEST_ORPHAN_GUARD_NO_RLIMIT } = process.env;
			const own = {
				HOME: (0, node_path.join)(this.path, "home"),
				SHELL: "/bin/sh",
				PATH: `${(0, node_path.dirname)(process.execPath)}:${PATH}`
			};
			const child = (0, node_child_process.spawn)(program, args, {
				cwd: (0, node_path.join)(this.path, "project"),
				env: {
					TEST_ORPHAN_GUARD_NO_RLIMIT,
					...own,
					...more
				},
				detached: true,
				stdio: [
					"ignore",
					"pipe",
					"ignore"
				]
			});
			this.children.push(child);
			return child;
		}
		readStarted(name) {
			const path = (0, node_path.join)(this.path, "project", name);
			const started = tryParse(() => JSON.parse(attempt(() => (0, node_fs.readFileSync)(path, "utf8")) ?? ""));
			this.started.push(...this.platform.read(started?.pids ?? []));
			return started;
		}
		async waitForStarted(name) {
			const started = await until(() => this.readStarted(name), STEP_DEADLINE_MS);
			if (!started) throw new DeadlineError();
			return started;
		}
		async helpersLeft() {
			const home = (0, node_path.join)(this.path, "home");
			const find = () => this.platform.list().filter(({ argv }) => argv.join(" ").includes(home));
			await until(() => find().length === 0, HELPERS_DEADLINE_MS, 200);
			const left = find();
			this.started.push(...left);
			return left.map(({ argv }) => /watchdog|probe|looker|sweeper/.exec(argv.join(" "))?.[0] ?? "helper");
		}
		alive(pids) {
			return this.platform.read(pids).flatMap(({ pid, state }) => state === "zombie" ? [] : pid);
		}
		close() {
			for (const child of this.children) child.kill("SIGKILL");
			const orders = this.started.map((target) => ({
				target,
				signal: "SIGKILL"
			}));
			attempt(() => signalProcesses(this.platform, orders));
			(0, node_fs.rmSync)(this.path, {
				recursive: true,
				force: true
			});
		}
	};
}));
// src/doctor/trials.ts
function judgeRun(folder, { where, leaks, started, code }, isSure) {
	if (!started || code !== 0) return failure(`a run ${where} ${code === null ? "was ended by a signal" : `exited with ${code}`}`, askToReport());
	const left = folder.alive(started.pids).map((pid) => leaks[started.pids.indexOf(pid)]);
	if (left.length === 0) return ok(`a run ${where} ended ${leaks.join(", ")}`);
	const text = `a run ${where} missed ${left.join(", ")}`;
	return isSure ? failure(text, askToReport()) : note(`${text}, for the reason under "tracking"`);
}
function tooSlow(name, error) {
	if (!(error instanceof DeadlineError)) throw error;
	const text = `${name} could not be tried, because a step took over ${formatDuration(STEP_DEADLINE_MS)} and the doctor ended it`;
	return failure(text, `If the machine is busy, try again later. Otherwise: ${askToReport()}`);
}
async function checkHelpers(folder) {
	const left = new Set(await folder.helpersLeft());
	return left.size === 0 ? ok("none of the guard's own helpers was left running") : failure(`the guard left its own ${[...left].join(" and ")} running, which the doctor has ended`, askToReport());
}
async function runTrials(hasMark) {
	const folder = new TrialFolder(FILES);
	async function inTurn(trials) {
		const results = [];
		for (const [name, trial] of Object.entries(trials)) results.push(await trial(folder, hasMark).catch((error) => tooSlow(name, error)));
		return results;
	}
	try {
		return [...(await Promise.all(LANES.map(inTurn))).flat(), await checkHelpers(folder)];
	} finally {
		folder.close();
	}
}
var OUT_OF_MEMORY, WAIT, HIDING, UNMARKED, leaker, announce, FILES, own, guarded, withoutTerminal, atTerminal, withoutMark, memoryLimit, look, shell, reaper, LANES;
var init_trials = __esmMin((() => {
	init_errors();
	init_text$1();
	init_self();
	init_check();
	init_trial_folder();
	OUT_OF_MEMORY = 137;
	WAIT = "setTimeout(() => {}, 60e3)";
	HIDING = [
		"a plain child",
		"a detached child",
		"one with no environment",
		"one that set its title"
	];
	UNMARKED = ["a child that it knew only by an environment variable", "one that it knew only by its process group"];
	leaker = (children) => `const { spawn } = require('node:child_process'), fs = require('node:fs');
  const start = (program, args, options) => { const child = spawn(program, args, { stdio: 'ignore', ...options }); child.unref(); return child.pid; };
  const unmark = (pid) => { require('node:os').setPriority(pid, 19); return pid; };
  fs.writeFileSync(process.argv[2] ?? 'shell', JSON.stringify({ pids: [${children}], hasTerminal: require('node:tty').isatty(1) }));`;
	announce = (name) => `require('node:fs').writeFileSync('${name}', JSON.stringify({ pids: [process.pid] }));`;
	FILES = {
		"hiding.cjs": leaker(`start('/bin/sleep', ['60']),
    start('/bin/sleep', ['60'], { detached: true }),
    start(process.execPath, ['-e', '${WAIT}'], { detached: true, env: {} }),
    start(process.execPath, ['-e', 'process.title = "doctor"; ${WAIT}'], { detached: true })`),
		"unmarked.cjs": leaker(`unmark(start(process.execPath, ['-e', '${WAIT}'], { detached: true })),
    unmark(start('/bin/sleep', ['60'], { env: {} }))`),
		"leaks.test.cjs": leaker(`start('/bin/sleep', ['60'])`),
		"grows.cjs": `globalThis.held = Buffer.alloc(200e6, 1); ${WAIT}`,
		"spins.cjs": `${announce("spins")}\nfor (const end = Date.now() + 60e3; Date.now() < end; );`,
		"orphan.test.cjs": `${announce("orphan")} ${WAIT}`
	};
	own = (...words) => [
		process.execPath,
		scriptPath(),
		...words
	];
	guarded = (...script) => own("run", "--quiet", "--", process.execPath, ...script);
	withoutTerminal = async (folder, hasMark) => {
		const { code } = await finish(folder.start(guarded("hiding.cjs", "plain")));
		return judgeRun(folder, {
			where: "without a terminal",
			leaks: HIDING,
			started: folder.readStarted("plain"),
			code
		}, hasMark);
	};
	atTerminal = async (folder, hasMark) => {
		const command = guarded("hiding.cjs", "terminal");
		const forms = [[
			"script",
			"-q",
			"/dev/null",
			...command
		], [
			"script",
			"-qec",
			command.map((word) => quote(word)).join(" "),
			"/dev/null"
		]];
		for (const form of process.platform === "darwin" ? forms : forms.slice(1)) {
			const { code } = await finish(folder.start(form));
			const started = folder.readStarted("terminal");
			if (started?.hasTerminal) return judgeRun(folder, {
				where: "at a terminal",
				leaks: HIDING,
				started,
				code
			}, hasMark);
		}
		return note("a run at a terminal was not tried, because `script` gave no terminal");
	};
	withoutMark = async (folder) => {
		const { code } = await finish(folder.start(guarded("unmarked.cjs", "unmarked"), { TEST_ORPHAN_GUARD_NO_RLIMIT: "1" }));
		return judgeRun(folder, {
			where: "whose children had lost its mark",
			leaks: UNMARKED,
			started: folder.readStarted("unmarked"),
			code
		}, true);
	};
	memoryLimit = async (folder) => {
		const { code } = await finish(folder.start(own("run", "--memory", "120M", "--no-why", process.execPath, "grows.cjs")));
		return code === OUT_OF_MEMORY ? ok("--memory ended a run that grew past it") : failure("--memory did not end a run that grew past it", askToReport());
	};
	look = async (folder) => {
		const spinner = folder.start([
			process.execPath,
			`--inspect-port=${12e3 + process.pid % 15e3}`,
			"spins.cjs"
		]);
		await folder.waitForStarted("spins");
		const { stdout } = await finish(folder.start(own("why", "--force", "--json", String(spinner.pid))));
		const hasLived = folder.alive([spinner.pid ?? 0]).length > 0;
		spinner.kill("SIGKILL");
		const found = tryParse(() => JSON.parse(stdout))?.processes[0];
		if (!hasLived) return failure("`why` ended the process that it inspected", askToReport());
		if (found?.stack[0]?.line === 2) return ok("`why` found the line on which a process spins");
		const text = `\`why\` did not find the line on which a process spins: ${found?.note ?? "it gave no reason"}`;
		return failure(text, askToReport());
	};
	shell = async (folder) => {
		if (!(0, node_fs.existsSync)("/bin/bash")) return note("the shell integration was not tried, because there is no /bin/bash");
		const { stdout } = await finish(folder.start([
			"/bin/bash",
			"--norc",
			"-c",
			`set -e; eval "$("$@" init bash)"; node -e 'process.exit(3)' || printf '%s ' $?
    node --test leaks.test.cjs >/dev/null; printf %s "$BASH_VERSION"`,
			"bash",
			...own()
		]));
		const [started, version] = [folder.readStarted("shell"), /^3 ([\d.]+)/.exec(stdout)?.[1]];
		return version && started && folder.alive(started.pids).length === 0 ? ok(`under /bin/bash ${version}, \`node --test\` was guarded and another \`node\` was left alone`) : failure("under /bin/bash, the shell integration did not guard `node --test`, or changed another command", askToReport());
	};
	reaper = async (folder) => {
		const runner = folder.start([
			process.execPath,
			"--test",
			"orphan.test.cjs"
		]);
		const started = await folder.waitForStarted("orphan");
		const ended = finish(runner);
		runner.kill("SIGKILL");
		await ended;
		const scan = await finish(folder.start(own("scan", "--json", "--verbose", "--within", folder.path)));
		const row = (tryParse(() => JSON.parse(scan.stdout))?.rows ?? []).find(({ pid }) => pid === started.pids[0]);
		if (row?.verdict === "kill") return ok(`\`reap\` would kill a test file that was left over: ${row.reasons[0]}`);
		return row ? note(`\`reap\` would leave a test file that was left over: ${row.reasons[0]}`) : failure("`reap` did not see a test file that was left over", askToReport());
	};
	LANES = [
		{
			"a run without a terminal": withoutTerminal,
			"a run at a terminal": atTerminal
		},
		{
			"a run without its mark": withoutMark,
			"--memory": memoryLimit
		},
		{
			"`why`": look,
			"the shell integration": shell,
			"`reap`": reaper
		}
	];
}));
// src/doctor/machine.ts
function canMark() {
	const [platform, id] = [currentPlatform(), createRunId()];
	const [program, ...args] = platform.markTrial(id);
	const passedTrial = program !== void 0 && (0, node_child_process.spawnSync)(program, args).status === 0;
	const run = {
		id,
		guard: {
			pid: process.pid,
			start: 0
		}
	};
	return platform.markRun({
		run,
		passedTrial,
		marksSelf: false,
		takeLock: () => true,
		otherRuns: () => []
	}) !== void 0;
}
function checkTracking() {
	const hiding = "a process that detaches itself and drops its environment";
	return canMark() ? ok(`a run can follow even ${hiding}`) : note(`a run cannot follow ${hiding}`, WITHOUT_MARK[currentPlatform().name]);
}
function checkMemoryReadings() {
	return Object.entries(currentPlatform().tryMemoryReadings()).map(([name, bytes]) => bytes === void 0 ? note(`${name} could not be read, so --memory goes by resident sizes alone`, askToReport()) : ok(`${name} can be read`));
}
function checkLastRun() {
	const lastRun = readLastRun();
	return lastRun ? ok(describeLastRun(lastRun)) : note("none yet", `To try one: ${typedName()} run -- npm test`);
}
async function checkConfig() {
	await loadSettings();
	resolveWithin(void 0);
	const [problem] = (await loadSettingsFor(process.cwd())).problems;
	if (problem) return failure(problem, "Mend it; until then the rest of that file applies");
	return ok((0, node_fs.existsSync)(configPath()) ? configPath() : `defaults (there is no ${configPath()})`);
}
function checkMcpConfigs() {
	const configs = readMcpConfigs([...userConfigFiles(), ...projectConfigFiles(process.cwd())]);
	if (configs.length === 0) return [ok("none found")];
	return configs.map(({ client, path, servers, error }) => {
		if (error) return failure(error, `Mend that file; until then ${client}'s servers are known by pattern only`);
		const names = [...new Set(servers.map(({ name }) => name))];
		return ok(`${path} (${client}): ${names.join(", ") || "no local servers"}`);
	});
}
function checkHosts() {
	const names = new Set(currentPlatform().list().flatMap(({ argv }) => hostOf(parseProgram(argv)) ?? []));
	return ok([...names].sort().join(", ") || "none running");
}
function checkState() {
	const probe = statePath(`probe-${process.pid}`);
	try {
		appendTo(probe, "probe");
	} finally {
		if ((0, node_fs.existsSync)(probe)) (0, node_fs.unlinkSync)(probe);
	}
	appendTo(logPath(), "");
	return ok(`${stateFolder()} is writable`);
}
var OUTSIDE_SANDBOX, WITHOUT_MARK, MACHINE_CHECKS;
var init_machine = __esmMin((() => {
	init_catalog();
	init_platform();
	init_reaper();
	init_runs$1();
	init_settings();
	init_state();
	init_runs();
	init_self();
	init_check();
	init_trials();
	OUTSIDE_SANDBOX = "Run this outside the sandbox";
	WITHOUT_MARK = {
		linux: "For that, install util-linux (prlimit), leave the hard limit on file locks unlimited, and unset TEST_ORPHAN_GUARD_NO_RLIMIT",
		darwin: "That needs a free priority (nice value); one is free again when a guarded run ends"
	};
	MACHINE_CHECKS = [
		{
			name: "processes",
			run: () => ok(`${currentPlatform().list().length} can be seen`),
			remedy: OUTSIDE_SANDBOX
		},
		{
			name: "tracking",
			run: checkTracking,
			remedy: OUTSIDE_SANDBOX
		},
		{
			name: "memory",
			run: checkMemoryReadings,
			remedy: OUTSIDE_SANDBOX
		},
		{
			name: "trial",
			run: () => runTrials(canMark()),
			remedy: OUTSIDE_SANDBOX
		},
		{
			name: "config",
			run: checkConfig,
			remedy: "Mend it; nothing is reaped until then"
		},
		{
			name: "MCP config",
			run: checkMcpConfigs,
			remedy: "Run this from a folder that exists"
		},
		{
			name: "IDEs and agents",
			run: checkHosts,
			remedy: OUTSIDE_SANDBOX
		},
		{
			name: "state and log",
			run: checkState,
			remedy: "Make it writable, or set GUARD_STATE_DIR to a folder that is"
		},
		{
			name: "last guarded run",
			run: checkLastRun,
			remedy: OUTSIDE_SANDBOX
		}
	];
}));
// src/commands/doctor.ts
var doctor_exports = __exportAll({ doctor: () => doctor });
async function resultsOf({ run, remedy }) {
	try {
		return [await run()].flat();
	} catch (error) {
		return [{
			state: "FAIL",
			text: messageOf(error),
			remedy
		}];
	}
}
async function doctor({ json }) {
	const checks = [];
	for (const check of [...MACHINE_CHECKS, ...INSTALLED_CHECKS]) for (const { state, text, remedy } of await resultsOf(check)) {
		if (state === "FAIL") process.exitCode = 1;
		checks.push({
			name: check.name,
			state: state.toLowerCase(),
			text: forReport(text),
			remedy: remedy && forReport(remedy)
		});
		const line = escapeControls(`${check.name}: ${text}${remedy ? `. ${remedy}` : ""}`);
		if (!json) print(`${paint(STYLES[state], state.padEnd(4))}  ${line}`);
	}
	const system = `${process.platform} ${(0, node_os.release)()} ${(0, node_os.arch)()}`;
	if (json) printJson({
		release: version,
		node: process.version,
		system,
		checks
	});
}
var STYLES, forReport;
var init_doctor = __esmMin((() => {
	init_errors();
	init_state();
	init_text$1();
	init_installed();
	init_machine();
	init_print();
	STYLES = {
		ok: "green",
		note: "yellow",
		FAIL: "red"
	};
	forReport = (text) => redact(text.replaceAll(`${homeFolder()}/`, "~/").replace(/, not ["[{].*/s, "").replace(/^`.*` in .*(?=, \S+ ago, )/s, "a command"));
}));
// src/definitions/setup.ts
init_event();
init_src();
const TARGETS = [
	"shell",
	...AGENT_NAMES,
	"agents",
	"service"
];
const sayWhat = (action, example) => `error: say what to ${action}, as in \`test-orphan-guard ${action} ${example}\`:
  shell     the line in your shell's rc file
  agents    the hooks of every coding agent, or name one: ${AGENT_NAMES.join(", ")}
  service   the daemon's start at each login`;
function withTargets(command, argument) {
	const collect = (text, earlier = []) => [...earlier, anyCase(TARGETS)(text)];
	return command.addArgument(argument.choices(TARGETS).argParser(collect)).option("--dry-run", "show the change without making it").option("--shell <SHELL>", "shell: zsh, bash or fish (default: your login shell)", anyCase(SHELLS)).option("--project", "agents: this project's settings, not the user's");
}
function defineInstall(program) {
	withTargets(define(program, "install", "guard the tests of your shell and your agents; start the daemon at login", "$ install shell agents"), new import__library_commander.Argument("[WHAT...]", "what to set up; at a terminal, leave it out to be asked")).option("--block", "agents: no shims, only the hook that blocks a test with no memory limit").option("--wrap", "claude: add a limit to test commands instead of blocking them").action(async (targets, options, command) => {
		if (targets.length === 0 && !(process.stdin.isTTY && process.stdout.isTTY)) command.error(sayWhat("install", "shell agents"));
		await (await Promise.resolve().then(() => (init_install(), install_exports))).install(targets, options);
	});
	withTargets(define(program, "uninstall", "remove what install set up", "$ uninstall claude --project"), new import__library_commander.Argument("[WHAT...]", "what to remove")).usage("[options] WHAT...").action(async (targets, options, command) => {
		if (targets.length === 0) command.error(sayWhat("uninstall", "shell agents service"));
		await (await Promise.resolve().then(() => (init_install(), install_exports))).uninstall(targets, options);
	});
}
function defineSetup(program) {
	defineInstall(program);
	define(program, "doctor", "try it all on this machine, and say what to fix", "$ doctor").option(JSON_OUTPUT[0], "print JSON, with no secret in it, for a bug report").action(async (options) => (await Promise.resolve().then(() => (init_doctor(), doctor_exports))).doctor(options));
}
// src/program.ts
init_errors();
init_text$1();
init_say();
init_write$2();
init_supported();
const FAILURE_CODES = new Map([["run", {
	usage: 125,
	other: 125
}], ["hook", {
	usage: 1,
	other: 1
}]]);
const createProgram = () => new import__library_commander.Command("test-orphan-guard").description("No process outlives a test run, and a leak or a hang is traced to its line.").version(version).enablePositionalOptions().exitOverride().configureOutput({
	writeOut: (text) => writeNow(1, text),
	outputError: (text) => writeNow(2, text.replace(/[^\n]+/g, escapeControls))
}).configureHelp({ subcommandTerm: (command) => command.name() }).addHelpText("after", "\nExample:\n  test-orphan-guard run -- npm test");
const mainFor = (defineCommands) => async (args, payload) => {
	const { usage, other } = FAILURE_CODES.get(args[0] ?? "") ?? {
		usage: 2,
		other: 1
	};
	try {
		if (args[0] !== "run" && isNodeTooOld()) throw new GuardError(`this command ${NEEDS_NODE}`);
		const program = createProgram();
		defineCommands(program, payload);
		await program.parseAsync(args, { from: "user" });
	} catch (error) {
		const isUsage = codeOf(error)?.startsWith("commander.");
		if (!isUsage) sayError(error);
		process.exitCode = !isUsage ? other : error.exitCode === 0 ? 0 : usage;
	}
};
// src/programs/main.ts
const main = mainFor((program) => {
	defineDaily(program.commandsGroup("Every day:"));
	defineSetup(program.commandsGroup("Setting up:"));
	defineOthers(program.commandsGroup("Now and then:"));
	program.helpCommand("help [COMMAND]", "show a command's options");
});
exports.main = main;
