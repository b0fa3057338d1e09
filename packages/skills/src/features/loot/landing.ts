import { Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';

type Needs = Pick<SkillCore, 'core' | 'level' | 'projectiles'>;

/** Finds where loot that is let go in the air comes to lie. */
export class Landing {
  private readonly feet = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Brings a place down to the ground, or to the top of a box or a tile. */
  land(place: Vector): Vector {
    const { level } = this.parts;
    if (level.terrain.exists) return level.lower(place, level.terrain.measure(place).height);
    return place.z <= 0 ? place : level.lower(place, Math.min(place.z, this.lowestStorey()));
  }

  /** The game may use z for storeys that the level does not have, so loot falls no lower than its collectors stand. */
  private lowestStorey(): number {
    const { core, level, projectiles } = this.parts;
    const { Body, Position } = core.bodies;
    const { rows } = projectiles.pickups.collectors;
    let lowest = rows.size > 0 ? Infinity : 0;
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      const below = level.lower(this.feet.read(Position, actor), 0).z;
      const isOnObstacle = below > 0 && Position.z[actor] - below <= Body.height[actor];
      lowest = Math.min(lowest, isOnObstacle ? 0 : Math.max(0, Position.z[actor]));
    }
    return lowest;
  }
}
