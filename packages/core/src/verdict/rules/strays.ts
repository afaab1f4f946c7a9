// Nothing is hidden: an orphan of any name is reported if it costs something, or shows who left it.

import { agentOf, isCrashHandler } from '../../catalog/hosts';
import { adopterOf } from '../../catalog/launchers';
import { parseProgram } from '../../catalog/program';
import { isPrivateCopy } from '../../catalog/spared';
import { DATABASE } from '../../catalog/spared-by-reap';
import { startingAgentOf, testVariableOf } from '../../catalog/variables';
import type { Observed } from '../../snapshot/facts';
import type { Context } from '../context';
import { hasAgentGone, isBroken } from '../output';
import { describeOwner, isRelay, ownershipOf } from '../owner';
import type { Rule, Verdict } from '../types';

/** A process that is on a CPU right now, and has been for this long in all, is not just passing through. */
const BUSY_CPU_SECONDS = 30;
/** Starting up takes any program a moment of full CPU. */
const START_UP_CPU_SECONDS = 0.4;

/** A program that a reap spares is reported only where it is plainly somebody's leftover. A database can always be one. */
function mayBeReported(context: Context, process: Observed): boolean {
  const program = parseProgram(process.argv);
  if (context.outOfBounds(process) || context.liveRun(process) || isCrashHandler(program)) return false;
  if (context.runGuardedBy(process)) return false;
  const label = context.sparedByReapAs(process);
  if (!label || label === DATABASE) return true;
  const isAgent = agentOf(program) !== undefined;
  // A headless agent takes its orders on stdin, and answers on stdout.
  const { stdin, stdout } = process.connections ?? {};
  if (isAgent && !process.hasTerminal && isBroken(stdin) && isBroken(stdout)) return true;
  return context.testVariable(process) !== undefined && (isAgent || isPrivateCopy(program, undefined));
}

function burnsCpu({ settings }: Context, { cpuSeconds, ageSeconds, isRunnable }: Observed): boolean {
  const isHot = (100 * cpuSeconds) / Math.max(1, ageSeconds) > settings.runaway.cpuPercent;
  return isHot ? cpuSeconds > START_UP_CPU_SECONDS : isRunnable === true && cpuSeconds > BUSY_CPU_SECONDS;
}

/** Whether anything below could be evidence against it, going by its variables and its connections alone. */
export function hasClue(context: Context, process: Observed): boolean {
  const { inherited, markMatch, connections } = process;
  const { stdin, stdout, stderr, ports = [] } = connections ?? {};
  return (
    ports.length > 0 ||
    [stdin, stdout, stderr].some(isBroken) ||
    burnsCpu(context, process) ||
    (markMatch ?? testVariableOf(inherited) ?? startingAgentOf(inherited?.variables)) !== undefined
  );
}

type Evidence = (context: Context, process: Observed, root: Observed) => string | false | undefined;

/** In the order in which they make a process the one that its tree is shown by. */
const EVIDENCE: [Rule, Evidence][] = [
  [
    'orphan',
    (context, process, root) => {
      const { status, owner } = process !== root && context.identity(process) ? ownershipOf(context, process) : {};
      return status === 'alive' && `it runs under pid ${owner?.pid}, an orphan of no known kind`;
    },
  ],
  [
    'marker',
    (context, process) => {
      const variable = context.testVariable(process);
      return variable && `a test may have left it (it has ${variable})`;
    },
  ],
  [
    'orphan',
    (_, { connections }) => connections?.ports[0] !== undefined && `orphaned, and listens on :${connections.ports[0]}`,
  ],
  [
    'orphan',
    (_, { markMatch }) => markMatch !== undefined && 'orphaned, and a guarded run that was killed may have left it',
  ],
  ['orphan', (context, process) => burnsCpu(context, process) && 'orphaned, and burns CPU'],
  [
    'orphan',
    (context, process) => {
      const starter = startingAgentOf(process.inherited?.variables);
      return (
        starter &&
        !context.isSandboxed() &&
        hasAgentGone(context.tree, starter, process) &&
        `left by ${starter.agent}, which has gone`
      );
    },
  ],
  [
    'orphan',
    (_, process, root) => {
      const { stdin, stdout, stderr } = process.connections ?? {};
      return (
        process === root &&
        [stdin, stdout, stderr].some(isBroken) &&
        'orphaned, and the program that it read from or wrote to has gone'
      );
    },
  ],
];

/** A suspect for each orphaned tree that has evidence against it, of the processes that are not `reported` already. */
export function straysOf(context: Context, reported: ReadonlySet<Observed>): Verdict[] {
  const { tree } = context;
  const adopted = tree.all
    .filter(adopterOf)
    .flatMap((adopter) => tree.children(adopter))
    .flatMap((root) => (isRelay(context, root) ? tree.children(root) : root));
  return adopted.flatMap((root): Verdict | [] => {
    // Most orphans are alone and have nothing against them, which is quick to see.
    if (tree.children(root).length === 0 && !hasClue(context, root)) return [];
    const ownership = ownershipOf(context, root);
    if (ownership.status !== 'lost' || adopterOf(root) || !mayBeReported(context, root)) return [];
    // What has a terminal of its own is somebody's session, whatever program shows it.
    const isApart = (child: Observed): boolean =>
      !mayBeReported(context, child) || (child.hasTerminal && !root.hasTerminal);
    const processes = tree.family(root, isApart).filter((process) => !reported.has(process));
    const found = EVIDENCE.flatMap(([rule, evidence]) => {
      const subject = processes.find((process) => context.inScope(process) && evidence(context, process, root));
      return subject ? { rule, subject, reason: evidence(context, subject, root) as string } : [];
    });
    if (!found[0]) return [];
    const { rule, subject } = found[0];
    const label = context.sparedByReapAs(subject);
    const reasons = [
      ...found.map(({ reason }) => reason),
      ...(label ? [`it is ${label}`] : []),
      describeOwner(ownership),
    ];
    return { action: 'suspect', rule, reasons, subject, identity: context.identity(subject), processes };
  });
}
