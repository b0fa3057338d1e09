import { RowSet } from '@fusillade/ecs-core';
import type { Projectiles } from '../projectiles.ts';

/** Scratch for one call. */
const affected = new RowSet();

/** After actors have changed their motion in mid-tick: flies again the shots that were to meet one, now will, or orbit one. */
export function resweep(projectiles: Projectiles, actors: RowSet): void {
  const { flying, contacts, sweeper, flyer, Projectile, core } = projectiles;
  affected.clear();
  contacts.listShotsMeeting(actors, affected);
  for (let shot = flying.next(0); shot >= 0; shot = flying.next(shot + 1)) {
    const { path } = projectiles.poolOf(shot);
    const orbits = path.followsOwner !== undefined && actors.has(core.bodies.findIn(Projectile.owner, shot));
    if (orbits || (path.collides && sweeper.meetsAny(shot, actors))) affected.add(shot);
  }
  for (let shot = affected.next(0); shot >= 0; shot = affected.next(shot + 1)) flyer.flyOn(shot);
}
