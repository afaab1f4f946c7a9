import type { Details, Marks, Variables } from '../types';
import { VARIABLES } from '../variables';
import { numberAfter, readLink, readText } from './files';

function parseEnvironment(text: string): Variables {
  const variables: Variables = {};
  for (const pair of text.split('\0')) {
    const name = pair.slice(0, pair.indexOf('='));
    if (VARIABLES.has(name)) variables[name] = pair.slice(name.length + 1);
  }
  return variables;
}

export function readMarks(pid: number): Marks {
  const environment = readText(`/proc/${pid}/environ`);
  return {
    variables: environment === undefined ? undefined : parseEnvironment(environment),
    lockLimit: /^Max file locks\s+(\d+)/m.exec(readText(`/proc/${pid}/limits`) ?? '')?.[1],
  };
}

/** The cgroup of a process, if its last unit is a service. Everything of a user is under `user@UID.service`. */
export function parseServicePath(cgroups: string): string | undefined {
  const path = (/^\d+:name=systemd:(.*)$/m.exec(cgroups) ?? /^0::(.*)$/m.exec(cgroups))?.[1] ?? '';
  const unit = path.split('/').findLast((part) => /\.(service|scope)$/.test(part));
  return unit?.endsWith('.service') ? path : undefined;
}

function readServicePids(pid: number): number[] | undefined {
  const cgroups = readText(`/proc/${pid}/cgroup`);
  if (cgroups === undefined) return undefined;
  const path = parseServicePath(cgroups);
  if (!path) return [];
  const pids = readText(`/sys/fs/cgroup${path}/cgroup.procs`) ?? readText(`/sys/fs/cgroup/systemd${path}/cgroup.procs`);
  return pids ? pids.trim().split('\n').map(Number) : undefined;
}

export function readDetails(pid: number): Details {
  const status = readText(`/proc/${pid}/status`);
  if (!status) return {};
  return {
    uid: numberAfter('Uid:\\s+\\d+', status),
    // NSpid lists one pid for each namespace from ours down to the process's own.
    inOurNamespace: !/^NSpid:\s+\d+[ \t]+\d/m.test(status),
    traced: numberAfter('TracerPid:', status) !== 0,
    cwd: readLink(`/proc/${pid}/cwd`)?.replace(/ \(deleted\)$/, ''),
    servicePids: readServicePids(pid),
  };
}
