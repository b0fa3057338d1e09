import { type Clock, FRACTION, floats, ints, MIN_INTERVAL, type RowList } from '@fusillade/ecs-core';
import type { ObstacleContact, ShotFeature } from '../../feature.ts';
import type { Courses } from '../../flight/courses.ts';
import type { Legs } from '../../flight/legs.ts';
import type { Launch } from '../../launch.ts';
import { Turn } from '../../paths/path.ts';
import { BREAKS } from '../../shots/flags.ts';
import type { Shots } from '../../shots/shots.ts';

/** Shots that rebound from walls and the ground. */
export class Bouncing implements ShotFeature {
  private readonly table;
  private readonly turn = new Turn();
  private readonly parts: { clock: Clock; shots: Shots; legs: Legs; courses: Courses };

  constructor(parts: Bouncing['parts']) {
    this.parts = parts;
    this.table = parts.shots.addTable('Bounce', { left: ints(), elasticity: floats(FRACTION) });
  }

  launched({ rows, length }: RowList, { bounces, elasticity }: Launch): void {
    const { table } = this;
    for (let i = 0; bounces > 0 && i < length; i++) {
      table.put(rows[i]);
      table.columns.left[rows[i]] = bounces;
      table.columns.elasticity[rows[i]] = elasticity;
    }
  }

  maySurviveWall(shot: number): boolean {
    return this.table.rows.has(shot);
  }

  meetObstacle({ shot, normal }: ObstacleContact): boolean {
    const { table, turn } = this;
    const { shots, legs } = this.parts;
    const { left, elasticity } = table.columns;
    if (!table.rows.has(shot) || left[shot] <= 0 || (shots.Projectile.flags[shot] & BREAKS) !== 0)
      return false;
    const { heading } = legs.keepCourse(shot, turn);
    turn.normal.copy(normal);
    if (this.hasSettled(shot, turn)) return false;
    left[shot]--;
    const inward = Math.min(0, heading.x * normal.x + heading.y * normal.y + heading.z * normal.z);
    heading.x -= 2 * inward * normal.x;
    heading.y -= 2 * inward * normal.y;
    heading.z -= 2 * inward * normal.z;
    heading.normalize();
    turn.scale = elasticity[shot];
    this.bounce(shot, turn);
    return true;
  }

  /** Announces a bounce, and makes its turn. */
  bounce(shot: number, turn: Turn): void {
    const { shots, courses } = this.parts;
    const { bounce } = shots.channels;
    if (bounce.wanted) bounce.send({ normal: turn.normal, speed: turn.speed, ...shots.describe(shot) });
    courses.redirect(shot, turn);
  }

  /** Ever smaller hops never end, so a shot with gravity stops bouncing once one is too brief and too gentle to count. */
  private hasSettled(shot: number, { heading, normal, speed }: Turn): boolean {
    const { clock, shots } = this.parts;
    const { since, bend } = shots.Flight;
    const pool = shots.poolOf(shot);
    if (!pool.path.isThrown || clock.now - since[shot] >= MIN_INTERVAL) return false;
    const inward = -speed * (heading.x * normal.x + heading.y * normal.y + heading.z * normal.z);
    const gravity = pool.path.gravityInPlane?.(pool.pathSettings(shots.Projectile.level[shot]));
    const isFloor = gravity ? gravity.x * normal.x + gravity.y * normal.y < 0 : normal.z > 0;
    return isFloor && inward <= bend[shot] * MIN_INTERVAL;
  }
}
