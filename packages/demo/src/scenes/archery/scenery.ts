import { Graphics } from 'pixi.js';
import { drawSky, type Palette } from '../../render/landscape.ts';
import { PALISADE, POND, RANGE_WIDTH } from './range.ts';

export const NIGHT: Palette = {
  zenith: 0x080d22,
  horizon: 0x2f6f86,
  moon: 0xdff4ff,
  turf: 0x62c58a,
  strata: [0x27524f, 0x203c46, 0x182b3b, 0x111d2d],
};

export const WATER_COLOUR = 0x4fb4ff;
const TREES = [-210, -120, -30, 36, 72, 205, 1010, 1075, 1190];

/** All that stands behind the ground, which hides the feet of the trees and the corners of the pond. */
export function drawScenery(): Graphics[] {
  const pen = new Graphics();
  for (const [index, x] of TREES.entries()) {
    const base = x > RANGE_WIDTH / 2 ? -205 : -110;
    const height = 95 + 22 * (index % 3);
    pen.rect(x - 3, base - 30, 6, 30).fill(0x12262f);
    for (let tier = 0; tier < 4; tier++) {
      const [y, spread] = [base - 26 - (tier * height) / 5.5, 30 - 6 * tier];
      pen.poly([x - spread, y, x + spread, y, x, y - height / 2.4]).fill(index % 2 ? 0x15343c : 0x183d43);
    }
  }

  const left = POND.x - POND.width / 2;
  pen.rect(left, -POND.surface, POND.width, POND.surface).fill(0x1b5c94);
  pen.rect(left, -POND.surface, POND.width, 14).fill(0x2473ad);
  pen.rect(left, -POND.surface, POND.width, 2.5).fill(0x9fdcff);

  const plank = PALISADE.width / 3;
  for (const [index, colour] of [0xa87a52, 0x8a6141, 0x6d4b34].entries()) {
    const x = PALISADE.x - PALISADE.width / 2 + index * plank;
    pen.rect(x, -PALISADE.height, plank, PALISADE.height).fill(colour);
  }
  for (const drop of [18, 80]) {
    pen
      .rect(PALISADE.x - PALISADE.width / 2 - 1, drop - PALISADE.height, PALISADE.width + 2, 5)
      .fill(0x3b3340);
  }
  return [drawSky(NIGHT, RANGE_WIDTH), pen];
}
