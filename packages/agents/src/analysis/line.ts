import { fullBudget, spend } from './bounds';
import { readCommand } from './command';
import { mayRunTests } from './prefilter';
import { readSyntax } from './syntax';
import type { Context, Reader, TestRun } from './types';

async function read(text: string, context: Context, isOutermost: boolean): Promise<TestRun[]> {
  if (!text.trim() || !spend(context, 'characters', text.length)) return [];
  return context.unknownIsTest || mayRunTests(text) ? readSyntax(text, context, reader, isOutermost) : [];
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

export const contextIn = (cwd: string | undefined, heapLimited = false): Context => ({
  cwd,
  heapLimited,
  runLimited: false,
  shim: 'ahead',
  words: [],
  scripts: [],
  unknownIsTest: false,
  depth: 0,
  budget: fullBudget(),
});

/** Every test run that a shell line would start. A line that cannot be parsed has none. */
export const findTestRuns = (line: string, cwd: string | undefined, heapLimited = false): Promise<TestRun[]> =>
  read(line, contextIn(cwd, heapLimited), true);
