// Whether a line still finds programs in the shim folder that is first on its PATH. Doubt means that it does not.

import { RUN_VARIABLE, words } from '@test-orphan-guard/core/catalog';

/** Commands that may change the PATH of the shell that runs them. */
const CHANGE_PATH = words('source . eval nvm fnm mise asdf nodenv nvs conda module hash alias');

/** Whether the shims still act after this `NAME=value`, or after NAME is unset. Adding to the end of PATH does no harm. */
export const keepsShims = (assignment: string): boolean =>
  !assignment.startsWith(`${RUN_VARIABLE}=`) &&
  (!/^(PATH|path)(\+?=|$)/.test(assignment) || /^PATH(\+=|=\$PATH|=\$\{PATH\}):/.test(assignment));

export const mayChangePath = (command: string): boolean => CHANGE_PATH.includes(command);

/** A login or interactive shell reads files that set PATH anew. zsh and fish always read one. */
export const shellKeepsPath = (name: string, args: string[]): boolean =>
  !['zsh', 'fish'].includes(name) && !args.some((word) => /^(--login|-(?=[a-z]*[li])[a-z]+)$/.test(word));
