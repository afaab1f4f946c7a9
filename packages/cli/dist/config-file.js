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

// packages/core/src/settings/config-file.ts
var config_file_exports = {};
__export(config_file_exports, {
  readConfigFile: () => readConfigFile,
  salvageKeep: () => salvageKeep
});
module.exports = __toCommonJS(config_file_exports);
var v2 = __toESM(require("valibot"));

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

// packages/core/src/terminate/grace.ts
var DEFAULT_GRACE_MS = 2e3;

// packages/core/src/patterns/match.ts
var words = (text2) => text2.trim().split(/\s+/);

// packages/core/src/patterns/kinds.ts
var KINDS = ["test", "mcp", "dev-server", "browser", "media", "watcher"];
var STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGKILL"];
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
    total += Number(digits) * (TIME_UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN);
    return "";
  });
  if (text2 && !rest && Number.isSafeInteger(Math.round(total))) return Math.round(total);
  throw badValue(name, "a time such as 90, 90s, 5m or 1h30m", value);
}
function formatSize(bytes) {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const number2 = bytes / 1024 ** power;
  return `${Number(number2.toFixed(number2 < 10 ? 1 : 0))}${SIZE_UNITS[power]?.toUpperCase()}`;
}

// packages/core/src/text/read-text.ts
var import_node_fs = require("node:fs");
function readUserBytes(path, limitBytes) {
  try {
    const stats = (0, import_node_fs.statSync)(path);
    if (stats.isCharacterDevice()) return void 0;
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > limitBytes) throw new Error(`it is larger than the limit of ${formatSize(limitBytes)}`);
    return (0, import_node_fs.readFileSync)(path);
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
function parseToml(path, text2) {
  const { parse, TomlError } = require("smol-toml");
  try {
    return parse(text2);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    const line = text2.split("\n")[error.line - 1] ?? "";
    const hint = /=\s*([\d.]+ ?[a-z%]|[a-z\u201c\u2018])/i.test(line) ? "; text, sizes and times need straight quotes" : "";
    throw new GuardError(`${path}: line ${error.line}, column ${error.column}: ${cause}${hint}`);
  }
}

// packages/core/src/settings/schema.ts
var v = __toESM(require("valibot"));

// packages/core/src/settings/settings.ts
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

// packages/core/src/settings/schema.ts
var optional2 = v.optional;
var text = v.pipe(v.string("text in quotes"), v.trim(), v.nonEmpty("text that is not empty"));
var list = v.array(text, 'a list, such as ["a", "b"]');
var filledList = v.pipe(list, v.nonEmpty("a list with at least one entry"));
var flag = v.boolean("true or false");
var share = v.pipe(v.number("a number from 0 to 1"), v.minValue(0, "at least 0"), v.maxValue(1, "at most 1"));
function quantity(parse) {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parse("", typeof dataset.value === "object" ? "" : String(dataset.value));
      } catch (error) {
        addIssue({ message: /must be (.*), not /s.exec(messageOf(error))?.[1] });
        return NEVER;
      }
    })
  );
}
var duration = quantity(parseDuration);
var amount = quantity(parseAmount);
var amountAsTyped = quantity((name, value) => parseAmount(name, value) && String(value).replace(/\s/g, ""));
var table = (entries) => v.strictObject(entries, "a table");
var patternSchema = table({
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
  unless: optional2(list),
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
var configSchema = table({
  version: optional2(v.literal(1, "1, the only version so far")),
  keep: optional2(list),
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
  hook: optional2(table({ memory: optional2(amountAsTyped), allow_scripts: optional2(list) })),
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

// packages/core/src/settings/config-file.ts
var LIMIT_BYTES = 1024 * 1024;
function describeIssue(issue) {
  const steps = issue.path ?? [];
  const key = steps.map(({ key: key2 }) => typeof key2 === "number" ? `[${key2 + 1}]` : `.${String(key2)}`).join("").slice(1);
  if (issue.expected === "never") {
    return `unknown key ${key}${/[A-Z-]/.test(key) ? " (keys are in lower case, with underscores)" : ""}`;
  }
  const value = steps.at(-1)?.value;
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
  const base = DEFAULT_SETTINGS;
  return {
    keep: config.keep ?? base.keep,
    threshold: config.threshold ?? base.threshold,
    killOverdue: config.kill_overdue ?? base.killOverdue,
    weights: {
      lostOwner: weights?.lost_owner ?? base.weights.lostOwner,
      noIde: weights?.no_ide ?? base.weights.noIde,
      overdue: weights?.overdue ?? base.weights.overdue,
      listening: weights?.listening ?? base.weights.listening,
      noTerminal: weights?.no_terminal ?? base.weights.noTerminal
    },
    runaway: {
      cpuPercent: runaway?.cpu_percent ?? base.runaway.cpuPercent,
      ageMs: runaway?.age ?? base.runaway.ageMs,
      confirmMs: runaway?.confirm ?? base.runaway.confirmMs
    },
    memory: {
      testProcessMax: memory?.test_process_max ?? base.memory.testProcessMax,
      whenAvailableBelow: memory?.when_available_below ?? base.memory.whenAvailableBelow
    },
    daemon: {
      scanIntervalMs: daemon?.scan_interval ?? base.daemon.scanIntervalMs,
      dryRun: daemon?.dry_run ?? base.daemon.dryRun,
      notify: daemon?.notify ?? base.daemon.notify
    },
    hook: { memory: hook?.memory ?? base.hook.memory, allowScripts: hook?.allow_scripts ?? base.hook.allowScripts },
    patterns: config.patterns?.map(toPattern) ?? base.patterns
  };
}
function readConfigFile(path) {
  const text2 = (readUserText(path, LIMIT_BYTES) ?? "").replace(
    /^([\w \t.]+=[ \t]*)(true|false)\b/gim,
    (_, key, word) => key + word.toLowerCase()
  );
  const result = v2.safeParse(configSchema, parseToml(path, text2));
  if (!result.success) throw new GuardError(`${path}: ${result.issues.slice(0, 5).map(describeIssue).join("; ")}`);
  return toSettings(result.output);
}
function salvageKeep(path) {
  const text2 = attempt(() => readUserText(path, LIMIT_BYTES)) ?? "";
  const assignment = /^[ \t]*keep[ \t]*=[ \t]*(\[[^\]]*|.*)/im.exec(text2)?.[1] ?? "";
  return [...assignment.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map((match) => (match[1] ?? match[2] ?? "").trim()).filter(Boolean);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readConfigFile,
  salvageKeep
});
