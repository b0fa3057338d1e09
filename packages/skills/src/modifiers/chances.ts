import { type Core, clamp, NONE, power, wholePart } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { HeldModifiers } from './held.ts';
import { LARGEST_FACTOR, Stat } from './stats.ts';
import type { StatTotals } from './totals.ts';

/** A chance in a record, since V8 would allocate to pass it bare. */
export class Odds {
  chance = 0;
}

interface Needs {
  core: Pick<Core, 'bodies' | 'random'>;
  content: ContentIndex;
  held: HeldModifiers;
  totals: StatTotals;
  casts: Casts;
}

/** Rolls actors' chances, with their `rerolls`. */
export class Chances {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** One draw stands for all the rolls. `cast` is what the chance is about, whose tags and slot count. It may be NONE. */
  roll(actor: number, { chance }: Readonly<Odds>, cast: number): boolean {
    const { core, held } = this.parts;
    const mayReroll = held.has(actor, Stat.rerolls) && chance > 0 && chance < 1;
    return core.random.roll(mayReroll ? 1 - power(1 - chance, 1 + this.rerollsOf(actor, cast)) : chance);
  }

  private rerollsOf(actor: number, cast: number): number {
    const { core, content, totals, casts } = this.parts;
    const { owner, skill, slot } = casts.Cast;
    const ownSlot = core.bodies.findIn(owner, cast) === actor ? slot[cast] : NONE;
    const total = totals.total(actor, Stat.rerolls, content.tagsOf(skill[cast]), ownSlot);
    return clamp(wholePart(total.apply(0)), 0, LARGEST_FACTOR);
  }
}
