import { liftLaunch } from './features/ballistics/lift.ts';
import type { Launch } from './launch.ts';
import type { ShotPool } from './shots/pool.ts';

/** Fits a launch to the ground and lets the path adjust it. False if the path cannot make the shot. */
export function planLaunch(pool: ShotPool, launch: Launch): boolean {
  const { path, context } = pool;
  const { origin, aim, heading } = launch;
  liftLaunch(context.terrain, path, launch);
  if (launch.falls && !path.falls) {
    origin.copy(aim);
    launch.falls = false;
  }
  if (launch.falls && origin.distanceTo(aim) > 0) heading.span(origin, aim).normalize();
  return path.plan?.(launch, pool.pathSettings(launch.level), context) !== false;
}
