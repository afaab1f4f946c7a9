import { messageOf } from '@test-orphan-guard/core/internal';
import { claudeInstaller } from '../install/claude';
import type { Installer, InstallOptions } from '../install/installer';
import { serviceInstaller } from '../install/service';
import { shellInstaller } from '../install/shell';
import { say } from '../output/say';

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
        say(messageOf(error));
        process.exitCode = 1;
      }
    }
  };

export const install = forEachTarget('install');
export const uninstall = forEachTarget('uninstall');
