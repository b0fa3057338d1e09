import { type Bodies, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';

/** Finds where loot or a summon that is let go in the air comes to rest. */
export class Landing {
  private readonly feet = new Vector();
  private readonly bodies: Bodies;
  private readonly level: Level;

  constructor(bodies: Bodies, level: Level) {
    this.bodies = bodies;
    this.level = level;
  }

  /**
   * Puts a place on the ground, or on a box or a tile whose top is no higher than `from`. With no terrain the game may
   * use z for storeys that the level does not have, so it falls no lower than the lowest of `actors` stands.
   */
  land(place: Vector, actors: Iterable<number>, from = place.z): Vector {
    const { level } = this;
    let floor = place.z;
    if (level.terrain.exists) floor = level.terrain.measure(place).height;
    else if (floor > 0) floor = Math.min(floor, this.lowestStorey(actors));
    place.z = from;
    return level.lower(place, floor);
  }

  private lowestStorey(actors: Iterable<number>): number {
    const { Body, Position } = this.bodies;
    let lowest = Infinity;
    for (const actor of actors) {
      const below = this.level.lower(this.feet.read(Position, actor), 0).z;
      const isOnObstacle = below > 0 && Position.z[actor] - below <= Body.height[actor];
      lowest = Math.min(lowest, isOnObstacle ? 0 : Math.max(0, Position.z[actor]));
    }
    return lowest === Infinity ? 0 : lowest;
  }
}
