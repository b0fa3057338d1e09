import { type Derived, FORMULAS } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import { type EffectPart, NO_SPEED } from '../definitions/shared.ts';
import type { Readings } from '../readings/readings.ts';
import type { Scopes } from '../readings/scopes.ts';
import { Stat } from './stats.ts';

/** An area has effects of its own. */
type Settings = Derived & { readonly effects?: readonly EffectPart[] };

const NO_EFFECTS: readonly EffectPart[] = [];

interface Needs {
  casts: Casts;
  readings: Readings;
  scopes: Scopes;
}

/** Ranks ailments, and zones that do not stack, of one level. It goes only by what a cast has frozen, so a rank never changes. */
export class Potency {
  /** Of the pulse that is being added up. */
  private total = 0;
  private isRaw = false;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** The sign of the difference between two casts' pulses. */
  compare(a: number, b: number, effects: readonly EffectPart[], level: number): number {
    const { sheet } = this.parts.casts.Cast;
    if (sheet[a] === sheet[b] && !takeReadings(effects, level)) return 0;
    return Math.sign(this.of(a, effects, level) - this.of(b, effects, level)) | 0;
  }

  /** What a cast's `damage` stat, and the readings that it passes down, make of a pulse. */
  of(cast: number, effects: readonly EffectPart[], level: number): number {
    this.total = 0;
    this.isRaw = false;
    this.add(cast, effects, level);
    // A pulse may do its damage through a shot instead, or by readings that are not frozen.
    return this.total > 0 || this.isRaw ? this.total : this.parts.casts.stat(cast, Stat.damage, 1);
  }

  private add(cast: number, effects: readonly EffectPart[], level: number): void {
    for (let i = 0; i < effects.length; i++) {
      const settings: Settings = effects[i].at(level);
      const base = effects[i].kind.baseDamage?.(this.withReadings(settings, cast) as never, NO_SPEED);
      if (!base) this.add(cast, settings.effects ?? NO_EFFECTS, level);
      else this.total += base.raw ? base.amount : this.parts.casts.stat(cast, Stat.damage, base.amount);
      this.isRaw ||= base?.raw === true;
    }
  }

  private withReadings(settings: Settings, cast: number): object {
    const formulas = settings[FORMULAS];
    if (formulas === undefined) return settings;
    const { readings, scopes } = this.parts;
    const scope = scopes.ofCastAlone(cast);
    const copy: Record<string, unknown> = { ...settings };
    for (const formula of formulas) {
      readings.compute(formula, scope);
      copy[formula.field] = scope.value;
    }
    readings.close();
    return copy;
  }
}

function takeReadings(effects: readonly EffectPart[], level: number): boolean {
  for (let i = 0; i < effects.length; i++) {
    const settings: Settings = effects[i].at(level);
    if (settings[FORMULAS] || takeReadings(settings.effects ?? NO_EFFECTS, level)) return true;
  }
  return false;
}
