import { floats, ints, Table } from '@fusillade/ecs-core';
import type { Launch } from '../launch.ts';

/** Places and velocities. A z that is left out is 0. */
export interface MovingShots {
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  readonly z?: ArrayLike<number>;
  readonly vx: ArrayLike<number>;
  readonly vy: ArrayLike<number>;
  readonly vz?: ArrayLike<number>;
}

/** The shots of one volley that are waiting to be made: all that differs from one to the next. */
export class LaunchQueue {
  count = 0;
  /** Whether any of them comes down from above. */
  hasFalling = false;
  private readonly table = new Table({
    originX: floats(),
    originY: floats(),
    originZ: floats(),
    headingX: floats(),
    headingY: floats(),
    headingZ: floats(),
    aimX: floats(),
    aimY: floats(),
    aimZ: floats(),
    speed: floats(),
    falls: ints(),
  });
  readonly columns = this.table.columns;

  clear(): void {
    this.count = 0;
    this.hasFalling = false;
  }

  push({ origin, heading, aim, speed, falls }: Launch): void {
    const { columns } = this;
    const row = this.count++;
    this.table.reserve(this.count);
    columns.originX[row] = origin.x;
    columns.originY[row] = origin.y;
    columns.originZ[row] = origin.z;
    columns.headingX[row] = heading.x;
    columns.headingY[row] = heading.y;
    columns.headingZ[row] = heading.z;
    columns.aimX[row] = aim.x;
    columns.aimY[row] = aim.y;
    columns.aimZ[row] = aim.z;
    columns.speed[row] = speed;
    columns.falls[row] = +falls;
    this.hasFalling ||= falls;
  }

  /**
   * Queues the shots of some arrays from `from` up to `to`, with no aim. It stops
   * at one that has no velocity to give it a heading, and returns how far it got.
   */
  pushMoving({ x, y, z, vx, vy, vz }: MovingShots, from: number, to: number): number {
    this.table.reserve(this.count + to - from);
    const { originX, originY, originZ, headingX, headingY, headingZ, speed, falls } = this.columns;
    let row = this.count;
    let i = from;
    for (; i < to; i++, row++) {
      const alongX = vx[i];
      const alongY = vy[i];
      const alongZ = vz ? vz[i] : 0;
      const length = Math.sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ);
      if (length === 0) break;
      originX[row] = x[i];
      originY[row] = y[i];
      originZ[row] = z ? z[i] : 0;
      headingX[row] = alongX / length;
      headingY[row] = alongY / length;
      headingZ[row] = alongZ / length;
      speed[row] = length;
      falls[row] = 0;
    }
    this.count = row;
    return i;
  }

  read(row: number, into: Launch): void {
    const { columns } = this;
    const { origin, heading, aim } = into;
    origin.x = columns.originX[row];
    origin.y = columns.originY[row];
    origin.z = columns.originZ[row];
    heading.x = columns.headingX[row];
    heading.y = columns.headingY[row];
    heading.z = columns.headingZ[row];
    aim.x = columns.aimX[row];
    aim.y = columns.aimY[row];
    aim.z = columns.aimZ[row];
    into.speed = columns.speed[row];
    into.falls = columns.falls[row] === 1;
  }
}
