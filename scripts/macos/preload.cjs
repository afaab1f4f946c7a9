// Makes one process of the product see a Mac: no /proc, and stand-ins for ps, lsof, launchctl, sysctl and top.
// It imitates neither kqueue nor libuv's way of spawning, so passing here is not having run on a Mac.

const childProcess = require('node:child_process');
const fs = require('node:fs');
const { SCRATCH } = require('./machine.cjs');
const tools = require('./tools.cjs');

const { spawn, spawnSync } = childProcess;
const { appendFileSync, fstatSync, readFileSync, readlinkSync } = fs;

const STARTED_AT = Date.now() - process.uptime() * 1000;

Object.defineProperty(process, 'platform', { value: 'darwin' });

for (const name of ['existsSync', 'openSync', 'readFileSync', 'readdirSync', 'readlinkSync', 'statSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) =>
    real(!isAnswering && /^\/(proc|sys)(\/|$)/.test(path) ? '/not-on-a-mac' : path, ...rest);
}

// A kqueue reads as a FIFO without permissions.
fs.fstatSync = (fd, ...rest) => {
  const stats = fstatSync(fd, ...rest);
  if (readlinkSync(`/proc/self/fd/${fd}`).startsWith('anon_inode:')) stats.mode = fs.constants.S_IFIFO;
  // Linux stamps a pipe with the clock's last tick, and macOS with the exact time.
  if (stats.isFIFO() && stats.ctimeMs > STARTED_AT - 10 && fd > 2 && fd < 20) stats.ctimeMs += 10;
  return stats;
};

let isAnswering = false;

function answer(program, args) {
  isAnswering = true;
  try {
    if (fs.existsSync(`${SCRATCH}/calls`))
      appendFileSync(`${SCRATCH}/calls`, `${Date.now()} ${program} ${args.join(' ')}\n`);
    return { stdout: `${tools[program](args).join('\n')}\n` };
  } catch (error) {
    return { stdout: '', stderr: error.message };
  } finally {
    isAnswering = false;
  }
}

// Each call starts a real child, so that its SIGCHLD is real too.
childProcess.spawnSync = (program, args, options) =>
  tools[program]
    ? { ...spawnSync('/bin/sh', ['-c', ':'], options), ...answer(program, args) }
    : spawnSync(program, args, options);

childProcess.spawn = (program, args, options) => {
  // pidusage's call.
  if (program === 'ps') return spawn('printf', ['HEADING\\n%s', answer('/bin/ps', args).stdout], options);
  // macOS does not hand a script without a #! line to the shell.
  const isBareScript =
    program.includes('/') && fs.statSync(program).size < 4096 && !/^(#!|.ELF)/s.test(readFileSync(program, 'latin1'));
  if (isBareScript) throw Object.assign(new Error('spawn ENOEXEC'), { code: 'ENOEXEC' });
  return spawn(program, args, options);
};
