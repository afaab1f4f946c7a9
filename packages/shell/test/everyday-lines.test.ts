// A command that is no test is the real program: each line gives what it gives in a shell that has nothing of ours.

import { describe, expect } from 'vitest';
import { eventually, isStopped, survivorsOf, test, until } from '#test';
import { BASH_3, syntaxOf, TESTED_SHELLS, useBash3AsSh } from './support';

/** It notes each signal, survives all but SIGTERM, and takes a moment to go. */
const SERVER = `const note = (text) => require('fs').appendFileSync('log', text + '\\n');
  for (const signal of ['SIGHUP', 'SIGUSR2']) process.on(signal, () => note(signal));
  process.on('SIGTERM', () => { note('SIGTERM'); setTimeout(() => { note('gone'); process.exit(5) }, 100) });
  setTimeout(() => process.exit(), 60e3)`;

/** `await FILE WORD` returns once the file has that word. */
const AWAIT = '#!/bin/sh\nn=0; until grep -qs "$2" "$1" || [ $((n += 1)) -gt 1000 ]; do sleep 0.02; done';
const UP = './await pids/app .';

/**
 * A line, and what it writes to `log`. `keys` are pressed once the program is up, and `next` is typed after that.
 * `only` names the shells that it is for, and `prompt` a line that needs job control.
 */
const LINES = [
  { line: 'node -e "process.exit(9)"; echo $? >log', log: '9' },
  { line: 'echo in | node -p "fs.readFileSync(0) + process.argv.slice(1)" "" "a  b" "*" | cat >log', log: 'in ,a b,*' },
  { line: 'echo "$(node -p 6+1)" >log', log: '7' },
  { line: 'npm run build >log; echo $? >>log', log: 'run build 0' },
  { line: 'env "$(which node)" -p 1 >log', log: '1' },
  { line: 'env "$(command -v node)" -p 1 >log', log: '1', prompt: true, only: ['zsh', 'fish'] },
  { line: `node server.cjs >out 2>&1 & ${UP}; kill $! ; wait $! ; echo waited >>log`, log: 'SIGTERM gone waited' },
  { line: `npm run serve & ${UP}; kill %1; wait $! ; echo $? >>log`, log: 'SIGTERM gone 5', only: ['zsh', 'bash'] },
  { line: `node idle.cjs & ${UP}; kill $! ; wait $! ; echo $? >log`, log: '143', only: ['zsh', 'bash'] },
  { line: `node idle.cjs & ${UP}; kill %1; wait $! ; echo $? >log`, log: '143', only: ['zsh', 'bash'] },
  {
    line: `node server.cjs & ${UP}; kill -USR2 $! ; ./await log USR2; kill -HUP %1; ./await log HUP; kill %1; wait`,
    log: 'SIGUSR2 SIGHUP SIGTERM gone',
    only: ['zsh', 'bash'],
  },
  {
    line: `serve() { node server.cjs; echo went on >>log; }; serve & ${UP}; kill %1; ./await log gone; wait`,
    log: 'SIGTERM gone',
    prompt: true,
    only: ['zsh', 'bash'],
  },
  {
    line: `idle() { node idle.cjs; }; idle & ${UP}; kill %1; wait $! ; echo $? >log`,
    log: '143',
    prompt: true,
    only: ['zsh', 'bash'],
  },
  {
    line: `node -e "require('./idle.cjs'); (() => {})()" & ${UP}; grep -cx $! pids/app >log; kill -9 $! ; wait`,
    log: '1',
    prompt: true,
    only: ['zsh'],
  },
  { line: `node idle.cjs & ${UP}; grep -cx $! pids/app >log; kill -9 $! ; wait`, log: '1', only: ['fish'] },
  {
    line: `node --test guarded.test.cjs >/dev/null; node idle.cjs & ${UP}; grep -cx $! pids/app >>log; kill -9 $! ; wait`,
    log: 'guarded 1',
    needsGuard: true,
    prompt: true,
    only: ['fish'],
  },
  { line: `node idle.cjs & ${UP}; kill -9 $! ; wait $! ; echo $? >log`, log: '137', only: ['zsh', 'bash'] },
  { line: 'node -p "os.getPriority() % 5" >log & wait', log: '0' },
  { line: 'node -p "fs.readFileSync(0).length" <await >size & wait; grep -c "^[1-9]" size >log', log: '1' },
  { line: '(sh -c "exit 4" & node -e 0; wait $! ; echo $? >log) & wait', log: '4', only: ['zsh', 'bash'] },
  { line: 'sleep 0 & last=$! ; (node -e 0; echo $(($! - last)) >log); wait', log: '0', only: ['zsh', 'bash'] },
  {
    line: '(set -e; npm run build; node -e "process.exit(3)" || echo $?; node -e "process.exit(4)"; echo on) >log; echo $? >>log',
    log: 'run build 3 4',
    only: ['zsh', 'bash'],
  },
  {
    line: 'node idle.cjs; echo published >log',
    keys: 'C-c',
    next: 'echo $? >>log',
    log: '130',
    prompt: true,
    stopsLine: true,
  },
  {
    line: 'node idle.cjs | cat; echo published >log',
    keys: 'C-c',
    next: 'echo next >>log',
    log: 'next',
    prompt: true,
    stopsLine: true,
  },
  {
    line: 'node server.cjs',
    keys: 'C-z',
    next: 'bg; kill $(cat pids/app); ./await log gone; wait',
    log: 'SIGTERM gone',
    prompt: true,
  },
];

