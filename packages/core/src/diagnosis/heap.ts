// V8's descriptions of a heap.

import type { HeapProfiler, Runtime } from 'node:inspector';

/** A search or a snapshot of a larger heap holds its process up for seconds, and takes several times its memory. */
export const LARGEST_SEARCHED_HEAP_BYTES = 200 * 2 ** 20;
const MOST_SUSPENDED = 200;
/** What lies between a promise and the function that awaits it. */
const LINKS = /^(Promise|system \/ (Promise(Reaction|Capability)|Context.*)|)$/;

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; edge_fields: string[]; edge_types: [string[]] } };
  nodes: number[];
  edges: number[];
  strings: string[];
}

/** The state of an async function, by its id in the heap. */
export interface Suspended {
  id: number;
  name: string;
  url: string;
  awaitedBy?: number;
  isAwaited: boolean;
}

/** The async functions that have been called and not collected, the project's own first. */
export function asyncFunctionsIn(text: string): Suspended[] {
  const { snapshot, nodes, edges, strings }: Snapshot = JSON.parse(text);
  const {
    node_fields: fields,
    edge_fields: edgeFields,
    edge_types: [edgeTypes],
  } = snapshot.meta;
  const [NAME, ID, EDGES] = ['name', 'id', 'edge_count'].map((name) => fields.indexOf(name)) as [
    number,
    number,
    number,
  ];
  const nameOf = (node = -1): string => strings[nodes[node + NAME] as number] ?? '';
  const firstEdges = new Uint32Array(nodes.length / fields.length + 1);
  const generators: number[] = [];
  for (let node = 0, index = 0; node < nodes.length; node += fields.length, index++) {
    firstEdges[index + 1] = (firstEdges[index] as number) + (nodes[node + EDGES] as number) * edgeFields.length;
    if (nameOf(node) === 'Generator') generators.push(node);
  }
  function edgesOf(node: number): [name: string, to: number][] {
    const found: [string, number][] = [];
    const index = node / fields.length;
    for (let at = firstEdges[index] as number; at < (firstEdges[index + 1] as number); at += edgeFields.length) {
      const isNamed = !['hidden', 'element'].includes(edgeTypes[edges[at] as number] as string);
      found.push([isNamed ? (strings[edges[at + 1] as number] as string) : '', edges[at + 2] as number]);
    }
    return found;
  }
  const follow = (node: number | undefined, name: RegExp): number | undefined =>
    node === undefined ? undefined : edgesOf(node).find(([edge]) => name.test(edge))?.[1];

  function awaiterOf(promise: number): number | undefined {
    const seen = new Set([promise]);
    for (const node of seen) {
      for (const [edge, to] of edgesOf(node)) {
        if (edge === 'extension' && nameOf(to) === 'Generator') return nodes[to + ID];
        if (/^(reactions_or_result|context|promise.*|.*_handler|next|\d*)$/.test(edge) && LINKS.test(nameOf(to)))
          seen.add(to);
      }
      if (seen.size > 200) break;
    }
    return undefined;
  }

  const all = generators.flatMap((node): Suspended | [] => {
    const fn = follow(node, /^function$/);
    const promise = edgesOf(node).find(([edge, to]) => /^(promise)?$/.test(edge) && nameOf(to) === 'Promise')?.[1];
    const url = nameOf(follow(follow(fn, /^shared$/), /^script/));
    if (promise === undefined || url.startsWith('node:')) return [];
    const isAwaited = nameOf(follow(promise, /^reactions_or_result$/)).includes('PromiseReaction');
    return { id: nodes[node + ID] as number, name: nameOf(fn), url, awaitedBy: awaiterOf(promise), isAwaited };
  });
  const isPackages = ({ url }: Suspended): number => Number(url.includes('node_modules/'));
  return all.sort((a, b) => isPackages(a) - isPackages(b)).slice(0, MOST_SUSPENDED);
}

/** Where an async function stands, by its internal properties. Undefined unless it is waiting. */
export function awaitPositionIn(
  properties: Map<string, Runtime.RemoteObject | undefined>,
): { scriptId: string; lineNumber: number; columnNumber: number } | undefined {
  const isWaiting = properties.get('[[GeneratorState]]')?.value === 'suspended';
  return isWaiting ? properties.get('[[GeneratorLocation]]')?.value : undefined;
}

/** Each stack of a sampled profile that holds something, innermost first. A frame is where its function begins. */
export function allocationsIn(
  { callFrame, selfSize, children }: HeapProfiler.SamplingHeapProfileNode,
  outer: Runtime.CallFrame[] = [],
): { frames: Runtime.CallFrame[]; bytes: number }[] {
  const frames = [callFrame, ...outer];
  return [
    ...(selfSize > 0 ? [{ frames, bytes: selfSize }] : []),
    ...children.flatMap((child) => allocationsIn(child, frames)),
  ];
}
