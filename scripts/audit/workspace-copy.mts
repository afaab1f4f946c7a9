import { $, fs, path, tmpdir } from 'zx';
import { PACKAGES, ROOT } from '../support.mts';

/** A built copy of the checkout to break or instrument, so that the real one is never touched. It goes when we exit. */
export async function copyWorkspace(env: NodeJS.ProcessEnv = process.env): Promise<string> {
  const copy = await fs.realpath(tmpdir());
  process.on('exit', () => fs.removeSync(copy));
  const files = (await $({ cwd: ROOT })`git ls-files --cached --others --exclude-standard`).lines();
  for (const file of files.filter((name) => fs.existsSync(path.join(ROOT, name))))
    await fs.copy(path.join(ROOT, file), path.join(copy, file));
  await fs.symlink(path.join(ROOT, 'node_modules'), path.join(copy, 'node_modules'));
  for (const name of PACKAGES) {
    const links = path.join('packages', name, 'node_modules');
    // These links are relative, so the copy's packages find each other and not the originals.
    if (fs.existsSync(path.join(ROOT, links)))
      await fs.promises.cp(path.join(ROOT, links), path.join(copy, links), { recursive: true, verbatimSymlinks: true });
    await $({ cwd: copy, env })`tsx scripts/build.mts ${name}`;
  }
  return copy;
}
