function journalIn(nodeOptions) {
	const path = /--conditions=test-orphan-guard-trace:(\S+)/.exec(nodeOptions ?? "")?.[1];
	return path && decodeURIComponent(path);
}
const MOST_FRAMES = 40;
const FRAME = /^\s+at (?!.*\/trace-preload\.c?js:)(?:.*? \()?(?:async )?((?:file:\/\/)?\/.*?)(?:\?.*)?:(\d+):(\d+)\)?$/gm;
const nextFrame = RegExp.prototype.exec.bind(FRAME);
function framesIn(stack) {
	const frames = [];
	FRAME.lastIndex = 0;
	for (let found = nextFrame(stack); found && frames.length < MOST_FRAMES; found = nextFrame(stack)) frames[frames.length] = `${found[1]}:${found[2]}:${found[3]}`;
	return frames;
}
// ../core/src/guard/launch/trace-preload.ts
const fs = require("node:fs");
const childProcess = require("node:child_process");
const net = require("node:net");
const { executionAsyncResource } = require("node:async_hooks");
const { openSync, fstatSync, writeSync, closeSync, constants } = fs;
const { address } = net.Server.prototype;
const { now } = Date;
const { stringify } = JSON;
const { apply } = Reflect;
const NativeError = Error;
const { pid: ownPid } = process;
const journal = journalIn(process.env.NODE_OPTIONS);
const runs = process.env.TEST_ORPHAN_GUARD_RUN ?? journal;
const DEEPEST_STACK = 100;
const openedAt = new WeakMap();
const remember = openedAt.set.bind(openedAt);
const recall = openedAt.get.bind(openedAt);
const shared = { stackOf: (handle) => recall(handle)?.stack };
function quietly(action) {
	try {
		return action();
	} catch {
		return;
	}
}
function currentTest() {
	const { filepath, current } = globalThis.__vitest_worker__ ?? {};
	if (filepath) return {
		file: filepath,
		test: current?.type === "test" && !current.concurrent ? current.name : void 0
	};
	const resource = executionAsyncResource();
	return resource?.constructor?.name === "Test" ? { test: resource.name } : {};
}
function beginCall() {
	const limit = NativeError.stackTraceLimit;
	NativeError.stackTraceLimit = DEEPEST_STACK;
	const call = new NativeError();
	NativeError.stackTraceLimit = limit;
	const { file, test } = currentTest();
	call.from = now();
	call.file = file;
	call.test = test;
	return call;
}
function note(call, what) {
	const { from, file, test } = call;
	const frames = framesIn(`${call.stack}`);
	const line = stringify({
		version: 1,
		pid: ownPid,
		runs,
		from,
		to: now(),
		frames,
		file,
		test,
		...what
	});
	const fd = openSync(journal, constants.O_WRONLY | constants.O_APPEND);
	quietly(() => fstatSync(fd).size < 8388608 && writeSync(fd, `${line}\n`));
	closeSync(fd);
}
function watch(owner, name, after) {
	const methods = owner;
	methods[name] = new Proxy(methods[name], {
		get: (original, key) => key === "test-orphan-guard.trace" ? shared : original[key],
		apply(original, self, args) {
			const call = quietly(beginCall);
			let result;
			try {
				result = apply(original, self, args);
				return result;
			} finally {
				quietly(() => call && after(call, self, result));
			}
		}
	});
}
if (journal) quietly(() => {
	const { ChildProcess } = childProcess;
	watch(ChildProcess.prototype, "spawn", (call, { pid }) => pid && note(call, { child: pid }));
	for (const name of [
		"spawnSync",
		"execSync",
		"execFileSync"
	]) watch(childProcess, name, (call, _, result) => note(call, { child: result?.pid }));
	watch(net.Socket.prototype, "connect", (call, socket) => remember(socket, call));
	watch(process, "reallyExit", () => {});
	watch(fs, "watch", (call, _, watcher) => remember(watcher, call));
	const notePort = (call, server) => {
		const port = apply(address, server, [])?.port;
		if (call && port) note(call, { port });
	};
	watch(net.Server.prototype, "_listen2", (_, server) => notePort(recall(server), server));
	watch(net.Server.prototype, "listen", (call, server) => {
		remember(server, call);
		notePort(call, server);
	});
});

//# sourceURL=test-orphan-guard:trace