import { claudeInstaller } from '../install/claude';
import type { Installer, InstallOptions } from '../install/installer';
import { serviceInstaller } from '../install/service';
import { shellInstaller } from '../install/shell';
import { failWith, warn } from '../output/say';
import { scriptPath } from '../self';

const INSTALLERS = { shell: shellInstaller, claude: claudeInstaller, service: serviceInstaller };

type Target = keyof typeof INSTALLERS;

/** One that fails does not hold up the others. */
const forEachTarget =
  (action: keyof Installer) =>
  async (targets: Target[], options: InstallOptions): Promise<void> => {
    if (action === 'install' && scriptPath().includes('/_npx/'))
      warn('npm may delete this copy, which npx downloaded; use `npm install -g` for a lasting one');
    for (const target of new Set(targets)) {
      try {
        await INSTALLERS[target][action](options);
      } catch (error) {
        failWith(error);
      }
    }
  };

export const install = forEachTarget('install');
export const uninstall = forEachTarget('uninstall');
