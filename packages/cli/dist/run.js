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
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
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
var GuardError, UnreadableTableError, isGuardError, codeOf, messageOf, REFUSALS, isFromOutside, saidBugs;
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
	codeOf = (error) => error?.code;
	messageOf = (error) => error instanceof Error ? error.message : String(error);
	REFUSALS = /^(ERR_INVALID_ARG_VALUE|ERR_FS_FILE_TOO_LARGE|ERR_STRING_TOO_LONG|MODULE_NOT_FOUND|ERR_PACKAGE_PATH_NOT_EXPORTED)$/;
	isFromOutside = (error) => isGuardError(error) || error?.errno !== void 0 || REFUSALS.test(codeOf(error) ?? "");
	saidBugs = new Set();
}));
// ../core/src/platform/tree.ts
function ownLineIn(table) {
	const tree = new ProcessTree(table);
	const self = tree.get(process.pid);
	return self ? [self, ...tree.ancestors(self)] : [];
}
var keyOf, byAge, isAlive, ProcessTree;
var init_tree = __esmMin((() => {
	keyOf = ({ pid, start }) => `${pid}-${start}`;
	byAge = (a, b) => a.start - b.start || a.pid - b.pid;
	isAlive = (entry) => entry.state !== "zombie";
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
// ../core/src/terminate/signal.ts
function deliver(target, signal) {
	try {
		process.kill(target, signal);
		return "sent";
	} catch (error) {
		return codeOf(error) === "ESRCH" ? "gone" : "refused";
	}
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
	isOrdinaryPid = (pid) => Number.isInteger(pid) && pid > 1 && pid !== process.pid;
}));
// \0library:node:module
var require__library_node_module = __commonJSMin(((exports, module) => {
	module.exports = require("node:module");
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
var init_program$1 = __esmMin((() => {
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
})), 
// ../core/src/catalog/agents.ts
TABLE, AGENTS;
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
	init_program$1();
	words = (text) => text.trim().split(/\s+/);
	escapePiece = (piece) => piece.replace(/[^\w/]/g, "\\$&");
	tests = new WeakMap();
	holds = (globs, texts) => !globs || texts.some(testFor(globs));
	matches = (matcher, program, variables) => fitsLine(matcher, program) && (matcher.variables?.some((name) => variables?.[name]) ?? true);
	fitting = new WeakMap();
	labelOf = (list, program) => candidatesIn(list, program)[0]?.label;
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
var KINDS, STOP_SIGNALS, HOUR, DEFAULT_GRACE_MS, KIND_DEFAULTS, pattern, CHROME, AUTOMATION_PROFILES, MCP_NAMES, SCRIPT_RUNTIMES, server, native, WATCH, BUILT_IN_SERVERS, AGENT_AS_MCP;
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
	[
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
}));
// ../core/src/catalog/hosts.ts
function agentOf(program) {
	const agent = /^\d+\.\d+\.\d+$/.test(program.name) ? "Claude Code" : labelOf(AGENT_PROGRAMS, program);
	return agent && !matches(AGENT_AS_MCP, program) ? agent : void 0;
}
var bundle, IDES, AGENT_PROGRAMS, isAgentOutputFile, init_hosts = __esmMin((() => {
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
	isAgentOutputFile = (path) => /\/claude(-\d+)?\/.*\/tasks\/[^/]+\.output$/.test(path ?? "");
})), 
// ../core/src/catalog/spared.ts
CONTAINER_RUNTIMES, GUARDS_HELPER, isGuardsHelper;
var init_spared = __esmMin((() => {
	init_hosts();
	init_kinds();
	init_match();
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
	words(`
      watchman gpg-agent dirmngr keyboxd scdaemon ssh-agent sccache ryuk bazel(* git-credential-cache--daemon
      git-fsmonitor--daemon mvnd vbcscompiler buck2d* pantsd* bloop dbus-daemon dbus-launch gnome-keyring-daemon`), words("eslint_d prettierd @fsouza/prettierd core_d stylelint_d dmypy mypy.dmypy blackd rubocop-daemon"), words("fsmonitor--daemon credential-cache--daemon gc maintenance"), words("*.GradleDaemon *.KotlinCompileDaemon *.MavenDaemon -Dmvnd.* *.mvnd.* *.NGServer bloop.* *A-server.jar"), words("*/VBCSCompiler.dll */rzc.dll /nodeReuse:true /nodemode:*"), words("tmux tmux: screen zellij dtach abduco"), CONTAINER_RUNTIMES.label;
	[
		...IDES.map((ide) => ({
			...ide,
			label: "an editor"
		})),
		words(`
      code code-insiders codium cursor windsurf zed vi vim gvim mvim nvim nano emacs emacs-* emacsclient hx subl
      sublime_text gedit gnome-text-editor kate`),
		words(`
      firefox firefox-* chrome chromium chromium-browser google-chrome* brave brave-browser* msedge microsoft-edge*
      opera vivaldi* epiphany librewolf`),
		words(`
      slack discord spotify obsidian thunderbird* signal-desktop soffice soffice.bin oosplash evince okular eog loupe
      nautilus dolphin vlc gimp* inkscape gnome-terminal* konsole kitty alacritty wezterm* ghostty`)
	];
	[...AUTOMATION_PROFILES, ...words(`
        --headless --headless=* -headless --remote-debugging-pipe --enable-automation -juggler-pipe --marionette
        *rust_mozprofile* *playwright_*dev_profile* --extensionTestsPath=*`)], words("*/node_modules/* */.vscode-test/* */ms-playwright/* */puppeteer/* */Cypress/* */Cypress.app/*");
	words("xdg-open open x-www-browser sensible-browser wslview");
	words("tee cat sed awk gawk mawk grep tr cut ts");
	words("watchman ssh: dotnet java dbus-daemon sh");
	words("*puppeteer_dev_* *playwright_*dev_profile* *rust_mozprofile*");
}));
// ../core/src/catalog/variables.ts
function runIdsOf(inherited) {
	const ids = splitRunIds(inherited?.variables?.[RUN_VARIABLE]);
	return inherited?.lockLimit && !ids.includes(inherited.lockLimit) ? [...ids, inherited.lockLimit] : ids;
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
var RUN_VARIABLE, KEEP_VARIABLE, NUMBER, RUNNER_VARIABLES, TEST_VARIABLES, JOB_HOSTS, VARIABLES, isOn, splitRunIds;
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
}));
// ../core/src/state/shapes.ts
function undamaged(shape, items) {
	return items.map((item) => shape(item)).filter((item) => item !== DAMAGED);
}
var DAMAGED, when, text$1, number, integer, flag$1, oneOf, orElse, optional$1, listOf, listOrEmpty, isObject, record;
var init_shapes = __esmMin((() => {
	DAMAGED = Symbol("damaged");
	when = (fits) => (stored) => fits(stored) ? stored : DAMAGED;
	text$1 = when((stored) => typeof stored === "string");
	number = when(Number.isFinite);
	integer = when(Number.isSafeInteger);
	flag$1 = when((stored) => typeof stored === "boolean");
	when((stored) => typeof stored === "string" && !Number.isNaN(Date.parse(stored)));
	oneOf = (...values) => when((stored) => values.includes(stored));
	orElse = (shape, fallback) => (stored) => stored === void 0 || stored === null ? fallback : shape(stored);
	optional$1 = (shape) => orElse(shape, void 0);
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
// ../core/src/text/paths.ts
var isUnder;
var init_paths = __esmMin((() => {
	isUnder = (folder, path) => folder !== void 0 && path !== void 0 && `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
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
	return attempt(() => (0, node_fs.appendFileSync)(pathOf$1(id), toLine(FORMAT$3, notice), { flag: append }) === void 0) === true;
}
var LEAK, FORMAT$3, pathOf$1, openNotices, removeNotices;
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
	FORMAT$3 = {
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
function removeTrace(id, folder) {
	if (folder && (0, node_path.basename)(folder) === nameOf$1(id)) attempt(() => (0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true,
		maxRetries: 2
	}));
}
var nameOf$1, traceFolderFor, tracePathsOf, isTraceFolder;
var init_trace = __esmMin((() => {
	init_src();
	init_errors();
	init_script();
	init_lines();
	init_paths$1();
	nameOf$1 = (id) => `test-orphan-guard-${id}.trace`;
	traceFolderFor = (id) => (0, node_path.resolve)(attempt(() => (0, node_fs.realpathSync)((0, node_os.tmpdir)())) ?? (0, node_os.tmpdir)(), nameOf$1(id));
	tracePathsOf = (folder) => ({
		folder,
		code: String(readFrom((0, node_path.join)(folder, FILES.code), 0)).slice(0, -1)
	});
	isTraceFolder = (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, FILES.notes));
}));
// ../core/src/runs/registry.ts
function register$1({ mark, ...run }) {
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
var FORMAT$2, pathOf;
var init_registry = __esmMin((() => {
	init_errors();
	init_lines();
	init_paths$1();
	init_shapes();
	init_notices();
	init_run_id();
	init_stored();
	init_trace();
	FORMAT$2 = {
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
	if (!attempt(() => (0, import__library_node_module$1.createRequire)((0, node_path.join)(cwd, "package.json")).resolve("jest/package.json"))) return;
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
		const tmp = readStored(statePath("tmp", name), FORMAT$1);
		if (!tmp || !guardPidOf(tmp.id) || name !== `${tmp.id}.json` || readRuns().some(({ id }) => id === tmp.id)) continue;
		if (tmp.namespace === reader.place().namespace) attempt(() => removePrivateTmp(reader, reader.isThisBoot(tmp.boot) ? tmp : {
			...tmp,
			users: []
		}));
	}
}
var import__library_node_module$1, FORMAT$1, nameOf, recordOf, remember;
var init_private_tmp = __esmMin((() => {
	import__library_node_module$1 = require__library_node_module();
	init_program$1();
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
	FORMAT$1 = {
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
	remember = ({ bornAt: _, ...tmp }) => attempt(() => replaceFile(recordOf(tmp.id), toLine(FORMAT$1, tmp)));
}));
// \0library:node:timers/promises
var require_promises = __commonJSMin(((exports, module) => {
	module.exports = require("node:timers/promises");
}));
// ../core/src/time.ts
function block(ms) {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
var import_promises, now;
var init_time = __esmMin((() => {
	import_promises = require_promises();
	now = () => process.uptime() * 1e3;
}));
// ../core/src/runs/findings.ts
var findingsOfKind;
var init_findings = __esmMin((() => {
	findingsOfKind = (all, wanted) => all.filter((finding) => finding.kind === wanted);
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
var FOLDER, TAKEOVER_MS, ageMs;
var init_lock = __esmMin((() => {
	init_errors();
	init_paths$1();
	FOLDER = "claims";
	TAKEOVER_MS = 2e3;
	ageMs = (path) => Date.now() - (attempt(() => (0, node_fs.statSync)(path).mtimeMs) ?? 0);
})), 
// ../core/src/catalog/package-managers.ts
PACKAGE_MANAGERS, PACKAGE_EXECUTORS, PLAIN_MANAGERS, PACKAGE_LAUNCHERS, WORKSPACE_TOOLS, SCRIPT_COMBINERS;
var init_package_managers = __esmMin((() => {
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
	PACKAGE_MANAGERS.map(({ name }) => name);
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
var LAUNCHERS, TASK_RUNNERS, isTaskRunner, isLauncher, SMALL_INITS, SYSTEM_SERVICES, isSystemService;
var init_launchers = __esmMin((() => {
	init_match();
	init_package_managers();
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
	TASK_RUNNERS = { programs: [
		...WORKSPACE_TOOLS,
		...SCRIPT_COMBINERS,
		...words("@turbo/* npm-run-all2 wireit make gmake just")
	] };
	isTaskRunner = (program) => matches(TASK_RUNNERS, program);
	isLauncher = (program) => isTaskRunner(program) || LAUNCHERS.some((matcher) => matches(matcher, program));
	words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`);
	SMALL_INITS = words("tini tini-static docker-init dumb-init catatonit podman-init");
	SYSTEM_SERVICES = { paths: words("/System/* /usr/libexec/* /usr/sbin/* /sbin/* /Library/Apple/* *.xpc/Contents/* *.appex/Contents/*") };
	isSystemService = (program) => matches(SYSTEM_SERVICES, program);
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
// ../core/src/guard/report-file.ts
function targetOf(path) {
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
	const warning = failureOf(`cannot write the report ${path}`, () => writeInFolder(path, () => (0, node_fs.writeFileSync)(targetOf(path), text)));
	if (warning) warn(warning);
	return result;
}
var REPORT_VERSION, openReport, resultWithoutCommand;
var init_report_file = __esmMin((() => {
	init_errors();
	init_result();
	init_paths$1();
	REPORT_VERSION = 1;
	openReport = (path) => orFail(`cannot write the report ${path}`, () => (0, node_fs.writeFileSync)(targetOf(path), ""));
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
	init_files();
}));
// ../core/src/platform/linux/sockets.ts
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
var rows, portOf;
var init_sockets = __esmMin((() => {
	init_files();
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
function pidsSince(before) {
	const after = pidCounter();
	pidMax ??= Number(readText("/proc/sys/kernel/pid_max") ?? 0);
	if (!before || !after || after.lastPid < before.lastPid || after.forks - before.forks >= pidMax / 4) return listPids();
	const count = after.lastPid - before.lastPid;
	return count <= FEW_PIDS ? Array.from({ length: count }, (_, index) => before.lastPid + 1 + index) : listPids().filter((pid) => pid > before.lastPid);
}
var FEW_PIDS, pageBytes, STAT, pidMax, listSince;
var init_table$1 = __esmMin((() => {
	init_errors();
	init_title();
	init_files();
	FEW_PIDS = 64;
	STAT = /^\d+ \((.*)\) (\S) (\d+) (\S+) (\S+) (\S+) (?:\S+ ){6}(\d+) (\d+) (\d+) (\d+) (?:\S+ ){2}(\d+) \S+ (\d+) \S+ (\d+) (?:\S+ ){8}(\d+) (?:\S+ ){4}(\S+)/s;
	listSince = (before, also) => read([...new Set([...also, ...pidsSince(before)])]);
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
	init_files();
	init_sockets();
	init_table$1();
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
			this.hidden ??= read(this.openFiles.hidden);
			const overSsh = entry.inherited?.variables?.SSH_CONNECTION !== void 0;
			return {
				type: "pipe",
				connected: ends.either.includes(1) || this.hidden.some((other) => other.state !== "zombie" && (other.sid === entry.sid || overSsh && other.name.startsWith("sshd") && other.start <= entry.start)) ? void 0 : false
			};
		}
	};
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
var wanted, readLockLimit;
var init_details = __esmMin((() => {
	init_variables();
	init_files();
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
var import__library_node_net, WAIT_STATUS, FIRST_REAL_TIME_SIGNAL;
var init_exit_code = __esmMin((() => {
	import__library_node_net = require__library_node_net();
	init_errors();
	init_descriptors$2();
	init_files();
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
	init_files();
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
	init_program$1();
	init_errors();
	init_descriptors$2();
	init_files();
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
	init_variables();
	init_find_program();
	init_details();
	init_files();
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
var init_memory$1 = __esmMin((() => {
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
	init_files();
	init_table$1();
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
	init_files();
	init_inherited_descriptors();
	init_inspector();
	init_marks$1();
	init_memory$1();
	init_table$1();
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
// ../core/src/platform/macos/nice.ts
function folderOf({ repository, cwd }) {
	return [repository, cwd].find((folder) => folder && !isUnder(folder, (0, node_os.homedir)()));
}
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
var ZSH_STEP, VALUES, worksIn, isSpoiledBy;
var init_nice = __esmMin((() => {
	init_paths();
	init_tree();
	ZSH_STEP = 5;
	VALUES = [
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
	init_program$1();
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
var init_memory = __esmMin((() => {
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
	init_program$1();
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
var init_ps = __esmMin((() => {
	init_variables();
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
var init_table = __esmMin((() => {
	init_errors();
	init_time();
	init_ps();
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
	init_program$1();
	init_cpu();
	init_tree();
	init_descriptors$1();
	init_lsof();
	init_marks();
	init_memory();
	init_people();
	init_place();
	init_ps();
	init_table();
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
	init_memory$1();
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
var import__library_valibot$1, optional, text, list, filledList, flag, share, duration, amountOrOff, countOrOff, amount, asTyped, FOR_TYPE, runEntries, table, REFUSE_OR_ALLOW, patternSchema, configSchema;
var init_schema = __esmMin((() => {
	import__library_valibot$1 = __toESM(require__library_valibot());
	init_kinds();
	init_errors();
	init_quantities();
	init_run_settings();
	init_run_values();
	init_settings$1();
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
		text = (readUserText(path, LIMIT_BYTES$1) ?? "").replace(/^([\w \t.]+=[ \t]*)(true|false)\b/gim, (_, key, word) => key + word.toLowerCase());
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
var import__library_valibot, LIMIT_BYTES$1, MOST_SHOWN, PROJECT_KEYS, stepsOf;
var init_config_file = __esmMin((() => {
	import__library_valibot = __toESM(require__library_valibot());
	init_errors();
	init_quantities();
	init_read_text();
	init_toml();
	init_schema();
	LIMIT_BYTES$1 = 1048576;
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
var MEBIBYTE, GIBIBYTE;
var init_load = __esmMin((() => {
	init_total_memory();
	init_paths$1();
	init_quantities();
	init_merge();
	init_project();
	init_settings$1();
	MEBIBYTE = 2 ** 20;
	GIBIBYTE = 2 ** 30;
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
	init_program$1();
	init_tree();
	isBroken = (stream) => stream?.connected === false;
	isCutOff = (stream, agentIsDead) => isBroken(stream) || stream.type === "hung-up" || agentIsDead && isAgentOutputFile(stream.path);
	isDiscarded = ({ type }) => type === "null" || type === "gone";
	isAgentRunning = (tree, agent) => tree.all.some((other) => isAlive(other) && agentOf(parseProgram(other.argv)) === agent);
	isAgentDead = (tree, starter, process) => starter?.pid !== void 0 && hasAgentGone(tree, starter, process) && !isAgentRunning(tree, starter.agent);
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
var CPU_SECONDS, endOf;
var init_helper = __esmMin((() => {
	init_variables();
	init_paths$1();
	CPU_SECONDS = 10;
	endOf = (helper) => new Promise((resolve) => helper.on("exit", resolve).on("error", resolve));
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
var init_terminal = __esmMin((() => {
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
var init_command = __esmMin((() => {
	init_src();
	init_variables();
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
	init_variables();
	init_errors();
	init_tree();
	init_registry();
	init_run_id();
}));
// ../core/src/text/digest.ts
var digestOf;
var init_digest = __esmMin((() => {
	digestOf = (text, length, form = "hex") => require("node:crypto").createHash("sha256").update(text).digest(form).slice(0, length);
}));
// ../core/src/runs/history.ts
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
var LIMIT_BYTES, KEPT_COMMANDS, FORMAT, historyPath, readPeaks, historyKey, lastPeakOf;
var init_history = __esmMin((() => {
	init_errors();
	init_repository();
	init_lines();
	init_paths$1();
	init_shapes();
	init_digest();
	LIMIT_BYTES = 65536;
	KEPT_COMMANDS = 300;
	FORMAT = {
		version: 1,
		shape: record({
			key: text$1,
			peakBytes: number
		})
	};
	historyPath = () => statePath("history.jsonl");
	readPeaks = () => readLines(historyPath(), FORMAT).filter(({ peakBytes }) => peakBytes > 0);
	historyKey = (cwd, command) => digestOf(`${nameAcrossWorktrees(cwd)}\0${command}`, 22, "base64url");
	lastPeakOf = (key) => readPeaks().findLast((peak) => peak.key === key)?.peakBytes;
}));
// ../core/src/text/quote.ts
function quote(text, shell = "bash") {
	if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
	return shell === "fish" ? `'${text.replace(/[\\']/g, "\\$&")}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}
// ../core/src/guard/launch/registration.ts
var REPORT_EVERY_MS, MARK_LOCK_MS, Registration;
var init_registration = __esmMin((() => {
	init_variables();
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
	init_program$1();
	init_variables();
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
var init_start = __esmMin((() => {
	init_errors();
	init_current();
	init_run_id();
	init_quantities();
	init_time();
	init_channel();
	init_command();
	init_descriptors();
	init_registration();
	init_watchdog();
	init_caller();
	init_report_file();
	init_queue();
	init_terminal();
}));
// ../core/src/guard/index.ts
var init_guard = __esmMin((() => {
	init_signal();
	init_errors();
	init_private_tmp();
	init_time();
	init_findings();
	init_lines();
	init_paths$1();
	init_shapes();
	init_redact();
	init_lock();
	init_launchers();
	init_program$1();
	init_spared();
	init_variables();
	init_tree();
	init_hosts();
	init_report_file();
	init_src();
	init_node_options();
	init_match();
	init_registry();
	init_trace();
	init_current();
	init_load();
	init_package_managers();
	init_read_text();
	init_toml();
	init_project();
	init_repository();
	init_paths();
	init_kinds();
	init_run_id();
	init_runners();
	init_output();
	init_quantities();
	init_helper();
	init_result();
	init_notices();
	init_terminal();
	init_queue();
	init_command();
	init_descriptors();
	init_plan();
	init_start();
}));
// ../core/src/settings/index.ts
var init_settings = __esmMin((() => {
	init_load();
	init_repository();
	init_run_settings();
	init_settings$1();
	init_errors();
	init_quantities();
}));
// ../core/src/text/index.ts
var init_text = __esmMin((() => {
	init_digest();
	init_errors();
	init_quantities();
	init_read_text();
	init_redact();
	init_toml();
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
var init_write = __esmMin((() => {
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
var warn;
var init_say = __esmMin((() => {
	init_errors();
	init_text();
	init_write();
	warn = (message) => say(`warning: ${message}`);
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
// ../core/src/platform/index.ts
var init_platform = __esmMin((() => {
	init_current();
	init_find_program();
	init_script();
}));
// src/self.ts
function readProgram(name) {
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
	return findProgram("test-orphan-guard", lasting?.join(":")) ? PROGRAM : absoluteInvocation();
}
function typedName() {
	const anywhere = invocation();
	return anywhere !== "test-orphan-guard" && (0, node_fs.existsSync)(`.${PROJECT_BIN}/test-orphan-guard`) ? `npx ${PROGRAM}` : anywhere;
}
var import__library_node_module, PROGRAM, scriptPath, absoluteInvocation, PROJECT_BIN;
var init_self = __esmMin((() => {
	import__library_node_module = require__library_node_module();
	init_errors();
	init_platform();
	init_text();
	PROGRAM = "test-orphan-guard";
	scriptPath = () => (0, node_path.join)(__dirname, `${PROGRAM}.js`);
	absoluteInvocation = () => `${quote(nodePath())} ${quote(scriptPath())}`;
	PROJECT_BIN = "/node_modules/.bin";
}));
// src/run/wait.ts
function describeWait({ waitsFor, mostRuns, budgetBytes, claimBytes, heldBytes, running, ahead }) {
	const taken = `${countOf(running, "other run")} ${running === 1 ? "holds" : "hold"} ${formatSize(heldBytes)}`;
	const needs = claimBytes > 0 ? `this run may need ${formatSize(claimBytes)}, and ` : "";
	const line = ahead > 0 ? `, with ${ahead} more in line` : "";
	return `waiting for ${waitsFor === "slot" ? `a slot: only ${countOf(mostRuns, "guarded run")} may go at once (runs under [budget])` : `memory: ${needs}${taken} of the ${formatSize(budgetBytes)} that guarded runs may share`}${line}. \`${typedName()} ps\` lists them; \`run --no-wait\` starts at once.`;
}
var init_wait = __esmMin((() => {
	init_text();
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
var run_exports$1 = __exportAll({ run: () => run });
async function run(command, flags) {
	try {
		if (command.length === 0) throw new GuardError("run needs a command, as in `test-orphan-guard run -- npm test`");
		const unsupported = whyUnsupported();
		if (unsupported) {
			say(`running this unguarded, because the guard ${unsupported}`);
			return runBare(command);
		}
		const loadSupervision = readProgram("supervise");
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
var init_run$1 = __esmMin((() => {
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
// \0library:commander
var require__library_commander = __commonJSMin(((exports, module) => {
	module.exports = require("commander");
}));
// package.json
var version = "0.5.0";
// src/program.ts
var program_exports = __exportAll({ mainFor: () => mainFor });
var import__library_commander$2, FAILURE_CODES, createProgram, mainFor;
var init_program = __esmMin((() => {
	init_errors();
	init_text();
	import__library_commander$2 = require__library_commander();
	init_say();
	init_write();
	init_supported();
	FAILURE_CODES = new Map([["run", {
		usage: 125,
		other: 125
	}], ["hook", {
		usage: 1,
		other: 1
	}]]);
	createProgram = () => new import__library_commander$2.Command("test-orphan-guard").description("No process outlives a test run, and a leak or a hang is traced to its line.").version(version).enablePositionalOptions().exitOverride().configureOutput({
		writeOut: (text) => writeNow(1, text),
		outputError: (text) => writeNow(2, text.replace(/[^\n]+/g, escapeControls))
	}).configureHelp({ subcommandTerm: (command) => command.name() }).addHelpText("after", "\nExample:\n  test-orphan-guard run -- npm test");
	mainFor = (defineCommands) => async (args, payload) => {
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
})), define;
var init_shared = __esmMin((() => {
	require__library_commander();
	define = (program, name, summary, example) => program.command(name).description(summary).addHelpText("after", `\nExample:\n  ${example.replace("$ ", `${program.name()} `)}`);
}));
// src/definitions/run.ts
var run_exports = __exportAll({ defineRun: () => defineRun });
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
	run.optionsGroup("Output:").option("--stats", "print the time, the peak memory and the most processes").option("--quiet", "list no leaks, and give no hints").helpOption("-h, --help", "show this help").addOption(new import__library_commander.Option("--purpose <PURPOSE>").choices(["set-up", "undecided"]).hideHelp()).action(async (command, options) => (await Promise.resolve().then(() => (init_run$1(), run_exports$1))).run(command, options));
}
var import__library_commander, collect;
var init_run = __esmMin((() => {
	init_settings();
	import__library_commander = require__library_commander();
	init_shared();
	collect = (name, earlier = []) => [...earlier, name];
}));
// src/programs/run.ts
init_run$1();
const main = async (args) => {
	if (args[1] === "--") return run(args.slice(2), {});
	const [{ mainFor }, { defineRun }] = [await Promise.resolve().then(() => (init_program(), program_exports)), await Promise.resolve().then(() => (init_run(), run_exports))];
	return mainFor(defineRun)(args);
};
exports.main = main;
exports.run = run;
