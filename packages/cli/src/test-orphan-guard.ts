#!/usr/bin/env node
// The program's entry. An agent's hook starts it before every command, so it takes a first look before loading more.

import { mayRunTests } from '@test-orphan-guard/agents/first-look';
import { readShellEvent } from './hook/event';

const args = process.argv.slice(2);

function plainlyRunsNoTest(): boolean {
  if (!/^hook pre-tool-use( --wrap)?$/.test(args.join(' '))) return false;
  const event = readShellEvent();
  return !event || !mayRunTests(event.command);
}

if (!plainlyRunsNoTest()) void import('./main').then(({ main }) => main(args));
