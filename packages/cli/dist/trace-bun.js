let node_fs = require("node:fs");
// ../trace/src/format.ts
const FILES = {
	bin: "bin",
	preload: "test-orphan-guard-trace.cjs",
	inside: "inside.js",
	bun: "bun.cjs",
	notes: "notes.jsonl",
	complete: "complete",
	waiting: "waiting",
	maps: "maps"
};
// ../trace/src/bun.ts
const [append, { stringify }, { now }, { pid, env }] = [
	node_fs.appendFileSync,
	JSON,
	Date,
	process
];
const runs = env.TEST_ORPHAN_GUARD_RUN;
function noteRunning(file) {
	const note = {
		kind: "running",
		file,
		pid,
		thread: 0,
		at: now(),
		runs
	};
	try {
		append(`${__dirname}/${FILES.notes}`, `${stringify({
			version: 3,
			...note
		})}\n`);
	} catch {}
}
try {
	delete env.BUN_OPTIONS;
	env.PATH = env.PATH?.replace(`${__dirname}/${FILES.bin}:`, "");
	const { beforeEach, afterEach } = Bun.jest(Bun.main);
	beforeEach(() => noteRunning(Bun.main));
	afterEach(() => noteRunning(void 0));
} catch {}

//# sourceURL=test-orphan-guard:trace