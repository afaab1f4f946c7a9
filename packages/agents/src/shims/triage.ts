import {
  NODE_VALUE_OPTIONS,
  PACKAGE_EXECUTORS,
  RUNNERS,
  SCRIPT_MANAGERS,
  TEST_SCRIPT_NAMES,
} from '@test-orphan-guard/core/catalog';
import { BUILT_IN, EXECUTE_ALIASES, RUN_ALIASES, TEST_ALIASES, WORKSPACE_COMMANDS } from '../analysis/manager-words';
import { TEST_STARTERS } from '../analysis/programs';
import { fillTemplate } from './template';
import template from './templates/triage.sh';

const LONGEST_LINE = 90;

/** The patterns of one branch of a `case`, over as many lines as they need. */
function anyOf(patterns: readonly string[]): string {
  const lines: string[] = [];
  for (const pattern of new Set(patterns)) {
    const last = lines.at(-1);
    if (last && last.length + pattern.length < LONGEST_LINE) lines[lines.length - 1] = `${last} | ${pattern}`;
    else lines.push(pattern);
  }
  return lines.join(' | \\\n      ');
}

const holdsAnyOf = (words: string[]): string => anyOf(words.map((word) => `*' ${word} '*`));

/** Patterns for `KIND PROGRAM FIRST SECOND `. A command of these that turns out to run no test is a brief one, such as a linter. */
function likelyTests(): string {
  const runners = RUNNERS.flatMap(({ name, only }) => (only ? [] : name));
  const starts = [
    ...SCRIPT_MANAGERS.flatMap((name) => [`${name} test `, `${name} t `, `${name} run test `, `${name} run test:`]),
    ...runners.flatMap((name) => [`${name} `, `npx ${name} `]),
  ];
  return anyOf(starts.map((start) => `'unknown ${start}'*`));
}

/** POSIX shell functions that tell most commands from tests without starting Node. The shims and every shell use them. */
export function renderTriage(): string {
  const withSubcommands = RUNNERS.filter(({ name, only }) => only && !SCRIPT_MANAGERS.includes(name));
  // `deno task` runs a script.
  const testCommands = withSubcommands.flatMap(({ name, only = [] }) =>
    [...only, ...(name === 'deno' ? ['task'] : [])].map((word) => `' ${name}'*' ${word} '*`),
  );
  return fillTemplate(template, {
    LIKELY_TESTS: likelyTests(),
    SCRIPT_MANAGERS: anyOf(SCRIPT_MANAGERS),
    PACKAGE_EXECUTORS: anyOf(PACKAGE_EXECUTORS),
    RUNNERS_WITH_SUBCOMMANDS: anyOf(withSubcommands.map(({ name }) => name)),
    TEST_SUBCOMMANDS: anyOf(testCommands),
    NODE_VALUE_OPTIONS: anyOf(NODE_VALUE_OPTIONS),
    BUILT_IN: anyOf(BUILT_IN),
    EXECUTE_ALIASES: anyOf(EXECUTE_ALIASES),
    RUN_ALIASES: anyOf(RUN_ALIASES),
    TEST_ALIASES: anyOf(TEST_ALIASES),
    WORKSPACE_COMMANDS: anyOf(WORKSPACE_COMMANDS),
    TEST_SCRIPT_NAMES: anyOf(TEST_SCRIPT_NAMES),
    NPM_SUBCOMMANDS: holdsAnyOf([...TEST_ALIASES, ...RUN_ALIASES, ...EXECUTE_ALIASES, 'start']),
    STARTER_PATTERNS: anyOf(TEST_STARTERS.map((word) => `*[!a-z]${word}[!a-z]*`)),
    STARTER_EXPRESSION: TEST_STARTERS.join('|'),
  }).trimEnd();
}
