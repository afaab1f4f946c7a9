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
	running: "running",
	maps: "maps"
};
const runningFileOf = (pid, thread) => `${FILES.running}/${pid}-${thread}.json`;
// ../trace/src/bun.ts
const write = node_fs.writeFileSync;
const { stringify } = JSON;
const { pid, env } = process;
function noteRunning(file) {
	try {
		write(`${__dirname}/${runningFileOf(pid, 0)}`, `${stringify({
			version: 3,
			owner: { file }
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