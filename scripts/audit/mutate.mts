// npm run mutate: breaks each safety rule in turn, in a copy of the checkout, and expects a test to fail.

import { $, fs, path } from 'zx';
import { copyWorkspace } from './workspace-copy.mts';

const VERDICTS = 'core/test/verdict';

/** The rule, its file under packages/core/src, the text that holds it, what replaces that, and the tests to run. */
const MUTATIONS: [string, string, string, string, string][] = [
  [
    'the start-time check',
    'processes/tree.ts',
    '[entry] = table.read([pid]);',
    '[entry] = table.read([pid]).map((found) => ({ ...found, start }));',
    'core/test/terminate',
  ],
  ['never pid 0, 1 or -1', 'terminate/signal.ts', 'pid > 1 &&', '', 'core/test/terminate'],
  ['one signal per process', 'terminate/terminate.ts', 'askedAt !== undefined,', 'false,', 'cli/test/run/terminal'],
  [
    'one signal between processes',
    'terminate/ledger.ts',
    'if (!claim(key, graceMs)) return false;',
    '',
    'cli/test/reap/all',
  ],
  [
    'the spare list, in the guard',
    'guard/sweep.ts',
    '({ spared }) => !spared',
    '() => true',
    'cli/test/run/bystanders',
  ],
  ['the spare list, in verdicts', 'verdict/scene.ts', 'this.spared(process) ?? protectedAs', 'protectedAs', VERDICTS],
  ['the protected list', 'verdict/scene.ts', ' ?? protectedAs(this.program(process))', '', VERDICTS],
  ['other users', 'verdict/scene.ts', 'details.uid !== this.snapshot.uid', 'false', VERDICTS],
  ['unreadable facts', 'verdict/judge.ts', 'if (blindSpot)', 'if (false)', VERDICTS],
  ['--within', 'verdict/scene.ts', 'this.snapshot.within === undefined ||', 'true ||', VERDICTS],
  ['members of a live run', 'verdict/judge.ts', 'FOR_GUARDED : FOR_OTHERS', 'FOR_OTHERS : FOR_OTHERS', VERDICTS],
  ['the lost owner, for a score', 'verdict/score.ts', "if (status !== 'lost')", 'if (false)', VERDICTS],
  ['the lost owner, for a test', 'verdict/proof.ts', "if (found.status !== 'lost')", 'if (false)', VERDICTS],
  ['services are no orphans', 'verdict/owner.ts', "started ? 'service' : 'lost'", "'lost'", VERDICTS],
  ["a whole run's output", 'verdict/proof.ts', 'if (use)', 'if (false)', VERDICTS],
  ['a live run in the project', 'verdict/proof.ts', 'if (starter)', 'if (false)', VERDICTS],
  ['a debugger', 'verdict/runaway.ts', 'isBeingDebugged(found) ?', 'false ?', VERDICTS],
  ['sign of use: a terminal', 'verdict/use.ts', "signs.push('it has a live terminal')", '{}', VERDICTS],
  ['sign of use: a held stream', 'verdict/use.ts', 'if (held !== false)', 'if (held === undefined)', VERDICTS],
  ['sign of use: a client', 'verdict/use.ts', "signs.push('a client is connected')", '{}', VERDICTS],
  ['sign of use: a log file', 'verdict/use.ts', "signs.push('it logs to a file')", '{}', VERDICTS],
  ['sign of use: a conversion', 'verdict/use.ts', "signs.push('it converts a file')", '{}', VERDICTS],
  ['sign of use: listening beside an IDE', 'verdict/use.ts', 'if (host &&', 'if (false &&', VERDICTS],
];

const copy = await copyWorkspace();
const run = $({ cwd: copy, nothrow: true, quiet: true });

async function passes(tests: string[]): Promise<boolean> {
  if (!(await run`tsx scripts/build.mts cli`).ok) throw new Error('the copy does not build');
  return (await run`vitest run --bail 1 ${tests}`).ok;
}

if (!(await passes([...new Set(MUTATIONS.map((mutation) => mutation[4]))])))
  throw new Error('the tests fail before anything is broken');

for (const [rule, name, text, replacement, tests] of MUTATIONS) {
  const file = path.join(copy, 'packages/core/src', name);
  const source = await fs.readFile(file, 'utf8');
  if (source.split(text).length !== 2) throw new Error(`${name} must hold this exactly once: ${text}`);
  await fs.writeFile(file, source.replace(text, replacement));
  const isMissed = await passes([tests]);
  await fs.writeFile(file, source);
  console.log(`${isMissed ? 'MISSED' : 'caught'}  ${rule}`);
  if (isMissed) process.exitCode = 1;
}
