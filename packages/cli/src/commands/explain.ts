import { explain as explainProcess, planSurvey } from '@test-orphan-guard/core/reaper';
import { formatDuration, formatSize } from '@test-orphan-guard/core/text';
import { paint, print, printJson } from '../output/print';
import { VERDICT_STYLES } from '../output/rows';
import { warn } from '../output/say';
import { describeWhose } from '../output/whose';

const MEANINGS = {
  kill: 'a reap of its kind ends it',
  suspect: 'it looks left over but may be in use, so it is ended only if you ask',
  keep: 'it is left alone',
};

export async function explain(pid: number, { json }: { json?: boolean }): Promise<void> {
  const plan = await planSurvey({ all: true, warn });
  const found = await explainProcess(plan, pid);
  if (json) return printJson(found);

  const decisive = found.rules.findIndex(({ rule, verdict }) => verdict && rule === found.rule);
  print(
    `pid ${pid}: ${found.command}`,
    `kind: ${found.kind ? `${found.kind} (${found.pattern})` : 'none'}`,
    `folder: ${found.cwd ?? 'unknown'}${found.ports.length > 0 ? `, ports ${found.ports.join(' ')}` : ''}`,
    describeWhose(found),
    `age ${formatDuration(found.ageSeconds * 1000)}, CPU ${found.cpuPercent}%, RSS ${formatSize(found.memoryBytes)}, tree ${found.pids.join(' ')}`,
    '',
    `verdict: ${paint(VERDICT_STYLES[found.verdict], found.verdict)} (${MEANINGS[found.verdict]})`,
    ...found.reasons.map((reason) => `  ${reason}`),
    '',
    'rules, of which the one with > decided:',
    ...found.rules.map(
      ({ rule, verdict, reasons }, index) =>
        `${index === decisive ? '>' : ' '} ${rule.padEnd(12)} ${(verdict ?? '-').padEnd(8)} ${reasons[0]}`,
    ),
  );
  if (found.signals.length === 0) return;
  print(
    '',
    `signs that it was forgotten, which add up to ${found.score?.toFixed(2)}. From ${plan.settings.threshold}, an orphan is killed unless anything shows it in use:`,
    ...found.signals.map(
      ({ name, weight, present }) =>
        `  ${name.padEnd(24)} ${weight.toFixed(2)}  ${present === null ? 'unknown' : present ? 'yes' : 'no'}`,
    ),
  );
}
