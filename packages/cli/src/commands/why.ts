import { askWhy, planSurvey } from '@test-orphan-guard/core/reaper';
import { repositoryRoot } from '@test-orphan-guard/core/settings';
import { stuckLines } from '../output/diagnosis';
import { printJson, printText } from '../output/print';
import { warn } from '../output/say';
import { PROGRAM } from '../self';

export async function why(pids: number[], { json, within }: { json?: boolean; within?: string }): Promise<void> {
  const cwd = process.cwd();
  const plan = await planSurvey({ all: false, within, warn });
  const folder = plan.within ?? (pids.length === 0 ? (repositoryRoot(cwd) ?? cwd) : undefined);
  const processes = await askWhy({ ...plan, within: folder }, pids);
  if (json) printJson({ processes });
  else if (processes.length > 0) printText(...processes.flatMap((one) => stuckLines(one, cwd)));
  else printText(`No test is running in ${folder}. To ask about any other process: ${PROGRAM} why PID`);
}
