import { GuardError } from '@test-orphan-guard/core/errors';
import plist from 'plist';

export const LABEL = 'dev.test-orphan-guard.daemon';
export const UNIT = 'test-orphan-guard.service';

export interface ServiceSpec {
  argv: string[];
  environment: Record<string, string>;
}

function checkPrintable({ argv, environment }: ServiceSpec): void {
  const bad = [...argv, ...Object.values(environment)].find((text) => /\p{Cc}/u.test(text));
  if (bad) throw new GuardError(`a service cannot hold a control character, as in ${JSON.stringify(bad)}`);
}

const unitWord = (text: string): string => `"${text.replace(/[\\"]/g, '\\$&').replace(/%/g, '%%')}"`;

export function renderUnit(spec: ServiceSpec): string {
  checkPrintable(spec);
  // systemd refuses quotes in the program's own path and does not unescape `$` there. A shell's exec takes any path.
  const argv = /^[\w/. +@-]+$/.test(spec.argv[0] ?? '') ? spec.argv : ['/bin/sh', '-c', 'exec "$0" "$@"', ...spec.argv];
  return `[Unit]
Description=test-orphan-guard: kills leaked test processes and orphaned servers

[Service]
ExecStart=${argv.map((word) => unitWord(word).replace(/\$/g, '$$$$')).join(' ')}
${Object.entries(spec.environment)
  .map(([name, value]) => `Environment=${unitWord(`${name}=${value}`)}\n`)
  .join('')}Restart=on-failure
RestartSec=5

[Install]
WantedBy=default.target
`;
}

/** It is started again after a crash, but not after `stop`, which exits with 0. */
export function renderPlist(spec: ServiceSpec): string {
  checkPrintable(spec);
  const { argv: ProgramArguments, environment: EnvironmentVariables } = spec;
  const job = { Label: LABEL, ProgramArguments, EnvironmentVariables, RunAtLoad: true };
  return `${plist.build({ ...job, KeepAlive: { SuccessfulExit: false } })}\n`;
}
