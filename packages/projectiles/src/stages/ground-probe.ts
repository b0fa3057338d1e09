import { BLOCK_SIZE, type Clock, positivePart, type RowSet, TOUCH_SLACK, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Batch, PathKind } from '../paths/path.ts';
import type { Shots } from '../shots/shots.ts';

/** Lists the shots of a moved batch that may touch the ground. */
export class GroundProbe {
  /** The shots that are lower than the peaks around them: each one, and its lowest height. */
  private readonly suspects = new Int32Array(BLOCK_SIZE);
  private readonly lows = new Float64Array(BLOCK_SIZE);
  private count = 0;
  private readonly middle = new Vector();
  private readonly parts: { clock: Clock; level: Level; shots: Shots };

  constructor(parts: GroundProbe['parts']) {
    this.parts = parts;
  }

  list(batch: Batch, path: PathKind, into: RowSet): void {
    if (path.level && !this.parts.level.terrain.exists && !this.anyClimbs(batch)) return;
    this.listUnderPeaks(batch, path);
    this.listNearSurface(into);
  }

  private anyClimbs({ shots, count }: Batch): boolean {
    const { headingZ } = this.parts.shots.Flight;
    for (let i = 0; i < count; i++) if (headingZ[shots[i]] !== 0) return true;
    return false;
  }

  /** It has no branch that depends on the shot. */
  private listUnderPeaks({ shots, count }: Batch, path: PathKind): void {
    const { suspects, lows } = this;
    const { clock, level } = this.parts;
    const { Flight, Position, PreviousPosition } = this.parts.shots;
    const { x, y, z } = Position;
    const { x: previousX, y: previousY, z: previousZ } = PreviousPosition;
    const { bend, headingZ } = Flight;
    const { heights, columns, rows, perLength, summit, reach } = level.ground.peaks.current();
    const { x: left, y: top } = level.terrain.layout;
    const sagPerBend = (clock.tickSeconds * clock.tickSeconds) / 8;
    const isLevel = path.level;
    const alwaysMeetsGround = !isLevel || level.terrain.exists;
    let listed = 0;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const sag = bend[shot] * sagPerBend;
      const toX = x[shot];
      const toY = y[shot];
      const toZ = z[shot];
      const halfX = (toX - previousX[shot]) * 0.5;
      const halfY = (toY - previousY[shot]) * 0.5;
      const rise = toZ - previousZ[shot];
      // A little under the lower end, so that a shot that only just comes down is swept.
      const low = toZ - rise * 0.5 - Math.abs(rise) * 0.75 - (isLevel ? sag * +(headingZ[shot] !== 0) : sag);
      const column =
        (columns - 1 - positivePart(columns - 1 - positivePart((toX - halfX - left) * perLength))) | 0;
      const row = (rows - 1 - positivePart(rows - 1 - positivePart((toY - halfY - top) * perLength))) | 0;
      const outreaches = +(Math.abs(halfX) + sag > 0.999 * reach) | +(Math.abs(halfY) + sag > 0.999 * reach);
      suspects[listed] = shot;
      lows[listed] = low;
      const meetsGround = +alwaysMeetsGround | +(headingZ[shot] !== 0);
      listed += meetsGround & (+(low < heights[row * columns + column]) | (outreaches & +(low < summit)));
    }
    this.count = listed;
  }

  /** Away from the middle of a shot's flight, the ground can rise only so steeply. */
  private listNearSurface(into: RowSet): void {
    const { suspects, lows, middle } = this;
    const { clock, level } = this.parts;
    const { Flight, Position, PreviousPosition } = this.parts.shots;
    const { x, y } = Position;
    const { x: previousX, y: previousY } = PreviousPosition;
    const { terrain } = level;
    const sagPerBend = (clock.tickSeconds * clock.tickSeconds) / 8;
    for (let k = 0; k < this.count; k++) {
      const shot = suspects[k];
      const low = lows[k];
      const halfX = (x[shot] - previousX[shot]) * 0.5;
      const halfY = (y[shot] - previousY[shot]) * 0.5;
      middle.x = x[shot] - halfX;
      middle.y = y[shot] - halfY;
      const run = Math.abs(halfX) + Math.abs(halfY) + 2 * Flight.bend[shot] * sagPerBend;
      const slack = 64 * TOUCH_SLACK * (Math.abs(middle.x) + Math.abs(middle.y) + Math.abs(low) + run);
      const highest = terrain.measure(middle).height + terrain.layout.steepest * (run + slack) + slack;
      if (low <= highest) into.add(shot);
    }
  }
}
