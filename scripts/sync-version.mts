// The root package is what users install, and its version is the CLI's.

import { fs, path } from 'zx';
import { ROOT } from './support.mts';

const { version } = await fs.readJson(path.join(ROOT, 'packages/cli/package.json'));
const manifest = path.join(ROOT, 'package.json');
const text = await fs.readFile(manifest, 'utf8');
await fs.writeFile(manifest, text.replace(/"version": ".*"/, `"version": "${version}"`));
