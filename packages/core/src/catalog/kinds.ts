import { DEFAULT_GRACE_MS } from './grace';
import { type Matcher, words } from './match';

export const KINDS = ['test', 'mcp', 'dev-server', 'browser', 'media', 'watcher'] as const;
export type Kind = (typeof KINDS)[number];

export const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT', 'SIGKILL'] as const;
export type StopSignal = (typeof STOP_SIGNALS)[number];

export interface Pattern extends Matcher {
  name: string;
  kind: Kind;
  /** A test process is a whole run unless it is a runner's worker. */
  worker?: boolean;
  /** It counts only while it listens: its title no longer tells a server from a build. */
  listens?: boolean;
  /** Tests are never overdue. */
  overdueMs?: number;
  signal: StopSignal;
  graceMs: number;
}

const HOUR = 3_600_000;

export const KIND_DEFAULTS: Record<Kind, Pick<Pattern, 'overdueMs' | 'signal' | 'graceMs'>> = {
  test: { signal: 'SIGTERM', graceMs: DEFAULT_GRACE_MS },
  mcp: { overdueMs: 4 * HOUR, signal: 'SIGTERM', graceMs: DEFAULT_GRACE_MS },
  'dev-server': { overdueMs: 24 * HOUR, signal: 'SIGTERM', graceMs: 5000 },
  browser: { overdueMs: 2 * HOUR, signal: 'SIGTERM', graceMs: 5000 },
  media: { overdueMs: HOUR, signal: 'SIGTERM', graceMs: 5000 },
  watcher: { overdueMs: 24 * HOUR, signal: 'SIGTERM', graceMs: DEFAULT_GRACE_MS },
};

export const pattern = (kind: Kind, name: string, fields: Partial<Pattern>): Pattern => ({
  name,
  kind,
  ...KIND_DEFAULTS[kind],
  ...fields,
});

const CHROME = [
  ...words('chrome chromium chromium-browser google-chrome* msedge'),
  'google chrome',
  'google chrome for testing',
  'microsoft edge',
];

export const AUTOMATION_PROFILES = words(`
  --user-data-dir=*puppeteer_dev_* --user-data-dir=*playwright_* --user-data-dir=*org.chromium.Chromium.*
  --user-data-dir=/tmp/* --user-data-dir=/private/tmp/* --user-data-dir=/var/folders/*
  --user-data-dir=/private/var/folders/*`);

const MCP_NAMES = words(`
  mcp-server* mcp_server* mcp-remote mcp-proxy *-mcp *_mcp *-mcp-server* *_mcp_server* @*/mcp @*/mcp-server*
  @modelcontextprotocol/server-*`);

