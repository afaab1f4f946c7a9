"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// packages/core/src/guard/supervision.ts
var supervision_exports = {};
__export(supervision_exports, {
  supervise: () => supervise,
  systemSource: () => systemSource
});
module.exports = __toCommonJS(supervision_exports);

// packages/core/src/errors.ts
var GuardError = class extends Error {
  name = "GuardError";
};
var codeOf = (error) => error?.code;
var messageOf = (error) => error instanceof Error ? error.message : String(error);
function attempt(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}

// packages/core/src/patterns/node-options.ts
var NODE_VALUE_OPTIONS = `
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
  --test-skip-pattern --test-timeout`.trim().split(/\s+/);
var EVALUATING_OPTIONS = ["-e", "--eval", "-p", "--print", "-pe"];
var TAKES_VALUE = /* @__PURE__ */ new Set([...NODE_VALUE_OPTIONS, ...EVALUATING_OPTIONS]);
function splitNodeArguments(words2) {
  const options = [];
  let index = 0;
  for (; index < words2.length; index++) {
    const word = words2[index];
    if (!word.startsWith("-") || word === "-") break;
    if (word === "--") {
      index++;
      break;
    }
    options.push(word);
    if (TAKES_VALUE.has(word.replace(/_/g, "-"))) index++;
  }
  const evaluates = options.some((option) => EVALUATING_OPTIONS.includes(option.split("=")[0]));
  return evaluates ? { options, args: words2.slice(index) } : { options, script: words2[index], args: words2.slice(index + 1) };
}

// packages/core/src/patterns/program.ts
var INTERPRETERS = new Map([
  ["node", "node"],
  ["nodejs", "node"],
  ["bun", "bun"],
  ["deno", "deno"],
  ["python", "python"],
  ...["sh", "bash", "dash", "zsh", "ksh", "ash", "fish"].map((name) => [name, "shell"]),
  ...["ruby", "perl", "php"].map((name) => [name, "other"])
]);
var baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
var interpreterOf = (name) => INTERPRETERS.get(name.replace(/\d[\d.]{0,8}$/, ""));
function packageOf(script) {
  const at = script.lastIndexOf("node_modules/");
  return at < 0 ? void 0 : /^(@[^/]+\/[^/]+|[^./][^/]*)\//.exec(script.slice(at + "node_modules/".length))?.[1];
}
function splitScriptArguments(interpreter, words2) {
  const takesValue = interpreter === "python" ? /^-[WX]$/ : /^[-+][a-z]*[oO]$/;
  const evaluates = interpreter === "other" ? /^-\w*[eEr]$/ : /^-[a-zA-Z]*c[a-z]*$/;
  const options = [];
  for (let index = 0; index < words2.length; index++) {
    const word = words2[index];
    if (!/^[-+]./.test(word)) return { options, script: word, args: words2.slice(index + 1) };
    if (evaluates.test(word)) return { options: [...options, "-c"], args: words2.slice(index + 1) };
    options.push(word);
    if (takesValue.test(word)) index++;
  }
  return { options, args: [] };
}
function splitRuntimeArguments(words2) {
  const start = words2.findIndex((word) => !word.startsWith("-") && word !== "run");
  const script = words2[start];
  return script && /[./:]/.test(script) ? { options: words2.slice(0, start), script, args: words2.slice(start + 1) } : { options: [], args: words2 };
}
function parseProgram(argv) {
  const path = argv[0] ?? "";
  const words2 = argv.slice(1);
  const name = baseName(path).toLowerCase();
  const interpreter = interpreterOf(name);
  if (!interpreter) return { path, name, names: [name], options: [], args: words2 };
  const line = interpreter === "node" ? splitNodeArguments(words2) : interpreter === "bun" || interpreter === "deno" ? splitRuntimeArguments(words2) : splitScriptArguments(interpreter, words2);
  const script = line.options.includes("--test") ? void 0 : line.script?.toLowerCase();
  const names = script ? [baseName(script), packageOf(script) ?? []].flat() : [name];
  return { path, name, interpreter, names, ...line };
}
var everydayNames = ({ names, name }) => [
  name,
  ...names,
  names[0].replace(/\.\w+$/, "")
];

// packages/core/src/patterns/test-files.ts
var SOURCE = /\.[cm]?[jt]sx?$/;
var TEST_NAME = /(^|\/)(test|tests|__tests__|test\.\w+|test-[^/]*\.\w+)(\/|$)|[._-](test|spec)\.\w+$/;
var looksLikeTestFile = (path) => !path.includes("*") && (path.endsWith(".bats") || SOURCE.test(path) && TEST_NAME.test(path));
var isNodeTestRunner = ({ interpreter, options }) => interpreter === "node" && options.includes("--test");
function onlyTestFileOf(program) {
  const named = [program.script ?? [], program.args].flat().filter((word) => !word.includes("node_modules/"));
  const paths = named.filter((word) => !word.startsWith("-") && /[./]/.test(word));
  return paths.length === 1 && looksLikeTestFile(paths[0]) ? paths[0] : void 0;
}

// packages/core/src/processes/linux/descriptors.ts
var import_node_fs2 = require("node:fs");

// packages/core/src/processes/linux/files.ts
var import_node_fs = require("node:fs");
var readText = (path) => attempt(() => (0, import_node_fs.readFileSync)(path, "utf8"));
var buffer = Buffer.allocUnsafeSlow(16384);
function readShort(path) {
  let fd = -1;
  try {
    fd = (0, import_node_fs.openSync)(path, 0);
    const size = (0, import_node_fs.readSync)(fd, buffer, 0, buffer.length, null);
    return size < buffer.length ? buffer.toString(void 0, 0, size) : readText(path);
  } catch {
    return void 0;
  } finally {
    if (fd >= 0) (0, import_node_fs.closeSync)(fd);
  }
}
var readLink = (path) => attempt(() => (0, import_node_fs.readlinkSync)(path));
var listNumbers = (folder) => attempt(() => (0, import_node_fs.readdirSync)(folder).map(Number).filter(Number.isInteger));
function numberAfter(name, text) {
  const digits = text && new RegExp(`^${name}\\s+(\\d+)`, "m").exec(text)?.[1];
  return digits ? Number(digits) : void 0;
}

// packages/core/src/processes/linux/descriptors.ts
function readDescriptors(pid) {
  const numbers = listNumbers(`/proc/${pid}/fd`);
  if (!numbers) return void 0;
  const links = /* @__PURE__ */ new Map();
  for (const fd of numbers) {
    const link = readLink(`/proc/${pid}/fd/${fd}`);
    if (link !== void 0) links.set(fd, link);
  }
  return numbers.length > 0 && links.size === 0 ? void 0 : links;
}
function accessOf(pid, fd) {
  const mode = attempt(() => (0, import_node_fs2.lstatSync)(`/proc/${pid}/fd/${fd}`).mode) ?? 0;
  return { reads: (mode & 256) !== 0, writes: (mode & 128) !== 0 };
}
function readOpenFiles() {
  const files = { holders: /* @__PURE__ */ new Map(), hidden: [] };
  for (const pid of listNumbers("/proc") ?? []) {
    const links = readDescriptors(pid);
    if (!links) files.hidden.push(pid);
    for (const [fd, link] of links ?? []) {
      if (!link.startsWith("pipe:") && !link.startsWith("socket:")) continue;
      const holders = files.holders.get(link);
      if (holders) holders.push({ pid, fd });
      else files.holders.set(link, [{ pid, fd }]);
    }
  }
  return files;
}

// packages/core/src/processes/linux/sockets.ts
var rows = (text) => (text ?? "").split("\n").slice(1, -1).map((line) => line.trim().split(/\s+/));
var portOf = (address = "") => Number.parseInt(address.slice(-4), 16);
function readTcpSockets(pid) {
  const version4 = readText(`/proc/${pid}/net/tcp`);
  if (!version4) return void 0;
  return [...rows(version4), ...rows(readText(`/proc/${pid}/net/tcp6`))].map((row) => ({
    inode: row[9] ?? "",
    listening: row[3] === "0A",
    established: row[3] === "01",
    port: portOf(row[1]),
    remotePort: portOf(row[2])
  }));
}
function readUnixSockets(pid) {
  const sockets = /* @__PURE__ */ new Map();
  for (const [, references = "", , flags, type, state, inode = "", path] of rows(readText(`/proc/${pid}/net/unix`))) {
    const count = Number.parseInt(references, 16);
    const isStream = type === "0001" && state === "03" && count >= 2;
    sockets.set(inode, { listening: flags === "00010000", connected: isStream ? count > 2 : void 0, path });
  }
  return sockets;
}

// packages/core/src/processes/title.ts
var import_node_fs3 = require("node:fs");
var isFile = (path) => attempt(() => (0, import_node_fs3.statSync)(path, { throwIfNoEntry: false })?.isFile()) ?? false;
var MOST_WORDS = 8;
function splitTitle(title, exists = isFile) {
  const words2 = title.split(" ");
  const tries = title.startsWith("/") && words2.length > 1 ? Math.min(words2.length, MOST_WORDS) : 0;
  let length = 1;
  while (length <= tries && !exists(words2.slice(0, length).join(" "))) length++;
  const pathWords = length <= tries ? length : 1;
  return [words2.slice(0, pathWords).join(" "), ...words2.slice(pathWords)].filter(Boolean);
}

