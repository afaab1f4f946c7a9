import { rmdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt, GuardError, messageOf } from '@test-orphan-guard/core/errors';
import { homeFolder } from '@test-orphan-guard/core/state';
import { readUserBytes, readUserText } from '@test-orphan-guard/core/text';
import skillTemplate from '../../templates/skill.md';
import { printText } from '../output/print';
import { warn } from '../output/say';
import { absoluteInvocation, invocation, PROGRAM } from '../self';
import { checkSettings, EVENTS, emptyContainers, ourHooks, withHooks, withoutHooks } from './claude-settings';
import { applyChange, type FileChange, LIMIT_BYTES } from './files';
import { type Installed, type Installer, type InstallOptions, pathsIn } from './installer';

/** A project's settings are shared, so they name no path of one machine. A pinned version comes first. */
const IN_PROJECT = `PATH="$CLAUDE_PROJECT_DIR/node_modules/.bin:$PATH" ${PROGRAM}`;

/** The skill's last line. It marks the skill as ours, and records how the settings were found. */
const RECEIPT = /^<!-- Written by `test-orphan-guard install claude`\. (\{.*\}) -->\r?$/m;

interface Receipt {
  version: 1;
  createdSettings: boolean;
  emptyBefore: Record<string, string>;
}

function readFiles(project: boolean | undefined): {
  settings: FileChange;
  skill: FileChange;
  text: string;
  receipt?: Receipt;
} {
  const folder = project ? resolve('.claude') : process.env.CLAUDE_CONFIG_DIR || join(homeFolder(), '.claude');
  const [settings, skill] = ['settings.json', `skills/${PROGRAM}/SKILL.md`].map((name) => {
    const before = readUserBytes(join(folder, name), LIMIT_BYTES);
    return { path: join(folder, name), before, after: before };
  }) as [FileChange, FileChange];
  try {
    const text = readUserText(settings.path, LIMIT_BYTES) ?? '';
    checkSettings(settings.path, text);
    return { settings, skill, text, receipt: attempt(() => JSON.parse(RECEIPT.exec(String(skill.before))?.[1] ?? '')) };
  } catch (error) {
    throw new GuardError(`${messageOf(error)}; the file was left as it is`);
  }
}

/** Decoding dropped any byte order mark, and the file keeps it. */
function encode(edited: string, text: string, before: Buffer = Buffer.alloc(0)): Buffer {
  return Buffer.concat([before.subarray(0, before.length - Buffer.byteLength(text)), Buffer.from(edited)]);
}

const isStrict = (text: string): boolean => !text.trim() || attempt(() => JSON.parse(text)) !== undefined;

function install({ project, wrap = false, dryRun }: InstallOptions): void {
  const { settings, skill, text, receipt } = readFiles(project);
  settings.after = encode(withHooks(text, project ? IN_PROJECT : absoluteInvocation(), wrap), text, settings.before);
  if (!isStrict(text)) warn(`${settings.path} has comments or trailing commas, which Claude Code may refuse`);
  if (skill.before && !receipt) warn(`${skill.path} is not the one that this command writes, so it was left as it is`);
  else {
    const noted: Receipt = receipt ?? {
      version: 1,
      createdSettings: !settings.before,
      emptyBefore: emptyContainers(text),
    };
    const body = skillTemplate.replace(/@@PROGRAM@@/g, () => (project ? PROGRAM : invocation()));
    skill.after = Buffer.from(
      `${body}\n<!-- Written by \`test-orphan-guard install claude\`. ${JSON.stringify(noted)} -->\n`,
    );
  }
  const changed = [settings, skill].filter((change) => applyChange(change, dryRun));
  if (changed.length === 0) printText(`The hooks are already in ${settings.path}.`);
  else if (!dryRun) printText(`The hooks are in ${settings.path}.`, `The skill is in ${skill.path}.`);
}

function uninstall({ project, dryRun }: InstallOptions): void {
  const { settings, skill, text, receipt } = readFiles(project);
  const edited = withoutHooks(text, receipt?.emptyBefore ?? {});
  if (edited !== text)
    settings.after = receipt?.createdSettings && edited === '' ? undefined : encode(edited, text, settings.before);
  if (receipt) skill.after = undefined;
  const changed = [settings, skill].filter((change) => applyChange(change, dryRun));
  if (changed.length === 0) printText(`There are no hooks of ${PROGRAM} in ${settings.path}.`);
  if (changed.length === 0 || dryRun) return;
  // rmdir removes only what is empty.
  for (const folder of [dirname(skill.path), dirname(dirname(skill.path)), dirname(settings.path)])
    attempt(() => rmdirSync(folder));
  printText(`Removed the hooks from ${settings.path}, and the skill.`);
}

export const claudeInstaller: Installer = { install, uninstall };

export function installedHooks(): Installed[] {
  const found = [false, true].flatMap((project): Installed | [] => {
    const { settings, text } = readFiles(project);
    const commands = EVENTS.flatMap((event) => ourHooks(text, event)).map(({ command }) => command);
    if (commands.length === 0) return [];
    const missing = EVENTS.slice(0, 2).find((event) => ourHooks(text, event).length === 0);
    const flags = `${project ? ' --project' : ''}${commands.some((command) => command.endsWith('--wrap')) ? ' --wrap' : ''}`;
    return {
      file: settings.path,
      paths: commands.flatMap((command) => pathsIn(command)),
      flags,
      lacks: missing && `the ${missing} hook`,
    };
  });
  // In the home folder, the project's settings are the user's.
  return found.filter(({ file }, index) => index === 0 || file !== found[0]?.file);
}
