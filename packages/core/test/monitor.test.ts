import { expect, test } from 'vitest';
import { Confirmation } from '../src/monitor/confirmation';
import { notifierCommand } from '../src/monitor/notify';

const kill = (rule, start = 1) => ({ rule, subject: { pid: 100, start } });

test.for([
  ['the same verdict twice running', (confirmation) => confirmation.notePause(2000, 2100), 1],
  ['a sleep between two scans', (confirmation) => confirmation.notePause(2000, 600_000), 0],
  ['a scan without it', (confirmation) => confirmation.sort([]), 0],
  ['another process with that pid', (confirmation) => confirmation.sort([kill('score', 2)]), 0],
])('a kill by score after %s', ([, between, count]) => {
  const confirmation = new Confirmation();
  expect(confirmation.sort([kill('score'), kill('lost-mcp')]).confirmed).toEqual([kill('lost-mcp')]);
  between(confirmation);
  expect(confirmation.sort([kill('score')]).confirmed).toHaveLength(count);
});

test("a notification's text stays text", () => {
  const body = 'Killed "a" <b> & \\n';
  expect(notifierCommand(body, 'darwin')[1].slice(-3)).toEqual(['end run', body, 'test-orphan-guard']);
  expect(notifierCommand(body, 'linux')).toEqual([
    'notify-send',
    ['--', 'test-orphan-guard', 'Killed "a" &lt;b&gt; &amp; \\\\n'],
  ]);
});
