import { accessSync, constants, existsSync } from 'node:fs';
import { attempt } from '../errors';

/** Only a folder exists with a slash after its name. */
export const isExecutable = (path: string): boolean =>
  existsSync(path) && !existsSync(`${path}/`) && attempt(() => accessSync(path, constants.X_OK) === undefined) === true;

/** The files that a shell would try for this command, in order. */
export function candidatesFor(name: string, path = '/usr/bin:/bin', cwd = '.'): string[] {
  const candidates = name.includes('/') ? [name] : path.split(':').map((folder) => `${folder || '.'}/${name}`);
  return name ? candidates.map((candidate) => (candidate.startsWith('/') ? candidate : `${cwd}/${candidate}`)) : [];
}

export const findProgram = (name: string, path: string | undefined = process.env.PATH): string | undefined =>
  candidatesFor(name, path).find(isExecutable);
