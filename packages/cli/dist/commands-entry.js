"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// packages/core/src/errors.ts
function attempt(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}
var GuardError, codeOf, messageOf;
var init_errors = __esm({
  "packages/core/src/errors.ts"() {
    "use strict";
    GuardError = class extends Error {
      name = "GuardError";
    };
    codeOf = (error) => error?.code;
    messageOf = (error) => error instanceof Error ? error.message : String(error);
  }
});

// packages/core/src/patterns/node-options.ts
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
var NODE_VALUE_OPTIONS, EVALUATING_OPTIONS, TAKES_VALUE;
var init_node_options = __esm({
  "packages/core/src/patterns/node-options.ts"() {
    "use strict";
    NODE_VALUE_OPTIONS = `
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
    EVALUATING_OPTIONS = ["-e", "--eval", "-p", "--print", "-pe"];
    TAKES_VALUE = /* @__PURE__ */ new Set([...NODE_VALUE_OPTIONS, ...EVALUATING_OPTIONS]);
  }
});

// packages/core/src/processes/variables.ts
function runIdsOf(marks) {
  const ids = splitRunIds(marks?.variables?.[RUN_VARIABLE]);
  return marks?.lockLimit && !ids.includes(marks.lockLimit) ? [...ids, marks.lockLimit] : ids;
}
function hostPidsOf(marks) {
  const { TMUX, STY, VSCODE_PID } = marks?.variables ?? {};
  return [TMUX?.split(",").at(-2), STY?.split(".")[0], VSCODE_PID].map(Number).filter((pid) => pid > 1);
}
var RUN_VARIABLE, KEEP_VARIABLE, TEST_MARKERS, VARIABLES, isOn, splitRunIds, testMarkerOf;
var init_variables = __esm({
  "packages/core/src/processes/variables.ts"() {
    "use strict";
    RUN_VARIABLE = "TEST_ORPHAN_GUARD_RUN";
    KEEP_VARIABLE = "TEST_ORPHAN_GUARD_KEEP";
    TEST_MARKERS = [
      "NODE_TEST_CONTEXT",
      "VITEST",
      "JEST_WORKER_ID",
      "MOCHA_WORKER_ID",
      "TEST_PARALLEL_INDEX",
      "BATS_ROOT_PID"
    ];
    VARIABLES = /* @__PURE__ */ new Set([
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
    isOn = (value) => /^\s*(1|true|yes|on)\s*$/i.test(value ?? "");
    splitRunIds = (value) => value?.split(",").filter(Boolean) ?? [];
    testMarkerOf = (marks) => TEST_MARKERS.find((name) => marks?.variables?.[name]);
  }
});

// packages/core/src/guard/launch.ts
function candidatesFor(name, path = "/usr/bin:/bin", cwd = ".") {
  const candidates = name.includes("/") ? [name] : path.split(":").map((folder) => `${folder || "."}/${name}`);
  return name ? candidates.map((candidate) => candidate.startsWith("/") ? candidate : `${cwd}/${candidate}`) : [];
}
function rlimitPrefix(id) {
  if (process.platform !== "linux" || isOn(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT)) return [];
  const prlimit = findProgram("prlimit", `/usr/bin:/bin:${process.env.PATH ?? ""}`);
  return prlimit ? [prlimit, `--locks=${id}:`] : [];
}
var import_node_fs, isExecutable, findProgram;
var init_launch = __esm({
  "packages/core/src/guard/launch.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    init_errors();
    init_variables();
    isExecutable = (path) => (0, import_node_fs.existsSync)(path) && !(0, import_node_fs.existsSync)(`${path}/`) && attempt(() => (0, import_node_fs.accessSync)(path, import_node_fs.constants.X_OK) === void 0) === true;
    findProgram = (name, path = process.env.PATH) => candidatesFor(name, path).find(isExecutable);
  }
});

// packages/core/src/processes/linux/files.ts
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
function numberAfter(name, text) {
  const digits = text && new RegExp(`^${name}\\s+(\\d+)`, "m").exec(text)?.[1];
  return digits ? Number(digits) : void 0;
}
var import_node_fs2, readText, buffer, readLink, listNumbers;
var init_files = __esm({
  "packages/core/src/processes/linux/files.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    init_errors();
    readText = (path) => attempt(() => (0, import_node_fs2.readFileSync)(path, "utf8"));
    buffer = Buffer.allocUnsafeSlow(16384);
    readLink = (path) => attempt(() => (0, import_node_fs2.readlinkSync)(path));
    listNumbers = (folder) => attempt(() => (0, import_node_fs2.readdirSync)(folder).map(Number).filter(Number.isInteger));
  }
});

// packages/core/src/processes/linux/memory.ts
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
  const version2 = CGROUP_VERSIONS.find(({ line }) => line.test(cgroups));
  if (!version2) return memory;
  const parts = (version2.line.exec(cgroups)?.[1] ?? "").split("/").filter(Boolean);
  for (let depth = parts.length; depth >= 0; depth--) {
    const folder = [version2.root, ...parts.slice(0, depth)].join("/");
    const limit = Number(read2(`${folder}/${version2.limit}`));
    if (!(limit > 0 && limit < total * 1024)) continue;
    const reclaimable = numberAfter(version2.cache, read2(`${folder}/memory.stat`)) ?? 0;
    const used = Number(read2(`${folder}/${version2.usage}`) ?? 0) - reclaimable;
    memory.totalBytes = Math.min(memory.totalBytes, limit);
    memory.availableBytes = Math.min(memory.availableBytes, Math.max(0, limit - used));
  }
  return memory;
}
var CGROUP_VERSIONS;
var init_memory = __esm({
  "packages/core/src/processes/linux/memory.ts"() {
    "use strict";
    init_files();
    CGROUP_VERSIONS = [
      {
        line: /^\d+:(?:[^:]*,)?memory(?:,[^:]*)?:(.*)$/m,
        root: "/sys/fs/cgroup/memory",
        limit: "memory.limit_in_bytes",
        usage: "memory.usage_in_bytes",
        cache: "total_inactive_file"
      },
      { line: /^0::(.*)$/m, root: "/sys/fs/cgroup", limit: "memory.max", usage: "memory.current", cache: "inactive_file" }
    ];
  }
});

// packages/core/src/text/quantities.ts
function badValue(name, expected, value) {
  return new GuardError(`${name} must be ${expected}, not ${JSON.stringify(value)?.slice(0, 100)}`);
}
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
var SIZE_UNITS, TIME_UNITS, LONGEST_TEXT, tidy, bytesOf, countOf;
var init_quantities = __esm({
  "packages/core/src/text/quantities.ts"() {
    "use strict";
    init_errors();
    SIZE_UNITS = "bkmgt";
    TIME_UNITS = [
      [/^(ms|msecs?|milliseconds?)$/, 1],
      [/^(s|secs?|seconds?)$/, 1e3],
      [/^(m|mins?|minutes?)$/, 6e4],
      [/^(h|hrs?|hours?)$/, 36e5],
      [/^(d|days?)$/, 864e5]
    ];
    LONGEST_TEXT = 64;
    tidy = (value) => String(value).trim().toLowerCase().slice(0, LONGEST_TEXT);
    bytesOf = (amount, totalBytes) => "bytes" in amount ? amount.bytes : Math.round(totalBytes * amount.percent / 100);
    countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
  }
});

// packages/core/src/processes/title.ts
function splitTitle(title, exists = isFile) {
  const words2 = title.split(" ");
  const tries = title.startsWith("/") && words2.length > 1 ? Math.min(words2.length, MOST_WORDS) : 0;
  let length = 1;
  while (length <= tries && !exists(words2.slice(0, length).join(" "))) length++;
  const pathWords = length <= tries ? length : 1;
  return [words2.slice(0, pathWords).join(" "), ...words2.slice(pathWords)].filter(Boolean);
}
var import_node_fs3, isFile, MOST_WORDS;
var init_title = __esm({
  "packages/core/src/processes/title.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    init_errors();
    isFile = (path) => attempt(() => (0, import_node_fs3.statSync)(path, { throwIfNoEntry: false })?.isFile()) ?? false;
    MOST_WORDS = 8;
  }
});

// packages/core/src/processes/linux/table.ts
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
function parseStat(pid, stat, uptimeSeconds) {
  const fields = STAT.exec(stat);
  if (!fields || fields[13] === "-1") return void 0;
  const letter = fields[2];
  const start2 = Number(fields[10]);
  const ended = (letter === "Z" || letter === "X") && Number(fields[9]) <= 1;
  return {
    pid,
    start: start2,
    ppid: Number(fields[3]),
    pgid: Number(fields[4]),
    sid: Number(fields[5]),
    name: fields[1],
    argv: [],
    state: ended ? "zombie" : letter === "T" || letter === "t" ? "stopped" : "running",
    hasTerminal: fields[6] !== "0",
    ageSeconds: Math.max(0, uptimeSeconds - start2 / TICKS_PER_SECOND),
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
function pidsSince(before) {
  const after = bookmark();
  pidMax ??= Number(readText("/proc/sys/kernel/pid_max") ?? 0);
  if (!before || !after || after.lastPid < before.lastPid || after.forks - before.forks >= pidMax / 4) {
    return listPids();
  }
  const count = after.lastPid - before.lastPid;
  return count <= FEW_PIDS ? Array.from({ length: count }, (_, index) => before.lastPid + 1 + index) : listPids().filter((pid) => pid > before.lastPid);
}
var TICKS_PER_SECOND, FEW_PIDS, pageBytes, STAT, unreadable, pidMax, listSince, linuxTable;
var init_table = __esm({
  "packages/core/src/processes/linux/table.ts"() {
    "use strict";
    init_errors();
    init_title();
    init_files();
    TICKS_PER_SECOND = 100;
    FEW_PIDS = 64;
    STAT = /^\d+ \((.*)\) (\S) (\d+) (\S+) (\S+) (\S+) (?:\S+ ){6}(\d+) (\d+) (?:\S+ ){4}(\d+) \S+ (\d+) \S+ (\d+) (?:\S+ ){8}(\d+) (?:\S+ ){4}(\S+)/s;
    unreadable = (cause) => new GuardError(`cannot read the process table: ${cause}`);
    listSince = (before, also) => read([.../* @__PURE__ */ new Set([...also, ...pidsSince(before)])]);
    linuxTable = {
      read,
      bookmark,
      lockLimit: (pid) => /Max file locks +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? "")?.[1],
      place: () => ({
        boot: readShort("/proc/sys/kernel/random/boot_id")?.trim() ?? "",
        namespace: readLink("/proc/self/ns/pid") ?? ""
      })
    };
  }
});

// packages/core/src/state/paths.ts
function makeFolder(path) {
  try {
    writeInFolder(path, () => (0, import_node_fs4.mkdirSync)(path, PRIVATE_FOLDER));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
function writeInFolder(path, write3) {
  try {
    return write3();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    makeFolder((0, import_node_path.dirname)(path));
    return write3();
  }
}
var import_node_fs4, import_node_path, PRIVATE_FILE, PRIVATE_FOLDER, homeFolder, expandHome, configHome, configPath, stateFolder, statePath;
var init_paths = __esm({
  "packages/core/src/state/paths.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    import_node_path = require("node:path");
    init_errors();
    PRIVATE_FILE = 384;
    PRIVATE_FOLDER = 448;
    homeFolder = () => process.env.HOME || require("node:os").homedir();
    expandHome = (path) => (0, import_node_path.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
    configHome = () => process.env.XDG_CONFIG_HOME?.startsWith("/") ? process.env.XDG_CONFIG_HOME : (0, import_node_path.join)(homeFolder(), ".config");
    configPath = () => (0, import_node_path.join)(configHome(), "test-orphan-guard", "config.toml");
    stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
    statePath = (...parts) => (0, import_node_path.join)(stateFolder(), ...parts);
  }
});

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
  const mode = attempt(() => (0, import_node_fs5.lstatSync)(`/proc/${pid}/fd/${fd}`).mode) ?? 0;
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
var import_node_fs5;
var init_descriptors = __esm({
  "packages/core/src/processes/linux/descriptors.ts"() {
    "use strict";
    import_node_fs5 = require("node:fs");
    init_errors();
    init_files();
  }
});

// packages/core/src/guard/run-id.ts
function guardPidOf(id) {
  const number = Number(id);
  return Number.isSafeInteger(number) && number >= SMALLEST_FACTOR * PID_RANGE ? number % PID_RANGE : void 0;
}
var PID_RANGE, SMALLEST_FACTOR, createRunId;
var init_run_id = __esm({
  "packages/core/src/guard/run-id.ts"() {
    "use strict";
    PID_RANGE = 2 ** 22;
    SMALLEST_FACTOR = 2 ** 30;
    createRunId = () => String(Math.floor((1 + Math.random()) * SMALLEST_FACTOR) * PID_RANGE + process.pid);
  }
});

// packages/core/src/guard/registry.ts
function unregister(id) {
  attempt(() => (0, import_node_fs6.unlinkSync)(pathOf(id)));
}
function readRuns() {
  return (attempt(() => (0, import_node_fs6.readdirSync)(statePath("runs"))) ?? []).flatMap((name) => {
    const id = name.replace(/\.json$/, "");
    const run = guardPidOf(id) ? attempt(() => JSON.parse((0, import_node_fs6.readFileSync)(pathOf(id), "utf8"))) : void 0;
    const isWhole = Number.isInteger(run?.guard?.pid) && Number.isFinite(run.guard.start) && Array.isArray(run.outer);
    return isWhole && run.version === REGISTRY_VERSION && run.id === id ? run : [];
  });
}
var import_node_fs6, REGISTRY_VERSION, pathOf;
var init_registry = __esm({
  "packages/core/src/guard/registry.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    init_errors();
    init_paths();
    init_run_id();
    REGISTRY_VERSION = 1;
    pathOf = (id) => statePath("runs", `${id}.json`);
  }
});

// packages/core/src/patterns/program.ts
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
  const start2 = words2.findIndex((word) => !word.startsWith("-") && word !== "run");
  const script = words2[start2];
  return script && /[./:]/.test(script) ? { options: words2.slice(0, start2), script, args: words2.slice(start2 + 1) } : { options: [], args: words2 };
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
var INTERPRETERS, baseName, interpreterOf, everydayNames;
var init_program = __esm({
  "packages/core/src/patterns/program.ts"() {
    "use strict";
    init_node_options();
    INTERPRETERS = new Map([
      ["node", "node"],
      ["nodejs", "node"],
      ["bun", "bun"],
      ["deno", "deno"],
      ["python", "python"],
      ...["sh", "bash", "dash", "zsh", "ksh", "ash", "fish"].map((name) => [name, "shell"]),
      ...["ruby", "perl", "php"].map((name) => [name, "other"])
    ]);
    baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
    interpreterOf = (name) => INTERPRETERS.get(name.replace(/\d[\d.]{0,8}$/, ""));
    everydayNames = ({ names, name }) => [
      name,
      ...names,
      names[0].replace(/\.\w+$/, "")
    ];
  }
});

// packages/core/src/patterns/match.ts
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
function matches(matcher, program, variables) {
  const { interpreters, subcommands, paths, unless } = matcher;
  return holds(matcher.programs, matcher.loose ? everydayNames(program) : program.names) && (!interpreters || program.interpreter !== void 0 && interpreters.includes(program.interpreter)) && holds(matcher.options, program.options) && (!paths || holds(paths, [program.script ?? program.path])) && (!subcommands || holds(subcommands, [program.args.find((word) => !word.startsWith("-")) ?? ""])) && holds(matcher.firstArguments, program.args.slice(0, 1)) && holds(matcher.arguments, program.args) && holds(matcher.alsoArguments, program.args) && !(unless && holds(unless, program.args)) && (matcher.variables?.some((name) => variables?.[name]) ?? true);
}
function labelOf(list3, program) {
  const summary = summaries.get(list3) ?? {
    programs: list3.flatMap(({ programs = [] }) => programs),
    paths: list3.flatMap(({ programs, paths = [] }) => programs ? [] : paths)
  };
  summaries.set(list3, summary);
  const path = program.script ?? program.path;
  if (!holds(summary.programs, program.names) && !(path.includes("/") && holds(summary.paths, [path])))
    return void 0;
  return list3.find((matcher) => matches(matcher, program))?.label;
}
var words, escapePiece, tests, holds, summaries;
var init_match = __esm({
  "packages/core/src/patterns/match.ts"() {
    "use strict";
    init_program();
    words = (text) => text.trim().split(/\s+/);
    escapePiece = (piece) => piece.replace(/[^\w/]/g, "\\$&");
    tests = /* @__PURE__ */ new WeakMap();
    holds = (globs, texts) => !globs || texts.some(testFor(globs));
    summaries = /* @__PURE__ */ new WeakMap();
  }
});

// packages/core/src/patterns/hosts.ts
var bundle, IDES, AGENTS, agentOf, isAppHelper, isCrashHandler, hostOf;
var init_hosts = __esm({
  "packages/core/src/patterns/hosts.ts"() {
    "use strict";
    init_match();
    bundle = (name) => `*/${name}.app/Contents/MacOS/*`;
    IDES = [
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
    AGENTS = [
      { label: "Claude Code", programs: ["claude", "@anthropic-ai/claude-code"] },
      { label: "Claude Code", paths: ["*/claude/versions/*"] },
      { label: "Codex", programs: ["codex", "@openai/codex", "codex-*-unknown-linux-*", "codex-*-apple-darwin"] },
      { label: "Gemini CLI", programs: ["gemini", "@google/gemini-cli"] },
      { label: "Cursor Agent", programs: ["cursor-agent"] },
      { label: "Cursor Agent", paths: ["*/cursor-agent/versions/*"] },
      { label: "Copilot CLI", programs: ["copilot", "@github/copilot"] },
      { label: "opencode", programs: ["opencode"] },
      { label: "Aider", programs: ["aider"] }
    ];
    agentOf = (program) => /^\d+\.\d+\.\d+$/.test(program.name) ? "Claude Code" : labelOf(AGENTS, program);
    isAppHelper = (program) => isCrashHandler(program) || program.args.some((word) => word.startsWith("--type=") || word === "-contentproc");
    isCrashHandler = ({ name }) => name === "chrome_crashpad_handler" || name === "crashhelper";
    hostOf = (program) => isAppHelper(program) ? void 0 : labelOf(IDES, program) ?? agentOf(program);
  }
});

// packages/core/src/terminate/grace.ts
var DEFAULT_GRACE_MS;
var init_grace = __esm({
  "packages/core/src/terminate/grace.ts"() {
    "use strict";
    DEFAULT_GRACE_MS = 2e3;
  }
});

// packages/core/src/patterns/kinds.ts
var HOUR, KIND_DEFAULTS, pattern, CHROME, AUTOMATION_PROFILES, MCP_NAMES, BUILT_IN_PATTERNS, TEST_FILE, STARTED_BY_TEST, USER_TEST_MATCH, LEFT_BY_RUN, CONFIGURED_MCP;
var init_kinds = __esm({
  "packages/core/src/patterns/kinds.ts"() {
    "use strict";
    init_grace();
    init_match();
    HOUR = 36e5;
    KIND_DEFAULTS = {
      test: { signal: "SIGTERM", graceMs: DEFAULT_GRACE_MS },
      mcp: { overdueMs: 4 * HOUR, signal: "SIGTERM", graceMs: DEFAULT_GRACE_MS },
      "dev-server": { overdueMs: 24 * HOUR, signal: "SIGTERM", graceMs: 5e3 },
      browser: { overdueMs: 2 * HOUR, signal: "SIGTERM", graceMs: 5e3 },
      media: { overdueMs: HOUR, signal: "SIGTERM", graceMs: 5e3 },
      watcher: { overdueMs: 24 * HOUR, signal: "SIGTERM", graceMs: DEFAULT_GRACE_MS }
    };
    pattern = (kind, name, fields) => ({
      name,
      kind,
      ...KIND_DEFAULTS[kind],
      ...fields
    });
    CHROME = [
      ...words("chrome chromium chromium-browser google-chrome* msedge"),
      "google chrome",
      "google chrome for testing",
      "microsoft edge"
    ];
    AUTOMATION_PROFILES = words(`
  --user-data-dir=*puppeteer_dev_* --user-data-dir=*playwright_* --user-data-dir=*org.chromium.Chromium.*
  --user-data-dir=/tmp/* --user-data-dir=/private/tmp/* --user-data-dir=/var/folders/*
  --user-data-dir=/private/var/folders/*`);
    MCP_NAMES = words(`
  mcp-server* mcp_server* mcp-remote mcp-proxy *-mcp *_mcp *-mcp-server* *_mcp_server* @*/mcp @*/mcp-server*
  @modelcontextprotocol/server-*`);
    BUILT_IN_PATTERNS = [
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
    TEST_FILE = pattern("test", "node-test-file", { worker: true });
    STARTED_BY_TEST = pattern("test", "started-by-test", {});
    USER_TEST_MATCH = pattern("test", "TEST_MATCH", {});
    LEFT_BY_RUN = pattern("test", "guarded-run", {});
    CONFIGURED_MCP = pattern("mcp", "mcp-config", {});
  }
});

// packages/core/src/patterns/mcp-clients.ts
function userConfigFiles(platform = process.platform) {
  const home = homeFolder();
  const apps = platform === "darwin" ? (0, import_node_path2.join)(home, "Library", "Application Support") : configHome();
  const { CLAUDE_CONFIG_DIR, CODEX_HOME } = process.env;
  const files = [
    ["Claude Code", (0, import_node_path2.join)(CLAUDE_CONFIG_DIR || home, ".claude.json"), STANDARD],
    ["Claude Desktop", (0, import_node_path2.join)(apps, "Claude/claude_desktop_config.json"), STANDARD],
    ["Cursor", (0, import_node_path2.join)(home, ".cursor/mcp.json"), STANDARD],
    ["VS Code", (0, import_node_path2.join)(apps, "Code/User/mcp.json"), VS_CODE],
    ["VS Code", (0, import_node_path2.join)(home, ".vscode-server/data/User/mcp.json"), VS_CODE],
    ["VS Code", (0, import_node_path2.join)(home, ".vscode/mcp.json"), VS_CODE],
    ["VS Code", (0, import_node_path2.join)(home, ".copilot/mcp-config.json"), STANDARD],
    ["Windsurf", (0, import_node_path2.join)(home, ".codeium/windsurf/mcp_config.json"), STANDARD],
    ["Codex", (0, import_node_path2.join)(CODEX_HOME || (0, import_node_path2.join)(home, ".codex"), "config.toml"), ["mcp_servers"]],
    ["Gemini", (0, import_node_path2.join)(home, ".gemini/settings.json"), STANDARD],
    ["Zed", (0, import_node_path2.join)(home, ".config/zed/settings.json"), ["context_servers"]]
  ];
  return files.map(([client, path, keys]) => ({ client, path, keys }));
}
function projectConfigFiles(folder) {
  const files = [
    ["Claude Code", ".mcp.json", STANDARD],
    ["VS Code", ".vscode/mcp.json", VS_CODE],
    ["Cursor", ".cursor/mcp.json", STANDARD],
    ["Gemini", ".gemini/settings.json", STANDARD],
    ["Codex", ".codex/config.toml", ["mcp_servers"]]
  ];
  return files.map(([client, path, keys]) => ({ client, path: (0, import_node_path2.join)(folder, path), keys, folder }));
}
var import_node_path2, STANDARD, VS_CODE;
var init_mcp_clients = __esm({
  "packages/core/src/patterns/mcp-clients.ts"() {
    "use strict";
    import_node_path2 = require("node:path");
    init_paths();
    STANDARD = ["mcpServers"];
    VS_CODE = ["servers", "mcpServers"];
  }
});

// packages/core/src/processes/linux/sockets.ts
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
var rows, portOf;
var init_sockets = __esm({
  "packages/core/src/processes/linux/sockets.ts"() {
    "use strict";
    init_files();
    rows = (text) => (text ?? "").split("\n").slice(1, -1).map((line) => line.trim().split(/\s+/));
    portOf = (address = "") => Number.parseInt(address.slice(-4), 16);
  }
});

// packages/core/src/processes/linux/connections.ts
function tableFor(pid, tables, readTable) {
  const namespace = readLink(`/proc/${pid}/ns/net`);
  const table = tables.get(namespace) ?? readTable(pid);
  tables.set(namespace, table);
  return table;
}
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
var socketInode, ConnectionReader;
var init_connections = __esm({
  "packages/core/src/processes/linux/connections.ts"() {
    "use strict";
    init_descriptors();
    init_files();
    init_sockets();
    init_table();
    socketInode = (link) => /^socket:\[(\d+)\]$/.exec(link)?.[1];
    ConnectionReader = class {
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
  }
});

// packages/core/src/processes/linux/details.ts
function parseEnvironment(text) {
  wanted ??= new RegExp(`(?:^|\\0)(${[...VARIABLES].join("|")})=([^\\0]*)`, "g");
  const variables = {};
  for (let match = wanted.exec(text); match; match = wanted.exec(text)) variables[match[1]] = match[2];
  return variables;
}
function readVariables(pid) {
  const environment = readShort(`/proc/${pid}/environ`);
  return environment === void 0 ? void 0 : parseEnvironment(environment);
}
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
  const status2 = readText(`/proc/${pid}/status`);
  if (!status2) return {};
  return {
    uid: numberAfter("Uid:\\s+\\d+", status2),
    // NSpid lists one pid for each namespace from ours down to the process's own.
    inOurNamespace: !/^NSpid:\s+\d+[ \t]+\d/m.test(status2),
    traced: numberAfter("TracerPid:", status2) !== 0,
    cwd: readLink(`/proc/${pid}/cwd`)?.replace(/ \(deleted\)$/, ""),
    servicePids: readServicePids(pid)
  };
}
var wanted, ANY_MARKER, hasTestMarker, readMarks;
var init_details = __esm({
  "packages/core/src/processes/linux/details.ts"() {
    "use strict";
    init_variables();
    init_files();
    init_table();
    ANY_MARKER = new RegExp(`(?:${TEST_MARKERS.join("|")})=`);
    hasTestMarker = (pid) => ANY_MARKER.test(readShort(`/proc/${pid}/environ`) ?? "");
    readMarks = (pid) => ({
      variables: readVariables(pid),
      lockLimit: linuxTable.lockLimit(pid)
    });
  }
});

// packages/core/src/processes/tree.ts
function findLive(table, { pid, start: start2 }) {
  const [entry] = table.read([pid]);
  return entry && entry.start === start2 && isAlive(entry) ? entry : void 0;
}
var keyOf, byAge, isAlive, ProcessTree;
var init_tree = __esm({
  "packages/core/src/processes/tree.ts"() {
    "use strict";
    keyOf = ({ pid, start: start2 }) => `${pid}-${start2}`;
    byAge = (a, b) => a.start - b.start || a.pid - b.pid;
    isAlive = (entry) => entry.state !== "zombie";
    ProcessTree = class {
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
  }
});

// packages/core/src/processes/linux/lazy-tree.ts
var LazyTree;
var init_lazy_tree = __esm({
  "packages/core/src/processes/linux/lazy-tree.ts"() {
    "use strict";
    init_tree();
    init_table();
    LazyTree = class extends ProcessTree {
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
  }
});

// packages/core/src/processes/linux/source.ts
var linuxSource;
var init_source = __esm({
  "packages/core/src/processes/linux/source.ts"() {
    "use strict";
    init_connections();
    init_details();
    init_files();
    init_lazy_tree();
    init_memory();
    init_table();
    linuxSource = {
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
  }
});

// packages/core/src/processes/macos/lsof.ts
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
var LSOF_FIELDS, localPort;
var init_lsof = __esm({
  "packages/core/src/processes/macos/lsof.ts"() {
    "use strict";
    LSOF_FIELDS = "-FpftdnT";
    localPort = ({ name = "" }) => Number(/:(\d+)(->|$)/.exec(name)?.[1]);
  }
});

// packages/core/src/processes/macos/ps.ts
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
    const start2 = Date.UTC(number(12), MONTHS.indexOf(text(7)) / 3, number(8), number(9), number(10), number(11)) / 1e3;
    const stat = text(6);
    const argv = splitCommand(text(15), programs.get(number(1)));
    rows2.push({
      pid: number(1),
      start: start2,
      ppid: number(2),
      pgid: number(3),
      uid: number(4),
      name: argv[0]?.split("/").pop() ?? text(15),
      argv,
      command: text(15),
      state: stat.startsWith("Z") ? "zombie" : stat.startsWith("T") ? "stopped" : "running",
      traced: stat.includes("X"),
      hasTerminal: !text(5).startsWith("?"),
      ageSeconds: Math.max(0, nowMs / 1e3 - start2),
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
var TABLE_COLUMNS, MONTHS, ROW, parseJobs;
var init_ps = __esm({
  "packages/core/src/processes/macos/ps.ts"() {
    "use strict";
    init_title();
    init_variables();
    TABLE_COLUMNS = "pid=,ppid=,pgid=,uid=,tty=,stat=,lstart=,time=,rss=,command=";
    MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
    ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+\w{3} (\w{3})\s+(\d+) (\d+):(\d+):(\d+) (\d{4})\s+([\d:.]+)\s+(\d+) +(.*)$/;
    parseJobs = (output) => [...output.matchAll(/^\s*(\d+)\s/gm)].map((match) => Number(match[1]));
  }
});

// packages/core/src/processes/macos/source.ts
function createMacSource(execute2 = executeProgram, fewestRows = FEWEST_ROWS) {
  const unreadable2 = (cause) => new GuardError(`cannot read the process table: ${cause}`);
  const pidList = (entries) => entries.map(({ pid }) => pid).join();
  function ps(selector) {
    const { stdout, failure: failure2 } = execute2("/bin/ps", ["-ww", ...selector, "-o", TABLE_COLUMNS]);
    if (failure2) throw unreadable2(`ps failed, as it does in a sandbox: ${failure2}`);
    if (!stdout) return [];
    const programs = parseColumn(execute2("/bin/ps", ["-ww", ...selector, "-o", "pid=,comm="]).stdout);
    const rows2 = parseTable(stdout, programs, Date.now());
    if (!rows2) throw unreadable2("ps printed a line of an unknown shape");
    return rows2;
  }
  function read2(pids) {
    const possible = pids.filter((pid) => pid > 0 && pid <= PID_MAX);
    return possible.length > 0 ? ps(["-p", possible.join()]) : [];
  }
  function list3() {
    const isWhole = (rows2) => rows2.length >= fewestRows && [1, process.pid].every((wanted2) => rows2.some(({ pid }) => pid === wanted2));
    const listed = ps(["-ax"]);
    if (isWhole(listed)) return listed;
    const pids = execute2("/usr/bin/pgrep", ["-a", "."]).stdout.split("\n").map(Number);
    const asked = read2([.../* @__PURE__ */ new Set([1, process.pid, ...pids])]);
    if (isWhole(asked)) return asked;
    throw unreadable2(`ps shows only ${listed.length} processes and pgrep no more, as in a sandbox`);
  }
  const lsof = (...selectors) => parseOpenFiles(execute2("/usr/sbin/lsof", ["-nPw", "-a", ...selectors, LSOF_FIELDS]).stdout);
  const environments = (pids) => parseColumn(execute2("/bin/ps", ["-wwE", "-p", pids, "-o", "pid=,command="]).stdout);
  const sysctl = (...names) => execute2("/usr/sbin/sysctl", ["-n", ...names]).stdout.split("\n");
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
    list: list3,
    read: read2,
    tree: () => new ProcessTree(list3()),
    bookmark: () => void 0,
    lockLimit: () => void 0,
    listSince: list3,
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
      const jobs = parseJobs(execute2("/bin/launchctl", ["list"]).stdout);
      return jobs.length > 0 ? jobs : void 0;
    },
    place() {
      boot ??= sysctl("kern.bootsessionuuid")[0] ?? "";
      return { boot, namespace: "" };
    }
  };
}
var PID_MAX, FEWEST_ROWS, executeProgram;
var init_source2 = __esm({
  "packages/core/src/processes/macos/source.ts"() {
    "use strict";
    init_errors();
    init_tree();
    init_variables();
    init_lsof();
    init_ps();
    PID_MAX = 99999;
    FEWEST_ROWS = 50;
    executeProgram = (program, args) => {
      const { spawnSync: spawnSync4 } = require("node:child_process");
      const { stdout, stderr, error, signal } = spawnSync4(program, args, {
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
  }
});

// packages/core/src/processes/source.ts
function systemSource(platform = process.platform) {
  if (platform === "linux") return linuxSource;
  if (platform === "darwin") return createMacSource();
  throw new GuardError(
    platform === "win32" ? "native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)" : `${platform} is not supported: use macOS, Linux or WSL`
  );
}
var init_source3 = __esm({
  "packages/core/src/processes/source.ts"() {
    "use strict";
    init_errors();
    init_source();
    init_source2();
  }
});

// packages/core/src/state/claim.ts
function claim(name, lifeMs) {
  const path = statePath(FOLDER, name);
  const create = () => {
    try {
      (0, import_node_fs7.closeSync)(writeInFolder(path, () => (0, import_node_fs7.openSync)(path, "wx", PRIVATE_FILE)));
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
  attempt(() => (0, import_node_fs7.unlinkSync)(statePath(FOLDER, name)));
}
function removeStaleClaims() {
  for (const name of attempt(() => (0, import_node_fs7.readdirSync)(statePath(FOLDER))) ?? []) {
    if (ageMs(statePath(FOLDER, name)) > STALE_MS) release(name);
  }
}
var import_node_fs7, FOLDER, STALE_MS, ageMs;
var init_claim = __esm({
  "packages/core/src/state/claim.ts"() {
    "use strict";
    import_node_fs7 = require("node:fs");
    init_errors();
    init_paths();
    FOLDER = "claims";
    STALE_MS = 36e5;
    ageMs = (path) => Date.now() - (attempt(() => (0, import_node_fs7.statSync)(path).mtimeMs) ?? 0);
  }
});

// packages/core/src/state/log.ts
function rotateIfFull() {
  const isFull = () => (attempt(() => (0, import_node_fs8.statSync)(logPath()).size) ?? 0) >= ROTATE_AT_BYTES;
  if (!isFull() || !claim("rotate-log", 1e4)) return;
  if (isFull()) attempt(() => (0, import_node_fs8.renameSync)(logPath(), olderLogPath()));
  release("rotate-log");
}
function appendLog(records) {
  if (records.length === 0) return void 0;
  const time = (/* @__PURE__ */ new Date()).toISOString();
  const lines = records.map((record) => `${JSON.stringify({ version: LOG_VERSION, time, ...record })}
`).join("");
  try {
    rotateIfFull();
    writeInFolder(logPath(), () => (0, import_node_fs8.appendFileSync)(logPath(), lines, { mode: PRIVATE_FILE }));
    return void 0;
  } catch (error) {
    return `cannot write the log: ${messageOf(error)}`;
  }
}
function parseLog(text) {
  return text.split("\n").flatMap((line) => {
    const entry = attempt(() => JSON.parse(line.slice(Math.max(0, line.lastIndexOf('{"version":')))));
    return typeof entry?.time === "string" && Array.isArray(entry.reasons) ? entry : [];
  });
}
function readLogFile(path) {
  try {
    return (0, import_node_fs8.readFileSync)(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return Buffer.alloc(0);
    throw new GuardError(`cannot read the log: ${messageOf(error)}`);
  }
}
var import_node_fs8, LOG_VERSION, ROTATE_AT_BYTES, logPath, olderLogPath;
var init_log = __esm({
  "packages/core/src/state/log.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    init_errors();
    init_claim();
    init_paths();
    LOG_VERSION = 1;
    ROTATE_AT_BYTES = 1024 * 1024;
    logPath = () => statePath("log.jsonl");
    olderLogPath = () => statePath("log.1.jsonl");
  }
});

// packages/core/src/time.ts
var now, sleep;
var init_time = __esm({
  "packages/core/src/time.ts"() {
    "use strict";
    now = () => process.uptime() * 1e3;
    sleep = (ms) => new Promise((resolve6) => setTimeout(resolve6, ms));
  }
});

// packages/core/src/terminate/ledger.ts
function ignores({ ignoredSignals }, signal) {
  const number = SIGNAL_NUMBERS[signal];
  return number !== void 0 && (ignoredSignals >>> number - 1 & 1) === 1;
}
var SIGNAL_NUMBERS, Ledger;
var init_ledger = __esm({
  "packages/core/src/terminate/ledger.ts"() {
    "use strict";
    init_tree();
    init_claim();
    init_time();
    SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };
    Ledger = class {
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
  }
});

// packages/core/src/terminate/signal.ts
function deliver(target, signal) {
  try {
    process.kill(target, signal);
    return "sent";
  } catch (error) {
    return codeOf(error) === "ESRCH" ? "gone" : "refused";
  }
}
function signalProcess(source, id, signal) {
  if (!isOrdinaryPid(id.pid)) return "refused";
  if (!findLive(source, id)) return "gone";
  return deliver(id.pid, signal);
}
var isOrdinaryPid;
var init_signal = __esm({
  "packages/core/src/terminate/signal.ts"() {
    "use strict";
    init_errors();
    init_tree();
    isOrdinaryPid = (pid) => Number.isInteger(pid) && pid > 1 && pid !== process.pid;
  }
});

// packages/core/src/terminate/terminate.ts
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
var POLL_MS, LONGEST_POLL_MS, GIVE_UP_MS, REQUEST_SLACK_MS;
var init_terminate = __esm({
  "packages/core/src/terminate/terminate.ts"() {
    "use strict";
    init_tree();
    init_time();
    init_ledger();
    init_signal();
    POLL_MS = 10;
    LONGEST_POLL_MS = 50;
    GIVE_UP_MS = 5e3;
    REQUEST_SLACK_MS = 1e3;
  }
});

// packages/core/src/patterns/launchers.ts
function adopterOf({ pid, name, argv }) {
  if (name === "launchd" && pid === 1) return "launchd";
  if (name === "systemd" && (pid === 1 || argv.includes("--user"))) return "systemd";
  if (/^Relay\(\d+\)$/.test(name)) return "relay";
  if (SMALL_INITS.includes(name)) return "tini";
  return pid === 1 ? "init" : void 0;
}
var LAUNCHERS, isLauncher, BUNDLERS, isBundler, SMALL_INITS;
var init_launchers = __esm({
  "packages/core/src/patterns/launchers.ts"() {
    "use strict";
    init_match();
    LAUNCHERS = [
      {
        programs: words(`
      npm npx pnpm pnpx pnpm.cjs yarn yarn.js yarn-*.cjs corepack bunx uv uvx pipx tsx cross-env dotenv c8 nyc time
      timeout`)
      },
      { programs: ["bun"], subcommands: ["run", "x"] },
      { programs: ["deno"], subcommands: ["task"] },
      { interpreters: ["shell"], options: ["-c"] }
    ];
    isLauncher = (program) => LAUNCHERS.some((matcher) => matches(matcher, program));
    BUNDLERS = {
      programs: words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`)
    };
    isBundler = (program) => matches(BUNDLERS, program) || /react-scripts\/scripts\/(start|build)/.test(program.script ?? "");
    SMALL_INITS = words("tini tini-static docker-init dumb-init catatonit podman-init");
  }
});

