import type { Casts } from '../casting/casts.ts';
import { baseAmountOf, type EffectPart } from '../definitions/shared.ts';
import { Stat } from './stats.ts';

/** What a cast's `damage` stat makes of a pulse. It ranks ailments, and zones that do not stack, of one level. */
export function potencyOf(casts: Casts, cast: number, effects: readonly EffectPart[], level: number): number {
  let total = 0;
  for (let i = 0; i < effects.length; i++) {
    if (effects[i].kind.baseDamage) total += casts.stat(cast, Stat.damage, baseAmountOf(effects[i], level));
  }
  // A pulse may do its damage through an area or a shot instead.
  return total || casts.stat(cast, Stat.damage, 1);
}
