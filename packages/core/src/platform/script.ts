// How a shell script of ours begins, if it stands in front of a program that is to get its environment unchanged.

import { realpathSync } from 'node:fs';
import { attempt } from '../errors';
import { findProgram } from './find-program';

const SAVED = 'TEST_ORPHAN_GUARD_LC_ALL';

/**
 * dash, which is sh on Debian and Ubuntu, drops a variable such as `INPUT_DRY-RUN`, so the script is bash's. With -p, bash
 * reads no BASH_ENV. It would warn of a locale that the machine lacks, so it starts without LC_ALL.
 */
export function scriptStart(): string {
  const bash = process.platform === 'linux' && findProgram('bash', '/bin:/usr/bin');
  if (!bash) return '#!/bin/sh';
  const canSplit = attempt(() => realpathSync('/usr/bin/env'))?.endsWith('box') === false;
  if (!canSplit) return `#!${bash} -p`;
  return `#!/usr/bin/env -S -u LC_ALL ${SAVED}=\${LC_ALL} ${bash} -p
[ -z "\${${SAVED}-}" ] || { export LC_ALL="$${SAVED}"; } 2>/dev/null
unset ${SAVED}`;
}
