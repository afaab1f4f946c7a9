export const LEAKS = ['plain', 'deaf', 'stopped', 'session', 'daemon', 'breeder', 'empty-env', 'retitled'];

export const ENDINGS = [
  'itself',
  'SIGTERM',
  'SIGINT',
  'SIGHUP',
  'kill guard',
  'kill group',
  'kill tree',
  'timeout',
  'look',
  'kill look',
  'caller',
] as const;

export interface Plan {
  leaks: string[];
  /** Those of an inner guarded run, if there is one. */
  innerLeaks?: string[];
  /** It also starts a process that must be spared. */
  keeps: boolean;
  /** It has a fixture that zsh put in the background, which adds 5 to its nice value. */
  usesZsh: boolean;
  isTraced: boolean;
  hasPrivateTmp: boolean;
  /** How long the command lasts by itself; undefined if it hangs. */
  lifeMs?: number;
  code: number;
  ending: (typeof ENDINGS)[number];
  /** When the ending comes. Early is during the guard's start-up, and after `lifeMs` during its sweep. */
  atMs: number;
  /** `atMs` counts from the command's start. On a slow machine, most endings would otherwise come before that. */
  waitsForCommand: boolean;
}

export function drawPlan(random: () => number): Plan {
  const below = (limit: number): number => Math.floor(random() * limit);
  const someLeaks = (): string[] => LEAKS.filter(() => random() < 0.35);
  const ending = random() < 0.2 ? 'itself' : (ENDINGS[below(ENDINGS.length)] as Plan['ending']);
  return {
    leaks: someLeaks(),
    innerLeaks: random() < 0.25 ? someLeaks() : undefined,
    keeps: random() < 0.2,
    usesZsh: random() < 0.3,
    isTraced: random() < 0.25,
    hasPrivateTmp: random() < 0.25,
    lifeMs: ending === 'itself' || (random() < 0.4 && !ending.endsWith('look')) ? below(300) : undefined,
    code: random() < 0.5 ? 0 : 1 + below(90),
    ending,
    atMs: below(random() < 0.4 ? 200 : 1200),
    waitsForCommand: random() < 0.6,
  };
}
