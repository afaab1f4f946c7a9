// Whose code a place is, and how it is shown. No text of a process is trusted.

import { packageOf } from '../catalog/program';
import { RUNNERS } from '../catalog/runners';
import type { Frame } from '../runs/findings';
import { escapeControls } from '../text/redact';
import type { CodePlace } from './types';

const MOST_FRAMES = 8;
const LONGEST_NAME = 120;
export const LONGEST_PATH = 1024;

export function toShown(text: unknown, longest: number = LONGEST_NAME): string {
  const whole = String(text);
  return escapeControls(whole.length > longest ? `${whole.slice(0, longest)}…` : whole);
}

const isNodes = ({ file }: CodePlace): boolean => !file.includes('/') || file.startsWith('node:');
const PACKAGES_FILE = /node_modules\/|\/\.yarn\/|\/\.pnp\./;
export const isOwn = (place: CodePlace): boolean => !isNodes(place) && !PACKAGES_FILE.test(place.file);

export type IsRunners = (place: CodePlace) => boolean;

/** Only the runner that `clues` name counts: in any other, Playwright or Vite is a library that a test has used. */
export function runnersCode(clues: string): IsRunners {
  const running = RUNNERS.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(clues));
  const names = ['tsx', ...running.flatMap(({ name, parts = [] }) => [name, ...parts])];
  return ({ file }) => {
    const own = packageOf(file) ?? '';
    const bearsName = (name: string): boolean =>
      own === name || own.startsWith(`@${name}/`) || (own.startsWith(`${name}-`) && !own.includes('plugin'));
    return file.startsWith('node:internal/test_runner/') || names.some(bearsName);
  };
}

export function toFrame({ name, file, line }: CodePlace): Frame {
  const from = packageOf(file);
  return { name: toShown(name), file: toShown(file, LONGEST_PATH), line, package: from && toShown(from) };
}

/** The project's own lines, after the package that they had called. With no line of its own, the package alone. */
export function placesToShow(stack: CodePlace[], isRunners: IsRunners): CodePlace[] {
  const places = stack.filter((place) => !isNodes(place));
  const spotOf = (place: CodePlace | undefined): string => `${place?.file}:${place?.line ?? place?.name}`;
  const own = places.filter((place, index) => isOwn(place) && spotOf(place) !== spotOf(places[index - 1]));
  const [innermost] = places;
  const called = innermost && !isOwn(innermost) && (own.length === 0 || !isRunners(innermost)) ? [innermost] : [];
  const all = [...called, ...own];
  // The outermost is often the test's own line.
  return all.length > MOST_FRAMES ? [...all.slice(0, MOST_FRAMES - 1), ...all.slice(-1)] : all;
}
