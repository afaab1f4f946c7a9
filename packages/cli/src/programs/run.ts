import { run } from '../commands/run';
import type { Main } from '../program';

export { run };

/** The shell's functions give no option, and then there is nothing to parse. */
export const main: Main = async (args) => {
  if (args[1] === '--') return run(args.slice(2), {});
  const [{ mainFor }, { defineRun }] = [await import('../program'), await import('../definitions/run')];
  return mainFor(defineRun)(args);
};
