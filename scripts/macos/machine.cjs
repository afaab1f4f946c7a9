// What a Mac would show of one scratch folder's processes, read from Linux's /proc.

const { spawnSync } = require('node:child_process');
const { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync } = require('node:fs');
const { basename, dirname } = require('node:path');

const SCRATCH = dirname(process.env.HOME ?? '/nowhere/home');
const ADOPTERS = /^(systemd|tini|docker-init|Relay\(\d+\))$/;
/** In /usr/bin here, and installed by the user there. Apple's own programs have their environment withheld. */
const NOT_APPLES = /^(node|python|ffmpeg|ffprobe|tmux|fish|chrom)/;

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const read = (path) => attempt(() => readFileSync(path, 'utf8')) ?? '';
const link = (path) => attempt(() => readlinkSync(path)) ?? '';

const BASH_3 = attempt(() => realpathSync(`${__dirname}/../../.macos/bin/sh`));

function readProcess(pid) {
  const [, name, rest] = /^\d+ \((.*)\) (.*)/s.exec(read(`/proc/${pid}/stat`)) ?? [];
  if (!rest) return undefined;
  const fields = rest.split(' ');
  const [line, environ, program] = [
    read(`/proc/${pid}/cmdline`),
    read(`/proc/${pid}/environ`),
    link(`/proc/${pid}/exe`),
  ];
  const isSystems = /^\/(usr\/)?s?bin\//.test(program) && !NOT_APPLES.test(basename(program));
  const isApples = isSystems || program === BASH_3;
  const cwd = link(`/proc/${pid}/cwd`);
  return {
    pid,
    name,
    program,
    cwd,
    state: fields[0].replace('t', 'T'),
    ppid: Number(fields[1]),
    pgid: Number(fields[2]),
    hasTerminal: fields[4] !== '0',
    cpuSeconds: (Number(fields[11]) + Number(fields[12])) / 100,
    nice: Number(fields[16]),
    ticks: Number(fields[19]),
    rssKibibytes: Number(fields[21]) * 4,
    uid: Number(/Uid:\s+\d+\s+(\d+)/.exec(read(`/proc/${pid}/status`))?.[1] ?? 0),
    // ps stops at two NULs in a row, and a rewritten title is padded with them.
    argv: line.split('\0\0')[0].split('\0').filter(Boolean),
    environment: isApples || line.includes('\0\0') ? [] : environ.split('\0\0')[0].split('\0').filter(Boolean),
    isInScratch: `${cwd}/`.startsWith(`${SCRATCH}/`) || environ.includes(`HOME=${SCRATCH}/`),
  };
}

/** Only the scratch folder's processes and their ancestors, so that tests side by side each have a Mac to themselves. */
function listProcesses() {
  const all = new Map(
    readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? [[Number(name), readProcess(Number(name))]] : [])),
  );
  const isAdopter = (entry) => !entry || entry.pid === 1 || ADOPTERS.test(entry.name);
  const shown = new Set([...all.values()].filter((entry) => entry?.isInScratch || entry?.pid === process.pid));
  for (const entry of all.values()) if (entry?.state === 'Z' && shown.has(all.get(entry.ppid))) shown.add(entry);
  for (const { ppid } of shown) if (!isAdopter(all.get(ppid))) shown.add(all.get(ppid));
  const system = {
    name: 'daemon',
    state: 'S',
    ppid: 1,
    uid: 205,
    cpuSeconds: 0,
    nice: 0,
    ticks: 0,
    rssKibibytes: 2048,
    environment: [],
  };
  return [
    { ...system, pid: 1, ppid: 0, pgid: 1, argv: ['/sbin/launchd'] },
    ...Array.from({ length: 60 }, (_, index) => ({
      ...system,
      pid: 5e6 + index,
      pgid: 5e6 + index,
      argv: ['/usr/libexec/daemon'],
    })),
    ...[...shown]
      .filter(({ pid }) => pid !== 1)
      .map((entry) => ({ ...entry, ppid: isAdopter(all.get(entry.ppid)) ? 1 : entry.ppid })),
  ];
}

