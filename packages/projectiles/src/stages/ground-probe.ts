import { type Clock, type RowSet, TOUCH_SLACK, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Batch, PathKind } from '../paths/path.ts';
import type { Shots } from '../shots/shots.ts';

/** Lists the shots of a moved batch that may touch the ground. */
export class GroundProbe {
  private readonly middle = new Vector();
  private readonly parts: { clock: Clock; level: Level; shots: Shots };

  constructor(parts: GroundProbe['parts']) {
    this.parts = parts;
  }

  /** A shot is clear if it is above the summit, or higher than the ground under it can rise, or above the peaks nearby. */
  list({ shots, count }: Batch, path: PathKind, into: RowSet): void {
    const { middle } = this;
    const { clock, level } = this.parts;
    const { terrain } = level;
    const { Flight, Position, PreviousPosition } = this.parts.shots;
    const { x, y, z } = Position;
    const { x: previousX, y: previousY, z: previousZ } = PreviousPosition;
    const { bend, headingZ } = Flight;
    const peaks = level.ground.peaks.current();
    const sagPerBend = (clock.tickSeconds * clock.tickSeconds) / 8;
    const hasTerrain = terrain.exists;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const isHorizontal = path.isHorizontal && headingZ[shot] === 0;
      if (isHorizontal && !hasTerrain) continue;
      const sag = bend[shot] * sagPerBend;
      const rise = z[shot] - previousZ[shot];
      // A little under the lower end, so that a shot that only just comes down is swept.
      const low = z[shot] - rise * 0.5 - Math.abs(rise) * 0.75 - (isHorizontal ? 0 : sag);
      if (low >= peaks.summit) continue;

      const halfX = (x[shot] - previousX[shot]) * 0.5;
      const halfY = (y[shot] - previousY[shot]) * 0.5;
      middle.x = x[shot] - halfX;
      middle.y = y[shot] - halfY;
      const run = Math.abs(halfX) + Math.abs(halfY) + 2 * sag;
      const slack = 64 * TOUCH_SLACK * (Math.abs(middle.x) + Math.abs(middle.y) + Math.abs(low) + run);
      if (low > terrain.measure(middle).height + terrain.layout.steepest * (run + slack) + slack) continue;

      const outreaches = Math.max(Math.abs(halfX), Math.abs(halfY)) + sag > 0.999 * peaks.reach;
      if (outreaches || low < peaks.heights[peaks.indexOf(middle)]) into.add(shot);
    }
  }
}
