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

// packages/cli/src/entries/hook-entry.ts
var hook_entry_exports = {};
__export(hook_entry_exports, {
  main: () => main
});
module.exports = __toCommonJS(hook_entry_exports);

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
var limitsHeap = (options) => /(^|[\s"'])--max[-_]old[-_]space[-_]size(-percentage)?=["']?0*[1-9]/.test(options);

// packages/core/src/guard/launch.ts
var isExecutable = (path) => (0, import_node_fs.existsSync)(path) && !(0, import_node_fs.existsSync)(`${path}/`) && attempt(() => (0, import_node_fs.accessSync)(path, import_node_fs.constants.X_OK) === void 0) === true;
function candidatesFor(name, path = "/usr/bin:/bin", cwd = ".") {
  const candidates = name.includes("/") ? [name] : path.split(":").map((folder) => `${folder || "."}/${name}`);
  return name ? candidates.map((candidate) => candidate.startsWith("/") ? candidate : `${cwd}/${candidate}`) : [];
}
var findProgram = (name, path = process.env.PATH) => candidatesFor(name, path).find(isExecutable);

// packages/core/src/text/quantities.ts
var SIZE_UNITS = "bkmgt";
function formatSize(bytes) {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const number = bytes / 1024 ** power;
  return `${Number(number.toFixed(number < 10 ? 1 : 0))}${SIZE_UNITS[power]?.toUpperCase()}`;
}

// packages/core/src/state/paths.ts
var import_node_fs2 = require("node:fs");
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
    writeInFolder(path, () => (0, import_node_fs2.mkdirSync)(path, PRIVATE_FOLDER));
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

// packages/core/src/patterns/match.ts
var words = (text) => text.trim().split(/\s+/);

// packages/core/src/state/log.ts
var import_node_fs4 = require("node:fs");

// packages/core/src/state/claim.ts
var import_node_fs3 = require("node:fs");
var FOLDER = "claims";
var ageMs = (path) => Date.now() - (attempt(() => (0, import_node_fs3.statSync)(path).mtimeMs) ?? 0);
function claim(name, lifeMs) {
  const path = statePath(FOLDER, name);
  const create = () => {
    try {
      (0, import_node_fs3.closeSync)(writeInFolder(path, () => (0, import_node_fs3.openSync)(path, "wx", PRIVATE_FILE)));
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
  attempt(() => (0, import_node_fs3.unlinkSync)(statePath(FOLDER, name)));
}

// packages/core/src/state/log.ts
var LOG_VERSION = 1;
var ROTATE_AT_BYTES = 1024 * 1024;
var logPath = () => statePath("log.jsonl");
var olderLogPath = () => statePath("log.1.jsonl");
function rotateIfFull() {
  const isFull = () => (attempt(() => (0, import_node_fs4.statSync)(logPath()).size) ?? 0) >= ROTATE_AT_BYTES;
  if (!isFull() || !claim("rotate-log", 1e4)) return;
  if (isFull()) attempt(() => (0, import_node_fs4.renameSync)(logPath(), olderLogPath()));
  release("rotate-log");
}
function appendLog(records) {
  if (records.length === 0) return void 0;
  const time = (/* @__PURE__ */ new Date()).toISOString();
  const lines = records.map((record) => `${JSON.stringify({ version: LOG_VERSION, time, ...record })}
`).join("");
  try {
    rotateIfFull();
    writeInFolder(logPath(), () => (0, import_node_fs4.appendFileSync)(logPath(), lines, { mode: PRIVATE_FILE }));
    return void 0;
  } catch (error) {
    return `cannot write the log: ${messageOf(error)}`;
  }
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

// packages/core/src/text/read-text.ts
var import_node_fs5 = require("node:fs");
function readUserBytes(path, limitBytes) {
  try {
    const stats = (0, import_node_fs5.statSync)(path);
    if (stats.isCharacterDevice()) return void 0;
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > limitBytes) throw new Error(`it is larger than the limit of ${formatSize(limitBytes)}`);
    return (0, import_node_fs5.readFileSync)(path);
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

// packages/core/src/settings/settings.ts
var import_node_fs6 = require("node:fs");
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
  if (!(0, import_node_fs6.existsSync)(configPath())) return DEFAULT_SETTINGS;
  try {
    return (await require("./config-file.js")).readConfigFile(configPath());
  } catch (error) {
    throw new GuardError(messageOf(error));
  }
}

// packages/cli/src/output/write.ts
var import_node_fs7 = require("node:fs");
function writeNow(fd, text) {
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray((0, import_node_fs7.writeSync)(fd, bytes));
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

// packages/cli/src/self.ts
var import_node_fs8 = require("node:fs");
var import_node_path2 = require("node:path");

// packages/shell/src/quote.ts
function quote(text, shell = "bash") {
  if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
  return shell === "fish" ? `'${text.replace(/[\\']/g, "\\$&")}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}

// packages/cli/src/self.ts
var PROGRAM = "test-orphan-guard";
var scriptPath = () => (0, import_node_path2.join)(__dirname, `${PROGRAM}.js`);
function nodePath() {
  const lasting = process.execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//, "/opt/$1/");
  return attempt(() => (0, import_node_fs8.realpathSync)(lasting)) === process.execPath ? lasting : process.execPath;
}
var absoluteInvocation = () => `${quote(nodePath())} ${quote(scriptPath())}`;
function invocation() {
  const onPath = findProgram(PROGRAM);
  return onPath && !onPath.includes("node_modules/.bin/") ? PROGRAM : absoluteInvocation();
}

// packages/cli/src/hook/event.ts
var LIMIT_BYTES = 1024 * 1024;
var answered = false;
function answer(fields) {
  answered = true;
  writeNow(1, `${JSON.stringify(fields)}
`);
}

// packages/cli/src/hook/options.ts
function readOptions(words2, withValue) {
  const given = [];
  let index = 0;
  for (; /^-./.test(words2[index] ?? ""); index++) {
    const word = words2[index];
    if (word === "--") return { given, rest: words2.slice(index + 1) };
    const [name = "", attached] = word.split(/=(.*)/s);
    given.push([name, attached ?? (withValue.includes(name) ? words2[++index] : void 0)]);
  }
  return { given, rest: words2.slice(index) };
}
function readMixedOptions(words2, withValue) {
  const end = words2.includes("--") ? words2.indexOf("--") : words2.length;
  const all = { given: [], rest: [] };
  for (let index = 0; index < end; index++) {
    const word = words2[index];
    const [name = "", attached] = word.split(/=(.*)/s);
    if (/^-./.test(word)) all.given.push([name, attached ?? (withValue.includes(name) ? words2[++index] : void 0)]);
    else all.rest.push(word);
  }
  return { ...all, passed: words2.slice(end + 1) };
}
var has = ({ given }, ...names) => given.some(([name]) => names.includes(name));
var valuesOf = ({ given }, ...names) => given.flatMap(([name, value]) => names.includes(name) && value !== void 0 ? value : []);

// packages/cli/src/hook/runners.ts
var INFORMATION = ["--version", "--help", "-h"];
var TEST_SUBCOMMAND = { only: ["test"] };
var RUNNERS = new Map(
  Object.entries({
    vitest: { except: words("list init complete -v --clearCache") },
    jest: { except: words("--listTests --showConfig --clearCache --init -v") },
    mocha: { except: words("init -V --list-reporters --list-interfaces") },
    _mocha: { except: ["-V"] },
    ava: { except: ["reset-cache"] },
    playwright: { only: ["test"], except: ["--list", "-V"] },
    deno: { only: ["test"], except: ["--no-run"], native: true },
    tap: { except: words("list help version versions plugin config build report -v") },
    uvu: { except: ["-v"] },
    borp: {},
    tape: {},
    "ts-mocha": {},
    hardhat: TEST_SUBCOMMAND,
    "vue-cli-service": { only: ["test:unit", "test:e2e"] },
    jasmine: { except: words("init examples help version enumerate -v") },
    wtr: {},
    "web-test-runner": {},
    karma: { only: ["start"] },
    cypress: { only: ["run"] },
    "react-scripts": { only: ["test"], except: ["--listTests"] },
    craco: TEST_SUBCOMMAND,
    ng: TEST_SUBCOMMAND
  })
);
var asksForInformation = (args) => args.some((word) => INFORMATION.includes(word));
function runsTests({ only, except = [] }, args) {
  const subcommand = readOptions(args, ["-c", "--config", "-r", "--root", "--dir", "--project"]).rest[0] ?? "";
  const isExcepted = (word) => word.startsWith("-") ? args.includes(word) : subcommand === word;
  return (!only || only.includes(subcommand)) && !asksForInformation(args) && !except.some(isExcepted);
}
var PROGRAM_OF_PACKAGE = /* @__PURE__ */ new Map([
  ["@playwright/test", "playwright"],
  ["jest-cli", "jest"],
  ["@angular/cli", "ng"],
  ["@web/test-runner", "wtr"],
  ["@test-orphan-guard/cli", "test-orphan-guard"]
]);

// packages/cli/src/hook/types.ts
var testRun = (name, context, usesNode = true) => ({
  name,
  limited: context.runLimited || usesNode && context.heapLimited,
  scripts: context.scripts.map((script) => script.name)
});

// packages/cli/src/hook/scripts.ts
var TRUSTED_NAMES = ["test:unit", "test:integration", "test:e2e"];
var isTestName = (name) => /^test(:|$)/.test(name) && !TRUSTED_NAMES.includes(name);
var textOf = (found, name) => {
  const text = found?.scripts?.[name];
  return typeof text === "string" ? text : void 0;
};
var enter = (context, name, folder) => ({
  ...context,
  cwd: folder,
  scripts: [...context.scripts, { name, folder }]
});
var byNameAlone = (name, context) => isTestName(name) ? [testRun(`the script "${name}"`, enter(context, name, void 0))] : [];
async function readScripts(packages, call, context, reader2) {
  const { name, args, withHooks } = call;
  const isKnown = packages.some((found) => textOf(found, name) !== void 0);
  const runs = isKnown && packages.every(({ scripts }) => scripts) ? [] : byNameAlone(name, context);
  for (const found of packages) {
    const isCycle = context.scripts.some((script) => script.name === name && script.folder === found.folder);
    const text = textOf(found, name);
    if (isCycle || text === void 0) continue;
    const inside = enter(context, name, found.folder);
    runs.push(...await reader2.line([text, ...args.map((word) => quote(word))].join(" "), inside));
    for (const hook of withHooks ? [`pre${name}`, `post${name}`] : []) {
      runs.push(...await reader2.line(textOf(found, hook) ?? "", enter(inside, hook, found.folder)));
    }
  }
  return runs;
}

// packages/cli/src/hook/workspaces.ts
var import_node_fs9 = require("node:fs");
var import_node_path3 = require("node:path");
var LIMIT_BYTES2 = 1024 * 1024;
var MOST_FOLDERS = 2e3;
var DEEPEST = 4;
function changeFolder(cwd, target) {
  const repository = () => (cwd && upwards(cwd).find((folder) => (0, import_node_fs9.existsSync)((0, import_node_path3.join)(folder, ".git")))) ?? "$";
  const path = target.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, homeFolder).replace(/^(\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/, ".").replace(/^\$\(git rev-parse --show-toplevel\)/, repository);
  if (/[$`*]/.test(path) || path === "-") return void 0;
  return path.startsWith("/") ? path : cwd && (0, import_node_path3.resolve)(cwd, path);
}
function upwards(folder) {
  return (0, import_node_path3.dirname)(folder) === folder ? [folder] : [folder, ...upwards((0, import_node_path3.dirname)(folder))];
}
function readPackage(folder) {
  const manifest = attempt(() => JSON.parse(readUserText((0, import_node_path3.join)(folder, "package.json"), LIMIT_BYTES2) ?? ""));
  if (typeof manifest !== "object" || manifest === null) return { folder };
  return { folder, name: manifest.name, scripts: manifest.scripts ?? {}, workspaces: manifest.workspaces };
}
var hasManifest = (folder) => (0, import_node_fs9.existsSync)((0, import_node_path3.join)(folder, "package.json"));
function nearestPackage(cwd) {
  const folder = cwd && (0, import_node_fs9.existsSync)(cwd) ? upwards(cwd).find(hasManifest) : void 0;
  return folder ? readPackage(folder) : void 0;
}
function matchesGlob(glob, text) {
  const pieces = glob.split(/\*+/, 5).map((piece) => piece.replace(/[^\w]/g, "\\$&"));
  return new RegExp(`^${pieces.join(".*")}$`).test(text);
}
function workspaceGlobs(folder) {
  const yaml = attempt(() => readUserText((0, import_node_path3.join)(folder, "pnpm-workspace.yaml"), LIMIT_BYTES2));
  if (yaml !== void 0) {
    const list = /^packages:(.*(?:\r?\n(?![a-zA-Z]).*)*)/m.exec(yaml)?.[1]?.replace(/(^|\s)#.*/g, "") ?? "";
    return list.match(/[^\s"',[\]]+/g)?.filter((word) => word !== "-") ?? [];
  }
  const { workspaces } = readPackage(folder);
  const globs = workspaces?.packages ?? workspaces;
  return Array.isArray(globs) ? globs.map(String) : void 0;
}
var workspaceRoot = (cwd) => cwd && upwards(cwd).find((folder) => workspaceGlobs(folder));
function expand(root, glob) {
  const subfolders = (folder) => (attempt(() => (0, import_node_fs9.readdirSync)(folder, { withFileTypes: true })) ?? []).filter((entry) => entry.isDirectory() && entry.name !== "node_modules" && !entry.name.startsWith(".")).map(({ name }) => name);
  const step = (folders, part) => folders.flatMap(
    (folder) => (part.includes("*") ? subfolders(folder).filter((name) => matchesGlob(part, name)) : [part]).map(
      (name) => (0, import_node_path3.join)(folder, name)
    )
  ).slice(0, MOST_FOLDERS);
  return glob.split("/").reduce(
    (folders, part) => {
      if (part !== "**") return step(folders, part);
      const levels = [folders];
      while (levels.length <= DEEPEST) levels.push(step(levels.at(-1), "*"));
      return levels.flat().slice(0, MOST_FOLDERS);
    },
    [root]
  );
}
function selectPackages(cwd, filters) {
  const root = workspaceRoot(cwd);
  if (!root || !cwd) return [];
  const globs = workspaceGlobs(root) ?? [];
  const excluded = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => expand(root, glob.slice(1)));
  const folders = new Set(globs.filter((glob) => !glob.startsWith("!")).flatMap((glob) => expand(root, glob)));
  const packages = [...folders].filter((folder) => hasManifest(folder) && !excluded.includes(folder)).map(readPackage);
  if (filters.length === 0 || filters.some((filter) => /\.\.\.|^!|\[|\$/.test(filter))) return packages;
  const isNamed = ({ name, folder }, filter) => [String(name), String(name).replace(/^@.*\//, "")].some((text) => matchesGlob(filter, text)) || [cwd, root].some((base) => matchesGlob(`${(0, import_node_path3.resolve)(base, filter.replace(/^\{|\}$/g, ""))}/*`, `${folder}/`));
  return packages.filter((found) => filters.some((filter) => isNamed(found, filter)));
}

// packages/cli/src/hook/package-managers.ts
var FOLDER_OPTIONS = ["--prefix", "-C", "--dir", "--cwd"];
var WITH_VALUE = [
  ...FOLDER_OPTIONS,
  ...words(`
    --workspace --filter -F --package --loglevel --reporter --registry --cache --userconfig --node-options
    --script-shell --workspace-concurrency --include --exclude --from --jobs -j --env-file --preload`)
];
var NPM_WITH_VALUE = [...WITH_VALUE, "-w", "-c", "--call"];
var TEST_ALIASES = words("test t tst it install-test cit install-ci-test");
var RUN_ALIASES = words("run run-script rum urn");
var BUILT_IN = words(
  "install i add remove rm update up upgrade init create link list ls why info view audit publish pack config build"
);
function select(manager, options, { context, filters }) {
  let { cwd } = context;
  for (const folder of valuesOf(options, ...FOLDER_OPTIONS)) cwd = changeFolder(cwd, folder);
  if (manager === "pnpm" && has(options, "-w", "--workspace-root")) cwd = workspaceRoot(cwd);
  const named = valuesOf(options, "--workspace", "-w", "--filter", "-F");
  const isRecursive = has(options, "--workspaces", "-ws", "--ws", "--recursive") || manager === "pnpm" && has(options, "-r");
  const heapLimited = context.heapLimited || valuesOf(options, "--node-options").some(limitsHeap);
  return {
    context: { ...context, cwd, heapLimited },
    filters: named.length > 0 || isRecursive ? [...filters ?? [], ...named] : filters
  };
}
var packagesOf = ({ context, filters }) => filters && workspaceRoot(context.cwd) ? selectPackages(context.cwd, filters) : filters?.length ? [] : [nearestPackage(context.cwd) ?? []].flat();
function execute(manager) {
  return async (args, outer, reader2) => {
    const options = readOptions(args, manager === "npm" ? [...NPM_WITH_VALUE, "-p"] : [...WITH_VALUE, "-p"]);
    const { context } = select(manager, options, { context: outer });
    if (has(options, "--help", "-h", "--version", "-v")) return [];
    if (has(options, "-c", "--call", "--shell-mode"))
      return reader2.line(valuesOf(options, "-c", "--call")[0] ?? options.rest.join(" "), context);
    const [program, ...rest] = options.rest;
    return program ? reader2.words([program.replace(/(?<=.)@[^/]*$/, ""), ...rest.slice(rest[0] === "--" ? 1 : 0)], context) : [];
  };
}
var npm = async (args, outer, reader2) => {
  const leading = readOptions(args, NPM_WITH_VALUE);
  if (leading.rest[0] === "exec" || leading.rest[0] === "x") {
    return execute("npm")(leading.rest.slice(1), select("npm", leading, { context: outer }).context, reader2);
  }
  const options = readMixedOptions(args, NPM_WITH_VALUE);
  if (has(options, "--help", "-h", "--version", "-v")) return [];
  const [subcommand = "", ...rest] = options.rest;
  const name = TEST_ALIASES.includes(subcommand) ? "test" : RUN_ALIASES.includes(subcommand) ? rest.shift() : subcommand === "start" ? "start" : void 0;
  if (!name) return [];
  const selection = select("npm", options, { context: outer });
  const call = { name, args: [...rest, ...options.passed], withHooks: !has(options, "--ignore-scripts") };
  return readScripts(packagesOf(selection), call, selection.context, reader2);
};
function runsByName(manager) {
  return async (args, context, reader2) => {
    let selection = { context };
    let rest = args;
    let isExplicit = false;
    for (; ; ) {
      const options = readOptions(rest, WITH_VALUE);
      if (has(options, "--help", "-h", "--version")) return [];
      selection = select(manager, options, selection);
      const [word = "", ...after] = options.rest;
      rest = after;
      if (!isExplicit && word === "workspace") selection.filters = rest.splice(0, 1);
      else if (!isExplicit && ["workspaces", "foreach", "recursive"].includes(word)) selection.filters ??= [];
      else if (!isExplicit && RUN_ALIASES.includes(word)) isExplicit = true;
      else if (!isExplicit && ["exec", "dlx", "x"].includes(word))
        return execute(manager)(rest, selection.context, reader2);
      else return run(manager, word, rest.slice(rest[0] === "--" ? 1 : 0), isExplicit, selection, reader2);
    }
  };
}
async function run(manager, word, args, isExplicit, selection, reader2) {
  const { context } = selection;
  if (!isExplicit && manager === "bun" && word === "test" && !selection.filters) {
    return asksForInformation(args) ? [] : [testRun("bun test", context, false)];
  }
  if (!word || !isExplicit && BUILT_IN.includes(word) && (word !== "build" || manager === "bun")) return [];
  const name = !isExplicit && manager === "pnpm" && TEST_ALIASES.includes(word) ? "test" : word;
  const packages = packagesOf(selection);
  const isScript = /^test(:|$)/.test(name) || packages.some((found) => textOf(found, name) !== void 0);
  return isScript ? readScripts(packages, { name, args, withHooks: true }, context, reader2) : reader2.words([name, ...args], context);
}
var PACKAGE_MANAGERS = {
  npm,
  npx: execute("npm"),
  pnpx: execute("pnpm"),
  bunx: execute("bun"),
  pnpm: runsByName("pnpm"),
  yarn: runsByName("yarn"),
  bun: runsByName("bun")
};

// packages/cli/src/hook/task-runners.ts
async function readTasks(names, packages, args, context, reader2) {
  const runs = [];
  for (const name of names)
    runs.push(...await readScripts(packages, { name, args, withHooks: true }, context, reader2));
  return runs;
}
var turbo = async (args, context, reader2) => {
  const options = readMixedOptions(
    args,
    words("--filter -F --concurrency --cache-dir --output-logs --log-order --env-mode --ui --cwd")
  );
  if (has(options, "--help", "-h", "--version", "--dry", "--dry-run", "--graph")) return [];
  if (words("prune ls query gen generate daemon login logout link info").includes(options.rest[0] ?? "")) return [];
  const cwd = valuesOf(options, "--cwd").reduce(changeFolder, context.cwd);
  const runs = [];
  for (const task of options.rest.slice(["run", "watch"].includes(options.rest[0] ?? "") ? 1 : 0)) {
    const [name = "", owner] = task.split("#").reverse();
    const packages = selectPackages(cwd, owner ? [owner] : valuesOf(options, "--filter", "-F"));
    runs.push(...await readTasks([name], packages, options.passed, context, reader2));
  }
  return runs;
};
var nx = async (args, context, reader2) => {
  const options = readMixedOptions(args, words("-p --projects --project -c --configuration --base --head --exclude"));
  if (asksForInformation(args) || has(options, "--graph")) return [];
  const [subcommand = "", first = "", ...more] = options.rest;
  const split = (values) => values.flatMap((value) => value.split(",")).filter(Boolean);
  let [targets, projects] = [[subcommand.replace(/^affected:/, "")], split([first])];
  if (subcommand === "run") [projects, targets] = [first.split(":").slice(0, 1), first.split(":").slice(1, 2)];
  if (subcommand === "run-many" || subcommand === "affected") {
    targets = split([...valuesOf(options, "-t", "--target", "--targets"), first, ...more]);
    projects = split(valuesOf(options, "-p", "--projects"));
  }
  return readTasks(targets, selectPackages(context.cwd, projects), [], context, reader2);
};
var lerna = async (args, context, reader2) => {
  const options = readMixedOptions(args, ["--scope", "--ignore", "--concurrency"]);
  const [subcommand, name] = options.rest;
  if (subcommand !== "run" || !name || has(options, "--help", "-h")) return [];
  return readTasks([name], selectPackages(context.cwd, valuesOf(options, "--scope")), options.passed, context, reader2);
};
var runAll = async (args, context, reader2) => {
  const found = nearestPackage(context.cwd);
  const known = Object.keys(found?.scripts ?? {});
  const names = readMixedOptions(args, ["--max-parallel"]).rest.map((word) => word.split(" ")[0]).flatMap((glob) => glob.includes("*") ? known.filter((name) => matchesGlob(glob, name)) : glob);
  return readTasks(names, found ? [found] : [], [], context, reader2);
};
var concurrently = async (args, context, reader2) => {
  const runs = [];
  for (const line of readMixedOptions(args, words("-n --names -c --prefix-colors -p --prefix -s --success -m")).rest) {
    const script = /^(?:npm|pnpm|yarn|bun):(.+)/.exec(line)?.[1];
    runs.push(...await (script ? runAll([script], context, reader2) : reader2.line(line, context)));
  }
  return runs;
};
var TASK_RUNNERS = {
  turbo,
  nx,
  lerna,
  concurrently,
  "npm-run-all": runAll,
  "run-s": runAll,
  "run-p": runAll
};

// packages/cli/src/hook/wrappers.ts
var COVERAGE_OPTIONS = words(`
  -r --reporter -o --reports-dir --report-dir -x --exclude -n --include -e --extension -c --config --src --lines
  --branches --functions --statements --temp-directory --temp-dir -t -i --require --nycrc-path --cwd`);
var WRAPPERS = new Map(
  Object.entries({
    env: { withValue: words("-u --unset -C --chdir -S --split-string"), takesAssignments: true },
    time: { withValue: words("-f --format -o --output") },
    timeout: { withValue: words("-s --signal -k --kill-after"), operands: 1 },
    gtimeout: { withValue: words("-s --signal -k --kill-after"), operands: 1 },
    nice: { withValue: ["-n", "--adjustment"] },
    ionice: { withValue: ["-c", "-n"] },
    taskset: { operands: 1 },
    stdbuf: { withValue: ["-i", "-o", "-e"] },
    caffeinate: { withValue: ["-t", "-w"] },
    nohup: {},
    setsid: {},
    exec: { withValue: ["-a"] },
    command: {},
    sudo: { withValue: words("-u --user -g --group -D"), takesAssignments: true },
    xargs: { withValue: words("-I -n -P -L -d -s -a -E") },
    mise: { subcommands: ["exec", "x"] },
    volta: { subcommands: ["run"], withValue: ["--node", "--npm", "--yarn", "--env"] },
    fnm: { subcommands: ["exec"], withValue: ["--using"] },
    nvm: { subcommands: ["exec"], operands: 1 },
    direnv: { subcommands: ["exec"], operands: 1 },
    dotenvx: { subcommands: ["run"], withValue: ["-f", "-e"], partOfRun: true },
    "env-cmd": { withValue: ["-f", "-e", "-r"], partOfRun: true },
    corepack: { partOfRun: true },
    "cross-env": { takesAssignments: true, partOfRun: true },
    dotenv: { withValue: ["-e", "-v"], partOfRun: true },
    "xvfb-run": { withValue: words("-s --server-args -n --server-num -e -f"), partOfRun: true },
    c8: { withValue: COVERAGE_OPTIONS, partOfRun: true },
    nyc: { withValue: COVERAGE_OPTIONS, partOfRun: true }
  })
);
var ASSIGNMENT = /^([A-Za-z_]\w*)(\+?)=(.*)$/s;
function heapLimitedAfter(assignment, before) {
  const [, name, appends, value = ""] = ASSIGNMENT.exec(assignment) ?? [];
  if (name !== "NODE_OPTIONS") return before;
  const keepsEarlier = appends === "+" || /\$\{?NODE_OPTIONS\b/.test(value);
  return limitsHeap(value.replace(/=\$\S*/g, "=1")) || before && keepsEarlier;
}
function unwrap(name, args, outer) {
  const wrapper = WRAPPERS.get(name);
  if (!wrapper || wrapper.subcommands && !wrapper.subcommands.includes(args[0] ?? "")) return void 0;
  const start = name === "mise" ? Math.max(1, args.indexOf("--")) : wrapper.subcommands ? 1 : 0;
  const options = readOptions(args.slice(start), wrapper.withValue ?? []);
  const context = { ...outer };
  const onlyLooksUp = name === "command" && has(options, "-v", "-V");
  const command = onlyLooksUp || has(options, "--help", "--version") ? [] : options.rest.slice(wrapper.operands ?? 0);
  if (name === "env") {
    if (has(options, "-i", "--ignore-environment") || valuesOf(options, "-u", "--unset").includes("NODE_OPTIONS")) {
      context.heapLimited = false;
    }
    for (const folder of valuesOf(options, "-C", "--chdir")) context.cwd = changeFolder(context.cwd, folder);
  }
  while (wrapper.takesAssignments && ASSIGNMENT.test(command[0] ?? "")) {
    context.heapLimited = heapLimitedAfter(command.shift(), context.heapLimited);
  }
  return { command, context, partOfRun: wrapper.partOfRun === true };
}

// packages/cli/src/hook/command.ts
var HANDLERS = new Map(Object.entries({ ...PACKAGE_MANAGERS, ...TASK_RUNNERS }));
var RUNS_ANYTHING = ["make", "just", "wireit", "nodemon", "ts-node", "gulp", "grunt", "start-server-and-test"];
var LIMIT_SCRIPT = "run-with-memory-limit.sh";
var nameOf = (word) => PROGRAM_OF_PACKAGE.get(word) ?? baseName(word).replace(/(-cli)?\.[cm]?js$/, "");
function opaqueFile(path, context) {
  return isTestName(context.scripts.at(-1)?.name ?? "") ? [testRun(baseName(path), context)] : [];
}
async function readNode(name, args, outer, reader2) {
  const line = splitNodeArguments(name === "tsx" ? withoutTsxWords(args) : args);
  const context = {
    ...outer,
    heapLimited: outer.heapLimited || limitsHeap(line.options.join(" ").replace(/=\$\S*/g, "=1"))
  };
  if (asksForInformation(line.options) || line.options.includes("-v")) return [];
  if (line.options.includes("--test")) return [testRun(`${name} --test`, context)];
  const scriptName = line.options.includes("--run") ? line.script : /^--run=(.+)/.exec(line.options.at(-1) ?? "")?.[1];
  if (scriptName) {
    const call = { name: scriptName, args: line.args.filter((word) => word !== "--"), withHooks: false };
    return readScripts([nearestPackage(context.cwd) ?? []].flat(), call, context, reader2);
  }
  if (!line.script) return [];
  const { names } = parseProgram(["node", line.script]);
  const isInstalled = line.script.includes("node_modules/") || nameOf(line.script) === "test-orphan-guard";
  if (!isInstalled) return opaqueFile(line.script, context);
  return reader2.words([names.at(-1), ...line.args], context);
}
function withoutTsxWords(args) {
  const at = args.indexOf("--tsconfig");
  return args.filter(
    (word, index) => !(index === 0 && word === "watch") && !(at >= 0 && (index === at || index === at + 1))
  );
}
function guardOptionsAt(values) {
  if (nameOf(values[0] ?? "") === "gtest") return 1;
  const at = values.findIndex((word) => nameOf(word) === "test-orphan-guard" || word.startsWith("test-orphan-guard@"));
  const isStarter = (word, index) => index > 0 ? word.startsWith("-") || ["exec", "dlx", "x"].includes(word) : nameOf(word) === "node" || nameOf(word) in PACKAGE_MANAGERS;
  return at >= 0 && values[at + 1] === "run" && values.slice(0, at).every(isStarter) ? at + 2 : void 0;
}
async function readProgram([first = "", ...args], context, reader2, stdin) {
  const name = nameOf(first);
  if (name === LIMIT_SCRIPT) {
    const isSize = /^(\d|\$)/.test(args[0] ?? "");
    return reader2.words(args.slice(isSize ? 1 : 0), { ...context, runLimited: context.runLimited || isSize });
  }
  const handler = HANDLERS.get(name);
  if (handler) return handler(args, context, reader2);
  if (name === "deno" && args[0] === "task") return byNameAlone(args[1] ?? "", context);
  const runner = RUNNERS.get(name);
  if (runner) return runsTests(runner, args) ? [testRun(name, context, !runner.native)] : [];
  if (RUNS_ANYTHING.includes(name) || first.startsWith("$")) return opaqueFile(first, context);
  if (name === "cross-env-shell") return reader2.line(args.join(" "), context);
  const program = parseProgram([first, ...args]);
  if (program.interpreter === "node" || name === "tsx") return readNode(name, args, context, reader2);
  if (program.interpreter !== "shell")
    return /^\.{0,2}\//.test(first) && !first.includes("bin/") ? opaqueFile(first, context) : [];
  if (program.options.includes("-n")) return [];
  if (program.options.includes("-c")) return reader2.line(program.args.find((word) => word !== "--") ?? "", context);
  if (!program.script || program.script === "-" || program.options.includes("-s"))
    return reader2.line(stdin ?? "", context);
  return baseName(program.script) === LIMIT_SCRIPT ? reader2.words([program.script, ...program.args], context) : opaqueFile(program.script, context);
}
var withFix = (runs, at, insert) => runs.map((run2) => ({ ...run2, fix: at === void 0 ? void 0 : { at, insert } }));
async function readCommand(words2, context, reader2, stdin) {
  const [first] = words2;
  if (!first || --context.budget.steps < 0) return [];
  const values = words2.map(({ value }) => value);
  const readTail = (count, inner) => readCommand(words2.slice(words2.length - count), inner, reader2, stdin);
  const optionsAt = guardOptionsAt(values);
  if (optionsAt !== void 0) {
    const options = readOptions(values.slice(optionsAt), ["--memory", "--timeout", "--grace"]);
    const runLimited = context.runLimited || valuesOf(options, "--memory").length > 0;
    return withFix(
      await readTail(options.rest.length, { ...context, runLimited }),
      words2[optionsAt - 1]?.end,
      "option"
    );
  }
  if (first.value === "eval") return withFix(await reader2.line(values.slice(1).join(" "), context), void 0, "guard");
  const wrapped = unwrap(nameOf(first.value), values.slice(1), context);
  if (!wrapped) return withFix(await readProgram(values, context, reader2, stdin), first.start, "guard");
  const runs = await readTail(wrapped.command.length, wrapped.context);
  return wrapped.partOfRun && runs.every(({ fix }) => fix?.insert !== "option") ? withFix(runs, first.start, "guard") : runs;
}

// packages/cli/src/hook/prefilter.ts
var LONGEST_LINE = 2e5;
var TELLING_WORD = /\b(p?npm(?! (install|i|ci|add|view|ls)(\s|$))|p?npx|yarn|bunx?|turbo|nx|lerna|run-[sp]|vitest|jest|_?mocha|ava|tape?|hardhat|vue-cli-service|uvu|borp|jasmine|karma|cypress|wtr|test-runner|playwright|deno|react-scripts|craco|ng|angular)\b|--(test|run)\b/;
var mayRunTests = (line) => line.length <= LONGEST_LINE && (TELLING_WORD.test(line) || TELLING_WORD.test(line.replace(/\\\n|["'\\]/g, "")));

// packages/cli/src/hook/syntax.ts
function inputOf({ redirects }) {
  const last = redirects.findLast(({ type }) => type !== "Redirect");
  return last?.type === "HereDoc" ? last.body.text : last?.type === "HereString" ? last.target?.value : void 0;
}
function outputOf(node) {
  if (node?.type !== "Command") return void 0;
  if (node.name?.value === "cat" && node.args.length === 0) return inputOf(node);
  return node.name?.value === "echo" ? node.args.map(textOf2).join(" ") : void 0;
}
function textOf2(word) {
  if (word.type === "Word") return word.value;
  return `${word.name}${word.append ? "+" : ""}=${word.value.type === "Word" ? word.value.value : ""}`;
}
function applyBuiltin(shell, [name, ...args], assignments) {
  const operands = args.filter((word) => !/^-./.test(word));
  if (name === "pushd") shell.pushed = [shell.cwd, ...shell.pushed];
  if (name === "cd" || name === "pushd") shell.cwd = changeFolder(shell.cwd, operands[0] ?? "~");
  if (name === "popd") [shell.cwd, ...shell.pushed] = shell.pushed;
  const declares = name === "export" || name === "declare" || name === "typeset";
  for (const word of name === void 0 ? assignments : declares ? operands : []) {
    shell.assigned = heapLimitedAfter(word, shell.assigned);
    if (/^NODE_OPTIONS\b/.test(word) && (name === "export" || args.includes("-x")))
      shell.exported = !args.includes("-n");
  }
  if (name === "unset" && operands.includes("NODE_OPTIONS")) Object.assign(shell, { assigned: false, exported: false });
  shell.heapLimited = shell.assigned && shell.exported;
}
async function readSimple(node, shell, reader2, piped) {
  const words2 = [node.name ?? [], node.args].flat().map(
    (word) => shell.isOutermost ? { value: textOf2(word), start: word.pos, end: word.end } : { value: textOf2(word) }
  );
  const assignments = node.prefix.filter((item) => item.type === "Assignment");
  const heapLimited = assignments.map(textOf2).reduce((before, text) => heapLimitedAfter(text, before), shell.heapLimited);
  const runs = await readCommand(words2, { ...shell, heapLimited }, reader2, inputOf(node) ?? piped);
  applyBuiltin(
    shell,
    words2.map(({ value }) => value),
    assignments.map(textOf2)
  );
  const goesFirst = assignments.some(({ name }) => name === "NODE_OPTIONS") && assignments.every(({ text, append }) => !append && !/[$`*?[{~]/.test(text.replace(/"[^"]*"|'[^']*'/g, "")));
  return runs.map(
    (run2) => goesFirst && run2.fix?.insert === "guard" && run2.fix.at === node.name?.pos ? { ...run2, fix: { at: assignments[0]?.pos ?? 0, insert: "guard-env" } } : run2
  );
}
var loadParser = async () => process.features.require_module ? require("unbash") : import("unbash");
async function readSyntax(text, context, reader2, isOutermost) {
  const { parse, forEachChild } = await loadParser();
  const runs = [];
  async function visit(node, outer, piped) {
    const isSubshell = ["Subshell", "Script", "Function", "Coproc"].includes(node.type) || node.type === "Statement" && node.background;
    const shell = isSubshell ? { ...outer } : outer;
    if (node.type === "Script" && node.source !== void 0 && node !== script) shell.isOutermost = false;
    if (node.type === "Pipeline" && node.commands.length > 1) {
      for (const [index, part] of node.commands.entries())
        await visit(part, { ...shell }, outputOf(node.commands[index - 1]));
      return;
    }
    const children = [];
    forEachChild(node, (child) => void children.push(child));
    for (const child of children) await visit(child, shell);
    if (node.type === "Command") runs.push(...await readSimple(node, shell, reader2, piped));
  }
  const script = parse(text);
  if (script.errors?.length) return [];
  await visit(script, {
    ...context,
    assigned: context.heapLimited,
    exported: context.heapLimited,
    pushed: [],
    isOutermost
  });
  return runs;
}

// packages/cli/src/hook/line.ts
var MOST_STEPS = 5e3;
var PLAIN_LINE = /^ *(?!(?:time|coproc)\b)[\w@./-]+( [\w@%+=:,./ -]*)?$/;
async function read(text, context, isOutermost) {
  if (!text.trim() || context.budget.steps < 0 || !(mayRunTests(text) || context.scripts.length > 0)) return [];
  if (!PLAIN_LINE.test(text)) return readSyntax(text, { ...context }, reader, isOutermost);
  const words2 = [...text.matchAll(/\S+/g)].map(
    ({ 0: value, index }) => isOutermost ? { value, start: index, end: index + value.length } : { value }
  );
  return readCommand(words2, context, reader);
}
var reader = {
  line: (text, context) => read(text, context, false),
  words: (values, context) => readCommand(
    values.map((value) => ({ value })),
    context,
    reader
  )
};
var findTestRuns = (line, cwd, heapLimited = false) => read(line, { cwd, heapLimited, runLimited: false, scripts: [], budget: { steps: MOST_STEPS } }, true);

// packages/cli/src/hook/rewrite.ts
function rewrite(line, runs, program, memory) {
  const option = `--memory ${quote(memory)}`;
  const texts = {
    guard: `${program} run ${option} -- `,
    "guard-env": `${program} run ${option} -- env `,
    option: ` ${option}`
  };
  const fixes = /* @__PURE__ */ new Map();
  for (const { fix } of runs) {
    if (!fix) return void 0;
    fixes.set(fix.at, texts[fix.insert]);
  }
  return [...fixes].sort(([a], [b]) => b - a).reduce((text, [at, inserted]) => text.slice(0, at) + inserted + text.slice(at), line);
}
var wrapWhole = (line, program, memory) => `${program} run --memory ${quote(memory)} -- bash -c ${quote(line)}`;

// packages/cli/src/hook/pre-tool-use.ts
var ALLOW = 0;
var BLOCK = 2;
function describe({ name, scripts }) {
  const script = scripts[0] && !name.startsWith("the script") ? ` (through the script "${scripts[0]}")` : "";
  return `${name}${script}`;
}
function blockMessage(command, limited, run2) {
  const showLines = (text) => text.replace(/[^\n\t]+/g, escapeControls);
  return `test-orphan-guard blocked: ${redact(command)}
It runs ${escapeControls(describe(run2))} with no memory limit, and a leaking suite can take the whole machine down.
Run this instead:

${showLines(limited)}

Other ways to set a limit:
- NODE_OPTIONS=--max-old-space-size=2048 before the command (it limits the heap of each Node process only)
- either of these inside the package script
- the user can list a script under [hook] allow_scripts in ${escapeControls(configPath())}
`;
}
async function preToolUse({ command, cwd, input }, wraps) {
  const runs = await findTestRuns(
    command,
    cwd ?? attempt(() => process.cwd()),
    limitsHeap(process.env.NODE_OPTIONS ?? "")
  );
  if (runs.length === 0) return ALLOW;
  const { memory, allowScripts } = (await loadConfig()).hook;
  const log = (rule, reason2) => appendLog([{ event: "hook", by: "hook", rule, command: redact(command), reasons: [redact(reason2)] }]);
  const unlimited = runs.filter(
    ({ limited, scripts }) => !limited && !scripts.some((name) => allowScripts.includes(name))
  );
  const [first] = unlimited;
  if (!first) {
    log("allow", runs.every(({ limited }) => limited) ? "it has a memory limit" : "its script is in allow_scripts");
    return ALLOW;
  }
  const reason = `${describe(first)} has no memory limit`;
  const rewritten = rewrite(command, unlimited, invocation(), memory);
  if (wraps && rewritten) {
    answer({ hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput: { ...input, command: rewritten } } });
    log("wrap", reason);
    return ALLOW;
  }
  writeNow(2, blockMessage(command, rewritten ?? wrapWhole(command, invocation(), memory), first));
  log("block", reason);
  return BLOCK;
}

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

// packages/cli/src/entries/hook-entry.ts
async function main(words2, event) {
  try {
    if (!event) throw new Error("usage: test-orphan-guard hook pre-tool-use [--wrap] | hook stop");
    process.exitCode = await preToolUse(event, words2.includes("--wrap"));
  } catch (error) {
    failWith(error);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
