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

// packages/cli/src/entries/run-entry.ts
var run_entry_exports = {};
__export(run_entry_exports, {
  main: () => main
});
module.exports = __toCommonJS(run_entry_exports);
var import_node_fs11 = require("node:fs");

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

// packages/core/src/guard/launch.ts
var import_node_fs = require("node:fs");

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
var limitsHeap = (options) => /(^|[\s"'])--max[-_]old[-_]space[-_]size(-percentage)?=["']?0*[1-9]/.test(options);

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

// packages/core/src/guard/launch.ts
var SMALLEST_HEAP_MB = 16;
var LaunchError = class extends GuardError {
  constructor(message, exitCode) {
    super(message);
    this.exitCode = exitCode;
  }
  exitCode;
};
var isExecutable = (path) => (0, import_node_fs.existsSync)(path) && !(0, import_node_fs.existsSync)(`${path}/`) && attempt(() => (0, import_node_fs.accessSync)(path, import_node_fs.constants.X_OK) === void 0) === true;
function candidatesFor(name, path = "/usr/bin:/bin", cwd = ".") {
  const candidates = name.includes("/") ? [name] : path.split(":").map((folder) => `${folder || "."}/${name}`);
  return name ? candidates.map((candidate) => candidate.startsWith("/") ? candidate : `${cwd}/${candidate}`) : [];
}
var findProgram = (name, path = process.env.PATH) => candidatesFor(name, path).find(isExecutable);
function checkRunnable(name, path, cwd) {
  const candidates = candidatesFor(name, path, cwd);
  if (candidates.some(isExecutable)) return;
  if (candidates.some(import_node_fs.existsSync)) throw new LaunchError(`${name}: cannot be run: not an executable file`, 126);
  throw new LaunchError(`${name}: command not found`, 127);
}
function rlimitPrefix(id) {
  if (process.platform !== "linux" || isOn(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT)) return [];
  const prlimit = findProgram("prlimit", `/usr/bin:/bin:${process.env.PATH ?? ""}`);
  return prlimit ? [prlimit, `--locks=${id}:`] : [];
}
function environmentFor(base, id, memoryBytes) {
  const { [KEEP_VARIABLE]: _, ...environment } = base;
  environment[RUN_VARIABLE] = [...splitRunIds(base[RUN_VARIABLE]), id].join();
  if (memoryBytes && !limitsHeap(base.NODE_OPTIONS ?? "")) {
    const megabytes = Math.max(SMALLEST_HEAP_MB, Math.floor(memoryBytes / 2 ** 20));
    environment.NODE_OPTIONS = `${base.NODE_OPTIONS ?? ""} --max-old-space-size=${megabytes}`.trimStart();
  }
  return environment;
}

// packages/core/src/processes/linux/files.ts
var import_node_fs2 = require("node:fs");
var readText = (path) => attempt(() => (0, import_node_fs2.readFileSync)(path, "utf8"));
var buffer = Buffer.allocUnsafeSlow(16384);
function readShort(path) {
  let fd = -1;
  try {
    fd = (0, import_node_fs2.openSync)(path, 0);
    const size = (0, import_node_fs2.readSync)(fd, buffer, 0, buffer.length, null);
    return size < buffer.length ? buffer.toString(void 0, 0, size) : readText(path);
  } catch {
    return void 0;
  } finally {
    if (fd >= 0) (0, import_node_fs2.closeSync)(fd);
  }
}
var readLink = (path) => attempt(() => (0, import_node_fs2.readlinkSync)(path));
var listNumbers = (folder) => attempt(() => (0, import_node_fs2.readdirSync)(folder).map(Number).filter(Number.isInteger));
function numberAfter(name, text) {
  const digits = text && new RegExp(`^${name}\\s+(\\d+)`, "m").exec(text)?.[1];
  return digits ? Number(digits) : void 0;
}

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

// packages/core/src/text/quantities.ts
var SIZE_UNITS = "bkmgt";
var TIME_UNITS = [
  [/^(ms|msecs?|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1e3],
  [/^(m|mins?|minutes?)$/, 6e4],
  [/^(h|hrs?|hours?)$/, 36e5],
  [/^(d|days?)$/, 864e5]
];
var LONGEST_TEXT = 64;
function badValue(name, expected, value) {
  return new GuardError(`${name} must be ${expected}, not ${JSON.stringify(value)?.slice(0, 100)}`);
}
var tidy = (value) => String(value).trim().toLowerCase().slice(0, LONGEST_TEXT);
function parseAmount(name, value) {
  const [, digits, unit = ""] = /^(\d+\.?\d*|\.\d+) *(%|b|[kmgt]i?b?)$/.exec(tidy(value)) ?? [];
  const number = Number(digits);
  if (unit === "%" && number > 0 && number <= 100) return { percent: number };
  const bytes = Math.round(number * 1024 ** SIZE_UNITS.indexOf(unit[0] ?? ""));
  if (unit !== "%" && bytes > 0 && Number.isSafeInteger(bytes)) return { bytes };
  throw badValue(name, "a size above zero with its unit, such as 2G, 800M or 10%", value);
}
var bytesOf = (amount, totalBytes) => "bytes" in amount ? amount.bytes : Math.round(totalBytes * amount.percent / 100);
function parseDuration(name, value) {
  const text = tidy(value).replace(/^[\d.]+$/, "$&s");
  let total = 0;
  const rest = text.replace(/(\d+(?:\.\d+)?|\.\d+) *([a-z]+) */g, (_, digits, unit) => {
    total += Number(digits) * (TIME_UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN);
    return "";
  });
  if (text && !rest && Number.isSafeInteger(Math.round(total))) return Math.round(total);
  throw badValue(name, "a time such as 90, 90s, 5m or 1h30m", value);
}
function formatSize(bytes) {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const number = bytes / 1024 ** power;
  return `${Number(number.toFixed(number < 10 ? 1 : 0))}${SIZE_UNITS[power]?.toUpperCase()}`;
}
function formatDuration(ms) {
  if (ms < 1e4) return `${Number((ms / 1e3).toFixed(ms < 100 ? 3 : 1))}s`;
  const seconds = Math.floor(ms / 1e3);
  const counts = [seconds / 86400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60].map(Math.floor);
  const first = counts.findIndex(Boolean);
  return [first, first + 1].map((index) => counts[index] ? `${counts[index]}${"dhms"[index]}` : "").join("");
}
var countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;

// packages/core/src/guard/options.ts
function parseMemoryLimit(name, value) {
  const amount = parseAmount(name, value);
  if ("bytes" in amount) return amount.bytes;
  const totalBytes = readSystemMemory()?.totalBytes ?? require("node:os").totalmem();
  return bytesOf(amount, totalBytes);
}
function parseTimeout(name, value) {
  const ms = parseDuration(name, value);
  if (ms === 0) throw badValue(name, "above zero (leave it out for no limit)", value);
  return ms;
}

// packages/core/src/guard/run.ts
var import_node_child_process3 = require("node:child_process");
var import_node_fs9 = require("node:fs");

// packages/core/src/processes/title.ts
var import_node_fs3 = require("node:fs");
var isFile = (path) => attempt(() => (0, import_node_fs3.statSync)(path, { throwIfNoEntry: false })?.isFile()) ?? false;
var MOST_WORDS = 8;
function splitTitle(title, exists = isFile) {
  const words = title.split(" ");
  const tries = title.startsWith("/") && words.length > 1 ? Math.min(words.length, MOST_WORDS) : 0;
  let length = 1;
  while (length <= tries && !exists(words.slice(0, length).join(" "))) length++;
  const pathWords = length <= tries ? length : 1;
  return [words.slice(0, pathWords).join(" "), ...words.slice(pathWords)].filter(Boolean);
}

// packages/core/src/processes/linux/table.ts
var TICKS_PER_SECOND = 100;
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
function bookmark() {
  const lastPid = Number(readShort("/proc/loadavg")?.split(" ")[4]);
  const forks = numberAfter("processes", readText("/proc/stat"));
  return lastPid && forks ? { lastPid, forks } : void 0;
}
var linuxTable = {
  read,
  bookmark,
  lockLimit: (pid) => /Max file locks +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? "")?.[1],
  place: () => ({
    boot: readShort("/proc/sys/kernel/random/boot_id")?.trim() ?? "",
    namespace: readLink("/proc/self/ns/pid") ?? ""
  })
};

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

// packages/core/src/guard/descriptors.ts
var import_node_fs6 = require("node:fs");

// packages/core/src/processes/linux/descriptors.ts
var import_node_fs5 = require("node:fs");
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
  const mode = attempt(() => (0, import_node_fs5.lstatSync)(`/proc/${pid}/fd/${fd}`).mode) ?? 0;
  return { reads: (mode & 256) !== 0, writes: (mode & 128) !== 0 };
}

// packages/core/src/guard/descriptors.ts
function inheritedOnLinux() {
  const links = readDescriptors(process.pid) ?? /* @__PURE__ */ new Map();
  const numbers = [...links.keys()].filter((fd) => fd > 2).sort((a, b) => a - b);
  const linkOf = (fd) => links.get(fd) ?? "";
  const pollers = numbers.filter((fd) => linkOf(fd).startsWith("anon_inode:"));
  let pairs = numbers.filter((fd) => linkOf(fd).startsWith("pipe:")).map((fd) => ({ fd, ends: [...links.keys()].filter((other) => linkOf(other) === linkOf(fd)) })).filter(({ fd, ends }) => ends.length === 2 && fd === Math.min(...ends)).filter(({ fd, ends }) => fd > Math.min(...pollers) && Math.max(...ends) < Math.max(...pollers));
  if (pairs.length > pollers.filter((fd) => linkOf(fd).includes("eventpoll")).length + 1) {
    const parents = new Set(readDescriptors(process.ppid)?.values());
    pairs = pairs.filter(
      ({ fd, ends }) => ends.filter((end) => accessOf(process.pid, end).writes).length === 1 && !parents.has(linkOf(fd))
    );
  }
  const own = [...pollers, ...pairs.flatMap(({ ends }) => ends)];
  const pass = numbers.filter((fd) => !own.includes(fd));
  return { pass, close: pass };
}
function inheritedOnMac() {
  const open = (attempt(() => (0, import_node_fs6.readdirSync)("/dev/fd")) ?? []).map(Number).flatMap((fd) => {
    const stats = fd > 2 ? attempt(() => (0, import_node_fs6.fstatSync)(fd)) : void 0;
    return stats && (stats.mode & 511) !== 0 ? { fd, isPipe: stats.isFIFO() } : [];
  });
  return { pass: open.map(({ fd }) => fd), close: open.filter(({ isPipe }) => !isPipe).map(({ fd }) => fd) };
}
function findInherited() {
  const { pass, close } = process.platform === "linux" ? inheritedOnLinux() : inheritedOnMac();
  return { pass: pass.filter((fd) => fd !== channelFd()), close: close.filter((fd) => fd !== channelFd()) };
}
var channelFd = () => process.channel?.fd;
function stdioFor({ pass }) {
  const channel = channelFd();
  return Array.from({ length: Math.max(2, channel ?? 0, ...pass) + 1 }, (_, fd) => {
    if (fd === channel) return "ipc";
    return fd <= 2 || pass.includes(fd) ? fd : "ignore";
  });
}
function handOver(child, { close }) {
  for (const fd of close) attempt(() => (0, import_node_fs6.closeSync)(fd));
  if (!process.connected) return;
  const ignore = () => {
  };
  process.on("message", (message, handle) => child.send(message, handle, ignore));
  child.on("message", (message, handle) => process.send?.(message, handle, void 0, ignore));
  process.on("disconnect", () => child.connected && child.disconnect());
}

// packages/core/src/guard/terminal.ts
var import_node_child_process = require("node:child_process");
var import_node_fs7 = require("node:fs");
function hasTerminal() {
  const fd = attempt(() => (0, import_node_fs7.openSync)("/dev/tty", "r"));
  if (fd !== void 0) (0, import_node_fs7.closeSync)(fd);
  return fd !== void 0;
}
function isUnderNohup() {
  try {
    const stdin = (0, import_node_fs7.fstatSync)(0);
    if (stdin.isCharacterDevice() && stdin.rdev === (0, import_node_fs7.statSync)("/dev/null").rdev) (0, import_node_fs7.readSync)(0, Buffer.alloc(1));
    return false;
  } catch (error) {
    return codeOf(error) === "EBADF";
  }
}
var Witness = class {
  shell = this.start();
  start() {
    const child = (0, import_node_child_process.spawn)(
      "/bin/sh",
      ["-c", "trap exit QUIT; while read -r _; do echo; done", "test-orphan-guard-witness"],
      {
        cwd: "/",
        env: { [KEEP_VARIABLE]: "1" },
        stdio: ["pipe", "pipe", "ignore"]
      }
    );
    child.stdin?.on("error", () => {
    });
    return { child, died: new Promise((resolve2) => child.on("exit", resolve2).on("error", resolve2)) };
  }
  get pid() {
    return this.shell.child.pid;
  }
  async wasHit() {
    const { child, died } = this.shell;
    const answered = new Promise((resolve2) => child.stdout?.once("data", () => resolve2(false)));
    child.stdin?.write("\n");
    const hit = await Promise.race([answered, died.then(() => true)]);
    if (hit) this.shell = this.start();
    return hit;
  }
};

// packages/core/src/guard/inbox.ts
var STOP_REQUESTS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
var MESSAGES = ["SIGUSR1", "SIGUSR2", "SIGALRM"];
var Inbox = class {
  constructor(sharesGroup, ignoresHangUp) {
    this.sharesGroup = sharesGroup;
    for (const signal of [...STOP_REQUESTS, ...MESSAGES, ...sharesGroup ? [] : ["SIGWINCH"]]) {
      process.on(signal, () => {
        if (signal === "SIGHUP" && ignoresHangUp) return;
        this.pending = this.pending.then(async () => {
          const delivered = await this.witness?.wasHit() ?? false;
          this.receive(signal, delivered);
        });
      });
    }
  }
  sharesGroup;
  witness;
  receive = () => {
  };
  open = () => {
  };
  pending = new Promise((resolve2) => {
    this.open = resolve2;
  });
  /** Call this after the command has started: a signal that came before then missed both, and so is passed on. */
  postWitness() {
    if (this.sharesGroup) this.witness = new Witness();
  }
  get witnessPid() {
    return this.witness?.pid;
  }
  deliverTo(receive) {
    this.receive = receive;
    this.open();
  }
  /** Resolves once the receiver has had the signals so far. */
  settled() {
    return this.pending;
  }
};

// packages/core/src/guard/registry.ts
var import_node_fs8 = require("node:fs");

// packages/core/src/guard/run-id.ts
var PID_RANGE = 2 ** 22;
var SMALLEST_FACTOR = 2 ** 30;
var createRunId = () => String(Math.floor((1 + Math.random()) * SMALLEST_FACTOR) * PID_RANGE + process.pid);

// packages/core/src/guard/registry.ts
var REGISTRY_VERSION = 1;
var pathOf = (id) => statePath("runs", `${id}.json`);
function describeRun(id, plan, table) {
  const [self] = table.read([process.pid]);
  return self && {
    id,
    guard: { pid: self.pid, start: self.start },
    ...table.place(),
    outer: runIdsOf({ variables: plan.environment, lockLimit: table.lockLimit(self.pid) }),
    cwd: attempt(() => import_node_fs8.realpathSync.native(plan.cwd ?? ".")),
    hasMemoryLimit: plan.memoryBytes !== void 0
  };
}
function register(run) {
  const text = `${JSON.stringify({ version: REGISTRY_VERSION, ...run })}
`;
  try {
    writeInFolder(pathOf(run.id), () => (0, import_node_fs8.writeFileSync)(pathOf(run.id), text, { mode: PRIVATE_FILE }));
    return void 0;
  } catch (error) {
    return messageOf(error);
  }
}
function unregister(id) {
  attempt(() => (0, import_node_fs8.unlinkSync)(pathOf(id)));
}

// packages/core/src/guard/watchdog.ts
var import_node_child_process2 = require("node:child_process");
var import_node_path2 = require("node:path");
var ORDERS_VARIABLE = "TEST_ORPHAN_GUARD_SWEEP";
var SCRIPT = `(
  trap '' HUP INT TERM
  while IFS= read -r line <&3; do [ "$line" = done ] && exit; ${ORDERS_VARIABLE}=$line; done
  exec "$1" "$2" 3<&-
) &
shift 2
[ $# -gt 0 ] && exec "$@" 3<&-`;
function startWatchdog(orders, trial) {
  const { NODE_OPTIONS: _, ...environment } = process.env;
  const starter = (0, import_node_child_process2.spawn)(
    "/bin/sh",
    ["-c", SCRIPT, "test-orphan-guard-watchdog", process.execPath, (0, import_node_path2.join)(__dirname, "sweeper.js"), ...trial],
    {
      cwd: "/",
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "pipe"],
      // The guard of an outer run must leave it to do its work.
      env: {
        ...environment,
        GUARD_STATE_DIR: stateFolder(),
        [KEEP_VARIABLE]: "1",
        [ORDERS_VARIABLE]: JSON.stringify(orders)
      }
    }
  );
  const pipe = starter.stdio?.[3];
  pipe?.on("error", () => {
  }).unref();
  return {
    started: starter.pid !== void 0,
    trial: new Promise(
      (resolve2) => starter.on("exit", (code) => resolve2(code === 0)).on("error", () => resolve2(false))
    ),
    update: (newer) => pipe?.write(`${JSON.stringify(newer)}
`),
    dismiss: () => pipe?.write("done\n")
  };
}

