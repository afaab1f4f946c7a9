import { expect } from 'vitest';
import { descendantsOf, eventually, listProcesses, test } from '#test';
import { startWatchdog } from '../src/guard/launch/watchdog';

const orders = { id: 'run', guard: { pid: process.pid, start: 0 }, graceMs: 0 };

test("the watchdog is outside the guard's tree while its shell still runs", async ({ project }) => {
  const untilGo = `cd "$0"; echo $$ > pids/shell; exec "$1" -e '
    setInterval(() => require("fs").existsSync("go") && process.exit(), 20); setTimeout(process.exit, 60e3)'`;
  const watchdog = startWatchdog(
    orders,
    ['sh', '-c', untilGo, project.dir, process.execPath],
    project.write('sweeper.js', ''),
  );
  try {
    const shell = await project.pid('shell');
    const watchdogs = listProcesses().filter(({ pid, command }) => pid !== shell && command.includes(project.dir));
    expect([watchdogs.length, descendantsOf(shell)]).toEqual([1, []]);
  } finally {
    project.write('go', '');
    await watchdog.trial;
    watchdog.dismiss();
  }
});

test.for([
  ['once', 'grep -c x tries | grep -qx 1 && kill -9 $$; true', true],
  ['every time', 'kill -9 $$', false],
])('a shell that is killed %s gets one more try, and one watchdog stays', async ([, script, passes], { project }) => {
  const watchdog = startWatchdog(
    orders,
    ['sh', '-c', `cd "${project.dir}"; echo x >> tries; ${script}`],
    project.write('sweeper.js', ''),
  );
  const count = () => listProcesses().filter(({ command }) => command.includes(project.dir)).length;
  try {
    expect([await watchdog.trial, project.read('tries')]).toEqual([passes, 'x\nx\n']);
    await eventually(() => count() === 1);
  } finally {
    watchdog.dismiss();
  }
  await eventually(() => count() === 0);
});

test('a watchdog that has read a megabyte is replaced by one that has the latest orders', async ({ project }) => {
  const sweeper = `require('fs').writeFileSync('${project.dir}/orders', process.env.TEST_ORPHAN_GUARD_SWEEP)`;
  const watchdog = startWatchdog(orders, [], project.write('sweeper.js', sweeper));
  const pids = () => listProcesses().flatMap(({ pid, command }) => (command.includes(project.dir) ? pid : []));
  await watchdog.trial;
  const [first] = pids();
  for (let graceMs = 1; graceMs <= 30; graceMs++) watchdog.tell({ graceMs, keep: ['x'.repeat(50_000)] });
  await eventually(() => pids().length === 1 && pids()[0] !== first);
  watchdog.takeOver();
  expect(await eventually(() => project.read('orders'))).toContain('"graceMs":30');
});
