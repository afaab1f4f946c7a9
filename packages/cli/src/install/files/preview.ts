const linesOf = (bytes: Buffer | undefined): string[] =>
  bytes?.length
    ? String(bytes)
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)
    : [];

/** Lines that merely moved or gained a comma are left out: settings can hold secrets. */
function onlyIn(lines: string[], others: string[]): string[] {
  const bare = (line: string): string => line.replace(/,$/, '');
  const left = new Map<string, number>();
  for (const line of others.map(bare)) left.set(line, (left.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = left.get(bare(line)) ?? 0;
    left.set(bare(line), count - 1);
    return count <= 0;
  });
}

/** What `--dry-run` shows for one file. */
export function preview(path: string, before: Buffer | undefined, after: Buffer | undefined): string[] {
  const [old, planned] = [linesOf(before), linesOf(after)];
  return [
    `Would ${!after ? 'remove' : before ? 'change' : 'create'} ${path}:`,
    ...onlyIn(old, planned).map((line) => `- ${line}`),
    ...onlyIn(planned, old).map((line) => `+ ${line}`),
  ].map((line) => line.replace(/\t/g, '  '));
}
