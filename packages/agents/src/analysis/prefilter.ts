import { TEST_STARTERS } from './programs';

/** A longer line is not judged. */
const LONGEST_LINE = 200_000;

const STARTER = new RegExp(`(?<!\\w)(?!p?npm (install|i|ci|add|view|ls)(\\s|$))(${TEST_STARTERS.join('|')})\\b`);

const FINDS_PIDS = /\b(pkill|killall|kill-port|pgrep|pidof|lsof|fuser|ps|ss|netstat)\b| -1\b/;

/** False only if the line surely kills no process that it has to look up. */
export const mayKill = (line: string): boolean =>
  line.length <= LONGEST_LINE && (line.includes('kill') || line.includes('fuser')) && FINDS_PIDS.test(line);

/** False only if the line surely runs no test. Most lines end here, before any parser is loaded. */
export const mayRunTests = (line: string): boolean =>
  line.length <= LONGEST_LINE && (STARTER.test(line) || STARTER.test(line.replace(/\\\n|["'\\]/g, '')));
