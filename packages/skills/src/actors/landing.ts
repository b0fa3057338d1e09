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
   * Brings a place down to the ground, or to the top of a box or a tile. With no terrain the game may use z for
   * storeys that the level does not have, so it falls no lower than the lowest of `actors` stands.
   */
  land(place: Vector, actors: Iterable<number>): Vector {
    const { level } = this;
    if (level.terrain.exists) return level.lower(place, level.terrain.measure(place).height);
    return place.z <= 0 ? place : level.lower(place, Math.min(place.z, this.lowestStorey(actors)));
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
