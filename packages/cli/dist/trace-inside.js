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
const waitingFileOf = (pid, thread) => `${FILES.waiting}/${pid}-${thread}.json`;
const runningFileOf = (pid, thread) => `${FILES.running}/${pid}-${thread}.json`;
// ../trace/src/inside/allowance.ts
const allowance = (most, perSecond, perTest) => ({
	most,
	perSecond,
	perTest,
	left: most
});
const ALLOWANCES = {
	await: allowance(1e3, 600, 0),
	test: allowance(500, 300, 2),
	other: allowance(500, 200, 0),
	timer: allowance(300, 150, 2),
	longTimer: allowance(300, 150, 15),
	handle: allowance(500, 250, 25)
};
const ALL = Object.values(ALLOWANCES);
let addedAt = Date.now();
function mayTakeStack(kind) {
	const one = ALLOWANCES[kind];
	if (one.left < 1) return false;
	one.left--;
	return true;
}
function addToAllowance(tests = 0) {
	const seconds = Math.max(0, Date.now() - addedAt) / 1e3;
	addedAt = Date.now();
	for (const one of ALL) one.left = Math.min(one.most, one.left + seconds * one.perSecond + tests * one.perTest);
}
// ../trace/src/hand-on.ts
const CONFINING_OPTIONS = [
	"--permission",
	"--experimental-permission",
	"--experimental-policy",
	"--config-file",
	"--experimental-config-file",
	"--experimental-default-config-file",
	"--build-snapshot",
	"--snapshot-blob"
];
const preloadIn = ({ code }) => `${code}/${CODE.preload}`;
function isConfined({ args, env }, readFile) {
	const envFiles = args.flatMap((word, at) => word.startsWith("--env-file") ? word.split("=")[1] ?? args[at + 1] ?? [] : []);
	const words = [
		args,
		env.NODE_OPTIONS ?? "",
		envFiles.map(readFile)
	].flat().join(" ");
	return CONFINING_OPTIONS.some((option) => words.includes(option));
}
function withTrace(paths, launch, readFile) {
	const { file, args } = launch;
	const isNode = /(^|\/)node(js)?(-?[\d.]+)?$/.test(file);
	if (isNode && isConfined(launch, readFile)) return launch;
	const env = { ...launch.env };
	const bin = `${paths.folder}/${FILES.bin}`;
	const option = `--require=${preloadIn(paths)}`;
	if (env.PATH !== void 0) env.PATH = [bin, ...env.PATH.split(":").filter((entry) => entry !== bin)].join(":");
	const isBun = /(^|[\s/])bun (run )?test/.test([file, ...args].join(" ")) && !env.BUN_OPTIONS && !/\s|'/.test(paths.code);
	if (isBun) env.BUN_OPTIONS = `--preload=${paths.code}/${CODE.bun}`;
	const yarnsScript = !isNode && env.BERRY_BIN_FOLDER ? readFile(`${env.BERRY_BIN_FOLDER}/${file}`) : "";
	const isYarns = /^exec "[^"]*\/node" /m.test(yarnsScript) && !isConfined({
		...launch,
		args: []
	}, readFile);
	if (isYarns) env.NODE_OPTIONS = [env.NODE_OPTIONS ?? [], `--require="${preloadIn(paths)}"`].flat().join(" ");
	const isByPath = isNode && file.includes("/");
	if (isByPath || isYarns || isBun) env[FOLDER_VARIABLE] = paths.folder;
	return {
		file,
		args: isByPath && !args.includes(option) ? [option, ...args] : args,
		env
	};
}
// ../trace/src/inside/observe.ts
function safely(action) {
	try {
		return action();
	} catch {
		return;
	}
}
function beforeCall(fn, notice) {
	return new Proxy(fn, {
		get apply() {
			safely(notice);
		},
		get: (target, key) => key === "toString" ? () => target.toString() : Reflect.get(target, key)
	});
}
function onRead(holder, key, notice, noticeOwnValue) {
	let value = Reflect.get(holder, key);
	Object.defineProperty(holder, key, {
		configurable: true,
		enumerable: Object.getOwnPropertyDescriptor(holder, key)?.enumerable,
		get() {
			safely(() => notice(this));
			return value;
		},
		set(given) {
			if (this === holder) value = given;
			else {
				Object.defineProperty(this, key, {
					value: given,
					configurable: true,
					enumerable: true,
					writable: true
				});
				safely(() => noticeOwnValue?.(this));
			}
		}
	});
}
function intercept(holder, key, around, isWanted = () => true) {
	const trap = (method, self, args) => around((given) => Reflect.apply(method, self, given), self, args);
	Reflect.set(holder, key, new Proxy(Reflect.get(holder, key), { get apply() {
		return isWanted() ? trap : void 0;
	} }));
}
var Given = class {
	constructor(object) {
		return object;
	}
};
function hiddenField() {
	class Field extends Given {
		#value;
		constructor(object, value) {
			super(object);
			this.#value = value;
		}
		static get = (object) => #value in object ? object.#value : void 0;
	}
	return {
		get: Field.get,
		add: (object, value) => void new Field(object, value)
	};
}
// ../trace/src/inside/node.ts
const { global: hostGlobal, paths } = host;
const { folder } = paths;
const loadBuiltIn = process.getBuiltinModule ?? require;
const { accessSync, closeSync, constants, fstatSync, openSync, readFileSync, unlinkSync, utimesSync, writeSync } = require("node:fs");
function bindingOf(name) {
	const own = process;
	const quietened = !own.noDeprecation && Reflect.set(own, "noDeprecation", true);
	const binding = safely(() => own.binding(name));
	if (quietened) delete own.noDeprecation;
	return binding ?? {};
}
const fsBinding = bindingOf("fs");
const nativeCalls = "access close fstat open readFileUtf8 unlink utimes writeString".split(" ").map((name) => ({
	name,
	real: fsBinding[name]
}));
function onDisk(action) {
	const mocked = nativeCalls.filter(({ name, real }) => fsBinding[name] !== real).map((call) => ({
		...call,
		mock: fsBinding[call.name]
	}));
	for (const { name, real } of mocked) fsBinding[name] = real;
	const value = safely(action);
	for (const { name, mock } of mocked) fsBinding[name] = mock;
	return value;
}
const { AsyncResource, createHook, executionAsyncId } = require("node:async_hooks");
const { getHeapStatistics, promiseHooks } = require("node:v8");
const { setInterval } = require("node:timers");
const threads = require("node:worker_threads");
const { threadId, isMainThread, getEnvironmentData, setEnvironmentData, resourceLimits } = threads;
const modules = require("node:module");
const { createRequire, findSourceMap, prototype: modulePrototype } = modules;
const moduleCache = require.cache;
const loadedModules = process.moduleLoadList;
const { pid, nextTick, setSourceMapsEnabled } = process;
const { rss: residentBytes } = process.memoryUsage;
const execArgv = [...process.execArgv];
const script = process.argv[1] ?? "";
const startingVariables = {
	runs: process.env.TEST_ORPHAN_GUARD_RUN,
	nodeOptions: process.env.NODE_OPTIONS ?? "",
	isNodeTestFile: process.env.NODE_TEST_CONTEXT !== void 0
};
const activeHandles = process._getActiveHandles;
let loopTiming;
function idleMs() {
	loopTiming ??= loadBuiltIn("node:perf_hooks").performance.nodeTiming;
	return loopTiming.idleTime;
}
function symbolValue(object, description) {
	const symbol = Object.getOwnPropertySymbols(object).find((one) => one.description === description);
	return symbol && object[symbol];
}
// ../trace/src/inside/thread.ts
const thread = { progress: 0 };
// ../trace/src/inside/notes.ts
const LIMIT_BYTES = 32 * 2 ** 20;
const ROUTINE = [
	"child",
	"blocked",
	"port"
];
const { O_APPEND, O_CREAT, O_TRUNC, O_WRONLY } = constants;
function write(name, text, flags, limitBytes = 1e400) {
	const fd = onDisk(() => openSync(`${folder}/${name}`, O_WRONLY | flags, 384));
	if (fd === void 0) return false;
	const isWhole = onDisk(() => fstatSync(fd).size < limitBytes && writeSync(fd, text) >= text.length);
	onDisk(() => closeSync(fd));
	return isWhole === true;
}
const removeFile = (name) => onDisk(() => unlinkSync(`${folder}/${name}`));
function writeFile(name, text) {
	if (!write(name, text, O_CREAT | O_TRUNC)) removeFile(FILES.complete);
}
function overwriter(name) {
	const fd = onDisk(() => openSync(`${folder}/${name}`, O_WRONLY | O_CREAT, 384)) ?? -1;
	return {
		write: (text) => void onDisk(() => writeSync(fd, text, 0)),
		touch: () => touchFile(name)
	};
}
const touchFile = (name) => onDisk(() => utimesSync(`${folder}/${name}`, Date.now() / 1e3, Date.now() / 1e3));
function note(body) {
	const runner = thread.runner?.name ?? thread.directs;
	const whole = {
		pid,
		thread: threadId,
		at: Date.now(),
		runs: startingVariables.runs,
		runner,
		...body
	};
	const line = `${JSON.stringify({
		version: 3,
		...whole
	})}\n`;
	const limitBytes = ROUTINE.includes(body.kind) ? LIMIT_BYTES * .75 : LIMIT_BYTES;
	if (!write(FILES.notes, line, O_APPEND, limitBytes)) removeFile(FILES.complete);
}
// ../trace/src/inside/sources.ts
const nodesFormatter = hostGlobal.Error.prepareStackTrace;
const maps$1 = new Map();
function saveMap(script, text) {
	const name = `${FILES.maps}/${pid}-${threadId}-${maps$1.size}`;
	if (text) writeFile(name, text);
	maps$1.set(script, text ? `${folder}/${name}` : null);
	return maps$1.get(script) ?? null;
}
function switchOnSourceMaps() {
	let isOurs = !process.sourceMapsEnabled;
	if (isOurs) setSourceMapsEnabled(true);
	return () => {
		if (isOurs) setSourceMapsEnabled(false);
		isOurs = false;
	};
}
function keepLoadersMaps() {
	const onOwnCompile = (module) => {
		if (process.sourceMapsEnabled) return;
		const switchOff = switchOnSourceMaps();
		const restore = (value) => {
			switchOff();
			Object.defineProperty(module, "exports", {
				value,
				writable: true
			});
			return value;
		};
		const { exports } = module;
		Object.defineProperty(module, "exports", {
			get: () => restore(exports),
			set: restore
		});
		nextTick(switchOff);
	};
	onRead(modulePrototype, "_compile", () => {}, onOwnCompile);
}
let hasLoadHooks = /--(experimental-)?loader/.test([execArgv, startingVariables.nodeOptions].join());
function watchForLoadHooks() {
	for (const name of ["register", "registerHooks"]) if (modules[name]) Reflect.set(modules, name, beforeCall(modules[name], () => hasLoadHooks = true));
}
function mapKeptByNode(script) {
	const switchOff = switchOnSourceMaps();
	const payload = safely(() => findSourceMap(script)?.payload);
	switchOff();
	if (payload) return saveMap(script, JSON.stringify({
		...payload,
		sourcesContent: void 0
	}));
	const mapsStacksItself = hostGlobal.Error.prepareStackTrace !== nodesFormatter;
	const isCompiled = Object.hasOwn(moduleCache[script] ?? {}, "_compile") || (/\.([cm]?ts|[jt]sx)$/.test(script) ? mapsStacksItself || !Reflect.get(process.features, "typescript") : mapsStacksItself && hasLoadHooks && !thread.directs);
	maps$1.set(script, isCompiled ? null : "");
	return isCompiled ? null : "";
}
function mapOf$1(script) {
	const known = maps$1.get(script);
	if (known !== void 0) return known;
	const runners = thread.runner?.mapOf?.(script);
	return runners === void 0 ? mapKeptByNode(script) : runners;
}
function withSource(frame) {
	if (frame.line === void 0) return frame;
	const map = mapOf$1(frame.file);
	return map === null ? {
		...frame,
		isUnmapped: true
	} : {
		...frame,
		map
	};
}
const framesOf = ({ frames }) => frames.filter(({ file, line }, at) => line !== void 0 || file !== frames[at - 1]?.file).map(withSource);
const originOf = (work) => ({
	owner: work.owner.name,
	frames: framesOf(work)
});
// ../trace/src/inside/owners.ts
const MOST_AWAITS = 200;
var Owner = class {
	name;
	awaits = new Set();
	main;
	hasLostTrack = false;
	isOver = false;
	timers = [];
	startedAt = Date.now();
	idleMsAtStart = 0;
	blocked;
	hasEnded = false;
	entry = {
		owner: this,
		role: "test",
		frames: []
	};
	unseen = {
		owner: this,
		role: "library",
		frames: []
	};
	runnersWork = {
		owner: this,
		role: "runner",
		frames: []
	};
	within;
	file;
	constructor(name, file) {
		this.name = name;
		this.file = file ?? this;
	}
	addAwait(work) {
		if (this.awaits.size < MOST_AWAITS) this.awaits.add(work);
	}
	get isTest() {
		return this.file !== this && this.name.hook === void 0;
	}
	get lifetime() {
		return this.isTest ? this : this.file;
	}
};
const threadOwner = new Owner({});
const running = new Set();
// ../trace/src/inside/stack.ts
const HOOK_FRAMES = 6;
const HOOKS = /^(test-orphan-guard:trace|node:internal\/(promise|async)_hooks)$/;
const COMBINATORS = /^(all|allSettled|any|race)$/;
Error.prepareStackTrace = (_, sites) => sites;
const whoseByFile = new Map();
function whoseIs(file) {
	let whose = whoseByFile.get(file);
	if (whose) return whose;
	if (HOOKS.test(file)) whose = "hook";
	else if (/node_modules\/|^node:internal\/test_runner\/|\/\.yarn\/|\/\.pnp\./.test(file)) whose = "package";
	else whose = /^(file:\/\/)?\//.test(file) ? "own" : "node";
	whoseByFile.set(file, whose);
	return whose;
}
const isOwnFile = (file) => whoseIs(file) === "own";
const ownFrameOf = (site, file) => ({
	file,
	name: site.getFunctionName() ?? "",
	line: site.getLineNumber() ?? void 0,
	column: site.getColumnNumber() ?? void 0,
	functionLine: site.getEnclosingLineNumber() ?? void 0,
	functionColumn: site.getEnclosingColumnNumber() ?? void 0,
	isAsync: site.isAsync() || void 0
});
function captureCall(depth, asyncOnly = false) {
	Error.stackTraceLimit = depth + HOOK_FRAMES;
	const sites = new Error().stack;
	const call = {
		frames: [],
		hasOwnCode: false,
		isDirect: false,
		isCut: sites.length === depth + HOOK_FRAMES && !sites.at(-1)?.isAsync()
	};
	let mayBeDirect = true;
	for (const site of sites) {
		if (asyncOnly && !site.isAsync()) continue;
		const file = site.getFileName();
		if (!file) mayBeDirect &&= !COMBINATORS.test(site.getFunctionName() ?? "");
		const whose = file ? whoseIs(file) : "hook";
		if (!file || whose === "hook") continue;
		if (whose === "own") {
			call.frames.push(ownFrameOf(site, file));
			call.hasOwnCode = true;
			call.isDirect ||= mayBeDirect;
		} else if (whose === "package") call.frames.push({
			file,
			name: site.getFunctionName() ?? ""
		});
		else if (mayBeDirect) call.nodeCaller = file;
		mayBeDirect = false;
	}
	return call;
}
const callersIn = (frames) => frames.slice(0, 4).map(({ name, file }) => `${name} ${file}\n`).join("");
// ../trace/src/inside/work.ts
const DEPTHS = {
	await: 14,
	test: 14,
	other: 14,
	timer: 24,
	longTimer: 24,
	handle: 60
};
const MOST_FRAMES = 60;
const RECENT = 2 ** 14;
const recentIds = new Array(RECENT).fill(-1);
const recentWork = new Array(RECENT).fill(void 0);
const lastingWork = new Map();
let active;
let activeId = -1;
function currentWork() {
	const id = executionAsyncId();
	if (active && id === activeId) return active;
	return (recentIds[id % RECENT] === id ? recentWork[id % RECENT] : lastingWork.get(id)) ?? active ?? threadOwner.runnersWork;
}
function setActive(work) {
	active = work;
	if (work) activeId = executionAsyncId();
}
function enter(work) {
	if (!active) nextTick(setActive, void 0);
	setActive(work);
}
function assign(asyncId, work) {
	recentIds[asyncId % RECENT] = asyncId;
	recentWork[asyncId % RECENT] = work;
}
const takeStack = (kind) => mayTakeStack(kind) ? captureCall(DEPTHS[kind]) : void 0;
const stackKindIn = ({ role }) => role === "library" || role === "runner" ? "other" : "test";
function unseenAfter(parent, isFromSocket) {
	const { owner, role, via } = parent;
	if (role === "runner") return parent;
	if (isFromSocket) return {
		...owner.unseen,
		isFromSocket
	};
	if (!via) return owner.unseen;
	parent.unseen ??= {
		...owner.unseen,
		via
	};
	parent.unseen.unseen = parent.unseen;
	return parent.unseen;
}
function workBegunBy(parent, call) {
	const { owner } = parent;
	const isFromSocket = parent.isFromSocket && !running.has(owner);
	if (!call) return unseenAfter(parent, isFromSocket);
	const leftAs = owner.lifetime.isOver && parent.hasOwnCode ? parent.leftAs ?? parent : void 0;
	const work = {
		owner,
		role: "library",
		frames: call.frames,
		hasOwnCode: call.hasOwnCode,
		isFromSocket,
		leftAs
	};
	work.via = call.hasOwnCode && !call.isDirect ? call.frames : parent.via;
	if (call.hasOwnCode) {
		if (isFromSocket) work.owner = owner.file;
	} else if (parent.role === "library") {
		if (call.isCut) return work;
		work.frames = parent.frames.length < MOST_FRAMES ? [...call.frames, ...parent.frames] : parent.frames;
		work.hasOwnCode = parent.hasOwnCode;
	} else if (!call.isCut || parent.role === "runner") work.role = owner.runnersWork.role;
	return work;
}
// ../trace/src/inside/handles.ts
const MOST_LISTED = 1e3;
let tracked = [];
let pruneAt = 100;
const lastWrite = hiddenField();
const isDone = (resource) => !resource || resource._destroyed === true;
function stillTracked() {
	for (const { reference, asyncId } of tracked) if (isDone(reference.deref())) lastingWork.delete(asyncId);
	tracked = tracked.filter(({ asyncId }) => lastingWork.has(asyncId));
	pruneAt = tracked.length * 2 + 100;
	return tracked;
}
function track(resource, type, asyncId, work) {
	lastingWork.set(asyncId, work);
	if (tracked.push({
		reference: new WeakRef(resource),
		type,
		asyncId,
		work
	}) > pruneAt) stillTracked();
}
let unplacedTimers = [];
let forgetAt = 20;
function forgetDoneTimers() {
	unplacedTimers = unplacedTimers.filter((timer) => !timer._destroyed);
	forgetAt = unplacedTimers.length * 2 + 20;
	return unplacedTimers;
}
function countTimer(timer) {
	if (unplacedTimers.length > forgetAt) forgetDoneTimers();
	unplacedTimers.push(timer);
}
const objectOf = (handle) => symbolValue(handle, "owner_symbol");
function addressOf(handle, end) {
	const address = {};
	handle?.[end]?.(address);
	return address;
}
const holdsProcess = ({ _handle, _writableState, connecting }) => Boolean(_handle && !_writableState?.ending && (_handle.reading || connecting || _writableState?.length));
function factsOf(type, resource, object, childPipes) {
	const { _handle: handle } = object;
	switch (type) {
		case "TCPSERVERWRAP":
		case "PIPESERVERWRAP": return handle === resource ? {
			kind: "server",
			port: addressOf(handle, "getsockname").port
		} : void 0;
		case "TCPWRAP":
		case "PIPEWRAP": {
			if (object._isStdio || object.server || childPipes.has(object) || !holdsProcess(object)) return void 0;
			if (type === "PIPEWRAP") return { kind: "connection" };
			const { address, port } = addressOf(handle, "getpeername");
			return port ? {
				kind: "connection",
				host: object._host ?? address,
				port
			} : {
				kind: "other",
				label: "a connection that is still being made"
			};
		}
		case "PROCESSWRAP": {
			const hasOpenStdin = object.stdin?._writableState?.ending === false && !object.stdin._writableState.destroyed;
			return handle && !object.killed ? {
				kind: "child",
				pid: handle.pid,
				program: object.spawnfile,
				hasOpenStdin
			} : void 0;
		}
		case "FSEVENTWRAP":
		case "STATWATCHER": return handle ? { kind: "watcher" } : void 0;
		case "UDPWRAP": return symbolValue(object, "state symbol")?.handle ? {
			kind: "other",
			label: "a UDP socket"
		} : void 0;
		default: return {
			kind: "other",
			label: "a message port"
		};
	}
}
const sample = require("node:timers").setTimeout(() => {});
require("node:timers").clearTimeout(sample);
const { hasRef } = sample;
function openWork() {
	const active = new Set(activeHandles());
	const childPipes = new Set([...active].flatMap(({ spawnfile, stdio }) => spawnfile && stdio ? [...stdio] : []));
	const factsOfTracked = ({ reference, type }) => {
		const resource = reference.deref();
		if (type === "Timeout") return hasRef.call(resource) ? {
			kind: "timer",
			ms: resource._idleTimeout,
			repeats: resource._repeat !== null
		} : void 0;
		if (type === "WORKER") return resource.hasRef?.() ? { kind: "worker" } : void 0;
		let object = objectOf(resource) ?? resource;
		if (!active.has(object)) object = objectOf(object) ?? object;
		return active.has(object) ? factsOf(type, resource, object, childPipes) : void 0;
	};
	return stillTracked().flatMap((one) => {
		const facts = safely(() => factsOfTracked(one));
		return facts ? [[facts, one.work]] : [];
	});
}
function toHandles(open) {
	const alike = new Map();
	for (const [facts, work] of open) {
		const handle = {
			...facts,
			...originOf(work),
			count: 0
		};
		const key = JSON.stringify(handle);
		if (!alike.has(key) && alike.size < MOST_LISTED) alike.set(key, handle);
		(alike.get(key) ?? handle).count++;
	}
	return [...alike.values()];
}
function listOpen() {
	const open = openWork();
	const known = open.filter(([, { frames }]) => frames.length > 0);
	const timers = forgetDoneTimers().filter((timer) => hasRef.call(timer));
	return {
		handles: toHandles(known),
		unknown: open.filter(([, { wasTooFast }]) => wasTooFast).length + timers.length
	};
}
function holdingClosedServers(fallback) {
	const sockets = activeHandles().filter(({ _handle, connecting }) => _handle && connecting === false);
	return sockets.filter(({ server }) => server?._handle === null).map(({ _handle: accepted, _httpMessage }) => {
		const from = addressOf(accepted, "getpeername").port;
		const client = sockets.find(({ _handle, server }) => !server && from && addressOf(_handle, "getsockname").port === from);
		const { method, url } = _httpMessage?.req ?? {};
		const holdsServerWith = url ? `${method} ${url.replace(/[?#].*/s, "")}` : "";
		return [{
			kind: "connection",
			port: addressOf(accepted, "getsockname").port,
			holdsServerWith
		}, (client && lastWrite.get(client)?.work) ?? fallback];
	});
}
const handlesOf = (owner) => toHandles([...holdingClosedServers(owner.file.unseen), ...openWork().filter(([, work]) => work.owner === owner)]);
function liveWorkers() {
	const live = (wanted) => stillTracked().flatMap(({ type, reference }) => type === wanted && reference.deref() || []);
	return {
		children: live("PROCESSWRAP").flatMap((handle) => objectOf(handle)?._handle && handle.pid || []),
		threads: live("WORKER").flatMap((handle) => handle.hasRef?.() && handle.threadId || [])
	};
}
let lastRefusal;
function followSockets() {
	const { prototype } = loadBuiltIn("node:net").Socket;
	onRead(prototype, "_writeGeneric", (socket) => {
		if (socket.server || socket._isStdio || !socket._handle?.getpeername) return;
		const [parent, before] = [currentWork(), lastWrite.get(socket)];
		const work = before && parent.isFromSocket ? void 0 : workBegunBy(parent, takeStack(stackKindIn(parent)));
		if (before) before.work = work;
		else lastWrite.add(socket, { work });
	});
	onRead(prototype, "_destroy", ({ _readableState }) => {
		const { code, port, errors } = _readableState?.errored ?? {};
		if (code === "ECONNREFUSED") lastRefusal = {
			port: port ?? errors?.[0]?.port,
			at: Date.now(),
			owner: currentWork().owner
		};
	});
}
// ../trace/src/inside/children.ts
const PRELOAD = preloadIn(paths);
const OPTION = `--require=${PRELOAD}`;
const childWork = hiddenField();
const sentSignals = new WeakMap();
const STOP_SIGNALS = {
	SIGINT: 2,
	SIGKILL: 9,
	SIGTERM: 15
};
const canRead = (path) => onDisk(() => accessSync(path, constants.R_OK) === void 0) === true;
const canLoadTrace = () => canRead(PRELOAD);
function withoutTrace(args) {
	return [...args].filter((word, at) => word !== OPTION && word !== PRELOAD && args[at + 1] !== PRELOAD);
}
function handOn(options) {
	if (!Array.isArray(options.args) || !(options.envPairs === void 0 || Array.isArray(options.envPairs))) return;
	const [name = "", ...args] = withoutTrace(options.args);
	const env = Object.fromEntries([...options.envPairs ?? []].map((pair) => pair.split(/=(.*)/s, 2)));
	const given = {
		file: options.file,
		args,
		env
	};
	const launch = (options.uid ?? options.gid ?? env.TEST_ORPHAN_GUARD_KEEP) !== void 0 || !canLoadTrace() || !canRead(folder) ? given : withTrace(paths, given, (path) => onDisk(() => readFileSync(path, "utf8")) ?? "");
	options.args = [name, ...launch.args];
	if (options.envPairs) options.envPairs = Object.entries(launch.env).map((pair) => pair.join("="));
}
const runsNoTests = () => !thread.runner;
let isFollowing$1 = false;
function followChild(handle, work) {
	childWork.add(handle, work);
	if (isFollowing$1) return;
	isFollowing$1 = true;
	const { ChildProcess } = loadBuiltIn("node:child_process");
	const withHandingOn = (proceed, _, args) => {
		safely(() => handOn(args[0]));
		return proceed(args);
	};
	intercept(ChildProcess.prototype, "spawn", withHandingOn, runsNoTests);
	const native = Object.getPrototypeOf(handle);
	intercept(native, "spawn", (proceed, self, args) => {
		const [from, error] = [Date.now(), proceed(args)];
		safely(() => self.pid && note({
			kind: "child",
			child: self.pid,
			from,
			...originOf(childWork.get(self))
		}));
		return error;
	});
	intercept(native, "kill", (proceed, self, args) => {
		sentSignals.set(self, [...sentSignals.get(self) ?? [], args[0]]);
		return proceed(args);
	});
	onRead(native, "close", (self) => {
		const { signalCode, exitCode } = objectOf(self) ?? {};
		const matters = runsNoTests() ? signalCode || exitCode : signalCode === "SIGABRT";
		const sent = sentSignals.get(self) ?? [];
		const wasAsked = signalCode ? sent.includes(STOP_SIGNALS[signalCode] ?? 0) : sent.length > 0;
		if (self.pid && matters && !wasAsked) note({
			kind: "died",
			child: self.pid,
			code: exitCode ?? void 0,
			signal: signalCode ?? void 0
		});
	});
}
function followBlockingCalls() {
	intercept(bindingOf("spawn_sync"), "spawn", (proceed, _, args) => {
		const [from, origin] = [Date.now(), safely(() => originOf(workBegunBy(currentWork(), captureCall(100))))];
		if (runsNoTests()) safely(() => handOn(args[0]));
		if (origin) note({
			kind: "blocked",
			...origin
		});
		const result = proceed(args);
		if (!origin) return result;
		note({
			kind: "child",
			child: result.pid ?? 0,
			from,
			...origin
		});
		const { owner } = currentWork();
		const ms = Date.now() - from;
		if (ms > (owner.blocked?.ms ?? 0)) owner.blocked = {
			ms,
			frames: origin.frames
		};
		return result;
	});
}
function followWorkers() {
	const { Worker } = threads;
	function construct(_, args, target) {
		const [file, options] = args;
		const start = (given) => Reflect.construct(Worker, [file, {
			...options,
			execArgv: given
		}], target);
		if (Array.isArray(options?.execArgv) && canLoadTrace()) return start([OPTION, ...withoutTrace(options.execArgv)]);
		if (options?.execArgv || canLoadTrace()) return Reflect.construct(Worker, args, target);
		return safely(() => start(execArgv)) ?? start([]);
	}
	const handler = { get construct() {
		return runsNoTests() || !canLoadTrace() ? construct : void 0;
	} };
	threads.Worker = Worker.prototype.constructor = new Proxy(Worker, handler);
}
// ../trace/src/inside/late-work.ts
const MOST_NOTES = 200;
const MOST_MEANWHILE = 20;
const timerWork = hiddenField();
const meanwhile = new WeakMap();
const noted = new WeakMap();
let notes = 0;
const isLate = (work) => work.hasOwnCode === true && !work.isFromSocket && work.owner.lifetime.isOver;
const isLeftByHook = (work) => work.owner.hasEnded && work.hasOwnCode === true && !work.timer && isProjects(work);
const mayThrowLate = (work) => isLate(work) || isLeftByHook(work) || work.owner.file.isOver && work.role !== "runner" && work.frames.length > 0;
function isProjects({ role, timer, frames }) {
	if (!timer) return role === "test" || role === "own";
	return isOwnFile(frames.find(({ file }) => !/\/node_modules\/(jsdom|happy-dom)\//.test(file))?.file ?? "");
}
function noteLate(work, effect, during) {
	const effects = noted.get(work) ?? [];
	if (effects.includes(effect) || notes++ >= MOST_NOTES) return;
	noted.set(work, [...effects, effect]);
	note({
		kind: "late",
		effect,
		during,
		timer: work.timer,
		isFromSocket: work.isFromSocket,
		...originOf(work)
	});
}
function noticeIfLate(work) {
	if (!isLate(work)) return;
	const left = work.leftAs ?? work;
	if (work.owner.file.isOver) noteLate(left, "after-teardown");
	if (work.owner.file.isOver && !process.exitCode) nextTick(() => process.exitCode && noteLate(left, "failed-run"));
	if (!isProjects(work) || !work.owner.isTest) return;
	for (const test of running) {
		const others = meanwhile.get(test) ?? new Set();
		if (test.isTest && others.size < MOST_MEANWHILE) meanwhile.set(test, others.add(left));
	}
}
function noteWhatRanDuring(failedTest) {
	for (const work of meanwhile.get(failedTest) ?? []) noteLate(work, "meanwhile", failedTest.name.test);
}
const onFire = (timer, notice) => onRead(timer, "_timerArgs", notice);
function watchTimer(timer) {
	onFire(timer, () => noticeIfLate(timerWork.get(timer)));
}
function followTimer(timer, work) {
	if (!work.hasOwnCode || work.isFromSocket) return;
	timerWork.add(timer, work);
	const { lifetime } = work.owner;
	if (lifetime.isOver) watchTimer(timer);
	else if (lifetime.timers.push(new WeakRef(timer)) % 1e3 === 0) lifetime.timers = lifetime.timers.filter(pending);
}
const pending = (reference) => reference.deref()?._destroyed === false;
let isWatchingErrors = false;
function watchErrors() {
	isWatchingErrors = true;
	let lastSettledIn;
	promiseHooks.onSettled(() => {
		lastSettledIn = currentWork();
	});
	function notice() {
		const thrower = currentWork();
		if (!mayThrowLate(thrower) && !(lastSettledIn && mayThrowLate(lastSettledIn))) return;
		const { nodeCaller } = captureCall(2);
		const work = {
			"node:internal/process/execution": thrower,
			"node:internal/process/promises": lastSettledIn
		}[nodeCaller ?? ""];
		if (!work || !mayThrowLate(work)) return;
		const left = work.leftAs ?? work;
		if (isProjects(left) || running.size === 0 || work === lastSettledIn) noteLate(left, "threw");
	}
	const prototype = Object.getPrototypeOf(process);
	const holder = Object.hasOwn(process, "emit") ? process : prototype;
	Object.defineProperty(holder, "emit", {
		value: beforeCall(process.emit, notice),
		writable: true,
		configurable: true
	});
}
function markOver(owner) {
	owner.isOver = true;
	for (const reference of owner.timers.splice(0).filter(pending)) watchTimer(reference.deref());
	if (!isWatchingErrors) watchErrors();
}
// ../trace/src/inside/unplaced.ts
const KEPT = {
	oldest: 16,
	newest: 48,
	most: 256
};
const SHORTEST_TEST_MS = 50;
let unplaced = [];
function awaitWithoutStack(parent, awaited) {
	const { owner, frames, via, isFromSocket } = workBegunBy(parent, void 0);
	const work = {
		owner,
		role: parent.role === "library" ? "library" : "unknown",
		frames,
		via,
		isFromSocket,
		awaited
	};
	if (unplaced.push(work) > KEPT.most) {
		unplaced = unplaced.filter((one) => one.awaited && !one.owner.hasEnded);
		unplaced.splice(KEPT.oldest, unplaced.length - KEPT.oldest - KEPT.newest);
	}
	return work;
}
const ignore = () => {};
function takeStackOf(awaited, use) {
	const lead = Promise.resolve().then(() => {
		safely(() => use(captureCall(14, true)));
		return new Promise(ignore);
	});
	function Claim(begin) {
		begin(ignore, ignore);
		return awaited;
	}
	Promise.prototype.then.call(Object.setPrototypeOf(lead, { constructor: { [Symbol.species]: Claim } }));
}
function placePendingAwaits() {
	for (const work of unplaced.splice(0)) {
		if (!work.awaited) continue;
		if (Date.now() - work.owner.startedAt < SHORTEST_TEST_MS) unplaced.push(work);
		else takeStackOf(work.awaited, ({ frames, hasOwnCode, isDirect }) => {
			if (work.awaited && isDirect) work.owner.addAwait(Object.assign(work, {
				role: "own",
				frames,
				hasOwnCode
			}));
		});
	}
}
// ../trace/src/inside/awaits.ts
const promiseWork = hiddenField();
const isSamePlace = ({ frames: [one] }, { frames: [other] }) => one?.line === other?.line && one?.column === other?.column && one?.file === other?.file;
function workOfReaction(parent, awaited) {
	const { owner, role } = parent;
	if (role === "runner") return parent;
	const call = takeStack(role === "library" ? "other" : "await");
	const wrapper = promiseWork.get(awaited);
	if (wrapper?.awaited) wrapper.awaited = void 0;
	if (wrapper?.hasOwnCode && (!call || isSamePlace(wrapper, call))) owner.awaits.delete(wrapper);
	if (!call) {
		if (role === "test") [owner.main, owner.hasLostTrack] = [void 0, true];
		return awaitWithoutStack(parent, awaited);
	}
	const work = workBegunBy(parent, call);
	if (!call.isDirect) return work;
	work.owner.addAwait(work);
	work.role = role === "test" ? "test" : "own";
	if (role === "test") {
		if (owner.main && owner.main !== parent && owner.main.role === "test") owner.main.role = "own";
		[owner.main, owner.hasLostTrack] = [work, false];
	}
	return work;
}
function init$1(promise, awaited) {
	try {
		thread.runner?.poll?.();
		const parent = currentWork();
		promiseWork.add(promise, awaited ? workOfReaction(parent, awaited) : workBegunBy(parent, void 0));
	} catch {}
}
function before(promise) {
	try {
		const work = promiseWork.get(promise);
		setActive(work);
		if (work?.awaited) work.awaited = void 0;
		if (!work?.hasOwnCode) return;
		work.owner.awaits.delete(work);
		noticeIfLate(work);
	} catch {}
}
function followAwaits() {
	promiseHooks.createHook({
		init: init$1,
		before,
		after: () => setActive(void 0)
	});
}
// ../trace/src/inside/kept-files.ts
const COLLECTIONS_TO_OUTLAST = 4;
const FEWEST_KEPT = 3;
const OFTEN_REPLACED = "http https fs net tls dns child_process stream zlib crypto events util timers module".split(" ");
let collections = 0;
let heapBytes;
let notedAfterCollections = 0;
let start;
let replaced;
const contexts = [];
const afterCollection = new FinalizationRegistry(() => {
	collections++;
	heapBytes = getHeapStatistics().used_heap_size;
	afterCollection.register({}, void 0);
});
const afterFree = new FinalizationRegistry((context) => {
	context.isFreed = true;
});
function followContext(context) {
	const last = contexts.at(-1);
	if (last) last.endedAfterCollections = collections;
	contexts.push({ context: new WeakRef(context) });
	afterFree.register(context, contexts.at(-1));
}
function keptFiles() {
	const finished = contexts.slice(0, -1);
	const old = finished.filter(({ endedAfterCollections = 0 }) => collections - endedAfterCollections >= COLLECTIONS_TO_OUTLAST);
	const kept = old.filter(({ isFreed }) => !isFreed).length;
	return kept >= FEWEST_KEPT && kept > old.length / 2 ? finished.filter(({ isFreed }) => !isFreed).length : 0;
}
function noteFile() {
	notedAfterCollections = collections;
	if (start) note({
		kind: "file",
		...start,
		heapBytes,
		keptFiles: contexts.length > 0 ? keptFiles() : void 0,
		replaced
	});
}
function noteFileStart(file) {
	const finishedFiles = start ? start.finishedFiles + 1 : 0;
	if (finishedFiles === 1) afterCollection.register({}, void 0);
	start = {
		file,
		startedAt: Date.now(),
		finishedFiles,
		residentBytes: residentBytes()
	};
	noteFile();
}
function checkKeptFiles() {
	if (collections !== notedAfterCollections && keptFiles() > 0) noteFile();
}
function noteKeptFiles() {
	collections += COLLECTIONS_TO_OUTLAST;
	heapBytes = getHeapStatistics().used_heap_size;
	for (const one of contexts) one.isFreed = !one.context.deref();
	noteFile();
}
const functionsOf = (holder, prefix) => Object.entries(Object.getOwnPropertyDescriptors(holder ?? {})).flatMap(([key, { value }]) => typeof value === "function" ? [[`${prefix}.${key}`, value]] : []);
function findReplacement(realm, sources) {
	if (replaced || keptFiles() === 0 && contexts.length !== FEWEST_KEPT) return;
	const exported = OFTEN_REPLACED.filter((name) => loadedModules.includes(`NativeModule ${name}`)).flatMap((name) => functionsOf(loadBuiltIn(`node:${name}`), name));
	const methods = exported.flatMap(([name, value]) => functionsOf(value.prototype, `${name}.prototype`));
	const isForeign = ([, value]) => Object.prototype.isPrototypeOf.call(realm.Function.prototype, value);
	const foreign = exported.filter(isForeign);
	const [name, value] = foreign.find(([path]) => /\.[a-z]/.test(path)) ?? foreign[0] ?? methods.find(isForeign) ?? [];
	const text = value && safely(() => Function.prototype.toString.call(value));
	const definers = text ? [...sources].filter(([, source]) => source.includes(text)) : [];
	if (name) replaced = {
		name,
		by: definers.length === 1 ? definers[0]?.[0] : void 0
	};
}
// ../trace/src/inside/running.ts
let record;
let written$1 = "";
function innermost() {
	let last;
	for (const owner of running) {
		if (last?.isTest && owner.isTest && owner.within !== last) return void 0;
		last = owner;
	}
	return last?.name;
}
function writeRunning(file) {
	record ??= overwriter(runningFileOf(pid, threadId));
	const owner = file.isOver ? {} : innermost() ?? file.name;
	const line = `${JSON.stringify({
		version: 3,
		owner
	})}\n`;
	if (line !== written$1) record.write(line);
	written$1 = line;
}
const touchRunning = () => record?.touch();
// ../trace/src/inside/tests.ts
const STARTED_BY_TEST = "test-orphan-guard:started-by-test";
let currentFile = threadOwner;
let hasFailed = false;
function useRunner(runner) {
	thread.runner = runner;
	setEnvironmentData(STARTED_BY_TEST, true);
	idleMs();
	followAwaits();
	note({ kind: "runner" });
}
function beginFile(file) {
	thread.progress++;
	currentFile = new Owner({ file });
	noteFileStart(file);
	writeRunning(currentFile);
	return currentFile;
}
function tearDownFile() {
	thread.progress++;
	running.clear();
	markOver(currentFile);
	writeRunning(currentFile);
}
function begin(name, within) {
	thread.progress++;
	addToAllowance(1);
	const owner = new Owner({
		file: currentFile.name.file,
		...name
	}, currentFile);
	owner.idleMsAtStart = idleMs();
	owner.within = within;
	running.add(owner);
	writeRunning(currentFile);
	return owner;
}
function enterFunctionOf(owner) {
	addToAllowance(1);
	Object.assign(owner, {
		main: void 0,
		hasLostTrack: false,
		blocked: void 0
	});
	owner.awaits.clear();
	owner.startedAt = Date.now();
	owner.idleMsAtStart = idleMs();
	enter(owner.entry);
}
function noteFailure(owner, timeout) {
	if (!hasFailed) note({ kind: "failed" });
	hasFailed = true;
	if (timeout) note({
		kind: "timeout",
		...timeout
	});
	noteWhatRanDuring(owner);
}
function pause(owner) {
	if (running.delete(owner)) writeRunning(currentFile);
}
function end(owner) {
	thread.progress++;
	pause(owner);
	owner.hasEnded = true;
	if (owner.isTest) markOver(owner);
}
// ../trace/src/inside/heap.ts
const SHARES = [
	.4,
	.7,
	.85
];
const SAMPLE_BYTES = 262144;
const MOST_STACKS = 30;
const DEEPEST_STACK = 20;
const givenMegabytes = [...`${startingVariables.nodeOptions} ${execArgv.join(" ")}`.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
const limitBytes = (Number(givenMegabytes) || resourceLimits?.maxOldGenerationSizeMb || 0) * 2 ** 20 || getHeapStatistics().heap_size_limit;
let session;
let step = 0;
function allocationsIn({ callFrame, selfSize, children }, outer) {
	const { url: file, functionName: name, lineNumber, columnNumber } = callFrame;
	const frames = [isOwnFile(file) ? {
		file,
		name,
		line: lineNumber + 1,
		column: columnNumber + 1
	} : {
		file,
		name
	}, ...outer];
	return [...selfSize > 0 ? [{
		frames,
		bytes: selfSize
	}] : [], ...[...children].flatMap((child) => allocationsIn(child, frames))];
}
function noteHeld({ profile }) {
	const allocations = allocationsIn(profile.head, []).sort((a, b) => b.bytes - a.bytes).slice(0, MOST_STACKS).map(({ bytes, frames }) => ({
		bytes,
		frames: frames.slice(0, DEEPEST_STACK).map(withSource)
	}));
	note({
		kind: "heap",
		owner: (running.size === 1 ? [...running][0] : void 0)?.name ?? currentFile.name,
		allocations
	});
}
function checkHeap() {
	if (getHeapStatistics().used_heap_size < limitBytes * (SHARES[step] ?? 1e400)) return;
	if (step++ > 0) {
		session?.post("HeapProfiler.getSamplingProfile", (error, answer) => error || safely(() => noteHeld(answer)));
		if (getHeapStatistics().used_heap_size < limitBytes * SHARES[step - 2]) step--;
		return;
	}
	session = new (loadBuiltIn("node:inspector")).Session();
	session.connect();
	session.post("HeapProfiler.startSampling", { samplingInterval: SAMPLE_BYTES });
}
// ../trace/src/inside/package-callers.ts
const MOST_REQUESTS = 3e3;
const DEPTH = 14;
let requests = 0;
const callers = new Map();
const folderOf = (frame) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(frame?.file ?? "")?.[0] ?? "";
function noticeFileRequest() {
	if (++requests > MOST_REQUESTS) return;
	const { frames } = captureCall(DEPTH);
	const folder = folderOf(frames[0]);
	const entry = frames.findIndex((frame) => folderOf(frame) !== folder);
	if (!folder || entry < 0) return;
	const caller = folderOf(frames[entry]);
	if (folderOf(callers.get(caller)?.[0]) === folder) return;
	const known = callers.get(folder);
	if (!known) callers.set(folder, frames.slice(entry));
	else if (folderOf(known[0]) !== caller) callers.set(folder, []);
}
const withCaller = (frames) => requests > MOST_REQUESTS ? frames : [...frames, ...callers.get(folderOf(frames[0])) ?? []];
// ../trace/src/inside/waits.ts
function fakeTimerCount() {
	const { setTimeout, setInterval } = thread.runner?.testGlobal?.() ?? hostGlobal;
	const clock = setTimeout?.clock ?? setInterval?.clock;
	if (!clock || clock.attachedInterval || (clock.tickMode?.mode ?? "manual") !== "manual") return void 0;
	const { timers = {}, jobs = [] } = clock;
	return (typeof timers.size === "number" ? timers.size : Object.keys(timers).length) + jobs.length;
}
function refusedPortOf(owner) {
	if (!lastRefusal || lastRefusal.at < owner.startedAt) return void 0;
	return lastRefusal.owner === owner || !(lastRefusal.owner.isTest || running.has(lastRefusal.owner)) ? lastRefusal.port : void 0;
}
function waitOf(owner) {
	const awaits = [...owner.awaits];
	const main = owner.main ? awaits.indexOf(owner.main) : -1;
	return {
		owner: owner.name,
		awaits: awaits.map(({ frames, via = [] }) => framesOf({ frames: [...frames, ...via] })),
		main: main < 0 ? void 0 : main,
		hasLostTrack: owner.hasLostTrack || void 0,
		fakeTimers: safely(fakeTimerCount),
		refusedPort: refusedPortOf(owner),
		handles: safely(() => handlesOf(owner)) ?? []
	};
}
function captureTimeout(owner) {
	const { startedAt, idleMsAtStart, blocked } = owner;
	return {
		...waitOf(owner),
		ranMs: Date.now() - startedAt,
		idleMs: Math.round(idleMs() - idleMsAtStart),
		blocked
	};
}
// ../trace/src/inside/runners/ava.ts
function onTimer$1(timer, callers, frames) {
	const test = /^setCappedTimeout .*\ntimeout .*\/ava\/lib\/test\.js/.test(callers) && frames.find(({ line }) => line);
	if (!test) return;
	const isInTest = ({ file, functionLine, functionColumn }) => file === test.file && functionLine === test.functionLine && functionColumn === test.functionColumn;
	onFire(timer, () => {
		const wait = captureTimeout(threadOwner);
		const main = wait.awaits.findLastIndex(([top]) => top && isInTest(top));
		if (main >= 0) noteFailure(threadOwner, {
			...wait,
			main,
			handles: []
		});
	});
}
function useAva() {
	threadOwner.runnersWork.role = "test";
	useRunner({
		name: "ava",
		onTimer: onTimer$1
	});
}
// ../trace/src/inside/runners/jest.ts
const maps = new Map();
let current$1;
let timeouts = 0;
function listenerFor(runtime) {
	const owners = new Map();
	const failures = new Map();
	function follow({ hooks, children }, state) {
		for (const runnable of [...hooks, ...children]) if ("children" in runnable) follow(runnable, state);
		else if (typeof runnable.fn === "function") runnable.fn = beforeCall(runnable.fn, () => {
			const { type, name } = runnable;
			const around = type.endsWith("Each") ? state.currentlyRunningTest?.name : void 0;
			const owner = begin(type === "test" ? { test: name } : {
				hook: type,
				test: around
			});
			owners.set(runnable, owner);
			enter(owner.entry);
		});
	}
	return ({ name, test, hook, error }, state) => {
		const runnable = hook ?? test;
		const owner = runnable && owners.get(runnable);
		thread.isDeadlineNext = name === "test_fn_start" || name === "hook_start";
		if (name === "run_start") follow(state.rootDescribeBlock, state);
		if (owner && (name === "test_fn_failure" || name === "hook_failure")) {
			const isTimeout = typeof error === "string" && error.startsWith("Exceeded timeout of");
			const key = test ?? runnable;
			const timeoutId = isTimeout ? ++timeouts : void 0;
			if (isTimeout) note({
				kind: "timeout",
				id: timeoutId,
				...captureTimeout(owner)
			});
			failures.set(key, [...failures.get(key) ?? [], {
				owner,
				timeoutId
			}]);
		}
		if (owner && name === "test_done" && runnable.errors?.length && !failures.has(runnable)) failures.set(runnable, [{ owner }]);
		if (owner && [
			"test_done",
			"hook_success",
			"hook_failure"
		].includes(name)) end(owner);
		if (test && name === "test_retry") {
			note({
				kind: "retry",
				ids: failures.get(test)?.flatMap(({ timeoutId }) => timeoutId ?? []) ?? []
			});
			failures.delete(test);
		}
		if (name !== "teardown") return;
		for (const [file, map] of runtime.getSourceMaps()) maps.set(file, map);
		for (const failure of [...failures.values()].flat()) noteFailure(failure.owner);
		tearDownFile();
		const { global } = runtime._environment;
		if (global) findReplacement(global, runtime._cacheFS ?? runtime.fileCache?.strings ?? []);
	};
}
function followFile(runtime) {
	current$1 = new WeakRef(runtime);
	const environment = runtime._environment;
	followContext(environment.getVmContext());
	enter(beginFile(runtime._testPath ?? "").runnersWork);
	const [listen, own] = [listenerFor(runtime), environment.handleTestEvent];
	const handleTestEvent = (event, state) => {
		safely(() => listen(event, state));
		return own?.call(environment, event, state);
	};
	Object.defineProperty(environment, "handleTestEvent", {
		value: handleTestEvent,
		writable: true,
		configurable: true
	});
}
function useJestIfLoaded() {
	const path = thread.runner ? void 0 : Object.keys(moduleCache).find((file) => file.endsWith("/jest-runtime/build/index.js"));
	const prototype = path && moduleCache[path]?.exports.default?.prototype;
	if (!prototype) return false;
	useRunner({
		name: "jest",
		mapOf: (file) => maps.get(file) ?? current$1?.deref()?.getSourceMaps().get(file) ?? "",
		testGlobal: () => current$1?.deref()?._environment.global ?? void 0
	});
	const followed = new WeakSet();
	onRead(prototype, "requireInternalModule", (runtime) => {
		if (followed.has(runtime) || !runtime._environment) return;
		followed.add(runtime);
		followFile(runtime);
	});
	return true;
}
// ../trace/src/inside/runners/mocha.ts
let current;
let lastTest;
let isNewRound = false;
function noticeRun$1(runnable) {
	const [, when, which] = /^"(before|after) (each|all)" hook/.exec(runnable.type === "hook" ? runnable.title : "") ?? [];
	const test = !which ? runnable : which === "each" ? runnable.ctx?.currentTest : void 0;
	if (lastTest && lastTest.runnable !== test) end(lastTest.owner);
	const file = test?.file ?? runnable.file ?? runnable.parent?.file;
	if (file && (file !== currentFile.name.file || isNewRound)) beginFile(file);
	isNewRound = false;
	const owner = begin({
		test: test?.title,
		hook: which && (which === "each" ? `${when}Each` : when)
	});
	current = { owner };
	if (!which || lastTest?.runnable !== test) lastTest = which ? void 0 : {
		runnable,
		owner
	};
	enter(owner.entry);
}
function useMocha(runnerFile) {
	const load = createRequire(runnerFile);
	const [runnable, runner] = [load("./runnable.js"), load("./runner.js")];
	const [Runnable, Runner] = [(runnable.Runnable ?? runnable).prototype, (runner.Runner ?? runner).prototype];
	if (!Runnable._timeoutError) return;
	useRunner({ name: "mocha" });
	onRead(Runnable, "run", (self) => self !== Runnable && noticeRun$1(self));
	onRead(Runnable, "_timeoutError", () => {
		if (current) current.timeout = captureTimeout(current.owner);
	});
	onRead(Runner, "run", () => {
		isNewRound = true;
	});
	onRead(Runner, "fail", () => {
		if (!current) return;
		noteFailure(current.owner, current.timeout);
		current.timeout = void 0;
	});
	onRead(Runner, "emit", () => current && pause(current.owner));
}
// ../trace/src/inside/runners/node-test.ts
const { asyncId } = AsyncResource.prototype;
const owners = new WeakMap();
let failing = [];
let isFollowing = false;
function poll$1() {
	if (failing.length === 0) return;
	for (const test of failing) {
		const owner = owners.get(test);
		if (!owner || test.isTodo || test.expectFailure) continue;
		noteFailure(owner, test.error?.failureType === "testTimeoutFailure" ? captureTimeout(owner) : void 0);
		if (test.hookType) end(owner);
	}
	failing = [];
}
function noticeRun(test) {
	if (test.constructor.name === "Suite" || !(test.parent ?? test.hookType)) return;
	const file = process.execArgv.includes("--test") ? test.loc?.file : script || void 0;
	if (file && file !== currentFile.name.file) beginFile(file);
	const owner = begin(test.hookType ? { hook: test.hookType } : { test: test.name }, owners.get(test.parent));
	owners.set(test, owner);
	assign(asyncId.call(test), owner.entry);
}
function noticeEnd(test) {
	poll$1();
	const owner = owners.get(test);
	if (owner) end(owner);
	owners.delete(test);
}
function useNodeTest() {
	if (!thread.runner) useRunner({
		name: "node",
		poll: poll$1
	});
}
function followNodeTest(first) {
	useNodeTest();
	if (isFollowing || thread.runner?.name !== "node") return;
	isFollowing = true;
	let prototype = Object.getPrototypeOf(first);
	while (Object.getPrototypeOf(prototype) !== AsyncResource.prototype) prototype = Object.getPrototypeOf(prototype);
	onRead(prototype, "runInAsyncScope", noticeRun);
	onRead(prototype, "fail", (test) => test.error || failing.push(test));
	onRead(prototype, "pass", (test) => test.hookType && noticeEnd(test));
	onRead(prototype, "postRun", noticeEnd);
}
// ../trace/src/inside/runners/playwright.ts
function usePlaywright(workerFile) {
	const load = createRequire(workerFile);
	const globals = safely(() => load("../globals.js")) ?? load("../common/globals.js");
	const cache = safely(() => safely(() => load("../common/index.js").cc) ?? load("../transform/compilationCache.js"));
	let maps = new Map();
	function mapOf(file) {
		if (!maps.has(file)) maps = new Map(cache?.serializeCompilationCache().sourceMaps);
		return maps.get(file);
	}
	let last;
	function onTimer(timer, callers) {
		const info = callers.startsWith("_updateTimeout ") ? globals.currentTestInfo() : null;
		if (!info) return;
		if (last?.info.deref() !== info) {
			if (last) end(last.owner);
			if (info.file !== currentFile.name.file) beginFile(info.file);
			last = {
				info: new WeakRef(info),
				owner: begin({ test: info.title })
			};
		}
		const { owner } = last;
		const hook = /^(before|after)(Each|All)$/.exec(info._timeoutManager?._running?.runnable.type ?? "")?.[0];
		const isLastTry = info.retry >= info.project.retries;
		enterFunctionOf(owner);
		onFire(timer, () => isLastTry && noteFailure(owner, {
			...captureTimeout(owner),
			owner: {
				...owner.name,
				hook
			}
		}));
	}
	const poll = () => {
		if (last && running.size > 0 && !globals.currentTestInfo()) pause(last.owner);
	};
	useRunner({
		name: "playwright",
		onTimer,
		poll,
		mapOf
	});
}
// ../trace/src/inside/runners/vitest.ts
const SETS_DEADLINE = /^(TaskDeadline .*\n)?(.*\/@?vitest\/.*\n)runWithTimeout /;
let context;
let state;
let lastTask;
let followed = [];
const stateIn = (global) => global?.__vitest_worker__;
const runningHookOf = ({ result }) => Object.entries(result?.hooks ?? {}).findLast(([, hookState]) => hookState === "run")?.[0];
function follow(task) {
	const owner = begin(task.type === "test" ? { test: task.name } : { hook: "beforeAll or afterAll" });
	if (task.type === "test" && !((task.timeout ?? 0) > 0 && task.timeout !== 1e400)) owner.runnersWork = owner.entry;
	if (task.type !== "test" && state?.moduleCache) owner.runnersWork = owner.entry;
	if (task.type !== "test") end(owner);
	followed.push({
		task,
		owner,
		errors: task.result?.errors?.length ?? 0,
		timeouts: []
	});
}
function noticeErrors(one) {
	const { task, owner } = one;
	const errors = task.result?.errors ?? [];
	const what = errors.length > one.errors ? /^(Test|Hook) timed out in /.exec(errors[errors.length - 1]?.message ?? "")?.[1] : void 0;
	one.errors = errors.length;
	if (!what) return;
	const hook = what === "Hook" ? runningHookOf(task) ?? "teardown" : void 0;
	const wait = captureTimeout(owner);
	one.timeouts = [...one.timeouts.filter((earlier) => earlier.owner.hook !== hook), {
		...wait,
		owner: {
			...owner.name,
			hook
		}
	}];
}
function endFinished() {
	for (const { task, owner, timeouts } of followed) {
		if (!isFinished(task)) continue;
		if (task.result?.state === "fail" && task.result.errors?.length) for (const wait of timeouts.length > 0 ? timeouts : [void 0]) noteFailure(owner, wait);
		end(owner);
	}
	followed = followed.filter(({ task }) => !isFinished(task));
}
const isFinished = (task) => task.result?.duration !== void 0 || !state?.current || task !== state.current && task.result?.state === "skip";
function noticeTask(task) {
	const file = task?.file?.filepath ?? task?.filepath;
	if (file && (file !== currentFile.name.file || currentFile.isOver)) {
		followed = [];
		if (stateIn(context?.deref())) followContext(context?.deref());
		beginFile(file);
	}
	if (task && task.mode !== "skip" && task.mode !== "todo" && task.result?.duration === void 0 && !followed.some((one) => one.task === task)) follow(task);
	if (task) enter((followed.find((one) => one.task === task)?.owner ?? currentFile).runnersWork);
}
function poll() {
	let hasFinished = false;
	for (const one of followed) {
		if ((one.task.result?.errors?.length ?? 0) !== one.errors) noticeErrors(one);
		hasFinished ||= isFinished(one.task);
	}
	if (hasFinished) endFinished();
	if (state?.current === lastTask) return;
	lastTask = state?.current;
	if (lastTask) noticeTask(lastTask);
	else tearDownFile();
}
function mapOf(file) {
	const modules = state?.moduleCache ?? state?.evaluatedModules?.idToModuleMap;
	const { code, meta } = (modules && Map.prototype.get.call(modules, file)) ?? {};
	const compiled = code ?? meta?.code;
	if (compiled === void 0) return void 0;
	return saveMap(file, meta?.sourceMap ?? [...compiled.matchAll(/^\/\/# sourceMappingURL=(data:.+)/gm)].at(-1)?.[1]);
}
function onTimer(_, callers) {
	if (!SETS_DEADLINE.test(callers)) return;
	const { owner } = currentWork();
	if (owner.runnersWork !== owner.entry) enterFunctionOf(owner);
}
function noticeContext(made) {
	context = new WeakRef(made);
}
function followVitest() {
	if (thread.runner && !state) return;
	const found = stateIn(context?.deref()) ?? stateIn(hostGlobal);
	if (!found || found === state) return;
	const testGlobal = () => stateIn(context?.deref()) ? context?.deref() : void 0;
	if (!state) useRunner({
		name: "vitest",
		poll,
		onTimer,
		mapOf,
		testGlobal,
		isBetweenFiles: () => !lastTask
	});
	state = found;
}
// ../trace/src/inside/runners/index.ts
const BY_CALLER = [
	[/\/node_modules\/mocha\/lib\/runner\.js$/, useMocha],
	[/\/node_modules\/ava\/lib\/runner\.js$/, useAva],
	[/\/node_modules\/playwright\/lib\/worker\//, usePlaywright]
];
const DIRECTS = /\/node_modules\/(?:\.bin\/|@)?(jest|vitest|ava|playwright)(?!.*(worker|process))/;
const GIVES_UP = [
	[/^\S* .*\/jest-worker\/build\/.*\nend .*\/jest-worker\//, "jest"],
	[/^exit .*\/vitest\/dist\//, "vitest"],
	[/^setCappedTimeout .*\ndebounce .*\/ava\/lib\/api\.js/, "ava"]
];
const FORCES_EXIT = /\/(exit(-x)?\/lib\/exit\.js|mocha\/lib\/cli\/run-helpers\.c?js|workerpool\/(src|dist)\/worker\.js)$|^node:internal\/test_runner\/test$/;
const isNodeTestParent = execArgv.includes("--test") && !/isolation[= ]none/.test(execArgv.join(" "));
function noticeRunnerIn(frames) {
	const file = frames[0]?.file ?? "";
	BY_CALLER.find(([pattern]) => pattern.test(file))?.[1](file);
}
function noticeRunnerOf(type, resource) {
	if (type === "Test" && !isNodeTestParent) followNodeTest(resource);
	else followVitest();
}
function watchRunnersTimer(timer, { frames }) {
	if (!thread.runner) noticeRunnerIn(frames);
	const callers = callersIn(frames);
	thread.runner?.onTimer?.(timer, callers, frames);
	const runner = GIVES_UP.find(([pattern]) => pattern.test(callers))?.[1];
	if (!runner) return;
	onFire(timer, () => {
		thread.directs = runner;
		if (runner === "vitest") note({
			kind: "forced-exit",
			...listOpen()
		});
		else note({
			kind: "gave-up",
			...liveWorkers()
		});
	});
}
function followForcedExit() {
	if (threadId !== 0) return;
	const own = process;
	own.reallyExit = beforeCall(own.reallyExit, () => {
		const { frames, hasOwnCode } = captureCall(8);
		if (!hasOwnCode && frames.some(({ file }) => FORCES_EXIT.test(file)) && (thread.runner ?? thread.directs)) note({
			kind: "forced-exit",
			...listOpen()
		});
	});
}
function watchForRunners() {
	thread.directs = isNodeTestParent ? "node" : threadId === 0 ? DIRECTS.exec(script)?.[1] : void 0;
	if (thread.directs) note({ kind: "runner" });
	if (startingVariables.isNodeTestFile && !isNodeTestParent) useNodeTest();
	const around = (proceed, _, args) => {
		const context = proceed(args);
		safely(() => useJestIfLoaded() || noticeContext(context));
		return context;
	};
	const isBetweenFiles = () => !thread.runner || thread.runner.isBetweenFiles?.() === true;
	intercept(require("node:vm"), "createContext", around, isBetweenFiles);
}
// ../trace/src/inside/resources.ts
const HANDLES = new Set("TCPWRAP TCPSERVERWRAP PIPEWRAP PIPESERVERWRAP UDPWRAP FSEVENTWRAP STATWATCHER MESSAGEPORT WORKER".split(" "));
const DELAYS = new Set([
	"TickObject",
	"Immediate",
	"GETADDRINFOREQWRAP"
]);
const LONG_TIMER_MS = 1e3;
const MOST_PORT_NOTES = 100;
const serverWork = hiddenField();
let portNotes = 0;
const seenTypes = new Set();
function followServers(prototype) {
	const around = (proceed, handle, args) => {
		const error = proceed(args);
		safely(() => {
			const [work, { port }] = [serverWork.get(handle), addressOf(handle, "getsockname")];
			if (!error && work && port && ++portNotes) note({
				kind: "port",
				port,
				...originOf(work)
			});
		});
		return error;
	};
	intercept(prototype, "listen", around, () => portNotes < MOST_PORT_NOTES);
}
function workOfTimer(timer, asyncId) {
	const [ms, repeats] = [timer._idleTimeout, timer._repeat !== null];
	const isLong = repeats || ms >= LONG_TIMER_MS;
	const kind = isLong || currentWork().role === "runner" ? "longTimer" : "timer";
	const call = thread.isDeadlineNext ? void 0 : takeStack(kind);
	thread.isDeadlineNext = false;
	if (!call && isLong) countTimer(timer);
	if (!call) return workBegunBy(currentWork(), void 0);
	if (!call.isDirect) safely(() => watchRunnersTimer(timer, call));
	const work = {
		...workBegunBy(currentWork(), call),
		timer: {
			ms,
			repeats
		}
	};
	if (work.role === "test") work.role = "library";
	if (repeats) work.via = void 0;
	track(timer, "Timeout", asyncId, work);
	followTimer(timer, work);
	return work;
}
function workOfHandle(handle, type, asyncId) {
	const call = type === "PROCESSWRAP" ? captureCall(100) : takeStack("handle");
	const opened = workBegunBy(currentWork(), call);
	const work = {
		...opened,
		role: opened.role === "runner" ? "runner" : "library",
		isFromSocket: true,
		wasTooFast: !call
	};
	if (type === "FSEVENTWRAP" && !work.hasOwnCode) work.frames = withCaller(work.frames);
	track(handle, type, asyncId, work);
	if (type === "PROCESSWRAP") followChild(handle, work);
	if (type === "TCPSERVERWRAP") serverWork.add(handle, work);
	if (seenTypes.has(type)) return work;
	seenTypes.add(type);
	if (type === "TCPSERVERWRAP") followServers(Object.getPrototypeOf(handle));
	if (type === "TCPWRAP") followSockets();
	return work;
}
function workOf(resource, type, asyncId) {
	if (type === "Timeout") return workOfTimer(resource, asyncId);
	if (HANDLES.has(type) || type === "PROCESSWRAP") return workOfHandle(resource, type, asyncId);
	const parent = currentWork();
	if (thread.directs === "vitest" && type.startsWith("FSREQ")) noticeFileRequest();
	if (parent.role === "runner" && !DELAYS.has(type)) return parent;
	const call = takeStack(stackKindIn(parent));
	if (call && !thread.runner) noticeRunnerIn(call.frames);
	return workBegunBy(parent, call);
}
function init(asyncId, type, _, resource) {
	if (type === "PROMISE") return;
	try {
		noticeRunnerOf(type, resource);
		assign(asyncId, workOf(resource, type, asyncId));
	} catch {}
}
function followResources() {
	const hook = createHook({ init });
	const symbolsOnPromise = () => Object.getOwnPropertySymbols(Promise.resolve()).length;
	const before = symbolsOnPromise();
	const { createHook: real } = promiseHooks;
	if (before === 0) promiseHooks.createHook = () => () => {};
	try {
		hook.enable();
	} finally {
		promiseHooks.createHook = real;
	}
	if (before > 0 || symbolsOnPromise() === 0) return;
	hook.disable();
	throw new Error("this Node shows async hooks on its promises");
}
const BEATS_A_SECOND = 10;
const EARLY_BEATS = [2, 4];
const FILE = waitingFileOf(pid, threadId);
let progress = 0;
let quietBeats = 0;
let written;
function describe() {
	const owners = running.size > 0 ? [...running] : currentFile.runnersWork.role === "test" ? [currentFile] : [];
	const waiting = {
		runner: thread.runner?.name ?? thread.directs,
		file: currentFile.isOver ? void 0 : currentFile.name.file,
		waits: owners.map(waitOf),
		...listOpen()
	};
	return JSON.stringify({
		version: 3,
		...waiting
	});
}
function checkProgress() {
	if (progress !== thread.progress) {
		if (written) removeFile(FILE);
		progress = thread.progress;
		quietBeats = 0;
		written = void 0;
		touchRunning();
	}
	quietBeats++;
	if (quietBeats % BEATS_A_SECOND === 0) touchRunning();
	if (quietBeats % BEATS_A_SECOND !== 0 && !(running.size === 0 && EARLY_BEATS.includes(quietBeats))) return;
	const text = describe();
	if (text === written) touchFile(FILE);
	else writeFile(FILE, text);
	written = text;
}
// ../trace/src/inside/main.ts
const EACH_BEAT = [
	addToAllowance,
	placePendingAwaits,
	forgetDoneTimers,
	checkHeap,
	checkKeptFiles,
	checkProgress
];
function beat() {
	for (const step of [thread.runner?.poll, ...EACH_BEAT]) if (step) safely(step);
}
if (getEnvironmentData("test-orphan-guard:started-by-test") === void 0) {
	setInterval(beat, 100).unref();
	followResources();
	Object.assign(globalThis, { [REALM.afterCollection]: noteKeptFiles });
	if (isMainThread) note({ kind: "loaded" });
	for (const step of [
		keepLoadersMaps,
		watchForLoadHooks,
		followBlockingCalls,
		followWorkers,
		followForcedExit,
		watchForRunners
	]) safely(step);
}
