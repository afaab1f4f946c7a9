import { execFileSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { isLinux } from '../../scripts/support.mts';

/** A live process, as releases up to 0.3.0 named it. Today's code is not asked, since it must agree with this. */
export function identityOf(pid) {
  const ask = (program, ...args) =>
    execFileSync(program, args, { encoding: 'utf8', env: { LC_ALL: 'C', TZ: 'UTC' } }).trim();
  if (!isLinux) {
    const START = Date.parse(`${ask('/bin/ps', '-o', 'lstart=', '-p', String(pid))} UTC`) / 1000;
    return { PID: pid, START, BOOT: ask('/usr/sbin/sysctl', '-n', 'kern.bootsessionuuid'), NAMESPACE: '' };
  }
  const START = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ')[19];
  const BOOT = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return { PID: pid, START, BOOT, NAMESPACE: readlinkSync('/proc/self/ns/pid') };
}
