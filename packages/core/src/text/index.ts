export { digestOf } from './digest';
export { parseJsonc } from './jsonc';
export {
  type Amount,
  badValue,
  bytesOf,
  countOf,
  formatDuration,
  formatSize,
  isOff,
  parseAmount,
  parseDuration,
} from './quantities';
export { quote } from './quote';
export { readUserBytes, readUserText } from './read-text';
export { escapeControls, redact, redactWords } from './redact';
export { parseToml } from './toml';
