import { type Bounds, RowSet } from '@fusillade/ecs-core';
import type { Projectiles } from '../projectiles.ts';

/** Drops the resting shots whose wall, tile, ground or liquid has gone. */
export class Supports {
  /** Empty between commands and between the items of a tick. */
  private readonly doubtful = new RowSet();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
  }

  /** Something has gone from within these bounds, or with none given, from anywhere. */
  doubt(bounds?: Bounds): void {
    this.projectiles.rests.gather(bounds, this.doubtful);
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
