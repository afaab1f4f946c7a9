Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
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
let node_path = require("node:path");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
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
var GuardError, isGuardError, isUnreadableTable, codeOf, messageOf, REFUSALS, isFromOutside, saidBugs;
var init_errors = __esmMin((() => {
	GuardError = class extends Error {
		name = "GuardError";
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
	init_program();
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
var HOUR, DEFAULT_GRACE_MS, KIND_DEFAULTS, pattern, CHROME, AUTOMATION_PROFILES, MCP_NAMES, SCRIPT_RUNTIMES, server, native, WATCH$1, BUILT_IN_SERVERS, AGENT_AS_MCP, BUILT_IN_PATTERNS, STARTED_BY_TEST, builtInPatternOf;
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
	pattern("test", "node-test-file", { worker: true });
	STARTED_BY_TEST = pattern("test", "started-by-test", {});
	pattern("test", "TEST_MATCH", {});
	pattern("test", "guarded-run", {});
	pattern("mcp", "mcp-config", {});
	builtInPatternOf = (program, variables) => candidatesIn(BUILT_IN_PATTERNS, program).find((candidate) => matches(candidate, program, variables));
})), 
// ../core/src/catalog/hosts.ts
bundle, IDES, isAppHelper, isCrashHandler;
var init_hosts = __esmMin((() => {
	init_agents();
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
	AGENTS.flatMap(({ label, programs, paths = [] }) => [{
		label,
		programs: [...programs]
	}, {
		label,
		paths: [...paths]
	}]);
	isAppHelper = (program) => isCrashHandler(program) || program.args.some((word) => word.startsWith("--type=") || word === "-contentproc");
	isCrashHandler = ({ name }) => name === "chrome_crashpad_handler" || name === "crashhelper";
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
function isSparedOnlyForItsName(program, project) {
	const label = sharedAs(program) ?? appOf(program);
	if (label === "a browser") return program.args.some((word) => /^--(remote-debugging|user-data-dir|profile)/.test(word));
	return label === SHARED_DAEMON ? isPrivateCopy(program, project) : label !== void 0 && !isGuardsHelper(program);
}
var CONTAINER_RUNTIMES, GUARDS_HELPER, isGuardsHelper, SHARED_DAEMON, MULTIPLEXER, SUPERVISOR, SHARED, APPS, AUTOMATION, OPENERS, isOpener, FILTERS, isFilter, sharedAs, takesJobs, ON_OWN_SOCKET, AT_HOME_IN_TEMP, TEMPORARY;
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
	words("*puppeteer_dev_* *playwright_*dev_profile* *rust_mozprofile*");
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
var RUN_VARIABLE, KEEP_VARIABLE, NUMBER, RUNNER_VARIABLES, TEST_VARIABLES, JOB_HOSTS, isOn, splitRunIds, testVariableOf, isSureOfRunner;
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
	[
		...TEST_VARIABLES,
		...AGENTS.flatMap((agent) => Object.values(agent.variables ?? {})),
		...JOB_HOSTS.map(({ variable }) => variable)
	];
	isOn = (value) => /^\s*(1|true|yes|on)\s*$/i.test(value ?? "");
	splitRunIds = (value) => value?.split(",").filter(Boolean) ?? [];
	testVariableOf = (inherited) => RUNNER_VARIABLES.find(({ name, value }) => value.test(inherited?.variables?.[name] ?? ""))?.name;
	isSureOfRunner = (variable) => RUNNER_VARIABLES.some(({ name, isAlsoSetByHand }) => name === variable && !isAlsoSetByHand);
}));
// ../core/src/state/shapes.ts
function undamaged(shape, items) {
	return items.map((item) => shape(item)).filter((item) => item !== DAMAGED);
}
var DAMAGED, when, text, number, integer, flag, time, oneOf, orElse, optional, optionalOrNull, nullable, listOf$1, listOrEmpty, isObject, record;
var init_shapes = __esmMin((() => {
	DAMAGED = Symbol("damaged");
	when = (fits) => (stored) => fits(stored) ? stored : DAMAGED;
	text = when((stored) => typeof stored === "string");
	number = when(Number.isFinite);
	integer = when(Number.isSafeInteger);
	flag = when((stored) => typeof stored === "boolean");
	time = when((stored) => typeof stored === "string" && !Number.isNaN(Date.parse(stored)));
	oneOf = (...values) => when((stored) => values.includes(stored));
	orElse = (shape, fallback) => (stored) => stored === void 0 || stored === null ? fallback : shape(stored);
	optional = (shape) => orElse(shape, void 0);
	optionalOrNull = (shape) => (stored) => stored === null ? null : optional(shape)(stored);
	nullable = (shape) => orElse(shape, null);
	listOf$1 = (shape) => (stored) => Array.isArray(stored) ? undamaged(shape, stored) : DAMAGED;
	listOrEmpty = (shape) => (stored) => listOf$1(shape)(stored ?? []);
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
var PRIVATE_FOLDER, homeFolder, expandHome, stateFolder, statePath, namesIn, appendTo;
var init_paths$1 = __esmMin((() => {
	init_errors();
	PRIVATE_FOLDER = 448;
	homeFolder = () => process.env.HOME || (0, node_os.homedir)();
	expandHome = (path) => (0, node_path.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
	stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
	statePath = (...parts) => (0, node_path.join)(stateFolder(), ...parts);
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
		boot: text,
		namespace: text
	};
}));
// ../core/src/runs/notices.ts
var LEAK, FORMAT$4, pathOf$1, readNotices;
var init_notices = __esmMin((() => {
	init_lines();
	init_paths$1();
	init_shapes();
	init_stored();
	LEAK = record({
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
	FORMAT$4 = {
		version: 1,
		shape: record({
			intervention: optional(record({
				by: text,
				rule: text,
				reason: text,
				pid: integer,
				command: text
			})),
			leaks: optional(listOf$1(LEAK)),
			keep: optional(listOf$1(text)),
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
	pathOf$1 = (id) => statePath("notices", `${id}.jsonl`);
	readNotices = (id) => readLines(pathOf$1(id), FORMAT$4);
}));
// ../core/src/runs/run-id.ts
function guardPidOf(id) {
	const number = Number(id);
	return Number.isSafeInteger(number) && number >= SMALLEST_FACTOR * PID_RANGE ? number % PID_RANGE : void 0;
}
var PID_RANGE, SMALLEST_FACTOR;
var init_run_id = __esmMin((() => {
	PID_RANGE = 2 ** 22;
	SMALLEST_FACTOR = 2 ** 30;
}));
// ../trace/src/format.ts
var CODE, FILES;
var init_format = __esmMin((() => {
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
// ../trace/src/index.ts
var init_src = __esmMin((() => {
	init_format();
	init_format();
}));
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
// ../core/src/runs/trace-shapes.ts
var FRAME, OWNER, ORIGIN, HANDLE, OPEN, WAIT, BODIES, noteShape, NOTE, RUNNING$1, WAITING;
var init_trace_shapes = __esmMin((() => {
	init_src();
	init_shapes();
	FRAME = record({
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
	OWNER = record({
		file: optional(text),
		test: optional(text),
		hook: optional(text)
	});
	ORIGIN = {
		owner: OWNER,
		frames: listOf$1(FRAME)
	};
	HANDLE = record({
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
	OPEN = {
		handles: listOf$1(HANDLE),
		unknown: integer
	};
	WAIT = {
		owner: OWNER,
		awaits: listOf$1(listOf$1(FRAME)),
		main: optional(integer),
		hasLostTrack: optional(flag),
		fakeTimers: optional(integer),
		refusedPort: optional(integer),
		handles: listOf$1(HANDLE)
	};
	BODIES = {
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
		retry: { ids: listOf$1(integer) },
		timeout: {
			...WAIT,
			id: optional(integer),
			ranMs: number,
			idleMs: number,
			blocked: optional(record({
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
			allocations: listOf$1(record({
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
			runs: optional(text),
			runner: optional(text),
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
			runner: optional(text),
			file: optional(text),
			waits: listOf$1(record(WAIT))
		})
	};
}));
// ../core/src/runs/trace.ts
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
var FRESH_MS, isTraceComplete, followNotes, LISTING_SLACK_MS, readWaiting, readRunning;
var init_trace = __esmMin((() => {
	init_src();
	init_errors();
	init_lines();
	init_paths$1();
	init_trace_shapes();
	FRESH_MS = 2500;
	isTraceComplete = (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, FILES.complete));
	followNotes = (folder) => folder ? followLines((0, node_path.join)(folder, FILES.notes), NOTE) : () => [];
	LISTING_SLACK_MS = 1e3;
	readWaiting = (folder, pid, atMs = Date.now()) => threadFiles(folder, FILES.waiting, pid).flatMap(({ path, thread, touchedAt }) => {
		const waiting = atMs - touchedAt < FRESH_MS ? readStored(path, WAITING) : void 0;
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
function readRuns() {
	return namesIn(statePath("runs")).flatMap((name) => {
		const id = name.replace(/\.json$/, "");
		const stored = guardPidOf(id) ? readStored(pathOf(id), FORMAT$3) : void 0;
		return stored?.id === id ? {
			...stored,
			mark: stored.nice
		} : [];
	});
}
var FORMAT$3, pathOf;
var init_registry = __esmMin((() => {
	init_lines();
	init_paths$1();
	init_shapes();
	init_run_id();
	init_stored();
	FORMAT$3 = {
		version: 1,
		shape: record({
			...PLACE,
			id: text,
			guard: record(PROCESS_ID),
			outer: listOf$1(text),
			hasMemoryLimit: flag,
			nice: optional(integer),
			cwd: optional(text),
			repository: optional(text),
			agent: optional(text),
			session: optional(text),
			hasTimeout: optional(flag),
			keep: optional(listOf$1(text)),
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
	pathOf = (id) => statePath("runs", `${id}.json`);
}));
// ../core/src/runs/private-tmp.ts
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
	const isInPlace = (0, node_path.basename)(path) === nameOf$1(id) && attempt(() => (0, node_fs.realpathSync)((0, node_path.dirname)(path))) === (0, node_path.dirname)(path);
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
var FORMAT$2, nameOf$1, recordOf, remember;
var init_private_tmp = __esmMin((() => {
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
	init_run_id();
	init_stored();
	FORMAT$2 = {
		version: 1,
		shape: record({
			...PLACE,
			id: text,
			path: text,
			identity: optional(text),
			users: listOf$1(record(PROCESS_ID))
		})
	};
	nameOf$1 = (id) => `tog-${Number(id).toString(36)}`;
	recordOf = (id) => statePath("tmp", `${id}.json`);
	remember = ({ bornAt: _, ...tmp }) => attempt(() => replaceFile(recordOf(tmp.id), toLine(FORMAT$2, tmp)));
}));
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
// ../core/src/runs/findings.ts
const findingsOfKind = (all, wanted) => all.filter((finding) => finding.kind === wanted);
const asFindings = (kind, all) => all.map((entry) => ({
	...entry,
	kind
}));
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
// ../core/src/runs/last-run.ts
init_errors();
init_lines();
init_paths$1();
init_shapes();
const FORMAT$1 = {
	version: 1,
	shape: record({
		command: text,
		cwd: text,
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
	attempt(() => (0, node_fs.writeFileSync)(lastRunPath(), toLine(FORMAT$1, run), { mode: 384 }));
}
// ../core/src/state/lock.ts
init_errors();
init_paths$1();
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
init_lines();
init_paths$1();
init_shapes();
const ROTATE_AT_BYTES = 1048576;
const MOST_LINES_A_WRITE = 50;
const FORMAT = {
	version: 1,
	shape: record({
		time,
		event: text,
		by: text,
		reasons: listOf$1(text),
		agent: optionalOrNull(text),
		session: optionalOrNull(text),
		pid: optional(integer),
		pids: optional(listOf$1(integer)),
		kind: optional(text),
		command: optional(text),
		testFile: optional(text),
		memoryBytes: optional(number),
		rule: optional(text),
		forced: optional(flag),
		stack: optional(listOf$1(record({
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
// ../core/src/catalog/package-managers.ts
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
init_match();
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
words("/System/* /usr/libexec/* /usr/sbin/* /sbin/* /Library/Apple/* *.xpc/Contents/* *.appex/Contents/*");
// ../core/src/runs/kept.ts
init_errors();
init_tree();
init_paths$1();
const NAME = /^(\d+)-(\d+)\.v1\.([\w-]*)\.(\d*)$/;
function placeOf$3(reader) {
	const { boot, namespace } = reader.place();
	return [boot, namespace.replace(/\D/g, "")];
}
function readKept(reader) {
	const files = namesIn(statePath("kept")).flatMap((name) => {
		const [, pid, start, boot = "", namespace] = NAME.exec(name) ?? [];
		const [isThisBoot, [, ownNamespace]] = [reader.isThisBoot(boot), placeOf$3(reader)];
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
		...placeOf$3(reader)
	].join(".")), ""));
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
// ../core/src/guard/report-file.ts
init_errors();
init_paths$1();
const REPORT_VERSION = 1;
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
// ../core/src/catalog/describe.ts
init_src();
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
// ../core/src/catalog/spared-by-reap.ts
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
const isOwnProgram = (program) => labelOf(SPARED_BY_REAP, program) === OWN_PROGRAM;
// ../core/src/text/quantities.ts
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
var SIZE_UNITS, isOff, bytesOf, countOf$1;
var init_quantities = __esmMin((() => {
	SIZE_UNITS = "bkmgt";
	isOff = (value) => /^\s*(off|false)\s*$/i.test(String(value));
	bytesOf = (amount, totalBytes) => "bytes" in amount ? amount.bytes : Math.round(totalBytes * amount.percent / 100);
	countOf$1 = (count, noun) => `${count} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
})), 
// ../core/src/settings/run-settings.ts
RUN_SETTINGS, EACH_RUN_SETTING, spell, flagOf, PLACEHOLDERS;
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
	PLACEHOLDERS = {
		size: "SIZE",
		timeLimit: "TIME",
		time: "TIME",
		names: "NAME",
		file: "FILE"
	};
	EACH_RUN_SETTING.flatMap(([name, { type }]) => PLACEHOLDERS[type] ? flagOf(name) : []);
}));
// ../core/src/settings/repository.ts
const foldersUpFrom = (folder) => (0, node_path.dirname)(folder) === folder ? [folder] : [folder, ...foldersUpFrom((0, node_path.dirname)(folder))];
const repositoryRoot = (folder) => foldersUpFrom(folder).find((candidate) => (0, node_fs.existsSync)((0, node_path.join)(candidate, ".git")));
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
// ../core/src/platform/withheld.ts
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
init_spared();
init_variables();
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
// ../core/src/verdict/rules/memory.ts
init_quantities();
const isOutOfMemory = ({ availableBytes, totalBytes, pressure }, settings) => pressure === "critical" || availableBytes < bytesOf(settings.memory.lastResortBelow, totalBytes);
const isShortOfMemory = (memory, settings) => memory.pressure === "warning" || memory.availableBytes < bytesOf(settings.memory.whenAvailableBelow, memory.totalBytes) || isOutOfMemory(memory, settings);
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
function placeOf$2(frame) {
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
const placesOf = (frames) => frames.map(placeOf$2);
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
const linesOf$1 = (frames) => placesToShow(placesOf(frames).filter(({ line }, at) => line ?? frames[at]?.isUnmapped), () => false).map(toFrame);
function describeWait({ owner, awaits, main = -1, hasLostTrack, fakeTimers, refusedPort }) {
	const mayBeMain = ([frame]) => !hasLostTrack || frame !== void 0 && placeOf$2(frame).file === namesOf(owner).testFile;
	const candidates = awaits[main] ? [awaits[main]] : outermostOf(awaits).filter(mayBeMain);
	const chain = candidates.length === 1 ? linesOf$1(chainFrom(candidates[0], awaits)) : [];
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
		return outermostOf(wait.awaits).filter(([frame]) => frame && testNameAt(placeOf$2(frame))).map((one) => describeWait({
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
	const blockedAt = blocked && blocked.ms > busyMs / 2 ? linesOf$1(blocked.frames) : [];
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
// ../core/src/guard/signals/queue.ts
const STOP_REQUESTS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGQUIT"
];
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
init_private_tmp();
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
// ../core/src/text/quote.ts
function quote(text, shell = "bash") {
	if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
	return shell === "fish" ? `'${text.replace(/[\\']/g, "\\$&")}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}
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
const pause = () => block(2);
// src/output/say.ts
init_errors();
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
// src/output/command.ts
const LONGEST_COMMAND = 100;
function shorten(command, cwd) {
	const text = (cwd && cwd !== "/" ? command.replaceAll(`${cwd}/`, "") : command).replace(/^\/\S*\//, "").replace("/.bin/../", "/").replace(/node_modules\/\.pnpm\/[^/\s]+\//g, "").replace(/^node \S*node_modules\/\.bin\//, "");
	if (text.length <= LONGEST_COMMAND) return text;
	const withoutFlags = text.replace(/ --(?!headless|type=)\S+/g, "");
	const short = withoutFlags.length > LONGEST_COMMAND ? withoutFlags.replace(/\S{20,}(\/[^/\s]+\/[^/\s]+)/g, "…$1") : withoutFlags;
	return withoutFlags === text && short.length <= LONGEST_COMMAND ? short : `${short.slice(0, LONGEST_COMMAND)} …`;
}
// src/findings/trees.ts
init_quantities();
const CRASH_HANDLER = /^\S*(chrome_crashpad_handler|crashhelper)( |$)/;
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
const relativeTo = (folder, path) => folder && path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;
const placeOf$1 = ({ file, line }, cwd) => `${relativeTo(cwd, file)}${line ? `:${line}` : ""}`;
const originOf = (tree) => tree.find(({ source }) => source) ?? tree[0];
function summarize(tree, cwd) {
	const ports = [...new Set(tree.flatMap((one) => one.ports))].sort((a, b) => a - b);
	return [
		shorten(tree[0].command, cwd),
		ports.map((port) => `:${port}`).join(" "),
		tree.length > 1 && `+${tree.length - 1} more`,
		formatSize(tree.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0))
	].filter(Boolean).join("  ");
}
function describeSource({ source, testName }, cwd) {
	return source && `${placeOf$1(source, cwd)}${testName ? `, in "${testName}"` : ""}`;
}
function treeLines(tree, cwd, notes = []) {
	const [{ pid, command }] = tree;
	const origin = originOf(tree);
	const source = describeSource(origin, cwd);
	const file = !source && origin.testFile ? relativeTo(cwd, origin.testFile) : void 0;
	const remarks = [...file && !command.endsWith(file) ? [`from ${file}`] : [], ...notes];
	return [`${pid}  ${summarize(tree, cwd)}${remarks.length > 0 ? `  (${remarks.join("; ")})` : ""}`, ...source ? [`${" ".repeat(String(pid).length)}  started at ${source}`] : []];
}
// src/findings/lines.ts
init_quantities();
const MOST_HOLDERS = 10;
const WHERE_ALL = "`run --report` and `why --json` list them all";
const MOST_TESTS = 10;
const WIDEST_HOLDER = 40;
const indent = (lines) => lines.map((line) => `  ${line}`);
const section = (title, lines) => lines.length > 0 ? [title, ...indent(lines)] : [];
function nameOf(one, cwd) {
	if (one.testFile) return relativeTo(cwd, one.testFile);
	return one.runner ?? (one.command ? shorten(one.command, cwd) : `pid ${one.pid}`);
}
function describeFrame({ name, package: from, ...source }, cwd) {
	const place = from ? `in the package ${from}` : placeOf$1(source, cwd);
	return `at ${name ? `${name}  ` : ""}${place}`.replace(/^at in /, "in ");
}
const stackLines = (stack, cwd) => stack.map((frame) => describeFrame(frame, cwd));
const allocationLines = (held, cwd) => held.map((frame) => {
	const place = frame.package ? `the package ${frame.package}` : `${frame.name || "the function"}, which begins at ${placeOf$1(frame, cwd)}`;
	return `${formatSize(frame.bytes)}  in ${place}`;
});
function nameOfTest({ testName, hook }) {
	const test = testName && `"${testName}"`;
	return hook ? `the ${hook} hook${test ? ` of ${test}` : ""}` : test;
}
const placeInTestFile = ({ testFile, line }, cwd) => testFile && line ? placeOf$1({
	file: testFile,
	line
}, cwd) : void 0;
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
	if (fakeTimers) lines.push(`The clock is faked, and ${countOf$1(fakeTimers, "fake timer")} ${fakeTimers === 1 ? "is" : "are"} pending. Advance the clock while the test waits, or use real timers here.`);
	if (clients.length > 0) lines.push(...section("A server is closing, and waits for its clients:", holderLines(clients, cwd, false)), "End each of them first, or call closeAllConnections() on an HTTP server.");
	if (refusedPort) lines.push(`A connection to port ${refusedPort} was refused meanwhile. Check that its service is running.`);
	return lines;
}
function slowLeakLines({ keptFiles, keptBy, heapGrowth }) {
	if (!keptFiles && !heapGrowth) return [];
	const growth = heapGrowth && `The heap grew from file to file: from ${formatSize(heapGrowth.fromBytes)} to ${formatSize(heapGrowth.toBytes)} over ${countOf$1(heapGrowth.files, "file")}.`;
	const keeper = keptBy ? `${keptBy.by ?? "Code in the test files"} has replaced ${keptBy.replaced}, and so keeps finished test files in memory. Undo that in an afterAll hook.` : "The guard could not see what keeps that memory. Look for a listener, a timer, a cache or a patched module that each file adds to.";
	return [
		keptFiles ? `${keptFiles} finished test files were still in memory.` : [],
		growth ?? [],
		keeper
	].flat();
}
// src/findings/live-process.ts
init_quantities();
const MOST_CHILDREN = 20;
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
const withTest = (head, one) => nameOfTest(one) ? `${head}, in ${nameOfTest(one)}` : head;
const noteLines = ({ note, inspected }) => note ? [`(${inspected ? "" : "seen only from outside: "}${note})`] : [];
function keptAliveLines({ holders }, cwd) {
	return holderLines(holders.filter(({ holdsClosingServer }) => !holdsClosingServer), cwd);
}
function stuckLines(stuck, cwd) {
	const { stack, awaits, holders, inspected, note, state, pid } = stuck;
	const head = withTest(`${nameOf(stuck, cwd)}  ${state} (pid ${pid})`, stuck);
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
function largeProcessLines(one, cwd) {
	const name = one.inspected ? nameOf(one, cwd) : shorten(one.command, cwd);
	return [withTest(`${one.pid}  ${formatSize(one.memoryBytes).padStart(5)}  ${name}`, one), ...indent([
		...section("recent allocations that are still in memory:", allocationLines(one.held, cwd)),
		...section("it was running:", stackLines(one.stack, cwd)),
		...slowLeakLines(one),
		...section("kept alive by:", keptAliveLines(one, cwd)),
		...noteLines(one)
	])];
}
// src/self.ts
init_errors();
init_find_program();
const PROGRAM = "test-orphan-guard";
const scriptPath = () => (0, node_path.join)(__dirname, `${PROGRAM}.js`);
function nodePath() {
	const lasting = process.execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//, "/opt/$1/");
	return attempt(() => (0, node_fs.realpathSync)(lasting)) === process.execPath ? lasting : process.execPath;
}
const absoluteInvocation = () => `${quote(nodePath())} ${quote(scriptPath())}`;
const PROJECT_BIN = "/node_modules/.bin";
function invocation() {
	const lasting = process.env.PATH?.split(":").filter((folder) => !folder.endsWith(PROJECT_BIN));
	return findProgram("test-orphan-guard", lasting?.join(":")) ? PROGRAM : absoluteInvocation();
}
function typedName() {
	const anywhere = invocation();
	return anywhere !== "test-orphan-guard" && (0, node_fs.existsSync)(`.${PROJECT_BIN}/test-orphan-guard`) ? `npx ${PROGRAM}` : anywhere;
}
// src/findings/rerun.ts
init_find_program();
init_run_settings();
function wordsOf(name, value) {
	const flag = flagOf(name);
	if (typeof value === "boolean") return [value ? flag : flag.replace("--", "--no-")];
	return [value].flat().flatMap((one) => [flag, String(one)]);
}
function rerunWith({ command, origins, environment }, name, value = true) {
	const given = Object.entries(origins).filter(([other, origin]) => origin?.by === "caller" && other !== name);
	const options = [...wordsOf(name, value), ...given.flatMap(([other, origin]) => wordsOf(other, origin.value))];
	const [program = ""] = command;
	const isProjects = !program.includes("/") && findProgram(program, environment.PATH)?.includes("/node_modules/.bin/");
	const words = [
		"run",
		...options,
		"--",
		...isProjects ? ["npx"] : [],
		...command
	];
	return `${typedName()} ${redactWords(words.map((word) => quote(word)))}`;
}
// src/findings/words.ts
init_quantities();
const MOST_NAMED = 5;
function causeOf(finding) {
	switch (finding.kind) {
		case "timeout": {
			const { awaits, holders, hook, fakeTimers, refusedPort, note, busy } = finding;
			return [
				busy?.blockedAt[0] ?? awaits[0] ?? holders[0]?.source,
				hook,
				Boolean(fakeTimers),
				refusedPort,
				note,
				Boolean(busy)
			];
		}
		case "late-work": return [finding.holders[0]?.source, finding.effect];
		case "crash": return [
			finding.cause,
			finding.testFile,
			finding.keptBy,
			Boolean(finding.keptFiles)
		];
		default: return;
	}
}
function groupsOf(findings) {
	const groups = new Map();
	for (const finding of findings.filter(({ kind }) => kind !== "leak")) {
		const cause = causeOf(finding);
		const key = cause ? JSON.stringify([finding.kind, cause]) : finding;
		if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
	}
	return [...groups.values(), ...treesOf(findingsOfKind(findings, "leak"))];
}
function subjectOf(one, cwd) {
	const test = nameOfTest(one);
	return test ? `${test} (${nameOf(one, cwd)})` : nameOf(one, cwd);
}
function othersLine(others, cwd) {
	if (others.length === 0) return [];
	const names = [...new Set(others.map((one) => subjectOf(one, cwd)))];
	const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "";
	return [`The same happened to ${others.length} more: ${names.slice(0, MOST_NAMED).join(", ")}${more}.`];
}
function howItTimedOut({ awaits, busy, note }, cwd) {
	if (busy) return [
		`. Its thread was busy or blocked for ${formatDuration(busy.ms)} of its ${formatDuration(busy.ofMs)}.`,
		...section("Most of that was one call:", stackLines(busy.blockedAt, cwd)),
		...section("When its time ran out, it was waiting:", stackLines(awaits, cwd))
	];
	if (awaits.length > 0) return [" while waiting", ...stackLines(awaits, cwd)];
	return [`. The guard could not tell where, because ${note ?? "it saw no `await` in the project's code. A test may wait for a `done` callback, or be compiled to a target before ES2017"}.`];
}
function timeoutLines(timeout, cwd) {
	const [ending, ...lines] = howItTimedOut(timeout, cwd);
	const opened = timeout.holders.filter(({ holdsClosingServer }) => !holdsClosingServer);
	return [
		`${subjectOf(timeout, cwd)} timed out${ending}`,
		...lines,
		...waitCauseLines(timeout, cwd),
		...section("It had opened:", holderLines(opened, cwd, false))
	];
}
function lateWorkLines(late, cwd) {
	const ended = late.hook ? "the hook had" : late.testName ? "the test had" : "its file's tests had";
	const effect = {
		threw: "That work threw an error.",
		"after-teardown": "That work ran after its file's environment had been torn down.",
		meanwhile: `That work ran during "${late.during}", which failed. The guard cannot tell whether it is the cause.`
	}[late.effect];
	return [
		`${subjectOf(late, cwd)} left work that ran after ${ended} ended:`,
		...holderLines(late.holders, cwd, false),
		`${effect} Await it, or cancel it in a teardown.`
	];
}
const findHolder = (plan, { memoryBytes = 0 }) => plan.trace ? rerunWith(plan, "memory", formatSize(memoryBytes * .7)) : rerunWith(plan, "trace");
function crashLines(crash, plan) {
	const { cause, memoryBytes, note, held = [] } = crash;
	const name = nameOf(crash, plan.cwd);
	const size = formatSize(memoryBytes ?? 0);
	const slowLeak = slowLeakLines(crash);
	const withNextStep = (headline, step) => slowLeak.length > 0 ? [headline, ...slowLeak] : [headline, `${step}: ${findHolder(plan, crash)}`];
	const ifHeap = "If Node said \"heap out of memory\", this shows what holds the memory";
	switch (cause) {
		case "out-of-memory-killer": return [`the kernel's out-of-memory killer ended ${name}, the run's largest process, at ${size} or more.`, ...slowLeak];
		case "sigkill": {
			const largest = memoryBytes ? ` The run's largest process had been ${name}, at ${size}.` : "";
			return [`the command was ended by SIGKILL, and not by the guard: ${note ?? "it was not the kernel's out-of-memory killer"}.${largest}`];
		}
		case "lost": {
			const how = crash.signal ? `was killed by ${crash.signal}` : `exited with code ${crash.code}`;
			return [`a test process (pid ${crash.pid}) ${how} while it ran ${subjectOf(crash, plan.cwd)}.`];
		}
		case "aborted": return withNextStep(`${name} aborted, at a size of ${size}.`, ifHeap);
		case "unseen": return withNextStep(`${name} grew to ${size}, and the guard did not see how it ended.`, ifHeap);
		case "heap":
			if (held.length === 0) return withNextStep(`${name} ran out of heap.`, "To see what holds the memory");
			return [`${name} ran out of heap. These functions allocated what it still held:`, ...allocationLines(held, plan.cwd)];
	}
}
function leakLines(tree, cwd) {
	const ending = tree.some(({ ended }) => !ended) ? "could not be ended" : tree.some(({ forced }) => forced) && "needed SIGKILL";
	return treeLines(tree, cwd, [tree.every(({ known }) => known) ? "a known leak" : [], ending || []].flat());
}
function linesOf(group, plan) {
	const [first, ...others] = group;
	const { cwd } = plan;
	switch (first.kind) {
		case "leak": return leakLines(group, cwd);
		case "stuck": return stuckLines(first, cwd);
		case "timeout": return [...timeoutLines(first, cwd), ...othersLine(findingsOfKind(others, first.kind), cwd)];
		case "late-work": return [...lateWorkLines(first, cwd), ...othersLine(findingsOfKind(others, first.kind), cwd)];
		case "forced-exit": return [nameOf(first, cwd), ...indent(holderLines(first.holders, cwd))];
		case "crash": return crashLines(first, plan);
		case "full-memory": return largeProcessLines(first, cwd);
	}
}
const worthTelling = ({ findings, code }) => findings.filter(({ kind }) => kind !== "timeout" || code !== 0);
// src/findings/annotations.ts
function placeOf(finding) {
	const { testFile, testName } = finding;
	const seen = finding;
	const frames = [
		seen.held,
		seen.stack,
		seen.busy?.blockedAt,
		seen.awaits
	].flatMap((some) => some ?? []);
	const opened = [...seen.listeners ?? [], ...seen.children ?? []].find(({ source }) => source);
	return {
		source: frames.find((frame) => !frame.package) ?? seen.holders?.find((holder) => holder.source)?.source ?? opened?.source,
		testFile,
		testName: testName ?? opened?.testName
	};
}
function leakAnnotations(tree, { cwd, listsLeaks }, outcome) {
	const fails = outcome.failedForLeaks && tree.some(({ known }) => !known);
	if (outcome.endedBy !== "command" || !fails && (!listsLeaks || tree[0].inner?.listed)) return [];
	const { source, testName, testFile } = originOf(tree);
	const lines = [`${summarize(tree, cwd)}${testName ? `, in "${testName}"` : ""}`];
	return [{
		level: fails ? "error" : "warning",
		title: "Leaked process",
		lines,
		source,
		testName,
		testFile
	}];
}
function annotate(group, plan, outcome) {
	const [first] = group;
	const as = (title, level = "error") => [{
		level,
		title,
		lines: linesOf(group, plan),
		...placeOf(first)
	}];
	switch (first.kind) {
		case "leak": return leakAnnotations(group, plan, outcome);
		case "stuck": return as("Hung test");
		case "timeout": return as("Timed-out test");
		case "late-work": return as("Work after its test", first.effect === "meanwhile" ? "warning" : "error");
		case "crash": return as("Crash");
		case "full-memory": return first.inspected || first.pid === outcome.usage?.largest[0]?.pid ? as("Memory limit") : [];
		case "forced-exit": return first.holders.map((holder) => ({
			level: outcome.failedForOpen && !holder.known ? "error" : "warning",
			title: "Forced exit",
			lines: [`${nameOf(first, plan.cwd)} was forced to exit, kept alive by:`, ...holderLines([holder], plan.cwd)],
			...placeOf({
				...first,
				holders: [holder]
			})
		}));
	}
}
function annotationsOf(plan, outcome) {
	const all = groupsOf(worthTelling(outcome)).flatMap((group) => annotate(group, plan, outcome));
	const places = all.map(({ source, testFile }) => source ? `${source.file}:${source.line}` : testFile);
	const rankOf = ({ level, source }, index) => (level === "error" ? 0 : 4) + (places.indexOf(places[index]) < index ? 2 : 0) + (source ? 0 : 1);
	return all.map((annotation, index) => ({
		annotation,
		rank: rankOf(annotation, index)
	})).sort((a, b) => a.rank - b.rank).map(({ annotation }) => annotation);
}
// src/run/github.ts
init_errors();
const MOST_ANNOTATIONS = 10;
const MOST_ROWS = 200;
const percentEncode = (text, special) => text.replace(special, encodeURIComponent).replaceAll("##[", "# #[");
const cell = (text) => text ? `<code>${text.replace(/[^\p{L}\p{N} ./,=+-]/gu, (character) => `&#${character.codePointAt(0)};`)}</code>` : "";
function tellGitHub(plan, result) {
	const { GITHUB_ACTIONS, GITHUB_WORKSPACE = plan.cwd, GITHUB_STEP_SUMMARY } = process.env;
	const annotations = GITHUB_ACTIONS === "true" ? annotationsOf(plan, result).slice(0, MOST_ROWS) : [];
	if (annotations.length === 0) return;
	const workspace = attempt(() => (0, node_fs.realpathSync)(GITHUB_WORKSPACE)) ?? GITHUB_WORKSPACE;
	const table = `\n### test-orphan-guard\n\n| Problem | What | Where | Test |\n|---|---|---|---|\n${annotations.map(({ level, title, lines, source, testFile, testName }, index) => {
		const text = lines.join("\n");
		const path = source?.file ?? testFile;
		const file = path && relativeTo(workspace, (0, node_path.resolve)(plan.cwd, path));
		const properties = Object.entries({
			file,
			line: source?.line,
			title
		}).flatMap(([name, value]) => value ? `${name}=${percentEncode(String(value), /[%\r\n:,]/g)}` : []).join();
		if (index < MOST_ANNOTATIONS) writeNow(2, `::${level} ${properties}::${percentEncode(text, /[%\r\n]/g)}\n`);
		return `| ${title} | ${cell(lines.map((line) => line.trim()).join(" "))} | ${cell(source?.line ? `${file}:${source.line}` : file)} | ${cell(testName)} |\n`;
	}).join("")}\n`;
	const warning = GITHUB_STEP_SUMMARY && failureOf("cannot write the job summary", () => (0, node_fs.appendFileSync)(GITHUB_STEP_SUMMARY, table));
	if (warning) plan.warn(warning);
}
// src/findings/text.ts
init_run_settings();
init_quantities();
const LONG_WAIT_MS = 4e3;
function listOf(findings, plan) {
	const groups = groupsOf(findings);
	const lines = groups.slice(0, 20).flatMap((group) => linesOf(group, plan));
	const where = findings[0]?.kind === "leak" ? `see \`${typedName()} logs -n ${findings.length}\`` : "--report lists them all";
	return groups.length > 20 ? [...lines, `and ${groups.length - 20} more; ${where}`] : lines;
}
const leakHint = (plan, trees) => !plan.trace && trees.some((tree) => !originOf(tree).source) ? [`To find the line that started each: ${rerunWith(plan, "trace")}`] : [];
function lacksLine({ stack, awaits, holders, state }) {
	if ([...stack, ...awaits].some((frame) => !frame.package)) return false;
	return state !== "idle" || holders.length === 0 || holders.some(({ kind, source }) => !source && kind !== "other");
}
const stuckHint = (plan, stuck) => !plan.trace && stuck.some(lacksLine) ? [`To see more, such as the test and its line: ${rerunWith(plan, "trace")}`] : [];
const debuggerNote = (all) => all.some(({ usedDebugger }) => usedDebugger) ? ["If Node printed \"Debugger listening\", that was the guard reading the process."] : [];
function watchModeLine(waitsFor) {
	return `${waitsFor === "watch" ? "It is a watch mode, which" : "It waits for a key, as a watch mode does, and"} never exits by itself. To run the tests once, use a command such as \`vitest run\` or \`jest --watchAll=false\`.`;
}
function traceHints(plan, { code, signal, endedBy, clues, findings }) {
	if (plan.trace || endedBy !== "command" || clues?.longestIdleMs === void 0) return [];
	const isExplained = findingsOfKind(findings, "crash").some(({ cause }) => cause !== "sigkill");
	if (fatalSignalOf({
		code,
		signal
	}) && !isExplained) return [[`if a test process was killed, this shows which test it was running: ${rerunWith(plan, "trace")}`]];
	return code && clues.longestIdleMs >= LONG_WAIT_MS ? [[`if a test timed out, this shows what it waited for: ${rerunWith(plan, "trace")}`]] : [];
}
function whereLimitWasSet({ origins }, name, higher) {
	const { by = "caller", place } = origins[name] ?? {};
	if (by === "caller") return [];
	return [`${by === "default" ? `That is the default for an agent's tests (${place} under [hook] in .test-orphan-guard.toml changes it).` : `That limit is ${place}.`} To allow more, put \`${typedName()} run ${flagOf(name)} ${higher} --\` before the command.`];
}
function timeLimitMessage(plan, { endedBy, findings, clues = {} }) {
	const isIdle = endedBy === "idle-timeout";
	const limitMs = (isIdle ? plan.idleTimeout : plan.timeout) ?? 0;
	const limit = formatDuration(limitMs);
	const stuck = findingsOfKind(findings, "stuck");
	const shown = new Set(stuck.flatMap((one) => [one, ...one.children]).map(({ pid }) => pid));
	const others = treesOf(findingsOfKind(findings, "leak").filter(({ inner }) => !inner)).filter((tree) => !tree.some(({ pid }) => shown.has(pid)) || tree.some(({ ended }) => !ended));
	const hints = clues.waitedFor === "watch" || clues.waitedFor === "keys" ? [watchModeLine(clues.waitedFor)] : [...stuckHint(plan, stuck), ...leakHint(plan, others)];
	const stall = clues.hasSpun ? `after a process had spun for ${limit}` : `after ${limit} in which nothing used the CPU`;
	return [
		`ended the run ${isIdle ? stall : `at its time limit of ${limit}`}. Still running:`,
		...listOf(stuck, plan),
		...listOf(others.flat(), plan),
		...debuggerNote(stuck),
		...hints.slice(0, 1),
		...whereLimitWasSet(plan, isIdle ? "idleTimeout" : "timeout", formatDuration(limitMs * 3))
	];
}
function memoryMessages(plan, { usage, findings }) {
	if (!usage) return [];
	const limit = plan.memory ?? 0;
	const used = formatSize(usage.memoryBytes);
	const allowed = formatSize(limit);
	const survivors = findingsOfKind(findings, "leak").filter(({ ended }) => !ended);
	return [[
		`ended the run ${used === allowed ? "just" : `at ${used},`} over its memory limit of ${allowed}. Its largest processes:`,
		...listOf(findingsOfKind(findings, "full-memory"), plan),
		...listOf(survivors, plan),
		...debuggerNote(usage.largest),
		...whereLimitWasSet(plan, "memory", formatSize(limit * 2))
	]];
}
function leakMessages(plan, { endedBy, findings, failedForLeaks }, quiet) {
	const leaks = findingsOfKind(findings, "leak");
	const unlisted = leaks.filter(({ inner }) => !inner?.listed);
	const isShort = quiet || unlisted.length === 0;
	if (leaks.length === 0 || isShort && !failedForLeaks) return [];
	const { length } = treesOf(failedForLeaks ? leaks : unlisted);
	const headline = `${`${countOf$1(length, "process tree")} ${endedBy === "command" ? "outlived the run" : "had not stopped"}`}${leaks.every(({ ended }) => ended) ? ` and ${length === 1 ? "was" : "were"} ended` : ""}${failedForLeaks ? ", which fails it (--fail-on-leak)" : ""}`;
	if (isShort) return [[`${headline}; see \`${typedName()} logs\`.`]];
	return [[
		`${headline}:`,
		...listOf(unlisted, plan),
		...leakHint(plan, endedBy === "command" ? treesOf(unlisted) : [])
	]];
}
function forcedExitMessages(plan, { findings, failedForOpen }) {
	const forced = findingsOfKind(findings, "forced-exit");
	if (forced.length === 0) return [];
	const areFiles = forced.every(({ testFile }) => testFile);
	const count = new Set(forced.map(({ testFile, pid }) => areFiles ? testFile : pid)).size;
	return [[`${`${countOf$1(count, areFiles ? "test file" : "process")} ${count === 1 ? "was" : "were"}`} forced to exit with something open${failedForOpen ? ", which fails the run (--fail-on-open)" : ""}:`, ...listOf(forced, plan)]];
}
function textOf(plan, outcome, quiet) {
	const { endedBy, failedForOpen } = outcome;
	const messages = [
		...[
			"timeout",
			"late-work",
			"crash"
		].flatMap((kind) => groupsOf(findingsOfKind(quiet ? [] : worthTelling(outcome), kind)).slice(0, 20).map((group) => linesOf(group, plan))),
		...quiet ? [] : traceHints(plan, outcome),
		...!quiet || failedForOpen ? forcedExitMessages(plan, outcome) : []
	];
	if (endedBy === "timeout" || endedBy === "idle-timeout") return [...messages, timeLimitMessage(plan, outcome)];
	return [...messages, ...endedBy === "memory" ? memoryMessages(plan, outcome) : leakMessages(plan, outcome, quiet)];
}
// src/run/outcome.ts
init_quantities();
const TIMED_OUT = 124;
const OUT_OF_MEMORY = 137;
function exitOf({ endedBy, failedForLeaks, failedForOpen, signal, code }) {
	if (endedBy === "timeout" || endedBy === "idle-timeout") return TIMED_OUT;
	if (endedBy === "memory") return OUT_OF_MEMORY;
	if (failedForLeaks || failedForOpen) return 1;
	return signal ?? code ?? 1;
}
const interventionMessages = ({ cwd }, { interventions }) => interventions.map(({ by, rule, reason, pid, command }) => {
	const what = rule === "memory" ? "the run, because the machine is short of memory" : "part of the run";
	const headline = `${by === "daemon" ? "the daemon" : `\`${by}\``} ended ${what}:`;
	const line = `${pid}  ${shorten(command, cwd)}  (${reason})`;
	return [rule === "look" ? "`why` has ended a test, so the run has failed:" : headline, line];
});
function traceGapMessages({ traceGap, failedForOpen }) {
	return traceGap ? [[`the trace is incomplete: ${traceGap}.${failedForOpen ? " Something may have been left open unseen, which fails the run (--fail-on-open)." : ""}`]] : [];
}
const WHY_SPARED = {
	"in-use": "it has a client outside this run. Once that has gone, a reap ends it",
	shared: "the guard never ends such a program, although this run started it",
	"set-up": "this script's name says that it sets something up",
	undecided: "this script's name does not say whether it runs tests or sets something up",
	"unreadable-file": "the config file that could not be read may keep it"
};
function leftRunningMessages({ cwd }, { spared, possibleLeaks }) {
	const messageFor = (why, left) => {
		const lines = left.slice(0, 20).flatMap(({ pid, command, clients = [] }) => [`${pid}  ${shorten(command, cwd)}  (to end it: ${typedName()} kill ${pid})`, ...clients.slice(0, 20).map((client) => `  used by ${client.pid}  ${shorten(client.command, cwd)}`)]);
		return lines.length > 0 ? [[`left running, because ${why}:`, ...lines]] : [];
	};
	return [...Object.entries(WHY_SPARED).flatMap(([reason, why]) => messageFor(why, spared.filter((one) => one.reason === reason))), ...messageFor("it is not certain that this run started it", possibleLeaks)];
}
function whyFailedForLeaks({ spared, leaksUnseen, findings }) {
	if (leaksUnseen) return [["a process may have been left unseen, which fails the run (--fail-on-leak)."]];
	if (findingsOfKind(findings, "leak").some(({ known }) => !known)) return [];
	return [[`what was left running fails the run (--fail-on-leak). ${spared.some(({ reason }) => reason === "undecided") ? "Put a word such as \"up\" or \"serve\" in the name of a set-up script, or one such as \"unit\" or \"e2e\" in that of a test." : "To allow it, add its name to `known_leaks`."}`]];
}
function statsMessage({ seconds, peakMemoryBytes, peakProcesses, privateTmp }) {
	const memory = peakMemoryBytes > 0 ? `peak memory ${formatSize(peakMemoryBytes)}` : "too short to measure its memory";
	const left = privateTmp?.bytes === void 0 ? "" : `, ${formatSize(privateTmp.bytes)} left in its TMPDIR`;
	return [`${formatDuration(seconds * 1e3)}, ${memory}, at most ${countOf$1(peakProcesses, "process")}${left}`];
}
function messagesOf(plan, outcome, { quiet = false, stats }) {
	const { failedForLeaks, failedForOpen, privateTmp } = outcome;
	const messages = [...interventionMessages(plan, outcome), ...textOf(plan, outcome, quiet)];
	if (!quiet || failedForOpen) messages.push(...traceGapMessages(outcome));
	if (!quiet || failedForLeaks) messages.push(...leftRunningMessages(plan, outcome));
	if (failedForLeaks) messages.push(...whyFailedForLeaks(outcome));
	if (privateTmp?.keptBecause && !quiet) messages.push([`left ${privateTmp.path} in place, because ${privateTmp.keptBecause}.`]);
	if (stats) messages.push(statsMessage(outcome));
	return messages;
}
// src/run/ports.ts
function portMessage(holders) {
	const lines = holders.slice(0, 20).map(({ pid, ports, command, cwd, isSuspended }) => {
		const listening = ports.map((port) => `:${port}`).join(" ");
		const remedy = isSuspended ? "suspended: in its terminal, type `fg` and then Ctrl-C" : `to end it: ${typedName()} kill ${pid}`;
		return `${pid}  ${shorten(command, cwd)}  ${listening}  (${remedy})`;
	});
	return [`if the run failed because a port was taken, ${holders.every(({ isSuspended }) => isSuspended) ? "a suspended run" : "something left over"} in this project holds one:`, ...lines];
}
// src/run/stall.ts
init_quantities();
const AT_CTRL_C = {
	idle: "the run had gone quiet before you stopped it. It was waiting for:",
	spinning: "a process was spinning before you stopped the run:",
	busy: "one test file had been busy for a while before you stopped the run. It may only have been slow:"
};
function noticeHeadline(state, noticeMs) {
	const time = formatDuration(noticeMs);
	if (state === "idle") return `nothing in this run has used the CPU for ${time}. It goes on, and waits for:`;
	if (state === "busy") return `one test file has been busy for ${time}. It may only be slow, and the run goes on:`;
	return `a process has used the CPU for ${time} with no sign of progress. The run goes on:`;
}
function stallMessage(plan, stall) {
	if (stall.when === "watch") return [`this run is idle. ${watchModeLine(stall.waitsFor)}`];
	const { when, stuck } = stall;
	const lines = listOf(asFindings("stuck", stuck), plan);
	if (when === "cancel") return [
		"the job is being cancelled. Still running:",
		...lines,
		...debuggerNote(stuck)
	];
	if (when === "line") return [
		"it is still spinning, and the run goes on:",
		...lines,
		...debuggerNote(stuck)
	];
	const { state } = stuck[0];
	const unread = stuck.filter(({ inspected, stack }) => !inspected && stack.length === 0).map(({ pid }) => pid);
	const question = state === "idle" ? "what keeps it alive" : "its line";
	const askWhy = when === "notice" ? `To see ${question} now: ${typedName()} why ${unread.join(" ")}` : `To see ${question} next time, run this in another terminal while it hangs: ${typedName()} why`;
	return [
		when === "notice" ? noticeHeadline(state, plan.idleNotice ?? 0) : AT_CTRL_C[state],
		...lines,
		...unread.length > 0 ? [askWhy] : [],
		...stuckHint(plan, stuck)
	];
}
// src/programs/supervise.ts
init_errors();
init_paths$1();
const tell = ([headline, ...lines]) => say(headline, lines);
function loadReaper() {
	try {
		return require(`${__dirname}/reap.js`);
	} catch {
		return;
	}
}
async function tellOfPortHolders({ cwd }) {
	const folder = repositoryRoot(cwd) ?? cwd;
	if (`${homeFolder()}/`.startsWith(folder.replace(/\/?$/, "/"))) return;
	const holders = await loadReaper()?.findPortHolders(folder).catch(noteFailure) ?? [];
	if (holders.length > 0) tell(portMessage(holders));
}
async function supervise(plan, run, flags) {
	const result = await finishRun(run, flags.quiet ? void 0 : (stall) => tell(stallMessage(plan, stall)));
	try {
		messagesOf(plan, result, flags).forEach(tell);
		if (result.endedBy === "command" && result.code && !flags.quiet) await tellOfPortHolders(plan);
		tellGitHub(plan, result);
	} catch (error) {
		sayError(error);
	}
	return exitOf(result);
}
exports.supervise = supervise;
