import { join } from 'node:path';
import { configHome, homeFolder } from '../state/paths';

export interface McpConfigFile {
  client: string;
  path: string;
  /** The keys that may hold its servers. */
  keys: string[];
  /** The project, for a project's config. */
  folder?: string;
}

const STANDARD = ['mcpServers'];
const VS_CODE = ['servers', 'mcpServers'];

export function userConfigFiles(platform: string = process.platform): McpConfigFile[] {
  const home = homeFolder();
  const apps = platform === 'darwin' ? join(home, 'Library', 'Application Support') : configHome();
  const { CLAUDE_CONFIG_DIR, CODEX_HOME } = process.env;
  const files: [string, string, string[]][] = [
    ['Claude Code', join(CLAUDE_CONFIG_DIR || home, '.claude.json'), STANDARD],
    ['Claude Desktop', join(apps, 'Claude/claude_desktop_config.json'), STANDARD],
    ['Cursor', join(home, '.cursor/mcp.json'), STANDARD],
    ['VS Code', join(apps, 'Code/User/mcp.json'), VS_CODE],
    ['VS Code', join(home, '.vscode-server/data/User/mcp.json'), VS_CODE],
    ['VS Code', join(home, '.vscode/mcp.json'), VS_CODE],
    ['VS Code', join(home, '.copilot/mcp-config.json'), STANDARD],
    ['Windsurf', join(home, '.codeium/windsurf/mcp_config.json'), STANDARD],
    ['Codex', join(CODEX_HOME || join(home, '.codex'), 'config.toml'), ['mcp_servers']],
    ['Gemini', join(home, '.gemini/settings.json'), STANDARD],
    ['Zed', join(home, '.config/zed/settings.json'), ['context_servers']],
  ];
  return files.map(([client, path, keys]) => ({ client, path, keys }));
}

export function projectConfigFiles(folder: string): McpConfigFile[] {
  const files: [string, string, string[]][] = [
    ['Claude Code', '.mcp.json', STANDARD],
    ['VS Code', '.vscode/mcp.json', VS_CODE],
    ['Cursor', '.cursor/mcp.json', STANDARD],
    ['Gemini', '.gemini/settings.json', STANDARD],
    ['Codex', '.codex/config.toml', ['mcp_servers']],
  ];
  return files.map(([client, path, keys]) => ({ client, path: join(folder, path), keys, folder }));
}
