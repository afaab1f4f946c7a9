// Which of this process's descriptors its caller opened, and which are Node's own.

import { accessOf, readDescriptors } from './descriptors';

export function inheritedDescriptors(): number[] {
  const links = readDescriptors(process.pid) ?? new Map<number, string>();
  const numbers = [...links.keys()].filter((fd) => fd > 2).sort((a, b) => a - b);
  const linkOf = (fd: number): string => links.get(fd) ?? '';
  const pollers = numbers.filter((fd) => linkOf(fd).startsWith('anon_inode:'));
  // Node holds both ends of its own pipes, and opens them between its first poller and its last.
  let pairs = numbers
    .filter((fd) => linkOf(fd).startsWith('pipe:'))
    .map((fd) => ({ fd, ends: [...links.keys()].filter((other) => linkOf(other) === linkOf(fd)) }))
    .filter(({ fd, ends }) => ends.length === 2 && fd === Math.min(...ends))
    .filter(({ fd, ends }) => fd > Math.min(...pollers) && Math.max(...ends) < Math.max(...pollers));
  // It has one for each event loop, and one more. Any others are copies of one end, or make's, which its parent has too.
  if (pairs.length > pollers.filter((fd) => linkOf(fd).includes('eventpoll')).length + 1) {
    const parents = new Set(readDescriptors(process.ppid)?.values());
    pairs = pairs.filter(
      ({ fd, ends }) =>
        ends.filter((end) => accessOf(process.pid, end).writes).length === 1 && !parents.has(linkOf(fd)),
    );
  }
  const own = [...pollers, ...pairs.flatMap(({ ends }) => ends)];
  return numbers.filter((fd) => !own.includes(fd));
}
