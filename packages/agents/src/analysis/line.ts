import { readCommand } from './command';
import { mayRunTests } from './prefilter';
import { readSyntax } from './syntax';
import type { Context, Reader, TestRun } from './types';

/** How many commands one decision may look at, through all scripts. */
const MOST_STEPS = 5000;

async function read(text: string, context: Context, isOutermost: boolean): Promise<TestRun[]> {
  // Inside a script, any local file may be the test suite.
  if (!text.trim() || context.budget.steps < 0 || !(mayRunTests(text) || context.scripts.length > 0)) return [];
  return readSyntax(text, context, reader, isOutermost);
}

const reader: Reader = {
  line: (text, context) => read(text, context, false),
  words: (values, context) =>
    readCommand(
      values.map((value) => ({ value })),
      context,
      reader,
    ),
};

/** Every test run that a shell line would start. A line that cannot be parsed has none. */
export const findTestRuns = (line: string, cwd: string | undefined, heapLimited = false): Promise<TestRun[]> =>
  read(
    line,
    { cwd, heapLimited, runLimited: false, shim: 'ahead', words: [], scripts: [], budget: { steps: MOST_STEPS } },
    true,
  );
