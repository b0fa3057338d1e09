import { type Derived, FORMULAS } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import { type EffectPart, NO_SPEED } from '../definitions/shared.ts';
import type { Readings } from '../readings/readings.ts';
import type { Scopes } from '../readings/scopes.ts';
import { Stat } from './stats.ts';

interface Needs {
  casts: Casts;
  readings: Readings;
  scopes: Scopes;
}

/** Ranks ailments, and zones that do not stack, of one level. */
export class Potency {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** The sign of the difference between two casts' pulses. */
  compare(a: number, b: number, effects: readonly EffectPart[], level: number, target: number): number {
    const { sheet } = this.parts.casts.Cast;
    if (sheet[a] === sheet[b] && !takeReadings(effects, level)) return 0;
    return Math.sign(this.of(a, effects, level, target) - this.of(b, effects, level, target)) | 0;
  }

  /** What a cast's readings and `damage` stat make of a pulse. `target` may be NONE. */
  of(cast: number, effects: readonly EffectPart[], level: number, target: number): number {
    const { casts } = this.parts;
    let total = 0;
    for (let i = 0; i < effects.length; i++) {
      const base = effects[i].kind.baseDamage?.(this.settingsOf(effects[i], level, cast, target), NO_SPEED);
      if (base) total += base.raw ? base.amount : casts.stat(cast, Stat.damage, base.amount);
    }
    // A pulse may do its damage through an area or a shot instead.
    return total || casts.stat(cast, Stat.damage, 1);
  }

  private settingsOf(effect: EffectPart, level: number, cast: number, target: number): never {
    const settings = effect.at(level);
    const formulas = formulasOf(effect, level);
    if (formulas === undefined) return settings;
    const { readings, scopes } = this.parts;
    const scope = scopes.ofCast(cast, target);
    const copy: Record<string, unknown> = { ...(settings as object) };
    for (const formula of formulas) {
      readings.compute(formula, scope);
      copy[formula.field] = scope.value;
    }
    readings.close();
    return copy as never;
  }
}

const formulasOf = (effect: EffectPart, level: number) => (effect.at(level) as Derived)[FORMULAS];

function takeReadings(effects: readonly EffectPart[], level: number): boolean {
  for (let i = 0; i < effects.length; i++) if (formulasOf(effects[i], level)) return true;
  return false;
}
