// What keeps this thread alive, and which work opened it.

import type { Handle, Open } from '../format';
import { activeHandles, loadBuiltIn, symbolValue } from './node';
import { hiddenField, onRead, safely } from './observe';
import type { Owner, Work } from './owners';
import { originOf } from './sources';
import type { Timer } from './thread';
import { currentWork, lastingWork, stackKindIn, takeStack, workBegunBy } from './work';

const MOST_LISTED = 1000;

/** The native half of a socket, a server, a child, a watcher, a port or a worker. */
export interface NativeHandle {
  pid?: number;
  reading?: boolean;
  /** Under TLS, the handle of the plain socket. */
  _parent?: NativeHandle;
  hasRef?(): boolean;
  getsockname?(address: Address): void;
  getpeername?(address: Address): void;
}

interface Address {
  address?: string;
  port?: number;
}

/** The fields that are read of Node's own objects for those. */
interface NodeObject {
  _handle?: NativeHandle | null;
  _host?: string | null;
  _isStdio?: boolean;
  _readableState?: { errored?: { code?: string; port?: number; errors?: { port?: number }[] } };
  _writableState?: { ending: boolean; destroyed: boolean; length: number };
  _httpMessage?: { req?: { method: string; url: string } };
  connecting?: boolean;
  server?: NodeObject | null;
  spawnfile?: string;
  killed?: boolean;
  stdin?: NodeObject | null;
  stdio?: NodeObject[];
  threadId?: number;
}

interface Tracked {
  reference: WeakRef<object>;
  type: string;
  asyncId: number;
  work: Work;
}

type Facts = Omit<Handle, 'owner' | 'frames' | 'count'>;

let tracked: Tracked[] = [];
let pruneAt = 100;
const lastWrite = hiddenField<{ work?: Work }>();

const isDone = (resource: object | undefined): boolean => !resource || (resource as Timer)._destroyed === true;

function stillTracked(): Tracked[] {
  for (const { reference, asyncId } of tracked) if (isDone(reference.deref())) lastingWork.delete(asyncId);
  tracked = tracked.filter(({ asyncId }) => lastingWork.has(asyncId));
  pruneAt = tracked.length * 2 + 100;
  return tracked;
}

export function track(resource: object, type: string, asyncId: number, work: Work): void {
  lastingWork.set(asyncId, work);
  if (tracked.push({ reference: new WeakRef(resource), type, asyncId, work }) > pruneAt) stillTracked();
}

/** Long timers that were set too fast for their stacks. A `WeakRef` would hold each to the end of a loop of awaits. */
let unplacedTimers: Timer[] = [];
let forgetAt = 20;

export function forgetDoneTimers(): Timer[] {
  unplacedTimers = unplacedTimers.filter((timer) => !timer._destroyed);
  forgetAt = unplacedTimers.length * 2 + 20;
  return unplacedTimers;
}

export function countTimer(timer: Timer): void {
  if (unplacedTimers.length > forgetAt) forgetDoneTimers();
  unplacedTimers.push(timer);
}

export const objectOf = <Value = NodeObject>(handle: object): Value | undefined => symbolValue(handle, 'owner_symbol');

export function addressOf(handle: NativeHandle | null | undefined, end: 'getsockname' | 'getpeername'): Address {
  const address = {};
  handle?.[end]?.(address);
  return address;
}

/** A socket that nobody reads or writes lets the process end, and so does one that has been told to end. */
const holdsProcess = ({ _handle, _writableState, connecting }: NodeObject): boolean =>
  Boolean(_handle && !_writableState?.ending && (_handle.reading || connecting || _writableState?.length));

/** Undefined for what does not hold the process, or is listed as a part of something else. */
function factsOf(type: string, resource: object, object: NodeObject, childPipes: Set<unknown>): Facts | undefined {
  const { _handle: handle } = object;
  switch (type) {
    case 'TCPSERVERWRAP':
    case 'PIPESERVERWRAP':
      // Node lists a server until just after its close has called back.
      return handle === resource ? { kind: 'server', port: addressOf(handle, 'getsockname').port } : undefined;
    case 'TCPWRAP':
    case 'PIPEWRAP': {
      if (object._isStdio || object.server || childPipes.has(object) || !holdsProcess(object)) return undefined;
      if (type === 'PIPEWRAP') return { kind: 'connection' };
      const { address, port } = addressOf(handle, 'getpeername');
      return port
        ? { kind: 'connection', host: object._host ?? address, port }
        : { kind: 'other', label: 'a connection that is still being made' };
    }
    case 'PROCESSWRAP': {
      const hasOpenStdin = object.stdin?._writableState?.ending === false && !object.stdin._writableState.destroyed;
      return handle && !object.killed
        ? { kind: 'child', pid: handle.pid, program: object.spawnfile, hasOpenStdin }
        : undefined;
    }
    case 'FSEVENTWRAP':
    case 'STATWATCHER':
      return handle ? { kind: 'watcher' } : undefined;
    case 'UDPWRAP':
      return symbolValue<{ handle: unknown }>(object, 'state symbol')?.handle
        ? { kind: 'other', label: 'a UDP socket' }
        : undefined;
    default:
      return { kind: 'other', label: 'a message port' };
  }
}

