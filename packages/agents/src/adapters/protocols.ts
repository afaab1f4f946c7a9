// One line for each agent that has a name in the catalog.

export { claude } from './claude/adapter';
export { codex } from './codex/adapter';
export { copilot } from './copilot';
export { cursor } from './cursor';
export { gemini } from './gemini';
export { opencode } from './opencode';
