import { memoryOf, planSurvey, scanTrees } from '@test-orphan-guard/core/reaper';
import { countOf, formatSize, quote } from '@test-orphan-guard/core/text';
import { print, printJson, printText } from '../output/print';
import { printRows, processesIn, saySandboxed } from '../output/rows';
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
  const { rows: all, isSandboxed } = await scanTrees(await planSurvey({ all: true, within, warn }));
  if (isSandboxed) saySandboxed();
  const [kills = [], suspects = [], kept = []] = ['kill', 'suspect', 'keep'].map((name) =>
    all.filter(({ verdict }) => verdict === name),
  );
  const rows = [...kills, ...suspects, ...(verbose ? kept : [])];
  if (json) return printJson({ rows, sandboxed: isSandboxed });

  await printRows(rows, true);
  if (kills.length > 0) {
    const flags = `${kills.every(({ kind }) => kind === 'test') ? '' : ' --all'}${within ? ` --within ${quote(within)}` : ''}`;
    printText(`To kill ${processesIn(kills)} and free ${formatSize(memoryOf(kills))} (RSS): ${PROGRAM} reap${flags}`);
  }
  if (suspects.length > 0) {
    const pid = suspects.length === 1 ? suspects[0]?.pid : 'PID';
    print(
      `${countOf(suspects.length, 'suspect')}. To see why: ${PROGRAM} explain ${pid}`,
      `To end one: ${PROGRAM} kill ${pid}. To end all in a folder: ${PROGRAM} reap --suspects --within DIR`,
    );
  }
  if (kills.length + suspects.length === 0) print('Nothing to kill, and no suspects.');
}
