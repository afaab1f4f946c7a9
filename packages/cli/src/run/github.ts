// Under GitHub Actions, each leak, hang or memory breach is an annotation on its line, and a row in the job's summary.

import { appendFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, failureOf } from '@test-orphan-guard/core/errors';
import type { RunPlan } from '@test-orphan-guard/core/guard';
import type { GuardResult } from '@test-orphan-guard/core/runs';
import { largestLines, stuckLines } from '../output/diagnosis';
import { writeNow } from '../output/write';
import {
  crashFindings,
  type Finding,
  findingAbout,
  lateWorkFindings,
  leftOpenFindings,
  timeoutFindings,
} from './findings';
import { originOf, relativeTo, summarize, treesOf } from './trees';

/** GitHub keeps no more of one level for a step. The summary has the rest. */
const MOST_ANNOTATIONS = 10;
const MOST_ROWS = 200;

function limitOrLeakFindings({ cwd, listsLeaks }: RunPlan, result: GuardResult): Finding[] {
  if (result.stuck.length > 0) return result.stuck.map((one) => findingAbout(one, 'Hung test', stuckLines(one, cwd)));
  if (result.usage && result.endedBy === 'memory') {
    return result.usage.largest
      .filter(({ inspected }, index) => index === 0 || inspected)
      .map((one) => findingAbout(one, 'Memory limit', largestLines(one, cwd)));
  }
  return treesOf(result.endedBy === 'command' ? result.leaks : []).flatMap((tree): Finding | [] => {
    const fails = result.failedForLeaks && tree.some(({ known }) => !known);
    if (!fails && (!listsLeaks || tree[0].inner?.listed)) return [];
    const { source, testName, testFile } = originOf(tree);
    return {
      level: fails ? 'error' : 'warning',
      title: 'Leaked process',
      message: [`${summarize(tree, cwd)}${testName ? `, in "${testName}"` : ''}`],
      source,
      testName,
      testFile,
    };
  });
}

const SOURCES = [timeoutFindings, lateWorkFindings, crashFindings, leftOpenFindings, limitOrLeakFindings];

/** Errors first, then those that have a line. One line that leaked many times comes once before any comes again. */
function byUse(findings: Finding[]): Finding[] {
  const places = findings.map(({ source, testFile }) => (source ? `${source.file}:${source.line}` : testFile));
  const rankOf = ({ level, source }: Finding, index: number): number =>
    (level === 'error' ? 0 : 4) + (places.indexOf(places[index]) < index ? 2 : 0) + (source ? 0 : 1);
  return findings
    .map((finding, index) => ({ finding, rank: rankOf(finding, index) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ finding }) => finding);
}

/** The runner also reads `##[` as a command, wherever it stands in a line. */
const percentEncode = (text: string, special: RegExp): string =>
  text.replace(special, encodeURIComponent).replaceAll('##[', '# #[');

/** Entities, so that neither Markdown nor HTML reads anything into the text. */
const cell = (text: string | undefined): string =>
  text ? `<code>${text.replace(/[^\p{L}\p{N} ./,=+-]/gu, (character) => `&#${character.codePointAt(0)};`)}</code>` : '';

export function tellGitHub(plan: RunPlan, result: GuardResult): void {
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE = plan.cwd, GITHUB_STEP_SUMMARY } = process.env;
  const findings =
    GITHUB_ACTIONS === 'true'
      ? byUse(SOURCES.flatMap((findingsOf) => findingsOf(plan, result))).slice(0, MOST_ROWS)
      : [];
  if (findings.length === 0) return;
  const workspace = attempt(() => realpathSync(GITHUB_WORKSPACE)) ?? GITHUB_WORKSPACE;
  const rows = findings.map(({ level, title, message, source, testFile, testName }, index) => {
    const text = message.join('\n');
    const path = source?.file ?? testFile;
    const file = path && relativeTo(workspace, resolve(plan.cwd, path));
    const properties = Object.entries({ file, line: source?.line, title })
      .flatMap(([name, value]) => (value ? `${name}=${percentEncode(String(value), /[%\r\n:,]/g)}` : []))
      .join();
    if (index < MOST_ANNOTATIONS) writeNow(2, `::${level} ${properties}::${percentEncode(text, /[%\r\n]/g)}\n`);
    return `| ${title} | ${cell(message.map((line) => line.trim()).join(' '))} | ${cell(source?.line ? `${file}:${source.line}` : file)} | ${cell(testName)} |\n`;
  });
  const table = `\n### test-orphan-guard\n\n| Problem | What | Where | Test |\n|---|---|---|---|\n${rows.join('')}\n`;
  const warning =
    GITHUB_STEP_SUMMARY && failureOf('cannot write the job summary', () => appendFileSync(GITHUB_STEP_SUMMARY, table));
  if (warning) plan.warn(warning);
}