// packages/core/src/patterns/mcp-servers.ts
function shapeOf(client, argv) {
  const program = parseProgram(argv);
  if (PACKAGE_RUNNERS.includes(program.name)) {
    const at = program.args.findIndex(
      (word, index) => !word.startsWith("-") && !RUNNER_WORDS.includes(word) && !RUNNER_VALUE_OPTIONS.includes(program.args[index - 1] ?? "")
    );
    const [target, ...args] = at < 0 ? [] : program.args.slice(at);
    if (!target) return void 0;
    if (/\.(py|[cm]?[jt]s)$/.test(target)) return { client, path: target, args };
    if (parseProgram([target]).interpreter || target === "tsx") return shapeOf(client, [target, ...args]);
    return { client, package: target.replace(/(?<=.)(@|==).*/, "").toLowerCase(), args };
  }
  if (program.name === "tsx") return shapeOf(client, ["node", ...program.args]);
  if (program.interpreter) return program.script ? { client, path: program.script, args: program.args } : void 0;
  return { client, path: program.path, args: program.args };
}
function isSamePath({ path: configured = "", folder }, { script, path, interpreter }, cwd) {
  const actual = interpreter ? script : path;
  if (actual === void 0 || baseName(actual) !== baseName(configured)) return false;
  if (configured.startsWith("/")) return actual === configured;
  if (!/[./]/.test(configured) || cwd === void 0) return true;
  if (folder) return (0, import_node_path3.resolve)(cwd || "/", actual) === (0, import_node_path3.resolve)(folder, configured);
  return `/${actual}`.endsWith(`/${configured.replace(/^\.\//, "")}`) && !COMMON_NAME.test(baseName(configured));
}
function fits(shape, program, cwd) {
  const isProgram = shape.package ? program.names.includes(shape.package) || program.names[0] === baseName(shape.package) : isSamePath(shape, program, cwd);
  return isProgram && shape.args.join(" ") === program.args.join(" ") && !isLauncher(program);
}
function clientsOf(servers, program, cwd) {
  if (servers.length === 0) return [];
  const known = shapes.get(servers) ?? servers.flatMap(({ client, argv, folder }) => {
    const shape = shapeOf(client, argv);
    const given = argv.includes("--directory") ? argv[argv.indexOf("--directory") + 1] : void 0;
    return shape ? { ...shape, folder: given?.startsWith("/") ? given : folder } : [];
  });
  shapes.set(servers, known);
  return [...new Set(known.filter((shape) => fits(shape, program, cwd)).map(({ client }) => client))].sort();
}
var import_node_path3, PACKAGE_RUNNERS, RUNNER_WORDS, RUNNER_VALUE_OPTIONS, COMMON_NAME, shapes;
var init_mcp_servers = __esm({
  "packages/core/src/patterns/mcp-servers.ts"() {
    "use strict";
    import_node_path3 = require("node:path");
    init_launchers();
    init_program();
    PACKAGE_RUNNERS = ["npx", "bunx", "pnpx", "uvx", "pipx", "npm", "pnpm", "yarn", "uv"];
    RUNNER_WORDS = ["run", "exec", "dlx", "tool", "x"];
    RUNNER_VALUE_OPTIONS = [
      "-p",
      "--package",
      "--from",
      "--with",
      "--python",
      "--directory",
      "--project",
      "--registry"
    ];
    COMMON_NAME = /^(index|main|server|app|cli|start|run)\.\w+$/;
    shapes = /* @__PURE__ */ new WeakMap();
  }
});

// packages/core/src/patterns/test-files.ts
function onlyTestFileOf(program) {
  const named = [program.script ?? [], program.args].flat().filter((word) => !word.includes("node_modules/"));
  const paths = named.filter((word) => !word.startsWith("-") && /[./]/.test(word));
  return paths.length === 1 && looksLikeTestFile(paths[0]) ? paths[0] : void 0;
}
var SOURCE, TEST_NAME, looksLikeTestFile, isNodeTestRunner;
var init_test_files = __esm({
  "packages/core/src/patterns/test-files.ts"() {
    "use strict";
    SOURCE = /\.[cm]?[jt]sx?$/;
    TEST_NAME = /(^|\/)(test|tests|__tests__|test\.\w+|test-[^/]*\.\w+)(\/|$)|[._-](test|spec)\.\w+$/;
    looksLikeTestFile = (path) => !path.includes("*") && (path.endsWith(".bats") || SOURCE.test(path) && TEST_NAME.test(path));
    isNodeTestRunner = ({ interpreter, options }) => interpreter === "node" && options.includes("--test");
  }
});

// packages/core/src/verdict/kind.ts
function mayHaveKind(scene, program) {
  return program.interpreter !== void 0 || NAMED.has(program.name) || matches(WITH_WILDCARD, program) || scene.settings.patterns.some((pattern2) => matches(pattern2, program)) || clientsOf(scene.snapshot.mcpServers, program).length > 0;
}
function patternOf(scene, process2) {
  const fits2 = (pattern2) => matches(pattern2, scene.program(process2), process2.marks?.variables);
  return scene.settings.patterns.find(fits2) ?? BUILT_IN_PATTERNS.find(fits2);
}
function ownTestMarker(scene, process2) {
  const marker = testMarkerOf(process2.marks);
  if (!marker) return void 0;
  const passedItOn = (host) => scene.spared(host) !== void 0 && (!host.marks?.variables || host.marks.variables[marker] !== void 0);
  const isUnreadable = (host) => !host.marks?.variables;
  return scene.hosts(process2).some(passedItOn) || scene.namedHosts(process2).some(isUnreadable) ? void 0 : marker;
}
function isTestFile(scene, process2, program) {
  if (program.interpreter !== "node" || !program.script || !process2.marks?.variables?.NODE_TEST_CONTEXT) return false;
  const parent = scene.tree.parent(process2);
  if (parent && isNodeTestRunner(scene.program(parent))) return true;
  if (process2.pgid === process2.pid || !program.path.startsWith("/")) return false;
  const mayHaveInherited = parent && !adopterOf(parent) && (parent.marks?.variables?.NODE_TEST_CONTEXT ?? !parent.marks?.variables);
  if (mayHaveInherited) return false;
  if (looksLikeTestFile(program.script) || program.options.some((option) => option.startsWith("--test-"))) return true;
  const runnerGroups = scene.once(
    "runner groups",
    () => new Set(scene.possibleKinds.filter((other) => isNodeTestRunner(scene.program(other))).map(({ pgid }) => pgid))
  );
  return !runnerGroups.has(process2.pgid);
}
function worksForBundler(scene, process2) {
  const above = scene.tree.ancestors(process2).map((ancestor) => scene.program(ancestor));
  const starter = above.find(({ names }) => !names.includes("jest-worker"));
  return starter !== void 0 && isBundler(starter);
}
function identify(scene, process2) {
  const program = scene.program(process2);
  const clients = clientsOf(scene.snapshot.mcpServers, program, process2.details?.cwd ?? "");
  const matched = patternOf(scene, process2);
  const pattern2 = matched ?? (clients.length > 0 ? CONFIGURED_MCP : void 0);
  const own = pattern2 && { pattern: pattern2, clients: pattern2.kind === "mcp" && clients.length > 0 ? clients : void 0 };
  const { testMatch } = scene.settings;
  if (testMatch && program.interpreter === "node" && pattern2?.kind !== "mcp") {
    if (testMatch.test(process2.argv.join(" ").slice(0, 8192))) return { pattern: USER_TEST_MATCH };
    return pattern2?.kind === "test" ? void 0 : own;
  }
  const marker = ownTestMarker(scene, process2);
  if ((marker === "JEST_WORKER_ID" || pattern2?.name === "jest-worker") && worksForBundler(scene, process2))
    return void 0;
  if (pattern2?.kind === "test" || !marker) return own;
  if (isTestFile(scene, process2, program)) return { pattern: TEST_FILE };
  if (!pattern2 && (!program.interpreter || isLauncher(program))) return void 0;
  const { signal, graceMs } = pattern2 ?? STARTED_BY_TEST;
  return { pattern: { ...STARTED_BY_TEST, signal, graceMs }, note: `a test started it (it has ${marker})` };
}
var NAMED, WITH_WILDCARD;
var init_kind = __esm({
  "packages/core/src/verdict/kind.ts"() {
    "use strict";
    init_kinds();
    init_launchers();
    init_match();
    init_mcp_servers();
    init_test_files();
    init_variables();
    NAMED = new Set(BUILT_IN_PATTERNS.flatMap(({ programs = [] }) => programs));
    WITH_WILDCARD = { programs: [...NAMED].filter((name) => name.includes("*")) };
  }
});

// packages/core/src/patterns/protected.ts
function protectedAs(program) {
  const { interpreter, script, options } = program;
  if (interpreter === "shell" && !script && !options.includes("-c")) return "a login shell";
  return labelOf(PROTECTED, program) ?? (agentOf(program) && "a coding agent");
}
var PROTECTED;
var init_protected = __esm({
  "packages/core/src/patterns/protected.ts"() {
    "use strict";
    init_hosts();
    init_match();
    PROTECTED = [
      {
        label: "a database",
        programs: words(`
      postgres postgres: postmaster mysqld mysqld_safe mariadbd mongod mongos redis-server valkey-server memcached etcd
      clickhouse* cockroach influxd couchdb`)
      },
      {
        label: "an editor's helper",
        programs: words("tsserver tsserver.js typingsinstaller.js *-language-server *-langserver eslintserver.js")
      },
      { label: "sshd", programs: words("sshd sshd: sshd-session sshd-session: mosh-server") },
      { label: "node_repl", programs: ["node_repl", "node_repl.*"] },
      { label: "a login shell", programs: ["login", "-*"] },
      { label: "test-orphan-guard itself", programs: words("test-orphan-guard test-orphan-guard.js @test-orphan-guard/*") }
    ];
  }
});

