import { parseProgram } from '../../catalog/program';
import { runtimeOf } from '../../catalog/runtimes';
import { findLive } from '../../platform/tree';
import type { Stuck } from '../../runs/findings';
import { signalProcesses } from '../../terminate/signal';
import type { StopRequests } from '../../terminate/stop-requests';
import { sleep, until } from '../../time';
import type { Members } from '../members/members';

/** For a dump to be written, and for a parent such as `go test` to pass it on. */
const OUTPUT_MS = 500;

/** Sends Python, Go and Java the signal on which they print their own stack. The sweep then sends them no second signal. */
export async function askForLastWords(
  members: Members,
  stuck: Stuck[],
  requests: StopRequests,
  graceMs: number,
): Promise<void> {
  const asked = members.unspared.flatMap(({ entry }) => {
    const runtime = runtimeOf(parseProgram(entry.argv));
    const isMeant = runtime?.isAlwaysTest || stuck.some(({ pid }) => pid === entry.pid);
    return runtime && isMeant ? { ...runtime, target: entry } : [];
  });
  if (asked.length === 0) return;
  const ending = asked.filter(({ survivesSignal }) => !survivesSignal);
  for (const { target, signal } of ending) requests.note(target, signal, graceMs);
  signalProcesses(members.platform, asked);
  await until(() => !ending.some(({ target }) => findLive(members.platform, target)), graceMs, 50);
  await sleep(OUTPUT_MS);
}
