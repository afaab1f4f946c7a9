/** Splits a command line that was rewritten as one string, as by Chromium, npm and `process.title`. */
export function splitTitle(title: string): string[] {
  if (!title.startsWith('/')) return title.split(' ').filter(Boolean);
  // A path may hold spaces, so it runs up to the first option or the next path.
  const end = title.search(/ [-/]/);
  return end < 0 ? [title] : [title.slice(0, end), ...title.slice(end).split(' ').filter(Boolean)];
}
