import type { Combat, Point } from 'fusillade';
import { lerp } from '../game/maths.ts';
import type { Layers } from './stage.ts';

/** What every renderer draws with. Height is drawn up the screen: a place appears at (x, y − z). */
export interface Frame extends Layers {
  /** From 0 to 1: how far this frame is from the previous tick to the latest. */
  readonly alpha: number;
  /** Of the fight's time since the last frame, so 0 while it is paused. */
  readonly seconds: number;
}

export interface Renderer {
  draw(frame: Frame): void;
}

/** Draws several renderers, in order. */
export const together = (...renderers: Renderer[]): Renderer => ({
  draw(frame) {
    for (const renderer of renderers) renderer.draw(frame);
  },
});

/** Where an entity appears in this frame, between its last two ticks. */
export function onScreen({ components }: Combat, entity: number, { alpha }: Pick<Frame, 'alpha'>): Point {
  const { Position: now, PreviousPosition: before } = components;
  return {
    x: lerp(before.x[entity], now.x[entity], alpha),
    y: lerp(before.y[entity] - before.z[entity], now.y[entity] - now.z[entity], alpha),
  };
}

/** For looks alone. The simulation has its own seeded generator, which drawing never touches. */
export const between = (low: number, high: number) => lerp(low, high, Math.random());

/** How many times something that happens `perSecond` on average happens in this frame. */
export const occurrences = (perSecond: number, { seconds }: Frame) =>
  Math.floor(perSecond * seconds + Math.random());
