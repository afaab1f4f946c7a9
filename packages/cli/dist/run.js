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
    codeOf = (error) => error == null ? void 0 : error.code;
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
var NODE_VALUE_OPTIONS, EVALUATING_OPTIONS, TAKES_VALUE, limitsHeap;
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
    limitsHeap = (options) => /(^|[\s"'])--max[-_]old[-_]space[-_]size(-percentage)?=["']?0*[1-9]/.test(options);
  }
});

// packages/core/src/text/quantities.ts
function badValue(name, expected, value) {
  var _a;
  return new GuardError(`${name} must be ${expected}, not ${(_a = JSON.stringify(value)) == null ? void 0 : _a.slice(0, 100)}`);
}
function parseAmount(name, value) {
  const [, digits, unit = ""] = /^(\d+\.?\d*|\.\d+) *(%|b|[kmgt]i?b?)$/.exec(tidy(value)) ?? [];
  const number2 = Number(digits);
  if (unit === "%" && number2 > 0 && number2 <= 100) return { percent: number2 };
  const bytes = Math.round(number2 * 1024 ** SIZE_UNITS.indexOf(unit[0] ?? ""));
  if (unit !== "%" && bytes > 0 && Number.isSafeInteger(bytes)) return { bytes };
  throw badValue(name, "a size above zero with its unit, such as 2G, 800M or 10%", value);
}
function parseDuration(name, value) {
  const text2 = tidy(value).replace(/^[\d.]+$/, "$&s");
  let total = 0;
  const rest = text2.replace(/(\d+(?:\.\d+)?|\.\d+) *([a-z]+) */g, (_, digits, unit) => {
    var _a;
    total += Number(digits) * (((_a = TIME_UNITS.find(([names]) => names.test(unit))) == null ? void 0 : _a[1]) ?? Number.NaN);
    return "";
  });
  if (text2 && !rest && Number.isSafeInteger(Math.round(total))) return Math.round(total);
  throw badValue(name, "a time such as 90, 90s, 5m or 1h30m", value);
}
function formatSize(bytes) {
  var _a;
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const number2 = bytes / 1024 ** power;
  return `${Number(number2.toFixed(number2 < 10 ? 1 : 0))}${(_a = SIZE_UNITS[power]) == null ? void 0 : _a.toUpperCase()}`;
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
    bytesOf = (amount2, totalBytes) => "bytes" in amount2 ? amount2.bytes : Math.round(totalBytes * amount2.percent / 100);
    countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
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
function writeInFolder(path, write) {
  try {
    return write();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    makeFolder((0, import_node_path2.dirname)(path));
    return write();
  }
}
var import_node_fs4, import_node_path2, PRIVATE_FILE, PRIVATE_FOLDER, homeFolder, expandHome, configHome, configPath, stateFolder, statePath;
var init_paths = __esm({
  "packages/core/src/state/paths.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    import_node_path2 = require("node:path");
    init_errors();
    PRIVATE_FILE = 384;
    PRIVATE_FOLDER = 448;
    homeFolder = () => process.env.HOME || require("node:os").homedir();
    expandHome = (path) => (0, import_node_path2.resolve)(path.replace(/^~(?=\/|$)/, homeFolder));
    configHome = () => {
      var _a;
      return ((_a = process.env.XDG_CONFIG_HOME) == null ? void 0 : _a.startsWith("/")) ? process.env.XDG_CONFIG_HOME : (0, import_node_path2.join)(homeFolder(), ".config");
    };
    configPath = () => (0, import_node_path2.join)(configHome(), "test-orphan-guard", "config.toml");
    stateFolder = () => expandHome(process.env.GUARD_STATE_DIR || "~/.cache/test-orphan-guard");
    statePath = (...parts) => (0, import_node_path2.join)(stateFolder(), ...parts);
  }
});

// packages/core/src/time.ts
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
var now, sleep, REST_FACTOR;
var init_time = __esm({
  "packages/core/src/time.ts"() {
    "use strict";
    now = () => process.uptime() * 1e3;
    sleep = (ms) => new Promise((resolve3) => setTimeout(resolve3, ms));
    REST_FACTOR = 100;
  }
});

