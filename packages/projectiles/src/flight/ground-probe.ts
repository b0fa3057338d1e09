import { positivePart, TOUCH_SLACK, Vector } from '@fusillade/ecs-core';
import { BATCH_SIZE, type Batch, NEAR_GROUND } from '../paths/path.ts';
import type { ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';

/** Flags the shots of a moved batch that may touch the ground. */
export class GroundProbe {
  /** The shots that are lower than the peaks around them: the place of each in the batch, and its lowest height. */
  private readonly places = new Int32Array(BATCH_SIZE + 1);
  private readonly lows = new Float64Array(BATCH_SIZE + 1);
  private count = 0;
  private readonly middle = new Vector();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
  }

  flag(batch: Batch, pool: ShotPool): void {
    this.listUnderPeaks(batch, pool);
    this.flagNearSurface(batch);
  }

  /** It has no branch that depends on the shot. */
  private listUnderPeaks({ shots, count }: Batch, { path }: ShotPool): void {
    const { places, lows } = this;
    const { core, Flight, level } = this.projectiles;
    const { x, y, z } = core.entities.Position;
    const { x: previousX, y: previousY, z: previousZ } = core.entities.PreviousPosition;
    const { bend, headingZ } = Flight;
    const { heights, columns, rows, perLength, summit, reach } = level.ground.peaks.current();
    const { x: left, y: top } = level.terrain.layout;
    const sagPerBend = (core.clock.tickSeconds * core.clock.tickSeconds) / 8;
    const isLevel = path.level;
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
      places[listed] = i;
      lows[listed] = low;
      listed += +(low < heights[row * columns + column]) | (outreaches & +(low < summit));
    }
    this.count = listed;
  }

  /** Away from the middle of a shot's flight, the ground can rise only so steeply. */
  private flagNearSurface({ shots, near }: Batch): void {
    const { places, lows, middle } = this;
    const { core, Flight, level } = this.projectiles;
    const { x, y } = core.entities.Position;
    const { x: previousX, y: previousY } = core.entities.PreviousPosition;
    const { terrain } = level;
    const sagPerBend = (core.clock.tickSeconds * core.clock.tickSeconds) / 8;
    for (let k = 0; k < this.count; k++) {
      const shot = shots[places[k]];
      const low = lows[k];
      const halfX = (x[shot] - previousX[shot]) * 0.5;
      const halfY = (y[shot] - previousY[shot]) * 0.5;
      middle.x = x[shot] - halfX;
      middle.y = y[shot] - halfY;
      const run = Math.abs(halfX) + Math.abs(halfY) + 2 * Flight.bend[shot] * sagPerBend;
      const slack = 64 * TOUCH_SLACK * (Math.abs(middle.x) + Math.abs(middle.y) + Math.abs(low) + run);
      const highest = terrain.measure(middle).height + terrain.layout.steepest * (run + slack) + slack;
      if (low <= highest) near[places[k]] ||= NEAR_GROUND;
    }
  }
}
