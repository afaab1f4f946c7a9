import { AGENTS } from './agents';
import { AGENT_AS_MCP } from './kinds';
import { type Labelled, labelOf, matches, words } from './match';
import type { Program } from './program';

const bundle = (name: string): string => `*/${name}.app/Contents/MacOS/*`;

/** Known by path, since a short name can mislead: `CursorUIViewService` is part of macOS. */
export const IDES: Labelled[] = [
  {
    label: 'VS Code',
    native: true,
    paths: [
      bundle('Visual Studio Code'),
      bundle('Visual Studio Code - Insiders'),
      bundle('VSCodium'),
      ...words('*/code/code */code-insiders/code-insiders */codium/codium */visual-studio-code/code'),
    ],
  },
  {
    label: 'VS Code (remote)',
    paths: words('*/.vscode-server*/server-main.js */.vscode-server*/node */code-server*/out/node/entry*'),
  },
  { label: 'Cursor', native: true, paths: [bundle('Cursor'), '*/cursor/cursor', '*/.mount_*/cursor'] },
  { label: 'Cursor', paths: ['*/.cursor-server/*'] },
  { label: 'Windsurf', native: true, paths: [bundle('Windsurf'), '*/windsurf/windsurf'] },
  { label: 'Windsurf', paths: ['*/.windsurf-server/*'] },
  { label: 'Zed', paths: [bundle('Zed'), bundle('Zed Preview'), '*/zed-editor'] },
  {
    label: 'JetBrains',
    native: true,
    paths: words('idea webstorm pycharm goland phpstorm rubymine clion rider rustrover').flatMap((name) => [
      `*.app/Contents/MacOS/${name}`,
      `*/bin/${name}`,
    ]),
  },
  { label: 'JetBrains', programs: ['java'], arguments: ['com.intellij.idea.Main'] },
  { label: 'Claude Desktop', paths: [bundle('Claude')] },
];

const AGENT_PROGRAMS: Labelled[] = AGENTS.flatMap(({ label, programs, paths = [] }) => [
  { label, programs: [...programs] },
  { label, paths: [...paths] },
]);

/** Claude Code's native build may go by its version number alone. */
export function agentOf(program: Program): string | undefined {
  const agent = /^\d+\.\d+\.\d+$/.test(program.name) ? 'Claude Code' : labelOf(AGENT_PROGRAMS, program);
  return agent && !matches(AGENT_AS_MCP, program) ? agent : undefined;
}

/** Chromium and Electron start their own helpers with `--type=`. One can outlive its app. */
export const isAppHelper = (program: Program): boolean =>
  isCrashHandler(program) || program.args.some((word) => word.startsWith('--type=') || word === '-contentproc');

/** It detaches itself while its app is healthy, so only the app's being alive ties the two. */
export const isCrashHandler = ({ name }: Program): boolean =>
  name === 'chrome_crashpad_handler' || name === 'crashhelper';

export const hostOf = (program: Program): string | undefined =>
  isAppHelper(program) ? undefined : (labelOf(IDES, program) ?? agentOf(program));

/** Claude Code sends a command's output to a file of its own, so no pipe breaks when it dies. */
export const isAgentOutputFile = (path: string | undefined): boolean =>
  /\/claude(-\d+)?\/.*\/tasks\/[^/]+\.output$/.test(path ?? '');
