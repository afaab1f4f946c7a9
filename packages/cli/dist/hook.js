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
// \0library:commander
var require__library_commander = __commonJSMin(((exports, module) => {
	module.exports = require("commander");
}));
// src/definitions/shared.ts
init_event();
var import__library_commander = require__library_commander();
const define = (program, name, summary, example) => program.command(name).description(summary).addHelpText("after", `\nExample:\n  ${example.replace("$ ", `${program.name()} `)}`);
function anyCase(choices) {
	return (text) => {
		if (choices.includes(text.toLowerCase())) return text.toLowerCase();
		throw new import__library_commander.InvalidArgumentError(`It must be one of ${choices.join(", ")}.`);
	};
}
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
// ../core/src/platform/total-memory.ts
var totalBytes, totalMemoryBytes;
var init_total_memory = __esmMin((() => {
	init_memory$2();
	totalMemoryBytes = () => totalBytes ??= readSystemMemory()?.totalBytes ?? (0, node_os.totalmem)();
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
var PRIVATE_FOLDER, homeFolder, expandHome, configHome, configPath, stateFolder, statePath, namesIn, appendTo;
var init_paths$1 = __esmMin((() => {
	init_errors();
	PRIVATE_FOLDER = 448;
	homeFolder = () => process.env.HOME || (0, node_os.homedir)();
	expandHome = (path) => (0, node_path.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
	configHome = () => process.env.XDG_CONFIG_HOME?.startsWith("/") ? process.env.XDG_CONFIG_HOME : (0, node_path.join)(homeFolder(), ".config");
	configPath = () => (0, node_path.join)(configHome(), "test-orphan-guard", "config.toml");
	stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
	statePath = (...parts) => (0, node_path.join)(stateFolder(), ...parts);
	namesIn = (folder) => attempt(() => (0, node_fs.readdirSync)(folder)) ?? [];
	appendTo = (path, text) => writeInFolder(path, () => (0, node_fs.writeFileSync)(path, text, {
		flag: "a",
		mode: 384
	}));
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
var foldersUpFrom, repositoryRoot;
var init_repository = __esmMin((() => {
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
		text = (readUserText(path, LIMIT_BYTES$4) ?? "").replace(/^([\w \t.]+=[ \t]*)(true|false)\b/gim, (_, key, word) => key + word.toLowerCase());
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
var import__library_valibot, LIMIT_BYTES$4, MOST_SHOWN, PROJECT_KEYS, stepsOf;
var init_config_file = __esmMin((() => {
	import__library_valibot = __toESM(require__library_valibot());
	init_errors();
	init_quantities();
	init_read_text();
	init_toml();
	init_schema();
	LIMIT_BYTES$4 = 1048576;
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
// ../core/src/settings/index.ts
var init_settings = __esmMin((() => {
	init_load();
	init_repository();
	init_run_settings();
	init_settings$1();
	init_variables();
}));
// ../core/src/state/shapes.ts
function undamaged(shape, items) {
	return items.map((item) => shape(item)).filter((item) => item !== DAMAGED);
}
var DAMAGED, when, text, number, integer, flag, time, oneOf, orElse, optional, optionalOrNull, listOf$1, listOrEmpty, isObject, record;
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
var readStored, toLine;
var init_lines = __esmMin((() => {
	init_errors();
	init_shapes();
	readStored = (path, format) => parseStored(String(readFrom(path, 0)), format)[0];
	toLine = ({ version }, value) => `${JSON.stringify({
		version,
		...value
	})}\n`;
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
	const lines = records.map((record) => toLine(FORMAT$3, {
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
var ROTATE_AT_BYTES, MOST_LINES_A_WRITE, FORMAT$3, logPath, olderLogPath;
var init_log = __esmMin((() => {
	init_errors();
	init_lines();
	init_lock();
	init_paths$1();
	init_shapes();
	ROTATE_AT_BYTES = 1048576;
	MOST_LINES_A_WRITE = 50;
	FORMAT$3 = {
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
	logPath = () => statePath("log.jsonl");
	olderLogPath = () => statePath("log.1.jsonl");
}));
// ../core/src/state/index.ts
var init_state = __esmMin((() => {
	init_lines();
	init_log();
	init_paths$1();
	init_shapes();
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
// ../core/src/text/quote.ts
function quote(text, shell = "bash") {
	if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
	return shell === "fish" ? `'${text.replace(/[\\']/g, "\\$&")}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}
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
// ../core/src/text/index.ts
var init_text = __esmMin((() => {
	init_jsonc();
	init_quantities();
	init_read_text();
	init_redact();
	init_toml();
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
var LIMIT_BYTES$3, textIn, endOf;
var init_files = __esmMin((() => {
	init_errors();
	init_settings();
	init_state();
	init_text();
	init_event();
	LIMIT_BYTES$3 = 4194304;
	textIn = (path) => attempt(() => readUserText(path, LIMIT_BYTES$3)) ?? "";
	endOf = (path) => String(readFrom(path, -4194304));
}));
// ../agents/src/adapters/claude/folder.ts
var claudeFolder;
var init_folder$1 = __esmMin((() => {
	init_state();
	claudeFolder = () => process.env.CLAUDE_CONFIG_DIR || (0, node_path.join)(homeFolder(), ".claude");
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
var init_descriptors$1 = __esmMin((() => {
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
function list() {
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
var init_table$1 = __esmMin((() => {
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
	init_descriptors$1();
	init_files$1();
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
			this.hidden ??= read$1(this.openFiles.hidden);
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
	init_descriptors$1();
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
	init_descriptors$1();
}));
// ../core/src/platform/linux/wait.ts
function waitOf({ pid }) {
	const state = /.*\) (\S)/s.exec(readShort(`/proc/${pid}/stat`) ?? "")?.[1];
	if (!state || state === "Z") return void 0;
	const place = state === "R" ? "" : readShort(`/proc/${pid}/wchan`) ?? "";
	return WAITS.find(([names]) => names.test(place))?.[1] ?? (state === "S" && place !== "0" ? "asleep" : "running");
}
var WAITS;
var init_wait = __esmMin((() => {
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
	init_descriptors$1();
	init_files$1();
	init_sockets();
	init_wait();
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
	init_table$1();
	TIMER_THREAD = "DelayedTask";
	countsOwnCalls = () => Boolean(numberAfter("syscr:", readShort("/proc/thread-self/io")));
}));
// ../core/src/platform/linux/platform.ts
var readBoot, linuxReader, linuxPlatform;
var init_platform$2 = __esmMin((() => {
	init_cpu();
	init_connections();
	init_descriptors$1();
	init_details();
	init_exact_bytes();
	init_exit_code();
	init_files$1();
	init_inherited_descriptors();
	init_inspector();
	init_marks$1();
	init_memory$2();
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
		list,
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
var init_descriptors = __esmMin((() => {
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
var init_ps$1 = __esmMin((() => {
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
var init_table = __esmMin((() => {
	init_errors();
	init_time();
	init_ps$1();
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
	init_descriptors();
	init_lsof();
	init_marks();
	init_memory$1();
	init_people();
	init_place();
	init_ps$1();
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
var init_current = __esmMin((() => {
	init_errors();
	init_platform$2();
	init_platform$1();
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
// ../core/src/platform/index.ts
var init_platform = __esmMin((() => {
	init_current();
	init_find_program();
	init_script();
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
function bashEnvValue(path) {
	if (/["$`\\]/.test(path)) throw new GuardError(`BASH_ENV cannot name ${path}, which has a quote, a $ or a backslash`);
	return `"${path}"`;
}
var OUR_COMMENT, endOfLine, shellFile, bashEnvIn;
var init_startup_lines = __esmMin((() => {
	init_errors();
	init_text();
	OUR_COMMENT = " # test-orphan-guard";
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
	const items = endOf(nonEmptyString(transcript) ?? "").split("\n").filter((line) => line.includes(`"call_id":"${id}"`));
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
var init_shims$1 = __esmMin((() => {
	init_errors();
	init_state();
	init_text();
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
	init_shims$1();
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
	init_text();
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
var init_write$1 = __esmMin((() => {
	init_time();
	pause = () => block(2);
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
	init_write$1();
	LIMIT_BYTES$2 = 1048576;
	answered = false;
	readPayload = () => parsePayload(new TextDecoder().decode(readInput()));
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
var init_say = __esmMin((() => {
	init_errors();
	init_text();
	init_write$1();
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
var init_write = __esmMin((() => {
	init_errors();
	init_platform();
	init_state();
	init_text();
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
var init_shims = __esmMin((() => {
	init_programs$1();
	init_template();
	init_triage();
	init_write();
}));
// src/self.ts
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
var PROGRAM, scriptPath, absoluteInvocation, PROJECT_BIN;
var init_self = __esmMin((() => {
	init_errors();
	init_platform();
	init_text();
	PROGRAM = "test-orphan-guard";
	scriptPath = () => (0, node_path.join)(__dirname, `${PROGRAM}.js`);
	absoluteInvocation = () => `${quote(nodePath())} ${quote(scriptPath())}`;
	PROJECT_BIN = "/node_modules/.bin";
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
	init_shims();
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
var init_options$1 = __esmMin((() => {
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
	init_text();
	LIMIT_BYTES$1 = 1048576;
	LONGEST_PATH = 1024;
	readProjectFile = (path) => attempt(() => readUserText(path, LIMIT_BYTES$1));
	scriptNames = (packages) => [...new Set(packages.flatMap(({ scripts }) => Object.keys(scripts ?? {})))];
}));
// ../agents/src/analysis/types.ts
var testRun, missShim;
var init_types$1 = __esmMin((() => {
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
	init_text();
	init_bounds();
	init_packages();
	init_types$1();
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
function execute$1(manager) {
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
				return execute$1(manager)([...shellMode, ...rest], selection.context, reader);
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
	init_options$1();
	init_packages();
	init_scripts();
	init_types$1();
	init_workspaces();
	MOST_SUBCOMMANDS = 5;
	packagesOf = async ({ context, filters }) => (filters && await selectPackages(context, filters)) ?? (filters?.length ? [] : nearestPackage(context.cwd));
	npm = async (args, outer, reader) => {
		const leading = readOptions(args, NPM_WITH_VALUE);
		if (EXECUTE_ALIASES.includes(leading.rest[0] ?? "")) {
			const { context } = await select("npm", leading, { context: outer });
			const call = valuesOf(leading, "-c", "--call").flatMap((line) => ["-c", line]);
			return execute$1("npm")([...call, ...leading.rest.slice(1)], context, reader);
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
	MANAGER_HANDLERS = Object.fromEntries(PACKAGE_MANAGERS.flatMap(({ name, executor }) => [[name, name === "npm" ? npm : runsByName(name)], ...executor ? [[executor, execute$1(name)]] : []]));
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
	init_options$1();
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
	init_options$1();
	init_packages();
	init_search_path();
	init_types$1();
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
	if (!(line.script.includes("node_modules/") || nameOf$4(line.script) === "test-orphan-guard")) return readUnknownFile(line.script, context);
	return reader.words([names.at(-1), ...line.args], context);
}
function withoutTsxWords(args) {
	const at = args.indexOf("--tsconfig");
	return args.filter((word, index) => !(index === 0 && word === "watch") && !(at >= 0 && (index === at || index === at + 1)));
}
function guardOptionsAt(values) {
	if (nameOf$4(values[0] ?? "") === "gtest") return 1;
	const at = values.findIndex((word) => nameOf$4(word) === "test-orphan-guard" || word.startsWith("test-orphan-guard@"));
	const isStarter = (word, index) => index > 0 ? word.startsWith("-") || EXECUTE_ALIASES.includes(word) : nameOf$4(word) === "node" || nameOf$4(word) in MANAGER_HANDLERS;
	return at >= 0 && values[at + 1] === "run" && values.slice(0, at).every(isStarter) ? at + 2 : void 0;
}
async function readProgram([first = "", ...args], outer, reader, stdin) {
	const name = nameOf$4(first);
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
	const wrapped = unwrap(nameOf$4(first.value), values.slice(1), context);
	if (!wrapped) return withFix(await readProgram(values, context, reader, stdin), first.start, "guard");
	const runs = await readTail(wrapped.command.length, wrapped.context);
	return wrapped.partOfRun && runs.every(({ fix }) => fix?.insert !== "option") ? withFix(runs, first.start, "guard") : runs;
}
var HANDLERS$1, LIMIT_SCRIPT, DENO_TASK_VALUES, nameOf$4;
var init_command$1 = __esmMin((() => {
	init_catalog();
	init_settings();
	init_text();
	init_bounds();
	init_manager_words();
	init_options$1();
	init_package_managers();
	init_packages();
	init_programs$1();
	init_scripts();
	init_search_path();
	init_task_runners();
	init_types$1();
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
	nameOf$4 = (word) => word === "@test-orphan-guard/cli" ? "test-orphan-guard" : runnerNamed(word)?.name ?? baseName(word).replace(/(-cli)?\.[cm]?js$/, "");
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
	init_command$1();
	init_packages();
	init_scripts();
	init_search_path();
	init_types$1();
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
	init_command$1();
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
	init_text();
	purposeOfRuns = (runs) => purposeOfAll(runs.map(({ purpose }) => purpose));
	wrapWhole = (line, runs, program, memory) => `${guardFor(runs, program, memory)}bash -c ${quote(line)}`;
}));
// \0library:node:vm
var require__library_node_vm = __commonJSMin(((exports, module) => {
	module.exports = require("node:vm");
}));
// \0library:node:util
var require__library_node_util = __commonJSMin(((exports, module) => {
	module.exports = require("node:util");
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
var import__library_node_util, linesOf, fieldsIn, printed, pidsOf, commandOf$1, CLASSES, patternOf$1, literally, SIGNAL, isSignal, isOfUser;
var init_tool = __esmMin((() => {
	import__library_node_util = require__library_node_util();
	linesOf = (text) => text ? text.replace(/\n$/, "").split("\n") : [];
	fieldsIn = (text) => text.split(/\s+/).filter(Boolean);
	printed = (lines) => lines.map((line) => `${line}\n`).join("");
	pidsOf = (all) => [...new Set(all.map(({ pid }) => pid))].sort((a, b) => a - b);
	commandOf$1 = ({ argv, name }) => argv.join(" ").replace(/\n/g, " ") || name;
	CLASSES = {
		space: "\\s",
		blank: " \\t",
		digit: "\\d",
		alpha: "A-Za-z",
		alnum: "A-Za-z\\d"
	};
	patternOf$1 = (source, flags = "") => new RegExp(source.replace(/\[:(\w+):\]/g, (whole, name) => CLASSES[name] ?? whole).replace(/\\[<>]/g, "\\b"), flags);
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
	const patterns = flags.operands.map((one) => patternOf$1(flags.has("x") ? `^(${one})$` : one, flags.has("i") ? "i" : ""));
	if (!(patterns.length + users.length > 0 || flags.has("P") || flags.has("g")) || !isMac && patterns.length > 1) return [];
	const matches = (one) => (patterns.length === 0 || patterns.some((pattern) => pattern.test(flags.has("f") ? commandOf$1(one) : one.name))) && users.every((user) => isOfUser(one, user, machine)) && lists("P", one.ppid) && lists("g", one.pgid);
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
		const rows = selected.map((one) => [one.pid, ...showsCommand ? [commandOf$1(one)] : flags.has("l") ? [one.name] : []].join(" "));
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
			return patternOf$1(flags.has("m") || flags.has("r") ? name : whole, flags.has("I") ? "i" : "");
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
var nameOf$3, lsof, fuser, killPort, listenersAs, BY_PORT;
var init_by_port = __esmMin((() => {
	init_tool();
	nameOf$3 = ({ pid }, machine) => machine.processes().find((one) => one.pid === pid)?.name ?? "?";
	lsof = ({ args, machine, found }) => {
		const flags = readFlags(args.map((word, at) => /^-[tnPwa]*i$/.test(word) && (args[at + 1] ?? "-")[0] === "-" ? `${word}tcp` : word), "tnPwai:s:c:");
		const tests = flags?.values("i").map(addressTest) ?? [];
		const [state = ""] = flags?.values("s") ?? [];
		if (!flags || flags.operands.length > 0 || tests.length === 0 || tests.includes(void 0)) return void 0;
		if (!/^(tcp:listen)?$/i.test(state)) return void 0;
		const isNamed = (name) => flags.values("c").some((start) => name.startsWith(start));
		const sockets = machine.sockets().filter((socket) => tests.some((test) => test?.(socket)) && (socket.isListening || !state)).filter((socket) => !flags.has("a") || !flags.has("c") || isNamed(nameOf$3(socket, machine))).sort((a, b) => a.pid - b.pid);
		const named = flags.has("a") ? [] : machine.processes().filter(({ name }) => isNamed(name));
		const pids = pidsOf([...sockets, ...named]);
		found(pids);
		if (flags.has("t")) return printed(pids);
		const rows = sockets.map((socket) => {
			const { pid, port, remotePort, isListening } = socket;
			const address = isListening ? `*:${port} (LISTEN)` : `localhost:${port}->localhost:${remotePort} (ESTABLISHED)`;
			return `${nameOf$3(socket, machine).replaceAll(" ", "_").slice(0, 9)}  ${pid} ${machine.user} ${`? `.repeat(4)}TCP ${address}`;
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
		const rows = sockets.map((socket) => rowOf(socket, nameOf$3(socket, machine)));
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
	if (source !== void 0) return fieldOf(name) === "?" ? void 0 : patternOf$1(source).test(fieldOf(name)) !== Boolean(not);
	const [, left = "", operator, right = ""] = /^(NR|\$\w+)\s*(==|!=|>=?|<=?)\s*(\d+|"[^"]*")$/.exec(condition) ?? [];
	if (!operator || fieldOf(left) === "?") return void 0;
	const order = fieldOf(left).localeCompare(right.replaceAll("\"", ""), "en", { numeric: true });
	return operator === "!=" ? order !== 0 : operator.includes(order === 0 ? "=" : order > 0 ? ">" : "<");
}
var filter, extended, grep, awk, isPadded, cut, tr, FILTERS$1;
var init_filters = __esmMin((() => {
	init_tool();
	filter = (letters, operands, run) => ({ args, input }) => {
		const flags = readFlags(args.map((word) => word.replace(/^-(?=\d+$)/, "-n")), letters);
		return flags && flags.operands.length <= operands && input !== void 0 ? run(linesOf(input), flags) : void 0;
	};
	extended = (basic) => basic.replace(/\[[^\]]+\]|\\?[|(){}+?]|\\./g, (part) => /^\\[|(){}+?]/.test(part) ? part.slice(1) : part.length === 1 ? `\\${part}` : part);
	grep = filter("viEFPwoqe:", 1, (lines, flags) => {
		const given = flags.has("e") ? flags.values("e") : flags.operands;
		const sourceOf = flags.has("F") ? literally : flags.has("E") || flags.has("P") ? String : extended;
		const source = given.map((one) => sourceOf(one).replace(/^(.*)\\K/, "(?<=$1)")).join("|");
		const pattern = patternOf$1(flags.has("w") ? `(?<!\\w)(?:${source})(?!\\w)` : source, flags.has("i") ? "gi" : "g");
		const kept = lines.filter((line) => line.search(pattern) >= 0 !== flags.has("v"));
		return printed(flags.has("q") ? [] : flags.has("o") ? kept.flatMap((line) => line.match(pattern) ?? []) : kept);
	});
	awk = filter("F:", 1, (lines, { operands: [program = ""], values }) => {
		const [, conditions, printedField = "$0"] = /^\s*([^{}]*?)\s*(?:\{\s*print\s*(\$\d+|\$NF)?\s*;?\s*\})?\s*$/.exec(program) ?? [];
		if (conditions === void 0) return void 0;
		const [separator] = values("F");
		const rows = lines.map((line, index) => {
			const fields = [line, ...separator ? line.split(patternOf$1(separator.length > 1 ? separator : literally(separator))) : fieldsIn(line)];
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
	FILTERS$1 = {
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
	].includes(column) ? commandOf$1(one) : "?";
}
var rowOf, ps;
var init_ps = __esmMin((() => {
	init_tool();
	rowOf = ([first, ...rest]) => [typeof first === "string" && rest.length > 0 ? `${first} ` : first, ...rest].join(" ");
	ps = ({ args, machine, found }) => {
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
function expand$1(words, scope) {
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
	const commands = placeholder ? linesOf(around.input).map((line) => command.map((word) => word.replaceAll(placeholder, line.trim()))) : [[...command, ...fieldsIn(around.input)]];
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
	init_options$1();
	init_wrappers();
	init_basics();
	init_by_name();
	init_by_port();
	init_filters();
	init_ps();
	init_tool();
	init_words();
	TOOLS = new Map(Object.entries({
		...BASICS,
		...BY_NAME,
		...BY_PORT,
		...FILTERS$1,
		ps
	}));
}));
// ../agents/src/kills/shell.ts
var Shell;
var init_shell = __esmMin((() => {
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
					const values = node.wordlist && expand$1(node.wordlist, this);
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
			return this.loop(body, names, input === void 0 ? void 0 : linesOf(input).map(fieldsIn).map(split));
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
			const words = expand$1([name, ...args.filter((word) => word.type === "Word")], this);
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
	init_shell();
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
	init_shims();
	init_errors();
	init_platform();
	init_state();
	init_self();
}));
// ../trace/src/format.ts
var CODE;
var init_format = __esmMin((() => {
	CODE = {
		preload: "test-orphan-guard-trace.cjs",
		inside: "inside.js",
		bun: "bun.cjs",
		launcher: "launch"
	};
}));
// ../trace/src/index.ts
var init_src = __esmMin((() => {
	init_format();
	init_format();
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
	init_src();
	init_redact();
	init_node_options();
	init_program();
	MOST_OPTIONS_SHOWN = 5;
	MOST_OPTIONS_OF_A_TOOL = 2;
	LONGEST_OPTIONS = 80;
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
function postNotice(id, notice) {
	const append = node_fs.constants.O_WRONLY | node_fs.constants.O_APPEND;
	return attempt(() => (0, node_fs.appendFileSync)(pathOf$1(id), toLine(FORMAT$2, notice), { flag: append }) === void 0) === true;
}
var LEAK, FORMAT$2, pathOf$1, removeNotices;
var init_notices = __esmMin((() => {
	init_errors();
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
	FORMAT$2 = {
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
	removeNotices = (id) => attempt(() => (0, node_fs.unlinkSync)(pathOf$1(id)));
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
// ../core/src/runs/trace.ts
function removeTrace(id, folder) {
	if (folder && (0, node_path.basename)(folder) === nameOf$2(id)) attempt(() => (0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true,
		maxRetries: 2
	}));
}
var nameOf$2;
var init_trace = __esmMin((() => {
	init_errors();
	nameOf$2 = (id) => `test-orphan-guard-${id}.trace`;
}));
// ../core/src/runs/registry.ts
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
		const stored = guardPidOf(id) ? readStored(pathOf(id), FORMAT$1) : void 0;
		return stored?.id === id ? {
			...stored,
			mark: stored.nice
		} : [];
	});
}
var FORMAT$1, pathOf;
var init_registry = __esmMin((() => {
	init_lines();
	init_paths$1();
	init_shapes();
	init_notices();
	init_run_id();
	init_stored();
	init_trace();
	FORMAT$1 = {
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
// ../core/src/runs/kept.ts
function placeOf(reader) {
	const { boot, namespace } = reader.place();
	return [boot, namespace.replace(/\D/g, "")];
}
function readKept(reader) {
	const files = namesIn(statePath("kept")).flatMap((name) => {
		const [, pid, start, boot = "", namespace] = NAME.exec(name) ?? [];
		const [isThisBoot, [, ownNamespace]] = [reader.isThisBoot(boot), placeOf(reader)];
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
		...placeOf(reader)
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
// ../core/src/snapshot/mcp-configs.ts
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
		const root = parse(file.path, readUserText(file.path, LIMIT_BYTES) ?? "");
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
var LIMIT_BYTES, MOST_CACHED, tableOf, cache;
var init_mcp_configs = __esmMin((() => {
	init_errors();
	init_paths$1();
	init_jsonc();
	init_read_text();
	init_toml();
	LIMIT_BYTES = 0x8000000;
	MOST_CACHED = 200;
	tableOf = (value) => typeof value === "object" && value !== null ? value : {};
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
var isBroken, isCutOff, isAgentRunning, isAgentDead;
var init_output = __esmMin((() => {
	init_hosts();
	init_program();
	init_tree();
	isBroken = (stream) => stream?.connected === false;
	isCutOff = (stream, agentIsDead) => isBroken(stream) || stream.type === "hung-up" || agentIsDead && isAgentOutputFile(stream.path);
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
		alive: `what started it still runs (${nameOf$1(owner)})`,
		lost: `what started it has gone (its parent is now ${nameOf$1(owner)})`,
		service: `it was started on purpose by ${nameOf$1(owner)}`
	}[status];
}
var isRelay, nameOf$1;
var init_owner = __esmMin((() => {
	init_describe();
	init_launchers();
	init_program();
	init_adoption();
	isRelay = ({ tree }, process) => tree.children(process).some(({ argv }) => isRelayHelper(parseProgram(argv)));
	nameOf$1 = (process) => `${programName(process)}, pid ${process.pid}`;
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
var CPU_SECONDS;
var init_helper = __esmMin((() => {
	init_variables$1();
	init_paths$1();
	CPU_SECONDS = 10;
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
var init_options = __esmMin((() => {
	init_interactive();
	init_node_options();
	init_program();
	init_errors();
	DEFAULT_PORT = 9229;
}));
// ../core/src/diagnosis/types.ts
var notInspected;
var init_types = __esmMin((() => {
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
var LONGEST_LOOK_MS, MOST_LOOKS, LOOKER_CPU_SECONDS;
var init_look = __esmMin((() => {
	init_describe();
	init_errors();
	init_helper();
	init_memory();
	init_moment();
	init_options();
	init_types();
	LONGEST_LOOK_MS = 2e4;
	MOST_LOOKS = 5;
	LOOKER_CPU_SECONDS = 110;
}));
// ../core/src/diagnosis/index.ts
var init_diagnosis = __esmMin((() => {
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
	init_kinds();
	init_test_files();
	init_runners();
	init_read_text();
	init_types();
	init_quantities();
	init_src();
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
var init_whose = __esmMin((() => {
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
	init_whose();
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
var POLL_MS, LONGEST_POLL_MS, GIVE_UP_MS, REQUEST_SLACK_MS;
var init_terminate = __esmMin((() => {
	init_tree();
	init_time();
	init_signal();
	init_stop_requests();
	POLL_MS = 10;
	LONGEST_POLL_MS = 50;
	GIVE_UP_MS = 5e3;
	REQUEST_SLACK_MS = 1e3;
}));
// ../core/src/reaper/execute.ts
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
function tidyPrivateTmps(reader) {
	for (const name of namesIn(statePath("tmp"))) {
		const tmp = readStored(statePath("tmp", name), FORMAT);
		if (!tmp || !guardPidOf(tmp.id) || name !== `${tmp.id}.json` || readRuns().some(({ id }) => id === tmp.id)) continue;
		if (tmp.namespace === reader.place().namespace) attempt(() => removePrivateTmp(reader, reader.isThisBoot(tmp.boot) ? tmp : {
			...tmp,
			users: []
		}));
	}
}
var FORMAT, nameOf, recordOf, remember;
var init_private_tmp = __esmMin((() => {
	init_program();
	init_spared$1();
	init_variables$1();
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
	FORMAT = {
		version: 1,
		shape: record({
			...PLACE,
			id: text,
			path: text,
			identity: optional(text),
			users: listOf$1(record(PROCESS_ID))
		})
	};
	nameOf = (id) => `tog-${Number(id).toString(36)}`;
	recordOf = (id) => statePath("tmp", `${id}.json`);
	remember = ({ bornAt: _, ...tmp }) => attempt(() => replaceFile(recordOf(tmp.id), toLine(FORMAT, tmp)));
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
var isTest;
var init_reap = __esmMin((() => {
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
	init_errors();
	init_redact();
	init_judge();
	init_report();
	init_launchers();
	init_match();
	init_program();
	init_spared$1();
	init_tree();
	init_time();
	init_owner();
	init_execute();
	init_describe();
	init_current();
	init_paths();
	init_reap();
	init_row();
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
var init_command = __esmMin((() => {
	LONGEST_COMMAND = 100;
}));
// src/output/rows.ts
var shortFolder, processesIn;
var init_rows = __esmMin((() => {
	init_state();
	init_text();
	shortFolder = (cwd) => cwd && `${cwd}/`.startsWith(`${homeFolder()}/`) ? `~${cwd.slice(homeFolder().length)}` : cwd ?? "-";
	processesIn = (rows) => countOf(rows.reduce((sum, { pids }) => sum + pids.length, 0), "process");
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
	init_text();
	init_command();
	init_rows();
	MOST_LISTED = 10;
	noneIfHidden = (error) => {
		if (isUnreadableTable(error)) return [];
		throw error;
	};
}));
// src/hook/pre-tool-use.ts
var pre_tool_use_exports = __exportAll({ preToolUse: () => preToolUse });
function describe({ name, scripts }) {
	return `${name}${scripts[0] && !name.startsWith("the script") ? ` (through the script "${scripts[0]}")` : ""}`;
}
function blockMessage(command, limited, run) {
	const showLines = (text) => text.replace(/[^\n\t]+/g, escapeControls);
	return `test-orphan-guard blocked: ${redact(command)}
It runs ${escapeControls(describe(run))} with no memory limit, and a leaking suite can take the whole machine down.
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
			process.exitCode = BLOCK;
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
	const reason = `${describe(first)} has no memory limit`;
	if (wrap && rewritten && adapter.takesRewrite && (named ?? "claude") === "claude") {
		answer(rewriteAnswer(call, rewritten));
		return log("wrap", reason);
	}
	block(blockMessage(command, limited, first), reason);
}
var BLOCK;
var init_pre_tool_use = __esmMin((() => {
	init_src$1();
	init_adapters();
	init_prefilter();
	init_catalog();
	init_errors();
	init_settings();
	init_state();
	init_text();
	init_write$1();
	init_self();
	init_shimmed();
	init_stdio();
	BLOCK = 2;
}));
// src/hook/stop.ts
var stop_exports = __exportAll({ stopHook: () => stopHook });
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
var init_stop = __esmMin((() => {
	init_errors();
	init_reaper();
	init_text();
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
	init_text();
	init_stdio();
	init_say();
	HANDLERS = {
		"session-start": async () => (await Promise.resolve().then(() => (init_session_start(), session_start_exports))).sessionStart(),
		"pre-tool-use": async (request) => (await Promise.resolve().then(() => (init_pre_tool_use(), pre_tool_use_exports))).preToolUse(request),
		stop: async (request) => (await Promise.resolve().then(() => (init_stop(), stop_exports))).stopHook(request)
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
// package.json
var version = "0.5.0";
// src/supported.ts
const NEEDS_NODE = `needs Node 20.12 or later, not ${process.version}`;
function isNodeTooOld() {
	const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
	return major < 20 || major === 20 && minor < 12;
}
// src/program.ts
init_errors();
init_text();
init_say();
init_write$1();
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
// src/programs/hook.ts
const main = mainFor(defineHooks);
exports.main = main;