// packages/core/src/processes/linux/table.ts
var TICKS_PER_SECOND = 100;
var FEW_PIDS = 64;
var pageBytes;
function pageSize() {
  if (process.arch === "x64") return 4096;
  pageBytes ??= (numberAfter("KernelPageSize:", readText("/proc/self/smaps")) ?? 4) * 1024;
  return pageBytes;
}
function parseArguments(cmdline) {
  let end = cmdline.length;
  while (cmdline[end - 1] === "\0") end--;
  if (end === 0) return [];
  const argv = cmdline.slice(0, end).split("\0");
  return argv.length === 1 ? splitTitle(argv[0]) : argv;
}
var STAT = /^\d+ \((.*)\) (\S) (\d+) (\S+) (\S+) (\S+) (?:\S+ ){6}(\d+) (\d+) (?:\S+ ){4}(\d+) \S+ (\d+) \S+ (\d+) (?:\S+ ){8}(\d+) (?:\S+ ){4}(\S+)/s;
function parseStat(pid, stat, uptimeSeconds) {
  const fields = STAT.exec(stat);
  if (!fields || fields[13] === "-1") return void 0;
  const letter = fields[2];
  const start = Number(fields[10]);
  const ended = (letter === "Z" || letter === "X") && Number(fields[9]) <= 1;
  return {
    pid,
    start,
    ppid: Number(fields[3]),
    pgid: Number(fields[4]),
    sid: Number(fields[5]),
    name: fields[1],
    argv: [],
    state: ended ? "zombie" : letter === "T" || letter === "t" ? "stopped" : "running",
    hasTerminal: fields[6] !== "0",
    ageSeconds: Math.max(0, uptimeSeconds - start / TICKS_PER_SECOND),
    cpuSeconds: (Number(fields[7]) + Number(fields[8])) / TICKS_PER_SECOND,
    rssBytes: Number(fields[11]) * pageSize(),
    ignoredSignals: Number(fields[12])
  };
}
function readCommands(pids) {
  const commands = /* @__PURE__ */ new Map();
  const parsed = /* @__PURE__ */ new Map();
  for (const pid of pids) {
    const line = readShort(`/proc/${pid}/cmdline`) ?? "";
    if (!parsed.has(line)) parsed.set(line, parseArguments(line));
    commands.set(pid, parsed.get(line));
  }
  return commands;
}
function read(pids, known) {
  if (pids.length === 0) return [];
  const uptimeSeconds = Number.parseFloat(readShort("/proc/uptime") ?? "0");
  const entries = [];
  for (const pid of pids) {
    const entry = parseStat(pid, readShort(`/proc/${pid}/stat`) ?? "", uptimeSeconds);
    if (entry) entries.push(entry);
  }
  const commands = known ?? readCommands(entries.map(({ pid }) => pid));
  for (const entry of entries) entry.argv = commands.get(entry.pid) ?? [];
  return entries;
}
var unreadable = (cause) => new GuardError(`cannot read the process table: ${cause}`);
function listPids() {
  const pids = listNumbers("/proc");
  if (!pids?.includes(process.pid)) throw unreadable("/proc is missing, hidden or empty");
  if (readLink("/proc/self") !== String(process.pid)) throw unreadable("/proc belongs to another PID namespace");
  return pids;
}
function checkFirst(first) {
  if (!first) throw unreadable("/proc hides PID 1 (it is mounted with hidepid, or this is a sandbox)");
  if (first.name === "bwrap") throw unreadable("this is a bubblewrap sandbox, which hides the rest of the machine");
}
function list() {
  const entries = read(listPids());
  checkFirst(entries.find(({ pid }) => pid === 1));
  return entries;
}
function bookmark() {
  const lastPid = Number(readShort("/proc/loadavg")?.split(" ")[4]);
  const forks = numberAfter("processes", readText("/proc/stat"));
  return lastPid && forks ? { lastPid, forks } : void 0;
}
var pidMax;
function pidsSince(before) {
  const after = bookmark();
  pidMax ??= Number(readText("/proc/sys/kernel/pid_max") ?? 0);
  if (!before || !after || after.lastPid < before.lastPid || after.forks - before.forks >= pidMax / 4) {
    return listPids();
  }
  const count = after.lastPid - before.lastPid;
  return count <= FEW_PIDS ? Array.from({ length: count }, (_, index) => before.lastPid + 1 + index) : listPids().filter((pid) => pid > before.lastPid);
}
var listSince = (before, also) => read([.../* @__PURE__ */ new Set([...also, ...pidsSince(before)])]);
var linuxTable = {
  read,
  bookmark,
  lockLimit: (pid) => /Max file locks +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? "")?.[1],
  place: () => ({
    boot: readShort("/proc/sys/kernel/random/boot_id")?.trim() ?? "",
    namespace: readLink("/proc/self/ns/pid") ?? ""
  })
};

// packages/core/src/processes/linux/connections.ts
var socketInode = (link) => /^socket:\[(\d+)\]$/.exec(link)?.[1];
function tableFor(pid, tables, readTable) {
  const namespace = readLink(`/proc/${pid}/ns/net`);
  const table = tables.get(namespace) ?? readTable(pid);
  tables.set(namespace, table);
  return table;
}
var ConnectionReader = class {
  unixTables = /* @__PURE__ */ new Map();
  tcpTables = /* @__PURE__ */ new Map();
  descriptors = /* @__PURE__ */ new Map();
  socketOwners = /* @__PURE__ */ new Map();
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
    const unix = inodes.size > 0 ? tableFor(entry.pid, this.unixTables, readUnixSockets) : /* @__PURE__ */ new Map();
    const mayHaveTcp = [...inodes].some((inode) => !unix.has(inode));
    const tcp = mayHaveTcp ? tableFor(entry.pid, this.tcpTables, readTcpSockets) : [];
    if (!tcp) return void 0;
    const ports = new Set(tcp.filter((socket) => socket.listening && inodes.has(socket.inode)).map(({ port }) => port));
    const clientOf = (accepted) => {
      const client = tcp.find(({ port, remotePort }) => port === accepted.remotePort && remotePort === accepted.port);
      return (client && this.socketOwners.get(client.inode)) ?? 0;
    };
    const stream = (fd) => this.streamOf(entry, fd, links.get(fd), unix);
    const own = [...inodes].flatMap((inode) => unix.get(inode) ?? []);
    const paths = own.filter(({ listening }) => listening).map(({ path }) => path);
    const channelFd = entry.marks?.variables?.NODE_CHANNEL_FD;
    return {
      stdin: stream(0),
      stdout: stream(1),
      stderr: stream(2),
      channel: channelFd ? stream(Number(channelFd)) : void 0,
      ports: [...ports],
      listensOnUnixSocket: paths.length > 0,
      clients: [
        ...tcp.filter(({ established, port }) => established && ports.has(port)).map(clientOf),
        ...own.filter(({ connected, path }) => connected && paths.includes(path)).map(() => 0)
      ]
    };
  }
  streamOf(entry, fd, link, unix) {
    if (link === void 0 || link.endsWith(" (deleted)")) return { type: "gone" };
    if (link === "/dev/null") return { type: "null" };
    if (/^\/dev\/(pts\/|tty|console)/.test(link)) return { type: "terminal" };
    if (link.startsWith("/")) return { type: "file" };
    if (link.startsWith("pipe:")) return this.pipeOf(entry, fd, link);
    const inode = socketInode(link);
    return inode ? { type: "socket", id: link, connected: unix.get(inode)?.connected } : { type: "unknown" };
  }
  pipeOf(entry, fd, id) {
    this.openFiles ??= readOpenFiles();
    const otherEnd = accessOf(entry.pid, fd).writes ? "reads" : "writes";
    const all = this.openFiles.holders.get(id) ?? [];
    const holders = all.filter((holder) => accessOf(holder.pid, holder.fd)[otherEnd]).map(({ pid }) => pid);
    if (holders.length > 0) return { type: "pipe", id, connected: true, holders };
    this.hidden ??= read(this.openFiles.hidden);
    const overSsh = entry.marks?.variables?.SSH_CONNECTION !== void 0;
    const mayBeHidden = all.some(({ pid }) => pid === 1) || this.hidden.some(
      (other) => other.state !== "zombie" && (other.sid === entry.sid || overSsh && other.name.startsWith("sshd") && other.start <= entry.start)
    );
    return { type: "pipe", id, connected: mayBeHidden ? void 0 : false };
  }
};
function readConnections(entries) {
  const reader = new ConnectionReader(entries);
  const found = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const connections = reader.read(entry);
    if (connections) found.set(entry.pid, connections);
  }
  return found;
}
function readListeners(port) {
  const sockets = (readTcpSockets("self") ?? []).filter((socket) => socket.listening && socket.port === port);
  if (sockets.length === 0) return [];
  const { holders } = readOpenFiles();
  return [...new Set(sockets.flatMap(({ inode }) => holders.get(`socket:[${inode}]`)?.map(({ pid }) => pid) ?? 0))];
}

// packages/core/src/processes/variables.ts
var RUN_VARIABLE = "TEST_ORPHAN_GUARD_RUN";
var KEEP_VARIABLE = "TEST_ORPHAN_GUARD_KEEP";
var TEST_MARKERS = [
  "NODE_TEST_CONTEXT",
  "VITEST",
  "JEST_WORKER_ID",
  "MOCHA_WORKER_ID",
  "TEST_PARALLEL_INDEX",
  "BATS_ROOT_PID"
];
var VARIABLES = /* @__PURE__ */ new Set([
  RUN_VARIABLE,
  KEEP_VARIABLE,
  ...TEST_MARKERS,
  "BATS_TEST_FILENAME",
  "NODE_CHANNEL_FD",
  "NODE_OPTIONS",
  "VSCODE_INSPECTOR_OPTIONS",
  "SYSTEMD_EXEC_PID",
  "SSH_CONNECTION",
  "__NEXT_DEV_SERVER",
  "npm_lifecycle_event",
  "PWD",
  "TMUX",
  "STY",
  "VSCODE_PID"
]);
var isOn = (value) => /^\s*(1|true|yes|on)\s*$/i.test(value ?? "");
var splitRunIds = (value) => value?.split(",").filter(Boolean) ?? [];
function runIdsOf(marks) {
  const ids = splitRunIds(marks?.variables?.[RUN_VARIABLE]);
  return marks?.lockLimit && !ids.includes(marks.lockLimit) ? [...ids, marks.lockLimit] : ids;
}
function hostPidsOf(marks) {
  const { TMUX, STY, VSCODE_PID } = marks?.variables ?? {};
  return [TMUX?.split(",").at(-2), STY?.split(".")[0], VSCODE_PID].map(Number).filter((pid) => pid > 1);
}

// packages/core/src/processes/linux/details.ts
var wanted;
function parseEnvironment(text) {
  wanted ??= new RegExp(`(?:^|\\0)(${[...VARIABLES].join("|")})=([^\\0]*)`, "g");
  const variables = {};
  for (let match = wanted.exec(text); match; match = wanted.exec(text)) variables[match[1]] = match[2];
  return variables;
}
var ANY_MARKER = new RegExp(`(?:${TEST_MARKERS.join("|")})=`);
var hasTestMarker = (pid) => ANY_MARKER.test(readShort(`/proc/${pid}/environ`) ?? "");
function readVariables(pid) {
  const environment = readShort(`/proc/${pid}/environ`);
  return environment === void 0 ? void 0 : parseEnvironment(environment);
}
var readMarks = (pid) => ({
  variables: readVariables(pid),
  lockLimit: linuxTable.lockLimit(pid)
});
function parseServicePath(cgroups) {
  const path = (/^\d+:name=systemd:(.*)$/m.exec(cgroups) ?? /^0::(.*)$/m.exec(cgroups))?.[1] ?? "";
  const unit = path.split("/").findLast((part) => /\.(service|scope)$/.test(part));
  return unit?.endsWith(".service") ? path : void 0;
}
function readServicePids(pid) {
  const cgroups = readText(`/proc/${pid}/cgroup`);
  if (cgroups === void 0) return void 0;
  const path = parseServicePath(cgroups);
  if (!path) return [];
  const pids = readText(`/sys/fs/cgroup${path}/cgroup.procs`) ?? readText(`/sys/fs/cgroup/systemd${path}/cgroup.procs`);
  return pids ? pids.trim().split("\n").map(Number) : void 0;
}
function readDetails(pid) {
  const status = readText(`/proc/${pid}/status`);
  if (!status) return {};
  return {
    uid: numberAfter("Uid:\\s+\\d+", status),
    // NSpid lists one pid for each namespace from ours down to the process's own.
    inOurNamespace: !/^NSpid:\s+\d+[ \t]+\d/m.test(status),
    traced: numberAfter("TracerPid:", status) !== 0,
    cwd: readLink(`/proc/${pid}/cwd`)?.replace(/ \(deleted\)$/, ""),
    servicePids: readServicePids(pid)
  };
}

