// What `--require` loads. Any Node may get this file, so it uses no recent syntax. It takes the trace out of sight, and
// then starts it in a realm of its own, whose built-in objects no test can reach.

import { CODE, FILES, FOLDER_VARIABLE, REALM } from './format';

/** Reaching a global of a `vm` context is slow, so the trace gets these as local names. */
const BUILT_INS =
  'Array, Date, Error, Infinity, JSON, Map, Math, Object, Promise, Proxy, Reflect, Set, WeakMap, WeakRef';

function remove(list: string[], unwanted: string): void {
  while (list.includes(unwanted)) list.splice(list.indexOf(unwanted), 1);
}

function hideOption(): void {
  // From Node 24, its test runner repeats the options that it was started with.
  for (const { execArgv } = process; execArgv.includes(__filename); )
    execArgv.splice(execArgv.indexOf(__filename) - 1, 2);
  remove(process.execArgv, `--require=${__filename}`);
  // A copy, because Node is in the middle of this list, and would skip the user's own `--require`.
  const preloads = ((process as { _preload_modules?: string[] })._preload_modules || []).slice();
  remove(preloads, __filename);
  Object.defineProperty(process, '_preload_modules', { value: preloads });
  delete require.cache[__filename];
}

function hideVariables(folder: string): void {
  const { env } = process;
  const hop = `--require="${__filename}"`;
  delete env[FOLDER_VARIABLE];
  if (env.NODE_OPTIONS) {
    const options = env.NODE_OPTIONS.split(` ${hop}`).join('');
    if (options === hop) delete env.NODE_OPTIONS;
    else env.NODE_OPTIONS = options;
  }
  const path = (env.PATH || '').split(':');
  if (!path.includes(`${folder}/${FILES.bin}`)) return;
  remove(path, `${folder}/${FILES.bin}`);
  env.PATH = path.join(':');
}

function start(given: string | undefined): void {
  const { versions } = process;
  if (versions.bun || versions.deno || Number.parseInt(versions.node, 10) < 20) return;
  const threads = require('node:worker_threads');
  // A worker gets the folder from its parent. A main thread that has it there has loaded this file already.
  const inherited = threads.getEnvironmentData(FOLDER_VARIABLE);
  const folder = threads.isMainThread ? !inherited && given : inherited;
  if (!folder) return;
  threads.setEnvironmentData(FOLDER_VARIABLE, folder);
  const source = require('node:fs').readFileSync(`${__dirname}/${CODE.inside}`, 'utf8');
  const text = `(function (require, process, host) { const { ${BUILT_INS} } = globalThis; ${source}\n})`;
  // Coverage counts only files, and this name is none.
  const names = { filename: 'test-orphan-guard:trace', contextName: REALM.name };
  const host = { global: globalThis, paths: { folder, code: __dirname } };
  require('node:vm').runInNewContext(text, undefined, names)(require, process, host);
}

try {
  const folder = process.env[FOLDER_VARIABLE];
  hideOption();
  hideVariables(folder || '');
  start(folder);
} catch (_) {
  // The process then runs untraced, which the guard finds out and says.
}
