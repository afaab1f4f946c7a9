// \0rolldown/runtime.js
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
let node_fs = require("node:fs");
// ../core/src/errors.ts
function attempt(action) {
	try {
		return action();
	} catch {
		return;
	}
}
const TRACE_KEY = "test-orphan-guard.trace";
const { exec } = RegExp.prototype;
const { apply: apply$1 } = Reflect;
const find = (pattern, text) => apply$1(exec, pattern, [text]);
const OUR_OPTIONS = /(--require "(?:[^"\\]|\\.)*" --conditions=test-orphan-guard-trace:(\S+)) ?/;
function journalIn(nodeOptions = "") {
	const path = find(OUR_OPTIONS, nodeOptions)?.[2];
	return path && decodeURIComponent(path);
}
function tracingVariables(ours, preload, line, given) {
	const { NODE_OPTIONS, BUN_OPTIONS } = given;
	if (find(/--(experimental-)?permission\b|test-orphan-guard-trace:/, `${line} ${NODE_OPTIONS}`)) return {};
	const variables = { NODE_OPTIONS: NODE_OPTIONS === void 0 ? ours : `${ours} ${NODE_OPTIONS}` };
	return find(/(^|[\s/])bun (run )?test/, line) && !BUN_OPTIONS && !find(/[\s"'\\]/, preload) ? {
		...variables,
		BUN_OPTIONS: `--preload=${preload}`
	} : variables;
}
const tracedInspectorPort = (pid) => 12e3 + pid % 15e3;
const MOST_FRAMES = 40;
const FRAME = /^\s+at (?!.*\/trace-preload\.c?js:)(?:.*? \()?(?:async )?((?:file:\/\/)?\/.*?)(?:\?.*)?:(\d+):(\d+)\)?$/gm;
function framesIn(stack) {
	const frames = [];
	FRAME.lastIndex = 0;
	for (let found = find(FRAME, stack); found && frames.length < MOST_FRAMES; found = find(FRAME, stack)) frames[frames.length] = `${found[1]}:${found[2]}:${found[3]}`;
	return frames;
}
// ../core/src/trace/notes.ts
const fs = {
	openSync: node_fs.openSync,
	fstatSync: node_fs.fstatSync,
	writeSync: node_fs.writeSync,
	closeSync: node_fs.closeSync
};
const { now } = Date;
const { stringify } = JSON;
const { pid } = process;
const given = process.env.NODE_OPTIONS ?? "";
const journal = journalIn(given);
const ourOptions = OUR_OPTIONS.exec(given)?.[1] ?? "";
const usersOptions = given === ourOptions ? void 0 : given.replace(OUR_OPTIONS, "");
const runs = process.env.TEST_ORPHAN_GUARD_RUN ?? journal;
function note(what) {
	attempt(() => {
		const line = stringify({
			version: 1,
			pid,
			runs,
			from: now(),
			to: now(),
			frames: [],
			...what
		});
		const fd = fs.openSync(journal, node_fs.constants.O_WRONLY | node_fs.constants.O_APPEND);
		attempt(() => fs.fstatSync(fd).size < 8388608 && fs.writeSync(fd, `${line}\n`));
		fs.closeSync(fd);
	});
}
// ../core/src/trace/runners/jest.ts
const { getOwnPropertyDescriptor, getOwnPropertySymbols } = Object;
const MATCHERS = Symbol.for("$$jest-matchers-object");
const field = (object, key) => object && getOwnPropertyDescriptor(object, key)?.value;
const sandbox = {};
function circusStateIn(context) {
	const symbols = getOwnPropertySymbols(context);
	for (let at = 0; at < symbols.length; at++) if (symbols[at]?.description === "JEST_STATE_SYMBOL") return field(context, symbols[at]);
}
const jest = {
	name: "jest",
	setsDeadline: /^.*\/jest-circus\/build\/.*\nPromise \ncallAsyncCircusFn /,
	forcesExit: /process\.exit .*\n.*\/exit(-x)?\/lib\/exit\.js:/,
	current() {
		const context = sandbox.context?.deref();
		const file = field(field(field(context, MATCHERS), "state"), "testPath");
		return file && {
			file,
			test: field(field(circusStateIn(context), "currentlyRunningTest"), "name")
		};
	}
};
// ../core/src/trace/runners/mocha.ts
const mocha = {
	name: "mocha",
	setsDeadline: /^(Runnable\.)?resetTimeout .*\/mocha\/lib\//,
	forcesExit: /process\.exit .*\n.*\/mocha\/lib\/cli\/run-helpers\./,
	timingOut(callback, variableBeside) {
		const { file, title, parent } = variableBeside(callback, "self");
		return {
			file: file ?? parent?.file,
			test: title
		};
	}
};
function listHandles(load, timers, stackOf) {
	const MOST_OF_A_KIND = 200;
	const MOST_LISTENERS = 10;
	const own = process;
	const isReal = (fn) => typeof fn === "function" && !fn.mock && !fn.isSinonProxy && !fn.calls;
	const each = (list, visit) => {
		for (let index = 0; index < list?.length; index++) visit(list[index]);
	};
	const handles = [];
	const functions = [];
	const counts = {};
	const add = (facts, handle, ...waiting) => {
		counts[facts.kind] = (counts[facts.kind] ?? 0) + 1;
		if (counts[facts.kind] > MOST_OF_A_KIND) return;
		const listeners = [];
		const note = (fn) => {
			if (typeof fn !== "function") each(fn, note);
			else if (listeners.length < MOST_LISTENERS) {
				listeners[listeners.length] = functions.length;
				functions[functions.length] = fn.listener ?? fn;
			}
		};
		each(waiting, (one) => {
			if (!one?._events) note(one);
			else for (const name in one._events) note(one._events[name]);
		});
		handles[handles.length] = {
			...facts,
			listeners,
			stack: stackOf?.(handle)
		};
	};
	const addressOf = (handle, end) => {
		const address = {};
		handle._handle?.[end]?.(address);
		return address;
	};
	each(timers, (timer) => add({
		kind: "timer",
		ms: timer._idleTimeout,
		repeats: !!timer._repeat
	}, timer, timer._onTimeout));
	if (!isReal(own._getActiveHandles)) return void 0;
	const active = own._getActiveHandles();
	each(active, (handle) => {
		const type = handle.constructor?.name;
		let isChildsPipe = false;
		each(active, (child) => each(child.spawnargs && child.stdio, (pipe) => isChildsPipe ||= pipe === handle));
		if (handle._isStdio || isChildsPipe) return;
		if (handle.spawnargs) {
			const hasOpenStdin = handle.stdin?._writableState?.ending === false && !handle.stdin._writableState.destroyed;
			add({
				kind: "child",
				pid: handle.pid,
				argv: handle.spawnargs,
				hasOpenStdin
			}, handle, handle);
		} else if ("_connections" in handle) add({
			kind: "server",
			port: addressOf(handle, "getsockname").port
		}, handle, handle);
		else if ("connecting" in handle) {
			if (!handle._handle?.reading && !handle.connecting && !handle._writableState?.length) return;
			const isIncoming = !!handle.server;
			const { address, port } = addressOf(handle, isIncoming ? "getsockname" : "getpeername");
			if (handle.fd === 0) add({
				kind: "other",
				label: "its standard input"
			}, handle, handle);
			else add({
				kind: "connection",
				host: handle._host ?? address,
				port,
				isIncoming
			}, handle, handle, handle._httpMessage);
		} else if (type === "FSWatcher" || type === "StatWatcher") add({ kind: "watcher" }, handle, handle);
		else if (type === "MessagePort") {
			const { getEventListeners } = load("node:events");
			const receivers = isReal(getEventListeners) ? getEventListeners(handle, "message") : void 0;
			add({
				kind: "other",
				label: "a message port"
			}, handle, handle.onmessage, receivers);
		} else if (type === "Pipe" && handle.fd === own.channel?.fd) add({
			kind: "other",
			label: "its channel to its parent"
		}, handle, own._events.message);
		else if (type === "Pipe") add({
			kind: "other",
			label: "its channel to a process that it forked"
		}, handle);
		else if (handle.addMembership) add({
			kind: "other",
			label: "a UDP socket"
		}, handle, handle);
	});
	each(handles, (handle) => {
		if (counts[handle.kind] > MOST_OF_A_KIND) handle.isOneOfMany = true;
	});
	return {
		handles,
		functions
	};
}
function runningNodeTest() {
	let innermost;
	for (const test of this.values()) if (test.parent && test.startTime && !test.endTime && (!innermost || test.nesting > innermost.nesting)) innermost = test;
	return innermost && {
		runner: "node",
		name: innermost.name,
		file: innermost.loc?.file
	};
}
function runningVitestTest() {
	const { filepath, current } = globalThis.__vitest_worker__ ?? {};
	const name = current?.type === "test" && !current.concurrent ? current.name : void 0;
	return current && {
		runner: "vitest",
		file: filepath,
		name
	};
}
// ../core/src/trace/runners/node-test.ts
const currentResource = __commonJSMin(((exports, module) => {
	module.exports = require("node:async_hooks");
}))().executionAsyncResource;
const options = process.execArgv.join(" ");
const nodeTest = {
	name: "node",
	setsDeadline: /^stopTest node:internal\/test_runner\//,
	forcesExit: /process\.exit .*\n.*node:internal\/test_runner\/test:/,
	current() {
		const resource = currentResource();
		return resource?.constructor?.name === "Test" ? { test: resource.name } : void 0;
	},
	timingOut(_, variableBeside) {
		const running = runningNodeTest.call(variableBeside(require("node:test").describe, "testResources"));
		return {
			file: running?.file,
			test: running?.name
		};
	},
	onlyWaits: () => /(^| )--test( |$)/.test(options) && !/isolation[= ]none/.test(options),
	spareMs() {
		const limit = Number.parseInt(process.versions.node, 10) < 24 && /--test-timeout[= ](\d+)/.exec(options)?.[1];
		return (Number(limit) || 1e400) - process.uptime() * 1e3;
	}
};
// ../core/src/trace/runners/vitest.ts
const vitest = {
	name: "vitest",
	setsDeadline: /^(TaskDeadline .*\n)?.*\/@?vitest\/.*\nPromise \nrunWithTimeout /,
	givesUp: /^exit .*\/vitest\/dist\//,
	current() {
		const running = runningVitestTest();
		return running && {
			file: running.file,
			test: running.name
		};
	}
};
// ../core/src/trace/runners/index.ts
const RUNNERS = [
	vitest,
	jest,
	mocha,
	nodeTest
];
const currentTest = () => vitest.current?.() ?? jest.current?.() ?? nodeTest.current?.() ?? {};
// ../core/src/trace/calls.ts
const { apply } = Reflect;
const { deref } = WeakRef.prototype;
const [NativeError$1, NativeWeakRef] = [Error, WeakRef];
const DEEPEST_STACK$2 = 100;
const callFrom = (origin) => ({
	...currentTest(),
	from: now(),
	origin
});
function errorHere(depth) {
	const limit = NativeError$1.stackTraceLimit;
	NativeError$1.stackTraceLimit = depth;
	const error = new NativeError$1();
	NativeError$1.stackTraceLimit = limit;
	return error;
}
const beginCall = () => callFrom(errorHere(DEEPEST_STACK$2));
function noteCall({ origin, ...call }, what) {
	note({
		...call,
		frames: framesIn(`${origin.stack}`),
		...what
	});
}
const openedBy = new WeakMap();
const remember = openedBy.set.bind(openedBy);
const recall = openedBy.get.bind(openedBy);
const shared = {
	journal,
	stackOf: (handle) => recall(handle)?.origin.stack,
	slot: void 0
};
function wrap(owner, name, around) {
	owner[name] = new Proxy(owner[name], {
		get: (original, key) => key === "test-orphan-guard.trace" ? shared : original[key],
		apply: (original, self, args) => around((given) => apply(original, self, given), self, args)
	});
}
function watch(owner, name, after) {
	wrap(owner, name, (proceed, self, args) => {
		const call = attempt(beginCall);
		let result;
		try {
			result = proceed(args);
			return result;
		} finally {
			attempt(() => call && after(call, self, result));
		}
	});
}
function weakList(matters) {
	let references = [];
	let pruneAt = 0;
	function all() {
		const [items, kept] = [[], []];
		for (let at = 0; at < references.length; at++) {
			const item = apply(deref, references[at], []);
			if (!item || !matters(item)) continue;
			items[items.length] = item;
			kept[kept.length] = references[at];
		}
		references = kept;
		pruneAt = kept.length * 2 + 100;
		return items;
	}
	function add(item) {
		if (references.length > pruneAt) all();
		references[references.length] = new NativeWeakRef(item);
	}
	return {
		add,
		all
	};
}
// ../core/src/trace/handles.ts
const timers = weakList((timer) => !timer._destroyed);
const workers = weakList((worker) => worker.threadId !== -1);
const ownSymbol = (object, name) => object[Object.getOwnPropertySymbols(object).find(({ description }) => description === name) ?? ""];
function openHandles(since = 0) {
	const listed = listHandles(require, timers.all().filter((timer) => timer.hasRef()), recall)?.handles ?? [];
	const threads = workers.all().filter((worker) => ownSymbol(worker, "kHandle")?.hasRef());
	return [...listed, ...threads.map((worker) => ({
		kind: "worker",
		stack: recall(worker)
	}))].flatMap(({ stack, listeners, argv, ...facts }) => {
		const call = stack;
		if (!call || call.from < since) return [];
		return {
			...facts,
			argv: argv?.slice(0, 1),
			file: call.file,
			frames: framesIn(`${call.origin.stack}`)
		};
	});
}
function noteOpen(runner) {
	attempt(() => note({
		kind: "open",
		runner,
		handles: openHandles()
	}));
}
function followHandles() {
	const { Socket, Server } = require("node:net");
	const { address } = Server.prototype;
	watch(Socket.prototype, "connect", (call, socket) => remember(socket, call));
	watch(require("node:dgram").Socket.prototype, "bind", (call, socket) => remember(socket, call));
	for (const name of ["watch", "watchFile"]) watch(require("node:fs"), name, (call, _, watcher) => remember(watcher, call));
	const notePort = (server) => {
		const [port, call] = [apply(address, server, [])?.port, recall(server)];
		if (call && port) noteCall(call, { port });
	};
	wrap(Server.prototype, "_listen2", (proceed, server, args) => {
		const result = proceed(args);
		attempt(() => notePort(server));
		return result;
	});
	watch(Server.prototype, "listen", (call, server) => {
		remember(server, call);
		notePort(server);
	});
}
function followExit() {
	wrap(process, "reallyExit", (proceed, _, args) => {
		attempt(() => {
			const stack = `${errorHere(12).stack}`;
			const runner = RUNNERS.find(({ forcesExit }) => forcesExit && find(forcesExit, stack));
			if (runner) noteOpen(runner.name);
		});
		return proceed(args);
	});
}
// ../core/src/trace/children.ts
const exists = node_fs.existsSync;
const { construct } = Reflect;
const ABORTED = 134;
function variablesFor(words, given) {
	let line = "";
	for (let at = 0; at < words.length; at++) line += `${words[at]} `;
	if (given.PATH === void 0 && !find(/^\S*node\S* /, line) || given.TEST_ORPHAN_GUARD_KEEP || !exists(__filename)) return {};
	return tracingVariables(ourOptions, __filename, line, given);
}
function whileTraced(words, options, call) {
	const given = options?.env ?? process.env;
	const more = typeof given === "object" && attempt(() => variablesFor(words, given)) || {};
	if (!more.NODE_OPTIONS) return call(options);
	if (given !== process.env) return call({
		...options,
		env: {
			__proto__: given,
			...given,
			...more
		}
	});
	const before = {};
	for (const name in more) [before[name], given[name]] = [given[name], more[name]];
	try {
		return call(options);
	} finally {
		for (const name in more) if (before[name] === void 0) delete given[name];
		else given[name] = before[name];
	}
}
function withTrace({ args, envPairs }) {
	const given = {};
	for (let at = 0; at < envPairs.length; at++) {
		const pair = find(/^([^=]*)=(.*)$/s, envPairs[at]);
		if (pair) given[pair[1]] = pair[2];
	}
	const [all, pairs] = [{
		...given,
		...variablesFor(args, given)
	}, []];
	for (const name in all) pairs[pairs.length] = `${name}=${all[name]}`;
	return pairs;
}
function dropOurArguments(options) {
	const kept = [];
	for (let at = 0; at < options.args.length; at++) {
		const word = options.args[at];
		if (word !== `--require=${__filename}` && !find(/^--conditions=test-orphan-guard-trace:/, word)) kept[kept.length] = word;
	}
	if (kept.length < options.args.length) options.args = kept;
}
function followSpawn({ prototype }) {
	wrap(prototype, "spawn", (proceed, _, args) => {
		attempt(() => dropOurArguments(args[0]));
		const envPairs = attempt(() => withTrace(args[0]));
		if (envPairs) args[0].envPairs = envPairs;
		return proceed(args);
	});
	watch(prototype, "spawn", (call, child) => {
		if (!child.pid) return;
		remember(child, call);
		noteCall(call, { child: child.pid });
		wrap(child._handle, "onexit", (proceed, _, args) => {
			if (args[0] === ABORTED || args[1] === "SIGABRT") note({
				kind: "aborted",
				child: child.pid
			});
			return proceed(args);
		});
	});
}
function followBlocking(childProcess, name) {
	wrap(childProcess, name, (proceed, _, args) => {
		const call = attempt(beginCall);
		attempt(() => call && noteCall(call, { kind: "blocked" }));
		const hasWords = args[1] === void 0 || args[1] === null || typeof args[1].length === "number";
		const at = hasWords && name !== "execSync" ? 2 : 1;
		let result;
		try {
			result = whileTraced([args[0], ...hasWords && args[1] || []], args[at], (options) => {
				if (options) args[at] = options;
				return proceed(args);
			});
			return result;
		} finally {
			attempt(() => call && noteCall(call, { child: result?.pid }));
		}
	});
}
function followChildren() {
	const [childProcess, threads] = [require("node:child_process"), require("node:worker_threads")];
	followSpawn(childProcess.ChildProcess);
	for (const name of [
		"spawnSync",
		"execSync",
		"execFileSync"
	]) followBlocking(childProcess, name);
	const { Worker } = threads;
	threads.Worker = Worker.prototype.constructor = new Proxy(Worker, { construct(_, args, target) {
		const start = (options) => construct(Worker, [args[0], options], target);
		const worker = whileTraced(["node", args[1]?.execArgv], args[1], start);
		attempt(() => remember(worker, beginCall()));
		workers.add(worker);
		return worker;
	} });
}
// ../core/src/why/heap.ts
const LARGEST_SEARCHED_HEAP_BYTES = 200 * 2 ** 20;
const MOST_SUSPENDED = 200;
const LINKS = /^(Promise|system \/ (Promise(Reaction|Capability)|Context.*)|)$/;
function asyncFunctionsIn(text) {
	const { snapshot, nodes, edges, strings } = JSON.parse(text);
	const { node_fields: fields, edge_fields: edgeFields, edge_types: [edgeTypes] } = snapshot.meta;
	const [NAME, ID, EDGES] = [
		"name",
		"id",
		"edge_count"
	].map((name) => fields.indexOf(name));
	const nameOf = (node = -1) => strings[nodes[node + NAME]] ?? "";
	const firstEdges = new Uint32Array(nodes.length / fields.length + 1);
	const generators = [];
	for (let node = 0, index = 0; node < nodes.length; node += fields.length, index++) {
		firstEdges[index + 1] = firstEdges[index] + nodes[node + EDGES] * edgeFields.length;
		if (nameOf(node) === "Generator") generators.push(node);
	}
	function edgesOf(node) {
		const found = [];
		const index = node / fields.length;
		for (let at = firstEdges[index]; at < firstEdges[index + 1]; at += edgeFields.length) {
			const isNamed = !["hidden", "element"].includes(edgeTypes[edges[at]]);
			found.push([isNamed ? strings[edges[at + 1]] : "", edges[at + 2]]);
		}
		return found;
	}
	const follow = (node, name) => node === void 0 ? void 0 : edgesOf(node).find(([edge]) => name.test(edge))?.[1];
	function awaiterOf(promise) {
		const seen = new Set([promise]);
		for (const node of seen) {
			for (const [edge, to] of edgesOf(node)) {
				if (edge === "extension" && nameOf(to) === "Generator") return nodes[to + ID];
				if (/^(reactions_or_result|context|promise.*|.*_handler|next|\d*)$/.test(edge) && LINKS.test(nameOf(to))) seen.add(to);
			}
			if (seen.size > 200) break;
		}
	}
	const all = generators.flatMap((node) => {
		const fn = follow(node, /^function$/);
		const promise = edgesOf(node).find(([edge, to]) => /^(promise)?$/.test(edge) && nameOf(to) === "Promise")?.[1];
		const url = nameOf(follow(follow(fn, /^shared$/), /^script/));
		if (promise === void 0 || url.startsWith("node:")) return [];
		const isAwaited = nameOf(follow(promise, /^reactions_or_result$/)).includes("PromiseReaction");
		return {
			id: nodes[node + ID],
			name: nameOf(fn),
			url,
			awaitedBy: awaiterOf(promise),
			isAwaited
		};
	});
	const isPackages = ({ url }) => Number(url.includes("node_modules/"));
	return all.sort((a, b) => isPackages(a) - isPackages(b)).slice(0, MOST_SUSPENDED);
}
function awaitPositionIn(properties) {
	return properties.get("[[GeneratorState]]")?.value === "suspended" ? properties.get("[[GeneratorLocation]]")?.value : void 0;
}
function allocationsIn({ callFrame, selfSize, children }, outer = []) {
	const frames = [callFrame, ...outer];
	return [...selfSize > 0 ? [{
		frames,
		bytes: selfSize
	}] : [], ...children.flatMap((child) => allocationsIn(child, frames))];
}
// ../core/src/trace/inspect.ts
function connect() {
	const session = new (require("node:inspector")).Session();
	session.connect();
	const ask = (method, params) => {
		let answer;
		session.post(method, params, (_, result) => {
			answer = result;
		});
		return answer;
	};
	return {
		ask,
		close: () => session.disconnect()
	};
}
function propertiesOf(ask, object) {
	const reply = ask("Runtime.getProperties", {
		objectId: object?.objectId,
		ownProperties: true
	});
	const all = [...reply?.result ?? [], ...reply?.internalProperties ?? []];
	return new Map(all.map(({ name, value }) => [name, value]));
}
function variableBeside(ask, fn, name) {
	shared.slot = fn;
	const { objectId } = ask("Runtime.evaluate", { expression: `process.reallyExit['${TRACE_KEY}']` }).result;
	ask("Runtime.callFunctionOn", {
		objectId,
		functionDeclaration: "function (value) { this.slot = value }",
		arguments: [{ objectId: [...propertiesOf(ask, propertiesOf(ask, propertiesOf(ask, { objectId }).get("slot")).get("[[Scopes]]")).values()].filter((scope) => scope?.description?.startsWith("Closure")).map((scope) => propertiesOf(ask, scope).get(name)).find(Boolean)?.objectId }]
	});
	const { slot } = shared;
	shared.slot = void 0;
	return slot;
}
// ../core/src/trace/sites.ts
const NativeError = Error;
const asSites = (_, sites) => sites;
function sitesHere(depth) {
	const { prepareStackTrace } = NativeError;
	NativeError.prepareStackTrace = asSites;
	try {
		return errorHere(depth).stack;
	} finally {
		NativeError.prepareStackTrace = prepareStackTrace;
	}
}
const textOf = (sites) => `${NativeError.prepareStackTrace?.(new NativeError(), sites)}`;
function frameAt(url, lineNumber, columnNumber) {
	const [line, column] = [lineNumber + 1, columnNumber + 1];
	const answers = {
		getFileName: url,
		getScriptNameOrSourceURL: url,
		getLineNumber: line,
		getColumnNumber: column,
		getEnclosingLineNumber: line,
		getEnclosingColumnNumber: column,
		isToplevel: true,
		toString: `${url}:${line}:${column}`
	};
	const names = Object.getOwnPropertyNames(Object.getPrototypeOf(sitesHere(1)[0]));
	const site = Object.create(Object.fromEntries(names.map((name) => [name, () => Object.hasOwn(answers, name) ? answers[name] : null])));
	return framesIn(textOf([site]))[0] ?? "";
}
// ../core/src/trace/heap.ts
const CHECK_MS = 100;
const FIRST_SHARE = .3;
const STEP_SHARE = .08;
const REST_FACTOR = 10;
const MOST_STACKS = 30;
const DEEPEST_STACK$1 = 20;
function noteHeld(ask, bytes) {
	const allocations = allocationsIn(ask("HeapProfiler.getSamplingProfile").profile.head).sort((a, b) => b.bytes - a.bytes).slice(0, MOST_STACKS).map(({ frames, bytes }) => ({
		bytes,
		stack: frames.slice(0, DEEPEST_STACK$1).map(({ functionName: name, url, lineNumber, columnNumber }) => ({
			name,
			frame: url && frameAt(url, lineNumber, columnNumber)
		}))
	}));
	note({
		kind: "heap",
		...currentTest(),
		bytes: bytes(),
		allocations
	});
}
function followHeap() {
	const { getHeapStatistics } = require("node:v8");
	const used = () => getHeapStatistics().used_heap_size;
	const limit = getHeapStatistics().heap_size_limit;
	let ask;
	let [nextShare, nextAt] = [FIRST_SHARE, 0];
	function check() {
		if (now() < nextAt || used() < limit * nextShare) return;
		const began = now();
		if (ask) noteHeld(ask, used);
		else {
			({ask} = connect());
			ask("HeapProfiler.startSampling", { samplingInterval: 262144 });
		}
		[nextShare, nextAt] = [used() / limit + STEP_SHARE, now() + (now() - began) * REST_FACTOR];
	}
	setInterval(() => attempt(check), CHECK_MS).unref();
}
// ../core/src/trace/runners/bun.ts
function followBun() {
	delete process.env.BUN_OPTIONS;
	const { Bun } = globalThis;
	const { beforeEach, afterEach } = Bun.jest(Bun.main);
	beforeEach(() => note({
		kind: "running",
		file: Bun.main
	}));
	afterEach(() => note({ kind: "running" }));
}
// ../core/src/trace/runners/jest-process.ts
const later = setTimeout;
const CLOSING_MS = 300;
function afterListenerRemoved(event, { name }) {
	if (event === "uncaughtException" && sandbox.context && find(/^uncaught/, name)) openHandles();
	if (event !== "message" || name !== "messageListener" || !sandbox.context) return;
	noteOpen("jest");
	later(() => noteOpen("jest"), CLOSING_MS).unref();
	process.once("exit", () => note({
		kind: "open",
		handles: []
	}));
}
function followJest() {
	wrap(require("node:vm"), "createContext", (proceed, _, args) => {
		const context = proceed(args);
		attempt(() => {
			if (find(/\/(jest-environment-|@jest\/environment-)/, `${errorHere(12).stack}`)) sandbox.context = new WeakRef(context);
		});
		return context;
	});
	const { _events: events } = process;
	const [owner, key] = Array.isArray(events.removeListener) ? [events.removeListener, "0"] : [events, "removeListener"];
	wrap(owner, key, (proceed, _, args) => {
		attempt(() => afterListenerRemoved(args[0], args[1]));
		return proceed(args);
	});
}
// ../core/src/trace/timeouts.ts
const read = node_fs.readFileSync;
const MOST_SNAPSHOTS_A_RUN = 10;
const SNAPSHOT_GROWTH = 6;
const LONGEST_SNAPSHOT_MS = 3e4;
const deadlines = weakList((timer) => !timer._destroyed);
let notedFile;
function whyNoSnapshot(timer, runner) {
	const { used_heap_size: used, total_available_size: free } = require("node:v8").getHeapStatistics();
	const dueAt = (one) => one._idleStart + one._idleTimeout;
	const others = deadlines.all().filter((other) => other !== timer);
	if (Math.min(runner.spareMs?.() ?? 1e400, ...others.map((other) => dueAt(other) - dueAt(timer))) < LONGEST_SNAPSHOT_MS) return "reading its awaits could have made another test time out";
	if (used > LARGEST_SEARCHED_HEAP_BYTES || used * SNAPSHOT_GROWTH > free) return "its heap was too large to be searched";
	if (read(journal, "utf8").split("\"kind\":\"snapshot\"").length > MOST_SNAPSHOTS_A_RUN) return `the awaits of only ${MOST_SNAPSHOTS_A_RUN} tests are read in a run`;
	note({
		kind: "snapshot",
		bytes: used * SNAPSHOT_GROWTH
	});
}
function readAwaits(ask) {
	const [snapshot, chunks] = [require("node:v8").getHeapSnapshot(), []];
	for (let chunk = snapshot.read(); chunk; chunk = snapshot.read()) chunks.push(chunk);
	return asyncFunctionsIn(String(Buffer.concat(chunks))).flatMap(({ url, ...links }) => {
		const at = awaitPositionIn(propertiesOf(ask, ask("HeapProfiler.getObjectByHeapObjectId", { objectId: String(links.id) })?.result));
		return at ? {
			...links,
			frame: frameAt(url, at.lineNumber, at.columnNumber)
		} : [];
	});
}
function explain(timer, callback, runner, from) {
	const { ask, close } = connect();
	const place = attempt(() => runner.timingOut?.(callback, (fn, name) => variableBeside(ask, fn, name))) ?? currentTest();
	const skipped = whyNoSnapshot(timer, runner);
	const awaits = skipped ? [] : attempt(() => readAwaits(ask));
	close();
	note({
		kind: "timeout",
		runner: runner.name,
		...place,
		from,
		awaits,
		skipped,
		handles: openHandles(from)
	});
}
function followDeadline(timer, runner) {
	const [callback, from, { file }] = [
		timer._onTimeout,
		now(),
		currentTest()
	];
	if (file !== notedFile) note({
		kind: "running",
		file
	});
	notedFile = file;
	deadlines.add(timer);
	wrap(timer, "_onTimeout", (proceed, _, args) => {
		attempt(() => runner.onlyWaits?.() || explain(timer, callback, runner, from));
		return proceed(args);
	});
}
// ../core/src/trace/timers.ts
const { defineProperty, getPrototypeOf } = Object;
const DEEPEST_STACK = 24;
const MOST_STACKS_A_SECOND = 2e3;
const MOST_CALLERS = 4;
const GO_BETWEEN = /^node:(internal\/)?timers|trace-preload\.c?js$|\/node_modules\/(jsdom|happy-dom)\//;
function callersIn(sites) {
	let [text, count] = ["", 0];
	for (let at = 0; at < sites.length && count < MOST_CALLERS; at++) {
		const file = sites[at]?.getFileName() ?? "";
		if (count === 0 && find(GO_BETWEEN, file)) continue;
		text += `${sites[at]?.getFunctionName() ?? ""} ${file}\n`;
		count++;
	}
	return text;
}
function isRunners(timer, runner, callers) {
	if (find(runner.setsDeadline, callers)) followDeadline(timer, runner);
	else if (runner.givesUp && find(runner.givesUp, callers)) wrap(timer, "_onTimeout", (proceed, _, args) => {
		noteOpen(runner.name);
		return proceed(args);
	});
	else return false;
	return true;
}
let [second, stacks] = [0, 0];
function follow(timer) {
	if (now() - second > 1e3) [second, stacks] = [now(), 0];
	if (stacks++ > MOST_STACKS_A_SECOND) return;
	const sites = sitesHere(DEEPEST_STACK);
	const callers = callersIn(sites);
	for (let at = 0; at < RUNNERS.length; at++) if (isRunners(timer, RUNNERS[at], callers)) return;
	let text;
	remember(timer, callFrom({ get stack() {
		text ??= textOf(sites);
		return text;
	} }));
	timers.add(timer);
}
function followTimers() {
	const sample = setTimeout(() => {});
	clearTimeout(sample);
	defineProperty(getPrototypeOf(sample), "_destroyed", {
		configurable: true,
		set(value) {
			defineProperty(this, "_destroyed", {
				value,
				writable: true,
				enumerable: true,
				configurable: true
			});
			attempt(() => follow(this));
		}
	});
}
// ../core/src/trace/preload.ts
const DEFAULT_PORT = 9229;
function hide() {
	if (usersOptions === void 0) delete process.env.NODE_OPTIONS;
	else process.env.NODE_OPTIONS = usersOptions;
	if (process.debugPort === DEFAULT_PORT && !find(/--(inspect|debug)/, `${process.execArgv} ${usersOptions}`)) process.debugPort = tracedInspectorPort(process.pid);
}
const NODE_STEPS = [
	hide,
	followChildren,
	followHandles,
	followExit,
	followJest,
	followHeap,
	followTimers
];
if (journal) for (const step of process.versions.bun ? [followBun] : NODE_STEPS) attempt(step);

//# sourceURL=test-orphan-guard:trace