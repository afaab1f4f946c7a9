import { describe, expect } from 'vitest';
import { eventually, IDLE, isAlive, isStopped, processOf, signalOwn, survivorsOf, test } from '#test';

const NOTES_SIGNALS = `${IDLE}; for (const name of ['SIGINT', 'SIGWINCH', 'SIGTERM', 'SIGUSR2'])
  process.on(name, () => require('fs').appendFileSync('log', name + ' '))`;

describe.concurrent('on a terminal', () => {
  test('all streams are the terminal, and a prompt on /dev/tty works', async ({ project, needs }) => {
    needs('tmux');
    const terminal = await project.terminal();
    expect(await terminal.enter(`test-orphan-guard run node -p '[0, 1, 2].map(require("tty").isatty).join()'`)).toBe(
      'true,true,true',
    );
    terminal.type(`test-orphan-guard run sh -c 'printf pass%s word: >/dev/tty; read x </dev/tty; echo got-$x'`);
    await terminal.expect('password:');
    terminal.type('it');
    await terminal.expect('got-it');
  });

  test('a resize, Ctrl-Z, fg and Ctrl-C each arrive once', async ({ project, needs }) => {
    needs('tmux', 'ps');
    project.script('ui.cjs', NOTES_SIGNALS);
    const terminal = await project.terminal();
    terminal.type('test-orphan-guard run node ui.cjs');
    const pid = await project.pid('ui.cjs');
    terminal.tmux('resize-window', '-x', '100', '-y', '30');
    await eventually(() => project.read('log') === 'SIGWINCH ');
    terminal.press('C-z');
    await terminal.prompt();
    await eventually(() => isStopped(pid));
    terminal.type('fg');
    await eventually(() => !isStopped(pid));
    terminal.press('C-c');
    await eventually(() => project.read('log').includes('SIGINT'));
    // Once a later signal has come through the guard, a second SIGINT would have too.
    signalOwn(processOf(pid).ppid, 'SIGUSR2');
    await eventually(() => project.read('log').includes('SIGUSR2'));
    expect([project.read('log').replaceAll('SIGWINCH ', ''), isAlive(pid)]).toEqual(['SIGINT SIGUSR2 ', true]);
  });

  test('Ctrl-Z at a readline prompt, which stops only that process, gives the shell back', async ({
    project,
    needs,
  }) => {
    needs('tmux');
    project.script(
      'ask.cjs',
      `${IDLE}; require('readline').createInterface(process.stdin, process.stdout).question('name? ', () => {})`,
    );
    const terminal = await project.terminal();
    terminal.type('test-orphan-guard run node ask.cjs');
    await project.pid('ask.cjs');
    await terminal.expect('name?');
    terminal.press('C-z');
    await terminal.prompt();
    expect(terminal.screen()).toContain('Stopped');
  });

  test('SIGINT to the guard alone is passed on', async ({ project, needs }) => {
    needs('tmux');
    project.script('ui.cjs', NOTES_SIGNALS);
    (await project.terminal()).type('test-orphan-guard run node ui.cjs');
    signalOwn(processOf(await project.pid('ui.cjs')).ppid, 'SIGINT');
    expect(await eventually(() => project.read('log'))).toBe('SIGINT ');
  });

  test('a signal to the group and another to the guard alone, close together, each arrive once', async ({
    project,
    needs,
  }) => {
    needs('tmux', 'ps');
    project.script('ui.cjs', NOTES_SIGNALS);
    (await project.terminal()).type('test-orphan-guard run node ui.cjs');
    const guard = processOf(await project.pid('ui.cjs')).ppid;
    signalOwn(guard, 'SIGUSR2');
    await eventually(() => project.read('log'));
    // A stopped guard takes its signals by number, not in the order in which they were sent.
    signalOwn(guard, 'SIGSTOP');
    await eventually(() => isStopped(guard));
    signalOwn(-guard, 'SIGUSR2');
    await eventually(() => project.read('log') === 'SIGUSR2 SIGUSR2 ');
    signalOwn(guard, 'SIGINT');
    signalOwn(guard, 'SIGCONT');
    await eventually(() => project.read('log') !== 'SIGUSR2 SIGUSR2 ');
    expect(project.read('log')).toBe('SIGUSR2 SIGUSR2 SIGINT ');
    signalOwn(guard, 'SIGTERM');
    await eventually(() => project.read('log').includes('SIGTERM'));
    expect(project.read('log')).toBe('SIGUSR2 SIGUSR2 SIGINT SIGTERM ');
  });

  test('a child that had the Ctrl-C gets no second signal while it stops', async ({ project, needs }) => {
    needs('tmux');
    project.write(
      'parent.cjs',
      `const [file, ...args] = ${JSON.stringify(project.standIn('recorder', 'recorder'))}; require('child_process').spawn(file, args)`,
    );
    const terminal = await project.terminal();
    terminal.type('test-orphan-guard run --grace 30s node parent.cjs');
    const pid = await project.pid('recorder');
    terminal.press('C-c');
    expect([await survivorsOf([pid]), project.read('recorder.signals')]).toEqual([[], 'SIGINT ']);
  });

  test("the script, pipeline and other jobs that share the guard's group go on", async ({ project, needs }) => {
    needs('tmux', 'perl');
    project.script('job.cjs');
    project.write(
      'script',
      `node job.cjs >/dev/null &
      test-orphan-guard run --quiet sh -c '${project.leak('daemon').join(' ')}; echo done' | (cat; echo neighbour); echo after`,
    );
    expect(await (await project.terminal()).enter('sh script')).toBe('done\nneighbour\nafter');
    expect([isAlive(await project.pid('job.cjs')), isAlive(await project.pid('daemon'))]).toEqual([true, false]);
  });

  test('terminal modes that the command set stay set', async ({ project, needs }) => {
    needs('tmux');
    const terminal = await project.terminal();
    expect(await terminal.enter('test-orphan-guard run stty intr ^G; stty -a')).toContain('intr = ^G');
  });

  test.for(['', '</dev/null'])('a run under nohup %s outlives its terminal', async (stdin, { project, needs }) => {
    needs('tmux', 'nohup');
    project.script('long.cjs', NOTES_SIGNALS);
    project.script('other.cjs');
    const terminal = await project.terminal();
    terminal.type(`nohup test-orphan-guard run node long.cjs ${stdin} & node other.cjs`);
    const [long, other] = [await project.pid('long.cjs'), await project.pid('other.cjs')];
    terminal.close();
    await survivorsOf([other]);
    signalOwn(processOf(long).ppid, 'SIGUSR2');
    expect(await eventually(() => project.read('log'))).toBe('SIGUSR2 ');
  });
});