const rowsOf = (name) =>
  read(`/proc/net/${name}`)
    .split('\n')
    .slice(1, -1)
    .map((row) => row.trim().split(/\s+/));

/** /proc does not tell a Unix socket's peer. The kernel's sock_diag does, and Perl can ask it. */
const LIST_PEERS = `socket K, 16, 3, 4; send K, pack('LSSLLCCSL5', 40, 20, 0x301, 1, 0, 1, 0, 0, 0xFFFFFFFF, 0, 4, 0, 0), 0;
  while (sysread K, $all, 1 << 20) {
    while (($size, $type) = unpack 'LS', $all) {
      exit if $type != 20;
      ($inode, $attribute, $peer) = unpack 'x20Lx10SL', substr $all, 0, $size, '';
      print "$inode $peer\\n" if $attribute == 2 && $peer;
    }
  }`;
const readPeers = () =>
  new Map(
    String(spawnSync('perl', ['-e', LIST_PEERS]).stdout)
      .split('\n')
      .map((line) => line.split(' ')),
  );

function describeSocket(inode, peers) {
  const unix = rowsOf('unix').find((row) => row[6] === inode);
  if (unix)
    return { t: 'unix', d: `0x${inode}`, n: unix[7] ?? (peers.has(inode) ? `->0x${peers.get(inode)}` : '->(none)') };
  const tcp = [...rowsOf('tcp'), ...rowsOf('tcp6')].find((row) => row[9] === inode);
  if (!tcp) return { t: 'KQUEUE' };
  const [local, remote] = [tcp[1], tcp[2]].map((address) => `127.0.0.1:${Number.parseInt(address.slice(-4), 16)}`);
  const state = { '0A': 'LISTEN', '01': 'ESTABLISHED' }[tcp[3]] ?? 'CLOSE_WAIT';
  return { t: 'IPv4', n: state === 'LISTEN' ? local : `${local}->${remote}`, T: `ST=${state}` };
}

const descriptorsOf = (pid) =>
  (attempt(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((f) => ({
    f,
    target: link(`/proc/${pid}/fd/${f}`),
    writes: Boolean((attempt(() => lstatSync(`/proc/${pid}/fd/${f}`).mode) ?? 0) & 0o200),
  }));

/** A function that gives a process's open files as lsof's fields. */
function openFilesAmong(processes) {
  let ends;
  let peers;
  const isOpen = (target, writes) => {
    ends ??= processes.flatMap(({ pid }) => descriptorsOf(pid));
    return ends.some((end) => end.target === target && end.writes === writes);
  };
  const describe = ({ target, writes }) => {
    const [, kind, inode] = /^(pipe|socket):\[(\d+)\]$/.exec(target) ?? [];
    if (kind === 'socket') {
      peers ??= readPeers();
      return describeSocket(inode, peers);
    }
    if (kind)
      return { t: 'PIPE', d: `0x${inode}${+writes}`, n: isOpen(target, !writes) ? `->0x${inode}${+!writes}` : '' };
    if (target.startsWith('/dev/pts/'))
      return { t: 'CHR', n: target.endsWith('(deleted)') ? '(revoked)' : '/dev/ttys001' };
    if (!target.startsWith('/')) return { t: 'KQUEUE' };
    return { t: target.startsWith('/dev/') ? 'CHR' : 'REG', n: target.replace(/ \(deleted\)$/, '') };
  };
  return ({ pid, cwd }, wants) => [
    ...(cwd && wants('cwd') ? [{ f: 'cwd', t: 'DIR', n: cwd }] : []),
    ...descriptorsOf(pid).flatMap((file) => (file.target && wants(file.f) ? { f: file.f, ...describe(file) } : [])),
  ];
}

module.exports = { SCRATCH, listProcesses, openFilesAmong, read };
