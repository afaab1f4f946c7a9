// From the handles of an event loop to what keeps it alive. It reads nothing.

import { baseName, packageOf } from '../catalog/program';
import type { Holder } from '../runs/findings';
import { formatDuration } from '../text/quantities';
import { redactWords } from '../text/redact';
import { type IsRunners, isOwn, toFrame, toShown } from './places';
import type { CodePlace, HandleFacts, HandleReading } from './types';

const MOST_HOLDERS = 10;

/** These stand in for a browser, so each of their timers is somebody else's. */
export const onlyWrapsTimers = ({ file }: CodePlace): boolean => ['jsdom', 'happy-dom'].includes(packageOf(file) ?? '');

/** The packages on a stack, innermost first. Any rule that picked one of them would be wrong somewhere. */
export function chainOf(places: CodePlace[]): Pick<Holder, 'packages' | 'package'> {
  const packages = [...new Set(places.flatMap((place) => toFrame(place).package ?? []))];
  return { packages: packages.length > 0 ? packages : undefined, package: packages.at(-1) };
}

export function describeHandle(handle: HandleFacts & { readsStdin?: boolean }): string {
  const { kind, ms, repeats, host = '', port, isIncoming, pid, argv, label } = handle;
  const address = `${/^(127\.|::1$|::ffff:127\.|localhost$)/.test(host) ? '' : toShown(host)}:${Number(port)}`;
  switch (kind) {
    case 'timer':
      return ms === undefined ? 'a timer' : `a timer, ${repeats ? 'every' : 'set for'} ${formatDuration(Number(ms))}`;
    case 'connection':
      if (!port) return 'a pipe or local socket';
      return isIncoming ? `a client's connection to its port :${Number(port)}` : `a connection to ${address}`;
    case 'server':
      return port ? `a server on :${Number(port)}` : 'a server on a local socket';
    case 'child': {
      const [program = '', ...args] = (argv ?? []).map(String);
      const waits = handle.hasOpenStdin && handle.readsStdin ? ', which waits for its input to be closed' : '';
      return `a child process (pid ${Number(pid)}): ${toShown(redactWords([baseName(program), ...args]))}${waits}`;
    }
    case 'watcher':
      return 'a file watcher';
    case 'worker':
      return 'a worker thread';
    default:
      return toShown(label);
  }
}

/** Undefined for a handle that only the runner waits for. */
function toHolder(handle: HandleReading, isRunners: IsRunners): Holder | undefined {
  const { kind, listeners, pid, isOneOfMany } = handle;
  const places = listeners.filter((place) => kind !== 'timer' || !onlyWrapsTimers(place));
  const own = places.find(isOwn);
  const library = places.find((place) => packageOf(place.file) && !isRunners(place));
  if (!own && !library && places.some(isRunners)) return undefined;
  return {
    kind,
    text: describeHandle(handle),
    count: 1,
    orMore: isOneOfMany,
    source: own && { file: toFrame(own).file, line: own.line },
    ...chainOf(library ? [library] : []),
    pid,
  };
}

export function holdersOf(handles: HandleReading[], isRunners: IsRunners): Holder[] {
  const alike = new Map<string, Holder>();
  for (const holder of handles.flatMap((handle) => toHolder(handle, isRunners) ?? [])) {
    const key = JSON.stringify(holder);
    const count = (alike.get(key)?.count ?? 0) + 1;
    alike.set(key, { ...holder, count });
  }
  const rank = ({ source, package: from }: Holder): number => (source ? 0 : from ? 1 : 2);
  return [...alike.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_HOLDERS);
}
