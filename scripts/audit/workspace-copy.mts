import { $, fs, path, tmpdir } from 'zx';
import { ROOT } from '../support.mts';

/** A copy of the checkout to break or instrument, so that the real one is never touched. It goes when we exit. */
export async function copyWorkspace(): Promise<string> {
  const copy = await fs.realpath(tmpdir());
  process.on('exit', () => fs.removeSync(copy));
  const files = (await $({ cwd: ROOT })`git ls-files --cached --others --exclude-standard`).lines();
  for (const file of files.filter((name) => fs.existsSync(path.join(ROOT, name))))
    await fs.copy(path.join(ROOT, file), path.join(copy, file));
  await fs.symlink(path.join(ROOT, 'node_modules'), path.join(copy, 'node_modules'));
  return copy;
}
