// ../trace/src/format.ts
const FILES = {
	bin: "bin",
	preload: "test-orphan-guard-trace.cjs",
	inside: "inside.js",
	bun: "bun.cjs",
	notes: "notes.jsonl",
	complete: "complete",
	waiting: "waiting",
	running: "running",
	maps: "maps"
};
// ../trace/src/preload.ts
const BUILT_INS = "Array, Error, Infinity, JSON, Map, Math, Object, Proxy, Reflect, Set, WeakMap, WeakRef";
function remove(list, unwanted) {
	while (list.includes(unwanted)) list.splice(list.indexOf(unwanted), 1);
}
function hide() {
	for (const { execArgv } = process; execArgv.includes(__filename);) execArgv.splice(execArgv.indexOf(__filename) - 1, 2);
	remove(process.execArgv, `--require=${__filename}`);
	const preloads = (process._preload_modules || []).slice();
	remove(preloads, __filename);
	Object.defineProperty(process, "_preload_modules", { value: preloads });
	delete require.cache[__filename];
	const path = (process.env.PATH || "").split(":");
	if (!path.includes(`${__dirname}/${FILES.bin}`)) return;
	remove(path, `${__dirname}/${FILES.bin}`);
	process.env.PATH = path.join(":");
}
function start() {
	const { versions } = process;
	if (versions.bun || versions.deno || Number.parseInt(versions.node, 10) < 20) return;
	const source = require("node:fs").readFileSync(`${__dirname}/${FILES.inside}`, "utf8");
	const text = `(function (require, process, host) { const { ${BUILT_INS} } = globalThis; ${source}\n})`;
	require("node:vm").runInNewContext(text, void 0, {
		filename: "test-orphan-guard:trace",
		contextName: "test-orphan-guard"
	})(require, process, {
		global: globalThis,
		folder: __dirname
	});
}
try {
	hide();
	start();
} catch (_) {}

//# sourceURL=test-orphan-guard:trace