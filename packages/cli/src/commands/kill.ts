import { killByPid, killByPort, memoryOf, planSurvey, withOutcome } from '@test-orphan-guard/core/reaper';
import type { Command } from 'commander';
import { print, printJson } from '../output/print';
import { printKilled, reportSurvivors } from '../output/rows';
import { say, warn } from '../output/say';

export async function kill(
  pids: number[],
  options: { port?: number; json?: boolean; within?: string },
  command: Command,
): Promise<void> {
  const { port, json, within } = options;
  if (pids.length > 0 === (port !== undefined)) command.error('error: give either pids or --port');
  const plan = await planSurvey({ all: true, within, warn });
  const { rows, problems } = await (port === undefined ? killByPid(plan, pids) : killByPort(plan, port));
  for (const problem of problems) say(problem);
  if (reportSurvivors(rows) || problems.length > 0) process.exitCode = 1;
  if (json) return printJson({ dryRun: false, rows, freedBytes: memoryOf(withOutcome(rows, 'killed')) });
  await printKilled(rows);
  print(...withOutcome(rows, 'gone').map(({ pid }) => `pid ${pid} was already ending, and has gone.`));
}
