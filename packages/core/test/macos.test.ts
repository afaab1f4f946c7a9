import { describe, expect, test } from 'vitest';
import { findHolders, hasInputThatCanBlock, parseOpenFiles, toConnections } from '../src/platform/macos/lsof';
import { parseFootprints } from '../src/platform/macos/memory';
import { showsPerson } from '../src/platform/macos/people';
import { createPlace } from '../src/platform/macos/place';
import { createMacPlatform } from '../src/platform/macos/platform';
import { parseColumn, parseInherited, parseJobs, parseTable, splitCommand } from '../src/platform/macos/ps';
import { scanTrees } from '../src/reaper/reap';
import { DEFAULT_SETTINGS } from '../src/settings/settings';

// These samples are written after Apple's manuals and sources. None was captured on a Mac.
const TABLE = `    1     0     1     0  0 ??       Ss   Wed Jul 29 15:37:10 2026     754:02.31  20032 /sbin/launchd
  501     1   501   501  0 ??       S    Sun Aug  2 01:02:03 2026       0:01.50 102400 /Applications/Visual Studio Code.app/Contents/MacOS/Code --a b
  502   501   502   501  0 ttys003  TX+  Sun Aug  2 01:02:04 2026       0:00.01    512 node /Users/a/My App/node_modules/.bin/vite --host
  503   501   502    -2  0 ??       Z    Sun Aug  2 01:02:05 2026       0:00.00      0 <defunct>
`;
const PROGRAMS = '    1 /sbin/launchd\n  501 /Applications/Visual Studio Code.app/Contents/MacOS/Code\n  502 node\n';

describe('ps', () => {
  test('rows', () => {
    expect(parseTable(TABLE, parseColumn(PROGRAMS), Date.UTC(2026, 7, 2, 1, 3, 3))).toMatchObject([
      { pid: 1, name: 'launchd', cpuSeconds: 45_242.31, rssBytes: 20_032 * 1024, hasTerminal: false },
      { uid: 501, ageSeconds: 60, argv: ['/Applications/Visual Studio Code.app/Contents/MacOS/Code', '--a', 'b'] },
      {
        state: 'stopped',
        traced: true,
        hasTerminal: true,
        argv: ['node', '/Users/a/My App/node_modules/.bin/vite', '--host'],
      },
      { state: 'zombie', argv: [] },
    ]);
  });

  test('a row in another language is no row', () => {
    expect(
      parseTable(
        '    1     0     1     0  0 ??  Ss   Mi. 29 Juli 15:37:10 2026  0:00.01  20032 /sbin/launchd',
        new Map(),
        0,
      ),
    ).toBeUndefined();
  });

  test.for([
    ['npm exec @a/b', 'npm exec @a/b', ['npm', 'exec', '@a/b']],
    ['/My Tools/node test/a.js', '/My Tools/node', ['/My Tools/node', 'test/a.js']],
    ['node /bin/sh test/a.js', 'node', ['node', '/bin/sh', 'test/a.js']],
    ['(launchd)', undefined, []],
  ])('the command %s', ([command, program, argv]) => {
    expect(splitCommand(command, program)).toEqual(argv);
  });

  test('an environment follows the arguments, and an argument is not mistaken for it', () => {
    const command = 'node a.js VITEST=true';
    expect(parseInherited(`${command} SECRET=x NODE_OPTIONS=-r a --b=c PWD=/My App`, command)).toEqual({
      variables: { NODE_OPTIONS: '-r a --b=c', PWD: '/My App' },
      isWhole: false,
    });
    expect(parseInherited(`${command} HOME=/a PATH=/b`, command)).toEqual({ variables: {}, isWhole: true });
    expect([parseInherited(command, command), parseInherited('another program', command)]).toEqual([
      { variables: {}, withheld: true },
      {},
    ]);
  });

  test('launchctl list', () => {
    expect(parseJobs('PID\tStatus\tLabel\n-\t0\tcom.idle\n3362\t0\torg.nixos.xquartz.startx\n77\t-9\tcom.b\n')).toEqual(
      { pids: [3362, 77], isComplete: false },
    );
    expect(parseJobs('9\t0\tapplication.com.apple.Terminal.1.2\n').isComplete).toBe(true);
  });

  test('top', () => {
    const output = 'Processes: 512 total\nPID    MEM\n501    212M+\n77*    1024K \n9      2G-\n';
    expect([...parseFootprints(output)]).toEqual([
      [501, 212 * 2 ** 20],
      [77, 2 ** 20],
      [9, 2 ** 31],
    ]);
  });
});

test('lsof', () => {
  const fields = `p501 fcwd tDIR n/app f0 tunix d0xa n->(none) f1 tPIPE d0xb n->0xc f2 tPIPE d0xd n f3 tunix d0xe n->0xf
    f9 tIPv4 n*:3000 TST=LISTEN TQR=0 f10 tIPv6 n[::1]:3000 TST=LISTEN f11 tIPv4 n127.0.0.1:3000->127.0.0.1:50000 TST=ESTABLISHED
    f12 tIPv4 n127.0.0.1:3000->127.0.0.1:50001 TST=ESTABLISHED
    p502 f0 tPIPE d0xc n->0xb f1 tCHR n/dev/ttys003 f2 tREG n/app/log
    f5 tIPv4 n127.0.0.1:50001->127.0.0.1:3000 TST=ESTABLISHED`;
  const all = parseOpenFiles(fields.split(/\s+/).join('\n'));
  expect(toConnections(all.get(501), findHolders(all), '3')).toMatchObject({
    stdin: { type: 'socket', connected: false },
    stdout: { type: 'pipe', connected: true, holders: [502] },
    stderr: { type: 'pipe', connected: false },
    channel: { connected: true },
    ports: [3000],
    clients: [0, 502],
  });
  expect(toConnections(all.get(502), findHolders(all))).toMatchObject({
    stdout: { type: 'terminal' },
    stderr: { type: 'file' },
    ports: [],
  });
});

