import { type Handle, NONE } from '@fusillade/ecs-core';
import * as v from 'valibot';
import type { ProjectileState } from '../api/projectiles.ts';
import type { Combat } from '../combat.ts';

// No command returns the shots that skills fire, so a recording says what each was and where.

export const sightingSchema = v.strictObject({
  name: v.string(),
  team: v.string(),
  owner: v.optional(v.number()),
  x: v.number(),
  y: v.number(),
  z: v.number(),
  /** Tells apart shots in one place, and spares a search while the replay matches the recording. */
  entity: v.optional(v.number()),
});

export type Sighting = v.InferOutput<typeof sightingSchema>;

export function shotInEntity(combat: Combat, entity: number): ProjectileState | undefined {
  return combat.getProjectile(combat.components.Entity.handle[entity] ?? NONE);
}

export function shotInVolley(combat: Combat, volley: number): ProjectileState | undefined {
  for (const handle of combat.components.Entity.handle) {
    const shot = handle === NONE ? undefined : combat.getProjectile(handle);
    if (shot?.volley === volley) return shot;
  }
  return undefined;
}

/** The nearest live shot with the sighting's name, team and owner. */
export function findShot(combat: Combat, sighting: Sighting): ProjectileState | undefined {
  const { name, team, owner, x, y, z, entity = NONE } = sighting;
  const isOwner = (other: Handle | undefined) => owner === undefined || owner === NONE || other === owner;
  const squaredDistanceTo = (shot: ProjectileState | undefined) =>
    shot?.name === name && shot.team === team && isOwner(shot.owner)
      ? (shot.x - x) * (shot.x - x) + (shot.y - y) * (shot.y - y) + (shot.z - z) * (shot.z - z)
      : Infinity;
  const hinted = shotInEntity(combat, entity);
  let least = squaredDistanceTo(hinted);
  if (least === 0) return hinted;
  let nearest = least < Infinity ? hinted : undefined;
  for (const other of combat.liveProjectiles(name)) {
    const shot = shotInEntity(combat, other);
    const distance = squaredDistanceTo(shot);
    if (distance < least) [nearest, least] = [shot, distance];
  }
  return nearest;
}
