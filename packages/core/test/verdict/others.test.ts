import { describe, expect, test } from 'vitest';
import { contextOf, FILE, HELD, HOUR, killedIn, NULL, proc, SHELL, TERMINAL, verdictsOf } from './world';

const VITE = 'node /app/node_modules/.bin/vite';
const MCP = 'node /app/node_modules/.bin/mcp-server-git';
const IDE = proc(60, ['/Applications/Visual Studio Code.app/Contents/MacOS/Code']);
const listening = { ports: [5173] };

const kindOf = (line, options) => {
  const process = proc(100, line);
  return contextOf([process], options).identity(process)?.pattern.kind;
};

test.for([
  ['9333', 'suspect'],
  ['0', 'kill'],
])('a detached browser with --remote-debugging-port=%s gets the verdict %s', ([port, action]) => {
  const browser = proc(100, `chromium --headless --remote-debugging-port=${port}`, {
    io: NULL,
    net: { ports: [9333] },
  });
  expect(verdictsOf([browser])).toMatchObject([{ action }]);
});

describe('kinds', () => {
  test.for([
    [MCP, 'mcp'],
    ['/usr/bin/node-22 --test', 'test'],
    ['node /x/node_modules/@modelcontextprotocol/server-everything/dist/index.js', 'mcp'],
    ['node /x/cli.js mcp', 'mcp'],
    ['python3.12 -m mcp_server_fetch', 'mcp'],
    ['docker run -i --rm mcp/github', 'mcp'],
    [VITE, 'dev-server'],
    ['node /a/node_modules/.bin/next dev', 'dev-server'],
    ['node /a/node_modules/.bin/expo start', 'dev-server'],
    ['node /a/node_modules/react-scripts/scripts/start.js', 'dev-server'],
    ['esbuild a.js --watch=forever', 'dev-server'],
    ['chromium --headless=new', 'browser'],
    ['firefox -headless', 'browser'],
    ['chrome --remote-debugging-port=0 --user-data-dir=/x/puppeteer_dev_chrome_profile-a', 'browser'],
    ['ffprobe a.mp4', 'media'],
    ['tail -n 5 -F log', 'watcher'],
    ...[
      ...['astro dev', 'nuxt dev', 'storybook dev', 'wrangler dev', 'http-server', 'nodemon app.js', 'tsx watch a.ts'],
      ...['tsc --watch', 'vite build --watch'],
    ].map((line) => [`node /a/node_modules/.bin/${line}`, 'dev-server']),
    ['node --watch app.js', 'dev-server'],
    ['workerd serve --binary', 'dev-server'],
    ['node /a/node_modules/.bin/karma start', 'test'],
    ['node /a/node_modules/.bin/cypress run', 'test'],
    ['python3 -m pytest tests', 'test'],
    ['go test ./...', 'test'],
    ['/tmp/go-build1/b001/store.test -test.timeout=10m0s', 'test'],
    ['/a/target/debug/deps/store-1a2b', 'test'],
    ['chromedriver --port=9515', 'browser'],
    ['firefox --marionette', 'browser'],
    ['node /a/node_modules/.bin/mcp-search', 'mcp'],
    ['node /a/cli.js --mcp', 'mcp'],
    ['claude mcp serve', 'mcp'],
    ['claude mcp list', undefined],
    ['node /a/node_modules/.bin/astro build', undefined],
    ['node /a/node_modules/.bin/tsc', undefined],
    ['node app.js --watch', undefined],
    ['go build', undefined],
    ['/sbin/tap up', undefined],
    ['node /a/node_modules/.bin/vite build', undefined],
    ['node /a/node_modules/.bin/next build', undefined],
    ['node mcpanel/main.js', undefined],
    ['node app.js --test', undefined],
    ['node jest.js', undefined],
    ['node train.js --dataset mcp', undefined],
    ['chrome --remote-debugging-port=9222', undefined],
    ['less mcp', undefined],
    ['tail log', undefined],
    [['node', 'agent.js', 'restart next dev and the mcp server'], undefined],
  ])('%s is %s', ([line, kind]) => {
    expect(kindOf(line)).toBe(kind);
  });

  test.for([
    ['node /tools/index.js --root /', 'node /tools/index.js --root /', true],
    ['node /tools/index.js --root /', 'node /tools/index.js --migrate', false],
    ['npx -y @acme/weather@1.2', 'node /n/_npx/1/node_modules/.bin/weather', true],
    ['uvx weather==2', '/c/bin/python /c/bin/weather', true],
    ['node index.js', 'node /other/index.js', false],
    ['node server.js', 'node server.js', false],
    ['node server.js', 'node server.js', true, '/app'],
    ['node server.js', 'node server.js', false, '/other'],
    ['python3 -m main', 'python3 -m main', false],
    ['python3 -m main', 'python3 -m main', false, '/other'],
    ['python3 -m main', 'python3 -m main', true, '/app'],
    ['npm run server', 'npm run server', false],
    ['npm run server', 'node /a/node_modules/.bin/server', false],
    ['npm run server', 'npm run server', true, '/app'],
    ['docker run -i acme/db', 'docker run -i acme/db', true],
    ['docker run -i acme/db', 'docker compose up', false],
  ])('the config entry `%s` and the process `%s`: %s', ([configured, line, isServer, folder]) => {
    const mcpServers = [{ client: 'Cursor', name: 'x', argv: configured.split(' '), folder }];
    expect(kindOf(line, { mcpServers })).toBe(isServer ? 'mcp' : undefined);
  });

  test.for([
    [IDE.argv, true],
    ['/usr/share/cursor/cursor', true],
    [
      '/h/.vscode-server/cli/servers/Stable-1/server/node /h/.vscode-server/cli/servers/Stable-1/server/out/server-main.js',
      true,
    ],
    ['/h/.local/share/claude/versions/2.1.196', true],
    ['2.1.196', true],
    ['/opt/idea/bin/idea', true],
    ['/System/Library/CursorUIViewService', false],
    ['/usr/share/code/code --type=utility', false],
    ['vim /usr/share/code/code', false],
  ])('%s is an IDE or agent: %s', ([line, isHost]) => {
    expect(contextOf([proc(60, line)]).runningHost() !== undefined).toBe(isHost);
  });
});

