import { Graphics } from 'pixi.js';
import { between } from '../../render/frame.ts';
import { type Block, CLIFF, WALL, YARD } from './yard.ts';

const TILE = 40;
const FLOOR_COLOURS = [0x1a2135, 0x1b2338, 0x1d253b];
const BRICK_WIDTH = 30;
const COURSE_HEIGHT = 12;

interface Stone {
  readonly tops: readonly number[];
  readonly face: number;
  readonly edge: number;
}

const MASONRY: Stone = { tops: [0x56638a, 0x5c6a93, 0x515d82], face: 0x3d486b, edge: 0x8392bf };
const MOSSY_ROCK: Stone = { tops: [0x27434a, 0x29474d, 0x254047], face: 0x46506e, edge: 0x4f8584 };

/** The floor, the wall and the cliff. */
export function drawScenery(): Graphics {
  const pen = new Graphics();
  pen
    .rect(YARD.left - 3, YARD.top - 3, YARD.right - YARD.left + 6, YARD.bottom - YARD.top + 6)
    .fill(0x323b58);
  drawTiles(pen, YARD, FLOOR_COLOURS);
  drawBlock(pen, WALL, MASONRY);
  drawBlock(pen, CLIFF, MOSSY_ROCK);
  return pen;
}

function drawTiles(
  pen: Graphics,
  { left, top, right, bottom, height }: Block,
  colours: readonly number[],
): void {
  pen.rect(left, top - height, right - left, bottom - top).fill(0x151b2c);
  for (let y = top; y < bottom; y += TILE) {
    for (let x = left; x < right; x += TILE) {
      const colour = colours[Math.floor(between(0, colours.length))];
      pen
        .rect(x + 1, y + 1 - height, Math.min(TILE, right - x) - 2, Math.min(TILE, bottom - y) - 2)
        .fill(colour);
    }
  }
}

function drawBlock(pen: Graphics, block: Block, { tops, face, edge }: Stone): void {
  const { left, top, right, bottom, height } = block;
  const width = right - left;
  const shade = height / 3;
  pen.rect(left - shade, top, width + shade, bottom - top + shade).fill({ color: 0x000000, alpha: 0.3 });
  pen.rect(left, bottom - height, width, height).fill(0x151b2c);
  for (let course = 0; course * COURSE_HEIGHT < height; course++) {
    const y = bottom - height + course * COURSE_HEIGHT;
    for (let x = left - ((course % 2) * BRICK_WIDTH) / 2; x < right; x += BRICK_WIDTH) {
      const from = Math.max(left, x);
      const to = Math.min(right, x + BRICK_WIDTH - 2);
      pen.rect(from, y + 1, to - from, Math.min(COURSE_HEIGHT, bottom - y) - 2);
      pen.fill({ color: face, alpha: 1 - 0.15 * course });
    }
  }
  drawTiles(pen, block, tops);
  pen.rect(left, top - height, width, bottom - top).stroke({ color: edge, width: 2 });
}