// packages/core/src/patterns/spared.ts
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
var CONTAINER_RUNTIMES, SHARED_DAEMON, SHARED, APPS, AUTOMATION;
var init_spared = __esm({
  "packages/core/src/patterns/spared.ts"() {
    "use strict";
    init_variables();
    init_hosts();
    init_kinds();
    init_match();
    init_program();
    CONTAINER_RUNTIMES = {
      label: "a virtual machine or container runtime",
      programs: [
        ...words(`
      dockerd docker-proxy containerd containerd-shim* com.docker.* vpnkit* colima limactl lima gvproxy vfkit conmon
      rootlesskit* rootlessport* slirp4netns pasta pasta.* qemu-system-* orbstack* wslrelay* vboxheadless vboxsvc
      aardvark-dns catatonit buildkitd`),
        "docker desktop"
      ]
    };
    SHARED_DAEMON = "a shared daemon";
    SHARED = [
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
    APPS = [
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
    AUTOMATION = [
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
  }
});

// packages/core/src/verdict/owner.ts
function isMainOfService(scene, child) {
  const { marks, details, pid } = child;
  if (marks?.variables?.SYSTEMD_EXEC_PID === String(pid)) return true;
  if (!marks?.variables || !details?.servicePids) return void 0;
  const others = details.servicePids.flatMap((other) => scene.tree.get(other) ?? []);
  return details.servicePids.length > 0 && others.every((other) => byAge(child, other) <= 0);
}
function startedBy(scene, adopter, child) {
  switch (adopterOf(adopter)) {
    case "launchd":
      return scene.snapshot.launchdJobs?.includes(child.pid);
    case "systemd":
      return isMainOfService(scene, child);
    case "relay":
      return adopter.name === `Relay(${child.pid})`;
    case "tini":
      return scene.once(`first child of ${adopter.pid}`, () => scene.tree.children(adopter)[0]) === child;
    default:
      return child.sid === void 0 ? void 0 : child.sid === adopter.sid;
  }
}
function passesOwnershipUp(scene, process2) {
  if (adopterOf(process2) || scene.spared(process2)) return false;
  const program = scene.program(process2);
  if (!process2.marks?.variables && program.interpreter !== "shell") return false;
  const parent = scene.tree.parent(process2);
  const isPackageScript = program.interpreter === "shell" && process2.marks?.variables?.npm_lifecycle_event !== void 0 && parent !== void 0 && !adopterOf(parent) && isLauncher(scene.program(parent));
  return isPackageScript || isLauncher(program) || scene.identity(process2)?.pattern.kind === "test";
}
function ownershipOf(scene, process2) {
  const chain = [process2];
  let owner = scene.tree.parent(process2);
  while (owner && !chain.includes(owner) && passesOwnershipUp(scene, owner)) {
    chain.unshift(owner);
    owner = scene.tree.parent(owner);
  }
  if (!owner) return { chain, status: "unknown" };
  if (!adopterOf(owner)) return { chain, owner, status: "alive" };
  if (chain.some((link) => scene.isOurs(link))) return { chain, owner, status: "alive" };
  const started = startedBy(scene, owner, chain[0]);
  return { chain, owner, status: started === void 0 ? "unknown" : started ? "service" : "lost" };
}
function describeOwner({ status: status2, owner }) {
  const who = `${owner?.name}, pid ${owner?.pid}`;
  return {
    alive: `its owner is alive (${who})`,
    lost: `its owner is gone (adopted by ${who})`,
    service: `it was started on purpose by ${who}`,
    unknown: "its owner could not be determined"
  }[status2];
}
var init_owner = __esm({
  "packages/core/src/verdict/owner.ts"() {
    "use strict";
    init_launchers();
    init_tree();
  }
});

// packages/core/src/verdict/scene.ts
function remember(cache2, key, compute) {
  if (!cache2.has(key)) cache2.set(key, compute());
  return cache2.get(key);
}
var isUnder, Scene;
var init_scene = __esm({
  "packages/core/src/verdict/scene.ts"() {
    "use strict";
    init_run_id();
    init_hosts();
    init_launchers();
    init_program();
    init_protected();
    init_spared();
    init_tree();
    init_variables();
    init_kind();
    init_owner();
    isUnder = (folder, path) => path !== void 0 && `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
    Scene = class {
      constructor(snapshot, settings) {
        this.snapshot = snapshot;
        this.settings = settings;
        this.tree = snapshot.tree;
        const fits2 = /* @__PURE__ */ new Map();
        this.tree.commands().forEach((argv, pid) => {
          if (!fits2.has(argv)) fits2.set(argv, mayHaveKind(this, this.program({ argv })));
          const process2 = fits2.get(argv) ? this.tree.get(pid) : void 0;
          if (process2 && isAlive(process2)) this.possibleKinds.push(process2);
        });
        this.possible = new Set(this.possibleKinds);
        const self = this.tree.get(snapshot.selfPid);
        this.ours = /* @__PURE__ */ new Set([snapshot.selfPid, ...self ? this.tree.ancestors(self).map(({ pid }) => pid) : []]);
      }
      snapshot;
      settings;
      /** The live processes whose command line leaves room for a kind. */
      possibleKinds = [];
      tree;
      possible;
      /** Processes with one command line may share its array. */
      programs = /* @__PURE__ */ new Map();
      ours;
      identities = /* @__PURE__ */ new Map();
      sparings = /* @__PURE__ */ new Map();
      shared = /* @__PURE__ */ new Map();
      /** Forgets its answers, after more has been read into the snapshot. */
      reconsider() {
        for (const cache2 of [this.identities, this.sparings, this.shared]) cache2.clear();
      }
      /** Computes a fact about the whole table once, however many cases ask for it. */
      once(name, compute) {
        return remember(this.shared, name, compute);
      }
      program({ argv }) {
        return remember(this.programs, argv, () => parseProgram(argv));
      }
      identity(process2) {
        return this.possible.has(process2) ? remember(this.identities, process2, () => identify(this, process2)) : void 0;
      }
      isOurs({ pid }) {
        return this.ours.has(pid);
      }
      spared(process2) {
        return remember(this.sparings, process2, () => {
          const program = this.program(process2);
          const anyApp = () => [...this.programs.values()].some(appOf);
          if (isCrashHandler(program) && this.once("any app", anyApp)) return "a running app's crash handler";
          return sparedAs(program, process2.marks, this.settings.keep);
        });
      }
      /** The multiplexer or editor that its environment names. */
      namedHosts({ marks, start: start2 }) {
        return hostPidsOf(marks).flatMap((pid) => this.tree.get(pid) ?? []).filter((host) => host.start <= start2);
      }
      /** What it runs under, or once did. */
      hosts(process2) {
        return [...this.tree.ancestors(process2), ...this.namedHosts(process2)];
      }
      /** The name of an IDE or agent that is running. */
      runningHost() {
        return this.once("host", () => {
          const names = [...this.programs.values()].flatMap((program) => hostOf(program) ?? []);
          return names.sort()[0];
        });
      }
      /** The innermost live guarded run that it belongs to. */
      liveRun(process2) {
        return this.liveRuns(process2).at(-1);
      }
      /** Outermost first. One that could not register is known by the guard's pid in its id. */
      liveRuns(process2) {
        const { runs } = this.snapshot;
        const ancestors = runs.length > 0 ? this.tree.ancestors(process2).reverse() : [];
        const above = ancestors.flatMap(
          (ancestor) => runs.filter((run) => run.alive && this.tree.find(run.guard) === ancestor)
        );
        const marked = runIdsOf(process2.marks).flatMap((id) => {
          const registered = runs.find((run) => run.id === id);
          if (registered) return registered.alive ? registered : [];
          const guard = this.tree.get(guardPidOf(id) ?? 0);
          return guard && isAlive(guard) && guard.start <= process2.start ? { id, guard, alive: true, hasMemoryLimit: true } : [];
        });
        return [.../* @__PURE__ */ new Set([...above, ...marked])];
      }
      /** Why no rule may ever signal this process. */
      protection(process2) {
        const { details, pid } = process2;
        if (pid === 1) return "it is PID 1";
        if (this.isOurs(process2)) return "it is this command or one of its ancestors";
        if (!isAlive(process2))
          return `it is a zombie: it has exited, and only its parent (pid ${process2.ppid}) can remove it`;
        if (details?.uid !== void 0 && details.uid !== this.snapshot.uid) return "it belongs to another user";
        if (details?.inOurNamespace === false) return "it runs in another PID namespace, such as a container";
        const label = this.spared(process2) ?? protectedAs(this.program(process2));
        if (label) return `it is ${label}`;
        if (this.snapshot.runs.some((run) => run.alive && this.tree.find(run.guard) === process2))
          return "it guards a live run";
        const parent = this.tree.parent(process2);
        const adopter = parent && adopterOf(parent);
        const isJob = (adopter === "launchd" || adopter === "systemd") && startedBy(this, parent, process2);
        return isJob ? `it is a ${adopter} job` : void 0;
      }
      /** What could not be read of the facts that would protect it. */
      blindSpot({ details, marks }) {
        if (details?.uid === void 0 || details.inOurNamespace === void 0) return "its user could not be read";
        return marks?.variables ? void 0 : "its environment could not be read";
      }
      inScope(process2) {
        return this.snapshot.within === void 0 || isUnder(this.snapshot.within, process2.details?.cwd);
      }
    };
  }
});

// packages/core/src/text/redact.ts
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
var MASK, LONGEST_SHOWN, LONGEST_READ, SECRET_WORD, SECRET_NAME, VALUE, rules, maskingRules;
var init_redact = __esm({
  "packages/core/src/text/redact.ts"() {
    "use strict";
    MASK = "***";
    LONGEST_SHOWN = 400;
    LONGEST_READ = 2e3;
    SECRET_WORD = "(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|signature|authorization|jwt|(?:api|access|private|client|licen[sc]e|signing|master|app|encryption)_?key|(?<![a-z])(?:key|pass|pwd|auth|pat|sig|dsn))";
    SECRET_NAME = String.raw`${SECRET_WORD}(?:[_-]\w{1,20}){0,2}`;
    VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`;
    maskingRules = () => [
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
  }
});

// packages/core/src/reaper/report.ts
function testFileOf(scene, { subject, processes, identity }) {
  if (identity?.pattern.kind !== "test") return void 0;
  const fileOf = (process2) => scene.identity(process2)?.pattern === TEST_FILE ? scene.program(process2).script : process2.marks?.variables?.BATS_TEST_FILENAME ?? onlyTestFileOf(scene.program(process2));
  const below = new Set(processes.flatMap((process2) => fileOf(process2) ?? []));
  return fileOf(subject) ?? (below.size === 1 ? [...below][0] : void 0);
}
function toRow(scene, verdict) {
  const { subject, processes, identity } = verdict;
  const testFile = testFileOf(scene, verdict);
  const sum = (amountOf) => processes.reduce((total, one) => total + amountOf(one), 0);
  return {
    pid: subject.pid,
    pids: processes.map(({ pid }) => pid),
    verdict: verdict.action,
    rule: verdict.rule,
    reasons: verdict.reasons.map(escapeControls),
    kind: identity?.pattern.kind ?? null,
    pattern: identity ? escapeControls(identity.pattern.name) : null,
    command: describeCommand(subject),
    testFile: testFile ? escapeControls(testFile) : null,
    ageSeconds: Math.round(subject.ageSeconds),
    cpuPercent: Math.round(sum(cpuOf)),
    memoryBytes: sum(({ rssBytes }) => rssBytes),
    score: verdict.score ?? null,
    mcpClients: identity?.clients ?? []
  };
}
function toLogRecord(row, event, by) {
  const { pid, pids, kind, command, testFile, memoryBytes, rule, forced, reasons } = row;
  return {
    event,
    by,
    pid,
    pids,
    kind: kind ?? void 0,
    command,
    testFile: testFile ?? void 0,
    memoryBytes,
    rule,
    forced,
    reasons
  };
}
var cpuOf;
var init_report = __esm({
  "packages/core/src/reaper/report.ts"() {
    "use strict";
    init_kinds();
    init_test_files();
    init_redact();
    cpuOf = ({ cpuPercent, cpuSeconds, ageSeconds }) => cpuPercent ?? 100 * cpuSeconds / Math.max(1, ageSeconds);
  }
});

// packages/core/src/reaper/execute.ts
function follow(scene, verdicts, { source, longestGraceMs = Infinity }) {
  const targetFor = (entry, verdict) => {
    const own = entry === verdict.subject ? verdict.identity?.pattern : patternOf(scene, entry);
    const graceMs = own?.graceMs ?? Math.max(DEFAULT_GRACE_MS, verdict.identity?.pattern.graceMs ?? 0);
    return { entry, verdict, signal: own?.signal ?? "SIGTERM", graceMs: Math.min(graceMs, longestGraceMs) };
  };
  const targets = new Map(
    verdicts.flatMap((verdict) => verdict.processes.map((entry) => [keyOf(entry), targetFor(entry, verdict)]))
  );
  const judged = new Set(scene.tree.visited().map(keyOf));
  const bookmark2 = scene.snapshot.bookmark;
  return () => {
    const table = source.listSince(
      bookmark2,
      [...targets.values()].map(({ entry }) => entry.pid)
    );
    const tree = new ProcessTree(table);
    const alive = [];
    const later = new Scene({ ...scene.snapshot, tree }, scene.settings);
    for (const target of targets.values()) {
      const entry = tree.find(target.entry);
      if (!entry) continue;
      if (!judged.has(keyOf(entry))) {
        entry.marks = source.marks([entry]).get(entry.pid);
        entry.details = source.details([entry]).get(entry.pid);
        if (later.protection(entry) || later.blindSpot(entry) || !later.inScope(entry)) continue;
      }
      alive.push(judged.has(keyOf(entry)) ? { ...target, entry } : targetFor(entry, target.verdict));
      const born = tree.children(entry).filter((child) => !judged.has(keyOf(child)) && !targets.has(keyOf(child)));
      for (const child of born) targets.set(keyOf(child), targetFor(child, target.verdict));
    }
    return alive;
  };
}
async function execute(scene, verdicts, execution) {
  if (verdicts.length === 0) return [];
  const endings = await terminate(execution.source, follow(scene, verdicts, execution));
  const rows2 = verdicts.map((verdict) => {
    const own = endings.filter(({ target }) => target.verdict === verdict);
    const outcome = own.some(({ ended }) => !ended) ? "survived" : own.some(({ signalled }) => signalled) ? "killed" : "gone";
    return { ...toRow(scene, verdict), outcome, forced: own.some(({ forced }) => forced) };
  });
  const acted = rows2.filter(({ outcome }) => outcome !== "gone");
  const warning = appendLog(
    acted.map((row) => toLogRecord(row, row.outcome === "killed" ? "kill" : "kill-failed", execution.by))
  );
  if (warning) execution.warn(warning);
  return rows2;
}
var init_execute = __esm({
  "packages/core/src/reaper/execute.ts"() {
    "use strict";
    init_tree();
    init_log();
    init_grace();
    init_terminate();
    init_kind();
    init_scene();
    init_report();
  }
});

// packages/core/src/verdict/case.ts
function mayBeActedOn(scene, subject) {
  const { wholeTrees, memory, runs } = scene.snapshot;
  const pattern2 = scene.identity(subject)?.pattern;
  const dueMs = pattern2?.kind === "test" ? scene.settings.runaway.ageMs : pattern2?.overdueMs ?? Infinity;
  return Boolean(wholeTrees || memory) || subject.ageSeconds * 1e3 > dueMs || runs.some(({ alive }) => !alive);
}
function openCase(scene, subject) {
  const ownership = ownershipOf(scene, subject);
  const family = ownership.status === "lost" || mayBeActedOn(scene, subject) ? familyOf(scene, subject) : [subject];
  const above = ownership.chain.slice(0, -1);
  const isBusyShell = (link) => ownership.status === "lost" && scene.program(link).interpreter === "shell" && !scene.identity(link) && scene.tree.children(link).filter(isAlive).length > 1;
  const launchers = above.slice(above.findLastIndex(isBusyShell) + 1).filter((link) => !scene.protection(link) && !family.includes(link));
  return { ...ownership, scene, subject, identity: scene.identity(subject), family, tree: [...launchers, ...family] };
}
var familyOf;
var init_case = __esm({
  "packages/core/src/verdict/case.ts"() {
    "use strict";
    init_tree();
    init_owner();
    familyOf = (scene, root) => scene.tree.family(root, (child) => scene.protection(child) !== void 0);
  }
});

// packages/core/src/verdict/memory.ts
function memoryHog({ scene, subject, identity, chain }) {
  const rule = "memory";
  const { memory } = scene.snapshot;
  if (identity?.pattern.kind !== "test") return { rule, reasons: ["it is no test process"] };
  if (!memory) return { rule, reasons: ["only the daemon kills for memory"] };
  const mostBytes = bytesOf(scene.settings.memory.testProcessMax, memory.totalBytes);
  if (subject.rssBytes <= mostBytes) return { rule, reasons: [`it holds less than ${formatSize(mostBytes)}`] };
  if (!isShortOfMemory(memory, scene.settings)) return { rule, reasons: ["the machine has memory to spare"] };
  if (scene.liveRuns(subject).some(({ hasMemoryLimit }) => hasMemoryLimit)) {
    return { rule, reasons: ["its guarded run has a memory limit of its own"] };
  }
  const isTest = (link) => scene.identity(link)?.pattern.kind === "test";
  const lastProtected = chain.findLastIndex((link) => scene.protection(link) ?? scene.blindSpot(link));
  const runner = chain.slice(lastProtected + 1).find(isTest) ?? subject;
  const reason = `it holds ${formatSize(subject.rssBytes)} (over ${formatSize(mostBytes)}) with ${formatSize(memory.availableBytes)} available`;
  return { rule, action: "kill", reasons: [reason], processes: familyOf(scene, runner) };
}
var isShortOfMemory;
var init_memory2 = __esm({
  "packages/core/src/verdict/memory.ts"() {
    "use strict";
    init_quantities();
    init_case();
    isShortOfMemory = ({ availableBytes, totalBytes }, settings) => availableBytes < bytesOf(settings.memory.whenAvailableBelow, totalBytes);
  }
});

// packages/core/src/verdict/use.ts
function streamsOf(processes, names) {
  return processes.flatMap(({ connections }) => connections ? names.map((name) => connections[name]) : []);
}
function isHeld({ chain, tree }, processes, names) {
  const pids = new Set([...chain, ...tree].map(({ pid }) => pid));
  let unknown = processes.some(({ connections }) => !connections);
  for (const process2 of processes) {
    for (const { type, connected, holders } of streamsOf([process2], names)) {
      if (holders?.some((pid) => !pids.has(pid))) return true;
      if (holders || type === "socket" && process2 !== chain[0]) continue;
      if (connected) return true;
      if (type === "unknown" || connected === void 0 && (type === "pipe" || type === "socket")) unknown = true;
    }
  }
  return unknown ? void 0 : false;
}
function outputInUse(subject) {
  const types = streamsOf(subject.chain, OUTPUT).map(({ type }) => type);
  if (types.includes("file")) return "its output goes to a file";
  if (types.includes("terminal")) return "its output goes to a terminal";
  const held = isHeld(subject, subject.chain, OUTPUT);
  return held ? "a live process reads its output" : held === void 0 ? UNREADABLE_STREAMS : void 0;
}
function convertsFile({ scene, subject, identity }) {
  if (identity?.pattern.kind !== "media") return false;
  const { name, args } = scene.program(subject);
  if (name === "ffprobe" || name === "rec") return false;
  if (name === "sox")
    return !args.some((word) => ["-d", "--default-device", "-n", "alsa", "coreaudio", "pulseaudio"].includes(word));
  if (name !== "ffmpeg") return true;
  let format = "";
  return args.some((word, index) => {
    if (word === "-f") format = args[index + 1] ?? "";
    if (word !== "-i") return false;
    const input = args[index + 1] ?? "";
    const isStdin = /^(-$|pipe:)/.test(input);
    const isLive = LIVE_FORMATS.test(format) || (isStdin ? subject.connections?.stdin.type !== "file" : LIVE_INPUT.test(input));
    format = "";
    return !isLive;
  });
}
function signsOfUse(subject, overdue) {
  const { scene, chain, tree } = subject;
  const all = [.../* @__PURE__ */ new Set([...chain, ...tree])];
  const pids = new Set(all.map(({ pid }) => pid));
  const signs = [];
  const onTerminal = streamsOf(all, ALL_STREAMS).some(({ type }) => type === "terminal");
  if (onTerminal || all.some(({ hasTerminal }) => hasTerminal)) signs.push("it has a live terminal");
  const held = isHeld(subject, all, ALL_STREAMS);
  if (held !== false)
    signs.push(held ? "a live process holds the other end of one of its streams" : UNREADABLE_STREAMS);
  const clients = all.flatMap(({ connections }) => connections?.clients ?? []);
  if (clients.some((pid) => !pids.has(pid))) signs.push("a client is connected");
  if (!(scene.settings.killOverdue && overdue)) {
    if (streamsOf(all, OUTPUT).some(({ type }) => type === "file")) signs.push("it logs to a file");
    if (convertsFile(subject)) signs.push("it converts a file");
  }
  const host = portsOf(subject).length > 0 ? scene.runningHost() : void 0;
  if (host && !streamsOf(chain, OUTPUT).some(isBroken))
    signs.push(`it listens while ${host} runs, which may use it later`);
  return signs;
}
var OUTPUT, ALL_STREAMS, isBroken, UNREADABLE_STREAMS, LIVE_FORMATS, LIVE_INPUT, portsOf;
var init_use = __esm({
  "packages/core/src/verdict/use.ts"() {
    "use strict";
    OUTPUT = ["stdout", "stderr"];
    ALL_STREAMS = ["stdin", ...OUTPUT];
    isBroken = (stream) => stream?.connected === false;
    UNREADABLE_STREAMS = "its streams could not be read";
    LIVE_FORMATS = /^(lavfi|x11grab|avfoundation|v4l2|video4linux2|alsa|pulse|jack|kmsgrab|fbdev|gdigrab|dshow)$/;
    LIVE_INPUT = /^(\/dev\/(?!shm\/)|(rt[ms]ps?|udp|rtp|srt|tcp):)/;
    portsOf = ({ tree }) => [...new Set(tree.flatMap(({ connections }) => connections?.ports ?? []))].sort((a, b) => a - b);
  }
});

// packages/core/src/verdict/proof.ts
function deadRunOf(scene, process2) {
  const ids = runIdsOf(process2.marks);
  const run = scene.snapshot.runs.find(({ id, alive }) => !alive && ids.includes(id));
  if (!run) return void 0;
  const passedItOn = (host) => host.start >= run.guard.start && (scene.spared(host) !== void 0 || !host.marks?.variables);
  return scene.hosts(process2).some((host) => host.pid !== 1 && passedItOn(host)) ? void 0 : run;
}
function deadGuard({ scene, subject, family }) {
  const run = deadRunOf(scene, subject);
  if (!run) return { rule: "dead-guard", reasons: ["it carries no mark of a run whose guard has died"] };
  const reasons = [`left by a guarded run whose guard (pid ${run.guard.pid}) has died`];
  return { rule: "dead-guard", action: "kill", reasons, processes: family };
}
function lostWorker(found) {
  const rule = "lost-worker";
  const { subject, identity, status: status2, chain } = found;
  if (!identity?.pattern.worker) return { rule, reasons: ["it is no test runner's worker"] };
  if (status2 !== "lost") return { rule, reasons: [describeOwner(found)] };
  if (chain.length > 1) return { rule, reasons: ["its runner is alive"] };
  const { channel, stdout } = subject.connections ?? {};
  if (!isBroken(channel) && channel?.type !== "gone" && !isBroken(stdout))
    return { rule, reasons: ["its channel to its runner is not known to be closed"] };
  return {
    rule,
    action: "kill",
    reasons: ["its runner is gone", "its channel to the runner is closed", describeOwner(found)]
  };
}
function liveRuns(scene) {
  const runs = scene.possibleKinds.filter(isAlive).flatMap((process2) => {
    const pattern2 = scene.identity(process2)?.pattern;
    const mayBeTest = scene.program(process2).interpreter === "node" && !process2.marks?.variables;
    if (pattern2?.kind !== "test" && !mayBeTest || pattern2?.name === STARTED_BY_TEST.name) return [];
    if ((process2.details?.uid ?? scene.snapshot.uid) !== scene.snapshot.uid || scene.isOurs(process2) && mayBeTest)
      return [];
    const found = openCase(scene, process2);
    const isWanted = found.status !== "lost" || isWholeRun(found) && outputInUse(found) !== void 0;
    return isWanted ? { pid: process2.pid, start: process2.start, cwd: process2.details?.cwd, pgid: process2.pgid } : [];
  });
  const guarded = scene.snapshot.runs.filter(({ guard }) => scene.tree.find(guard));
  return [...runs, ...guarded.map(({ guard, cwd }) => ({ ...guard, cwd }))].sort((a, b) => a.pid - b.pid);
}
function possibleStarter({ scene, subject, chain, tree }) {
  const top = chain[0];
  const cwd = subject.details?.cwd;
  const places = [cwd, subject.marks?.variables?.PWD, scene.program(subject).script];
  const inSameProject = ({ cwd: project, pgid }) => !project || !cwd || pgid === top.pgid || places.some((place) => isUnder(project, place));
  return scene.once("live runs", () => liveRuns(scene)).find((run) => run.start <= top.start && inSameProject(run) && !tree.some(({ pid }) => pid === run.pid));
}
function lostTest(found) {
  const rule = "lost-test";
  if (found.identity?.pattern.kind !== "test") return { rule, reasons: ["it is no test process"] };
  if (found.status !== "lost") return { rule, reasons: [describeOwner(found)] };
  const first = found.chain.find((link) => found.scene.identity(link)?.pattern.kind === "test");
  const head = first === found.subject ? found : openCase(found.scene, first);
  const use = isWholeRun(head) ? outputInUse(head) : void 0;
  if (use) return { rule, reasons: [use, describeOwner(found)] };
  if (first !== found.subject && (found.scene.protection(first) ?? found.scene.blindSpot(first))) {
    return { rule, reasons: [`it runs under pid ${first.pid}, which may be wanted`] };
  }
  const starter = possibleStarter(head);
  if (starter) {
    const reason2 = `a live run in the same project (pid ${starter.pid}) may have started it`;
    return { rule, reasons: [reason2, describeOwner(found)] };
  }
  const reason = isWholeRun(head) ? "its caller is gone and nothing reads its output" : "the run that started it has ended";
  return { rule, action: "kill", reasons: [reason, describeOwner(found)] };
}
function lostMcp(found) {
  const rule = "lost-mcp";
  const { subject, identity, status: status2, tree } = found;
  if (identity?.pattern.kind !== "mcp") return { rule, reasons: ["it is no MCP server"] };
  if (status2 !== "lost") return { rule, reasons: [describeOwner(found)] };
  if (!isBroken(subject.connections?.stdin)) return { rule, reasons: ["its stdin is not known to be closed"] };
  if (tree.some(({ connections }) => !connections || connections.ports.length > 0 || connections.listensOnUnixSocket)) {
    return { rule, reasons: ["it may listen for other clients"] };
  }
  return {
    rule,
    action: "kill",
    reasons: ["its client is gone", "its stdin is closed and it listens on nothing", describeOwner(found)]
  };
}
var isWholeRun;
var init_proof = __esm({
  "packages/core/src/verdict/proof.ts"() {
    "use strict";
    init_kinds();
    init_tree();
    init_variables();
    init_case();
    init_owner();
    init_scene();
    init_use();
    isWholeRun = ({ identity }) => !identity?.pattern.worker && identity?.pattern.name !== STARTED_BY_TEST.name;
  }
});

// packages/core/src/verdict/runaway.ts
function isBeingDebugged({ scene, subject }) {
  const { NODE_OPTIONS = "", VSCODE_INSPECTOR_OPTIONS } = subject.marks?.variables ?? {};
  return INSPECT.test(`${scene.program(subject).options.join(" ")} ${NODE_OPTIONS}`) || VSCODE_INSPECTOR_OPTIONS !== void 0 || subject.details?.traced !== false || (subject.connections?.ports.includes(INSPECTOR_PORT) ?? true);
}
function whyNoRunaway({ scene, subject, identity }) {
  const { ageMs: ageMs2, cpuPercent, confirmMs } = scene.settings.runaway;
  if (identity?.pattern !== TEST_FILE && identity?.pattern !== USER_TEST_MATCH) return "it is no `node --test` file";
  if (subject.ageSeconds * 1e3 <= ageMs2) return `it is younger than ${formatDuration(ageMs2)}`;
  if (subject.state === "stopped") return "it is stopped";
  if (subject.cpuSeconds * 1e3 < Math.min(confirmMs, ageMs2) * cpuPercent / 100) return "it has used almost no CPU";
  const run = scene.liveRun(subject);
  const guard = run && scene.tree.find(run.guard);
  if (run && (!guard || ownershipOf(scene, guard).status !== "lost"))
    return "it is in a guarded run whose caller is alive";
  return void 0;
}
function runaway(found) {
  const rule = "runaway";
  const { subject, scene, family } = found;
  const whyNot = whyNoRunaway(found) ?? (isBeingDebugged(found) ? "it may be under a debugger" : void 0);
  if (whyNot) return { rule, reasons: [whyNot] };
  if (subject.cpuPercent === void 0) return { rule, reasons: ["its CPU could not be measured"] };
  const usage = `${Math.round(subject.cpuPercent)}% CPU`;
  if (subject.cpuPercent <= scene.settings.runaway.cpuPercent) return { rule, reasons: [`it uses only ${usage} now`] };
  const reasons = [`runaway: ${usage} after ${formatDuration(subject.ageSeconds * 1e3)}`];
  return { rule, action: "kill", reasons, processes: family };
}
var INSPECTOR_PORT, INSPECT;
var init_runaway = __esm({
  "packages/core/src/verdict/runaway.ts"() {
    "use strict";
    init_kinds();
    init_quantities();
    init_owner();
    INSPECTOR_PORT = 9229;
    INSPECT = /(^|\s)--inspect(-brk|-wait)?(=|\s|$)/;
  }
});

// packages/core/src/verdict/score.ts
function signalsOf(found) {
  const { scene, subject, status: status2, tree } = found;
  const { weights } = scene.settings;
  const listening = portsOf(found).length > 0 || (subject.connections ? false : void 0);
  return [
    { name: "lost owner", weight: weights.lostOwner, present: status2 === "unknown" ? void 0 : status2 === "lost" },
    { name: "no IDE or agent running", weight: weights.noIde, present: !scene.runningHost() },
    { name: "overdue", weight: weights.overdue, present: isOverdue(found) },
    { name: "listening", weight: weights.listening, present: listening },
    { name: "no terminal", weight: weights.noTerminal, present: !tree.some(({ hasTerminal }) => hasTerminal) }
  ];
}
function score(found) {
  const rule = "score";
  const { scene, identity, status: status2 } = found;
  if (!identity || identity.pattern.kind === "test")
    return { rule, reasons: ["only kinds other than tests are scored"] };
  const signals = signalsOf(found);
  const present = signals.filter((signal) => signal.present);
  const total = Number(present.reduce((sum, { weight }) => sum + weight, 0).toFixed(6));
  const scored = { rule, score: total, signals };
  const summary = `score ${total.toFixed(2)}: ${present.map(({ name }) => name).join(", ") || "no signal"}`;
  const owner = describeOwner(found);
  if (identity.pattern.listens && portsOf(found).length === 0) {
    return { ...scored, reasons: ["it listens on nothing, so it may be a build"] };
  }
  if (status2 !== "lost") {
    if (status2 === "service" || !isOverdue(found)) return { ...scored, reasons: [owner] };
    const reason = `overdue (older than ${formatDuration(identity.pattern.overdueMs ?? 0)})`;
    return { ...scored, action: "suspect", reasons: [reason, owner] };
  }
  const signs = signsOfUse(found, isOverdue(found));
  if (signs.length > 0)
    return { ...scored, action: "suspect", reasons: [`orphaned, but ${signs[0]}`, ...signs.slice(1), summary, owner] };
  if (total < scene.settings.threshold) {
    return {
      ...scored,
      action: "suspect",
      reasons: [`orphaned, but scores under ${scene.settings.threshold}`, summary, owner]
    };
  }
  return { ...scored, action: "kill", reasons: [`orphaned and unused (score ${total.toFixed(2)})`, summary, owner] };
}
var isOverdue;
var init_score = __esm({
  "packages/core/src/verdict/score.ts"() {
    "use strict";
    init_quantities();
    init_owner();
    init_use();
    isOverdue = ({ subject, identity }) => subject.ageSeconds * 1e3 > (identity?.pattern.overdueMs ?? Infinity);
  }
});

// packages/core/src/verdict/judge.ts
function protectedProcess({ scene, subject }) {
  const reason = scene.protection(subject);
  if (reason) return { rule: "protected", action: "keep", reasons: [reason], processes: [subject] };
  return { rule: "protected", reasons: ["nothing protects it"] };
}
function guardedMember({ scene, subject }) {
  const run = scene.liveRun(subject);
  if (!run) return { rule: "protected", reasons: ["it is in no live guarded run"] };
  return { rule: "protected", action: "keep", reasons: [`it is part of a live guarded run (guard ${run.guard.pid})`] };
}
function leftover(found) {
  const { scene, subject, identity, status: status2 } = found;
  if (status2 === "lost" && identity?.pattern.kind === "test") {
    const [why = "", ...more] = lostTest(found).reasons;
    return { rule: "lost-test", action: "suspect", reasons: [`orphaned, but ${why}`, ...more] };
  }
  const marker = status2 === "lost" && !identity && !isCrashHandler(scene.program(subject)) ? ownTestMarker(scene, subject) : void 0;
  if (marker) {
    const reason = `a test may have left it (it has ${marker}), but it is of no known kind`;
    return { rule: "marker", action: "suspect", reasons: [reason, describeOwner(found)] };
  }
  return { rule: "none", action: "keep", reasons: [identity ? describeOwner(found) : "it is of no known kind"] };
}
function signallable({ scene, subject }, processes) {
  const excluded = /* @__PURE__ */ new Set();
  const run = scene.liveRun(subject);
  const above = scene.tree.ancestors(subject);
  return processes.filter((process2) => {
    const isInOtherRun = scene.liveRun(process2)?.id !== run?.id;
    const isDoubtful = isInOtherRun || scene.blindSpot(process2) !== void 0;
    const isVeiledShell = scene.program(process2).interpreter === "shell" && process2.marks && !process2.marks.variables && !isInOtherRun;
    const sheltersChildren = isDoubtful && !isVeiledShell && !above.includes(process2);
    if (excluded.has(process2.ppid) || sheltersChildren) excluded.add(process2.pid);
    return !isDoubtful && !excluded.has(process2.pid) && scene.inScope(process2);
  });
}
function decide(found, findings) {
  const { scene, subject } = found;
  const finding = findings.find(({ action }) => action);
  const identity = found.identity ?? (finding.rule === "dead-guard" ? { pattern: LEFT_BY_RUN } : void 0);
  const origin = [identity?.note, identity?.clients && `configured in ${identity.clients.join(", ")}`];
  const reasons = [...finding.reasons, ...origin.filter((text) => text !== void 0)];
  const { score: total, signals } = findings.find((other) => other.signals) ?? {};
  const verdict = { processes: found.tree, ...finding, score: total, signals, reasons, subject, identity };
  if (verdict.action !== "kill") return verdict;
  const blindSpot = scene.blindSpot(subject);
  if (blindSpot) return { ...verdict, action: "suspect", reasons: [`not killed, because ${blindSpot}`, ...reasons] };
  return { ...verdict, processes: signallable(found, verdict.processes) };
}
function examine(scene, subject) {
  const found = openCase(scene, subject);
  const findings = rulesFor(found).map((check) => check(found));
  return { verdict: decide(found, findings), findings };
}
function candidatesOf(scene) {
  const isCandidate = (process2) => scene.identity(process2) !== void 0 || (deadRunOf(scene, process2) ?? ownTestMarker(scene, process2)) !== void 0;
  return scene.tree.visited().filter((process2) => process2.marks && isAlive(process2) && isCandidate(process2)).concat(scene.possibleKinds.filter((process2) => !process2.marks && scene.identity(process2))).map((process2) => ({ process: process2, depth: scene.tree.ancestors(process2).length })).sort((a, b) => a.depth - b.depth || byAge(a.process, b.process)).map(({ process: process2 }) => process2);
}
function reportCrowds(scene, verdicts) {
  const crowds = /* @__PURE__ */ new Map();
  for (const verdict of verdicts) {
    const kind = verdict.identity?.pattern.kind;
    if (verdict.rule !== "none" || kind !== "mcp" && kind !== "dev-server" && kind !== "browser") continue;
    const { status: status2, owner } = openCase(scene, verdict.subject);
    if (status2 !== "alive" || !owner || scene.identity(owner)) continue;
    const key = [owner.pid, ...verdict.subject.argv.slice(0, kind === "browser" ? 1 : void 0)].join("\0");
    const crowd = crowds.get(key) ?? [];
    crowds.set(key, crowd);
    crowd.push(verdict);
  }
  for (const crowd of [...crowds.values()].filter(({ length }) => length >= CROWD)) {
    for (const verdict of crowd) {
      const reasons = [`one of ${crowd.length} identical processes under one parent`, ...verdict.reasons];
      Object.assign(verdict, {
        action: "suspect",
        rule: "crowd",
        reasons,
        processes: familyOf(scene, verdict.subject)
      });
    }
  }
  return verdicts;
}
function judge(scene, wanted2 = () => true) {
  const verdicts = [];
  const covered = /* @__PURE__ */ new Set();
  const doomed = /* @__PURE__ */ new Set();
  for (const subject of candidatesOf(scene)) {
    if (doomed.has(subject) || !scene.inScope(subject)) continue;
    const { verdict } = examine(scene, subject);
    if (!wanted2(verdict) || covered.has(subject) && verdict.action !== "kill") continue;
    if (verdict.action === "kill") verdict.processes = verdict.processes.filter((process2) => !doomed.has(process2));
    for (const process2 of verdict.processes) (verdict.action === "kill" ? doomed : covered).add(process2);
    verdicts.push(verdict);
  }
  return reportCrowds(
    scene,
    verdicts.filter(({ action, subject }) => action === "kill" || !doomed.has(subject))
  );
}
var CROWD, FOR_GUARDED, FOR_OTHERS, rulesFor;
var init_judge = __esm({
  "packages/core/src/verdict/judge.ts"() {
    "use strict";
    init_hosts();
    init_kinds();
    init_tree();
    init_case();
    init_kind();
    init_memory2();
    init_owner();
    init_proof();
    init_runaway();
    init_score();
    CROWD = 10;
    FOR_GUARDED = [protectedProcess, runaway, memoryHog, guardedMember];
    FOR_OTHERS = [
      protectedProcess,
      deadGuard,
      lostWorker,
      lostTest,
      lostMcp,
      runaway,
      memoryHog,
      score,
      leftover
    ];
    rulesFor = ({ scene, subject }) => scene.liveRun(subject) ? FOR_GUARDED : FOR_OTHERS;
  }
});

// packages/core/src/processes/cpu.ts
async function sampleCpu(pids, windowMs) {
  const pidusage = require("pidusage");
  const window = Math.max(windowMs, SHORTEST_WINDOW_MS);
  const sample = () => pidusage(pids, { maxage: window + 1e4 }).catch(() => ({}));
  const first = await sample();
  await sleep(window);
  const second = await sample();
  const percents = /* @__PURE__ */ new Map();
  for (const pid of pids) {
    const cpu = first[pid] ? second[pid]?.cpu : void 0;
    if (cpu !== void 0 && Number.isFinite(cpu)) percents.set(pid, cpu);
  }
  return percents;
}
var SHORTEST_WINDOW_MS;
var init_cpu = __esm({
  "packages/core/src/processes/cpu.ts"() {
    "use strict";
    init_time();
    SHORTEST_WINDOW_MS = process.platform === "darwin" ? 1e3 : 50;
  }
});

// packages/core/src/text/jsonc.ts
function parseJsonc(path, text) {
  const { parse: parse2, printParseErrorCode } = require("jsonc-parser");
  const errors = [];
  const value = parse2(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return value;
  const line = text.slice(0, first.offset).split("\n").length;
  const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&").toLowerCase();
  throw new GuardError(`${path}: line ${line}: ${cause}`);
}
var init_jsonc = __esm({
  "packages/core/src/text/jsonc.ts"() {
    "use strict";
    init_errors();
  }
});

// packages/core/src/text/read-text.ts
function readUserBytes(path, limitBytes) {
  try {
    const stats = (0, import_node_fs9.statSync)(path);
    if (stats.isCharacterDevice()) return void 0;
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > limitBytes) throw new Error(`it is larger than the limit of ${formatSize(limitBytes)}`);
    return (0, import_node_fs9.readFileSync)(path);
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
var import_node_fs9;
var init_read_text = __esm({
  "packages/core/src/text/read-text.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    init_errors();
    init_quantities();
  }
});

// packages/core/src/text/toml.ts
function parseToml(path, text) {
  const { parse: parse2, TomlError } = require("smol-toml");
  try {
    return parse2(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    const line = text.split("\n")[error.line - 1] ?? "";
    const hint = /=\s*([\d.]+ ?[a-z%]|[a-z\u201c\u2018])/i.test(line) ? "; text, sizes and times need straight quotes" : "";
    throw new GuardError(`${path}: line ${error.line}, column ${error.column}: ${cause}${hint}`);
  }
}
var init_toml = __esm({
  "packages/core/src/text/toml.ts"() {
    "use strict";
    init_errors();
  }
});

// packages/core/src/reaper/mcp-configs.ts
function expand(word, project) {
  const known = { ...process.env, userHome: homeFolder(), workspaceFolder: project };
  return word.replace(
    /\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g,
    (whole, name, fallback) => known[name] || (fallback ?? whole)
  ).replace(/^~(?=\/)/, homeFolder);
}
function serversIn(table, { client, keys, path, folder }) {
  return keys.flatMap((key) => {
    const entries = tableOf(table)[key] ?? {};
    if (typeof entries !== "object" || Array.isArray(entries))
      throw new GuardError(`${path}: ${key} must be an object`);
    return Object.entries(entries).flatMap(([name, entry]) => {
      const { command, args } = tableOf(entry);
      const program = typeof command === "string" ? command : tableOf(command).path;
      const words2 = [args ?? tableOf(command).args ?? []].flat().map(String);
      if (typeof program !== "string" || !program.trim()) return [];
      const argv = words2.length === 0 && !program.startsWith("/") ? program.trim().split(/ +/) : [program, ...words2];
      return { client, name, argv: argv.map((word) => expand(word, folder)), folder };
    });
  });
}
function parse(path, text) {
  if (path.endsWith(".toml")) return parseToml(path, text);
  return attempt(() => JSON.parse(text)) ?? parseJsonc(path, text);
}
function readConfig(file) {
  try {
    const root = parse(file.path, readUserText(file.path, LIMIT_BYTES) ?? "");
    if (root !== void 0 && (tableOf(root) !== root || Array.isArray(root))) {
      throw new GuardError(`${file.path}: it must hold an object`);
    }
    const projects = Object.entries(tableOf(tableOf(root).projects));
    const ofProjects = projects.flatMap(([folder, table]) => serversIn(table, { ...file, folder }));
    return { ...file, servers: [...serversIn(root, file), ...ofProjects] };
  } catch (error) {
    return {
      ...file,
      servers: [],
      error: error instanceof GuardError ? error.message : `${file.path}: ${messageOf(error)}`
    };
  }
}
function readMcpConfigs(files) {
  const configs = /* @__PURE__ */ new Map();
  if (cache.size > MOST_CACHED) cache.clear();
  for (const file of files) {
    const stats = attempt(() => (0, import_node_fs10.statSync)(file.path, { throwIfNoEntry: false }));
    if (!stats || configs.has(file.path)) continue;
    const stamp = [stats.ino, stats.size, stats.ctimeMs].join();
    const cached = cache.get(file.path);
    const config = cached?.stamp === stamp ? cached.config : readConfig(file);
    cache.set(file.path, { stamp, config });
    configs.set(file.path, config);
  }
  return [...configs.values()];
}
var import_node_fs10, LIMIT_BYTES, MOST_CACHED, tableOf, cache;
var init_mcp_configs = __esm({
  "packages/core/src/reaper/mcp-configs.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    init_errors();
    init_paths();
    init_jsonc();
    init_read_text();
    init_toml();
    LIMIT_BYTES = 128 * 1024 * 1024;
    MOST_CACHED = 200;
    tableOf = (value) => typeof value === "object" && value !== null ? value : {};
    cache = /* @__PURE__ */ new Map();
  }
});

// packages/core/src/reaper/snapshot.ts
function knownRuns(before, tree, source) {
  const after = readRuns();
  if (after.length === 0) return [];
  const here = source.place();
  return after.flatMap(({ id, guard, cwd, hasMemoryLimit, boot, namespace }) => {
    if (boot !== here.boot) return [];
    const isElsewhere = namespace !== here.namespace;
    const alive = isElsewhere || tree.find(guard) !== void 0 || !before.some((run) => run.id === id);
    return { id, guard: isElsewhere ? { pid: guard.pid, start: -1 } : guard, cwd, hasMemoryLimit, alive };
  });
}
function readMcpServers({ source, warn: warn2 }, tree) {
  const startsServers = /* @__PURE__ */ new Map();
  const orphans = [];
  tree.commands().forEach((argv, pid) => {
    if (!startsServers.has(argv)) startsServers.set(argv, mayStartServer(parseProgram(argv)));
    const entry = startsServers.get(argv) ? tree.get(pid) : void 0;
    const parent = entry && tree.parent(entry);
    if (parent && adopterOf(parent)) orphans.push(pid);
  });
  const folders = /* @__PURE__ */ new Set([attempt(() => process.cwd()) ?? "/", ...source.workingFolders(orphans)]);
  const configs = readMcpConfigs([...userConfigFiles(), ...[...folders].sort().flatMap(projectConfigFiles)]);
  for (const { error } of configs) if (error) warn2(`cannot read an MCP config: ${error}`);
  return configs.flatMap(({ servers }) => servers);
}
function fill(scene, source, field, processes) {
  const wanted2 = [...new Set(processes)].filter((process2) => !(field in process2));
  if (wanted2.length === 0) return;
  const facts = source[field](wanted2);
  for (const process2 of wanted2) process2[field] = facts.get(process2.pid);
  scene.reconsider();
}
function markEnded(source, unreadable2) {
  const now2 = new ProcessTree(source.read([...new Set(unreadable2.map(({ pid }) => pid))]));
  for (const entry of unreadable2) if (entry.argv.length > 0 && !now2.find(entry)?.argv.length) entry.state = "zombie";
}
function takeSnapshot(survey2) {
  const { source, settings, all } = survey2;
  const registered = readRuns();
  const bookmark2 = source.bookmark();
  const tree = source.tree();
  const snapshot = {
    tree,
    bookmark: bookmark2,
    selfPid: process.pid,
    uid: process.geteuid?.() ?? -1,
    runs: knownRuns(registered, tree, source),
    launchdJobs: source.launchdJobs(),
    mcpServers: all || settings.testMatch ? readMcpServers(survey2, tree) : [],
    memory: survey2.watchesMemory ? source.systemMemory() : void 0,
    within: survey2.within,
    wholeTrees: survey2.wholeTrees
  };
  const scene = new Scene(snapshot, settings);
  const firstDeadRun = Math.min(...snapshot.runs.filter(({ alive }) => !alive).map(({ guard }) => guard.start));
  const sinceDeadRun = firstDeadRun === Infinity ? [] : tree.all().filter(({ start: start2 }) => start2 >= firstDeadRun);
  const withMarker = source.withTestMarker(all ? tree.commands() : /* @__PURE__ */ new Map()).flatMap((pid) => tree.get(pid) ?? []);
  const focus = [tree.get(survey2.focus ?? 0) ?? []].flat();
  const possible = [...scene.possibleKinds, ...sinceDeadRun, ...withMarker, ...focus];
  fill(scene, source, "marks", [...possible, ...possible.flatMap((entry) => tree.ancestors(entry))]);
  fill(
    scene,
    source,
    "marks",
    scene.possibleKinds.concat(sinceDeadRun).flatMap((entry) => scene.namedHosts(entry))
  );
  const mayBeConfigured = (entry) => clientsOf(snapshot.mcpServers, scene.program(entry)).length > 0;
  fill(scene, source, "details", scene.possibleKinds.filter(mayBeConfigured));
  const subjects = [...candidatesOf(scene), ...focus];
  const cases = () => subjects.map((subject) => openCase(scene, subject));
  const guards = snapshot.runs.flatMap(({ guard }) => tree.find(guard) ?? []);
  const involved = [
    ...membersOf(cases()),
    ...guards.flatMap((guard) => openCase(scene, guard).chain),
    ...scene.possibleKinds.filter(({ marks }) => !marks?.variables)
  ];
  fill(scene, source, "marks", involved);
  fill(scene, source, "details", involved);
  markEnded(
    source,
    involved.filter(({ details }) => !details?.cwd)
  );
  scene.reconsider();
  const isDoubtful = (found) => focus.includes(found.subject) || (all || isTestCase(found)) && (found.status === "lost" || isOverdue(found) || !whyNoRunaway(found));
  fill(scene, source, "connections", membersOf(cases().filter(isDoubtful)));
  return scene;
}
var mayStartServer, membersOf, isTestCase;
var init_snapshot = __esm({
  "packages/core/src/reaper/snapshot.ts"() {
    "use strict";
    init_errors();
    init_registry();
    init_launchers();
    init_mcp_clients();
    init_mcp_servers();
    init_program();
    init_tree();
    init_case();
    init_judge();
    init_runaway();
    init_scene();
    init_score();
    init_mcp_configs();
    mayStartServer = (program) => program.interpreter !== void 0 || /^(npm|pnpm|yarn|uvx?|docker)$/.test(program.name) || /^(\.|\/(?!usr|s?bin|System))/.test(program.path);
    membersOf = (cases) => cases.flatMap(({ chain, tree }) => [...chain, ...tree]);
    isTestCase = ({ identity }) => identity?.pattern.kind === "test";
  }
});

// packages/core/src/reaper/observe.ts
async function observe(survey2) {
  const scene = takeSnapshot(survey2);
  if (survey2.hurried) return scene;
  const isWorthWaiting = (subject) => scene.inScope(subject) && !whyNoRunaway(openCase(scene, subject)) && !scene.protection(subject) && examine(scene, subject).verdict.action !== "kill";
  const hot = candidatesOf(scene).filter(isWorthWaiting);
  if (hot.length === 0) return scene;
  const pids = hot.map(({ pid }) => pid);
  const percents = await sampleCpu(pids, survey2.settings.runaway.confirmMs);
  const later = takeSnapshot({ ...survey2, warn: () => {
  } });
  for (const subject of hot) {
    const same = later.tree.find(subject);
    if (same) same.cpuPercent = percents.get(subject.pid);
  }
  return later;
}
var init_observe = __esm({
  "packages/core/src/reaper/observe.ts"() {
    "use strict";
    init_cpu();
    init_case();
    init_judge();
    init_runaway();
    init_snapshot();
  }
});

// packages/core/src/reaper/explain.ts
async function explain(plan, pid) {
  const scene = await observe({ ...plan, focus: pid, wholeTrees: true });
  const subject = scene.tree.get(pid);
  if (!subject) throw new GuardError(`no process has pid ${pid}`);
  const { verdict, findings } = examine(scene, subject);
  const verdicts = judge(scene);
  const kill2 = verdicts.find(({ action, processes }) => action === "kill" && processes.includes(subject));
  let decided = verdicts.find((other) => other.subject === subject) ?? verdict;
  if (kill2 && kill2.subject !== subject) {
    const reasons = [`it is in the tree of pid ${kill2.subject.pid}`, ...kill2.reasons];
    decided = { ...kill2, subject, identity: verdict.identity, reasons };
  } else if (!kill2 && decided.action === "kill") {
    decided = { ...decided, action: "keep", reasons: [`it is outside ${plan.within}`, ...decided.reasons] };
  }
  return {
    ...toRow(scene, decided),
    rules: findings.map(({ rule, action, reasons }) => ({
      rule,
      verdict: action ?? null,
      reasons: reasons.map(escapeControls)
    })),
    signals: (verdict.signals ?? []).map((signal) => ({ ...signal, present: signal.present ?? null }))
  };
}
var init_explain = __esm({
  "packages/core/src/reaper/explain.ts"() {
    "use strict";
    init_errors();
    init_redact();
    init_judge();
    init_observe();
    init_report();
  }
});

// packages/core/src/reaper/kill.ts
function refusal(scene, process2, byPort) {
  const uid = process2.details?.uid ?? scene.snapshot.uid;
  if (process2.pid === 1 || scene.isOurs(process2) || !isAlive(process2)) return scene.protection(process2);
  if (byPort && matches(CONTAINER_RUNTIMES, scene.program(process2))) {
    return "it is a container's port proxy; stop the container instead";
  }
  if (uid !== scene.snapshot.uid) return "it belongs to another user";
  return scene.inScope(process2) ? void 0 : `it is outside ${scene.snapshot.within}`;
}
async function killRequested(plan, request) {
  const { source, settings, within } = plan;
  const port = "port" in request ? request.port : void 0;
  const bookmark2 = source.bookmark();
  const tree = source.tree();
  const pids = "port" in request ? source.listeners(request.port) : [...new Set(request.pids)];
  if (port && pids.length === 0) throw new GuardError(`nothing listens on port ${port}`);
  const snapshot = {
    tree,
    bookmark: bookmark2,
    selfPid: process.pid,
    uid: process.geteuid?.() ?? -1,
    runs: [],
    mcpServers: [],
    within
  };
  const scene = new Scene(snapshot, settings);
  const named = pids.flatMap((pid) => scene.tree.get(pid) ?? []);
  const involved = [...new Set(named.flatMap((root) => scene.tree.family(root)))];
  const [marks, details] = [source.marks(involved), source.details(involved)];
  for (const entry of involved) Object.assign(entry, { marks: marks.get(entry.pid), details: details.get(entry.pid) });
  const problems = pids.filter((pid) => !scene.tree.get(pid)).map(
    (pid) => port && pid === 0 ? `port ${port} is held by another user or outside this system` : `no process has pid ${pid}`
  );
  const verdicts = [];
  for (const subject of named.sort((a, b) => scene.tree.ancestors(a).length - scene.tree.ancestors(b).length)) {
    const whyNot = refusal(scene, subject, port !== void 0);
    if (whyNot) problems.push(`pid ${subject.pid} was left alone: ${whyNot}`);
    if (whyNot || verdicts.some((verdict) => verdict.processes.includes(subject))) continue;
    const isOwnWorker = (child) => scene.spared(child) === scene.spared(subject);
    const stays = (child) => refusal(scene, child, false) !== void 0 || scene.spared(child) !== void 0 && !isOwnWorker(child);
    verdicts.push({
      action: "kill",
      rule: "requested",
      reasons: [port ? `it listens on port ${port}` : "asked for by pid"],
      subject,
      identity: scene.identity(subject),
      processes: scene.tree.family(subject, stays)
    });
  }
  return { rows: await execute(scene, verdicts, { ...plan, by: "kill" }), problems };
}
var init_kill = __esm({
  "packages/core/src/reaper/kill.ts"() {
    "use strict";
    init_errors();
    init_match();
    init_spared();
    init_tree();
    init_scene();
    init_execute();
  }
});

// packages/core/src/settings/settings.ts
async function loadConfig() {
  if (!(0, import_node_fs11.existsSync)(configPath())) return DEFAULT_SETTINGS;
  try {
    return (await require("./config-file.js")).readConfigFile(configPath());
  } catch (error) {
    throw new GuardError(messageOf(error));
  }
}
function parsePercent(name, text) {
  const digits = /^\s*(\d+\.?\d*|\.\d+) *%?\s*$/.exec(text)?.[1];
  if (!Number(digits)) throw badValue(name, "a percentage above zero, such as 20", text);
  return Number(digits);
}
function parseConfirm(name, text) {
  const ms = parseDuration(name, text);
  if (ms > LONGEST_CONFIRM_MS) throw badValue(name, "at most 10m", text);
  return ms;
}
function parseRegex(name, text) {
  try {
    const classes = { space: "\\s", digit: "0-9", alpha: "a-zA-Z", alnum: "a-zA-Z0-9" };
    return new RegExp(text.replace(/\[:(\w+):\]/g, (whole, kind) => classes[kind] ?? whole));
  } catch {
    throw badValue(name, "a regular expression", text);
  }
}
function applyVariables(settings, environment) {
  const read2 = (name, parse2) => environment[name]?.trim() ? parse2(name, environment[name]) : void 0;
  return {
    ...settings,
    runaway: {
      cpuPercent: read2("CPU_THRESHOLD", parsePercent) ?? settings.runaway.cpuPercent,
      ageMs: read2("RUNAWAY_AGE_SECONDS", parseDuration) ?? settings.runaway.ageMs,
      confirmMs: read2("CONFIRM_DELAY", parseConfirm) ?? settings.runaway.confirmMs
    },
    testMatch: read2("TEST_MATCH", parseRegex)
  };
}
function readSwitch(name) {
  const text = process.env[name]?.trim().toLowerCase() ?? "";
  if (["1", "true", "yes", "on"].includes(text)) return true;
  if (["", "0", "false", "no", "off"].includes(text)) return false;
  throw badValue(name, "1 or 0", process.env[name]);
}
var import_node_fs11, DEFAULT_SETTINGS, LONGEST_CONFIRM_MS, loadSettings;
var init_settings = __esm({
  "packages/core/src/settings/settings.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    init_errors();
    init_paths();
    init_quantities();
    DEFAULT_SETTINGS = {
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
    LONGEST_CONFIRM_MS = 6e5;
    loadSettings = async () => applyVariables(await loadConfig(), process.env);
  }
});

// packages/core/src/reaper/reap.ts
function resolveWithin(given) {
  const folder = given ?? (process.env.TEST_ORPHAN_GUARD_WITHIN || void 0);
  if (folder === void 0) return void 0;
  const real = folder && attempt(() => import_node_fs12.realpathSync.native(expandHome(folder)));
  if (real && (0, import_node_fs12.statSync)(real).isDirectory()) return real;
  throw new GuardError(
    `${given === void 0 ? "TEST_ORPHAN_GUARD_WITHIN" : "--within"} must be a folder that exists, not ${JSON.stringify(folder)}`
  );
}
async function planSurvey(options) {
  return { source: systemSource(), settings: await loadSettings(), ...options, within: resolveWithin(options.within) };
}
async function survey(plan) {
  const scene = await observe(plan);
  return { scene, verdicts: judge(scene, plan.all ? void 0 : isAboutTests) };
}
function tidyState(scene, { source }) {
  removeStaleClaims();
  const runs = readRuns();
  if (runs.length === 0) return;
  const { boot } = source.place();
  for (const run of runs) {
    const isDead = scene.snapshot.runs.some(({ id, alive }) => id === run.id && !alive);
    const isLeft = (process2) => runIdsOf(process2.marks).includes(run.id) && deadRunOf(scene, process2) !== void 0 && !scene.protection(process2) && findLive(source, process2) !== void 0;
    if (boot && run.boot !== boot || isDead && !scene.tree.visited().some(isLeft)) unregister(run.id);
  }
}
async function scanRows(plan) {
  const { scene, verdicts } = await survey(plan);
  return verdicts.map((verdict) => toRow(scene, verdict));
}
async function reapRows(plan, { dryRun, by, longestGraceMs }) {
  const { scene, verdicts } = await survey(plan);
  const kills = verdicts.filter(({ action }) => action === "kill");
  if (dryRun) return kills.map((verdict) => ({ ...toRow(scene, verdict), outcome: "would-kill", forced: false }));
  const rows2 = await execute(scene, kills, { ...plan, by, longestGraceMs });
  tidyState(scene, plan);
  return rows2;
}
var import_node_fs12, isAboutTests;
var init_reap = __esm({
  "packages/core/src/reaper/reap.ts"() {
    "use strict";
    import_node_fs12 = require("node:fs");
    init_errors();
    init_registry();
    init_source3();
    init_tree();
    init_variables();
    init_settings();
    init_claim();
    init_paths();
    init_judge();
    init_proof();
    init_execute();
    init_observe();
    init_report();
    isAboutTests = ({ identity, rule }) => identity?.pattern.kind === "test" || rule === "dead-guard";
  }
});

// packages/core/src/internal.ts
var init_internal = __esm({
  "packages/core/src/internal.ts"() {
    "use strict";
    init_errors();
    init_launch();
    init_run_id();
    init_hosts();
    init_kinds();
    init_mcp_clients();
    init_program();
    init_source3();
    init_tree();
    init_variables();
    init_execute();
    init_explain();
    init_kill();
    init_mcp_configs();
    init_reap();
    init_report();
    init_settings();
    init_log();
    init_paths();
    init_terminate();
    init_jsonc();
    init_quantities();
    init_read_text();
    init_redact();
    init_time();
    init_memory2();
  }
});

// packages/shell/src/quote.ts
function quote(text, shell = "bash") {
  if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
  return shell === "fish" ? `'${text.replace(/[\\']/g, "\\$&")}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}
var SHELLS;
var init_quote = __esm({
  "packages/shell/src/quote.ts"() {
    "use strict";
    SHELLS = ["zsh", "bash", "fish"];
  }
});

// packages/shell/src/completions.ts
function bashCompletions(commands) {
  const aliases = Object.entries(ALIASES).map(([alias, name]) => `    ${alias}) command=${name} ;;`);
  const cases = commands.map((command) => `    ${command.name}) words='${wordsOf(command)}' ;;`);
  return `test_orphan_guard_complete() {
  local current=\${COMP_WORDS[COMP_CWORD]} command='' words=''
  case \${COMP_WORDS[0]} in
${aliases.join("\n")}
    *) if [ "$COMP_CWORD" -gt 1 ]; then command=\${COMP_WORDS[1]}; fi ;;
  esac
  case $command in
    '') words='${commands.map(({ name }) => name).join(" ")} --help --version' ;;
${cases.join("\n")}
  esac
  case \${COMP_WORDS[COMP_CWORD - 1]} in
    --shell) words='${SHELLS.join(" ")}' ;;
    ${valueFlags(commands).join(" | ")}) COMPREPLY=(); return ;;
  esac
  if [ "$command" = run ] && [ "\${current#-}" = "$current" ]; then
    # Only the first word is a program. After it, bash offers files.
    case \${COMP_WORDS[COMP_CWORD - 1]} in
      run | gtest | --* | [0-9]*) COMPREPLY=($(compgen -c -- "$current")) ;;
      *) COMPREPLY=() ;;
    esac
  else
    COMPREPLY=($(compgen -W "$words" -- "$current"))
  fi
}
complete -o default -F test_orphan_guard_complete ${PROGRAM} ${Object.keys(ALIASES).join(" ")}
`;
}
function zshCompletions(commands) {
  const plain = (text) => text.replace(/[[\]:]/g, "");
  const argumentsOf = ({ name, options, choices }) => [
    ...options.map(
      ({ flag, summary, takesValue }) => `${flag}[${plain(summary)}]${takesValue ? `:value:${flag === "--within" ? "_files -/" : " "}` : ""}`
    ),
    ...name === "run" ? ["(-)*::command:_normal"] : choices.length > 0 ? [`*:choice:(${choices.join(" ")})`] : []
  ].map((word) => quote(word)).join(" ");
  const names = [PROGRAM, ...Object.keys(ALIASES)].join(" ");
  return `#compdef ${names}

