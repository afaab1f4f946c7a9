import { defineReaping } from '../definitions/reaping';
import { type Main, mainFor } from '../program';

export { findPortHolders } from '@test-orphan-guard/core/reaper';

export const main: Main = mainFor(defineReaping);
