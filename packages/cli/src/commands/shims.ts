import { writeShims } from '@test-orphan-guard/agents/shims';
import { write } from '../output/print';
import { nodePath, scriptPath } from '../self';

export function shims(): void {
  write(`${writeShims({ node: nodePath(), script: scriptPath() })}\n`);
}
