const LONGEST_COMMAND = 100;

/** A command line for a list: programs by their names, paths from its folder, and no page of flags. The log has it whole. */
export function shorten(command: string, cwd: string | null): string {
  const text = (cwd && cwd !== '/' ? command.replaceAll(`${cwd}/`, '') : command)
    .replace(/^\/\S*\//, '')
    .replace('/.bin/../', '/')
    .replace(/node_modules\/\.pnpm\/[^/\s]+\//g, '')
    .replace(/^node \S*node_modules\/\.bin\//, '');
  if (text.length <= LONGEST_COMMAND) return text;
  const withoutFlags = text.replace(/ --(?!headless|type=)\S+/g, '');
  // Folders go before any file's name does.
  const short =
    withoutFlags.length > LONGEST_COMMAND ? withoutFlags.replace(/\S{20,}(\/[^/\s]+\/[^/\s]+)/g, '…$1') : withoutFlags;
  return withoutFlags === text && short.length <= LONGEST_COMMAND ? short : `${short.slice(0, LONGEST_COMMAND)} …`;
}
