import type { Row } from '@test-orphan-guard/core/reaper';
import { type Message, MOST_LISTED } from '../findings/message';
import { shorten } from '../output/command';
import { typedName } from '../self';

export function portMessage(holders: Row[]): Message {
  const lines = holders.slice(0, MOST_LISTED).map(({ pid, ports, command, cwd }) => {
    const listening = ports.map((port) => `:${port}`).join(' ');
    return `${pid}  ${shorten(command, cwd)}  ${listening}  (to end it: ${typedName()} kill ${pid})`;
  });
  return ['if the run failed because a port was taken, something left over in this project holds one:', ...lines];
}
