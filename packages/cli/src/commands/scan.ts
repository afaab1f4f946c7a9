import { memoryOf, planSurvey, scanRows } from '@test-orphan-guard/core/reaper';
import { countOf, formatSize, quote } from '@test-orphan-guard/core/text';
import { print, printJson, printText } from '../output/print';
import { printRows, processesIn } from '../output/rows';
import { warn } from '../output/say';
import { PROGRAM } from '../self';

export async function scan({
  verbose,
  json,
  within,
}: {
  verbose?: boolean;
  json?: boolean;
  within?: string;
}): Promise<void> {
  const all = await scanRows(await planSurvey({ all: true, wholeTrees: verbose, within, warn }));
  const [kills = [], suspects = [], kept = []] = ['kill', 'suspect', 'keep'].map((name) =>
    all.filter(({ verdict }) => verdict === name),
  );
  const rows = [...kills, ...suspects, ...(verbose ? kept : [])];
  if (json) return printJson({ rows });

  await printRows(rows, true);
  if (kills.length > 0) {
    const flags = `${kills.every(({ kind }) => kind === 'test') ? '' : ' --all'}${within ? ` --within ${quote(within)}` : ''}`;
    printText(`To kill ${processesIn(kills)} and free ${formatSize(memoryOf(kills))}: ${PROGRAM} reap${flags}`);
  }
  if (suspects.length > 0) {
    const pid = suspects.length === 1 ? suspects[0]?.pid : 'PID';
    print(
      `${countOf(suspects.length, 'suspect')}. To see why: ${PROGRAM} explain ${pid}`,
      `To end one: ${PROGRAM} kill ${pid}`,
    );
  }
  if (kills.length + suspects.length === 0) print('Nothing to kill, and no suspects.');
}
