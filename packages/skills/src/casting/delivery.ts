import type { Sight } from '@fusillade/ecs-core';
import type { EffectPart } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import type { Use } from './use.ts';

/** Casts within casts are followed this far, since they may form a cycle. */
const DEEPEST_CAST = 3;

/** A skill's sight: an actor is worth aiming at if one of the effects that travel gets to it, or if none travels. */
export class Delivery implements Sight {
  private use!: Use;
  private effects: readonly EffectPart[] = [];
  private depth = 0;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
  }

  /** Undefined if nothing could be in the way. */
  of(use: Use, effects: readonly EffectPart[]): Sight | undefined {
    this.use = use;
    this.effects = effects;
    this.depth = 0;
    return this.fight.level.isEmpty ? undefined : this;
  }

  sees(actor: number): boolean {
    return this.anySees(this.use, this.effects, actor) ?? true;
  }

  /** Undefined if none of the effects travels. */
  anySees(use: Use, effects: readonly EffectPart[], actor: number): boolean | undefined {
    if (this.depth > DEEPEST_CAST) return undefined;
    const { fight } = this;
    const level = fight.casts.Cast.level[use.cast];
    let sees: boolean | undefined;
    this.depth++;
    for (let i = 0; i < effects.length && sees !== true; i++) {
      const { kind } = effects[i];
      use.effect = effects[i];
      sees = kind.sees?.(use, effects[i].at(level), fight.contextOf(kind), actor) ?? sees;
    }
    this.depth--;
    return sees;
  }
}
