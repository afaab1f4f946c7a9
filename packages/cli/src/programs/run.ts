import { defineRun } from '../definitions/run';
import { type Main, mainFor } from '../program';

export const main: Main = mainFor(defineRun);
