import type { Use } from '../casting/use.ts';
import type { Fight } from '../fight.ts';

/** A use at the shot's `Position`, with its heading and speed if they are needed. */
export function openShotUse(fight: Fight, shot: number, needsCourse = true): Use {
  const { projectiles, payloads, uses, casts, core } = fight;
  const use = uses.open(casts.retain(payloads.Payload.cast[shot]));
  use.spot.copy(use.origin.read(projectiles.shots.Position, shot));
  if (needsCourse) projectiles.legs.course(shot, use);
  use.reach = 0;
  use.chained = true;
  // Only shots that were made in this tick can multiply within it.
  use.exempt = !core.clock.ticking || !projectiles.shots.newborn.has(shot);
  return use;
}
