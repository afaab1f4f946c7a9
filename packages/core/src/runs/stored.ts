// The shapes that several stored formats share.

import type { Place, ProcessId } from '../platform/types';
import { type Fields, integer, number, text } from '../state/shapes';

export const PROCESS_ID: Fields<ProcessId> = { pid: integer, start: number };
export const PLACE: Fields<Place> = { boot: text, namespace: text };
