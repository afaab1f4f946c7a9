import { findTestRuns, rewrite, type TestRun, wrapWhole } from '@test-orphan-guard/agents';
import { rewriteAnswer, ruleEscaped } from '@test-orphan-guard/agents/adapters';
import { mayKill } from '@test-orphan-guard/agents/triage';
import { limitsHeap } from '@test-orphan-guard/core/catalog';
import { attempt } from '@test-orphan-guard/core/errors';
import { loadConfig, loadSettingsFor } from '@test-orphan-guard/core/settings';
import { appendLog, configPath } from '@test-orphan-guard/core/state';
import { escapeControls, redact } from '@test-orphan-guard/core/text';
import { writeNow } from '../output/write';
import { absoluteInvocation, invocation } from '../self';
import type { HookRequest } from './request';
import { unshimmed } from './shimmed';
import { answer } from './stdio';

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

To avoid this in future, put \`test-orphan-guard run --memory SIZE --\` before the test in its package script. If a script needs no limit, the user can list it under [hook] allow_scripts in ${escapeControls(configPath())}
`;
}

export async function preToolUse(request: HookRequest): Promise<void> {
  const { payload, adapter, named, wrap } = request;
  const call = adapter.decodeCall(payload);
  if (!call) return;
  const { command, cwd = attempt(() => process.cwd()) } = call;
  const log = (rule: 'allow' | 'wrap' | 'block', reason: string): void => {
    const whose = { agent: named ? adapter.label : null, session: call.sessionId?.slice(0, 100) ?? null };
    appendLog([{ event: 'hook', by: 'hook', rule, ...whose, command: redact(command), reasons: [redact(reason)] }]);
  };
  const block = (message: string, reason: string): void => {
    if (named) answer(adapter.deny(message));
    else {
      writeNow(2, message);
      process.exitCode = BLOCK;
    }
    log('block', reason);
  };
  const refusal = mayKill(command) && (await (await import('./broad-kill')).refusalOfKill(call));
  if (refusal) return block(refusal, "it would end somebody else's process");

  const runs = await findTestRuns(command, cwd, limitsHeap(process.env.NODE_OPTIONS ?? ''));
  if (runs.length === 0) return;
  // It throws if the user's file is broken: nothing is blocked by a guess at what that file allows.
  await loadConfig();
  const { memory, allowScripts } = (await loadSettingsFor(cwd)).hook;

  if (runs.every(({ limited }) => limited)) return log('allow', 'it has a memory limit');
  const unlimited = runs.filter(
    ({ limited, scripts }) => !limited && !scripts.some((name) => allowScripts.includes(name)),
  );
  if (unlimited.length === 0) return log('allow', 'its script is in allow_scripts');
  const unguarded = named ? await unshimmed(unlimited, call, request) : unlimited;
  const [first] = unguarded;
  if (!first) return log('allow', 'a shim guards it');

  const program = unguarded.some(({ fix }) => fix?.mayHaveLostPath) ? absoluteInvocation() : invocation();
  const rewritten = rewrite(command, unguarded, program, memory);
  const limited = rewritten ?? wrapWhole(command, unguarded, invocation(), memory);
  const rule = await ruleEscaped(adapter.rules?.(cwd) ?? [], command, limited);
  if (rule) return log('allow', `it is left to the permission rule ${rule.text}`);

  const reason = `${describe(first)} has no memory limit`;
  // The rewrite has Claude Code's shape, which other agents take only from Claude Code's hooks.
  if (wrap && rewritten && adapter.takesRewrite && (named ?? 'claude') === 'claude') {
    answer(rewriteAnswer(call, rewritten));
    return log('wrap', reason);
  }
  block(blockMessage(command, limited, first), reason);
}