const sample = require('node:timers').setTimeout(() => {});
require('node:timers').clearTimeout(sample);
const { hasRef } = sample as NodeJS.Timeout;

function openWork(): [Facts, Work][] {
  const active = new Set<NodeObject>(activeHandles());
  const childPipes = new Set([...active].flatMap(({ spawnfile, stdio }) => (spawnfile && stdio ? [...stdio] : [])));
  const factsOfTracked = ({ reference, type }: Tracked): Facts | undefined => {
    const resource = reference.deref() as Timer & NativeHandle;
    if (type === 'Timeout')
      return hasRef.call(resource)
        ? { kind: 'timer', ms: resource._idleTimeout, repeats: resource._repeat !== null }
        : undefined;
    if (type === 'WORKER') return resource.hasRef?.() ? { kind: 'worker' } : undefined;
    let object = objectOf(resource) ?? (resource as NodeObject);
    // A TLS socket has a wrapper between itself and its handle.
    if (!active.has(object)) object = objectOf(object) ?? object;
    return active.has(object) ? factsOf(type, resource, object, childPipes) : undefined;
  };
  return stillTracked().flatMap((one) => {
    const facts = safely(() => factsOfTracked(one));
    return facts ? [[facts, one.work]] : [];
  });
}

function toHandles(open: [Facts, Work][]): Handle[] {
  const alike = new Map<string, Handle>();
  for (const [facts, work] of open) {
    const handle = { ...facts, ...originOf(work), count: 0 };
    const key = JSON.stringify(handle);
    if (!alike.has(key) && alike.size < MOST_LISTED) alike.set(key, handle);
    (alike.get(key) ?? handle).count++;
  }
  return [...alike.values()];
}

export function listOpen(): Open {
  const open = openWork();
  const known = open.filter(([, { frames }]) => frames.length > 0);
  const timers = forgetDoneTimers().filter((timer) => hasRef.call(timer));
  return { handles: toHandles(known), unknown: open.filter(([, { wasTooFast }]) => wasTooFast).length + timers.length };
}

/** Each client that keeps a closing server open, with the work that last wrote to it if that is in this thread. */
function holdingClosedServers(fallback: Work): [Facts, Work][] {
  const sockets = (activeHandles() as NodeObject[]).filter(
    ({ _handle, connecting }) => _handle && connecting === false,
  );
  return sockets
    .filter(({ server }) => server?._handle === null)
    .map(({ _handle: accepted, _httpMessage }) => {
      const from = addressOf(accepted, 'getpeername').port;
      const client = sockets.find(
        ({ _handle, server }) => !server && from && addressOf(_handle, 'getsockname').port === from,
      );
      const { method, url } = _httpMessage?.req ?? {};
      const holdsServerWith = url ? `${method} ${url.replace(/[?#].*/s, '')}` : '';
      const facts: Facts = { kind: 'connection', port: addressOf(accepted, 'getsockname').port, holdsServerWith };
      return [facts, (client && lastWrite.get(client)?.work) ?? fallback];
    });
}

export const handlesOf = (owner: Owner): Handle[] =>
  toHandles([...holdingClosedServers(owner.file.unseen), ...openWork().filter(([, work]) => work.owner === owner)]);

/** The children and worker threads that have not ended. */
export function liveWorkers(): { children: number[]; threads: number[] } {
  const live = (wanted: string): NativeHandle[] =>
    stillTracked().flatMap(({ type, reference }) => (type === wanted && reference.deref()) || []);
  return {
    children: live('PROCESSWRAP').flatMap((handle) => (objectOf(handle)?._handle && handle.pid) || []),
    threads: live('WORKER').flatMap((handle) => (handle.hasRef?.() && (handle as NodeObject).threadId) || []),
  };
}

export let lastRefusal: { port?: number; at: number; owner: Owner } | undefined;

/** Call this once the thread has a socket, so that a thread with none does not load `net`. */
export function followSockets(): void {
  const { prototype } = (loadBuiltIn('node:net') as typeof import('node:net')).Socket;
  onRead<NodeObject>(prototype, '_writeGeneric', (socket) => {
    if (socket.server || socket._isStdio || !socket._handle?.getpeername) return;
    const [parent, before] = [currentWork(), lastWrite.get(socket)];
    // A request that was queued behind another is sent from that one's callback.
    const work = before && parent.isFromSocket ? undefined : workBegunBy(parent, takeStack(stackKindIn(parent)));
    if (before) before.work = work;
    else lastWrite.add(socket, { work });
  });
  onRead<NodeObject>(prototype, '_destroy', ({ _readableState }) => {
    const { code, port, errors } = _readableState?.errored ?? {};
    if (code === 'ECONNREFUSED')
      lastRefusal = { port: port ?? errors?.[0]?.port, at: Date.now(), owner: currentWork().owner };
  });
}
