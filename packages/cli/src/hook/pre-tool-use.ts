import type { TestRun } from '@test-orphan-guard/agents';
import { findTestRuns, rewrite, wrapWhole } from '@test-orphan-guard/agents';
import { limitsHeap } from '@test-orphan-guard/core/catalog';
import { attempt } from '@test-orphan-guard/core/errors';
import { loadConfig, loadSettingsFor } from '@test-orphan-guard/core/settings';
import { appendLog, configPath } from '@test-orphan-guard/core/state';
import { escapeControls, redact } from '@test-orphan-guard/core/text';
import { writeNow } from '../output/write';
import { invocation } from '../self';
import { answer, type ShellEvent } from './event';

const ALLOW = 0;
const BLOCK = 2;

function describe({ name, scripts }: TestRun): string {
  const script = scripts[0] && !name.startsWith('the script') ? ` (through the script "${scripts[0]}")` : '';
  return `${name}${script}`;
}

/** The limited command is given whole, secrets too: it goes back to the agent that wrote it, to be run. */
function blockMessage(command: string, limited: string, run: TestRun): string {
  const showLines = (text: string): string => text.replace(/[^\n\t]+/g, escapeControls);
  return `test-orphan-guard blocked: ${redact(command)}
It runs ${escapeControls(describe(run))} with no memory limit, and a leaking suite can take the whole machine down.
Run this instead:

${showLines(limited)}

Other ways to set a limit:
- NODE_OPTIONS=--max-old-space-size=2048 before the command (it limits the heap of each Node process only)
- either of these inside the package script
- the user can list a script under [hook] allow_scripts in ${escapeControls(configPath())}
`;
}

/** Returns the exit code. */
export async function preToolUse({ command, cwd, input }: ShellEvent, wraps: boolean): Promise<number> {
  const runs = await findTestRuns(
    command,
    cwd ?? attempt(() => process.cwd()),
    limitsHeap(process.env.NODE_OPTIONS ?? ''),
  );
  if (runs.length === 0) return ALLOW;
  await loadConfig();
  const { memory, allowScripts } = (await loadSettingsFor(cwd)).hook;
  const log = (rule: string, reason: string): unknown =>
    appendLog([{ event: 'hook', by: 'hook', rule, command: redact(command), reasons: [redact(reason)] }]);

  const unlimited = runs.filter(
    ({ limited, scripts }) => !limited && !scripts.some((name) => allowScripts.includes(name)),
  );
  const [first] = unlimited;
  if (!first) {
    log('allow', runs.every(({ limited }) => limited) ? 'it has a memory limit' : 'its script is in allow_scripts');
    return ALLOW;
  }
  const reason = `${describe(first)} has no memory limit`;
  const rewritten = rewrite(command, unlimited, invocation(), memory);
  if (wraps && rewritten) {
    // No permissionDecision: the user's own permission rules still decide.
    answer({ hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput: { ...input, command: rewritten } } });
    log('wrap', reason);
    return ALLOW;
  }
  writeNow(2, blockMessage(command, rewritten ?? wrapWhole(command, invocation(), memory), first));
  log('block', reason);
  return BLOCK;
}
