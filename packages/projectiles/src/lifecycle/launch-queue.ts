import { floats, ints, Table } from '@fusillade/ecs-core';
import type { Launch } from '../launch.ts';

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
