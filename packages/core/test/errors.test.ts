import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { attempt, GuardError } from '../src/errors';

function warningsOf(...actions) {
  const emit = vi.spyOn(process, 'emit').mockReturnValue(true);
  const results = actions.map((action) => attempt(action));
  const warnings = emit.mock.calls.map(([, warning]) => warning.message);
  emit.mockRestore();
  expect(results).toEqual(actions.map(() => undefined));
  return warnings;
}

test('a refusal by the system, or of a bad file, passes in silence', () => {
  const refuse = () => {
    throw new GuardError('too large');
  };
  expect(
    warningsOf(
      () => readFileSync('/no/such/file'),
      () => readFileSync('a\0b'),
      refuse,
    ),
  ).toEqual([]);
});

test('a bug of our own is said once, with its stack', () => {
  const bug = () => [].at(0).name;
  expect(warningsOf(bug, bug)).toEqual([expect.stringMatching(/this is a bug.*TypeError.*errors\.test\.ts/s)]);
});
