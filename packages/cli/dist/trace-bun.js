let node_fs = require("node:fs");
// ../trace/src/format.ts
const FOLDER_VARIABLE = "TEST_ORPHAN_GUARD_TRACE";
const FILES = {
	bin: "bin",
	code: "code-path",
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
const folder = env[FOLDER_VARIABLE];
function noteRunning(file) {
	try {
		write(`${folder}/${runningFileOf(pid, 0)}`, `${stringify({
			version: 3,
			owner: { file }
		})}\n`);
	} catch {}
}
try {
	delete env.BUN_OPTIONS;
	delete env[FOLDER_VARIABLE];
	env.PATH = env.PATH?.replace(`${folder}/${FILES.bin}:`, "");
	const { beforeEach, afterEach } = Bun.jest(Bun.main);
	beforeEach(() => noteRunning(Bun.main));
	afterEach(() => noteRunning(void 0));
} catch {}

//# sourceURL=test-orphan-guard:trace