#!/usr/bin/env node
"use strict";

// packages/cli/src/hook/event.ts
var import_node_fs = require("node:fs");
var LIMIT_BYTES = 1024 * 1024;
var SHELL_TOOLS = ["Bash", "Shell", "run_shell_command"];
var BEFORE_TOOL = ["PreToolUse", "preToolUse", "BeforeTool"];
function readInput() {
  const buffer = Buffer.allocUnsafe(LIMIT_BYTES + 1);
  let size = 0;
  while (size <= LIMIT_BYTES) {
    try {
      const count = (0, import_node_fs.readSync)(0, buffer, size, buffer.length - size, null);
      if (count === 0) return buffer.subarray(0, size);
      size += count;
    } catch (error) {
      if (error.code !== "EAGAIN") return void 0;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
  return void 0;
}
var answered = false;
function answer(fields) {
  answered = true;
  const bytes = Buffer.from(`${JSON.stringify(fields)}
`);
  for (let written = 0; written < bytes.length; ) written += (0, import_node_fs.writeSync)(1, bytes, written);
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
var TELLING_WORD = /\b(p?npm|p?npx|yarn|bunx?|turbo|nx|lerna|run-[sp]|test|vitest|jest|_?mocha|ava|tap|uvu|borp|jasmine|karma|cypress|wtr)\b|--run\b/;
var mayRunTests = (line) => line.length <= LONGEST_LINE && (TELLING_WORD.test(line) || TELLING_WORD.test(line.replace(/\\\n|["'\\]/g, "")));

// packages/cli/src/entries/test-orphan-guard.ts
var [command, ...words] = process.argv.slice(2);
var asksForHelp = (word) => word === "--help" || word === "-h";
function runCommands(args) {
  void require("./commands.js").main(args);
}
function runHook() {
  const isPreToolUse = words[0] === "pre-tool-use" && words.slice(1).every((word) => word === "--wrap");
  const event = isPreToolUse ? readShellEvent() : void 0;
  if (isPreToolUse && !(event && mayRunTests(event.command))) return;
  void require("./hook.js").main(words, event);
}
if (command === "run")
  void require("./run.js").main(words, () => runCommands(["help", "run"]));
else if (command === "hook" && !words.some(asksForHelp)) runHook();
else runCommands(process.argv.slice(2));
