import type { SystemMemory } from '../platform/types';
import type { Settings } from '../settings/settings';
import { bytesOf, formatSize } from '../text/quantities';
import { type Case, familyOf } from './case';
import type { Finding } from './types';

export const isShortOfMemory = ({ availableBytes, totalBytes }: SystemMemory, settings: Settings): boolean =>
  availableBytes < bytesOf(settings.memory.whenAvailableBelow, totalBytes);

export function memoryHog({ scene, subject, identity, chain }: Case): Finding {
  const rule = 'memory';
  const { memory } = scene.snapshot;
  if (identity?.pattern.kind !== 'test') return { rule, reasons: ['it is no test process'] };
  if (!memory) return { rule, reasons: ['only the daemon kills for memory'] };
  const mostBytes = bytesOf(scene.settings.memory.testProcessMax, memory.totalBytes);
  if (subject.rssBytes <= mostBytes) return { rule, reasons: [`it holds less than ${formatSize(mostBytes)}`] };
  if (!isShortOfMemory(memory, scene.settings)) return { rule, reasons: ['the machine has memory to spare'] };
  if (scene.liveRuns(subject).some(({ hasMemoryLimit }) => hasMemoryLimit)) {
    return { rule, reasons: ['its guarded run has a memory limit of its own'] };
  }
  // Its whole run goes, or the runner would start the next file or a new worker. Launchers above that end by themselves.
  const isTest = (link: typeof subject): boolean => scene.identity(link)?.pattern.kind === 'test';
  const lastProtected = chain.findLastIndex((link) => scene.protection(link) ?? scene.blindSpot(link));
  const runner = chain.slice(lastProtected + 1).find(isTest) ?? subject;
  const reason = `it holds ${formatSize(subject.rssBytes)} (over ${formatSize(mostBytes)}) with ${formatSize(memory.availableBytes)} available`;
  return { rule, action: 'kill', reasons: [reason], processes: familyOf(scene, runner) };
}
