import { TEST_FILE, USER_TEST_MATCH } from '../catalog/kinds';
import { formatDuration } from '../text/quantities';
import type { Case } from './case';
import { ownershipOf } from './owner';
import type { Finding } from './types';

const INSPECTOR_PORT = 9229;
/** Not `--inspect-port`: from Node 24 every test file has that. */
const INSPECT = /(^|\s)--inspect(-brk|-wait)?(=|\s|$)/;

function isBeingDebugged({ scene, subject }: Case): boolean {
  const { NODE_OPTIONS = '', VSCODE_INSPECTOR_OPTIONS } = subject.marks?.variables ?? {};
  return (
    INSPECT.test(`${scene.program(subject).options.join(' ')} ${NODE_OPTIONS}`) ||
    VSCODE_INSPECTOR_OPTIONS !== undefined ||
    subject.details?.traced !== false ||
    (subject.connections?.ports.includes(INSPECTOR_PORT) ?? true)
  );
}

/** Why it is no runaway, from the facts that cost nothing to read. Undefined if its CPU has to be measured. */
export function whyNoRunaway({ scene, subject, identity }: Case): string | undefined {
  const { ageMs, cpuPercent, confirmMs } = scene.settings.runaway;
  if (identity?.pattern !== TEST_FILE && identity?.pattern !== USER_TEST_MATCH) return 'it is no `node --test` file';
  if (subject.ageSeconds * 1000 <= ageMs) return `it is younger than ${formatDuration(ageMs)}`;
  if (subject.state === 'stopped') return 'it is stopped';
  if (subject.cpuSeconds * 1000 < (Math.min(confirmMs, ageMs) * cpuPercent) / 100) return 'it has used almost no CPU';
  const run = scene.liveRun(subject);
  const guard = run && scene.tree.find(run.guard);
  if (run && (!guard || ownershipOf(scene, guard).status !== 'lost'))
    return 'it is in a guarded run whose caller is alive';
  return undefined;
}

export function runaway(found: Case): Finding {
  const rule = 'runaway';
  const { subject, scene, family } = found;
  const whyNot = whyNoRunaway(found) ?? (isBeingDebugged(found) ? 'it may be under a debugger' : undefined);
  if (whyNot) return { rule, reasons: [whyNot] };
  if (subject.cpuPercent === undefined) return { rule, reasons: ['its CPU could not be measured'] };
  const usage = `${Math.round(subject.cpuPercent)}% CPU`;
  if (subject.cpuPercent <= scene.settings.runaway.cpuPercent) return { rule, reasons: [`it uses only ${usage} now`] };
  const reasons = [`runaway: ${usage} after ${formatDuration(subject.ageSeconds * 1000)}`];
  return { rule, action: 'kill', reasons, processes: family };
}