// packages/core/src/guard/run.ts
var HEAD_START_MS = 15;
async function failureOf(child, name) {
  const error = await new Promise((resolve2) => child.on("error", resolve2));
  return new LaunchError(`${name}: cannot be run: ${messageOf(error)}`, codeOf(error) === "ENOENT" ? 127 : 126);
}
async function endsAtOnce({ child, exited, orders, inbox }, table) {
  let timer;
  const headStart = new Promise((resolve2) => {
    timer = setTimeout(resolve2, HEAD_START_MS);
  });
  await Promise.race([exited, headStart]);
  clearTimeout(timer);
  const ours = inbox?.witnessPid === void 0 ? 0 : 1;
  const isAlone = orders.bookmark !== void 0 && table.bookmark()?.lastPid === (child.pid ?? 0) + ours;
  return child.exitCode !== null && isAlone && !(0, import_node_fs9.existsSync)(configPath());
}
async function runGuarded(plan, givenSource) {
  const firstParent = process.ppid;
  const inherited = plan.standsIn ? findInherited() : void 0;
  const source = givenSource ?? (process.platform === "linux" ? void 0 : (await require("./supervision.js")).systemSource());
  const table = source ?? linuxTable;
  const id = createRunId();
  const prefix = rlimitPrefix(id);
  const orders = { id, guard: { pid: process.pid, start: 0 }, graceMs: plan.graceMs };
  const watchdog = startWatchdog(orders, prefix);
  const underNohup = plan.standsIn && isUnderNohup();
  const sharesGroup = !underNohup && hasTerminal();
  const inbox = plan.standsIn ? new Inbox(sharesGroup, underNohup) : void 0;
  try {
    const name = plan.command[0] ?? "";
    checkRunnable(name, plan.environment.PATH, plan.cwd);
    const entry = attempt(() => describeRun(id, plan, table));
    orders.guard = entry?.guard ?? orders.guard;
    orders.bookmark = table.bookmark();
    watchdog.update(orders);
    const environment = environmentFor(plan.environment, id, plan.memoryBytes);
    if (!watchdog.started) plan.warn("cannot start /bin/sh, so nothing will clean up if the guard itself is killed");
    const hasRlimitMark = await watchdog.trial;
    const [file = "", ...args] = hasRlimitMark ? [...prefix, "--", ...plan.command] : plan.command;
    const stdio = inherited ? stdioFor(inherited) : "inherit";
    const child = (0, import_node_child_process3.spawn)(file, args, { cwd: plan.cwd, env: environment, stdio, detached: !sharesGroup });
    if (child.pid === void 0) throw await failureOf(child, name);
    const exited = new Promise((resolve2) => child.on("exit", resolve2).on("error", () => {
    }));
    inbox?.postWitness();
    if (inherited) handOver(child, inherited);
    if (!sharesGroup) orders.group = child.pid;
    const isInOrder = (orders.bookmark?.lastPid ?? Infinity) < child.pid && child.pid <= (table.bookmark()?.lastPid ?? 0);
    if (!isInOrder) orders.bookmark = void 0;
    watchdog.update(orders);
    const failure = entry && register(entry);
    if (failure) plan.warn(`cannot write to the state folder (GUARD_STATE_DIR): ${failure}`);
    const run = { plan, child, exited, orders, watchdog, inbox, firstParent, hasRlimitMark, isRegistered: !failure };
    if (await endsAtOnce(run, table)) return { code: child.exitCode, signal: null, endedBy: "command", leaks: [] };
    return await (await require("./supervision.js")).supervise(run, source);
  } finally {
    unregister(id);
    watchdog.dismiss();
  }
}

