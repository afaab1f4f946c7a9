import type { InstallOptions } from '../install/installer';
import { forEachTarget, type Target } from '../install/targets';
import { warn } from '../output/say';
import { scriptPath } from '../self';

export async function install(targets: Target[], options: InstallOptions): Promise<void> {
  if (scriptPath().includes('/_npx/'))
    warn('npm may delete this copy, which npx downloaded; use `npm install -g` for a lasting one');
  if (targets.length > 0) await forEachTarget('install', targets, options);
  else await (await import('../install/guided')).guidedInstall(options);
}

export const uninstall = (targets: Target[], options: InstallOptions): Promise<void> =>
  forEachTarget('uninstall', targets, options);
