import type { Terrain } from '@fusillade/level';
import type { Launch } from '../../launch.ts';
import type { PathKind } from '../../paths/path.ts';

/** Lifts a launch out of the ground. Flat ground counts only for shots with gravity, so the rest may fly at any height. */
export function liftLaunch(terrain: Terrain, { hasGravity }: PathKind, launch: Launch): void {
  if (!terrain.exists && !hasGravity) return;
  terrain.lift(launch.origin);
  // A thrown thing that is simply pointed at its aim may well point into the ground.
  if (!hasGravity || launch.arcs || launch.falls) terrain.lift(launch.aim);
}
