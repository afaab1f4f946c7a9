import { expect, test } from 'vitest';
import { SUITES } from '../scripts/harmless/suites.mts';
import { runTrial } from '../scripts/harmless/trial.mts';
import { seeded } from '../scripts/support.mts';

test.concurrent.for(SUITES)(
  '$name gives the same results and coverage under looks at random moments',
  async (suite) => {
    const random = seeded(1);
    const bare = await runTrial({ suite, rounds: 1 });
    expect([bare.code, bare.results]).toEqual([1, expect.stringMatching(/lib\.cjs|"count":0/)]);
    // On a busy machine a short run can be over before any look.
    for (let looks = 0; looks === 0; ) {
      const looked = await runTrial({ suite, rounds: 1, random });
      expect(looked, looked.output).toMatchObject({ code: 1, results: bare.results, hasOpenPort: false });
      looks = looked.looks;
    }
  },
);
