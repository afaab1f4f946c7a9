// Before each command, Claude Code sources the files that its SessionStart hooks wrote for that session.

import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, textIn } from '../files';
import { claudeFolder } from './folder';

const lineFor = (folder: string): string =>
  `export PATH='${folder.replaceAll("'", `'\\''`)}':"$PATH" # test-orphan-guard`;
const OUR_LINE = /^export PATH='(.*)':"\$PATH" # test-orphan-guard$/;
/** A line that may put another folder first: it sets PATH other than by adding to its end, or runs code that can. */
const MAY_REORDER = /\bPATH=(?!"?\$\{?PATH\b)|^\s*(source|\.|eval|nvm|fnm)\s/;

function firstFolderAfter(text: string): string | undefined {
  const last = text.split('\n').findLast((line) => !line.startsWith('#') && MAY_REORDER.test(line));
  return OUR_LINE.exec(last ?? '')?.[1]?.replaceAll(`'\\''`, "'");
}

export function putFirstOnPath(envFile: string, folder: string): void {
  // The hook runs again when a session is resumed or compacted.
  if (firstFolderAfter(textIn(envFile)) !== folder) appendFileSync(envFile, `\n${lineFor(folder)}\n`);
}

/**
 * The folder that we put first on this session's PATH. It is read back from where Claude Code reads it, because some
 * versions hand a resumed session's hook a file that they then never source.
 */
export function firstOnPath(sessionId: string | undefined): string | undefined {
  if (!sessionId || !/^[\w-]+$/.test(sessionId)) return undefined;
  return firstFolderAfter(
    filesIn(join(claudeFolder(), 'session-env', sessionId), '.sh')
      .map(textIn)
      .join('\n'),
  );
}
