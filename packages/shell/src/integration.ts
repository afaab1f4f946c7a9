import { NODE_VALUE_OPTIONS } from '@test-orphan-guard/core/catalog';
import { quote } from '@test-orphan-guard/core/text';
import bash from '../templates/integration.bash';
import fish from '../templates/integration.fish';
import zsh from '../templates/integration.zsh';
import { SHELLS, type Shell } from './shells';

const TEMPLATES: Record<Shell, string> = { zsh, bash, fish };
const OPTIONS_PER_LINE = 4;

export interface IntegrationOptions {
  /** The CLI's script. By default the sourced file finds it from its own place in the package. */
  cli?: string;
  /** The Node that runs the guard. By default the one that installed the package, or else the first on PATH. */
  node?: string;
}

function casePatterns(shell: Shell): string {
  const separator = shell === 'fish' ? ' ' : ' | ';
  const lines: string[] = [];
  for (let index = 0; index < NODE_VALUE_OPTIONS.length; index += OPTIONS_PER_LINE) {
    lines.push(NODE_VALUE_OPTIONS.slice(index, index + OPTIONS_PER_LINE).join(separator));
  }
  return lines.join(`${separator}\\\n${' '.repeat(shell === 'fish' ? 16 : 8)}`);
}

/** The text that a shell sources. */
export function renderIntegration(shell: Shell, { cli = '', node = '' }: IntegrationOptions = {}): string {
  if (!SHELLS.includes(shell)) throw new TypeError(`shell must be one of ${SHELLS.join(', ')}, not ${shell}`);
  const values: Record<string, string> = {
    CLI: quote(cli, shell),
    NODE: quote(node, shell),
    NODE_VALUE_OPTIONS: casePatterns(shell),
  };
  return TEMPLATES[shell].replace(/@@(\w+)@@/g, (_, name: string) => values[name] as string);
}
