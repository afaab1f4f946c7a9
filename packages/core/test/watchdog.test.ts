import { expect } from 'vitest';
import { descendantsOf, eventually, listProcesses, test } from '#test';
import { startWatchdog } from '../src/guard/launch/watchdog';

const orders = { id: 'run', guard: { pid: process.pid, start: 0 }, graceMs: 0 };

test("the watchdog is outside the guard's tree while its starter still runs", async ({ project }) => {
  const untilGo = `cd "$0"; echo $$ > pids/starter; exec "$1" -e '
    setInterval(() => require("fs").existsSync("go") && process.exit(), 20); setTimeout(process.exit, 60e3)'`;
  const watchdog = startWatchdog(orders, ['sh', '-c', untilGo, project.dir, process.execPath]);
  try {
    const starter = await project.pid('starter');
    const watchdogs = listProcesses().filter(({ pid, command }) => pid !== starter && command.includes(project.dir));
    expect([watchdogs.length, descendantsOf(starter)]).toEqual([1, []]);
  } finally {
    project.write('go', '');
    await watchdog.trial;
    watchdog.dismiss();
  }
});

test.for([
  ['once', 'grep -c x tries | grep -qx 1 && kill -9 $$; true', true],
  ['every time', 'kill -9 $$', false],
])('a starter that is killed %s gets one more try, and one watchdog stays', async ([, script, passes], { project }) => {
  const watchdog = startWatchdog(orders, ['sh', '-c', `cd "$0"; echo x >> tries; ${script}`, project.dir]);
  const count = () => listProcesses().filter(({ command }) => command.includes(project.dir)).length;
  try {
    expect([await watchdog.trial, project.read('tries')]).toEqual([passes, 'x\nx\n']);
    await eventually(() => count() === 1);
  } finally {
    watchdog.dismiss();
  }
  await eventually(() => count() === 0);
});
