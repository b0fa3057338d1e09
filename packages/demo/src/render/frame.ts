import type { Layers } from './stage.ts';

/** What every renderer draws with. Height is drawn up the screen: a place appears at (x, y − z). */
export interface Frame extends Layers {
  /** From 0 to 1: how far this frame is from the previous tick to the latest. */
  readonly alpha: number;
  /** Since the last frame. */
  readonly seconds: number;
}

export interface Renderer {
  draw(frame: Frame): void;
}

export const TURN = 2 * Math.PI;

export const lerp = (from: number, to: number, share: number) => from + (to - from) * share;

/** For looks alone. The simulation has its own seeded generator, which drawing never touches. */
export const between = (low: number, high: number) => lerp(low, high, Math.random());

/** How many times something that happens `perSecond` on average happens in this frame. */
export const occurrences = (perSecond: number, { seconds }: Frame) =>
  Math.floor(perSecond * seconds + Math.random());