// packages/core/src/patterns/program.ts
function interpreterOf(name) {
  var _a;
  const groups = (_a = INTERPRETER.exec(name)) == null ? void 0 : _a.groups;
  return groups && Object.keys(groups).find((key) => groups[key]);
}
function packageOf(script) {
  var _a;
  const at = script.lastIndexOf("node_modules/");
  return at < 0 ? void 0 : (_a = /^(@[^/]+\/[^/]+|[^./][^/]*)\//.exec(script.slice(at + "node_modules/".length))) == null ? void 0 : _a[1];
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
  var _a;
  const path = argv[0] ?? "";
  const words2 = argv.slice(1);
  const name = baseName(path).toLowerCase();
  const interpreter = interpreterOf(name);
  if (!interpreter) return { path, name, names: [name], options: [], args: words2 };
  const line = interpreter === "node" ? splitNodeArguments(words2) : interpreter === "bun" || interpreter === "deno" ? splitRuntimeArguments(words2) : splitScriptArguments(interpreter, words2);
  const script = line.options.includes("--test") ? void 0 : (_a = line.script) == null ? void 0 : _a.toLowerCase();
  const names = script ? [baseName(script), packageOf(script) ?? []].flat() : [name];
  return { path, name, interpreter, names, ...line };
}
var INTERPRETER, baseName, everydayNames;
var init_program = __esm({
  "packages/core/src/patterns/program.ts"() {
    "use strict";
    init_node_options();
    INTERPRETER = /^(?:(?<node>node(?:js)?\d*)|(?<bun>bun)|(?<deno>deno)|(?<python>python[\d.]*)|(?<shell>(?:ba|da|z|k|a)?sh|fish)|(?<other>ruby|perl|php))$/;
    baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
    everydayNames = ({ names, name }) => [
      name,
      ...names,
      names[0].replace(/\.\w+$/, "")
    ];
  }
});

// packages/core/src/patterns/match.ts
function globTest(glob) {
  const [first = "", ...middle] = glob.split("*");
  const last = middle.pop() ?? "";
  return (text2) => {
    if (!text2.startsWith(first) || !text2.endsWith(last)) return false;
    let position = first.length;
    for (const piece of middle) {
      const found = text2.indexOf(piece, position);
      if (found < 0) return false;
      position = found + piece.length;
    }
    return position <= text2.length - last.length;
  };
}
function testFor(globs) {
  let test = tests.get(globs);
  if (!test) {
    const exact = new Set(globs);
    const wild = globs.filter((glob) => glob.includes("*")).map(globTest);
    test = (text2) => exact.has(text2) || wild.some((matchesGlob) => matchesGlob(text2));
    tests.set(globs, test);
  }
  return test;
}
function matches(matcher, program, variables) {
  var _a;
  const { interpreters, subcommands, paths, unless } = matcher;
  return holds(matcher.programs, matcher.loose ? everydayNames(program) : program.names) && (!interpreters || program.interpreter !== void 0 && interpreters.includes(program.interpreter)) && holds(matcher.options, program.options) && (!paths || holds(paths, [program.script ?? program.path])) && (!subcommands || holds(subcommands, [program.args.find((word) => !word.startsWith("-")) ?? ""])) && holds(matcher.arguments, program.args) && holds(matcher.alsoArguments, program.args) && !(unless && holds(unless, program.args)) && (((_a = matcher.variables) == null ? void 0 : _a.some((name) => variables == null ? void 0 : variables[name])) ?? true);
}
var words, tests, holds, labelOf;
var init_match = __esm({
  "packages/core/src/patterns/match.ts"() {
    "use strict";
    init_program();
    words = (text2) => text2.trim().split(/\s+/);
    tests = /* @__PURE__ */ new WeakMap();
    holds = (globs, texts) => !globs || texts.some(testFor(globs));
    labelOf = (list3, program) => {
      var _a;
      return (_a = list3.find((matcher) => matches(matcher, program))) == null ? void 0 : _a.label;
    };
  }
});

// packages/core/src/patterns/kinds.ts
var KINDS, STOP_SIGNALS, HOUR, DEFAULT_GRACE_MS, KIND_DEFAULTS, pattern, CHROME, AUTOMATION_PROFILES, MCP_NAMES, BUILT_IN_PATTERNS, TEST_FILE, STARTED_BY_TEST, USER_TEST_MATCH, LEFT_BY_RUN, CONFIGURED_MCP;
var init_kinds = __esm({
  "packages/core/src/patterns/kinds.ts"() {
    "use strict";
    init_match();
    KINDS = ["test", "mcp", "dev-server", "browser", "media", "watcher"];
    STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGKILL"];
    HOUR = 36e5;
    DEFAULT_GRACE_MS = 2e3;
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
      pattern("mcp", "mcp-subcommand", { interpreters: ["node", "bun", "deno", "python"], subcommands: ["mcp"] }),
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

// packages/core/src/text/read-text.ts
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
var import_node_fs8;
var init_read_text = __esm({
  "packages/core/src/text/read-text.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    init_errors();
    init_quantities();
  }
});

// packages/core/src/text/toml.ts
function parseToml(path, text2) {
  var _a;
  try {
    return (0, import_smol_toml.parse)(text2);
  } catch (error) {
    if (!(error instanceof import_smol_toml.TomlError)) throw error;
    const cause = (_a = error.message.split("\n")[0]) == null ? void 0 : _a.replace("Invalid TOML document: ", "");
    const line = text2.split("\n")[error.line - 1] ?? "";
    const hint = /=\s*(true|false)\b/i.test(line) && !/=\s*(true|false)\b/.test(line) ? "; write true or false in lower case" : /=\s*([\d.]+ ?[a-z%]|[a-z“‘])/i.test(line) ? "; text, sizes and times need straight quotes" : "";
    throw new GuardError(`${path}: line ${error.line}, column ${error.column}: ${cause}${hint}`);
  }
}
var import_smol_toml;
var init_toml = __esm({
  "packages/core/src/text/toml.ts"() {
    "use strict";
    import_smol_toml = require("smol-toml");
    init_errors();
  }
});

// packages/core/src/settings/schema.ts
function quantity(parse2) {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      var _a;
      try {
        return parse2("", typeof dataset.value === "object" ? "" : String(dataset.value));
      } catch (error) {
        addIssue({ message: (_a = /must be (.*), not /s.exec(messageOf(error))) == null ? void 0 : _a[1] });
        return NEVER;
      }
    })
  );
}
var v, optional2, text, list2, filledList, flag, share, duration, amount, amountAsTyped, table, patternSchema, configSchema;
var init_schema = __esm({
  "packages/core/src/settings/schema.ts"() {
    "use strict";
    v = __toESM(require("valibot"));
    init_errors();
    init_kinds();
    init_quantities();
    init_settings();
    optional2 = v.optional;
    text = v.pipe(v.string("text in quotes"), v.trim(), v.nonEmpty("text that is not empty"));
    list2 = v.array(text, 'a list, such as ["a", "b"]');
    filledList = v.pipe(list2, v.nonEmpty("a list with at least one entry"));
    flag = v.boolean("true or false");
    share = v.pipe(v.number("a number from 0 to 1"), v.minValue(0, "at least 0"), v.maxValue(1, "at most 1"));
    duration = quantity(parseDuration);
    amount = quantity(parseAmount);
    amountAsTyped = quantity((name, value) => parseAmount(name, value) && String(value).replace(/\s/g, ""));
    table = (entries) => v.strictObject(entries, "a table");
    patternSchema = table({
      name: text,
      kind: v.pipe(text, v.toLowerCase(), v.picklist(KINDS, `one of ${KINDS.join(", ")}`)),
      programs: optional2(
        v.pipe(
          filledList,
          v.mapItems((name) => name.toLowerCase())
        )
      ),
      paths: optional2(filledList),
      subcommands: optional2(filledList),
      arguments: optional2(filledList),
      unless: optional2(list2),
      overdue: optional2(duration),
      grace: optional2(duration),
      signal: optional2(
        v.pipe(
          text,
          v.transform((name) => name.toUpperCase().replace(/^(SIG)?/, "SIG")),
          v.picklist(STOP_SIGNALS, `one of ${STOP_SIGNALS.join(", ")}`)
        )
      )
    });
    configSchema = table({
      version: optional2(v.literal(1, "1, the only version so far")),
      keep: optional2(list2),
      threshold: optional2(v.pipe(v.number("a number such as 0.6"), v.gtValue(0, "above 0"), v.maxValue(5, "at most 5"))),
      kill_overdue: optional2(flag),
      weights: optional2(
        table({
          lost_owner: optional2(share),
          no_ide: optional2(share),
          overdue: optional2(share),
          listening: optional2(share),
          no_terminal: optional2(share)
        })
      ),
      runaway: optional2(
        table({
          cpu_percent: optional2(v.pipe(v.number("a number such as 20"), v.gtValue(0, "above 0"))),
          age: optional2(duration),
          confirm: optional2(v.pipe(duration, v.maxValue(LONGEST_CONFIRM_MS, "at most 10m")))
        })
      ),
      memory: optional2(table({ test_process_max: optional2(amount), when_available_below: optional2(amount) })),
      daemon: optional2(
        table({
          scan_interval: optional2(v.pipe(duration, v.minValue(10, "at least 10ms"))),
          dry_run: optional2(flag),
          notify: optional2(flag)
        })
      ),
      hook: optional2(table({ memory: optional2(amountAsTyped), allow_scripts: optional2(list2) })),
      patterns: optional2(
        v.array(
          v.pipe(
            patternSchema,
            v.check(
              ({ programs = [], paths = [] }) => [...programs, ...paths].some((glob) => /[^*/]/.test(glob)),
              "a pattern whose programs or paths name something"
            )
          ),
          "a list of [[patterns]] tables"
        )
      )
    });
  }
});

// packages/core/src/settings/config-file.ts
var config_file_exports = {};
__export(config_file_exports, {
  readConfigFile: () => readConfigFile,
  salvageKeep: () => salvageKeep
});
function describeIssue(issue) {
  var _a;
  const steps = issue.path ?? [];
  const key = steps.map(({ key: key2 }) => typeof key2 === "number" ? `[${key2 + 1}]` : `.${String(key2)}`).join("").slice(1);
  if (issue.expected === "never") {
    return `unknown key ${key}${/[A-Z-]/.test(key) ? " (keys are in lower case, with underscores)" : ""}`;
  }
  const value = (_a = steps.at(-1)) == null ? void 0 : _a.value;
  return value === void 0 ? `${key} is missing` : badValue(key, issue.message, value).message;
}
function toPattern({ overdue, grace, signal, ...fields }) {
  const defaults = KIND_DEFAULTS[fields.kind];
  return {
    ...fields,
    loose: true,
    overdueMs: overdue ?? defaults.overdueMs,
    graceMs: grace ?? defaults.graceMs,
    signal: signal ?? defaults.signal
  };
}
function toSettings({ weights, runaway, memory, daemon, hook, ...config }) {
  var _a;
  const base = DEFAULT_SETTINGS;
  return {
    keep: config.keep ?? base.keep,
    threshold: config.threshold ?? base.threshold,
    killOverdue: config.kill_overdue ?? base.killOverdue,
    weights: {
      lostOwner: (weights == null ? void 0 : weights.lost_owner) ?? base.weights.lostOwner,
      noIde: (weights == null ? void 0 : weights.no_ide) ?? base.weights.noIde,
      overdue: (weights == null ? void 0 : weights.overdue) ?? base.weights.overdue,
      listening: (weights == null ? void 0 : weights.listening) ?? base.weights.listening,
      noTerminal: (weights == null ? void 0 : weights.no_terminal) ?? base.weights.noTerminal
    },
    runaway: {
      cpuPercent: (runaway == null ? void 0 : runaway.cpu_percent) ?? base.runaway.cpuPercent,
      ageMs: (runaway == null ? void 0 : runaway.age) ?? base.runaway.ageMs,
      confirmMs: (runaway == null ? void 0 : runaway.confirm) ?? base.runaway.confirmMs
    },
    memory: {
      testProcessMax: (memory == null ? void 0 : memory.test_process_max) ?? base.memory.testProcessMax,
      whenAvailableBelow: (memory == null ? void 0 : memory.when_available_below) ?? base.memory.whenAvailableBelow
    },
    daemon: {
      scanIntervalMs: (daemon == null ? void 0 : daemon.scan_interval) ?? base.daemon.scanIntervalMs,
      dryRun: (daemon == null ? void 0 : daemon.dry_run) ?? base.daemon.dryRun,
      notify: (daemon == null ? void 0 : daemon.notify) ?? base.daemon.notify
    },
    hook: { memory: (hook == null ? void 0 : hook.memory) ?? base.hook.memory, allowScripts: (hook == null ? void 0 : hook.allow_scripts) ?? base.hook.allowScripts },
    patterns: ((_a = config.patterns) == null ? void 0 : _a.map(toPattern)) ?? base.patterns
  };
}
function readConfigFile(path) {
  const result = v2.safeParse(configSchema, parseToml(path, readUserText(path, LIMIT_BYTES) ?? ""));
  if (!result.success) throw new GuardError(`${path}: ${result.issues.slice(0, 5).map(describeIssue).join("; ")}`);
  return toSettings(result.output);
}
function salvageKeep(path) {
  var _a;
  const text2 = attempt(() => readUserText(path, LIMIT_BYTES)) ?? "";
  const assignment = ((_a = /^[ \t]*keep[ \t]*=[ \t]*(\[[^\]]*|.*)/im.exec(text2)) == null ? void 0 : _a[1]) ?? "";
  return [...assignment.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map((match) => (match[1] ?? match[2] ?? "").trim()).filter(Boolean);
}
var v2, LIMIT_BYTES;
var init_config_file = __esm({
  "packages/core/src/settings/config-file.ts"() {
    "use strict";
    v2 = __toESM(require("valibot"));
    init_errors();
    init_kinds();
    init_quantities();
    init_read_text();
    init_toml();
    init_schema();
    init_settings();
    LIMIT_BYTES = 1024 * 1024;
  }
});

// packages/core/src/settings/settings.ts
async function loadConfig() {
  return (0, import_node_fs9.existsSync)(configPath()) ? (await Promise.resolve().then(() => (init_config_file(), config_file_exports))).readConfigFile(configPath()) : DEFAULT_SETTINGS;
}
async function salvageKeepList() {
  return (await Promise.resolve().then(() => (init_config_file(), config_file_exports))).salvageKeep(configPath());
}
var import_node_fs9, DEFAULT_SETTINGS, LONGEST_CONFIRM_MS;
var init_settings = __esm({
  "packages/core/src/settings/settings.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    init_paths();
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
  }
});

