"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// packages/cli/src/entries/reaper-entry.ts
var reaper_entry_exports = {};
__export(reaper_entry_exports, {
  main: () => main,
  stop: () => stop
});
module.exports = __toCommonJS(reaper_entry_exports);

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
var testMarkerOf = (marks) => TEST_MARKERS.find((name) => marks?.variables?.[name]);
function hostPidsOf(marks) {
  const { TMUX, STY, VSCODE_PID } = marks?.variables ?? {};
  return [TMUX?.split(",").at(-2), STY?.split(".")[0], VSCODE_PID].map(Number).filter((pid) => pid > 1);
}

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

// packages/core/src/processes/title.ts
var import_node_fs2 = require("node:fs");
var isFile = (path) => attempt(() => (0, import_node_fs2.statSync)(path, { throwIfNoEntry: false })?.isFile()) ?? false;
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

// packages/core/src/state/paths.ts
var import_node_fs3 = require("node:fs");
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
    writeInFolder(path, () => (0, import_node_fs3.mkdirSync)(path, PRIVATE_FOLDER));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
function writeInFolder(path, write2) {
  try {
    return write2();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    makeFolder((0, import_node_path.dirname)(path));
    return write2();
  }
}

// packages/core/src/processes/linux/descriptors.ts
var import_node_fs4 = require("node:fs");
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
  const mode = attempt(() => (0, import_node_fs4.lstatSync)(`/proc/${pid}/fd/${fd}`).mode) ?? 0;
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

