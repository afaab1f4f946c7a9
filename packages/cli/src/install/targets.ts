import { ADAPTERS } from '@test-orphan-guard/agents/adapters';
import { AGENT_NAMES, type AgentName } from '@test-orphan-guard/agents/event';
import { attempt, GuardError } from '@test-orphan-guard/core/errors';
import { printText } from '../output/print';
import { failWith } from '../output/say';
import { typedName } from '../self';
import { agentInstaller, findAgent, isOnMachine } from './agents/agent';
import type { Installer, InstallOptions } from './installer';
import { serviceInstaller } from './service';
import { shellInstaller } from './shell';

export type Target = 'shell' | 'service' | 'agents' | AgentName;
type Action = keyof Installer;

export const agentsOnMachine = (): AgentName[] => AGENT_NAMES.filter((name) => isOnMachine(ADAPTERS[name]));

/** A file that cannot be read may hold our hooks, and the attempt to remove them then says what is wrong. */
const mayBeInstalled = (name: AgentName, { project }: InstallOptions): boolean =>
  attempt(() => findAgent(ADAPTERS[name], project) !== undefined) ?? true;

const everyAgent: Installer = {
  async install(options) {
    const names = agentsOnMachine();
    if (names.length === 0)
      throw new GuardError(
        `found no coding agent on PATH or in your home folder; to set one up anyway, run \`${typedName()} install NAME\` with one of ${AGENT_NAMES.join(', ')}`,
      );
    await forEachTarget('install', names, options);
  },
  async uninstall(options) {
    const names = AGENT_NAMES.filter((name) => mayBeInstalled(name, options));
    if (names.length === 0) printText('No coding agent is set up.');
    await forEachTarget('uninstall', names, options);
  },
};

function installerOf(target: Target): Installer {
  if (target === 'shell') return shellInstaller;
  if (target === 'service') return serviceInstaller;
  return target === 'agents' ? everyAgent : agentInstaller(ADAPTERS[target]);
}

/** One that fails does not hold up the others. */
export async function forEachTarget(action: Action, targets: Target[], options: InstallOptions): Promise<void> {
  for (const target of new Set(targets)) {
    try {
      await installerOf(target)[action](options);
    } catch (error) {
      failWith(error);
    }
  }
}
