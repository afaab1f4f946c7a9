import { mkdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { applyVariables, DEFAULT_SETTINGS } from '../src/settings';
import { readConfigFile } from '../src/settings/config-file';
import { withConfig } from '../src/settings/merge';
import { readMcpConfigs } from '../src/snapshot/mcp-configs';
import { projectConfigFiles, userConfigFiles } from '../src/snapshot/mcp-files';
import { appendLog, logPath, olderLogPath, parseLog, readLogFile } from '../src/state/log';

function save(name, content) {
  const path = join(process.env.HOME, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const read = (content) => readConfigFile(save('config.toml', content));
const load = (content) => withConfig(DEFAULT_SETTINGS, read(content).config);

describe('the config', () => {
  const CLEAN = 'keep = ["a"]\n[runaway]\nage = "90s"\n[memory]\ntest_process_max = "2G"\n';

  test('an empty file gives the defaults', () => {
    expect(load('')).toEqual(DEFAULT_SETTINGS);
  });

  test.for([
    ['a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['comments and a trailing comma', CLEAN.replace('["a"]', '[\n  " a ", # why\n]')],
    ['other ways to write a value', CLEAN.replace('"90s"', '90').replace('2G', '2 gb')],
  ])('with %s reads as a clean one', ([, text]) => {
    expect(read(text)).toEqual(read(CLEAN));
    expect(load(text)).toMatchObject({
      keep: ['a'],
      runaway: { ageMs: 90_000, cpuPercent: 20 },
      memory: { testProcessMax: { bytes: 2 ** 31 } },
    });
  });

  test.for([
    ['treshold = 1', 'unknown key treshold (did you mean threshold?)'],
    ['[Daemon]', 'did you mean daemon?'],
    ['[run]\nidleTimeout = "1m"', 'did you mean idle_timeout under [run]?'],
    ['[hook]\nidle-timeout = "1m"', 'did you mean idle_timeout under [hook]?'],
    ['fail_on_leak = true', 'did you mean fail_on_leak under [run]?'],
    ['why = "sometimes"', 'why must be "auto", true or false'],
    ['[run]\ntimeout = 0', 'run.timeout must be above zero, or "off"'],
    ['keep = "a"', 'keep must be a list'],
    ['keep = ["a", " "]', 'keep[2] must be text that is not empty'],
    ['[weights]\nno_ide = 2', 'weights.no_ide must be at most 1'],
    ['[runaway]\nage = "soon"', 'runaway.age must be a time'],
    ['[hook]\nmemory = 2048', 'hook.memory must be a size'],
    ['[hook]\nmemory = 2G', 'need straight quotes'],
    ['[hook]\nmemory =\u00a0"2G"', 'U+00A0 is no plain space'],
    ['keep = []\r[hook]', 'U+000D is no plain space or line end'],
    ['[[patterns]]\nkind = "mcp"', 'patterns[1].name is missing'],
    ['[[patterns]]\nname = "a"\nkind = "mcp"\nprograms = ["*"]', 'name something'],
    [Buffer.from('\ufeffkeep = []', 'utf16le'), 'save it as UTF-8'],
    ['#'.repeat(2 ** 20 + 1), 'larger than the limit of 1M'],
  ])('error %#', ([text, message]) => {
    expect(read(text).problem).toContain(message);
  });

  test.for([
    ['an unknown key', 'keep = [\n  "a", # see [1]\n  "b]",\n]\ntreshold = 1'],
    ['a wrong entry', 'keep = ["a", 1, "b]"]'],
    ['another letter case', 'Keep = ["a", "b]"]'],
  ])('the keep list outlasts %s', ([, text]) => {
    expect(read(text)).toMatchObject({
      config: { keep: ['a', 'b]'] },
      problem: expect.stringContaining('config.toml'),
    });
  });

  test.for([
    ['age = 5m\nkeep = ["a"]', true],
    ['age = 5m\n# keep this short', false],
  ])('%j is not TOML, and may keep more: %s', ([text, mayKeepMore]) => {
    expect(read(text)).toMatchObject({ config: {}, mayKeepMore });
  });

  test('a wrong setting costs no other', () => {
    expect(read('[run]\nmemory = "lots"\ntimeout = "5m"').config.run).toEqual({ timeout: '5m' });
  });

  test('True is true', () => {
    expect(load('kill_overdue = True').killOverdue).toBe(true);
  });

  test('variables come before the file', () => {
    const { runaway, testMatch } = applyVariables(load(CLEAN), {
      CPU_THRESHOLD: '50%',
      RUNAWAY_AGE_SECONDS: ' 5m',
      CONFIRM_DELAY: '',
      TEST_MATCH: 'a[[:space:]]b',
    });
    expect([runaway, testMatch.test('a b')]).toEqual([{ cpuPercent: 50, ageMs: 300_000, confirmMs: 2000 }, true]);
  });
});

describe('MCP configs', () => {
  const server = { command: 'node', args: ['${UNSET:-/x}/a.js'], env: { KEY: 'secret' } };
  const json = (key) =>
    `\ufeff{\r\n  // mine\r\n  "${key}": { "a": ${JSON.stringify(server)}, "remote": { "url": "u" }, },\r\n}`;

  test.for([
    ['linux', '.claude.json', JSON.stringify({ projects: { '/p': { mcpServers: { a: server } } } }), 'Claude Code'],
    ['darwin', 'Library/Application Support/Claude/claude_desktop_config.json', json('mcpServers'), 'Claude Desktop'],
    ['linux', '.cursor/mcp.json', json('mcpServers'), 'Cursor'],
    ['linux', '.config/Code/User/mcp.json', json('servers'), 'VS Code'],
    ['linux', '.vscode-server/data/User/mcp.json', json('servers'), 'VS Code'],
    ['linux', '.vscode/mcp.json', json('servers'), 'VS Code'],
    ['linux', '.copilot/mcp-config.json', json('mcpServers'), 'Copilot CLI'],
    [
      'linux',
      '.config/opencode/opencode.json',
      '{"mcp":{"a":{"type":"local","command":["node","/x/a.js"]}}}',
      'opencode',
    ],
    ['linux', 'app/.mcp.json', JSON.stringify({ a: server }), 'Claude Code'],
    ['linux', '.codeium/windsurf/mcp_config.json', json('mcpServers'), 'Windsurf'],
    ['linux', '.codex/config.toml', '[mcp_servers.a]\ncommand = "node"\nargs = ["/x/a.js"]', 'Codex'],
    ['linux', '.gemini/settings.json', json('mcpServers'), 'Gemini'],
    ['darwin', '.config/zed/settings.json', json('context_servers'), 'Zed'],
    ['linux', 'app/.mcp.json', json('mcpServers'), 'Claude Code'],
  ])('%s: %s', ([platform, name, text, client]) => {
    const path = save(name, text);
    const configs = readMcpConfigs([
      ...userConfigFiles(platform),
      ...projectConfigFiles(join(process.env.HOME, 'app')),
    ]);
    rmSync(path);
    expect(configs.flatMap(({ servers }) => servers)).toMatchObject([{ client, name: 'a', argv: ['node', '/x/a.js'] }]);
  });

  test("a plugin's servers are found under its own root", () => {
    const path = save(
      '.claude/plugins/cache/market/tool/1.0.0/.mcp.json',
      '{"a":{"command":"${CLAUDE_PLUGIN_ROOT}/a"}}',
    );
    const servers = readMcpConfigs(userConfigFiles()).flatMap((config) => config.servers);
    rmSync(path);
    expect(servers).toMatchObject([{ client: 'Claude Code', argv: [join(dirname(path), 'a')] }]);
  });

  test('one of tens of megabytes is read, and one past the limit is named', () => {
    const path = save('.claude.json', JSON.stringify({ history: 'x'.repeat(30e6), mcpServers: { a: server } }));
    expect(readMcpConfigs(userConfigFiles())[0].servers).toHaveLength(1);
    truncateSync(path, 129 * 2 ** 20);
    expect(readMcpConfigs(userConfigFiles())[0].error).toBe(`${path}: it is larger than the limit of 128M`);
  });
});

test('the log stays bounded, and keeps its newest entries', () => {
  for (let pid = 1; pid <= 350; pid++) appendLog([{ event: 'kill', by: 'reap', pid, reasons: ['x'.repeat(10_000)] }]);
  const pids = [olderLogPath(), logPath()].flatMap((path) => parseLog(String(readLogFile(path)))).map(({ pid }) => pid);
  expect(statSync(olderLogPath()).size + statSync(logPath()).size).toBeLessThan(2.1 * 2 ** 20);
  expect(pids).toEqual(Array.from(pids, (_, index) => 351 - pids.length + index));
});
