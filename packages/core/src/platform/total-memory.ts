import { totalmem } from 'node:os';
import { readSystemMemory } from './linux/memory';

/** The machine's memory, or our cgroup's limit if that is lower. */
export const totalMemoryBytes = (): number => readSystemMemory()?.totalBytes ?? totalmem();
