#!/usr/bin/env node
// The program's entry. An agent's hook starts it before every command, so it does its triage before loading more.

import { existsSync } from 'node:fs';
import { AGENT_NAMES, nonEmptyString, toolInputOf } from '@test-orphan-guard/agents/event';
import { mayKill, mayRunTests } from '@test-orphan-guard/agents/triage';
import { stateFolder, statePath } from '@test-orphan-guard/core/state';
import { answerAtExitIfNeeded, readPayload } from './hook/stdio';
import type { Main } from './program';

/** Start-up time goes by the amount of code, so the commands that run all day have smaller files of their own. */
const PROGRAMS = new Map(Object.entries({ run: 'run', reap: 'reap', scan: 'reap', hook: 'hook', classify: 'route' }));

const args = process.argv.slice(2);

const program = /^run --(if-test|for-agent) --$/.test(args.slice(0, 3).join(' '))
  ? 'route'
  : PROGRAMS.get(args[0] ?? '');

const call = /^hook pre-tool-use(?: --wrap)?(?: --agent (\w+))?(?: --wrap)?$/.exec(args.join(' '));
const agent = AGENT_NAMES.find((name) => name === call?.[1]);
const payload = call && agent === call[1] ? readPayload() : undefined;

const command = (payload && nonEmptyString(toolInputOf(payload).command)) ?? '';

if (payload && !mayRunTests(command) && !mayKill(command)) answerAtExitIfNeeded(agent, payload);
else {
  // Node has this from 22.1. The folder is private, and nothing but a command that needs it makes it.
  if (program && existsSync(stateFolder())) require('node:module').enableCompileCache?.(statePath('compiled'));
  void (require(`./${program ?? 'main'}.js`).main as Main)(args, payload);
}
