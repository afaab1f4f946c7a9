import type { Inside } from '../../why/inspector/probes';
import { note } from '../notes';

/** Bun has no inspector that a signal opens, but its main file is the one whose test runs. */
export function followBun(): void {
  delete process.env.BUN_OPTIONS;
  const { Bun } = globalThis as Inside;
  const { beforeEach, afterEach } = Bun.jest(Bun.main);
  beforeEach(() => note({ kind: 'running', file: Bun.main }));
  afterEach(() => note({ kind: 'running' }));
}
