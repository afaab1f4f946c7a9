import { isAlive, ROOT } from '#test';

export { BASH_3, TESTED_SHELLS, useBash3AsSh } from '../../../test/support/terminal';

/** Writes a.test.cjs, which leaks. Returns a function that types a line, and tells whether the leak was cleaned up. */
export function leakyTest(project) {
  project.write('setup.cjs', '');
  project.write(
    'a.test.cjs',
    `const child = require('child_process').spawn('sleep', ['60'], { stdio: 'ignore', detached: true });
    child.unref(); require('fs').writeFileSync('pids/leak', child.pid + '\\n')`,
  );
  return async (action) => {
    project.write('pids/leak', '');
    await action();
    return !isAlive(await project.pid('leak'));
  };
}

/** A `node` that notes each start, and then runs the real one. */
export const spy = (project, name) =>
  project.write(
    `${name}/node`,
    `#!/bin/sh\necho "${name} $*" >>'${project.dir}/starts'\nexec '${process.execPath}' "$@"\n`,
    0o755,
  );

export const sourceFor = (shell) => `source '${ROOT}/shell/test-orphan-guard.${shell}'`;

export function syntaxOf(shell) {
  const isFish = shell === 'fish';
  return {
    isFish,
    source: sourceFor(shell),
    status: isFish ? '$status' : '$?',
    set: (name, value) => (isFish ? `set -gx ${name} ${value}` : `export ${name}=${value}`),
    prepend: (folder) => (isFish ? `set -p PATH ${folder}` : `PATH=${folder}:$PATH`),
  };
}
