import { Angle, type Place, Vector } from '@fusillade/ecs-core';
import { TOP_SPEED } from '@fusillade/projectiles';
import { Arguments, type Point } from '../arguments.ts';

export const LEAST_POWER = 1;
export const FULL_POWER = 100;

export interface GunSetting {
  /** Up from the horizontal. Past 90 it fires backwards. */
  readonly angleDegrees: number;
  /** From 1 to 100: the launch speed, as a percentage of `maxSpeed`. */
  readonly power: number;
}

export interface LaunchOptions extends GunSetting {
  readonly maxSpeed: number;
  /** Which way the gun faces on the ground. Default +x. */
  readonly direction?: Point;
}

/** Turns a gun's angle and power into a `velocity` for `spawn`. */
export function launchVelocity(options: LaunchOptions): Place {
  const check = new Arguments(
    'launchVelocity',
    ['angleDegrees', 'power', 'maxSpeed', 'direction'],
    ['velocity'],
  );
  const { angleDegrees, power, maxSpeed, direction = { x: 1, y: 0 } } = check.options(options);
  const angle = new Angle();
  angle.turns = check.number('angleDegrees', angleDegrees, -360, 360) / 360;
  const share = check.number('power', power, LEAST_POWER, FULL_POWER) / FULL_POWER;
  const speed = share * check.number('maxSpeed', maxSpeed, 0, TOP_SPEED);
  const facing = check.point('direction', direction, new Vector());
  if (!facing.setHorizontal(facing)) check.refuse('direction', direction, 'a vector with some x or y');
  const { sin, cos } = angle.resolve();
  return { x: facing.x * cos * speed + 0, y: facing.y * cos * speed + 0, z: sin * speed };
}
