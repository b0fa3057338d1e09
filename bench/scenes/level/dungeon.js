import { seededRandom } from '../random.js';

export const TILES = 256;
/** Tiles a side: each plot holds one room. */
const PLOT = 32;
const CORRIDOR = 4;

/** Rooms of many sizes cut from solid rock, and joined by corridors. Row after row, with 1 for rock. */
export function digDungeon() {
  const random = seededRandom();
  const data = new Uint8Array(TILES * TILES).fill(1);
  const margin = () => 1 + Math.floor(6 * random());

  function dig(left, top, right, bottom) {
    for (let row = top; row < bottom; row++) data.fill(0, row * TILES + left, row * TILES + right);
  }

  for (let top = 0; top < TILES; top += PLOT) {
    for (let left = 0; left < TILES; left += PLOT)
      dig(left + margin(), top + margin(), left + PLOT - margin(), top + PLOT - margin());
  }
  for (let line = PLOT / 2; line < TILES; line += PLOT) {
    dig(PLOT / 2, line, TILES - PLOT / 2, line + CORRIDOR);
    dig(line, PLOT / 2, line + CORRIDOR, TILES - PLOT / 2);
  }
  return data;
}
