// Takes a stack as positions. V8's own call sites hold the `this` of each frame, so none of them is kept.

import type { Frame } from '../format';

/** Those of the trace and of Node's hooks, which lie above the call that is meant. */
const HOOK_FRAMES = 6;
const HOOKS = /^(test-orphan-guard:trace|node:internal\/(promise|async)_hooks)$/;
const COMBINATORS = /^(all|allSettled|any|race)$/;

type Site = NodeJS.CallSite &
  Record<'getEnclosingLineNumber' | 'getEnclosingColumnNumber', () => number | null> & { isAsync(): boolean };

// This is the Error of the trace's own realm.
Error.prepareStackTrace = (_, sites) => sites;

export interface Call {
  frames: Frame[];
  hasOwnCode: boolean;
  /** The project's own code made it, with nothing in between. */
  isDirect: boolean;
  /** The stack goes deeper than it was taken. */
  isCut: boolean;
  /** The file of Node's own that made it, if one did. */
  nodeCaller?: string;
}

type Whose = 'hook' | 'node' | 'package' | 'own';

const whoseByFile = new Map<string, Whose>();

function whoseIs(file: string): Whose {
  let whose = whoseByFile.get(file);
  if (whose) return whose;
  if (HOOKS.test(file)) whose = 'hook';
  else if (/node_modules\/|^node:internal\/test_runner\/|\/\.yarn\/|\/\.pnp\./.test(file)) whose = 'package';
  else whose = /^(file:\/\/)?\//.test(file) ? 'own' : 'node';
  whoseByFile.set(file, whose);
  return whose;
}

export const isOwnFile = (file: string): boolean => whoseIs(file) === 'own';

const ownFrameOf = (site: Site, file: string): Frame => ({
  file,
  name: site.getFunctionName() ?? '',
  line: site.getLineNumber() ?? undefined,
  column: site.getColumnNumber() ?? undefined,
  functionLine: site.getEnclosingLineNumber() ?? undefined,
  functionColumn: site.getEnclosingColumnNumber() ?? undefined,
  isAsync: site.isAsync() || undefined,
});

/** With `asyncOnly`, only the functions that await the running microtask count. */
export function captureCall(depth: number, asyncOnly = false): Call {
  Error.stackTraceLimit = depth + HOOK_FRAMES;
  const sites = new Error().stack as unknown as Site[];
  const isCut = sites.length === depth + HOOK_FRAMES && !sites.at(-1)?.isAsync();
  const call: Call = { frames: [], hasOwnCode: false, isDirect: false, isCut };
  let mayBeDirect = true;
  for (const site of sites) {
    if (asyncOnly && !site.isAsync()) continue;
    const file = site.getFileName();
    // The losers of a race stay pending, though nothing waits for them.
    if (!file) mayBeDirect &&= !COMBINATORS.test(site.getFunctionName() ?? '');
    const whose = file ? whoseIs(file) : 'hook';
    if (!file || whose === 'hook') continue;
    if (whose === 'own') {
      call.frames.push(ownFrameOf(site, file));
      call.hasOwnCode = true;
      call.isDirect ||= mayBeDirect;
    } else if (whose === 'package') call.frames.push({ file, name: site.getFunctionName() ?? '' });
    else if (mayBeDirect) call.nodeCaller = file;
    mayBeDirect = false;
  }
  return call;
}

/** A line for each of the first callers: its function and its file. */
export const callersIn = (frames: Frame[]): string =>
  frames
    .slice(0, 4)
    .map(({ name, file }) => `${name} ${file}\n`)
    .join('');