describe('MCP servers', () => {
  test('one whose stdin is closed is killed with its launchers, whatever IDE runs', () => {
    const chain = [
      proc(100, 'npm exec mcp-server-git'),
      proc(101, ['sh', '-c', 'x'], { ppid: 100 }),
      proc(102, MCP, { ppid: 101 }),
    ];
    expect(verdictsOf([IDE, ...chain])).toMatchObject([{ rule: 'lost-mcp', processes: chain }]);
  });

  test("a configured one in an app's bundle, or an agent's own, is killed only once its stdin has closed", () => {
    const bundled = '/Applications/Notes.app/Contents/MacOS/notes-server';
    const options = { mcpServers: [{ client: 'Codex', name: 'notes', argv: [bundled] }] };
    const table = (io) => [proc(100, bundled, { io }), proc(101, 'claude mcp serve', { io })];
    expect([killedIn(table(undefined), options), killedIn(table(NULL), options), killedIn(table(undefined))]).toEqual([
      [100, 101],
      [],
      [101],
    ]);
  });

  test.for([
    ['has /dev/null as stdin', { io: NULL }],
    ['is still connected', { io: HELD }],
    ['has a live parent that closed its stdin', { ppid: 60 }],
    ['serves a client over TCP', { net: { ...listening, clients: [0] } }],
    ['listens on a socket file', { net: { listensOnUnixSocket: true } }],
  ])('one that %s is not', ([, more]) => {
    expect(killedIn([IDE, proc(100, MCP, more)])).toEqual([]);
  });
});

