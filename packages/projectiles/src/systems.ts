import type { Projectiles } from './projectiles.ts';

/** Turns homing shots towards their targets. */
export function steerProjectiles(projectiles: Projectiles): void {
  projectiles.homing.steerAll();
}

/** Moves every shot to the end of the tick, and puts its contacts and its end on the agenda. */
export function flyProjectiles(projectiles: Projectiles): void {
  projectiles.contacts.reset();
  projectiles.newborn.clear();
  projectiles.contacts.legEnds.scheduleAll();
  projectiles.flyer.flyAll();
}

/** Puts on the agenda the ends of stuck and floating shots, and this tick's pickups. */
export function scheduleRests(projectiles: Projectiles): void {
  projectiles.rests.scheduleAll();
  projectiles.pickups.schedule();
}

/** Keeps the actors that walk on the terrain at its height. */
export function followTerrain(projectiles: Projectiles): void {
  projectiles.footing.followAll();
}
