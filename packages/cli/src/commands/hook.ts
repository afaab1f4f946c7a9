import { readShellEvent } from '../hook/event';

export async function hook(name: 'pre-tool-use' | 'stop', { wrap = false }: { wrap?: boolean }): Promise<void> {
  if (name === 'stop') return (await import('../hook/stop')).stopHook();
  const event = readShellEvent();
  if (event) process.exitCode = await (await import('../hook/pre-tool-use')).preToolUse(event, wrap);
}
