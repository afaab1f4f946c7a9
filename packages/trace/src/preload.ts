// What `--require` loads. Any Node may get this file, so it uses no recent syntax. It takes the trace out of sight, and
// then starts it in a realm of its own, whose built-in objects no test can reach.

import { FILES } from './format';

/** Reaching a global of a `vm` context is slow, so the trace gets these as local names. */
const BUILT_INS = 'Array, Error, Infinity, JSON, Map, Math, Object, Proxy, Reflect, Set, WeakMap, WeakRef';

function remove(list: string[], unwanted: string): void {
  while (list.includes(unwanted)) list.splice(list.indexOf(unwanted), 1);
}

function hide(): void {
  // From Node 24, its test runner repeats the options that it was started with.
  for (const { execArgv } = process; execArgv.includes(__filename); )
    execArgv.splice(execArgv.indexOf(__filename) - 1, 2);
  remove(process.execArgv, `--require=${__filename}`);
  // A copy, because Node is in the middle of this list, and would skip the user's own `--require`.
  const preloads = ((process as { _preload_modules?: string[] })._preload_modules || []).slice();
  remove(preloads, __filename);
  Object.defineProperty(process, '_preload_modules', { value: preloads });
  delete require.cache[__filename];
  const path = (process.env.PATH || '').split(':');
  if (!path.includes(`${__dirname}/${FILES.bin}`)) return;
  remove(path, `${__dirname}/${FILES.bin}`);
  process.env.PATH = path.join(':');
}

function start(): void {
  const { versions } = process;
  if (versions.bun || versions.deno || Number.parseInt(versions.node, 10) < 20) return;
  const source = require('node:fs').readFileSync(`${__dirname}/${FILES.inside}`, 'utf8');
  const text = `(function (require, process, host) { const { ${BUILT_INS} } = globalThis; ${source}\n})`;
  // Coverage counts only files, and this name is none.
  const names = { filename: 'test-orphan-guard:trace', contextName: 'test-orphan-guard' };
  require('node:vm').runInNewContext(text, undefined, names)(require, process, {
    global: globalThis,
    folder: __dirname,
  });
}

try {
  hide();
  start();
} catch (_) {
  // The process then runs untraced, which the guard finds out and says.
}
