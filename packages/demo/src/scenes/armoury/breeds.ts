import type { Point } from 'fusillade';
import type { ActorLook } from '../../render/looks.ts';
import { CLIFF } from './yard.ts';

export interface Breed extends ActorLook {
  /** How many are about at once. */
  readonly count: number;
  readonly radius: number;
  readonly health: number;
  readonly speed: number;
  readonly skill?: string;
  /** How far from the hero's centre it likes to stand. */
  readonly distance?: number;
  /** Where the nth of them belongs, for a breed that does not hunt. */
  post?(nth: number, time: number): Point;
}

/** Two behind the wall, and three in a row to pierce. */
const DUMMY_POSTS: readonly Point[] = [
  { x: 100, y: 290 },
  { x: 100, y: 370 },
  { x: 600, y: 500 },
  { x: 650, y: 530 },
  { x: 700, y: 560 },
];

export const BREEDS: Record<string, Breed> = {
  runner: {
    shape: 'dart',
    colour: 0xff6b81,
    count: 12,
    radius: 12,
    health: 32,
    speed: 52,
    skill: 'bite',
    distance: 30,
  },
  brute: {
    shape: 'hexagon',
    colour: 0xff9d5c,
    count: 3,
    radius: 21,
    health: 180,
    speed: 30,
    skill: 'bite',
    distance: 39,
  },
  spitter: {
    shape: 'burr',
    colour: 0xd77bff,
    count: 3,
    radius: 14,
    health: 55,
    speed: 40,
    skill: 'spit',
    distance: 220,
  },
  sentry: {
    shape: 'hexagon',
    colour: 0xb9e769,
    count: 3,
    radius: 15,
    health: 90,
    speed: 34,
    post: (nth, time) => ({
      x: (CLIFF.left + CLIFF.right) / 2 + 95 * Math.cos(0.35 * time + 2.1 * nth),
      y: CLIFF.bottom - 80 + 45 * Math.sin(0.35 * time + 2.1 * nth),
      z: CLIFF.height,
    }),
  },
  dummy: {
    shape: 'target',
    colour: 0xf2d9a6,
    count: 5,
    radius: 15,
    health: 300,
    speed: 60,
    post: (nth) => DUMMY_POSTS[nth],
  },
};