// packages/core/src/terminate/grace.ts
var DEFAULT_GRACE_MS = 2e3;

// packages/core/src/terminate/signal.ts
function deliver(target, signal) {
  try {
    process.kill(target, signal);
    return "sent";
  } catch (error) {
    return codeOf(error) === "ESRCH" ? "gone" : "refused";
  }
}
function signalSelf(signal) {
  deliver(process.pid, signal);
}

// packages/core/src/text/redact.ts
var SECRET_WORD = "(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|signature|authorization|jwt|(?:api|access|private|client|licen[sc]e|signing|master|app|encryption)_?key|(?<![a-z])(?:key|pass|pwd|auth|pat|sig|dsn))";
var SECRET_NAME = String.raw`${SECRET_WORD}(?:[_-]\w{1,20}){0,2}`;
var VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`;
function escapeControls(text) {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return { "\n": "\\n", "	": "\\t", "\r": "\\r" }[character] ?? `\\${code.length > 2 ? "u" : "x"}${code.padStart(2, "0")}`;
  });
}

// packages/cli/src/output/write.ts
var import_node_fs10 = require("node:fs");
function writeNow(fd, text) {
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray((0, import_node_fs10.writeSync)(fd, bytes));
    } catch (error) {
      const { code } = error;
      if (code !== "EAGAIN") return code;
      pause();
    }
  }
  return void 0;
}
function pause() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}

// packages/cli/src/output/say.ts
function say(message, lines = []) {
  const all = [`test-orphan-guard: ${message}`, ...lines.map((line) => `  ${line}`)];
  writeNow(2, `${all.map(escapeControls).join("\n")}
