import { NONE } from '@fusillade/ecs-core';
import type { ContentIndex } from '../definitions/catalog.ts';
import { isSkill } from '../definitions/skill.ts';
import { LARGEST_FACTOR, Stat, ZERO_FACTOR } from '../modifiers/stats.ts';
import type { StatTotals } from '../modifiers/totals.ts';
import type { Casts } from './casts.ts';

interface Needs {
  content: ContentIndex;
  totals: StatTotals;
  casts: Casts;
}

/** How fast casters act, and what a stun takes from them. */
export class CastRates {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** How fast an actor's cooldowns, windups and bursts of a skill progress now. 0 is a stun. */
  of(actor: number, skill: number, slot: number): number {
    const { totals, content } = this.parts;
    if (!totals.shapesCasts(actor)) return 1;
    const { add, scale } = totals.castTotal(actor, Stat.castRate, content.tagsOf(skill), slot);
    const rate = (1 + add) * scale;
    if (!(rate > ZERO_FACTOR)) return 0;
    return content.ignoring[Stat.castRate]?.has(skill) ? 1 : Math.min(LARGEST_FACTOR, rate);
  }

  /** The same for a cast, any step of which may ignore the stat. */
  forCast(actor: number, cast: number): number {
    const { casts } = this.parts;
    const rate = this.of(actor, casts.Cast.skill[cast], casts.Cast.slot[cast]);
    return rate > 0 && casts.ignores(cast, Stat.castRate) ? 1 : rate;
  }

  /** What divides the time of a reload that begins now. */
  ofReload(actor: number, skill: number, slot: number): number {
    const { totals, content } = this.parts;
    if (content.ignoring[Stat.reloadRate]?.has(skill)) return 1;
    return Math.max(1 / LARGEST_FACTOR, totals.factor(actor, Stat.reloadRate, content.tagsOf(skill), slot));
  }

  /** False if the cast's skill, or one that led to it through a `cast` effect, has `interruptible: false`. */
  isInterruptible(cast: number): boolean {
    const { casts, content } = this.parts;
    const { parent, via, isFirst } = casts.Cast;
    for (let row = cast; row !== NONE; row = isFirst[row] === 1 ? NONE : parent[row]) {
      const step = content.node(via[row]);
      if (isSkill(step) && !step.at(1).interruptible) return false;
    }
    return true;
  }

  /** Whether a stun forbids an actor to wind up, fire in a burst or sustain a beam for this cast. */
  isInterrupted(actor: number, cast: number): boolean {
    return this.forCast(actor, cast) === 0 && this.isInterruptible(cast);
  }
}