describe('scores', () => {
  test('the five signals add up', () => {
    const scoreOf = (more, ...others) => verdictsOf([...others, proc(100, VITE, more)])[0].score;
    expect([
      scoreOf({}),
      scoreOf({}, IDE),
      scoreOf({ net: listening }),
      scoreOf({ ageSeconds: 25 * HOUR }),
      scoreOf({ hasTerminal: true }),
    ]).toEqual([0.85, 0.55, 1.05, 1.1, 0.7]);
  });

  test('it kills from the threshold on', () => {
    expect(killedIn([IDE, proc(100, VITE)], { settings: { threshold: 0.55 } })).toEqual([100]);
    expect(verdictsOf([IDE, proc(100, VITE)])).toMatchObject([{ action: 'suspect' }]);
  });

  test('no score kills while the owner lives', () => {
    const table = [
      proc(90, 'some-host', { ppid: SHELL }),
      proc(100, VITE, { ppid: 90, io: NULL, ageSeconds: 25 * HOUR, net: listening }),
    ];
    expect(verdictsOf(table)).toMatchObject([{ action: 'suspect', score: 0.9 }]);
  });

  test.for([
    ['a controlling terminal', [proc(100, VITE, { hasTerminal: true })], 'terminal is still open'],
    ['a stream on a terminal', [proc(100, VITE, { io: TERMINAL })], 'terminal is still open'],
    ['a held socket', [proc(100, VITE, { io: HELD })], 'still reads its output'],
    [
      'a held pipe',
      [proc(100, VITE, { io: { type: 'pipe', connected: true, holders: [SHELL] } })],
      'still reads its output',
    ],
    ['a client', [proc(100, VITE, { net: { ...listening, clients: [0] } })], 'client is connected'],
    [
      "a child's client",
      [proc(100, VITE), proc(101, 'worker', { ppid: 100, net: { ...listening, clients: [0] } })],
      'client is connected',
    ],
    ['a log file', [proc(100, VITE, { io: FILE })], 'logs to a file'],
    ['a conversion', [proc(100, 'ffmpeg -i a.mov b.mp4')], 'converts a file'],
    ['an input through a pipe', [proc(100, 'ffmpeg -i - b.mp4')], 'fed through a pipe'],
    ['a set length', [proc(100, 'ffmpeg -f x11grab -i :0 -t 60 b.mp4')], 'set length'],
    ['a set number of frames', [proc(100, 'ffmpeg -f lavfi -i testsrc -frames:v 9 b.mp4')], 'set length'],
    ['discarded output', [proc(100, VITE, { io: NULL })], 'background on purpose'],
    ['a deleted log', [proc(100, VITE, { io: { type: 'gone' } })], 'background on purpose'],
    [
      'a detached job',
      [proc(99, 'make pdf', { io: NULL }), proc(100, 'chromium --headless', { ppid: 99, io: NULL })],
      'background on purpose',
    ],
    [
      "a sibling's client under one task runner",
      [
        proc(99, 'turbo dev'),
        proc(100, VITE, { ppid: 99 }),
        proc(101, 'api', { ppid: 99, net: { ...listening, clients: [0] } }),
      ],
      'client is connected',
    ],
    ['listening while an IDE runs', [IDE, proc(100, VITE, { io: NULL, net: listening })], 'may use it later'],
    ['unreadable streams', [proc(100, VITE, { connections: undefined })], 'could not be read'],
  ])('%s is a sign of use', ([, table, reason]) => {
    expect(verdictsOf(table)).toMatchObject([
      { action: 'suspect', reasons: expect.arrayContaining([expect.stringContaining(reason)]) },
    ]);
  });

  test.for([
    ['discarded output, once it is overdue', [proc(100, VITE, { io: NULL, ageSeconds: 25 * HOUR })]],
    ['a terminal that has hung up', [proc(100, VITE, { io: { type: 'hung-up' } })]],
    ['a recording', [proc(100, 'ffmpeg -f x11grab -i :0 out.mp4')]],
    ['listening into a broken pipe while an IDE runs', [IDE, proc(100, VITE, { net: listening })]],
    [
      "its own child's connection and streams",
      [proc(100, VITE, { net: { ...listening, clients: [101] } }), proc(101, 'esbuild', { ppid: 100, io: HELD })],
    ],
  ])('%s is none', ([, table]) => {
    expect(killedIn(table)).toContain(100);
  });

  test('kill_overdue ends the shelter of a log file once it is overdue', () => {
    const logging = (ageSeconds) => [proc(100, VITE, { io: FILE, ageSeconds })];
    const settings = { killOverdue: true };
    expect([
      killedIn(logging(25 * HOUR), { settings }),
      killedIn(logging(HOUR), { settings }),
      killedIn(logging(25 * HOUR)),
    ]).toEqual([[100], [], []]);
  });

  test('a retitled webpack counts only while it listens', () => {
    expect([killedIn([proc(100, 'webpack')]), killedIn([proc(100, 'webpack', { net: listening })])]).toEqual([
      [],
      [100],
    ]);
  });

  test('ten identical servers under one parent are suspects, and nine are not', () => {
    const actions = (length) =>
      verdictsOf([IDE, ...Array.from({ length }, (_, index) => proc(100 + index, MCP, { ppid: 60 }))]).map(
        ({ action }) => action,
      );
    expect([actions(9), actions(10)]).toEqual([Array(9).fill('keep'), Array(10).fill('suspect')]);
  });
});