// packages/core/src/processes/tree.ts
var keyOf = ({ pid, start }) => `${pid}-${start}`;
var byAge = (a, b) => a.start - b.start || a.pid - b.pid;
var isAlive = (entry) => entry.state !== "zombie";
function findLive(table, { pid, start }) {
  const [entry] = table.read([pid]);
  return entry && entry.start === start && isAlive(entry) ? entry : void 0;
}
var ProcessTree = class {
  byPid = /* @__PURE__ */ new Map();
  byParent = /* @__PURE__ */ new Map();
  constructor(entries) {
    for (const entry of entries) this.add(entry);
  }
  add(entry) {
    this.byPid.set(entry.pid, entry);
    const siblings = this.byParent.get(entry.ppid);
    if (siblings) siblings.push(entry.pid);
    else this.byParent.set(entry.ppid, [entry.pid]);
  }
  /** The pid and command line of every process. */
  commands() {
    return new Map(this.visited().map(({ pid, argv }) => [pid, argv]));
  }
  /** At least every process that has been asked for. */
  visited() {
    return [...this.byPid.values()];
  }
  all() {
    return [...this.commands().keys()].flatMap((pid) => this.get(pid) ?? []);
  }
  get(pid) {
    return this.byPid.get(pid);
  }
  /** The process, unless it has ended or its pid now names another. */
  find(id) {
    const entry = this.get(id.pid);
    return entry && entry.start === id.start && isAlive(entry) ? entry : void 0;
  }
  parent(entry) {
    return entry.ppid === entry.pid || entry.ppid === 0 ? void 0 : this.get(entry.ppid);
  }
  childPids({ pid }) {
    return this.byParent.get(pid) ?? [];
  }
  /** Oldest first. */
  children(entry) {
    const children = this.childPids(entry).flatMap((pid) => this.get(pid) ?? []);
    return children.filter((child) => child !== entry && child.ppid === entry.pid).sort(byAge);
  }
  /** Nearest first. A table is not read in one instant, so reused pids can make it hold a cycle. */
  ancestors(entry) {
    const found = /* @__PURE__ */ new Set([entry]);
    for (let next = this.parent(entry); next && !found.has(next); next = this.parent(next)) found.add(next);
    return [...found].slice(1);
  }
  /** The process and its live descendants, parents first, without the branches that `prune` names. */
  family(root, prune = () => false) {
    const found = /* @__PURE__ */ new Set([root]);
    for (const parent of found) {
      for (const child of this.children(parent)) if (isAlive(child) && !prune(child)) found.add(child);
    }
    return [...found];
  }
};

// packages/core/src/processes/linux/lazy-tree.ts
var LazyTree = class extends ProcessTree {
  lines = readCommands(listPids());
  unread = new Set(this.lines.keys());
  constructor() {
    super([]);
    checkFirst(this.get(1));
  }
  load(pids) {
    for (const entry of read(pids, this.lines)) this.add(entry);
    for (const pid of pids) this.unread.delete(pid);
  }
  commands() {
    return this.lines;
  }
  get(pid) {
    if (this.unread.has(pid)) this.load([pid]);
    return super.get(pid);
  }
  /** Only a child knows its parent, so this reads them all. */
  childPids(entry) {
    this.load([...this.unread]);
    return super.childPids(entry);
  }
};

// packages/core/src/processes/linux/memory.ts
var CGROUP_VERSIONS = [
  {
    line: /^\d+:(?:[^:]*,)?memory(?:,[^:]*)?:(.*)$/m,
    root: "/sys/fs/cgroup/memory",
    limit: "memory.limit_in_bytes",
    usage: "memory.usage_in_bytes",
    cache: "total_inactive_file"
  },
  { line: /^0::(.*)$/m, root: "/sys/fs/cgroup", limit: "memory.max", usage: "memory.current", cache: "inactive_file" }
];
function readMemoryShare({ pid, rssBytes }) {
  const kibibytes = numberAfter("Pss:", readText(`/proc/${pid}/smaps_rollup`));
  return kibibytes === void 0 ? rssBytes : kibibytes * 1024;
}
function readSystemMemory(read2 = readText) {
  const info = read2("/proc/meminfo");
  const total = numberAfter("MemTotal:", info);
  const available = numberAfter("MemAvailable:", info);
  if (total === void 0 || available === void 0) return void 0;
  const memory = { totalBytes: total * 1024, availableBytes: available * 1024 };
  const cgroups = read2("/proc/self/cgroup") ?? "";
  const version = CGROUP_VERSIONS.find(({ line }) => line.test(cgroups));
  if (!version) return memory;
  const parts = (version.line.exec(cgroups)?.[1] ?? "").split("/").filter(Boolean);
  for (let depth = parts.length; depth >= 0; depth--) {
    const folder = [version.root, ...parts.slice(0, depth)].join("/");
    const limit = Number(read2(`${folder}/${version.limit}`));
    if (!(limit > 0 && limit < total * 1024)) continue;
    const reclaimable = numberAfter(version.cache, read2(`${folder}/memory.stat`)) ?? 0;
    const used = Number(read2(`${folder}/${version.usage}`) ?? 0) - reclaimable;
    memory.totalBytes = Math.min(memory.totalBytes, limit);
    memory.availableBytes = Math.min(memory.availableBytes, Math.max(0, limit - used));
  }
  return memory;
}

// packages/core/src/processes/linux/source.ts
var linuxSource = {
  ...linuxTable,
  platform: "linux",
  list,
  tree: () => new LazyTree(),
  listSince,
  marks: (entries) => new Map(entries.map(({ pid }) => [pid, readMarks(pid)])),
  details: (entries) => new Map(entries.map(({ pid }) => [pid, readDetails(pid)])),
  // A kernel thread has no command line, and no environment.
  withTestMarker: (commands) => [...commands.keys()].filter((pid) => commands.get(pid)?.length && hasTestMarker(pid)),
  workingFolders: (pids) => pids.flatMap((pid) => readLink(`/proc/${pid}/cwd`) ?? []),
  connections: readConnections,
  memoryShare: readMemoryShare,
  systemMemory: () => readSystemMemory(),
  listeners: readListeners,
  launchdJobs: () => void 0
};

// packages/core/src/processes/macos/lsof.ts
var LSOF_FIELDS = "-FpftdnT";
function parseOpenFiles(output) {
  const byPid = /* @__PURE__ */ new Map();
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
  if (!file || file.name === "(revoked)") return { type: "gone" };
  const { type, address: id, name = "" } = file;
  if (type === "REG") return { type: "file" };
  if (name === "/dev/null") return { type: "null" };
  if (name.startsWith("/dev/tty")) return { type: "terminal" };
  if (type === "PIPE") return { type: "pipe", id, connected: name.startsWith("->0x") || (name ? void 0 : false) };
  if (type !== "unix") return { type: "unknown" };
  return { type: "socket", id, connected: name.startsWith("->0x") || (name === "->(none)" ? false : void 0) };
}
var localPort = ({ name = "" }) => Number(/:(\d+)(->|$)/.exec(name)?.[1]);
function toConnections(files, all, channelFd) {
  const holdersOf = (isOtherEnd) => [...all].filter(([, others]) => others.some(isOtherEnd)).map(([pid]) => pid);
  const stream = (fd) => {
    const file = files.find((candidate) => candidate.fd === fd);
    const found = toStream(file);
    const holders = found.connected ? holdersOf(({ address }) => `->${address}` === file?.name) : [];
    return holders.length > 0 ? { ...found, holders } : found;
  };
  const ports = new Set(files.filter(({ tcpState }) => tcpState === "LISTEN").map(localPort));
  const paths = files.filter(({ type, name }) => type === "unix" && name?.startsWith("/")).map(({ name }) => name);
  const clientOf = ({ name = "" }) => {
    const reversed = name.split("->").reverse().join("->");
    return holdersOf((other) => other.name === reversed)[0] ?? 0;
  };
  return {
    stdin: stream("0"),
    stdout: stream("1"),
    stderr: stream("2"),
    channel: channelFd ? stream(channelFd) : void 0,
    ports: [...ports],
    listensOnUnixSocket: paths.length > 0,
    clients: [
      ...files.filter((file) => file.tcpState === "ESTABLISHED" && ports.has(localPort(file))).map(clientOf),
      ...paths.filter((path, index) => paths.indexOf(path) < index).map(() => 0)
    ]
  };
}

// packages/core/src/processes/macos/ps.ts
var TABLE_COLUMNS = "pid=,ppid=,pgid=,uid=,tty=,stat=,lstart=,time=,rss=,command=";
var MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
var ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+\w{3} (\w{3})\s+(\d+) (\d+):(\d+):(\d+) (\d{4})\s+([\d:.]+)\s+(\d+) +(.*)$/;
function parseColumn(output) {
  return new Map([...output.matchAll(/^ *(\d+) +(.*)$/gm)].map((match) => [Number(match[1]), match[2]]));
}
function joinPaths(words2) {
  const isScript = (word) => /\.([cm]?[jt]sx?|py|sh)$|\/node_modules\//.test(word);
  const joined = [];
  for (let index = 0; index < words2.length; index++) {
    const word = words2[index];
    const rest = word.startsWith("/") && !isScript(word) ? words2.slice(index + 1, index + 5) : [];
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
    const [first2 = "", ...rest] = splitTitle(command);
    return [first2, ...joinPaths(rest)];
  }
  const first = program.startsWith("/") ? [program] : splitTitle(program);
  return [...first, ...joinPaths(command.slice(program.length).split(" ").filter(Boolean))];
}
function parseTable(output, programs, nowMs) {
  const rows2 = [];
  for (const line of output.split("\n").filter(Boolean)) {
    const match = ROW.exec(line);
    if (!match) return void 0;
    const text = (index) => match[index];
    const number = (index) => Number(match[index]);
    const start = Date.UTC(number(12), MONTHS.indexOf(text(7)) / 3, number(8), number(9), number(10), number(11)) / 1e3;
    const stat = text(6);
    const argv = splitCommand(text(15), programs.get(number(1)));
    rows2.push({
      pid: number(1),
      start,
      ppid: number(2),
      pgid: number(3),
      uid: number(4),
      name: argv[0]?.split("/").pop() ?? text(15),
      argv,
      command: text(15),
      state: stat.startsWith("Z") ? "zombie" : stat.startsWith("T") ? "stopped" : "running",
      traced: stat.includes("X"),
      hasTerminal: !text(5).startsWith("?"),
      ageSeconds: Math.max(0, nowMs / 1e3 - start),
      cpuSeconds: text(13).split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0),
      rssBytes: number(14) * 1024,
      ignoredSignals: 0
    });
  }
  return rows2;
}
function parseEnvironment2(withEnvironment, command) {
  if (!withEnvironment.startsWith(`${command} `)) return void 0;
  const pairs = withEnvironment.slice(command.length).trim();
  if (!pairs) return void 0;
  const variables = {};
  for (const pair of pairs.split(/ (?=[^\s=-][^\s=]*=)/)) {
    const name = pair.slice(0, pair.indexOf("="));
    if (VARIABLES.has(name)) variables[name] ??= pair.slice(name.length + 1);
  }
  return variables;
}
var parseJobs = (output) => [...output.matchAll(/^\s*(\d+)\s/gm)].map((match) => Number(match[1]));

