// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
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
let node_fs = require("node:fs");
let node_child_process = require("node:child_process");
let node_path = require("node:path");
let node_os = require("node:os");
// ../core/src/errors.ts
var GuardError = class extends Error {
	name = "GuardError";
};
var UnreadableTableError = class extends GuardError {
	code = "UNREADABLE_TABLE";
	constructor(cause) {
		super(`cannot read the process table: ${cause}`);
	}
};
const isGuardError = (error) => error?.name === "GuardError";
const codeOf = (error) => error?.code;
const messageOf = (error) => error instanceof Error ? error.message : String(error);
const REFUSALS = /^(ERR_INVALID_ARG_VALUE|ERR_FS_FILE_TOO_LARGE|ERR_STRING_TOO_LONG|MODULE_NOT_FOUND|ERR_PACKAGE_PATH_NOT_EXPORTED)$/;
const isFromOutside = (error) => isGuardError(error) || error?.errno !== void 0 || REFUSALS.test(codeOf(error) ?? "");
const saidBugs = new Set();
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
// ../core/src/time.ts
var import_promises = __commonJSMin(((exports, module) => {
	module.exports = require("node:timers/promises");
}))();
const now = () => process.uptime() * 1e3;
function block(ms) {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
async function until(condition, limitMs, pollMs = 20) {
	for (const deadline = now() + limitMs;; await (0, import_promises.setTimeout)(pollMs)) {
		const value = condition();
		if (value || now() >= deadline) return value;
	}
}
// ../core/src/platform/cpu.ts
const SHORTEST_WINDOW_MS = process.platform === "darwin" ? 1e3 : 50;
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
// ../core/src/platform/linux/files.ts
const readText$1 = (path) => attempt(() => (0, node_fs.readFileSync)(path, "utf8"));
const buffer = Buffer.allocUnsafeSlow(16384);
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
const readLink = (path) => attempt(() => (0, node_fs.readlinkSync)(path));
const listNumbers = (folder) => attempt(() => (0, node_fs.readdirSync)(folder).map(Number).filter(Number.isInteger));
function numberAfter(name, text) {
	const digits = text && new RegExp(`^${name}\\s+(\\d+)`, "m").exec(text)?.[1];
	return digits ? Number(digits) : void 0;
}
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
// ../core/src/platform/linux/sockets.ts
const rows = (text) => (text ?? "").split("\n").slice(1, -1).map((line) => line.trim().split(/\s+/));
const portOf = (address = "") => Number.parseInt(address.slice(-4), 16);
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
// ../core/src/platform/title.ts
const isFile = (path) => attempt(() => (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isFile()) ?? false;
const MOST_WORDS = 8;
function splitTitle(title, exists = isFile) {
	const words = title.split(" ");
	const tries = title.startsWith("/") && words.length > 1 ? Math.min(words.length, MOST_WORDS) : 0;
	let length = 1;
	while (length <= tries && !exists(words.slice(0, length).join(" "))) length++;
	const pathWords = length <= tries ? length : 1;
	return [words.slice(0, pathWords).join(" "), ...words.slice(pathWords)].filter(Boolean);
}
const FEW_PIDS = 64;
let pageBytes;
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
const STAT = /^\d+ \((.*)\) (\S) (\d+) (\S+) (\S+) (\S+) (?:\S+ ){6}(\d+) (\d+) (\d+) (\d+) (?:\S+ ){2}(\d+) \S+ (\d+) \S+ (\d+) (?:\S+ ){8}(\d+) (?:\S+ ){4}(\S+)/s;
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
function read(pids) {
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
	const line = read([process.pid]);
	for (const { ppid } of line) if (ppid > 0 && !line.some(({ pid }) => pid === ppid)) line.push(...read([ppid]));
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
	const entries = read(listPids());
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
let pidMax;
function pidsSince(before) {
	const after = pidCounter();
	pidMax ??= Number(readText$1("/proc/sys/kernel/pid_max") ?? 0);
	if (!before || !after || after.lastPid < before.lastPid || after.forks - before.forks >= pidMax / 4) return listPids();
	const count = after.lastPid - before.lastPid;
	return count <= FEW_PIDS ? Array.from({ length: count }, (_, index) => before.lastPid + 1 + index) : listPids().filter((pid) => pid > before.lastPid);
}
const listSince = (before, also) => read([...new Set([...also, ...pidsSince(before)])]);
// ../core/src/platform/linux/connections.ts
const socketInode = (link) => /^socket:\[(\d+)\]$/.exec(link)?.[1];
function tableFor(pid, tables, readTable) {
	const namespace = readLink(`/proc/${pid}/ns/net`);
	const table = tables.get(namespace) ?? readTable(pid);
	tables.set(namespace, table);
	return table;
}
var ConnectionReader = class {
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
		this.hidden ??= read(this.openFiles.hidden);
		const overSsh = entry.inherited?.variables?.SSH_CONNECTION !== void 0;
		return {
			type: "pipe",
			connected: ends.either.includes(1) || this.hidden.some((other) => other.state !== "zombie" && (other.sid === entry.sid || overSsh && other.name.startsWith("sshd") && other.start <= entry.start)) ? void 0 : false
		};
	}
};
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
const AGENTS = [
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
AGENTS.flatMap(({ name }) => name ?? []);
// ../core/src/catalog/variables.ts
const RUN_VARIABLE = "TEST_ORPHAN_GUARD_RUN";
const KEEP_VARIABLE = "TEST_ORPHAN_GUARD_KEEP";
const NUMBER = /^\d+$/;
const TEST_VARIABLES = [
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
].map(({ name }) => name);
const JOB_HOSTS = [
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
const VARIABLES = new Set([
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
const isOn = (value) => /^\s*(1|true|yes|on)\s*$/i.test(value ?? "");
// ../core/src/platform/linux/details.ts
let wanted;
function parseEnvironment(text) {
	wanted ??= new RegExp(`(?:^|\\0)(${[...VARIABLES].join("|")})=([^\\0]*)`, "g");
	const variables = {};
	for (let match = wanted.exec(text); match; match = wanted.exec(text)) variables[match[1]] = match[2];
	return variables;
}
const readLockLimit = (pid) => /Max file locks +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? "")?.[1];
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
// ../core/src/platform/find-program.ts
var import__library_node_buffer = __commonJSMin(((exports, module) => {
	module.exports = require("node:buffer");
}))();
const isExecutable = (path) => (0, node_fs.existsSync)(path) && !(0, node_fs.existsSync)(`${path}/`) && attempt(() => (0, node_fs.accessSync)(path, node_fs.constants.X_OK) === void 0) === true;
function candidatesFor(name, path = "/usr/bin:/bin", cwd = ".") {
	const candidates = name.includes("/") ? [name] : path.split(":").map((folder) => `${folder || "."}/${name}`);
	return name ? candidates.map((candidate) => candidate.startsWith("/") ? candidate : `${cwd}/${candidate}`) : [];
}
const findProgram = (name, path = process.env.PATH) => candidatesFor(name, path).find(isExecutable);
// ../core/src/platform/linux/exact-bytes.ts
const ownWords = (name) => (attempt(() => (0, node_fs.readFileSync)(`/proc/self/${name}`, "latin1")) ?? "").split("\0").map((word) => Buffer.from(word, "latin1")).filter((bytes) => !(0, import__library_node_buffer.isUtf8)(bytes));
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
// ../core/src/platform/linux/exit-code.ts
var import__library_node_net = __commonJSMin(((exports, module) => {
	module.exports = require("node:net");
}))();
const WAIT_STATUS = 49;
const FIRST_REAL_TIME_SIGNAL = 32;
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
const TAKES_VALUE = new Set([...NODE_VALUE_OPTIONS, ...EVALUATING_OPTIONS]);
const NODE_TEST_OPTION = "--test";
const isNodeTestRunner = ({ options }) => options.includes(NODE_TEST_OPTION);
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
// ../core/src/catalog/program.ts
const INTERPRETERS = new Map([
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
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
const interpreterOf = (name) => INTERPRETERS.get(name.replace(/-?\d[\d.]{0,8}$/, ""));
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
const parsed = new WeakMap();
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
const everydayNames = ({ names, name }) => [
	name,
	...names,
	names[0].replace(/\.\w+$/, "")
];
// ../core/src/platform/linux/wait.ts
const WAITS = [
	[/ep_poll|epoll/, "events"],
	[/futex/, "lock"],
	[/pipe_write|sock_alloc_send|sk_stream_wait/, "write"],
	[/pipe_read|pipe_wait|unix_stream|wait_woken|wait_for_partner|fifo_open|tty_read/, "read"]
];
function waitOf({ pid }) {
	const state = /.*\) (\S)/s.exec(readShort(`/proc/${pid}/stat`) ?? "")?.[1];
	if (!state || state === "Z") return void 0;
	const place = state === "R" ? "" : readShort(`/proc/${pid}/wchan`) ?? "";
	return WAITS.find(([names]) => names.test(place))?.[1] ?? (state === "S" && place !== "0" ? "asleep" : "running");
}
// ../core/src/platform/linux/inspector.ts
const SIGUSR1_BIT = 512;
const EVENT_LOOP = "anon_inode:[eventpoll]";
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
const isPerson = (uid) => uid >= 1e3 && (uid < 6e4 || uid > 65535);
function hasOtherUsers() {
	const pids = listNumbers("/proc") ?? [];
	const ownerOf = (pid) => attempt(() => (0, node_fs.statSync)(`/proc/${pid}`).uid) ?? 0;
	const networkOf = (pid) => attempt(() => (0, node_fs.statSync)(`/proc/${pid}/net/dev`).ino);
	const isOther = (pid) => isPerson(ownerOf(pid)) && ownerOf(pid) !== process.geteuid?.() && [void 0, networkOf(process.pid)].includes(networkOf(pid));
	return !pids.includes(1) || pids.some(isOther);
}
const linuxInspector = {
	whyNoInspector,
	hasOtherUsers,
	waitOf,
	listeningOf,
	readsStdin,
	mayBeInBlockingRead: () => false
};
// ../core/src/platform/linux/marks.ts
function markTrial(id) {
	if (isOn(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT)) return [];
	const prlimit = findProgram("prlimit", `/usr/bin:/bin:${process.env.PATH ?? ""}`);
	return prlimit ? [prlimit, `--locks=${id}:`] : [];
}
const openFileLimitsOf = (pid) => /Max open files +(\d+) +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? "")?.slice(1) ?? [];
function callersOpenFileLimit() {
	const [soft, hard] = openFileLimitsOf(process.ppid);
	return soft && hard === openFileLimitsOf(process.pid)[1] ? [`--nofile=${soft}:`] : [];
}
const linuxMarks = {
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
// ../core/src/platform/linux/memory.ts
const CGROUP_VERSIONS = [{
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
// ../core/src/platform/linux/threads.ts
const TIMER_THREAD = "DelayedTask";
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
const countsOwnCalls = () => Boolean(numberAfter("syscr:", readShort("/proc/thread-self/io")));
// ../core/src/platform/linux/platform.ts
const readBoot = () => readShort("/proc/sys/kernel/random/boot_id")?.trim() ?? "";
const linuxPlatform = {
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
	read,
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
	systemMemory: () => readSystemMemory(),
	...linuxMarks,
	...linuxInspector,
	inheritedDescriptors: inheritedDescriptors$1,
	withExactBytes,
	followExitCode,
	oomKills: () => readOomKills(),
	tryMemoryReadings: () => ({ "shared pages (smaps_rollup)": readRealMemory(process.pid) })
};
// ../core/src/platform/tree.ts
const keyOf = ({ pid, start }) => `${pid}-${start}`;
const byAge = (a, b) => a.start - b.start || a.pid - b.pid;
const isAlive = (entry) => entry.state !== "zombie";
function findLive(platform, { pid, start }) {
	const [entry] = platform.read([pid]);
	return entry && entry.start === start && isAlive(entry) ? entry : void 0;
}
function ownLineIn(table) {
	const tree = new ProcessTree(table);
	const self = tree.get(process.pid);
	return self ? [self, ...tree.ancestors(self)] : [];
}
var ProcessTree = class {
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
// ../core/src/platform/macos/descriptors.ts
const isWriteEnd = ({ fd }) => attempt(() => (0, node_fs.writeSync)(fd, Buffer.alloc(0))) !== void 0;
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
// ../core/src/platform/macos/lsof.ts
const LSOF_FIELDS = "-FpftdnT";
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
const localPort = ({ name = "" }) => Number(/:(\d+)(->|$)/.exec(name)?.[1]);
const remotePort = ({ name = "" }) => Number(/->.*:(\d+)$/.exec(name)?.[1] ?? 0);
const toTcpEnds = (all) => [...all].flatMap(([pid, files]) => files.map((file) => ({
	pid,
	port: localPort(file),
	remotePort: remotePort(file),
	isListening: file.tcpState === "LISTEN"
})));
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
// ../core/src/catalog/match.ts
const words = (text) => text.trim().split(/\s+/);
const escapePiece = (piece) => piece.replace(/[^\w/]/g, "\\$&");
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
const tests = new WeakMap();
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
const holds = (globs, texts) => !globs || texts.some(testFor(globs));
function mayBeNative({ interpreter, script = "" }) {
	if (!interpreter || !script) return true;
	return (interpreter === "shell" || interpreter === "python") && /^\/(.*\/)?[^/.]+$/.test(script);
}
function fitsLine(matcher, program) {
	const { interpreters, subcommands, paths, unless } = matcher;
	return holds(matcher.programs, matcher.loose ? everydayNames(program) : program.names) && (!matcher.native || mayBeNative(program)) && (!interpreters || program.interpreter !== void 0 && interpreters.includes(program.interpreter)) && holds(matcher.options, program.options) && (!paths || holds(paths, [program.script ?? program.path])) && (!subcommands || holds(subcommands, [program.args.find((word) => !word.startsWith("-")) ?? ""])) && holds(matcher.firstArguments, program.args.slice(0, 1)) && holds(matcher.arguments, program.args) && holds(matcher.alsoArguments, program.args) && !(unless && holds(unless, program.args));
}
const matches = (matcher, program, variables) => fitsLine(matcher, program) && (matcher.variables?.some((name) => variables?.[name]) ?? true);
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
PACKAGE_MANAGERS.map(({ name }) => name);
const PACKAGE_EXECUTORS = PACKAGE_MANAGERS.flatMap(({ executor }) => executor ?? []);
const PACKAGE_LAUNCHERS = [
	...PACKAGE_MANAGERS.flatMap(({ name, isRuntime }) => isRuntime ? [] : name),
	...PACKAGE_EXECUTORS,
	"uv",
	"uvx",
	"pipx"
];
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
[...PACKAGE_LAUNCHERS, ...PACKAGE_MANAGERS.flatMap(({ files = [] }) => files)], words("corepack tsx cross-env dotenv c8 nyc time timeout");
[
	...WORKSPACE_TOOLS,
	...SCRIPT_COMBINERS,
	...words("@turbo/* npm-run-all2 wireit make gmake just")
];
words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`);
words("tini tini-static docker-init dumb-init catatonit podman-init");
const SYSTEM_SERVICES = { paths: words("/System/* /usr/libexec/* /usr/sbin/* /sbin/* /Library/Apple/* *.xpc/Contents/* *.appex/Contents/*") };
const isSystemService = (program) => matches(SYSTEM_SERVICES, program);
// ../core/src/text/paths.ts
const isUnder = (folder, path) => folder !== void 0 && path !== void 0 && `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
// ../core/src/platform/macos/nice.ts
const ZSH_STEP = 5;
const VALUES = [
	1,
	2,
	3,
	4,
	6,
	7,
	8,
	9
];
function folderOf({ repository, cwd }) {
	return [repository, cwd].find((folder) => folder && !isUnder(folder, (0, node_os.homedir)()));
}
const worksIn = (run, cwd) => isUnder(folderOf(run), cwd);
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
const isSpoiledBy = (run, outsiders) => outsiders.some(({ cwd, sharesStreamWith }) => worksIn(run, cwd) || sharesStreamWith === run.id);
// ../core/src/platform/macos/marks.ts
const MOST_REMEMBERED = 1e3;
const streamsIn = (files = []) => files.flatMap(({ fd, type, address, name }) => {
	const stream = type === "PIPE" || type === "unix" ? address : name;
	return fd !== "cwd" && stream && stream !== "/dev/null" && stream !== "(revoked)" ? stream : [];
});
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
// ../core/src/platform/macos/memory.ts
const PRESSURES = {
	1: "normal",
	2: "warning",
	4: "critical"
};
const COMPRESSED = "vm.compressor_bytes_used";
const NOTICEABLE_BYTES = 2 ** 20;
const READING_LASTS_MS = 4e3;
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
// ../core/src/platform/macos/people.ts
const DESKTOP = ["finder", "dock"];
function showsPerson({ uid, argv, hasTerminal }) {
	if (uid <= 500 || uid >= 2 ** 31) return false;
	const program = parseProgram(argv);
	return hasTerminal || DESKTOP.includes(program.name) || argv.length > 0 && !isSystemService(program);
}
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
// ../core/src/platform/macos/ps.ts
const TABLE_COLUMNS = "pid=,ppid=,pgid=,uid=,nice=,tdev=,stat=,lstart=,time=,rss=,command=";
const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
const ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+\w{3} (\w{3})\s+(\d+) (\d+):(\d+):(\d+) (\d{4})\s+([\d:.]+)\s+(\d+) +(.*)$/;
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
const parseJobs = (output) => ({
	pids: [...output.matchAll(/^\s*(\d+)\s/gm)].map((match) => Number(match[1])),
	isComplete: /\s(application\.|com\.apple\.(Finder|Dock))/.test(output)
});
// ../core/src/platform/macos/table.ts
const PID_MAX = 99999;
const RECENT_MS = 500;
const selectorFor = (pids) => [
	"-x",
	"-p",
	pids
];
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
// ../core/src/platform/macos/tools.ts
const runTool = (program, args) => {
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
const RETRY_PAUSES_MS = [
	50,
	200,
	500
];
const LASTING_FAILURE = /not permitted|sysmond|EPERM|EACCES|ENOENT|ETIMEDOUT/;
const withRetries = (run) => (program, args) => {
	let answer = run(program, args);
	for (const pauseMs of RETRY_PAUSES_MS) {
		if (answer.stdout || !answer.failure || LASTING_FAILURE.test(answer.failure)) break;
		block(pauseMs);
		answer = run(program, args);
	}
	return answer;
};
// ../core/src/platform/macos/platform.ts
const FEWEST_ROWS = 50;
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
// ../core/src/platform/current.ts
function currentPlatform(platform = process.platform) {
	if (platform === "linux") return linuxPlatform;
	if (platform === "darwin") return createMacPlatform();
	throw new GuardError(platform === "win32" ? "native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)" : `${platform} is not supported: use macOS, Linux or WSL`);
}
// ../core/src/state/shapes.ts
const DAMAGED = Symbol("damaged");
const when = (fits) => (stored) => fits(stored) ? stored : DAMAGED;
const text = when((stored) => typeof stored === "string");
const number = when(Number.isFinite);
const integer = when(Number.isSafeInteger);
const flag = when((stored) => typeof stored === "boolean");
const orElse = (shape, fallback) => (stored) => stored === void 0 || stored === null ? fallback : shape(stored);
const optional = (shape) => orElse(shape, void 0);
function undamaged(shape, items) {
	return items.map((item) => shape(item)).filter((item) => item !== DAMAGED);
}
const listOf = (shape) => (stored) => Array.isArray(stored) ? undamaged(shape, stored) : DAMAGED;
const listOrEmpty = (shape) => (stored) => listOf(shape)(stored ?? []);
const isObject = (stored) => typeof stored === "object" && stored !== null && !Array.isArray(stored);
const record = (fields) => (stored) => {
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
// ../core/src/state/lines.ts
const toLine = ({ version }, value) => `${JSON.stringify({
	version,
	...value
})}\n`;
// ../core/src/state/paths.ts
const PRIVATE_FOLDER = 448;
const homeFolder = () => process.env.HOME || (0, node_os.homedir)();
const expandHome = (path) => (0, node_path.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
const stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
const statePath = (...parts) => (0, node_path.join)(stateFolder(), ...parts);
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
// ../core/src/runs/stored.ts
const PROCESS_ID = {
	pid: integer,
	start: number
};
// ../core/src/runs/notices.ts
const LEAK = record({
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
const FORMAT = {
	version: 1,
	shape: record({
		intervention: optional(record({
			by: text,
			rule: text,
			reason: text,
			pid: integer,
			command: text
		})),
		leaks: optional(listOf(LEAK)),
		keep: optional(listOf(text)),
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
const pathOf = (id) => statePath("notices", `${id}.jsonl`);
function postNotice(id, notice) {
	const append = node_fs.constants.O_WRONLY | node_fs.constants.O_APPEND;
	return attempt(() => (0, node_fs.appendFileSync)(pathOf(id), toLine(FORMAT, notice), { flag: append }) === void 0) === true;
}
// ../core/src/state/lock.ts
const FOLDER = "claims";
const TAKEOVER_MS = 2e3;
const ageMs = (path) => Date.now() - (attempt(() => (0, node_fs.statSync)(path).mtimeMs) ?? 0);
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
function seizeLock(name) {
	const stamp = () => attempt(() => (0, node_fs.statSync)(statePath(FOLDER, name), { bigint: true }).ctimeNs);
	releaseLock(name);
	takeLock(name, 0);
	let own = stamp();
	return () => {
		if (![own, void 0].includes(stamp())) return false;
		renewLock(name);
		own = stamp();
		return true;
	};
}
function releaseLock(name) {
	attempt(() => (0, node_fs.unlinkSync)(statePath(FOLDER, name)));
}
// ../core/src/diagnosis/inspector/moment.ts
const STEADY_MS = 200;
const UNSHRUNK_MS = 50;
const POLL_MS$1 = 5;
const blockingNote = (wait) => `it waits in a blocking ${wait}, which the signal that opens its inspector could fail`;
async function awaitSafeMoment(platform, target, deadline) {
	let safeAtCpuMs = target.cpuSeconds * 1e3 + STEADY_MS;
	let last;
	for (;; await (0, import_promises.setTimeout)(POLL_MS$1)) {
		const [entry, wait] = [findLive(platform, target), platform.waitOf(target)];
		if (!entry || !wait || entry.argv.length === 0) throw new GuardError("it has ended");
		if (wait === "events") return;
		const cpuMs = entry.cpuSeconds * 1e3;
		const isShrinking = entry.rssBytes < (last?.entry.rssBytes ?? 0);
		if (isShrinking || !last) safeAtCpuMs = Math.max(safeAtCpuMs, cpuMs + UNSHRUNK_MS);
		const since = wait === last?.wait ? last.since : now();
		if ((wait === "running" ? cpuMs >= safeAtCpuMs : now() - since >= UNSHRUNK_MS) || now() > deadline && !isShrinking) {
			if (wait !== "read" && wait !== "write") return;
			throw new GuardError(blockingNote(wait));
		}
		last = {
			entry,
			wait,
			since
		};
	}
}
// ../core/src/catalog/interactive.ts
const INSPECT = /(^|\s)--inspect(-brk|-wait)?(?!=false)(=|\s|$)/;
function opensInspector({ options }, variables = {}) {
	const { NODE_OPTIONS = "", VSCODE_INSPECTOR_OPTIONS } = variables;
	return INSPECT.test(`${options.join(" ")} ${NODE_OPTIONS}`) || VSCODE_INSPECTOR_OPTIONS !== void 0;
}
// ../core/src/terminate/signal.ts
function deliver(target, signal) {
	try {
		process.kill(target, signal);
		return "sent";
	} catch (error) {
		return codeOf(error) === "ESRCH" ? "gone" : "refused";
	}
}
const isOrdinaryPid = (pid) => Number.isInteger(pid) && pid > 1 && pid !== process.pid;
function signalProcesses(reader, orders) {
	const pids = new Set(orders.map(({ target }) => target.pid).filter(isOrdinaryPid));
	const table = new ProcessTree(reader.read([...pids]));
	return orders.map(({ target, signal }) => {
		if (!pids.has(target.pid)) return "refused";
		return table.find(target) ? deliver(target.pid, signal) : "gone";
	});
}
// ../core/src/diagnosis/inspector/probes.ts
function listHandles(load, timers) {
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
	const add = (facts, ...waiting) => {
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
			listeners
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
	}, timer._onTimeout));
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
			}, handle);
		} else if ("_connections" in handle) add({
			kind: "server",
			port: addressOf(handle, "getsockname").port
		}, handle);
		else if ("connecting" in handle) {
			if (!handle._handle?.reading && !handle.connecting && !handle._writableState?.length) return;
			const isIncoming = !!handle.server;
			const { address, port } = addressOf(handle, isIncoming ? "getsockname" : "getpeername");
			if (handle.fd === 0) add({
				kind: "other",
				label: "its standard input"
			}, handle);
			else add({
				kind: "connection",
				host: handle._host ?? address,
				port,
				isIncoming
			}, handle, handle._httpMessage);
		} else if (type === "FSWatcher" || type === "StatWatcher") add({ kind: "watcher" }, handle);
		else if (type === "MessagePort") {
			const { getEventListeners } = load("node:events");
			const receivers = isReal(getEventListeners) ? getEventListeners(handle, "message") : void 0;
			add({
				kind: "other",
				label: "a message port"
			}, handle.onmessage, receivers);
		} else if (type === "Pipe" && handle.fd === own.channel?.fd) add({
			kind: "other",
			label: "its channel to its parent"
		}, own._events.message);
		else if (type === "Pipe") add({
			kind: "other",
			label: "its channel to a process that it forked"
		});
		else if (handle.addMembership) add({
			kind: "other",
			label: "a UDP socket"
		}, handle);
	});
	each(handles, (handle) => {
		if (counts[handle.kind] > MOST_OF_A_KIND) handle.isOneOfMany = true;
	});
	return {
		handles,
		functions
	};
}
function listTimers(refed) {
	const timers = [];
	for (const duration in this) {
		const list = this[duration];
		let timer = list._idlePrev;
		for (let steps = 0; timer && timer !== list && steps < 1e4; steps++, timer = timer._idlePrev) if (timer[refed]) timers[timers.length] = timer;
	}
	return timers;
}
function readSurroundings(load) {
	const own = process;
	const found = {
		addons: [],
		hasNodeCoverage: !!own.env.NODE_V8_COVERAGE,
		hasLoadedInspector: false
	};
	for (const file in load("node:module")._cache) {
		let ending = "";
		for (let at = file.length - 5; at < file.length; at++) ending += file[at];
		if (ending === ".node") found.addons[found.addons.length] = file;
	}
	for (let at = 0; at < own.moduleLoadList.length; at++) found.hasLoadedInspector ||= own.moduleLoadList[at] === "NativeModule inspector";
	for (let at = 0; at < own.execArgv.length; at++) found.hasNodeCoverage ||= own.execArgv[at] === "--experimental-test-coverage";
	return found;
}
function closeInspector() {
	const close = process._debugEnd;
	try {
		if (process._exiting) return;
		const { port1, port2 } = new ((process.getBuiltinModule?.("node:worker_threads")) ?? globalThis).MessageChannel();
		port1.onmessage = () => {
			close();
			port1.close();
		};
		port1.unref();
		port2.postMessage(0);
	} finally {
		close();
	}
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
	const { filepath, current } = this;
	const name = current?.type === "test" && !current.concurrent ? current.name : void 0;
	return current && {
		runner: "vitest",
		file: filepath,
		name
	};
}
function vitestModules() {
	return this.evaluatedModules?.idToModuleMap;
}
function runningJestTest(matchers) {
	const listeners = this.parentProcess?._events.uncaughtException;
	let isRunning = listeners?.name === "uncaught" || listeners?.name === "uncaughtExceptionListener";
	for (let at = 0; typeof listeners === "object" && at < listeners.length; at++) isRunning ||= listeners[at].name === "uncaught" || listeners[at].name === "uncaughtExceptionListener";
	return isRunning ? {
		runner: "jest",
		file: matchers?.state?.testPath,
		name: this.currentlyRunningTest?.name
	} : void 0;
}
function runningMochaTest() {
	const test = this.currentRunnable;
	return test && this.state !== "stopped" ? {
		runner: "mocha",
		file: test.file,
		name: test.title
	} : void 0;
}
function holdsProcess() {
	return this.hasRef();
}
function callers(load) {
	const sites = load("node:util").getCallSites(200, { sourceMap: false });
	const frames = [];
	for (let at = 0; at < sites.length; at++) {
		const { functionName, scriptId, scriptName: url, lineNumber, columnNumber } = sites[at];
		frames[at] = {
			functionName,
			scriptId,
			url,
			lineNumber: lineNumber - 1,
			columnNumber: columnNumber - 1
		};
	}
	return frames;
}
// \0library:node:events
var require__library_node_events = __commonJSMin(((exports, module) => {
	module.exports = require("node:events");
}));
// \0library:node:http
var require__library_node_http = __commonJSMin(((exports, module) => {
	module.exports = require("node:http");
}));
// \0library:node:stream/consumers
var require_consumers = __commonJSMin(((exports, module) => {
	module.exports = require("node:stream/consumers");
}));
// \0library:ws
var require__library_ws = __commonJSMin(((exports, module) => {
	module.exports = require("ws");
}));
// ../core/src/diagnosis/inspector/session.ts
var import__library_node_events = require__library_node_events();
var import__library_node_http = require__library_node_http();
var import_consumers = require_consumers();
var import__library_ws = __toESM(require__library_ws());
var Session = class Session {
	transmit;
	events = new import__library_node_events.EventEmitter();
	waiting = new Map();
	lastId = 0;
	constructor(transmit) {
		this.transmit = transmit;
	}
	send(method, params) {
		const id = ++this.lastId;
		return new Promise((resolve) => {
			this.waiting.set(id, ({ result }) => resolve(result));
			this.transmit(JSON.stringify({
				id,
				method,
				params
			}));
		});
	}
	receive(text) {
		try {
			const message = JSON.parse(text);
			if (message.method) this.events.emit(message.method, message.params);
			else this.waiting.get(message.id)?.(message);
		} catch {}
	}
	async workers() {
		const workers = new Map();
		this.events.on("NodeWorker.attachedToWorker", ({ sessionId }) => {
			const forward = (message) => void this.send("NodeWorker.sendMessageToWorker", {
				sessionId,
				message
			});
			workers.set(sessionId, new Session(forward));
		});
		this.events.on("NodeWorker.receivedMessageFromWorker", ({ sessionId, message }) => workers.get(sessionId)?.receive(message));
		await this.send("NodeWorker.enable", { waitForDebuggerOnStart: false });
		return [...workers.values()];
	}
};
async function connect(port) {
	const [response] = await (0, import__library_node_events.once)((0, import__library_node_http.get)({
		host: "127.0.0.1",
		port,
		path: "/json/list",
		agent: false,
		signal: AbortSignal.timeout(5e3)
	}), "response");
	const id = [...(await (0, import_consumers.text)(response)).matchAll(/"ws:\/\/[^/"]*\/([\da-f-]{36})"/g)].at(-1)?.[1];
	const socket = new import__library_ws.default(`ws://127.0.0.1:${port}/${id}`, {
		perMessageDeflate: false,
		skipUTF8Validation: true
	});
	let stream;
	socket.on("upgrade", (answer) => {
		stream = answer.socket;
	});
	const session = new Session((text) => {
		stream?.cork();
		process.nextTick(() => stream?.uncork());
		socket.send(text, () => {});
	});
	socket.on("message", (data) => session.receive(String(data)));
	const closed = new Promise((resolve) => socket.on("close", resolve).on("error", resolve));
	await (0, import__library_node_events.once)(socket, "open");
	return {
		session,
		socket,
		closed
	};
}
// ../core/src/diagnosis/inspector/port.ts
const POLL_MS = 3;
const LONGEST_POLL_MS = 250;
var InspectorPort = class {
	platform;
	target;
	port;
	watched = new Map();
	connection;
	constructor(platform, target, port) {
		this.platform = platform;
		this.target = target;
		this.port = port;
	}
	async awaitFreePort(deadline) {
		const { platform, target, port } = this;
		for (; now() < deadline; await (0, import_promises.setTimeout)(15)) {
			const listeners = platform.listeners(port);
			if (listeners.length === 0) return this.noteFamily();
			if (listeners.includes(target.pid) && now() + 1e3 > deadline) throw new GuardError(`it listens on :${port} already, so somebody may be debugging it`);
		}
		throw new GuardError(`another program has the inspector's port, :${port}`);
	}
	noteFamily(isBefore = true) {
		const { platform, target } = this;
		const tree = new ProcessTree(platform.listSince(void 0, []));
		const own = tree.find(target);
		const children = own ? tree.children(own).filter((child) => !this.watched.has(keyOf(child))) : [];
		const inherited = platform.inherited([...children]);
		const watch = (entry, isSignalled) => {
			const before = isBefore && platform.listeningOf(entry) || {
				ports: [],
				loops: 0
			};
			this.watched.set(keyOf(entry), {
				entry,
				before,
				isSignalled
			});
		};
		if (own && isBefore) watch(own, true);
		for (const child of children) {
			const { variables } = inherited.get(child.pid) ?? {};
			const isWorker = variables?.NODE_UNIQUE_ID !== void 0;
			const program = parseProgram(child.argv);
			if ((isWorker || isBefore && program.interpreter === "node") && !opensInspector(program, variables)) watch(child, isWorker);
		}
	}
	openedBy({ entry, before }) {
		const { ports = [], loops = 0 } = this.platform.listeningOf(entry) ?? {};
		const fresh = ports.filter((port) => !before.ports.includes(port));
		return fresh.includes(this.port) ? this.port : loops > before.loops && fresh.length === 1 ? fresh[0] : void 0;
	}
	signal(isFrozen) {
		const orders = (isFrozen ? ["SIGUSR1", "SIGCONT"] : ["SIGUSR1"]).map((signal) => ({
			target: this.target,
			signal
		}));
		const [delivery] = signalProcesses(this.platform, orders);
		if (delivery !== "sent") throw new GuardError(delivery === "gone" ? "it has ended" : "it may not be signalled");
	}
	async connect(deadline, onOpen) {
		const own = this.watched.get(keyOf(this.target));
		for (const began = now(); own && now() < deadline;) {
			await (0, import_promises.setTimeout)(POLL_MS + (now() - began) / 20);
			const port = this.openedBy(own);
			if (port) {
				onOpen();
				this.connection = await connect(port);
				return this.connection;
			}
			if (!findLive(this.platform, this.target)) break;
			const child = [...this.watched.values()].find((one) => !one.isSignalled && this.openedBy(one));
			if (!child) continue;
			[own.isSignalled, child.isSignalled] = [false, true];
			throw new GuardError(`it only passes signals on, so ask about pid ${child.entry.pid}`);
		}
		throw new GuardError(findLive(this.platform, this.target) ? "it did not answer, as when it waits for a child without returning to its event loop, or takes SIGUSR1 for itself" : "it ended when it was asked, as when it has a SIGUSR1 listener of its own that exits");
	}
	async closeSession() {
		if (!this.connection) return;
		if (await closeFromInside(this.connection)) this.watched.delete(keyOf(this.target));
	}
	async closeTheRest(isOurTurn) {
		const { platform, watched } = this;
		if (this.connection) this.noteFamily(false);
		for (const began = now(); isOurTurn();) {
			for (const [key, one] of watched) {
				const port = one.isSignalled ? this.openedBy(one) : void 0;
				const connection = port ? await connect(port).catch(() => void 0) : void 0;
				const isClosed = connection !== void 0 && await closeFromInside(connection);
				if (!connection && port && port !== this.port) one.before = attempt(() => platform.listeningOf(one.entry)) ?? one.before;
				if (isClosed || !one.isSignalled || !findLive(platform, one.entry)) watched.delete(key);
			}
			if (watched.size === 0) return;
			await (0, import_promises.setTimeout)(Math.max(Math.min(LONGEST_POLL_MS, now() - began), platform.pace.perTool));
		}
	}
};
async function closeFromInside({ session, socket, closed }) {
	if (socket.readyState !== socket.OPEN) return false;
	session.events.on("NodeRuntime.waitingForDisconnect", () => socket.terminate());
	session.send("NodeRuntime.notifyWhenWaitingForDisconnect", { enabled: true });
	const params = {
		expression: `(${closeInspector})()`,
		silent: true
	};
	session.send("Runtime.evaluate", params).then(() => socket.terminate());
	return !(await closed instanceof Error);
}
// ../core/src/catalog/runners.ts
const RUNNERS = [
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
RUNNERS.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
// ../core/src/text/redact.ts
const MASK = "***";
const LONGEST_SHOWN = 400;
const LONGEST_READ = 2e3;
const SECRET_WORD = "token|secret|passw(?:or)?d|passphrase|credential|cookie|signature|authorization|jwt|webhook";
const SECRET_NAME = String.raw`(?:(?:${SECRET_WORD})[\w-]{0,30}|(?:${"keys?|pass|pwd?|auth|dsn|salt|creds?|(?<![a-z])(?:pat|sig|pin|otp)"})(?:id|(?:[_-]\w{1,20}){0,2}))`;
const VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`;
const SHORT_OPTIONS = [
	[String.raw`mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|cypher-shell|cqlsh|7za?|login`, "p"],
	["redis-[a-z]+|valkey-[a-z]+", "a"],
	[String.raw`sqlcmd|bcp|zip|unzip|mosquitto_\w+|ssh-keygen`, "P"],
	[String.raw`ldap\w+`, "w"],
	["openssl", "k"],
	["curl", "b"],
	["ssh-keygen", "N"]
];
const RANDOM_TEXT = String.raw`(?=[\w:+=-]*\d)(?=[\w:+=-]*[a-zA-Z])(?=[\w:+=-]*[a-zA-Z\d]{20})[\w:+=-]+`;
const RULES = [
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
const SECRET_OPTION = new RegExp(String.raw`^--?[\w.-]{0,40}?${SECRET_NAME}$`, "i");
const SECRET_PAIR = new RegExp(String.raw`^([\w.-]{0,40}?${SECRET_NAME}=).+`, "is");
function redactWords(words) {
	return redact(words.slice(0, LONGEST_READ).map((word, index) => SECRET_OPTION.test(words[index - 1] ?? "") && !word.startsWith("--") ? MASK : word.replace(SECRET_PAIR, `$1${MASK}`)).join(" "));
}
// ../core/src/diagnosis/places.ts
const MOST_FRAMES = 8;
const LONGEST_NAME = 120;
const LONGEST_PATH = 1024;
function toShown(text, longest = LONGEST_NAME) {
	const whole = String(text);
	return escapeControls(whole.length > longest ? `${whole.slice(0, longest)}…` : whole);
}
const isNodes = ({ file }) => !file.includes("/") || file.startsWith("node:");
const PACKAGES_FILE = /node_modules\/|\/\.yarn\/|\/\.pnp\./;
const isOwn = (place) => !isNodes(place) && !PACKAGES_FILE.test(place.file);
function runnersCode(clues) {
	const names = ["tsx", ...RUNNERS.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(clues)).flatMap(({ name, parts = [] }) => [name, ...parts])];
	return ({ file }) => {
		const own = packageOf(file) ?? "";
		const bearsName = (name) => own === name || own.startsWith(`@${name}/`) || own.startsWith(`${name}-`) && !own.includes("plugin");
		return file.startsWith("node:internal/test_runner/") || names.some(bearsName);
	};
}
function toFrame({ name, file, line }) {
	const from = packageOf(file);
	return {
		name: toShown(name),
		file: toShown(file, LONGEST_PATH),
		line,
		package: from && toShown(from)
	};
}
function placesToShow(stack, isRunners) {
	const places = stack.filter((place) => !isNodes(place));
	const spotOf = (place) => `${place?.file}:${place?.line ?? place?.name}`;
	const own = places.filter((place, index) => isOwn(place) && spotOf(place) !== spotOf(places[index - 1]));
	const [innermost] = places;
	const all = [...innermost && !isOwn(innermost) && (own.length === 0 || !isRunners(innermost)) ? [innermost] : [], ...own];
	return all.length > MOST_FRAMES ? [...all.slice(0, 7), ...all.slice(-1)] : all;
}
// ../core/src/catalog/test-files.ts
const isNamedAsTest = (path) => /[._-](test|spec)\.[cm]?[jt]sx?$/.test(path);
// ../core/src/text/quantities.ts
const SIZE_UNITS = "bkmgt";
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
// ../core/src/diagnosis/holders.ts
const MOST_HOLDERS = 10;
const onlyWrapsTimers = ({ file }) => ["jsdom", "happy-dom"].includes(packageOf(file) ?? "");
function chainOf(places) {
	const packages = [...new Set(places.flatMap((place) => toFrame(place).package ?? []))];
	return {
		packages: packages.length > 0 ? packages : void 0,
		package: packages.at(-1)
	};
}
function describeHandle(handle) {
	const { kind, ms, repeats, host = "", port, isIncoming, pid, argv, label } = handle;
	const address = `${/^(127\.|::1$|::ffff:127\.|localhost$)/.test(host) ? "" : toShown(host)}:${Number(port)}`;
	switch (kind) {
		case "timer": return ms === void 0 ? "a timer" : `a timer, ${repeats ? "every" : "set for"} ${formatDuration(Number(ms))}`;
		case "connection":
			if (!port) return "a pipe or local socket";
			return isIncoming ? `a client's connection to its port :${Number(port)}` : `a connection to ${address}`;
		case "server": return port ? `a server on :${Number(port)}` : "a server on a local socket";
		case "child": {
			const [program = "", ...args] = (argv ?? []).map(String);
			const waits = handle.hasOpenStdin && handle.readsStdin ? ", which waits for its input to be closed" : "";
			return `a child process (pid ${Number(pid)}): ${toShown(redactWords([baseName(program), ...args]))}${waits}`;
		}
		case "watcher": return "a file watcher";
		case "worker": return "a worker thread";
		default: return toShown(label);
	}
}
function toHolder(handle, isRunners) {
	const { kind, listeners, pid, isOneOfMany } = handle;
	const places = listeners.filter((place) => kind !== "timer" || !onlyWrapsTimers(place));
	const own = places.find(isOwn);
	const library = places.find((place) => packageOf(place.file) && !isRunners(place));
	if (!own && !library && places.some(isRunners)) return void 0;
	return {
		kind,
		text: describeHandle(handle),
		count: 1,
		orMore: isOneOfMany,
		source: own && {
			file: toFrame(own).file,
			line: own.line
		},
		...chainOf(library ? [library] : []),
		pid
	};
}
function holdersOf(handles, isRunners) {
	const alike = new Map();
	for (const holder of handles.flatMap((handle) => toHolder(handle, isRunners) ?? [])) {
		const key = JSON.stringify(holder);
		const count = (alike.get(key)?.count ?? 0) + 1;
		alike.set(key, {
			...holder,
			count
		});
	}
	const rank = ({ source, package: from }) => source ? 0 : from ? 1 : 2;
	return [...alike.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_HOLDERS);
}
// ../core/src/diagnosis/answer.ts
const LEAST_HELD_BYTES = 2 ** 20;
const NOTABLE_SHARE = .2;
function stackOf(samples, isBusy, isRunners) {
	const stacks = samples.map((sample) => placesToShow(sample, isRunners)).filter(({ length }) => length > 0);
	if (!isBusy && stacks.length < samples.length) return [];
	const withOwn = stacks.filter((stack) => stack.some(isOwn));
	const choices = withOwn.length > 0 ? withOwn : stacks;
	const keys = choices.map((stack) => stack.find(isOwn) ?? stack[0]).map((place) => `${place?.file}:${place?.line}`);
	const counts = keys.map((key) => keys.filter((other) => other === key).length);
	return choices[counts.indexOf(Math.max(...counts))] ?? [];
}
function awaitsOf(all, test, isRunners) {
	const byId = new Map(all.map((one) => [one.id, one]));
	const isNamed = ({ inTest }) => inTest !== void 0 && inTest === test?.name;
	const chains = all.filter(({ id }) => !all.some(({ awaitedBy }) => awaitedBy === id)).map((innermost) => {
		const chain = new Set([innermost]);
		for (const link of chain) chain.add(byId.get(link.awaitedBy ?? -1) ?? link);
		return [...chain];
	}).flatMap((chain) => chain.some(isOwn) ? {
		chain,
		root: chain.findLast(isOwn)
	} : []);
	const inFile = chains.filter(({ root }) => root.file === test?.file || isNamedAsTest(root.file));
	const choices = [
		inFile.filter(({ root }) => isNamed(root)),
		inFile.filter(({ root }) => root.isAwaited && (root.inTest === void 0 || test?.name === void 0)),
		inFile.filter(({ root }) => root.isAwaited),
		test ? chains.filter(({ root }) => root.isAwaited) : []
	].find(({ length }) => length > 0);
	return new Set(choices?.map(({ root }) => `${root.file}:${root.line}`)).size === 1 ? placesToShow(choices?.[0]?.chain ?? [], isRunners) : [];
}
function largestAllocations(allocations) {
	const sums = new Map();
	for (const { stack, bytes } of allocations) {
		const place = stack.find(isOwn) ?? stack.find(({ file }) => packageOf(file));
		const key = JSON.stringify(place);
		if (place) sums.set(key, {
			...toFrame(place),
			bytes: (sums.get(key)?.bytes ?? 0) + bytes
		});
	}
	const total = allocations.reduce((sum, { bytes }) => sum + bytes, 0);
	return [...sums.values()].filter(({ bytes }) => bytes >= Math.max(LEAST_HELD_BYTES, total * NOTABLE_SHARE)).sort((a, b) => b.bytes - a.bytes);
}
const BUILD_TOOLS = /^(@(unrs|swc|rollup|rolldown|oxc-\w+|parcel)\/|lightningcss|fsevents$)/;
function whatIsMissing({ handles, addons = [] }, isRunners) {
	if (!handles) return "its timers and connections could not be read";
	const names = addons.filter((file) => !isRunners({
		name: "",
		file
	}) && !BUILD_TOOLS.test(packageOf(file) ?? "")).map((file) => packageOf(file) ?? baseName(file));
	if (names.length === 0) return void 0;
	return `it has loaded a native addon, whose handles cannot be seen: ${toShown([...new Set(names)].join(", "))}`;
}
function toInsight(threads, isBusy, commandLine = "") {
	const isRunners = runnersCode([commandLine, ...threads.map(({ test }) => test?.runner)].join(" "));
	const read = threads.map((thread) => ({
		...thread,
		stack: stackOf(thread.samples, isBusy, isRunners),
		holders: holdersOf(thread.handles ?? [], isRunners)
	}));
	const found = read.find(({ stack }) => stack.some(isOwn)) ?? read.find(({ stack, test }) => test && stack.length > 0) ?? read.find(({ test, holders }) => test && holders.length > 0) ?? read.find(({ test }) => test) ?? read.find(({ stack }) => isBusy && stack.length > 0) ?? read[0];
	const { stack = [], test, holders: own = [], awaits: pending = [] } = found ?? {};
	const ofWorkers = found?.isHeldByWorker ? read.flatMap((thread) => thread === found ? [] : thread.holders.filter((one) => one.source ?? one.package)) : [];
	const holders = stack.some(isOwn) ? [] : [...own, ...ofWorkers.map((one) => ({
		...one,
		text: `in a worker thread, ${one.text}`
	}))];
	const awaits = stack.length > 0 ? [] : awaitsOf(pending, test, isRunners);
	const testFile = test?.file ?? [...stack, ...awaits].findLast(({ file }) => isNamedAsTest(file))?.file;
	return {
		testFile: testFile && toShown(testFile, 1024),
		testName: test?.name && toShown(test.name),
		stack: stack.map(toFrame),
		holders,
		awaits: awaits.map(toFrame),
		held: largestAllocations(threads.flatMap(({ allocations = [] }) => allocations)),
		inspected: true,
		usedDebugger: true,
		note: stack.length + holders.length + awaits.length > 0 ? void 0 : whatIsMissing(found ?? {}, isRunners)
	};
}
// ../trace/src/format.ts
const REALM = {
	name: "test-orphan-guard",
	afterCollection: "noteKeptFiles"
};
// ../core/src/diagnosis/heap.ts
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
// ../core/src/text/read-text.ts
var import__library_node_url = __commonJSMin(((exports, module) => {
	module.exports = require("node:url");
}))();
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
// ../core/src/diagnosis/source-maps.ts
const SOURCE_LIMIT_BYTES = 16777216;
const loadSourceMapLibrary = () => require("@jridgewell/trace-mapping");
const toPath = (url) => url.startsWith("file:") && tryParse(() => (0, import__library_node_url.fileURLToPath)(url)) || url;
const readSourceFile = (file) => attempt(() => readUserText(file, SOURCE_LIMIT_BYTES)) ?? "";
const linkIn = (script) => [...script.matchAll(/^\/\/# sourceMappingURL=(.+)/gm)].at(-1)?.[1]?.trim() ?? "";
function readMap(file, link, base) {
	if (link.length > SOURCE_LIMIT_BYTES) throw new RangeError("too large");
	const [, isBase64, inline] = /^data:[^,]*?(;base64)?,(.*)/s.exec(link) ?? [];
	const mapFile = inline ? file : (0, node_path.resolve)((0, node_path.dirname)(file), toPath(link));
	const text = !inline ? readUserText(mapFile, SOURCE_LIMIT_BYTES) : isBase64 ? String(Buffer.from(inline, "base64")) : decodeURIComponent(inline);
	if (text?.startsWith("data:")) return readMap(file, text);
	return new (loadSourceMapLibrary()).AnyMap(text ?? "", String((0, import__library_node_url.pathToFileURL)(base ?? mapFile)));
}
var SourceMaps = class {
	maps = new Map();
	originalOf(url, link, line, column, base) {
		const file = toPath(url);
		if (!link || file.includes("node_modules/")) return {
			file,
			line,
			column
		};
		const key = `${file} ${link}`;
		if (!this.maps.has(key)) this.maps.set(key, tryParse(() => readMap(file, link, base)));
		const { originalPositionFor, GREATEST_LOWER_BOUND, LEAST_UPPER_BOUND } = loadSourceMapLibrary();
		const map = this.maps.get(key);
		const found = [GREATEST_LOWER_BOUND, LEAST_UPPER_BOUND].map((bias) => map && tryParse(() => originalPositionFor(map, {
			line,
			column,
			bias
		}))).find((position) => position?.source);
		return found?.source ? {
			file: toPath(found.source),
			line: found.line,
			column: found.column
		} : { file };
	}
};
// ../core/src/diagnosis/source-text.ts
const TEST_CALL = /\b(?:it|test|specify)(?:['"]\))?(?:\.(?:only|concurrent|serial|sequential|skip|fails|failing))*\(\s*(['"`])((?:\\.|(?!\1).)*)\1/;
function testNameAt({ file, line = 0 }) {
	let depth = 1e400;
	for (const text of readSourceFile(file).split("\n").slice(0, line).reverse()) {
		const indent = text.search(/\S/);
		if (indent < 0 || indent >= depth) continue;
		depth = indent;
		const name = TEST_CALL.exec(text.slice(0, 1e3))?.[2];
		if (name) return name.replace(/\\(.)/g, "$1");
	}
}
// ../core/src/diagnosis/inspector/objects.ts
const LOAD = "(process.getBuiltinModule ?? process.mainModule?.require.bind(process.mainModule) ?? require)";
var RemoteObjects = class {
	session;
	keepsRunning;
	constructor(session, keepsRunning) {
		this.session = session;
		this.keepsRunning = keepsRunning;
	}
	async evaluate(expression, more = {}) {
		const params = {
			expression,
			includeCommandLineAPI: !this.keepsRunning && !more.contextId,
			silent: true,
			...more
		};
		const reply = await this.session.send("Runtime.evaluate", params);
		return reply?.exceptionDetails ? void 0 : reply?.result;
	}
	async valueOf(probe, args = "") {
		return (await this.evaluate(`(${probe})(${args})`, { returnByValue: true }))?.value;
	}
	async call(probe, self, args = [], returnByValue = false) {
		if (!self?.objectId) return void 0;
		const params = {
			functionDeclaration: String(probe),
			objectId: self.objectId,
			silent: true,
			returnByValue
		};
		const reply = await this.session.send("Runtime.callFunctionOn", {
			...params,
			arguments: args.map((one) => ({ objectId: one?.objectId }))
		});
		return reply?.exceptionDetails ? void 0 : reply?.result;
	}
	async properties(object) {
		const params = {
			objectId: object?.objectId,
			ownProperties: true
		};
		const reply = object?.objectId ? await this.session.send("Runtime.getProperties", params) : void 0;
		return new Map([...reply?.result ?? [], ...reply?.internalProperties ?? []].map((one) => [one.name, one.value]));
	}
	async variablesBeside(fn, kind = "Closure") {
		const wanted = [...(await this.properties((await this.properties(fn)).get("[[Scopes]]"))).values()].filter((scope) => scope?.description?.startsWith(kind));
		return Promise.all(wanted.map((scope) => this.properties(scope)));
	}
	async variableBeside(fn, name) {
		return (await this.variablesBeside(fn)).find((scope) => scope.has(name))?.get(name);
	}
	async locate(fn) {
		const own = await this.properties(fn);
		return own.has("[[TargetFunction]]") ? this.locate(own.get("[[TargetFunction]]")) : own.get("[[FunctionLocation]]")?.value;
	}
};
// ../core/src/diagnosis/inspector/running-test.ts
const NODE_TEST_FUNCTION = `(() => { for (let at = 0; at < process.moduleLoadList.length; at++)
  if (process.moduleLoadList[at] === 'NativeModule test') return ${LOAD}('node:test').describe })()`;
async function errorListenerNamed(objects, names) {
	const listed = await objects.evaluate("process._events.uncaughtException");
	const listeners = listed?.type === "function" ? [listed] : [...(await objects.properties(listed)).values()];
	return listeners[(await Promise.all(listeners.map((one) => one?.type === "function" && objects.properties(one)))).findLastIndex((one) => one && names.test(one.get("name")?.value))];
}
async function vitestStateIn(objects) {
	const state = await objects.evaluate("globalThis.__vitest_worker__");
	if (state?.objectId) return state;
	const getState = await objects.variableBeside(await errorListenerNamed(objects, /^uncaughtException$/), "state");
	return (await objects.properties(await objects.variableBeside(getState, "options"))).get("state") ?? objects.variableBeside(getState, "state");
}
async function readRunningTest(objects) {
	const ask = async (probe, self, ...args) => (await objects.call(probe, self, args, true))?.value;
	const inVitest = async () => ask(runningVitestTest, await vitestStateIn(objects));
	const inJest = async () => {
		const listener = await errorListenerNamed(objects, /^uncaught(ExceptionListener)?$/);
		const [globals] = await objects.variablesBeside(listener, "Global");
		const state = globals?.get("Symbol(JEST_STATE_SYMBOL)");
		return (await objects.properties(state)).get("parentProcess") && ask(runningJestTest, state, globals?.get("Symbol($$jest-matchers-object)"));
	};
	const inMocha = async () => {
		const listener = await objects.properties(await errorListenerNamed(objects, /^bound /));
		return ask(runningMochaTest, listener.get("[[BoundThis]]"));
	};
	const inNodeTest = async () => ask(runningNodeTest, await objects.variableBeside(await objects.evaluate(NODE_TEST_FUNCTION), "testResources"));
	return (await Promise.all([
		inVitest(),
		inJest(),
		inMocha(),
		inNodeTest()
	])).find(Boolean);
}
// ../core/src/diagnosis/inspector/scripts.ts
var Scripts = class {
	session;
	objects;
	byId = new Map();
	maps = new SourceMaps();
	links = new Map();
	vitestModules;
	loadsPlainly = false;
	constructor(session, objects) {
		this.session = session;
		this.objects = objects;
		session.events.on("Debugger.scriptParsed", (script) => this.byId.set(script.scriptId, script));
	}
	async list(mayUseDebugger, hasContexts) {
		const { session, objects } = this;
		if (mayUseDebugger) {
			const skip = session.send("Debugger.setSkipAllPauses", { skip: true });
			await Promise.all([
				skip,
				session.send("Debugger.enable"),
				session.send("Debugger.disable")
			]);
			return;
		}
		const coverage = await session.send("Profiler.getBestEffortCoverage");
		for (const { scriptId, url } of coverage?.result ?? []) this.byId.set(scriptId, { url });
		const loader = await objects.locate(await objects.evaluate(`${LOAD}('node:module')._extensions['.js']`));
		const isHooked = !this.byId.get(loader?.scriptId ?? "")?.url?.startsWith("node:");
		const isVitest = (await objects.evaluate("\"__vitest_worker__\" in globalThis"))?.value;
		this.loadsPlainly = !isHooked && !isVitest && !hasContexts;
	}
	fileOf({ scriptId, url }) {
		return toPath(this.byId.get(scriptId)?.url ?? url ?? "");
	}
	async placeOf(position, name = "") {
		const { scriptId, lineNumber, columnNumber = 0 } = position;
		const [file, line] = [this.fileOf(position), lineNumber + 1];
		if (!file.startsWith("/") || file.includes("node_modules/")) return {
			name,
			file,
			line
		};
		if (!this.links.has(scriptId)) this.links.set(scriptId, this.linkOf(file, this.byId.get(scriptId) ?? {}));
		const link = await this.links.get(scriptId);
		if (link === void 0) return {
			name,
			file
		};
		const original = this.maps.originalOf(file, link, line, columnNumber);
		return {
			name,
			file: original.file,
			line: original.line
		};
	}
	async linkOf(file, { sourceMapURL, length, hasSourceURL }) {
		const compiled = sourceMapURL || await this.vitestLinkOf(file);
		if (compiled) return compiled;
		const text = readSourceFile(file);
		const added = hasSourceURL ? file.length + 60 : 1;
		return (length === void 0 ? this.loadsPlainly && /\.[cm]?js$/.test(file) : length >= text.length && length <= text.length + added) ? linkIn(text) : void 0;
	}
	async vitestLinkOf(file) {
		const { objects } = this;
		const listModules = async () => {
			const table = await objects.call(vitestModules, await vitestStateIn(objects));
			const entries = await objects.properties((await objects.properties(table)).get("[[Entries]]"));
			return new Map([...entries.values()].map((entry) => [/^\{"(.*)" => /.exec(entry?.description ?? "")?.[1] ?? "", entry]));
		};
		this.vitestModules ??= listModules();
		let found = (await this.vitestModules).get(file);
		for (const key of ["value", "meta"]) found = (await objects.properties(found)).get(key);
		const meta = await objects.properties(found);
		const [map, code] = [meta.get("sourceMap")?.value, meta.get("code")?.value];
		return typeof map === "string" ? `data:application/json,${encodeURIComponent(map)}` : linkIn(String(code ?? "")) || void 0;
	}
};
// ../core/src/diagnosis/inspector/thread.ts
const SAMPLES = {
	busy: 24,
	waiting: 3
};
const SAMPLE_GAP_MS = 2;
const PROFILE_MS = 150;
const TIMERS_FUNCTION = `${LOAD}('node:timers').__lookupGetter__('promises')`;
var ThreadReader = class {
	session;
	subject;
	reading = { samples: [] };
	traceContextId;
	objects;
	scripts;
	hasContexts = false;
	constructor(session, subject) {
		this.session = session;
		this.subject = subject;
		this.objects = new RemoteObjects(session, subject.keepsRunning === true);
		this.scripts = new Scripts(session, this.objects);
		session.events.on("Runtime.executionContextCreated", ({ context }) => {
			if (context.name === REALM.name) this.traceContextId = context.id;
			else this.hasContexts ||= !context.auxData?.isDefault;
		});
	}
	async read(isBusy) {
		const { objects, reading } = this;
		const mayCapture = await this.enableRuntime();
		if (this.subject.mayKeepFiles) await this.haveKeptFilesNoted();
		const [samples, surroundings, test] = await Promise.all([
			this.takeSamples(SAMPLES[isBusy ? "busy" : "waiting"], mayCapture),
			objects.valueOf(readSurroundings, LOAD),
			readRunningTest(objects)
		]);
		Object.assign(reading, {
			test,
			addons: surroundings?.addons
		});
		const mayResetCoverage = !this.subject.keepsRunning || !await this.mayHaveCoverage(surroundings);
		await this.scripts.list(mayResetCoverage, this.hasContexts);
		reading.samples = await Promise.all(samples.map((frames) => this.placesOf(frames)));
		if (isBusy && reading.samples.flat().some(isOwn)) return;
		const mayProfile = mayResetCoverage && (!this.subject.keepsRunning || test !== void 0);
		await Promise.all([this.readHandles(), isBusy && mayProfile && this.profile()]);
	}
	async enableRuntime() {
		const { session, objects } = this;
		const mayCapture = (await objects.evaluate("process.versions.v8 < \"14\""))?.value === true;
		await Promise.all([
			session.send("Runtime.discardConsoleEntries"),
			mayCapture || objects.evaluate("for (let turn = 0; turn < 2e7; turn++);"),
			session.send("Runtime.enable"),
			mayCapture || session.send("Runtime.setMaxCallStackSizeToCapture", { size: 0 })
		]);
		return mayCapture;
	}
	async mayHaveCoverage(surroundings) {
		if (!surroundings || surroundings.hasNodeCoverage) return true;
		if (!this.reading.test) return surroundings.hasLoadedInspector || this.subject.command.includes("vitest");
		return surroundings.hasLoadedInspector && (await this.instancesOf(`(process.getBuiltinModule ?? process.mainModule?.require.bind(process.mainModule) ?? require)('node:inspector').Session`))?.length !== 0;
	}
	async instancesOf(type) {
		if (await this.heapBytes() > LARGEST_SEARCHED_HEAP_BYTES) return void 0;
		const params = { prototypeObjectId: (await this.objects.evaluate(`${type}.prototype`))?.objectId };
		const found = await this.session.send("Runtime.queryObjects", params);
		return found && [...await this.objects.properties(found.objects)].flatMap(([key, one]) => /^\d/.test(key) ? [one] : []);
	}
	async readWorkerHandles() {
		const { objects } = this;
		for (const worker of await this.instancesOf(`(process.getBuiltinModule ?? process.mainModule?.require.bind(process.mainModule) ?? require)('node:worker_threads').Worker`) ?? []) {
			const handle = (await objects.properties(worker)).get("Symbol(kHandle)");
			this.reading.isHeldByWorker ||= (await objects.call(holdsProcess, handle))?.value;
		}
	}
	async heapBytes() {
		return (await this.session.send("Runtime.getHeapUsage"))?.usedSize ?? 1e400;
	}
	placesOf(frames) {
		return Promise.all(frames.map((frame) => this.scripts.placeOf(frame, frame.functionName)));
	}
	takeSamples(count, mayCapture) {
		const sample = async (_, index) => {
			await (0, import_promises.setTimeout)(index * SAMPLE_GAP_MS);
			if (!mayCapture) return (await this.objects.valueOf(callers, "(process.getBuiltinModule ?? process.mainModule?.require.bind(process.mainModule) ?? require)"))?.slice(2) ?? [];
			return (await this.session.send("Runtime.evaluate", {
				expression: "throw 0",
				silent: true
			}))?.exceptionDetails?.stackTrace?.callFrames.slice(1) ?? [];
		};
		return Promise.all(Array.from({ length: count }, sample));
	}
	async profile() {
		const { session } = this;
		await Promise.all([session.send("Profiler.enable"), session.send("Profiler.start")]);
		await (0, import_promises.setTimeout)(PROFILE_MS);
		const [reply] = await Promise.all([session.send("Profiler.stop"), session.send("Profiler.disable")]);
		const lines = (reply?.profile.nodes ?? []).flatMap(({ callFrame, positionTicks = [] }) => positionTicks.map(({ line, ticks }) => ({
			ticks,
			frame: {
				...callFrame,
				lineNumber: line - 1,
				columnNumber: 0
			}
		})));
		const own = (await this.placesOf(lines.sort((a, b) => b.ticks - a.ticks).map(({ frame }) => frame))).find(isOwn);
		if (own) this.reading.samples.push([own]);
	}
	async readHandles() {
		const { objects } = this;
		const [load, timersFunction] = await Promise.all([LOAD, TIMERS_FUNCTION].map((text) => objects.evaluate(text)));
		const [table, refed] = await Promise.all(["timerListMap", "kRefed"].map((name) => objects.variableBeside(timersFunction, name)));
		const timers = await objects.call(listTimers, table, [refed]);
		const listing = await objects.call(listHandles, load, [load, timers]);
		const pick = function() {
			return this.handles;
		};
		const handles = (await objects.call(pick, listing, [], true))?.value;
		if (!handles || !timers) return;
		const functions = await objects.properties((await objects.properties(listing)).get("functions"));
		const readHandle = async (facts) => {
			const listeners = (await Promise.all(facts.listeners.map((index) => this.placesOfCallback(functions.get(String(index)), 3)))).flat();
			const isOfWorker = listeners.some(({ file }) => file === "node:internal/worker");
			return {
				...facts,
				kind: isOfWorker ? "worker" : facts.kind,
				listeners
			};
		};
		this.reading.handles = await Promise.all(handles.map(readHandle));
	}
	async placesOfCallback(fn, depth) {
		const location = await this.objects.locate(fn);
		const place = location && await this.scripts.placeOf(location);
		if (!place || depth === 0 || !onlyWrapsTimers(place)) return place ? [place] : [];
		const [nearest] = await this.objects.variablesBeside(fn);
		const wrapped = [...nearest?.values() ?? []].filter((value) => value?.type === "function");
		return [place, ...(await Promise.all(wrapped.map((one) => this.placesOfCallback(one, depth - 1)))).flat()];
	}
	async haveKeptFilesNoted() {
		const { session, objects, traceContextId: contextId } = this;
		if (!contextId) return;
		for (const step of [
			"startSampling",
			"getSamplingProfile",
			"stopSampling"
		]) session.send(`HeapProfiler.${step}`);
		await objects.evaluate(`${REALM.afterCollection}()`, { contextId });
	}
	async readAllocations(isEnough) {
		const { session } = this;
		await session.send("HeapProfiler.startSampling");
		await isEnough();
		const reply = await session.send("HeapProfiler.stopSampling");
		const found = reply ? allocationsIn(reply.profile.head) : [];
		this.reading.allocations = await Promise.all(found.map(async ({ frames, bytes }) => ({
			stack: await this.placesOf(frames),
			bytes
		})));
	}
	async readAwaits() {
		const { session } = this;
		if (await this.heapBytes() > LARGEST_SEARCHED_HEAP_BYTES) return;
		const chunks = [];
		session.events.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
		if (!await session.send("HeapProfiler.takeHeapSnapshot")) return;
		const found = asyncFunctionsIn(chunks.join("")).map(async ({ url, name, ...links }) => {
			const params = { objectId: String(links.id) };
			const object = await session.send("HeapProfiler.getObjectByHeapObjectId", params);
			const position = awaitPositionIn(await this.objects.properties(object?.result));
			const place = position && await this.scripts.placeOf({
				...position,
				url
			}, name);
			return place ? [{
				...place,
				...links,
				inTest: isOwn(place) ? testNameAt(place) : void 0
			}] : [];
		});
		this.reading.awaits = (await Promise.all(found)).flat();
	}
};
// ../core/src/diagnosis/read-process.ts
const READING_MS = 2500;
const WHOLE_HEAP_MS = 8e3;
const ENOUGH_GROWTH_BYTES = 16 * 2 ** 20;
const SAMPLING_MS = 1500;
async function growth(platform, { target, roomBytes = 0 }) {
	const sizeNow = () => findLive(platform, target)?.rssBytes ?? 1e400;
	const [enough, deadline] = [sizeNow() + Math.min(ENOUGH_GROWTH_BYTES, roomBytes / 4), now() + SAMPLING_MS];
	do
		await (0, import_promises.setTimeout)(150);
	while (sizeNow() < enough && now() < deadline);
}
async function readProcess(platform, { session, closed }, request, tell) {
	const { isBusy, command, roomBytes, wantsAwaits } = request;
	const main = new ThreadReader(session, request);
	const threads = [main];
	const within = (ms, work) => Promise.race([
		work.then(() => true),
		closed.then(() => false),
		(0, import_promises.setTimeout)(ms)
	]);
	function answer(isWhole) {
		const readings = threads.map(({ reading }) => reading);
		for (const handle of readings.flatMap(({ handles = [] }) => handles)) if (handle.hasOpenStdin) handle.readsStdin = platform.readsStdin({
			pid: Number(handle.pid),
			start: 0
		});
		const insight = toInsight(readings, isBusy, command);
		const testsFrame = [...insight.stack, ...insight.awaits].findLast(({ file }) => file === insight.testFile);
		const name = insight.testName ?? (testsFrame && testNameAt(testsFrame));
		const told = {
			...insight,
			testName: name && toShown(name),
			note: isWhole ? insight.note : "it did not answer everything in time"
		};
		tell(told);
		return told;
	}
	const readWorkers = async () => {
		const workers = (await session.workers()).slice(-16).map((one) => new ThreadReader(one, request));
		threads.push(...workers);
		return Promise.all([...workers.map((worker) => worker.read(isBusy)), workers[0] && !isBusy && main.readWorkerHandles()]);
	};
	const isWhole = await within(request.mayKeepFiles ? WHOLE_HEAP_MS : READING_MS, Promise.all([main.read(isBusy), readWorkers()]));
	if (main.reading.samples.length === 0) throw new GuardError("its inspector gave no answer in time");
	const { stack, holders, testName } = answer(isWhole);
	const testing = threads.filter(({ reading }) => reading.test);
	if (roomBytes !== void 0) {
		const grown = growth(platform, request);
		await within(4e3, Promise.all(threads.map((thread) => thread.readAllocations(() => grown))));
		answer(isWhole);
	} else if (wantsAwaits && stack.length === 0 && (testName || testing.length > 0 || !holders.some(({ source }) => source))) {
		await within(WHOLE_HEAP_MS, (testing[0] ?? main).readAwaits());
		answer(isWhole);
	}
}
// ../core/src/diagnosis/types.ts
const notInspected = (note) => ({
	stack: [],
	holders: [],
	awaits: [],
	inspected: false,
	note
});
// ../core/src/diagnosis/looker.ts
const PATIENCE_MS = {
	turn: 4e3,
	port: 2e3,
	answer: 2e3
};
const TURN = "look";
const TURN_LIFE_MS = 3e3;
const tell = (insight) => void attempt(() => (0, node_fs.writeSync)(1, `${JSON.stringify(insight)}\n`));
async function awaitTurn() {
	if (!await until(() => takeLock(TURN, TURN_LIFE_MS), PATIENCE_MS.turn)) throw new GuardError("another process was being inspected, and the time ran out");
	const renewal = setInterval(() => renewLock(TURN), TURN_LIFE_MS / 6);
	return () => {
		clearInterval(renewal);
		releaseLock(TURN);
	};
}
async function look(request) {
	const { target, cpuSeconds, port, command, keepsRunning, runIds, roomBytes } = request;
	const platform = currentPlatform();
	const inspector = new InspectorPort(platform, target, port);
	const tellGuards = (notice) => (runIds ?? []).filter((id) => postNotice(id, notice)).length > 0;
	const sizeNow = () => findLive(platform, target)?.rssBytes;
	const [sizeBefore = 0, ownLock] = [sizeNow(), `look-${keyOf(target)}`];
	let endTurn;
	let isStillOurs;
	try {
		endTurn = await awaitTurn();
		await inspector.awaitFreePort(now() + PATIENCE_MS.port);
		if (keepsRunning) await awaitSafeMoment(platform, {
			...target,
			cpuSeconds
		}, now() + PATIENCE_MS.answer);
		if (!tellGuards({ asked: {
			...target,
			command
		} }) && runIds?.length) throw new GuardError("its guard could not be warned that the signal may end it; `why --force` inspects it anyway");
		try {
			inspector.signal(roomBytes !== void 0);
		} catch (error) {
			tellGuards({ survived: target });
			throw error;
		}
		isStillOurs = seizeLock(ownLock);
		await readProcess(platform, await inspector.connect(now() + PATIENCE_MS.answer, () => tellGuards({ survived: target })), request, tell);
	} catch (error) {
		tell(notInspected(toShown(messageOf(error), 200)));
		if (sizeNow() !== void 0) tellGuards({ survived: target });
	}
	const closing = inspector.closeSession();
	await Promise.race([closing, (0, import_promises.setTimeout)(PATIENCE_MS.answer)]);
	tellGuards({ looked: {
		...target,
		addedBytes: Math.max(0, (sizeNow() ?? 0) - sizeBefore)
	} });
	endTurn?.();
	(0, node_fs.closeSync)(1);
	(0, node_fs.openSync)("/dev/null", "w");
	if (!isStillOurs) return;
	await closing;
	await inspector.closeTheRest(isStillOurs);
	if (isStillOurs()) releaseLock(ownLock);
}
look(JSON.parse(process.argv[2] ?? "")).finally(() => process.exit());
