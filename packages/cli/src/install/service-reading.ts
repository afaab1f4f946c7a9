// Reads back a unit or plist that an install wrote.

import { XML_ESCAPES } from './service-files';

const UNIT_WORD = /"(?:[^"\\]|\\.)*"/g;
const PLIST_STRING = /(?<=<string>).*(?=<\/string>)/g;

const unescapeUnit = (text: string): string => text.replace(/\\(.)|%(%)/g, '$1$2');
const unescapeXml = (text: string): string =>
  text.replace(/&\w+;/g, (entity) => Object.keys(XML_ESCAPES).find((key) => XML_ESCAPES[key] === entity) ?? entity);

/** The absolute paths in its command. */
export function programPaths(text: string): string[] {
  const fromUnit = /^ExecStart=(.*)$/m.exec(text)?.[1]?.match(UNIT_WORD) ?? [];
  const fromPlist = /<array>(.*?)<\/array>/s.exec(text)?.[1]?.match(PLIST_STRING) ?? [];
  return [
    ...fromUnit.map((word) => unescapeUnit(word.slice(1, -1)).replaceAll('$$', '$')),
    ...fromPlist.map(unescapeXml),
  ].filter((word) => word.startsWith('/'));
}

/** The variables that it sets, where they are written as an install writes them. */
export function environmentIn(text: string): Record<string, string> {
  const inUnit = [...text.matchAll(/^Environment="(\w+)=((?:[^"\\%]|\\[\\"]|%%)*)"\r?$/gm)];
  const block = /<key>EnvironmentVariables<\/key>\s*<dict>(.*?)<\/dict>/s.exec(text)?.[1] ?? '';
  const inPlist = [...block.matchAll(/<key>(\w+)<\/key>\s*<string>((?:[^<&]|&(?:amp|lt|gt);)*)<\/string>/g)];
  return Object.fromEntries([
    ...inUnit.map(([, name, value = '']) => [name, unescapeUnit(value)]),
    ...inPlist.map(([, name, value = '']) => [name, unescapeXml(value)]),
  ]);
}

/** The first line of `installed` that `rendered` lacks. */
export function firstLineLost(installed: string, rendered: string): string | undefined {
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const kept = linesOf(rendered);
  return linesOf(installed).find((line) => line && !kept.includes(line));
}
