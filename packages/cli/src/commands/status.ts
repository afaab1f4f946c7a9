import { findDaemon } from '@test-orphan-guard/core/monitor';
import { countOf, formatDuration, formatSize } from '@test-orphan-guard/core/text';
import { print, printJson, printText } from '../output/print';
import { printRows } from '../output/rows';
import { typedName } from '../self';

const NOT_RUNNING = 3;

const ago = (time: string): string => `${formatDuration(Math.max(0, Date.now() - Date.parse(time)))} ago`;

export async function status({ json }: { json?: boolean }): Promise<void> {
  const daemon = findDaemon();
  if (!daemon) {
    process.exitCode = NOT_RUNNING;
    if (json) printJson({ running: false });
    else
      print(
        `The daemon is not running. To start it now: \`${typedName()} start\`. To have it start at each login: \`${typedName()} install service\`.`,
      );
    return;
  }
  const { pid, report } = daemon;
  if (json) return printJson({ running: true, pid, ...report });
  printText(
    `The daemon is running (pid ${pid}) since ${report.startedAt} (${ago(report.startedAt)}).`,
    ...(report.problem ? [`It kills nothing for now: ${report.problem}`] : []),
    ...(report.dryRun ? ['It is a dry run: it only logs what it would kill.'] : []),
    ...(report.within ? [`It is limited to ${report.within}.`] : []),
    `Last scan: ${report.lastScanAt ? `${ago(report.lastScanAt)} (${countOf(report.scans, 'scan')} in all)` : 'none yet'}.`,
    `Killed ${countOf(report.killed, 'process')} and freed ${formatSize(report.freedBytes)} (RSS).`,
    report.suspects.length > 0
      ? 'These look left over but may be in use, so it leaves them alone:'
      : 'Nothing else looks left over.',
  );
  await printRows(report.suspects);
}
