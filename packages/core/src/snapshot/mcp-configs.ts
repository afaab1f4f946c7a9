import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { McpServer } from '../catalog/mcp-servers';
import { attempt, GuardError, isGuardError, messageOf, tryParse } from '../errors';
import { homeFolder } from '../state/paths';
import { parseJsonc } from '../text/jsonc';
import { readUserText } from '../text/read-text';
import { parseToml } from '../text/toml';
import type { McpConfigFile } from './mcp-files';

/** `~/.claude.json` holds the user's history too, and reaches tens of megabytes. */
const LIMIT_BYTES = 128 * 1024 * 1024;
const MOST_CACHED = 200;

export interface McpConfig extends McpConfigFile {
  servers: McpServer[];
  /** Why it could not be read. It names the file. */
  error?: string;
}

type Table = Record<string, unknown>;

const tableOf = (value: unknown): Table => (typeof value === 'object' && value !== null ? (value as Table) : {});

function expand(word: string, { folder, pluginRoot }: McpConfigFile): string {
  const known: Partial<Record<string, string>> = {
    ...process.env,
    userHome: homeFolder(),
    workspaceFolder: folder,
    CLAUDE_PLUGIN_ROOT: pluginRoot,
  };
  return word
    .replace(
      /\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g,
      (whole, name: string, fallback?: string) => known[name] || (fallback ?? whole),
    )
    .replace(/^~(?=\/)/, homeFolder);
}

/** Zed also writes `command: { path, args }`, and opencode one list. A remote server has a URL and no process here. */
function commandOf(entry: unknown): string[] {
  const { command, args } = tableOf(entry);
  if (Array.isArray(command)) return command.map(String);
  const program = typeof command === 'string' ? command : tableOf(command).path;
  const words = [args ?? tableOf(command).args ?? []].flat().map(String);
  if (typeof program !== 'string' || !program.trim()) return [];
  // Cursor accepts a whole command line in `command`.
  return words.length === 0 && !/^[/$]/.test(program) ? program.trim().split(/ +/) : [program, ...words];
}

function serversIn(table: unknown, file: McpConfigFile): McpServer[] {
  const { client, keys, path, folder, pluginRoot } = file;
  return keys.flatMap((key) => {
    const entries = tableOf(table)[key] ?? (path.endsWith('/.mcp.json') ? tableOf(table) : {});
    if (typeof entries !== 'object' || Array.isArray(entries)) {
      // A plugin's manifest may name the file that holds its servers.
      if (pluginRoot) return [];
      throw new GuardError(`${path}: ${key} must be an object`);
    }
    return Object.entries(entries).flatMap(([name, entry]) => {
      const argv = commandOf(entry).map((word) => expand(word, file));
      const { cwd } = tableOf(entry);
      const runsIn = typeof cwd === 'string' ? resolve(folder ?? homeFolder(), expand(cwd, file)) : folder;
      return argv.length > 0 ? { client, name, argv, folder: runsIn } : [];
    });
  });
}

function parse(path: string, text: string): unknown {
  if (path.endsWith('.toml')) return parseToml(path, text);
  // Plain JSON is many times faster to read with the built-in parser, which counts for a file of tens of megabytes.
  return tryParse(() => JSON.parse(text)) ?? parseJsonc(path, text);
}

function readConfig(file: McpConfigFile): McpConfig {
  try {
    const root = parse(file.path, readUserText(file.path, LIMIT_BYTES) ?? '');
    if (root !== undefined && (tableOf(root) !== root || Array.isArray(root))) {
      throw new GuardError(`${file.path}: it must hold an object`);
    }
    // Claude Code keeps each project's servers under the project's path.
    const projects = Object.entries(tableOf(tableOf(root).projects));
    const ofProjects = projects.flatMap(([folder, table]) => serversIn(table, { ...file, folder }));
    return { ...file, servers: [...serversIn(root, file), ...ofProjects] };
  } catch (error) {
    return {
      ...file,
      servers: [],
      error: isGuardError(error) ? messageOf(error) : `${file.path}: ${messageOf(error)}`,
    };
  }
}

/** The daemon reads the same files at every scan, and they seldom change. */
const cache = new Map<string, { stamp: string; config: McpConfig }>();

/** The configs that exist among these files, each once. */
export function readMcpConfigs(files: McpConfigFile[]): McpConfig[] {
  const configs = new Map<string, McpConfig>();
  if (cache.size > MOST_CACHED) cache.clear();
  for (const file of files) {
    const stats = attempt(() => statSync(file.path, { throwIfNoEntry: false }));
    if (!stats || configs.has(file.path)) continue;
    const stamp = [stats.ino, stats.size, stats.ctimeMs].join();
    const cached = cache.get(file.path);
    const config = cached?.stamp === stamp ? cached.config : readConfig(file);
    cache.set(file.path, { stamp, config });
    configs.set(file.path, config);
  }
  return [...configs.values()];
}
