// npm run pack [DESTINATION]: a tarball of each package, from the last build. It prints their paths.

import { $, fs, path } from 'zx';
import { PACKAGES, ROOT } from './support.mts';

// npm runs a script in the root, wherever it was typed.
const destination = path.resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? ROOT);
const folders = [...PACKAGES.map((name) => path.join(ROOT, 'packages', name)), ROOT];

await fs.ensureDir(destination);
// A prepack would empty dist under whatever is running from it.
const packed = await $({ cwd: ROOT })`npm pack --silent --ignore-scripts --pack-destination ${destination} ${folders}`;
for (const name of packed.lines()) console.log(path.join(destination, name));
