// The lines by which an agent's shell gets the shims. Where one cannot be added, the hook blocks tests instead.

import { type Adapter, type StartupFile, withoutLines } from '@test-orphan-guard/agents/adapters';
import { writeShims } from '@test-orphan-guard/agents/shims';
import { attempt, GuardError, messageOf } from '@test-orphan-guard/core/errors';
import { statePath } from '@test-orphan-guard/core/state';
import { nodePath, scriptPath } from '../../self';
import { applyChanges, emptied, type FileChange, isSame, readBytes } from '../files/change';
import { noteReceipt, receiptFor } from '../files/receipts';

export interface StartupPlan {
  /** Only of files that are to differ. */
  changes: FileChange[];
  /** Why the shims cannot be given. The changes then take away any lines that are there. */
  obstacle?: string;
}

const differs = ({ before, after }: FileChange): boolean => !isSame(before, after);

/** Latin-1 keeps each byte, whatever the file's encoding. */
const usersPart = (bytes: Buffer | undefined): Buffer =>
  Buffer.from(withoutLines(bytes?.toString('latin1') ?? ''), 'latin1');

/** An empty file is kept only if it is known to be the user's: an empty .env of Gemini's would hide another. */
const wasThere = (path: string, before: Buffer | undefined): boolean =>
  before !== undefined && (before.length === 0 || usersPart(before).length > 0 || receiptFor(path)?.created === false);

function removal({ path }: StartupFile): FileChange {
  const before = attempt(() => readBytes(path));
  return { path, before, after: before && (wasThere(path, before) ? usersPart(before) : emptied(path)) };
}

function addition({ path, add }: StartupFile): FileChange {
  try {
    const before = readBytes(path);
    const own = usersPart(before);
    if (!own.equals(Buffer.from(String(own)))) throw new Error('it is not UTF-8 text');
    const after = Buffer.from(add(String(own), statePath('shims')));
    // Our lines stay where they are, though the user has added more after them.
    const linesOf = (bytes: Buffer | undefined): string =>
      String(bytes ?? '')
        .split(/\r?\n/)
        .sort()
        .join('\n');
    return { path, before, after: linesOf(before) === linesOf(after) ? before : after };
  } catch (error) {
    throw new GuardError(`${path}: ${messageOf(error).replace(`${path}: `, '')}`);
  }
}

export function planStartup({ setup }: Adapter, isWanted: boolean): StartupPlan {
  const files = setup.startupFiles?.() ?? [];
  const without = files.map(removal).filter(differs);
  try {
    const needed = files.filter(({ isNeedless }) => !isNeedless);
    return { changes: isWanted ? needed.map(addition).filter(differs) : without };
  } catch (error) {
    return { changes: without, obstacle: messageOf(error) };
  }
}

/** Adds all of the lines or none, or takes them away. Returns what was done. */
export function applyStartup(adapter: Adapter, isWanted: boolean, dryRun: boolean | undefined): StartupPlan {
  const plan = planStartup(adapter, isWanted);
  const isAdding = isWanted && !plan.obstacle && adapter.setup.startupFiles !== undefined;
  const receipts = plan.changes.map(({ path, before }) => ({ path, created: !wasThere(path, before) }));
  try {
    if (isAdding && !dryRun) writeShims({ node: nodePath(), script: scriptPath() });
    if (plan.changes.length > 0) applyChanges(plan.changes, dryRun);
  } catch (error) {
    if (!isAdding) throw error;
    return { changes: [], obstacle: messageOf(error).replace(/\. Nothing was changed$/, '') };
  }
  if (!dryRun) for (const { path, created } of receipts) noteReceipt(path, isAdding ? { created } : undefined);
  return plan;
}
