import { candidatesIn, type Matcher, matches, words } from './match';
import { NODE_TEST_OPTION } from './node-options';
import type { Program } from './program';
import { RUNNERS, type Runner } from './runners';
import type { Variables } from './variables';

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
/** How long a process has between its one signal and SIGKILL, unless its pattern or the user says otherwise. */
export const DEFAULT_GRACE_MS = 2000;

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
  mcp-* mcp_server* @*/mcp-* *-mcp *_mcp *-mcp-server* *_mcp_server* @*/mcp
  @modelcontextprotocol/server-*`);

const SCRIPT_RUNTIMES: Matcher['interpreters'] = ['node', 'bun', 'deno'];

function runnerPattern({ name, aliases = [], only, native, hasCommonName }: Runner): Pattern {
  const servesToo = BUILT_IN_SERVERS.some((server) => server.name === name);
  return pattern('test', native || servesToo ? `${name}-test` : name, {
    programs: [name, ...aliases],
    subcommands: only,
    interpreters: hasCommonName ? SCRIPT_RUNTIMES : undefined,
  });
}

const server = (name: string, fields: Partial<Pattern> = {}): Pattern =>
  pattern('dev-server', name, { programs: [name], ...fields });

const native = (kind: Kind, name: string, fields: Partial<Pattern>): Pattern =>
  pattern(kind, name, { native: true, ...fields });

const WATCH = ['--watch', '--watch=*', '-w'];

const BUILT_IN_SERVERS: Pattern[] = [
  server('next', { subcommands: ['dev'] }),
  server('next-server', { variables: ['__NEXT_DEV_SERVER'] }),
  server('vite', { unless: ['build', 'optimize'] }),
  server('webpack-dev-server'),
  server('webpack-serve', {
    programs: ['webpack', 'webpack-cli'],
    arguments: words('serve server watch --watch -w'),
  }),
  server('webpack', { listens: true }),
  server('expo', { programs: ['expo', '@expo/cli'], subcommands: ['start'] }),
  server('react-scripts', { subcommands: ['start'] }),
  server('react-scripts-server', { programs: ['react-scripts'], paths: ['*/scripts/start.js'] }),
  server('esbuild', {
    arguments: ['--watch*', '--serve', '--serve=*', '--servedir=*'],
  }),
  server('vite-watch', { programs: ['vite'], arguments: WATCH }),
  server('astro', { subcommands: ['dev', 'preview'] }),
  server('nuxt', { programs: words('nuxt nuxi @nuxt/cli'), subcommands: words('dev _dev preview') }),
  server('storybook', { programs: ['storybook', 'sb'], subcommands: ['dev'] }),
  server('wrangler', { arguments: ['dev'] }),
  server('workerd', { subcommands: ['serve'] }),
  server('http-server', { programs: words('http-server live-server json-server') }),
  server('serve', { interpreters: SCRIPT_RUNTIMES, paths: ['*node_modules/*'] }),
  server('angular', { programs: ['ng', '@angular/cli'], subcommands: ['serve'] }),
  server('nodemon', { programs: words('nodemon ts-node-dev') }),
  server('tsx-watch', { programs: ['tsx'], firstArguments: ['watch'] }),
  pattern('dev-server', 'node-watch', {
    interpreters: ['node'],
    options: words('--watch --watch-path --watch-path=*'),
  }),
  server('tsc-watch', { programs: ['tsc', 'vue-tsc', 'tsgo'], arguments: WATCH }),
];

export const AGENT_AS_MCP: Pattern = pattern('mcp', 'agent-mcp-server', {
  programs: words('claude claude.exe *.*.* @anthropic-ai/claude-code codex @openai/codex'),
  firstArguments: ['mcp', 'mcp-server'],
  arguments: ['serve', 'mcp-server'],
});

/** The first that matches decides, so a worker comes before the runner whose package it shares. */
export const BUILT_IN_PATTERNS: Pattern[] = [
  pattern('test', 'node-test', { interpreters: ['node'], options: [NODE_TEST_OPTION] }),
  pattern('test', 'tsx-test', { programs: ['tsx'], arguments: [NODE_TEST_OPTION] }),
  pattern('test', 'vitest-worker', { programs: ['vitest'], paths: ['*/dist/workers/*'], worker: true }),
  pattern('test', 'tinypool-worker', { programs: ['tinypool'], variables: ['VITEST'], worker: true }),
  // vitest up to version 3 rewrites its title to `node (vitest)`, and a worker's to `node (vitest 1)`.
  pattern('test', 'vitest-titled-worker', { programs: ['(vitest'], worker: true }),
  pattern('test', 'vitest-titled', { programs: ['(vitest)'] }),
  pattern('test', 'jest-worker', { programs: ['jest-worker'], worker: true }),
  pattern('test', 'mocha-worker', { programs: ['mocha'], paths: ['*/lib/nodejs/worker.*'], worker: true }),
  pattern('test', 'ava-worker', { programs: ['ava'], paths: ['*/lib/worker/*'], worker: true }),
  pattern('test', 'playwright-worker', {
    programs: ['playwright', '@playwright/test'],
    paths: ['*/lib/common/process.js', '*/lib/worker/*'],
    worker: true,
  }),
  ...RUNNERS.map(runnerPattern),
  pattern('test', 'cypress-app', { programs: ['cypress'], arguments: ['--run-project', '--run-project=*'] }),
  pattern('test', 'bats', { programs: ['bats', 'bats-exec-*', 'bats-format-*'] }),
  pattern('test', 'pytest', { programs: ['pytest', 'py.test'] }),
  pattern('test', 'go-test', { programs: ['go'], subcommands: ['test'] }),
  pattern('test', 'go-test-binary', { programs: ['*.test'], arguments: ['-test.*'] }),
  pattern('test', 'cargo-test', { programs: ['cargo', 'cargo-nextest'], subcommands: ['test', 'nextest'] }),
  pattern('test', 'cargo-test-binary', { paths: words('*target/debug/deps/*-* *target/release/deps/*-*') }),

  AGENT_AS_MCP,
  pattern('mcp', 'mcp-server', { programs: MCP_NAMES }),
  pattern('mcp', 'mcp-subcommand', { interpreters: ['node', 'bun', 'deno', 'python'], firstArguments: ['mcp'] }),
  pattern('mcp', 'mcp-option', { interpreters: [...SCRIPT_RUNTIMES, 'python'], arguments: ['--mcp'] }),
  pattern('mcp', 'mcp-docker', {
    programs: ['docker', 'podman'],
    subcommands: ['run'],
    arguments: words('mcp/* docker.io/mcp/* ghcr.io/*-mcp-server ghcr.io/*-mcp-server:*'),
  }),

  ...BUILT_IN_SERVERS,

  native('browser', 'headless-chrome', { programs: CHROME, arguments: ['--headless', '--headless=*'] }),
  native('browser', 'headless-shell', { programs: ['chrome-headless-shell', 'headless_shell'] }),
  native('browser', 'headless-firefox', { programs: ['firefox*'], arguments: ['-headless', '--headless'] }),
  native('browser', 'marionette-firefox', { programs: ['firefox*'], arguments: ['--marionette', '-marionette'] }),
  pattern('browser', 'browser-driver', { programs: words('chromedriver geckodriver msedgedriver safaridriver') }),
  native('browser', 'piped-chrome', { programs: CHROME, arguments: ['--remote-debugging-pipe'], overdueMs: 4 * HOUR }),
  native('browser', 'automated-chrome', {
    programs: CHROME,
    arguments: AUTOMATION_PROFILES,
    alsoArguments: ['--remote-debugging-port=*'],
    overdueMs: 4 * HOUR,
  }),

  // One SIGINT lets ffmpeg finish its file; a second signal ruins it.
  native('media', 'ffmpeg', { programs: ['ffmpeg'], overdueMs: 2 * HOUR, signal: 'SIGINT', graceMs: 10_000 }),
  native('media', 'ffprobe', { programs: ['ffprobe'], overdueMs: HOUR / 2 }),
  native('media', 'sox', { programs: ['sox', 'rec'], signal: 'SIGINT' }),
  native('media', 'imagemagick', { programs: ['magick', 'convert', 'mogrify'] }),

  native('watcher', 'tail', {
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

export const builtInPatternOf = (program: Program, variables?: Variables): Pattern | undefined =>
  candidatesIn(BUILT_IN_PATTERNS, program).find((candidate) => matches(candidate, program, variables));
