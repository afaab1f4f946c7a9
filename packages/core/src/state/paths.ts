import { mkdirSync, readdirSync, renameSync, rmSync, unlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { attempt, codeOf } from '../errors';

export const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;

export const homeFolder = (): string => process.env.HOME || homedir();

/** A quoted `~/x` reaches us unexpanded. */
export const expandHome = (path: string): string => resolve(path.replace(/^~(?=\/|$)/, homeFolder));

export const configHome = (): string =>
  process.env.XDG_CONFIG_HOME?.startsWith('/') ? process.env.XDG_CONFIG_HOME : join(homeFolder(), '.config');

export const configPath = (): string => join(configHome(), 'test-orphan-guard', 'config.toml');

export const stateFolder = (): string => expandHome(process.env.GUARD_STATE_DIR || '~/.cache/test-orphan-guard');

export const statePath = (...parts: string[]): string => join(stateFolder(), ...parts);

export const CANNOT_WRITE_STATE = 'cannot write to the state folder (GUARD_STATE_DIR)';

export const namesIn = (folder: string): string[] => attempt(() => readdirSync(folder)) ?? [];

/** Node's recursive mkdir never returns where a parent exists and still answers ENOENT, as under /proc. */
export function makeFolder(path: string): void {
  try {
    writeInFolder(path, () => mkdirSync(path, PRIVATE_FOLDER));
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Runs a write to `path`, making its folder if that is missing: the state folder may be deleted at any time. */
export function writeInFolder<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    makeFolder(dirname(path));
    return write();
  }
}

/** One append is one write, so writers need no lock. */
export const appendTo = (path: string, text: string): void =>
  writeInFolder(path, () => writeFileSync(path, text, { flag: 'a', mode: PRIVATE_FILE }));

/** By rename, so that a reader sees a whole file, and a full disk leaves the last one. */
export function replaceFile(path: string, text: string | Buffer, mode = PRIVATE_FILE): void {
  const draft = `${path}.${process.pid}.draft`;
  try {
    writeInFolder(draft, () => writeFileSync(draft, text, { mode }));
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** With the draft that its writer may have left, by being killed. */
export function removeFile(path: string, writerPid: number): void {
  for (const one of [`${path}.${writerPid}.draft`, path]) attempt(() => unlinkSync(one));
}
