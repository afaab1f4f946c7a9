// The shell line that an agent's settings hold for one hook.

import { ADAPTERS, type Adapter, type HookName } from '@test-orphan-guard/agents/adapters';
import { absoluteInvocation, PROGRAM } from '../../self';
import { type InstallOptions, pathsIn, QUOTED_WORD } from '../installer';

/** Copilot and Gemini block a command whose hook fails or is missing, and Cursor one whose hook prints nothing. */
const FAIL_OPEN = " || echo '{}'";

/** A project's settings are shared, so they name no path of one machine. A pinned version comes first. */
const inProject = (root: string): string => `PATH="${root}/node_modules/.bin:$PATH" ${PROGRAM}`;

export function hookLine({ name, setup }: Adapter, hook: HookName, { project, wrap }: InstallOptions): string {
  // Gemini replaces each $NAME in its settings, whatever quotes are around it.
  const program = project ? inProject(setup.projectRoot) : absoluteInvocation().replaceAll('$', () => "$''");
  return `${program} hook ${hook} --agent ${name}${wrap && hook === 'pre-tool-use' ? ' --wrap' : ''}${FAIL_OPEN}`;
}

const CALL = /test-orphan-guard(?:\.js)?['"]? +hook +(session-start|pre-tool-use|stop)(?![\w-])/;
const ABSOLUTE = new RegExp(`(?:^| )(${QUOTED_WORD} ${QUOTED_WORD}) hook `);
const WHOLE_LINE = /^(.+) hook [a-z-]+(?: --agent [a-z]+)?(?: --wrap)?(?: \|\| echo '\{\}')?$/;

export interface HookCall {
  hook: HookName;
  /** The line is as some version of `install` wrote it. With anything before, after or changed, it is the user's. */
  isWhollyOurs: boolean;
  /** The first release's lines have no `--agent`. */
  namesAgent: boolean;
  /** The Node and the product that it names. */
  paths: string[];
}

/** Undefined if the line calls no hook of ours. */
export function readHookLine(line: string): HookCall | undefined {
  const hook = CALL.exec(line)?.[1] as HookName | undefined;
  if (!hook) return undefined;
  const absolute = ABSOLUTE.exec(line)?.[1];
  const [node = '', script] = pathsIn(absolute ?? '');
  const paths = script?.endsWith(`/${PROGRAM}.js`) && /\/node[^/]*$/.test(node) ? [node, script] : [];
  const roots = ['.', ...Object.values(ADAPTERS).map(({ setup }) => setup.projectRoot)];
  const ours = [PROGRAM, ...roots.map(inProject), ...(paths.length > 0 ? [absolute] : [])];
  return {
    hook,
    paths,
    namesAgent: line.includes(' --agent '),
    isWhollyOurs: ours.includes(WHOLE_LINE.exec(line)?.[1] ?? ''),
  };
}
