import { attempt } from '@test-orphan-guard/core/errors';
import { currentPlatform } from '@test-orphan-guard/core/platform';

/** A hook's parent is the agent, or a shell that the agent started. */
const GENERATIONS = 2;

function commandLinesUpFrom(pid: number, generations: number): string[] {
  const [entry] = generations > 0 ? (attempt(() => currentPlatform().read([pid])) ?? []) : [];
  return entry ? [entry.argv.join(' '), ...commandLinesUpFrom(entry.ppid, generations - 1)] : [];
}

/**
 * The rules of the form `tool(pattern)` that the agent was given after one of these options. They are looked for in
 * the whole line, since macOS does not tell where one argument ends.
 */
export function rulesOnCommandLine(options: string[], tool: string): string[] {
  const values = new RegExp(` (?:${options.join('|')})[= ](?:\\([^)]*\\)|(?! -)[^(])*`, 'g');
  return commandLinesUpFrom(process.ppid, GENERATIONS)
    .flatMap((line) => line.match(values) ?? [])
    .flatMap((text) => text.match(new RegExp(`\\b${tool}\\([^)]+\\)`, 'g')) ?? []);
}
