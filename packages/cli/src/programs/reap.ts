import { defineReaping } from '../definitions/reaping';
import { type Main, mainFor } from '../program';

export const main: Main = mainFor(defineReaping);
