// A file that is wholly ours ends with a hash of itself, by which a later install knows whether it has been edited.

import { digestOf } from '@test-orphan-guard/core/text';

const WORDS = 'Written by `test-orphan-guard install`, which leaves it alone once it is edited.';
const STAMP = /^(?:<!--|\/\/) Written by `test-orphan-guard install`.* ([0-9a-f]{16})(?: -->)?\s*$(?![\s\S])/m;

/** Git and editors may change line ends or add a byte order mark, and that is no edit. */
export const normalText = (bytes: Buffer): string => new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');

export const hashOf = (text: string): string => digestOf(text, 16);

export function stamped(text: string, language: 'markdown' | 'javascript'): Buffer {
  const words = `${WORDS} ${hashOf(`${text}\n`)}`;
  return Buffer.from(`${text}\n${language === 'markdown' ? `<!-- ${words} -->` : `// ${words}`}\n`);
}

export function isAsStamped(bytes: Buffer): boolean {
  const text = normalText(bytes);
  const stamp = STAMP.exec(text);
  return stamp?.[1] === hashOf(text.slice(0, stamp?.index));
}
