// `install` with no argument, at a terminal.

import { ADAPTERS } from '@test-orphan-guard/agents/adapters';
import { attempt, messageOf } from '@test-orphan-guard/core/errors';
import { printText } from '../output/print';
import { Questions } from '../output/questions';
import { typedName } from '../self';
import { findAgent } from './agents/agent';
import { planStartup } from './agents/startup';
import type { InstallOptions } from './installer';
import { loginShell, rcFile } from './rc-files';
import { serviceManager } from './service-managers';
import { agentsOnMachine, forEachTarget, type Target } from './targets';

interface Offer {
  target: Target;
  question: string;
  /** What Enter alone answers. */
  byDefault: boolean;
  options?: InstallOptions;
}

interface Discovery {
  text: string;
  offers: Offer[];
}

function findShell({ shell: named }: InstallOptions): Discovery {
  try {
    const shell = named ?? loginShell();
    const question = `Guard the tests that you type in ${shell}? This adds a line to ${rcFile(shell)}.`;
    return { text: shell, offers: [{ target: 'shell', question, byDefault: true }] };
  } catch (error) {
    return { text: `none: ${messageOf(error)}`, offers: [] };
  }
}

function findAgents({ project, block, wrap }: InstallOptions): Discovery {
  const adapters = agentsOnMachine().map((name) => ADAPTERS[name]);
  const offers = adapters.map((adapter): Offer => {
    const { file } = project ? adapter.setup.project : adapter.setup.user();
    // An agent that is set up already keeps the way that was chosen for it.
    const found = attempt(() => findAgent(adapter, project));
    const options = { block: block ?? found?.block, wrap: wrap ?? found?.wrap };
    const startup = project || options.block ? [] : planStartup(adapter, true).changes.map(({ path }) => path);
    const question = `Guard the tests that ${adapter.label} runs? This ${found ? 'updates' : 'writes to'} ${[file, ...startup].join(', ')}.`;
    return { target: adapter.name, question, byDefault: true, options };
  });
  return { text: adapters.map(({ label }) => label).join(', ') || 'none', offers };
}

function findService(): Discovery {
  const { name, path, absence } = serviceManager();
  const missing = absence();
  if (missing) return { text: `none: ${missing}`, offers: [] };
  // It kills with nobody watching, so it takes a plain yes.
  const question = `Run the daemon, which kills leaked processes in the background, now and at each login? This writes ${path}.`;
  return { text: name, offers: [{ target: 'service', question, byDefault: false }] };
}

export async function guidedInstall(options: InstallOptions): Promise<void> {
  const findings = { Shell: findShell(options), Agents: findAgents(options), 'Service manager': findService() };
  printText(...Object.entries(findings).map(([name, { text }]) => `${`${name}:`.padEnd(17)}${text}`));
  const questions = new Questions();
  for (const offer of Object.values(findings).flatMap(({ offers }) => offers)) {
    const isWanted = await questions.ask(offer.question, offer.byDefault);
    if (isWanted === undefined) break;
    if (isWanted) await forEachTarget('install', [offer.target], { ...options, ...offer.options });
  }
  questions.close();
  printText(
    '',
    `\`${typedName()} doctor\` checks the set-up, and \`${typedName()} uninstall\` with a part's name takes it away.`,
  );
}
