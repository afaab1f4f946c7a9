import { messageOf } from '@test-orphan-guard/core/errors';
import { escapeControls } from '@test-orphan-guard/core/text';
import type { Check, Result } from '../doctor/check';
import { INSTALLED_CHECKS } from '../doctor/installed';
import { MACHINE_CHECKS } from '../doctor/machine';
import { paint, print, type Style } from '../output/print';

const STYLES: Record<Result['state'], Style> = { ok: 'green', note: 'yellow', FAIL: 'red' };

async function resultsOf({ run, remedy }: Check): Promise<Result[]> {
  try {
    return [await run()].flat();
  } catch (error) {
    return [{ state: 'FAIL', text: messageOf(error), remedy }];
  }
}

export async function doctor(): Promise<void> {
  for (const check of [...MACHINE_CHECKS, ...INSTALLED_CHECKS]) {
    for (const { state, text, remedy } of await resultsOf(check)) {
      if (state === 'FAIL') process.exitCode = 1;
      print(
        `${paint(STYLES[state], state.padEnd(4))}  ${escapeControls(`${check.name}: ${text}${remedy ? `. ${remedy}` : ''}`)}`,
      );
    }
  }
}
