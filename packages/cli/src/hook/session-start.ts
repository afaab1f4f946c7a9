import { putFirstOnPath } from '@test-orphan-guard/agents/adapters';
import { writeShims } from '@test-orphan-guard/agents/shims';
import { nodePath, scriptPath } from '../self';

/** Only Claude Code has such a file. Other agents that run its hooks get no shims, and so are blocked instead. */
export function sessionStart(): void {
  const envFile = process.env.CLAUDE_ENV_FILE;
  if (envFile) putFirstOnPath(envFile, writeShims({ node: nodePath(), script: scriptPath() }));
}
