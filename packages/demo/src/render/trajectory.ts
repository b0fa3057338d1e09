import type { Point, Trajectory } from 'fusillade';
import { distance, lerp } from '../game/maths.ts';
import type { Layer } from './layer.ts';

const DOT_SPACING = 11;
/** Dots on one line. An edit can make a flight of any length. */
const MOST_DOTS = 400;

/** Evenly spaced dots along a line on the screen's plane, in the layer's ink. */
export function drawDotted(layer: Layer, points: readonly Point[], radius: number): void {
  let untilDot = DOT_SPACING;
  let dots = 0;
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const length = distance(from, to);
    for (; untilDot <= length && dots < MOST_DOTS; untilDot += DOT_SPACING, dots++) {
      layer.shape(
        'disc',
        lerp(from.x, to.x, untilDot / length),
        lerp(from.y, to.y, untilDot / length),
        radius,
      );
    }
    untilDot -= length;
  }
}

/** A previewed flight, with a ring where it ends. */
export function drawTrajectory(layer: Layer, { points, reason }: Trajectory, radius = 1.5): void {
  const shown = points.map(({ x, y, z, arcHeight }) => ({ x, y: y - z - arcHeight }));
  drawDotted(layer, shown, radius);
  const end = shown.at(-1);
  if (end && reason !== 'flying') layer.shape('ring', end.x, end.y, 9).shape('disc', end.x, end.y, 2.5);
}
