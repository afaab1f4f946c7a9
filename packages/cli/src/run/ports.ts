import type { PortHolder } from '@test-orphan-guard/core/reaper';
import { type Message, MOST_LISTED } from '../findings/message';
import { shorten } from '../output/command';
import { typedName } from '../self';

export function portMessage(holders: PortHolder[]): Message {
  const lines = holders.slice(0, MOST_LISTED).map(({ pid, ports, command, cwd, isSuspended }) => {
    const listening = ports.map((port) => `:${port}`).join(' ');
    const remedy = isSuspended
      ? 'suspended: in its terminal, type `fg` and then Ctrl-C'
      : `to end it: ${typedName()} kill ${pid}`;
    return `${pid}  ${shorten(command, cwd)}  ${listening}  (${remedy})`;
  });
  const what = holders.every(({ isSuspended }) => isSuspended) ? 'a suspended run' : 'something left over';
  return [`if the run failed because a port was taken, ${what} in this project holds one:`, ...lines];
}