_test_orphan_guard() {
  local name
  local -a subcommands
  case $service in
${Object.entries(ALIASES).map(([alias, name]) => `    ${alias}) name=${name} ;;`).join("\n")}
    *)
      if (( CURRENT == 2 )); then
        subcommands=(${commands.map(({ name, summary }) => quote(`${name}:${summary}`)).join(" ")})
        _describe command subcommands
        return
      fi
      name=$words[2]
      shift words
      (( CURRENT-- ))
      ;;
  esac
  case $name in
${commands.map((command) => `    ${command.name}) _arguments -S : ${argumentsOf(command)} ;;`).join("\n")}
  esac
}

# As a file on fpath this is the completion function itself. Sourced, it registers one.
if [[ \${zsh_eval_context[-1]} == loadautofunc ]]; then
  _test_orphan_guard "$@"
elif (( $+functions[compdef] )); then
  compdef _test_orphan_guard ${names}
fi
`;
}
function fishCompletions(commands) {
  const linesFor = ({ name, options, choices }, start2) => [
    ...options.map(
      ({ flag, summary, takesValue }) => `${start2} ${flag.startsWith("--") ? `-l ${flag.slice(2)}` : `-s ${flag.slice(1)}`}${flag === "--shell" ? ` -x -a '${SHELLS.join(" ")}'` : takesValue ? " -r" : ""} -d ${quote(summary, "fish")}`
    ),
    ...choices.length > 0 ? [`${start2} -f -a '${choices.join(" ")}'`] : [],
    ...name === "run" ? [
      `${start2} -x -a '(__fish_complete_subcommand --fcs-skip=${start2.includes(PROGRAM) ? 2 : 1} --memory --timeout --grace)'`
    ] : []
  ];
  const lines = commands.flatMap((command) => [
    `complete -c ${PROGRAM} -f -n __fish_use_subcommand -a ${command.name} -d ${quote(command.summary, "fish")}`,
    ...linesFor(command, `complete -c ${PROGRAM} -n '__fish_seen_subcommand_from ${command.name}'`),
    ...Object.keys(ALIASES).flatMap(
      (alias) => ALIASES[alias] === command.name ? linesFor(command, `complete -c ${alias}`) : []
    )
  ]);
  return `${lines.join("\n")}
`;
}
var PROGRAM, ALIASES, wordsOf, valueFlags, renderCompletions;
var init_completions = __esm({
  "packages/shell/src/completions.ts"() {
    "use strict";
    init_quote();
    PROGRAM = "test-orphan-guard";
    ALIASES = { gtest: "run", "reap-tests": "reap" };
    wordsOf = ({ options, choices }) => [...choices, ...options.map(({ flag }) => flag)].join(" ");
    valueFlags = (commands) => [
      ...new Set(commands.flatMap(({ options }) => options.filter(({ takesValue }) => takesValue).map(({ flag }) => flag)))
    ];
    renderCompletions = (shell, commands) => ({ bash: bashCompletions, zsh: zshCompletions, fish: fishCompletions })[shell](commands);
  }
});

// packages/shell/templates/integration.bash
var integration_default;
var init_integration = __esm({
  "packages/shell/templates/integration.bash"() {
    integration_default = `# shellcheck shell=bash
