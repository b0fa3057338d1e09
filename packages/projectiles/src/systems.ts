import type { Projectiles } from './projectiles.ts';

/** Turns homing shots towards their targets. */
export function steerProjectiles(projectiles: Projectiles): void {
  projectiles.homing.steerAll();
}

/** Moves every shot to the end of the tick, and puts its contacts and its end on the agenda. */
export function flyProjectiles(projectiles: Projectiles): void {
  projectiles.contacts.count = 0;
  projectiles.flyer.flyAll();
}
