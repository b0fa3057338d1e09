import { type DamageGroup, floats, groupBits, MAX_AMOUNT, type Random } from '@fusillade/ecs-core';
import type { Use } from '../casting/use.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import type { EffectKind } from './effect.ts';
import { runEffects } from './run.ts';

/** What an effect works with. Actors are entity ids here, not handles. */
export class EffectContext<State extends string = string> {
  /** The effect's own columns, by actor. Growth replaces the arrays, so read them from here in each call. */
  readonly state: Record<State, Float64Array>;
  readonly Health: { current: Float64Array; max: Float64Array };
  /** The fight's seeded generator. Any other source of chance breaks replays. */
  readonly random: Random;
  /** The engine's parts, which the built-in effects use. */
  readonly fight: Fight;

  constructor(fight: Fight, kind: EffectKind) {
    const columns = Object.fromEntries((kind.state ?? []).map((name) => [name, floats('unchecked')]));
    if (kind.state?.length) fight.core.bodies.family.component(`effect:${kind.type}`, columns);
    this.state = columns as Record<State, Float64Array>;
    this.Health = fight.vitals.Health;
    this.random = fight.core.random;
    this.fight = fight;
  }

  /** The actor that cast it, or 0 if there is none or it has been removed. */
  casterOf(use: Use): number {
    return this.fight.ownerOf(use);
  }

  /** A stat, built in or the game's, as the cast froze it. */
  stat(use: Use, name: string, base: number): number {
    return this.fight.casts.stat(use.cast, this.fight.statIndex(name), base);
  }

  /** Damages `use.target` by the ordinary rules: stats, criticals, resistances, events and triggers. */
  damage(use: Use, amount: number, damageType?: string): void {
    const { vitals } = this.fight;
    vitals.blow.reset(use, damageType).amount = usable(amount);
    vitals.damage(use);
  }

  heal(use: Use, amount: number): void {
    const { vitals } = this.fight;
    vitals.healing = usable(amount) * use.scale;
    vitals.heal(use.target, use.cast);
  }

  /** Runs a list of effects from one of its own fields. */
  run(use: Use, effects: readonly EffectPart[]): void {
    runEffects(this.fight, effects, use);
  }

  /** Runs a list of effects on each actor within `radius` of `use.spot`, but for those behind walls unless it `passesWalls`. */
  runInRadius(
    use: Use,
    radius: number,
    effects: readonly EffectPart[],
    hits: DamageGroup = 'enemies',
    passesWalls = false,
  ): void {
    const search = this.fight.areas.around(use, use.spot, groupBits(hits));
    search.range = radius;
    search.sight = this.fight.areas.sightFrom(use, use.spot, passesWalls);
    this.fight.areas.affectAll(use, effects);
  }
}

/** A game's own arithmetic may give NaN, which would leave an actor unable to die. */
const usable = (amount: number) => (amount > 0 ? Math.min(amount, MAX_AMOUNT) : 0);
