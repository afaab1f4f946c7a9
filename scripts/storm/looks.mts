import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, freePort, isListening, listProcesses, type Scratch, until } from '../support.mts';
import { WHILE_STORM_LIVES } from './bystanders.mts';
import type { Fault } from './run.mts';

const PAUSE_MS = 2000;

/** Not Node's default, which the contributor's own debugger may want. All of the storm's looks compete for it. */
export const INSPECTOR_PORT = await freePort();

/** Asks `why` of a wanted process again and again, and kills every other asker midway. Returns the function that stops. */
export function keepAsking({ folder: cwd, env }: Scratch): () => Promise<Fault[]> {
  const start = (...args: string[]): ReturnType<typeof spawn> =>
    spawn(process.execPath, args, { cwd, env, stdio: 'ignore' });
  const wanted = start(`--inspect-port=${INSPECTOR_PORT}`, '-e', WHILE_STORM_LIVES);
  let isOver = false;
  const asking = (async (): Promise<void> => {
    for (let count = 0; !(await sleep(PAUSE_MS, isOver)); count++) {
      const asker = start(CLI, 'why', '--force', String(wanted.pid));
      if (count % 2) setTimeout(() => asker.kill('SIGKILL'), (count * 37) % 1500);
      await once(asker, 'exit');
    }
  })();
  const hasLooker = (): boolean => listProcesses().some(({ command }) => command.includes(`"port":${INSPECTOR_PORT}`));
  return async () => {
    isOver = true;
    await asking;
    const faults: Fault[] = [];
    if (!(await until(() => !hasLooker()))) faults.push({ kind: 'leaks', detail: 'a looker' });
    if (await isListening(INSPECTOR_PORT)) faults.push({ kind: 'open ports', detail: "the inspector's" });
    if (!wanted.kill('SIGKILL')) faults.push({ kind: 'wrong kills', detail: 'the process that `why` looked at' });
    return faults;
  };
}
