import { readSync } from 'node:fs';
import { pause, writeNow } from '../output/write';

const LIMIT_BYTES = 1024 * 1024;
const SHELL_TOOLS = ['Bash', 'Shell', 'run_shell_command'];
const BEFORE_TOOL = ['PreToolUse', 'preToolUse', 'BeforeTool'];

type Fields = Partial<Record<string, unknown>>;

export interface ShellEvent {
  command: string;
  cwd?: string;
  /** All of `tool_input`, which a rewrite has to repeat. */
  input: Fields;
}

/** Undefined past the size limit. */
function readInput(): Buffer | undefined {
  const buffer = Buffer.allocUnsafe(LIMIT_BYTES + 1);
  let size = 0;
  while (size <= LIMIT_BYTES) {
    try {
      const count = readSync(0, buffer, size, buffer.length - size, null);
      if (count === 0) return buffer.subarray(0, size);
      size += count;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return undefined;
      pause();
    }
  }
  return undefined;
}

let answered = false;

/** The one JSON object that a hook may print. */
export function answer(fields: object): void {
  answered = true;
  writeNow(1, `${JSON.stringify(fields)}\n`);
}

let received: Fields | undefined;

/** The agent's JSON on stdin. Anything else reads as an empty event. */
export function readEvent(): Fields {
  received ??= parseInput();
  return received;
}

function parseInput(): Fields {
  try {
    const event: Fields = JSON.parse(new TextDecoder().decode(readInput())) ?? {};
    // Cursor runs Claude's hooks too, and takes silence for a refusal.
    if (event.cursor_version) process.on('exit', (code) => answered || code === 2 || answer({}));
    return event;
  } catch {
    return {};
  }
}

/** Undefined unless the event is about a shell command that is yet to run. */
export function readShellEvent(): ShellEvent | undefined {
  const { tool_name: tool = 'Bash', hook_event_name: name = 'PreToolUse', tool_input, cwd } = readEvent();
  const input = (tool_input ?? {}) as Fields;
  if (!SHELL_TOOLS.includes(tool as string) || !BEFORE_TOOL.includes(name as string)) return undefined;
  return typeof input.command === 'string'
    ? { command: input.command, cwd: typeof cwd === 'string' ? cwd : undefined, input }
    : undefined;
}
