import { GuardError } from '@test-orphan-guard/core/errors';
import { DEFAULT_GRACE_MS, parseMemoryLimit, parseTimeout, type RunPlan } from '@test-orphan-guard/core/guard';
import { parseDuration } from '@test-orphan-guard/core/text';

export interface RunFlags {
  memory?: string;
  timeout?: string;
  grace?: string;
  failOnLeak?: boolean;
  quiet?: boolean;
}

export type RunRequest = Pick<RunPlan, 'command' | 'graceMs' | 'memoryBytes' | 'timeoutMs'> & RunFlags;

export function toRequest(command: string[], flags: RunFlags): RunRequest {
  const { memory, timeout, grace } = flags;
  if (command.length === 0) throw new GuardError('run needs a command, as in `test-orphan-guard run -- npm test`');
  return {
    ...flags,
    command,
    memoryBytes: memory === undefined ? undefined : parseMemoryLimit('--memory', memory),
    timeoutMs: timeout === undefined ? undefined : parseTimeout('--timeout', timeout),
    graceMs: grace === undefined ? DEFAULT_GRACE_MS : parseDuration('--grace', grace),
  };
}
