import { NONE, RowList } from '@fusillade/ecs-core';
import type { ShotSystems } from '@fusillade/projectiles';
import type { Casts } from '../casting/casts.ts';
import type { Damage } from '../damage/damage.ts';
import { DamageInfo } from '../damage/damage-info.ts';
import type { Hooks } from '../feature.ts';
import type { Budget } from '../procs/budget.ts';
import type { HitEffects } from './hits.ts';
import type { Payloads } from './payloads.ts';
import { Quiet, QuietCasts } from './quiet-casts.ts';
import type { ShotChanges } from './shot-changes.ts';

/** The most items to look at in one go. */
const LONGEST_RUN = 512;

interface Needs {
  projectiles: ShotSystems;
  hooks: Hooks;
  casts: Casts;
  budget: Budget;
  damage: Damage;
  payloads: Payloads;
  changes: ShotChanges;
  hitEffects: HitEffects;
}

/**
 * Most shots of a large fight end quietly: they expire, meet a wall or wound someone, and nothing follows from it.
 * This stage takes a whole run of those off the agenda, with the same outcome as one at a time.
 */
export class QuietEnds {
  private readonly quietCasts: QuietCasts;
  /** How far to look. It follows the length of the last run, so that little is listed in vain, and has no bearing on the outcome. */
  private window = 1;
  /** The cast of each listed shot. */
  private readonly casts = new RowList();
  private readonly info = new DamageInfo();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.quietCasts = new QuietCasts(parts);
  }

  /** Stops at the first item that is anything else. */
  endAll(): void {
    const { lastMoments } = this.parts.projectiles;
    while (lastMoments.list(this.window) > 0) {
      const listed = lastMoments.ended.length;
      const count = this.woundAll(this.countQuiet());
      this.window = Math.min(2 * count + 1, LONGEST_RUN);
      lastMoments.keep(count);
      if (count === 0) return;
      if (lastMoments.isHeard || this.parts.damage.channels.damage.wanted) this.announceAll();
      this.freeAll();
      if (count < listed) return;
    }
  }

  /** Fills `casts` up to the first end that sets something off on the caster's side, and returns how far it got. */
  private countQuiet(): number {
    const { quietCasts, info } = this;
    const { projectiles, payloads, damage } = this.parts;
    const { ended, columns } = projectiles.lastMoments;
    const casts = this.casts.resize(ended.length);
    for (let i = 0; i < ended.length; i++) {
      const pool = projectiles.shots.poolOf(ended.rows[i]);
      info.cast = casts[i] = payloads.castOf(ended.rows[i], pool);
      const quiet = quietCasts.obtain(info.cast, pool);
      if (quiet === Quiet.missAndHit && !damage.hasHitTrigger(info)) continue;
      if (quiet === Quiet.never || columns.actor[i] !== NONE) return i;
    }
    return ended.length;
  }

  /** Deals the hits among so many ends, until one would do more than lower health. Returns how far it got. */
  private woundAll(count: number): number {
    const { info } = this;
    const { projectiles, budget, damage } = this.parts;
    const { actor } = projectiles.lastMoments.columns;
    const { amount, isFollowOn } = this.quietCasts.columns;
    const casts = this.casts.rows;
    for (let i = 0; i < count; i++) {
      info.target = actor[i];
      if (info.target === NONE) continue;
      info.amount = amount[casts[i]];
      if (!damage.wound(info)) return i;
      if (isFollowOn[casts[i]] === 1) budget.charge(casts[i]);
    }
    return count;
  }

  private announceAll(): void {
    const { info } = this;
    const { projectiles, damage } = this.parts;
    const { lastMoments } = projectiles;
    const { amount, type } = this.quietCasts.columns;
    for (let i = 0; i < lastMoments.ended.length; i++) {
      lastMoments.announceHit(i);
      info.target = lastMoments.columns.actor[i];
      if (info.target !== NONE) {
        info.cause = info.cast = this.casts.rows[i];
        info.amount = amount[info.cast];
        info.type = type[info.cast];
        damage.announce(info);
      }
      lastMoments.announceEnd(i);
    }
  }

  private freeAll(): void {
    const { projectiles, hooks, casts } = this.parts;
    const { ended } = projectiles.lastMoments;
    hooks.shotsEnded(ended);
    for (let i = 0; i < ended.length; i++) casts.release(this.casts.rows[i]);
    projectiles.lastMoments.freeAll();
  }
}
