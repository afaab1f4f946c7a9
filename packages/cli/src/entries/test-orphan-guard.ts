#!/usr/bin/env node
// The program's entry. `run` and the hooks start often, so they get bundles of their own and never load commander.

import { readShellEvent } from '../hook/event';
import { mayRunTests } from '../hook/prefilter';

const [command, ...words] = process.argv.slice(2);
const asksForHelp = (word: string | undefined): boolean => word === '--help' || word === '-h';

function runCommands(args: string[]): void {
  void (require('./commands.js') as typeof import('./commands')).main(args);
}

function runHook(): void {
  const isPreToolUse = words[0] === 'pre-tool-use' && words.slice(1).every((word) => word === '--wrap');
  const event = isPreToolUse ? readShellEvent() : undefined;
  if (isPreToolUse && !(event && mayRunTests(event.command))) return;
  void (require('./hook.js') as typeof import('./hook')).main(words, event);
}

if (command === 'run')
  void (require('./run.js') as typeof import('./run')).main(words, () => runCommands(['help', 'run']));
else if (command === 'hook' && !words.some(asksForHelp)) runHook();
else runCommands(process.argv.slice(2));
