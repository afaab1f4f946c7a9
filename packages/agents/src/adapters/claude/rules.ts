import { join } from 'node:path';
import { rulesOnCommandLine } from '../command-line';
import { fieldsOf, nonEmptyString } from '../event';
import { filesIn, jsonIn, projectFolders, textIn } from '../files';
import { globRule, type Rule } from '../rules';
import { claudeFolder } from './folder';

const MANAGED_FOLDERS = ['/etc/claude-code', '/Library/Application Support/ClaudeCode'];

/** A linked worktree shares the local settings of its main checkout. */
const mainCheckoutOf = (folder: string): string | [] =>
  /^gitdir: (\/.*)\/\.git\/worktrees\//.exec(textIn(join(folder, '.git')))?.[1] ?? [];

function settingsFiles(cwd: string | undefined): string[] {
  const folders = projectFolders(process.env.CLAUDE_PROJECT_DIR || cwd);
  const projects = [...folders, ...folders.flatMap(mainCheckoutOf)].map((folder) => join(folder, '.claude'));
  return [
    ...[claudeFolder(), ...projects].flatMap((folder) => [
      join(folder, 'settings.json'),
      join(folder, 'settings.local.json'),
    ]),
    join(claudeFolder(), 'remote-settings.json'),
    ...MANAGED_FOLDERS.flatMap((folder) => [
      join(folder, 'managed-settings.json'),
      ...filesIn(join(folder, 'managed-settings.d'), '.json'),
    ]),
  ];
}

function parseRule(value: unknown): Rule[] {
  const [text, pattern] = /^Bash\((.+)\)$/s.exec(nonEmptyString(value)?.trim() ?? '') ?? [];
  // `:*` is the older spelling of ` *`.
  return text && pattern ? globRule(text, pattern.replace(/\\([()])/g, '$1').replace(/:\*$/, ' *')) : [];
}

export function claudeRules(cwd: string | undefined): Rule[] {
  const inFiles = settingsFiles(cwd).flatMap((file) => {
    const { deny, ask } = fieldsOf(jsonIn(file).permissions);
    return [deny, ask].flat();
  });
  return [...inFiles, ...rulesOnCommandLine(['--disallowedTools', '--disallowed-tools'], 'Bash')]
    .flatMap(parseRule)
    .map((rule) => ({ ...rule, seesThroughWrappers: true }));
}
