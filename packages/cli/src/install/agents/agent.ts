import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { ADAPTERS, type Adapter, type Places } from '@test-orphan-guard/agents/adapters';
import { attempt } from '@test-orphan-guard/core/errors';
import { findProgram } from '@test-orphan-guard/core/platform';
import { printText } from '../../output/print';
import { warn } from '../../output/say';
import { PROGRAM, typedName } from '../../self';
import { applyChanges, type FileChange } from '../files/change';
import { noteReceipt, receiptFor } from '../files/receipts';
import type { Installed, Installer, InstallOptions } from '../installer';
import type { Connection, Found } from './connection';
import { hooksConnection } from './hooks';
import { pluginConnection } from './plugin';
import { addSkill, removeSkill } from './skill';
import { applyStartup, planStartup } from './startup';

export const connectionOf = ({ setup }: Adapter): Connection => (setup.hooks ? hooksConnection : pluginConnection);

export const isOnMachine = ({ setup, programs }: Adapter): boolean =>
  existsSync(setup.folder()) || programs.some((name) => findProgram(name));

function placesOf({ setup }: Adapter, project: boolean | undefined): Places {
  const { file, skills } = project ? setup.project : setup.user();
  return { file: resolve(file), skills: resolve(skills) };
}

export function findAgent(adapter: Adapter, project: boolean | undefined): Found | undefined {
  const places = placesOf(adapter, project);
  const found = connectionOf(adapter).find(adapter, places);
  return found && { ...found, block: found.block || receiptFor(places.file)?.block === true };
}

const usesStartupFiles = ({ setup }: Adapter, project: boolean | undefined): boolean =>
  setup.startupFiles !== undefined && !project;

function effectOf(hasShims: boolean, wrap: boolean | undefined): string {
  if (hasShims) return 'Tests run guarded, with no change to their commands';
  return wrap
    ? 'A test command gets the guard put in front'
    : 'A test with no memory limit is blocked, and the agent is given the guarded command to run instead';
}

const withoutShims = ({ name }: Adapter, obstacle: string): string =>
  `It was not given the shims, with which its tests would run unblocked: ${obstacle}. If you change that, run \`${typedName()} install ${name}\` again`;

const pathsOf = (changes: FileChange[]): string => changes.map(({ path }) => path).join(', ');

function install(adapter: Adapter, given: InstallOptions): void {
  const { label, name, setup } = adapter;
  const options = { ...given, wrap: given.wrap && name === 'claude' };
  const { block, dryRun, project, wrap } = options;
  if (given.wrap && !wrap) warn(`--wrap is only for Claude Code, and is left out for ${label}`);
  const connection = connectionOf(adapter);
  const places = placesOf(adapter, project);
  const change = connection.add(adapter, places, options);
  const changed = applyChanges([change, ...addSkill(places.skills, project)], dryRun);
  const startup = usesStartupFiles(adapter, project) ? applyStartup(adapter, !block, dryRun) : undefined;
  const { changes = [], obstacle } = startup ?? {};
  if (dryRun && (changed || changes.length > 0)) return;
  const receipt = changed ? change.receipt : receiptFor(places.file);
  if (!dryRun) noteReceipt(places.file, startup ? { ...receipt, block } : receipt);
  const hasShims = !block && (startup ? !obstacle : setup.deliversShims);
  const notes = [
    changes.length > 0 && `${hasShims ? 'Added our lines to' : 'Took our lines out of'} ${pathsOf(changes)}`,
    `${effectOf(hasShims, wrap)}. Start a new session for this to apply`,
    obstacle && withoutShims(adapter, obstacle),
    setup.caveat?.(places.file, String(change.before) !== String(change.after)),
  ];
  printText(
    changed
      ? `${label}: put the ${connection.noun} in ${places.file}, and the skill in ${places.skills}.`
      : `${label}: already set up in ${places.file}.`,
    ...notes.flatMap((note) => (note ? `  ${note}.` : [])),
  );
}

function uninstall(adapter: Adapter, { project, dryRun }: InstallOptions): void {
  const connection = connectionOf(adapter);
  const places = placesOf(adapter, project);
  // People link one agent's skills folder to another's.
  const skillsOf = (agent: Adapter): string | undefined => attempt(() => realpathSync(placesOf(agent, project).skills));
  const sharesSkill = (other: Adapter): boolean =>
    other !== adapter && skillsOf(other) === skillsOf(adapter) && !!attempt(() => findAgent(other, project));
  const skill = Object.values(ADAPTERS).some(sharesSkill) ? [] : removeSkill(places.skills);
  const removal = connection.remove(adapter, places);
  const changes = usesStartupFiles(adapter, project) ? applyStartup(adapter, false, dryRun).changes : [];
  if (changes.length > 0 && !dryRun) printText(`${adapter.label}: took our lines out of ${pathsOf(changes)}.`);
  if (!applyChanges([removal, ...skill], dryRun)) {
    printText(`${adapter.label}: nothing of ${PROGRAM} to remove from ${places.file}.`);
  } else if (!dryRun) {
    noteReceipt(places.file, undefined);
    const withSkill = skill[0]?.before ? ', and the skill' : '';
    printText(`${adapter.label}: removed the ${connection.noun} (${places.file})${withSkill}.`);
  }
}

export const agentInstaller = (adapter: Adapter): Installer => ({
  install: (options) => install(adapter, options),
  uninstall: (options) => uninstall(adapter, options),
});

/** For the user, and for the project in this folder. */
export function installedFor(adapter: Adapter): Installed[] {
  // In the home folder, the project's settings are the user's.
  const scopes = placesOf(adapter, true).file === placesOf(adapter, false).file ? [false] : [false, true];
  return scopes.flatMap((project): Installed | [] => {
    const found = findAgent(adapter, project);
    if (!found) return [];
    const { file } = placesOf(adapter, project);
    const flags = `${project ? ' --project' : ''}${found.block ? ' --block' : ''}${found.wrap ? ' --wrap' : ''}`;
    const startup = usesStartupFiles(adapter, project) && !found.block ? planStartup(adapter, true) : undefined;
    const isBehind = found.isEarlier || Boolean(startup?.changes.length);
    const hasShims = !found.block && !isBehind && (startup ? !startup.obstacle : adapter.setup.deliversShims);
    const upgrade = isBehind ? `To upgrade these lines: ${typedName()} install ${adapter.name}${flags}` : undefined;
    const obstacle = startup?.obstacle && withoutShims(adapter, startup.obstacle);
    const caveat = adapter.setup.caveat?.(file, false);
    // Lines that are there in spite of an obstacle cost the user something now.
    const harm =
      startup?.obstacle && isBehind
        ? `${startup.obstacle}. Run \`${typedName()} install ${adapter.name}\` to take our lines out`
        : undefined;
    return {
      ...found,
      file,
      flags,
      effect: effectOf(hasShims, found.wrap),
      advice: obstacle ?? upgrade,
      caveat: harm ?? caveat,
    };
  });
}
