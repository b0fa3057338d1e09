import { type Entities, NONE } from '@fusillade/ecs-core';
import type { Terrain } from '@fusillade/level';
import type { Launch } from '../launch.ts';
import type { Shots } from '../shots/shots.ts';

interface Needs {
  entities: Entities;
  terrain: Terrain;
  shots: Shots;
}

/**
 * Makes shots one at a time that differ from a model in their place and velocity alone. All else is worked out
 * already, which halves the cost of a lone spawn. It serves only between ticks.
 */
export class Repeater {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Whether a shot that has just been launched can be a model: it is steady, and has nothing but its components. */
  accepts(shot: number): boolean {
    const { shots, terrain } = this.parts;
    const { alike, path } = shots.poolOf(shot);
    if (!alike.rows.has(shot) || terrain.exists || path.hasGravity || path.plan !== undefined) return false;
    return !shots.optionalTables.some((table) => table.rows.has(shot));
  }

  /**
   * Makes what the spawner would, from the model's launch with a new origin, heading and speed. Nothing but repeats may
   * have happened since the model was made. NONE if the shot is not level with the model, or does not fit.
   */
  repeat(model: number, launch: Launch): number {
    const { entities, shots } = this.parts;
    const { Flight, Position, PreviousPosition, Projectile } = shots;
    const { origin, heading } = launch;
    if (shots.room < 1 || origin.z !== Flight.originZ[model] || !Object.is(heading.z, 0)) return NONE;
    const pool = shots.poolOf(model);
    const shot = entities.claim(pool);
    shots.flying.add(shot);
    if (!pool.alike.rows.has(shot)) this.makeAlike(model, shot);
    // Adding 0 takes the sign off a zero, as in `ShotWriter`.
    Flight.originX[shot] = Position.x[shot] = PreviousPosition.x[shot] = origin.x + 0;
    Flight.originY[shot] = Position.y[shot] = PreviousPosition.y[shot] = origin.y + 0;
    Flight.headingX[shot] = heading.x;
    Flight.headingY[shot] = heading.y;
    Flight.speed[shot] =
      (launch.speed < 0 ? (pool.steadySpeed(launch.level) as number) : launch.speed) * launch.speedScale;
    pool.alike.topSpeed = Math.max(pool.alike.topSpeed, Flight.speed[shot]);
    Flight.since[shot] = Flight.since[model];
    Flight.until[shot] = Projectile.expiresAt[shot] = Flight.until[model];
    shots.events.spawnAgain(shot, model);
    return shot;
  }

  private makeAlike(model: number, shot: number): void {
    const { shots } = this.parts;
    const { family, Position, PreviousPosition } = shots;
    for (let i = 0; i < family.tables.length; i++) family.tables[i].copy(model, shot);
    Position.z[shot] = PreviousPosition.z[shot] = Position.z[model];
    shots.makeAlike(shot);
  }
}
