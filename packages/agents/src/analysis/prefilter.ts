import { TELLING_WORDS } from './programs';

/** A longer line is not judged. */
const LONGEST_LINE = 200_000;

const TELLING_WORD = new RegExp(`(?<!\\w)(?!p?npm (install|i|ci|add|view|ls)(\\s|$))(${TELLING_WORDS.join('|')})\\b`);

/** False only if the line surely runs no test. Most lines end here, before any parser is loaded. */
export const mayRunTests = (line: string): boolean =>
  line.length <= LONGEST_LINE && (TELLING_WORD.test(line) || TELLING_WORD.test(line.replace(/\\\n|["'\\]/g, '')));
