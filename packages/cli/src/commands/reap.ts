import { memoryOf, planSurvey, reapTrees, withOutcome } from '@test-orphan-guard/core/reaper';
import { readSwitch } from '@test-orphan-guard/core/settings';
import { formatSize } from '@test-orphan-guard/core/text';
import type { Command } from 'commander';
import { commandLine, suspectLines } from '../output/next-steps';
import { print, printJson, printText } from '../output/print';
import { printKilled, printRows, processesIn, reportSurvivors, saySandboxed } from '../output/rows';
import { warn } from '../output/say';

const MOST_SUSPECTS_SHOWN = 5;

interface ReapOptions {
  all?: boolean;
  suspects?: boolean;
  unattended?: boolean;
  dryRun?: boolean;
  quiet?: boolean;
  json?: boolean;
  within?: string;
}

export async function reap(
  { json, within, suspects, unattended, ...flags }: ReapOptions,
  command: Command,
): Promise<void> {
  if (suspects && within === undefined)
    command.error('error: --suspects needs --within DIR, since a suspect may be in use');
  const all = Boolean(flags.all || suspects);
  const dryRun = flags.dryRun ?? readSwitch('DRY_RUN');
  const quiet = flags.quiet ?? readSwitch('QUIET');
  const plan = await planSurvey({ reaps: true, all, within, unattended, countsOtherKinds: !quiet && !json, warn });
  const { rows, otherKinds, suspects: left, isSandboxed } = await reapTrees(plan, { dryRun, suspects, by: 'reap' });
  if (reportSurvivors(rows)) process.exitCode = 1;
  if (isSandboxed && !quiet) saySandboxed();
  if (json)
    return printJson({ dryRun, rows, freedBytes: memoryOf(withOutcome(rows, 'killed')), sandboxed: isSandboxed });

  if (rows.every(({ outcome }) => outcome === 'gone')) {
    const nothing = all ? 'Nothing to reap.' : 'No leftover test processes.';
    if (!quiet) print(left.length > 0 ? 'Nothing is certain to be left over, so nothing was killed.' : nothing);
  } else if (!dryRun) await printKilled(rows);
  else {
    await printRows(rows);
    print(`Would kill ${processesIn(rows)} and free ${formatSize(memoryOf(rows))} (RSS).`);
  }
  if (quiet) return;
  if (otherKinds.length > 0) {
    const kinds = [...new Set(otherKinds.map(({ kind }) => kind))].join(', ');
    printText(
      `With --all it would also kill ${processesIn(otherKinds)} (${kinds}). To see them: ${commandLine('scan', within)}`,
    );
  }
  if (left.length === 0) return;
  print('', 'Left running:');
  await printRows(left.slice(0, MOST_SUSPECTS_SHOWN));
  if (left.length > MOST_SUSPECTS_SHOWN) printText(`To see them all: ${commandLine('scan', within)}`);
  printText(...suspectLines(left, within));
}
