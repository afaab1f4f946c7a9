// V8's call sites. A runner that compiles has its source maps behind `Error.prepareStackTrace`, so that turns them into text.

import { framesIn } from '../runs/journal-format';
import type { Inside } from '../why/inspector/probes';
import { errorHere } from './calls';

const NativeError = Error;
const asSites = (_: Error, sites: NodeJS.CallSite[]): unknown => sites;

export function sitesHere(depth: number): NodeJS.CallSite[] {
  const { prepareStackTrace } = NativeError;
  NativeError.prepareStackTrace = asSites;
  try {
    return errorHere(depth).stack as Inside;
  } finally {
    NativeError.prepareStackTrace = prepareStackTrace;
  }
}

export const textOf = (sites: NodeJS.CallSite[]): string =>
  `${NativeError.prepareStackTrace?.(new NativeError(), sites)}`;

/** The frame in the source, for a position that V8 counts from 0 in the compiled code. Empty in Node's own code. */
export function frameAt(url: string, lineNumber: number, columnNumber: number): string {
  const [line, column] = [lineNumber + 1, columnNumber + 1];
  const answers: Inside = {
    ...{ getFileName: url, getScriptNameOrSourceURL: url, getLineNumber: line, getColumnNumber: column },
    ...{ getEnclosingLineNumber: line, getEnclosingColumnNumber: column, isToplevel: true },
    toString: `${url}:${line}:${column}`,
  };
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(sitesHere(1)[0]));
  const site = Object.create(
    Object.fromEntries(names.map((name) => [name, () => (Object.hasOwn(answers, name) ? answers[name] : null)])),
  );
  return framesIn(textOf([site]))[0] ?? '';
}
