import type { Combat } from 'fusillade';
import { type Container, Graphics } from 'pixi.js';
import { createNoise2D } from 'simplex-noise';
import { lerp } from '../game/maths.ts';
import type { Renderer } from './frame.ts';
import { between } from './frame.ts';
import { WHITE } from './looks.ts';

/** Scenery runs this far past the view, for displays of any shape. */
const BEYOND = 2400;
const SKY_HEIGHT = 760;
const SKY_BANDS = 76;

export interface Palette {
  readonly zenith: number;
  readonly horizon: number;
  readonly moon: number;
  readonly turf: number;
  /** From the surface down. */
  readonly strata: readonly number[];
}

function blend(from: number, to: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(lerp((from >> shift) & 0xff, (to >> shift) & 0xff, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Fills below a profile of heights, which is level beyond its ends as the engine's terrain is. */
function fillBelow(
  pen: Graphics,
  heights: readonly number[],
  left: number,
  spacing: number,
  colour: number,
): void {
  const right = left + spacing * (heights.length - 1) + BEYOND;
  const outline = heights.flatMap((height, i) => [left + i * spacing, -height]);
  const [first, last] = [-heights[0], -heights[heights.length - 1]];
  pen
    .poly([left - BEYOND, BEYOND, left - BEYOND, first, ...outline, right, last, right, BEYOND])
    .fill(colour);
}

/** Sky, stars, a moon and far ridges, behind a side view that runs from x = 0 to `width`. */
export function drawSky({ zenith, horizon, moon, strata }: Palette, width: number): Graphics {
  const pen = new Graphics();
  const band = SKY_HEIGHT / SKY_BANDS;
  for (let i = 0; i <= SKY_BANDS; i++) {
    const depth = i === SKY_BANDS ? BEYOND : band;
    pen.rect(-BEYOND, -i * band - depth, width + 2 * BEYOND, depth);
    pen.fill(blend(zenith, horizon, (1 - i / SKY_BANDS) ** 1.7));
  }
  for (let i = 0; i < 260; i++) {
    pen.circle(between(-400, width + 400), -between(360, 1200), between(0.7, 1.4));
    pen.fill({ color: WHITE, alpha: between(0.15, 0.6) });
  }
  for (let halo = 0; halo < 10; halo++) {
    pen
      .circle(0.78 * width, -0.45 * width, 30 + 5 * halo)
      .fill({ color: moon, alpha: halo === 0 ? 0.9 : 0.018 });
  }
  const noise = createNoise2D();
  for (let ridge = 0; ridge < 3; ridge++) {
    const heights = Array.from({ length: 260 }, (_, i) => {
      const relief = 46 * noise(i / 26, ridge) + 12 * noise(i / 7, ridge + 9);
      return 0.25 * width - 52 * ridge + relief;
    });
    fillBelow(pen, heights, -800, 12, blend(blend(horizon, zenith, 0.55), strata[2], 0.2 + 0.27 * ridge));
  }
  return pen;
}

/** Draws the engine's terrain in section, and again whenever a crater changes it. */
export class Ground implements Renderer {
  private readonly pen = new Graphics();
  private readonly combat: Combat;
  private readonly palette: Palette;
  private revision: number | undefined;

  constructor(combat: Combat, props: Container, palette: Palette) {
    this.combat = combat;
    this.palette = palette;
    props.addChild(this.pen);
  }

  draw(): void {
    const terrain = this.combat.getTerrain();
    if (!terrain || terrain.revision === this.revision) return;
    this.revision = terrain.revision;
    const { x, spacing, width } = terrain;
    const heights = Array.from(terrain.heights.subarray(0, width));
    fillBelow(this.pen.clear(), heights, x, spacing, this.palette.turf);
    for (const [layer, colour] of this.palette.strata.entries()) {
      // The deeper beds lie nearly level, so a crater cuts through them.
      const top = heights.map((height, i) => {
        const bed = 150 - 36 * layer + 7 * Math.sin((i * spacing) / 47 + 2 * layer);
        return Math.min(height - 4 - 9 * layer, layer === 0 ? height : bed);
      });
      fillBelow(this.pen, top, x, spacing, colour);
    }
  }
}
