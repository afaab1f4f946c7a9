import { totalmem } from 'node:os';
import { readSystemMemory } from './linux/memory';

let totalBytes: number | undefined;

/** The machine's memory, or our cgroup's limit if that is lower. */
export const totalMemoryBytes = (): number => (totalBytes ??= readSystemMemory()?.totalBytes ?? totalmem());
