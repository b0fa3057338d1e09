import { type Bounds, RowSet } from '@fusillade/ecs-core';
import { redirect } from '../collision/resolve.ts';
import type { Projectiles } from '../projectiles.ts';

/** Drops the resting shots whose wall, tile, ground or liquid has gone. */
export class Supports {
  /** Empty between commands and between the items of a tick. */
  private readonly doubtful = new RowSet();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    projectiles.core.store.afterRestore(() => this.doubtful.clear());
  }

  /** Something has gone from within these bounds, or with none given, from anywhere. */
  doubt(bounds?: Bounds): void {
    this.projectiles.rests.gather(bounds, this.doubtful);
  }

  /** Between ticks, after the ground has risen: brings the ballistic shots that it covers up to its surface. */
  unearth(): void {
    const { projectiles } = this;
    const { family, level, legs, rests, point, Position } = projectiles;
    for (const shot of family.rows) {
      const { height } = level.terrain.measure(point.read(Position, shot));
      if (Position.z[shot] >= height || !projectiles.poolOf(shot).path.drops) continue;
      Position.z[shot] = height;
      projectiles.poolOf(shot).noticeHeights(shot);
      if (rests.rows.has(shot)) rests.drop(shot);
      else {
        legs.keepCourse(shot);
        redirect(projectiles, shot);
      }
    }
  }

  /** Checks one shot, if any is in doubt. It is a step apart, since a fall can end a shot and set off skills. */
  checkNext(): boolean {
    const { doubtful } = this;
    if (doubtful.size === 0) return false;
    const { rests } = this.projectiles;
    const shot = doubtful.next(0);
    doubtful.delete(shot);
    if (rests.rows.has(shot) && !rests.isSupported(shot)) rests.drop(shot);
    return true;
  }
}
