import { type Bodies, type Clock, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Walkers } from '../walkers.ts';
import type { Wayfinder } from './wayfinder.ts';

/** So that rounding leaves no gap. */
const OVERREACH = 1 + 1e-6;

interface Needs {
  core: { bodies: Bodies; clock: Clock };
  level: Level;
  walkers: Walkers;
  wayfinder: Wayfinder;
}

/**
 * How far a prey will walk away in this tick. A chaser must also cover that, to end the tick in contact.
 * Its last displacement would not do: that counts the chaser's own shove, and is 0 when the game has placed it.
 */
export class Recession {
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** For a prey that lies along (x, y). */
  of(prey: number, x: number, y: number): number {
    const { place } = this;
    const { core, level, walkers, wayfinder } = this.parts;
    const { Body, Position, Velocity } = core.bodies;
    const seconds = Body.pace[prey] * core.clock.tickSeconds;
    let stepX = Velocity.x[prey] * seconds;
    let stepY = Velocity.y[prey] * seconds;
    if (!(stepX * x + stepY * y > 0)) return 0;
    place.x = Position.x[prey] + stepX;
    place.y = Position.y[prey] + stepY;
    if (level.hasObstacles && walkers.meetsWalls(prey) && !wayfinder.canWalk(prey, place)) {
      wayfinder.slide(place);
      stepX = place.x - Position.x[prey];
      stepY = place.y - Position.y[prey];
    }
    return (OVERREACH * Math.max(0, stepX * x + stepY * y)) / Math.sqrt(x * x + y * y);
  }
}
