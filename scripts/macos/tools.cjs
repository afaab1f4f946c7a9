// Stand-ins for the tools that the product starts on macOS, written after Apple's manuals and sources.
// Files in the scratch folder steer them: `sandboxed` makes ps refuse, `pressure` holds the kernel's pressure level,
// `compressed` the compressor's size, `footprint` the size that top gives every process, `ssh` hides the desktop's jobs,
// and `failures` is the number of calls of ps that are to fail.

const { writeFileSync } = require('node:fs');
const { listProcesses, openFilesAmong, read, SCRATCH } = require('./machine.cjs');

const valueAfter = (args, option) => (args.includes(option) ? args[args.indexOf(option) + 1].split(',') : undefined);
const isSet = (name) => read(`${SCRATCH}/${name}`) !== '';

function ps(args) {
  const failuresLeft = Number(read(`${SCRATCH}/failures`));
  if (failuresLeft > 0) {
    writeFileSync(`${SCRATCH}/failures`, String(failuresLeft - 1));
    throw new Error('ps: Resource temporarily unavailable');
  }
  if (isSet('sandboxed')) throw new Error('ps: Operation not permitted');
  // This is cut to a whole second, and so is each start time. The two together must stay within one.
  const boot = Number(/^btime (\d+)/m.exec(read('/proc/stat'))[1]) + 1;
  const text = (words, { name, state }) =>
    words.join(' ').replaceAll('\n', '\\012') || (state === 'Z' ? '<defunct>' : `(${name})`);
  const cells = {
    tdev: ({ hasTerminal }) => (hasTerminal ? '16/1' : '??'),
    stat: ({ state }) => state,
    lstart({ ticks }) {
      const [day, date, month, year, time] = new Date((boot + ticks / 100) * 1000).toUTCString().split(/,? /);
      return `${day} ${month} ${date} ${time} ${year}`;
    },
    time: ({ cpuSeconds }) => `${Math.floor(cpuSeconds / 60)}:${(cpuSeconds % 60).toFixed(2).padStart(5, '0')}`,
    etime: ({ ticks }) => `0:${Math.max(0, Math.floor(Date.now() / 1000 - boot - ticks / 100))}`,
    ucomm: ({ program, name }) => program?.split('/').pop() || name,
    pcpu: () => 0,
    rss: ({ rssKibibytes }) => rssKibibytes,
    comm: (entry) => text(entry.argv.slice(0, 1), entry),
    command: (entry) =>
      text([...entry.argv, ...(args.includes('-wwE') && entry.argv[0] ? entry.environment : [])], entry),
  };
  const columns = valueAfter(args, '-o').map((name) => name.replace('=', ''));
  return listProcesses()
    .filter(({ pid }) => valueAfter(args, '-p')?.includes(String(pid)) ?? true)
    .map((entry) => columns.map((name) => cells[name]?.(entry) ?? entry[name]).join(' '));
}

function lsof(args) {
  const all = listProcesses().filter(({ cwd }) => cwd);
  const filesOf = openFilesAmong(all);
  const port = args.find((word) => word.startsWith('-iTCP'))?.slice(5);
  return all
    .filter(({ pid }) => valueAfter(args, '-p')?.includes(String(pid)) ?? true)
    .flatMap((entry) => {
      const files = filesOf(entry, (fd) => valueAfter(args, '-d')?.includes(fd) ?? true).filter(
        ({ n, T }) => port === undefined || (args.includes('-sTCP:LISTEN') ? T === 'ST=LISTEN' && n.endsWith(port) : T),
      );
      const fields = files.flatMap((file) => Object.entries(file).map(([tag, value]) => tag + value));
      return files.length > 0 ? [`p${entry.pid}`, ...fields] : [];
    });
}

/** Whatever started the tests stands for the terminal app. */
function launchctl() {
  const isJob = ({ pid, cwd, isInScratch }) => (cwd && !isInScratch) || Number(read(`${SCRATCH}/job`)) === pid;
  const jobs = listProcesses().filter((entry) => entry.ppid === 1 && isJob(entry));
  const desktop = ['-\t0\tcom.apple.Finder', ...jobs.map(({ pid }) => `${pid}\t0\tapplication.com.apple.Terminal.1.2`)];
  return ['PID\tStatus\tLabel', ...(isSet('ssh') ? [] : desktop)];
}

function sysctl(args) {
  const kibibytes = (name) => Number(new RegExp(`${name}: +(\\d+)`).exec(read('/proc/meminfo'))[1]);
  const values = {
    'hw.memsize': kibibytes('MemTotal') * 1024,
    'kern.memorystatus_level': Math.floor((100 * kibibytes('MemAvailable')) / kibibytes('MemTotal')),
    'kern.memorystatus_vm_pressure_level': read(`${SCRATCH}/pressure`) || 1,
    'vm.compressor_bytes_used': read(`${SCRATCH}/compressed`) || 0,
    'kern.bootsessionuuid': read('/proc/sys/kernel/random/boot_id').trim(),
  };
  return args.slice(1).map((name) => values[name]);
}

const top = () => [
  'PID    MEM',
  ...listProcesses().map(({ pid, rssKibibytes }) => `${pid}  ${read(`${SCRATCH}/footprint`) || `${rssKibibytes}K`}+`),
];

module.exports = {
  '/bin/ps': ps,
  '/usr/sbin/lsof': lsof,
  '/bin/launchctl': launchctl,
  '/usr/sbin/sysctl': sysctl,
  '/usr/bin/top': top,
  '/usr/bin/pgrep': () => [],
};
