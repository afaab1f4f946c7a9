import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CLI,
  descendantsOf,
  HELPER,
  isLinux,
  type Listed,
  listProcesses,
  ROOT,
  type Scratch,
  signalOwn,
  until,
} from '../support.mts';
import { RESERVED_MEGABYTES } from './budget.mts';
import { INSPECTOR_PORT } from './looks.mts';
import type { Plan } from './plan.mts';

export interface Fault {
  kind: 'leaks' | 'wrong kills' | 'wrong exit codes' | 'open ports' | 'stale files' | 'budget faults';
  detail: string;
}

const GUARD = [process.execPath, CLI, 'run', '--quiet', '--grace', '0.3', '--memory', `${RESERVED_MEGABYTES}M`];
/** A Mac hides perl's environment, so there it is kept by its name. */
const START_KEPT = isLinux ? 'TEST_ORPHAN_GUARD_KEEP=1 perl "$LEAK"' : 'perl ../kept-server';
const HANG_SECONDS = 50;
const CLEAN_WITHIN_MS = 20_000;
/** Time enough for Node to start. */
const BEFORE_LOOK_MS = 1200;
/** How many runs have said, at their limit, what their command was doing. */
export const looks = { answered: 0 };
export const LEAK = join(ROOT, 'test/fixtures/leak.pl');
/** Where the runs make their private folders. */
export const tmpFolderOf = ({ folder }: Scratch): string => join(folder, 'tmp');

/** Every process of a run has the run's folder in its command line. That is all that the storm goes by. */
function writeScripts(folder: string, plan: Plan, isGuarded: boolean): void {
  const leak = (kind: string, name: string): string => `perl "$LEAK" ${kind} "$RUN/${name}"`;
  const startAll = (kinds: string[], prefix: string): string[] => kinds.map((kind) => `${leak(kind, prefix + kind)} &`);
  const wait = `perl -e 'select undef, undef, undef, shift' ${plan.lifeMs === undefined ? HANG_SECONDS : plan.lifeMs / 1000} "$RUN/"`;
  // Guarded or not, dash sits on a SIGINT that comes as it forks until that foreground command ends.
  const interruptibly = plan.ending === 'SIGINT' ? ' & wait $!' : '';
  const innerRun = `${isGuarded ? '"$NODE" "$CLI" run --quiet --grace 0.3' : ''} sh "$RUN/inner.sh"`;
  const inner = [...startAll(plan.innerLeaks ?? [], 'inner-'), wait];
  const outer = [
    ...(plan.hasPrivateTmp && isGuarded ? ['[ ! -e "$TMPDIR/own" ] && mkdir "$TMPDIR/own" || exit 98'] : []),
    // An orphan with a test's marker, which a reap would take if it overlooked that the run is alive.
    `NODE_TEST_CONTEXT=child-v8 ${leak('daemon', 'helper')}`,
    ...(plan.keeps ? [`${START_KEPT} daemon "$RUN-kept"`] : []),
    ...(plan.usesZsh ? [`zsh -fc '${leak('plain', 'fixture')} &'`] : []),
    ...startAll(plan.leaks, ''),
    ...(plan.ending.endsWith('look') ? [`exec "$NODE" --inspect-port=${INSPECTOR_PORT} "$RUN/hang.cjs"`] : []),
    (plan.innerLeaks ? innerRun : wait) + interruptibly,
    ...['helper', 'fixture'].map((name) => `[ ! -s "$RUN/${name}" ] || kill -0 "$(cat "$RUN/${name}")" || exit 99`),
    `exit ${plan.code}`,
  ];
  mkdirSync(folder);
  const hang = `for (const end = Date.now() + ${HANG_SECONDS}e3; Date.now() < end; );`;
  writeFileSync(join(folder, 'hang.cjs'), plan.code > 60 ? hang : `setTimeout(() => {}, ${HANG_SECONDS}e3)`);
  writeFileSync(join(folder, 'inner.sh'), inner.join('\n'));
  writeFileSync(join(folder, 'outer.sh'), outer.join('\n'));
}

function allowedExits({ ending, lifeMs, code }: Plan): (string | number)[] {
  const interrupted = ending.startsWith('SIG') ? ending : ending === 'timeout' || ending === 'look' ? 124 : 'SIGKILL';
  if (ending === 'kill look') return [124, interrupted];
  // Guarded or not, bash 3.2 exits 129 when SIGINT interrupts its `wait`.
  const ofMacShell = ending === 'SIGINT' && !isLinux ? [129] : [];
  return [...(lifeMs === undefined ? [] : [code]), ...(ending === 'itself' ? [] : [interrupted]), ...ofMacShell];
}

