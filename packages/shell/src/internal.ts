// What the CLI uses beyond the library. It is bundled into the CLI and is no part of this package's interface.

export { type CommandSpec, renderCompletions } from './completions';
export { renderIntegration } from './integration';
export { quote, SHELLS, type Shell } from './quote';
