/** The switches of `reap` and `scan`, with their help. */
export const REAPER_FLAGS: Record<'reap' | 'scan', Record<string, string>> = {
  reap: {
    '--all': 'every kind: MCP servers, dev servers, browsers, media tools and watchers too',
    '--dry-run': 'list what would be killed',
    '--quiet': 'print only when something was killed',
    '--json': 'print JSON',
  },
  scan: { '--verbose': 'list what is kept too', '--json': 'print JSON' },
};