# test-orphan-guard for bash 3.2 and later. Generated from packages/shell/templates/integration.bash.
#
# Coding agents replay a shell's functions without its variables, and drop names that begin with an underscore.
# So no helper here has such a name, and paths are written into a function.

# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.
function test_orphan_guard_find {
  test_orphan_guard_paths
  if [[ -x \${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $tog_node ]] || tog_node=$(builtin type -P node) || :
  [[ -f $tog_cli && -n $tog_node ]]
}

# After \`node app.js &\`, $! is the subshell that runs this function. So when that is killed, it ends the program too.
function test_orphan_guard_command {
  local tog_status=0 tog_jobs
  # Changing any trap makes a subshell list its own traps, not its parent's.
  if ((BASH_SUBSHELL == 0)) || { trap - URG && [[ -n $(trap -p EXIT) ]]; }; then
    command "$@"
    return
  fi
  trap 'tog_jobs=$(jobs -p); builtin kill "\${tog_jobs##*[!0-9]}" 2>/dev/null' EXIT
  command "$@" || tog_status=$?
  trap - EXIT
  return "$tog_status"
}

function test_orphan_guard_cli {
  local tog_cli tog_node
  if ! test_orphan_guard_find; then
    builtin printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\\n' "$tog_cli" >&2
    return 127
  fi
  if [[ -n \${NODE_OPTIONS-} && $(builtin declare -p NODE_OPTIONS) == 'declare -x'* ]]; then
    # They are meant for the command. The guard hands them on.
    local tog_options=$NODE_OPTIONS
    TEST_ORPHAN_GUARD_NODE_OPTIONS=$tog_options NODE_OPTIONS='' test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  else
    test_orphan_guard_command "$tog_node" "$tog_cli" "$@"
  fi
}

function gtest { test_orphan_guard_cli run "$@"; }
function reap-tests { test_orphan_guard_cli reap "$@"; }

# Whether PROGRAM ARGUMENT... runs tests. For node, --test counts only among Node's own options.
function test_orphan_guard_is_test {
  local program=$1 word skip=''
  shift
  for word in "$@"; do
    if [[ -n $skip ]]; then
      skip=''
    elif [[ $program == node ]]; then
      case $word in
        --test) return 0 ;;
        -e | --eval | -p | --print | -pe | \\
        @@NODE_VALUE_OPTIONS@@) skip=1 ;;
        -- | - | [!-]* | '') return 1 ;;
      esac
    else
      case $word in
        test | test:* | t | tst) return 0 ;;
        --prefix | --workspace | --filter | -F | -C | --dir | --cwd | workspace) skip=1 ;;
        -w) [[ $program != npm ]] || skip=1 ;;
        run | run-script | -*) ;;
        *) return 1 ;;
      esac
    fi
  done
  return 1
}

function test_orphan_guard_route {
  local tog_cli tog_node
  if [[ \${test_orphan_guard_inside-} != *" $1 "* ]] && builtin declare -F "test_orphan_guard_earlier_$1" >/dev/null; then
    test_orphan_guard_run_earlier "$@"
  elif test_orphan_guard_is_test "$@" && test_orphan_guard_find; then
    test_orphan_guard_cli run --quiet -- "$@"
  else
    test_orphan_guard_command "$@"
  fi
}

# Runs the user's own function of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier {
  local tog_name=$1 tog_status=0 tog_cli tog_node test_orphan_guard_inside="\${test_orphan_guard_inside-} $1 "
  if test_orphan_guard_is_test "$@" && ! test_orphan_guard_find && [[ -f $tog_cli ]]; then
    # There is no Node for the guard until the loader has run.
    "test_orphan_guard_earlier_$tog_name" --version >/dev/null </dev/null || :
  fi
  if test_orphan_guard_is_test "$@" && test_orphan_guard_find; then
    # The guard can run only programs, so the function runs in a copy of this shell.
    # shellcheck disable=SC2016
    test_orphan_guard_cli run --quiet -- "$BASH" -c 'eval "$(cat <&9)" 2>/dev/null; exec 9<&-; "test_orphan_guard_earlier_$0" "$@"' \\
      "$@" 9<<<"$(test_orphan_guard_copy_shell)" || tog_status=$?
  else
    shift
    "test_orphan_guard_earlier_$tog_name" "$@" || tog_status=$?
  fi
  test_orphan_guard_wrap "$tog_name"
  return "$tog_status"
}

function test_orphan_guard_copy_shell {
  local IFS=$'\\n' tog_variable tog_exported
  tog_exported=$'\\n'$(compgen -e)$'\\n'
  shopt -p extglob || :
  builtin declare -f
  for tog_variable in $(compgen -v); do
    case $tog_variable in
      BASH* | FUNCNAME | GROUPS | IFS | LINENO | PIPESTATUS | RANDOM | SECONDS | tog_*) ;;
      *) [[ $tog_exported == *$'\\n'$tog_variable$'\\n'* ]] || builtin declare -p "$tog_variable" 2>/dev/null || : ;;
    esac
  done
  echo 'function test_orphan_guard_find { tog_cli=; return 1; }'
}

# Defines the function NAME. A function or plain alias that had the name is kept, and still runs.
function test_orphan_guard_wrap {
  local earlier=test_orphan_guard_earlier_$1 text
  if builtin declare -F "$1" >/dev/null; then
    text=$(builtin declare -f "$1")
    [[ $text == *test_orphan_guard_route* ]] || eval "$earlier\${text#"$1"}"
  else
    # A lazy loader removes itself once it has done its work.
    unset -f "$earlier"
  fi
  if builtin alias "$1" >/dev/null 2>&1; then
    text=$(builtin alias -- "$1")
    eval "text=\${text#*=}"
    # An alias that calls the name again, or that is a list of commands, reaches the function by itself.
    if [[ "$text " != "$1 "* && $text != *[\\;\\&\\|]* ]]; then
      builtin unalias "$1"
      eval "function $earlier { $text \\"\\$@\\"; }"
    fi
  fi
  eval "function $1 {
    if builtin declare -F test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \\"\\$@\\"; else command $1 \\"\\$@\\"; fi
  }"
}

