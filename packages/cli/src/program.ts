import type { Payload } from '@test-orphan-guard/agents/event';
import { escapeControls } from '@test-orphan-guard/core/text';
import { Command } from 'commander';
import { version } from '../package.json';
import { defineDaemon } from './definitions/daemon';
import { defineGuarding } from './definitions/guarding';
import { defineReaping } from './definitions/reaping';
import { defineSetup } from './definitions/setup';
import { defineShell } from './definitions/shell';
import { writeNow } from './output/write';

/** Each command's code, and the libraries that it needs, load only when it runs. */
export function createProgram(payload?: Payload): Command {
  const program = new Command('test-orphan-guard')
    .description('No process outlives a test run: guard runs, cap their memory, and reap what already leaked.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => writeNow(1, text),
      outputError: (text) => writeNow(2, text.replace(/[^\n]+/g, escapeControls)),
    })
    .addHelpText('after', '\nExample:\n  test-orphan-guard run -- npm test');
  for (const define of [defineGuarding, defineReaping, defineDaemon, defineSetup, defineShell])
    define(program, payload);
  return program;
}
