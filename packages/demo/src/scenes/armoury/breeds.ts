import type { Point } from 'fusillade';
import { CLIFF } from './yard.ts';

interface Breed {
  /** How many are about at once. */
  readonly count: number;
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

/** By the names of their definitions. */
export const BREEDS: Record<string, Breed> = {
  runner: { count: 12 },
  brute: { count: 3 },
  spitter: { count: 3 },
  sentry: {
    count: 3,
    post: (nth, time) => ({
      x: (CLIFF.left + CLIFF.right) / 2 + 95 * Math.cos(0.35 * time + 2.1 * nth),
      y: CLIFF.bottom - 80 + 45 * Math.sin(0.35 * time + 2.1 * nth),
      z: CLIFF.height,
    }),
  },
  dummy: { count: 5, post: (nth) => DUMMY_POSTS[nth] },
};
