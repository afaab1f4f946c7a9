import { isAgentOutputFile } from '../../catalog/hosts';
import { adopterOf, isLauncher } from '../../catalog/launchers';
import { parseProgram } from '../../catalog/program';
import { startingAgentOf } from '../../catalog/variables';
import type { ProcessReader } from '../../platform/contract';
import { ProcessTree } from '../../platform/tree';
import type { ProcessEntry, Stream } from '../../platform/types';
import { now } from '../../time';
import { isAgentDead, isCutOff, isDiscarded } from '../../verdict/output';

const LONGEST_CHAIN = 20;
/** A run that goes on without its caller may do so for hours, and is checked this much less often. */
const DETACHED_SLOWDOWN = 4;

/** Tells when the guard's caller has gone and the run's output is cut off. A run that logs, or discards, goes on. */
export class CallerWatch {
  private readonly firstParent = process.ppid;
  private readonly agent = startingAgentOf(process.env);
  /** The guard and the launchers above it, such as `npm test` and its shell. */
  private chain?: ProcessEntry[];
  private wasAdopted = false;
  private sawAgent = false;
  private dueAt: number;

  constructor(private readonly platform: ProcessReader) {
    this.dueAt = now() + Math.min(platform.pace.caller, 500);
  }

  isLost(): boolean {
    if (now() < this.dueAt) return false;
    this.dueAt = now() + this.platform.pace.caller;
    this.chain ??= this.readChain();
    const { chain, platform } = this;
    const isSameParent = process.ppid === this.firstParent && !this.wasAdopted;
    if (isSameParent && chain.length === 1) return false;
    const table = new ProcessTree(platform.read(chain.map(({ pid }) => pid)));
    if (isSameParent && chain.every((link) => table.find(link)?.ppid === link.ppid)) return false;

    // A script above the guard that logs to a file is still wanted, whatever it does with the guard's own output.
    const links = chain.flatMap((link) => table.find(link) ?? []);
    const output = [...platform.connections(links).values()].flatMap(({ stdout, stderr }) => [stdout, stderr]);
    const agentIsDead =
      output.some(({ path }) => isAgentOutputFile(path)) && this.isAgentDead(chain[0] as ProcessEntry);
    const isCut = (stream: Stream): boolean => isCutOff(stream, agentIsDead);
    if (output.some(isCut) && output.every((stream) => isCut(stream) || isDiscarded(stream))) return true;
    this.dueAt = now() + platform.pace.caller * DETACHED_SLOWDOWN;
    return false;
  }

  private readChain(): ProcessEntry[] {
    const first = this.platform.read([process.pid, this.agent?.pid ?? process.pid]);
    this.sawAgent = first.some(({ pid }) => pid === this.agent?.pid);
    const chain = first.filter(({ pid }) => pid === process.pid).slice(0, 1);
    for (let top = chain[0]; top && chain.length < LONGEST_CHAIN; top = chain.at(-1)) {
      const [parent] = this.platform.read([top.ppid]);
      // If init has adopted the guard already, its caller may have gone before this first reading.
      this.wasAdopted = parent !== undefined && adopterOf(parent) !== undefined;
      if (!parent || this.wasAdopted || !isLauncher(parseProgram(parent.argv))) break;
      chain.push(parent);
    }
    return chain;
  }

  /** An agent counts as dead only if it was once seen alive, since a sandbox may hide it. */
  private isAgentDead(self: ProcessEntry): boolean {
    return this.sawAgent && isAgentDead(new ProcessTree(this.platform.list()), this.agent, self);
  }
}