function prepare(project) {
  project.script('server.cjs', SERVER, 'app');
  project.script('idle.cjs', undefined, 'app');
  project.write(
    'guarded.test.cjs',
    "process.env.TEST_ORPHAN_GUARD_RUN && require('fs').writeFileSync('log', 'guarded\\n')",
  );
  project.write('await', AWAIT, 0o755);
  project.write('package.json', JSON.stringify({ scripts: { build: 'tsc', serve: 'node server.cjs' } }));
  // The real one would take most of this test's time.
  project.write(`${project.home}/bin/npm`, '#!/bin/sh\n[ "$2" != serve ] || exec node server.cjs\necho "$@"', 0o755);
}

describe.concurrent.for(TESTED_SHELLS)('$name', ({ name, shell, program }) => {
  const { isFish, source, prepend } = syntaxOf(shell);
  const inSyntax = (line) => (isFish ? line.replaceAll('$?', '$status').replaceAll('$!', '$last_pid') : line);
  // bash 3.2 itself goes on with a line after Ctrl-C.
  const lines = LINES.filter(
    ({ only = [shell], stopsLine }) => only.includes(shell) && !(stopsLine && program === BASH_3),
  );

  async function rcFor(project, setup) {
    prepare(project);
    const rc = setup.includes('functions') ? [source] : [];
    if (setup.includes('shims')) {
      const folder = (await project.cli('shims')).stdout.trim();
      if (program === BASH_3) useBash3AsSh(project, folder);
      rc.push(prepend(folder));
    }
    return rc.join('\n');
  }

  async function check(project, { line, log }, run) {
    for (const file of ['log', 'pids/app']) project.write(file, '');
    await run();
    const survivors = project.read('pids/app') ? await survivorsOf([await project.pid('app')]) : [];
    expect([line, project.read('log').trim().replace(/\s+/g, ' '), survivors]).toEqual([line, log, []]);
  }

  test.for(['nothing of ours', 'the functions', 'the shims', 'the functions and the shims'])(
    'a typed line does the same with %s',
    async (setup, { project, needs }) => {
      needs(program, 'tmux', 'which');
      const terminal = await project.terminal(name, await rcFor(project, setup));
      for (const row of lines.filter(({ needsGuard }) => !needsGuard || setup !== 'nothing of ours')) {
        await check(project, row, async () => {
          if (row.keys) {
            terminal.type(row.line);
            const pid = await project.pid('app');
            terminal.press(row.keys);
            if (row.keys === 'C-z') await eventually(() => isStopped(pid));
            await terminal.prompt();
          }
          // A job's notice may follow the prompt, so the screen does not tell when the line is over.
          project.write('over', '');
          terminal.type(`${inSyntax(row.next ?? row.line)}; echo yes >over`);
          expect(await until(() => project.read('over'), 40_000), terminal.screen()).toBeTruthy();
        });
      }
    },
  );

  // Here no hook sees a line, so the functions stay, as they do for an agent. A fish script cannot background one.
  test.skipIf(isFish).for(['nothing of ours', 'the functions', 'the functions and the shims'])(
    'a line of a script does the same with %s',
    async (setup, { project, needs }) => {
      needs(program, 'which');
      const rc = await rcFor(project, setup);
      for (const row of lines.filter(({ prompt }) => !prompt))
        await check(project, row, () => project.run([program, project.write('script', `${rc}\n${row.line}\n`)]));
    },
  );
});
