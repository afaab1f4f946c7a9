import { askWhy, planSurvey } from '@test-orphan-guard/core/reaper';
import { repositoryRoot } from '@test-orphan-guard/core/settings';
import { RISK, stuckLines } from '../findings/live-process';
import { debuggerNote, lacksLine } from '../findings/text';
import { printJson, printText, terminal } from '../output/print';
import { Questions } from '../output/questions';
import { warn } from '../output/say';
import { typedName } from '../self';

interface WhyOptions {
  force?: boolean;
  json?: boolean;
  within?: string;
}

export async function why(pids: number[], options: WhyOptions): Promise<void> {
  const { force, json, within } = options;
  const cwd = process.cwd();
  const plan = await planSurvey({ all: false, within, warn });
  const folder = plan.within ?? (pids.length === 0 ? (repositoryRoot(cwd) ?? cwd) : undefined);
  const processes = await askWhy({ ...plan, within: folder }, pids, force);
  if (json) return printJson({ processes });
  if (processes.length === 0)
    return printText(`No test is running in ${folder}. To ask about any other process: ${typedName()} why PID`);
  printText(...processes.flatMap((one) => stuckLines(one, cwd)));

  for (const command of new Set(processes.filter(lacksLine).flatMap(({ untracedCommand }) => untracedCommand ?? [])))
    printText(`To see more, such as the test and its line: ${typedName()} run --trace -- ${command}`);
  printText(...debuggerNote(processes));
  const doubtful = processes.flatMap(({ pid, needsForce }) => (needsForce ? pid : []));
  if (doubtful.length === 0) return;
  if (!terminal() || !process.stdin.isTTY)
    return printText(`${RISK} To take that risk: ${typedName()} why --force ${doubtful.join(' ')}`);
  const questions = new Questions();
  const isWanted = await questions.ask(`${RISK} Inspect it anyway?`, false);
  questions.close();
  if (isWanted) await why(doubtful, { ...options, force: true });
}
