// Under GitHub Actions, each leak, hang or memory breach is an annotation on its line, and a row in the job's summary.

import { appendFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, failureOf } from '@test-orphan-guard/core/errors';
import type { RunPlan } from '@test-orphan-guard/core/guard';
import type { Outcome } from '@test-orphan-guard/core/runs';
import { annotationsOf } from '../findings/annotations';
import { relativeTo } from '../findings/trees';
import { writeNow } from '../output/write';

/** GitHub keeps no more of one level for a step. The summary has the rest. */
const MOST_ANNOTATIONS = 10;
const MOST_ROWS = 200;

/** The runner also reads `##[` as a command, wherever it stands in a line. */
const percentEncode = (text: string, special: RegExp): string =>
  text.replace(special, encodeURIComponent).replaceAll('##[', '# #[');

/** Entities, so that neither Markdown nor HTML reads anything into the text. */
const cell = (text: string | undefined): string =>
  text ? `<code>${text.replace(/[^\p{L}\p{N} ./,=+-]/gu, (character) => `&#${character.codePointAt(0)};`)}</code>` : '';

export function tellGitHub(plan: RunPlan, result: Outcome): void {
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE = plan.cwd, GITHUB_STEP_SUMMARY } = process.env;
  const annotations = GITHUB_ACTIONS === 'true' ? annotationsOf(plan, result).slice(0, MOST_ROWS) : [];
  if (annotations.length === 0) return;
  const workspace = attempt(() => realpathSync(GITHUB_WORKSPACE)) ?? GITHUB_WORKSPACE;
  const rows = annotations.map(({ level, title, lines, source, testFile, testName }, index) => {
    const text = lines.join('\n');
    const path = source?.file ?? testFile;
    const file = path && relativeTo(workspace, resolve(plan.cwd, path));
    const properties = Object.entries({ file, line: source?.line, title })
      .flatMap(([name, value]) => (value ? `${name}=${percentEncode(String(value), /[%\r\n:,]/g)}` : []))
      .join();
    if (index < MOST_ANNOTATIONS) writeNow(2, `::${level} ${properties}::${percentEncode(text, /[%\r\n]/g)}\n`);
    return `| ${title} | ${cell(lines.map((line) => line.trim()).join(' '))} | ${cell(source?.line ? `${file}:${source.line}` : file)} | ${cell(testName)} |\n`;
  });
  const table = `\n### test-orphan-guard\n\n| Problem | What | Where | Test |\n|---|---|---|---|\n${rows.join('')}\n`;
  const warning =
    GITHUB_STEP_SUMMARY && failureOf('cannot write the job summary', () => appendFileSync(GITHUB_STEP_SUMMARY, table));
  if (warning) plan.warn(warning);
}
