import { NONE } from '@fusillade/ecs-core';
import type { Fight } from './fight.ts';
import { castNextDespawnSkills } from './shots/despawn-skills.ts';

/** Ends all that one team, or with NONE everyone, has in flight or pending. Nothing is set off. */
export function clear(fight: Fight, team: number): void {
  const { projectiles, zones, beams, bursts, windups } = fight;
  const isCleared = (owner: number) => team === NONE || owner === team;
  for (const shot of projectiles.shots.family.rows) {
    if (isCleared(projectiles.shots.Projectile.team[shot])) fight.payloads.discard(shot);
  }
  for (const lasting of [zones, beams]) {
    for (const row of lasting.live.rows) if (isCleared(lasting.live.teamOf(row))) lasting.end(row);
  }
  for (const { pending } of [bursts, windups]) {
    for (const row of pending.rows) if (isCleared(pending.teamOf(row))) pending.remove(row);
  }
  fight.procs.drop((row) => isCleared(fight.procs.waiting.teamOf(row)));
}

/** Ends a volley's shots, as `despawn` would, and cancels those still to leave. Returns how many there were. */
export function despawnVolley(fight: Fight, volley: number): number {
  const { projectiles, payloads, casts } = fight;
  const { pending } = fight.bursts;
  const isMember = (cast: number) => casts.Cast.volley[cast] === volley;
  const rows = [...pending.rows].filter((row) => isMember(pending.Use.cast[row]));
  for (const row of rows) pending.remove(row);
  const shots = [...projectiles.shots.family.rows].filter((shot) => isMember(payloads.Payload.cast[shot]));
  // By handle, since one shot's despawn skill may clear another away.
  for (const handle of shots.map((shot) => fight.core.entities.Entity.handle[shot])) {
    const shot = projectiles.shots.find(handle);
    if (shot === NONE) continue;
    projectiles.despawns.add(shot, 'removed');
    castNextDespawnSkills(fight);
  }
  return rows.length + shots.length;
}

/** Takes an actor out of the fight. Its shots and zones carry on without it. */
export function removeActor(fight: Fight, actor: number): void {
  fight.standDown(actor);
  fight.modifiers.onRemoval(actor);
  fight.sheets.forget(actor);
  fight.slots.detachAll(actor);
  fight.lockouts.detachAll(actor);
  fight.projectiles.pickups.collectors.remove(actor);
  fight.core.bodies.remove(actor);
}
