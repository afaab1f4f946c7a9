import { join } from 'node:path';
import { fillTemplate } from '@test-orphan-guard/agents/shims';
import { tryParse } from '@test-orphan-guard/core/errors';
import template from '../../../templates/skill.md';
import { warn } from '../../output/say';
import { invocation, PROGRAM } from '../../self';
import { type FileChange, readBytes } from '../files/change';
import type { Receipt } from '../files/receipts';
import { hashOf, isAsStamped, normalText, stamped } from './stamp';

/** The first release's skill has no hash. It ends with the receipt for Claude Code's settings instead. */
const FIRST_ENDING = /\n<!-- Written by `test-orphan-guard install claude`\. (\{.*\}) -->\n/;
const FIRST_TEMPLATE_HASH = '6df84f906560e5ca';

const skillPath = (skills: string): string => join(skills, PROGRAM, 'SKILL.md');

function isAsFirstReleased(bytes: Buffer): boolean {
  const text = normalText(bytes).replace(FIRST_ENDING, '');
  const program = /^ {4}(.+) run --memory 2G -- npm test$/m.exec(text)?.[1];
  return hashOf(text.replaceAll(`    ${program} `, '    @@PROGRAM@@ ')) === FIRST_TEMPLATE_HASH;
}

export function receiptInSkill(skills: string): Receipt | undefined {
  const json = FIRST_ENDING.exec(normalText(readBytes(skillPath(skills)) ?? Buffer.alloc(0)))?.[1];
  const noted = tryParse(() => JSON.parse(json ?? ''));
  return noted && { created: noted.createdSettings, empty: noted.emptyBefore };
}

function planSkill(skills: string, after: Buffer | undefined): FileChange[] {
  const path = skillPath(skills);
  const before = readBytes(path);
  if (!before || isAsStamped(before) || isAsFirstReleased(before)) return [{ path, before, after }];
  warn(`${path} has been edited, so it is left as it is${after ? '; delete it to get the new one' : ''}`);
  return [];
}

export const addSkill = (skills: string, project: boolean | undefined): FileChange[] =>
  planSkill(skills, stamped(fillTemplate(template, { PROGRAM: project ? PROGRAM : invocation() }), 'markdown'));

export const removeSkill = (skills: string): FileChange[] => planSkill(skills, undefined);
