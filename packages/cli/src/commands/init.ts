import { renderIntegration, type Shell } from '@test-orphan-guard/shell';
import { write } from '../output/print';
import { nodePath, scriptPath } from '../self';

export function init(shell: Shell): void {
  write(renderIntegration(shell, { cli: scriptPath(), node: nodePath() }));
}
