// The one line that `install shell` puts in an rc file. It does nothing once the product has been removed.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { baseName } from '@test-orphan-guard/core/catalog';
import { quote } from '@test-orphan-guard/core/text';
import { SHELLS, type Shell } from '@test-orphan-guard/shell';
import { nodePath, PROGRAM, scriptPath } from '../self';
import { QUOTED_WORD } from './installer';

/** Other shells read .profile too. */
const IN_BASH = '[ -n "${BASH_VERSION-}" ] && ';
const FISH_WORD = String.raw`(?:[\w@%+=:,./-]+|'(?:[^'\\]|\\.)*')`;

/** Both name the Node that the guard will use. The CLI package alone comes without the generated files to source. */
function forms(
  shell: Shell,
  condition: string,
  [node, script, file]: string[],
): { sourcing: string; evaluating: string } {
  return shell === 'fish'
    ? {
        sourcing: `if test -f ${file}; set -q TEST_ORPHAN_GUARD_NODE; or set -g TEST_ORPHAN_GUARD_NODE ${node}; source ${file}; end`,
        evaluating: `if test -f ${script}; ${node} ${script} init fish | source; end`,
      }
    : {
        sourcing: `if ${condition}[ -f ${file} ]; then [ -n "\${TEST_ORPHAN_GUARD_NODE-}" ] || TEST_ORPHAN_GUARD_NODE=${node}; source ${file}; fi`,
        evaluating: `if ${condition}[ -f ${script} ]; then eval "$(${node} ${script} init ${shell})"; fi`,
      };
}

export function sourceLine(shell: Shell, rc: string): string {
  const file = resolve(__dirname, '../../../shell', `${PROGRAM}.${shell}`);
  const words = [nodePath(), scriptPath(), file].map((path) => quote(path, shell));
  const { sourcing, evaluating } = forms(shell, baseName(rc) === '.profile' ? IN_BASH : '', words);
  return existsSync(file) ? sourcing : evaluating;
}

/** Whether the line has one of the forms above, with any paths. */
export function isSourceLine(line: string): boolean {
  const matches = (shell: Shell, form: string): boolean => {
    const pattern = form
      .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
      .replaceAll('\0', shell === 'fish' ? FISH_WORD : QUOTED_WORD);
    return new RegExp(`^${pattern}$`).test(line);
  };
  const formsOf = (shell: Shell): string[] =>
    ['', IN_BASH].flatMap((condition) => Object.values(forms(shell, condition, ['\0', '\0', '\0'])));
  return line.includes(PROGRAM) && SHELLS.some((shell) => formsOf(shell).some((form) => matches(shell, form)));
}

/** Whether the line loads the integration, however it is written. */
export const loadsIntegration = (line: string): boolean =>
  /^[^#]*test-orphan-guard(\.(zsh|bash|fish)|(\.js)?['"]? init )/.test(line);
