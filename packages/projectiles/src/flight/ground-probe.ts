import { clamp, SEVERAL, TOUCH_SLACK, Vector } from '@fusillade/ecs-core';
import type { Batch } from '../paths/path.ts';
import type { ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';

/** Flags the shots of a moved batch that may touch the ground. */
export class GroundProbe {
  private readonly middle = new Vector();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
  }

  flag({ shots, near, count }: Batch, { path }: ShotPool): void {
    const { middle } = this;
    const { core, Flight, level } = this.projectiles;
    const { x, y, z } = core.entities.Position;
    const { x: previousX, y: previousY, z: previousZ } = core.entities.PreviousPosition;
    const { bend, headingZ } = Flight;
    const { heights, columns, rows, perLength, summit, reach } = level.ground.peaks.current();
    const { x: left, y: top, steepest } = level.terrain.layout;
    const sagPerBend = (core.clock.tickSeconds * core.clock.tickSeconds) / 8;
    const isLevel = path.level;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const sag = bend[shot] * sagPerBend;
      const dip = isLevel && headingZ[shot] === 0 ? 0 : sag;
      // A little under the lower end, so that a shot that only just comes down is swept.
      const low = (z[shot] + previousZ[shot]) * 0.5 - Math.abs(z[shot] - previousZ[shot]) * 0.75 - dip;
      const midX = (x[shot] + previousX[shot]) * 0.5;
      const midY = (y[shot] + previousY[shot]) * 0.5;
      const wide = Math.abs(x[shot] - midX) + sag;
      const deep = Math.abs(y[shot] - midY) + sag;
      const column = clamp((midX - left) * perLength, 0, columns - 1) | 0;
      const row = clamp((midY - top) * perLength, 0, rows - 1) | 0;
      if (!(low < (wide < reach && deep < reach ? heights[row * columns + column] : summit))) continue;

      // Near the peaks: the ground under it can rise only so steeply.
      middle.x = midX;
      middle.y = midY;
      const slack = 64 * TOUCH_SLACK * (Math.abs(midX) + Math.abs(midY) + Math.abs(low) + wide + deep);
      const highest = level.terrain.measure(middle).height + steepest * (wide + deep + slack) + slack;
      if (low <= highest) near[i] ||= SEVERAL;
    }
  }
}
