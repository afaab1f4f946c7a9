import type { Inherited, Variables } from '../../catalog/variables';
import { VARIABLES } from '../../catalog/variables';
import type { Details } from '../types';
import { numberAfter, readLink, readShort, readText } from './files';

let wanted: RegExp | undefined;

function parseEnvironment(text: string): Variables {
  wanted ??= new RegExp(`(?:^|\\0)(${[...VARIABLES].join('|')})=([^\\0]*)`, 'g');
  const variables: Variables = {};
  for (let match = wanted.exec(text); match; match = wanted.exec(text)) variables[match[1] as string] = match[2];
  return variables;
}

export const readLockLimit = (pid: number): string | undefined =>
  /Max file locks +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? '')?.[1];

export function readInherited(pid: number, onlyVariables = false): Inherited {
  const environment = readShort(`/proc/${pid}/environ`);
  const variables = environment === undefined ? undefined : parseEnvironment(environment);
  return { variables, lockLimit: onlyVariables ? undefined : readLockLimit(pid) };
}

/**
 * The cgroup of a process, if its last unit is a service, or the scope that a desktop made to start this very process.
 * Everything of a user is under `user@UID.service`.
 */
export function parseServicePath(cgroups: string, pid: number): string | undefined {
  const path = (/^\d+:name=systemd:(.*)$/m.exec(cgroups) ?? /^0::(.*)$/m.exec(cgroups))?.[1] ?? '';
  const unit = path.split('/').findLast((part) => /\.(service|scope)$/.test(part));
  const isOwnApp = unit?.startsWith('app-') && unit.endsWith(`-${pid}.scope`);
  return isOwnApp || unit?.endsWith('.service') ? path : undefined;
}

function readServicePids(pid: number): number[] | undefined {
  const cgroups = readShort(`/proc/${pid}/cgroup`);
  if (cgroups === undefined) return undefined;
  const path = parseServicePath(cgroups, pid);
  if (!path) return [];
  const pids = readText(`/sys/fs/cgroup${path}/cgroup.procs`) ?? readText(`/sys/fs/cgroup/systemd${path}/cgroup.procs`);
  return pids ? pids.trim().split('\n').map(Number) : undefined;
}

export function readDetails(pid: number): Details {
  const status = readShort(`/proc/${pid}/status`);
  if (!status) return {};
  return {
    uid: numberAfter('Uid:\\s+\\d+', status),
    // NSpid lists one pid for each namespace from ours down to the process's own.
    inOurNamespace: !/^NSpid:\s+\d+[ \t]+\d/m.test(status),
    traced: numberAfter('TracerPid:', status) !== 0,
    cwd: readLink(`/proc/${pid}/cwd`)?.replace(/ \(deleted\)$/, ''),
    executable: readLink(`/proc/${pid}/exe`)?.replace(/ \(deleted\)$/, ''),
    servicePids: readServicePids(pid),
  };
}
