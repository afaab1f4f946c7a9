import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../errors';
import { configHome, homeFolder } from '../state/paths';

export interface McpConfigFile {
  client: string;
  path: string;
  /** The keys that may hold its servers. */
  keys: string[];
  /** The project, for a project's config. */
  folder?: string;
  /** For a plugin's config, which may also hold its servers under no key at all. */
  pluginRoot?: string;
}

const STANDARD = ['mcpServers'];
const OPENCODE = ['mcp'];
const VS_CODE = ['servers', 'mcpServers'];

/** `plugins/cache/MARKETPLACE/PLUGIN/VERSION` and `plugins/marketplaces/MARKETPLACE/plugins/PLUGIN`. */
const DEEPEST_PLUGIN = 4;

function pluginRoots(folder: string, depth: number): string[] {
  const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  const isRoot = entries.some(({ name }) => name === '.mcp.json' || name === '.claude-plugin');
  const below = entries.filter((entry) => depth > 0 && entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name));
  return [...(isRoot ? [folder] : []), ...below.flatMap(({ name }) => pluginRoots(join(folder, name), depth - 1))];
}

const pluginConfigFiles = (pluginRoot: string): McpConfigFile[] =>
  ['.mcp.json', '.claude-plugin/plugin.json'].map((name) => ({
    client: 'Claude Code',
    path: join(pluginRoot, name),
    keys: STANDARD,
    pluginRoot,
  }));

export function userConfigFiles(platform: string = process.platform): McpConfigFile[] {
  const home = homeFolder();
  const apps = platform === 'darwin' ? join(home, 'Library', 'Application Support') : configHome();
  const { CLAUDE_CONFIG_DIR, CODEX_HOME, COPILOT_HOME } = process.env;
  const files: [string, string, string[]][] = [
    ['Claude Code', join(CLAUDE_CONFIG_DIR || home, '.claude.json'), STANDARD],
    ['Claude Desktop', join(apps, 'Claude/claude_desktop_config.json'), STANDARD],
    ['Cursor', join(home, '.cursor/mcp.json'), STANDARD],
    ['VS Code', join(apps, 'Code/User/mcp.json'), VS_CODE],
    ['VS Code', join(home, '.vscode-server/data/User/mcp.json'), VS_CODE],
    ['VS Code', join(home, '.vscode/mcp.json'), VS_CODE],
    ['Copilot CLI', join(COPILOT_HOME || join(home, '.copilot'), 'mcp-config.json'), STANDARD],
    ['opencode', join(configHome(), 'opencode/opencode.json'), OPENCODE],
    ['opencode', join(configHome(), 'opencode/opencode.jsonc'), OPENCODE],
    ['Windsurf', join(home, '.codeium/windsurf/mcp_config.json'), STANDARD],
    ['Codex', join(CODEX_HOME || join(home, '.codex'), 'config.toml'), ['mcp_servers']],
    ['Gemini', join(home, '.gemini/settings.json'), STANDARD],
    ['Zed', join(home, '.config/zed/settings.json'), ['context_servers']],
  ];
  const plugins = pluginRoots(join(CLAUDE_CONFIG_DIR || join(home, '.claude'), 'plugins'), DEEPEST_PLUGIN);
  return [...files.map(([client, path, keys]) => ({ client, path, keys })), ...plugins.flatMap(pluginConfigFiles)];
}

export function projectConfigFiles(folder: string): McpConfigFile[] {
  const files: [string, string, string[]][] = [
    ['Claude Code', '.mcp.json', STANDARD],
    ['VS Code', '.vscode/mcp.json', VS_CODE],
    ['Cursor', '.cursor/mcp.json', STANDARD],
    ['Gemini', '.gemini/settings.json', STANDARD],
    ['Codex', '.codex/config.toml', ['mcp_servers']],
    ['opencode', 'opencode.json', OPENCODE],
    ['opencode', 'opencode.jsonc', OPENCODE],
  ];
  return files.map(([client, path, keys]) => ({ client, path: join(folder, path), keys, folder }));
}