# Runs in the background. Of all the shells that find the last reap a minute old, one can create the claim.
function test_orphan_guard_autoreap {
  local folder=\${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard} now last=''
  [[ $folder != \\~/* ]] || folder=$HOME\${folder#\\~}
  now=$(command date +%s)
  read -r last <"$folder/autoreap" || :
  [[ -n $last && $last != *[!0-9]* ]] || last=0
  if ((now >= last && now - last < 60)); then return; fi
  umask 077
  set -C
  command mkdir -p "$folder/claims" && true >"$folder/claims/autoreap-$last-$((now / 3600))" &&
    echo "$now" >|"$folder/autoreap" && test_orphan_guard_cli reap --quiet
}

function test_orphan_guard_prompt {
  local tog_status=$? name
  for name in node npm pnpm yarn bun; do
    # One lazy loader often removes the functions of all its programs.
    if builtin declare -F "test_orphan_guard_earlier_$name" >/dev/null && ! builtin declare -F "$name" >/dev/null; then
      test_orphan_guard_wrap "$name"
    fi
  done
  if test_orphan_guard_is_on "\${TEST_ORPHAN_GUARD_AUTOREAP-}" && ((SECONDS >= \${test_orphan_guard_next_look:-0})); then
    test_orphan_guard_next_look=$((SECONDS + 10))
    (test_orphan_guard_autoreap </dev/null >/dev/null 2>&1 &)
  fi
  return "$tog_status"
}

function test_orphan_guard_is_on {
  case $1 in
    1 | [Tt][Rr][Uu][Ee] | [Yy][Ee][Ss] | [Oo][Nn]) return 0 ;;
    *) return 1 ;;
  esac
}

function test_orphan_guard_setup {
  local cli=@@CLI@@ node=@@NODE@@ file=$1 rest=\${PATH-}: name
  if [[ -z $cli ]]; then
    [[ $file == /* ]] || file=$PWD/$file
    while [[ -L $file ]]; do
      name=$(command readlink "$file")
      if [[ $name == /* ]]; then file=$name; else file=\${file%/*}/$name; fi
    done
    cli=\${file%/*}/../packages/cli/dist/test-orphan-guard.js
  fi
  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
  if [[ -x \${TEST_ORPHAN_GUARD_NODE-} ]]; then node=$TEST_ORPHAN_GUARD_NODE; fi
  [[ -x $node || $cli != */lib/node_modules/* ]] || node=\${cli%%/lib/node_modules/*}/bin/node
  while [[ ! (-f $node && -x $node && $node == /*) && -n $rest ]]; do
    node=\${rest%%:*}/node
    rest=\${rest#*:}
  done
  builtin printf -v name 'tog_cli=%q tog_node=%q' "$cli" "$node"
  eval "function test_orphan_guard_paths { $name; }"

  test_orphan_guard_wrap node
  if test_orphan_guard_is_on "\${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-}"; then
    for name in npm pnpm yarn bun; do
      if [[ $name == npm ]] || builtin type "$name" >/dev/null 2>&1; then test_orphan_guard_wrap "$name"; fi
    done
  fi

  # Last, so that the user's own hooks see the exit status first. A child shell may inherit the line without the function.
  if [[ $- == *i* && \${PROMPT_COMMAND[*]-} != *test_orphan_guard_prompt* ]]; then
    PROMPT_COMMAND="\${PROMPT_COMMAND:+$PROMPT_COMMAND$'\\n'}test_orphan_guard_prompt 2>/dev/null"
  fi
}

test_orphan_guard_setup "\${BASH_SOURCE[0]-}"
unset -f test_orphan_guard_setup
`;
  }
});

// packages/shell/templates/integration.fish
var integration_default2;
var init_integration2 = __esm({
  "packages/shell/templates/integration.fish"() {
    integration_default2 = `# test-orphan-guard for fish 3.6 and later. Generated from packages/shell/templates/integration.fish.

# Prints the Node that runs the guard. Fails if the product has been removed.
function test_orphan_guard_find
    test -f "$test_orphan_guard_script"; or return 1
    for node in $TEST_ORPHAN_GUARD_NODE $test_orphan_guard_node (command -s node)
        if test -x "$node"
            printf '%s\\n' $node
            return 0
        end
    end
    return 1
end

function test_orphan_guard_cli
    set -l node (test_orphan_guard_find)
    if test -z "$node"
        printf 'test-orphan-guard: cannot find %s or a Node to run it; install it again\\n' $test_orphan_guard_script >&2
        return 127
    end
    if set -qx NODE_OPTIONS; and test -n "$NODE_OPTIONS"
        # They are meant for the command. The guard hands them on.
        TEST_ORPHAN_GUARD_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS='' $node $test_orphan_guard_script $argv
    else
        $node $test_orphan_guard_script $argv
    end
end

function gtest --description 'Run a command so that no process of it outlives the run'
    test_orphan_guard_cli run $argv
end

function reap-tests --description 'Kill leftover test processes'
    test_orphan_guard_cli reap $argv
end

# Whether PROGRAM ARGUMENT... runs tests. For node, --test counts only among Node's own options.
function test_orphan_guard_is_test --argument-names program
    set -l skip
    for word in $argv[2..-1]
        if test -n "$skip"
            set skip
        else if test $program = node
            switch $word
                case --test
                    return 0
                case -e --eval -p --print -pe \\
                @@NODE_VALUE_OPTIONS@@
                    set skip 1
                case -- -
                    return 1
                case '-*'
                case '*'
                    return 1
            end
        else
            switch $word
                case test 'test:*' t tst
                    return 0
                case --prefix --workspace --filter -F -C --dir --cwd workspace
                    set skip 1
                case -w
                    test $program = npm; and set skip 1
                case run run-script '-*'
                case '*'
                    return 1
            end
        end
    end
    return 1
end

function test_orphan_guard_route --argument-names name
    if functions -q test_orphan_guard_earlier_$name; and not status stack-trace | string match -q "*test_orphan_guard_earlier_$name*"
        test_orphan_guard_run_earlier $argv
    else if test_orphan_guard_is_test $argv; and test_orphan_guard_find >/dev/null
        test_orphan_guard_cli run --quiet -- $argv
    else
        command $name $argv[2..-1]
    end
end

# Runs the user's own function or alias of that name, such as a version manager's lazy loader.
function test_orphan_guard_run_earlier --argument-names name
    if test_orphan_guard_is_test $argv; and test -f "$test_orphan_guard_script"; and not test_orphan_guard_find >/dev/null
        # There is no Node for the guard until the loader has run.
        test_orphan_guard_earlier_$name --version >/dev/null </dev/null
    end
    if test_orphan_guard_is_test $argv; and test_orphan_guard_find >/dev/null
        # The guard can run only programs, so the function runs in a copy of this shell.
        test_orphan_guard_cli run --quiet -- (status fish-path) --no-config -c 'source $argv[1] 2>/dev/null; test_orphan_guard_earlier_$argv[2] $argv[3..-1]' \\
            -- (test_orphan_guard_copy_shell $name | psub) $argv
    else
        test_orphan_guard_earlier_$name $argv[2..-1]
    end
    set -l result $status
    test_orphan_guard_wrap $name
    return $result
end

# Prints the global variables, and the earlier function with the functions that it calls.
function test_orphan_guard_copy_shell --argument-names name
    for variable in (set -gun) (set -Uun)
        string match -qr '^(_|_*fish_(?!function_path).*|history|status.*|pipestatus|version|hostname|umask)$' -- $variable
        or echo set -g $variable (string escape -- $$variable)
    end
    set -l copied $name
    set -l wanted test_orphan_guard_earlier_$name
    while set -q wanted[1]
        if not contains -- $wanted[1] $copied; and functions -q -- $wanted[1]
            set -a copied $wanted[1]
            set -l text (functions -- $wanted[1])
            if not string match -q '*test_orphan_guard_route*' -- $text
                printf '%s\\n' $text
                set -a wanted (string match -ar '[\\w.-]+' -- $text)
            end
        end
        set -e wanted[1]
    end
end

# Defines the function NAME. A function or alias that had the name is kept, and still runs.
function test_orphan_guard_wrap --argument-names name
    set -l earlier test_orphan_guard_earlier_$name
    if functions -q $name
        functions $name | string match -q '*test_orphan_guard_route*'; and return 0
        functions -e $earlier
        functions -c $name $earlier
    else
        # A lazy loader removes itself once it has done its work.
        functions -e $earlier
    end
    function $name --inherit-variable name
        test_orphan_guard_route $name $argv
    end
end

function test_orphan_guard_is_on
    string match -qir '^(1|true|yes|on)$' -- "$argv"
end

# fish cannot run a function in the background, so for a line such as \`node app.js &\` ours step aside.
function test_orphan_guard_preexec --on-event fish_preexec
    string match -qr '(?<![&>|])&(?![&>|])' -- $argv; and not string match -qr '(^|\\s)(--)?test\\b' -- $argv; or return 0
    for name in $test_orphan_guard_names
        if not functions -q test_orphan_guard_earlier_$name; and functions $name | string match -q '*test_orphan_guard_route*'
            functions -e $name
        end
    end
end

function test_orphan_guard_prompt --on-event fish_prompt
    for name in $test_orphan_guard_names
        # One lazy loader often removes the functions of all its programs.
        functions -q $name; or test_orphan_guard_wrap $name
    end
    test_orphan_guard_is_on $TEST_ORPHAN_GUARD_AUTOREAP; or return 0
    set -l folder $HOME/.cache/test-orphan-guard
    test -n "$GUARD_STATE_DIR"; and set folder (string replace -r '^~(?=/)' $HOME -- $GUARD_STATE_DIR)
    set -l age (path mtime --relative -- $folder/autoreap)
    test -n "$age"; and test $age -ge 0 -a $age -lt 60; and return 0
    set -l node (test_orphan_guard_find); or return 0
    # fish cannot run a function in the background. Of all the shells that get here, one can create the claim.
    /bin/sh -c '(
        now=$(date +%s); read -r last <"$1/autoreap"
        case $last in "" | *[!0-9]*) last=0 ;; esac
        [ "$now" -ge "$last" ] && [ $((now - last)) -lt 60 ] && exit
        umask 077; set -C; unset NODE_OPTIONS
        mkdir -p "$1/claims" && true >"$1/claims/autoreap-$last-$((now / 3600))" &&
            echo "$now" >|"$1/autoreap" && exec "$2" "$3" reap --quiet
    ) </dev/null >/dev/null 2>&1 &' sh $folder $node $test_orphan_guard_script
end

function test_orphan_guard_setup --argument-names file
    set -g test_orphan_guard_script @@CLI@@
    if test -z "$test_orphan_guard_script"
        set test_orphan_guard_script (path resolve -- $file | path dirname | path dirname)/packages/cli/dist/test-orphan-guard.js
    end
    # The guard keeps one Node, so that switching to an older one for the tests cannot break it.
    set -g test_orphan_guard_node @@NODE@@ (string replace -rf '/lib/node_modules/.*' /bin/node -- $test_orphan_guard_script) (command -s node)

    set -l names node
    if test_orphan_guard_is_on $TEST_ORPHAN_GUARD_PACKAGE_MANAGERS
        for name in npm pnpm yarn bun
            test $name = npm; or type -q $name; and set -a names $name
        end
    end
    set -g test_orphan_guard_names $names
    for name in $names
        test_orphan_guard_wrap $name
    end
end

test_orphan_guard_setup (status filename)
functions -e test_orphan_guard_setup
`;
  }
});

// packages/shell/templates/integration.zsh
var integration_default3;
var init_integration3 = __esm({
  "packages/shell/templates/integration.zsh"() {
    integration_default3 = '# test-orphan-guard for zsh. Generated from packages/shell/templates/integration.zsh.\n#\n# Coding agents replay a shell\'s functions without its variables, and drop names that begin with an underscore.\n# So no helper here has such a name, and paths are written into a function.\n\n# Sets tog_cli and tog_node in its caller. Fails if the product has been removed.\nfunction test_orphan_guard_find {\n  test_orphan_guard_paths\n  if [[ -x ${TEST_ORPHAN_GUARD_NODE-} ]]; then tog_node=$TEST_ORPHAN_GUARD_NODE; fi\n  [[ -x $tog_node ]] || tog_node=$(builtin whence -p node) || :\n  [[ -f $tog_cli && -n $tog_node ]]\n}\n\n# After `node app.js &`, $! is the subshell that runs this function. So when that is killed, it ends the program too.\nfunction test_orphan_guard_command {\n  if (( ZSH_SUBSHELL == 0 )) || ! builtin zmodload -F zsh/system p:sysparams 2>/dev/null; then\n    command "$@"\n    return\n  fi\n  local tog_status=0 tog_killed=\'\' tog_self=${sysparams[pid]}\n  () {\n    builtin setopt local_options local_traps traps_async\n    trap \'tog_killed=1; command pkill -n -P $tog_self\' TERM\n    command "$@"\n  } "$@" || tog_status=$?\n  [[ -z $tog_killed ]] || builtin kill $tog_self\n  return $tog_status\n}\n\nfunction test_orphan_guard_cli {\n  local tog_cli tog_node\n  if ! test_orphan_guard_find; then\n    builtin print -ru2 "test-orphan-guard: cannot find $tog_cli or a Node to run it; install it again"\n    return 127\n  fi\n  if [[ -n ${NODE_OPTIONS-} && ${(t)NODE_OPTIONS} == *export* ]]; then\n    # They are meant for the command. The guard hands them on.\n    TEST_ORPHAN_GUARD_NODE_OPTIONS=$NODE_OPTIONS NODE_OPTIONS=\'\' test_orphan_guard_command "$tog_node" "$tog_cli" "$@"\n  else\n    test_orphan_guard_command "$tog_node" "$tog_cli" "$@"\n  fi\n}\n\nfunction gtest { test_orphan_guard_cli run "$@"; }\nfunction reap-tests { test_orphan_guard_cli reap "$@"; }\n\n# Whether PROGRAM ARGUMENT... runs tests. For node, --test counts only among Node\'s own options.\nfunction test_orphan_guard_is_test {\n  emulate -L zsh\n  local program=$1 word skip=\'\'\n  for word in "${@[2,-1]}"; do\n    if [[ -n $skip ]]; then\n      skip=\'\'\n    elif [[ $program == node ]]; then\n      case $word in\n        --test) return 0 ;;\n        -e | --eval | -p | --print | -pe | \\\n        @@NODE_VALUE_OPTIONS@@) skip=1 ;;\n        -- | - | [^-]* | \'\') return 1 ;;\n      esac\n    else\n      case $word in\n        test | test:* | t | tst) return 0 ;;\n        --prefix | --workspace | --filter | -F | -C | --dir | --cwd | workspace) skip=1 ;;\n        -w) [[ $program != npm ]] || skip=1 ;;\n        run | run-script | -*) ;;\n        *) return 1 ;;\n      esac\n    fi\n  done\n  return 1\n}\n\nfunction test_orphan_guard_route {\n  local tog_cli tog_node\n  if [[ ${test_orphan_guard_inside-} != *" $1 "* ]] && builtin typeset -f "test_orphan_guard_earlier_$1" >/dev/null; then\n    test_orphan_guard_run_earlier "$@"\n  elif test_orphan_guard_is_test "$@" && test_orphan_guard_find; then\n    test_orphan_guard_cli run --quiet -- "$@"\n  else\n    test_orphan_guard_command "$@"\n  fi\n}\n\n# Runs the user\'s own function of that name, such as a version manager\'s lazy loader.\nfunction test_orphan_guard_run_earlier {\n  local tog_name=$1 tog_status=0 tog_cli tog_node test_orphan_guard_inside="${test_orphan_guard_inside-} $1 "\n  if test_orphan_guard_is_test "$@" && ! test_orphan_guard_find && [[ -f $tog_cli ]]; then\n    # There is no Node for the guard until the loader has run.\n    test_orphan_guard_call_earlier "$tog_name" --version >/dev/null </dev/null || :\n  fi\n  if test_orphan_guard_is_test "$@" && test_orphan_guard_find; then\n    # The guard can run only programs, so the function runs in a copy of this shell.\n    test_orphan_guard_cli run --quiet -- zsh -f +o aliases -c \'eval "$(<&9)" 2>/dev/null; exec 9<&-; test_orphan_guard_call_earlier "$@"\' \\\n      zsh "$@" 9<<<"$(test_orphan_guard_copy_shell)" || tog_status=$?\n  else\n    test_orphan_guard_call_earlier "$@" || tog_status=$?\n  fi\n  test_orphan_guard_wrap "$tog_name"\n  return "$tog_status"\n}\n\n# Under its own name, because loaders are written as `unfunction $0; \u2026; $0 "$@"`. Inside it, that name is ours again.\nfunction test_orphan_guard_call_earlier {\n  eval "function $1 { test_orphan_guard_define $1\n    ${functions[test_orphan_guard_earlier_$1]}\n  }"\n  "$@"\n}\n\nfunction test_orphan_guard_copy_shell {\n  local tog_option\n  for tog_option in extendedglob nullglob nomatch shwordsplit ksharrays kshglob globdots rcquotes; do\n    builtin print -r "options[$tog_option]=${options[$tog_option]}"\n  done\n  emulate -L zsh -o extended_glob\n  builtin typeset -p fpath ${(k)parameters[(R)^*(export|special|readonly|local|hide|undefined)*]} 2>/dev/null\n  builtin functions\n  builtin print -r "test_orphan_guard_inside=${(q)test_orphan_guard_inside}"\n  builtin print -r \'function test_orphan_guard_find { tog_cli=; return 1; }\'\n}\n\nfunction test_orphan_guard_define {\n  eval "function $1 {\n    if builtin typeset -f test_orphan_guard_route >/dev/null; then test_orphan_guard_route $1 \\"\\$@\\"; else command $1 \\"\\$@\\"; fi\n  }"\n}\n\n# Defines the function NAME. A function or plain alias that had the name is kept, and still runs.\nfunction test_orphan_guard_wrap {\n  emulate -L zsh\n  local earlier=test_orphan_guard_earlier_$1 text=${aliases[$1]-}\n  if (( $+functions[$1] )); then\n    [[ $functions[$1] != \'builtin autoload -X\'* ]] || builtin autoload +X $1 2>/dev/null\n    [[ $functions[$1] == *test_orphan_guard_route* ]] || functions[$earlier]=$functions[$1]\n  elif (( $+functions[$earlier] )); then\n    # A lazy loader removes itself once it has done its work.\n    builtin unfunction $earlier\n  fi\n  # An alias that calls the name again, or that is a list of commands, reaches the function by itself.\n  if [[ -n $text && "$text " != "$1 "* && $text != *[\\;\\&\\|]* && $text != no(correct|glob)\\ * ]]; then\n    builtin unalias $1\n    functions[$earlier]="$text \\"\\$@\\""\n  fi\n  test_orphan_guard_define $1\n}\n\n# Runs in the background. Of all the shells that find the last reap a minute old, one can create the claim.\nfunction test_orphan_guard_autoreap {\n  emulate -L zsh -o no_clobber\n  local folder=${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard} now=$(command date +%s) last=\'\'\n  [[ $folder != \\~/* ]] || folder=$HOME${folder#\\~}\n  read -r last <$folder/autoreap\n  [[ $last == <-> ]] || last=0\n  if (( now >= last && now - last < 60 )); then return; fi\n  umask 077\n  command mkdir -p $folder/claims && true >$folder/claims/autoreap-$last-$((now / 3600)) &&\n    builtin print $now >|$folder/autoreap && test_orphan_guard_cli reap --quiet\n}\n\nfunction test_orphan_guard_prompt {\n  emulate -L zsh -o no_bg_nice\n  local name\n  for name in node npm pnpm yarn bun; do\n    # One lazy loader often removes the functions of all its programs.\n    if (( $+functions[test_orphan_guard_earlier_$name] && ! $+functions[$name] )); then test_orphan_guard_wrap $name; fi\n  done\n  if test_orphan_guard_is_on "${TEST_ORPHAN_GUARD_AUTOREAP-}" && (( SECONDS >= ${test_orphan_guard_next_look:-0} )); then\n    typeset -gi test_orphan_guard_next_look=$((SECONDS + 10))\n    (test_orphan_guard_autoreap </dev/null >/dev/null 2>&1 &)\n  fi\n}\n\nfunction test_orphan_guard_is_on {\n  emulate -L zsh\n  [[ ${1:l} == (1|true|yes|on) ]]\n}\n\nfunction test_orphan_guard_setup {\n  emulate -L zsh\n  local cli=@@CLI@@ node=@@NODE@@ name\n  [[ -n $cli ]] || cli=${1:A:h:h}/packages/cli/dist/test-orphan-guard.js\n  # The guard keeps one Node, so that switching to an older one for the tests cannot break it.\n  for node in "${TEST_ORPHAN_GUARD_NODE-}" "$node" "${cli%%/lib/node_modules/*}/bin/node" ${^path}/node \'\'; do\n    if [[ $node == /* && -f $node && -x $node ]]; then break; fi\n  done\n  eval "function test_orphan_guard_paths { tog_cli=${(qq)cli} tog_node=${(qq)node}; }"\n\n  test_orphan_guard_wrap node\n  if test_orphan_guard_is_on "${TEST_ORPHAN_GUARD_PACKAGE_MANAGERS-}"; then\n    for name in npm pnpm yarn bun; do\n      if [[ $name == npm ]] || builtin whence $name >/dev/null; then test_orphan_guard_wrap $name; fi\n    done\n  fi\n\n  typeset -ga precmd_functions\n  precmd_functions=(${precmd_functions:#test_orphan_guard_prompt} test_orphan_guard_prompt)\n}\n\ntest_orphan_guard_setup "${(%):-%x}"\nunfunction test_orphan_guard_setup\n';
  }
});

// packages/shell/src/node-options.ts
var NODE_VALUE_OPTIONS2;
var init_node_options2 = __esm({
  "packages/shell/src/node-options.ts"() {
    "use strict";
    NODE_VALUE_OPTIONS2 = `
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
  }
});

// packages/shell/src/integration.ts
function casePatterns(shell) {
  const separator = shell === "fish" ? " " : " | ";
  const lines = [];
  for (let index = 0; index < NODE_VALUE_OPTIONS2.length; index += OPTIONS_PER_LINE) {
    lines.push(NODE_VALUE_OPTIONS2.slice(index, index + OPTIONS_PER_LINE).join(separator));
  }
  return lines.join(`${separator}\\
${" ".repeat(shell === "fish" ? 16 : 8)}`);
}
function renderIntegration(shell, { cli = "", node = "" } = {}) {
  if (!SHELLS.includes(shell)) throw new TypeError(`shell must be one of ${SHELLS.join(", ")}, not ${shell}`);
  const values = {
    CLI: quote(cli, shell),
    NODE: quote(node, shell),
    NODE_VALUE_OPTIONS: casePatterns(shell)
  };
  return TEMPLATES[shell].replace(/@@(\w+)@@/g, (_, name) => values[name]);
}
var TEMPLATES, OPTIONS_PER_LINE;
var init_integration4 = __esm({
  "packages/shell/src/integration.ts"() {
    "use strict";
    init_integration();
    init_integration2();
    init_integration3();
    init_node_options2();
    init_quote();
    TEMPLATES = { zsh: integration_default3, bash: integration_default, fish: integration_default2 };
    OPTIONS_PER_LINE = 4;
  }
});

// packages/shell/src/internal.ts
var init_internal2 = __esm({
  "packages/shell/src/internal.ts"() {
    "use strict";
    init_completions();
    init_integration4();
    init_quote();
  }
});

// packages/cli/src/output/write.ts
function writeNow(fd, text) {
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray((0, import_node_fs13.writeSync)(fd, bytes));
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
var import_node_fs13;
var init_write = __esm({
  "packages/cli/src/output/write.ts"() {
    "use strict";
    import_node_fs13 = require("node:fs");
  }
});

// packages/cli/src/output/say.ts
function say(message, lines = []) {
  const all = [`test-orphan-guard: ${message}`, ...lines.map((line) => `  ${line}`)];
  writeNow(2, `${all.map(escapeControls).join("\n")}
`);
}
function failWith(error) {
  say(messageOf(error));
  process.exitCode = 1;
}
var warn;
var init_say = __esm({
  "packages/cli/src/output/say.ts"() {
    "use strict";
    init_internal();
    init_write();
    warn = (message) => say(`warning: ${message}`);
  }
});

// packages/cli/src/output/print.ts
function write(text) {
  const failure2 = isClosed ? void 0 : writeNow(1, text);
  if (failure2 && failure2 !== "EPIPE") failWith(`cannot write the output: ${failure2}`);
  isClosed ||= failure2 !== void 0;
}
function terminal() {
  return attempt(() => (0, import_node_fs14.fstatSync)(1).isCharacterDevice()) && process.stdout.isTTY ? process.stdout : void 0;
}
function paint(style, text) {
  return style && !process.env.NO_COLOR && process.env.TERM !== "dumb" && terminal() ? (0, import_node_util.styleText)(style, text) : text;
}
var import_node_fs14, import_node_util, JSON_VERSION, isClosed, outputIsClosed, print, printText, printJson;
var init_print = __esm({
  "packages/cli/src/output/print.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    import_node_util = require("node:util");
    init_internal();
    init_say();
    init_write();
    JSON_VERSION = 1;
    isClosed = false;
    outputIsClosed = () => isClosed;
    print = (...lines) => write(lines.map((line) => `${line}
`).join(""));
    printText = (...lines) => print(...lines.map(escapeControls));
    printJson = (fields) => print(JSON.stringify({ version: JSON_VERSION, ...fields }, null, 2));
  }
});

// packages/cli/src/self.ts
function nodePath() {
  const lasting = process.execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//, "/opt/$1/");
  return attempt(() => (0, import_node_fs15.realpathSync)(lasting)) === process.execPath ? lasting : process.execPath;
}
function invocation() {
  const onPath = findProgram(PROGRAM2);
  return onPath && !onPath.includes("node_modules/.bin/") ? PROGRAM2 : absoluteInvocation();
}
var import_node_fs15, import_node_path4, PROGRAM2, scriptPath, absoluteInvocation;
var init_self = __esm({
  "packages/cli/src/self.ts"() {
    "use strict";
    import_node_fs15 = require("node:fs");
    import_node_path4 = require("node:path");
    init_internal();
    init_internal2();
    PROGRAM2 = "test-orphan-guard";
    scriptPath = () => (0, import_node_path4.join)(__dirname, `${PROGRAM2}.js`);
    absoluteInvocation = () => `${quote(nodePath())} ${quote(scriptPath())}`;
  }
});

// packages/cli/src/output/table.ts
function cut(text, width, atStart, measure) {
  if (measure(text) <= width) return text;
  const characters = atStart ? [...text].slice(-width) : [...text].slice(0, width);
  while (characters.length > 0 && measure(characters.join("")) >= width) characters.splice(atStart ? 0 : -1, 1);
  return atStart ? `\u2026${characters.join("")}` : `${characters.join("")}\u2026`;
}
async function renderTable(columns, items) {
  const cells = [columns.map(({ title }) => title), ...items.map((item) => columns.map(({ text }) => text(item)))];
  const isPlain = cells.flat().every((text) => /^[ -~…]*$/.test(text));
  const measure = isPlain ? (text) => text.length : (await import("string-width")).default;
  const widths = columns.map((_, index) => cells.reduce((most, row) => Math.max(most, measure(row[index] ?? "")), 0));
  const available = availableWidth();
  for (let excess = widths.reduce((sum, width) => sum + width + GAP, -GAP) - available; excess > 0; excess--) {
    const widest = Math.max(NARROWEST, ...widths.filter((_, index) => columns[index]?.shrinks));
    if (widest === NARROWEST) break;
    widths[widths.findIndex((width, index) => width === widest && columns[index]?.shrinks)] = widest - 1;
  }
  const fits2 = widths.reduce((sum, width) => sum + width + GAP, -GAP) <= available;
  return cells.map((row, rowIndex) => {
    const item = items[rowIndex - 1];
    const line = columns.map((column, index) => {
      const width = widths[index] ?? 0;
      const text2 = cut(row[index] ?? "", width, item !== void 0 && column.cutsStart?.(item) === true, measure);
      const padding = " ".repeat(Math.max(0, width - measure(text2)));
      const styled = fits2 ? paint(item === void 0 ? "bold" : column.style?.(item), text2) : text2;
      return column.alignRight ? padding + styled : styled + padding;
    });
    const text = line.join(" ".repeat(GAP)).trimEnd();
    return fits2 ? text : cut(text, available, false, measure);
  });
}
var GAP, NARROWEST, availableWidth;
var init_table2 = __esm({
  "packages/cli/src/output/table.ts"() {
    "use strict";
    init_print();
    GAP = 2;
    NARROWEST = 6;
    availableWidth = () => terminal()?.columns || Number(process.env.COLUMNS) || Infinity;
  }
});

// packages/cli/src/output/rows.ts
async function printRows(rows2, withVerdict = false) {
  if (rows2.length > 0) print(...await renderTable(withVerdict ? [VERDICT_COLUMN, ...COLUMNS] : COLUMNS, rows2));
}
async function printKilled(rows2) {
  const killed = withOutcome(rows2, "killed");
  if (killed.length === 0) return;
  await printRows(killed);
  print(`Killed ${processesIn(killed)} and freed ${formatSize(memoryOf(killed))}.`);
}
function reportSurvivors(rows2) {
  const survivors = withOutcome(rows2, "survived");
  for (const { pid, command } of survivors)
    say(`could not end all of pid ${pid} (${command}): not permitted, or stuck in the kernel`);
  return survivors.length > 0;
}
var VERDICT_STYLES, reasonOf, COLUMNS, VERDICT_COLUMN, memoryOf, processesIn, withOutcome;
var init_rows = __esm({
  "packages/cli/src/output/rows.ts"() {
    "use strict";
    init_internal();
    init_print();
    init_say();
    init_table2();
    VERDICT_STYLES = { kill: "red", suspect: "yellow", keep: "green" };
    reasonOf = ({ reasons, mcpClients }) => `${reasons[0]}${mcpClients.length > 0 ? ` (${mcpClients.join(", ")})` : ""}`;
    COLUMNS = [
      { title: "PID", text: ({ pid }) => String(pid), alignRight: true },
      { title: "AGE", text: ({ ageSeconds }) => formatDuration(ageSeconds * 1e3), alignRight: true },
      { title: "CPU", text: ({ cpuPercent }) => `${cpuPercent}%`, alignRight: true },
      { title: "MEM", text: ({ memoryBytes }) => formatSize(memoryBytes), alignRight: true },
      { title: "KIND", text: ({ kind }) => kind ?? "-" },
      { title: "REASON", text: reasonOf, shrinks: true },
      {
        title: "WHAT",
        text: (row) => row.testFile ?? row.command,
        shrinks: true,
        cutsStart: (row) => row.testFile !== null
      }
    ];
    VERDICT_COLUMN = {
      title: "VERDICT",
      text: ({ verdict }) => verdict,
      style: ({ verdict }) => VERDICT_STYLES[verdict]
    };
    memoryOf = (rows2) => rows2.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0);
    processesIn = (rows2) => countOf(
      rows2.reduce((sum, { pids }) => sum + pids.length, 0),
      "process"
    );
    withOutcome = (rows2, outcome) => rows2.filter((row) => row.outcome === outcome);
  }
});

// packages/cli/src/commands/reap.ts
var reap_exports = {};
__export(reap_exports, {
  reap: () => reap
});
async function reap({ all = false, json, within, ...flags }) {
  const dryRun = flags.dryRun ?? readSwitch("DRY_RUN");
  const quiet = flags.quiet ?? readSwitch("QUIET");
  const rows2 = await reapRows(await planSurvey({ all, within, warn }), { dryRun, by: "reap" });
  if (reportSurvivors(rows2)) process.exitCode = 1;
  if (json) printJson({ dryRun, rows: rows2, freedBytes: memoryOf(withOutcome(rows2, "killed")) });
  else if (rows2.every(({ outcome }) => outcome === "gone")) {
    if (!quiet) print(all ? "Nothing to reap." : "No leftover test processes.");
  } else if (!dryRun) await printKilled(rows2);
  else {
    await printRows(rows2);
    print(`Would kill ${processesIn(rows2)} and free ${formatSize(memoryOf(rows2))}.`);
  }
}
var init_reap2 = __esm({
  "packages/cli/src/commands/reap.ts"() {
    "use strict";
    init_internal();
    init_print();
    init_rows();
    init_say();
  }
});

// packages/cli/src/commands/scan.ts
var scan_exports = {};
__export(scan_exports, {
  scan: () => scan
});
async function scan({
  verbose,
  json,
  within
}) {
  const all = await scanRows(await planSurvey({ all: true, wholeTrees: verbose, within, warn }));
  const [kills = [], suspects = [], kept = []] = ["kill", "suspect", "keep"].map(
    (name) => all.filter(({ verdict }) => verdict === name)
  );
  const rows2 = [...kills, ...suspects, ...verbose ? kept : []];
  if (json) return printJson({ rows: rows2 });
  await printRows(rows2, true);
  if (kills.length > 0) {
    const flags = `${kills.every(({ kind }) => kind === "test") ? "" : " --all"}${within ? ` --within ${quote(within)}` : ""}`;
    printText(`To kill ${processesIn(kills)} and free ${formatSize(memoryOf(kills))}: ${PROGRAM2} reap${flags}`);
  }
  if (suspects.length > 0) {
    const pid = suspects.length === 1 ? suspects[0]?.pid : "PID";
    print(
      `${countOf(suspects.length, "suspect")}. To see why: ${PROGRAM2} explain ${pid}`,
      `To end one: ${PROGRAM2} kill ${pid}`
    );
  }
  if (kills.length + suspects.length === 0) print("Nothing to kill, and no suspects.");
}
var init_scan = __esm({
  "packages/cli/src/commands/scan.ts"() {
    "use strict";
    init_internal();
    init_internal2();
    init_print();
    init_rows();
    init_say();
    init_self();
  }
});

// packages/cli/src/commands/explain.ts
var explain_exports = {};
__export(explain_exports, {
  explain: () => explain2
});
async function explain2(pid, { json }) {
  const plan = await planSurvey({ all: true, warn });
  const found = await explain(plan, pid);
  if (json) return printJson(found);
  const decisive = found.rules.findIndex(({ verdict }) => verdict);
  print(
    `pid ${pid}: ${found.command}`,
    `kind: ${found.kind ? `${found.kind} (${found.pattern})` : "none"}`,
    `age ${formatDuration(found.ageSeconds * 1e3)}, CPU ${found.cpuPercent}%, memory ${formatSize(found.memoryBytes)}, tree ${found.pids.join(" ")}`,
    "",
    `verdict: ${paint(VERDICT_STYLES[found.verdict], found.verdict)}`,
    ...found.reasons.map((reason) => `  ${reason}`),
    "",
    "rules (the first with a verdict decides):",
    ...found.rules.map(
      ({ rule, verdict, reasons }, index) => `${index === decisive ? ">" : " "} ${rule.padEnd(12)} ${(verdict ?? "-").padEnd(8)} ${reasons[0]}`
    )
  );
  if (found.signals.length === 0) return;
  print(
    "",
    `signals (score ${found.score?.toFixed(2)}, threshold ${plan.settings.threshold}):`,
    ...found.signals.map(
      ({ name, weight, present }) => `  ${name.padEnd(24)} ${weight.toFixed(2)}  ${present === null ? "unknown" : present ? "yes" : "no"}`
    )
  );
}
var init_explain2 = __esm({
  "packages/cli/src/commands/explain.ts"() {
    "use strict";
    init_internal();
    init_print();
    init_rows();
    init_say();
  }
});

// packages/cli/src/commands/kill.ts
var kill_exports = {};
__export(kill_exports, {
  kill: () => kill
});
async function kill(pids, options, command) {
  const { port, json, within } = options;
  if (pids.length > 0 === (port !== void 0)) command.error("error: give either pids or --port");
  const plan = await planSurvey({ all: true, within, warn });
  const { rows: rows2, problems } = await killRequested(plan, port === void 0 ? { pids } : { port });
  for (const problem of problems) say(problem);
  if (reportSurvivors(rows2) || problems.length > 0) process.exitCode = 1;
  if (json) return printJson({ dryRun: false, rows: rows2, freedBytes: memoryOf(withOutcome(rows2, "killed")) });
  await printKilled(rows2);
  print(...withOutcome(rows2, "gone").map(({ pid }) => `pid ${pid} was already ending, and has gone.`));
}
var init_kill2 = __esm({
  "packages/cli/src/commands/kill.ts"() {
    "use strict";
    init_internal();
    init_print();
    init_rows();
    init_say();
  }
});

// packages/cli/src/commands/patterns.ts
var patterns_exports = {};
__export(patterns_exports, {
  patterns: () => patterns
});
function describeMatch(pattern2) {
  const { programs, paths, interpreters, options, subcommands, alsoArguments, unless } = pattern2;
  const parts = [
    programs ?? interpreters,
    paths,
    options,
    subcommands,
    pattern2.firstArguments,
    pattern2.arguments,
    alsoArguments
  ];
  const text = parts.flatMap((list3) => list3?.join("|") ?? []).join(" ");
  return escapeControls(unless?.length ? `${text}, unless ${unless.join("|")}` : text);
}
async function patterns({ json }) {
  const own = (await loadConfig()).patterns;
  const all = [...own, ...BUILT_IN_PATTERNS];
  const sourceOf = (pattern2) => own.includes(pattern2) ? "config" : "built-in";
  if (json) {
    return printJson({
      patterns: all.map((pattern2) => ({
        name: pattern2.name,
        kind: pattern2.kind,
        source: sourceOf(pattern2),
        matches: describeMatch(pattern2),
        overdueSeconds: pattern2.overdueMs === void 0 ? null : pattern2.overdueMs / 1e3,
        signal: pattern2.signal,
        graceSeconds: pattern2.graceMs / 1e3
      }))
    });
  }
  const table = await renderTable(
    [
      { title: "NAME", text: (pattern2) => escapeControls(pattern2.name) + (own.includes(pattern2) ? " (config)" : "") },
      { title: "KIND", text: ({ kind }) => kind },
      { title: "OVERDUE", text: ({ overdueMs }) => overdueMs === void 0 ? "-" : formatDuration(overdueMs) },
      { title: "SIGNAL", text: ({ signal }) => signal },
      { title: "GRACE", text: ({ graceMs }) => formatDuration(graceMs) },
      { title: "MATCHES", text: describeMatch, shrinks: true }
    ],
    all
  );
  print(...table);
}
var init_patterns = __esm({
  "packages/cli/src/commands/patterns.ts"() {
    "use strict";
    init_internal();
    init_print();
    init_table2();
  }
});

// packages/cli/src/commands/logs.ts
var logs_exports = {};
__export(logs_exports, {
  logs: () => logs
});
function describe({ time, event, by, rule, pid, memoryBytes, testFile, command, reasons }) {
  const date = new Date(time);
  const localTime = attempt(() => new Date(date.getTime() - date.getTimezoneOffset() * 6e4).toISOString()) ?? time;
  const what = testFile && !command?.includes(testFile) ? `${command} (${testFile})` : command;
  const facts = [pid && `pid ${pid}`, memoryBytes && formatSize(memoryBytes), what].filter(Boolean).join("  ");
  const action = `${by} ${event === "hook" ? rule : event === by ? "" : event}`;
  return `${localTime.slice(0, 19).replace("T", " ")}  ${action.padEnd(14)}  ${facts}${facts && ": "}${reasons.join("; ")}`;
}
function createTail() {
  let position = { inode: -1, offset: 0 };
  const inodeOf = (path) => attempt(() => (0, import_node_fs16.statSync)(path).ino);
  return () => {
    const stats = attempt(() => (0, import_node_fs16.statSync)(logPath()));
    if (stats?.ino === position.inode && stats.size === position.offset) return [];
    const isSameFile = stats?.ino === position.inode && stats.size > position.offset;
    const wasRotated = !isSameFile && (position.inode === -1 || inodeOf(olderLogPath()) === position.inode);
    const older = wasRotated ? readLogFile(olderLogPath()).subarray(position.offset) : "";
    const bytes = readLogFile(logPath());
    const start2 = isSameFile ? position.offset : 0;
    position = { inode: stats?.ino ?? 0, offset: bytes.lastIndexOf("\n") + 1 };
    return parseLog(`${older}
${bytes.subarray(start2, position.offset)}`);
  };
}
async function logs({
  lines,
  follow: follow2,
  json
}) {
  const show = (entries2) => json ? print(...entries2.map((entry) => JSON.stringify(entry))) : printText(...entries2.map(describe));
  const next = createTail();
  const entries = next();
  show(entries.slice(Math.max(0, entries.length - lines)));
  if (entries.length === 0 && !follow2 && !json) print("The log is empty.");
  while (follow2 && !outputIsClosed()) {
    await sleep(FOLLOW_POLL_MS);
    show(next());
  }
}
var import_node_fs16, FOLLOW_POLL_MS;
var init_logs = __esm({
  "packages/cli/src/commands/logs.ts"() {
    "use strict";
    import_node_fs16 = require("node:fs");
    init_internal();
    init_print();
    FOLLOW_POLL_MS = 200;
  }
});

// packages/cli/src/daemon/record.ts
function writeRecord(record) {
  const draft = `${recordPath(record)}.draft`;
  const text = `${JSON.stringify({ version: RECORD_VERSION, ...record })}
`;
  writeInFolder(draft, () => (0, import_node_fs17.writeFileSync)(draft, text, { mode: PRIVATE_FILE }));
  (0, import_node_fs17.renameSync)(draft, recordPath(record));
}
function removeRecord(record) {
  for (const ending of ["", ".draft"]) attempt(() => (0, import_node_fs17.rmSync)(recordPath(record) + ending));
}
function liveRecords(source, except) {
  const names = (attempt(() => (0, import_node_fs17.readdirSync)(statePath("daemon"))) ?? []).filter(
    (name) => name.endsWith(".json") && !(except && recordPath(except).endsWith(`/${name}`))
  );
  const { boot, namespace } = source.place();
  const records = names.flatMap((name) => {
    const record = attempt(() => JSON.parse((0, import_node_fs17.readFileSync)(statePath("daemon", name), "utf8")));
    if (!record?.report || !Number.isInteger(record.pid) || typeof record.namespace !== "string") return [];
    if (record.boot === boot && record.namespace !== namespace) return [];
    if (record.boot === boot && findLive(source, record)) return record;
    removeRecord(record);
    return [];
  });
  return records.sort(byAge);
}
var import_node_fs17, RECORD_VERSION, recordPath, findDaemon;
var init_record = __esm({
  "packages/cli/src/daemon/record.ts"() {
    "use strict";
    import_node_fs17 = require("node:fs");
    init_internal();
    RECORD_VERSION = 1;
    recordPath = (record) => statePath("daemon", `${keyOf(record)}-${record.namespace.replace(/\D/g, "")}.json`);
    findDaemon = (source = systemSource()) => liveRecords(source).find(({ elected }) => elected);
  }
});

// packages/cli/templates/skill.md
var skill_default;
var init_skill = __esm({
  "packages/cli/templates/skill.md"() {
    skill_default = "---\nname: test-orphan-guard\ndescription: Run tests with a memory limit so that they leave no process behind, and find and clean up leaked processes. Use before running a test suite, when a test command was blocked for having no memory limit, when a port is already in use, or when the machine is slow after test runs.\n---\n\n# Guard test runs, and clean up after them\n\n## Running tests\n\nPut the guard in front of each test command:\n\n    @@PROGRAM@@ run --memory 2G -- npm test\n\n- The command's output and exit code pass through unchanged. Every process of the run ends with it.\n- Add `--timeout 5m` to a suite that may hang. Exit 124 means that time ran out.\n- Exit 137 means the run passed its memory limit, and stderr names its largest processes. Look for the cause before you raise the limit.\n- If stderr lists processes that outlived the run, a test lacks a teardown. They have been ended; tell the user which test started them.\n- Do not guard a server that should stay up after the command returns.\n\n## Looking before killing\n\n    @@PROGRAM@@ scan           # what would be killed, and what is only suspect\n    @@PROGRAM@@ explain PID    # every rule for one process\n    @@PROGRAM@@ logs           # what was killed, and why\n\n## Cleaning up\n\n    @@PROGRAM@@ reap               # leftover test processes\n    @@PROGRAM@@ reap --all         # orphaned servers and browsers too\n    @@PROGRAM@@ kill --port 3000   # a server that you started\n\n`reap` kills only what has lost its owner or runs away. A suspect may be in use: ask the user before you `kill` one that you did not start. Never use `pkill` or `killall` for this, because they also hit the user's editor and other sessions.\n";
  }
});

// packages/cli/src/install/json-edit.ts
function nodeAt(text, path) {
  const root = (0, import_jsonc_parser.parseTree)(text, [], { allowTrailingComma: true });
  return root && (0, import_jsonc_parser.findNodeAtLocation)(root, path);
}
function indentAt(text, offset) {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}
function append(text, path, key, value) {
  const parent = nodeAt(text, path);
  const last = parent.children?.at(-1);
  const label = key === void 0 ? "" : `${JSON.stringify(key)}: `;
  if (last && !text.slice(parent.offset, last.offset).includes("\n")) {
    return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);
  }
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = indentAt(text, parent.offset);
  const lineStart = newline + (last ? indentAt(text, last.offset) : outer + step);
  const item = lineStart + label + JSON.stringify(value, null, step).replace(/\n/g, lineStart);
  if (last) return splice(text, endOf(last), endOf(last), `,${item}`);
  return splice(text, parent.offset + 1, parent.offset + 1, parent.length === 2 ? item + newline + outer : item);
}
function replace(text, path, json) {
  const node = nodeAt(text, path);
  return splice(text, node.offset, endOf(node), json);
}
function commaAfter(text, node) {
  const scanner = (0, import_jsonc_parser.createScanner)(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : void 0;
}
function remove(text, path) {
  const value = nodeAt(text, path);
  const item = value.parent?.type === "property" ? value.parent : value;
  const parent = item.parent;
  const previous = parent.children?.[parent.children.indexOf(item) - 1];
  const comma = commaAfter(text, previous ?? item);
  const withoutComma = (edited2) => comma === void 0 ? edited2 : splice(edited2, comma, comma + 1);
  const before = text.slice(0, item.offset).trimEnd();
  const start2 = /^\s*\/\/|[\s,]\/\/[^"]*$/.test(before.slice(before.lastIndexOf("\n") + 1)) ? item.offset : before.length;
  const edited = previous ? withoutComma(splice(text, start2, endOf(item))) : splice(withoutComma(text), start2, endOf(item));
  const inside = edited.slice(parent.offset + 1, endOf(parent) - 1 - (text.length - edited.length));
  return inside.trim() ? edited : splice(edited, parent.offset + 1, parent.offset + 1 + inside.length);
}
var import_jsonc_parser, endOf, splice;
var init_json_edit = __esm({
  "packages/cli/src/install/json-edit.ts"() {
    "use strict";
    import_jsonc_parser = require("jsonc-parser");
    endOf = ({ offset, length }) => offset + length;
    splice = (text, start2, end, inserted = "") => text.slice(0, start2) + inserted + text.slice(end);
  }
});

// packages/cli/src/install/claude-settings.ts
function checkSettings(file, text) {
  parseJsonc(file, text);
  const expected = [
    [[], "object"],
    [["hooks"], "object"],
    ...EVENTS.map((event) => [["hooks", event], "array"])
  ];
  for (const [path, type] of expected) {
    const node = nodeAt(text, path);
    const name = path.join(".") || "the whole file";
    if (node && node.type !== type) throw new GuardError(`${file}: ${name} must be a JSON ${type}`);
    const keys = node?.type === "object" ? (node.children ?? []).map(({ children }) => children?.[0]?.value) : [];
    const twice = ["hooks", ...EVENTS].find((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
    if (twice) throw new GuardError(`${file}: the key "${twice}" is there twice`);
  }
}
function ourHooks(text, event) {
  const node = nodeAt(text, ["hooks", event]);
  const groups = node ? (0, import_jsonc_parser2.getNodeValue)(node) : [];
  return groups.flatMap(
    (group, groupIndex) => (Array.isArray(group?.hooks) ? group.hooks : []).map((hook, index) => ({
      path: ["hooks", event, groupIndex, "hooks", index],
      command: String(hook?.command)
    }))
  ).filter(({ command }) => OUR_COMMAND.test(command)).reverse();
}
function emptyContainers(text) {
  const found = CONTAINERS.flatMap((path) => {
    const node = nodeAt(text, path);
    if (!node) return path.length === 0 ? [["", ""]] : [];
    return node.children?.length ? [] : [[path.join("."), text.slice(node.offset, node.offset + node.length)]];
  });
  return Object.fromEntries(found);
}
function withHooks(settings, program, wrap) {
  let text = nodeAt(settings, []) ? settings : `${settings}{}
`;
  if (!nodeAt(text, ["hooks"])) text = append(text, [], "hooks", {});
  for (const event of EVENTS) {
    const command = `${program} hook ${event === "PreToolUse" ? `pre-tool-use${wrap ? " --wrap" : ""}` : "stop"}`;
    const installed = ourHooks(text, event);
    const tailOf = (old) => old.split(OUR_COMMAND).at(-1) ?? "";
    for (const { path, command: old } of installed)
      text = replace(text, [...path, "command"], JSON.stringify(command + tailOf(old)));
    if (installed.length > 0) continue;
    const group = {
      matcher: event === "PreToolUse" ? "Bash" : void 0,
      hooks: [{ type: "command", command, timeout: TIMEOUTS[event] }]
    };
    text = nodeAt(text, ["hooks", event]) ? append(text, ["hooks", event], void 0, group) : append(text, ["hooks"], event, [group]);
  }
  return text;
}
function withoutHooks(settings, emptyBefore) {
  let text = settings;
  const removeIfEmptied = (path) => {
    if (childCount(text, path) > 0) return;
    const before = emptyBefore[path.join(".")];
    if (before === "") text = text.replace(/\{\}\n$/, "");
    else if (before) text = replace(text, path, before);
    else if (path.length > 0) text = remove(text, path);
  };
  for (const event of [...EVENTS].reverse()) {
    const installed = ourHooks(text, event);
    for (const { path } of installed)
      text = remove(text, childCount(text, path.slice(0, -1)) === 1 ? path.slice(0, -2) : path);
    if (installed.length > 0) removeIfEmptied(["hooks", event]);
  }
  if (text !== settings) for (const path of [["hooks"], []]) removeIfEmptied(path);
  return text;
}
var import_jsonc_parser2, EVENTS, TIMEOUTS, OUR_COMMAND, childCount, CONTAINERS;
var init_claude_settings = __esm({
  "packages/cli/src/install/claude-settings.ts"() {
    "use strict";
    init_internal();
    import_jsonc_parser2 = require("jsonc-parser");
    init_json_edit();
    EVENTS = ["PreToolUse", "Stop", "SessionEnd"];
    TIMEOUTS = { PreToolUse: 10, Stop: 30, SessionEnd: 10 };
    OUR_COMMAND = /test-orphan-guard(\.js)?['"]? hook (pre-tool-use( --wrap)?|stop)(?![\w-])/;
    childCount = (text, path) => nodeAt(text, path)?.children?.length ?? 0;
    CONTAINERS = [...EVENTS.map((event) => ["hooks", event]), ["hooks"], []];
  }
});

// packages/cli/src/install/files.ts
function differences({ before, after }) {
  const [removed = [], added = []] = [before, after].map(
    (bytes) => bytes?.length ? String(bytes).replace(/\r?\n$/, "").split(/\r?\n/) : []
  );
  const changed = (lines, others) => {
    const left = [...others];
    const bare = (line) => line.replace(/,$/, "");
    return lines.filter((line) => {
      const at = left.findIndex((other) => bare(other) === bare(line));
      return at < 0 || !left.splice(at, 1);
    });
  };
  return [...changed(removed, added).map((line) => `- ${line}`), ...changed(added, removed).map((line) => `+ ${line}`)];
}
function write2(path, bytes) {
  const stats = (0, import_node_fs18.statSync)(path, { throwIfNoEntry: false });
  if (stats && (stats.mode & 146) === 0) throw new Error("it is read-only");
  if (stats) (0, import_node_fs18.accessSync)(path, import_node_fs18.constants.W_OK);
  const target = !stats && isLink(path) ? (0, import_node_path5.resolve)((0, import_node_path5.dirname)(path), (0, import_node_fs18.readlinkSync)(path)) : path;
  makeFolder((0, import_node_path5.dirname)(target));
  import_write_file_atomic.default.sync(target, bytes);
}
function applyChange(change, dryRun) {
  const { path, before, after } = change;
  if (before === after || before && after?.equals(before)) return false;
  if (dryRun) {
    printText(
      `Would ${!after ? "remove" : before ? "change" : "create"} ${path}:`,
      ...differences(change).map((line) => line.replace(/\t/g, "  "))
    );
    return true;
  }
  try {
    if (after || isLink(path)) write2(path, after ?? Buffer.alloc(0));
    else (0, import_node_fs18.rmSync)(path);
  } catch (error) {
    throw new GuardError(`cannot write ${path}: ${messageOf(error)}`);
  }
  return true;
}
var import_node_fs18, import_node_path5, import_write_file_atomic, LIMIT_BYTES2, isLink;
var init_files2 = __esm({
  "packages/cli/src/install/files.ts"() {
    "use strict";
    import_node_fs18 = require("node:fs");
    import_node_path5 = require("node:path");
    init_internal();
    import_write_file_atomic = __toESM(require("write-file-atomic"));
    init_print();
    LIMIT_BYTES2 = 4 * 1024 * 1024;
    isLink = (path) => attempt(() => (0, import_node_fs18.lstatSync)(path).isSymbolicLink()) ?? false;
  }
});

// packages/cli/src/install/installer.ts
function pathsIn(text, isFish = false) {
  const quoted = isFish ? /'(?:[^'\\]|\\.)*'/gs : /(?:'[^']*'|\\')+/g;
  const found = text.match(new RegExp(`${quoted.source}|(?<=^|[\\s=(])/[^\\s;)]+`, "gs")) ?? [];
  const unquote = (word) => isFish ? word.slice(1, -1).replace(/\\(.)/g, "$1") : word.replace(/'([^']*)'|\\(')/g, "$1$2");
  return found.map((word) => word.startsWith("/") ? word : unquote(word)).filter((word) => word.startsWith("/"));
}
var init_installer = __esm({
  "packages/cli/src/install/installer.ts"() {
    "use strict";
  }
});

// packages/cli/src/install/claude.ts
function readFiles(project) {
  const folder = project ? (0, import_node_path6.resolve)(".claude") : process.env.CLAUDE_CONFIG_DIR || (0, import_node_path6.join)(homeFolder(), ".claude");
  const [settings, skill] = ["settings.json", `skills/${PROGRAM2}/SKILL.md`].map((name) => {
    const before = readUserBytes((0, import_node_path6.join)(folder, name), LIMIT_BYTES2);
    return { path: (0, import_node_path6.join)(folder, name), before, after: before };
  });
  try {
    const text = readUserText(settings.path, LIMIT_BYTES2) ?? "";
    checkSettings(settings.path, text);
    return { settings, skill, text, receipt: attempt(() => JSON.parse(RECEIPT.exec(String(skill.before))?.[1] ?? "")) };
  } catch (error) {
    throw new GuardError(`${messageOf(error)}; the file was left as it is`);
  }
}
function encode(edited, text, before = Buffer.alloc(0)) {
  return Buffer.concat([before.subarray(0, before.length - Buffer.byteLength(text)), Buffer.from(edited)]);
}
function install({ project, wrap = false, dryRun }) {
  const { settings, skill, text, receipt } = readFiles(project);
  settings.after = encode(withHooks(text, project ? IN_PROJECT : absoluteInvocation(), wrap), text, settings.before);
  if (!isStrict(text)) warn(`${settings.path} has comments or trailing commas, which Claude Code may refuse`);
  if (skill.before && !receipt) warn(`${skill.path} is not the one that this command writes, so it was left as it is`);
  else {
    const noted = receipt ?? {
      version: 1,
      createdSettings: !settings.before,
      emptyBefore: emptyContainers(text)
    };
    const body = skill_default.replace(/@@PROGRAM@@/g, () => project ? PROGRAM2 : invocation());
    skill.after = Buffer.from(
      `${body}
<!-- Written by \`test-orphan-guard install claude\`. ${JSON.stringify(noted)} -->
`
    );
  }
  const changed = [settings, skill].filter((change) => applyChange(change, dryRun));
  if (changed.length === 0) printText(`The hooks are already in ${settings.path}.`);
  else if (!dryRun) printText(`The hooks are in ${settings.path}.`, `The skill is in ${skill.path}.`);
}
function uninstall({ project, dryRun }) {
  const { settings, skill, text, receipt } = readFiles(project);
  const edited = withoutHooks(text, receipt?.emptyBefore ?? {});
  if (edited !== text)
    settings.after = receipt?.createdSettings && edited === "" ? void 0 : encode(edited, text, settings.before);
  if (receipt) skill.after = void 0;
  const changed = [settings, skill].filter((change) => applyChange(change, dryRun));
  if (changed.length === 0) printText(`There are no hooks of ${PROGRAM2} in ${settings.path}.`);
  if (changed.length === 0 || dryRun) return;
  for (const folder of [(0, import_node_path6.dirname)(skill.path), (0, import_node_path6.dirname)((0, import_node_path6.dirname)(skill.path)), (0, import_node_path6.dirname)(settings.path)])
    attempt(() => (0, import_node_fs19.rmdirSync)(folder));
  printText(`Removed the hooks from ${settings.path}, and the skill.`);
}
function installedHooks() {
  const found = [false, true].flatMap((project) => {
    const { settings, text } = readFiles(project);
    const commands = EVENTS.flatMap((event) => ourHooks(text, event)).map(({ command }) => command);
    if (commands.length === 0) return [];
    const missing = EVENTS.slice(0, 2).find((event) => ourHooks(text, event).length === 0);
    const flags = `${project ? " --project" : ""}${commands.some((command) => command.endsWith("--wrap")) ? " --wrap" : ""}`;
    return {
      file: settings.path,
      paths: commands.flatMap((command) => pathsIn(command)),
      flags,
      lacks: missing && `the ${missing} hook`
    };
  });
  return found.filter(({ file }, index) => index === 0 || file !== found[0]?.file);
}
var import_node_fs19, import_node_path6, IN_PROJECT, RECEIPT, isStrict, claudeInstaller;
var init_claude = __esm({
  "packages/cli/src/install/claude.ts"() {
    "use strict";
    import_node_fs19 = require("node:fs");
    import_node_path6 = require("node:path");
    init_internal();
    init_skill();
    init_print();
    init_say();
    init_self();
    init_claude_settings();
    init_files2();
    init_installer();
    IN_PROJECT = `PATH="$CLAUDE_PROJECT_DIR/node_modules/.bin:$PATH" ${PROGRAM2}`;
    RECEIPT = /^<!-- Written by `test-orphan-guard install claude`\. (\{.*\}) -->\r?$/m;
    isStrict = (text) => !text.trim() || attempt(() => JSON.parse(text)) !== void 0;
    claudeInstaller = { install, uninstall };
  }
});

// packages/cli/src/daemon/invocation.ts
var daemonArguments;
var init_invocation = __esm({
  "packages/cli/src/daemon/invocation.ts"() {
    "use strict";
    init_self();
    daemonArguments = () => ["--max-semi-space-size=1", scriptPath(), "start", "--foreground"];
  }
});

// packages/cli/src/daemon/stop.ts
async function stopDaemon() {
  const source = systemSource();
  const daemons = liveRecords(source).filter(({ elected }) => elected);
  const endings = await terminate(
    source,
    () => daemons.flatMap((daemon) => findLive(source, daemon) ?? []).map((entry) => ({ entry, signal: "SIGTERM", graceMs: GRACE_MS }))
  );
  const survivor = endings.find(({ ended }) => !ended);
  if (survivor) throw new GuardError(`could not stop the daemon (pid ${survivor.target.entry.pid})`);
  for (const daemon of daemons) removeRecord(daemon);
  return daemons[0]?.pid;
}
var GRACE_MS;
var init_stop = __esm({
  "packages/cli/src/daemon/stop.ts"() {
    "use strict";
    init_internal();
    init_record();
    GRACE_MS = 5e3;
  }
});

// packages/cli/src/install/service-files.ts
function checkPrintable({ argv, environment }) {
  const bad = [...argv, ...Object.values(environment)].find((text) => new RegExp("\\p{Cc}", "u").test(text));
  if (bad) throw new GuardError(`a service cannot hold a control character, as in ${JSON.stringify(bad)}`);
}
function renderUnit(spec) {
  checkPrintable(spec);
  const argv = /^[\w/. +@-]+$/.test(spec.argv[0] ?? "") ? spec.argv : ["/bin/sh", "-c", 'exec "$0" "$@"', ...spec.argv];
  return `[Unit]
Description=test-orphan-guard: kills leaked test processes and orphaned servers

[Service]
ExecStart=${argv.map((word) => unitWord(word).replace(/\$/g, "$$$$")).join(" ")}
${Object.entries(spec.environment).map(([name, value]) => `Environment=${unitWord(`${name}=${value}`)}
`).join("")}Restart=on-failure
RestartSec=5

[Install]
WantedBy=default.target
`;
}
function renderPlist(spec) {
  checkPrintable(spec);
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>
  ${xmlString(LABEL)}
  <key>ProgramArguments</key>
  <array>
${spec.argv.map((word) => `    ${xmlString(word)}
`).join("")}  </array>
  <key>EnvironmentVariables</key>
  <dict>
${Object.entries(spec.environment).map(([name, value]) => `    <key>${name}</key>
    ${xmlString(value)}
`).join("")}  </dict>
  <key>RunAtLoad</key>
  <true/>
  <key>KeepAlive</key>
  <dict>
    <key>SuccessfulExit</key>
    <false/>
  </dict>
</dict>
</plist>
`;
}
function programPaths(text) {
  const fromUnit = /^ExecStart=(.*)$/m.exec(text)?.[1]?.match(/"(?:[^"\\]|\\.)*"/g) ?? [];
  const fromPlist = /<array>(.*?)<\/array>/s.exec(text)?.[1]?.match(/(?<=<string>).*(?=<\/string>)/g) ?? [];
  const unescapeXml = (entity) => Object.keys(XML_ESCAPES).find((key) => XML_ESCAPES[key] === entity) ?? entity;
  return [
    ...fromUnit.map((word) => word.slice(1, -1).replace(/\\(.)|%(%)|\$(\$)/g, "$1$2$3")),
    ...fromPlist.map((word) => word.replace(/&\w+;/g, unescapeXml))
  ].filter((word) => word.startsWith("/"));
}
var LABEL, UNIT, unitWord, XML_ESCAPES, xmlString;
var init_service_files = __esm({
  "packages/cli/src/install/service-files.ts"() {
    "use strict";
    init_internal();
    LABEL = "dev.test-orphan-guard.daemon";
    UNIT = "test-orphan-guard.service";
    unitWord = (text) => `"${text.replace(/[\\"]/g, "\\$&").replace(/%/g, "%%")}"`;
    XML_ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
    xmlString = (text) => `<string>${text.replace(/[&<>]/g, (character) => XML_ESCAPES[character])}</string>`;
  }
});

// packages/cli/src/install/service-managers.ts
function call(program, ...args) {
  const { status: status2, stderr, error } = (0, import_node_child_process.spawnSync)(program, args, { encoding: "utf8", timeout: 6e4 });
  return status2 === 0 ? void 0 : `${program} ${args.join(" ")}: ${error?.message ?? (stderr.trim() || `exit ${status2}`)}`;
}
function systemd() {
  const systemctl = (...args) => call("systemctl", "--user", ...args);
  return {
    path: (0, import_node_path7.join)(configHome(), "systemd", "user", UNIT),
    render: renderUnit,
    absence: () => systemctl("show-environment") && "no systemd user manager is running (on WSL, set systemd=true under [boot] in /etc/wsl.conf)",
    async load() {
      const failure2 = systemctl("daemon-reload") ?? systemctl("enable", UNIT) ?? systemctl("restart", UNIT);
      if (failure2) throw new GuardError(failure2);
    },
    unload: () => void systemctl("disable", "--now", UNIT),
    forget: () => void systemctl("daemon-reload")
  };
}
function launchd() {
  const path = (0, import_node_path7.join)(homeFolder(), "Library", "LaunchAgents", `${LABEL}.plist`);
  const domain = `gui/${process.getuid?.()}`;
  const unload = () => void call("launchctl", "bootout", `${domain}/${LABEL}`);
  return {
    path,
    render: renderPlist,
    absence: () => call("launchctl", "print", domain) && "launchd has no desktop session for this user, as over SSH",
    async load() {
      (0, import_node_fs20.chmodSync)(path, 420);
      unload();
      call("launchctl", "enable", `${domain}/${LABEL}`);
      for (let tries = 1; ; tries++) {
        const failure2 = call("launchctl", "bootstrap", domain, path);
        if (!failure2) return;
        if (tries === BOOTSTRAP_TRIES) throw new GuardError(failure2);
        await sleep(500);
      }
    },
    unload,
    forget: () => {
    }
  };
}
var import_node_child_process, import_node_fs20, import_node_path7, BOOTSTRAP_TRIES, serviceManager;
var init_service_managers = __esm({
  "packages/cli/src/install/service-managers.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    import_node_fs20 = require("node:fs");
    import_node_path7 = require("node:path");
    init_internal();
    init_service_files();
    BOOTSTRAP_TRIES = 16;
    serviceManager = (platform = process.platform) => platform === "darwin" ? launchd() : systemd();
  }
});

// packages/cli/src/install/service.ts
function serviceSpec() {
  const values = {
    ...Object.fromEntries(CARRIED.map((name) => [name, process.env[name]])),
    GUARD_STATE_DIR: process.env.GUARD_STATE_DIR && stateFolder(),
    TEST_ORPHAN_GUARD_WITHIN: resolveWithin(void 0),
    [KEEP_VARIABLE]: "1"
  };
  const environment = Object.fromEntries(Object.entries(values).filter(([, value]) => value));
  return { argv: [nodePath(), ...daemonArguments()], environment };
}
async function install2({ dryRun }) {
  const { path, render, absence, load } = serviceManager();
  const text = render(serviceSpec());
  if (dryRun) {
    say(`would write this to ${path}, and start it now and at login`);
    return print(text.trimEnd());
  }
  const missing = absence();
  if (missing) throw new GuardError(`${missing}. Without a service manager, run \`${PROGRAM2} start\` after each boot.`);
  applyChange({ path, before: readUserBytes(path, LIMIT_BYTES2), after: Buffer.from(text) }, false);
  await stopDaemon();
  await load();
  for (const deadline = now() + START_WAIT_MS; !findDaemon() && now() < deadline; ) await sleep(50);
  const daemon = findDaemon();
  printText(`Installed ${path}. It starts at each login.`);
  print(
    daemon ? `The daemon is running (pid ${daemon.pid}).` : `The daemon has not reported yet; check with \`${PROGRAM2} status\`.`
  );
}
function uninstall2({ dryRun }) {
  const { path, unload, forget } = serviceManager();
  const before = readUserBytes(path, LIMIT_BYTES2);
  if (!before || dryRun) {
    printText(before ? `Would stop the service and remove ${path}.` : "The service is not installed.");
    return;
  }
  unload();
  applyChange({ path, before, after: void 0 }, false);
  forget();
  printText(`Stopped the service and removed ${path}.`);
}
function installedService() {
  const { path } = serviceManager();
  const bytes = readUserBytes(path, LIMIT_BYTES2);
  return bytes ? [{ file: path, paths: programPaths(String(bytes)) }] : [];
}
var CARRIED, START_WAIT_MS, serviceInstaller;
var init_service = __esm({
  "packages/cli/src/install/service.ts"() {
    "use strict";
    init_internal();
    init_invocation();
    init_record();
    init_stop();
    init_print();
    init_say();
    init_self();
    init_files2();
    init_service_files();
    init_service_managers();
    CARRIED = [
      "XDG_CONFIG_HOME",
      "CLAUDE_CONFIG_DIR",
      "CODEX_HOME",
      "CPU_THRESHOLD",
      "RUNAWAY_AGE_SECONDS",
      "CONFIRM_DELAY",
      "TEST_MATCH"
    ];
    START_WAIT_MS = 5e3;
    serviceInstaller = { install: install2, uninstall: uninstall2 };
  }
});

// packages/cli/src/install/rc-block.ts
function editable(path, bytes) {
  const text = bytes ? toText(bytes) : "";
  if (text.includes("\0")) throw new GuardError(`${path} is not plain text (UTF-16?), so no shell can read it`);
  if (/^# (>>>|<<<) test-orphan-guard /m.test(text.replace(BLOCK, ""))) {
    throw new GuardError(`${path} has only one of the two marker lines of test-orphan-guard; remove that line first`);
  }
  return text;
}
function blockBody(bytes) {
  const [first] = toText(bytes).matchAll(BLOCK);
  return first && String(toBytes(first[2]));
}
function withBlock(path, bytes, lines) {
  const text = editable(path, bytes);
  const block = (remark) => toText(Buffer.from([BEGIN + remark, ...lines, END, ""].join("\n")));
  let count = 0;
  const replaced = text.replace(BLOCK, (_, remark) => count++ === 0 ? block(remark) : "");
  if (count > 0) return toBytes(replaced);
  if (!bytes) return toBytes(block(CREATED));
  return toBytes(text === "" || text.endsWith("\n") ? text + block("") : `${text}
${block(ADDED_NEWLINE)}`);
}
function withoutBlock(path, bytes) {
  const text = editable(path, bytes);
  const last = [...text.matchAll(BLOCK)].at(-1);
  const rest = text.replace(BLOCK, "");
  if (last?.[1] === CREATED && rest === "") return void 0;
  const endsFile = last && last.index + last[0].length === text.length;
  return toBytes(endsFile && last[1] === ADDED_NEWLINE ? rest.replace(/\n$/, "") : rest);
}
var BEGIN, END, ADDED_NEWLINE, CREATED, BLOCK, toText, toBytes;
var init_rc_block = __esm({
  "packages/cli/src/install/rc-block.ts"() {
    "use strict";
    init_internal();
    BEGIN = "# >>> test-orphan-guard >>>";
    END = "# <<< test-orphan-guard <<<";
    ADDED_NEWLINE = " (after a line with no end)";
    CREATED = " (in a new file)";
    BLOCK = new RegExp(
      `(?<=^|\\n|^\xEF\xBB\xBF)${BEGIN}([^\\r\\n]*)\\r?\\n((?:(?!${BEGIN})[^])*?)(?<=\\n)${END}[^\\n]*\\n?`,
      "g"
    );
    toText = (bytes) => bytes.toString("latin1");
    toBytes = (text) => Buffer.from(text, "latin1");
  }
});

// packages/cli/src/install/shell.ts
function zshFolder() {
  if (process.env.ZDOTDIR) return process.env.ZDOTDIR;
  if (!readUserBytes((0, import_node_path8.join)(homeFolder(), ".zshenv"), LIMIT_BYTES2)?.includes("ZDOTDIR")) return homeFolder();
  const { stdout } = (0, import_node_child_process2.spawnSync)("zsh", ["-c", "print -rn -- $'\\0'$ZDOTDIR"], { encoding: "utf8", timeout: 1e4 });
  return stdout?.split("\0")[1] || homeFolder();
}
function rcFile(shell, platform = process.platform) {
  if (shell === "zsh") return (0, import_node_path8.join)(zshFolder(), ".zshrc");
  if (shell === "fish") return (0, import_node_path8.join)(configHome(), "fish", "config.fish");
  if (platform !== "darwin") return (0, import_node_path8.join)(homeFolder(), ".bashrc");
  const profiles = BASH_PROFILES.map((name) => (0, import_node_path8.join)(homeFolder(), name));
  return profiles.find((path) => (0, import_node_fs21.existsSync)(path)) ?? profiles[0];
}
function candidateFiles(shell) {
  const others = { zsh: [".zshrc"], bash: [".bashrc", ...BASH_PROFILES], fish: [] }[shell];
  return [.../* @__PURE__ */ new Set([rcFile(shell), ...others.map((name) => (0, import_node_path8.join)(homeFolder(), name))])];
}
function loginShell() {
  const name = baseName(process.env.SHELL ?? "");
  if (SHELLS.includes(name)) return name;
  throw new GuardError(
    `your shell (${name || "SHELL is not set"}) is not one of ${SHELLS.join(", ")}; name one with --shell`
  );
}
function sourceLine(shell, rc) {
  const file = (0, import_node_path8.resolve)(__dirname, "../../../shell", `${PROGRAM2}.${shell}`);
  const [node, script, source] = [nodePath(), scriptPath(), file].map((path) => quote(path, shell));
  const hasFile = (0, import_node_fs21.existsSync)(file);
  if (shell === "fish") {
    return hasFile ? `if test -f ${source}; set -q TEST_ORPHAN_GUARD_NODE; or set -g TEST_ORPHAN_GUARD_NODE ${node}; source ${source}; end` : `if test -f ${script}; ${node} ${script} init fish | source; end`;
  }
  const inBash = baseName(rc) === ".profile" ? '[ -n "${BASH_VERSION-}" ] && ' : "";
  return hasFile ? `if ${inBash}[ -f ${source} ]; then [ -n "\${TEST_ORPHAN_GUARD_NODE-}" ] || TEST_ORPHAN_GUARD_NODE=${node}; source ${source}; fi` : `if ${inBash}[ -f ${script} ]; then eval "$(${node} ${script} init ${shell})"; fi`;
}
function install3({ shell = loginShell(), dryRun }) {
  const path = rcFile(shell);
  const line = sourceLine(shell, path);
  try {
    const before = readUserBytes(path, LIMIT_BYTES2);
    if (!applyChange({ path, before, after: withBlock(path, before, [line]) }, dryRun)) {
      printText(`The shell integration is already in ${path}.`);
    } else if (!dryRun) printText(`Added the shell integration to ${path}. It applies to each new shell.`);
  } catch (error) {
    say(`${messageOf(error)}. Add this line by hand:`, [line]);
    process.exitCode = 1;
  }
}
function uninstall3({ shell, dryRun }) {
  const changed = (shell ? [shell] : SHELLS).flatMap(candidateFiles).filter((path) => {
    const before = readUserBytes(path, LIMIT_BYTES2);
    return before?.includes("test-orphan-guard") && applyChange({ path, before, after: withoutBlock(path, before) }, dryRun);
  });
  if (changed.length === 0) printText("No rc file has the block that `install shell` adds.");
  else if (!dryRun) printText(...changed.map((path) => `Removed the shell integration from ${path}.`));
}
function installedShells() {
  return SHELLS.flatMap(
    (shell) => candidateFiles(shell).flatMap((file) => {
      const bytes = readUserBytes(file, LIMIT_BYTES2) ?? Buffer.alloc(0);
      const flags = ` --shell ${shell}`;
      const block = blockBody(bytes)?.replace(/^\s*#.*/gm, "").trim();
      if (block) return { file, paths: pathsIn(block, shell === "fish"), flags };
      const line = /^[^#\n]*test-orphan-guard(\.(zsh|bash|fish)| init ).*/m.exec(String(bytes))?.[0];
      const [, , quoted, bare] = /(?:source|\.) +(?:(["'])((?:\/|\$HOME\/)[^"'$\\]+)\1|((?:\/|~\/|\$HOME\/)[^\s"'$\\;]+)(?:[\s;]|$))/.exec(
        line ?? ""
      ) ?? [];
      const path = (quoted ?? bare)?.replace(/^(~|\$HOME)/, homeFolder);
      return line ? { file, paths: path ? [path] : [], flags } : [];
    })
  );
}
var import_node_child_process2, import_node_fs21, import_node_path8, BASH_PROFILES, shellInstaller;
var init_shell = __esm({
  "packages/cli/src/install/shell.ts"() {
    "use strict";
    import_node_child_process2 = require("node:child_process");
    import_node_fs21 = require("node:fs");
    import_node_path8 = require("node:path");
    init_internal();
    init_internal2();
    init_print();
    init_say();
    init_self();
    init_files2();
    init_installer();
    init_rc_block();
    BASH_PROFILES = [".bash_profile", ".bash_login", ".profile"];
    shellInstaller = { install: install3, uninstall: uninstall3 };
  }
});

// packages/cli/src/doctor/check.ts
var ok, note, failure;
var init_check = __esm({
  "packages/cli/src/doctor/check.ts"() {
    "use strict";
    ok = (text) => ({ state: "ok", text });
    note = (text, remedy) => ({ state: "note", text, remedy });
    failure = (text, remedy) => ({ state: "FAIL", text, remedy });
  }
});

// packages/cli/src/doctor/installed.ts
function checkInstalled(target, found) {
  const command = `${PROGRAM2} install ${target}`;
  if (found.length === 0) return [note("not installed", `To set it up: ${command}`)];
  return found.map(({ file, paths, flags = "", lacks }) => {
    const moved = [...new Set(paths)].filter((path) => !(0, import_node_fs22.existsSync)(path));
    if (moved.length > 0)
      return failure(`${file} points to ${moved.join(" and ")}, which has moved`, `Run \`${command}${flags}\` again`);
    return lacks ? failure(`${file} lacks ${lacks}`, `Run \`${command}${flags}\` again`) : ok(`installed in ${file}`);
  });
}
function checkDaemon() {
  const daemon = findDaemon();
  if (daemon?.report.problem)
    return failure(`running, but it kills nothing: ${daemon.report.problem}`, "Mend that; no restart is needed");
  if (daemon) return ok(`running (pid ${daemon.pid})`);
  return installedService().length > 0 ? failure("the service is installed, but the daemon is not running", `Run \`${PROGRAM2} install service\` again`) : note("not running", `To start it once: ${PROGRAM2} start`);
}
var import_node_fs22, MEND_FILE, INSTALLED_CHECKS;
var init_installed = __esm({
  "packages/cli/src/doctor/installed.ts"() {
    "use strict";
    import_node_fs22 = require("node:fs");
    init_record();
    init_claude();
    init_service();
    init_shell();
    init_self();
    init_check();
    MEND_FILE = "Mend that file";
    INSTALLED_CHECKS = [
      { name: "shell integration", run: () => checkInstalled("shell", installedShells()), remedy: MEND_FILE },
      { name: "Claude Code hooks", run: () => checkInstalled("claude", installedHooks()), remedy: MEND_FILE },
      { name: "service", run: () => checkInstalled("service", installedService()), remedy: MEND_FILE },
      { name: "daemon", run: checkDaemon, remedy: "Run this outside the sandbox" }
    ];
  }
});

// packages/cli/src/doctor/machine.ts
function checkMarks() {
  const always = "environment, ancestry and process group";
  const [prlimit, ...args] = rlimitPrefix(createRunId());
  if (prlimit && (0, import_node_child_process3.spawnSync)(prlimit, args).status === 0) return ok(`rlimit, ${always}`);
  if (process.platform !== "linux") return ok(`${always} (macOS has no rlimit mark)`);
  const remedy = "For it, install util-linux (prlimit), leave the hard limit on file locks unlimited, and unset TEST_ORPHAN_GUARD_NO_RLIMIT";
  return note(`${always}, but no rlimit`, remedy);
}
async function checkConfig() {
  await loadSettings();
  resolveWithin(void 0);
  return ok((0, import_node_fs23.existsSync)(configPath()) ? configPath() : `defaults (there is no ${configPath()})`);
}
function checkMcpConfigs() {
  const configs = readMcpConfigs([...userConfigFiles(), ...projectConfigFiles(process.cwd())]);
  if (configs.length === 0) return [ok("none found")];
  return configs.map(({ client, path, servers, error }) => {
    if (error) return failure(error, `Mend that file; until then ${client}'s servers are known by pattern only`);
    const names = [...new Set(servers.map(({ name }) => name))];
    return ok(`${path} (${client}): ${names.join(", ") || "no local servers"}`);
  });
}
function checkHosts() {
  const names = new Set(
    systemSource().list().flatMap(({ argv }) => hostOf(parseProgram(argv)) ?? [])
  );
  return ok([...names].sort().join(", ") || "none running");
}
function checkState() {
  const probe = statePath(`probe-${process.pid}`);
  try {
    writeInFolder(probe, () => (0, import_node_fs23.writeFileSync)(probe, "probe", { mode: PRIVATE_FILE }));
  } finally {
    if ((0, import_node_fs23.existsSync)(probe)) (0, import_node_fs23.unlinkSync)(probe);
  }
  (0, import_node_fs23.appendFileSync)(logPath(), "", { mode: PRIVATE_FILE });
  return ok(`${stateFolder()} is writable`);
}
var import_node_child_process3, import_node_fs23, OUTSIDE_SANDBOX, MACHINE_CHECKS;
var init_machine = __esm({
  "packages/cli/src/doctor/machine.ts"() {
    "use strict";
    import_node_child_process3 = require("node:child_process");
    import_node_fs23 = require("node:fs");
    init_internal();
    init_check();
    OUTSIDE_SANDBOX = "Run this outside the sandbox";
    MACHINE_CHECKS = [
      { name: "process table", run: () => ok(countOf(systemSource().list().length, "process")), remedy: OUTSIDE_SANDBOX },
      { name: "marks", run: checkMarks, remedy: OUTSIDE_SANDBOX },
      { name: "config", run: checkConfig, remedy: "Mend it; nothing is reaped until then" },
      { name: "MCP config", run: checkMcpConfigs, remedy: "Run this from a folder that exists" },
      { name: "IDEs and agents", run: checkHosts, remedy: OUTSIDE_SANDBOX },
      { name: "state and log", run: checkState, remedy: "Make it writable, or set GUARD_STATE_DIR to a folder that is" }
    ];
  }
});

// packages/cli/src/commands/doctor.ts
var doctor_exports = {};
__export(doctor_exports, {
  doctor: () => doctor
});
async function resultsOf({ run, remedy }) {
  try {
    return [await run()].flat();
  } catch (error) {
    return [{ state: "FAIL", text: messageOf(error), remedy }];
  }
}
async function doctor() {
  for (const check of [...MACHINE_CHECKS, ...INSTALLED_CHECKS]) {
    for (const { state, text, remedy } of await resultsOf(check)) {
      if (state === "FAIL") process.exitCode = 1;
      print(
        `${paint(STYLES[state], state.padEnd(4))}  ${escapeControls(`${check.name}: ${text}${remedy ? `. ${remedy}` : ""}`)}`
      );
    }
  }
}
var STYLES;
var init_doctor = __esm({
  "packages/cli/src/commands/doctor.ts"() {
    "use strict";
    init_internal();
    init_installed();
    init_machine();
    init_print();
    STYLES = { ok: "green", note: "yellow", FAIL: "red" };
  }
});

// packages/cli/src/daemon/confirmation.ts
var SLEEP_MS, Confirmation;
var init_confirmation = __esm({
  "packages/cli/src/daemon/confirmation.ts"() {
    "use strict";
    init_internal();
    SLEEP_MS = 5e3;
    Confirmation = class {
      earlier = /* @__PURE__ */ new Set();
      /** Splits this scan's kills into those to act on now, and those that wait for the next scan. */
      sort(kills) {
        const waits = ({ rule, subject }) => rule === "score" && !this.earlier.has(keyOf(subject));
        const sorted = { confirmed: kills.filter((kill2) => !waits(kill2)), waiting: kills.filter(waits) };
        this.earlier = new Set(kills.filter(({ rule }) => rule === "score").map(({ subject }) => keyOf(subject)));
        return sorted;
      }
      /** After a sleep, ages have jumped and clients have yet to reconnect. `wallMs` is by a clock that counts sleep. */
      notePause(plannedMs, wallMs) {
        if (Math.abs(wallMs - plannedMs) > SLEEP_MS) this.reset();
      }
      reset() {
        this.earlier.clear();
      }
    };
  }
});

// packages/cli/src/daemon/election.ts
async function elect(source, own) {
  const write3 = () => {
    try {
      writeRecord(own);
    } catch (error) {
      throw new GuardError(`cannot write to the state folder (GUARD_STATE_DIR): ${messageOf(error)}`);
    }
  };
  write3();
  for (const deadline = now() + PATIENCE_MS; now() < deadline; await sleep(10)) {
    const others = liveRecords(source, own);
    const winner = others.find(({ elected }) => elected);
    const givesWay = winner !== void 0 || others.some((other) => byAge(other, own) < 0);
    if (givesWay) removeRecord(own);
    if (winner) return winner.pid;
    if (givesWay) continue;
    write3();
    if (liveRecords(source, own).length === 0) break;
  }
  own.elected = true;
  write3();
  return own.pid;
}
var PATIENCE_MS;
var init_election = __esm({
  "packages/cli/src/daemon/election.ts"() {
    "use strict";
    init_internal();
    init_record();
    PATIENCE_MS = 1e4;
  }
});

// packages/cli/src/daemon/memory-monitor.ts
async function lookAtMemory(plan) {
  const { source, settings } = plan;
  const memory = source.systemMemory();
  if (!memory) return { pauseMs: LONGEST_PAUSE_MS };
  const pauseMs = Math.max(
    SHORTEST_PAUSE_MS,
    Math.min(LONGEST_PAUSE_MS, memory.availableBytes / FASTEST_GROWTH_PER_MS)
  );
  const mostBytes = bytesOf(settings.memory.testProcessMax, memory.totalBytes);
  const isLarge = ({ rssBytes }) => rssBytes > mostBytes;
  if (!isShortOfMemory(memory, settings) || !source.list().some(isLarge)) return { pauseMs };
  const { scene, verdicts } = await survey(plan);
  const hogs = verdicts.filter(({ action, processes }) => action === "kill" && processes.some(isLarge));
  return { pauseMs, found: { scene, hogs } };
}
var SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS, FASTEST_GROWTH_PER_MS;
var init_memory_monitor = __esm({
  "packages/cli/src/daemon/memory-monitor.ts"() {
    "use strict";
    init_internal();
    SHORTEST_PAUSE_MS = 250;
    LONGEST_PAUSE_MS = 2e3;
    FASTEST_GROWTH_PER_MS = 5e5;
  }
});

// packages/cli/src/daemon/notify.ts
function list2(rows2) {
  const named = rows2.slice(0, MOST_NAMED).map(
    ({ testFile, command, memoryBytes }) => `${testFile ? baseName(testFile) : command.replace(/\S*\//g, "").slice(0, 60)} (${formatSize(memoryBytes)})`
  );
  return `${named.join(", ")}${rows2.length > MOST_NAMED ? ` and ${rows2.length - MOST_NAMED} more` : ""}`;
}
function summarize(killed, suspects) {
  const why = killed.some(({ rule }) => rule === "memory") ? "Memory is short. " : "";
  return [
    killed.length > 0 ? `${why}Killed ${list2(killed)}.` : "",
    suspects.length > 0 ? `Found ${countOf(suspects.length, "new suspect")}: ${list2(suspects)}.` : ""
  ].filter(Boolean).join(" ");
}
function notifierCommand(body, platform) {
  if (platform === "darwin") {
    const script = ["on run argv", "display notification (item 1 of argv) with title (item 2 of argv)", "end run"];
    return ["osascript", [...script.flatMap((line) => ["-e", line]), body, PROGRAM2]];
  }
  const escapes = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "\\": "\\\\" };
  return ["notify-send", ["--", PROGRAM2, body.replace(/[&<>\\]/g, (character) => escapes[character])]];
}
function notify(body) {
  if (body) (0, import_node_child_process4.execFile)(...notifierCommand(body, process.platform), { timeout: 1e4 }, () => {
  });
}
var import_node_child_process4, MOST_NAMED;
var init_notify = __esm({
  "packages/cli/src/daemon/notify.ts"() {
    "use strict";
    import_node_child_process4 = require("node:child_process");
    init_internal();
    init_self();
    MOST_NAMED = 3;
  }
});

// packages/cli/src/daemon/daemon.ts
var import_node_fs24, TICK_MS, MEMORY_GRACE_MS, MOST_SUSPECTS, Daemon;
var init_daemon = __esm({
  "packages/cli/src/daemon/daemon.ts"() {
    "use strict";
    import_node_fs24 = require("node:fs");
    init_internal();
    init_rows();
    init_confirmation();
    init_election();
    init_memory_monitor();
    init_notify();
    init_record();
    TICK_MS = 2e3;
    MEMORY_GRACE_MS = 500;
    MOST_SUSPECTS = 100;
    Daemon = class {
      constructor(options) {
        this.options = options;
        const [self] = this.source.read([process.pid]);
        if (!self) throw new GuardError("cannot read the process table");
        const startedAt = (/* @__PURE__ */ new Date()).toISOString();
        const counts = { lastScanAt: null, scans: 0, killed: 0, freedBytes: 0, suspects: [], problem: null };
        const report = { startedAt, dryRun: options.dryRun, within: options.within ?? null, ...counts };
        this.record = { pid: self.pid, start: self.start, ...this.source.place(), elected: false, report };
      }
      options;
      source = systemSource();
      confirmation = new Confirmation();
      record;
      /** Undefined while the config is broken. */
      settings;
      configStamp;
      /** What has been logged once, for as long as it holds: suspects, warnings, dry-run kills. */
      told = /* @__PURE__ */ new Set();
      toldOfMemory = /* @__PURE__ */ new Set();
      /** Returns the pid of the one daemon, which may be another. */
      async stand() {
        for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"])
          process.on(signal, () => this.quit(`stopped by ${signal}`));
        return elect(this.source, this.record);
      }
      async run() {
        this.log("daemon", `started (pid ${process.pid})`);
        await this.refresh();
        await Promise.all([this.scanForever(), this.watchMemoryForever()]);
      }
      quit(reason) {
        if (this.record.elected) this.log("daemon", reason);
        removeRecord(this.record);
        process.exit(0);
      }
      log(event, reason) {
        appendLog([{ event, by: "daemon", reasons: [escapeControls(reason)] }]);
      }
      setProblem(problem) {
        if (problem && problem !== this.record.report.problem) this.log("error", problem);
        if (problem) this.confirmation.reset();
        this.record.report.problem = problem;
        this.save();
      }
      /** On a full disk the record stays as it was, and the next save tries again. */
      save() {
        attempt(() => writeRecord(this.record));
      }
      /** Picks up a changed config, and restores a deleted record. */
      async refresh() {
        if (!(0, import_node_fs24.existsSync)(recordPath(this.record))) this.save();
        const isSecond = attempt(
          () => liveRecords(this.source, this.record).some((other) => other.elected && byAge(other, this.record) < 0)
        );
        if (isSecond) this.quit("stopped, because an older daemon is running");
        const stats = attempt(() => (0, import_node_fs24.statSync)(configPath(), { throwIfNoEntry: false }));
        const stamp = [stats?.ino, stats?.size, stats?.ctimeMs].join();
        if (stamp === this.configStamp && this.settings) return;
        this.configStamp = stamp;
        try {
          this.settings = await loadSettings();
          this.record.report.dryRun = this.options.dryRun || this.settings.daemon.dryRun;
          this.setProblem(null);
        } catch (error) {
          this.settings = void 0;
          this.setProblem(messageOf(error));
        }
      }
      async scanForever() {
        const intervalMs = () => (this.settings ?? DEFAULT_SETTINGS).daemon.scanIntervalMs;
        for (; ; ) {
          try {
            if (this.settings) await this.scan(this.settings);
          } catch (error) {
            this.setProblem(`the scan failed: ${messageOf(error)}`);
          }
          for (const began = now(); now() - began < intervalMs(); ) {
            const [pause2, wallBefore] = [Math.min(TICK_MS, intervalMs() - (now() - began)), Date.now()];
            await sleep(pause2);
            this.confirmation.notePause(pause2, Date.now() - wallBefore);
            await this.refresh();
          }
        }
      }
      plan(settings, more) {
        return { source: this.source, settings, all: true, within: this.options.within, warn: () => {
        }, ...more };
      }
      async scan(settings) {
        const told = /* @__PURE__ */ new Set();
        const isNew = (key) => !told.has(key) && told.add(key) && !this.told.has(key);
        const plan = this.plan(settings, { warn: (message) => isNew(message) && this.log("error", message) });
        const { scene, verdicts } = await survey(plan);
        const { confirmed, waiting } = this.confirmation.sort(verdicts.filter(({ action }) => action === "kill"));
        const killed = await this.kill(scene, confirmed, plan, isNew);
        const suspects = verdicts.filter(({ action }) => action === "suspect");
        const fresh = suspects.filter(({ subject }) => isNew(`suspect ${keyOf(subject)}`)).map((verdict) => toRow(scene, verdict));
        appendLog(fresh.map((row) => toLogRecord(row, "suspect", "daemon")));
        if (settings.daemon.notify && !this.record.report.dryRun) notify(summarize(killed, fresh));
        this.told = told;
        tidyState(scene, plan);
        const { report } = this.record;
        const shown = [...waiting, ...report.dryRun ? confirmed : [], ...suspects].slice(0, MOST_SUSPECTS);
        Object.assign(report, {
          lastScanAt: (/* @__PURE__ */ new Date()).toISOString(),
          scans: report.scans + 1,
          suspects: shown.map((verdict) => toRow(scene, verdict))
        });
        if (this.settings) this.setProblem(null);
      }
      async kill(scene, kills, plan, isNew) {
        await this.refresh();
        if (this.settings !== plan.settings) return [];
        const { report } = this.record;
        if (report.dryRun) {
          const fresh = kills.filter(({ subject }) => isNew(`kill ${keyOf(subject)}`));
          appendLog(fresh.map((verdict) => toLogRecord(toRow(scene, verdict), "would-kill", "daemon")));
          return [];
        }
        const longestGraceMs = plan.watchesMemory ? MEMORY_GRACE_MS : void 0;
        const killed = withOutcome(await execute(scene, kills, { ...plan, by: "daemon", longestGraceMs }), "killed");
        report.killed += killed.flatMap(({ pids }) => pids).length;
        report.freedBytes += memoryOf(killed);
        return killed;
      }
      async watchMemoryForever() {
        for (; ; ) {
          await sleep(await this.checkMemory().catch(() => LONGEST_PAUSE_MS));
        }
      }
      /** Returns how long the next look can wait. */
      async checkMemory() {
        const { settings, toldOfMemory } = this;
        if (!settings) return LONGEST_PAUSE_MS;
        const plan = this.plan(settings, { all: false, hurried: true, watchesMemory: true });
        const { pauseMs, found } = await lookAtMemory(plan);
        if (!found) toldOfMemory.clear();
        const isNew = (key) => !toldOfMemory.has(key) && Boolean(toldOfMemory.add(key));
        const killed = found ? await this.kill(found.scene, found.hogs, plan, isNew) : [];
        if (killed.length > 0) this.save();
        if (settings.daemon.notify) notify(summarize(killed, []));
        return pauseMs;
      }
    };
  }
});

// packages/cli/src/commands/start.ts
var start_exports = {};
__export(start_exports, {
  start: () => start
});
async function startInBackground(dryRun, within) {
  const dropped = [RUN_VARIABLE, ...TEST_MARKERS, "NODE_OPTIONS"];
  const inherited = Object.entries(process.env).filter(([name]) => !dropped.includes(name));
  const child = (0, import_node_child_process5.spawn)(
    process.execPath,
    [...daemonArguments(), ...dryRun ? ["--dry-run"] : [], ...within ? ["--within", within] : []],
    {
      cwd: "/",
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
      env: { ...Object.fromEntries(inherited), GUARD_STATE_DIR: stateFolder(), [KEEP_VARIABLE]: "1" }
    }
  );
  let said = "";
  child.stderr.on("data", (text) => {
    said += text;
  });
  await new Promise((resolve6) => {
    child.stdout.once("data", resolve6);
    child.on("close", resolve6).on("error", resolve6);
  });
  child.stdout.destroy();
  child.stderr.destroy();
  child.unref();
  return { pid: child.pid, said: said.trim().split("\n").at(-1)?.replace("test-orphan-guard: ", "") ?? "" };
}
async function start({ foreground, dryRun = false, ...options }) {
  applyVariables(DEFAULT_SETTINGS, process.env);
  const within = resolveWithin(options.within);
  const report = (pid2, isNew) => print(isNew ? `The daemon is running (pid ${pid2}).` : `The daemon is already running (pid ${pid2}).`);
  const running = findDaemon();
  if (running && (dryRun && !running.report.dryRun || within && within !== running.report.within)) {
    throw new GuardError(`the daemon is already running (pid ${running.pid}) without these options; stop it first`);
  }
  if (running) return report(running.pid, false);
  await loadConfig().catch((error) => warn(`nothing is killed until this is mended: ${messageOf(error)}`));
  if (foreground) {
    const daemon = new Daemon({ dryRun, within });
    const winner = await daemon.stand();
    report(winner, winner === process.pid);
    if (winner === process.pid) await daemon.run();
    return;
  }
  const { pid, said } = await startInBackground(dryRun, within);
  const started = findDaemon();
  if (!started) throw new GuardError(`the daemon did not start: ${said || "it gave no reason"}`);
  report(started.pid, started.pid === pid);
}
var import_node_child_process5;
var init_start = __esm({
  "packages/cli/src/commands/start.ts"() {
    "use strict";
    import_node_child_process5 = require("node:child_process");
    init_internal();
    init_daemon();
    init_invocation();
    init_record();
    init_print();
    init_say();
  }
});

// packages/cli/src/commands/stop.ts
var stop_exports = {};
__export(stop_exports, {
  stop: () => stop
});
async function stop() {
  const pid = await stopDaemon();
  print(pid ? `Stopped the daemon (pid ${pid}).` : "The daemon is not running.");
}
var init_stop2 = __esm({
  "packages/cli/src/commands/stop.ts"() {
    "use strict";
    init_stop();
    init_print();
  }
});

// packages/cli/src/commands/status.ts
var status_exports = {};
__export(status_exports, {
  status: () => status
});
async function status({ json }) {
  const daemon = findDaemon();
  if (!daemon) {
    process.exitCode = NOT_RUNNING;
    if (json) printJson({ running: false });
    else print(`The daemon is not running. Start it with \`${PROGRAM2} install service\` or \`${PROGRAM2} start\`.`);
    return;
  }
  const { pid, report } = daemon;
  if (json) return printJson({ running: true, pid, ...report });
  printText(
    `The daemon is running (pid ${pid}) since ${report.startedAt} (${ago(report.startedAt)}).`,
    ...report.problem ? [`It kills nothing for now: ${report.problem}`] : [],
    ...report.dryRun ? ["It is a dry run: it only logs what it would kill."] : [],
    ...report.within ? [`It is limited to ${report.within}.`] : [],
    `Last scan: ${report.lastScanAt ? `${ago(report.lastScanAt)} (${countOf(report.scans, "scan")} in all)` : "none yet"}.`,
    `Killed ${countOf(report.killed, "process")} and freed ${formatSize(report.freedBytes)}.`,
    report.suspects.length > 0 ? "Suspects:" : "No suspects."
  );
  await printRows(report.suspects);
}
var NOT_RUNNING, ago;
var init_status = __esm({
  "packages/cli/src/commands/status.ts"() {
    "use strict";
    init_internal();
    init_record();
    init_print();
    init_rows();
    init_self();
    NOT_RUNNING = 3;
    ago = (time) => `${formatDuration(Math.max(0, Date.now() - Date.parse(time)))} ago`;
  }
});

// packages/cli/src/commands/init.ts
var init_exports = {};
__export(init_exports, {
  init: () => init
});
function init(shell) {
  write(renderIntegration(shell, { cli: scriptPath(), node: nodePath() }));
}
var init_init = __esm({
  "packages/cli/src/commands/init.ts"() {
    "use strict";
    init_internal2();
    init_print();
    init_self();
  }
});

// packages/cli/src/commands/completions.ts
var completions_exports = {};
__export(completions_exports, {
  completions: () => completions
});
function completions(shell, program) {
  write(renderCompletions(shell, program.commands.map(toSpec)));
}
var toSpec;
var init_completions2 = __esm({
  "packages/cli/src/commands/completions.ts"() {
    "use strict";
    init_internal2();
    init_print();
    toSpec = (command) => ({
      name: command.name(),
      summary: command.description(),
      options: command.options.map(({ long = "", description, required }) => ({
        flag: long,
        summary: description,
        takesValue: required
      })),
      choices: command.registeredArguments.flatMap(({ argChoices }) => argChoices ?? [])
    });
  }
});

// packages/cli/src/commands/install.ts
var install_exports = {};
__export(install_exports, {
  install: () => install4,
  uninstall: () => uninstall4
});
var INSTALLERS, forEachTarget, install4, uninstall4;
var init_install = __esm({
  "packages/cli/src/commands/install.ts"() {
    "use strict";
    init_claude();
    init_service();
    init_shell();
    init_say();
    init_self();
    INSTALLERS = { shell: shellInstaller, claude: claudeInstaller, service: serviceInstaller };
    forEachTarget = (action) => async (targets, options) => {
      if (action === "install" && scriptPath().includes("/_npx/"))
        warn("npm may delete this copy, which npx downloaded; use `npm install -g` for a lasting one");
      for (const target of new Set(targets)) {
        try {
          await INSTALLERS[target][action](options);
        } catch (error) {
          failWith(error);
        }
      }
    };
    install4 = forEachTarget("install");
    uninstall4 = forEachTarget("uninstall");
  }
});

// packages/cli/src/entries/commands-entry.ts
var commands_entry_exports = {};
__export(commands_entry_exports, {
  main: () => main
});
module.exports = __toCommonJS(commands_entry_exports);
init_internal();

// packages/cli/src/commands/program.ts
init_internal();
init_internal2();
var import_commander = require("commander");

// packages/cli/package.json
var version = "0.0.0";

// packages/cli/src/commands/program.ts
init_print();

// packages/cli/src/run/arguments.ts
var RUN_OPTIONS = [
  { flag: "--memory", value: "SIZE", summary: "end the run when all its processes together pass this, such as 2G" },
  { flag: "--timeout", value: "TIME", summary: "end the run after this long, such as 5m" },
  { flag: "--grace", value: "TIME", summary: "time between the first signal and SIGKILL (default 2s)" },
  { flag: "--fail-on-leak", summary: "exit 1 if a passing run left a process" },
  { flag: "--quiet", summary: "do not list what leaked" }
];

// packages/cli/src/commands/program.ts
init_self();

// packages/cli/src/commands/reaper-flags.ts
var REAPER_FLAGS = {
  reap: {
    "--all": "every kind: MCP servers, dev servers, browsers, media tools and watchers too",
    "--dry-run": "list what would be killed",
    "--quiet": "print only when something was killed",
    "--json": "print JSON"
  },
  scan: { "--verbose": "list what is kept too", "--json": "print JSON" }
};

// packages/cli/src/commands/program.ts
var WITHIN = ["--within <DIR>", "only processes whose working directory is under DIR"];
var JSON_OUTPUT = ["--json", "print JSON"];
var TARGETS = ["shell", "claude", "service"];
function wholeNumber(lowest, highest) {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new import_commander.InvalidArgumentError(`It must be a whole number from ${lowest} to ${highest}.`);
  };
}
var parsePid = wholeNumber(1, 2 ** 31 - 1);
function anyCase(choices) {
  return (text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new import_commander.InvalidArgumentError(`It must be one of ${choices.join(", ")}.`);
  };
}
var shellArgument = () => new import_commander.Argument("<SHELL>").choices(SHELLS).argParser(anyCase(SHELLS));
function withTargets(command) {
  const collect = (text, earlier = []) => [...earlier, anyCase(TARGETS)(text)];
  return command.addArgument(new import_commander.Argument("<WHAT...>", "what to set up").choices(TARGETS).argParser(collect)).option("--dry-run", "show the change without making it").option("--shell <SHELL>", "shell: zsh, bash or fish (default: your login shell)", anyCase(SHELLS)).option("--project", "claude: this project's settings, not the user's");
}
function createProgram() {
  const program = new import_commander.Command(PROGRAM2).description("No process outlives a test run: guard runs, cap their memory, and reap what already leaked.").version(version).exitOverride().configureOutput({
    writeOut: write,
    outputError: (text, writeError) => writeError(text.replace(/[^\n]+/g, escapeControls))
  }).addHelpText("after", `
Example:
  ${PROGRAM2} run -- npm test`);
  const command = (name, summary, example) => program.command(name).description(summary).addHelpText("after", `
Example:
  ${example.replace("$ ", `${PROGRAM2} `)}`);
  const run = command(
    "run",
    "run a command so that no process of it outlives the run",
    "$ run --memory 2G -- npm test"
  );
  for (const { flag, value, summary } of RUN_OPTIONS) run.option(value ? `${flag} <${value}>` : flag, summary);
  run.usage("[options] [--] COMMAND...");
  const reaper = (name, summary, example) => Object.entries(REAPER_FLAGS[name]).reduce((made, flag) => made.option(...flag), command(name, summary, example)).option(...WITHIN);
  reaper("reap", "kill leftover test processes, and say why", "$ reap --all --dry-run").action(
    async (options) => (await Promise.resolve().then(() => (init_reap2(), reap_exports))).reap(options)
  );
  reaper("scan", "list what would be killed and what is suspect, and change nothing", "$ scan --verbose").action(
    async (options) => (await Promise.resolve().then(() => (init_scan(), scan_exports))).scan(options)
  );
  command("explain", "show every rule and signal for one process", "$ explain 4242").argument("<PID>", "any process", parsePid).option(...JSON_OUTPUT).action(async (pid, options) => (await Promise.resolve().then(() => (init_explain2(), explain_exports))).explain(pid, options));
  command("kill", "end process trees gracefully, by pid or by port", "$ kill --port 3000").argument("[PID...]", "the top of each tree", (text, earlier = []) => [...earlier, parsePid(text)]).option("--port <N>", "whatever listens on this TCP port", wholeNumber(1, 65535)).option(...JSON_OUTPUT).option(...WITHIN).action(async (pids, options, self) => (await Promise.resolve().then(() => (init_kill2(), kill_exports))).kill(pids, options, self));
  command("patterns", "list the kinds of process that are recognised", "$ patterns").option(...JSON_OUTPUT).action(async (options) => (await Promise.resolve().then(() => (init_patterns(), patterns_exports))).patterns(options));
  command("logs", "show kills and hook decisions", "$ logs -n 50 --follow").option("-n, --lines <N>", "the last N entries", wholeNumber(0, 1e6), 20).option("-f, --follow", "go on printing new entries").option("--json", "print one JSON object a line").action(async (options) => (await Promise.resolve().then(() => (init_logs(), logs_exports))).logs(options));
  command("doctor", "check the set-up, and say how to mend it", "$ doctor").action(
    async () => (await Promise.resolve().then(() => (init_doctor(), doctor_exports))).doctor()
  );
  command("start", "start the daemon", "$ start --dry-run").option("--foreground", "stay in this process").option("--dry-run", "log what would be killed").option(...WITHIN).action(async (options) => (await Promise.resolve().then(() => (init_start(), start_exports))).start(options));
  command("stop", "stop the daemon", "$ stop").action(async () => (await Promise.resolve().then(() => (init_stop2(), stop_exports))).stop());
  command("status", "show whether the daemon runs, and what it has done", "$ status --json").option(...JSON_OUTPUT).action(async (options) => (await Promise.resolve().then(() => (init_status(), status_exports))).status(options));
  command("init", "print the shell integration", 'eval "$($ init zsh)"').addArgument(shellArgument()).action(async (shell) => (await Promise.resolve().then(() => (init_init(), init_exports))).init(shell));
  command("completions", "print shell completions", "$ completions fish > ~/.config/fish/conf.d/test-orphan-guard.fish").addArgument(shellArgument()).action(async (shell) => (await Promise.resolve().then(() => (init_completions2(), completions_exports))).completions(shell, program));
  command(
    "hook",
    "answer a coding agent's hook, whose JSON is on stdin",
    `echo '{"tool_input":{"command":"npm test"}}' | $ hook pre-tool-use`
  ).addArgument(new import_commander.Argument("<EVENT>", "when it runs").choices(["pre-tool-use", "stop"])).option("--wrap", "pre-tool-use: add the limit instead of blocking");
  withTargets(
    command("install", "set up the shell integration, the Claude Code hooks or the service", "$ install shell service")
  ).option("--wrap", "claude: add a limit to test commands instead of blocking them").action(async (targets, options) => (await Promise.resolve().then(() => (init_install(), install_exports))).install(targets, options));
  withTargets(command("uninstall", "remove what install set up", "$ uninstall claude --project")).action(
    async (targets, options) => (await Promise.resolve().then(() => (init_install(), install_exports))).uninstall(targets, options)
  );
  return program;
}

// packages/cli/src/entries/commands-entry.ts
init_say();
var BAD_USAGE = 2;
async function main(args) {
  try {
    const program = createProgram().hook("preAction", () => void systemSource());
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!codeOf(error)?.startsWith("commander.")) failWith(error);
    else process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
