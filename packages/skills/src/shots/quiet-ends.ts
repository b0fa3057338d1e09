import { NONE } from '@fusillade/ecs-core';
import type { ShotPool, ShotSystems } from '@fusillade/projectiles';
import type { Damage } from '../damage/damage.ts';
import { DamageInfo } from '../damage/damage-info.ts';
import type { ProjectileSettings } from '../definitions/projectile.ts';
import { shatters } from '../definitions/shared.ts';
import type { Procs } from '../procs/procs.ts';
import type { HitEffects } from './hits.ts';
import type { Payloads } from './payloads.ts';

interface Needs {
  projectiles: ShotSystems;
  procs: Procs;
  damage: Damage;
  payloads: Payloads;
  hitEffects: HitEffects;
}

/**
 * Most shots of a large fight end quietly: they expire, or wound someone, and nothing follows from it.
 * This stage takes a whole run of those off the agenda, with the same outcome as one at a time.
 */
export class QuietEnds {
  /** What the shots of the cast that was last looked at do to an actor, if `isFixed`. */
  private readonly info = new DamageInfo();
  private isFixed = false;
  private isFollowOn = false;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Stops at the first item that is anything else. */
  endAll(): void {
    const { info } = this;
    const { projectiles, procs, damage, payloads } = this.parts;
    const { lastMoments, shots } = projectiles;
    let cast = NONE;
    let pool: ShotPool | undefined;
    while (lastMoments.peek()) {
      const { shot, actor } = lastMoments;
      if (cast !== payloads.Payload.cast[shot] || pool !== shots.poolOf(shot)) {
        cast = payloads.Payload.cast[shot];
        pool = shots.poolOf(shot);
        if (!this.prepare(pool, cast)) break;
      }
      info.target = actor;
      if (actor !== NONE && !(this.isFixed && damage.onlyWounds(info))) break;
      lastMoments.take();
      if (actor !== NONE) {
        if (this.isFollowOn) procs.charge();
        damage.wound(info);
      }
      lastMoments.end();
    }
    if (lastMoments.ended.length > 0) this.freeAll();
  }

  /** False if the end of such a shot may cast a skill or run an effect. */
  private prepare(pool: ShotPool, cast: number): boolean {
    const { damage, payloads, hitEffects } = this.parts;
    const { onHit, onDespawn } = pool.settings(1) as ProjectileSettings;
    if (onDespawn.length > 0 || shatters(onHit) || payloads.firstChange(cast) !== NONE) return false;
    this.isFollowOn = hitEffects.isFollowOn(cast);
    this.isFixed = hitEffects.readPlainDamage(pool, cast, this.info) && damage.fix(this.info);
    return true;
  }

  private freeAll(): void {
    const { projectiles, payloads } = this.parts;
    const { rows, length } = projectiles.lastMoments.ended;
    for (let i = 0; i < length; i++) payloads.release(rows[i]);
    projectiles.lastMoments.freeAll();
  }
}
