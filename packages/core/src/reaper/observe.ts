import { sampleCpu } from '../platform/cpu';
import { openCase } from '../verdict/case';
import { candidatesOf, examine } from '../verdict/judge';
import { whyNoRunaway } from '../verdict/runaway';
import type { Scene } from '../verdict/scene';
import type { Observed } from '../verdict/types';
import { type Survey, takeSnapshot } from './snapshot';

/** A snapshot ready to judge. It waits for a CPU sample only if there is a possible runaway. */
export async function observe(survey: Survey): Promise<Scene> {
  const scene = takeSnapshot(survey);
  if (survey.hurried) return scene;
  const isWorthWaiting = (subject: Observed): boolean =>
    scene.inScope(subject) &&
    !whyNoRunaway(openCase(scene, subject)) &&
    !scene.protection(subject) &&
    examine(scene, subject).verdict.action !== 'kill';
  const hot = candidatesOf(scene).filter(isWorthWaiting);
  if (hot.length === 0) return scene;

  const pids = hot.map(({ pid }) => pid);
  const percents = await sampleCpu(pids, survey.settings.runaway.confirmMs);
  // Much can change during the wait, so the verdicts rest on a new snapshot.
  const later = takeSnapshot({ ...survey, warn: () => {} });
  for (const subject of hot) {
    const same = later.tree.find(subject);
    if (same) same.cpuPercent = percents.get(subject.pid);
  }
  return later;
}
