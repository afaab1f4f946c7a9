#!/usr/bin/env node
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const AGENT_NAMES = [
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
].flatMap(({ name }) => name ?? []);
// ../core/src/catalog/node-options.ts
const NODE_VALUE_OPTIONS = `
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
const EVALUATING_OPTIONS = [
	"-e",
	"--eval",
	"-p",
	"--print",
	"-pe"
];
[...NODE_VALUE_OPTIONS, ...EVALUATING_OPTIONS];
const NODE_TEST_OPTION = "--test";
const RUNNER_NAMES = [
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
].flatMap(({ name, aliases = [] }) => [name, ...aliases]);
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
[...PACKAGE_MANAGERS.flatMap(({ name, isRuntime }) => isRuntime ? [] : name), ...PACKAGE_EXECUTORS];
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
// ../agents/src/adapters/event.ts
const fieldsOf = (value) => typeof value === "object" && value ? value : {};
const nonEmptyString = (value) => typeof value === "string" && value ? value : void 0;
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
const isFromCursor = (payload) => Boolean(payload.cursor_version);
// ../agents/src/analysis/programs.ts
const TEST_STARTERS = [
	...SCRIPT_MANAGERS,
	...PACKAGE_EXECUTORS,
	...WORKSPACE_TOOLS,
	...SCRIPT_COMBINERS,
	...RUNNER_NAMES,
	NODE_TEST_OPTION,
	"--run"
];
[
	...[
		"node",
		...SCRIPT_MANAGERS,
		...PACKAGE_EXECUTORS
	],
	...WORKSPACE_TOOLS,
	...RUNNER_NAMES.filter((name) => /^[a-z]/.test(name) && !SCRIPT_MANAGERS.includes(name))
];
// ../agents/src/analysis/prefilter.ts
const LONGEST_LINE = 2e5;
const STARTER = new RegExp(`(?<!\\w)(?!p?npm (install|i|ci|add|view|ls)(\\s|$))(${TEST_STARTERS.join("|")})\\b`);
const FINDS_PIDS = /\b(pkill|killall|kill-port|pgrep|pidof|lsof|fuser|ps|ss|netstat)\b| -1\b/;
const mayKill = (line) => line.length <= LONGEST_LINE && (line.includes("kill") || line.includes("fuser")) && FINDS_PIDS.test(line);
const mayRunTests = (line) => line.length <= LONGEST_LINE && (STARTER.test(line) || STARTER.test(line.replace(/\\\n|["'\\]/g, "")));
// ../core/src/state/paths.ts
const homeFolder = () => process.env.HOME || (0, node_os.homedir)();
const expandHome = (path) => (0, node_path.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
const stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
const statePath = (...parts) => (0, node_path.join)(stateFolder(), ...parts);
// ../core/src/time.ts
function block(ms) {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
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
// src/hook/stdio.ts
const LIMIT_BYTES = 1048576;
function readInput() {
	const buffer = Buffer.allocUnsafe(1048577);
	let size = 0;
	while (size <= LIMIT_BYTES) try {
		const count = (0, node_fs.readSync)(0, buffer, size, buffer.length - size, null);
		if (count === 0) return buffer.subarray(0, size);
		size += count;
	} catch (error) {
		if (error.code !== "EAGAIN") return void 0;
		pause();
	}
}
let answered = false;
function answer(fields) {
	answered = true;
	writeNow(1, `${JSON.stringify(fields)}\n`);
}
const readPayload = () => parsePayload(new TextDecoder().decode(readInput()));
function answerAtExitIfNeeded(agent, payload) {
	if (agent !== "cursor" && !isFromCursor(payload)) return;
	process.on("exit", (code) => answered || (agent ? code !== 0 : code === 2) || answer({}));
}
// src/test-orphan-guard.ts
const PROGRAMS = new Map(Object.entries({
	run: "run",
	reap: "reap",
	scan: "reap",
	hook: "hook",
	classify: "route"
}));
const args = process.argv.slice(2);
const program = /^run --(if-test|for-agent) --$/.test(args.slice(0, 3).join(" ")) ? "route" : PROGRAMS.get(args[0] ?? "");
const call = /^hook pre-tool-use(?: --wrap)?(?: --agent (\w+))?(?: --wrap)?$/.exec(args.join(" "));
const agent = AGENT_NAMES.find((name) => name === call?.[1]);
const payload = call && agent === call[1] ? readPayload() : void 0;
const command = (payload && nonEmptyString(toolInputOf(payload).command)) ?? "";
if (payload && !mayRunTests(command) && !mayKill(command)) answerAtExitIfNeeded(agent, payload);
else {
	if (program && (0, node_fs.existsSync)(stateFolder())) require("node:module").enableCompileCache?.(statePath("compiled"));
	require(`./${program ?? "main"}.js`).main(args, payload);
}
