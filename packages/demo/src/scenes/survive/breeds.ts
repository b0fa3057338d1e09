import type { ActorLook } from '../../render/looks.ts';

export interface Breed extends ActorLook {
  readonly radius: number;
  readonly health: number;
  readonly speed: number;
  /** How far from the hero's centre it likes to stand. */
  readonly range: number;
  readonly skill: string;
  readonly experience: number;
}

const biter = { range: 20, skill: 'bite', experience: 1 };

export const BREEDS: Record<string, Breed> = {
  runner: { ...biter, shape: 'dart', colour: 0xff6b81, radius: 11, health: 15, speed: 66 },
  swarmer: { ...biter, shape: 'round', colour: 0xb9e769, radius: 8, health: 10, speed: 98 },
  brute: { ...biter, shape: 'hexagon', colour: 0xff9d5c, radius: 20, health: 110, speed: 42, experience: 4 },
  spitter: {
    shape: 'burr',
    colour: 0xd77bff,
    radius: 13,
    health: 34,
    speed: 50,
    range: 230,
    skill: 'spit',
    experience: 2,
  },
  boss: {
    ...biter,
    shape: 'crown',
    colour: 0xff5ca8,
    radius: 42,
    health: 3800,
    speed: 38,
    range: 200,
    experience: 0,
  },
};

export interface Wave {
  /** Arrivals a second. */
  readonly rate: number;
  /** Each arrival is one of these. */
  readonly kinds: readonly string[];
}

export const WAVE_SECONDS = 18;

/** The last comes with the boss, and lasts as long as it does. */
export const WAVES: readonly Wave[] = [
  { rate: 3.5, kinds: ['runner'] },
  { rate: 5, kinds: ['runner', 'runner', 'runner', 'spitter'] },
  { rate: 7.5, kinds: ['swarmer', 'swarmer', 'swarmer', 'runner', 'runner', 'brute'] },
  { rate: 9, kinds: ['swarmer', 'swarmer', 'runner', 'runner', 'spitter', 'brute'] },
  { rate: 2.5, kinds: ['runner', 'swarmer'] },
];
