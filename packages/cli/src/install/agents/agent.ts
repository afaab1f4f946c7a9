import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { ADAPTERS, type Adapter, type Places } from '@test-orphan-guard/agents/adapters';
import { attempt } from '@test-orphan-guard/core/errors';
import { findProgram } from '@test-orphan-guard/core/platform';
import { printText } from '../../output/print';
import { warn } from '../../output/say';
import { PROGRAM } from '../../self';
import { applyChanges } from '../files/change';
import { noteReceipt } from '../files/receipts';
import type { Installed, Installer, InstallOptions } from '../installer';
import type { Connection, Found } from './connection';
import { hooksConnection } from './hooks';
import { pluginConnection } from './plugin';
import { addSkill, removeSkill } from './skill';

export const connectionOf = ({ setup }: Adapter): Connection => (setup.hooks ? hooksConnection : pluginConnection);

export const isOnMachine = ({ setup, programs }: Adapter): boolean =>
  existsSync(setup.folder()) || programs.some((name) => findProgram(name));

function placesOf({ setup }: Adapter, project: boolean | undefined): Places {
  const { file, skills } = project ? setup.project : setup.user();
  return { file: resolve(file), skills: resolve(skills) };
}

export const findAgent = (adapter: Adapter, project: boolean | undefined): Found | undefined =>
  connectionOf(adapter).find(adapter, placesOf(adapter, project));

function effectOf({ setup }: Adapter, { block, wrap }: Pick<InstallOptions, 'block' | 'wrap'>): string {
  if (setup.deliversShims && !block) return 'Tests run guarded, through shims';
  return wrap
    ? 'A test command gets the guard put in front'
    : 'A test command is blocked until it has the guard in front';
}

function install(adapter: Adapter, given: InstallOptions): void {
  const { label, name, setup } = adapter;
  const options = { ...given, wrap: given.wrap && name === 'claude' };
  if (given.wrap && !options.wrap) warn(`--wrap is only for Claude Code, and is left out for ${label}`);
  const connection = connectionOf(adapter);
  const places = placesOf(adapter, options.project);
  const change = connection.add(adapter, places, options);
  const changed = applyChanges([change, ...addSkill(places.skills, options.project)], options.dryRun);
  if (changed && options.dryRun) return;
  if (changed) noteReceipt(places.file, change.receipt);
  const caveat = setup.caveat?.(places.file, String(change.before) !== String(change.after));
  printText(
    changed
      ? `${label}: put the ${connection.noun} in ${places.file}, and the skill in ${places.skills}.`
      : `${label}: already set up in ${places.file}.`,
    `  ${effectOf(adapter, options)}. This applies to each new session.`,
    ...(caveat ? [`  ${caveat}.`] : []),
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
  if (!applyChanges([connection.remove(adapter, places), ...skill], dryRun)) {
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
    const upgrade = found.isEarlier ? `To upgrade these lines: ${PROGRAM} install ${adapter.name}${flags}` : undefined;
    const effect = effectOf(adapter, { ...found, block: found.block || found.isEarlier });
    return { ...found, file, flags, effect, advice: upgrade, caveat: adapter.setup.caveat?.(file, false) };
  });
}
