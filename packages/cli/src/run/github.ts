// Under GitHub Actions, each leak or hang is an annotation on its line, and a row in the job's summary.

import { appendFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, messageOf } from '@test-orphan-guard/core/errors';
import type { RunPlan } from '@test-orphan-guard/core/guard';
import type { GuardResult, RunProcess } from '@test-orphan-guard/core/runs';
import { writeNow } from '../output/write';
import { hitTimeLimit, nameOfStuck } from './outcome';
import { originOf, relativeTo, summarize, treesOf } from './trees';

const MOST_FINDINGS = 50;

interface Finding extends Pick<RunProcess, 'source' | 'testFile' | 'testName'> {
  level: 'error' | 'warning';
  title: string;
  text: string;
}

function findingsOf({ cwd, listsLeaks }: RunPlan, result: GuardResult): Finding[] {
  if (hitTimeLimit(result)) {
    return result.stuck.map((stuck) => {
      const holders = [
        ...stuck.listeners.map(({ port }) => `port ${port}`),
        ...treesOf(stuck.children).map((tree) => summarize(tree, cwd)),
      ];
      const { source, testName } = [...stuck.listeners, ...stuck.children].find((one) => one.source) ?? {};
      const text = `${nameOfStuck(stuck, cwd)} was ${stuck.state}${holders.length > 0 ? `, held by ${holders.join('; ')}` : ''}`;
      return { level: 'error', title: 'Hung test', text, source, testName, testFile: stuck.testFile };
    });
  }
  return treesOf(result.endedBy === 'command' ? result.leaks : []).flatMap((tree): Finding | [] => {
    const fails = result.failedForLeaks && tree.some(({ known }) => !known);
    if (!fails && (!listsLeaks || tree[0].inner?.listed)) return [];
    const { source, testName, testFile } = originOf(tree);
    return {
      level: fails ? 'error' : 'warning',
      title: 'Leaked process',
      text: summarize(tree, cwd),
      source,
      testName,
      testFile,
    };
  });
}

const percentEncode = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

/** Entities, so that neither Markdown nor HTML reads anything into the text. */
const cell = (text: string | undefined): string =>
  text ? `<code>${text.replace(/[^\p{L}\p{N} ./,=+-]/gu, (character) => `&#${character.codePointAt(0)};`)}</code>` : '';

export function tellGitHub(plan: RunPlan, result: GuardResult): void {
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE = plan.cwd, GITHUB_STEP_SUMMARY } = process.env;
  const findings = GITHUB_ACTIONS === 'true' ? findingsOf(plan, result).slice(0, MOST_FINDINGS) : [];
  if (findings.length === 0) return;
  const workspace = attempt(() => realpathSync(GITHUB_WORKSPACE)) ?? GITHUB_WORKSPACE;
  const rows = findings.map(({ level, title, text, source, testFile, testName }) => {
    const path = source?.file ?? testFile;
    const file = path && relativeTo(workspace, resolve(plan.cwd, path));
    const properties = Object.entries({ file, line: source?.line, title })
      .flatMap(([name, value]) => (value ? `${name}=${percentEncode(String(value), /[%\r\n:,]/g)}` : []))
      .join();
    writeNow(
      2,
      `::${level} ${properties}::${percentEncode(`${text}${testName ? `, in "${testName}"` : ''}`, /[%\r\n]/g)}\n`,
    );
    return `| ${title} | ${cell(text)} | ${cell(source ? `${file}:${source.line}` : file)} | ${cell(testName)} |\n`;
  });
  if (!GITHUB_STEP_SUMMARY) return;
  try {
    appendFileSync(
      GITHUB_STEP_SUMMARY,
      `\n### test-orphan-guard\n\n| Problem | What | Where | Test |\n|---|---|---|---|\n${rows.join('')}\n`,
    );
  } catch (error) {
    plan.warn(`cannot write the job summary: ${messageOf(error)}`);
  }
}
