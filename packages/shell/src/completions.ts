import { bashCompletions } from './completions/bash';
import { fishCompletions } from './completions/fish';
import type { CommandSpec } from './completions/spec';
import { zshCompletions } from './completions/zsh';
import type { Shell } from './shells';

export type { CommandSpec, OptionSpec } from './completions/spec';

/** Completions are plain lists, so that pressing Tab starts no Node process. */
export const renderCompletions = (shell: Shell, commands: CommandSpec[]): string =>
  ({ bash: bashCompletions, zsh: zshCompletions, fish: fishCompletions })[shell](commands);
