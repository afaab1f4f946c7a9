import { CLI, listProcesses, type Scratch } from '../support.mts';

/** Each run's command is new, so it claims its whole limit. */
export const RESERVED_MEGABYTES = 400;
/** A Mac has few nice values, for these runs, the bystanders' and those of guards that were just killed. */
export const RUNS_THAT_FIT = 4;
/** What is over, less than a claim, is for the bystanders' run. */
export const BUDGET_MEGABYTES = RUNS_THAT_FIT * RESERVED_MEGABYTES + 300;

const LOOK_EVERY_MS = 100;

/** Counts the commands that run under a live guard. Returns a function that stops, and gives the most at once. */
export function watchAdmissions({ folder }: Scratch): () => number {
  let most = 0;
  const timer = setInterval(() => {
    const table = listProcesses();
    const guards = new Set(
      table.filter(({ command }) => command.includes(`${CLI} run`) && !command.startsWith('sh ')).map(({ pid }) => pid),
    );
    const running = table.filter(
      ({ ppid, command }) =>
        guards.has(ppid) && command.startsWith(`sh ${folder}/run-`) && command.endsWith('/outer.sh'),
    );
    most = Math.max(most, running.length);
  }, LOOK_EVERY_MS);
  return () => {
    clearInterval(timer);
    return most;
  };
}
