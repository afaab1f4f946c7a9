// Claude Code matches its rules against the command that finally runs, so a command with the guard in front escapes them.

import { join } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { foldersUpFrom, repositoryRoot } from '@test-orphan-guard/core/settings';
import { parseJsonc } from '@test-orphan-guard/core/text';
import type { SyntaxNode } from 'unbash';
import { fieldsOf } from '../event';
import type { ShellCall } from '../types';
import { claudeFolder, filesIn, textIn } from './files';

const MANAGED_FOLDERS = ['/etc/claude-code', '/Library/Application Support/ClaudeCode'];
/** Claude Code looks through these to the command behind them. */
const WRAPPERS = /^(timeout|time|nice|nohup|stdbuf|env|command|builtin|exec|noglob|xargs|sudo)$/;
const MOST_WRAPPER_WORDS = 12;

/** A linked worktree shares the local settings of its main checkout. */
function mainCheckout(folder: string): string[] {
  const root = repositoryRoot(folder);
  const main = root && /^gitdir: (\/.*)\/\.git\/worktrees\//.exec(textIn(join(root, '.git')))?.[1];
  return main ? [main] : [];
}

function settingsFiles(cwd: string | undefined): string[] {
  const start = process.env.CLAUDE_PROJECT_DIR || cwd;
  const root = start && repositoryRoot(start);
  const inProject = (folder: string): boolean => folder.length >= (root || start || '').length;
  const projects = start ? [...foldersUpFrom(start).filter(inProject), ...mainCheckout(start)] : [];
  return [
    ...[claudeFolder(), ...projects.map((folder) => join(folder, '.claude'))].flatMap((folder) => [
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

function rulesIn(file: string): unknown[] {
  const text = textIn(file);
  const settings = text.includes('Bash(') ? attempt(() => parseJsonc(file, text)) : undefined;
  const { deny, ask } = fieldsOf(fieldsOf(settings).permissions);
  return [deny, ask].flat();
}

/** `*` stands for any text. At the end, ` *` and `:*` also stand for none. A rule for all of Bash names no command. */
function matcherOf(rule: unknown): RegExp | undefined {
  const pattern = typeof rule === 'string' && /^Bash\((.+)\)$/s.exec(rule.trim())?.[1]?.replace(/\\([()])/g, '$1');
  if (!pattern || pattern === '*') return undefined;
  const stem = pattern.replace(/[: ]\*$/, '');
  const source = stem.replace(/[.+?^${}()|[\]\\]/g, '\\$&').replace(/\*+/g, '.*');
  return new RegExp(`^${source}${stem === pattern ? '' : '([ :].*)?'}$`, 's');
}

/** Each simple command of a line, in each form that a rule may be held against. */
async function commandsIn(line: string): Promise<Set<string>> {
  const { parse, forEachChild } = await import('unbash');
  const commands = new Set<string>();
  function visit(node: SyntaxNode): void {
    forEachChild(node, (child) => void visit(child));
    if (node.type !== 'Command' || !node.name) return;
    commands.add(line.slice(node.pos, node.end));
    const words = [node.name, ...node.args];
    const starts = WRAPPERS.test(node.name.value) ? Math.min(words.length, MOST_WRAPPER_WORDS) : 1;
    for (let start = 0; start < starts; start++) {
      const rest = words.slice(start);
      commands.add(rest.map((word) => word.text).join(' '));
      commands.add(rest.map((word) => (word.type === 'Word' ? word.value : word.text)).join(' '));
    }
  }
  visit(parse(line));
  return commands;
}

/** The deny or ask rule that names a part of the command which this replacement would change. */
export async function ruleEscapedBy(replacement: string, { command, cwd }: ShellCall): Promise<string | undefined> {
  const rules = settingsFiles(cwd).flatMap(rulesIn).filter(matcherOf) as string[];
  if (rules.length === 0) return undefined;
  const kept = await commandsIn(replacement);
  const changed = [...(await commandsIn(command))].filter((part) => !kept.has(part));
  return rules.find((rule) => {
    const matcher = matcherOf(rule) as RegExp;
    const namesWholeLine = matcher.test(command) && ![replacement, ...kept].some((part) => matcher.test(part));
    return namesWholeLine || changed.some((part) => matcher.test(part));
  });
}
