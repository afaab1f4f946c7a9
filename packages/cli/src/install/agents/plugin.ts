import { fillTemplate } from '@test-orphan-guard/agents/shims';
import { GuardError, tryParse } from '@test-orphan-guard/core/errors';
import template from '../../../templates/opencode-plugin.js.txt';
import { nodePath, scriptPath } from '../../self';
import { type FileChange, readBytes } from '../files/change';
import type { Connection } from './connection';
import { isAsStamped, stamped } from './stamp';

function planPlugin(path: string, after: Buffer | undefined): FileChange {
  const before = readBytes(path);
  if (!before || isAsStamped(before)) return { path, before, after };
  throw new GuardError(`${path} has been edited, and the edits would be lost; move or delete it first`);
}

export const pluginConnection: Connection = {
  noun: 'plugin',

  add(_, { file }, { project, block }) {
    // A project's plugin is shared, so it names no path of one machine.
    const values = {
      INSTALLED: JSON.stringify(project ? null : [nodePath(), scriptPath()]),
      USES_SHIMS: String(!block),
    };
    return planPlugin(file, stamped(fillTemplate(template, values), 'javascript'));
  },

  remove: (_, { file }) => planPlugin(file, undefined),

  find(_, { file }) {
    const bytes = readBytes(file);
    const paths = tryParse(
      () => JSON.parse(/^const INSTALLED = (\[.*\]);/m.exec(String(bytes))?.[1] ?? '') as string[],
    );
    return bytes && { paths: paths ?? [], block: bytes.includes('const USES_SHIMS = false'), wrap: false };
  },
};
