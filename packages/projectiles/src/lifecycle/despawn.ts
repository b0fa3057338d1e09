import { EXPIRES_AT_WALL, EXPIRES_LANDED } from '../components.ts';
import type { DespawnReason } from '../events.ts';
import type { Projectiles } from '../projectiles.ts';

/** Ends a shot at its `Position`. A `silent` end is announced, but sets nothing off. */
export function despawn(projectiles: Projectiles, shot: number, reason: DespawnReason, silent = false): void {
  const { core, channels, features, hits } = projectiles;
  const pool = projectiles.poolOf(shot);
  projectiles.flying.delete(shot);
  if (channels.despawn.wanted)
    projectiles.announce(channels.despawn, shot).text(reason).number(hits.countOf(shot));
  // Its columns stay readable for the rules, but its children may already have its room.
  projectiles.ending++;
  projectiles.rules.ended(shot, reason, silent);
  projectiles.ending--;
  hits.end(shot);
  for (let i = 0; i < features.length; i++) features[i].remove(shot);
  pool.state?.remove(shot);
  core.entities.release(pool, shot);
}

/** Ends a shot where it is now, as `removed`. */
export function remove(projectiles: Projectiles, shot: number, silent: boolean): void {
  if (projectiles.core.clock.ticking && projectiles.flying.has(shot)) projectiles.legs.now().place(shot);
  despawn(projectiles, shot, 'removed', silent);
}

/** The end of a leg is the end of the shot, unless its path has another. */
export function finishLeg(projectiles: Projectiles, shot: number): void {
  const { legs, Flight, Projectile } = projectiles;
  const { path, context } = projectiles.poolOf(shot);
  legs.time = Flight.until[shot];
  legs.place(shot);
  if (Flight.until[shot] >= Projectile.expiresAt[shot]) {
    const flags = Projectile.flags[shot];
    despawn(
      projectiles,
      shot,
      flags & EXPIRES_AT_WALL ? 'wall' : flags & EXPIRES_LANDED ? 'landed' : 'expired',
    );
    return;
  }
  legs.begin(shot);
  Flight.until[shot] = Infinity;
  const reason = path.finishLeg?.(shot, context);
  if (reason) {
    despawn(projectiles, shot, reason);
    return;
  }
  legs.limit(shot);
  projectiles.poolOf(shot).notice(shot);
  projectiles.flyer.flyOn(shot);
}
