import { expect, test } from 'vitest';
import { findKillsByName } from '../src/kills/line';

const queriesOf = async (line, system = 'linux') =>
  (await findKillsByName(line, system)).flatMap(({ queries, signal }) =>
    queries.map((query) => [signal ?? [], query].flat().join(' ')),
  );

test.for([
  ['pkill -f "next dev"', ['-f next dev']],
  ['pkill -9 -xi node', ['-9 -xi node']],
  ['pkill --signal=KILL -e node', ['-KILL node']],
  ['sudo /usr/bin/pkill -u me -f vite || true', ['-u me -f vite']],
  ['bash -c "cd a && pkill node"', ['node']],
  ['killall -s HUP node chrome-headless-shell', ['-HUP -x node', '-HUP -x chrome-headless']],
  ['killall -I -r "^no"', ['-i ^no']],
  ['killall a.out', ['-x a\\.out']],
  ['kill -9 $(pgrep -f vite)', ['-9 -f vite']],
  ['kill `pidof node`', ['-x node']],
  ['pgrep -f vite | xargs -r kill', ['-f vite']],
  ['pids=$(pgrep node); kill $pids', ['node']],
  ['for pid in $(pgrep node); do kill "$pid"; done', ['node']],
])('`%s` kills what pgrep lists for %j', async ([line, expected]) => {
  expect(await queriesOf(line)).toEqual(expected);
});

test.for([
  'kill 123',
  'pkill -0 node',
  'pkill -F app.pid',
  'pkill -f "$NAME"',
  'pkill -f $(touch ran)',
  'pgrep node',
  'pgrep node | head -1 | xargs kill',
  'kill $(pgrep node | grep -v 12)',
  'kill $(cat pid); echo $(pgrep node)',
  'echo pkill node',
  'killall -l',
  'pkill -f "unclosed',
])('`%s` is no kill by name that can be judged', async (line) => {
  expect(await queriesOf(line)).toEqual([]);
});

test("macOS's killall keeps long names, hits its own ancestors, and only shows with -s", async () => {
  expect(await queriesOf('killall chrome-headless-shell', 'darwin')).toEqual(['-a -x chrome-headless-shell']);
  expect(await queriesOf('killall -s node', 'darwin')).toEqual([]);
});