describe('a table that cannot be trusted', () => {
  const row = (pid) => `${pid} 1 1 501 0 ?? S Sun Aug  2 01:02:03 2026 0:01.50 1 x\n`;
  const pids = [1, process.pid, 7, 8].filter((pid) => pid <= 99_999);
  const answering = (listed, grepped) => (program, args) => {
    if (program.endsWith('pgrep')) return { stdout: grepped.join('\n') };
    return {
      stdout: (args.includes('-ax') ? listed : args[args.indexOf('-p') + 1].split(',').map(Number).concat(process.pid))
        .filter((pid, at, all) => all.indexOf(pid) === at)
        .map(row)
        .join(''),
    };
  };

  test('pgrep and ps -p stand in for a throttled ps -ax', () => {
    expect(
      createMacPlatform(answering([process.pid], pids), 4)
        .list()
        .map(({ pid }) => pid),
    ).toEqual([1, ...new Set([...pids.slice(1), process.pid])]);
  });

  test('it is an error, never an empty machine', () => {
    expect(() => createMacPlatform(answering([], []), 4).list()).toThrow('ps shows only 0 processes');
    expect(() => createMacPlatform(() => ({ stdout: '', failure: 'EPERM' })).list()).toThrow('EPERM');
  });
});

test('a scan through the macOS reader tells an orphan from a launchd job', async () => {
  const lines = {
    1: '/sbin/launchd',
    70: 'node /a/mcp-server.js',
    71: 'node /a/mcp-server.js',
    [process.pid]: 'node reaper.js',
  };
  const column = (suffix) =>
    Object.entries(lines)
      .map(([pid, line]) => `${pid} ${line}${suffix}\n`)
      .join('');
  const files = [70, 71]
    .map((pid) => `p${pid} fcwd n/a f0 tunix n->(none) f1 tunix n->(none) f2 tCHR n/dev/null`)
    .join(' ');
  const execute = (program, args) => {
    if (program.endsWith('launchctl')) return { stdout: '71\t0\tcom.example.server\n-\t0\tcom.apple.Finder\n' };
    if (program.endsWith('lsof')) return { stdout: files.replaceAll(' ', '\n') };
    if (program.endsWith('sysctl')) return { stdout: '8000\n25\n' };
    if (args.includes('-wwE')) return { stdout: column(' HOME=/a') };
    if (args.includes('pid=,comm=')) return { stdout: '' };
    return {
      stdout: column('').replace(
        /^(\d+) /gm,
        (_, pid) =>
          `${pid} ${pid === '1' ? 0 : 1} ${pid} ${process.geteuid()} 0 ?? S Sun Aug  2 01:02:03 2026 0:01.50 1 `,
      ),
    };
  };
  const platform = createMacPlatform(execute, 1);
  expect(
    (await scanTrees({ platform, settings: DEFAULT_SETTINGS, all: true, warn: expect.unreachable })).rows,
  ).toMatchObject([
    { pid: 70, verdict: 'kill', rule: 'lost-mcp' },
    { pid: 71, verdict: 'keep', reasons: ['it is a launchd job'] },
  ]);
  expect([platform.systemMemory(), platform.listeners(80)]).toEqual([
    { totalBytes: 8000, availableBytes: 2000 },
    [70, 71],
  ]);
});

test.for([
  ['an agent that outlived its logout', { uid: 502, argv: ['/usr/sbin/distnoted', 'agent'] }, false],
  ['one whose arguments are hidden', { uid: 502, argv: [] }, false],
  ['a service', { uid: 205, argv: ['/opt/service'] }, false],
  ['a desktop', { uid: 502, argv: ['/System/Library/CoreServices/Finder.app/Contents/MacOS/Finder'] }, true],
  ['a terminal', { uid: 502, argv: ['/usr/libexec/sftp-server'], hasTerminal: true }, true],
  ['a program of their own', { uid: 502, argv: ['node', 'app.js'] }, true],
])('whether %s shows a person at work', ([, row, expected]) => {
  expect(showsPerson({ hasTerminal: false, ...row })).toBe(expected);
});

test.for([
  ['/dev/null', [{ fd: '0', type: 'CHR', name: '/dev/null' }], false],
  ['a terminal', [{ fd: '0', type: 'CHR', name: '/dev/ttys001' }], true],
  ['a pipe with a writer', [{ fd: '0', type: 'PIPE', name: '->0x1' }], true],
  ['a pipe whose writer has gone', [{ fd: '0', type: 'PIPE', name: '' }], false],
  ["its runner's socket", [{ fd: '0', type: 'unix', name: '->0x2' }], false],
  ['a named pipe', [{ fd: '17', type: 'FIFO', name: '/tmp/in' }], true],
])('whether a read of %s can block', ([, files, expected]) => {
  expect(hasInputThatCanBlock(files, [{ fd: '20', type: 'unix', address: '0x2' }])).toBe(expected);
});

test("a boot is known by launchd's start, and by the UUID that earlier releases stored", () => {
  const table = { recent: () => [{ pid: 1, start: 1700 }] };
  const { place, isThisBoot } = createPlace(() => ({ stdout: 'AB-CD\n' }), table);
  expect(place()).toEqual({ boot: '1700', namespace: '' });
  expect(['1700', 'AB-CD', '1600', 'EF-01'].filter(isThisBoot)).toEqual(['1700', 'AB-CD']);
});
