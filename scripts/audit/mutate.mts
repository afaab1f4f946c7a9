// npm run mutate [WORD...]: breaks each safety rule in turn, in a copy of the checkout, and expects a test to fail.
// Words choose the rules whose name, file or tests hold one of them.

import { $, fs, path } from 'zx';
import { ROOT } from '../support.mts';
import { MUTATIONS } from './mutations.mts';
import { copyWorkspace } from './workspace-copy.mts';

/** A broken rule may kill anything that it can see, so the tests get a process table of their own. */
const ISOLATED = [
  ...['unshare', ...(process.geteuid?.() === 0 ? [] : ['--map-current-user'])],
  ...['--pid', '--fork', '--mount-proc', '--kill-child', 'tini', '--'],
];

if (!(await $({ nothrow: true, quiet: true })`${ISOLATED} true`).ok)
  throw new Error('this needs Linux, tini, and the right to make a PID namespace with unshare');

const words = process.argv.slice(2);
const chosen = MUTATIONS.filter(
  ({ rule, file, tests }) => words.length === 0 || words.some((word) => `${rule}\n${file}\n${tests}`.includes(word)),
);
if (chosen.length === 0) throw new Error(`no rule matches ${words.join(' or ')}`);

const stale = MUTATIONS.filter(
  ({ file, text }) => fs.readFileSync(path.join(ROOT, 'packages', file), 'utf8').split(text).length !== 2,
);
if (stale.length > 0)
  throw new Error(stale.map(({ file, text }) => `${file} must hold this exactly once: ${text}`).join('\n'));

const copy = await copyWorkspace();
const run = $({ cwd: copy, nothrow: true, quiet: true });

/** What the tests printed, if they failed. */
async function failureOf(tests: string): Promise<string | undefined> {
  // The CLI bundles the source of the other packages, and the tests import that source.
  await run({ nothrow: false })`tsx scripts/build.mts cli`;
  const project = tests.startsWith('cli/test/macos') ? ['--project=macos'] : ['--project=quick', '--project=long'];
  const result = await run`${ISOLATED} vitest run --bail 1 ${project} ${tests}`;
  return result.ok ? undefined : result.stdall;
}

for (const tests of new Set(chosen.map((mutation) => mutation.tests))) {
  const failure = await failureOf(tests);
  if (failure) throw new Error(`${tests} fails before anything is broken:\n${failure}`);
  for (const { rule, file, text, replacement } of chosen.filter((mutation) => mutation.tests === tests)) {
    const target = path.join(copy, 'packages', file);
    const source = await fs.readFile(target, 'utf8');
    await fs.writeFile(target, source.split(text).join(replacement));
    const isCaught = (await failureOf(tests)) !== undefined;
    await fs.writeFile(target, source);
    console.log(`${isCaught ? 'caught' : 'MISSED'}  ${rule}`);
    if (!isCaught) process.exitCode = 1;
  }
}
