import type { Shell } from '@test-orphan-guard/shell';

export interface InstallOptions {
  dryRun?: boolean;
  shell?: Shell;
  project?: boolean;
  wrap?: boolean;
  block?: boolean;
}

export interface Installer {
  install(options: InstallOptions): void | Promise<void>;
  uninstall(options: InstallOptions): void | Promise<void>;
}

/** Something installed, as `doctor` checks it. */
export interface Installed {
  file: string;
  /** The Node and the product that it points to. */
  paths: string[];
  /** A part of it that is missing. */
  lacks?: string;
  /** The flags that would install it again. */
  flags?: string;
  /** What it does to a test command, as a sentence without its full stop. */
  effect?: string;
  /** Why it may not be in force. */
  caveat?: string;
  /** What would make it better. */
  advice?: string;
}

/** A pattern for one word as `quote` writes it for bash or zsh. */
export const QUOTED_WORD = String.raw`(?:[\w@%+=:,./-]+|(?:'[^']*'|\\')+)`;

/** The absolute paths among the words of shell commands that we wrote. */
export function pathsIn(text: string, isFish = false): string[] {
  const quoted = isFish ? /'(?:[^'\\]|\\.)*'/gs : /(?:'[^']*'|\\')+/g;
  const found = text.match(new RegExp(`${quoted.source}|(?<=^|[\\s=(])/[^\\s;)]+`, 'gs')) ?? [];
  const unquote = (word: string): string =>
    isFish ? word.slice(1, -1).replace(/\\(.)/g, '$1') : word.replace(/'([^']*)'|\\(')/g, '$1$2');
  return found.map((word) => (word.startsWith('/') ? word : unquote(word))).filter((word) => word.startsWith('/'));
}
