import type { Sweep, Terrain } from '@fusillade/level';
import { CLEARS_TALL, PASSES_WALLS } from '../shots/flags.ts';
import type { Shots } from '../shots/shots.ts';

/** Gives a sweep a shot's size, and says which obstacles it passes. */
export class SweepShaper {
  private readonly shots: Shots;
  private readonly terrain: Terrain;

  constructor(shots: Shots, terrain: Terrain) {
    this.shots = shots;
    this.terrain = terrain;
  }

  shape(shot: number, sweep: Sweep): Sweep {
    const { Projectile, Flight, boxes } = this.shots;
    const { path, alike } = this.shots.poolOf(shot);
    const shared = alike.standIn(shot);
    const flags = Projectile.flags[shared];
    const isBox = boxes.rows.has(shot);
    sweep.radius = sweep.halfHeight = isBox ? 0 : Projectile.radius[shared];
    sweep.halfSize = isBox ? boxes.columns.halfSize[shot] : 0;
    sweep.team = Projectile.team[shared];
    sweep.clearsTall = (flags & CLEARS_TALL) !== 0;
    sweep.passesWalls = (flags & PASSES_WALLS) !== 0;
    sweep.isHorizontal = path.isHorizontal && Flight.headingZ[shared] === 0;
    // A horizontal shot never comes down on flat ground, at whatever height a game flies it.
    sweep.meetsGround = !sweep.isHorizontal || this.terrain.exists;
    return sweep;
  }
}
