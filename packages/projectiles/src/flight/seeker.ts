import { type Bodies, Search, Vector } from '@fusillade/ecs-core';
import type { Cover } from '@fusillade/level';
import type { SweepShaper } from '../collision/sweep-shaper.ts';
import { GROUP_BITS } from '../shots/flags.ts';
import type { Shots } from '../shots/shots.ts';

/** Sets up searches for the actors that a shot could turn to, by homing or by a chain. */
export class Seeker {
  private readonly search = new Search();
  private readonly point = new Vector();
  private readonly parts: { bodies: Bodies; cover: Cover; shots: Shots; shaper: SweepShaper };

  constructor(parts: Seeker['parts']) {
    this.parts = parts;
  }

  /** From the shot's `Position`. The caller sets the range. */
  around(shot: number): Search {
    const { shots, shaper } = this.parts;
    this.search.around(this.point.read(shots.Position, shot), shots.Projectile.team[shot]);
    const search = this.filterFor(shot);
    const reach = shots.poolOf(shot).path.isHorizontal ? shots.Projectile.radius[shot] : Infinity;
    search.flat = true;
    search.bottom -= reach;
    search.top += reach;
    const cover = this.parts.cover.ofShot(this.point, search.team);
    // The line to a body is no guide to where a shot that climbs or falls will meet the ground.
    if (cover) shaper.shape(shot, cover.sweep).meetsGround &&= cover.sweep.isHorizontal;
    search.sight = cover;
    return search;
  }

  /** Only as much of a search as `Finder.admits` reads. */
  filterFor(shot: number): Search {
    const { search } = this;
    const { Projectile, tallies } = this.parts.shots;
    search.team = Projectile.team[shot];
    search.group = Projectile.flags[shot] & GROUP_BITS;
    search.victims = tallies.victimsOf(shot);
    search.except = this.parts.bodies.findIn(Projectile.owner, shot);
    search.picking = true;
    search.touching = false;
    return search;
  }
}
