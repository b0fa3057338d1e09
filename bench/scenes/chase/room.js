// A walled room with pillars, a hero who runs round it, and where the chasers start.
import { seededRandom } from '../random.js';

export const TILE = 32;
export const TICK_RATE = 60;
export const RADIUS = 10;
export const SPEED = 100;
const HERO_SPEED = 150;
/** In tiles. Each pillar is two by two, and the hero's lane runs between them. */
const PILLAR_SPACING = 8;

export class Room {
  /** @param side In tiles. */
  constructor(side) {
    this.side = side;
    const isPillar = (place) => place % PILLAR_SPACING === 3 || place % PILLAR_SPACING === 4;
    const isBorder = (place) => place === 0 || place === side - 1;
    this.data = Array.from({ length: side }, (_, row) =>
      Array.from(
        { length: side },
        (_, column) => +(isBorder(row) || isBorder(column) || (isPillar(row) && isPillar(column))),
      ),
    );
  }

  /** Places on open tiles, evenly over the whole room. */
  starts(count) {
    const random = seededRandom();
    const starts = [];
    while (starts.length < count) {
      const [column, row] = [Math.floor(random() * this.side), Math.floor(random() * this.side)];
      const within = () => RADIUS + random() * (TILE - 2 * RADIUS);
      if (!this.data[row][column]) starts.push({ x: column * TILE + within(), y: row * TILE + within() });
    }
    return starts;
  }

  /** The hero goes round a square that is half as wide as the room. */
  heroAt(tick) {
    const near = Math.round(this.side / 4 / PILLAR_SPACING) * PILLAR_SPACING * TILE;
    const laps = (tick * HERO_SPEED) / TICK_RATE / (2 * near);
    const along = near * (1 + 2 * (laps % 1));
    const back = 4 * near - along;
    const legs = [
      { x: along, y: near },
      { x: 3 * near, y: along },
      { x: back, y: 3 * near },
      { x: near, y: back },
    ];
    return legs[Math.floor(laps) % 4];
  }
}
