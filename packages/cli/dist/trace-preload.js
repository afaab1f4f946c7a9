// ../trace/src/format.ts
const FOLDER_VARIABLE = "TEST_ORPHAN_GUARD_TRACE";
const REALM = {
	name: "test-orphan-guard",
	afterCollection: "noteKeptFiles"
};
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
// ../trace/src/preload.ts
const BUILT_INS = "Array, Date, Error, Infinity, JSON, Map, Math, Object, Promise, Proxy, Reflect, Set, WeakMap, WeakRef";
function remove(list, unwanted) {
	while (list.includes(unwanted)) list.splice(list.indexOf(unwanted), 1);
}
function hideOption() {
	for (const { execArgv } = process; execArgv.includes(__filename);) execArgv.splice(execArgv.indexOf(__filename) - 1, 2);
	remove(process.execArgv, `--require=${__filename}`);
	const preloads = (process._preload_modules || []).slice();
	remove(preloads, __filename);
	Object.defineProperty(process, "_preload_modules", { value: preloads });
	delete require.cache[__filename];
}
function hideVariables(folder) {
	const { env } = process;
	const hop = `--require="${__filename}"`;
	delete env[FOLDER_VARIABLE];
	if (env.NODE_OPTIONS) {
		const options = env.NODE_OPTIONS.split(` ${hop}`).join("");
		if (options === hop) delete env.NODE_OPTIONS;
		else env.NODE_OPTIONS = options;
	}
	const path = (env.PATH || "").split(":");
	if (!path.includes(`${folder}/${FILES.bin}`)) return;
	remove(path, `${folder}/${FILES.bin}`);
	env.PATH = path.join(":");
}
function start(given) {
	const { versions } = process;
	if (versions.bun || versions.deno || Number.parseInt(versions.node, 10) < 20) return;
	const threads = require("node:worker_threads");
	const inherited = threads.getEnvironmentData(FOLDER_VARIABLE);
	const folder = threads.isMainThread ? !inherited && given : inherited;
	if (!folder) return;
	threads.setEnvironmentData(FOLDER_VARIABLE, folder);
	const source = require("node:fs").readFileSync(`${__dirname}/${CODE.inside}`, "utf8");
	const text = `(function (require, process, host) { const { ${BUILT_INS} } = globalThis; ${source}\n})`;
	const names = {
		filename: "test-orphan-guard:trace",
		contextName: REALM.name
	};
	const host = {
		global: globalThis,
		paths: {
			folder,
			code: __dirname
		}
	};
	require("node:vm").runInNewContext(text, void 0, names)(require, process, host);
}
try {
	const folder = process.env[FOLDER_VARIABLE];
	hideOption();
	hideVariables(folder || "");
	start(folder);
} catch (_) {}

//# sourceURL=test-orphan-guard:trace