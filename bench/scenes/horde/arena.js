// The rules of the scene, which every contender plays by.
import { seededRandom } from '../random.js';

export const SIZE = 4096;
export const TICK_RATE = 60;
export const TARGETS = 1000;
export const TARGET_RADIUS = 16;
export const SHOT_RADIUS = 4;
export const LIFETIME = 2;

export const wrap = (coordinate, size = SIZE) => (coordinate + size) % size;
export const isOutside = (coordinate, size = SIZE) => coordinate < 0 || coordinate >= size;

/** Deals out places and velocities, in one record that it reuses. */
export class Dealer {
  #random = seededRandom();
  #body = { x: 0, y: 0, velocity: { x: 0, y: 0 } };
  #ticks = 0;
  #size;
  #unit;
  #speeds;

  /** `size` is the arena's side, and `unit` multiplies every speed. */
  constructor(size = SIZE, unit = 1, speeds = { target: 60, slowest: 300, fastest: 600 }) {
    this.#speeds = speeds;
    this.#size = size;
    this.#unit = unit;
  }

  target() {
    return this.#deal(this.#speeds.target);
  }

  shot() {
    const { slowest, fastest } = this.#speeds;
    return this.#deal(slowest + (fastest - slowest) * this.#random());
  }

  /** How many shots should fly in the next tick. It builds up over one lifetime, which staggers their ends. */
  quota(shots) {
    return Math.ceil(shots * Math.min(1, ++this.#ticks / (LIFETIME * TICK_RATE)));
  }

  #deal(speed) {
    const body = this.#body;
    const angle = 2 * Math.PI * this.#random();
    body.x = this.#size * this.#random();
    body.y = this.#size * this.#random();
    body.velocity.x = this.#unit * speed * Math.cos(angle);
    body.velocity.y = this.#unit * speed * Math.sin(angle);
    return body;
  }
}
