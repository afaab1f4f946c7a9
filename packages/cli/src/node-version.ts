export const NEEDS_NODE = `needs Node 20.12 or later, not ${process.version}`;

export function isNodeTooOld(): boolean {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return major < 20 || (major === 20 && minor < 12);
}
