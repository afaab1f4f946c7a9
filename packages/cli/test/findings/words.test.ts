// The wording is the product. To accept a change to it: npx vitest run --project quick words --update

import { expect, test, vi } from 'vitest';
import { resultWithoutCommand } from '../../../core/src/guard/report-file';
import { toResult } from '../../../core/src/runs/result';
import { annotationsOf } from '../../src/findings/annotations';
import { messagesOf } from '../../src/run/outcome';
import { portMessage } from '../../src/run/ports';
import { stallMessage } from '../../src/run/stall';
import { OUTCOMES, STALLS } from './table';

vi.mock('../../src/self', () => ({ typedName: () => 'test-orphan-guard' }));

const PLAN = {
  cwd: '/shop',
  command: ['npm', 'test'],
  environment: {},
  origins: {},
  idleNotice: 30_000,
  listsLeaks: true,
};

const show = ([headline, ...lines]) => `test-orphan-guard: ${headline}\n${lines.map((line) => `  ${line}\n`).join('')}`;

const showAnnotation = ({ level, title, source, testFile }) =>
  `[${level} "${title}" on ${source ? `${source.file}:${source.line}` : testFile}]\n`;

test.for(Object.entries(OUTCOMES))('%s', async ([name, [given, settings]]) => {
  const plan = { ...PLAN, ...settings };
  const outcome = resultWithoutCommand({ code: 0, ...given });
  const text = [...messagesOf(plan, outcome, {}).map(show), ...annotationsOf(plan, outcome).map(showAnnotation)];
  await expect(text.join('')).toMatchFileSnapshot(`snapshots/${name}.txt`);
});

test.for(Object.entries(STALLS))('%s', async ([name, stall]) => {
  await expect(show(stallMessage(PLAN, stall))).toMatchFileSnapshot(`snapshots/${name}.txt`);
});

test('port holders', async () => {
  const holder = { pid: 98, command: 'node /shop/server.cjs', cwd: '/shop', ports: [4102] };
  const text = [[holder], [{ ...holder, isSuspended: true }]].map((holders) => show(portMessage(holders)));
  await expect(text.join('')).toMatchFileSnapshot('snapshots/port-holders.txt');
});

test('the JSON has each kind of finding in its own list, with nothing added but `inspected`', async () => {
  const names = ['leak', 'timeout', 'late-work-threw', 'forced-exit', 'lost-worker', 'time-limit-spinning'];
  const findings = names.map((name) => OUTCOMES[name][0].findings[0]);
  const json = JSON.stringify(toResult(resultWithoutCommand({ findings, clues: {} })), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot('snapshots/result.json.txt');
});