`);
}

// packages/cli/src/run/arguments.ts
var RUN_OPTIONS = [
  { flag: "--memory", value: "SIZE", summary: "end the run when all its processes together pass this, such as 2G" },
  { flag: "--timeout", value: "TIME", summary: "end the run after this long, such as 5m" },
  { flag: "--grace", value: "TIME", summary: "time between the first signal and SIGKILL (default 2s)" },
  { flag: "--fail-on-leak", summary: "exit 1 if a passing run left a process" },
  { flag: "--quiet", summary: "do not list what leaked" }
];
function parseRunArguments(words) {
  const rest = [...words];
  const given = /* @__PURE__ */ new Map();
  while (rest[0]?.startsWith("-")) {
    const word = rest.shift();
    if (word === "--") break;
    if (word === "--help" || word === "-h") return "help";
    const [flag = "", attached] = word.split(/=(.*)/s);
    const option = RUN_OPTIONS.find((known) => known.flag === flag);
    if (!option) throw new GuardError(`unknown option ${flag}; see \`test-orphan-guard run --help\``);
    if (!option.value && attached !== void 0) throw new GuardError(`${flag} takes no value`);
    const value = option.value ? attached ?? rest.shift() : "";
    if (value === void 0) throw new GuardError(`${flag} needs a ${option.value}`);
    given.set(flag, value);
  }
  const read2 = (flag, parse) => given.has(flag) ? parse(flag, given.get(flag)) : void 0;
  const request = {
    command: rest,
    memoryBytes: read2("--memory", parseMemoryLimit),
    timeoutMs: read2("--timeout", parseTimeout),
    graceMs: read2("--grace", parseDuration) ?? DEFAULT_GRACE_MS,
    failOnLeak: given.has("--fail-on-leak"),
    quiet: given.has("--quiet")
  };
  if (rest.length === 0) throw new GuardError("run needs a command, as in `test-orphan-guard run -- npm test`");
  return request;
}

