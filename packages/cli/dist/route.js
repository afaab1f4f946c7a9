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
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
// ../agents/src/analysis/bounds.ts
const DEEPEST_NESTING = 40;
const fullBudget = () => ({
	characters: 2e6,
	files: 5e3
});
function spend({ budget }, part, amount) {
	budget[part] -= amount;
	return budget[part] >= 0;
}
const nested = (context) => context.depth < DEEPEST_NESTING ? {
	...context,
	depth: context.depth + 1
} : void 0;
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
var words, escapePiece, tests, holds, matches;
var init_match = __esmMin((() => {
	init_program();
	words = (text) => text.trim().split(/\s+/);
	escapePiece = (piece) => piece.replace(/[^\w/]/g, "\\$&");
	tests = new WeakMap();
	holds = (globs, texts) => !globs || texts.some(testFor(globs));
	matches = (matcher, program, variables) => fitsLine(matcher, program) && (matcher.variables?.some((name) => variables?.[name]) ?? true);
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
var KINDS, STOP_SIGNALS, HOUR, DEFAULT_GRACE_MS, KIND_DEFAULTS, pattern, CHROME, AUTOMATION_PROFILES, MCP_NAMES, SCRIPT_RUNTIMES, server, native, WATCH, BUILT_IN_SERVERS;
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
	pattern("mcp", "agent-mcp-server", {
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
const SCRIPT_MANAGERS = PACKAGE_MANAGERS.map(({ name }) => name);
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
// ../core/src/catalog/tests.ts
init_match();
init_runners();
const INFORMATION = words("--version --help -h");
const WITH_VALUE$1 = RUNNERS.flatMap(({ withValue = "" }) => words(withValue));
function operandsOf(args) {
	let values = 0;
	return args.filter((word) => {
		if (!/^-./.test(word)) return values-- <= 0;
		values = WITH_VALUE$1.includes(`${word}...`) ? 1e400 : Number(WITH_VALUE$1.includes(word));
		return false;
	});
}
const asksForInformation = (args) => args.some((word) => INFORMATION.includes(word));
const runnerNamed = (program) => RUNNERS.find(({ name, aliases }) => name === program || aliases?.includes(program));
function runsTests({ only, except = [] }, args) {
	const [subcommand = ""] = operandsOf(args);
	const isExcepted = (word) => word.startsWith("-") ? args.includes(word) : subcommand === word;
	return (!only || only.includes(subcommand)) && !asksForInformation(args) && !except.some(isExcepted);
}
const TEST_SCRIPT_NAMES = [
	"test",
	"test:*",
	"test-*"
];
const isTestScriptName = (name) => TEST_SCRIPT_NAMES.some((pattern) => pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern);
const TRUSTED_SCRIPT_NAMES = [
	"test:unit",
	"test:integration",
	"test:e2e"
];
const REPORTING_COMMANDS = words(": echo exit false printf true");
const NON_RUNNERS = [
	...REPORTING_COMMANDS,
	...words("[ cd cp export mkdir mv rimraf rm set sleep test touch"),
	...words("biome eslint markdownlint oxlint prettier publint standard stylelint xo"),
	...words("flow svelte-check tsc tsd tsgo vue-tsc")
];
// ../core/src/catalog/script-purpose.ts
init_match();
const SET_UP_WORDS = words("up setup start serve init prepare seed boot bootstrap launch provision restart spinup");
const KINDS_OF_TEST = words(`
  unit integration int integ e2e functional acceptance smoke regression system component components contract spec specs
  suite all ci cov coverage`);
const TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|e2e)(\/|$)/;
const hasWord = (name, list) => name.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).some((word) => list.includes(word.toLowerCase()));
function purposeOf(scripts, file) {
	for (const name of scripts.filter(isTestScriptName)) {
		if (hasWord(name, SET_UP_WORDS)) return "set-up";
		if (name === "test" || hasWord(name, KINDS_OF_TEST) && !/(server|service)s?$/i.test(name)) return "test";
	}
	return TEST_FOLDER.test(file) && !hasWord(file, SET_UP_WORDS) ? "test" : "undecided";
}
const purposeOfAll = (purposes) => [
	"test",
	"undecided",
	"set-up"
].find((purpose) => purposes.includes(purpose)) ?? "test";
// ../core/src/catalog/variables.ts
function runIdsOf(inherited) {
	const ids = splitRunIds(inherited?.variables?.[RUN_VARIABLE]);
	return inherited?.lockLimit && !ids.includes(inherited.lockLimit) ? [...ids, inherited.lockLimit] : ids;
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
var init_files = __esmMin((() => {
	init_errors();
	readText$1 = (path) => attempt(() => (0, node_fs.readFileSync)(path, "utf8"));
	buffer = Buffer.allocUnsafeSlow(16384);
	readLink = (path) => attempt(() => (0, node_fs.readlinkSync)(path));
	listNumbers = (folder) => attempt(() => (0, node_fs.readdirSync)(folder).map(Number).filter(Number.isInteger));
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
// ../core/src/platform/total-memory.ts
var totalBytes, totalMemoryBytes;
var init_total_memory = __esmMin((() => {
	init_memory();
	totalMemoryBytes = () => totalBytes ??= readSystemMemory()?.totalBytes ?? (0, node_os.totalmem)();
}));
// ../core/src/state/paths.ts
var homeFolder, expandHome, configHome, configPath, stateFolder, statePath, namesIn;
var init_paths$1 = __esmMin((() => {
	init_errors();
	homeFolder = () => process.env.HOME || (0, node_os.homedir)();
	expandHome = (path) => (0, node_path.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
	configHome = () => process.env.XDG_CONFIG_HOME?.startsWith("/") ? process.env.XDG_CONFIG_HOME : (0, node_path.join)(homeFolder(), ".config");
	configPath = () => (0, node_path.join)(configHome(), "test-orphan-guard", "config.toml");
	stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
	statePath = (...parts) => (0, node_path.join)(stateFolder(), ...parts);
	namesIn = (folder) => attempt(() => (0, node_fs.readdirSync)(folder)) ?? [];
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
const foldersUpFrom = (folder) => (0, node_path.dirname)(folder) === folder ? [folder] : [folder, ...foldersUpFrom((0, node_path.dirname)(folder))];
const repositoryRoot = (folder) => foldersUpFrom(folder).find((candidate) => (0, node_fs.existsSync)((0, node_path.join)(candidate, ".git")));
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
var PARSERS;
var init_run_values = __esmMin((() => {
	init_errors();
	init_total_memory();
	init_quantities();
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
	init_settings();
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
init_total_memory();
init_paths$1();
init_quantities();
init_settings();
async function loadFile(path, owner) {
	return path && (0, node_fs.existsSync)(path) ? (await Promise.resolve().then(() => (init_config_file(), config_file_exports))).readConfigFile(path, owner) : { config: {} };
}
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
// ../core/src/text/quote.ts
function quote(text, shell = "bash") {
	if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
	return shell === "fish" ? `'${text.replace(/[\\']/g, "\\$&")}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}
// ../core/src/text/redact.ts
const MASK = "***";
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
[
	...SHORT_OPTIONS.map(([programs, letter]) => [new RegExp(String.raw`(\b(?:${programs})(?:\.[cm]?js)? (?:.*? )??-${letter} ?)${VALUE}`, "g"), `$1${MASK}`]),
	new RegExp(String.raw`(?<=\bhttps?://\S{1,200}[/=])${RANDOM_TEXT}`, "g"),
	new RegExp(String.raw`((?:^|\s)--?[\w.-]{0,40}?${SECRET_NAME}=)(?!["'])\S+`, "gi"),
	new RegExp(String.raw`(${SECRET_NAME}\\?["']?(?:=|: ?))(?!bearer |basic |//)${VALUE}`, "gi"),
	new RegExp(String.raw`((?:^|\s)--?[\w.-]{0,40}?${SECRET_NAME} +)(?!-)${VALUE}`, "gi"),
	new RegExp(`((?:${SECRET_WORD}|requirepass) +)(?!-)${VALUE}`, "gi"),
	new RegExp(String.raw`(?<=\s)(?!-)${RANDOM_TEXT}(?=\s|$)`, "g")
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
new RegExp(String.raw`^--?[\w.-]{0,40}?${SECRET_NAME}$`, "i");
new RegExp(String.raw`^([\w.-]{0,40}?${SECRET_NAME}=).+`, "is");
// ../agents/src/analysis/manager-words.ts
init_match();
const FOLDER_OPTIONS = words("--prefix -C --dir --cwd");
const FILTER_OPTIONS = words("--workspace -w --filter -F --filter-prod");
const WITH_VALUE = [...FOLDER_OPTIONS, ...words(`
    --workspace --filter -F --filter-prod --package --loglevel --reporter --registry --cache --userconfig
    --node-options --script-shell --workspace-concurrency --resume-from --test-pattern --use-node-version --store-dir
    --changed-files-ignore-pattern --allow-build --include --exclude --from --jobs -j --cache-folder --modules-folder
    --mutex --network-timeout --env-file --preload --elide-lines --conditions --shell --tsconfig-override`)];
const NPM_WITH_VALUE = [...WITH_VALUE, ...words(`
    -w -c --call --omit --only --also --access --audit-level --auth-type --before --ca --cafile --cpu --depth
    --fetch-retries --fetch-timeout --globalconfig --heading --https-proxy --install-strategy --libc --location -L
    --logs-dir --logs-max --maxsockets --min-release-age --noproxy --os --otp --proxy --scope --tag --umask --user-agent`)];
const TEST_ALIASES = words("test t tst it install-test cit install-ci-test");
const RUN_ALIASES = words("run run-script rum urn");
const EXECUTE_ALIASES = words("exec x dlx");
const WORKSPACE_COMMANDS = words("workspace workspaces foreach recursive");
const BUILT_IN = words("install i add remove rm update up upgrade init create link list ls why info view audit publish pack config");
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
const has = ({ given }, ...names) => given.some(([name]) => names.includes(name));
const valuesOf = ({ given }, ...names) => given.flatMap(([name, value]) => names.includes(name) && value !== void 0 ? value : []);
// ../core/src/state/shapes.ts
function undamaged(shape, items) {
	return items.map((item) => shape(item)).filter((item) => item !== DAMAGED);
}
var DAMAGED, when, text, number, integer, flag, oneOf, orElse, optional, listOf, isObject, record;
var init_shapes = __esmMin((() => {
	DAMAGED = Symbol("damaged");
	when = (fits) => (stored) => fits(stored) ? stored : DAMAGED;
	text = when((stored) => typeof stored === "string");
	number = when(Number.isFinite);
	integer = when(Number.isSafeInteger);
	flag = when((stored) => typeof stored === "boolean");
	when((stored) => typeof stored === "string" && !Number.isNaN(Date.parse(stored)));
	oneOf = (...values) => when((stored) => values.includes(stored));
	orElse = (shape, fallback) => (stored) => stored === void 0 || stored === null ? fallback : shape(stored);
	optional = (shape) => orElse(shape, void 0);
	listOf = (shape) => (stored) => Array.isArray(stored) ? undamaged(shape, stored) : DAMAGED;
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
var readStored;
var init_lines = __esmMin((() => {
	init_errors();
	init_shapes();
	readStored = (path, format) => parseStored(String(readFrom(path, 0)), format)[0];
}));
// ../agents/src/analysis/packages.ts
init_errors();
init_paths$1();
init_read_text();
const LIMIT_BYTES = 1048576;
const LONGEST_PATH = 1024;
function changeFolder(cwd, target) {
	const path = target.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, homeFolder).replace(/^(\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/, ".").replace(/^\$\(git rev-parse --show-toplevel\)/, () => (cwd && repositoryRoot(cwd)) ?? "$");
	if (/[$`*]/.test(path) || path === "-") return void 0;
	const folder = path.startsWith("/") ? (0, node_path.resolve)(path) : cwd && (0, node_path.resolve)(cwd, path);
	return folder && folder.length <= LONGEST_PATH ? folder : void 0;
}
const readProjectFile = (path) => attempt(() => readUserText(path, LIMIT_BYTES));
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
const scriptNames = (packages) => [...new Set(packages.flatMap(({ scripts }) => Object.keys(scripts ?? {})))];
// ../agents/src/analysis/types.ts
const testRun = (name, context, usesNode = true) => ({
	name,
	limited: context.runLimited || usesNode && context.heapLimited,
	runLimited: context.runLimited,
	reachesShim: context.shim === "reached",
	purpose: "test",
	words: context.words,
	scripts: context.scripts.map((script) => script.name)
});
const missShim = (context) => context.shim === "ahead" ? {
	...context,
	shim: "missed"
} : context;
// ../agents/src/analysis/scripts.ts
init_program();
const enter = (context, name, folder) => ({
	...context,
	cwd: folder,
	scripts: [...context.scripts, {
		name,
		folder
	}]
});
const needsTestLast = ({ scripts }) => scripts.length > 0 && !scripts.some(({ name }) => isTestScriptName(name));
const inSequence = (steps, context) => needsTestLast(context) && !steps.at(-1)?.length ? [] : steps.flat();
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
const readUnknownFile = (file, context) => context.unknownIsTest ? [guessedRun(baseName(file), context, file)] : [];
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
// ../agents/src/analysis/workspaces.ts
init_errors();
const MOST_PACKAGES = 2e3;
const DEEPEST_PACKAGE = 8;
const FILES_IN_A_SEARCH = 50;
const isTooWild = (glob) => glob.length > 1e3 || glob.split(/\*+|\{/).length > 7;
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
// ../agents/src/analysis/package-managers.ts
init_node_options();
init_errors();
const MOST_SUBCOMMANDS = 5;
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
const packagesOf = async ({ context, filters }) => (filters && await selectPackages(context, filters)) ?? (filters?.length ? [] : nearestPackage(context.cwd));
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
const npm = async (args, outer, reader) => {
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
const MANAGER_HANDLERS = Object.fromEntries(PACKAGE_MANAGERS.flatMap(({ name, executor }) => [[name, name === "npm" ? npm : runsByName(name)], ...executor ? [[executor, execute(name)]] : []]));
// ../agents/src/analysis/programs.ts
init_node_options(), init_runners();
const TEST_STARTERS = [
	...SCRIPT_MANAGERS,
	...PACKAGE_EXECUTORS,
	...WORKSPACE_TOOLS,
	...SCRIPT_COMBINERS,
	...RUNNER_NAMES,
	NODE_TEST_OPTION,
	"--run"
];
const GUARDED_PROGRAMS = [
	...[
		"node",
		...SCRIPT_MANAGERS,
		...PACKAGE_EXECUTORS
	],
	"tsx",
	...WORKSPACE_TOOLS,
	...RUNNER_NAMES.filter((name) => /^[a-z]/.test(name) && !SCRIPT_MANAGERS.includes(name))
];
// ../agents/src/analysis/search-path.ts
init_variables(), init_match();
const CHANGE_PATH = words("source . eval nvm fnm mise asdf nodenv nvs conda module hash alias");
const keepsShims = (assignment) => !assignment.startsWith(`TEST_ORPHAN_GUARD_RUN=`) && (!/^(PATH|path)(\+?=|$)/.test(assignment) || /^PATH(\+=|=\$PATH|=\$\{PATH\}):/.test(assignment));
const mayChangePath = (command) => CHANGE_PATH.includes(command);
const shellKeepsPath = (name, args) => !["zsh", "fish"].includes(name) && !args.some((word) => /^(--login|-(?=[a-z]*[li])[a-z]+)$/.test(word));
// ../agents/src/analysis/task-runners.ts
init_match();
async function readTasks(names, filters, args, context, reader) {
	return (await readEachScript(names, await selectPackages(context, filters) ?? (filters.length > 0 ? [] : nearestPackage(context.cwd)), args, context, reader)).flat();
}
const turbo = async (args, outer, reader) => {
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
const nx = async (args, context, reader) => {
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
const lerna = async (args, context, reader) => {
	const options = readMixedOptions(args, [
		"--scope",
		"--ignore",
		"--concurrency"
	]);
	const [subcommand, name] = options.rest;
	if (subcommand !== "run" || !name || has(options, "--help", "-h")) return [];
	return readTasks([name], valuesOf(options, "--scope"), options.passed, context, reader);
};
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
const SCRIPT_SHORTHAND = new RegExp(`^(?:${SCRIPT_MANAGERS.join("|")}):(.+)`);
const concurrently = async (args, context, reader) => {
	const runs = [];
	for (const line of readMixedOptions(args, words("-n --names -c --prefix-colors -p --prefix -s --success -m")).rest) {
		const script = SCRIPT_SHORTHAND.exec(line)?.[1];
		runs.push(...await (script ? runAll(true)([script], context, reader) : reader.line(line, context)));
	}
	return runs;
};
const startServerAndTest = async (args, context, reader) => {
	const { rest } = readMixedOptions(args, ["--expect"]);
	const isAddress = (word) => /^(https?[-:]|:?\d|localhost\b)/.test(word);
	const last = rest.at(-1) ?? "";
	const test = rest.length < 2 || isAddress(last) ? "test" : last;
	return concurrently([scriptNames(nearestPackage(context.cwd)).includes(test) ? `npm:${test}` : test], context, reader);
};
const firebase = async (args, context, reader) => {
	const { rest } = readMixedOptions(args, words("--only -P --project -c --config --import --token --log-verbosity"));
	return rest[0] === "emulators:exec" && rest.length > 1 ? reader.line(rest.at(-1), context) : [];
};
const TASK_RUNNERS$1 = {
	turbo,
	nx,
	lerna,
	concurrently,
	"npm-run-all": runAll(false),
	"run-s": runAll(false),
	"run-p": runAll(true),
	"start-server-and-test": startServerAndTest,
	firebase,
	"firebase-tools": firebase
};
// ../agents/src/analysis/wrappers.ts
init_node_options(), init_match();
const COVERAGE_OPTIONS = words(`
  -r --reporter -o --reports-dir --report-dir -x --exclude -n --include -e --extension -c --config --src --lines
  --branches --functions --statements --temp-directory --temp-dir -t -i --require --nycrc-path --cwd`);
const WRAPPERS = new Map(Object.entries({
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
const ASSIGNMENT = /^([A-Za-z_]\w*)(\+?)=(.*)$/s;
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
// ../agents/src/analysis/command.ts
init_program(), init_node_options();
init_run_settings();
init_quantities();
const HANDLERS = new Map(Object.entries({
	...MANAGER_HANDLERS,
	...TASK_RUNNERS$1
}));
const LIMIT_SCRIPT = "run-with-memory-limit.sh";
const DENO_TASK_VALUES = [
	"--cwd",
	"--config",
	"-c",
	"--filter",
	"-f",
	"--jobs",
	"-j"
];
const nameOf = (word) => word === "@test-orphan-guard/cli" ? "test-orphan-guard" : runnerNamed(word)?.name ?? baseName(word).replace(/(-cli)?\.[cm]?js$/, "");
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
	if (!(line.script.includes("node_modules/") || nameOf(line.script) === "test-orphan-guard")) return readUnknownFile(line.script, context);
	return reader.words([names.at(-1), ...line.args], context);
}
function withoutTsxWords(args) {
	const at = args.indexOf("--tsconfig");
	return args.filter((word, index) => !(index === 0 && word === "watch") && !(at >= 0 && (index === at || index === at + 1)));
}
function guardOptionsAt(values) {
	if (nameOf(values[0] ?? "") === "gtest") return 1;
	const at = values.findIndex((word) => nameOf(word) === "test-orphan-guard" || word.startsWith("test-orphan-guard@"));
	const isStarter = (word, index) => index > 0 ? word.startsWith("-") || EXECUTE_ALIASES.includes(word) : nameOf(word) === "node" || nameOf(word) in MANAGER_HANDLERS;
	return at >= 0 && values[at + 1] === "run" && values.slice(0, at).every(isStarter) ? at + 2 : void 0;
}
async function readProgram([first = "", ...args], outer, reader, stdin) {
	const name = nameOf(first);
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
	const handler = HANDLERS.get(name);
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
	const wrapped = unwrap(nameOf(first.value), values.slice(1), context);
	if (!wrapped) return withFix(await readProgram(values, context, reader, stdin), first.start, "guard");
	const runs = await readTail(wrapped.command.length, wrapped.context);
	return wrapped.partOfRun && runs.every(({ fix }) => fix?.insert !== "option") ? withFix(runs, first.start, "guard") : runs;
}
// ../agents/src/analysis/prefilter.ts
const LONGEST_LINE = 2e5;
const STARTER = new RegExp(`(?<!\\w)(?!p?npm (install|i|ci|add|view|ls)(\\s|$))(${TEST_STARTERS.join("|")})\\b`);
const mayRunTests = (line) => line.length <= LONGEST_LINE && (STARTER.test(line) || STARTER.test(line.replace(/\\\n|["'\\]/g, "")));
// ../agents/src/analysis/syntax.ts
init_errors();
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
// ../agents/src/analysis/line.ts
async function read$1(text, context, isOutermost) {
	if (!text.trim() || !spend(context, "characters", text.length)) return [];
	return context.unknownIsTest || mayRunTests(text) ? readSyntax(text, context, reader, isOutermost) : [];
}
const reader = {
	line: (text, context) => read$1(text, context, false),
	words: (values, context) => readCommand(values.map((value) => ({ value })), context, reader)
};
const contextIn = (cwd, heapLimited = false) => ({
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
const findTestRuns = (line, cwd, heapLimited = false) => read$1(line, contextIn(cwd, heapLimited), true);
// ../agents/src/analysis/rewrite.ts
const purposeOfRuns = (runs) => purposeOfAll(runs.map(({ purpose }) => purpose));
// ../core/src/time.ts
var import_promises = __commonJSMin(((exports, module) => {
	module.exports = require("node:timers/promises");
}))();
const now = () => process.uptime() * 1e3;
function block(ms) {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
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
	const forks = numberAfter("processes", readText$1("/proc/stat"));
	return lastPid && forks ? {
		lastPid,
		forks
	} : void 0;
}
let pidMax;
function pidsSince(before) {
	const after = pidCounter();
	pidMax ??= Number(readText$1("/proc/sys/kernel/pid_max") ?? 0);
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
// \0library:node:buffer
var require__library_node_buffer = __commonJSMin(((exports, module) => {
	module.exports = require("node:buffer");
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
// ../core/src/platform/linux/exact-bytes.ts
var import__library_node_buffer = require__library_node_buffer();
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
// ../core/src/platform/linux/threads.ts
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
init_memory();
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
// ../core/src/catalog/launchers.ts
init_match();
[...PACKAGE_LAUNCHERS, ...PACKAGE_MANAGERS.flatMap(({ files = [] }) => files)], words("corepack tsx cross-env dotenv c8 nyc time timeout");
[
	...WORKSPACE_TOOLS,
	...SCRIPT_COMBINERS,
	...words("@turbo/* npm-run-all2 wireit make gmake just")
];
words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`);
words("tini tini-static docker-init dumb-init catatonit podman-init");
const SYSTEM_SERVICES = { paths: words("/System/* /usr/libexec/* /usr/sbin/* /sbin/* /Library/Apple/* *.xpc/Contents/* *.appex/Contents/*") };
const isSystemService = (program) => matches(SYSTEM_SERVICES, program);
// ../core/src/text/paths.ts
var isUnder;
// ../core/src/platform/macos/nice.ts
__esmMin((() => {
	isUnder = (folder, path) => folder !== void 0 && path !== void 0 && `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}))();
init_tree();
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
const SUPPORTED_SYSTEMS = ["linux", "darwin"];
function currentPlatform(platform = process.platform) {
	if (platform === "linux") return linuxPlatform;
	if (platform === "darwin") return createMacPlatform();
	throw new GuardError(platform === "win32" ? "native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)" : `${platform} is not supported: use macOS, Linux or WSL`);
}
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
// ../core/src/runs/registry.ts
function readRuns() {
	return namesIn(statePath("runs")).flatMap((name) => {
		const id = name.replace(/\.json$/, "");
		const stored = guardPidOf(id) ? readStored(pathOf(id), FORMAT) : void 0;
		return stored?.id === id ? {
			...stored,
			mark: stored.nice
		} : [];
	});
}
var FORMAT, pathOf;
var init_registry = __esmMin((() => {
	init_lines();
	init_paths$1();
	init_shapes();
	init_run_id();
	init_stored();
	FORMAT = {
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
	pathOf = (id) => statePath("runs", `${id}.json`);
}));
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
function signalSelf(signal) {
	deliver(process.pid, signal);
}
// ../core/src/guard/signals/terminal.ts
init_errors();
function hasTerminal() {
	const fd = attempt(() => (0, node_fs.openSync)("/dev/tty", "r"));
	if (fd !== void 0) (0, node_fs.closeSync)(fd);
	return fd !== void 0;
}
// ../core/src/guard/launch/descriptors.ts
const channelFd = () => process.channel?.fd;
function stdioFor(inherited) {
	const channel = channelFd();
	return Array.from({ length: Math.max(2, channel ?? 0, ...inherited) + 1 }, (_, fd) => {
		if (fd === channel) return "ipc";
		return fd <= 2 || inherited.includes(fd) ? fd : "ignore";
	});
}
// src/output/say.ts
function say(message, lines = []) {
	writeNow(2, `${[`test-orphan-guard: ${message}`, ...lines.map((line) => `  ${line}`)].map(escapeControls).join("\n").replaceAll("##[", "# #[")}\n`);
}
// src/run/volta.ts
const GLOBAL_TOOL = /^(.*\/tools)\/image\/packages\/.+\/bin\/test-orphan-guard$/;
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
// src/run/process.ts
init_errors();
const DUMPS_CORE = /^SIG(QUIT|ILL|TRAP|ABRT|IOT|EMT|BUS|FPE|SEGV|XCPU|XFSZ|SYS)$/;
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
// src/run/bare.ts
init_errors();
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
// src/supported.ts
const NEEDS_NODE = `needs Node 20.12 or later, not ${process.version}`;
function isNodeTooOld() {
	const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
	return major < 20 || major === 20 && minor < 12;
}
function whyUnsupported() {
	if (isNodeTooOld()) return NEEDS_NODE;
	if (SUPPORTED_SYSTEMS.includes(process.platform)) return void 0;
	return `works only on macOS, Linux and WSL, not on ${process.platform === "win32" ? "Windows" : process.platform}`;
}
// src/programs/route.ts
init_errors();
async function hasOwnLimits(runs, cwd) {
	const { allowScripts } = (await loadSettingsFor(cwd)).hook;
	return runs.some(({ runLimited, scripts }) => runLimited || scripts.some((name) => allowScripts.includes(name)));
}
const main = async (args) => {
	const [action, mode] = args;
	const command = args.slice(args.indexOf("--") + 1);
	const cwd = attempt(() => process.cwd());
	const platform = whyUnsupported() ? void 0 : currentPlatform();
	const inherited = platform?.inheritedDescriptors();
	const isGuarded = mode !== "--" && platform && findEnclosingRuns(platform, process.env).isInsideLiveRun;
	const line = command.map((word) => quote(word)).join(" ");
	const runs = isGuarded ? [] : await findTestRuns(line, cwd).catch(noteFailure) ?? [];
	const purpose = purposeOfRuns(runs);
	if (action === "classify") writeNow(1, `${runs.length === 0 ? "other" : purpose !== "test" && mode === "--" ? `test --purpose=${purpose}` : "test"}\n`);
	else if (runs.length === 0 && !isNodeTooOld()) runBare(command, inherited);
	else {
		const agentLimits = mode === "--for-agent" && !await hasOwnLimits(runs, cwd);
		await require(`${__dirname}/run.js`).run(command, {
			agentLimits,
			purpose
		});
	}
};
exports.main = main;
