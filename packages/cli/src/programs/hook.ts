import { defineHooks } from '../definitions/hooks';
import { type Main, mainFor } from '../program';

export const main: Main = mainFor(defineHooks);
