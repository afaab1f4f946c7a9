import type { Adapter, Places } from '@test-orphan-guard/agents/adapters';
import type { FileChange } from '../files/change';
import type { Receipt } from '../files/receipts';
import type { Installed, InstallOptions } from '../installer';

/** What makes an agent call the product: entries in its hooks file, or a plugin. */
export interface Connection {
  noun: string;
  add(adapter: Adapter, places: Places, options: InstallOptions): FileChange & { receipt?: Receipt };
  remove(adapter: Adapter, places: Places): FileChange;
  /** Undefined if it is not installed there. */
  find(adapter: Adapter, places: Places): Found | undefined;
}

export interface Found extends Pick<Installed, 'paths' | 'lacks'> {
  /** The first release wrote it, which had no shims. */
  isEarlier?: boolean;
  /** The options with which it was installed. */
  block: boolean;
  wrap: boolean;
}