// packages/cli/src/entries/run.ts
var run_exports = {};
__export(run_exports, {
  main: () => main
});
module.exports = __toCommonJS(run_exports);
var import_node_fs13 = require("node:fs");

// packages/core/src/internal.ts
init_errors();

// packages/core/src/guard/launch.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
init_errors();
init_node_options();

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
  "PWD",
  "TMUX",
  "STY",
  "VSCODE_PID"
]);
var isOn = (value) => /^\s*(1|true|yes|on)\s*$/i.test(value ?? "");
var splitRunIds = (value) => (value == null ? void 0 : value.split(",").filter(Boolean)) ?? [];
function runIdsOf(marks) {
  var _a;
  const ids = splitRunIds((_a = marks == null ? void 0 : marks.variables) == null ? void 0 : _a[RUN_VARIABLE]);
  return (marks == null ? void 0 : marks.lockLimit) && !ids.includes(marks.lockLimit) ? [...ids, marks.lockLimit] : ids;
}
function hostPidsOf(marks) {
  const { TMUX, STY, VSCODE_PID } = (marks == null ? void 0 : marks.variables) ?? {};
  return [TMUX == null ? void 0 : TMUX.split(",").at(-2), STY == null ? void 0 : STY.split(".")[0], VSCODE_PID].map(Number).filter((pid) => pid > 1);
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
function isExecutable(path) {
  return attempt(() => (0, import_node_fs.statSync)(path).isFile() && (0, import_node_fs.accessSync)(path, import_node_fs.constants.X_OK) === void 0) ?? false;
}
function existingCandidates(name, path = "/usr/bin:/bin", cwd = ".") {
  const candidates = name.includes("/") ? [name] : path.split(":").map((folder) => `${folder || "."}/${name}`);
  return candidates.map((candidate) => candidate.startsWith("/") ? candidate : attempt(() => (0, import_node_path.resolve)(cwd, candidate)) ?? candidate).filter((candidate) => name && attempt(() => (0, import_node_fs.statSync)(candidate, { throwIfNoEntry: false })));
}
var findProgram = (name, path = process.env.PATH) => existingCandidates(name, path).find(isExecutable);
function checkRunnable(name, path, cwd) {
  const candidates = existingCandidates(name, path, cwd);
  if (candidates.length === 0) throw new LaunchError(`${name}: command not found`, 127);
  if (!candidates.some(isExecutable)) throw new LaunchError(`${name}: cannot be run: not an executable file`, 126);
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

// packages/core/src/processes/source.ts
init_errors();

// packages/core/src/processes/linux/descriptors.ts
var import_node_fs3 = require("node:fs");
init_errors();

// packages/core/src/processes/linux/files.ts
var import_node_fs2 = require("node:fs");
init_errors();
var readText = (path) => attempt(() => (0, import_node_fs2.readFileSync)(path, "utf8"));
var readLink = (path) => attempt(() => (0, import_node_fs2.readlinkSync)(path));
var listNumbers = (folder) => attempt(() => (0, import_node_fs2.readdirSync)(folder).map(Number).filter(Number.isInteger));
function numberAfter(name, text2) {
  var _a;
  const digits = text2 && ((_a = new RegExp(`^${name}\\s+(\\d+)`, "m").exec(text2)) == null ? void 0 : _a[1]);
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
  const mode = attempt(() => (0, import_node_fs3.lstatSync)(`/proc/${pid}/fd/${fd}`).mode) ?? 0;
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
var rows = (text2) => (text2 ?? "").split("\n").slice(1, -1).map((line) => line.trim().split(/\s+/));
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
  for (const [, references = "", , flags, type, state, inode = ""] of rows(readText(`/proc/${pid}/net/unix`))) {
    const count = Number.parseInt(references, 16);
    const isStream = type === "0001" && state === "03" && count >= 2;
    sockets.set(inode, { listening: flags === "00010000", connected: isStream ? count > 2 : void 0 });
  }
  return sockets;
}

// packages/core/src/processes/linux/table.ts
init_errors();

// packages/core/src/processes/title.ts
function splitTitle(title) {
  if (!title.startsWith("/")) return title.split(" ").filter(Boolean);
  const end = title.search(/ [-/]/);
  return end < 0 ? [title] : [title.slice(0, end), ...title.slice(end).split(" ").filter(Boolean)];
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
function parseStat(pid, stat, uptimeSeconds) {
  const nameEnd = stat.lastIndexOf(")");
  const fields = stat.slice(nameEnd + 2).split(" ", 36);
  if (fields.length < 22 || fields[35] === "-1") return void 0;
  const letter = fields[0];
  const start = Number(fields[19]);
  const ended = (letter === "Z" || letter === "X") && Number(fields[17]) <= 1;
  return {
    pid,
    start,
    ppid: Number(fields[1]),
    pgid: Number(fields[2]),
    sid: Number(fields[3]),
    name: stat.slice(stat.indexOf("(") + 1, nameEnd),
    argv: [],
    state: ended ? "zombie" : letter === "T" || letter === "t" ? "stopped" : "running",
    hasTerminal: fields[4] !== "0",
    ageSeconds: Math.max(0, uptimeSeconds - start / TICKS_PER_SECOND),
    cpuSeconds: (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND,
    rssBytes: Number(fields[21]) * pageSize(),
    ignoredSignals: Number(fields[30] ?? 0)
  };
}
function read(pids) {
  if (pids.length === 0) return [];
  const uptimeSeconds = Number.parseFloat(readText("/proc/uptime") ?? "0");
  const entries = [];
  for (const pid of pids) {
    const entry = parseStat(pid, readText(`/proc/${pid}/stat`) ?? "", uptimeSeconds);
    if (!entry) continue;
    entry.argv = parseArguments(readText(`/proc/${pid}/cmdline`) ?? "");
    entries.push(entry);
  }
  return entries;
}
var unreadable = (cause) => new GuardError(`cannot read the process table: ${cause}`);
function listPids() {
  const pids = listNumbers("/proc");
  if (!(pids == null ? void 0 : pids.includes(process.pid))) throw unreadable("/proc is missing, hidden or empty");
  if (readLink("/proc/self") !== String(process.pid)) throw unreadable("/proc belongs to another PID namespace");
  return pids;
}
function list() {
  const entries = read(listPids());
  const first = entries.find(({ pid }) => pid === 1);
  if (!first) throw unreadable("/proc hides PID 1 (it is mounted with hidepid, or this is a sandbox)");
  if (first.name === "bwrap") throw unreadable("this is a bubblewrap sandbox, which hides the rest of the machine");
  return entries;
}
function bookmark() {
  var _a;
  const lastPid = Number((_a = readText("/proc/loadavg")) == null ? void 0 : _a.split(" ")[4]);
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

// packages/core/src/processes/linux/connections.ts
var socketInode = (link) => {
  var _a;
  return (_a = /^socket:\[(\d+)\]$/.exec(link)) == null ? void 0 : _a[1];
};
var ConnectionReader = class {
  networks = /* @__PURE__ */ new Map();
  descriptors = /* @__PURE__ */ new Map();
  socketOwners = /* @__PURE__ */ new Map();
  openFiles;
  hidden;
  constructor(entries) {
    for (const { pid } of entries) {
      const links = readDescriptors(pid);
      this.descriptors.set(pid, links);
      for (const link of (links == null ? void 0 : links.values()) ?? []) if (socketInode(link)) this.socketOwners.set(socketInode(link), pid);
    }
  }
  read(entry) {
    var _a, _b;
    const links = this.descriptors.get(entry.pid);
    if (!links) return void 0;
    const inodes = new Set([...links.values()].flatMap((link) => socketInode(link) ?? []));
    const { tcp, unix } = inodes.size > 0 ? this.networkOf(entry.pid) : { tcp: [], unix: /* @__PURE__ */ new Map() };
    if (!tcp) return void 0;
    const ports = new Set(tcp.filter((socket) => socket.listening && inodes.has(socket.inode)).map(({ port }) => port));
    const clientOf = (accepted) => {
      const client = tcp.find(({ port, remotePort }) => port === accepted.remotePort && remotePort === accepted.port);
      return (client && this.socketOwners.get(client.inode)) ?? 0;
    };
    const stream = (fd) => this.streamOf(entry, fd, links.get(fd), unix);
    const channelFd2 = (_b = (_a = entry.marks) == null ? void 0 : _a.variables) == null ? void 0 : _b.NODE_CHANNEL_FD;
    return {
      stdin: stream(0),
      stdout: stream(1),
      stderr: stream(2),
      channel: channelFd2 ? stream(Number(channelFd2)) : void 0,
      ports: [...ports],
      listensOnUnixSocket: [...inodes].some((inode) => {
        var _a2;
        return (_a2 = unix.get(inode)) == null ? void 0 : _a2.listening;
      }),
      clients: tcp.filter(({ established, port }) => established && ports.has(port)).map(clientOf)
    };
  }
  networkOf(pid) {
    const namespace = readLink(`/proc/${pid}/ns/net`);
    const network = this.networks.get(namespace) ?? { tcp: readTcpSockets(pid), unix: readUnixSockets(pid) };
    if (network.tcp) this.networks.set(namespace, network);
    return network;
  }
  streamOf(entry, fd, link, unix) {
    var _a;
    if (link === void 0 || link.endsWith(" (deleted)")) return { type: "gone" };
    if (link === "/dev/null") return { type: "null" };
    if (/^\/dev\/(pts\/|tty|console)/.test(link)) return { type: "terminal" };
    if (link.startsWith("/")) return { type: "file" };
    if (link.startsWith("pipe:")) return this.pipeOf(entry, fd, link);
    const inode = socketInode(link);
    return inode ? { type: "socket", id: link, connected: (_a = unix.get(inode)) == null ? void 0 : _a.connected } : { type: "unknown" };
  }
  pipeOf(entry, fd, id) {
    var _a, _b;
    this.openFiles ??= readOpenFiles();
    const otherEnd = accessOf(entry.pid, fd).writes ? "reads" : "writes";
    const all = this.openFiles.holders.get(id) ?? [];
    const holders = all.filter((holder) => accessOf(holder.pid, holder.fd)[otherEnd]).map(({ pid }) => pid);
    if (holders.length > 0) return { type: "pipe", id, connected: true, holders };
    this.hidden ??= read(this.openFiles.hidden);
    const overSsh = ((_b = (_a = entry.marks) == null ? void 0 : _a.variables) == null ? void 0 : _b.SSH_CONNECTION) !== void 0;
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
  return [...new Set(sockets.flatMap(({ inode }) => {
    var _a;
    return ((_a = holders.get(`socket:[${inode}]`)) == null ? void 0 : _a.map(({ pid }) => pid)) ?? 0;
  }))];
}

// packages/core/src/processes/linux/details.ts
function parseEnvironment(text2) {
  const variables = {};
  for (const pair of text2.split("\0")) {
    const name = pair.slice(0, pair.indexOf("="));
    if (VARIABLES.has(name)) variables[name] = pair.slice(name.length + 1);
  }
  return variables;
}
function readMarks(pid) {
  var _a;
  const environment = readText(`/proc/${pid}/environ`);
  return {
    variables: environment === void 0 ? void 0 : parseEnvironment(environment),
    lockLimit: (_a = /^Max file locks\s+(\d+)/m.exec(readText(`/proc/${pid}/limits`) ?? "")) == null ? void 0 : _a[1]
  };
}
function parseServicePath(cgroups) {
  var _a;
  const path = ((_a = /^\d+:name=systemd:(.*)$/m.exec(cgroups) ?? /^0::(.*)$/m.exec(cgroups)) == null ? void 0 : _a[1]) ?? "";
  const unit = path.split("/").findLast((part) => /\.(service|scope)$/.test(part));
  return (unit == null ? void 0 : unit.endsWith(".service")) ? path : void 0;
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
  var _a;
  const status = readText(`/proc/${pid}/status`);
  if (!status) return {};
  return {
    uid: numberAfter("Uid:\\s+\\d+", status),
    // NSpid lists one pid for each namespace from ours down to the process's own.
    inOurNamespace: !/^NSpid:\s+\d+[ \t]+\d/m.test(status),
    traced: numberAfter("TracerPid:", status) !== 0,
    cwd: (_a = readLink(`/proc/${pid}/cwd`)) == null ? void 0 : _a.replace(/ \(deleted\)$/, ""),
    servicePids: readServicePids(pid)
  };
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
  var _a;
  const info = read2("/proc/meminfo");
  const total = numberAfter("MemTotal:", info);
  const available = numberAfter("MemAvailable:", info);
  if (total === void 0 || available === void 0) return void 0;
  const memory = { totalBytes: total * 1024, availableBytes: available * 1024 };
  const cgroups = read2("/proc/self/cgroup") ?? "";
  const version = CGROUP_VERSIONS.find(({ line }) => line.test(cgroups));
  if (!version) return memory;
  const parts = (((_a = version.line.exec(cgroups)) == null ? void 0 : _a[1]) ?? "").split("/").filter(Boolean);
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
  platform: "linux",
  list,
  read,
  bookmark,
  listSince,
  marks: (entries) => new Map(entries.map(({ pid }) => [pid, readMarks(pid)])),
  details: (entries) => new Map(entries.map(({ pid }) => [pid, readDetails(pid)])),
  workingFolders: (entries) => entries.flatMap(({ pid }) => readLink(`/proc/${pid}/cwd`) ?? []),
  connections: readConnections,
  memoryShare: readMemoryShare,
  systemMemory: () => readSystemMemory(),
  listeners: readListeners,
  launchdJobs: () => void 0,
  place: () => {
    var _a;
    return {
      boot: ((_a = readText("/proc/sys/kernel/random/boot_id")) == null ? void 0 : _a.trim()) ?? "",
      namespace: readLink("/proc/self/ns/pid") ?? ""
    };
  }
};

// packages/core/src/processes/macos/source.ts
var import_node_child_process = require("node:child_process");
init_errors();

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
var localPort = ({ name = "" }) => {
  var _a;
  return Number((_a = /:(\d+)(->|$)/.exec(name)) == null ? void 0 : _a[1]);
};
function toConnections(files, all, channelFd2) {
  const holdersOf = (isOtherEnd) => [...all].filter(([, others]) => others.some(isOtherEnd)).map(([pid]) => pid);
  const stream = (fd) => {
    const file = files.find((candidate) => candidate.fd === fd);
    const found = toStream(file);
    const holders = found.connected ? holdersOf(({ address }) => `->${address}` === (file == null ? void 0 : file.name)) : [];
    return holders.length > 0 ? { ...found, holders } : found;
  };
  const ports = new Set(files.filter(({ tcpState }) => tcpState === "LISTEN").map(localPort));
  const clientOf = ({ name = "" }) => {
    const reversed = name.split("->").reverse().join("->");
    return holdersOf((other) => other.name === reversed)[0] ?? 0;
  };
  return {
    stdin: stream("0"),
    stdout: stream("1"),
    stderr: stream("2"),
    channel: channelFd2 ? stream(channelFd2) : void 0,
    ports: [...ports],
    listensOnUnixSocket: files.some(({ type, name }) => type === "unix" && (name == null ? void 0 : name.startsWith("/"))),
    clients: files.filter((file) => file.tcpState === "ESTABLISHED" && ports.has(localPort(file))).map(clientOf)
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
    const continues = last >= 0 && /^[^-/.].*\//.test(rest[last]);
    joined.push(continues ? [word, ...rest.slice(0, last + 1)].join(" ") : word);
    if (continues) index += last + 1;
  }
  return joined;
}
function splitCommand(command, program) {
  if (/^(<defunct>|\(.*\))$/.test(command)) return [];
  if (!(program == null ? void 0 : program.includes("/")) || !`${command} `.startsWith(`${program} `)) {
    const [first2 = "", ...rest] = splitTitle(command);
    return [first2, ...joinPaths(rest)];
  }
  const first = program.startsWith("/") ? [program] : splitTitle(program);
  return [...first, ...joinPaths(command.slice(program.length).split(" ").filter(Boolean))];
}
function parseTable(output, programs, nowMs) {
  var _a;
  const rows2 = [];
  for (const line of output.split("\n").filter(Boolean)) {
    const match = ROW.exec(line);
    if (!match) return void 0;
    const text2 = (index) => match[index];
    const number2 = (index) => Number(match[index]);
    const start = Date.UTC(number2(12), MONTHS.indexOf(text2(7)) / 3, number2(8), number2(9), number2(10), number2(11)) / 1e3;
    const stat = text2(6);
    const argv = splitCommand(text2(15), programs.get(number2(1)));
    rows2.push({
      pid: number2(1),
      start,
      ppid: number2(2),
      pgid: number2(3),
      uid: number2(4),
      name: ((_a = argv[0]) == null ? void 0 : _a.split("/").pop()) ?? text2(15),
      argv,
      command: text2(15),
      state: stat.startsWith("Z") ? "zombie" : stat.startsWith("T") ? "stopped" : "running",
      traced: stat.includes("X"),
      hasTerminal: !text2(5).startsWith("?"),
      ageSeconds: Math.max(0, nowMs / 1e3 - start),
      cpuSeconds: text2(13).split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0),
      rssBytes: number2(14) * 1024,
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
  const { stdout, stderr, error, signal } = (0, import_node_child_process.spawnSync)(program, args, {
    encoding: "utf8",
    // Dates in English and UTC. Paths keep their letters, so that `--within` can compare them.
    env: { LC_TIME: "C", LC_NUMERIC: "C", LC_CTYPE: "en_US.UTF-8", TZ: "UTC" },
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: 256 * 1024 * 1024,
    timeout: 2e4,
    // Its own session, so that a Ctrl-C meant for the run does not cut its output short.
    ...{ detached: true }
  });
  if (error || signal) return { stdout: "", failure: (error == null ? void 0 : error.message) ?? `${program} was ended by ${signal}` };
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
  function list3() {
    const isWhole = (rows2) => rows2.length >= fewestRows && [1, process.pid].every((wanted) => rows2.some(({ pid }) => pid === wanted));
    const listed = ps(["-ax"]);
    if (isWhole(listed)) return listed;
    const pids = execute("/usr/bin/pgrep", ["-a", "."]).stdout.split("\n").map(Number);
    const asked = read2([.../* @__PURE__ */ new Set([1, process.pid, ...pids])]);
    if (isWhole(asked)) return asked;
    throw unreadable2(`ps shows only ${listed.length} processes and pgrep no more, as in a sandbox`);
  }
  const lsof = (...selectors) => parseOpenFiles(execute("/usr/sbin/lsof", ["-nPw", "-a", ...selectors, LSOF_FIELDS]).stdout);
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
    list: list3,
    read: read2,
    bookmark: () => void 0,
    listSince: list3,
    marks: (entries) => forEach(
      entries,
      (pids) => parseColumn(execute("/bin/ps", ["-wwE", "-p", pids, "-o", "pid=,command="]).stdout),
      ({ pid, command }, lines) => ({ variables: parseEnvironment2(lines.get(pid) ?? "", command) })
    ),
    details: (entries) => forEach(
      entries,
      (pids) => lsof("-p", pids, "-d", "cwd"),
      ({ pid, uid, traced }, files) => {
        var _a, _b;
        return {
          uid,
          traced,
          inOurNamespace: true,
          cwd: (_b = (_a = files.get(pid)) == null ? void 0 : _a[0]) == null ? void 0 : _b.name,
          servicePids: []
        };
      }
    ),
    workingFolders: (entries) => [
      ...forEach(
        entries,
        (pids) => lsof("-p", pids, "-d", "cwd"),
        ({ pid }, files) => {
          var _a, _b;
          return (_b = (_a = files.get(pid)) == null ? void 0 : _a[0]) == null ? void 0 : _b.name;
        }
      ).values()
    ],
    connections: (entries) => forEach(
      entries,
      (pids) => lsof("-p", pids),
      ({ pid, marks }, all) => {
        var _a;
        const files = all.get(pid);
        return files && toConnections(files, all, (_a = marks == null ? void 0 : marks.variables) == null ? void 0 : _a.NODE_CHANNEL_FD);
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
function findLive(source, { pid, start }) {
  const [entry] = source.read([pid]);
  return entry && entry.start === start && entry.state !== "zombie" ? entry : void 0;
}

// packages/core/src/guard/options.ts
init_quantities();
function parseMemoryLimit(name, value) {
  var _a;
  const amount2 = parseAmount(name, value);
  if ("bytes" in amount2) return amount2.bytes;
  const totalBytes = (_a = systemSource().systemMemory()) == null ? void 0 : _a.totalBytes;
  if (!totalBytes) throw badValue(name, "a size such as 2G, because this machine's memory cannot be read", value);
  return bytesOf(amount2, totalBytes);
}
function parseTimeout(name, value) {
  const ms = parseDuration(name, value);
  if (ms === 0) throw badValue(name, "above zero (leave it out for no limit)", value);
  return ms;
}

// packages/core/src/guard/run.ts
var import_node_child_process4 = require("node:child_process");
init_errors();

// packages/core/src/processes/tree.ts
var keyOf = ({ pid, start }) => `${pid}-${start}`;
var byAge = (a, b) => a.start - b.start || a.pid - b.pid;
var isAlive = (entry) => entry.state !== "zombie";
var ProcessTree = class {
  constructor(entries) {
    this.entries = entries;
    for (const entry of entries) {
      this.byPid.set(entry.pid, entry);
      const siblings = this.byParent.get(entry.ppid);
      if (siblings) siblings.push(entry);
      else this.byParent.set(entry.ppid, [entry]);
    }
  }
  entries;
  byPid = /* @__PURE__ */ new Map();
  byParent = /* @__PURE__ */ new Map();
  get(pid) {
    return this.byPid.get(pid);
  }
  /** The process, unless it has ended or its pid now names another. */
  find(id) {
    const entry = this.byPid.get(id.pid);
    return entry && entry.start === id.start && isAlive(entry) ? entry : void 0;
  }
  parent(entry) {
    return entry.ppid === entry.pid ? void 0 : this.byPid.get(entry.ppid);
  }
  /** Oldest first. */
  children(entry) {
    return (this.byParent.get(entry.pid) ?? []).filter((child) => child !== entry).sort(byAge);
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

// packages/core/src/state/log.ts
var import_node_fs6 = require("node:fs");
init_errors();

// packages/core/src/state/claim.ts
var import_node_fs5 = require("node:fs");
init_errors();
init_paths();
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
init_paths();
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

// packages/core/src/terminate/ledger.ts
init_time();
var SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };
function ignores({ ignoredSignals }, signal) {
  const number2 = SIGNAL_NUMBERS[signal];
  return number2 !== void 0 && (ignoredSignals >>> number2 - 1 & 1) === 1;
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

// packages/core/src/guard/caller.ts
init_errors();

// packages/core/src/patterns/launchers.ts
init_match();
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
init_program();
init_time();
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
    const hasGone = process.ppid !== firstParent || chain.some(({ pid, ppid }) => {
      var _a;
      return ((_a = current.find((entry) => entry.pid === pid)) == null ? void 0 : _a.ppid) !== ppid;
    });
    if (!hasGone && !underAdopter) return false;
    const streams = source.connections(source.read([process.pid])).get(process.pid);
    const output = streams ? [streams.stdout, streams.stderr] : [];
    return output.length > 0 && output.every(isUnread) && (hasGone || output.some(isBroken));
  };
  return repeat(CHECK_MS, 5e3, () => {
    if (attempt(isLost)) onLost();
    return CHECK_MS;
  });
}

// packages/core/src/guard/descriptors.ts
var import_node_fs7 = require("node:fs");
init_errors();
function inheritedOnLinux() {
  const links = [...readDescriptors(process.pid) ?? []];
  let parents;
  const isNodes = ([fd, link]) => {
    var _a;
    if (link.startsWith("anon_inode:")) return true;
    if (!link.startsWith("pipe:")) return false;
    const others = links.filter(([other, same]) => same === link && other !== fd);
    if (!others.some(([other]) => accessOf(process.pid, other).writes !== accessOf(process.pid, fd).writes))
      return false;
    parents ??= new Set((_a = readDescriptors(process.ppid)) == null ? void 0 : _a.values());
    return !parents.has(link);
  };
  const pass = links.filter((link) => link[0] > 2 && !isNodes(link)).map(([fd]) => fd);
  return { pass, close: pass };
}
function inheritedOnMac() {
  const open = (attempt(() => (0, import_node_fs7.readdirSync)("/dev/fd")) ?? []).map(Number).flatMap((fd) => {
    const stats = fd > 2 ? attempt(() => (0, import_node_fs7.fstatSync)(fd)) : void 0;
    return stats && (stats.mode & 511) !== 0 ? { fd, isPipe: stats.isFIFO() } : [];
  });
  return { pass: open.map(({ fd }) => fd), close: open.filter(({ isPipe }) => !isPipe).map(({ fd }) => fd) };
}
function findInherited() {
  const { pass, close } = process.platform === "linux" ? inheritedOnLinux() : inheritedOnMac();
  return { pass: pass.filter((fd) => fd !== channelFd()), close: close.filter((fd) => fd !== channelFd()) };
}
var channelFd = () => {
  var _a;
  return (_a = process.channel) == null ? void 0 : _a.fd;
};
function stdioFor({ pass }) {
  const channel = channelFd();
  return Array.from({ length: Math.max(2, channel ?? 0, ...pass) + 1 }, (_, fd) => {
    if (fd === channel) return "ipc";
    return fd <= 2 || pass.includes(fd) ? fd : "ignore";
  });
}
function handOver(child, { close }) {
  for (const fd of close) attempt(() => (0, import_node_fs7.closeSync)(fd));
  if (!process.connected) return;
  const ignore = () => {
  };
  process.on("message", (message, handle) => child.send(message, handle, ignore));
  child.on("message", (message, handle) => {
    var _a;
    return (_a = process.send) == null ? void 0 : _a.call(process, message, handle, void 0, ignore);
  });
  process.on("disconnect", () => child.connected && child.disconnect());
}

// packages/core/src/text/redact.ts
var MASK = "***";
var LONGEST_SHOWN = 400;
var LONGEST_READ = 2e3;
var SECRET_WORD = String.raw`(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|signature|authorization|api_?key|access_?key|private_?key|(?<![a-z])(?:key|pass|pwd|auth|pat|sig|dsn))`;
var SECRET_NAME = String.raw`${SECRET_WORD}(?:[_-]\w{1,20}){0,2}`;
var VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`;
var rules;
var maskingRules = () => [
  [/\b(bearer|basic) +[\w.~+/=-]{6,}/gi, `$1 ${MASK}`],
  [/(:\/\/[^\s/:@]*:)[^\s/]+@/g, `$1${MASK}@`],
  [/(:\/\/)[^\s/:@]{16,}@/g, `$1${MASK}@`],
  [new RegExp(String.raw`(${SECRET_NAME}\\?["']?(?:=|: ?))(?!bearer |basic )${VALUE}`, "gi"), `$1${MASK}`],
  [new RegExp(String.raw`((?:^|\s)--?[\w-]{0,40}?${SECRET_NAME} +)(?!-)${VALUE}`, "gi"), `$1${MASK}`],
  [/((?:^|\s)(?:-u|--user)[ =][^\s:]+:)\S+/g, `$1${MASK}`],
  [/(\brtmps?:\/\/\S+\/)[^\s/]+/g, `$1${MASK}`],
  [/\b(?:sk[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_(?=[A-Za-z0-9]{30})|AKIA|AIza|eyJ)[\w.-]{12,}/g, MASK]
];
function escapeControls(text2) {
  return text2.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return { "\n": "\\n", "	": "\\t", "\r": "\\r" }[character] ?? `\\${code.length > 2 ? "u" : "x"}${code.padStart(2, "0")}`;
  });
}
function redact(text2) {
  rules ??= maskingRules();
  const masked = rules.reduce((line, [rule, mask]) => line.replace(rule, mask), text2.slice(0, LONGEST_READ));
  const isCut = masked.length > LONGEST_SHOWN || text2.length > LONGEST_READ;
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

// packages/core/src/guard/limits.ts
init_time();

// packages/core/src/guard/sweep.ts
init_errors();
init_settings();

// packages/core/src/terminate/terminate.ts
init_time();

// packages/core/src/terminate/signal.ts
init_errors();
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
init_time();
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
  return repeat(20, watchesMemory ? 1e3 : 2e3, () => {
    try {
      quietPolls = members.poll(watchesMemory) ? 0 : quietPolls + 1;
      afterPoll();
    } catch {
    }
    return quietPolls < 30 ? 10 : MEMORY_POLL_MS;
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
init_match();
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
    paths: words("*/.vscode-server*/server-main.js */.vscode-server*/node */code-server/*")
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

// packages/core/src/guard/members.ts
init_program();

// packages/core/src/patterns/spared.ts
init_kinds();
init_match();
init_program();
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
  { label: "LM Studio", paths: ["*/.lmstudio/*", "*/.cache/lm-studio/*", "*/lm-studio", "*/LM Studio.app/*"] },
  {
    label: "an editor's helper",
    programs: words("tsserver tsserver.js typingsinstaller.js *-language-server *-langserver eslintserver.js")
  }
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
  var _a, _b;
  if (isOn((_a = marks == null ? void 0 : marks.variables) == null ? void 0 : _a[KEEP_VARIABLE])) return `started with ${KEEP_VARIABLE}=1`;
  if (keep.length > 0) {
    const names = [...everydayNames(program), program.path.toLowerCase(), (_b = program.script) == null ? void 0 : _b.toLowerCase()];
    if (keep.some((name) => names.includes(name.toLowerCase()))) return "on your keep list";
  }
  return labelOf(SHARED, program) ?? appOf(program);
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

// packages/core/src/guard/registry.ts
var import_node_fs10 = require("node:fs");
init_errors();
init_paths();

// packages/core/src/guard/run-id.ts
var PID_RANGE = 2 ** 22;
var SMALLEST_FACTOR = 2 ** 30;
var createRunId = () => String(Math.floor((1 + Math.random()) * SMALLEST_FACTOR) * PID_RANGE + process.pid);
function guardPidOf(id) {
  const number2 = Number(id);
  return Number.isSafeInteger(number2) && number2 >= SMALLEST_FACTOR * PID_RANGE ? number2 % PID_RANGE : void 0;
}

// packages/core/src/guard/registry.ts
var REGISTRY_VERSION = 1;
var pathOf = (id) => statePath("runs", `${id}.json`);
function register(run) {
  const text2 = `${JSON.stringify({ version: REGISTRY_VERSION, ...run })}
`;
  writeInFolder(pathOf(run.id), () => (0, import_node_fs10.writeFileSync)(pathOf(run.id), text2, { mode: PRIVATE_FILE }));
}
function unregister(id) {
  attempt(() => (0, import_node_fs10.unlinkSync)(pathOf(id)));
}
function readRuns() {
  return (attempt(() => (0, import_node_fs10.readdirSync)(statePath("runs"))) ?? []).flatMap((name) => {
    var _a;
    const id = name.replace(/\.json$/, "");
    const run = guardPidOf(id) ? attempt(() => JSON.parse((0, import_node_fs10.readFileSync)(pathOf(id), "utf8"))) : void 0;
    const isWhole = Number.isInteger((_a = run == null ? void 0 : run.guard) == null ? void 0 : _a.pid) && Number.isFinite(run.guard.start) && Array.isArray(run.outer);
    return isWhole && run.version === REGISTRY_VERSION && run.id === id ? run : [];
  });
}

// packages/core/src/guard/members.ts
var MOST_REPEATS = 10;
var Members = class {
  constructor(source, scope) {
    this.source = source;
    this.scope = scope;
    var _a;
    this.seen = new Set((_a = scope.seen) == null ? void 0 : _a.map(keyOf));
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
  recent;
  get all() {
    return [...this.known.values()];
  }
  /** Every member now, from a reading of all that was born since the run began. */
  look() {
    var _a;
    let since = this.scope.bookmark;
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      const before = since && this.source.bookmark();
      this.absorb(this.source.listSince(since, this.pids()), true);
      if (!before || before.lastPid === ((_a = this.source.bookmark()) == null ? void 0 : _a.lastPid)) break;
      since = before;
    }
    return this.all;
  }
  /** A cheap update between looks. Returns false if it read nothing, because nothing was born. */
  poll(evenIfNoneBorn) {
    const [older, newer] = this.recent;
    const current = newer && this.source.bookmark();
    this.recent = [newer, current];
    const anyBorn = !current || current.lastPid !== (older == null ? void 0 : older.lastPid);
    if (anyBorn) this.absorb(this.source.listSince(older, this.pids()), false);
    else if (evenIfNoneBorn) this.absorb(this.source.read(this.pids()), false);
    return anyBorn;
  }
  pids() {
    return [...this.all.map(({ entry }) => entry.pid), ...this.commandPid ? [this.commandPid] : []];
  }
  absorb(table2, thorough) {
    const { guard, group } = this.scope;
    if (group && !this.commandPid && !table2.some(({ pgid }) => pgid === group)) this.scope.group = void 0;
    const entries = table2.filter(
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
      const own = marks.get(entry.pid) ?? (before == null ? void 0 : before.marks);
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
    const strangers = entries.filter(({ pid }) => !found.get(pid)).map(keyOf);
    this.strangers = new Map(strangers.map((key) => [key, (this.strangers.get(key) ?? 0) + 1]));
    this.known = new Map(members.map((member) => [keyOf(member.entry), member]));
  }
  describe(entry, marks, before, parent, hosts) {
    var _a, _b;
    const program = parseProgram(entry.argv);
    const sheltered = (before == null ? void 0 : before.sheltered) || hosts.some((host) => host == null ? void 0 : host.spared) || isOn((_a = marks == null ? void 0 : marks.variables) == null ? void 0 : _a[KEEP_VARIABLE]);
    const byName = entry.argv.length > 0 ? sparedAs(program, marks, this.keep) !== void 0 : (before == null ? void 0 : before.spared) === true;
    const isTestFile = program.script && !isNodeTestRunner(program) && (looksLikeTestFile(program.script) ? !program.script.includes("node_modules/") : isRunnersChild(parent));
    const ownFile = isTestFile ? program.script : onlyTestFileOf(program);
    const testFile = ((_b = marks == null ? void 0 : marks.variables) == null ? void 0 : _b.BATS_TEST_FILENAME) ?? ownFile ?? (parent == null ? void 0 : parent.testFile) ?? (before == null ? void 0 : before.testFile);
    return { entry, marks, sheltered, spared: entry.pid !== this.commandPid && (sheltered || byName), testFile };
  }
};
var isRunnersChild = (parent) => parent !== void 0 && isNodeTestRunner(parseProgram(parent.entry.argv));
function spareCrashHandlers(members) {
  const handlers = members.filter(({ entry }) => isCrashHandler(parseProgram(entry.argv)));
  if (handlers.length === 0 || !members.some(({ entry, spared }) => spared && appOf(parseProgram(entry.argv)))) return;
  for (const handler of handlers) handler.spared = true;
}

// packages/core/src/guard/relay.ts
init_errors();

// packages/core/src/guard/terminal.ts
var import_node_child_process2 = require("node:child_process");
var import_node_fs11 = require("node:fs");
init_errors();
function hasTerminal() {
  const fd = attempt(() => (0, import_node_fs11.openSync)("/dev/tty", "r"));
  if (fd !== void 0) (0, import_node_fs11.closeSync)(fd);
  return fd !== void 0;
}
function isUnderNohup() {
  try {
    const stdin = (0, import_node_fs11.fstatSync)(0);
    if (stdin.isCharacterDevice() && stdin.rdev === (0, import_node_fs11.statSync)("/dev/null").rdev) (0, import_node_fs11.readSync)(0, Buffer.alloc(1));
    return false;
  } catch (error) {
    return codeOf(error) === "EBADF";
  }
}
var Witness = class {
  shell = this.start();
  start() {
    var _a;
    const child = (0, import_node_child_process2.spawn)(
      "/bin/sh",
      ["-c", "trap exit QUIT; while read -r _; do echo; done", "test-orphan-guard-witness"],
      {
        cwd: "/",
        env: { [KEEP_VARIABLE]: "1" },
        stdio: ["pipe", "pipe", "ignore"]
      }
    );
    (_a = child.stdin) == null ? void 0 : _a.on("error", () => {
    });
    return { child, died: new Promise((resolve3) => child.on("exit", resolve3).on("error", resolve3)) };
  }
  async wasHit() {
    var _a;
    const { child, died } = this.shell;
    const answered = new Promise((resolve3) => {
      var _a2;
      return (_a2 = child.stdout) == null ? void 0 : _a2.once("data", () => resolve3(false));
    });
    (_a = child.stdin) == null ? void 0 : _a.write("\n");
    const hit = await Promise.race([answered, died.then(() => true)]);
    if (hit) this.shell = this.start();
    return hit;
  }
  dismiss() {
    signalChild(this.shell.child, "SIGKILL");
  }
};

// packages/core/src/guard/relay.ts
var STOP_REQUESTS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
var MESSAGES = ["SIGUSR1", "SIGUSR2", "SIGALRM"];
var Relay = class {
  /** Listens from before the command starts. Signals are handled on a later tick, by when it has a target. */
  constructor(sharesGroup, ignoresHangUp) {
    this.sharesGroup = sharesGroup;
    for (const signal of [...STOP_REQUESTS, ...MESSAGES, ...sharesGroup ? [] : ["SIGWINCH"]]) {
      const listener = () => {
        if (signal !== "SIGHUP" || !ignoresHangUp) this.pending = this.pending.then(() => this.pass(signal));
      };
      this.listeners.set(signal, listener);
      process.on(signal, listener);
    }
  }
  sharesGroup;
  listeners = /* @__PURE__ */ new Map();
  pending = Promise.resolve();
  witness;
  target;
  aim(target) {
    this.target = target;
    if (this.sharesGroup) this.witness = new Witness();
  }
  /** Resolves once the signals received so far are in the ledger. */
  settled() {
    return this.pending;
  }
  close() {
    var _a;
    (_a = this.witness) == null ? void 0 : _a.dismiss();
    this.target = void 0;
    for (const [signal, listener] of this.listeners) process.off(signal, listener);
  }
  async pass(signal) {
    var _a;
    const delivered = await ((_a = this.witness) == null ? void 0 : _a.wasHit()) ?? false;
    if (!this.target) return;
    if (STOP_REQUESTS.includes(signal)) this.passStopRequest(this.target, signal, delivered);
    else if (!delivered) signalChild(this.target.child, signal);
  }
  /** Like a terminal, it reaches the command's whole group: npm and sh do not pass a signal on. */
  passStopRequest(target, signal, delivered) {
    var _a;
    const { child, members, ledger, graceMs } = target;
    if (!members.commandPid && !delivered) return;
    target.onStopRequest(signal);
    const groupId = this.sharesGroup ? attempt(() => {
      var _a2;
      return (_a2 = members.source.read([process.pid])[0]) == null ? void 0 : _a2.pgid;
    }) : child.pid;
    const group = (_a = attempt(() => members.look())) == null ? void 0 : _a.filter(
      ({ entry }) => entry.pgid === groupId || entry.pid === child.pid
    );
    const reached = group == null ? void 0 : group.filter(({ entry, spared }) => !spared && (!delivered || entry.pgid === groupId));
    const unasked = reached == null ? void 0 : reached.filter(({ entry }) => ledger.note(entry, signal, graceMs));
    if (delivered) return;
    if (!this.sharesGroup && (unasked == null ? void 0 : unasked.length) === (group == null ? void 0 : group.length)) signalChildGroup(child, signal);
    else if (!unasked) signalChild(child, signal);
    else for (const { entry } of unasked) attempt(() => signalProcess(members.source, entry, signal));
  }
};

// packages/core/src/guard/sweep-blind.ts
init_time();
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

// packages/core/src/guard/watchdog.ts
var import_node_child_process3 = require("node:child_process");
var import_node_path3 = require("node:path");
init_paths();
var ORDERS_VARIABLE = "TEST_ORPHAN_GUARD_SWEEP";
var SCRIPT = `(
  trap '' HUP INT TERM
  orders=
  while IFS= read -r line <&3; do [ "$line" = done ] && exit; orders=$line; done
  [ -n "$orders" ] && ${ORDERS_VARIABLE}=$orders exec "$1" "$2" 3<&-
) &
shift 2
[ $# -gt 0 ] && exec "$@" 3<&-`;
async function startWatchdog(trial) {
  var _a;
  const { NODE_OPTIONS: _, ...environment } = process.env;
  const starter = (0, import_node_child_process3.spawn)(
    "/bin/sh",
    ["-c", SCRIPT, "test-orphan-guard-watchdog", process.execPath, (0, import_node_path3.join)(__dirname, "sweeper.js"), ...trial],
    {
      cwd: "/",
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "pipe"],
      // The guard of an outer run must leave it to do its work.
      env: { ...environment, GUARD_STATE_DIR: stateFolder(), [KEEP_VARIABLE]: "1" }
    }
  );
  const pipe2 = (_a = starter.stdio) == null ? void 0 : _a[3];
  pipe2 == null ? void 0 : pipe2.on("error", () => {
  }).unref();
  const code = await new Promise((resolve3) => starter.on("exit", resolve3).on("error", resolve3));
  return {
    started: starter.pid !== void 0,
    trialPassed: code === 0,
    update: (orders) => pipe2 == null ? void 0 : pipe2.write(`${JSON.stringify(orders)}
`),
    dismiss: () => pipe2 == null ? void 0 : pipe2.end("done\n")
  };
}

// packages/core/src/guard/run.ts
var LONGEST_MEMORY_GRACE_MS = 500;
var MOST_SEEN = 1e3;
var REASONS = {
  command: "it outlived its run",
  signal: "its run was told to stop",
  timeout: "its run passed its time limit",
  memory: "its run passed its memory limit",
  "lost-caller": "the caller of its run had gone"
};
var Run = class {
  constructor(plan, source, orders, watchdog, child) {
    this.plan = plan;
    this.source = source;
    this.orders = orders;
    this.watchdog = watchdog;
    this.child = child;
    this.members = new Members(source, orders);
    this.members.commandPid = child.pid;
    child.on("exit", () => {
      this.members.commandPid = void 0;
      this.end({ endedBy: "command" });
    });
  }
  plan;
  source;
  orders;
  watchdog;
  child;
  ledger = new Ledger();
  stops = [];
  members;
  end = () => {
  };
  cause = new Promise((resolve3) => {
    this.end = resolve3;
  });
  stateIsWritable = true;
  relayFrom(relay, hadTerminal, firstParent) {
    const { child, members, ledger, plan } = this;
    const onStopRequest = (signal) => {
      if (signal !== "SIGTERM" && !(signal === "SIGHUP" && hadTerminal)) return;
      this.stops.push(afterRunningFor(plan.graceMs, () => this.end({ endedBy: "signal" })));
    };
    relay.aim({ child, members, ledger, graceMs: plan.graceMs, onStopRequest });
    this.stops.push(watchCaller(this.source, firstParent, () => this.end({ endedBy: "lost-caller" })));
  }
  enrol() {
    const { source, orders, plan } = this;
    const self = attempt(() => source.read([process.pid])[0]);
    orders.guard.start = (self == null ? void 0 : self.start) ?? 0;
    this.watchdog.update(orders);
    if (!self) return;
    try {
      const outer = runIdsOf(source.marks([self]).get(self.pid));
      const cwd = plan.cwd ?? attempt(() => process.cwd());
      const hasMemoryLimit = plan.memoryBytes !== void 0;
      register({ id: orders.id, guard: orders.guard, ...source.place(), outer, cwd, hasMemoryLimit });
    } catch (error) {
      this.stateIsWritable = false;
      plan.warn(`cannot write to the state folder (GUARD_STATE_DIR): ${messageOf(error)}`);
    }
  }
  watch(hasRlimitMark) {
    const { members, plan } = this;
    const overLimit = plan.memoryBytes ? memoryCheck(members, plan.memoryBytes) : void 0;
    let told = "";
    const afterPoll = () => {
      const usage = overLimit == null ? void 0 : overLimit();
      if (usage) this.end({ endedBy: "memory", usage });
      if (hasRlimitMark) return;
      const seen = members.all.filter(({ spared }) => !spared).slice(0, MOST_SEEN).map(({ entry }) => ({ pid: entry.pid, start: entry.start }));
      if (told !== seen.map(keyOf).join()) this.watchdog.update({ ...this.orders, seen });
      told = seen.map(keyOf).join();
    };
    this.stops.push(track(members, overLimit !== void 0, afterPoll));
    if (plan.timeoutMs === void 0) return;
    const expire = () => this.end({ endedBy: "timeout", usage: attempt(() => members.look() && measure(members)) });
    this.stops.push(afterRunningFor(plan.timeoutMs, expire));
  }
  async finish(relay) {
    const { child, plan } = this;
    const exited = new Promise((resolve3) => child.once("exit", resolve3));
    this.members.keep = await loadKeepList(plan.warn);
    const cause = await this.cause;
    await (relay == null ? void 0 : relay.settled());
    for (const stop of this.stops) stop();
    const leaks = await this.sweep(cause);
    if (!leaks.some(({ pid, ended }) => pid === child.pid && !ended)) await exited;
    const warning = appendLog(
      leakRecords(leaks, "run", cause.endedBy === "command" ? "leak" : cause.endedBy, REASONS[cause.endedBy])
    );
    if (warning && this.stateIsWritable) plan.warn(warning);
    this.ledger.close();
    return { code: child.exitCode, signal: child.signalCode, ...cause, leaks };
  }
  async sweep({ endedBy }) {
    const graceMs = Math.min(this.plan.graceMs, endedBy === "memory" ? LONGEST_MEMORY_GRACE_MS : Infinity);
    try {
      if (endedBy === "command" && await settle(this.members)) return [];
      return await sweep(this.members, graceMs, this.ledger);
    } catch (error) {
      const ownsGroup = this.orders.group !== void 0;
      this.plan.warn(`${messageOf(error)}; only the command${ownsGroup ? "'s process group" : ""} was cleaned up`);
      await sweepBlind(this.child, ownsGroup, graceMs);
      return [];
    }
  }
};
async function failureOf(child, name) {
  const error = await new Promise((resolve3) => child.on("error", resolve3));
  return new LaunchError(`${name}: cannot be run: ${messageOf(error)}`, codeOf(error) === "ENOENT" ? 127 : 126);
}
async function runGuarded(plan, source = systemSource()) {
  var _a, _b;
  const firstParent = process.ppid;
  const inherited = plan.standsIn ? findInherited() : void 0;
  const name = plan.command[0] ?? "";
  checkRunnable(name, plan.environment.PATH, plan.cwd);
  const id = createRunId();
  const prefix = rlimitPrefix(id);
  const watchdog = await startWatchdog(prefix);
  if (!watchdog.started) plan.warn("cannot start /bin/sh, so nothing will clean up if the guard itself is killed");
  const orders = {
    id,
    guard: { pid: process.pid, start: 0 },
    bookmark: source.bookmark(),
    graceMs: plan.graceMs
  };
  watchdog.update(orders);
  const underNohup = plan.standsIn && isUnderNohup();
  const sharesGroup = !underNohup && hasTerminal();
  const relay = plan.standsIn ? new Relay(sharesGroup, underNohup) : void 0;
  try {
    const [file = "", ...args] = watchdog.trialPassed ? [...prefix, "--", ...plan.command] : plan.command;
    const child = (0, import_node_child_process4.spawn)(file, args, {
      cwd: plan.cwd,
      env: environmentFor(plan.environment, id, plan.memoryBytes),
      stdio: inherited ? stdioFor(inherited) : "inherit",
      detached: !sharesGroup
    });
    if (child.pid === void 0) throw await failureOf(child, name);
    child.on("error", () => {
    });
    if (!sharesGroup) orders.group = child.pid;
    const lastPids = [((_a = orders.bookmark) == null ? void 0 : _a.lastPid) ?? Infinity, ((_b = source.bookmark()) == null ? void 0 : _b.lastPid) ?? 0];
    if (!(lastPids[0] < child.pid && child.pid <= lastPids[1])) orders.bookmark = void 0;
    const run = new Run(plan, source, orders, watchdog, child);
    if (relay) run.relayFrom(relay, sharesGroup, firstParent);
    if (inherited) handOver(child, inherited);
    run.enrol();
    run.watch(watchdog.trialPassed);
    return await run.finish(relay);
  } finally {
    unregister(id);
    watchdog.dismiss();
    relay == null ? void 0 : relay.close();
  }
}

// packages/core/src/internal.ts
init_kinds();
init_quantities();

// packages/cli/src/output/say.ts
var import_node_fs12 = require("node:fs");
function writeNow(fd, text2) {
  let bytes = Buffer.from(text2);
  for (const deadline = Date.now() + 2e3; bytes.length > 0 && Date.now() < deadline; ) {
    try {
      bytes = bytes.subarray((0, import_node_fs12.writeSync)(fd, bytes));
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") return;
    }
  }
}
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
function parseRunArguments(words2) {
  var _a;
  const rest = [...words2];
  const given = /* @__PURE__ */ new Map();
  while ((_a = rest[0]) == null ? void 0 : _a.startsWith("-")) {
    const word = rest.shift();
    if (word === "--") break;
    if (word === "--help" || word === "-h") return "help";
    const [flag2 = "", attached] = word.split(/=(.*)/s);
    const option = RUN_OPTIONS.find((known) => known.flag === flag2);
    if (!option) throw new GuardError(`unknown option ${flag2}; see \`test-orphan-guard run --help\``);
    if (!option.value && attached !== void 0) throw new GuardError(`${flag2} takes no value`);
    const value = option.value ? attached ?? rest.shift() : "";
    if (value === void 0) throw new GuardError(`${flag2} needs a ${option.value}`);
    given.set(flag2, value);
  }
  const read2 = (flag2, parse2) => given.has(flag2) ? parse2(flag2, given.get(flag2)) : void 0;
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
  const largest = ((usage == null ? void 0 : usage.largest) ?? []).map(
    ({ pid, memoryBytes, command }) => `${pid}  ${formatSize(memoryBytes).padStart(5)}  ${shorten(command)}`
  );
  const survivors = listLeaks(leaks.filter(({ ended }) => !ended));
  if (endedBy === "memory") {
    const [reached, limit] = [(usage == null ? void 0 : usage.memoryBytes) ?? 0, request.memoryBytes ?? 0].map(formatSize);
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

// packages/cli/src/entries/run.ts
var OWN_ERROR = 125;
function commandEnvironment() {
  const { TEST_ORPHAN_GUARD_NODE_OPTIONS: moved, ...environment } = process.env;
  return moved ? { ...environment, NODE_OPTIONS: moved } : environment;
}
function exitAs(exit) {
  for (const fd of [0, 1, 2]) attempt(() => (0, import_node_fs13.closeSync)(fd));
  if (typeof exit === "number") process.exit(exit);
  attempt(() => process.on(exit, () => {
  }).removeAllListeners(exit));
  signalSelf(exit);
  process.exit(128 + require("node:os").constants.signals[exit]);
}
async function main(words2, showHelp) {
  try {
    const request = parseRunArguments(words2);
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