/** The first that matches decides, so a worker comes before the runner whose package it shares. */
export const BUILT_IN_PATTERNS: Pattern[] = [
  pattern('test', 'node-test', { interpreters: ['node'], options: ['--test'] }),
  pattern('test', 'tsx-test', { programs: ['tsx'], arguments: ['--test'] }),
  pattern('test', 'vitest-worker', { programs: ['vitest'], paths: ['*/dist/workers/*'], worker: true }),
  pattern('test', 'tinypool-worker', { programs: ['tinypool'], variables: ['VITEST'], worker: true }),
  pattern('test', 'vitest', { programs: ['vitest'] }),
  // vitest up to version 3 rewrites its title to `node (vitest)`, and a worker's to `node (vitest 1)`.
  pattern('test', 'vitest-titled-worker', { programs: ['(vitest'], worker: true }),
  pattern('test', 'vitest-titled', { programs: ['(vitest)'] }),
  pattern('test', 'jest-worker', { programs: ['jest-worker'], worker: true }),
  pattern('test', 'jest', { programs: ['jest', 'jest-cli'] }),
  pattern('test', 'mocha-worker', { programs: ['mocha'], paths: ['*/lib/nodejs/worker.*'], worker: true }),
  pattern('test', 'mocha', { programs: ['mocha', '_mocha'] }),
  pattern('test', 'ava-worker', { programs: ['ava'], paths: ['*/lib/worker/*'], worker: true }),
  pattern('test', 'ava', { programs: ['ava'], interpreters: ['node'] }),
  pattern('test', 'playwright-worker', {
    programs: ['playwright', '@playwright/test'],
    paths: ['*/lib/common/process.js', '*/lib/worker/*'],
    worker: true,
  }),
  pattern('test', 'playwright', { programs: ['playwright', '@playwright/test'], subcommands: ['test'] }),
  pattern('test', 'bun-test', { programs: ['bun'], subcommands: ['test'] }),
  pattern('test', 'deno-test', { programs: ['deno'], subcommands: ['test'] }),
  pattern('test', 'bats', { programs: ['bats', 'bats-exec-*', 'bats-format-*'] }),

  pattern('mcp', 'mcp-server', { programs: MCP_NAMES }),
  pattern('mcp', 'mcp-subcommand', { interpreters: ['node', 'bun', 'deno', 'python'], firstArguments: ['mcp'] }),
  pattern('mcp', 'mcp-docker', {
    programs: ['docker', 'podman'],
    subcommands: ['run'],
    arguments: words('mcp/* docker.io/mcp/* ghcr.io/*-mcp-server ghcr.io/*-mcp-server:*'),
  }),

  pattern('dev-server', 'next', { programs: ['next'], subcommands: ['dev'] }),
  pattern('dev-server', 'next-server', { programs: ['next-server'], variables: ['__NEXT_DEV_SERVER'] }),
  pattern('dev-server', 'vite', { programs: ['vite'], unless: ['build', 'optimize'] }),
  pattern('dev-server', 'webpack-dev-server', { programs: ['webpack-dev-server'] }),
  pattern('dev-server', 'webpack-serve', {
    programs: ['webpack', 'webpack-cli'],
    arguments: words('serve server watch --watch -w'),
  }),
  pattern('dev-server', 'webpack', { programs: ['webpack'], listens: true }),
  pattern('dev-server', 'expo', { programs: ['expo', '@expo/cli'], subcommands: ['start'] }),
  pattern('dev-server', 'react-scripts', { programs: ['react-scripts'], subcommands: ['start'] }),
  pattern('dev-server', 'react-scripts-server', { programs: ['react-scripts'], paths: ['*/scripts/start.js'] }),
  pattern('dev-server', 'esbuild', {
    programs: ['esbuild'],
    arguments: ['--watch*', '--serve', '--serve=*', '--servedir=*'],
  }),

  pattern('browser', 'headless-chrome', { programs: CHROME, arguments: ['--headless', '--headless=*'] }),
  pattern('browser', 'headless-shell', { programs: ['chrome-headless-shell', 'headless_shell'] }),
  pattern('browser', 'headless-firefox', { programs: ['firefox*'], arguments: ['-headless', '--headless'] }),
  pattern('browser', 'piped-chrome', { programs: CHROME, arguments: ['--remote-debugging-pipe'], overdueMs: 4 * HOUR }),
  pattern('browser', 'automated-chrome', {
    programs: CHROME,
    arguments: AUTOMATION_PROFILES,
    alsoArguments: ['--remote-debugging-port=*'],
    overdueMs: 4 * HOUR,
  }),

  // One SIGINT lets ffmpeg finish its file; a second signal ruins it.
  pattern('media', 'ffmpeg', { programs: ['ffmpeg'], overdueMs: 2 * HOUR, signal: 'SIGINT', graceMs: 10_000 }),
  pattern('media', 'ffprobe', { programs: ['ffprobe'], overdueMs: HOUR / 2 }),
  pattern('media', 'sox', { programs: ['sox', 'rec'], signal: 'SIGINT' }),
  pattern('media', 'imagemagick', { programs: ['magick', 'convert', 'mogrify'] }),

  pattern('watcher', 'tail', {
    programs: ['tail', 'gtail'],
    arguments: words('-f* -F* -*f -*F --follow --follow=*'),
  }),
];

// These are found by a variable or a config, not by their command line.
export const TEST_FILE: Pattern = pattern('test', 'node-test-file', { worker: true });
export const STARTED_BY_TEST: Pattern = pattern('test', 'started-by-test', {});
export const USER_TEST_MATCH: Pattern = pattern('test', 'TEST_MATCH', {});
export const LEFT_BY_RUN: Pattern = pattern('test', 'guarded-run', {});
export const CONFIGURED_MCP: Pattern = pattern('mcp', 'mcp-config', {});
