// Fails if the committed build or shell files are not what the source gives. It builds without turbo's cache.

import { $ } from 'zx';
import { ROOT } from './support.mts';

const run = $({ cwd: ROOT });

await run`turbo run build --force --output-logs=errors-only --no-update-notifier`;
await run`tsx scripts/sync-version.mts`;

const generated = ['shell', 'packages/cli/dist'];
const stale = [
  ...(await run`git diff --name-only -- ${generated}`).lines(),
  ...(await run`git ls-files --others -- ${generated}`).lines(),
  ...((await run`git diff -U0 -- package.json`).stdout.includes('+  "version"') ? ['package.json'] : []),
].filter(Boolean);

if (stale.length > 0) {
  console.error(`These generated files were out of date, and are now current. Commit them:\n  ${stale.join('\n  ')}`);
  process.exitCode = 1;
}
