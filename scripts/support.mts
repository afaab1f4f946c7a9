// What the demo, the benchmarks and the storm share. None of it uses the product's own code.

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const ROOT = join(import.meta.dirname, '..');
/** Each after those that it depends on. */
export const PACKAGES = ['trace', 'core', 'agents', 'shell', 'cli'];
export const MACOS_COPY = join(ROOT, '.macos');
/** Holds `sh` and `bash` if the imitation runs with bash 3.2. */
export const MACOS_SHELLS = join(MACOS_COPY, 'bin');
/** The product takes its macOS path: on a Mac, or on Linux against the stand-in of scripts/macos. */
export const isStandIn =
  process.platform === 'linux' && (process.env.MACOS_STAND_IN === '1' || process.argv.includes('--mac'));
export const isLinux = process.platform === 'linux' && !isStandIn;
export const CLI = join(isStandIn ? MACOS_COPY : ROOT, 'packages/cli/dist/test-orphan-guard.js');

export interface Scratch {
  folder: string;
  home: string;
  /** A clean environment whose HOME, and whose reaping, is limited to this scratch folder. */
  env: Record<string, string>;
  remove(): void;
}

export function createScratch(name: string): Scratch {
  const base = realpathSync(mkdtempSync(join(tmpdir(), `orphan-guard-${name}-`)));
  const [folder, home] = [join(base, 'project'), join(base, 'home')];
  for (const path of [folder, home]) mkdirSync(path);
  const PATH = [isStandIn ? MACOS_SHELLS : [], dirname(process.execPath), process.env.PATH].flat().join(':');
  // On a Mac the temporary folder lies behind a link.
  const TMPDIR = join(base, 'tmp');
  mkdirSync(join(base, 'private-tmp'));
  symlinkSync('private-tmp', TMPDIR);
  return {
    folder,
    home,
    env: { PATH, HOME: home, LANG: 'C.UTF-8', TEST_ORPHAN_GUARD_WITHIN: folder, ...(!isLinux && { TMPDIR }) },
    remove: () => rmSync(base, { recursive: true, force: true, maxRetries: 3 }),
  };
}

export interface Listed {
  pid: number;
  ppid: number;
  command: string;
}

const PF_EXITING = 4;

function listFromProc(pids: (number | string)[]): Listed[] {
  return pids.flatMap((name) => {
    try {
      const [state, ppid, , , , , flags] = readFileSync(`/proc/${Number(name)}/stat`, 'utf8')
        .replace(/.*\) /s, '')
        .split(' ');
      const command = readFileSync(`/proc/${name}/cmdline`, 'utf8').replaceAll('\0', ' ').trim();
      // The imitation of macOS finds a process by its folder, which one that is exiting has already let go of.
      const isGone = state === 'Z' || (isStandIn && Number(flags) & PF_EXITING);
      return isGone ? [] : { pid: Number(name), ppid: Number(ppid), command };
    } catch {
      return [];
    }
  });
}

/** The live processes among these, or else of the whole machine. */
export function listProcesses(pids?: number[]): Listed[] {
  if (existsSync('/proc/self/stat')) return listFromProc(pids ?? readdirSync('/proc').filter(Number));
  if (pids?.length === 0) return [];
  const which = pids ? ['-ww', '-p', pids.join()] : ['-axww'];
  const table = spawnSync('ps', [...which, '-o', 'pid=,ppid=,stat=,command='], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  }).stdout;
  return [...table.matchAll(/^ *(\d+) +(\d+) +[^Z\s]\S* +(.*)$/gm)].map(([, pid, ppid, command = '']) => ({
    pid: Number(pid),
    ppid: Number(ppid),
    command,
  }));
}

export const HELPER = /test-orphan-guard-(watchdog|probe|looker|relay)|\/(sweeper|looker)\.js/;

function environmentOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'utf8');
  } catch {
    return '';
  }
}

/** Waits for the product's own helpers of this scratch folder to exit. It ends those that do not, and returns them. */
export async function endHelpersLeft({ home }: Scratch): Promise<string[]> {
  const isOurs = ({ pid, command }: Listed): boolean =>
    HELPER.test(command) && `${command} ${environmentOf(pid)}`.includes(`${dirname(home)}/`);
  if (await until(() => !listProcesses().some(isOurs), 10_000)) return [];
  const left = listProcesses().filter(isOurs);
  for (const { pid } of left) signalOwn(pid);
  return left.map(({ pid, command }) => `${HELPER.exec(command)?.[0]} (pid ${pid})`);
}

export function descendantsOf(pid: number): number[] {
  const table = listProcesses();
  const found = [pid];
  for (const parent of found) found.push(...table.filter(({ ppid }) => ppid === parent).map((child) => child.pid));
  return found.slice(1);
}

/** For a process, or with a negative number a group, that this script started. */
export function signalOwn(pid: number, signal: NodeJS.Signals = 'SIGKILL'): void {
  try {
    if (Math.abs(pid) > 1) process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

/** The condition's first true value, or its last false one when time is up. */
export async function until<T>(condition: () => T | Promise<T>, ms = 20_000): Promise<T> {
  const deadline = Date.now() + ms;
  for (;;) {
    const value = await condition();
    if (value || Date.now() > deadline) return value;
    await sleep(20);
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((done) => server.close(done));
  return port;
}

export const isListening = (port: number): Promise<boolean> =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });

/** mulberry32: the same seed gives the same numbers. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