// packages/core/src/guard/registry.ts
var import_node_fs5 = require("node:fs");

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
function unregister(id) {
  attempt(() => (0, import_node_fs5.unlinkSync)(pathOf(id)));
}
function readRuns() {
  return (attempt(() => (0, import_node_fs5.readdirSync)(statePath("runs"))) ?? []).flatMap((name) => {
    const id = name.replace(/\.json$/, "");
    const run = guardPidOf(id) ? attempt(() => JSON.parse((0, import_node_fs5.readFileSync)(pathOf(id), "utf8"))) : void 0;
    const isWhole = Number.isInteger(run?.guard?.pid) && Number.isFinite(run.guard.start) && Array.isArray(run.outer);
    return isWhole && run.version === REGISTRY_VERSION && run.id === id ? run : [];
  });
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
var AGENTS = [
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
var agentOf = (program) => /^\d+\.\d+\.\d+$/.test(program.name) ? "Claude Code" : labelOf(AGENTS, program);
var isAppHelper = (program) => isCrashHandler(program) || program.args.some((word) => word.startsWith("--type=") || word === "-contentproc");
var isCrashHandler = ({ name }) => name === "chrome_crashpad_handler" || name === "crashhelper";
var hostOf = (program) => isAppHelper(program) ? void 0 : labelOf(IDES, program) ?? agentOf(program);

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

// packages/core/src/patterns/mcp-clients.ts
var import_node_path2 = require("node:path");
var STANDARD = ["mcpServers"];
var VS_CODE = ["servers", "mcpServers"];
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
function createMacSource(execute2 = executeProgram, fewestRows = FEWEST_ROWS) {
  const unreadable2 = (cause) => new GuardError(`cannot read the process table: ${cause}`);
  const pidList = (entries) => entries.map(({ pid }) => pid).join();
  function ps(selector) {
    const { stdout, failure } = execute2("/bin/ps", ["-ww", ...selector, "-o", TABLE_COLUMNS]);
    if (failure) throw unreadable2(`ps failed, as it does in a sandbox: ${failure}`);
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
  function list2() {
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
      const jobs = parseJobs(execute2("/bin/launchctl", ["list"]).stdout);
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
var import_node_fs7 = require("node:fs");

// packages/core/src/state/claim.ts
var import_node_fs6 = require("node:fs");
var FOLDER = "claims";
var STALE_MS = 36e5;
var ageMs = (path) => Date.now() - (attempt(() => (0, import_node_fs6.statSync)(path).mtimeMs) ?? 0);
function claim(name, lifeMs) {
  const path = statePath(FOLDER, name);
  const create = () => {
    try {
      (0, import_node_fs6.closeSync)(writeInFolder(path, () => (0, import_node_fs6.openSync)(path, "wx", PRIVATE_FILE)));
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
  attempt(() => (0, import_node_fs6.unlinkSync)(statePath(FOLDER, name)));
}
function removeStaleClaims() {
  for (const name of attempt(() => (0, import_node_fs6.readdirSync)(statePath(FOLDER))) ?? []) {
    if (ageMs(statePath(FOLDER, name)) > STALE_MS) release(name);
  }
}

// packages/core/src/state/log.ts
var LOG_VERSION = 1;
var ROTATE_AT_BYTES = 1024 * 1024;
var logPath = () => statePath("log.jsonl");
var olderLogPath = () => statePath("log.1.jsonl");
function rotateIfFull() {
  const isFull = () => (attempt(() => (0, import_node_fs7.statSync)(logPath()).size) ?? 0) >= ROTATE_AT_BYTES;
  if (!isFull() || !claim("rotate-log", 1e4)) return;
  if (isFull()) attempt(() => (0, import_node_fs7.renameSync)(logPath(), olderLogPath()));
  release("rotate-log");
}
function appendLog(records) {
  if (records.length === 0) return void 0;
  const time = (/* @__PURE__ */ new Date()).toISOString();
  const lines = records.map((record) => `${JSON.stringify({ version: LOG_VERSION, time, ...record })}
`).join("");
  try {
    rotateIfFull();
    writeInFolder(logPath(), () => (0, import_node_fs7.appendFileSync)(logPath(), lines, { mode: PRIVATE_FILE }));
    return void 0;
  } catch (error) {
    return `cannot write the log: ${messageOf(error)}`;
  }
}

// packages/core/src/time.ts
var now = () => process.uptime() * 1e3;
var sleep = (ms) => new Promise((resolve3) => setTimeout(resolve3, ms));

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
var isBundler = (program) => matches(BUNDLERS, program) || /react-scripts\/scripts\/(start|build)/.test(program.script ?? "");
var SMALL_INITS = words("tini tini-static docker-init dumb-init catatonit podman-init");
function adopterOf({ pid, name, argv }) {
  if (name === "launchd" && pid === 1) return "launchd";
  if (name === "systemd" && (pid === 1 || argv.includes("--user"))) return "systemd";
  if (/^Relay\(\d+\)$/.test(name)) return "relay";
  if (SMALL_INITS.includes(name)) return "tini";
  return pid === 1 ? "init" : void 0;
}

// packages/core/src/patterns/mcp-servers.ts
var import_node_path3 = require("node:path");
var PACKAGE_RUNNERS = ["npx", "bunx", "pnpx", "uvx", "pipx", "npm", "pnpm", "yarn", "uv"];
var RUNNER_WORDS = ["run", "exec", "dlx", "tool", "x"];
var RUNNER_VALUE_OPTIONS = [
  "-p",
  "--package",
  "--from",
  "--with",
  "--python",
  "--directory",
  "--project",
  "--registry"
];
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
var COMMON_NAME = /^(index|main|server|app|cli|start|run)\.\w+$/;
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
var shapes = /* @__PURE__ */ new WeakMap();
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

// packages/core/src/verdict/kind.ts
var NAMED = new Set(BUILT_IN_PATTERNS.flatMap(({ programs = [] }) => programs));
var WITH_WILDCARD = { programs: [...NAMED].filter((name) => name.includes("*")) };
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

// packages/core/src/patterns/protected.ts
var PROTECTED = [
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
function protectedAs(program) {
  const { interpreter, script, options } = program;
  if (interpreter === "shell" && !script && !options.includes("-c")) return "a login shell";
  return labelOf(PROTECTED, program) ?? (agentOf(program) && "a coding agent");
}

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
function describeOwner({ status, owner }) {
  const who = `${owner?.name}, pid ${owner?.pid}`;
  return {
    alive: `its owner is alive (${who})`,
    lost: `its owner is gone (adopted by ${who})`,
    service: `it was started on purpose by ${who}`,
    unknown: "its owner could not be determined"
  }[status];
}

// packages/core/src/verdict/scene.ts
var isUnder = (folder, path) => path !== void 0 && `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
function remember(cache2, key, compute) {
  if (!cache2.has(key)) cache2.set(key, compute());
  return cache2.get(key);
}
var Scene = class {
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
  namedHosts({ marks, start }) {
    return hostPidsOf(marks).flatMap((pid) => this.tree.get(pid) ?? []).filter((host) => host.start <= start);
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

// packages/core/src/reaper/report.ts
function testFileOf(scene, { subject, processes, identity }) {
  if (identity?.pattern.kind !== "test") return void 0;
  const fileOf = (process2) => scene.identity(process2)?.pattern === TEST_FILE ? scene.program(process2).script : process2.marks?.variables?.BATS_TEST_FILENAME ?? onlyTestFileOf(scene.program(process2));
  const below = new Set(processes.flatMap((process2) => fileOf(process2) ?? []));
  return fileOf(subject) ?? (below.size === 1 ? [...below][0] : void 0);
}
var cpuOf = ({ cpuPercent, cpuSeconds, ageSeconds }) => cpuPercent ?? 100 * cpuSeconds / Math.max(1, ageSeconds);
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

// packages/core/src/verdict/case.ts
var familyOf = (scene, root) => scene.tree.family(root, (child) => scene.protection(child) !== void 0);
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

// packages/core/src/verdict/memory.ts
var isShortOfMemory = ({ availableBytes, totalBytes }, settings) => availableBytes < bytesOf(settings.memory.whenAvailableBelow, totalBytes);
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

// packages/core/src/verdict/use.ts
var OUTPUT = ["stdout", "stderr"];
var ALL_STREAMS = ["stdin", ...OUTPUT];
var isBroken = (stream) => stream?.connected === false;
var UNREADABLE_STREAMS = "its streams could not be read";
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
var LIVE_FORMATS = /^(lavfi|x11grab|avfoundation|v4l2|video4linux2|alsa|pulse|jack|kmsgrab|fbdev|gdigrab|dshow)$/;
var LIVE_INPUT = /^(\/dev\/(?!shm\/)|(rt[ms]ps?|udp|rtp|srt|tcp):)/;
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
var portsOf = ({ tree }) => [...new Set(tree.flatMap(({ connections }) => connections?.ports ?? []))].sort((a, b) => a - b);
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
  const { subject, identity, status, chain } = found;
  if (!identity?.pattern.worker) return { rule, reasons: ["it is no test runner's worker"] };
  if (status !== "lost") return { rule, reasons: [describeOwner(found)] };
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
var isWholeRun = ({ identity }) => !identity?.pattern.worker && identity?.pattern.name !== STARTED_BY_TEST.name;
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
  const { subject, identity, status, tree } = found;
  if (identity?.pattern.kind !== "mcp") return { rule, reasons: ["it is no MCP server"] };
  if (status !== "lost") return { rule, reasons: [describeOwner(found)] };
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

// packages/core/src/verdict/runaway.ts
var INSPECTOR_PORT = 9229;
var INSPECT = /(^|\s)--inspect(-brk|-wait)?(=|\s|$)/;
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

// packages/core/src/verdict/score.ts
var isOverdue = ({ subject, identity }) => subject.ageSeconds * 1e3 > (identity?.pattern.overdueMs ?? Infinity);
function signalsOf(found) {
  const { scene, subject, status, tree } = found;
  const { weights } = scene.settings;
  const listening = portsOf(found).length > 0 || (subject.connections ? false : void 0);
  return [
    { name: "lost owner", weight: weights.lostOwner, present: status === "unknown" ? void 0 : status === "lost" },
    { name: "no IDE or agent running", weight: weights.noIde, present: !scene.runningHost() },
    { name: "overdue", weight: weights.overdue, present: isOverdue(found) },
    { name: "listening", weight: weights.listening, present: listening },
    { name: "no terminal", weight: weights.noTerminal, present: !tree.some(({ hasTerminal }) => hasTerminal) }
  ];
}
function score(found) {
  const rule = "score";
  const { scene, identity, status } = found;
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
  if (status !== "lost") {
    if (status === "service" || !isOverdue(found)) return { ...scored, reasons: [owner] };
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

// packages/core/src/verdict/judge.ts
var CROWD = 10;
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
  const { scene, subject, identity, status } = found;
  if (status === "lost" && identity?.pattern.kind === "test") {
    const [why = "", ...more] = lostTest(found).reasons;
    return { rule: "lost-test", action: "suspect", reasons: [`orphaned, but ${why}`, ...more] };
  }
  const marker = status === "lost" && !identity && !isCrashHandler(scene.program(subject)) ? ownTestMarker(scene, subject) : void 0;
  if (marker) {
    const reason = `a test may have left it (it has ${marker}), but it is of no known kind`;
    return { rule: "marker", action: "suspect", reasons: [reason, describeOwner(found)] };
  }
  return { rule: "none", action: "keep", reasons: [identity ? describeOwner(found) : "it is of no known kind"] };
}
var FOR_GUARDED = [protectedProcess, runaway, memoryHog, guardedMember];
var FOR_OTHERS = [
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
var rulesFor = ({ scene, subject }) => scene.liveRun(subject) ? FOR_GUARDED : FOR_OTHERS;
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
    const { status, owner } = openCase(scene, verdict.subject);
    if (status !== "alive" || !owner || scene.identity(owner)) continue;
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

// packages/core/src/processes/cpu.ts
var SHORTEST_WINDOW_MS = process.platform === "darwin" ? 1e3 : 50;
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

// packages/core/src/reaper/mcp-configs.ts
var import_node_fs9 = require("node:fs");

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

// packages/core/src/text/read-text.ts
var import_node_fs8 = require("node:fs");
function readUserBytes(path, limitBytes) {
  try {
    const stats = (0, import_node_fs8.statSync)(path);
    if (stats.isCharacterDevice()) return void 0;
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > limitBytes) throw new Error(`it is larger than the limit of ${formatSize(limitBytes)}`);
    return (0, import_node_fs8.readFileSync)(path);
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

// packages/core/src/reaper/mcp-configs.ts
var LIMIT_BYTES = 128 * 1024 * 1024;
var MOST_CACHED = 200;
var tableOf = (value) => typeof value === "object" && value !== null ? value : {};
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
var cache = /* @__PURE__ */ new Map();
function readMcpConfigs(files) {
  const configs = /* @__PURE__ */ new Map();
  if (cache.size > MOST_CACHED) cache.clear();
  for (const file of files) {
    const stats = attempt(() => (0, import_node_fs9.statSync)(file.path, { throwIfNoEntry: false }));
    if (!stats || configs.has(file.path)) continue;
    const stamp = [stats.ino, stats.size, stats.ctimeMs].join();
    const cached = cache.get(file.path);
    const config = cached?.stamp === stamp ? cached.config : readConfig(file);
    cache.set(file.path, { stamp, config });
    configs.set(file.path, config);
  }
  return [...configs.values()];
}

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
var mayStartServer = (program) => program.interpreter !== void 0 || /^(npm|pnpm|yarn|uvx?|docker)$/.test(program.name) || /^(\.|\/(?!usr|s?bin|System))/.test(program.path);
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
var membersOf = (cases) => cases.flatMap(({ chain, tree }) => [...chain, ...tree]);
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
  const sinceDeadRun = firstDeadRun === Infinity ? [] : tree.all().filter(({ start }) => start >= firstDeadRun);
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
var isTestCase = ({ identity }) => identity?.pattern.kind === "test";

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

// packages/core/src/reaper/reap.ts
var import_node_fs11 = require("node:fs");

// packages/core/src/settings/settings.ts
var import_node_fs10 = require("node:fs");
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
var LONGEST_CONFIRM_MS = 6e5;
async function loadConfig() {
  if (!(0, import_node_fs10.existsSync)(configPath())) return DEFAULT_SETTINGS;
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
var loadSettings = async () => applyVariables(await loadConfig(), process.env);
function readSwitch(name) {
  const text = process.env[name]?.trim().toLowerCase() ?? "";
  if (["1", "true", "yes", "on"].includes(text)) return true;
  if (["", "0", "false", "no", "off"].includes(text)) return false;
  throw badValue(name, "1 or 0", process.env[name]);
}

// packages/core/src/reaper/reap.ts
function resolveWithin(given) {
  const folder = given ?? (process.env.TEST_ORPHAN_GUARD_WITHIN || void 0);
  if (folder === void 0) return void 0;
  const real = folder && attempt(() => import_node_fs11.realpathSync.native(expandHome(folder)));
  if (real && (0, import_node_fs11.statSync)(real).isDirectory()) return real;
  throw new GuardError(
    `${given === void 0 ? "TEST_ORPHAN_GUARD_WITHIN" : "--within"} must be a folder that exists, not ${JSON.stringify(folder)}`
  );
}
async function planSurvey(options) {
  return { source: systemSource(), settings: await loadSettings(), ...options, within: resolveWithin(options.within) };
}
var isAboutTests = ({ identity, rule }) => identity?.pattern.kind === "test" || rule === "dead-guard";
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

// packages/cli/src/output/print.ts
var import_node_fs13 = require("node:fs");
var import_node_util = require("node:util");

// packages/cli/src/output/write.ts
var import_node_fs12 = require("node:fs");
function writeNow(fd, text) {
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray((0, import_node_fs12.writeSync)(fd, bytes));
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
var warn = (message) => say(`warning: ${message}`);
function failWith(error) {
  say(messageOf(error));
  process.exitCode = 1;
}

// packages/cli/src/output/print.ts
var JSON_VERSION = 1;
var isClosed = false;
function write(text) {
  const failure = isClosed ? void 0 : writeNow(1, text);
  if (failure && failure !== "EPIPE") failWith(`cannot write the output: ${failure}`);
  isClosed ||= failure !== void 0;
}
var print = (...lines) => write(lines.map((line) => `${line}
`).join(""));
var printText = (...lines) => print(...lines.map(escapeControls));
var printJson = (fields) => print(JSON.stringify({ version: JSON_VERSION, ...fields }, null, 2));
function terminal() {
  return attempt(() => (0, import_node_fs13.fstatSync)(1).isCharacterDevice()) && process.stdout.isTTY ? process.stdout : void 0;
}
function paint(style, text) {
  return style && !process.env.NO_COLOR && process.env.TERM !== "dumb" && terminal() ? (0, import_node_util.styleText)(style, text) : text;
}

// packages/cli/src/output/table.ts
var GAP = 2;
var NARROWEST = 6;
function cut(text, width, atStart, measure) {
  if (measure(text) <= width) return text;
  const characters = atStart ? [...text].slice(-width) : [...text].slice(0, width);
  while (characters.length > 0 && measure(characters.join("")) >= width) characters.splice(atStart ? 0 : -1, 1);
  return atStart ? `\u2026${characters.join("")}` : `${characters.join("")}\u2026`;
}
var availableWidth = () => terminal()?.columns || Number(process.env.COLUMNS) || Infinity;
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

// packages/cli/src/output/rows.ts
var VERDICT_STYLES = { kill: "red", suspect: "yellow", keep: "green" };
var reasonOf = ({ reasons, mcpClients }) => `${reasons[0]}${mcpClients.length > 0 ? ` (${mcpClients.join(", ")})` : ""}`;
var COLUMNS = [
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
var VERDICT_COLUMN = {
  title: "VERDICT",
  text: ({ verdict }) => verdict,
  style: ({ verdict }) => VERDICT_STYLES[verdict]
};
async function printRows(rows2, withVerdict = false) {
  if (rows2.length > 0) print(...await renderTable(withVerdict ? [VERDICT_COLUMN, ...COLUMNS] : COLUMNS, rows2));
}
var memoryOf = (rows2) => rows2.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0);
var processesIn = (rows2) => countOf(
  rows2.reduce((sum, { pids }) => sum + pids.length, 0),
  "process"
);
var withOutcome = (rows2, outcome) => rows2.filter((row) => row.outcome === outcome);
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

// packages/cli/src/commands/reap.ts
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

// packages/shell/src/quote.ts
function quote(text, shell = "bash") {
  if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
  return shell === "fish" ? `'${text.replace(/[\\']/g, "\\$&")}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}

// packages/cli/src/self.ts
var PROGRAM = "test-orphan-guard";

// packages/cli/src/commands/scan.ts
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
    printText(`To kill ${processesIn(kills)} and free ${formatSize(memoryOf(kills))}: ${PROGRAM} reap${flags}`);
  }
  if (suspects.length > 0) {
    const pid = suspects.length === 1 ? suspects[0]?.pid : "PID";
    print(
      `${countOf(suspects.length, "suspect")}. To see why: ${PROGRAM} explain ${pid}`,
      `To end one: ${PROGRAM} kill ${pid}`
    );
  }
  if (kills.length + suspects.length === 0) print("Nothing to kill, and no suspects.");
}

// packages/cli/src/hook/stop.ts
var import_node_fs15 = require("node:fs");

// packages/cli/src/hook/event.ts
var import_node_fs14 = require("node:fs");
var LIMIT_BYTES2 = 1024 * 1024;
function readInput() {
  const buffer2 = Buffer.allocUnsafe(LIMIT_BYTES2 + 1);
  let size = 0;
  while (size <= LIMIT_BYTES2) {
    try {
      const count = (0, import_node_fs14.readSync)(0, buffer2, size, buffer2.length - size, null);
      if (count === 0) return buffer2.subarray(0, size);
      size += count;
    } catch (error) {
      if (error.code !== "EAGAIN") return void 0;
      pause();
    }
  }
  return void 0;
}
var answered = false;
function answer(fields) {
  answered = true;
  writeNow(1, `${JSON.stringify(fields)}
`);
}
function readEvent() {
  try {
    const event = JSON.parse(new TextDecoder().decode(readInput())) ?? {};
    if (event.cursor_version) process.on("exit", (code) => answered || code === 2 || answer({}));
    return event;
  } catch {
    return {};
  }
}

// packages/cli/src/hook/stop.ts
var SESSION_END_GRACE_MS = 400;
async function stopHook() {
  const event = (0, import_node_fs15.fstatSync)(0).isCharacterDevice() ? {} : readEvent();
  const hurried = /^sessionEnd$/i.test(String(event.hook_event_name));
  const plan = await planSurvey({ all: false, hurried, warn: () => {
  } });
  const rows2 = await reapRows(plan, {
    dryRun: false,
    by: "hook",
    longestGraceMs: hurried ? SESSION_END_GRACE_MS : void 0
  });
  const killed = withOutcome(rows2, "killed");
  if (killed.length === 0) return;
  answer({
    systemMessage: `test-orphan-guard ended ${processesIn(killed)} left by tests and freed ${formatSize(memoryOf(killed))}; see \`test-orphan-guard logs\`.`
  });
}

// packages/cli/src/entries/reaper-entry.ts
async function main(command, words2, otherwise) {
  const options = {};
  for (let index = 0; index < words2.length; index++) {
    const word = words2[index];
    if (word === "--within" && index + 1 < words2.length) options.within = words2[++index];
    else if (Object.hasOwn(REAPER_FLAGS[command], word))
      options[word === "--dry-run" ? "dryRun" : word.slice(2)] = true;
    else return otherwise();
  }
  await { reap, scan }[command](options).catch(failWith);
}
var stop = () => stopHook().catch(failWith);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main,
  stop
});