// packages/core/src/processes/macos/source.ts
var PID_MAX = 99999;
var FEWEST_ROWS = 50;
var executeProgram = (program, args) => {
  const { spawnSync } = require("node:child_process");
  const { stdout, stderr, error, signal } = spawnSync(program, args, {
    encoding: "utf8",
    // Dates in English and UTC. Paths keep their letters, so that `--within` can compare them.
    env: { LC_TIME: "C", LC_NUMERIC: "C", LC_CTYPE: "en_US.UTF-8", TZ: "UTC" },
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: 256 * 1024 * 1024,
    timeout: 2e4,
    // Its own session, so that a Ctrl-C meant for the run does not cut its output short.
    ...{ detached: true }
  });
  if (error || signal) return { stdout: "", failure: error?.message ?? `${program} was ended by ${signal}` };
  return { stdout, failure: stderr.trim() || void 0 };
};
function createMacSource(execute = executeProgram, fewestRows = FEWEST_ROWS) {
  const unreadable2 = (cause) => new GuardError(`cannot read the process table: ${cause}`);
  const pidList = (entries) => entries.map(({ pid }) => pid).join();
  function ps(selector) {
    const { stdout, failure } = execute("/bin/ps", ["-ww", ...selector, "-o", TABLE_COLUMNS]);
    if (failure) throw unreadable2(`ps failed, as it does in a sandbox: ${failure}`);
    if (!stdout) return [];
    const programs = parseColumn(execute("/bin/ps", ["-ww", ...selector, "-o", "pid=,comm="]).stdout);
    const rows2 = parseTable(stdout, programs, Date.now());
    if (!rows2) throw unreadable2("ps printed a line of an unknown shape");
    return rows2;
  }
  function read2(pids) {
    const possible = pids.filter((pid) => pid > 0 && pid <= PID_MAX);
    return possible.length > 0 ? ps(["-p", possible.join()]) : [];
  }
  function list2() {
    const isWhole = (rows2) => rows2.length >= fewestRows && [1, process.pid].every((wanted2) => rows2.some(({ pid }) => pid === wanted2));
    const listed = ps(["-ax"]);
    if (isWhole(listed)) return listed;
    const pids = execute("/usr/bin/pgrep", ["-a", "."]).stdout.split("\n").map(Number);
    const asked = read2([.../* @__PURE__ */ new Set([1, process.pid, ...pids])]);
    if (isWhole(asked)) return asked;
    throw unreadable2(`ps shows only ${listed.length} processes and pgrep no more, as in a sandbox`);
  }
  const lsof = (...selectors) => parseOpenFiles(execute("/usr/sbin/lsof", ["-nPw", "-a", ...selectors, LSOF_FIELDS]).stdout);
  const environments = (pids) => parseColumn(execute("/bin/ps", ["-wwE", "-p", pids, "-o", "pid=,command="]).stdout);
  const sysctl = (...names) => execute("/usr/sbin/sysctl", ["-n", ...names]).stdout.split("\n");
  function forEach(entries, run, pick) {
    const facts = /* @__PURE__ */ new Map();
    if (entries.length === 0) return facts;
    const output = run(pidList(entries));
    for (const entry of entries) {
      const fact = pick(entry, output);
      if (fact) facts.set(entry.pid, fact);
    }
    return facts;
  }
  let boot;
  return {
    platform: "darwin",
    list: list2,
    read: read2,
    tree: () => new ProcessTree(list2()),
    bookmark: () => void 0,
    lockLimit: () => void 0,
    listSince: list2,
    marks: (entries) => forEach(entries, environments, ({ pid, command }, lines) => ({
      variables: parseEnvironment2(lines.get(pid) ?? "", command)
    })),
    details: (entries) => forEach(
      entries,
      (pids) => lsof("-p", pids, "-d", "cwd"),
      ({ pid, uid, traced }, files) => ({
        uid,
        traced,
        inOurNamespace: true,
        cwd: files.get(pid)?.[0]?.name,
        servicePids: []
      })
    ),
    withTestMarker(commands) {
      const lines = commands.size > 0 ? environments([...commands.keys()].join()) : [];
      return [...lines].filter(([, line]) => TEST_MARKERS.some((name) => line.includes(` ${name}=`))).map(([pid]) => pid);
    },
    workingFolders: (pids) => pids.length > 0 ? [...lsof("-p", pids.join(), "-d", "cwd").values()].flatMap((files) => files[0]?.name ?? []) : [],
    connections: (entries) => forEach(
      entries,
      (pids) => lsof("-p", pids),
      ({ pid, marks }, all) => {
        const files = all.get(pid);
        return files && toConnections(files, all, marks?.variables?.NODE_CHANNEL_FD);
      }
    ),
    memoryShare: ({ rssBytes }) => rssBytes,
    systemMemory() {
      const [totalBytes, percentFree] = sysctl("hw.memsize", "kern.memorystatus_level").map(Number);
      return totalBytes && percentFree ? { totalBytes, availableBytes: totalBytes * percentFree / 100 } : void 0;
    },
    listeners: (port) => [...lsof(`-iTCP:${port}`, "-sTCP:LISTEN").keys()],
    launchdJobs() {
      const jobs = parseJobs(execute("/bin/launchctl", ["list"]).stdout);
      return jobs.length > 0 ? jobs : void 0;
    },
    place() {
      boot ??= sysctl("kern.bootsessionuuid")[0] ?? "";
      return { boot, namespace: "" };
    }
  };
}

// packages/core/src/processes/source.ts
function systemSource(platform = process.platform) {
  if (platform === "linux") return linuxSource;
  if (platform === "darwin") return createMacSource();
  throw new GuardError(
    platform === "win32" ? "native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)" : `${platform} is not supported: use macOS, Linux or WSL`
  );
}

// packages/core/src/state/log.ts
var import_node_fs6 = require("node:fs");

// packages/core/src/state/claim.ts
var import_node_fs5 = require("node:fs");