// packages/cli/src/run/outcome.ts
var TIMED_OUT = 124;
var OUT_OF_MEMORY = 137;
var MOST_LISTED = 20;
var LONGEST_COMMAND = 160;
var failsForLeaks = ({ failOnLeak }, { code, leaks }) => failOnLeak && code === 0 && leaks.length > 0;
function exitOf(request, result) {
  if (result.endedBy === "timeout") return TIMED_OUT;
  if (result.endedBy === "memory") return OUT_OF_MEMORY;
  if (failsForLeaks(request, result)) return 1;
  return result.signal ?? result.code ?? 1;
}
var shorten = (command) => command.length > LONGEST_COMMAND ? `${command.slice(0, LONGEST_COMMAND)}\u2026` : command;
function describeLeak({ pid, command, testFile, forced, ended }) {
  const origin = testFile && !command.endsWith(testFile) ? `from ${testFile.replace(`${process.env.PWD}/`, "")}` : "";
  const notes = [origin, !ended ? "could not be ended" : forced ? "needed SIGKILL" : ""].filter(Boolean);
  return `${pid}  ${shorten(command)}${notes.length > 0 ? `  (${notes.join("; ")})` : ""}`;
}
function listLeaks(leaks) {
  const more = leaks.length - MOST_LISTED;
  const listed = leaks.slice(0, MOST_LISTED).map(describeLeak);
  return more > 0 ? [...listed, `and ${more} more; see \`test-orphan-guard logs -n ${leaks.length}\``] : listed;
}
function reportOf(request, result) {
  const { endedBy, leaks, usage } = result;
  const largest = (usage?.largest ?? []).map(
    ({ pid, memoryBytes, command }) => `${pid}  ${formatSize(memoryBytes).padStart(5)}  ${shorten(command)}`
  );
  const survivors = listLeaks(leaks.filter(({ ended }) => !ended));
  if (endedBy === "memory") {
    const [reached, limit] = [usage?.memoryBytes ?? 0, request.memoryBytes ?? 0].map(formatSize);
    return [
      `ended the run at ${reached}, over its memory limit of ${limit}. Its largest processes:`,
      ...largest,
      ...survivors
    ];
  }
  if (endedBy === "timeout") {
    const limit = formatDuration(request.timeoutMs ?? 0);
    return [`ended the run at its time limit of ${limit}. Its largest processes:`, ...largest, ...survivors];
  }
  if (leaks.length === 0 || request.quiet) return [];
  const count = countOf(leaks.length, "process");
  const what = endedBy === "command" ? `${count} outlived the run` : `${count} had not stopped`;
  const ending = survivors.length > 0 ? "" : ` and ${leaks.length === 1 ? "was" : "were"} ended`;
  return [
    `${what}${ending}${failsForLeaks(request, result) ? ", which fails it (--fail-on-leak)" : ""}:`,
    ...listLeaks(leaks)
  ];
}

// packages/cli/src/entries/run-entry.ts
var OWN_ERROR = 125;
function commandEnvironment() {
  const { TEST_ORPHAN_GUARD_NODE_OPTIONS: moved, ...environment } = process.env;
  return moved ? { ...environment, NODE_OPTIONS: moved } : environment;
}
function exitAs(exit) {
  for (const fd of [0, 1, 2]) attempt(() => (0, import_node_fs11.closeSync)(fd));
  if (typeof exit === "number") process.exit(exit);
  attempt(() => process.on(exit, () => {
  }).removeAllListeners(exit));
  signalSelf(exit);
  process.exit(128 + require("node:os").constants.signals[exit]);
}
async function main(words, showHelp) {
  try {
    const request = parseRunArguments(words);
    if (request === "help") return showHelp();
    const result = await runGuarded({
      ...request,
      environment: commandEnvironment(),
      standsIn: true,
      warn: (message) => say(`warning: ${message}`)
    });
    const [headline, ...lines] = reportOf(request, result);
    if (headline) say(headline, lines);
    exitAs(exitOf(request, result));
  } catch (error) {
    say(messageOf(error));
    exitAs(error instanceof LaunchError ? error.exitCode : OWN_ERROR);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
