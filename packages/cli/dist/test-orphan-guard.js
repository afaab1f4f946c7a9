#!/usr/bin/env node
"use strict";

// packages/cli/src/hook/event.ts
var import_node_fs2 = require("node:fs");

// packages/cli/src/output/write.ts
var import_node_fs = require("node:fs");
function writeNow(fd, text) {
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray((0, import_node_fs.writeSync)(fd, bytes));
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

// packages/cli/src/hook/event.ts
var LIMIT_BYTES = 1024 * 1024;
var SHELL_TOOLS = ["Bash", "Shell", "run_shell_command"];
var BEFORE_TOOL = ["PreToolUse", "preToolUse", "BeforeTool"];
function readInput() {
  const buffer = Buffer.allocUnsafe(LIMIT_BYTES + 1);
  let size = 0;
  while (size <= LIMIT_BYTES) {
    try {
      const count = (0, import_node_fs2.readSync)(0, buffer, size, buffer.length - size, null);
      if (count === 0) return buffer.subarray(0, size);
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
function readShellEvent() {
  const { tool_name: tool = "Bash", hook_event_name: name = "PreToolUse", tool_input, cwd } = readEvent();
  const input = tool_input ?? {};
  if (!SHELL_TOOLS.includes(tool) || !BEFORE_TOOL.includes(name)) return void 0;
  return typeof input.command === "string" ? { command: input.command, cwd: typeof cwd === "string" ? cwd : void 0, input } : void 0;
}

// packages/cli/src/hook/prefilter.ts
var LONGEST_LINE = 2e5;
var TELLING_WORD = /\b(p?npm(?! (install|i|ci|add|view|ls)(\s|$))|p?npx|yarn|bunx?|turbo|nx|lerna|run-[sp]|vitest|jest|_?mocha|ava|tape?|hardhat|vue-cli-service|uvu|borp|jasmine|karma|cypress|wtr|test-runner|playwright|deno|react-scripts|craco|ng|angular)\b|--(test|run)\b/;
var mayRunTests = (line) => line.length <= LONGEST_LINE && (TELLING_WORD.test(line) || TELLING_WORD.test(line.replace(/\\\n|["'\\]/g, "")));

// packages/cli/src/entries/test-orphan-guard.ts
async function runCommands(args) {
  await (await require("./commands-entry.js")).main(args);
}
async function runHook(words) {
  if (words.join(" ") === "stop") return (await require("./reaper-entry.js")).stop();
  const isPreToolUse = words[0] === "pre-tool-use" && words.slice(1).every((word) => word === "--wrap");
  const event = isPreToolUse ? readShellEvent() : void 0;
  if (!isPreToolUse || event && mayRunTests(event.command)) await (await require("./hook-entry.js")).main(words, event);
}
async function main(args) {
  const [command, ...words] = args;
  if (command === "run") return (await require("./run-entry.js")).main(words, () => runCommands(["help", "run"]));
  if (Number.parseInt(process.versions.node, 10) < 20) {
    writeNow(2, `test-orphan-guard: this command needs Node 20 or later, not ${process.version}
`);
    process.exit(1);
  }
  if (command === "hook" && !words.includes("--help") && !words.includes("-h")) return runHook(words);
  if (command !== "reap" && command !== "scan") return runCommands(args);
  return (await require("./reaper-entry.js")).main(command, words, () => runCommands(args));
}
void main(process.argv.slice(2));
