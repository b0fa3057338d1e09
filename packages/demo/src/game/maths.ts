import type { Point } from 'fusillade';

export const TURN = 2 * Math.PI;

export const lerp = (from: number, to: number, share: number) => from + (to - from) * share;

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** On the ground plane. */
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Moves a value towards a goal, by `step` at most. */
export const approach = (value: number, goal: number, step: number) =>
  value + clamp(goal - value, -step, step);

/** Rises smoothly from 0 at `from` to 1 at `to`. */
export function ramp(value: number, from: number, to: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}
