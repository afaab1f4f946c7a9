import { execFileSync, type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Scratch } from '../support.mts';

export interface Job {
  command: string[];
  input?: string;
  status?: number;
  /** What its output must hold. */
  says?: string;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** Whole-process medians in milliseconds. The jobs take turns in a changing order, so that a busy moment weighs on all alike. */
export function timeJobs<Name extends string>(
  jobs: Record<Name, Job>,
  rounds: number,
  options: SpawnSyncOptions,
): Record<Name, number> {
  const entries = Object.entries<Job>(jobs).map(([name, job]) => ({ name, ...job, times: [] as number[] }));
  for (let round = -1; round < rounds; round++) {
    for (const { name, command, input = '', status = 0, says = '', times } of entries.toSorted(
      () => Math.random() - 0.5,
    )) {
      const started = performance.now();
      const result = spawnSync(command[0] as string, command.slice(1), { ...options, input });
      if (round >= 0) times.push(performance.now() - started);
      if (result.status !== status) throw new Error(`${name} exited with ${result.status}: ${result.stderr}`);
      if (!String(result.stdout).includes(says)) throw new Error(`${name} did not say ${says}: ${result.stdout}`);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export interface Footprint {
  cpuMs: number;
  megabytes: number;
  /** Linux only. */
  descriptors?: number;
}

export function footprintOf(pid: number): Footprint {
  if (!existsSync('/proc/self/stat')) {
    const [time = '', rss] = execFileSync('ps', ['-o', 'time=,rss=', '-p', String(pid)], { encoding: 'utf8' })
      .trim()
      .split(/ +/);
    return {
      cpuMs: 1000 * time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0),
      megabytes: Number(rss) / 1024,
    };
  }
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ');
  return {
    cpuMs: 10 * (Number(fields[11]) + Number(fields[12])),
    megabytes: Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024,
    descriptors: readdirSync(`/proc/${pid}/fd`).length,
  };
}

export function printTable(titles: string[], rows: (string | number)[][]): void {
  console.log(['', ...[titles, titles.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`)].join('\n'));
}

export async function withConfig<T>({ home }: Scratch, text: string, action: () => Promise<T>): Promise<T> {
  const folder = join(home, '.config/test-orphan-guard');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'config.toml'), text);
  return action().finally(() => rmSync(folder, { recursive: true }));
}
