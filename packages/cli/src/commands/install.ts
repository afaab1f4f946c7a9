import { claudeInstaller } from '../install/claude';
import type { Installer, InstallOptions } from '../install/installer';
import { serviceInstaller } from '../install/service';
import { shellInstaller } from '../install/shell';
import { failWith } from '../output/say';

const INSTALLERS = { shell: shellInstaller, claude: claudeInstaller, service: serviceInstaller };

type Target = keyof typeof INSTALLERS;

/** One that fails does not hold up the others. */
const forEachTarget =
  (action: keyof Installer) =>
  async (targets: Target[], options: InstallOptions): Promise<void> => {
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
