import { chmodSync, lchownSync, lstatSync, readdirSync, readFileSync, rmdirSync, unlinkSync } from 'node:fs';
import { attempt } from '../errors';

/** A bind mount may be of the same device, and then only Linux's own list shows it. */
function mountPoints(): Set<string> {
  const lines = attempt(() => readFileSync('/proc/self/mountinfo', 'latin1'))?.split('\n') ?? [];
  const unescaped = (path = ''): string =>
    path.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  return new Set(lines.map((line) => unescaped(line.split(' ')[4])));
}

/** Removes what it can of a folder, given by its real path, and returns how many bytes. It follows no link and enters no mount. */
export function removeTree(folder: string): number {
  const [mounts, { dev }] = [mountPoints(), lstatSync(folder)];
  let bytes = 0;
  // As bytes, since a name need not be UTF-8.
  function remove(path: Buffer): void {
    const stats = lstatSync(path);
    if (mounts.has(path.toString('latin1'))) return;
    if (!stats.isDirectory()) {
      unlinkSync(path);
      bytes += stats.size;
    } else if (stats.dev === dev) {
      // From here on nobody else can put a link in the place of what is below.
      if (stats.uid !== process.geteuid?.()) lchownSync(path, process.geteuid?.() ?? -1, -1);
      chmodSync(path, 0o700);
      for (const name of readdirSync(path, 'buffer'))
        attempt(() => remove(Buffer.concat([path, Buffer.from('/'), name])));
      rmdirSync(path);
    }
  }
  attempt(() => remove(Buffer.from(folder)));
  return bytes;
}
