import { renderIntegration, type Shell } from '@test-orphan-guard/shell/internal';
import { nodePath, scriptPath } from '../self';

export function init(shell: Shell): void {
  process.stdout.write(renderIntegration(shell, { cli: scriptPath(), node: nodePath() }));
}
