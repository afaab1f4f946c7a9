// An agent holds its permission rules against the command that finally runs, so the guard in front would escape them.

import type { SyntaxNode } from 'unbash';

/** A rule by which the agent refuses a command, or asks the user first. */
export interface Rule {
  /** As the user would recognise it. */
  text: string;
  matcher: RegExp;
  /** It also applies to the command behind `timeout` and its like. */
  seesThroughWrappers?: boolean;
}

const WRAPPERS = /^(timeout|time|nice|nohup|stdbuf|env|command|builtin|exec|noglob|xargs|sudo)$/;
const MOST_WRAPPER_WORDS = 12;

export const literally = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** `*` stands for any text, and at the end ` *` also for none. A rule for every command names none, and still holds. */
export function globRule(text: string, pattern: string): Rule[] {
  const stem = pattern.replace(/ \*$/, '');
  if (/^[\s*]*$/.test(stem)) return [];
  const source = stem.split(/\*+/).map(literally).join('.*');
  return [{ text, matcher: new RegExp(`^${source}${stem === pattern ? '' : '( .*)?'}$`, 's') }];
}

/** Each simple command of a line, in each form that a rule may be held against. */
async function commandsIn(line: string, behindWrappers: boolean): Promise<Set<string>> {
  const { parse, forEachChild } = await import('unbash');
  const commands = new Set<string>();
  function visit(node: SyntaxNode): void {
    forEachChild(node, (child) => void visit(child));
    if (node.type !== 'Command' || !node.name) return;
    commands.add(line.slice(node.pos, node.end));
    const words = [node.name, ...node.args];
    const starts = words.slice(0, behindWrappers && WRAPPERS.test(node.name.value) ? MOST_WRAPPER_WORDS : 1);
    for (const [start, { text }] of starts.entries()) {
      const rest = words.slice(start);
      commands.add(rest.map((word) => word.text).join(' '));
      commands.add(rest.map((word) => (word.type === 'Word' ? word.value : word.text)).join(' '));
      // No agent looks through the guard.
      if (/test-orphan-guard(\.js)?'?$/.test(text)) break;
    }
  }
  visit(parse(line));
  return commands;
}

/** The rule that names a part of the command which its replacement would change. */
export async function ruleEscaped(rules: Rule[], command: string, replacement: string): Promise<Rule | undefined> {
  if (rules.length === 0) return undefined;
  const behindWrappers = rules.some((rule) => rule.seesThroughWrappers);
  const kept = await commandsIn(replacement, behindWrappers);
  const changed = [...(await commandsIn(command, behindWrappers))].filter((part) => !kept.has(part));
  return rules.find(({ matcher }) => {
    const namesWholeLine = matcher.test(command) && ![replacement, ...kept].some((part) => matcher.test(part));
    return namesWholeLine || changed.some((part) => matcher.test(part));
  });
}
