import { type Derived, FORMULAS, NONE, Part } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import { type EffectPart, NO_SPEED } from '../definitions/shared.ts';
import type { Readings } from '../readings/readings.ts';
import type { Scopes } from '../readings/scopes.ts';
import { Stat } from './stats.ts';

type Settings = Derived & { readonly effects?: unknown };

const NO_EFFECTS: readonly EffectPart[] = [];

interface PulseDamage {
  total: number;
  /** Whether a total of 0 would be its true damage. */
  isKnown: boolean;
}

interface Needs {
  casts: Casts;
  readings: Readings;
  scopes: Scopes;
}

/** Ranks ailments, and zones that do not stack, of one level. */
export class Potency {
  private readonly pulse: PulseDamage = { total: 0, isKnown: false };
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** The sign of the difference between two casts' pulses on a holder, as they would be now. */
  compare(a: number, b: number, effects: readonly EffectPart[], level: number, holder: number): number {
    const { casts } = this.parts;
    const { sheet } = casts.Cast;
    if (sheet[a] === sheet[b] && !takeReadings(effects, level)) return 0;
    const ofA = this.of(a, effects, level, holder);
    const ofB = this.of(b, effects, level, holder);
    // Two that deal nothing now may not stay so, and then their stats will tell them apart.
    const lead =
      ofA > 0 || ofB > 0 ? ofA - ofB : casts.stat(a, Stat.damage, 1) - casts.stat(b, Stat.damage, 1);
    return Math.sign(lead) | 0;
  }

  /** What a cast's `damage` stat and readings make of a pulse. With no holder it reads no actor, so the figure can be kept. */
  of(cast: number, effects: readonly EffectPart[], level: number, holder = NONE): number {
    const { pulse } = this;
    pulse.total = 0;
    pulse.isKnown = false;
    this.addTo(pulse, cast, effects, level, holder);
    // A pulse may do its damage through a shot instead, or by readings of an actor that were left out.
    return pulse.total > 0 || pulse.isKnown ? pulse.total : this.parts.casts.stat(cast, Stat.damage, 1);
  }

  private addTo(
    pulse: PulseDamage,
    cast: number,
    effects: readonly EffectPart[],
    level: number,
    holder: number,
  ): void {
    for (let i = 0; i < effects.length; i++) {
      const settings: Settings = effects[i].at(level);
      const base = effects[i].kind.baseDamage?.(this.withReadings(settings, cast, holder) as never, NO_SPEED);
      if (!base) this.addTo(pulse, cast, innerEffects(settings), level, holder);
      else pulse.total += base.raw ? base.amount : this.parts.casts.stat(cast, Stat.damage, base.amount);
      pulse.isKnown ||= base !== undefined && (base.raw === true || holder !== NONE);
    }
  }

  private withReadings(settings: Settings, cast: number, holder: number): object {
    const formulas = settings[FORMULAS];
    if (formulas === undefined) return settings;
    const { readings, scopes } = this.parts;
    const scope = scopes.ofOneStack(cast, holder);
    const copy: Record<string, unknown> = { ...settings };
    for (const formula of formulas) {
      readings.compute(formula, scope);
      copy[formula.field] = scope.value;
    }
    readings.close();
    return copy;
  }
}

/** Those of an area. A game's own effect may mean something else by the name. */
const innerEffects = ({ effects }: Settings): readonly EffectPart[] =>
  Array.isArray(effects) && effects[0] instanceof Part ? effects : NO_EFFECTS;

function takeReadings(effects: readonly EffectPart[], level: number): boolean {
  for (let i = 0; i < effects.length; i++) {
    const settings: Settings = effects[i].at(level);
    if (settings[FORMULAS] || takeReadings(innerEffects(settings), level)) return true;
  }
  return false;
}
