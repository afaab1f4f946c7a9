import { describeCommand } from '../catalog/describe';
import { TEST_FILE } from '../catalog/kinds';
import { whoseIs } from '../catalog/variables';
import { ProcessTree } from '../platform/tree';
import type { Observed } from '../snapshot/facts';
import type { LogRecord } from '../state/log';
import { escapeControls } from '../text/redact';
import { portsOf } from '../verdict/candidate';
import type { Context } from '../verdict/context';
import { testFileOf } from '../verdict/origin';
import type { Verdict } from '../verdict/types';
import type { ReapedRow, Row } from './row';

function testFileIn(context: Context, { subject, processes, identity }: Verdict): string | undefined {
  if (identity?.pattern.kind !== 'test') return undefined;
  const tree = new ProcessTree(processes);
  const fileOf = (process: Observed): string | undefined =>
    testFileOf(tree, process, (link) => context.identity(link)?.pattern === TEST_FILE);
  const below = new Set(processes.flatMap((process) => fileOf(process) ?? []));
  return fileOf(subject) ?? (below.size === 1 ? [...below][0] : undefined);
}

const cpuOf = ({ cpuPercent, cpuSeconds, ageSeconds }: Observed): number =>
  cpuPercent ?? (100 * cpuSeconds) / Math.max(1, ageSeconds);

/** A verdict as it may be shown: no environment, no secret and no control character. */
export function toRow(context: Context, verdict: Verdict): Row {
  const { subject, processes, identity } = verdict;
  const testFile = testFileIn(context, verdict);
  const sum = (amountOf: (process: Observed) => number): number =>
    processes.reduce((total, one) => total + amountOf(one), 0);
  return {
    pid: subject.pid,
    pids: processes.map(({ pid }) => pid),
    verdict: verdict.action,
    rule: verdict.rule,
    reasons: verdict.reasons.map(escapeControls),
    kind: identity?.pattern.kind ?? null,
    pattern: identity ? escapeControls(identity.pattern.name) : null,
    command: describeCommand(subject),
    testFile: testFile ? escapeControls(testFile) : null,
    cwd: subject.details?.cwd ? escapeControls(subject.details.cwd) : null,
    ...whoseIs(subject.inherited?.variables),
    ports: portsOf(processes),
    ageSeconds: Math.round(subject.ageSeconds),
    cpuPercent: Math.round(sum(cpuOf)),
    memoryBytes: sum(({ rssBytes }) => rssBytes),
    score: verdict.score ?? null,
    mcpClients: identity?.clients ?? [],
  };
}

export function toLogRecord(row: Row & Partial<ReapedRow>, event: LogRecord['event'], by: string): LogRecord {
  const { pid, pids, agent, session, command, memoryBytes, rule, forced, reasons, stack } = row;
  const known = { kind: row.kind ?? undefined, testFile: row.testFile ?? undefined, stack: stack?.[0] && stack };
  return { event, by, pid, pids, agent, session, command, memoryBytes, rule, forced, reasons, ...known };
}
