import type { Combat } from 'fusillade';
import { ramp } from '../../game/maths.ts';

export const RANGE_WIDTH = 1000;
export const POND = { x: 400, y: 0, width: 230, depth: 200, surface: 108 };
/** `height` is the z of its top. */
export const PALISADE = { x: 640, y: 0, width: 18, depth: 200, height: 235 };

/** With a z it is in the air or under water, and drifts from side to side by `sway`. */
export const TARGETS: readonly { x: number; z?: number; sway: number }[] = [
  { x: 570, sway: 0 },
  { x: 735, sway: 0 },
  { x: 935, sway: 0 },
  { x: 400, z: 52, sway: 30 },
  { x: 500, z: 360, sway: 70 },
];

const MARGIN = 600;
const SPACING = 4;

/** A meadow, a pond's bed, and a plateau. */
function heightAt(x: number): number {
  const bed = ramp(x, 280, 365) - ramp(x, 435, 520);
  return 120 + 3 * Math.sin(x / 50) - 86 * bed + 95 * ramp(x, 790, 860);
}

export function buildRange(combat: Combat): void {
  const samples = (RANGE_WIDTH + 2 * MARGIN) / SPACING + 1;
  const heights = Array.from({ length: samples }, (_, i) => heightAt(i * SPACING - MARGIN));
  combat.setTerrain({ heights, x: -MARGIN, spacing: SPACING });
  combat.addLiquid(POND);
  combat.addBox(PALISADE);
}
