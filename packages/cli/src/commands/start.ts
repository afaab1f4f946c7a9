import { spawn } from 'node:child_process';
import { KEEP_VARIABLE, RUN_VARIABLE, TEST_VARIABLES } from '@test-orphan-guard/core/catalog';
import { GuardError, messageOf } from '@test-orphan-guard/core/errors';
import { Daemon, findDaemon } from '@test-orphan-guard/core/monitor';
import { resolveWithin } from '@test-orphan-guard/core/reaper';
import { applyVariables, DEFAULT_SETTINGS, loadConfig } from '@test-orphan-guard/core/settings';
import { stateFolder } from '@test-orphan-guard/core/state';
import { daemonArguments } from '../daemon-arguments';
import { print } from '../output/print';
import { warn } from '../output/say';

interface StartOptions {
  foreground?: boolean;
  dryRun?: boolean;
  within?: string;
}

/** Resolves once the new process has become the daemon, or has given way to another. */
async function startInBackground(dryRun: boolean, within: string | undefined): Promise<{ pid?: number; said: string }> {
  // The daemon is nobody's leftover, even if a test or a guarded run started it.
  const dropped = [RUN_VARIABLE, ...TEST_VARIABLES, 'NODE_OPTIONS'];
  const inherited = Object.entries(process.env).filter(([name]) => !dropped.includes(name));
  const child = spawn(
    process.execPath,
    [...daemonArguments(), ...(dryRun ? ['--dry-run'] : []), ...(within ? ['--within', within] : [])],
    {
      cwd: '/',
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...Object.fromEntries(inherited), GUARD_STATE_DIR: stateFolder(), [KEEP_VARIABLE]: '1' },
    },
  );
  let said = '';
  child.stderr.on('data', (text) => {
    said += text;
  });
  await new Promise((resolve) => {
    child.stdout.once('data', resolve);
    child.on('close', resolve).on('error', resolve);
  });
  child.stdout.destroy();
  child.stderr.destroy();
  child.unref();
  return { pid: child.pid, said: said.trim().split('\n').at(-1)?.replace('test-orphan-guard: ', '') ?? '' };
}

export async function start({ foreground, dryRun = false, ...options }: StartOptions): Promise<void> {
  // Unlike the config, a variable cannot be mended while the daemon runs.
  applyVariables(DEFAULT_SETTINGS, process.env);
  const within = resolveWithin(options.within);
  const report = (pid: number, isNew: boolean): void =>
    print(isNew ? `The daemon is running (pid ${pid}).` : `The daemon is already running (pid ${pid}).`);
  const running = findDaemon();
  if (running && ((dryRun && !running.report.dryRun) || (within && within !== running.report.within))) {
    throw new GuardError(`the daemon is already running (pid ${running.pid}) without these options; stop it first`);
  }
  if (running) return report(running.pid, false);
  await loadConfig().catch((error) => warn(`nothing is killed until this is mended: ${messageOf(error)}`));

  if (foreground) {
    const daemon = new Daemon({ dryRun, within });
    const winner = await daemon.stand();
    report(winner, winner === process.pid);
    if (winner === process.pid) await daemon.run();
    return;
  }
  const { pid, said } = await startInBackground(dryRun, within);
  const started = findDaemon();
  if (!started) throw new GuardError(`the daemon did not start: ${said || 'it gave no reason'}`);
  report(started.pid, started.pid === pid);
}
