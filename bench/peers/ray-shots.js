import { LIFETIME, TICK_RATE } from '../scenes/horde/arena.js';

/** Shots that are no bodies, only records from which to cast a ray each tick. They are reused. */
export class RayShots {
  count = 0;
  #records = [];

  fire({ x, y, velocity }) {
    this.#records[this.count] ??= { x, y, dx: x, dy: y, age: 0 };
    const shot = this.#records[this.count++];
    shot.x = x;
    shot.y = y;
    shot.dx = velocity.x / TICK_RATE;
    shot.dy = velocity.y / TICK_RATE;
    shot.age = 0;
  }

  /** Moves them all by a tick, and returns how many `strikes` ended. */
  advance(strikes) {
    const records = this.#records;
    let hits = 0;
    for (let i = this.count - 1; i >= 0; i--) {
      const shot = records[i];
      const struck = strikes(shot);
      if (struck) hits++;
      shot.x += shot.dx;
      shot.y += shot.dy;
      if (!struck && ++shot.age < LIFETIME * TICK_RATE) continue;
      records[i] = records[--this.count];
      records[this.count] = shot;
    }
    return hits;
  }
}