/** One listing can miss a process that is forking or in the middle of an exec, so it takes several empty ones. */
async function leftAtDeadline(left: () => Listed[]): Promise<Listed[]> {
  let emptyInARow = 0;
  const isClean = await until(() => {
    emptyInARow = left().length === 0 ? emptyInARow + 1 : 0;
    return emptyInARow === 3;
  }, CLEAN_WITHIN_MS);
  return isClean ? [] : left();
}

export async function playRun(scratch: Scratch, name: string, plan: Plan, isGuarded: boolean): Promise<Fault[]> {
  const folder = join(scratch.folder, name);
  writeScripts(folder, plan, isGuarded);
  const { ending } = plan;
  const limitMs = ending === 'timeout' ? plan.atMs + 1 : ending.endsWith('look') ? BEFORE_LOOK_MS : undefined;
  const atMs = plan.atMs + (ending === 'kill look' ? BEFORE_LOOK_MS : 0);
  const options = [
    ...(limitMs ? ['--timeout', `${limitMs}ms`] : []),
    ...(plan.isTraced ? ['--trace'] : []),
    ...(plan.hasPrivateTmp ? ['--private-tmp'] : []),
  ];
  const guard = isGuarded ? [...GUARD, ...options] : [];
  const caller = ending === 'caller' ? ['sh', '-c', '"$@" & wait', 'caller'] : [];
  const [program = '', ...args] = [...caller, ...guard, 'sh', `${folder}/outer.sh`];
  const env = { ...scratch.env, TMPDIR: tmpFolderOf(scratch), RUN: folder, LEAK, NODE: process.execPath, CLI };
  const child = spawn(program, args, { cwd: folder, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const pid = child.pid as number;
  // A looker names the run's folder too, and exits only once it sees that its process has gone. The storm's end checks helpers.
  const isOfRun = ({ command }: Listed): boolean => command.includes(`${folder}/`) && !HELPER.test(command);
  const left = (): Listed[] => listProcesses().filter(isOfRun);

  child.stderr.on('data', (text) => {
    if (/hang\.cjs:1/.test(text)) looks.answered++;
  });
  const exited = once(child, 'exit');
  const hasBegun = (): boolean => existsSync(`${folder}/helper`) || (child.exitCode ?? child.signalCode) !== null;
  if (plan.waitsForCommand) await until(hasBegun, CLEAN_WITHIN_MS);
  const isOver = await Promise.race([exited, sleep(atMs, false)]);
  if (!isOver && ending !== 'itself' && ((ending !== 'timeout' && ending !== 'look') || !isGuarded)) {
    if (ending === 'kill tree') for (const member of descendantsOf(pid)) signalOwn(member);
    signalOwn(ending === 'kill group' ? -pid : pid, ending.startsWith('SIG') ? (ending as NodeJS.Signals) : 'SIGKILL');
    if (ending === 'caller') for (const stream of [child.stdout, child.stderr]) stream.destroy();
  }
  const [code, signal] = await Promise.race([exited, sleep(CLEAN_WITHIN_MS * 2, ['no exit'], { ref: false })]);

  // A guard that returns by itself has cleaned up already. After any other end, its watchdog gets time.
  const returned = signal === null && ending !== 'caller';
  const leaked = returned || !isGuarded ? left() : await leftAtDeadline(left);
  const faults: Fault[] = leaked.map(({ command }) => ({ kind: 'leaks', detail: command.slice(0, 150) }));
  // A caller's shell reports 0 after `wait`, whatever its job did.
  const allowed = ending === 'caller' ? [0, 'SIGKILL'] : allowedExits(plan);
  if (code === 'no exit') faults.push({ kind: 'budget faults', detail: 'it never ended, as in a jam' });
  else if (!allowed.includes(signal ?? code))
    faults.push({ kind: 'wrong exit codes', detail: `${signal ?? code}, not ${allowed.join(' or ')}` });

  const keptPid = existsSync(`${folder}-kept`) ? Number(readFileSync(`${folder}-kept`, 'utf8')) : 0;
  const kept = listProcesses().filter(({ command }) => command.endsWith(`${folder}-kept`));
  if (keptPid && kept.length === 0 && ending !== 'kill tree')
    faults.push({ kind: 'wrong kills', detail: 'the kept process' });
  for (const own of [...leaked, ...kept]) signalOwn(own.pid);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  return faults.map((fault) => ({ ...fault, detail: `${name} ${JSON.stringify(plan)}: ${fault.detail}` }));
}
