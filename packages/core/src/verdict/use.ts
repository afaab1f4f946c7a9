import type { Stream } from '../platform/types';
import type { Case } from './case';
import type { Observed } from './types';

type StreamName = 'stdin' | 'stdout' | 'stderr';

const OUTPUT: StreamName[] = ['stdout', 'stderr'];
const ALL_STREAMS: StreamName[] = ['stdin', ...OUTPUT];

export const isBroken = (stream: Stream | undefined): boolean => stream?.connected === false;

export const UNREADABLE_STREAMS = 'its streams could not be read';

function streamsOf(processes: Observed[], names: StreamName[]): Stream[] {
  return processes.flatMap(({ connections }) => (connections ? names.map((name) => connections[name]) : []));
}

/** Whether a process outside the tree holds the other end of one of these streams. Undefined if one is unreadable. */
function isHeld({ chain, tree }: Case, processes: Observed[], names: StreamName[]): boolean | undefined {
  const pids = new Set([...chain, ...tree].map(({ pid }) => pid));
  let unknown = processes.some(({ connections }) => !connections);
  for (const process of processes) {
    for (const { type, connected, holders } of streamsOf([process], names)) {
      if (holders?.some((pid) => !pids.has(pid))) return true;
      // Linux does not tell who holds a socket. One that the top does not have was made inside the tree.
      if (holders || (type === 'socket' && process !== chain[0])) continue;
      if (connected) return true;
      if (type === 'unknown' || (connected === undefined && (type === 'pipe' || type === 'socket'))) unknown = true;
    }
  }
  return unknown ? undefined : false;
}

/** Where a whole run's output still goes, or that this is unknown. Undefined if it goes nowhere. */
export function outputInUse(subject: Case): string | undefined {
  const types = streamsOf(subject.chain, OUTPUT).map(({ type }) => type);
  if (types.includes('file')) return 'its output goes to a file';
  if (types.includes('terminal')) return 'its output goes to a terminal';
  const held = isHeld(subject, subject.chain, OUTPUT);
  return held ? 'a live process reads its output' : held === undefined ? UNREADABLE_STREAMS : undefined;
}

const LIVE_FORMATS = /^(lavfi|x11grab|avfoundation|v4l2|video4linux2|alsa|pulse|jack|kmsgrab|fbdev|gdigrab|dshow)$/;

const LIVE_INPUT = /^(\/dev\/(?!shm\/)|(rt[ms]ps?|udp|rtp|srt|tcp):)/;

/** A conversion ends by itself and its result is wanted. A recording never ends. */
function convertsFile({ scene, subject, identity }: Case): boolean {
  if (identity?.pattern.kind !== 'media') return false;
  const { name, args } = scene.program(subject);
  if (name === 'ffprobe' || name === 'rec') return false;
  if (name === 'sox')
    return !args.some((word) => ['-d', '--default-device', '-n', 'alsa', 'coreaudio', 'pulseaudio'].includes(word));
  if (name !== 'ffmpeg') return true;
  let format = '';
  return args.some((word, index) => {
    if (word === '-f') format = args[index + 1] ?? '';
    if (word !== '-i') return false;
    const input = args[index + 1] ?? '';
    const isStdin = /^(-$|pipe:)/.test(input);
    const isLive =
      LIVE_FORMATS.test(format) || (isStdin ? subject.connections?.stdin.type !== 'file' : LIVE_INPUT.test(input));
    format = '';
    return !isLive;
  });
}

export const portsOf = ({ tree }: Case): number[] =>
  [...new Set(tree.flatMap(({ connections }) => connections?.ports ?? []))].sort((a, b) => a - b);

/** Every sign that somebody still uses the tree. A fact that could not be read counts as one. */
export function signsOfUse(subject: Case, overdue: boolean): string[] {
  const { scene, chain, tree } = subject;
  const all = [...new Set([...chain, ...tree])];
  const pids = new Set(all.map(({ pid }) => pid));
  const signs: string[] = [];

  const onTerminal = streamsOf(all, ALL_STREAMS).some(({ type }) => type === 'terminal');
  if (onTerminal || all.some(({ hasTerminal }) => hasTerminal)) signs.push('it has a live terminal');

  const held = isHeld(subject, all, ALL_STREAMS);
  if (held !== false)
    signs.push(held ? 'a live process holds the other end of one of its streams' : UNREADABLE_STREAMS);

  const clients = all.flatMap(({ connections }) => connections?.clients ?? []);
  if (clients.some((pid) => !pids.has(pid))) signs.push('a client is connected');

  if (!(scene.settings.killOverdue && overdue)) {
    if (streamsOf(all, OUTPUT).some(({ type }) => type === 'file')) signs.push('it logs to a file');
    if (convertsFile(subject)) signs.push('it converts a file');
  }

  const host = portsOf(subject).length > 0 ? scene.runningHost() : undefined;
  if (host && !streamsOf(chain, OUTPUT).some(isBroken))
    signs.push(`it listens while ${host} runs, which may use it later`);
  return signs;
}
