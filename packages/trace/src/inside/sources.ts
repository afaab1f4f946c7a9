// Adds to a frame what the guard needs in order to find its line in the source. No loader's code is run for that.

import { FILES, type Frame, type Origin } from '../format';
import {
  execArgv,
  findSourceMap,
  folder,
  hostGlobal,
  moduleCache,
  modulePrototype,
  modules,
  nextTick,
  pid,
  setSourceMapsEnabled,
  startingVariables,
  threadId,
} from './node';
import { writeFile } from './notes';
import { beforeCall, onRead, safely } from './observe';
import type { Work } from './owners';
import { thread } from './thread';

const nodesFormatter = hostGlobal.Error.prepareStackTrace;
/** By script, the file that holds its map. `null` if it was compiled and has none at hand, and empty if it needs none. */
const maps = new Map<string, string | null>();

export function saveMap(script: string, text: string | undefined): string | null {
  const name = `${FILES.maps}/${pid}-${threadId}-${maps.size}`;
  if (text) writeFile(name, text);
  maps.set(script, text ? `${folder}/${name}` : null);
  return maps.get(script) ?? null;
}

/** Returns the function that switches it off again. Node keeps and gives a script's map only while this is on. */
function switchOnSourceMaps(): () => void {
  let isOurs = !process.sourceMapsEnabled;
  if (isOurs) setSourceMapsEnabled(true);
  return () => {
    if (isOurs) setSourceMapsEnabled(false);
    isOurs = false;
  };
}

/**
 * A loader such as ts-node gives each module a `_compile` of its own, and hands Node code with the map in it. Node reads
 * the module's exports once it has compiled that, and before it runs it.
 */
export function keepLoadersMaps(): void {
  const onOwnCompile = (module: { exports: unknown }): void => {
    if (process.sourceMapsEnabled) return;
    const switchOff = switchOnSourceMaps();
    const restore = (value: unknown): unknown => {
      switchOff();
      Object.defineProperty(module, 'exports', { value, writable: true });
      return value;
    };
    const { exports } = module;
    Object.defineProperty(module, 'exports', { get: () => restore(exports), set: restore });
    // The loader may throw instead.
    nextTick(switchOff);
  };
  onRead(modulePrototype, '_compile', () => {}, onOwnCompile);
}

/** A loader that is registered with Node may have compiled any script, and the script does not show it. */
let hasLoadHooks = /--(experimental-)?loader/.test([execArgv, startingVariables.nodeOptions].join());

export function watchForLoadHooks(): void {
  for (const name of ['register', 'registerHooks'] as const)
    if (modules[name])
      Reflect.set(
        modules,
        name,
        beforeCall(modules[name], () => (hasLoadHooks = true)),
      );
}

function mapKeptByNode(script: string): string | null {
  const switchOff = switchOnSourceMaps();
  const payload = safely(() => findSourceMap(script)?.payload);
  switchOff();
  if (payload) return saveMap(script, JSON.stringify({ ...payload, sourcesContent: undefined }));
  // Node's own stripping of types keeps each line where it is.
  const mapsStacksItself = hostGlobal.Error.prepareStackTrace !== nodesFormatter;
  const isCompiled =
    Object.hasOwn(moduleCache[script] ?? {}, '_compile') ||
    (/\.([cm]?ts|[jt]sx)$/.test(script)
      ? mapsStacksItself || !Reflect.get(process.features, 'typescript')
      : mapsStacksItself && hasLoadHooks && !thread.directs);
  maps.set(script, isCompiled ? null : '');
  return isCompiled ? null : '';
}

function mapOf(script: string): string | null {
  const known = maps.get(script);
  if (known !== undefined) return known;
  const runners = thread.runner?.mapOf?.(script);
  return runners === undefined ? mapKeptByNode(script) : runners;
}

export function withSource(frame: Frame): Frame {
  if (frame.line === undefined) return frame;
  const map = mapOf(frame.file);
  return map === null ? { ...frame, isUnmapped: true } : { ...frame, map };
}

/** Of a row of frames in one file of a package, the first says it all. */
export const framesOf = ({ frames }: Pick<Work, 'frames'>): Frame[] =>
  frames.filter(({ file, line }, at) => line !== undefined || file !== frames[at - 1]?.file).map(withSource);

export const originOf = (work: Work): Origin => ({ owner: work.owner.name, frames: framesOf(work) });
