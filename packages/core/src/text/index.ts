export { digestOf } from './digest';
export { parseJsonc } from './jsonc';
export { countOf, formatDuration, formatSize, isOff } from './quantities';
export { quote } from './quote';
export { readUserBytes, readUserText } from './read-text';
export { escapeControls, redact, redactWords } from './redact';
export { parseToml } from './toml';
