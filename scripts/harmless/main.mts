// npm run harmless -- [--looks N] [--seed N] [NODE...]: real suites give the same results bare and under `why`.

import { parseArgs } from 'node:util';
import { seeded } from '../support.mts';
import { SUITES } from './suites.mts';
import { runTrial } from './trial.mts';

const ROUNDS = 8;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { looks: { type: 'string', default: '500' }, seed: { type: 'string', default: '1' } },
});
const nodes = positionals.length > 0 ? positionals : [process.execPath];
const random = seeded(Number(values.seed));
const total = { looks: 0, runs: 0, changed: 0, open: 0 };

for (const node of nodes) {
  for (const suite of SUITES) {
    const bare = await runTrial({ suite, node, rounds: ROUNDS });
    for (let looks = 0; looks < Number(values.looks) / nodes.length / SUITES.length; total.runs++) {
      const looked = await runTrial({ suite, node, rounds: ROUNDS, random });
      if (looked.looks === 0) throw new Error(`${suite.name} was never looked at:\n${looked.output}`);
      const isChanged = looked.code !== bare.code || looked.results !== bare.results;
      if (isChanged)
        console.log(`${suite.name} on ${node} gave ${looked.results}, and bare ${bare.results}:\n${looked.output}`);
      looks += looked.looks;
      total.looks += looked.looks;
      total.changed += Number(isChanged);
      total.open += Number(looked.hasOpenPort);
    }
    console.log(`${suite.name} on ${node}: ${total.looks} looks so far`);
  }
}
console.log(
  `Harmless, seed ${values.seed}, ${total.looks} looks at ${total.runs} runs on ${nodes.length} Nodes: ` +
    `${total.changed} changed results, ${total.open} open ports`,
);
process.exitCode = total.changed + total.open > 0 ? 1 : 0;
