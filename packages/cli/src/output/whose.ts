import type { Whose } from '@test-orphan-guard/core/catalog';
import type { Column } from './table';

/** A session's id may begin with the time, so its end is what tells it from another. */
export const shortWhose = ({ agent, session }: Partial<Whose>): string | undefined =>
  agent ? [agent.split(' ')[0], session?.slice(-6)].filter(Boolean).join(' ') : undefined;

export const describeWhose = ({ agent, session }: Whose): string =>
  `agent: ${agent ?? 'none'}${session ? `, session ${session}` : ''}`;

export const AGENT_COLUMN: Column<Whose> = {
  title: 'AGENT',
  text: (whose) => shortWhose(whose) ?? '-',
  hidesIfEmpty: true,
};
