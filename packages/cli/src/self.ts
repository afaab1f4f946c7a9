import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { Module } from 'node:module';
import { join } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { findProgram } from '@test-orphan-guard/core/platform';
import { quote } from '@test-orphan-guard/core/text';

export const PROGRAM = 'test-orphan-guard';

/** Every bundle lies beside the program's entry. */
export const scriptPath = (): string => join(__dirname, `${PROGRAM}.js`);

/**
 * Reads another of our bundles now, and gives a function that loads it. The package may be replaced in between, by an upgrade
 * or by the very command that is guarded, such as `npm ci`.
 */
export function readProgram<Exports>(name: string): () => Exports {
  const path = join(__dirname, `${name}.js`);
  const text = readFileSync(path, 'utf8');
  return () => {
    const program = new Module(path) as Module & { _compile(text: string, path: string): void };
    Object.assign(program, { filename: path, paths: module.paths });
    program._compile(text, path);
    return program.exports;
  };
}

/** The running Node. Homebrew deletes the versioned folder at each upgrade, so its lasting link is preferred. */
export function nodePath(): string {
  const lasting = process.execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/');
  return attempt(() => realpathSync(lasting)) === process.execPath ? lasting : process.execPath;
}

/** A shell command that starts this program whatever PATH holds. */
export const absoluteInvocation = (): string => `${quote(nodePath())} ${quote(scriptPath())}`;

const PROJECT_BIN = '/node_modules/.bin';

/** The shortest shell command that starts this program anywhere. A project's `.bin` is on PATH only inside its scripts. */
export function invocation(): string {
  const lasting = process.env.PATH?.split(':').filter((folder) => !folder.endsWith(PROJECT_BIN));
  return findProgram(PROGRAM, lasting?.join(':')) ? PROGRAM : absoluteInvocation();
}

/** What a person types in the current folder to start this program. */
export function typedName(): string {
  const anywhere = invocation();
  const isInProject = anywhere !== PROGRAM && existsSync(`.${PROJECT_BIN}/${PROGRAM}`);
  return isInProject ? `npx ${PROGRAM}` : anywhere;
}
