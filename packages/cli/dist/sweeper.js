// \0rolldown/runtime.js
var __esmMin = (fn, res, err) => () => {
	if (err) throw err[0];
	try {
		return fn && (res = fn(fn = 0)), res;
	} catch (e) {
		throw err = [e], e;
	}
};
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
let node_fs = require("node:fs");
let node_child_process = require("node:child_process");
let node_path = require("node:path");
let node_os = require("node:os");
// ../trace/src/format.ts
const CODE = {
	preload: "test-orphan-guard-trace.cjs",
	inside: "inside.js",
	bun: "bun.cjs",
	launcher: "launch"
};
const FILES = {
	bin: "bin",
	code: "code-path",
	notes: "notes.jsonl",
	complete: "complete",
	waiting: "waiting",
	running: "running",
	maps: "maps"
};
// ../core/src/text/redact.ts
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
const PACKAGE_LAUNCHERS = [
	...PACKAGE_MANAGERS.flatMap(({ name, isRuntime }) => isRuntime ? [] : name),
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
words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`);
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
const AGENTS = [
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
AGENTS.flatMap(({ name }) => name ?? []);
// ../core/src/catalog/runners.ts
var RUNNERS;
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
var HOUR, DEFAULT_GRACE_MS, KIND_DEFAULTS, pattern, CHROME, AUTOMATION_PROFILES, MCP_NAMES, SCRIPT_RUNTIMES, server, native, WATCH, BUILT_IN_SERVERS, AGENT_AS_MCP, BUILT_IN_PATTERNS, builtInPatternOf;
var init_kinds = __esmMin((() => {
	init_match();
	init_node_options();
	init_runners();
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
	pattern("test", "node-test-file", { worker: true });
	pattern("test", "started-by-test", {});
	pattern("test", "TEST_MATCH", {});
	pattern("test", "guarded-run", {});
	pattern("mcp", "mcp-config", {});
	builtInPatternOf = (program, variables) => candidatesIn(BUILT_IN_PATTERNS, program).find((candidate) => matches(candidate, program, variables));
}));
// ../core/src/catalog/hosts.ts
init_match();
const bundle = (name) => `*/${name}.app/Contents/MacOS/*`;
const IDES = [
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
AGENTS.flatMap(({ label, programs, paths = [] }) => [{
	label,
	programs: [...programs]
}, {
	label,
	paths: [...paths]
}]);
const isAppHelper = (program) => isCrashHandler(program) || program.args.some((word) => word.startsWith("--type=") || word === "-contentproc");
const isCrashHandler = ({ name }) => name === "chrome_crashpad_handler" || name === "crashhelper";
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
init_errors();
const keyOf = ({ pid, start }) => `${pid}-${start}`;
const byAge = (a, b) => a.start - b.start || a.pid - b.pid;
const isAlive = (entry) => entry.state !== "zombie";
function findLive(platform, { pid, start }) {
	const [entry] = platform.read([pid]);
	return entry && entry.start === start && isAlive(entry) ? entry : void 0;
}
function ownLineIn(table) {
	const tree = new ProcessTree(table);
	const self = tree.get(process.pid);
	return self ? [self, ...tree.ancestors(self)] : [];
}
var ProcessTree = class {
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
// ../core/src/state/shapes.ts
const DAMAGED = Symbol("damaged");
const when = (fits) => (stored) => fits(stored) ? stored : DAMAGED;
const text = when((stored) => typeof stored === "string");
const number = when(Number.isFinite);
const integer = when(Number.isSafeInteger);
const flag = when((stored) => typeof stored === "boolean");
const time = when((stored) => typeof stored === "string" && !Number.isNaN(Date.parse(stored)));
const oneOf = (...values) => when((stored) => values.includes(stored));
const orElse = (shape, fallback) => (stored) => stored === void 0 || stored === null ? fallback : shape(stored);
const optional = (shape) => orElse(shape, void 0);
const optionalOrNull = (shape) => (stored) => stored === null ? null : optional(shape)(stored);
function undamaged(shape, items) {
	return items.map((item) => shape(item)).filter((item) => item !== DAMAGED);
}
const listOf = (shape) => (stored) => Array.isArray(stored) ? undamaged(shape, stored) : DAMAGED;
const listOrEmpty = (shape) => (stored) => listOf(shape)(stored ?? []);
const isObject = (stored) => typeof stored === "object" && stored !== null && !Array.isArray(stored);
const record = (fields) => (stored) => {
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
const readStored = (path, format) => parseStored(String(readFrom(path, 0)), format)[0];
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
const readLines = (path, format) => followLines(path, format)();
const toLine = ({ version }, value) => `${JSON.stringify({
	version,
	...value
})}\n`;
// ../core/src/state/paths.ts
init_errors();
const PRIVATE_FOLDER = 448;
const homeFolder = () => process.env.HOME || (0, node_os.homedir)();
const expandHome = (path) => (0, node_path.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
const stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
const statePath = (...parts) => (0, node_path.join)(stateFolder(), ...parts);
const CANNOT_WRITE_STATE = "cannot write to the state folder (GUARD_STATE_DIR)";
const namesIn = (folder) => attempt(() => (0, node_fs.readdirSync)(folder)) ?? [];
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
const appendTo = (path, text) => writeInFolder(path, () => (0, node_fs.writeFileSync)(path, text, {
	flag: "a",
	mode: 384
}));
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
// ../core/src/runs/stored.ts
const PROCESS_ID = {
	pid: integer,
	start: number
};
const PLACE = {
	boot: text,
	namespace: text
};
// ../core/src/runs/notices.ts
init_errors();
const LEAK = record({
	pid: integer,
	parentPid: integer,
	command: text,
	memoryBytes: number,
	ports: listOrEmpty(integer),
	testFile: optional(text),
	testName: optional(text),
	source: optional(record({
		file: text,
		line: optional(integer)
	})),
	known: orElse(flag, false),
	forced: flag,
	ended: flag,
	inner: optional(record({ listed: flag }))
});
const FORMAT$3 = {
	version: 1,
	shape: record({
		intervention: optional(record({
			by: text,
			rule: text,
			reason: text,
			pid: integer,
			command: text
		})),
		leaks: optional(listOf(LEAK)),
		keep: optional(listOf(text)),
		asked: optional(record({
			...PROCESS_ID,
			command: text
		})),
		survived: optional(record(PROCESS_ID)),
		looked: optional(record({
			...PROCESS_ID,
			addedBytes: number
		}))
	})
};
const pathOf$1 = (id) => statePath("notices", `${id}.jsonl`);
const readNotices = (id) => readLines(pathOf$1(id), FORMAT$3);
const removeNotices = (id) => attempt(() => (0, node_fs.unlinkSync)(pathOf$1(id)));
// ../core/src/runs/run-id.ts
const PID_RANGE = 2 ** 22;
const SMALLEST_FACTOR = 2 ** 30;
function guardPidOf(id) {
	const number = Number(id);
	return Number.isSafeInteger(number) && number >= SMALLEST_FACTOR * PID_RANGE ? number % PID_RANGE : void 0;
}
// ../core/src/platform/find-program.ts
init_errors();
const isExecutable = (path) => (0, node_fs.existsSync)(path) && !(0, node_fs.existsSync)(`${path}/`) && attempt(() => (0, node_fs.accessSync)(path, node_fs.constants.X_OK) === void 0) === true;
function candidatesFor(name, path = "/usr/bin:/bin", cwd = ".") {
	const candidates = name.includes("/") ? [name] : path.split(":").map((folder) => `${folder || "."}/${name}`);
	return name ? candidates.map((candidate) => candidate.startsWith("/") ? candidate : `${cwd}/${candidate}`) : [];
}
const findProgram = (name, path = process.env.PATH) => candidatesFor(name, path).find(isExecutable);
// ../core/src/runs/trace-shapes.ts
const FRAME = record({
	file: text,
	name: text,
	line: optional(integer),
	column: optional(integer),
	functionLine: optional(integer),
	functionColumn: optional(integer),
	isAsync: optional(flag),
	map: optional(text),
	isUnmapped: optional(flag)
});
const OWNER = record({
	file: optional(text),
	test: optional(text),
	hook: optional(text)
});
const ORIGIN = {
	owner: OWNER,
	frames: listOf(FRAME)
};
const HANDLE = record({
	...ORIGIN,
	kind: oneOf("timer", "connection", "server", "child", "watcher", "worker", "other"),
	ms: optional(number),
	repeats: optional(flag),
	host: optional(text),
	port: optional(integer),
	pid: optional(integer),
	program: optional(text),
	hasOpenStdin: optional(flag),
	label: optional(text),
	holdsServerWith: optional(text),
	count: integer
});
const OPEN = {
	handles: listOf(HANDLE),
	unknown: integer
};
const WAIT = {
	owner: OWNER,
	awaits: listOf(listOf(FRAME)),
	main: optional(integer),
	hasLostTrack: optional(flag),
	fakeTimers: optional(integer),
	refusedPort: optional(integer),
	handles: listOf(HANDLE)
};
const BODIES = {
	loaded: {},
	runner: {},
	failed: {},
	file: {
		file: text,
		startedAt: number,
		finishedFiles: integer,
		residentBytes: number,
		heapBytes: optional(number),
		keptFiles: optional(integer),
		replaced: optional(record({
			name: text,
			by: optional(text)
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
		code: optional(integer),
		signal: optional(text)
	},
	retry: { ids: listOf(integer) },
	timeout: {
		...WAIT,
		id: optional(integer),
		ranMs: number,
		idleMs: number,
		blocked: optional(record({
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
		isFromSocket: optional(flag),
		...ORIGIN,
		effect: oneOf("threw", "failed-run", "after-teardown", "meanwhile"),
		during: optional(text),
		timer: optional(record({
			ms: number,
			repeats: flag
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
const noteShape = (stored) => {
	const { kind } = stored;
	const fields = {
		pid: integer,
		thread: integer,
		at: number,
		runs: optional(text),
		runner: optional(text),
		...BODIES[kind],
		kind: oneOf(...Object.keys(BODIES))
	};
	return record(fields)(stored);
};
const NOTE = {
	version: 3,
	shape: noteShape
};
({ ...OPEN }), optional(text), optional(text);
// ../core/src/runs/trace.ts
init_errors();
const nameOf$1 = (id) => `test-orphan-guard-${id}.trace`;
const followNotes = (folder) => folder ? followLines((0, node_path.join)(folder, FILES.notes), NOTE) : () => [];
const LISTING_SLACK_MS = 1e3;
function isNoteOf(note, pid, born, { agePrecisionMs }) {
	const slack = agePrecisionMs + LISTING_SLACK_MS;
	return note.kind === "child" && note.child === pid && born > note.from - slack && born < note.at + slack;
}
function removeTrace(id, folder) {
	if (folder && (0, node_path.basename)(folder) === nameOf$1(id)) attempt(() => (0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true,
		maxRetries: 2
	}));
}
// ../core/src/runs/registry.ts
init_errors();
const FORMAT$2 = {
	version: 1,
	shape: record({
		...PLACE,
		id: text,
		guard: record(PROCESS_ID),
		outer: listOf(text),
		hasMemoryLimit: flag,
		nice: optional(integer),
		cwd: optional(text),
		repository: optional(text),
		agent: optional(text),
		session: optional(text),
		hasTimeout: optional(flag),
		keep: optional(listOf(text)),
		journal: optional(text),
		command: optional(text),
		quotedCommand: optional(text),
		state: optional(oneOf("waiting", "running")),
		waitsFor: optional(oneOf("memory", "slot")),
		isNested: optional(flag),
		askedAt: optional(number),
		startedAt: optional(number),
		seenAt: optional(number),
		overBudgetAt: optional(number),
		isResting: optional(flag),
		hasEnded: optional(flag),
		claimBytes: optional(number),
		memoryLimitBytes: optional(number),
		memoryBytes: optional(number),
		processes: optional(number)
	})
};
const pathOf = (id) => statePath("runs", `${id}.json`);
function register({ mark, ...run }) {
	const line = toLine(FORMAT$2, {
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
		const stored = guardPidOf(id) ? readStored(pathOf(id), FORMAT$2) : void 0;
		return stored?.id === id ? {
			...stored,
			mark: stored.nice
		} : [];
	});
}
// ../core/src/time.ts
var import_promises = __commonJSMin(((exports, module) => {
	module.exports = require("node:timers/promises");
}))();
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
function list() {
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
const RUN_VARIABLE = "TEST_ORPHAN_GUARD_RUN";
const KEEP_VARIABLE = "TEST_ORPHAN_GUARD_KEEP";
const NUMBER = /^\d+$/;
const RUNNER_VARIABLES = [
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
const TEST_VARIABLES = RUNNER_VARIABLES.map(({ name }) => name);
const JOB_HOSTS = [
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
const VARIABLES = new Set([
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
const isOn = (value) => /^\s*(1|true|yes|on)\s*$/i.test(value ?? "");
const splitRunIds = (value) => value?.split(",").filter(Boolean) ?? [];
function runIdsOf(inherited) {
	const ids = splitRunIds(inherited?.variables?.[RUN_VARIABLE]);
	return inherited?.lockLimit && !ids.includes(inherited.lockLimit) ? [...ids, inherited.lockLimit] : ids;
}
const testVariableOf = (inherited) => RUNNER_VARIABLES.find(({ name, value }) => value.test(inherited?.variables?.[name] ?? ""))?.name;
const isSureOfRunner = (variable) => RUNNER_VARIABLES.some(({ name, isAlsoSetByHand }) => name === variable && !isAlsoSetByHand);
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
// ../core/src/platform/linux/details.ts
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
// ../core/src/platform/linux/threads.ts
__esmMin((() => {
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
}))();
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
	list,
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
const isUnder = (folder, path) => folder !== void 0 && path !== void 0 && `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
// ../core/src/platform/macos/nice.ts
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
const RECENT_MS = 500;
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
		recent: () => last && now() - last.at < RECENT_MS ? last.rows : list(false)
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
// ../core/src/text/quantities.ts
function formatSize(bytes) {
	const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
	const number = bytes / 1024 ** power;
	return `${Number(number.toFixed(number < 10 ? 1 : 0))}${SIZE_UNITS[power]?.toUpperCase()}`;
}
var SIZE_UNITS;
var init_quantities = __esmMin((() => {
	SIZE_UNITS = "bkmgt";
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
// ../core/src/runs/kept.ts
init_errors();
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
// ../core/src/catalog/spared.ts
init_kinds();
init_match();
init_program();
const CONTAINER_RUNTIMES = {
	label: "a virtual machine or container runtime",
	native: true,
	programs: [...words(`
      dockerd docker-proxy containerd containerd-shim* com.docker.* vpnkit* colima limactl lima gvproxy vfkit conmon
      rootlesskit* rootlessport* slirp4netns pasta pasta.* qemu-system-* orbstack* wslrelay* vboxheadless vboxsvc
      aardvark-dns catatonit buildkitd`), "docker desktop"]
};
const GUARDS_HELPER = {
	label: "a guard's helper",
	programs: ["sh"],
	arguments: words("test-orphan-guard-watchdog test-orphan-guard-probe")
};
const isGuardsHelper = (program) => matches(GUARDS_HELPER, program);
const SHARED_DAEMON = "a shared daemon";
const MULTIPLEXER = "a terminal multiplexer";
const SUPERVISOR = "a supervisor";
const SHARED = [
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
const APPS = [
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
const AUTOMATION = [{ arguments: [...AUTOMATION_PROFILES, ...words(`
        --headless --headless=* -headless --remote-debugging-pipe --enable-automation -juggler-pipe --marionette
        *rust_mozprofile* *playwright_*dev_profile* --extensionTestsPath=*`)] }, { paths: words("*/node_modules/* */.vscode-test/* */ms-playwright/* */puppeteer/* */Cypress/* */Cypress.app/*") }];
function appOf(program) {
	if (program.name.startsWith("python") || program.path.includes(".app/Contents/Developer/usr/")) return void 0;
	const label = labelOf(APPS, program);
	return label && !isAppHelper(program) && !AUTOMATION.some((matcher) => matches(matcher, program)) ? label : void 0;
}
const OPENERS = [{
	native: true,
	programs: words("xdg-open open x-www-browser sensible-browser wslview")
}, {
	native: true,
	programs: ["gio"],
	subcommands: ["open", "launch"]
}];
const isOpener = (program) => OPENERS.some((matcher) => matches(matcher, program));
words("tee cat sed awk gawk mawk grep tr cut ts");
function isListed(program, list) {
	if (list.length === 0) return false;
	const names = [
		...everydayNames(program),
		program.path.toLowerCase(),
		program.script?.toLowerCase()
	];
	return list.some((name) => names.includes(name.toLowerCase()));
}
const sharedAs = (program) => labelOf(SHARED, program);
const takesJobs = (program) => [MULTIPLEXER, SUPERVISOR].includes(sharedAs(program) ?? "");
words("watchman ssh: dotnet java dbus-daemon sh");
words("*puppeteer_dev_* *playwright_*dev_profile* *rust_mozprofile*");
// ../core/src/platform/withheld.ts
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
init_program();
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
// ../core/src/diagnosis/places.ts
const isNodes = ({ file }) => !file.includes("/") || file.startsWith("node:");
const PACKAGES_FILE = /node_modules\/|\/\.yarn\/|\/\.pnp\./;
const isOwn = (place) => !isNodes(place) && !PACKAGES_FILE.test(place.file);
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
// ../core/src/diagnosis/traced/starting-lines.ts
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
// ../core/src/state/remove-tree.ts
init_errors();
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
// ../core/src/runs/private-tmp.ts
init_program();
init_errors();
const FORMAT$1 = {
	version: 1,
	shape: record({
		...PLACE,
		id: text,
		path: text,
		identity: optional(text),
		users: listOf(record(PROCESS_ID))
	})
};
const nameOf = (id) => `tog-${Number(id).toString(36)}`;
const recordOf = (id) => statePath("tmp", `${id}.json`);
const remember = ({ bornAt: _, ...tmp }) => attempt(() => replaceFile(recordOf(tmp.id), toLine(FORMAT$1, tmp)));
function identityOf(path) {
	const stats = attempt(() => (0, node_fs.lstatSync)(path, { bigint: true }));
	return stats?.isDirectory() && stats.uid === BigInt(process.geteuid?.() ?? -1) ? `${stats.dev}-${stats.ino}` : void 0;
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
// ../core/src/state/lock.ts
init_errors();
const FOLDER = "claims";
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
// ../core/src/state/log.ts
init_errors();
const ROTATE_AT_BYTES = 1048576;
const MOST_LINES_A_WRITE = 50;
const FORMAT = {
	version: 1,
	shape: record({
		time,
		event: text,
		by: text,
		reasons: listOf(text),
		agent: optionalOrNull(text),
		session: optionalOrNull(text),
		pid: optional(integer),
		pids: optional(listOf(integer)),
		kind: optional(text),
		command: optional(text),
		testFile: optional(text),
		memoryBytes: optional(number),
		rule: optional(text),
		forced: optional(flag),
		stack: optional(listOf(record({
			name: text,
			file: text,
			line: optional(integer),
			package: optional(text)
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
	const lines = records.map((record) => toLine(FORMAT, {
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
function selectMembers(tree, evidence) {
	const { runIds, knownKeys, pids, group, isHandedOver } = evidence;
	const belongs = (entry) => knownKeys.has(keyOf(entry)) || pids.has(entry.pid) || entry.pgid === group || runIdsOf(entry.inherited).some((id) => runIds.includes(id)) && !isHandedOver?.(entry);
	const members = new Set();
	for (const entry of tree.all) if (!members.has(entry) && belongs(entry)) for (const member of tree.family(entry)) members.add(member);
	return [...members];
}
// ../core/src/guard/members/members.ts
init_program();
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
// ../core/src/guard/members/snapshot.ts
init_program();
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
// ../core/src/guard/sweep/blind.ts
async function sweepBlind(target, graceMs) {
	const send = (signal) => signalUnchecked(target(), signal) === "sent";
	send("SIGTERM");
	if (!await until(() => !send("SIGCONT"), graceMs)) send("SIGKILL");
}
// ../core/src/guard/sweep/in-use.ts
init_program();
function findInUse({ all, unspared, commandPid }) {
	const run = new ProcessTree(all.map(({ entry }) => entry));
	const isLeftover = (entry) => {
		if (entry.pid === commandPid || isNodeRunner(entry) || ownTestFileOf(run, entry)) return false;
		const above = run.ancestors(entry);
		return above.some((one) => showsRunner(one) && !isLauncher(parseProgram(one.argv))) || !above.some(({ pid }) => pid === commandPid);
	};
	return [...servingOutsiders(run, unspared.map(({ entry }) => entry).filter(isLeftover))];
}
// ../core/src/terminate/stop-requests.ts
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
const POLL_MS = 10;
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
			await (0, import_promises.setTimeout)(Math.min(LONGEST_POLL_MS, POLL_MS + (now() - began) / 20));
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
// ../core/src/guard/sweep/sweeper.ts
init_errors();
async function finishRun(orders) {
	const members = new Members(currentPlatform(), orders);
	try {
		members.commandPid = orders.command && findLive(members.platform, orders.command)?.pid;
		const before = new RunSnapshot(members, new Tolerance(() => {}));
		const inUse = findInUse(members);
		const leaks = await sweep(members, before, {
			...orders,
			inUse
		});
		appendLog(leakRecords(leaks, "watchdog", "dead-guard", "its guard was killed"));
		rememberKept(members);
		if (inUse.length > 0 || leaks.some(({ ended }) => !ended)) {
			const entry = readRuns().find(({ id }) => id === orders.id);
			if (entry) register({
				...entry,
				hasEnded: true
			});
			return;
		}
	} catch (error) {
		if (!isUnreadableTable(error)) throw error;
		await sweepBlind(() => ({ group: orders.group }), orders.graceMs);
		if (orders.isRegistered) return;
	}
	const left = [...members.all.map(({ entry }) => entry), ...members.doubtful];
	if (orders.privateTmp) removePrivateTmp(members.platform, orders.privateTmp, left);
	unregister(orders);
}
finishRun(JSON.parse(process.env["TEST_ORPHAN_GUARD_SWEEP"] ?? ""));
