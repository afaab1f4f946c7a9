import { agentOf } from './hosts';
import { type Labelled, labelOf, words } from './match';
import type { Program } from './program';

export const DATABASE = 'a database';
const OWN_PROGRAM = 'test-orphan-guard itself';

/** No verdict kills these, but for a database that a run left to a reap. Unlike spared programs, they end with such a run. */
const SPARED_BY_REAP: Labelled[] = [
  {
    label: DATABASE,
    native: true,
    programs: words(`
      postgres postgres: postmaster mysqld mysqld_safe mariadbd mongod mongos redis-server valkey-server memcached etcd
      clickhouse* cockroach influxd couchdb`),
  },
  {
    label: "an editor's helper",
    programs: words('tsserver tsserver.js typingsinstaller.js *-language-server *-langserver eslintserver.js'),
  },
  { label: 'sshd', native: true, programs: words('sshd sshd: sshd-session sshd-session: mosh-server') },
  { label: 'node_repl', programs: ['node_repl', 'node_repl.*'] },
  { label: 'a login shell', native: true, programs: ['login', '-*'] },
  { label: OWN_PROGRAM, programs: words('test-orphan-guard test-orphan-guard.js @test-orphan-guard/*') },
];

export function sparedByReapAs(program: Program): string | undefined {
  const { interpreter, script, options } = program;
  if (interpreter === 'shell' && !script && !options.includes('-c')) return 'a login shell';
  return labelOf(SPARED_BY_REAP, program) ?? (agentOf(program) && 'a coding agent');
}

export const isOwnProgram = (program: Program): boolean => labelOf(SPARED_BY_REAP, program) === OWN_PROGRAM;
