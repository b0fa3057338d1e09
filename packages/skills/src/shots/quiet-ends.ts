import { NONE } from '@fusillade/ecs-core';
import type { ShotSystems } from '@fusillade/projectiles';
import type { Casts } from '../casting/casts.ts';
import type { Damage } from '../damage/damage.ts';
import { DamageInfo } from '../damage/damage-info.ts';
import type { Procs } from '../procs/procs.ts';
import type { HitEffects } from './hits.ts';
import type { Payloads } from './payloads.ts';
import { Quiet, QuietCasts } from './quiet-casts.ts';

interface Needs {
  projectiles: ShotSystems;
  casts: Casts;
  procs: Procs;
  damage: Damage;
  payloads: Payloads;
  hitEffects: HitEffects;
}

/**
 * Most shots of a large fight end quietly: they expire, meet a wall or wound someone, and nothing follows from it.
 * This stage takes a whole run of those off the agenda, with the same outcome as one at a time.
 */
export class QuietEnds {
  private readonly quietCasts: QuietCasts;
  private readonly info = new DamageInfo();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.quietCasts = new QuietCasts(parts);
  }

  /** Stops at the first item that is anything else. */
  endAll(): void {
    const { quietCasts } = this;
    const { projectiles, payloads } = this.parts;
    const { lastMoments, shots } = projectiles;
    while (lastMoments.peek()) {
      const { shot, actor } = lastMoments;
      const cast = payloads.Payload.cast[shot];
      quietCasts.obtain(cast, shots.poolOf(shot));
      const quiet = quietCasts.columns.quiet[cast];
      if (actor === NONE && quiet !== Quiet.never) lastMoments.take();
      else if (quiet !== Quiet.missAndHit || !this.wound(cast, actor)) break;
      lastMoments.end();
    }
    if (lastMoments.ended.length > 0) this.freeAll();
  }

  private freeAll(): void {
    const { projectiles, payloads } = this.parts;
    const { rows, length } = projectiles.lastMoments.ended;
    for (let i = 0; i < length; i++) payloads.release(rows[i]);
    projectiles.lastMoments.freeAll();
  }

  /** Takes the hit that has been peeked at, unless more than a wound would come of it. */
  private wound(cast: number, actor: number): boolean {
    const { info } = this;
    const { projectiles, procs, damage } = this.parts;
    const { amount, type, isFollowOn } = this.quietCasts.columns;
    info.target = actor;
    info.cause = info.cast = cast;
    info.amount = amount[cast];
    info.type = type[cast];
    if (damage.hasHitTrigger(info) || !damage.onlyWounds(info)) return false;
    projectiles.lastMoments.take();
    if (isFollowOn[cast] === 1) procs.charge();
    damage.wound(info);
    return true;
  }
}
