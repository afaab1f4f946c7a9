// npm run release:publish: publishes each package whose version is not in the registry yet, and tags it.

import { $, fs, path } from 'zx';
import { PACKAGES, ROOT } from './support.mts';

const run = $({ cwd: ROOT });
const show = $({ cwd: ROOT, stdio: 'inherit' });
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;

/** The manifests name no repository, so that a fork or a move needs no edit. */
async function addLinks(home: string): Promise<void> {
  for (const directory of [undefined, ...PACKAGES.map((name) => `packages/${name}`)]) {
    const file = path.join(ROOT, directory ?? '', 'package.json');
    const links = { repository: { type: 'git', url: `git+${home}.git`, directory }, bugs: { url: `${home}/issues` } };
    await fs.writeJson(file, { ...(await fs.readJson(file)), ...links }, { spaces: 2 });
  }
}

/** changesets knows only the packages under packages/. */
async function publishRoot(): Promise<void> {
  const { name, version } = await fs.readJson(path.join(ROOT, 'package.json'));
  const known = await run({ nothrow: true, quiet: true })`npm view ${name}@${version} version --json --prefer-online`;
  if (known.ok && known.stdout.trim()) return;
  if (!known.ok && !known.stdout.includes('E404')) throw known;
  await show`npm publish --ignore-scripts`;
  await run`git tag --force v${version}`;
}

if (GITHUB_SERVER_URL && GITHUB_REPOSITORY) await addLinks(`${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`);
// The packages are published side by side, and each one's prepack would build all of them.
await show({ env: { ...process.env, npm_config_ignore_scripts: 'true' } })`changeset publish`;
await publishRoot();