// packages/core/src/state/paths.ts
var import_node_fs4 = require("node:fs");
var import_node_path = require("node:path");
var PRIVATE_FILE = 384;
var PRIVATE_FOLDER = 448;
var homeFolder = () => process.env.HOME || require("node:os").homedir();
var expandHome = (path) => (0, import_node_path.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
var configHome = () => process.env.XDG_CONFIG_HOME?.startsWith("/") ? process.env.XDG_CONFIG_HOME : (0, import_node_path.join)(homeFolder(), ".config");
var configPath = () => (0, import_node_path.join)(configHome(), "test-orphan-guard", "config.toml");
var stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
var statePath = (...parts) => (0, import_node_path.join)(stateFolder(), ...parts);
function makeFolder(path) {
  try {
    writeInFolder(path, () => (0, import_node_fs4.mkdirSync)(path, PRIVATE_FOLDER));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
function writeInFolder(path, write) {
  try {
    return write();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    makeFolder((0, import_node_path.dirname)(path));
    return write();
  }
}

// packages/core/src/state/claim.ts
var FOLDER = "claims";
var ageMs = (path) => Date.now() - (attempt(() => (0, import_node_fs5.statSync)(path).mtimeMs) ?? 0);
function claim(name, lifeMs) {
  const path = statePath(FOLDER, name);
  const create = () => {
    try {
      (0, import_node_fs5.closeSync)(writeInFolder(path, () => (0, import_node_fs5.openSync)(path, "wx", PRIVATE_FILE)));
      return true;
    } catch (error) {
      return codeOf(error) !== "EEXIST";
    }
  };
  if (create()) return true;
  if (ageMs(path) < lifeMs) return false;
  release(name);
  return create();
}
function release(name) {
  attempt(() => (0, import_node_fs5.unlinkSync)(statePath(FOLDER, name)));
}

// packages/core/src/state/log.ts
var LOG_VERSION = 1;
var ROTATE_AT_BYTES = 1024 * 1024;
var logPath = () => statePath("log.jsonl");
var olderLogPath = () => statePath("log.1.jsonl");
function rotateIfFull() {
  const isFull = () => (attempt(() => (0, import_node_fs6.statSync)(logPath()).size) ?? 0) >= ROTATE_AT_BYTES;
  if (!isFull() || !claim("rotate-log", 1e4)) return;
  if (isFull()) attempt(() => (0, import_node_fs6.renameSync)(logPath(), olderLogPath()));
  release("rotate-log");
}
function appendLog(records) {
  if (records.length === 0) return void 0;
  const time = (/* @__PURE__ */ new Date()).toISOString();
  const lines = records.map((record) => `${JSON.stringify({ version: LOG_VERSION, time, ...record })}
`).join("");
  try {
    rotateIfFull();
    writeInFolder(logPath(), () => (0, import_node_fs6.appendFileSync)(logPath(), lines, { mode: PRIVATE_FILE }));
    return void 0;
  } catch (error) {
    return `cannot write the log: ${messageOf(error)}`;
  }
}

// packages/core/src/time.ts
var now = () => process.uptime() * 1e3;
var sleep = (ms) => new Promise((resolve2) => setTimeout(resolve2, ms));
var REST_FACTOR = 100;
function repeat(firstMs, longestMs, task) {
  let stopped = false;
  let previousCost = 0;
  const tick = () => {
    const started = now();
    const shortestMs = task();
    const cost = now() - started;
    const pause = Math.min(longestMs, Math.max(shortestMs, Math.min(cost, previousCost) * REST_FACTOR));
    previousCost = cost;
    if (!stopped) timer = setTimeout(tick, pause);
  };
  let timer = setTimeout(tick, firstMs);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

// packages/core/src/terminate/ledger.ts
var SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };
function ignores({ ignoredSignals }, signal) {
  const number = SIGNAL_NUMBERS[signal];
  return number !== void 0 && (ignoredSignals >>> number - 1 & 1) === 1;
}
var Ledger = class {
  askedAt = /* @__PURE__ */ new Map();
  claims = /* @__PURE__ */ new Set();
  /** Notes a signal that the process has had, or is about to. False if somebody else asked it first. */
  note(entry, signal, graceMs) {
    if (ignores(entry, signal)) return true;
    const key = keyOf(entry);
    this.askedAt.set(key, now());
    if (this.claims.has(key)) return true;
    if (!claim(key, graceMs)) return false;
    this.claims.add(key);
    return true;
  }
  /** When the process was asked, unless it has outlived that request by more than `withinMs`. */
  asked(id, withinMs) {
    const at = this.askedAt.get(keyOf(id));
    return at !== void 0 && now() - at < withinMs ? at : void 0;
  }
  close() {
    for (const key of this.claims) release(key);
    this.claims.clear();
  }
};

// packages/core/src/terminate/signal.ts
function deliver(target, signal) {
  try {
    process.kill(target, signal);
    return "sent";
  } catch (error) {
    return codeOf(error) === "ESRCH" ? "gone" : "refused";
  }
}
var isOrdinaryPid = (pid) => Number.isInteger(pid) && pid > 1 && pid !== process.pid;
function signalProcess(source, id, signal) {
  if (!isOrdinaryPid(id.pid)) return "refused";
  if (!findLive(source, id)) return "gone";
  return deliver(id.pid, signal);
}
function signalChild(child, signal) {
  child.kill(signal);
}
function signalChildGroup({ pid = 0 }, signal) {
  return isOrdinaryPid(pid) ? deliver(-pid, signal) : "refused";
}
function signalSelf(signal) {
  deliver(process.pid, signal);
}

// packages/core/src/text/redact.ts
var MASK = "***";
var LONGEST_SHOWN = 400;
var LONGEST_READ = 2e3;
var SECRET_WORD = "(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|signature|authorization|jwt|(?:api|access|private|client|licen[sc]e|signing|master|app|encryption)_?key|(?<![a-z])(?:key|pass|pwd|auth|pat|sig|dsn))";
var SECRET_NAME = String.raw`${SECRET_WORD}(?:[_-]\w{1,20}){0,2}`;
var VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`;
var rules;
var maskingRules = () => [
  [/\b((?:authorization|cookie): ?)[^"']+/gi, `$1${MASK}`],
  [/\b(bearer|basic) +[\w.~+/=-]{6,}/gi, `$1 ${MASK}`],
  [/(:\/\/[^\s/:@]*:)(?!\d+\/)\S+@/g, `$1${MASK}@`],
  [/(\b(?:mysql\w*|mariadb\S*|sshpass) (?:.* )?-p ?)\S+/g, `$1${MASK}`],
  [/(:\/\/)[^\s/:@]{16,}@/g, `$1${MASK}@`],
  [new RegExp(String.raw`(${SECRET_NAME}\\?["']?(?:=|: ?))(?!bearer |basic )${VALUE}`, "gi"), `$1${MASK}`],
  [new RegExp(String.raw`((?:^|\s)--?[\w-]{0,40}?${SECRET_NAME} +)(?!-)${VALUE}`, "gi"), `$1${MASK}`],
  [/((?:^|\s)(?:-u|--user)[ =][^\s:]+:)\S+/g, `$1${MASK}`],
  [/(\brtmps?:\/\/\S+\/)[^\s/]+/g, `$1${MASK}`],
  [/\b(?:sk[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_(?=[A-Za-z0-9]{30})|AKIA|AIza|eyJ)[\w.-]{12,}/g, MASK]
];
function escapeControls(text) {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return { "\n": "\\n", "	": "\\t", "\r": "\\r" }[character] ?? `\\${code.length > 2 ? "u" : "x"}${code.padStart(2, "0")}`;
  });
}
function redact(text) {
  rules ??= maskingRules();
  const masked = rules.reduce((line, [rule, mask]) => line.replace(rule, mask), text.slice(0, LONGEST_READ));
  const isCut = masked.length > LONGEST_SHOWN || text.length > LONGEST_READ;
  return escapeControls(isCut ? `${masked.slice(0, LONGEST_SHOWN)}\u2026` : masked);
}
function describeCommand({ argv, name }) {
  const secretOption = new RegExp(String.raw`^--?[\w-]{0,40}?${SECRET_NAME}$`, "i");
  const secretPair = new RegExp(String.raw`^([\w-]{0,40}?${SECRET_NAME}=).+`, "is");
  const words2 = argv.slice(0, LONGEST_READ).map(
    (word, index) => secretOption.test(argv[index - 1] ?? "") && !word.startsWith("--") ? MASK : word.replace(secretPair, `$1${MASK}`)
  );
  return redact(words2.join(" ") || `[${name}]`);
}

// packages/core/src/patterns/match.ts
var words = (text) => text.trim().split(/\s+/);
var escapePiece = (piece) => piece.replace(/[^\w/]/g, "\\$&");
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
var tests = /* @__PURE__ */ new WeakMap();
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
var holds = (globs, texts) => !globs || texts.some(testFor(globs));
function matches(matcher, program, variables) {
  const { interpreters, subcommands, paths, unless } = matcher;
  return holds(matcher.programs, matcher.loose ? everydayNames(program) : program.names) && (!interpreters || program.interpreter !== void 0 && interpreters.includes(program.interpreter)) && holds(matcher.options, program.options) && (!paths || holds(paths, [program.script ?? program.path])) && (!subcommands || holds(subcommands, [program.args.find((word) => !word.startsWith("-")) ?? ""])) && holds(matcher.firstArguments, program.args.slice(0, 1)) && holds(matcher.arguments, program.args) && holds(matcher.alsoArguments, program.args) && !(unless && holds(unless, program.args)) && (matcher.variables?.some((name) => variables?.[name]) ?? true);
}
var summaries = /* @__PURE__ */ new WeakMap();
function labelOf(list2, program) {
  const summary = summaries.get(list2) ?? {
    programs: list2.flatMap(({ programs = [] }) => programs),
    paths: list2.flatMap(({ programs, paths = [] }) => programs ? [] : paths)
  };
  summaries.set(list2, summary);
  const path = program.script ?? program.path;
  if (!holds(summary.programs, program.names) && !(path.includes("/") && holds(summary.paths, [path])))
    return void 0;
  return list2.find((matcher) => matches(matcher, program))?.label;
}

// packages/core/src/patterns/launchers.ts
var LAUNCHERS = [
  {
    programs: words(`
      npm npx pnpm pnpx pnpm.cjs yarn yarn.js yarn-*.cjs corepack bunx uv uvx pipx tsx cross-env dotenv c8 nyc time
      timeout`)
  },
  { programs: ["bun"], subcommands: ["run", "x"] },
  { programs: ["deno"], subcommands: ["task"] },
  { interpreters: ["shell"], options: ["-c"] }
];
var isLauncher = (program) => LAUNCHERS.some((matcher) => matches(matcher, program));
var BUNDLERS = {
  programs: words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`)
};
var SMALL_INITS = words("tini tini-static docker-init dumb-init catatonit podman-init");
function adopterOf({ pid, name, argv }) {
  if (name === "launchd" && pid === 1) return "launchd";
  if (name === "systemd" && (pid === 1 || argv.includes("--user"))) return "systemd";
  if (/^Relay\(\d+\)$/.test(name)) return "relay";
  if (SMALL_INITS.includes(name)) return "tini";
  return pid === 1 ? "init" : void 0;
}

// packages/core/src/guard/caller.ts
var CHECK_MS = 500;
var LONGEST_CHAIN = 20;
function readChain(source) {
  const chain = source.read([process.pid]);
  for (let top = chain[0]; top && chain.length < LONGEST_CHAIN; top = chain.at(-1)) {
    const [parent] = source.read([top.ppid]);
    if (!parent || adopterOf(parent)) return { chain, underAdopter: parent !== void 0 };
    if (!isLauncher(parseProgram(parent.argv))) break;
    chain.push(parent);
  }
  return { chain, underAdopter: false };
}
var isBroken = (stream) => stream.connected === false;
var isUnread = (stream) => isBroken(stream) || stream.type === "null" || stream.type === "gone";
function watchCaller(source, firstParent, onLost) {
  let start;
  const isLost = () => {
    start ??= readChain(source);
    const { chain, underAdopter } = start;
    const current = chain.length > 1 ? source.read(chain.map(({ pid }) => pid)) : chain;
    const hasGone = process.ppid !== firstParent || chain.some(({ pid, ppid }) => current.find((entry) => entry.pid === pid)?.ppid !== ppid);
    if (!hasGone && !underAdopter) return false;
    const links = source.read(chain.map(({ pid }) => pid)).filter((link) => isAlive(link) && chain.some((first) => keyOf(first) === keyOf(link)));
    const output = [...source.connections(links).values()].flatMap(({ stdout, stderr }) => [stdout, stderr]);
    return output.length > 0 && output.every(isUnread) && (hasGone || output.some(isBroken));
  };
  return repeat(CHECK_MS, 5e3, () => {
    if (attempt(isLost)) onLost();
    return CHECK_MS;
  });
}

// packages/core/src/guard/inbox.ts
var STOP_REQUESTS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

// packages/core/src/settings/settings.ts
var import_node_fs7 = require("node:fs");
var DEFAULT_SETTINGS = {
  keep: [],
  threshold: 0.6,
  killOverdue: false,
  weights: { lostOwner: 0.4, noIde: 0.3, overdue: 0.25, listening: 0.2, noTerminal: 0.15 },
  runaway: { cpuPercent: 20, ageMs: 18e4, confirmMs: 2e3 },
  memory: { testProcessMax: { percent: 10 }, whenAvailableBelow: { percent: 25 } },
  daemon: { scanIntervalMs: 3e4, dryRun: false, notify: true },
  hook: { memory: "2G", allowScripts: [] },
  patterns: []
};
async function loadConfig() {
  if (!(0, import_node_fs7.existsSync)(configPath())) return DEFAULT_SETTINGS;
  try {
    return (await require("./config-file.js")).readConfigFile(configPath());
  } catch (error) {
    throw new GuardError(messageOf(error));
  }
}
async function salvageKeepList() {
  return (await require("./config-file.js")).salvageKeep(configPath());
}

// packages/core/src/terminate/terminate.ts
var POLL_MS = 10;
var LONGEST_POLL_MS = 50;
var GIVE_UP_MS = 5e3;
var REQUEST_SLACK_MS = 1e3;
async function terminate(source, look, ledger = new Ledger()) {
  const began = now();
  const known = /* @__PURE__ */ new Map();
  function meet(target, late) {
    const askedAt = ledger.asked(target.entry, target.graceMs + REQUEST_SLACK_MS);
    const deadline = Math.min(askedAt ?? began, began) + target.graceMs;
    return { target, deadline, asked: askedAt !== void 0, late, signalled: false, forced: false, ended: false };
  }
  function advance(progress, livePids) {
    const { entry, signal, graceMs } = progress.target;
    const send = (name) => {
      const delivery = signalProcess(source, entry, name);
      progress.refused ||= delivery === "refused";
      progress.signalled ||= delivery === "sent" && name !== "SIGCONT";
    };
    if (now() >= progress.deadline && (progress.asked || progress.late)) {
      progress.forced = true;
      progress.killedAt ??= now();
      send("SIGKILL");
      return;
    }
    if (!progress.asked && !(progress.late && livePids.has(entry.ppid))) {
      progress.asked = true;
      if (ledger.note(entry, signal, graceMs)) send(signal);
    }
    if (entry.state === "stopped") send("SIGCONT");
  }
  try {
    for (let round = 0; ; round++) {
      const targets = look();
      const livePids = new Set(targets.map(({ entry }) => entry.pid));
      for (const progress of known.values()) progress.ended = true;
      let waiting = false;
      for (const target of targets) {
        const seen = known.get(keyOf(target.entry));
        const progress = seen ?? meet(target, round > 0);
        known.set(keyOf(target.entry), progress);
        progress.ended = false;
        progress.target = seen && target.entry.argv.length === 0 ? seen.target : target;
        if (progress.refused || now() - (progress.killedAt ?? now()) > GIVE_UP_MS) continue;
        waiting = true;
        if (seen || round === 0 || now() >= progress.deadline) advance(progress, livePids);
      }
      if (!waiting) break;
      await sleep(Math.min(LONGEST_POLL_MS, POLL_MS + (now() - began) / 20));
    }
  } finally {
    ledger.close();
  }
  return [...known.values()].filter(({ asked, forced, ended }) => asked || forced || !ended).map(({ target, signalled, forced, ended }) => ({ target, signalled, forced, ended }));
}

// packages/core/src/guard/sweep.ts
var SETTLE_MS = 250;
var unspared = (members) => members.filter(({ spared }) => !spared);
async function loadKeepList(warn) {
  try {
    return (await loadConfig()).keep;
  } catch (error) {
    warn(messageOf(error));
    return salvageKeepList();
  }
}
async function settle(members) {
  const deadline = now() + SETTLE_MS;
  while (unspared(members.look()).length > 0) {
    if (now() >= deadline) return false;
    await sleep(15);
  }
  return true;
}
async function sweep(members, graceMs, ledger) {
  const signal = "SIGTERM";
  const endings = await terminate(
    members.source,
    () => unspared(members.look()).map((member) => ({ ...member, signal, graceMs })),
    ledger
  );
  return endings.map(({ target: { entry, testFile }, forced, ended }) => ({
    pid: entry.pid,
    parentPid: entry.ppid,
    command: describeCommand(entry),
    testFile: testFile && escapeControls(testFile),
    memoryBytes: entry.rssBytes,
    forced,
    ended
  }));
}
var leakRecords = (leaks, by, rule, reason) => leaks.map(({ pid, command, testFile, memoryBytes, forced, ended }) => ({
  event: ended ? "kill" : "kill-failed",
  by,
  pid,
  pids: [pid],
  kind: "test",
  command,
  testFile,
  memoryBytes,
  rule,
  forced,
  reasons: [reason]
}));

// packages/core/src/guard/limits.ts
var MEMORY_POLL_MS = 100;
var EXACT_READ_EVERY_MS = 2e3;
var CLOCK_TICK_MS = 200;
var LONGEST_TICK_MS = 1500;
function measure(members) {
  const shares = unspared(members.all).map(({ entry }) => ({ entry, memoryBytes: members.source.memoryShare(entry) })).sort((a, b) => b.memoryBytes - a.memoryBytes);
  return {
    memoryBytes: shares.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0),
    largest: shares.slice(0, 5).map(({ entry, memoryBytes }) => ({ pid: entry.pid, command: describeCommand(entry), memoryBytes }))
  };
}
function memoryCheck(members, limitBytes) {
  let sharedBytes = 0;
  let readAt = 0;
  return () => {
    const resident = unspared(members.all).reduce((sum, { entry }) => sum + entry.rssBytes, 0);
    if (resident <= limitBytes) return void 0;
    if (resident - sharedBytes <= limitBytes && now() - readAt < EXACT_READ_EVERY_MS) return void 0;
    const usage = measure(members);
    sharedBytes = resident - usage.memoryBytes;
    readAt = now();
    return usage.memoryBytes > limitBytes ? usage : void 0;
  };
}
function track(members, watchesMemory, afterPoll) {
  let quietPolls = 0;
  return repeat(0, watchesMemory ? 1e3 : 2e3, () => {
    try {
      quietPolls = members.poll(watchesMemory) ? 0 : quietPolls + 1;
      afterPoll();
    } catch {
    }
    return quietPolls < 100 ? 10 : MEMORY_POLL_MS;
  });
}
function afterRunningFor(limitMs, expire) {
  let left = limitMs;
  let last = now();
  const stop = repeat(Math.min(left, CLOCK_TICK_MS), CLOCK_TICK_MS, () => {
    const gap = now() - last;
    last = now();
    left -= gap > LONGEST_TICK_MS ? CLOCK_TICK_MS : gap;
    if (left <= 0) {
      stop();
      expire();
    }
    return Math.min(left, CLOCK_TICK_MS);
  });
  return stop;
}

// packages/core/src/patterns/hosts.ts
var bundle = (name) => `*/${name}.app/Contents/MacOS/*`;
var IDES = [
  {
    label: "VS Code",
    paths: [
      bundle("Visual Studio Code"),
      bundle("Visual Studio Code - Insiders"),
      bundle("VSCodium"),
      ...words("*/code/code */code-insiders/code-insiders */codium/codium */visual-studio-code/code")
    ]
  },
  {
    label: "VS Code (remote)",
    paths: words("*/.vscode-server*/server-main.js */.vscode-server*/node */code-server*/out/node/entry*")
  },
  { label: "Cursor", paths: [bundle("Cursor"), ...words("*/cursor/cursor */.mount_*/cursor */.cursor-server/*")] },
  { label: "Windsurf", paths: [bundle("Windsurf"), ...words("*/windsurf/windsurf */.windsurf-server/*")] },
  { label: "Zed", paths: [bundle("Zed"), bundle("Zed Preview"), "*/zed-editor"] },
  {
    label: "JetBrains",
    paths: words("idea webstorm pycharm goland phpstorm rubymine clion rider rustrover").flatMap((name) => [
      `*.app/Contents/MacOS/${name}`,
      `*/bin/${name}`
    ])
  },
  { label: "JetBrains", programs: ["java"], arguments: ["com.intellij.idea.Main"] },
  { label: "Claude Desktop", paths: [bundle("Claude")] }
];
var isAppHelper = (program) => isCrashHandler(program) || program.args.some((word) => word.startsWith("--type=") || word === "-contentproc");
var isCrashHandler = ({ name }) => name === "chrome_crashpad_handler" || name === "crashhelper";

// packages/core/src/terminate/grace.ts
var DEFAULT_GRACE_MS = 2e3;

// packages/core/src/patterns/kinds.ts
var HOUR = 36e5;
var KIND_DEFAULTS = {
  test: { signal: "SIGTERM", graceMs: DEFAULT_GRACE_MS },
  mcp: { overdueMs: 4 * HOUR, signal: "SIGTERM", graceMs: DEFAULT_GRACE_MS },
  "dev-server": { overdueMs: 24 * HOUR, signal: "SIGTERM", graceMs: 5e3 },
  browser: { overdueMs: 2 * HOUR, signal: "SIGTERM", graceMs: 5e3 },
  media: { overdueMs: HOUR, signal: "SIGTERM", graceMs: 5e3 },
  watcher: { overdueMs: 24 * HOUR, signal: "SIGTERM", graceMs: DEFAULT_GRACE_MS }
};
var pattern = (kind, name, fields) => ({
  name,
  kind,
  ...KIND_DEFAULTS[kind],
  ...fields
});
var CHROME = [
  ...words("chrome chromium chromium-browser google-chrome* msedge"),
  "google chrome",
  "google chrome for testing",
  "microsoft edge"
];
var AUTOMATION_PROFILES = words(`
  --user-data-dir=*puppeteer_dev_* --user-data-dir=*playwright_* --user-data-dir=*org.chromium.Chromium.*
  --user-data-dir=/tmp/* --user-data-dir=/private/tmp/* --user-data-dir=/var/folders/*
  --user-data-dir=/private/var/folders/*`);
var MCP_NAMES = words(`
  mcp-server* mcp_server* mcp-remote mcp-proxy *-mcp *_mcp *-mcp-server* *_mcp_server* @*/mcp @*/mcp-server*
  @modelcontextprotocol/server-*`);
var BUILT_IN_PATTERNS = [
  pattern("test", "node-test", { interpreters: ["node"], options: ["--test"] }),
  pattern("test", "tsx-test", { programs: ["tsx"], arguments: ["--test"] }),
  pattern("test", "vitest-worker", { programs: ["vitest"], paths: ["*/dist/workers/*"], worker: true }),
  pattern("test", "tinypool-worker", { programs: ["tinypool"], variables: ["VITEST"], worker: true }),
  pattern("test", "vitest", { programs: ["vitest"] }),
  // vitest up to version 3 rewrites its title to `node (vitest)`, and a worker's to `node (vitest 1)`.
  pattern("test", "vitest-titled-worker", { programs: ["(vitest"], worker: true }),
  pattern("test", "vitest-titled", { programs: ["(vitest)"] }),
  pattern("test", "jest-worker", { programs: ["jest-worker"], worker: true }),
  pattern("test", "jest", { programs: ["jest", "jest-cli"] }),
  pattern("test", "mocha-worker", { programs: ["mocha"], paths: ["*/lib/nodejs/worker.*"], worker: true }),
  pattern("test", "mocha", { programs: ["mocha", "_mocha"] }),
  pattern("test", "ava-worker", { programs: ["ava"], paths: ["*/lib/worker/*"], worker: true }),
  pattern("test", "ava", { programs: ["ava"], interpreters: ["node"] }),
  pattern("test", "playwright-worker", {
    programs: ["playwright", "@playwright/test"],
    paths: ["*/lib/common/process.js", "*/lib/worker/*"],
    worker: true
  }),
  pattern("test", "playwright", { programs: ["playwright", "@playwright/test"], subcommands: ["test"] }),
  pattern("test", "bun-test", { programs: ["bun"], subcommands: ["test"] }),
  pattern("test", "deno-test", { programs: ["deno"], subcommands: ["test"] }),
  pattern("test", "bats", { programs: ["bats", "bats-exec-*", "bats-format-*"] }),
  pattern("mcp", "mcp-server", { programs: MCP_NAMES }),
  pattern("mcp", "mcp-subcommand", { interpreters: ["node", "bun", "deno", "python"], firstArguments: ["mcp"] }),
  pattern("mcp", "mcp-docker", {
    programs: ["docker", "podman"],
    subcommands: ["run"],
    arguments: words("mcp/* docker.io/mcp/* ghcr.io/*-mcp-server ghcr.io/*-mcp-server:*")
  }),
  pattern("dev-server", "next", { programs: ["next"], subcommands: ["dev"] }),
  pattern("dev-server", "next-server", { programs: ["next-server"], variables: ["__NEXT_DEV_SERVER"] }),
  pattern("dev-server", "vite", { programs: ["vite"], unless: ["build", "optimize"] }),
  pattern("dev-server", "webpack-dev-server", { programs: ["webpack-dev-server"] }),
  pattern("dev-server", "webpack-serve", {
    programs: ["webpack", "webpack-cli"],
    arguments: words("serve server watch --watch -w")
  }),
  pattern("dev-server", "webpack", { programs: ["webpack"], listens: true }),
  pattern("dev-server", "expo", { programs: ["expo", "@expo/cli"], subcommands: ["start"] }),
  pattern("dev-server", "react-scripts", { programs: ["react-scripts"], subcommands: ["start"] }),
  pattern("dev-server", "react-scripts-server", { programs: ["react-scripts"], paths: ["*/scripts/start.js"] }),
  pattern("dev-server", "esbuild", {
    programs: ["esbuild"],
    arguments: ["--watch*", "--serve", "--serve=*", "--servedir=*"]
  }),
  pattern("browser", "headless-chrome", { programs: CHROME, arguments: ["--headless", "--headless=*"] }),
  pattern("browser", "headless-shell", { programs: ["chrome-headless-shell", "headless_shell"] }),
  pattern("browser", "headless-firefox", { programs: ["firefox*"], arguments: ["-headless", "--headless"] }),
  pattern("browser", "piped-chrome", { programs: CHROME, arguments: ["--remote-debugging-pipe"], overdueMs: 4 * HOUR }),
  pattern("browser", "automated-chrome", {
    programs: CHROME,
    arguments: AUTOMATION_PROFILES,
    alsoArguments: ["--remote-debugging-port=*"],
    overdueMs: 4 * HOUR
  }),
  // One SIGINT lets ffmpeg finish its file; a second signal ruins it.
  pattern("media", "ffmpeg", { programs: ["ffmpeg"], overdueMs: 2 * HOUR, signal: "SIGINT", graceMs: 1e4 }),
  pattern("media", "ffprobe", { programs: ["ffprobe"], overdueMs: HOUR / 2 }),
  pattern("media", "sox", { programs: ["sox", "rec"], signal: "SIGINT" }),
  pattern("media", "imagemagick", { programs: ["magick", "convert", "mogrify"] }),
  pattern("watcher", "tail", {
    programs: ["tail", "gtail"],
    arguments: words("-f* -F* -*f -*F --follow --follow=*")
  })
];
var TEST_FILE = pattern("test", "node-test-file", { worker: true });
var STARTED_BY_TEST = pattern("test", "started-by-test", {});
var USER_TEST_MATCH = pattern("test", "TEST_MATCH", {});
var LEFT_BY_RUN = pattern("test", "guarded-run", {});
var CONFIGURED_MCP = pattern("mcp", "mcp-config", {});

// packages/core/src/patterns/spared.ts
var CONTAINER_RUNTIMES = {
  label: "a virtual machine or container runtime",
  programs: [
    ...words(`
      dockerd docker-proxy containerd containerd-shim* com.docker.* vpnkit* colima limactl lima gvproxy vfkit conmon
      rootlesskit* rootlessport* slirp4netns pasta pasta.* qemu-system-* orbstack* wslrelay* vboxheadless vboxsvc
      aardvark-dns catatonit buildkitd`),
    "docker desktop"
  ]
};
var SHARED_DAEMON = "a shared daemon";
var SHARED = [
  {
    label: SHARED_DAEMON,
    programs: words(`
      watchman gpg-agent dirmngr keyboxd scdaemon ssh-agent sccache eslint_d prettierd @fsouza/prettierd core_d ryuk
      bazel(* git-credential-cache--daemon git-fsmonitor--daemon`)
  },
  { label: SHARED_DAEMON, programs: ["turbo"], arguments: ["daemon"] },
  { label: SHARED_DAEMON, programs: ["nx"], paths: ["*/daemon/server/*"] },
  {
    label: SHARED_DAEMON,
    programs: ["git"],
    arguments: words("fsmonitor--daemon credential-cache--daemon gc maintenance")
  },
  { label: SHARED_DAEMON, programs: ["ssh:"], arguments: ["[mux]"] },
  { label: SHARED_DAEMON, programs: ["adb"], arguments: ["fork-server"] },
  { label: SHARED_DAEMON, programs: ["java"], arguments: ["*.GradleDaemon", "*.KotlinCompileDaemon"] },
  { label: "a terminal multiplexer", programs: words("tmux tmux: screen zellij dtach abduco") },
  { label: "a supervisor", programs: ["pm2"], arguments: ["God"] },
  { label: "a supervisor", programs: ["pm2"], paths: ["*/lib/Daemon.js"] },
  { label: "a supervisor", programs: ["supervisord"] },
  CONTAINER_RUNTIMES,
  { label: CONTAINER_RUNTIMES.label, programs: ["podman"], subcommands: ["machine", "system", ""] },
  { label: "LM Studio", paths: ["*/.lmstudio/*", "*/.cache/lm-studio/*", "*/lm-studio", "*/LM Studio.app/*"] }
];
var APPS = [
  ...IDES.map((ide) => ({ ...ide, label: "an editor" })),
  {
    label: "an editor",
    programs: words(`
      code code-insiders codium cursor windsurf zed vi vim gvim mvim nvim nano emacs emacs-* emacsclient hx subl
      sublime_text gedit gnome-text-editor kate`)
  },
  { label: "an editor's helper", paths: ["*/.vscode-server*/*", "*/.cursor-server/*"] },
  {
    label: "a browser",
    programs: words(`
      firefox firefox-* chrome chromium chromium-browser google-chrome* brave brave-browser* msedge microsoft-edge*
      opera vivaldi* epiphany librewolf x-www-browser sensible-browser xdg-open wslview`)
  },
  {
    label: "a desktop app",
    programs: words(`
      slack discord spotify obsidian thunderbird* signal-desktop soffice soffice.bin oosplash evince okular eog loupe
      nautilus dolphin vlc gimp* inkscape gnome-terminal* konsole kitty alacritty wezterm* ghostty`)
  },
  { label: "a desktop app", paths: ["*.app/Contents/*", "/mnt/*.exe"] }
];
var AUTOMATION = [
  {
    arguments: [
      ...AUTOMATION_PROFILES,
      ...words(`
        --headless --headless=* -headless --remote-debugging-pipe --enable-automation -juggler-pipe --marionette
        *rust_mozprofile* *playwright_*dev_profile* --extensionTestsPath=*`)
    ]
  },
  { paths: words("*/node_modules/* */.vscode-test/* */ms-playwright/* */puppeteer/* */Cypress/* */Cypress.app/*") }
];
function appOf(program) {
  if (program.name.startsWith("python") || program.path.includes(".app/Contents/Developer/usr/")) return void 0;
  const label = labelOf(APPS, program);
  return label && !isAppHelper(program) && !AUTOMATION.some((matcher) => matches(matcher, program)) ? label : void 0;
}
function sparedAs(program, marks, keep) {
  if (isOn(marks?.variables?.[KEEP_VARIABLE])) return `started with ${KEEP_VARIABLE}=1`;
  if (keep.length > 0) {
    const names = [...everydayNames(program), program.path.toLowerCase(), program.script?.toLowerCase()];
    if (keep.some((name) => names.includes(name.toLowerCase()))) return "on your keep list";
  }
  return labelOf(SHARED, program) ?? appOf(program);
}

// packages/core/src/guard/attribution.ts
function testFileOf(program, marks, parent) {
  const { script } = program;
  const isRunnersChild = parent !== void 0 && isNodeTestRunner(parseProgram(parent.entry.argv));
  const isFile2 = script && !isNodeTestRunner(program) && !script.includes("node_modules/") && (isRunnersChild || looksLikeTestFile(script));
  return marks?.variables?.BATS_TEST_FILENAME ?? (isFile2 ? script : parent?.testFile ?? onlyTestFileOf(program));
}
function attributeOrphans(newborn, around) {
  const unknown = newborn.filter(
    ({ testFile, entry }) => !testFile && !around.some((other) => other.entry.pid === entry.ppid)
  );
  if (unknown.length === 0) return;
  const files = around.filter(({ entry, testFile }) => testFile && entry.argv.includes(testFile));
  if (new Set(files.map(({ testFile }) => testFile)).size !== 1) return;
  const [file] = files;
  for (const member of unknown) if (member.entry.start >= file.entry.start) member.testFile = file.testFile;
}

// packages/core/src/guard/registry.ts
var import_node_fs8 = require("node:fs");

// packages/core/src/guard/run-id.ts
var PID_RANGE = 2 ** 22;
var SMALLEST_FACTOR = 2 ** 30;
function guardPidOf(id) {
  const number = Number(id);
  return Number.isSafeInteger(number) && number >= SMALLEST_FACTOR * PID_RANGE ? number % PID_RANGE : void 0;
}

// packages/core/src/guard/registry.ts
var REGISTRY_VERSION = 1;
var pathOf = (id) => statePath("runs", `${id}.json`);
function readRuns() {
  return (attempt(() => (0, import_node_fs8.readdirSync)(statePath("runs"))) ?? []).flatMap((name) => {
    const id = name.replace(/\.json$/, "");
    const run = guardPidOf(id) ? attempt(() => JSON.parse((0, import_node_fs8.readFileSync)(pathOf(id), "utf8"))) : void 0;
    const isWhole = Number.isInteger(run?.guard?.pid) && Number.isFinite(run.guard.start) && Array.isArray(run.outer);
    return isWhole && run.version === REGISTRY_VERSION && run.id === id ? run : [];
  });
}

// packages/core/src/guard/members.ts
var MOST_REPEATS = 10;
var LONGEST_UNWATCHED_MS = 40;
var Members = class {
  constructor(source, scope) {
    this.source = source;
    this.scope = scope;
    this.seen = new Set(scope.seen?.map(keyOf));
    this.recent = [scope.bookmark, scope.bookmark];
  }
  source;
  scope;
  keep = [];
  /** The command's pid while it runs. It is never spared, whatever it is called. */
  commandPid;
  known = /* @__PURE__ */ new Map();
  seen;
  /** How often a process was found unmarked. Once may have been in the middle of an exec. */
  strangers = /* @__PURE__ */ new Map();
  polledAt = now();
  recent;
  get all() {
    return [...this.known.values()];
  }
  /** Every member now, from a reading of all that was born since the run began. */
  look() {
    let since = this.scope.bookmark;
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      const before = since && this.source.bookmark();
      this.absorb(this.source.listSince(since, this.pids()), true);
      if (!before || before.lastPid === this.source.bookmark()?.lastPid) break;
      since = before;
    }
    return this.all;
  }
  /** A cheap update between looks. Returns false if it read nothing, because nothing was born. */
  poll(evenIfNoneBorn) {
    const [older, newer] = this.recent;
    const current = newer && this.source.bookmark();
    this.recent = [newer, current];
    const anyBorn = !current || current.lastPid !== older?.lastPid;
    if (anyBorn) this.absorb(this.source.listSince(older, this.pids()), false);
    else if (evenIfNoneBorn) this.absorb(this.source.read(this.pids()), false);
    this.polledAt = now();
    return anyBorn;
  }
  pids() {
    return [...this.all.map(({ entry }) => entry.pid), ...this.commandPid ? [this.commandPid] : []];
  }
  absorb(table, thorough) {
    const { guard, group } = this.scope;
    if (group && !this.commandPid && !table.some(({ pgid }) => pgid === group)) this.scope.group = void 0;
    const entries = table.filter(
      (entry) => isAlive(entry) && entry.start >= guard.start && entry.pid !== guard.pid && entry.pid !== process.pid
    ).sort(byAge);
    const needsMarks = (entry) => {
      const before = this.known.get(keyOf(entry));
      if (before) return thorough || before.entry.argv.join() !== entry.argv.join();
      return (this.strangers.get(keyOf(entry)) ?? 0) < 2 || thorough && this.source.platform === "linux";
    };
    const marks = this.source.marks(entries.filter(needsMarks));
    const tree = new ProcessTree(entries);
    const nested = entries.length > 0 ? readRuns().filter(({ outer }) => outer.includes(this.scope.id)) : [];
    const ids = [this.scope.id, ...nested.map(({ id }) => id)];
    const found = /* @__PURE__ */ new Map();
    const memberOf = (entry) => {
      if (!entry) return void 0;
      if (found.has(entry.pid)) return found.get(entry.pid);
      found.set(entry.pid, void 0);
      const before = this.known.get(keyOf(entry));
      const own = marks.get(entry.pid) ?? before?.marks;
      const parent = memberOf(tree.parent(entry));
      const belongs = before || parent || entry.pid === this.commandPid || entry.pgid === this.scope.group || this.seen.has(keyOf(entry)) || runIdsOf(own).some((id) => ids.includes(id));
      if (!belongs) return void 0;
      const innerGuards = nested.filter(({ id }) => runIdsOf(own).includes(id)).map((run) => tree.find(run.guard));
      const hosts = [parent, ...[...hostPidsOf(own).map((pid) => tree.get(pid)), ...innerGuards].map(memberOf)];
      found.set(entry.pid, this.describe(entry, own, before, parent, hosts));
      return found.get(entry.pid);
    };
    const members = entries.flatMap((entry) => memberOf(entry) ?? []);
    spareCrashHandlers(members);
    const newborn = members.filter(({ entry }) => !this.known.has(keyOf(entry)));
    if (now() - this.polledAt < LONGEST_UNWATCHED_MS) attributeOrphans(newborn, [...this.all, ...members]);
    this.polledAt = now();
    const strangers = entries.filter(({ pid }) => !found.get(pid)).map(keyOf);
    this.strangers = new Map(strangers.map((key) => [key, (this.strangers.get(key) ?? 0) + 1]));
    this.known = new Map(members.map((member) => [keyOf(member.entry), member]));
  }
  describe(entry, marks, before, parent, hosts) {
    const program = parseProgram(entry.argv);
    const sheltered = before?.sheltered || hosts.some((host) => host?.spared) || isOn(marks?.variables?.[KEEP_VARIABLE]);
    const byName = entry.argv.length > 0 ? sparedAs(program, marks, this.keep) !== void 0 : before?.spared === true;
    const testFile = testFileOf(program, marks, parent) ?? before?.testFile;
    return { entry, marks, sheltered, spared: entry.pid !== this.commandPid && (sheltered || byName), testFile };
  }
};
function spareCrashHandlers(members) {
  const handlers = members.filter(({ entry }) => isCrashHandler(parseProgram(entry.argv)));
  if (handlers.length === 0 || !members.some(({ entry, spared }) => spared && appOf(parseProgram(entry.argv)))) return;
  for (const handler of handlers) handler.spared = true;
}

