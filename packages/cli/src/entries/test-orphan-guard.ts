#!/usr/bin/env node
// The program's entry. `run` is bundled into it, and the other commands that start often load no commander.

import { readShellEvent } from '../hook/event';
import { mayRunTests } from '../hook/prefilter';
import { writeNow } from '../output/write';

async function runCommands(args: string[]): Promise<void> {
  await (await import('./commands-entry')).main(args);
}

async function runHook(words: string[]): Promise<void> {
  if (words.join(' ') === 'stop') return (await import('./reaper-entry')).stop();
  const isPreToolUse = words[0] === 'pre-tool-use' && words.slice(1).every((word) => word === '--wrap');
  const event = isPreToolUse ? readShellEvent() : undefined;
  if (!isPreToolUse || (event && mayRunTests(event.command))) await (await import('./hook-entry')).main(words, event);
}

async function main(args: string[]): Promise<void> {
  const [command, ...words] = args;
  if (command === 'run') return (await import('./run-entry')).main(words, () => runCommands(['help', 'run']));
  // The guard alone has to work on whatever Node a project has.
  if (Number.parseInt(process.versions.node, 10) < 20) {
    writeNow(2, `test-orphan-guard: this command needs Node 20 or later, not ${process.version}\n`);
    process.exit(1);
  }
  if (command === 'hook' && !words.includes('--help') && !words.includes('-h')) return runHook(words);
  if (command !== 'reap' && command !== 'scan') return runCommands(args);
  return (await import('./reaper-entry')).main(command, words, () => runCommands(args));
}

void main(process.argv.slice(2));
