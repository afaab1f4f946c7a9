import { memoryOf, planSurvey, scanTrees } from '@test-orphan-guard/core/reaper';
import { formatSize } from '@test-orphan-guard/core/text';
import { commandLine, suspectLines } from '../output/next-steps';
import { print, printJson, printText } from '../output/print';
import { printRows, processesIn, saySandboxed } from '../output/rows';
import { warn } from '../output/say';

export async function scan({
  verbose,
  json,
  within,
}: {
  verbose?: boolean;
  json?: boolean;
  within?: string;
}): Promise<void> {
  const { rows: all, isSandboxed } = await scanTrees(await planSurvey({ all: true, within, warn }));
  if (isSandboxed) saySandboxed();
  const [kills = [], suspects = [], kept = []] = ['kill', 'suspect', 'keep'].map((name) =>
    all.filter(({ verdict }) => verdict === name),
  );
  const rows = [...kills, ...suspects, ...(verbose ? kept : [])];
  if (json) return printJson({ rows, sandboxed: isSandboxed });

  await printRows(rows, true);
  if (kills.length > 0) {
    const reap = commandLine(kills.every(({ kind }) => kind === 'test') ? 'reap' : 'reap --all', within);
    printText(`To kill ${processesIn(kills)} and free ${formatSize(memoryOf(kills))} (RSS): ${reap}`);
  }
  if (suspects.length > 0) printText(...suspectLines(suspects, within));
  if (kills.length + suspects.length === 0) print('Nothing is left over.');
}