// packages/core/src/guard/relay.ts
function relayStopRequest(target, signal, delivered) {
  const { child, members, ledger, graceMs, sharesGroup } = target;
  const groupId = sharesGroup ? attempt(() => members.source.read([process.pid])[0]?.pgid) : child.pid;
  const group = attempt(() => members.look())?.filter(({ entry }) => entry.pgid === groupId || entry.pid === child.pid);
  const reached = group?.filter(({ entry, spared }) => !spared && (!delivered || entry.pgid === groupId));
  const unasked = reached?.filter(({ entry }) => ledger.note(entry, signal, graceMs));
  if (delivered) return;
  if (!sharesGroup && unasked?.length === group?.length) signalChildGroup(child, signal);
  else if (!unasked) signalChild(child, signal);
  else for (const { entry } of unasked) attempt(() => signalProcess(members.source, entry, signal));
}
function stopWithCommand(members) {
  const follow = () => {
    const { source, commandPid } = members;
    if (commandPid && attempt(() => source.read([commandPid])[0]?.state) === "stopped") signalSelf("SIGTSTP");
  };
  process.on("SIGCHLD", follow);
  follow();
  return () => process.off("SIGCHLD", follow);
}

// packages/core/src/guard/sweep-blind.ts
async function sweepBlind(child, ownsGroup, graceMs) {
  const send = (signal) => {
    if (ownsGroup) return signalChildGroup(child, signal) === "sent";
    signalChild(child, signal);
    return child.exitCode === null && child.signalCode === null;
  };
  const deadline = now() + graceMs;
  send("SIGTERM");
  while (send("SIGCONT")) {
    if (now() >= deadline) return void send("SIGKILL");
    await sleep(20);
  }
}

