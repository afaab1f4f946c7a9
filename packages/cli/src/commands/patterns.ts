import { BUILT_IN_PATTERNS, type Pattern } from '@test-orphan-guard/core/catalog';
import { loadConfig } from '@test-orphan-guard/core/settings';
import { escapeControls, formatDuration } from '@test-orphan-guard/core/text';
import { print, printJson } from '../output/print';
import { renderTable } from '../output/table';

function describeMatch(pattern: Pattern): string {
  const { programs, paths, interpreters, options, subcommands, alsoArguments, unless } = pattern;
  const parts = [
    programs ?? interpreters,
    paths,
    options,
    subcommands,
    pattern.firstArguments,
    pattern.arguments,
    alsoArguments,
  ];
  const text = parts.flatMap((list) => list?.join('|') ?? []).join(' ');
  return escapeControls(unless?.length ? `${text}, unless ${unless.join('|')}` : text);
}

export async function patterns({ json }: { json?: boolean }): Promise<void> {
  const own = (await loadConfig()).patterns;
  const all = [...own, ...BUILT_IN_PATTERNS];
  const sourceOf = (pattern: Pattern): string => (own.includes(pattern) ? 'config' : 'built-in');
  if (json) {
    return printJson({
      patterns: all.map((pattern) => ({
        name: pattern.name,
        kind: pattern.kind,
        source: sourceOf(pattern),
        matches: describeMatch(pattern),
        overdueSeconds: pattern.overdueMs === undefined ? null : pattern.overdueMs / 1000,
        signal: pattern.signal,
        graceSeconds: pattern.graceMs / 1000,
      })),
    });
  }
  const table = await renderTable<Pattern>(
    [
      { title: 'NAME', text: (pattern) => escapeControls(pattern.name) + (own.includes(pattern) ? ' (config)' : '') },
      { title: 'KIND', text: ({ kind }) => kind },
      { title: 'OVERDUE', text: ({ overdueMs }) => (overdueMs === undefined ? '-' : formatDuration(overdueMs)) },
      { title: 'SIGNAL', text: ({ signal }) => signal },
      { title: 'GRACE', text: ({ graceMs }) => formatDuration(graceMs) },
      { title: 'MATCHES', text: describeMatch, shrinks: true },
    ],
    all,
  );
  print(...table);
}
