import { arch, release } from 'node:os';
import { messageOf } from '@test-orphan-guard/core/errors';
import { homeFolder } from '@test-orphan-guard/core/state';
import { escapeControls, redact } from '@test-orphan-guard/core/text';
import { version } from '../../package.json';
import type { Check, Result } from '../doctor/check';
import { INSTALLED_CHECKS } from '../doctor/installed';
import { MACHINE_CHECKS } from '../doctor/machine';
import { paint, print, printJson, type Style } from '../output/print';

const STYLES: Record<Result['state'], Style> = { ok: 'green', note: 'yellow', FAIL: 'red' };

async function resultsOf({ run, remedy }: Check): Promise<Result[]> {
  try {
    return [await run()].flat();
  } catch (error) {
    return [{ state: 'FAIL', text: messageOf(error), remedy }];
  }
}

/** For strangers to read: no value from a config, nothing shaped like a secret, and not the user's name. */
const forReport = (text: string): string =>
  redact(
    text
      .replaceAll(`${homeFolder()}/`, '~/')
      .replace(/, not ["[{].*/s, '')
      .replace(/^`.*` in .*(?=, \S+ ago, )/s, 'a command'),
  );

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const checks = [];
  for (const check of [...MACHINE_CHECKS, ...INSTALLED_CHECKS]) {
    for (const { state, text, remedy } of await resultsOf(check)) {
      if (state === 'FAIL') process.exitCode = 1;
      checks.push({
        name: check.name,
        state: state.toLowerCase(),
        text: forReport(text),
        remedy: remedy && forReport(remedy),
      });
      const line = escapeControls(`${check.name}: ${text}${remedy ? `. ${remedy}` : ''}`);
      if (!json) print(`${paint(STYLES[state], state.padEnd(4))}  ${line}`);
    }
  }
  const system = `${process.platform} ${release()} ${arch()}`;
  if (json) printJson({ release: version, node: process.version, system, checks });
}
