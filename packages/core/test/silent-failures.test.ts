import { statSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { eventually, test } from '#test';
import { Sampler } from '../src/guard/limits/sampler';
import { appendLog, logPath, olderLogPath } from '../src/state/log';

test('a limit that cannot be checked says so once, and goes on trying', async () => {
  const platform = {
    pace: { sample: 4, quickestSample: 1, perTool: 0 },
    toolsStarted: () => 0,
    oomKills: () => undefined,
  };
  const warnings = [];
  let tries = 0;
  const stop = new Sampler({
    platform,
    scope: { id: '1' },
    poll: () => {},
    notes: () => [],
    counted: [],
    all: [],
  }).start(
    () => {
      tries++;
      throw Object.assign(new Error('out of order'), { errno: -5 });
    },
    (message) => warnings.push(message),
  );
  await eventually(() => tries > 8).finally(stop);
  expect(warnings).toEqual([expect.stringContaining('limits may not hold: out of order')]);
});

test('a burst does not take the log past 1 MB', ({ project, onTestFinished }) => {
  vi.stubEnv('GUARD_STATE_DIR', project.state);
  onTestFinished(() => vi.unstubAllEnvs());
  appendLog(Array.from({ length: 8000 }, () => ({ event: 'kill', by: 'run', reasons: ['x'.repeat(400)] })));
  expect(Math.max(statSync(logPath()).size, statSync(olderLogPath()).size)).toBeLessThanOrEqual(1_048_576);
});