// packages/core/src/guard/supervision.ts
var LONGEST_MEMORY_GRACE_MS = 500;
var MOST_SEEN = 1e3;
var REASONS = {
  command: "it outlived its run",
  signal: "its run was told to stop",
  timeout: "its run passed its time limit",
  memory: "its run passed its memory limit",
  "lost-caller": "the caller of its run had gone"
};
var Supervisor = class {
  constructor(run, source) {
    this.run = run;
    this.members = new Members(source, run.orders);
    this.members.commandPid = run.child.pid;
    void run.exited.then(() => {
      this.members.commandPid = void 0;
      this.end({ endedBy: "command" });
    });
  }
  run;
  ledger = new Ledger();
  stops = [];
  members;
  isSweeping = false;
  end = () => {
  };
  cause = new Promise((resolve2) => {
    this.end = resolve2;
  });
  async finish() {
    const { child, plan, inbox, exited, isRegistered } = this.run;
    this.members.keep = await loadKeepList(plan.warn);
    if (inbox) this.standIn(inbox);
    this.watch();
    const cause = await this.cause;
    await inbox?.settled();
    this.isSweeping = true;
    for (const stop of this.stops) stop();
    const onlyFile = onlyTestFileOf(parseProgram(plan.command));
    const leaks = (await this.sweep(cause)).map((leak) => ({
      ...leak,
      testFile: leak.testFile ?? (onlyFile && escapeControls(onlyFile))
    }));
    if (!leaks.some(({ pid, ended }) => pid === child.pid && !ended)) await exited;
    const rule = cause.endedBy === "command" ? "leak" : cause.endedBy;
    const warning = appendLog(leakRecords(leaks, "run", rule, REASONS[cause.endedBy]));
    if (warning && isRegistered) plan.warn(warning);
    this.ledger.close();
    return { code: child.exitCode, signal: child.signalCode, ...cause, leaks };
  }
  standIn(inbox) {
    const { members, ledger } = this;
    const { child, plan, firstParent } = this.run;
    const { sharesGroup } = inbox;
    inbox.deliverTo((signal, delivered) => {
      if (!STOP_REQUESTS.includes(signal)) {
        if (!delivered) signalChild(child, signal);
        return;
      }
      if (!delivered && (this.isSweeping || !members.commandPid)) return;
      relayStopRequest({ child, members, ledger, graceMs: plan.graceMs, sharesGroup }, signal, delivered);
      const isFinal = signal === "SIGTERM" || signal === "SIGHUP" && sharesGroup;
      if (isFinal && !this.isSweeping)
        this.stops.push(afterRunningFor(plan.graceMs, () => this.end({ endedBy: "signal" })));
    });
    if (sharesGroup) this.stops.push(stopWithCommand(members));
    this.stops.push(watchCaller(members.source, firstParent, () => this.end({ endedBy: "lost-caller" })));
  }
  watch() {
    const { members } = this;
    const { plan, watchdog, orders, hasRlimitMark } = this.run;
    const overLimit = plan.memoryBytes ? memoryCheck(members, plan.memoryBytes) : void 0;
    let told = "";
    const afterPoll = () => {
      const usage = overLimit?.();
      if (usage) this.end({ endedBy: "memory", usage });
      if (hasRlimitMark) return;
      const seen = unspared(members.all).map(({ entry: { pid, start } }) => ({ pid, start }));
      if (told !== JSON.stringify(seen)) watchdog.update({ ...orders, seen: seen.slice(0, MOST_SEEN) });
      told = JSON.stringify(seen);
    };
    this.stops.push(track(members, overLimit !== void 0, afterPoll));
    if (plan.timeoutMs === void 0) return;
    const expire = () => {
      attempt(() => members.look());
      this.end({ endedBy: "timeout", usage: measure(members) });
    };
    this.stops.push(afterRunningFor(plan.timeoutMs, expire));
  }
  async sweep({ endedBy }) {
    const { plan, child, orders } = this.run;
    const graceMs = Math.min(plan.graceMs, endedBy === "memory" ? LONGEST_MEMORY_GRACE_MS : Infinity);
    try {
      if (endedBy === "command" && await settle(this.members)) return [];
      return await sweep(this.members, graceMs, this.ledger);
    } catch (error) {
      const ownsGroup = orders.group !== void 0;
      plan.warn(`${messageOf(error)}; only the command${ownsGroup ? "'s process group" : ""} was cleaned up`);
      await sweepBlind(child, ownsGroup, graceMs);
      return [];
    }
  }
};
var supervise = (run, source = systemSource()) => new Supervisor(run, source).finish();
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  supervise,
  systemSource
});
