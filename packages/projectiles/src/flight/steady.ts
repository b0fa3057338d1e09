import { maySteady, type PathKind } from '../paths/path.ts';
import type { Shots } from '../shots/shots.ts';

/** Puts a flying shot in `shots.steady` or takes it out, after its leg or its size has changed. */
export function classify(shots: Shots, path: PathKind, shot: number): void {
  const { Flight, Position, PreviousPosition } = shots;
  const isSteady =
    maySteady(path) &&
    Flight.acceleration[shot] === 0 &&
    Flight.bend[shot] === 0 &&
    Flight.headingZ[shot] === 0 &&
    Position.z[shot] === Flight.originZ[shot] &&
    PreviousPosition.z[shot] === Flight.originZ[shot];
  if (isSteady) {
    shots.steady.add(shot);
    shots.Swept.radius[shot] = shots.Projectile.radius[shot];
  } else shots.unsettle(shot);
}
