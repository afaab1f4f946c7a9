// Adds to a frame what the guard needs in order to find its line in the source.

import type { Frame, Origin } from '../format';
import { hostGlobal } from './node';
import { safely } from './observe';
import type { Work } from './owners';
import { thread } from './thread';

type Formatter = ErrorConstructor['prepareStackTrace'] | undefined;

const HostError = hostGlobal.Error;
const nodesFormatter: Formatter = HostError.prepareStackTrace;
const mapped = new Map<string, Frame['source']>();
let formatterBeforeTest: Formatter;

/** Call this as a test begins, so that a formatter which the test puts in is never called. */
export function rememberFormatter(): void {
  formatterBeforeTest = HostError.prepareStackTrace;
}

/** A loader such as ts-node or tsx keeps its maps behind `Error.prepareStackTrace`, so that is given a made-up call site. */
function sourceByFormatter({ file, line, column }: Frame): Frame['source'] {
  const formatter = formatterBeforeTest ?? HostError.prepareStackTrace;
  if (!formatter || (formatter === nodesFormatter && !process.sourceMapsEnabled)) return undefined;
  const place = `${file}:${line}:${column}`;
  if (mapped.has(place)) return mapped.get(place);
  const answers: Record<string, unknown> = {
    ...{ getFileName: file, getScriptNameOrSourceURL: file, getLineNumber: line, getColumnNumber: column },
    ...{ getEnclosingLineNumber: line, getEnclosingColumnNumber: column, isToplevel: true, toString: place },
  };
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf((new Error().stack as unknown as object[])[0]));
  const methods = names.map((name) => [name, () => (Object.hasOwn(answers, name) ? answers[name] : null)]);
  const text = safely(() => String(formatter(new Error(), [Object.create(Object.fromEntries(methods))])));
  const [, found, foundLine, foundColumn] = /((?:file:\/\/)?\/.*):(\d+):(\d+)\)?$/.exec(text ?? '') ?? [];
  const source = found ? { file: found, line: Number(foundLine), column: Number(foundColumn) } : { file };
  mapped.set(place, source);
  return source;
}

export function withSource(frame: Frame): Frame {
  if (frame.line === undefined) return frame;
  const map = thread.runner?.mapOf?.(frame.file);
  if (map === null) return { ...frame, source: { file: frame.file } };
  return map === undefined ? { ...frame, source: sourceByFormatter(frame) } : { ...frame, map };
}

/** Of a row of frames in one file of a package, the first says it all. */
export const framesOf = ({ frames }: Pick<Work, 'frames'>): Frame[] =>
  frames.filter(({ file, line }, at) => line !== undefined || file !== frames[at - 1]?.file).map(withSource);

export const originOf = (work: Work): Origin => ({ owner: work.owner.name, frames: framesOf(work) });
