import {
  fillTemplate,
  GUARDED_PROGRAMS,
  NODE_AND_MANAGERS,
  renderTriage,
  SHIM_FOLDER_FILE,
} from '@test-orphan-guard/agents/shims';
import { quote } from '@test-orphan-guard/core/text';
import autoreap from '../templates/autoreap.sh';
import functions from '../templates/functions.sh';
import bash from '../templates/integration.bash';
import fish from '../templates/integration.fish';
import zsh from '../templates/integration.zsh';
import relayHelper from '../templates/relay-helper.sh';
import stepAside from '../templates/step-aside.sh';
import { SHELLS, type Shell } from './shells';

const TEMPLATES: Record<Shell, string> = { zsh, bash, fish };

export interface IntegrationOptions {
  /** The CLI's script. By default the sourced file finds it from its own place in the package. */
  cli?: string;
  /** The Node that runs the guard. By default the one that installed the package, or else the first on PATH. */
  node?: string;
}

/** The text that a shell sources. */
export function renderIntegration(shell: Shell, { cli = '', node = '' }: IntegrationOptions = {}): string {
  if (!SHELLS.includes(shell)) throw new TypeError(`shell must be one of ${SHELLS.join(', ')}, not ${shell}`);
  const posix = `${renderTriage()}\n\n${fillTemplate(stepAside, { ANY_PROGRAM: GUARDED_PROGRAMS.join(' | ') })}`;
  const values = {
    CLI: quote(cli, shell),
    NODE: quote(node, shell),
    // fish hands them to sh.
    POSIX_FUNCTIONS: shell === 'fish' ? quote(posix, shell) : posix.trimEnd(),
    // All but the one that holds their answer.
    POSIX_VARIABLES: [...new Set(posix.match(/\btog_(?!kind\b)\w+/g))].join(' '),
    // `ps` shows this text, so it goes without its comments.
    RELAY_HELPER: quote(relayHelper.replace(/^#.*\n/gm, '').trim(), shell),
    AUTOREAP: quote(autoreap, shell),
    NODE_AND_MANAGERS: NODE_AND_MANAGERS.join(' '),
    GUARDED_PROGRAMS: GUARDED_PROGRAMS.join(' '),
    SHIM_FOLDER_FILE,
  };
  return fillTemplate(TEMPLATES[shell], { ...values, FUNCTIONS: fillTemplate(functions, values).trimEnd() });
}
