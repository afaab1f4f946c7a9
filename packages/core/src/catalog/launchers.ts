import type { ProcessEntry } from '../platform/types';
import { type Matcher, matches, words } from './match';
import type { Program } from './program';

/** Programs that only start another and wait for it, so that their being alive shows no owner. */
const LAUNCHERS: Matcher[] = [
  {
    programs: words(`
      npm npx pnpm pnpx pnpm.cjs yarn yarn.js yarn-*.cjs corepack bunx uv uvx pipx tsx cross-env dotenv c8 nyc time
      timeout`),
  },
  { programs: ['bun'], subcommands: ['run', 'x'] },
  { programs: ['deno'], subcommands: ['task'] },
  { interpreters: ['shell'], options: ['-c'] },
];

export const isLauncher = (program: Program): boolean => LAUNCHERS.some((matcher) => matches(matcher, program));

const BUNDLERS: Matcher = {
  programs: words(`
    next next-server next-build webpack webpack-cli webpack-dev-server metro expo @expo/cli react-native gatsby parcel
    rollup storybook`),
};

/** These use jest's worker pool, and its marker, for work that is no test. */
export const isBundler = (program: Program): boolean =>
  matches(BUNDLERS, program) || /react-scripts\/scripts\/(start|build)/.test(program.script ?? '');

export type Adopter = 'launchd' | 'systemd' | 'relay' | 'tini' | 'init';

const SMALL_INITS = words('tini tini-static docker-init dumb-init catatonit podman-init');

/** What sort of process this is, if orphans are handed to it. */
export function adopterOf({ pid, name, argv }: ProcessEntry): Adopter | undefined {
  if (name === 'launchd' && pid === 1) return 'launchd';
  if (name === 'systemd' && (pid === 1 || argv.includes('--user'))) return 'systemd';
  if (/^Relay\(\d+\)$/.test(name)) return 'relay';
  if (SMALL_INITS.includes(name)) return 'tini';
  return pid === 1 ? 'init' : undefined;
}
