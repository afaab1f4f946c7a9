import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listProcesses, type Scratch, signalOwn } from '../support.mts';

/** Should the benchmark be killed, its processes end by themselves. */
const LIFE_SECONDS = 1800;

// Half are orphans, which cost more to look at. A shell stops forking when the machine allows no more.
const FILL = `i=0; while [ $i -lt $0 ]; do
  if [ $((i % 2)) = 0 ]; then sleep ${LIFE_SECONDS} & else (sleep ${LIFE_SECONDS} &); fi; i=$((i + 1))
done; echo; wait`;

/** Idle processes that fill the machine's table, and two that get verdicts: a live test run and an MCP server. */
export class Crowd {
  private readonly groups: number[] = [];

  constructor(private readonly scratch: Scratch) {
    mkdirSync(join(scratch.folder, 'node_modules/.bin'), { recursive: true });
    for (const file of ['live.test.cjs', 'server.cjs', 'node_modules/.bin/mcp-server-bench']) {
      writeFileSync(join(scratch.folder, file), `setTimeout(() => {}, ${LIFE_SECONDS * 1000})`);
    }
    this.start('node --test live.test.cjs & node node_modules/.bin/mcp-server-bench; wait');
  }

  /** Returns the function that ends it. */
  async leak(): Promise<() => void> {
    const shell = this.start('NODE_TEST_CONTEXT=child-v8 node server.cjs >/dev/null &');
    await once(shell, 'exit');
    return () => signalOwn(-(shell.pid as number));
  }

  private start(script: string, ...args: string[]): ReturnType<typeof spawn> {
    const { folder: cwd, env } = this.scratch;
    const shell = spawn('sh', ['-c', script, ...args], {
      cwd,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.groups.push(shell.pid as number);
    return shell;
  }

  /** Returns how many processes the machine then has. */
  async growTo(count: number): Promise<number> {
    const shell = this.start(FILL, String(Math.max(0, count - listProcesses().length)));
    await Promise.race([once(shell.stdout as NodeJS.ReadableStream, 'data'), once(shell, 'exit')]);
    return listProcesses().length;
  }

  disperse(): void {
    for (const group of this.groups.splice(0)) signalOwn(-group);
  }
}
